/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The routines of a Keccak backend, for the spx_word of the file that includes this. */
#ifndef _SPX_X86_KECCAK_H
#define _SPX_X86_KECCAK_H

#include "../keccak-rounds.h"
#include "backends.h"

#define RATE_WORDS	17
#define SHORT_WORDS	4

/* The first and last rounds are outside the loop, so that a short routine does less in them. */
static WITH_AVX2 __always_inline void permute(spx_word *out, unsigned int out_words,
					      const spx_word *in, unsigned int in_words)
{
	spx_word a[SPX_KECCAK_WORDS], b[SPX_KECCAK_WORDS], c[5];
	unsigned int round, i;

#pragma GCC unroll 25
	for (i = 0; i < SPX_KECCAK_WORDS; i++)
		a[i] = i < in_words ? in[i] : (spx_word){ 0 };
	keccak_parity(c, a);
	keccak_round(b, a, c, 0);
#pragma GCC unroll 1
	for (round = 1; round < 23; round += 2) {
		keccak_round(a, b, c, round);
		keccak_round(b, a, c, round + 1);
	}
	keccak_round(a, b, c, 23);
#pragma GCC unroll 25
	for (i = 0; i < out_words; i++)
		out[i] = a[i];
}

/* As spx_keccak_chain(), but on whole vectors: a load waits long for narrower stores. */
static __always_inline void chain(spx_keccak_fn *one_block, spx_word *value, spx_word *block,
				  unsigned int words, u32 step, u32 count)
{
	spx_word *adrs_end = block + words + 3, *out = block + SPX_KECCAK_WORDS;
	unsigned int i;

	for (; count; count--, step++) {
		*adrs_end = (*adrs_end & ~0ULL >> 8) | (u64)step << 56;
#pragma GCC unroll 4
		for (i = 0; i < SHORT_WORDS; i++)
			if (i < words)
				adrs_end[1 + i] = value[i];
		one_block((u64 *)out, (u64 *)block);
		value += words;
#pragma GCC unroll 4
		for (i = 0; i < SHORT_WORDS; i++)
			if (i < words)
				value[i] = out[i];
	}
}

#define KECCAK_ROUTINES(id)							\
static WITH_AVX2 void id##_permute(u64 *out, const u64 *in)			\
{										\
	permute((void *)out, SPX_KECCAK_WORDS, (const void *)in, SPX_KECCAK_WORDS); \
}										\
										\
static noinline WITH_AVX2 void id##_short(u64 *out, const u64 *in)		\
{										\
	permute((void *)out, SHORT_WORDS, (const void *)in, RATE_WORDS);	\
}										\
										\
static WITH_AVX2 void id##_chain(u64 *value, u64 *block, unsigned int n, u32 step, u32 count) \
{										\
	chain(id##_short, (void *)value, (void *)block, n / 8, step, count);	\
}

#endif
