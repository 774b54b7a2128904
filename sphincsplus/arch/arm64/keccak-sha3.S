/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Keccak-f[1600] with the SHA-3 instructions, alone and in hybrids.
 *
 * Generated from scripts/gen/keccak_family.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>

	.arch	armv8.2-a+sha3
	.text

	.balign	16
SYM_TYPED_FUNC_START(spx_keccak_f1600_sha3_x2)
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
.Lkeccak_f1600_sha3_x2_0:
	sub	x1, x1, #1
	eor3	v9.16b, v0.16b, v5.16b, v18.16b
	eor3	v10.16b, v1.16b, v6.16b, v19.16b
	eor3	v11.16b, v2.16b, v7.16b, v20.16b
	eor3	v12.16b, v3.16b, v16.16b, v21.16b
	eor3	v13.16b, v4.16b, v17.16b, v22.16b
	eor3	v9.16b, v9.16b, v23.16b, v28.16b
	eor3	v10.16b, v10.16b, v24.16b, v29.16b
	eor3	v11.16b, v11.16b, v25.16b, v30.16b
	eor3	v12.16b, v12.16b, v26.16b, v31.16b
	eor3	v13.16b, v13.16b, v27.16b, v8.16b
	rax1	v14.2d, v13.2d, v10.2d
	rax1	v10.2d, v10.2d, v12.2d
	rax1	v12.2d, v12.2d, v9.2d
	rax1	v9.2d, v9.2d, v11.2d
	rax1	v11.2d, v11.2d, v13.2d
	eor	v0.16b, v0.16b, v14.16b
	xar	v20.2d, v20.2d, v10.2d, #21
	xar	v8.2d, v8.2d, v12.2d, #50
	xar	v6.2d, v6.2d, v9.2d, #20
	xar	v26.2d, v26.2d, v11.2d, #43
	xar	v3.2d, v3.2d, v11.2d, #36
	xar	v17.2d, v17.2d, v12.2d, #44
	xar	v18.2d, v18.2d, v14.2d, #61
	xar	v24.2d, v24.2d, v9.2d, #19
	xar	v30.2d, v30.2d, v10.2d, #3
	xar	v1.2d, v1.2d, v9.2d, #63
	xar	v7.2d, v7.2d, v10.2d, #58
	xar	v21.2d, v21.2d, v11.2d, #39
	xar	v27.2d, v27.2d, v12.2d, #56
	xar	v28.2d, v28.2d, v14.2d, #46
	xar	v4.2d, v4.2d, v12.2d, #37
	xar	v15.2d, v5.2d, v14.2d, #28
	xar	v19.2d, v19.2d, v9.2d, #54
	xar	v25.2d, v25.2d, v10.2d, #49
	xar	v31.2d, v31.2d, v11.2d, #8
	xar	v13.2d, v2.2d, v10.2d, #2
	xar	v16.2d, v16.2d, v11.2d, #9
	xar	v22.2d, v22.2d, v12.2d, #25
	xar	v23.2d, v23.2d, v14.2d, #23
	xar	v11.2d, v29.2d, v9.2d, #62
	bcax	v9.16b, v0.16b, v20.16b, v6.16b
	bcax	v10.16b, v6.16b, v26.16b, v20.16b
	bcax	v20.16b, v20.16b, v8.16b, v26.16b
	bcax	v14.16b, v26.16b, v0.16b, v8.16b
	bcax	v0.16b, v8.16b, v6.16b, v0.16b
	bcax	v6.16b, v3.16b, v18.16b, v17.16b
	bcax	v5.16b, v17.16b, v24.16b, v18.16b
	bcax	v18.16b, v18.16b, v30.16b, v24.16b
	bcax	v2.16b, v24.16b, v3.16b, v30.16b
	bcax	v3.16b, v30.16b, v17.16b, v3.16b
	bcax	v17.16b, v1.16b, v21.16b, v7.16b
	bcax	v30.16b, v7.16b, v27.16b, v21.16b
	bcax	v21.16b, v21.16b, v28.16b, v27.16b
	bcax	v27.16b, v27.16b, v1.16b, v28.16b
	bcax	v1.16b, v28.16b, v7.16b, v1.16b
	bcax	v7.16b, v4.16b, v19.16b, v15.16b
	bcax	v28.16b, v15.16b, v25.16b, v19.16b
	bcax	v29.16b, v19.16b, v31.16b, v25.16b
	bcax	v25.16b, v25.16b, v4.16b, v31.16b
	bcax	v4.16b, v31.16b, v15.16b, v4.16b
	bcax	v26.16b, v13.16b, v22.16b, v16.16b
	bcax	v19.16b, v16.16b, v23.16b, v22.16b
	bcax	v22.16b, v22.16b, v11.16b, v23.16b
	bcax	v23.16b, v23.16b, v13.16b, v11.16b
	bcax	v24.16b, v11.16b, v16.16b, v13.16b
	ld1r	{v16.2d}, [x2], #8
	eor3	v31.16b, v10.16b, v5.16b, v30.16b
	eor3	v11.16b, v20.16b, v18.16b, v21.16b
	eor3	v12.16b, v14.16b, v2.16b, v27.16b
	eor3	v13.16b, v0.16b, v3.16b, v1.16b
	eor	v16.16b, v9.16b, v16.16b
	eor3	v31.16b, v31.16b, v28.16b, v19.16b
	eor3	v9.16b, v11.16b, v29.16b, v22.16b
	eor3	v11.16b, v12.16b, v25.16b, v23.16b
	eor3	v12.16b, v13.16b, v4.16b, v24.16b
	eor3	v13.16b, v16.16b, v6.16b, v17.16b
	rax1	v8.2d, v31.2d, v11.2d
	rax1	v31.2d, v12.2d, v31.2d
	rax1	v12.2d, v9.2d, v12.2d
	eor3	v13.16b, v13.16b, v7.16b, v26.16b
	xar	v21.2d, v21.2d, v8.2d, #21
	xar	v22.2d, v22.2d, v8.2d, #3
	xar	v15.2d, v18.2d, v8.2d, #58
	eor	v16.16b, v16.16b, v31.16b
	xar	v18.2d, v25.2d, v12.2d, #43
	xar	v25.2d, v14.2d, v12.2d, #36
	rax1	v14.2d, v11.2d, v13.2d
	rax1	v9.2d, v13.2d, v9.2d
	xar	v17.2d, v17.2d, v31.2d, #61
	xar	v27.2d, v27.2d, v12.2d, #39
	xar	v11.2d, v26.2d, v31.2d, #46
	xar	v13.2d, v6.2d, v31.2d, #28
	xar	v26.2d, v29.2d, v8.2d, #49
	xar	v29.2d, v23.2d, v12.2d, #8
	xar	v8.2d, v20.2d, v8.2d, #2
	xar	v5.2d, v5.2d, v9.2d, #20
	xar	v6.2d, v24.2d, v14.2d, #50
	xar	v20.2d, v3.2d, v14.2d, #44
	xar	v28.2d, v28.2d, v9.2d, #19
	xar	v23.2d, v10.2d, v9.2d, #63
	xar	v24.2d, v4.2d, v14.2d, #56
	xar	v0.2d, v0.2d, v14.2d, #37
	xar	v30.2d, v30.2d, v9.2d, #54
	xar	v12.2d, v2.2d, v12.2d, #9
	xar	v14.2d, v1.2d, v14.2d, #25
	xar	v31.2d, v7.2d, v31.2d, #23
	xar	v9.2d, v19.2d, v9.2d, #62
	bcax	v10.16b, v16.16b, v21.16b, v5.16b
	bcax	v1.16b, v5.16b, v18.16b, v21.16b
	bcax	v2.16b, v21.16b, v6.16b, v18.16b
	bcax	v3.16b, v18.16b, v16.16b, v6.16b
	bcax	v4.16b, v6.16b, v5.16b, v16.16b
	bcax	v5.16b, v25.16b, v17.16b, v20.16b
	bcax	v6.16b, v20.16b, v28.16b, v17.16b
	bcax	v7.16b, v17.16b, v22.16b, v28.16b
	bcax	v16.16b, v28.16b, v25.16b, v22.16b
	bcax	v17.16b, v22.16b, v20.16b, v25.16b
	bcax	v18.16b, v23.16b, v27.16b, v15.16b
	bcax	v19.16b, v15.16b, v24.16b, v27.16b
	bcax	v20.16b, v27.16b, v11.16b, v24.16b
	bcax	v21.16b, v24.16b, v23.16b, v11.16b
	bcax	v22.16b, v11.16b, v15.16b, v23.16b
	bcax	v23.16b, v0.16b, v30.16b, v13.16b
	bcax	v24.16b, v13.16b, v26.16b, v30.16b
	bcax	v25.16b, v30.16b, v29.16b, v26.16b
	bcax	v26.16b, v26.16b, v0.16b, v29.16b
	bcax	v27.16b, v29.16b, v13.16b, v0.16b
	bcax	v28.16b, v8.16b, v14.16b, v12.16b
	bcax	v29.16b, v12.16b, v31.16b, v14.16b
	bcax	v30.16b, v14.16b, v9.16b, v31.16b
	bcax	v31.16b, v31.16b, v8.16b, v9.16b
	bcax	v8.16b, v9.16b, v12.16b, v8.16b
	ld1r	{v0.2d}, [x2], #8
	eor	v0.16b, v10.16b, v0.16b
	mov	x3, x1
	cbnz	x3, .Lkeccak_f1600_sha3_x2_0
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
SYM_FUNC_END(spx_keccak_f1600_sha3_x2)

	.balign	16
SYM_TYPED_FUNC_START(spx_keccak_f1600_sha3_a510_x2)
	sub	sp, sp, #80
	stp	d8, d9, [sp]
	stp	d10, d11, [sp, #16]
	stp	d12, d13, [sp, #32]
	stp	d14, d15, [sp, #48]
	movi	v0.4s, #0, lsl #0
	adrp	x2, .Lkeccak_rc
	ldr	q1, [x1]
	add	x2, x2, :lo12:.Lkeccak_rc
	ldr	q2, [x1, #16]
	ldr	q3, [x1, #32]
	ldr	q4, [x1, #48]
	ldr	q5, [x1, #64]
	ldr	q6, [x1, #80]
	ldr	q7, [x1, #96]
	ldr	q16, [x1, #112]
	ldr	q17, [x1, #128]
	ldr	q18, [x1, #144]
	ldr	q19, [x1, #160]
	ldr	q20, [x1, #176]
	ldr	q21, [x1, #192]
	ldr	q22, [x1, #208]
	ldr	q23, [x1, #224]
	ldr	q24, [x1, #240]
	ldr	q25, [x1, #256]
	ldr	q26, [x1, #272]
	ldr	q27, [x1, #288]
	ldr	q28, [x1, #304]
	ldr	q29, [x1, #320]
	ldr	q30, [x1, #336]
	ldr	q31, [x1, #352]
	ldr	q8, [x1, #368]
	ldr	q9, [x1, #384]
	mov	x1, #12
.Lkeccak_f1600_sha3_a510_x2_0:
	sub	x1, x1, #1
	eor3	v10.16b, v1.16b, v6.16b, v19.16b
	eor3	v11.16b, v2.16b, v7.16b, v20.16b
	eor3	v12.16b, v3.16b, v16.16b, v21.16b
	eor3	v13.16b, v4.16b, v17.16b, v22.16b
	eor3	v14.16b, v5.16b, v18.16b, v23.16b
	str	q30, [sp, #64]
	eor3	v10.16b, v10.16b, v24.16b, v29.16b
	eor3	v30.16b, v11.16b, v25.16b, v30.16b
	eor3	v11.16b, v12.16b, v26.16b, v31.16b
	eor3	v12.16b, v13.16b, v27.16b, v8.16b
	eor3	v15.16b, v14.16b, v28.16b, v9.16b
	xar	v14.2d, v30.2d, v0.2d, #63
	xar	v13.2d, v12.2d, v0.2d, #63
	eor	v14.16b, v15.16b, v14.16b
	xar	v15.2d, v15.2d, v0.2d, #63
	eor	v13.16b, v30.16b, v13.16b
	xar	v30.2d, v10.2d, v0.2d, #63
	eor	v15.16b, v11.16b, v15.16b
	xar	v11.2d, v11.2d, v0.2d, #63
	eor	v1.16b, v1.16b, v14.16b
	eor	v12.16b, v12.16b, v30.16b
	xar	v21.2d, v21.2d, v13.2d, #21
	xar	v19.2d, v19.2d, v14.2d, #61
	xar	v31.2d, v31.2d, v13.2d, #3
	xar	v16.2d, v16.2d, v13.2d, #58
	xar	v29.2d, v29.2d, v14.2d, #46
	eor	v10.16b, v10.16b, v11.16b
	xar	v27.2d, v27.2d, v15.2d, #43
	xar	v4.2d, v4.2d, v15.2d, #36
	xar	v9.2d, v9.2d, v12.2d, #50
	xar	v18.2d, v18.2d, v12.2d, #44
	xar	v22.2d, v22.2d, v15.2d, #39
	xar	v28.2d, v28.2d, v12.2d, #56
	xar	v5.2d, v5.2d, v12.2d, #37
	xar	v30.2d, v6.2d, v14.2d, #28
	xar	v7.2d, v7.2d, v10.2d, #20
	xar	v25.2d, v25.2d, v10.2d, #19
	xar	v2.2d, v2.2d, v10.2d, #63
	xar	v20.2d, v20.2d, v10.2d, #54
	xar	v6.2d, v26.2d, v13.2d, #49
	xar	v8.2d, v8.2d, v15.2d, #8
	xar	v13.2d, v3.2d, v13.2d, #2
	xar	v17.2d, v17.2d, v15.2d, #9
	xar	v23.2d, v23.2d, v12.2d, #25
	xar	v14.2d, v24.2d, v14.2d, #23
	ldr	q3, [sp, #64]
	bcax	v11.16b, v1.16b, v21.16b, v7.16b
	bcax	v12.16b, v7.16b, v27.16b, v21.16b
	bcax	v21.16b, v21.16b, v9.16b, v27.16b
	bcax	v27.16b, v27.16b, v1.16b, v9.16b
	bcax	v1.16b, v9.16b, v7.16b, v1.16b
	bcax	v7.16b, v4.16b, v19.16b, v18.16b
	bcax	v26.16b, v18.16b, v25.16b, v19.16b
	xar	v9.2d, v3.2d, v10.2d, #62
	bcax	v24.16b, v19.16b, v31.16b, v25.16b
	bcax	v3.16b, v25.16b, v4.16b, v31.16b
	bcax	v4.16b, v31.16b, v18.16b, v4.16b
	bcax	v18.16b, v2.16b, v22.16b, v16.16b
	bcax	v31.16b, v16.16b, v28.16b, v22.16b
	bcax	v15.16b, v22.16b, v29.16b, v28.16b
	bcax	v28.16b, v28.16b, v2.16b, v29.16b
	bcax	v2.16b, v29.16b, v16.16b, v2.16b
	bcax	v16.16b, v5.16b, v20.16b, v30.16b
	bcax	v29.16b, v30.16b, v6.16b, v20.16b
	bcax	v20.16b, v20.16b, v8.16b, v6.16b
	bcax	v6.16b, v6.16b, v5.16b, v8.16b
	bcax	v5.16b, v8.16b, v30.16b, v5.16b
	bcax	v25.16b, v13.16b, v23.16b, v17.16b
	bcax	v8.16b, v17.16b, v14.16b, v23.16b
	bcax	v23.16b, v23.16b, v9.16b, v14.16b
	bcax	v30.16b, v14.16b, v13.16b, v9.16b
	bcax	v22.16b, v9.16b, v17.16b, v13.16b
	ld1r	{v17.2d}, [x2], #8
	eor3	v19.16b, v12.16b, v26.16b, v31.16b
	eor3	v10.16b, v21.16b, v24.16b, v15.16b
	eor3	v13.16b, v27.16b, v3.16b, v28.16b
	eor3	v14.16b, v1.16b, v4.16b, v2.16b
	str	q8, [sp, #64]
	eor	v17.16b, v11.16b, v17.16b
	eor3	v19.16b, v19.16b, v29.16b, v8.16b
	eor3	v8.16b, v10.16b, v20.16b, v23.16b
	eor3	v10.16b, v13.16b, v6.16b, v30.16b
	eor3	v11.16b, v14.16b, v5.16b, v22.16b
	eor3	v13.16b, v17.16b, v7.16b, v18.16b
	xar	v14.2d, v19.2d, v0.2d, #63
	xar	v9.2d, v10.2d, v0.2d, #63
	eor3	v13.16b, v13.16b, v16.16b, v25.16b
	eor	v14.16b, v11.16b, v14.16b
	xar	v11.2d, v11.2d, v0.2d, #63
	eor	v9.16b, v19.16b, v9.16b
	xar	v19.2d, v13.2d, v0.2d, #63
	eor	v11.16b, v8.16b, v11.16b
	xar	v8.2d, v8.2d, v0.2d, #63
	eor	v17.16b, v17.16b, v14.16b
	xar	v15.2d, v15.2d, v9.2d, #21
	xar	v18.2d, v18.2d, v14.2d, #61
	xar	v23.2d, v23.2d, v9.2d, #3
	xar	v24.2d, v24.2d, v9.2d, #58
	xar	v25.2d, v25.2d, v14.2d, #46
	eor	v10.16b, v10.16b, v19.16b
	eor	v19.16b, v13.16b, v8.16b
	xar	v6.2d, v6.2d, v11.2d, #43
	xar	v27.2d, v27.2d, v11.2d, #36
	xar	v28.2d, v28.2d, v11.2d, #39
	xar	v13.2d, v7.2d, v14.2d, #28
	xar	v8.2d, v20.2d, v9.2d, #49
	xar	v30.2d, v30.2d, v11.2d, #8
	xar	v9.2d, v21.2d, v9.2d, #2
	xar	v7.2d, v26.2d, v19.2d, #20
	xar	v20.2d, v22.2d, v10.2d, #50
	xar	v21.2d, v4.2d, v10.2d, #44
	xar	v29.2d, v29.2d, v19.2d, #19
	xar	v26.2d, v12.2d, v19.2d, #63
	xar	v22.2d, v5.2d, v10.2d, #56
	xar	v1.2d, v1.2d, v10.2d, #37
	xar	v31.2d, v31.2d, v19.2d, #54
	xar	v11.2d, v3.2d, v11.2d, #9
	xar	v10.2d, v2.2d, v10.2d, #25
	xar	v14.2d, v16.2d, v14.2d, #23
	ldr	q16, [sp, #64]
	bcax	v12.16b, v17.16b, v15.16b, v7.16b
	bcax	v2.16b, v7.16b, v6.16b, v15.16b
	bcax	v3.16b, v15.16b, v20.16b, v6.16b
	bcax	v4.16b, v6.16b, v17.16b, v20.16b
	bcax	v5.16b, v20.16b, v7.16b, v17.16b
	bcax	v6.16b, v27.16b, v18.16b, v21.16b
	xar	v15.2d, v16.2d, v19.2d, #62
	bcax	v7.16b, v21.16b, v29.16b, v18.16b
	bcax	v16.16b, v18.16b, v23.16b, v29.16b
	bcax	v17.16b, v29.16b, v27.16b, v23.16b
	bcax	v18.16b, v23.16b, v21.16b, v27.16b
	bcax	v19.16b, v26.16b, v28.16b, v24.16b
	bcax	v20.16b, v24.16b, v22.16b, v28.16b
	bcax	v21.16b, v28.16b, v25.16b, v22.16b
	bcax	v22.16b, v22.16b, v26.16b, v25.16b
	bcax	v23.16b, v25.16b, v24.16b, v26.16b
	bcax	v24.16b, v1.16b, v31.16b, v13.16b
	bcax	v25.16b, v13.16b, v8.16b, v31.16b
	bcax	v26.16b, v31.16b, v30.16b, v8.16b
	bcax	v27.16b, v8.16b, v1.16b, v30.16b
	bcax	v28.16b, v30.16b, v13.16b, v1.16b
	bcax	v29.16b, v9.16b, v10.16b, v11.16b
	bcax	v30.16b, v11.16b, v14.16b, v10.16b
	bcax	v31.16b, v10.16b, v15.16b, v14.16b
	bcax	v8.16b, v14.16b, v9.16b, v15.16b
	bcax	v9.16b, v15.16b, v11.16b, v9.16b
	ld1r	{v1.2d}, [x2], #8
	eor	v1.16b, v12.16b, v1.16b
	mov	x3, x1
	cbnz	x3, .Lkeccak_f1600_sha3_a510_x2_0
	str	q1, [x0]
	str	q2, [x0, #16]
	str	q3, [x0, #32]
	str	q4, [x0, #48]
	str	q5, [x0, #64]
	str	q6, [x0, #80]
	str	q7, [x0, #96]
	str	q16, [x0, #112]
	str	q17, [x0, #128]
	str	q18, [x0, #144]
	str	q19, [x0, #160]
	str	q20, [x0, #176]
	str	q21, [x0, #192]
	str	q22, [x0, #208]
	str	q23, [x0, #224]
	str	q24, [x0, #240]
	str	q25, [x0, #256]
	str	q26, [x0, #272]
	str	q27, [x0, #288]
	str	q28, [x0, #304]
	str	q29, [x0, #320]
	str	q30, [x0, #336]
	str	q31, [x0, #352]
	str	q8, [x0, #368]
	str	q9, [x0, #384]
	ldp	d8, d9, [sp]
	ldp	d10, d11, [sp, #16]
	ldp	d12, d13, [sp, #32]
	ldp	d14, d15, [sp, #48]
	stp	xzr, xzr, [sp, #64]
	add	sp, sp, #80
	ret
SYM_FUNC_END(spx_keccak_f1600_sha3_a510_x2)

	.balign	16
SYM_TYPED_FUNC_START(spx_keccak_f1600_neon_sha3_x2)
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
.Lkeccak_f1600_neon_sha3_x2_0:
	sub	x1, x1, #1
	eor3	v9.16b, v0.16b, v5.16b, v18.16b
	eor3	v10.16b, v1.16b, v6.16b, v19.16b
	eor3	v11.16b, v2.16b, v7.16b, v20.16b
	eor3	v12.16b, v3.16b, v16.16b, v21.16b
	eor3	v13.16b, v4.16b, v17.16b, v22.16b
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
	rax1	v14.2d, v13.2d, v10.2d
	add	v15.2d, v12.2d, v12.2d
	rax1	v13.2d, v11.2d, v13.2d
	sri	v15.2d, v12.2d, #63
	rax1	v12.2d, v12.2d, v9.2d
	eor	v0.16b, v0.16b, v14.16b
	eor	v26.16b, v26.16b, v13.16b
	eor	v3.16b, v3.16b, v13.16b
	eor	v18.16b, v18.16b, v14.16b
	eor	v10.16b, v10.16b, v15.16b
	add	v15.2d, v11.2d, v11.2d
	xar	v8.2d, v8.2d, v12.2d, #50
	xar	v17.2d, v17.2d, v12.2d, #44
	sri	v15.2d, v11.2d, #63
	xar	v20.2d, v20.2d, v10.2d, #21
	shl	v11.2d, v26.2d, #21
	eor	v30.16b, v30.16b, v10.16b
	eor	v7.16b, v7.16b, v10.16b
	xar	v21.2d, v21.2d, v13.2d, #39
	eor	v27.16b, v27.16b, v12.16b
	eor	v9.16b, v9.16b, v15.16b
	sri	v11.2d, v26.2d, #43
	shl	v26.2d, v3.2d, #28
	xar	v15.2d, v28.2d, v14.2d, #46
	eor	v4.16b, v4.16b, v12.16b
	eor	v6.16b, v6.16b, v9.16b
	sri	v26.2d, v3.2d, #36
	shl	v28.2d, v18.2d, #3
	xar	v24.2d, v24.2d, v9.2d, #19
	xar	v1.2d, v1.2d, v9.2d, #63
	xar	v5.2d, v5.2d, v14.2d, #28
	eor	v19.16b, v19.16b, v9.16b
	xar	v25.2d, v25.2d, v10.2d, #49
	eor	v31.16b, v31.16b, v13.16b
	shl	v3.2d, v6.2d, #44
	sri	v28.2d, v18.2d, #61
	shl	v18.2d, v30.2d, #61
	xar	v2.2d, v2.2d, v10.2d, #2
	shl	v10.2d, v7.2d, #6
	eor	v16.16b, v16.16b, v13.16b
	shl	v13.2d, v27.2d, #8
	xar	v22.2d, v22.2d, v12.2d, #25
	shl	v12.2d, v4.2d, #27
	sri	v3.2d, v6.2d, #20
	sri	v18.2d, v30.2d, #3
	shl	v6.2d, v19.2d, #10
	sri	v10.2d, v7.2d, #58
	shl	v7.2d, v31.2d, #56
	shl	v30.2d, v16.2d, #55
	sri	v13.2d, v27.2d, #56
	sri	v12.2d, v4.2d, #37
	eor	v4.16b, v23.16b, v14.16b
	sri	v6.2d, v19.2d, #54
	xar	v19.2d, v29.2d, v9.2d, #62
	bic	v23.16b, v20.16b, v3.16b
	sri	v7.2d, v31.2d, #8
	sri	v30.2d, v16.2d, #9
	bcax	v14.16b, v3.16b, v11.16b, v20.16b
	shl	v16.2d, v4.2d, #41
	bic	v29.16b, v8.16b, v11.16b
	bcax	v31.16b, v11.16b, v0.16b, v8.16b
	eor	v23.16b, v0.16b, v23.16b
	bic	v27.16b, v3.16b, v0.16b
	bcax	v9.16b, v26.16b, v28.16b, v17.16b
	bic	v11.16b, v24.16b, v28.16b
	bcax	v0.16b, v28.16b, v18.16b, v24.16b
	bic	v3.16b, v26.16b, v18.16b
	sri	v16.2d, v4.2d, #23
	eor	v28.16b, v20.16b, v29.16b
	bcax	v18.16b, v18.16b, v17.16b, v26.16b
	eor	v27.16b, v8.16b, v27.16b
	bic	v20.16b, v21.16b, v10.16b
	bcax	v26.16b, v10.16b, v13.16b, v21.16b
	eor	v17.16b, v17.16b, v11.16b
	eor	v24.16b, v24.16b, v3.16b
	bic	v29.16b, v15.16b, v13.16b
	bcax	v8.16b, v13.16b, v1.16b, v15.16b
	bic	v10.16b, v10.16b, v1.16b
	bcax	v11.16b, v12.16b, v6.16b, v5.16b
	eor	v4.16b, v1.16b, v20.16b
	bic	v20.16b, v25.16b, v6.16b
	bcax	v6.16b, v6.16b, v7.16b, v25.16b
	eor	v21.16b, v21.16b, v29.16b
	bic	v29.16b, v12.16b, v7.16b
	bcax	v7.16b, v7.16b, v5.16b, v12.16b
	eor	v15.16b, v15.16b, v10.16b
	bic	v10.16b, v22.16b, v30.16b
	bcax	v12.16b, v30.16b, v16.16b, v22.16b
	eor	v5.16b, v5.16b, v20.16b
	bic	v20.16b, v19.16b, v16.16b
	bcax	v16.16b, v16.16b, v2.16b, v19.16b
	eor	v25.16b, v25.16b, v29.16b
	bic	v29.16b, v30.16b, v2.16b
	ld1r	{v1.2d}, [x2], #8
	eor	v2.16b, v2.16b, v10.16b
	eor3	v10.16b, v14.16b, v17.16b, v26.16b
	eor3	v13.16b, v28.16b, v0.16b, v21.16b
	eor	v20.16b, v22.16b, v20.16b
	eor3	v22.16b, v31.16b, v24.16b, v8.16b
	eor3	v3.16b, v27.16b, v18.16b, v15.16b
	eor	v19.16b, v19.16b, v29.16b
	eor	v23.16b, v23.16b, v1.16b
	eor	v29.16b, v10.16b, v5.16b
	eor	v1.16b, v13.16b, v6.16b
	eor	v22.16b, v22.16b, v25.16b
	eor	v10.16b, v3.16b, v7.16b
	eor3	v13.16b, v23.16b, v9.16b, v4.16b
	eor	v29.16b, v29.16b, v12.16b
	eor	v3.16b, v1.16b, v20.16b
	eor	v22.16b, v22.16b, v16.16b
	eor	v10.16b, v10.16b, v19.16b
	eor	v13.16b, v13.16b, v11.16b
	rax1	v1.2d, v10.2d, v29.2d
	add	v30.2d, v22.2d, v22.2d
	rax1	v10.2d, v3.2d, v10.2d
	eor	v13.16b, v13.16b, v2.16b
	sri	v30.2d, v22.2d, #63
	eor	v23.16b, v23.16b, v1.16b
	eor	v25.16b, v25.16b, v10.16b
	rax1	v22.2d, v22.2d, v13.2d
	eor	v31.16b, v31.16b, v10.16b
	eor	v4.16b, v4.16b, v1.16b
	eor	v29.16b, v29.16b, v30.16b
	add	v30.2d, v3.2d, v3.2d
	xar	v19.2d, v19.2d, v22.2d, #50
	xar	v18.2d, v18.2d, v22.2d, #44
	sri	v30.2d, v3.2d, #63
	xar	v21.2d, v21.2d, v29.2d, #21
	shl	v3.2d, v25.2d, #21
	eor	v20.16b, v20.16b, v29.16b
	eor	v0.16b, v0.16b, v29.16b
	xar	v8.2d, v8.2d, v10.2d, #39
	eor	v7.16b, v7.16b, v22.16b
	eor	v13.16b, v13.16b, v30.16b
	sri	v3.2d, v25.2d, #43
	shl	v25.2d, v31.2d, #28
	xar	v30.2d, v2.2d, v1.2d, #46
	eor	v2.16b, v27.16b, v22.16b
	eor	v27.16b, v17.16b, v13.16b
	sri	v25.2d, v31.2d, #36
	shl	v17.2d, v4.2d, #3
	xar	v31.2d, v5.2d, v13.2d, #19
	xar	v14.2d, v14.2d, v13.2d, #63
	xar	v9.2d, v9.2d, v1.2d, #28
	eor	v5.16b, v26.16b, v13.16b
	xar	v26.2d, v6.2d, v29.2d, #49
	eor	v6.16b, v16.16b, v10.16b
	shl	v16.2d, v27.2d, #44
	sri	v17.2d, v4.2d, #61
	shl	v4.2d, v20.2d, #61
	xar	v28.2d, v28.2d, v29.2d, #2
	shl	v29.2d, v0.2d, #6
	eor	v24.16b, v24.16b, v10.16b
	shl	v10.2d, v7.2d, #8
	xar	v15.2d, v15.2d, v22.2d, #25
	shl	v22.2d, v2.2d, #27
	sri	v16.2d, v27.2d, #20
	sri	v4.2d, v20.2d, #3
	shl	v20.2d, v5.2d, #10
	sri	v29.2d, v0.2d, #58
	shl	v27.2d, v6.2d, #56
	shl	v0.2d, v24.2d, #55
	sri	v10.2d, v7.2d, #56
	sri	v22.2d, v2.2d, #37
	eor	v2.16b, v11.16b, v1.16b
	sri	v20.2d, v5.2d, #54
	xar	v11.2d, v12.2d, v13.2d, #62
	bic	v5.16b, v21.16b, v16.16b
	sri	v27.2d, v6.2d, #8
	sri	v0.2d, v24.2d, #9
	bcax	v1.16b, v16.16b, v3.16b, v21.16b
	shl	v13.2d, v2.2d, #41
	bic	v6.16b, v19.16b, v3.16b
	bcax	v3.16b, v3.16b, v23.16b, v19.16b
	eor	v12.16b, v23.16b, v5.16b
	bic	v23.16b, v16.16b, v23.16b
	bcax	v5.16b, v25.16b, v17.16b, v18.16b
	bic	v24.16b, v31.16b, v17.16b
	bcax	v7.16b, v17.16b, v4.16b, v31.16b
	bic	v16.16b, v25.16b, v4.16b
	sri	v13.2d, v2.2d, #23
	eor	v2.16b, v21.16b, v6.16b
	bcax	v17.16b, v4.16b, v18.16b, v25.16b
	eor	v4.16b, v19.16b, v23.16b
	bic	v25.16b, v8.16b, v29.16b
	bcax	v19.16b, v29.16b, v10.16b, v8.16b
	eor	v6.16b, v18.16b, v24.16b
	eor	v16.16b, v31.16b, v16.16b
	bic	v24.16b, v30.16b, v10.16b
	bcax	v21.16b, v10.16b, v14.16b, v30.16b
	bic	v29.16b, v29.16b, v14.16b
	bcax	v23.16b, v22.16b, v20.16b, v9.16b
	eor	v18.16b, v14.16b, v25.16b
	bic	v31.16b, v26.16b, v20.16b
	bcax	v25.16b, v20.16b, v27.16b, v26.16b
	eor	v20.16b, v8.16b, v24.16b
	bic	v8.16b, v22.16b, v27.16b
	bcax	v27.16b, v27.16b, v9.16b, v22.16b
	eor	v22.16b, v30.16b, v29.16b
	bic	v14.16b, v15.16b, v0.16b
	bcax	v29.16b, v0.16b, v13.16b, v15.16b
	eor	v24.16b, v9.16b, v31.16b
	bic	v30.16b, v11.16b, v13.16b
	bcax	v31.16b, v13.16b, v28.16b, v11.16b
	eor	v26.16b, v26.16b, v8.16b
	bic	v0.16b, v0.16b, v28.16b
	ld1r	{v10.2d}, [x2], #8
	eor	v28.16b, v28.16b, v14.16b
	eor	v30.16b, v15.16b, v30.16b
	eor	v8.16b, v11.16b, v0.16b
	eor	v0.16b, v12.16b, v10.16b
	mov	x3, x1
	cbnz	x3, .Lkeccak_f1600_neon_sha3_x2_0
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
SYM_FUNC_END(spx_keccak_f1600_neon_sha3_x2)

	.balign	16
SYM_TYPED_FUNC_START(spx_keccak_f1600_scalar_neon_sha3_x3)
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
	ldr	q1, [x2, #16]
	ldr	q2, [x1, #48]
	ldr	q3, [x2, #64]
	ldr	q4, [x1, #96]
	ldr	q5, [x2, #112]
	ldr	q6, [x1, #144]
	ldr	q7, [x2, #160]
	ldr	q16, [x1, #192]
	ldr	q17, [x2, #208]
	ldr	q18, [x1, #240]
	ldr	q19, [x2, #256]
	ldr	q20, [x1, #288]
	ldr	q21, [x2, #304]
	ldr	q22, [x1, #336]
	ldr	q23, [x2, #352]
	ldr	q24, [x1, #384]
	ldr	q25, [x2, #400]
	ldr	q26, [x1, #432]
	ldr	q27, [x2, #448]
	ldr	q28, [x1, #480]
	ldr	q29, [x2, #496]
	ldr	q30, [x1, #528]
	ldr	q31, [x2, #544]
	ldr	q8, [x1, #576]
	adrp	x0, .Lkeccak_rc
	ldr	x1, [sp, #168]
	add	x0, x0, :lo12:.Lkeccak_rc
	str	x0, [sp, #168]
	ldr	x0, [x1, #16]
	ldr	x2, [x1, #40]
	ldr	x3, [x1, #64]
	ldr	x4, [x1, #88]
	ldr	x5, [x1, #112]
	ldr	x6, [x1, #136]
	ldr	x7, [x1, #160]
	ldr	x8, [x1, #184]
	ldr	x9, [x1, #208]
	ldr	x10, [x1, #232]
	ldr	x11, [x1, #256]
	ldr	x12, [x1, #280]
	ldr	x13, [x1, #304]
	ldr	x14, [x1, #328]
	ldr	x15, [x1, #352]
	ldr	x16, [x1, #376]
	ldr	x17, [x1, #400]
	ldr	x19, [x1, #424]
	ldr	x20, [x1, #448]
	ldr	x21, [x1, #472]
	ldr	x22, [x1, #496]
	ldr	x23, [x1, #520]
	ldr	x24, [x1, #544]
	ldr	x25, [x1, #568]
	ldr	x1, [x1, #592]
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
.Lkeccak_f1600_scalar_neon_sha3_x3_0:
	eor3	v9.16b, v0.16b, v5.16b, v18.16b
	eor3	v10.16b, v1.16b, v6.16b, v19.16b
	eor3	v11.16b, v2.16b, v7.16b, v20.16b
	eor	x26, x0, x6, ror #17
	eor	x27, x2, x7, ror #54
	eor	x28, x3, x8, ror #46
	eor3	v12.16b, v3.16b, v16.16b, v21.16b
	eor	x30, x4, x9, ror #22
	eor3	v13.16b, v4.16b, v17.16b, v22.16b
	str	x9, [sp, #184]
	eor	x9, x5, x10, ror #24
	eor	v9.16b, v9.16b, v23.16b
	eor	x26, x26, x11, ror #25
	eor	v10.16b, v10.16b, v24.16b
	eor	x27, x27, x12, ror #27
	eor	v11.16b, v11.16b, v25.16b
	eor	x28, x28, x13, ror #16
	eor	v12.16b, v12.16b, v26.16b
	eor	x30, x30, x14, ror #63
	eor	v13.16b, v13.16b, v27.16b
	eor	x9, x9, x15, ror #3
	eor	v9.16b, v9.16b, v28.16b
	eor	x26, x26, x16, ror #54
	eor	v10.16b, v10.16b, v29.16b
	eor	x27, x27, x17, ror #49
	eor	v11.16b, v11.16b, v30.16b
	eor	x28, x28, x19, ror #8
	eor	v15.16b, v12.16b, v31.16b
	eor	x30, x30, x20, ror #37
	eor	v13.16b, v13.16b, v8.16b
	eor	x9, x9, x21, ror #28
	eor	x26, x26, x22, ror #25
	eor	x27, x27, x23, ror #14
	eor	x28, x28, x24, ror #12
	eor	x30, x30, x25, ror #31
	eor	x9, x9, x1, ror #39
	rax1	v14.2d, v13.2d, v10.2d
	add	v12.2d, v15.2d, v15.2d
	str	x23, [sp, #192]
	eor	x23, x9, x27, ror #8
	eor	x27, x27, x30, ror #34
	rax1	v13.2d, v11.2d, v13.2d
	eor	x30, x30, x26, ror #63
	eor	x26, x26, x28, ror #49
	eor	x9, x28, x9, ror #33
	sri	v12.2d, v15.2d, #63
	rax1	v15.2d, v15.2d, v9.2d
	eor	v0.16b, v0.16b, v14.16b
	eor	x0, x0, x23, ror #20
	eor	x7, x26, x7, ror #19
	eor	x13, x27, x13, ror #37
	eor	v26.16b, v26.16b, v13.16b
	eor	x28, x9, x20, ror #51
	eor	x1, x30, x1, ror #59
	eor	v10.16b, v10.16b, v12.16b
	add	v12.2d, v11.2d, v11.2d
	eor	x4, x9, x4, ror #14
	xar	v8.2d, v8.2d, v15.2d, #50
	eor	x10, x30, x10, ror #44
	eor	v3.16b, v3.16b, v13.16b
	eor	x11, x23, x11, ror #5
	eor	x17, x26, x17, ror #14
	eor	x24, x27, x24, ror #33
	sri	v12.2d, v11.2d, #63
	xar	v20.2d, v20.2d, v10.2d, #21
	shl	v11.2d, v26.2d, #21
	xar	v17.2d, v17.2d, v15.2d, #44
	eor	v18.16b, v18.16b, v14.16b
	eor	x2, x26, x2, ror #29
	eor	x8, x27, x8, ror #3
	eor	x14, x9, x14, ror #13
	eor	x21, x30, x21, ror #48
	eor	v9.16b, v9.16b, v12.16b
	sri	v11.2d, v26.2d, #43
	shl	v26.2d, v3.2d, #28
	eor	v30.16b, v30.16b, v10.16b
	eor	x22, x23, x22, ror #5
	eor	x5, x30, x5, ror #20
	eor	x6, x23, x6, ror #61
	eor	x20, x26, x12, ror #56
	eor	v7.16b, v7.16b, v10.16b
	eor	v6.16b, v6.16b, v9.16b
	sri	v26.2d, v3.2d, #36
	shl	v3.2d, v18.2d, #3
	xar	v24.2d, v24.2d, v9.2d, #19
	xar	v1.2d, v1.2d, v9.2d, #63
	eor	x12, x27, x19, ror #29
	eor	x25, x9, x25, ror #45
	eor	x3, x27, x3, ror #21
	xar	v21.2d, v21.2d, v13.2d, #39
	shl	v12.2d, v6.2d, #44
	sri	v3.2d, v18.2d, #61
	shl	v18.2d, v30.2d, #61
	ldr	x27, [sp, #184]
	eor	v27.16b, v27.16b, v15.16b
	eor	x15, x30, x15, ror #23
	eor	x23, x23, x16, ror #34
	ldr	x19, [sp, #192]
	xar	v28.2d, v28.2d, v14.2d, #46
	sri	v12.2d, v6.2d, #20
	sri	v18.2d, v30.2d, #3
	shl	v6.2d, v7.2d, #6
	shl	v30.2d, v27.2d, #8
	bic	x16, x13, x7, ror #34
	eor	v4.16b, v4.16b, v15.16b
	eor	x9, x9, x27, ror #36
	bic	x30, x28, x13, ror #21
	xar	v5.2d, v5.2d, v14.2d, #28
	sri	v6.2d, v7.2d, #58
	eor	x27, x26, x19, ror #43
	eor	x26, x0, x16, ror #50
	sri	v30.2d, v27.2d, #56
	shl	v7.2d, v4.2d, #27
	eor	x19, x30, x7, ror #55
	eor	v19.16b, v19.16b, v9.16b
	bic	x16, x1, x28, ror #43
	bic	x30, x0, x1, ror #50
	eor	x16, x16, x13
	xar	v25.2d, v25.2d, v10.2d, #49
	eor	x30, x30, x28, ror #29
	sri	v7.2d, v4.2d, #37
	eor	v4.16b, v31.16b, v13.16b
	bic	x0, x7, x0, ror #44
	shl	v27.2d, v19.2d, #10
	eor	x0, x0, x1, ror #30
	bic	x1, x11, x10, ror #27
	xar	v2.2d, v2.2d, v10.2d, #2
	eor	x1, x1, x4, ror #5
	eor	v16.16b, v16.16b, v13.16b
	shl	v31.2d, v4.2d, #56
	bic	x7, x17, x11, ror #62
	bic	x28, x24, x17, ror #51
	sri	v27.2d, v19.2d, #54
	eor	x7, x7, x10, ror #25
	xar	v19.2d, v22.2d, v15.2d, #25
	shl	v22.2d, v16.2d, #55
	eor	x11, x28, x11, ror #49
	eor	v23.16b, v23.16b, v14.16b
	sri	v31.2d, v4.2d, #8
	bic	x28, x4, x24, ror #10
	bic	x4, x10, x4, ror #42
	eor	x10, x28, x17, ror #61
	xar	v4.2d, v29.2d, v9.2d, #62
	eor	x17, x4, x24, ror #52
	sri	v22.2d, v16.2d, #9
	shl	v16.2d, v23.2d, #41
	bic	v29.16b, v20.16b, v12.16b
	bic	x4, x14, x8, ror #62
	bcax	v9.16b, v12.16b, v11.16b, v20.16b
	bic	v10.16b, v8.16b, v11.16b
	eor	x13, x4, x2, ror #38
	bic	x24, x21, x14, ror #33
	bcax	v11.16b, v11.16b, v0.16b, v8.16b
	sri	v16.2d, v23.2d, #23
	eor	v23.16b, v0.16b, v29.16b
	eor	x24, x24, x8, ror #31
	eor	v15.16b, v20.16b, v10.16b
	bic	x28, x22, x21, ror #54
	bic	v0.16b, v12.16b, v0.16b
	eor	x14, x28, x14, ror #23
	bic	x28, x2, x22, ror #3
	bcax	v29.16b, v26.16b, v3.16b, v17.16b
	eor	x21, x28, x21, ror #57
	bic	v10.16b, v24.16b, v3.16b
	bic	x2, x8, x2, ror #40
	eor	v0.16b, v8.16b, v0.16b
	eor	x2, x2, x22, ror #43
	bcax	v3.16b, v3.16b, v18.16b, v24.16b
	bic	x8, x20, x6, ror #58
	bic	v8.16b, v26.16b, v18.16b
	bic	x22, x12, x20, ror #40
	eor	v10.16b, v17.16b, v10.16b
	eor	x8, x8, x5, ror #47
	bcax	v17.16b, v18.16b, v17.16b, v26.16b
	eor	x22, x22, x6, ror #34
	bic	v18.16b, v21.16b, v6.16b
	bic	x28, x25, x12, ror #20
	eor	v8.16b, v24.16b, v8.16b
	eor	x20, x28, x20, ror #60
	bcax	v26.16b, v6.16b, v30.16b, v21.16b
	bic	x28, x5, x25, ror #21
	bic	v24.16b, v28.16b, v30.16b
	bcax	v30.16b, v30.16b, v1.16b, v28.16b
	eor	v18.16b, v1.16b, v18.16b
	eor	x4, x28, x12, ror #41
	bic	x5, x6, x5, ror #53
	bic	v1.16b, v6.16b, v1.16b
	eor	x12, x5, x25, ror #10
	bic	x5, x15, x9, ror #34
	eor	v6.16b, v21.16b, v24.16b
	bcax	v21.16b, v7.16b, v27.16b, v5.16b
	eor	x6, x5, x3, ror #6
	bic	v24.16b, v25.16b, v27.16b
	bic	x25, x23, x15, ror #46
	bcax	v14.16b, v27.16b, v31.16b, v25.16b
	eor	v1.16b, v28.16b, v1.16b
	eor	x25, x25, x9, ror #16
	bic	x28, x27, x23, ror #45
	bic	v28.16b, v7.16b, v31.16b
	eor	x15, x28, x15, ror #27
	bic	x28, x3, x27, ror #31
	eor	v20.16b, v5.16b, v24.16b
	bcax	v27.16b, v31.16b, v5.16b, v7.16b
	eor	x23, x28, x23, ror #12
	bic	v7.16b, v19.16b, v22.16b
	bic	x5, x9, x3, ror #36
	bcax	v31.16b, v22.16b, v16.16b, v19.16b
	eor	v25.16b, v25.16b, v28.16b
	eor	x5, x5, x27, ror #3
	ldr	x9, [sp, #168]
	bic	v28.16b, v4.16b, v16.16b
	bcax	v16.16b, v16.16b, v2.16b, v4.16b
	bic	v22.16b, v22.16b, v2.16b
	eor	v24.16b, v2.16b, v7.16b
	ldr	x27, [sp, #176]
	eor3	v7.16b, v9.16b, v10.16b, v26.16b
	ldr	x28, [x9], #8
	eor	x3, x19, x7, ror #54
	eor3	v12.16b, v15.16b, v3.16b, v6.16b
	eor	v19.16b, v19.16b, v28.16b
	str	x9, [sp, #168]
	eor	x9, x26, x28
	eor	v4.16b, v4.16b, v22.16b
	ld1r	{v22.2d}, [x27], #8
	eor	x26, x9, x1, ror #17
	str	x27, [sp, #176]
	eor	x27, x16, x11, ror #46
	eor3	v28.16b, v11.16b, v8.16b, v30.16b
	eor	x28, x30, x10, ror #22
	eor3	v13.16b, v0.16b, v17.16b, v1.16b
	str	x10, [sp, #184]
	eor	v22.16b, v23.16b, v22.16b
	eor	x10, x0, x17, ror #24
	eor	x26, x26, x13, ror #25
	eor	v7.16b, v7.16b, v20.16b
	eor	x3, x3, x24, ror #27
	eor	v23.16b, v12.16b, v14.16b
	eor	x27, x27, x14, ror #16
	eor	v28.16b, v28.16b, v25.16b
	eor	x28, x28, x21, ror #63
	eor3	v12.16b, v22.16b, v29.16b, v18.16b
	eor	v13.16b, v13.16b, v27.16b
	eor	x10, x10, x2, ror #3
	eor	x26, x26, x8, ror #54
	eor	v7.16b, v7.16b, v31.16b
	eor	x3, x3, x22, ror #49
	eor	v23.16b, v23.16b, v19.16b
	eor	x27, x27, x20, ror #8
	eor	v2.16b, v28.16b, v16.16b
	eor	v12.16b, v12.16b, v21.16b
	eor	x28, x28, x4, ror #37
	eor	v13.16b, v13.16b, v4.16b
	eor	x10, x10, x12, ror #28
	eor	x26, x26, x6, ror #25
	eor	x3, x3, x25, ror #14
	add	v28.2d, v2.2d, v2.2d
	eor	x27, x27, x15, ror #12
	eor	x28, x28, x23, ror #31
	eor	v12.16b, v12.16b, v24.16b
	rax1	v5.2d, v13.2d, v7.2d
	eor	x10, x10, x5, ror #39
	str	x25, [sp, #192]
	eor	x25, x10, x3, ror #8
	eor	x3, x3, x28, ror #34
	sri	v28.2d, v2.2d, #63
	rax1	v13.2d, v23.2d, v13.2d
	eor	x28, x28, x26, ror #63
	rax1	v2.2d, v2.2d, v12.2d
	eor	v22.16b, v22.16b, v5.16b
	eor	x26, x26, x27, ror #49
	eor	x27, x27, x10, ror #33
	eor	x9, x9, x25, ror #20
	eor	x7, x26, x7, ror #19
	eor	v7.16b, v7.16b, v28.16b
	add	v28.2d, v23.2d, v23.2d
	eor	x14, x3, x14, ror #37
	eor	v25.16b, v25.16b, v13.16b
	eor	x4, x27, x4, ror #51
	eor	x5, x28, x5, ror #59
	eor	x30, x27, x30, ror #14
	xar	v4.2d, v4.2d, v2.2d, #50
	eor	x17, x28, x17, ror #44
	sri	v28.2d, v23.2d, #63
	xar	v6.2d, v6.2d, v7.2d, #21
	eor	v23.16b, v11.16b, v13.16b
	shl	v11.2d, v25.2d, #21
	eor	x10, x25, x13, ror #5
	eor	x13, x26, x22, ror #14
	eor	x15, x3, x15, ror #33
	xar	v17.2d, v17.2d, v2.2d, #44
	eor	v18.16b, v18.16b, v5.16b
	eor	v12.16b, v12.16b, v28.16b
	eor	x19, x26, x19, ror #29
	eor	x11, x3, x11, ror #3
	sri	v11.2d, v25.2d, #43
	shl	v25.2d, v23.2d, #28
	eor	x21, x27, x21, ror #13
	eor	x12, x28, x12, ror #48
	eor	v28.16b, v19.16b, v7.16b
	eor	x6, x25, x6, ror #5
	eor	v10.16b, v10.16b, v12.16b
	xar	v19.2d, v20.2d, v12.2d, #19
	eor	x22, x28, x0, ror #20
	sri	v25.2d, v23.2d, #36
	shl	v23.2d, v18.2d, #3
	eor	x1, x25, x1, ror #61
	xar	v9.2d, v9.2d, v12.2d, #63
	eor	x24, x26, x24, ror #56
	eor	v3.16b, v3.16b, v7.16b
	shl	v20.2d, v10.2d, #44
	eor	x20, x3, x20, ror #29
	eor	x23, x27, x23, ror #45
	sri	v23.2d, v18.2d, #61
	shl	v18.2d, v28.2d, #61
	eor	x16, x3, x16, ror #21
	xar	v30.2d, v30.2d, v13.2d, #39
	ldr	x3, [sp, #184]
	eor	v27.16b, v27.16b, v2.16b
	sri	v20.2d, v10.2d, #20
	shl	v10.2d, v3.2d, #6
	eor	x28, x28, x2, ror #23
	sri	v18.2d, v28.2d, #3
	eor	x25, x25, x8, ror #34
	ldr	x2, [sp, #192]
	shl	v28.2d, v27.2d, #8
	xar	v24.2d, v24.2d, v5.2d, #46
	bic	x8, x14, x7, ror #34
	sri	v10.2d, v3.2d, #58
	eor	x27, x27, x3, ror #36
	eor	v0.16b, v0.16b, v2.16b
	eor	x0, x9, x8, ror #50
	bic	x3, x4, x14, ror #21
	xar	v29.2d, v29.2d, v5.2d, #28
	sri	v28.2d, v27.2d, #56
	eor	x26, x26, x2, ror #43
	eor	x2, x3, x7, ror #55
	shl	v27.2d, v0.2d, #27
	eor	v3.16b, v26.16b, v12.16b
	bic	x3, x5, x4, ror #43
	eor	x3, x3, x14
	bic	x8, x9, x5, ror #50
	xar	v26.2d, v14.2d, v7.2d, #49
	eor	x4, x8, x4, ror #29
	eor	v16.16b, v16.16b, v13.16b
	bic	x7, x7, x9, ror #44
	sri	v27.2d, v0.2d, #37
	shl	v0.2d, v3.2d, #10
	eor	x5, x7, x5, ror #30
	bic	x7, x10, x17, ror #27
	xar	v14.2d, v15.2d, v7.2d, #2
	eor	v7.16b, v8.16b, v13.16b
	shl	v13.2d, v16.2d, #56
	eor	x14, x7, x30, ror #5
	bic	x7, x13, x10, ror #62
	sri	v0.2d, v3.2d, #54
	eor	x7, x7, x17, ror #25
	bic	x8, x15, x13, ror #51
	shl	v8.2d, v7.2d, #55
	xar	v15.2d, v1.2d, v2.2d, #25
	eor	x8, x8, x10, ror #49
	sri	v13.2d, v16.2d, #8
	eor	v16.16b, v21.16b, v5.16b
	bic	x9, x30, x15, ror #10
	eor	x9, x9, x13, ror #61
	bic	x10, x17, x30, ror #42
	xar	v12.2d, v31.2d, v12.2d, #62
	sri	v8.2d, v7.2d, #9
	eor	x10, x10, x15, ror #52
	bic	v3.16b, v6.16b, v20.16b
	shl	v31.2d, v16.2d, #41
	bic	x15, x21, x11, ror #62
	bcax	v1.16b, v20.16b, v11.16b, v6.16b
	eor	x30, x15, x19, ror #38
	bic	v7.16b, v4.16b, v11.16b
	bic	x15, x12, x21, ror #33
	eor	v21.16b, v22.16b, v3.16b
	eor	x17, x15, x11, ror #31
	bcax	v3.16b, v11.16b, v22.16b, v4.16b
	sri	v31.2d, v16.2d, #23
	bic	x15, x6, x12, ror #54
	bic	v16.16b, v20.16b, v22.16b
	eor	v2.16b, v6.16b, v7.16b
	eor	x13, x15, x21, ror #23
	bic	x15, x19, x6, ror #3
	bcax	v5.16b, v25.16b, v23.16b, v17.16b
	eor	x12, x15, x12, ror #57
	bic	v6.16b, v19.16b, v23.16b
	eor	v4.16b, v4.16b, v16.16b
	bic	x15, x11, x19, ror #40
	bcax	v7.16b, v23.16b, v18.16b, v19.16b
	eor	x15, x15, x6, ror #43
	bic	x6, x24, x1, ror #58
	bic	v16.16b, v25.16b, v18.16b
	eor	v6.16b, v17.16b, v6.16b
	eor	x6, x6, x22, ror #47
	bic	x11, x20, x24, ror #40
	bcax	v17.16b, v18.16b, v17.16b, v25.16b
	eor	x11, x11, x1, ror #34
	bic	v18.16b, v30.16b, v10.16b
	eor	v16.16b, v19.16b, v16.16b
	bic	x19, x23, x20, ror #20
	bcax	v19.16b, v10.16b, v28.16b, v30.16b
	eor	x19, x19, x24, ror #60
	bic	x24, x22, x23, ror #21
	bic	v23.16b, v24.16b, v28.16b
	eor	v18.16b, v9.16b, v18.16b
	eor	x20, x24, x20, ror #41
	bcax	v11.16b, v28.16b, v9.16b, v24.16b
	bic	x21, x1, x22, ror #53
	bic	v22.16b, v10.16b, v9.16b
	bic	x1, x28, x27, ror #34
	eor	v20.16b, v30.16b, v23.16b
	eor	x21, x21, x23, ror #10
	bcax	v23.16b, v27.16b, v0.16b, v29.16b
	eor	x22, x1, x16, ror #6
	bic	v30.16b, v26.16b, v0.16b
	bic	x1, x25, x28, ror #46
	eor	v22.16b, v24.16b, v22.16b
	eor	x23, x1, x27, ror #16
	bcax	v25.16b, v0.16b, v13.16b, v26.16b
	bic	x24, x26, x25, ror #45
	bic	v0.16b, v27.16b, v13.16b
	bic	x1, x16, x26, ror #31
	eor	v24.16b, v29.16b, v30.16b
	eor	x24, x24, x28, ror #27
	bcax	v27.16b, v13.16b, v29.16b, v27.16b
	eor	x25, x1, x25, ror #12
	bic	v28.16b, v15.16b, v8.16b
	bic	x1, x27, x16, ror #36
	eor	v26.16b, v26.16b, v0.16b
	eor	x1, x1, x26, ror #3
	bcax	v29.16b, v8.16b, v31.16b, v15.16b
	ldr	x28, [sp, #168]
	bic	v0.16b, v12.16b, v31.16b
	bcax	v31.16b, v31.16b, v14.16b, v12.16b
	eor	v28.16b, v14.16b, v28.16b
	bic	v8.16b, v8.16b, v14.16b
	ldr	x27, [sp, #176]
	ldr	x26, [x28], #8
	eor	v30.16b, v15.16b, v0.16b
	str	x28, [sp, #168]
	eor	x0, x0, x26
	ldr	x26, [x28]
	eor	v8.16b, v12.16b, v8.16b
	ld1r	{v0.2d}, [x27], #8
	str	x27, [sp, #176]
	eor	v0.16b, v21.16b, v0.16b
	mov	x16, x6
	mov	x6, x14
	mov	x14, x12
	mov	x12, x17
	mov	x17, x11
	mov	x11, x30
	mov	v21.16b, v11.16b
	cbnz	x26, .Lkeccak_f1600_scalar_neon_sha3_x3_0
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
	str	x2, [x26, #40]
	str	x3, [x26, #64]
	str	x4, [x26, #88]
	str	x5, [x26, #112]
	str	x6, [x26, #136]
	str	x7, [x26, #160]
	str	x8, [x26, #184]
	str	x9, [x26, #208]
	str	x10, [x26, #232]
	str	x11, [x26, #256]
	str	x12, [x26, #280]
	str	x13, [x26, #304]
	str	x14, [x26, #328]
	str	x15, [x26, #352]
	str	x16, [x26, #376]
	str	x17, [x26, #400]
	str	x19, [x26, #424]
	str	x20, [x26, #448]
	str	x21, [x26, #472]
	str	x22, [x26, #496]
	str	x23, [x26, #520]
	str	x24, [x26, #544]
	str	x25, [x26, #568]
	str	x1, [x26, #592]
	ldr	x0, [sp, #160]
	add	x1, x0, #8
	str	q0, [x0]
	str	q1, [x1, #16]
	str	q2, [x0, #48]
	str	q3, [x1, #64]
	str	q4, [x0, #96]
	str	q5, [x1, #112]
	str	q6, [x0, #144]
	str	q7, [x1, #160]
	str	q16, [x0, #192]
	str	q17, [x1, #208]
	str	q18, [x0, #240]
	str	q19, [x1, #256]
	str	q20, [x0, #288]
	str	q21, [x1, #304]
	str	q22, [x0, #336]
	str	q23, [x1, #352]
	str	q24, [x0, #384]
	str	q25, [x1, #400]
	str	q26, [x0, #432]
	str	q27, [x1, #448]
	str	q28, [x0, #480]
	str	q29, [x1, #496]
	str	q30, [x0, #528]
	str	q31, [x1, #544]
	str	q8, [x0, #576]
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
SYM_FUNC_END(spx_keccak_f1600_scalar_neon_sha3_x3)

	.balign	16
SYM_TYPED_FUNC_START(spx_keccak_f1600_scalar_sha3_x4)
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
.Lkeccak_f1600_scalar_sha3_x4_0:
	eor3	v9.16b, v0.16b, v5.16b, v18.16b
	str	x9, [sp, #192]
	eor3	v10.16b, v1.16b, v6.16b, v19.16b
	eor	x26, x0, x6, ror #17
	eor	x30, x2, x7, ror #54
	eor	x28, x3, x8, ror #46
	eor	x9, x4, x9, ror #22
	eor	x27, x5, x10, ror #24
	eor	x26, x26, x11, ror #25
	eor	x30, x30, x12, ror #27
	eor	x28, x28, x13, ror #16
	eor3	v11.16b, v2.16b, v7.16b, v20.16b
	eor	x9, x9, x14, ror #63
	eor	x27, x27, x15, ror #3
	eor	x26, x26, x16, ror #54
	eor3	v12.16b, v3.16b, v16.16b, v21.16b
	eor	x30, x30, x17, ror #49
	eor	x28, x28, x19, ror #8
	eor	x9, x9, x20, ror #37
	eor3	v13.16b, v4.16b, v17.16b, v22.16b
	eor	x27, x27, x21, ror #28
	eor	x26, x26, x22, ror #25
	eor	x30, x30, x23, ror #14
	eor	x28, x28, x24, ror #12
	eor3	v9.16b, v9.16b, v23.16b, v28.16b
	eor	x9, x9, x25, ror #31
	eor	x27, x27, x1, ror #39
	str	x23, [sp, #200]
	eor	x23, x27, x30, ror #8
	eor3	v10.16b, v10.16b, v24.16b, v29.16b
	eor	x30, x30, x9, ror #34
	eor	x9, x9, x26, ror #63
	eor	x26, x26, x28, ror #49
	eor3	v11.16b, v11.16b, v25.16b, v30.16b
	eor	x28, x28, x27, ror #33
	eor	x0, x0, x23, ror #20
	eor	x7, x26, x7, ror #19
	eor3	v12.16b, v12.16b, v26.16b, v31.16b
	eor	x13, x30, x13, ror #37
	eor	x20, x28, x20, ror #51
	eor	x1, x9, x1, ror #59
	eor	x4, x28, x4, ror #14
	eor3	v13.16b, v13.16b, v27.16b, v8.16b
	eor	x10, x9, x10, ror #44
	eor	x11, x23, x11, ror #5
	eor	x17, x26, x17, ror #14
	eor	x24, x30, x24, ror #33
	eor	x2, x26, x2, ror #29
	eor	x8, x30, x8, ror #3
	rax1	v14.2d, v10.2d, v12.2d
	eor	x14, x28, x14, ror #13
	rax1	v10.2d, v13.2d, v10.2d
	eor	x21, x9, x21, ror #48
	eor	x22, x23, x22, ror #5
	rax1	v12.2d, v12.2d, v9.2d
	eor	x5, x9, x5, ror #20
	eor	x6, x23, x6, ror #61
	eor	x12, x26, x12, ror #56
	rax1	v9.2d, v9.2d, v11.2d
	eor	x19, x30, x19, ror #29
	eor	x27, x28, x25, ror #45
	eor	x3, x30, x3, ror #21
	ldr	x25, [sp, #192]
	rax1	v11.2d, v11.2d, v13.2d
	eor	x9, x9, x15, ror #23
	eor	x15, x23, x16, ror #34
	ldr	x16, [sp, #200]
	eor	v0.16b, v0.16b, v10.16b
	bic	x23, x13, x7, ror #34
	bic	x30, x20, x13, ror #21
	xar	v6.2d, v6.2d, v9.2d, #20
	xar	v20.2d, v20.2d, v14.2d, #21
	eor	x28, x28, x25, ror #36
	eor	x23, x0, x23, ror #50
	eor	x25, x30, x7, ror #55
	bic	x30, x1, x20, ror #43
	bic	x7, x7, x0, ror #44
	bic	x0, x0, x1, ror #50
	eor	x16, x26, x16, ror #43
	eor	x13, x30, x13
	eor	x0, x0, x20, ror #29
	xar	v26.2d, v26.2d, v11.2d, #43
	eor	x1, x7, x1, ror #30
	bic	x7, x11, x10, ror #27
	eor	x7, x7, x4, ror #5
	bic	x20, x17, x11, ror #62
	xar	v8.2d, v8.2d, v12.2d, #50
	eor	x20, x20, x10, ror #25
	bic	x26, x24, x17, ror #51
	xar	v3.2d, v3.2d, v11.2d, #36
	eor	x11, x26, x11, ror #49
	bic	x26, x4, x24, ror #10
	bic	x4, x10, x4, ror #42
	eor	x10, x26, x17, ror #61
	xar	v17.2d, v17.2d, v12.2d, #44
	eor	x4, x4, x24, ror #52
	bic	x17, x14, x8, ror #62
	xar	v18.2d, v18.2d, v10.2d, #61
	bic	x24, x21, x14, ror #33
	eor	x17, x17, x2, ror #38
	eor	x24, x24, x8, ror #31
	bic	x26, x22, x21, ror #54
	eor	x14, x26, x14, ror #23
	xar	v24.2d, v24.2d, v9.2d, #19
	bic	x26, x2, x22, ror #3
	eor	x21, x26, x21, ror #57
	bic	x2, x8, x2, ror #40
	xar	v30.2d, v30.2d, v14.2d, #3
	eor	x2, x2, x22, ror #43
	bic	x8, x12, x6, ror #58
	xar	v1.2d, v1.2d, v9.2d, #63
	eor	x8, x8, x5, ror #47
	bic	x22, x19, x12, ror #40
	bic	x26, x27, x19, ror #20
	eor	x22, x22, x6, ror #34
	xar	v7.2d, v7.2d, v14.2d, #58
	eor	x12, x26, x12, ror #60
	bic	x26, x5, x27, ror #21
	xar	v21.2d, v21.2d, v11.2d, #39
	bic	x5, x6, x5, ror #53
	eor	x6, x26, x19, ror #41
	eor	x5, x5, x27, ror #10
	bic	x19, x9, x28, ror #34
	eor	x19, x19, x3, ror #6
	xar	v27.2d, v27.2d, v12.2d, #56
	bic	x26, x15, x9, ror #46
	eor	x27, x26, x28, ror #16
	bic	x26, x16, x15, ror #45
	xar	v28.2d, v28.2d, v10.2d, #46
	eor	x9, x26, x9, ror #27
	bic	x26, x3, x16, ror #31
	xar	v4.2d, v4.2d, v12.2d, #37
	eor	x15, x26, x15, ror #12
	bic	x3, x28, x3, ror #36
	ldr	x26, [sp, #184]
	eor	x3, x3, x16, ror #3
	xar	v5.2d, v5.2d, v10.2d, #28
	xar	v19.2d, v19.2d, v9.2d, #54
	eor	x28, x25, x20, ror #54
	eor	x16, x13, x11, ror #46
	xar	v25.2d, v25.2d, v14.2d, #49
	ldr	x30, [x26], #8
	str	x10, [sp, #192]
	eor	x10, x0, x10, ror #22
	str	x26, [sp, #184]
	eor	x23, x23, x30
	eor	x26, x1, x4, ror #24
	eor	x30, x23, x7, ror #17
	eor	x28, x28, x24, ror #27
	xar	v13.2d, v31.2d, v11.2d, #8
	eor	x30, x30, x17, ror #25
	eor	x16, x16, x14, ror #16
	eor	x10, x10, x21, ror #63
	eor	x26, x26, x2, ror #3
	xar	v2.2d, v2.2d, v14.2d, #2
	eor	x30, x30, x8, ror #54
	eor	x28, x28, x22, ror #49
	eor	x16, x16, x12, ror #8
	xar	v16.2d, v16.2d, v11.2d, #9
	eor	x10, x10, x6, ror #37
	eor	x26, x26, x5, ror #28
	eor	x30, x30, x19, ror #25
	eor	x28, x28, x27, ror #14
	xar	v22.2d, v22.2d, v12.2d, #25
	eor	x16, x16, x9, ror #12
	eor	x10, x10, x15, ror #31
	eor	x26, x26, x3, ror #39
	xar	v12.2d, v23.2d, v10.2d, #23
	str	x27, [sp, #200]
	eor	x27, x26, x28, ror #8
	xar	v11.2d, v29.2d, v9.2d, #62
	eor	x28, x28, x10, ror #34
	eor	x10, x10, x30, ror #63
	eor	x30, x30, x16, ror #49
	eor	x26, x16, x26, ror #33
	eor	x23, x23, x27, ror #20
	bcax	v9.16b, v0.16b, v20.16b, v6.16b
	eor	x16, x30, x20, ror #19
	eor	x14, x28, x14, ror #37
	eor	x6, x26, x6, ror #51
	bcax	v10.16b, v6.16b, v26.16b, v20.16b
	eor	x3, x10, x3, ror #59
	eor	x0, x26, x0, ror #14
	eor	x4, x10, x4, ror #44
	eor	x17, x27, x17, ror #5
	bcax	v20.16b, v20.16b, v8.16b, v26.16b
	eor	x22, x30, x22, ror #14
	eor	x9, x28, x9, ror #33
	eor	x20, x30, x25, ror #29
	bcax	v26.16b, v26.16b, v0.16b, v8.16b
	eor	x11, x28, x11, ror #3
	eor	x25, x26, x21, ror #13
	eor	x5, x10, x5, ror #48
	bcax	v0.16b, v8.16b, v6.16b, v0.16b
	eor	x19, x27, x19, ror #5
	eor	x1, x10, x1, ror #20
	eor	x21, x27, x7, ror #61
	bcax	v29.16b, v3.16b, v18.16b, v17.16b
	eor	x24, x30, x24, ror #56
	eor	x12, x28, x12, ror #29
	eor	x15, x26, x15, ror #45
	eor	x13, x28, x13, ror #21
	bcax	v15.16b, v17.16b, v24.16b, v18.16b
	ldr	x7, [sp, #192]
	eor	x2, x10, x2, ror #23
	eor	x8, x27, x8, ror #34
	bcax	v23.16b, v18.16b, v30.16b, v24.16b
	ldr	x10, [sp, #200]
	bic	x27, x14, x16, ror #34
	bcax	v31.16b, v24.16b, v3.16b, v30.16b
	bic	x28, x6, x14, ror #21
	bcax	v3.16b, v30.16b, v17.16b, v3.16b
	bcax	v17.16b, v1.16b, v21.16b, v7.16b
	eor	x7, x26, x7, ror #36
	eor	x27, x23, x27, ror #50
	eor	x26, x28, x16, ror #55
	bic	x28, x3, x6, ror #43
	bic	x16, x16, x23, ror #44
	bic	x23, x23, x3, ror #50
	eor	x10, x30, x10, ror #43
	eor	x14, x28, x14
	eor	x6, x23, x6, ror #29
	eor	x3, x16, x3, ror #30
	bic	x16, x17, x4, ror #27
	bcax	v30.16b, v7.16b, v27.16b, v21.16b
	eor	x16, x16, x0, ror #5
	bic	x23, x22, x17, ror #62
	bic	x28, x9, x22, ror #51
	eor	x23, x23, x4, ror #25
	bcax	v18.16b, v21.16b, v28.16b, v27.16b
	eor	x17, x28, x17, ror #49
	bic	x28, x0, x9, ror #10
	bcax	v27.16b, v27.16b, v1.16b, v28.16b
	bic	x0, x4, x0, ror #42
	eor	x30, x28, x22, ror #61
	eor	x0, x0, x9, ror #52
	bic	x9, x25, x11, ror #62
	bcax	v1.16b, v28.16b, v7.16b, v1.16b
	eor	x9, x9, x20, ror #38
	bic	x22, x5, x25, ror #33
	eor	x22, x22, x11, ror #31
	bcax	v7.16b, v4.16b, v19.16b, v5.16b
	bic	x28, x19, x5, ror #54
	eor	x25, x28, x25, ror #23
	bic	x28, x20, x19, ror #3
	bcax	v28.16b, v5.16b, v25.16b, v19.16b
	eor	x5, x28, x5, ror #57
	bic	x11, x11, x20, ror #40
	bic	x4, x24, x21, ror #58
	eor	x11, x11, x19, ror #43
	bcax	v19.16b, v19.16b, v13.16b, v25.16b
	eor	x19, x4, x1, ror #47
	bic	x4, x12, x24, ror #40
	bcax	v25.16b, v25.16b, v4.16b, v13.16b
	bic	x28, x15, x12, ror #20
	eor	x20, x4, x21, ror #34
	eor	x4, x28, x24, ror #60
	bic	x28, x1, x15, ror #21
	bcax	v21.16b, v13.16b, v5.16b, v4.16b
	eor	x12, x28, x12, ror #41
	bic	x1, x21, x1, ror #53
	eor	x1, x1, x15, ror #10
	bic	x15, x2, x7, ror #34
	bcax	v24.16b, v2.16b, v22.16b, v16.16b
	eor	x24, x15, x13, ror #6
	bic	x15, x8, x2, ror #46
	bcax	v13.16b, v16.16b, v12.16b, v22.16b
	eor	x21, x15, x7, ror #16
	bic	x28, x10, x8, ror #45
	bic	x15, x13, x10, ror #31
	eor	x2, x28, x2, ror #27
	bcax	v22.16b, v22.16b, v11.16b, v12.16b
	eor	x15, x15, x8, ror #12
	bic	x13, x7, x13, ror #36
	bcax	v8.16b, v12.16b, v2.16b, v11.16b
	ldr	x7, [sp, #184]
	eor	x8, x13, x10, ror #3
	bcax	v6.16b, v11.16b, v16.16b, v2.16b
	ldr	x13, [sp, #176]
	eor	x28, x26, x23, ror #54
	str	x30, [sp, #192]
	eor	x10, x6, x30, ror #22
	ldr	x30, [x7], #8
	eor3	v16.16b, v10.16b, v15.16b, v30.16b
	eor	x28, x28, x22, ror #27
	str	x7, [sp, #184]
	eor	x7, x27, x30
	ld1r	{v2.2d}, [x13], #8
	str	x13, [sp, #176]
	eor	x13, x7, x16, ror #17
	eor	x27, x14, x17, ror #46
	eor	x30, x3, x0, ror #24
	eor	x13, x13, x9, ror #25
	eor	x27, x27, x25, ror #16
	eor	v2.16b, v9.16b, v2.16b
	eor3	v9.16b, v20.16b, v23.16b, v18.16b
	eor	x10, x10, x5, ror #63
	eor	x30, x30, x11, ror #3
	eor	x13, x13, x19, ror #54
	eor3	v11.16b, v26.16b, v31.16b, v27.16b
	eor	x28, x28, x20, ror #49
	eor	x27, x27, x4, ror #8
	eor	x10, x10, x12, ror #37
	eor3	v12.16b, v2.16b, v29.16b, v17.16b
	eor3	v4.16b, v0.16b, v3.16b, v1.16b
	eor	x30, x30, x1, ror #28
	eor	x13, x13, x24, ror #25
	eor	x28, x28, x21, ror #14
	eor	x27, x27, x2, ror #12
	eor	x10, x10, x15, ror #31
	eor	x30, x30, x8, ror #39
	str	x21, [sp, #200]
	eor3	v12.16b, v12.16b, v7.16b, v24.16b
	eor	x21, x30, x28, ror #8
	eor3	v16.16b, v16.16b, v28.16b, v13.16b
	eor	x28, x28, x10, ror #34
	eor	x10, x10, x13, ror #63
	eor	x13, x13, x27, ror #49
	eor3	v9.16b, v9.16b, v19.16b, v22.16b
	eor	x30, x27, x30, ror #33
	eor	x7, x7, x21, ror #20
	eor	x23, x13, x23, ror #19
	eor3	v11.16b, v11.16b, v25.16b, v8.16b
	eor	x27, x28, x25, ror #37
	eor	x12, x30, x12, ror #51
	eor	x25, x10, x8, ror #59
	eor	x6, x30, x6, ror #14
	eor3	v4.16b, v4.16b, v21.16b, v6.16b
	eor	x0, x10, x0, ror #44
	eor	x9, x21, x9, ror #5
	eor	x8, x13, x20, ror #14
	eor	x20, x28, x2, ror #33
	eor	x26, x13, x26, ror #29
	eor	x17, x28, x17, ror #3
	rax1	v14.2d, v16.2d, v11.2d
	eor	x5, x30, x5, ror #13
	rax1	v16.2d, v4.2d, v16.2d
	eor	x1, x10, x1, ror #48
	eor	x24, x21, x24, ror #5
	rax1	v11.2d, v11.2d, v12.2d
	eor	x3, x10, x3, ror #20
	eor	x2, x21, x16, ror #61
	eor	x22, x13, x22, ror #56
	rax1	v12.2d, v12.2d, v9.2d
	eor	x4, x28, x4, ror #29
	eor	x15, x30, x15, ror #45
	eor	x14, x28, x14, ror #21
	ldr	x16, [sp, #192]
	rax1	v9.2d, v9.2d, v4.2d
	eor	x10, x10, x11, ror #23
	eor	x21, x21, x19, ror #34
	ldr	x28, [sp, #200]
	eor	v4.16b, v2.16b, v16.16b
	bic	x19, x27, x23, ror #34
	bic	x11, x12, x27, ror #21
	xar	v5.2d, v15.2d, v12.2d, #20
	xar	v2.2d, v18.2d, v14.2d, #21
	eor	x30, x30, x16, ror #36
	eor	x19, x7, x19, ror #50
	eor	x16, x11, x23, ror #55
	bic	x11, x25, x12, ror #43
	bic	x23, x23, x7, ror #44
	bic	x7, x7, x25, ror #50
	eor	x13, x13, x28, ror #43
	eor	x27, x11, x27
	eor	x12, x7, x12, ror #29
	xar	v25.2d, v25.2d, v9.2d, #43
	eor	x28, x23, x25, ror #30
	bic	x7, x9, x0, ror #27
	eor	x23, x7, x6, ror #5
	bic	x7, x8, x9, ror #62
	xar	v6.2d, v6.2d, v11.2d, #50
	eor	x7, x7, x0, ror #25
	bic	x11, x20, x8, ror #51
	xar	v26.2d, v26.2d, v9.2d, #36
	eor	x25, x11, x9, ror #49
	bic	x9, x6, x20, ror #10
	bic	x0, x0, x6, ror #42
	eor	x6, x9, x8, ror #61
	xar	v15.2d, v3.2d, v11.2d, #44
	eor	x11, x0, x20, ror #52
	bic	x8, x5, x17, ror #62
	xar	v17.2d, v17.2d, v16.2d, #61
	bic	x0, x1, x5, ror #33
	eor	x8, x8, x26, ror #38
	eor	x20, x0, x17, ror #31
	bic	x0, x24, x1, ror #54
	eor	x5, x0, x5, ror #23
	xar	v18.2d, v28.2d, v12.2d, #19
	bic	x0, x26, x24, ror #3
	eor	x1, x0, x1, ror #57
	bic	x0, x17, x26, ror #40
	xar	v22.2d, v22.2d, v14.2d, #3
	eor	x24, x0, x24, ror #43
	bic	x0, x22, x2, ror #58
	xar	v10.2d, v10.2d, v12.2d, #63
	eor	x17, x0, x3, ror #47
	bic	x26, x4, x22, ror #40
	bic	x0, x15, x4, ror #20
	eor	x9, x26, x2, ror #34
	xar	v23.2d, v23.2d, v14.2d, #58
	eor	x22, x0, x22, ror #60
	bic	x0, x3, x15, ror #21
	xar	v27.2d, v27.2d, v9.2d, #39
	bic	x3, x2, x3, ror #53
	eor	x4, x0, x4, ror #41
	eor	x3, x3, x15, ror #10
	bic	x0, x10, x30, ror #34
	eor	x15, x0, x14, ror #6
	xar	v21.2d, v21.2d, v11.2d, #56
	bic	x0, x21, x10, ror #46
	eor	x0, x0, x30, ror #16
	bic	x2, x13, x21, ror #45
	xar	v24.2d, v24.2d, v16.2d, #46
	eor	x10, x2, x10, ror #27
	bic	x2, x14, x13, ror #31
	xar	v0.2d, v0.2d, v11.2d, #37
	eor	x21, x2, x21, ror #12
	bic	x2, x30, x14, ror #36
	ldr	x14, [sp, #184]
	eor	x13, x2, x13, ror #3
	xar	v29.2d, v29.2d, v16.2d, #28
	xar	v30.2d, v30.2d, v12.2d, #54
	eor	x2, x16, x7, ror #54
	eor	x26, x27, x25, ror #46
	xar	v28.2d, v19.2d, v14.2d, #49
	ldr	x30, [x14], #8
	str	x6, [sp, #192]
	eor	x6, x12, x6, ror #22
	str	x14, [sp, #184]
	eor	x19, x19, x30
	eor	x14, x28, x11, ror #24
	eor	x30, x19, x23, ror #17
	eor	x2, x2, x20, ror #27
	xar	v8.2d, v8.2d, v9.2d, #8
	eor	x30, x30, x8, ror #25
	eor	x26, x26, x5, ror #16
	eor	x6, x6, x1, ror #63
	eor	x14, x14, x24, ror #3
	xar	v14.2d, v20.2d, v14.2d, #2
	eor	x30, x30, x17, ror #54
	eor	x2, x2, x9, ror #49
	eor	x26, x26, x22, ror #8
	xar	v9.2d, v31.2d, v9.2d, #9
	eor	x6, x6, x4, ror #37
	eor	x14, x14, x3, ror #28
	eor	x30, x30, x15, ror #25
	eor	x2, x2, x0, ror #14
	xar	v11.2d, v1.2d, v11.2d, #25
	eor	x26, x26, x10, ror #12
	eor	x6, x6, x21, ror #31
	eor	x14, x14, x13, ror #39
	xar	v31.2d, v7.2d, v16.2d, #23
	str	x0, [sp, #200]
	eor	x0, x14, x2, ror #8
	xar	v12.2d, v13.2d, v12.2d, #62
	eor	x2, x2, x6, ror #34
	eor	x6, x6, x30, ror #63
	eor	x30, x30, x26, ror #49
	eor	x26, x26, x14, ror #33
	eor	x19, x19, x0, ror #20
	bcax	v13.16b, v4.16b, v2.16b, v5.16b
	eor	x7, x30, x7, ror #19
	eor	x5, x2, x5, ror #37
	eor	x4, x26, x4, ror #51
	bcax	v1.16b, v5.16b, v25.16b, v2.16b
	eor	x13, x6, x13, ror #59
	eor	x12, x26, x12, ror #14
	eor	x11, x6, x11, ror #44
	eor	x8, x0, x8, ror #5
	bcax	v2.16b, v2.16b, v6.16b, v25.16b
	eor	x9, x30, x9, ror #14
	eor	x10, x2, x10, ror #33
	eor	x16, x30, x16, ror #29
	bcax	v3.16b, v25.16b, v4.16b, v6.16b
	eor	x25, x2, x25, ror #3
	eor	x1, x26, x1, ror #13
	eor	x14, x6, x3, ror #48
	bcax	v4.16b, v6.16b, v5.16b, v4.16b
	eor	x15, x0, x15, ror #5
	eor	x28, x6, x28, ror #20
	eor	x23, x0, x23, ror #61
	bcax	v5.16b, v26.16b, v17.16b, v15.16b
	eor	x20, x30, x20, ror #56
	eor	x22, x2, x22, ror #29
	eor	x21, x26, x21, ror #45
	eor	x27, x2, x27, ror #21
	bcax	v6.16b, v15.16b, v18.16b, v17.16b
	ldr	x2, [sp, #192]
	eor	x24, x6, x24, ror #23
	eor	x17, x0, x17, ror #34
	bcax	v7.16b, v17.16b, v22.16b, v18.16b
	ldr	x6, [sp, #200]
	bic	x0, x5, x7, ror #34
	bcax	v16.16b, v18.16b, v26.16b, v22.16b
	bic	x3, x4, x5, ror #21
	bcax	v17.16b, v22.16b, v15.16b, v26.16b
	bcax	v18.16b, v10.16b, v27.16b, v23.16b
	eor	x26, x26, x2, ror #36
	eor	x0, x19, x0, ror #50
	eor	x2, x3, x7, ror #55
	bic	x3, x13, x4, ror #43
	bic	x7, x7, x19, ror #44
	bic	x19, x19, x13, ror #50
	eor	x30, x30, x6, ror #43
	eor	x3, x3, x5
	eor	x4, x19, x4, ror #29
	eor	x5, x7, x13, ror #30
	bic	x6, x8, x11, ror #27
	bcax	v19.16b, v23.16b, v21.16b, v27.16b
	eor	x6, x6, x12, ror #5
	bic	x13, x9, x8, ror #62
	bic	x19, x10, x9, ror #51
	eor	x7, x13, x11, ror #25
	bcax	v20.16b, v27.16b, v24.16b, v21.16b
	eor	x8, x19, x8, ror #49
	bic	x13, x12, x10, ror #10
	bcax	v21.16b, v21.16b, v10.16b, v24.16b
	bic	x11, x11, x12, ror #42
	eor	x9, x13, x9, ror #61
	eor	x10, x11, x10, ror #52
	bic	x11, x1, x25, ror #62
	bcax	v22.16b, v24.16b, v23.16b, v10.16b
	eor	x11, x11, x16, ror #38
	bic	x12, x14, x1, ror #33
	eor	x12, x12, x25, ror #31
	bcax	v23.16b, v0.16b, v30.16b, v29.16b
	bic	x13, x15, x14, ror #54
	eor	x13, x13, x1, ror #23
	bic	x1, x16, x15, ror #3
	bcax	v24.16b, v29.16b, v28.16b, v30.16b
	eor	x14, x1, x14, ror #57
	bic	x1, x25, x16, ror #40
	bic	x16, x20, x23, ror #58
	eor	x15, x1, x15, ror #43
	bcax	v25.16b, v30.16b, v8.16b, v28.16b
	eor	x16, x16, x28, ror #47
	bic	x1, x22, x20, ror #40
	bcax	v26.16b, v28.16b, v0.16b, v8.16b
	bic	x19, x21, x22, ror #20
	eor	x25, x1, x23, ror #34
	eor	x19, x19, x20, ror #60
	bic	x1, x28, x21, ror #21
	bcax	v27.16b, v8.16b, v29.16b, v0.16b
	eor	x20, x1, x22, ror #41
	bic	x1, x23, x28, ror #53
	eor	x21, x1, x21, ror #10
	bic	x1, x24, x26, ror #34
	bcax	v28.16b, v14.16b, v11.16b, v9.16b
	eor	x22, x1, x27, ror #6
	bic	x1, x17, x24, ror #46
	bcax	v29.16b, v9.16b, v31.16b, v11.16b
	eor	x23, x1, x26, ror #16
	bic	x28, x30, x17, ror #45
	bic	x1, x27, x30, ror #31
	eor	x24, x28, x24, ror #27
	bcax	v30.16b, v11.16b, v12.16b, v31.16b
	eor	x17, x1, x17, ror #12
	bic	x1, x26, x27, ror #36
	bcax	v31.16b, v31.16b, v14.16b, v12.16b
	ldr	x26, [sp, #184]
	eor	x1, x1, x30, ror #3
	bcax	v8.16b, v12.16b, v9.16b, v14.16b
	ldr	x27, [sp, #176]
	ldr	x28, [x26], #8
	str	x26, [sp, #184]
	eor	x0, x0, x28
	ldr	x26, [x26]
	ld1r	{v0.2d}, [x27], #8
	str	x27, [sp, #176]
	eor	v0.16b, v13.16b, v0.16b
	eor	x25, x25, x17
	eor	x17, x25, x17
	eor	x25, x25, x17
	cbnz	x26, .Lkeccak_f1600_scalar_sha3_x4_0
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
.Lkeccak_f1600_scalar_sha3_x4_1:
	eor3	v9.16b, v0.16b, v5.16b, v18.16b
	str	x9, [sp, #184]
	eor3	v10.16b, v1.16b, v6.16b, v19.16b
	eor	x26, x0, x6, ror #17
	eor	x30, x2, x7, ror #54
	eor	x28, x3, x8, ror #46
	eor	x9, x4, x9, ror #22
	eor	x27, x5, x10, ror #24
	eor	x26, x26, x11, ror #25
	eor	x30, x30, x12, ror #27
	eor	x28, x28, x13, ror #16
	eor3	v11.16b, v2.16b, v7.16b, v20.16b
	eor	x9, x9, x14, ror #63
	eor	x27, x27, x15, ror #3
	eor	x26, x26, x16, ror #54
	eor3	v12.16b, v3.16b, v16.16b, v21.16b
	eor	x30, x30, x17, ror #49
	eor	x28, x28, x19, ror #8
	eor	x9, x9, x20, ror #37
	eor3	v13.16b, v4.16b, v17.16b, v22.16b
	eor	x27, x27, x21, ror #28
	eor	x26, x26, x22, ror #25
	eor	x30, x30, x23, ror #14
	eor	x28, x28, x24, ror #12
	eor3	v9.16b, v9.16b, v23.16b, v28.16b
	eor	x9, x9, x25, ror #31
	eor	x27, x27, x1, ror #39
	str	x23, [sp, #192]
	eor	x23, x27, x30, ror #8
	eor3	v10.16b, v10.16b, v24.16b, v29.16b
	eor	x30, x30, x9, ror #34
	eor	x9, x9, x26, ror #63
	eor	x26, x26, x28, ror #49
	eor3	v11.16b, v11.16b, v25.16b, v30.16b
	eor	x28, x28, x27, ror #33
	eor	x0, x0, x23, ror #20
	eor	x7, x26, x7, ror #19
	eor3	v12.16b, v12.16b, v26.16b, v31.16b
	eor	x13, x30, x13, ror #37
	eor	x20, x28, x20, ror #51
	eor	x1, x9, x1, ror #59
	eor	x4, x28, x4, ror #14
	eor3	v13.16b, v13.16b, v27.16b, v8.16b
	eor	x10, x9, x10, ror #44
	eor	x11, x23, x11, ror #5
	eor	x17, x26, x17, ror #14
	eor	x24, x30, x24, ror #33
	eor	x2, x26, x2, ror #29
	eor	x8, x30, x8, ror #3
	rax1	v14.2d, v10.2d, v12.2d
	eor	x14, x28, x14, ror #13
	rax1	v10.2d, v13.2d, v10.2d
	eor	x21, x9, x21, ror #48
	eor	x22, x23, x22, ror #5
	rax1	v12.2d, v12.2d, v9.2d
	eor	x5, x9, x5, ror #20
	eor	x6, x23, x6, ror #61
	eor	x12, x26, x12, ror #56
	rax1	v9.2d, v9.2d, v11.2d
	eor	x19, x30, x19, ror #29
	eor	x27, x28, x25, ror #45
	eor	x3, x30, x3, ror #21
	ldr	x25, [sp, #184]
	rax1	v11.2d, v11.2d, v13.2d
	eor	x9, x9, x15, ror #23
	eor	x15, x23, x16, ror #34
	ldr	x16, [sp, #192]
	eor	v0.16b, v0.16b, v10.16b
	bic	x23, x13, x7, ror #34
	bic	x30, x20, x13, ror #21
	xar	v6.2d, v6.2d, v9.2d, #20
	xar	v20.2d, v20.2d, v14.2d, #21
	eor	x28, x28, x25, ror #36
	eor	x23, x0, x23, ror #50
	eor	x25, x30, x7, ror #55
	bic	x30, x1, x20, ror #43
	bic	x7, x7, x0, ror #44
	bic	x0, x0, x1, ror #50
	eor	x16, x26, x16, ror #43
	eor	x13, x30, x13
	eor	x0, x0, x20, ror #29
	xar	v26.2d, v26.2d, v11.2d, #43
	eor	x1, x7, x1, ror #30
	bic	x7, x11, x10, ror #27
	eor	x7, x7, x4, ror #5
	bic	x20, x17, x11, ror #62
	xar	v8.2d, v8.2d, v12.2d, #50
	eor	x20, x20, x10, ror #25
	bic	x26, x24, x17, ror #51
	xar	v3.2d, v3.2d, v11.2d, #36
	eor	x11, x26, x11, ror #49
	bic	x26, x4, x24, ror #10
	bic	x4, x10, x4, ror #42
	eor	x10, x26, x17, ror #61
	xar	v17.2d, v17.2d, v12.2d, #44
	eor	x4, x4, x24, ror #52
	bic	x17, x14, x8, ror #62
	xar	v18.2d, v18.2d, v10.2d, #61
	bic	x24, x21, x14, ror #33
	eor	x17, x17, x2, ror #38
	eor	x24, x24, x8, ror #31
	bic	x26, x22, x21, ror #54
	eor	x14, x26, x14, ror #23
	xar	v24.2d, v24.2d, v9.2d, #19
	bic	x26, x2, x22, ror #3
	eor	x21, x26, x21, ror #57
	bic	x2, x8, x2, ror #40
	xar	v30.2d, v30.2d, v14.2d, #3
	eor	x2, x2, x22, ror #43
	bic	x8, x12, x6, ror #58
	xar	v1.2d, v1.2d, v9.2d, #63
	eor	x8, x8, x5, ror #47
	bic	x22, x19, x12, ror #40
	bic	x26, x27, x19, ror #20
	eor	x22, x22, x6, ror #34
	xar	v7.2d, v7.2d, v14.2d, #58
	eor	x12, x26, x12, ror #60
	bic	x26, x5, x27, ror #21
	xar	v21.2d, v21.2d, v11.2d, #39
	bic	x5, x6, x5, ror #53
	eor	x6, x26, x19, ror #41
	eor	x5, x5, x27, ror #10
	bic	x19, x9, x28, ror #34
	eor	x19, x19, x3, ror #6
	xar	v27.2d, v27.2d, v12.2d, #56
	bic	x26, x15, x9, ror #46
	eor	x27, x26, x28, ror #16
	bic	x26, x16, x15, ror #45
	xar	v28.2d, v28.2d, v10.2d, #46
	eor	x9, x26, x9, ror #27
	bic	x26, x3, x16, ror #31
	xar	v4.2d, v4.2d, v12.2d, #37
	eor	x15, x26, x15, ror #12
	bic	x3, x28, x3, ror #36
	ldr	x26, [sp, #168]
	eor	x3, x3, x16, ror #3
	xar	v5.2d, v5.2d, v10.2d, #28
	xar	v19.2d, v19.2d, v9.2d, #54
	eor	x28, x25, x20, ror #54
	eor	x16, x13, x11, ror #46
	xar	v25.2d, v25.2d, v14.2d, #49
	ldr	x30, [x26], #8
	str	x10, [sp, #184]
	eor	x10, x0, x10, ror #22
	str	x26, [sp, #168]
	eor	x23, x23, x30
	eor	x26, x1, x4, ror #24
	eor	x30, x23, x7, ror #17
	eor	x28, x28, x24, ror #27
	xar	v13.2d, v31.2d, v11.2d, #8
	eor	x30, x30, x17, ror #25
	eor	x16, x16, x14, ror #16
	eor	x10, x10, x21, ror #63
	eor	x26, x26, x2, ror #3
	xar	v2.2d, v2.2d, v14.2d, #2
	eor	x30, x30, x8, ror #54
	eor	x28, x28, x22, ror #49
	eor	x16, x16, x12, ror #8
	xar	v16.2d, v16.2d, v11.2d, #9
	eor	x10, x10, x6, ror #37
	eor	x26, x26, x5, ror #28
	eor	x30, x30, x19, ror #25
	eor	x28, x28, x27, ror #14
	xar	v22.2d, v22.2d, v12.2d, #25
	eor	x16, x16, x9, ror #12
	eor	x10, x10, x15, ror #31
	eor	x26, x26, x3, ror #39
	xar	v12.2d, v23.2d, v10.2d, #23
	str	x27, [sp, #192]
	eor	x27, x26, x28, ror #8
	xar	v11.2d, v29.2d, v9.2d, #62
	eor	x28, x28, x10, ror #34
	eor	x10, x10, x30, ror #63
	eor	x30, x30, x16, ror #49
	eor	x26, x16, x26, ror #33
	eor	x23, x23, x27, ror #20
	bcax	v9.16b, v0.16b, v20.16b, v6.16b
	eor	x16, x30, x20, ror #19
	eor	x14, x28, x14, ror #37
	eor	x6, x26, x6, ror #51
	bcax	v10.16b, v6.16b, v26.16b, v20.16b
	eor	x3, x10, x3, ror #59
	eor	x0, x26, x0, ror #14
	eor	x4, x10, x4, ror #44
	eor	x17, x27, x17, ror #5
	bcax	v20.16b, v20.16b, v8.16b, v26.16b
	eor	x22, x30, x22, ror #14
	eor	x9, x28, x9, ror #33
	eor	x20, x30, x25, ror #29
	bcax	v26.16b, v26.16b, v0.16b, v8.16b
	eor	x11, x28, x11, ror #3
	eor	x25, x26, x21, ror #13
	eor	x5, x10, x5, ror #48
	bcax	v0.16b, v8.16b, v6.16b, v0.16b
	eor	x19, x27, x19, ror #5
	eor	x1, x10, x1, ror #20
	eor	x21, x27, x7, ror #61
	bcax	v29.16b, v3.16b, v18.16b, v17.16b
	eor	x24, x30, x24, ror #56
	eor	x12, x28, x12, ror #29
	eor	x15, x26, x15, ror #45
	eor	x13, x28, x13, ror #21
	bcax	v15.16b, v17.16b, v24.16b, v18.16b
	ldr	x7, [sp, #184]
	eor	x2, x10, x2, ror #23
	eor	x8, x27, x8, ror #34
	bcax	v23.16b, v18.16b, v30.16b, v24.16b
	ldr	x10, [sp, #192]
	bic	x27, x14, x16, ror #34
	bcax	v31.16b, v24.16b, v3.16b, v30.16b
	bic	x28, x6, x14, ror #21
	bcax	v3.16b, v30.16b, v17.16b, v3.16b
	bcax	v17.16b, v1.16b, v21.16b, v7.16b
	eor	x7, x26, x7, ror #36
	eor	x27, x23, x27, ror #50
	eor	x26, x28, x16, ror #55
	bic	x28, x3, x6, ror #43
	bic	x16, x16, x23, ror #44
	bic	x23, x23, x3, ror #50
	eor	x10, x30, x10, ror #43
	eor	x14, x28, x14
	eor	x6, x23, x6, ror #29
	eor	x3, x16, x3, ror #30
	bic	x16, x17, x4, ror #27
	bcax	v30.16b, v7.16b, v27.16b, v21.16b
	eor	x16, x16, x0, ror #5
	bic	x23, x22, x17, ror #62
	bic	x28, x9, x22, ror #51
	eor	x23, x23, x4, ror #25
	bcax	v18.16b, v21.16b, v28.16b, v27.16b
	eor	x17, x28, x17, ror #49
	bic	x28, x0, x9, ror #10
	bcax	v27.16b, v27.16b, v1.16b, v28.16b
	bic	x0, x4, x0, ror #42
	eor	x30, x28, x22, ror #61
	eor	x0, x0, x9, ror #52
	bic	x9, x25, x11, ror #62
	bcax	v1.16b, v28.16b, v7.16b, v1.16b
	eor	x9, x9, x20, ror #38
	bic	x22, x5, x25, ror #33
	eor	x22, x22, x11, ror #31
	bcax	v7.16b, v4.16b, v19.16b, v5.16b
	bic	x28, x19, x5, ror #54
	eor	x25, x28, x25, ror #23
	bic	x28, x20, x19, ror #3
	bcax	v28.16b, v5.16b, v25.16b, v19.16b
	eor	x5, x28, x5, ror #57
	bic	x11, x11, x20, ror #40
	bic	x4, x24, x21, ror #58
	eor	x11, x11, x19, ror #43
	bcax	v19.16b, v19.16b, v13.16b, v25.16b
	eor	x19, x4, x1, ror #47
	bic	x4, x12, x24, ror #40
	bcax	v25.16b, v25.16b, v4.16b, v13.16b
	bic	x28, x15, x12, ror #20
	eor	x20, x4, x21, ror #34
	eor	x4, x28, x24, ror #60
	bic	x28, x1, x15, ror #21
	bcax	v21.16b, v13.16b, v5.16b, v4.16b
	eor	x12, x28, x12, ror #41
	bic	x1, x21, x1, ror #53
	eor	x1, x1, x15, ror #10
	bic	x15, x2, x7, ror #34
	bcax	v24.16b, v2.16b, v22.16b, v16.16b
	eor	x24, x15, x13, ror #6
	bic	x15, x8, x2, ror #46
	bcax	v13.16b, v16.16b, v12.16b, v22.16b
	eor	x21, x15, x7, ror #16
	bic	x28, x10, x8, ror #45
	bic	x15, x13, x10, ror #31
	eor	x2, x28, x2, ror #27
	bcax	v22.16b, v22.16b, v11.16b, v12.16b
	eor	x15, x15, x8, ror #12
	bic	x13, x7, x13, ror #36
	bcax	v8.16b, v12.16b, v2.16b, v11.16b
	ldr	x7, [sp, #168]
	eor	x8, x13, x10, ror #3
	bcax	v6.16b, v11.16b, v16.16b, v2.16b
	ldr	x13, [sp, #176]
	eor	x28, x26, x23, ror #54
	str	x30, [sp, #184]
	eor	x10, x6, x30, ror #22
	ldr	x30, [x7], #8
	eor3	v16.16b, v10.16b, v15.16b, v30.16b
	eor	x28, x28, x22, ror #27
	str	x7, [sp, #168]
	eor	x7, x27, x30
	ld1r	{v2.2d}, [x13], #8
	str	x13, [sp, #176]
	eor	x13, x7, x16, ror #17
	eor	x27, x14, x17, ror #46
	eor	x30, x3, x0, ror #24
	eor	x13, x13, x9, ror #25
	eor	x27, x27, x25, ror #16
	eor	v2.16b, v9.16b, v2.16b
	eor3	v9.16b, v20.16b, v23.16b, v18.16b
	eor	x10, x10, x5, ror #63
	eor	x30, x30, x11, ror #3
	eor	x13, x13, x19, ror #54
	eor3	v11.16b, v26.16b, v31.16b, v27.16b
	eor	x28, x28, x20, ror #49
	eor	x27, x27, x4, ror #8
	eor	x10, x10, x12, ror #37
	eor3	v12.16b, v2.16b, v29.16b, v17.16b
	eor3	v4.16b, v0.16b, v3.16b, v1.16b
	eor	x30, x30, x1, ror #28
	eor	x13, x13, x24, ror #25
	eor	x28, x28, x21, ror #14
	eor	x27, x27, x2, ror #12
	eor	x10, x10, x15, ror #31
	eor	x30, x30, x8, ror #39
	str	x21, [sp, #192]
	eor3	v12.16b, v12.16b, v7.16b, v24.16b
	eor	x21, x30, x28, ror #8
	eor3	v16.16b, v16.16b, v28.16b, v13.16b
	eor	x28, x28, x10, ror #34
	eor	x10, x10, x13, ror #63
	eor	x13, x13, x27, ror #49
	eor3	v9.16b, v9.16b, v19.16b, v22.16b
	eor	x30, x27, x30, ror #33
	eor	x7, x7, x21, ror #20
	eor	x23, x13, x23, ror #19
	eor3	v11.16b, v11.16b, v25.16b, v8.16b
	eor	x27, x28, x25, ror #37
	eor	x12, x30, x12, ror #51
	eor	x25, x10, x8, ror #59
	eor	x6, x30, x6, ror #14
	eor3	v4.16b, v4.16b, v21.16b, v6.16b
	eor	x0, x10, x0, ror #44
	eor	x9, x21, x9, ror #5
	eor	x8, x13, x20, ror #14
	eor	x20, x28, x2, ror #33
	eor	x26, x13, x26, ror #29
	eor	x17, x28, x17, ror #3
	rax1	v14.2d, v16.2d, v11.2d
	eor	x5, x30, x5, ror #13
	rax1	v16.2d, v4.2d, v16.2d
	eor	x1, x10, x1, ror #48
	eor	x24, x21, x24, ror #5
	rax1	v11.2d, v11.2d, v12.2d
	eor	x3, x10, x3, ror #20
	eor	x2, x21, x16, ror #61
	eor	x22, x13, x22, ror #56
	rax1	v12.2d, v12.2d, v9.2d
	eor	x4, x28, x4, ror #29
	eor	x15, x30, x15, ror #45
	eor	x14, x28, x14, ror #21
	ldr	x16, [sp, #184]
	rax1	v9.2d, v9.2d, v4.2d
	eor	x10, x10, x11, ror #23
	eor	x21, x21, x19, ror #34
	ldr	x28, [sp, #192]
	eor	v4.16b, v2.16b, v16.16b
	bic	x19, x27, x23, ror #34
	bic	x11, x12, x27, ror #21
	xar	v5.2d, v15.2d, v12.2d, #20
	xar	v2.2d, v18.2d, v14.2d, #21
	eor	x30, x30, x16, ror #36
	eor	x19, x7, x19, ror #50
	eor	x16, x11, x23, ror #55
	bic	x11, x25, x12, ror #43
	bic	x23, x23, x7, ror #44
	bic	x7, x7, x25, ror #50
	eor	x13, x13, x28, ror #43
	eor	x27, x11, x27
	eor	x12, x7, x12, ror #29
	xar	v25.2d, v25.2d, v9.2d, #43
	eor	x28, x23, x25, ror #30
	bic	x7, x9, x0, ror #27
	eor	x23, x7, x6, ror #5
	bic	x7, x8, x9, ror #62
	xar	v6.2d, v6.2d, v11.2d, #50
	eor	x7, x7, x0, ror #25
	bic	x11, x20, x8, ror #51
	xar	v26.2d, v26.2d, v9.2d, #36
	eor	x25, x11, x9, ror #49
	bic	x9, x6, x20, ror #10
	bic	x0, x0, x6, ror #42
	eor	x6, x9, x8, ror #61
	xar	v15.2d, v3.2d, v11.2d, #44
	eor	x11, x0, x20, ror #52
	bic	x8, x5, x17, ror #62
	xar	v17.2d, v17.2d, v16.2d, #61
	bic	x0, x1, x5, ror #33
	eor	x8, x8, x26, ror #38
	eor	x20, x0, x17, ror #31
	bic	x0, x24, x1, ror #54
	eor	x5, x0, x5, ror #23
	xar	v18.2d, v28.2d, v12.2d, #19
	bic	x0, x26, x24, ror #3
	eor	x1, x0, x1, ror #57
	bic	x0, x17, x26, ror #40
	xar	v22.2d, v22.2d, v14.2d, #3
	eor	x24, x0, x24, ror #43
	bic	x0, x22, x2, ror #58
	xar	v10.2d, v10.2d, v12.2d, #63
	eor	x17, x0, x3, ror #47
	bic	x26, x4, x22, ror #40
	bic	x0, x15, x4, ror #20
	eor	x9, x26, x2, ror #34
	xar	v23.2d, v23.2d, v14.2d, #58
	eor	x22, x0, x22, ror #60
	bic	x0, x3, x15, ror #21
	xar	v27.2d, v27.2d, v9.2d, #39
	bic	x3, x2, x3, ror #53
	eor	x4, x0, x4, ror #41
	eor	x3, x3, x15, ror #10
	bic	x0, x10, x30, ror #34
	eor	x15, x0, x14, ror #6
	xar	v21.2d, v21.2d, v11.2d, #56
	bic	x0, x21, x10, ror #46
	eor	x0, x0, x30, ror #16
	bic	x2, x13, x21, ror #45
	xar	v24.2d, v24.2d, v16.2d, #46
	eor	x10, x2, x10, ror #27
	bic	x2, x14, x13, ror #31
	xar	v0.2d, v0.2d, v11.2d, #37
	eor	x21, x2, x21, ror #12
	bic	x2, x30, x14, ror #36
	ldr	x14, [sp, #168]
	eor	x13, x2, x13, ror #3
	xar	v29.2d, v29.2d, v16.2d, #28
	xar	v30.2d, v30.2d, v12.2d, #54
	eor	x2, x16, x7, ror #54
	eor	x26, x27, x25, ror #46
	xar	v28.2d, v19.2d, v14.2d, #49
	ldr	x30, [x14], #8
	str	x6, [sp, #184]
	eor	x6, x12, x6, ror #22
	str	x14, [sp, #168]
	eor	x19, x19, x30
	eor	x14, x28, x11, ror #24
	eor	x30, x19, x23, ror #17
	eor	x2, x2, x20, ror #27
	xar	v8.2d, v8.2d, v9.2d, #8
	eor	x30, x30, x8, ror #25
	eor	x26, x26, x5, ror #16
	eor	x6, x6, x1, ror #63
	eor	x14, x14, x24, ror #3
	xar	v14.2d, v20.2d, v14.2d, #2
	eor	x30, x30, x17, ror #54
	eor	x2, x2, x9, ror #49
	eor	x26, x26, x22, ror #8
	xar	v9.2d, v31.2d, v9.2d, #9
	eor	x6, x6, x4, ror #37
	eor	x14, x14, x3, ror #28
	eor	x30, x30, x15, ror #25
	eor	x2, x2, x0, ror #14
	xar	v11.2d, v1.2d, v11.2d, #25
	eor	x26, x26, x10, ror #12
	eor	x6, x6, x21, ror #31
	eor	x14, x14, x13, ror #39
	xar	v31.2d, v7.2d, v16.2d, #23
	str	x0, [sp, #192]
	eor	x0, x14, x2, ror #8
	xar	v12.2d, v13.2d, v12.2d, #62
	eor	x2, x2, x6, ror #34
	eor	x6, x6, x30, ror #63
	eor	x30, x30, x26, ror #49
	eor	x26, x26, x14, ror #33
	eor	x19, x19, x0, ror #20
	bcax	v13.16b, v4.16b, v2.16b, v5.16b
	eor	x7, x30, x7, ror #19
	eor	x5, x2, x5, ror #37
	eor	x4, x26, x4, ror #51
	bcax	v1.16b, v5.16b, v25.16b, v2.16b
	eor	x13, x6, x13, ror #59
	eor	x12, x26, x12, ror #14
	eor	x11, x6, x11, ror #44
	eor	x8, x0, x8, ror #5
	bcax	v2.16b, v2.16b, v6.16b, v25.16b
	eor	x9, x30, x9, ror #14
	eor	x10, x2, x10, ror #33
	eor	x16, x30, x16, ror #29
	bcax	v3.16b, v25.16b, v4.16b, v6.16b
	eor	x25, x2, x25, ror #3
	eor	x1, x26, x1, ror #13
	eor	x14, x6, x3, ror #48
	bcax	v4.16b, v6.16b, v5.16b, v4.16b
	eor	x15, x0, x15, ror #5
	eor	x28, x6, x28, ror #20
	eor	x23, x0, x23, ror #61
	bcax	v5.16b, v26.16b, v17.16b, v15.16b
	eor	x20, x30, x20, ror #56
	eor	x22, x2, x22, ror #29
	eor	x21, x26, x21, ror #45
	eor	x27, x2, x27, ror #21
	bcax	v6.16b, v15.16b, v18.16b, v17.16b
	ldr	x2, [sp, #184]
	eor	x24, x6, x24, ror #23
	eor	x17, x0, x17, ror #34
	bcax	v7.16b, v17.16b, v22.16b, v18.16b
	ldr	x6, [sp, #192]
	bic	x0, x5, x7, ror #34
	bcax	v16.16b, v18.16b, v26.16b, v22.16b
	bic	x3, x4, x5, ror #21
	bcax	v17.16b, v22.16b, v15.16b, v26.16b
	bcax	v18.16b, v10.16b, v27.16b, v23.16b
	eor	x26, x26, x2, ror #36
	eor	x0, x19, x0, ror #50
	eor	x2, x3, x7, ror #55
	bic	x3, x13, x4, ror #43
	bic	x7, x7, x19, ror #44
	bic	x19, x19, x13, ror #50
	eor	x30, x30, x6, ror #43
	eor	x3, x3, x5
	eor	x4, x19, x4, ror #29
	eor	x5, x7, x13, ror #30
	bic	x6, x8, x11, ror #27
	bcax	v19.16b, v23.16b, v21.16b, v27.16b
	eor	x6, x6, x12, ror #5
	bic	x13, x9, x8, ror #62
	bic	x19, x10, x9, ror #51
	eor	x7, x13, x11, ror #25
	bcax	v20.16b, v27.16b, v24.16b, v21.16b
	eor	x8, x19, x8, ror #49
	bic	x13, x12, x10, ror #10
	bcax	v21.16b, v21.16b, v10.16b, v24.16b
	bic	x11, x11, x12, ror #42
	eor	x9, x13, x9, ror #61
	eor	x10, x11, x10, ror #52
	bic	x11, x1, x25, ror #62
	bcax	v22.16b, v24.16b, v23.16b, v10.16b
	eor	x11, x11, x16, ror #38
	bic	x12, x14, x1, ror #33
	eor	x12, x12, x25, ror #31
	bcax	v23.16b, v0.16b, v30.16b, v29.16b
	bic	x13, x15, x14, ror #54
	eor	x13, x13, x1, ror #23
	bic	x1, x16, x15, ror #3
	bcax	v24.16b, v29.16b, v28.16b, v30.16b
	eor	x14, x1, x14, ror #57
	bic	x1, x25, x16, ror #40
	bic	x16, x20, x23, ror #58
	eor	x15, x1, x15, ror #43
	bcax	v25.16b, v30.16b, v8.16b, v28.16b
	eor	x16, x16, x28, ror #47
	bic	x1, x22, x20, ror #40
	bcax	v26.16b, v28.16b, v0.16b, v8.16b
	bic	x19, x21, x22, ror #20
	eor	x25, x1, x23, ror #34
	eor	x19, x19, x20, ror #60
	bic	x1, x28, x21, ror #21
	bcax	v27.16b, v8.16b, v29.16b, v0.16b
	eor	x20, x1, x22, ror #41
	bic	x1, x23, x28, ror #53
	eor	x21, x1, x21, ror #10
	bic	x1, x24, x26, ror #34
	bcax	v28.16b, v14.16b, v11.16b, v9.16b
	eor	x22, x1, x27, ror #6
	bic	x1, x17, x24, ror #46
	bcax	v29.16b, v9.16b, v31.16b, v11.16b
	eor	x23, x1, x26, ror #16
	bic	x28, x30, x17, ror #45
	bic	x1, x27, x30, ror #31
	eor	x24, x28, x24, ror #27
	bcax	v30.16b, v11.16b, v12.16b, v31.16b
	eor	x17, x1, x17, ror #12
	bic	x1, x26, x27, ror #36
	bcax	v31.16b, v31.16b, v14.16b, v12.16b
	ldr	x26, [sp, #168]
	eor	x1, x1, x30, ror #3
	bcax	v8.16b, v12.16b, v9.16b, v14.16b
	ldr	x27, [sp, #176]
	ldr	x28, [x26], #8
	str	x26, [sp, #168]
	eor	x0, x0, x28
	ldr	x26, [x26]
	ld1r	{v0.2d}, [x27], #8
	str	x27, [sp, #176]
	eor	v0.16b, v13.16b, v0.16b
	eor	x25, x25, x17
	eor	x17, x25, x17
	eor	x25, x25, x17
	cbnz	x26, .Lkeccak_f1600_scalar_sha3_x4_1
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
SYM_FUNC_END(spx_keccak_f1600_scalar_sha3_x4)

	.balign	16
SYM_TYPED_FUNC_START(spx_keccak_f1600_scalar_neon_sha3_x4)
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
.Lkeccak_f1600_scalar_neon_sha3_x4_0:
	eor3	v9.16b, v0.16b, v5.16b, v18.16b
	eor3	v10.16b, v1.16b, v6.16b, v19.16b
	str	x9, [sp, #192]
	eor	x26, x0, x6, ror #17
	eor	x27, x2, x7, ror #54
	eor	x28, x3, x8, ror #46
	eor	x9, x4, x9, ror #22
	eor	x30, x5, x10, ror #24
	eor3	v11.16b, v2.16b, v7.16b, v20.16b
	eor	x26, x26, x11, ror #25
	eor	x27, x27, x12, ror #27
	eor3	v12.16b, v3.16b, v16.16b, v21.16b
	eor	x28, x28, x13, ror #16
	eor3	v13.16b, v4.16b, v17.16b, v22.16b
	eor	x9, x9, x14, ror #63
	eor	x30, x30, x15, ror #3
	eor	v9.16b, v9.16b, v23.16b
	eor	x26, x26, x16, ror #54
	eor	x27, x27, x17, ror #49
	eor	v10.16b, v10.16b, v24.16b
	eor	x28, x28, x19, ror #8
	eor	x9, x9, x20, ror #37
	eor	v11.16b, v11.16b, v25.16b
	eor	x30, x30, x21, ror #28
	eor	x26, x26, x22, ror #25
	eor	v12.16b, v12.16b, v26.16b
	eor	x27, x27, x23, ror #14
	eor	x28, x28, x24, ror #12
	eor	v14.16b, v13.16b, v27.16b
	eor	x9, x9, x25, ror #31
	eor	x30, x30, x1, ror #39
	eor	v9.16b, v9.16b, v28.16b
	str	x23, [sp, #200]
	eor	x23, x30, x27, ror #8
	eor	x27, x27, x9, ror #34
	eor	v10.16b, v10.16b, v29.16b
	eor	x9, x9, x26, ror #63
	eor	x26, x26, x28, ror #49
	eor	v11.16b, v11.16b, v30.16b
	eor	x28, x28, x30, ror #33
	eor	v13.16b, v12.16b, v31.16b
	eor	x0, x0, x23, ror #20
	eor	x7, x26, x7, ror #19
	eor	v12.16b, v14.16b, v8.16b
	eor	x13, x27, x13, ror #37
	eor	x20, x28, x20, ror #51
	eor	x1, x9, x1, ror #59
	eor	x4, x28, x4, ror #14
	add	v14.2d, v13.2d, v13.2d
	eor	x30, x9, x10, ror #44
	eor	x11, x23, x11, ror #5
	rax1	v15.2d, v12.2d, v10.2d
	eor	x17, x26, x17, ror #14
	eor	x10, x27, x24, ror #33
	eor	x2, x26, x2, ror #29
	eor	x8, x27, x8, ror #3
	eor	x14, x28, x14, ror #13
	sri	v14.2d, v13.2d, #63
	rax1	v13.2d, v13.2d, v9.2d
	eor	x21, x9, x21, ror #48
	eor	x22, x23, x22, ror #5
	eor	x5, x9, x5, ror #20
	eor	x6, x23, x6, ror #61
	eor	x12, x26, x12, ror #56
	eor	x19, x27, x19, ror #29
	rax1	v12.2d, v11.2d, v12.2d
	eor	v10.16b, v10.16b, v14.16b
	add	v14.2d, v11.2d, v11.2d
	eor	x25, x28, x25, ror #45
	eor	x3, x27, x3, ror #21
	eor	v0.16b, v0.16b, v15.16b
	ldr	x27, [sp, #192]
	eor	x24, x9, x15, ror #23
	eor	x15, x23, x16, ror #34
	ldr	x16, [sp, #200]
	sri	v14.2d, v11.2d, #63
	bic	x9, x13, x7, ror #34
	bic	x23, x20, x13, ror #21
	eor	x23, x23, x7, ror #55
	xar	v20.2d, v20.2d, v10.2d, #21
	eor	v26.16b, v26.16b, v12.16b
	eor	x27, x28, x27, ror #36
	eor	x9, x0, x9, ror #50
	bic	x28, x1, x20, ror #43
	eor	v9.16b, v9.16b, v14.16b
	eor	x16, x26, x16, ror #43
	eor	x13, x28, x13
	bic	x26, x0, x1, ror #50
	shl	v11.2d, v26.2d, #21
	bic	x0, x7, x0, ror #44
	eor	x7, x26, x20, ror #29
	eor	x0, x0, x1, ror #30
	bic	x1, x11, x30, ror #27
	eor	v6.16b, v6.16b, v9.16b
	xar	v8.2d, v8.2d, v13.2d, #50
	eor	x1, x1, x4, ror #5
	sri	v11.2d, v26.2d, #43
	bic	x20, x17, x11, ror #62
	eor	v3.16b, v3.16b, v12.16b
	eor	x20, x20, x30, ror #25
	bic	x26, x10, x17, ror #51
	bic	x28, x4, x10, ror #10
	shl	v26.2d, v6.2d, #44
	eor	x11, x26, x11, ror #49
	eor	x17, x28, x17, ror #61
	shl	v14.2d, v3.2d, #28
	bic	x4, x30, x4, ror #42
	xar	v17.2d, v17.2d, v13.2d, #44
	eor	x4, x4, x10, ror #52
	bic	x10, x14, x8, ror #62
	eor	v18.16b, v18.16b, v15.16b
	sri	v26.2d, v6.2d, #20
	eor	x30, x10, x2, ror #38
	bic	x10, x21, x14, ror #33
	sri	v14.2d, v3.2d, #36
	eor	x10, x10, x8, ror #31
	bic	x26, x22, x21, ror #54
	shl	v3.2d, v18.2d, #3
	eor	x14, x26, x14, ror #23
	xar	v6.2d, v24.2d, v9.2d, #19
	bic	x26, x2, x22, ror #3
	eor	v24.16b, v30.16b, v10.16b
	bic	x2, x8, x2, ror #40
	eor	x8, x26, x21, ror #57
	eor	x2, x2, x22, ror #43
	bic	x21, x12, x6, ror #58
	sri	v3.2d, v18.2d, #61
	eor	x22, x21, x5, ror #47
	bic	x21, x19, x12, ror #40
	shl	v18.2d, v24.2d, #61
	eor	x21, x21, x6, ror #34
	xar	v1.2d, v1.2d, v9.2d, #63
	bic	x26, x25, x19, ror #20
	eor	v7.16b, v7.16b, v10.16b
	bic	x28, x5, x25, ror #21
	eor	x12, x26, x12, ror #60
	eor	x19, x28, x19, ror #41
	bic	x5, x6, x5, ror #53
	sri	v18.2d, v24.2d, #3
	eor	x5, x5, x25, ror #10
	bic	x6, x24, x27, ror #34
	shl	v24.2d, v7.2d, #6
	xar	v21.2d, v21.2d, v12.2d, #39
	eor	x6, x6, x3, ror #6
	bic	x25, x15, x24, ror #46
	eor	v30.16b, v27.16b, v13.16b
	bic	x26, x16, x15, ror #45
	eor	x25, x25, x27, ror #16
	eor	x24, x26, x24, ror #27
	bic	x26, x3, x16, ror #31
	sri	v24.2d, v7.2d, #58
	eor	x15, x26, x15, ror #12
	bic	x3, x27, x3, ror #36
	shl	v7.2d, v30.2d, #8
	xar	v28.2d, v28.2d, v15.2d, #46
	eor	x3, x3, x16, ror #3
	ldr	x16, [sp, #184]
	eor	v4.16b, v4.16b, v13.16b
	eor	x26, x23, x20, ror #54
	xar	v5.2d, v5.2d, v15.2d, #28
	eor	x27, x13, x11, ror #46
	eor	v27.16b, v19.16b, v9.16b
	sri	v7.2d, v30.2d, #56
	str	x17, [sp, #192]
	eor	x17, x7, x17, ror #22
	ldr	x28, [x16], #8
	shl	v19.2d, v4.2d, #27
	eor	x26, x26, x10, ror #27
	str	x16, [sp, #184]
	eor	x16, x9, x28
	eor	x9, x0, x4, ror #24
	eor	x28, x16, x1, ror #17
	shl	v30.2d, v27.2d, #10
	eor	x27, x27, x14, ror #16
	sri	v19.2d, v4.2d, #37
	eor	x28, x28, x30, ror #25
	eor	x17, x17, x8, ror #63
	eor	x9, x9, x2, ror #3
	xar	v4.2d, v25.2d, v10.2d, #49
	eor	x28, x28, x22, ror #54
	sri	v30.2d, v27.2d, #54
	eor	x26, x26, x21, ror #49
	eor	v27.16b, v31.16b, v12.16b
	eor	x27, x27, x12, ror #8
	eor	x17, x17, x19, ror #37
	eor	x9, x9, x5, ror #28
	eor	x28, x28, x6, ror #25
	eor	x26, x26, x25, ror #14
	xar	v2.2d, v2.2d, v10.2d, #2
	shl	v25.2d, v27.2d, #56
	eor	x27, x27, x24, ror #12
	eor	x17, x17, x15, ror #31
	eor	v16.16b, v16.16b, v12.16b
	eor	x9, x9, x3, ror #39
	str	x25, [sp, #200]
	eor	x25, x9, x26, ror #8
	eor	x26, x26, x17, ror #34
	eor	x17, x17, x28, ror #63
	sri	v25.2d, v27.2d, #8
	eor	x28, x28, x27, ror #49
	eor	x9, x27, x9, ror #33
	shl	v12.2d, v16.2d, #55
	xar	v22.2d, v22.2d, v13.2d, #25
	eor	x16, x16, x25, ror #20
	eor	x20, x28, x20, ror #19
	eor	v23.16b, v23.16b, v15.16b
	eor	x14, x26, x14, ror #37
	eor	x19, x9, x19, ror #51
	eor	x3, x17, x3, ror #59
	eor	x7, x9, x7, ror #14
	sri	v12.2d, v16.2d, #9
	eor	x4, x17, x4, ror #44
	eor	x30, x25, x30, ror #5
	shl	v31.2d, v23.2d, #41
	xar	v29.2d, v29.2d, v9.2d, #62
	eor	x21, x28, x21, ror #14
	bic	v16.16b, v20.16b, v26.16b
	eor	x24, x26, x24, ror #33
	eor	x27, x28, x23, ror #29
	eor	x11, x26, x11, ror #3
	eor	x8, x9, x8, ror #13
	bcax	v9.16b, v26.16b, v11.16b, v20.16b
	sri	v31.2d, v23.2d, #23
	eor	x5, x17, x5, ror #48
	eor	x6, x25, x6, ror #5
	eor	v23.16b, v0.16b, v16.16b
	bic	v16.16b, v8.16b, v11.16b
	eor	x0, x17, x0, ror #20
	eor	x1, x25, x1, ror #61
	eor	x23, x28, x10, ror #56
	eor	x12, x26, x12, ror #29
	bcax	v10.16b, v11.16b, v0.16b, v8.16b
	eor	x15, x9, x15, ror #45
	eor	x13, x26, x13, ror #21
	eor	v20.16b, v20.16b, v16.16b
	bic	v0.16b, v26.16b, v0.16b
	ldr	x10, [sp, #192]
	eor	x2, x17, x2, ror #23
	eor	x17, x25, x22, ror #34
	bcax	v26.16b, v14.16b, v3.16b, v17.16b
	ldr	x26, [sp, #200]
	bic	x25, x14, x20, ror #34
	bic	v16.16b, v6.16b, v3.16b
	eor	v0.16b, v8.16b, v0.16b
	bic	x22, x19, x14, ror #21
	bcax	v27.16b, v3.16b, v18.16b, v6.16b
	eor	x10, x9, x10, ror #36
	eor	x25, x16, x25, ror #50
	eor	x9, x22, x20, ror #55
	eor	v16.16b, v17.16b, v16.16b
	bic	x22, x3, x19, ror #43
	bic	v8.16b, v14.16b, v18.16b
	eor	x26, x28, x26, ror #43
	eor	x14, x22, x14
	bic	x28, x16, x3, ror #50
	eor	x19, x28, x19, ror #29
	bic	x16, x20, x16, ror #44
	bic	x20, x30, x4, ror #27
	eor	v6.16b, v6.16b, v8.16b
	eor	x3, x16, x3, ror #30
	bcax	v17.16b, v18.16b, v17.16b, v14.16b
	eor	x16, x20, x7, ror #5
	bic	x20, x21, x30, ror #62
	bic	v18.16b, v21.16b, v24.16b
	eor	x20, x20, x4, ror #25
	bic	x28, x24, x21, ror #51
	bcax	v8.16b, v24.16b, v7.16b, v21.16b
	eor	x28, x28, x30, ror #49
	bic	x22, x7, x24, ror #10
	bic	v11.16b, v28.16b, v7.16b
	eor	v18.16b, v1.16b, v18.16b
	eor	x21, x22, x21, ror #61
	bic	x4, x4, x7, ror #42
	eor	x4, x4, x24, ror #52
	bic	x7, x8, x11, ror #62
	bcax	v15.16b, v7.16b, v1.16b, v28.16b
	eor	v21.16b, v21.16b, v11.16b
	eor	x22, x7, x27, ror #38
	bic	x7, x5, x8, ror #33
	eor	x24, x7, x11, ror #31
	bic	v1.16b, v24.16b, v1.16b
	bic	x7, x6, x5, ror #54
	eor	x8, x7, x8, ror #23
	bic	x7, x27, x6, ror #3
	bcax	v3.16b, v19.16b, v30.16b, v5.16b
	eor	x5, x7, x5, ror #57
	bic	x11, x11, x27, ror #40
	bic	v11.16b, v4.16b, v30.16b
	eor	v1.16b, v28.16b, v1.16b
	eor	x6, x11, x6, ror #43
	bic	x11, x23, x1, ror #58
	eor	x30, x11, x0, ror #47
	bic	x27, x12, x23, ror #40
	bcax	v14.16b, v30.16b, v25.16b, v4.16b
	eor	v24.16b, v5.16b, v11.16b
	eor	x27, x27, x1, ror #34
	bic	x7, x15, x12, ror #20
	bic	v11.16b, v19.16b, v25.16b
	eor	x11, x7, x23, ror #60
	bic	x7, x0, x15, ror #21
	eor	x12, x7, x12, ror #41
	bic	x0, x1, x0, ror #53
	bcax	v28.16b, v25.16b, v5.16b, v19.16b
	eor	x0, x0, x15, ror #10
	bic	x1, x2, x10, ror #34
	bic	v25.16b, v22.16b, v12.16b
	eor	v4.16b, v4.16b, v11.16b
	eor	x1, x1, x13, ror #6
	bic	x7, x17, x2, ror #46
	eor	x15, x7, x10, ror #16
	bic	x7, x26, x17, ror #45
	bcax	v13.16b, v12.16b, v31.16b, v22.16b
	eor	v25.16b, v2.16b, v25.16b
	eor	x2, x7, x2, ror #27
	bic	x7, x13, x26, ror #31
	bic	v11.16b, v29.16b, v31.16b
	eor	x17, x7, x17, ror #12
	bic	x13, x10, x13, ror #36
	eor	x13, x13, x26, ror #3
	bcax	v31.16b, v31.16b, v2.16b, v29.16b
	ldr	x10, [sp, #184]
	bic	v2.16b, v12.16b, v2.16b
	ldr	x26, [sp, #176]
	eor	x23, x9, x20, ror #54
	eor	v22.16b, v22.16b, v11.16b
	eor3	v5.16b, v9.16b, v16.16b, v8.16b
	str	x21, [sp, #192]
	ldr	x7, [x10], #8
	eor	x21, x19, x21, ror #22
	eor3	v11.16b, v20.16b, v27.16b, v21.16b
	str	x10, [sp, #184]
	eor	x7, x25, x7
	eor	v2.16b, v29.16b, v2.16b
	ld1r	{v29.2d}, [x26], #8
	eor	x25, x7, x16, ror #17
	eor	x10, x14, x28, ror #46
	str	x26, [sp, #176]
	eor	x26, x3, x4, ror #24
	eor	x25, x25, x22, ror #25
	eor	x23, x23, x24, ror #27
	eor3	v12.16b, v10.16b, v6.16b, v15.16b
	eor	x10, x10, x8, ror #16
	eor	v23.16b, v23.16b, v29.16b
	eor3	v29.16b, v0.16b, v17.16b, v1.16b
	eor	x21, x21, x5, ror #63
	eor	x26, x26, x6, ror #3
	eor	x25, x25, x30, ror #54
	eor	x23, x23, x27, ror #49
	eor	v7.16b, v5.16b, v24.16b
	eor	x10, x10, x11, ror #8
	eor	x21, x21, x12, ror #37
	eor3	v5.16b, v23.16b, v26.16b, v18.16b
	eor	v11.16b, v11.16b, v14.16b
	eor	x26, x26, x0, ror #28
	eor	x25, x25, x1, ror #25
	eor	v12.16b, v12.16b, v4.16b
	eor	x23, x23, x15, ror #14
	eor	x10, x10, x2, ror #12
	eor	v29.16b, v29.16b, v28.16b
	eor	x21, x21, x17, ror #31
	eor	v5.16b, v5.16b, v3.16b
	eor	x26, x26, x13, ror #39
	str	x15, [sp, #200]
	eor	x15, x26, x23, ror #8
	eor	x23, x23, x21, ror #34
	eor	v7.16b, v7.16b, v13.16b
	eor	x21, x21, x25, ror #63
	eor	x25, x25, x10, ror #49
	eor	v11.16b, v11.16b, v22.16b
	eor	v5.16b, v5.16b, v25.16b
	eor	x26, x10, x26, ror #33
	eor	v12.16b, v12.16b, v31.16b
	eor	x7, x7, x15, ror #20
	eor	x20, x25, x20, ror #19
	eor	v30.16b, v29.16b, v2.16b
	eor	x8, x23, x8, ror #37
	eor	x12, x26, x12, ror #51
	eor	x13, x21, x13, ror #59
	eor	x19, x26, x19, ror #14
	add	v29.2d, v12.2d, v12.2d
	eor	x10, x21, x4, ror #44
	rax1	v19.2d, v30.2d, v7.2d
	eor	x4, x15, x22, ror #5
	eor	x27, x25, x27, ror #14
	eor	x2, x23, x2, ror #33
	eor	x9, x25, x9, ror #29
	eor	x28, x23, x28, ror #3
	sri	v29.2d, v12.2d, #63
	rax1	v12.2d, v12.2d, v5.2d
	eor	x5, x26, x5, ror #13
	eor	x0, x21, x0, ror #48
	eor	x1, x15, x1, ror #5
	eor	x3, x21, x3, ror #20
	eor	x16, x15, x16, ror #61
	eor	x24, x25, x24, ror #56
	eor	x11, x23, x11, ror #29
	eor	v29.16b, v7.16b, v29.16b
	add	v7.2d, v11.2d, v11.2d
	rax1	v30.2d, v11.2d, v30.2d
	eor	x17, x26, x17, ror #45
	eor	x14, x23, x14, ror #21
	eor	v23.16b, v23.16b, v19.16b
	ldr	x22, [sp, #192]
	eor	x6, x21, x6, ror #23
	eor	x23, x15, x30, ror #34
	sri	v7.2d, v11.2d, #63
	ldr	x15, [sp, #200]
	bic	x30, x8, x20, ror #34
	bic	x21, x12, x8, ror #21
	xar	v21.2d, v21.2d, v29.2d, #21
	eor	v4.16b, v4.16b, v30.16b
	eor	x30, x7, x30, ror #50
	eor	x21, x21, x20, ror #55
	bic	x20, x20, x7, ror #44
	eor	v11.16b, v5.16b, v7.16b
	eor	x26, x26, x22, ror #36
	bic	x22, x13, x12, ror #43
	eor	x15, x25, x15, ror #43
	eor	x8, x22, x8
	bic	x7, x7, x13, ror #50
	shl	v5.2d, v4.2d, #21
	eor	x12, x7, x12, ror #29
	eor	x22, x20, x13, ror #30
	eor	v16.16b, v16.16b, v11.16b
	bic	x20, x4, x10, ror #27
	xar	v7.2d, v2.2d, v12.2d, #50
	eor	x20, x20, x19, ror #5
	bic	x7, x27, x4, ror #62
	eor	v2.16b, v10.16b, v30.16b
	sri	v5.2d, v4.2d, #43
	eor	x7, x7, x10, ror #25
	bic	x25, x2, x27, ror #51
	shl	v4.2d, v16.2d, #44
	eor	x4, x25, x4, ror #49
	bic	x25, x19, x2, ror #10
	shl	v10.2d, v2.2d, #28
	eor	x25, x25, x27, ror #61
	bic	x10, x10, x19, ror #42
	xar	v17.2d, v17.2d, v12.2d, #44
	eor	x27, x10, x2, ror #52
	bic	x2, x5, x28, ror #62
	sri	v4.2d, v16.2d, #20
	eor	v18.16b, v18.16b, v19.16b
	eor	x10, x2, x9, ror #38
	sri	v10.2d, v2.2d, #36
	bic	x19, x0, x5, ror #33
	bic	x2, x1, x0, ror #54
	eor	x19, x19, x28, ror #31
	eor	x5, x2, x5, ror #23
	xar	v24.2d, v24.2d, v11.2d, #19
	shl	v16.2d, v18.2d, #3
	bic	x2, x9, x1, ror #3
	eor	v2.16b, v22.16b, v29.16b
	eor	x13, x2, x0, ror #57
	bic	x2, x28, x9, ror #40
	bic	x0, x24, x16, ror #58
	eor	x1, x2, x1, ror #43
	eor	x2, x0, x3, ror #47
	bic	x0, x11, x24, ror #40
	sri	v16.2d, v18.2d, #61
	shl	v18.2d, v2.2d, #61
	eor	x9, x0, x16, ror #34
	xar	v9.2d, v9.2d, v11.2d, #63
	bic	x0, x17, x11, ror #20
	eor	v27.16b, v27.16b, v29.16b
	eor	x24, x0, x24, ror #60
	bic	x0, x3, x17, ror #21
	bic	x3, x16, x3, ror #53
	sri	v18.2d, v2.2d, #3
	eor	x16, x0, x11, ror #41
	eor	x3, x3, x17, ror #10
	shl	v22.2d, v27.2d, #6
	bic	x17, x6, x26, ror #34
	xar	v15.2d, v15.2d, v30.2d, #39
	eor	x17, x17, x14, ror #6
	bic	x0, x23, x6, ror #46
	eor	v2.16b, v28.16b, v12.16b
	eor	x0, x0, x26, ror #16
	bic	x11, x15, x23, ror #45
	bic	x28, x14, x15, ror #31
	sri	v22.2d, v27.2d, #58
	eor	x11, x11, x6, ror #27
	eor	x23, x28, x23, ror #12
	shl	v27.2d, v2.2d, #8
	bic	x14, x26, x14, ror #36
	xar	v25.2d, v25.2d, v19.2d, #46
	eor	x14, x14, x15, ror #3
	ldr	x15, [sp, #184]
	eor	v0.16b, v0.16b, v12.16b
	eor	x26, x21, x7, ror #54
	xar	v26.2d, v26.2d, v19.2d, #28
	eor	x6, x8, x4, ror #46
	sri	v27.2d, v2.2d, #56
	eor	v2.16b, v8.16b, v11.16b
	str	x25, [sp, #192]
	ldr	x28, [x15], #8
	shl	v8.2d, v0.2d, #27
	eor	x25, x12, x25, ror #22
	str	x15, [sp, #184]
	eor	x15, x30, x28
	eor	x30, x22, x27, ror #24
	eor	x28, x15, x20, ror #17
	shl	v28.2d, v2.2d, #10
	eor	x26, x26, x19, ror #27
	sri	v8.2d, v0.2d, #37
	eor	x28, x28, x10, ror #25
	eor	x6, x6, x5, ror #16
	eor	x25, x25, x13, ror #63
	eor	x30, x30, x1, ror #3
	xar	v0.2d, v14.2d, v29.2d, #49
	sri	v28.2d, v2.2d, #54
	eor	x28, x28, x2, ror #54
	eor	x26, x26, x9, ror #49
	eor	v2.16b, v31.16b, v30.16b
	eor	x6, x6, x24, ror #8
	eor	x25, x25, x16, ror #37
	eor	x30, x30, x3, ror #28
	eor	x28, x28, x17, ror #25
	eor	x26, x26, x0, ror #14
	xar	v14.2d, v20.2d, v29.2d, #2
	eor	x6, x6, x11, ror #12
	eor	x25, x25, x23, ror #31
	shl	v29.2d, v2.2d, #56
	eor	v6.16b, v6.16b, v30.16b
	eor	x30, x30, x14, ror #39
	str	x0, [sp, #200]
	eor	x0, x30, x26, ror #8
	eor	x26, x26, x25, ror #34
	eor	x25, x25, x28, ror #63
	eor	x28, x28, x6, ror #49
	eor	x30, x6, x30, ror #33
	sri	v29.2d, v2.2d, #8
	shl	v30.2d, v6.2d, #55
	xar	v12.2d, v1.2d, v12.2d, #25
	eor	x6, x15, x0, ror #20
	eor	x7, x28, x7, ror #19
	eor	v1.16b, v3.16b, v19.16b
	eor	x5, x26, x5, ror #37
	eor	x15, x30, x16, ror #51
	eor	x14, x25, x14, ror #59
	sri	v30.2d, v6.2d, #9
	eor	x12, x30, x12, ror #14
	eor	x27, x25, x27, ror #44
	shl	v31.2d, v1.2d, #41
	eor	x10, x0, x10, ror #5
	xar	v11.2d, v13.2d, v11.2d, #62
	eor	x9, x28, x9, ror #14
	bic	v2.16b, v21.16b, v4.16b
	eor	x11, x26, x11, ror #33
	eor	x21, x28, x21, ror #29
	eor	x16, x26, x4, ror #3
	eor	x13, x30, x13, ror #13
	sri	v31.2d, v1.2d, #23
	bcax	v1.16b, v4.16b, v5.16b, v21.16b
	eor	x4, x25, x3, ror #48
	eor	v13.16b, v23.16b, v2.16b
	eor	x17, x0, x17, ror #5
	bic	v2.16b, v7.16b, v5.16b
	eor	x22, x25, x22, ror #20
	eor	x20, x0, x20, ror #61
	eor	x19, x28, x19, ror #56
	eor	x24, x26, x24, ror #29
	bcax	v3.16b, v5.16b, v23.16b, v7.16b
	eor	x23, x30, x23, ror #45
	eor	v2.16b, v21.16b, v2.16b
	eor	x26, x26, x8, ror #21
	bic	v4.16b, v4.16b, v23.16b
	ldr	x8, [sp, #192]
	eor	x1, x25, x1, ror #23
	eor	x25, x0, x2, ror #34
	bcax	v5.16b, v10.16b, v16.16b, v17.16b
	ldr	x3, [sp, #200]
	bic	x0, x5, x7, ror #34
	eor	v4.16b, v7.16b, v4.16b
	bic	v6.16b, v24.16b, v16.16b
	bic	x2, x15, x5, ror #21
	eor	x0, x6, x0, ror #50
	eor	x2, x2, x7, ror #55
	bcax	v7.16b, v16.16b, v18.16b, v24.16b
	eor	x30, x30, x8, ror #36
	bic	x8, x14, x15, ror #43
	bic	v16.16b, v10.16b, v18.16b
	eor	x28, x28, x3, ror #43
	eor	v6.16b, v17.16b, v6.16b
	eor	x3, x8, x5
	bic	x5, x6, x14, ror #50
	bic	x8, x7, x6, ror #44
	bic	x6, x10, x27, ror #27
	eor	x15, x5, x15, ror #29
	eor	v16.16b, v24.16b, v16.16b
	eor	x5, x8, x14, ror #30
	bcax	v17.16b, v18.16b, v17.16b, v10.16b
	eor	x6, x6, x12, ror #5
	bic	x8, x9, x10, ror #62
	bic	v18.16b, v15.16b, v22.16b
	eor	x7, x8, x27, ror #25
	bic	x8, x11, x9, ror #51
	eor	x8, x8, x10, ror #49
	bcax	v19.16b, v22.16b, v27.16b, v15.16b
	bic	x10, x12, x11, ror #10
	eor	x9, x10, x9, ror #61
	bic	v23.16b, v25.16b, v27.16b
	bic	x12, x27, x12, ror #42
	eor	v18.16b, v9.16b, v18.16b
	eor	x10, x12, x11, ror #52
	bic	x12, x13, x16, ror #62
	eor	x11, x12, x21, ror #38
	bcax	v21.16b, v27.16b, v9.16b, v25.16b
	bic	x12, x4, x13, ror #33
	eor	v20.16b, v15.16b, v23.16b
	eor	x12, x12, x16, ror #31
	bic	v22.16b, v22.16b, v9.16b
	bic	x14, x17, x4, ror #54
	bic	x27, x21, x17, ror #3
	bcax	v23.16b, v8.16b, v28.16b, v26.16b
	eor	x13, x14, x13, ror #23
	eor	x14, x27, x4, ror #57
	bic	x4, x16, x21, ror #40
	eor	v22.16b, v25.16b, v22.16b
	eor	x4, x4, x17, ror #43
	bic	v24.16b, v0.16b, v28.16b
	bic	x16, x19, x20, ror #58
	bic	x17, x24, x19, ror #40
	bcax	v25.16b, v28.16b, v29.16b, v0.16b
	eor	x16, x16, x22, ror #47
	eor	x17, x17, x20, ror #34
	bic	x27, x23, x24, ror #20
	eor	v24.16b, v26.16b, v24.16b
	bic	v28.16b, v8.16b, v29.16b
	eor	x19, x27, x19, ror #60
	bic	x27, x22, x23, ror #21
	bic	x21, x20, x22, ror #53
	bcax	v27.16b, v29.16b, v26.16b, v8.16b
	eor	x20, x27, x24, ror #41
	eor	x21, x21, x23, ror #10
	bic	x22, x1, x30, ror #34
	eor	v26.16b, v0.16b, v28.16b
	bic	v0.16b, v12.16b, v30.16b
	eor	x22, x22, x26, ror #6
	bic	x23, x25, x1, ror #46
	bic	x27, x28, x25, ror #45
	bcax	v29.16b, v30.16b, v31.16b, v12.16b
	eor	x23, x23, x30, ror #16
	eor	x24, x27, x1, ror #27
	bic	x1, x26, x28, ror #31
	eor	v28.16b, v14.16b, v0.16b
	bic	v0.16b, v11.16b, v31.16b
	eor	x25, x1, x25, ror #12
	bic	x1, x30, x26, ror #36
	bcax	v31.16b, v31.16b, v14.16b, v11.16b
	ldr	x26, [sp, #184]
	eor	x1, x1, x28, ror #3
	bic	v8.16b, v30.16b, v14.16b
	ldr	x27, [sp, #176]
	eor	v30.16b, v12.16b, v0.16b
	ldr	x28, [x26], #8
	str	x26, [sp, #184]
	eor	x0, x0, x28
	eor	v8.16b, v11.16b, v8.16b
	ldr	x26, [x26]
	ld1r	{v0.2d}, [x27], #8
	str	x27, [sp, #176]
	eor	v0.16b, v13.16b, v0.16b
	eor	x15, x15, x4
	eor	x4, x15, x4
	eor	x15, x15, x4
	cbnz	x26, .Lkeccak_f1600_scalar_neon_sha3_x4_0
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
.Lkeccak_f1600_scalar_neon_sha3_x4_1:
	eor3	v9.16b, v0.16b, v5.16b, v18.16b
	eor3	v10.16b, v1.16b, v6.16b, v19.16b
	str	x9, [sp, #184]
	eor	x26, x0, x6, ror #17
	eor	x27, x2, x7, ror #54
	eor	x28, x3, x8, ror #46
	eor	x9, x4, x9, ror #22
	eor	x30, x5, x10, ror #24
	eor3	v11.16b, v2.16b, v7.16b, v20.16b
	eor	x26, x26, x11, ror #25
	eor	x27, x27, x12, ror #27
	eor3	v12.16b, v3.16b, v16.16b, v21.16b
	eor	x28, x28, x13, ror #16
	eor3	v13.16b, v4.16b, v17.16b, v22.16b
	eor	x9, x9, x14, ror #63
	eor	x30, x30, x15, ror #3
	eor	v9.16b, v9.16b, v23.16b
	eor	x26, x26, x16, ror #54
	eor	x27, x27, x17, ror #49
	eor	v10.16b, v10.16b, v24.16b
	eor	x28, x28, x19, ror #8
	eor	x9, x9, x20, ror #37
	eor	v11.16b, v11.16b, v25.16b
	eor	x30, x30, x21, ror #28
	eor	x26, x26, x22, ror #25
	eor	v12.16b, v12.16b, v26.16b
	eor	x27, x27, x23, ror #14
	eor	x28, x28, x24, ror #12
	eor	v14.16b, v13.16b, v27.16b
	eor	x9, x9, x25, ror #31
	eor	x30, x30, x1, ror #39
	eor	v9.16b, v9.16b, v28.16b
	str	x23, [sp, #192]
	eor	x23, x30, x27, ror #8
	eor	x27, x27, x9, ror #34
	eor	v10.16b, v10.16b, v29.16b
	eor	x9, x9, x26, ror #63
	eor	x26, x26, x28, ror #49
	eor	v11.16b, v11.16b, v30.16b
	eor	x28, x28, x30, ror #33
	eor	v13.16b, v12.16b, v31.16b
	eor	x0, x0, x23, ror #20
	eor	x7, x26, x7, ror #19
	eor	v12.16b, v14.16b, v8.16b
	eor	x13, x27, x13, ror #37
	eor	x20, x28, x20, ror #51
	eor	x1, x9, x1, ror #59
	eor	x4, x28, x4, ror #14
	add	v14.2d, v13.2d, v13.2d
	eor	x30, x9, x10, ror #44
	eor	x11, x23, x11, ror #5
	rax1	v15.2d, v12.2d, v10.2d
	eor	x17, x26, x17, ror #14
	eor	x10, x27, x24, ror #33
	eor	x2, x26, x2, ror #29
	eor	x8, x27, x8, ror #3
	eor	x14, x28, x14, ror #13
	sri	v14.2d, v13.2d, #63
	rax1	v13.2d, v13.2d, v9.2d
	eor	x21, x9, x21, ror #48
	eor	x22, x23, x22, ror #5
	eor	x5, x9, x5, ror #20
	eor	x6, x23, x6, ror #61
	eor	x12, x26, x12, ror #56
	eor	x19, x27, x19, ror #29
	rax1	v12.2d, v11.2d, v12.2d
	eor	v10.16b, v10.16b, v14.16b
	add	v14.2d, v11.2d, v11.2d
	eor	x25, x28, x25, ror #45
	eor	x3, x27, x3, ror #21
	eor	v0.16b, v0.16b, v15.16b
	ldr	x27, [sp, #184]
	eor	x24, x9, x15, ror #23
	eor	x15, x23, x16, ror #34
	ldr	x16, [sp, #192]
	sri	v14.2d, v11.2d, #63
	bic	x9, x13, x7, ror #34
	bic	x23, x20, x13, ror #21
	eor	x23, x23, x7, ror #55
	xar	v20.2d, v20.2d, v10.2d, #21
	eor	v26.16b, v26.16b, v12.16b
	eor	x27, x28, x27, ror #36
	eor	x9, x0, x9, ror #50
	bic	x28, x1, x20, ror #43
	eor	v9.16b, v9.16b, v14.16b
	eor	x16, x26, x16, ror #43
	eor	x13, x28, x13
	bic	x26, x0, x1, ror #50
	shl	v11.2d, v26.2d, #21
	bic	x0, x7, x0, ror #44
	eor	x7, x26, x20, ror #29
	eor	x0, x0, x1, ror #30
	bic	x1, x11, x30, ror #27
	eor	v6.16b, v6.16b, v9.16b
	xar	v8.2d, v8.2d, v13.2d, #50
	eor	x1, x1, x4, ror #5
	sri	v11.2d, v26.2d, #43
	bic	x20, x17, x11, ror #62
	eor	v3.16b, v3.16b, v12.16b
	eor	x20, x20, x30, ror #25
	bic	x26, x10, x17, ror #51
	bic	x28, x4, x10, ror #10
	shl	v26.2d, v6.2d, #44
	eor	x11, x26, x11, ror #49
	eor	x17, x28, x17, ror #61
	shl	v14.2d, v3.2d, #28
	bic	x4, x30, x4, ror #42
	xar	v17.2d, v17.2d, v13.2d, #44
	eor	x4, x4, x10, ror #52
	bic	x10, x14, x8, ror #62
	eor	v18.16b, v18.16b, v15.16b
	sri	v26.2d, v6.2d, #20
	eor	x30, x10, x2, ror #38
	bic	x10, x21, x14, ror #33
	sri	v14.2d, v3.2d, #36
	eor	x10, x10, x8, ror #31
	bic	x26, x22, x21, ror #54
	shl	v3.2d, v18.2d, #3
	eor	x14, x26, x14, ror #23
	xar	v6.2d, v24.2d, v9.2d, #19
	bic	x26, x2, x22, ror #3
	eor	v24.16b, v30.16b, v10.16b
	bic	x2, x8, x2, ror #40
	eor	x8, x26, x21, ror #57
	eor	x2, x2, x22, ror #43
	bic	x21, x12, x6, ror #58
	sri	v3.2d, v18.2d, #61
	eor	x22, x21, x5, ror #47
	bic	x21, x19, x12, ror #40
	shl	v18.2d, v24.2d, #61
	eor	x21, x21, x6, ror #34
	xar	v1.2d, v1.2d, v9.2d, #63
	bic	x26, x25, x19, ror #20
	eor	v7.16b, v7.16b, v10.16b
	bic	x28, x5, x25, ror #21
	eor	x12, x26, x12, ror #60
	eor	x19, x28, x19, ror #41
	bic	x5, x6, x5, ror #53
	sri	v18.2d, v24.2d, #3
	eor	x5, x5, x25, ror #10
	bic	x6, x24, x27, ror #34
	shl	v24.2d, v7.2d, #6
	xar	v21.2d, v21.2d, v12.2d, #39
	eor	x6, x6, x3, ror #6
	bic	x25, x15, x24, ror #46
	eor	v30.16b, v27.16b, v13.16b
	bic	x26, x16, x15, ror #45
	eor	x25, x25, x27, ror #16
	eor	x24, x26, x24, ror #27
	bic	x26, x3, x16, ror #31
	sri	v24.2d, v7.2d, #58
	eor	x15, x26, x15, ror #12
	bic	x3, x27, x3, ror #36
	shl	v7.2d, v30.2d, #8
	xar	v28.2d, v28.2d, v15.2d, #46
	eor	x3, x3, x16, ror #3
	ldr	x16, [sp, #168]
	eor	v4.16b, v4.16b, v13.16b
	eor	x26, x23, x20, ror #54
	xar	v5.2d, v5.2d, v15.2d, #28
	eor	x27, x13, x11, ror #46
	eor	v27.16b, v19.16b, v9.16b
	sri	v7.2d, v30.2d, #56
	str	x17, [sp, #184]
	eor	x17, x7, x17, ror #22
	ldr	x28, [x16], #8
	shl	v19.2d, v4.2d, #27
	eor	x26, x26, x10, ror #27
	str	x16, [sp, #168]
	eor	x16, x9, x28
	eor	x9, x0, x4, ror #24
	eor	x28, x16, x1, ror #17
	shl	v30.2d, v27.2d, #10
	eor	x27, x27, x14, ror #16
	sri	v19.2d, v4.2d, #37
	eor	x28, x28, x30, ror #25
	eor	x17, x17, x8, ror #63
	eor	x9, x9, x2, ror #3
	xar	v4.2d, v25.2d, v10.2d, #49
	eor	x28, x28, x22, ror #54
	sri	v30.2d, v27.2d, #54
	eor	x26, x26, x21, ror #49
	eor	v27.16b, v31.16b, v12.16b
	eor	x27, x27, x12, ror #8
	eor	x17, x17, x19, ror #37
	eor	x9, x9, x5, ror #28
	eor	x28, x28, x6, ror #25
	eor	x26, x26, x25, ror #14
	xar	v2.2d, v2.2d, v10.2d, #2
	shl	v25.2d, v27.2d, #56
	eor	x27, x27, x24, ror #12
	eor	x17, x17, x15, ror #31
	eor	v16.16b, v16.16b, v12.16b
	eor	x9, x9, x3, ror #39
	str	x25, [sp, #192]
	eor	x25, x9, x26, ror #8
	eor	x26, x26, x17, ror #34
	eor	x17, x17, x28, ror #63
	sri	v25.2d, v27.2d, #8
	eor	x28, x28, x27, ror #49
	eor	x9, x27, x9, ror #33
	shl	v12.2d, v16.2d, #55
	xar	v22.2d, v22.2d, v13.2d, #25
	eor	x16, x16, x25, ror #20
	eor	x20, x28, x20, ror #19
	eor	v23.16b, v23.16b, v15.16b
	eor	x14, x26, x14, ror #37
	eor	x19, x9, x19, ror #51
	eor	x3, x17, x3, ror #59
	eor	x7, x9, x7, ror #14
	sri	v12.2d, v16.2d, #9
	eor	x4, x17, x4, ror #44
	eor	x30, x25, x30, ror #5
	shl	v31.2d, v23.2d, #41
	xar	v29.2d, v29.2d, v9.2d, #62
	eor	x21, x28, x21, ror #14
	bic	v16.16b, v20.16b, v26.16b
	eor	x24, x26, x24, ror #33
	eor	x27, x28, x23, ror #29
	eor	x11, x26, x11, ror #3
	eor	x8, x9, x8, ror #13
	bcax	v9.16b, v26.16b, v11.16b, v20.16b
	sri	v31.2d, v23.2d, #23
	eor	x5, x17, x5, ror #48
	eor	x6, x25, x6, ror #5
	eor	v23.16b, v0.16b, v16.16b
	bic	v16.16b, v8.16b, v11.16b
	eor	x0, x17, x0, ror #20
	eor	x1, x25, x1, ror #61
	eor	x23, x28, x10, ror #56
	eor	x12, x26, x12, ror #29
	bcax	v10.16b, v11.16b, v0.16b, v8.16b
	eor	x15, x9, x15, ror #45
	eor	x13, x26, x13, ror #21
	eor	v20.16b, v20.16b, v16.16b
	bic	v0.16b, v26.16b, v0.16b
	ldr	x10, [sp, #184]
	eor	x2, x17, x2, ror #23
	eor	x17, x25, x22, ror #34
	bcax	v26.16b, v14.16b, v3.16b, v17.16b
	ldr	x26, [sp, #192]
	bic	x25, x14, x20, ror #34
	bic	v16.16b, v6.16b, v3.16b
	eor	v0.16b, v8.16b, v0.16b
	bic	x22, x19, x14, ror #21
	bcax	v27.16b, v3.16b, v18.16b, v6.16b
	eor	x10, x9, x10, ror #36
	eor	x25, x16, x25, ror #50
	eor	x9, x22, x20, ror #55
	eor	v16.16b, v17.16b, v16.16b
	bic	x22, x3, x19, ror #43
	bic	v8.16b, v14.16b, v18.16b
	eor	x26, x28, x26, ror #43
	eor	x14, x22, x14
	bic	x28, x16, x3, ror #50
	eor	x19, x28, x19, ror #29
	bic	x16, x20, x16, ror #44
	bic	x20, x30, x4, ror #27
	eor	v6.16b, v6.16b, v8.16b
	eor	x3, x16, x3, ror #30
	bcax	v17.16b, v18.16b, v17.16b, v14.16b
	eor	x16, x20, x7, ror #5
	bic	x20, x21, x30, ror #62
	bic	v18.16b, v21.16b, v24.16b
	eor	x20, x20, x4, ror #25
	bic	x28, x24, x21, ror #51
	bcax	v8.16b, v24.16b, v7.16b, v21.16b
	eor	x28, x28, x30, ror #49
	bic	x22, x7, x24, ror #10
	bic	v11.16b, v28.16b, v7.16b
	eor	v18.16b, v1.16b, v18.16b
	eor	x21, x22, x21, ror #61
	bic	x4, x4, x7, ror #42
	eor	x4, x4, x24, ror #52
	bic	x7, x8, x11, ror #62
	bcax	v15.16b, v7.16b, v1.16b, v28.16b
	eor	v21.16b, v21.16b, v11.16b
	eor	x22, x7, x27, ror #38
	bic	x7, x5, x8, ror #33
	eor	x24, x7, x11, ror #31
	bic	v1.16b, v24.16b, v1.16b
	bic	x7, x6, x5, ror #54
	eor	x8, x7, x8, ror #23
	bic	x7, x27, x6, ror #3
	bcax	v3.16b, v19.16b, v30.16b, v5.16b
	eor	x5, x7, x5, ror #57
	bic	x11, x11, x27, ror #40
	bic	v11.16b, v4.16b, v30.16b
	eor	v1.16b, v28.16b, v1.16b
	eor	x6, x11, x6, ror #43
	bic	x11, x23, x1, ror #58
	eor	x30, x11, x0, ror #47
	bic	x27, x12, x23, ror #40
	bcax	v14.16b, v30.16b, v25.16b, v4.16b
	eor	v24.16b, v5.16b, v11.16b
	eor	x27, x27, x1, ror #34
	bic	x7, x15, x12, ror #20
	bic	v11.16b, v19.16b, v25.16b
	eor	x11, x7, x23, ror #60
	bic	x7, x0, x15, ror #21
	eor	x12, x7, x12, ror #41
	bic	x0, x1, x0, ror #53
	bcax	v28.16b, v25.16b, v5.16b, v19.16b
	eor	x0, x0, x15, ror #10
	bic	x1, x2, x10, ror #34
	bic	v25.16b, v22.16b, v12.16b
	eor	v4.16b, v4.16b, v11.16b
	eor	x1, x1, x13, ror #6
	bic	x7, x17, x2, ror #46
	eor	x15, x7, x10, ror #16
	bic	x7, x26, x17, ror #45
	bcax	v13.16b, v12.16b, v31.16b, v22.16b
	eor	v25.16b, v2.16b, v25.16b
	eor	x2, x7, x2, ror #27
	bic	x7, x13, x26, ror #31
	bic	v11.16b, v29.16b, v31.16b
	eor	x17, x7, x17, ror #12
	bic	x13, x10, x13, ror #36
	eor	x13, x13, x26, ror #3
	bcax	v31.16b, v31.16b, v2.16b, v29.16b
	ldr	x10, [sp, #168]
	bic	v2.16b, v12.16b, v2.16b
	ldr	x26, [sp, #176]
	eor	x23, x9, x20, ror #54
	eor	v22.16b, v22.16b, v11.16b
	eor3	v5.16b, v9.16b, v16.16b, v8.16b
	str	x21, [sp, #184]
	ldr	x7, [x10], #8
	eor	x21, x19, x21, ror #22
	eor3	v11.16b, v20.16b, v27.16b, v21.16b
	str	x10, [sp, #168]
	eor	x7, x25, x7
	eor	v2.16b, v29.16b, v2.16b
	ld1r	{v29.2d}, [x26], #8
	eor	x25, x7, x16, ror #17
	eor	x10, x14, x28, ror #46
	str	x26, [sp, #176]
	eor	x26, x3, x4, ror #24
	eor	x25, x25, x22, ror #25
	eor	x23, x23, x24, ror #27
	eor3	v12.16b, v10.16b, v6.16b, v15.16b
	eor	x10, x10, x8, ror #16
	eor	v23.16b, v23.16b, v29.16b
	eor3	v29.16b, v0.16b, v17.16b, v1.16b
	eor	x21, x21, x5, ror #63
	eor	x26, x26, x6, ror #3
	eor	x25, x25, x30, ror #54
	eor	x23, x23, x27, ror #49
	eor	v7.16b, v5.16b, v24.16b
	eor	x10, x10, x11, ror #8
	eor	x21, x21, x12, ror #37
	eor3	v5.16b, v23.16b, v26.16b, v18.16b
	eor	v11.16b, v11.16b, v14.16b
	eor	x26, x26, x0, ror #28
	eor	x25, x25, x1, ror #25
	eor	v12.16b, v12.16b, v4.16b
	eor	x23, x23, x15, ror #14
	eor	x10, x10, x2, ror #12
	eor	v29.16b, v29.16b, v28.16b
	eor	x21, x21, x17, ror #31
	eor	v5.16b, v5.16b, v3.16b
	eor	x26, x26, x13, ror #39
	str	x15, [sp, #192]
	eor	x15, x26, x23, ror #8
	eor	x23, x23, x21, ror #34
	eor	v7.16b, v7.16b, v13.16b
	eor	x21, x21, x25, ror #63
	eor	x25, x25, x10, ror #49
	eor	v11.16b, v11.16b, v22.16b
	eor	v5.16b, v5.16b, v25.16b
	eor	x26, x10, x26, ror #33
	eor	v12.16b, v12.16b, v31.16b
	eor	x7, x7, x15, ror #20
	eor	x20, x25, x20, ror #19
	eor	v30.16b, v29.16b, v2.16b
	eor	x8, x23, x8, ror #37
	eor	x12, x26, x12, ror #51
	eor	x13, x21, x13, ror #59
	eor	x19, x26, x19, ror #14
	add	v29.2d, v12.2d, v12.2d
	eor	x10, x21, x4, ror #44
	rax1	v19.2d, v30.2d, v7.2d
	eor	x4, x15, x22, ror #5
	eor	x27, x25, x27, ror #14
	eor	x2, x23, x2, ror #33
	eor	x9, x25, x9, ror #29
	eor	x28, x23, x28, ror #3
	sri	v29.2d, v12.2d, #63
	rax1	v12.2d, v12.2d, v5.2d
	eor	x5, x26, x5, ror #13
	eor	x0, x21, x0, ror #48
	eor	x1, x15, x1, ror #5
	eor	x3, x21, x3, ror #20
	eor	x16, x15, x16, ror #61
	eor	x24, x25, x24, ror #56
	eor	x11, x23, x11, ror #29
	eor	v29.16b, v7.16b, v29.16b
	add	v7.2d, v11.2d, v11.2d
	rax1	v30.2d, v11.2d, v30.2d
	eor	x17, x26, x17, ror #45
	eor	x14, x23, x14, ror #21
	eor	v23.16b, v23.16b, v19.16b
	ldr	x22, [sp, #184]
	eor	x6, x21, x6, ror #23
	eor	x23, x15, x30, ror #34
	sri	v7.2d, v11.2d, #63
	ldr	x15, [sp, #192]
	bic	x30, x8, x20, ror #34
	bic	x21, x12, x8, ror #21
	xar	v21.2d, v21.2d, v29.2d, #21
	eor	v4.16b, v4.16b, v30.16b
	eor	x30, x7, x30, ror #50
	eor	x21, x21, x20, ror #55
	bic	x20, x20, x7, ror #44
	eor	v11.16b, v5.16b, v7.16b
	eor	x26, x26, x22, ror #36
	bic	x22, x13, x12, ror #43
	eor	x15, x25, x15, ror #43
	eor	x8, x22, x8
	bic	x7, x7, x13, ror #50
	shl	v5.2d, v4.2d, #21
	eor	x12, x7, x12, ror #29
	eor	x22, x20, x13, ror #30
	eor	v16.16b, v16.16b, v11.16b
	bic	x20, x4, x10, ror #27
	xar	v7.2d, v2.2d, v12.2d, #50
	eor	x20, x20, x19, ror #5
	bic	x7, x27, x4, ror #62
	eor	v2.16b, v10.16b, v30.16b
	sri	v5.2d, v4.2d, #43
	eor	x7, x7, x10, ror #25
	bic	x25, x2, x27, ror #51
	shl	v4.2d, v16.2d, #44
	eor	x4, x25, x4, ror #49
	bic	x25, x19, x2, ror #10
	shl	v10.2d, v2.2d, #28
	eor	x25, x25, x27, ror #61
	bic	x10, x10, x19, ror #42
	xar	v17.2d, v17.2d, v12.2d, #44
	eor	x27, x10, x2, ror #52
	bic	x2, x5, x28, ror #62
	sri	v4.2d, v16.2d, #20
	eor	v18.16b, v18.16b, v19.16b
	eor	x10, x2, x9, ror #38
	sri	v10.2d, v2.2d, #36
	bic	x19, x0, x5, ror #33
	bic	x2, x1, x0, ror #54
	eor	x19, x19, x28, ror #31
	eor	x5, x2, x5, ror #23
	xar	v24.2d, v24.2d, v11.2d, #19
	shl	v16.2d, v18.2d, #3
	bic	x2, x9, x1, ror #3
	eor	v2.16b, v22.16b, v29.16b
	eor	x13, x2, x0, ror #57
	bic	x2, x28, x9, ror #40
	bic	x0, x24, x16, ror #58
	eor	x1, x2, x1, ror #43
	eor	x2, x0, x3, ror #47
	bic	x0, x11, x24, ror #40
	sri	v16.2d, v18.2d, #61
	shl	v18.2d, v2.2d, #61
	eor	x9, x0, x16, ror #34
	xar	v9.2d, v9.2d, v11.2d, #63
	bic	x0, x17, x11, ror #20
	eor	v27.16b, v27.16b, v29.16b
	eor	x24, x0, x24, ror #60
	bic	x0, x3, x17, ror #21
	bic	x3, x16, x3, ror #53
	sri	v18.2d, v2.2d, #3
	eor	x16, x0, x11, ror #41
	eor	x3, x3, x17, ror #10
	shl	v22.2d, v27.2d, #6
	bic	x17, x6, x26, ror #34
	xar	v15.2d, v15.2d, v30.2d, #39
	eor	x17, x17, x14, ror #6
	bic	x0, x23, x6, ror #46
	eor	v2.16b, v28.16b, v12.16b
	eor	x0, x0, x26, ror #16
	bic	x11, x15, x23, ror #45
	bic	x28, x14, x15, ror #31
	sri	v22.2d, v27.2d, #58
	eor	x11, x11, x6, ror #27
	eor	x23, x28, x23, ror #12
	shl	v27.2d, v2.2d, #8
	bic	x14, x26, x14, ror #36
	xar	v25.2d, v25.2d, v19.2d, #46
	eor	x14, x14, x15, ror #3
	ldr	x15, [sp, #168]
	eor	v0.16b, v0.16b, v12.16b
	eor	x26, x21, x7, ror #54
	xar	v26.2d, v26.2d, v19.2d, #28
	eor	x6, x8, x4, ror #46
	sri	v27.2d, v2.2d, #56
	eor	v2.16b, v8.16b, v11.16b
	str	x25, [sp, #184]
	ldr	x28, [x15], #8
	shl	v8.2d, v0.2d, #27
	eor	x25, x12, x25, ror #22
	str	x15, [sp, #168]
	eor	x15, x30, x28
	eor	x30, x22, x27, ror #24
	eor	x28, x15, x20, ror #17
	shl	v28.2d, v2.2d, #10
	eor	x26, x26, x19, ror #27
	sri	v8.2d, v0.2d, #37
	eor	x28, x28, x10, ror #25
	eor	x6, x6, x5, ror #16
	eor	x25, x25, x13, ror #63
	eor	x30, x30, x1, ror #3
	xar	v0.2d, v14.2d, v29.2d, #49
	sri	v28.2d, v2.2d, #54
	eor	x28, x28, x2, ror #54
	eor	x26, x26, x9, ror #49
	eor	v2.16b, v31.16b, v30.16b
	eor	x6, x6, x24, ror #8
	eor	x25, x25, x16, ror #37
	eor	x30, x30, x3, ror #28
	eor	x28, x28, x17, ror #25
	eor	x26, x26, x0, ror #14
	xar	v14.2d, v20.2d, v29.2d, #2
	eor	x6, x6, x11, ror #12
	eor	x25, x25, x23, ror #31
	shl	v29.2d, v2.2d, #56
	eor	v6.16b, v6.16b, v30.16b
	eor	x30, x30, x14, ror #39
	str	x0, [sp, #192]
	eor	x0, x30, x26, ror #8
	eor	x26, x26, x25, ror #34
	eor	x25, x25, x28, ror #63
	eor	x28, x28, x6, ror #49
	eor	x30, x6, x30, ror #33
	sri	v29.2d, v2.2d, #8
	shl	v30.2d, v6.2d, #55
	xar	v12.2d, v1.2d, v12.2d, #25
	eor	x6, x15, x0, ror #20
	eor	x7, x28, x7, ror #19
	eor	v1.16b, v3.16b, v19.16b
	eor	x5, x26, x5, ror #37
	eor	x15, x30, x16, ror #51
	eor	x14, x25, x14, ror #59
	sri	v30.2d, v6.2d, #9
	eor	x12, x30, x12, ror #14
	eor	x27, x25, x27, ror #44
	shl	v31.2d, v1.2d, #41
	eor	x10, x0, x10, ror #5
	xar	v11.2d, v13.2d, v11.2d, #62
	eor	x9, x28, x9, ror #14
	bic	v2.16b, v21.16b, v4.16b
	eor	x11, x26, x11, ror #33
	eor	x21, x28, x21, ror #29
	eor	x16, x26, x4, ror #3
	eor	x13, x30, x13, ror #13
	sri	v31.2d, v1.2d, #23
	bcax	v1.16b, v4.16b, v5.16b, v21.16b
	eor	x4, x25, x3, ror #48
	eor	v13.16b, v23.16b, v2.16b
	eor	x17, x0, x17, ror #5
	bic	v2.16b, v7.16b, v5.16b
	eor	x22, x25, x22, ror #20
	eor	x20, x0, x20, ror #61
	eor	x19, x28, x19, ror #56
	eor	x24, x26, x24, ror #29
	bcax	v3.16b, v5.16b, v23.16b, v7.16b
	eor	x23, x30, x23, ror #45
	eor	v2.16b, v21.16b, v2.16b
	eor	x26, x26, x8, ror #21
	bic	v4.16b, v4.16b, v23.16b
	ldr	x8, [sp, #184]
	eor	x1, x25, x1, ror #23
	eor	x25, x0, x2, ror #34
	bcax	v5.16b, v10.16b, v16.16b, v17.16b
	ldr	x3, [sp, #192]
	bic	x0, x5, x7, ror #34
	eor	v4.16b, v7.16b, v4.16b
	bic	v6.16b, v24.16b, v16.16b
	bic	x2, x15, x5, ror #21
	eor	x0, x6, x0, ror #50
	eor	x2, x2, x7, ror #55
	bcax	v7.16b, v16.16b, v18.16b, v24.16b
	eor	x30, x30, x8, ror #36
	bic	x8, x14, x15, ror #43
	bic	v16.16b, v10.16b, v18.16b
	eor	x28, x28, x3, ror #43
	eor	v6.16b, v17.16b, v6.16b
	eor	x3, x8, x5
	bic	x5, x6, x14, ror #50
	bic	x8, x7, x6, ror #44
	bic	x6, x10, x27, ror #27
	eor	x15, x5, x15, ror #29
	eor	v16.16b, v24.16b, v16.16b
	eor	x5, x8, x14, ror #30
	bcax	v17.16b, v18.16b, v17.16b, v10.16b
	eor	x6, x6, x12, ror #5
	bic	x8, x9, x10, ror #62
	bic	v18.16b, v15.16b, v22.16b
	eor	x7, x8, x27, ror #25
	bic	x8, x11, x9, ror #51
	eor	x8, x8, x10, ror #49
	bcax	v19.16b, v22.16b, v27.16b, v15.16b
	bic	x10, x12, x11, ror #10
	eor	x9, x10, x9, ror #61
	bic	v23.16b, v25.16b, v27.16b
	bic	x12, x27, x12, ror #42
	eor	v18.16b, v9.16b, v18.16b
	eor	x10, x12, x11, ror #52
	bic	x12, x13, x16, ror #62
	eor	x11, x12, x21, ror #38
	bcax	v21.16b, v27.16b, v9.16b, v25.16b
	bic	x12, x4, x13, ror #33
	eor	v20.16b, v15.16b, v23.16b
	eor	x12, x12, x16, ror #31
	bic	v22.16b, v22.16b, v9.16b
	bic	x14, x17, x4, ror #54
	bic	x27, x21, x17, ror #3
	bcax	v23.16b, v8.16b, v28.16b, v26.16b
	eor	x13, x14, x13, ror #23
	eor	x14, x27, x4, ror #57
	bic	x4, x16, x21, ror #40
	eor	v22.16b, v25.16b, v22.16b
	eor	x4, x4, x17, ror #43
	bic	v24.16b, v0.16b, v28.16b
	bic	x16, x19, x20, ror #58
	bic	x17, x24, x19, ror #40
	bcax	v25.16b, v28.16b, v29.16b, v0.16b
	eor	x16, x16, x22, ror #47
	eor	x17, x17, x20, ror #34
	bic	x27, x23, x24, ror #20
	eor	v24.16b, v26.16b, v24.16b
	bic	v28.16b, v8.16b, v29.16b
	eor	x19, x27, x19, ror #60
	bic	x27, x22, x23, ror #21
	bic	x21, x20, x22, ror #53
	bcax	v27.16b, v29.16b, v26.16b, v8.16b
	eor	x20, x27, x24, ror #41
	eor	x21, x21, x23, ror #10
	bic	x22, x1, x30, ror #34
	eor	v26.16b, v0.16b, v28.16b
	bic	v0.16b, v12.16b, v30.16b
	eor	x22, x22, x26, ror #6
	bic	x23, x25, x1, ror #46
	bic	x27, x28, x25, ror #45
	bcax	v29.16b, v30.16b, v31.16b, v12.16b
	eor	x23, x23, x30, ror #16
	eor	x24, x27, x1, ror #27
	bic	x1, x26, x28, ror #31
	eor	v28.16b, v14.16b, v0.16b
	bic	v0.16b, v11.16b, v31.16b
	eor	x25, x1, x25, ror #12
	bic	x1, x30, x26, ror #36
	bcax	v31.16b, v31.16b, v14.16b, v11.16b
	ldr	x26, [sp, #168]
	eor	x1, x1, x28, ror #3
	bic	v8.16b, v30.16b, v14.16b
	ldr	x27, [sp, #176]
	eor	v30.16b, v12.16b, v0.16b
	ldr	x28, [x26], #8
	str	x26, [sp, #168]
	eor	x0, x0, x28
	eor	v8.16b, v11.16b, v8.16b
	ldr	x26, [x26]
	ld1r	{v0.2d}, [x27], #8
	str	x27, [sp, #176]
	eor	v0.16b, v13.16b, v0.16b
	eor	x15, x15, x4
	eor	x4, x15, x4
	eor	x15, x15, x4
	cbnz	x26, .Lkeccak_f1600_scalar_neon_sha3_x4_1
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
SYM_FUNC_END(spx_keccak_f1600_scalar_neon_sha3_x4)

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
