// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * A value is public if it is part of a valid signature, or a node of a tree:
 * any node may be in some signature's authentication path. The nodes are found
 * one hash at a time, as FIPS 205 defines them, without the signer's code.
 */
#include <err.h>
#include <linux/err.h>
#include <linux/string.h>
#include <linux/unaligned.h>
#include <stdio.h>

#include "audit.h"
#include "sphincsplus/slh/slh.h"
#include "sphincsplus/sphincs256/worker.h"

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

static void allow(const u8 *bytes, size_t len)
{
	if (nodes_len + len > sizeof(nodes))
		errx(2, "too many nodes to audit");
	memcpy(nodes + nodes_len, bytes, len);
	nodes_len += len;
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
	allow(node, worker.params->n);
}

static void find_nodes(const struct spx_key *key, const struct spx_message *m, const u8 *sig)
{
	const struct spx_params *p = key->params;
	u8 roots[SPX_MAX_K * SPX_MAX_N], node[SPX_MAX_N];
	struct spx_digest digest;
	struct spx_adrs adrs;
	unsigned int i;

	spx_workspace_init(&worker, spx_slh_key(key), NULL);
	spx_workspace_open(&worker, NULL);
	spx_slh_digest(&worker, &digest, sig, m);
	adrs = (struct spx_adrs) {
		.tree = digest.idx_tree,
		.type = SPX_FORS_TREE,
		.keypair = digest.idx_leaf,
	};
	for (i = 0; i < p->k; i++)
		tree_node(roots + i * p->n, adrs, i, p->a);
	hash(node, adrs, SPX_FORS_ROOTS, roots, p->k);
	allow(node, p->n);

	adrs = (struct spx_adrs){ .tree = digest.idx_tree, .type = SPX_TREE };
	for (; adrs.layer < p->d; adrs.layer++, adrs.tree >>= p->hp)
		tree_node(node, adrs, 0, p->hp);
	spx_workspace_close(&worker);
}

/* For SPHINCS-256: the masks, the roots that a verifier finds, and the zeros of unused layers. */
static void find_roots(const struct spx_key *key, const u8 *sig)
{
	const struct spx_params *p = key->params;
	u64 index = get_unaligned_le64(sig + NODE);
	static struct spx256_worker w;
	u8 node[NODE] = {};
	unsigned int layer;

	w.key = container_of(key, struct spx256_key, base);
	allow((const u8 *)w.key->masks, sizeof(w.key->masks));
	allow(node, NODE);
	spx_nodes_open(&w.hasher, p->node_family, NULL, NULL);
	sig += NODE + sizeof(index);
	spx256_horst_root(&w, node, sig);
	allow(node, NODE);
	sig += spx256_horst_size(p);
	for (layer = 0; layer < p->d; layer++, sig += (CHAINS + p->hp) * NODE) {
		u32 leaf = index >> layer * p->hp;

		spx256_wots_key_from_sig(&w, node, sig, node);
		spx256_climb(&w, node, &leaf, sig + CHAINS * NODE, 0, LTREE_HEIGHT, p->hp, 1);
		allow(node, NODE);
	}
	spx_nodes_close(&w.hasher);
}

static bool is_allowed(const u8 *word)
{
	size_t at;

	for (at = 0; at < nodes_len; at += sizeof(u64))
		if (!memcmp(word, nodes + at, sizeof(u64)))
			return true;
	return false;
}

bool audit(const struct spx_params *p, const u8 *seeds, const struct spx_message *m,
	   const u8 *sig, const u8 *values, size_t len)
{
	static const struct spx_setup setup = { .threads = 1 };
	struct spx_key *key = spx_key_create(p, SPX_KEY_SEEDS, seeds,
					     spx_key_size(p, SPX_KEY_SEEDS), &setup);
	size_t at;

	if (IS_ERR(key) || p->scheme->verify(key, m, sig, spx_sig_size(p)))
		errx(1, "the recorded signature is not valid");
	nodes_len = 0;
	allow(sig, spx_sig_size(p));
	if (p->family)
		find_nodes(key, m, sig);
	else
		find_roots(key, sig);
	spx_key_free(key);

	for (at = 0; at < len; at += sizeof(u64)) {
		if (!is_allowed(values + at)) {
			printf("declassified byte %zu is not public\n", at);
			return false;
		}
	}
	return true;
}
