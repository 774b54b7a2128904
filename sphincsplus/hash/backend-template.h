/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Chain steps and streams for a backend that has only a block function. These are
 * inlined into each backend, so that its routine is called by name and an indirect
 * call is paid once for a run of blocks.
 */
#ifndef _SPX_BACKEND_TEMPLATE_H
#define _SPX_BACKEND_TEMPLATE_H

#include <linux/compiler.h>
#include <linux/string.h>
#include <linux/unaligned.h>

#include "backend.h"

/* Defines a spx_sha2_blocks_fn for words of @bits. Four loads at a time overlap best. */
#define SPX_SHA2_BLOCKS(name, compress, bits)					\
static void name(void *state, const u8 *data, size_t blocks)			\
{										\
	u##bits block[16], *w;							\
										\
	for (; blocks; blocks--) {						\
		_Pragma("GCC unroll 4")						\
		for (w = block; w < block + 16; w += 4, data += 4 * sizeof(*w)) { \
			u##bits a = get_unaligned_be##bits(data);		\
			u##bits b = get_unaligned_be##bits(data + sizeof(*w));	\
			u##bits c = get_unaligned_be##bits(data + 2 * sizeof(*w)); \
			u##bits d = get_unaligned_be##bits(data + 3 * sizeof(*w)); \
										\
			w[0] = a;						\
			w[1] = b;						\
			w[2] = c;						\
			w[3] = d;						\
		}								\
		compress(state, state, block);					\
	}									\
	memzero_explicit(block, sizeof(block));					\
}

/* See spx_sha256_chain_fn. */
static __always_inline void spx_sha256_chain(spx_sha256_block_fn *compress,
					     unsigned int lanes, unsigned int n,
					     u32 *value, const u32 *state,
					     const u32 *head, u32 step, u32 count)
{
	u32 block[16 * SPX_MAX_LANES], out[8 * SPX_MAX_LANES];
	unsigned int words = n / 4, lane, i;

	memset(block, 0, 16 * lanes * sizeof(u32));
	memcpy(block, head, 5 * lanes * sizeof(u32));
	for (lane = 0; lane < lanes; lane++)
		block[15 * lanes + lane] = 8 * (64 + 22 + n);

	for (; count; count--, step++) {
		/* The value starts in the middle of word 5. */
		for (lane = 0; lane < lanes; lane++) {
			u32 before = step;

			for (i = 0; i < words; i++) {
				u32 word = value[i * lanes + lane];

				block[(5 + i) * lanes + lane] = before << 16 | word >> 16;
				before = word;
			}
			block[(5 + words) * lanes + lane] = before << 16 | 0x8000;
		}
		compress(out, state, block);
		value += words * lanes;
		memcpy(value, out, n * lanes);
	}
	memzero_explicit(block, 16 * lanes * sizeof(u32));
	memzero_explicit(out, 8 * lanes * sizeof(u32));
}

#define SPX_SHA256_CHAIN(id, compress, lanes, n)				\
static void spx_sha256_chain##n##_##id(u32 *value, const u32 *state,		\
				       const u32 *head, u32 step, u32 count)	\
{										\
	spx_sha256_chain(compress, lanes, n, value, state, head, step, count);	\
}

#define SPX_SHA256_CHAINS(id, compress, lanes)					\
	SPX_SHA256_CHAIN(id, compress, lanes, 16)				\
	SPX_SHA256_CHAIN(id, compress, lanes, 24)				\
	SPX_SHA256_CHAIN(id, compress, lanes, 32)

/* See spx_keccak_chain_fn. */
static __always_inline void spx_keccak_chain(spx_keccak_fn *one_block,
					     unsigned int lanes, u64 *value,
					     u64 *block, unsigned int n,
					     u32 step, u32 count)
{
	unsigned int words = n / 8 * lanes, i;
	u64 *out = block + SPX_KECCAK_WORDS * lanes;
	/* After PK.seed comes ADRS, whose last byte is the step. */
	u64 *adrs_end = block + words + 3 * lanes;
	u64 *input = adrs_end + lanes;

	for (i = 0; i < words; i++)
		input[i] = value[i];
	for (; count; count--, step++) {
		for (i = 0; i < lanes; i++)
			adrs_end[i] = (adrs_end[i] & ~0ULL >> 8) | (u64)step << 56;
		one_block(out, block);
		value += words;
		for (i = 0; i < words; i++) {
			u64 word = out[i];

			input[i] = word;
			value[i] = word;
		}
	}
}

#define SPX_KECCAK_CHAIN(name, one_block, lanes)				\
static void name(u64 *value, u64 *block, unsigned int n, u32 step, u32 count)	\
{										\
	spx_keccak_chain(one_block, lanes, value, block, n, step, count);	\
}

#endif
