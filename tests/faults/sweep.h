/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Runs an action again and again, and fails each of its allocations in turn. */
#ifndef SPX_FAULTS_SWEEP_H
#define SPX_FAULTS_SWEEP_H

#include "guest.h"

/**
 * struct sweep - an action, and what it may answer
 * @name: for the result
 * @act: returns a negative errno, or what @is_right takes. It must not print
 * @is_right: checks a success and undoes it; NULL if any success is right
 * @data: for those two
 * @refusal: the error that is the right answer, or 0
 * @any_error: the kernel's own part of the action has other words for -ENOMEM
 * @in_workers: fail the allocations of the kernel's workers, and not the caller's
 * @may_allocate_nothing: otherwise, a sweep that finds nothing to fail is broken
 * @self_armed: @act passes @nth to the kernel, which starts to count later
 * @stride: in the short form, fail only one allocation in this many
 * @nth: the allocation that is being failed, or 0
 */
struct sweep {
	const char *name;
	long (*act)(const struct sweep *s);
	bool (*is_right)(const struct sweep *s, long ret);
	const void *data;
	long refusal;
	bool any_error, in_workers, may_allocate_nothing, self_armed;
	unsigned int stride;
	unsigned int nth;
};

/* Runs in which something failed, the allocations that did, and wrong outcomes. */
struct tally {
	unsigned int runs, faults, wrong;
};

void spx_prepare_sweeps(bool full);
struct tally spx_sweep(struct sweep *s);

#endif
