// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Keccak-f[1600] in portable C (FIPS 202, section 3). Word x + 5y is A[x, y]. */
#include <linux/bitops.h>

#include "backend-template.h"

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

static noinline void permute(u64 *out, const u64 *in)
{
	u64 a[SPX_KECCAK_WORDS], b[SPX_KECCAK_WORDS], c[5];
	unsigned int round, i;

	memcpy(a, in, sizeof(a));
	for (round = 0; round < 24; round++) {
#pragma GCC unroll 5
		for (i = 0; i < 5; i++)
			c[i] = a[i] ^ a[i + 5] ^ a[i + 10] ^ a[i + 15] ^ a[i + 20];

		/* theta, rho and pi */
#pragma GCC unroll 25
		for (i = 0; i < SPX_KECCAK_WORDS; i++) {
			unsigned int x = i % 5, y = i / 5;
			u64 d = c[(x + 4) % 5] ^ rol64(c[(x + 1) % 5], 1);

			b[y + (2 * x + 3 * y) % 5 * 5] = rol64(a[i] ^ d, rho[i]);
		}

		/* chi and iota */
#pragma GCC unroll 25
		for (i = 0; i < SPX_KECCAK_WORDS; i++) {
			unsigned int row = i / 5 * 5;

			a[i] = b[i] ^ (~b[row + (i + 1) % 5] & b[row + (i + 2) % 5]);
		}
		a[0] ^= round_constants[round];
	}
	memcpy(out, a, sizeof(a));
	memzero_explicit(a, sizeof(a));
	memzero_explicit(b, sizeof(b));
	memzero_explicit(c, sizeof(c));
}

SPX_KECCAK_CHAIN(chain, permute, 1)

const struct spx_backend spx_keccak_generic = {
	.name = "generic",
	SPX_ONE_LANE(spx_keccak_generic, 0, 4),
	.keccak = { permute, permute, chain },
};
