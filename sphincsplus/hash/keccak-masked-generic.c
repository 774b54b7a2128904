// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * The masked permutation in portable C, as the reference for the assembly.
 *
 * Chi is five Toffoli gates, after Daemen, Dobraunig, Eichlseder, Gross, Mendel
 * and Primas. Each gate permutes the shares, so they stay uniform without fresh
 * randomness.
 */
#include <linux/bitops.h>
#include <linux/string.h>

#include "keccak-masked.h"

/* Theta, rho and pi (FIPS 202, algorithms 1 to 3), which act on each share alone. */
static void linear(u64 *out, const u64 *a)
{
	unsigned int x, y, t, to;
	u64 c[5], d[5];

#pragma GCC unroll 5
	for (x = 0; x < 5; x++)
		c[x] = a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15] ^ a[x + 20];
#pragma GCC unroll 5
	for (x = 0; x < 5; x++)
		d[x] = c[(x + 4) % 5] ^ rol64(c[(x + 1) % 5], 1);

	out[0] = a[0] ^ d[0];
#pragma GCC unroll 24
	for (t = 0, x = 1, y = 0; t < 24; t++, x = y, y = to) {
		to = (2 * x + 3 * y) % 5;
		out[y + 5 * to] = rol64(a[x + 5 * y] ^ d[x], (t + 1) * (t + 2) / 2 % 64);
	}
	memzero_explicit(c, sizeof(c));
	memzero_explicit(d, sizeof(d));
}

/* @t ^= ~p & q, where p and q are words of a row. */
static __always_inline void gate(u64 *t0, u64 *t1, const u64 *row0, const u64 *row1,
				 unsigned int p, unsigned int q)
{
	*t0 = *t0 ^ (~row0[p] & row0[q]) ^ (~row0[p] & row1[q]);
	*t1 = *t1 ^ (row1[p] & row1[q]) ^ (row1[p] & row0[q]);
}

/* Word 3 needs words 4 and 0 as they were, so its term waits in shares of zero. */
static u64 chi(u64 *row0, u64 *row1, u64 guard)
{
	u64 term0 = guard, term1 = guard;

	gate(&term0, &term1, row0, row1, 4, 0);
	gate(&row0[0], &row1[0], row0, row1, 1, 2);
	gate(&row0[2], &row1[2], row0, row1, 3, 4);
	gate(&row0[4], &row1[4], row0, row1, 0, 1);
	gate(&row0[1], &row1[1], row0, row1, 2, 3);
	row0[3] ^= term0;
	row1[3] ^= term1;
	return term0;
}

void spx_keccak_f1600_masked_generic(struct spx_masked_keccak *s)
{
	unsigned int round, i;
	u8 lfsr = 1;

	for (round = 0; round < 24; round++) {
		linear(s->scratch[0], s->share[0]);
		linear(s->scratch[1], s->share[1]);
		for (i = 0; i < SPX_KECCAK_WORDS; i += 5)
			s->guard = chi(s->scratch[0] + i, s->scratch[1] + i, s->guard);
		memcpy(s->share, s->scratch, sizeof(s->share));

		/* Iota (algorithms 5 and 6) */
		for (i = 0; i < 7; i++, lfsr = lfsr << 1 ^ (lfsr >> 7) * 0x71)
			s->share[0][0] ^= (u64)(lfsr & 1) << ((1 << i) - 1);
	}
}
