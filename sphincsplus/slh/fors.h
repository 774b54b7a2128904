/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* FORS (FIPS 205, section 8). */
#ifndef _SPX_FORS_H
#define _SPX_FORS_H

#include <linux/kernel.h>

#include "workspace.h"

/**
 * struct spx_fors - the FORS key that a digest selects, and what it signs
 * @adrs: its tree and key pair
 * @leaves: the leaf to reveal in each tree, numbered across all k trees
 * @sig: when signing, receives the signature
 * @tops: when signing, spx_fors_tops_size() bytes for what the tiles leave
 */
struct spx_fors {
	struct spx_adrs adrs;
	u32 leaves[SPX_MAX_K];
	u8 *sig;
	u8 *tops;
};

/* The height that a tile reaches. */
static inline unsigned int spx_fors_tile_height(const struct spx_params *p)
{
	return min_t(unsigned int, p->a, SPX_TILE_HEIGHT);
}

static inline size_t spx_fors_tops_size(const struct spx_params *p)
{
	return p->k * p->n << (p->a - spx_fors_tile_height(p));
}

static inline unsigned int spx_fors_tiles(const struct spx_params *p)
{
	return DIV_ROUND_UP(p->k << p->a, 1U << SPX_TILE_HEIGHT);
}

void spx_fors_select(const struct spx_params *p, struct spx_fors *f, const u8 *md,
		     u64 idx_tree, u32 idx_leaf);
void spx_fors_tile(struct spx_workspace *w, const struct spx_fors *f, unsigned int tile);
void spx_fors_pk(struct spx_workspace *w, const struct spx_fors *f, u8 *pk);
void spx_fors_pk_from_sig(struct spx_workspace *w, const struct spx_fors *f, u8 *pk,
			  const u8 *sig);

#endif
