/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The axis of a chart. */
#ifndef _SPX_BENCH_AXIS_H
#define _SPX_BENCH_AXIS_H

#include <linux/types.h>

/* A linear axis starts at 0, and has a tick at each @step. Another has one at each power of 10. */
struct spx_axis {
	bool linear;
	double first, last, step;
};

/* An axis for these positive values. It is linear unless they lie far apart. */
struct spx_axis spx_axis_for(double least, double most);
double spx_axis_next(const struct spx_axis *axis, double tick);
/* Where a value lies, from 0 to 1. */
double spx_axis_place(const struct spx_axis *axis, double value);

#endif
