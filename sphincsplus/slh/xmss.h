/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* XMSS (FIPS 205, section 6). */
#ifndef _SPX_XMSS_H
#define _SPX_XMSS_H

#include "wots.h"

/**
 * struct spx_xmss - a tree that is being built, and may then sign
 * @layer: its layer in the hypertree
 * @idx_tree: its place in that layer
 * @idx_leaf: the leaf that will sign
 * @nodes: spx_xmss_size() bytes. Node 1 is the root, and node i is the parent
 *	of 2i and 2i + 1
 * @trace: for the trace of that leaf, or NULL if the tree will not sign
 * @cached: its nodes from an earlier time, or NULL. With them, that leaf is
 *	the only one to compute
 */
struct spx_xmss {
	u32 layer;
	u64 idx_tree;
	u32 idx_leaf;
	u8 *nodes;
	u8 *trace;
	const u8 *cached;
};

static inline size_t spx_xmss_size(const struct spx_params *p)
{
	return (size_t)p->n << (p->hp + 1);
}

unsigned int spx_xmss_tiles(const struct spx_params *p, const struct spx_xmss *x,
			    unsigned int leaves);
void spx_xmss_tile(struct spx_workspace *w, const struct spx_xmss *x,
		   unsigned int leaves, unsigned int tile);
int spx_xmss_root(struct spx_workspace *w, const struct spx_xmss *x, u8 *root);
void spx_xmss_sign(const struct spx_workspace *w, const struct spx_xmss *x, u8 *sig,
		   const u8 *msg);
void spx_xmss_pk_from_sig(struct spx_workspace *w, const struct spx_xmss *x, u8 *node,
			  const u8 *sig);

#endif
