/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* A hasher is all that one thread keeps while it hashes for one key. */
#ifndef _SPX_HASHER_H
#define _SPX_HASHER_H

#include "../hash/keccak-masked.h"
#include "../hash/stream.h"
#include "family.h"

struct spx_sha2_hasher {
	u32 seeded256[8 * SPX_MAX_LANES];
	u32 state256[8 * SPX_MAX_LANES];
	u32 block256[16 * SPX_MAX_LANES];
	u32 chain[SPX_W * SPX_MAX_N / 4 * SPX_MAX_LANES];
	u64 seeded512[8 * SPX_MAX_LANES];
	u64 state512[8 * SPX_MAX_LANES];
	u64 block512[16 * SPX_MAX_LANES];
	u8 pad[SPX_SHA512_BLOCK];
	u8 digest[64];
	/* Robust and round 3 sets: the hashes' initial states, and what one chain step needs. */
	u32 iv256[8 * SPX_MAX_LANES];
	u64 iv512[8 * SPX_MAX_LANES];
	u32 mask_blocks[2 * 16 * SPX_MAX_LANES];
	u32 step[2 * SPX_MAX_N / 4 * SPX_MAX_LANES];
};

/* One node in two shares, as little-endian words. */
struct spx_shares {
	u64 share[2][SPX_MAX_N / 8];
};

struct spx_shake_hasher {
	u64 block[2 * SPX_KECCAK_WORDS * SPX_MAX_LANES];
	u64 chain[SPX_W * SPX_MAX_N / 8 * SPX_MAX_LANES];
	/* Robust chains: the block of a mask. */
	u64 mask_block[SPX_KECCAK_WORDS * SPX_MAX_LANES];
	/* Masked keys: this thread's own shares of the seeds, and its last output. */
	struct spx_shares sk_seed, sk_prf, value;
	struct spx_masked_keccak keccak;
};

/* Round constants in the form of a backend with several lanes, and in that of its single. */
struct spx_haraka_keys {
	u64 wide[SPX_HARAKA_KEY_WORDS];
	u64 single[SPX_HARAKA_CONSTANT_WORDS];
};

/**
 * struct spx_haraka_hasher - the Haraka families' part
 * @keys: the round constants
 * @in: inputs of F, or the sponges of H and T
 * @out: outputs of the permutation for F, or the sponges that make masks
 * @expanded: the backend that @keys are for, or NULL
 * @prf_expanded: the same for the hasher's prf_keys
 */
struct spx_haraka_hasher {
	struct spx_haraka_keys keys;
	u64 in[SPX_HARAKA_LANES][SPX_HARAKA_WORDS];
	u64 out[SPX_HARAKA_LANES][SPX_HARAKA_WORDS];
	const struct spx_backend *expanded, *prf_expanded;
};

/* The fields before @robust_input start as zeros. Any field may come to hold secrets. */
struct spx_hasher {
	const struct spx_seeds *seeds;
	struct spx_slice slice;
	/* For the message. */
	const struct spx_hash_alg *alg;
	union spx_hash_ctx stream;
	union {
		struct spx_sha2_hasher sha2 __aligned(16);
		struct spx_shake_hasher shake __aligned(16);
		struct spx_haraka_hasher haraka __aligned(16);
	};
	union {
		/* Robust SHA-2 and SHAKE: inputs with their masks applied. */
		u8 robust_input[SPX_MAX_LANES * SPX_MAX_LEN * SPX_MAX_N] __aligned(16);
		/* Haraka in round 3: the secret round constants of the PRF. */
		struct spx_haraka_keys prf_keys;
	};
};

/* For the families that keep secrets as plain bytes. */
extern const struct spx_secret_ops spx_plain_secrets;

void spx_plain_key_chains(struct spx_hasher *h, const struct spx_chains *batch);
void spx_plain_leaves(struct spx_hasher *h, u8 *out, struct spx_adrs *adrs, unsigned int count);
void spx_plain_reveal(u8 *out, const u8 *value, unsigned int n);

typedef void spx_absorb_fn(struct spx_hasher *h, const u8 *data, size_t len);

/* The next piece of a message. Returns 0 at its end, or after an error, which the slice gets. */
size_t spx_message_read(struct spx_slice *slice, const struct spx_message *m, u64 offset,
			const u8 **data);
/* One pass over the message. */
void spx_message_absorb(struct spx_hasher *h, const struct spx_message *m, spx_absorb_fn *absorb);

static inline void spx_hasher_begin(struct spx_hasher *h, enum spx_hash_alg_id id)
{
	h->alg = &spx_hash_algs[id];
	spx_hash_init(h->alg, &h->stream);
}

static inline void spx_hasher_add(struct spx_hasher *h, const u8 *data, size_t len)
{
	spx_hash_update(&h->slice, h->alg, &h->stream, data, len);
}

static inline void spx_hasher_end(struct spx_hasher *h, u8 *out, size_t len)
{
	spx_hash_final(&h->slice, h->alg, &h->stream, out, len);
}

#endif
