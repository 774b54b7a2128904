// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * The SHA-2 family's F, H, T and PRF (FIPS 205, 11.2). Each hashes a block that
 * holds PK.seed, which is done once for a key, then the 22 bytes of ADRSc, then
 * its input.
 *
 * The input is a multiple of 8 bytes long, so blocks are built from 64-bit
 * units: one word of SHA-512, or two of SHA-256. Unit 2 holds the end of ADRSc
 * and two bytes of input, and the unit after the last full one holds the other
 * six bytes and the start of the padding.
 */
#include <linux/string.h>
#include <linux/unaligned.h>

#include "chains.h"
#include "sha2.h"

/* One lane's part of the block that starts at unit @first, without the length. */
static __always_inline void put_input(struct spx_sha2_hasher *l, enum spx_hash hash,
				      unsigned int lanes, unsigned int lane,
				      const struct spx_adrs *adrs, const u8 *in,
				      unsigned int len, unsigned int first)
{
	unsigned int end = first + spx_sha2_block_size(hash) / 8;
	unsigned int padded = 2 + len / 8;
	unsigned int unit = first;

	if (!first) {
		put_adrs(l, hash, lanes, lane, adrs, get_unaligned_be16(in));
		unit = 3;
	}
	for (; unit < min(padded, end); unit++)
		put_unit(l, hash, lanes, lane, unit - first,
			 get_unaligned_be64(in + (8 * unit - ADRSC_SIZE)));
	if (unit == padded && unit < end)
		put_unit(l, hash, lanes, lane, unit - first,
			 get_unaligned_be64(in + len - 8) << 16 | 0x8000);
}

static const u64 *seeded512(struct spx_hasher *h, const struct spx_backend *b)
{
	return b->lanes == 1 ? spx_sha2_state(h)->sha512 : h->sha2.seeded512;
}

static __always_inline bool compress(struct spx_hasher *h, enum spx_hash hash,
				     const struct spx_backend *b, bool first)
{
	struct spx_sha2_hasher *l = &h->sha2;

	if (!spx_slice_use(&h->slice, b, 1))
		return false;
	if (hash == SPX_SHA512)
		b->sha512.block(l->state512, first ? seeded512(h, b) : l->state512,
				l->block512);
	else
		b->sha256.block(l->state256, first ? seeded256(h, b) : l->state256,
				l->block256);
	return true;
}

static __always_inline void get512(u8 *out, const u64 *words, unsigned int lanes,
				   unsigned int n)
{
	for (; n; n -= 8, out += 8, words += lanes)
		put_unaligned_be64(*words, out);
}

/* Input i is the @len bytes at @in + i * @stride. */
static __always_inline void hash_batch(struct spx_hasher *h, enum spx_hash hash,
				       u8 *out, const struct spx_adrs *adrs,
				       const u8 *in, unsigned int stride,
				       unsigned int len, unsigned int count)
{
	const struct spx_backend *wide = h->slice.backends.of[hash];
	unsigned int size = spx_sha2_block_size(hash), units = size / 8;
	/* The length takes the last eighth of a block. */
	unsigned int total = round_up(3 + len / 8 + units / 8, units);
	unsigned int n = h->seeds->n;
	struct spx_sha2_hasher *l = &h->sha2;
	unsigned int used, lane, first;

	for (; count; count -= used, adrs += used, in += used * stride) {
		const struct spx_backend *b = spx_backend_for(wide, count);
		unsigned int width = b->lanes;

		used = min(width, count);
		for (first = 0; first < total; first += units) {
			if (first + units > 3 + len / 8)
				clear_block(l, hash, width);
			for (lane = 0; lane < used; lane++) {
				put_input(l, hash, width, lane, adrs + lane,
					  in + lane * stride, len, first);
				if (first + units == total)
					put_unit(l, hash, width, lane, units - 1,
						 8 * (size + ADRSC_SIZE + len));
			}
			if (!compress(h, hash, b, !first))
				return;
		}

		for (lane = 0; lane < used; lane++, out += n) {
			if (hash == SPX_SHA512)
				get512(out, l->state512 + lane, width, n);
			else
				get256(out, l->state256 + lane, width, n);
		}
	}
}

static void batch256(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
		     const u8 *in, unsigned int stride, unsigned int len,
		     unsigned int count)
{
	hash_batch(h, SPX_SHA256, out, adrs, in, stride, len, count);
}

void spx_sha2_prf(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
		  unsigned int count)
{
	batch256(h, out, adrs, h->seeds->sk_seed, 0, h->seeds->n, count);
}

/* SHA-256(SK.seed | ADRSc), which fits in one block. */
void spx_sha2_round3_prf(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
			 unsigned int count)
{
	unsigned int n = h->seeds->n, used, lane;
	struct spx_sha2_hasher *l = &h->sha2;

	for (; count; count -= used) {
		const struct spx_backend *b = spx_backend_for(h->slice.backends.of[SPX_SHA256],
							      count);

		used = min(b->lanes, count);
		clear_block(l, SPX_SHA256, b->lanes);
		for (lane = 0; lane < used; lane++) {
			struct spx_adrs own = spx_round3_prf_adrs(*adrs++);

			put_seed(h, SPX_SHA256, b->lanes, lane, h->seeds->sk_seed, &own, 0x8000);
			put_unit(l, SPX_SHA256, b->lanes, lane, 7, 8 * (n + ADRSC_SIZE));
		}
		if (!spx_slice_use(&h->slice, b, 1))
			return;
		b->sha256.block(l->state256, initial256(h, b), l->block256);
		for (lane = 0; lane < used; lane++, out += n)
			get256(out, l->state256 + lane, b->lanes, n);
	}
}

void spx_sha2_thash(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
		    const u8 *in, unsigned int width, unsigned int count)
{
	unsigned int len = width * h->seeds->n;

	if (width == 1 || spx_sha2_main_hash(h->seeds) == SPX_SHA256)
		batch256(h, out, adrs, in, len, len, count);
	else
		hash_batch(h, SPX_SHA512, out, adrs, in, len, len, count);
}

static bool chain_run(struct spx_hasher *h, const struct spx_backend *b,
		      unsigned int from, unsigned int to)
{
	spx_sha256_chain_fn *chain = b->sha256.chain[h->seeds->n / 8 - 2];

	if (!spx_slice_use(&h->slice, b, to - from))
		return false;
	chain(chain_row(h, b, from), seeded256(h, b), h->sha2.block256,
	      from, to - from);
	return true;
}

static void sha2_chains(struct spx_hasher *h, const struct spx_chains *batch)
{
	static const struct spx_chain_ops ops = {
		.hash = SPX_SHA256,
		.start = chain_start,
		.load = chain_load,
		.run = chain_run,
		.store = chain_store,
	};

	spx_run_chains(h, batch, &ops);
}

/* This runs once for each key, so it uses portable C and needs no slice. */
void spx_sha2_seed(struct spx_seeds *seeds)
{
	struct spx_sha2_state *state = (void *)seeds->state;
	u32 block256[16] = {};
	u64 block512[16] = {};
	unsigned int i;

	for (i = 0; i < seeds->n / 4; i++)
		block256[i] = get_unaligned_be32(seeds->pk_seed + 4 * i);
	spx_sha256_generic.sha256.block(state->sha256, spx_sha256_iv, block256);

	if (spx_sha2_main_hash(seeds) != SPX_SHA512)
		return;
	for (i = 0; i < seeds->n / 8; i++)
		block512[i] = get_unaligned_be64(seeds->pk_seed + 8 * i);
	spx_sha512_generic.sha512.block(state->sha512, spx_sha512_iv, block512);
}

/* Copies a state of each hash to every lane of that hash's backend. */
static void broadcast(const struct spx_hasher *h, u32 *wide256, const u32 *state256,
		      u64 *wide512, const u64 *state512)
{
	const struct spx_backends *set = &h->slice.backends;
	unsigned int word, lane;

	for (word = 0; word < 8; word++) {
		for (lane = 0; lane < set->of[SPX_SHA256]->lanes; lane++)
			*wide256++ = state256[word];
		for (lane = 0; lane < set->of[SPX_SHA512]->lanes; lane++)
			*wide512++ = state512[word];
	}
}

void spx_sha2_open(struct spx_hasher *h)
{
	const struct spx_family *family = h->seeds->family;

	broadcast(h, h->sha2.seeded256, spx_sha2_state(h)->sha256,
		  h->sha2.seeded512, spx_sha2_state(h)->sha512);
	if (family->robust || family->round3)
		broadcast(h, h->sha2.iv256, spx_sha256_iv, h->sha2.iv512, spx_sha512_iv);
}

const struct spx_family spx_sha2 = {
	SPX_SHA2_FAMILY(spx_sha2_prf, spx_sha2_thash, sha2_chains),
};

const struct spx_family spx_sha2_round3 = {
	.round3 = true,
	SPX_SHA2_FAMILY(spx_sha2_round3_prf, spx_sha2_thash, sha2_chains),
};
