// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The library's batched Keccak calls: messages of one length, which keep in step. */
#include <linux/export.h>
#include <linux/kernel.h>

#include "keccak.h"

/* Five states would not fit in a stack frame. */
#define MOST_LANES	4

/* The slice, which can be large, is in the frame of a caller. */
struct group {
	struct spx_slice slice;
	const struct spx_backend *backend, *single;
	unsigned int count;
};

static void open_groups(struct group *g)
{
	g->backend = spx_hash_lanes(SPX_KECCAK, MOST_LANES);
	g->single = spx_keccak_single();
	spx_hash_open(&g->slice, g->backend->needs);
}

/* The last few go one by one, in slices of their own: one lane seldom needs NEON. */
static void next_group(struct group *g, size_t left)
{
	if (g->backend != g->single && !spx_lanes_pay(g->backend, left)) {
		spx_slice_close(&g->slice);
		g->backend = g->single;
		spx_hash_open(&g->slice, g->backend->needs);
	}
	g->count = min_t(size_t, left, g->backend->lanes);
}

static noinline void permute_group(struct group *g, u64 states[][SPX_KECCAK_WORDS])
{
	u64 words[SPX_KECCAK_WORDS * MOST_LANES] __aligned(16);
	unsigned int lanes = g->backend->lanes, lane;

	for (lane = 0; lane < lanes; lane++)
		spx_keccak_move(words + lane, lanes, states[lane < g->count ? lane : 0], 1);
	spx_keccak_permute(&g->slice, g->backend, words);
	for (lane = 0; lane < g->count; lane++)
		spx_keccak_move(states[lane], 1, words + lane, lanes);
	memzero_explicit(words, lanes * sizeof(*states));
}

void spx_keccak_f1600_many(u64 states[][25], size_t count)
{
	struct group g;

	open_groups(&g);
	for (; count; count -= g.count, states += g.count) {
		next_group(&g, count);
		if (g.backend->lanes == 1)
			spx_keccak_permute(&g.slice, g.backend, *states);
		else
			permute_group(&g, states);
	}
	spx_slice_close(&g.slice);
}
EXPORT_SYMBOL_GPL(spx_keccak_f1600_many);

static noinline void shake_group(struct group *g, unsigned int rate, const u8 *const in[],
				 size_t len, u8 *out, size_t out_len)
{
	u64 words[SPX_KECCAK_WORDS * MOST_LANES] __aligned(16);
	unsigned int lanes = g->backend->lanes, lane;
	size_t at;

	memset(words, 0, lanes * SPX_KECCAK_WORDS * sizeof(u64));
	for (at = 0; len - at >= rate; at += rate) {
		for (lane = 0; lane < g->count; lane++)
			spx_keccak_xor(words + lane, lanes, 0, in[lane] + at, rate);
		spx_keccak_permute(&g->slice, g->backend, words);
	}
	for (lane = 0; lane < g->count; lane++) {
		spx_keccak_xor(words + lane, lanes, 0, in[lane] + at, len - at);
		spx_keccak_pad(words + lane, lanes, len - at, rate, SPX_SHAKE_SUFFIX);
	}
	for (at = 0; at < out_len; at += rate) {
		spx_keccak_permute(&g->slice, g->backend, words);
		for (lane = 0; lane < g->count; lane++)
			spx_keccak_extract(words + lane, lanes, 0, out + lane * out_len + at,
					   min_t(size_t, out_len - at, rate));
	}
	memzero_explicit(words, lanes * SPX_KECCAK_WORDS * sizeof(u64));
}

static void shake_many(unsigned int rate, const u8 *const in[], size_t len, u8 *out,
		       size_t out_len, size_t count)
{
	struct group g;

	open_groups(&g);
	for (; count; count -= g.count, in += g.count, out += g.count * out_len) {
		next_group(&g, count);
		shake_group(&g, rate, in, len, out, out_len);
	}
	spx_slice_close(&g.slice);
}

void spx_shake128_many(const u8 *const in[], size_t len, u8 *out, size_t out_len,
		       size_t count)
{
	shake_many(SPX_SHAKE128_RATE, in, len, out, out_len, count);
}
EXPORT_SYMBOL_GPL(spx_shake128_many);

void spx_shake256_many(const u8 *const in[], size_t len, u8 *out, size_t out_len,
		       size_t count)
{
	shake_many(SPX_SHAKE256_RATE, in, len, out, out_len, count);
}
EXPORT_SYMBOL_GPL(spx_shake256_many);
