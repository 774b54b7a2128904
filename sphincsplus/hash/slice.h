/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Slices: the bounded runs of hashing between which the NEON unit is given
 * back, other tasks may run, and a fatal signal is noticed.
 */
#ifndef _SPX_SLICE_H
#define _SPX_SLICE_H

#include <linux/compiler.h>

#include "backend.h"
#include "../platform.h"

/* Work per lane and per slice. A unit is about 400 cycles of a Cortex-A72. */
#define SPX_COST_SHA256		1
#define SPX_COST_SHA512		3
#define SPX_COST_KECCAK		3
#define SPX_SLICE_BUDGET	128

/**
 * struct spx_slice - one thread's use of the backends
 * @backends: those to use until spx_slice_close()
 * @workers: whose caller's signals count, or NULL for the current task's
 * @atomic: the context cannot sleep, so never yield
 * @simd: a backend in use needs a NEON section
 * @inside: one is open
 * @budget: work left before the next break
 * @err: sticky. Once set, hashing does nothing and its output is meaningless
 * @saved: for the kernel to keep the NEON registers in
 */
struct spx_slice {
	const struct spx_backends *backends;
	const struct spx_workers *workers;
	bool atomic;
	bool simd;
	bool inside;
	unsigned int budget;
	int err;
	struct spx_simd_state saved;
};

void spx_slice_open(struct spx_slice *s, const struct spx_backends *backends,
		      unsigned int hashes);
bool spx_slice_renew(struct spx_slice *s);
int spx_slice_close(struct spx_slice *s);

/* Comes before each call of a backend, which may go ahead only on true. */
static inline __must_check bool spx_slice_spend(struct spx_slice *s,
						  unsigned int cost)
{
	if (unlikely(cost > s->budget) && !spx_slice_renew(s))
		return false;
	s->budget -= cost;
	return true;
}

/*
 * The same for @cost in each of @lanes. A lane on its own takes up to twice as
 * long, which matters only while it keeps the NEON unit from others.
 */
static inline __must_check bool spx_slice_spend_lanes(struct spx_slice *s,
							unsigned int lanes, unsigned int cost)
{
	return spx_slice_spend(s, (lanes == 1 ? 1 + s->simd : lanes) * cost);
}

#endif
