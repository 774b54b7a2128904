/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Keccak-f[1600] in Armv8.0 NEON, alone and beside scalar lanes.
 *
 * Generated from scripts/gen/keccak_family.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>

	.text

	.balign	16
SYM_TYPED_FUNC_START(spx_keccak_f1600_neon_x2)
	sub	sp, sp, #64
	stp	d8, d9, [sp]
	stp	d10, d11, [sp, #16]
	stp	d12, d13, [sp, #32]
	stp	d14, d15, [sp, #48]
	adrp	x2, .Lkeccak_rc
	ldr	q0, [x1]
	ldr	q1, [x1, #16]
	add	x2, x2, :lo12:.Lkeccak_rc
	ldr	q2, [x1, #32]
	ldr	q3, [x1, #48]
	ldr	q4, [x1, #64]
	ldr	q5, [x1, #80]
	ldr	q6, [x1, #96]
	ldr	q7, [x1, #112]
	ldr	q16, [x1, #128]
	ldr	q17, [x1, #144]
	ldr	q18, [x1, #160]
	ldr	q19, [x1, #176]
	ldr	q20, [x1, #192]
	ldr	q21, [x1, #208]
	ldr	q22, [x1, #224]
	ldr	q23, [x1, #240]
	ldr	q24, [x1, #256]
	ldr	q25, [x1, #272]
	ldr	q26, [x1, #288]
	ldr	q27, [x1, #304]
	ldr	q28, [x1, #320]
	ldr	q29, [x1, #336]
	ldr	q30, [x1, #352]
	ldr	q31, [x1, #368]
	ldr	q8, [x1, #384]
	mov	x1, #12
.Lkeccak_f1600_neon_x2_0:
	sub	x1, x1, #1
	eor	v9.16b, v0.16b, v5.16b
	eor	v10.16b, v1.16b, v6.16b
	eor	v11.16b, v2.16b, v7.16b
	eor	v12.16b, v3.16b, v16.16b
	eor	v13.16b, v4.16b, v17.16b
	eor	v9.16b, v9.16b, v18.16b
	eor	v10.16b, v10.16b, v19.16b
	eor	v11.16b, v11.16b, v20.16b
	eor	v12.16b, v12.16b, v21.16b
	eor	v13.16b, v13.16b, v22.16b
	eor	v9.16b, v9.16b, v23.16b
	eor	v10.16b, v10.16b, v24.16b
	eor	v11.16b, v11.16b, v25.16b
	eor	v12.16b, v12.16b, v26.16b
	eor	v13.16b, v13.16b, v27.16b
	eor	v9.16b, v9.16b, v28.16b
	eor	v10.16b, v10.16b, v29.16b
	eor	v11.16b, v11.16b, v30.16b
	eor	v12.16b, v12.16b, v31.16b
	eor	v13.16b, v13.16b, v8.16b
	add	v14.2d, v10.2d, v10.2d
	add	v15.2d, v12.2d, v12.2d
	sri	v14.2d, v10.2d, #63
	sri	v15.2d, v12.2d, #63
	eor	v14.16b, v13.16b, v14.16b
	eor	v10.16b, v10.16b, v15.16b
	add	v15.2d, v9.2d, v9.2d
	eor	v0.16b, v0.16b, v14.16b
	sri	v15.2d, v9.2d, #63
	eor	v20.16b, v20.16b, v10.16b
	eor	v12.16b, v12.16b, v15.16b
	add	v15.2d, v11.2d, v11.2d
	sri	v15.2d, v11.2d, #63
	eor	v8.16b, v8.16b, v12.16b
	eor	v9.16b, v9.16b, v15.16b
	add	v15.2d, v13.2d, v13.2d
	eor	v17.16b, v17.16b, v12.16b
	sri	v15.2d, v13.2d, #63
	eor	v6.16b, v6.16b, v9.16b
	shl	v13.2d, v20.2d, #43
	eor	v18.16b, v18.16b, v14.16b
	eor	v11.16b, v11.16b, v15.16b
	shl	v15.2d, v6.2d, #44
	sri	v13.2d, v20.2d, #21
	shl	v20.2d, v8.2d, #14
	eor	v24.16b, v24.16b, v9.16b
	eor	v30.16b, v30.16b, v10.16b
	sri	v15.2d, v6.2d, #20
	eor	v6.16b, v26.16b, v11.16b
	eor	v3.16b, v3.16b, v11.16b
	sri	v20.2d, v8.2d, #50
	shl	v26.2d, v17.2d, #20
	eor	v1.16b, v1.16b, v9.16b
	eor	v7.16b, v7.16b, v10.16b
	eor	v21.16b, v21.16b, v11.16b
	shl	v8.2d, v6.2d, #21
	sri	v26.2d, v17.2d, #44
	shl	v17.2d, v3.2d, #28
	eor	v27.16b, v27.16b, v12.16b
	sri	v8.2d, v6.2d, #43
	shl	v6.2d, v18.2d, #3
	eor	v28.16b, v28.16b, v14.16b
	sri	v17.2d, v3.2d, #36
	shl	v3.2d, v24.2d, #45
	eor	v4.16b, v4.16b, v12.16b
	sri	v6.2d, v18.2d, #61
	shl	v18.2d, v30.2d, #61
	eor	v5.16b, v5.16b, v14.16b
	sri	v3.2d, v24.2d, #19
	add	v24.2d, v1.2d, v1.2d
	eor	v19.16b, v19.16b, v9.16b
	sri	v18.2d, v30.2d, #3
	shl	v30.2d, v7.2d, #6
	eor	v25.16b, v25.16b, v10.16b
	sri	v24.2d, v1.2d, #63
	shl	v1.2d, v21.2d, #25
	eor	v31.16b, v31.16b, v11.16b
	sri	v30.2d, v7.2d, #58
	shl	v7.2d, v27.2d, #8
	eor	v2.16b, v2.16b, v10.16b
	sri	v1.2d, v21.2d, #39
	shl	v21.2d, v28.2d, #18
	shl	v10.2d, v4.2d, #27
	eor	v16.16b, v16.16b, v11.16b
	shl	v11.2d, v5.2d, #36
	eor	v22.16b, v22.16b, v12.16b
	sri	v7.2d, v27.2d, #56
	shl	v12.2d, v19.2d, #10
	shl	v27.2d, v25.2d, #15
	sri	v21.2d, v28.2d, #46
	sri	v10.2d, v4.2d, #37
	shl	v4.2d, v31.2d, #56
	sri	v11.2d, v5.2d, #28
	shl	v5.2d, v2.2d, #62
	shl	v28.2d, v16.2d, #55
	sri	v12.2d, v19.2d, #54
	sri	v27.2d, v25.2d, #49
	shl	v19.2d, v22.2d, #39
	sri	v4.2d, v31.2d, #8
	eor	v23.16b, v23.16b, v14.16b
	eor	v25.16b, v29.16b, v9.16b
	sri	v5.2d, v2.2d, #2
	sri	v28.2d, v16.2d, #9
	bic	v2.16b, v13.16b, v15.16b
	sri	v19.2d, v22.2d, #25
	bic	v16.16b, v8.16b, v13.16b
	bic	v22.16b, v20.16b, v8.16b
	shl	v29.2d, v23.2d, #41
	shl	v31.2d, v25.2d, #2
	bic	v9.16b, v0.16b, v20.16b
	eor	v2.16b, v0.16b, v2.16b
	bic	v0.16b, v15.16b, v0.16b
	bic	v14.16b, v6.16b, v26.16b
	eor	v15.16b, v15.16b, v16.16b
	eor	v22.16b, v13.16b, v22.16b
	bic	v13.16b, v3.16b, v6.16b
	sri	v29.2d, v23.2d, #23
	sri	v31.2d, v25.2d, #62
	eor	v23.16b, v8.16b, v9.16b
	eor	v0.16b, v20.16b, v0.16b
	eor	v20.16b, v17.16b, v14.16b
	bic	v25.16b, v18.16b, v3.16b
	eor	v16.16b, v26.16b, v13.16b
	bic	v9.16b, v17.16b, v18.16b
	bic	v17.16b, v26.16b, v17.16b
	bic	v26.16b, v1.16b, v30.16b
	bic	v13.16b, v7.16b, v1.16b
	bic	v14.16b, v21.16b, v7.16b
	eor	v8.16b, v6.16b, v25.16b
	bic	v25.16b, v24.16b, v21.16b
	bic	v6.16b, v30.16b, v24.16b
	eor	v3.16b, v3.16b, v9.16b
	eor	v17.16b, v18.16b, v17.16b
	bic	v18.16b, v12.16b, v11.16b
	eor	v24.16b, v24.16b, v26.16b
	eor	v26.16b, v30.16b, v13.16b
	eor	v1.16b, v1.16b, v14.16b
	eor	v7.16b, v7.16b, v25.16b
	eor	v21.16b, v21.16b, v6.16b
	bic	v25.16b, v27.16b, v12.16b
	eor	v18.16b, v10.16b, v18.16b
	bic	v30.16b, v4.16b, v27.16b
	bic	v9.16b, v10.16b, v4.16b
	bic	v10.16b, v11.16b, v10.16b
	bic	v13.16b, v19.16b, v28.16b
	bic	v14.16b, v29.16b, v19.16b
	eor	v25.16b, v11.16b, v25.16b
	bic	v11.16b, v31.16b, v29.16b
	bic	v6.16b, v5.16b, v31.16b
	eor	v12.16b, v12.16b, v30.16b
	eor	v30.16b, v27.16b, v9.16b
	bic	v9.16b, v28.16b, v5.16b
	eor	v27.16b, v4.16b, v10.16b
	eor	v4.16b, v5.16b, v13.16b
	eor	v28.16b, v28.16b, v14.16b
	eor	v19.16b, v19.16b, v11.16b
	eor	v5.16b, v29.16b, v6.16b
	ld1r	{v10.2d}, [x2], #8
	eor	v31.16b, v31.16b, v9.16b
	eor	v9.16b, v15.16b, v16.16b
	eor	v11.16b, v22.16b, v8.16b
	eor	v29.16b, v23.16b, v3.16b
	eor	v13.16b, v0.16b, v17.16b
	eor	v6.16b, v2.16b, v10.16b
	eor	v9.16b, v9.16b, v26.16b
	eor	v10.16b, v11.16b, v1.16b
	eor	v11.16b, v29.16b, v7.16b
	eor	v2.16b, v13.16b, v21.16b
	eor	v13.16b, v6.16b, v20.16b
	eor	v9.16b, v9.16b, v25.16b
	eor	v10.16b, v10.16b, v12.16b
	eor	v11.16b, v11.16b, v30.16b
	eor	v2.16b, v2.16b, v27.16b
	eor	v13.16b, v13.16b, v24.16b
	eor	v9.16b, v9.16b, v28.16b
	eor	v10.16b, v10.16b, v19.16b
	eor	v11.16b, v11.16b, v5.16b
	eor	v2.16b, v2.16b, v31.16b
	eor	v13.16b, v13.16b, v18.16b
	add	v14.2d, v9.2d, v9.2d
	add	v29.2d, v11.2d, v11.2d
	eor	v13.16b, v13.16b, v4.16b
	sri	v14.2d, v9.2d, #63
	sri	v29.2d, v11.2d, #63
	eor	v14.16b, v2.16b, v14.16b
	eor	v9.16b, v9.16b, v29.16b
	add	v29.2d, v13.2d, v13.2d
	eor	v6.16b, v6.16b, v14.16b
	sri	v29.2d, v13.2d, #63
	eor	v1.16b, v1.16b, v9.16b
	eor	v11.16b, v11.16b, v29.16b
	add	v29.2d, v10.2d, v10.2d
	sri	v29.2d, v10.2d, #63
	eor	v31.16b, v31.16b, v11.16b
	eor	v13.16b, v13.16b, v29.16b
	add	v29.2d, v2.2d, v2.2d
	eor	v17.16b, v17.16b, v11.16b
	sri	v29.2d, v2.2d, #63
	eor	v16.16b, v16.16b, v13.16b
	shl	v2.2d, v1.2d, #43
	eor	v24.16b, v24.16b, v14.16b
	eor	v10.16b, v10.16b, v29.16b
	shl	v29.2d, v16.2d, #44
	sri	v2.2d, v1.2d, #21
	shl	v1.2d, v31.2d, #14
	eor	v25.16b, v25.16b, v13.16b
	eor	v19.16b, v19.16b, v9.16b
	sri	v29.2d, v16.2d, #20
	eor	v30.16b, v30.16b, v10.16b
	eor	v16.16b, v23.16b, v10.16b
	sri	v1.2d, v31.2d, #50
	shl	v31.2d, v17.2d, #20
	eor	v15.16b, v15.16b, v13.16b
	eor	v23.16b, v8.16b, v9.16b
	eor	v8.16b, v7.16b, v10.16b
	shl	v7.2d, v30.2d, #21
	sri	v31.2d, v17.2d, #44
	shl	v17.2d, v16.2d, #28
	eor	v27.16b, v27.16b, v11.16b
	sri	v7.2d, v30.2d, #43
	shl	v30.2d, v24.2d, #3
	eor	v4.16b, v4.16b, v14.16b
	sri	v17.2d, v16.2d, #36
	shl	v16.2d, v25.2d, #45
	eor	v0.16b, v0.16b, v11.16b
	sri	v30.2d, v24.2d, #61
	shl	v24.2d, v19.2d, #61
	eor	v20.16b, v20.16b, v14.16b
	sri	v16.2d, v25.2d, #19
	add	v25.2d, v15.2d, v15.2d
	eor	v26.16b, v26.16b, v13.16b
	sri	v24.2d, v19.2d, #3
	shl	v19.2d, v23.2d, #6
	eor	v12.16b, v12.16b, v9.16b
	sri	v25.2d, v15.2d, #63
	shl	v15.2d, v8.2d, #25
	eor	v5.16b, v5.16b, v10.16b
	sri	v19.2d, v23.2d, #58
	shl	v23.2d, v27.2d, #8
	eor	v22.16b, v22.16b, v9.16b
	sri	v15.2d, v8.2d, #39
	shl	v9.2d, v4.2d, #18
	shl	v8.2d, v0.2d, #27
	eor	v3.16b, v3.16b, v10.16b
	shl	v10.2d, v20.2d, #36
	eor	v21.16b, v21.16b, v11.16b
	sri	v23.2d, v27.2d, #56
	shl	v11.2d, v26.2d, #10
	shl	v27.2d, v12.2d, #15
	sri	v9.2d, v4.2d, #46
	sri	v8.2d, v0.2d, #37
	shl	v0.2d, v5.2d, #56
	sri	v10.2d, v20.2d, #28
	shl	v20.2d, v22.2d, #62
	shl	v4.2d, v3.2d, #55
	sri	v11.2d, v26.2d, #54
	sri	v27.2d, v12.2d, #49
	shl	v12.2d, v21.2d, #39
	sri	v0.2d, v5.2d, #8
	eor	v18.16b, v18.16b, v14.16b
	eor	v26.16b, v28.16b, v13.16b
	sri	v20.2d, v22.2d, #2
	sri	v4.2d, v3.2d, #9
	bic	v5.16b, v2.16b, v29.16b
	sri	v12.2d, v21.2d, #25
	bic	v21.16b, v7.16b, v2.16b
	bic	v22.16b, v1.16b, v7.16b
	shl	v13.2d, v18.2d, #41
	shl	v14.2d, v26.2d, #2
	bic	v3.16b, v6.16b, v1.16b
	eor	v28.16b, v6.16b, v5.16b
	bic	v6.16b, v29.16b, v6.16b
	bic	v5.16b, v30.16b, v31.16b
	eor	v29.16b, v29.16b, v21.16b
	eor	v2.16b, v2.16b, v22.16b
	bic	v21.16b, v16.16b, v30.16b
	sri	v13.2d, v18.2d, #23
	sri	v14.2d, v26.2d, #62
	eor	v3.16b, v7.16b, v3.16b
	eor	v1.16b, v1.16b, v6.16b
	eor	v5.16b, v17.16b, v5.16b
	bic	v7.16b, v24.16b, v16.16b
	eor	v6.16b, v31.16b, v21.16b
	bic	v18.16b, v17.16b, v24.16b
	bic	v17.16b, v31.16b, v17.16b
	bic	v21.16b, v15.16b, v19.16b
	bic	v22.16b, v23.16b, v15.16b
	bic	v26.16b, v9.16b, v23.16b
	eor	v7.16b, v30.16b, v7.16b
	bic	v30.16b, v25.16b, v9.16b
	bic	v31.16b, v19.16b, v25.16b
	eor	v16.16b, v16.16b, v18.16b
	eor	v17.16b, v24.16b, v17.16b
	bic	v24.16b, v11.16b, v10.16b
	eor	v18.16b, v25.16b, v21.16b
	eor	v19.16b, v19.16b, v22.16b
	eor	v15.16b, v15.16b, v26.16b
	eor	v21.16b, v23.16b, v30.16b
	eor	v22.16b, v9.16b, v31.16b
	bic	v9.16b, v27.16b, v11.16b
	eor	v23.16b, v8.16b, v24.16b
	bic	v25.16b, v0.16b, v27.16b
	bic	v26.16b, v8.16b, v0.16b
	bic	v8.16b, v10.16b, v8.16b
	bic	v30.16b, v12.16b, v4.16b
	bic	v31.16b, v13.16b, v12.16b
	eor	v24.16b, v10.16b, v9.16b
	bic	v9.16b, v14.16b, v13.16b
	bic	v10.16b, v20.16b, v14.16b
	eor	v25.16b, v11.16b, v25.16b
	eor	v26.16b, v27.16b, v26.16b
	bic	v11.16b, v4.16b, v20.16b
	eor	v27.16b, v0.16b, v8.16b
	eor	v20.16b, v20.16b, v30.16b
	eor	v4.16b, v4.16b, v31.16b
	eor	v30.16b, v12.16b, v9.16b
	eor	v31.16b, v13.16b, v10.16b
	ld1r	{v0.2d}, [x2], #8
	eor	v8.16b, v14.16b, v11.16b
	eor	v0.16b, v28.16b, v0.16b
	mov	x3, x1
	mov	v28.16b, v20.16b
	mov	v20.16b, v15.16b
	eor	v29.16b, v29.16b, v4.16b
	eor	v4.16b, v29.16b, v4.16b
	eor	v29.16b, v29.16b, v4.16b
	eor	v4.16b, v4.16b, v1.16b
	eor	v1.16b, v4.16b, v1.16b
	eor	v4.16b, v4.16b, v1.16b
	cbnz	x3, .Lkeccak_f1600_neon_x2_0
	str	q0, [x0]
	str	q1, [x0, #16]
	str	q2, [x0, #32]
	str	q3, [x0, #48]
	str	q4, [x0, #64]
	str	q5, [x0, #80]
	str	q6, [x0, #96]
	str	q7, [x0, #112]
	str	q16, [x0, #128]
	str	q17, [x0, #144]
	str	q18, [x0, #160]
	str	q19, [x0, #176]
	str	q20, [x0, #192]
	str	q21, [x0, #208]
	str	q22, [x0, #224]
	str	q23, [x0, #240]
	str	q24, [x0, #256]
	str	q25, [x0, #272]
	str	q26, [x0, #288]
	str	q27, [x0, #304]
	str	q28, [x0, #320]
	str	q29, [x0, #336]
	str	q30, [x0, #352]
	str	q31, [x0, #368]
	str	q8, [x0, #384]
	ldp	d8, d9, [sp]
	ldp	d10, d11, [sp, #16]
	ldp	d12, d13, [sp, #32]
	ldp	d14, d15, [sp, #48]
	add	sp, sp, #64
	ret
SYM_FUNC_END(spx_keccak_f1600_neon_x2)

	.balign	16
SYM_TYPED_FUNC_START(spx_keccak_f1600_scalar_neon_x4)
	sub	sp, sp, #208
	stp	x19, x20, [sp]
	stp	x21, x22, [sp, #16]
	stp	x23, x24, [sp, #32]
	stp	x25, x26, [sp, #48]
	stp	x27, x28, [sp, #64]
	str	x30, [sp, #80]
	stp	d8, d9, [sp, #96]
	stp	d10, d11, [sp, #112]
	stp	d12, d13, [sp, #128]
	stp	d14, d15, [sp, #144]
	str	x0, [sp, #160]
	str	x1, [sp, #168]
	adrp	x0, .Lkeccak_rc
	add	x0, x0, :lo12:.Lkeccak_rc
	ldr	q0, [x1]
	ldr	q1, [x1, #32]
	str	x0, [sp, #176]
	ldr	q2, [x1, #64]
	ldr	q3, [x1, #96]
	ldr	q4, [x1, #128]
	ldr	q5, [x1, #160]
	ldr	q6, [x1, #192]
	ldr	q7, [x1, #224]
	ldr	q16, [x1, #256]
	ldr	q17, [x1, #288]
	ldr	q18, [x1, #320]
	ldr	q19, [x1, #352]
	ldr	q20, [x1, #384]
	ldr	q21, [x1, #416]
	ldr	q22, [x1, #448]
	ldr	q23, [x1, #480]
	ldr	q24, [x1, #512]
	ldr	q25, [x1, #544]
	ldr	q26, [x1, #576]
	ldr	q27, [x1, #608]
	ldr	q28, [x1, #640]
	ldr	q29, [x1, #672]
	ldr	q30, [x1, #704]
	ldr	q31, [x1, #736]
	ldr	q8, [x1, #768]
	adrp	x0, .Lkeccak_rc
	ldr	x1, [sp, #168]
	add	x0, x0, :lo12:.Lkeccak_rc
	str	x0, [sp, #184]
	ldr	x0, [x1, #16]
	ldr	x2, [x1, #48]
	ldr	x3, [x1, #80]
	ldr	x4, [x1, #112]
	ldr	x5, [x1, #144]
	ldr	x6, [x1, #176]
	ldr	x7, [x1, #208]
	ldr	x8, [x1, #240]
	ldr	x9, [x1, #272]
	ldr	x10, [x1, #304]
	ldr	x11, [x1, #336]
	ldr	x12, [x1, #368]
	ldr	x13, [x1, #400]
	ldr	x14, [x1, #432]
	ldr	x15, [x1, #464]
	ldr	x16, [x1, #496]
	ldr	x17, [x1, #528]
	ldr	x19, [x1, #560]
	ldr	x20, [x1, #592]
	ldr	x21, [x1, #624]
	ldr	x22, [x1, #656]
	ldr	x23, [x1, #688]
	ldr	x24, [x1, #720]
	ldr	x25, [x1, #752]
	ldr	x1, [x1, #784]
	ror	x2, x2, #35
	ror	x3, x3, #14
	ror	x5, x5, #44
	ror	x6, x6, #47
	ror	x7, x7, #45
	ror	x8, x8, #32
	ror	x9, x9, #42
	ror	x10, x10, #20
	ror	x11, x11, #39
	ror	x12, x12, #8
	ror	x13, x13, #62
	ror	x14, x14, #1
	ror	x15, x15, #41
	ror	x16, x16, #10
	ror	x17, x17, #50
	ror	x19, x19, #6
	ror	x20, x20, #27
	ror	x21, x21, #16
	ror	x22, x22, #39
	ror	x23, x23, #21
	ror	x24, x24, #2
	ror	x25, x25, #33
	ror	x1, x1, #5
.Lkeccak_f1600_scalar_neon_x4_0:
	eor	v9.16b, v0.16b, v5.16b
	eor	v10.16b, v1.16b, v6.16b
	eor	v11.16b, v2.16b, v7.16b
	eor	x26, x0, x6, ror #17
	eor	x27, x2, x7, ror #54
	eor	x30, x3, x8, ror #46
	eor	x28, x4, x9, ror #22
	str	x9, [sp, #192]
	eor	x9, x5, x10, ror #24
	eor	v12.16b, v3.16b, v16.16b
	eor	x26, x26, x11, ror #25
	eor	v13.16b, v4.16b, v17.16b
	eor	x27, x27, x12, ror #27
	eor	v9.16b, v9.16b, v18.16b
	eor	x30, x30, x13, ror #16
	eor	x28, x28, x14, ror #63
	eor	v10.16b, v10.16b, v19.16b
	eor	x9, x9, x15, ror #3
	eor	v11.16b, v11.16b, v20.16b
	eor	x26, x26, x16, ror #54
	eor	v12.16b, v12.16b, v21.16b
	eor	x27, x27, x17, ror #49
	eor	x30, x30, x19, ror #8
	eor	v13.16b, v13.16b, v22.16b
	eor	x28, x28, x20, ror #37
	eor	v9.16b, v9.16b, v23.16b
	eor	x9, x9, x21, ror #28
	eor	v10.16b, v10.16b, v24.16b
	eor	x26, x26, x22, ror #25
	eor	x27, x27, x23, ror #14
	eor	v11.16b, v11.16b, v25.16b
	eor	x30, x30, x24, ror #12
	eor	v12.16b, v12.16b, v26.16b
	eor	x28, x28, x25, ror #31
	eor	v13.16b, v13.16b, v27.16b
	eor	x9, x9, x1, ror #39
	str	x23, [sp, #200]
	eor	x23, x9, x27, ror #8
	eor	v9.16b, v9.16b, v28.16b
	eor	x27, x27, x28, ror #34
	eor	v10.16b, v10.16b, v29.16b
	eor	x28, x28, x26, ror #63
	eor	v11.16b, v11.16b, v30.16b
	eor	x26, x26, x30, ror #49
	eor	v12.16b, v12.16b, v31.16b
	eor	x9, x30, x9, ror #33
	eor	x0, x0, x23, ror #20
	eor	v13.16b, v13.16b, v8.16b
	eor	x7, x26, x7, ror #19
	add	v14.2d, v10.2d, v10.2d
	eor	x13, x27, x13, ror #37
	eor	x20, x9, x20, ror #51
	eor	x1, x28, x1, ror #59
	eor	x4, x9, x4, ror #14
	add	v15.2d, v12.2d, v12.2d
	eor	x10, x28, x10, ror #44
	eor	x11, x23, x11, ror #5
	sri	v14.2d, v10.2d, #63
	eor	x17, x26, x17, ror #14
	eor	x24, x27, x24, ror #33
	eor	x2, x26, x2, ror #29
	eor	x8, x27, x8, ror #3
	eor	x14, x9, x14, ror #13
	sri	v15.2d, v12.2d, #63
	eor	x21, x28, x21, ror #48
	eor	x22, x23, x22, ror #5
	eor	v14.16b, v13.16b, v14.16b
	eor	x5, x28, x5, ror #20
	eor	x6, x23, x6, ror #61
	eor	x12, x26, x12, ror #56
	eor	x19, x27, x19, ror #29
	eor	x25, x9, x25, ror #45
	eor	v10.16b, v10.16b, v15.16b
	add	v15.2d, v9.2d, v9.2d
	eor	x3, x27, x3, ror #21
	ldr	x30, [sp, #192]
	eor	v0.16b, v0.16b, v14.16b
	eor	x15, x28, x15, ror #23
	eor	x16, x23, x16, ror #34
	ldr	x27, [sp, #200]
	bic	x28, x13, x7, ror #34
	sri	v15.2d, v9.2d, #63
	eor	v20.16b, v20.16b, v10.16b
	bic	x23, x20, x13, ror #21
	eor	x28, x0, x28, ror #50
	eor	x23, x23, x7, ror #55
	eor	x9, x9, x30, ror #36
	bic	x30, x1, x20, ror #43
	eor	v12.16b, v12.16b, v15.16b
	add	v15.2d, v11.2d, v11.2d
	eor	x27, x26, x27, ror #43
	eor	x13, x30, x13
	bic	x26, x0, x1, ror #50
	bic	x0, x7, x0, ror #44
	eor	x7, x26, x20, ror #29
	eor	x0, x0, x1, ror #30
	bic	x1, x11, x10, ror #27
	sri	v15.2d, v11.2d, #63
	eor	v8.16b, v8.16b, v12.16b
	eor	x1, x1, x4, ror #5
	bic	x20, x17, x11, ror #62
	eor	x20, x20, x10, ror #25
	bic	x26, x24, x17, ror #51
	eor	v9.16b, v9.16b, v15.16b
	add	v15.2d, v13.2d, v13.2d
	eor	x11, x26, x11, ror #49
	bic	x26, x4, x24, ror #10
	eor	x17, x26, x17, ror #61
	eor	v17.16b, v17.16b, v12.16b
	bic	x4, x10, x4, ror #42
	sri	v15.2d, v13.2d, #63
	eor	v6.16b, v6.16b, v9.16b
	shl	v13.2d, v20.2d, #43
	eor	x30, x4, x24, ror #52
	bic	x10, x14, x8, ror #62
	eor	v18.16b, v18.16b, v14.16b
	eor	x10, x10, x2, ror #38
	bic	x24, x21, x14, ror #33
	eor	v11.16b, v11.16b, v15.16b
	shl	v15.2d, v6.2d, #44
	sri	v13.2d, v20.2d, #21
	shl	v20.2d, v8.2d, #14
	eor	x24, x24, x8, ror #31
	bic	x26, x22, x21, ror #54
	eor	x14, x26, x14, ror #23
	eor	v24.16b, v24.16b, v9.16b
	bic	x26, x2, x22, ror #3
	sri	v15.2d, v6.2d, #20
	eor	v6.16b, v26.16b, v11.16b
	eor	v3.16b, v3.16b, v11.16b
	sri	v20.2d, v8.2d, #50
	shl	v26.2d, v17.2d, #20
	eor	x21, x26, x21, ror #57
	bic	x2, x8, x2, ror #40
	eor	v30.16b, v30.16b, v10.16b
	bic	x8, x12, x6, ror #58
	shl	v8.2d, v6.2d, #21
	eor	x2, x2, x22, ror #43
	eor	x4, x8, x5, ror #47
	sri	v26.2d, v17.2d, #44
	shl	v17.2d, v3.2d, #28
	bic	x22, x19, x12, ror #40
	eor	x22, x22, x6, ror #34
	eor	v1.16b, v1.16b, v9.16b
	bic	x26, x25, x19, ror #20
	sri	v8.2d, v6.2d, #43
	shl	v6.2d, v18.2d, #3
	eor	x12, x26, x12, ror #60
	sri	v17.2d, v3.2d, #36
	shl	v3.2d, v24.2d, #45
	bic	x26, x5, x25, ror #21
	eor	x19, x26, x19, ror #41
	eor	v7.16b, v7.16b, v10.16b
	bic	x5, x6, x5, ror #53
	sri	v6.2d, v18.2d, #61
	shl	v18.2d, v30.2d, #61
	eor	x5, x5, x25, ror #10
	sri	v3.2d, v24.2d, #19
	add	v24.2d, v1.2d, v1.2d
	bic	x6, x15, x9, ror #34
	eor	x6, x6, x3, ror #6
	eor	v21.16b, v21.16b, v11.16b
	bic	x25, x16, x15, ror #46
	sri	v18.2d, v30.2d, #3
	shl	v30.2d, v7.2d, #6
	eor	x25, x25, x9, ror #16
	sri	v24.2d, v1.2d, #63
	bic	x26, x27, x16, ror #45
	eor	v1.16b, v27.16b, v12.16b
	shl	v27.2d, v21.2d, #25
	eor	x15, x26, x15, ror #27
	bic	x26, x3, x27, ror #31
	sri	v30.2d, v7.2d, #58
	eor	x8, x26, x16, ror #12
	bic	x3, x9, x3, ror #36
	shl	v7.2d, v1.2d, #8
	eor	x3, x3, x27, ror #3
	eor	v28.16b, v28.16b, v14.16b
	sri	v27.2d, v21.2d, #39
	ldr	x9, [sp, #184]
	eor	v4.16b, v4.16b, v12.16b
	eor	x16, x23, x20, ror #54
	eor	x26, x13, x11, ror #46
	eor	v5.16b, v5.16b, v14.16b
	sri	v7.2d, v1.2d, #56
	shl	v1.2d, v28.2d, #18
	str	x17, [sp, #192]
	ldr	x27, [x9], #8
	shl	v21.2d, v4.2d, #27
	eor	x17, x7, x17, ror #22
	str	x9, [sp, #184]
	eor	x9, x28, x27
	eor	x27, x0, x30, ror #24
	sri	v1.2d, v28.2d, #46
	eor	x28, x9, x1, ror #17
	shl	v28.2d, v5.2d, #36
	sri	v21.2d, v4.2d, #37
	eor	x28, x28, x10, ror #25
	eor	x16, x16, x24, ror #27
	eor	x26, x26, x14, ror #16
	eor	v4.16b, v19.16b, v9.16b
	eor	x17, x17, x21, ror #63
	sri	v28.2d, v5.2d, #28
	eor	x27, x27, x2, ror #3
	eor	x28, x28, x4, ror #54
	eor	x16, x16, x22, ror #49
	eor	v5.16b, v25.16b, v10.16b
	eor	x26, x26, x12, ror #8
	shl	v19.2d, v4.2d, #10
	eor	x17, x17, x19, ror #37
	eor	x27, x27, x5, ror #28
	eor	x28, x28, x6, ror #25
	eor	v25.16b, v31.16b, v11.16b
	eor	x16, x16, x25, ror #14
	shl	v31.2d, v5.2d, #15
	eor	x26, x26, x15, ror #12
	eor	x17, x17, x8, ror #31
	sri	v19.2d, v4.2d, #54
	eor	x27, x27, x3, ror #39
	eor	v2.16b, v2.16b, v10.16b
	shl	v4.2d, v25.2d, #56
	str	x25, [sp, #200]
	eor	x25, x27, x16, ror #8
	sri	v31.2d, v5.2d, #49
	eor	x16, x16, x17, ror #34
	eor	x17, x17, x28, ror #63
	shl	v5.2d, v2.2d, #62
	eor	x28, x28, x26, ror #49
	eor	v16.16b, v16.16b, v11.16b
	sri	v4.2d, v25.2d, #8
	eor	x26, x26, x27, ror #33
	eor	x9, x9, x25, ror #20
	eor	x20, x28, x20, ror #19
	eor	x14, x16, x14, ror #37
	eor	v10.16b, v22.16b, v12.16b
	sri	v5.2d, v2.2d, #2
	shl	v2.2d, v16.2d, #55
	eor	x19, x26, x19, ror #51
	eor	x3, x17, x3, ror #59
	eor	x7, x26, x7, ror #14
	eor	x30, x17, x30, ror #44
	shl	v25.2d, v10.2d, #39
	eor	v23.16b, v23.16b, v14.16b
	eor	x10, x25, x10, ror #5
	sri	v2.2d, v16.2d, #9
	eor	x22, x28, x22, ror #14
	eor	x15, x16, x15, ror #33
	eor	x27, x28, x23, ror #29
	eor	v22.16b, v29.16b, v9.16b
	eor	x23, x16, x11, ror #3
	sri	v25.2d, v10.2d, #25
	shl	v16.2d, v23.2d, #41
	eor	x21, x26, x21, ror #13
	eor	x5, x17, x5, ror #48
	eor	x6, x25, x6, ror #5
	bic	v29.16b, v13.16b, v15.16b
	shl	v9.2d, v22.2d, #2
	eor	x0, x17, x0, ror #20
	eor	x1, x25, x1, ror #61
	sri	v16.2d, v23.2d, #23
	bic	v23.16b, v8.16b, v13.16b
	eor	x24, x28, x24, ror #56
	eor	v14.16b, v0.16b, v29.16b
	eor	x12, x16, x12, ror #29
	eor	x8, x26, x8, ror #45
	sri	v9.2d, v22.2d, #62
	bic	v22.16b, v20.16b, v8.16b
	eor	x13, x16, x13, ror #21
	eor	v23.16b, v15.16b, v23.16b
	ldr	x16, [sp, #192]
	bic	v10.16b, v0.16b, v20.16b
	eor	x2, x17, x2, ror #23
	eor	x11, x25, x4, ror #34
	ldr	x17, [sp, #200]
	eor	v13.16b, v13.16b, v22.16b
	bic	v0.16b, v15.16b, v0.16b
	bic	x25, x14, x20, ror #34
	eor	v8.16b, v8.16b, v10.16b
	bic	x4, x19, x14, ror #21
	bic	v10.16b, v6.16b, v26.16b
	eor	x16, x26, x16, ror #36
	eor	x25, x9, x25, ror #50
	eor	x26, x4, x20, ror #55
	eor	x4, x28, x17, ror #43
	eor	v0.16b, v20.16b, v0.16b
	bic	x28, x3, x19, ror #43
	eor	v29.16b, v17.16b, v10.16b
	bic	v10.16b, v3.16b, v6.16b
	eor	x14, x28, x14
	bic	x28, x9, x3, ror #50
	bic	v11.16b, v18.16b, v3.16b
	bic	x9, x20, x9, ror #44
	eor	x19, x28, x19, ror #29
	eor	x3, x9, x3, ror #30
	bic	x9, x10, x30, ror #27
	eor	v20.16b, v26.16b, v10.16b
	bic	v12.16b, v17.16b, v18.16b
	eor	x9, x9, x7, ror #5
	eor	v10.16b, v6.16b, v11.16b
	bic	x20, x22, x10, ror #62
	bic	v17.16b, v26.16b, v17.16b
	eor	x20, x20, x30, ror #25
	bic	x28, x15, x22, ror #51
	bic	v26.16b, v27.16b, v30.16b
	eor	v3.16b, v3.16b, v12.16b
	eor	x10, x28, x10, ror #49
	bic	x28, x7, x15, ror #10
	eor	v17.16b, v18.16b, v17.16b
	eor	x22, x28, x22, ror #61
	bic	x7, x30, x7, ror #42
	eor	v18.16b, v24.16b, v26.16b
	bic	v26.16b, v7.16b, v27.16b
	eor	x17, x7, x15, ror #52
	bic	x7, x21, x23, ror #62
	bic	v11.16b, v1.16b, v7.16b
	bic	x15, x5, x21, ror #33
	eor	x7, x7, x27, ror #38
	eor	x15, x15, x23, ror #31
	bic	v12.16b, v24.16b, v1.16b
	eor	v26.16b, v30.16b, v26.16b
	bic	x28, x6, x5, ror #54
	bic	x30, x27, x6, ror #3
	eor	v27.16b, v27.16b, v11.16b
	eor	x21, x28, x21, ror #23
	bic	v24.16b, v30.16b, v24.16b
	eor	v7.16b, v7.16b, v12.16b
	eor	x5, x30, x5, ror #57
	bic	x23, x23, x27, ror #40
	bic	v6.16b, v19.16b, v28.16b
	eor	x6, x23, x6, ror #43
	bic	x23, x24, x1, ror #58
	eor	v1.16b, v1.16b, v24.16b
	eor	x23, x23, x0, ror #47
	bic	v24.16b, v31.16b, v19.16b
	bic	x27, x12, x24, ror #40
	bic	v11.16b, v4.16b, v31.16b
	bic	x28, x8, x12, ror #20
	eor	v30.16b, v21.16b, v6.16b
	eor	x27, x27, x1, ror #34
	eor	x24, x28, x24, ror #60
	eor	v24.16b, v28.16b, v24.16b
	bic	x28, x0, x8, ror #21
	bic	v12.16b, v21.16b, v4.16b
	eor	v19.16b, v19.16b, v11.16b
	eor	x12, x28, x12, ror #41
	bic	x0, x1, x0, ror #53
	eor	x0, x0, x8, ror #10
	bic	v6.16b, v28.16b, v21.16b
	bic	x1, x2, x16, ror #34
	eor	v28.16b, v31.16b, v12.16b
	eor	x1, x1, x13, ror #6
	bic	v31.16b, v25.16b, v2.16b
	bic	x8, x11, x2, ror #46
	bic	x28, x4, x11, ror #45
	bic	v11.16b, v16.16b, v25.16b
	eor	v22.16b, v4.16b, v6.16b
	eor	x30, x8, x16, ror #16
	eor	x8, x28, x2, ror #27
	eor	v15.16b, v5.16b, v31.16b
	bic	x28, x13, x4, ror #31
	bic	v31.16b, v9.16b, v16.16b
	eor	v11.16b, v2.16b, v11.16b
	eor	x11, x28, x11, ror #12
	bic	x13, x16, x13, ror #36
	eor	x13, x13, x4, ror #3
	bic	v12.16b, v5.16b, v9.16b
	ldr	x16, [sp, #184]
	eor	v25.16b, v25.16b, v31.16b
	bic	v2.16b, v2.16b, v5.16b
	ldr	x2, [sp, #176]
	eor	x28, x26, x20, ror #54
	eor	v4.16b, v23.16b, v20.16b
	eor	v31.16b, v13.16b, v10.16b
	ldr	x4, [x16], #8
	eor	v5.16b, v16.16b, v12.16b
	str	x22, [sp, #192]
	str	x16, [sp, #184]
	eor	x16, x25, x4
	eor	v21.16b, v9.16b, v2.16b
	ld1r	{v9.2d}, [x2], #8
	eor	x25, x16, x9, ror #17
	eor	x4, x14, x10, ror #46
	str	x2, [sp, #176]
	eor	x2, x19, x22, ror #22
	eor	x22, x3, x17, ror #24
	eor	v12.16b, v8.16b, v3.16b
	eor	x25, x25, x7, ror #25
	eor	v2.16b, v0.16b, v17.16b
	eor	v6.16b, v14.16b, v9.16b
	eor	x28, x28, x15, ror #27
	eor	x4, x4, x21, ror #16
	eor	x2, x2, x5, ror #63
	eor	v4.16b, v4.16b, v26.16b
	eor	x22, x22, x6, ror #3
	eor	v31.16b, v31.16b, v27.16b
	eor	x25, x25, x23, ror #54
	eor	v9.16b, v12.16b, v7.16b
	eor	v12.16b, v6.16b, v29.16b
	eor	x28, x28, x27, ror #49
	eor	x4, x4, x24, ror #8
	eor	v2.16b, v2.16b, v1.16b
	eor	x2, x2, x12, ror #37
	eor	x22, x22, x0, ror #28
	eor	v4.16b, v4.16b, v24.16b
	eor	x25, x25, x1, ror #25
	eor	x28, x28, x30, ror #14
	eor	v12.16b, v12.16b, v18.16b
	eor	v31.16b, v31.16b, v19.16b
	eor	x4, x4, x8, ror #12
	eor	v9.16b, v9.16b, v28.16b
	eor	x2, x2, x11, ror #31
	eor	v2.16b, v2.16b, v22.16b
	eor	x22, x22, x13, ror #39
	str	x30, [sp, #200]
	eor	v4.16b, v4.16b, v11.16b
	eor	v12.16b, v12.16b, v30.16b
	eor	x30, x22, x28, ror #8
	eor	x28, x28, x2, ror #34
	eor	x2, x2, x25, ror #63
	eor	v31.16b, v31.16b, v25.16b
	eor	x25, x25, x4, ror #49
	eor	v9.16b, v9.16b, v5.16b
	eor	x4, x4, x22, ror #33
	eor	x22, x16, x30, ror #20
	eor	v12.16b, v12.16b, v15.16b
	eor	v2.16b, v2.16b, v21.16b
	eor	x20, x25, x20, ror #19
	add	v16.2d, v4.2d, v4.2d
	eor	x21, x28, x21, ror #37
	eor	x12, x4, x12, ror #51
	eor	x16, x2, x13, ror #59
	eor	x19, x4, x19, ror #14
	add	v14.2d, v9.2d, v9.2d
	eor	x13, x2, x17, ror #44
	eor	x7, x30, x7, ror #5
	eor	x27, x25, x27, ror #14
	sri	v16.2d, v4.2d, #63
	eor	x8, x28, x8, ror #33
	eor	x26, x25, x26, ror #29
	sri	v14.2d, v9.2d, #63
	eor	x10, x28, x10, ror #3
	eor	x5, x4, x5, ror #13
	eor	x0, x2, x0, ror #48
	eor	x1, x30, x1, ror #5
	eor	x3, x2, x3, ror #20
	eor	v16.16b, v2.16b, v16.16b
	eor	x9, x30, x9, ror #61
	eor	x17, x25, x15, ror #56
	eor	v14.16b, v4.16b, v14.16b
	add	v4.2d, v12.2d, v12.2d
	eor	x24, x28, x24, ror #29
	eor	x11, x4, x11, ror #45
	eor	x14, x28, x14, ror #21
	ldr	x28, [sp, #192]
	eor	v6.16b, v6.16b, v16.16b
	eor	x6, x2, x6, ror #23
	eor	x23, x30, x23, ror #34
	sri	v4.2d, v12.2d, #63
	ldr	x30, [sp, #200]
	bic	x15, x21, x20, ror #34
	eor	v27.16b, v27.16b, v14.16b
	bic	x2, x12, x21, ror #21
	eor	x4, x4, x28, ror #36
	eor	x28, x22, x15, ror #50
	eor	x15, x2, x20, ror #55
	eor	v9.16b, v9.16b, v4.16b
	add	v4.2d, v31.2d, v31.2d
	bic	x2, x16, x12, ror #43
	eor	x30, x25, x30, ror #43
	eor	x2, x2, x21
	bic	x25, x22, x16, ror #50
	eor	x12, x25, x12, ror #29
	bic	x21, x20, x22, ror #44
	bic	x20, x7, x13, ror #27
	sri	v4.2d, v31.2d, #63
	eor	x22, x21, x16, ror #30
	eor	v21.16b, v21.16b, v9.16b
	eor	x21, x20, x19, ror #5
	bic	x20, x27, x7, ror #62
	eor	x20, x20, x13, ror #25
	bic	x25, x8, x27, ror #51
	eor	v12.16b, v12.16b, v4.16b
	add	v4.2d, v2.2d, v2.2d
	eor	x16, x25, x7, ror #49
	bic	x25, x19, x8, ror #10
	eor	x25, x25, x27, ror #61
	eor	v17.16b, v17.16b, v9.16b
	bic	x13, x13, x19, ror #42
	sri	v4.2d, v2.2d, #63
	eor	v20.16b, v20.16b, v12.16b
	shl	v2.2d, v27.2d, #43
	eor	x27, x13, x8, ror #52
	bic	x8, x5, x10, ror #62
	eor	v18.16b, v18.16b, v16.16b
	eor	x8, x8, x26, ror #38
	bic	x19, x0, x5, ror #33
	eor	v31.16b, v31.16b, v4.16b
	shl	v4.2d, v20.2d, #44
	sri	v2.2d, v27.2d, #21
	shl	v27.2d, v21.2d, #14
	eor	x19, x19, x10, ror #31
	bic	x13, x1, x0, ror #54
	eor	x5, x13, x5, ror #23
	eor	v24.16b, v24.16b, v12.16b
	bic	x13, x26, x1, ror #3
	sri	v4.2d, v20.2d, #20
	eor	v20.16b, v28.16b, v31.16b
	eor	v8.16b, v8.16b, v31.16b
	sri	v27.2d, v21.2d, #50
	shl	v21.2d, v17.2d, #20
	eor	x13, x13, x0, ror #57
	bic	x10, x10, x26, ror #40
	eor	v28.16b, v25.16b, v14.16b
	bic	x26, x17, x9, ror #58
	shl	v25.2d, v20.2d, #21
	eor	x1, x10, x1, ror #43
	eor	x0, x26, x3, ror #47
	sri	v21.2d, v17.2d, #44
	shl	v17.2d, v8.2d, #28
	bic	x26, x24, x17, ror #40
	eor	x10, x26, x9, ror #34
	eor	v23.16b, v23.16b, v12.16b
	bic	x7, x11, x24, ror #20
	sri	v25.2d, v20.2d, #43
	shl	v20.2d, v18.2d, #3
	eor	x7, x7, x17, ror #60
	sri	v17.2d, v8.2d, #36
	shl	v8.2d, v24.2d, #45
	bic	x17, x3, x11, ror #21
	eor	x24, x17, x24, ror #41
	eor	v10.16b, v10.16b, v14.16b
	bic	x3, x9, x3, ror #53
	sri	v20.2d, v18.2d, #61
	shl	v18.2d, v28.2d, #61
	eor	x3, x3, x11, ror #10
	sri	v8.2d, v24.2d, #19
	add	v24.2d, v23.2d, v23.2d
	bic	x9, x6, x4, ror #34
	eor	x17, x9, x14, ror #6
	eor	v7.16b, v7.16b, v31.16b
	bic	x9, x23, x6, ror #46
	sri	v18.2d, v28.2d, #3
	shl	v28.2d, v10.2d, #6
	eor	x9, x9, x4, ror #16
	sri	v24.2d, v23.2d, #63
	bic	x11, x30, x23, ror #45
	eor	v22.16b, v22.16b, v9.16b
	shl	v23.2d, v7.2d, #25
	eor	x11, x11, x6, ror #27
	bic	x6, x14, x30, ror #31
	sri	v28.2d, v10.2d, #58
	eor	x23, x6, x23, ror #12
	bic	x14, x4, x14, ror #36
	shl	v10.2d, v22.2d, #8
	eor	x14, x14, x30, ror #3
	eor	v15.16b, v15.16b, v16.16b
	sri	v23.2d, v7.2d, #39
	ldr	x4, [sp, #184]
	eor	v0.16b, v0.16b, v9.16b
	eor	x26, x15, x20, ror #54
	eor	x6, x2, x16, ror #46
	eor	v7.16b, v29.16b, v16.16b
	sri	v10.2d, v22.2d, #56
	shl	v22.2d, v15.2d, #18
	str	x25, [sp, #192]
	ldr	x30, [x4], #8
	shl	v29.2d, v0.2d, #27
	eor	x25, x12, x25, ror #22
	str	x4, [sp, #184]
	eor	x4, x28, x30
	eor	x28, x22, x27, ror #24
	sri	v22.2d, v15.2d, #46
	eor	x30, x4, x21, ror #17
	shl	v15.2d, v7.2d, #36
	sri	v29.2d, v0.2d, #37
	eor	x30, x30, x8, ror #25
	eor	x26, x26, x19, ror #27
	eor	x6, x6, x5, ror #16
	eor	v0.16b, v26.16b, v12.16b
	eor	x25, x25, x13, ror #63
	sri	v15.2d, v7.2d, #28
	eor	x28, x28, x1, ror #3
	eor	x30, x30, x0, ror #54
	eor	x26, x26, x10, ror #49
	eor	v7.16b, v19.16b, v14.16b
	eor	x6, x6, x7, ror #8
	shl	v26.2d, v0.2d, #10
	eor	x25, x25, x24, ror #37
	eor	x28, x28, x3, ror #28
	eor	x30, x30, x17, ror #25
	eor	v19.16b, v5.16b, v31.16b
	eor	x26, x26, x9, ror #14
	shl	v5.2d, v7.2d, #15
	eor	x6, x6, x11, ror #12
	eor	x25, x25, x23, ror #31
	sri	v26.2d, v0.2d, #54
	eor	x28, x28, x14, ror #39
	eor	v0.16b, v13.16b, v14.16b
	shl	v13.2d, v19.2d, #56
	str	x9, [sp, #200]
	eor	x9, x28, x26, ror #8
	sri	v5.2d, v7.2d, #49
	eor	x26, x26, x25, ror #34
	eor	x25, x25, x30, ror #63
	shl	v14.2d, v0.2d, #62
	eor	x30, x30, x6, ror #49
	eor	v3.16b, v3.16b, v31.16b
	sri	v13.2d, v19.2d, #8
	eor	x28, x6, x28, ror #33
	eor	x6, x4, x9, ror #20
	eor	x20, x30, x20, ror #19
	eor	x5, x26, x5, ror #37
	eor	v1.16b, v1.16b, v9.16b
	sri	v14.2d, v0.2d, #2
	shl	v0.2d, v3.2d, #55
	eor	x4, x28, x24, ror #51
	eor	x14, x25, x14, ror #59
	eor	x12, x28, x12, ror #14
	eor	x27, x25, x27, ror #44
	shl	v31.2d, v1.2d, #39
	eor	v7.16b, v30.16b, v16.16b
	eor	x8, x9, x8, ror #5
	sri	v0.2d, v3.2d, #9
	eor	x10, x30, x10, ror #14
	eor	x11, x26, x11, ror #33
	eor	x15, x30, x15, ror #29
	eor	v3.16b, v11.16b, v12.16b
	eor	x16, x26, x16, ror #3
	sri	v31.2d, v1.2d, #25
	shl	v9.2d, v7.2d, #41
	eor	x13, x28, x13, ror #13
	eor	x24, x25, x3, ror #48
	eor	x17, x9, x17, ror #5
	bic	v1.16b, v2.16b, v4.16b
	shl	v11.2d, v3.2d, #2
	eor	x22, x25, x22, ror #20
	eor	x21, x9, x21, ror #61
	sri	v9.2d, v7.2d, #23
	bic	v7.16b, v25.16b, v2.16b
	eor	x19, x30, x19, ror #56
	eor	v12.16b, v6.16b, v1.16b
	eor	x7, x26, x7, ror #29
	eor	x23, x28, x23, ror #45
	sri	v11.2d, v3.2d, #62
	bic	v3.16b, v27.16b, v25.16b
	eor	x26, x26, x2, ror #21
	eor	v1.16b, v4.16b, v7.16b
	ldr	x2, [sp, #192]
	bic	v7.16b, v6.16b, v27.16b
	eor	x1, x25, x1, ror #23
	eor	x25, x9, x0, ror #34
	ldr	x9, [sp, #200]
	eor	v2.16b, v2.16b, v3.16b
	bic	v19.16b, v4.16b, v6.16b
	bic	x0, x5, x20, ror #34
	eor	v3.16b, v25.16b, v7.16b
	bic	x3, x4, x5, ror #21
	bic	v6.16b, v20.16b, v21.16b
	eor	x28, x28, x2, ror #36
	eor	x0, x6, x0, ror #50
	eor	x2, x3, x20, ror #55
	eor	x30, x30, x9, ror #43
	eor	v4.16b, v27.16b, v19.16b
	bic	x9, x14, x4, ror #43
	eor	v30.16b, v17.16b, v6.16b
	bic	v19.16b, v8.16b, v20.16b
	eor	x3, x9, x5
	bic	x5, x6, x14, ror #50
	bic	v25.16b, v18.16b, v8.16b
	bic	x9, x20, x6, ror #44
	eor	x4, x5, x4, ror #29
	eor	x5, x9, x14, ror #30
	bic	x9, x8, x27, ror #27
	eor	v6.16b, v21.16b, v19.16b
	bic	v19.16b, v17.16b, v18.16b
	eor	x6, x9, x12, ror #5
	eor	v7.16b, v20.16b, v25.16b
	bic	x9, x10, x8, ror #62
	bic	v17.16b, v21.16b, v17.16b
	eor	x20, x9, x27, ror #25
	bic	x9, x11, x10, ror #51
	bic	v25.16b, v23.16b, v28.16b
	eor	v16.16b, v8.16b, v19.16b
	eor	x8, x9, x8, ror #49
	bic	x9, x12, x11, ror #10
	eor	v17.16b, v18.16b, v17.16b
	eor	x9, x9, x10, ror #61
	bic	x12, x27, x12, ror #42
	eor	v18.16b, v24.16b, v25.16b
	bic	v19.16b, v10.16b, v23.16b
	eor	x10, x12, x11, ror #52
	bic	x12, x13, x16, ror #62
	bic	v25.16b, v22.16b, v10.16b
	bic	x14, x24, x13, ror #33
	eor	x11, x12, x15, ror #38
	eor	x12, x14, x16, ror #31
	bic	v27.16b, v24.16b, v22.16b
	eor	v19.16b, v28.16b, v19.16b
	bic	x14, x17, x24, ror #54
	bic	x27, x15, x17, ror #3
	eor	v20.16b, v23.16b, v25.16b
	eor	x13, x14, x13, ror #23
	bic	v24.16b, v28.16b, v24.16b
	eor	v21.16b, v10.16b, v27.16b
	eor	x14, x27, x24, ror #57
	bic	x15, x16, x15, ror #40
	bic	v23.16b, v26.16b, v15.16b
	eor	x15, x15, x17, ror #43
	bic	x16, x19, x21, ror #58
	eor	v22.16b, v22.16b, v24.16b
	eor	x16, x16, x22, ror #47
	bic	v24.16b, v5.16b, v26.16b
	bic	x17, x7, x19, ror #40
	bic	v25.16b, v13.16b, v5.16b
	bic	x27, x23, x7, ror #20
	eor	v23.16b, v29.16b, v23.16b
	eor	x17, x17, x21, ror #34
	eor	x19, x27, x19, ror #60
	eor	v24.16b, v15.16b, v24.16b
	bic	x27, x22, x23, ror #21
	bic	v28.16b, v29.16b, v13.16b
	eor	v25.16b, v26.16b, v25.16b
	eor	x7, x27, x7, ror #41
	bic	x21, x21, x22, ror #53
	eor	x21, x21, x23, ror #10
	bic	v27.16b, v15.16b, v29.16b
	bic	x22, x1, x28, ror #34
	eor	v26.16b, v5.16b, v28.16b
	eor	x22, x22, x26, ror #6
	bic	v28.16b, v31.16b, v0.16b
	bic	x23, x25, x1, ror #46
	bic	x27, x30, x25, ror #45
	bic	v29.16b, v9.16b, v31.16b
	eor	v27.16b, v13.16b, v27.16b
	eor	x23, x23, x28, ror #16
	eor	x24, x27, x1, ror #27
	eor	v28.16b, v14.16b, v28.16b
	bic	x1, x26, x30, ror #31
	bic	v5.16b, v11.16b, v9.16b
	eor	v29.16b, v0.16b, v29.16b
	eor	x25, x1, x25, ror #12
	bic	x1, x28, x26, ror #36
	eor	x1, x1, x30, ror #3
	bic	v8.16b, v14.16b, v11.16b
	ldr	x26, [sp, #184]
	eor	v5.16b, v31.16b, v5.16b
	bic	v0.16b, v0.16b, v14.16b
	ldr	x27, [sp, #176]
	ldr	x28, [x26], #8
	eor	v31.16b, v9.16b, v8.16b
	str	x26, [sp, #184]
	eor	x0, x0, x28
	eor	v8.16b, v11.16b, v0.16b
	ldr	x26, [x26]
	ld1r	{v0.2d}, [x27], #8
	str	x27, [sp, #176]
	eor	v0.16b, v12.16b, v0.16b
	eor	x20, x20, x7
	eor	x7, x20, x7
	eor	x20, x20, x7
	eor	v30.16b, v30.16b, v5.16b
	eor	v5.16b, v30.16b, v5.16b
	eor	v30.16b, v30.16b, v5.16b
	cbnz	x26, .Lkeccak_f1600_scalar_neon_x4_0
	ldr	x26, [sp, #160]
	ror	x2, x2, #29
	ror	x3, x3, #50
	ror	x5, x5, #20
	ror	x6, x6, #17
	ror	x7, x7, #19
	ror	x8, x8, #32
	ror	x9, x9, #22
	ror	x10, x10, #44
	ror	x11, x11, #25
	ror	x12, x12, #56
	ror	x13, x13, #2
	ror	x14, x14, #63
	ror	x15, x15, #23
	ror	x16, x16, #54
	ror	x17, x17, #14
	ror	x19, x19, #58
	ror	x20, x20, #37
	ror	x21, x21, #48
	ror	x22, x22, #25
	ror	x23, x23, #43
	ror	x24, x24, #62
	ror	x25, x25, #31
	ror	x1, x1, #59
	str	x0, [x26, #16]
	str	x2, [x26, #48]
	str	x3, [x26, #80]
	str	x4, [x26, #112]
	str	x5, [x26, #144]
	str	x6, [x26, #176]
	str	x7, [x26, #208]
	str	x8, [x26, #240]
	str	x9, [x26, #272]
	str	x10, [x26, #304]
	str	x11, [x26, #336]
	str	x12, [x26, #368]
	str	x13, [x26, #400]
	str	x14, [x26, #432]
	str	x15, [x26, #464]
	str	x16, [x26, #496]
	str	x17, [x26, #528]
	str	x19, [x26, #560]
	str	x20, [x26, #592]
	str	x21, [x26, #624]
	str	x22, [x26, #656]
	str	x23, [x26, #688]
	str	x24, [x26, #720]
	str	x25, [x26, #752]
	str	x1, [x26, #784]
	adrp	x0, .Lkeccak_rc
	ldr	x1, [sp, #168]
	add	x0, x0, :lo12:.Lkeccak_rc
	str	x0, [sp, #168]
	ldr	x0, [x1, #24]
	ldr	x2, [x1, #56]
	ldr	x3, [x1, #88]
	ldr	x4, [x1, #120]
	ldr	x5, [x1, #152]
	ldr	x6, [x1, #184]
	ldr	x7, [x1, #216]
	ldr	x8, [x1, #248]
	ldr	x9, [x1, #280]
	ldr	x10, [x1, #312]
	ldr	x11, [x1, #344]
	ldr	x12, [x1, #376]
	ldr	x13, [x1, #408]
	ldr	x14, [x1, #440]
	ldr	x15, [x1, #472]
	ldr	x16, [x1, #504]
	ldr	x17, [x1, #536]
	ldr	x19, [x1, #568]
	ldr	x20, [x1, #600]
	ldr	x21, [x1, #632]
	ldr	x22, [x1, #664]
	ldr	x23, [x1, #696]
	ldr	x24, [x1, #728]
	ldr	x25, [x1, #760]
	ldr	x1, [x1, #792]
	ror	x2, x2, #35
	ror	x3, x3, #14
	ror	x5, x5, #44
	ror	x6, x6, #47
	ror	x7, x7, #45
	ror	x8, x8, #32
	ror	x9, x9, #42
	ror	x10, x10, #20
	ror	x11, x11, #39
	ror	x12, x12, #8
	ror	x13, x13, #62
	ror	x14, x14, #1
	ror	x15, x15, #41
	ror	x16, x16, #10
	ror	x17, x17, #50
	ror	x19, x19, #6
	ror	x20, x20, #27
	ror	x21, x21, #16
	ror	x22, x22, #39
	ror	x23, x23, #21
	ror	x24, x24, #2
	ror	x25, x25, #33
	ror	x1, x1, #5
.Lkeccak_f1600_scalar_neon_x4_1:
	eor	v9.16b, v0.16b, v5.16b
	eor	v10.16b, v1.16b, v6.16b
	eor	v11.16b, v2.16b, v7.16b
	eor	x26, x0, x6, ror #17
	eor	x27, x2, x7, ror #54
	eor	x30, x3, x8, ror #46
	eor	x28, x4, x9, ror #22
	str	x9, [sp, #184]
	eor	x9, x5, x10, ror #24
	eor	v12.16b, v3.16b, v16.16b
	eor	x26, x26, x11, ror #25
	eor	v13.16b, v4.16b, v17.16b
	eor	x27, x27, x12, ror #27
	eor	v9.16b, v9.16b, v18.16b
	eor	x30, x30, x13, ror #16
	eor	x28, x28, x14, ror #63
	eor	v10.16b, v10.16b, v19.16b
	eor	x9, x9, x15, ror #3
	eor	v11.16b, v11.16b, v20.16b
	eor	x26, x26, x16, ror #54
	eor	v12.16b, v12.16b, v21.16b
	eor	x27, x27, x17, ror #49
	eor	x30, x30, x19, ror #8
	eor	v13.16b, v13.16b, v22.16b
	eor	x28, x28, x20, ror #37
	eor	v9.16b, v9.16b, v23.16b
	eor	x9, x9, x21, ror #28
	eor	v10.16b, v10.16b, v24.16b
	eor	x26, x26, x22, ror #25
	eor	x27, x27, x23, ror #14
	eor	v11.16b, v11.16b, v25.16b
	eor	x30, x30, x24, ror #12
	eor	v12.16b, v12.16b, v26.16b
	eor	x28, x28, x25, ror #31
	eor	v13.16b, v13.16b, v27.16b
	eor	x9, x9, x1, ror #39
	str	x23, [sp, #192]
	eor	x23, x9, x27, ror #8
	eor	v9.16b, v9.16b, v28.16b
	eor	x27, x27, x28, ror #34
	eor	v10.16b, v10.16b, v29.16b
	eor	x28, x28, x26, ror #63
	eor	v11.16b, v11.16b, v30.16b
	eor	x26, x26, x30, ror #49
	eor	v12.16b, v12.16b, v31.16b
	eor	x9, x30, x9, ror #33
	eor	x0, x0, x23, ror #20
	eor	v13.16b, v13.16b, v8.16b
	eor	x7, x26, x7, ror #19
	add	v14.2d, v10.2d, v10.2d
	eor	x13, x27, x13, ror #37
	eor	x20, x9, x20, ror #51
	eor	x1, x28, x1, ror #59
	eor	x4, x9, x4, ror #14
	add	v15.2d, v12.2d, v12.2d
	eor	x10, x28, x10, ror #44
	eor	x11, x23, x11, ror #5
	sri	v14.2d, v10.2d, #63
	eor	x17, x26, x17, ror #14
	eor	x24, x27, x24, ror #33
	eor	x2, x26, x2, ror #29
	eor	x8, x27, x8, ror #3
	eor	x14, x9, x14, ror #13
	sri	v15.2d, v12.2d, #63
	eor	x21, x28, x21, ror #48
	eor	x22, x23, x22, ror #5
	eor	v14.16b, v13.16b, v14.16b
	eor	x5, x28, x5, ror #20
	eor	x6, x23, x6, ror #61
	eor	x12, x26, x12, ror #56
	eor	x19, x27, x19, ror #29
	eor	x25, x9, x25, ror #45
	eor	v10.16b, v10.16b, v15.16b
	add	v15.2d, v9.2d, v9.2d
	eor	x3, x27, x3, ror #21
	ldr	x30, [sp, #184]
	eor	v0.16b, v0.16b, v14.16b
	eor	x15, x28, x15, ror #23
	eor	x16, x23, x16, ror #34
	ldr	x27, [sp, #192]
	bic	x28, x13, x7, ror #34
	sri	v15.2d, v9.2d, #63
	eor	v20.16b, v20.16b, v10.16b
	bic	x23, x20, x13, ror #21
	eor	x28, x0, x28, ror #50
	eor	x23, x23, x7, ror #55
	eor	x9, x9, x30, ror #36
	bic	x30, x1, x20, ror #43
	eor	v12.16b, v12.16b, v15.16b
	add	v15.2d, v11.2d, v11.2d
	eor	x27, x26, x27, ror #43
	eor	x13, x30, x13
	bic	x26, x0, x1, ror #50
	bic	x0, x7, x0, ror #44
	eor	x7, x26, x20, ror #29
	eor	x0, x0, x1, ror #30
	bic	x1, x11, x10, ror #27
	sri	v15.2d, v11.2d, #63
	eor	v8.16b, v8.16b, v12.16b
	eor	x1, x1, x4, ror #5
	bic	x20, x17, x11, ror #62
	eor	x20, x20, x10, ror #25
	bic	x26, x24, x17, ror #51
	eor	v9.16b, v9.16b, v15.16b
	add	v15.2d, v13.2d, v13.2d
	eor	x11, x26, x11, ror #49
	bic	x26, x4, x24, ror #10
	eor	x17, x26, x17, ror #61
	eor	v17.16b, v17.16b, v12.16b
	bic	x4, x10, x4, ror #42
	sri	v15.2d, v13.2d, #63
	eor	v6.16b, v6.16b, v9.16b
	shl	v13.2d, v20.2d, #43
	eor	x30, x4, x24, ror #52
	bic	x10, x14, x8, ror #62
	eor	v18.16b, v18.16b, v14.16b
	eor	x10, x10, x2, ror #38
	bic	x24, x21, x14, ror #33
	eor	v11.16b, v11.16b, v15.16b
	shl	v15.2d, v6.2d, #44
	sri	v13.2d, v20.2d, #21
	shl	v20.2d, v8.2d, #14
	eor	x24, x24, x8, ror #31
	bic	x26, x22, x21, ror #54
	eor	x14, x26, x14, ror #23
	eor	v24.16b, v24.16b, v9.16b
	bic	x26, x2, x22, ror #3
	sri	v15.2d, v6.2d, #20
	eor	v6.16b, v26.16b, v11.16b
	eor	v3.16b, v3.16b, v11.16b
	sri	v20.2d, v8.2d, #50
	shl	v26.2d, v17.2d, #20
	eor	x21, x26, x21, ror #57
	bic	x2, x8, x2, ror #40
	eor	v30.16b, v30.16b, v10.16b
	bic	x8, x12, x6, ror #58
	shl	v8.2d, v6.2d, #21
	eor	x2, x2, x22, ror #43
	eor	x4, x8, x5, ror #47
	sri	v26.2d, v17.2d, #44
	shl	v17.2d, v3.2d, #28
	bic	x22, x19, x12, ror #40
	eor	x22, x22, x6, ror #34
	eor	v1.16b, v1.16b, v9.16b
	bic	x26, x25, x19, ror #20
	sri	v8.2d, v6.2d, #43
	shl	v6.2d, v18.2d, #3
	eor	x12, x26, x12, ror #60
	sri	v17.2d, v3.2d, #36
	shl	v3.2d, v24.2d, #45
	bic	x26, x5, x25, ror #21
	eor	x19, x26, x19, ror #41
	eor	v7.16b, v7.16b, v10.16b
	bic	x5, x6, x5, ror #53
	sri	v6.2d, v18.2d, #61
	shl	v18.2d, v30.2d, #61
	eor	x5, x5, x25, ror #10
	sri	v3.2d, v24.2d, #19
	add	v24.2d, v1.2d, v1.2d
	bic	x6, x15, x9, ror #34
	eor	x6, x6, x3, ror #6
	eor	v21.16b, v21.16b, v11.16b
	bic	x25, x16, x15, ror #46
	sri	v18.2d, v30.2d, #3
	shl	v30.2d, v7.2d, #6
	eor	x25, x25, x9, ror #16
	sri	v24.2d, v1.2d, #63
	bic	x26, x27, x16, ror #45
	eor	v1.16b, v27.16b, v12.16b
	shl	v27.2d, v21.2d, #25
	eor	x15, x26, x15, ror #27
	bic	x26, x3, x27, ror #31
	sri	v30.2d, v7.2d, #58
	eor	x8, x26, x16, ror #12
	bic	x3, x9, x3, ror #36
	shl	v7.2d, v1.2d, #8
	eor	x3, x3, x27, ror #3
	eor	v28.16b, v28.16b, v14.16b
	sri	v27.2d, v21.2d, #39
	ldr	x9, [sp, #168]
	eor	v4.16b, v4.16b, v12.16b
	eor	x16, x23, x20, ror #54
	eor	x26, x13, x11, ror #46
	eor	v5.16b, v5.16b, v14.16b
	sri	v7.2d, v1.2d, #56
	shl	v1.2d, v28.2d, #18
	str	x17, [sp, #184]
	ldr	x27, [x9], #8
	shl	v21.2d, v4.2d, #27
	eor	x17, x7, x17, ror #22
	str	x9, [sp, #168]
	eor	x9, x28, x27
	eor	x27, x0, x30, ror #24
	sri	v1.2d, v28.2d, #46
	eor	x28, x9, x1, ror #17
	shl	v28.2d, v5.2d, #36
	sri	v21.2d, v4.2d, #37
	eor	x28, x28, x10, ror #25
	eor	x16, x16, x24, ror #27
	eor	x26, x26, x14, ror #16
	eor	v4.16b, v19.16b, v9.16b
	eor	x17, x17, x21, ror #63
	sri	v28.2d, v5.2d, #28
	eor	x27, x27, x2, ror #3
	eor	x28, x28, x4, ror #54
	eor	x16, x16, x22, ror #49
	eor	v5.16b, v25.16b, v10.16b
	eor	x26, x26, x12, ror #8
	shl	v19.2d, v4.2d, #10
	eor	x17, x17, x19, ror #37
	eor	x27, x27, x5, ror #28
	eor	x28, x28, x6, ror #25
	eor	v25.16b, v31.16b, v11.16b
	eor	x16, x16, x25, ror #14
	shl	v31.2d, v5.2d, #15
	eor	x26, x26, x15, ror #12
	eor	x17, x17, x8, ror #31
	sri	v19.2d, v4.2d, #54
	eor	x27, x27, x3, ror #39
	eor	v2.16b, v2.16b, v10.16b
	shl	v4.2d, v25.2d, #56
	str	x25, [sp, #192]
	eor	x25, x27, x16, ror #8
	sri	v31.2d, v5.2d, #49
	eor	x16, x16, x17, ror #34
	eor	x17, x17, x28, ror #63
	shl	v5.2d, v2.2d, #62
	eor	x28, x28, x26, ror #49
	eor	v16.16b, v16.16b, v11.16b
	sri	v4.2d, v25.2d, #8
	eor	x26, x26, x27, ror #33
	eor	x9, x9, x25, ror #20
	eor	x20, x28, x20, ror #19
	eor	x14, x16, x14, ror #37
	eor	v10.16b, v22.16b, v12.16b
	sri	v5.2d, v2.2d, #2
	shl	v2.2d, v16.2d, #55
	eor	x19, x26, x19, ror #51
	eor	x3, x17, x3, ror #59
	eor	x7, x26, x7, ror #14
	eor	x30, x17, x30, ror #44
	shl	v25.2d, v10.2d, #39
	eor	v23.16b, v23.16b, v14.16b
	eor	x10, x25, x10, ror #5
	sri	v2.2d, v16.2d, #9
	eor	x22, x28, x22, ror #14
	eor	x15, x16, x15, ror #33
	eor	x27, x28, x23, ror #29
	eor	v22.16b, v29.16b, v9.16b
	eor	x23, x16, x11, ror #3
	sri	v25.2d, v10.2d, #25
	shl	v16.2d, v23.2d, #41
	eor	x21, x26, x21, ror #13
	eor	x5, x17, x5, ror #48
	eor	x6, x25, x6, ror #5
	bic	v29.16b, v13.16b, v15.16b
	shl	v9.2d, v22.2d, #2
	eor	x0, x17, x0, ror #20
	eor	x1, x25, x1, ror #61
	sri	v16.2d, v23.2d, #23
	bic	v23.16b, v8.16b, v13.16b
	eor	x24, x28, x24, ror #56
	eor	v14.16b, v0.16b, v29.16b
	eor	x12, x16, x12, ror #29
	eor	x8, x26, x8, ror #45
	sri	v9.2d, v22.2d, #62
	bic	v22.16b, v20.16b, v8.16b
	eor	x13, x16, x13, ror #21
	eor	v23.16b, v15.16b, v23.16b
	ldr	x16, [sp, #184]
	bic	v10.16b, v0.16b, v20.16b
	eor	x2, x17, x2, ror #23
	eor	x11, x25, x4, ror #34
	ldr	x17, [sp, #192]
	eor	v13.16b, v13.16b, v22.16b
	bic	v0.16b, v15.16b, v0.16b
	bic	x25, x14, x20, ror #34
	eor	v8.16b, v8.16b, v10.16b
	bic	x4, x19, x14, ror #21
	bic	v10.16b, v6.16b, v26.16b
	eor	x16, x26, x16, ror #36
	eor	x25, x9, x25, ror #50
	eor	x26, x4, x20, ror #55
	eor	x4, x28, x17, ror #43
	eor	v0.16b, v20.16b, v0.16b
	bic	x28, x3, x19, ror #43
	eor	v29.16b, v17.16b, v10.16b
	bic	v10.16b, v3.16b, v6.16b
	eor	x14, x28, x14
	bic	x28, x9, x3, ror #50
	bic	v11.16b, v18.16b, v3.16b
	bic	x9, x20, x9, ror #44
	eor	x19, x28, x19, ror #29
	eor	x3, x9, x3, ror #30
	bic	x9, x10, x30, ror #27
	eor	v20.16b, v26.16b, v10.16b
	bic	v12.16b, v17.16b, v18.16b
	eor	x9, x9, x7, ror #5
	eor	v10.16b, v6.16b, v11.16b
	bic	x20, x22, x10, ror #62
	bic	v17.16b, v26.16b, v17.16b
	eor	x20, x20, x30, ror #25
	bic	x28, x15, x22, ror #51
	bic	v26.16b, v27.16b, v30.16b
	eor	v3.16b, v3.16b, v12.16b
	eor	x10, x28, x10, ror #49
	bic	x28, x7, x15, ror #10
	eor	v17.16b, v18.16b, v17.16b
	eor	x22, x28, x22, ror #61
	bic	x7, x30, x7, ror #42
	eor	v18.16b, v24.16b, v26.16b
	bic	v26.16b, v7.16b, v27.16b
	eor	x17, x7, x15, ror #52
	bic	x7, x21, x23, ror #62
	bic	v11.16b, v1.16b, v7.16b
	bic	x15, x5, x21, ror #33
	eor	x7, x7, x27, ror #38
	eor	x15, x15, x23, ror #31
	bic	v12.16b, v24.16b, v1.16b
	eor	v26.16b, v30.16b, v26.16b
	bic	x28, x6, x5, ror #54
	bic	x30, x27, x6, ror #3
	eor	v27.16b, v27.16b, v11.16b
	eor	x21, x28, x21, ror #23
	bic	v24.16b, v30.16b, v24.16b
	eor	v7.16b, v7.16b, v12.16b
	eor	x5, x30, x5, ror #57
	bic	x23, x23, x27, ror #40
	bic	v6.16b, v19.16b, v28.16b
	eor	x6, x23, x6, ror #43
	bic	x23, x24, x1, ror #58
	eor	v1.16b, v1.16b, v24.16b
	eor	x23, x23, x0, ror #47
	bic	v24.16b, v31.16b, v19.16b
	bic	x27, x12, x24, ror #40
	bic	v11.16b, v4.16b, v31.16b
	bic	x28, x8, x12, ror #20
	eor	v30.16b, v21.16b, v6.16b
	eor	x27, x27, x1, ror #34
	eor	x24, x28, x24, ror #60
	eor	v24.16b, v28.16b, v24.16b
	bic	x28, x0, x8, ror #21
	bic	v12.16b, v21.16b, v4.16b
	eor	v19.16b, v19.16b, v11.16b
	eor	x12, x28, x12, ror #41
	bic	x0, x1, x0, ror #53
	eor	x0, x0, x8, ror #10
	bic	v6.16b, v28.16b, v21.16b
	bic	x1, x2, x16, ror #34
	eor	v28.16b, v31.16b, v12.16b
	eor	x1, x1, x13, ror #6
	bic	v31.16b, v25.16b, v2.16b
	bic	x8, x11, x2, ror #46
	bic	x28, x4, x11, ror #45
	bic	v11.16b, v16.16b, v25.16b
	eor	v22.16b, v4.16b, v6.16b
	eor	x30, x8, x16, ror #16
	eor	x8, x28, x2, ror #27
	eor	v15.16b, v5.16b, v31.16b
	bic	x28, x13, x4, ror #31
	bic	v31.16b, v9.16b, v16.16b
	eor	v11.16b, v2.16b, v11.16b
	eor	x11, x28, x11, ror #12
	bic	x13, x16, x13, ror #36
	eor	x13, x13, x4, ror #3
	bic	v12.16b, v5.16b, v9.16b
	ldr	x16, [sp, #168]
	eor	v25.16b, v25.16b, v31.16b
	bic	v2.16b, v2.16b, v5.16b
	ldr	x2, [sp, #176]
	eor	x28, x26, x20, ror #54
	eor	v4.16b, v23.16b, v20.16b
	eor	v31.16b, v13.16b, v10.16b
	ldr	x4, [x16], #8
	eor	v5.16b, v16.16b, v12.16b
	str	x22, [sp, #184]
	str	x16, [sp, #168]
	eor	x16, x25, x4
	eor	v21.16b, v9.16b, v2.16b
	ld1r	{v9.2d}, [x2], #8
	eor	x25, x16, x9, ror #17
	eor	x4, x14, x10, ror #46
	str	x2, [sp, #176]
	eor	x2, x19, x22, ror #22
	eor	x22, x3, x17, ror #24
	eor	v12.16b, v8.16b, v3.16b
	eor	x25, x25, x7, ror #25
	eor	v2.16b, v0.16b, v17.16b
	eor	v6.16b, v14.16b, v9.16b
	eor	x28, x28, x15, ror #27
	eor	x4, x4, x21, ror #16
	eor	x2, x2, x5, ror #63
	eor	v4.16b, v4.16b, v26.16b
	eor	x22, x22, x6, ror #3
	eor	v31.16b, v31.16b, v27.16b
	eor	x25, x25, x23, ror #54
	eor	v9.16b, v12.16b, v7.16b
	eor	v12.16b, v6.16b, v29.16b
	eor	x28, x28, x27, ror #49
	eor	x4, x4, x24, ror #8
	eor	v2.16b, v2.16b, v1.16b
	eor	x2, x2, x12, ror #37
	eor	x22, x22, x0, ror #28
	eor	v4.16b, v4.16b, v24.16b
	eor	x25, x25, x1, ror #25
	eor	x28, x28, x30, ror #14
	eor	v12.16b, v12.16b, v18.16b
	eor	v31.16b, v31.16b, v19.16b
	eor	x4, x4, x8, ror #12
	eor	v9.16b, v9.16b, v28.16b
	eor	x2, x2, x11, ror #31
	eor	v2.16b, v2.16b, v22.16b
	eor	x22, x22, x13, ror #39
	str	x30, [sp, #192]
	eor	v4.16b, v4.16b, v11.16b
	eor	v12.16b, v12.16b, v30.16b
	eor	x30, x22, x28, ror #8
	eor	x28, x28, x2, ror #34
	eor	x2, x2, x25, ror #63
	eor	v31.16b, v31.16b, v25.16b
	eor	x25, x25, x4, ror #49
	eor	v9.16b, v9.16b, v5.16b
	eor	x4, x4, x22, ror #33
	eor	x22, x16, x30, ror #20
	eor	v12.16b, v12.16b, v15.16b
	eor	v2.16b, v2.16b, v21.16b
	eor	x20, x25, x20, ror #19
	add	v16.2d, v4.2d, v4.2d
	eor	x21, x28, x21, ror #37
	eor	x12, x4, x12, ror #51
	eor	x16, x2, x13, ror #59
	eor	x19, x4, x19, ror #14
	add	v14.2d, v9.2d, v9.2d
	eor	x13, x2, x17, ror #44
	eor	x7, x30, x7, ror #5
	eor	x27, x25, x27, ror #14
	sri	v16.2d, v4.2d, #63
	eor	x8, x28, x8, ror #33
	eor	x26, x25, x26, ror #29
	sri	v14.2d, v9.2d, #63
	eor	x10, x28, x10, ror #3
	eor	x5, x4, x5, ror #13
	eor	x0, x2, x0, ror #48
	eor	x1, x30, x1, ror #5
	eor	x3, x2, x3, ror #20
	eor	v16.16b, v2.16b, v16.16b
	eor	x9, x30, x9, ror #61
	eor	x17, x25, x15, ror #56
	eor	v14.16b, v4.16b, v14.16b
	add	v4.2d, v12.2d, v12.2d
	eor	x24, x28, x24, ror #29
	eor	x11, x4, x11, ror #45
	eor	x14, x28, x14, ror #21
	ldr	x28, [sp, #184]
	eor	v6.16b, v6.16b, v16.16b
	eor	x6, x2, x6, ror #23
	eor	x23, x30, x23, ror #34
	sri	v4.2d, v12.2d, #63
	ldr	x30, [sp, #192]
	bic	x15, x21, x20, ror #34
	eor	v27.16b, v27.16b, v14.16b
	bic	x2, x12, x21, ror #21
	eor	x4, x4, x28, ror #36
	eor	x28, x22, x15, ror #50
	eor	x15, x2, x20, ror #55
	eor	v9.16b, v9.16b, v4.16b
	add	v4.2d, v31.2d, v31.2d
	bic	x2, x16, x12, ror #43
	eor	x30, x25, x30, ror #43
	eor	x2, x2, x21
	bic	x25, x22, x16, ror #50
	eor	x12, x25, x12, ror #29
	bic	x21, x20, x22, ror #44
	bic	x20, x7, x13, ror #27
	sri	v4.2d, v31.2d, #63
	eor	x22, x21, x16, ror #30
	eor	v21.16b, v21.16b, v9.16b
	eor	x21, x20, x19, ror #5
	bic	x20, x27, x7, ror #62
	eor	x20, x20, x13, ror #25
	bic	x25, x8, x27, ror #51
	eor	v12.16b, v12.16b, v4.16b
	add	v4.2d, v2.2d, v2.2d
	eor	x16, x25, x7, ror #49
	bic	x25, x19, x8, ror #10
	eor	x25, x25, x27, ror #61
	eor	v17.16b, v17.16b, v9.16b
	bic	x13, x13, x19, ror #42
	sri	v4.2d, v2.2d, #63
	eor	v20.16b, v20.16b, v12.16b
	shl	v2.2d, v27.2d, #43
	eor	x27, x13, x8, ror #52
	bic	x8, x5, x10, ror #62
	eor	v18.16b, v18.16b, v16.16b
	eor	x8, x8, x26, ror #38
	bic	x19, x0, x5, ror #33
	eor	v31.16b, v31.16b, v4.16b
	shl	v4.2d, v20.2d, #44
	sri	v2.2d, v27.2d, #21
	shl	v27.2d, v21.2d, #14
	eor	x19, x19, x10, ror #31
	bic	x13, x1, x0, ror #54
	eor	x5, x13, x5, ror #23
	eor	v24.16b, v24.16b, v12.16b
	bic	x13, x26, x1, ror #3
	sri	v4.2d, v20.2d, #20
	eor	v20.16b, v28.16b, v31.16b
	eor	v8.16b, v8.16b, v31.16b
	sri	v27.2d, v21.2d, #50
	shl	v21.2d, v17.2d, #20
	eor	x13, x13, x0, ror #57
	bic	x10, x10, x26, ror #40
	eor	v28.16b, v25.16b, v14.16b
	bic	x26, x17, x9, ror #58
	shl	v25.2d, v20.2d, #21
	eor	x1, x10, x1, ror #43
	eor	x0, x26, x3, ror #47
	sri	v21.2d, v17.2d, #44
	shl	v17.2d, v8.2d, #28
	bic	x26, x24, x17, ror #40
	eor	x10, x26, x9, ror #34
	eor	v23.16b, v23.16b, v12.16b
	bic	x7, x11, x24, ror #20
	sri	v25.2d, v20.2d, #43
	shl	v20.2d, v18.2d, #3
	eor	x7, x7, x17, ror #60
	sri	v17.2d, v8.2d, #36
	shl	v8.2d, v24.2d, #45
	bic	x17, x3, x11, ror #21
	eor	x24, x17, x24, ror #41
	eor	v10.16b, v10.16b, v14.16b
	bic	x3, x9, x3, ror #53
	sri	v20.2d, v18.2d, #61
	shl	v18.2d, v28.2d, #61
	eor	x3, x3, x11, ror #10
	sri	v8.2d, v24.2d, #19
	add	v24.2d, v23.2d, v23.2d
	bic	x9, x6, x4, ror #34
	eor	x17, x9, x14, ror #6
	eor	v7.16b, v7.16b, v31.16b
	bic	x9, x23, x6, ror #46
	sri	v18.2d, v28.2d, #3
	shl	v28.2d, v10.2d, #6
	eor	x9, x9, x4, ror #16
	sri	v24.2d, v23.2d, #63
	bic	x11, x30, x23, ror #45
	eor	v22.16b, v22.16b, v9.16b
	shl	v23.2d, v7.2d, #25
	eor	x11, x11, x6, ror #27
	bic	x6, x14, x30, ror #31
	sri	v28.2d, v10.2d, #58
	eor	x23, x6, x23, ror #12
	bic	x14, x4, x14, ror #36
	shl	v10.2d, v22.2d, #8
	eor	x14, x14, x30, ror #3
	eor	v15.16b, v15.16b, v16.16b
	sri	v23.2d, v7.2d, #39
	ldr	x4, [sp, #168]
	eor	v0.16b, v0.16b, v9.16b
	eor	x26, x15, x20, ror #54
	eor	x6, x2, x16, ror #46
	eor	v7.16b, v29.16b, v16.16b
	sri	v10.2d, v22.2d, #56
	shl	v22.2d, v15.2d, #18
	str	x25, [sp, #184]
	ldr	x30, [x4], #8
	shl	v29.2d, v0.2d, #27
	eor	x25, x12, x25, ror #22
	str	x4, [sp, #168]
	eor	x4, x28, x30
	eor	x28, x22, x27, ror #24
	sri	v22.2d, v15.2d, #46
	eor	x30, x4, x21, ror #17
	shl	v15.2d, v7.2d, #36
	sri	v29.2d, v0.2d, #37
	eor	x30, x30, x8, ror #25
	eor	x26, x26, x19, ror #27
	eor	x6, x6, x5, ror #16
	eor	v0.16b, v26.16b, v12.16b
	eor	x25, x25, x13, ror #63
	sri	v15.2d, v7.2d, #28
	eor	x28, x28, x1, ror #3
	eor	x30, x30, x0, ror #54
	eor	x26, x26, x10, ror #49
	eor	v7.16b, v19.16b, v14.16b
	eor	x6, x6, x7, ror #8
	shl	v26.2d, v0.2d, #10
	eor	x25, x25, x24, ror #37
	eor	x28, x28, x3, ror #28
	eor	x30, x30, x17, ror #25
	eor	v19.16b, v5.16b, v31.16b
	eor	x26, x26, x9, ror #14
	shl	v5.2d, v7.2d, #15
	eor	x6, x6, x11, ror #12
	eor	x25, x25, x23, ror #31
	sri	v26.2d, v0.2d, #54
	eor	x28, x28, x14, ror #39
	eor	v0.16b, v13.16b, v14.16b
	shl	v13.2d, v19.2d, #56
	str	x9, [sp, #192]
	eor	x9, x28, x26, ror #8
	sri	v5.2d, v7.2d, #49
	eor	x26, x26, x25, ror #34
	eor	x25, x25, x30, ror #63
	shl	v14.2d, v0.2d, #62
	eor	x30, x30, x6, ror #49
	eor	v3.16b, v3.16b, v31.16b
	sri	v13.2d, v19.2d, #8
	eor	x28, x6, x28, ror #33
	eor	x6, x4, x9, ror #20
	eor	x20, x30, x20, ror #19
	eor	x5, x26, x5, ror #37
	eor	v1.16b, v1.16b, v9.16b
	sri	v14.2d, v0.2d, #2
	shl	v0.2d, v3.2d, #55
	eor	x4, x28, x24, ror #51
	eor	x14, x25, x14, ror #59
	eor	x12, x28, x12, ror #14
	eor	x27, x25, x27, ror #44
	shl	v31.2d, v1.2d, #39
	eor	v7.16b, v30.16b, v16.16b
	eor	x8, x9, x8, ror #5
	sri	v0.2d, v3.2d, #9
	eor	x10, x30, x10, ror #14
	eor	x11, x26, x11, ror #33
	eor	x15, x30, x15, ror #29
	eor	v3.16b, v11.16b, v12.16b
	eor	x16, x26, x16, ror #3
	sri	v31.2d, v1.2d, #25
	shl	v9.2d, v7.2d, #41
	eor	x13, x28, x13, ror #13
	eor	x24, x25, x3, ror #48
	eor	x17, x9, x17, ror #5
	bic	v1.16b, v2.16b, v4.16b
	shl	v11.2d, v3.2d, #2
	eor	x22, x25, x22, ror #20
	eor	x21, x9, x21, ror #61
	sri	v9.2d, v7.2d, #23
	bic	v7.16b, v25.16b, v2.16b
	eor	x19, x30, x19, ror #56
	eor	v12.16b, v6.16b, v1.16b
	eor	x7, x26, x7, ror #29
	eor	x23, x28, x23, ror #45
	sri	v11.2d, v3.2d, #62
	bic	v3.16b, v27.16b, v25.16b
	eor	x26, x26, x2, ror #21
	eor	v1.16b, v4.16b, v7.16b
	ldr	x2, [sp, #184]
	bic	v7.16b, v6.16b, v27.16b
	eor	x1, x25, x1, ror #23
	eor	x25, x9, x0, ror #34
	ldr	x9, [sp, #192]
	eor	v2.16b, v2.16b, v3.16b
	bic	v19.16b, v4.16b, v6.16b
	bic	x0, x5, x20, ror #34
	eor	v3.16b, v25.16b, v7.16b
	bic	x3, x4, x5, ror #21
	bic	v6.16b, v20.16b, v21.16b
	eor	x28, x28, x2, ror #36
	eor	x0, x6, x0, ror #50
	eor	x2, x3, x20, ror #55
	eor	x30, x30, x9, ror #43
	eor	v4.16b, v27.16b, v19.16b
	bic	x9, x14, x4, ror #43
	eor	v30.16b, v17.16b, v6.16b
	bic	v19.16b, v8.16b, v20.16b
	eor	x3, x9, x5
	bic	x5, x6, x14, ror #50
	bic	v25.16b, v18.16b, v8.16b
	bic	x9, x20, x6, ror #44
	eor	x4, x5, x4, ror #29
	eor	x5, x9, x14, ror #30
	bic	x9, x8, x27, ror #27
	eor	v6.16b, v21.16b, v19.16b
	bic	v19.16b, v17.16b, v18.16b
	eor	x6, x9, x12, ror #5
	eor	v7.16b, v20.16b, v25.16b
	bic	x9, x10, x8, ror #62
	bic	v17.16b, v21.16b, v17.16b
	eor	x20, x9, x27, ror #25
	bic	x9, x11, x10, ror #51
	bic	v25.16b, v23.16b, v28.16b
	eor	v16.16b, v8.16b, v19.16b
	eor	x8, x9, x8, ror #49
	bic	x9, x12, x11, ror #10
	eor	v17.16b, v18.16b, v17.16b
	eor	x9, x9, x10, ror #61
	bic	x12, x27, x12, ror #42
	eor	v18.16b, v24.16b, v25.16b
	bic	v19.16b, v10.16b, v23.16b
	eor	x10, x12, x11, ror #52
	bic	x12, x13, x16, ror #62
	bic	v25.16b, v22.16b, v10.16b
	bic	x14, x24, x13, ror #33
	eor	x11, x12, x15, ror #38
	eor	x12, x14, x16, ror #31
	bic	v27.16b, v24.16b, v22.16b
	eor	v19.16b, v28.16b, v19.16b
	bic	x14, x17, x24, ror #54
	bic	x27, x15, x17, ror #3
	eor	v20.16b, v23.16b, v25.16b
	eor	x13, x14, x13, ror #23
	bic	v24.16b, v28.16b, v24.16b
	eor	v21.16b, v10.16b, v27.16b
	eor	x14, x27, x24, ror #57
	bic	x15, x16, x15, ror #40
	bic	v23.16b, v26.16b, v15.16b
	eor	x15, x15, x17, ror #43
	bic	x16, x19, x21, ror #58
	eor	v22.16b, v22.16b, v24.16b
	eor	x16, x16, x22, ror #47
	bic	v24.16b, v5.16b, v26.16b
	bic	x17, x7, x19, ror #40
	bic	v25.16b, v13.16b, v5.16b
	bic	x27, x23, x7, ror #20
	eor	v23.16b, v29.16b, v23.16b
	eor	x17, x17, x21, ror #34
	eor	x19, x27, x19, ror #60
	eor	v24.16b, v15.16b, v24.16b
	bic	x27, x22, x23, ror #21
	bic	v28.16b, v29.16b, v13.16b
	eor	v25.16b, v26.16b, v25.16b
	eor	x7, x27, x7, ror #41
	bic	x21, x21, x22, ror #53
	eor	x21, x21, x23, ror #10
	bic	v27.16b, v15.16b, v29.16b
	bic	x22, x1, x28, ror #34
	eor	v26.16b, v5.16b, v28.16b
	eor	x22, x22, x26, ror #6
	bic	v28.16b, v31.16b, v0.16b
	bic	x23, x25, x1, ror #46
	bic	x27, x30, x25, ror #45
	bic	v29.16b, v9.16b, v31.16b
	eor	v27.16b, v13.16b, v27.16b
	eor	x23, x23, x28, ror #16
	eor	x24, x27, x1, ror #27
	eor	v28.16b, v14.16b, v28.16b
	bic	x1, x26, x30, ror #31
	bic	v5.16b, v11.16b, v9.16b
	eor	v29.16b, v0.16b, v29.16b
	eor	x25, x1, x25, ror #12
	bic	x1, x28, x26, ror #36
	eor	x1, x1, x30, ror #3
	bic	v8.16b, v14.16b, v11.16b
	ldr	x26, [sp, #168]
	eor	v5.16b, v31.16b, v5.16b
	bic	v0.16b, v0.16b, v14.16b
	ldr	x27, [sp, #176]
	ldr	x28, [x26], #8
	eor	v31.16b, v9.16b, v8.16b
	str	x26, [sp, #168]
	eor	x0, x0, x28
	eor	v8.16b, v11.16b, v0.16b
	ldr	x26, [x26]
	ld1r	{v0.2d}, [x27], #8
	str	x27, [sp, #176]
	eor	v0.16b, v12.16b, v0.16b
	eor	x20, x20, x7
	eor	x7, x20, x7
	eor	x20, x20, x7
	eor	v30.16b, v30.16b, v5.16b
	eor	v5.16b, v30.16b, v5.16b
	eor	v30.16b, v30.16b, v5.16b
	cbnz	x26, .Lkeccak_f1600_scalar_neon_x4_1
	ldr	x26, [sp, #160]
	ror	x2, x2, #29
	ror	x3, x3, #50
	ror	x5, x5, #20
	ror	x6, x6, #17
	ror	x7, x7, #19
	ror	x8, x8, #32
	ror	x9, x9, #22
	ror	x10, x10, #44
	ror	x11, x11, #25
	ror	x12, x12, #56
	ror	x13, x13, #2
	ror	x14, x14, #63
	ror	x15, x15, #23
	ror	x16, x16, #54
	ror	x17, x17, #14
	ror	x19, x19, #58
	ror	x20, x20, #37
	ror	x21, x21, #48
	ror	x22, x22, #25
	ror	x23, x23, #43
	ror	x24, x24, #62
	ror	x25, x25, #31
	ror	x1, x1, #59
	str	x0, [x26, #24]
	str	x2, [x26, #56]
	str	x3, [x26, #88]
	str	x4, [x26, #120]
	str	x5, [x26, #152]
	str	x6, [x26, #184]
	str	x7, [x26, #216]
	str	x8, [x26, #248]
	str	x9, [x26, #280]
	str	x10, [x26, #312]
	str	x11, [x26, #344]
	str	x12, [x26, #376]
	str	x13, [x26, #408]
	str	x14, [x26, #440]
	str	x15, [x26, #472]
	str	x16, [x26, #504]
	str	x17, [x26, #536]
	str	x19, [x26, #568]
	str	x20, [x26, #600]
	str	x21, [x26, #632]
	str	x22, [x26, #664]
	str	x23, [x26, #696]
	str	x24, [x26, #728]
	str	x25, [x26, #760]
	str	x1, [x26, #792]
	ldr	x0, [sp, #160]
	str	q0, [x0]
	str	q1, [x0, #32]
	str	q2, [x0, #64]
	str	q3, [x0, #96]
	str	q4, [x0, #128]
	str	q5, [x0, #160]
	str	q6, [x0, #192]
	str	q7, [x0, #224]
	str	q16, [x0, #256]
	str	q17, [x0, #288]
	str	q18, [x0, #320]
	str	q19, [x0, #352]
	str	q20, [x0, #384]
	str	q21, [x0, #416]
	str	q22, [x0, #448]
	str	q23, [x0, #480]
	str	q24, [x0, #512]
	str	q25, [x0, #544]
	str	q26, [x0, #576]
	str	q27, [x0, #608]
	str	q28, [x0, #640]
	str	q29, [x0, #672]
	str	q30, [x0, #704]
	str	q31, [x0, #736]
	str	q8, [x0, #768]
	ldp	x19, x20, [sp]
	ldp	x21, x22, [sp, #16]
	ldp	x23, x24, [sp, #32]
	ldp	x25, x26, [sp, #48]
	ldp	x27, x28, [sp, #64]
	ldr	x30, [sp, #80]
	ldp	d8, d9, [sp, #96]
	ldp	d10, d11, [sp, #112]
	ldp	d12, d13, [sp, #128]
	ldp	d14, d15, [sp, #144]
	stp	xzr, xzr, [sp, #160]
	stp	xzr, xzr, [sp, #176]
	stp	xzr, xzr, [sp, #192]
	add	sp, sp, #208
	ret
SYM_FUNC_END(spx_keccak_f1600_scalar_neon_x4)

	.balign	16
SYM_TYPED_FUNC_START(spx_keccak_f1600_scalar_neon_x5)
	sub	sp, sp, #208
	stp	x19, x20, [sp]
	stp	x21, x22, [sp, #16]
	stp	x23, x24, [sp, #32]
	stp	x25, x26, [sp, #48]
	stp	x27, x28, [sp, #64]
	str	x30, [sp, #80]
	stp	d8, d9, [sp, #96]
	stp	d10, d11, [sp, #112]
	stp	d12, d13, [sp, #128]
	stp	d14, d15, [sp, #144]
	str	x0, [sp, #160]
	str	x1, [sp, #168]
	adrp	x0, .Lkeccak_rc
	add	x0, x0, :lo12:.Lkeccak_rc
	add	x2, x1, #8
	ldr	q0, [x1]
	str	x0, [sp, #176]
	ldr	q1, [x2, #32]
	ldr	q2, [x1, #80]
	ldr	q3, [x2, #112]
	ldr	q4, [x1, #160]
	ldr	q5, [x2, #192]
	ldr	q6, [x1, #240]
	ldr	q7, [x2, #272]
	ldr	q16, [x1, #320]
	ldr	q17, [x2, #352]
	ldr	q18, [x1, #400]
	ldr	q19, [x2, #432]
	ldr	q20, [x1, #480]
	ldr	q21, [x2, #512]
	ldr	q22, [x1, #560]
	ldr	q23, [x2, #592]
	ldr	q24, [x1, #640]
	ldr	q25, [x2, #672]
	ldr	q26, [x1, #720]
	ldr	q27, [x2, #752]
	ldr	q28, [x1, #800]
	ldr	q29, [x2, #832]
	ldr	q30, [x1, #880]
	ldr	q31, [x2, #912]
	ldr	q8, [x1, #960]
	adrp	x0, .Lkeccak_rc
	ldr	x1, [sp, #168]
	add	x0, x0, :lo12:.Lkeccak_rc
	str	x0, [sp, #184]
	ldr	x0, [x1, #16]
	ldr	x2, [x1, #56]
	ldr	x3, [x1, #96]
	ldr	x4, [x1, #136]
	ldr	x5, [x1, #176]
	ldr	x6, [x1, #216]
	ldr	x7, [x1, #256]
	ldr	x8, [x1, #296]
	ldr	x9, [x1, #336]
	ldr	x10, [x1, #376]
	ldr	x11, [x1, #416]
	ldr	x12, [x1, #456]
	ldr	x13, [x1, #496]
	ldr	x14, [x1, #536]
	ldr	x15, [x1, #576]
	ldr	x16, [x1, #616]
	ldr	x17, [x1, #656]
	ldr	x19, [x1, #696]
	ldr	x20, [x1, #736]
	ldr	x21, [x1, #776]
	ldr	x22, [x1, #816]
	ldr	x23, [x1, #856]
	ldr	x24, [x1, #896]
	ldr	x25, [x1, #936]
	ldr	x1, [x1, #976]
	ror	x2, x2, #35
	ror	x3, x3, #14
	ror	x5, x5, #44
	ror	x6, x6, #47
	ror	x7, x7, #45
	ror	x8, x8, #32
	ror	x9, x9, #42
	ror	x10, x10, #20
	ror	x11, x11, #39
	ror	x12, x12, #8
	ror	x13, x13, #62
	ror	x14, x14, #1
	ror	x15, x15, #41
	ror	x16, x16, #10
	ror	x17, x17, #50
	ror	x19, x19, #6
	ror	x20, x20, #27
	ror	x21, x21, #16
	ror	x22, x22, #39
	ror	x23, x23, #21
	ror	x24, x24, #2
	ror	x25, x25, #33
	ror	x1, x1, #5
.Lkeccak_f1600_scalar_neon_x5_0:
	eor	v9.16b, v0.16b, v5.16b
	eor	v10.16b, v1.16b, v6.16b
	str	x9, [sp, #192]
	eor	x26, x0, x6, ror #17
	eor	x27, x2, x7, ror #54
	eor	x28, x3, x8, ror #46
	eor	x9, x4, x9, ror #22
	eor	x30, x5, x10, ror #24
	eor	v11.16b, v2.16b, v7.16b
	eor	x26, x26, x11, ror #25
	eor	x27, x27, x12, ror #27
	eor	v12.16b, v3.16b, v16.16b
	eor	x28, x28, x13, ror #16
	eor	x9, x9, x14, ror #63
	eor	v13.16b, v4.16b, v17.16b
	eor	x30, x30, x15, ror #3
	eor	x26, x26, x16, ror #54
	eor	v9.16b, v9.16b, v18.16b
	eor	x27, x27, x17, ror #49
	eor	x28, x28, x19, ror #8
	eor	v10.16b, v10.16b, v19.16b
	eor	x9, x9, x20, ror #37
	eor	x30, x30, x21, ror #28
	eor	v11.16b, v11.16b, v20.16b
	eor	x26, x26, x22, ror #25
	eor	x27, x27, x23, ror #14
	eor	v12.16b, v12.16b, v21.16b
	eor	x28, x28, x24, ror #12
	eor	x9, x9, x25, ror #31
	eor	v13.16b, v13.16b, v22.16b
	eor	x30, x30, x1, ror #39
	str	x23, [sp, #200]
	eor	v9.16b, v9.16b, v23.16b
	eor	x23, x30, x27, ror #8
	eor	x27, x27, x9, ror #34
	eor	x9, x9, x26, ror #63
	eor	v10.16b, v10.16b, v24.16b
	eor	x26, x26, x28, ror #49
	eor	x28, x28, x30, ror #33
	eor	v11.16b, v11.16b, v25.16b
	eor	x0, x0, x23, ror #20
	eor	x7, x26, x7, ror #19
	eor	v12.16b, v12.16b, v26.16b
	eor	x13, x27, x13, ror #37
	eor	x20, x28, x20, ror #51
	eor	v14.16b, v13.16b, v27.16b
	eor	x1, x9, x1, ror #59
	eor	x4, x28, x4, ror #14
	eor	v9.16b, v9.16b, v28.16b
	eor	x10, x9, x10, ror #44
	eor	x11, x23, x11, ror #5
	eor	v10.16b, v10.16b, v29.16b
	eor	x17, x26, x17, ror #14
	eor	x24, x27, x24, ror #33
	eor	v13.16b, v11.16b, v30.16b
	eor	x2, x26, x2, ror #29
	eor	x8, x27, x8, ror #3
	eor	v12.16b, v12.16b, v31.16b
	eor	x14, x28, x14, ror #13
	eor	x21, x9, x21, ror #48
	eor	v11.16b, v14.16b, v8.16b
	eor	x22, x23, x22, ror #5
	eor	x5, x9, x5, ror #20
	add	v14.2d, v10.2d, v10.2d
	eor	x6, x23, x6, ror #61
	eor	x12, x26, x12, ror #56
	eor	x19, x27, x19, ror #29
	eor	x25, x28, x25, ror #45
	eor	x3, x27, x3, ror #21
	ldr	x27, [sp, #192]
	add	v15.2d, v12.2d, v12.2d
	eor	x9, x9, x15, ror #23
	sri	v14.2d, v10.2d, #63
	eor	x15, x23, x16, ror #34
	ldr	x16, [sp, #200]
	bic	x23, x13, x7, ror #34
	bic	x30, x20, x13, ror #21
	sri	v15.2d, v12.2d, #63
	eor	x30, x30, x7, ror #55
	bic	x7, x7, x0, ror #44
	eor	v14.16b, v11.16b, v14.16b
	eor	x27, x28, x27, ror #36
	eor	x23, x0, x23, ror #50
	eor	x16, x26, x16, ror #43
	bic	x26, x1, x20, ror #43
	bic	x0, x0, x1, ror #50
	eor	v10.16b, v10.16b, v15.16b
	add	v15.2d, v9.2d, v9.2d
	eor	x13, x26, x13
	eor	x0, x0, x20, ror #29
	eor	x1, x7, x1, ror #30
	bic	x7, x11, x10, ror #27
	eor	x7, x7, x4, ror #5
	bic	x20, x17, x11, ror #62
	bic	x26, x24, x17, ror #51
	sri	v15.2d, v9.2d, #63
	eor	x20, x20, x10, ror #25
	eor	x11, x26, x11, ror #49
	bic	x26, x4, x24, ror #10
	bic	x4, x10, x4, ror #42
	eor	v0.16b, v0.16b, v14.16b
	eor	x10, x26, x17, ror #61
	eor	x4, x4, x24, ror #52
	bic	x17, x14, x8, ror #62
	eor	v12.16b, v12.16b, v15.16b
	add	v15.2d, v13.2d, v13.2d
	eor	x17, x17, x2, ror #38
	bic	x24, x21, x14, ror #33
	bic	x26, x22, x21, ror #54
	bic	x28, x2, x22, ror #3
	eor	x24, x24, x8, ror #31
	eor	x14, x26, x14, ror #23
	eor	x21, x28, x21, ror #57
	sri	v15.2d, v13.2d, #63
	eor	v20.16b, v20.16b, v10.16b
	bic	x2, x8, x2, ror #40
	eor	x2, x2, x22, ror #43
	bic	x8, x12, x6, ror #58
	bic	x22, x19, x12, ror #40
	eor	x8, x8, x5, ror #47
	eor	x22, x22, x6, ror #34
	bic	x26, x25, x19, ror #20
	eor	v9.16b, v9.16b, v15.16b
	add	v15.2d, v11.2d, v11.2d
	eor	x12, x26, x12, ror #60
	bic	x26, x5, x25, ror #21
	bic	x5, x6, x5, ror #53
	eor	v8.16b, v8.16b, v12.16b
	eor	x6, x26, x19, ror #41
	eor	x5, x5, x25, ror #10
	bic	x19, x9, x27, ror #34
	sri	v15.2d, v11.2d, #63
	eor	v6.16b, v6.16b, v9.16b
	shl	v11.2d, v20.2d, #43
	eor	x19, x19, x3, ror #6
	bic	x25, x15, x9, ror #46
	bic	x26, x16, x15, ror #45
	eor	x25, x25, x27, ror #16
	eor	x9, x26, x9, ror #27
	bic	x26, x3, x16, ror #31
	eor	v13.16b, v13.16b, v15.16b
	shl	v15.2d, v6.2d, #44
	sri	v11.2d, v20.2d, #21
	shl	v20.2d, v8.2d, #14
	eor	x15, x26, x15, ror #12
	bic	x3, x27, x3, ror #36
	eor	x3, x3, x16, ror #3
	ldr	x16, [sp, #184]
	eor	v17.16b, v17.16b, v12.16b
	sri	v15.2d, v6.2d, #20
	eor	v6.16b, v26.16b, v13.16b
	eor	v3.16b, v3.16b, v13.16b
	sri	v20.2d, v8.2d, #50
	eor	x26, x30, x20, ror #54
	eor	x27, x13, x11, ror #46
	ldr	x28, [x16], #8
	shl	v26.2d, v17.2d, #20
	eor	v18.16b, v18.16b, v14.16b
	shl	v8.2d, v6.2d, #21
	str	x16, [sp, #184]
	eor	x16, x23, x28
	eor	x23, x16, x7, ror #17
	eor	x28, x0, x10, ror #22
	str	x10, [sp, #192]
	sri	v26.2d, v17.2d, #44
	shl	v17.2d, v3.2d, #28
	eor	x10, x1, x4, ror #24
	sri	v8.2d, v6.2d, #43
	eor	x23, x23, x17, ror #25
	shl	v6.2d, v18.2d, #3
	eor	x26, x26, x24, ror #27
	eor	x27, x27, x14, ror #16
	eor	x28, x28, x21, ror #63
	sri	v17.2d, v3.2d, #36
	eor	x10, x10, x2, ror #3
	eor	v3.16b, v24.16b, v9.16b
	sri	v6.2d, v18.2d, #61
	eor	x23, x23, x8, ror #54
	eor	x26, x26, x22, ror #49
	eor	x27, x27, x12, ror #8
	eor	x28, x28, x6, ror #37
	eor	x10, x10, x5, ror #28
	shl	v18.2d, v3.2d, #45
	eor	x23, x23, x19, ror #25
	eor	v24.16b, v30.16b, v10.16b
	eor	x26, x26, x25, ror #14
	eor	x27, x27, x9, ror #12
	eor	x28, x28, x15, ror #31
	eor	x10, x10, x3, ror #39
	str	x25, [sp, #200]
	eor	v1.16b, v1.16b, v9.16b
	sri	v18.2d, v3.2d, #19
	shl	v3.2d, v24.2d, #61
	eor	x25, x10, x26, ror #8
	eor	x26, x26, x28, ror #34
	eor	x28, x28, x23, ror #63
	eor	x23, x23, x27, ror #49
	add	v30.2d, v1.2d, v1.2d
	eor	x10, x27, x10, ror #33
	eor	x16, x16, x25, ror #20
	sri	v3.2d, v24.2d, #3
	eor	x20, x23, x20, ror #19
	eor	x14, x26, x14, ror #37
	eor	v7.16b, v7.16b, v10.16b
	eor	x6, x10, x6, ror #51
	eor	x3, x28, x3, ror #59
	sri	v30.2d, v1.2d, #63
	eor	x0, x10, x0, ror #14
	eor	x4, x28, x4, ror #44
	eor	x17, x25, x17, ror #5
	eor	x22, x23, x22, ror #14
	eor	v1.16b, v21.16b, v13.16b
	shl	v21.2d, v7.2d, #6
	eor	x9, x26, x9, ror #33
	eor	x27, x23, x30, ror #29
	eor	x11, x26, x11, ror #3
	eor	x21, x10, x21, ror #13
	eor	x5, x28, x5, ror #48
	shl	v24.2d, v1.2d, #25
	eor	x19, x25, x19, ror #5
	eor	v27.16b, v27.16b, v12.16b
	sri	v21.2d, v7.2d, #58
	eor	x1, x28, x1, ror #20
	eor	x7, x25, x7, ror #61
	eor	x24, x23, x24, ror #56
	eor	x12, x26, x12, ror #29
	eor	x15, x10, x15, ror #45
	sri	v24.2d, v1.2d, #39
	shl	v1.2d, v27.2d, #8
	eor	x13, x26, x13, ror #21
	eor	v7.16b, v28.16b, v14.16b
	ldr	x26, [sp, #192]
	eor	x2, x28, x2, ror #23
	eor	x8, x25, x8, ror #34
	ldr	x25, [sp, #200]
	bic	x28, x14, x20, ror #34
	sri	v1.2d, v27.2d, #56
	eor	v4.16b, v4.16b, v12.16b
	bic	x30, x6, x14, ror #21
	shl	v27.2d, v7.2d, #18
	eor	x28, x16, x28, ror #50
	eor	x30, x30, x20, ror #55
	eor	x10, x10, x26, ror #36
	bic	x26, x3, x6, ror #43
	eor	v5.16b, v5.16b, v14.16b
	eor	x23, x23, x25, ror #43
	shl	v28.2d, v4.2d, #27
	eor	x14, x26, x14
	sri	v27.2d, v7.2d, #46
	bic	x25, x16, x3, ror #50
	bic	x16, x20, x16, ror #44
	eor	x6, x25, x6, ror #29
	shl	v7.2d, v5.2d, #36
	eor	x3, x16, x3, ror #30
	sri	v28.2d, v4.2d, #37
	bic	x16, x17, x4, ror #27
	bic	x20, x22, x17, ror #62
	eor	x16, x16, x0, ror #5
	eor	v4.16b, v19.16b, v9.16b
	eor	x20, x20, x4, ror #25
	sri	v7.2d, v5.2d, #28
	bic	x25, x9, x22, ror #51
	bic	x26, x0, x9, ror #10
	eor	x17, x25, x17, ror #49
	eor	x22, x26, x22, ror #61
	bic	x0, x4, x0, ror #42
	shl	v5.2d, v4.2d, #10
	eor	v19.16b, v25.16b, v10.16b
	eor	x0, x0, x9, ror #52
	bic	x4, x21, x11, ror #62
	bic	x9, x5, x21, ror #33
	bic	x25, x19, x5, ror #54
	eor	x4, x4, x27, ror #38
	eor	x9, x9, x11, ror #31
	eor	v25.16b, v31.16b, v13.16b
	sri	v5.2d, v4.2d, #54
	shl	v4.2d, v19.2d, #15
	eor	x21, x25, x21, ror #23
	bic	x25, x27, x19, ror #3
	bic	x11, x11, x27, ror #40
	bic	x26, x24, x7, ror #58
	shl	v31.2d, v25.2d, #56
	eor	x5, x25, x5, ror #57
	eor	x11, x11, x19, ror #43
	sri	v4.2d, v19.2d, #49
	eor	v2.16b, v2.16b, v10.16b
	eor	x19, x26, x1, ror #47
	bic	x25, x12, x24, ror #40
	bic	x26, x15, x12, ror #20
	bic	x27, x1, x15, ror #21
	sri	v31.2d, v25.2d, #8
	eor	x25, x25, x7, ror #34
	eor	x24, x26, x24, ror #60
	shl	v19.2d, v2.2d, #62
	eor	v16.16b, v16.16b, v13.16b
	eor	x12, x27, x12, ror #41
	bic	x1, x7, x1, ror #53
	bic	x7, x2, x10, ror #34
	bic	x26, x8, x2, ror #46
	eor	x1, x1, x15, ror #10
	eor	x7, x7, x13, ror #6
	eor	v22.16b, v22.16b, v12.16b
	sri	v19.2d, v2.2d, #2
	shl	v2.2d, v16.2d, #55
	eor	x15, x26, x10, ror #16
	bic	x26, x23, x8, ror #45
	bic	x27, x13, x23, ror #31
	bic	x10, x10, x13, ror #36
	shl	v25.2d, v22.2d, #39
	eor	x2, x26, x2, ror #27
	eor	x8, x27, x8, ror #12
	sri	v2.2d, v16.2d, #9
	eor	v16.16b, v23.16b, v14.16b
	eor	x10, x10, x23, ror #3
	ldr	x13, [sp, #184]
	eor	v23.16b, v29.16b, v9.16b
	eor	x23, x30, x20, ror #54
	sri	v25.2d, v22.2d, #25
	eor	x26, x14, x17, ror #46
	str	x22, [sp, #192]
	shl	v13.2d, v16.2d, #41
	eor	x22, x6, x22, ror #22
	eor	x23, x23, x9, ror #27
	ldr	x27, [x13], #8
	shl	v14.2d, v23.2d, #2
	bic	v9.16b, v11.16b, v15.16b
	str	x13, [sp, #184]
	eor	x13, x28, x27
	eor	x27, x3, x0, ror #24
	sri	v13.2d, v16.2d, #23
	eor	x28, x13, x16, ror #17
	eor	x26, x26, x21, ror #16
	sri	v14.2d, v23.2d, #62
	eor	x28, x28, x4, ror #25
	eor	x22, x22, x5, ror #63
	eor	v16.16b, v0.16b, v9.16b
	eor	x27, x27, x11, ror #3
	eor	x28, x28, x19, ror #54
	bic	v23.16b, v8.16b, v11.16b
	eor	x23, x23, x25, ror #49
	eor	x26, x26, x24, ror #8
	eor	x22, x22, x12, ror #37
	eor	x27, x27, x1, ror #28
	bic	v9.16b, v20.16b, v8.16b
	eor	x28, x28, x7, ror #25
	eor	x23, x23, x15, ror #14
	eor	x26, x26, x2, ror #12
	eor	v23.16b, v15.16b, v23.16b
	eor	x22, x22, x8, ror #31
	bic	v10.16b, v0.16b, v20.16b
	eor	v9.16b, v11.16b, v9.16b
	eor	x27, x27, x10, ror #39
	str	x15, [sp, #200]
	eor	x15, x27, x23, ror #8
	eor	x23, x23, x22, ror #34
	eor	x22, x22, x28, ror #63
	eor	v8.16b, v8.16b, v10.16b
	bic	v0.16b, v15.16b, v0.16b
	eor	x28, x28, x26, ror #49
	eor	x26, x26, x27, ror #33
	eor	x13, x13, x15, ror #20
	eor	x20, x28, x20, ror #19
	bic	v10.16b, v6.16b, v26.16b
	eor	x21, x23, x21, ror #37
	eor	x12, x26, x12, ror #51
	eor	v0.16b, v20.16b, v0.16b
	eor	x10, x22, x10, ror #59
	eor	x6, x26, x6, ror #14
	bic	v20.16b, v18.16b, v6.16b
	eor	x0, x22, x0, ror #44
	eor	x4, x15, x4, ror #5
	eor	v10.16b, v17.16b, v10.16b
	eor	x25, x28, x25, ror #14
	eor	x2, x23, x2, ror #33
	bic	v11.16b, v3.16b, v18.16b
	eor	x27, x28, x30, ror #29
	eor	x30, x23, x17, ror #3
	eor	v20.16b, v26.16b, v20.16b
	eor	x5, x26, x5, ror #13
	eor	x1, x22, x1, ror #48
	bic	v12.16b, v17.16b, v3.16b
	eor	x7, x15, x7, ror #5
	eor	x3, x22, x3, ror #20
	eor	v29.16b, v6.16b, v11.16b
	eor	x16, x15, x16, ror #61
	eor	x9, x28, x9, ror #56
	bic	v17.16b, v26.16b, v17.16b
	eor	x24, x23, x24, ror #29
	eor	x8, x26, x8, ror #45
	eor	v18.16b, v18.16b, v12.16b
	eor	x14, x23, x14, ror #21
	ldr	x23, [sp, #192]
	bic	v26.16b, v24.16b, v21.16b
	eor	x11, x22, x11, ror #23
	eor	x15, x15, x19, ror #34
	eor	v17.16b, v3.16b, v17.16b
	ldr	x19, [sp, #200]
	bic	x22, x21, x20, ror #34
	bic	v3.16b, v1.16b, v24.16b
	bic	x17, x12, x21, ror #21
	bic	v11.16b, v27.16b, v1.16b
	eor	x23, x26, x23, ror #36
	eor	v26.16b, v30.16b, v26.16b
	eor	x22, x13, x22, ror #50
	eor	x26, x17, x20, ror #55
	bic	x17, x10, x12, ror #43
	bic	v12.16b, v30.16b, v27.16b
	eor	x19, x28, x19, ror #43
	eor	v15.16b, v21.16b, v3.16b
	eor	x21, x17, x21
	eor	v24.16b, v24.16b, v11.16b
	bic	x28, x13, x10, ror #50
	bic	x13, x20, x13, ror #44
	eor	x12, x28, x12, ror #29
	eor	x10, x13, x10, ror #30
	eor	v22.16b, v1.16b, v12.16b
	bic	x13, x4, x0, ror #27
	bic	v21.16b, v21.16b, v30.16b
	bic	x20, x25, x4, ror #62
	eor	x13, x13, x6, ror #5
	eor	x20, x20, x0, ror #25
	bic	x28, x2, x25, ror #51
	eor	x17, x28, x4, ror #49
	bic	v30.16b, v5.16b, v7.16b
	bic	x28, x6, x2, ror #10
	eor	v1.16b, v27.16b, v21.16b
	eor	x25, x28, x25, ror #61
	bic	x0, x0, x6, ror #42
	eor	x0, x0, x2, ror #52
	bic	v27.16b, v4.16b, v5.16b
	bic	x2, x5, x30, ror #62
	eor	v6.16b, v28.16b, v30.16b
	eor	x2, x2, x27, ror #38
	bic	x6, x1, x5, ror #33
	eor	x6, x6, x30, ror #31
	bic	v11.16b, v31.16b, v4.16b
	bic	x28, x7, x1, ror #54
	eor	v27.16b, v7.16b, v27.16b
	eor	x5, x28, x5, ror #23
	bic	x28, x27, x7, ror #3
	eor	x1, x28, x1, ror #57
	bic	v12.16b, v28.16b, v31.16b
	bic	x4, x30, x27, ror #40
	eor	v5.16b, v5.16b, v11.16b
	eor	x7, x4, x7, ror #43
	bic	x4, x9, x16, ror #58
	eor	x30, x4, x3, ror #47
	bic	v7.16b, v7.16b, v28.16b
	bic	x27, x24, x9, ror #40
	eor	v21.16b, v4.16b, v12.16b
	eor	x27, x27, x16, ror #34
	bic	x28, x8, x24, ror #20
	eor	x9, x28, x9, ror #60
	bic	v28.16b, v25.16b, v2.16b
	bic	x28, x3, x8, ror #21
	eor	v7.16b, v31.16b, v7.16b
	eor	x24, x28, x24, ror #41
	bic	x3, x16, x3, ror #53
	eor	x3, x3, x8, ror #10
	bic	v31.16b, v13.16b, v25.16b
	bic	x8, x11, x23, ror #34
	eor	v28.16b, v19.16b, v28.16b
	eor	x8, x8, x14, ror #6
	bic	x16, x15, x11, ror #46
	eor	x16, x16, x23, ror #16
	bic	v11.16b, v14.16b, v13.16b
	bic	x28, x19, x15, ror #45
	eor	v31.16b, v2.16b, v31.16b
	eor	x11, x28, x11, ror #27
	bic	x28, x14, x19, ror #31
	eor	x15, x28, x15, ror #12
	bic	v12.16b, v19.16b, v14.16b
	bic	x14, x23, x14, ror #36
	eor	v25.16b, v25.16b, v11.16b
	eor	x14, x14, x19, ror #3
	ldr	x19, [sp, #184]
	bic	v3.16b, v2.16b, v19.16b
	ldr	x23, [sp, #176]
	eor	x4, x26, x20, ror #54
	eor	v30.16b, v13.16b, v12.16b
	eor	v4.16b, v23.16b, v20.16b
	str	x25, [sp, #192]
	ldr	x28, [x19], #8
	eor	x25, x12, x25, ror #22
	eor	v11.16b, v9.16b, v29.16b
	str	x19, [sp, #184]
	eor	x19, x22, x28
	eor	v3.16b, v14.16b, v3.16b
	ld1r	{v2.2d}, [x23], #8
	eor	x22, x19, x13, ror #17
	eor	x28, x21, x17, ror #46
	str	x23, [sp, #176]
	eor	x23, x10, x0, ror #24
	eor	x22, x22, x2, ror #25
	eor	x4, x4, x6, ror #27
	eor	v12.16b, v8.16b, v18.16b
	eor	x28, x28, x5, ror #16
	eor	v16.16b, v16.16b, v2.16b
	eor	x25, x25, x1, ror #63
	eor	v2.16b, v0.16b, v17.16b
	eor	x23, x23, x7, ror #3
	eor	x22, x22, x30, ror #54
	eor	x4, x4, x27, ror #49
	eor	x28, x28, x9, ror #8
	eor	v4.16b, v4.16b, v15.16b
	eor	x25, x25, x24, ror #37
	eor	v13.16b, v16.16b, v10.16b
	eor	x23, x23, x3, ror #28
	eor	v11.16b, v11.16b, v24.16b
	eor	x22, x22, x8, ror #25
	eor	x4, x4, x16, ror #14
	eor	v12.16b, v12.16b, v22.16b
	eor	x28, x28, x11, ror #12
	eor	x25, x25, x15, ror #31
	eor	v2.16b, v2.16b, v1.16b
	eor	v13.16b, v13.16b, v26.16b
	eor	x23, x23, x14, ror #39
	str	x16, [sp, #200]
	eor	x16, x23, x4, ror #8
	eor	x4, x4, x25, ror #34
	eor	x25, x25, x22, ror #63
	eor	v4.16b, v4.16b, v27.16b
	eor	x22, x22, x28, ror #49
	eor	x23, x28, x23, ror #33
	eor	v13.16b, v13.16b, v6.16b
	eor	v11.16b, v11.16b, v5.16b
	eor	x19, x19, x16, ror #20
	eor	x20, x22, x20, ror #19
	eor	v12.16b, v12.16b, v21.16b
	eor	x5, x4, x5, ror #37
	eor	x24, x23, x24, ror #51
	eor	v2.16b, v2.16b, v7.16b
	eor	x14, x25, x14, ror #59
	eor	x12, x23, x12, ror #14
	eor	v13.16b, v13.16b, v28.16b
	eor	x0, x25, x0, ror #44
	eor	x2, x16, x2, ror #5
	eor	v4.16b, v4.16b, v31.16b
	eor	x27, x22, x27, ror #14
	eor	x28, x4, x11, ror #33
	eor	v11.16b, v11.16b, v25.16b
	eor	x26, x22, x26, ror #29
	eor	x11, x4, x17, ror #3
	eor	v12.16b, v12.16b, v30.16b
	eor	x1, x23, x1, ror #13
	eor	x3, x25, x3, ror #48
	eor	v2.16b, v2.16b, v3.16b
	eor	x8, x16, x8, ror #5
	eor	x10, x25, x10, ror #20
	add	v14.2d, v4.2d, v4.2d
	eor	x13, x16, x13, ror #61
	eor	x6, x22, x6, ror #56
	eor	x9, x4, x9, ror #29
	eor	x17, x23, x15, ror #45
	eor	x21, x4, x21, ror #21
	ldr	x4, [sp, #192]
	add	v19.2d, v12.2d, v12.2d
	sri	v14.2d, v4.2d, #63
	eor	x7, x25, x7, ror #23
	eor	x16, x16, x30, ror #34
	ldr	x30, [sp, #200]
	bic	x25, x5, x20, ror #34
	bic	x15, x24, x5, ror #21
	sri	v19.2d, v12.2d, #63
	eor	x15, x15, x20, ror #55
	bic	x20, x20, x19, ror #44
	eor	v14.16b, v2.16b, v14.16b
	eor	x23, x23, x4, ror #36
	eor	x25, x19, x25, ror #50
	bic	x4, x14, x24, ror #43
	bic	x19, x19, x14, ror #50
	eor	x14, x20, x14, ror #30
	eor	x30, x22, x30, ror #43
	eor	v4.16b, v4.16b, v19.16b
	add	v19.2d, v13.2d, v13.2d
	eor	x5, x4, x5
	eor	x19, x19, x24, ror #29
	bic	x20, x2, x0, ror #27
	eor	x4, x20, x12, ror #5
	bic	x22, x27, x2, ror #62
	bic	x24, x28, x27, ror #51
	sri	v19.2d, v13.2d, #63
	eor	x22, x22, x0, ror #25
	eor	x2, x24, x2, ror #49
	bic	x24, x12, x28, ror #10
	bic	x0, x0, x12, ror #42
	eor	v16.16b, v16.16b, v14.16b
	eor	x12, x24, x27, ror #61
	eor	x0, x0, x28, ror #52
	bic	x20, x1, x11, ror #62
	eor	v12.16b, v12.16b, v19.16b
	add	v19.2d, v11.2d, v11.2d
	eor	x20, x20, x26, ror #38
	bic	x24, x3, x1, ror #33
	bic	x27, x8, x3, ror #54
	bic	x28, x26, x8, ror #3
	eor	x24, x24, x11, ror #31
	eor	x1, x27, x1, ror #23
	eor	x3, x28, x3, ror #57
	sri	v19.2d, v11.2d, #63
	eor	v24.16b, v24.16b, v4.16b
	bic	x11, x11, x26, ror #40
	eor	x11, x11, x8, ror #43
	bic	x8, x6, x13, ror #58
	bic	x26, x9, x6, ror #40
	eor	x8, x8, x10, ror #47
	eor	x26, x26, x13, ror #34
	bic	x27, x17, x9, ror #20
	eor	v13.16b, v13.16b, v19.16b
	add	v19.2d, v2.2d, v2.2d
	eor	x6, x27, x6, ror #60
	bic	x27, x10, x17, ror #21
	bic	x10, x13, x10, ror #53
	eor	v3.16b, v3.16b, v12.16b
	eor	x9, x27, x9, ror #41
	eor	x10, x10, x17, ror #10
	bic	x13, x7, x23, ror #34
	sri	v19.2d, v2.2d, #63
	eor	v20.16b, v20.16b, v13.16b
	shl	v2.2d, v24.2d, #43
	eor	x13, x13, x21, ror #6
	bic	x17, x16, x7, ror #46
	bic	x27, x30, x16, ror #45
	eor	x17, x17, x23, ror #16
	eor	x27, x27, x7, ror #27
	bic	x7, x21, x30, ror #31
	eor	v11.16b, v11.16b, v19.16b
	shl	v19.2d, v20.2d, #44
	sri	v2.2d, v24.2d, #21
	shl	v24.2d, v3.2d, #14
	eor	x16, x7, x16, ror #12
	bic	x21, x23, x21, ror #36
	eor	x7, x21, x30, ror #3
	ldr	x21, [sp, #184]
	eor	v17.16b, v17.16b, v12.16b
	sri	v19.2d, v20.2d, #20
	eor	v21.16b, v21.16b, v11.16b
	eor	v20.16b, v8.16b, v11.16b
	sri	v24.2d, v3.2d, #50
	eor	x23, x15, x22, ror #54
	eor	x30, x5, x2, ror #46
	ldr	x28, [x21], #8
	shl	v8.2d, v17.2d, #20
	eor	v26.16b, v26.16b, v14.16b
	shl	v3.2d, v21.2d, #21
	str	x21, [sp, #184]
	eor	x21, x25, x28
	eor	x25, x21, x4, ror #17
	eor	x28, x19, x12, ror #22
	str	x12, [sp, #192]
	sri	v8.2d, v17.2d, #44
	shl	v17.2d, v20.2d, #28
	eor	x12, x14, x0, ror #24
	sri	v3.2d, v21.2d, #43
	eor	x25, x25, x20, ror #25
	shl	v21.2d, v26.2d, #3
	eor	x23, x23, x24, ror #27
	eor	x30, x30, x1, ror #16
	eor	x28, x28, x3, ror #63
	sri	v17.2d, v20.2d, #36
	eor	x12, x12, x11, ror #3
	eor	v20.16b, v27.16b, v13.16b
	sri	v21.2d, v26.2d, #61
	eor	x25, x25, x8, ror #54
	eor	x23, x23, x26, ror #49
	eor	x30, x30, x6, ror #8
	eor	x28, x28, x9, ror #37
	eor	x12, x12, x10, ror #28
	shl	v27.2d, v20.2d, #45
	eor	x25, x25, x13, ror #25
	eor	v26.16b, v25.16b, v4.16b
	eor	x23, x23, x17, ror #14
	eor	x30, x30, x27, ror #12
	eor	x28, x28, x16, ror #31
	eor	x12, x12, x7, ror #39
	str	x17, [sp, #200]
	eor	v23.16b, v23.16b, v13.16b
	sri	v27.2d, v20.2d, #19
	shl	v20.2d, v26.2d, #61
	eor	x17, x12, x23, ror #8
	eor	x23, x23, x28, ror #34
	eor	x28, x28, x25, ror #63
	eor	x25, x25, x30, ror #49
	add	v25.2d, v23.2d, v23.2d
	eor	x12, x30, x12, ror #33
	eor	x21, x21, x17, ror #20
	sri	v20.2d, v26.2d, #3
	eor	x30, x25, x22, ror #19
	eor	x1, x23, x1, ror #37
	eor	v29.16b, v29.16b, v4.16b
	eor	x9, x12, x9, ror #51
	eor	x7, x28, x7, ror #59
	sri	v25.2d, v23.2d, #63
	eor	x19, x12, x19, ror #14
	eor	x0, x28, x0, ror #44
	eor	x20, x17, x20, ror #5
	eor	x26, x25, x26, ror #14
	eor	v22.16b, v22.16b, v11.16b
	shl	v23.2d, v29.2d, #6
	eor	x22, x23, x27, ror #33
	eor	x27, x25, x15, ror #29
	eor	x2, x23, x2, ror #3
	eor	x3, x12, x3, ror #13
	eor	x15, x28, x10, ror #48
	shl	v26.2d, v22.2d, #25
	eor	x13, x17, x13, ror #5
	eor	v7.16b, v7.16b, v12.16b
	sri	v23.2d, v29.2d, #58
	eor	x14, x28, x14, ror #20
	eor	x4, x17, x4, ror #61
	eor	x24, x25, x24, ror #56
	eor	x6, x23, x6, ror #29
	eor	x16, x12, x16, ror #45
	sri	v26.2d, v22.2d, #39
	shl	v22.2d, v7.2d, #8
	eor	x5, x23, x5, ror #21
	eor	v29.16b, v28.16b, v14.16b
	ldr	x23, [sp, #192]
	eor	x11, x28, x11, ror #23
	eor	x8, x17, x8, ror #34
	ldr	x10, [sp, #200]
	bic	x28, x1, x30, ror #34
	sri	v22.2d, v7.2d, #56
	eor	v0.16b, v0.16b, v12.16b
	bic	x17, x9, x1, ror #21
	shl	v28.2d, v29.2d, #18
	eor	x28, x21, x28, ror #50
	eor	x17, x17, x30, ror #55
	eor	x12, x12, x23, ror #36
	bic	x23, x7, x9, ror #43
	eor	v7.16b, v10.16b, v14.16b
	eor	x10, x25, x10, ror #43
	shl	v10.2d, v0.2d, #27
	eor	x1, x23, x1
	sri	v28.2d, v29.2d, #46
	bic	x23, x21, x7, ror #50
	bic	x21, x30, x21, ror #44
	eor	x9, x23, x9, ror #29
	shl	v29.2d, v7.2d, #36
	eor	x23, x21, x7, ror #30
	sri	v10.2d, v0.2d, #37
	bic	x21, x20, x0, ror #27
	bic	x7, x26, x20, ror #62
	eor	x21, x21, x19, ror #5
	eor	v0.16b, v15.16b, v13.16b
	eor	x7, x7, x0, ror #25
	sri	v29.2d, v7.2d, #28
	bic	x30, x22, x26, ror #51
	bic	x25, x19, x22, ror #10
	eor	x20, x30, x20, ror #49
	eor	x30, x25, x26, ror #61
	bic	x0, x0, x19, ror #42
	shl	v15.2d, v0.2d, #10
	eor	v5.16b, v5.16b, v4.16b
	eor	x0, x0, x22, ror #52
	bic	x22, x3, x2, ror #62
	bic	x19, x15, x3, ror #33
	bic	x25, x13, x15, ror #54
	eor	x22, x22, x27, ror #38
	eor	x19, x19, x2, ror #31
	eor	v7.16b, v30.16b, v11.16b
	sri	v15.2d, v0.2d, #54
	shl	v0.2d, v5.2d, #15
	eor	x3, x25, x3, ror #23
	bic	x25, x27, x13, ror #3
	bic	x2, x2, x27, ror #40
	bic	x26, x24, x4, ror #58
	shl	v30.2d, v7.2d, #56
	eor	x15, x25, x15, ror #57
	eor	x2, x2, x13, ror #43
	sri	v0.2d, v5.2d, #49
	eor	v5.16b, v9.16b, v4.16b
	eor	x25, x26, x14, ror #47
	bic	x13, x6, x24, ror #40
	bic	x26, x16, x6, ror #20
	bic	x27, x14, x16, ror #21
	sri	v30.2d, v7.2d, #8
	eor	x13, x13, x4, ror #34
	eor	x24, x26, x24, ror #60
	shl	v9.2d, v5.2d, #62
	eor	v7.16b, v18.16b, v11.16b
	eor	x6, x27, x6, ror #41
	bic	x14, x4, x14, ror #53
	bic	x4, x11, x12, ror #34
	bic	x26, x8, x11, ror #46
	eor	x14, x14, x16, ror #10
	eor	x16, x4, x5, ror #6
	eor	v18.16b, v1.16b, v12.16b
	sri	v9.2d, v5.2d, #2
	shl	v11.2d, v7.2d, #55
	eor	x4, x26, x12, ror #16
	bic	x26, x10, x8, ror #45
	bic	x27, x5, x10, ror #31
	bic	x5, x12, x5, ror #36
	shl	v12.2d, v18.2d, #39
	eor	x11, x26, x11, ror #27
	eor	x8, x27, x8, ror #12
	sri	v11.2d, v7.2d, #9
	eor	v5.16b, v6.16b, v14.16b
	eor	x5, x5, x10, ror #3
	ldr	x12, [sp, #184]
	eor	v7.16b, v31.16b, v13.16b
	eor	x10, x17, x7, ror #54
	sri	v12.2d, v18.2d, #25
	eor	x26, x1, x20, ror #46
	str	x30, [sp, #192]
	shl	v31.2d, v5.2d, #41
	eor	x27, x9, x30, ror #22
	eor	x30, x10, x19, ror #27
	ldr	x10, [x12], #8
	shl	v13.2d, v7.2d, #2
	bic	v18.16b, v2.16b, v19.16b
	str	x12, [sp, #184]
	eor	x12, x28, x10
	eor	x10, x23, x0, ror #24
	sri	v31.2d, v5.2d, #23
	eor	x28, x12, x21, ror #17
	eor	x26, x26, x3, ror #16
	sri	v13.2d, v7.2d, #62
	eor	x28, x28, x22, ror #25
	eor	x27, x27, x15, ror #63
	eor	v14.16b, v16.16b, v18.16b
	eor	x10, x10, x2, ror #3
	eor	x28, x28, x25, ror #54
	bic	v5.16b, v3.16b, v2.16b
	eor	x30, x30, x13, ror #49
	eor	x26, x26, x24, ror #8
	eor	x27, x27, x6, ror #37
	eor	x10, x10, x14, ror #28
	bic	v7.16b, v24.16b, v3.16b
	eor	x28, x28, x16, ror #25
	eor	x30, x30, x4, ror #14
	eor	x26, x26, x11, ror #12
	eor	v1.16b, v19.16b, v5.16b
	eor	x27, x27, x8, ror #31
	bic	v5.16b, v16.16b, v24.16b
	eor	v2.16b, v2.16b, v7.16b
	eor	x10, x10, x5, ror #39
	str	x4, [sp, #200]
	eor	x4, x10, x30, ror #8
	eor	x30, x30, x27, ror #34
	eor	x27, x27, x28, ror #63
	eor	v3.16b, v3.16b, v5.16b
	bic	v5.16b, v19.16b, v16.16b
	eor	x28, x28, x26, ror #49
	eor	x26, x26, x10, ror #33
	eor	x12, x12, x4, ror #20
	eor	x7, x28, x7, ror #19
	bic	v7.16b, v21.16b, v8.16b
	eor	x3, x30, x3, ror #37
	eor	x6, x26, x6, ror #51
	eor	v4.16b, v24.16b, v5.16b
	eor	x5, x27, x5, ror #59
	eor	x10, x26, x9, ror #14
	bic	v16.16b, v27.16b, v21.16b
	eor	x0, x27, x0, ror #44
	eor	x9, x4, x22, ror #5
	eor	v5.16b, v17.16b, v7.16b
	eor	x13, x28, x13, ror #14
	eor	x11, x30, x11, ror #33
	bic	v7.16b, v20.16b, v27.16b
	eor	x17, x28, x17, ror #29
	eor	x20, x30, x20, ror #3
	eor	v6.16b, v8.16b, v16.16b
	eor	x15, x26, x15, ror #13
	eor	x14, x27, x14, ror #48
	bic	v16.16b, v17.16b, v20.16b
	eor	x16, x4, x16, ror #5
	eor	x22, x27, x23, ror #20
	eor	v7.16b, v21.16b, v7.16b
	eor	x21, x4, x21, ror #61
	eor	x19, x28, x19, ror #56
	bic	v17.16b, v8.16b, v17.16b
	eor	x24, x30, x24, ror #29
	eor	x23, x26, x8, ror #45
	eor	v16.16b, v27.16b, v16.16b
	eor	x1, x30, x1, ror #21
	ldr	x30, [sp, #192]
	bic	v18.16b, v26.16b, v23.16b
	eor	x27, x27, x2, ror #23
	eor	x25, x4, x25, ror #34
	eor	v17.16b, v20.16b, v17.16b
	ldr	x8, [sp, #200]
	bic	x2, x3, x7, ror #34
	bic	v20.16b, v22.16b, v26.16b
	bic	x4, x6, x3, ror #21
	bic	v21.16b, v28.16b, v22.16b
	eor	x26, x26, x30, ror #36
	eor	v18.16b, v25.16b, v18.16b
	eor	x30, x12, x2, ror #50
	eor	x2, x4, x7, ror #55
	bic	x4, x5, x6, ror #43
	bic	v24.16b, v25.16b, v28.16b
	eor	x28, x28, x8, ror #43
	eor	v19.16b, v23.16b, v20.16b
	eor	x3, x4, x3
	eor	v20.16b, v26.16b, v21.16b
	bic	x4, x12, x5, ror #50
	bic	x12, x7, x12, ror #44
	eor	x4, x4, x6, ror #29
	eor	x5, x12, x5, ror #30
	eor	v21.16b, v22.16b, v24.16b
	bic	x6, x9, x0, ror #27
	bic	v22.16b, v23.16b, v25.16b
	bic	x12, x13, x9, ror #62
	eor	x6, x6, x10, ror #5
	eor	x7, x12, x0, ror #25
	bic	x12, x11, x13, ror #51
	eor	x8, x12, x9, ror #49
	bic	v23.16b, v15.16b, v29.16b
	bic	x9, x10, x11, ror #10
	eor	v22.16b, v28.16b, v22.16b
	eor	x9, x9, x13, ror #61
	bic	x0, x0, x10, ror #42
	eor	x10, x0, x11, ror #52
	bic	v24.16b, v0.16b, v15.16b
	bic	x0, x15, x20, ror #62
	eor	v23.16b, v10.16b, v23.16b
	eor	x11, x0, x17, ror #38
	bic	x0, x14, x15, ror #33
	eor	x12, x0, x20, ror #31
	bic	v25.16b, v30.16b, v0.16b
	bic	x0, x16, x14, ror #54
	eor	v24.16b, v29.16b, v24.16b
	eor	x13, x0, x15, ror #23
	bic	x0, x17, x16, ror #3
	eor	x14, x0, x14, ror #57
	bic	v26.16b, v10.16b, v30.16b
	bic	x0, x20, x17, ror #40
	eor	v25.16b, v15.16b, v25.16b
	eor	x15, x0, x16, ror #43
	bic	x0, x19, x21, ror #58
	eor	x16, x0, x22, ror #47
	bic	v27.16b, v29.16b, v10.16b
	bic	x0, x24, x19, ror #40
	eor	v26.16b, v0.16b, v26.16b
	eor	x17, x0, x21, ror #34
	bic	x0, x23, x24, ror #20
	eor	x19, x0, x19, ror #60
	bic	v0.16b, v12.16b, v11.16b
	bic	x0, x22, x23, ror #21
	eor	v27.16b, v30.16b, v27.16b
	eor	x20, x0, x24, ror #41
	bic	x0, x21, x22, ror #53
	eor	x21, x0, x23, ror #10
	bic	v29.16b, v31.16b, v12.16b
	bic	x0, x27, x26, ror #34
	eor	v28.16b, v9.16b, v0.16b
	eor	x22, x0, x1, ror #6
	bic	x0, x25, x27, ror #46
	eor	x23, x0, x26, ror #16
	bic	v0.16b, v13.16b, v31.16b
	bic	x24, x28, x25, ror #45
	eor	v29.16b, v11.16b, v29.16b
	eor	x24, x24, x27, ror #27
	bic	x0, x1, x28, ror #31
	eor	x25, x0, x25, ror #12
	bic	v8.16b, v9.16b, v13.16b
	bic	x1, x26, x1, ror #36
	eor	v30.16b, v12.16b, v0.16b
	eor	x1, x1, x28, ror #3
	ldr	x28, [sp, #184]
	bic	v0.16b, v11.16b, v9.16b
	ldr	x27, [sp, #176]
	eor	v31.16b, v31.16b, v8.16b
	ldr	x26, [x28], #8
	str	x28, [sp, #184]
	eor	x0, x30, x26
	eor	v8.16b, v13.16b, v0.16b
	ldr	x26, [x28]
	ld1r	{v0.2d}, [x27], #8
	str	x27, [sp, #176]
	eor	v0.16b, v14.16b, v0.16b
	cbnz	x26, .Lkeccak_f1600_scalar_neon_x5_0
	ldr	x26, [sp, #160]
	ror	x2, x2, #29
	ror	x3, x3, #50
	ror	x5, x5, #20
	ror	x6, x6, #17
	ror	x7, x7, #19
	ror	x8, x8, #32
	ror	x9, x9, #22
	ror	x10, x10, #44
	ror	x11, x11, #25
	ror	x12, x12, #56
	ror	x13, x13, #2
	ror	x14, x14, #63
	ror	x15, x15, #23
	ror	x16, x16, #54
	ror	x17, x17, #14
	ror	x19, x19, #58
	ror	x20, x20, #37
	ror	x21, x21, #48
	ror	x22, x22, #25
	ror	x23, x23, #43
	ror	x24, x24, #62
	ror	x25, x25, #31
	ror	x1, x1, #59
	str	x0, [x26, #16]
	str	x2, [x26, #56]
	str	x3, [x26, #96]
	str	x4, [x26, #136]
	str	x5, [x26, #176]
	str	x6, [x26, #216]
	str	x7, [x26, #256]
	str	x8, [x26, #296]
	str	x9, [x26, #336]
	str	x10, [x26, #376]
	str	x11, [x26, #416]
	str	x12, [x26, #456]
	str	x13, [x26, #496]
	str	x14, [x26, #536]
	str	x15, [x26, #576]
	str	x16, [x26, #616]
	str	x17, [x26, #656]
	str	x19, [x26, #696]
	str	x20, [x26, #736]
	str	x21, [x26, #776]
	str	x22, [x26, #816]
	str	x23, [x26, #856]
	str	x24, [x26, #896]
	str	x25, [x26, #936]
	str	x1, [x26, #976]
	adrp	x0, .Lkeccak_rc
	ldr	x1, [sp, #168]
	add	x0, x0, :lo12:.Lkeccak_rc
	str	x0, [sp, #184]
	ldr	x0, [x1, #24]
	ldr	x2, [x1, #64]
	ldr	x3, [x1, #104]
	ldr	x4, [x1, #144]
	ldr	x5, [x1, #184]
	ldr	x6, [x1, #224]
	ldr	x7, [x1, #264]
	ldr	x8, [x1, #304]
	ldr	x9, [x1, #344]
	ldr	x10, [x1, #384]
	ldr	x11, [x1, #424]
	ldr	x12, [x1, #464]
	ldr	x13, [x1, #504]
	ldr	x14, [x1, #544]
	ldr	x15, [x1, #584]
	ldr	x16, [x1, #624]
	ldr	x17, [x1, #664]
	ldr	x19, [x1, #704]
	ldr	x20, [x1, #744]
	ldr	x21, [x1, #784]
	ldr	x22, [x1, #824]
	ldr	x23, [x1, #864]
	ldr	x24, [x1, #904]
	ldr	x25, [x1, #944]
	ldr	x1, [x1, #984]
	ror	x2, x2, #35
	ror	x3, x3, #14
	ror	x5, x5, #44
	ror	x6, x6, #47
	ror	x7, x7, #45
	ror	x8, x8, #32
	ror	x9, x9, #42
	ror	x10, x10, #20
	ror	x11, x11, #39
	ror	x12, x12, #8
	ror	x13, x13, #62
	ror	x14, x14, #1
	ror	x15, x15, #41
	ror	x16, x16, #10
	ror	x17, x17, #50
	ror	x19, x19, #6
	ror	x20, x20, #27
	ror	x21, x21, #16
	ror	x22, x22, #39
	ror	x23, x23, #21
	ror	x24, x24, #2
	ror	x25, x25, #33
	ror	x1, x1, #5
.Lkeccak_f1600_scalar_neon_x5_1:
	eor	v9.16b, v0.16b, v5.16b
	eor	v10.16b, v1.16b, v6.16b
	str	x9, [sp, #192]
	eor	x26, x0, x6, ror #17
	eor	x27, x2, x7, ror #54
	eor	x28, x3, x8, ror #46
	eor	x9, x4, x9, ror #22
	eor	x30, x5, x10, ror #24
	eor	v11.16b, v2.16b, v7.16b
	eor	x26, x26, x11, ror #25
	eor	x27, x27, x12, ror #27
	eor	v12.16b, v3.16b, v16.16b
	eor	x28, x28, x13, ror #16
	eor	x9, x9, x14, ror #63
	eor	v13.16b, v4.16b, v17.16b
	eor	x30, x30, x15, ror #3
	eor	x26, x26, x16, ror #54
	eor	v9.16b, v9.16b, v18.16b
	eor	x27, x27, x17, ror #49
	eor	x28, x28, x19, ror #8
	eor	v10.16b, v10.16b, v19.16b
	eor	x9, x9, x20, ror #37
	eor	x30, x30, x21, ror #28
	eor	v11.16b, v11.16b, v20.16b
	eor	x26, x26, x22, ror #25
	eor	x27, x27, x23, ror #14
	eor	v12.16b, v12.16b, v21.16b
	eor	x28, x28, x24, ror #12
	eor	x9, x9, x25, ror #31
	eor	v13.16b, v13.16b, v22.16b
	eor	x30, x30, x1, ror #39
	str	x23, [sp, #200]
	eor	v9.16b, v9.16b, v23.16b
	eor	x23, x30, x27, ror #8
	eor	x27, x27, x9, ror #34
	eor	x9, x9, x26, ror #63
	eor	v10.16b, v10.16b, v24.16b
	eor	x26, x26, x28, ror #49
	eor	x28, x28, x30, ror #33
	eor	v11.16b, v11.16b, v25.16b
	eor	x0, x0, x23, ror #20
	eor	x7, x26, x7, ror #19
	eor	v12.16b, v12.16b, v26.16b
	eor	x13, x27, x13, ror #37
	eor	x20, x28, x20, ror #51
	eor	v14.16b, v13.16b, v27.16b
	eor	x1, x9, x1, ror #59
	eor	x4, x28, x4, ror #14
	eor	v9.16b, v9.16b, v28.16b
	eor	x10, x9, x10, ror #44
	eor	x11, x23, x11, ror #5
	eor	v10.16b, v10.16b, v29.16b
	eor	x17, x26, x17, ror #14
	eor	x24, x27, x24, ror #33
	eor	v13.16b, v11.16b, v30.16b
	eor	x2, x26, x2, ror #29
	eor	x8, x27, x8, ror #3
	eor	v12.16b, v12.16b, v31.16b
	eor	x14, x28, x14, ror #13
	eor	x21, x9, x21, ror #48
	eor	v11.16b, v14.16b, v8.16b
	eor	x22, x23, x22, ror #5
	eor	x5, x9, x5, ror #20
	add	v14.2d, v10.2d, v10.2d
	eor	x6, x23, x6, ror #61
	eor	x12, x26, x12, ror #56
	eor	x19, x27, x19, ror #29
	eor	x25, x28, x25, ror #45
	eor	x3, x27, x3, ror #21
	ldr	x27, [sp, #192]
	add	v15.2d, v12.2d, v12.2d
	eor	x9, x9, x15, ror #23
	sri	v14.2d, v10.2d, #63
	eor	x15, x23, x16, ror #34
	ldr	x16, [sp, #200]
	bic	x23, x13, x7, ror #34
	bic	x30, x20, x13, ror #21
	sri	v15.2d, v12.2d, #63
	eor	x30, x30, x7, ror #55
	bic	x7, x7, x0, ror #44
	eor	v14.16b, v11.16b, v14.16b
	eor	x27, x28, x27, ror #36
	eor	x23, x0, x23, ror #50
	eor	x16, x26, x16, ror #43
	bic	x26, x1, x20, ror #43
	bic	x0, x0, x1, ror #50
	eor	v10.16b, v10.16b, v15.16b
	add	v15.2d, v9.2d, v9.2d
	eor	x13, x26, x13
	eor	x0, x0, x20, ror #29
	eor	x1, x7, x1, ror #30
	bic	x7, x11, x10, ror #27
	eor	x7, x7, x4, ror #5
	bic	x20, x17, x11, ror #62
	bic	x26, x24, x17, ror #51
	sri	v15.2d, v9.2d, #63
	eor	x20, x20, x10, ror #25
	eor	x11, x26, x11, ror #49
	bic	x26, x4, x24, ror #10
	bic	x4, x10, x4, ror #42
	eor	v0.16b, v0.16b, v14.16b
	eor	x10, x26, x17, ror #61
	eor	x4, x4, x24, ror #52
	bic	x17, x14, x8, ror #62
	eor	v12.16b, v12.16b, v15.16b
	add	v15.2d, v13.2d, v13.2d
	eor	x17, x17, x2, ror #38
	bic	x24, x21, x14, ror #33
	bic	x26, x22, x21, ror #54
	bic	x28, x2, x22, ror #3
	eor	x24, x24, x8, ror #31
	eor	x14, x26, x14, ror #23
	eor	x21, x28, x21, ror #57
	sri	v15.2d, v13.2d, #63
	eor	v20.16b, v20.16b, v10.16b
	bic	x2, x8, x2, ror #40
	eor	x2, x2, x22, ror #43
	bic	x8, x12, x6, ror #58
	bic	x22, x19, x12, ror #40
	eor	x8, x8, x5, ror #47
	eor	x22, x22, x6, ror #34
	bic	x26, x25, x19, ror #20
	eor	v9.16b, v9.16b, v15.16b
	add	v15.2d, v11.2d, v11.2d
	eor	x12, x26, x12, ror #60
	bic	x26, x5, x25, ror #21
	bic	x5, x6, x5, ror #53
	eor	v8.16b, v8.16b, v12.16b
	eor	x6, x26, x19, ror #41
	eor	x5, x5, x25, ror #10
	bic	x19, x9, x27, ror #34
	sri	v15.2d, v11.2d, #63
	eor	v6.16b, v6.16b, v9.16b
	shl	v11.2d, v20.2d, #43
	eor	x19, x19, x3, ror #6
	bic	x25, x15, x9, ror #46
	bic	x26, x16, x15, ror #45
	eor	x25, x25, x27, ror #16
	eor	x9, x26, x9, ror #27
	bic	x26, x3, x16, ror #31
	eor	v13.16b, v13.16b, v15.16b
	shl	v15.2d, v6.2d, #44
	sri	v11.2d, v20.2d, #21
	shl	v20.2d, v8.2d, #14
	eor	x15, x26, x15, ror #12
	bic	x3, x27, x3, ror #36
	eor	x3, x3, x16, ror #3
	ldr	x16, [sp, #184]
	eor	v17.16b, v17.16b, v12.16b
	sri	v15.2d, v6.2d, #20
	eor	v6.16b, v26.16b, v13.16b
	eor	v3.16b, v3.16b, v13.16b
	sri	v20.2d, v8.2d, #50
	eor	x26, x30, x20, ror #54
	eor	x27, x13, x11, ror #46
	ldr	x28, [x16], #8
	shl	v26.2d, v17.2d, #20
	eor	v18.16b, v18.16b, v14.16b
	shl	v8.2d, v6.2d, #21
	str	x16, [sp, #184]
	eor	x16, x23, x28
	eor	x23, x16, x7, ror #17
	eor	x28, x0, x10, ror #22
	str	x10, [sp, #192]
	sri	v26.2d, v17.2d, #44
	shl	v17.2d, v3.2d, #28
	eor	x10, x1, x4, ror #24
	sri	v8.2d, v6.2d, #43
	eor	x23, x23, x17, ror #25
	shl	v6.2d, v18.2d, #3
	eor	x26, x26, x24, ror #27
	eor	x27, x27, x14, ror #16
	eor	x28, x28, x21, ror #63
	sri	v17.2d, v3.2d, #36
	eor	x10, x10, x2, ror #3
	eor	v3.16b, v24.16b, v9.16b
	sri	v6.2d, v18.2d, #61
	eor	x23, x23, x8, ror #54
	eor	x26, x26, x22, ror #49
	eor	x27, x27, x12, ror #8
	eor	x28, x28, x6, ror #37
	eor	x10, x10, x5, ror #28
	shl	v18.2d, v3.2d, #45
	eor	x23, x23, x19, ror #25
	eor	v24.16b, v30.16b, v10.16b
	eor	x26, x26, x25, ror #14
	eor	x27, x27, x9, ror #12
	eor	x28, x28, x15, ror #31
	eor	x10, x10, x3, ror #39
	str	x25, [sp, #200]
	eor	v1.16b, v1.16b, v9.16b
	sri	v18.2d, v3.2d, #19
	shl	v3.2d, v24.2d, #61
	eor	x25, x10, x26, ror #8
	eor	x26, x26, x28, ror #34
	eor	x28, x28, x23, ror #63
	eor	x23, x23, x27, ror #49
	add	v30.2d, v1.2d, v1.2d
	eor	x10, x27, x10, ror #33
	eor	x16, x16, x25, ror #20
	sri	v3.2d, v24.2d, #3
	eor	x20, x23, x20, ror #19
	eor	x14, x26, x14, ror #37
	eor	v7.16b, v7.16b, v10.16b
	eor	x6, x10, x6, ror #51
	eor	x3, x28, x3, ror #59
	sri	v30.2d, v1.2d, #63
	eor	x0, x10, x0, ror #14
	eor	x4, x28, x4, ror #44
	eor	x17, x25, x17, ror #5
	eor	x22, x23, x22, ror #14
	eor	v1.16b, v21.16b, v13.16b
	shl	v21.2d, v7.2d, #6
	eor	x9, x26, x9, ror #33
	eor	x27, x23, x30, ror #29
	eor	x11, x26, x11, ror #3
	eor	x21, x10, x21, ror #13
	eor	x5, x28, x5, ror #48
	shl	v24.2d, v1.2d, #25
	eor	x19, x25, x19, ror #5
	eor	v27.16b, v27.16b, v12.16b
	sri	v21.2d, v7.2d, #58
	eor	x1, x28, x1, ror #20
	eor	x7, x25, x7, ror #61
	eor	x24, x23, x24, ror #56
	eor	x12, x26, x12, ror #29
	eor	x15, x10, x15, ror #45
	sri	v24.2d, v1.2d, #39
	shl	v1.2d, v27.2d, #8
	eor	x13, x26, x13, ror #21
	eor	v7.16b, v28.16b, v14.16b
	ldr	x26, [sp, #192]
	eor	x2, x28, x2, ror #23
	eor	x8, x25, x8, ror #34
	ldr	x25, [sp, #200]
	bic	x28, x14, x20, ror #34
	sri	v1.2d, v27.2d, #56
	eor	v4.16b, v4.16b, v12.16b
	bic	x30, x6, x14, ror #21
	shl	v27.2d, v7.2d, #18
	eor	x28, x16, x28, ror #50
	eor	x30, x30, x20, ror #55
	eor	x10, x10, x26, ror #36
	bic	x26, x3, x6, ror #43
	eor	v5.16b, v5.16b, v14.16b
	eor	x23, x23, x25, ror #43
	shl	v28.2d, v4.2d, #27
	eor	x14, x26, x14
	sri	v27.2d, v7.2d, #46
	bic	x25, x16, x3, ror #50
	bic	x16, x20, x16, ror #44
	eor	x6, x25, x6, ror #29
	shl	v7.2d, v5.2d, #36
	eor	x3, x16, x3, ror #30
	sri	v28.2d, v4.2d, #37
	bic	x16, x17, x4, ror #27
	bic	x20, x22, x17, ror #62
	eor	x16, x16, x0, ror #5
	eor	v4.16b, v19.16b, v9.16b
	eor	x20, x20, x4, ror #25
	sri	v7.2d, v5.2d, #28
	bic	x25, x9, x22, ror #51
	bic	x26, x0, x9, ror #10
	eor	x17, x25, x17, ror #49
	eor	x22, x26, x22, ror #61
	bic	x0, x4, x0, ror #42
	shl	v5.2d, v4.2d, #10
	eor	v19.16b, v25.16b, v10.16b
	eor	x0, x0, x9, ror #52
	bic	x4, x21, x11, ror #62
	bic	x9, x5, x21, ror #33
	bic	x25, x19, x5, ror #54
	eor	x4, x4, x27, ror #38
	eor	x9, x9, x11, ror #31
	eor	v25.16b, v31.16b, v13.16b
	sri	v5.2d, v4.2d, #54
	shl	v4.2d, v19.2d, #15
	eor	x21, x25, x21, ror #23
	bic	x25, x27, x19, ror #3
	bic	x11, x11, x27, ror #40
	bic	x26, x24, x7, ror #58
	shl	v31.2d, v25.2d, #56
	eor	x5, x25, x5, ror #57
	eor	x11, x11, x19, ror #43
	sri	v4.2d, v19.2d, #49
	eor	v2.16b, v2.16b, v10.16b
	eor	x19, x26, x1, ror #47
	bic	x25, x12, x24, ror #40
	bic	x26, x15, x12, ror #20
	bic	x27, x1, x15, ror #21
	sri	v31.2d, v25.2d, #8
	eor	x25, x25, x7, ror #34
	eor	x24, x26, x24, ror #60
	shl	v19.2d, v2.2d, #62
	eor	v16.16b, v16.16b, v13.16b
	eor	x12, x27, x12, ror #41
	bic	x1, x7, x1, ror #53
	bic	x7, x2, x10, ror #34
	bic	x26, x8, x2, ror #46
	eor	x1, x1, x15, ror #10
	eor	x7, x7, x13, ror #6
	eor	v22.16b, v22.16b, v12.16b
	sri	v19.2d, v2.2d, #2
	shl	v2.2d, v16.2d, #55
	eor	x15, x26, x10, ror #16
	bic	x26, x23, x8, ror #45
	bic	x27, x13, x23, ror #31
	bic	x10, x10, x13, ror #36
	shl	v25.2d, v22.2d, #39
	eor	x2, x26, x2, ror #27
	eor	x8, x27, x8, ror #12
	sri	v2.2d, v16.2d, #9
	eor	v16.16b, v23.16b, v14.16b
	eor	x10, x10, x23, ror #3
	ldr	x13, [sp, #184]
	eor	v23.16b, v29.16b, v9.16b
	eor	x23, x30, x20, ror #54
	sri	v25.2d, v22.2d, #25
	eor	x26, x14, x17, ror #46
	str	x22, [sp, #192]
	shl	v13.2d, v16.2d, #41
	eor	x22, x6, x22, ror #22
	eor	x23, x23, x9, ror #27
	ldr	x27, [x13], #8
	shl	v14.2d, v23.2d, #2
	bic	v9.16b, v11.16b, v15.16b
	str	x13, [sp, #184]
	eor	x13, x28, x27
	eor	x27, x3, x0, ror #24
	sri	v13.2d, v16.2d, #23
	eor	x28, x13, x16, ror #17
	eor	x26, x26, x21, ror #16
	sri	v14.2d, v23.2d, #62
	eor	x28, x28, x4, ror #25
	eor	x22, x22, x5, ror #63
	eor	v16.16b, v0.16b, v9.16b
	eor	x27, x27, x11, ror #3
	eor	x28, x28, x19, ror #54
	bic	v23.16b, v8.16b, v11.16b
	eor	x23, x23, x25, ror #49
	eor	x26, x26, x24, ror #8
	eor	x22, x22, x12, ror #37
	eor	x27, x27, x1, ror #28
	bic	v9.16b, v20.16b, v8.16b
	eor	x28, x28, x7, ror #25
	eor	x23, x23, x15, ror #14
	eor	x26, x26, x2, ror #12
	eor	v23.16b, v15.16b, v23.16b
	eor	x22, x22, x8, ror #31
	bic	v10.16b, v0.16b, v20.16b
	eor	v9.16b, v11.16b, v9.16b
	eor	x27, x27, x10, ror #39
	str	x15, [sp, #200]
	eor	x15, x27, x23, ror #8
	eor	x23, x23, x22, ror #34
	eor	x22, x22, x28, ror #63
	eor	v8.16b, v8.16b, v10.16b
	bic	v0.16b, v15.16b, v0.16b
	eor	x28, x28, x26, ror #49
	eor	x26, x26, x27, ror #33
	eor	x13, x13, x15, ror #20
	eor	x20, x28, x20, ror #19
	bic	v10.16b, v6.16b, v26.16b
	eor	x21, x23, x21, ror #37
	eor	x12, x26, x12, ror #51
	eor	v0.16b, v20.16b, v0.16b
	eor	x10, x22, x10, ror #59
	eor	x6, x26, x6, ror #14
	bic	v20.16b, v18.16b, v6.16b
	eor	x0, x22, x0, ror #44
	eor	x4, x15, x4, ror #5
	eor	v10.16b, v17.16b, v10.16b
	eor	x25, x28, x25, ror #14
	eor	x2, x23, x2, ror #33
	bic	v11.16b, v3.16b, v18.16b
	eor	x27, x28, x30, ror #29
	eor	x30, x23, x17, ror #3
	eor	v20.16b, v26.16b, v20.16b
	eor	x5, x26, x5, ror #13
	eor	x1, x22, x1, ror #48
	bic	v12.16b, v17.16b, v3.16b
	eor	x7, x15, x7, ror #5
	eor	x3, x22, x3, ror #20
	eor	v29.16b, v6.16b, v11.16b
	eor	x16, x15, x16, ror #61
	eor	x9, x28, x9, ror #56
	bic	v17.16b, v26.16b, v17.16b
	eor	x24, x23, x24, ror #29
	eor	x8, x26, x8, ror #45
	eor	v18.16b, v18.16b, v12.16b
	eor	x14, x23, x14, ror #21
	ldr	x23, [sp, #192]
	bic	v26.16b, v24.16b, v21.16b
	eor	x11, x22, x11, ror #23
	eor	x15, x15, x19, ror #34
	eor	v17.16b, v3.16b, v17.16b
	ldr	x19, [sp, #200]
	bic	x22, x21, x20, ror #34
	bic	v3.16b, v1.16b, v24.16b
	bic	x17, x12, x21, ror #21
	bic	v11.16b, v27.16b, v1.16b
	eor	x23, x26, x23, ror #36
	eor	v26.16b, v30.16b, v26.16b
	eor	x22, x13, x22, ror #50
	eor	x26, x17, x20, ror #55
	bic	x17, x10, x12, ror #43
	bic	v12.16b, v30.16b, v27.16b
	eor	x19, x28, x19, ror #43
	eor	v15.16b, v21.16b, v3.16b
	eor	x21, x17, x21
	eor	v24.16b, v24.16b, v11.16b
	bic	x28, x13, x10, ror #50
	bic	x13, x20, x13, ror #44
	eor	x12, x28, x12, ror #29
	eor	x10, x13, x10, ror #30
	eor	v22.16b, v1.16b, v12.16b
	bic	x13, x4, x0, ror #27
	bic	v21.16b, v21.16b, v30.16b
	bic	x20, x25, x4, ror #62
	eor	x13, x13, x6, ror #5
	eor	x20, x20, x0, ror #25
	bic	x28, x2, x25, ror #51
	eor	x17, x28, x4, ror #49
	bic	v30.16b, v5.16b, v7.16b
	bic	x28, x6, x2, ror #10
	eor	v1.16b, v27.16b, v21.16b
	eor	x25, x28, x25, ror #61
	bic	x0, x0, x6, ror #42
	eor	x0, x0, x2, ror #52
	bic	v27.16b, v4.16b, v5.16b
	bic	x2, x5, x30, ror #62
	eor	v6.16b, v28.16b, v30.16b
	eor	x2, x2, x27, ror #38
	bic	x6, x1, x5, ror #33
	eor	x6, x6, x30, ror #31
	bic	v11.16b, v31.16b, v4.16b
	bic	x28, x7, x1, ror #54
	eor	v27.16b, v7.16b, v27.16b
	eor	x5, x28, x5, ror #23
	bic	x28, x27, x7, ror #3
	eor	x1, x28, x1, ror #57
	bic	v12.16b, v28.16b, v31.16b
	bic	x4, x30, x27, ror #40
	eor	v5.16b, v5.16b, v11.16b
	eor	x7, x4, x7, ror #43
	bic	x4, x9, x16, ror #58
	eor	x30, x4, x3, ror #47
	bic	v7.16b, v7.16b, v28.16b
	bic	x27, x24, x9, ror #40
	eor	v21.16b, v4.16b, v12.16b
	eor	x27, x27, x16, ror #34
	bic	x28, x8, x24, ror #20
	eor	x9, x28, x9, ror #60
	bic	v28.16b, v25.16b, v2.16b
	bic	x28, x3, x8, ror #21
	eor	v7.16b, v31.16b, v7.16b
	eor	x24, x28, x24, ror #41
	bic	x3, x16, x3, ror #53
	eor	x3, x3, x8, ror #10
	bic	v31.16b, v13.16b, v25.16b
	bic	x8, x11, x23, ror #34
	eor	v28.16b, v19.16b, v28.16b
	eor	x8, x8, x14, ror #6
	bic	x16, x15, x11, ror #46
	eor	x16, x16, x23, ror #16
	bic	v11.16b, v14.16b, v13.16b
	bic	x28, x19, x15, ror #45
	eor	v31.16b, v2.16b, v31.16b
	eor	x11, x28, x11, ror #27
	bic	x28, x14, x19, ror #31
	eor	x15, x28, x15, ror #12
	bic	v12.16b, v19.16b, v14.16b
	bic	x14, x23, x14, ror #36
	eor	v25.16b, v25.16b, v11.16b
	eor	x14, x14, x19, ror #3
	ldr	x19, [sp, #184]
	bic	v3.16b, v2.16b, v19.16b
	ldr	x23, [sp, #176]
	eor	x4, x26, x20, ror #54
	eor	v30.16b, v13.16b, v12.16b
	eor	v4.16b, v23.16b, v20.16b
	str	x25, [sp, #192]
	ldr	x28, [x19], #8
	eor	x25, x12, x25, ror #22
	eor	v11.16b, v9.16b, v29.16b
	str	x19, [sp, #184]
	eor	x19, x22, x28
	eor	v3.16b, v14.16b, v3.16b
	ld1r	{v2.2d}, [x23], #8
	eor	x22, x19, x13, ror #17
	eor	x28, x21, x17, ror #46
	str	x23, [sp, #176]
	eor	x23, x10, x0, ror #24
	eor	x22, x22, x2, ror #25
	eor	x4, x4, x6, ror #27
	eor	v12.16b, v8.16b, v18.16b
	eor	x28, x28, x5, ror #16
	eor	v16.16b, v16.16b, v2.16b
	eor	x25, x25, x1, ror #63
	eor	v2.16b, v0.16b, v17.16b
	eor	x23, x23, x7, ror #3
	eor	x22, x22, x30, ror #54
	eor	x4, x4, x27, ror #49
	eor	x28, x28, x9, ror #8
	eor	v4.16b, v4.16b, v15.16b
	eor	x25, x25, x24, ror #37
	eor	v13.16b, v16.16b, v10.16b
	eor	x23, x23, x3, ror #28
	eor	v11.16b, v11.16b, v24.16b
	eor	x22, x22, x8, ror #25
	eor	x4, x4, x16, ror #14
	eor	v12.16b, v12.16b, v22.16b
	eor	x28, x28, x11, ror #12
	eor	x25, x25, x15, ror #31
	eor	v2.16b, v2.16b, v1.16b
	eor	v13.16b, v13.16b, v26.16b
	eor	x23, x23, x14, ror #39
	str	x16, [sp, #200]
	eor	x16, x23, x4, ror #8
	eor	x4, x4, x25, ror #34
	eor	x25, x25, x22, ror #63
	eor	v4.16b, v4.16b, v27.16b
	eor	x22, x22, x28, ror #49
	eor	x23, x28, x23, ror #33
	eor	v13.16b, v13.16b, v6.16b
	eor	v11.16b, v11.16b, v5.16b
	eor	x19, x19, x16, ror #20
	eor	x20, x22, x20, ror #19
	eor	v12.16b, v12.16b, v21.16b
	eor	x5, x4, x5, ror #37
	eor	x24, x23, x24, ror #51
	eor	v2.16b, v2.16b, v7.16b
	eor	x14, x25, x14, ror #59
	eor	x12, x23, x12, ror #14
	eor	v13.16b, v13.16b, v28.16b
	eor	x0, x25, x0, ror #44
	eor	x2, x16, x2, ror #5
	eor	v4.16b, v4.16b, v31.16b
	eor	x27, x22, x27, ror #14
	eor	x28, x4, x11, ror #33
	eor	v11.16b, v11.16b, v25.16b
	eor	x26, x22, x26, ror #29
	eor	x11, x4, x17, ror #3
	eor	v12.16b, v12.16b, v30.16b
	eor	x1, x23, x1, ror #13
	eor	x3, x25, x3, ror #48
	eor	v2.16b, v2.16b, v3.16b
	eor	x8, x16, x8, ror #5
	eor	x10, x25, x10, ror #20
	add	v14.2d, v4.2d, v4.2d
	eor	x13, x16, x13, ror #61
	eor	x6, x22, x6, ror #56
	eor	x9, x4, x9, ror #29
	eor	x17, x23, x15, ror #45
	eor	x21, x4, x21, ror #21
	ldr	x4, [sp, #192]
	add	v19.2d, v12.2d, v12.2d
	sri	v14.2d, v4.2d, #63
	eor	x7, x25, x7, ror #23
	eor	x16, x16, x30, ror #34
	ldr	x30, [sp, #200]
	bic	x25, x5, x20, ror #34
	bic	x15, x24, x5, ror #21
	sri	v19.2d, v12.2d, #63
	eor	x15, x15, x20, ror #55
	bic	x20, x20, x19, ror #44
	eor	v14.16b, v2.16b, v14.16b
	eor	x23, x23, x4, ror #36
	eor	x25, x19, x25, ror #50
	bic	x4, x14, x24, ror #43
	bic	x19, x19, x14, ror #50
	eor	x14, x20, x14, ror #30
	eor	x30, x22, x30, ror #43
	eor	v4.16b, v4.16b, v19.16b
	add	v19.2d, v13.2d, v13.2d
	eor	x5, x4, x5
	eor	x19, x19, x24, ror #29
	bic	x20, x2, x0, ror #27
	eor	x4, x20, x12, ror #5
	bic	x22, x27, x2, ror #62
	bic	x24, x28, x27, ror #51
	sri	v19.2d, v13.2d, #63
	eor	x22, x22, x0, ror #25
	eor	x2, x24, x2, ror #49
	bic	x24, x12, x28, ror #10
	bic	x0, x0, x12, ror #42
	eor	v16.16b, v16.16b, v14.16b
	eor	x12, x24, x27, ror #61
	eor	x0, x0, x28, ror #52
	bic	x20, x1, x11, ror #62
	eor	v12.16b, v12.16b, v19.16b
	add	v19.2d, v11.2d, v11.2d
	eor	x20, x20, x26, ror #38
	bic	x24, x3, x1, ror #33
	bic	x27, x8, x3, ror #54
	bic	x28, x26, x8, ror #3
	eor	x24, x24, x11, ror #31
	eor	x1, x27, x1, ror #23
	eor	x3, x28, x3, ror #57
	sri	v19.2d, v11.2d, #63
	eor	v24.16b, v24.16b, v4.16b
	bic	x11, x11, x26, ror #40
	eor	x11, x11, x8, ror #43
	bic	x8, x6, x13, ror #58
	bic	x26, x9, x6, ror #40
	eor	x8, x8, x10, ror #47
	eor	x26, x26, x13, ror #34
	bic	x27, x17, x9, ror #20
	eor	v13.16b, v13.16b, v19.16b
	add	v19.2d, v2.2d, v2.2d
	eor	x6, x27, x6, ror #60
	bic	x27, x10, x17, ror #21
	bic	x10, x13, x10, ror #53
	eor	v3.16b, v3.16b, v12.16b
	eor	x9, x27, x9, ror #41
	eor	x10, x10, x17, ror #10
	bic	x13, x7, x23, ror #34
	sri	v19.2d, v2.2d, #63
	eor	v20.16b, v20.16b, v13.16b
	shl	v2.2d, v24.2d, #43
	eor	x13, x13, x21, ror #6
	bic	x17, x16, x7, ror #46
	bic	x27, x30, x16, ror #45
	eor	x17, x17, x23, ror #16
	eor	x27, x27, x7, ror #27
	bic	x7, x21, x30, ror #31
	eor	v11.16b, v11.16b, v19.16b
	shl	v19.2d, v20.2d, #44
	sri	v2.2d, v24.2d, #21
	shl	v24.2d, v3.2d, #14
	eor	x16, x7, x16, ror #12
	bic	x21, x23, x21, ror #36
	eor	x7, x21, x30, ror #3
	ldr	x21, [sp, #184]
	eor	v17.16b, v17.16b, v12.16b
	sri	v19.2d, v20.2d, #20
	eor	v21.16b, v21.16b, v11.16b
	eor	v20.16b, v8.16b, v11.16b
	sri	v24.2d, v3.2d, #50
	eor	x23, x15, x22, ror #54
	eor	x30, x5, x2, ror #46
	ldr	x28, [x21], #8
	shl	v8.2d, v17.2d, #20
	eor	v26.16b, v26.16b, v14.16b
	shl	v3.2d, v21.2d, #21
	str	x21, [sp, #184]
	eor	x21, x25, x28
	eor	x25, x21, x4, ror #17
	eor	x28, x19, x12, ror #22
	str	x12, [sp, #192]
	sri	v8.2d, v17.2d, #44
	shl	v17.2d, v20.2d, #28
	eor	x12, x14, x0, ror #24
	sri	v3.2d, v21.2d, #43
	eor	x25, x25, x20, ror #25
	shl	v21.2d, v26.2d, #3
	eor	x23, x23, x24, ror #27
	eor	x30, x30, x1, ror #16
	eor	x28, x28, x3, ror #63
	sri	v17.2d, v20.2d, #36
	eor	x12, x12, x11, ror #3
	eor	v20.16b, v27.16b, v13.16b
	sri	v21.2d, v26.2d, #61
	eor	x25, x25, x8, ror #54
	eor	x23, x23, x26, ror #49
	eor	x30, x30, x6, ror #8
	eor	x28, x28, x9, ror #37
	eor	x12, x12, x10, ror #28
	shl	v27.2d, v20.2d, #45
	eor	x25, x25, x13, ror #25
	eor	v26.16b, v25.16b, v4.16b
	eor	x23, x23, x17, ror #14
	eor	x30, x30, x27, ror #12
	eor	x28, x28, x16, ror #31
	eor	x12, x12, x7, ror #39
	str	x17, [sp, #200]
	eor	v23.16b, v23.16b, v13.16b
	sri	v27.2d, v20.2d, #19
	shl	v20.2d, v26.2d, #61
	eor	x17, x12, x23, ror #8
	eor	x23, x23, x28, ror #34
	eor	x28, x28, x25, ror #63
	eor	x25, x25, x30, ror #49
	add	v25.2d, v23.2d, v23.2d
	eor	x12, x30, x12, ror #33
	eor	x21, x21, x17, ror #20
	sri	v20.2d, v26.2d, #3
	eor	x30, x25, x22, ror #19
	eor	x1, x23, x1, ror #37
	eor	v29.16b, v29.16b, v4.16b
	eor	x9, x12, x9, ror #51
	eor	x7, x28, x7, ror #59
	sri	v25.2d, v23.2d, #63
	eor	x19, x12, x19, ror #14
	eor	x0, x28, x0, ror #44
	eor	x20, x17, x20, ror #5
	eor	x26, x25, x26, ror #14
	eor	v22.16b, v22.16b, v11.16b
	shl	v23.2d, v29.2d, #6
	eor	x22, x23, x27, ror #33
	eor	x27, x25, x15, ror #29
	eor	x2, x23, x2, ror #3
	eor	x3, x12, x3, ror #13
	eor	x15, x28, x10, ror #48
	shl	v26.2d, v22.2d, #25
	eor	x13, x17, x13, ror #5
	eor	v7.16b, v7.16b, v12.16b
	sri	v23.2d, v29.2d, #58
	eor	x14, x28, x14, ror #20
	eor	x4, x17, x4, ror #61
	eor	x24, x25, x24, ror #56
	eor	x6, x23, x6, ror #29
	eor	x16, x12, x16, ror #45
	sri	v26.2d, v22.2d, #39
	shl	v22.2d, v7.2d, #8
	eor	x5, x23, x5, ror #21
	eor	v29.16b, v28.16b, v14.16b
	ldr	x23, [sp, #192]
	eor	x11, x28, x11, ror #23
	eor	x8, x17, x8, ror #34
	ldr	x10, [sp, #200]
	bic	x28, x1, x30, ror #34
	sri	v22.2d, v7.2d, #56
	eor	v0.16b, v0.16b, v12.16b
	bic	x17, x9, x1, ror #21
	shl	v28.2d, v29.2d, #18
	eor	x28, x21, x28, ror #50
	eor	x17, x17, x30, ror #55
	eor	x12, x12, x23, ror #36
	bic	x23, x7, x9, ror #43
	eor	v7.16b, v10.16b, v14.16b
	eor	x10, x25, x10, ror #43
	shl	v10.2d, v0.2d, #27
	eor	x1, x23, x1
	sri	v28.2d, v29.2d, #46
	bic	x23, x21, x7, ror #50
	bic	x21, x30, x21, ror #44
	eor	x9, x23, x9, ror #29
	shl	v29.2d, v7.2d, #36
	eor	x23, x21, x7, ror #30
	sri	v10.2d, v0.2d, #37
	bic	x21, x20, x0, ror #27
	bic	x7, x26, x20, ror #62
	eor	x21, x21, x19, ror #5
	eor	v0.16b, v15.16b, v13.16b
	eor	x7, x7, x0, ror #25
	sri	v29.2d, v7.2d, #28
	bic	x30, x22, x26, ror #51
	bic	x25, x19, x22, ror #10
	eor	x20, x30, x20, ror #49
	eor	x30, x25, x26, ror #61
	bic	x0, x0, x19, ror #42
	shl	v15.2d, v0.2d, #10
	eor	v5.16b, v5.16b, v4.16b
	eor	x0, x0, x22, ror #52
	bic	x22, x3, x2, ror #62
	bic	x19, x15, x3, ror #33
	bic	x25, x13, x15, ror #54
	eor	x22, x22, x27, ror #38
	eor	x19, x19, x2, ror #31
	eor	v7.16b, v30.16b, v11.16b
	sri	v15.2d, v0.2d, #54
	shl	v0.2d, v5.2d, #15
	eor	x3, x25, x3, ror #23
	bic	x25, x27, x13, ror #3
	bic	x2, x2, x27, ror #40
	bic	x26, x24, x4, ror #58
	shl	v30.2d, v7.2d, #56
	eor	x15, x25, x15, ror #57
	eor	x2, x2, x13, ror #43
	sri	v0.2d, v5.2d, #49
	eor	v5.16b, v9.16b, v4.16b
	eor	x25, x26, x14, ror #47
	bic	x13, x6, x24, ror #40
	bic	x26, x16, x6, ror #20
	bic	x27, x14, x16, ror #21
	sri	v30.2d, v7.2d, #8
	eor	x13, x13, x4, ror #34
	eor	x24, x26, x24, ror #60
	shl	v9.2d, v5.2d, #62
	eor	v7.16b, v18.16b, v11.16b
	eor	x6, x27, x6, ror #41
	bic	x14, x4, x14, ror #53
	bic	x4, x11, x12, ror #34
	bic	x26, x8, x11, ror #46
	eor	x14, x14, x16, ror #10
	eor	x16, x4, x5, ror #6
	eor	v18.16b, v1.16b, v12.16b
	sri	v9.2d, v5.2d, #2
	shl	v11.2d, v7.2d, #55
	eor	x4, x26, x12, ror #16
	bic	x26, x10, x8, ror #45
	bic	x27, x5, x10, ror #31
	bic	x5, x12, x5, ror #36
	shl	v12.2d, v18.2d, #39
	eor	x11, x26, x11, ror #27
	eor	x8, x27, x8, ror #12
	sri	v11.2d, v7.2d, #9
	eor	v5.16b, v6.16b, v14.16b
	eor	x5, x5, x10, ror #3
	ldr	x12, [sp, #184]
	eor	v7.16b, v31.16b, v13.16b
	eor	x10, x17, x7, ror #54
	sri	v12.2d, v18.2d, #25
	eor	x26, x1, x20, ror #46
	str	x30, [sp, #192]
	shl	v31.2d, v5.2d, #41
	eor	x27, x9, x30, ror #22
	eor	x30, x10, x19, ror #27
	ldr	x10, [x12], #8
	shl	v13.2d, v7.2d, #2
	bic	v18.16b, v2.16b, v19.16b
	str	x12, [sp, #184]
	eor	x12, x28, x10
	eor	x10, x23, x0, ror #24
	sri	v31.2d, v5.2d, #23
	eor	x28, x12, x21, ror #17
	eor	x26, x26, x3, ror #16
	sri	v13.2d, v7.2d, #62
	eor	x28, x28, x22, ror #25
	eor	x27, x27, x15, ror #63
	eor	v14.16b, v16.16b, v18.16b
	eor	x10, x10, x2, ror #3
	eor	x28, x28, x25, ror #54
	bic	v5.16b, v3.16b, v2.16b
	eor	x30, x30, x13, ror #49
	eor	x26, x26, x24, ror #8
	eor	x27, x27, x6, ror #37
	eor	x10, x10, x14, ror #28
	bic	v7.16b, v24.16b, v3.16b
	eor	x28, x28, x16, ror #25
	eor	x30, x30, x4, ror #14
	eor	x26, x26, x11, ror #12
	eor	v1.16b, v19.16b, v5.16b
	eor	x27, x27, x8, ror #31
	bic	v5.16b, v16.16b, v24.16b
	eor	v2.16b, v2.16b, v7.16b
	eor	x10, x10, x5, ror #39
	str	x4, [sp, #200]
	eor	x4, x10, x30, ror #8
	eor	x30, x30, x27, ror #34
	eor	x27, x27, x28, ror #63
	eor	v3.16b, v3.16b, v5.16b
	bic	v5.16b, v19.16b, v16.16b
	eor	x28, x28, x26, ror #49
	eor	x26, x26, x10, ror #33
	eor	x12, x12, x4, ror #20
	eor	x7, x28, x7, ror #19
	bic	v7.16b, v21.16b, v8.16b
	eor	x3, x30, x3, ror #37
	eor	x6, x26, x6, ror #51
	eor	v4.16b, v24.16b, v5.16b
	eor	x5, x27, x5, ror #59
	eor	x10, x26, x9, ror #14
	bic	v16.16b, v27.16b, v21.16b
	eor	x0, x27, x0, ror #44
	eor	x9, x4, x22, ror #5
	eor	v5.16b, v17.16b, v7.16b
	eor	x13, x28, x13, ror #14
	eor	x11, x30, x11, ror #33
	bic	v7.16b, v20.16b, v27.16b
	eor	x17, x28, x17, ror #29
	eor	x20, x30, x20, ror #3
	eor	v6.16b, v8.16b, v16.16b
	eor	x15, x26, x15, ror #13
	eor	x14, x27, x14, ror #48
	bic	v16.16b, v17.16b, v20.16b
	eor	x16, x4, x16, ror #5
	eor	x22, x27, x23, ror #20
	eor	v7.16b, v21.16b, v7.16b
	eor	x21, x4, x21, ror #61
	eor	x19, x28, x19, ror #56
	bic	v17.16b, v8.16b, v17.16b
	eor	x24, x30, x24, ror #29
	eor	x23, x26, x8, ror #45
	eor	v16.16b, v27.16b, v16.16b
	eor	x1, x30, x1, ror #21
	ldr	x30, [sp, #192]
	bic	v18.16b, v26.16b, v23.16b
	eor	x27, x27, x2, ror #23
	eor	x25, x4, x25, ror #34
	eor	v17.16b, v20.16b, v17.16b
	ldr	x8, [sp, #200]
	bic	x2, x3, x7, ror #34
	bic	v20.16b, v22.16b, v26.16b
	bic	x4, x6, x3, ror #21
	bic	v21.16b, v28.16b, v22.16b
	eor	x26, x26, x30, ror #36
	eor	v18.16b, v25.16b, v18.16b
	eor	x30, x12, x2, ror #50
	eor	x2, x4, x7, ror #55
	bic	x4, x5, x6, ror #43
	bic	v24.16b, v25.16b, v28.16b
	eor	x28, x28, x8, ror #43
	eor	v19.16b, v23.16b, v20.16b
	eor	x3, x4, x3
	eor	v20.16b, v26.16b, v21.16b
	bic	x4, x12, x5, ror #50
	bic	x12, x7, x12, ror #44
	eor	x4, x4, x6, ror #29
	eor	x5, x12, x5, ror #30
	eor	v21.16b, v22.16b, v24.16b
	bic	x6, x9, x0, ror #27
	bic	v22.16b, v23.16b, v25.16b
	bic	x12, x13, x9, ror #62
	eor	x6, x6, x10, ror #5
	eor	x7, x12, x0, ror #25
	bic	x12, x11, x13, ror #51
	eor	x8, x12, x9, ror #49
	bic	v23.16b, v15.16b, v29.16b
	bic	x9, x10, x11, ror #10
	eor	v22.16b, v28.16b, v22.16b
	eor	x9, x9, x13, ror #61
	bic	x0, x0, x10, ror #42
	eor	x10, x0, x11, ror #52
	bic	v24.16b, v0.16b, v15.16b
	bic	x0, x15, x20, ror #62
	eor	v23.16b, v10.16b, v23.16b
	eor	x11, x0, x17, ror #38
	bic	x0, x14, x15, ror #33
	eor	x12, x0, x20, ror #31
	bic	v25.16b, v30.16b, v0.16b
	bic	x0, x16, x14, ror #54
	eor	v24.16b, v29.16b, v24.16b
	eor	x13, x0, x15, ror #23
	bic	x0, x17, x16, ror #3
	eor	x14, x0, x14, ror #57
	bic	v26.16b, v10.16b, v30.16b
	bic	x0, x20, x17, ror #40
	eor	v25.16b, v15.16b, v25.16b
	eor	x15, x0, x16, ror #43
	bic	x0, x19, x21, ror #58
	eor	x16, x0, x22, ror #47
	bic	v27.16b, v29.16b, v10.16b
	bic	x0, x24, x19, ror #40
	eor	v26.16b, v0.16b, v26.16b
	eor	x17, x0, x21, ror #34
	bic	x0, x23, x24, ror #20
	eor	x19, x0, x19, ror #60
	bic	v0.16b, v12.16b, v11.16b
	bic	x0, x22, x23, ror #21
	eor	v27.16b, v30.16b, v27.16b
	eor	x20, x0, x24, ror #41
	bic	x0, x21, x22, ror #53
	eor	x21, x0, x23, ror #10
	bic	v29.16b, v31.16b, v12.16b
	bic	x0, x27, x26, ror #34
	eor	v28.16b, v9.16b, v0.16b
	eor	x22, x0, x1, ror #6
	bic	x0, x25, x27, ror #46
	eor	x23, x0, x26, ror #16
	bic	v0.16b, v13.16b, v31.16b
	bic	x24, x28, x25, ror #45
	eor	v29.16b, v11.16b, v29.16b
	eor	x24, x24, x27, ror #27
	bic	x0, x1, x28, ror #31
	eor	x25, x0, x25, ror #12
	bic	v8.16b, v9.16b, v13.16b
	bic	x1, x26, x1, ror #36
	eor	v30.16b, v12.16b, v0.16b
	eor	x1, x1, x28, ror #3
	ldr	x28, [sp, #184]
	bic	v0.16b, v11.16b, v9.16b
	ldr	x27, [sp, #176]
	eor	v31.16b, v31.16b, v8.16b
	ldr	x26, [x28], #8
	str	x28, [sp, #184]
	eor	x0, x30, x26
	eor	v8.16b, v13.16b, v0.16b
	ldr	x26, [x28]
	ld1r	{v0.2d}, [x27], #8
	str	x27, [sp, #176]
	eor	v0.16b, v14.16b, v0.16b
	cbnz	x26, .Lkeccak_f1600_scalar_neon_x5_1
	ldr	x26, [sp, #160]
	ror	x2, x2, #29
	ror	x3, x3, #50
	ror	x5, x5, #20
	ror	x6, x6, #17
	ror	x7, x7, #19
	ror	x8, x8, #32
	ror	x9, x9, #22
	ror	x10, x10, #44
	ror	x11, x11, #25
	ror	x12, x12, #56
	ror	x13, x13, #2
	ror	x14, x14, #63
	ror	x15, x15, #23
	ror	x16, x16, #54
	ror	x17, x17, #14
	ror	x19, x19, #58
	ror	x20, x20, #37
	ror	x21, x21, #48
	ror	x22, x22, #25
	ror	x23, x23, #43
	ror	x24, x24, #62
	ror	x25, x25, #31
	ror	x1, x1, #59
	str	x0, [x26, #24]
	str	x2, [x26, #64]
	str	x3, [x26, #104]
	str	x4, [x26, #144]
	str	x5, [x26, #184]
	str	x6, [x26, #224]
	str	x7, [x26, #264]
	str	x8, [x26, #304]
	str	x9, [x26, #344]
	str	x10, [x26, #384]
	str	x11, [x26, #424]
	str	x12, [x26, #464]
	str	x13, [x26, #504]
	str	x14, [x26, #544]
	str	x15, [x26, #584]
	str	x16, [x26, #624]
	str	x17, [x26, #664]
	str	x19, [x26, #704]
	str	x20, [x26, #744]
	str	x21, [x26, #784]
	str	x22, [x26, #824]
	str	x23, [x26, #864]
	str	x24, [x26, #904]
	str	x25, [x26, #944]
	str	x1, [x26, #984]
	adrp	x0, .Lkeccak_rc
	ldr	x1, [sp, #168]
	add	x0, x0, :lo12:.Lkeccak_rc
	str	x0, [sp, #168]
	ldr	x0, [x1, #32]
	ldr	x2, [x1, #72]
	ldr	x3, [x1, #112]
	ldr	x4, [x1, #152]
	ldr	x5, [x1, #192]
	ldr	x6, [x1, #232]
	ldr	x7, [x1, #272]
	ldr	x8, [x1, #312]
	ldr	x9, [x1, #352]
	ldr	x10, [x1, #392]
	ldr	x11, [x1, #432]
	ldr	x12, [x1, #472]
	ldr	x13, [x1, #512]
	ldr	x14, [x1, #552]
	ldr	x15, [x1, #592]
	ldr	x16, [x1, #632]
	ldr	x17, [x1, #672]
	ldr	x19, [x1, #712]
	ldr	x20, [x1, #752]
	ldr	x21, [x1, #792]
	ldr	x22, [x1, #832]
	ldr	x23, [x1, #872]
	ldr	x24, [x1, #912]
	ldr	x25, [x1, #952]
	ldr	x1, [x1, #992]
	ror	x2, x2, #35
	ror	x3, x3, #14
	ror	x5, x5, #44
	ror	x6, x6, #47
	ror	x7, x7, #45
	ror	x8, x8, #32
	ror	x9, x9, #42
	ror	x10, x10, #20
	ror	x11, x11, #39
	ror	x12, x12, #8
	ror	x13, x13, #62
	ror	x14, x14, #1
	ror	x15, x15, #41
	ror	x16, x16, #10
	ror	x17, x17, #50
	ror	x19, x19, #6
	ror	x20, x20, #27
	ror	x21, x21, #16
	ror	x22, x22, #39
	ror	x23, x23, #21
	ror	x24, x24, #2
	ror	x25, x25, #33
	ror	x1, x1, #5
.Lkeccak_f1600_scalar_neon_x5_2:
	eor	v9.16b, v0.16b, v5.16b
	eor	v10.16b, v1.16b, v6.16b
	str	x9, [sp, #184]
	eor	x26, x0, x6, ror #17
	eor	x27, x2, x7, ror #54
	eor	x28, x3, x8, ror #46
	eor	x9, x4, x9, ror #22
	eor	x30, x5, x10, ror #24
	eor	v11.16b, v2.16b, v7.16b
	eor	x26, x26, x11, ror #25
	eor	x27, x27, x12, ror #27
	eor	v12.16b, v3.16b, v16.16b
	eor	x28, x28, x13, ror #16
	eor	x9, x9, x14, ror #63
	eor	v13.16b, v4.16b, v17.16b
	eor	x30, x30, x15, ror #3
	eor	x26, x26, x16, ror #54
	eor	v9.16b, v9.16b, v18.16b
	eor	x27, x27, x17, ror #49
	eor	x28, x28, x19, ror #8
	eor	v10.16b, v10.16b, v19.16b
	eor	x9, x9, x20, ror #37
	eor	x30, x30, x21, ror #28
	eor	v11.16b, v11.16b, v20.16b
	eor	x26, x26, x22, ror #25
	eor	x27, x27, x23, ror #14
	eor	v12.16b, v12.16b, v21.16b
	eor	x28, x28, x24, ror #12
	eor	x9, x9, x25, ror #31
	eor	v13.16b, v13.16b, v22.16b
	eor	x30, x30, x1, ror #39
	str	x23, [sp, #192]
	eor	v9.16b, v9.16b, v23.16b
	eor	x23, x30, x27, ror #8
	eor	x27, x27, x9, ror #34
	eor	x9, x9, x26, ror #63
	eor	v10.16b, v10.16b, v24.16b
	eor	x26, x26, x28, ror #49
	eor	x28, x28, x30, ror #33
	eor	v11.16b, v11.16b, v25.16b
	eor	x0, x0, x23, ror #20
	eor	x7, x26, x7, ror #19
	eor	v12.16b, v12.16b, v26.16b
	eor	x13, x27, x13, ror #37
	eor	x20, x28, x20, ror #51
	eor	v14.16b, v13.16b, v27.16b
	eor	x1, x9, x1, ror #59
	eor	x4, x28, x4, ror #14
	eor	v9.16b, v9.16b, v28.16b
	eor	x10, x9, x10, ror #44
	eor	x11, x23, x11, ror #5
	eor	v10.16b, v10.16b, v29.16b
	eor	x17, x26, x17, ror #14
	eor	x24, x27, x24, ror #33
	eor	v13.16b, v11.16b, v30.16b
	eor	x2, x26, x2, ror #29
	eor	x8, x27, x8, ror #3
	eor	v12.16b, v12.16b, v31.16b
	eor	x14, x28, x14, ror #13
	eor	x21, x9, x21, ror #48
	eor	v11.16b, v14.16b, v8.16b
	eor	x22, x23, x22, ror #5
	eor	x5, x9, x5, ror #20
	add	v14.2d, v10.2d, v10.2d
	eor	x6, x23, x6, ror #61
	eor	x12, x26, x12, ror #56
	eor	x19, x27, x19, ror #29
	eor	x25, x28, x25, ror #45
	eor	x3, x27, x3, ror #21
	ldr	x27, [sp, #184]
	add	v15.2d, v12.2d, v12.2d
	eor	x9, x9, x15, ror #23
	sri	v14.2d, v10.2d, #63
	eor	x15, x23, x16, ror #34
	ldr	x16, [sp, #192]
	bic	x23, x13, x7, ror #34
	bic	x30, x20, x13, ror #21
	sri	v15.2d, v12.2d, #63
	eor	x30, x30, x7, ror #55
	bic	x7, x7, x0, ror #44
	eor	v14.16b, v11.16b, v14.16b
	eor	x27, x28, x27, ror #36
	eor	x23, x0, x23, ror #50
	eor	x16, x26, x16, ror #43
	bic	x26, x1, x20, ror #43
	bic	x0, x0, x1, ror #50
	eor	v10.16b, v10.16b, v15.16b
	add	v15.2d, v9.2d, v9.2d
	eor	x13, x26, x13
	eor	x0, x0, x20, ror #29
	eor	x1, x7, x1, ror #30
	bic	x7, x11, x10, ror #27
	eor	x7, x7, x4, ror #5
	bic	x20, x17, x11, ror #62
	bic	x26, x24, x17, ror #51
	sri	v15.2d, v9.2d, #63
	eor	x20, x20, x10, ror #25
	eor	x11, x26, x11, ror #49
	bic	x26, x4, x24, ror #10
	bic	x4, x10, x4, ror #42
	eor	v0.16b, v0.16b, v14.16b
	eor	x10, x26, x17, ror #61
	eor	x4, x4, x24, ror #52
	bic	x17, x14, x8, ror #62
	eor	v12.16b, v12.16b, v15.16b
	add	v15.2d, v13.2d, v13.2d
	eor	x17, x17, x2, ror #38
	bic	x24, x21, x14, ror #33
	bic	x26, x22, x21, ror #54
	bic	x28, x2, x22, ror #3
	eor	x24, x24, x8, ror #31
	eor	x14, x26, x14, ror #23
	eor	x21, x28, x21, ror #57
	sri	v15.2d, v13.2d, #63
	eor	v20.16b, v20.16b, v10.16b
	bic	x2, x8, x2, ror #40
	eor	x2, x2, x22, ror #43
	bic	x8, x12, x6, ror #58
	bic	x22, x19, x12, ror #40
	eor	x8, x8, x5, ror #47
	eor	x22, x22, x6, ror #34
	bic	x26, x25, x19, ror #20
	eor	v9.16b, v9.16b, v15.16b
	add	v15.2d, v11.2d, v11.2d
	eor	x12, x26, x12, ror #60
	bic	x26, x5, x25, ror #21
	bic	x5, x6, x5, ror #53
	eor	v8.16b, v8.16b, v12.16b
	eor	x6, x26, x19, ror #41
	eor	x5, x5, x25, ror #10
	bic	x19, x9, x27, ror #34
	sri	v15.2d, v11.2d, #63
	eor	v6.16b, v6.16b, v9.16b
	shl	v11.2d, v20.2d, #43
	eor	x19, x19, x3, ror #6
	bic	x25, x15, x9, ror #46
	bic	x26, x16, x15, ror #45
	eor	x25, x25, x27, ror #16
	eor	x9, x26, x9, ror #27
	bic	x26, x3, x16, ror #31
	eor	v13.16b, v13.16b, v15.16b
	shl	v15.2d, v6.2d, #44
	sri	v11.2d, v20.2d, #21
	shl	v20.2d, v8.2d, #14
	eor	x15, x26, x15, ror #12
	bic	x3, x27, x3, ror #36
	eor	x3, x3, x16, ror #3
	ldr	x16, [sp, #168]
	eor	v17.16b, v17.16b, v12.16b
	sri	v15.2d, v6.2d, #20
	eor	v6.16b, v26.16b, v13.16b
	eor	v3.16b, v3.16b, v13.16b
	sri	v20.2d, v8.2d, #50
	eor	x26, x30, x20, ror #54
	eor	x27, x13, x11, ror #46
	ldr	x28, [x16], #8
	shl	v26.2d, v17.2d, #20
	eor	v18.16b, v18.16b, v14.16b
	shl	v8.2d, v6.2d, #21
	str	x16, [sp, #168]
	eor	x16, x23, x28
	eor	x23, x16, x7, ror #17
	eor	x28, x0, x10, ror #22
	str	x10, [sp, #184]
	sri	v26.2d, v17.2d, #44
	shl	v17.2d, v3.2d, #28
	eor	x10, x1, x4, ror #24
	sri	v8.2d, v6.2d, #43
	eor	x23, x23, x17, ror #25
	shl	v6.2d, v18.2d, #3
	eor	x26, x26, x24, ror #27
	eor	x27, x27, x14, ror #16
	eor	x28, x28, x21, ror #63
	sri	v17.2d, v3.2d, #36
	eor	x10, x10, x2, ror #3
	eor	v3.16b, v24.16b, v9.16b
	sri	v6.2d, v18.2d, #61
	eor	x23, x23, x8, ror #54
	eor	x26, x26, x22, ror #49
	eor	x27, x27, x12, ror #8
	eor	x28, x28, x6, ror #37
	eor	x10, x10, x5, ror #28
	shl	v18.2d, v3.2d, #45
	eor	x23, x23, x19, ror #25
	eor	v24.16b, v30.16b, v10.16b
	eor	x26, x26, x25, ror #14
	eor	x27, x27, x9, ror #12
	eor	x28, x28, x15, ror #31
	eor	x10, x10, x3, ror #39
	str	x25, [sp, #192]
	eor	v1.16b, v1.16b, v9.16b
	sri	v18.2d, v3.2d, #19
	shl	v3.2d, v24.2d, #61
	eor	x25, x10, x26, ror #8
	eor	x26, x26, x28, ror #34
	eor	x28, x28, x23, ror #63
	eor	x23, x23, x27, ror #49
	add	v30.2d, v1.2d, v1.2d
	eor	x10, x27, x10, ror #33
	eor	x16, x16, x25, ror #20
	sri	v3.2d, v24.2d, #3
	eor	x20, x23, x20, ror #19
	eor	x14, x26, x14, ror #37
	eor	v7.16b, v7.16b, v10.16b
	eor	x6, x10, x6, ror #51
	eor	x3, x28, x3, ror #59
	sri	v30.2d, v1.2d, #63
	eor	x0, x10, x0, ror #14
	eor	x4, x28, x4, ror #44
	eor	x17, x25, x17, ror #5
	eor	x22, x23, x22, ror #14
	eor	v1.16b, v21.16b, v13.16b
	shl	v21.2d, v7.2d, #6
	eor	x9, x26, x9, ror #33
	eor	x27, x23, x30, ror #29
	eor	x11, x26, x11, ror #3
	eor	x21, x10, x21, ror #13
	eor	x5, x28, x5, ror #48
	shl	v24.2d, v1.2d, #25
	eor	x19, x25, x19, ror #5
	eor	v27.16b, v27.16b, v12.16b
	sri	v21.2d, v7.2d, #58
	eor	x1, x28, x1, ror #20
	eor	x7, x25, x7, ror #61
	eor	x24, x23, x24, ror #56
	eor	x12, x26, x12, ror #29
	eor	x15, x10, x15, ror #45
	sri	v24.2d, v1.2d, #39
	shl	v1.2d, v27.2d, #8
	eor	x13, x26, x13, ror #21
	eor	v7.16b, v28.16b, v14.16b
	ldr	x26, [sp, #184]
	eor	x2, x28, x2, ror #23
	eor	x8, x25, x8, ror #34
	ldr	x25, [sp, #192]
	bic	x28, x14, x20, ror #34
	sri	v1.2d, v27.2d, #56
	eor	v4.16b, v4.16b, v12.16b
	bic	x30, x6, x14, ror #21
	shl	v27.2d, v7.2d, #18
	eor	x28, x16, x28, ror #50
	eor	x30, x30, x20, ror #55
	eor	x10, x10, x26, ror #36
	bic	x26, x3, x6, ror #43
	eor	v5.16b, v5.16b, v14.16b
	eor	x23, x23, x25, ror #43
	shl	v28.2d, v4.2d, #27
	eor	x14, x26, x14
	sri	v27.2d, v7.2d, #46
	bic	x25, x16, x3, ror #50
	bic	x16, x20, x16, ror #44
	eor	x6, x25, x6, ror #29
	shl	v7.2d, v5.2d, #36
	eor	x3, x16, x3, ror #30
	sri	v28.2d, v4.2d, #37
	bic	x16, x17, x4, ror #27
	bic	x20, x22, x17, ror #62
	eor	x16, x16, x0, ror #5
	eor	v4.16b, v19.16b, v9.16b
	eor	x20, x20, x4, ror #25
	sri	v7.2d, v5.2d, #28
	bic	x25, x9, x22, ror #51
	bic	x26, x0, x9, ror #10
	eor	x17, x25, x17, ror #49
	eor	x22, x26, x22, ror #61
	bic	x0, x4, x0, ror #42
	shl	v5.2d, v4.2d, #10
	eor	v19.16b, v25.16b, v10.16b
	eor	x0, x0, x9, ror #52
	bic	x4, x21, x11, ror #62
	bic	x9, x5, x21, ror #33
	bic	x25, x19, x5, ror #54
	eor	x4, x4, x27, ror #38
	eor	x9, x9, x11, ror #31
	eor	v25.16b, v31.16b, v13.16b
	sri	v5.2d, v4.2d, #54
	shl	v4.2d, v19.2d, #15
	eor	x21, x25, x21, ror #23
	bic	x25, x27, x19, ror #3
	bic	x11, x11, x27, ror #40
	bic	x26, x24, x7, ror #58
	shl	v31.2d, v25.2d, #56
	eor	x5, x25, x5, ror #57
	eor	x11, x11, x19, ror #43
	sri	v4.2d, v19.2d, #49
	eor	v2.16b, v2.16b, v10.16b
	eor	x19, x26, x1, ror #47
	bic	x25, x12, x24, ror #40
	bic	x26, x15, x12, ror #20
	bic	x27, x1, x15, ror #21
	sri	v31.2d, v25.2d, #8
	eor	x25, x25, x7, ror #34
	eor	x24, x26, x24, ror #60
	shl	v19.2d, v2.2d, #62
	eor	v16.16b, v16.16b, v13.16b
	eor	x12, x27, x12, ror #41
	bic	x1, x7, x1, ror #53
	bic	x7, x2, x10, ror #34
	bic	x26, x8, x2, ror #46
	eor	x1, x1, x15, ror #10
	eor	x7, x7, x13, ror #6
	eor	v22.16b, v22.16b, v12.16b
	sri	v19.2d, v2.2d, #2
	shl	v2.2d, v16.2d, #55
	eor	x15, x26, x10, ror #16
	bic	x26, x23, x8, ror #45
	bic	x27, x13, x23, ror #31
	bic	x10, x10, x13, ror #36
	shl	v25.2d, v22.2d, #39
	eor	x2, x26, x2, ror #27
	eor	x8, x27, x8, ror #12
	sri	v2.2d, v16.2d, #9
	eor	v16.16b, v23.16b, v14.16b
	eor	x10, x10, x23, ror #3
	ldr	x13, [sp, #168]
	eor	v23.16b, v29.16b, v9.16b
	eor	x23, x30, x20, ror #54
	sri	v25.2d, v22.2d, #25
	eor	x26, x14, x17, ror #46
	str	x22, [sp, #184]
	shl	v13.2d, v16.2d, #41
	eor	x22, x6, x22, ror #22
	eor	x23, x23, x9, ror #27
	ldr	x27, [x13], #8
	shl	v14.2d, v23.2d, #2
	bic	v9.16b, v11.16b, v15.16b
	str	x13, [sp, #168]
	eor	x13, x28, x27
	eor	x27, x3, x0, ror #24
	sri	v13.2d, v16.2d, #23
	eor	x28, x13, x16, ror #17
	eor	x26, x26, x21, ror #16
	sri	v14.2d, v23.2d, #62
	eor	x28, x28, x4, ror #25
	eor	x22, x22, x5, ror #63
	eor	v16.16b, v0.16b, v9.16b
	eor	x27, x27, x11, ror #3
	eor	x28, x28, x19, ror #54
	bic	v23.16b, v8.16b, v11.16b
	eor	x23, x23, x25, ror #49
	eor	x26, x26, x24, ror #8
	eor	x22, x22, x12, ror #37
	eor	x27, x27, x1, ror #28
	bic	v9.16b, v20.16b, v8.16b
	eor	x28, x28, x7, ror #25
	eor	x23, x23, x15, ror #14
	eor	x26, x26, x2, ror #12
	eor	v23.16b, v15.16b, v23.16b
	eor	x22, x22, x8, ror #31
	bic	v10.16b, v0.16b, v20.16b
	eor	v9.16b, v11.16b, v9.16b
	eor	x27, x27, x10, ror #39
	str	x15, [sp, #192]
	eor	x15, x27, x23, ror #8
	eor	x23, x23, x22, ror #34
	eor	x22, x22, x28, ror #63
	eor	v8.16b, v8.16b, v10.16b
	bic	v0.16b, v15.16b, v0.16b
	eor	x28, x28, x26, ror #49
	eor	x26, x26, x27, ror #33
	eor	x13, x13, x15, ror #20
	eor	x20, x28, x20, ror #19
	bic	v10.16b, v6.16b, v26.16b
	eor	x21, x23, x21, ror #37
	eor	x12, x26, x12, ror #51
	eor	v0.16b, v20.16b, v0.16b
	eor	x10, x22, x10, ror #59
	eor	x6, x26, x6, ror #14
	bic	v20.16b, v18.16b, v6.16b
	eor	x0, x22, x0, ror #44
	eor	x4, x15, x4, ror #5
	eor	v10.16b, v17.16b, v10.16b
	eor	x25, x28, x25, ror #14
	eor	x2, x23, x2, ror #33
	bic	v11.16b, v3.16b, v18.16b
	eor	x27, x28, x30, ror #29
	eor	x30, x23, x17, ror #3
	eor	v20.16b, v26.16b, v20.16b
	eor	x5, x26, x5, ror #13
	eor	x1, x22, x1, ror #48
	bic	v12.16b, v17.16b, v3.16b
	eor	x7, x15, x7, ror #5
	eor	x3, x22, x3, ror #20
	eor	v29.16b, v6.16b, v11.16b
	eor	x16, x15, x16, ror #61
	eor	x9, x28, x9, ror #56
	bic	v17.16b, v26.16b, v17.16b
	eor	x24, x23, x24, ror #29
	eor	x8, x26, x8, ror #45
	eor	v18.16b, v18.16b, v12.16b
	eor	x14, x23, x14, ror #21
	ldr	x23, [sp, #184]
	bic	v26.16b, v24.16b, v21.16b
	eor	x11, x22, x11, ror #23
	eor	x15, x15, x19, ror #34
	eor	v17.16b, v3.16b, v17.16b
	ldr	x19, [sp, #192]
	bic	x22, x21, x20, ror #34
	bic	v3.16b, v1.16b, v24.16b
	bic	x17, x12, x21, ror #21
	bic	v11.16b, v27.16b, v1.16b
	eor	x23, x26, x23, ror #36
	eor	v26.16b, v30.16b, v26.16b
	eor	x22, x13, x22, ror #50
	eor	x26, x17, x20, ror #55
	bic	x17, x10, x12, ror #43
	bic	v12.16b, v30.16b, v27.16b
	eor	x19, x28, x19, ror #43
	eor	v15.16b, v21.16b, v3.16b
	eor	x21, x17, x21
	eor	v24.16b, v24.16b, v11.16b
	bic	x28, x13, x10, ror #50
	bic	x13, x20, x13, ror #44
	eor	x12, x28, x12, ror #29
	eor	x10, x13, x10, ror #30
	eor	v22.16b, v1.16b, v12.16b
	bic	x13, x4, x0, ror #27
	bic	v21.16b, v21.16b, v30.16b
	bic	x20, x25, x4, ror #62
	eor	x13, x13, x6, ror #5
	eor	x20, x20, x0, ror #25
	bic	x28, x2, x25, ror #51
	eor	x17, x28, x4, ror #49
	bic	v30.16b, v5.16b, v7.16b
	bic	x28, x6, x2, ror #10
	eor	v1.16b, v27.16b, v21.16b
	eor	x25, x28, x25, ror #61
	bic	x0, x0, x6, ror #42
	eor	x0, x0, x2, ror #52
	bic	v27.16b, v4.16b, v5.16b
	bic	x2, x5, x30, ror #62
	eor	v6.16b, v28.16b, v30.16b
	eor	x2, x2, x27, ror #38
	bic	x6, x1, x5, ror #33
	eor	x6, x6, x30, ror #31
	bic	v11.16b, v31.16b, v4.16b
	bic	x28, x7, x1, ror #54
	eor	v27.16b, v7.16b, v27.16b
	eor	x5, x28, x5, ror #23
	bic	x28, x27, x7, ror #3
	eor	x1, x28, x1, ror #57
	bic	v12.16b, v28.16b, v31.16b
	bic	x4, x30, x27, ror #40
	eor	v5.16b, v5.16b, v11.16b
	eor	x7, x4, x7, ror #43
	bic	x4, x9, x16, ror #58
	eor	x30, x4, x3, ror #47
	bic	v7.16b, v7.16b, v28.16b
	bic	x27, x24, x9, ror #40
	eor	v21.16b, v4.16b, v12.16b
	eor	x27, x27, x16, ror #34
	bic	x28, x8, x24, ror #20
	eor	x9, x28, x9, ror #60
	bic	v28.16b, v25.16b, v2.16b
	bic	x28, x3, x8, ror #21
	eor	v7.16b, v31.16b, v7.16b
	eor	x24, x28, x24, ror #41
	bic	x3, x16, x3, ror #53
	eor	x3, x3, x8, ror #10
	bic	v31.16b, v13.16b, v25.16b
	bic	x8, x11, x23, ror #34
	eor	v28.16b, v19.16b, v28.16b
	eor	x8, x8, x14, ror #6
	bic	x16, x15, x11, ror #46
	eor	x16, x16, x23, ror #16
	bic	v11.16b, v14.16b, v13.16b
	bic	x28, x19, x15, ror #45
	eor	v31.16b, v2.16b, v31.16b
	eor	x11, x28, x11, ror #27
	bic	x28, x14, x19, ror #31
	eor	x15, x28, x15, ror #12
	bic	v12.16b, v19.16b, v14.16b
	bic	x14, x23, x14, ror #36
	eor	v25.16b, v25.16b, v11.16b
	eor	x14, x14, x19, ror #3
	ldr	x19, [sp, #168]
	bic	v3.16b, v2.16b, v19.16b
	ldr	x23, [sp, #176]
	eor	x4, x26, x20, ror #54
	eor	v30.16b, v13.16b, v12.16b
	eor	v4.16b, v23.16b, v20.16b
	str	x25, [sp, #184]
	ldr	x28, [x19], #8
	eor	x25, x12, x25, ror #22
	eor	v11.16b, v9.16b, v29.16b
	str	x19, [sp, #168]
	eor	x19, x22, x28
	eor	v3.16b, v14.16b, v3.16b
	ld1r	{v2.2d}, [x23], #8
	eor	x22, x19, x13, ror #17
	eor	x28, x21, x17, ror #46
	str	x23, [sp, #176]
	eor	x23, x10, x0, ror #24
	eor	x22, x22, x2, ror #25
	eor	x4, x4, x6, ror #27
	eor	v12.16b, v8.16b, v18.16b
	eor	x28, x28, x5, ror #16
	eor	v16.16b, v16.16b, v2.16b
	eor	x25, x25, x1, ror #63
	eor	v2.16b, v0.16b, v17.16b
	eor	x23, x23, x7, ror #3
	eor	x22, x22, x30, ror #54
	eor	x4, x4, x27, ror #49
	eor	x28, x28, x9, ror #8
	eor	v4.16b, v4.16b, v15.16b
	eor	x25, x25, x24, ror #37
	eor	v13.16b, v16.16b, v10.16b
	eor	x23, x23, x3, ror #28
	eor	v11.16b, v11.16b, v24.16b
	eor	x22, x22, x8, ror #25
	eor	x4, x4, x16, ror #14
	eor	v12.16b, v12.16b, v22.16b
	eor	x28, x28, x11, ror #12
	eor	x25, x25, x15, ror #31
	eor	v2.16b, v2.16b, v1.16b
	eor	v13.16b, v13.16b, v26.16b
	eor	x23, x23, x14, ror #39
	str	x16, [sp, #192]
	eor	x16, x23, x4, ror #8
	eor	x4, x4, x25, ror #34
	eor	x25, x25, x22, ror #63
	eor	v4.16b, v4.16b, v27.16b
	eor	x22, x22, x28, ror #49
	eor	x23, x28, x23, ror #33
	eor	v13.16b, v13.16b, v6.16b
	eor	v11.16b, v11.16b, v5.16b
	eor	x19, x19, x16, ror #20
	eor	x20, x22, x20, ror #19
	eor	v12.16b, v12.16b, v21.16b
	eor	x5, x4, x5, ror #37
	eor	x24, x23, x24, ror #51
	eor	v2.16b, v2.16b, v7.16b
	eor	x14, x25, x14, ror #59
	eor	x12, x23, x12, ror #14
	eor	v13.16b, v13.16b, v28.16b
	eor	x0, x25, x0, ror #44
	eor	x2, x16, x2, ror #5
	eor	v4.16b, v4.16b, v31.16b
	eor	x27, x22, x27, ror #14
	eor	x28, x4, x11, ror #33
	eor	v11.16b, v11.16b, v25.16b
	eor	x26, x22, x26, ror #29
	eor	x11, x4, x17, ror #3
	eor	v12.16b, v12.16b, v30.16b
	eor	x1, x23, x1, ror #13
	eor	x3, x25, x3, ror #48
	eor	v2.16b, v2.16b, v3.16b
	eor	x8, x16, x8, ror #5
	eor	x10, x25, x10, ror #20
	add	v14.2d, v4.2d, v4.2d
	eor	x13, x16, x13, ror #61
	eor	x6, x22, x6, ror #56
	eor	x9, x4, x9, ror #29
	eor	x17, x23, x15, ror #45
	eor	x21, x4, x21, ror #21
	ldr	x4, [sp, #184]
	add	v19.2d, v12.2d, v12.2d
	sri	v14.2d, v4.2d, #63
	eor	x7, x25, x7, ror #23
	eor	x16, x16, x30, ror #34
	ldr	x30, [sp, #192]
	bic	x25, x5, x20, ror #34
	bic	x15, x24, x5, ror #21
	sri	v19.2d, v12.2d, #63
	eor	x15, x15, x20, ror #55
	bic	x20, x20, x19, ror #44
	eor	v14.16b, v2.16b, v14.16b
	eor	x23, x23, x4, ror #36
	eor	x25, x19, x25, ror #50
	bic	x4, x14, x24, ror #43
	bic	x19, x19, x14, ror #50
	eor	x14, x20, x14, ror #30
	eor	x30, x22, x30, ror #43
	eor	v4.16b, v4.16b, v19.16b
	add	v19.2d, v13.2d, v13.2d
	eor	x5, x4, x5
	eor	x19, x19, x24, ror #29
	bic	x20, x2, x0, ror #27
	eor	x4, x20, x12, ror #5
	bic	x22, x27, x2, ror #62
	bic	x24, x28, x27, ror #51
	sri	v19.2d, v13.2d, #63
	eor	x22, x22, x0, ror #25
	eor	x2, x24, x2, ror #49
	bic	x24, x12, x28, ror #10
	bic	x0, x0, x12, ror #42
	eor	v16.16b, v16.16b, v14.16b
	eor	x12, x24, x27, ror #61
	eor	x0, x0, x28, ror #52
	bic	x20, x1, x11, ror #62
	eor	v12.16b, v12.16b, v19.16b
	add	v19.2d, v11.2d, v11.2d
	eor	x20, x20, x26, ror #38
	bic	x24, x3, x1, ror #33
	bic	x27, x8, x3, ror #54
	bic	x28, x26, x8, ror #3
	eor	x24, x24, x11, ror #31
	eor	x1, x27, x1, ror #23
	eor	x3, x28, x3, ror #57
	sri	v19.2d, v11.2d, #63
	eor	v24.16b, v24.16b, v4.16b
	bic	x11, x11, x26, ror #40
	eor	x11, x11, x8, ror #43
	bic	x8, x6, x13, ror #58
	bic	x26, x9, x6, ror #40
	eor	x8, x8, x10, ror #47
	eor	x26, x26, x13, ror #34
	bic	x27, x17, x9, ror #20
	eor	v13.16b, v13.16b, v19.16b
	add	v19.2d, v2.2d, v2.2d
	eor	x6, x27, x6, ror #60
	bic	x27, x10, x17, ror #21
	bic	x10, x13, x10, ror #53
	eor	v3.16b, v3.16b, v12.16b
	eor	x9, x27, x9, ror #41
	eor	x10, x10, x17, ror #10
	bic	x13, x7, x23, ror #34
	sri	v19.2d, v2.2d, #63
	eor	v20.16b, v20.16b, v13.16b
	shl	v2.2d, v24.2d, #43
	eor	x13, x13, x21, ror #6
	bic	x17, x16, x7, ror #46
	bic	x27, x30, x16, ror #45
	eor	x17, x17, x23, ror #16
	eor	x27, x27, x7, ror #27
	bic	x7, x21, x30, ror #31
	eor	v11.16b, v11.16b, v19.16b
	shl	v19.2d, v20.2d, #44
	sri	v2.2d, v24.2d, #21
	shl	v24.2d, v3.2d, #14
	eor	x16, x7, x16, ror #12
	bic	x21, x23, x21, ror #36
	eor	x7, x21, x30, ror #3
	ldr	x21, [sp, #168]
	eor	v17.16b, v17.16b, v12.16b
	sri	v19.2d, v20.2d, #20
	eor	v21.16b, v21.16b, v11.16b
	eor	v20.16b, v8.16b, v11.16b
	sri	v24.2d, v3.2d, #50
	eor	x23, x15, x22, ror #54
	eor	x30, x5, x2, ror #46
	ldr	x28, [x21], #8
	shl	v8.2d, v17.2d, #20
	eor	v26.16b, v26.16b, v14.16b
	shl	v3.2d, v21.2d, #21
	str	x21, [sp, #168]
	eor	x21, x25, x28
	eor	x25, x21, x4, ror #17
	eor	x28, x19, x12, ror #22
	str	x12, [sp, #184]
	sri	v8.2d, v17.2d, #44
	shl	v17.2d, v20.2d, #28
	eor	x12, x14, x0, ror #24
	sri	v3.2d, v21.2d, #43
	eor	x25, x25, x20, ror #25
	shl	v21.2d, v26.2d, #3
	eor	x23, x23, x24, ror #27
	eor	x30, x30, x1, ror #16
	eor	x28, x28, x3, ror #63
	sri	v17.2d, v20.2d, #36
	eor	x12, x12, x11, ror #3
	eor	v20.16b, v27.16b, v13.16b
	sri	v21.2d, v26.2d, #61
	eor	x25, x25, x8, ror #54
	eor	x23, x23, x26, ror #49
	eor	x30, x30, x6, ror #8
	eor	x28, x28, x9, ror #37
	eor	x12, x12, x10, ror #28
	shl	v27.2d, v20.2d, #45
	eor	x25, x25, x13, ror #25
	eor	v26.16b, v25.16b, v4.16b
	eor	x23, x23, x17, ror #14
	eor	x30, x30, x27, ror #12
	eor	x28, x28, x16, ror #31
	eor	x12, x12, x7, ror #39
	str	x17, [sp, #192]
	eor	v23.16b, v23.16b, v13.16b
	sri	v27.2d, v20.2d, #19
	shl	v20.2d, v26.2d, #61
	eor	x17, x12, x23, ror #8
	eor	x23, x23, x28, ror #34
	eor	x28, x28, x25, ror #63
	eor	x25, x25, x30, ror #49
	add	v25.2d, v23.2d, v23.2d
	eor	x12, x30, x12, ror #33
	eor	x21, x21, x17, ror #20
	sri	v20.2d, v26.2d, #3
	eor	x30, x25, x22, ror #19
	eor	x1, x23, x1, ror #37
	eor	v29.16b, v29.16b, v4.16b
	eor	x9, x12, x9, ror #51
	eor	x7, x28, x7, ror #59
	sri	v25.2d, v23.2d, #63
	eor	x19, x12, x19, ror #14
	eor	x0, x28, x0, ror #44
	eor	x20, x17, x20, ror #5
	eor	x26, x25, x26, ror #14
	eor	v22.16b, v22.16b, v11.16b
	shl	v23.2d, v29.2d, #6
	eor	x22, x23, x27, ror #33
	eor	x27, x25, x15, ror #29
	eor	x2, x23, x2, ror #3
	eor	x3, x12, x3, ror #13
	eor	x15, x28, x10, ror #48
	shl	v26.2d, v22.2d, #25
	eor	x13, x17, x13, ror #5
	eor	v7.16b, v7.16b, v12.16b
	sri	v23.2d, v29.2d, #58
	eor	x14, x28, x14, ror #20
	eor	x4, x17, x4, ror #61
	eor	x24, x25, x24, ror #56
	eor	x6, x23, x6, ror #29
	eor	x16, x12, x16, ror #45
	sri	v26.2d, v22.2d, #39
	shl	v22.2d, v7.2d, #8
	eor	x5, x23, x5, ror #21
	eor	v29.16b, v28.16b, v14.16b
	ldr	x23, [sp, #184]
	eor	x11, x28, x11, ror #23
	eor	x8, x17, x8, ror #34
	ldr	x10, [sp, #192]
	bic	x28, x1, x30, ror #34
	sri	v22.2d, v7.2d, #56
	eor	v0.16b, v0.16b, v12.16b
	bic	x17, x9, x1, ror #21
	shl	v28.2d, v29.2d, #18
	eor	x28, x21, x28, ror #50
	eor	x17, x17, x30, ror #55
	eor	x12, x12, x23, ror #36
	bic	x23, x7, x9, ror #43
	eor	v7.16b, v10.16b, v14.16b
	eor	x10, x25, x10, ror #43
	shl	v10.2d, v0.2d, #27
	eor	x1, x23, x1
	sri	v28.2d, v29.2d, #46
	bic	x23, x21, x7, ror #50
	bic	x21, x30, x21, ror #44
	eor	x9, x23, x9, ror #29
	shl	v29.2d, v7.2d, #36
	eor	x23, x21, x7, ror #30
	sri	v10.2d, v0.2d, #37
	bic	x21, x20, x0, ror #27
	bic	x7, x26, x20, ror #62
	eor	x21, x21, x19, ror #5
	eor	v0.16b, v15.16b, v13.16b
	eor	x7, x7, x0, ror #25
	sri	v29.2d, v7.2d, #28
	bic	x30, x22, x26, ror #51
	bic	x25, x19, x22, ror #10
	eor	x20, x30, x20, ror #49
	eor	x30, x25, x26, ror #61
	bic	x0, x0, x19, ror #42
	shl	v15.2d, v0.2d, #10
	eor	v5.16b, v5.16b, v4.16b
	eor	x0, x0, x22, ror #52
	bic	x22, x3, x2, ror #62
	bic	x19, x15, x3, ror #33
	bic	x25, x13, x15, ror #54
	eor	x22, x22, x27, ror #38
	eor	x19, x19, x2, ror #31
	eor	v7.16b, v30.16b, v11.16b
	sri	v15.2d, v0.2d, #54
	shl	v0.2d, v5.2d, #15
	eor	x3, x25, x3, ror #23
	bic	x25, x27, x13, ror #3
	bic	x2, x2, x27, ror #40
	bic	x26, x24, x4, ror #58
	shl	v30.2d, v7.2d, #56
	eor	x15, x25, x15, ror #57
	eor	x2, x2, x13, ror #43
	sri	v0.2d, v5.2d, #49
	eor	v5.16b, v9.16b, v4.16b
	eor	x25, x26, x14, ror #47
	bic	x13, x6, x24, ror #40
	bic	x26, x16, x6, ror #20
	bic	x27, x14, x16, ror #21
	sri	v30.2d, v7.2d, #8
	eor	x13, x13, x4, ror #34
	eor	x24, x26, x24, ror #60
	shl	v9.2d, v5.2d, #62
	eor	v7.16b, v18.16b, v11.16b
	eor	x6, x27, x6, ror #41
	bic	x14, x4, x14, ror #53
	bic	x4, x11, x12, ror #34
	bic	x26, x8, x11, ror #46
	eor	x14, x14, x16, ror #10
	eor	x16, x4, x5, ror #6
	eor	v18.16b, v1.16b, v12.16b
	sri	v9.2d, v5.2d, #2
	shl	v11.2d, v7.2d, #55
	eor	x4, x26, x12, ror #16
	bic	x26, x10, x8, ror #45
	bic	x27, x5, x10, ror #31
	bic	x5, x12, x5, ror #36
	shl	v12.2d, v18.2d, #39
	eor	x11, x26, x11, ror #27
	eor	x8, x27, x8, ror #12
	sri	v11.2d, v7.2d, #9
	eor	v5.16b, v6.16b, v14.16b
	eor	x5, x5, x10, ror #3
	ldr	x12, [sp, #168]
	eor	v7.16b, v31.16b, v13.16b
	eor	x10, x17, x7, ror #54
	sri	v12.2d, v18.2d, #25
	eor	x26, x1, x20, ror #46
	str	x30, [sp, #184]
	shl	v31.2d, v5.2d, #41
	eor	x27, x9, x30, ror #22
	eor	x30, x10, x19, ror #27
	ldr	x10, [x12], #8
	shl	v13.2d, v7.2d, #2
	bic	v18.16b, v2.16b, v19.16b
	str	x12, [sp, #168]
	eor	x12, x28, x10
	eor	x10, x23, x0, ror #24
	sri	v31.2d, v5.2d, #23
	eor	x28, x12, x21, ror #17
	eor	x26, x26, x3, ror #16
	sri	v13.2d, v7.2d, #62
	eor	x28, x28, x22, ror #25
	eor	x27, x27, x15, ror #63
	eor	v14.16b, v16.16b, v18.16b
	eor	x10, x10, x2, ror #3
	eor	x28, x28, x25, ror #54
	bic	v5.16b, v3.16b, v2.16b
	eor	x30, x30, x13, ror #49
	eor	x26, x26, x24, ror #8
	eor	x27, x27, x6, ror #37
	eor	x10, x10, x14, ror #28
	bic	v7.16b, v24.16b, v3.16b
	eor	x28, x28, x16, ror #25
	eor	x30, x30, x4, ror #14
	eor	x26, x26, x11, ror #12
	eor	v1.16b, v19.16b, v5.16b
	eor	x27, x27, x8, ror #31
	bic	v5.16b, v16.16b, v24.16b
	eor	v2.16b, v2.16b, v7.16b
	eor	x10, x10, x5, ror #39
	str	x4, [sp, #192]
	eor	x4, x10, x30, ror #8
	eor	x30, x30, x27, ror #34
	eor	x27, x27, x28, ror #63
	eor	v3.16b, v3.16b, v5.16b
	bic	v5.16b, v19.16b, v16.16b
	eor	x28, x28, x26, ror #49
	eor	x26, x26, x10, ror #33
	eor	x12, x12, x4, ror #20
	eor	x7, x28, x7, ror #19
	bic	v7.16b, v21.16b, v8.16b
	eor	x3, x30, x3, ror #37
	eor	x6, x26, x6, ror #51
	eor	v4.16b, v24.16b, v5.16b
	eor	x5, x27, x5, ror #59
	eor	x10, x26, x9, ror #14
	bic	v16.16b, v27.16b, v21.16b
	eor	x0, x27, x0, ror #44
	eor	x9, x4, x22, ror #5
	eor	v5.16b, v17.16b, v7.16b
	eor	x13, x28, x13, ror #14
	eor	x11, x30, x11, ror #33
	bic	v7.16b, v20.16b, v27.16b
	eor	x17, x28, x17, ror #29
	eor	x20, x30, x20, ror #3
	eor	v6.16b, v8.16b, v16.16b
	eor	x15, x26, x15, ror #13
	eor	x14, x27, x14, ror #48
	bic	v16.16b, v17.16b, v20.16b
	eor	x16, x4, x16, ror #5
	eor	x22, x27, x23, ror #20
	eor	v7.16b, v21.16b, v7.16b
	eor	x21, x4, x21, ror #61
	eor	x19, x28, x19, ror #56
	bic	v17.16b, v8.16b, v17.16b
	eor	x24, x30, x24, ror #29
	eor	x23, x26, x8, ror #45
	eor	v16.16b, v27.16b, v16.16b
	eor	x1, x30, x1, ror #21
	ldr	x30, [sp, #184]
	bic	v18.16b, v26.16b, v23.16b
	eor	x27, x27, x2, ror #23
	eor	x25, x4, x25, ror #34
	eor	v17.16b, v20.16b, v17.16b
	ldr	x8, [sp, #192]
	bic	x2, x3, x7, ror #34
	bic	v20.16b, v22.16b, v26.16b
	bic	x4, x6, x3, ror #21
	bic	v21.16b, v28.16b, v22.16b
	eor	x26, x26, x30, ror #36
	eor	v18.16b, v25.16b, v18.16b
	eor	x30, x12, x2, ror #50
	eor	x2, x4, x7, ror #55
	bic	x4, x5, x6, ror #43
	bic	v24.16b, v25.16b, v28.16b
	eor	x28, x28, x8, ror #43
	eor	v19.16b, v23.16b, v20.16b
	eor	x3, x4, x3
	eor	v20.16b, v26.16b, v21.16b
	bic	x4, x12, x5, ror #50
	bic	x12, x7, x12, ror #44
	eor	x4, x4, x6, ror #29
	eor	x5, x12, x5, ror #30
	eor	v21.16b, v22.16b, v24.16b
	bic	x6, x9, x0, ror #27
	bic	v22.16b, v23.16b, v25.16b
	bic	x12, x13, x9, ror #62
	eor	x6, x6, x10, ror #5
	eor	x7, x12, x0, ror #25
	bic	x12, x11, x13, ror #51
	eor	x8, x12, x9, ror #49
	bic	v23.16b, v15.16b, v29.16b
	bic	x9, x10, x11, ror #10
	eor	v22.16b, v28.16b, v22.16b
	eor	x9, x9, x13, ror #61
	bic	x0, x0, x10, ror #42
	eor	x10, x0, x11, ror #52
	bic	v24.16b, v0.16b, v15.16b
	bic	x0, x15, x20, ror #62
	eor	v23.16b, v10.16b, v23.16b
	eor	x11, x0, x17, ror #38
	bic	x0, x14, x15, ror #33
	eor	x12, x0, x20, ror #31
	bic	v25.16b, v30.16b, v0.16b
	bic	x0, x16, x14, ror #54
	eor	v24.16b, v29.16b, v24.16b
	eor	x13, x0, x15, ror #23
	bic	x0, x17, x16, ror #3
	eor	x14, x0, x14, ror #57
	bic	v26.16b, v10.16b, v30.16b
	bic	x0, x20, x17, ror #40
	eor	v25.16b, v15.16b, v25.16b
	eor	x15, x0, x16, ror #43
	bic	x0, x19, x21, ror #58
	eor	x16, x0, x22, ror #47
	bic	v27.16b, v29.16b, v10.16b
	bic	x0, x24, x19, ror #40
	eor	v26.16b, v0.16b, v26.16b
	eor	x17, x0, x21, ror #34
	bic	x0, x23, x24, ror #20
	eor	x19, x0, x19, ror #60
	bic	v0.16b, v12.16b, v11.16b
	bic	x0, x22, x23, ror #21
	eor	v27.16b, v30.16b, v27.16b
	eor	x20, x0, x24, ror #41
	bic	x0, x21, x22, ror #53
	eor	x21, x0, x23, ror #10
	bic	v29.16b, v31.16b, v12.16b
	bic	x0, x27, x26, ror #34
	eor	v28.16b, v9.16b, v0.16b
	eor	x22, x0, x1, ror #6
	bic	x0, x25, x27, ror #46
	eor	x23, x0, x26, ror #16
	bic	v0.16b, v13.16b, v31.16b
	bic	x24, x28, x25, ror #45
	eor	v29.16b, v11.16b, v29.16b
	eor	x24, x24, x27, ror #27
	bic	x0, x1, x28, ror #31
	eor	x25, x0, x25, ror #12
	bic	v8.16b, v9.16b, v13.16b
	bic	x1, x26, x1, ror #36
	eor	v30.16b, v12.16b, v0.16b
	eor	x1, x1, x28, ror #3
	ldr	x28, [sp, #168]
	bic	v0.16b, v11.16b, v9.16b
	ldr	x27, [sp, #176]
	eor	v31.16b, v31.16b, v8.16b
	ldr	x26, [x28], #8
	str	x28, [sp, #168]
	eor	x0, x30, x26
	eor	v8.16b, v13.16b, v0.16b
	ldr	x26, [x28]
	ld1r	{v0.2d}, [x27], #8
	str	x27, [sp, #176]
	eor	v0.16b, v14.16b, v0.16b
	cbnz	x26, .Lkeccak_f1600_scalar_neon_x5_2
	ldr	x26, [sp, #160]
	ror	x2, x2, #29
	ror	x3, x3, #50
	ror	x5, x5, #20
	ror	x6, x6, #17
	ror	x7, x7, #19
	ror	x8, x8, #32
	ror	x9, x9, #22
	ror	x10, x10, #44
	ror	x11, x11, #25
	ror	x12, x12, #56
	ror	x13, x13, #2
	ror	x14, x14, #63
	ror	x15, x15, #23
	ror	x16, x16, #54
	ror	x17, x17, #14
	ror	x19, x19, #58
	ror	x20, x20, #37
	ror	x21, x21, #48
	ror	x22, x22, #25
	ror	x23, x23, #43
	ror	x24, x24, #62
	ror	x25, x25, #31
	ror	x1, x1, #59
	str	x0, [x26, #32]
	str	x2, [x26, #72]
	str	x3, [x26, #112]
	str	x4, [x26, #152]
	str	x5, [x26, #192]
	str	x6, [x26, #232]
	str	x7, [x26, #272]
	str	x8, [x26, #312]
	str	x9, [x26, #352]
	str	x10, [x26, #392]
	str	x11, [x26, #432]
	str	x12, [x26, #472]
	str	x13, [x26, #512]
	str	x14, [x26, #552]
	str	x15, [x26, #592]
	str	x16, [x26, #632]
	str	x17, [x26, #672]
	str	x19, [x26, #712]
	str	x20, [x26, #752]
	str	x21, [x26, #792]
	str	x22, [x26, #832]
	str	x23, [x26, #872]
	str	x24, [x26, #912]
	str	x25, [x26, #952]
	str	x1, [x26, #992]
	ldr	x0, [sp, #160]
	add	x1, x0, #8
	str	q0, [x0]
	str	q1, [x1, #32]
	str	q2, [x0, #80]
	str	q3, [x1, #112]
	str	q4, [x0, #160]
	str	q5, [x1, #192]
	str	q6, [x0, #240]
	str	q7, [x1, #272]
	str	q16, [x0, #320]
	str	q17, [x1, #352]
	str	q18, [x0, #400]
	str	q19, [x1, #432]
	str	q20, [x0, #480]
	str	q21, [x1, #512]
	str	q22, [x0, #560]
	str	q23, [x1, #592]
	str	q24, [x0, #640]
	str	q25, [x1, #672]
	str	q26, [x0, #720]
	str	q27, [x1, #752]
	str	q28, [x0, #800]
	str	q29, [x1, #832]
	str	q30, [x0, #880]
	str	q31, [x1, #912]
	str	q8, [x0, #960]
	ldp	x19, x20, [sp]
	ldp	x21, x22, [sp, #16]
	ldp	x23, x24, [sp, #32]
	ldp	x25, x26, [sp, #48]
	ldp	x27, x28, [sp, #64]
	ldr	x30, [sp, #80]
	ldp	d8, d9, [sp, #96]
	ldp	d10, d11, [sp, #112]
	ldp	d12, d13, [sp, #128]
	ldp	d14, d15, [sp, #144]
	stp	xzr, xzr, [sp, #160]
	stp	xzr, xzr, [sp, #176]
	stp	xzr, xzr, [sp, #192]
	add	sp, sp, #208
	ret
SYM_FUNC_END(spx_keccak_f1600_scalar_neon_x5)

	.section .rodata, "a"
	.balign	16
.Lkeccak_rc:
	.quad	0x0000000000000001, 0x0000000000008082
	.quad	0x800000000000808a, 0x8000000080008000
	.quad	0x000000000000808b, 0x0000000080000001
	.quad	0x8000000080008081, 0x8000000000008009
	.quad	0x000000000000008a, 0x0000000000000088
	.quad	0x0000000080008009, 0x000000008000000a
	.quad	0x000000008000808b, 0x800000000000008b
	.quad	0x8000000000008089, 0x8000000000008003
	.quad	0x8000000000008002, 0x8000000000000080
	.quad	0x000000000000800a, 0x800000008000000a
	.quad	0x8000000080008081, 0x8000000000008080
	.quad	0x0000000080000001, 0x8000000080008008
	.quad	0x0000000000000000
