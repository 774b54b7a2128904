// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * SHA-256 and SHA-512 of one long message. The rounds of a block must wait for those of
 * the block before, but its schedule need not. So the rounds run in general registers,
 * and between them the vector lanes compute the schedules of the next group of blocks.
 */
#include <linux/unaligned.h>

/* The rounds only just fit in the registers, and a compiler's own order of sums is slower. */
#define SHA2_SETTLE(x)	asm("" : "+r"(x))
#include "../sha2-rounds.h"
#include "backends.h"

/* A table has a row for each round: the schedules of a group, plus the round constant. */
#define STREAM(hash, bits, vector, lanes)					\
/* Begins the schedules of the next blocks. Idle lanes repeat the last block. */ \
static __always_inline void hash##_load(vector *w, vector *table, const u8 *data, \
					size_t blocks)				\
{										\
	unsigned int lane, i;							\
										\
	for (lane = 0; lane < (lanes); lane++) {				\
		_Pragma("GCC unroll 16")					\
		for (i = 0; i < 16; i++)					\
			((u##bits *)w)[i * (lanes) + lane] =			\
				get_unaligned_be##bits(data + i * (bits) / 8);	\
		data += lane + 1 < blocks ? 2 * (bits) : 0;			\
	}									\
	_Pragma("GCC unroll 16")						\
	for (i = 0; i < 16; i++)						\
		table[i] = w[i] + SHA2_CONSTANT(bits, i);			\
}										\
										\
static __always_inline void hash##_row(vector *w, vector *table, size_t row)	\
{										\
	w += row;								\
	*w = w[-16] + SIGMA0_##bits(w[-15]) + w[-7] + SIGMA1_##bits(w[-2]);	\
	table[row] = *w + SHA2_CONSTANT(bits, row);				\
}										\
										\
/* One block, from its lane of a table, and its share of the next table from @row on. */ \
static noinline WITH_AVX2 void hash##_block(u##bits *state, const u##bits *input, vector *w, \
					    vector *next, size_t row)		\
{										\
	const u##bits *end = input + (SHA2_ROUNDS(bits) - 16) * (lanes);	\
	unsigned int i;								\
	u##bits v[8];								\
										\
	_Pragma("GCC unroll 8")							\
	for (i = 0; i < 8; i++)							\
		v[i] = state[i];						\
	for (; input < end; input += 16 * (lanes), row += 16 / (lanes)) {	\
		_Pragma("GCC unroll 16")					\
		for (i = 0; i < 16; i++) {					\
			SHA2_ROUND(bits, v, i, input[i * (lanes)]);		\
			if (i % (lanes) == 1)					\
				hash##_row(w, next, row + i / (lanes));		\
		}								\
	}									\
	_Pragma("GCC unroll 16")						\
	for (i = 0; i < 16; i++)						\
		SHA2_ROUND(bits, v, i, input[i * (lanes)]);			\
	_Pragma("GCC unroll 8")							\
	for (i = 0; i < 8; i++)							\
		state[i] += v[i];						\
}										\
										\
static WITH_AVX2 void hash##_blocks(void *state, const u8 *data, size_t blocks)	\
{										\
	vector tables[2][SHA2_ROUNDS(bits)] __aligned(32), w[SHA2_ROUNDS(bits)] __aligned(32); \
	size_t share = (SHA2_ROUNDS(bits) - 16) / (lanes), row, lane;		\
	bool now = 0;								\
										\
	hash##_load(w, tables[now], data, blocks);				\
	for (row = 16; row < SHA2_ROUNDS(bits); row++)				\
		hash##_row(w, tables[now], row);				\
	for (; blocks; now = !now) {						\
		if (blocks > (lanes)) {						\
			data += (lanes) * 2 * (bits);				\
			hash##_load(w, tables[!now], data, blocks - (lanes));	\
		}								\
		for (lane = 0; lane < (lanes) && blocks; lane++, blocks--)	\
			hash##_block(state, (u##bits *)tables[now] + lane, w, tables[!now], \
				     16 + lane * share);			\
	}									\
}										\
										\
const struct spx_backend spx_##hash##_avx2_stream = {				\
	.name = "avx2-stream",							\
	SPX_ONE_LANE(spx_##hash##_avx2_stream, SPX_CPU_AVX2, 1),			\
	.min_blocks = 2 * (lanes),						\
	.hash.blocks = hash##_blocks,						\
}

STREAM(sha256, 32, spx_u32x8, 8);
STREAM(sha512, 64, spx_u64x4, 4);
