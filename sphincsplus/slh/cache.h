/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * The tree cache of a private key: its upper XMSS trees, which are public.
 *
 * Trees are numbered from the top of the hypertree down, and the cache has a
 * place for the first few, which are also the most used. A place is filled once
 * and never reused, so signers share the cache without a lock.
 */
#ifndef _SPX_CACHE_H
#define _SPX_CACHE_H

#include "xmss.h"

struct spx_cache;

/* Whether a result is computed twice, and if so which of the two this is. */
enum spx_pass { SPX_ONLY_PASS, SPX_FIRST_PASS, SPX_SECOND_PASS };

/* The places that one operation has filled or confirmed, which others cannot see yet. */
struct spx_cache_claims {
	enum spx_pass pass;
	unsigned int count;
	unsigned int places[SPX_MAX_D];
};

/* NULL, as returned when there is no room, is a cache that holds nothing. */
struct spx_cache *spx_cache_alloc(const struct spx_params *p, size_t size);
void spx_cache_free(struct spx_cache *cache);

const u8 *spx_cache_find(struct spx_cache *cache, enum spx_pass pass, u32 layer, u64 idx_tree);
int spx_cache_offer(struct spx_cache *cache, struct spx_cache_claims *claims,
		    const struct spx_xmss *x);
void spx_cache_settle(struct spx_cache *cache, struct spx_cache_claims *claims,
		      int err);

#endif
