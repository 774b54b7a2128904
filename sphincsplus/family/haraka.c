// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * The Haraka family (SPHINCS+ v3.1, 7.2.3). F and PRF are Haraka-512 of ADRS and
 * a value, and the rest is HarakaS. PK.seed enters through the round constants.
 */
#include <linux/kernel.h>
#include <linux/string.h>
#include <linux/unaligned.h>

#include "words.h"
#include "../hash/haraka.h"

static bool is_robust(const struct spx_lanes *lanes)
{
	return lanes->seeds->params->family == &spx_haraka_robust;
}

/* Even two hashes are done sooner side by side. */
static const struct spx_backend *backend_for(struct spx_lanes *lanes, unsigned int count)
{
	const struct spx_backend *wide = lanes->section.backends->of[SPX_HARAKA];

	return count > 1 ? wide : wide->single;
}

/* Runs one of the functions of @b. */
static __always_inline bool run(struct spx_lanes *lanes, const struct spx_backend *b,
				spx_haraka_fn *fn, u64 *out, const u64 *in)
{
	if (!spx_section_spend(&lanes->section, b->haraka.cost))
		return false;
	fn(out, in, b->lanes > 1 ? lanes->haraka.keys : lanes->haraka.single_keys);
	return true;
}

/* ADRS, then @words of @value, then zeros. */
static __always_inline void put_input(u64 *in, const struct spx_adrs *adrs, const u8 *value,
				      unsigned int words)
{
	unsigned int i;

	put_adrs_words(in, 1, adrs);
#pragma GCC unroll 4
	for (i = 0; i < SPX_HARAKA_WORDS - ADRS_WORDS; i++)
		in[ADRS_WORDS + i] = i < words ? get_unaligned_le64(value + 8 * i) : 0;
}

/* Replaces the value in each of the first @used inputs by its hash. */
static __always_inline bool hash_values(struct spx_lanes *lanes, unsigned int used,
					unsigned int words, bool masked)
{
	const struct spx_backend *b = backend_for(lanes, used);
	struct spx_haraka_lanes *h = &lanes->haraka;
	unsigned int lane, i;

	/* The mask is Haraka-256 of ADRS. */
	if (masked) {
		if (!run(lanes, b, b->haraka.permute256, h->out[0], h->in[0]))
			return false;
		for (lane = 0; lane < used; lane++)
			for (i = 0; i < words; i++)
				h->in[lane][ADRS_WORDS + i] ^= h->out[lane][i] ^ h->in[lane][i];
	}

	if (!run(lanes, b, words == 2 ? b->haraka.short512 : b->haraka.permute512,
		 h->out[0], h->in[0]))
		return false;
	/* The feed-forward, of the words that Haraka-512 keeps: 1, 3, 4 and 6. */
	for (lane = 0; lane < used; lane++) {
		const u64 *out = h->out[lane];
		u64 *in = h->in[lane];

		if (words > 3)
			in[7] = out[6] ^ in[6];
		if (words > 2)
			in[6] = out[4] ^ in[4];
		in[5] = out[3] ^ in[3];
		in[4] = out[1] ^ in[1];
	}
	return true;
}

/* F or PRF. Value i is at @in + i * @stride. */
static void hash_short(struct spx_lanes *lanes, u8 *out, const struct spx_adrs *adrs,
		       const u8 *in, unsigned int stride, unsigned int count, bool masked)
{
	unsigned int words = lanes->seeds->params->n / 8, used, lane;

	for (; count; count -= used) {
		used = min(backend_for(lanes, count)->lanes, count);
		for (lane = 0; lane < used; lane++, in += stride)
			put_input(lanes->haraka.in[lane], adrs++, in, words);
		if (!hash_values(lanes, used, words, masked))
			return;
		for (lane = 0; lane < used; lane++, out += 8 * words)
			get_value(out, lanes->haraka.in[lane] + ADRS_WORDS, 1, 8 * words);
	}
}

/* H or T for @used inputs of @len bytes: leaves HarakaS(ADRS | input) in each state. */
static bool hash_long(struct spx_lanes *lanes, const struct spx_adrs *adrs, const u8 *in,
		      unsigned int len, unsigned int used)
{
	const struct spx_backend *b = backend_for(lanes, used);
	struct spx_haraka_lanes *h = &lanes->haraka;
	bool robust = is_robust(lanes);
	unsigned int take = SPX_HARAKA_RATE, done, lane, i;

	for (lane = 0; lane < used; lane++)
		put_input(h->in[lane], adrs + lane, NULL, 0);
	if (!run(lanes, b, b->haraka.permute512, h->in[0], h->in[0]))
		return false;
	/* The mask is HarakaS(ADRS), which starts with the same permutation. */
	for (lane = 0; lane < used && robust; lane++) {
		memcpy(h->out[lane], h->in[lane], sizeof(h->out[lane]));
		spx_haraka_pad(h->out[lane], 0);
	}

	for (done = 0; take == SPX_HARAKA_RATE; done += take) {
		take = min_t(unsigned int, len - done, SPX_HARAKA_RATE);
		if (robust && take && !run(lanes, b, b->haraka.permute512, h->out[0], h->out[0]))
			return false;
		for (lane = 0; lane < used; lane++) {
			const u8 *data = in + lane * len + done;

			for (i = 0; i < take / 8; i++)
				h->in[lane][i] ^= get_unaligned_le64(data + 8 * i) ^
						  (robust ? h->out[lane][i] : 0);
			if (take < SPX_HARAKA_RATE)
				spx_haraka_pad(h->in[lane], take);
		}
		if (!run(lanes, b, b->haraka.permute512, h->in[0], h->in[0]))
			return false;
	}
	return true;
}

static void haraka_prf(struct spx_lanes *lanes, u8 *out, const struct spx_adrs *adrs,
		       unsigned int count)
{
	hash_short(lanes, out, adrs, lanes->seeds->secret.seed, 0, count, false);
}

static void haraka_thash(struct spx_lanes *lanes, u8 *out, const struct spx_adrs *adrs,
			 const u8 *in, unsigned int width, unsigned int count)
{
	const struct spx_params *p = lanes->seeds->params;
	unsigned int len = width * p->n, used, lane;

	if (width == 1) {
		hash_short(lanes, out, adrs, in, len, count, is_robust(lanes));
		return;
	}
	for (; count; count -= used, adrs += used, in += used * len) {
		used = min(backend_for(lanes, count)->lanes, count);
		if (!hash_long(lanes, adrs, in, len, used))
			return;
		for (lane = 0; lane < used; lane++, out += p->n)
			get_value(out, lanes->haraka.in[lane], 1, p->n);
	}
}

/* A chain's step is the last byte of ADRS. */
#define STEP_SHIFT	56

/* Copies out the value of @chain, which is in @in, if it is wanted. True at its end. */
static __always_inline bool keep_value(const struct spx_chains *batch, unsigned int chain,
				       const u64 *in, unsigned int words)
{
	unsigned int step = in[ADRS_WORDS - 1] >> STEP_SHIFT;
	unsigned int traced = chain - batch->trace_first;

	if (traced < batch->trace_count)
		get_value(batch->trace + (traced * SPX_W + step) * 8 * words, in + ADRS_WORDS,
			  1, 8 * words);
	if (step < SPX_W - 1)
		return false;
	get_value(batch->values + chain * 8 * words, in + ADRS_WORDS, 1, 8 * words);
	return true;
}

/*
 * Each lane has its own ADRS, so a lane takes the next chain as soon as its own
 * ends. The steps are public. The first @used lanes are the busy ones.
 */
static void haraka_chains(struct spx_lanes *lanes, const struct spx_chains *batch)
{
	unsigned int width = backend_for(lanes, batch->count)->lanes;
	const struct spx_params *p = lanes->seeds->params;
	unsigned int words = p->n / 8, next = 0, used = 0, lane;
	struct spx_haraka_lanes *h = &lanes->haraka;
	unsigned int chain[SPX_HARAKA_LANES];

	for (;;) {
		for (; used < width && next < batch->count; next++) {
			put_input(h->in[used], batch->adrs + next, batch->values + next * p->n,
				  words);
			if (!keep_value(batch, next, h->in[used], words))
				chain[used++] = next;
		}
		if (!used || !hash_values(lanes, used, words, is_robust(lanes)))
			return;
		for (lane = used; lane--;) {
			h->in[lane][ADRS_WORDS - 1] += 1ULL << STEP_SHIFT;
			if (!keep_value(batch, chain[lane], h->in[lane], words) || lane == --used)
				continue;
			chain[lane] = chain[used];
			memcpy(h->in[lane], h->in[used], sizeof(h->in[lane]));
		}
	}
}

static void absorb(void *sponge, const u8 *data, size_t len)
{
	spx_haraka_absorb(sponge, data, len);
}

/* HarakaS(first | second | M), where the first two are n bytes each. */
static void hash_message(struct spx_lanes *lanes, u8 *out, unsigned int len, const u8 *first,
			 const u8 *second, const struct spx_message *m)
{
	struct spx_haraka_sponge *s = &lanes->haraka.sponge;

	*s = (struct spx_haraka_sponge) {
		.section = &lanes->section,
		.backend = backend_for(lanes, 1),
		.keys = lanes->haraka.single_keys,
	};
	spx_haraka_absorb(s, first, lanes->seeds->params->n);
	spx_haraka_absorb(s, second, lanes->seeds->params->n);
	spx_message_absorb(m, &lanes->section, absorb, s);
	spx_haraka_squeeze(s, out, len);
}

static void haraka_prf_msg(struct spx_lanes *lanes, u8 *r, const u8 *opt_rand,
			   const struct spx_message *m)
{
	hash_message(lanes, r, lanes->seeds->params->n, lanes->seeds->secret.prf, opt_rand, m);
}

static void haraka_h_msg(struct spx_lanes *lanes, u8 *digest, unsigned int len,
			 const u8 *r, const struct spx_message *m)
{
	hash_message(lanes, digest, len, r, lanes->seeds->pk_root, m);
}

static void haraka_seed(struct spx_seeds *seeds)
{
	spx_haraka_derive(&seeds->haraka, seeds->pk_seed, seeds->params->n);
}

/* A thread may meet another backend on another core, or where NEON is not to be had. */
static void haraka_open(struct spx_lanes *lanes, const struct spx_backends *backends)
{
	const u64 *constants = lanes->seeds->haraka.constants;
	struct spx_haraka_lanes *h = &lanes->haraka;
	const struct spx_backend *b;

	spx_section_open(&lanes->section, backends, BIT(SPX_HARAKA));
	b = lanes->section.backends->of[SPX_HARAKA];
	if (h->expanded == b)
		return;
	h->expanded = b;
	b->single->haraka.expand(h->single_keys, constants);
	if (b->lanes > 1)
		b->haraka.expand(h->keys, constants);
}

#define FUNCTIONS {			\
	.seed = haraka_seed,		\
	.open = haraka_open,		\
	.prf = haraka_prf,		\
	.thash = haraka_thash,		\
	.chains = haraka_chains,	\
	.prf_msg = haraka_prf_msg,	\
	.h_msg = haraka_h_msg,		\
}

/* The functions tell these apart, with is_robust(). */
const struct spx_family spx_haraka = FUNCTIONS;
const struct spx_family spx_haraka_robust = FUNCTIONS;
