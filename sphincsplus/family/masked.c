// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * The SHAKE families' hashes of secrets, on shares and one at a time. Their other
 * hashes are the unmasked ones. docs/side-channels.md says what this protects.
 *
 * A hash starts from the masks that the one before it left. Each step from those
 * to its own masks can be undone, which is why they stay uniform.
 */
#include "masked-seeds.h"
#include "shake.h"

#define COST_MASKED	10

/* Makes the state a sharing of zero. */
static void restart(struct spx_shake_hasher *m)
{
	spx_share_copy(m->keccak.share[0], m->keccak.share[1], SPX_KECCAK_WORDS);
}

static void add_public(struct spx_shake_hasher *m, unsigned int at, const u64 *from,
		       unsigned int words)
{
	spx_share_xor(m->keccak.share[0] + at, from, words);
}

static void add_secret(struct spx_shake_hasher *m, unsigned int at, const struct spx_shares *from,
		       unsigned int words)
{
	spx_share_xor(m->keccak.share[0] + at, from->share[0], words);
	spx_share_xor(m->keccak.share[1] + at, from->share[1], words);
}

/* Gives a seed new shares, so that its thousands of uses in a signature cannot be averaged. */
static const struct spx_shares *refreshed(struct spx_shake_hasher *m, struct spx_shares *seed,
					  unsigned int words)
{
	spx_share_xor(seed->share[0], m->keccak.share[1] + RATE_WORDS, words);
	spx_share_xor(seed->share[1], m->keccak.share[1] + RATE_WORDS, words);
	return seed;
}

static void permute(struct spx_hasher *h)
{
	if (spx_slice_spend(&h->slice, 0, COST_MASKED))
		spx_share_permute(&h->shake.keccak);
}

static void squeeze(struct spx_hasher *h)
{
	static const u64 last_bit = 1ULL << 63;
	unsigned int words = h->seeds->n / 8;
	struct spx_shake_hasher *m = &h->shake;

	add_public(m, RATE_WORDS - 1, &last_bit, 1);
	permute(h);
	spx_share_copy(m->value.share[0], m->keccak.share[0], words);
	spx_share_copy(m->value.share[1], m->keccak.share[1], words);
}

/* After an error the state may still hold a secret input, which must not come out. */
static void release(struct spx_hasher *h, u8 *out)
{
	const struct spx_shares *value = &h->shake.value;
	unsigned int n = h->seeds->n;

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
	const struct spx_backend *b = h->slice.backends.of[SPX_KECCAK]->single;
	unsigned int words = h->seeds->n / 8, at = words + ADRS_WORDS;
	struct spx_shake_hasher *m = &h->shake;
	u64 *block = h->shake.block;

	restart(m);
	put_head(block, 1, h->seeds, adrs);
	add_public(m, 0, block, at);
	add_secret(m, at, in, words);
	add_public(m, at + words, &suffix, 1);

	/* What a robust set adds to the input is public, and needs no shares. */
	if (robust && spx_slice_use(&h->slice, b, 1)) {
		memset(block + at, 0, (SPX_KECCAK_WORDS - at) * sizeof(*block));
		put_padding(block, 1, at);
		b->keccak.one_block(block, block);
		add_public(m, at, block, words);
	}
	squeeze(h);
}

/* The value becomes SHAKE256(seed | ADRS). */
static void round3_prf(struct spx_hasher *h, struct spx_adrs adrs, const struct spx_shares *seed)
{
	struct spx_shake_hasher *m = &h->shake;
	unsigned int words = h->seeds->n / 8;

	restart(m);
	add_secret(m, 0, seed, words);
	put_adrs_words(m->block, 1, &adrs);
	m->block[ADRS_WORDS] = SPX_SHAKE_SUFFIX;
	add_public(m, words, m->block, ADRS_WORDS + 1);
	squeeze(h);
}

static void prf(struct spx_hasher *h, const struct spx_adrs *adrs)
{
	const struct spx_shares *seed = refreshed(&h->shake, &h->shake.sk_seed, h->seeds->n / 8);

	if (h->seeds->family->round3)
		round3_prf(h, spx_round3_prf_adrs(*adrs), seed);
	else
		hash(h, adrs, seed, false);
}

static void f(struct spx_hasher *h, const struct spx_adrs *adrs)
{
	hash(h, adrs, &h->shake.value, h->seeds->family->robust);
}

static void masked_prf(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
		       unsigned int count)
{
	for (; count; count--, adrs++, out += h->seeds->n) {
		prf(h, adrs);
		release(h, out);
	}
}

static void masked_leaves(struct spx_hasher *h, u8 *out, struct spx_adrs *adrs, unsigned int count)
{
	for (; count; count--, adrs++, out += h->seeds->n) {
		prf(h, adrs);
		adrs->type = SPX_FORS_TREE;
		f(h, adrs);
		release(h, out);
	}
}

static void masked_key_chains(struct spx_hasher *h, const struct spx_chains *batch)
{
	unsigned int n = h->seeds->n, words = n / 8, i;
	const struct spx_shares *value = &h->shake.value;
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

static void masked_reveal(u8 *out, const u8 *value, unsigned int n)
{
	spx_unmask(out, (const u64 *)value, (const u64 *)(value + n), n);
}

/* The message is public, so the plain sponge only collects each of its blocks. */
static bool add_block(void *hasher, u64 *block)
{
	struct spx_hasher *h = hasher;

	add_public(&h->shake, 0, block, RATE_WORDS);
	memset(block, 0, SPX_SHAKE256_RATE);
	permute(h);
	return !h->slice.err;
}

static void absorb(struct spx_hasher *h, const u8 *data, size_t len)
{
	spx_sponge_absorb(&h->stream.keccak, data, len, add_block, h);
}

/* SHAKE256(SK.prf | opt_rand | M). Every block's state would give SK.prf away. */
static void masked_prf_msg(struct spx_hasher *h, u8 *r, const u8 *opt_rand,
			   const struct spx_message *message)
{
	struct spx_shake_ctx *public = &h->stream.keccak;
	struct spx_shake_hasher *m = &h->shake;
	const u8 suffix = SPX_SHAKE_SUFFIX;
	unsigned int n = h->seeds->n;

	restart(m);
	add_secret(m, 0, refreshed(m, &m->sk_prf, n / 8), n / 8);
	spx_sponge_init(public, SPX_SHAKE256_RATE);
	public->used = n;
	absorb(h, opt_rand, n);
	spx_message_absorb(h, message, absorb);
	spx_sponge_xor(public->words, 1, public->used, &suffix, 1);
	add_public(m, 0, public->words, RATE_WORDS);
	squeeze(h);
	release(h, r);
}

static const struct spx_family *unmasked(const struct spx_hasher *h)
{
	return h->seeds->family->robust ? &spx_shake_robust : &spx_shake;
}

static void thash(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs, const u8 *in,
		  unsigned int width, unsigned int count)
{
	unmasked(h)->thash(h, out, adrs, in, width, count);
}

static void chains(struct spx_hasher *h, const struct spx_chains *batch)
{
	unmasked(h)->chains(h, batch);
}

static const struct spx_secret_ops seeds_in_shares = {
	.shares = 1,
	.import = spx_masked_import,
	.export = spx_masked_export,
	.prepare = spx_masked_prepare,
	.key_chains = spx_plain_key_chains,
	.leaves = spx_plain_leaves,
	.reveal = spx_plain_reveal,
};

static const struct spx_secret_ops chains_in_shares = {
	.shares = 2,
	.import = spx_masked_import,
	.export = spx_masked_export,
	.prepare = spx_masked_prepare,
	.key_chains = masked_key_chains,
	.leaves = masked_leaves,
	.reveal = masked_reveal,
};

#define FAMILY(round3_, robust_, secrets_) {		\
	.round3 = (round3_),				\
	.robust = (robust_),				\
	.state_size = sizeof(struct spx_masked_seeds),	\
	.secrets = &(secrets_),				\
	.prf = masked_prf,				\
	.thash = thash,					\
	.chains = chains,				\
	.prf_msg = masked_prf_msg,			\
	.h_msg = spx_shake_h_msg,			\
}

#define LEVELS(round3, robust)	\
	{ FAMILY(round3, robust, seeds_in_shares), FAMILY(round3, robust, chains_in_shares) }

const struct spx_family *spx_masked_family(const struct spx_family *family,
					   enum spx_masking_level level)
{
	static const struct spx_family masked[2][2][2] = {
		{ LEVELS(false, false), LEVELS(false, true) },
		{ LEVELS(true, false), LEVELS(true, true) },
	};

	if (!level || !family || family->h_msg != spx_shake_h_msg)
		return family;
	return &masked[family->round3][family->robust][level == SPX_MASK_CHAINS];
}
