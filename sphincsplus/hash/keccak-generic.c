// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Keccak-f[1600] in portable C. */
#include "backend-template.h"

typedef u64 spx_word;
#include "../arch/keccak-rounds.h"

static noinline void permute(u64 *out, const u64 *in)
{
	u64 a[SPX_KECCAK_WORDS], b[SPX_KECCAK_WORDS], c[5];
	unsigned int round;

	memcpy(a, in, sizeof(a));
	keccak_parity(c, a);
	for (round = 0; round < 24; round += 2) {
		keccak_round(b, a, c, round);
		keccak_round(a, b, c, round + 1);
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
