/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * F and H of SPHINCS-256 with ChaCha12 and Keccak-800, in C, for any number of lanes.
 *
 * The file that includes this first defines spx_word, as u32 or as a vector with one for
 * each lane, NODE_TARGET and NODE_ROL. It also defines these, for eight little-endian
 * words of each lane, with the lanes @stride bytes apart:
 *
 *	load_words(spx_word *words, const u8 *in, size_t stride, const u8 *mask)
 *	store_words(u8 *out, size_t stride, const spx_word *words)
 */
#ifndef _SPX_NODE_ROUNDS_H
#define _SPX_NODE_ROUNDS_H

#include <linux/unaligned.h>

#include "../hash/node-backend.h"

#define KECCAK_ROL	NODE_ROL
#define KECCAK_TARGET	NODE_TARGET
#define KECCAK_LANE	u32
#include "keccak-rounds.h"

#define NODE_INLINE	static NODE_TARGET __always_inline

NODE_INLINE void quarter_round(spx_word *a, spx_word *b, spx_word *c, spx_word *d)
{
	*a += *b;
	*d = NODE_ROL(*d ^ *a, 16);
	*c += *d;
	*b = NODE_ROL(*b ^ *c, 12);
	*a += *b;
	*d = NODE_ROL(*d ^ *a, 8);
	*c += *d;
	*b = NODE_ROL(*b ^ *c, 7);
}

/* Twelve rounds, without the final addition. */
NODE_INLINE void chacha_permute(spx_word x[16])
{
	unsigned int round, i;

	for (round = 0; round < 12; round += 2) {
#pragma GCC unroll 8
		for (i = 0; i < 8; i++) {
			unsigned int slant = i / 4;

			quarter_round(x + i % 4, x + 4 + (i + slant) % 4,
				      x + 8 + (i + 2 * slant) % 4, x + 12 + (i + 3 * slant) % 4);
		}
	}
}

/* Gives every lane the same words. */
NODE_INLINE void spread(spx_word *words, const void *bytes, unsigned int count)
{
	unsigned int i;

#pragma GCC unroll 8
	for (i = 0; i < count; i++)
		words[i] = (spx_word){ 0 } + get_unaligned_le32(bytes + 4 * i);
}

NODE_INLINE void chacha_hash(u8 *out, const u8 *in, const u8 *mask, unsigned int width)
{
	spx_word x[16], second[8];
	unsigned int i;

	load_words(x, in, width * SPX_NODE_SIZE, mask);
	spread(x + 8, SPX_CHACHA_FILL, 8);
	chacha_permute(x);
	if (width == 2) {
		load_words(second, in + SPX_NODE_SIZE, 2 * SPX_NODE_SIZE, mask + SPX_NODE_SIZE);
#pragma GCC unroll 8
		for (i = 0; i < 8; i++)
			x[i] ^= second[i];
		chacha_permute(x);
	}
	store_words(out, SPX_NODE_SIZE, x);
}

/* @counter has each lane's block number. */
NODE_INLINE void chacha_blocks(u8 *out, const u8 *key, spx_word counter)
{
	spx_word start[16] = { [12] = counter }, x[16];
	unsigned int i;

	spread(start, SPX_CHACHA_SIGMA, 4);
	spread(start + 4, key, 8);
#pragma GCC unroll 16
	for (i = 0; i < 16; i++)
		x[i] = start[i];
	chacha_permute(x);
#pragma GCC unroll 16
	for (i = 0; i < 16; i++)
		x[i] += start[i];
	store_words(out, 2 * SPX_NODE_SIZE, x);
	store_words(out + SPX_NODE_SIZE, 2 * SPX_NODE_SIZE, x + 8);
}

/* Keccak-p[800, 12], which is rounds 10 to 21, on the input and zeros. There is no padding. */
NODE_INLINE void keccak800_hash(u8 *out, const u8 *in, const u8 *mask, unsigned int width)
{
	spx_word a[SPX_KECCAK_WORDS] = {}, b[SPX_KECCAK_WORDS], c[5];
	unsigned int round;

	load_words(a, in, width * SPX_NODE_SIZE, mask);
	if (width == 2)
		load_words(a + 8, in + SPX_NODE_SIZE, 2 * SPX_NODE_SIZE, mask + SPX_NODE_SIZE);
	keccak_parity(c, a);
#pragma GCC unroll 1
	for (round = 10; round < 22; round += 2) {
		keccak_round(b, a, c, round);
		keccak_round(a, b, c, round + 1);
	}
	store_words(out, SPX_NODE_SIZE, a);
}

/* Defines NAME_f() and NAME_h() from NAME_hash(). */
#define NODE_ROUTINES(name)							\
static NODE_TARGET void name##_f(u8 *out, const u8 *in, const u8 *mask)		\
{										\
	name##_hash(out, in, mask, 1);						\
}										\
										\
static NODE_TARGET void name##_h(u8 *out, const u8 *in, const u8 *mask)		\
{										\
	name##_hash(out, in, mask, 2);						\
}

NODE_ROUTINES(chacha)
NODE_ROUTINES(keccak800)

#endif
