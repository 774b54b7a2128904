/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Hash families: F, H, T, PRF, PRF_msg and H_msg (FIPS 205, section 11), in
 * batches. A family turns a batch into blocks for whichever backend is in use,
 * so the scheme never learns how many lanes there are.
 */
#ifndef _SPX_FAMILY_H
#define _SPX_FAMILY_H

#include "haraka-state.h"
#include "../message.h"
#include "../params.h"
#include "../hash/slice.h"
#include "../hash/stream.h"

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

/* SK.seed and SK.prf. Nothing above the hash families looks inside. */
struct spx_secret {
	u8 seed[SPX_MAX_N];
	u8 prf[SPX_MAX_N];
};

void spx_secret_import(struct spx_secret *secret, const u8 *raw, unsigned int n);
void spx_secret_export(const struct spx_secret *secret, u8 *raw, unsigned int n);

/* What the hash functions of one key depend on. */
struct spx_seeds {
	const struct spx_params *params;
	u8 pk_seed[SPX_MAX_N];
	u8 pk_root[SPX_MAX_N];
	struct spx_secret secret;
	/* What the family has made of PK.seed. */
	union {
		/* The states after the block that holds it. */
		struct {
			u32 sha256[8];
			u64 sha512[8];
		};
		struct spx_haraka_seeds haraka;
	};
};

struct spx_sha2_hasher {
	u32 seeded256[8 * SPX_MAX_LANES];
	u32 state256[8 * SPX_MAX_LANES];
	u32 block256[16 * SPX_MAX_LANES];
	u32 chain[SPX_W * SPX_MAX_N / 4 * SPX_MAX_LANES];
	u64 seeded512[8 * SPX_MAX_LANES];
	u64 state512[8 * SPX_MAX_LANES];
	u64 block512[16 * SPX_MAX_LANES];
	struct spx_sha2_stream stream;
	u8 pad[128];
	u8 digest[64];
	/* Robust sets: the hashes' initial states, and what one chain step needs. */
	u32 iv256[8 * SPX_MAX_LANES];
	u64 iv512[8 * SPX_MAX_LANES];
	u32 mask_blocks[2 * 16 * SPX_MAX_LANES];
	u32 step[2 * SPX_MAX_N / 4 * SPX_MAX_LANES];
};

struct spx_shake_hasher {
	u64 block[2 * SPX_KECCAK_WORDS * SPX_MAX_LANES];
	u64 chain[SPX_W * SPX_MAX_N / 8 * SPX_MAX_LANES];
	struct spx_sponge sponge;
	/* Robust chains: the block of a mask. */
	u64 mask_block[SPX_KECCAK_WORDS * SPX_MAX_LANES];
};

/* One thread's hashing state. It is zeroed up to @masked, and holds secrets. */
struct spx_hasher {
	const struct spx_seeds *seeds;
	/* Set while they work for a masked key, whose @seeds hold no secret. */
	struct spx_masking *masking;
	struct spx_slice slice;
	union {
		struct spx_sha2_hasher sha2 __aligned(16);
		struct spx_shake_hasher shake __aligned(16);
		struct spx_haraka_hasher haraka __aligned(16);
	};
	/* Robust sets only: inputs with their masks applied. */
	u8 masked[SPX_MAX_LANES * SPX_MAX_LEN * SPX_MAX_N] __aligned(16);
};

/**
 * struct spx_chains - WOTS+ chains to take to their ends
 * @adrs: one for each chain. Its hash field is the step to start at, which is
 *	public, and is no smaller than that of the chain before it
 * @values: [count][n], replaced by the ends
 * @count: chains
 * @trace: receives all values of some chains, as [trace_count][SPX_W][n]
 * @trace_first: the first of those chains
 * @trace_count: how many; may be 0
 */
struct spx_chains {
	const struct spx_adrs *adrs;
	u8 *values;
	unsigned int count;
	u8 *trace;
	unsigned int trace_first;
	unsigned int trace_count;
};

/**
 * struct spx_family - the hash functions of a group of parameter sets
 * @seed: precomputes what depends on PK.seed alone. Optional
 * @open: opens the slice of the lanes, with spx_slice_open()
 * @prf: out[i] = PRF(PK.seed, SK.seed, adrs[i]), for count outputs
 * @thash: out[i] = F, H or T of adrs[i] and input i, which is 1, 2 or more
 *	nodes wide. out may be in
 * @chains: algorithm 5, for a batch
 * @prf_msg: R, from opt_rand and the message
 * @h_msg: len bytes of the message digest, from R and the message
 *
 * Errors are left in the slice, for spx_slice_close() to return.
 */
struct spx_family {
	void (*seed)(struct spx_seeds *seeds);
	void (*open)(struct spx_hasher *h, const struct spx_backends *backends);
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

/* FIPS 205 kept the "simple" families of SPHINCS+, and dropped the robust ones. */
extern const struct spx_family spx_sha2, spx_sha2_robust;
extern const struct spx_family spx_shake, spx_shake_robust;

#endif
