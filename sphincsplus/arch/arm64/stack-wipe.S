/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * In assembly, because C could not promise to write every byte of its frame, and
 * could not reach the registers.
 */
#include <linux/linkage.h>

#include "arch.h"

	.text
SYM_FUNC_START(spx_stack_wipe)
	/* First, since an interrupt would push them below the part that is wiped. */
	.irp	r, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17
	mov	x\r, #0
	.endr
	mov	x0, #SPX_STACK_WIPE_SIZE
0:	stp	xzr, xzr, [sp, #-64]!
	stp	xzr, xzr, [sp, #16]
	stp	xzr, xzr, [sp, #32]
	stp	xzr, xzr, [sp, #48]
	subs	x0, x0, #64
	b.ne	0b
	add	sp, sp, #SPX_STACK_WIPE_SIZE
	ret
SYM_FUNC_END(spx_stack_wipe)
