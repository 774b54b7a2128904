/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * In assembly, because C could not promise to write every byte of its frame, and
 * could not reach the registers.
 */
#include <linux/linkage.h>

#include "arch.h"

	.syntax	unified
	.text
SYM_FUNC_START(spx_stack_wipe)
	/* First, since an interrupt would push them below the part that is wiped. */
	.irp	r, 0, 1, 2, 3
	mov	r\r, #0
	.endr
	mov	r12, #SPX_STACK_WIPE_SIZE
0:	push	{r0-r3}
	subs	r12, r12, #16
	bne	0b
	add	sp, sp, #SPX_STACK_WIPE_SIZE
	bx	lr
SYM_FUNC_END(spx_stack_wipe)
