// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/errno.h>
#include <linux/string.h>

#include "hypertree.h"

/* The tree and the leaf that sign the root of @x. */
static void step_up(const struct spx_params *p, struct spx_xmss *x)
{
	x->layer++;
	x->idx_leaf = x->idx_tree & ((1U << p->hp) - 1);
	x->idx_tree >>= p->hp;
}

/* Computes the root of the top tree (FIPS 205, Algorithm 18, lines 1 to 3). */
int spx_ht_root(struct spx_operation *op, u8 *root)
{
	struct spx_workspace *w = op->workspaces;
	struct spx_xmss *x = op->trees;
	int err;

	x->layer = w->params->d - 1;
	err = spx_operation_round(op, 1, false);
	if (err)
		return err;

	spx_workspace_open(w, op->key->base.setup.backends);
	err = spx_xmss_root(w, x, root);
	return spx_workspace_close(w) ?: err ?: spx_cache_offer(op->key->cache, &op->claims, x);
}

/* Each tree of a round signs @node, and then replaces it by its own root. */
static int sign_round(struct spx_operation *op, unsigned int trees, u8 *sig, u8 *node)
{
	struct spx_workspace *w = op->workspaces;
	const struct spx_params *p = w->params;
	const struct spx_xmss *x;
	u8 root[SPX_MAX_N];
	int err = 0;

	spx_workspace_open(w, op->key->base.setup.backends);
	if (!op->trees[0].layer)
		spx_fors_pk(w, &op->fors, node);

	for (x = op->trees; x < op->trees + trees; x++) {
		err = spx_xmss_root(w, x, root);
		/* After an error the nodes mean nothing, and must not be cached or signed. */
		err = w->hasher.slice.err ?: err ?: spx_cache_offer(op->key->cache, &op->claims, x);
		if (err)
			break;
		spx_xmss_sign(w, x, sig + x->layer * spx_xmss_sig_size(p), node);
		memcpy(node, root, p->n);
	}
	return spx_workspace_close(w) ?: err;
}

/*
 * Signs the public key of op->fors (Algorithm 12: ht_sign). The FORS signature is made here
 * too, because its tiles share the first round with those of the lowest trees.
 */
int spx_ht_sign(struct spx_operation *op, u8 *sig, u64 idx_tree, u32 idx_leaf)
{
	struct spx_xmss next = { .idx_tree = idx_tree, .idx_leaf = idx_leaf };
	const struct spx_params *p = op->key->base.params;
	unsigned int trees;
	u8 node[SPX_MAX_N];
	int err;

	while (next.layer < p->d) {
		for (trees = 0; trees < op->slots && next.layer < p->d; trees++) {
			struct spx_xmss *x = &op->trees[trees];

			x->layer = next.layer;
			x->idx_tree = next.idx_tree;
			x->idx_leaf = next.idx_leaf;
			x->cached = spx_cache_find(op->key->cache, op->claims.pass, x->layer,
						   x->idx_tree);
			step_up(p, &next);
		}
		err = spx_operation_round(op, trees, !op->trees[0].layer) ?:
		      sign_round(op, trees, sig, node);
		if (err)
			return err;
	}
	return memcmp(node, op->key->seeds.pk_root, p->n) ? -EIO : 0;
}

/* Replaces the message by the top root, for the caller to compare (Algorithm 13: ht_verify). */
void spx_ht_root_from_sig(struct spx_workspace *w, u8 *node, const u8 *sig,
			  u64 idx_tree, u32 idx_leaf)
{
	struct spx_xmss x = { .idx_tree = idx_tree, .idx_leaf = idx_leaf };
	const struct spx_params *p = w->params;

	for (; x.layer < p->d; step_up(p, &x), sig += spx_xmss_sig_size(p))
		spx_xmss_pk_from_sig(w, &x, node, sig);
}
