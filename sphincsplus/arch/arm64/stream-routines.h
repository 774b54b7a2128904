/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * The generated kernels that read or write bytes, which need no alignment. The
 * rules of ../arm64/kernels.h hold here too.
 */
#ifndef _SPX_HASH_KERNELS_H
#define _SPX_HASH_KERNELS_H

#include "routines.h"

/* K + W of four blocks, for all but the first eight rounds. */
#define SPX_QUAD_TABLE_WORDS	(4 * 56)

/* Compresses 4 * @quads >= 4 blocks into state[8]. The caller wipes @table. */
void spx_sha256_quads_neon(u32 *state, const u8 *data, size_t quads, u32 *table);
/* Compresses @blocks >= 1 blocks into state[8]. */
void spx_sha256_blocks_ce(u32 *state, const u8 *data, size_t blocks);

/* Four digests from four 32-byte messages. @out may be @in. */
void spx_sha256_fixed32_neon_x4(u8 *out, const u8 *in);
/* Four digests from state[8][4], which has taken one block of each message. */
void spx_sha256_pad64_neon_x4(u8 *out, const u32 *state);

spx_keccak_fn spx_keccak_f1600_sha3_x1;

#endif
