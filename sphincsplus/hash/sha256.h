/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* SHA-256 of bytes: one message, and the way into and out of the lanes. */
#ifndef _SPX_HASH_SHA256_H
#define _SPX_HASH_SHA256_H

#include <crypto/sphincsplus-lanes.h>
#include <linux/string.h>
#include <linux/unaligned.h>

#include "select.h"

#define SPX_SHA256_BLOCK	64
/* Where the message's length goes in the last block. */
#define SPX_SHA256_LENGTH_AT	56

/* These open their own slices, so none may be open. */
void spx_sha256_blocks(u32 words[8], const u8 *data, size_t blocks);
void spx_sha256_update(struct spx_sha256_ctx *ctx, const u8 *data, size_t len);
/* Writes the first @size bytes of the digest, and wipes @ctx. */
void spx_sha256_final(struct spx_sha256_ctx *ctx, u8 *out, unsigned int size);

/* Fills block[16][@lanes] from the block at @offset in each message. */
void spx_sha256_gather(u32 *block, unsigned int lanes, const u8 *const in[], size_t offset);

static inline void spx_sha256_start(struct spx_sha256_ctx *ctx, const u32 iv[8])
{
	memcpy(ctx->words, iv, sizeof(ctx->words));
	ctx->count = 0;
}

/* One lane's state from one array to another, each with its number of lanes. */
static inline void spx_sha256_move(u32 *to, unsigned int to_lanes, const u32 *from,
				   unsigned int from_lanes)
{
	unsigned int i;

	for (i = 0; i < 8; i++, to += to_lanes, from += from_lanes)
		*to = *from;
}

/* The first @size bytes of one lane's digest. */
static inline void spx_sha256_output(u8 *out, unsigned int size, const u32 *words,
				     unsigned int lanes)
{
	unsigned int i;

	for (; size >= 4; size -= 4, out += 4, words += lanes)
		put_unaligned_be32(*words, out);
	for (i = 0; i < size; i++)
		out[i] = *words >> (24 - 8 * i);
}

/* Pads the partial block. Returns whether it has room for the length. */
static inline bool spx_sha256_pad(struct spx_sha256_ctx *ctx)
{
	unsigned int used = ctx->count % SPX_SHA256_BLOCK;

	ctx->buf[used++] = 0x80;
	memset(ctx->buf + used, 0, SPX_SHA256_BLOCK - used);
	return used <= SPX_SHA256_LENGTH_AT;
}

static inline void spx_sha256_put_length(u8 *block, u64 count)
{
	put_unaligned_be64(count << 3, block + SPX_SHA256_LENGTH_AT);
}

#endif
