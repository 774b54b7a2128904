/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Keccak-f[1600] on two Boolean shares. */
#ifndef _SPX_MASKED_KECCAK_H
#define _SPX_MASKED_KECCAK_H

#include "backend.h"

/**
 * struct spx_masked_keccak - a state; scripts/gen/keccak_masked.py knows the layout
 * @share: word i of the state is share[0][i] ^ share[1][i]
 * @guard: chi's one extra mask
 * @scratch: holds shares after a call, for its owner to wipe
 *
 * The masks are @share[1] and @guard. If they are uniform and independent of the
 * state before a permutation, they are so after it, and can serve for the next.
 */
struct spx_masked_keccak {
	u64 share[2][SPX_KECCAK_WORDS];
	u64 guard;
	u64 scratch[2][SPX_KECCAK_WORDS];
};

/* The reference for the architecture's spx_share_permute(), which gives the same shares. */
void spx_keccak_f1600_masked_generic(struct spx_masked_keccak *state);

#endif
