// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/errno.h>
#include <linux/slab.h>
#include <linux/string.h>

#include "cache.h"

/* The states of a place. A confirmed tree has come out the same in two computations. */
enum { EMPTY, CLAIMED, READY, CONFIRMED };

struct spx_cache {
	const struct spx_params *params;
	struct spx_quota *quota;
	size_t size;
	unsigned int capacity;
	atomic_t dropped;
	u8 *trees;
	atomic_t state[];
};

/* Takes at most @size bytes in all. */
struct spx_cache *spx_cache_alloc(const struct spx_params *p, size_t size)
{
	size_t per_tree = spx_xmss_size(p) + sizeof(atomic_t);
	struct spx_cache *cache;
	struct spx_quota *quota;
	unsigned int capacity;

	if (size < sizeof(*cache) + per_tree)
		return NULL;
	capacity = (size - sizeof(*cache)) / per_tree;
	size = sizeof(*cache) + capacity * per_tree;

	quota = spx_cache_charge(size);
	if (!quota)
		return NULL;
	cache = kvzalloc(size, GFP_KERNEL_ACCOUNT | __GFP_NOWARN);
	if (!cache) {
		spx_cache_uncharge(quota, size);
		return NULL;
	}
	cache->params = p;
	cache->quota = quota;
	cache->size = size;
	cache->capacity = capacity;
	cache->trees = (u8 *)&cache->state[capacity];
	return cache;
}

void spx_cache_free(struct spx_cache *cache)
{
	if (!cache)
		return;
	spx_cache_uncharge(cache->quota, cache->size);
	kvfree(cache);
}

static int place_of(struct spx_cache *cache, u32 layer, u64 idx_tree)
{
	u64 above = 0, in_layer = 1;

	if (!cache || atomic_read(&cache->dropped))
		return -ENOENT;
	while (++layer < cache->params->d) {
		above += in_layer;
		in_layer <<= cache->params->hp;
		if (above >= cache->capacity)
			return -ENOENT;
	}
	return idx_tree < cache->capacity - above ? above + idx_tree : -ENOENT;
}

static u8 *tree_at(struct spx_cache *cache, unsigned int place)
{
	return cache->trees + place * spx_xmss_size(cache->params);
}

/* The nodes stay as they are until the cache is freed. */
const u8 *spx_cache_find(struct spx_cache *cache, enum spx_pass pass, u32 layer, u64 idx_tree)
{
	int place = place_of(cache, layer, idx_tree);
	int least = pass == SPX_ONLY_PASS ? READY : CONFIRMED;

	/* Pairs with the release in spx_cache_settle(). */
	if (place < 0 || atomic_read_acquire(&cache->state[place]) < least)
		return NULL;
	return tree_at(cache, place);
}

/*
 * Copies a tree that was just built into its place, if it has one and that is empty.
 * A second pass also confirms the tree that is there, or returns -EIO if that differs.
 */
int spx_cache_offer(struct spx_cache *cache, struct spx_cache_claims *claims,
		    const struct spx_xmss *x)
{
	int place = place_of(cache, x->layer, x->idx_tree);
	size_t n, size;

	if (place < 0 || x->cached || claims->pass == SPX_FIRST_PASS)
		return 0;
	/* There is no node 0. */
	n = cache->params->n;
	size = spx_xmss_size(cache->params) - n;

	if (atomic_cmpxchg(&cache->state[place], EMPTY, CLAIMED) == EMPTY)
		memcpy(tree_at(cache, place) + n, x->nodes + n, size);
	else if (claims->pass == SPX_ONLY_PASS ||
		 !spx_cache_find(cache, SPX_ONLY_PASS, x->layer, x->idx_tree))
		return 0;
	else if (memcmp(tree_at(cache, place) + n, x->nodes + n, size))
		return -EIO;
	claims->places[claims->count++] = place;
	return 0;
}

/*
 * Ends an operation: its trees are published only if it succeeded. -EIO means
 * that some node was wrong, and then the cache is never used again.
 */
void spx_cache_settle(struct spx_cache *cache, struct spx_cache_claims *claims,
		      int err)
{
	int published = claims->pass == SPX_ONLY_PASS ? READY : CONFIRMED;

	if (cache && err == -EIO)
		atomic_set(&cache->dropped, 1);
	while (claims->count) {
		atomic_t *state = &cache->state[claims->places[--claims->count]];

		if (err)
			atomic_cmpxchg(state, CLAIMED, EMPTY);
		else
			/* The nodes are written before the place changes hands. */
			atomic_set_release(state, published);
	}
}
