/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Ends a NEON section, so that no secret stays in a register. The routines reload q4 to q7. */
#include <linux/linkage.h>

	.syntax	unified
	.arch	armv7-a
	.fpu	neon
	.text
SYM_FUNC_START(spx_simd_wipe)
	.irp	r, 0, 1, 2, 3, 8, 9, 10, 11, 12, 13, 14, 15
	vmov.i8	q\r, #0
	.endr
	bx	lr
SYM_FUNC_END(spx_simd_wipe)
