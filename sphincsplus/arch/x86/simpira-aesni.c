// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* F and H of SPHINCS-256 with Simpira v2 on the AES instructions. See simpira-generic.c. */
#include <immintrin.h>

#include "../../hash/node-backend.h"
#include "backends.h"

#define LANES	8
/* The blocks of the hashes that take turns, which leaves registers to work in. */
#define BLOCKS	8

static WITH_AES __always_inline void some_lanes(__m128i *result, const __m128i_u *in,
						const __m128i_u *mask, unsigned int blocks)
{
	unsigned int round, counter = 1, b, i;
	__m128i x[BLOCKS];

#pragma GCC unroll 8
	for (i = 0; i < BLOCKS; i++)
		x[i] = in[i] ^ mask[i % blocks];
#pragma GCC unroll 15
	for (round = 0; round < 15; round++) {
#pragma GCC unroll 2
		for (b = round; b < round + blocks; b += 2, counter++) {
			__m128i key = _mm_set1_epi32(counter ^ blocks) ^
				      _mm_setr_epi32(0, 0x10, 0x20, 0x30);

#pragma GCC unroll 4
			for (i = 0; i < BLOCKS; i += blocks) {
				__m128i *to = x + i + (b + 1) % blocks;

				*to = _mm_aesenc_si128(_mm_aesenc_si128(x[i + b % blocks], key),
						       *to);
			}
		}
	}
#pragma GCC unroll 8
	for (i = 0; i < BLOCKS; i++)
		if (i % blocks < 2)
			*result++ = x[i] ^ in[i] ^ mask[i % blocks];
}

static WITH_AES __always_inline void hash(u8 *out, const void *in, const void *mask,
					  unsigned int blocks)
{
	__m128i result[2 * LANES];
	unsigned int lane;

	for (lane = 0; lane < LANES; lane += BLOCKS / blocks)
		some_lanes(result + 2 * lane, in + 16 * blocks * lane, mask, blocks);
	__builtin_memcpy(out, result, sizeof(result));
}

static WITH_AES void simpira_f(u8 *out, const u8 *in, const u8 *mask)
{
	hash(out, in, mask, 2);
}

static WITH_AES void simpira_h(u8 *out, const u8 *in, const u8 *mask)
{
	hash(out, in, mask, 4);
}

static const struct spx_node_backend aesni = {
	.name = "aesni-x8", .lanes = LANES, .needs = SPX_CPU_AES, .cost = 1,
	.f = simpira_f, .h = simpira_h,
};

const struct spx_node_backend *const spx_simpira_backends[] = {
	&aesni, &spx_simpira_generic, NULL
};
