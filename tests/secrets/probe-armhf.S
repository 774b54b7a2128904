/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
#include <linux/linkage.h>

	.syntax	unified
	.fpu	neon
	.text
SYM_FUNC_START(probe_call)
	push	{r3-r11, lr}
	mov	r4, sp
	mov	r5, r0
	mov	sp, r1
	.irp	r, 6, 7, 8, 9, 10, 11
	mov	r\r, #0
	.endr
	bl	probe_clear_scratch
	blx	r5
	stm	sp, {r0-r3, r12}
	mov	sp, r4
	pop	{r3-r11, pc}
SYM_FUNC_END(probe_call)

SYM_FUNC_START(probe_clear_scratch)
	.irp	r, 0, 1, 2, 3, 12
	mov	r\r, #0
	.endr
	bx	lr
SYM_FUNC_END(probe_clear_scratch)

SYM_FUNC_START(probe_clear_vectors)
	.irp	r, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
	vmov.i8	q\r, #0
	.endr
	bx	lr
SYM_FUNC_END(probe_clear_vectors)

/* Twice, to fill the room. */
SYM_FUNC_START(probe_store_vectors)
	.rept	2
	vstmia	r0!, {d0-d15}
	vstmia	r0!, {d16-d31}
	.endr
	bx	lr
SYM_FUNC_END(probe_store_vectors)
