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
	ldr	w4, [x0, #12]
	ldr	w5, [x0, #16]
	adrp	x6, .Lsha256_first_k
	ldr	w7, [x0, #20]
	adrp	x8, .Lsha256_quads_neon_k
	ldr	w9, [x0]
	str	x2, [sp, #160]
	add	x2, x6, :lo12:.Lsha256_first_k
	ldr	w6, [x0, #28]
	ldr	w10, [x0, #24]
	ldr	w11, [x0, #4]
	add	x8, x8, :lo12:.Lsha256_quads_neon_k
	movi	v0.4s, #1, lsl #0
	str	x0, [sp, #168]
	ldr	w0, [x0, #8]
.Lsha256_quads_neon_1:
	eor	w12, w11, w0
	eor	w13, w9, w11
	ldr	q1, [x1, #208]
	ldr	q2, [x1, #128]
	ldr	q3, [x1, #192]
	rev32	v1.16b, v1.16b
	orr	w14, wzr, w9, ror #2
	ldr	q4, [x1, #64]
	eor	w15, w5, w5, ror #14
	ldr	q5, [x1, #16]
	ror	w16, w5, #6
	rev32	v3.16b, v3.16b
	and	w12, w13, w12
	rev32	v2.16b, v2.16b
	ldr	q6, [x1, #144]
	ldr	q7, [x1]
	eor	w12, w12, w11
	rev32	v5.16b, v5.16b
	rev32	v4.16b, v4.16b
	ldr	w17, [x1, #4]
	rev32	v6.16b, v6.16b
	ldr	q16, [x1, #80]
	eor	w19, w9, w9, ror #9
	zip2	v17.4s, v2.4s, v3.4s
	ldr	w20, [x1]
	rev32	v7.16b, v7.16b
	eor	w21, w7, w10
	zip1	v18.4s, v6.4s, v1.4s
	rev32	v16.16b, v16.16b
	zip2	v19.4s, v7.4s, v4.4s
	eor	w22, w5, w7
	zip1	v4.4s, v7.4s, v4.4s
	eor	w15, w16, w15, ror #11
	zip2	v7.2d, v19.2d, v17.2d
	ldr	w16, [x2, #12]
	zip1	v2.4s, v2.4s, v3.4s
	rev	w20, w20
	zip1	v3.2d, v19.2d, v17.2d
	and	w21, w21, w5
	zip1	v17.4s, v5.4s, v16.4s
	ldr	w23, [x2]
	zip2	v19.2d, v4.2d, v2.2d
	eor	w21, w21, w10
	zip2	v20.2d, v17.2d, v18.2d
	add	w20, w20, w23
	shl	v21.4s, v7.4s, #25
	eor	w14, w14, w19, ror #13
	shl	v22.4s, v7.4s, #14
	rev	w17, w17
	shl	v23.4s, v19.4s, #25
	ldr	w19, [x1, #8]
	ushr	v24.4s, v20.4s, #3
	zip1	v17.2d, v17.2d, v18.2d
	add	w20, w6, w20
	usra	v22.4s, v7.4s, #18
	add	w20, w20, w21
	usra	v21.4s, v7.4s, #7
	shl	v18.4s, v20.4s, #14
	ldr	w21, [x2, #8]
	ushr	v25.4s, v7.4s, #3
	zip2	v5.4s, v5.4s, v16.4s
	add	w15, w20, w15
	zip2	v1.4s, v6.4s, v1.4s
	add	w12, w15, w12
	zip1	v2.2d, v4.2d, v2.2d
	add	w12, w12, w14
	shl	v4.4s, v3.4s, #25
	add	w14, w4, w15
	zip1	v6.2d, v5.2d, v1.2d
	rev	w15, w19
	shl	v16.4s, v17.4s, #14
	zip2	v1.2d, v5.2d, v1.2d
	eor	w19, w14, w14, ror #14
	shl	v5.4s, v17.4s, #25
	and	w20, w22, w14
	ushr	v26.4s, v19.4s, #3
	ldr	w22, [x2, #4]
	shl	v27.4s, v3.4s, #14
	ror	w23, w14, #6
	shl	v28.4s, v1.4s, #25
	eor	w24, w12, w9
	ushr	v29.4s, v6.4s, #3
	orr	w25, wzr, w12, ror #2
	shl	v30.4s, v6.4s, #25
	add	w17, w17, w22
	shl	v31.4s, v1.4s, #14
	add	w17, w10, w17
	shl	v8.4s, v6.4s, #14
	eor	w20, w20, w7
	usra	v5.4s, v17.4s, #7
	eor	w22, w12, w12, ror #9
	ushr	v9.4s, v3.4s, #3
	eor	w19, w23, w19, ror #11
	shl	v10.4s, v19.4s, #14
	add	w17, w17, w20
	usra	v8.4s, v6.4s, #18
	usra	v18.4s, v20.4s, #18
	add	w15, w15, w21
	ushr	v11.4s, v1.4s, #3
	and	w13, w24, w13
	shl	v12.4s, v20.4s, #25
	add	w17, w17, w19
	usra	v16.4s, v17.4s, #18
	add	w19, w0, w17
	usra	v12.4s, v20.4s, #7
	eor	w20, w19, w14
	usra	v23.4s, v19.4s, #7
	eor	w13, w13, w9
	usra	v30.4s, v6.4s, #7
	add	w13, w17, w13
	ushr	v13.4s, v17.4s, #3
	eor	w17, w19, w19, ror #14
	usra	v27.4s, v3.4s, #18
	add	w15, w7, w15
	usra	v31.4s, v1.4s, #18
	ldr	w21, [x1, #12]
	usra	v28.4s, v1.4s, #7
	ldr	w23, [x1, #16]
	eor	v5.16b, v5.16b, v16.16b
	ldr	w26, [x2, #16]
	usra	v10.4s, v19.4s, #18
	eor	w27, w14, w5
	eor	v16.16b, v30.16b, v8.16b
	eor	w22, w25, w22, ror #13
	eor	v5.16b, v5.16b, v13.16b
	rev	w21, w21
	ldr	q30, [x1, #96]
	ror	w25, w19, #6
	eor	v18.16b, v12.16b, v18.16b
	add	w13, w13, w22
	usra	v4.4s, v3.4s, #7
	and	w22, w27, w19
	ldr	q8, [x1, #224]
	orr	w27, wzr, w13, ror #2
	eor	w28, w13, w13, ror #9
	eor	w30, w13, w12
	eor	v21.16b, v21.16b, v22.16b
	and	w24, w30, w24
	rev32	v22.16b, v8.16b
	eor	w22, w22, w5
	eor	v28.16b, v28.16b, v31.16b
	eor	v23.16b, v23.16b, v10.16b
	eor	w24, w24, w12
	eor	v4.16b, v4.16b, v27.16b
	eor	w17, w25, w17, ror #11
	eor	v27.16b, v28.16b, v11.16b
	add	w15, w15, w22
	eor	v23.16b, v23.16b, v26.16b
	add	w16, w21, w16
	ldr	q26, [x1, #160]
	add	w15, w15, w17
	ldr	q28, [x1, #32]
	add	w17, w11, w15
	add	v5.4s, v7.4s, v5.4s
	eor	w21, w17, w19
	rev32	v7.16b, v26.16b
	ldr	w22, [x2, #20]
	add	v2.4s, v2.4s, v23.4s
	eor	w25, w27, w28, ror #13
	and	w20, w20, w17
	add	w16, w5, w16
	zip2	v23.4s, v7.4s, v22.4s
	eor	w27, w17, w17, ror #14
	rev32	v26.16b, v28.16b
	ror	w28, w17, #6
	eor	v4.16b, v4.16b, v9.16b
	rev	w23, w23
	eor	v16.16b, v16.16b, v29.16b
	add	w23, w23, w26
	rev32	v28.16b, v30.16b
	add	w15, w15, w24
	eor	v18.16b, v18.16b, v24.16b
	eor	w20, w20, w14
	add	w14, w14, w23
	add	w15, w15, w25
	zip1	v24.4s, v26.4s, v28.4s
	eor	w23, w28, w27, ror #11
	zip2	v26.4s, v26.4s, v28.4s
	add	w16, w16, w20
	add	v17.4s, v17.4s, v18.4s
	ldr	w20, [x1, #20]
	add	v16.4s, v20.4s, v16.4s
	eor	w24, w15, w13
	zip1	v7.4s, v7.4s, v22.4s
	add	w16, w16, w23
	add	v6.4s, v6.4s, v27.4s
	add	w23, w9, w16
	add	v4.4s, v19.4s, v4.4s
	eor	w25, w15, w15, ror #9
	zip1	v18.2d, v24.2d, v7.2d
	eor	w26, w23, w17
	eor	v19.16b, v21.16b, v25.16b
	orr	w27, wzr, w15, ror #2
	shl	v20.4s, v18.4s, #14
	eor	w25, w27, w25, ror #13
	ror	w27, w23, #6
	and	w28, w24, w30
	zip2	v7.2d, v24.2d, v7.2d
	and	w21, w21, w23
	shl	v21.4s, v18.4s, #25
	eor	w30, w23, w23, ror #14
	shl	v22.4s, v7.4s, #14
	rev	w20, w20
	usra	v20.4s, v18.4s, #18
	eor	w28, w28, w13
	add	w16, w16, w28
	eor	w21, w21, w19
	add	w14, w14, w21
	add	w16, w16, w25
	usra	v22.4s, v7.4s, #18
	add	w20, w20, w22
	shl	v24.4s, v7.4s, #25
	eor	w21, w27, w30, ror #11
	add	v2.4s, v2.4s, v7.4s
	eor	w22, w16, w15
	ushr	v25.4s, v7.4s, #3
	and	w24, w22, w24
	usra	v24.4s, v7.4s, #7
	add	w19, w19, w20
	add	w14, w14, w21
	eor	w20, w24, w15
	zip1	v27.2d, v26.2d, v23.2d
	add	w12, w12, w14
	usra	v21.4s, v18.4s, #7
	ldr	w21, [x1, #28]
	ldr	q28, [x8, #16]
	eor	w24, w16, w16, ror #9
	add	v3.4s, v3.4s, v19.4s
	ror	w25, w12, #6
	eor	v19.16b, v24.16b, v22.16b
	and	w26, w26, w12
	shl	v22.4s, v27.4s, #14
	orr	w27, wzr, w16, ror #2
	eor	v19.16b, v19.16b, v25.16b
	eor	w28, w12, w12, ror #14
	add	v19.4s, v18.4s, v19.4s
	eor	w26, w26, w17
	ushr	v24.4s, v18.4s, #3
	eor	w25, w25, w28, ror #11
	shl	v25.4s, v27.4s, #25
	ldr	w28, [x2, #24]
	ushr	v29.4s, v27.4s, #3
	eor	w24, w27, w24, ror #13
	add	v4.4s, v4.4s, v27.4s
	add	w14, w14, w20
	ldr	w20, [x1, #24]
	eor	w27, w12, w23
	usra	v22.4s, v27.4s, #18
	add	w19, w19, w26
	zip2	v23.2d, v26.2d, v23.2d
	add	w14, w14, w24
	eor	v20.16b, v21.16b, v20.16b
	eor	w24, w14, w16
	mla	v18.4s, v0.4s, v28.s[0]
	add	w19, w19, w25
	rev	w20, w20
	eor	w25, w14, w14, ror #9
	shl	v21.4s, v23.4s, #14
	and	w22, w24, w22
	ldr	q26, [x1, #112]
	eor	w22, w22, w16
	usra	v21.4s, v23.4s, #18
	add	w13, w13, w19
	ldr	q30, [x1, #176]
	orr	w26, wzr, w14, ror #2
	shl	v31.4s, v23.4s, #25
	rev	w21, w21
	usra	v25.4s, v27.4s, #7
	usra	v31.4s, v23.4s, #7
	and	w27, w27, w13
	eor	w30, w13, w13, ror #14
	add	w20, w20, w28
	ror	w28, w13, #6
	add	w17, w17, w20
	ushr	v8.4s, v23.4s, #3
	eor	w20, w26, w25, ror #13
	eor	v22.16b, v25.16b, v22.16b
	eor	w25, w27, w23
	eor	v20.16b, v20.16b, v24.16b
	add	w19, w19, w22
	eor	v22.16b, v22.16b, v29.16b
	eor	w22, w28, w30, ror #11
	eor	v21.16b, v31.16b, v21.16b
	ldr	q24, [x1, #240]
	add	w17, w17, w25
	add	v22.4s, v7.4s, v22.4s
	add	w17, w17, w22
	rev32	v25.16b, v30.16b
	eor	w22, w13, w12
	rev32	v26.16b, v26.16b
	add	w19, w19, w20
	ldr	q29, [x1, #48]
	add	w15, w15, w17
	mla	v7.4s, v0.4s, v28.s[1]
	eor	w20, w19, w19, ror #9
	rev32	v24.16b, v24.16b
	ldr	w25, [x2, #28]
	eor	w26, w19, w14
	eor	w27, w15, w15, ror #14
	rev32	v29.16b, v29.16b
	and	w24, w26, w24
	orr	w28, wzr, w19, ror #2
	and	w22, w22, w15
	zip1	v30.4s, v25.4s, v24.4s
	eor	w24, w24, w14
	eor	v21.16b, v21.16b, v8.16b
	eor	w22, w22, w12
	eor	w20, w28, w20, ror #13
	ror	w28, w15, #6
	add	v21.4s, v27.4s, v21.4s
	add	w17, w17, w24
	mla	v27.4s, v0.4s, v28.s[2]
	add	w21, w21, w25
	zip1	v31.4s, v29.4s, v26.4s
	add	w17, w17, w20
	zip2	v26.4s, v29.4s, v26.4s
	eor	w20, w15, w13
	zip1	v29.2d, v31.2d, v30.2d
	eor	w24, w17, w17, ror #9
	eor	w25, w28, w27, ror #11
	add	w21, w23, w21
	add	w21, w21, w22
	orr	w22, wzr, w17, ror #2
	shl	v8.4s, v29.4s, #25
	eor	w23, w17, w19
	and	w26, w23, w26
	str	q18, [x3]
	zip2	v18.2d, v31.2d, v30.2d
	add	w21, w21, w25
	ushr	v30.4s, v29.4s, #3
	ldr	w25, [x3]
	shl	v31.4s, v29.4s, #14
	eor	w26, w26, w19
	shl	v9.4s, v18.4s, #14
	add	w12, w12, w25
	str	q7, [x3, #16]
	eor	w22, w22, w24, ror #13
	add	w24, w21, w26
	add	w16, w16, w21
	add	w21, w24, w22
	and	w20, w20, w16
	shl	v7.4s, v18.4s, #25
	ror	w22, w16, #6
	usra	v31.4s, v29.4s, #18
	eor	w24, w16, w16, ror #14
	usra	v8.4s, v29.4s, #7
	eor	w25, w21, w21, ror #9
	usra	v7.4s, v18.4s, #7
	eor	w20, w20, w13
	orr	w26, wzr, w21, ror #2
	add	w12, w12, w20
	usra	v9.4s, v18.4s, #18
	eor	w20, w21, w17
	ushr	v10.4s, v18.4s, #3
	eor	w22, w22, w24, ror #11
	ldr	q11, [x8, #32]
	eor	w24, w16, w15
	eor	v31.16b, v8.16b, v31.16b
	and	w23, w20, w23
	add	v17.4s, v17.4s, v18.4s
	add	w12, w12, w22
	zip2	v24.4s, v25.4s, v24.4s
	eor	w22, w23, w17
	eor	v7.16b, v7.16b, v9.16b
	add	w14, w14, w12
	eor	v25.16b, v31.16b, v30.16b
	eor	w23, w26, w25, ror #13
	add	v3.4s, v3.4s, v23.4s
	add	w12, w12, w22
	zip1	v30.2d, v26.2d, v24.2d
	eor	w22, w14, w14, ror #14
	add	w12, w12, w23
	and	w23, w24, w14
	add	v25.4s, v23.4s, v25.4s
	str	q27, [x3, #32]
	zip1	v27.4s, v30.4s, v30.4s
	ldr	w24, [x3, #32]
	mla	v23.4s, v0.4s, v28.s[3]
	ror	w25, w14, #6
	ushr	v28.4s, v30.4s, #3
	zip2	v24.2d, v26.2d, v24.2d
	ldr	w26, [x3, #16]
	eor	v7.16b, v7.16b, v10.16b
	eor	w23, w23, w15
	zip2	v26.4s, v30.4s, v30.4s
	str	q23, [x3, #48]
	shrn	v23.2s, v27.2d, #19
	shrn	v31.2s, v27.2d, #17
	add	v7.4s, v29.4s, v7.4s
	eor	w22, w25, w22, ror #11
	add	w13, w13, w26
	eor	w25, w14, w16
	add	w13, w13, w23
	shrn	v8.2s, v27.2d, #18
	eor	w23, w12, w21
	add	w13, w13, w22
	shrn	v27.2s, v27.2d, #7
	shrn2	v23.4s, v26.2d, #19
	eor	w22, w12, w12, ror #9
	and	w20, w23, w20
	orr	w26, wzr, w12, ror #2
	shrn2	v27.4s, v26.2d, #7
	shrn2	v31.4s, v26.2d, #17
	shrn2	v8.4s, v26.2d, #18
	add	v5.4s, v5.4s, v29.4s
	add	w19, w19, w13
	add	w15, w15, w24
	ldr	w24, [x3, #48]
	zip1	v26.4s, v24.4s, v24.4s
	and	w25, w25, w19
	ushr	v9.4s, v30.4s, #10
	eor	w22, w26, w22, ror #13
	eor	w25, w25, w16
	eor	w26, w19, w14
	mla	v29.4s, v0.4s, v11.s[0]
	ror	w27, w19, #6
	eor	v27.16b, v27.16b, v8.16b
	zip2	v8.4s, v24.4s, v24.4s
	eor	w20, w20, w21
	add	w13, w13, w20
	shrn	v10.2s, v26.2d, #7
	eor	v27.16b, v27.16b, v28.16b
	add	w13, w13, w22
	shrn	v28.2s, v26.2d, #17
	eor	w20, w19, w19, ror #14
	add	v27.4s, v18.4s, v27.4s
	eor	w22, w13, w12
	eor	w20, w27, w20, ror #11
	shrn	v12.2s, v26.2d, #19
	and	w23, w22, w23
	shrn	v26.2s, v26.2d, #18
	eor	v23.16b, v31.16b, v23.16b
	eor	w23, w23, w12
	add	v16.4s, v16.4s, v30.4s
	eor	w27, w13, w13, ror #9
	ushr	v31.4s, v24.4s, #10
	add	w15, w15, w25
	shrn2	v10.4s, v8.2d, #7
	str	q29, [x3, #64]
	shrn2	v26.4s, v8.2d, #18
	add	w15, w15, w20
	shrn2	v12.4s, v8.2d, #19
	add	w17, w17, w15
	mla	v18.4s, v0.4s, v11.s[1]
	ldr	w20, [x3, #64]
	eor	v23.16b, v23.16b, v9.16b
	orr	w25, wzr, w13, ror #2
	shrn2	v28.4s, v8.2d, #17
	add	w20, w14, w20
	eor	v26.16b, v10.16b, v26.16b
	eor	w25, w25, w27, ror #13
	add	v2.4s, v2.4s, v23.4s
	add	w15, w15, w23
	ushr	v23.4s, v24.4s, #3
	ror	w23, w17, #6
	eor	v28.16b, v28.16b, v12.16b
	str	q18, [x3, #80]
	eor	v18.16b, v26.16b, v23.16b
	add	w15, w15, w25
	add	v18.4s, v30.4s, v18.4s
	eor	w25, w17, w17, ror #14
	ushr	v23.4s, v2.4s, #3
	add	w16, w16, w24
	mla	v30.4s, v0.4s, v11.s[2]
	eor	w23, w23, w25, ror #11
	eor	w24, w15, w13
	eor	w25, w15, w15, ror #9
	zip1	v26.4s, v2.4s, v2.4s
	and	w22, w24, w22
	zip2	v29.4s, v2.4s, v2.4s
	orr	w27, wzr, w15, ror #2
	eor	w25, w27, w25, ror #13
	eor	w27, w17, w19
	and	w26, w26, w17
	shrn	v8.2s, v26.2d, #18
	add	v6.4s, v6.4s, v24.4s
	eor	w14, w26, w14
	eor	v28.16b, v28.16b, v31.16b
	str	q30, [x3, #96]
	shrn2	v8.4s, v29.2d, #18
	shrn	v30.2s, v26.2d, #19
	shrn	v31.2s, v26.2d, #7
	eor	w22, w22, w13
	add	v4.4s, v4.4s, v28.4s
	ldr	w26, [x3, #96]
	shrn	v26.2s, v26.2d, #17
	add	w14, w16, w14
	add	w14, w14, w23
	shrn2	v31.4s, v29.2d, #7
	zip1	v28.4s, v4.4s, v4.4s
	add	w16, w21, w14
	eor	w21, w16, w17
	shrn2	v30.4s, v29.2d, #19
	zip2	v9.4s, v4.4s, v4.4s
	and	w23, w27, w16
	eor	v31.16b, v31.16b, v8.16b
	add	w14, w14, w22
	add	w14, w14, w25
	ror	w22, w16, #6
	ushr	v8.4s, v4.4s, #3
	eor	w25, w16, w16, ror #14
	add	v1.4s, v1.4s, v20.4s
	eor	w23, w23, w19
	shrn2	v26.4s, v29.2d, #17
	shrn	v20.2s, v28.2d, #17
	add	v19.4s, v19.4s, v4.4s
	eor	w22, w22, w25, ror #11
	ldr	w25, [x3, #80]
	shrn	v29.2s, v28.2d, #19
	shrn	v10.2s, v28.2d, #7
	add	w20, w20, w23
	eor	v26.16b, v26.16b, v30.16b
	eor	w23, w14, w15
	ushr	v30.4s, v4.4s, #10
	and	w24, w23, w24
	ushr	v12.4s, v2.4s, #10
	add	w20, w20, w22
	eor	v23.16b, v31.16b, v23.16b
	add	w12, w12, w20
	shrn	v28.2s, v28.2d, #18
	eor	w22, w24, w15
	add	w20, w20, w22
	shrn2	v10.4s, v9.2d, #7
	eor	v26.16b, v26.16b, v12.16b
	and	w21, w21, w12
	eor	w21, w21, w17
	shrn2	v28.4s, v9.2d, #18
	shrn2	v20.4s, v9.2d, #17
	eor	w22, w14, w14, ror #9
	add	v3.4s, v3.4s, v26.4s
	orr	w24, wzr, w14, ror #2
	add	w19, w19, w25
	eor	w22, w24, w22, ror #13
	shrn2	v29.4s, v9.2d, #19
	eor	w24, w12, w12, ror #14
	zip1	v26.4s, v3.4s, v3.4s
	ror	w25, w12, #6
	eor	v20.16b, v20.16b, v29.16b
	add	w19, w19, w21
	add	w20, w20, w22
	eor	w21, w25, w24, ror #11
	add	v23.4s, v24.4s, v23.4s
	add	w19, w19, w21
	shrn	v29.2s, v26.2d, #19
	shrn	v31.2s, v26.2d, #17
	eor	w21, w20, w14
	add	w13, w13, w19
	orr	w22, wzr, w20, ror #2
	shrn	v9.2s, v26.2d, #7
	mla	v24.4s, v0.4s, v11.s[3]
	eor	w24, w20, w20, ror #9
	eor	v28.16b, v10.16b, v28.16b
	add	w17, w17, w26
	eor	v28.16b, v28.16b, v8.16b
	and	w23, w21, w23
	zip2	v8.4s, v3.4s, v3.4s
	eor	w25, w12, w16
	eor	w26, w13, w13, ror #14
	ror	w27, w13, #6
	eor	v20.16b, v20.16b, v30.16b
	str	q24, [x3, #112]
	add	v5.4s, v5.4s, v20.4s
	eor	w23, w23, w14
	ushr	v20.4s, v3.4s, #3
	eor	w22, w22, w24, ror #13
	ldr	q24, [x8, #48]
	eor	w24, w13, w12
	add	w19, w19, w23
	shrn	v26.2s, v26.2d, #18
	zip1	v30.4s, v5.4s, v5.4s
	and	w23, w25, w13
	add	v28.4s, v2.4s, v28.4s
	add	w19, w19, w22
	eor	w22, w23, w16
	shrn2	v9.4s, v8.2d, #7
	eor	w23, w27, w26, ror #11
	shrn2	v29.4s, v8.2d, #19
	zip2	v10.4s, v5.4s, v5.4s
	eor	w25, w19, w20
	add	v1.4s, v1.4s, v2.4s
	add	w17, w17, w22
	mla	v2.4s, v0.4s, v24.s[0]
	and	w21, w25, w21
	shrn2	v26.4s, v8.2d, #18
	eor	w21, w21, w20
	add	w17, w17, w23
	shrn	v11.2s, v30.2d, #17
	add	w15, w15, w17
	shrn2	v31.4s, v8.2d, #17
	eor	v26.16b, v9.16b, v26.16b
	and	w22, w24, w15
	shrn	v8.2s, v30.2d, #18
	shrn	v9.2s, v30.2d, #19
	eor	w23, w19, w19, ror #9
	str	q2, [x3, #128]
	ushr	v2.4s, v3.4s, #10
	orr	w24, wzr, w19, ror #2
	eor	v20.16b, v26.16b, v20.16b
	eor	w22, w22, w12
	eor	v26.16b, v31.16b, v29.16b
	ldr	w26, [x3, #112]
	shrn2	v8.4s, v10.2d, #18
	shrn	v29.2s, v30.2d, #7
	add	v20.4s, v4.4s, v20.4s
	ror	w27, w15, #6
	shrn2	v29.4s, v10.2d, #7
	eor	w23, w24, w23, ror #13
	eor	v2.16b, v26.16b, v2.16b
	eor	w24, w15, w15, ror #14
	ushr	v26.4s, v5.4s, #3
	add	w17, w17, w21
	add	v2.4s, v17.4s, v2.4s
	add	w16, w16, w26
	mla	v4.4s, v0.4s, v24.s[1]
	eor	w21, w15, w13
	ushr	v17.4s, v5.4s, #10
	ldr	w26, [x3, #128]
	shrn2	v9.4s, v10.2d, #19
	add	w17, w17, w23
	shrn2	v11.4s, v10.2d, #17
	eor	w23, w17, w19
	zip1	v30.4s, v2.4s, v2.4s
	orr	w28, wzr, w17, ror #2
	eor	v31.16b, v11.16b, v9.16b
	str	q4, [x3, #144]
	eor	v4.16b, v29.16b, v8.16b
	add	w16, w16, w22
	add	v22.4s, v22.4s, v3.4s
	eor	w22, w27, w24, ror #11
	add	w16, w16, w22
	shrn	v29.2s, v30.2d, #17
	eor	v17.16b, v31.16b, v17.16b
	and	w22, w23, w25
	zip2	v31.4s, v2.4s, v2.4s
	eor	w24, w17, w17, ror #9
	add	w14, w14, w16
	shrn	v8.2s, v30.2d, #18
	eor	v4.16b, v4.16b, v26.16b
	eor	w22, w22, w19
	shrn	v26.2s, v30.2d, #19
	eor	w25, w14, w15
	ushr	v9.4s, v2.4s, #10
	and	w21, w21, w14
	add	v4.4s, v3.4s, v4.4s
	eor	w21, w21, w13
	shrn	v30.2s, v30.2d, #7
	eor	w24, w28, w24, ror #13
	add	v16.4s, v16.4s, v17.4s
	add	w16, w16, w22
	eor	w22, w14, w14, ror #14
	ror	w27, w14, #6
	mla	v3.4s, v0.4s, v24.s[2]
	ldr	w28, [x3, #144]
	shrn2	v8.4s, v31.2d, #18
	shrn2	v26.4s, v31.2d, #19
	zip1	v17.4s, v16.4s, v16.4s
	add	w16, w16, w24
	ldr	q10, [x8, #64]
	add	w12, w12, w26
	add	w13, w13, w28
	shrn2	v30.4s, v31.2d, #7
	eor	w22, w27, w22, ror #11
	shrn	v11.2s, v17.2d, #7
	add	v7.4s, v7.4s, v16.4s
	eor	w24, w16, w16, ror #9
	shrn	v12.2s, v17.2d, #18
	shrn	v13.2s, v17.2d, #17
	zip2	v14.4s, v16.4s, v16.4s
	add	w12, w12, w21
	ushr	v15.4s, v2.4s, #3
	add	w12, w12, w22
	add	w20, w20, w12
	shrn	v17.2s, v17.2d, #19
	shrn2	v29.4s, v31.2d, #17
	shrn2	v12.4s, v14.2d, #18
	eor	v30.16b, v30.16b, v8.16b
	str	q3, [x3, #160]
	eor	v3.16b, v29.16b, v26.16b
	and	w21, w25, w20
	shrn2	v11.4s, v14.2d, #7
	shrn2	v13.4s, v14.2d, #17
	add	v25.4s, v25.4s, v2.4s
	eor	w22, w16, w17
	eor	v26.16b, v30.16b, v15.16b
	eor	w21, w21, w15
	eor	v3.16b, v3.16b, v9.16b
	and	w23, w22, w23
	ushr	v29.4s, v16.4s, #3
	eor	w23, w23, w17
	add	v26.4s, v5.4s, v26.4s
	orr	w25, wzr, w16, ror #2
	eor	v30.16b, v11.16b, v12.16b
	ldr	w26, [x3, #160]
	eor	w24, w25, w24, ror #13
	shrn2	v17.4s, v14.2d, #19
	add	v3.4s, v6.4s, v3.4s
	add	w12, w12, w23
	add	v6.4s, v21.4s, v5.4s
	eor	w23, w20, w20, ror #14
	mla	v5.4s, v0.4s, v24.s[3]
	ror	w25, w20, #6
	zip1	v21.4s, v3.4s, v3.4s
	add	w12, w12, w24
	eor	v24.16b, v30.16b, v29.16b
	eor	w24, w12, w16
	ushr	v29.4s, v16.4s, #10
	and	w22, w24, w22
	eor	v17.16b, v13.16b, v17.16b
	str	q5, [x3, #176]
	add	v5.4s, v2.4s, v24.4s
	eor	w27, w12, w12, ror #9
	shrn	v24.2s, v21.2d, #18
	orr	w28, wzr, w12, ror #2
	add	w13, w13, w21
	eor	w21, w22, w16
	shrn	v30.2s, v21.2d, #7
	shrn	v31.2s, v21.2d, #19
	zip2	v8.4s, v3.4s, v3.4s
	eor	w22, w25, w23, ror #11
	eor	v17.16b, v17.16b, v29.16b
	eor	w23, w20, w14
	add	w13, w13, w22
	shrn	v21.2s, v21.2d, #17
	mla	v2.4s, v0.4s, v10.s[0]
	add	w21, w13, w21
	shrn2	v21.4s, v8.2d, #17
	shrn2	v31.4s, v8.2d, #19
	add	v1.4s, v1.4s, v17.4s
	eor	w22, w28, w27, ror #13
	add	w21, w21, w22
	shrn2	v30.4s, v8.2d, #7
	zip1	v17.4s, v1.4s, v1.4s
	add	w13, w19, w13
	ushr	v29.4s, v3.4s, #10
	eor	w19, w21, w21, ror #9
	eor	v21.16b, v21.16b, v31.16b
	and	w22, w23, w13
	eor	w22, w22, w14
	eor	w23, w21, w12
	and	w24, w23, w24
	shrn	v31.2s, v17.2d, #7
	shrn2	v24.4s, v8.2d, #18
	add	w15, w15, w26
	ushr	v8.4s, v3.4s, #3
	orr	w25, wzr, w21, ror #2
	eor	v24.16b, v30.16b, v24.16b
	str	q2, [x3, #192]
	add	w15, w15, w22
	ldr	w22, [x3, #192]
	ushr	v2.4s, v1.4s, #10
	eor	w26, w13, w13, ror #14
	eor	v24.16b, v24.16b, v8.16b
	eor	w24, w24, w12
	zip2	v30.4s, v1.4s, v1.4s
	ror	w27, w13, #6
	ushr	v8.4s, v1.4s, #3
	ldr	w28, [x3, #176]
	eor	v21.16b, v21.16b, v29.16b
	eor	w26, w27, w26, ror #11
	shrn	v29.2s, v17.2d, #19
	shrn	v9.2s, v17.2d, #18
	add	v19.4s, v19.4s, v21.4s
	eor	w27, w13, w20
	shrn	v17.2s, v17.2d, #17
	shrn2	v31.4s, v30.2d, #7
	add	v21.4s, v16.4s, v24.4s
	eor	w19, w25, w19, ror #13
	add	w15, w15, w26
	add	w14, w14, w28
	shrn2	v17.4s, v30.2d, #17
	shrn2	v9.4s, v30.2d, #18
	ushr	v24.4s, v19.4s, #3
	add	w17, w17, w15
	zip1	v11.4s, v19.4s, v19.4s
	and	w25, w27, w17
	mla	v16.4s, v0.4s, v10.s[1]
	eor	w25, w25, w20
	shrn	v12.2s, v11.2d, #19
	shrn	v13.2s, v11.2d, #17
	eor	v31.16b, v31.16b, v9.16b
	add	w15, w15, w24
	add	w20, w20, w22
	shrn2	v29.4s, v30.2d, #19
	zip2	v30.4s, v19.4s, v19.4s
	eor	w22, w17, w13
	ror	w24, w17, #6
	shrn	v9.2s, v11.2d, #7
	shrn	v11.2s, v11.2d, #18
	shrn2	v12.4s, v30.2d, #19
	eor	w26, w17, w17, ror #14
	str	q16, [x3, #208]
	eor	v16.16b, v17.16b, v29.16b
	add	w15, w15, w19
	ushr	v17.4s, v19.4s, #10
	eor	w19, w15, w21
	shrn2	v11.4s, v30.2d, #18
	eor	w24, w24, w26, ror #11
	eor	v2.16b, v16.16b, v2.16b
	orr	w26, wzr, w15, ror #2
	add	w14, w14, w25
	shrn2	v9.4s, v30.2d, #7
	eor	v16.16b, v31.16b, v8.16b
	add	w14, w14, w24
	add	v2.4s, v22.4s, v2.4s
	and	w23, w19, w23
	add	v22.4s, v27.4s, v3.4s
	add	w16, w16, w14
	add	v16.4s, v3.4s, v16.4s
	and	w22, w22, w16
	eor	w23, w23, w21
	ror	w24, w16, #6
	mla	v3.4s, v0.4s, v10.s[2]
	eor	w25, w16, w16, ror #14
	add	v23.4s, v23.4s, v19.4s
	eor	w27, w15, w15, ror #9
	zip2	v27.4s, v2.4s, v2.4s
	ldr	w28, [x3, #208]
	eor	w24, w24, w25, ror #11
	shrn2	v13.4s, v30.2d, #17
	zip1	v29.4s, v2.4s, v2.4s
	eor	w22, w22, w13
	add	w20, w20, w22
	add	w14, w14, w23
	eor	v30.16b, v9.16b, v11.16b
	add	w20, w20, w24
	eor	w22, w26, w27, ror #13
	shrn	v31.2s, v29.2d, #7
	add	w14, w14, w22
	shrn	v8.2s, v29.2d, #18
	eor	w22, w16, w17
	shrn	v9.2s, v29.2d, #17
	eor	v11.16b, v13.16b, v12.16b
	eor	w23, w14, w15
	ushr	v12.4s, v2.4s, #3
	add	w12, w12, w20
	eor	v17.16b, v11.16b, v17.16b
	and	w19, w23, w19
	shrn	v29.2s, v29.2d, #19
	str	q3, [x3, #224]
	add	v3.4s, v18.4s, v1.4s
	and	w22, w22, w12
	add	v6.4s, v6.4s, v17.4s
	eor	w19, w19, w15
	shrn2	v9.4s, v27.2d, #17
	orr	w24, wzr, w14, ror #2
	eor	w25, w12, w16
	eor	w26, w14, w14, ror #9
	eor	v17.16b, v30.16b, v24.16b
	add	w19, w20, w19
	add	v17.4s, v1.4s, v17.4s
	mla	v1.4s, v0.4s, v10.s[3]
	eor	w20, w24, w26, ror #13
	zip1	v18.4s, v6.4s, v6.4s
	add	w13, w13, w28
	shrn2	v29.4s, v27.2d, #19
	shrn2	v8.4s, v27.2d, #18
	zip2	v24.4s, v6.4s, v6.4s
	ldr	w24, [x3, #224]
	shrn2	v31.4s, v27.2d, #7
	str	q1, [x3, #240]
	shrn	v1.2s, v18.2d, #18
	add	w19, w19, w20
	eor	v27.16b, v31.16b, v8.16b
	eor	w20, w19, w14
	ldr	q30, [x8, #80]
	eor	w22, w22, w17
	eor	v27.16b, v27.16b, v12.16b
	eor	w26, w19, w19, ror #9
	shrn	v31.2s, v18.2d, #19
	shrn	v8.2s, v18.2d, #17
	add	w13, w13, w22
	orr	w22, wzr, w19, ror #2
	ushr	v10.4s, v2.4s, #10
	and	w23, w20, w23
	eor	v29.16b, v9.16b, v29.16b
	eor	w22, w22, w26, ror #13
	add	v27.4s, v19.4s, v27.4s
	eor	w26, w12, w12, ror #14
	ushr	v9.4s, v6.4s, #10
	ror	w27, w12, #6
	eor	v29.16b, v29.16b, v10.16b
	eor	w26, w27, w26, ror #11
	shrn	v18.2s, v18.2d, #7
	add	w13, w13, w26
	eor	w23, w23, w14
	shrn2	v31.4s, v24.2d, #19
	mla	v19.4s, v0.4s, v30.s[0]
	add	w23, w13, w23
	shrn2	v1.4s, v24.2d, #18
	shrn2	v18.4s, v24.2d, #7
	ushr	v10.4s, v6.4s, #3
	add	w17, w17, w24
	add	v25.4s, v25.4s, v29.4s
	add	w22, w23, w22
	str	q19, [x3, #256]
	shrn2	v8.4s, v24.2d, #17
	add	v19.4s, v28.4s, v2.4s
	add	w13, w21, w13
	zip1	v24.4s, v25.4s, v25.4s
	orr	w21, wzr, w22, ror #2
	eor	v1.16b, v18.16b, v1.16b
	eor	w23, w13, w13, ror #14
	ldr	w24, [x3, #256]
	eor	w26, w22, w19
	eor	v18.16b, v8.16b, v31.16b
	and	w25, w25, w13
	eor	w27, w22, w22, ror #9
	and	w20, w26, w20
	eor	v1.16b, v1.16b, v10.16b
	eor	w25, w25, w16
	ror	w28, w13, #6
	shrn	v28.2s, v24.2d, #7
	zip2	v29.4s, v25.4s, v25.4s
	eor	w30, w13, w12
	eor	v18.16b, v18.16b, v9.16b
	add	w17, w17, w25
	shrn	v31.2s, v24.2d, #19
	shrn	v8.2s, v24.2d, #18
	add	v7.4s, v7.4s, v18.4s
	eor	w23, w28, w23, ror #11
	add	v1.4s, v2.4s, v1.4s
	eor	w20, w20, w19
	ushr	v18.4s, v25.4s, #10
	ldr	w25, [x3, #240]
	shrn2	v28.4s, v29.2d, #7
	eor	w21, w21, w27, ror #13
	ushr	v9.4s, v7.4s, #10
	add	w17, w17, w23
	mla	v2.4s, v0.4s, v30.s[1]
	add	w20, w17, w20
	shrn	v24.2s, v24.2d, #17
	shrn2	v8.4s, v29.2d, #18
	zip2	v10.4s, v7.4s, v7.4s
	add	w15, w15, w17
	shrn2	v24.4s, v29.2d, #17
	and	w17, w30, w15
	add	v4.4s, v4.4s, v25.4s
	str	q2, [x3, #272]
	zip1	v2.4s, v7.4s, v7.4s
	add	w20, w20, w21
	ushr	v11.4s, v25.4s, #3
	eor	w21, w15, w15, ror #14
	shrn2	v31.4s, v29.2d, #19
	shrn	v29.2s, v2.2d, #19
	eor	v28.16b, v28.16b, v8.16b
	eor	w17, w17, w12
	eor	w23, w20, w22
	add	w16, w16, w25
	shrn	v8.2s, v2.2d, #7
	ror	w25, w15, #6
	eor	w21, w25, w21, ror #11
	add	w16, w16, w17
	add	w16, w16, w21
	shrn	v12.2s, v2.2d, #17
	eor	v24.16b, v24.16b, v31.16b
	eor	w17, w20, w20, ror #9
	add	w14, w14, w16
	shrn	v2.2s, v2.2d, #18
	and	w21, w23, w26
	eor	w25, w15, w13
	shrn2	v12.4s, v10.2d, #17
	eor	w26, w14, w14, ror #14
	shrn2	v8.4s, v10.2d, #7
	shrn2	v29.4s, v10.2d, #19
	ushr	v31.4s, v7.4s, #3
	orr	w27, wzr, w20, ror #2
	eor	v18.16b, v24.16b, v18.16b
	eor	w17, w27, w17, ror #13
	add	w12, w12, w24
	shrn2	v2.4s, v10.2d, #18
	eor	v24.16b, v12.16b, v29.16b
	ror	w24, w14, #6
	eor	v2.16b, v8.16b, v2.16b
	eor	w21, w21, w22
	add	w16, w16, w21
	and	w21, w25, w14
	add	v18.4s, v22.4s, v18.4s
	add	w16, w16, w17
	eor	v22.16b, v28.16b, v11.16b
	eor	w17, w21, w13
	eor	v24.16b, v24.16b, v9.16b
	zip1	v28.4s, v18.4s, v18.4s
	ldr	w21, [x3, #272]
	eor	v2.16b, v2.16b, v31.16b
	eor	w24, w24, w26, ror #11
	zip2	v29.4s, v18.4s, v18.4s
	eor	w25, w16, w20
	add	v2.4s, v25.4s, v2.4s
	eor	w26, w16, w16, ror #9
	add	v20.4s, v20.4s, v6.4s
	orr	w27, wzr, w16, ror #2
	add	v22.4s, v6.4s, v22.4s
	and	w23, w25, w23
	eor	w23, w23, w20
	eor	w26, w27, w26, ror #13
	eor	w27, w14, w15
	shrn	v31.2s, v28.2d, #17
	ldr	q8, [x8, #96]
	add	w12, w12, w17
	shrn	v9.2s, v28.2d, #7
	add	w12, w12, w24
	mla	v25.4s, v0.4s, v30.s[3]
	add	w17, w12, w23
	ushr	v10.4s, v18.4s, #3
	add	w17, w17, w26
	shrn	v11.2s, v28.2d, #18
	shrn	v28.2s, v28.2d, #19
	mla	v6.4s, v0.4s, v30.s[2]
	add	w12, w19, w12
	add	v5.4s, v5.4s, v18.4s
	orr	w19, wzr, w17, ror #2
	shrn2	v28.4s, v29.2d, #19
	shrn2	v11.4s, v29.2d, #18
	add	v3.4s, v3.4s, v24.4s
	str	q25, [x3, #304]
	shrn2	v9.4s, v29.2d, #7
	eor	w23, w17, w16
	str	q6, [x3, #288]
	shrn2	v31.4s, v29.2d, #17
	eor	v6.16b, v9.16b, v11.16b
	ror	w24, w12, #6
	and	w25, w23, w25
	and	w26, w27, w12
	eor	v24.16b, v31.16b, v28.16b
	eor	w27, w12, w12, ror #14
	zip1	v25.4s, v3.4s, v3.4s
	eor	w28, w17, w17, ror #9
	ushr	v28.4s, v18.4s, #10
	eor	w25, w25, w16
	eor	v6.16b, v6.16b, v10.16b
	eor	w19, w19, w28, ror #13
	shrn	v29.2s, v25.2d, #17
	add	w13, w13, w21
	zip2	v30.4s, v3.4s, v3.4s
	eor	w21, w26, w15
	add	v6.4s, v7.4s, v6.4s
	ldr	w26, [x3, #288]
	add	v26.4s, v26.4s, v7.4s
	add	w13, w13, w21
	eor	w21, w24, w27, ror #11
	shrn2	v29.4s, v30.2d, #17
	eor	v24.16b, v24.16b, v28.16b
	add	w13, w13, w21
	ushr	v28.4s, v3.4s, #10
	add	w21, w22, w13
	add	w13, w13, w25
	add	w15, w15, w26
	shrn	v31.2s, v25.2d, #18
	shrn	v9.2s, v25.2d, #19
	eor	w22, w12, w14
	add	w13, w13, w19
	and	w19, w22, w21
	ldr	w22, [x3, #304]
	eor	w24, w13, w17
	shrn	v25.2s, v25.2d, #7
	add	v23.4s, v23.4s, v24.4s
	eor	w25, w13, w13, ror #9
	and	w23, w24, w23
	ror	w26, w21, #6
	shrn2	v31.4s, v30.2d, #18
	eor	w27, w21, w21, ror #14
	shrn2	v9.4s, v30.2d, #19
	shrn2	v25.4s, v30.2d, #7
	eor	w19, w19, w14
	eor	w26, w26, w27, ror #11
	eor	v24.16b, v25.16b, v31.16b
	add	w14, w14, w22
	mla	v7.4s, v0.4s, v8.s[0]
	orr	w22, wzr, w13, ror #2
	eor	v25.16b, v29.16b, v9.16b
	add	w15, w15, w19
	ushr	v29.4s, v3.4s, #3
	eor	w19, w21, w12
	eor	v25.16b, v25.16b, v28.16b
	add	w15, w15, w26
	zip1	v28.4s, v23.4s, v23.4s
	add	w20, w20, w15
	eor	v24.16b, v24.16b, v29.16b
	str	q7, [x3, #320]
	zip2	v7.4s, v23.4s, v23.4s
	eor	w26, w20, w21
	add	v19.4s, v19.4s, v25.4s
	and	w19, w19, w20
	shrn	v25.2s, v28.2d, #18
	shrn	v29.2s, v28.2d, #17
	ror	w27, w20, #6
	shrn	v30.2s, v28.2d, #19
	ldr	w28, [x3, #320]
	shrn	v28.2s, v28.2d, #7
	zip2	v31.4s, v19.4s, v19.4s
	eor	w30, w20, w20, ror #14
	add	v24.4s, v18.4s, v24.4s
	eor	w19, w19, w12
	eor	w22, w22, w25, ror #13
	shrn2	v28.4s, v7.2d, #7
	add	v16.4s, v16.4s, v23.4s
	eor	w25, w27, w30, ror #11
	zip1	v9.4s, v19.4s, v19.4s
	eor	w23, w23, w17
	mla	v18.4s, v0.4s, v8.s[1]
	add	w15, w15, w23
	shrn2	v25.4s, v7.2d, #18
	shrn2	v30.4s, v7.2d, #19
	add	w15, w15, w22
	shrn2	v29.4s, v7.2d, #17
	ushr	v7.4s, v23.4s, #3
	add	w14, w14, w19
	eor	v25.16b, v28.16b, v25.16b
	str	q18, [x3, #336]
	shrn	v18.2s, v9.2d, #19
	shrn	v28.2s, v9.2d, #18
	eor	v29.16b, v29.16b, v30.16b
	add	w14, w14, w25
	ushr	v30.4s, v23.4s, #10
	add	w16, w16, w14
	eor	v7.16b, v25.16b, v7.16b
	and	w19, w26, w16
	add	v21.4s, v21.4s, v3.4s
	eor	w22, w15, w15, ror #9
	shrn2	v18.4s, v31.2d, #19
	eor	w23, w15, w13
	ushr	v25.4s, v19.4s, #3
	orr	w25, wzr, w15, ror #2
	and	w24, w23, w24
	shrn2	v28.4s, v31.2d, #18
	eor	v29.16b, v29.16b, v30.16b
	ldr	w26, [x3, #336]
	shrn	v30.2s, v9.2d, #7
	eor	w27, w16, w20
	ushr	v10.4s, v19.4s, #10
	add	v20.4s, v20.4s, v29.4s
	add	w12, w12, w28
	add	v7.4s, v3.4s, v7.4s
	eor	w24, w24, w13
	eor	w28, w16, w16, ror #14
	shrn	v29.2s, v9.2d, #17
	zip1	v9.4s, v20.4s, v20.4s
	ror	w30, w16, #6
	eor	w28, w30, w28, ror #11
	shrn2	v29.4s, v31.2d, #17
	mla	v3.4s, v0.4s, v8.s[2]
	add	w14, w14, w24
	shrn2	v30.4s, v31.2d, #7
	eor	w22, w25, w22, ror #13
	shrn	v31.2s, v9.2d, #17
	shrn	v11.2s, v9.2d, #19
	eor	v18.16b, v29.16b, v18.16b
	add	w14, w14, w22
	zip2	v29.4s, v20.4s, v20.4s
	add	w22, w21, w26
	eor	v28.16b, v30.16b, v28.16b
	str	q3, [x3, #352]
	eor	v3.16b, v18.16b, v10.16b
	eor	w19, w19, w21
	add	v3.4s, v4.4s, v3.4s
	add	w12, w12, w19
	shrn	v4.2s, v9.2d, #7
	add	w12, w12, w28
	shrn2	v11.4s, v29.2d, #19
	shrn2	v31.4s, v29.2d, #17
	ldr	q18, [x8, #112]
	add	w17, w17, w12
	orr	w19, wzr, w14, ror #2
	shrn	v30.2s, v9.2d, #18
	eor	v25.16b, v28.16b, v25.16b
	eor	w21, w14, w15
	add	v17.4s, v17.4s, v19.4s
	eor	w24, w14, w14, ror #9
	ushr	v28.4s, v3.4s, #10
	and	w25, w27, w17
	and	w23, w21, w23
	shrn2	v4.4s, v29.2d, #7
	eor	w23, w23, w15
	shrn2	v30.4s, v29.2d, #18
	eor	w25, w25, w20
	ldr	w26, [x3, #352]
	zip1	v29.4s, v3.4s, v3.4s
	add	w22, w22, w25
	ushr	v9.4s, v20.4s, #10
	ror	w25, w17, #6
	add	w12, w12, w23
	shrn	v10.2s, v29.2d, #17
	eor	v4.16b, v4.16b, v30.16b
	eor	w23, w17, w17, ror #14
	eor	v30.16b, v31.16b, v11.16b
	eor	w19, w19, w24, ror #13
	zip2	v31.4s, v3.4s, v3.4s
	add	w12, w12, w19
	add	v25.4s, v23.4s, v25.4s
	add	w19, w20, w26
	shrn	v11.2s, v29.2d, #7
	shrn	v12.2s, v29.2d, #18
	mla	v23.4s, v0.4s, v8.s[3]
	eor	w20, w12, w12, ror #9
	eor	v30.16b, v30.16b, v9.16b
	eor	w24, w12, w14
	ushr	v8.4s, v20.4s, #3
	and	w21, w24, w21
	eor	w23, w25, w23, ror #11
	shrn	v29.2s, v29.2d, #19
	eor	v4.16b, v4.16b, v8.16b
	add	w22, w22, w23
	str	q23, [x3, #368]
	shrn2	v10.4s, v31.2d, #17
	ushr	v23.4s, v3.4s, #3
	ldr	w23, [x3, #368]
	add	v26.4s, v26.4s, v30.4s
	orr	w25, wzr, w12, ror #2
	shrn2	v11.4s, v31.2d, #7
	shrn2	v12.4s, v31.2d, #18
	zip1	v30.4s, v26.4s, v26.4s
	eor	w21, w21, w14
	eor	v8.16b, v11.16b, v12.16b
	eor	w20, w25, w20, ror #13
	shrn2	v29.4s, v31.2d, #19
	add	w13, w13, w22
	add	w23, w16, w23
	shrn	v31.2s, v30.2d, #17
	add	w21, w22, w21
	shrn	v9.2s, v30.2d, #7
	add	w20, w21, w20
	eor	w21, w17, w16
	add	v27.4s, v27.4s, v20.4s
	eor	w22, w13, w13, ror #14
	zip2	v11.4s, v26.4s, v26.4s
	eor	w25, w20, w20, ror #9
	eor	v23.16b, v8.16b, v23.16b
	eor	w26, w20, w12
	shrn2	v31.4s, v11.2d, #17
	and	w24, w26, w24
	shrn	v8.2s, v30.2d, #19
	ror	w27, w13, #6
	add	v4.4s, v19.4s, v4.4s
	and	w21, w21, w13
	eor	w16, w21, w16
	eor	w21, w27, w22, ror #11
	mla	v19.4s, v0.4s, v18.s[0]
	add	w16, w19, w16
	eor	v29.16b, v10.16b, v29.16b
	add	w16, w16, w21
	shrn2	v8.4s, v11.2d, #19
	shrn	v30.2s, v30.2d, #18
	eor	v28.16b, v29.16b, v28.16b
	add	w15, w15, w16
	add	v23.4s, v20.4s, v23.4s
	orr	w19, wzr, w20, ror #2
	shrn2	v30.4s, v11.2d, #18
	eor	w21, w15, w15, ror #14
	mla	v20.4s, v0.4s, v18.s[1]
	str	q19, [x3, #384]
	add	v5.4s, v5.4s, v28.4s
	eor	w22, w13, w17
	and	w22, w22, w15
	shrn2	v9.4s, v11.2d, #7
	eor	v19.16b, v31.16b, v8.16b
	ror	w27, w15, #6
	ushr	v28.4s, v26.4s, #10
	eor	w19, w19, w25, ror #13
	ushr	v29.4s, v26.4s, #3
	eor	w24, w24, w12
	zip1	v31.4s, v5.4s, v5.4s
	str	q20, [x3, #400]
	zip2	v20.4s, v5.4s, v5.4s
	ldr	w25, [x3, #400]
	eor	v19.16b, v19.16b, v28.16b
	eor	w28, w15, w13
	eor	w21, w27, w21, ror #11
	shrn	v28.2s, v31.2d, #19
	shrn	v8.2s, v31.2d, #18
	add	w16, w16, w24
	ldr	q10, [x8, #128]
	add	w16, w16, w19
	eor	v30.16b, v9.16b, v30.16b
	eor	w19, w16, w20
	shrn	v9.2s, v31.2d, #7
	shrn2	v8.4s, v20.2d, #18
	add	v19.4s, v21.4s, v19.4s
	eor	w22, w22, w17
	eor	v21.16b, v30.16b, v29.16b
	add	w22, w23, w22
	add	v21.4s, v3.4s, v21.4s
	eor	w23, w16, w16, ror #9
	shrn2	v9.4s, v20.2d, #7
	add	w21, w22, w21
	add	w14, w14, w21
	ldr	w22, [x3, #384]
	add	v1.4s, v1.4s, v3.4s
	and	w24, w19, w26
	mla	v3.4s, v0.4s, v18.s[2]
	orr	w26, wzr, w16, ror #2
	zip1	v29.4s, v19.4s, v19.4s
	eor	w24, w24, w20
	and	w27, w28, w14
	eor	w23, w26, w23, ror #13
	zip2	v30.4s, v19.4s, v19.4s
	eor	w26, w14, w14, ror #14
	eor	v8.16b, v9.16b, v8.16b
	eor	w27, w27, w13
	str	q3, [x3, #416]
	add	w21, w21, w24
	shrn	v3.2s, v29.2d, #7
	add	w13, w13, w25
	add	w21, w21, w23
	shrn	v9.2s, v29.2d, #19
	ushr	v11.4s, v5.4s, #3
	add	w17, w17, w22
	ror	w22, w14, #6
	shrn2	v28.4s, v20.2d, #19
	add	v22.4s, v22.4s, v26.4s
	add	w17, w17, w27
	shrn	v12.2s, v29.2d, #18
	eor	w23, w21, w16
	eor	v8.16b, v8.16b, v11.16b
	eor	w24, w21, w21, ror #9
	shrn	v31.2s, v31.2d, #17
	shrn	v29.2s, v29.2d, #17
	add	v8.4s, v26.4s, v8.4s
	eor	w22, w22, w26, ror #11
	ushr	v11.4s, v5.4s, #10
	add	w17, w17, w22
	mla	v26.4s, v0.4s, v18.s[3]
	orr	w22, wzr, w21, ror #2
	shrn2	v12.4s, v30.2d, #18
	shrn2	v31.4s, v20.2d, #17
	ushr	v18.4s, v19.4s, #3
	eor	w25, w14, w15
	and	w19, w23, w19
	shrn2	v3.4s, v30.2d, #7
	add	v2.4s, v2.4s, v5.4s
	ldr	w26, [x3, #416]
	eor	w19, w19, w16
	shrn2	v29.4s, v30.2d, #17
	eor	v20.16b, v31.16b, v28.16b
	add	w12, w12, w17
	eor	v20.16b, v20.16b, v11.16b
	add	w26, w15, w26
	eor	v3.16b, v3.16b, v12.16b
	eor	v3.16b, v3.16b, v18.16b
	eor	w22, w22, w24, ror #13
	shrn2	v9.4s, v30.2d, #19
	and	w24, w25, w12
	eor	w15, w24, w15
	add	w17, w17, w19
	add	v16.4s, v16.4s, v20.4s
	add	w17, w17, w22
	eor	w19, w17, w21
	eor	w22, w12, w12, ror #14
	eor	v18.16b, v29.16b, v9.16b
	add	w13, w13, w15
	zip1	v20.4s, v16.4s, v16.4s
	str	q26, [x3, #432]
	orr	w15, wzr, w17, ror #2
	ror	w24, w12, #6
	shrn	v26.2s, v20.2d, #19
	eor	w22, w24, w22, ror #11
	ushr	v28.4s, v19.4s, #10
	and	w23, w19, w23
	eor	w23, w23, w21
	eor	w24, w17, w17, ror #9
	eor	v18.16b, v18.16b, v28.16b
	add	w13, w13, w22
	add	w22, w13, w23
	eor	w15, w15, w24, ror #13
	add	w13, w20, w13
	shrn	v28.2s, v20.2d, #18
	zip2	v29.4s, v16.4s, v16.4s
	eor	w20, w12, w14
	add	v3.4s, v5.4s, v3.4s
	add	w15, w22, w15
	mla	v5.4s, v0.4s, v10.s[0]
	ldr	w22, [x3, #432]
	shrn	v30.2s, v20.2d, #7
	shrn2	v28.4s, v29.2d, #18
	add	v17.4s, v17.4s, v18.4s
	eor	w23, w13, w13, ror #14
	shrn	v18.2s, v20.2d, #17
	shrn2	v30.4s, v29.2d, #7
	shrn2	v26.4s, v29.2d, #19
	and	w20, w20, w13
	zip1	v20.4s, v17.4s, v17.4s
	eor	w24, w15, w17
	ushr	v31.4s, v16.4s, #10
	ror	w25, w13, #6
	shrn2	v18.4s, v29.2d, #17
	and	w19, w24, w19
	zip2	v29.4s, v17.4s, v17.4s
	ushr	v9.4s, v16.4s, #3
	eor	w19, w19, w17
	str	q5, [x3, #448]
	shrn	v5.2s, v20.2d, #18
	ushr	v11.4s, v17.4s, #10
	orr	w27, wzr, w15, ror #2
	eor	v28.16b, v30.16b, v28.16b
	eor	w23, w25, w23, ror #11
	shrn	v30.2s, v20.2d, #19
	shrn	v12.2s, v20.2d, #17
	add	v6.4s, v6.4s, v19.4s
	eor	w20, w20, w14
	eor	v28.16b, v28.16b, v9.16b
	add	w20, w26, w20
	eor	v18.16b, v18.16b, v26.16b
	eor	w25, w15, w15, ror #9
	shrn	v20.2s, v20.2d, #7
	ldr	w26, [x3, #448]
	add	v26.4s, v19.4s, v28.4s
	eor	w25, w27, w25, ror #13
	eor	v18.16b, v18.16b, v31.16b
	add	w20, w20, w23
	mla	v19.4s, v0.4s, v10.s[1]
	add	w16, w16, w20
	shrn2	v5.4s, v29.2d, #18
	add	w19, w20, w19
	add	w19, w19, w25
	shrn2	v20.4s, v29.2d, #7
	ushr	v28.4s, v17.4s, #3
	eor	w20, w13, w12
	add	v18.4s, v27.4s, v18.4s
	and	w20, w20, w16
	eor	v5.16b, v20.16b, v5.16b
	str	q19, [x3, #464]
	shrn2	v12.4s, v29.2d, #17
	ror	w23, w16, #6
	eor	w25, w16, w13
	shrn2	v30.4s, v29.2d, #19
	zip2	v19.4s, v18.4s, v18.4s
	add	w14, w14, w22
	zip1	v20.4s, v18.4s, v18.4s
	ldr	w22, [x3, #464]
	add	v24.4s, v24.4s, v16.4s
	eor	w27, w19, w19, ror #9
	eor	v5.16b, v5.16b, v28.16b
	eor	w20, w20, w12
	shrn	v27.2s, v20.2d, #17
	eor	w28, w19, w15
	add	v7.4s, v7.4s, v17.4s
	add	w14, w14, w20
	shrn	v28.2s, v20.2d, #7
	shrn	v29.2s, v20.2d, #18
	eor	v30.16b, v12.16b, v30.16b
	orr	w20, wzr, w19, ror #2
	eor	v30.16b, v30.16b, v11.16b
	and	w24, w28, w24
	add	v5.4s, v16.4s, v5.4s
	eor	w24, w24, w15
	mla	v16.4s, v0.4s, v10.s[2]
	eor	w30, w16, w16, ror #14
	ushr	v31.4s, v18.4s, #3
	eor	w23, w23, w30, ror #11
	shrn2	v27.4s, v19.2d, #17
	shrn2	v28.4s, v19.2d, #7
	shrn	v20.2s, v20.2d, #19
	add	v1.4s, v1.4s, v30.4s
	add	w14, w14, w23
	add	w23, w14, w24
	shrn2	v20.4s, v19.2d, #19
	ushr	v30.4s, v18.4s, #10
	add	w14, w21, w14
	zip1	v9.4s, v1.4s, v1.4s
	and	w21, w25, w14
	shrn2	v29.4s, v19.2d, #18
	eor	w20, w20, w27, ror #13
	ldr	q19, [x8, #144]
	add	w20, w23, w20
	eor	v28.16b, v28.16b, v29.16b
	eor	w23, w20, w19
	add	w12, w12, w26
	eor	w21, w21, w13
	shrn	v29.2s, v9.2d, #19
	eor	w24, w20, w20, ror #9
	eor	v20.16b, v27.16b, v20.16b
	and	w25, w23, w28
	eor	v27.16b, v28.16b, v31.16b
	str	q16, [x3, #480]
	eor	w25, w25, w19
	eor	w26, w14, w16
	add	w12, w12, w21
	shrn	v16.2s, v9.2d, #18
	zip2	v28.4s, v1.4s, v1.4s
	eor	w21, w14, w14, ror #14
	eor	v20.16b, v20.16b, v30.16b
	ror	w27, w14, #6
	shrn	v30.2s, v9.2d, #7
	add	v27.4s, v17.4s, v27.4s
	eor	w21, w27, w21, ror #11
	mla	v17.4s, v0.4s, v10.s[3]
	add	w12, w12, w21
	shrn2	v29.4s, v28.2d, #19
	add	w17, w17, w12
	add	v20.4s, v22.4s, v20.4s
	orr	w21, wzr, w20, ror #2
	add	w12, w12, w25
	and	w25, w26, w17
	zip1	v22.4s, v20.4s, v20.4s
	eor	w21, w21, w24, ror #13
	shrn2	v30.4s, v28.2d, #7
	shrn	v31.2s, v9.2d, #17
	eor	w24, w25, w16
	shrn2	v16.4s, v28.2d, #18
	zip2	v9.4s, v20.4s, v20.4s
	add	w12, w12, w21
	eor	w21, w17, w17, ror #14
	shrn	v10.2s, v22.2d, #17
	ushr	v11.4s, v1.4s, #3
	ror	w25, w17, #6
	eor	v16.16b, v30.16b, v16.16b
	str	q17, [x3, #496]
	add	w13, w13, w22
	eor	w21, w25, w21, ror #11
	ushr	v17.4s, v1.4s, #10
	eor	w22, w17, w14
	shrn	v30.2s, v22.2d, #19
	add	w13, w13, w24
	ushr	v12.4s, v20.4s, #3
	add	w13, w13, w21
	eor	w21, w12, w20
	add	w15, w15, w13
	shrn2	v31.4s, v28.2d, #17
	shrn	v28.2s, v22.2d, #18
	eor	v16.16b, v16.16b, v11.16b
	and	w23, w21, w23
	ushr	v11.4s, v20.4s, #10
	orr	w24, wzr, w12, ror #2
	ldr	w25, [x3, #496]
	shrn	v22.2s, v22.2d, #7
	and	w22, w22, w15
	shrn2	v28.4s, v9.2d, #18
	add	v16.4s, v18.4s, v16.4s
	eor	w26, w12, w12, ror #9
	shrn2	v10.4s, v9.2d, #17
	shrn2	v22.4s, v9.2d, #7
	eor	v29.16b, v31.16b, v29.16b
	ldr	w27, [x3, #480]
	add	v25.4s, v25.4s, v18.4s
	eor	w23, w23, w20
	eor	v17.16b, v29.16b, v17.16b
	add	w13, w13, w23
	eor	v22.16b, v22.16b, v28.16b
	eor	w22, w22, w14
	mla	v18.4s, v0.4s, v19.s[0]
	add	v4.4s, v4.4s, v1.4s
	eor	w23, w15, w15, ror #14
	shrn2	v30.4s, v9.2d, #19
	eor	w24, w24, w26, ror #13
	add	v2.4s, v2.4s, v17.4s
	ror	w26, w15, #6
	eor	w23, w26, w23, ror #11
	add	w13, w13, w24
	eor	v17.16b, v10.16b, v30.16b
	eor	w24, w13, w12
	zip1	v28.4s, v2.4s, v2.4s
	add	w16, w16, w27
	eor	v17.16b, v17.16b, v11.16b
	eor	v22.16b, v22.16b, v12.16b
	eor	w26, w15, w17
	ushr	v29.4s, v2.4s, #10
	str	q18, [x3, #512]
	add	v18.4s, v1.4s, v22.4s
	and	w21, w24, w21
	ushr	v22.4s, v2.4s, #3
	add	w16, w16, w22
	add	w16, w16, w23
	shrn	v30.2s, v28.2d, #17
	zip2	v31.4s, v2.4s, v2.4s
	add	w19, w19, w16
	shrn	v9.2s, v28.2d, #19
	shrn	v10.2s, v28.2d, #18
	mla	v1.4s, v0.4s, v19.s[1]
	eor	w21, w21, w12
	add	v23.4s, v23.4s, v20.4s
	ror	w22, w19, #6
	add	v6.4s, v6.4s, v17.4s
	ldr	w23, [x3, #512]
	add	w14, w14, w25
	eor	w25, w13, w13, ror #9
	shrn2	v30.4s, v31.2d, #17
	shrn2	v9.4s, v31.2d, #19
	str	q1, [x3, #528]
	shrn	v1.2s, v28.2d, #7
	zip2	v17.4s, v6.4s, v6.4s
	orr	w27, wzr, w13, ror #2
	zip1	v28.4s, v6.4s, v6.4s
	and	w26, w26, w19
	add	v8.4s, v8.4s, v6.4s
	ldr	w28, [x3, #528]
	eor	w30, w19, w19, ror #14
	shrn2	v1.4s, v31.2d, #7
	eor	w26, w26, w17
	eor	w25, w27, w25, ror #13
	shrn2	v10.4s, v31.2d, #18
	shrn	v31.2s, v28.2d, #19
	ushr	v11.4s, v6.4s, #3
	add	w16, w16, w21
	eor	v30.16b, v30.16b, v9.16b
	add	w14, w14, w26
	eor	v1.16b, v1.16b, v10.16b
	add	w16, w16, w25
	eor	w21, w16, w13
	shrn	v9.2s, v28.2d, #7
	eor	w22, w22, w30, ror #11
	shrn	v10.2s, v28.2d, #17
	shrn2	v9.4s, v17.2d, #7
	orr	w25, wzr, w16, ror #2
	add	w14, w14, w22
	shrn2	v31.4s, v17.2d, #19
	eor	v29.16b, v30.16b, v29.16b
	and	w22, w21, w24
	eor	v1.16b, v1.16b, v22.16b
	eor	w22, w22, w13
	add	w20, w20, w14
	eor	w24, w19, w15
	shrn	v22.2s, v28.2d, #18
	add	w14, w14, w22
	add	v24.4s, v24.4s, v29.4s
	ror	w22, w20, #6
	add	v1.4s, v20.4s, v1.4s
	eor	w26, w16, w16, ror #9
	zip2	v28.4s, v24.4s, v24.4s
	eor	w27, w20, w20, ror #14
	ushr	v29.4s, v6.4s, #10
	and	w24, w24, w20
	shrn2	v10.4s, v17.2d, #17
	eor	w24, w24, w15
	add	v21.4s, v21.4s, v2.4s
	eor	w30, w20, w19
	mla	v20.4s, v0.4s, v19.s[2]
	add	w17, w17, w23
	add	w15, w15, w28
	add	w17, w17, w24
	eor	w23, w25, w26, ror #13
	shrn2	v22.4s, v17.2d, #18
	eor	v17.16b, v10.16b, v31.16b
	add	w14, w14, w23
	zip1	v30.4s, v24.4s, v24.4s
	eor	w23, w14, w16
	ushr	v31.4s, v24.4s, #3
	str	q20, [x3, #544]
	eor	w22, w22, w27, ror #11
	and	w21, w23, w21
	eor	v20.16b, v9.16b, v22.16b
	add	w17, w17, w22
	eor	v20.16b, v20.16b, v11.16b
	add	w12, w12, w17
	shrn	v22.2s, v30.2d, #18
	and	w22, w30, w12
	eor	w22, w22, w19
	shrn	v9.2s, v30.2d, #7
	eor	v17.16b, v17.16b, v29.16b
	eor	w24, w12, w20
	shrn	v29.2s, v30.2d, #17
	shrn2	v9.4s, v28.2d, #7
	add	v20.4s, v2.4s, v20.4s
	orr	w25, wzr, w14, ror #2
	add	v7.4s, v7.4s, v17.4s
	eor	w26, w12, w12, ror #14
	mla	v2.4s, v0.4s, v19.s[3]
	add	w15, w15, w22
	ror	w22, w12, #6
	shrn2	v22.4s, v28.2d, #18
	zip1	v17.4s, v7.4s, v7.4s
	eor	w27, w14, w14, ror #9
	eor	v19.16b, v9.16b, v22.16b
	eor	w21, w21, w16
	eor	w22, w22, w26, ror #11
	shrn2	v29.4s, v28.2d, #17
	ushr	v22.4s, v7.4s, #3
	add	w15, w15, w22
	shrn	v30.2s, v30.2d, #19
	shrn	v9.2s, v17.2d, #19
	zip2	v10.4s, v7.4s, v7.4s
	eor	w22, w25, w27, ror #13
	shrn	v11.2s, v17.2d, #18
	add	w13, w13, w15
	shrn2	v30.4s, v28.2d, #19
	add	w17, w17, w21
	eor	v19.16b, v19.16b, v31.16b
	eor	w21, w13, w13, ror #14
	eor	v28.16b, v29.16b, v30.16b
	add	w17, w17, w22
	eor	w22, w17, w14
	shrn	v29.2s, v17.2d, #7
	orr	w25, wzr, w17, ror #2
	shrn	v17.2s, v17.2d, #17
	ldr	q30, [x8, #160]
	eor	w26, w17, w17, ror #9
	shrn2	v29.4s, v10.2d, #7
	ldr	w27, [x3, #544]
	ushr	v31.4s, v24.4s, #10
	str	q2, [x3, #560]
	shrn2	v17.4s, v10.2d, #17
	shrn2	v11.4s, v10.2d, #18
	eor	v2.16b, v28.16b, v31.16b
	ror	w28, w13, #6
	and	w23, w22, w23
	shrn2	v9.4s, v10.2d, #19
	add	v19.4s, v6.4s, v19.4s
	add	v2.4s, v25.4s, v2.4s
	add	w19, w19, w27
	mla	v6.4s, v0.4s, v30.s[0]
	eor	w23, w23, w14
	ushr	v25.4s, v7.4s, #10
	and	w24, w24, w13
	zip1	v28.4s, v2.4s, v2.4s
	add	w15, w15, w23
	eor	v29.16b, v29.16b, v11.16b
	eor	w23, w25, w26, ror #13
	add	v3.4s, v3.4s, v24.4s
	eor	w21, w28, w21, ror #11
	zip2	v31.4s, v2.4s, v2.4s
	eor	w24, w24, w20
	shrn	v10.2s, v28.2d, #19
	shrn	v11.2s, v28.2d, #7
	eor	v22.16b, v29.16b, v22.16b
	add	w15, w15, w23
	add	v22.4s, v24.4s, v22.4s
	eor	w23, w13, w12
	shrn	v29.2s, v28.2d, #18
	eor	w25, w15, w17
	eor	v17.16b, v17.16b, v9.16b
	add	w19, w19, w24
	add	w19, w19, w21
	orr	w21, wzr, w15, ror #2
	mla	v24.4s, v0.4s, v30.s[1]
	add	w16, w16, w19
	shrn	v28.2s, v28.2d, #17
	shrn2	v11.4s, v31.2d, #7
	eor	v17.16b, v17.16b, v25.16b
	eor	w24, w15, w15, ror #9
	ushr	v25.4s, v2.4s, #3
	and	w22, w25, w22
	ushr	v9.4s, v2.4s, #10
	eor	w21, w21, w24, ror #13
	str	q6, [x3, #576]
	shrn2	v10.4s, v31.2d, #19
	and	w23, w23, w16
	shrn2	v28.4s, v31.2d, #17
	add	v4.4s, v4.4s, v17.4s
	eor	w22, w22, w17
	add	w19, w19, w22
	ldr	w22, [x3, #560]
	str	q24, [x3, #592]
	shrn2	v29.4s, v31.2d, #18
	add	v6.4s, v26.4s, v7.4s
	add	w19, w19, w21
	zip1	v17.4s, v4.4s, v4.4s
	eor	w21, w16, w16, ror #14
	eor	v24.16b, v28.16b, v10.16b
	ror	w24, w16, #6
	shrn	v26.2s, v17.2d, #19
	eor	w23, w23, w12
	eor	v24.16b, v24.16b, v9.16b
	add	w20, w20, w22
	zip2	v28.4s, v4.4s, v4.4s
	eor	w21, w24, w21, ror #11
	shrn	v31.2s, v17.2d, #18
	add	w20, w20, w23
	shrn	v9.2s, v17.2d, #7
	add	w20, w20, w21
	eor	v29.16b, v11.16b, v29.16b
	eor	w21, w19, w19, ror #9
	orr	w22, wzr, w19, ror #2
	add	w14, w14, w20
	shrn2	v31.4s, v28.2d, #18
	shrn2	v9.4s, v28.2d, #7
	eor	v25.16b, v29.16b, v25.16b
	ror	w23, w14, #6
	shrn2	v26.4s, v28.2d, #19
	eor	w24, w19, w15
	eor	w26, w14, w14, ror #14
	eor	w21, w22, w21, ror #13
	ushr	v29.4s, v4.4s, #3
	and	w22, w24, w25
	eor	w22, w22, w15
	shrn	v17.2s, v17.2d, #17
	eor	v31.16b, v9.16b, v31.16b
	add	w20, w20, w22
	add	v23.4s, v23.4s, v24.4s
	ldr	w22, [x3, #576]
	add	v24.4s, v7.4s, v25.4s
	eor	w25, w16, w13
	mla	v7.4s, v0.4s, v30.s[2]
	and	w25, w25, w14
	shrn2	v17.4s, v28.2d, #17
	add	w12, w12, w22
	shl	v25.4s, v23.4s, #13
	add	w20, w20, w21
	shl	v28.4s, v23.4s, #15
	eor	w21, w25, w13
	eor	w22, w20, w20, ror #9
	ldr	w25, [x3, #592]
	eor	v17.16b, v17.16b, v26.16b
	orr	w27, wzr, w20, ror #2
	usra	v25.4s, v23.4s, #19
	eor	w28, w14, w16
	ushr	v26.4s, v4.4s, #10
	eor	w30, w20, w19
	add	v27.4s, v27.4s, v4.4s
	eor	w23, w23, w26, ror #11
	ushr	v9.4s, v23.4s, #10
	add	w13, w13, w25
	usra	v28.4s, v23.4s, #17
	add	w12, w12, w21
	add	v16.4s, v16.4s, v23.4s
	add	w12, w12, w23
	eor	v17.16b, v17.16b, v26.16b
	and	w21, w30, w24
	eor	w21, w21, w19
	eor	w22, w27, w22, ror #13
	add	w21, w12, w21
	add	w12, w17, w12
	eor	v26.16b, v31.16b, v29.16b
	str	q7, [x3, #608]
	eor	v7.16b, v28.16b, v25.16b
	ror	w17, w12, #6
	add	v5.4s, v5.4s, v2.4s
	and	w23, w28, w12
	add	v17.4s, v21.4s, v17.4s
	ldr	w24, [x3, #608]
	ldr	q21, [x8, #176]
	eor	w25, w12, w14
	add	v25.4s, v2.4s, v26.4s
	add	w21, w21, w22
	eor	w22, w21, w20
	eor	w23, w23, w16
	mla	v2.4s, v0.4s, v30.s[3]
	add	w13, w13, w23
	shl	v26.4s, v17.4s, #15
	eor	w23, w12, w12, ror #14
	mla	v23.4s, v0.4s, v21.s[1]
	orr	w26, wzr, w21, ror #2
	eor	v7.16b, v7.16b, v9.16b
	eor	w27, w21, w21, ror #9
	add	v7.4s, v8.4s, v7.4s
	eor	w17, w17, w23, ror #11
	ldr	q28, [x8, #192]
	add	w16, w16, w24
	mla	v4.4s, v0.4s, v21.s[0]
	add	w13, w13, w17
	shl	v29.4s, v17.4s, #13
	str	q2, [x3, #624]
	eor	w17, w26, w27, ror #13
	and	w23, w22, w30
	add	w15, w15, w13
	eor	w23, w23, w20
	usra	v26.4s, v17.4s, #17
	add	w13, w13, w23
	usra	v29.4s, v17.4s, #19
	str	q4, [x3, #640]
	shl	v2.4s, v7.4s, #13
	and	w23, w25, w15
	ushr	v4.4s, v17.4s, #10
	ldr	w24, [x3, #624]
	shl	v30.4s, v7.4s, #15
	add	w13, w13, w17
	eor	w17, w15, w15, ror #14
	eor	w23, w23, w14
	add	v18.4s, v18.4s, v17.4s
	ror	w25, w15, #6
	add	w16, w16, w23
	eor	w17, w25, w17, ror #11
	eor	w23, w15, w12
	orr	w25, wzr, w13, ror #2
	usra	v30.4s, v7.4s, #17
	add	w16, w16, w17
	mla	v17.4s, v0.4s, v21.s[2]
	eor	w17, w13, w21
	eor	v26.16b, v26.16b, v29.16b
	add	w19, w19, w16
	eor	v4.16b, v26.16b, v4.16b
	and	w23, w23, w19
	ror	w26, w19, #6
	eor	w27, w19, w19, ror #14
	eor	w23, w23, w12
	add	w14, w14, w24
	add	v1.4s, v1.4s, v7.4s
	and	w22, w17, w22
	usra	v2.4s, v7.4s, #19
	eor	w24, w26, w27, ror #11
	add	v3.4s, v3.4s, v4.4s
	ldr	w26, [x3, #640]
	add	w14, w14, w23
	str	q17, [x3, #672]
	shl	v4.4s, v3.4s, #13
	add	w14, w14, w24
	ushr	v17.4s, v7.4s, #10
	eor	w22, w22, w21
	eor	v2.16b, v30.16b, v2.16b
	add	w20, w20, w14
	add	w16, w16, w22
	str	q23, [x3, #656]
	ldr	w22, [x3, #672]
	eor	w23, w13, w13, ror #9
	eor	w24, w20, w19
	eor	w27, w19, w15
	eor	w28, w20, w20, ror #14
	eor	w23, w25, w23, ror #13
	eor	v2.16b, v2.16b, v17.16b
	add	w16, w16, w23
	usra	v4.4s, v3.4s, #19
	and	w23, w27, w20
	shl	v17.4s, v3.4s, #15
	eor	w23, w23, w15
	add	w12, w12, w26
	eor	w25, w16, w13
	ushr	v23.4s, v3.4s, #10
	ror	w26, w20, #6
	add	v2.4s, v6.4s, v2.4s
	eor	w26, w26, w28, ror #11
	mla	v7.4s, v0.4s, v21.s[3]
	eor	w27, w16, w16, ror #9
	and	w17, w25, w17
	orr	w28, wzr, w16, ror #2
	usra	v17.4s, v3.4s, #17
	eor	w17, w17, w13
	add	w14, w14, w17
	eor	w17, w28, w27, ror #13
	add	w14, w14, w17
	add	w12, w12, w23
	add	w12, w12, w26
	ldr	w17, [x3, #656]
	eor	v4.16b, v17.16b, v4.16b
	eor	w23, w14, w14, ror #9
	shl	v6.4s, v2.4s, #15
	str	q7, [x3, #688]
	shl	v7.4s, v2.4s, #13
	add	w22, w19, w22
	add	w21, w21, w12
	orr	w26, wzr, w14, ror #2
	eor	w23, w26, w23, ror #13
	eor	w26, w14, w16
	and	w25, w26, w25
	eor	w27, w21, w21, ror #14
	add	v17.4s, v20.4s, v3.4s
	ror	w28, w21, #6
	add	v19.4s, v19.4s, v2.4s
	add	w15, w15, w17
	usra	v6.4s, v2.4s, #17
	eor	w17, w25, w16
	add	w12, w12, w17
	and	w17, w24, w21
	eor	v4.16b, v4.16b, v23.16b
	add	w12, w12, w23
	ushr	v20.4s, v2.4s, #10
	eor	w17, w17, w19
	mla	v3.4s, v0.4s, v28.s[0]
	add	w15, w15, w17
	usra	v7.4s, v2.4s, #19
	eor	w17, w28, w27, ror #11
	orr	w19, wzr, w12, ror #2
	eor	w23, w21, w20
	add	v4.4s, v5.4s, v4.4s
	add	w15, w15, w17
	add	w13, w13, w15
	eor	w17, w12, w12, ror #9
	shl	v5.4s, v4.4s, #13
	str	q3, [x3, #704]
	shl	v3.4s, v4.4s, #15
	eor	w17, w19, w17, ror #13
	eor	w19, w12, w14
	eor	w24, w13, w13, ror #14
	mla	v2.4s, v0.4s, v28.s[1]
	ldr	w25, [x3, #704]
	eor	v6.16b, v6.16b, v7.16b
	ror	w27, w13, #6
	usra	v5.4s, v4.4s, #19
	and	w26, w19, w26
	ushr	v7.4s, v4.4s, #10
	eor	w26, w26, w14
	eor	v6.16b, v6.16b, v20.16b
	eor	w28, w13, w21
	add	w15, w15, w26
	ldr	w26, [x3, #688]
	add	v20.4s, v22.4s, v4.4s
	add	w15, w15, w17
	add	v6.4s, v27.4s, v6.4s
	and	w17, w23, w13
	usra	v3.4s, v4.4s, #17
	str	q2, [x3, #720]
	orr	w23, wzr, w15, ror #2
	eor	w24, w27, w24, ror #11
	shl	v2.4s, v6.4s, #15
	eor	w17, w17, w20
	shl	v21.4s, v6.4s, #13
	add	w17, w22, w17
	mla	v4.4s, v0.4s, v28.s[2]
	eor	w22, w15, w12
	eor	v3.16b, v3.16b, v5.16b
	add	w17, w17, w24
	usra	v21.4s, v6.4s, #19
	and	w19, w22, w19
	eor	v3.16b, v3.16b, v7.16b
	ldr	w24, [x3, #720]
	add	v3.4s, v16.4s, v3.4s
	eor	w27, w15, w15, ror #9
	usra	v2.4s, v6.4s, #17
	add	w16, w16, w17
	and	w28, w28, w16
	add	w20, w20, w26
	eor	w19, w19, w12
	eor	w23, w23, w27, ror #13
	eor	v2.16b, v2.16b, v21.16b
	eor	w26, w16, w13
	add	v5.4s, v24.4s, v6.4s
	add	w17, w17, w19
	ushr	v7.4s, v6.4s, #10
	add	w17, w17, w23
	eor	w19, w16, w16, ror #14
	add	w23, w21, w25
	shl	v16.4s, v3.4s, #15
	eor	w25, w17, w17, ror #9
	eor	w21, w28, w21
	ror	w27, w16, #6
	eor	v2.16b, v2.16b, v7.16b
	eor	w19, w27, w19, ror #11
	shl	v7.4s, v3.4s, #13
	eor	w27, w17, w15
	usra	v16.4s, v3.4s, #17
	and	w22, w27, w22
	orr	w28, wzr, w17, ror #2
	str	q4, [x3, #736]
	usra	v7.4s, v3.4s, #19
	add	w20, w20, w21
	ldr	q4, [x8, #208]
	eor	w21, w22, w15
	ldr	w22, [x3, #736]
	eor	w25, w28, w25, ror #13
	ushr	v21.4s, v3.4s, #10
	add	w19, w20, w19
	add	w14, w14, w19
	add	w19, w19, w21
	and	w20, w26, w14
	add	w19, w19, w25
	add	v2.4s, v18.4s, v2.4s
	eor	w20, w20, w13
	add	w20, w23, w20
	ror	w21, w14, #6
	eor	w23, w14, w14, ror #14
	orr	w25, wzr, w19, ror #2
	eor	w26, w19, w17
	add	w13, w13, w24
	eor	v7.16b, v16.16b, v7.16b
	eor	w21, w21, w23, ror #11
	add	v16.4s, v25.4s, v3.4s
	add	w20, w20, w21
	mla	v3.4s, v0.4s, v4.s[0]
	add	w12, w12, w20
	mla	v6.4s, v0.4s, v28.s[3]
	and	w21, w26, w27
	shl	v18.4s, v2.4s, #13
	add	w22, w16, w22
	eor	w23, w14, w16
	eor	w21, w21, w17
	eor	v7.16b, v7.16b, v21.16b
	add	w20, w20, w21
	shl	v21.4s, v2.4s, #15
	eor	w21, w19, w19, ror #9
	eor	w24, w12, w12, ror #14
	str	q6, [x3, #752]
	usra	v21.4s, v2.4s, #17
	and	w23, w23, w12
	add	v1.4s, v1.4s, v7.4s
	eor	w16, w23, w16
	eor	w23, w12, w14
	add	w13, w13, w16
	shl	v6.4s, v1.4s, #13
	ror	w16, w12, #6
	eor	w21, w25, w21, ror #13
	eor	w16, w16, w24, ror #11
	add	w20, w20, w21
	add	w13, w13, w16
	usra	v18.4s, v2.4s, #19
	eor	w16, w20, w19
	usra	v6.4s, v1.4s, #19
	and	w21, w16, w26
	shl	v7.4s, v1.4s, #15
	orr	w24, wzr, w20, ror #2
	eor	w25, w20, w20, ror #9
	str	q3, [x3, #768]
	ushr	v3.4s, v2.4s, #10
	eor	w21, w21, w19
	eor	v18.16b, v21.16b, v18.16b
	eor	w24, w24, w25, ror #13
	ushr	v21.4s, v1.4s, #10
	add	w15, w15, w13
	usra	v7.4s, v1.4s, #17
	add	w13, w13, w21
	mla	v1.4s, v0.4s, v4.s[2]
	add	w13, w13, w24
	eor	v3.16b, v18.16b, v3.16b
	ror	w21, w15, #6
	add	v3.4s, v17.4s, v3.4s
	and	w23, w23, w15
	eor	v6.16b, v7.16b, v6.16b
	orr	w24, wzr, w13, ror #2
	eor	v6.16b, v6.16b, v21.16b
	str	q1, [x3, #800]
	eor	w25, w13, w13, ror #9
	ldr	w26, [x3, #752]
	mla	v2.4s, v0.4s, v4.s[1]
	eor	w27, w15, w15, ror #14
	shl	v1.4s, v3.4s, #13
	eor	w28, w13, w20
	add	v6.4s, v19.4s, v6.4s
	eor	w30, w15, w12
	ldr	q7, [x8, #224]
	eor	w23, w23, w14
	shl	v17.4s, v3.4s, #15
	add	w22, w22, w23
	shl	v18.4s, v6.4s, #15
	add	w14, w14, w26
	eor	w21, w21, w27, ror #11
	and	w16, w28, w16
	usra	v1.4s, v3.4s, #19
	add	w21, w22, w21
	add	w17, w17, w21
	str	q2, [x3, #784]
	and	w22, w30, w17
	eor	w23, w17, w15
	usra	v17.4s, v3.4s, #17
	eor	w16, w16, w20
	eor	w24, w24, w25, ror #13
	add	w16, w21, w16
	add	w16, w16, w24
	eor	w21, w17, w17, ror #14
	eor	v1.16b, v17.16b, v1.16b
	ror	w24, w17, #6
	shl	v2.4s, v6.4s, #13
	eor	w25, w16, w16, ror #9
	ushr	v17.4s, v3.4s, #10
	orr	w26, wzr, w16, ror #2
	ushr	v19.4s, v6.4s, #10
	eor	w27, w16, w13
	mla	v3.4s, v0.4s, v4.s[3]
	eor	w21, w24, w21, ror #11
	usra	v2.4s, v6.4s, #19
	eor	w22, w22, w12
	eor	v1.16b, v1.16b, v17.16b
	add	w14, w14, w22
	and	w22, w27, w28
	eor	w24, w26, w25, ror #13
	add	v1.4s, v20.4s, v1.4s
	str	q3, [x3, #816]
	eor	w22, w22, w13
	add	w14, w14, w21
	add	w21, w14, w22
	add	w14, w19, w14
	ldr	w19, [x3, #768]
	add	w21, w21, w24
	ldr	w22, [x3, #784]
	eor	w24, w14, w14, ror #14
	usra	v18.4s, v6.4s, #17
	and	w23, w23, w14
	eor	w25, w14, w17
	orr	w26, wzr, w21, ror #2
	eor	w23, w23, w15
	add	w12, w12, w19
	ror	w19, w14, #6
	eor	w28, w21, w16
	shl	v3.4s, v1.4s, #15
	and	w27, w28, w27
	mla	v6.4s, v0.4s, v7.s[0]
	eor	w19, w19, w24, ror #11
	add	w12, w12, w23
	add	w15, w15, w22
	eor	v2.16b, v18.16b, v2.16b
	add	w12, w12, w19
	usra	v3.4s, v1.4s, #17
	add	w19, w20, w12
	and	w20, w25, w19
	eor	w22, w27, w16
	eor	w23, w21, w21, ror #9
	ror	w24, w19, #6
	eor	w20, w20, w17
	ldr	w25, [x3, #800]
	add	w12, w12, w22
	eor	w22, w19, w19, ror #14
	eor	v2.16b, v2.16b, v19.16b
	eor	w23, w26, w23, ror #13
	shl	v4.4s, v1.4s, #13
	add	w12, w12, w23
	eor	w23, w12, w21
	add	w17, w17, w25
	eor	w22, w24, w22, ror #11
	orr	w24, wzr, w12, ror #2
	add	w15, w15, w20
	and	w20, w23, w28
	usra	v4.4s, v1.4s, #19
	eor	w25, w12, w12, ror #9
	str	q6, [x3, #832]
	add	w15, w15, w22
	ushr	v6.4s, v1.4s, #10
	add	w13, w13, w15
	eor	w22, w24, w25, ror #13
	eor	w24, w19, w14
	eor	v3.16b, v3.16b, v4.16b
	and	w24, w24, w13
	ldr	w25, [x3, #832]
	eor	w20, w20, w21
	add	w15, w15, w20
	ldr	w20, [x3, #816]
	add	w15, w15, w22
	eor	w22, w24, w14
	add	v2.4s, v5.4s, v2.4s
	eor	w24, w13, w19
	eor	w26, w15, w12
	eor	w27, w13, w13, ror #14
	ror	w28, w13, #6
	and	w23, w26, w23
	eor	w27, w28, w27, ror #11
	add	w17, w17, w22
	add	w17, w17, w27
	eor	w22, w23, w12
	eor	w23, w15, w15, ror #9
	add	w22, w17, w22
	add	w14, w14, w20
	add	w16, w16, w17
	mla	v1.4s, v0.4s, v7.s[1]
	orr	w17, wzr, w15, ror #2
	eor	v3.16b, v3.16b, v6.16b
	ror	w20, w16, #6
	mla	v2.4s, v0.4s, v7.s[2]
	eor	w17, w17, w23, ror #13
	add	w23, w19, w25
	eor	w25, w16, w16, ror #14
	and	w24, w24, w16
	add	w17, w22, w17
	eor	w22, w17, w15
	str	q1, [x3, #848]
	eor	w19, w24, w19
	eor	w20, w20, w25, ror #11
	and	w24, w22, w26
	add	w14, w14, w19
	orr	w19, wzr, w17, ror #2
	eor	w25, w17, w17, ror #9
	eor	w26, w16, w13
	eor	w24, w24, w15
	eor	w19, w19, w25, ror #13
	add	w14, w14, w20
	add	w20, w21, w14
	add	w14, w14, w24
	add	v1.4s, v16.4s, v3.4s
	eor	w21, w20, w16
	eor	w24, w20, w20, ror #14
	add	w14, w14, w19
	ror	w19, w20, #6
	and	w25, w26, w20
	eor	w25, w25, w13
	eor	w19, w19, w24, ror #11
	eor	w24, w14, w17
	orr	w26, wzr, w14, ror #2
	add	w23, w23, w25
	add	w19, w23, w19
	eor	w23, w14, w14, ror #9
	add	w12, w12, w19
	and	w22, w24, w22
	str	q2, [x3, #864]
	eor	w22, w22, w17
	eor	w23, w26, w23, ror #13
	and	w21, w21, w12
	add	w19, w19, w22
	ldr	w22, [x3, #848]
	ror	w25, w12, #6
	eor	w26, w12, w12, ror #14
	add	w19, w19, w23
	eor	w21, w21, w16
	ldr	w23, [x3, #864]
	add	w13, w13, w22
	add	w13, w13, w21
	eor	w21, w25, w26, ror #11
	add	w13, w13, w21
	eor	w21, w19, w14
	and	w22, w21, w24
	eor	w24, w19, w19, ror #9
	add	w16, w16, w23
	add	w15, w15, w13
	orr	w23, wzr, w19, ror #2
	eor	w25, w12, w20
	and	w25, w25, w15
	eor	w23, w23, w24, ror #13
	eor	w24, w25, w20
	eor	w22, w22, w14
	mla	v1.4s, v0.4s, v7.s[3]
	add	w16, w16, w24
	add	w13, w13, w22
	eor	w22, w15, w15, ror #14
	ror	w24, w15, #6
	add	w13, w13, w23
	add	w10, w10, w15
	eor	w22, w24, w22, ror #11
	eor	w23, w13, w19
	mov	x24, #3
	add	w16, w16, w22
	eor	w22, w13, w13, ror #9
	orr	w25, wzr, w13, ror #2
	and	w21, w23, w21
	eor	w15, w15, w12
	eor	w21, w21, w19
	eor	w22, w25, w22, ror #13
	add	w17, w17, w16
	str	q1, [x3, #880]
	and	w15, w15, w17
	ror	w25, w17, #6
	ldr	w26, [x3, #880]
	eor	w27, w17, w17, ror #14
	eor	w15, w15, w12
	add	x1, x1, #64
	add	w16, w16, w21
	add	w20, w20, w26
	add	w16, w16, w22
	eor	w21, w25, w27, ror #11
	eor	w22, w16, w13
	add	w7, w7, w17
	and	w17, w22, w23
	add	w15, w20, w15
	eor	w20, w16, w16, ror #9
	add	w11, w11, w16
	orr	w16, wzr, w16, ror #2
	add	w4, w4, w19
	eor	w17, w17, w13
	add	w0, w0, w13
	eor	w13, w16, w20, ror #13
	add	w6, w6, w12
	add	w12, w15, w21
	add	w15, w12, w17
	add	w12, w14, w12
	add	w5, w5, w12
	add	w12, w15, w13
	add	w9, w9, w12
.Lsha256_quads_neon_0:
	ldr	w12, [x1]
	ror	w13, w5, #6
	eor	w14, w7, w10
	eor	w15, w5, w7
	orr	w16, wzr, w9, ror #2
	and	w14, w14, w5
	ldr	w17, [x2]
	rev	w12, w12
	eor	w19, w11, w0
	eor	w14, w14, w10
	eor	w20, w5, w5, ror #14
	add	w12, w12, w17
	ldr	w17, [x1, #8]
	add	w12, w6, w12
	eor	w21, w9, w11
	add	w12, w12, w14
	eor	w13, w13, w20, ror #11
	and	w14, w21, w19
	eor	w14, w14, w11
	add	w12, w12, w13
	ldr	w13, [x1, #4]
	add	w14, w12, w14
	eor	w19, w9, w9, ror #9
	add	w12, w4, w12
	and	w15, w15, w12
	ldr	w20, [x2, #4]
	rev	w13, w13
	eor	w16, w16, w19, ror #13
	add	w14, w14, w16
	add	w13, w13, w20
	ror	w16, w12, #6
	eor	w19, w12, w12, ror #14
	eor	w15, w15, w7
	add	w13, w10, w13
	eor	w20, w14, w9
	ldr	w22, [x2, #8]
	eor	w16, w16, w19, ror #11
	add	w13, w13, w15
	sub	x24, x24, #1
	add	w13, w13, w16
	ldr	w15, [x1, #12]
	add	w16, w0, w13
	and	w19, w20, w21
	rev	w17, w17
	eor	w21, w14, w14, ror #9
	eor	w23, w12, w5
	and	w23, w23, w16
	orr	w25, wzr, w14, ror #2
	add	w17, w17, w22
	rev	w15, w15
	ldr	w22, [x2, #12]
	eor	w23, w23, w5
	ror	w26, w16, #6
	ldr	w27, [x2, #16]
	eor	w19, w19, w9
	eor	w28, w16, w16, ror #14
	add	w13, w13, w19
	eor	w19, w25, w21, ror #13
	eor	w21, w16, w12
	add	w17, w7, w17
	add	w13, w13, w19
	add	x3, x3, #4
	eor	w19, w26, w28, ror #11
	ldr	w25, [x1, #16]
	add	w15, w15, w22
	add	w17, w17, w23
	eor	w22, w13, w14
	add	w17, w17, w19
	add	w19, w11, w17
	and	w20, w22, w20
	eor	w23, w13, w13, ror #9
	eor	w20, w20, w14
	orr	w26, wzr, w13, ror #2
	ror	w28, w19, #6
	add	w15, w5, w15
	add	w17, w17, w20
	eor	w20, w26, w23, ror #13
	and	w21, w21, w19
	eor	w21, w21, w12
	eor	w23, w19, w19, ror #14
	ldr	w26, [x1, #20]
	add	w17, w17, w20
	rev	w20, w25
	add	w15, w15, w21
	eor	w21, w28, w23, ror #11
	eor	w23, w17, w13
	eor	w25, w19, w16
	add	w15, w15, w21
	orr	w21, wzr, w17, ror #2
	and	w22, w23, w22
	eor	w22, w22, w13
	eor	w28, w17, w17, ror #9
	add	w20, w20, w27
	add	w27, w9, w15
	ldr	w30, [x2, #20]
	and	w25, w25, w27
	eor	w21, w21, w28, ror #13
	add	w12, w12, w20
	eor	w20, w27, w27, ror #14
	ror	w28, w27, #6
	add	w15, w15, w22
	rev	w22, w26
	add	w15, w15, w21
	ldr	w21, [x1, #24]
	eor	w25, w25, w16
	eor	w20, w28, w20, ror #11
	add	w12, w12, w25
	eor	w25, w15, w15, ror #9
	add	w12, w12, w20
	eor	w20, w15, w17
	and	w23, w20, w23
	add	w22, w22, w30
	orr	w26, wzr, w15, ror #2
	ldr	w28, [x2, #24]
	eor	w23, w23, w17
	eor	w30, w27, w19
	eor	w25, w26, w25, ror #13
	add	w16, w16, w22
	add	w22, w12, w23
	add	w12, w14, w12
	add	w14, w22, w25
	and	w22, w30, w12
	eor	w22, w22, w19
	eor	w23, w14, w15
	eor	w25, w12, w12, ror #14
	ror	w26, w12, #6
	add	w16, w16, w22
	eor	w22, w14, w14, ror #9
	and	w20, w23, w20
	eor	w25, w26, w25, ror #11
	eor	w20, w20, w15
	add	w16, w16, w25
	orr	w25, wzr, w14, ror #2
	rev	w21, w21
	add	w13, w13, w16
	ldr	w26, [x1, #28]
	add	w21, w21, w28
	add	w16, w16, w20
	eor	w20, w25, w22, ror #13
	add	w19, w19, w21
	eor	w21, w12, w27
	add	w16, w16, w20
	ldr	w20, [x2, #28]
	ror	w22, w13, #6
	and	w21, w21, w13
	eor	w25, w16, w14
	orr	w28, wzr, w16, ror #2
	eor	w30, w13, w13, ror #14
	eor	w21, w21, w27
	add	w19, w19, w21
	eor	w21, w22, w30, ror #11
	add	w19, w19, w21
	rev	w21, w26
	add	w17, w17, w19
	ldr	w22, [x3]
	eor	w26, w13, w12
	eor	w30, w16, w16, ror #9
	and	w23, w25, w23
	add	w20, w21, w20
	ror	w21, w17, #6
	eor	w23, w23, w14
	add	w19, w19, w23
	and	w23, w26, w17
	eor	w26, w28, w30, ror #13
	eor	w28, w17, w17, ror #14
	eor	w23, w23, w12
	add	w20, w27, w20
	add	w20, w20, w23
	add	w19, w19, w26
	eor	w21, w21, w28, ror #11
	add	w12, w12, w22
	add	w20, w20, w21
	eor	w21, w17, w13
	add	w15, w15, w20
	eor	w22, w19, w19, ror #9
	eor	w23, w19, w16
	and	w21, w21, w15
	orr	w26, wzr, w19, ror #2
	eor	w21, w21, w13
	ldr	w27, [x3, #16]
	and	w25, w23, w25
	ror	w28, w15, #6
	eor	w25, w25, w16
	eor	w22, w26, w22, ror #13
	add	w20, w20, w25
	add	w20, w20, w22
	eor	w22, w15, w15, ror #14
	add	w12, w12, w21
	ldr	w21, [x3, #32]
	eor	w25, w20, w19
	eor	w22, w28, w22, ror #11
	add	w12, w12, w22
	and	w22, w25, w23
	eor	w23, w20, w20, ror #9
	add	w14, w14, w12
	eor	w22, w22, w19
	eor	w26, w15, w17
	orr	w28, wzr, w20, ror #2
	and	w26, w26, w14
	add	w12, w12, w22
	eor	w22, w14, w14, ror #14
	add	w13, w13, w27
	ror	w27, w14, #6
	eor	w26, w26, w17
	eor	w23, w28, w23, ror #13
	add	w12, w12, w23
	add	w17, w17, w21
	eor	w21, w27, w22, ror #11
	add	w13, w13, w26
	add	w13, w13, w21
	orr	w21, wzr, w12, ror #2
	eor	w22, w14, w15
	ldr	w23, [x3, #48]
	add	w16, w16, w13
	eor	w26, w12, w12, ror #9
	add	w23, w15, w23
	eor	w27, w12, w20
	and	w25, w27, w25
	and	w22, w22, w16
	eor	w28, w16, w16, ror #14
	ror	w30, w16, #6
	eor	w21, w21, w26, ror #13
	eor	w25, w25, w20
	add	w13, w13, w25
	eor	w15, w22, w15
	add	w15, w17, w15
	add	w13, w13, w21
	eor	w17, w30, w28, ror #11
	eor	w21, w13, w12
	add	w15, w15, w17
	orr	w17, wzr, w13, ror #2
	add	w19, w19, w15
	eor	w22, w13, w13, ror #9
	and	w25, w21, w27
	eor	w26, w16, w14
	and	w26, w26, w19
	eor	w25, w25, w12
	eor	w27, w19, w19, ror #14
	eor	w26, w26, w14
	add	w15, w15, w25
	ror	w25, w19, #6
	eor	w25, w25, w27, ror #11
	add	w23, w23, w26
	add	w23, w23, w25
	eor	w17, w17, w22, ror #13
	add	w15, w15, w17
	ldr	w17, [x3, #64]
	add	w20, w20, w23
	eor	w22, w15, w13
	eor	w25, w19, w16
	orr	w26, wzr, w15, ror #2
	and	w25, w25, w20
	ror	w27, w20, #6
	and	w21, w22, w21
	eor	w25, w25, w16
	eor	w28, w15, w15, ror #9
	add	w14, w14, w17
	eor	w17, w21, w13
	eor	w21, w20, w20, ror #14
	ldr	w30, [x3, #80]
	add	w14, w14, w25
	add	w17, w23, w17
	eor	w23, w26, w28, ror #13
	eor	w25, w20, w19
	add	w17, w17, w23
	eor	w21, w27, w21, ror #11
	eor	w23, w17, w15
	add	w14, w14, w21
	eor	w21, w17, w17, ror #9
	and	w22, w23, w22
	add	w12, w12, w14
	add	w16, w16, w30
	and	w25, w25, w12
	eor	w26, w12, w12, ror #14
	orr	w27, wzr, w17, ror #2
	eor	w22, w22, w15
	ror	w28, w12, #6
	add	w14, w14, w22
	eor	w22, w28, w26, ror #11
	eor	w25, w25, w19
	eor	w21, w27, w21, ror #13
	add	w14, w14, w21
	add	w16, w16, w25
	eor	w21, w12, w20
	ldr	w25, [x3, #96]
	add	w16, w16, w22
	eor	w22, w14, w14, ror #9
	add	w13, w13, w16
	eor	w26, w14, w17
	and	w23, w26, w23
	ldr	w27, [x3, #112]
	eor	w23, w23, w17
	add	w19, w19, w25
	orr	w25, wzr, w14, ror #2
	and	w21, w21, w13
	add	w16, w16, w23
	ror	w23, w13, #6
	eor	w22, w25, w22, ror #13
	eor	w21, w21, w20
	add	w16, w16, w22
	eor	w22, w13, w13, ror #14
	eor	w25, w16, w14
	add	w19, w19, w21
	eor	w21, w23, w22, ror #11
	and	w22, w25, w26
	add	w19, w19, w21
	eor	w21, w16, w16, ror #9
	eor	w22, w22, w14
	add	w15, w15, w19
	orr	w23, wzr, w16, ror #2
	eor	w26, w13, w12
	ldr	w28, [x3, #128]
	and	w26, w26, w15
	eor	w26, w26, w12
	eor	w30, w15, w15, ror #14
	add	w19, w19, w22
	ror	w22, w15, #6
	add	w20, w20, w27
	eor	w22, w22, w30, ror #11
	add	w20, w20, w26
	eor	w21, w23, w21, ror #13
	add	w19, w19, w21
	ldr	w21, [x3, #144]
	eor	w23, w15, w13
	add	w20, w20, w22
	eor	w22, w19, w19, ror #9
	add	w17, w17, w20
	add	w12, w12, w28
	eor	w26, w19, w16
	and	w25, w26, w25
	and	w23, w23, w17
	eor	w25, w25, w16
	orr	w27, wzr, w19, ror #2
	eor	w28, w17, w17, ror #14
	eor	w23, w23, w13
	add	w20, w20, w25
	eor	w22, w27, w22, ror #13
	add	w20, w20, w22
	add	w12, w12, w23
	eor	w22, w17, w15
	ror	w23, w17, #6
	eor	w23, w23, w28, ror #11
	eor	w25, w20, w19
	add	w12, w12, w23
	orr	w23, wzr, w20, ror #2
	add	w14, w14, w12
	eor	w27, w20, w20, ror #9
	and	w26, w25, w26
	and	w22, w22, w14
	eor	w26, w26, w19
	ldr	w28, [x3, #160]
	eor	w30, w14, w14, ror #14
	add	w13, w13, w21
	ror	w21, w14, #6
	eor	w22, w22, w15
	eor	w23, w23, w27, ror #13
	add	w12, w12, w26
	add	w13, w13, w22
	eor	w21, w21, w30, ror #11
	add	w13, w13, w21
	ldr	w21, [x3, #208]
	eor	w22, w14, w17
	add	w12, w12, w23
	add	w16, w16, w13
	eor	w23, w12, w20
	eor	w26, w12, w12, ror #9
	orr	w27, wzr, w12, ror #2
	and	w22, w22, w16
	and	w25, w23, w25
	eor	w26, w27, w26, ror #13
	eor	w25, w25, w20
	add	w13, w13, w25
	ror	w25, w16, #6
	add	w15, w15, w28
	eor	w27, w16, w16, ror #14
	add	w13, w13, w26
	ldr	w26, [x3, #176]
	eor	w22, w22, w17
	eor	w28, w13, w12
	add	w15, w15, w22
	orr	w22, wzr, w13, ror #2
	and	w23, w28, w23
	eor	w30, w13, w13, ror #9
	add	w17, w17, w26
	eor	w25, w25, w27, ror #11
	add	w15, w15, w25
	eor	w23, w23, w12
	add	w23, w15, w23
	add	w15, w19, w15
	eor	w19, w16, w14
	eor	w22, w22, w30, ror #13
	ror	w25, w15, #6
	and	w19, w19, w15
	eor	w26, w15, w15, ror #14
	add	w22, w23, w22
	eor	w23, w22, w13
	eor	w19, w19, w14
	add	w17, w17, w19
	eor	w19, w25, w26, ror #11
	add	w17, w17, w19
	and	w19, w23, w28
	ldr	w25, [x3, #192]
	eor	w26, w15, w16
	orr	w27, wzr, w22, ror #2
	add	w20, w20, w17
	eor	w19, w19, w13
	eor	w28, w22, w22, ror #9
	and	w26, w26, w20
	add	w17, w17, w19
	eor	w19, w26, w16
	ror	w26, w20, #6
	eor	w30, w20, w20, ror #14
	add	w14, w14, w25
	add	w14, w14, w19
	eor	w19, w27, w28, ror #13
	add	w17, w17, w19
	ldr	w19, [x3, #224]
	eor	w25, w17, w22
	eor	w26, w26, w30, ror #11
	add	w14, w14, w26
	eor	w26, w20, w15
	and	w23, w25, w23
	eor	w27, w17, w17, ror #9
	add	w12, w12, w14
	eor	w23, w23, w22
	and	w26, w26, w12
	add	w14, w14, w23
	ror	w23, w12, #6
	orr	w28, wzr, w17, ror #2
	eor	w27, w28, w27, ror #13
	add	w16, w16, w21
	eor	w21, w26, w15
	eor	w26, w12, w12, ror #14
	add	w14, w14, w27
	add	w16, w16, w21
	eor	w21, w23, w26, ror #11
	add	w15, w15, w19
	add	w16, w16, w21
	eor	w19, w14, w17
	orr	w21, wzr, w14, ror #2
	add	w13, w13, w16
	eor	w23, w14, w14, ror #9
	eor	w26, w12, w20
	and	w25, w19, w25
	ror	w27, w13, #6
	eor	w21, w21, w23, ror #13
	eor	w23, w25, w17
	add	w16, w16, w23
	eor	w23, w13, w13, ror #14
	and	w25, w26, w13
	ldr	w26, [x3, #240]
	eor	w25, w25, w20
	add	w16, w16, w21
	add	w15, w15, w25
	eor	w21, w16, w14
	eor	w23, w27, w23, ror #11
	and	w19, w21, w19
	orr	w25, wzr, w16, ror #2
	eor	w19, w19, w14
	add	w15, w15, w23
	eor	w23, w13, w12
	eor	w27, w16, w16, ror #9
	add	w19, w15, w19
	add	w15, w22, w15
	add	w20, w20, w26
	and	w22, w23, w15
	eor	w23, w25, w27, ror #13
	eor	w25, w15, w13
	ldr	w26, [x3, #256]
	eor	w22, w22, w12
	ror	w27, w15, #6
	eor	w28, w15, w15, ror #14
	add	w19, w19, w23
	add	w20, w20, w22
	add	w12, w12, w26
	ldr	w22, [x3, #272]
	eor	w23, w27, w28, ror #11
	add	w20, w20, w23
	eor	w23, w19, w16
	add	w17, w17, w20
	eor	w26, w19, w19, ror #9
	and	w21, w23, w21
	and	w25, w25, w17
	orr	w27, wzr, w19, ror #2
	eor	w21, w21, w16
	add	w20, w20, w21
	ldr	w21, [x3, #288]
	eor	w25, w25, w13
	eor	w28, w17, w17, ror #14
	add	w13, w13, w22
	ror	w22, w17, #6
	eor	w22, w22, w28, ror #11
	add	w12, w12, w25
	add	w12, w12, w22
	eor	w22, w27, w26, ror #13
	add	w20, w20, w22
	eor	w22, w17, w15
	eor	w25, w20, w19
	add	w14, w14, w12
	and	w22, w22, w14
	eor	w26, w14, w17
	eor	w27, w14, w14, ror #14
	and	w23, w25, w23
	eor	w28, w20, w20, ror #9
	eor	w22, w22, w15
	orr	w30, wzr, w20, ror #2
	add	w13, w13, w22
	ror	w22, w14, #6
	eor	w23, w23, w19
	eor	w28, w30, w28, ror #13
	add	w12, w12, w23
	add	w12, w12, w28
	eor	w22, w22, w27, ror #11
	add	w13, w13, w22
	eor	w22, w12, w20
	and	w23, w22, w25
	add	w16, w16, w13
	orr	w25, wzr, w12, ror #2
	and	w26, w26, w16
	ror	w27, w16, #6
	eor	w23, w23, w20
	eor	w28, w12, w12, ror #9
	eor	w26, w26, w17
	eor	w30, w16, w16, ror #14
	add	w15, w15, w21
	add	w15, w15, w26
	add	w13, w13, w23
	eor	w21, w25, w28, ror #13
	eor	w23, w16, w14
	eor	w25, w27, w30, ror #11
	add	w13, w13, w21
	add	w15, w15, w25
	eor	w21, w13, w12
	orr	w25, wzr, w13, ror #2
	add	w19, w19, w15
	ldr	w26, [x3, #304]
	and	w22, w21, w22
	eor	w27, w13, w13, ror #9
	eor	w22, w22, w12
	add	w15, w15, w22
	and	w22, w23, w19
	ror	w23, w19, #6
	eor	w28, w19, w19, ror #14
	eor	w22, w22, w14
	eor	w25, w25, w27, ror #13
	add	w15, w15, w25
	eor	w25, w19, w16
	add	w17, w17, w26
	ldr	w26, [x3, #320]
	eor	w27, w15, w13
	eor	w23, w23, w28, ror #11
	add	w17, w17, w22
	and	w21, w27, w21
	orr	w22, wzr, w15, ror #2
	add	w17, w17, w23
	add	w20, w20, w17
	eor	w23, w15, w15, ror #9
	eor	w21, w21, w13
	ldr	w28, [x3, #336]
	ror	w30, w20, #6
	and	w25, w25, w20
	add	w17, w17, w21
	eor	w21, w20, w20, ror #14
	eor	w25, w25, w16
	add	w14, w14, w26
	eor	w22, w22, w23, ror #13
	eor	w23, w20, w19
	add	w14, w14, w25
	add	w17, w17, w22
	eor	w21, w30, w21, ror #11
	eor	w22, w17, w15
	orr	w25, wzr, w17, ror #2
	add	w14, w14, w21
	and	w21, w22, w27
	add	w12, w12, w14
	eor	w26, w17, w17, ror #9
	and	w23, w23, w12
	eor	w21, w21, w15
	eor	w27, w12, w12, ror #14
	add	w14, w14, w21
	eor	w21, w25, w26, ror #13
	ror	w25, w12, #6
	eor	w23, w23, w19
	add	w16, w16, w28
	ldr	w26, [x3, #352]
	add	w16, w16, w23
	eor	w23, w25, w27, ror #11
	add	w16, w16, w23
	add	w14, w14, w21
	add	w19, w19, w26
	ldr	w21, [x3, #368]
	eor	w23, w12, w20
	add	w13, w13, w16
	orr	w25, wzr, w14, ror #2
	eor	w26, w14, w17
	and	w22, w26, w22
	eor	w27, w14, w14, ror #9
	eor	w28, w13, w13, ror #14
	eor	w22, w22, w17
	add	w16, w16, w22
	eor	w22, w25, w27, ror #13
	ror	w25, w13, #6
	and	w23, w23, w13
	add	w16, w16, w22
	eor	w22, w25, w28, ror #11
	eor	w23, w23, w20
	ldr	w25, [x3, #400]
	eor	w27, w16, w14
	eor	w28, w13, w12
	ldr	w30, [x3, #384]
	add	w19, w19, w23
	add	w19, w19, w22
	orr	w22, wzr, w16, ror #2
	and	w23, w27, w26
	add	w15, w15, w19
	eor	w23, w23, w14
	and	w26, w28, w15
	eor	w28, w16, w16, ror #9
	add	w19, w19, w23
	eor	w23, w15, w15, ror #14
	eor	w26, w26, w12
	add	w20, w20, w21
	eor	w21, w22, w28, ror #13
	ror	w22, w15, #6
	add	w19, w19, w21
	add	w20, w20, w26
	eor	w21, w22, w23, ror #11
	eor	w22, w15, w13
	eor	w23, w19, w16
	add	w20, w20, w21
	add	w21, w13, w25
	add	w17, w17, w20
	eor	w25, w19, w19, ror #9
	and	w22, w22, w17
	and	w26, w23, w27
	eor	w26, w26, w16
	orr	w27, wzr, w19, ror #2
	add	w20, w20, w26
	eor	w26, w17, w17, ror #14
	add	w12, w12, w30
	eor	w25, w27, w25, ror #13
	add	w20, w20, w25
	ror	w25, w17, #6
	eor	w25, w25, w26, ror #11
	eor	w13, w22, w13
	add	w12, w12, w13
	orr	w13, wzr, w20, ror #2
	eor	w22, w17, w15
	add	w12, w12, w25
	add	w14, w14, w12
	eor	w25, w20, w19
	eor	w26, w20, w20, ror #9
	and	w23, w25, w23
	eor	w23, w23, w19
	eor	w27, w14, w14, ror #14
	ror	w28, w14, #6
	and	w22, w22, w14
	add	w12, w12, w23
	eor	w13, w13, w26, ror #13
	eor	w22, w22, w15
	add	w12, w12, w13
	add	w13, w21, w22
	eor	w21, w28, w27, ror #11
	ldr	w22, [x3, #416]
	add	w13, w13, w21
	eor	w21, w12, w20
	add	w16, w16, w13
	ldr	w23, [x3, #432]
	eor	w26, w14, w17
	and	w26, w26, w16
	eor	w27, w12, w12, ror #9
	and	w25, w21, w25
	orr	w28, wzr, w12, ror #2
	add	w15, w15, w22
	ror	w22, w16, #6
	eor	w30, w16, w16, ror #14
	eor	w26, w26, w17
	eor	w25, w25, w20
	add	w15, w15, w26
	eor	w22, w22, w30, ror #11
	eor	w26, w16, w14
	eor	w27, w28, w27, ror #13
	add	w13, w13, w25
	add	w13, w13, w27
	add	w15, w15, w22
	ldr	w22, [x3, #448]
	add	w17, w17, w23
	eor	w23, w13, w12
	add	w19, w19, w15
	and	w25, w26, w19
	and	w21, w23, w21
	eor	w26, w13, w13, ror #9
	orr	w27, wzr, w13, ror #2
	ror	w28, w19, #6
	eor	w21, w21, w12
	eor	w30, w19, w16
	add	w22, w14, w22
	eor	w26, w27, w26, ror #13
	eor	w14, w25, w14
	eor	w25, w19, w19, ror #14
	add	w15, w15, w21
	add	w14, w17, w14
	add	w15, w15, w26
	eor	w17, w28, w25, ror #11
	eor	w21, w15, w13
	ldr	w25, [x3, #464]
	add	w14, w14, w17
	add	w17, w20, w14
	orr	w20, wzr, w15, ror #2
	and	w26, w30, w17
	and	w23, w21, w23
	eor	w27, w15, w15, ror #9
	eor	w23, w23, w13
	ror	w28, w17, #6
	add	w14, w14, w23
	eor	w23, w17, w17, ror #14
	eor	w26, w26, w16
	add	w22, w22, w26
	eor	w20, w20, w27, ror #13
	add	w14, w14, w20
	eor	w20, w28, w23, ror #11
	add	w16, w16, w25
	add	w20, w22, w20
	eor	w22, w14, w15
	eor	w23, w14, w14, ror #9
	orr	w25, wzr, w14, ror #2
	add	w12, w12, w20
	and	w21, w22, w21
	ldr	w26, [x3, #480]
	eor	w27, w12, w17
	eor	w28, w17, w19
	and	w28, w28, w12
	eor	w21, w21, w15
	eor	w23, w25, w23, ror #13
	add	w20, w20, w21
	add	w20, w20, w23
	eor	w21, w12, w12, ror #14
	ldr	w23, [x3, #496]
	eor	w25, w28, w19
	ror	w28, w12, #6
	add	w16, w16, w25
	add	w19, w19, w26
	eor	w21, w28, w21, ror #11
	add	w16, w16, w21
	eor	w21, w20, w14
	add	w13, w13, w16
	and	w22, w21, w22
	orr	w25, wzr, w20, ror #2
	eor	w22, w22, w14
	add	w16, w16, w22
	eor	w22, w20, w20, ror #9
	eor	w26, w13, w13, ror #14
	and	w27, w27, w13
	eor	w27, w27, w17
	eor	w22, w25, w22, ror #13
	add	w17, w17, w23
	add	w16, w16, w22
	eor	w22, w16, w20
	ror	w23, w13, #6
	eor	w23, w23, w26, ror #11
	eor	w25, w16, w16, ror #9
	add	w19, w19, w27
	and	w21, w22, w21
	eor	w21, w21, w20
	add	w19, w19, w23
	add	w15, w15, w19
	add	w19, w19, w21
	orr	w21, wzr, w16, ror #2
	eor	w23, w13, w12
	and	w23, w23, w15
	eor	w21, w21, w25, ror #13
	ldr	w25, [x3, #512]
	add	w19, w19, w21
	eor	w21, w19, w16
	eor	w26, w15, w15, ror #14
	ror	w27, w15, #6
	eor	w23, w23, w12
	add	w17, w17, w23
	and	w22, w21, w22
	eor	w23, w19, w19, ror #9
	eor	w26, w27, w26, ror #11
	add	w17, w17, w26
	eor	w22, w22, w16
	add	w22, w17, w22
	orr	w26, wzr, w19, ror #2
	add	w12, w12, w25
	add	w14, w14, w17
	eor	w17, w15, w13
	ldr	w25, [x3, #528]
	and	w17, w17, w14
	eor	w23, w26, w23, ror #13
	add	w22, w22, w23
	eor	w23, w14, w14, ror #14
	eor	w17, w17, w13
	eor	w26, w22, w19
	and	w21, w26, w21
	ror	w27, w14, #6
	eor	w23, w27, w23, ror #11
	add	w12, w12, w17
	add	w12, w12, w23
	eor	w17, w22, w22, ror #9
	add	w20, w20, w12
	eor	w21, w21, w19
	add	w12, w12, w21
	ldr	w21, [x3, #544]
	add	w13, w13, w25
	eor	w23, w14, w15
	and	w23, w23, w20
	orr	w25, wzr, w22, ror #2
	eor	w27, w20, w20, ror #14
	ror	w28, w20, #6
	add	w21, w15, w21
	eor	w17, w25, w17, ror #13
	add	w12, w12, w17
	eor	w17, w20, w14
	eor	w25, w28, w27, ror #11
	eor	w15, w23, w15
	add	w13, w13, w15
	eor	w15, w12, w22
	eor	w23, w12, w12, ror #9
	add	w13, w13, w25
	add	w16, w16, w13
	and	w25, w15, w26
	eor	w25, w25, w22
	orr	w26, wzr, w12, ror #2
	and	w17, w17, w16
	add	w13, w13, w25
	ror	w25, w16, #6
	eor	w27, w16, w16, ror #14
	eor	w17, w17, w14
	eor	w23, w26, w23, ror #13
	eor	w26, w16, w20
	ldr	w28, [x3, #560]
	add	w13, w13, w23
	add	w17, w21, w17
	eor	w21, w25, w27, ror #11
	eor	w23, w13, w12
	add	w17, w17, w21
	and	w15, w23, w15
	eor	w21, w13, w13, ror #9
	add	w19, w19, w17
	eor	w15, w15, w12
	orr	w25, wzr, w13, ror #2
	and	w26, w26, w19
	eor	w27, w19, w19, ror #14
	add	w15, w17, w15
	ror	w17, w19, #6
	eor	w21, w25, w21, ror #13
	add	w14, w14, w28
	add	w15, w15, w21
	eor	w21, w26, w20
	eor	w25, w15, w13
	eor	w17, w17, w27, ror #11
	ldr	w26, [x3, #576]
	add	w14, w14, w21
	add	w14, w14, w17
	and	w17, w25, w23
	eor	w21, w19, w16
	orr	w23, wzr, w15, ror #2
	eor	w27, w15, w15, ror #9
	add	w22, w22, w14
	and	w21, w21, w22
	eor	w17, w17, w13
	add	w20, w20, w26
	eor	w21, w21, w16
	add	w20, w20, w21
	eor	w21, w22, w22, ror #14
	add	w14, w14, w17
	ror	w17, w22, #6
	eor	w23, w23, w27, ror #13
	ldr	w26, [x3, #592]
	add	w14, w14, w23
	eor	w23, w22, w19
	eor	w27, w14, w15
	eor	w17, w17, w21, ror #11
	add	w17, w20, w17
	orr	w20, wzr, w14, ror #2
	add	w12, w12, w17
	add	w16, w16, w26
	ldr	w21, [x3, #608]
	and	w23, w23, w12
	eor	w23, w23, w19
	and	w25, w27, w25
	ror	w26, w12, #6
	eor	w28, w14, w14, ror #9
	eor	w30, w12, w12, ror #14
	eor	w25, w25, w15
	add	w17, w17, w25
	add	w19, w19, w21
	add	w16, w16, w23
	eor	w21, w26, w30, ror #11
	eor	w20, w20, w28, ror #13
	add	w17, w17, w20
	add	w16, w16, w21
	eor	w20, w17, w14
	add	w13, w13, w16
	orr	w21, wzr, w17, ror #2
	eor	w23, w17, w17, ror #9
	and	w25, w20, w27
	eor	w26, w12, w22
	and	w26, w26, w13
	eor	w25, w25, w14
	ror	w27, w13, #6
	eor	w26, w26, w22
	eor	w21, w21, w23, ror #13
	add	w16, w16, w25
	add	w16, w16, w21
	eor	w21, w13, w13, ror #14
	ldr	w23, [x3, #624]
	eor	w25, w16, w17
	add	w19, w19, w26
	eor	w21, w27, w21, ror #11
	eor	w26, w13, w12
	add	w19, w19, w21
	add	w15, w15, w19
	add	w21, w22, w23
	eor	w22, w16, w16, ror #9
	and	w20, w25, w20
	and	w23, w26, w15
	eor	w26, w15, w15, ror #14
	ldr	w27, [x3, #656]
	eor	w23, w23, w12
	orr	w28, wzr, w16, ror #2
	eor	w20, w20, w17
	add	w19, w19, w20
	eor	w20, w28, w22, ror #13
	ror	w22, w15, #6
	add	w19, w19, w20
	eor	w20, w22, w26, ror #11
	add	w21, w21, w23
	add	w20, w21, w20
	eor	w21, w19, w16
	eor	w22, w15, w13
	eor	w23, w19, w19, ror #9
	add	w14, w14, w20
	and	w25, w21, w25
	eor	w25, w25, w16
	ldr	w26, [x3, #640]
	add	w20, w20, w25
	eor	w25, w14, w14, ror #14
	add	w12, w12, w26
	and	w22, w22, w14
	ror	w26, w14, #6
	eor	w22, w22, w13
	eor	w25, w26, w25, ror #11
	add	w12, w12, w22
	add	w12, w12, w25
	orr	w22, wzr, w19, ror #2
	eor	w22, w22, w23, ror #13
	add	w13, w13, w27
	add	w20, w20, w22
	ldr	w22, [x3, #672]
	add	w17, w17, w12
	eor	w23, w20, w19
	eor	w25, w14, w15
	add	w22, w15, w22
	eor	w26, w17, w17, ror #14
	eor	w27, w20, w20, ror #9
	ror	w28, w17, #6
	and	w21, w23, w21
	ldr	w30, [x3, #688]
	and	w25, w25, w17
	eor	w15, w25, w15
	eor	w21, w21, w19
	add	w13, w13, w15
	orr	w15, wzr, w20, ror #2
	eor	w15, w15, w27, ror #13
	add	w12, w12, w21
	add	w12, w12, w15
	eor	w15, w28, w26, ror #11
	add	w13, w13, w15
	eor	w15, w17, w14
	eor	w21, w12, w12, ror #9
	add	w16, w16, w13
	and	w15, w15, w16
	eor	w25, w12, w20
	and	w23, w25, w23
	eor	w15, w15, w14
	orr	w26, wzr, w12, ror #2
	eor	w23, w23, w20
	add	w13, w13, w23
	eor	w21, w26, w21, ror #13
	add	w13, w13, w21
	ror	w21, w16, #6
	eor	w23, w16, w16, ror #14
	add	w14, w14, w30
	add	w15, w22, w15
	ldr	w22, [x3, #704]
	eor	w26, w13, w12
	eor	w21, w21, w23, ror #11
	add	w15, w15, w21
	and	w21, w26, w25
	add	w19, w19, w15
	eor	w23, w13, w13, ror #9
	eor	w25, w16, w17
	eor	w21, w21, w12
	orr	w27, wzr, w13, ror #2
	add	w22, w17, w22
	ror	w28, w19, #6
	eor	w23, w27, w23, ror #13
	and	w25, w25, w19
	eor	w27, w19, w19, ror #14
	add	w15, w15, w21
	eor	w17, w25, w17
	add	w15, w15, w23
	eor	w21, w28, w27, ror #11
	eor	w23, w15, w13
	add	w14, w14, w17
	and	w17, w23, w26
	eor	w25, w15, w15, ror #9
	ldr	w26, [x3, #720]
	add	w14, w14, w21
	add	w20, w20, w14
	eor	w17, w17, w13
	add	w14, w14, w17
	eor	w17, w19, w16
	ror	w21, w20, #6
	orr	w27, wzr, w15, ror #2
	and	w17, w17, w20
	eor	w28, w20, w19
	eor	w30, w20, w20, ror #14
	eor	w17, w17, w16
	eor	w25, w27, w25, ror #13
	add	w17, w22, w17
	add	w14, w14, w25
	eor	w21, w21, w30, ror #11
	add	w17, w17, w21
	eor	w21, w14, w15
	add	w12, w12, w17
	orr	w22, wzr, w14, ror #2
	and	w23, w21, w23
	eor	w25, w14, w14, ror #9
	ror	w27, w12, #6
	eor	w30, w12, w12, ror #14
	eor	w23, w23, w15
	and	w28, w28, w12
	eor	w22, w22, w25, ror #13
	add	w17, w17, w23
	eor	w23, w28, w19
	add	w16, w16, w26
	ldr	w25, [x3, #736]
	add	w17, w17, w22
	add	w16, w16, w23
	eor	w22, w27, w30, ror #11
	add	w16, w16, w22
	orr	w22, wzr, w17, ror #2
	eor	w23, w12, w20
	add	w13, w13, w16
	and	w23, w23, w13
	eor	w26, w17, w14
	eor	w27, w17, w17, ror #9
	and	w21, w26, w21
	eor	w21, w21, w14
	ldr	w28, [x3, #784]
	ror	w30, w13, #6
	eor	w23, w23, w20
	eor	w22, w22, w27, ror #13
	add	w16, w16, w21
	add	w16, w16, w22
	eor	w21, w13, w13, ror #14
	add	w19, w19, w25
	ldr	w22, [x3, #752]
	add	w19, w19, w23
	eor	w21, w30, w21, ror #11
	add	w19, w19, w21
	eor	w21, w16, w17
	and	w23, w21, w26
	add	w15, w15, w19
	eor	w25, w13, w12
	eor	w26, w16, w16, ror #9
	and	w25, w25, w15
	orr	w27, wzr, w16, ror #2
	eor	w23, w23, w17
	add	w20, w20, w22
	ror	w22, w15, #6
	eor	w26, w27, w26, ror #13
	add	w19, w19, w23
	eor	w23, w25, w12
	add	w20, w20, w23
	eor	w23, w15, w15, ror #14
	ldr	w25, [x3, #768]
	add	w19, w19, w26
	eor	w26, w19, w16
	eor	w22, w22, w23, ror #11
	add	w20, w20, w22
	and	w21, w26, w21
	add	w14, w14, w20
	eor	w21, w21, w16
	eor	w22, w19, w19, ror #9
	orr	w23, wzr, w19, ror #2
	eor	w27, w15, w13
	add	w20, w20, w21
	ror	w21, w14, #6
	and	w27, w27, w14
	eor	w22, w23, w22, ror #13
	eor	w23, w14, w15
	add	w20, w20, w22
	eor	w22, w14, w14, ror #14
	eor	w27, w27, w13
	eor	w30, w20, w19
	eor	w21, w21, w22, ror #11
	add	w12, w12, w25
	add	w12, w12, w27
	eor	w22, w20, w20, ror #9
	and	w25, w30, w26
	add	w12, w12, w21
	orr	w21, wzr, w20, ror #2
	add	w17, w17, w12
	eor	w25, w25, w19
	eor	w21, w21, w22, ror #13
	eor	w22, w17, w17, ror #14
	and	w23, w23, w17
	add	w12, w12, w25
	ldr	w25, [x3, #800]
	add	w12, w12, w21
	ror	w21, w17, #6
	eor	w21, w21, w22, ror #11
	eor	w22, w23, w15
	eor	w23, w12, w20
	add	w13, w13, w28
	add	w13, w13, w22
	orr	w22, wzr, w12, ror #2
	ldr	w26, [x3, #832]
	eor	w27, w17, w14
	add	w13, w13, w21
	eor	w21, w12, w12, ror #9
	add	w16, w16, w13
	add	w15, w15, w25
	eor	w21, w22, w21, ror #13
	and	w22, w23, w30
	and	w25, w27, w16
	eor	w22, w22, w20
	add	w13, w13, w22
	eor	w22, w25, w14
	add	w13, w13, w21
	ldr	w21, [x3, #816]
	ror	w25, w16, #6
	eor	w27, w16, w16, ror #14
	add	w14, w14, w21
	eor	w21, w16, w17
	eor	w28, w13, w12
	eor	w25, w25, w27, ror #11
	add	w15, w15, w22
	eor	w22, w13, w13, ror #9
	add	w15, w15, w25
	and	w23, w28, w23
	add	w19, w19, w15
	orr	w25, wzr, w13, ror #2
	eor	w23, w23, w12
	and	w21, w21, w19
	eor	w21, w21, w17
	eor	w27, w19, w19, ror #14
	ror	w30, w19, #6
	add	w14, w14, w21
	ldr	w21, [x3, #848]
	add	w17, w17, w26
	eor	w22, w25, w22, ror #13
	add	w15, w15, w23
	add	w15, w15, w22
	eor	w22, w30, w27, ror #11
	add	w14, w14, w22
	eor	w22, w15, w13
	eor	w23, w15, w15, ror #9
	eor	w25, w19, w16
	add	w20, w20, w14
	and	w26, w22, w28
	orr	w27, wzr, w15, ror #2
	and	w25, w25, w20
	eor	w26, w26, w13
	ror	w28, w20, #6
	eor	w30, w20, w20, ror #14
	eor	w25, w25, w16
	add	w14, w14, w26
	eor	w23, w27, w23, ror #13
	add	w14, w14, w23
	add	w17, w17, w25
	ldr	w23, [x3, #864]
	eor	w25, w14, w15
	and	w22, w25, w22
	eor	w26, w28, w30, ror #11
	eor	w27, w20, w19
	add	w17, w17, w26
	add	w12, w12, w17
	eor	w26, w14, w14, ror #9
	eor	w22, w22, w15
	eor	w28, w12, w20
	orr	w30, wzr, w14, ror #2
	and	w27, w27, w12
	eor	w26, w30, w26, ror #13
	add	w17, w17, w22
	add	w17, w17, w26
	eor	w22, w12, w12, ror #14
	ror	w26, w12, #6
	eor	w27, w27, w19
	add	w16, w16, w21
	eor	w21, w26, w22, ror #11
	orr	w22, wzr, w17, ror #2
	eor	w26, w17, w14
	ldr	w30, [x3, #880]
	and	w25, w26, w25
	add	w16, w16, w27
	eor	w27, w17, w17, ror #9
	eor	w25, w25, w14
	add	w16, w16, w21
	add	w21, w20, w30
	add	w13, w13, w16
	add	w19, w19, w23
	add	w16, w16, w25
	add	w10, w10, w13
	and	w23, w28, w13
	eor	w20, w23, w20
	eor	w23, w13, w13, ror #14
	ror	w25, w13, #6
	eor	w22, w22, w27, ror #13
	add	w16, w16, w22
	eor	w22, w25, w23, ror #11
	add	w4, w4, w17
	eor	w23, w16, w17
	eor	w25, w16, w16, ror #9
	add	w19, w19, w20
	add	w19, w19, w22
	and	w20, w23, w26
	eor	w13, w13, w12
	orr	w22, wzr, w16, ror #2
	eor	w17, w20, w17
	add	w15, w15, w19
	add	w17, w19, w17
	eor	w19, w22, w25, ror #13
	add	w17, w17, w19
	eor	w19, w15, w15, ror #14
	eor	w20, w17, w16
	and	w13, w13, w15
	and	w20, w20, w23
	eor	w13, w13, w12
	eor	w22, w17, w17, ror #9
	ror	w23, w15, #6
	eor	w19, w23, w19, ror #11
	add	x1, x1, #64
	add	w7, w7, w15
	add	w13, w21, w13
	eor	w15, w20, w16
	add	w13, w13, w19
	add	w15, w13, w15
	orr	w19, wzr, w17, ror #2
	add	w0, w0, w16
	add	w6, w6, w12
	eor	w12, w19, w22, ror #13
	add	w13, w14, w13
	add	w12, w15, w12
	add	w5, w5, w13
	add	w11, w11, w17
	add	w9, w9, w12
	mov	x12, x24
	cbnz	x12, .Lsha256_quads_neon_0
	ldr	x12, [sp, #160]
	sub	x12, x12, #1
	str	x12, [sp, #160]
	sub	x3, x3, #12
	cbnz	x12, .Lsha256_quads_neon_1
	ldr	x1, [sp, #168]
	stp	w9, w11, [x1]
	stp	w0, w4, [x1, #8]
	stp	w5, w7, [x1, #16]
	stp	w10, w6, [x1, #24]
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
