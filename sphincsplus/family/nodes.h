/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * The hash families of SPHINCS-256, from Kölbl's "Putting Wings on SPHINCS". F hashes one
 * node and H hashes two. Neither takes an address: a mask from the key is XORed in first.
 */
#ifndef _SPX_NODES_H
#define _SPX_NODES_H

#include "../hash/node-backend.h"
#include "../hash/slice.h"

struct spx_node_hasher;

/**
 * struct spx_node_family - one pair of F and H
 * @backends: its own, or NULL if it runs on those of the slice
 * @hash: in that case, which of them
 * @open: in that case, readies a hasher for that backend
 * @group: in that case, as a spx_node_fn for inputs that are @width nodes wide
 */
struct spx_node_family {
	const struct spx_node_backend *const *backends;
	enum spx_hash hash;
	void (*open)(struct spx_node_hasher *h, const struct spx_backend *b);
	void (*group)(struct spx_node_hasher *h, u8 *out, const u8 *in, const u8 *mask,
		      unsigned int width);
};

extern const struct spx_node_family spx_nodes_chacha12, spx_nodes_haraka, spx_nodes_simpira;
extern const struct spx_node_family spx_nodes_keccak800, spx_nodes_sha256;

/**
 * struct spx_node_hasher - all that one thread keeps. It starts as zeros, and holds secrets
 * @slice: also has the first error
 * @family: F and H
 * @backend: how they run. Where a routine is NULL, the family's group stands in
 * @stream: how ChaCha12 runs
 * @spare: a group that is not full
 * @sha256: for that family
 * @haraka: for that family. The keys are in the form of the backend called expanded
 */
struct spx_node_hasher {
	struct spx_slice slice;
	const struct spx_node_family *family;
	struct spx_node_backend backend;
	const struct spx_node_backend *stream;
	u8 spare[SPX_NODE_MAX_LANES * 2 * SPX_NODE_SIZE];
	union {
		struct {
			u32 iv[8 * SPX_MAX_LANES], out[8 * SPX_MAX_LANES];
			u32 block[16 * SPX_MAX_LANES];
		} sha256 __aligned(16);
		struct {
			u64 keys[SPX_HARAKA_KEY_WORDS];
			u64 in[SPX_HARAKA_LANES][SPX_HARAKA_WORDS];
			u64 out[SPX_HARAKA_LANES][SPX_HARAKA_WORDS];
			const struct spx_backend *expanded;
		} haraka __aligned(16);
	};
};

/* @backends and @forced are NULL for those that suit this CPU. */
void spx_nodes_open(struct spx_node_hasher *h, const struct spx_node_family *family,
		    const struct spx_backends *backends, const struct spx_node_backend *forced);
/* Returns the hasher's first error. */
int spx_nodes_close(struct spx_node_hasher *h);

/* out[i] = F or H of input i XOR @mask, which are @width nodes wide. @out may be @in. */
void spx_nodes_hash(struct spx_node_hasher *h, u8 *out, const u8 *in, const u8 *mask,
		    unsigned int width, unsigned int count);
/* The secrets of @seed from the even number @first on. They are ChaCha12's keystream. */
void spx_nodes_secrets(struct spx_node_hasher *h, u8 *out, const u8 *seed, u32 first,
		       unsigned int count);

#endif
