/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* An architecture with no code of its own, where portable C is the only backend. */
#ifndef _SPX_GENERIC_ARCH_H
#define _SPX_GENERIC_ARCH_H

#include "shares.h"

#define SPX_MAX_LANES		1
#define SPX_HARAKA_LANES	1
#define SPX_HARAKA_KEY_WORDS	80
#define SPX_CPU_BASELINE	0
#define SPX_STACK_WIPE_SIZE	3072

static inline void spx_simd_wipe(void)
{
}

#endif
