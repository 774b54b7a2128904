// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * FIPS 205 computes each node of an authentication path by its own recursion (Algorithm 9:
 * xmss_node). Here the tree is built once: first its leaves, in independent tiles, and then
 * level by level.
 */
#include <linux/errno.h>
#include <linux/string.h>

#include "xmss.h"

static struct spx_adrs xmss_adrs(const struct spx_xmss *x, enum spx_adrs_type type,
				 u32 keypair)
{
	return (struct spx_adrs) {
		.layer = x->layer,
		.tree = x->idx_tree,
		.type = type,
		.keypair = keypair,
	};
}

static size_t node_offset(const struct spx_params *p, unsigned int height, u32 index)
{
	return ((1U << (p->hp - height)) + index) * p->n;
}

/* @leaves, the size of a tile, is a power of two up to SPX_TILE_LEAVES. */
unsigned int spx_xmss_tiles(const struct spx_params *p, const struct spx_xmss *x,
			    unsigned int leaves)
{
	return x->cached ? 1 : (1U << p->hp) / leaves;
}

void spx_xmss_tile(struct spx_workspace *w, const struct spx_xmss *x,
		   unsigned int leaves, unsigned int tile)
{
	u32 first = x->cached ? x->idx_leaf : tile * leaves;
	struct spx_adrs adrs = xmss_adrs(x, SPX_WOTS_HASH, first);

	spx_wots_pk_gen(w, x->nodes + node_offset(w->params, 0, first), &adrs,
			x->cached ? 1 : leaves, x->trace, x->idx_leaf);
}

static void auth_path(const struct spx_params *p, const struct spx_xmss *x, u8 *auth)
{
	const u8 *nodes = x->cached ?: x->nodes;
	unsigned int z;

	for (z = 0; z < p->hp; z++)
		memcpy(auth + z * p->n, nodes + node_offset(p, z, (x->idx_leaf >> z) ^ 1), p->n);
}

/* Replaces the signing leaf in @node by the root (Algorithm 11, lines 6 to 18). */
static void climb(struct spx_workspace *w, const struct spx_xmss *x, u8 *node,
		  const u8 *auth)
{
	w->adrs[0] = xmss_adrs(x, SPX_TREE, 0);
	w->adrs[0].index = x->idx_leaf;
	spx_climb_paths(w, node, auth, 0, w->params->hp, 1);
}

/*
 * The layer above signs this root, and must never sign two. So a cached root
 * is believed only if the fresh leaf and the cached path lead to it.
 */
static int check_cached(struct spx_workspace *w, const struct spx_xmss *x, u8 *root)
{
	const struct spx_params *p = w->params;
	/* The inner nodes' room is free, and holds more than a path. */
	u8 *auth = x->nodes;

	memcpy(root, x->nodes + node_offset(p, 0, x->idx_leaf), p->n);
	auth_path(p, x, auth);
	climb(w, x, root, auth);
	return memcmp(root, x->cached + node_offset(p, p->hp, 0), p->n) ? -EIO : 0;
}

/* Finishes a tree whose tiles have all run. Returns -EIO if x->cached is wrong. */
int spx_xmss_root(struct spx_workspace *w, const struct spx_xmss *x, u8 *root)
{
	const struct spx_params *p = w->params;
	struct spx_adrs adrs = xmss_adrs(x, SPX_TREE, 0);
	unsigned int z;

	if (x->cached)
		return check_cached(w, x, root);

	for (z = 1; z <= p->hp; z++)
		spx_hash_level(w, &adrs, z, 0, 1U << (p->hp - z),
			       x->nodes + node_offset(p, z, 0),
			       x->nodes + node_offset(p, z - 1, 0));
	memcpy(root, x->nodes + node_offset(p, p->hp, 0), p->n);
	return 0;
}

/* Signs @msg with a finished tree (Algorithm 10: xmss_sign). */
void spx_xmss_sign(const struct spx_workspace *w, const struct spx_xmss *x, u8 *sig,
		   const u8 *msg)
{
	spx_wots_sign(w, sig, msg, x->trace);
	auth_path(w->params, x, sig + spx_wots_size(w->params));
}

/*
 * Replaces the message in @node by the root that its signature leads to (Algorithm 11:
 * xmss_pkFromSig). @x needs no buffers.
 */
void spx_xmss_pk_from_sig(struct spx_workspace *w, const struct spx_xmss *x, u8 *node,
			  const u8 *sig)
{
	struct spx_adrs adrs = xmss_adrs(x, SPX_WOTS_HASH, x->idx_leaf);

	spx_wots_pk_from_sig(w, node, sig, node, &adrs);
	climb(w, x, node, sig + spx_wots_size(w->params));
}
