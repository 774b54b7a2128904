/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The measured rows as a chart in SVG. Both calls return 0 or a negative errno. */
#ifndef _SPX_BENCH_CHART_H
#define _SPX_BENCH_CHART_H

#include "plan.h"

/* Finds out whether @path can be written, and leaves it as it was. */
int spx_chart_check(const char *path);
int spx_chart_write(const struct spx_plan *plan, const char *path);

#endif
