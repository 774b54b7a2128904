// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * FIPS 205 numbers the nodes of each height across all k trees, so the forest is
 * built as if it were one tree: a tile is a run of leaves, which may be part of
 * a tree or several whole ones. The revealed leaves come from the digest, and
 * are public.
 */
#include <linux/string.h>

#include "fors.h"

/* Reads the leaves to reveal from the digest (FIPS 205, Algorithm 4: base_2b). */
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
			total = p->fors_lsb_first ? total | *md++ << bits : total << 8 | *md++;
		bits -= p->a;
		leaf = p->fors_lsb_first ? total : total >> bits;
		if (p->fors_lsb_first)
			total >>= p->a;
		f->leaves[i] = i << p->a | (leaf & ((1U << p->a) - 1));
	}
}

/* Each tree's part of a signature is its secret value and then its path. */
static size_t tree_sig_size(const struct spx_params *p)
{
	return (1 + p->a) * p->n;
}

/* Copies the nodes of the signature's paths out of a run of nodes at one height. */
static void keep_paths(const struct spx_params *p, const struct spx_fors *f, const u8 *nodes,
		       unsigned int height, u32 first, unsigned int count)
{
	unsigned int last = (first + count - 1) >> (p->a - height), i;

	for (i = first >> (p->a - height); i <= last; i++) {
		u8 *out = f->sig + i * tree_sig_size(p) + (1 + height) * p->n;
		u32 wanted = (f->leaves[i] >> height) ^ 1;

		if (wanted - first < count) {
			memcpy(out, nodes + (wanted - first) * p->n, p->n);
			spx_declassify(out, p->n);
		}
	}
}

/* Hashes a run of nodes in place, up to the height @top (Algorithm 15: fors_node). */
static void climb(struct spx_workspace *w, const struct spx_fors *f, u8 *nodes,
		  unsigned int height, unsigned int top, u32 first, unsigned int count)
{
	while (height < top && !w->hasher.slice.err) {
		keep_paths(w->params, f, nodes, height, first, count);
		height++;
		first /= 2;
		count /= 2;
		spx_hash_level(w, &f->adrs, height, first, count, nodes, nodes);
	}
}

/* Builds one run of leaves, and keeps its part of the signature (Algorithm 16: fors_sign). */
void spx_fors_tile(struct spx_workspace *w, const struct spx_fors *f, unsigned int tile)
{
	const struct spx_params *p = w->params;
	unsigned int top = spx_fors_tile_height(p), count, i;
	u32 first = tile << SPX_TILE_HEIGHT;

	count = min((p->k << p->a) - first, 1U << SPX_TILE_HEIGHT);

	spx_adrs_level(w, &f->adrs, 0, first, count);
	for (i = 0; i < count; i++)
		w->adrs[i].type = SPX_FORS_PRF;
	spx_family(w)->secrets->leaves(&w->hasher, w->nodes, w->adrs, count);

	climb(w, f, w->nodes, 0, top, first, count);
	memcpy(f->tops + (first >> top) * p->n, w->nodes, (count >> top) * p->n);
}

/* Hashes the k roots into the FORS public key (Algorithm 17, lines 21 to 24). */
static void compress_roots(struct spx_workspace *w, const struct spx_fors *f, u8 *pk,
			   const u8 *roots)
{
	w->adrs[0] = f->adrs;
	w->adrs[0].type = SPX_FORS_ROOTS;
	spx_thash(w, pk, roots, w->params->k, 1);
	spx_declassify(pk, w->params->n);
}

/* A masked family never shows the secret behind a leaf, so these k are computed again. */
static void reveal_secrets(struct spx_workspace *w, const struct spx_fors *f)
{
	const struct spx_params *p = w->params;
	unsigned int i;

	for (i = 0; i < p->k; i++) {
		w->adrs[i] = f->adrs;
		w->adrs[i].type = SPX_FORS_PRF;
		w->adrs[i].index = f->leaves[i];
	}
	spx_prf(w, w->nodes, p->k);
	/* After an error, the nodes may still be other secrets. */
	for (i = 0; i < p->k && !w->hasher.slice.err; i++) {
		spx_declassify(w->nodes + i * p->n, p->n);
		memcpy(f->sig + i * tree_sig_size(p), w->nodes + i * p->n, p->n);
	}
}

/* Finishes the trees and the signature, once all tiles have run. */
void spx_fors_pk(struct spx_workspace *w, const struct spx_fors *f, u8 *pk)
{
	const struct spx_params *p = w->params;
	unsigned int height = spx_fors_tile_height(p), i;
	unsigned int count = 1U << (p->a - height);

	for (i = 0; i < p->k && count > 1; i++) {
		u8 *nodes = f->tops + i * count * p->n;

		climb(w, f, nodes, height, p->a, i * count, count);
		memmove(f->tops + i * p->n, nodes, p->n);
	}
	reveal_secrets(w, f);
	compress_roots(w, f, pk, f->tops);
}

/* Computes the public key from a signature, with all k trees at once (Algorithm 17). */
void spx_fors_pk_from_sig(struct spx_workspace *w, const struct spx_fors *f, u8 *pk,
			  const u8 *sig)
{
	const struct spx_params *p = w->params;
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
