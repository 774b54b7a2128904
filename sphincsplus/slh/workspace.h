/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* A worker: one thread's hashing state, and its room for a batch. */
#ifndef _SPX_WORKER_H
#define _SPX_WORKER_H

#include "../family/family.h"

/* A tile is up to this many WOTS+ keys, or this many levels of FORS. */
#define SPX_TILE_LEAVES		4
#define SPX_TILE_HEIGHT		8

#define SPX_BATCH		(SPX_TILE_LEAVES * SPX_MAX_LEN)

struct spx_worker {
	struct spx_lanes lanes;
	struct spx_adrs adrs[SPX_BATCH];
	u8 nodes[SPX_BATCH * SPX_MAX_N];
};

static inline const struct spx_params *spx_params(const struct spx_worker *w)
{
	return w->lanes.seeds->params;
}

void spx_worker_init(struct spx_worker *w, const struct spx_seeds *seeds,
		     const struct spx_team *team);

/* @backends is NULL for those chosen for this CPU. */
static inline void spx_worker_open(struct spx_worker *w,
				   const struct spx_backends *backends)
{
	spx_params(w)->family->open(&w->lanes, backends);
}

/* Returns the first error that the worker has met since spx_worker_init(). */
static inline int spx_worker_close(struct spx_worker *w)
{
	spx_stack_wipe();
	return spx_section_close(&w->lanes.section);
}

/* These hash under w->adrs[0] to w->adrs[count - 1]. */
static inline void spx_prf(struct spx_worker *w, u8 *out, unsigned int count)
{
	spx_params(w)->family->prf(&w->lanes, out, w->adrs, count);
}

static inline void spx_thash(struct spx_worker *w, u8 *out, const u8 *in,
			     unsigned int width, unsigned int count)
{
	spx_params(w)->family->thash(&w->lanes, out, w->adrs, in, width, count);
}

void spx_adrs_level(struct spx_worker *w, const struct spx_adrs *tree,
		    unsigned int height, u32 first, unsigned int count);
void spx_hash_level(struct spx_worker *w, const struct spx_adrs *tree,
		    unsigned int height, u32 first, unsigned int count,
		    u8 *out, const u8 *children);
void spx_climb_paths(struct spx_worker *w, u8 *nodes, const u8 *auth, size_t stride,
		     unsigned int height, unsigned int count);

#endif
