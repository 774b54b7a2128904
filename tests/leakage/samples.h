/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Seeded states, and their results in one form for the emulator and the interpreter. */
#ifndef _SPX_MASKED_SAMPLES_H
#define _SPX_MASKED_SAMPLES_H

#include <stdio.h>

#include "sphincsplus/hash/keccak-masked.h"

#define SPX_SAMPLES	128
/* The shares and the guard, which are the first words of a state. */
#define SPX_STATE_WORDS	(2 * SPX_KECCAK_WORDS + 1)

/* SplitMix64 */
static inline u64 spx_draw(u64 *seed)
{
	u64 z = *seed += 0x9e3779b97f4a7c15;

	z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
	z = (z ^ z >> 27) * 0x94d049bb133111eb;
	return z ^ z >> 31;
}

static inline u64 spx_sample_word(unsigned int sample, unsigned int word)
{
	u64 seed = sample * SPX_STATE_WORDS + word;

	return spx_draw(&seed);
}

static inline void spx_print_word(unsigned int sample, unsigned int word, u64 value)
{
	printf("%u %u %016llx\n", sample, word, (unsigned long long)value);
}

#endif
