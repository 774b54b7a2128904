/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The six hashes that the drivers offer, over one message. */
#ifndef _SPX_HASH_ALGORITHM_H
#define _SPX_HASH_ALGORITHM_H

#include "keccak.h"
#include "sha256.h"

#define SPX_HASH_ALGS	6

struct spx_hash_alg {
	const char *name;
	enum spx_hash hash;
	unsigned int digest_size;
	unsigned int block_size;
	const u32 *iv;
};

extern const struct spx_hash_alg spx_hash_algs[SPX_HASH_ALGS];

/* Only the algorithm's own member is touched, so only that need be allocated. */
union spx_hash_ctx {
	struct spx_sha256_ctx sha256;
	struct spx_shake_ctx keccak;
};

static inline size_t spx_hash_ctx_size(const struct spx_hash_alg *alg)
{
	return alg->hash == SPX_SHA256 ? sizeof(struct spx_sha256_ctx) :
					 sizeof(struct spx_shake_ctx);
}

static inline void spx_hash_start(const struct spx_hash_alg *alg, union spx_hash_ctx *ctx)
{
	if (alg->hash == SPX_SHA256)
		spx_sha256_start(&ctx->sha256, alg->iv);
	else
		spx_keccak_start(&ctx->keccak, alg->block_size);
}

static inline void spx_hash_update(const struct spx_hash_alg *alg, union spx_hash_ctx *ctx,
				   const u8 *data, size_t len)
{
	if (alg->hash == SPX_SHA256)
		spx_sha256_update(&ctx->sha256, data, len);
	else
		spx_keccak_absorb(&ctx->keccak, data, len);
}

/* Wipes @ctx. */
static inline void spx_hash_final(const struct spx_hash_alg *alg, union spx_hash_ctx *ctx,
				  u8 *out)
{
	if (alg->hash == SPX_SHA256) {
		spx_sha256_final(&ctx->sha256, out, alg->digest_size);
		return;
	}
	spx_keccak_squeeze(&ctx->keccak, SPX_SHA3_SUFFIX, out, alg->digest_size);
	memzero_explicit(&ctx->keccak, sizeof(ctx->keccak));
}

#endif
