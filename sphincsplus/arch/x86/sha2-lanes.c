// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* SHA-256 in eight vector lanes and SHA-512 in four, and each in general registers. */
#include "../../hash/backend-template.h"
#include "../sha2-rounds.h"
#include "backends.h"

#define BLOCK(name, bits, word)							\
static noinline WITH_AVX2 void name(u##bits *out, const u##bits *state, const u##bits *block) \
{										\
	const word *before = (const void *)state;				\
	word v[8], w[16];							\
	unsigned int j;								\
										\
	_Pragma("GCC unroll 16")						\
	for (j = 0; j < 16; j++) {						\
		v[j % 8] = before[j % 8];					\
		w[j] = ((const word *)block)[j];				\
	}									\
	SHA2_ALL_ROUNDS(bits, v, w);						\
	_Pragma("GCC unroll 8")							\
	for (j = 0; j < 8; j++)							\
		((word *)out)[j] = before[j] + v[j];				\
}

BLOCK(sha256_bmi, 32, u32)
BLOCK(sha256_avx2, 32, spx_u32x8)
BLOCK(sha512_bmi, 64, u64)
BLOCK(sha512_avx2, 64, spx_u64x4)

/* As spx_sha256_chain(), but on whole vectors: a load waits long for narrower stores. */
static __always_inline void chain(unsigned int words, spx_u32x8 *value, const u32 *state,
				  const spx_u32x8 *head, u32 step, u32 count)
{
	spx_u32x8 block[16] = { head[0], head[1], head[2], head[3], head[4] }, out[8];
	unsigned int i;

	block[15] += 8 * (64 + 22 + 4 * words);
	for (; count; count--, step++) {
		block[5] = step << 16 | value[0] >> 16;
		for (i = 1; i < words; i++)
			block[5 + i] = value[i - 1] << 16 | value[i] >> 16;
		block[5 + words] = value[words - 1] << 16 | 0x8000;
		sha256_avx2((u32 *)out, state, (u32 *)block);
		value += words;
#pragma GCC unroll 8
		for (i = 0; i < words; i++)
			value[i] = out[i];
	}
}

#define CHAIN(n)								\
static WITH_AVX2 void avx2_chain##n(u32 *value, const u32 *state, const u32 *head, \
				    u32 step, u32 count)			\
{										\
	chain((n) / 4, (void *)value, state, (const void *)head, step, count);	\
}

CHAIN(16)
CHAIN(24)
CHAIN(32)
SPX_SHA256_CHAINS(bmi, sha256_bmi, 1)
SPX_SHA2_BLOCKS(sha256_blocks, sha256_bmi, 32)
SPX_SHA2_BLOCKS(sha512_blocks, sha512_bmi, 64)

const struct spx_backend spx_sha256_bmi_x1 = {
	.name = "bmi-x1",
	SPX_ONE_LANE(spx_sha256_bmi_x1, SPX_CPU_AVX2, 1),
	.stream = &spx_sha256_avx2_stream,
	.sha256.block = sha256_bmi,
	.sha256.blocks = sha256_blocks,
	.sha256.chain = { spx_sha256_chain16_bmi, spx_sha256_chain24_bmi, spx_sha256_chain32_bmi },
};

const struct spx_backend spx_sha256_avx2_x8 = {
	.name = "avx2-x8",
	VECTOR_LANES(8, spx_sha256_bmi_x1, SPX_CPU_AVX2, 2),
	.stream = &spx_sha256_avx2_stream,
	.sha256.block = sha256_avx2,
	.sha256.chain = { avx2_chain16, avx2_chain24, avx2_chain32 },
};

const struct spx_backend spx_sha512_bmi_x1 = {
	.name = "bmi-x1",
	SPX_ONE_LANE(spx_sha512_bmi_x1, SPX_CPU_AVX2, 1),
	.stream = &spx_sha512_avx2_stream,
	.sha512 = { sha512_bmi, sha512_blocks },
};

const struct spx_backend spx_sha512_avx2_x4 = {
	.name = "avx2-x4",
	VECTOR_LANES(4, spx_sha512_bmi_x1, SPX_CPU_AVX2, 1),
	.stream = &spx_sha512_avx2_stream,
	.sha512.block = sha512_avx2,
};
