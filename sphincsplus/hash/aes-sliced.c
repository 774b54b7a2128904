// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/bitops.h>

#include "aes-sliced.h"

/* As swap_bits(), between words that are @apart: @mask is for the second of each pair. */
static __always_inline void swap_across(u64 *q, unsigned int apart, u64 mask,
					unsigned int shift)
{
	unsigned int pair;

#pragma GCC unroll 4
	for (pair = 0; pair < PLANES / 2; pair++) {
		unsigned int i = pair + (pair & -apart);
		u64 differ = (q[i] >> shift ^ q[i + apart]) & mask;

		q[i] ^= differ << shift;
		q[i + apart] ^= differ;
	}
}

/*
 * A bit's place is a number of nine bits, three for the word and six within it,
 * and each swap_across() exchanges one of the three with one of the six. The
 * state has (b1 b0 c1, c0 r1 r0 j2 j1 j0), which these take to (j1 j0 j2, r1 r0
 * c1 c0 b1 b0). So plane j is in word plane(j).
 */
static __always_inline unsigned int plane(unsigned int j)
{
	return j % 4 * 2 + j / 4;
}

void spx_aes_slice(u64 q[PLANES])
{
	swap_across(q, 1, 0x00ff00ff00ff00ff, 8);
	swap_across(q, 1, 0x0000ffff0000ffff, 16);
	swap_across(q, 1, 0x00000000ffffffff, 32);
	swap_across(q, 1, 0x0f0f0f0f0f0f0f0f, 4);
	swap_across(q, 4, 0x3333333333333333, 2);
	swap_across(q, 2, 0x5555555555555555, 1);
}

void spx_aes_unslice(u64 q[PLANES])
{
	swap_across(q, 2, 0x5555555555555555, 1);
	swap_across(q, 4, 0x3333333333333333, 2);
	swap_across(q, 1, 0x0f0f0f0f0f0f0f0f, 4);
	swap_across(q, 1, 0x00000000ffffffff, 32);
	swap_across(q, 1, 0x0000ffff0000ffff, 16);
	swap_across(q, 1, 0x00ff00ff00ff00ff, 8);
}

/*
 * The S-box without its constant, which the keys include. The circuit is from
 * Boyar and Peralta, "A new combinational logic minimization technique with
 * applications to cryptology", and keeps their names: x0 is the highest bit.
 */
static __always_inline void sub_bytes(u64 *s, const u64 *q)
{
	u64 x0 = q[plane(7)], x1 = q[plane(6)], x2 = q[plane(5)], x3 = q[plane(4)];
	u64 x4 = q[plane(3)], x5 = q[plane(2)], x6 = q[plane(1)], x7 = q[plane(0)];

	/* Into the tower field */
	u64 y14 = x3 ^ x5, y13 = x0 ^ x6, y9 = x0 ^ x3, y8 = x0 ^ x5, t0 = x1 ^ x2;
	u64 y1 = t0 ^ x7, y12 = y13 ^ y14, y4 = y1 ^ x3, y2 = y1 ^ x0, y5 = y1 ^ x6;
	u64 t1 = x4 ^ y12, y3 = y5 ^ y8, y15 = t1 ^ x5, y20 = t1 ^ x1, y6 = y15 ^ x7;
	u64 y10 = y15 ^ t0, y11 = y20 ^ y9, y7 = x7 ^ y11, y17 = y10 ^ y11, y16 = t0 ^ y11;

	/* The norm, in GF(16) */
	u64 t2 = y12 & y15, t7 = y13 & y16, t12 = y9 & y11;
	u64 t14 = (y14 & y17) ^ t12, t16 = (y8 & y10) ^ t12;
	u64 t21 = (y3 & y6) ^ t2 ^ t14 ^ y20, t22 = (y4 & x7) ^ t2 ^ t16 ^ y10 ^ y8;
	u64 t23 = (y5 & y1) ^ t7 ^ t14 ^ y13 ^ y16, t24 = (y2 & y7) ^ t7 ^ t16 ^ x0 ^ y16;

	/* Its inverse */
	u64 t25 = t21 ^ t22, t26 = t21 & t23, t27 = t24 ^ t26, t29 = (t25 & t27) ^ t22;
	u64 t33 = ((t22 ^ t26) & (t23 ^ t24)) ^ t24, t36 = t24 & (t27 ^ t33);
	u64 t44 = t36 ^ t23, t37 = t44 ^ t33, t40 = t25 ^ (t29 & (t27 ^ t36));
	u64 t41 = t40 ^ t37, t42 = t29 ^ t33, t43 = t29 ^ t40, t45 = t42 ^ t41;

	/* The products, and out of the tower field */
	u64 z2 = t33 & x7, z3 = t43 & y16, z4 = t40 & y1, z5 = t29 & y7;
	u64 z7 = t45 & y17, z10 = t37 & y3, z12 = t43 & y13, z16 = t45 & y14;
	u64 t46 = (t42 & y9) ^ z16, t48 = z5 ^ (t40 & y5), t53 = (t44 & y15) ^ z3;
	u64 t57 = z2 ^ z12 ^ t53, t58 = z4 ^ t46, t59 = z3 ^ (t42 & y11) ^ z7;
	u64 t62 = z7 ^ (t41 & y10) ^ t58, t63 = (t44 & y12) ^ z10 ^ t58, t64 = z4 ^ t59;
	u64 t65 = (t29 & y2) ^ t57 ^ t62, t66 = (t37 & y6) ^ t63;

	s[0] = t48 ^ t46 ^ t57;
	s[1] = z12 ^ t48 ^ t62;
	s[2] = z10 ^ (t33 & y4) ^ t65;
	s[3] = z2 ^ z5 ^ t66;
	s[4] = t53 ^ t66;
	s[5] = z16 ^ (t41 & y8) ^ t64 ^ t65;
	s[6] = t64 ^ s[4];
	s[7] = t59 ^ t63;
}

static __always_inline u64 shift_rows(u64 x)
{
	x = swap_bits(x, 0x00ff00ff00000000, 8);
	return (x & 0x0000ffff0000ffff) | (x >> 4 & 0x0fff00000fff0000) |
	       (x << 12 & 0xf0000000f0000000);
}

void spx_aes_round(u64 q[PLANES], const u64 *key, unsigned int skip)
{
	u64 s[PLANES], sum[PLANES];
	unsigned int j;

	sub_bytes(s, q);
#pragma GCC unroll 8
	for (j = 0; j < PLANES; j++) {
		u64 shifted = shift_rows(s[j]);

		s[j] = ror64(shifted, 16);
		sum[j] = shifted ^ s[j];
	}
	/* MixColumns. Doubling moves each bit up, and the top one comes back as 0x1b. */
#pragma GCC unroll 8
	for (j = 0; j < PLANES; j++)
		q[plane(j)] = s[j] ^ ror64(sum[j], 32) ^ (j ? sum[j - 1] : 0) ^
			      (0x1b & BIT(j) ? sum[PLANES - 1] : 0) ^ key[plane(j)] >> skip;
}
