// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* What WOTS+ and HORST have in common: their secrets, and following a path. */
#include <linux/string.h>
#include <linux/unaligned.h>

#include "worker.h"

/* Secrets of the key that belongs to a leaf. HORST counts as the layer above the top one. */
void spx256_secrets(struct spx256_worker *w, void *out, unsigned int layer, u64 leaf, u32 first,
		    unsigned int count)
{
	unsigned int height = w->key->base.params->hp;
	struct spx_slice *slice = &w->hasher.slice;
	u8 address[8];

	put_unaligned_le64(layer | leaf >> height << 4 | (leaf & (BIT(height) - 1)) << 59, address);
	spx_blake_init(&w->blake, NODE);
	spx_blake_update(slice, &w->blake, w->key->sk1, NODE);
	spx_blake_update(slice, &w->blake, address, sizeof(address));
	spx_blake_final(slice, &w->blake, w->seed);
	spx_nodes_secrets(&w->hasher, out, w->seed, first, count);
}

/*
 * Hashes @count nodes up by @height levels, side by side, from @level on. Their numbers are
 * in @leaves, and path i is at @paths + i * @stride. This uses the first 2 * @count of w->nodes.
 */
void spx256_climb(struct spx256_worker *w, u8 *nodes, const u32 *leaves, const u8 *paths,
		  size_t stride, unsigned int level, unsigned int height, unsigned int count)
{
	unsigned int z, i;

	for (z = 0; z < height; z++, paths += NODE) {
		for (i = 0; i < count; i++) {
			unsigned int side = leaves[i] >> z & 1;

			memcpy(w->nodes[2 * i + side], nodes + i * NODE, NODE);
			memcpy(w->nodes[2 * i + !side], paths + i * stride, NODE);
		}
		spx256_join(w, nodes, w->nodes, level + z, count);
	}
}
