/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* A masked key's seeds, which are kept in shares. See struct spx_secret_ops. */
#ifndef _SPX_MASKED_SEEDS_H
#define _SPX_MASKED_SEEDS_H

#include "hasher.h"

/* The state of a masked key. It changes with each use, under spx_shares_lock(). */
struct spx_masked_seeds {
	struct spx_shares sk_seed, sk_prf;
};

int spx_masked_import(struct spx_seeds *seeds, const u8 *raw);
void spx_masked_export(const struct spx_seeds *seeds, u8 *raw);
int spx_masked_prepare(struct spx_hasher *h);

/* Writes the n bytes whose shares are at @first and @second. */
void spx_unmask(u8 *out, const u64 *first, const u64 *second, unsigned int n);

#endif
