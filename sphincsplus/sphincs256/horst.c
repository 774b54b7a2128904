// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* HORST: one tree over hashed secrets, of which the message's digest reveals a few. */
#include <linux/string.h>
#include <linux/unaligned.h>

#include "worker.h"

static const u8 no_mask[NODE];

/* The height of the tops. */
static unsigned int tile_height(const struct spx256_worker *w)
{
	return w->key->base.params->a - TOP_HEIGHT;
}

/* Where the secret of revealed leaf @i is in a signature. Its path follows it. */
static size_t secret_at(const struct spx256_worker *w, unsigned int i)
{
	return (TOPS + i * (1 + tile_height(w))) * NODE;
}

/* The leaves may repeat. */
void spx256_horst_select(const struct spx_params *p, u32 *revealed, const u8 *digest)
{
	unsigned int i;

	for (i = 0; i < p->k; i++)
		revealed[i] = get_unaligned_le16(digest + 2 * i) & (BIT(p->a) - 1);
}

/* Builds the subtree below top number @tile, and writes what the signature has of it. */
void spx256_horst_tile(struct spx256_worker *w, u8 *sig, const u32 *revealed, u64 leaf,
		       unsigned int tile)
{
	const struct spx_params *p = w->key->base.params;
	unsigned int height = tile_height(w), count = BIT(height), z, i;
	u8 *nodes = (u8 *)w->nodes, here[MAX_REVEALED], found = 0;

	for (i = 0; i < p->k; i++)
		if (revealed[i] >> height == tile)
			here[found++] = i;

	spx256_secrets(w, nodes, p->d, leaf, tile << height, count);
	/* Each turn reveals from the nodes that are there, and replaces them by their hashes. */
	for (z = 0; z <= height && !spx256_err(w); z++) {
		for (i = 0; i < found; i++) {
			u32 own = revealed[here[i]] & (count - 1);

			memcpy(sig + secret_at(w, here[i]) + z * NODE,
			       w->nodes[z ? own >> (z - 1) ^ 1 : own], NODE);
		}
		if (z)
			spx256_join(w, nodes, nodes, z - 1, count >> z);
		else
			spx_nodes_hash(&w->hasher, nodes, nodes, no_mask, 1, count);
	}
	if (!spx256_err(w))
		memcpy(sig + tile * NODE, nodes, NODE);
}

void spx256_horst_root(struct spx256_worker *w, u8 *root, const u8 *sig)
{
	unsigned int z;

	memcpy(w->nodes, sig, TOPS * NODE);
	for (z = 0; z < TOP_HEIGHT; z++)
		spx256_join(w, w->nodes, w->nodes, tile_height(w) + z, TOPS / 2 >> z);
	memcpy(root, w->nodes, NODE);
}

/*
 * Whether each revealed secret leads to its top. The reference code goes on with a root of
 * zeros if one does not, which lets a key's owner make one signature for nearly all messages.
 */
bool spx256_horst_matches(struct spx256_worker *w, const u8 *sig, const u32 *revealed)
{
	unsigned int count = w->key->base.params->k, height = tile_height(w), i;
	u8 *nodes = (u8 *)(w->nodes + 2 * count);

	for (i = 0; i < count; i++)
		memcpy(nodes + i * NODE, sig + secret_at(w, i), NODE);
	spx_nodes_hash(&w->hasher, nodes, nodes, no_mask, 1, count);
	spx256_climb(w, nodes, revealed, sig + secret_at(w, 0) + NODE, (1 + height) * NODE, 0,
		     height, count);
	for (i = 0; i < count; i++)
		if (memcmp(nodes + i * NODE, sig + (revealed[i] >> height) * NODE, NODE))
			return false;
	return true;
}
