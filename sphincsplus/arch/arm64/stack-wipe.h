/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
#ifndef _SPX_STACK_WIPE_H
#define _SPX_STACK_WIPE_H

/* The frames of a tile, and those of an interrupt on top. A multiple of 64. */
#define SPX_STACK_WIPE_SIZE	3072

#ifndef __ASSEMBLER__
/*
 * Zeroes the stack below the caller's frame and, on arm64, the scratch registers.
 * Compilers spill secrets there, where memzero_explicit() has no name for them.
 */
void spx_stack_wipe(void);
#endif

#endif
