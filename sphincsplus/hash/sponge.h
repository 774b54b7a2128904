/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Bytes into and out of a sponge (FIPS 202), for any permutation on 64-bit words.
 * Input goes straight into the state, so there is no buffer for a partial block.
 */
#ifndef _SPX_SPONGE_H
#define _SPX_SPONGE_H

#include <crypto/sphincsplus-lanes.h>
#include <linux/kernel.h>
#include <linux/string.h>

#include "backend.h"

#define SPX_SHAKE128_RATE	168
#define SPX_SHAKE256_RATE	136
#define SPX_SHAKE_SUFFIX	0x1f
#define SPX_SHA3_SUFFIX		0x06

/*
 * In these, @words is a lane's first word in an array of @lanes lanes, and @at
 * counts bytes of that lane's state.
 */
void spx_sponge_xor(u64 *words, unsigned int lanes, unsigned int at, const u8 *data,
		    unsigned int len);
void spx_sponge_extract(const u64 *words, unsigned int lanes, unsigned int at, u8 *out,
			unsigned int len);

static __always_inline void spx_sponge_pad(u64 *words, unsigned int lanes, unsigned int at,
					   unsigned int rate, u8 suffix)
{
	words[at / 8 * lanes] ^= (u64)suffix << (at % 8 * 8);
	words[(rate / 8 - 1) * lanes] ^= 1ULL << 63;
}

/* One lane's Keccak state from one array to another, each with its number of lanes. */
static inline void spx_keccak_move(u64 *to, unsigned int to_lanes, const u64 *from,
				   unsigned int from_lanes)
{
	unsigned int i;

	for (i = 0; i < SPX_KECCAK_WORDS; i++, to += to_lanes, from += from_lanes)
		*to = *from;
}

static inline void spx_sponge_init(struct spx_shake_ctx *ctx, unsigned int rate)
{
	memset(ctx, 0, sizeof(*ctx));
	ctx->rate = rate;
}

/* The permutation of a sponge over one message. Returns false if its slice has failed. */
typedef bool spx_permute_fn(void *arg, u64 *words);

static __always_inline void spx_sponge_absorb(struct spx_shake_ctx *ctx, const u8 *data,
					      size_t len, spx_permute_fn *permute, void *arg)
{
	unsigned int used = ctx->used, rate = ctx->rate, take;

	for (; len; data += take, len -= take) {
		take = min_t(size_t, len, rate - used);
		spx_sponge_xor(ctx->words, 1, used, data, take);
		used = used + take < rate ? used + take : 0;
		if (!used && !permute(arg, ctx->words))
			break;
	}
	ctx->used = used;
}

/* The first call pads, with the domain bits in @suffix. */
static __always_inline void spx_sponge_squeeze(struct spx_shake_ctx *ctx, u8 suffix, u8 *out,
					       size_t len, spx_permute_fn *permute, void *arg)
{
	unsigned int take;

	if (!ctx->squeezing) {
		spx_sponge_pad(ctx->words, 1, ctx->used, ctx->rate, suffix);
		ctx->used = ctx->rate;
		ctx->squeezing = true;
	}
	for (; len; out += take, len -= take) {
		if (ctx->used == ctx->rate) {
			permute(arg, ctx->words);
			ctx->used = 0;
		}
		take = min_t(size_t, len, ctx->rate - ctx->used);
		spx_sponge_extract(ctx->words, 1, ctx->used, out, take);
		ctx->used += take;
	}
}

#endif
