// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Linked into model-hashes, this cuts each piece of work into regions where a
 * NEON section ends. So each region but the last holds one whole section.
 */
#include "scripts/model/cycles/marker.h"
#include "sphincsplus/arch/arch.h"

typeof(spx_simd_wipe) __wrap_spx_simd_wipe, __real_spx_simd_wipe;

void __wrap_spx_simd_wipe(void)
{
	__real_spx_simd_wipe();
	region_end();
	region_begin("more", 1);
}
