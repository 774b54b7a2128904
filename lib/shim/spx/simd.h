/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* A process may always use the vector unit, and need not ask for it. */
#ifndef _SHIM_SPX_SIMD_H
#define _SHIM_SPX_SIMD_H

#include <linux/types.h>

struct spx_simd_state {
};

static inline bool spx_simd_usable(void)
{
	return true;
}

static inline void spx_simd_begin(struct spx_simd_state *state)
{
}

static inline void spx_simd_end(struct spx_simd_state *state)
{
}

#endif
