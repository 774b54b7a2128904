/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Keccak-f[1600] in C (FIPS 202, section 3), for any number of lanes. Word x + 5y is A[x, y].
 *
 * The file that includes this first defines the type spx_word, as u64 or as a vector with
 * one u64 for each lane. The code is inlined, and so uses the instructions of its caller.
 */
#ifndef _SPX_KECCAK_ROUNDS_H
#define _SPX_KECCAK_ROUNDS_H

#include <linux/compiler.h>

#include "../hash/backend.h"

static const u64 round_constants[24] = {
	0x0000000000000001, 0x0000000000008082, 0x800000000000808a, 0x8000000080008000,
	0x000000000000808b, 0x0000000080000001, 0x8000000080008081, 0x8000000000008009,
	0x000000000000008a, 0x0000000000000088, 0x0000000080008009, 0x000000008000000a,
	0x000000008000808b, 0x800000000000008b, 0x8000000000008089, 0x8000000000008003,
	0x8000000000008002, 0x8000000000000080, 0x000000000000800a, 0x800000008000000a,
	0x8000000080008081, 0x8000000000008080, 0x0000000080000001, 0x8000000080008008,
};

static const u8 rho[SPX_KECCAK_WORDS] = {
	 0,  1, 62, 28, 27,
	36, 44,  6, 55, 20,
	 3, 10, 43, 25, 39,
	41, 45, 15, 21,  8,
	18,  2, 61, 56, 14,
};

/* The file may bring a rotation of its own, with the attribute that its instructions need. */
#ifndef KECCAK_ROL
#define KECCAK_ROL(x, n)	((x) << (n) | (x) >> (-(n) & 63))
#define KECCAK_TARGET
#endif
/* The word of one lane. With u32, this is Keccak-p[800]. */
#ifndef KECCAK_LANE
#define KECCAK_LANE		u64
#endif

/* The parity of each column, which the first round needs. */
static __always_inline void keccak_parity(spx_word c[5], const spx_word *in)
{
	unsigned int x;

#pragma GCC unroll 5
	for (x = 0; x < 5; x++)
		c[x] = in[x] ^ in[x + 5] ^ in[x + 10] ^ in[x + 15] ^ in[x + 20];
}

/*
 * Replaces the parities of @in, in @c, by those of @out, which must be another array.
 * One row of @out is finished at a time, so that few words need registers.
 */
static KECCAK_TARGET __always_inline void keccak_round(spx_word *out, const spx_word *in,
						       spx_word c[5], unsigned int round)
{
	spx_word b[5], d[5];
	unsigned int x, y;

#pragma GCC unroll 5
	for (x = 0; x < 5; x++)
		d[x] = c[(x + 4) % 5] ^ KECCAK_ROL(c[(x + 1) % 5], 1);

#pragma GCC unroll 5
	for (y = 0; y < 5; y++) {
		/* theta, rho and pi */
#pragma GCC unroll 5
		for (x = 0; x < 5; x++) {
			unsigned int column = (x + 3 * y) % 5, from = column + 5 * x;

			b[x] = KECCAK_ROL(in[from] ^ d[column],
					  rho[from] % (8 * sizeof(KECCAK_LANE)));
		}
		/* chi and iota */
#pragma GCC unroll 5
		for (x = 0; x < 5; x++) {
			spx_word word = b[x] ^ (~b[(x + 1) % 5] & b[(x + 2) % 5]);

			if (!x && !y)
				word ^= (KECCAK_LANE)round_constants[round];
			out[x + 5 * y] = word;
			c[x] = y ? c[x] ^ word : word;
		}
	}
}

#endif
