/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* A key, and a workspace: one thread's hasher for that key, and its room for a batch. */
#ifndef _SPX_WORKSPACE_H
#define _SPX_WORKSPACE_H

#include "../family/hasher.h"
#include "sizes.h"

/* A tile is up to this many WOTS+ keys, or this many levels of FORS. */
#define SPX_TILE_LEAVES		4
#define SPX_TILE_HEIGHT		8

#define SPX_BATCH		(SPX_TILE_LEAVES * SPX_MAX_LEN)

/* A key does not change once it is made, except for its cache and its family's state. */
struct spx_slh_key {
	struct spx_key base;
	struct spx_cache *cache;
	struct spx_seeds seeds;
};

static inline struct spx_slh_key *spx_slh_key(const struct spx_key *key)
{
	return container_of((struct spx_key *)key, struct spx_slh_key, base);
}

struct spx_workspace {
	const struct spx_params *params;
	struct spx_hasher hasher;
	struct spx_adrs adrs[SPX_BATCH];
	u8 nodes[SPX_BATCH * SPX_MAX_N];
};

static inline const struct spx_family *spx_family(const struct spx_workspace *w)
{
	return w->hasher.seeds->family;
}

void spx_workspace_init(struct spx_workspace *w, const struct spx_slh_key *key,
			const struct spx_workers *workers);

/* @backends is NULL for those chosen for this CPU. */
static inline void spx_workspace_open(struct spx_workspace *w, const struct spx_backends *backends)
{
	spx_slice_open(&w->hasher.slice, backends);
	if (spx_family(w)->open)
		spx_family(w)->open(&w->hasher);
}

/* Returns the first error since spx_workspace_init(). */
static inline int spx_workspace_close(struct spx_workspace *w)
{
	spx_stack_wipe();
	return spx_slice_close(&w->hasher.slice);
}

/* These hash under w->adrs[0] to w->adrs[count - 1]. */
static inline void spx_prf(struct spx_workspace *w, u8 *out, unsigned int count)
{
	spx_family(w)->prf(&w->hasher, out, w->adrs, count);
}

static inline void spx_thash(struct spx_workspace *w, u8 *out, const u8 *in,
			     unsigned int width, unsigned int count)
{
	spx_family(w)->thash(&w->hasher, out, w->adrs, in, width, count);
}

void spx_adrs_level(struct spx_workspace *w, const struct spx_adrs *tree,
		    unsigned int height, u32 first, unsigned int count);
void spx_hash_level(struct spx_workspace *w, const struct spx_adrs *tree,
		    unsigned int height, u32 first, unsigned int count,
		    u8 *out, const u8 *children);
void spx_climb_paths(struct spx_workspace *w, u8 *nodes, const u8 *auth, size_t stride,
		     unsigned int height, unsigned int count);

#endif
