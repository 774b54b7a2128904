// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <errno.h>
#include <fnmatch.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "plan.h"

bool spx_filter_matches(const char *filter, const char *name)
{
	char pattern[256];

	return snprintf(pattern, sizeof(pattern), "*%s*", filter) < sizeof(pattern) &&
	       !fnmatch(pattern, name, FNM_CASEFOLD);
}

static bool wanted(const struct spx_plan *plan, const char *name)
{
	unsigned int i;

	for (i = 0; i < plan->filter_count; i++)
		if (spx_filter_matches(plan->filters[i], name))
			return true;
	return !plan->filter_count;
}

void spx_plan_add(struct spx_plan *plan, const struct spx_row *row, const char *name, ...)
{
	struct spx_row named = *row, *rows;
	va_list args;

	va_start(args, name);
	vsnprintf(named.name, sizeof(named.name), name, args);
	va_end(args);
	if (!wanted(plan, named.name))
		return;

	rows = reallocarray(plan->rows, plan->count + 1, sizeof(*rows));
	if (!rows) {
		plan->err = -ENOMEM;
		return;
	}
	rows[plan->count++] = named;
	plan->rows = rows;
}

const struct spx_row *spx_plan_baseline(const struct spx_plan *plan, const struct spx_row *row)
{
	const struct spx_row *other;

	for (other = plan->rows; other < row && row->result.samples; other++)
		if (other->core == row->core && !strcmp(other->name, row->baseline) &&
		    other->result.samples && other->result.source == row->result.source)
			return other;
	return NULL;
}
