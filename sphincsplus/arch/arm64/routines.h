/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * The generated arm64 hash kernels. backend.h gives the contract of each
 * function type; the digit after the x in a name is its number of lanes.
 *
 * Every kernel follows the AAPCS64, leaves x18 alone, keeps x29 a valid frame
 * pointer, uses under 1 KiB of stack, and zeroes what it spilled there. They
 * carry no kCFI type, so call them by name and never through a pointer:
 * tests/cfi/check checks that.
 */
#ifndef _SPX_ARM64_KERNELS_H
#define _SPX_ARM64_KERNELS_H

#include "../../hash/backend.h"

/* General registers only: usable in any context. */
spx_sha256_block_fn spx_sha256_block_scalar_x1;
spx_sha512_block_fn spx_sha512_block_scalar_x1;
spx_keccak_fn spx_keccak_f1600_scalar_x1, spx_keccak_short_scalar_x1;
spx_keccak_fn spx_keccak_f1600_lazy_x1;

/* NEON, as on a Raspberry Pi 4. */
spx_sha256_block_fn spx_sha256_block_neon_x4;
spx_sha256_chain_fn spx_sha256_chain16_neon_x4;
spx_sha256_chain_fn spx_sha256_chain24_neon_x4;
spx_sha256_chain_fn spx_sha256_chain32_neon_x4;
spx_sha256_block_fn spx_sha256_block_plain_x4;
spx_sha256_chain_fn spx_sha256_chain16_plain_x4;
spx_sha256_chain_fn spx_sha256_chain24_plain_x4;
spx_sha256_chain_fn spx_sha256_chain32_plain_x4;
spx_sha256_block_fn spx_sha256_block_hybrid_x5;
spx_keccak_fn spx_keccak_f1600_neon_x2;
spx_keccak_fn spx_keccak_f1600_scalar_neon_x4;
spx_keccak_fn spx_keccak_f1600_scalar_neon_x5;

/* The SHA-256 instructions. */
spx_sha256_block_fn spx_sha256_block_ce_x1, spx_sha256_block_ce_x4;
spx_sha256_chain_fn spx_sha256_chain16_ce_x4;
spx_sha256_chain_fn spx_sha256_chain24_ce_x4;
spx_sha256_chain_fn spx_sha256_chain32_ce_x4;

/* The SHA-512 instructions. */
spx_sha512_block_fn spx_sha512_block_ce_x1, spx_sha512_block_ce_x2;

/* The SHA-3 instructions. */
spx_keccak_fn spx_keccak_f1600_sha3_x2;
spx_keccak_fn spx_keccak_f1600_neon_sha3_x2;
spx_keccak_fn spx_keccak_f1600_scalar_neon_sha3_x3;
spx_keccak_fn spx_keccak_f1600_scalar_sha3_x4;
spx_keccak_fn spx_keccak_f1600_scalar_neon_sha3_x4;

#endif
