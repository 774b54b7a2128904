/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * The generated hash routines. backend.h gives the contract of each function type.
 * Every routine follows the AAPCS, uses under 1 KiB of stack, and zeroes what it spilled there.
 */
#ifndef _SPX_ARM_ROUTINES_H
#define _SPX_ARM_ROUTINES_H

#include "../../hash/node-backend.h"

/* K + W of four blocks, for all but the first eight rounds. */
#define SPX_QUAD_TABLE_WORDS	(4 * 56)
#define SPX_SHA512_ROUNDS	80

/* Compresses one of four blocks into state[8]. The first fills @column and the three after it. */
typedef void spx_quad_fn(u32 *state, const u8 *data, u32 *column);

/* General registers only: usable in any context, and on ARMv6. */
spx_sha256_block_fn spx_sha256_block_scalar_x1;

#define SPX_DECLARE_SHA256(form)						\
	spx_sha256_block_fn spx_sha256_block_##form##_x4;			\
	spx_sha256_chain_fn spx_sha256_chain16_##form##_x4;			\
	spx_sha256_chain_fn spx_sha256_chain24_##form##_x4;			\
	spx_sha256_chain_fn spx_sha256_chain32_##form##_x4;			\
	spx_sha256_fixed32_fn spx_sha256_fixed32_##form##_x4;			\
	spx_sha256_pad64_fn spx_sha256_pad64_##form##_x4;			\
	spx_quad_fn spx_sha256_quad_first_##form

/* NEON. The first form of SHA-256 rotates with vsra, and the second with plain shifts. */
SPX_DECLARE_SHA256(neon);
SPX_DECLARE_SHA256(shift);
spx_quad_fn spx_sha256_quad_next;
/* The first gives K + W for each round of one block. The second also reads a zero after those. */
void spx_sha512_schedule_neon(u64 *table, const u8 *data);
void spx_sha512_rounds_neon(u64 *out, const u64 *state, const u64 *table);
spx_keccak_fn spx_keccak_f1600_neon_x1;

extern const struct spx_backend spx_sha256_scalar;

#endif
