// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * The Haraka family (SPHINCS+ v3.1, 7.2.3). F and PRF are Haraka-512 of ADRS and
 * a value, and the rest is HarakaS. PK.seed enters through the round constants.
 */
#include <linux/kernel.h>
#include <linux/string.h>
#include <linux/unaligned.h>

#include "haraka-constants.h"
#include "words.h"

static const struct spx_backend *backend_for(struct spx_hasher *h, unsigned int count)
{
	return spx_backend_for(h->slice.backends.of[SPX_HARAKA], count);
}

/* Runs one of the functions of @b. */
static __always_inline bool run(struct spx_hasher *h, const struct spx_backend *b,
				spx_haraka_fn *fn, u64 *out, const u64 *in)
{
	if (!spx_slice_use(&h->slice, b, 1))
		return false;
	fn(out, in, b->lanes > 1 ? h->haraka.keys.wide : h->haraka.keys.single);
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
static __always_inline bool hash_values(struct spx_hasher *h, unsigned int used,
					unsigned int words, bool robust)
{
	const struct spx_backend *b = backend_for(h, used);
	struct spx_haraka_hasher *s = &h->haraka;
	unsigned int lane, i;

	/* The mask is Haraka-256 of ADRS. */
	if (robust) {
		if (!run(h, b, b->haraka.permute256, s->out[0], s->in[0]))
			return false;
		for (lane = 0; lane < used; lane++)
			for (i = 0; i < words; i++)
				s->in[lane][ADRS_WORDS + i] ^= s->out[lane][i] ^ s->in[lane][i];
	}

	if (!run(h, b, words == 2 ? b->haraka.short512 : b->haraka.permute512,
		 s->out[0], s->in[0]))
		return false;
	/* The feed-forward, of the words that Haraka-512 keeps: 1, 3, 4 and 6. */
	for (lane = 0; lane < used; lane++) {
		const u64 *out = s->out[lane];
		u64 *in = s->in[lane];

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
static void hash_short(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
		       const u8 *in, unsigned int stride, unsigned int count, bool robust)
{
	unsigned int words = h->seeds->n / 8, used, lane;

	for (; count; count -= used) {
		used = min(backend_for(h, count)->lanes, count);
		for (lane = 0; lane < used; lane++, in += stride)
			put_input(h->haraka.in[lane], adrs++, in, words);
		if (!hash_values(h, used, words, robust))
			return;
		for (lane = 0; lane < used; lane++, out += 8 * words)
			get_value(out, h->haraka.in[lane] + ADRS_WORDS, 1, 8 * words);
	}
}

static inline void pad(u64 *state, unsigned int at)
{
	spx_sponge_pad(state, 1, at, SPX_HARAKA_RATE, SPX_SHAKE_SUFFIX);
}

/* H or T for @used inputs of @len bytes: leaves HarakaS(ADRS | input) in each state. */
static bool hash_wide(struct spx_hasher *h, const struct spx_adrs *adrs, const u8 *in,
		      unsigned int len, unsigned int used)
{
	const struct spx_backend *b = backend_for(h, used);
	struct spx_haraka_hasher *s = &h->haraka;
	bool robust = h->seeds->family->robust;
	unsigned int take = SPX_HARAKA_RATE, done, lane, i;

	for (lane = 0; lane < used; lane++)
		put_input(s->in[lane], adrs + lane, NULL, 0);
	if (!run(h, b, b->haraka.permute512, s->in[0], s->in[0]))
		return false;
	/* The mask is HarakaS(ADRS), which starts with the same permutation. */
	for (lane = 0; lane < used && robust; lane++) {
		memcpy(s->out[lane], s->in[lane], sizeof(s->out[lane]));
		pad(s->out[lane], 0);
	}

	for (done = 0; take == SPX_HARAKA_RATE; done += take) {
		take = min_t(unsigned int, len - done, SPX_HARAKA_RATE);
		if (robust && take && !run(h, b, b->haraka.permute512, s->out[0], s->out[0]))
			return false;
		for (lane = 0; lane < used; lane++) {
			const u8 *data = in + lane * len + done;

			for (i = 0; i < take / 8; i++)
				s->in[lane][i] ^= get_unaligned_le64(data + 8 * i) ^
						  (robust ? s->out[lane][i] : 0);
			if (take < SPX_HARAKA_RATE)
				pad(s->in[lane], take);
		}
		if (!run(h, b, b->haraka.permute512, s->in[0], s->in[0]))
			return false;
	}
	return true;
}

static void haraka_prf(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
		       unsigned int count)
{
	hash_short(h, out, adrs, h->seeds->sk_seed, 0, count, false);
}

/* The backend can change, when a thread moves to another core or may not use NEON. */
static void expand(struct spx_hasher *h, struct spx_haraka_keys *keys,
		   const struct spx_backend **expanded, const u64 *constants)
{
	const struct spx_backend *b = h->slice.backends.of[SPX_HARAKA];

	if (*expanded == b)
		return;
	*expanded = b;
	b->single->haraka.expand(keys->single, constants);
	if (b->lanes > 1)
		b->haraka.expand(keys->wide, constants);
}

/* Haraka-256 of ADRS, under the round constants of SK.seed. */
static void round3_prf(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
		       unsigned int count)
{
	unsigned int words = h->seeds->n / 8, used, lane, i;
	struct spx_haraka_hasher *s = &h->haraka;

	expand(h, &h->prf_keys, &s->prf_expanded, h->seeds->state + SPX_HARAKA_CONSTANT_WORDS);
	for (; count; count -= used) {
		const struct spx_backend *b = backend_for(h, count);

		used = min(b->lanes, count);
		for (lane = 0; lane < used; lane++) {
			struct spx_adrs own = spx_round3_prf_adrs(*adrs++);

			put_input(s->in[lane], &own, NULL, 0);
		}
		if (!spx_slice_use(&h->slice, b, 1))
			return;
		b->haraka.permute256(s->out[0], s->in[0],
				     b->lanes > 1 ? h->prf_keys.wide : h->prf_keys.single);
		for (lane = 0; lane < used; lane++)
			for (i = 0; i < words; i++, out += 8)
				put_unaligned_le64(s->out[lane][i] ^ s->in[lane][i], out);
	}
}

static void haraka_thash(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
			 const u8 *in, unsigned int width, unsigned int count)
{
	unsigned int n = h->seeds->n, len = width * n, used, lane;

	if (width == 1) {
		hash_short(h, out, adrs, in, len, count, h->seeds->family->robust);
		return;
	}
	for (; count; count -= used, adrs += used, in += used * len) {
		used = min(backend_for(h, count)->lanes, count);
		if (!hash_wide(h, adrs, in, len, used))
			return;
		for (lane = 0; lane < used; lane++, out += n)
			get_value(out, h->haraka.in[lane], 1, n);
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
static void haraka_chains(struct spx_hasher *h, const struct spx_chains *batch)
{
	unsigned int width = backend_for(h, batch->count)->lanes;
	unsigned int n = h->seeds->n, words = n / 8, next = 0, used = 0, lane;
	struct spx_haraka_hasher *s = &h->haraka;
	unsigned int chain[SPX_HARAKA_LANES] = {};

	for (;;) {
		for (; used < width && next < batch->count; next++) {
			put_input(s->in[used], batch->adrs + next, batch->values + next * n,
				  words);
			if (!keep_value(batch, next, s->in[used], words))
				chain[used++] = next;
		}
		if (!used || !hash_values(h, used, words, h->seeds->family->robust))
			return;
		for (lane = used; lane--;) {
			s->in[lane][ADRS_WORDS - 1] += 1ULL << STEP_SHIFT;
			if (!keep_value(batch, chain[lane], s->in[lane], words) || lane == --used)
				continue;
			chain[lane] = chain[used];
			memcpy(s->in[lane], s->in[used], sizeof(s->in[lane]));
		}
	}
}

static bool permute(void *hasher, u64 *words)
{
	const struct spx_backend *b = backend_for(hasher, 1);

	return run(hasher, b, b->haraka.permute512, words, words);
}

static void absorb(struct spx_hasher *h, const u8 *data, size_t len)
{
	spx_sponge_absorb(&h->stream.keccak, data, len, permute, h);
}

/* HarakaS(first | second | M), where the first two are n bytes each. */
static void hash_message(struct spx_hasher *h, u8 *out, unsigned int len, const u8 *first,
			 const u8 *second, const struct spx_message *m)
{
	spx_sponge_init(&h->stream.keccak, SPX_HARAKA_RATE);
	absorb(h, first, h->seeds->n);
	absorb(h, second, h->seeds->n);
	spx_message_absorb(h, m, absorb);
	spx_sponge_squeeze(&h->stream.keccak, SPX_SHAKE_SUFFIX, out, len, permute, h);
}

static void haraka_prf_msg(struct spx_hasher *h, u8 *r, const u8 *opt_rand,
			   const struct spx_message *m)
{
	hash_message(h, r, h->seeds->n, h->seeds->sk_prf, opt_rand, m);
}

static void haraka_h_msg(struct spx_hasher *h, u8 *digest, unsigned int len,
			 const u8 *r, const struct spx_message *m)
{
	hash_message(h, digest, len, r, h->seeds->pk_root, m);
}

static void haraka_open(struct spx_hasher *h)
{
	expand(h, &h->haraka.keys, &h->haraka.expanded, h->seeds->state);
}

#define FAMILY(robust_, round3_) {						\
	.robust = (robust_),							\
	.round3 = (round3_),							\
	.state_size = (1 + (round3_)) * SPX_HARAKA_CONSTANT_WORDS * sizeof(u64), \
	.secrets = &spx_plain_secrets,						\
	.seed = spx_haraka_seed,						\
	.open = haraka_open,							\
	.prf = (round3_) ? round3_prf : haraka_prf,				\
	.thash = haraka_thash,							\
	.chains = haraka_chains,						\
	.prf_msg = haraka_prf_msg,						\
	.h_msg = haraka_h_msg,							\
}

const struct spx_family spx_haraka = FAMILY(false, false);
const struct spx_family spx_haraka_robust = FAMILY(true, false);
const struct spx_family spx_haraka_round3 = FAMILY(false, true);
const struct spx_family spx_haraka_robust_round3 = FAMILY(true, true);
