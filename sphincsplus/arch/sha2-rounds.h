/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * The rounds of SHA-256 and SHA-512 in C (FIPS 180-4), for any number of lanes. A word
 * is an integer of 32 or 64 bits, or a vector with one for each lane.
 */
#ifndef _SPX_SHA2_ROUNDS_H
#define _SPX_SHA2_ROUNDS_H

#include <linux/types.h>

/* SHA-256 uses the upper halves of the first 64. */
static const u64 round_constants[80] = {
	0x428a2f98d728ae22, 0x7137449123ef65cd, 0xb5c0fbcfec4d3b2f, 0xe9b5dba58189dbbc,
	0x3956c25bf348b538, 0x59f111f1b605d019, 0x923f82a4af194f9b, 0xab1c5ed5da6d8118,
	0xd807aa98a3030242, 0x12835b0145706fbe, 0x243185be4ee4b28c, 0x550c7dc3d5ffb4e2,
	0x72be5d74f27b896f, 0x80deb1fe3b1696b1, 0x9bdc06a725c71235, 0xc19bf174cf692694,
	0xe49b69c19ef14ad2, 0xefbe4786384f25e3, 0x0fc19dc68b8cd5b5, 0x240ca1cc77ac9c65,
	0x2de92c6f592b0275, 0x4a7484aa6ea6e483, 0x5cb0a9dcbd41fbd4, 0x76f988da831153b5,
	0x983e5152ee66dfab, 0xa831c66d2db43210, 0xb00327c898fb213f, 0xbf597fc7beef0ee4,
	0xc6e00bf33da88fc2, 0xd5a79147930aa725, 0x06ca6351e003826f, 0x142929670a0e6e70,
	0x27b70a8546d22ffc, 0x2e1b21385c26c926, 0x4d2c6dfc5ac42aed, 0x53380d139d95b3df,
	0x650a73548baf63de, 0x766a0abb3c77b2a8, 0x81c2c92e47edaee6, 0x92722c851482353b,
	0xa2bfe8a14cf10364, 0xa81a664bbc423001, 0xc24b8b70d0f89791, 0xc76c51a30654be30,
	0xd192e819d6ef5218, 0xd69906245565a910, 0xf40e35855771202a, 0x106aa07032bbd1b8,
	0x19a4c116b8d2d0c8, 0x1e376c085141ab53, 0x2748774cdf8eeb99, 0x34b0bcb5e19b48a8,
	0x391c0cb3c5c95a63, 0x4ed8aa4ae3418acb, 0x5b9cca4f7763e373, 0x682e6ff3d6b2b8a3,
	0x748f82ee5defb2fc, 0x78a5636f43172f60, 0x84c87814a1f0ab72, 0x8cc702081a6439ec,
	0x90befffa23631e28, 0xa4506cebde82bde9, 0xbef9a3f7b2c67915, 0xc67178f2e372532b,
	0xca273eceea26619c, 0xd186b8c721c0c207, 0xeada7dd6cde0eb1e, 0xf57d4f7fee6ed178,
	0x06f067aa72176fba, 0x0a637dc5a2c898a6, 0x113f9804bef90dae, 0x1b710b35131c471b,
	0x28db77f523047d84, 0x32caab7b40c72493, 0x3c9ebe0a15c9bebc, 0x431d67c49c100d4c,
	0x4cc5d4becb3e42b6, 0x597f299cfc657e2a, 0x5fcb6fab3ad6faec, 0x6c44198c4a475817,
};

#define SHA2_ROUNDS(bits)	((bits) == 32 ? 64 : 80)
#define SHA2_CONSTANT(bits, i)	((u##bits)(round_constants[i] >> (64 - (bits))))

#define ROR(bits, x, n)		((x) >> (n) | (x) << ((bits) - (n)))
#define SUM(bits, x, i, j, k)	(ROR(bits, x, i) ^ ROR(bits, x, j) ^ ROR(bits, x, k))
#define SIGMA(bits, x, i, j, k)	(ROR(bits, x, i) ^ ROR(bits, x, j) ^ (x) >> (k))

#define SUM0_32(x)		SUM(32, x, 2, 13, 22)
#define SUM1_32(x)		SUM(32, x, 6, 11, 25)
#define SIGMA0_32(x)		SIGMA(32, x, 7, 18, 3)
#define SIGMA1_32(x)		SIGMA(32, x, 17, 19, 10)
#define SUM0_64(x)		SUM(64, x, 28, 34, 39)
#define SUM1_64(x)		SUM(64, x, 14, 18, 41)
#define SIGMA0_64(x)		SIGMA(64, x, 1, 8, 7)
#define SIGMA1_64(x)		SIGMA(64, x, 19, 61, 6)

/* A file may define this, to keep the compiler from regrouping the terms of a value. */
#ifndef SHA2_SETTLE
#define SHA2_SETTLE(x)
#endif

/* @w holds the last 16 words of the schedule. This replaces the oldest, which is w[i]. */
#define SHA2_SCHEDULE(bits, w, i)						\
	((w)[i] += SIGMA0_##bits((w)[((i) + 1) % 16]) + (w)[((i) + 9) % 16] +	\
		   SIGMA1_##bits((w)[((i) + 14) % 16]))

/*
 * Round @i, where @input is its constant plus its word of the schedule. Working variable
 * a is v[-i % 8], and b to h follow it. Unrolling makes every index a constant.
 */
#define SHA2_ROUND(bits, v, i, input) do {					\
	typeof(*(v)) a = (v)[-(i) % 8], b = (v)[(1 - (i)) % 8], c = (v)[(2 - (i)) % 8]; \
	typeof(a) e = (v)[(4 - (i)) % 8], f = (v)[(5 - (i)) % 8], g = (v)[(6 - (i)) % 8]; \
	typeof(a) t = (v)[(7 - (i)) % 8] + (input), differ = f ^ g;		\
										\
	SHA2_SETTLE(t);								\
	SHA2_SETTLE(differ);							\
	t += g ^ (e & differ);							\
	SHA2_SETTLE(t);								\
	t += SUM1_##bits(e);							\
	SHA2_SETTLE(t);								\
	(v)[(3 - (i)) % 8] += t;						\
	t += b ^ ((a ^ b) & (b ^ c));						\
	SHA2_SETTLE(t);								\
	t += SUM0_##bits(a);							\
	SHA2_SETTLE(t);								\
	(v)[(7 - (i)) % 8] = t;							\
} while (0)

/* All the rounds, from the state in v[8] and the block in w[16]. There is no feed-forward. */
#define SHA2_ALL_ROUNDS(bits, v, w) do {					\
	unsigned int base, i;							\
										\
	for (base = 0; base < SHA2_ROUNDS(bits); base += 16) {			\
		_Pragma("GCC unroll 16")					\
		for (i = 0; i < 16; i++) {					\
			if (base)						\
				SHA2_SCHEDULE(bits, w, i);			\
			SHA2_ROUND(bits, v, i, SHA2_CONSTANT(bits, base + i) + (w)[i]); \
		}								\
	}									\
} while (0)

#endif
