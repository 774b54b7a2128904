// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Wouter van der Linde, "Parallel SHA-256 in NEON for use in hash-based signatures", 2016. */
#include "paper.h"
#include "works.h"

/* Cycles for four messages, by the reference C and by his NEON code. */
static const struct spx_paper_line tables_5_1_and_2[] = {
	{ "32", { 9386, 6240 }, .len = 32 },
	{ "64", { 15833, 11494 }, .len = 64 },
	{}
};

const struct spx_paper spx_linde = {
	.name = "linde",
	.machines = { "Cortex-A8" },
	.tables = { {
		.title = "Van der Linde's Tables 5.1 and 5.2: four SHA-256 messages, by length",
		.lines = tables_5_1_and_2,
		.work = &spx_digests_work,
		.ways = { { "/c", "generic" }, { "/x4", "neon-x4" },
#ifdef __arm__
			  { "/x4-shift", "shift-x4" },
#endif
		},
	} },
};
