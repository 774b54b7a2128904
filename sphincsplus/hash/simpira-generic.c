// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * F and H of SPHINCS-256 with Simpira v2, in portable C. Each of its blocks is held for four
 * lanes at once. Round r adds two AES rounds of block r to block r + 1, and with four blocks
 * also of block r + 2 to block r + 3.
 */
#include <linux/string.h>
#include <linux/unaligned.h>

#include "aes-sliced.h"
#include "node-backend.h"

#define LANES	4

/* The key of the first AES round has the four words @tag + 0, 0x10, 0x20 and 0x30. */
static void feistel(u64 *to, const u64 *from, u64 tag, const u64 *no_key)
{
	u64 key[PLANES], x[PLANES];
	unsigned int i;

	for (i = 0; i < PLANES; i++)
		key[i] = (tag << 32 | tag) ^ (i % 2 ? 0x3000000020 : 0x1000000000) ^ AES_CONSTANT;
	spx_aes_slice(key);
	memcpy(x, from, sizeof(x));
	spx_aes_round(x, key, 0);
	spx_aes_round(x, no_key, 0);
	for (i = 0; i < PLANES; i++)
		to[i] ^= x[i];
}

static void hash(u8 *out, const u8 *in, const u8 *mask, unsigned int blocks)
{
	u64 x[4][PLANES], first[2][PLANES], no_key[PLANES];
	unsigned int round, counter = 1, b, i;

	for (i = 0; i < PLANES; i++)
		no_key[i] = AES_CONSTANT;
	spx_aes_slice(no_key);
	for (b = 0; b < blocks; b++)
		for (i = 0; i < PLANES; i++)
			x[b][i] = get_unaligned_le64(in + 16 * (i / 2 * blocks + b) + i % 2 * 8) ^
				  get_unaligned_le64(mask + 16 * b + i % 2 * 8);
	memcpy(first, x, sizeof(first));
	for (b = 0; b < blocks; b++)
		spx_aes_slice(x[b]);

	for (round = 0; round < 15; round++)
		for (b = round; b < round + blocks; b += 2)
			feistel(x[(b + 1) % blocks], x[b % blocks], counter++ ^ blocks, no_key);

	for (b = 0; b < 2; b++) {
		spx_aes_unslice(x[b]);
		for (i = 0; i < PLANES; i++)
			put_unaligned_le64(x[b][i] ^ first[b][i],
					   out + i / 2 * SPX_NODE_SIZE + 16 * b + i % 2 * 8);
	}
}

static void simpira_f(u8 *out, const u8 *in, const u8 *mask)
{
	hash(out, in, mask, 2);
}

static void simpira_h(u8 *out, const u8 *in, const u8 *mask)
{
	hash(out, in, mask, 4);
}

const struct spx_node_backend spx_simpira_generic = {
	.name = "generic", .lanes = LANES, .cost = 20,
	.f = simpira_f, .h = simpira_h,
};
