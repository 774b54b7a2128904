// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Workspaces, and the tree hashing that XMSS and FORS have in common. */
#include <linux/build_bug.h>
#include <linux/stddef.h>
#include <linux/string.h>

#include "workspace.h"

static_assert(SPX_BATCH >= 1 << SPX_TILE_HEIGHT);
static_assert(SPX_BATCH >= 3 * SPX_MAX_K && SPX_MAX_LEN >= SPX_MAX_K);

void spx_workspace_init(struct spx_workspace *w, const struct spx_slh_key *key,
			const struct spx_workers *workers)
{
	memset(&w->hasher, 0, offsetof(struct spx_hasher, robust_input));
	w->params = key->base.params;
	w->hasher.seeds = &key->seeds;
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
 * Hashes a run of nodes at one height from their children, which @out may be
 * (FIPS 205, Algorithms 9 and 15: xmss_node, fors_node).
 */
void spx_hash_level(struct spx_workspace *w, const struct spx_adrs *tree,
		    unsigned int height, u32 first, unsigned int count,
		    u8 *out, const u8 *children)
{
	size_t n = w->params->n, done, run;

	for (done = 0; done < count; done += run) {
		run = min_t(size_t, count - done, SPX_BATCH);
		spx_adrs_level(w, tree, height, first + done, run);
		spx_thash(w, out + done * n, children + 2 * done * n, 2, run);
	}
	spx_declassify(out, count * n);
}

/*
 * Hashes @count leaves up to their roots, side by side (the loops of Algorithms 11 and 17).
 * Their addresses are in w->adrs, and path i is at @auth + i * @stride. The indices are
 * public.
 */
void spx_climb_paths(struct spx_workspace *w, u8 *nodes, const u8 *auth, size_t stride,
		     unsigned int height, unsigned int count)
{
	unsigned int n = w->params->n;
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
