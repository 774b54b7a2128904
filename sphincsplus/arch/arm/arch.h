/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What portable code needs to know of 32-bit Arm when it is compiled. */
#ifndef _SPX_ARM_ARCH_H
#define _SPX_ARM_ARCH_H

#define SPX_MAX_LANES		4
#define SPX_HARAKA_LANES	1
#define SPX_HARAKA_KEY_WORDS	80

#define SPX_CPU_NEON		0x01
#define SPX_CPU_BASELINE	SPX_CPU_NEON

/* The stack that a tile uses, with an interrupt on top of it. It is a multiple of 16. */
#define SPX_STACK_WIPE_SIZE	2560

#ifndef __ASSEMBLER__
#include "../generic/shares.h"

void spx_simd_wipe(void);
#endif

#endif
