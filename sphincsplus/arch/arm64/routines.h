/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * The generated hash routines. backend.h gives the contract of each function
 * type; the digit after the x in a name is its number of lanes.
 *
 * Every routine follows the AAPCS64, leaves x18 alone, keeps x29 a valid frame
 * pointer, uses under 1 KiB of stack, and zeroes what it spilled there. Those
 * that a backend points to carry a kCFI type: tests/cfi/check makes sure of it.
 */
#ifndef _SPX_ARM64_ROUTINES_H
#define _SPX_ARM64_ROUTINES_H

#include "../../hash/node-backend.h"

/* K + W of four blocks, for all but the first eight rounds. */
#define SPX_QUAD_TABLE_WORDS	(4 * 56)

extern const struct spx_backend spx_sha256_scalar, spx_keccak_lazy;

/* General registers only: usable in any context. */
spx_sha256_block_fn spx_sha256_block_scalar_x1;
spx_sha512_block_fn spx_sha512_block_scalar_x1;
spx_keccak_fn spx_keccak_f1600_scalar_x1, spx_keccak_short_scalar_x1;
spx_keccak_fn spx_keccak_f1600_lazy_x1, spx_keccak_f1600_lazy_a53_x1;

/* NEON, as on a Raspberry Pi 4. */
spx_sha256_block_fn spx_sha256_block_neon_x4;
spx_sha256_chain_fn spx_sha256_chain16_neon_x4;
spx_sha256_chain_fn spx_sha256_chain24_neon_x4;
spx_sha256_chain_fn spx_sha256_chain32_neon_x4;
spx_sha256_block_fn spx_sha256_block_hybrid_x5;
spx_sha256_chain_fn spx_sha256_chain16_hybrid_x5;
spx_sha256_chain_fn spx_sha256_chain24_hybrid_x5;
spx_sha256_chain_fn spx_sha256_chain32_hybrid_x5;
spx_sha256_fixed32_fn spx_sha256_fixed32_neon_x4;
spx_sha256_pad64_fn spx_sha256_pad64_neon_x4;
/* Compresses 4 * @quads >= 4 blocks of one message into state[8]. The caller wipes @table. */
void spx_sha256_quads_neon(u32 *state, const u8 *data, size_t quads, u32 *table);
spx_sha512_block_fn spx_sha512_block_hybrid_x4;
spx_keccak_fn spx_keccak_f1600_neon_x2;
spx_keccak_fn spx_keccak_f1600_scalar_neon_x4;
spx_keccak_fn spx_keccak_f1600_scalar_neon_x5;
spx_haraka_fn spx_haraka_permute512_neon_x4, spx_haraka_short512_neon_x4;
spx_haraka_fn spx_haraka_permute256_neon_x4;
spx_node_fn spx_sha256_node_f_neon_x4;
spx_node_fn spx_chacha12_f_neon_x8, spx_chacha12_h_neon_x8;
spx_chacha_stream_fn spx_chacha12_stream_neon_x8;
spx_node_fn spx_keccak800_f_neon_x4, spx_keccak800_h_neon_x4;
spx_node_fn spx_simpira_f_neon_x8, spx_simpira_h_neon_x8;

/* The SHA-256 instructions. */
spx_sha256_block_fn spx_sha256_block_ce_x1, spx_sha256_block_ce_x4;
spx_sha2_blocks_fn spx_sha256_blocks_ce;
spx_sha256_chain_fn spx_sha256_chain16_ce_x4;
spx_sha256_chain_fn spx_sha256_chain24_ce_x4;
spx_sha256_chain_fn spx_sha256_chain32_ce_x4;

/* The SHA-512 instructions. */
spx_sha512_block_fn spx_sha512_block_ce_x1, spx_sha512_block_ce_x2;

/* The SHA-3 instructions. */
spx_keccak_fn spx_keccak_f1600_sha3_x1, spx_keccak_f1600_sha3_x2;
spx_keccak_fn spx_keccak_f1600_sha3_a510_x2;
spx_keccak_fn spx_keccak_f1600_neon_sha3_x2;
spx_keccak_fn spx_keccak_f1600_scalar_neon_sha3_x3;
spx_keccak_fn spx_keccak_f1600_scalar_sha3_x4;
spx_keccak_fn spx_keccak_f1600_scalar_neon_sha3_x4;

/* The AES instructions. */
spx_haraka_fn spx_haraka_permute512_ce_x1, spx_haraka_permute512_ce_x4;
spx_haraka_fn spx_haraka_permute256_ce_x1, spx_haraka_permute256_ce_x4;
spx_node_fn spx_simpira_f_ce_x4, spx_simpira_h_ce_x4;

#endif
