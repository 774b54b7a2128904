// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Hanno Becker and Matthias Kannwischer, "Hybrid Scalar/Vector Implementations of Keccak
 * and SPHINCS+ on AArch64", 2022.
 */
#include "backends.h"
#include "paper.h"
#include "signers.h"
#include "works.h"

enum { X1, A78, A55, X2, A710, A510 };

/* Cycles for one lane. The first three cores have no SHA-3 instructions. */
static const struct spx_paper_line table_1[] = {
	{ "keccak/generic", { 811, 819, 1935, 817, 820, 1375 }, "generic" },
	{ "keccak/lazy-x1", { 690, 709, 1418, 687, 701, 968 }, "lazy-x1" },
	{ "keccak/neon-x2", { 658, 1098, 2280, 637, 1022, 3485 }, "neon-x2" },
	{ "keccak/scalar-neon-x4", { 381, 550, 1822, 367, 557, 1846 }, "scalar-neon-x4" },
	{ "keccak/scalar-neon-x5", { 432, 438, 1792, 430, 507, 1433 }, "scalar-neon-x5" },
	{ "keccak/sha3-x2", { 0, 0, 0, 773, 774, 0 }, "sha3-x2" },
	{ "keccak/sha3-a510-x2", { 0, 0, 0, 0, 0, 572 }, "sha3-a510-x2" },
	{ "keccak/neon-sha3-x2", { 0, 0, 0, 472, 751, 2224 }, "neon-sha3-x2" },
	{ "keccak/scalar-neon-sha3-x3", { 0, 0, 0, 328, 510, 1511 }, "scalar-neon-sha3-x3" },
	{ "keccak/scalar-sha3-x4", { 0, 0, 0, 387, 402, 886 }, "scalar-sha3-x4" },
	{ "keccak/scalar-neon-sha3-x4", { 0, 0, 0, 359, 438, 1121 }, "scalar-neon-sha3-x4" },
	{}
};

/* Thousands of cycles with Keccak in C, and then with their best Keccak. */
static const struct spx_paper_line table_2[] = {
	{ "128f-robust/keygen", { 7358, 7507, 18035, 7481, 7571, 13787,
				  3491, 5043, 13078, 3315, 3743, 5428 } },
	{ "128f-robust/sign", { 170826, 174285, 418555, 173680, 175706, 315780,
				81198, 117280, 304188, 77038, 87052, 125818 } },
	{ "128f-robust/verify", { 11503, 11912, 27322, 11409, 11796, 21640,
				  5881, 7949, 21855, 5544, 6071, 8920 } },
	{ "128s-robust/keygen", { 470976, 479608, 1153927, 479373, 483664, 871396,
				  223778, 262264, 835847, 194295, 239634, 347614 } },
	{ "128s-robust/sign", { 3546272, 3603102, 8667372, 3601405, 3633790, 6548093,
				1681496, 2029133, 6278826, 1517988, 1800720, 2610123 } },
	{ "128s-robust/verify", { 4168, 4277, 10415, 4374, 4194, 7969,
				  2139, 2534, 6916, 1849, 2147, 3322 } },
	{}
};

static unsigned int nearest(const struct spx_core *core)
{
	const struct spx_backend *backend;
	bool sha3 = !spx_backend_choose(&backend, SPX_KECCAK, "sha3-x2");

	switch (core->midr & SPX_CORE_MASK) {
	case SPX_ARM_CORE(0xd44):
		return X1;
	case SPX_ARM_CORE(0xd48):
		return X2;
	case SPX_ARM_CORE(0xd46):
	case SPX_ARM_CORE(0xd80):
		return A510;
	}
	if (spx_core_is_in_order(core))
		return A55;
	return sha3 ? A710 : A78;
}

const struct spx_paper spx_becker = {
	.name = "becker",
	.machines = {
		[X1] = "Cortex-X1", [A78] = "Cortex-A78", [A55] = "Cortex-A55",
		[X2] = "Cortex-X2", [A710] = "Cortex-A710", [A510] = "Cortex-A510",
	},
	.nearest = nearest,
	.tables = { {
		.title = "Becker and Kannwischer's Table 1: Keccak-f, for one lane",
		.lines = table_1,
		.work = &spx_block_work,
		.hash = SPX_KECCAK,
	}, {
		.title = "Becker and Kannwischer's Table 2: SPHINCS+ v3.1 with SHAKE",
		.lines = table_2,
		.work = &spx_in_process,
		.hash = SPX_KECCAK,
		.sets = "sphincs31-shake-",
		.ways = { { "/c", "generic" }, { "" } },
		.scale = 1e3,
	} },
};
