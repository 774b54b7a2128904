/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* How every family spreads a batch of chains over a backend's lanes. */
#ifndef _SPX_FAMILY_CHAINS_H
#define _SPX_FAMILY_CHAINS_H

#include <linux/kernel.h>

#include "hasher.h"

/**
 * struct spx_chain_ops - a family's part; constant, so that it is inlined
 * @hash: whose backend runs the chains
 * @start: prepares the blocks of a group, from one address for each used lane
 * @load: sets the value of one lane at one step
 * @run: takes every lane from one step to a later one, keeping each value
 * @store: gets the value of one lane at one step
 */
struct spx_chain_ops {
	enum spx_hash hash;
	void (*start)(struct spx_hasher *h, const struct spx_backend *backend,
		      const struct spx_adrs *adrs, unsigned int used);
	void (*load)(struct spx_hasher *h, const struct spx_backend *backend,
		     unsigned int lane, unsigned int step, const u8 *value);
	bool (*run)(struct spx_hasher *h, const struct spx_backend *backend,
		    unsigned int from, unsigned int to);
	void (*store)(struct spx_hasher *h, const struct spx_backend *backend,
		      unsigned int lane, unsigned int step, u8 *value);
};

/*
 * The chains of a group all end together. Each joins when the group reaches its
 * first step, and until then its lane hashes whatever it holds. The batch is
 * sorted by first step, so that little is wasted.
 */
static __always_inline void spx_run_chains(struct spx_hasher *h,
					   const struct spx_chains *batch,
					   const struct spx_chain_ops *ops)
{
	const struct spx_backend *wide = h->slice.backends.of[ops->hash];
	unsigned int n = h->seeds->n;
	unsigned int first, used, lane, step;

	for (first = 0; first < batch->count; first += used) {
		const struct spx_backend *b = spx_backend_for(wide, batch->count - first);
		const struct spx_adrs *adrs = batch->adrs + first;
		u8 *values = batch->values + first * n;

		used = min(b->lanes, batch->count - first);
		ops->start(h, b, adrs, used);
		for (lane = 0; lane < used; lane++) {
			unsigned int from = adrs[lane].hash;
			unsigned int to = lane + 1 < used ? adrs[lane + 1].hash : SPX_W - 1;

			ops->load(h, b, lane, from, values + lane * n);
			if (from < to && !ops->run(h, b, from, to))
				return;
		}

		for (lane = 0; lane < used; lane++) {
			unsigned int traced = first + lane - batch->trace_first;

			ops->store(h, b, lane, SPX_W - 1, values + lane * n);
			if (traced >= batch->trace_count)
				continue;
			for (step = adrs[lane].hash; step < SPX_W; step++)
				ops->store(h, b, lane, step,
					   batch->trace + (traced * SPX_W + step) * n);
		}
	}
}

#endif
