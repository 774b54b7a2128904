// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Workers, and the tree hashing that XMSS and FORS have in common. */
#include <linux/build_bug.h>
#include <linux/stddef.h>
#include <linux/string.h>

#include "workspace.h"

static_assert(SPX_BATCH >= 1 << SPX_TILE_HEIGHT);

void spx_workspace_init(struct spx_workspace *w, const struct spx_seeds *seeds,
		     const struct spx_workers *workers)
{
	memset(&w->hasher, 0, offsetof(struct spx_hasher, masked));
	w->hasher.seeds = seeds;
	w->hasher.slice.workers = workers;
}

/* Sets w->adrs to a run of nodes at one height of @tree. */
void spx_adrs_level(struct spx_workspace *w, const struct spx_adrs *tree,
		    unsigned int height, u32 first, unsigned int count)
{
	unsigned int i;

	for (i = 0; i < count; i++) {
		w->adrs[i] = *tree;
		w->adrs[i].height = height;
		w->adrs[i].index = first + i;
	}
}

/*
 * The recursive case of algorithms 9 and 15, for a run of at most SPX_BATCH
 * nodes at one height. @out may be @children.
 */
void spx_hash_level(struct spx_workspace *w, const struct spx_adrs *tree,
		    unsigned int height, u32 first, unsigned int count,
		    u8 *out, const u8 *children)
{
	spx_adrs_level(w, tree, height, first, count);
	spx_thash(w, out, children, 2, count);
	spx_declassify(out, count * spx_params(w)->n);
}

/*
 * The loops of algorithms 11 and 17, side by side: takes @count leaves, whose
 * addresses are in w->adrs, to their roots. Path i is at @auth + i * @stride.
 * The indices are public.
 */
void spx_climb_paths(struct spx_workspace *w, u8 *nodes, const u8 *auth, size_t stride,
		     unsigned int height, unsigned int count)
{
	unsigned int n = spx_params(w)->n;
	unsigned int z, i;

	for (z = 0; z < height; z++) {
		for (i = 0; i < count; i++) {
			struct spx_adrs *adrs = &w->adrs[i];
			unsigned int side = adrs->index & 1;

			memcpy(w->nodes + (2 * i + side) * n, nodes + i * n, n);
			memcpy(w->nodes + (2 * i + !side) * n, auth + i * stride + z * n, n);
			adrs->height = z + 1;
			adrs->index /= 2;
		}
		spx_thash(w, nodes, w->nodes, 2, count);
	}
	spx_declassify(nodes, count * n);
}
