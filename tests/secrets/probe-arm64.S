/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
#include <linux/linkage.h>

#define SCRATCH	0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17
#define KEPT	19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30
#define VECTORS	SCRATCH, 18, KEPT, 31

	.text
SYM_FUNC_START(probe_call)
	.irp	r, KEPT
	str	x\r, [sp, #-16]!
	mov	x\r, #0
	.endr
	mov	x19, sp
	mov	x20, x0
	mov	sp, x1
	bl	probe_clear_scratch
	blr	x20
	.irp	r, SCRATCH
	str	x\r, [sp, #8 * \r]
	.endr
	mov	sp, x19
	.irp	r, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19
	ldr	x\r, [sp], #16
	.endr
	ret
SYM_FUNC_END(probe_call)

SYM_FUNC_START(probe_clear_scratch)
	.irp	r, SCRATCH
	mov	x\r, #0
	.endr
	ret
SYM_FUNC_END(probe_clear_scratch)

SYM_FUNC_START(probe_clear_vectors)
	.irp	r, VECTORS
	movi	v\r\().2d, #0
	.endr
	ret
SYM_FUNC_END(probe_clear_vectors)

SYM_FUNC_START(probe_store_vectors)
	.irp	r, VECTORS
	str	q\r, [x0, #16 * \r]
	.endr
	ret
SYM_FUNC_END(probe_store_vectors)
