// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* From Aumasson, Henzen, Meier and Phan, "SHA-3 proposal BLAKE", with a salt of zeros. */
#include <linux/bitops.h>
#include <linux/kernel.h>
#include <linux/string.h>
#include <linux/unaligned.h>

#include "blake.h"
#include "sha2.h"

#define COST_BLOCK	8

/* The first 1024 bits of pi's fraction. BLAKE-256 takes half of them, as 32-bit words. */
static const u64 pi[16] = {
	0x243f6a8885a308d3, 0x13198a2e03707344, 0xa4093822299f31d0, 0x082efa98ec4e6c89,
	0x452821e638d01377, 0xbe5466cf34e90c6c, 0xc0ac29b7c97c50dd, 0x3f84d5b5b5470917,
	0x9216d5d98979fb1b, 0xd1310ba698dfb5ac, 0x2ffd72dbd01adfb7, 0xb8e1afed6a267e96,
	0xba7c9045f12c7f99, 0x24a19947b3916cf7, 0x0801f2e2858efc16, 0x636920d871574e69,
};

/* The order of the message's words in each round, with the first in the highest digit. */
static const u64 orders[10] = {
	0x0123456789abcdef, 0xea489fd61c02b753, 0xb8c052fdae367194, 0x7931dcbe265a40f8,
	0x905724afe1bc683d, 0x2c6a0b834d75fe19, 0xc51fed4a0763928b, 0xdb7ec13950f4862a,
	0x6fe9b308c2d714a5, 0xa2847615fb9e3cd0,
};

/* A word of BLAKE-256 is the lower half of a u64, and the upper half means nothing. */
static __always_inline u64 rotate(u64 x, unsigned int narrow_by, unsigned int wide_by, bool wide)
{
	return wide ? ror64(x, wide_by) : ror32(x, narrow_by);
}

static __always_inline void compress(u64 h[8], const u8 *block, u64 bytes, bool wide)
{
	u64 v[16], m[16], k[16], low = bytes << 3, high = bytes >> (wide ? 61 : 29);
	unsigned int round, i;

#pragma GCC unroll 16
	for (i = 0; i < 16; i++) {
		k[i] = wide ? pi[i] : pi[i / 2] >> (i % 2 ? 0 : 32);
		m[i] = wide ? get_unaligned_be64(block + 8 * i) : get_unaligned_be32(block + 4 * i);
		v[i] = i < 8 ? h[i] : k[i - 8] ^ (i < 12 ? 0 : i < 14 ? low : high);
	}
	for (round = 0; round < (wide ? 16 : 14); round++) {
		u64 order = orders[round % 10], addends[16];

		for (i = 0; i < 16; i += 2, order <<= 8) {
			unsigned int p = order >> 60, q = order >> 56 & 15;

			addends[i] = m[p] ^ k[q];
			addends[i + 1] = m[q] ^ k[p];
		}
		/* The columns, and then the diagonals. */
#pragma GCC unroll 8
		for (i = 0; i < 8; i++) {
			unsigned int slant = i / 4;
			u64 *a = v + i % 4, *b = v + 4 + (i + slant) % 4;
			u64 *c = v + 8 + (i + 2 * slant) % 4, *d = v + 12 + (i + 3 * slant) % 4;

			*a += *b + addends[2 * i];
			*d = rotate(*d ^ *a, 16, 32, wide);
			*c += *d;
			*b = rotate(*b ^ *c, 12, 25, wide);
			*a += *b + addends[2 * i + 1];
			*d = rotate(*d ^ *a, 8, 16, wide);
			*c += *d;
			*b = rotate(*b ^ *c, 7, 11, wide);
		}
	}
#pragma GCC unroll 8
	for (i = 0; i < 8; i++)
		h[i] ^= v[i] ^ v[i + 8];
}

/* @bytes counts the message up to the end of this block, or is 0 if it has only padding. */
static void take_block(struct spx_slice *slice, struct spx_blake *s, u64 bytes)
{
	if (!spx_slice_spend(slice, 0, COST_BLOCK))
		return;
	if (s->size == 64)
		compress(s->h, s->block, bytes, true);
	else
		compress(s->h, s->block, bytes, false);
}

static unsigned int bytes_in_block(const struct spx_blake *s)
{
	return s->bytes & (2 * s->size - 1);
}

void spx_blake_init(struct spx_blake *s, unsigned int size)
{
	unsigned int i;

	for (i = 0; i < 8; i++)
		s->h[i] = size == 64 ? spx_sha512_iv[i] : spx_sha256_iv[i];
	s->bytes = 0;
	s->size = size;
}

void spx_blake_update(struct spx_slice *slice, struct spx_blake *s, const u8 *data, size_t len)
{
	size_t take;

	for (; len && !slice->err; data += take, len -= take) {
		take = min_t(size_t, len, 2 * s->size - bytes_in_block(s));
		memcpy(s->block + bytes_in_block(s), data, take);
		s->bytes += take;
		if (!bytes_in_block(s))
			take_block(slice, s, s->bytes);
	}
}

/* The padding is that of SHA-2, with one more bit set just before the length. */
void spx_blake_final(struct spx_slice *slice, struct spx_blake *s, u8 *digest)
{
	unsigned int used = bytes_in_block(s), end = 2 * s->size, i;
	unsigned int length_at = end - s->size / 4;

	memset(s->block + used, 0, end - used);
	s->block[used] = 0x80;
	if (used >= length_at) {
		take_block(slice, s, s->bytes);
		memset(s->block, 0, end);
		used = 0;
	}
	s->block[length_at - 1] |= 1;
	put_unaligned_be64(s->bytes << 3, s->block + end - 8);
	take_block(slice, s, used ? s->bytes : 0);

	for (i = 0; i < 8; i++) {
		if (s->size == 64)
			put_unaligned_be64(s->h[i], digest + 8 * i);
		else
			put_unaligned_be32(s->h[i], digest + 4 * i);
	}
}
