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

/* Input i is the @len bytes at @in + i * @stride. */
static void hash_batch(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
		       const u8 *in, unsigned int stride, unsigned int len,
		       unsigned int count)
{
	const struct spx_backend *wide = h->slice.backends.of[SPX_KECCAK];
	unsigned int n = h->seeds->n;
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
			if (!spx_slice_use(&h->slice, b, 1))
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
	hash_batch(h, out, adrs, h->seeds->sk_seed, 0, h->seeds->n, count);
}

/* SHAKE256(SK.seed | ADRS) */
void spx_shake_round3_prf(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
			  unsigned int count)
{
	unsigned int n = h->seeds->n, used, lane;
	u64 *state = h->shake.block;

	for (; count; count -= used) {
		const struct spx_backend *b = spx_backend_for(h->slice.backends.of[SPX_KECCAK],
							      count);

		used = min(b->lanes, count);
		memset(state, 0, SPX_KECCAK_WORDS * b->lanes * sizeof(*state));
		for (lane = 0; lane < used; lane++) {
			struct spx_adrs own = spx_round3_prf_adrs(*adrs++);

			put_seed(state + lane, b->lanes, h->seeds->sk_seed, n, &own);
			put_padding(state + lane, b->lanes, n / 8 + ADRS_WORDS);
		}
		if (!spx_slice_use(&h->slice, b, 1))
			return;
		b->keccak.one_block(state, state);
		for (lane = 0; lane < used; lane++, out += n)
			get_value(out, state + lane, b->lanes, n);
	}
}

void spx_shake_thash(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
		     const u8 *in, unsigned int width, unsigned int count)
{
	unsigned int len = width * h->seeds->n;

	hash_batch(h, out, adrs, in, len, len, count);
}

static bool chain_run(struct spx_hasher *h, const struct spx_backend *b,
		      unsigned int from, unsigned int to)
{
	unsigned int count;

	for (; from < to; from += count) {
		count = spx_slice_fit(b, to - from);
		if (!spx_slice_use(&h->slice, b, count))
			return false;
		b->keccak.chain(chain_row(h, b, from), h->shake.block,
				h->seeds->n, from, count);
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

/* SHAKE256(SK.prf | opt_rand | M) */
void spx_shake_prf_msg(struct spx_hasher *h, u8 *r, const u8 *opt_rand,
		       const struct spx_message *m)
{
	spx_hasher_begin(h, SPX_ALG_SHAKE256);
	spx_hasher_add(h, h->seeds->sk_prf, h->seeds->n);
	spx_hasher_add(h, opt_rand, h->seeds->n);
	spx_message_absorb(h, m, spx_hasher_add);
	spx_hasher_end(h, r, h->seeds->n);
}

/* SHAKE256(R | PK.seed | PK.root | M) */
void spx_shake_h_msg(struct spx_hasher *h, u8 *digest, unsigned int len,
		     const u8 *r, const struct spx_message *m)
{
	spx_hasher_begin(h, SPX_ALG_SHAKE256);
	spx_hasher_add(h, r, h->seeds->n);
	spx_hasher_add(h, h->seeds->pk_seed, h->seeds->n);
	spx_hasher_add(h, h->seeds->pk_root, h->seeds->n);
	spx_message_absorb(h, m, spx_hasher_add);
	spx_hasher_end(h, digest, len);
}

const struct spx_family spx_shake = {
	SPX_SHAKE_FAMILY(spx_shake_prf, spx_shake_thash, shake_chains),
};

const struct spx_family spx_shake_round3 = {
	.round3 = true,
	SPX_SHAKE_FAMILY(spx_shake_round3_prf, spx_shake_thash, shake_chains),
};
