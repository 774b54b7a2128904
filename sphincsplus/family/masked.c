// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * The SHAKE families' hashes of secrets, on shares and one at a time.
 *
 * A hash starts from the masks that the one before it left. Each step from those
 * to its own masks can be undone, which is why they stay uniform.
 */
#include "shake.h"
#include "masked.h"
#include "../arch/arm64/shares.h"

#define COST_MASKED	10

/* Makes the state a sharing of zero. */
static void restart(struct spx_masking *m)
{
	spx_share_copy(m->keccak.share[0], m->keccak.share[1], SPX_KECCAK_WORDS);
}

static void add_public(struct spx_masking *m, unsigned int at, const u64 *from, unsigned int words)
{
	spx_share_xor(m->keccak.share[0] + at, from, words);
}

static void add_secret(struct spx_masking *m, unsigned int at, const struct spx_shares *from,
		       unsigned int words)
{
	spx_share_xor(m->keccak.share[0] + at, from->share[0], words);
	spx_share_xor(m->keccak.share[1] + at, from->share[1], words);
}

/* Otherwise the thousands of uses in one signature could be averaged. */
static const struct spx_shares *refreshed(struct spx_masking *m, struct spx_shares *seed,
					  unsigned int words)
{
	spx_share_xor(seed->share[0], m->keccak.share[1] + RATE_WORDS, words);
	spx_share_xor(seed->share[1], m->keccak.share[1] + RATE_WORDS, words);
	return seed;
}

static void permute(struct spx_hasher *h)
{
	if (spx_slice_spend(&h->slice, COST_MASKED))
		spx_share_permute(&h->masking->keccak);
}

static void squeeze(struct spx_hasher *h)
{
	static const u64 last_bit = 1ULL << 63;
	unsigned int words = h->seeds->params->n / 8;
	struct spx_masking *m = h->masking;

	add_public(m, RATE_WORDS - 1, &last_bit, 1);
	permute(h);
	spx_share_copy(m->value.share[0], m->keccak.share[0], words);
	spx_share_copy(m->value.share[1], m->keccak.share[1], words);
}

/* After an error the state may still hold a secret input, which must not come out. */
static void release(struct spx_hasher *h, u8 *out)
{
	const struct spx_shares *value = &h->masking->value;
	unsigned int n = h->seeds->params->n;

	if (h->slice.err)
		memset(out, 0, n);
	else
		spx_unmask(out, value->share[0], value->share[1], n);
}

/* The value becomes SHAKE256(PK.seed | ADRS | in), with in made robust if asked. */
static void hash(struct spx_hasher *h, const struct spx_adrs *adrs,
		 const struct spx_shares *in, bool robust)
{
	static const u64 suffix = SPX_SHAKE_SUFFIX;
	const struct spx_backend *b = h->slice.backends->of[SPX_KECCAK]->single;
	unsigned int words = h->seeds->params->n / 8, at = words + ADRS_WORDS;
	struct spx_masking *m = h->masking;
	u64 *block = h->shake.block;

	restart(m);
	put_head(block, 1, h->seeds, adrs);
	add_public(m, 0, block, at);
	add_secret(m, at, in, words);
	add_public(m, at + words, &suffix, 1);

	/* What a robust set adds to the input is public, and needs no shares. */
	if (robust && spx_slice_spend_lanes(&h->slice, 1, SPX_COST_KECCAK)) {
		memset(block + at, 0, (SPX_KECCAK_WORDS - at) * sizeof(*block));
		put_padding(block, 1, at);
		b->keccak.one_block(block, block);
		add_public(m, at, block, words);
	}
	squeeze(h);
}

static void prf(struct spx_hasher *h, const struct spx_adrs *adrs)
{
	struct spx_masking *m = h->masking;

	hash(h, adrs, refreshed(m, &m->secret.seed, h->seeds->params->n / 8), false);
}

static void f(struct spx_hasher *h, const struct spx_adrs *adrs)
{
	hash(h, adrs, &h->masking->value,
	     h->seeds->params->family == &spx_shake_robust);
}

void spx_masked_prf(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
		    unsigned int count)
{
	for (; count; count--, adrs++, out += h->seeds->params->n) {
		prf(h, adrs);
		release(h, out);
	}
}

void spx_masked_leaves(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
		       unsigned int count)
{
	for (; count; count--, adrs++, out += h->seeds->params->n) {
		struct spx_adrs leaf = *adrs;

		prf(h, adrs);
		leaf.type = SPX_FORS_TREE;
		f(h, &leaf);
		release(h, out);
	}
}

void spx_masked_chains(struct spx_hasher *h, const struct spx_chains *batch)
{
	unsigned int n = h->seeds->params->n, words = n / 8, i;
	const struct spx_shares *value = &h->masking->value;
	u64 *trace = (u64 *)batch->trace;

	for (i = 0; i < batch->count && !h->slice.err; i++) {
		struct spx_adrs adrs = batch->adrs[i];

		prf(h, &adrs);
		adrs.type = SPX_WOTS_HASH;
		for (;; adrs.hash++) {
			if (i - batch->trace_first < batch->trace_count) {
				spx_share_copy(trace, value->share[0], words);
				spx_share_copy(trace + words, value->share[1], words);
				trace += 2 * words;
			}
			if (adrs.hash == SPX_W - 1)
				break;
			f(h, &adrs);
		}
		release(h, batch->values + i * n);
	}
}

/* The public bytes of a message: @word collects those after the last whole word. */
struct sponge {
	struct spx_hasher *h;
	unsigned int used;
	u64 word;
};

static void absorb(void *sponge, const u8 *data, size_t len)
{
	struct sponge *s = sponge;

	while (len && !s->h->slice.err) {
		unsigned int take = len >= 8 && !(s->used % 8) ? 8 : 1;

		s->word |= take == 8 ? get_unaligned_le64(data) : (u64)*data << (s->used % 8 * 8);
		data += take;
		len -= take;
		s->used += take;
		if (s->used % 8)
			continue;
		add_public(s->h->masking, s->used / 8 - 1, &s->word, 1);
		s->word = 0;
		if (s->used == SPX_SHAKE256_RATE) {
			permute(s->h);
			s->used = 0;
		}
	}
}

/* SHAKE256(SK.prf | opt_rand | M). Every block's state would give SK.prf away. */
void spx_masked_prf_msg(struct spx_hasher *h, u8 *r, const u8 *opt_rand,
			const struct spx_message *message)
{
	unsigned int n = h->seeds->params->n;
	struct sponge s = { .h = h, .used = n };
	struct spx_masking *m = h->masking;

	restart(m);
	add_secret(m, 0, refreshed(m, &m->secret.prf, n / 8), n / 8);
	absorb(&s, opt_rand, n);
	spx_message_absorb(message, &h->slice, absorb, &s);
	s.word |= (u64)SPX_SHAKE_SUFFIX << (s.used % 8 * 8);
	add_public(m, s.used / 8, &s.word, 1);
	squeeze(h);
	release(h, r);
}
