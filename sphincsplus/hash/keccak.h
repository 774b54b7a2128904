/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The Keccak sponge over bytes: one message, and the way into and out of a lane. */
#ifndef _SPX_HASH_KECCAK_H
#define _SPX_HASH_KECCAK_H

#include <crypto/sphincsplus-lanes.h>
#include <linux/string.h>
#include <linux/unaligned.h>

#include "stream.h"
#include "select.h"

/* These open their own slices, so none may be open. */
void spx_keccak_absorb(struct spx_shake_ctx *ctx, const u8 *data, size_t len);
/* The first call pads, with the domain bits in @suffix. */
void spx_keccak_squeeze(struct spx_shake_ctx *ctx, u8 suffix, u8 *out, size_t len);

/*
 * In these, @words is a lane's first word in an array of @lanes lanes, and @at
 * counts bytes of that lane's state.
 */
void spx_keccak_xor(u64 *words, unsigned int lanes, unsigned int at, const u8 *data,
		    unsigned int len);
void spx_keccak_extract(const u64 *words, unsigned int lanes, unsigned int at, u8 *out,
			unsigned int len);

static inline void spx_keccak_xor_byte(u64 *words, unsigned int lanes, unsigned int at, u8 byte)
{
	words[at / 8 * lanes] ^= (u64)byte << (at % 8 * 8);
}

static inline void spx_keccak_pad(u64 *words, unsigned int lanes, unsigned int at,
				  unsigned int rate, u8 suffix)
{
	spx_keccak_xor_byte(words, lanes, at, suffix);
	spx_keccak_xor_byte(words, lanes, rate - 1, 0x80);
}

static inline void spx_keccak_move(u64 *to, unsigned int to_lanes, const u64 *from,
				   unsigned int from_lanes)
{
	unsigned int i;

	for (i = 0; i < SPX_KECCAK_WORDS; i++, to += to_lanes, from += from_lanes)
		*to = *from;
}

static inline void spx_keccak_start(struct spx_shake_ctx *ctx, unsigned int rate)
{
	memset(ctx, 0, sizeof(*ctx));
	ctx->rate = rate;
}

static inline void spx_keccak_permute(struct spx_slice *s, const struct spx_backend *backend,
				      u64 *words)
{
	spx_hash_spend(s, backend->lanes * SPX_COST_KECCAK);
	backend->keccak.permute(words, words);
}

#endif
