/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* An operation with a private key: its workers, its workspace and its tiles. */
#ifndef _SPX_OPERATION_H
#define _SPX_OPERATION_H

#include "cache.h"
#include "fors.h"
#include "xmss.h"

/**
 * struct spx_operation - the start of the workspace
 * @key: the private key
 * @workers: the threads that share the tiles
 * @size: of the whole workspace
 * @tile_leaves: XMSS leaves in a tile
 * @fors: its tops are allocated if the operation signs
 * @slots: how many of @trees have buffers
 * @in_round: how many of them the tiles that are running belong to
 * @trees: the XMSS trees of one round
 * @claims: the trees that it has put in the cache
 * @workspaces: one for each worker. The first also does the serial steps
 */
struct spx_operation {
	const struct spx_slh_key *key;
	struct spx_workers *workers;
	size_t size;
	unsigned int tile_leaves;
	struct spx_fors fors;
	unsigned int slots;
	unsigned int in_round;
	struct spx_xmss trees[SPX_MAX_D];
	struct spx_cache_claims claims;
	struct spx_workspace workspaces[];
};

struct spx_operation *spx_operation_begin(const struct spx_slh_key *key,
					  struct spx_workers *workers, const struct spx_message *m);
int spx_operation_round(struct spx_operation *op, unsigned int trees, bool fors);
int spx_operation_end(struct spx_operation *op, int err);

#endif
