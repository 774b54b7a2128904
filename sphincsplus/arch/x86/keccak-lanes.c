// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Keccak in four AVX2 lanes. */
#include <immintrin.h>

#include "backends.h"

typedef spx_u64x4 spx_word;

/* AVX2 has no rotation, and fewer pipes for shifts than for additions and shuffles. */
static WITH_AVX2 __always_inline spx_word rotate(spx_word x, unsigned int n)
{
	const u64 low = 0x0706050403020100, high = 0x0f0e0d0c0b0a0908;
	spx_word bytes = { low, high, low, high }, same = x;

	if (n == 1) {
		/* Or the compiler would turn the sum back into a shift. */
		asm("" : "+x"(same));
		return (x + same) | x >> 63;
	}
	if (n % 8)
		return x << n | x >> (64 - n);
	if (!n)
		return x;
	return (spx_word)_mm256_shuffle_epi8((__m256i)x, (__m256i)(bytes << n | bytes >> (64 - n)));
}

#define KECCAK_ROL	rotate
#define KECCAK_TARGET	WITH_AVX2
#include "keccak.h"

KECCAK_ROUTINES(avx2)

const struct spx_backend spx_keccak_avx2_x4 = {
	.name = "avx2-x4",
	VECTOR_LANES(4, spx_keccak_bmi_x1, SPX_CPU_AVX2, 1),
	.keccak = { avx2_permute, avx2_short, avx2_chain },
};
