/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Slices: the bounded runs of hashing between which the vector unit is given back,
 * other tasks may run, and a fatal signal is noticed.
 */
#ifndef _SPX_SLICE_H
#define _SPX_SLICE_H

#include <linux/compiler.h>
#include <spx/simd.h>

#include "../platform.h"
#include "backend.h"

/* The work in one slice, in the units of a backend's cost. */
#define SPX_SLICE_BUDGET	128

/**
 * struct spx_slice - one thread's use of the backends
 * @backends: those to use until spx_slice_close()
 * @workers: whose caller's signals count, or NULL for the current task's
 * @atomic: never yield, and so never fail
 * @inside: the vector unit has been taken. That happens when a backend needs it
 * @budget: work left before the next break
 * @err: sticky. Once set, hashing does nothing and its output is meaningless
 * @saved: for the kernel to keep the vector registers in
 */
struct spx_slice {
	struct spx_backends backends;
	const struct spx_workers *workers;
	bool atomic;
	bool inside;
	unsigned int budget;
	int err;
	struct spx_simd_state saved;
};

void spx_slice_avoid_simd(struct spx_slice *s);
int spx_slice_leave(struct spx_slice *s);
bool spx_slice_renew(struct spx_slice *s, unsigned int needs, unsigned int cost);

/* @s must be zeroed or closed. If @backends is NULL, those of this CPU are used. */
static inline void spx_slice_open(struct spx_slice *s, const struct spx_backends *backends)
{
	s->backends = *(backends ?: spx_chosen_backends());
	if (!spx_simd_usable())
		spx_slice_avoid_simd(s);
}

/* Gives the vector unit back, and returns the sticky error. Hashing may go on afterwards. */
static inline int spx_slice_close(struct spx_slice *s)
{
	if (s->inside)
		return spx_slice_leave(s);
	s->budget = 0;
	return s->err;
}

/* For any context. @s need not have been zeroed. */
static inline void spx_slice_open_atomic(struct spx_slice *s)
{
	s->atomic = true;
	s->inside = false;
	s->err = 0;
	s->budget = SPX_SLICE_BUDGET;
	spx_slice_open(s, NULL);
}

/*
 * Charges the slice for work that is about to be done. If this returns false, the slice has
 * failed and the work must be skipped. An atomic slice never fails.
 */
static inline bool spx_slice_spend(struct spx_slice *s, unsigned int needs, unsigned int cost)
{
	if (unlikely(cost > s->budget || (needs && !s->inside)))
		return spx_slice_renew(s, needs, cost);
	s->budget -= cost;
	return true;
}

/* The same for @calls calls of a backend. */
static inline bool spx_slice_use(struct spx_slice *s, const struct spx_backend *b,
				 unsigned int calls)
{
	return spx_slice_spend(s, b->needs, calls * b->cost);
}

/* How many of @calls >= 1 calls of a backend fit in one slice. Never 0. */
static inline unsigned int spx_slice_fit(const struct spx_backend *b, size_t calls)
{
	if (calls <= SPX_SLICE_BUDGET && calls * b->cost <= SPX_SLICE_BUDGET)
		return calls;
	return SPX_SLICE_BUDGET / b->cost ?: 1;
}

#endif
