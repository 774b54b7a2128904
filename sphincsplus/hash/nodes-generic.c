// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* ChaCha12 and Keccak-800 for SPHINCS-256, in portable C. */
#include <linux/bitops.h>
#include <linux/unaligned.h>

#include "node-backend.h"

typedef u32 spx_word;

static __always_inline void load_words(u32 *words, const u8 *in, size_t stride, const u8 *mask)
{
	unsigned int i;

#pragma GCC unroll 8
	for (i = 0; i < 8; i++)
		words[i] = get_unaligned_le32(in + 4 * i) ^ get_unaligned_le32(mask + 4 * i);
}

static __always_inline void store_words(u8 *out, size_t stride, const u32 *words)
{
	unsigned int i;

#pragma GCC unroll 8
	for (i = 0; i < 8; i++)
		put_unaligned_le32(words[i], out + 4 * i);
}

#define NODE_TARGET
#define NODE_ROL	rol32
#include "../arch/node-rounds.h"

static void chacha_stream(u8 *out, const u8 key[SPX_NODE_SIZE], u32 first)
{
	chacha_blocks(out, key, first);
}

const struct spx_node_backend spx_chacha12_generic = {
	.name = "generic", .lanes = 1, .cost = 1,
	.f = chacha_f, .h = chacha_h, .stream = chacha_stream,
};

const struct spx_node_backend spx_keccak800_generic = {
	.name = "generic", .lanes = 1, .cost = 3,
	.f = keccak800_f, .h = keccak800_h,
};
