/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The masked form of the SHAKE families. docs/masking.md says what it covers. */
#ifndef _SPX_MASKED_H
#define _SPX_MASKED_H

#include "family.h"
#include "../hash/keccak-masked.h"

/* The values of the masking parameter. */
enum spx_masking_level {
	SPX_MASK_NOTHING,
	SPX_MASK_SEEDS,		/* PRF and PRF_msg */
	SPX_MASK_CHAINS,	/* also F, wherever its input is secret */
};

/* One node, as little-endian words. */
struct spx_shares {
	u64 share[2][SPX_MAX_N / 8];
};

struct spx_masked_secret {
	struct spx_shares seed, prf;
};

/**
 * struct spx_masking - one worker's masked hashing
 * @level: not SPX_MASK_NOTHING
 * @secret: its own shares of the key, which change with every use
 * @value: the last output
 * @keccak: whose masks pass from each hash to the next
 */
struct spx_masking {
	enum spx_masking_level level;
	struct spx_masked_secret secret;
	struct spx_shares value;
	struct spx_masked_keccak keccak;
};

static inline bool spx_has_masked_form(const struct spx_params *p)
{
	return p->family == &spx_shake || p->family == &spx_shake_robust;
}

static inline bool spx_masks_chains(const struct spx_hasher *h)
{
	return h->masking && h->masking->level == SPX_MASK_CHAINS;
}

/* @raw is SK.seed and SK.prf. The two that draw masks may sleep. */
int spx_masked_import(struct spx_masked_secret *secret, const u8 *raw, unsigned int n);
void spx_masked_export(const struct spx_masked_secret *secret, u8 *raw, unsigned int n);
int spx_masking_init(struct spx_masking *m, enum spx_masking_level level,
		     struct spx_masked_secret *secret);

/* Writes the n bytes whose shares are at @first and @second. */
void spx_unmask(u8 *out, const u64 *first, const u64 *second, unsigned int n);

/* As in struct spx_family, for lanes that have a masking. The outputs are unmasked. */
void spx_masked_prf(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
		    unsigned int count);
void spx_masked_prf_msg(struct spx_hasher *h, u8 *r, const u8 *opt_rand,
			const struct spx_message *m);

/*
 * PRF and then F, with only the last output unmasked. The addresses are those of
 * PRF. Chains are walked whole, and their trace is [trace_count][SPX_W][2][n / 8]
 * words of shares.
 */
void spx_masked_chains(struct spx_hasher *h, const struct spx_chains *batch);
void spx_masked_leaves(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
		       unsigned int count);

#endif
