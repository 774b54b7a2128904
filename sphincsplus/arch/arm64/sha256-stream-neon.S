/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * SHA-256 of one message: four schedules in NEON, the rounds in general registers.
 *
 * Generated from scripts/gen/sha256_stream.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>

	.text

	.balign	16
SYM_FUNC_START(spx_sha256_quads_neon)
	sub	sp, sp, #176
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
	adrp	x4, .Lsha256_quads_neon_k
	ldp	w5, w6, [x0, #16]
	add	x4, x4, :lo12:.Lsha256_quads_neon_k
	ldp	w7, w8, [x0, #8]
	ldp	w9, w10, [x0]
	movi	v0.4s, #1, lsl #0
	str	x2, [sp, #160]
	adrp	x2, .Lsha256_first_k
	ldp	w11, w12, [x0, #24]
	add	x2, x2, :lo12:.Lsha256_first_k
	str	x0, [sp, #168]
.Lsha256_quads_neon_1:
	ldr	q1, [x1, #16]
	rev32	v1.16b, v1.16b
	ldr	q2, [x1, #80]
	rev32	v2.16b, v2.16b
	ldr	q3, [x1, #64]
	rev32	v3.16b, v3.16b
	ldr	q4, [x1, #192]
	ldr	q5, [x1]
	eor	w0, w9, w10
	zip1	v6.4s, v1.4s, v2.4s
	ldr	q7, [x1, #128]
	ldr	q16, [x1, #144]
	rev32	v7.16b, v7.16b
	rev32	v4.16b, v4.16b
	zip2	v17.4s, v7.4s, v4.4s
	rev32	v5.16b, v5.16b
	eor	w13, w6, w11
	and	w13, w13, w5
	ldr	q18, [x1, #208]
	zip2	v19.4s, v5.4s, v3.4s
	rev32	v16.16b, v16.16b
	rev32	v18.16b, v18.16b
	ldp	w14, w15, [x2]
	zip2	v20.2d, v19.2d, v17.2d
	zip1	v17.2d, v19.2d, v17.2d
	eor	w16, w5, w5, ror #14
	zip1	v19.4s, v16.4s, v18.4s
	shl	v21.4s, v20.4s, #14
	shl	v22.4s, v17.4s, #25
	zip1	v23.2d, v6.2d, v19.2d
	shl	v24.4s, v20.4s, #25
	zip2	v6.2d, v6.2d, v19.2d
	zip1	v4.4s, v7.4s, v4.4s
	zip2	v1.4s, v1.4s, v2.4s
	shl	v2.4s, v23.4s, #14
	ror	w17, w5, #6
	zip2	v7.4s, v16.4s, v18.4s
	usra	v21.4s, v20.4s, #18
	eor	w19, w9, w9, ror #9
	ldp	w20, w21, [x1]
	zip1	v3.4s, v5.4s, v3.4s
	rev	w20, w20
	zip1	v5.2d, v1.2d, v7.2d
	add	w14, w20, w14
	shl	v16.4s, v23.4s, #25
	eor	w20, w10, w7
	orr	w22, wzr, w9, ror #2
	eor	w19, w22, w19, ror #13
	shl	v18.4s, v17.4s, #14
	ushr	v19.4s, v20.4s, #3
	and	w20, w0, w20
	shl	v25.4s, v6.4s, #14
	shl	v26.4s, v6.4s, #25
	eor	w16, w17, w16, ror #11
	ushr	v27.4s, v23.4s, #3
	eor	w13, w13, w11
	usra	v2.4s, v23.4s, #18
	add	w14, w12, w14
	add	w13, w14, w13
	usra	v16.4s, v23.4s, #7
	shl	v28.4s, v5.4s, #14
	usra	v22.4s, v17.4s, #7
	eor	w14, w20, w10
	usra	v24.4s, v20.4s, #7
	rev	w17, w21
	usra	v18.4s, v17.4s, #18
	eor	w20, w5, w6
	usra	v26.4s, v6.4s, #7
	eor	v18.16b, v22.16b, v18.16b
	add	w13, w13, w16
	add	w14, w13, w14
	add	w14, w14, w19
	usra	v25.4s, v6.4s, #18
	zip2	v22.2d, v3.2d, v4.2d
	shl	v29.4s, v22.4s, #25
	shl	v30.4s, v5.4s, #25
	usra	v30.4s, v5.4s, #7
	ushr	v31.4s, v17.4s, #3
	add	w15, w17, w15
	add	w15, w11, w15
	add	w13, w8, w13
	ldp	w16, w17, [x2, #8]
	ror	w19, w13, #6
	and	w20, w20, w13
	eor	w20, w20, w6
	add	w15, w15, w20
	eor	w20, w13, w13, ror #14
	eor	w19, w19, w20, ror #11
	eor	w20, w13, w5
	eor	w21, w14, w9
	and	w0, w21, w0
	ldp	w22, w23, [x1, #8]
	rev	w23, w23
	shl	v8.4s, v22.4s, #14
	rev	w22, w22
	usra	v29.4s, v22.4s, #7
	usra	v8.4s, v22.4s, #18
	usra	v28.4s, v5.4s, #18
	add	w15, w15, w19
	add	w19, w7, w15
	eor	w0, w0, w9
	orr	w24, wzr, w14, ror #2
	zip2	v1.2d, v1.2d, v7.2d
	add	w0, w15, w0
	eor	v7.16b, v29.16b, v8.16b
	add	w15, w22, w16
	eor	w16, w14, w14, ror #9
	ldr	q29, [x1, #160]
	zip1	v3.2d, v3.2d, v4.2d
	eor	w16, w24, w16, ror #13
	ldr	q4, [x1, #32]
	rev32	v4.16b, v4.16b
	and	w20, w20, w19
	shl	v8.4s, v1.4s, #25
	add	w15, w6, w15
	add	w0, w0, w16
	add	w16, w23, w17
	orr	w17, wzr, w0, ror #2
	ushr	v9.4s, v22.4s, #3
	eor	w22, w19, w19, ror #14
	ushr	v10.4s, v6.4s, #3
	eor	w23, w0, w0, ror #9
	eor	w17, w17, w23, ror #13
	eor	w23, w0, w14
	eor	v18.16b, v18.16b, v31.16b
	ldr	q31, [x1, #96]
	and	w21, w23, w21
	eor	w20, w20, w5
	eor	w24, w19, w13
	eor	v25.16b, v26.16b, v25.16b
	eor	v25.16b, v25.16b, v10.16b
	eor	w21, w21, w14
	ror	w25, w19, #6
	eor	w22, w25, w22, ror #11
	add	v23.4s, v23.4s, v25.4s
	add	w15, w15, w20
	add	w15, w15, w22
	ldr	q25, [x1, #224]
	rev32	v25.16b, v25.16b
	add	w20, w10, w15
	ror	w22, w20, #6
	rev32	v26.16b, v31.16b
	zip1	v31.4s, v4.4s, v26.4s
	add	w16, w5, w16
	eor	w25, w20, w19
	eor	w26, w20, w20, ror #14
	rev32	v29.16b, v29.16b
	add	w15, w15, w21
	zip1	v10.4s, v29.4s, v25.4s
	eor	w21, w22, w26, ror #11
	ushr	v11.4s, v5.4s, #3
	add	w15, w15, w17
	eor	w17, w15, w15, ror #9
	and	w22, w24, w20
	eor	w22, w22, w13
	eor	v2.16b, v16.16b, v2.16b
	eor	v16.16b, v24.16b, v21.16b
	orr	w24, wzr, w15, ror #2
	eor	w26, w15, w0
	ldp	w27, w28, [x1, #16]
	zip2	v21.2d, v31.2d, v10.2d
	zip1	v24.2d, v31.2d, v10.2d
	shl	v31.4s, v24.4s, #14
	add	w16, w16, w22
	shl	v10.4s, v21.4s, #25
	eor	w17, w24, w17, ror #13
	add	w16, w16, w21
	rev	w21, w27
	zip2	v25.4s, v29.4s, v25.4s
	ldp	w22, w24, [x2, #16]
	add	w21, w21, w22
	shl	v29.4s, v24.4s, #25
	shl	v12.4s, v1.4s, #14
	add	w22, w9, w16
	ror	w27, w22, #6
	usra	v31.4s, v24.4s, #18
	usra	v29.4s, v24.4s, #7
	and	w25, w25, w22
	eor	w25, w25, w19
	add	w13, w13, w21
	and	w21, w26, w23
	zip2	v4.4s, v4.4s, v26.4s
	eor	v7.16b, v7.16b, v9.16b
	eor	w23, w22, w22, ror #14
	add	w13, w13, w25
	eor	w23, w27, w23, ror #11
	zip2	v26.2d, v4.2d, v25.2d
	zip1	v4.2d, v4.2d, v25.2d
	add	v18.4s, v22.4s, v18.4s
	eor	v2.16b, v2.16b, v27.16b
	ushr	v22.4s, v21.4s, #3
	eor	v25.16b, v30.16b, v28.16b
	ldp	w25, w27, [x1, #24]
	shl	v27.4s, v21.4s, #14
	eor	w21, w21, w0
	add	v3.4s, v3.4s, v7.4s
	add	w16, w16, w21
	add	w16, w16, w17
	rev	w17, w28
	add	w17, w17, w24
	eor	w21, w16, w15
	eor	v7.16b, v16.16b, v19.16b
	add	w13, w13, w23
	usra	v10.4s, v21.4s, #7
	rev	w23, w27
	and	w24, w21, w26
	orr	w26, wzr, w16, ror #2
	eor	v16.16b, v25.16b, v11.16b
	shl	v19.4s, v4.4s, #14
	eor	w24, w24, w15
	ldp	w27, w28, [x2, #24]
	add	w17, w19, w17
	add	v3.4s, v3.4s, v21.4s
	eor	w19, w16, w16, ror #9
	eor	w19, w26, w19, ror #13
	usra	v27.4s, v21.4s, #18
	add	w14, w14, w13
	eor	v25.16b, v10.16b, v27.16b
	eor	w26, w22, w20
	ushr	v27.4s, v1.4s, #3
	shl	v28.4s, v4.4s, #25
	add	w13, w13, w24
	ldr	q30, [x4, #16]
	eor	w24, w14, w22
	usra	v12.4s, v1.4s, #18
	add	w13, w13, w19
	usra	v19.4s, v4.4s, #18
	eor	v22.16b, v25.16b, v22.16b
	add	v22.4s, v24.4s, v22.4s
	ushr	v25.4s, v24.4s, #3
	and	w19, w26, w14
	eor	w19, w19, w20
	add	w17, w17, w19
	shl	v9.4s, v26.4s, #25
	mla	v24.4s, v0.4s, v30.s[0]
	str	q24, [x3]
	ushr	v24.4s, v26.4s, #3
	eor	w19, w14, w14, ror #14
	usra	v28.4s, v4.4s, #7
	eor	v19.16b, v28.16b, v19.16b
	add	w23, w23, w28
	ldr	q28, [x1, #176]
	ror	w26, w14, #6
	eor	w19, w26, w19, ror #11
	add	w17, w17, w19
	ushr	v10.4s, v4.4s, #3
	eor	w19, w13, w16
	and	w21, w19, w21
	rev	w25, w25
	add	w25, w25, w27
	eor	w26, w13, w13, ror #9
	add	w0, w0, w17
	eor	w27, w0, w14
	add	w23, w22, w23
	eor	w28, w0, w0, ror #14
	orr	w30, wzr, w13, ror #2
	and	w24, w24, w0
	eor	w22, w24, w22
	add	w20, w20, w25
	add	w20, w20, w22
	ror	w22, w0, #6
	eor	w22, w22, w28, ror #11
	eor	w21, w21, w16
	usra	v8.4s, v1.4s, #7
	ldr	q11, [x1, #240]
	add	v6.4s, v6.4s, v16.4s
	eor	w24, w30, w26, ror #13
	rev32	v16.16b, v11.16b
	rev32	v28.16b, v28.16b
	zip1	v11.4s, v28.4s, v16.4s
	ldr	q13, [x1, #112]
	add	w17, w17, w21
	add	w20, w20, w22
	add	w15, w15, w20
	and	w21, w27, w15
	eor	w21, w21, w14
	ldr	w22, [x3]
	ldr	q14, [x1, #48]
	eor	v19.16b, v19.16b, v10.16b
	eor	v29.16b, v29.16b, v31.16b
	shl	v31.4s, v26.4s, #14
	add	v19.4s, v21.4s, v19.4s
	mla	v21.4s, v0.4s, v30.s[1]
	usra	v9.4s, v26.4s, #7
	rev32	v10.16b, v13.16b
	add	w17, w17, w24
	eor	w24, w17, w13
	and	w19, w24, w19
	str	q21, [x3, #16]
	usra	v31.4s, v26.4s, #18
	rev32	v21.16b, v14.16b
	zip1	v13.4s, v21.4s, v10.4s
	ror	w25, w15, #6
	eor	w26, w15, w0
	eor	w27, w15, w15, ror #14
	eor	v31.16b, v9.16b, v31.16b
	orr	w28, wzr, w17, ror #2
	zip2	v9.2d, v13.2d, v11.2d
	zip1	v11.2d, v13.2d, v11.2d
	add	w21, w23, w21
	eor	v24.16b, v31.16b, v24.16b
	shl	v31.4s, v11.4s, #14
	eor	w19, w19, w13
	ldr	w23, [x3, #16]
	eor	w25, w25, w27, ror #11
	add	v18.4s, v18.4s, v4.4s
	ushr	v13.4s, v9.4s, #3
	add	w21, w21, w25
	ldr	q14, [x4, #32]
	eor	w25, w17, w17, ror #9
	eor	w25, w28, w25, ror #13
	add	w16, w16, w21
	usra	v31.4s, v11.4s, #18
	add	v24.4s, v4.4s, v24.4s
	and	w26, w26, w16
	eor	v25.16b, v29.16b, v25.16b
	eor	v29.16b, v8.16b, v12.16b
	shl	v8.4s, v9.4s, #25
	shl	v12.4s, v9.4s, #14
	zip2	v16.4s, v28.4s, v16.4s
	add	w14, w14, w22
	add	w19, w20, w19
	mla	v4.4s, v0.4s, v30.s[2]
	str	q4, [x3, #32]
	add	w19, w19, w25
	eor	w20, w19, w19, ror #9
	eor	w22, w26, w0
	ror	w25, w16, #6
	eor	w26, w16, w16, ror #14
	orr	w27, wzr, w19, ror #2
	shl	v4.4s, v11.4s, #25
	usra	v12.4s, v9.4s, #18
	eor	w20, w27, w20, ror #13
	eor	v27.16b, v29.16b, v27.16b
	eor	w27, w16, w15
	usra	v4.4s, v11.4s, #7
	add	w14, w14, w22
	add	v7.4s, v17.4s, v7.4s
	add	w0, w0, w23
	zip2	v17.4s, v21.4s, v10.4s
	ushr	v21.4s, v11.4s, #3
	zip1	v28.2d, v17.2d, v16.2d
	eor	w22, w19, w17
	and	w23, w22, w24
	eor	w24, w25, w26, ror #11
	eor	w23, w23, w17
	eor	v4.16b, v4.16b, v31.16b
	add	w14, w14, w24
	add	w21, w21, w23
	add	w13, w13, w14
	ror	w23, w13, #6
	add	w20, w21, w20
	eor	w21, w20, w19
	zip1	v29.4s, v28.4s, v28.4s
	zip2	v31.4s, v28.4s, v28.4s
	shrn	v10.2s, v29.2d, #17
	and	w24, w27, w13
	and	w22, w21, w22
	eor	w24, w24, w15
	shrn	v15.2s, v29.2d, #19
	add	v7.4s, v7.4s, v26.4s
	eor	w22, w22, w19
	shrn2	v10.4s, v31.2d, #17
	add	w14, w14, w22
	eor	w22, w20, w20, ror #9
	eor	w25, w13, w16
	add	v2.4s, v20.4s, v2.4s
	orr	w26, wzr, w20, ror #2
	eor	w22, w26, w22, ror #13
	usra	v8.4s, v9.4s, #7
	eor	v4.16b, v4.16b, v21.16b
	eor	w26, w13, w13, ror #14
	zip2	v16.2d, v17.2d, v16.2d
	shrn	v17.2s, v29.2d, #18
	shrn2	v15.4s, v31.2d, #19
	add	v1.4s, v1.4s, v25.4s
	add	w14, w14, w22
	orr	w22, wzr, w14, ror #2
	eor	w27, w14, w14, ror #9
	eor	v20.16b, v8.16b, v12.16b
	ldr	w28, [x3, #32]
	add	v4.4s, v26.4s, v4.4s
	eor	w23, w23, w26, ror #11
	add	v2.4s, v2.4s, v11.4s
	eor	w26, w14, w20
	mla	v26.4s, v0.4s, v30.s[3]
	eor	v20.16b, v20.16b, v13.16b
	add	w0, w0, w24
	add	v20.4s, v11.4s, v20.4s
	str	q26, [x3, #48]
	shrn	v21.2s, v29.2d, #7
	shrn2	v21.4s, v31.2d, #7
	eor	w22, w22, w27, ror #13
	zip1	v25.4s, v16.4s, v16.4s
	shrn2	v17.4s, v31.2d, #18
	add	w0, w0, w23
	mla	v11.4s, v0.4s, v14.s[0]
	add	w17, w17, w0
	shrn	v26.2s, v25.2d, #17
	add	w15, w15, w28
	and	w21, w26, w21
	zip2	v29.4s, v16.4s, v16.4s
	ror	w23, w17, #6
	and	w24, w25, w17
	ldr	w25, [x3, #48]
	eor	w27, w17, w17, ror #14
	eor	v17.16b, v21.16b, v17.16b
	shrn	v21.2s, v25.2d, #18
	add	v6.4s, v6.4s, v28.4s
	eor	w28, w17, w13
	ushr	v30.4s, v28.4s, #3
	eor	w24, w24, w16
	eor	w23, w23, w27, ror #11
	eor	v31.16b, v10.16b, v15.16b
	str	q11, [x3, #64]
	eor	w21, w21, w20
	shrn	v8.2s, v25.2d, #7
	add	w15, w15, w24
	add	w0, w0, w21
	ushr	v10.4s, v28.4s, #10
	eor	v17.16b, v17.16b, v30.16b
	add	w15, w15, w23
	ushr	v30.4s, v16.4s, #10
	eor	v31.16b, v31.16b, v10.16b
	add	w0, w0, w22
	add	w19, w19, w15
	shrn	v25.2s, v25.2d, #19
	eor	w21, w0, w0, ror #9
	eor	w22, w0, w14
	shrn2	v21.4s, v29.2d, #18
	add	v3.4s, v3.4s, v31.4s
	ldr	w23, [x3, #64]
	ror	w24, w19, #6
	shrn2	v25.4s, v29.2d, #19
	and	w26, w22, w26
	eor	w26, w26, w14
	add	w15, w15, w26
	orr	w26, wzr, w0, ror #2
	and	w27, w28, w19
	eor	w27, w27, w13
	shrn2	v26.4s, v29.2d, #17
	eor	w21, w26, w21, ror #13
	add	w15, w15, w21
	orr	w21, wzr, w15, ror #2
	shrn2	v8.4s, v29.2d, #7
	eor	w26, w19, w19, ror #14
	eor	w24, w24, w26, ror #11
	eor	v21.16b, v8.16b, v21.16b
	zip2	v29.4s, v3.4s, v3.4s
	zip1	v31.4s, v3.4s, v3.4s
	add	w16, w16, w25
	add	w16, w16, w27
	add	w16, w16, w24
	add	w20, w20, w16
	eor	w24, w15, w15, ror #9
	shrn	v8.2s, v31.2d, #18
	eor	w25, w15, w0
	add	v17.4s, v9.4s, v17.4s
	ror	w26, w20, #6
	ushr	v10.4s, v16.4s, #3
	add	v23.4s, v23.4s, v9.4s
	and	w22, w25, w22
	mla	v9.4s, v0.4s, v14.s[1]
	eor	w27, w19, w17
	eor	w22, w22, w0
	shrn2	v8.4s, v29.2d, #18
	shrn	v11.2s, v31.2d, #7
	add	w16, w16, w22
	eor	v25.16b, v26.16b, v25.16b
	shrn2	v11.4s, v29.2d, #7
	str	q9, [x3, #80]
	ushr	v26.4s, v3.4s, #3
	eor	v25.16b, v25.16b, v30.16b
	eor	w22, w20, w20, ror #14
	eor	w22, w26, w22, ror #11
	ushr	v30.4s, v3.4s, #10
	eor	w21, w21, w24, ror #13
	shrn	v9.2s, v31.2d, #19
	eor	w24, w20, w19
	add	w16, w16, w21
	ldr	w21, [x3, #80]
	eor	v8.16b, v11.16b, v8.16b
	shrn2	v9.4s, v29.2d, #19
	add	v18.4s, v18.4s, v25.4s
	add	w13, w13, w23
	shrn	v25.2s, v31.2d, #17
	zip1	v31.4s, v18.4s, v18.4s
	eor	v21.16b, v21.16b, v10.16b
	shrn	v10.2s, v31.2d, #19
	shrn2	v25.4s, v29.2d, #17
	add	v1.4s, v1.4s, v3.4s
	and	w23, w27, w20
	add	v21.4s, v28.4s, v21.4s
	shrn	v29.2s, v31.2d, #17
	orr	w26, wzr, w16, ror #2
	mla	v28.4s, v0.4s, v14.s[2]
	zip2	v11.4s, v18.4s, v18.4s
	eor	w27, w16, w15
	str	q28, [x3, #96]
	shrn	v28.2s, v31.2d, #7
	eor	w23, w23, w17
	add	w13, w13, w23
	and	w23, w27, w25
	shrn2	v28.4s, v11.2d, #7
	eor	v25.16b, v25.16b, v9.16b
	shrn2	v29.4s, v11.2d, #17
	eor	v26.16b, v8.16b, v26.16b
	add	v5.4s, v5.4s, v27.4s
	add	v5.4s, v5.4s, v16.4s
	add	w13, w13, w22
	add	w14, w14, w13
	shrn2	v10.4s, v11.2d, #19
	eor	w22, w16, w16, ror #9
	eor	w22, w26, w22, ror #13
	eor	v25.16b, v25.16b, v30.16b
	add	v7.4s, v7.4s, v25.4s
	eor	w23, w23, w15
	shrn	v25.2s, v31.2d, #18
	shrn2	v25.4s, v11.2d, #18
	add	w13, w13, w23
	eor	w23, w14, w20
	eor	w25, w14, w14, ror #14
	add	v26.4s, v16.4s, v26.4s
	add	w13, w13, w22
	orr	w22, wzr, w13, ror #2
	ushr	v27.4s, v18.4s, #10
	ror	w26, w14, #6
	zip1	v30.4s, v7.4s, v7.4s
	zip2	v31.4s, v7.4s, v7.4s
	shrn	v8.2s, v30.2d, #18
	eor	w28, w13, w13, ror #9
	eor	w30, w13, w16
	and	w27, w30, w27
	mla	v16.4s, v0.4s, v14.s[3]
	shrn	v9.2s, v30.2d, #19
	str	q16, [x3, #112]
	eor	w25, w26, w25, ror #11
	and	w24, w24, w14
	shrn2	v9.4s, v31.2d, #19
	eor	v16.16b, v29.16b, v10.16b
	eor	w24, w24, w19
	eor	v25.16b, v28.16b, v25.16b
	ldr	w26, [x3, #96]
	ldr	q28, [x4, #48]
	add	w17, w17, w21
	eor	w21, w27, w16
	add	w17, w17, w24
	eor	v16.16b, v16.16b, v27.16b
	shrn	v27.2s, v30.2d, #17
	ldr	w24, [x3, #112]
	add	v2.4s, v2.4s, v16.4s
	add	w17, w17, w25
	add	w0, w0, w17
	ror	w25, w0, #6
	and	w23, w23, w0
	ushr	v16.4s, v18.4s, #3
	eor	v16.16b, v25.16b, v16.16b
	shrn2	v27.4s, v31.2d, #17
	zip1	v25.4s, v2.4s, v2.4s
	add	w24, w20, w24
	eor	v27.16b, v27.16b, v9.16b
	add	v16.4s, v3.4s, v16.4s
	shrn2	v8.4s, v31.2d, #18
	eor	w22, w22, w28, ror #13
	add	w19, w19, w26
	shrn	v29.2s, v30.2d, #7
	add	w17, w17, w21
	add	w17, w17, w22
	orr	w21, wzr, w17, ror #2
	ushr	v30.4s, v7.4s, #10
	eor	v27.16b, v27.16b, v30.16b
	shrn2	v29.4s, v31.2d, #7
	mla	v3.4s, v0.4s, v28.s[0]
	eor	w20, w23, w20
	shrn	v30.2s, v25.2d, #7
	str	q3, [x3, #128]
	shrn	v3.2s, v25.2d, #19
	eor	v29.16b, v29.16b, v8.16b
	shrn	v31.2s, v25.2d, #18
	add	v23.4s, v23.4s, v27.4s
	eor	w22, w17, w17, ror #9
	eor	w23, w17, w13
	shrn	v25.2s, v25.2d, #17
	eor	w26, w0, w0, ror #14
	add	w19, w19, w20
	eor	w20, w0, w14
	zip2	v27.4s, v2.4s, v2.4s
	eor	w25, w25, w26, ror #11
	add	w19, w19, w25
	ushr	v8.4s, v7.4s, #3
	eor	v29.16b, v29.16b, v8.16b
	ushr	v8.4s, v2.4s, #3
	ushr	v9.4s, v2.4s, #10
	add	v29.4s, v18.4s, v29.4s
	add	v22.4s, v22.4s, v18.4s
	zip1	v10.4s, v23.4s, v23.4s
	shrn	v11.2s, v10.2d, #19
	add	w15, w15, w19
	and	w20, w20, w15
	shrn	v12.2s, v10.2d, #18
	eor	w20, w20, w14
	and	w25, w23, w30
	mla	v18.4s, v0.4s, v28.s[1]
	ror	w26, w15, #6
	shrn2	v30.4s, v27.2d, #7
	shrn2	v25.4s, v27.2d, #17
	eor	w25, w25, w13
	eor	w27, w15, w15, ror #14
	str	q18, [x3, #144]
	add	v18.4s, v19.4s, v7.4s
	add	w19, w19, w25
	shrn2	v3.4s, v27.2d, #19
	shrn2	v31.4s, v27.2d, #18
	zip2	v19.4s, v23.4s, v23.4s
	add	v24.4s, v24.4s, v2.4s
	eor	w25, w15, w0
	eor	v27.16b, v30.16b, v31.16b
	ldr	w28, [x3, #128]
	shrn	v30.2s, v10.2d, #17
	shrn2	v12.4s, v19.2d, #18
	eor	w26, w26, w27, ror #11
	add	w20, w24, w20
	ushr	v31.4s, v23.4s, #3
	add	w20, w20, w26
	eor	w21, w21, w22, ror #13
	eor	v27.16b, v27.16b, v8.16b
	add	w19, w19, w21
	eor	w21, w19, w17
	shrn	v8.2s, v10.2d, #7
	add	w14, w14, w28
	shrn2	v8.4s, v19.2d, #7
	add	w16, w16, w20
	eor	w22, w16, w16, ror #14
	and	w24, w25, w16
	eor	w24, w24, w0
	eor	v3.16b, v25.16b, v3.16b
	eor	v3.16b, v3.16b, v9.16b
	ldr	w25, [x3, #144]
	eor	w26, w19, w19, ror #9
	ror	w27, w16, #6
	add	w0, w0, w25
	add	v3.4s, v6.4s, v3.4s
	shrn2	v30.4s, v19.2d, #17
	shrn2	v11.4s, v19.2d, #19
	eor	v6.16b, v30.16b, v11.16b
	add	v19.4s, v7.4s, v27.4s
	eor	v25.16b, v8.16b, v12.16b
	eor	w22, w27, w22, ror #11
	eor	v25.16b, v25.16b, v31.16b
	ushr	v27.4s, v23.4s, #10
	add	w14, w14, w24
	orr	w24, wzr, w19, ror #2
	eor	w24, w24, w26, ror #13
	zip1	v30.4s, v3.4s, v3.4s
	mla	v7.4s, v0.4s, v28.s[2]
	and	w23, w21, w23
	shrn	v31.2s, v30.2d, #18
	zip2	v8.4s, v3.4s, v3.4s
	add	w14, w14, w22
	str	q7, [x3, #160]
	add	w13, w13, w14
	eor	w22, w23, w17
	add	w20, w20, w22
	add	w20, w20, w24
	add	v7.4s, v2.4s, v25.4s
	ldr	q25, [x4, #64]
	eor	w22, w16, w15
	ushr	v9.4s, v3.4s, #10
	add	v4.4s, v4.4s, v23.4s
	and	w22, w22, w13
	shrn	v10.2s, v30.2d, #7
	eor	w23, w20, w19
	eor	v6.16b, v6.16b, v27.16b
	add	v5.4s, v5.4s, v6.4s
	eor	w24, w13, w16
	and	w21, w23, w21
	mla	v2.4s, v0.4s, v28.s[3]
	shrn2	v31.4s, v8.2d, #18
	shrn2	v10.4s, v8.2d, #7
	eor	v6.16b, v10.16b, v31.16b
	str	q2, [x3, #176]
	ushr	v2.4s, v3.4s, #3
	eor	w25, w20, w20, ror #9
	eor	w21, w21, w19
	shrn	v27.2s, v30.2d, #17
	orr	w26, wzr, w20, ror #2
	shrn2	v27.4s, v8.2d, #17
	zip1	v28.4s, v5.4s, v5.4s
	ror	w27, w13, #6
	shrn	v30.2s, v30.2d, #19
	shrn2	v30.4s, v8.2d, #19
	eor	w25, w26, w25, ror #13
	ushr	v31.4s, v5.4s, #10
	eor	v2.16b, v6.16b, v2.16b
	eor	w22, w22, w15
	add	w14, w14, w21
	shrn	v6.2s, v28.2d, #19
	ldr	w21, [x3, #160]
	add	w14, w14, w25
	shrn	v8.2s, v28.2d, #18
	eor	v27.16b, v27.16b, v30.16b
	eor	w25, w14, w20
	eor	w26, w13, w13, ror #14
	orr	w28, wzr, w14, ror #2
	and	w23, w25, w23
	shrn	v30.2s, v28.2d, #7
	add	w0, w0, w22
	zip2	v10.4s, v5.4s, v5.4s
	eor	w22, w23, w20
	ushr	v11.4s, v5.4s, #3
	shrn2	v30.4s, v10.2d, #7
	eor	w23, w27, w26, ror #11
	eor	v27.16b, v27.16b, v9.16b
	shrn	v28.2s, v28.2d, #17
	eor	w26, w14, w14, ror #9
	eor	w26, w28, w26, ror #13
	add	w0, w0, w23
	add	w22, w0, w22
	add	w22, w22, w26
	shrn2	v28.4s, v10.2d, #17
	add	w0, w17, w0
	add	v2.4s, v23.4s, v2.4s
	eor	w17, w22, w22, ror #9
	eor	w23, w0, w0, ror #14
	shrn2	v6.4s, v10.2d, #19
	and	w24, w24, w0
	eor	w26, w22, w14
	and	w25, w26, w25
	add	v1.4s, v1.4s, v27.4s
	shrn2	v8.4s, v10.2d, #18
	eor	w25, w25, w14
	mla	v23.4s, v0.4s, v25.s[0]
	eor	w27, w0, w13
	zip1	v27.4s, v1.4s, v1.4s
	orr	w28, wzr, w22, ror #2
	zip2	v9.4s, v1.4s, v1.4s
	add	w15, w15, w21
	str	q23, [x3, #192]
	eor	v23.16b, v30.16b, v8.16b
	eor	v23.16b, v23.16b, v11.16b
	shrn	v30.2s, v27.2d, #18
	eor	v6.16b, v28.16b, v6.16b
	add	v20.4s, v20.4s, v3.4s
	shrn	v28.2s, v27.2d, #19
	eor	v6.16b, v6.16b, v31.16b
	shrn2	v28.4s, v9.2d, #19
	eor	w21, w24, w16
	add	v23.4s, v3.4s, v23.4s
	add	w15, w15, w21
	shrn	v31.2s, v27.2d, #7
	mla	v3.4s, v0.4s, v25.s[1]
	ror	w21, w0, #6
	eor	w21, w21, w23, ror #11
	add	w15, w15, w21
	add	w19, w19, w15
	and	w21, w27, w19
	shrn	v27.2s, v27.2d, #17
	shrn2	v27.4s, v9.2d, #17
	eor	w17, w28, w17, ror #13
	add	w15, w15, w25
	add	v6.4s, v22.4s, v6.4s
	ldr	w23, [x3, #176]
	add	w16, w16, w23
	ushr	v22.4s, v1.4s, #3
	eor	w23, w19, w19, ror #14
	eor	w21, w21, w13
	add	w15, w15, w17
	add	w16, w16, w21
	ushr	v8.4s, v1.4s, #10
	orr	w17, wzr, w15, ror #2
	eor	w21, w15, w15, ror #9
	zip1	v10.4s, v6.4s, v6.4s
	shrn	v11.2s, v10.2d, #19
	shrn2	v30.4s, v9.2d, #18
	eor	w24, w15, w22
	eor	v27.16b, v27.16b, v28.16b
	ror	w25, w19, #6
	eor	w23, w25, w23, ror #11
	add	w16, w16, w23
	add	w20, w20, w16
	eor	v27.16b, v27.16b, v8.16b
	zip2	v28.4s, v6.4s, v6.4s
	shrn2	v31.4s, v9.2d, #7
	and	w23, w24, w26
	eor	w23, w23, w22
	add	w16, w16, w23
	add	v18.4s, v18.4s, v27.4s
	eor	w23, w20, w19
	add	v21.4s, v21.4s, v1.4s
	eor	w25, w20, w20, ror #14
	shrn	v27.2s, v10.2d, #18
	str	q3, [x3, #208]
	ushr	v3.4s, v6.4s, #10
	shrn	v8.2s, v10.2d, #17
	shrn	v9.2s, v10.2d, #7
	zip2	v10.4s, v18.4s, v18.4s
	eor	w17, w17, w21, ror #13
	add	w16, w16, w17
	eor	w17, w19, w0
	zip1	v12.4s, v18.4s, v18.4s
	orr	w21, wzr, w16, ror #2
	ldr	w26, [x3, #192]
	shrn2	v8.4s, v28.2d, #17
	add	w13, w13, w26
	and	w17, w17, w20
	shrn2	v11.4s, v28.2d, #19
	ror	w26, w20, #6
	eor	w27, w16, w15
	shrn2	v9.4s, v28.2d, #7
	eor	v8.16b, v8.16b, v11.16b
	eor	v30.16b, v31.16b, v30.16b
	eor	v22.16b, v30.16b, v22.16b
	shrn2	v27.4s, v28.2d, #18
	shrn	v28.2s, v12.2d, #18
	add	v17.4s, v17.4s, v5.4s
	eor	w28, w16, w16, ror #9
	add	v22.4s, v5.4s, v22.4s
	and	w24, w27, w24
	eor	w24, w24, w15
	ldr	w30, [x3, #208]
	eor	v27.16b, v9.16b, v27.16b
	ushr	v30.4s, v6.4s, #3
	shrn	v31.2s, v12.2d, #19
	ushr	v9.4s, v18.4s, #10
	eor	w17, w17, w0
	eor	v27.16b, v27.16b, v30.16b
	shrn	v30.2s, v12.2d, #17
	add	w13, w13, w17
	ushr	v11.4s, v18.4s, #3
	eor	v3.16b, v8.16b, v3.16b
	shrn2	v28.4s, v10.2d, #18
	eor	w17, w21, w28, ror #13
	add	w0, w0, w30
	eor	w21, w26, w25, ror #11
	add	w13, w13, w21
	mla	v5.4s, v0.4s, v25.s[2]
	add	v3.4s, v24.4s, v3.4s
	str	q5, [x3, #224]
	add	w14, w14, w13
	shrn2	v31.4s, v10.2d, #19
	ldr	q5, [x4, #80]
	eor	w21, w14, w20
	shrn2	v30.4s, v10.2d, #17
	ror	w25, w14, #6
	zip1	v24.4s, v3.4s, v3.4s
	shrn	v8.2s, v24.2d, #17
	shrn	v12.2s, v12.2d, #7
	add	w13, w13, w24
	eor	v30.16b, v30.16b, v31.16b
	shrn	v31.2s, v24.2d, #19
	add	w13, w13, w17
	zip2	v13.4s, v3.4s, v3.4s
	eor	v30.16b, v30.16b, v9.16b
	eor	w17, w14, w14, ror #14
	add	v27.4s, v1.4s, v27.4s
	eor	w24, w13, w16
	shrn2	v31.4s, v13.2d, #19
	shrn2	v8.4s, v13.2d, #17
	eor	w17, w25, w17, ror #11
	and	w23, w23, w14
	eor	w23, w23, w19
	add	w0, w0, w23
	add	w0, w0, w17
	add	v4.4s, v4.4s, v30.4s
	mla	v1.4s, v0.4s, v25.s[3]
	str	q1, [x3, #240]
	shrn	v1.2s, v24.2d, #18
	shrn2	v12.4s, v10.2d, #7
	and	w17, w24, w27
	add	w22, w22, w0
	and	w21, w21, w22
	orr	w23, wzr, w13, ror #2
	ror	w25, w22, #6
	shrn	v24.2s, v24.2d, #7
	eor	w26, w13, w13, ror #9
	eor	v25.16b, v12.16b, v28.16b
	shrn2	v1.4s, v13.2d, #18
	eor	w27, w22, w22, ror #14
	zip1	v28.4s, v4.4s, v4.4s
	add	v26.4s, v26.4s, v6.4s
	zip2	v30.4s, v4.4s, v4.4s
	add	v16.4s, v16.4s, v18.4s
	eor	w28, w22, w14
	shrn	v9.2s, v28.2d, #17
	ushr	v10.4s, v3.4s, #10
	eor	v25.16b, v25.16b, v11.16b
	eor	w17, w17, w16
	add	v25.4s, v6.4s, v25.4s
	eor	w23, w23, w26, ror #13
	mla	v6.4s, v0.4s, v5.s[0]
	add	w0, w0, w17
	shrn	v11.2s, v28.2d, #18
	shrn	v12.2s, v28.2d, #19
	eor	v31.16b, v8.16b, v31.16b
	add	w0, w0, w23
	eor	w17, w0, w0, ror #9
	shrn2	v24.4s, v13.2d, #7
	eor	v1.16b, v24.16b, v1.16b
	eor	w23, w0, w13
	eor	w21, w21, w20
	ldr	w26, [x3, #224]
	add	w19, w19, w26
	shrn	v24.2s, v28.2d, #7
	eor	w25, w25, w27, ror #11
	eor	v28.16b, v31.16b, v10.16b
	add	w19, w19, w21
	add	w19, w19, w25
	orr	w21, wzr, w0, ror #2
	eor	w17, w21, w17, ror #13
	ushr	v31.4s, v3.4s, #3
	and	w21, w23, w24
	eor	w21, w21, w13
	add	w21, w19, w21
	add	w17, w21, w17
	eor	w21, w17, w0
	shrn2	v24.4s, v30.2d, #7
	str	q6, [x3, #256]
	shrn2	v11.4s, v30.2d, #18
	orr	w24, wzr, w17, ror #2
	eor	v6.16b, v24.16b, v11.16b
	eor	w25, w17, w17, ror #9
	shrn2	v9.4s, v30.2d, #17
	add	v20.4s, v20.4s, v28.4s
	ushr	v24.4s, v4.4s, #3
	zip1	v28.4s, v20.4s, v20.4s
	shrn	v8.2s, v28.2d, #19
	zip2	v10.4s, v20.4s, v20.4s
	add	w15, w15, w19
	ldr	w19, [x3, #240]
	eor	v1.16b, v1.16b, v31.16b
	eor	w26, w15, w15, ror #14
	ushr	v31.4s, v4.4s, #10
	and	w27, w28, w15
	shrn2	v12.4s, v30.2d, #19
	eor	w27, w27, w14
	add	w19, w20, w19
	eor	w20, w15, w22
	add	w19, w19, w27
	eor	v6.16b, v6.16b, v24.16b
	shrn	v24.2s, v28.2d, #17
	eor	v30.16b, v9.16b, v12.16b
	add	v6.4s, v3.4s, v6.4s
	shrn	v9.2s, v28.2d, #18
	ror	w27, w15, #6
	add	v1.4s, v18.4s, v1.4s
	mla	v18.4s, v0.4s, v5.s[1]
	eor	v30.16b, v30.16b, v31.16b
	add	v17.4s, v17.4s, v30.4s
	str	q18, [x3, #272]
	shrn2	v8.4s, v10.2d, #19
	and	w23, w21, w23
	shrn2	v9.4s, v10.2d, #18
	ushr	v18.4s, v20.4s, #3
	add	v29.4s, v29.4s, v3.4s
	shrn	v28.2s, v28.2d, #7
	eor	w26, w27, w26, ror #11
	add	w19, w19, w26
	shrn2	v24.4s, v10.2d, #17
	add	w16, w16, w19
	and	w20, w20, w16
	ror	w26, w16, #6
	zip2	v30.4s, v17.4s, v17.4s
	zip1	v31.4s, v17.4s, v17.4s
	shrn2	v28.4s, v10.2d, #7
	eor	v24.16b, v24.16b, v8.16b
	eor	w23, w23, w0
	mla	v3.4s, v0.4s, v5.s[2]
	eor	w27, w16, w16, ror #14
	ldr	w28, [x3, #256]
	add	w14, w14, w28
	eor	w26, w26, w27, ror #11
	ushr	v8.4s, v20.4s, #10
	shrn	v10.2s, v31.2d, #17
	eor	w27, w16, w15
	add	w19, w19, w23
	eor	w23, w24, w25, ror #13
	add	w19, w19, w23
	eor	w23, w19, w19, ror #9
	eor	w20, w20, w22
	add	w14, w14, w20
	orr	w20, wzr, w19, ror #2
	eor	w24, w19, w17
	shrn	v11.2s, v31.2d, #18
	str	q3, [x3, #288]
	eor	v3.16b, v28.16b, v9.16b
	add	w14, w14, w26
	eor	v24.16b, v24.16b, v8.16b
	shrn2	v11.4s, v30.2d, #18
	shrn	v28.2s, v31.2d, #19
	add	v21.4s, v21.4s, v24.4s
	zip1	v24.4s, v21.4s, v21.4s
	add	w13, w13, w14
	ror	w25, w13, #6
	eor	w20, w20, w23, ror #13
	shrn2	v28.4s, v30.2d, #19
	and	w21, w24, w21
	eor	w21, w21, w17
	add	w14, w14, w21
	ushr	v8.4s, v17.4s, #3
	ldr	w21, [x3, #272]
	shrn2	v10.4s, v30.2d, #17
	add	w14, w14, w20
	orr	w20, wzr, w14, ror #2
	shrn	v9.2s, v24.2d, #18
	ushr	v12.4s, v17.4s, #10
	shrn	v13.2s, v24.2d, #7
	eor	w23, w14, w14, ror #9
	and	w26, w27, w13
	shrn	v14.2s, v24.2d, #19
	eor	v28.16b, v10.16b, v28.16b
	eor	w27, w13, w13, ror #14
	shrn	v31.2s, v31.2d, #7
	ldr	w28, [x3, #288]
	zip2	v10.4s, v21.4s, v21.4s
	shrn2	v31.4s, v30.2d, #7
	eor	w26, w26, w15
	add	v19.4s, v19.4s, v4.4s
	eor	v3.16b, v3.16b, v18.16b
	add	v3.4s, v4.4s, v3.4s
	mla	v4.4s, v0.4s, v5.s[3]
	shrn2	v9.4s, v10.2d, #18
	str	q4, [x3, #304]
	eor	w30, w14, w19
	add	w21, w22, w21
	add	w15, w15, w28
	shrn2	v13.4s, v10.2d, #7
	eor	w20, w20, w23, ror #13
	ldr	q4, [x4, #96]
	eor	w22, w25, w27, ror #11
	add	w21, w21, w26
	eor	v5.16b, v28.16b, v12.16b
	add	v5.4s, v26.4s, v5.4s
	eor	v18.16b, v31.16b, v11.16b
	add	v7.4s, v7.4s, v20.4s
	eor	v18.16b, v18.16b, v8.16b
	shrn	v24.2s, v24.2d, #17
	eor	v26.16b, v13.16b, v9.16b
	eor	w23, w13, w16
	add	v18.4s, v20.4s, v18.4s
	mla	v20.4s, v0.4s, v4.s[0]
	ushr	v28.4s, v21.4s, #3
	add	w21, w21, w22
	and	w22, w30, w24
	eor	w22, w22, w19
	add	w0, w0, w21
	str	q20, [x3, #320]
	zip1	v20.4s, v5.4s, v5.4s
	and	w23, w23, w0
	ror	w24, w0, #6
	eor	w23, w23, w16
	shrn2	v14.4s, v10.2d, #19
	zip2	v30.4s, v5.4s, v5.4s
	add	w21, w21, w22
	shrn2	v24.4s, v10.2d, #17
	add	w20, w21, w20
	orr	w21, wzr, w20, ror #2
	eor	w22, w20, w20, ror #9
	eor	v24.16b, v24.16b, v14.16b
	shrn	v31.2s, v20.2d, #7
	add	w15, w15, w23
	ldr	w23, [x3, #304]
	shrn	v8.2s, v20.2d, #19
	ushr	v9.4s, v21.4s, #10
	eor	v24.16b, v24.16b, v9.16b
	eor	w25, w0, w13
	shrn	v9.2s, v20.2d, #17
	shrn	v20.2s, v20.2d, #18
	eor	w26, w20, w14
	eor	v26.16b, v26.16b, v28.16b
	shrn2	v20.4s, v30.2d, #18
	ldr	w27, [x3, #320]
	eor	w21, w21, w22, ror #13
	eor	w22, w0, w0, ror #14
	eor	w22, w24, w22, ror #11
	add	w15, w15, w22
	add	w17, w17, w15
	ror	w22, w17, #6
	add	v16.4s, v16.4s, v24.4s
	add	v24.4s, v17.4s, v26.4s
	add	w16, w16, w23
	and	w23, w25, w17
	eor	w23, w23, w13
	shrn2	v8.4s, v30.2d, #19
	add	w16, w16, w23
	zip1	v26.4s, v16.4s, v16.4s
	shrn2	v31.4s, v30.2d, #7
	shrn2	v9.4s, v30.2d, #17
	add	w13, w13, w27
	zip2	v28.4s, v16.4s, v16.4s
	and	w23, w26, w30
	eor	v20.16b, v31.16b, v20.16b
	eor	v30.16b, v9.16b, v8.16b
	eor	w23, w23, w14
	add	w15, w15, w23
	add	w15, w15, w21
	ushr	v31.4s, v5.4s, #3
	add	v2.4s, v2.4s, v17.4s
	mla	v17.4s, v0.4s, v4.s[1]
	str	q17, [x3, #336]
	shrn	v17.2s, v26.2d, #18
	eor	v20.16b, v20.16b, v31.16b
	ushr	v31.4s, v5.4s, #10
	eor	w21, w15, w20
	add	v23.4s, v23.4s, v21.4s
	eor	w23, w17, w17, ror #14
	eor	w22, w22, w23, ror #11
	shrn2	v17.4s, v28.2d, #18
	shrn	v8.2s, v26.2d, #19
	eor	w23, w17, w0
	eor	v30.16b, v30.16b, v31.16b
	and	w24, w21, w26
	shrn	v31.2s, v26.2d, #7
	shrn	v26.2s, v26.2d, #17
	ldr	w25, [x3, #336]
	eor	w26, w15, w15, ror #9
	add	v29.4s, v29.4s, v30.4s
	add	w16, w16, w22
	add	w19, w19, w16
	ror	w22, w19, #6
	and	w23, w23, w19
	eor	w23, w23, w0
	add	w13, w13, w23
	shrn2	v8.4s, v28.2d, #19
	shrn2	v26.4s, v28.2d, #17
	eor	w23, w24, w20
	eor	v26.16b, v26.16b, v8.16b
	add	v20.4s, v21.4s, v20.4s
	zip1	v30.4s, v29.4s, v29.4s
	shrn	v8.2s, v30.2d, #17
	orr	w24, wzr, w15, ror #2
	mla	v21.4s, v0.4s, v4.s[2]
	shrn	v9.2s, v30.2d, #19
	eor	w27, w19, w19, ror #14
	eor	w22, w22, w27, ror #11
	add	w13, w13, w22
	add	w14, w14, w13
	add	w16, w16, w23
	ror	w22, w14, #6
	add	v22.4s, v22.4s, v5.4s
	ldr	q10, [x4, #112]
	shrn2	v31.4s, v28.2d, #7
	zip2	v28.4s, v29.4s, v29.4s
	eor	v17.16b, v31.16b, v17.16b
	eor	w23, w14, w14, ror #14
	shrn	v31.2s, v30.2d, #7
	ushr	v11.4s, v16.4s, #10
	eor	w27, w14, w19
	ushr	v12.4s, v29.4s, #10
	str	q21, [x3, #352]
	eor	w28, w19, w17
	ushr	v21.4s, v16.4s, #3
	eor	w24, w24, w26, ror #13
	and	w26, w28, w14
	shrn2	v31.4s, v28.2d, #7
	shrn2	v9.4s, v28.2d, #19
	ldr	w28, [x3, #352]
	eor	v26.16b, v26.16b, v11.16b
	add	w0, w0, w25
	add	w16, w16, w24
	eor	w24, w16, w15
	orr	w25, wzr, w16, ror #2
	eor	w22, w22, w23, ror #11
	and	w21, w24, w21
	eor	w21, w21, w15
	eor	v17.16b, v17.16b, v21.16b
	shrn2	v8.4s, v28.2d, #17
	add	v17.4s, v5.4s, v17.4s
	add	v19.4s, v19.4s, v26.4s
	shrn	v21.2s, v30.2d, #18
	eor	w23, w16, w16, ror #9
	add	w13, w13, w21
	eor	w21, w25, w23, ror #13
	add	w13, w13, w21
	eor	w21, w13, w16
	eor	v26.16b, v8.16b, v9.16b
	and	w23, w21, w24
	ushr	v30.4s, v19.4s, #3
	mla	v5.4s, v0.4s, v4.s[3]
	zip1	v4.4s, v19.4s, v19.4s
	add	v27.4s, v27.4s, v16.4s
	zip2	v8.4s, v19.4s, v19.4s
	str	q5, [x3, #368]
	eor	w24, w13, w13, ror #9
	shrn	v5.2s, v4.2d, #17
	ushr	v9.4s, v29.4s, #3
	eor	w25, w26, w17
	ldr	w26, [x3, #368]
	shrn	v11.2s, v4.2d, #19
	add	w0, w0, w25
	eor	v26.16b, v26.16b, v12.16b
	add	w0, w0, w22
	add	w20, w20, w0
	shrn	v12.2s, v4.2d, #18
	shrn2	v21.4s, v28.2d, #18
	orr	w22, wzr, w13, ror #2
	and	w25, w27, w20
	shrn	v4.2s, v4.2d, #7
	add	v7.4s, v7.4s, v26.4s
	eor	v21.16b, v31.16b, v21.16b
	eor	w25, w25, w19
	zip1	v26.4s, v7.4s, v7.4s
	shrn	v28.2s, v26.2d, #17
	ror	w27, w20, #6
	shrn2	v11.4s, v8.2d, #19
	eor	w23, w23, w16
	add	w17, w17, w28
	eor	w22, w22, w24, ror #13
	add	w19, w19, w26
	eor	v21.16b, v21.16b, v9.16b
	shrn2	v5.4s, v8.2d, #17
	ushr	v31.4s, v7.4s, #10
	eor	w24, w20, w20, ror #14
	add	v21.4s, v16.4s, v21.4s
	shrn	v9.2s, v26.2d, #19
	add	w0, w0, w23
	mla	v16.4s, v0.4s, v10.s[0]
	add	w17, w17, w25
	shrn	v13.2s, v26.2d, #7
	add	w0, w0, w22
	eor	w22, w27, w24, ror #11
	add	w17, w17, w22
	ushr	v14.4s, v19.4s, #10
	zip2	v15.4s, v7.4s, v7.4s
	shrn2	v13.4s, v15.2d, #7
	eor	w22, w20, w14
	add	w15, w15, w17
	eor	v5.16b, v5.16b, v11.16b
	orr	w23, wzr, w0, ror #2
	eor	w24, w0, w13
	add	v6.4s, v6.4s, v7.4s
	and	w22, w22, w15
	ror	w25, w15, #6
	eor	v5.16b, v5.16b, v14.16b
	add	v2.4s, v2.4s, v5.4s
	shrn2	v28.4s, v15.2d, #17
	ushr	v5.4s, v7.4s, #3
	shrn2	v9.4s, v15.2d, #19
	eor	w26, w15, w15, ror #14
	shrn	v26.2s, v26.2d, #18
	str	q16, [x3, #384]
	ldr	w27, [x3, #384]
	eor	v16.16b, v28.16b, v9.16b
	eor	w22, w22, w14
	zip1	v28.4s, v2.4s, v2.4s
	shrn2	v4.4s, v8.2d, #7
	eor	w28, w0, w0, ror #9
	eor	v16.16b, v16.16b, v31.16b
	add	w19, w19, w22
	eor	w22, w25, w26, ror #11
	eor	w25, w15, w20
	shrn2	v12.4s, v8.2d, #18
	add	w14, w14, w27
	shrn2	v26.4s, v15.2d, #18
	and	w21, w24, w21
	eor	v4.16b, v4.16b, v12.16b
	add	w19, w19, w22
	zip2	v31.4s, v2.4s, v2.4s
	shrn	v8.2s, v28.2d, #19
	eor	w21, w21, w13
	eor	v4.16b, v4.16b, v30.16b
	shrn	v30.2s, v28.2d, #18
	add	w17, w17, w21
	eor	w21, w23, w28, ror #13
	ushr	v9.4s, v2.4s, #10
	add	v25.4s, v25.4s, v29.4s
	add	v4.4s, v29.4s, v4.4s
	mla	v29.4s, v0.4s, v10.s[1]
	add	w17, w17, w21
	shrn	v11.2s, v28.2d, #7
	add	v16.4s, v23.4s, v16.4s
	shrn2	v30.4s, v31.2d, #18
	eor	w21, w17, w0
	and	w22, w21, w24
	eor	w22, w22, w0
	eor	w23, w17, w17, ror #9
	add	w22, w19, w22
	orr	w24, wzr, w17, ror #2
	eor	w23, w24, w23, ror #13
	add	w22, w22, w23
	add	w16, w16, w19
	shrn	v23.2s, v28.2d, #17
	ror	w19, w16, #6
	and	w23, w25, w16
	eor	w23, w23, w20
	eor	v26.16b, v13.16b, v26.16b
	str	q29, [x3, #400]
	orr	w24, wzr, w22, ror #2
	eor	w25, w22, w17
	shrn2	v23.4s, v31.2d, #17
	zip1	v28.4s, v16.4s, v16.4s
	eor	w26, w16, w16, ror #14
	shrn	v29.2s, v28.2d, #17
	shrn2	v8.4s, v31.2d, #19
	shrn2	v11.4s, v31.2d, #7
	and	w21, w25, w21
	add	w14, w14, w23
	eor	v5.16b, v26.16b, v5.16b
	add	v5.4s, v19.4s, v5.4s
	eor	w19, w19, w26, ror #11
	add	v1.4s, v1.4s, v19.4s
	eor	v23.16b, v23.16b, v8.16b
	zip2	v26.4s, v16.4s, v16.4s
	mla	v19.4s, v0.4s, v10.s[2]
	str	q19, [x3, #416]
	ldr	w23, [x3, #400]
	shrn	v19.2s, v28.2d, #7
	add	w14, w14, w19
	eor	v23.16b, v23.16b, v9.16b
	eor	v30.16b, v11.16b, v30.16b
	ldr	w19, [x3, #416]
	shrn	v31.2s, v28.2d, #19
	ushr	v8.4s, v2.4s, #3
	add	w13, w13, w14
	ror	w26, w13, #6
	add	w20, w20, w23
	add	v22.4s, v22.4s, v23.4s
	zip2	v23.4s, v22.4s, v22.4s
	eor	w23, w22, w22, ror #9
	eor	v30.16b, v30.16b, v8.16b
	eor	w27, w16, w15
	eor	w23, w24, w23, ror #13
	zip1	v8.4s, v22.4s, v22.4s
	and	w24, w27, w13
	ldr	q9, [x4, #128]
	eor	w27, w13, w13, ror #14
	eor	w21, w21, w17
	shrn	v11.2s, v8.2d, #19
	add	w14, w14, w21
	add	w14, w14, w23
	orr	w21, wzr, w14, ror #2
	shrn	v28.2s, v28.2d, #18
	shrn2	v28.4s, v26.2d, #18
	eor	w23, w24, w15
	eor	w24, w14, w22
	eor	w26, w26, w27, ror #11
	add	w20, w20, w23
	add	w20, w20, w26
	add	v30.4s, v7.4s, v30.4s
	eor	w23, w13, w16
	add	w0, w0, w20
	shrn	v12.2s, v8.2d, #7
	eor	w26, w0, w0, ror #14
	shrn2	v19.4s, v26.2d, #7
	eor	v19.16b, v19.16b, v28.16b
	and	w23, w23, w0
	eor	w23, w23, w16
	eor	w27, w14, w14, ror #9
	shrn2	v31.4s, v26.2d, #19
	shrn2	v29.4s, v26.2d, #17
	mla	v7.4s, v0.4s, v10.s[3]
	shrn2	v11.4s, v23.2d, #19
	str	q7, [x3, #432]
	shrn	v7.2s, v8.2d, #18
	ushr	v26.4s, v16.4s, #10
	add	v3.4s, v3.4s, v2.4s
	and	w25, w24, w25
	eor	w25, w25, w22
	eor	v28.16b, v29.16b, v31.16b
	add	w15, w15, w19
	ushr	v29.4s, v16.4s, #3
	eor	v26.16b, v28.16b, v26.16b
	add	w19, w20, w25
	eor	w20, w21, w27, ror #13
	ushr	v28.4s, v22.4s, #3
	add	w19, w19, w20
	eor	w20, w19, w14
	eor	v19.16b, v19.16b, v29.16b
	add	v26.4s, v27.4s, v26.4s
	shrn2	v7.4s, v23.2d, #18
	ror	w21, w0, #6
	ushr	v27.4s, v26.4s, #10
	add	w15, w15, w23
	shrn2	v12.4s, v23.2d, #7
	eor	w23, w0, w13
	shrn	v29.2s, v8.2d, #17
	ushr	v31.4s, v22.4s, #10
	zip1	v8.4s, v26.4s, v26.4s
	shrn	v10.2s, v8.2d, #19
	eor	w21, w21, w26, ror #11
	add	v19.4s, v2.4s, v19.4s
	add	w15, w15, w21
	add	w17, w17, w15
	zip2	v13.4s, v26.4s, v26.4s
	eor	v7.16b, v12.16b, v7.16b
	shrn2	v29.4s, v23.2d, #17
	and	w21, w20, w24
	shrn	v23.2s, v8.2d, #17
	mla	v2.4s, v0.4s, v9.s[0]
	shrn	v12.2s, v8.2d, #18
	shrn2	v10.4s, v13.2d, #19
	eor	v29.16b, v29.16b, v11.16b
	str	q2, [x3, #448]
	ushr	v2.4s, v26.4s, #3
	eor	v29.16b, v29.16b, v31.16b
	add	v18.4s, v18.4s, v16.4s
	orr	w24, wzr, w19, ror #2
	eor	w21, w21, w14
	shrn	v31.2s, v8.2d, #7
	add	w15, w15, w21
	shrn2	v31.4s, v13.2d, #7
	ldr	w21, [x3, #432]
	and	w23, w23, w17
	shrn2	v12.4s, v13.2d, #18
	add	v25.4s, v25.4s, v29.4s
	eor	w25, w19, w19, ror #9
	shrn2	v23.4s, v13.2d, #17
	eor	w24, w24, w25, ror #13
	zip1	v29.4s, v25.4s, v25.4s
	add	w16, w16, w21
	ror	w21, w17, #6
	eor	w25, w17, w17, ror #14
	zip2	v8.4s, v25.4s, v25.4s
	eor	v7.16b, v7.16b, v28.16b
	eor	w21, w21, w25, ror #11
	add	v7.4s, v16.4s, v7.4s
	mla	v16.4s, v0.4s, v9.s[1]
	eor	v28.16b, v31.16b, v12.16b
	eor	v2.16b, v28.16b, v2.16b
	add	w15, w15, w24
	eor	v23.16b, v23.16b, v10.16b
	eor	w24, w17, w0
	add	v24.4s, v24.4s, v22.4s
	shrn	v28.2s, v29.2d, #17
	str	q16, [x3, #464]
	shrn	v16.2s, v29.2d, #7
	shrn2	v16.4s, v8.2d, #7
	eor	w23, w23, w13
	add	w16, w16, w23
	add	w16, w16, w21
	shrn2	v28.4s, v8.2d, #17
	eor	v23.16b, v23.16b, v27.16b
	add	v1.4s, v1.4s, v23.4s
	eor	w21, w15, w15, ror #9
	add	w22, w22, w16
	eor	w23, w22, w22, ror #14
	shrn	v23.2s, v29.2d, #19
	ror	w25, w22, #6
	add	v2.4s, v22.4s, v2.4s
	add	v20.4s, v20.4s, v26.4s
	ldr	w26, [x3, #448]
	zip2	v27.4s, v1.4s, v1.4s
	shrn2	v23.4s, v8.2d, #19
	eor	w27, w15, w19
	shrn	v29.2s, v29.2d, #18
	zip1	v31.4s, v1.4s, v1.4s
	ushr	v10.4s, v1.4s, #10
	shrn	v11.2s, v31.2d, #18
	ldr	w28, [x3, #464]
	mla	v22.4s, v0.4s, v9.s[2]
	add	w13, w13, w26
	str	q22, [x3, #480]
	and	w24, w24, w22
	orr	w26, wzr, w15, ror #2
	eor	w30, w22, w17
	ushr	v22.4s, v25.4s, #10
	eor	w24, w24, w0
	add	w13, w13, w24
	add	w0, w0, w28
	shrn2	v29.4s, v8.2d, #18
	ldr	w24, [x3, #480]
	eor	w21, w26, w21, ror #13
	eor	v23.16b, v28.16b, v23.16b
	shrn	v28.2s, v31.2d, #17
	and	w20, w27, w20
	eor	w23, w25, w23, ror #11
	ushr	v8.4s, v25.4s, #3
	eor	v16.16b, v16.16b, v29.16b
	eor	v16.16b, v16.16b, v8.16b
	shrn	v29.2s, v31.2d, #7
	shrn2	v28.4s, v27.2d, #17
	add	w13, w13, w23
	add	w14, w14, w13
	shrn2	v11.4s, v27.2d, #18
	eor	w23, w14, w22
	and	w25, w30, w14
	eor	v22.16b, v23.16b, v22.16b
	add	v6.4s, v6.4s, v22.4s
	eor	w20, w20, w19
	shrn2	v29.4s, v27.2d, #7
	eor	v22.16b, v29.16b, v11.16b
	add	v17.4s, v17.4s, v25.4s
	add	w16, w16, w20
	eor	w20, w25, w17
	add	v16.4s, v26.4s, v16.4s
	ushr	v23.4s, v1.4s, #3
	shrn	v29.2s, v31.2d, #19
	add	w16, w16, w21
	eor	w21, w16, w15
	ror	w25, w14, #6
	add	w0, w0, w20
	eor	w20, w16, w16, ror #9
	eor	w26, w14, w14, ror #14
	ushr	v31.4s, v6.4s, #10
	orr	w28, wzr, w16, ror #2
	shrn2	v29.4s, v27.2d, #19
	add	w17, w17, w24
	zip1	v27.4s, v6.4s, v6.4s
	mla	v26.4s, v0.4s, v9.s[3]
	str	q26, [x3, #496]
	and	w24, w21, w27
	shrn	v26.2s, v27.2d, #18
	eor	v22.16b, v22.16b, v23.16b
	shrn	v23.2s, v27.2d, #7
	add	v22.4s, v25.4s, v22.4s
	ldr	q8, [x4, #144]
	shrn	v9.2s, v27.2d, #19
	zip2	v11.4s, v6.4s, v6.4s
	eor	w25, w25, w26, ror #11
	add	w0, w0, w25
	add	w19, w19, w0
	and	w23, w23, w19
	eor	w23, w23, w22
	shrn2	v23.4s, v11.2d, #7
	eor	w24, w24, w15
	eor	w20, w28, w20, ror #13
	add	v4.4s, v4.4s, v6.4s
	ldr	w25, [x3, #496]
	eor	v28.16b, v28.16b, v29.16b
	add	w13, w13, w24
	add	w13, w13, w20
	eor	w20, w19, w19, ror #14
	orr	w24, wzr, w13, ror #2
	shrn	v27.2s, v27.2d, #17
	add	v21.4s, v21.4s, v1.4s
	ror	w26, w19, #6
	shrn2	v9.4s, v11.2d, #19
	eor	v28.16b, v28.16b, v10.16b
	shrn2	v26.4s, v11.2d, #18
	eor	v23.16b, v23.16b, v26.16b
	eor	w27, w13, w13, ror #9
	shrn2	v27.4s, v11.2d, #17
	add	v3.4s, v3.4s, v28.4s
	mla	v25.4s, v0.4s, v8.s[0]
	zip2	v26.4s, v3.4s, v3.4s
	eor	w28, w13, w16
	eor	w24, w24, w27, ror #13
	zip1	v28.4s, v3.4s, v3.4s
	shrn	v29.2s, v28.2d, #17
	eor	w27, w19, w14
	eor	w20, w26, w20, ror #11
	and	w21, w28, w21
	str	q25, [x3, #512]
	ushr	v25.4s, v6.4s, #3
	eor	v27.16b, v27.16b, v9.16b
	add	w17, w17, w23
	add	w17, w17, w20
	eor	w20, w21, w16
	shrn	v9.2s, v28.2d, #18
	add	w0, w0, w20
	eor	v27.16b, v27.16b, v31.16b
	add	w20, w22, w25
	add	v18.4s, v18.4s, v27.4s
	shrn	v27.2s, v28.2d, #7
	add	w15, w15, w17
	shrn	v28.2s, v28.2d, #19
	eor	v23.16b, v23.16b, v25.16b
	add	v5.4s, v5.4s, v3.4s
	add	w0, w0, w24
	ushr	v25.4s, v3.4s, #3
	shrn2	v27.4s, v26.2d, #7
	and	w21, w27, w15
	shrn2	v9.4s, v26.2d, #18
	eor	w21, w21, w14
	eor	v27.16b, v27.16b, v9.16b
	zip2	v31.4s, v18.4s, v18.4s
	eor	w22, w0, w13
	shrn2	v28.4s, v26.2d, #19
	zip1	v9.4s, v18.4s, v18.4s
	eor	w23, w0, w0, ror #9
	orr	w24, wzr, w0, ror #2
	eor	w23, w24, w23, ror #13
	and	w24, w22, w28
	shrn	v10.2s, v9.2d, #19
	eor	w24, w24, w13
	add	w17, w17, w24
	add	w17, w17, w23
	shrn2	v29.4s, v26.2d, #17
	add	v23.4s, v1.4s, v23.4s
	add	w20, w20, w21
	shrn2	v10.4s, v31.2d, #19
	mla	v1.4s, v0.4s, v8.s[1]
	ror	w21, w15, #6
	shrn	v26.2s, v9.2d, #18
	str	q1, [x3, #528]
	ushr	v1.4s, v3.4s, #10
	eor	w23, w15, w15, ror #14
	shrn	v11.2s, v9.2d, #17
	shrn	v9.2s, v9.2d, #7
	eor	w24, w17, w0
	eor	w21, w21, w23, ror #11
	add	w20, w20, w21
	add	w16, w16, w20
	shrn2	v9.4s, v31.2d, #7
	eor	w21, w15, w19
	ldr	w23, [x3, #512]
	eor	v25.16b, v27.16b, v25.16b
	eor	v27.16b, v29.16b, v28.16b
	ror	w25, w16, #6
	add	w14, w14, w23
	shrn2	v26.4s, v31.2d, #18
	and	w21, w21, w16
	ushr	v28.4s, v18.4s, #3
	eor	w23, w16, w15
	eor	w21, w21, w19
	eor	w26, w16, w16, ror #14
	and	w22, w24, w22
	eor	w22, w22, w0
	add	v25.4s, v6.4s, v25.4s
	eor	v1.16b, v27.16b, v1.16b
	add	v1.4s, v24.4s, v1.4s
	mla	v6.4s, v0.4s, v8.s[2]
	ushr	v24.4s, v18.4s, #10
	add	v27.4s, v30.4s, v18.4s
	zip1	v29.4s, v1.4s, v1.4s
	str	q6, [x3, #544]
	shrn2	v11.4s, v31.2d, #17
	orr	w27, wzr, w17, ror #2
	eor	w25, w25, w26, ror #11
	add	w14, w14, w21
	add	w14, w14, w25
	eor	w21, w17, w17, ror #9
	add	w20, w20, w22
	eor	w21, w27, w21, ror #13
	add	w20, w20, w21
	eor	w21, w20, w17
	and	w22, w21, w24
	add	w13, w13, w14
	eor	v6.16b, v11.16b, v10.16b
	shrn	v30.2s, v29.2d, #17
	eor	v6.16b, v6.16b, v24.16b
	eor	v24.16b, v9.16b, v26.16b
	eor	w22, w22, w17
	ror	w24, w13, #6
	shrn	v26.2s, v29.2d, #18
	ushr	v31.4s, v1.4s, #3
	zip2	v9.4s, v1.4s, v1.4s
	shrn	v10.2s, v29.2d, #7
	ldr	w25, [x3, #544]
	add	w14, w14, w22
	add	v6.4s, v20.4s, v6.4s
	eor	w22, w13, w13, ror #14
	eor	w26, w20, w20, ror #9
	zip1	v20.4s, v6.4s, v6.4s
	shrn	v29.2s, v29.2d, #19
	and	w23, w23, w13
	eor	w23, w23, w15
	shrn	v11.2s, v20.2d, #19
	eor	v24.16b, v24.16b, v28.16b
	orr	w27, wzr, w20, ror #2
	eor	w26, w27, w26, ror #13
	ldr	w27, [x3, #528]
	shrn2	v30.4s, v9.2d, #17
	add	w14, w14, w26
	add	w19, w19, w27
	shrn	v28.2s, v20.2d, #7
	zip2	v12.4s, v6.4s, v6.4s
	shrn	v13.2s, v20.2d, #18
	ldr	q14, [x4, #160]
	shrn2	v29.4s, v9.2d, #19
	add	v24.4s, v3.4s, v24.4s
	shrn2	v28.4s, v12.2d, #7
	mla	v3.4s, v0.4s, v8.s[3]
	str	q3, [x3, #560]
	shrn2	v26.4s, v9.2d, #18
	eor	w26, w14, w20
	eor	v3.16b, v30.16b, v29.16b
	add	w19, w19, w23
	shrn2	v10.4s, v9.2d, #7
	eor	w22, w24, w22, ror #11
	add	w19, w19, w22
	add	w0, w0, w19
	add	w15, w15, w25
	ushr	v29.4s, v1.4s, #10
	eor	w22, w13, w16
	orr	w23, wzr, w14, ror #2
	ushr	v30.4s, v6.4s, #10
	shrn	v20.2s, v20.2d, #17
	and	w21, w26, w21
	shrn2	v13.4s, v12.2d, #18
	ldr	w24, [x3, #560]
	eor	v3.16b, v3.16b, v29.16b
	add	v3.4s, v17.4s, v3.4s
	shrn2	v20.4s, v12.2d, #17
	ushr	v17.4s, v3.4s, #10
	eor	v26.16b, v10.16b, v26.16b
	add	v7.4s, v7.4s, v6.4s
	eor	v26.16b, v26.16b, v31.16b
	and	w22, w22, w0
	shrn2	v11.4s, v12.2d, #19
	ror	w25, w0, #6
	zip1	v29.4s, v3.4s, v3.4s
	eor	v28.16b, v28.16b, v13.16b
	eor	w27, w14, w14, ror #9
	eor	w22, w22, w16
	eor	w28, w0, w0, ror #14
	eor	w25, w25, w28, ror #11
	zip2	v31.4s, v3.4s, v3.4s
	shrn	v8.2s, v29.2d, #17
	eor	v20.16b, v20.16b, v11.16b
	ushr	v9.4s, v6.4s, #3
	add	v26.4s, v18.4s, v26.4s
	shrn	v10.2s, v29.2d, #19
	add	w15, w15, w22
	mla	v18.4s, v0.4s, v14.s[0]
	shrn	v11.2s, v29.2d, #7
	add	w16, w16, w24
	eor	w21, w21, w20
	str	q18, [x3, #576]
	ushr	v18.4s, v3.4s, #3
	ldr	w22, [x3, #576]
	add	w15, w15, w25
	eor	w24, w0, w13
	shrn2	v10.4s, v31.2d, #19
	shrn2	v8.4s, v31.2d, #17
	eor	v20.16b, v20.16b, v30.16b
	eor	v28.16b, v28.16b, v9.16b
	shrn2	v11.4s, v31.2d, #7
	add	w17, w17, w15
	add	w19, w19, w21
	eor	v30.16b, v8.16b, v10.16b
	shrn	v29.2s, v29.2d, #18
	and	w21, w24, w17
	add	v19.4s, v19.4s, v1.4s
	eor	w24, w17, w0
	add	v28.4s, v1.4s, v28.4s
	eor	w23, w23, w27, ror #13
	shrn2	v29.4s, v31.2d, #18
	add	w19, w19, w23
	eor	w23, w19, w14
	orr	w25, wzr, w19, ror #2
	eor	w27, w19, w19, ror #9
	eor	w25, w25, w27, ror #13
	add	v20.4s, v21.4s, v20.4s
	eor	w21, w21, w13
	eor	v21.16b, v11.16b, v29.16b
	eor	w27, w17, w17, ror #14
	ror	w28, w17, #6
	eor	w27, w28, w27, ror #11
	zip1	v29.4s, v20.4s, v20.4s
	mla	v1.4s, v0.4s, v14.s[1]
	and	w26, w23, w26
	eor	w26, w26, w14
	add	w15, w15, w26
	add	w15, w15, w25
	add	w16, w16, w21
	eor	v18.16b, v21.16b, v18.16b
	eor	w21, w15, w19
	add	v18.4s, v6.4s, v18.4s
	orr	w25, wzr, w15, ror #2
	str	q1, [x3, #592]
	mla	v6.4s, v0.4s, v14.s[2]
	and	w23, w21, w23
	shrn	v1.2s, v29.2d, #7
	add	w16, w16, w27
	eor	v17.16b, v30.16b, v17.16b
	zip2	v21.4s, v20.4s, v20.4s
	add	w13, w13, w22
	add	w20, w20, w16
	eor	w22, w20, w20, ror #14
	shrn	v30.2s, v29.2d, #17
	shrn2	v30.4s, v21.2d, #17
	eor	w23, w23, w19
	and	w24, w24, w20
	add	v4.4s, v4.4s, v17.4s
	shrn	v17.2s, v29.2d, #19
	add	w16, w16, w23
	shrn2	v17.4s, v21.2d, #19
	eor	v17.16b, v30.16b, v17.16b
	ushr	v30.4s, v20.4s, #3
	ldr	w23, [x3, #592]
	eor	w26, w15, w15, ror #9
	shrn	v29.2s, v29.2d, #18
	shrn2	v29.4s, v21.2d, #18
	add	w23, w0, w23
	ror	w27, w20, #6
	ushr	v31.4s, v20.4s, #10
	shl	v8.4s, v4.4s, #13
	eor	w25, w25, w26, ror #13
	usra	v8.4s, v4.4s, #19
	eor	v17.16b, v17.16b, v31.16b
	eor	w0, w24, w0
	eor	w22, w27, w22, ror #11
	add	w0, w13, w0
	shl	v31.4s, v4.4s, #15
	shrn2	v1.4s, v21.2d, #7
	usra	v31.4s, v4.4s, #17
	str	q6, [x3, #608]
	add	w0, w0, w22
	add	v5.4s, v5.4s, v17.4s
	add	w13, w16, w25
	eor	w16, w13, w15
	and	w21, w16, w21
	orr	w22, wzr, w13, ror #2
	eor	v1.16b, v1.16b, v29.16b
	eor	w24, w20, w17
	eor	v1.16b, v1.16b, v30.16b
	ldr	w25, [x3, #608]
	eor	w21, w21, w15
	add	w21, w0, w21
	shl	v6.4s, v5.4s, #13
	ldr	q17, [x4, #176]
	add	v2.4s, v2.4s, v3.4s
	add	v16.4s, v16.4s, v20.4s
	eor	w26, w13, w13, ror #9
	add	w0, w14, w0
	eor	w14, w0, w0, ror #14
	and	w24, w24, w0
	ror	w27, w0, #6
	eor	w14, w27, w14, ror #11
	eor	w24, w24, w17
	add	w17, w17, w25
	eor	w22, w22, w26, ror #13
	add	w21, w21, w22
	eor	w22, w21, w21, ror #9
	add	w23, w23, w24
	mla	v20.4s, v0.4s, v17.s[0]
	orr	w24, wzr, w21, ror #2
	eor	v21.16b, v31.16b, v8.16b
	str	q20, [x3, #640]
	add	v1.4s, v3.4s, v1.4s
	ushr	v20.4s, v4.4s, #10
	eor	v20.16b, v21.16b, v20.16b
	eor	w22, w24, w22, ror #13
	shl	v21.4s, v5.4s, #15
	eor	w24, w21, w13
	add	w14, w23, w14
	add	w19, w19, w14
	and	w16, w24, w16
	eor	w16, w16, w13
	ushr	v29.4s, v5.4s, #10
	add	v22.4s, v22.4s, v4.4s
	eor	w23, w0, w20
	mla	v3.4s, v0.4s, v14.s[3]
	str	q3, [x3, #624]
	ldr	w25, [x3, #624]
	add	v3.4s, v27.4s, v20.4s
	shl	v20.4s, v3.4s, #13
	mla	v4.4s, v0.4s, v17.s[1]
	add	v25.4s, v25.4s, v3.4s
	add	w14, w14, w16
	and	w16, w23, w19
	eor	w16, w16, w20
	shl	v27.4s, v3.4s, #15
	eor	w23, w19, w19, ror #14
	ror	w26, w19, #6
	add	w14, w14, w22
	usra	v21.4s, v5.4s, #17
	str	q4, [x3, #656]
	eor	w22, w14, w21
	usra	v6.4s, v5.4s, #19
	and	w24, w22, w24
	eor	w24, w24, w21
	usra	v20.4s, v3.4s, #19
	add	v4.4s, v23.4s, v5.4s
	mla	v5.4s, v0.4s, v17.s[2]
	eor	v6.16b, v21.16b, v6.16b
	ldr	w27, [x3, #640]
	add	w20, w20, w25
	eor	w25, w14, w14, ror #9
	usra	v27.4s, v3.4s, #17
	eor	w28, w19, w0
	eor	v6.16b, v6.16b, v29.16b
	add	w16, w17, w16
	str	q5, [x3, #672]
	ushr	v5.4s, v3.4s, #10
	eor	v20.16b, v27.16b, v20.16b
	orr	w17, wzr, w14, ror #2
	mla	v3.4s, v0.4s, v17.s[3]
	eor	w17, w17, w25, ror #13
	eor	w23, w26, w23, ror #11
	add	v6.4s, v19.4s, v6.4s
	shl	v17.4s, v6.4s, #15
	add	w16, w16, w23
	add	w23, w16, w24
	add	w17, w23, w17
	shl	v19.4s, v6.4s, #13
	add	w15, w15, w16
	eor	w16, w15, w19
	eor	w23, w17, w17, ror #9
	eor	v5.16b, v20.16b, v5.16b
	add	v5.4s, v7.4s, v5.4s
	eor	w24, w17, w14
	orr	w25, wzr, w17, ror #2
	ror	w26, w15, #6
	ushr	v7.4s, v6.4s, #10
	eor	w30, w15, w15, ror #14
	str	q3, [x3, #688]
	usra	v19.4s, v6.4s, #19
	usra	v17.4s, v6.4s, #17
	eor	v3.16b, v17.16b, v19.16b
	eor	w26, w26, w30, ror #11
	and	w28, w28, w15
	ldr	w30, [x3, #656]
	eor	w28, w28, w0
	add	w20, w20, w28
	eor	w23, w25, w23, ror #13
	add	w20, w20, w26
	shl	v17.4s, v5.4s, #13
	ldr	q19, [x4, #192]
	add	w25, w19, w30
	add	w13, w13, w20
	add	w0, w0, w27
	ror	w26, w13, #6
	eor	w27, w13, w13, ror #14
	and	w22, w24, w22
	eor	w22, w22, w14
	add	w20, w20, w22
	add	w20, w20, w23
	eor	w22, w20, w20, ror #9
	orr	w23, wzr, w20, ror #2
	eor	w28, w20, w17
	eor	w26, w26, w27, ror #11
	and	w16, w16, w13
	and	w24, w28, w24
	eor	w22, w23, w22, ror #13
	eor	w23, w24, w17
	eor	w16, w16, w19
	add	w0, w0, w16
	add	w0, w0, w26
	eor	v3.16b, v3.16b, v7.16b
	add	w16, w21, w0
	ror	w19, w16, #6
	shl	v7.4s, v5.4s, #15
	usra	v7.4s, v5.4s, #17
	eor	w21, w13, w15
	add	v2.4s, v2.4s, v3.4s
	and	w21, w21, w16
	eor	w21, w21, w15
	add	w21, w25, w21
	add	w0, w0, w23
	usra	v17.4s, v5.4s, #19
	add	v3.4s, v26.4s, v5.4s
	eor	w23, w16, w16, ror #14
	shl	v20.4s, v2.4s, #13
	usra	v20.4s, v2.4s, #19
	eor	w19, w19, w23, ror #11
	add	w19, w21, w19
	add	w14, w14, w19
	eor	w21, w14, w14, ror #14
	add	w0, w0, w22
	eor	w22, w16, w13
	and	w22, w22, w14
	orr	w23, wzr, w0, ror #2
	eor	v7.16b, v7.16b, v17.16b
	eor	w24, w0, w0, ror #9
	ushr	v17.4s, v5.4s, #10
	eor	w23, w23, w24, ror #13
	ldr	w24, [x3, #672]
	eor	w25, w0, w20
	eor	v7.16b, v7.16b, v17.16b
	and	w26, w25, w28
	add	w15, w15, w24
	eor	w24, w14, w16
	ror	w27, w14, #6
	eor	w21, w27, w21, ror #11
	eor	w22, w22, w13
	add	w15, w15, w22
	add	w15, w15, w21
	add	w17, w17, w15
	and	w21, w24, w17
	eor	w21, w21, w16
	eor	w22, w26, w20
	shl	v17.4s, v2.4s, #15
	ldr	w24, [x3, #688]
	mla	v5.4s, v0.4s, v19.s[1]
	add	v7.4s, v16.4s, v7.4s
	add	v16.4s, v24.4s, v6.4s
	usra	v17.4s, v2.4s, #17
	ror	w26, w17, #6
	add	w19, w19, w22
	shl	v21.4s, v7.4s, #15
	add	w19, w19, w23
	orr	w22, wzr, w19, ror #2
	mla	v6.4s, v0.4s, v19.s[0]
	str	q6, [x3, #704]
	ldr	w23, [x3, #704]
	add	w13, w13, w24
	eor	w24, w17, w14
	add	w16, w16, w23
	usra	v21.4s, v7.4s, #17
	eor	w23, w17, w17, ror #14
	eor	w23, w26, w23, ror #11
	add	w13, w13, w21
	ushr	v6.4s, v2.4s, #10
	eor	v17.16b, v17.16b, v20.16b
	eor	v6.16b, v17.16b, v6.16b
	eor	w21, w19, w0
	str	q5, [x3, #720]
	shl	v5.4s, v7.4s, #13
	eor	w26, w19, w19, ror #9
	and	w25, w21, w25
	ushr	v17.4s, v7.4s, #10
	eor	w25, w25, w0
	add	v20.4s, v28.4s, v2.4s
	add	v6.4s, v22.4s, v6.4s
	ldr	q22, [x4, #208]
	shl	v23.4s, v6.4s, #13
	add	w15, w15, w25
	shl	v24.4s, v6.4s, #15
	add	w13, w13, w23
	usra	v5.4s, v7.4s, #19
	ldr	w23, [x3, #720]
	eor	w22, w22, w26, ror #13
	add	w15, w15, w22
	orr	w22, wzr, w15, ror #2
	eor	w25, w15, w19
	eor	v5.16b, v21.16b, v5.16b
	and	w21, w25, w21
	eor	w21, w21, w19
	add	w21, w13, w21
	eor	w26, w15, w15, ror #9
	eor	w22, w22, w26, ror #13
	add	w21, w21, w22
	mla	v2.4s, v0.4s, v19.s[2]
	add	w13, w20, w13
	eor	w20, w13, w17
	and	w22, w24, w13
	eor	w22, w22, w14
	add	w16, w16, w22
	eor	v5.16b, v5.16b, v17.16b
	eor	w22, w13, w13, ror #14
	eor	w24, w21, w15
	usra	v24.4s, v6.4s, #17
	usra	v23.4s, v6.4s, #19
	eor	v17.16b, v24.16b, v23.16b
	add	v18.4s, v18.4s, v7.4s
	mla	v7.4s, v0.4s, v19.s[3]
	ushr	v19.4s, v6.4s, #10
	ror	w26, w13, #6
	eor	w22, w26, w22, ror #11
	add	w16, w16, w22
	add	w0, w0, w16
	str	q2, [x3, #736]
	eor	w22, w0, w0, ror #14
	eor	v2.16b, v17.16b, v19.16b
	add	v4.4s, v4.4s, v5.4s
	ushr	v5.4s, v4.4s, #10
	and	w25, w24, w25
	eor	w25, w25, w15
	orr	w26, wzr, w21, ror #2
	shl	v17.4s, v4.4s, #13
	add	v2.4s, v25.4s, v2.4s
	add	w14, w14, w23
	eor	w23, w21, w21, ror #9
	ror	w27, w0, #6
	and	w20, w20, w0
	add	w16, w16, w25
	eor	w22, w27, w22, ror #11
	eor	w23, w26, w23, ror #13
	add	w16, w16, w23
	eor	w23, w16, w21
	usra	v17.4s, v4.4s, #19
	shl	v19.4s, v4.4s, #15
	shl	v21.4s, v2.4s, #15
	eor	w20, w20, w17
	add	w14, w14, w20
	add	w14, w14, w22
	eor	w20, w0, w13
	add	w19, w19, w14
	and	w20, w20, w19
	and	w22, w23, w24
	eor	w22, w22, w21
	usra	v19.4s, v4.4s, #17
	ldr	w24, [x3, #736]
	eor	w20, w20, w13
	usra	v21.4s, v2.4s, #17
	add	v1.4s, v1.4s, v6.4s
	shl	v23.4s, v2.4s, #13
	ror	w25, w19, #6
	str	q7, [x3, #752]
	eor	w26, w19, w19, ror #14
	eor	v7.16b, v19.16b, v17.16b
	usra	v23.4s, v2.4s, #19
	eor	w25, w25, w26, ror #11
	eor	w26, w19, w0
	eor	w27, w16, w16, ror #9
	eor	v5.16b, v7.16b, v5.16b
	orr	w28, wzr, w16, ror #2
	mla	v6.4s, v0.4s, v22.s[0]
	ushr	v7.4s, v2.4s, #10
	add	w17, w17, w24
	add	w17, w17, w20
	eor	w20, w28, w27, ror #13
	add	w14, w14, w22
	add	w17, w17, w25
	str	q6, [x3, #768]
	add	w15, w15, w17
	add	v5.4s, v16.4s, v5.4s
	eor	v6.16b, v21.16b, v23.16b
	and	w22, w26, w15
	mla	v2.4s, v0.4s, v22.s[2]
	str	q2, [x3, #800]
	shl	v2.4s, v5.4s, #13
	shl	v16.4s, v5.4s, #15
	eor	v6.16b, v6.16b, v7.16b
	usra	v2.4s, v5.4s, #19
	add	w14, w14, w20
	eor	w20, w14, w14, ror #9
	orr	w24, wzr, w14, ror #2
	eor	w25, w14, w16
	and	w23, w25, w23
	eor	w23, w23, w16
	add	w17, w17, w23
	eor	w22, w22, w0
	eor	w23, w15, w15, ror #14
	eor	w20, w24, w20, ror #13
	add	v3.4s, v3.4s, v6.4s
	ldr	w24, [x3, #752]
	add	w13, w13, w24
	add	w17, w17, w20
	orr	w20, wzr, w17, ror #2
	ror	w24, w15, #6
	eor	w26, w15, w19
	add	w13, w13, w22
	ushr	v6.4s, v5.4s, #10
	usra	v16.4s, v5.4s, #17
	eor	w22, w24, w23, ror #11
	add	w13, w13, w22
	eor	w22, w17, w14
	and	w23, w22, w25
	eor	w23, w23, w14
	add	w23, w13, w23
	eor	w24, w17, w17, ror #9
	eor	w20, w20, w24, ror #13
	add	w20, w23, w20
	add	w13, w21, w13
	and	w21, w26, w13
	mla	v4.4s, v0.4s, v22.s[1]
	eor	w21, w21, w19
	eor	v2.16b, v16.16b, v2.16b
	ror	w23, w13, #6
	eor	w24, w13, w13, ror #14
	ldr	w25, [x3, #768]
	eor	v2.16b, v2.16b, v6.16b
	add	w0, w0, w25
	add	w0, w0, w21
	eor	w21, w23, w24, ror #11
	ldr	w23, [x3, #800]
	add	w0, w0, w21
	add	w16, w16, w0
	str	q4, [x3, #784]
	ldr	q4, [x4, #224]
	eor	w21, w16, w13
	orr	w24, wzr, w20, ror #2
	ldr	w25, [x3, #784]
	eor	w26, w20, w17
	eor	w27, w13, w15
	and	w27, w27, w16
	add	v2.4s, v20.4s, v2.4s
	eor	w28, w20, w20, ror #9
	eor	w24, w24, w28, ror #13
	eor	w28, w16, w16, ror #14
	ror	w30, w16, #6
	shl	v6.4s, v3.4s, #13
	add	w19, w19, w25
	eor	w25, w30, w28, ror #11
	shl	v7.4s, v2.4s, #13
	shl	v16.4s, v3.4s, #15
	mla	v5.4s, v0.4s, v22.s[3]
	shl	v17.4s, v2.4s, #15
	ushr	v19.4s, v2.4s, #10
	str	q5, [x3, #816]
	and	w22, w26, w22
	eor	w22, w22, w17
	usra	v7.4s, v2.4s, #19
	ushr	v5.4s, v3.4s, #10
	add	w0, w0, w22
	add	w0, w0, w24
	eor	w22, w27, w15
	add	w19, w19, w22
	eor	w22, w0, w0, ror #9
	eor	w24, w0, w20
	usra	v6.4s, v3.4s, #19
	and	w26, w24, w26
	eor	w26, w26, w20
	usra	v16.4s, v3.4s, #17
	add	w19, w19, w25
	add	w14, w14, w19
	ror	w25, w14, #6
	mla	v3.4s, v0.4s, v4.s[0]
	eor	w27, w14, w14, ror #14
	eor	w25, w25, w27, ror #11
	and	w21, w21, w14
	eor	w21, w21, w13
	orr	w27, wzr, w0, ror #2
	eor	w22, w27, w22, ror #13
	str	q3, [x3, #832]
	usra	v17.4s, v2.4s, #17
	add	w19, w19, w26
	add	w15, w15, w23
	add	w19, w19, w22
	eor	w22, w19, w0
	add	w15, w15, w21
	mla	v2.4s, v0.4s, v4.s[1]
	orr	w21, wzr, w19, ror #2
	eor	v3.16b, v16.16b, v6.16b
	add	w15, w15, w25
	ldr	w23, [x3, #832]
	eor	w25, w19, w19, ror #9
	eor	v6.16b, v17.16b, v7.16b
	and	w24, w22, w24
	eor	w24, w24, w0
	add	w24, w15, w24
	eor	v3.16b, v3.16b, v5.16b
	add	w15, w17, w15
	eor	w17, w15, w15, ror #14
	ror	w26, w15, #6
	str	q2, [x3, #848]
	eor	w27, w14, w16
	and	w27, w27, w15
	ldr	w28, [x3, #816]
	eor	v2.16b, v6.16b, v19.16b
	add	v3.4s, v18.4s, v3.4s
	eor	w27, w27, w16
	eor	w21, w21, w25, ror #13
	add	w21, w24, w21
	orr	w24, wzr, w21, ror #2
	add	w13, w13, w28
	add	v1.4s, v1.4s, v2.4s
	eor	w25, w21, w19
	add	w13, w13, w27
	eor	w17, w26, w17, ror #11
	add	w16, w16, w23
	and	w22, w25, w22
	add	w13, w13, w17
	add	w17, w20, w13
	eor	w20, w21, w21, ror #9
	eor	w20, w24, w20, ror #13
	eor	w22, w22, w19
	add	w13, w13, w22
	add	w13, w13, w20
	ror	w20, w17, #6
	mla	v3.4s, v0.4s, v4.s[2]
	eor	w22, w15, w14
	and	w22, w22, w17
	eor	w22, w22, w14
	eor	w23, w17, w17, ror #14
	eor	w24, w13, w13, ror #9
	eor	w20, w20, w23, ror #11
	add	w16, w16, w22
	eor	w22, w13, w21
	and	w23, w22, w25
	eor	w23, w23, w21
	mla	v1.4s, v0.4s, v4.s[3]
	add	w16, w16, w20
	eor	w20, w17, w15
	add	w0, w0, w16
	add	w16, w16, w23
	orr	w23, wzr, w13, ror #2
	and	w20, w20, w0
	ror	w25, w0, #6
	eor	w23, w23, w24, ror #13
	ldr	w24, [x3, #848]
	eor	w20, w20, w15
	add	w16, w16, w23
	eor	w23, w16, w13
	and	w22, w23, w22
	eor	w26, w0, w0, ror #14
	eor	w22, w22, w13
	eor	w25, w25, w26, ror #11
	add	w8, w8, w16
	eor	w26, w16, w16, ror #9
	add	w14, w14, w24
	add	w14, w14, w20
	add	w14, w14, w25
	str	q3, [x3, #864]
	eor	w20, w0, w17
	add	w19, w19, w14
	ldr	w24, [x3, #864]
	mov	x25, #3
	and	w20, w20, w19
	eor	w27, w19, w19, ror #14
	orr	w28, wzr, w16, ror #2
	add	w14, w14, w22
	eor	w20, w20, w17
	eor	w22, w28, w26, ror #13
	ror	w26, w19, #6
	eor	w26, w26, w27, ror #11
	add	w15, w15, w24
	add	w14, w14, w22
	eor	w22, w14, w14, ror #9
	add	w15, w15, w20
	eor	w20, w14, w16
	add	w15, w15, w26
	str	q1, [x3, #880]
	eor	w24, w19, w0
	add	w21, w21, w15
	and	w24, w24, w21
	and	w23, w20, w23
	orr	w26, wzr, w14, ror #2
	eor	w16, w23, w16
	eor	w22, w26, w22, ror #13
	ldr	w23, [x3, #880]
	ror	w26, w21, #6
	eor	w27, w21, w21, ror #14
	add	w15, w15, w16
	eor	w16, w24, w0
	add	w17, w17, w23
	eor	w23, w26, w27, ror #11
	add	w16, w17, w16
	add	w16, w16, w23
	add	w15, w15, w22
	eor	w17, w15, w14
	and	w17, w17, w20
	eor	w17, w17, w14
	add	w17, w16, w17
	add	w11, w11, w19
	eor	w19, w15, w15, ror #9
	add	w10, w10, w15
	add	w13, w13, w16
	orr	w15, wzr, w15, ror #2
	add	x1, x1, #64
	eor	w15, w15, w19, ror #13
	add	w5, w5, w13
	add	w6, w6, w21
	add	w13, w17, w15
	add	w9, w9, w13
	add	w7, w7, w14
	add	w0, w12, w0
.Lsha256_quads_neon_0:
	ldp	w12, w13, [x1]
	eor	w14, w6, w11
	and	w14, w14, w5
	eor	w14, w14, w11
	eor	w15, w10, w7
	ldp	w16, w17, [x2]
	rev	w12, w12
	add	w12, w12, w16
	add	w12, w0, w12
	add	w12, w12, w14
	ror	w14, w5, #6
	eor	w16, w5, w5, ror #14
	rev	w13, w13
	add	w13, w13, w17
	eor	w14, w14, w16, ror #11
	add	w12, w12, w14
	add	w13, w11, w13
	eor	w14, w9, w10
	orr	w16, wzr, w9, ror #2
	and	w15, w14, w15
	eor	w15, w15, w10
	eor	w17, w9, w9, ror #9
	add	w19, w8, w12
	ror	w20, w19, #6
	eor	w16, w16, w17, ror #13
	add	x3, x3, #4
	add	w12, w12, w15
	ldp	w15, w17, [x1, #8]
	eor	w21, w5, w6
	add	w12, w12, w16
	rev	w15, w15
	sub	x25, x25, #1
	eor	w16, w12, w12, ror #9
	ldp	w22, w23, [x2, #8]
	and	w21, w21, w19
	eor	w21, w21, w6
	eor	w24, w19, w19, ror #14
	rev	w17, w17
	eor	w26, w12, w9
	add	w13, w13, w21
	eor	w20, w20, w24, ror #11
	and	w14, w26, w14
	add	w15, w15, w22
	eor	w14, w14, w9
	add	w13, w13, w20
	add	w14, w13, w14
	orr	w20, wzr, w12, ror #2
	eor	w21, w19, w5
	eor	w16, w20, w16, ror #13
	add	w14, w14, w16
	add	w15, w6, w15
	eor	w16, w14, w14, ror #9
	add	w13, w7, w13
	ror	w20, w13, #6
	eor	w22, w13, w13, ror #14
	and	w21, w21, w13
	eor	w21, w21, w5
	eor	w20, w20, w22, ror #11
	add	w15, w15, w21
	eor	w21, w14, w12
	and	w22, w21, w26
	orr	w24, wzr, w14, ror #2
	ldp	w26, w27, [x1, #16]
	eor	w22, w22, w12
	add	w15, w15, w20
	eor	w16, w24, w16, ror #13
	add	w17, w17, w23
	eor	w20, w13, w19
	add	w23, w10, w15
	eor	w24, w23, w23, ror #14
	ror	w28, w23, #6
	eor	w24, w28, w24, ror #11
	add	w15, w15, w22
	add	w17, w5, w17
	add	w15, w15, w16
	eor	w16, w15, w14
	and	w21, w16, w21
	eor	w21, w21, w14
	ldp	w22, w28, [x2, #16]
	and	w20, w20, w23
	eor	w20, w20, w19
	add	w17, w17, w20
	add	w17, w17, w24
	eor	w20, w23, w13
	rev	w24, w27
	add	w27, w9, w17
	eor	w30, w15, w15, ror #9
	and	w20, w20, w27
	rev	w26, w26
	add	w22, w26, w22
	orr	w26, wzr, w15, ror #2
	add	w17, w17, w21
	eor	w21, w27, w27, ror #14
	add	w19, w19, w22
	ror	w22, w27, #6
	eor	w26, w26, w30, ror #13
	add	w24, w24, w28
	eor	w21, w22, w21, ror #11
	eor	w20, w20, w13
	add	w17, w17, w26
	add	w13, w13, w24
	eor	w22, w17, w15
	ldp	w24, w26, [x1, #24]
	add	w19, w19, w20
	add	w19, w19, w21
	and	w16, w22, w16
	orr	w20, wzr, w17, ror #2
	eor	w16, w16, w15
	eor	w21, w17, w17, ror #9
	rev	w24, w24
	eor	w28, w27, w23
	add	w12, w12, w19
	eor	w30, w12, w12, ror #14
	add	w16, w19, w16
	eor	w19, w20, w21, ror #13
	add	w16, w16, w19
	eor	w19, w16, w17
	and	w20, w19, w22
	ror	w21, w12, #6
	eor	w21, w21, w30, ror #11
	orr	w22, wzr, w16, ror #2
	and	w28, w28, w12
	eor	w28, w28, w23
	eor	w20, w20, w17
	add	w13, w13, w28
	add	w13, w13, w21
	eor	w21, w16, w16, ror #9
	rev	w26, w26
	eor	w28, w12, w27
	eor	w21, w22, w21, ror #13
	add	w14, w14, w13
	ror	w22, w14, #6
	add	w13, w13, w20
	ldp	w20, w30, [x2, #24]
	and	w28, w28, w14
	eor	w28, w28, w27
	add	w20, w24, w20
	add	w20, w23, w20
	eor	w23, w14, w14, ror #14
	eor	w22, w22, w23, ror #11
	add	w20, w20, w28
	add	w13, w13, w21
	add	w21, w26, w30
	eor	w23, w13, w13, ror #9
	add	w21, w27, w21
	ldr	w24, [x3]
	eor	w26, w13, w16
	and	w19, w26, w19
	eor	w19, w19, w16
	eor	w27, w14, w12
	orr	w28, wzr, w13, ror #2
	eor	w23, w28, w23, ror #13
	add	w20, w20, w22
	add	w15, w15, w20
	and	w22, w27, w15
	eor	w22, w22, w12
	add	w19, w20, w19
	ror	w20, w15, #6
	eor	w27, w15, w15, ror #14
	eor	w20, w20, w27, ror #11
	add	w19, w19, w23
	eor	w23, w19, w13
	add	w21, w21, w22
	eor	w22, w15, w14
	eor	w27, w19, w19, ror #9
	add	w20, w21, w20
	ldr	w21, [x3, #16]
	add	w17, w17, w20
	add	w12, w12, w24
	and	w24, w23, w26
	orr	w26, wzr, w19, ror #2
	eor	w24, w24, w13
	add	w20, w20, w24
	and	w22, w22, w17
	eor	w24, w17, w17, ror #14
	eor	w22, w22, w14
	add	w12, w12, w22
	eor	w22, w26, w27, ror #13
	ror	w26, w17, #6
	eor	w27, w17, w15
	add	w20, w20, w22
	eor	w22, w26, w24, ror #11
	add	w12, w12, w22
	add	w16, w16, w12
	eor	w22, w20, w20, ror #9
	eor	w24, w16, w16, ror #14
	add	w14, w14, w21
	eor	w21, w20, w19
	eor	w26, w16, w17
	ldr	w28, [x3, #32]
	and	w23, w21, w23
	orr	w30, wzr, w20, ror #2
	and	w27, w27, w16
	eor	w23, w23, w19
	add	w12, w12, w23
	eor	w22, w30, w22, ror #13
	add	w12, w12, w22
	orr	w22, wzr, w12, ror #2
	eor	w23, w27, w15
	ror	w27, w16, #6
	eor	w30, w12, w12, ror #9
	add	w14, w14, w23
	eor	w23, w12, w20
	eor	w24, w27, w24, ror #11
	add	w14, w14, w24
	add	w15, w15, w28
	and	w21, w23, w21
	ldr	w24, [x3, #48]
	add	w13, w13, w14
	and	w26, w26, w13
	eor	w26, w26, w17
	eor	w27, w13, w13, ror #14
	ror	w28, w13, #6
	eor	w27, w28, w27, ror #11
	add	w15, w15, w26
	add	w15, w15, w27
	eor	w22, w22, w30, ror #13
	eor	w21, w21, w20
	add	w14, w14, w21
	add	w14, w14, w22
	orr	w21, wzr, w14, ror #2
	eor	w22, w14, w14, ror #9
	eor	w26, w13, w16
	eor	w27, w14, w12
	add	w19, w19, w15
	and	w26, w26, w19
	eor	w28, w19, w19, ror #14
	ror	w30, w19, #6
	and	w23, w27, w23
	eor	w23, w23, w12
	eor	w21, w21, w22, ror #13
	add	w15, w15, w23
	eor	w22, w30, w28, ror #11
	add	w15, w15, w21
	eor	w21, w15, w14
	ldr	w23, [x3, #64]
	and	w27, w21, w27
	eor	w26, w26, w16
	add	w17, w17, w24
	add	w17, w17, w26
	orr	w24, wzr, w15, ror #2
	add	w17, w17, w22
	add	w20, w20, w17
	eor	w22, w15, w15, ror #9
	ror	w26, w20, #6
	eor	w28, w19, w13
	and	w28, w28, w20
	eor	w27, w27, w14
	eor	w22, w24, w22, ror #13
	add	w17, w17, w27
	add	w17, w17, w22
	eor	w22, w20, w20, ror #14
	eor	w24, w28, w13
	eor	w27, w20, w19
	orr	w28, wzr, w17, ror #2
	eor	w22, w26, w22, ror #11
	eor	w26, w17, w15
	and	w21, w26, w21
	eor	w21, w21, w15
	add	w16, w16, w23
	eor	w23, w17, w17, ror #9
	eor	w23, w28, w23, ror #13
	add	w16, w16, w24
	add	w16, w16, w22
	add	w12, w12, w16
	add	w16, w16, w21
	and	w21, w27, w12
	ror	w22, w12, #6
	ldr	w24, [x3, #80]
	add	w13, w13, w24
	eor	w24, w12, w12, ror #14
	add	w16, w16, w23
	eor	w21, w21, w19
	add	w13, w13, w21
	eor	w21, w22, w24, ror #11
	add	w13, w13, w21
	ldr	w21, [x3, #96]
	add	w19, w19, w21
	add	w14, w14, w13
	eor	w21, w16, w16, ror #9
	eor	w22, w12, w20
	ldr	w23, [x3, #112]
	eor	w24, w16, w17
	and	w26, w24, w26
	eor	w26, w26, w17
	orr	w27, wzr, w16, ror #2
	and	w22, w22, w14
	add	w13, w13, w26
	eor	w26, w14, w14, ror #14
	ror	w28, w14, #6
	eor	w22, w22, w20
	add	w19, w19, w22
	eor	w22, w28, w26, ror #11
	eor	w21, w27, w21, ror #13
	add	w13, w13, w21
	add	w19, w19, w22
	eor	w21, w13, w13, ror #9
	add	w15, w15, w19
	add	w20, w20, w23
	eor	w22, w13, w16
	orr	w23, wzr, w13, ror #2
	and	w24, w22, w24
	ldr	w26, [x3, #128]
	eor	w27, w14, w12
	eor	w24, w24, w16
	ror	w28, w15, #6
	add	w19, w19, w24
	eor	w21, w23, w21, ror #13
	eor	w23, w15, w14
	eor	w24, w15, w15, ror #14
	add	w19, w19, w21
	eor	w21, w19, w13
	and	w22, w21, w22
	ldr	w30, [x3, #144]
	eor	w24, w28, w24, ror #11
	eor	w22, w22, w13
	and	w27, w27, w15
	eor	w27, w27, w12
	add	w20, w20, w27
	orr	w27, wzr, w19, ror #2
	eor	w28, w19, w19, ror #9
	add	w20, w20, w24
	add	w22, w20, w22
	eor	w24, w27, w28, ror #13
	add	w12, w12, w26
	add	w17, w17, w20
	add	w20, w22, w24
	eor	w22, w20, w19
	ror	w24, w17, #6
	and	w23, w23, w17
	eor	w26, w17, w17, ror #14
	eor	w24, w24, w26, ror #11
	and	w21, w22, w21
	eor	w23, w23, w14
	add	w12, w12, w23
	add	w12, w12, w24
	orr	w23, wzr, w20, ror #2
	eor	w24, w20, w20, ror #9
	eor	w21, w21, w19
	add	w21, w12, w21
	ldr	w26, [x3, #160]
	add	w12, w16, w12
	eor	w16, w17, w15
	and	w16, w16, w12
	add	w14, w14, w30
	eor	w27, w12, w12, ror #14
	ror	w28, w12, #6
	eor	w16, w16, w15
	eor	w23, w23, w24, ror #13
	add	w14, w14, w16
	eor	w16, w12, w17
	eor	w24, w28, w27, ror #11
	add	w14, w14, w24
	add	w13, w13, w14
	eor	w24, w13, w13, ror #14
	add	w21, w21, w23
	eor	w23, w21, w20
	orr	w27, wzr, w21, ror #2
	add	w15, w15, w26
	ror	w26, w13, #6
	and	w22, w23, w22
	eor	w22, w22, w20
	eor	w24, w26, w24, ror #11
	and	w16, w16, w13
	add	w14, w14, w22
	eor	w22, w21, w21, ror #9
	eor	w22, w27, w22, ror #13
	add	w14, w14, w22
	eor	w16, w16, w17
	add	w15, w15, w16
	eor	w16, w14, w21
	ldr	w22, [x3, #176]
	eor	w26, w13, w12
	add	w17, w17, w22
	add	w15, w15, w24
	ldr	w22, [x3, #192]
	add	w22, w12, w22
	add	w19, w19, w15
	and	w24, w26, w19
	orr	w26, wzr, w14, ror #2
	ror	w27, w19, #6
	and	w23, w16, w23
	eor	w28, w14, w14, ror #9
	eor	w12, w24, w12
	ldr	w24, [x3, #208]
	add	w12, w17, w12
	eor	w17, w23, w21
	add	w15, w15, w17
	eor	w17, w19, w19, ror #14
	eor	w23, w26, w28, ror #13
	add	w15, w15, w23
	eor	w23, w15, w14
	and	w16, w23, w16
	eor	w16, w16, w14
	eor	w17, w27, w17, ror #11
	add	w12, w12, w17
	orr	w17, wzr, w15, ror #2
	add	w16, w12, w16
	eor	w26, w19, w13
	eor	w27, w15, w15, ror #9
	add	w12, w20, w12
	ror	w20, w12, #6
	eor	w28, w12, w12, ror #14
	and	w26, w26, w12
	eor	w20, w20, w28, ror #11
	eor	w26, w26, w13
	add	w22, w22, w26
	add	w20, w22, w20
	eor	w17, w17, w27, ror #13
	add	w16, w16, w17
	eor	w17, w16, w15
	and	w22, w17, w23
	eor	w23, w16, w16, ror #9
	add	w21, w21, w20
	eor	w22, w22, w15
	eor	w26, w12, w19
	orr	w27, wzr, w16, ror #2
	and	w26, w26, w21
	ldr	w28, [x3, #224]
	ror	w30, w21, #6
	add	w20, w20, w22
	eor	w22, w21, w21, ror #14
	add	w13, w13, w24
	eor	w24, w26, w19
	eor	w23, w27, w23, ror #13
	add	w20, w20, w23
	eor	w23, w20, w16
	and	w17, w23, w17
	add	w13, w13, w24
	eor	w22, w30, w22, ror #11
	add	w13, w13, w22
	add	w14, w14, w13
	eor	w22, w20, w20, ror #9
	eor	w17, w17, w16
	eor	w24, w21, w12
	orr	w26, wzr, w20, ror #2
	add	w13, w13, w17
	ror	w17, w14, #6
	eor	w22, w26, w22, ror #13
	add	w13, w13, w22
	eor	w22, w13, w20
	eor	w26, w13, w13, ror #9
	and	w24, w24, w14
	eor	w27, w14, w14, ror #14
	and	w23, w22, w23
	add	w19, w19, w28
	eor	w24, w24, w12
	add	w19, w19, w24
	eor	w17, w17, w27, ror #11
	add	w17, w19, w17
	ldr	w19, [x3, #240]
	add	w12, w12, w19
	add	w15, w15, w17
	eor	w19, w23, w20
	orr	w23, wzr, w13, ror #2
	add	w17, w17, w19
	eor	w19, w23, w26, ror #13
	add	w17, w17, w19
	eor	w19, w14, w21
	ror	w23, w15, #6
	and	w19, w19, w15
	eor	w24, w15, w15, ror #14
	eor	w19, w19, w21
	add	w12, w12, w19
	eor	w19, w23, w24, ror #11
	add	w12, w12, w19
	eor	w19, w17, w13
	eor	w23, w17, w17, ror #9
	and	w22, w19, w22
	orr	w24, wzr, w17, ror #2
	eor	w22, w22, w13
	add	w22, w12, w22
	eor	w23, w24, w23, ror #13
	add	w22, w22, w23
	ldr	w23, [x3, #256]
	eor	w24, w15, w14
	add	w12, w16, w12
	and	w16, w24, w12
	eor	w16, w16, w14
	add	w21, w21, w23
	ror	w23, w12, #6
	eor	w24, w12, w12, ror #14
	eor	w23, w23, w24, ror #11
	add	w16, w21, w16
	add	w16, w16, w23
	eor	w21, w22, w22, ror #9
	add	w20, w20, w16
	eor	w23, w12, w15
	eor	w24, w22, w17
	and	w19, w24, w19
	ldr	w26, [x3, #272]
	eor	w19, w19, w17
	orr	w27, wzr, w22, ror #2
	add	w16, w16, w19
	eor	w19, w20, w20, ror #14
	and	w23, w23, w20
	eor	w23, w23, w15
	add	w14, w14, w26
	eor	w21, w27, w21, ror #13
	ror	w26, w20, #6
	add	w14, w14, w23
	ldr	w23, [x3, #288]
	add	w16, w16, w21
	orr	w21, wzr, w16, ror #2
	eor	w27, w16, w22
	and	w24, w27, w24
	ldr	w28, [x3, #304]
	eor	w24, w24, w22
	eor	w30, w20, w12
	eor	w19, w26, w19, ror #11
	add	w14, w14, w19
	add	w13, w13, w14
	ror	w19, w13, #6
	eor	w26, w13, w13, ror #14
	add	w15, w15, w23
	add	w14, w14, w24
	and	w23, w30, w13
	eor	w24, w16, w16, ror #9
	eor	w21, w21, w24, ror #13
	add	w24, w12, w28
	eor	w12, w23, w12
	add	w12, w15, w12
	ldr	w15, [x3, #320]
	add	w14, w14, w21
	eor	w19, w19, w26, ror #11
	add	w12, w12, w19
	eor	w19, w13, w20
	add	w17, w17, w12
	eor	w21, w17, w17, ror #14
	eor	w23, w14, w16
	and	w26, w23, w27
	eor	w26, w26, w16
	eor	w27, w14, w14, ror #9
	orr	w28, wzr, w14, ror #2
	and	w19, w19, w17
	eor	w19, w19, w20
	add	w12, w12, w26
	eor	w26, w28, w27, ror #13
	add	w12, w12, w26
	eor	w26, w12, w14
	orr	w27, wzr, w12, ror #2
	ror	w28, w17, #6
	add	w19, w24, w19
	eor	w21, w28, w21, ror #11
	add	w19, w19, w21
	eor	w21, w12, w12, ror #9
	and	w23, w26, w23
	add	w22, w22, w19
	add	w15, w20, w15
	ldr	w20, [x3, #336]
	eor	w23, w23, w14
	eor	w24, w17, w13
	add	w19, w19, w23
	eor	w23, w22, w22, ror #14
	eor	w21, w27, w21, ror #13
	and	w24, w24, w22
	eor	w24, w24, w13
	add	w19, w19, w21
	ror	w21, w22, #6
	eor	w27, w19, w12
	add	w15, w15, w24
	eor	w21, w21, w23, ror #11
	add	w15, w15, w21
	add	w16, w16, w15
	ldr	w21, [x3, #352]
	orr	w23, wzr, w19, ror #2
	eor	w24, w22, w17
	and	w26, w27, w26
	add	w13, w13, w20
	eor	w20, w19, w19, ror #9
	eor	w28, w16, w22
	eor	w26, w26, w12
	and	w24, w24, w16
	eor	w20, w23, w20, ror #13
	ror	w23, w16, #6
	eor	w30, w16, w16, ror #14
	eor	w24, w24, w17
	add	w13, w13, w24
	eor	w23, w23, w30, ror #11
	add	w13, w13, w23
	ldr	w23, [x3, #368]
	add	w14, w14, w13
	add	w15, w15, w26
	add	w15, w15, w20
	add	w17, w17, w21
	eor	w20, w15, w15, ror #9
	eor	w21, w14, w14, ror #14
	and	w24, w28, w14
	eor	w24, w24, w22
	eor	w26, w15, w19
	and	w27, w26, w27
	eor	w27, w27, w19
	orr	w28, wzr, w15, ror #2
	add	w13, w13, w27
	eor	w20, w28, w20, ror #13
	add	w13, w13, w20
	add	w17, w17, w24
	eor	w20, w14, w16
	eor	w24, w13, w13, ror #9
	ror	w27, w14, #6
	eor	w21, w27, w21, ror #11
	add	w17, w17, w21
	eor	w21, w13, w15
	and	w26, w21, w26
	add	w12, w12, w17
	eor	w26, w26, w15
	ror	w27, w12, #6
	ldr	w28, [x3, #384]
	orr	w30, wzr, w13, ror #2
	eor	w24, w30, w24, ror #13
	add	w22, w22, w23
	and	w20, w20, w12
	add	w17, w17, w26
	eor	w23, w12, w12, ror #14
	add	w17, w17, w24
	eor	w24, w17, w13
	eor	w23, w27, w23, ror #11
	eor	w20, w20, w16
	add	w20, w22, w20
	add	w20, w20, w23
	and	w21, w24, w21
	orr	w22, wzr, w17, ror #2
	eor	w23, w17, w17, ror #9
	add	w19, w19, w20
	eor	w26, w12, w14
	eor	w21, w21, w13
	add	w20, w20, w21
	ror	w21, w19, #6
	eor	w27, w19, w19, ror #14
	and	w26, w26, w19
	eor	w22, w22, w23, ror #13
	add	w20, w20, w22
	eor	w22, w20, w17
	eor	w21, w21, w27, ror #11
	add	w16, w16, w28
	eor	w23, w26, w14
	add	w16, w16, w23
	and	w23, w22, w24
	orr	w24, wzr, w20, ror #2
	eor	w26, w19, w12
	ldr	w27, [x3, #400]
	add	w16, w16, w21
	eor	w21, w23, w17
	add	w15, w15, w16
	eor	w23, w15, w15, ror #14
	add	w16, w16, w21
	eor	w21, w20, w20, ror #9
	and	w26, w26, w15
	eor	w26, w26, w12
	ldr	w28, [x3, #432]
	add	w14, w14, w27
	ldr	w27, [x3, #416]
	ror	w30, w15, #6
	add	w14, w14, w26
	eor	w26, w15, w19
	eor	w21, w24, w21, ror #13
	add	w16, w16, w21
	eor	w21, w16, w20
	and	w22, w21, w22
	eor	w23, w30, w23, ror #11
	add	w12, w12, w27
	eor	w24, w16, w16, ror #9
	add	w14, w14, w23
	orr	w23, wzr, w16, ror #2
	add	w13, w13, w14
	eor	w22, w22, w20
	add	w14, w14, w22
	eor	w22, w23, w24, ror #13
	add	w14, w14, w22
	and	w22, w26, w13
	eor	w23, w13, w13, ror #14
	ror	w24, w13, #6
	eor	w26, w14, w16
	eor	w23, w24, w23, ror #11
	and	w21, w26, w21
	eor	w22, w22, w19
	eor	w24, w13, w15
	eor	w27, w14, w14, ror #9
	add	w12, w12, w22
	add	w12, w12, w23
	add	w17, w17, w12
	and	w22, w24, w17
	orr	w23, wzr, w14, ror #2
	eor	w23, w23, w27, ror #13
	ror	w24, w17, #6
	eor	w22, w22, w15
	eor	w21, w21, w16
	add	w12, w12, w21
	add	w12, w12, w23
	eor	w21, w12, w14
	eor	w23, w17, w17, ror #14
	add	w19, w19, w28
	add	w19, w19, w22
	orr	w22, wzr, w12, ror #2
	and	w26, w21, w26
	eor	w26, w26, w14
	eor	w27, w12, w12, ror #9
	eor	w23, w24, w23, ror #11
	add	w19, w19, w23
	add	w20, w20, w19
	eor	w23, w20, w17
	add	w19, w19, w26
	eor	w22, w22, w27, ror #13
	ldr	w24, [x3, #448]
	eor	w26, w17, w13
	and	w26, w26, w20
	ldr	w27, [x3, #464]
	eor	w26, w26, w13
	add	w15, w15, w24
	eor	w24, w20, w20, ror #14
	add	w15, w15, w26
	add	w19, w19, w22
	ror	w22, w20, #6
	eor	w22, w22, w24, ror #11
	eor	w24, w19, w12
	and	w21, w24, w21
	orr	w26, wzr, w19, ror #2
	eor	w21, w21, w12
	add	w15, w15, w22
	add	w16, w16, w15
	and	w22, w23, w16
	eor	w23, w16, w20
	eor	w28, w16, w16, ror #14
	ror	w30, w16, #6
	add	w13, w13, w27
	eor	w27, w19, w19, ror #9
	add	w15, w15, w21
	eor	w21, w26, w27, ror #13
	eor	w22, w22, w17
	add	w13, w13, w22
	eor	w22, w30, w28, ror #11
	add	w13, w13, w22
	add	w15, w15, w21
	eor	w21, w15, w15, ror #9
	eor	w22, w15, w19
	orr	w26, wzr, w15, ror #2
	and	w24, w22, w24
	ldr	w27, [x3, #496]
	eor	w24, w24, w19
	add	w14, w14, w13
	eor	w28, w14, w14, ror #14
	eor	w21, w26, w21, ror #13
	and	w23, w23, w14
	add	w26, w20, w27
	ror	w27, w14, #6
	ldr	w30, [x3, #480]
	add	w17, w17, w30
	add	w13, w13, w24
	eor	w20, w23, w20
	eor	w23, w27, w28, ror #11
	ldr	w24, [x3, #512]
	add	w13, w13, w21
	eor	w21, w13, w15
	and	w22, w21, w22
	eor	w27, w13, w13, ror #9
	add	w17, w17, w20
	add	w17, w17, w23
	add	w12, w12, w17
	eor	w20, w22, w15
	eor	w22, w14, w16
	eor	w23, w12, w12, ror #14
	orr	w28, wzr, w13, ror #2
	and	w22, w22, w12
	eor	w22, w22, w16
	add	w17, w17, w20
	eor	w20, w28, w27, ror #13
	add	w17, w17, w20
	orr	w20, wzr, w17, ror #2
	eor	w27, w17, w13
	ror	w28, w12, #6
	add	w22, w26, w22
	eor	w23, w28, w23, ror #11
	add	w22, w22, w23
	eor	w23, w17, w17, ror #9
	and	w21, w27, w21
	eor	w21, w21, w13
	eor	w20, w20, w23, ror #13
	eor	w23, w12, w14
	add	w19, w19, w22
	and	w23, w23, w19
	eor	w26, w19, w19, ror #14
	add	w16, w16, w24
	add	w21, w22, w21
	add	w20, w21, w20
	eor	w21, w20, w20, ror #9
	eor	w22, w20, w17
	ror	w24, w19, #6
	eor	w23, w23, w14
	add	w16, w16, w23
	eor	w23, w24, w26, ror #11
	add	w16, w16, w23
	add	w15, w15, w16
	orr	w23, wzr, w20, ror #2
	and	w24, w22, w27
	ror	w26, w15, #6
	ldr	w27, [x3, #528]
	eor	w24, w24, w17
	eor	w28, w19, w12
	eor	w21, w23, w21, ror #13
	ldr	w23, [x3, #544]
	add	w14, w14, w27
	and	w27, w28, w15
	eor	w27, w27, w12
	add	w16, w16, w24
	eor	w24, w15, w15, ror #14
	add	w16, w16, w21
	eor	w21, w16, w20
	eor	w24, w26, w24, ror #11
	add	w14, w14, w27
	eor	w26, w16, w16, ror #9
	eor	w27, w15, w19
	and	w22, w21, w22
	orr	w28, wzr, w16, ror #2
	eor	w22, w22, w20
	eor	w26, w28, w26, ror #13
	add	w12, w12, w23
	add	w14, w14, w24
	add	w22, w14, w22
	add	w13, w13, w14
	and	w14, w27, w13
	eor	w23, w13, w15
	ror	w24, w13, #6
	ldr	w27, [x3, #560]
	eor	w14, w14, w19
	add	w22, w22, w26
	eor	w26, w13, w13, ror #14
	add	w12, w12, w14
	eor	w14, w24, w26, ror #11
	add	w12, w12, w14
	eor	w14, w22, w16
	and	w21, w14, w21
	orr	w24, wzr, w22, ror #2
	add	w17, w17, w12
	eor	w26, w17, w17, ror #14
	and	w23, w23, w17
	eor	w23, w23, w15
	add	w19, w19, w27
	ror	w27, w17, #6
	eor	w26, w27, w26, ror #11
	eor	w21, w21, w16
	eor	w27, w22, w22, ror #9
	add	w12, w12, w21
	eor	w21, w24, w27, ror #13
	add	w19, w19, w23
	add	w19, w19, w26
	add	w12, w12, w21
	eor	w21, w12, w12, ror #9
	add	w20, w20, w19
	orr	w23, wzr, w12, ror #2
	eor	w24, w12, w22
	eor	w26, w17, w13
	ror	w27, w20, #6
	eor	w28, w20, w20, ror #14
	and	w26, w26, w20
	and	w14, w24, w14
	eor	w14, w14, w22
	ldr	w30, [x3, #576]
	eor	w26, w26, w13
	eor	w27, w27, w28, ror #11
	add	w15, w15, w30
	add	w15, w15, w26
	ldr	w26, [x3, #592]
	add	w13, w13, w26
	add	w15, w15, w27
	eor	w21, w23, w21, ror #13
	add	w16, w16, w15
	add	w14, w19, w14
	add	w14, w14, w21
	eor	w19, w14, w12
	and	w21, w19, w24
	eor	w21, w21, w12
	eor	w23, w16, w20
	eor	w24, w14, w14, ror #9
	eor	w26, w20, w17
	ror	w27, w16, #6
	orr	w28, wzr, w14, ror #2
	and	w26, w26, w16
	eor	w30, w16, w16, ror #14
	add	w15, w15, w21
	eor	w21, w26, w17
	eor	w26, w27, w30, ror #11
	add	w13, w13, w21
	add	w13, w13, w26
	add	w21, w22, w13
	ldr	w22, [x3, #608]
	eor	w24, w28, w24, ror #13
	add	w15, w15, w24
	eor	w24, w15, w14
	and	w19, w24, w19
	eor	w26, w15, w15, ror #9
	ror	w27, w21, #6
	eor	w28, w21, w21, ror #14
	eor	w19, w19, w14
	add	w13, w13, w19
	and	w19, w23, w21
	eor	w19, w19, w20
	orr	w23, wzr, w15, ror #2
	eor	w23, w23, w26, ror #13
	add	w13, w13, w23
	eor	w23, w13, w15
	and	w24, w23, w24
	eor	w26, w13, w13, ror #9
	eor	w27, w27, w28, ror #11
	eor	w24, w24, w15
	ldr	w28, [x3, #624]
	add	w17, w17, w22
	add	w17, w17, w19
	add	w17, w17, w27
	add	w12, w12, w17
	eor	w19, w12, w12, ror #14
	eor	w22, w21, w16
	ror	w27, w12, #6
	add	w20, w20, w28
	orr	w28, wzr, w13, ror #2
	and	w22, w22, w12
	eor	w22, w22, w16
	eor	w26, w28, w26, ror #13
	add	w20, w20, w22
	eor	w22, w12, w21
	eor	w19, w27, w19, ror #11
	add	w19, w20, w19
	ldr	w20, [x3, #640]
	add	w16, w16, w20
	add	w17, w17, w24
	add	w17, w17, w26
	orr	w20, wzr, w17, ror #2
	eor	w24, w17, w13
	and	w23, w24, w23
	eor	w26, w17, w17, ror #9
	eor	w23, w23, w13
	add	w14, w14, w19
	eor	w27, w14, w14, ror #14
	eor	w20, w20, w26, ror #13
	and	w22, w22, w14
	ror	w26, w14, #6
	eor	w26, w26, w27, ror #11
	eor	w22, w22, w21
	add	w19, w19, w23
	add	w19, w19, w20
	orr	w20, wzr, w19, ror #2
	add	w16, w16, w22
	add	w16, w16, w26
	eor	w22, w14, w12
	eor	w23, w19, w19, ror #9
	ldr	w26, [x3, #672]
	add	w15, w15, w16
	eor	w27, w19, w17
	and	w24, w27, w24
	and	w22, w22, w15
	ldr	w28, [x3, #656]
	eor	w22, w22, w12
	eor	w30, w15, w15, ror #14
	eor	w24, w24, w17
	add	w21, w21, w28
	ror	w28, w15, #6
	eor	w28, w28, w30, ror #11
	add	w16, w16, w24
	eor	w20, w20, w23, ror #13
	add	w16, w16, w20
	eor	w20, w16, w16, ror #9
	add	w21, w21, w22
	add	w21, w21, w28
	add	w13, w13, w21
	eor	w22, w15, w14
	ldr	w23, [x3, #688]
	eor	w24, w13, w13, ror #14
	orr	w28, wzr, w16, ror #2
	eor	w30, w16, w19
	and	w27, w30, w27
	and	w22, w22, w13
	eor	w27, w27, w19
	add	w21, w21, w27
	eor	w20, w28, w20, ror #13
	ror	w27, w13, #6
	add	w12, w12, w26
	eor	w22, w22, w14
	add	w20, w21, w20
	orr	w21, wzr, w20, ror #2
	eor	w26, w13, w15
	eor	w28, w20, w16
	add	w12, w12, w22
	eor	w22, w27, w24, ror #11
	add	w12, w12, w22
	add	w17, w17, w12
	and	w22, w26, w17
	eor	w24, w20, w20, ror #9
	eor	w22, w22, w15
	ror	w26, w17, #6
	and	w27, w28, w30
	eor	w27, w27, w16
	eor	w21, w21, w24, ror #13
	add	w12, w12, w27
	add	w14, w14, w23
	eor	w23, w17, w17, ror #14
	add	w12, w12, w21
	eor	w21, w26, w23, ror #11
	add	w14, w14, w22
	ldr	w22, [x3, #720]
	eor	w23, w12, w20
	eor	w24, w17, w13
	add	w14, w14, w21
	orr	w21, wzr, w12, ror #2
	add	w19, w19, w14
	eor	w26, w12, w12, ror #9
	and	w27, w23, w28
	eor	w27, w27, w20
	ldr	w28, [x3, #704]
	add	w15, w15, w28
	ror	w28, w19, #6
	and	w24, w24, w19
	eor	w30, w19, w19, ror #14
	eor	w24, w24, w13
	add	w14, w14, w27
	eor	w21, w21, w26, ror #13
	add	w14, w14, w21
	eor	w21, w14, w12
	orr	w26, wzr, w14, ror #2
	add	w13, w13, w22
	add	w15, w15, w24
	eor	w22, w28, w30, ror #11
	and	w23, w21, w23
	ldr	w24, [x3, #736]
	eor	w27, w19, w17
	add	w15, w15, w22
	add	w16, w16, w15
	eor	w22, w16, w16, ror #14
	and	w27, w27, w16
	eor	w28, w14, w14, ror #9
	eor	w27, w27, w17
	add	w13, w13, w27
	eor	w23, w23, w12
	eor	w26, w26, w28, ror #13
	ror	w27, w16, #6
	add	w15, w15, w23
	add	w15, w15, w26
	eor	w22, w27, w22, ror #11
	add	w13, w13, w22
	add	w20, w20, w13
	orr	w22, wzr, w15, ror #2
	ldr	w23, [x3, #752]
	eor	w26, w15, w14
	and	w21, w26, w21
	eor	w21, w21, w14
	eor	w27, w15, w15, ror #9
	eor	w28, w16, w19
	and	w28, w28, w20
	add	w13, w13, w21
	eor	w21, w20, w20, ror #14
	eor	w22, w22, w27, ror #13
	add	w13, w13, w22
	ror	w22, w20, #6
	eor	w27, w13, w15
	and	w26, w27, w26
	eor	w21, w22, w21, ror #11
	eor	w22, w26, w15
	eor	w26, w13, w13, ror #9
	eor	w28, w28, w19
	add	w17, w17, w24
	add	w17, w17, w28
	add	w17, w17, w21
	add	w21, w17, w22
	orr	w22, wzr, w13, ror #2
	eor	w22, w22, w26, ror #13
	add	w21, w21, w22
	add	w12, w12, w17
	ror	w17, w12, #6
	eor	w22, w20, w16
	ldr	w24, [x3, #768]
	add	w19, w19, w23
	eor	w23, w21, w13
	and	w26, w23, w27
	and	w22, w22, w12
	eor	w27, w12, w12, ror #14
	eor	w17, w17, w27, ror #11
	eor	w22, w22, w16
	add	w19, w19, w22
	eor	w22, w26, w13
	add	w17, w19, w17
	eor	w19, w21, w21, ror #9
	add	w22, w17, w22
	orr	w26, wzr, w21, ror #2
	add	w14, w14, w17
	ror	w17, w14, #6
	eor	w27, w14, w14, ror #14
	eor	w28, w12, w20
	and	w28, w28, w14
	eor	w28, w28, w20
	eor	w17, w17, w27, ror #11
	eor	w19, w26, w19, ror #13
	eor	w26, w14, w12
	add	w16, w16, w24
	add	w16, w16, w28
	add	w19, w22, w19
	ldr	w22, [x3, #784]
	eor	w24, w19, w19, ror #9
	add	w16, w16, w17
	add	w15, w15, w16
	and	w17, w26, w15
	eor	w26, w19, w21
	and	w23, w26, w23
	add	w20, w20, w22
	orr	w22, wzr, w19, ror #2
	eor	w23, w23, w21
	eor	w27, w15, w15, ror #14
	ror	w28, w15, #6
	eor	w27, w28, w27, ror #11
	eor	w17, w17, w12
	add	w17, w20, w17
	eor	w20, w22, w24, ror #13
	add	w17, w17, w27
	add	w16, w16, w23
	ldr	w22, [x3, #800]
	add	w16, w16, w20
	add	w13, w13, w17
	eor	w20, w15, w14
	eor	w23, w16, w19
	ldr	w24, [x3, #816]
	and	w26, w23, w26
	eor	w27, w16, w16, ror #9
	add	w12, w12, w22
	orr	w22, wzr, w16, ror #2
	eor	w22, w22, w27, ror #13
	and	w20, w20, w13
	eor	w26, w26, w19
	ror	w27, w13, #6
	eor	w28, w13, w13, ror #14
	ldr	w30, [x3, #832]
	eor	w20, w20, w14
	add	w12, w12, w20
	eor	w20, w27, w28, ror #11
	add	w17, w17, w26
	add	w17, w17, w22
	eor	w22, w17, w17, ror #9
	add	w12, w12, w20
	add	w20, w21, w12
	eor	w21, w20, w20, ror #14
	eor	w26, w17, w16
	and	w23, w26, w23
	eor	w27, w13, w15
	eor	w23, w23, w16
	orr	w28, wzr, w17, ror #2
	add	w12, w12, w23
	add	w14, w14, w24
	and	w23, w27, w20
	eor	w22, w28, w22, ror #13
	eor	w23, w23, w15
	add	w14, w14, w23
	add	w12, w12, w22
	orr	w22, wzr, w12, ror #2
	ror	w23, w20, #6
	eor	w24, w12, w17
	eor	w21, w23, w21, ror #11
	eor	w23, w12, w12, ror #9
	and	w26, w24, w26
	eor	w26, w26, w17
	add	w14, w14, w21
	add	w21, w14, w26
	eor	w22, w22, w23, ror #13
	add	w21, w21, w22
	ldr	w22, [x3, #848]
	add	w14, w19, w14
	eor	w19, w14, w14, ror #14
	ror	w23, w14, #6
	add	w15, w15, w30
	eor	w26, w20, w13
	eor	w19, w23, w19, ror #11
	and	w23, w26, w14
	eor	w26, w21, w21, ror #9
	add	w22, w13, w22
	eor	w27, w21, w12
	orr	w28, wzr, w21, ror #2
	and	w24, w27, w24
	eor	w24, w24, w12
	eor	w26, w28, w26, ror #13
	eor	w13, w23, w13
	add	w13, w15, w13
	add	w13, w13, w19
	ldr	w15, [x3, #864]
	add	w16, w16, w13
	eor	w19, w16, w16, ror #14
	eor	w23, w14, w20
	ror	w28, w16, #6
	add	w13, w13, w24
	eor	w19, w28, w19, ror #11
	add	w13, w13, w26
	orr	w24, wzr, w13, ror #2
	and	w23, w23, w16
	eor	w23, w23, w20
	eor	w26, w13, w13, ror #9
	add	w22, w22, w23
	add	w19, w22, w19
	eor	w22, w13, w21
	and	w23, w22, w27
	add	w17, w17, w19
	ror	w27, w17, #6
	eor	w28, w16, w14
	eor	w23, w23, w21
	eor	w30, w17, w17, ror #14
	add	w15, w20, w15
	and	w20, w28, w17
	add	w19, w19, w23
	eor	w20, w20, w14
	add	w15, w15, w20
	eor	w20, w24, w26, ror #13
	add	w19, w19, w20
	add	w0, w0, w16
	eor	w20, w27, w30, ror #11
	add	w15, w15, w20
	add	x1, x1, #64
	eor	w20, w19, w13
	add	w12, w12, w15
	add	w11, w11, w17
	orr	w23, wzr, w19, ror #2
	ldr	w24, [x3, #880]
	eor	w17, w17, w16
	and	w22, w20, w22
	eor	w26, w19, w19, ror #9
	eor	w22, w22, w13
	ror	w27, w12, #6
	add	w15, w15, w22
	eor	w22, w12, w12, ror #14
	add	w14, w14, w24
	eor	w23, w23, w26, ror #13
	and	w17, w17, w12
	add	w8, w8, w13
	add	w13, w15, w23
	eor	w15, w17, w16
	orr	w16, wzr, w13, ror #2
	eor	w17, w13, w19
	add	w14, w14, w15
	eor	w15, w27, w22, ror #11
	and	w17, w17, w20
	eor	w20, w13, w13, ror #9
	eor	w17, w17, w19
	add	w6, w6, w12
	eor	w12, w16, w20, ror #13
	add	w7, w7, w19
	add	w14, w14, w15
	add	w15, w14, w17
	add	w12, w15, w12
	add	w14, w21, w14
	add	w5, w5, w14
	add	w9, w9, w12
	add	w10, w10, w13
	mov	x12, x25
	cbnz	x12, .Lsha256_quads_neon_0
	ldr	x12, [sp, #160]
	sub	x12, x12, #1
	str	x12, [sp, #160]
	sub	x3, x3, #12
	eor	x12, x12, x0
	eor	x0, x12, x0
	eor	x12, x12, x0
	cbnz	x0, .Lsha256_quads_neon_1
	ldr	x0, [sp, #168]
	stp	w9, w10, [x0]
	stp	w7, w8, [x0, #8]
	stp	w5, w6, [x0, #16]
	stp	w11, w12, [x0, #24]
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
	add	sp, sp, #176
	ret
SYM_FUNC_END(spx_sha256_quads_neon)

	.section .rodata, "a"
	.balign	16
.Lsha256_first_k:
	.word	0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5
	.word	0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5
	.balign	16
.Lsha256_quads_neon_k:
	.word	0x40000000, 0x04000000, 0x00000000, 0x00000000
	.word	0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3
	.word	0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174
	.word	0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc
	.word	0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da
	.word	0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7
	.word	0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967
	.word	0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13
	.word	0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85
	.word	0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3
	.word	0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070
	.word	0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5
	.word	0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3
	.word	0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208
	.word	0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2
