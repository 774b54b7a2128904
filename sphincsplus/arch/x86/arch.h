/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What portable code needs to know of x86-64 when it is compiled. It is for user space only. */
#ifndef _SPX_X86_ARCH_H
#define _SPX_X86_ARCH_H

#include "../generic/shares.h"

/* The most lanes of any backend. Haraka's are counted apart, with their round keys. */
#define SPX_MAX_LANES		8
#define SPX_HARAKA_LANES	4
#define SPX_HARAKA_KEY_WORDS	80

/* What a backend may need of the CPU. backends.h has the instructions that each bit allows. */
#define SPX_CPU_AES		0x01
#define SPX_CPU_SHA		0x02
#define SPX_CPU_AVX2		0x04
/* No backend needs this, but there are then more registers to wipe. */
#define SPX_CPU_AVX512		0x08
#define SPX_CPU_BASELINE	0

/* The stack that a tile uses, with the vector registers that a signal saves on top of it. */
#define SPX_STACK_WIPE_SIZE	16384

void spx_simd_wipe(void);

#endif
