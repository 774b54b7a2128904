/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Ends a NEON section, so that no secret stays in a register. The hash routines
 * reload d8 to d15 themselves, which also clears the upper halves of those.
 */
#include <linux/linkage.h>

	.text
SYM_FUNC_START(spx_simd_wipe)
	.irp	r, 0, 1, 2, 3, 4, 5, 6, 7
	movi	v\r\().2d, #0
	.endr
	.irp	r, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
	movi	v\r\().2d, #0
	.endr
	ret
SYM_FUNC_END(spx_simd_wipe)
