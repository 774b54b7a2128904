// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* ChaCha12 and Keccak-800 for SPHINCS-256, in eight AVX2 lanes. */
#include <immintrin.h>

#include "../../hash/node-backend.h"
#include "backends.h"

#define INLINE	static WITH_AVX2 __always_inline

typedef spx_u32x8 spx_word;

/* As in keccak-lanes.c, whole bytes are shuffled. */
INLINE spx_word rotate(spx_word x, unsigned int n)
{
	const spx_word words = { 0, 1, 2, 3, 0, 1, 2, 3 }, bytes = 0x03020100 + words * 0x04040404;

	if (n % 8)
		return x << n | x >> (32 - n);
	if (!n)
		return x;
	return (spx_word)_mm256_shuffle_epi8((__m256i)x, (__m256i)(bytes << n | bytes >> (32 - n)));
}

/* Three perfect shuffles of eight rows, the last of which works on halves. */
INLINE void transpose(__m256i out[8], const __m256i in[8])
{
	__m256i a[8], b[8];
	unsigned int i;

#pragma GCC unroll 4
	for (i = 0; i < 8; i += 2) {
		a[i] = _mm256_unpacklo_epi32(in[i], in[i + 1]);
		a[i + 1] = _mm256_unpackhi_epi32(in[i], in[i + 1]);
	}
#pragma GCC unroll 4
	for (i = 0; i < 8; i += 2) {
		unsigned int from = i / 4 * 4 + i / 2 % 2;

		b[i] = _mm256_unpacklo_epi64(a[from], a[from + 2]);
		b[i + 1] = _mm256_unpackhi_epi64(a[from], a[from + 2]);
	}
#pragma GCC unroll 4
	for (i = 0; i < 4; i++) {
		out[i] = _mm256_inserti128_si256(b[i], _mm256_castsi256_si128(b[i + 4]), 1);
		out[i + 4] = _mm256_permute2x128_si256(b[i], b[i + 4], 0x31);
	}
}

INLINE void load_words(spx_word *words, const u8 *in, size_t stride, const u8 *mask)
{
	__m256i rows[8], columns[8];
	unsigned int i;

#pragma GCC unroll 8
	for (i = 0; i < 8; i++)
		rows[i] = _mm256_loadu_si256((const void *)(in + i * stride)) ^
			  _mm256_loadu_si256((const void *)mask);
	transpose(columns, rows);
#pragma GCC unroll 8
	for (i = 0; i < 8; i++)
		words[i] = (spx_word)columns[i];
}

INLINE void store_words(u8 *out, size_t stride, const spx_word *words)
{
	__m256i rows[8], columns[8];
	unsigned int i;

#pragma GCC unroll 8
	for (i = 0; i < 8; i++)
		columns[i] = (__m256i)words[i];
	transpose(rows, columns);
#pragma GCC unroll 8
	for (i = 0; i < 8; i++)
		_mm256_storeu_si256((void *)(out + i * stride), rows[i]);
}

#define NODE_TARGET	WITH_AVX2
#define NODE_ROL	rotate
#include "../node-rounds.h"

static WITH_AVX2 void chacha_stream(u8 *out, const u8 key[SPX_NODE_SIZE], u32 first)
{
	chacha_blocks(out, key, first + (spx_word){ 0, 1, 2, 3, 4, 5, 6, 7 });
}

static const struct spx_node_backend chacha12 = {
	.name = "avx2-x8", .lanes = 8, .needs = SPX_CPU_AVX2, .cost = 2,
	.f = chacha_f, .h = chacha_h, .stream = chacha_stream,
};

static const struct spx_node_backend keccak800 = {
	.name = "avx2-x8", .lanes = 8, .needs = SPX_CPU_AVX2, .cost = 4,
	.f = keccak800_f, .h = keccak800_h,
};

const struct spx_node_backend *const spx_chacha12_backends[] = {
	&chacha12, &spx_chacha12_generic, NULL
};

const struct spx_node_backend *const spx_keccak800_backends[] = {
	&keccak800, &spx_keccak800_generic, NULL
};
