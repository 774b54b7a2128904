// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Keccak in general registers, where BMI's andn and rorx save most copies. */
#include "backends.h"

typedef u64 spx_word;
#include "keccak.h"

KECCAK_ROUTINES(bmi)

const struct spx_backend spx_keccak_bmi_x1 = {
	.name = "bmi-x1",
	SPX_ONE_LANE(spx_keccak_bmi_x1, SPX_CPU_AVX2, 1),
	.keccak = { bmi_permute, bmi_short, bmi_chain },
};
