// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Tables 1 and 2 of Hanno Becker and Matthias Kannwischer, "Hybrid Scalar/Vector
 * Implementations of Keccak and SPHINCS+ on AArch64": Keccak-f by each of their
 * methods, and two robust SHAKE sets. They measured six cores.
 */
#include <linux/kernel.h>
#include <stdio.h>
#include <string.h>

#include "parts.h"
#include "signers.h"

enum column { X1, A78, A55, X2, A710, A510, COLUMNS };

static const char *const column_names[COLUMNS] = { "X1", "A78", "A55", "X2", "A710", "A510" };

/* Cycles for one lane. The first three cores have no SHA-3 instructions. */
static const struct {
	const char *backend;
	unsigned int cycles[COLUMNS];
} table_1[] = {
	{ "generic",		 { 811,  819, 1935, 817,  820, 1375 } },
	{ "lazy-x1",		 { 690,  709, 1418, 687,  701,  968 } },
	{ "neon-x2",		 { 658, 1098, 2280, 637, 1022, 3485 } },
	{ "scalar-neon-x4",	 { 381,  550, 1822, 367,  557, 1846 } },
	{ "scalar-neon-x5",	 { 432,  438, 1792, 430,  507, 1433 } },
	{ "sha3-x2",		 {   0,    0,    0, 773,  774,    0 } },
	{ "sha3-a510-x2",	 {   0,    0,    0,   0,    0,  572 } },
	{ "neon-sha3-x2",	 {   0,    0,    0, 472,  751, 2224 } },
	{ "scalar-neon-sha3-x3", {   0,    0,    0, 328,  510, 1511 } },
	{ "scalar-sha3-x4",	 {   0,    0,    0, 387,  402,  886 } },
	{ "scalar-neon-sha3-x4", {   0,    0,    0, 359,  438, 1121 } },
};

/* Thousands of cycles for keygen, sign and verify, with their best Keccak. */
static const struct {
	const char *set;
	unsigned int kilocycles[SPX_OPERATION_KINDS][COLUMNS];
} table_2[] = {
	{ "128f-robust", {
		{ 3491, 5043, 13078, 3315, 3743, 5428 },
		{ 81198, 117280, 304188, 77038, 87052, 125818 },
		{ 5881, 7949, 21855, 5544, 6071, 8920 },
	} },
	{ "128s-robust", {
		{ 223778, 262264, 835847, 194295, 239634, 347614 },
		{ 1681496, 2029133, 6278826, 1517988, 1800720, 2610123 },
		{ 2139, 2534, 6916, 1849, 2147, 3322 },
	} },
};

static const struct spx_backend *runnable(const char *name)
{
	const struct spx_backend *backend = spx_backend_find(SPX_KECCAK, name);

	return backend && spx_backend_usable(backend, spx_cpu_features()) ? backend : NULL;
}

/* The core's own column, or else that of the nearest relative. */
static enum column column_for(const struct spx_core *core)
{
	switch (core->midr & 0xff00fff0) {
	case 0x4100d440:
		return X1;
	case 0x4100d480:
		return X2;
	case 0x4100d030:
	case 0x4100d040:
	case 0x4100d050:
		return A55;
	case 0x4100d460:
	case 0x4100d800:
		return A510;
	}
	return runnable("sha3-x2") ? A710 : A78;
}

static void add_table_1(struct spx_plan *plan, const struct spx_core *core, enum column column)
{
	struct spx_row row = {
		.title = "Becker and Kannwischer's Table 1: Keccak-f, for one lane",
		.core = core,
		.work = &spx_block_work,
		.hash = SPX_KECCAK,
	};
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(table_1); i++) {
		row.backend = runnable(table_1[i].backend);
		if (!row.backend) {
			spx_note("Methods that this CPU cannot run are left out of Table 1.");
			continue;
		}
		row.units = row.backend->lanes;
		row.published = table_1[i].cycles[column];
		spx_plan_add(plan, &row, "becker/keccak/%s", row.backend->name);
	}
}

static void add_table_2(struct spx_plan *plan, const struct spx_core *core, enum column column)
{
	struct spx_row row = {
		.title = "Becker and Kannwischer's Table 2: SPHINCS+ v3.1 with SHAKE",
		.core = core,
		.work = &spx_in_process,
	};
	unsigned int i;
	char name[64];

	for (i = 0; i < ARRAY_SIZE(table_2); i++) {
		snprintf(name, sizeof(name), "sphincs31-shake-%s", table_2[i].set);
		row.set = spx_params_find(name, strlen(name));
		for (row.operation = 0; row.operation < SPX_OPERATION_KINDS; row.operation++) {
			row.published = 1000.0 * table_2[i].kilocycles[row.operation][column];
			spx_plan_add(plan, &row, "becker/%s/%s", table_2[i].set,
				     spx_operation_names[row.operation]);
		}
	}
}

void spx_plan_becker(struct spx_plan *plan, const struct spx_core *core)
{
	enum column column = column_for(core);

	spx_note("The published figures beside CPU %d (%s) were measured on a Cortex-%s.",
		 core->cpu, core->name, column_names[column]);
	add_table_1(plan, core, column);
	add_table_2(plan, core, column);
}
