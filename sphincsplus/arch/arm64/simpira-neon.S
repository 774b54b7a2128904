/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Simpira for SPHINCS-256 in bitsliced NEON, in constant time.
 *
 * Generated from scripts/gen/simpira.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>

	.text

	.balign	16
SYM_TYPED_FUNC_START(spx_simpira_f_neon_x8)
	sub	sp, sp, #304
	stp	d8, d9, [sp]
	stp	d10, d11, [sp, #16]
	stp	d12, d13, [sp, #32]
	adrp	x3, .Linto_rows
	add	x3, x3, :lo12:.Linto_rows
	ldr	q0, [x2]
	adrp	x4, .Lsimpira2
	add	x4, x4, :lo12:.Lsimpira2
	adrp	x5, .Lshift_rows
	ldr	q1, [x1, #32]
	ldr	q2, [x1, #128]
	ldr	q3, [x1, #96]
	eor	v1.16b, v1.16b, v0.16b
	add	x5, x5, :lo12:.Lshift_rows
	ldr	q4, [x1]
	eor	v4.16b, v4.16b, v0.16b
	ldr	q5, [x1, #64]
	movi	v6.16b, #85
	ldr	q7, [x1, #224]
	eor	v3.16b, v3.16b, v0.16b
	shl	v16.16b, v3.16b, #1
	eor	v7.16b, v7.16b, v0.16b
	shl	v17.16b, v7.16b, #1
	eor	v5.16b, v5.16b, v0.16b
	shl	v18.16b, v1.16b, #1
	ushr	v19.16b, v4.16b, #1
	bif	v4.16b, v18.16b, v6.16b
	ldr	q18, [x1, #160]
	eor	v2.16b, v2.16b, v0.16b
	ushr	v20.16b, v2.16b, #1
	bit	v1.16b, v19.16b, v6.16b
	ldr	q19, [x1, #192]
	ushr	v21.16b, v5.16b, #1
	bit	v3.16b, v21.16b, v6.16b
	shl	v21.16b, v3.16b, #2
	eor	v18.16b, v18.16b, v0.16b
	shl	v22.16b, v18.16b, #1
	bit	v18.16b, v20.16b, v6.16b
	eor	v0.16b, v19.16b, v0.16b
	ushr	v19.16b, v0.16b, #1
	bif	v5.16b, v16.16b, v6.16b
	shl	v16.16b, v5.16b, #2
	ushr	v20.16b, v4.16b, #2
	bif	v2.16b, v22.16b, v6.16b
	ushr	v22.16b, v1.16b, #2
	ushr	v23.16b, v18.16b, #2
	bit	v7.16b, v19.16b, v6.16b
	shl	v19.16b, v7.16b, #2
	bif	v0.16b, v17.16b, v6.16b
	movi	v6.16b, #51
	bif	v1.16b, v21.16b, v6.16b
	ldr	q17, [x3]
	shl	v21.16b, v0.16b, #2
	bif	v4.16b, v16.16b, v6.16b
	bit	v3.16b, v22.16b, v6.16b
	bif	v18.16b, v19.16b, v6.16b
	mov	v16.16b, v1.16b
	sli	v16.16b, v18.16b, #4
	bit	v5.16b, v20.16b, v6.16b
	bit	v7.16b, v23.16b, v6.16b
	sri	v18.16b, v1.16b, #4
	tbl	v1.16b, {v16.16b}, v17.16b
	ushr	v16.16b, v2.16b, #2
	bif	v2.16b, v21.16b, v6.16b
	mov	v19.16b, v4.16b
	str	q1, [sp, #48]
	sli	v19.16b, v2.16b, #4
	tbl	v1.16b, {v18.16b}, v17.16b
	str	q1, [sp, #64]
	mov	v1.16b, v3.16b
	ldr	q18, [x1, #144]
	mov	v20.16b, v5.16b
	sri	v2.16b, v4.16b, #4
	ldr	q4, [x2, #16]
	ldr	q21, [x1, #16]
	tbl	v19.16b, {v19.16b}, v17.16b
	str	q19, [sp, #80]
	tbl	v2.16b, {v2.16b}, v17.16b
	bit	v0.16b, v16.16b, v6.16b
	ldr	q6, [x1, #208]
	sli	v1.16b, v7.16b, #4
	ldr	q16, [x1, #48]
	str	q2, [sp, #96]
	sri	v7.16b, v3.16b, #4
	eor	v2.16b, v16.16b, v4.16b
	sli	v20.16b, v0.16b, #4
	tbl	v3.16b, {v7.16b}, v17.16b
	sri	v0.16b, v5.16b, #4
	eor	v5.16b, v21.16b, v4.16b
	tbl	v1.16b, {v1.16b}, v17.16b
	movi	v7.16b, #85
	str	q3, [sp, #112]
	ldr	q3, [x1, #240]
	tbl	v16.16b, {v20.16b}, v17.16b
	str	q16, [sp, #128]
	ldr	q16, [x1, #112]
	eor	v16.16b, v16.16b, v4.16b
	eor	v18.16b, v18.16b, v4.16b
	ldr	q19, [x1, #80]
	eor	v3.16b, v3.16b, v4.16b
	ldr	q20, [x1, #176]
	eor	v19.16b, v19.16b, v4.16b
	tbl	v0.16b, {v0.16b}, v17.16b
	str	q0, [sp, #144]
	shl	v0.16b, v16.16b, #1
	ushr	v17.16b, v18.16b, #1
	eor	v6.16b, v6.16b, v4.16b
	ushr	v21.16b, v6.16b, #1
	ushr	v22.16b, v5.16b, #1
	shl	v23.16b, v3.16b, #1
	bif	v6.16b, v23.16b, v7.16b
	shl	v23.16b, v2.16b, #1
	eor	v4.16b, v20.16b, v4.16b
	bif	v5.16b, v23.16b, v7.16b
	shl	v20.16b, v6.16b, #2
	shl	v23.16b, v4.16b, #1
	ushr	v24.16b, v19.16b, #1
	bif	v19.16b, v0.16b, v7.16b
	bit	v16.16b, v24.16b, v7.16b
	bit	v2.16b, v22.16b, v7.16b
	bif	v18.16b, v23.16b, v7.16b
	ushr	v0.16b, v2.16b, #2
	ushr	v22.16b, v18.16b, #2
	shl	v23.16b, v19.16b, #2
	bit	v4.16b, v17.16b, v7.16b
	movi	v17.16b, #51
	str	q1, [sp, #160]
	ushr	v1.16b, v4.16b, #2
	ushr	v24.16b, v5.16b, #2
	bif	v5.16b, v23.16b, v17.16b
	mov	v23.16b, v5.16b
	bit	v3.16b, v21.16b, v7.16b
	shl	v7.16b, v3.16b, #2
	bif	v18.16b, v20.16b, v17.16b
	bit	v6.16b, v22.16b, v17.16b
	bit	v19.16b, v24.16b, v17.16b
	mov	v20.16b, v19.16b
	bif	v4.16b, v7.16b, v17.16b
	shl	v7.16b, v16.16b, #2
	bit	v16.16b, v0.16b, v17.16b
	bif	v2.16b, v7.16b, v17.16b
	sli	v23.16b, v18.16b, #4
	mov	v0.16b, v2.16b
	ldr	q7, [x3]
	sli	v20.16b, v6.16b, #4
	sli	v0.16b, v4.16b, #4
	mov	v21.16b, v16.16b
	bit	v3.16b, v1.16b, v17.16b
	sli	v21.16b, v3.16b, #4
	tbl	v0.16b, {v0.16b}, v7.16b
	sri	v6.16b, v19.16b, #4
	str	q0, [sp, #176]
	sri	v3.16b, v16.16b, #4
	tbl	v0.16b, {v23.16b}, v7.16b
	sri	v18.16b, v5.16b, #4
	tbl	v1.16b, {v6.16b}, v7.16b
	tbl	v5.16b, {v21.16b}, v7.16b
	str	q1, [sp, #192]
	tbl	v1.16b, {v20.16b}, v7.16b
	str	q1, [sp, #208]
	tbl	v1.16b, {v18.16b}, v7.16b
	str	q1, [sp, #224]
	sri	v4.16b, v2.16b, #4
	str	q0, [sp, #240]
	mov	x3, #7
	tbl	v0.16b, {v4.16b}, v7.16b
	str	q5, [sp, #256]
	str	q0, [sp, #272]
	tbl	v0.16b, {v3.16b}, v7.16b
	str	q0, [sp, #288]
.Lsimpira_f_neon_x8_0:
	ldr	q0, [x5]
	sub	x3, x3, #1
	ldr	q1, [sp, #80]
	ldr	q2, [sp, #96]
	ldr	q3, [sp, #160]
	ldr	q4, [sp, #64]
	ldr	q5, [sp, #48]
	tbl	v5.16b, {v5.16b}, v0.16b
	ldr	q6, [sp, #112]
	ldr	q7, [sp, #128]
	tbl	v7.16b, {v7.16b}, v0.16b
	ldr	q16, [sp, #144]
	tbl	v2.16b, {v2.16b}, v0.16b
	tbl	v3.16b, {v3.16b}, v0.16b
	tbl	v1.16b, {v1.16b}, v0.16b
	tbl	v6.16b, {v6.16b}, v0.16b
	eor	v17.16b, v6.16b, v5.16b
	tbl	v16.16b, {v16.16b}, v0.16b
	eor	v18.16b, v6.16b, v7.16b
	tbl	v0.16b, {v4.16b}, v0.16b
	eor	v4.16b, v2.16b, v7.16b
	eor	v19.16b, v6.16b, v2.16b
	eor	v20.16b, v17.16b, v4.16b
	eor	v0.16b, v16.16b, v0.16b
	eor	v21.16b, v0.16b, v1.16b
	eor	v2.16b, v21.16b, v2.16b
	eor	v3.16b, v3.16b, v20.16b
	eor	v7.16b, v3.16b, v7.16b
	eor	v22.16b, v21.16b, v6.16b
	eor	v5.16b, v21.16b, v5.16b
	eor	v3.16b, v3.16b, v16.16b
	eor	v16.16b, v7.16b, v1.16b
	eor	v23.16b, v5.16b, v18.16b
	eor	v24.16b, v7.16b, v0.16b
	eor	v25.16b, v3.16b, v19.16b
	eor	v26.16b, v24.16b, v25.16b
	and	v27.16b, v20.16b, v7.16b
	and	v28.16b, v19.16b, v25.16b
	and	v29.16b, v2.16b, v1.16b
	eor	v30.16b, v1.16b, v25.16b
	and	v31.16b, v23.16b, v16.16b
	eor	v31.16b, v31.16b, v27.16b
	and	v8.16b, v4.16b, v26.16b
	eor	v27.16b, v29.16b, v27.16b
	and	v29.16b, v5.16b, v21.16b
	eor	v3.16b, v31.16b, v3.16b
	and	v31.16b, v18.16b, v24.16b
	eor	v31.16b, v31.16b, v28.16b
	eor	v9.16b, v24.16b, v18.16b
	eor	v28.16b, v8.16b, v28.16b
	eor	v3.16b, v3.16b, v28.16b
	eor	v28.16b, v29.16b, v28.16b
	and	v29.16b, v22.16b, v30.16b
	eor	v27.16b, v27.16b, v9.16b
	eor	v0.16b, v0.16b, v25.16b
	eor	v8.16b, v17.16b, v0.16b
	eor	v6.16b, v6.16b, v0.16b
	eor	v29.16b, v29.16b, v31.16b
	and	v9.16b, v17.16b, v0.16b
	eor	v6.16b, v29.16b, v6.16b
	eor	v28.16b, v28.16b, v8.16b
	eor	v27.16b, v27.16b, v31.16b
	eor	v6.16b, v6.16b, v9.16b
	mov	v29.16b, v27.16b
	eor	v28.16b, v28.16b, v9.16b
	orn	v31.16b, v28.16b, v3.16b
	orn	v8.16b, v3.16b, v28.16b
	mov	v9.16b, v6.16b
	bsl	v29.16b, v28.16b, v6.16b
	bsl	v9.16b, v3.16b, v27.16b
	eor	v31.16b, v31.16b, v9.16b
	eor	v29.16b, v8.16b, v29.16b
	mov	v8.16b, v29.16b
	bsl	v8.16b, v28.16b, v6.16b
	bsl	v6.16b, v29.16b, v28.16b
	mov	v28.16b, v31.16b
	bsl	v28.16b, v3.16b, v27.16b
	bsl	v27.16b, v31.16b, v3.16b
	eor	v3.16b, v27.16b, v6.16b
	and	v0.16b, v27.16b, v0.16b
	and	v20.16b, v6.16b, v20.16b
	and	v29.16b, v28.16b, v30.16b
	and	v2.16b, v8.16b, v2.16b
	eor	v30.16b, v8.16b, v6.16b
	and	v23.16b, v30.16b, v23.16b
	and	v16.16b, v30.16b, v16.16b
	eor	v31.16b, v28.16b, v27.16b
	and	v4.16b, v3.16b, v4.16b
	and	v1.16b, v8.16b, v1.16b
	eor	v30.16b, v31.16b, v30.16b
	eor	v8.16b, v28.16b, v8.16b
	and	v17.16b, v27.16b, v17.16b
	and	v5.16b, v31.16b, v5.16b
	and	v18.16b, v30.16b, v18.16b
	and	v25.16b, v8.16b, v25.16b
	and	v22.16b, v28.16b, v22.16b
	and	v24.16b, v30.16b, v24.16b
	and	v19.16b, v8.16b, v19.16b
	and	v3.16b, v3.16b, v26.16b
	eor	v25.16b, v25.16b, v3.16b
	eor	v5.16b, v29.16b, v5.16b
	and	v21.16b, v31.16b, v21.16b
	eor	v19.16b, v19.16b, v4.16b
	eor	v26.16b, v17.16b, v5.16b
	and	v6.16b, v6.16b, v7.16b
	eor	v6.16b, v6.16b, v0.16b
	eor	v7.16b, v21.16b, v19.16b
	eor	v17.16b, v1.16b, v17.16b
	eor	v3.16b, v3.16b, v24.16b
	eor	v20.16b, v20.16b, v23.16b
	eor	v17.16b, v17.16b, v6.16b
	eor	v1.16b, v1.16b, v29.16b
	eor	v2.16b, v23.16b, v2.16b
	eor	v20.16b, v20.16b, v7.16b
	ldp	q23, q24, [x4]
	eor	v19.16b, v19.16b, v17.16b
	eor	v17.16b, v22.16b, v17.16b
	ldp	q22, q27, [x4, #64]
	eor	v3.16b, v3.16b, v7.16b
	eor	v0.16b, v0.16b, v25.16b
	eor	v7.16b, v16.16b, v20.16b
	eor	v16.16b, v17.16b, v3.16b
	eor	v17.16b, v21.16b, v0.16b
	eor	v6.16b, v6.16b, v7.16b
	eor	v4.16b, v4.16b, v18.16b
	eor	v4.16b, v4.16b, v17.16b
	eor	v17.16b, v17.16b, v6.16b
	eor	v4.16b, v4.16b, v16.16b
	eor	v1.16b, v1.16b, v7.16b
	eor	v3.16b, v26.16b, v3.16b
	ext	v7.16b, v3.16b, v3.16b, #4
	eor	v2.16b, v2.16b, v16.16b
	eor	v5.16b, v5.16b, v19.16b
	ext	v16.16b, v5.16b, v5.16b, #4
	ext	v18.16b, v2.16b, v2.16b, #4
	eor	v0.16b, v0.16b, v20.16b
	eor	v5.16b, v5.16b, v16.16b
	eor	v19.16b, v7.16b, v24.16b
	ldp	q20, q21, [x4, #96]
	ext	v24.16b, v1.16b, v1.16b, #4
	ldp	q25, q26, [x4, #32]
	ext	v28.16b, v6.16b, v6.16b, #4
	eor	v2.16b, v2.16b, v18.16b
	ext	v29.16b, v17.16b, v17.16b, #4
	eor	v16.16b, v16.16b, v23.16b
	eor	v6.16b, v6.16b, v28.16b
	eor	v3.16b, v3.16b, v7.16b
	eor	v1.16b, v1.16b, v24.16b
	ext	v7.16b, v4.16b, v4.16b, #4
	ext	v23.16b, v2.16b, v2.16b, #8
	eor	v19.16b, v19.16b, v5.16b
	eor	v4.16b, v4.16b, v7.16b
	ext	v5.16b, v5.16b, v5.16b, #8
	eor	v18.16b, v18.16b, v25.16b
	ext	v25.16b, v0.16b, v0.16b, #4
	eor	v24.16b, v24.16b, v26.16b
	eor	v17.16b, v17.16b, v29.16b
	ext	v26.16b, v6.16b, v6.16b, #8
	eor	v2.16b, v24.16b, v2.16b
	eor	v20.16b, v29.16b, v20.16b
	eor	v0.16b, v0.16b, v25.16b
	eor	v2.16b, v2.16b, v0.16b
	eor	v7.16b, v7.16b, v27.16b
	eor	v22.16b, v28.16b, v22.16b
	ext	v24.16b, v3.16b, v3.16b, #8
	eor	v3.16b, v18.16b, v3.16b
	ext	v18.16b, v4.16b, v4.16b, #8
	eor	v16.16b, v16.16b, v0.16b
	eor	v22.16b, v22.16b, v1.16b
	ext	v27.16b, v0.16b, v0.16b, #8
	eor	v3.16b, v3.16b, v23.16b
	eor	v19.16b, v19.16b, v0.16b
	eor	v6.16b, v7.16b, v6.16b
	eor	v5.16b, v16.16b, v5.16b
	ext	v7.16b, v17.16b, v17.16b, #8
	eor	v6.16b, v6.16b, v18.16b
	ext	v1.16b, v1.16b, v1.16b, #8
	eor	v1.16b, v2.16b, v1.16b
	eor	v2.16b, v20.16b, v4.16b
	ldr	q4, [x5]
	eor	v2.16b, v2.16b, v7.16b
	eor	v0.16b, v22.16b, v0.16b
	eor	v0.16b, v0.16b, v26.16b
	eor	v7.16b, v25.16b, v21.16b
	eor	v7.16b, v7.16b, v17.16b
	tbl	v6.16b, {v6.16b}, v4.16b
	tbl	v5.16b, {v5.16b}, v4.16b
	eor	v7.16b, v7.16b, v27.16b
	tbl	v3.16b, {v3.16b}, v4.16b
	eor	v16.16b, v19.16b, v24.16b
	tbl	v16.16b, {v16.16b}, v4.16b
	tbl	v2.16b, {v2.16b}, v4.16b
	tbl	v7.16b, {v7.16b}, v4.16b
	tbl	v0.16b, {v0.16b}, v4.16b
	eor	v6.16b, v2.16b, v6.16b
	eor	v17.16b, v7.16b, v16.16b
	eor	v18.16b, v0.16b, v3.16b
	eor	v19.16b, v7.16b, v0.16b
	tbl	v1.16b, {v1.16b}, v4.16b
	eor	v4.16b, v7.16b, v3.16b
	eor	v20.16b, v6.16b, v5.16b
	eor	v21.16b, v17.16b, v18.16b
	eor	v0.16b, v20.16b, v0.16b
	eor	v22.16b, v20.16b, v7.16b
	eor	v16.16b, v20.16b, v16.16b
	eor	v1.16b, v1.16b, v21.16b
	eor	v23.16b, v16.16b, v4.16b
	eor	v2.16b, v1.16b, v2.16b
	eor	v24.16b, v2.16b, v19.16b
	eor	v1.16b, v1.16b, v3.16b
	eor	v3.16b, v1.16b, v6.16b
	eor	v25.16b, v1.16b, v5.16b
	eor	v26.16b, v5.16b, v24.16b
	eor	v27.16b, v3.16b, v24.16b
	and	v28.16b, v23.16b, v25.16b
	eor	v6.16b, v6.16b, v24.16b
	and	v29.16b, v21.16b, v1.16b
	and	v30.16b, v19.16b, v24.16b
	and	v31.16b, v4.16b, v3.16b
	and	v8.16b, v18.16b, v27.16b
	eor	v31.16b, v31.16b, v30.16b
	and	v9.16b, v0.16b, v5.16b
	eor	v9.16b, v9.16b, v29.16b
	eor	v28.16b, v28.16b, v29.16b
	eor	v29.16b, v17.16b, v6.16b
	eor	v2.16b, v28.16b, v2.16b
	eor	v28.16b, v3.16b, v4.16b
	and	v10.16b, v22.16b, v26.16b
	eor	v10.16b, v10.16b, v31.16b
	eor	v7.16b, v7.16b, v6.16b
	eor	v30.16b, v8.16b, v30.16b
	and	v8.16b, v16.16b, v20.16b
	eor	v2.16b, v2.16b, v30.16b
	and	v11.16b, v17.16b, v6.16b
	eor	v30.16b, v8.16b, v30.16b
	eor	v28.16b, v9.16b, v28.16b
	eor	v29.16b, v30.16b, v29.16b
	eor	v28.16b, v28.16b, v31.16b
	eor	v7.16b, v10.16b, v7.16b
	eor	v29.16b, v29.16b, v11.16b
	eor	v7.16b, v7.16b, v11.16b
	mov	v30.16b, v7.16b
	orn	v31.16b, v2.16b, v29.16b
	mov	v8.16b, v28.16b
	bsl	v8.16b, v29.16b, v7.16b
	eor	v31.16b, v31.16b, v8.16b
	bsl	v30.16b, v2.16b, v28.16b
	orn	v8.16b, v29.16b, v2.16b
	eor	v30.16b, v8.16b, v30.16b
	mov	v8.16b, v30.16b
	mov	v9.16b, v31.16b
	bsl	v9.16b, v29.16b, v7.16b
	bsl	v8.16b, v2.16b, v28.16b
	bsl	v7.16b, v31.16b, v29.16b
	eor	v29.16b, v9.16b, v7.16b
	bsl	v28.16b, v30.16b, v2.16b
	and	v2.16b, v9.16b, v5.16b
	and	v5.16b, v7.16b, v21.16b
	eor	v21.16b, v28.16b, v7.16b
	and	v25.16b, v29.16b, v25.16b
	eor	v30.16b, v8.16b, v9.16b
	and	v19.16b, v30.16b, v19.16b
	and	v17.16b, v28.16b, v17.16b
	eor	v31.16b, v8.16b, v28.16b
	and	v1.16b, v7.16b, v1.16b
	and	v6.16b, v28.16b, v6.16b
	and	v7.16b, v21.16b, v27.16b
	and	v23.16b, v29.16b, v23.16b
	and	v24.16b, v30.16b, v24.16b
	and	v16.16b, v31.16b, v16.16b
	eor	v27.16b, v31.16b, v29.16b
	and	v20.16b, v31.16b, v20.16b
	and	v0.16b, v9.16b, v0.16b
	eor	v0.16b, v23.16b, v0.16b
	and	v3.16b, v27.16b, v3.16b
	and	v18.16b, v21.16b, v18.16b
	and	v21.16b, v8.16b, v26.16b
	eor	v5.16b, v5.16b, v23.16b
	and	v4.16b, v27.16b, v4.16b
	eor	v4.16b, v18.16b, v4.16b
	eor	v1.16b, v1.16b, v6.16b
	eor	v23.16b, v2.16b, v17.16b
	eor	v18.16b, v19.16b, v18.16b
	and	v19.16b, v8.16b, v22.16b
	eor	v22.16b, v20.16b, v18.16b
	eor	v16.16b, v21.16b, v16.16b
	eor	v3.16b, v7.16b, v3.16b
	eor	v7.16b, v24.16b, v7.16b
	eor	v2.16b, v2.16b, v21.16b
	eor	v17.16b, v17.16b, v16.16b
	ldr	q21, [sp, #288]
	eor	v6.16b, v6.16b, v7.16b
	eor	v7.16b, v23.16b, v1.16b
	eor	v19.16b, v19.16b, v7.16b
	eor	v20.16b, v20.16b, v6.16b
	ldr	q23, [sp, #176]
	eor	v5.16b, v5.16b, v22.16b
	eor	v7.16b, v18.16b, v7.16b
	ldr	q18, [sp, #256]
	ldr	q24, [sp, #224]
	eor	v25.16b, v25.16b, v5.16b
	eor	v5.16b, v6.16b, v5.16b
	eor	v4.16b, v4.16b, v20.16b
	eor	v6.16b, v16.16b, v7.16b
	eor	v3.16b, v3.16b, v22.16b
	eor	v1.16b, v1.16b, v25.16b
	eor	v7.16b, v17.16b, v3.16b
	eor	v3.16b, v19.16b, v3.16b
	eor	v4.16b, v4.16b, v3.16b
	ldr	q16, [sp, #272]
	eor	v0.16b, v0.16b, v3.16b
	ext	v3.16b, v6.16b, v6.16b, #4
	ext	v17.16b, v7.16b, v7.16b, #4
	eor	v2.16b, v2.16b, v25.16b
	ldr	q19, [sp, #208]
	ext	v22.16b, v0.16b, v0.16b, #4
	eor	v20.16b, v20.16b, v1.16b
	ext	v25.16b, v20.16b, v20.16b, #4
	ldr	q26, [sp, #240]
	ext	v27.16b, v4.16b, v4.16b, #4
	eor	v20.16b, v20.16b, v25.16b
	ext	v28.16b, v2.16b, v2.16b, #4
	eor	v23.16b, v17.16b, v23.16b
	ext	v29.16b, v5.16b, v5.16b, #4
	eor	v0.16b, v0.16b, v22.16b
	eor	v2.16b, v2.16b, v28.16b
	eor	v4.16b, v4.16b, v27.16b
	eor	v7.16b, v7.16b, v17.16b
	eor	v17.16b, v3.16b, v26.16b
	eor	v5.16b, v5.16b, v29.16b
	ldr	q26, [sp, #192]
	eor	v19.16b, v22.16b, v19.16b
	ext	v22.16b, v1.16b, v1.16b, #4
	ext	v30.16b, v0.16b, v0.16b, #8
	eor	v19.16b, v19.16b, v7.16b
	eor	v21.16b, v29.16b, v21.16b
	eor	v3.16b, v6.16b, v3.16b
	ext	v6.16b, v3.16b, v3.16b, #8
	eor	v3.16b, v23.16b, v3.16b
	eor	v18.16b, v28.16b, v18.16b
	eor	v17.16b, v17.16b, v5.16b
	ext	v23.16b, v4.16b, v4.16b, #8
	eor	v3.16b, v3.16b, v5.16b
	ext	v7.16b, v7.16b, v7.16b, #8
	eor	v3.16b, v3.16b, v7.16b
	eor	v0.16b, v18.16b, v0.16b
	eor	v7.16b, v19.16b, v30.16b
	eor	v16.16b, v27.16b, v16.16b
	ext	v18.16b, v2.16b, v2.16b, #8
	eor	v19.16b, v22.16b, v24.16b
	eor	v24.16b, v25.16b, v26.16b
	ldr	q25, [x5]
	eor	v2.16b, v19.16b, v2.16b
	eor	v6.16b, v17.16b, v6.16b
	eor	v0.16b, v0.16b, v5.16b
	eor	v2.16b, v2.16b, v5.16b
	eor	v1.16b, v1.16b, v22.16b
	ext	v17.16b, v1.16b, v1.16b, #8
	mvn	v6.16b, v6.16b
	str	q7, [sp, #208]
	eor	v0.16b, v0.16b, v18.16b
	eor	v2.16b, v2.16b, v17.16b
	str	q6, [sp, #240]
	eor	v17.16b, v21.16b, v20.16b
	str	q2, [sp, #224]
	mvn	v3.16b, v3.16b
	eor	v1.16b, v16.16b, v1.16b
	eor	v4.16b, v24.16b, v4.16b
	tbl	v7.16b, {v7.16b}, v25.16b
	str	q0, [sp, #256]
	ext	v5.16b, v5.16b, v5.16b, #8
	eor	v5.16b, v17.16b, v5.16b
	eor	v1.16b, v1.16b, v23.16b
	str	q3, [sp, #176]
	mvn	v1.16b, v1.16b
	ext	v16.16b, v20.16b, v20.16b, #8
	eor	v4.16b, v4.16b, v16.16b
	mvn	v4.16b, v4.16b
	tbl	v0.16b, {v0.16b}, v25.16b
	tbl	v3.16b, {v3.16b}, v25.16b
	str	q5, [sp, #288]
	tbl	v16.16b, {v1.16b}, v25.16b
	str	q1, [sp, #272]
	tbl	v1.16b, {v6.16b}, v25.16b
	tbl	v2.16b, {v2.16b}, v25.16b
	eor	v6.16b, v2.16b, v7.16b
	tbl	v5.16b, {v5.16b}, v25.16b
	tbl	v17.16b, {v4.16b}, v25.16b
	eor	v16.16b, v17.16b, v16.16b
	eor	v18.16b, v16.16b, v1.16b
	eor	v19.16b, v5.16b, v3.16b
	eor	v20.16b, v19.16b, v6.16b
	eor	v21.16b, v18.16b, v5.16b
	eor	v22.16b, v5.16b, v7.16b
	eor	v0.16b, v0.16b, v20.16b
	eor	v17.16b, v0.16b, v17.16b
	eor	v3.16b, v18.16b, v3.16b
	eor	v23.16b, v3.16b, v22.16b
	eor	v0.16b, v0.16b, v7.16b
	eor	v7.16b, v0.16b, v16.16b
	and	v24.16b, v20.16b, v0.16b
	eor	v25.16b, v18.16b, v2.16b
	eor	v2.16b, v5.16b, v2.16b
	eor	v26.16b, v17.16b, v2.16b
	and	v27.16b, v22.16b, v7.16b
	and	v28.16b, v25.16b, v1.16b
	eor	v29.16b, v7.16b, v26.16b
	and	v30.16b, v2.16b, v26.16b
	eor	v16.16b, v16.16b, v26.16b
	eor	v31.16b, v0.16b, v1.16b
	eor	v8.16b, v1.16b, v26.16b
	and	v9.16b, v23.16b, v31.16b
	and	v10.16b, v3.16b, v18.16b
	eor	v28.16b, v28.16b, v24.16b
	and	v11.16b, v6.16b, v29.16b
	eor	v12.16b, v7.16b, v22.16b
	eor	v27.16b, v27.16b, v30.16b
	and	v13.16b, v19.16b, v16.16b
	str	q4, [sp, #192]
	and	v4.16b, v21.16b, v8.16b
	eor	v30.16b, v11.16b, v30.16b
	eor	v10.16b, v10.16b, v30.16b
	eor	v28.16b, v28.16b, v12.16b
	eor	v11.16b, v19.16b, v16.16b
	eor	v10.16b, v10.16b, v11.16b
	eor	v4.16b, v4.16b, v27.16b
	eor	v5.16b, v5.16b, v16.16b
	eor	v4.16b, v4.16b, v5.16b
	eor	v5.16b, v28.16b, v27.16b
	eor	v24.16b, v9.16b, v24.16b
	eor	v17.16b, v24.16b, v17.16b
	eor	v24.16b, v10.16b, v13.16b
	mov	v27.16b, v5.16b
	eor	v17.16b, v17.16b, v30.16b
	eor	v4.16b, v4.16b, v13.16b
	mov	v28.16b, v4.16b
	bsl	v27.16b, v24.16b, v4.16b
	orn	v30.16b, v17.16b, v24.16b
	orn	v9.16b, v24.16b, v17.16b
	bsl	v28.16b, v17.16b, v5.16b
	eor	v27.16b, v30.16b, v27.16b
	mov	v30.16b, v27.16b
	bsl	v30.16b, v24.16b, v4.16b
	eor	v28.16b, v9.16b, v28.16b
	mov	v9.16b, v28.16b
	bsl	v4.16b, v27.16b, v24.16b
	and	v0.16b, v4.16b, v0.16b
	bsl	v9.16b, v17.16b, v5.16b
	and	v1.16b, v30.16b, v1.16b
	bsl	v5.16b, v28.16b, v17.16b
	and	v16.16b, v5.16b, v16.16b
	eor	v17.16b, v30.16b, v4.16b
	and	v24.16b, v9.16b, v8.16b
	and	v27.16b, v17.16b, v31.16b
	and	v20.16b, v4.16b, v20.16b
	eor	v4.16b, v5.16b, v4.16b
	and	v25.16b, v30.16b, v25.16b
	eor	v28.16b, v9.16b, v5.16b
	eor	v31.16b, v28.16b, v17.16b
	eor	v30.16b, v9.16b, v30.16b
	and	v7.16b, v31.16b, v7.16b
	and	v18.16b, v28.16b, v18.16b
	and	v6.16b, v4.16b, v6.16b
	and	v21.16b, v9.16b, v21.16b
	and	v2.16b, v30.16b, v2.16b
	eor	v2.16b, v2.16b, v6.16b
	and	v3.16b, v28.16b, v3.16b
	and	v5.16b, v5.16b, v19.16b
	eor	v19.16b, v1.16b, v5.16b
	and	v4.16b, v4.16b, v29.16b
	and	v17.16b, v17.16b, v23.16b
	eor	v3.16b, v24.16b, v3.16b
	eor	v20.16b, v20.16b, v17.16b
	and	v23.16b, v30.16b, v26.16b
	eor	v17.16b, v17.16b, v25.16b
	and	v22.16b, v31.16b, v22.16b
	eor	v25.16b, v18.16b, v2.16b
	eor	v23.16b, v23.16b, v4.16b
	eor	v0.16b, v0.16b, v16.16b
	eor	v20.16b, v20.16b, v25.16b
	eor	v4.16b, v4.16b, v7.16b
	eor	v5.16b, v5.16b, v3.16b
	eor	v7.16b, v19.16b, v0.16b
	ldp	q19, q26, [x4, #192]
	eor	v1.16b, v1.16b, v24.16b
	eor	v6.16b, v6.16b, v22.16b
	eor	v16.16b, v16.16b, v23.16b
	eor	v4.16b, v4.16b, v25.16b
	eor	v5.16b, v5.16b, v4.16b
	eor	v21.16b, v21.16b, v7.16b
	eor	v22.16b, v27.16b, v20.16b
	eor	v2.16b, v2.16b, v7.16b
	eor	v4.16b, v21.16b, v4.16b
	eor	v7.16b, v18.16b, v16.16b
	eor	v6.16b, v6.16b, v7.16b
	eor	v2.16b, v3.16b, v2.16b
	eor	v1.16b, v1.16b, v22.16b
	eor	v3.16b, v17.16b, v4.16b
	ldp	q17, q18, [x4, #160]
	eor	v16.16b, v16.16b, v20.16b
	ldp	q20, q21, [x4, #128]
	eor	v4.16b, v6.16b, v4.16b
	eor	v0.16b, v0.16b, v22.16b
	ext	v6.16b, v5.16b, v5.16b, #4
	eor	v7.16b, v7.16b, v0.16b
	ext	v22.16b, v2.16b, v2.16b, #4
	ext	v23.16b, v16.16b, v16.16b, #4
	eor	v21.16b, v6.16b, v21.16b
	ext	v24.16b, v1.16b, v1.16b, #4
	ext	v25.16b, v3.16b, v3.16b, #4
	eor	v2.16b, v2.16b, v22.16b
	eor	v21.16b, v21.16b, v2.16b
	eor	v1.16b, v1.16b, v24.16b
	ext	v27.16b, v7.16b, v7.16b, #4
	eor	v7.16b, v7.16b, v27.16b
	eor	v3.16b, v3.16b, v25.16b
	eor	v5.16b, v5.16b, v6.16b
	eor	v6.16b, v16.16b, v23.16b
	eor	v16.16b, v22.16b, v20.16b
	eor	v16.16b, v16.16b, v6.16b
	eor	v20.16b, v21.16b, v6.16b
	ldp	q21, q22, [x4, #224]
	ext	v28.16b, v4.16b, v4.16b, #4
	eor	v4.16b, v4.16b, v28.16b
	ext	v2.16b, v2.16b, v2.16b, #8
	ext	v29.16b, v5.16b, v5.16b, #8
	eor	v26.16b, v28.16b, v26.16b
	ext	v28.16b, v0.16b, v0.16b, #4
	eor	v21.16b, v27.16b, v21.16b
	eor	v17.16b, v25.16b, v17.16b
	eor	v19.16b, v28.16b, v19.16b
	ext	v25.16b, v7.16b, v7.16b, #8
	eor	v0.16b, v0.16b, v28.16b
	eor	v21.16b, v21.16b, v4.16b
	ext	v27.16b, v3.16b, v3.16b, #8
	eor	v18.16b, v24.16b, v18.16b
	eor	v2.16b, v16.16b, v2.16b
	eor	v16.16b, v26.16b, v0.16b
	ext	v4.16b, v4.16b, v4.16b, #8
	ext	v0.16b, v0.16b, v0.16b, #8
	eor	v21.16b, v21.16b, v25.16b
	eor	v20.16b, v20.16b, v29.16b
	eor	v3.16b, v18.16b, v3.16b
	eor	v5.16b, v17.16b, v5.16b
	eor	v17.16b, v23.16b, v22.16b
	eor	v7.16b, v17.16b, v7.16b
	ext	v17.16b, v6.16b, v6.16b, #8
	eor	v18.16b, v19.16b, v1.16b
	ext	v1.16b, v1.16b, v1.16b, #8
	ldr	q19, [x5]
	eor	v3.16b, v3.16b, v6.16b
	eor	v1.16b, v3.16b, v1.16b
	eor	v3.16b, v16.16b, v4.16b
	eor	v4.16b, v7.16b, v17.16b
	eor	v6.16b, v18.16b, v6.16b
	eor	v5.16b, v5.16b, v27.16b
	eor	v0.16b, v6.16b, v0.16b
	tbl	v6.16b, {v20.16b}, v19.16b
	tbl	v3.16b, {v3.16b}, v19.16b
	tbl	v5.16b, {v5.16b}, v19.16b
	tbl	v0.16b, {v0.16b}, v19.16b
	tbl	v4.16b, {v4.16b}, v19.16b
	tbl	v7.16b, {v21.16b}, v19.16b
	eor	v16.16b, v4.16b, v6.16b
	eor	v17.16b, v0.16b, v5.16b
	eor	v18.16b, v4.16b, v0.16b
	tbl	v2.16b, {v2.16b}, v19.16b
	tbl	v1.16b, {v1.16b}, v19.16b
	eor	v3.16b, v7.16b, v3.16b
	eor	v19.16b, v4.16b, v5.16b
	eor	v20.16b, v3.16b, v2.16b
	eor	v0.16b, v20.16b, v0.16b
	eor	v21.16b, v16.16b, v17.16b
	eor	v22.16b, v20.16b, v4.16b
	eor	v6.16b, v20.16b, v6.16b
	eor	v23.16b, v6.16b, v19.16b
	eor	v1.16b, v1.16b, v21.16b
	eor	v5.16b, v1.16b, v5.16b
	eor	v24.16b, v5.16b, v2.16b
	and	v25.16b, v0.16b, v2.16b
	eor	v1.16b, v1.16b, v7.16b
	eor	v7.16b, v1.16b, v18.16b
	eor	v26.16b, v2.16b, v7.16b
	eor	v27.16b, v5.16b, v3.16b
	and	v28.16b, v19.16b, v27.16b
	and	v29.16b, v18.16b, v7.16b
	eor	v3.16b, v3.16b, v7.16b
	eor	v30.16b, v27.16b, v7.16b
	and	v31.16b, v17.16b, v30.16b
	and	v8.16b, v21.16b, v5.16b
	eor	v9.16b, v27.16b, v19.16b
	and	v10.16b, v23.16b, v24.16b
	eor	v4.16b, v4.16b, v3.16b
	eor	v10.16b, v10.16b, v8.16b
	eor	v28.16b, v28.16b, v29.16b
	and	v11.16b, v22.16b, v26.16b
	eor	v11.16b, v11.16b, v28.16b
	and	v12.16b, v6.16b, v20.16b
	eor	v25.16b, v25.16b, v8.16b
	eor	v29.16b, v31.16b, v29.16b
	and	v31.16b, v16.16b, v3.16b
	eor	v8.16b, v16.16b, v3.16b
	eor	v4.16b, v11.16b, v4.16b
	eor	v11.16b, v12.16b, v29.16b
	eor	v25.16b, v25.16b, v9.16b
	eor	v25.16b, v25.16b, v28.16b
	eor	v28.16b, v11.16b, v8.16b
	mov	v8.16b, v25.16b
	eor	v4.16b, v4.16b, v31.16b
	eor	v1.16b, v10.16b, v1.16b
	eor	v1.16b, v1.16b, v29.16b
	mov	v29.16b, v4.16b
	eor	v28.16b, v28.16b, v31.16b
	orn	v31.16b, v1.16b, v28.16b
	bsl	v8.16b, v28.16b, v4.16b
	orn	v9.16b, v28.16b, v1.16b
	bsl	v29.16b, v1.16b, v25.16b
	eor	v29.16b, v9.16b, v29.16b
	eor	v31.16b, v31.16b, v8.16b
	mov	v8.16b, v31.16b
	mov	v9.16b, v29.16b
	bsl	v8.16b, v28.16b, v4.16b
	bsl	v4.16b, v31.16b, v28.16b
	bsl	v9.16b, v1.16b, v25.16b
	and	v5.16b, v4.16b, v5.16b
	bsl	v25.16b, v29.16b, v1.16b
	eor	v1.16b, v25.16b, v4.16b
	eor	v28.16b, v9.16b, v8.16b
	eor	v29.16b, v9.16b, v25.16b
	eor	v31.16b, v8.16b, v4.16b
	and	v0.16b, v8.16b, v0.16b
	and	v24.16b, v31.16b, v24.16b
	and	v7.16b, v28.16b, v7.16b
	and	v6.16b, v29.16b, v6.16b
	and	v17.16b, v1.16b, v17.16b
	and	v26.16b, v9.16b, v26.16b
	and	v23.16b, v31.16b, v23.16b
	and	v22.16b, v9.16b, v22.16b
	and	v16.16b, v25.16b, v16.16b
	and	v1.16b, v1.16b, v30.16b
	eor	v30.16b, v29.16b, v31.16b
	and	v18.16b, v28.16b, v18.16b
	and	v19.16b, v30.16b, v19.16b
	and	v4.16b, v4.16b, v21.16b
	and	v21.16b, v30.16b, v27.16b
	and	v3.16b, v25.16b, v3.16b
	and	v20.16b, v29.16b, v20.16b
	and	v2.16b, v8.16b, v2.16b
	eor	v0.16b, v23.16b, v0.16b
	eor	v21.16b, v1.16b, v21.16b
	eor	v5.16b, v5.16b, v3.16b
	eor	v18.16b, v18.16b, v17.16b
	eor	v25.16b, v20.16b, v18.16b
	eor	v1.16b, v7.16b, v1.16b
	eor	v4.16b, v4.16b, v23.16b
	eor	v6.16b, v26.16b, v6.16b
	eor	v1.16b, v3.16b, v1.16b
	eor	v3.16b, v16.16b, v6.16b
	eor	v4.16b, v4.16b, v25.16b
	eor	v7.16b, v21.16b, v25.16b
	eor	v17.16b, v17.16b, v19.16b
	eor	v16.16b, v2.16b, v16.16b
	eor	v2.16b, v2.16b, v26.16b
	eor	v19.16b, v1.16b, v4.16b
	eor	v3.16b, v3.16b, v7.16b
	ldr	q21, [sp, #48]
	eor	v1.16b, v20.16b, v1.16b
	ldr	q20, [sp, #80]
	eor	v16.16b, v16.16b, v5.16b
	eor	v22.16b, v22.16b, v16.16b
	eor	v16.16b, v18.16b, v16.16b
	eor	v4.16b, v24.16b, v4.16b
	eor	v2.16b, v2.16b, v4.16b
	ldr	q18, [sp, #128]
	eor	v6.16b, v6.16b, v16.16b
	ldr	q16, [sp, #144]
	eor	v4.16b, v5.16b, v4.16b
	eor	v5.16b, v1.16b, v4.16b
	eor	v7.16b, v22.16b, v7.16b
	eor	v0.16b, v0.16b, v7.16b
	ldr	q22, [sp, #160]
	eor	v1.16b, v17.16b, v1.16b
	ext	v17.16b, v6.16b, v6.16b, #4
	ext	v23.16b, v4.16b, v4.16b, #4
	eor	v4.16b, v4.16b, v23.16b
	eor	v1.16b, v1.16b, v7.16b
	ext	v7.16b, v1.16b, v1.16b, #4
	ldr	q24, [sp, #112]
	ldr	q25, [sp, #64]
	ext	v26.16b, v3.16b, v3.16b, #4
	ext	v27.16b, v2.16b, v2.16b, #4
	eor	v6.16b, v6.16b, v17.16b
	ldr	q28, [sp, #96]
	ext	v29.16b, v5.16b, v5.16b, #4
	ext	v30.16b, v0.16b, v0.16b, #4
	ext	v31.16b, v19.16b, v19.16b, #4
	eor	v1.16b, v1.16b, v7.16b
	eor	v21.16b, v26.16b, v21.16b
	eor	v0.16b, v0.16b, v30.16b
	eor	v17.16b, v17.16b, v20.16b
	eor	v19.16b, v19.16b, v31.16b
	ext	v20.16b, v0.16b, v0.16b, #8
	eor	v21.16b, v21.16b, v6.16b
	eor	v3.16b, v3.16b, v26.16b
	eor	v22.16b, v27.16b, v22.16b
	eor	v18.16b, v30.16b, v18.16b
	eor	v2.16b, v2.16b, v27.16b
	eor	v5.16b, v5.16b, v29.16b
	eor	v18.16b, v18.16b, v3.16b
	ext	v6.16b, v6.16b, v6.16b, #8
	eor	v0.16b, v22.16b, v0.16b
	ext	v3.16b, v3.16b, v3.16b, #8
	eor	v0.16b, v0.16b, v19.16b
	eor	v21.16b, v21.16b, v19.16b
	eor	v7.16b, v7.16b, v25.16b
	ext	v22.16b, v4.16b, v4.16b, #8
	eor	v17.16b, v17.16b, v19.16b
	ext	v25.16b, v2.16b, v2.16b, #8
	eor	v0.16b, v0.16b, v25.16b
	eor	v6.16b, v17.16b, v6.16b
	eor	v17.16b, v18.16b, v20.16b
	ext	v18.16b, v1.16b, v1.16b, #8
	eor	v4.16b, v7.16b, v4.16b
	ext	v7.16b, v19.16b, v19.16b, #8
	eor	v20.16b, v23.16b, v28.16b
	eor	v16.16b, v29.16b, v16.16b
	eor	v1.16b, v16.16b, v1.16b
	mvn	v6.16b, v6.16b
	str	q6, [sp, #80]
	eor	v3.16b, v21.16b, v3.16b
	mvn	v3.16b, v3.16b
	ext	v6.16b, v5.16b, v5.16b, #8
	eor	v4.16b, v4.16b, v18.16b
	eor	v1.16b, v1.16b, v6.16b
	str	q3, [sp, #48]
	eor	v2.16b, v20.16b, v2.16b
	eor	v3.16b, v31.16b, v24.16b
	str	q0, [sp, #160]
	eor	v0.16b, v3.16b, v5.16b
	mvn	v1.16b, v1.16b
	eor	v0.16b, v0.16b, v7.16b
	str	q17, [sp, #128]
	mvn	v3.16b, v4.16b
	str	q3, [sp, #64]
	eor	v2.16b, v2.16b, v19.16b
	eor	v2.16b, v2.16b, v22.16b
	str	q2, [sp, #96]
	str	q1, [sp, #144]
	str	q0, [sp, #112]
	add	x4, x4, #256
	mov	x6, x3
	cbnz	x6, .Lsimpira_f_neon_x8_0
	ldr	q0, [sp, #80]
	ldr	q1, [sp, #128]
	ldr	q2, [sp, #48]
	ldr	q3, [x5]
	ldr	q4, [sp, #112]
	tbl	v0.16b, {v0.16b}, v3.16b
	ldr	q5, [sp, #64]
	tbl	v5.16b, {v5.16b}, v3.16b
	tbl	v4.16b, {v4.16b}, v3.16b
	tbl	v1.16b, {v1.16b}, v3.16b
	eor	v6.16b, v4.16b, v1.16b
	ldr	q7, [sp, #160]
	ldr	q16, [sp, #96]
	tbl	v16.16b, {v16.16b}, v3.16b
	ldr	q17, [sp, #144]
	eor	v18.16b, v16.16b, v1.16b
	tbl	v2.16b, {v2.16b}, v3.16b
	tbl	v17.16b, {v17.16b}, v3.16b
	tbl	v3.16b, {v7.16b}, v3.16b
	eor	v7.16b, v4.16b, v16.16b
	eor	v19.16b, v4.16b, v2.16b
	eor	v5.16b, v17.16b, v5.16b
	eor	v20.16b, v5.16b, v0.16b
	eor	v21.16b, v19.16b, v18.16b
	eor	v2.16b, v20.16b, v2.16b
	eor	v3.16b, v3.16b, v21.16b
	eor	v17.16b, v3.16b, v17.16b
	eor	v1.16b, v3.16b, v1.16b
	eor	v3.16b, v20.16b, v16.16b
	eor	v16.16b, v20.16b, v4.16b
	eor	v22.16b, v2.16b, v6.16b
	eor	v23.16b, v17.16b, v7.16b
	eor	v24.16b, v0.16b, v23.16b
	eor	v25.16b, v1.16b, v0.16b
	eor	v26.16b, v1.16b, v5.16b
	eor	v27.16b, v26.16b, v23.16b
	and	v28.16b, v18.16b, v27.16b
	and	v29.16b, v7.16b, v23.16b
	eor	v5.16b, v5.16b, v23.16b
	eor	v28.16b, v28.16b, v29.16b
	and	v30.16b, v21.16b, v1.16b
	eor	v4.16b, v4.16b, v5.16b
	eor	v31.16b, v19.16b, v5.16b
	and	v8.16b, v6.16b, v26.16b
	eor	v29.16b, v8.16b, v29.16b
	and	v8.16b, v2.16b, v20.16b
	and	v9.16b, v22.16b, v25.16b
	and	v10.16b, v19.16b, v5.16b
	eor	v11.16b, v26.16b, v6.16b
	eor	v9.16b, v9.16b, v30.16b
	and	v12.16b, v3.16b, v0.16b
	eor	v8.16b, v8.16b, v28.16b
	eor	v30.16b, v12.16b, v30.16b
	eor	v30.16b, v30.16b, v11.16b
	eor	v31.16b, v8.16b, v31.16b
	and	v8.16b, v16.16b, v24.16b
	eor	v8.16b, v8.16b, v29.16b
	eor	v31.16b, v31.16b, v10.16b
	eor	v17.16b, v9.16b, v17.16b
	eor	v17.16b, v17.16b, v28.16b
	eor	v4.16b, v8.16b, v4.16b
	eor	v4.16b, v4.16b, v10.16b
	eor	v28.16b, v30.16b, v29.16b
	mov	v29.16b, v28.16b
	mov	v30.16b, v4.16b
	bsl	v30.16b, v17.16b, v28.16b
	bsl	v29.16b, v31.16b, v4.16b
	orn	v8.16b, v17.16b, v31.16b
	eor	v29.16b, v8.16b, v29.16b
	orn	v8.16b, v31.16b, v17.16b
	eor	v30.16b, v8.16b, v30.16b
	mov	v8.16b, v29.16b
	mov	v9.16b, v30.16b
	bsl	v9.16b, v17.16b, v28.16b
	bsl	v8.16b, v31.16b, v4.16b
	bsl	v4.16b, v29.16b, v31.16b
	eor	v29.16b, v8.16b, v4.16b
	and	v21.16b, v4.16b, v21.16b
	bsl	v28.16b, v30.16b, v17.16b
	and	v5.16b, v28.16b, v5.16b
	and	v1.16b, v4.16b, v1.16b
	eor	v4.16b, v28.16b, v4.16b
	and	v17.16b, v29.16b, v22.16b
	and	v3.16b, v8.16b, v3.16b
	eor	v22.16b, v9.16b, v28.16b
	and	v25.16b, v29.16b, v25.16b
	and	v2.16b, v22.16b, v2.16b
	and	v0.16b, v8.16b, v0.16b
	eor	v30.16b, v9.16b, v8.16b
	eor	v29.16b, v22.16b, v29.16b
	and	v19.16b, v28.16b, v19.16b
	eor	v21.16b, v21.16b, v17.16b
	and	v24.16b, v9.16b, v24.16b
	and	v7.16b, v30.16b, v7.16b
	and	v18.16b, v4.16b, v18.16b
	eor	v7.16b, v7.16b, v18.16b
	and	v4.16b, v4.16b, v27.16b
	eor	v27.16b, v0.16b, v19.16b
	eor	v1.16b, v1.16b, v5.16b
	eor	v27.16b, v27.16b, v1.16b
	and	v16.16b, v9.16b, v16.16b
	and	v20.16b, v22.16b, v20.16b
	eor	v22.16b, v20.16b, v7.16b
	eor	v2.16b, v24.16b, v2.16b
	and	v23.16b, v30.16b, v23.16b
	and	v6.16b, v29.16b, v6.16b
	eor	v23.16b, v23.16b, v4.16b
	eor	v3.16b, v17.16b, v3.16b
	and	v17.16b, v29.16b, v26.16b
	eor	v4.16b, v4.16b, v17.16b
	ldp	q17, q26, [x4, #32]
	eor	v6.16b, v18.16b, v6.16b
	eor	v18.16b, v21.16b, v22.16b
	eor	v16.16b, v16.16b, v27.16b
	eor	v19.16b, v19.16b, v2.16b
	eor	v5.16b, v5.16b, v23.16b
	eor	v4.16b, v4.16b, v22.16b
	eor	v0.16b, v0.16b, v24.16b
	eor	v21.16b, v25.16b, v18.16b
	eor	v1.16b, v1.16b, v21.16b
	eor	v7.16b, v7.16b, v27.16b
	eor	v2.16b, v2.16b, v7.16b
	eor	v7.16b, v20.16b, v5.16b
	eor	v5.16b, v5.16b, v18.16b
	ldp	q18, q20, [x4, #96]
	ldp	q22, q23, [x4]
	eor	v6.16b, v6.16b, v7.16b
	eor	v7.16b, v7.16b, v1.16b
	ldp	q24, q25, [x4, #64]
	eor	v16.16b, v16.16b, v4.16b
	eor	v4.16b, v19.16b, v4.16b
	eor	v0.16b, v0.16b, v21.16b
	ext	v19.16b, v5.16b, v5.16b, #4
	eor	v6.16b, v6.16b, v16.16b
	ext	v21.16b, v7.16b, v7.16b, #4
	eor	v3.16b, v3.16b, v16.16b
	eor	v5.16b, v5.16b, v19.16b
	ext	v16.16b, v6.16b, v6.16b, #4
	ext	v27.16b, v1.16b, v1.16b, #4
	ext	v28.16b, v0.16b, v0.16b, #4
	ext	v29.16b, v4.16b, v4.16b, #4
	ext	v30.16b, v3.16b, v3.16b, #4
	eor	v4.16b, v4.16b, v29.16b
	eor	v0.16b, v0.16b, v28.16b
	eor	v1.16b, v1.16b, v27.16b
	ext	v31.16b, v1.16b, v1.16b, #8
	ext	v8.16b, v2.16b, v2.16b, #4
	eor	v23.16b, v29.16b, v23.16b
	eor	v6.16b, v6.16b, v16.16b
	eor	v7.16b, v7.16b, v21.16b
	eor	v3.16b, v3.16b, v30.16b
	eor	v17.16b, v30.16b, v17.16b
	eor	v22.16b, v8.16b, v22.16b
	eor	v2.16b, v2.16b, v8.16b
	eor	v16.16b, v16.16b, v25.16b
	eor	v25.16b, v28.16b, v26.16b
	eor	v25.16b, v25.16b, v3.16b
	eor	v17.16b, v17.16b, v4.16b
	ext	v26.16b, v0.16b, v0.16b, #8
	eor	v25.16b, v25.16b, v5.16b
	ext	v28.16b, v2.16b, v2.16b, #8
	eor	v22.16b, v22.16b, v5.16b
	ext	v4.16b, v4.16b, v4.16b, #8
	ext	v29.16b, v6.16b, v6.16b, #8
	eor	v24.16b, v27.16b, v24.16b
	eor	v22.16b, v22.16b, v28.16b
	eor	v18.16b, v21.16b, v18.16b
	ext	v3.16b, v3.16b, v3.16b, #8
	eor	v6.16b, v18.16b, v6.16b
	eor	v1.16b, v16.16b, v1.16b
	eor	v0.16b, v24.16b, v0.16b
	eor	v0.16b, v0.16b, v5.16b
	eor	v2.16b, v23.16b, v2.16b
	eor	v16.16b, v25.16b, v26.16b
	ext	v18.16b, v7.16b, v7.16b, #8
	ldr	q21, [x5]
	eor	v1.16b, v1.16b, v29.16b
	eor	v19.16b, v19.16b, v20.16b
	eor	v7.16b, v19.16b, v7.16b
	eor	v0.16b, v0.16b, v31.16b
	eor	v3.16b, v17.16b, v3.16b
	tbl	v3.16b, {v3.16b}, v21.16b
	tbl	v0.16b, {v0.16b}, v21.16b
	eor	v17.16b, v0.16b, v3.16b
	eor	v2.16b, v2.16b, v5.16b
	ext	v5.16b, v5.16b, v5.16b, #8
	eor	v6.16b, v6.16b, v18.16b
	tbl	v6.16b, {v6.16b}, v21.16b
	eor	v5.16b, v7.16b, v5.16b
	tbl	v7.16b, {v22.16b}, v21.16b
	eor	v2.16b, v2.16b, v4.16b
	tbl	v2.16b, {v2.16b}, v21.16b
	tbl	v4.16b, {v5.16b}, v21.16b
	eor	v5.16b, v4.16b, v2.16b
	tbl	v1.16b, {v1.16b}, v21.16b
	tbl	v16.16b, {v16.16b}, v21.16b
	eor	v1.16b, v6.16b, v1.16b
	eor	v18.16b, v1.16b, v7.16b
	eor	v19.16b, v4.16b, v3.16b
	eor	v20.16b, v4.16b, v0.16b
	eor	v21.16b, v5.16b, v17.16b
	eor	v16.16b, v16.16b, v21.16b
	eor	v2.16b, v18.16b, v2.16b
	eor	v0.16b, v18.16b, v0.16b
	eor	v22.16b, v2.16b, v19.16b
	eor	v3.16b, v16.16b, v3.16b
	eor	v6.16b, v16.16b, v6.16b
	eor	v16.16b, v6.16b, v20.16b
	eor	v23.16b, v3.16b, v7.16b
	eor	v24.16b, v3.16b, v1.16b
	and	v25.16b, v21.16b, v3.16b
	and	v26.16b, v22.16b, v23.16b
	eor	v1.16b, v1.16b, v16.16b
	eor	v27.16b, v7.16b, v16.16b
	eor	v28.16b, v24.16b, v16.16b
	and	v29.16b, v17.16b, v28.16b
	eor	v30.16b, v18.16b, v4.16b
	and	v31.16b, v20.16b, v16.16b
	and	v8.16b, v30.16b, v27.16b
	and	v9.16b, v5.16b, v1.16b
	and	v10.16b, v19.16b, v24.16b
	eor	v10.16b, v10.16b, v31.16b
	eor	v29.16b, v29.16b, v31.16b
	eor	v26.16b, v26.16b, v25.16b
	and	v31.16b, v0.16b, v7.16b
	eor	v25.16b, v31.16b, v25.16b
	eor	v6.16b, v26.16b, v6.16b
	eor	v26.16b, v5.16b, v1.16b
	eor	v4.16b, v4.16b, v1.16b
	eor	v6.16b, v6.16b, v29.16b
	and	v31.16b, v2.16b, v18.16b
	eor	v29.16b, v31.16b, v29.16b
	eor	v31.16b, v8.16b, v10.16b
	eor	v8.16b, v24.16b, v19.16b
	eor	v25.16b, v25.16b, v8.16b
	eor	v4.16b, v31.16b, v4.16b
	eor	v4.16b, v4.16b, v9.16b
	eor	v26.16b, v29.16b, v26.16b
	eor	v25.16b, v25.16b, v10.16b
	mov	v29.16b, v4.16b
	mov	v31.16b, v25.16b
	eor	v26.16b, v26.16b, v9.16b
	orn	v8.16b, v6.16b, v26.16b
	orn	v9.16b, v26.16b, v6.16b
	bsl	v31.16b, v26.16b, v4.16b
	bsl	v29.16b, v6.16b, v25.16b
	eor	v31.16b, v8.16b, v31.16b
	eor	v29.16b, v9.16b, v29.16b
	mov	v8.16b, v31.16b
	mov	v9.16b, v29.16b
	bsl	v9.16b, v6.16b, v25.16b
	bsl	v25.16b, v29.16b, v6.16b
	bsl	v8.16b, v26.16b, v4.16b
	bsl	v4.16b, v31.16b, v26.16b
	eor	v6.16b, v25.16b, v4.16b
	eor	v26.16b, v9.16b, v25.16b
	and	v3.16b, v4.16b, v3.16b
	eor	v29.16b, v9.16b, v8.16b
	and	v1.16b, v25.16b, v1.16b
	eor	v31.16b, v8.16b, v4.16b
	and	v7.16b, v8.16b, v7.16b
	and	v4.16b, v4.16b, v21.16b
	and	v21.16b, v31.16b, v22.16b
	and	v0.16b, v8.16b, v0.16b
	and	v2.16b, v26.16b, v2.16b
	eor	v22.16b, v26.16b, v31.16b
	and	v20.16b, v29.16b, v20.16b
	eor	v4.16b, v4.16b, v21.16b
	and	v17.16b, v6.16b, v17.16b
	and	v16.16b, v29.16b, v16.16b
	and	v27.16b, v9.16b, v27.16b
	eor	v2.16b, v27.16b, v2.16b
	and	v19.16b, v22.16b, v19.16b
	and	v18.16b, v26.16b, v18.16b
	and	v5.16b, v25.16b, v5.16b
	and	v23.16b, v31.16b, v23.16b
	and	v22.16b, v22.16b, v24.16b
	eor	v19.16b, v17.16b, v19.16b
	and	v6.16b, v6.16b, v28.16b
	eor	v24.16b, v7.16b, v27.16b
	eor	v25.16b, v5.16b, v2.16b
	eor	v17.16b, v20.16b, v17.16b
	eor	v5.16b, v7.16b, v5.16b
	and	v7.16b, v9.16b, v30.16b
	eor	v3.16b, v3.16b, v1.16b
	eor	v16.16b, v16.16b, v6.16b
	eor	v20.16b, v18.16b, v17.16b
	eor	v6.16b, v6.16b, v22.16b
	eor	v5.16b, v5.16b, v3.16b
	ldr	q22, [sp, #256]
	eor	v4.16b, v4.16b, v20.16b
	eor	v6.16b, v6.16b, v20.16b
	eor	v0.16b, v21.16b, v0.16b
	eor	v1.16b, v1.16b, v16.16b
	eor	v16.16b, v23.16b, v4.16b
	eor	v17.16b, v17.16b, v5.16b
	eor	v2.16b, v2.16b, v17.16b
	eor	v17.16b, v18.16b, v1.16b
	eor	v3.16b, v3.16b, v16.16b
	ldr	q18, [sp, #176]
	eor	v1.16b, v1.16b, v4.16b
	ldr	q4, [sp, #224]
	eor	v5.16b, v7.16b, v5.16b
	ldr	q7, [sp, #288]
	eor	v20.16b, v17.16b, v3.16b
	ext	v21.16b, v3.16b, v3.16b, #4
	ldr	q23, [sp, #208]
	eor	v17.16b, v19.16b, v17.16b
	eor	v19.16b, v25.16b, v6.16b
	eor	v5.16b, v5.16b, v6.16b
	eor	v0.16b, v0.16b, v5.16b
	ext	v6.16b, v2.16b, v2.16b, #4
	eor	v16.16b, v24.16b, v16.16b
	ldr	q24, [sp, #240]
	ext	v25.16b, v16.16b, v16.16b, #4
	ldr	q26, [sp, #272]
	eor	v2.16b, v2.16b, v6.16b
	ext	v27.16b, v2.16b, v2.16b, #8
	ext	v28.16b, v19.16b, v19.16b, #4
	ext	v29.16b, v1.16b, v1.16b, #4
	eor	v18.16b, v28.16b, v18.16b
	eor	v5.16b, v17.16b, v5.16b
	eor	v2.16b, v18.16b, v2.16b
	ext	v17.16b, v5.16b, v5.16b, #4
	ext	v18.16b, v0.16b, v0.16b, #4
	eor	v16.16b, v16.16b, v25.16b
	eor	v23.16b, v18.16b, v23.16b
	ldr	q30, [sp, #192]
	eor	v0.16b, v0.16b, v18.16b
	eor	v1.16b, v1.16b, v29.16b
	eor	v3.16b, v3.16b, v21.16b
	eor	v6.16b, v6.16b, v24.16b
	eor	v4.16b, v21.16b, v4.16b
	ext	v18.16b, v0.16b, v0.16b, #8
	eor	v5.16b, v5.16b, v17.16b
	eor	v17.16b, v17.16b, v26.16b
	ext	v21.16b, v20.16b, v20.16b, #4
	eor	v20.16b, v20.16b, v21.16b
	eor	v19.16b, v19.16b, v28.16b
	ext	v24.16b, v1.16b, v1.16b, #8
	adrp	x3, .Lunrow
	eor	v2.16b, v2.16b, v1.16b
	ext	v26.16b, v16.16b, v16.16b, #8
	eor	v23.16b, v23.16b, v19.16b
	eor	v17.16b, v17.16b, v3.16b
	ext	v28.16b, v5.16b, v5.16b, #8
	eor	v22.16b, v25.16b, v22.16b
	eor	v18.16b, v23.16b, v18.16b
	add	x3, x3, :lo12:.Lunrow
	eor	v21.16b, v21.16b, v30.16b
	eor	v6.16b, v6.16b, v1.16b
	eor	v4.16b, v4.16b, v16.16b
	ext	v16.16b, v20.16b, v20.16b, #8
	eor	v17.16b, v17.16b, v28.16b
	eor	v0.16b, v22.16b, v0.16b
	eor	v0.16b, v0.16b, v1.16b
	eor	v6.16b, v6.16b, v27.16b
	eor	v5.16b, v21.16b, v5.16b
	eor	v0.16b, v0.16b, v26.16b
	ext	v3.16b, v3.16b, v3.16b, #8
	ldr	q21, [x3]
	eor	v1.16b, v4.16b, v1.16b
	ext	v4.16b, v19.16b, v19.16b, #8
	eor	v2.16b, v2.16b, v4.16b
	eor	v1.16b, v1.16b, v3.16b
	eor	v3.16b, v5.16b, v16.16b
	tbl	v1.16b, {v1.16b}, v21.16b
	mvn	v2.16b, v2.16b
	mvn	v3.16b, v3.16b
	tbl	v2.16b, {v2.16b}, v21.16b
	eor	v4.16b, v29.16b, v7.16b
	eor	v4.16b, v4.16b, v20.16b
	tbl	v5.16b, {v18.16b}, v21.16b
	eor	v4.16b, v4.16b, v24.16b
	tbl	v0.16b, {v0.16b}, v21.16b
	mvn	v7.16b, v17.16b
	mvn	v6.16b, v6.16b
	tbl	v6.16b, {v6.16b}, v21.16b
	movi	v16.16b, #85
	tbl	v7.16b, {v7.16b}, v21.16b
	shl	v17.16b, v2.16b, #1
	tbl	v3.16b, {v3.16b}, v21.16b
	ushr	v18.16b, v3.16b, #1
	tbl	v4.16b, {v4.16b}, v21.16b
	ushr	v19.16b, v6.16b, #1
	bit	v2.16b, v19.16b, v16.16b
	shl	v19.16b, v0.16b, #1
	ushr	v20.16b, v5.16b, #1
	shl	v21.16b, v7.16b, #1
	shl	v22.16b, v4.16b, #1
	bit	v4.16b, v18.16b, v16.16b
	bit	v0.16b, v20.16b, v16.16b
	shl	v18.16b, v4.16b, #2
	bif	v5.16b, v19.16b, v16.16b
	bif	v6.16b, v17.16b, v16.16b
	ushr	v17.16b, v2.16b, #2
	shl	v19.16b, v5.16b, #2
	ushr	v20.16b, v6.16b, #2
	movi	v23.16b, #51
	bif	v6.16b, v19.16b, v23.16b
	ushr	v19.16b, v1.16b, #1
	bif	v1.16b, v21.16b, v16.16b
	ushr	v21.16b, v1.16b, #2
	ldr	q24, [x1, #112]
	shl	v25.16b, v0.16b, #2
	bif	v2.16b, v25.16b, v23.16b
	bif	v3.16b, v22.16b, v16.16b
	shl	v22.16b, v3.16b, #2
	bif	v1.16b, v22.16b, v23.16b
	bit	v5.16b, v20.16b, v23.16b
	bit	v3.16b, v21.16b, v23.16b
	mov	v20.16b, v5.16b
	sli	v20.16b, v3.16b, #4
	mov	v21.16b, v2.16b
	ldr	q22, [x1, #48]
	bit	v0.16b, v17.16b, v23.16b
	bit	v7.16b, v19.16b, v16.16b
	ushr	v16.16b, v7.16b, #2
	ldr	q17, [x2, #16]
	mov	v19.16b, v0.16b
	ldr	q25, [x1, #80]
	eor	v22.16b, v22.16b, v17.16b
	ldr	q26, [x1, #16]
	bit	v4.16b, v16.16b, v23.16b
	mov	v16.16b, v6.16b
	sri	v3.16b, v5.16b, #4
	eor	v5.16b, v24.16b, v17.16b
	sli	v16.16b, v1.16b, #4
	sli	v19.16b, v4.16b, #4
	ldr	q24, [x1, #176]
	ldr	q27, [sp, #48]
	eor	v25.16b, v25.16b, v17.16b
	bif	v7.16b, v18.16b, v23.16b
	ldr	q18, [x1, #144]
	ldr	q23, [x1, #240]
	sri	v4.16b, v0.16b, #4
	eor	v0.16b, v26.16b, v17.16b
	ldr	q26, [x1, #208]
	sli	v21.16b, v7.16b, #4
	eor	v24.16b, v24.16b, v17.16b
	sri	v7.16b, v2.16b, #4
	sri	v1.16b, v6.16b, #4
	eor	v2.16b, v18.16b, v17.16b
	eor	v6.16b, v23.16b, v17.16b
	eor	v17.16b, v26.16b, v17.16b
	eor	v18.16b, v20.16b, v25.16b
	eor	v7.16b, v7.16b, v24.16b
	ldr	q20, [sp, #160]
	ldr	q23, [x3]
	ldr	q24, [sp, #128]
	eor	v1.16b, v1.16b, v2.16b
	ldr	q2, [sp, #80]
	ldr	q25, [sp, #96]
	eor	v3.16b, v3.16b, v17.16b
	eor	v5.16b, v19.16b, v5.16b
	tbl	v17.16b, {v27.16b}, v23.16b
	ldr	q19, [sp, #64]
	eor	v4.16b, v4.16b, v6.16b
	tbl	v6.16b, {v25.16b}, v23.16b
	ldr	q25, [sp, #112]
	tbl	v19.16b, {v19.16b}, v23.16b
	tbl	v2.16b, {v2.16b}, v23.16b
	ldr	q26, [sp, #144]
	tbl	v26.16b, {v26.16b}, v23.16b
	tbl	v25.16b, {v25.16b}, v23.16b
	ushr	v27.16b, v2.16b, #1
	ushr	v28.16b, v6.16b, #1
	tbl	v24.16b, {v24.16b}, v23.16b
	eor	v21.16b, v21.16b, v22.16b
	tbl	v20.16b, {v20.16b}, v23.16b
	shl	v22.16b, v25.16b, #1
	movi	v23.16b, #85
	shl	v29.16b, v17.16b, #1
	bit	v17.16b, v27.16b, v23.16b
	shl	v27.16b, v19.16b, #1
	ushr	v30.16b, v24.16b, #1
	movi	v31.16b, #51
	ushr	v8.16b, v17.16b, #2
	shl	v9.16b, v20.16b, #1
	bit	v20.16b, v30.16b, v23.16b
	ushr	v30.16b, v26.16b, #1
	bif	v26.16b, v22.16b, v23.16b
	shl	v22.16b, v26.16b, #2
	bif	v2.16b, v29.16b, v23.16b
	bif	v24.16b, v9.16b, v23.16b
	shl	v29.16b, v24.16b, #2
	shl	v9.16b, v20.16b, #2
	bit	v20.16b, v8.16b, v31.16b
	bif	v6.16b, v27.16b, v23.16b
	eor	v0.16b, v16.16b, v0.16b
	ushr	v16.16b, v6.16b, #2
	mov	v27.16b, v20.16b
	bit	v25.16b, v30.16b, v23.16b
	bit	v19.16b, v28.16b, v23.16b
	ushr	v23.16b, v19.16b, #2
	ushr	v28.16b, v2.16b, #2
	bif	v17.16b, v9.16b, v31.16b
	ldr	q30, [x1, #32]
	mov	v8.16b, v17.16b
	bif	v6.16b, v22.16b, v31.16b
	shl	v22.16b, v25.16b, #2
	bit	v25.16b, v23.16b, v31.16b
	ldr	q23, [x1]
	bif	v2.16b, v29.16b, v31.16b
	bit	v26.16b, v16.16b, v31.16b
	ldr	q16, [x2]
	sli	v27.16b, v25.16b, #4
	ldr	q29, [x1, #224]
	ldr	q9, [x1, #96]
	eor	v30.16b, v30.16b, v16.16b
	ldr	q10, [x1, #128]
	ldr	q11, [x1, #160]
	ldr	q12, [x1, #192]
	bif	v19.16b, v22.16b, v31.16b
	sli	v8.16b, v19.16b, #4
	eor	v22.16b, v8.16b, v30.16b
	ldr	q30, [x1, #64]
	stp	q22, q21, [x0, #32]
	mov	v21.16b, v2.16b
	eor	v22.16b, v29.16b, v16.16b
	sri	v25.16b, v20.16b, #4
	eor	v20.16b, v25.16b, v22.16b
	bit	v24.16b, v28.16b, v31.16b
	sli	v21.16b, v6.16b, #4
	eor	v22.16b, v9.16b, v16.16b
	eor	v23.16b, v23.16b, v16.16b
	sri	v6.16b, v2.16b, #4
	stp	q20, q4, [x0, #224]
	eor	v2.16b, v30.16b, v16.16b
	eor	v4.16b, v11.16b, v16.16b
	eor	v20.16b, v27.16b, v22.16b
	stp	q20, q5, [x0, #96]
	eor	v5.16b, v12.16b, v16.16b
	eor	v16.16b, v10.16b, v16.16b
	eor	v6.16b, v6.16b, v16.16b
	eor	v16.16b, v21.16b, v23.16b
	stp	q16, q0, [x0]
	mov	v0.16b, v24.16b
	sli	v0.16b, v26.16b, #4
	eor	v0.16b, v0.16b, v2.16b
	stp	q6, q1, [x0, #128]
	stp	q0, q18, [x0, #64]
	sri	v26.16b, v24.16b, #4
	eor	v0.16b, v26.16b, v5.16b
	stp	q0, q3, [x0, #192]
	sri	v19.16b, v17.16b, #4
	eor	v0.16b, v19.16b, v4.16b
	stp	q0, q7, [x0, #160]
	ldp	d8, d9, [sp]
	ldp	d10, d11, [sp, #16]
	ldp	d12, d13, [sp, #32]
	stp	xzr, xzr, [sp, #48]
	stp	xzr, xzr, [sp, #64]
	stp	xzr, xzr, [sp, #80]
	stp	xzr, xzr, [sp, #96]
	stp	xzr, xzr, [sp, #112]
	stp	xzr, xzr, [sp, #128]
	stp	xzr, xzr, [sp, #144]
	stp	xzr, xzr, [sp, #160]
	stp	xzr, xzr, [sp, #176]
	stp	xzr, xzr, [sp, #192]
	stp	xzr, xzr, [sp, #208]
	stp	xzr, xzr, [sp, #224]
	stp	xzr, xzr, [sp, #240]
	stp	xzr, xzr, [sp, #256]
	stp	xzr, xzr, [sp, #272]
	stp	xzr, xzr, [sp, #288]
	add	sp, sp, #304
	ret
SYM_FUNC_END(spx_simpira_f_neon_x8)

	.balign	16
SYM_TYPED_FUNC_START(spx_simpira_h_neon_x8)
	sub	sp, sp, #560
	stp	d8, d9, [sp]
	stp	d10, d11, [sp, #16]
	stp	d12, d13, [sp, #32]
	adrp	x3, .Linto_rows
	add	x3, x3, :lo12:.Linto_rows
	ldr	q0, [x2]
	adrp	x4, .Lsimpira4
	add	x4, x4, :lo12:.Lsimpira4
	adrp	x5, .Lshift_rows
	ldr	q1, [x1, #64]
	ldr	q2, [x1, #256]
	ldr	q3, [x1, #192]
	eor	v1.16b, v1.16b, v0.16b
	add	x5, x5, :lo12:.Lshift_rows
	ldr	q4, [x1]
	eor	v4.16b, v4.16b, v0.16b
	ldr	q5, [x1, #128]
	movi	v6.16b, #85
	ldr	q7, [x1, #448]
	eor	v3.16b, v3.16b, v0.16b
	shl	v16.16b, v3.16b, #1
	eor	v7.16b, v7.16b, v0.16b
	shl	v17.16b, v7.16b, #1
	eor	v5.16b, v5.16b, v0.16b
	shl	v18.16b, v1.16b, #1
	ushr	v19.16b, v4.16b, #1
	bif	v4.16b, v18.16b, v6.16b
	ldr	q18, [x1, #320]
	eor	v2.16b, v2.16b, v0.16b
	ushr	v20.16b, v2.16b, #1
	bit	v1.16b, v19.16b, v6.16b
	ldr	q19, [x1, #384]
	ushr	v21.16b, v5.16b, #1
	bit	v3.16b, v21.16b, v6.16b
	shl	v21.16b, v3.16b, #2
	eor	v18.16b, v18.16b, v0.16b
	shl	v22.16b, v18.16b, #1
	bit	v18.16b, v20.16b, v6.16b
	eor	v0.16b, v19.16b, v0.16b
	ushr	v19.16b, v0.16b, #1
	bif	v5.16b, v16.16b, v6.16b
	shl	v16.16b, v5.16b, #2
	ushr	v20.16b, v4.16b, #2
	bif	v2.16b, v22.16b, v6.16b
	ushr	v22.16b, v1.16b, #2
	ushr	v23.16b, v18.16b, #2
	bit	v7.16b, v19.16b, v6.16b
	shl	v19.16b, v7.16b, #2
	bif	v0.16b, v17.16b, v6.16b
	movi	v6.16b, #51
	bif	v1.16b, v21.16b, v6.16b
	ldr	q17, [x3]
	shl	v21.16b, v0.16b, #2
	bif	v4.16b, v16.16b, v6.16b
	bit	v3.16b, v22.16b, v6.16b
	bif	v18.16b, v19.16b, v6.16b
	mov	v16.16b, v1.16b
	sli	v16.16b, v18.16b, #4
	bit	v5.16b, v20.16b, v6.16b
	bit	v7.16b, v23.16b, v6.16b
	sri	v18.16b, v1.16b, #4
	tbl	v1.16b, {v16.16b}, v17.16b
	ushr	v16.16b, v2.16b, #2
	bif	v2.16b, v21.16b, v6.16b
	mov	v19.16b, v4.16b
	str	q1, [sp, #48]
	sli	v19.16b, v2.16b, #4
	tbl	v1.16b, {v18.16b}, v17.16b
	str	q1, [sp, #64]
	mov	v1.16b, v3.16b
	ldr	q18, [x1, #272]
	mov	v20.16b, v5.16b
	sri	v2.16b, v4.16b, #4
	ldr	q4, [x2, #16]
	ldr	q21, [x1, #16]
	tbl	v19.16b, {v19.16b}, v17.16b
	str	q19, [sp, #80]
	tbl	v2.16b, {v2.16b}, v17.16b
	bit	v0.16b, v16.16b, v6.16b
	ldr	q6, [x1, #400]
	sli	v1.16b, v7.16b, #4
	ldr	q16, [x1, #80]
	str	q2, [sp, #96]
	sri	v7.16b, v3.16b, #4
	eor	v2.16b, v16.16b, v4.16b
	sli	v20.16b, v0.16b, #4
	tbl	v3.16b, {v7.16b}, v17.16b
	sri	v0.16b, v5.16b, #4
	eor	v5.16b, v21.16b, v4.16b
	tbl	v1.16b, {v1.16b}, v17.16b
	movi	v7.16b, #85
	str	q3, [sp, #112]
	ldr	q3, [x1, #464]
	tbl	v16.16b, {v20.16b}, v17.16b
	str	q16, [sp, #128]
	ldr	q16, [x1, #208]
	eor	v16.16b, v16.16b, v4.16b
	eor	v18.16b, v18.16b, v4.16b
	ldr	q19, [x1, #144]
	eor	v3.16b, v3.16b, v4.16b
	ldr	q20, [x1, #336]
	eor	v19.16b, v19.16b, v4.16b
	tbl	v0.16b, {v0.16b}, v17.16b
	str	q0, [sp, #144]
	shl	v0.16b, v16.16b, #1
	ushr	v17.16b, v18.16b, #1
	eor	v6.16b, v6.16b, v4.16b
	ushr	v21.16b, v6.16b, #1
	ushr	v22.16b, v5.16b, #1
	shl	v23.16b, v3.16b, #1
	bif	v6.16b, v23.16b, v7.16b
	shl	v23.16b, v2.16b, #1
	eor	v4.16b, v20.16b, v4.16b
	bif	v5.16b, v23.16b, v7.16b
	shl	v20.16b, v6.16b, #2
	ushr	v23.16b, v19.16b, #1
	bit	v16.16b, v23.16b, v7.16b
	str	q1, [sp, #160]
	bit	v3.16b, v21.16b, v7.16b
	shl	v1.16b, v4.16b, #1
	movi	v21.16b, #51
	bif	v19.16b, v0.16b, v7.16b
	shl	v0.16b, v19.16b, #2
	bif	v18.16b, v1.16b, v7.16b
	ushr	v1.16b, v18.16b, #2
	bit	v2.16b, v22.16b, v7.16b
	ushr	v22.16b, v2.16b, #2
	bit	v6.16b, v1.16b, v21.16b
	bit	v4.16b, v17.16b, v7.16b
	ushr	v1.16b, v5.16b, #2
	bif	v5.16b, v0.16b, v21.16b
	bif	v18.16b, v20.16b, v21.16b
	shl	v0.16b, v3.16b, #2
	ushr	v7.16b, v4.16b, #2
	bit	v19.16b, v1.16b, v21.16b
	mov	v1.16b, v19.16b
	bit	v3.16b, v7.16b, v21.16b
	shl	v7.16b, v16.16b, #2
	bit	v16.16b, v22.16b, v21.16b
	bif	v4.16b, v0.16b, v21.16b
	mov	v0.16b, v16.16b
	bif	v2.16b, v7.16b, v21.16b
	sli	v0.16b, v3.16b, #4
	mov	v7.16b, v2.16b
	sli	v7.16b, v4.16b, #4
	ldr	q17, [x2, #32]
	sli	v1.16b, v6.16b, #4
	ldr	q20, [x3]
	tbl	v0.16b, {v0.16b}, v20.16b
	tbl	v1.16b, {v1.16b}, v20.16b
	str	q0, [sp, #176]
	mov	v0.16b, v5.16b
	sli	v0.16b, v18.16b, #4
	sri	v18.16b, v5.16b, #4
	ldr	q5, [x1, #32]
	tbl	v0.16b, {v0.16b}, v20.16b
	ldr	q21, [x1, #160]
	sri	v4.16b, v2.16b, #4
	tbl	v2.16b, {v18.16b}, v20.16b
	sri	v3.16b, v16.16b, #4
	str	q2, [sp, #192]
	tbl	v2.16b, {v7.16b}, v20.16b
	ldr	q7, [x1, #96]
	ldr	q16, [x1, #352]
	eor	v16.16b, v16.16b, v17.16b
	ldr	q18, [x1, #480]
	ldr	q22, [x1, #288]
	ldr	q23, [x1, #224]
	sri	v6.16b, v19.16b, #4
	tbl	v6.16b, {v6.16b}, v20.16b
	str	q0, [sp, #208]
	movi	v0.16b, #85
	eor	v19.16b, v21.16b, v17.16b
	tbl	v4.16b, {v4.16b}, v20.16b
	eor	v21.16b, v23.16b, v17.16b
	shl	v23.16b, v21.16b, #1
	ushr	v24.16b, v19.16b, #1
	bit	v21.16b, v24.16b, v0.16b
	eor	v7.16b, v7.16b, v17.16b
	tbl	v3.16b, {v3.16b}, v20.16b
	str	q3, [sp, #224]
	eor	v3.16b, v18.16b, v17.16b
	str	q2, [sp, #240]
	shl	v2.16b, v7.16b, #1
	eor	v5.16b, v5.16b, v17.16b
	str	q1, [sp, #256]
	ldr	q1, [x1, #416]
	eor	v1.16b, v1.16b, v17.16b
	shl	v18.16b, v16.16b, #1
	eor	v17.16b, v22.16b, v17.16b
	ushr	v20.16b, v17.16b, #1
	ushr	v22.16b, v5.16b, #1
	bit	v16.16b, v20.16b, v0.16b
	shl	v20.16b, v3.16b, #1
	bif	v17.16b, v18.16b, v0.16b
	ushr	v18.16b, v16.16b, #2
	ushr	v24.16b, v1.16b, #1
	bit	v3.16b, v24.16b, v0.16b
	shl	v24.16b, v3.16b, #2
	movi	v25.16b, #51
	bif	v16.16b, v24.16b, v25.16b
	str	q4, [sp, #272]
	shl	v4.16b, v21.16b, #2
	bif	v19.16b, v23.16b, v0.16b
	bif	v5.16b, v2.16b, v0.16b
	bit	v7.16b, v22.16b, v0.16b
	ushr	v2.16b, v7.16b, #2
	bit	v21.16b, v2.16b, v25.16b
	bif	v1.16b, v20.16b, v0.16b
	ushr	v0.16b, v17.16b, #2
	shl	v2.16b, v1.16b, #2
	ushr	v20.16b, v5.16b, #2
	mov	v22.16b, v21.16b
	shl	v23.16b, v19.16b, #2
	bit	v19.16b, v20.16b, v25.16b
	mov	v20.16b, v19.16b
	ldr	q24, [x3]
	bif	v17.16b, v2.16b, v25.16b
	bif	v5.16b, v23.16b, v25.16b
	bit	v3.16b, v18.16b, v25.16b
	sli	v22.16b, v3.16b, #4
	mov	v2.16b, v5.16b
	bit	v1.16b, v0.16b, v25.16b
	bif	v7.16b, v4.16b, v25.16b
	sli	v2.16b, v17.16b, #4
	mov	v0.16b, v7.16b
	str	q6, [sp, #288]
	ldr	q4, [x1, #240]
	ldr	q6, [x2, #48]
	sri	v17.16b, v5.16b, #4
	tbl	v2.16b, {v2.16b}, v24.16b
	str	q2, [sp, #304]
	sli	v20.16b, v1.16b, #4
	ldr	q2, [x1, #48]
	tbl	v5.16b, {v17.16b}, v24.16b
	str	q5, [sp, #320]
	sri	v1.16b, v19.16b, #4
	tbl	v5.16b, {v20.16b}, v24.16b
	sli	v0.16b, v16.16b, #4
	sri	v16.16b, v7.16b, #4
	tbl	v0.16b, {v0.16b}, v24.16b
	str	q0, [sp, #336]
	sri	v3.16b, v21.16b, #4
	eor	v0.16b, v2.16b, v6.16b
	ldr	q2, [x1, #368]
	eor	v2.16b, v2.16b, v6.16b
	ldr	q7, [x1, #304]
	tbl	v17.16b, {v22.16b}, v24.16b
	ldr	q18, [x1, #112]
	eor	v18.16b, v18.16b, v6.16b
	tbl	v16.16b, {v16.16b}, v24.16b
	ldr	q19, [x1, #176]
	shl	v20.16b, v18.16b, #1
	str	q17, [sp, #352]
	ldr	q17, [x1, #496]
	eor	v19.16b, v19.16b, v6.16b
	movi	v21.16b, #85
	eor	v7.16b, v7.16b, v6.16b
	str	q16, [sp, #368]
	tbl	v3.16b, {v3.16b}, v24.16b
	eor	v4.16b, v4.16b, v6.16b
	shl	v16.16b, v4.16b, #1
	tbl	v1.16b, {v1.16b}, v24.16b
	ushr	v22.16b, v0.16b, #1
	eor	v17.16b, v17.16b, v6.16b
	str	q1, [sp, #384]
	ushr	v1.16b, v7.16b, #1
	ldr	q23, [x1, #432]
	ushr	v24.16b, v19.16b, #1
	str	q5, [sp, #400]
	shl	v5.16b, v2.16b, #1
	bit	v2.16b, v1.16b, v21.16b
	bit	v4.16b, v24.16b, v21.16b
	bif	v7.16b, v5.16b, v21.16b
	ushr	v1.16b, v7.16b, #2
	shl	v5.16b, v17.16b, #1
	bif	v0.16b, v20.16b, v21.16b
	bif	v19.16b, v16.16b, v21.16b
	shl	v16.16b, v19.16b, #2
	movi	v20.16b, #51
	ushr	v24.16b, v0.16b, #2
	bit	v18.16b, v22.16b, v21.16b
	bif	v0.16b, v16.16b, v20.16b
	eor	v6.16b, v23.16b, v6.16b
	str	q3, [sp, #416]
	ushr	v3.16b, v6.16b, #1
	ushr	v16.16b, v2.16b, #2
	bif	v6.16b, v5.16b, v21.16b
	shl	v5.16b, v6.16b, #2
	shl	v22.16b, v4.16b, #2
	bit	v6.16b, v1.16b, v20.16b
	ushr	v1.16b, v18.16b, #2
	bit	v17.16b, v3.16b, v21.16b
	shl	v3.16b, v17.16b, #2
	bit	v4.16b, v1.16b, v20.16b
	bif	v7.16b, v5.16b, v20.16b
	bit	v19.16b, v24.16b, v20.16b
	mov	v1.16b, v0.16b
	sli	v1.16b, v7.16b, #4
	bit	v17.16b, v16.16b, v20.16b
	mov	v5.16b, v19.16b
	bif	v18.16b, v22.16b, v20.16b
	bif	v2.16b, v3.16b, v20.16b
	ldr	q3, [x3]
	mov	v16.16b, v4.16b
	mov	v20.16b, v18.16b
	sli	v5.16b, v6.16b, #4
	sli	v20.16b, v2.16b, #4
	sri	v2.16b, v18.16b, #4
	tbl	v2.16b, {v2.16b}, v3.16b
	str	q2, [sp, #432]
	sli	v16.16b, v17.16b, #4
	tbl	v2.16b, {v20.16b}, v3.16b
	sri	v17.16b, v4.16b, #4
	mov	x3, #7
	tbl	v4.16b, {v17.16b}, v3.16b
	str	q4, [sp, #448]
	sri	v6.16b, v19.16b, #4
	tbl	v4.16b, {v6.16b}, v3.16b
	str	q2, [sp, #464]
	sri	v7.16b, v0.16b, #4
	tbl	v0.16b, {v7.16b}, v3.16b
	str	q4, [sp, #480]
	tbl	v2.16b, {v16.16b}, v3.16b
	str	q0, [sp, #496]
	str	q2, [sp, #512]
	tbl	v0.16b, {v5.16b}, v3.16b
	tbl	v1.16b, {v1.16b}, v3.16b
	str	q1, [sp, #528]
	str	q0, [sp, #544]
.Lsimpira_h_neon_x8_0:
	ldr	q0, [x5]
	sub	x3, x3, #1
	ldr	q1, [sp, #80]
	ldr	q2, [sp, #96]
	ldr	q3, [sp, #160]
	ldr	q4, [sp, #64]
	ldr	q5, [sp, #48]
	tbl	v5.16b, {v5.16b}, v0.16b
	ldr	q6, [sp, #112]
	ldr	q7, [sp, #128]
	tbl	v7.16b, {v7.16b}, v0.16b
	ldr	q16, [sp, #144]
	tbl	v2.16b, {v2.16b}, v0.16b
	tbl	v3.16b, {v3.16b}, v0.16b
	tbl	v1.16b, {v1.16b}, v0.16b
	tbl	v6.16b, {v6.16b}, v0.16b
	eor	v17.16b, v6.16b, v5.16b
	tbl	v16.16b, {v16.16b}, v0.16b
	eor	v18.16b, v6.16b, v7.16b
	tbl	v0.16b, {v4.16b}, v0.16b
	eor	v4.16b, v2.16b, v7.16b
	eor	v19.16b, v6.16b, v2.16b
	eor	v20.16b, v17.16b, v4.16b
	eor	v0.16b, v16.16b, v0.16b
	eor	v21.16b, v0.16b, v1.16b
	eor	v2.16b, v21.16b, v2.16b
	eor	v3.16b, v3.16b, v20.16b
	eor	v7.16b, v3.16b, v7.16b
	eor	v22.16b, v21.16b, v6.16b
	eor	v5.16b, v21.16b, v5.16b
	eor	v3.16b, v3.16b, v16.16b
	eor	v16.16b, v7.16b, v1.16b
	eor	v23.16b, v5.16b, v18.16b
	eor	v24.16b, v7.16b, v0.16b
	eor	v25.16b, v3.16b, v19.16b
	eor	v26.16b, v24.16b, v25.16b
	and	v27.16b, v20.16b, v7.16b
	and	v28.16b, v19.16b, v25.16b
	and	v29.16b, v2.16b, v1.16b
	eor	v30.16b, v1.16b, v25.16b
	and	v31.16b, v23.16b, v16.16b
	eor	v31.16b, v31.16b, v27.16b
	and	v8.16b, v4.16b, v26.16b
	eor	v27.16b, v29.16b, v27.16b
	and	v29.16b, v5.16b, v21.16b
	eor	v3.16b, v31.16b, v3.16b
	and	v31.16b, v18.16b, v24.16b
	eor	v31.16b, v31.16b, v28.16b
	eor	v9.16b, v24.16b, v18.16b
	eor	v28.16b, v8.16b, v28.16b
	eor	v3.16b, v3.16b, v28.16b
	eor	v28.16b, v29.16b, v28.16b
	and	v29.16b, v22.16b, v30.16b
	eor	v27.16b, v27.16b, v9.16b
	eor	v0.16b, v0.16b, v25.16b
	eor	v8.16b, v17.16b, v0.16b
	eor	v6.16b, v6.16b, v0.16b
	eor	v29.16b, v29.16b, v31.16b
	and	v9.16b, v17.16b, v0.16b
	eor	v6.16b, v29.16b, v6.16b
	eor	v28.16b, v28.16b, v8.16b
	eor	v27.16b, v27.16b, v31.16b
	eor	v6.16b, v6.16b, v9.16b
	mov	v29.16b, v27.16b
	eor	v28.16b, v28.16b, v9.16b
	orn	v31.16b, v28.16b, v3.16b
	orn	v8.16b, v3.16b, v28.16b
	mov	v9.16b, v6.16b
	bsl	v29.16b, v28.16b, v6.16b
	bsl	v9.16b, v3.16b, v27.16b
	eor	v31.16b, v31.16b, v9.16b
	eor	v29.16b, v8.16b, v29.16b
	mov	v8.16b, v29.16b
	bsl	v8.16b, v28.16b, v6.16b
	bsl	v6.16b, v29.16b, v28.16b
	mov	v28.16b, v31.16b
	bsl	v28.16b, v3.16b, v27.16b
	bsl	v27.16b, v31.16b, v3.16b
	eor	v3.16b, v27.16b, v6.16b
	and	v0.16b, v27.16b, v0.16b
	and	v20.16b, v6.16b, v20.16b
	and	v29.16b, v28.16b, v30.16b
	and	v2.16b, v8.16b, v2.16b
	eor	v30.16b, v8.16b, v6.16b
	and	v23.16b, v30.16b, v23.16b
	and	v16.16b, v30.16b, v16.16b
	eor	v31.16b, v28.16b, v27.16b
	and	v4.16b, v3.16b, v4.16b
	and	v1.16b, v8.16b, v1.16b
	eor	v30.16b, v31.16b, v30.16b
	eor	v8.16b, v28.16b, v8.16b
	and	v17.16b, v27.16b, v17.16b
	and	v5.16b, v31.16b, v5.16b
	and	v18.16b, v30.16b, v18.16b
	and	v25.16b, v8.16b, v25.16b
	and	v22.16b, v28.16b, v22.16b
	and	v24.16b, v30.16b, v24.16b
	and	v19.16b, v8.16b, v19.16b
	and	v3.16b, v3.16b, v26.16b
	eor	v25.16b, v25.16b, v3.16b
	eor	v5.16b, v29.16b, v5.16b
	and	v21.16b, v31.16b, v21.16b
	eor	v19.16b, v19.16b, v4.16b
	eor	v26.16b, v17.16b, v5.16b
	and	v6.16b, v6.16b, v7.16b
	eor	v6.16b, v6.16b, v0.16b
	eor	v7.16b, v21.16b, v19.16b
	eor	v17.16b, v1.16b, v17.16b
	eor	v3.16b, v3.16b, v24.16b
	eor	v20.16b, v20.16b, v23.16b
	eor	v17.16b, v17.16b, v6.16b
	eor	v1.16b, v1.16b, v29.16b
	eor	v2.16b, v23.16b, v2.16b
	eor	v20.16b, v20.16b, v7.16b
	ldp	q23, q24, [x4]
	eor	v19.16b, v19.16b, v17.16b
	eor	v17.16b, v22.16b, v17.16b
	ldp	q22, q27, [x4, #64]
	eor	v3.16b, v3.16b, v7.16b
	eor	v0.16b, v0.16b, v25.16b
	eor	v7.16b, v16.16b, v20.16b
	eor	v16.16b, v17.16b, v3.16b
	eor	v17.16b, v21.16b, v0.16b
	eor	v6.16b, v6.16b, v7.16b
	eor	v4.16b, v4.16b, v18.16b
	eor	v4.16b, v4.16b, v17.16b
	eor	v17.16b, v17.16b, v6.16b
	eor	v4.16b, v4.16b, v16.16b
	eor	v1.16b, v1.16b, v7.16b
	eor	v3.16b, v26.16b, v3.16b
	ext	v7.16b, v3.16b, v3.16b, #4
	eor	v2.16b, v2.16b, v16.16b
	eor	v5.16b, v5.16b, v19.16b
	ext	v16.16b, v5.16b, v5.16b, #4
	ext	v18.16b, v2.16b, v2.16b, #4
	eor	v0.16b, v0.16b, v20.16b
	eor	v5.16b, v5.16b, v16.16b
	eor	v19.16b, v7.16b, v24.16b
	ldp	q20, q21, [x4, #96]
	ext	v24.16b, v1.16b, v1.16b, #4
	ldp	q25, q26, [x4, #32]
	ext	v28.16b, v6.16b, v6.16b, #4
	eor	v2.16b, v2.16b, v18.16b
	ext	v29.16b, v17.16b, v17.16b, #4
	eor	v16.16b, v16.16b, v23.16b
	eor	v6.16b, v6.16b, v28.16b
	eor	v3.16b, v3.16b, v7.16b
	eor	v1.16b, v1.16b, v24.16b
	ext	v7.16b, v4.16b, v4.16b, #4
	ext	v23.16b, v2.16b, v2.16b, #8
	eor	v19.16b, v19.16b, v5.16b
	eor	v4.16b, v4.16b, v7.16b
	ext	v5.16b, v5.16b, v5.16b, #8
	eor	v18.16b, v18.16b, v25.16b
	ext	v25.16b, v0.16b, v0.16b, #4
	eor	v24.16b, v24.16b, v26.16b
	eor	v17.16b, v17.16b, v29.16b
	ext	v26.16b, v6.16b, v6.16b, #8
	eor	v2.16b, v24.16b, v2.16b
	eor	v20.16b, v29.16b, v20.16b
	eor	v0.16b, v0.16b, v25.16b
	eor	v2.16b, v2.16b, v0.16b
	eor	v7.16b, v7.16b, v27.16b
	eor	v22.16b, v28.16b, v22.16b
	ext	v24.16b, v3.16b, v3.16b, #8
	eor	v3.16b, v18.16b, v3.16b
	ext	v18.16b, v4.16b, v4.16b, #8
	eor	v16.16b, v16.16b, v0.16b
	eor	v22.16b, v22.16b, v1.16b
	ext	v27.16b, v0.16b, v0.16b, #8
	eor	v3.16b, v3.16b, v23.16b
	eor	v19.16b, v19.16b, v0.16b
	eor	v6.16b, v7.16b, v6.16b
	eor	v5.16b, v16.16b, v5.16b
	ext	v7.16b, v17.16b, v17.16b, #8
	eor	v6.16b, v6.16b, v18.16b
	ext	v1.16b, v1.16b, v1.16b, #8
	eor	v1.16b, v2.16b, v1.16b
	eor	v2.16b, v20.16b, v4.16b
	ldr	q4, [x5]
	eor	v2.16b, v2.16b, v7.16b
	eor	v0.16b, v22.16b, v0.16b
	eor	v0.16b, v0.16b, v26.16b
	eor	v7.16b, v25.16b, v21.16b
	eor	v7.16b, v7.16b, v17.16b
	tbl	v6.16b, {v6.16b}, v4.16b
	tbl	v5.16b, {v5.16b}, v4.16b
	eor	v7.16b, v7.16b, v27.16b
	tbl	v3.16b, {v3.16b}, v4.16b
	eor	v16.16b, v19.16b, v24.16b
	tbl	v16.16b, {v16.16b}, v4.16b
	tbl	v2.16b, {v2.16b}, v4.16b
	tbl	v7.16b, {v7.16b}, v4.16b
	tbl	v0.16b, {v0.16b}, v4.16b
	eor	v6.16b, v2.16b, v6.16b
	eor	v17.16b, v7.16b, v16.16b
	eor	v18.16b, v0.16b, v3.16b
	eor	v19.16b, v7.16b, v0.16b
	tbl	v1.16b, {v1.16b}, v4.16b
	eor	v4.16b, v7.16b, v3.16b
	eor	v20.16b, v6.16b, v5.16b
	eor	v21.16b, v17.16b, v18.16b
	eor	v0.16b, v20.16b, v0.16b
	eor	v22.16b, v20.16b, v7.16b
	eor	v16.16b, v20.16b, v16.16b
	eor	v1.16b, v1.16b, v21.16b
	eor	v23.16b, v16.16b, v4.16b
	eor	v2.16b, v1.16b, v2.16b
	eor	v24.16b, v2.16b, v19.16b
	eor	v1.16b, v1.16b, v3.16b
	eor	v3.16b, v1.16b, v6.16b
	eor	v25.16b, v1.16b, v5.16b
	eor	v26.16b, v5.16b, v24.16b
	eor	v27.16b, v3.16b, v24.16b
	and	v28.16b, v23.16b, v25.16b
	eor	v6.16b, v6.16b, v24.16b
	and	v29.16b, v21.16b, v1.16b
	and	v30.16b, v19.16b, v24.16b
	and	v31.16b, v4.16b, v3.16b
	and	v8.16b, v18.16b, v27.16b
	eor	v31.16b, v31.16b, v30.16b
	and	v9.16b, v0.16b, v5.16b
	eor	v9.16b, v9.16b, v29.16b
	eor	v28.16b, v28.16b, v29.16b
	eor	v29.16b, v17.16b, v6.16b
	eor	v2.16b, v28.16b, v2.16b
	eor	v28.16b, v3.16b, v4.16b
	and	v10.16b, v22.16b, v26.16b
	eor	v10.16b, v10.16b, v31.16b
	eor	v7.16b, v7.16b, v6.16b
	eor	v30.16b, v8.16b, v30.16b
	and	v8.16b, v16.16b, v20.16b
	eor	v2.16b, v2.16b, v30.16b
	and	v11.16b, v17.16b, v6.16b
	eor	v30.16b, v8.16b, v30.16b
	eor	v28.16b, v9.16b, v28.16b
	eor	v29.16b, v30.16b, v29.16b
	eor	v28.16b, v28.16b, v31.16b
	eor	v7.16b, v10.16b, v7.16b
	eor	v29.16b, v29.16b, v11.16b
	eor	v7.16b, v7.16b, v11.16b
	mov	v30.16b, v7.16b
	orn	v31.16b, v2.16b, v29.16b
	mov	v8.16b, v28.16b
	bsl	v8.16b, v29.16b, v7.16b
	eor	v31.16b, v31.16b, v8.16b
	bsl	v30.16b, v2.16b, v28.16b
	orn	v8.16b, v29.16b, v2.16b
	eor	v30.16b, v8.16b, v30.16b
	mov	v8.16b, v30.16b
	mov	v9.16b, v31.16b
	bsl	v9.16b, v29.16b, v7.16b
	bsl	v8.16b, v2.16b, v28.16b
	bsl	v7.16b, v31.16b, v29.16b
	eor	v29.16b, v9.16b, v7.16b
	bsl	v28.16b, v30.16b, v2.16b
	and	v2.16b, v9.16b, v5.16b
	and	v5.16b, v7.16b, v21.16b
	eor	v21.16b, v28.16b, v7.16b
	and	v25.16b, v29.16b, v25.16b
	eor	v30.16b, v8.16b, v9.16b
	and	v19.16b, v30.16b, v19.16b
	and	v17.16b, v28.16b, v17.16b
	eor	v31.16b, v8.16b, v28.16b
	and	v1.16b, v7.16b, v1.16b
	and	v6.16b, v28.16b, v6.16b
	and	v7.16b, v21.16b, v27.16b
	and	v23.16b, v29.16b, v23.16b
	and	v24.16b, v30.16b, v24.16b
	and	v16.16b, v31.16b, v16.16b
	eor	v27.16b, v31.16b, v29.16b
	and	v20.16b, v31.16b, v20.16b
	and	v0.16b, v9.16b, v0.16b
	eor	v0.16b, v23.16b, v0.16b
	and	v3.16b, v27.16b, v3.16b
	and	v18.16b, v21.16b, v18.16b
	and	v21.16b, v8.16b, v26.16b
	eor	v5.16b, v5.16b, v23.16b
	and	v4.16b, v27.16b, v4.16b
	eor	v4.16b, v18.16b, v4.16b
	eor	v1.16b, v1.16b, v6.16b
	eor	v23.16b, v2.16b, v17.16b
	eor	v18.16b, v19.16b, v18.16b
	and	v19.16b, v8.16b, v22.16b
	eor	v22.16b, v20.16b, v18.16b
	eor	v16.16b, v21.16b, v16.16b
	eor	v3.16b, v7.16b, v3.16b
	eor	v7.16b, v24.16b, v7.16b
	eor	v2.16b, v2.16b, v21.16b
	eor	v17.16b, v17.16b, v16.16b
	ldr	q21, [sp, #224]
	eor	v6.16b, v6.16b, v7.16b
	eor	v7.16b, v23.16b, v1.16b
	eor	v19.16b, v19.16b, v7.16b
	eor	v20.16b, v20.16b, v6.16b
	ldr	q23, [sp, #240]
	eor	v5.16b, v5.16b, v22.16b
	eor	v7.16b, v18.16b, v7.16b
	ldr	q18, [sp, #176]
	ldr	q24, [sp, #192]
	eor	v25.16b, v25.16b, v5.16b
	eor	v5.16b, v6.16b, v5.16b
	eor	v4.16b, v4.16b, v20.16b
	eor	v6.16b, v16.16b, v7.16b
	eor	v3.16b, v3.16b, v22.16b
	eor	v1.16b, v1.16b, v25.16b
	eor	v7.16b, v17.16b, v3.16b
	eor	v3.16b, v19.16b, v3.16b
	eor	v4.16b, v4.16b, v3.16b
	ldr	q16, [sp, #272]
	eor	v0.16b, v0.16b, v3.16b
	ext	v3.16b, v6.16b, v6.16b, #4
	ext	v17.16b, v7.16b, v7.16b, #4
	eor	v2.16b, v2.16b, v25.16b
	ldr	q19, [sp, #256]
	ext	v22.16b, v0.16b, v0.16b, #4
	eor	v20.16b, v20.16b, v1.16b
	ext	v25.16b, v20.16b, v20.16b, #4
	ldr	q26, [sp, #208]
	ext	v27.16b, v4.16b, v4.16b, #4
	eor	v0.16b, v0.16b, v22.16b
	eor	v6.16b, v6.16b, v3.16b
	eor	v20.16b, v20.16b, v25.16b
	ext	v28.16b, v2.16b, v2.16b, #4
	ext	v29.16b, v5.16b, v5.16b, #4
	eor	v2.16b, v2.16b, v28.16b
	eor	v3.16b, v3.16b, v26.16b
	eor	v4.16b, v4.16b, v27.16b
	eor	v5.16b, v5.16b, v29.16b
	eor	v7.16b, v7.16b, v17.16b
	ldr	q26, [sp, #288]
	eor	v17.16b, v17.16b, v23.16b
	ext	v23.16b, v6.16b, v6.16b, #8
	ext	v30.16b, v7.16b, v7.16b, #8
	eor	v3.16b, v3.16b, v5.16b
	ext	v31.16b, v1.16b, v1.16b, #4
	eor	v21.16b, v29.16b, v21.16b
	eor	v18.16b, v28.16b, v18.16b
	eor	v6.16b, v17.16b, v6.16b
	eor	v17.16b, v22.16b, v19.16b
	eor	v18.16b, v18.16b, v0.16b
	eor	v3.16b, v3.16b, v23.16b
	mvn	v3.16b, v3.16b
	eor	v19.16b, v31.16b, v24.16b
	eor	v7.16b, v17.16b, v7.16b
	eor	v17.16b, v18.16b, v5.16b
	eor	v18.16b, v19.16b, v2.16b
	eor	v18.16b, v18.16b, v5.16b
	eor	v16.16b, v27.16b, v16.16b
	ldr	q19, [sp, #352]
	ext	v0.16b, v0.16b, v0.16b, #8
	eor	v22.16b, v25.16b, v26.16b
	ext	v2.16b, v2.16b, v2.16b, #8
	eor	v21.16b, v21.16b, v20.16b
	eor	v1.16b, v1.16b, v31.16b
	eor	v2.16b, v17.16b, v2.16b
	eor	v17.16b, v22.16b, v4.16b
	str	q2, [sp, #176]
	eor	v2.16b, v6.16b, v5.16b
	ext	v6.16b, v20.16b, v20.16b, #8
	ext	v20.16b, v1.16b, v1.16b, #8
	eor	v0.16b, v7.16b, v0.16b
	str	q0, [sp, #256]
	eor	v0.16b, v2.16b, v30.16b
	str	q3, [sp, #208]
	mvn	v0.16b, v0.16b
	eor	v1.16b, v16.16b, v1.16b
	ldr	q2, [sp, #368]
	ext	v3.16b, v4.16b, v4.16b, #8
	eor	v1.16b, v1.16b, v3.16b
	mvn	v1.16b, v1.16b
	str	q1, [sp, #272]
	eor	v1.16b, v18.16b, v20.16b
	str	q1, [sp, #192]
	ext	v1.16b, v5.16b, v5.16b, #8
	eor	v3.16b, v17.16b, v6.16b
	ldr	q4, [x5]
	eor	v1.16b, v21.16b, v1.16b
	tbl	v5.16b, {v19.16b}, v4.16b
	ldr	q6, [sp, #336]
	ldr	q7, [sp, #400]
	ldr	q16, [sp, #304]
	ldr	q17, [sp, #320]
	mvn	v3.16b, v3.16b
	tbl	v6.16b, {v6.16b}, v4.16b
	ldr	q18, [sp, #416]
	tbl	v7.16b, {v7.16b}, v4.16b
	ldr	q19, [sp, #384]
	tbl	v17.16b, {v17.16b}, v4.16b
	tbl	v2.16b, {v2.16b}, v4.16b
	tbl	v18.16b, {v18.16b}, v4.16b
	str	q1, [sp, #224]
	tbl	v1.16b, {v16.16b}, v4.16b
	eor	v16.16b, v18.16b, v6.16b
	eor	v20.16b, v17.16b, v7.16b
	tbl	v4.16b, {v19.16b}, v4.16b
	eor	v19.16b, v18.16b, v17.16b
	str	q3, [sp, #288]
	eor	v3.16b, v16.16b, v20.16b
	str	q0, [sp, #240]
	eor	v0.16b, v4.16b, v2.16b
	eor	v2.16b, v18.16b, v7.16b
	eor	v5.16b, v5.16b, v3.16b
	eor	v4.16b, v5.16b, v4.16b
	eor	v21.16b, v0.16b, v1.16b
	eor	v6.16b, v21.16b, v6.16b
	eor	v17.16b, v21.16b, v17.16b
	eor	v22.16b, v21.16b, v18.16b
	eor	v5.16b, v5.16b, v7.16b
	eor	v7.16b, v5.16b, v0.16b
	eor	v23.16b, v5.16b, v1.16b
	eor	v24.16b, v6.16b, v2.16b
	and	v25.16b, v2.16b, v7.16b
	and	v26.16b, v24.16b, v23.16b
	eor	v27.16b, v4.16b, v19.16b
	eor	v28.16b, v7.16b, v27.16b
	and	v29.16b, v19.16b, v27.16b
	eor	v25.16b, v25.16b, v29.16b
	and	v30.16b, v3.16b, v5.16b
	and	v31.16b, v17.16b, v1.16b
	eor	v31.16b, v31.16b, v30.16b
	eor	v8.16b, v7.16b, v2.16b
	and	v9.16b, v20.16b, v28.16b
	eor	v0.16b, v0.16b, v27.16b
	eor	v10.16b, v1.16b, v27.16b
	and	v11.16b, v22.16b, v10.16b
	and	v12.16b, v16.16b, v0.16b
	eor	v29.16b, v9.16b, v29.16b
	and	v9.16b, v6.16b, v21.16b
	eor	v13.16b, v16.16b, v0.16b
	eor	v11.16b, v11.16b, v25.16b
	eor	v18.16b, v18.16b, v0.16b
	eor	v9.16b, v9.16b, v29.16b
	eor	v9.16b, v9.16b, v13.16b
	eor	v26.16b, v26.16b, v30.16b
	eor	v4.16b, v26.16b, v4.16b
	eor	v18.16b, v11.16b, v18.16b
	eor	v26.16b, v31.16b, v8.16b
	eor	v25.16b, v26.16b, v25.16b
	eor	v18.16b, v18.16b, v12.16b
	mov	v26.16b, v18.16b
	eor	v30.16b, v9.16b, v12.16b
	mov	v31.16b, v25.16b
	eor	v4.16b, v4.16b, v29.16b
	orn	v29.16b, v30.16b, v4.16b
	bsl	v26.16b, v4.16b, v25.16b
	orn	v8.16b, v4.16b, v30.16b
	eor	v26.16b, v29.16b, v26.16b
	bsl	v31.16b, v30.16b, v18.16b
	eor	v29.16b, v8.16b, v31.16b
	mov	v31.16b, v26.16b
	mov	v8.16b, v29.16b
	bsl	v31.16b, v4.16b, v25.16b
	bsl	v25.16b, v26.16b, v4.16b
	bsl	v8.16b, v30.16b, v18.16b
	bsl	v18.16b, v29.16b, v30.16b
	eor	v4.16b, v25.16b, v18.16b
	eor	v26.16b, v31.16b, v25.16b
	and	v0.16b, v25.16b, v0.16b
	and	v3.16b, v18.16b, v3.16b
	eor	v29.16b, v31.16b, v8.16b
	and	v16.16b, v25.16b, v16.16b
	and	v25.16b, v31.16b, v10.16b
	and	v17.16b, v8.16b, v17.16b
	and	v5.16b, v18.16b, v5.16b
	and	v6.16b, v26.16b, v6.16b
	and	v20.16b, v4.16b, v20.16b
	and	v4.16b, v4.16b, v28.16b
	and	v22.16b, v31.16b, v22.16b
	and	v19.16b, v29.16b, v19.16b
	and	v1.16b, v8.16b, v1.16b
	and	v21.16b, v26.16b, v21.16b
	and	v27.16b, v29.16b, v27.16b
	eor	v27.16b, v27.16b, v4.16b
	eor	v28.16b, v1.16b, v16.16b
	eor	v19.16b, v19.16b, v20.16b
	eor	v6.16b, v25.16b, v6.16b
	eor	v29.16b, v21.16b, v19.16b
	eor	v18.16b, v8.16b, v18.16b
	and	v24.16b, v18.16b, v24.16b
	eor	v26.16b, v26.16b, v18.16b
	eor	v5.16b, v5.16b, v0.16b
	eor	v17.16b, v24.16b, v17.16b
	and	v7.16b, v26.16b, v7.16b
	eor	v28.16b, v28.16b, v5.16b
	eor	v1.16b, v1.16b, v25.16b
	and	v18.16b, v18.16b, v23.16b
	eor	v3.16b, v3.16b, v24.16b
	and	v2.16b, v26.16b, v2.16b
	eor	v2.16b, v20.16b, v2.16b
	eor	v16.16b, v16.16b, v6.16b
	eor	v4.16b, v4.16b, v7.16b
	eor	v7.16b, v19.16b, v28.16b
	eor	v0.16b, v0.16b, v27.16b
	eor	v3.16b, v3.16b, v29.16b
	eor	v18.16b, v18.16b, v3.16b
	eor	v4.16b, v4.16b, v29.16b
	eor	v19.16b, v22.16b, v28.16b
	eor	v20.16b, v21.16b, v0.16b
	eor	v19.16b, v19.16b, v4.16b
	eor	v5.16b, v5.16b, v18.16b
	eor	v0.16b, v0.16b, v3.16b
	eor	v3.16b, v16.16b, v4.16b
	eor	v4.16b, v6.16b, v7.16b
	eor	v6.16b, v17.16b, v19.16b
	ext	v7.16b, v0.16b, v0.16b, #4
	ext	v16.16b, v3.16b, v3.16b, #4
	eor	v1.16b, v1.16b, v18.16b
	eor	v2.16b, v2.16b, v20.16b
	ldp	q17, q18, [x4, #224]
	ldp	q21, q22, [x4, #160]
	eor	v20.16b, v20.16b, v5.16b
	ldp	q23, q24, [x4, #192]
	ext	v25.16b, v6.16b, v6.16b, #4
	ext	v26.16b, v4.16b, v4.16b, #4
	ldp	q27, q28, [x4, #128]
	ext	v29.16b, v20.16b, v20.16b, #4
	eor	v4.16b, v4.16b, v26.16b
	eor	v0.16b, v0.16b, v7.16b
	eor	v6.16b, v6.16b, v25.16b
	eor	v3.16b, v3.16b, v16.16b
	ext	v30.16b, v4.16b, v4.16b, #8
	ext	v31.16b, v5.16b, v5.16b, #4
	eor	v26.16b, v26.16b, v27.16b
	eor	v5.16b, v5.16b, v31.16b
	ext	v27.16b, v1.16b, v1.16b, #4
	eor	v2.16b, v2.16b, v19.16b
	eor	v19.16b, v26.16b, v0.16b
	eor	v1.16b, v1.16b, v27.16b
	ext	v26.16b, v2.16b, v2.16b, #4
	eor	v16.16b, v16.16b, v28.16b
	eor	v4.16b, v16.16b, v4.16b
	eor	v16.16b, v25.16b, v21.16b
	eor	v2.16b, v2.16b, v26.16b
	eor	v4.16b, v4.16b, v0.16b
	eor	v21.16b, v26.16b, v24.16b
	eor	v22.16b, v27.16b, v22.16b
	eor	v19.16b, v19.16b, v30.16b
	eor	v7.16b, v7.16b, v18.16b
	eor	v18.16b, v22.16b, v6.16b
	ext	v22.16b, v3.16b, v3.16b, #8
	eor	v3.16b, v16.16b, v3.16b
	eor	v16.16b, v31.16b, v23.16b
	eor	v20.16b, v20.16b, v29.16b
	ldr	q23, [x5]
	ext	v24.16b, v2.16b, v2.16b, #8
	eor	v16.16b, v16.16b, v1.16b
	eor	v16.16b, v16.16b, v0.16b
	ext	v25.16b, v0.16b, v0.16b, #8
	eor	v0.16b, v18.16b, v0.16b
	ext	v6.16b, v6.16b, v6.16b, #8
	eor	v7.16b, v7.16b, v20.16b
	eor	v17.16b, v29.16b, v17.16b
	eor	v2.16b, v17.16b, v2.16b
	ext	v17.16b, v20.16b, v20.16b, #8
	eor	v2.16b, v2.16b, v17.16b
	eor	v7.16b, v7.16b, v25.16b
	eor	v17.16b, v21.16b, v5.16b
	eor	v4.16b, v4.16b, v22.16b
	ext	v1.16b, v1.16b, v1.16b, #8
	eor	v3.16b, v3.16b, v6.16b
	tbl	v3.16b, {v3.16b}, v23.16b
	tbl	v6.16b, {v19.16b}, v23.16b
	eor	v17.16b, v17.16b, v24.16b
	ext	v5.16b, v5.16b, v5.16b, #8
	eor	v0.16b, v0.16b, v1.16b
	eor	v1.16b, v16.16b, v5.16b
	tbl	v4.16b, {v4.16b}, v23.16b
	tbl	v5.16b, {v17.16b}, v23.16b
	tbl	v1.16b, {v1.16b}, v23.16b
	tbl	v2.16b, {v2.16b}, v23.16b
	tbl	v7.16b, {v7.16b}, v23.16b
	eor	v5.16b, v2.16b, v5.16b
	tbl	v0.16b, {v0.16b}, v23.16b
	eor	v16.16b, v5.16b, v6.16b
	eor	v17.16b, v7.16b, v4.16b
	eor	v18.16b, v7.16b, v1.16b
	eor	v19.16b, v1.16b, v3.16b
	eor	v20.16b, v17.16b, v19.16b
	eor	v4.16b, v16.16b, v4.16b
	eor	v21.16b, v16.16b, v7.16b
	eor	v22.16b, v7.16b, v3.16b
	eor	v1.16b, v16.16b, v1.16b
	eor	v23.16b, v4.16b, v22.16b
	eor	v0.16b, v0.16b, v20.16b
	eor	v2.16b, v0.16b, v2.16b
	eor	v0.16b, v0.16b, v3.16b
	eor	v3.16b, v0.16b, v6.16b
	and	v24.16b, v23.16b, v3.16b
	eor	v25.16b, v0.16b, v5.16b
	eor	v26.16b, v2.16b, v18.16b
	eor	v5.16b, v5.16b, v26.16b
	and	v27.16b, v1.16b, v6.16b
	and	v28.16b, v20.16b, v0.16b
	eor	v29.16b, v6.16b, v26.16b
	and	v30.16b, v21.16b, v29.16b
	and	v31.16b, v18.16b, v26.16b
	eor	v8.16b, v25.16b, v26.16b
	and	v9.16b, v19.16b, v8.16b
	and	v10.16b, v22.16b, v25.16b
	eor	v9.16b, v9.16b, v31.16b
	and	v11.16b, v4.16b, v16.16b
	eor	v31.16b, v10.16b, v31.16b
	eor	v30.16b, v30.16b, v31.16b
	eor	v10.16b, v11.16b, v9.16b
	eor	v11.16b, v17.16b, v5.16b
	eor	v27.16b, v27.16b, v28.16b
	eor	v12.16b, v25.16b, v22.16b
	eor	v27.16b, v27.16b, v12.16b
	eor	v27.16b, v27.16b, v31.16b
	eor	v7.16b, v7.16b, v5.16b
	eor	v7.16b, v30.16b, v7.16b
	eor	v30.16b, v10.16b, v11.16b
	eor	v24.16b, v24.16b, v28.16b
	eor	v2.16b, v24.16b, v2.16b
	eor	v2.16b, v2.16b, v9.16b
	and	v24.16b, v17.16b, v5.16b
	eor	v7.16b, v7.16b, v24.16b
	mov	v28.16b, v27.16b
	eor	v24.16b, v30.16b, v24.16b
	orn	v30.16b, v24.16b, v2.16b
	mov	v31.16b, v7.16b
	bsl	v31.16b, v2.16b, v27.16b
	bsl	v28.16b, v24.16b, v7.16b
	eor	v30.16b, v30.16b, v31.16b
	orn	v31.16b, v2.16b, v24.16b
	eor	v28.16b, v31.16b, v28.16b
	mov	v31.16b, v30.16b
	mov	v9.16b, v28.16b
	bsl	v31.16b, v2.16b, v27.16b
	bsl	v9.16b, v24.16b, v7.16b
	bsl	v7.16b, v28.16b, v24.16b
	and	v20.16b, v7.16b, v20.16b
	bsl	v27.16b, v30.16b, v2.16b
	eor	v2.16b, v9.16b, v7.16b
	eor	v24.16b, v31.16b, v27.16b
	eor	v28.16b, v31.16b, v9.16b
	eor	v30.16b, v27.16b, v7.16b
	and	v6.16b, v9.16b, v6.16b
	and	v0.16b, v7.16b, v0.16b
	and	v7.16b, v2.16b, v23.16b
	and	v5.16b, v27.16b, v5.16b
	and	v4.16b, v24.16b, v4.16b
	eor	v23.16b, v24.16b, v2.16b
	and	v25.16b, v23.16b, v25.16b
	and	v29.16b, v31.16b, v29.16b
	and	v21.16b, v31.16b, v21.16b
	and	v26.16b, v28.16b, v26.16b
	and	v31.16b, v30.16b, v8.16b
	and	v22.16b, v23.16b, v22.16b
	and	v17.16b, v27.16b, v17.16b
	eor	v20.16b, v20.16b, v7.16b
	and	v18.16b, v28.16b, v18.16b
	eor	v23.16b, v6.16b, v17.16b
	eor	v6.16b, v6.16b, v29.16b
	and	v16.16b, v24.16b, v16.16b
	and	v1.16b, v9.16b, v1.16b
	eor	v1.16b, v7.16b, v1.16b
	and	v7.16b, v30.16b, v19.16b
	eor	v18.16b, v18.16b, v7.16b
	eor	v19.16b, v26.16b, v31.16b
	eor	v4.16b, v29.16b, v4.16b
	eor	v0.16b, v0.16b, v5.16b
	eor	v5.16b, v5.16b, v19.16b
	eor	v19.16b, v16.16b, v18.16b
	eor	v23.16b, v23.16b, v0.16b
	eor	v20.16b, v20.16b, v19.16b
	eor	v24.16b, v31.16b, v25.16b
	eor	v17.16b, v17.16b, v4.16b
	and	v2.16b, v2.16b, v3.16b
	eor	v3.16b, v18.16b, v23.16b
	eor	v18.16b, v21.16b, v23.16b
	ldr	q21, [sp, #528]
	eor	v19.16b, v24.16b, v19.16b
	ldr	q23, [sp, #512]
	eor	v17.16b, v17.16b, v19.16b
	eor	v16.16b, v16.16b, v5.16b
	eor	v7.16b, v7.16b, v22.16b
	eor	v2.16b, v2.16b, v20.16b
	eor	v18.16b, v18.16b, v19.16b
	eor	v7.16b, v7.16b, v16.16b
	eor	v6.16b, v6.16b, v2.16b
	ext	v19.16b, v17.16b, v17.16b, #4
	eor	v3.16b, v4.16b, v3.16b
	eor	v4.16b, v5.16b, v20.16b
	ldr	q5, [sp, #496]
	eor	v7.16b, v7.16b, v18.16b
	ldr	q20, [sp, #432]
	ldr	q22, [sp, #480]
	ext	v24.16b, v3.16b, v3.16b, #4
	ext	v25.16b, v7.16b, v7.16b, #4
	ldr	q26, [sp, #448]
	ldr	q27, [sp, #464]
	ext	v28.16b, v6.16b, v6.16b, #4
	eor	v3.16b, v3.16b, v24.16b
	eor	v0.16b, v0.16b, v2.16b
	eor	v2.16b, v7.16b, v25.16b
	ext	v7.16b, v0.16b, v0.16b, #4
	ext	v29.16b, v4.16b, v4.16b, #4
	eor	v21.16b, v24.16b, v21.16b
	eor	v16.16b, v16.16b, v0.16b
	ext	v24.16b, v3.16b, v3.16b, #8
	eor	v0.16b, v0.16b, v7.16b
	eor	v1.16b, v1.16b, v18.16b
	eor	v6.16b, v6.16b, v28.16b
	eor	v4.16b, v4.16b, v29.16b
	ext	v18.16b, v1.16b, v1.16b, #4
	eor	v27.16b, v19.16b, v27.16b
	ext	v30.16b, v16.16b, v16.16b, #4
	ldr	q31, [sp, #544]
	eor	v17.16b, v17.16b, v19.16b
	eor	v5.16b, v7.16b, v5.16b
	eor	v7.16b, v28.16b, v23.16b
	eor	v19.16b, v21.16b, v4.16b
	eor	v20.16b, v25.16b, v20.16b
	eor	v1.16b, v1.16b, v18.16b
	eor	v20.16b, v20.16b, v0.16b
	eor	v16.16b, v16.16b, v30.16b
	eor	v21.16b, v30.16b, v22.16b
	eor	v21.16b, v21.16b, v2.16b
	eor	v19.16b, v19.16b, v24.16b
	mvn	v19.16b, v19.16b
	eor	v5.16b, v5.16b, v6.16b
	eor	v3.16b, v27.16b, v3.16b
	eor	v7.16b, v7.16b, v1.16b
	eor	v5.16b, v5.16b, v4.16b
	eor	v7.16b, v7.16b, v4.16b
	eor	v18.16b, v18.16b, v31.16b
	ext	v0.16b, v0.16b, v0.16b, #8
	eor	v0.16b, v5.16b, v0.16b
	str	q19, [sp, #528]
	ext	v5.16b, v16.16b, v16.16b, #8
	eor	v3.16b, v3.16b, v4.16b
	ext	v19.16b, v17.16b, v17.16b, #8
	ext	v6.16b, v6.16b, v6.16b, #8
	eor	v17.16b, v18.16b, v17.16b
	eor	v3.16b, v3.16b, v19.16b
	ldr	q18, [x5]
	eor	v19.16b, v29.16b, v26.16b
	str	q0, [sp, #496]
	ext	v0.16b, v1.16b, v1.16b, #8
	mvn	v1.16b, v3.16b
	ext	v3.16b, v4.16b, v4.16b, #8
	eor	v4.16b, v21.16b, v5.16b
	ldr	q5, [sp, #256]
	str	q1, [sp, #464]
	ext	v1.16b, v2.16b, v2.16b, #8
	eor	v1.16b, v20.16b, v1.16b
	eor	v2.16b, v7.16b, v6.16b
	str	q2, [sp, #512]
	eor	v0.16b, v17.16b, v0.16b
	mvn	v1.16b, v1.16b
	str	q1, [sp, #432]
	ldr	q1, [sp, #272]
	ldr	q2, [sp, #240]
	str	q0, [sp, #544]
	mvn	v0.16b, v4.16b
	tbl	v1.16b, {v1.16b}, v18.16b
	ldr	q4, [sp, #208]
	ldr	q6, [sp, #176]
	eor	v7.16b, v19.16b, v16.16b
	ldr	q16, [sp, #192]
	tbl	v2.16b, {v2.16b}, v18.16b
	ldr	q17, [sp, #224]
	tbl	v5.16b, {v5.16b}, v18.16b
	ldr	q19, [sp, #288]
	tbl	v6.16b, {v6.16b}, v18.16b
	tbl	v16.16b, {v16.16b}, v18.16b
	tbl	v17.16b, {v17.16b}, v18.16b
	tbl	v19.16b, {v19.16b}, v18.16b
	eor	v20.16b, v16.16b, v5.16b
	tbl	v4.16b, {v4.16b}, v18.16b
	str	q0, [sp, #480]
	eor	v0.16b, v17.16b, v16.16b
	eor	v18.16b, v17.16b, v2.16b
	eor	v1.16b, v19.16b, v1.16b
	eor	v21.16b, v1.16b, v4.16b
	eor	v22.16b, v18.16b, v20.16b
	eor	v3.16b, v7.16b, v3.16b
	str	q3, [sp, #448]
	eor	v3.16b, v6.16b, v22.16b
	eor	v6.16b, v21.16b, v16.16b
	eor	v2.16b, v21.16b, v2.16b
	eor	v7.16b, v17.16b, v5.16b
	eor	v5.16b, v3.16b, v5.16b
	eor	v3.16b, v3.16b, v19.16b
	eor	v16.16b, v21.16b, v17.16b
	and	v19.16b, v6.16b, v4.16b
	eor	v23.16b, v3.16b, v0.16b
	eor	v24.16b, v2.16b, v7.16b
	eor	v25.16b, v1.16b, v23.16b
	and	v26.16b, v0.16b, v23.16b
	eor	v1.16b, v5.16b, v1.16b
	eor	v27.16b, v1.16b, v7.16b
	eor	v17.16b, v17.16b, v25.16b
	eor	v28.16b, v5.16b, v4.16b
	eor	v29.16b, v1.16b, v23.16b
	and	v30.16b, v24.16b, v28.16b
	and	v31.16b, v7.16b, v1.16b
	eor	v8.16b, v4.16b, v23.16b
	and	v9.16b, v16.16b, v8.16b
	eor	v31.16b, v31.16b, v26.16b
	and	v10.16b, v20.16b, v29.16b
	eor	v26.16b, v10.16b, v26.16b
	and	v10.16b, v22.16b, v5.16b
	eor	v30.16b, v30.16b, v10.16b
	eor	v9.16b, v9.16b, v31.16b
	eor	v17.16b, v9.16b, v17.16b
	eor	v19.16b, v19.16b, v10.16b
	eor	v19.16b, v19.16b, v27.16b
	and	v27.16b, v2.16b, v21.16b
	eor	v9.16b, v18.16b, v25.16b
	eor	v3.16b, v30.16b, v3.16b
	eor	v27.16b, v27.16b, v26.16b
	and	v30.16b, v18.16b, v25.16b
	eor	v27.16b, v27.16b, v9.16b
	eor	v3.16b, v3.16b, v26.16b
	eor	v17.16b, v17.16b, v30.16b
	mov	v26.16b, v17.16b
	eor	v27.16b, v27.16b, v30.16b
	orn	v30.16b, v27.16b, v3.16b
	eor	v19.16b, v19.16b, v31.16b
	mov	v31.16b, v19.16b
	bsl	v26.16b, v3.16b, v19.16b
	orn	v9.16b, v3.16b, v27.16b
	bsl	v31.16b, v27.16b, v17.16b
	eor	v26.16b, v30.16b, v26.16b
	eor	v30.16b, v9.16b, v31.16b
	mov	v31.16b, v26.16b
	mov	v9.16b, v30.16b
	bsl	v9.16b, v27.16b, v17.16b
	bsl	v31.16b, v3.16b, v19.16b
	bsl	v19.16b, v26.16b, v3.16b
	and	v3.16b, v19.16b, v18.16b
	bsl	v17.16b, v30.16b, v27.16b
	and	v18.16b, v19.16b, v25.16b
	and	v5.16b, v17.16b, v5.16b
	eor	v25.16b, v9.16b, v17.16b
	eor	v26.16b, v31.16b, v9.16b
	and	v6.16b, v9.16b, v6.16b
	eor	v27.16b, v19.16b, v17.16b
	and	v28.16b, v25.16b, v28.16b
	and	v4.16b, v9.16b, v4.16b
	eor	v30.16b, v4.16b, v3.16b
	and	v17.16b, v17.16b, v22.16b
	and	v22.16b, v31.16b, v8.16b
	and	v24.16b, v25.16b, v24.16b
	and	v29.16b, v27.16b, v29.16b
	and	v23.16b, v26.16b, v23.16b
	eor	v19.16b, v31.16b, v19.16b
	eor	v25.16b, v19.16b, v25.16b
	and	v2.16b, v19.16b, v2.16b
	and	v7.16b, v25.16b, v7.16b
	eor	v5.16b, v5.16b, v18.16b
	and	v19.16b, v19.16b, v21.16b
	eor	v21.16b, v30.16b, v5.16b
	and	v1.16b, v25.16b, v1.16b
	and	v16.16b, v31.16b, v16.16b
	eor	v2.16b, v22.16b, v2.16b
	and	v20.16b, v27.16b, v20.16b
	eor	v6.16b, v24.16b, v6.16b
	and	v0.16b, v26.16b, v0.16b
	eor	v0.16b, v0.16b, v20.16b
	eor	v7.16b, v20.16b, v7.16b
	eor	v20.16b, v23.16b, v29.16b
	eor	v17.16b, v17.16b, v24.16b
	eor	v3.16b, v3.16b, v2.16b
	eor	v1.16b, v29.16b, v1.16b
	eor	v23.16b, v0.16b, v21.16b
	eor	v18.16b, v18.16b, v20.16b
	eor	v0.16b, v19.16b, v0.16b
	eor	v4.16b, v4.16b, v22.16b
	eor	v16.16b, v16.16b, v21.16b
	eor	v19.16b, v19.16b, v18.16b
	eor	v2.16b, v2.16b, v23.16b
	eor	v1.16b, v1.16b, v0.16b
	eor	v16.16b, v16.16b, v1.16b
	eor	v7.16b, v7.16b, v19.16b
	ldp	q20, q21, [x4, #256]
	eor	v1.16b, v3.16b, v1.16b
	eor	v0.16b, v17.16b, v0.16b
	eor	v3.16b, v18.16b, v0.16b
	ext	v17.16b, v2.16b, v2.16b, #4
	eor	v0.16b, v28.16b, v0.16b
	ldp	q18, q22, [x4, #288]
	eor	v4.16b, v4.16b, v0.16b
	ldp	q23, q24, [x4, #320]
	ext	v25.16b, v1.16b, v1.16b, #4
	eor	v2.16b, v2.16b, v17.16b
	eor	v6.16b, v6.16b, v16.16b
	ldp	q26, q27, [x4, #352]
	ext	v28.16b, v4.16b, v4.16b, #4
	eor	v1.16b, v1.16b, v25.16b
	eor	v0.16b, v5.16b, v0.16b
	eor	v5.16b, v25.16b, v21.16b
	ext	v21.16b, v6.16b, v6.16b, #4
	eor	v7.16b, v7.16b, v16.16b
	ext	v16.16b, v0.16b, v0.16b, #4
	eor	v19.16b, v19.16b, v0.16b
	ext	v25.16b, v19.16b, v19.16b, #4
	ext	v29.16b, v3.16b, v3.16b, #4
	ext	v30.16b, v7.16b, v7.16b, #4
	eor	v6.16b, v6.16b, v21.16b
	ext	v31.16b, v1.16b, v1.16b, #8
	ext	v8.16b, v6.16b, v6.16b, #8
	eor	v18.16b, v21.16b, v18.16b
	ext	v21.16b, v2.16b, v2.16b, #8
	eor	v0.16b, v0.16b, v16.16b
	eor	v7.16b, v7.16b, v30.16b
	eor	v3.16b, v3.16b, v29.16b
	eor	v2.16b, v5.16b, v2.16b
	eor	v5.16b, v17.16b, v20.16b
	eor	v17.16b, v19.16b, v25.16b
	eor	v2.16b, v2.16b, v3.16b
	eor	v19.16b, v25.16b, v26.16b
	eor	v1.16b, v18.16b, v1.16b
	eor	v18.16b, v28.16b, v22.16b
	eor	v5.16b, v5.16b, v3.16b
	ext	v20.16b, v0.16b, v0.16b, #8
	eor	v5.16b, v5.16b, v21.16b
	eor	v21.16b, v30.16b, v24.16b
	eor	v0.16b, v21.16b, v0.16b
	eor	v16.16b, v16.16b, v23.16b
	ext	v21.16b, v7.16b, v7.16b, #8
	eor	v6.16b, v18.16b, v6.16b
	eor	v6.16b, v6.16b, v3.16b
	eor	v4.16b, v4.16b, v28.16b
	ext	v18.16b, v4.16b, v4.16b, #8
	eor	v2.16b, v2.16b, v31.16b
	ext	v22.16b, v17.16b, v17.16b, #8
	eor	v23.16b, v29.16b, v27.16b
	eor	v4.16b, v16.16b, v4.16b
	eor	v16.16b, v23.16b, v17.16b
	eor	v4.16b, v4.16b, v3.16b
	eor	v6.16b, v6.16b, v18.16b
	ext	v3.16b, v3.16b, v3.16b, #8
	eor	v7.16b, v19.16b, v7.16b
	eor	v7.16b, v7.16b, v22.16b
	eor	v4.16b, v4.16b, v20.16b
	eor	v3.16b, v16.16b, v3.16b
	ldr	q16, [x5]
	eor	v0.16b, v0.16b, v21.16b
	tbl	v0.16b, {v0.16b}, v16.16b
	tbl	v7.16b, {v7.16b}, v16.16b
	eor	v1.16b, v1.16b, v8.16b
	tbl	v1.16b, {v1.16b}, v16.16b
	eor	v0.16b, v7.16b, v0.16b
	tbl	v4.16b, {v4.16b}, v16.16b
	tbl	v2.16b, {v2.16b}, v16.16b
	tbl	v3.16b, {v3.16b}, v16.16b
	eor	v17.16b, v4.16b, v1.16b
	tbl	v5.16b, {v5.16b}, v16.16b
	eor	v18.16b, v0.16b, v5.16b
	tbl	v6.16b, {v6.16b}, v16.16b
	eor	v16.16b, v3.16b, v2.16b
	eor	v19.16b, v16.16b, v17.16b
	eor	v6.16b, v6.16b, v19.16b
	eor	v20.16b, v3.16b, v1.16b
	eor	v21.16b, v18.16b, v4.16b
	eor	v1.16b, v6.16b, v1.16b
	eor	v6.16b, v6.16b, v7.16b
	eor	v4.16b, v3.16b, v4.16b
	eor	v7.16b, v6.16b, v4.16b
	eor	v22.16b, v1.16b, v5.16b
	and	v23.16b, v19.16b, v1.16b
	eor	v2.16b, v18.16b, v2.16b
	eor	v24.16b, v2.16b, v20.16b
	and	v25.16b, v24.16b, v22.16b
	eor	v26.16b, v1.16b, v0.16b
	eor	v27.16b, v5.16b, v7.16b
	and	v28.16b, v4.16b, v7.16b
	and	v29.16b, v20.16b, v26.16b
	eor	v30.16b, v18.16b, v3.16b
	eor	v0.16b, v0.16b, v7.16b
	eor	v31.16b, v26.16b, v7.16b
	and	v8.16b, v17.16b, v31.16b
	eor	v25.16b, v25.16b, v23.16b
	eor	v6.16b, v25.16b, v6.16b
	eor	v3.16b, v3.16b, v0.16b
	and	v25.16b, v21.16b, v5.16b
	eor	v9.16b, v26.16b, v20.16b
	eor	v23.16b, v25.16b, v23.16b
	eor	v23.16b, v23.16b, v9.16b
	eor	v25.16b, v8.16b, v28.16b
	eor	v28.16b, v29.16b, v28.16b
	and	v29.16b, v30.16b, v27.16b
	and	v8.16b, v2.16b, v18.16b
	eor	v23.16b, v23.16b, v28.16b
	eor	v9.16b, v16.16b, v0.16b
	and	v10.16b, v16.16b, v0.16b
	eor	v28.16b, v29.16b, v28.16b
	eor	v3.16b, v28.16b, v3.16b
	eor	v28.16b, v8.16b, v25.16b
	eor	v28.16b, v28.16b, v9.16b
	eor	v28.16b, v28.16b, v10.16b
	eor	v6.16b, v6.16b, v25.16b
	orn	v25.16b, v6.16b, v28.16b
	eor	v3.16b, v3.16b, v10.16b
	mov	v29.16b, v23.16b
	orn	v8.16b, v28.16b, v6.16b
	mov	v9.16b, v3.16b
	bsl	v9.16b, v6.16b, v23.16b
	eor	v8.16b, v8.16b, v9.16b
	bsl	v29.16b, v28.16b, v3.16b
	eor	v25.16b, v25.16b, v29.16b
	mov	v29.16b, v25.16b
	mov	v9.16b, v8.16b
	bsl	v9.16b, v6.16b, v23.16b
	bsl	v23.16b, v8.16b, v6.16b
	bsl	v29.16b, v28.16b, v3.16b
	and	v0.16b, v23.16b, v0.16b
	bsl	v3.16b, v25.16b, v28.16b
	eor	v6.16b, v29.16b, v3.16b
	and	v1.16b, v3.16b, v1.16b
	eor	v25.16b, v23.16b, v3.16b
	eor	v28.16b, v9.16b, v29.16b
	and	v5.16b, v29.16b, v5.16b
	and	v3.16b, v3.16b, v19.16b
	and	v19.16b, v29.16b, v21.16b
	and	v21.16b, v25.16b, v31.16b
	and	v7.16b, v28.16b, v7.16b
	eor	v7.16b, v7.16b, v21.16b
	eor	v29.16b, v9.16b, v23.16b
	and	v22.16b, v6.16b, v22.16b
	and	v16.16b, v23.16b, v16.16b
	and	v2.16b, v29.16b, v2.16b
	and	v23.16b, v6.16b, v24.16b
	eor	v6.16b, v29.16b, v6.16b
	eor	v24.16b, v5.16b, v16.16b
	eor	v1.16b, v1.16b, v0.16b
	and	v17.16b, v25.16b, v17.16b
	eor	v19.16b, v23.16b, v19.16b
	and	v4.16b, v28.16b, v4.16b
	and	v18.16b, v29.16b, v18.16b
	and	v25.16b, v6.16b, v26.16b
	and	v6.16b, v6.16b, v20.16b
	and	v20.16b, v9.16b, v27.16b
	eor	v4.16b, v4.16b, v17.16b
	eor	v21.16b, v21.16b, v25.16b
	eor	v3.16b, v3.16b, v23.16b
	eor	v6.16b, v17.16b, v6.16b
	eor	v2.16b, v20.16b, v2.16b
	and	v17.16b, v9.16b, v30.16b
	eor	v23.16b, v24.16b, v1.16b
	eor	v0.16b, v0.16b, v7.16b
	eor	v7.16b, v16.16b, v2.16b
	eor	v16.16b, v18.16b, v4.16b
	eor	v18.16b, v18.16b, v0.16b
	eor	v17.16b, v17.16b, v23.16b
	eor	v4.16b, v4.16b, v23.16b
	eor	v5.16b, v5.16b, v20.16b
	eor	v3.16b, v3.16b, v16.16b
	eor	v16.16b, v21.16b, v16.16b
	eor	v17.16b, v17.16b, v16.16b
	eor	v6.16b, v6.16b, v18.16b
	ldr	q20, [sp, #416]
	eor	v21.16b, v22.16b, v3.16b
	eor	v0.16b, v0.16b, v3.16b
	eor	v1.16b, v1.16b, v21.16b
	ldr	q3, [sp, #336]
	ldr	q22, [sp, #352]
	ldr	q23, [sp, #384]
	ldr	q24, [sp, #400]
	eor	v19.16b, v19.16b, v17.16b
	ldr	q25, [sp, #304]
	eor	v5.16b, v5.16b, v21.16b
	eor	v7.16b, v7.16b, v16.16b
	eor	v6.16b, v6.16b, v17.16b
	ldr	q16, [sp, #368]
	ext	v17.16b, v7.16b, v7.16b, #4
	eor	v2.16b, v2.16b, v4.16b
	ext	v4.16b, v5.16b, v5.16b, #4
	eor	v18.16b, v18.16b, v1.16b
	ext	v21.16b, v0.16b, v0.16b, #4
	ext	v26.16b, v2.16b, v2.16b, #4
	ext	v27.16b, v19.16b, v19.16b, #4
	eor	v19.16b, v19.16b, v27.16b
	ext	v28.16b, v18.16b, v18.16b, #4
	ext	v29.16b, v6.16b, v6.16b, #4
	eor	v2.16b, v2.16b, v26.16b
	eor	v3.16b, v17.16b, v3.16b
	eor	v3.16b, v3.16b, v2.16b
	ext	v30.16b, v1.16b, v1.16b, #4
	eor	v25.16b, v26.16b, v25.16b
	eor	v5.16b, v5.16b, v4.16b
	eor	v7.16b, v7.16b, v17.16b
	eor	v1.16b, v1.16b, v30.16b
	ldr	q17, [sp, #320]
	eor	v0.16b, v0.16b, v21.16b
	eor	v4.16b, v4.16b, v22.16b
	eor	v4.16b, v4.16b, v19.16b
	eor	v16.16b, v29.16b, v16.16b
	eor	v3.16b, v3.16b, v0.16b
	eor	v4.16b, v4.16b, v0.16b
	ext	v22.16b, v5.16b, v5.16b, #8
	eor	v4.16b, v4.16b, v22.16b
	ext	v22.16b, v7.16b, v7.16b, #8
	eor	v18.16b, v18.16b, v28.16b
	eor	v6.16b, v6.16b, v29.16b
	eor	v25.16b, v25.16b, v0.16b
	ext	v2.16b, v2.16b, v2.16b, #8
	eor	v2.16b, v25.16b, v2.16b
	eor	v23.16b, v28.16b, v23.16b
	ext	v25.16b, v18.16b, v18.16b, #8
	eor	v24.16b, v27.16b, v24.16b
	eor	v7.16b, v24.16b, v7.16b
	ext	v24.16b, v6.16b, v6.16b, #8
	eor	v6.16b, v23.16b, v6.16b
	eor	v6.16b, v6.16b, v25.16b
	eor	v17.16b, v30.16b, v17.16b
	eor	v16.16b, v16.16b, v1.16b
	ext	v19.16b, v19.16b, v19.16b, #8
	ext	v1.16b, v1.16b, v1.16b, #8
	eor	v5.16b, v17.16b, v5.16b
	mvn	v2.16b, v2.16b
	eor	v3.16b, v3.16b, v22.16b
	str	q2, [sp, #304]
	eor	v2.16b, v5.16b, v0.16b
	str	q4, [sp, #352]
	mvn	v4.16b, v6.16b
	mvn	v3.16b, v3.16b
	eor	v5.16b, v21.16b, v20.16b
	ldr	q6, [sp, #544]
	ldr	q17, [sp, #464]
	str	q3, [sp, #336]
	eor	v3.16b, v16.16b, v24.16b
	ldr	q16, [sp, #432]
	mvn	v3.16b, v3.16b
	str	q3, [sp, #368]
	ldr	q3, [sp, #512]
	eor	v7.16b, v7.16b, v19.16b
	str	q7, [sp, #400]
	eor	v5.16b, v5.16b, v18.16b
	ext	v0.16b, v0.16b, v0.16b, #8
	ldr	q7, [sp, #448]
	eor	v1.16b, v2.16b, v1.16b
	str	q1, [sp, #320]
	ldr	q1, [x5]
	ldr	q2, [sp, #528]
	eor	v0.16b, v5.16b, v0.16b
	ldr	q5, [sp, #496]
	tbl	v7.16b, {v7.16b}, v1.16b
	tbl	v17.16b, {v17.16b}, v1.16b
	tbl	v6.16b, {v6.16b}, v1.16b
	ldr	q18, [sp, #480]
	tbl	v3.16b, {v3.16b}, v1.16b
	tbl	v5.16b, {v5.16b}, v1.16b
	tbl	v18.16b, {v18.16b}, v1.16b
	tbl	v2.16b, {v2.16b}, v1.16b
	eor	v19.16b, v7.16b, v5.16b
	tbl	v1.16b, {v16.16b}, v1.16b
	eor	v16.16b, v5.16b, v6.16b
	eor	v20.16b, v7.16b, v6.16b
	eor	v1.16b, v18.16b, v1.16b
	eor	v21.16b, v1.16b, v2.16b
	eor	v22.16b, v7.16b, v17.16b
	eor	v23.16b, v22.16b, v16.16b
	eor	v24.16b, v21.16b, v7.16b
	eor	v3.16b, v3.16b, v23.16b
	eor	v18.16b, v3.16b, v18.16b
	eor	v17.16b, v21.16b, v17.16b
	eor	v25.16b, v17.16b, v20.16b
	eor	v3.16b, v3.16b, v6.16b
	eor	v6.16b, v3.16b, v1.16b
	eor	v26.16b, v18.16b, v19.16b
	eor	v27.16b, v6.16b, v26.16b
	eor	v1.16b, v1.16b, v26.16b
	eor	v28.16b, v2.16b, v26.16b
	and	v29.16b, v23.16b, v3.16b
	str	q4, [sp, #384]
	and	v4.16b, v19.16b, v26.16b
	and	v30.16b, v16.16b, v27.16b
	eor	v31.16b, v3.16b, v2.16b
	and	v8.16b, v25.16b, v31.16b
	eor	v5.16b, v21.16b, v5.16b
	and	v9.16b, v20.16b, v6.16b
	eor	v30.16b, v30.16b, v4.16b
	eor	v4.16b, v9.16b, v4.16b
	eor	v8.16b, v8.16b, v29.16b
	eor	v18.16b, v8.16b, v18.16b
	str	q0, [sp, #416]
	and	v0.16b, v5.16b, v2.16b
	and	v8.16b, v17.16b, v21.16b
	eor	v7.16b, v7.16b, v1.16b
	and	v9.16b, v24.16b, v28.16b
	and	v10.16b, v22.16b, v1.16b
	eor	v0.16b, v0.16b, v29.16b
	eor	v29.16b, v9.16b, v4.16b
	eor	v9.16b, v6.16b, v20.16b
	eor	v7.16b, v29.16b, v7.16b
	eor	v7.16b, v7.16b, v10.16b
	eor	v29.16b, v22.16b, v1.16b
	eor	v8.16b, v8.16b, v30.16b
	eor	v18.16b, v18.16b, v30.16b
	eor	v0.16b, v0.16b, v9.16b
	mov	v30.16b, v7.16b
	eor	v29.16b, v8.16b, v29.16b
	eor	v0.16b, v0.16b, v4.16b
	mov	v4.16b, v0.16b
	eor	v29.16b, v29.16b, v10.16b
	orn	v8.16b, v29.16b, v18.16b
	bsl	v4.16b, v29.16b, v7.16b
	bsl	v30.16b, v18.16b, v0.16b
	orn	v9.16b, v18.16b, v29.16b
	eor	v30.16b, v8.16b, v30.16b
	eor	v4.16b, v9.16b, v4.16b
	mov	v8.16b, v4.16b
	mov	v9.16b, v30.16b
	bsl	v8.16b, v29.16b, v7.16b
	bsl	v7.16b, v4.16b, v29.16b
	bsl	v9.16b, v18.16b, v0.16b
	bsl	v0.16b, v30.16b, v18.16b
	eor	v4.16b, v0.16b, v7.16b
	and	v3.16b, v7.16b, v3.16b
	and	v2.16b, v8.16b, v2.16b
	and	v18.16b, v4.16b, v27.16b
	and	v1.16b, v0.16b, v1.16b
	and	v5.16b, v8.16b, v5.16b
	eor	v27.16b, v9.16b, v0.16b
	eor	v29.16b, v9.16b, v8.16b
	and	v28.16b, v9.16b, v28.16b
	and	v19.16b, v29.16b, v19.16b
	eor	v30.16b, v8.16b, v7.16b
	and	v17.16b, v27.16b, v17.16b
	and	v0.16b, v0.16b, v22.16b
	eor	v22.16b, v27.16b, v30.16b
	and	v7.16b, v7.16b, v23.16b
	and	v23.16b, v30.16b, v25.16b
	and	v4.16b, v4.16b, v16.16b
	and	v16.16b, v27.16b, v21.16b
	eor	v21.16b, v2.16b, v0.16b
	eor	v17.16b, v28.16b, v17.16b
	and	v20.16b, v22.16b, v20.16b
	eor	v7.16b, v7.16b, v23.16b
	and	v6.16b, v22.16b, v6.16b
	and	v22.16b, v29.16b, v26.16b
	eor	v19.16b, v19.16b, v4.16b
	eor	v25.16b, v16.16b, v19.16b
	eor	v4.16b, v4.16b, v20.16b
	eor	v3.16b, v3.16b, v1.16b
	eor	v20.16b, v22.16b, v18.16b
	eor	v21.16b, v21.16b, v3.16b
	eor	v6.16b, v18.16b, v6.16b
	and	v18.16b, v9.16b, v24.16b
	eor	v7.16b, v7.16b, v25.16b
	and	v22.16b, v30.16b, v31.16b
	eor	v1.16b, v1.16b, v20.16b
	eor	v6.16b, v6.16b, v25.16b
	eor	v2.16b, v2.16b, v28.16b
	eor	v0.16b, v0.16b, v17.16b
	eor	v18.16b, v18.16b, v21.16b
	eor	v16.16b, v16.16b, v1.16b
	eor	v18.16b, v18.16b, v6.16b
	eor	v19.16b, v19.16b, v21.16b
	eor	v1.16b, v1.16b, v7.16b
	ldp	q20, q21, [x4, #448]
	eor	v7.16b, v22.16b, v7.16b
	eor	v0.16b, v0.16b, v6.16b
	ext	v6.16b, v0.16b, v0.16b, #4
	eor	v3.16b, v3.16b, v7.16b
	eor	v5.16b, v23.16b, v5.16b
	eor	v5.16b, v5.16b, v18.16b
	eor	v2.16b, v2.16b, v7.16b
	ldp	q7, q22, [x4, #384]
	ext	v23.16b, v1.16b, v1.16b, #4
	ldp	q24, q25, [x4, #416]
	eor	v4.16b, v4.16b, v16.16b
	ext	v26.16b, v5.16b, v5.16b, #4
	eor	v16.16b, v16.16b, v3.16b
	eor	v5.16b, v5.16b, v26.16b
	eor	v17.16b, v17.16b, v19.16b
	ext	v19.16b, v3.16b, v3.16b, #4
	eor	v22.16b, v6.16b, v22.16b
	ext	v27.16b, v2.16b, v2.16b, #4
	eor	v3.16b, v3.16b, v19.16b
	ext	v28.16b, v17.16b, v17.16b, #4
	eor	v1.16b, v1.16b, v23.16b
	eor	v24.16b, v26.16b, v24.16b
	eor	v4.16b, v4.16b, v18.16b
	ldp	q18, q26, [x4, #480]
	eor	v17.16b, v17.16b, v28.16b
	ext	v29.16b, v16.16b, v16.16b, #4
	ext	v30.16b, v1.16b, v1.16b, #8
	ext	v31.16b, v4.16b, v4.16b, #4
	eor	v2.16b, v2.16b, v27.16b
	eor	v23.16b, v23.16b, v26.16b
	eor	v0.16b, v0.16b, v6.16b
	eor	v6.16b, v28.16b, v7.16b
	ext	v7.16b, v5.16b, v5.16b, #8
	eor	v4.16b, v4.16b, v31.16b
	eor	v6.16b, v6.16b, v1.16b
	ext	v26.16b, v0.16b, v0.16b, #8
	eor	v0.16b, v24.16b, v0.16b
	eor	v21.16b, v31.16b, v21.16b
	eor	v24.16b, v27.16b, v25.16b
	ext	v25.16b, v2.16b, v2.16b, #8
	eor	v22.16b, v22.16b, v17.16b
	eor	v22.16b, v22.16b, v1.16b
	ext	v27.16b, v4.16b, v4.16b, #8
	eor	v22.16b, v22.16b, v26.16b
	ext	v17.16b, v17.16b, v17.16b, #8
	eor	v6.16b, v6.16b, v17.16b
	eor	v16.16b, v16.16b, v29.16b
	eor	v17.16b, v21.16b, v3.16b
	eor	v21.16b, v23.16b, v16.16b
	eor	v19.16b, v19.16b, v20.16b
	eor	v5.16b, v24.16b, v5.16b
	eor	v20.16b, v21.16b, v30.16b
	ext	v3.16b, v3.16b, v3.16b, #8
	eor	v5.16b, v5.16b, v1.16b
	eor	v2.16b, v19.16b, v2.16b
	eor	v18.16b, v29.16b, v18.16b
	eor	v1.16b, v2.16b, v1.16b
	eor	v2.16b, v5.16b, v25.16b
	eor	v1.16b, v1.16b, v3.16b
	eor	v3.16b, v17.16b, v27.16b
	ldr	q5, [x5]
	eor	v0.16b, v0.16b, v7.16b
	tbl	v1.16b, {v1.16b}, v5.16b
	ext	v7.16b, v16.16b, v16.16b, #8
	eor	v4.16b, v18.16b, v4.16b
	tbl	v16.16b, {v20.16b}, v5.16b
	eor	v17.16b, v16.16b, v1.16b
	eor	v4.16b, v4.16b, v7.16b
	tbl	v7.16b, {v22.16b}, v5.16b
	tbl	v0.16b, {v0.16b}, v5.16b
	tbl	v2.16b, {v2.16b}, v5.16b
	tbl	v4.16b, {v4.16b}, v5.16b
	eor	v18.16b, v16.16b, v7.16b
	eor	v19.16b, v1.16b, v0.16b
	eor	v20.16b, v18.16b, v19.16b
	tbl	v3.16b, {v3.16b}, v5.16b
	eor	v3.16b, v4.16b, v3.16b
	eor	v21.16b, v16.16b, v0.16b
	eor	v2.16b, v2.16b, v20.16b
	eor	v4.16b, v2.16b, v4.16b
	tbl	v5.16b, {v6.16b}, v5.16b
	eor	v6.16b, v3.16b, v5.16b
	eor	v0.16b, v2.16b, v0.16b
	eor	v2.16b, v0.16b, v3.16b
	eor	v22.16b, v2.16b, v21.16b
	eor	v23.16b, v4.16b, v17.16b
	and	v24.16b, v17.16b, v23.16b
	eor	v25.16b, v6.16b, v16.16b
	eor	v26.16b, v0.16b, v5.16b
	eor	v7.16b, v6.16b, v7.16b
	eor	v1.16b, v6.16b, v1.16b
	eor	v27.16b, v5.16b, v23.16b
	eor	v28.16b, v7.16b, v21.16b
	eor	v29.16b, v2.16b, v23.16b
	and	v30.16b, v21.16b, v2.16b
	eor	v3.16b, v3.16b, v23.16b
	and	v31.16b, v20.16b, v0.16b
	eor	v30.16b, v30.16b, v24.16b
	and	v8.16b, v19.16b, v29.16b
	eor	v24.16b, v8.16b, v24.16b
	and	v8.16b, v28.16b, v26.16b
	eor	v8.16b, v8.16b, v31.16b
	and	v9.16b, v18.16b, v3.16b
	and	v10.16b, v7.16b, v6.16b
	eor	v10.16b, v10.16b, v24.16b
	eor	v11.16b, v18.16b, v3.16b
	and	v12.16b, v1.16b, v5.16b
	eor	v31.16b, v12.16b, v31.16b
	and	v12.16b, v25.16b, v27.16b
	eor	v22.16b, v31.16b, v22.16b
	eor	v4.16b, v8.16b, v4.16b
	eor	v22.16b, v22.16b, v30.16b
	eor	v4.16b, v4.16b, v24.16b
	eor	v16.16b, v16.16b, v3.16b
	eor	v24.16b, v12.16b, v30.16b
	eor	v16.16b, v24.16b, v16.16b
	eor	v24.16b, v10.16b, v11.16b
	eor	v16.16b, v16.16b, v9.16b
	mov	v30.16b, v22.16b
	eor	v24.16b, v24.16b, v9.16b
	bsl	v30.16b, v24.16b, v16.16b
	orn	v31.16b, v4.16b, v24.16b
	eor	v30.16b, v31.16b, v30.16b
	mov	v31.16b, v16.16b
	orn	v8.16b, v24.16b, v4.16b
	bsl	v31.16b, v4.16b, v22.16b
	eor	v31.16b, v8.16b, v31.16b
	mov	v8.16b, v31.16b
	mov	v9.16b, v30.16b
	bsl	v9.16b, v24.16b, v16.16b
	bsl	v16.16b, v30.16b, v24.16b
	bsl	v8.16b, v4.16b, v22.16b
	bsl	v22.16b, v31.16b, v4.16b
	eor	v4.16b, v22.16b, v16.16b
	and	v18.16b, v22.16b, v18.16b
	and	v20.16b, v16.16b, v20.16b
	eor	v24.16b, v9.16b, v16.16b
	and	v1.16b, v9.16b, v1.16b
	eor	v30.16b, v8.16b, v22.16b
	and	v25.16b, v8.16b, v25.16b
	and	v19.16b, v4.16b, v19.16b
	and	v4.16b, v4.16b, v29.16b
	eor	v29.16b, v8.16b, v9.16b
	and	v27.16b, v8.16b, v27.16b
	and	v23.16b, v29.16b, v23.16b
	eor	v31.16b, v30.16b, v24.16b
	and	v3.16b, v22.16b, v3.16b
	and	v7.16b, v30.16b, v7.16b
	and	v17.16b, v29.16b, v17.16b
	and	v0.16b, v16.16b, v0.16b
	and	v16.16b, v24.16b, v26.16b
	and	v5.16b, v9.16b, v5.16b
	eor	v17.16b, v17.16b, v19.16b
	and	v6.16b, v30.16b, v6.16b
	eor	v22.16b, v6.16b, v17.16b
	eor	v0.16b, v0.16b, v3.16b
	eor	v7.16b, v27.16b, v7.16b
	and	v21.16b, v31.16b, v21.16b
	ldr	q26, [sp, #48]
	and	v2.16b, v31.16b, v2.16b
	and	v24.16b, v24.16b, v28.16b
	eor	v27.16b, v5.16b, v27.16b
	eor	v5.16b, v5.16b, v18.16b
	eor	v23.16b, v23.16b, v4.16b
	eor	v2.16b, v4.16b, v2.16b
	eor	v4.16b, v20.16b, v24.16b
	eor	v19.16b, v19.16b, v21.16b
	eor	v5.16b, v5.16b, v0.16b
	ldr	q20, [sp, #144]
	eor	v3.16b, v3.16b, v23.16b
	eor	v18.16b, v18.16b, v7.16b
	eor	v4.16b, v4.16b, v22.16b
	eor	v17.16b, v17.16b, v5.16b
	ldr	q21, [sp, #160]
	eor	v5.16b, v25.16b, v5.16b
	eor	v2.16b, v2.16b, v22.16b
	eor	v16.16b, v16.16b, v4.16b
	eor	v0.16b, v0.16b, v16.16b
	eor	v7.16b, v7.16b, v17.16b
	eor	v17.16b, v18.16b, v2.16b
	eor	v1.16b, v24.16b, v1.16b
	ldr	q18, [sp, #64]
	eor	v16.16b, v27.16b, v16.16b
	eor	v2.16b, v5.16b, v2.16b
	eor	v1.16b, v1.16b, v2.16b
	eor	v5.16b, v6.16b, v3.16b
	eor	v6.16b, v19.16b, v5.16b
	eor	v5.16b, v5.16b, v0.16b
	ldr	q19, [sp, #128]
	ext	v22.16b, v1.16b, v1.16b, #4
	eor	v1.16b, v1.16b, v22.16b
	ext	v23.16b, v1.16b, v1.16b, #8
	ldr	q24, [sp, #80]
	eor	v3.16b, v3.16b, v4.16b
	ldr	q4, [sp, #96]
	ext	v25.16b, v7.16b, v7.16b, #4
	eor	v2.16b, v6.16b, v2.16b
	eor	v6.16b, v25.16b, v24.16b
	ext	v24.16b, v16.16b, v16.16b, #4
	ext	v27.16b, v0.16b, v0.16b, #4
	ext	v28.16b, v17.16b, v17.16b, #4
	ldr	q29, [sp, #112]
	eor	v16.16b, v16.16b, v24.16b
	eor	v0.16b, v0.16b, v27.16b
	eor	v26.16b, v28.16b, v26.16b
	ext	v30.16b, v3.16b, v3.16b, #4
	eor	v19.16b, v22.16b, v19.16b
	eor	v17.16b, v17.16b, v28.16b
	eor	v7.16b, v7.16b, v25.16b
	eor	v22.16b, v26.16b, v7.16b
	ext	v25.16b, v5.16b, v5.16b, #4
	eor	v19.16b, v19.16b, v17.16b
	eor	v21.16b, v24.16b, v21.16b
	ext	v24.16b, v0.16b, v0.16b, #8
	ext	v7.16b, v7.16b, v7.16b, #8
	eor	v1.16b, v21.16b, v1.16b
	ext	v21.16b, v2.16b, v2.16b, #4
	eor	v3.16b, v3.16b, v30.16b
	eor	v1.16b, v1.16b, v3.16b
	eor	v18.16b, v21.16b, v18.16b
	ext	v26.16b, v16.16b, v16.16b, #8
	eor	v6.16b, v6.16b, v3.16b
	eor	v6.16b, v6.16b, v7.16b
	eor	v4.16b, v27.16b, v4.16b
	ext	v7.16b, v17.16b, v17.16b, #8
	eor	v17.16b, v19.16b, v23.16b
	eor	v19.16b, v22.16b, v3.16b
	eor	v1.16b, v1.16b, v26.16b
	eor	v5.16b, v5.16b, v25.16b
	eor	v22.16b, v30.16b, v29.16b
	eor	v7.16b, v19.16b, v7.16b
	mvn	v6.16b, v6.16b
	eor	v4.16b, v4.16b, v16.16b
	str	q1, [sp, #160]
	eor	v0.16b, v18.16b, v0.16b
	ext	v1.16b, v5.16b, v5.16b, #8
	eor	v16.16b, v25.16b, v20.16b
	str	q17, [sp, #128]
	eor	v2.16b, v2.16b, v21.16b
	ext	v17.16b, v2.16b, v2.16b, #8
	str	q6, [sp, #80]
	eor	v2.16b, v16.16b, v2.16b
	ext	v6.16b, v3.16b, v3.16b, #8
	mvn	v7.16b, v7.16b
	add	x4, x4, #512
	eor	v3.16b, v4.16b, v3.16b
	eor	v3.16b, v3.16b, v24.16b
	str	q3, [sp, #96]
	str	q7, [sp, #48]
	eor	v0.16b, v0.16b, v17.16b
	eor	v1.16b, v2.16b, v1.16b
	mvn	v1.16b, v1.16b
	str	q1, [sp, #144]
	eor	v1.16b, v22.16b, v5.16b
	mvn	v0.16b, v0.16b
	str	q0, [sp, #64]
	eor	v0.16b, v1.16b, v6.16b
	str	q0, [sp, #112]
	mov	x6, x3
	cbnz	x6, .Lsimpira_h_neon_x8_0
	ldr	q0, [sp, #80]
	ldr	q1, [sp, #128]
	ldr	q2, [sp, #48]
	ldr	q3, [x5]
	ldr	q4, [sp, #112]
	tbl	v0.16b, {v0.16b}, v3.16b
	ldr	q5, [sp, #64]
	tbl	v5.16b, {v5.16b}, v3.16b
	tbl	v4.16b, {v4.16b}, v3.16b
	tbl	v1.16b, {v1.16b}, v3.16b
	eor	v6.16b, v4.16b, v1.16b
	ldr	q7, [sp, #160]
	ldr	q16, [sp, #96]
	tbl	v16.16b, {v16.16b}, v3.16b
	ldr	q17, [sp, #144]
	eor	v18.16b, v16.16b, v1.16b
	tbl	v2.16b, {v2.16b}, v3.16b
	tbl	v17.16b, {v17.16b}, v3.16b
	tbl	v3.16b, {v7.16b}, v3.16b
	eor	v7.16b, v4.16b, v16.16b
	eor	v19.16b, v4.16b, v2.16b
	eor	v5.16b, v17.16b, v5.16b
	eor	v20.16b, v5.16b, v0.16b
	eor	v21.16b, v19.16b, v18.16b
	eor	v2.16b, v20.16b, v2.16b
	eor	v3.16b, v3.16b, v21.16b
	eor	v17.16b, v3.16b, v17.16b
	eor	v1.16b, v3.16b, v1.16b
	eor	v3.16b, v20.16b, v16.16b
	eor	v16.16b, v20.16b, v4.16b
	eor	v22.16b, v2.16b, v6.16b
	eor	v23.16b, v17.16b, v7.16b
	eor	v24.16b, v0.16b, v23.16b
	eor	v25.16b, v1.16b, v0.16b
	eor	v26.16b, v1.16b, v5.16b
	eor	v27.16b, v26.16b, v23.16b
	and	v28.16b, v18.16b, v27.16b
	and	v29.16b, v7.16b, v23.16b
	eor	v5.16b, v5.16b, v23.16b
	eor	v28.16b, v28.16b, v29.16b
	and	v30.16b, v21.16b, v1.16b
	eor	v4.16b, v4.16b, v5.16b
	eor	v31.16b, v19.16b, v5.16b
	and	v8.16b, v6.16b, v26.16b
	eor	v29.16b, v8.16b, v29.16b
	and	v8.16b, v2.16b, v20.16b
	and	v9.16b, v22.16b, v25.16b
	and	v10.16b, v19.16b, v5.16b
	eor	v11.16b, v26.16b, v6.16b
	eor	v9.16b, v9.16b, v30.16b
	and	v12.16b, v3.16b, v0.16b
	eor	v8.16b, v8.16b, v28.16b
	eor	v30.16b, v12.16b, v30.16b
	eor	v30.16b, v30.16b, v11.16b
	eor	v31.16b, v8.16b, v31.16b
	and	v8.16b, v16.16b, v24.16b
	eor	v8.16b, v8.16b, v29.16b
	eor	v31.16b, v31.16b, v10.16b
	eor	v17.16b, v9.16b, v17.16b
	eor	v17.16b, v17.16b, v28.16b
	eor	v4.16b, v8.16b, v4.16b
	eor	v4.16b, v4.16b, v10.16b
	eor	v28.16b, v30.16b, v29.16b
	mov	v29.16b, v28.16b
	mov	v30.16b, v4.16b
	bsl	v30.16b, v17.16b, v28.16b
	bsl	v29.16b, v31.16b, v4.16b
	orn	v8.16b, v17.16b, v31.16b
	eor	v29.16b, v8.16b, v29.16b
	orn	v8.16b, v31.16b, v17.16b
	eor	v30.16b, v8.16b, v30.16b
	mov	v8.16b, v29.16b
	mov	v9.16b, v30.16b
	bsl	v9.16b, v17.16b, v28.16b
	bsl	v8.16b, v31.16b, v4.16b
	bsl	v4.16b, v29.16b, v31.16b
	eor	v29.16b, v8.16b, v4.16b
	and	v21.16b, v4.16b, v21.16b
	bsl	v28.16b, v30.16b, v17.16b
	and	v5.16b, v28.16b, v5.16b
	and	v1.16b, v4.16b, v1.16b
	eor	v4.16b, v28.16b, v4.16b
	and	v17.16b, v29.16b, v22.16b
	and	v3.16b, v8.16b, v3.16b
	eor	v22.16b, v9.16b, v28.16b
	and	v25.16b, v29.16b, v25.16b
	and	v2.16b, v22.16b, v2.16b
	and	v0.16b, v8.16b, v0.16b
	eor	v30.16b, v9.16b, v8.16b
	eor	v29.16b, v22.16b, v29.16b
	and	v19.16b, v28.16b, v19.16b
	eor	v21.16b, v21.16b, v17.16b
	and	v24.16b, v9.16b, v24.16b
	and	v7.16b, v30.16b, v7.16b
	and	v18.16b, v4.16b, v18.16b
	eor	v7.16b, v7.16b, v18.16b
	and	v4.16b, v4.16b, v27.16b
	eor	v27.16b, v0.16b, v19.16b
	eor	v1.16b, v1.16b, v5.16b
	eor	v27.16b, v27.16b, v1.16b
	and	v16.16b, v9.16b, v16.16b
	and	v20.16b, v22.16b, v20.16b
	eor	v22.16b, v20.16b, v7.16b
	eor	v2.16b, v24.16b, v2.16b
	and	v23.16b, v30.16b, v23.16b
	and	v6.16b, v29.16b, v6.16b
	eor	v23.16b, v23.16b, v4.16b
	eor	v3.16b, v17.16b, v3.16b
	and	v17.16b, v29.16b, v26.16b
	eor	v4.16b, v4.16b, v17.16b
	ldp	q17, q26, [x4, #32]
	eor	v6.16b, v18.16b, v6.16b
	eor	v18.16b, v21.16b, v22.16b
	eor	v16.16b, v16.16b, v27.16b
	eor	v19.16b, v19.16b, v2.16b
	eor	v5.16b, v5.16b, v23.16b
	eor	v4.16b, v4.16b, v22.16b
	eor	v0.16b, v0.16b, v24.16b
	eor	v21.16b, v25.16b, v18.16b
	eor	v1.16b, v1.16b, v21.16b
	eor	v7.16b, v7.16b, v27.16b
	eor	v2.16b, v2.16b, v7.16b
	eor	v7.16b, v20.16b, v5.16b
	eor	v5.16b, v5.16b, v18.16b
	ldp	q18, q20, [x4, #96]
	ldp	q22, q23, [x4]
	eor	v6.16b, v6.16b, v7.16b
	eor	v7.16b, v7.16b, v1.16b
	ldp	q24, q25, [x4, #64]
	eor	v16.16b, v16.16b, v4.16b
	eor	v4.16b, v19.16b, v4.16b
	eor	v0.16b, v0.16b, v21.16b
	ext	v19.16b, v5.16b, v5.16b, #4
	eor	v6.16b, v6.16b, v16.16b
	ext	v21.16b, v7.16b, v7.16b, #4
	eor	v3.16b, v3.16b, v16.16b
	eor	v5.16b, v5.16b, v19.16b
	ext	v16.16b, v6.16b, v6.16b, #4
	ext	v27.16b, v1.16b, v1.16b, #4
	ext	v28.16b, v0.16b, v0.16b, #4
	ext	v29.16b, v4.16b, v4.16b, #4
	ext	v30.16b, v3.16b, v3.16b, #4
	eor	v4.16b, v4.16b, v29.16b
	eor	v0.16b, v0.16b, v28.16b
	eor	v1.16b, v1.16b, v27.16b
	ext	v31.16b, v1.16b, v1.16b, #8
	ext	v8.16b, v2.16b, v2.16b, #4
	eor	v23.16b, v29.16b, v23.16b
	eor	v6.16b, v6.16b, v16.16b
	eor	v7.16b, v7.16b, v21.16b
	eor	v3.16b, v3.16b, v30.16b
	eor	v17.16b, v30.16b, v17.16b
	eor	v22.16b, v8.16b, v22.16b
	eor	v2.16b, v2.16b, v8.16b
	eor	v16.16b, v16.16b, v25.16b
	eor	v25.16b, v28.16b, v26.16b
	eor	v25.16b, v25.16b, v3.16b
	eor	v17.16b, v17.16b, v4.16b
	ext	v26.16b, v0.16b, v0.16b, #8
	eor	v25.16b, v25.16b, v5.16b
	ext	v28.16b, v2.16b, v2.16b, #8
	eor	v22.16b, v22.16b, v5.16b
	ext	v4.16b, v4.16b, v4.16b, #8
	ext	v29.16b, v6.16b, v6.16b, #8
	eor	v24.16b, v27.16b, v24.16b
	eor	v22.16b, v22.16b, v28.16b
	eor	v18.16b, v21.16b, v18.16b
	ext	v3.16b, v3.16b, v3.16b, #8
	eor	v6.16b, v18.16b, v6.16b
	eor	v1.16b, v16.16b, v1.16b
	eor	v0.16b, v24.16b, v0.16b
	eor	v0.16b, v0.16b, v5.16b
	eor	v2.16b, v23.16b, v2.16b
	eor	v16.16b, v25.16b, v26.16b
	ext	v18.16b, v7.16b, v7.16b, #8
	ldr	q21, [x5]
	eor	v1.16b, v1.16b, v29.16b
	eor	v19.16b, v19.16b, v20.16b
	eor	v7.16b, v19.16b, v7.16b
	eor	v0.16b, v0.16b, v31.16b
	eor	v3.16b, v17.16b, v3.16b
	tbl	v3.16b, {v3.16b}, v21.16b
	tbl	v0.16b, {v0.16b}, v21.16b
	eor	v17.16b, v0.16b, v3.16b
	eor	v2.16b, v2.16b, v5.16b
	ext	v5.16b, v5.16b, v5.16b, #8
	eor	v6.16b, v6.16b, v18.16b
	tbl	v6.16b, {v6.16b}, v21.16b
	eor	v5.16b, v7.16b, v5.16b
	tbl	v7.16b, {v22.16b}, v21.16b
	eor	v2.16b, v2.16b, v4.16b
	tbl	v2.16b, {v2.16b}, v21.16b
	tbl	v4.16b, {v5.16b}, v21.16b
	eor	v5.16b, v4.16b, v2.16b
	tbl	v1.16b, {v1.16b}, v21.16b
	tbl	v16.16b, {v16.16b}, v21.16b
	eor	v1.16b, v6.16b, v1.16b
	eor	v18.16b, v1.16b, v7.16b
	eor	v19.16b, v4.16b, v3.16b
	eor	v20.16b, v4.16b, v0.16b
	eor	v21.16b, v5.16b, v17.16b
	eor	v16.16b, v16.16b, v21.16b
	eor	v2.16b, v18.16b, v2.16b
	eor	v0.16b, v18.16b, v0.16b
	eor	v22.16b, v2.16b, v19.16b
	eor	v3.16b, v16.16b, v3.16b
	eor	v6.16b, v16.16b, v6.16b
	eor	v16.16b, v6.16b, v20.16b
	eor	v23.16b, v3.16b, v7.16b
	eor	v24.16b, v3.16b, v1.16b
	and	v25.16b, v21.16b, v3.16b
	and	v26.16b, v22.16b, v23.16b
	eor	v1.16b, v1.16b, v16.16b
	eor	v27.16b, v7.16b, v16.16b
	eor	v28.16b, v24.16b, v16.16b
	and	v29.16b, v17.16b, v28.16b
	eor	v30.16b, v18.16b, v4.16b
	and	v31.16b, v20.16b, v16.16b
	and	v8.16b, v30.16b, v27.16b
	and	v9.16b, v5.16b, v1.16b
	and	v10.16b, v19.16b, v24.16b
	eor	v10.16b, v10.16b, v31.16b
	eor	v29.16b, v29.16b, v31.16b
	eor	v26.16b, v26.16b, v25.16b
	and	v31.16b, v0.16b, v7.16b
	eor	v25.16b, v31.16b, v25.16b
	eor	v6.16b, v26.16b, v6.16b
	eor	v26.16b, v5.16b, v1.16b
	eor	v4.16b, v4.16b, v1.16b
	eor	v6.16b, v6.16b, v29.16b
	and	v31.16b, v2.16b, v18.16b
	eor	v29.16b, v31.16b, v29.16b
	eor	v31.16b, v8.16b, v10.16b
	eor	v8.16b, v24.16b, v19.16b
	eor	v25.16b, v25.16b, v8.16b
	eor	v4.16b, v31.16b, v4.16b
	eor	v4.16b, v4.16b, v9.16b
	eor	v26.16b, v29.16b, v26.16b
	eor	v25.16b, v25.16b, v10.16b
	mov	v29.16b, v4.16b
	mov	v31.16b, v25.16b
	eor	v26.16b, v26.16b, v9.16b
	orn	v8.16b, v6.16b, v26.16b
	orn	v9.16b, v26.16b, v6.16b
	bsl	v31.16b, v26.16b, v4.16b
	bsl	v29.16b, v6.16b, v25.16b
	eor	v31.16b, v8.16b, v31.16b
	eor	v29.16b, v9.16b, v29.16b
	mov	v8.16b, v31.16b
	mov	v9.16b, v29.16b
	bsl	v9.16b, v6.16b, v25.16b
	bsl	v25.16b, v29.16b, v6.16b
	bsl	v8.16b, v26.16b, v4.16b
	bsl	v4.16b, v31.16b, v26.16b
	eor	v6.16b, v25.16b, v4.16b
	eor	v26.16b, v9.16b, v25.16b
	and	v3.16b, v4.16b, v3.16b
	eor	v29.16b, v9.16b, v8.16b
	and	v1.16b, v25.16b, v1.16b
	eor	v31.16b, v8.16b, v4.16b
	and	v7.16b, v8.16b, v7.16b
	and	v4.16b, v4.16b, v21.16b
	and	v21.16b, v31.16b, v22.16b
	and	v0.16b, v8.16b, v0.16b
	and	v2.16b, v26.16b, v2.16b
	eor	v22.16b, v26.16b, v31.16b
	and	v20.16b, v29.16b, v20.16b
	eor	v4.16b, v4.16b, v21.16b
	and	v17.16b, v6.16b, v17.16b
	and	v16.16b, v29.16b, v16.16b
	and	v27.16b, v9.16b, v27.16b
	eor	v2.16b, v27.16b, v2.16b
	and	v19.16b, v22.16b, v19.16b
	and	v18.16b, v26.16b, v18.16b
	and	v5.16b, v25.16b, v5.16b
	and	v23.16b, v31.16b, v23.16b
	and	v22.16b, v22.16b, v24.16b
	eor	v19.16b, v17.16b, v19.16b
	and	v6.16b, v6.16b, v28.16b
	eor	v24.16b, v7.16b, v27.16b
	eor	v25.16b, v5.16b, v2.16b
	eor	v17.16b, v20.16b, v17.16b
	eor	v5.16b, v7.16b, v5.16b
	and	v7.16b, v9.16b, v30.16b
	eor	v3.16b, v3.16b, v1.16b
	eor	v16.16b, v16.16b, v6.16b
	eor	v20.16b, v18.16b, v17.16b
	eor	v6.16b, v6.16b, v22.16b
	eor	v5.16b, v5.16b, v3.16b
	ldr	q22, [sp, #176]
	eor	v4.16b, v4.16b, v20.16b
	eor	v6.16b, v6.16b, v20.16b
	eor	v0.16b, v21.16b, v0.16b
	eor	v1.16b, v1.16b, v16.16b
	eor	v16.16b, v23.16b, v4.16b
	eor	v17.16b, v17.16b, v5.16b
	eor	v2.16b, v2.16b, v17.16b
	eor	v17.16b, v18.16b, v1.16b
	eor	v3.16b, v3.16b, v16.16b
	ldr	q18, [sp, #240]
	eor	v1.16b, v1.16b, v4.16b
	ldr	q4, [sp, #192]
	eor	v5.16b, v7.16b, v5.16b
	ldr	q7, [sp, #224]
	eor	v20.16b, v17.16b, v3.16b
	ext	v21.16b, v3.16b, v3.16b, #4
	ldr	q23, [sp, #256]
	eor	v17.16b, v19.16b, v17.16b
	eor	v19.16b, v25.16b, v6.16b
	eor	v5.16b, v5.16b, v6.16b
	eor	v0.16b, v0.16b, v5.16b
	ext	v6.16b, v2.16b, v2.16b, #4
	eor	v16.16b, v24.16b, v16.16b
	ldr	q24, [sp, #208]
	ext	v25.16b, v16.16b, v16.16b, #4
	ldr	q26, [sp, #272]
	eor	v2.16b, v2.16b, v6.16b
	ext	v27.16b, v2.16b, v2.16b, #8
	ext	v28.16b, v19.16b, v19.16b, #4
	ext	v29.16b, v1.16b, v1.16b, #4
	eor	v18.16b, v28.16b, v18.16b
	eor	v5.16b, v17.16b, v5.16b
	eor	v2.16b, v18.16b, v2.16b
	ext	v17.16b, v5.16b, v5.16b, #4
	ext	v18.16b, v0.16b, v0.16b, #4
	eor	v16.16b, v16.16b, v25.16b
	eor	v23.16b, v18.16b, v23.16b
	ldr	q30, [sp, #288]
	eor	v0.16b, v0.16b, v18.16b
	eor	v1.16b, v1.16b, v29.16b
	eor	v3.16b, v3.16b, v21.16b
	eor	v6.16b, v6.16b, v24.16b
	eor	v4.16b, v21.16b, v4.16b
	ext	v18.16b, v0.16b, v0.16b, #8
	eor	v5.16b, v5.16b, v17.16b
	eor	v17.16b, v17.16b, v26.16b
	ext	v21.16b, v20.16b, v20.16b, #4
	eor	v20.16b, v20.16b, v21.16b
	eor	v19.16b, v19.16b, v28.16b
	ext	v24.16b, v1.16b, v1.16b, #8
	adrp	x3, .Lunrow
	eor	v2.16b, v2.16b, v1.16b
	ext	v26.16b, v16.16b, v16.16b, #8
	eor	v23.16b, v23.16b, v19.16b
	eor	v17.16b, v17.16b, v3.16b
	ext	v28.16b, v5.16b, v5.16b, #8
	eor	v22.16b, v25.16b, v22.16b
	eor	v18.16b, v23.16b, v18.16b
	add	x3, x3, :lo12:.Lunrow
	eor	v21.16b, v21.16b, v30.16b
	eor	v6.16b, v6.16b, v1.16b
	eor	v4.16b, v4.16b, v16.16b
	ext	v16.16b, v20.16b, v20.16b, #8
	eor	v17.16b, v17.16b, v28.16b
	eor	v0.16b, v22.16b, v0.16b
	eor	v0.16b, v0.16b, v1.16b
	eor	v6.16b, v6.16b, v27.16b
	eor	v5.16b, v21.16b, v5.16b
	eor	v0.16b, v0.16b, v26.16b
	ext	v3.16b, v3.16b, v3.16b, #8
	ldr	q21, [x3]
	eor	v1.16b, v4.16b, v1.16b
	ext	v4.16b, v19.16b, v19.16b, #8
	eor	v2.16b, v2.16b, v4.16b
	eor	v1.16b, v1.16b, v3.16b
	eor	v3.16b, v5.16b, v16.16b
	tbl	v1.16b, {v1.16b}, v21.16b
	mvn	v2.16b, v2.16b
	mvn	v3.16b, v3.16b
	tbl	v2.16b, {v2.16b}, v21.16b
	eor	v4.16b, v29.16b, v7.16b
	eor	v4.16b, v4.16b, v20.16b
	tbl	v5.16b, {v18.16b}, v21.16b
	eor	v4.16b, v4.16b, v24.16b
	tbl	v0.16b, {v0.16b}, v21.16b
	mvn	v7.16b, v17.16b
	mvn	v6.16b, v6.16b
	tbl	v6.16b, {v6.16b}, v21.16b
	movi	v16.16b, #85
	tbl	v7.16b, {v7.16b}, v21.16b
	shl	v17.16b, v2.16b, #1
	tbl	v3.16b, {v3.16b}, v21.16b
	ushr	v18.16b, v3.16b, #1
	tbl	v4.16b, {v4.16b}, v21.16b
	ushr	v19.16b, v6.16b, #1
	bit	v2.16b, v19.16b, v16.16b
	shl	v19.16b, v0.16b, #1
	ushr	v20.16b, v5.16b, #1
	shl	v21.16b, v7.16b, #1
	shl	v22.16b, v4.16b, #1
	bit	v4.16b, v18.16b, v16.16b
	bit	v0.16b, v20.16b, v16.16b
	shl	v18.16b, v4.16b, #2
	bif	v5.16b, v19.16b, v16.16b
	bif	v6.16b, v17.16b, v16.16b
	ushr	v17.16b, v2.16b, #2
	shl	v19.16b, v5.16b, #2
	ushr	v20.16b, v6.16b, #2
	movi	v23.16b, #51
	bif	v6.16b, v19.16b, v23.16b
	ushr	v19.16b, v1.16b, #1
	bif	v1.16b, v21.16b, v16.16b
	ushr	v21.16b, v1.16b, #2
	ldr	q24, [x1, #208]
	shl	v25.16b, v0.16b, #2
	bif	v2.16b, v25.16b, v23.16b
	bif	v3.16b, v22.16b, v16.16b
	shl	v22.16b, v3.16b, #2
	bif	v1.16b, v22.16b, v23.16b
	bit	v5.16b, v20.16b, v23.16b
	bit	v3.16b, v21.16b, v23.16b
	mov	v20.16b, v5.16b
	sli	v20.16b, v3.16b, #4
	mov	v21.16b, v2.16b
	ldr	q22, [x1, #80]
	bit	v0.16b, v17.16b, v23.16b
	bit	v7.16b, v19.16b, v16.16b
	ushr	v16.16b, v7.16b, #2
	ldr	q17, [x2, #16]
	mov	v19.16b, v0.16b
	ldr	q25, [x1, #144]
	eor	v22.16b, v22.16b, v17.16b
	ldr	q26, [x1, #16]
	bit	v4.16b, v16.16b, v23.16b
	mov	v16.16b, v6.16b
	sri	v3.16b, v5.16b, #4
	eor	v5.16b, v24.16b, v17.16b
	sli	v16.16b, v1.16b, #4
	sli	v19.16b, v4.16b, #4
	ldr	q24, [x1, #336]
	ldr	q27, [sp, #48]
	eor	v25.16b, v25.16b, v17.16b
	bif	v7.16b, v18.16b, v23.16b
	ldr	q18, [x1, #272]
	ldr	q23, [x1, #464]
	sri	v4.16b, v0.16b, #4
	eor	v0.16b, v26.16b, v17.16b
	ldr	q26, [x1, #400]
	sli	v21.16b, v7.16b, #4
	eor	v24.16b, v24.16b, v17.16b
	sri	v7.16b, v2.16b, #4
	sri	v1.16b, v6.16b, #4
	eor	v2.16b, v18.16b, v17.16b
	eor	v6.16b, v23.16b, v17.16b
	eor	v17.16b, v26.16b, v17.16b
	eor	v18.16b, v20.16b, v25.16b
	eor	v7.16b, v7.16b, v24.16b
	ldr	q20, [sp, #160]
	ldr	q23, [x3]
	ldr	q24, [sp, #128]
	eor	v1.16b, v1.16b, v2.16b
	ldr	q2, [sp, #80]
	ldr	q25, [sp, #96]
	eor	v3.16b, v3.16b, v17.16b
	eor	v5.16b, v19.16b, v5.16b
	tbl	v17.16b, {v27.16b}, v23.16b
	ldr	q19, [sp, #64]
	eor	v4.16b, v4.16b, v6.16b
	tbl	v6.16b, {v25.16b}, v23.16b
	ldr	q25, [sp, #112]
	tbl	v19.16b, {v19.16b}, v23.16b
	tbl	v2.16b, {v2.16b}, v23.16b
	ldr	q26, [sp, #144]
	tbl	v26.16b, {v26.16b}, v23.16b
	tbl	v25.16b, {v25.16b}, v23.16b
	ushr	v27.16b, v2.16b, #1
	ushr	v28.16b, v6.16b, #1
	tbl	v24.16b, {v24.16b}, v23.16b
	eor	v21.16b, v21.16b, v22.16b
	tbl	v20.16b, {v20.16b}, v23.16b
	shl	v22.16b, v25.16b, #1
	movi	v23.16b, #85
	shl	v29.16b, v17.16b, #1
	bit	v17.16b, v27.16b, v23.16b
	shl	v27.16b, v19.16b, #1
	ushr	v30.16b, v24.16b, #1
	movi	v31.16b, #51
	ushr	v8.16b, v17.16b, #2
	shl	v9.16b, v20.16b, #1
	bit	v20.16b, v30.16b, v23.16b
	ushr	v30.16b, v26.16b, #1
	bif	v26.16b, v22.16b, v23.16b
	shl	v22.16b, v26.16b, #2
	bif	v2.16b, v29.16b, v23.16b
	bif	v24.16b, v9.16b, v23.16b
	shl	v29.16b, v24.16b, #2
	shl	v9.16b, v20.16b, #2
	bit	v20.16b, v8.16b, v31.16b
	bif	v6.16b, v27.16b, v23.16b
	eor	v0.16b, v16.16b, v0.16b
	ushr	v16.16b, v6.16b, #2
	mov	v27.16b, v20.16b
	bit	v25.16b, v30.16b, v23.16b
	bit	v19.16b, v28.16b, v23.16b
	ushr	v23.16b, v19.16b, #2
	ushr	v28.16b, v2.16b, #2
	bif	v17.16b, v9.16b, v31.16b
	ldr	q30, [x1, #64]
	mov	v8.16b, v17.16b
	bif	v6.16b, v22.16b, v31.16b
	shl	v22.16b, v25.16b, #2
	bit	v25.16b, v23.16b, v31.16b
	ldr	q23, [x1]
	bif	v2.16b, v29.16b, v31.16b
	bit	v26.16b, v16.16b, v31.16b
	ldr	q16, [x2]
	sli	v27.16b, v25.16b, #4
	ldr	q29, [x1, #448]
	ldr	q9, [x1, #192]
	eor	v30.16b, v30.16b, v16.16b
	ldr	q10, [x1, #256]
	ldr	q11, [x1, #320]
	ldr	q12, [x1, #384]
	bif	v19.16b, v22.16b, v31.16b
	sli	v8.16b, v19.16b, #4
	eor	v22.16b, v8.16b, v30.16b
	ldr	q30, [x1, #128]
	stp	q22, q21, [x0, #32]
	mov	v21.16b, v2.16b
	eor	v22.16b, v29.16b, v16.16b
	sri	v25.16b, v20.16b, #4
	eor	v20.16b, v25.16b, v22.16b
	bit	v24.16b, v28.16b, v31.16b
	sli	v21.16b, v6.16b, #4
	eor	v22.16b, v9.16b, v16.16b
	eor	v23.16b, v23.16b, v16.16b
	sri	v6.16b, v2.16b, #4
	stp	q20, q4, [x0, #224]
	eor	v2.16b, v30.16b, v16.16b
	eor	v4.16b, v11.16b, v16.16b
	eor	v20.16b, v27.16b, v22.16b
	stp	q20, q5, [x0, #96]
	eor	v5.16b, v12.16b, v16.16b
	eor	v16.16b, v10.16b, v16.16b
	eor	v6.16b, v6.16b, v16.16b
	eor	v16.16b, v21.16b, v23.16b
	stp	q16, q0, [x0]
	mov	v0.16b, v24.16b
	sli	v0.16b, v26.16b, #4
	eor	v0.16b, v0.16b, v2.16b
	stp	q6, q1, [x0, #128]
	stp	q0, q18, [x0, #64]
	sri	v26.16b, v24.16b, #4
	eor	v0.16b, v26.16b, v5.16b
	stp	q0, q3, [x0, #192]
	sri	v19.16b, v17.16b, #4
	eor	v0.16b, v19.16b, v4.16b
	stp	q0, q7, [x0, #160]
	ldp	d8, d9, [sp]
	ldp	d10, d11, [sp, #16]
	ldp	d12, d13, [sp, #32]
	stp	xzr, xzr, [sp, #48]
	stp	xzr, xzr, [sp, #64]
	stp	xzr, xzr, [sp, #80]
	stp	xzr, xzr, [sp, #96]
	stp	xzr, xzr, [sp, #112]
	stp	xzr, xzr, [sp, #128]
	stp	xzr, xzr, [sp, #144]
	stp	xzr, xzr, [sp, #160]
	stp	xzr, xzr, [sp, #176]
	stp	xzr, xzr, [sp, #192]
	stp	xzr, xzr, [sp, #208]
	stp	xzr, xzr, [sp, #224]
	stp	xzr, xzr, [sp, #240]
	stp	xzr, xzr, [sp, #256]
	stp	xzr, xzr, [sp, #272]
	stp	xzr, xzr, [sp, #288]
	stp	xzr, xzr, [sp, #304]
	stp	xzr, xzr, [sp, #320]
	stp	xzr, xzr, [sp, #336]
	stp	xzr, xzr, [sp, #352]
	stp	xzr, xzr, [sp, #368]
	stp	xzr, xzr, [sp, #384]
	stp	xzr, xzr, [sp, #400]
	stp	xzr, xzr, [sp, #416]
	stp	xzr, xzr, [sp, #432]
	stp	xzr, xzr, [sp, #448]
	stp	xzr, xzr, [sp, #464]
	stp	xzr, xzr, [sp, #480]
	stp	xzr, xzr, [sp, #496]
	add	sp, sp, #512
	stp	xzr, xzr, [sp]
	stp	xzr, xzr, [sp, #16]
	stp	xzr, xzr, [sp, #32]
	add	sp, sp, #48
	ret
SYM_FUNC_END(spx_simpira_h_neon_x8)

	.section .rodata, "a"
	.balign	16
.Lsimpira2:
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.balign	16
.Lshift_rows:
	.quad	0x0407060503020100, 0x0e0d0c0f09080b0a
	.balign	16
.Linto_rows:
	.quad	0x0d0905010c080400, 0x0f0b07030e0a0602
	.balign	16
.Lunrow:
	.quad	0x0d0905010c080400, 0x0f0b07030e0a0602
	.balign	16
.Lsimpira4:
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000ff00ff, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ff00ff00, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000ff00ff, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000ff00ff, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000ff00ff, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000ff00ff, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000ff00ff, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000ff00ff, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x0000000000ff00ff, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000ff00ff, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x0000000000ff00ff, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x0000000000ff00ff, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x0000000000ff00ff, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x0000000000ff00ff, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x0000000000ff00ff, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0xffffffff00000000, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
	.quad	0x00000000ffffffff, 0x0000000000000000
	.quad	0x0000000000ff00ff, 0x0000000000000000
	.quad	0xffffffff0000ffff, 0xffffffffffffffff
	.quad	0xffffffffffffffff, 0xffffffffffffffff
	.quad	0x0000000000000000, 0x0000000000000000
