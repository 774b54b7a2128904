// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * A value is public if it is part of a valid signature, or a node of a tree:
 * any node may be in some signature's authentication path. The nodes are found
 * one hash at a time, as FIPS 205 defines them, without the signer's code.
 */
#include <err.h>
#include <linux/err.h>
#include <linux/string.h>
#include <stdio.h>

#include "audit.h"
#include "sphincsplus/slh/slh.h"

static struct spx_workspace worker;
static u8 nodes[1 << 20];
static size_t nodes_len;

static void hash(u8 *out, struct spx_adrs adrs, u32 type, const u8 *in, unsigned int width)
{
	adrs.type = type;
	worker.adrs[0] = adrs;
	if (in)
		spx_thash(&worker, out, in, width, 1);
	else
		spx_prf(&worker, out, 1);
}

static void allow(const u8 *node)
{
	unsigned int n = worker.params->n;

	if (nodes_len + n > sizeof(nodes))
		errx(2, "too many nodes to audit");
	memcpy(nodes + nodes_len, node, n);
	nodes_len += n;
}

/* Algorithm 6 */
static void wots_pk(u8 *pk, struct spx_adrs adrs)
{
	const struct spx_params *p = worker.params;
	u8 ends[SPX_MAX_LEN * SPX_MAX_N], *value = ends;
	struct spx_adrs step = adrs;

	for (; step.chain < spx_wots_len(p); step.chain++, value += p->n) {
		step.hash = 0;
		hash(value, step, SPX_WOTS_PRF, NULL, 0);
		for (; step.hash < SPX_W - 1; step.hash++)
			hash(value, step, SPX_WOTS_HASH, value, 1);
	}
	hash(pk, adrs, SPX_WOTS_PK, ends, spx_wots_len(p));
}

/* Algorithms 9 and 15, by the type of @adrs. */
static void tree_node(u8 *node, struct spx_adrs adrs, u32 i, u32 z)
{
	u8 children[2 * SPX_MAX_N];

	if (!z && adrs.type == SPX_TREE) {
		adrs.keypair = i;
		wots_pk(node, adrs);
	} else if (!z) {
		adrs.index = i;
		hash(node, adrs, SPX_FORS_PRF, NULL, 0);
		hash(node, adrs, SPX_FORS_TREE, node, 1);
	} else {
		tree_node(children, adrs, 2 * i, z - 1);
		tree_node(children + worker.params->n, adrs, 2 * i + 1, z - 1);
		adrs.height = z;
		adrs.index = i;
		hash(node, adrs, adrs.type, children, 2);
	}
	allow(node);
}

static void find_nodes(const struct spx_message *m, const u8 *sig)
{
	const struct spx_params *p = worker.params;
	u8 roots[SPX_MAX_K * SPX_MAX_N], node[SPX_MAX_N];
	struct spx_digest digest;
	struct spx_adrs adrs;
	unsigned int i;

	spx_slh_digest(&worker, &digest, sig, m);
	adrs = (struct spx_adrs) {
		.tree = digest.idx_tree,
		.type = SPX_FORS_TREE,
		.keypair = digest.idx_leaf,
	};
	for (i = 0; i < p->k; i++)
		tree_node(roots + i * p->n, adrs, i, p->a);
	hash(node, adrs, SPX_FORS_ROOTS, roots, p->k);
	allow(node);

	adrs = (struct spx_adrs){ .tree = digest.idx_tree, .type = SPX_TREE };
	for (; adrs.layer < p->d; adrs.layer++, adrs.tree >>= p->hp)
		tree_node(node, adrs, 0, p->hp);
}

static bool is_among(const u8 *value, const u8 *list, size_t len, unsigned int n)
{
	for (; len; len -= n, list += n)
		if (!memcmp(value, list, n))
			return true;
	return false;
}

bool audit(const struct spx_params *p, const u8 *seeds, const struct spx_message *m,
	   const u8 *sig, const u8 *values, size_t len)
{
	static const struct spx_setup setup = { .threads = 1 };
	struct spx_key *key = spx_key_create(p, SPX_KEY_SEEDS, seeds, 3 * p->n, &setup);
	size_t at;

	if (IS_ERR(key) || spx_slh_verify(key, m, sig, spx_sig_size(p)))
		errx(1, "the recorded signature is not valid");
	nodes_len = 0;
	spx_workspace_init(&worker, spx_slh_key(key), NULL);
	spx_workspace_open(&worker, NULL);
	find_nodes(m, sig);
	spx_workspace_close(&worker);
	spx_key_free(key);

	for (at = 0; at < len; at += p->n) {
		if (!is_among(values + at, sig, spx_sig_size(p), p->n) &&
		    !is_among(values + at, nodes, nodes_len, p->n)) {
			printf("declassified value %zu is not public\n", at / p->n);
			return false;
		}
	}
	return true;
}
