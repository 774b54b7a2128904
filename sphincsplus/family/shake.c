// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * The SHAKE family (FIPS 205, 11.1). F, H, T and PRF are all SHAKE256 of
 * PK.seed, ADRS and an input, each a whole number of 64-bit words. All but T
 * fit in one block.
 */
#include <linux/string.h>
#include <linux/unaligned.h>

#include "chains.h"
#include "shake.h"
#include "masked.h"

/* The most chain steps in one call: five lanes of them just fit a slice. */
#define STEPS_AT_ONCE	(SPX_SLICE_BUDGET / (SPX_MAX_LANES * SPX_COST_KECCAK))

/* Input i is the @len bytes at @in + i * @stride. */
static void hash_batch(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
		       const u8 *in, unsigned int stride, unsigned int len,
		       unsigned int count)
{
	const struct spx_backend *wide = h->slice.backends->of[SPX_KECCAK];
	unsigned int n = h->seeds->params->n;
	u64 *state = h->shake.block;
	unsigned int used, lane, i;

	for (; count; count -= used, adrs += used, in += used * stride) {
		const struct spx_backend *b = spx_backend_for(wide, count);
		unsigned int at = n / 8 + ADRS_WORDS, width = b->lanes, done = 0;
		spx_keccak_fn *last = b->keccak.one_block;

		used = min(width, count);
		memset(state, 0, SPX_KECCAK_WORDS * width * sizeof(*state));
		for (lane = 0; lane < used; lane++)
			put_head(state + lane, width, h->seeds, adrs + lane);

		for (;;) {
			unsigned int take = min(RATE_WORDS - at, (len - done) / 8);

			for (lane = 0; lane < used; lane++) {
				const u8 *from = in + lane * stride + done;

				for (i = 0; i < take; i++, from += 8)
					state[(at + i) * width + lane] ^= get_unaligned_le64(from);
			}
			at += take;
			done += 8 * take;
			if (!spx_slice_spend_lanes(&h->slice, width, SPX_COST_KECCAK))
				return;
			if (at < RATE_WORDS)
				break;
			b->keccak.permute(state, state);
			last = b->keccak.permute;
			at = 0;
		}

		for (lane = 0; lane < used; lane++)
			put_padding(state + lane, width, at);
		last(state, state);
		for (lane = 0; lane < used; lane++, out += n)
			get_value(out, state + lane, width, n);
	}
}

void spx_shake_prf(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
		   unsigned int count)
{
	const struct spx_seeds *seeds = h->seeds;

	if (h->masking)
		spx_masked_prf(h, out, adrs, count);
	else
		hash_batch(h, out, adrs, seeds->secret.seed, 0, seeds->params->n, count);
}

void spx_shake_thash(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
		     const u8 *in, unsigned int width, unsigned int count)
{
	unsigned int len = width * h->seeds->params->n;

	hash_batch(h, out, adrs, in, len, len, count);
}

static bool chain_run(struct spx_hasher *h, const struct spx_backend *b,
		      unsigned int from, unsigned int to)
{
	unsigned int count;

	for (; from < to; from += count) {
		count = min_t(unsigned int, to - from, STEPS_AT_ONCE);
		if (!spx_slice_spend_lanes(&h->slice, b->lanes, count * SPX_COST_KECCAK))
			return false;
		b->keccak.chain(chain_row(h, b, from), h->shake.block,
				h->seeds->params->n, from, count);
	}
	return true;
}

static void shake_chains(struct spx_hasher *h, const struct spx_chains *batch)
{
	static const struct spx_chain_ops ops = {
		.hash = SPX_KECCAK,
		.start = chain_start,
		.load = chain_load,
		.run = chain_run,
		.store = chain_store,
	};

	spx_run_chains(h, batch, &ops);
}

static void absorb(void *sponge, const u8 *data, size_t len)
{
	spx_sponge_absorb(sponge, data, len);
}

/* SHAKE256(SK.prf | opt_rand | M) */
void spx_shake_prf_msg(struct spx_hasher *h, u8 *r, const u8 *opt_rand,
		       const struct spx_message *m)
{
	struct spx_sponge *s = &h->shake.sponge;
	unsigned int n = h->seeds->params->n;

	if (h->masking) {
		spx_masked_prf_msg(h, r, opt_rand, m);
		return;
	}
	spx_sponge_init(s, &h->slice, SPX_SHAKE256_RATE);
	spx_sponge_absorb(s, h->seeds->secret.prf, n);
	spx_sponge_absorb(s, opt_rand, n);
	spx_message_absorb(m, &h->slice, absorb, s);
	spx_sponge_final(s, SPX_SHAKE_SUFFIX, r, n);
}

/* SHAKE256(R | PK.seed | PK.root | M) */
void spx_shake_h_msg(struct spx_hasher *h, u8 *digest, unsigned int len,
		     const u8 *r, const struct spx_message *m)
{
	struct spx_sponge *s = &h->shake.sponge;
	unsigned int n = h->seeds->params->n;

	spx_sponge_init(s, &h->slice, SPX_SHAKE256_RATE);
	spx_sponge_absorb(s, r, n);
	spx_sponge_absorb(s, h->seeds->pk_seed, n);
	spx_sponge_absorb(s, h->seeds->pk_root, n);
	spx_message_absorb(m, &h->slice, absorb, s);
	spx_sponge_final(s, SPX_SHAKE_SUFFIX, digest, len);
}

void spx_shake_open(struct spx_hasher *h, const struct spx_backends *backends)
{
	spx_slice_open(&h->slice, backends, BIT(SPX_KECCAK));
}

const struct spx_family spx_shake = {
	.open = spx_shake_open,
	.prf = spx_shake_prf,
	.thash = spx_shake_thash,
	.chains = shake_chains,
	.prf_msg = spx_shake_prf_msg,
	.h_msg = spx_shake_h_msg,
};
