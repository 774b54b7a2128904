/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Haraka in bitsliced NEON, in constant time.
 *
 * Generated from scripts/gen/haraka_neon.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>

	.text

	.balign	16
SYM_TYPED_FUNC_START(spx_haraka_permute512_neon_x4)
	sub	sp, sp, #128
	stp	d8, d9, [sp]
	stp	d10, d11, [sp, #16]
	stp	d12, d13, [sp, #32]
	stp	d14, d15, [sp, #48]
	movi	v0.16b, #51
	movi	v1.16b, #85
	ldr	q2, [x1, #208]
	ldr	q3, [x1, #144]
	ldr	q4, [x1, #16]
	shl	v5.16b, v2.16b, #1
	ldr	q6, [x1, #80]
	ushr	v7.16b, v3.16b, #1
	ldr	q16, [x1, #160]
	ushr	v17.16b, v4.16b, #1
	ldr	q18, [x1, #96]
	shl	v19.16b, v6.16b, #1
	bif	v3.16b, v5.16b, v1.16b
	ldr	q5, [x1, #224]
	bit	v6.16b, v17.16b, v1.16b
	bit	v2.16b, v7.16b, v1.16b
	bif	v4.16b, v19.16b, v1.16b
	ldr	q7, [x1, #48]
	shl	v17.16b, v3.16b, #2
	ldr	q19, [x1]
	shl	v20.16b, v5.16b, #1
	shl	v21.16b, v2.16b, #2
	ldr	q22, [x1, #32]
	shl	v23.16b, v18.16b, #1
	ushr	v24.16b, v4.16b, #2
	ushr	v25.16b, v22.16b, #1
	ushr	v26.16b, v16.16b, #1
	ldr	q27, [x1, #112]
	ldr	q28, [x1, #192]
	ushr	v29.16b, v6.16b, #2
	bit	v5.16b, v26.16b, v1.16b
	bif	v16.16b, v20.16b, v1.16b
	bif	v4.16b, v17.16b, v0.16b
	bif	v22.16b, v23.16b, v1.16b
	shl	v17.16b, v16.16b, #2
	bit	v3.16b, v24.16b, v0.16b
	bit	v18.16b, v25.16b, v1.16b
	ushr	v1.16b, v22.16b, #2
	shl	v20.16b, v5.16b, #2
	shl	v23.16b, v27.16b, #1
	movi	v24.16b, #51
	ldr	q25, [x1, #64]
	ushr	v26.16b, v18.16b, #2
	bif	v18.16b, v20.16b, v0.16b
	ushr	v20.16b, v19.16b, #1
	movi	v30.16b, #85
	bit	v2.16b, v29.16b, v0.16b
	shl	v29.16b, v25.16b, #1
	ldr	q31, [x1, #240]
	shl	v8.16b, v28.16b, #1
	ushr	v9.16b, v7.16b, #1
	adrp	x3, .Lshift_mixed512
	ldr	q10, [x1, #176]
	bif	v6.16b, v21.16b, v0.16b
	bit	v16.16b, v1.16b, v0.16b
	ldr	q1, [x1, #128]
	bif	v7.16b, v23.16b, v30.16b
	bit	v5.16b, v26.16b, v0.16b
	ushr	v21.16b, v10.16b, #1
	shl	v23.16b, v31.16b, #1
	ushr	v26.16b, v7.16b, #2
	mov	x1, #5
	bif	v19.16b, v29.16b, v30.16b
	ushr	v29.16b, v1.16b, #1
	bit	v27.16b, v9.16b, v30.16b
	mov	v9.16b, v4.16b
	bif	v1.16b, v8.16b, v30.16b
	bif	v22.16b, v17.16b, v0.16b
	bif	v10.16b, v23.16b, v30.16b
	ushr	v0.16b, v19.16b, #2
	add	x3, x3, :lo12:.Lshift_mixed512
	bit	v31.16b, v21.16b, v30.16b
	shl	v17.16b, v1.16b, #2
	shl	v21.16b, v10.16b, #2
	bit	v10.16b, v26.16b, v24.16b
	mov	v23.16b, v3.16b
	bit	v1.16b, v0.16b, v24.16b
	shl	v0.16b, v31.16b, #2
	sli	v9.16b, v22.16b, #4
	ushr	v26.16b, v27.16b, #2
	bit	v28.16b, v29.16b, v30.16b
	bif	v27.16b, v0.16b, v24.16b
	mov	v0.16b, v2.16b
	bif	v7.16b, v21.16b, v24.16b
	sri	v22.16b, v4.16b, #4
	bit	v25.16b, v20.16b, v30.16b
	sli	v23.16b, v16.16b, #4
	adrp	x4, .Lshift_natural
	mov	v4.16b, v7.16b
	bif	v19.16b, v17.16b, v24.16b
	shl	v17.16b, v28.16b, #2
	ushr	v20.16b, v25.16b, #2
	mov	v21.16b, v6.16b
	sli	v0.16b, v5.16b, #4
	sri	v5.16b, v2.16b, #4
	mov	v2.16b, v10.16b
	bit	v28.16b, v20.16b, v24.16b
	sli	v21.16b, v18.16b, #4
	bit	v31.16b, v26.16b, v24.16b
	sli	v4.16b, v19.16b, #4
	adrp	x5, .Lshift_rows
	mov	v20.16b, v31.16b
	add	x5, x5, :lo12:.Lshift_rows
	sri	v18.16b, v6.16b, #4
	mov	v6.16b, v27.16b
	bif	v25.16b, v17.16b, v24.16b
	sli	v2.16b, v1.16b, #4
	add	x4, x4, :lo12:.Lshift_natural
	sli	v6.16b, v25.16b, #4
	sli	v20.16b, v28.16b, #4
	sri	v19.16b, v7.16b, #4
	sri	v16.16b, v3.16b, #4
	sri	v28.16b, v31.16b, #4
	sri	v25.16b, v27.16b, #4
	sri	v1.16b, v10.16b, #4
.Lharaka_permute512_neon_x4_0:
	ldr	q3, [x4]
	sub	x1, x1, #1
	tbl	v7.16b, {v22.16b}, v3.16b
	tbl	v17.16b, {v23.16b}, v3.16b
	tbl	v5.16b, {v5.16b}, v3.16b
	str	q19, [sp, #64]
	eor	v19.16b, v7.16b, v17.16b
	tbl	v21.16b, {v21.16b}, v3.16b
	tbl	v0.16b, {v0.16b}, v3.16b
	tbl	v18.16b, {v18.16b}, v3.16b
	eor	v22.16b, v5.16b, v21.16b
	tbl	v16.16b, {v16.16b}, v3.16b
	eor	v23.16b, v22.16b, v19.16b
	eor	v0.16b, v0.16b, v23.16b
	eor	v18.16b, v16.16b, v18.16b
	tbl	v3.16b, {v9.16b}, v3.16b
	eor	v24.16b, v5.16b, v7.16b
	eor	v26.16b, v5.16b, v17.16b
	eor	v16.16b, v0.16b, v16.16b
	eor	v0.16b, v0.16b, v17.16b
	eor	v17.16b, v18.16b, v3.16b
	eor	v21.16b, v17.16b, v21.16b
	eor	v7.16b, v17.16b, v7.16b
	eor	v27.16b, v16.16b, v24.16b
	eor	v29.16b, v0.16b, v3.16b
	and	v30.16b, v23.16b, v0.16b
	eor	v31.16b, v0.16b, v18.16b
	eor	v8.16b, v17.16b, v5.16b
	and	v9.16b, v7.16b, v3.16b
	str	q28, [sp, #80]
	eor	v28.16b, v21.16b, v26.16b
	eor	v10.16b, v31.16b, v26.16b
	eor	v11.16b, v31.16b, v27.16b
	str	q1, [sp, #96]
	and	v1.16b, v26.16b, v31.16b
	eor	v12.16b, v3.16b, v27.16b
	and	v13.16b, v24.16b, v27.16b
	and	v14.16b, v19.16b, v11.16b
	and	v15.16b, v21.16b, v17.16b
	eor	v9.16b, v9.16b, v30.16b
	eor	v18.16b, v18.16b, v27.16b
	eor	v14.16b, v14.16b, v13.16b
	str	q25, [sp, #112]
	eor	v25.16b, v9.16b, v10.16b
	eor	v1.16b, v1.16b, v13.16b
	and	v9.16b, v8.16b, v12.16b
	and	v10.16b, v28.16b, v29.16b
	eor	v9.16b, v9.16b, v1.16b
	eor	v13.16b, v22.16b, v18.16b
	eor	v15.16b, v15.16b, v14.16b
	eor	v5.16b, v5.16b, v18.16b
	eor	v1.16b, v25.16b, v1.16b
	eor	v5.16b, v9.16b, v5.16b
	and	v25.16b, v22.16b, v18.16b
	eor	v30.16b, v10.16b, v30.16b
	eor	v9.16b, v15.16b, v13.16b
	eor	v5.16b, v5.16b, v25.16b
	mov	v10.16b, v5.16b
	eor	v16.16b, v30.16b, v16.16b
	mov	v30.16b, v1.16b
	eor	v25.16b, v9.16b, v25.16b
	bsl	v30.16b, v25.16b, v5.16b
	eor	v16.16b, v16.16b, v14.16b
	orn	v9.16b, v16.16b, v25.16b
	ldp	q13, q14, [x2, #96]
	orn	v15.16b, v25.16b, v16.16b
	bsl	v10.16b, v16.16b, v1.16b
	eor	v30.16b, v9.16b, v30.16b
	eor	v9.16b, v15.16b, v10.16b
	mov	v10.16b, v30.16b
	mov	v15.16b, v9.16b
	bsl	v10.16b, v25.16b, v5.16b
	bsl	v5.16b, v30.16b, v25.16b
	bsl	v15.16b, v16.16b, v1.16b
	bsl	v1.16b, v9.16b, v16.16b
	eor	v16.16b, v10.16b, v5.16b
	and	v23.16b, v5.16b, v23.16b
	and	v0.16b, v5.16b, v0.16b
	and	v18.16b, v1.16b, v18.16b
	eor	v25.16b, v15.16b, v10.16b
	eor	v30.16b, v15.16b, v1.16b
	ldr	q9, [x5]
	and	v22.16b, v1.16b, v22.16b
	eor	v1.16b, v1.16b, v5.16b
	and	v3.16b, v10.16b, v3.16b
	and	v5.16b, v10.16b, v7.16b
	eor	v7.16b, v30.16b, v16.16b
	and	v27.16b, v25.16b, v27.16b
	eor	v10.16b, v3.16b, v22.16b
	eor	v0.16b, v0.16b, v18.16b
	and	v17.16b, v30.16b, v17.16b
	and	v11.16b, v1.16b, v11.16b
	eor	v27.16b, v27.16b, v11.16b
	and	v21.16b, v30.16b, v21.16b
	and	v29.16b, v16.16b, v29.16b
	and	v1.16b, v1.16b, v19.16b
	ldp	q19, q30, [x2]
	and	v24.16b, v25.16b, v24.16b
	and	v25.16b, v7.16b, v31.16b
	and	v31.16b, v15.16b, v12.16b
	and	v16.16b, v16.16b, v28.16b
	and	v28.16b, v15.16b, v8.16b
	and	v7.16b, v7.16b, v26.16b
	eor	v26.16b, v10.16b, v0.16b
	eor	v21.16b, v31.16b, v21.16b
	eor	v24.16b, v24.16b, v1.16b
	eor	v28.16b, v28.16b, v26.16b
	eor	v18.16b, v18.16b, v27.16b
	eor	v23.16b, v23.16b, v16.16b
	eor	v27.16b, v17.16b, v24.16b
	eor	v24.16b, v24.16b, v26.16b
	eor	v1.16b, v1.16b, v7.16b
	ldp	q7, q26, [x2, #32]
	eor	v23.16b, v23.16b, v27.16b
	eor	v25.16b, v11.16b, v25.16b
	eor	v3.16b, v3.16b, v31.16b
	eor	v17.16b, v17.16b, v18.16b
	eor	v25.16b, v25.16b, v27.16b
	eor	v27.16b, v29.16b, v23.16b
	eor	v24.16b, v21.16b, v24.16b
	eor	v1.16b, v1.16b, v17.16b
	eor	v5.16b, v16.16b, v5.16b
	eor	v3.16b, v3.16b, v27.16b
	eor	v16.16b, v22.16b, v21.16b
	eor	v16.16b, v16.16b, v25.16b
	ext	v21.16b, v3.16b, v3.16b, #4
	eor	v18.16b, v18.16b, v23.16b
	eor	v22.16b, v28.16b, v25.16b
	ext	v23.16b, v24.16b, v24.16b, #4
	eor	v1.16b, v1.16b, v22.16b
	ext	v25.16b, v16.16b, v16.16b, #4
	eor	v0.16b, v0.16b, v27.16b
	ext	v27.16b, v18.16b, v18.16b, #4
	eor	v17.16b, v17.16b, v0.16b
	ext	v28.16b, v1.16b, v1.16b, #4
	eor	v26.16b, v21.16b, v26.16b
	ext	v29.16b, v0.16b, v0.16b, #4
	eor	v18.16b, v18.16b, v27.16b
	eor	v3.16b, v3.16b, v21.16b
	eor	v19.16b, v23.16b, v19.16b
	eor	v21.16b, v27.16b, v14.16b
	eor	v1.16b, v1.16b, v28.16b
	ext	v27.16b, v17.16b, v17.16b, #4
	ext	v31.16b, v3.16b, v3.16b, #8
	eor	v23.16b, v24.16b, v23.16b
	eor	v5.16b, v5.16b, v22.16b
	eor	v16.16b, v16.16b, v25.16b
	eor	v22.16b, v25.16b, v30.16b
	ext	v24.16b, v18.16b, v18.16b, #8
	ext	v25.16b, v5.16b, v5.16b, #4
	eor	v19.16b, v19.16b, v18.16b
	eor	v22.16b, v22.16b, v23.16b
	eor	v17.16b, v17.16b, v27.16b
	ldp	q30, q8, [x2, #64]
	eor	v30.16b, v29.16b, v30.16b
	ext	v10.16b, v16.16b, v16.16b, #8
	eor	v21.16b, v21.16b, v17.16b
	eor	v5.16b, v5.16b, v25.16b
	eor	v22.16b, v22.16b, v18.16b
	ext	v23.16b, v23.16b, v23.16b, #8
	eor	v27.16b, v27.16b, v13.16b
	eor	v21.16b, v21.16b, v24.16b
	ext	v17.16b, v17.16b, v17.16b, #8
	eor	v0.16b, v0.16b, v29.16b
	eor	v3.16b, v30.16b, v3.16b
	eor	v3.16b, v3.16b, v18.16b
	eor	v7.16b, v25.16b, v7.16b
	eor	v22.16b, v22.16b, v10.16b
	ext	v24.16b, v5.16b, v5.16b, #8
	eor	v25.16b, v27.16b, v1.16b
	eor	v19.16b, v19.16b, v23.16b
	ext	v23.16b, v0.16b, v0.16b, #8
	eor	v7.16b, v7.16b, v16.16b
	tbl	v16.16b, {v22.16b}, v9.16b
	eor	v3.16b, v3.16b, v23.16b
	eor	v5.16b, v26.16b, v5.16b
	eor	v5.16b, v5.16b, v18.16b
	ext	v1.16b, v1.16b, v1.16b, #8
	eor	v7.16b, v7.16b, v24.16b
	tbl	v3.16b, {v3.16b}, v9.16b
	tbl	v18.16b, {v21.16b}, v9.16b
	eor	v21.16b, v28.16b, v8.16b
	tbl	v7.16b, {v7.16b}, v9.16b
	eor	v5.16b, v5.16b, v31.16b
	eor	v0.16b, v21.16b, v0.16b
	eor	v17.16b, v25.16b, v17.16b
	eor	v21.16b, v18.16b, v16.16b
	eor	v0.16b, v0.16b, v1.16b
	eor	v1.16b, v3.16b, v7.16b
	eor	v22.16b, v21.16b, v1.16b
	tbl	v5.16b, {v5.16b}, v9.16b
	tbl	v17.16b, {v17.16b}, v9.16b
	tbl	v0.16b, {v0.16b}, v9.16b
	tbl	v19.16b, {v19.16b}, v9.16b
	eor	v23.16b, v18.16b, v3.16b
	eor	v5.16b, v5.16b, v22.16b
	eor	v0.16b, v17.16b, v0.16b
	eor	v24.16b, v5.16b, v7.16b
	eor	v7.16b, v18.16b, v7.16b
	eor	v5.16b, v5.16b, v17.16b
	eor	v17.16b, v0.16b, v19.16b
	eor	v25.16b, v24.16b, v0.16b
	eor	v26.16b, v24.16b, v19.16b
	eor	v3.16b, v17.16b, v3.16b
	eor	v27.16b, v17.16b, v18.16b
	eor	v16.16b, v17.16b, v16.16b
	eor	v28.16b, v5.16b, v23.16b
	eor	v29.16b, v25.16b, v28.16b
	and	v30.16b, v22.16b, v24.16b
	eor	v0.16b, v0.16b, v28.16b
	and	v31.16b, v23.16b, v28.16b
	and	v8.16b, v3.16b, v19.16b
	eor	v9.16b, v16.16b, v7.16b
	and	v10.16b, v9.16b, v26.16b
	eor	v11.16b, v19.16b, v28.16b
	and	v12.16b, v1.16b, v29.16b
	eor	v12.16b, v12.16b, v31.16b
	and	v13.16b, v27.16b, v11.16b
	and	v14.16b, v7.16b, v25.16b
	eor	v31.16b, v14.16b, v31.16b
	and	v14.16b, v16.16b, v17.16b
	eor	v15.16b, v25.16b, v7.16b
	eor	v8.16b, v8.16b, v30.16b
	eor	v8.16b, v8.16b, v15.16b
	eor	v18.16b, v18.16b, v0.16b
	eor	v15.16b, v21.16b, v0.16b
	eor	v13.16b, v13.16b, v31.16b
	eor	v14.16b, v14.16b, v12.16b
	eor	v30.16b, v10.16b, v30.16b
	eor	v18.16b, v13.16b, v18.16b
	and	v10.16b, v21.16b, v0.16b
	eor	v5.16b, v30.16b, v5.16b
	eor	v30.16b, v14.16b, v15.16b
	eor	v31.16b, v8.16b, v31.16b
	eor	v18.16b, v18.16b, v10.16b
	eor	v5.16b, v5.16b, v12.16b
	eor	v30.16b, v30.16b, v10.16b
	mov	v8.16b, v31.16b
	ldp	q10, q12, [x2, #256]
	mov	v13.16b, v18.16b
	orn	v14.16b, v30.16b, v5.16b
	orn	v15.16b, v5.16b, v30.16b
	bsl	v8.16b, v30.16b, v18.16b
	bsl	v13.16b, v5.16b, v31.16b
	eor	v8.16b, v15.16b, v8.16b
	eor	v13.16b, v14.16b, v13.16b
	mov	v14.16b, v8.16b
	mov	v15.16b, v13.16b
	bsl	v14.16b, v30.16b, v18.16b
	bsl	v18.16b, v8.16b, v30.16b
	ldr	q30, [x4, #16]
	bsl	v15.16b, v5.16b, v31.16b
	bsl	v31.16b, v13.16b, v5.16b
	and	v3.16b, v14.16b, v3.16b
	and	v5.16b, v14.16b, v19.16b
	and	v19.16b, v18.16b, v22.16b
	eor	v22.16b, v15.16b, v14.16b
	eor	v8.16b, v31.16b, v18.16b
	eor	v13.16b, v15.16b, v31.16b
	and	v21.16b, v31.16b, v21.16b
	eor	v14.16b, v14.16b, v18.16b
	and	v1.16b, v8.16b, v1.16b
	and	v28.16b, v22.16b, v28.16b
	and	v0.16b, v31.16b, v0.16b
	eor	v31.16b, v13.16b, v14.16b
	and	v9.16b, v14.16b, v9.16b
	and	v29.16b, v8.16b, v29.16b
	and	v22.16b, v22.16b, v23.16b
	and	v7.16b, v31.16b, v7.16b
	and	v16.16b, v13.16b, v16.16b
	eor	v23.16b, v28.16b, v29.16b
	eor	v19.16b, v19.16b, v9.16b
	eor	v28.16b, v5.16b, v21.16b
	and	v25.16b, v31.16b, v25.16b
	eor	v23.16b, v0.16b, v23.16b
	and	v17.16b, v13.16b, v17.16b
	eor	v22.16b, v22.16b, v1.16b
	and	v18.16b, v18.16b, v24.16b
	eor	v1.16b, v1.16b, v7.16b
	and	v7.16b, v15.16b, v11.16b
	eor	v24.16b, v17.16b, v23.16b
	eor	v17.16b, v17.16b, v22.16b
	and	v26.16b, v14.16b, v26.16b
	eor	v16.16b, v7.16b, v16.16b
	eor	v25.16b, v29.16b, v25.16b
	eor	v0.16b, v18.16b, v0.16b
	eor	v18.16b, v19.16b, v17.16b
	ldp	q19, q29, [x2, #288]
	eor	v21.16b, v21.16b, v16.16b
	eor	v17.16b, v25.16b, v17.16b
	eor	v1.16b, v1.16b, v24.16b
	eor	v25.16b, v28.16b, v0.16b
	eor	v26.16b, v26.16b, v18.16b
	eor	v18.16b, v23.16b, v18.16b
	ldr	q23, [sp, #96]
	ldr	q28, [sp, #80]
	and	v27.16b, v15.16b, v27.16b
	eor	v22.16b, v22.16b, v25.16b
	eor	v0.16b, v0.16b, v26.16b
	ext	v31.16b, v18.16b, v18.16b, #4
	ldp	q8, q11, [x2, #320]
	tbl	v28.16b, {v28.16b}, v30.16b
	tbl	v6.16b, {v6.16b}, v30.16b
	tbl	v23.16b, {v23.16b}, v30.16b
	ldr	q13, [sp, #112]
	ldr	q14, [sp, #64]
	tbl	v4.16b, {v4.16b}, v30.16b
	eor	v24.16b, v24.16b, v0.16b
	eor	v21.16b, v21.16b, v17.16b
	eor	v25.16b, v27.16b, v25.16b
	eor	v5.16b, v5.16b, v7.16b
	eor	v7.16b, v18.16b, v31.16b
	ext	v18.16b, v24.16b, v24.16b, #4
	eor	v5.16b, v5.16b, v26.16b
	eor	v24.16b, v24.16b, v18.16b
	ldp	q26, q27, [x2, #352]
	tbl	v20.16b, {v20.16b}, v30.16b
	tbl	v13.16b, {v13.16b}, v30.16b
	eor	v27.16b, v31.16b, v27.16b
	ext	v31.16b, v21.16b, v21.16b, #4
	tbl	v14.16b, {v14.16b}, v30.16b
	ext	v15.16b, v5.16b, v5.16b, #4
	eor	v17.16b, v25.16b, v17.16b
	eor	v25.16b, v27.16b, v24.16b
	eor	v5.16b, v5.16b, v15.16b
	eor	v1.16b, v1.16b, v17.16b
	eor	v16.16b, v16.16b, v22.16b
	eor	v3.16b, v9.16b, v3.16b
	tbl	v2.16b, {v2.16b}, v30.16b
	ext	v22.16b, v1.16b, v1.16b, #4
	ext	v27.16b, v0.16b, v0.16b, #4
	eor	v30.16b, v28.16b, v6.16b
	eor	v1.16b, v1.16b, v22.16b
	eor	v9.16b, v31.16b, v12.16b
	eor	v29.16b, v15.16b, v29.16b
	eor	v8.16b, v27.16b, v8.16b
	ext	v12.16b, v16.16b, v16.16b, #4
	eor	v21.16b, v21.16b, v31.16b
	eor	v22.16b, v22.16b, v11.16b
	eor	v0.16b, v0.16b, v27.16b
	eor	v27.16b, v28.16b, v14.16b
	eor	v18.16b, v18.16b, v26.16b
	eor	v26.16b, v14.16b, v2.16b
	eor	v31.16b, v8.16b, v5.16b
	eor	v31.16b, v31.16b, v7.16b
	eor	v16.16b, v16.16b, v12.16b
	eor	v8.16b, v30.16b, v26.16b
	eor	v18.16b, v18.16b, v1.16b
	eor	v3.16b, v3.16b, v17.16b
	eor	v17.16b, v22.16b, v0.16b
	ext	v0.16b, v0.16b, v0.16b, #8
	eor	v20.16b, v20.16b, v8.16b
	ext	v22.16b, v24.16b, v24.16b, #8
	eor	v24.16b, v23.16b, v13.16b
	ext	v1.16b, v1.16b, v1.16b, #8
	ext	v11.16b, v16.16b, v16.16b, #8
	ext	v13.16b, v3.16b, v3.16b, #4
	eor	v23.16b, v20.16b, v23.16b
	eor	v20.16b, v20.16b, v2.16b
	eor	v2.16b, v28.16b, v2.16b
	eor	v3.16b, v3.16b, v13.16b
	eor	v15.16b, v24.16b, v4.16b
	eor	v1.16b, v17.16b, v1.16b
	eor	v16.16b, v9.16b, v16.16b
	eor	v17.16b, v13.16b, v19.16b
	eor	v0.16b, v31.16b, v0.16b
	and	v19.16b, v8.16b, v20.16b
	eor	v31.16b, v15.16b, v14.16b
	ext	v9.16b, v7.16b, v7.16b, #8
	eor	v16.16b, v16.16b, v7.16b
	eor	v6.16b, v15.16b, v6.16b
	ext	v13.16b, v21.16b, v21.16b, #8
	eor	v18.16b, v18.16b, v22.16b
	and	v22.16b, v31.16b, v4.16b
	eor	v10.16b, v12.16b, v10.16b
	eor	v16.16b, v16.16b, v13.16b
	ext	v12.16b, v3.16b, v3.16b, #8
	eor	v13.16b, v20.16b, v24.16b
	eor	v14.16b, v23.16b, v27.16b
	eor	v25.16b, v25.16b, v9.16b
	eor	v17.16b, v17.16b, v21.16b
	str	q1, [sp, #64]
	eor	v1.16b, v24.16b, v14.16b
	eor	v3.16b, v29.16b, v3.16b
	eor	v21.16b, v15.16b, v28.16b
	eor	v24.16b, v6.16b, v2.16b
	eor	v29.16b, v13.16b, v14.16b
	eor	v17.16b, v17.16b, v12.16b
	eor	v9.16b, v20.16b, v4.16b
	str	q18, [sp, #80]
	eor	v18.16b, v13.16b, v2.16b
	eor	v10.16b, v10.16b, v7.16b
	str	q25, [sp, #96]
	eor	v22.16b, v22.16b, v19.16b
	and	v25.16b, v2.16b, v13.16b
	str	q0, [sp, #112]
	and	v0.16b, v27.16b, v14.16b
	eor	v12.16b, v4.16b, v14.16b
	eor	v3.16b, v3.16b, v7.16b
	eor	v7.16b, v22.16b, v18.16b
	and	v18.16b, v26.16b, v29.16b
	eor	v22.16b, v28.16b, v1.16b
	and	v28.16b, v21.16b, v12.16b
	eor	v18.16b, v18.16b, v0.16b
	eor	v0.16b, v25.16b, v0.16b
	and	v25.16b, v6.16b, v15.16b
	eor	v7.16b, v7.16b, v0.16b
	eor	v0.16b, v28.16b, v0.16b
	and	v28.16b, v24.16b, v9.16b
	eor	v19.16b, v28.16b, v19.16b
	eor	v25.16b, v25.16b, v18.16b
	eor	v28.16b, v30.16b, v1.16b
	eor	v25.16b, v25.16b, v28.16b
	eor	v0.16b, v0.16b, v22.16b
	and	v22.16b, v30.16b, v1.16b
	eor	v19.16b, v19.16b, v23.16b
	mov	v23.16b, v7.16b
	ext	v5.16b, v5.16b, v5.16b, #8
	eor	v0.16b, v0.16b, v22.16b
	eor	v22.16b, v25.16b, v22.16b
	eor	v18.16b, v19.16b, v18.16b
	eor	v19.16b, v10.16b, v11.16b
	mov	v25.16b, v0.16b
	orn	v28.16b, v22.16b, v18.16b
	orn	v10.16b, v18.16b, v22.16b
	bsl	v23.16b, v22.16b, v0.16b
	bsl	v25.16b, v18.16b, v7.16b
	eor	v3.16b, v3.16b, v5.16b
	eor	v5.16b, v28.16b, v25.16b
	eor	v23.16b, v10.16b, v23.16b
	ldp	q25, q28, [x2, #160]
	mov	v10.16b, v23.16b
	mov	v11.16b, v5.16b
	bsl	v10.16b, v22.16b, v0.16b
	bsl	v0.16b, v23.16b, v22.16b
	ldr	q22, [x5]
	bsl	v11.16b, v18.16b, v7.16b
	bsl	v7.16b, v5.16b, v18.16b
	and	v5.16b, v10.16b, v31.16b
	and	v18.16b, v0.16b, v8.16b
	eor	v23.16b, v10.16b, v0.16b
	and	v21.16b, v11.16b, v21.16b
	eor	v31.16b, v7.16b, v0.16b
	eor	v8.16b, v11.16b, v7.16b
	and	v6.16b, v8.16b, v6.16b
	and	v12.16b, v11.16b, v12.16b
	and	v30.16b, v7.16b, v30.16b
	and	v26.16b, v31.16b, v26.16b
	and	v0.16b, v0.16b, v20.16b
	and	v20.16b, v31.16b, v29.16b
	eor	v29.16b, v8.16b, v23.16b
	eor	v31.16b, v11.16b, v10.16b
	and	v11.16b, v29.16b, v13.16b
	and	v24.16b, v23.16b, v24.16b
	and	v8.16b, v8.16b, v15.16b
	and	v23.16b, v23.16b, v9.16b
	and	v4.16b, v10.16b, v4.16b
	eor	v18.16b, v18.16b, v24.16b
	and	v27.16b, v31.16b, v27.16b
	eor	v27.16b, v27.16b, v26.16b
	ldp	q9, q10, [x2, #192]
	and	v1.16b, v7.16b, v1.16b
	eor	v7.16b, v8.16b, v27.16b
	and	v31.16b, v31.16b, v14.16b
	eor	v6.16b, v12.16b, v6.16b
	eor	v13.16b, v4.16b, v30.16b
	and	v2.16b, v29.16b, v2.16b
	eor	v0.16b, v0.16b, v1.16b
	eor	v18.16b, v18.16b, v7.16b
	eor	v29.16b, v30.16b, v6.16b
	eor	v30.16b, v31.16b, v20.16b
	eor	v4.16b, v4.16b, v12.16b
	eor	v23.16b, v23.16b, v18.16b
	eor	v20.16b, v20.16b, v11.16b
	eor	v31.16b, v13.16b, v0.16b
	eor	v1.16b, v1.16b, v30.16b
	ldp	q30, q11, [x2, #224]
	eor	v27.16b, v27.16b, v31.16b
	eor	v4.16b, v4.16b, v23.16b
	eor	v0.16b, v0.16b, v23.16b
	ext	v23.16b, v4.16b, v4.16b, #4
	eor	v8.16b, v8.16b, v1.16b
	eor	v21.16b, v21.16b, v31.16b
	eor	v7.16b, v20.16b, v7.16b
	eor	v5.16b, v24.16b, v5.16b
	eor	v6.16b, v6.16b, v27.16b
	ldp	q20, q24, [x2, #128]
	eor	v21.16b, v21.16b, v7.16b
	eor	v2.16b, v26.16b, v2.16b
	eor	v26.16b, v8.16b, v0.16b
	ext	v27.16b, v6.16b, v6.16b, #4
	ext	v31.16b, v0.16b, v0.16b, #4
	eor	v4.16b, v4.16b, v23.16b
	eor	v1.16b, v1.16b, v18.16b
	eor	v2.16b, v2.16b, v8.16b
	eor	v5.16b, v5.16b, v21.16b
	eor	v0.16b, v0.16b, v31.16b
	eor	v7.16b, v29.16b, v7.16b
	eor	v6.16b, v6.16b, v27.16b
	ext	v18.16b, v4.16b, v4.16b, #8
	eor	v2.16b, v2.16b, v21.16b
	eor	v21.16b, v23.16b, v28.16b
	ext	v23.16b, v26.16b, v26.16b, #4
	ext	v28.16b, v7.16b, v7.16b, #4
	ext	v29.16b, v1.16b, v1.16b, #4
	ext	v8.16b, v5.16b, v5.16b, #4
	eor	v31.16b, v31.16b, v9.16b
	eor	v24.16b, v28.16b, v24.16b
	eor	v5.16b, v5.16b, v8.16b
	ext	v9.16b, v2.16b, v2.16b, #4
	eor	v25.16b, v8.16b, v25.16b
	eor	v26.16b, v26.16b, v23.16b
	eor	v1.16b, v1.16b, v29.16b
	eor	v24.16b, v24.16b, v6.16b
	eor	v29.16b, v29.16b, v11.16b
	ext	v8.16b, v5.16b, v5.16b, #8
	eor	v7.16b, v7.16b, v28.16b
	eor	v2.16b, v2.16b, v9.16b
	eor	v28.16b, v29.16b, v26.16b
	eor	v5.16b, v21.16b, v5.16b
	ext	v21.16b, v7.16b, v7.16b, #8
	eor	v24.16b, v24.16b, v1.16b
	ext	v29.16b, v1.16b, v1.16b, #8
	eor	v23.16b, v23.16b, v30.16b
	eor	v7.16b, v25.16b, v7.16b
	eor	v21.16b, v24.16b, v21.16b
	ext	v24.16b, v26.16b, v26.16b, #8
	eor	v25.16b, v9.16b, v10.16b
	eor	v4.16b, v31.16b, v4.16b
	eor	v4.16b, v4.16b, v1.16b
	eor	v23.16b, v23.16b, v2.16b
	eor	v26.16b, v28.16b, v29.16b
	eor	v23.16b, v23.16b, v24.16b
	tbl	v21.16b, {v21.16b}, v22.16b
	ext	v24.16b, v0.16b, v0.16b, #8
	tbl	v26.16b, {v26.16b}, v22.16b
	eor	v7.16b, v7.16b, v8.16b
	eor	v20.16b, v27.16b, v20.16b
	eor	v4.16b, v4.16b, v24.16b
	tbl	v7.16b, {v7.16b}, v22.16b
	eor	v5.16b, v5.16b, v1.16b
	eor	v0.16b, v25.16b, v0.16b
	eor	v24.16b, v26.16b, v21.16b
	eor	v1.16b, v20.16b, v1.16b
	ext	v2.16b, v2.16b, v2.16b, #8
	tbl	v4.16b, {v4.16b}, v22.16b
	ext	v6.16b, v6.16b, v6.16b, #8
	eor	v0.16b, v0.16b, v2.16b
	eor	v2.16b, v5.16b, v18.16b
	tbl	v5.16b, {v23.16b}, v22.16b
	eor	v1.16b, v1.16b, v6.16b
	tbl	v0.16b, {v0.16b}, v22.16b
	eor	v6.16b, v4.16b, v7.16b
	tbl	v2.16b, {v2.16b}, v22.16b
	eor	v0.16b, v5.16b, v0.16b
	tbl	v1.16b, {v1.16b}, v22.16b
	eor	v18.16b, v24.16b, v6.16b
	eor	v20.16b, v26.16b, v7.16b
	eor	v2.16b, v2.16b, v18.16b
	eor	v22.16b, v0.16b, v1.16b
	eor	v23.16b, v26.16b, v4.16b
	eor	v7.16b, v2.16b, v7.16b
	eor	v2.16b, v2.16b, v5.16b
	eor	v4.16b, v22.16b, v4.16b
	eor	v5.16b, v22.16b, v21.16b
	eor	v21.16b, v2.16b, v23.16b
	eor	v25.16b, v7.16b, v0.16b
	eor	v27.16b, v5.16b, v20.16b
	and	v28.16b, v4.16b, v1.16b
	and	v29.16b, v23.16b, v21.16b
	and	v30.16b, v18.16b, v7.16b
	eor	v0.16b, v0.16b, v21.16b
	eor	v31.16b, v25.16b, v21.16b
	eor	v8.16b, v22.16b, v26.16b
	eor	v9.16b, v1.16b, v21.16b
	and	v10.16b, v8.16b, v9.16b
	eor	v26.16b, v26.16b, v0.16b
	eor	v11.16b, v7.16b, v1.16b
	and	v12.16b, v20.16b, v25.16b
	and	v13.16b, v27.16b, v11.16b
	eor	v12.16b, v12.16b, v29.16b
	and	v14.16b, v6.16b, v31.16b
	eor	v28.16b, v28.16b, v30.16b
	and	v15.16b, v5.16b, v22.16b
	eor	v29.16b, v14.16b, v29.16b
	eor	v14.16b, v25.16b, v20.16b
	eor	v28.16b, v28.16b, v14.16b
	eor	v30.16b, v13.16b, v30.16b
	eor	v10.16b, v10.16b, v12.16b
	eor	v13.16b, v15.16b, v29.16b
	eor	v14.16b, v24.16b, v0.16b
	and	v15.16b, v24.16b, v0.16b
	eor	v13.16b, v13.16b, v14.16b
	eor	v26.16b, v10.16b, v26.16b
	eor	v2.16b, v30.16b, v2.16b
	eor	v2.16b, v2.16b, v29.16b
	eor	v28.16b, v28.16b, v12.16b
	eor	v29.16b, v13.16b, v15.16b
	eor	v26.16b, v26.16b, v15.16b
	mov	v30.16b, v28.16b
	mov	v10.16b, v26.16b
	bsl	v30.16b, v29.16b, v26.16b
	orn	v12.16b, v2.16b, v29.16b
	eor	v30.16b, v12.16b, v30.16b
	bsl	v10.16b, v2.16b, v28.16b
	orn	v12.16b, v29.16b, v2.16b
	mov	v13.16b, v30.16b
	ldp	q14, q15, [x2, #480]
	eor	v10.16b, v12.16b, v10.16b
	mov	v12.16b, v10.16b
	bsl	v13.16b, v29.16b, v26.16b
	bsl	v26.16b, v30.16b, v29.16b
	ldp	q29, q30, [x2, #416]
	bsl	v12.16b, v2.16b, v28.16b
	bsl	v28.16b, v10.16b, v2.16b
	and	v2.16b, v26.16b, v18.16b
	and	v7.16b, v26.16b, v7.16b
	and	v1.16b, v13.16b, v1.16b
	eor	v18.16b, v13.16b, v26.16b
	and	v0.16b, v28.16b, v0.16b
	and	v24.16b, v28.16b, v24.16b
	eor	v10.16b, v12.16b, v28.16b
	eor	v26.16b, v28.16b, v26.16b
	and	v6.16b, v26.16b, v6.16b
	eor	v28.16b, v12.16b, v13.16b
	and	v21.16b, v28.16b, v21.16b
	and	v9.16b, v12.16b, v9.16b
	and	v5.16b, v10.16b, v5.16b
	and	v26.16b, v26.16b, v31.16b
	and	v22.16b, v10.16b, v22.16b
	and	v23.16b, v28.16b, v23.16b
	eor	v7.16b, v7.16b, v0.16b
	and	v27.16b, v18.16b, v27.16b
	eor	v28.16b, v1.16b, v24.16b
	eor	v31.16b, v10.16b, v18.16b
	eor	v23.16b, v23.16b, v6.16b
	eor	v5.16b, v9.16b, v5.16b
	and	v25.16b, v31.16b, v25.16b
	eor	v28.16b, v28.16b, v7.16b
	and	v8.16b, v12.16b, v8.16b
	and	v20.16b, v31.16b, v20.16b
	eor	v21.16b, v21.16b, v26.16b
	eor	v1.16b, v1.16b, v9.16b
	eor	v31.16b, v23.16b, v28.16b
	eor	v2.16b, v2.16b, v27.16b
	eor	v23.16b, v22.16b, v23.16b
	and	v18.16b, v18.16b, v11.16b
	and	v4.16b, v13.16b, v4.16b
	eor	v28.16b, v8.16b, v28.16b
	eor	v2.16b, v2.16b, v23.16b
	eor	v25.16b, v26.16b, v25.16b
	eor	v0.16b, v0.16b, v21.16b
	eor	v21.16b, v0.16b, v2.16b
	eor	v2.16b, v18.16b, v2.16b
	eor	v18.16b, v5.16b, v31.16b
	ext	v26.16b, v21.16b, v21.16b, #4
	eor	v5.16b, v24.16b, v5.16b
	eor	v4.16b, v27.16b, v4.16b
	ldp	q24, q27, [x2, #384]
	ldp	q31, q8, [x2, #448]
	ext	v9.16b, v18.16b, v18.16b, #4
	eor	v6.16b, v6.16b, v20.16b
	eor	v0.16b, v22.16b, v0.16b
	eor	v6.16b, v6.16b, v0.16b
	eor	v20.16b, v25.16b, v23.16b
	eor	v5.16b, v5.16b, v20.16b
	eor	v20.16b, v28.16b, v20.16b
	eor	v18.16b, v18.16b, v9.16b
	eor	v7.16b, v7.16b, v2.16b
	eor	v21.16b, v21.16b, v26.16b
	eor	v1.16b, v1.16b, v2.16b
	eor	v2.16b, v4.16b, v20.16b
	ext	v4.16b, v7.16b, v7.16b, #4
	ext	v22.16b, v18.16b, v18.16b, #8
	ext	v23.16b, v1.16b, v1.16b, #4
	ext	v25.16b, v5.16b, v5.16b, #4
	eor	v24.16b, v9.16b, v24.16b
	eor	v28.16b, v23.16b, v30.16b
	eor	v6.16b, v6.16b, v20.16b
	eor	v20.16b, v7.16b, v4.16b
	ext	v30.16b, v2.16b, v2.16b, #4
	eor	v27.16b, v25.16b, v27.16b
	eor	v18.16b, v27.16b, v18.16b
	eor	v24.16b, v24.16b, v21.16b
	eor	v27.16b, v30.16b, v29.16b
	ext	v29.16b, v6.16b, v6.16b, #4
	eor	v22.16b, v24.16b, v22.16b
	eor	v4.16b, v4.16b, v31.16b
	eor	v0.16b, v0.16b, v7.16b
	eor	v5.16b, v5.16b, v25.16b
	ext	v7.16b, v20.16b, v20.16b, #8
	eor	v2.16b, v2.16b, v30.16b
	eor	v18.16b, v18.16b, v21.16b
	ldr	q24, [sp, #112]
	ext	v25.16b, v5.16b, v5.16b, #8
	eor	v28.16b, v28.16b, v2.16b
	trn1	v30.16b, v19.16b, v22.16b
	trn2	v19.16b, v19.16b, v22.16b
	eor	v1.16b, v1.16b, v23.16b
	eor	v18.16b, v18.16b, v25.16b
	mov	v22.16b, v30.16b
	ext	v23.16b, v0.16b, v0.16b, #4
	eor	v6.16b, v6.16b, v29.16b
	eor	v25.16b, v28.16b, v21.16b
	eor	v28.16b, v29.16b, v8.16b
	eor	v29.16b, v0.16b, v23.16b
	sli	v22.16b, v19.16b, #4
	eor	v0.16b, v27.16b, v5.16b
	ext	v2.16b, v2.16b, v2.16b, #8
	trn2	v5.16b, v16.16b, v18.16b
	trn1	v16.16b, v16.16b, v18.16b
	ext	v18.16b, v1.16b, v1.16b, #8
	sri	v19.16b, v30.16b, #4
	ext	v27.16b, v6.16b, v6.16b, #8
	eor	v20.16b, v28.16b, v20.16b
	mov	v28.16b, v16.16b
	eor	v0.16b, v0.16b, v2.16b
	eor	v1.16b, v4.16b, v1.16b
	eor	v2.16b, v25.16b, v18.16b
	ldr	q4, [sp, #64]
	eor	v1.16b, v1.16b, v21.16b
	sli	v28.16b, v5.16b, #4
	sri	v5.16b, v16.16b, #4
	eor	v16.16b, v20.16b, v27.16b
	trn1	v18.16b, v3.16b, v2.16b
	trn1	v20.16b, v17.16b, v0.16b
	eor	v1.16b, v1.16b, v7.16b
	trn2	v3.16b, v3.16b, v2.16b
	trn2	v7.16b, v4.16b, v16.16b
	eor	v2.16b, v26.16b, v15.16b
	mov	v26.16b, v18.16b
	trn1	v16.16b, v4.16b, v16.16b
	trn2	v17.16b, v17.16b, v0.16b
	eor	v0.16b, v23.16b, v14.16b
	mov	v23.16b, v20.16b
	ext	v4.16b, v29.16b, v29.16b, #8
	sli	v26.16b, v3.16b, #4
	eor	v0.16b, v0.16b, v6.16b
	sri	v3.16b, v18.16b, #4
	trn1	v18.16b, v24.16b, v1.16b
	mov	v27.16b, v16.16b
	eor	v25.16b, v0.16b, v4.16b
	ldr	q30, [sp, #80]
	sli	v23.16b, v17.16b, #4
	trn1	v0.8h, v26.8h, v3.8h
	sri	v17.16b, v20.16b, #4
	trn2	v4.8h, v22.8h, v19.8h
	sli	v27.16b, v7.16b, #4
	trn1	v20.16b, v30.16b, v25.16b
	trn2	v6.8h, v28.8h, v5.8h
	ext	v31.16b, v21.16b, v21.16b, #8
	add	x2, x2, #512
	trn1	v21.8h, v28.8h, v5.8h
	trn1	v9.8h, v22.8h, v19.8h
	eor	v2.16b, v2.16b, v29.16b
	trn2	v1.16b, v24.16b, v1.16b
	sri	v7.16b, v16.16b, #4
	mov	v5.16b, v20.16b
	eor	v16.16b, v2.16b, v31.16b
	ldr	q19, [sp, #96]
	trn2	v24.16b, v30.16b, v25.16b
	trn2	v25.8h, v27.8h, v7.8h
	trn2	v2.8h, v23.8h, v17.8h
	mov	x4, x3
	sli	v5.16b, v24.16b, #4
	mov	v22.16b, v18.16b
	trn1	v23.8h, v23.8h, v17.8h
	trn2	v17.16b, v19.16b, v16.16b
	sli	v22.16b, v1.16b, #4
	trn1	v16.16b, v19.16b, v16.16b
	sri	v1.16b, v18.16b, #4
	mov	v29.16b, v16.16b
	sri	v24.16b, v20.16b, #4
	trn2	v19.8h, v22.8h, v1.8h
	sli	v29.16b, v17.16b, #4
	trn1	v22.8h, v22.8h, v1.8h
	sri	v17.16b, v16.16b, #4
	trn2	v1.8h, v5.8h, v24.8h
	trn1	v18.8h, v27.8h, v7.8h
	trn2	v20.8h, v26.8h, v3.8h
	trn1	v16.8h, v5.8h, v24.8h
	trn2	v28.8h, v29.8h, v17.8h
	trn1	v5.8h, v29.8h, v17.8h
	mov	x6, x1
	cbnz	x6, .Lharaka_permute512_neon_x4_0
	movi	v3.16b, #85
	adrp	x1, .Lunmix512
	add	x1, x1, :lo12:.Lunmix512
	movi	v7.16b, #85
	ldr	q17, [x1]
	ldr	q24, [x1, #16]
	tbl	v23.16b, {v23.16b}, v17.16b
	tbl	v5.16b, {v5.16b}, v17.16b
	tbl	v20.16b, {v20.16b}, v24.16b
	tbl	v26.16b, {v9.16b}, v17.16b
	ushr	v27.16b, v23.16b, #1
	tbl	v4.16b, {v4.16b}, v24.16b
	ushr	v29.16b, v26.16b, #1
	tbl	v2.16b, {v2.16b}, v24.16b
	ushr	v30.16b, v4.16b, #1
	tbl	v16.16b, {v16.16b}, v17.16b
	shl	v31.16b, v5.16b, #1
	tbl	v0.16b, {v0.16b}, v17.16b
	ushr	v8.16b, v16.16b, #1
	tbl	v28.16b, {v28.16b}, v24.16b
	ushr	v9.16b, v2.16b, #1
	tbl	v18.16b, {v18.16b}, v17.16b
	shl	v10.16b, v0.16b, #1
	tbl	v6.16b, {v6.16b}, v24.16b
	shl	v11.16b, v18.16b, #1
	bit	v0.16b, v27.16b, v3.16b
	shl	v27.16b, v6.16b, #1
	bit	v6.16b, v30.16b, v7.16b
	tbl	v22.16b, {v22.16b}, v17.16b
	bit	v5.16b, v8.16b, v3.16b
	ushr	v30.16b, v22.16b, #1
	tbl	v17.16b, {v21.16b}, v17.16b
	bif	v23.16b, v10.16b, v3.16b
	shl	v21.16b, v17.16b, #1
	shl	v8.16b, v28.16b, #1
	tbl	v1.16b, {v1.16b}, v24.16b
	bit	v18.16b, v30.16b, v3.16b
	bit	v17.16b, v29.16b, v3.16b
	bif	v4.16b, v27.16b, v7.16b
	bif	v22.16b, v11.16b, v3.16b
	shl	v27.16b, v20.16b, #1
	ushr	v29.16b, v22.16b, #2
	movi	v30.16b, #51
	ushr	v10.16b, v4.16b, #2
	bif	v16.16b, v31.16b, v3.16b
	bif	v2.16b, v27.16b, v7.16b
	tbl	v19.16b, {v19.16b}, v24.16b
	shl	v27.16b, v16.16b, #2
	shl	v31.16b, v5.16b, #2
	ushr	v11.16b, v1.16b, #1
	tbl	v24.16b, {v25.16b}, v24.16b
	bit	v16.16b, v29.16b, v30.16b
	shl	v25.16b, v0.16b, #2
	bif	v1.16b, v8.16b, v7.16b
	shl	v29.16b, v2.16b, #2
	ushr	v8.16b, v17.16b, #2
	ushr	v12.16b, v19.16b, #1
	movi	v13.16b, #51
	shl	v14.16b, v24.16b, #1
	bit	v0.16b, v8.16b, v30.16b
	bit	v2.16b, v10.16b, v13.16b
	shl	v8.16b, v1.16b, #2
	bif	v26.16b, v21.16b, v3.16b
	mov	v3.16b, v2.16b
	ushr	v21.16b, v6.16b, #2
	shl	v10.16b, v23.16b, #2
	bit	v20.16b, v9.16b, v7.16b
	bif	v22.16b, v27.16b, v30.16b
	bif	v19.16b, v14.16b, v7.16b
	ushr	v27.16b, v26.16b, #2
	bit	v28.16b, v11.16b, v7.16b
	mov	v9.16b, v0.16b
	ushr	v11.16b, v18.16b, #2
	bit	v23.16b, v27.16b, v30.16b
	bif	v26.16b, v10.16b, v30.16b
	ushr	v27.16b, v19.16b, #2
	bif	v19.16b, v8.16b, v13.16b
	mov	v8.16b, v23.16b
	sli	v8.16b, v16.16b, #4
	sri	v16.16b, v23.16b, #4
	bif	v4.16b, v29.16b, v13.16b
	bif	v17.16b, v25.16b, v30.16b
	bif	v18.16b, v31.16b, v30.16b
	bit	v1.16b, v27.16b, v13.16b
	bit	v24.16b, v12.16b, v7.16b
	str	q16, [x0, #160]
	shl	v7.16b, v20.16b, #2
	str	q8, [x0, #144]
	sli	v3.16b, v1.16b, #4
	mov	v16.16b, v4.16b
	bif	v6.16b, v7.16b, v13.16b
	sli	v16.16b, v19.16b, #4
	str	q3, [x0, #176]
	sri	v19.16b, v4.16b, #4
	mov	v3.16b, v26.16b
	shl	v4.16b, v28.16b, #2
	sli	v3.16b, v22.16b, #4
	sri	v1.16b, v2.16b, #4
	bit	v20.16b, v21.16b, v13.16b
	bit	v5.16b, v11.16b, v30.16b
	mov	v2.16b, v17.16b
	sri	v22.16b, v26.16b, #4
	str	q3, [x0, #16]
	ushr	v3.16b, v24.16b, #2
	str	q16, [x0, #48]
	sli	v9.16b, v5.16b, #4
	mov	v7.16b, v6.16b
	str	q1, [x0, #128]
	sli	v2.16b, v18.16b, #4
	str	q9, [x0, #208]
	sri	v5.16b, v0.16b, #4
	str	q22, [x0, #32]
	bit	v28.16b, v3.16b, v13.16b
	bif	v24.16b, v4.16b, v13.16b
	str	q19, [x0]
	sri	v18.16b, v17.16b, #4
	mov	v0.16b, v20.16b
	str	q5, [x0, #224]
	sli	v7.16b, v24.16b, #4
	str	q18, [x0, #96]
	sli	v0.16b, v28.16b, #4
	str	q2, [x0, #80]
	sri	v28.16b, v20.16b, #4
	str	q7, [x0, #112]
	sri	v24.16b, v6.16b, #4
	str	q0, [x0, #240]
	str	q28, [x0, #192]
	str	q24, [x0, #64]
	ldp	d8, d9, [sp]
	ldp	d10, d11, [sp, #16]
	ldp	d12, d13, [sp, #32]
	ldp	d14, d15, [sp, #48]
	stp	xzr, xzr, [sp, #64]
	stp	xzr, xzr, [sp, #80]
	stp	xzr, xzr, [sp, #96]
	stp	xzr, xzr, [sp, #112]
	add	sp, sp, #128
	ret
SYM_FUNC_END(spx_haraka_permute512_neon_x4)

	.balign	16
SYM_TYPED_FUNC_START(spx_haraka_short512_neon_x4)
	sub	sp, sp, #128
	stp	d8, d9, [sp]
	stp	d10, d11, [sp, #16]
	stp	d12, d13, [sp, #32]
	stp	d14, d15, [sp, #48]
	movi	v0.16b, #51
	movi	v1.16b, #85
	ldr	q2, [x1, #208]
	ldr	q3, [x1, #144]
	ldr	q4, [x1, #16]
	shl	v5.16b, v2.16b, #1
	ldr	q6, [x1, #80]
	ushr	v7.16b, v3.16b, #1
	ldr	q16, [x1, #160]
	ushr	v17.16b, v4.16b, #1
	ldr	q18, [x1, #96]
	shl	v19.16b, v6.16b, #1
	bif	v3.16b, v5.16b, v1.16b
	ldr	q5, [x1, #224]
	bit	v6.16b, v17.16b, v1.16b
	bit	v2.16b, v7.16b, v1.16b
	bif	v4.16b, v19.16b, v1.16b
	ldr	q7, [x1, #48]
	shl	v17.16b, v3.16b, #2
	ldr	q19, [x1]
	shl	v20.16b, v5.16b, #1
	shl	v21.16b, v2.16b, #2
	ldr	q22, [x1, #32]
	shl	v23.16b, v18.16b, #1
	ushr	v24.16b, v4.16b, #2
	ushr	v25.16b, v22.16b, #1
	ushr	v26.16b, v16.16b, #1
	ldr	q27, [x1, #112]
	ldr	q28, [x1, #192]
	ushr	v29.16b, v6.16b, #2
	bit	v5.16b, v26.16b, v1.16b
	bif	v16.16b, v20.16b, v1.16b
	bif	v4.16b, v17.16b, v0.16b
	bif	v22.16b, v23.16b, v1.16b
	shl	v17.16b, v16.16b, #2
	bit	v3.16b, v24.16b, v0.16b
	bit	v18.16b, v25.16b, v1.16b
	ushr	v1.16b, v22.16b, #2
	shl	v20.16b, v5.16b, #2
	shl	v23.16b, v27.16b, #1
	movi	v24.16b, #51
	ldr	q25, [x1, #64]
	ushr	v26.16b, v18.16b, #2
	bif	v18.16b, v20.16b, v0.16b
	ushr	v20.16b, v19.16b, #1
	movi	v30.16b, #85
	bit	v2.16b, v29.16b, v0.16b
	shl	v29.16b, v25.16b, #1
	ldr	q31, [x1, #240]
	shl	v8.16b, v28.16b, #1
	ushr	v9.16b, v7.16b, #1
	adrp	x3, .Lshift_mixed512
	ldr	q10, [x1, #176]
	bif	v6.16b, v21.16b, v0.16b
	bit	v16.16b, v1.16b, v0.16b
	ldr	q1, [x1, #128]
	bif	v7.16b, v23.16b, v30.16b
	bit	v5.16b, v26.16b, v0.16b
	ushr	v21.16b, v10.16b, #1
	shl	v23.16b, v31.16b, #1
	ushr	v26.16b, v7.16b, #2
	mov	x1, #4
	bif	v19.16b, v29.16b, v30.16b
	ushr	v29.16b, v1.16b, #1
	bit	v27.16b, v9.16b, v30.16b
	mov	v9.16b, v4.16b
	bif	v1.16b, v8.16b, v30.16b
	bif	v22.16b, v17.16b, v0.16b
	bif	v10.16b, v23.16b, v30.16b
	ushr	v0.16b, v19.16b, #2
	add	x3, x3, :lo12:.Lshift_mixed512
	bit	v31.16b, v21.16b, v30.16b
	shl	v17.16b, v1.16b, #2
	shl	v21.16b, v10.16b, #2
	bit	v10.16b, v26.16b, v24.16b
	mov	v23.16b, v3.16b
	bit	v1.16b, v0.16b, v24.16b
	shl	v0.16b, v31.16b, #2
	sli	v9.16b, v22.16b, #4
	ushr	v26.16b, v27.16b, #2
	bit	v28.16b, v29.16b, v30.16b
	bif	v27.16b, v0.16b, v24.16b
	mov	v0.16b, v2.16b
	bif	v7.16b, v21.16b, v24.16b
	sri	v22.16b, v4.16b, #4
	bit	v25.16b, v20.16b, v30.16b
	sli	v23.16b, v16.16b, #4
	adrp	x4, .Lshift_natural
	mov	v4.16b, v7.16b
	bif	v19.16b, v17.16b, v24.16b
	shl	v17.16b, v28.16b, #2
	ushr	v20.16b, v25.16b, #2
	mov	v21.16b, v6.16b
	sli	v0.16b, v5.16b, #4
	sri	v5.16b, v2.16b, #4
	mov	v2.16b, v10.16b
	bit	v28.16b, v20.16b, v24.16b
	sli	v21.16b, v18.16b, #4
	bit	v31.16b, v26.16b, v24.16b
	sli	v4.16b, v19.16b, #4
	adrp	x5, .Lshift_rows
	mov	v20.16b, v31.16b
	add	x5, x5, :lo12:.Lshift_rows
	sri	v18.16b, v6.16b, #4
	mov	v6.16b, v27.16b
	bif	v25.16b, v17.16b, v24.16b
	sli	v2.16b, v1.16b, #4
	add	x4, x4, :lo12:.Lshift_natural
	sli	v6.16b, v25.16b, #4
	sli	v20.16b, v28.16b, #4
	sri	v19.16b, v7.16b, #4
	sri	v16.16b, v3.16b, #4
	sri	v28.16b, v31.16b, #4
	sri	v25.16b, v27.16b, #4
	sri	v1.16b, v10.16b, #4
.Lharaka_short512_neon_x4_0:
	ldr	q3, [x4]
	sub	x1, x1, #1
	tbl	v7.16b, {v22.16b}, v3.16b
	tbl	v17.16b, {v23.16b}, v3.16b
	tbl	v5.16b, {v5.16b}, v3.16b
	str	q19, [sp, #64]
	eor	v19.16b, v7.16b, v17.16b
	tbl	v21.16b, {v21.16b}, v3.16b
	tbl	v0.16b, {v0.16b}, v3.16b
	tbl	v18.16b, {v18.16b}, v3.16b
	eor	v22.16b, v5.16b, v21.16b
	tbl	v16.16b, {v16.16b}, v3.16b
	eor	v23.16b, v22.16b, v19.16b
	eor	v0.16b, v0.16b, v23.16b
	eor	v18.16b, v16.16b, v18.16b
	tbl	v3.16b, {v9.16b}, v3.16b
	eor	v24.16b, v5.16b, v7.16b
	eor	v26.16b, v5.16b, v17.16b
	eor	v16.16b, v0.16b, v16.16b
	eor	v0.16b, v0.16b, v17.16b
	eor	v17.16b, v18.16b, v3.16b
	eor	v21.16b, v17.16b, v21.16b
	eor	v7.16b, v17.16b, v7.16b
	eor	v27.16b, v16.16b, v24.16b
	eor	v29.16b, v0.16b, v3.16b
	and	v30.16b, v23.16b, v0.16b
	eor	v31.16b, v0.16b, v18.16b
	eor	v8.16b, v17.16b, v5.16b
	and	v9.16b, v7.16b, v3.16b
	str	q28, [sp, #80]
	eor	v28.16b, v21.16b, v26.16b
	eor	v10.16b, v31.16b, v26.16b
	eor	v11.16b, v31.16b, v27.16b
	str	q1, [sp, #96]
	and	v1.16b, v26.16b, v31.16b
	eor	v12.16b, v3.16b, v27.16b
	and	v13.16b, v24.16b, v27.16b
	and	v14.16b, v19.16b, v11.16b
	and	v15.16b, v21.16b, v17.16b
	eor	v9.16b, v9.16b, v30.16b
	eor	v18.16b, v18.16b, v27.16b
	eor	v14.16b, v14.16b, v13.16b
	str	q25, [sp, #112]
	eor	v25.16b, v9.16b, v10.16b
	eor	v1.16b, v1.16b, v13.16b
	and	v9.16b, v8.16b, v12.16b
	and	v10.16b, v28.16b, v29.16b
	eor	v9.16b, v9.16b, v1.16b
	eor	v13.16b, v22.16b, v18.16b
	eor	v15.16b, v15.16b, v14.16b
	eor	v5.16b, v5.16b, v18.16b
	eor	v1.16b, v25.16b, v1.16b
	eor	v5.16b, v9.16b, v5.16b
	and	v25.16b, v22.16b, v18.16b
	eor	v30.16b, v10.16b, v30.16b
	eor	v9.16b, v15.16b, v13.16b
	eor	v5.16b, v5.16b, v25.16b
	mov	v10.16b, v5.16b
	eor	v16.16b, v30.16b, v16.16b
	mov	v30.16b, v1.16b
	eor	v25.16b, v9.16b, v25.16b
	bsl	v30.16b, v25.16b, v5.16b
	eor	v16.16b, v16.16b, v14.16b
	orn	v9.16b, v16.16b, v25.16b
	ldp	q13, q14, [x2, #96]
	orn	v15.16b, v25.16b, v16.16b
	bsl	v10.16b, v16.16b, v1.16b
	eor	v30.16b, v9.16b, v30.16b
	eor	v9.16b, v15.16b, v10.16b
	mov	v10.16b, v30.16b
	mov	v15.16b, v9.16b
	bsl	v10.16b, v25.16b, v5.16b
	bsl	v5.16b, v30.16b, v25.16b
	bsl	v15.16b, v16.16b, v1.16b
	bsl	v1.16b, v9.16b, v16.16b
	eor	v16.16b, v10.16b, v5.16b
	and	v23.16b, v5.16b, v23.16b
	and	v0.16b, v5.16b, v0.16b
	and	v18.16b, v1.16b, v18.16b
	eor	v25.16b, v15.16b, v10.16b
	eor	v30.16b, v15.16b, v1.16b
	ldr	q9, [x5]
	and	v22.16b, v1.16b, v22.16b
	eor	v1.16b, v1.16b, v5.16b
	and	v3.16b, v10.16b, v3.16b
	and	v5.16b, v10.16b, v7.16b
	eor	v7.16b, v30.16b, v16.16b
	and	v27.16b, v25.16b, v27.16b
	eor	v10.16b, v3.16b, v22.16b
	eor	v0.16b, v0.16b, v18.16b
	and	v17.16b, v30.16b, v17.16b
	and	v11.16b, v1.16b, v11.16b
	eor	v27.16b, v27.16b, v11.16b
	and	v21.16b, v30.16b, v21.16b
	and	v29.16b, v16.16b, v29.16b
	and	v1.16b, v1.16b, v19.16b
	ldp	q19, q30, [x2]
	and	v24.16b, v25.16b, v24.16b
	and	v25.16b, v7.16b, v31.16b
	and	v31.16b, v15.16b, v12.16b
	and	v16.16b, v16.16b, v28.16b
	and	v28.16b, v15.16b, v8.16b
	and	v7.16b, v7.16b, v26.16b
	eor	v26.16b, v10.16b, v0.16b
	eor	v21.16b, v31.16b, v21.16b
	eor	v24.16b, v24.16b, v1.16b
	eor	v28.16b, v28.16b, v26.16b
	eor	v18.16b, v18.16b, v27.16b
	eor	v23.16b, v23.16b, v16.16b
	eor	v27.16b, v17.16b, v24.16b
	eor	v24.16b, v24.16b, v26.16b
	eor	v1.16b, v1.16b, v7.16b
	ldp	q7, q26, [x2, #32]
	eor	v23.16b, v23.16b, v27.16b
	eor	v25.16b, v11.16b, v25.16b
	eor	v3.16b, v3.16b, v31.16b
	eor	v17.16b, v17.16b, v18.16b
	eor	v25.16b, v25.16b, v27.16b
	eor	v27.16b, v29.16b, v23.16b
	eor	v24.16b, v21.16b, v24.16b
	eor	v1.16b, v1.16b, v17.16b
	eor	v5.16b, v16.16b, v5.16b
	eor	v3.16b, v3.16b, v27.16b
	eor	v16.16b, v22.16b, v21.16b
	eor	v16.16b, v16.16b, v25.16b
	ext	v21.16b, v3.16b, v3.16b, #4
	eor	v18.16b, v18.16b, v23.16b
	eor	v22.16b, v28.16b, v25.16b
	ext	v23.16b, v24.16b, v24.16b, #4
	eor	v1.16b, v1.16b, v22.16b
	ext	v25.16b, v16.16b, v16.16b, #4
	eor	v0.16b, v0.16b, v27.16b
	ext	v27.16b, v18.16b, v18.16b, #4
	eor	v17.16b, v17.16b, v0.16b
	ext	v28.16b, v1.16b, v1.16b, #4
	eor	v26.16b, v21.16b, v26.16b
	ext	v29.16b, v0.16b, v0.16b, #4
	eor	v18.16b, v18.16b, v27.16b
	eor	v3.16b, v3.16b, v21.16b
	eor	v19.16b, v23.16b, v19.16b
	eor	v21.16b, v27.16b, v14.16b
	eor	v1.16b, v1.16b, v28.16b
	ext	v27.16b, v17.16b, v17.16b, #4
	ext	v31.16b, v3.16b, v3.16b, #8
	eor	v23.16b, v24.16b, v23.16b
	eor	v5.16b, v5.16b, v22.16b
	eor	v16.16b, v16.16b, v25.16b
	eor	v22.16b, v25.16b, v30.16b
	ext	v24.16b, v18.16b, v18.16b, #8
	ext	v25.16b, v5.16b, v5.16b, #4
	eor	v19.16b, v19.16b, v18.16b
	eor	v22.16b, v22.16b, v23.16b
	eor	v17.16b, v17.16b, v27.16b
	ldp	q30, q8, [x2, #64]
	eor	v30.16b, v29.16b, v30.16b
	ext	v10.16b, v16.16b, v16.16b, #8
	eor	v21.16b, v21.16b, v17.16b
	eor	v5.16b, v5.16b, v25.16b
	eor	v22.16b, v22.16b, v18.16b
	ext	v23.16b, v23.16b, v23.16b, #8
	eor	v27.16b, v27.16b, v13.16b
	eor	v21.16b, v21.16b, v24.16b
	ext	v17.16b, v17.16b, v17.16b, #8
	eor	v0.16b, v0.16b, v29.16b
	eor	v3.16b, v30.16b, v3.16b
	eor	v3.16b, v3.16b, v18.16b
	eor	v7.16b, v25.16b, v7.16b
	eor	v22.16b, v22.16b, v10.16b
	ext	v24.16b, v5.16b, v5.16b, #8
	eor	v25.16b, v27.16b, v1.16b
	eor	v19.16b, v19.16b, v23.16b
	ext	v23.16b, v0.16b, v0.16b, #8
	eor	v7.16b, v7.16b, v16.16b
	tbl	v16.16b, {v22.16b}, v9.16b
	eor	v3.16b, v3.16b, v23.16b
	eor	v5.16b, v26.16b, v5.16b
	eor	v5.16b, v5.16b, v18.16b
	ext	v1.16b, v1.16b, v1.16b, #8
	eor	v7.16b, v7.16b, v24.16b
	tbl	v3.16b, {v3.16b}, v9.16b
	tbl	v18.16b, {v21.16b}, v9.16b
	eor	v21.16b, v28.16b, v8.16b
	tbl	v7.16b, {v7.16b}, v9.16b
	eor	v5.16b, v5.16b, v31.16b
	eor	v0.16b, v21.16b, v0.16b
	eor	v17.16b, v25.16b, v17.16b
	eor	v21.16b, v18.16b, v16.16b
	eor	v0.16b, v0.16b, v1.16b
	eor	v1.16b, v3.16b, v7.16b
	eor	v22.16b, v21.16b, v1.16b
	tbl	v5.16b, {v5.16b}, v9.16b
	tbl	v17.16b, {v17.16b}, v9.16b
	tbl	v0.16b, {v0.16b}, v9.16b
	tbl	v19.16b, {v19.16b}, v9.16b
	eor	v23.16b, v18.16b, v3.16b
	eor	v5.16b, v5.16b, v22.16b
	eor	v0.16b, v17.16b, v0.16b
	eor	v24.16b, v5.16b, v7.16b
	eor	v7.16b, v18.16b, v7.16b
	eor	v5.16b, v5.16b, v17.16b
	eor	v17.16b, v0.16b, v19.16b
	eor	v25.16b, v24.16b, v0.16b
	eor	v26.16b, v24.16b, v19.16b
	eor	v3.16b, v17.16b, v3.16b
	eor	v27.16b, v17.16b, v18.16b
	eor	v16.16b, v17.16b, v16.16b
	eor	v28.16b, v5.16b, v23.16b
	eor	v29.16b, v25.16b, v28.16b
	and	v30.16b, v22.16b, v24.16b
	eor	v0.16b, v0.16b, v28.16b
	and	v31.16b, v23.16b, v28.16b
	and	v8.16b, v3.16b, v19.16b
	eor	v9.16b, v16.16b, v7.16b
	and	v10.16b, v9.16b, v26.16b
	eor	v11.16b, v19.16b, v28.16b
	and	v12.16b, v1.16b, v29.16b
	eor	v12.16b, v12.16b, v31.16b
	and	v13.16b, v27.16b, v11.16b
	and	v14.16b, v7.16b, v25.16b
	eor	v31.16b, v14.16b, v31.16b
	and	v14.16b, v16.16b, v17.16b
	eor	v15.16b, v25.16b, v7.16b
	eor	v8.16b, v8.16b, v30.16b
	eor	v8.16b, v8.16b, v15.16b
	eor	v18.16b, v18.16b, v0.16b
	eor	v15.16b, v21.16b, v0.16b
	eor	v13.16b, v13.16b, v31.16b
	eor	v14.16b, v14.16b, v12.16b
	eor	v30.16b, v10.16b, v30.16b
	eor	v18.16b, v13.16b, v18.16b
	and	v10.16b, v21.16b, v0.16b
	eor	v5.16b, v30.16b, v5.16b
	eor	v30.16b, v14.16b, v15.16b
	eor	v31.16b, v8.16b, v31.16b
	eor	v18.16b, v18.16b, v10.16b
	eor	v5.16b, v5.16b, v12.16b
	eor	v30.16b, v30.16b, v10.16b
	mov	v8.16b, v31.16b
	ldp	q10, q12, [x2, #256]
	mov	v13.16b, v18.16b
	orn	v14.16b, v30.16b, v5.16b
	orn	v15.16b, v5.16b, v30.16b
	bsl	v8.16b, v30.16b, v18.16b
	bsl	v13.16b, v5.16b, v31.16b
	eor	v8.16b, v15.16b, v8.16b
	eor	v13.16b, v14.16b, v13.16b
	mov	v14.16b, v8.16b
	mov	v15.16b, v13.16b
	bsl	v14.16b, v30.16b, v18.16b
	bsl	v18.16b, v8.16b, v30.16b
	ldr	q30, [x4, #16]
	bsl	v15.16b, v5.16b, v31.16b
	bsl	v31.16b, v13.16b, v5.16b
	and	v3.16b, v14.16b, v3.16b
	and	v5.16b, v14.16b, v19.16b
	and	v19.16b, v18.16b, v22.16b
	eor	v22.16b, v15.16b, v14.16b
	eor	v8.16b, v31.16b, v18.16b
	eor	v13.16b, v15.16b, v31.16b
	and	v21.16b, v31.16b, v21.16b
	eor	v14.16b, v14.16b, v18.16b
	and	v1.16b, v8.16b, v1.16b
	and	v28.16b, v22.16b, v28.16b
	and	v0.16b, v31.16b, v0.16b
	eor	v31.16b, v13.16b, v14.16b
	and	v9.16b, v14.16b, v9.16b
	and	v29.16b, v8.16b, v29.16b
	and	v22.16b, v22.16b, v23.16b
	and	v7.16b, v31.16b, v7.16b
	and	v16.16b, v13.16b, v16.16b
	eor	v23.16b, v28.16b, v29.16b
	eor	v19.16b, v19.16b, v9.16b
	eor	v28.16b, v5.16b, v21.16b
	and	v25.16b, v31.16b, v25.16b
	eor	v23.16b, v0.16b, v23.16b
	and	v17.16b, v13.16b, v17.16b
	eor	v22.16b, v22.16b, v1.16b
	and	v18.16b, v18.16b, v24.16b
	eor	v1.16b, v1.16b, v7.16b
	and	v7.16b, v15.16b, v11.16b
	eor	v24.16b, v17.16b, v23.16b
	eor	v17.16b, v17.16b, v22.16b
	and	v26.16b, v14.16b, v26.16b
	eor	v16.16b, v7.16b, v16.16b
	eor	v25.16b, v29.16b, v25.16b
	eor	v0.16b, v18.16b, v0.16b
	eor	v18.16b, v19.16b, v17.16b
	ldp	q19, q29, [x2, #288]
	eor	v21.16b, v21.16b, v16.16b
	eor	v17.16b, v25.16b, v17.16b
	eor	v1.16b, v1.16b, v24.16b
	eor	v25.16b, v28.16b, v0.16b
	eor	v26.16b, v26.16b, v18.16b
	eor	v18.16b, v23.16b, v18.16b
	ldr	q23, [sp, #96]
	ldr	q28, [sp, #80]
	and	v27.16b, v15.16b, v27.16b
	eor	v22.16b, v22.16b, v25.16b
	eor	v0.16b, v0.16b, v26.16b
	ext	v31.16b, v18.16b, v18.16b, #4
	ldp	q8, q11, [x2, #320]
	tbl	v28.16b, {v28.16b}, v30.16b
	tbl	v6.16b, {v6.16b}, v30.16b
	tbl	v23.16b, {v23.16b}, v30.16b
	ldr	q13, [sp, #112]
	ldr	q14, [sp, #64]
	tbl	v4.16b, {v4.16b}, v30.16b
	eor	v24.16b, v24.16b, v0.16b
	eor	v21.16b, v21.16b, v17.16b
	eor	v25.16b, v27.16b, v25.16b
	eor	v5.16b, v5.16b, v7.16b
	eor	v7.16b, v18.16b, v31.16b
	ext	v18.16b, v24.16b, v24.16b, #4
	eor	v5.16b, v5.16b, v26.16b
	eor	v24.16b, v24.16b, v18.16b
	ldp	q26, q27, [x2, #352]
	tbl	v20.16b, {v20.16b}, v30.16b
	tbl	v13.16b, {v13.16b}, v30.16b
	eor	v27.16b, v31.16b, v27.16b
	ext	v31.16b, v21.16b, v21.16b, #4
	tbl	v14.16b, {v14.16b}, v30.16b
	ext	v15.16b, v5.16b, v5.16b, #4
	eor	v17.16b, v25.16b, v17.16b
	eor	v25.16b, v27.16b, v24.16b
	eor	v5.16b, v5.16b, v15.16b
	eor	v1.16b, v1.16b, v17.16b
	eor	v16.16b, v16.16b, v22.16b
	eor	v3.16b, v9.16b, v3.16b
	tbl	v2.16b, {v2.16b}, v30.16b
	ext	v22.16b, v1.16b, v1.16b, #4
	ext	v27.16b, v0.16b, v0.16b, #4
	eor	v30.16b, v28.16b, v6.16b
	eor	v1.16b, v1.16b, v22.16b
	eor	v9.16b, v31.16b, v12.16b
	eor	v29.16b, v15.16b, v29.16b
	eor	v8.16b, v27.16b, v8.16b
	ext	v12.16b, v16.16b, v16.16b, #4
	eor	v21.16b, v21.16b, v31.16b
	eor	v22.16b, v22.16b, v11.16b
	eor	v0.16b, v0.16b, v27.16b
	eor	v27.16b, v28.16b, v14.16b
	eor	v18.16b, v18.16b, v26.16b
	eor	v26.16b, v14.16b, v2.16b
	eor	v31.16b, v8.16b, v5.16b
	eor	v31.16b, v31.16b, v7.16b
	eor	v16.16b, v16.16b, v12.16b
	eor	v8.16b, v30.16b, v26.16b
	eor	v18.16b, v18.16b, v1.16b
	eor	v3.16b, v3.16b, v17.16b
	eor	v17.16b, v22.16b, v0.16b
	ext	v0.16b, v0.16b, v0.16b, #8
	eor	v20.16b, v20.16b, v8.16b
	ext	v22.16b, v24.16b, v24.16b, #8
	eor	v24.16b, v23.16b, v13.16b
	ext	v1.16b, v1.16b, v1.16b, #8
	ext	v11.16b, v16.16b, v16.16b, #8
	ext	v13.16b, v3.16b, v3.16b, #4
	eor	v23.16b, v20.16b, v23.16b
	eor	v20.16b, v20.16b, v2.16b
	eor	v2.16b, v28.16b, v2.16b
	eor	v3.16b, v3.16b, v13.16b
	eor	v15.16b, v24.16b, v4.16b
	eor	v1.16b, v17.16b, v1.16b
	eor	v16.16b, v9.16b, v16.16b
	eor	v17.16b, v13.16b, v19.16b
	eor	v0.16b, v31.16b, v0.16b
	and	v19.16b, v8.16b, v20.16b
	eor	v31.16b, v15.16b, v14.16b
	ext	v9.16b, v7.16b, v7.16b, #8
	eor	v16.16b, v16.16b, v7.16b
	eor	v6.16b, v15.16b, v6.16b
	ext	v13.16b, v21.16b, v21.16b, #8
	eor	v18.16b, v18.16b, v22.16b
	and	v22.16b, v31.16b, v4.16b
	eor	v10.16b, v12.16b, v10.16b
	eor	v16.16b, v16.16b, v13.16b
	ext	v12.16b, v3.16b, v3.16b, #8
	eor	v13.16b, v20.16b, v24.16b
	eor	v14.16b, v23.16b, v27.16b
	eor	v25.16b, v25.16b, v9.16b
	eor	v17.16b, v17.16b, v21.16b
	str	q1, [sp, #64]
	eor	v1.16b, v24.16b, v14.16b
	eor	v3.16b, v29.16b, v3.16b
	eor	v21.16b, v15.16b, v28.16b
	eor	v24.16b, v6.16b, v2.16b
	eor	v29.16b, v13.16b, v14.16b
	eor	v17.16b, v17.16b, v12.16b
	eor	v9.16b, v20.16b, v4.16b
	str	q18, [sp, #80]
	eor	v18.16b, v13.16b, v2.16b
	eor	v10.16b, v10.16b, v7.16b
	str	q25, [sp, #96]
	eor	v22.16b, v22.16b, v19.16b
	and	v25.16b, v2.16b, v13.16b
	str	q0, [sp, #112]
	and	v0.16b, v27.16b, v14.16b
	eor	v12.16b, v4.16b, v14.16b
	eor	v3.16b, v3.16b, v7.16b
	eor	v7.16b, v22.16b, v18.16b
	and	v18.16b, v26.16b, v29.16b
	eor	v22.16b, v28.16b, v1.16b
	and	v28.16b, v21.16b, v12.16b
	eor	v18.16b, v18.16b, v0.16b
	eor	v0.16b, v25.16b, v0.16b
	and	v25.16b, v6.16b, v15.16b
	eor	v7.16b, v7.16b, v0.16b
	eor	v0.16b, v28.16b, v0.16b
	and	v28.16b, v24.16b, v9.16b
	eor	v19.16b, v28.16b, v19.16b
	eor	v25.16b, v25.16b, v18.16b
	eor	v28.16b, v30.16b, v1.16b
	eor	v25.16b, v25.16b, v28.16b
	eor	v0.16b, v0.16b, v22.16b
	and	v22.16b, v30.16b, v1.16b
	eor	v19.16b, v19.16b, v23.16b
	mov	v23.16b, v7.16b
	ext	v5.16b, v5.16b, v5.16b, #8
	eor	v0.16b, v0.16b, v22.16b
	eor	v22.16b, v25.16b, v22.16b
	eor	v18.16b, v19.16b, v18.16b
	eor	v19.16b, v10.16b, v11.16b
	mov	v25.16b, v0.16b
	orn	v28.16b, v22.16b, v18.16b
	orn	v10.16b, v18.16b, v22.16b
	bsl	v23.16b, v22.16b, v0.16b
	bsl	v25.16b, v18.16b, v7.16b
	eor	v3.16b, v3.16b, v5.16b
	eor	v5.16b, v28.16b, v25.16b
	eor	v23.16b, v10.16b, v23.16b
	ldp	q25, q28, [x2, #160]
	mov	v10.16b, v23.16b
	mov	v11.16b, v5.16b
	bsl	v10.16b, v22.16b, v0.16b
	bsl	v0.16b, v23.16b, v22.16b
	ldr	q22, [x5]
	bsl	v11.16b, v18.16b, v7.16b
	bsl	v7.16b, v5.16b, v18.16b
	and	v5.16b, v10.16b, v31.16b
	and	v18.16b, v0.16b, v8.16b
	eor	v23.16b, v10.16b, v0.16b
	and	v21.16b, v11.16b, v21.16b
	eor	v31.16b, v7.16b, v0.16b
	eor	v8.16b, v11.16b, v7.16b
	and	v6.16b, v8.16b, v6.16b
	and	v12.16b, v11.16b, v12.16b
	and	v30.16b, v7.16b, v30.16b
	and	v26.16b, v31.16b, v26.16b
	and	v0.16b, v0.16b, v20.16b
	and	v20.16b, v31.16b, v29.16b
	eor	v29.16b, v8.16b, v23.16b
	eor	v31.16b, v11.16b, v10.16b
	and	v11.16b, v29.16b, v13.16b
	and	v24.16b, v23.16b, v24.16b
	and	v8.16b, v8.16b, v15.16b
	and	v23.16b, v23.16b, v9.16b
	and	v4.16b, v10.16b, v4.16b
	eor	v18.16b, v18.16b, v24.16b
	and	v27.16b, v31.16b, v27.16b
	eor	v27.16b, v27.16b, v26.16b
	ldp	q9, q10, [x2, #192]
	and	v1.16b, v7.16b, v1.16b
	eor	v7.16b, v8.16b, v27.16b
	and	v31.16b, v31.16b, v14.16b
	eor	v6.16b, v12.16b, v6.16b
	eor	v13.16b, v4.16b, v30.16b
	and	v2.16b, v29.16b, v2.16b
	eor	v0.16b, v0.16b, v1.16b
	eor	v18.16b, v18.16b, v7.16b
	eor	v29.16b, v30.16b, v6.16b
	eor	v30.16b, v31.16b, v20.16b
	eor	v4.16b, v4.16b, v12.16b
	eor	v23.16b, v23.16b, v18.16b
	eor	v20.16b, v20.16b, v11.16b
	eor	v31.16b, v13.16b, v0.16b
	eor	v1.16b, v1.16b, v30.16b
	ldp	q30, q11, [x2, #224]
	eor	v27.16b, v27.16b, v31.16b
	eor	v4.16b, v4.16b, v23.16b
	eor	v0.16b, v0.16b, v23.16b
	ext	v23.16b, v4.16b, v4.16b, #4
	eor	v8.16b, v8.16b, v1.16b
	eor	v21.16b, v21.16b, v31.16b
	eor	v7.16b, v20.16b, v7.16b
	eor	v5.16b, v24.16b, v5.16b
	eor	v6.16b, v6.16b, v27.16b
	ldp	q20, q24, [x2, #128]
	eor	v21.16b, v21.16b, v7.16b
	eor	v2.16b, v26.16b, v2.16b
	eor	v26.16b, v8.16b, v0.16b
	ext	v27.16b, v6.16b, v6.16b, #4
	ext	v31.16b, v0.16b, v0.16b, #4
	eor	v4.16b, v4.16b, v23.16b
	eor	v1.16b, v1.16b, v18.16b
	eor	v2.16b, v2.16b, v8.16b
	eor	v5.16b, v5.16b, v21.16b
	eor	v0.16b, v0.16b, v31.16b
	eor	v7.16b, v29.16b, v7.16b
	eor	v6.16b, v6.16b, v27.16b
	ext	v18.16b, v4.16b, v4.16b, #8
	eor	v2.16b, v2.16b, v21.16b
	eor	v21.16b, v23.16b, v28.16b
	ext	v23.16b, v26.16b, v26.16b, #4
	ext	v28.16b, v7.16b, v7.16b, #4
	ext	v29.16b, v1.16b, v1.16b, #4
	ext	v8.16b, v5.16b, v5.16b, #4
	eor	v31.16b, v31.16b, v9.16b
	eor	v24.16b, v28.16b, v24.16b
	eor	v5.16b, v5.16b, v8.16b
	ext	v9.16b, v2.16b, v2.16b, #4
	eor	v25.16b, v8.16b, v25.16b
	eor	v26.16b, v26.16b, v23.16b
	eor	v1.16b, v1.16b, v29.16b
	eor	v24.16b, v24.16b, v6.16b
	eor	v29.16b, v29.16b, v11.16b
	ext	v8.16b, v5.16b, v5.16b, #8
	eor	v7.16b, v7.16b, v28.16b
	eor	v2.16b, v2.16b, v9.16b
	eor	v28.16b, v29.16b, v26.16b
	eor	v5.16b, v21.16b, v5.16b
	ext	v21.16b, v7.16b, v7.16b, #8
	eor	v24.16b, v24.16b, v1.16b
	ext	v29.16b, v1.16b, v1.16b, #8
	eor	v23.16b, v23.16b, v30.16b
	eor	v7.16b, v25.16b, v7.16b
	eor	v21.16b, v24.16b, v21.16b
	ext	v24.16b, v26.16b, v26.16b, #8
	eor	v25.16b, v9.16b, v10.16b
	eor	v4.16b, v31.16b, v4.16b
	eor	v4.16b, v4.16b, v1.16b
	eor	v23.16b, v23.16b, v2.16b
	eor	v26.16b, v28.16b, v29.16b
	eor	v23.16b, v23.16b, v24.16b
	tbl	v21.16b, {v21.16b}, v22.16b
	ext	v24.16b, v0.16b, v0.16b, #8
	tbl	v26.16b, {v26.16b}, v22.16b
	eor	v7.16b, v7.16b, v8.16b
	eor	v20.16b, v27.16b, v20.16b
	eor	v4.16b, v4.16b, v24.16b
	tbl	v7.16b, {v7.16b}, v22.16b
	eor	v5.16b, v5.16b, v1.16b
	eor	v0.16b, v25.16b, v0.16b
	eor	v24.16b, v26.16b, v21.16b
	eor	v1.16b, v20.16b, v1.16b
	ext	v2.16b, v2.16b, v2.16b, #8
	tbl	v4.16b, {v4.16b}, v22.16b
	ext	v6.16b, v6.16b, v6.16b, #8
	eor	v0.16b, v0.16b, v2.16b
	eor	v2.16b, v5.16b, v18.16b
	tbl	v5.16b, {v23.16b}, v22.16b
	eor	v1.16b, v1.16b, v6.16b
	tbl	v0.16b, {v0.16b}, v22.16b
	eor	v6.16b, v4.16b, v7.16b
	tbl	v2.16b, {v2.16b}, v22.16b
	eor	v0.16b, v5.16b, v0.16b
	tbl	v1.16b, {v1.16b}, v22.16b
	eor	v18.16b, v24.16b, v6.16b
	eor	v20.16b, v26.16b, v7.16b
	eor	v2.16b, v2.16b, v18.16b
	eor	v22.16b, v0.16b, v1.16b
	eor	v23.16b, v26.16b, v4.16b
	eor	v7.16b, v2.16b, v7.16b
	eor	v2.16b, v2.16b, v5.16b
	eor	v4.16b, v22.16b, v4.16b
	eor	v5.16b, v22.16b, v21.16b
	eor	v21.16b, v2.16b, v23.16b
	eor	v25.16b, v7.16b, v0.16b
	eor	v27.16b, v5.16b, v20.16b
	and	v28.16b, v4.16b, v1.16b
	and	v29.16b, v23.16b, v21.16b
	and	v30.16b, v18.16b, v7.16b
	eor	v0.16b, v0.16b, v21.16b
	eor	v31.16b, v25.16b, v21.16b
	eor	v8.16b, v22.16b, v26.16b
	eor	v9.16b, v1.16b, v21.16b
	and	v10.16b, v8.16b, v9.16b
	eor	v26.16b, v26.16b, v0.16b
	eor	v11.16b, v7.16b, v1.16b
	and	v12.16b, v20.16b, v25.16b
	and	v13.16b, v27.16b, v11.16b
	eor	v12.16b, v12.16b, v29.16b
	and	v14.16b, v6.16b, v31.16b
	eor	v28.16b, v28.16b, v30.16b
	and	v15.16b, v5.16b, v22.16b
	eor	v29.16b, v14.16b, v29.16b
	eor	v14.16b, v25.16b, v20.16b
	eor	v28.16b, v28.16b, v14.16b
	eor	v30.16b, v13.16b, v30.16b
	eor	v10.16b, v10.16b, v12.16b
	eor	v13.16b, v15.16b, v29.16b
	eor	v14.16b, v24.16b, v0.16b
	and	v15.16b, v24.16b, v0.16b
	eor	v13.16b, v13.16b, v14.16b
	eor	v26.16b, v10.16b, v26.16b
	eor	v2.16b, v30.16b, v2.16b
	eor	v2.16b, v2.16b, v29.16b
	eor	v28.16b, v28.16b, v12.16b
	eor	v29.16b, v13.16b, v15.16b
	eor	v26.16b, v26.16b, v15.16b
	mov	v30.16b, v28.16b
	mov	v10.16b, v26.16b
	bsl	v30.16b, v29.16b, v26.16b
	orn	v12.16b, v2.16b, v29.16b
	eor	v30.16b, v12.16b, v30.16b
	bsl	v10.16b, v2.16b, v28.16b
	orn	v12.16b, v29.16b, v2.16b
	mov	v13.16b, v30.16b
	ldp	q14, q15, [x2, #480]
	eor	v10.16b, v12.16b, v10.16b
	mov	v12.16b, v10.16b
	bsl	v13.16b, v29.16b, v26.16b
	bsl	v26.16b, v30.16b, v29.16b
	ldp	q29, q30, [x2, #416]
	bsl	v12.16b, v2.16b, v28.16b
	bsl	v28.16b, v10.16b, v2.16b
	and	v2.16b, v26.16b, v18.16b
	and	v7.16b, v26.16b, v7.16b
	and	v1.16b, v13.16b, v1.16b
	eor	v18.16b, v13.16b, v26.16b
	and	v0.16b, v28.16b, v0.16b
	and	v24.16b, v28.16b, v24.16b
	eor	v10.16b, v12.16b, v28.16b
	eor	v26.16b, v28.16b, v26.16b
	and	v6.16b, v26.16b, v6.16b
	eor	v28.16b, v12.16b, v13.16b
	and	v21.16b, v28.16b, v21.16b
	and	v9.16b, v12.16b, v9.16b
	and	v5.16b, v10.16b, v5.16b
	and	v26.16b, v26.16b, v31.16b
	and	v22.16b, v10.16b, v22.16b
	and	v23.16b, v28.16b, v23.16b
	eor	v7.16b, v7.16b, v0.16b
	and	v27.16b, v18.16b, v27.16b
	eor	v28.16b, v1.16b, v24.16b
	eor	v31.16b, v10.16b, v18.16b
	eor	v23.16b, v23.16b, v6.16b
	eor	v5.16b, v9.16b, v5.16b
	and	v25.16b, v31.16b, v25.16b
	eor	v28.16b, v28.16b, v7.16b
	and	v8.16b, v12.16b, v8.16b
	and	v20.16b, v31.16b, v20.16b
	eor	v21.16b, v21.16b, v26.16b
	eor	v1.16b, v1.16b, v9.16b
	eor	v31.16b, v23.16b, v28.16b
	eor	v2.16b, v2.16b, v27.16b
	eor	v23.16b, v22.16b, v23.16b
	and	v18.16b, v18.16b, v11.16b
	and	v4.16b, v13.16b, v4.16b
	eor	v28.16b, v8.16b, v28.16b
	eor	v2.16b, v2.16b, v23.16b
	eor	v25.16b, v26.16b, v25.16b
	eor	v0.16b, v0.16b, v21.16b
	eor	v21.16b, v0.16b, v2.16b
	eor	v2.16b, v18.16b, v2.16b
	eor	v18.16b, v5.16b, v31.16b
	ext	v26.16b, v21.16b, v21.16b, #4
	eor	v5.16b, v24.16b, v5.16b
	eor	v4.16b, v27.16b, v4.16b
	ldp	q24, q27, [x2, #384]
	ldp	q31, q8, [x2, #448]
	ext	v9.16b, v18.16b, v18.16b, #4
	eor	v6.16b, v6.16b, v20.16b
	eor	v0.16b, v22.16b, v0.16b
	eor	v6.16b, v6.16b, v0.16b
	eor	v20.16b, v25.16b, v23.16b
	eor	v5.16b, v5.16b, v20.16b
	eor	v20.16b, v28.16b, v20.16b
	eor	v18.16b, v18.16b, v9.16b
	eor	v7.16b, v7.16b, v2.16b
	eor	v21.16b, v21.16b, v26.16b
	eor	v1.16b, v1.16b, v2.16b
	eor	v2.16b, v4.16b, v20.16b
	ext	v4.16b, v7.16b, v7.16b, #4
	ext	v22.16b, v18.16b, v18.16b, #8
	ext	v23.16b, v1.16b, v1.16b, #4
	ext	v25.16b, v5.16b, v5.16b, #4
	eor	v24.16b, v9.16b, v24.16b
	eor	v28.16b, v23.16b, v30.16b
	eor	v6.16b, v6.16b, v20.16b
	eor	v20.16b, v7.16b, v4.16b
	ext	v30.16b, v2.16b, v2.16b, #4
	eor	v27.16b, v25.16b, v27.16b
	eor	v18.16b, v27.16b, v18.16b
	eor	v24.16b, v24.16b, v21.16b
	eor	v27.16b, v30.16b, v29.16b
	ext	v29.16b, v6.16b, v6.16b, #4
	eor	v22.16b, v24.16b, v22.16b
	eor	v4.16b, v4.16b, v31.16b
	eor	v0.16b, v0.16b, v7.16b
	eor	v5.16b, v5.16b, v25.16b
	ext	v7.16b, v20.16b, v20.16b, #8
	eor	v2.16b, v2.16b, v30.16b
	eor	v18.16b, v18.16b, v21.16b
	ldr	q24, [sp, #112]
	ext	v25.16b, v5.16b, v5.16b, #8
	eor	v28.16b, v28.16b, v2.16b
	trn1	v30.16b, v19.16b, v22.16b
	trn2	v19.16b, v19.16b, v22.16b
	eor	v1.16b, v1.16b, v23.16b
	eor	v18.16b, v18.16b, v25.16b
	mov	v22.16b, v30.16b
	ext	v23.16b, v0.16b, v0.16b, #4
	eor	v6.16b, v6.16b, v29.16b
	eor	v25.16b, v28.16b, v21.16b
	eor	v28.16b, v29.16b, v8.16b
	eor	v29.16b, v0.16b, v23.16b
	sli	v22.16b, v19.16b, #4
	eor	v0.16b, v27.16b, v5.16b
	ext	v2.16b, v2.16b, v2.16b, #8
	trn2	v5.16b, v16.16b, v18.16b
	trn1	v16.16b, v16.16b, v18.16b
	ext	v18.16b, v1.16b, v1.16b, #8
	sri	v19.16b, v30.16b, #4
	ext	v27.16b, v6.16b, v6.16b, #8
	eor	v20.16b, v28.16b, v20.16b
	mov	v28.16b, v16.16b
	eor	v0.16b, v0.16b, v2.16b
	eor	v1.16b, v4.16b, v1.16b
	eor	v2.16b, v25.16b, v18.16b
	ldr	q4, [sp, #64]
	eor	v1.16b, v1.16b, v21.16b
	sli	v28.16b, v5.16b, #4
	sri	v5.16b, v16.16b, #4
	eor	v16.16b, v20.16b, v27.16b
	trn1	v18.16b, v3.16b, v2.16b
	trn1	v20.16b, v17.16b, v0.16b
	eor	v1.16b, v1.16b, v7.16b
	trn2	v3.16b, v3.16b, v2.16b
	trn2	v7.16b, v4.16b, v16.16b
	eor	v2.16b, v26.16b, v15.16b
	mov	v26.16b, v18.16b
	trn1	v16.16b, v4.16b, v16.16b
	trn2	v17.16b, v17.16b, v0.16b
	eor	v0.16b, v23.16b, v14.16b
	mov	v23.16b, v20.16b
	ext	v4.16b, v29.16b, v29.16b, #8
	sli	v26.16b, v3.16b, #4
	eor	v0.16b, v0.16b, v6.16b
	sri	v3.16b, v18.16b, #4
	trn1	v18.16b, v24.16b, v1.16b
	mov	v27.16b, v16.16b
	eor	v25.16b, v0.16b, v4.16b
	ldr	q30, [sp, #80]
	sli	v23.16b, v17.16b, #4
	trn1	v0.8h, v26.8h, v3.8h
	sri	v17.16b, v20.16b, #4
	trn2	v4.8h, v22.8h, v19.8h
	sli	v27.16b, v7.16b, #4
	trn1	v20.16b, v30.16b, v25.16b
	trn2	v6.8h, v28.8h, v5.8h
	ext	v31.16b, v21.16b, v21.16b, #8
	add	x2, x2, #512
	trn1	v21.8h, v28.8h, v5.8h
	trn1	v9.8h, v22.8h, v19.8h
	eor	v2.16b, v2.16b, v29.16b
	trn2	v1.16b, v24.16b, v1.16b
	sri	v7.16b, v16.16b, #4
	mov	v5.16b, v20.16b
	eor	v16.16b, v2.16b, v31.16b
	ldr	q19, [sp, #96]
	trn2	v24.16b, v30.16b, v25.16b
	trn2	v25.8h, v27.8h, v7.8h
	trn2	v2.8h, v23.8h, v17.8h
	mov	x4, x3
	sli	v5.16b, v24.16b, #4
	mov	v22.16b, v18.16b
	trn1	v23.8h, v23.8h, v17.8h
	trn2	v17.16b, v19.16b, v16.16b
	sli	v22.16b, v1.16b, #4
	trn1	v16.16b, v19.16b, v16.16b
	sri	v1.16b, v18.16b, #4
	mov	v29.16b, v16.16b
	sri	v24.16b, v20.16b, #4
	trn2	v19.8h, v22.8h, v1.8h
	sli	v29.16b, v17.16b, #4
	trn1	v22.8h, v22.8h, v1.8h
	sri	v17.16b, v16.16b, #4
	trn2	v1.8h, v5.8h, v24.8h
	trn1	v18.8h, v27.8h, v7.8h
	trn2	v20.8h, v26.8h, v3.8h
	trn1	v16.8h, v5.8h, v24.8h
	trn2	v28.8h, v29.8h, v17.8h
	trn1	v5.8h, v29.8h, v17.8h
	mov	x6, x1
	cbnz	x6, .Lharaka_short512_neon_x4_0
	ldr	q3, [x4]
	ldr	q7, [x4, #16]
	tbl	v17.16b, {v22.16b}, v3.16b
	tbl	v18.16b, {v18.16b}, v3.16b
	tbl	v16.16b, {v16.16b}, v3.16b
	tbl	v22.16b, {v28.16b}, v7.16b
	tbl	v24.16b, {v25.16b}, v7.16b
	tbl	v1.16b, {v1.16b}, v7.16b
	tbl	v2.16b, {v2.16b}, v7.16b
	adrp	x1, .Lshift_rows
	tbl	v5.16b, {v5.16b}, v3.16b
	ldp	q25, q26, [x2, #64]
	tbl	v4.16b, {v4.16b}, v7.16b
	tbl	v21.16b, {v21.16b}, v3.16b
	tbl	v19.16b, {v19.16b}, v7.16b
	sli	v18.16b, v24.16b, #4
	tbl	v6.16b, {v6.16b}, v7.16b
	sli	v5.16b, v22.16b, #4
	tbl	v22.16b, {v9.16b}, v3.16b
	sli	v21.16b, v6.16b, #4
	tbl	v6.16b, {v23.16b}, v3.16b
	sli	v17.16b, v19.16b, #4
	tbl	v0.16b, {v0.16b}, v3.16b
	sli	v6.16b, v2.16b, #4
	eor	v2.16b, v5.16b, v21.16b
	tbl	v3.16b, {v20.16b}, v7.16b
	eor	v7.16b, v5.16b, v17.16b
	sli	v16.16b, v1.16b, #4
	eor	v1.16b, v17.16b, v6.16b
	sli	v0.16b, v3.16b, #4
	sli	v22.16b, v4.16b, #4
	eor	v3.16b, v2.16b, v1.16b
	eor	v0.16b, v0.16b, v3.16b
	eor	v4.16b, v16.16b, v18.16b
	eor	v18.16b, v5.16b, v6.16b
	eor	v19.16b, v4.16b, v22.16b
	eor	v6.16b, v0.16b, v6.16b
	eor	v0.16b, v0.16b, v16.16b
	eor	v16.16b, v19.16b, v5.16b
	eor	v20.16b, v6.16b, v4.16b
	eor	v23.16b, v6.16b, v22.16b
	eor	v17.16b, v19.16b, v17.16b
	and	v24.16b, v17.16b, v22.16b
	eor	v21.16b, v19.16b, v21.16b
	and	v27.16b, v18.16b, v20.16b
	eor	v28.16b, v20.16b, v18.16b
	eor	v29.16b, v0.16b, v7.16b
	eor	v30.16b, v20.16b, v29.16b
	eor	v31.16b, v21.16b, v18.16b
	and	v8.16b, v3.16b, v6.16b
	and	v9.16b, v7.16b, v29.16b
	eor	v4.16b, v4.16b, v29.16b
	and	v10.16b, v31.16b, v23.16b
	eor	v11.16b, v22.16b, v29.16b
	and	v12.16b, v1.16b, v30.16b
	eor	v27.16b, v27.16b, v9.16b
	eor	v24.16b, v24.16b, v8.16b
	and	v13.16b, v21.16b, v19.16b
	eor	v8.16b, v10.16b, v8.16b
	and	v10.16b, v16.16b, v11.16b
	eor	v5.16b, v5.16b, v4.16b
	eor	v9.16b, v12.16b, v9.16b
	eor	v12.16b, v2.16b, v4.16b
	eor	v24.16b, v24.16b, v28.16b
	eor	v28.16b, v10.16b, v27.16b
	eor	v10.16b, v13.16b, v9.16b
	and	v13.16b, v2.16b, v4.16b
	eor	v24.16b, v24.16b, v27.16b
	eor	v5.16b, v28.16b, v5.16b
	eor	v27.16b, v10.16b, v12.16b
	eor	v0.16b, v8.16b, v0.16b
	eor	v5.16b, v5.16b, v13.16b
	eor	v27.16b, v27.16b, v13.16b
	mov	v28.16b, v24.16b
	eor	v0.16b, v0.16b, v9.16b
	mov	v8.16b, v5.16b
	bsl	v28.16b, v27.16b, v5.16b
	ldp	q9, q10, [x2, #192]
	orn	v12.16b, v0.16b, v27.16b
	bsl	v8.16b, v0.16b, v24.16b
	orn	v13.16b, v27.16b, v0.16b
	ldp	q14, q15, [x2, #128]
	eor	v28.16b, v12.16b, v28.16b
	eor	v8.16b, v13.16b, v8.16b
	add	x1, x1, :lo12:.Lshift_rows
	sli	v25.16b, v9.16b, #4
	mov	v9.16b, v8.16b
	mov	v12.16b, v28.16b
	bsl	v12.16b, v27.16b, v5.16b
	bsl	v5.16b, v28.16b, v27.16b
	ldp	q27, q28, [x2]
	bsl	v9.16b, v0.16b, v24.16b
	bsl	v24.16b, v8.16b, v0.16b
	eor	v0.16b, v12.16b, v5.16b
	sli	v26.16b, v10.16b, #4
	eor	v8.16b, v24.16b, v5.16b
	and	v23.16b, v0.16b, v23.16b
	and	v2.16b, v24.16b, v2.16b
	and	v31.16b, v0.16b, v31.16b
	and	v3.16b, v5.16b, v3.16b
	eor	v10.16b, v9.16b, v24.16b
	eor	v13.16b, v9.16b, v12.16b
	and	v22.16b, v12.16b, v22.16b
	and	v30.16b, v8.16b, v30.16b
	and	v16.16b, v9.16b, v16.16b
	and	v9.16b, v9.16b, v11.16b
	and	v29.16b, v13.16b, v29.16b
	and	v1.16b, v8.16b, v1.16b
	and	v4.16b, v24.16b, v4.16b
	and	v5.16b, v5.16b, v6.16b
	sli	v28.16b, v15.16b, #4
	ldp	q6, q24, [x2, #224]
	eor	v0.16b, v10.16b, v0.16b
	and	v20.16b, v0.16b, v20.16b
	and	v7.16b, v13.16b, v7.16b
	eor	v29.16b, v29.16b, v30.16b
	and	v19.16b, v10.16b, v19.16b
	eor	v5.16b, v5.16b, v4.16b
	eor	v7.16b, v7.16b, v1.16b
	and	v21.16b, v10.16b, v21.16b
	eor	v3.16b, v3.16b, v31.16b
	and	v17.16b, v12.16b, v17.16b
	and	v0.16b, v0.16b, v18.16b
	eor	v4.16b, v4.16b, v29.16b
	sli	v27.16b, v14.16b, #4
	eor	v18.16b, v9.16b, v21.16b
	ldp	q21, q29, [x2, #32]
	eor	v8.16b, v22.16b, v2.16b
	eor	v20.16b, v30.16b, v20.16b
	eor	v30.16b, v19.16b, v7.16b
	eor	v20.16b, v20.16b, v30.16b
	ldp	q10, q11, [x2, #160]
	eor	v8.16b, v8.16b, v5.16b
	eor	v0.16b, v1.16b, v0.16b
	eor	v1.16b, v31.16b, v17.16b
	eor	v16.16b, v16.16b, v8.16b
	eor	v17.16b, v19.16b, v4.16b
	eor	v19.16b, v22.16b, v9.16b
	eor	v2.16b, v2.16b, v18.16b
	eor	v3.16b, v3.16b, v30.16b
	eor	v22.16b, v23.16b, v3.16b
	eor	v0.16b, v0.16b, v17.16b
	eor	v16.16b, v16.16b, v20.16b
	eor	v7.16b, v7.16b, v8.16b
	eor	v2.16b, v2.16b, v20.16b
	eor	v3.16b, v4.16b, v3.16b
	eor	v4.16b, v5.16b, v22.16b
	eor	v5.16b, v19.16b, v22.16b
	eor	v1.16b, v1.16b, v16.16b
	ext	v19.16b, v4.16b, v4.16b, #4
	ldp	q20, q22, [x2, #96]
	eor	v0.16b, v0.16b, v16.16b
	ext	v16.16b, v0.16b, v0.16b, #4
	eor	v7.16b, v18.16b, v7.16b
	eor	v17.16b, v17.16b, v4.16b
	sli	v22.16b, v24.16b, #4
	eor	v4.16b, v4.16b, v19.16b
	ext	v18.16b, v1.16b, v1.16b, #4
	ext	v23.16b, v2.16b, v2.16b, #4
	ldr	q24, [x1]
	ext	v30.16b, v7.16b, v7.16b, #4
	ext	v31.16b, v5.16b, v5.16b, #4
	sli	v21.16b, v10.16b, #4
	ext	v8.16b, v17.16b, v17.16b, #4
	eor	v7.16b, v7.16b, v30.16b
	ext	v9.16b, v3.16b, v3.16b, #4
	eor	v1.16b, v1.16b, v18.16b
	eor	v19.16b, v19.16b, v25.16b
	eor	v25.16b, v16.16b, v26.16b
	ext	v26.16b, v7.16b, v7.16b, #8
	eor	v3.16b, v3.16b, v9.16b
	eor	v22.16b, v9.16b, v22.16b
	ext	v9.16b, v4.16b, v4.16b, #8
	sli	v20.16b, v6.16b, #4
	eor	v6.16b, v23.16b, v28.16b
	eor	v5.16b, v5.16b, v31.16b
	ext	v28.16b, v1.16b, v1.16b, #8
	ext	v10.16b, v3.16b, v3.16b, #8
	eor	v18.16b, v18.16b, v21.16b
	eor	v2.16b, v2.16b, v23.16b
	eor	v0.16b, v0.16b, v16.16b
	sli	v29.16b, v11.16b, #4
	eor	v16.16b, v8.16b, v20.16b
	eor	v19.16b, v19.16b, v5.16b
	eor	v17.16b, v17.16b, v8.16b
	ext	v20.16b, v2.16b, v2.16b, #8
	eor	v21.16b, v31.16b, v29.16b
	eor	v19.16b, v19.16b, v3.16b
	eor	v2.16b, v18.16b, v2.16b
	eor	v18.16b, v22.16b, v17.16b
	eor	v22.16b, v30.16b, v27.16b
	ext	v17.16b, v17.16b, v17.16b, #8
	eor	v16.16b, v16.16b, v0.16b
	eor	v6.16b, v6.16b, v7.16b
	eor	v2.16b, v2.16b, v28.16b
	eor	v1.16b, v21.16b, v1.16b
	eor	v4.16b, v25.16b, v4.16b
	eor	v7.16b, v18.16b, v10.16b
	eor	v6.16b, v6.16b, v3.16b
	eor	v18.16b, v19.16b, v9.16b
	eor	v6.16b, v6.16b, v20.16b
	tbl	v2.16b, {v2.16b}, v24.16b
	ext	v0.16b, v0.16b, v0.16b, #8
	eor	v1.16b, v1.16b, v3.16b
	ext	v5.16b, v5.16b, v5.16b, #8
	tbl	v7.16b, {v7.16b}, v24.16b
	eor	v0.16b, v4.16b, v0.16b
	tbl	v4.16b, {v6.16b}, v24.16b
	eor	v3.16b, v22.16b, v3.16b
	ldp	q6, q19, [x2, #256]
	tbl	v0.16b, {v0.16b}, v24.16b
	eor	v16.16b, v16.16b, v17.16b
	tbl	v17.16b, {v18.16b}, v24.16b
	eor	v1.16b, v1.16b, v5.16b
	tbl	v5.16b, {v16.16b}, v24.16b
	eor	v16.16b, v7.16b, v4.16b
	eor	v18.16b, v17.16b, v2.16b
	eor	v3.16b, v3.16b, v26.16b
	tbl	v1.16b, {v1.16b}, v24.16b
	eor	v20.16b, v7.16b, v17.16b
	tbl	v3.16b, {v3.16b}, v24.16b
	eor	v21.16b, v16.16b, v18.16b
	eor	v22.16b, v7.16b, v2.16b
	eor	v0.16b, v5.16b, v0.16b
	eor	v1.16b, v1.16b, v21.16b
	eor	v23.16b, v0.16b, v3.16b
	eor	v2.16b, v1.16b, v2.16b
	eor	v1.16b, v1.16b, v5.16b
	eor	v4.16b, v23.16b, v4.16b
	eor	v5.16b, v23.16b, v7.16b
	eor	v24.16b, v1.16b, v20.16b
	eor	v17.16b, v23.16b, v17.16b
	eor	v25.16b, v2.16b, v0.16b
	eor	v26.16b, v2.16b, v3.16b
	eor	v27.16b, v4.16b, v22.16b
	eor	v28.16b, v3.16b, v24.16b
	eor	v0.16b, v0.16b, v24.16b
	and	v29.16b, v17.16b, v3.16b
	and	v30.16b, v21.16b, v2.16b
	eor	v31.16b, v25.16b, v24.16b
	and	v8.16b, v20.16b, v24.16b
	eor	v9.16b, v16.16b, v0.16b
	and	v10.16b, v27.16b, v26.16b
	and	v11.16b, v22.16b, v25.16b
	eor	v12.16b, v25.16b, v22.16b
	and	v13.16b, v18.16b, v31.16b
	and	v14.16b, v5.16b, v28.16b
	eor	v11.16b, v11.16b, v8.16b
	and	v15.16b, v4.16b, v23.16b
	eor	v14.16b, v14.16b, v11.16b
	eor	v8.16b, v13.16b, v8.16b
	eor	v29.16b, v29.16b, v30.16b
	eor	v30.16b, v10.16b, v30.16b
	and	v10.16b, v16.16b, v0.16b
	eor	v13.16b, v15.16b, v8.16b
	eor	v7.16b, v7.16b, v0.16b
	eor	v29.16b, v29.16b, v12.16b
	eor	v7.16b, v14.16b, v7.16b
	eor	v1.16b, v30.16b, v1.16b
	eor	v30.16b, v13.16b, v9.16b
	eor	v29.16b, v29.16b, v11.16b
	eor	v1.16b, v1.16b, v8.16b
	eor	v30.16b, v30.16b, v10.16b
	ldp	q8, q9, [x2, #416]
	eor	v7.16b, v7.16b, v10.16b
	mov	v10.16b, v29.16b
	orn	v11.16b, v30.16b, v1.16b
	orn	v12.16b, v1.16b, v30.16b
	mov	v13.16b, v7.16b
	ldp	q14, q15, [x2, #288]
	bsl	v10.16b, v30.16b, v7.16b
	bsl	v13.16b, v1.16b, v29.16b
	adrp	x1, .Lunrow
	eor	v10.16b, v12.16b, v10.16b
	eor	v11.16b, v11.16b, v13.16b
	sli	v14.16b, v8.16b, #4
	sli	v15.16b, v9.16b, #4
	mov	v8.16b, v10.16b
	mov	v9.16b, v11.16b
	bsl	v8.16b, v30.16b, v7.16b
	bsl	v7.16b, v10.16b, v30.16b
	bsl	v9.16b, v1.16b, v29.16b
	bsl	v29.16b, v11.16b, v1.16b
	and	v1.16b, v8.16b, v17.16b
	eor	v17.16b, v8.16b, v7.16b
	eor	v30.16b, v29.16b, v7.16b
	ldp	q10, q11, [x2, #384]
	and	v27.16b, v17.16b, v27.16b
	and	v0.16b, v29.16b, v0.16b
	eor	v12.16b, v9.16b, v8.16b
	and	v28.16b, v9.16b, v28.16b
	and	v2.16b, v7.16b, v2.16b
	and	v16.16b, v29.16b, v16.16b
	sli	v19.16b, v11.16b, #4
	eor	v29.16b, v9.16b, v29.16b
	and	v3.16b, v8.16b, v3.16b
	and	v18.16b, v30.16b, v18.16b
	and	v5.16b, v9.16b, v5.16b
	eor	v2.16b, v2.16b, v0.16b
	eor	v8.16b, v29.16b, v17.16b
	and	v25.16b, v8.16b, v25.16b
	eor	v9.16b, v3.16b, v16.16b
	and	v30.16b, v30.16b, v31.16b
	eor	v25.16b, v30.16b, v25.16b
	ldp	q31, q11, [x2, #448]
	and	v20.16b, v12.16b, v20.16b
	eor	v9.16b, v9.16b, v2.16b
	and	v24.16b, v12.16b, v24.16b
	and	v7.16b, v7.16b, v21.16b
	eor	v20.16b, v20.16b, v18.16b
	and	v4.16b, v29.16b, v4.16b
	sli	v6.16b, v10.16b, #4
	and	v21.16b, v29.16b, v23.16b
	eor	v23.16b, v20.16b, v9.16b
	eor	v24.16b, v24.16b, v30.16b
	eor	v20.16b, v21.16b, v20.16b
	eor	v7.16b, v7.16b, v27.16b
	eor	v4.16b, v28.16b, v4.16b
	eor	v16.16b, v16.16b, v4.16b
	and	v17.16b, v17.16b, v26.16b
	and	v22.16b, v8.16b, v22.16b
	eor	v7.16b, v7.16b, v20.16b
	eor	v4.16b, v4.16b, v23.16b
	eor	v20.16b, v25.16b, v20.16b
	eor	v16.16b, v16.16b, v20.16b
	eor	v1.16b, v27.16b, v1.16b
	eor	v5.16b, v5.16b, v9.16b
	eor	v3.16b, v3.16b, v28.16b
	ldp	q23, q25, [x2, #320]
	ext	v26.16b, v16.16b, v16.16b, #4
	eor	v5.16b, v5.16b, v20.16b
	eor	v17.16b, v17.16b, v7.16b
	eor	v3.16b, v3.16b, v17.16b
	eor	v0.16b, v0.16b, v24.16b
	eor	v1.16b, v1.16b, v5.16b
	ldp	q20, q24, [x2, #352]
	ext	v27.16b, v4.16b, v4.16b, #4
	eor	v19.16b, v26.16b, v19.16b
	ext	v28.16b, v1.16b, v1.16b, #4
	ext	v29.16b, v3.16b, v3.16b, #4
	eor	v2.16b, v2.16b, v17.16b
	eor	v16.16b, v16.16b, v26.16b
	eor	v17.16b, v18.16b, v22.16b
	eor	v7.16b, v0.16b, v7.16b
	ext	v18.16b, v2.16b, v2.16b, #4
	sli	v25.16b, v11.16b, #4
	ldp	q22, q26, [x2, #480]
	eor	v30.16b, v29.16b, v15.16b
	eor	v4.16b, v4.16b, v27.16b
	eor	v0.16b, v21.16b, v0.16b
	eor	v19.16b, v19.16b, v4.16b
	eor	v1.16b, v1.16b, v28.16b
	ext	v21.16b, v7.16b, v7.16b, #4
	eor	v3.16b, v3.16b, v29.16b
	eor	v6.16b, v27.16b, v6.16b
	eor	v17.16b, v17.16b, v0.16b
	sli	v23.16b, v31.16b, #4
	add	x1, x1, :lo12:.Lunrow
	sli	v24.16b, v26.16b, #4
	eor	v26.16b, v28.16b, v14.16b
	eor	v5.16b, v17.16b, v5.16b
	eor	v7.16b, v7.16b, v21.16b
	ext	v17.16b, v1.16b, v1.16b, #8
	eor	v1.16b, v30.16b, v1.16b
	sli	v20.16b, v22.16b, #4
	movi	v22.16b, #85
	eor	v6.16b, v6.16b, v7.16b
	ext	v4.16b, v4.16b, v4.16b, #8
	ext	v27.16b, v3.16b, v3.16b, #8
	eor	v23.16b, v18.16b, v23.16b
	eor	v3.16b, v23.16b, v3.16b
	eor	v18.16b, v2.16b, v18.16b
	ext	v23.16b, v16.16b, v16.16b, #8
	eor	v19.16b, v19.16b, v7.16b
	eor	v0.16b, v0.16b, v2.16b
	eor	v2.16b, v6.16b, v4.16b
	ext	v4.16b, v5.16b, v5.16b, #4
	eor	v6.16b, v26.16b, v16.16b
	ext	v16.16b, v18.16b, v18.16b, #8
	eor	v19.16b, v19.16b, v23.16b
	eor	v3.16b, v3.16b, v7.16b
	ldr	q23, [x1]
	eor	v1.16b, v1.16b, v7.16b
	eor	v25.16b, v4.16b, v25.16b
	eor	v1.16b, v1.16b, v27.16b
	ext	v26.16b, v0.16b, v0.16b, #4
	eor	v6.16b, v6.16b, v17.16b
	eor	v17.16b, v21.16b, v24.16b
	tbl	v19.16b, {v19.16b}, v23.16b
	eor	v0.16b, v0.16b, v26.16b
	eor	v3.16b, v3.16b, v16.16b
	eor	v4.16b, v5.16b, v4.16b
	tbl	v2.16b, {v2.16b}, v23.16b
	tbl	v5.16b, {v6.16b}, v23.16b
	ext	v6.16b, v7.16b, v7.16b, #8
	ext	v7.16b, v4.16b, v4.16b, #8
	eor	v16.16b, v26.16b, v20.16b
	tbl	v3.16b, {v3.16b}, v23.16b
	shl	v20.16b, v19.16b, #1
	tbl	v1.16b, {v1.16b}, v23.16b
	ushr	v21.16b, v5.16b, #1
	eor	v4.16b, v16.16b, v4.16b
	ushr	v16.16b, v2.16b, #1
	eor	v18.16b, v25.16b, v18.16b
	bif	v2.16b, v20.16b, v22.16b
	ushr	v20.16b, v3.16b, #1
	ext	v24.16b, v0.16b, v0.16b, #8
	shl	v25.16b, v1.16b, #1
	eor	v0.16b, v17.16b, v0.16b
	movi	v17.16b, #51
	eor	v7.16b, v18.16b, v7.16b
	bif	v5.16b, v25.16b, v22.16b
	bit	v1.16b, v21.16b, v22.16b
	shl	v18.16b, v5.16b, #2
	tbl	v7.16b, {v7.16b}, v23.16b
	shl	v21.16b, v1.16b, #2
	eor	v4.16b, v4.16b, v24.16b
	ushr	v24.16b, v2.16b, #2
	bit	v19.16b, v16.16b, v22.16b
	shl	v16.16b, v7.16b, #1
	tbl	v4.16b, {v4.16b}, v23.16b
	ushr	v25.16b, v19.16b, #2
	eor	v0.16b, v0.16b, v6.16b
	ushr	v6.16b, v4.16b, #1
	tbl	v0.16b, {v0.16b}, v23.16b
	bif	v3.16b, v16.16b, v22.16b
	bit	v7.16b, v20.16b, v22.16b
	bif	v19.16b, v21.16b, v17.16b
	shl	v16.16b, v0.16b, #1
	bit	v1.16b, v25.16b, v17.16b
	bit	v0.16b, v6.16b, v22.16b
	ushr	v6.16b, v7.16b, #2
	ushr	v20.16b, v3.16b, #2
	bif	v2.16b, v18.16b, v17.16b
	shl	v18.16b, v0.16b, #2
	bif	v4.16b, v16.16b, v22.16b
	bit	v0.16b, v6.16b, v17.16b
	mov	v6.16b, v2.16b
	shl	v16.16b, v4.16b, #2
	bit	v5.16b, v24.16b, v17.16b
	mov	v21.16b, v1.16b
	sli	v21.16b, v0.16b, #4
	mov	v22.16b, v19.16b
	sri	v0.16b, v1.16b, #4
	bif	v3.16b, v16.16b, v17.16b
	bit	v4.16b, v20.16b, v17.16b
	zip1	v1.4s, v0.4s, v21.4s
	sli	v6.16b, v3.16b, #4
	mov	v16.16b, v5.16b
	sri	v3.16b, v2.16b, #4
	bif	v7.16b, v18.16b, v17.16b
	zip1	v2.4s, v3.4s, v6.4s
	zip1	v1.2d, v1.2d, v1.2d
	zip2	v0.4s, v21.4s, v0.4s
	sli	v16.16b, v4.16b, #4
	zip1	v2.2d, v2.2d, v2.2d
	sri	v4.16b, v5.16b, #4
	zip2	v3.4s, v6.4s, v3.4s
	stp	q0, q1, [x0, #192]
	sli	v22.16b, v7.16b, #4
	zip1	v0.4s, v4.4s, v16.4s
	sri	v7.16b, v19.16b, #4
	stp	q3, q2, [x0]
	zip1	v0.2d, v0.2d, v0.2d
	zip2	v1.4s, v16.4s, v4.4s
	zip1	v2.4s, v7.4s, v22.4s
	stp	q1, q0, [x0, #128]
	zip1	v0.2d, v2.2d, v2.2d
	zip2	v1.4s, v22.4s, v7.4s
	stp	q1, q0, [x0, #64]
	ldp	d8, d9, [sp]
	ldp	d10, d11, [sp, #16]
	ldp	d12, d13, [sp, #32]
	ldp	d14, d15, [sp, #48]
	stp	xzr, xzr, [sp, #64]
	stp	xzr, xzr, [sp, #80]
	stp	xzr, xzr, [sp, #96]
	stp	xzr, xzr, [sp, #112]
	add	sp, sp, #128
	ret
SYM_FUNC_END(spx_haraka_short512_neon_x4)

	.balign	16
SYM_TYPED_FUNC_START(spx_haraka_permute256_neon_x4)
	sub	sp, sp, #64
	stp	d8, d9, [sp]
	stp	d10, d11, [sp, #16]
	stp	d12, d13, [sp, #32]
	stp	d14, d15, [sp, #48]
	movi	v0.16b, #85
	ldr	q1, [x1, #192]
	ldr	q2, [x1, #128]
	ldr	q3, [x1, #64]
	shl	v4.16b, v1.16b, #1
	ldr	q5, [x1]
	ushr	v6.16b, v2.16b, #1
	ldr	q7, [x1, #16]
	ushr	v16.16b, v5.16b, #1
	shl	v17.16b, v3.16b, #1
	bit	v1.16b, v6.16b, v0.16b
	bif	v2.16b, v4.16b, v0.16b
	ldr	q4, [x1, #80]
	shl	v6.16b, v1.16b, #2
	bif	v5.16b, v17.16b, v0.16b
	bit	v3.16b, v16.16b, v0.16b
	ldr	q16, [x1, #208]
	ldr	q17, [x1, #144]
	ushr	v18.16b, v7.16b, #1
	shl	v19.16b, v4.16b, #1
	ushr	v20.16b, v3.16b, #2
	bif	v7.16b, v19.16b, v0.16b
	bit	v4.16b, v18.16b, v0.16b
	shl	v18.16b, v16.16b, #1
	movi	v19.16b, #51
	bif	v3.16b, v6.16b, v19.16b
	bit	v1.16b, v20.16b, v19.16b
	ushr	v6.16b, v5.16b, #2
	ushr	v20.16b, v17.16b, #1
	shl	v21.16b, v2.16b, #2
	bit	v16.16b, v20.16b, v0.16b
	ushr	v20.16b, v7.16b, #2
	bif	v17.16b, v18.16b, v0.16b
	shl	v0.16b, v16.16b, #2
	bit	v2.16b, v6.16b, v19.16b
	shl	v6.16b, v17.16b, #2
	ushr	v18.16b, v4.16b, #2
	bif	v4.16b, v0.16b, v19.16b
	adrp	x1, .Lshift_mixed256
	mov	v0.16b, v3.16b
	bif	v7.16b, v6.16b, v19.16b
	mov	x3, #5
	bit	v16.16b, v18.16b, v19.16b
	bit	v17.16b, v20.16b, v19.16b
	sli	v0.16b, v4.16b, #4
	adrp	x4, .Lshift_rows
	bif	v5.16b, v21.16b, v19.16b
	add	x2, x2, #2560
	mov	v6.16b, v1.16b
	sri	v4.16b, v3.16b, #4
	add	x4, x4, :lo12:.Lshift_rows
	mov	v3.16b, v2.16b
	adrp	x5, .Lshift_natural
	sli	v3.16b, v17.16b, #4
	mov	v18.16b, v5.16b
	sli	v18.16b, v7.16b, #4
	add	x5, x5, :lo12:.Lshift_natural
	sri	v17.16b, v2.16b, #4
	add	x1, x1, :lo12:.Lshift_mixed256
	sri	v7.16b, v5.16b, #4
	sli	v6.16b, v16.16b, #4
	sri	v16.16b, v1.16b, #4
.Lharaka_permute256_neon_x4_0:
	ldr	q1, [x5]
	sub	x3, x3, #1
	tbl	v0.16b, {v0.16b}, v1.16b
	tbl	v2.16b, {v16.16b}, v1.16b
	tbl	v5.16b, {v7.16b}, v1.16b
	eor	v7.16b, v2.16b, v0.16b
	tbl	v3.16b, {v3.16b}, v1.16b
	tbl	v4.16b, {v4.16b}, v1.16b
	tbl	v16.16b, {v17.16b}, v1.16b
	eor	v17.16b, v5.16b, v3.16b
	tbl	v6.16b, {v6.16b}, v1.16b
	eor	v19.16b, v7.16b, v17.16b
	tbl	v1.16b, {v18.16b}, v1.16b
	eor	v4.16b, v16.16b, v4.16b
	eor	v6.16b, v6.16b, v19.16b
	eor	v18.16b, v2.16b, v3.16b
	eor	v20.16b, v2.16b, v5.16b
	eor	v21.16b, v4.16b, v1.16b
	eor	v16.16b, v6.16b, v16.16b
	eor	v3.16b, v6.16b, v3.16b
	eor	v0.16b, v21.16b, v0.16b
	eor	v5.16b, v21.16b, v5.16b
	eor	v6.16b, v21.16b, v2.16b
	eor	v22.16b, v16.16b, v20.16b
	eor	v23.16b, v3.16b, v4.16b
	and	v24.16b, v19.16b, v3.16b
	eor	v4.16b, v4.16b, v22.16b
	eor	v25.16b, v0.16b, v18.16b
	eor	v26.16b, v3.16b, v1.16b
	eor	v27.16b, v23.16b, v22.16b
	and	v28.16b, v0.16b, v21.16b
	and	v29.16b, v25.16b, v26.16b
	and	v30.16b, v18.16b, v23.16b
	and	v31.16b, v20.16b, v22.16b
	eor	v8.16b, v1.16b, v22.16b
	eor	v2.16b, v2.16b, v4.16b
	eor	v29.16b, v29.16b, v24.16b
	and	v9.16b, v5.16b, v1.16b
	and	v10.16b, v17.16b, v27.16b
	eor	v24.16b, v9.16b, v24.16b
	and	v9.16b, v6.16b, v8.16b
	eor	v30.16b, v30.16b, v31.16b
	eor	v31.16b, v10.16b, v31.16b
	eor	v9.16b, v9.16b, v30.16b
	eor	v16.16b, v29.16b, v16.16b
	eor	v29.16b, v23.16b, v18.16b
	eor	v24.16b, v24.16b, v29.16b
	eor	v28.16b, v28.16b, v31.16b
	eor	v29.16b, v7.16b, v4.16b
	eor	v28.16b, v28.16b, v29.16b
	eor	v2.16b, v9.16b, v2.16b
	and	v29.16b, v7.16b, v4.16b
	eor	v24.16b, v24.16b, v30.16b
	eor	v28.16b, v28.16b, v29.16b
	eor	v16.16b, v16.16b, v31.16b
	eor	v2.16b, v2.16b, v29.16b
	ldp	q29, q30, [x2, #64]
	mov	v31.16b, v24.16b
	mov	v9.16b, v2.16b
	bsl	v31.16b, v28.16b, v2.16b
	orn	v10.16b, v28.16b, v16.16b
	orn	v11.16b, v16.16b, v28.16b
	eor	v31.16b, v11.16b, v31.16b
	bsl	v9.16b, v16.16b, v24.16b
	ldp	q11, q12, [x2, #32]
	ldp	q13, q14, [x2, #96]
	mov	v15.16b, v31.16b
	eor	v9.16b, v10.16b, v9.16b
	mov	v10.16b, v9.16b
	bsl	v15.16b, v28.16b, v2.16b
	bsl	v2.16b, v31.16b, v28.16b
	bsl	v10.16b, v16.16b, v24.16b
	bsl	v24.16b, v9.16b, v16.16b
	and	v3.16b, v2.16b, v3.16b
	and	v5.16b, v15.16b, v5.16b
	eor	v16.16b, v10.16b, v15.16b
	and	v1.16b, v15.16b, v1.16b
	eor	v28.16b, v15.16b, v2.16b
	ldr	q31, [x4]
	and	v19.16b, v2.16b, v19.16b
	eor	v9.16b, v10.16b, v24.16b
	eor	v2.16b, v24.16b, v2.16b
	and	v20.16b, v16.16b, v20.16b
	and	v25.16b, v28.16b, v25.16b
	and	v27.16b, v2.16b, v27.16b
	and	v0.16b, v9.16b, v0.16b
	and	v7.16b, v24.16b, v7.16b
	and	v8.16b, v10.16b, v8.16b
	and	v2.16b, v2.16b, v17.16b
	eor	v0.16b, v8.16b, v0.16b
	eor	v17.16b, v9.16b, v28.16b
	eor	v20.16b, v20.16b, v2.16b
	and	v21.16b, v9.16b, v21.16b
	and	v16.16b, v16.16b, v22.16b
	and	v4.16b, v24.16b, v4.16b
	eor	v3.16b, v3.16b, v4.16b
	eor	v16.16b, v16.16b, v27.16b
	and	v6.16b, v10.16b, v6.16b
	and	v22.16b, v28.16b, v26.16b
	eor	v24.16b, v1.16b, v7.16b
	eor	v1.16b, v1.16b, v8.16b
	and	v23.16b, v17.16b, v23.16b
	and	v17.16b, v17.16b, v18.16b
	eor	v18.16b, v21.16b, v20.16b
	eor	v19.16b, v19.16b, v25.16b
	eor	v23.16b, v27.16b, v23.16b
	eor	v4.16b, v4.16b, v16.16b
	eor	v7.16b, v7.16b, v0.16b
	eor	v16.16b, v24.16b, v3.16b
	eor	v19.16b, v19.16b, v18.16b
	eor	v18.16b, v23.16b, v18.16b
	eor	v20.16b, v20.16b, v16.16b
	eor	v21.16b, v21.16b, v4.16b
	ldp	q23, q24, [x2]
	eor	v0.16b, v0.16b, v20.16b
	eor	v6.16b, v6.16b, v16.16b
	eor	v2.16b, v2.16b, v17.16b
	eor	v2.16b, v2.16b, v21.16b
	eor	v7.16b, v7.16b, v18.16b
	eor	v16.16b, v22.16b, v19.16b
	eor	v6.16b, v6.16b, v18.16b
	eor	v3.16b, v3.16b, v16.16b
	eor	v17.16b, v21.16b, v3.16b
	ext	v18.16b, v7.16b, v7.16b, #4
	ext	v20.16b, v0.16b, v0.16b, #4
	eor	v1.16b, v1.16b, v16.16b
	ext	v16.16b, v3.16b, v3.16b, #4
	eor	v4.16b, v4.16b, v19.16b
	eor	v0.16b, v0.16b, v20.16b
	eor	v7.16b, v7.16b, v18.16b
	eor	v18.16b, v18.16b, v24.16b
	eor	v5.16b, v25.16b, v5.16b
	ext	v19.16b, v1.16b, v1.16b, #4
	eor	v5.16b, v5.16b, v6.16b
	eor	v18.16b, v18.16b, v0.16b
	eor	v2.16b, v2.16b, v6.16b
	ext	v6.16b, v4.16b, v4.16b, #4
	ext	v21.16b, v17.16b, v17.16b, #4
	ext	v22.16b, v5.16b, v5.16b, #4
	eor	v1.16b, v1.16b, v19.16b
	eor	v24.16b, v16.16b, v29.16b
	ext	v0.16b, v0.16b, v0.16b, #8
	eor	v25.16b, v6.16b, v14.16b
	eor	v17.16b, v17.16b, v21.16b
	ext	v26.16b, v2.16b, v2.16b, #4
	eor	v27.16b, v22.16b, v11.16b
	eor	v25.16b, v25.16b, v17.16b
	ext	v28.16b, v7.16b, v7.16b, #8
	eor	v20.16b, v20.16b, v23.16b
	eor	v2.16b, v2.16b, v26.16b
	eor	v3.16b, v3.16b, v16.16b
	eor	v16.16b, v19.16b, v12.16b
	eor	v5.16b, v5.16b, v22.16b
	eor	v4.16b, v4.16b, v6.16b
	eor	v6.16b, v24.16b, v1.16b
	eor	v18.16b, v18.16b, v4.16b
	ext	v19.16b, v5.16b, v5.16b, #8
	ext	v22.16b, v4.16b, v4.16b, #8
	eor	v18.16b, v18.16b, v28.16b
	ext	v23.16b, v3.16b, v3.16b, #8
	eor	v22.16b, v25.16b, v22.16b
	eor	v20.16b, v20.16b, v4.16b
	eor	v6.16b, v6.16b, v4.16b
	eor	v7.16b, v27.16b, v7.16b
	eor	v7.16b, v7.16b, v19.16b
	eor	v6.16b, v6.16b, v23.16b
	eor	v5.16b, v16.16b, v5.16b
	tbl	v16.16b, {v18.16b}, v31.16b
	eor	v18.16b, v26.16b, v30.16b
	ext	v1.16b, v1.16b, v1.16b, #8
	eor	v19.16b, v21.16b, v13.16b
	tbl	v6.16b, {v6.16b}, v31.16b
	tbl	v21.16b, {v22.16b}, v31.16b
	tbl	v7.16b, {v7.16b}, v31.16b
	eor	v4.16b, v5.16b, v4.16b
	eor	v3.16b, v18.16b, v3.16b
	eor	v5.16b, v21.16b, v16.16b
	ext	v17.16b, v17.16b, v17.16b, #8
	eor	v18.16b, v19.16b, v2.16b
	eor	v17.16b, v18.16b, v17.16b
	eor	v1.16b, v4.16b, v1.16b
	ext	v2.16b, v2.16b, v2.16b, #8
	eor	v4.16b, v6.16b, v7.16b
	tbl	v1.16b, {v1.16b}, v31.16b
	eor	v2.16b, v3.16b, v2.16b
	eor	v3.16b, v5.16b, v4.16b
	eor	v0.16b, v20.16b, v0.16b
	tbl	v17.16b, {v17.16b}, v31.16b
	tbl	v2.16b, {v2.16b}, v31.16b
	tbl	v0.16b, {v0.16b}, v31.16b
	eor	v1.16b, v1.16b, v3.16b
	eor	v18.16b, v1.16b, v17.16b
	eor	v1.16b, v1.16b, v7.16b
	eor	v2.16b, v17.16b, v2.16b
	eor	v17.16b, v21.16b, v6.16b
	eor	v7.16b, v21.16b, v7.16b
	eor	v19.16b, v18.16b, v17.16b
	eor	v20.16b, v1.16b, v0.16b
	eor	v22.16b, v2.16b, v0.16b
	eor	v23.16b, v1.16b, v2.16b
	eor	v2.16b, v2.16b, v19.16b
	and	v24.16b, v17.16b, v19.16b
	eor	v16.16b, v22.16b, v16.16b
	eor	v25.16b, v23.16b, v19.16b
	eor	v6.16b, v22.16b, v6.16b
	and	v26.16b, v7.16b, v23.16b
	eor	v27.16b, v22.16b, v21.16b
	eor	v26.16b, v26.16b, v24.16b
	and	v28.16b, v6.16b, v0.16b
	eor	v29.16b, v23.16b, v7.16b
	and	v30.16b, v16.16b, v22.16b
	eor	v31.16b, v0.16b, v19.16b
	eor	v21.16b, v21.16b, v2.16b
	eor	v8.16b, v16.16b, v7.16b
	and	v9.16b, v27.16b, v31.16b
	and	v10.16b, v3.16b, v1.16b
	eor	v11.16b, v5.16b, v2.16b
	and	v12.16b, v4.16b, v25.16b
	and	v13.16b, v8.16b, v20.16b
	eor	v9.16b, v9.16b, v26.16b
	eor	v24.16b, v12.16b, v24.16b
	and	v12.16b, v5.16b, v2.16b
	eor	v13.16b, v13.16b, v10.16b
	eor	v28.16b, v28.16b, v10.16b
	eor	v21.16b, v9.16b, v21.16b
	eor	v30.16b, v30.16b, v24.16b
	eor	v18.16b, v13.16b, v18.16b
	eor	v28.16b, v28.16b, v29.16b
	eor	v29.16b, v30.16b, v11.16b
	eor	v21.16b, v21.16b, v12.16b
	eor	v26.16b, v28.16b, v26.16b
	eor	v18.16b, v18.16b, v24.16b
	mov	v24.16b, v21.16b
	eor	v28.16b, v29.16b, v12.16b
	mov	v29.16b, v26.16b
	bsl	v29.16b, v28.16b, v21.16b
	orn	v30.16b, v28.16b, v18.16b
	orn	v9.16b, v18.16b, v28.16b
	bsl	v24.16b, v18.16b, v26.16b
	ldp	q10, q11, [x2, #160]
	eor	v29.16b, v9.16b, v29.16b
	eor	v24.16b, v30.16b, v24.16b
	ldp	q30, q9, [x2, #192]
	ldp	q12, q13, [x2, #128]
	mov	v14.16b, v29.16b
	mov	v15.16b, v24.16b
	bsl	v15.16b, v18.16b, v26.16b
	bsl	v26.16b, v24.16b, v18.16b
	bsl	v14.16b, v28.16b, v21.16b
	bsl	v21.16b, v29.16b, v28.16b
	and	v0.16b, v14.16b, v0.16b
	and	v3.16b, v21.16b, v3.16b
	eor	v18.16b, v15.16b, v26.16b
	and	v16.16b, v18.16b, v16.16b
	and	v1.16b, v21.16b, v1.16b
	eor	v24.16b, v14.16b, v21.16b
	eor	v28.16b, v15.16b, v14.16b
	and	v17.16b, v28.16b, v17.16b
	eor	v21.16b, v26.16b, v21.16b
	and	v25.16b, v21.16b, v25.16b
	and	v19.16b, v28.16b, v19.16b
	and	v28.16b, v15.16b, v31.16b
	and	v4.16b, v21.16b, v4.16b
	eor	v21.16b, v18.16b, v24.16b
	and	v18.16b, v18.16b, v22.16b
	and	v22.16b, v24.16b, v8.16b
	and	v5.16b, v26.16b, v5.16b
	and	v7.16b, v21.16b, v7.16b
	and	v2.16b, v26.16b, v2.16b
	and	v21.16b, v21.16b, v23.16b
	and	v20.16b, v24.16b, v20.16b
	eor	v17.16b, v17.16b, v4.16b
	eor	v3.16b, v3.16b, v22.16b
	and	v23.16b, v15.16b, v27.16b
	eor	v19.16b, v19.16b, v25.16b
	eor	v24.16b, v0.16b, v5.16b
	eor	v1.16b, v1.16b, v2.16b
	eor	v16.16b, v28.16b, v16.16b
	eor	v26.16b, v18.16b, v17.16b
	eor	v21.16b, v25.16b, v21.16b
	eor	v2.16b, v2.16b, v19.16b
	eor	v5.16b, v5.16b, v16.16b
	eor	v19.16b, v21.16b, v26.16b
	eor	v3.16b, v3.16b, v26.16b
	eor	v21.16b, v24.16b, v1.16b
	eor	v23.16b, v23.16b, v21.16b
	eor	v20.16b, v20.16b, v3.16b
	eor	v0.16b, v0.16b, v28.16b
	eor	v4.16b, v4.16b, v7.16b
	eor	v7.16b, v18.16b, v2.16b
	eor	v5.16b, v5.16b, v19.16b
	eor	v1.16b, v1.16b, v20.16b
	eor	v2.16b, v2.16b, v3.16b
	and	v3.16b, v14.16b, v6.16b
	eor	v0.16b, v0.16b, v20.16b
	eor	v6.16b, v17.16b, v21.16b
	eor	v17.16b, v7.16b, v1.16b
	ext	v18.16b, v5.16b, v5.16b, #4
	eor	v19.16b, v23.16b, v19.16b
	eor	v3.16b, v22.16b, v3.16b
	ext	v20.16b, v0.16b, v0.16b, #4
	eor	v3.16b, v3.16b, v19.16b
	eor	v6.16b, v16.16b, v6.16b
	ext	v16.16b, v6.16b, v6.16b, #4
	eor	v5.16b, v5.16b, v18.16b
	ext	v21.16b, v5.16b, v5.16b, #8
	ldp	q22, q23, [x2, #224]
	eor	v18.16b, v18.16b, v13.16b
	ext	v24.16b, v2.16b, v2.16b, #4
	eor	v4.16b, v4.16b, v7.16b
	eor	v4.16b, v4.16b, v19.16b
	eor	v6.16b, v6.16b, v16.16b
	eor	v7.16b, v16.16b, v12.16b
	eor	v2.16b, v2.16b, v24.16b
	ext	v16.16b, v3.16b, v3.16b, #4
	ext	v19.16b, v17.16b, v17.16b, #4
	eor	v18.16b, v18.16b, v6.16b
	ext	v25.16b, v4.16b, v4.16b, #4
	eor	v0.16b, v0.16b, v20.16b
	eor	v3.16b, v3.16b, v16.16b
	eor	v7.16b, v7.16b, v2.16b
	ext	v6.16b, v6.16b, v6.16b, #8
	eor	v17.16b, v17.16b, v19.16b
	ext	v26.16b, v2.16b, v2.16b, #8
	ext	v27.16b, v1.16b, v1.16b, #4
	eor	v20.16b, v20.16b, v11.16b
	eor	v4.16b, v4.16b, v25.16b
	eor	v6.16b, v7.16b, v6.16b
	eor	v7.16b, v18.16b, v2.16b
	eor	v18.16b, v20.16b, v3.16b
	eor	v20.16b, v25.16b, v9.16b
	ext	v25.16b, v0.16b, v0.16b, #8
	eor	v1.16b, v1.16b, v27.16b
	eor	v7.16b, v7.16b, v21.16b
	eor	v19.16b, v19.16b, v22.16b
	trn2	v21.8h, v6.8h, v7.8h
	eor	v22.16b, v24.16b, v23.16b
	trn1	v6.8h, v6.8h, v7.8h
	ext	v3.16b, v3.16b, v3.16b, #8
	eor	v7.16b, v18.16b, v2.16b
	eor	v18.16b, v27.16b, v30.16b
	ext	v23.16b, v17.16b, v17.16b, #8
	ext	v24.16b, v1.16b, v1.16b, #8
	mov	v27.16b, v6.16b
	eor	v17.16b, v22.16b, v17.16b
	eor	v16.16b, v16.16b, v10.16b
	sli	v27.16b, v21.16b, #4
	eor	v0.16b, v18.16b, v0.16b
	eor	v7.16b, v7.16b, v25.16b
	eor	v5.16b, v16.16b, v5.16b
	eor	v16.16b, v17.16b, v26.16b
	eor	v17.16b, v19.16b, v4.16b
	eor	v0.16b, v0.16b, v2.16b
	eor	v2.16b, v5.16b, v3.16b
	sri	v21.16b, v6.16b, #4
	ext	v3.16b, v4.16b, v4.16b, #8
	eor	v0.16b, v0.16b, v24.16b
	eor	v4.16b, v17.16b, v23.16b
	trn1	v5.8h, v2.8h, v7.8h
	trn2	v2.8h, v2.8h, v7.8h
	trn1	v6.8h, v4.8h, v16.8h
	mov	v7.16b, v5.16b
	sli	v7.16b, v2.16b, #4
	eor	v1.16b, v20.16b, v1.16b
	sri	v2.16b, v5.16b, #4
	eor	v1.16b, v1.16b, v3.16b
	trn2	v4.8h, v4.8h, v16.8h
	mov	v5.16b, v6.16b
	sli	v5.16b, v4.16b, #4
	trn1	v16.8h, v0.8h, v1.8h
	trn2	v1.8h, v0.8h, v1.8h
	trn1	v3.8h, v7.8h, v2.8h
	add	x2, x2, #256
	sri	v4.16b, v6.16b, #4
	mov	x5, x1
	mov	v19.16b, v16.16b
	sli	v19.16b, v1.16b, #4
	trn2	v0.8h, v27.8h, v21.8h
	sri	v1.16b, v16.16b, #4
	trn1	v17.8h, v5.8h, v4.8h
	trn2	v6.8h, v7.8h, v2.8h
	trn2	v16.8h, v5.8h, v4.8h
	trn1	v18.8h, v27.8h, v21.8h
	trn1	v7.8h, v19.8h, v1.8h
	trn2	v4.8h, v19.8h, v1.8h
	mov	x6, x3
	cbnz	x6, .Lharaka_permute256_neon_x4_0
	movi	v1.16b, #85
	adrp	x1, .Lunmix256
	add	x1, x1, :lo12:.Lunmix256
	movi	v2.16b, #51
	ldr	q5, [x1]
	tbl	v16.16b, {v16.16b}, v5.16b
	tbl	v17.16b, {v17.16b}, v5.16b
	tbl	v7.16b, {v7.16b}, v5.16b
	ushr	v19.16b, v17.16b, #1
	tbl	v4.16b, {v4.16b}, v5.16b
	ushr	v20.16b, v7.16b, #1
	tbl	v3.16b, {v3.16b}, v5.16b
	shl	v21.16b, v4.16b, #1
	shl	v22.16b, v16.16b, #1
	tbl	v18.16b, {v18.16b}, v5.16b
	ushr	v23.16b, v3.16b, #1
	tbl	v6.16b, {v6.16b}, v5.16b
	bit	v4.16b, v20.16b, v1.16b
	ushr	v20.16b, v18.16b, #1
	ushr	v24.16b, v4.16b, #2
	bit	v16.16b, v19.16b, v1.16b
	tbl	v0.16b, {v0.16b}, v5.16b
	shl	v5.16b, v6.16b, #1
	bit	v6.16b, v23.16b, v1.16b
	shl	v19.16b, v0.16b, #1
	bit	v0.16b, v20.16b, v1.16b
	bif	v7.16b, v21.16b, v1.16b
	shl	v20.16b, v6.16b, #2
	ushr	v21.16b, v7.16b, #2
	ushr	v23.16b, v0.16b, #2
	shl	v25.16b, v16.16b, #2
	bif	v18.16b, v19.16b, v1.16b
	bif	v3.16b, v5.16b, v1.16b
	bif	v0.16b, v20.16b, v2.16b
	ushr	v5.16b, v18.16b, #2
	bif	v17.16b, v22.16b, v1.16b
	bit	v6.16b, v23.16b, v2.16b
	shl	v1.16b, v17.16b, #2
	bif	v4.16b, v25.16b, v2.16b
	shl	v19.16b, v3.16b, #2
	mov	v20.16b, v0.16b
	bit	v3.16b, v5.16b, v2.16b
	sli	v20.16b, v4.16b, #4
	bit	v17.16b, v21.16b, v2.16b
	sri	v4.16b, v0.16b, #4
	str	q20, [x0, #64]
	bif	v18.16b, v19.16b, v2.16b
	bit	v16.16b, v24.16b, v2.16b
	mov	v0.16b, v3.16b
	sli	v0.16b, v17.16b, #4
	mov	v5.16b, v6.16b
	str	q4, [x0, #80]
	sli	v5.16b, v16.16b, #4
	str	q0, [x0, #128]
	sri	v17.16b, v3.16b, #4
	bif	v7.16b, v1.16b, v2.16b
	str	q5, [x0, #192]
	sri	v16.16b, v6.16b, #4
	mov	v0.16b, v18.16b
	str	q17, [x0, #144]
	sli	v0.16b, v7.16b, #4
	str	q16, [x0, #208]
	sri	v7.16b, v18.16b, #4
	str	q0, [x0]
	str	q7, [x0, #16]
	ldp	d8, d9, [sp]
	ldp	d10, d11, [sp, #16]
	ldp	d12, d13, [sp, #32]
	ldp	d14, d15, [sp, #48]
	add	sp, sp, #64
	ret
SYM_FUNC_END(spx_haraka_permute256_neon_x4)

	.section .rodata, "a"
	.balign	16
.Lshift_natural:
	.quad	0x010d09050c080400, 0x0b07030f06020e0a
	.quad	0x010d09050c080400, 0x0b07030f06020e0a
	.balign	16
.Lshift_mixed512:
	.quad	0x0604050700010302, 0x0d0f0e0c0b0a0809
	.quad	0x0705040601000203, 0x0c0e0f0d0a0b0908
	.balign	16
.Lshift_rows:
	.quad	0x0407060503020100, 0x0e0d0c0f09080b0a
	.balign	16
.Lunmix512:
	.quad	0x0f0b07030e0a0602, 0x0c0804000d090501
	.quad	0x0e0a06020f0b0703, 0x0d0905010c080400
	.balign	16
.Lunrow:
	.quad	0x0d0905010c080400, 0x0f0b07030e0a0602
	.balign	16
.Lshift_mixed256:
	.quad	0x0407050603010200, 0x0d0e0c0f0a080b09
	.balign	16
.Lunmix256:
	.quad	0x0e0a06020c080400, 0x0f0b07030d090501
