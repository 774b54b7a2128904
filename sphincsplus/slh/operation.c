// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Once the digest is known, every leaf of every tree is independent. But a tree
 * can sign only when the root below it is known, so the trace of its signing
 * leaf is kept until then. A round builds as many trees as there is room for.
 */
#include <linux/err.h>
#include <linux/overflow.h>
#include <linux/slab.h>

#include "operation.h"

/* Room for trees, for each worker. With four, any signature is one round. */
#define TREE_ROOM	(160 * 1024)

static unsigned int count_slots(const struct spx_params *p, unsigned int workers,
				size_t slot_size)
{
	/* A single worker gains nothing from more trees, and one tree stays in the CPU's caches. */
	if (workers == 1 || slot_size > workers * (size_t)TREE_ROOM)
		return 1;
	return min_t(size_t, p->d, workers * (size_t)TREE_ROOM / slot_size);
}

/* Key generation has one tree, which may have too few leaves for full tiles. */
static unsigned int count_tile_leaves(const struct spx_params *p, unsigned int leaves,
				      unsigned int workers)
{
	unsigned int size = min_t(unsigned int, SPX_TILE_LEAVES, 1U << p->hp);

	while (size > 1 && leaves / size < workers)
		size /= 2;
	return size;
}

/* Gathers @workers, and makes the operation's only allocation. @m is NULL for making the key. */
struct spx_operation *spx_operation_begin(const struct spx_slh_key *key,
					  struct spx_workers *workers, const struct spx_message *m)
{
	const bool signing = m;
	const struct spx_secret_ops *secrets = key->base.family->secrets;
	const struct spx_params *p = key->base.params;
	size_t trace_size = signing ? spx_wots_trace_size(&key->base) : 0;
	size_t tops_size = signing ? spx_fors_tops_size(p) : 0;
	size_t slot_size = spx_xmss_size(p) + trace_size, size;
	unsigned int leaves = (signing ? p->d : 1) << p->hp;
	struct spx_operation *op;
	unsigned int slots, i;
	u8 *room;
	int err;

	spx_workers_get(workers, spx_threads_for(&key->base, m), leaves);
	slots = signing ? count_slots(p, workers->size, slot_size) : 1;
	size = struct_size(op, workspaces, workers->size) + tops_size + slots * slot_size;
	op = kvmalloc(size, GFP_KERNEL_ACCOUNT);
	if (!op) {
		spx_workers_put(workers);
		return ERR_PTR(-ENOMEM);
	}

	memset(op, 0, sizeof(*op));
	op->key = key;
	op->workers = workers;
	op->size = size;
	op->tile_leaves = count_tile_leaves(p, leaves, workers->size);
	op->slots = slots;
	for (i = 0; i < workers->size; i++) {
		spx_workspace_init(&op->workspaces[i], key, workers);
		err = secrets->prepare ? secrets->prepare(&op->workspaces[i].hasher) : 0;
		if (err)
			return ERR_PTR(spx_operation_end(op, err));
	}

	room = (u8 *)&op->workspaces[workers->size];
	op->fors.tops = room;
	room += tops_size;
	for (i = 0; i < slots; i++, room += slot_size) {
		op->trees[i].nodes = room;
		if (signing)
			op->trees[i].trace = room + spx_xmss_size(p);
	}
	return op;
}

/* The FORS tiles are the smaller ones. They come last, so that the workers end together. */
static void run_tile(void *job, unsigned int worker, unsigned int tile)
{
	struct spx_operation *op = job;
	struct spx_workspace *w = &op->workspaces[worker];
	unsigned int i, tiles;

	if (w->hasher.slice.err)
		return;

	for (i = 0; i < op->in_round; i++, tile -= tiles) {
		tiles = spx_xmss_tiles(w->params, &op->trees[i], op->tile_leaves);
		if (tile < tiles)
			break;
	}

	spx_workspace_open(w, op->key->base.setup.backends);
	if (i < op->in_round)
		spx_xmss_tile(w, &op->trees[i], op->tile_leaves, tile);
	else
		spx_fors_tile(w, &op->fors, tile);
	spx_workspace_close(w);
}

/* Runs the tiles of the first @trees of op->trees and, with @fors, of op->fors. */
int spx_operation_round(struct spx_operation *op, unsigned int trees, bool fors)
{
	const struct spx_params *p = op->key->base.params;
	unsigned int tiles = fors ? spx_fors_tiles(p) : 0, i;
	int err = 0;

	op->in_round = trees;
	for (i = 0; i < trees; i++)
		tiles += spx_xmss_tiles(p, &op->trees[i], op->tile_leaves);
	spx_workers_run(op->workers, run_tile, op, tiles);

	for (i = 0; i < op->workers->size && !err; i++)
		err = op->workspaces[i].hasher.slice.err;
	return err;
}

/* Wipes and frees the workspace. @err is the outcome, and is returned. */
int spx_operation_end(struct spx_operation *op, int err)
{
	struct spx_workers *workers = op->workers;

	spx_cache_settle(op->key->cache, &op->claims, err);
	kvfree_sensitive(op, op->size);
	spx_workers_put(workers);
	return err;
}
