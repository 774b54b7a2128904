// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Haraka on the AES instructions. A register holds one AES block, of four columns. */
#include <immintrin.h>
#include <linux/string.h>

#include "backends.h"

#define ROUNDS	5
#define INLINE	static WITH_AES __always_inline

/* The mix after each round. haraka-generic.c says where it takes each column. */
INLINE void mix(__m128i *s, unsigned int blocks)
{
	__m128i low = _mm_unpacklo_epi32(s[0], s[1]), high = _mm_unpackhi_epi32(s[0], s[1]);

	if (blocks == 2) {
		s[0] = low;
		s[1] = high;
	} else {
		__m128i low2 = _mm_unpacklo_epi32(s[2], s[3]);
		__m128i high2 = _mm_unpackhi_epi32(s[2], s[3]);

		s[0] = _mm_unpackhi_epi32(high, high2);
		s[1] = _mm_unpacklo_epi32(low2, low);
		s[2] = _mm_unpackhi_epi32(low2, low);
		s[3] = _mm_unpacklo_epi32(high, high2);
	}
}

/* The caller has just stored the words one at a time, and a wider load would wait for them. */
INLINE __m128i load_block(const u64 *words)
{
	return _mm_unpacklo_epi64(_mm_loadu_si64(words), _mm_loadu_si64(words + 1));
}

INLINE void permute(u64 *out, const u64 *in, const u64 *keys, unsigned int blocks)
{
	const __m128i_u *key = (const void *)keys;
	unsigned int round, i;
	__m128i s[4];

#pragma GCC unroll 4
	for (i = 0; i < blocks; i++)
		s[i] = load_block(in + 2 * i);
#pragma GCC unroll 5
	for (round = 0; round < ROUNDS; round++) {
#pragma GCC unroll 8
		for (i = 0; i < 2 * blocks; i++)
			s[i % blocks] = _mm_aesenc_si128(s[i % blocks], _mm_loadu_si128(key++));
		mix(s, blocks);
	}
#pragma GCC unroll 4
	for (i = 0; i < blocks; i++)
		_mm_storeu_si128((void *)(out + 2 * i), s[i]);
}

/* The lanes are written one after another. Each is short, so the core overlaps them. */
#define ROUTINES(bits)								\
static noinline WITH_AES void permute##bits##_x1(u64 *out, const u64 *in, const u64 *keys) \
{										\
	permute(out, in, keys, (bits) / 128);					\
}										\
										\
static void permute##bits##_x4(u64 *out, const u64 *in, const u64 *keys)	\
{										\
	unsigned int at;							\
										\
	for (at = 0; at < 4 * SPX_HARAKA_WORDS; at += SPX_HARAKA_WORDS)		\
		permute##bits##_x1(out + at, in + at, keys);			\
}

ROUTINES(512)
ROUTINES(256)

static void copy_constants(u64 *keys, const u64 *constants)
{
	memcpy(keys, constants, SPX_HARAKA_CONSTANT_WORDS * sizeof(*keys));
}

const struct spx_backend spx_haraka_aesni_x1 = {
	.name = "aesni-x1",
	SPX_ONE_LANE(spx_haraka_aesni_x1, SPX_CPU_AES, 1),
	.haraka = { copy_constants, permute512_x1, permute512_x1, permute256_x1 },
};

const struct spx_backend spx_haraka_aesni_x4 = {
	.name = "aesni-x4",
	VECTOR_LANES(4, spx_haraka_aesni_x1, SPX_CPU_AES, 1),
	.haraka = { copy_constants, permute512_x4, permute512_x4, permute256_x4 },
};
