// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/kernel.h>

#include "paper.h"
#include "parts.h"
#include "rows.h"

/* The quick parts come first, so that a slow machine runs out of time on the least. */
int spx_plan_make(struct spx_plan *plan)
{
	static void (*const parts[])(struct spx_plan *, const struct spx_core *) = {
		spx_plan_backends, spx_plan_hashes, spx_plan_multibuffer, spx_plan_lehmann,
		spx_plan_signatures, spx_plan_masking,
	};
	unsigned int part, type;

	if (plan->paper) {
		for (type = 0; type < spx_machine.core_types; type++)
			spx_plan_paper(plan, &spx_machine.cores[type]);
		return plan->err;
	}

	for (part = 0; part < ARRAY_SIZE(parts); part++)
		for (type = 0; type < spx_machine.core_types; type++)
			parts[part](plan, &spx_machine.cores[type]);
	spx_plan_multibuffer_drivers(plan);
	spx_plan_wall_time(plan);
	return plan->err;
}
