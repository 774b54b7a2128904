/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Shared by the files of the SHAKE families. */
#ifndef _SPX_FAMILY_SHAKE_H
#define _SPX_FAMILY_SHAKE_H

#include <linux/string.h>
#include <linux/unaligned.h>

#include "words.h"

#define RATE_WORDS	(SPX_SHAKE256_RATE / 8)

void spx_shake_prf(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
		   unsigned int count);
void spx_shake_round3_prf(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
			  unsigned int count);
void spx_shake_thash(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
		     const u8 *in, unsigned int width, unsigned int count);
void spx_shake_prf_msg(struct spx_hasher *h, u8 *r, const u8 *opt_rand,
		       const struct spx_message *m);
void spx_shake_h_msg(struct spx_hasher *h, u8 *digest, unsigned int len,
		     const u8 *r, const struct spx_message *m);

#define SPX_SHAKE_FAMILY(prf_, thash_, chains_)					\
	.secrets = &spx_plain_secrets, .prf = (prf_), .thash = (thash_), .chains = (chains_), \
	.prf_msg = spx_shake_prf_msg, .h_msg = spx_shake_h_msg

/* Starts the zeroed state of one lane, whose first word is at @word. */
static __always_inline void put_seed(u64 *word, unsigned int lanes, const u8 *seed,
				     unsigned int n, const struct spx_adrs *adrs)
{
	unsigned int i;

	for (i = 0; i < n; i += 8, word += lanes)
		*word = get_unaligned_le64(seed + i);
	put_adrs_words(word, lanes, adrs);
}

static __always_inline void put_head(u64 *word, unsigned int lanes,
				     const struct spx_seeds *seeds,
				     const struct spx_adrs *adrs)
{
	put_seed(word, lanes, seeds->pk_seed, seeds->n, adrs);
}

static __always_inline void put_padding(u64 *state, unsigned int lanes, unsigned int at)
{
	spx_sponge_pad(state, lanes, 8 * at, SPX_SHAKE256_RATE, SPX_SHAKE_SUFFIX);
}

static inline u64 *chain_row(struct spx_hasher *h, const struct spx_backend *b,
			     unsigned int step)
{
	return h->shake.chain + step * (h->seeds->n / 8) * b->lanes;
}

static inline void chain_start(struct spx_hasher *h, const struct spx_backend *b,
			       const struct spx_adrs *adrs, unsigned int used)
{
	unsigned int words = h->seeds->n / 8;
	u64 *block = h->shake.block;
	unsigned int lane;

	memset(block, 0, SPX_KECCAK_WORDS * b->lanes * sizeof(*block));
	for (lane = 0; lane < used; lane++) {
		put_head(block + lane, b->lanes, h->seeds, adrs + lane);
		put_padding(block + lane, b->lanes, 2 * words + ADRS_WORDS);
	}
}

static inline void chain_load(struct spx_hasher *h, const struct spx_backend *b,
			      unsigned int lane, unsigned int step, const u8 *value)
{
	const u8 *end = value + h->seeds->n;
	u64 *word = chain_row(h, b, step) + lane;

	for (; value < end; value += 8, word += b->lanes)
		*word = get_unaligned_le64(value);
}

static inline void chain_store(struct spx_hasher *h, const struct spx_backend *b,
			       unsigned int lane, unsigned int step, u8 *value)
{
	get_value(value, chain_row(h, b, step) + lane, b->lanes, h->seeds->n);
}

#endif
