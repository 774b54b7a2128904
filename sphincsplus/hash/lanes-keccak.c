// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The lane library's Keccak calls. Messages in a batch have one length, and keep in step. */
#include <linux/export.h>

#include "stream.h"

#define SHAKE128	(&spx_hash_algs[SPX_ALG_SHAKE128])
#define SHAKE256	(&spx_hash_algs[SPX_ALG_SHAKE256])

/* The states in the lanes. This lives in an outer frame, because their words fill one. */
struct group {
	struct spx_slice slice;
	const struct spx_backend *backend;
	unsigned int count;
};

static void next_group(struct group *g, size_t left)
{
	const struct spx_backend *wide = g->slice.backends.of[SPX_KECCAK];

	g->backend = spx_backend_for(wide, left);
	if (g->backend->lanes == 1)
		g->backend = spx_backend_for_stream(wide, 1);
	g->count = min_t(size_t, left, g->backend->lanes);
}

static void permute(struct group *g, u64 *words)
{
	spx_slice_use(&g->slice, g->backend, 1);
	g->backend->keccak.permute(words, words);
}

static noinline void permute_group(struct group *g, u64 states[][SPX_KECCAK_WORDS])
{
	unsigned int lanes = g->backend->lanes, lane;
	u64 words[SPX_KECCAK_WORDS * SPX_MAX_LANES];

	for (lane = 0; lane < lanes; lane++)
		spx_keccak_move(words + lane, lanes, states[lane < g->count ? lane : 0], 1);
	permute(g, words);
	for (lane = 0; lane < g->count; lane++)
		spx_keccak_move(states[lane], 1, words + lane, lanes);
	memzero_explicit(words, lanes * sizeof(*states));
}

void spx_keccak_f1600_many(u64 states[][25], size_t count)
{
	struct group g;

	spx_slice_open_atomic(&g.slice);
	for (; count; count -= g.count, states += g.count) {
		next_group(&g, count);
		if (g.count == 1)
			permute(&g, *states);
		else
			permute_group(&g, states);
	}
	spx_slice_close(&g.slice);
}
EXPORT_SYMBOL_GPL(spx_keccak_f1600_many);

static noinline void shake_in(u64 *words, struct group *g, unsigned int rate,
			      const u8 *const in[], size_t len, u8 *out, size_t out_len)
{
	unsigned int lanes = g->backend->lanes, lane;
	size_t at;

	memset(words, 0, lanes * SPX_KECCAK_WORDS * sizeof(u64));
	for (at = 0; len - at >= rate; at += rate) {
		for (lane = 0; lane < g->count; lane++)
			spx_sponge_xor(words + lane, lanes, 0, in[lane] + at, rate);
		permute(g, words);
	}
	for (lane = 0; lane < g->count; lane++) {
		spx_sponge_xor(words + lane, lanes, 0, in[lane] + at, len - at);
		spx_sponge_pad(words + lane, lanes, len - at, rate, SPX_SHAKE_SUFFIX);
	}
	for (at = 0; at < out_len; at += rate) {
		permute(g, words);
		for (lane = 0; lane < g->count; lane++)
			spx_sponge_extract(words + lane, lanes, 0, out + lane * out_len + at,
					   min_t(size_t, out_len - at, rate));
	}
}

static noinline void shake_groups(struct group *g, unsigned int rate, const u8 *const in[],
				  size_t len, u8 *out, size_t out_len, size_t count)
{
	u64 words[SPX_KECCAK_WORDS * SPX_MAX_LANES];

	for (; count; count -= g->count, in += g->count, out += g->count * out_len) {
		next_group(g, count);
		shake_in(words, g, rate, in, len, out, out_len);
	}
	memzero_explicit(words, g->slice.backends.of[SPX_KECCAK]->lanes * SPX_KECCAK_WORDS * 8);
}

static void shake_many(unsigned int rate, const u8 *const in[], size_t len, u8 *out,
		       size_t out_len, size_t count)
{
	struct group g;

	spx_slice_open_atomic(&g.slice);
	shake_groups(&g, rate, in, len, out, out_len, count);
	spx_slice_close(&g.slice);
}

void spx_shake128_many(const u8 *const in[], size_t len, u8 *out, size_t out_len, size_t count)
{
	shake_many(SPX_SHAKE128_RATE, in, len, out, out_len, count);
}
EXPORT_SYMBOL_GPL(spx_shake128_many);

void spx_shake256_many(const u8 *const in[], size_t len, u8 *out, size_t out_len, size_t count)
{
	shake_many(SPX_SHAKE256_RATE, in, len, out, out_len, count);
}
EXPORT_SYMBOL_GPL(spx_shake256_many);

void spx_shake128_init(struct spx_shake_ctx *ctx)
{
	spx_hash_init(SHAKE128, ctx);
}
EXPORT_SYMBOL_GPL(spx_shake128_init);

void spx_shake256_init(struct spx_shake_ctx *ctx)
{
	spx_hash_init(SHAKE256, ctx);
}
EXPORT_SYMBOL_GPL(spx_shake256_init);

/* This serves SHAKE128 and SHAKE256, which differ only in the rate that @ctx holds. */
bool spx_shake_absorb(struct spx_shake_ctx *ctx, const u8 *data, size_t len)
{
	if (ctx->squeezing)
		return false;
	spx_hash_update_atomic(SHAKE256, ctx, data, len);
	return true;
}
EXPORT_SYMBOL_GPL(spx_shake_absorb);

void spx_shake_squeeze(struct spx_shake_ctx *ctx, u8 *out, size_t len)
{
	spx_hash_finup_atomic(SHAKE256, ctx, NULL, 0, out, len);
}
EXPORT_SYMBOL_GPL(spx_shake_squeeze);
