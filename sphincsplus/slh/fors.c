// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * FIPS 205 numbers the nodes of each height across all k trees, so the forest is
 * built as if it were one tree: a tile is a run of leaves, which may be part of
 * a tree or several whole ones. The revealed leaves come from the digest, and
 * are public.
 */
#include <linux/string.h>

#include "fors.h"
#include "../family/masked.h"

/*
 * Algorithm 4 on @md, as algorithms 16 and 17 begin. Version 3.1 takes the bits
 * from the other end of each byte.
 */
void spx_fors_select(const struct spx_params *p, struct spx_fors *f, const u8 *md,
		     u64 idx_tree, u32 idx_leaf)
{
	unsigned int bits = 0, i;
	u32 total = 0, leaf;

	f->adrs = (struct spx_adrs) {
		.tree = idx_tree,
		.type = SPX_FORS_TREE,
		.keypair = idx_leaf,
	};
	for (i = 0; i < p->k; i++) {
		for (; bits < p->a; bits += 8)
			total = p->v31 ? total | *md++ << bits : total << 8 | *md++;
		bits -= p->a;
		leaf = p->v31 ? total : total >> bits;
		if (p->v31)
			total >>= p->a;
		f->leaves[i] = i << p->a | (leaf & ((1U << p->a) - 1));
	}
}

/* Each tree's part of a signature is its secret value and then its path. */
static size_t tree_sig_size(const struct spx_params *p)
{
	return (1 + p->a) * p->n;
}

/*
 * Copies what the signature needs from a run of nodes at one height: the nodes
 * of the paths or, with @secrets, the revealed leaves' own values.
 */
static void reveal(const struct spx_params *p, const struct spx_fors *f,
		   const u8 *nodes, unsigned int height, u32 first,
		   unsigned int count, bool secrets)
{
	unsigned int last = (first + count - 1) >> (p->a - height), i;

	for (i = first >> (p->a - height); i <= last; i++) {
		u8 *out = f->sig + i * tree_sig_size(p) + (secrets ? 0 : 1 + height) * p->n;
		u32 wanted = secrets ? f->leaves[i] : (f->leaves[i] >> height) ^ 1;

		if (wanted - first < count) {
			memcpy(out, nodes + (wanted - first) * p->n, p->n);
			spx_declassify(out, p->n);
		}
	}
}

/* Algorithm 15, in place, from a run of nodes at one height up to @top. */
static void climb(struct spx_workspace *w, const struct spx_fors *f, u8 *nodes,
		  unsigned int height, unsigned int top, u32 first, unsigned int count)
{
	while (height < top && !w->hasher.slice.err) {
		reveal(spx_params(w), f, nodes, height, first, count, false);
		height++;
		first /= 2;
		count /= 2;
		spx_hash_level(w, &f->adrs, height, first, count, nodes, nodes);
	}
}

/* No secret value is unmasked on its way to a leaf, so the revealed ones are made again. */
static void masked_leaves(struct spx_workspace *w, const struct spx_fors *f, u32 first,
			  unsigned int count)
{
	const struct spx_params *p = spx_params(w);
	unsigned int i;

	spx_masked_leaves(&w->hasher, w->nodes, w->adrs, count);
	for (i = first >> p->a; i <= (first + count - 1) >> p->a; i++) {
		u8 *out = f->sig + i * tree_sig_size(p);

		if (f->leaves[i] - first < count) {
			spx_masked_prf(&w->hasher, out, &w->adrs[f->leaves[i] - first], 1);
			spx_declassify(out, p->n);
		}
	}
}

/* Algorithms 14 to 16, for one run of leaves. */
void spx_fors_tile(struct spx_workspace *w, const struct spx_fors *f, unsigned int tile)
{
	const struct spx_params *p = spx_params(w);
	unsigned int top = spx_fors_tile_height(p), count, i;
	u32 first = tile << SPX_TILE_HEIGHT;

	count = min((p->k << p->a) - first, 1U << SPX_TILE_HEIGHT);

	spx_adrs_level(w, &f->adrs, 0, first, count);
	for (i = 0; i < count; i++)
		w->adrs[i].type = SPX_FORS_PRF;

	if (spx_masks_chains(&w->hasher)) {
		masked_leaves(w, f, first, count);
	} else {
		spx_prf(w, w->nodes, count);
		/* After an error, the nodes are still the secrets of an earlier tile. */
		if (!w->hasher.slice.err)
			reveal(p, f, w->nodes, 0, first, count, true);
		for (i = 0; i < count; i++)
			w->adrs[i].type = SPX_FORS_TREE;
		spx_thash(w, w->nodes, w->nodes, 1, count);
	}

	climb(w, f, w->nodes, 0, top, first, count);
	memcpy(f->tops + (first >> top) * p->n, w->nodes, (count >> top) * p->n);
}

/* Lines 21 to 24 of algorithm 17. */
static void compress_roots(struct spx_workspace *w, const struct spx_fors *f, u8 *pk,
			   const u8 *roots)
{
	w->adrs[0] = f->adrs;
	w->adrs[0].type = SPX_FORS_ROOTS;
	spx_thash(w, pk, roots, spx_params(w)->k, 1);
	spx_declassify(pk, spx_params(w)->n);
}

/* Finishes the trees and the signature, once all tiles have run. */
void spx_fors_pk(struct spx_workspace *w, const struct spx_fors *f, u8 *pk)
{
	const struct spx_params *p = spx_params(w);
	unsigned int height = spx_fors_tile_height(p), i;
	unsigned int count = 1U << (p->a - height);

	for (i = 0; i < p->k && count > 1; i++) {
		u8 *nodes = f->tops + i * count * p->n;

		climb(w, f, nodes, height, p->a, i * count, count);
		memmove(f->tops + i * p->n, nodes, p->n);
	}
	compress_roots(w, f, pk, f->tops);
}

/* Algorithm 17, with the k trees side by side. */
void spx_fors_pk_from_sig(struct spx_workspace *w, const struct spx_fors *f, u8 *pk,
			  const u8 *sig)
{
	const struct spx_params *p = spx_params(w);
	/* spx_climb_paths() keeps its pairs of nodes in front of these. */
	u8 *nodes = w->nodes + 2 * p->k * p->n;
	unsigned int i;

	for (i = 0; i < p->k; i++) {
		w->adrs[i] = f->adrs;
		w->adrs[i].index = f->leaves[i];
		memcpy(nodes + i * p->n, sig + i * tree_sig_size(p), p->n);
	}
	spx_thash(w, nodes, nodes, 1, p->k);
	spx_climb_paths(w, nodes, sig + p->n, tree_sig_size(p), p->a, p->k);
	compress_roots(w, f, pk, nodes);
}
