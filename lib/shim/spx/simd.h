/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* A process may always use NEON. All that is left of a section is its wipe. */
#ifndef _SHIM_SPX_SIMD_H
#define _SHIM_SPX_SIMD_H

#include <linux/types.h>

struct spx_simd_state {
};

void spx_simd_wipe(void);

static inline bool spx_simd_usable(void)
{
	return true;
}

static inline void spx_simd_begin(struct spx_simd_state *state)
{
}

static inline void spx_simd_end(struct spx_simd_state *state)
{
#ifdef __aarch64__
	spx_simd_wipe();
#endif
}

#endif
