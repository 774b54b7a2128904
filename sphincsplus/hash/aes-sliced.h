/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * AES rounds on four blocks in portable C, bitsliced so that no address depends on a secret.
 * One word holds the same bit of all 64 bytes: that of row r and column c of block b is at
 * bit 16r + 4c + b.
 */
#ifndef _SPX_AES_SLICED_H
#define _SPX_AES_SLICED_H

#include <linux/compiler.h>
#include <linux/types.h>

#define PLANES		8
/* The S-box's constant. MixColumns leaves it as it is, so it is added with the key. */
#define AES_CONSTANT	0x6363636363636363

/* Exchanges the bits of @mask with those @shift places above them. */
static __always_inline u64 swap_bits(u64 x, u64 mask, unsigned int shift)
{
	u64 differ = (x ^ x >> shift) & mask;

	return x ^ differ ^ differ << shift;
}

/* From four blocks as little-endian words, and back. */
void spx_aes_slice(u64 q[PLANES]);
void spx_aes_unslice(u64 q[PLANES]);
/* The key for block b is that of block b + @skip in @key, which includes AES_CONSTANT. */
void spx_aes_round(u64 q[PLANES], const u64 *key, unsigned int skip);

#endif
