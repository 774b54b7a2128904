/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Shared by the files of the SHA-2 families. sha2.c says what a unit is. */
#ifndef _SPX_FAMILY_SHA2_H
#define _SPX_FAMILY_SHA2_H

#include <linux/string.h>
#include <linux/unaligned.h>

#include "hasher.h"

/* F and PRF are always SHA-256. This is the hash of the other functions. */
static inline enum spx_hash spx_sha2_main_hash(const struct spx_seeds *seeds)
{
	return seeds->n == 16 || seeds->family->round3 ? SPX_SHA256 : SPX_SHA512;
}

/* What a key keeps: the states after the block that holds PK.seed. */
struct spx_sha2_state {
	u32 sha256[8];
	u64 sha512[8];
};

static inline const struct spx_sha2_state *spx_sha2_state(const struct spx_hasher *h)
{
	return (const void *)h->seeds->state;
}

void spx_sha2_seed(struct spx_seeds *seeds);
void spx_sha2_open(struct spx_hasher *h);
void spx_sha2_prf(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
		  unsigned int count);
void spx_sha2_thash(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
		    const u8 *in, unsigned int width, unsigned int count);
void spx_sha2_round3_prf(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
			 unsigned int count);
void spx_sha2_prf_msg(struct spx_hasher *h, u8 *r, const u8 *opt_rand,
		      const struct spx_message *m);
void spx_sha2_h_msg(struct spx_hasher *h, u8 *digest, unsigned int len,
		    const u8 *r, const struct spx_message *m);

#define SPX_SHA2_FAMILY(prf_, thash_, chains_)					\
	.state_size = sizeof(struct spx_sha2_state), .secrets = &spx_plain_secrets, \
	.seed = spx_sha2_seed, .open = spx_sha2_open,				\
	.prf = (prf_), .thash = (thash_), .chains = (chains_),			\
	.prf_msg = spx_sha2_prf_msg, .h_msg = spx_sha2_h_msg

#define ADRSC_SIZE	22

static __always_inline void put_unit(struct spx_sha2_hasher *l, enum spx_hash hash,
				     unsigned int lanes, unsigned int lane,
				     unsigned int unit, u64 value)
{
	if (hash == SPX_SHA512) {
		l->block512[unit * lanes + lane] = value;
	} else {
		l->block256[2 * unit * lanes + lane] = value >> 32;
		l->block256[(2 * unit + 1) * lanes + lane] = value & 0xffffffff;
	}
}

static __always_inline void clear_block(struct spx_sha2_hasher *l, enum spx_hash hash,
					unsigned int lanes)
{
	size_t size = spx_sha2_block_size(hash) * lanes;

	if (hash == SPX_SHA512)
		memset(l->block512, 0, size);
	else
		memset(l->block256, 0, size);
}

/* ADRSc, and the two bytes that follow it. */
static __always_inline void adrs_units(u64 units[3], const struct spx_adrs *adrs, u16 next)
{
	units[0] = (u64)adrs->layer << 56 | adrs->tree >> 8;
	units[1] = adrs->tree << 56 | (u64)adrs->type << 48 |
		   (u64)adrs->keypair << 16 | adrs->chain >> 16;
	units[2] = (u64)adrs->chain << 48 | (u64)adrs->hash << 16 | next;
}

static __always_inline void put_adrs(struct spx_sha2_hasher *l, enum spx_hash hash,
				     unsigned int lanes, unsigned int lane,
				     const struct spx_adrs *adrs, u16 input)
{
	u64 units[3];

	adrs_units(units, adrs, input);
	put_unit(l, hash, lanes, lane, 0, units[0]);
	put_unit(l, hash, lanes, lane, 1, units[1]);
	put_unit(l, hash, lanes, lane, 2, units[2]);
}

/* Starts a block with n bytes of @seed and ADRSc, and no padding between them. */
static __always_inline void put_seed(struct spx_hasher *h, enum spx_hash hash, unsigned int lanes,
				     unsigned int lane, const u8 *seed,
				     const struct spx_adrs *adrs, u16 next)
{
	unsigned int unit, i;
	u64 units[3];

	for (unit = 0; unit < h->seeds->n / 8; unit++)
		put_unit(&h->sha2, hash, lanes, lane, unit, get_unaligned_be64(seed + 8 * unit));
	adrs_units(units, adrs, next);
	for (i = 0; i < 3; i++)
		put_unit(&h->sha2, hash, lanes, lane, unit + i, units[i]);
}

static inline const u32 *seeded256(struct spx_hasher *h, const struct spx_backend *b)
{
	return b->lanes == 1 ? spx_sha2_state(h)->sha256 : h->sha2.seeded256;
}

static inline const u32 *initial256(struct spx_hasher *h, const struct spx_backend *b)
{
	return b->lanes == 1 ? spx_sha256_iv : h->sha2.iv256;
}

static __always_inline void get256(u8 *out, const u32 *words, unsigned int lanes,
				   unsigned int n)
{
	for (; n; n -= 8, out += 8, words += 2 * lanes)
		put_unaligned_be64((u64)words[0] << 32 | words[lanes], out);
}

static inline u32 *chain_row(struct spx_hasher *h, const struct spx_backend *b,
			     unsigned int step)
{
	return h->sha2.chain + step * (h->seeds->n / 4) * b->lanes;
}

static inline void chain_start(struct spx_hasher *h, const struct spx_backend *b,
			       const struct spx_adrs *adrs, unsigned int used)
{
	unsigned int lane;

	for (lane = 0; lane < used; lane++)
		put_adrs(&h->sha2, SPX_SHA256, b->lanes, lane, adrs + lane, 0);
}

static inline void chain_load(struct spx_hasher *h, const struct spx_backend *b,
			      unsigned int lane, unsigned int step, const u8 *value)
{
	const u8 *end = value + h->seeds->n;
	u32 *word = chain_row(h, b, step) + lane;
	unsigned int width = b->lanes;

	for (; value < end; value += 4, word += width)
		*word = get_unaligned_be32(value);
}

static inline void chain_store(struct spx_hasher *h, const struct spx_backend *b,
			       unsigned int lane, unsigned int step, u8 *value)
{
	get256(value, chain_row(h, b, step) + lane, b->lanes, h->seeds->n);
}

#endif
