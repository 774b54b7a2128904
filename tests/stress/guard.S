/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* See guard.h. */
#include <linux/linkage.h>

	.macro	each_vector, op, base
	\op	{v0.16b-v3.16b}, [\base], #64
	\op	{v4.16b-v7.16b}, [\base], #64
	\op	{v8.16b-v11.16b}, [\base], #64
	\op	{v12.16b-v15.16b}, [\base], #64
	\op	{v16.16b-v19.16b}, [\base], #64
	\op	{v20.16b-v23.16b}, [\base], #64
	\op	{v24.16b-v27.16b}, [\base], #64
	\op	{v28.16b-v31.16b}, [\base], #64
	.endm

	.text
SYM_FUNC_START(spx_call_holding)
	stp	d8, d9, [sp, #-64]!
	stp	d10, d11, [sp, #16]
	stp	d12, d13, [sp, #32]
	stp	d14, d15, [sp, #48]

	each_vector ld1, x1
1:	subs	x3, x3, #1
	b.gt	1b
	mov	x9, x2
	ldp	x3, x4, [x0, #32]
	ldp	x1, x2, [x0, #16]
	ldp	x8, x0, [x0]
	svc	#0
	each_vector st1, x9

	ldp	d14, d15, [sp, #48]
	ldp	d12, d13, [sp, #32]
	ldp	d10, d11, [sp, #16]
	ldp	d8, d9, [sp], #64
	ret
SYM_FUNC_END(spx_call_holding)
