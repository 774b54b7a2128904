// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* WOTS+ with L-trees. Step j of every chain has mask j, so a batch goes one step at a time. */
#include <linux/string.h>

#include "worker.h"

/* The chains come first in a worker's nodes, and then as many again to work in. */
#define SCRATCH	TILE_CHAINS

/* Joins the ends of each of @count keys' chains. A node that is left over moves up as it is. */
static void ltrees(struct spx256_worker *w, u8 *pks, unsigned int count)
{
	unsigned int width = CHAINS, level, key;
	u8 (*pairs)[NODE] = w->nodes + SCRATCH;

	for (level = 0; level < LTREE_HEIGHT; level++) {
		unsigned int half = width / 2;

		for (key = 0; key < count; key++)
			memcpy(pairs + 2 * half * key, w->nodes + key * CHAINS, 2 * half * NODE);
		spx256_join(w, pairs, pairs, level, count * half);
		for (key = 0; key < count; key++) {
			u8 (*row)[NODE] = w->nodes + key * CHAINS;

			memcpy(row, pairs + half * key, half * NODE);
			if (width % 2)
				memcpy(row + half, row + width - 1, NODE);
		}
		width -= half;
	}
	for (key = 0; key < count; key++)
		memcpy(pks + key * NODE, w->nodes + key * CHAINS, NODE);
}

/* The public keys of TILE_LEAVES leaves, from @leaf on. */
void spx256_wots_keys(struct spx256_worker *w, u8 *pks, unsigned int layer, u64 leaf)
{
	u8 *values = (u8 *)w->nodes;
	unsigned int key, step;

	for (key = 0; key < TILE_LEAVES; key++)
		spx256_secrets(w, w->nodes + key * CHAINS, layer, leaf + key, 0, CHAINS);
	for (step = 0; step < SPX_W - 1; step++)
		spx_nodes_hash(&w->hasher, values, values, w->key->masks[step], 1, TILE_CHAINS);
	ltrees(w, pks, TILE_LEAVES);
}

/*
 * Takes each chain up to its digit of the public @msg or, with @rest, from there to its end.
 * The digits of the message and then of the checksum each come lowest first.
 */
static void walk(struct spx256_worker *w, const u8 *msg, bool rest)
{
	unsigned int checksum = 2 * NODE * (SPX_W - 1), step, count, i;
	u8 digits[CHAINS], busy[CHAINS], *batch = (u8 *)(w->nodes + SCRATCH);

	for (i = 0; i < 2 * NODE; i++) {
		digits[i] = msg[i / 2] >> i % 2 * 4 & 15;
		checksum -= digits[i];
	}
	for (; i < CHAINS; i++, checksum >>= 4)
		digits[i] = checksum & 15;

	for (step = 0; step < SPX_W - 1; step++) {
		for (i = 0, count = 0; i < CHAINS; i++) {
			busy[count] = i;
			count += (step >= digits[i]) == rest;
		}
		for (i = 0; i < count; i++)
			memcpy(batch + i * NODE, w->nodes[busy[i]], NODE);
		spx_nodes_hash(&w->hasher, batch, batch, w->key->masks[step], 1, count);
		for (i = 0; i < count; i++)
			memcpy(w->nodes[busy[i]], batch + i * NODE, NODE);
	}
}

/* Keeping the chains of all 12 signing leaves would take 400 KiB, so they are walked again. */
void spx256_wots_sign(struct spx256_worker *w, u8 *sig, const u8 *msg, unsigned int layer,
		      u64 leaf)
{
	spx256_secrets(w, w->nodes, layer, leaf, 0, CHAINS);
	walk(w, msg, false);
	/* After an error, the values may be from earlier in their chains. */
	if (!spx256_err(w))
		memcpy(sig, w->nodes, CHAINS * NODE);
}

/* @pk may be @msg. */
void spx256_wots_key_from_sig(struct spx256_worker *w, u8 *pk, const u8 *sig, const u8 *msg)
{
	memcpy(w->nodes, sig, CHAINS * NODE);
	walk(w, msg, true);
	ltrees(w, pk, 1);
}
