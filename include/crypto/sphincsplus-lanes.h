/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Computes many SHA-256 or Keccak hashes at once, with the signer's own routines.
 * Each hash takes one lane, such as a quarter of each NEON register.
 *
 * No call sleeps, allocates or fails, and each works in any context: where NEON
 * is not allowed, scalar code gives the same result. Nor does any call
 * reschedule, so a caller with megabytes to hash calls cond_resched() between
 * batches. Byte buffers need no alignment. An output overlaps no input, except
 * where that is stated. Time depends on lengths and counts, never on contents.
 */
#ifndef _CRYPTO_SPHINCSPLUS_LANES_H
#define _CRYPTO_SPHINCSPLUS_LANES_H

#include <linux/types.h>

#define SPX_SHA256_DIGEST_SIZE	32

/*
 * SHA-256 part of the way through a message. The fields are private. It may be
 * copied, and shared between threads. Wipe it if the prefix is secret.
 */
struct spx_sha256_ctx {
	u32 words[8];
	u64 count;
	u8 buf[64];
};

/**
 * spx_sha256_prefix() - hash the beginning that many messages share
 * @ctx: receives the state, for any number of calls of spx_sha256_many()
 * @data: the prefix
 * @len: its length, which need not be whole blocks
 *
 * Context: Any context.
 */
void spx_sha256_prefix(struct spx_sha256_ctx *ctx, const u8 *data, size_t len);

/**
 * spx_sha256_many() - SHA-256 of messages of one length
 * @prefix: what comes before each message, or NULL for nothing
 * @in: @count pointers to the messages
 * @len: the length of each
 * @out: receives @count digests, one after another
 * @count: the number of messages
 *
 * Context: Any context.
 */
void spx_sha256_many(const struct spx_sha256_ctx *prefix, const u8 *const in[],
		     size_t len, u8 *out, size_t count);

/**
 * spx_sha256_many32() - SHA-256 of 32-byte messages, as in a hash chain
 * @in: @count messages, one after another
 * @out: receives @count digests, one after another; may be @in
 * @count: the number of messages
 *
 * Context: Any context.
 */
void spx_sha256_many32(const u8 *in, u8 *out, size_t count);

/**
 * spx_sha256_many64() - SHA-256 of 64-byte messages, as in a Merkle tree
 * @in: @count messages, one after another
 * @out: receives @count digests, one after another; may be @in
 * @count: the number of messages
 *
 * Context: Any context.
 */
void spx_sha256_many64(const u8 *in, u8 *out, size_t count);

/**
 * spx_mgf1_sha256_many() - MGF1 with SHA-256 (RFC 8017, B.2.1)
 * @seeds: @count pointers to the seeds
 * @seed_len: the length of each
 * @out: receives @count masks, one after another
 * @out_len: the length of each; its type keeps it within MGF1's limit
 * @count: the number of seeds
 *
 * The blocks of a mask share lanes too, so a single long mask is also fast.
 *
 * Context: Any context.
 */
void spx_mgf1_sha256_many(const u8 *const seeds[], size_t seed_len, u8 *out,
			  u32 out_len, size_t count);

/**
 * spx_keccak_f1600_many() - Keccak-f[1600] of each state, in place
 * @states: word (x, y) of FIPS 202 is at index x + 5y of a state
 * @count: the number of states
 *
 * Context: Any context.
 */
void spx_keccak_f1600_many(u64 states[][25], size_t count);

/*
 * One SHAKE computation. The fields are private. It may be copied, but only one
 * thread may use it at a time. Wipe it if the input is secret.
 */
struct spx_shake_ctx {
	u64 words[25];
	u8 rate;
	u8 used;
	bool squeezing;
};

/**
 * spx_shake128_init() - start SHAKE128
 * @ctx: receives the empty state
 *
 * Context: Any context.
 */
void spx_shake128_init(struct spx_shake_ctx *ctx);

/**
 * spx_shake256_init() - start SHAKE256
 * @ctx: receives the empty state
 *
 * Context: Any context.
 */
void spx_shake256_init(struct spx_shake_ctx *ctx);

/**
 * spx_shake_absorb() - add to the input
 * @ctx: the state
 * @data: the next part of the input
 * @len: its length
 *
 * Context: Any context.
 * Return: false, with nothing changed, once spx_shake_squeeze() has been called.
 */
bool spx_shake_absorb(struct spx_shake_ctx *ctx, const u8 *data, size_t len);

/**
 * spx_shake_squeeze() - take the next part of the output
 * @ctx: the state; the first call ends its input
 * @out: receives the bytes, which do not depend on how the calls divide them
 * @len: how many
 *
 * Context: Any context.
 */
void spx_shake_squeeze(struct spx_shake_ctx *ctx, u8 *out, size_t len);

/**
 * spx_shake128_many() - SHAKE128 of messages of one length
 * @in: @count pointers to the messages
 * @len: the length of each
 * @out: receives @count outputs, one after another
 * @out_len: the length of each
 * @count: the number of messages
 *
 * Context: Any context.
 */
void spx_shake128_many(const u8 *const in[], size_t len, u8 *out, size_t out_len,
		       size_t count);

/**
 * spx_shake256_many() - SHAKE256 of messages of one length
 * @in: @count pointers to the messages
 * @len: the length of each
 * @out: receives @count outputs, one after another
 * @out_len: the length of each
 * @count: the number of messages
 *
 * Context: Any context.
 */
void spx_shake256_many(const u8 *const in[], size_t len, u8 *out, size_t out_len,
		       size_t count);

#endif
