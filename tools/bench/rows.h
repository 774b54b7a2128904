/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Filling a plan with all of its rows. */
#ifndef _SPX_BENCH_ROWS_H
#define _SPX_BENCH_ROWS_H

#include "plan.h"

int spx_plan_make(struct spx_plan *plan);

#endif
