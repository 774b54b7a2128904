// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The rows for masking: the masked permutations, and SHAKE keys at each level. */
#include <linux/kernel.h>
#include <string.h>

#include "backends.h"
#include "parts.h"
#include "signers.h"
#include "works.h"

static void add_permutation(struct spx_plan *plan, struct spx_row row, const char *name)
{
	const char *needs = spx_backend_choose(&row.backend, SPX_KECCAK, name);

	row.hash = SPX_KECCAK;
	row.work = &spx_block_work;
	if (needs)
		spx_note("No row for %s: it %s.", name, needs);
	else
		spx_plan_add(plan, &row, "backend/keccak/%s/block", name);
}

static void add_set(struct spx_plan *plan, struct spx_row row, const char *name)
{
	row.set = spx_params_find(name, strlen(name));
	row.work = &spx_in_process;
	for (row.operation = SPX_KEYGEN; row.operation <= SPX_SIGN; row.operation++)
		for (row.masking = SPX_MASK_SEEDS; row.masking <= SPX_MASK_CHAINS; row.masking++)
			spx_plan_add(plan, &row, "%s/%s/process/masking=%u", name,
				     spx_operation_names[row.operation], row.masking);
}

void spx_plan_masking(struct spx_plan *plan, const struct spx_core *core)
{
	struct spx_row row = { .title = "Masking: one worker, no cache", .core = core };

	add_permutation(plan, row, "masked-scalar");
	add_permutation(plan, row, "masked-neon");
	add_set(plan, row, "slh-dsa-shake-128f");
	add_set(plan, row, "slh-dsa-shake-256f");
}
