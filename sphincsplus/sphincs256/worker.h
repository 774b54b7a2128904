/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * SPHINCS-256, from Bernstein and others, "SPHINCS: practical stateless hash-based signatures".
 * It is superseded, and is here for study. docs/papers.md describes it.
 */
#ifndef _SPX_SPHINCS256_WORKER_H
#define _SPX_SPHINCS256_WORKER_H

#include <linux/bits.h>
#include <linux/build_bug.h>

#include "../family/nodes.h"
#include "../hash/blake.h"
#include "../scheme.h"

#define NODE		SPX_NODE_SIZE
#define MASKS		32
#define CHAINS		(2 * NODE + 3)
/* The levels of the L-tree that joins a WOTS+ key's chains. Its masks precede the tree's. */
#define LTREE_HEIGHT	7
/* A signature has all the nodes that lie this far below the root of HORST. */
#define TOP_HEIGHT	6
#define TOPS		BIT(TOP_HEIGHT)

#define MAX_LAYERS	12
#define MAX_HEIGHT	5
#define MAX_HORST	16
#define MAX_REVEALED	32

/* A tile is the HORST nodes below one of the tops, or enough WOTS+ keys to fill all lanes. */
#define TILE_LEAVES	8
#define TILE_CHAINS	(TILE_LEAVES * CHAINS)

/* The first three after @base are the raw private key. The public key is @masks and @root. */
struct spx256_key {
	struct spx_key base;
	u8 sk1[NODE], masks[MASKS][NODE], sk2[NODE], root[NODE];
};

/* One thread's hasher, and its room for a tile. */
struct spx256_worker {
	const struct spx256_key *key;
	struct spx_node_hasher hasher;
	struct spx_blake blake;
	u8 seed[NODE];
	u8 nodes[2 * TILE_CHAINS][NODE];
};

static_assert(2 * TILE_CHAINS >= BIT(MAX_HORST - TOP_HEIGHT));

static inline int spx256_err(const struct spx256_worker *w)
{
	return w->hasher.slice.err;
}

/* Hashes @pairs of nodes at one level of any tree. @out may be @in. */
static inline void spx256_join(struct spx256_worker *w, void *out, const void *in,
			       unsigned int level, unsigned int pairs)
{
	spx_nodes_hash(&w->hasher, out, in, w->key->masks[2 * level], 2, pairs);
}

/* In all of these, @leaf counts the leaves of a whole layer, across its trees. */
void spx256_secrets(struct spx256_worker *w, void *out, unsigned int layer, u64 leaf, u32 first,
		    unsigned int count);
void spx256_climb(struct spx256_worker *w, u8 *nodes, const u32 *leaves, const u8 *paths,
		  size_t stride, unsigned int level, unsigned int height, unsigned int count);

void spx256_wots_keys(struct spx256_worker *w, u8 *pks, unsigned int layer, u64 leaf);
void spx256_wots_sign(struct spx256_worker *w, u8 *sig, const u8 *msg, unsigned int layer,
		      u64 leaf);
void spx256_wots_key_from_sig(struct spx256_worker *w, u8 *pk, const u8 *sig, const u8 *msg);

/* The tops, and then for each revealed leaf its secret and its path to a top. */
static inline size_t spx256_horst_size(const struct spx_params *p)
{
	return (TOPS + p->k * (1 + p->a - TOP_HEIGHT)) * NODE;
}

void spx256_horst_select(const struct spx_params *p, u32 *revealed, const u8 *digest);
void spx256_horst_tile(struct spx256_worker *w, u8 *sig, const u32 *revealed, u64 leaf,
		       unsigned int tile);
void spx256_horst_root(struct spx256_worker *w, u8 *root, const u8 *sig);
bool spx256_horst_matches(struct spx256_worker *w, const u8 *sig, const u32 *revealed);

#endif
