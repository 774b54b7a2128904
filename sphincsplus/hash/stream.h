/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* One message of any length, for the signer, the hash drivers and the lane library. */
#ifndef _SPX_STREAM_H
#define _SPX_STREAM_H

#include "sha2.h"
#include "sponge.h"

enum spx_hash_alg_id {
	SPX_ALG_SHA224,
	SPX_ALG_SHA256,
	SPX_ALG_SHA3_224,
	SPX_ALG_SHA3_256,
	SPX_ALG_SHA3_384,
	SPX_ALG_SHA3_512,
	/* The hash drivers offer those above. */
	SPX_DRIVER_ALGS,
	SPX_ALG_SHA384 = SPX_DRIVER_ALGS,
	SPX_ALG_SHA512,
	SPX_ALG_SHAKE128,
	SPX_ALG_SHAKE256,
	SPX_HASH_ALGS
};

/* SHA-2 has an @iv. Keccak has a @suffix, and its block size is the rate. */
struct spx_hash_alg {
	const char *name;
	enum spx_hash hash;
	unsigned int digest_size, block_size;
	const void *iv;
	u8 suffix;
};

extern const struct spx_hash_alg spx_hash_algs[SPX_HASH_ALGS];

/* What @ctx points to below. Only the algorithm's own member need be allocated. */
union spx_hash_ctx {
	struct spx_sha256_ctx sha256;
	struct spx_sha512_ctx sha512;
	struct spx_shake_ctx keccak;
};

/* For SHA-256 and Keccak. Compilers clear the smaller parts without a call. */
static inline void spx_hash_wipe(enum spx_hash hash, void *ctx)
{
	struct spx_sha256_ctx *sha256 = ctx;

	if (hash == SPX_SHA256) {
		memzero_explicit(sha256, offsetof(struct spx_sha256_ctx, buf));
		memzero_explicit(sha256->buf, sizeof(sha256->buf));
	} else {
		memzero_explicit(ctx, sizeof(struct spx_shake_ctx));
	}
}

void spx_hash_init(const struct spx_hash_alg *alg, void *ctx);
void spx_hash_update(struct spx_slice *s, const struct spx_hash_alg *alg, void *ctx,
		     const u8 *data, size_t len);
/*
 * Writes the first @len bytes of the digest, and leaves @ctx for the caller to wipe.
 * SHAKE has no limit on @len, and a further call gives the next bytes.
 */
void spx_hash_final(struct spx_slice *s, const struct spx_hash_alg *alg, void *ctx, u8 *out,
		    size_t len);

/* These have a slice of their own, so none may be open. The first two work in any context. */
void spx_hash_update_atomic(const struct spx_hash_alg *alg, void *ctx, const u8 *data, size_t len);
void spx_hash_finup_atomic(const struct spx_hash_alg *alg, void *ctx, const u8 *data, size_t len,
			   u8 *out, size_t out_len);
/* A whole public message. @backends may be NULL. May sleep, and returns 0 or -EINTR. */
int spx_hash_digest(const struct spx_backends *backends, enum spx_hash_alg_id id, const u8 *data,
		    size_t len, u8 *out, size_t out_len);

#endif
