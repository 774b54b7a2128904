/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The rows to measure, all known before the first is run. */
#ifndef _SPX_BENCH_PLAN_H
#define _SPX_BENCH_PLAN_H

#include "row.h"

struct spx_paper;

/**
 * struct spx_plan - the rows, in order
 * @filters: patterns, of which a row's name must contain one, if there are any
 * @filter_count: how many
 * @slow: take in signing with the "s" sets
 * @paper: the paper whose tables take the place of the usual rows, or NULL
 * @rows: those that passed
 * @count: how many
 * @err: -ENOMEM if a row could not be added
 */
struct spx_plan {
	char **filters;
	unsigned int filter_count;
	bool slow;
	const struct spx_paper *paper;
	struct spx_row *rows;
	unsigned int count;
	int err;
};

bool spx_filter_matches(const char *filter, const char *name);
/* Adds a copy of @row under this name, if the filters let it through. */
__printf(3, 4)
void spx_plan_add(struct spx_plan *plan, const struct spx_row *row, const char *name, ...);
/* The row that @row is compared with, if both have figures from one source. */
const struct spx_row *spx_plan_baseline(const struct spx_plan *plan, const struct spx_row *row);

#endif
