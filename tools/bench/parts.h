/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The parts of the benchmark, each of which adds its rows to a plan. */
#ifndef _SPX_BENCH_PARTS_H
#define _SPX_BENCH_PARTS_H

#include "notes.h"
#include "plan.h"

void spx_plan_backends(struct spx_plan *plan, const struct spx_core *core);
void spx_plan_signatures(struct spx_plan *plan, const struct spx_core *core);
void spx_plan_hashes(struct spx_plan *plan, const struct spx_core *core);
void spx_plan_multibuffer(struct spx_plan *plan, const struct spx_core *core);
void spx_plan_masking(struct spx_plan *plan, const struct spx_core *core);
void spx_plan_multibuffer_drivers(struct spx_plan *plan);
void spx_plan_wall_time(struct spx_plan *plan);

#endif
