/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What portable code needs to know of arm64 when it is compiled. */
#ifndef _SPX_ARM64_ARCH_H
#define _SPX_ARM64_ARCH_H

/* The most lanes of any backend. Haraka's are counted apart, with their round keys. */
#define SPX_MAX_LANES		5
#define SPX_HARAKA_LANES	4
#define SPX_HARAKA_KEY_WORDS	480

/* What a backend may need of the CPU. The baseline is what crypto_extensions=0 leaves. */
#define SPX_CPU_NEON		0x01
#define SPX_CPU_SHA2		0x02
#define SPX_CPU_SHA512		0x04
#define SPX_CPU_SHA3		0x08
#define SPX_CPU_AES		0x10
#define SPX_CPU_BASELINE	SPX_CPU_NEON

/* The stack that a tile uses, with an interrupt on top of it. It is a multiple of 64. */
#define SPX_STACK_WIPE_SIZE	3072

#ifndef __ASSEMBLER__
#include "shares.h"

void spx_simd_wipe(void);
#endif

#endif
