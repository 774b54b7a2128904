/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Hash families: F, H, T, PRF, PRF_msg and H_msg (FIPS 205, section 11), in
 * batches. A family turns a batch into blocks for whichever backend is in use,
 * so the scheme never learns how many lanes there are.
 */
#ifndef _SPX_FAMILY_H
#define _SPX_FAMILY_H

#include <crypto/sphincsplus.h>
#include <linux/compiler.h>

/* The length of a WOTS+ chain: lg_w is 4 in every set. */
#define SPX_W		16
/* The most bytes in a node, and the most nodes in one input. */
#define SPX_MAX_N	32
#define SPX_MAX_LEN	(2 * SPX_MAX_N + 3)

struct spx_hasher;

enum spx_adrs_type {
	SPX_WOTS_HASH,
	SPX_WOTS_PK,
	SPX_TREE,
	SPX_FORS_TREE,
	SPX_FORS_ROOTS,
	SPX_WOTS_PRF,
	SPX_FORS_PRF,
};

/* ADRS (section 4.2), as numbers. Each family has its own way to encode it. */
struct spx_adrs {
	u64 tree;
	u32 layer;
	u32 type;
	u32 keypair;
	union {
		u32 chain;
		u32 height;
	};
	union {
		u32 hash;
		u32 index;
	};
};

/* Round 3 has no types for the PRF. It takes that of the value which it makes. */
static inline struct spx_adrs spx_round3_prf_adrs(struct spx_adrs adrs)
{
	adrs.type = adrs.type == SPX_WOTS_PRF ? SPX_WOTS_HASH : SPX_FORS_TREE;
	return adrs;
}

/**
 * struct spx_seeds - what the hash functions of one key depend on
 * @family: those functions
 * @n: bytes in a node
 * @pk_seed: PK.seed
 * @pk_root: PK.root
 * @sk_seed: SK.seed, unless the family keeps it in another form
 * @sk_prf: SK.prf, likewise
 * @state: @family->state_size bytes of the family's own
 */
struct spx_seeds {
	const struct spx_family *family;
	unsigned int n;
	u8 pk_seed[SPX_MAX_N] __aligned(8);
	u8 pk_root[SPX_MAX_N];
	u8 sk_seed[SPX_MAX_N];
	u8 sk_prf[SPX_MAX_N];
	u64 state[];
};

/**
 * struct spx_reader - a message that need not be in memory
 * @read: sets *data to the bytes at an offset, and returns how many there are,
 *	0 at the end, or an error. It may sleep. A pass starts at offset 0 and
 *	goes in order. Signing makes two, so a reader whose input can change
 *	must fail before it ends a pass that differs from the first.
 */
struct spx_reader {
	ssize_t (*read)(struct spx_reader *reader, u64 offset, const u8 **data);
};

/*
 * What is signed: the bytes that the mode puts in front, and then the reader's. Unless it is
 * 0, @threads is the most workers for its signature, in place of the key's number.
 */
struct spx_message {
	u8 prefix[2 + SPX_MAX_CONTEXT_SIZE + 11];
	size_t prefix_len;
	struct spx_reader *reader;
	unsigned int threads;
};

/**
 * struct spx_chains - WOTS+ chains to take to their ends
 * @adrs: one for each chain. Its hash field is the step to start at, which is
 *	public, and is no smaller than that of the chain before it
 * @values: [count][n], replaced by the ends
 * @count: chains
 * @trace: receives all values of some chains, as [trace_count][SPX_W][shares][n],
 *	and is aligned to 8 bytes
 * @trace_first: the first of those chains
 * @trace_count: how many; may be 0
 */
struct spx_chains {
	struct spx_adrs *adrs;
	u8 *values;
	unsigned int count;
	u8 *trace;
	unsigned int trace_first;
	unsigned int trace_count;
};

/**
 * struct spx_secret_ops - how a family keeps and uses secret values
 * @shares: how many nodes one secret value takes in a trace
 * @import: takes SK.seed and SK.prf. May sleep
 * @export: gives them back
 * @prepare: readies a hasher for the secrets of its key. Optional, and may sleep
 * @key_chains: whole chains from their PRF, whose addresses the batch has and loses
 * @leaves: out[i] = the FORS leaf of the PRF of adrs[i]. The addresses are lost
 * @reveal: gives the secret value at a place in a trace
 */
struct spx_secret_ops {
	unsigned int shares;
	int (*import)(struct spx_seeds *seeds, const u8 *raw);
	void (*export)(const struct spx_seeds *seeds, u8 *raw);
	int (*prepare)(struct spx_hasher *h);
	void (*key_chains)(struct spx_hasher *h, const struct spx_chains *batch);
	void (*leaves)(struct spx_hasher *h, u8 *out, struct spx_adrs *adrs, unsigned int count);
	void (*reveal)(u8 *out, const u8 *value, unsigned int n);
};

/**
 * struct spx_family - the hash functions of a group of parameter sets
 * @robust: inputs are XORed with a mask before they are hashed
 * @round3: the functions are those of round 3, whose PRF does not take PK.seed
 * @state_size: of the state that a key keeps for this family
 * @secrets: usually &spx_plain_secrets
 * @seed: precomputes what depends on PK.seed alone. Optional
 * @open: readies a hasher for the backends of its slice. Optional
 * @prf: out[i] = PRF(PK.seed, SK.seed, adrs[i]), for count outputs
 * @thash: out[i] = F, H or T of adrs[i] and input i, which is 1, 2 or more
 *	nodes wide. out may be in
 * @chains: takes a batch of chains to their ends (FIPS 205, Algorithm 5: chain)
 * @prf_msg: R, from opt_rand and the message
 * @h_msg: len bytes of the message digest, from R and the message
 *
 * Errors are left in the hasher's slice, for spx_slice_close() to return.
 */
struct spx_family {
	bool robust, round3;
	size_t state_size;
	const struct spx_secret_ops *secrets;
	void (*seed)(struct spx_seeds *seeds);
	void (*open)(struct spx_hasher *h);
	void (*prf)(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
		    unsigned int count);
	void (*thash)(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
		      const u8 *in, unsigned int width, unsigned int count);
	void (*chains)(struct spx_hasher *h, const struct spx_chains *batch);
	void (*prf_msg)(struct spx_hasher *h, u8 *r, const u8 *opt_rand,
			const struct spx_message *m);
	void (*h_msg)(struct spx_hasher *h, u8 *digest, unsigned int len,
		      const u8 *r, const struct spx_message *m);
};

/* FIPS 205 kept the "simple" families of SPHINCS+, and dropped the robust ones and Haraka. */
extern const struct spx_family spx_sha2, spx_sha2_robust, spx_shake, spx_shake_robust;
extern const struct spx_family spx_haraka, spx_haraka_robust;
extern const struct spx_family spx_sha2_round3, spx_sha2_robust_round3;
extern const struct spx_family spx_shake_round3, spx_shake_robust_round3;
extern const struct spx_family spx_haraka_round3, spx_haraka_robust_round3;

/* The values of the masking parameter. */
enum spx_masking_level {
	SPX_MASK_NOTHING,
	SPX_MASK_SEEDS,		/* PRF and PRF_msg */
	SPX_MASK_CHAINS,	/* also F, wherever its input is secret */
};

/* The family that gives the same results on shares; @family itself if there is none. */
const struct spx_family *spx_masked_family(const struct spx_family *family,
					   enum spx_masking_level level);

#endif
