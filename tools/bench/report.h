/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Output. Rows are written as they finish, so an interrupted table is not lost. */
#ifndef _SPX_BENCH_REPORT_H
#define _SPX_BENCH_REPORT_H

#include "plan.h"

struct spx_format {
	void (*begin)(enum spx_source source);
	void (*row)(const struct spx_plan *plan, const struct spx_row *row);
	void (*end)(char *const *notes, unsigned int count);
};

extern const struct spx_format spx_table, spx_json, spx_csv;

/* Why a row that has not failed has no samples, or NULL. */
static inline const char *spx_skipped(const struct spx_row *row)
{
	if (row->result.samples || row->result.failure)
		return NULL;
	return row->unable ?: "out of time";
}

static inline bool spx_same_table(const struct spx_row *a, const struct spx_row *b)
{
	return a->title == b->title && a->core == b->core;
}

static inline double spx_per_second(const struct spx_result *result)
{
	return result->samples ? SPX_SEC / result->ns.median : 0;
}

/* The unit of a row's published figures, or NULL if it is in no paper's table. */
static inline const char *spx_published_unit(const struct spx_row *row)
{
	if (!row->published[0].machine)
		return NULL;
	return row->per_second ? "op/s" : "cycles";
}

/* The share of @baseline's cycles, or else of its time, that @row saves. */
static inline double spx_saving(const struct spx_row *row, const struct spx_row *baseline)
{
	if (row->result.source == SPX_CLOCK)
		return 1 - row->result.ns.median / baseline->result.ns.median;
	return 1 - row->result.cycles.median / baseline->result.cycles.median;
}

#endif
