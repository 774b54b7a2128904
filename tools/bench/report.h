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

/* The share of @baseline's cycles, or else of its time, that @row saves. */
static inline double spx_saving(const struct spx_row *row, const struct spx_row *baseline)
{
	if (row->result.source == SPX_CLOCK)
		return 1 - row->result.ns.median / baseline->result.ns.median;
	return 1 - row->result.cycles.median / baseline->result.cycles.median;
}

#endif
