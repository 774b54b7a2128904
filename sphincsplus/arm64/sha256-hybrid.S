/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * SHA-256 on four NEON lanes and one scalar lane.
 *
 * Generated from scripts/gen/sha256_neon.py. Do not edit: see docs/generator.md.
 */
#include <linux/linkage.h>

	.text

	.balign	16
SYM_FUNC_START(spx_sha256_block_hybrid_x5)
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
	ldr	q0, [x1, #100]
	str	x0, [sp, #160]
	ldr	q1, [x1, #80]
	add	x0, x2, #64
	ldr	q2, [x0, #-44]
	ldr	w2, [x0, #132]
	ldr	w3, [x1, #36]
	adrp	x4, .Lsha256_block_hybrid_x5_k
	ldr	q3, [x1, #140]
	shl	v4.4s, v1.4s, #26
	add	x4, x4, :lo12:.Lsha256_block_hybrid_x5_k
	ldr	q5, [x1, #40]
	ldr	q6, [x0, #-64]
	usra	v4.4s, v1.4s, #6
	shl	v7.4s, v1.4s, #21
	ldr	q16, [x4]
	ldr	q17, [x1, #120]
	shl	v18.4s, v1.4s, #7
	usra	v7.4s, v1.4s, #11
	add	v3.4s, v3.4s, v6.4s
	ldr	w5, [x0, #252]
	eor	v4.16b, v4.16b, v7.16b
	ldr	w6, [x0, #-28]
	adrp	x7, .Lsha256_k
	ldr	w8, [x0, #32]
	add	v3.4s, v3.4s, v16.4s
	str	x1, [sp, #168]
	ldr	w9, [x0, #192]
	ldr	w10, [x0, #72]
	add	v7.4s, v17.4s, v2.4s
	ldr	q16, [x1]
	bit	v17.16b, v0.16b, v1.16b
	add	v3.4s, v3.4s, v17.4s
	ldr	q17, [x4, #32]
	ldr	w11, [x0, #152]
	ldr	q19, [x1, #20]
	ldr	q20, [x4, #16]
	str	x1, [sp, #176]
	usra	v18.4s, v1.4s, #25
	add	x7, x7, :lo12:.Lsha256_k
	eor	v21.16b, v16.16b, v19.16b
	ldr	q22, [x1, #60]
	add	v7.4s, v7.4s, v20.4s
	ldr	w12, [x0, #52]
	bsl	v21.16b, v5.16b, v19.16b
	eor	v4.16b, v4.16b, v18.16b
	add	v3.4s, v3.4s, v4.4s
	ldr	q4, [x0, #-24]
	ldr	w13, [x1, #116]
	shl	v18.4s, v16.4s, #19
	ldr	w14, [x1, #96]
	eor	w15, w14, w14, ror #14
	shl	v20.4s, v16.4s, #30
	orr	w16, wzr, w6, ror #7
	ldr	w17, [x1, #56]
	usra	v20.4s, v16.4s, #2
	add	v22.4s, v3.4s, v22.4s
	shl	v23.4s, v2.4s, #25
	shl	v24.4s, v22.4s, #26
	usra	v24.4s, v22.4s, #6
	shl	v25.4s, v16.4s, #10
	usra	v18.4s, v16.4s, #13
	eor	v18.16b, v20.16b, v18.16b
	eor	w16, w16, w6, ror #18
	ldr	w19, [x0, #112]
	str	x19, [sp, #184]
	usra	v25.4s, v16.4s, #22
	ldr	w19, [x0, #-48]
	shl	v20.4s, v4.4s, #25
	ldr	w20, [x1, #156]
	shl	v26.4s, v22.4s, #21
	ldp	w21, w22, [x7]
	eor	w23, w3, w17
	add	w20, w20, w21
	ldr	w21, [x1, #16]
	ldr	w24, [x0, #232]
	usra	v26.4s, v22.4s, #11
	eor	v24.16b, v24.16b, v26.16b
	add	v3.4s, v3.4s, v21.4s
	eor	w25, w21, w3
	ror	w26, w14, #6
	eor	w16, w16, w6, lsr #3
	usra	v20.4s, v4.4s, #7
	ror	w27, w24, #17
	usra	v23.4s, v2.4s, #7
	eor	w27, w27, w24, ror #19
	eor	w15, w26, w15, ror #11
	shl	v21.4s, v22.4s, #7
	eor	v18.16b, v18.16b, v25.16b
	usra	v21.4s, v22.4s, #25
	ldr	w26, [x1, #136]
	add	v25.4s, v0.4s, v4.4s
	bit	v0.16b, v1.16b, v22.16b
	eor	v21.16b, v24.16b, v21.16b
	add	v3.4s, v3.4s, v18.4s
	shl	v18.4s, v3.4s, #19
	shl	v24.4s, v3.4s, #30
	shl	v26.4s, v3.4s, #10
	eor	w28, w13, w26
	and	w28, w28, w14
	eor	w28, w28, w26
	add	w20, w20, w19
	usra	v24.4s, v3.4s, #2
	and	w23, w25, w23
	eor	v27.16b, v3.16b, v16.16b
	usra	v26.4s, v3.4s, #22
	add	v0.4s, v7.4s, v0.4s
	shl	v7.4s, v2.4s, #14
	ldr	q28, [x4, #48]
	add	w16, w19, w16
	ldr	q29, [x0, #-4]
	add	w19, w20, w28
	add	v0.4s, v0.4s, v21.4s
	shl	v21.4s, v4.4s, #14
	ldr	w1, [x1, #76]
	add	v5.4s, v0.4s, v5.4s
	shl	v30.4s, v5.4s, #7
	usra	v18.4s, v3.4s, #13
	bsl	v27.16b, v19.16b, v16.16b
	usra	v30.4s, v5.4s, #25
	eor	v18.16b, v24.16b, v18.16b
	ror	w20, w21, #2
	add	w22, w26, w22
	add	w22, w22, w6
	add	v0.4s, v0.4s, v27.4s
	add	w15, w19, w15
	usra	v7.4s, v2.4s, #18
	shl	v24.4s, v5.4s, #26
	shl	v27.4s, v5.4s, #21
	add	v31.4s, v1.4s, v29.4s
	eor	v7.16b, v23.16b, v7.16b
	usra	v24.4s, v5.4s, #6
	usra	v27.4s, v5.4s, #11
	eor	v18.16b, v18.16b, v26.16b
	ldr	w19, [x0, #212]
	add	w16, w16, w2
	eor	w26, w21, w21, ror #9
	add	w1, w1, w15
	ror	w28, w1, #6
	add	v0.4s, v0.4s, v18.4s
	eor	w30, w14, w13
	eor	w20, w20, w26, ror #13
	eor	w23, w23, w3
	add	v17.4s, v25.4s, v17.4s
	shl	v18.4s, v0.4s, #30
	usra	v18.4s, v0.4s, #2
	and	w26, w30, w1
	ldr	q23, [x0, #16]
	eor	w26, w26, w13
	add	w22, w22, w26
	add	v25.4s, v22.4s, v23.4s
	shl	v26.4s, v0.4s, #10
	usra	v26.4s, v0.4s, #22
	bit	v1.16b, v22.16b, v5.16b
	eor	v24.16b, v24.16b, v27.16b
	shl	v27.4s, v0.4s, #19
	eor	v8.16b, v0.16b, v3.16b
	eor	w26, w1, w1, ror #14
	eor	w26, w28, w26, ror #11
	add	w15, w15, w23
	ror	w23, w5, #17
	add	v1.4s, v17.4s, v1.4s
	eor	v17.16b, v24.16b, v30.16b
	add	v1.4s, v1.4s, v17.4s
	add	v17.4s, v1.4s, v19.4s
	shl	v19.4s, v17.4s, #26
	add	w22, w22, w26
	ldr	w26, [x0, #92]
	ushr	v24.4s, v2.4s, #3
	ldr	w28, [x0, #-8]
	bsl	v8.16b, v16.16b, v3.16b
	add	w17, w17, w22
	usra	v19.4s, v17.4s, #6
	eor	w27, w27, w24, lsr #10
	add	w15, w15, w20
	eor	w20, w15, w21
	add	w16, w16, w27
	add	v28.4s, v31.4s, v28.4s
	usra	v27.4s, v0.4s, #13
	bit	v22.16b, v5.16b, v17.16b
	and	w25, w20, w25
	shl	v30.4s, v17.4s, #7
	eor	v18.16b, v18.16b, v27.16b
	eor	w27, w1, w14
	and	w27, w27, w17
	eor	v7.16b, v7.16b, v24.16b
	shl	v24.4s, v17.4s, #21
	shl	v27.4s, v29.4s, #14
	usra	v24.4s, v17.4s, #11
	shl	v31.4s, v29.4s, #25
	str	x26, [sp, #192]
	add	v22.4s, v28.4s, v22.4s
	usra	v30.4s, v17.4s, #25
	eor	w26, w27, w14
	add	v1.4s, v1.4s, v8.4s
	eor	w23, w23, w5, ror #19
	ldr	q28, [x4, #64]
	ldp	w27, w30, [x7, #8]
	add	v6.4s, v6.4s, v7.4s
	usra	v27.4s, v29.4s, #18
	eor	v7.16b, v19.16b, v24.16b
	eor	v7.16b, v7.16b, v30.16b
	add	w13, w13, w27
	add	w13, w13, w28
	add	w13, w13, w26
	ushr	v19.4s, v4.4s, #3
	eor	w25, w25, w21
	eor	w26, w17, w17, ror #14
	add	v7.4s, v22.4s, v7.4s
	add	w22, w22, w25
	eor	v18.16b, v18.16b, v26.16b
	ldr	q22, [x0, #36]
	add	v1.4s, v1.4s, v18.4s
	shl	v18.4s, v1.4s, #19
	add	v16.4s, v7.4s, v16.4s
	usra	v31.4s, v29.4s, #7
	add	w14, w14, w30
	eor	w23, w23, w5, lsr #10
	eor	v24.16b, v1.16b, v0.16b
	add	v26.4s, v5.4s, v22.4s
	orr	w25, wzr, w28, ror #7
	eor	w25, w25, w28, ror #18
	shl	v30.4s, v16.4s, #21
	bit	v5.16b, v17.16b, v16.16b
	shl	v8.4s, v16.4s, #26
	shl	v9.4s, v16.4s, #7
	ror	w27, w15, #2
	shl	v10.4s, v1.4s, #10
	usra	v30.4s, v16.4s, #11
	add	v25.4s, v25.4s, v28.4s
	add	v5.4s, v25.4s, v5.4s
	usra	v18.4s, v1.4s, #13
	ror	w30, w17, #6
	bsl	v24.16b, v3.16b, v0.16b
	eor	w26, w30, w26, ror #11
	shl	v25.4s, v1.4s, #30
	usra	v8.4s, v16.4s, #6
	eor	w30, w15, w15, ror #9
	add	w13, w13, w26
	ldr	w26, [x0, #12]
	eor	w25, w25, w28, lsr #3
	ushr	v28.4s, v29.4s, #3
	add	w6, w6, w25
	add	w3, w3, w13
	add	w6, w6, w11
	shl	v11.4s, v23.4s, #14
	usra	v10.4s, v1.4s, #22
	orr	w25, wzr, w8, ror #7
	usra	v11.4s, v23.4s, #18
	eor	w25, w25, w8, ror #18
	add	w6, w6, w23
	eor	v30.16b, v8.16b, v30.16b
	orr	w23, wzr, w26, ror #7
	usra	v9.4s, v16.4s, #25
	eor	w23, w23, w26, ror #18
	eor	v30.16b, v30.16b, v9.16b
	add	v7.4s, v7.4s, v24.4s
	add	v5.4s, v5.4s, v30.4s
	usra	v25.4s, v1.4s, #2
	eor	w27, w27, w30, ror #13
	eor	v24.16b, v31.16b, v27.16b
	add	w22, w22, w27
	eor	w27, w22, w15
	usra	v21.4s, v4.4s, #18
	eor	v18.16b, v25.16b, v18.16b
	shl	v25.4s, v22.4s, #14
	usra	v25.4s, v22.4s, #18
	add	v3.4s, v5.4s, v3.4s
	and	w20, w27, w20
	shl	v27.4s, v3.4s, #21
	eor	v18.16b, v18.16b, v10.16b
	eor	v20.16b, v20.16b, v21.16b
	add	v7.4s, v7.4s, v18.4s
	shl	v18.4s, v7.4s, #30
	usra	v18.4s, v7.4s, #2
	ldr	q21, [x4, #80]
	eor	w20, w20, w15
	add	w13, w13, w20
	eor	w20, w23, w26, lsr #3
	shl	v30.4s, v7.4s, #10
	ror	w23, w22, #2
	eor	w30, w22, w22, ror #9
	eor	w23, w23, w30, ror #13
	add	w13, w13, w23
	shl	v31.4s, v7.4s, #19
	shl	v8.4s, v23.4s, #25
	eor	w23, w25, w8, lsr #3
	usra	v31.4s, v7.4s, #13
	ror	w25, w3, #6
	eor	v9.16b, v7.16b, v1.16b
	ldr	q10, [x0, #56]
	eor	w30, w3, w3, ror #14
	shl	v12.4s, v22.4s, #25
	add	w20, w28, w20
	add	w23, w26, w23
	eor	w28, w17, w1
	and	w28, w28, w3
	shl	v13.4s, v3.4s, #26
	bsl	v9.16b, v0.16b, v1.16b
	usra	v30.4s, v7.4s, #22
	add	v5.4s, v5.4s, v9.4s
	eor	w28, w28, w1
	add	w14, w14, w26
	usra	v13.4s, v3.4s, #6
	add	w14, w14, w28
	usra	v12.4s, v22.4s, #7
	eor	w25, w25, w30, ror #11
	ushr	v9.4s, v22.4s, #3
	eor	v18.16b, v18.16b, v31.16b
	add	v31.4s, v17.4s, v10.4s
	usra	v27.4s, v3.4s, #11
	bit	v17.16b, v16.16b, v3.16b
	shl	v14.4s, v3.4s, #7
	usra	v14.4s, v3.4s, #25
	add	v21.4s, v26.4s, v21.4s
	ror	w26, w6, #17
	eor	w26, w26, w6, ror #19
	eor	w26, w26, w6, lsr #10
	ror	w28, w16, #17
	eor	v26.16b, v13.16b, v27.16b
	add	v17.4s, v21.4s, v17.4s
	eor	v21.16b, v26.16b, v14.16b
	add	v17.4s, v17.4s, v21.4s
	eor	v18.16b, v18.16b, v30.16b
	add	v5.4s, v5.4s, v18.4s
	usra	v8.4s, v23.4s, #7
	eor	v18.16b, v8.16b, v11.16b
	shl	v21.4s, v5.4s, #30
	ldr	w30, [x0, #172]
	eor	v19.16b, v20.16b, v19.16b
	ushr	v20.4s, v23.4s, #3
	add	v0.4s, v17.4s, v0.4s
	shl	v26.4s, v0.4s, #26
	eor	v27.16b, v5.16b, v7.16b
	eor	v18.16b, v18.16b, v20.16b
	eor	v20.16b, v12.16b, v25.16b
	add	w23, w23, w9
	add	w23, w23, w26
	ushr	v25.4s, v10.4s, #3
	shl	v30.4s, v5.4s, #10
	shl	v8.4s, v5.4s, #19
	usra	v8.4s, v5.4s, #13
	usra	v26.4s, v0.4s, #6
	ldr	q11, [x4, #112]
	bsl	v27.16b, v1.16b, v7.16b
	add	w14, w14, w25
	usra	v30.4s, v5.4s, #22
	usra	v21.4s, v5.4s, #2
	ldp	w25, w26, [x7, #16]
	add	w1, w1, w25
	add	w1, w1, w8
	eor	w25, w28, w16, ror #19
	shl	v12.4s, v0.4s, #21
	usra	v12.4s, v0.4s, #11
	eor	v21.16b, v21.16b, v8.16b
	eor	v21.16b, v21.16b, v30.16b
	shl	v30.4s, v0.4s, #7
	shl	v8.4s, v10.4s, #14
	add	w20, w20, w30
	eor	v24.16b, v24.16b, v28.16b
	ldr	q28, [x0, #76]
	eor	w28, w13, w22
	and	w27, w28, w27
	add	v17.4s, v17.4s, v27.4s
	ldr	q27, [x4, #96]
	add	w26, w17, w26
	eor	w27, w27, w22
	add	w27, w14, w27
	add	v18.4s, v29.4s, v18.4s
	add	v29.4s, v16.4s, v28.4s
	add	v17.4s, v17.4s, v21.4s
	eor	v21.16b, v17.16b, v5.16b
	usra	v30.4s, v0.4s, #25
	eor	w25, w25, w16, lsr #10
	add	w20, w20, w25
	add	w14, w21, w14
	add	v27.4s, v31.4s, v27.4s
	eor	v20.16b, v20.16b, v9.16b
	eor	w21, w3, w17
	orr	w25, wzr, w12, ror #7
	bit	v16.16b, v3.16b, v0.16b
	add	v29.4s, v29.4s, v11.4s
	and	w21, w21, w14
	eor	w17, w21, w17
	eor	v26.16b, v26.16b, v12.16b
	eor	v26.16b, v26.16b, v30.16b
	add	v16.4s, v27.4s, v16.4s
	shl	v27.4s, v17.4s, #19
	add	v16.4s, v16.4s, v26.4s
	add	v1.4s, v16.4s, v1.4s
	shl	v26.4s, v1.4s, #7
	shl	v30.4s, v28.4s, #25
	add	w1, w1, w17
	eor	w17, w25, w12, ror #18
	usra	v27.4s, v17.4s, #13
	ror	w21, w14, #6
	eor	w17, w17, w12, lsr #3
	add	w8, w8, w17
	shl	v31.4s, v17.4s, #30
	shl	v9.4s, v10.4s, #25
	shl	v11.4s, v1.4s, #21
	eor	w17, w14, w14, ror #14
	eor	w17, w21, w17, ror #11
	usra	v31.4s, v17.4s, #2
	eor	w21, w13, w13, ror #9
	add	v4.4s, v4.4s, v24.4s
	eor	w25, w14, w3
	bsl	v21.16b, v7.16b, v5.16b
	add	w1, w1, w17
	add	v16.4s, v16.4s, v21.4s
	add	w8, w8, w19
	usra	v9.4s, v10.4s, #7
	usra	v26.4s, v1.4s, #25
	add	w17, w26, w12
	ldr	q21, [x0, #96]
	shl	v24.4s, v1.4s, #26
	ror	w26, w13, #2
	eor	w21, w26, w21, ror #13
	add	w21, w27, w21
	eor	w26, w21, w13
	and	w27, w26, w28
	shl	v12.4s, v17.4s, #10
	usra	v12.4s, v17.4s, #22
	usra	v8.4s, v10.4s, #18
	usra	v11.4s, v1.4s, #11
	add	v13.4s, v3.4s, v21.4s
	eor	v27.16b, v31.16b, v27.16b
	bit	v3.16b, v0.16b, v1.16b
	usra	v24.4s, v1.4s, #6
	eor	w28, w21, w21, ror #9
	eor	w27, w27, w13
	ldr	q31, [x4, #144]
	add	w27, w1, w27
	eor	v8.16b, v9.16b, v8.16b
	eor	v27.16b, v27.16b, v12.16b
	ldr	q9, [x4, #128]
	add	v16.4s, v16.4s, v27.4s
	eor	v25.16b, v8.16b, v25.16b
	add	w1, w15, w1
	and	w15, w25, w1
	add	v20.4s, v23.4s, v20.4s
	add	v3.4s, v29.4s, v3.4s
	ldr	q23, [x0, #116]
	ror	w25, w1, #6
	eor	v24.16b, v24.16b, v11.16b
	eor	v24.16b, v24.16b, v26.16b
	shl	v26.4s, v16.4s, #19
	add	v3.4s, v3.4s, v24.4s
	eor	w15, w15, w3
	add	w15, w17, w15
	eor	w17, w1, w1, ror #14
	eor	w17, w25, w17, ror #11
	add	w15, w15, w17
	usra	v26.4s, v16.4s, #13
	shl	v24.4s, v16.4s, #10
	add	v7.4s, v3.4s, v7.4s
	add	w17, w22, w15
	usra	v24.4s, v16.4s, #22
	usra	v30.4s, v28.4s, #7
	eor	v27.16b, v16.16b, v17.16b
	shl	v29.4s, v7.4s, #7
	ror	w22, w20, #17
	ror	w25, w21, #2
	shl	v8.4s, v16.4s, #30
	shl	v11.4s, v23.4s, #14
	add	v12.4s, v0.4s, v23.4s
	add	v9.4s, v13.4s, v9.4s
	bsl	v27.16b, v5.16b, v17.16b
	add	v3.4s, v3.4s, v27.4s
	usra	v8.4s, v16.4s, #2
	eor	w25, w25, w28, ror #13
	eor	w22, w22, w20, ror #19
	orr	w28, wzr, w10, ror #7
	add	w25, w27, w25
	shl	v27.4s, v28.4s, #14
	add	v2.4s, v2.4s, v19.4s
	shl	v19.4s, v7.4s, #21
	eor	w27, w28, w10, ror #18
	eor	w27, w27, w10, lsr #3
	ushr	v13.4s, v28.4s, #3
	eor	w22, w22, w20, lsr #10
	add	w12, w12, w27
	add	w12, w12, w24
	eor	v26.16b, v8.16b, v26.16b
	eor	v24.16b, v26.16b, v24.16b
	add	v3.4s, v3.4s, v24.4s
	ldr	q24, [x0, #136]
	shl	v26.4s, v7.4s, #26
	usra	v27.4s, v28.4s, #18
	eor	v27.16b, v30.16b, v27.16b
	ror	w27, w25, #2
	eor	w28, w25, w21
	and	w26, w28, w26
	eor	w26, w26, w21
	add	w15, w15, w26
	eor	w26, w25, w25, ror #9
	usra	v26.4s, v7.4s, #6
	usra	v19.4s, v7.4s, #11
	shl	v30.4s, v21.4s, #25
	eor	v19.16b, v26.16b, v19.16b
	shl	v26.4s, v3.4s, #19
	shl	v8.4s, v3.4s, #30
	bit	v0.16b, v1.16b, v7.16b
	eor	v27.16b, v27.16b, v13.16b
	usra	v29.4s, v7.4s, #25
	eor	v19.16b, v19.16b, v29.16b
	add	v0.4s, v9.4s, v0.4s
	add	w8, w8, w22
	eor	w22, w27, w26, ror #13
	add	w15, w15, w22
	add	v0.4s, v0.4s, v19.4s
	usra	v26.4s, v3.4s, #13
	usra	v8.4s, v3.4s, #2
	shl	v19.4s, v21.4s, #14
	ldr	q29, [x4, #160]
	eor	v26.16b, v8.16b, v26.16b
	add	v5.4s, v0.4s, v5.4s
	eor	v8.16b, v3.16b, v16.16b
	shl	v9.4s, v23.4s, #25
	shl	v13.4s, v5.4s, #21
	ldp	w22, w26, [x7, #24]
	usra	v13.4s, v5.4s, #11
	bsl	v8.16b, v17.16b, v16.16b
	eor	w27, w17, w17, ror #14
	shl	v14.4s, v3.4s, #10
	usra	v14.4s, v3.4s, #22
	add	v15.4s, v1.4s, v24.4s
	usra	v30.4s, v21.4s, #7
	add	w3, w3, w22
	add	w3, w3, w10
	eor	w22, w1, w14
	and	w22, w22, w17
	eor	w22, w22, w14
	add	w3, w3, w22
	add	w14, w14, w26
	usra	v19.4s, v21.4s, #18
	ror	w22, w17, #6
	eor	v26.16b, v26.16b, v14.16b
	eor	w22, w22, w27, ror #11
	ror	w26, w23, #17
	shl	v14.4s, v5.4s, #7
	add	v0.4s, v0.4s, v8.4s
	add	v0.4s, v0.4s, v26.4s
	eor	w26, w26, w23, ror #19
	shl	v26.4s, v5.4s, #26
	add	v29.4s, v15.4s, v29.4s
	usra	v26.4s, v5.4s, #6
	eor	v26.16b, v26.16b, v13.16b
	add	w3, w3, w22
	eor	w22, w15, w25
	add	w13, w13, w3
	shl	v8.4s, v0.4s, #19
	usra	v14.4s, v5.4s, #25
	eor	v19.16b, v30.16b, v19.16b
	usra	v9.4s, v23.4s, #7
	add	v30.4s, v12.4s, v31.4s
	eor	v31.16b, v0.16b, v3.16b
	eor	w26, w26, w23, lsr #10
	ldr	q12, [x0, #156]
	bit	v1.16b, v7.16b, v5.16b
	add	v1.4s, v30.4s, v1.4s
	and	w27, w22, w28
	eor	w28, w15, w15, ror #9
	eor	w27, w27, w25
	add	w3, w3, w27
	eor	v26.16b, v26.16b, v14.16b
	bsl	v31.16b, v16.16b, v3.16b
	ushr	v30.4s, v21.4s, #3
	ror	w27, w15, #2
	eor	w27, w27, w28, ror #13
	shl	v13.4s, v24.4s, #14
	ldr	x28, [sp, #192]
	usra	v8.4s, v0.4s, #13
	add	w12, w12, w26
	add	v1.4s, v1.4s, v26.4s
	shl	v26.4s, v0.4s, #30
	eor	v19.16b, v19.16b, v30.16b
	shl	v30.4s, v0.4s, #10
	usra	v26.4s, v0.4s, #2
	orr	w26, wzr, w28, ror #7
	eor	w26, w26, w28, ror #18
	usra	v30.4s, v0.4s, #22
	eor	w26, w26, w28, lsr #3
	add	w3, w3, w27
	add	w14, w14, w28
	add	v17.4s, v1.4s, v17.4s
	shl	v14.4s, v17.4s, #7
	add	v6.4s, v6.4s, v23.4s
	usra	v14.4s, v17.4s, #25
	str	x16, [sp, #192]
	add	w10, w10, w26
	usra	v11.4s, v23.4s, #18
	str	x5, [sp, #200]
	eor	v26.16b, v26.16b, v8.16b
	shl	v8.4s, v17.4s, #26
	add	v1.4s, v1.4s, v31.4s
	eor	w26, w13, w13, ror #14
	eor	v26.16b, v26.16b, v30.16b
	add	w5, w10, w5
	add	v1.4s, v1.4s, v26.4s
	shl	v26.4s, v1.4s, #19
	shl	v30.4s, v17.4s, #21
	add	v31.4s, v7.4s, v12.4s
	bit	v7.16b, v5.16b, v17.16b
	usra	v8.4s, v17.4s, #6
	usra	v30.4s, v17.4s, #11
	eor	v30.16b, v8.16b, v30.16b
	eor	w10, w17, w1
	and	w10, w10, w13
	shl	v8.4s, v1.4s, #10
	shl	v15.4s, v24.4s, #25
	eor	w10, w10, w1
	add	w10, w14, w10
	ror	w14, w13, #6
	eor	w14, w14, w26, ror #11
	add	w10, w10, w14
	ldr	x14, [sp, #184]
	add	v27.4s, v10.4s, v27.4s
	eor	v30.16b, v30.16b, v14.16b
	shl	v10.4s, v1.4s, #30
	usra	v10.4s, v1.4s, #2
	eor	w26, w3, w15
	add	w21, w21, w10
	and	w22, w26, w22
	orr	w27, wzr, w14, ror #7
	eor	w27, w27, w14, ror #18
	add	v7.4s, v29.4s, v7.4s
	eor	w27, w27, w14, lsr #3
	add	w27, w28, w27
	add	w16, w27, w16
	eor	v29.16b, v9.16b, v11.16b
	usra	v13.4s, v24.4s, #18
	add	v19.4s, v28.4s, v19.4s
	ror	w27, w8, #17
	eor	w22, w22, w15
	usra	v8.4s, v1.4s, #22
	add	w10, w10, w22
	ldr	q28, [x4, #176]
	ror	w22, w3, #2
	eor	w28, w3, w3, ror #9
	add	v7.4s, v7.4s, v30.4s
	usra	v26.4s, v1.4s, #13
	ldr	q30, [x0, #176]
	add	v16.4s, v7.4s, v16.4s
	shl	v9.4s, v16.4s, #26
	eor	w22, w22, w28, ror #13
	add	w10, w10, w22
	add	v11.4s, v5.4s, v30.4s
	eor	v14.16b, v1.16b, v0.16b
	bsl	v14.16b, v3.16b, v0.16b
	add	v22.4s, v22.4s, v25.4s
	add	v25.4s, v31.4s, v28.4s
	shl	v28.4s, v16.4s, #21
	usra	v28.4s, v16.4s, #11
	eor	w22, w27, w8, ror #19
	eor	w22, w22, w8, lsr #10
	ldp	w27, w28, [x7, #32]
	usra	v9.4s, v16.4s, #6
	eor	v28.16b, v9.16b, v28.16b
	usra	v15.4s, v24.4s, #7
	shl	v31.4s, v16.4s, #7
	add	w5, w5, w22
	bit	v5.16b, v17.16b, v16.16b
	eor	v26.16b, v10.16b, v26.16b
	add	w1, w1, w27
	eor	v26.16b, v26.16b, v8.16b
	eor	w22, w13, w17
	ror	w27, w12, #17
	eor	w27, w27, w12, ror #19
	and	w22, w22, w21
	add	v7.4s, v7.4s, v14.4s
	add	v7.4s, v7.4s, v26.4s
	add	w28, w17, w28
	add	w1, w1, w14
	eor	w17, w22, w17
	add	w1, w1, w17
	shl	v26.4s, v12.4s, #25
	ldr	q8, [x4, #192]
	shl	v9.4s, v7.4s, #10
	ror	w17, w21, #6
	eor	w22, w21, w21, ror #14
	eor	w17, w17, w22, ror #11
	usra	v31.4s, v16.4s, #25
	usra	v26.4s, v12.4s, #7
	eor	w22, w10, w3
	add	w1, w1, w17
	add	w17, w25, w1
	eor	w25, w21, w13
	eor	v28.16b, v28.16b, v31.16b
	shl	v31.4s, v7.4s, #30
	eor	v10.16b, v15.16b, v13.16b
	eor	w27, w27, w12, lsr #10
	add	w16, w16, w27
	add	v5.4s, v25.4s, v5.4s
	and	w26, w22, w26
	add	v5.4s, v5.4s, v28.4s
	orr	w27, wzr, w2, ror #7
	ushr	v25.4s, v24.4s, #3
	eor	v25.16b, v10.16b, v25.16b
	usra	v9.4s, v7.4s, #22
	shl	v28.4s, v7.4s, #19
	eor	w27, w27, w2, ror #18
	and	w25, w25, w17
	eor	w25, w25, w13
	add	v3.4s, v5.4s, v3.4s
	ushr	v10.4s, v23.4s, #3
	eor	w27, w27, w2, lsr #3
	usra	v31.4s, v7.4s, #2
	add	w28, w28, w2
	add	w14, w14, w27
	eor	v29.16b, v29.16b, v10.16b
	shl	v10.4s, v12.4s, #14
	usra	v28.4s, v7.4s, #13
	eor	v28.16b, v31.16b, v28.16b
	add	v21.4s, v21.4s, v29.4s
	eor	w26, w26, w3
	shl	v29.4s, v30.4s, #25
	eor	v31.16b, v7.16b, v1.16b
	add	w1, w1, w26
	usra	v29.4s, v30.4s, #7
	bsl	v31.16b, v0.16b, v1.16b
	add	v5.4s, v5.4s, v31.4s
	eor	v28.16b, v28.16b, v9.16b
	add	v23.4s, v23.4s, v25.4s
	eor	w26, w10, w10, ror #9
	ror	w27, w10, #2
	eor	w26, w27, w26, ror #13
	add	w1, w1, w26
	add	v5.4s, v5.4s, v28.4s
	shl	v25.4s, v3.4s, #21
	shl	v28.4s, v5.4s, #19
	shl	v31.4s, v3.4s, #26
	shl	v9.4s, v30.4s, #14
	usra	v9.4s, v30.4s, #18
	shl	v13.4s, v3.4s, #7
	add	w25, w28, w25
	orr	w26, wzr, w11, ror #7
	eor	w27, w17, w17, ror #14
	ror	w28, w17, #6
	eor	w27, w28, w27, ror #11
	add	w25, w25, w27
	add	w15, w15, w25
	eor	v29.16b, v29.16b, v9.16b
	usra	v10.4s, v12.4s, #18
	ldr	q9, [x0, #196]
	eor	w26, w26, w11, ror #18
	add	v8.4s, v11.4s, v8.4s
	eor	w27, w1, w10
	usra	v31.4s, v3.4s, #6
	ldr	q11, [x0, #216]
	add	v18.4s, v18.4s, v30.4s
	ror	w28, w1, #2
	usra	v25.4s, v3.4s, #11
	eor	v25.16b, v31.16b, v25.16b
	ldr	q31, [x4, #208]
	add	v14.4s, v17.4s, v9.4s
	ldr	q15, [x0, #236]
	usra	v13.4s, v3.4s, #25
	eor	v25.16b, v25.16b, v13.16b
	bit	v17.16b, v16.16b, v3.16b
	eor	w0, w1, w1, ror #9
	eor	w0, w28, w0, ror #13
	eor	w26, w26, w11, lsr #3
	and	w22, w27, w22
	ushr	v13.4s, v30.4s, #3
	eor	w22, w22, w10
	add	w22, w25, w22
	ldp	w25, w28, [x7, #40]
	add	v31.4s, v14.4s, v31.4s
	eor	v26.16b, v26.16b, v10.16b
	shl	v10.4s, v5.4s, #30
	add	v17.4s, v8.4s, v17.4s
	add	v17.4s, v17.4s, v25.4s
	add	w13, w13, w25
	add	v0.4s, v17.4s, v0.4s
	shl	v25.4s, v0.4s, #26
	eor	w25, w17, w21
	and	w25, w25, w15
	eor	w25, w25, w21
	add	w0, w22, w0
	usra	v28.4s, v5.4s, #13
	ushr	v8.4s, v12.4s, #3
	eor	v14.16b, v5.16b, v7.16b
	add	w13, w13, w11
	bsl	v14.16b, v1.16b, v7.16b
	add	w14, w14, w6
	usra	v10.4s, v5.4s, #2
	ror	w22, w5, #17
	eor	w22, w22, w5, ror #19
	eor	v28.16b, v10.16b, v28.16b
	add	w13, w13, w25
	add	w2, w2, w26
	eor	v26.16b, v26.16b, v8.16b
	shl	v8.4s, v0.4s, #21
	usra	v25.4s, v0.4s, #6
	usra	v8.4s, v0.4s, #11
	eor	v25.16b, v25.16b, v8.16b
	shl	v8.4s, v5.4s, #10
	add	v2.4s, v2.4s, v24.4s
	eor	w22, w22, w5, lsr #10
	eor	v29.16b, v29.16b, v13.16b
	add	v10.4s, v16.4s, v11.4s
	bit	v16.16b, v3.16b, v0.16b
	usra	v8.4s, v5.4s, #22
	add	v16.4s, v31.4s, v16.4s
	add	w21, w21, w28
	shl	v31.4s, v9.4s, #25
	add	v17.4s, v17.4s, v14.4s
	eor	v28.16b, v28.16b, v8.16b
	shl	v8.4s, v0.4s, #7
	eor	w25, w15, w15, ror #14
	add	v17.4s, v17.4s, v28.4s
	usra	v8.4s, v0.4s, #25
	eor	v25.16b, v25.16b, v8.16b
	orr	w26, wzr, w30, ror #7
	eor	v28.16b, v17.16b, v5.16b
	shl	v8.4s, v17.4s, #30
	usra	v31.4s, v9.4s, #7
	eor	w26, w26, w30, ror #18
	ror	w28, w15, #6
	eor	w25, w28, w25, ror #11
	add	w2, w2, w20
	shl	v13.4s, v9.4s, #14
	add	v24.4s, v24.4s, v26.4s
	shl	v26.4s, v17.4s, #19
	usra	v13.4s, v9.4s, #18
	usra	v26.4s, v17.4s, #13
	ushr	v14.4s, v9.4s, #3
	eor	v31.16b, v31.16b, v13.16b
	eor	v31.16b, v31.16b, v14.16b
	add	v16.4s, v16.4s, v25.4s
	add	v1.4s, v16.4s, v1.4s
	add	w14, w14, w22
	shl	v25.4s, v1.4s, #7
	ldr	q13, [x4, #224]
	add	v30.4s, v30.4s, v31.4s
	add	v31.4s, v10.4s, v13.4s
	eor	w22, w26, w30, lsr #3
	shl	v10.4s, v1.4s, #26
	add	w13, w13, w25
	add	w21, w21, w30
	add	v4.4s, v4.4s, v12.4s
	add	w3, w3, w13
	orr	w25, wzr, w9, ror #7
	ror	w26, w16, #17
	eor	w25, w25, w9, ror #18
	add	w11, w11, w22
	eor	w22, w26, w16, ror #19
	eor	w25, w25, w9, lsr #3
	eor	w26, w3, w3, ror #14
	shl	v13.4s, v11.4s, #15
	add	v29.4s, v12.4s, v29.4s
	usra	v10.4s, v1.4s, #6
	shl	v12.4s, v17.4s, #10
	ror	w28, w3, #6
	eor	w26, w28, w26, ror #11
	usra	v12.4s, v17.4s, #22
	shl	v14.4s, v1.4s, #21
	usra	v14.4s, v1.4s, #11
	eor	v10.16b, v10.16b, v14.16b
	eor	w22, w22, w16, lsr #10
	shl	v14.4s, v11.4s, #13
	add	w25, w30, w25
	eor	w28, w15, w17
	usra	v14.4s, v11.4s, #19
	usra	v13.4s, v11.4s, #17
	eor	v13.16b, v13.16b, v14.16b
	eor	w30, w0, w1
	and	w27, w30, w27
	eor	w27, w27, w1
	and	w28, w28, w3
	eor	w28, w28, w17
	add	w21, w21, w28
	usra	v8.4s, v17.4s, #2
	usra	v25.4s, v1.4s, #25
	add	w2, w2, w22
	add	w21, w21, w26
	add	v14.4s, v3.4s, v15.4s
	eor	w22, w0, w0, ror #9
	bsl	v28.16b, v7.16b, v5.16b
	eor	v25.16b, v10.16b, v25.16b
	eor	v26.16b, v8.16b, v26.16b
	eor	v26.16b, v26.16b, v12.16b
	ror	w26, w2, #17
	shl	v8.4s, v11.4s, #14
	add	w13, w13, w27
	add	v16.4s, v16.4s, v28.4s
	ushr	v28.4s, v11.4s, #3
	shl	v10.4s, v11.4s, #25
	ror	w27, w0, #2
	eor	w22, w27, w22, ror #13
	add	w13, w13, w22
	eor	w22, w13, w0
	bit	v3.16b, v0.16b, v1.16b
	and	w27, w22, w30
	eor	w27, w27, w0
	add	w27, w21, w27
	add	w10, w10, w21
	add	v3.4s, v31.4s, v3.4s
	usra	v10.4s, v11.4s, #7
	add	v16.4s, v16.4s, v26.4s
	shl	v26.4s, v16.4s, #19
	ror	w21, w14, #17
	ushr	v31.4s, v11.4s, #10
	eor	v31.16b, v13.16b, v31.16b
	usra	v8.4s, v11.4s, #18
	usra	v26.4s, v16.4s, #13
	shl	v12.4s, v15.4s, #15
	eor	v8.16b, v10.16b, v8.16b
	eor	v28.16b, v8.16b, v28.16b
	usra	v12.4s, v15.4s, #17
	ldr	q8, [x4, #240]
	add	v6.4s, v6.4s, v31.4s
	shl	v31.4s, v16.4s, #10
	add	v3.4s, v3.4s, v25.4s
	ror	w28, w13, #2
	eor	w30, w13, w13, ror #9
	eor	v25.16b, v16.16b, v17.16b
	shl	v10.4s, v16.4s, #30
	usra	v10.4s, v16.4s, #2
	eor	v26.16b, v10.16b, v26.16b
	bsl	v25.16b, v5.16b, v17.16b
	usra	v31.4s, v16.4s, #22
	shl	v10.4s, v15.4s, #25
	usra	v10.4s, v15.4s, #7
	add	v13.4s, v0.4s, v6.4s
	add	v7.4s, v3.4s, v7.4s
	add	w11, w11, w23
	add	v8.4s, v14.4s, v8.4s
	eor	w26, w26, w2, ror #19
	eor	v26.16b, v26.16b, v31.16b
	shl	v31.4s, v15.4s, #13
	shl	v14.4s, v7.4s, #21
	usra	v14.4s, v7.4s, #11
	usra	v31.4s, v15.4s, #19
	eor	w26, w26, w2, lsr #10
	add	v3.4s, v3.4s, v25.4s
	shl	v25.4s, v7.4s, #26
	usra	v25.4s, v7.4s, #6
	eor	v25.16b, v25.16b, v14.16b
	add	v22.4s, v22.4s, v11.4s
	add	v3.4s, v3.4s, v26.4s
	shl	v26.4s, v3.4s, #30
	eor	w21, w21, w14, ror #19
	ushr	v14.4s, v15.4s, #10
	bit	v0.16b, v1.16b, v7.16b
	eor	w28, w28, w30, ror #13
	add	w27, w27, w28
	eor	w28, w27, w13
	and	w22, w28, w22
	add	v20.4s, v20.4s, v9.4s
	add	v28.4s, v9.4s, v28.4s
	shl	v9.4s, v7.4s, #7
	ror	w30, w10, #6
	usra	v9.4s, v7.4s, #25
	eor	v31.16b, v12.16b, v31.16b
	shl	v12.4s, v6.4s, #15
	eor	v25.16b, v25.16b, v9.16b
	eor	w21, w21, w14, lsr #10
	shl	v9.4s, v15.4s, #14
	eor	v31.16b, v31.16b, v14.16b
	add	v2.4s, v2.4s, v31.4s
	add	w11, w11, w21
	add	w21, w25, w8
	eor	w25, w10, w10, ror #14
	eor	w25, w30, w25, ror #11
	add	w21, w21, w26
	ldp	w26, w30, [x7, #48]
	shl	v31.4s, v3.4s, #19
	add	w17, w17, w26
	eor	w22, w22, w13
	eor	w26, w3, w15
	add	w17, w17, w9
	and	w26, w26, w10
	add	w30, w15, w30
	add	w30, w30, w19
	usra	v26.4s, v3.4s, #2
	shl	v14.4s, v3.4s, #10
	eor	w15, w26, w15
	usra	v14.4s, v3.4s, #22
	add	w15, w17, w15
	add	w15, w15, w25
	add	w1, w1, w15
	eor	w17, w10, w3
	add	v0.4s, v8.4s, v0.4s
	add	v0.4s, v0.4s, v25.4s
	orr	w25, wzr, w19, ror #7
	and	w17, w17, w1
	ushr	v25.4s, v15.4s, #3
	usra	v31.4s, v3.4s, #13
	eor	w25, w25, w19, ror #18
	eor	w25, w25, w19, lsr #3
	usra	v9.4s, v15.4s, #18
	eor	v8.16b, v10.16b, v9.16b
	eor	v25.16b, v8.16b, v25.16b
	eor	w17, w17, w3
	add	w17, w30, w17
	eor	v8.16b, v3.16b, v16.16b
	eor	v26.16b, v26.16b, v31.16b
	bsl	v8.16b, v17.16b, v16.16b
	usra	v12.4s, v6.4s, #17
	shl	v31.4s, v6.4s, #13
	usra	v31.4s, v6.4s, #19
	ror	w26, w27, #2
	eor	v26.16b, v26.16b, v14.16b
	add	v5.4s, v0.4s, v5.4s
	ror	w30, w1, #6
	add	w9, w9, w25
	eor	v31.16b, v12.16b, v31.16b
	add	v0.4s, v0.4s, v8.4s
	shl	v8.4s, v6.4s, #25
	shl	v9.4s, v5.4s, #26
	shl	v10.4s, v5.4s, #21
	add	w9, w9, w12
	add	w15, w15, w22
	shl	v12.4s, v5.4s, #7
	eor	w22, w1, w1, ror #14
	add	v0.4s, v0.4s, v26.4s
	usra	v9.4s, v5.4s, #6
	ldr	q26, [x4, #256]
	add	v14.4s, v1.4s, v2.4s
	add	v25.4s, v11.4s, v25.4s
	orr	w25, wzr, w24, ror #7
	eor	w25, w25, w24, ror #18
	shl	v11.4s, v0.4s, #10
	add	v26.4s, v13.4s, v26.4s
	bit	v1.16b, v7.16b, v5.16b
	usra	v10.4s, v5.4s, #11
	eor	v9.16b, v9.16b, v10.16b
	add	v1.4s, v26.4s, v1.4s
	usra	v12.4s, v5.4s, #25
	eor	w22, w30, w22, ror #11
	usra	v11.4s, v0.4s, #22
	add	w17, w17, w22
	eor	w22, w27, w27, ror #9
	eor	w22, w26, w22, ror #13
	add	w15, w15, w22
	shl	v26.4s, v0.4s, #30
	eor	w22, w15, w27
	usra	v26.4s, v0.4s, #2
	shl	v10.4s, v0.4s, #19
	add	v19.4s, v19.4s, v6.4s
	usra	v10.4s, v0.4s, #13
	and	w26, w22, w28
	ldr	q13, [x4, #272]
	eor	v26.16b, v26.16b, v10.16b
	ushr	v10.4s, v6.4s, #10
	eor	v9.16b, v9.16b, v12.16b
	ror	w28, w21, #17
	eor	w26, w26, w27
	eor	v12.16b, v0.16b, v3.16b
	bsl	v12.16b, v16.16b, v3.16b
	eor	w25, w25, w24, lsr #3
	ror	w30, w15, #2
	add	v1.4s, v1.4s, v9.4s
	shl	v9.4s, v6.4s, #14
	add	w26, w17, w26
	eor	w28, w28, w21, ror #19
	eor	w28, w28, w21, lsr #10
	add	w0, w0, w17
	add	w17, w19, w25
	usra	v8.4s, v6.4s, #7
	ror	w19, w11, #17
	add	w17, w17, w5
	eor	v31.16b, v31.16b, v10.16b
	add	v4.4s, v4.4s, v31.4s
	eor	w25, w1, w10
	add	w17, w17, w28
	and	w25, w25, w0
	shl	v31.4s, v2.4s, #13
	eor	v26.16b, v26.16b, v11.16b
	usra	v31.4s, v2.4s, #19
	ldr	q10, [x4, #288]
	add	v11.4s, v7.4s, v4.4s
	add	v10.4s, v11.4s, v10.4s
	eor	w28, w15, w15, ror #9
	add	v17.4s, v1.4s, v17.4s
	eor	w28, w30, w28, ror #13
	usra	v9.4s, v6.4s, #18
	ushr	v11.4s, v6.4s, #3
	eor	v8.16b, v8.16b, v9.16b
	add	v1.4s, v1.4s, v12.4s
	shl	v9.4s, v17.4s, #21
	usra	v9.4s, v17.4s, #11
	add	w26, w26, w28
	ldp	w28, w30, [x7, #56]
	shl	v12.4s, v17.4s, #26
	eor	v8.16b, v8.16b, v11.16b
	add	w3, w3, w28
	add	v1.4s, v1.4s, v26.4s
	shl	v26.4s, v17.4s, #7
	shl	v11.4s, v4.4s, #13
	bit	v7.16b, v5.16b, v17.16b
	eor	w19, w19, w11, ror #19
	eor	w19, w19, w11, lsr #10
	add	v8.4s, v15.4s, v8.4s
	ldr	x28, [sp, #200]
	add	w3, w3, w24
	eor	w25, w25, w10
	add	w3, w3, w25
	add	w10, w10, w30
	ror	w25, w0, #6
	eor	w30, w0, w0, ror #14
	eor	w25, w25, w30, ror #11
	usra	v12.4s, v17.4s, #6
	eor	v9.16b, v12.16b, v9.16b
	orr	w30, wzr, w28, ror #7
	eor	w30, w30, w28, ror #18
	add	v12.4s, v14.4s, v13.4s
	shl	v13.4s, v1.4s, #10
	eor	w30, w30, w28, lsr #3
	add	v7.4s, v12.4s, v7.4s
	add	w24, w24, w30
	usra	v13.4s, v1.4s, #22
	shl	v12.4s, v2.4s, #15
	usra	v26.4s, v17.4s, #25
	usra	v12.4s, v2.4s, #17
	eor	v31.16b, v12.16b, v31.16b
	add	w24, w24, w16
	eor	v26.16b, v9.16b, v26.16b
	shl	v9.4s, v1.4s, #30
	usra	v9.4s, v1.4s, #2
	add	w10, w10, w28
	add	v7.4s, v7.4s, v26.4s
	shl	v26.4s, v2.4s, #14
	add	w3, w3, w25
	ushr	v12.4s, v2.4s, #10
	shl	v14.4s, v1.4s, #19
	add	v16.4s, v7.4s, v16.4s
	eor	v31.16b, v31.16b, v12.16b
	add	w13, w13, w3
	usra	v14.4s, v1.4s, #13
	add	w9, w9, w19
	shl	v12.4s, v4.4s, #15
	add	v27.4s, v27.4s, v15.4s
	eor	v9.16b, v9.16b, v14.16b
	shl	v14.4s, v2.4s, #25
	eor	w19, w0, w1
	and	w19, w19, w13
	ror	w25, w13, #6
	eor	w19, w19, w1
	usra	v26.4s, v2.4s, #18
	eor	w30, w13, w13, ror #14
	eor	v9.16b, v9.16b, v13.16b
	add	w10, w10, w19
	eor	w19, w26, w26, ror #9
	eor	w25, w25, w30, ror #11
	eor	v13.16b, v1.16b, v0.16b
	bsl	v13.16b, v3.16b, v0.16b
	ror	w30, w26, #2
	usra	v14.4s, v2.4s, #7
	shl	v15.4s, v16.4s, #7
	str	x14, [sp, #184]
	add	v7.4s, v7.4s, v13.4s
	add	v7.4s, v7.4s, v9.4s
	add	v18.4s, v18.4s, v31.4s
	eor	w19, w30, w19, ror #13
	add	w10, w10, w25
	eor	v26.16b, v14.16b, v26.16b
	ldr	q31, [x4, #304]
	shl	v9.4s, v16.4s, #21
	eor	w25, w26, w15
	shl	v13.4s, v16.4s, #26
	add	w27, w27, w10
	usra	v9.4s, v16.4s, #11
	and	w22, w25, w22
	usra	v15.4s, v16.4s, #25
	add	v14.4s, v5.4s, v18.4s
	ror	w30, w9, #17
	eor	w30, w30, w9, ror #19
	eor	w30, w30, w9, lsr #10
	usra	v12.4s, v4.4s, #17
	usra	v11.4s, v4.4s, #19
	eor	v11.16b, v12.16b, v11.16b
	bit	v5.16b, v17.16b, v16.16b
	usra	v13.4s, v16.4s, #6
	eor	v9.16b, v13.16b, v9.16b
	eor	v9.16b, v9.16b, v15.16b
	eor	w22, w22, w15
	shl	v12.4s, v7.4s, #30
	ushr	v13.4s, v4.4s, #10
	shl	v15.4s, v18.4s, #13
	usra	v12.4s, v7.4s, #2
	add	v5.4s, v10.4s, v5.4s
	shl	v10.4s, v7.4s, #19
	usra	v10.4s, v7.4s, #13
	add	w3, w3, w22
	eor	v11.16b, v11.16b, v13.16b
	add	w3, w3, w19
	add	v20.4s, v20.4s, v11.4s
	add	v5.4s, v5.4s, v9.4s
	add	v3.4s, v5.4s, v3.4s
	shl	v9.4s, v4.4s, #14
	ldr	x19, [sp, #192]
	orr	w22, wzr, w19, ror #7
	eor	w22, w22, w19, ror #18
	eor	v11.16b, v7.16b, v1.16b
	usra	v15.4s, v18.4s, #19
	eor	w22, w22, w19, lsr #3
	eor	v10.16b, v12.16b, v10.16b
	ushr	v12.4s, v2.4s, #3
	eor	v26.16b, v26.16b, v12.16b
	bsl	v11.16b, v0.16b, v1.16b
	shl	v12.4s, v7.4s, #10
	add	v5.4s, v5.4s, v11.4s
	add	w22, w28, w22
	shl	v11.4s, v18.4s, #15
	add	v31.4s, v14.4s, v31.4s
	add	w14, w22, w14
	usra	v11.4s, v18.4s, #17
	eor	v11.16b, v11.16b, v15.16b
	ror	w22, w17, #17
	add	w24, w24, w30
	ldp	w28, w30, [x7, #64]
	add	v6.4s, v6.4s, v26.4s
	shl	v26.4s, v3.4s, #7
	eor	w22, w22, w17, ror #19
	add	w1, w1, w28
	eor	w22, w22, w17, lsr #10
	shl	v13.4s, v4.4s, #25
	usra	v13.4s, v4.4s, #7
	shl	v14.4s, v3.4s, #26
	usra	v12.4s, v7.4s, #22
	eor	v10.16b, v10.16b, v12.16b
	usra	v14.4s, v3.4s, #6
	eor	w28, w13, w0
	shl	v12.4s, v3.4s, #21
	add	w30, w0, w30
	usra	v9.4s, v4.4s, #18
	eor	v9.16b, v13.16b, v9.16b
	shl	v13.4s, v18.4s, #14
	add	w30, w30, w6
	and	w28, w28, w27
	add	v21.4s, v21.4s, v2.4s
	add	v15.4s, v17.4s, v20.4s
	add	v5.4s, v5.4s, v10.4s
	eor	w0, w28, w0
	usra	v12.4s, v3.4s, #11
	add	w1, w1, w19
	eor	v10.16b, v14.16b, v12.16b
	add	w14, w14, w22
	eor	w22, w3, w26
	add	w0, w1, w0
	ushr	v12.4s, v18.4s, #10
	eor	v11.16b, v11.16b, v12.16b
	eor	w1, w3, w3, ror #9
	usra	v13.4s, v18.4s, #18
	shl	v12.4s, v18.4s, #25
	usra	v12.4s, v18.4s, #7
	add	v23.4s, v23.4s, v4.4s
	ushr	v14.4s, v4.4s, #3
	eor	v9.16b, v9.16b, v14.16b
	usra	v26.4s, v3.4s, #25
	shl	v14.4s, v5.4s, #30
	bit	v17.16b, v16.16b, v3.16b
	add	v17.4s, v31.4s, v17.4s
	eor	v26.16b, v10.16b, v26.16b
	and	w25, w22, w25
	orr	w28, wzr, w6, ror #7
	eor	w28, w28, w6, ror #18
	eor	w28, w28, w6, lsr #3
	eor	w25, w25, w26
	add	w10, w10, w25
	add	v17.4s, v17.4s, v26.4s
	orr	w25, wzr, w20, ror #7
	eor	w25, w25, w20, ror #18
	ushr	v26.4s, v18.4s, #3
	eor	w25, w25, w20, lsr #3
	add	w6, w6, w25
	usra	v14.4s, v5.4s, #2
	ror	w25, w27, #6
	shl	v31.4s, v5.4s, #10
	add	w19, w19, w28
	shl	v10.4s, v5.4s, #19
	add	v22.4s, v22.4s, v11.4s
	add	v2.4s, v2.4s, v9.4s
	eor	w28, w27, w27, ror #14
	eor	w25, w25, w28, ror #11
	add	w0, w0, w25
	add	w19, w19, w2
	usra	v31.4s, v5.4s, #22
	add	v9.4s, v16.4s, v22.4s
	usra	v10.4s, v5.4s, #13
	shl	v11.4s, v20.4s, #15
	eor	v12.16b, v12.16b, v13.16b
	eor	v13.16b, v5.16b, v7.16b
	ror	w25, w3, #2
	bsl	v13.16b, v1.16b, v7.16b
	eor	w1, w25, w1, ror #13
	add	w1, w10, w1
	ror	w10, w1, #2
	eor	w25, w27, w13
	eor	v10.16b, v14.16b, v10.16b
	add	w15, w15, w0
	add	v0.4s, v17.4s, v0.4s
	add	v17.4s, v17.4s, v13.4s
	shl	v13.4s, v0.4s, #21
	usra	v13.4s, v0.4s, #11
	eor	w28, w1, w3
	usra	v11.4s, v20.4s, #17
	and	w22, w28, w22
	and	w25, w25, w15
	eor	v31.16b, v10.16b, v31.16b
	bit	v16.16b, v3.16b, v0.16b
	eor	w22, w22, w3
	add	w0, w0, w22
	ldr	q10, [x4, #320]
	eor	w22, w1, w1, ror #9
	eor	w10, w10, w22, ror #13
	eor	w22, w25, w13
	shl	v14.4s, v0.4s, #7
	usra	v14.4s, v0.4s, #25
	add	v10.4s, v15.4s, v10.4s
	eor	v26.16b, v12.16b, v26.16b
	add	v4.4s, v4.4s, v26.4s
	shl	v26.4s, v0.4s, #26
	add	v17.4s, v17.4s, v31.4s
	add	w0, w0, w10
	eor	w10, w0, w1
	add	w22, w30, w22
	usra	v26.4s, v0.4s, #6
	eor	v26.16b, v26.16b, v13.16b
	shl	v31.4s, v20.4s, #13
	shl	v12.4s, v20.4s, #14
	shl	v13.4s, v17.4s, #30
	eor	v26.16b, v26.16b, v14.16b
	usra	v13.4s, v17.4s, #2
	usra	v31.4s, v20.4s, #19
	add	v16.4s, v10.4s, v16.4s
	add	v16.4s, v16.4s, v26.4s
	add	v1.4s, v16.4s, v1.4s
	ushr	v26.4s, v20.4s, #10
	eor	w25, w15, w15, ror #14
	ror	w30, w15, #6
	eor	w25, w30, w25, ror #11
	add	w22, w22, w25
	shl	v10.4s, v17.4s, #19
	eor	w25, w0, w0, ror #9
	ror	w30, w0, #2
	eor	v31.16b, v11.16b, v31.16b
	eor	v11.16b, v17.16b, v5.16b
	eor	w25, w30, w25, ror #13
	and	w28, w10, w28
	usra	v10.4s, v17.4s, #13
	shl	v14.4s, v17.4s, #10
	eor	v10.16b, v13.16b, v10.16b
	usra	v14.4s, v17.4s, #22
	eor	v10.16b, v10.16b, v14.16b
	eor	v26.16b, v31.16b, v26.16b
	ldr	q31, [x4, #336]
	ror	w30, w24, #17
	ldr	q13, [x4, #352]
	shl	v14.4s, v22.4s, #15
	eor	w30, w30, w24, ror #19
	add	v26.4s, v27.4s, v26.4s
	add	v27.4s, v3.4s, v26.4s
	shl	v15.4s, v22.4s, #14
	bsl	v11.16b, v7.16b, v5.16b
	add	v16.4s, v16.4s, v11.4s
	add	v16.4s, v16.4s, v10.4s
	eor	w30, w30, w24, lsr #10
	shl	v10.4s, v20.4s, #25
	add	v31.4s, v9.4s, v31.4s
	usra	v10.4s, v20.4s, #7
	eor	w28, w28, w1
	shl	v9.4s, v22.4s, #25
	add	w19, w19, w30
	bit	v3.16b, v0.16b, v1.16b
	ushr	v11.4s, v22.4s, #3
	add	w28, w22, w28
	usra	v9.4s, v22.4s, #7
	add	w25, w28, w25
	ldp	w28, w30, [x7, #72]
	usra	v15.4s, v22.4s, #18
	usra	v12.4s, v20.4s, #18
	eor	v10.16b, v10.16b, v12.16b
	add	w22, w26, w22
	eor	w26, w15, w27
	and	w26, w26, w22
	eor	w26, w26, w27
	add	w6, w6, w11
	shl	v12.4s, v1.4s, #26
	usra	v12.4s, v1.4s, #6
	add	w13, w13, w28
	add	v27.4s, v27.4s, v13.4s
	shl	v13.4s, v1.4s, #21
	usra	v13.4s, v1.4s, #11
	add	w27, w27, w30
	eor	v12.16b, v12.16b, v13.16b
	add	w27, w27, w23
	shl	v13.4s, v1.4s, #7
	eor	v9.16b, v9.16b, v15.16b
	usra	v14.4s, v22.4s, #17
	ror	w28, w22, #6
	orr	w30, wzr, w23, ror #7
	usra	v13.4s, v1.4s, #25
	eor	v12.16b, v12.16b, v13.16b
	add	v3.4s, v31.4s, v3.4s
	add	v3.4s, v3.4s, v12.4s
	shl	v31.4s, v16.4s, #19
	eor	v9.16b, v9.16b, v11.16b
	add	w13, w13, w20
	add	v24.4s, v24.4s, v18.4s
	add	w13, w13, w26
	add	v30.4s, v30.4s, v22.4s
	ror	w26, w14, #17
	eor	w26, w26, w14, ror #19
	eor	w26, w26, w14, lsr #10
	eor	w30, w30, w23, ror #18
	add	v9.4s, v20.4s, v9.4s
	shl	v11.4s, v22.4s, #13
	usra	v31.4s, v16.4s, #13
	eor	w30, w30, w23, lsr #3
	add	w20, w20, w30
	shl	v12.4s, v16.4s, #30
	eor	w30, w22, w22, ror #14
	eor	w28, w28, w30, ror #11
	add	w13, w13, w28
	add	w3, w3, w13
	eor	w28, w22, w15
	and	w28, w28, w3
	add	v7.4s, v3.4s, v7.4s
	usra	v11.4s, v22.4s, #19
	usra	v12.4s, v16.4s, #2
	eor	v11.16b, v14.16b, v11.16b
	eor	v13.16b, v16.16b, v17.16b
	eor	w28, w28, w15
	ushr	v14.4s, v20.4s, #3
	add	w6, w6, w26
	ushr	v15.4s, v22.4s, #10
	add	w26, w27, w28
	eor	w27, w3, w3, ror #14
	eor	v11.16b, v11.16b, v15.16b
	eor	w28, w25, w0
	and	w10, w28, w10
	eor	w10, w10, w0
	ror	w30, w3, #6
	eor	w27, w30, w27, ror #11
	eor	v10.16b, v10.16b, v14.16b
	add	w26, w26, w27
	ror	w27, w19, #17
	eor	v31.16b, v12.16b, v31.16b
	shl	v12.4s, v26.4s, #15
	shl	v14.4s, v16.4s, #10
	usra	v14.4s, v16.4s, #22
	eor	w30, w25, w25, ror #9
	eor	w27, w27, w19, ror #19
	add	w20, w20, w21
	bsl	v13.16b, v5.16b, v17.16b
	add	v3.4s, v3.4s, v13.4s
	eor	w27, w27, w19, lsr #10
	add	w10, w13, w10
	ror	w13, w25, #2
	shl	v13.4s, v26.4s, #13
	usra	v12.4s, v26.4s, #17
	shl	v15.4s, v7.4s, #21
	usra	v13.4s, v26.4s, #19
	eor	v12.16b, v12.16b, v13.16b
	eor	w13, w13, w30, ror #13
	shl	v13.4s, v7.4s, #26
	usra	v15.4s, v7.4s, #11
	add	v19.4s, v19.4s, v11.4s
	add	w10, w10, w13
	ror	w13, w10, #2
	eor	w30, w10, w25
	ushr	v11.4s, v26.4s, #10
	add	v20.4s, v29.4s, v20.4s
	shl	v29.4s, v7.4s, #7
	usra	v13.4s, v7.4s, #6
	eor	v13.16b, v13.16b, v15.16b
	and	w28, w30, w28
	add	v15.4s, v0.4s, v19.4s
	eor	v31.16b, v31.16b, v14.16b
	add	w20, w20, w27
	add	w1, w1, w26
	usra	v29.4s, v7.4s, #25
	add	v3.4s, v3.4s, v31.4s
	shl	v31.4s, v3.4s, #30
	shl	v14.4s, v19.4s, #15
	add	v18.4s, v18.4s, v10.4s
	shl	v10.4s, v26.4s, #25
	bit	v0.16b, v1.16b, v7.16b
	add	v0.4s, v27.4s, v0.4s
	shl	v27.4s, v19.4s, #13
	usra	v27.4s, v19.4s, #19
	eor	w27, w28, w25
	eor	v29.16b, v13.16b, v29.16b
	add	w26, w26, w27
	eor	w27, w10, w10, ror #9
	shl	v13.4s, v3.4s, #19
	usra	v13.4s, v3.4s, #13
	usra	v31.4s, v3.4s, #2
	eor	v31.16b, v31.16b, v13.16b
	add	v0.4s, v0.4s, v29.4s
	usra	v14.4s, v19.4s, #17
	orr	w28, wzr, w8, ror #7
	eor	w28, w28, w8, ror #18
	eor	v29.16b, v12.16b, v11.16b
	eor	w13, w13, w27, ror #13
	add	v5.4s, v0.4s, v5.4s
	shl	v11.4s, v5.4s, #21
	eor	w27, w28, w8, lsr #3
	shl	v12.4s, v5.4s, #26
	shl	v13.4s, v3.4s, #10
	add	w13, w26, w13
	ror	w26, w6, #17
	add	v21.4s, v21.4s, v29.4s
	usra	v11.4s, v5.4s, #11
	usra	v13.4s, v3.4s, #22
	eor	v29.16b, v31.16b, v13.16b
	add	w23, w23, w27
	eor	v31.16b, v3.16b, v16.16b
	eor	v27.16b, v14.16b, v27.16b
	eor	w26, w26, w6, ror #19
	ldp	w27, w28, [x7, #80]
	add	w28, w22, w28
	add	w15, w15, w27
	eor	w27, w3, w22
	bsl	v31.16b, v17.16b, v16.16b
	add	w15, w15, w8
	add	w28, w28, w12
	shl	v13.4s, v21.4s, #15
	ldr	q14, [x4, #368]
	add	v0.4s, v0.4s, v31.4s
	and	w27, w27, w1
	add	v31.4s, v15.4s, v14.4s
	usra	v10.4s, v26.4s, #7
	shl	v14.4s, v21.4s, #13
	shl	v15.4s, v5.4s, #7
	usra	v12.4s, v5.4s, #6
	eor	v11.16b, v12.16b, v11.16b
	usra	v15.4s, v5.4s, #25
	add	v12.4s, v1.4s, v21.4s
	eor	v11.16b, v11.16b, v15.16b
	bit	v1.16b, v7.16b, v5.16b
	eor	w22, w27, w22
	eor	w26, w26, w6, lsr #10
	add	v1.4s, v31.4s, v1.4s
	add	v1.4s, v1.4s, v11.4s
	ushr	v31.4s, v26.4s, #3
	shl	v11.4s, v19.4s, #14
	add	w23, w23, w9
	usra	v11.4s, v19.4s, #18
	usra	v13.4s, v21.4s, #17
	add	w23, w23, w26
	ushr	v15.4s, v19.4s, #10
	eor	v27.16b, v27.16b, v15.16b
	eor	w26, w1, w1, ror #14
	add	w15, w15, w22
	shl	v15.4s, v26.4s, #14
	ror	w22, w1, #6
	usra	v14.4s, v21.4s, #19
	eor	w22, w22, w26, ror #11
	add	v0.4s, v0.4s, v29.4s
	usra	v15.4s, v26.4s, #18
	eor	v29.16b, v10.16b, v15.16b
	shl	v10.4s, v19.4s, #25
	eor	v29.16b, v29.16b, v31.16b
	eor	v31.16b, v0.16b, v3.16b
	shl	v15.4s, v0.4s, #19
	usra	v15.4s, v0.4s, #13
	eor	v13.16b, v13.16b, v14.16b
	ror	w26, w13, #2
	eor	w27, w13, w13, ror #9
	eor	w26, w26, w27, ror #13
	eor	w27, w13, w10
	bsl	v31.16b, v16.16b, v3.16b
	add	v22.4s, v22.4s, v29.4s
	shl	v29.4s, v0.4s, #30
	usra	v29.4s, v0.4s, #2
	eor	v29.16b, v29.16b, v15.16b
	add	v17.4s, v1.4s, v17.4s
	add	v23.4s, v23.4s, v27.4s
	add	w15, w15, w22
	add	w0, w0, w15
	eor	w22, w0, w0, ror #14
	and	w30, w27, w30
	ushr	v27.4s, v19.4s, #3
	eor	w30, w30, w10
	shl	v14.4s, v17.4s, #26
	usra	v14.4s, v17.4s, #6
	ushr	v15.4s, v21.4s, #10
	eor	v13.16b, v13.16b, v15.16b
	usra	v10.4s, v19.4s, #7
	shl	v15.4s, v17.4s, #21
	add	w15, w15, w30
	add	v1.4s, v1.4s, v31.4s
	ldr	q31, [x4, #384]
	add	v31.4s, v12.4s, v31.4s
	add	w15, w15, w26
	shl	v12.4s, v0.4s, #10
	eor	v10.16b, v10.16b, v11.16b
	usra	v15.4s, v17.4s, #11
	ror	w26, w0, #6
	eor	v11.16b, v14.16b, v15.16b
	usra	v12.4s, v0.4s, #22
	eor	w30, w1, w3
	and	w30, w30, w0
	shl	v14.4s, v17.4s, #7
	eor	v27.16b, v10.16b, v27.16b
	eor	w30, w30, w3
	eor	w22, w26, w22, ror #11
	eor	v29.16b, v29.16b, v12.16b
	eor	w26, w15, w13
	and	w27, w26, w27
	add	w28, w28, w30
	add	w22, w28, w22
	eor	w27, w27, w13
	add	v25.4s, v25.4s, v19.4s
	add	w27, w22, w27
	usra	v14.4s, v17.4s, #25
	eor	v10.16b, v11.16b, v14.16b
	add	v11.4s, v7.4s, v23.4s
	bit	v7.16b, v5.16b, v17.16b
	orr	w28, wzr, w12, ror #7
	add	v1.4s, v1.4s, v29.4s
	ror	w30, w20, #17
	eor	w30, w30, w20, ror #19
	eor	w30, w30, w20, lsr #10
	eor	w28, w28, w12, ror #18
	eor	w28, w28, w12, lsr #3
	add	w8, w8, w28
	add	w8, w8, w17
	add	w8, w8, w30
	shl	v29.4s, v21.4s, #14
	shl	v12.4s, v1.4s, #19
	eor	v14.16b, v1.16b, v0.16b
	add	v7.4s, v31.4s, v7.4s
	shl	v31.4s, v1.4s, #30
	add	v7.4s, v7.4s, v10.4s
	bsl	v14.16b, v3.16b, v0.16b
	orr	w28, wzr, w5, ror #7
	eor	w28, w28, w5, ror #18
	eor	w28, w28, w5, lsr #3
	usra	v29.4s, v21.4s, #18
	shl	v10.4s, v23.4s, #25
	usra	v31.4s, v1.4s, #2
	add	v14.4s, v7.4s, v14.4s
	add	w22, w25, w22
	eor	w25, w15, w15, ror #9
	shl	v15.4s, v21.4s, #25
	eor	w30, w0, w1
	add	w12, w12, w28
	ror	w28, w15, #2
	add	v28.4s, v28.4s, v26.4s
	eor	w25, w28, w25, ror #13
	usra	v15.4s, v21.4s, #7
	add	w25, w27, w25
	add	v24.4s, v24.4s, v13.4s
	ldp	w27, w28, [x7, #88]
	add	w28, w1, w28
	and	w30, w30, w22
	ldr	q13, [x4, #400]
	add	v7.4s, v7.4s, v16.4s
	shl	v16.4s, v7.4s, #26
	usra	v16.4s, v7.4s, #6
	add	v11.4s, v11.4s, v13.4s
	eor	v29.16b, v15.16b, v29.16b
	add	w3, w3, w27
	ushr	v13.4s, v21.4s, #3
	eor	w27, w22, w22, ror #14
	add	v15.4s, v5.4s, v24.4s
	eor	w1, w30, w1
	add	w12, w12, w24
	add	w3, w3, w5
	usra	v12.4s, v1.4s, #13
	eor	v31.16b, v31.16b, v12.16b
	shl	v12.4s, v7.4s, #21
	ror	w30, w22, #6
	eor	w27, w30, w27, ror #11
	eor	v29.16b, v29.16b, v13.16b
	bit	v5.16b, v17.16b, v7.16b
	shl	v13.4s, v1.4s, #10
	add	v19.4s, v19.4s, v29.4s
	orr	w30, wzr, w16, ror #7
	eor	w30, w30, w16, ror #18
	shl	v29.4s, v23.4s, #13
	eor	w30, w30, w16, lsr #3
	add	w5, w5, w30
	add	w5, w5, w14
	usra	v13.4s, v1.4s, #22
	eor	v31.16b, v31.16b, v13.16b
	add	v31.4s, v14.4s, v31.4s
	eor	w30, w25, w15
	shl	v13.4s, v23.4s, #15
	ushr	v14.4s, v23.4s, #10
	usra	v13.4s, v23.4s, #17
	and	w26, w30, w26
	usra	v12.4s, v7.4s, #11
	add	w1, w3, w1
	usra	v10.4s, v23.4s, #7
	add	w1, w1, w27
	add	v5.4s, v11.4s, v5.4s
	add	w3, w28, w16
	shl	v11.4s, v24.4s, #13
	eor	w26, w26, w15
	eor	v16.16b, v16.16b, v12.16b
	ror	w27, w8, #17
	add	w26, w1, w26
	ror	w28, w25, #2
	usra	v29.4s, v23.4s, #19
	add	w1, w10, w1
	usra	v11.4s, v24.4s, #19
	eor	w10, w25, w25, ror #9
	eor	w27, w27, w8, ror #19
	eor	w27, w27, w8, lsr #10
	eor	v29.16b, v13.16b, v29.16b
	shl	v12.4s, v7.4s, #7
	shl	v13.4s, v24.4s, #15
	usra	v13.4s, v24.4s, #17
	usra	v12.4s, v7.4s, #25
	eor	v29.16b, v29.16b, v14.16b
	eor	v16.16b, v16.16b, v12.16b
	add	w5, w5, w27
	shl	v12.4s, v31.4s, #19
	ror	w27, w23, #17
	eor	w27, w27, w23, ror #19
	eor	w27, w27, w23, lsr #10
	add	w12, w12, w27
	shl	v14.4s, v24.4s, #14
	add	v5.4s, v5.4s, v16.4s
	add	v16.4s, v20.4s, v29.4s
	eor	w10, w28, w10, ror #13
	add	w10, w26, w10
	add	v20.4s, v26.4s, v27.4s
	shl	v26.4s, v31.4s, #30
	ushr	v27.4s, v24.4s, #10
	eor	v29.16b, v13.16b, v11.16b
	shl	v11.4s, v23.4s, #14
	add	v3.4s, v5.4s, v3.4s
	shl	v13.4s, v3.4s, #21
	str	x19, [sp, #192]
	usra	v12.4s, v31.4s, #13
	usra	v26.4s, v31.4s, #2
	eor	v26.16b, v26.16b, v12.16b
	ldr	x26, [sp, #184]
	ldr	q12, [x4, #416]
	eor	v27.16b, v29.16b, v27.16b
	shl	v29.4s, v31.4s, #10
	add	v12.4s, v15.4s, v12.4s
	usra	v29.4s, v31.4s, #22
	usra	v13.4s, v3.4s, #11
	orr	w27, wzr, w26, ror #7
	eor	w27, w27, w26, ror #18
	eor	v26.16b, v26.16b, v29.16b
	eor	v29.16b, v31.16b, v1.16b
	add	v27.4s, v30.4s, v27.4s
	eor	w27, w27, w26, lsr #3
	ror	w28, w1, #6
	shl	v30.4s, v3.4s, #26
	bsl	v29.16b, v0.16b, v1.16b
	add	v5.4s, v5.4s, v29.4s
	usra	v30.4s, v3.4s, #6
	add	w16, w16, w27
	add	v5.4s, v5.4s, v26.4s
	add	v26.4s, v17.4s, v16.4s
	bit	v17.16b, v7.16b, v3.16b
	shl	v29.4s, v3.4s, #7
	usra	v29.4s, v3.4s, #25
	eor	w27, w22, w0
	shl	v15.4s, v5.4s, #10
	and	w27, w27, w1
	add	v17.4s, v12.4s, v17.4s
	eor	v30.16b, v30.16b, v13.16b
	add	w16, w16, w19
	eor	w19, w27, w0
	add	w3, w3, w19
	shl	v12.4s, v5.4s, #30
	eor	w19, w1, w1, ror #14
	eor	w19, w28, w19, ror #11
	eor	w27, w10, w25
	ror	w28, w12, #17
	usra	v15.4s, v5.4s, #22
	usra	v11.4s, v23.4s, #18
	eor	v29.16b, v30.16b, v29.16b
	and	w30, w27, w30
	shl	v30.4s, v5.4s, #19
	usra	v30.4s, v5.4s, #13
	add	w3, w3, w19
	usra	v12.4s, v5.4s, #2
	eor	v13.16b, v5.16b, v31.16b
	add	v17.4s, v17.4s, v29.4s
	eor	w19, w30, w25
	add	v0.4s, v17.4s, v0.4s
	eor	w28, w28, w12, ror #19
	add	w13, w13, w3
	shl	v29.4s, v24.4s, #25
	bsl	v13.16b, v1.16b, v31.16b
	add	v17.4s, v17.4s, v13.4s
	eor	v30.16b, v12.16b, v30.16b
	add	w3, w3, w19
	eor	w19, w10, w10, ror #9
	usra	v29.4s, v24.4s, #7
	shl	v12.4s, v16.4s, #13
	ror	w30, w10, #2
	eor	v30.16b, v30.16b, v15.16b
	eor	w28, w28, w12, lsr #10
	eor	w19, w30, w19, ror #13
	add	w3, w3, w19
	ldp	w19, w30, [x7, #96]
	add	w16, w16, w28
	shl	v13.4s, v16.4s, #15
	shl	v15.4s, v0.4s, #26
	eor	v10.16b, v10.16b, v11.16b
	eor	w28, w1, w22
	add	v17.4s, v17.4s, v30.4s
	add	w0, w0, w19
	add	w0, w0, w26
	add	w19, w22, w30
	usra	v13.4s, v16.4s, #17
	usra	v12.4s, v16.4s, #19
	eor	v30.16b, v13.16b, v12.16b
	shl	v11.4s, v0.4s, #7
	shl	v12.4s, v0.4s, #21
	ror	w30, w13, #6
	and	w28, w28, w13
	eor	w22, w28, w22
	add	w0, w0, w22
	usra	v14.4s, v24.4s, #18
	usra	v12.4s, v0.4s, #11
	eor	w22, w13, w13, ror #14
	eor	w22, w30, w22, ror #11
	add	w0, w0, w22
	eor	v29.16b, v29.16b, v14.16b
	eor	w22, w13, w1
	usra	v11.4s, v0.4s, #25
	ldr	q13, [x4, #432]
	usra	v15.4s, v0.4s, #6
	eor	v12.16b, v15.16b, v12.16b
	ushr	v14.4s, v23.4s, #3
	ushr	v15.4s, v24.4s, #3
	add	w15, w15, w0
	eor	v29.16b, v29.16b, v15.16b
	eor	w28, w3, w10
	add	v15.4s, v7.4s, v27.4s
	bit	v7.16b, v3.16b, v0.16b
	and	w27, w28, w27
	orr	w30, wzr, w2, ror #7
	eor	w30, w30, w2, ror #18
	eor	w27, w27, w10
	add	v26.4s, v26.4s, v13.4s
	add	v7.4s, v26.4s, v7.4s
	eor	v26.16b, v17.16b, v5.16b
	eor	w30, w30, w2, lsr #3
	add	w26, w26, w30
	and	w22, w22, w15
	eor	v11.16b, v12.16b, v11.16b
	eor	v10.16b, v10.16b, v14.16b
	add	v10.4s, v21.4s, v10.4s
	shl	v12.4s, v17.4s, #30
	orr	w30, wzr, w11, ror #7
	add	v7.4s, v7.4s, v11.4s
	add	v1.4s, v7.4s, v1.4s
	usra	v12.4s, v17.4s, #2
	eor	w30, w30, w11, ror #18
	shl	v11.4s, v17.4s, #19
	shl	v13.4s, v1.4s, #26
	add	v6.4s, v6.4s, v23.4s
	add	w0, w0, w27
	shl	v14.4s, v1.4s, #21
	add	v21.4s, v8.4s, v21.4s
	usra	v11.4s, v17.4s, #13
	add	v23.4s, v23.4s, v29.4s
	usra	v13.4s, v1.4s, #6
	shl	v29.4s, v17.4s, #10
	usra	v14.4s, v1.4s, #11
	eor	w22, w22, w1
	add	w19, w19, w2
	ushr	v8.4s, v16.4s, #10
	eor	v30.16b, v30.16b, v8.16b
	eor	v8.16b, v13.16b, v14.16b
	shl	v13.4s, v16.4s, #14
	eor	v11.16b, v12.16b, v11.16b
	usra	v29.4s, v17.4s, #22
	usra	v13.4s, v16.4s, #18
	eor	w27, w30, w11, lsr #3
	shl	v12.4s, v16.4s, #25
	ldr	q14, [x4, #448]
	add	v28.4s, v28.4s, v30.4s
	eor	v29.16b, v11.16b, v29.16b
	add	v30.4s, v3.4s, v28.4s
	bit	v3.16b, v0.16b, v1.16b
	add	v11.4s, v15.4s, v14.4s
	shl	v14.4s, v27.4s, #15
	add	w2, w2, w27
	bsl	v26.16b, v31.16b, v5.16b
	add	v7.4s, v7.4s, v26.4s
	add	w26, w26, w6
	eor	w27, w3, w3, ror #9
	ror	w30, w3, #2
	eor	w27, w30, w27, ror #13
	add	w0, w0, w27
	eor	w27, w0, w3
	and	w28, w27, w28
	add	w19, w19, w22
	ror	w22, w15, #6
	shl	v26.4s, v27.4s, #13
	shl	v15.4s, v1.4s, #7
	add	v3.4s, v11.4s, v3.4s
	eor	w30, w15, w15, ror #14
	eor	w22, w22, w30, ror #11
	usra	v26.4s, v27.4s, #19
	usra	v12.4s, v16.4s, #7
	usra	v14.4s, v27.4s, #17
	shl	v11.4s, v27.4s, #14
	usra	v11.4s, v27.4s, #18
	ror	w30, w16, #17
	eor	w30, w30, w16, ror #19
	usra	v15.4s, v1.4s, #25
	eor	v8.16b, v8.16b, v15.16b
	add	v3.4s, v3.4s, v8.4s
	ushr	v8.4s, v27.4s, #10
	add	v2.4s, v2.4s, v24.4s
	ldr	q15, [x4, #464]
	eor	v12.16b, v12.16b, v13.16b
	eor	w28, w28, w3
	add	w19, w19, w22
	ror	w22, w5, #17
	eor	w22, w22, w5, ror #19
	eor	w22, w22, w5, lsr #10
	eor	v26.16b, v14.16b, v26.16b
	add	v7.4s, v7.4s, v29.4s
	add	w2, w2, w20
	add	w22, w26, w22
	eor	w26, w30, w16, lsr #10
	shl	v29.4s, v28.4s, #13
	eor	v26.16b, v26.16b, v8.16b
	add	v25.4s, v25.4s, v26.4s
	add	w2, w2, w26
	shl	v26.4s, v7.4s, #30
	shl	v8.4s, v7.4s, #19
	add	w25, w25, w19
	eor	w26, w25, w25, ror #14
	add	w19, w19, w28
	ldp	w28, w30, [x7, #104]
	add	w1, w1, w28
	ror	w28, w25, #6
	add	w1, w1, w11
	usra	v26.4s, v7.4s, #2
	add	v30.4s, v30.4s, v15.4s
	ushr	v13.4s, v16.4s, #3
	eor	w26, w28, w26, ror #11
	eor	v14.16b, v7.16b, v17.16b
	shl	v15.4s, v7.4s, #10
	eor	w28, w15, w13
	and	w28, w28, w25
	usra	v15.4s, v7.4s, #22
	eor	w28, w28, w13
	add	w1, w1, w28
	add	w1, w1, w26
	bsl	v14.16b, v5.16b, v17.16b
	add	v31.4s, v3.4s, v31.4s
	usra	v8.4s, v7.4s, #13
	eor	v12.16b, v12.16b, v13.16b
	add	v3.4s, v3.4s, v14.4s
	usra	v29.4s, v28.4s, #19
	eor	v26.16b, v26.16b, v8.16b
	shl	v8.4s, v28.4s, #15
	usra	v8.4s, v28.4s, #17
	eor	w26, w0, w0, ror #9
	shl	v13.4s, v31.4s, #21
	shl	v14.4s, v31.4s, #7
	eor	v29.16b, v8.16b, v29.16b
	ror	w28, w0, #2
	ushr	v8.4s, v28.4s, #10
	eor	v26.16b, v26.16b, v15.16b
	add	v3.4s, v3.4s, v26.4s
	add	w13, w13, w30
	add	v26.4s, v0.4s, v25.4s
	usra	v13.4s, v31.4s, #11
	shl	v15.4s, v31.4s, #26
	bit	v0.16b, v1.16b, v31.16b
	add	v0.4s, v30.4s, v0.4s
	usra	v15.4s, v31.4s, #6
	shl	v30.4s, v3.4s, #19
	eor	w26, w28, w26, ror #13
	orr	w28, wzr, w21, ror #7
	add	w19, w19, w26
	usra	v14.4s, v31.4s, #25
	eor	v13.16b, v15.16b, v13.16b
	eor	w26, w28, w21, ror #18
	eor	w28, w19, w0
	add	w10, w10, w1
	shl	v15.4s, v27.4s, #25
	usra	v15.4s, v27.4s, #7
	add	v24.4s, v24.4s, v12.4s
	eor	v29.16b, v29.16b, v8.16b
	ror	w30, w19, #2
	shl	v8.4s, v3.4s, #30
	and	w27, w28, w27
	eor	w27, w27, w0
	eor	v12.16b, v13.16b, v14.16b
	add	v0.4s, v0.4s, v12.4s
	add	w13, w13, w21
	add	w1, w1, w27
	eor	w26, w26, w21, lsr #3
	eor	w27, w19, w19, ror #9
	usra	v8.4s, v3.4s, #2
	add	v21.4s, v21.4s, v29.4s
	eor	w27, w30, w27, ror #13
	shl	v29.4s, v3.4s, #10
	eor	v11.16b, v15.16b, v11.16b
	ushr	v12.4s, v27.4s, #3
	shl	v13.4s, v25.4s, #13
	usra	v30.4s, v3.4s, #13
	shl	v14.4s, v25.4s, #15
	eor	v11.16b, v11.16b, v12.16b
	add	v4.4s, v4.4s, v16.4s
	usra	v13.4s, v25.4s, #19
	add	w11, w11, w26
	add	w11, w11, w23
	add	v12.4s, v1.4s, v21.4s
	eor	v30.16b, v8.16b, v30.16b
	usra	v14.4s, v25.4s, #17
	add	v5.4s, v0.4s, v5.4s
	eor	v8.16b, v14.16b, v13.16b
	usra	v29.4s, v3.4s, #22
	eor	v29.16b, v30.16b, v29.16b
	bit	v1.16b, v31.16b, v5.16b
	ror	w26, w22, #17
	shl	v30.4s, v28.4s, #25
	add	w1, w1, w27
	eor	v13.16b, v3.16b, v7.16b
	add	v16.4s, v16.4s, v11.4s
	eor	w27, w25, w15
	usra	v30.4s, v28.4s, #7
	and	w27, w27, w10
	shl	v11.4s, v5.4s, #21
	ldr	q14, [x4, #480]
	add	v26.4s, v26.4s, v14.4s
	eor	w26, w26, w22, ror #19
	eor	w27, w27, w15
	bsl	v13.16b, v17.16b, v7.16b
	add	v0.4s, v0.4s, v13.4s
	add	v0.4s, v0.4s, v29.4s
	shl	v29.4s, v5.4s, #26
	usra	v29.4s, v5.4s, #6
	orr	w30, wzr, w9, ror #7
	eor	w30, w30, w9, ror #18
	add	v1.4s, v26.4s, v1.4s
	shl	v26.4s, v0.4s, #19
	add	w13, w13, w27
	usra	v11.4s, v5.4s, #11
	ldr	q13, [x4, #496]
	eor	w27, w10, w10, ror #14
	shl	v14.4s, v5.4s, #7
	usra	v14.4s, v5.4s, #25
	shl	v15.4s, v28.4s, #14
	eor	v29.16b, v29.16b, v11.16b
	eor	w30, w30, w9, lsr #3
	shl	v11.4s, v25.4s, #14
	add	w21, w21, w30
	usra	v26.4s, v0.4s, #13
	eor	w26, w26, w22, lsr #10
	add	v12.4s, v12.4s, v13.4s
	ror	w30, w10, #6
	eor	w27, w30, w27, ror #11
	ror	w30, w2, #17
	eor	w30, w30, w2, ror #19
	eor	w30, w30, w2, lsr #10
	add	w13, w13, w27
	eor	w27, w1, w19
	eor	v29.16b, v29.16b, v14.16b
	add	v1.4s, v1.4s, v29.4s
	add	w21, w21, w8
	add	w11, w11, w26
	eor	v29.16b, v0.16b, v3.16b
	bsl	v29.16b, v7.16b, v3.16b
	add	w3, w3, w13
	ror	w26, w1, #2
	shl	v13.4s, v25.4s, #25
	ushr	v14.4s, v25.4s, #10
	usra	v13.4s, v25.4s, #7
	and	w28, w27, w28
	eor	w28, w28, w19
	eor	v8.16b, v8.16b, v14.16b
	add	w13, w13, w28
	eor	w28, w1, w1, ror #9
	eor	w26, w26, w28, ror #13
	add	w13, w13, w26
	shl	v14.4s, v0.4s, #30
	usra	v14.4s, v0.4s, #2
	add	v29.4s, v1.4s, v29.4s
	eor	w26, w10, w25
	eor	v26.16b, v14.16b, v26.16b
	add	w21, w21, w30
	ldp	w28, w30, [x7, #112]
	add	w15, w15, w28
	add	w15, w15, w9
	add	v1.4s, v1.4s, v17.4s
	shl	v17.4s, v1.4s, #26
	and	w26, w26, w3
	eor	w26, w26, w25
	shl	v14.4s, v0.4s, #10
	usra	v14.4s, v0.4s, #22
	eor	v26.16b, v26.16b, v14.16b
	add	v9.4s, v9.4s, v28.4s
	eor	w28, w3, w3, ror #14
	add	w15, w15, w26
	ror	w26, w3, #6
	eor	w26, w26, w28, ror #11
	add	w15, w15, w26
	add	w0, w0, w15
	eor	w26, w3, w10
	shl	v14.4s, v1.4s, #21
	usra	v17.4s, v1.4s, #6
	usra	v15.4s, v28.4s, #18
	add	v6.4s, v6.4s, v8.4s
	shl	v8.4s, v21.4s, #14
	eor	v30.16b, v30.16b, v15.16b
	usra	v11.4s, v25.4s, #18
	eor	v11.16b, v13.16b, v11.16b
	add	v26.4s, v29.4s, v26.4s
	ushr	v29.4s, v28.4s, #3
	eor	v29.16b, v30.16b, v29.16b
	ushr	v30.4s, v25.4s, #3
	eor	v30.16b, v11.16b, v30.16b
	shl	v11.4s, v21.4s, #13
	usra	v14.4s, v1.4s, #11
	eor	v17.16b, v17.16b, v14.16b
	and	w26, w26, w0
	eor	w28, w0, w0, ror #14
	shl	v13.4s, v21.4s, #15
	usra	v8.4s, v21.4s, #18
	shl	v14.4s, v1.4s, #7
	usra	v14.4s, v1.4s, #25
	eor	w26, w26, w10
	add	v29.4s, v27.4s, v29.4s
	add	v15.4s, v31.4s, v6.4s
	eor	v17.16b, v17.16b, v14.16b
	bit	v31.16b, v5.16b, v1.16b
	add	v31.4s, v12.4s, v31.4s
	add	v17.4s, v31.4s, v17.4s
	shl	v31.4s, v21.4s, #25
	usra	v31.4s, v21.4s, #7
	add	w25, w25, w30
	add	v28.4s, v28.4s, v30.4s
	shl	v30.4s, v26.4s, #19
	shl	v12.4s, v26.4s, #30
	usra	v11.4s, v21.4s, #19
	ldr	q14, [x4, #512]
	usra	v13.4s, v21.4s, #17
	eor	v11.16b, v13.16b, v11.16b
	add	v13.4s, v15.4s, v14.4s
	usra	v12.4s, v26.4s, #2
	add	v18.4s, v18.4s, v27.4s
	ror	w30, w0, #6
	eor	w28, w30, w28, ror #11
	add	w25, w25, w17
	orr	w30, wzr, w17, ror #7
	eor	w30, w30, w17, ror #18
	eor	w30, w30, w17, lsr #3
	ushr	v27.4s, v21.4s, #10
	add	w9, w9, w30
	eor	v14.16b, v26.16b, v0.16b
	add	w9, w9, w12
	add	w25, w25, w26
	orr	w26, wzr, w24, ror #7
	eor	w30, w13, w1
	and	w27, w30, w27
	eor	w27, w27, w1
	shl	v15.4s, v6.4s, #14
	bsl	v14.16b, v3.16b, v0.16b
	add	v20.4s, v20.4s, v21.4s
	usra	v30.4s, v26.4s, #13
	eor	v30.16b, v12.16b, v30.16b
	add	w15, w15, w27
	eor	v27.16b, v11.16b, v27.16b
	add	w25, w25, w28
	add	v7.4s, v17.4s, v7.4s
	shl	v11.4s, v7.4s, #26
	ror	w27, w11, #17
	add	v17.4s, v17.4s, v14.4s
	shl	v12.4s, v26.4s, #10
	usra	v12.4s, v26.4s, #22
	usra	v15.4s, v6.4s, #18
	eor	v31.16b, v31.16b, v8.16b
	shl	v8.4s, v7.4s, #21
	usra	v8.4s, v7.4s, #11
	usra	v11.4s, v7.4s, #6
	eor	v8.16b, v11.16b, v8.16b
	eor	w27, w27, w11, ror #19
	eor	w26, w26, w24, ror #18
	eor	w26, w26, w24, lsr #3
	add	w17, w17, w26
	shl	v11.4s, v6.4s, #13
	eor	v30.16b, v30.16b, v12.16b
	ushr	v12.4s, v21.4s, #3
	add	v17.4s, v17.4s, v30.4s
	usra	v11.4s, v6.4s, #19
	add	v2.4s, v2.4s, v27.4s
	shl	v27.4s, v6.4s, #15
	usra	v27.4s, v6.4s, #17
	eor	v27.16b, v27.16b, v11.16b
	shl	v30.4s, v6.4s, #25
	add	v11.4s, v5.4s, v2.4s
	eor	v31.16b, v31.16b, v12.16b
	usra	v30.4s, v6.4s, #7
	eor	w26, w27, w11, lsr #10
	ror	w27, w13, #2
	shl	v12.4s, v7.4s, #7
	usra	v12.4s, v7.4s, #25
	bit	v5.16b, v1.16b, v7.16b
	shl	v14.4s, v17.4s, #19
	add	w9, w9, w26
	eor	v8.16b, v8.16b, v12.16b
	ushr	v12.4s, v6.4s, #10
	eor	w26, w13, w13, ror #9
	add	w19, w19, w25
	ror	w28, w19, #6
	eor	w26, w27, w26, ror #13
	add	v5.4s, v13.4s, v5.4s
	add	v5.4s, v5.4s, v8.4s
	add	w15, w15, w26
	usra	v14.4s, v17.4s, #13
	eor	v27.16b, v27.16b, v12.16b
	shl	v8.4s, v17.4s, #30
	ldr	q12, [x4, #528]
	ldp	w26, w27, [x7, #120]
	add	w10, w10, w26
	shl	v13.4s, v2.4s, #13
	eor	w26, w15, w13
	usra	v8.4s, v17.4s, #2
	and	w30, w26, w30
	add	v3.4s, v5.4s, v3.4s
	add	v4.4s, v4.4s, v27.4s
	shl	v27.4s, v17.4s, #10
	add	v19.4s, v19.4s, v6.4s
	eor	w30, w30, w13
	add	w25, w25, w30
	add	w10, w10, w24
	usra	v27.4s, v17.4s, #22
	usra	v13.4s, v2.4s, #19
	eor	v30.16b, v30.16b, v15.16b
	shl	v15.4s, v2.4s, #15
	eor	w30, w0, w3
	usra	v15.4s, v2.4s, #17
	and	w30, w30, w19
	eor	v13.16b, v15.16b, v13.16b
	add	w27, w3, w27
	add	v11.4s, v11.4s, v12.4s
	eor	w3, w30, w3
	eor	v12.16b, v17.16b, v26.16b
	add	w3, w10, w3
	eor	w10, w19, w19, ror #14
	bsl	v12.16b, v0.16b, v26.16b
	eor	w10, w28, w10, ror #11
	eor	v8.16b, v8.16b, v14.16b
	eor	v27.16b, v8.16b, v27.16b
	ror	w28, w15, #2
	ushr	v8.4s, v2.4s, #10
	shl	v14.4s, v3.4s, #26
	add	v31.4s, v25.4s, v31.4s
	add	v5.4s, v5.4s, v12.4s
	add	v12.4s, v1.4s, v4.4s
	usra	v14.4s, v3.4s, #6
	add	w3, w3, w10
	eor	v8.16b, v13.16b, v8.16b
	eor	w10, w15, w15, ror #9
	shl	v13.4s, v3.4s, #21
	usra	v13.4s, v3.4s, #11
	add	v18.4s, v18.4s, v8.4s
	eor	w10, w28, w10, ror #13
	orr	w28, wzr, w14, ror #7
	add	w10, w25, w10
	add	v5.4s, v5.4s, v27.4s
	eor	w25, w10, w10, ror #9
	eor	w30, w10, w15
	add	w1, w1, w3
	shl	v27.4s, v2.4s, #14
	eor	w28, w28, w14, ror #18
	shl	v8.4s, v5.4s, #19
	and	w26, w30, w26
	shl	v15.4s, v2.4s, #25
	str	x22, [sp, #184]
	usra	v15.4s, v2.4s, #7
	usra	v27.4s, v2.4s, #18
	eor	v27.16b, v15.16b, v27.16b
	eor	w26, w26, w15
	add	w3, w3, w26
	add	w17, w17, w5
	eor	v13.16b, v14.16b, v13.16b
	eor	w26, w28, w14, lsr #3
	add	w24, w24, w26
	ror	w26, w10, #2
	shl	v14.4s, v3.4s, #7
	usra	v14.4s, v3.4s, #25
	bit	v1.16b, v7.16b, v3.16b
	add	w27, w27, w14
	eor	w25, w26, w25, ror #13
	add	w3, w3, w25
	add	w24, w24, w16
	ror	w25, w9, #17
	ror	w26, w1, #6
	eor	w28, w1, w1, ror #14
	add	v1.4s, v11.4s, v1.4s
	eor	w25, w25, w9, ror #19
	eor	w25, w25, w9, lsr #10
	add	w24, w24, w25
	ushr	v11.4s, v2.4s, #3
	eor	v27.16b, v27.16b, v11.16b
	add	v27.4s, v6.4s, v27.4s
	eor	v11.16b, v13.16b, v14.16b
	shl	v13.4s, v5.4s, #30
	shl	v14.4s, v5.4s, #10
	usra	v14.4s, v5.4s, #22
	usra	v13.4s, v5.4s, #2
	add	v1.4s, v1.4s, v11.4s
	ldr	x25, [sp, #192]
	eor	w26, w26, w28, ror #11
	usra	v8.4s, v5.4s, #13
	eor	w28, w19, w0
	ushr	v6.4s, v6.4s, #3
	and	w28, w28, w1
	eor	w28, w28, w0
	add	w27, w27, w28
	add	v0.4s, v1.4s, v0.4s
	shl	v11.4s, v0.4s, #21
	shl	v15.4s, v0.4s, #26
	eor	v8.16b, v13.16b, v8.16b
	ldr	q13, [x4, #544]
	add	v12.4s, v12.4s, v13.4s
	add	v13.4s, v7.4s, v18.4s
	bit	v7.16b, v3.16b, v0.16b
	add	v7.4s, v12.4s, v7.4s
	ror	w28, w21, #17
	eor	v12.16b, v5.16b, v17.16b
	usra	v11.4s, v0.4s, #11
	eor	v6.16b, v30.16b, v6.16b
	usra	v15.4s, v0.4s, #6
	eor	v30.16b, v8.16b, v14.16b
	eor	w28, w28, w21, ror #19
	add	v6.4s, v21.4s, v6.4s
	add	w26, w27, w26
	eor	w27, w28, w21, lsr #10
	orr	w28, wzr, w25, ror #7
	shl	v21.4s, v4.4s, #13
	eor	w28, w28, w25, ror #18
	bsl	v12.16b, v26.16b, v17.16b
	shl	v8.4s, v4.4s, #15
	eor	w28, w28, w25, lsr #3
	usra	v8.4s, v4.4s, #17
	shl	v14.4s, v0.4s, #7
	add	v22.4s, v22.4s, v25.4s
	shl	v25.4s, v4.4s, #25
	usra	v25.4s, v4.4s, #7
	eor	v11.16b, v15.16b, v11.16b
	usra	v21.4s, v4.4s, #19
	shl	v15.4s, v18.4s, #13
	add	v1.4s, v1.4s, v12.4s
	add	v1.4s, v1.4s, v30.4s
	shl	v30.4s, v1.4s, #30
	usra	v14.4s, v0.4s, #25
	shl	v12.4s, v1.4s, #19
	add	w17, w17, w27
	add	w13, w13, w26
	eor	w27, w13, w13, ror #14
	eor	v21.16b, v8.16b, v21.16b
	ushr	v8.4s, v4.4s, #10
	add	w14, w14, w28
	eor	v21.16b, v21.16b, v8.16b
	usra	v12.4s, v1.4s, #13
	usra	v30.4s, v1.4s, #2
	ushr	v8.4s, v4.4s, #3
	add	w14, w14, w22
	ldp	w22, w28, [x7, #128]
	add	w0, w0, w22
	eor	v11.16b, v11.16b, v14.16b
	add	w0, w0, w25
	add	v7.4s, v7.4s, v11.4s
	add	v21.4s, v9.4s, v21.4s
	add	v26.4s, v7.4s, v26.4s
	ror	w22, w13, #6
	eor	w22, w22, w27, ror #11
	shl	v9.4s, v26.4s, #7
	eor	w27, w1, w19
	shl	v11.4s, v26.4s, #26
	shl	v14.4s, v4.4s, #14
	usra	v14.4s, v4.4s, #18
	eor	v25.16b, v25.16b, v14.16b
	eor	v14.16b, v1.16b, v5.16b
	bsl	v14.16b, v17.16b, v5.16b
	and	w27, w27, w13
	eor	w27, w27, w19
	eor	v30.16b, v30.16b, v12.16b
	usra	v15.4s, v18.4s, #19
	add	w19, w19, w28
	ror	w28, w17, #17
	eor	w28, w28, w17, ror #19
	eor	w28, w28, w17, lsr #10
	shl	v12.4s, v1.4s, #10
	add	w0, w0, w27
	usra	v11.4s, v26.4s, #6
	eor	v25.16b, v25.16b, v8.16b
	eor	w27, w3, w3, ror #9
	usra	v12.4s, v1.4s, #22
	add	w14, w14, w28
	shl	v8.4s, v18.4s, #15
	add	v7.4s, v7.4s, v14.4s
	usra	v8.4s, v18.4s, #17
	ldr	q14, [x4, #592]
	eor	v8.16b, v8.16b, v15.16b
	orr	w28, wzr, w6, ror #7
	eor	w28, w28, w6, ror #18
	add	w0, w0, w22
	eor	w22, w3, w10
	and	w30, w22, w30
	eor	w30, w30, w10
	shl	v15.4s, v26.4s, #21
	eor	v30.16b, v30.16b, v12.16b
	usra	v15.4s, v26.4s, #11
	ushr	v12.4s, v18.4s, #10
	eor	v8.16b, v8.16b, v12.16b
	add	w26, w26, w30
	eor	v11.16b, v11.16b, v15.16b
	ldr	q12, [x4, #560]
	add	v7.4s, v7.4s, v30.4s
	shl	v30.4s, v7.4s, #10
	eor	w28, w28, w6, lsr #3
	usra	v30.4s, v7.4s, #22
	ror	w30, w3, #2
	add	v15.4s, v3.4s, v21.4s
	eor	w27, w30, w27, ror #13
	add	v25.4s, v2.4s, v25.4s
	add	w25, w25, w28
	add	w26, w26, w27
	usra	v9.4s, v26.4s, #25
	add	v22.4s, v22.4s, v8.4s
	eor	w27, w26, w3
	and	w22, w27, w22
	shl	v8.4s, v18.4s, #14
	bit	v3.16b, v0.16b, v26.16b
	add	w15, w15, w0
	eor	v9.16b, v11.16b, v9.16b
	add	v2.4s, v10.4s, v2.4s
	eor	w22, w22, w3
	add	w0, w0, w22
	add	v10.4s, v13.4s, v12.4s
	eor	w22, w26, w26, ror #9
	shl	v11.4s, v7.4s, #19
	add	v3.4s, v10.4s, v3.4s
	eor	v10.16b, v7.16b, v1.16b
	ror	w28, w26, #2
	bsl	v10.16b, v5.16b, v1.16b
	eor	w22, w28, w22, ror #13
	shl	v12.4s, v7.4s, #30
	eor	w28, w13, w1
	ldr	q13, [x4, #576]
	add	w0, w0, w22
	eor	w22, w15, w15, ror #14
	usra	v11.4s, v7.4s, #13
	usra	v12.4s, v7.4s, #2
	eor	v11.16b, v12.16b, v11.16b
	eor	w30, w0, w26
	add	w19, w19, w6
	shl	v12.4s, v18.4s, #25
	eor	v30.16b, v11.16b, v30.16b
	and	w28, w28, w15
	eor	w28, w28, w1
	add	w19, w19, w28
	add	v3.4s, v3.4s, v9.4s
	add	v9.4s, v3.4s, v10.4s
	add	v3.4s, v3.4s, v17.4s
	shl	v17.4s, v3.4s, #21
	ror	w28, w15, #6
	usra	v8.4s, v18.4s, #18
	shl	v10.4s, v21.4s, #13
	shl	v11.4s, v3.4s, #26
	eor	w22, w28, w22, ror #11
	usra	v17.4s, v3.4s, #11
	add	w19, w19, w22
	usra	v11.4s, v3.4s, #6
	add	w22, w25, w2
	eor	v17.16b, v11.16b, v17.16b
	and	w25, w30, w27
	shl	v11.4s, v3.4s, #7
	usra	v11.4s, v3.4s, #25
	usra	v12.4s, v18.4s, #7
	ror	w27, w24, #17
	eor	w27, w27, w24, ror #19
	eor	w27, w27, w24, lsr #10
	eor	w25, w25, w26
	add	w25, w19, w25
	add	v30.4s, v9.4s, v30.4s
	add	w10, w10, w19
	ldp	w19, w28, [x7, #136]
	add	w1, w1, w19
	add	w1, w1, w20
	eor	w19, w15, w13
	and	w19, w19, w10
	eor	w19, w19, w13
	add	w1, w1, w19
	add	v9.4s, v15.4s, v13.4s
	add	v13.4s, v0.4s, v22.4s
	eor	v8.16b, v12.16b, v8.16b
	add	v12.4s, v13.4s, v14.4s
	bit	v0.16b, v26.16b, v3.16b
	shl	v13.4s, v30.4s, #30
	ushr	v14.4s, v18.4s, #3
	add	v0.4s, v9.4s, v0.4s
	eor	v9.16b, v30.16b, v7.16b
	add	w13, w13, w28
	usra	v13.4s, v30.4s, #2
	bsl	v9.16b, v1.16b, v7.16b
	shl	v15.4s, v21.4s, #15
	usra	v10.4s, v21.4s, #19
	eor	w19, w0, w0, ror #9
	eor	v17.16b, v17.16b, v11.16b
	add	v0.4s, v0.4s, v17.4s
	shl	v17.4s, v30.4s, #19
	eor	v8.16b, v8.16b, v14.16b
	usra	v15.4s, v21.4s, #17
	shl	v11.4s, v21.4s, #25
	usra	v11.4s, v21.4s, #7
	eor	v10.16b, v15.16b, v10.16b
	add	v9.4s, v0.4s, v9.4s
	add	v0.4s, v0.4s, v5.4s
	shl	v5.4s, v30.4s, #10
	usra	v5.4s, v30.4s, #22
	orr	w28, wzr, w20, ror #7
	ushr	v14.4s, v21.4s, #10
	eor	w28, w28, w20, ror #18
	eor	w28, w28, w20, lsr #3
	add	w6, w6, w28
	add	w22, w22, w27
	shl	v15.4s, v21.4s, #14
	usra	v17.4s, v30.4s, #13
	eor	v17.16b, v13.16b, v17.16b
	eor	v10.16b, v10.16b, v14.16b
	eor	w27, w10, w10, ror #14
	add	v20.4s, v20.4s, v10.4s
	eor	v5.16b, v17.16b, v5.16b
	ror	w28, w0, #2
	add	v17.4s, v26.4s, v20.4s
	shl	v10.4s, v0.4s, #21
	usra	v10.4s, v0.4s, #11
	shl	v13.4s, v0.4s, #26
	add	v5.4s, v9.4s, v5.4s
	shl	v9.4s, v0.4s, #7
	usra	v13.4s, v0.4s, #6
	eor	w19, w28, w19, ror #13
	add	w19, w25, w19
	usra	v9.4s, v0.4s, #25
	eor	v10.16b, v13.16b, v10.16b
	shl	v13.4s, v22.4s, #15
	ushr	v14.4s, v21.4s, #3
	usra	v13.4s, v22.4s, #17
	usra	v15.4s, v21.4s, #18
	eor	v9.16b, v10.16b, v9.16b
	eor	v10.16b, v11.16b, v15.16b
	shl	v11.4s, v22.4s, #13
	usra	v11.4s, v22.4s, #19
	ror	w25, w10, #6
	eor	w25, w25, w27, ror #11
	shl	v15.4s, v22.4s, #25
	bit	v26.16b, v3.16b, v0.16b
	add	v26.4s, v12.4s, v26.4s
	add	v23.4s, v23.4s, v4.4s
	add	w1, w1, w25
	ror	w25, w19, #2
	eor	w27, w19, w19, ror #9
	eor	w25, w25, w27, ror #13
	usra	v15.4s, v22.4s, #7
	add	w6, w6, w11
	eor	v10.16b, v10.16b, v14.16b
	add	v4.4s, v4.4s, v8.4s
	ushr	v8.4s, v22.4s, #10
	eor	w27, w19, w0
	add	w3, w3, w1
	and	w28, w27, w30
	eor	w28, w28, w0
	shl	v12.4s, v22.4s, #14
	add	w1, w1, w28
	eor	v11.16b, v13.16b, v11.16b
	shl	v13.4s, v5.4s, #19
	eor	v8.16b, v11.16b, v8.16b
	eor	w28, w10, w15
	shl	v11.4s, v20.4s, #13
	ushr	v14.4s, v22.4s, #3
	add	v24.4s, v24.4s, v18.4s
	usra	v12.4s, v22.4s, #18
	eor	v12.16b, v15.16b, v12.16b
	usra	v11.4s, v20.4s, #19
	add	v26.4s, v26.4s, v9.4s
	shl	v9.4s, v5.4s, #30
	add	w13, w13, w23
	usra	v9.4s, v5.4s, #2
	and	w28, w28, w3
	shl	v15.4s, v5.4s, #10
	usra	v13.4s, v5.4s, #13
	eor	v12.16b, v12.16b, v14.16b
	usra	v15.4s, v5.4s, #22
	ror	w30, w14, #17
	eor	w30, w30, w14, ror #19
	eor	w28, w28, w15
	eor	w30, w30, w14, lsr #10
	add	w13, w13, w28
	add	w1, w1, w25
	add	v1.4s, v26.4s, v1.4s
	eor	v14.16b, v5.16b, v30.16b
	eor	v9.16b, v9.16b, v13.16b
	ror	w25, w3, #6
	bsl	v14.16b, v7.16b, v30.16b
	add	v26.4s, v26.4s, v14.4s
	add	v16.4s, v16.4s, v21.4s
	add	w6, w6, w30
	eor	w28, w3, w3, ror #14
	eor	w25, w25, w28, ror #11
	eor	v9.16b, v9.16b, v15.16b
	add	v26.4s, v26.4s, v9.4s
	add	w13, w13, w25
	shl	v9.4s, v20.4s, #14
	add	v18.4s, v18.4s, v10.4s
	orr	w25, wzr, w8, ror #7
	eor	w25, w25, w8, ror #18
	eor	w25, w25, w8, lsr #3
	usra	v9.4s, v20.4s, #18
	orr	w28, wzr, w23, ror #7
	eor	w28, w28, w23, ror #18
	add	w26, w26, w13
	shl	v10.4s, v1.4s, #26
	shl	v13.4s, v1.4s, #21
	usra	v13.4s, v1.4s, #11
	usra	v10.4s, v1.4s, #6
	add	w25, w23, w25
	ror	w30, w6, #17
	shl	v14.4s, v20.4s, #15
	eor	w30, w30, w6, ror #19
	eor	v10.16b, v10.16b, v13.16b
	eor	w23, w28, w23, lsr #3
	usra	v14.4s, v20.4s, #17
	eor	v11.16b, v14.16b, v11.16b
	ushr	v13.4s, v20.4s, #10
	eor	w28, w1, w19
	and	w27, w28, w27
	eor	v11.16b, v11.16b, v13.16b
	add	w20, w20, w23
	ror	w23, w22, #17
	shl	v13.4s, v26.4s, #30
	add	v19.4s, v19.4s, v8.4s
	add	v2.4s, v2.4s, v11.4s
	eor	w27, w27, w19
	add	v8.4s, v3.4s, v19.4s
	eor	w23, w23, w22, ror #19
	add	w25, w25, w9
	bit	v3.16b, v0.16b, v1.16b
	eor	w30, w30, w6, lsr #10
	add	w25, w25, w30
	ldr	q11, [x4, #608]
	add	v17.4s, v17.4s, v11.4s
	add	w13, w13, w27
	shl	v11.4s, v1.4s, #7
	add	v3.4s, v17.4s, v3.4s
	usra	v11.4s, v1.4s, #25
	ror	w27, w1, #2
	shl	v17.4s, v20.4s, #25
	add	w20, w20, w21
	shl	v14.4s, v26.4s, #10
	eor	w23, w23, w22, lsr #10
	add	w20, w20, w23
	shl	v15.4s, v26.4s, #19
	add	v21.4s, v21.4s, v12.4s
	ldp	w23, w30, [x7, #144]
	add	w15, w15, w23
	add	w15, w15, w8
	eor	v12.16b, v26.16b, v5.16b
	bsl	v12.16b, v30.16b, v5.16b
	eor	w23, w1, w1, ror #9
	eor	w23, w27, w23, ror #13
	add	w13, w13, w23
	eor	w23, w3, w10
	eor	v10.16b, v10.16b, v11.16b
	usra	v14.4s, v26.4s, #22
	shl	v11.4s, v19.4s, #15
	add	v3.4s, v3.4s, v10.4s
	and	w23, w23, w26
	usra	v11.4s, v19.4s, #17
	add	v10.4s, v3.4s, v12.4s
	add	v3.4s, v3.4s, v7.4s
	add	v7.4s, v0.4s, v2.4s
	eor	w27, w26, w26, ror #14
	bit	v0.16b, v1.16b, v3.16b
	add	w30, w10, w30
	ldr	q12, [x4, #624]
	add	v8.4s, v8.4s, v12.4s
	eor	w10, w23, w10
	usra	v13.4s, v26.4s, #2
	add	w23, w30, w12
	shl	v12.4s, v19.4s, #25
	add	w10, w15, w10
	ror	w15, w26, #6
	eor	w15, w15, w27, ror #11
	eor	w27, w13, w1
	and	w28, w27, w28
	usra	v17.4s, v20.4s, #7
	eor	v17.16b, v17.16b, v9.16b
	usra	v15.4s, v26.4s, #13
	ror	w30, w13, #2
	add	w10, w10, w15
	eor	w15, w28, w1
	eor	v9.16b, v13.16b, v15.16b
	usra	v12.4s, v19.4s, #7
	eor	v9.16b, v9.16b, v14.16b
	add	v0.4s, v8.4s, v0.4s
	add	w15, w10, w15
	eor	w28, w13, w13, ror #9
	eor	w28, w30, w28, ror #13
	add	w15, w15, w28
	shl	v8.4s, v3.4s, #26
	orr	w28, wzr, w12, ror #7
	usra	v8.4s, v3.4s, #6
	shl	v13.4s, v3.4s, #21
	usra	v13.4s, v3.4s, #11
	add	w0, w0, w10
	shl	v14.4s, v19.4s, #14
	shl	v15.4s, v19.4s, #13
	usra	v14.4s, v19.4s, #18
	eor	v12.16b, v12.16b, v14.16b
	eor	w10, w26, w3
	and	w10, w10, w0
	ror	w30, w20, #17
	eor	w30, w30, w20, ror #19
	eor	w30, w30, w20, lsr #10
	eor	v8.16b, v8.16b, v13.16b
	usra	v15.4s, v19.4s, #19
	eor	v11.16b, v11.16b, v15.16b
	ushr	v13.4s, v19.4s, #10
	eor	v11.16b, v11.16b, v13.16b
	shl	v13.4s, v3.4s, #7
	add	v9.4s, v10.4s, v9.4s
	shl	v10.4s, v9.4s, #19
	eor	w10, w10, w3
	eor	w28, w28, w12, ror #18
	eor	w28, w28, w12, lsr #3
	add	w8, w8, w28
	usra	v13.4s, v3.4s, #25
	add	w8, w8, w17
	orr	w28, wzr, w5, ror #7
	eor	w28, w28, w5, ror #18
	shl	v14.4s, v9.4s, #10
	usra	v14.4s, v9.4s, #22
	add	v23.4s, v23.4s, v11.4s
	eor	v11.16b, v9.16b, v26.16b
	eor	v8.16b, v8.16b, v13.16b
	add	v29.4s, v29.4s, v22.4s
	ldr	q13, [x4, #640]
	add	v7.4s, v7.4s, v13.4s
	add	v0.4s, v0.4s, v8.4s
	bsl	v11.16b, v5.16b, v26.16b
	shl	v8.4s, v9.4s, #30
	add	v30.4s, v0.4s, v30.4s
	add	w8, w8, w30
	add	v13.4s, v1.4s, v23.4s
	bit	v1.16b, v3.16b, v30.16b
	add	w10, w23, w10
	eor	w23, w28, w5, lsr #3
	eor	w28, w0, w0, ror #14
	ushr	v15.4s, v20.4s, #3
	eor	v17.16b, v17.16b, v15.16b
	usra	v10.4s, v9.4s, #13
	add	w12, w12, w23
	ror	w23, w0, #6
	ushr	v15.4s, v19.4s, #3
	eor	v12.16b, v12.16b, v15.16b
	add	v12.4s, v20.4s, v12.4s
	shl	v15.4s, v2.4s, #14
	usra	v8.4s, v9.4s, #2
	eor	w30, w0, w26
	eor	w23, w23, w28, ror #11
	add	w10, w10, w23
	add	w19, w19, w10
	eor	w23, w15, w13
	and	w27, w23, w27
	add	v1.4s, v7.4s, v1.4s
	add	w12, w12, w24
	eor	w27, w27, w13
	eor	v7.16b, v8.16b, v10.16b
	add	w10, w10, w27
	eor	v7.16b, v7.16b, v14.16b
	shl	v8.4s, v2.4s, #25
	eor	w27, w15, w15, ror #9
	shl	v10.4s, v2.4s, #13
	usra	v15.4s, v2.4s, #18
	add	v0.4s, v0.4s, v11.4s
	add	v20.4s, v28.4s, v20.4s
	ror	w28, w15, #2
	eor	w27, w28, w27, ror #13
	ushr	v28.4s, v2.4s, #10
	ldr	q11, [x4, #656]
	add	v11.4s, v13.4s, v11.4s
	usra	v10.4s, v2.4s, #19
	shl	v13.4s, v2.4s, #15
	usra	v13.4s, v2.4s, #17
	add	w10, w10, w27
	add	v17.4s, v22.4s, v17.4s
	shl	v22.4s, v30.4s, #21
	usra	v22.4s, v30.4s, #11
	eor	v10.16b, v13.16b, v10.16b
	add	v0.4s, v0.4s, v7.4s
	shl	v7.4s, v23.4s, #15
	eor	v28.16b, v10.16b, v28.16b
	shl	v10.4s, v30.4s, #7
	usra	v10.4s, v30.4s, #25
	shl	v13.4s, v30.4s, #26
	add	v24.4s, v24.4s, v28.4s
	usra	v13.4s, v30.4s, #6
	eor	v22.16b, v13.16b, v22.16b
	usra	v8.4s, v2.4s, #7
	ror	w27, w25, #17
	eor	w27, w27, w25, ror #19
	eor	w27, w27, w25, lsr #10
	add	w12, w12, w27
	and	w27, w30, w19
	eor	w27, w27, w26
	ldp	w28, w30, [x7, #152]
	add	w3, w3, w28
	add	w26, w26, w30
	add	w26, w26, w16
	ror	w28, w19, #6
	eor	w30, w19, w19, ror #14
	eor	v22.16b, v22.16b, v10.16b
	add	w3, w3, w5
	add	w3, w3, w27
	eor	w27, w28, w30, ror #11
	add	w3, w3, w27
	add	w1, w1, w3
	add	v1.4s, v1.4s, v22.4s
	eor	v22.16b, v0.16b, v9.16b
	eor	w27, w19, w0
	and	w27, w27, w1
	bsl	v22.16b, v26.16b, v9.16b
	shl	v28.4s, v0.4s, #19
	eor	w28, w1, w1, ror #14
	add	v22.4s, v1.4s, v22.4s
	shl	v10.4s, v0.4s, #10
	add	v1.4s, v1.4s, v5.4s
	usra	v28.4s, v0.4s, #13
	shl	v5.4s, v1.4s, #21
	shl	v13.4s, v0.4s, #30
	usra	v13.4s, v0.4s, #2
	eor	v8.16b, v8.16b, v15.16b
	ror	w30, w1, #6
	shl	v14.4s, v1.4s, #26
	add	v15.4s, v3.4s, v24.4s
	usra	v7.4s, v23.4s, #17
	eor	v28.16b, v13.16b, v28.16b
	shl	v13.4s, v23.4s, #13
	bit	v3.16b, v30.16b, v1.16b
	add	v3.4s, v11.4s, v3.4s
	eor	w28, w30, w28, ror #11
	usra	v5.4s, v1.4s, #11
	eor	w27, w27, w0
	add	w26, w26, w27
	orr	w27, wzr, w16, ror #7
	eor	w27, w27, w16, ror #18
	eor	w27, w27, w16, lsr #3
	usra	v10.4s, v0.4s, #22
	eor	v28.16b, v28.16b, v10.16b
	add	w5, w5, w27
	add	w5, w5, w14
	ushr	v10.4s, v23.4s, #10
	usra	v13.4s, v23.4s, #19
	eor	v7.16b, v7.16b, v13.16b
	add	v22.4s, v22.4s, v28.4s
	shl	v28.4s, v23.4s, #14
	eor	w27, w10, w15
	and	w23, w27, w23
	eor	v7.16b, v7.16b, v10.16b
	usra	v14.4s, v1.4s, #6
	shl	v10.4s, v22.4s, #10
	eor	w23, w23, w15
	shl	v11.4s, v1.4s, #7
	add	w26, w26, w28
	ror	w28, w10, #2
	eor	v5.16b, v14.16b, v5.16b
	eor	v13.16b, v22.16b, v0.16b
	eor	w30, w10, w10, ror #9
	shl	v14.4s, v22.4s, #30
	add	w3, w3, w23
	ror	w23, w8, #17
	usra	v11.4s, v1.4s, #25
	eor	v5.16b, v5.16b, v11.16b
	usra	v28.4s, v23.4s, #18
	str	x22, [sp, #192]
	eor	w23, w23, w8, ror #19
	usra	v14.4s, v22.4s, #2
	add	v31.4s, v31.4s, v19.4s
	shl	v11.4s, v23.4s, #25
	eor	w28, w28, w30, ror #13
	add	v3.4s, v3.4s, v5.4s
	add	v5.4s, v3.4s, v26.4s
	bsl	v13.16b, v9.16b, v0.16b
	eor	w23, w23, w8, lsr #10
	usra	v11.4s, v23.4s, #7
	add	w3, w3, w28
	add	w13, w13, w26
	ushr	v26.4s, v2.4s, #3
	eor	v26.16b, v8.16b, v26.16b
	ldr	q8, [x4, #672]
	eor	w28, w3, w10
	eor	w30, w3, w3, ror #9
	add	v8.4s, v15.4s, v8.4s
	add	w5, w5, w23
	add	v3.4s, v3.4s, v13.4s
	shl	v13.4s, v22.4s, #19
	usra	v10.4s, v22.4s, #22
	ror	w23, w3, #2
	usra	v13.4s, v22.4s, #13
	eor	v28.16b, v11.16b, v28.16b
	eor	w23, w23, w30, ror #13
	eor	v11.16b, v14.16b, v13.16b
	and	w27, w28, w27
	eor	w27, w27, w10
	eor	v10.16b, v11.16b, v10.16b
	add	v7.4s, v16.4s, v7.4s
	add	v16.4s, v30.4s, v7.4s
	shl	v11.4s, v24.4s, #15
	add	w26, w26, w27
	shl	v13.4s, v24.4s, #13
	shl	v14.4s, v24.4s, #14
	usra	v11.4s, v24.4s, #17
	ldp	w27, w30, [x7, #160]
	usra	v13.4s, v24.4s, #19
	shl	v15.4s, v5.4s, #26
	add	w0, w0, w27
	add	w23, w26, w23
	eor	w26, w1, w19
	add	v3.4s, v3.4s, v10.4s
	ushr	v10.4s, v23.4s, #3
	eor	v28.16b, v28.16b, v10.16b
	add	v28.4s, v2.4s, v28.4s
	shl	v10.4s, v5.4s, #21
	ldr	x27, [sp, #184]
	add	v2.4s, v6.4s, v2.4s
	add	w0, w0, w27
	and	w26, w26, w13
	add	v6.4s, v19.4s, v26.4s
	shl	v19.4s, v24.4s, #25
	eor	w26, w26, w19
	add	w0, w0, w26
	add	w19, w19, w30
	usra	v10.4s, v5.4s, #11
	eor	w26, w13, w13, ror #14
	ror	w30, w13, #6
	bit	v30.16b, v1.16b, v5.16b
	usra	v15.4s, v5.4s, #6
	eor	v26.16b, v15.16b, v10.16b
	shl	v10.4s, v5.4s, #7
	usra	v10.4s, v5.4s, #25
	eor	v11.16b, v11.16b, v13.16b
	eor	w26, w30, w26, ror #11
	add	v30.4s, v8.4s, v30.4s
	usra	v19.4s, v24.4s, #7
	eor	v8.16b, v3.16b, v22.16b
	add	w0, w0, w26
	ushr	v13.4s, v7.4s, #3
	eor	v26.16b, v26.16b, v10.16b
	usra	v14.4s, v24.4s, #18
	ushr	v10.4s, v24.4s, #3
	ushr	v15.4s, v24.4s, #10
	add	v26.4s, v30.4s, v26.4s
	orr	w26, wzr, w27, ror #7
	eor	w26, w26, w27, ror #18
	eor	w26, w26, w27, lsr #3
	add	w16, w16, w26
	bsl	v8.16b, v0.16b, v22.16b
	eor	v19.16b, v19.16b, v14.16b
	ror	w26, w12, #17
	shl	v30.4s, v3.4s, #30
	add	w16, w16, w22
	eor	v19.16b, v19.16b, v10.16b
	add	v9.4s, v26.4s, v9.4s
	add	v26.4s, v26.4s, v8.4s
	eor	v8.16b, v11.16b, v15.16b
	shl	v10.4s, v7.4s, #13
	usra	v10.4s, v7.4s, #19
	shl	v11.4s, v3.4s, #10
	usra	v30.4s, v3.4s, #2
	eor	w22, w23, w3
	usra	v11.4s, v3.4s, #22
	ldr	q14, [x4, #688]
	orr	w30, wzr, w2, ror #7
	eor	w30, w30, w2, ror #18
	add	w15, w15, w0
	eor	w30, w30, w2, lsr #3
	shl	v15.4s, v3.4s, #19
	and	w28, w22, w28
	add	v16.4s, v16.4s, v14.4s
	shl	v14.4s, v7.4s, #15
	add	v19.4s, v23.4s, v19.4s
	usra	v15.4s, v3.4s, #13
	eor	v30.16b, v30.16b, v15.16b
	add	v29.4s, v29.4s, v8.4s
	usra	v14.4s, v7.4s, #17
	add	v8.4s, v1.4s, v29.4s
	bit	v1.16b, v5.16b, v9.16b
	add	v1.4s, v16.4s, v1.4s
	ushr	v16.4s, v7.4s, #10
	eor	v30.16b, v30.16b, v11.16b
	shl	v11.4s, v9.4s, #7
	add	w27, w27, w30
	add	v23.4s, v27.4s, v23.4s
	eor	w26, w26, w12, ror #19
	eor	v27.16b, v14.16b, v10.16b
	usra	v11.4s, v9.4s, #25
	eor	v16.16b, v27.16b, v16.16b
	add	v26.4s, v26.4s, v30.4s
	shl	v27.4s, v9.4s, #21
	eor	w26, w26, w12, lsr #10
	eor	w30, w13, w1
	add	w16, w16, w26
	shl	v30.4s, v26.4s, #19
	usra	v27.4s, v9.4s, #11
	usra	v30.4s, v26.4s, #13
	shl	v10.4s, v9.4s, #26
	orr	w26, wzr, w11, ror #7
	shl	v14.4s, v29.4s, #13
	eor	w28, w28, w3
	usra	v10.4s, v9.4s, #6
	add	w0, w0, w28
	add	w19, w19, w2
	shl	v15.4s, v26.4s, #30
	eor	v27.16b, v10.16b, v27.16b
	eor	w26, w26, w11, ror #18
	eor	v10.16b, v26.16b, v3.16b
	and	w28, w30, w15
	usra	v15.4s, v26.4s, #2
	eor	w28, w28, w1
	eor	v30.16b, v15.16b, v30.16b
	shl	v15.4s, v29.4s, #15
	eor	v27.16b, v27.16b, v11.16b
	usra	v15.4s, v29.4s, #17
	add	v16.4s, v20.4s, v16.4s
	ror	w30, w15, #6
	add	w19, w19, w28
	add	v1.4s, v1.4s, v27.4s
	add	v0.4s, v1.4s, v0.4s
	eor	w28, w15, w15, ror #14
	eor	w28, w30, w28, ror #11
	add	w19, w19, w28
	usra	v14.4s, v29.4s, #19
	eor	v20.16b, v15.16b, v14.16b
	shl	v27.4s, v26.4s, #10
	bsl	v10.16b, v22.16b, v3.16b
	add	v1.4s, v1.4s, v10.4s
	usra	v27.4s, v26.4s, #22
	eor	v27.16b, v30.16b, v27.16b
	add	v1.4s, v1.4s, v27.4s
	add	w27, w27, w6
	ror	w28, w23, #2
	eor	w30, w23, w23, ror #9
	eor	w28, w28, w30, ror #13
	add	w0, w0, w28
	eor	w28, w0, w0, ror #9
	ldr	q27, [x4, #704]
	shl	v30.4s, v7.4s, #25
	shl	v10.4s, v0.4s, #26
	shl	v11.4s, v0.4s, #21
	shl	v14.4s, v0.4s, #7
	usra	v10.4s, v0.4s, #6
	shl	v15.4s, v7.4s, #14
	usra	v30.4s, v7.4s, #7
	usra	v11.4s, v0.4s, #11
	add	v27.4s, v8.4s, v27.4s
	usra	v15.4s, v7.4s, #18
	eor	v30.16b, v30.16b, v15.16b
	ushr	v8.4s, v29.4s, #10
	add	w10, w10, w19
	eor	w30, w0, w23
	eor	w26, w26, w11, lsr #3
	usra	v14.4s, v0.4s, #25
	add	v15.4s, v5.4s, v16.4s
	eor	v30.16b, v30.16b, v13.16b
	add	v30.4s, v24.4s, v30.4s
	bit	v5.16b, v9.16b, v0.16b
	add	w2, w2, w26
	and	w22, w30, w22
	ror	w26, w0, #2
	eor	w22, w22, w23
	add	w19, w19, w22
	eor	v10.16b, v10.16b, v11.16b
	shl	v11.4s, v29.4s, #14
	eor	w22, w26, w28, ror #13
	ldp	w26, w28, [x7, #168]
	add	v5.4s, v27.4s, v5.4s
	add	w19, w19, w22
	shl	v27.4s, v1.4s, #30
	shl	v13.4s, v1.4s, #19
	eor	v10.16b, v10.16b, v14.16b
	add	v5.4s, v5.4s, v10.4s
	add	v22.4s, v5.4s, v22.4s
	eor	w22, w15, w13
	and	w22, w22, w10
	shl	v10.4s, v22.4s, #21
	eor	v14.16b, v1.16b, v26.16b
	bsl	v14.16b, v3.16b, v26.16b
	add	v5.4s, v5.4s, v14.4s
	add	w1, w1, w26
	eor	w22, w22, w13
	add	w1, w1, w11
	shl	v14.4s, v22.4s, #26
	add	w1, w1, w22
	add	w13, w13, w28
	usra	v10.4s, v22.4s, #11
	eor	w22, w10, w10, ror #14
	ror	w26, w10, #6
	eor	w22, w26, w22, ror #11
	add	w1, w1, w22
	add	w13, w13, w21
	usra	v13.4s, v1.4s, #13
	eor	v20.16b, v20.16b, v8.16b
	usra	v27.4s, v1.4s, #2
	eor	v27.16b, v27.16b, v13.16b
	usra	v14.4s, v22.4s, #6
	ldr	q8, [x4, #720]
	add	v20.4s, v31.4s, v20.4s
	shl	v31.4s, v1.4s, #10
	ror	w22, w5, #17
	add	v13.4s, v9.4s, v20.4s
	eor	w22, w22, w5, ror #19
	eor	w26, w19, w0
	add	v8.4s, v15.4s, v8.4s
	usra	v31.4s, v1.4s, #22
	eor	w22, w22, w5, lsr #10
	shl	v15.4s, v22.4s, #7
	add	w22, w27, w22
	eor	v10.16b, v14.16b, v10.16b
	and	w27, w26, w30
	usra	v15.4s, v22.4s, #25
	bit	v9.16b, v0.16b, v22.16b
	add	v8.4s, v8.4s, v9.4s
	eor	v27.16b, v27.16b, v31.16b
	add	v5.4s, v5.4s, v27.4s
	eor	w27, w27, w0
	ror	w28, w19, #2
	eor	v27.16b, v5.16b, v1.16b
	eor	w30, w19, w19, ror #9
	shl	v31.4s, v29.4s, #25
	usra	v31.4s, v29.4s, #7
	ushr	v9.4s, v29.4s, #3
	eor	w28, w28, w30, ror #13
	eor	v10.16b, v10.16b, v15.16b
	add	w3, w3, w1
	eor	w30, w3, w3, ror #14
	add	w1, w1, w27
	add	w2, w2, w20
	usra	v11.4s, v29.4s, #18
	ror	w27, w3, #6
	eor	w27, w27, w30, ror #11
	shl	v14.4s, v5.4s, #10
	shl	v15.4s, v16.4s, #15
	bsl	v27.16b, v26.16b, v1.16b
	orr	w30, wzr, w21, ror #7
	eor	w30, w30, w21, ror #18
	eor	w30, w30, w21, lsr #3
	add	w1, w1, w28
	eor	v31.16b, v31.16b, v11.16b
	shl	v11.4s, v16.4s, #13
	add	v8.4s, v8.4s, v10.4s
	usra	v11.4s, v16.4s, #19
	usra	v14.4s, v5.4s, #22
	eor	v31.16b, v31.16b, v9.16b
	add	v3.4s, v8.4s, v3.4s
	ldr	q9, [x4, #736]
	shl	v10.4s, v5.4s, #19
	add	v27.4s, v8.4s, v27.4s
	shl	v8.4s, v3.4s, #21
	usra	v15.4s, v16.4s, #17
	add	v9.4s, v13.4s, v9.4s
	add	w11, w11, w30
	add	w11, w11, w25
	eor	w28, w10, w15
	usra	v10.4s, v5.4s, #13
	shl	v13.4s, v5.4s, #30
	usra	v13.4s, v5.4s, #2
	and	w28, w28, w3
	eor	w28, w28, w15
	add	w13, w13, w28
	eor	v10.16b, v13.16b, v10.16b
	add	w13, w13, w27
	add	v24.4s, v25.4s, v24.4s
	eor	w27, w1, w19
	and	w26, w27, w26
	add	v18.4s, v18.4s, v29.4s
	shl	v25.4s, v16.4s, #14
	usra	v8.4s, v3.4s, #11
	shl	v13.4s, v16.4s, #25
	eor	w26, w26, w19
	usra	v13.4s, v16.4s, #7
	usra	v25.4s, v16.4s, #18
	ldp	w28, w30, [x7, #176]
	eor	v11.16b, v15.16b, v11.16b
	add	w26, w13, w26
	add	w15, w15, w28
	eor	v25.16b, v13.16b, v25.16b
	eor	w28, w3, w10
	ushr	v13.4s, v16.4s, #10
	ushr	v15.4s, v16.4s, #3
	eor	v25.16b, v25.16b, v15.16b
	shl	v15.4s, v20.4s, #15
	add	w13, w23, w13
	add	w15, w15, w9
	eor	w23, w13, w13, ror #14
	and	w28, w28, w13
	eor	v11.16b, v11.16b, v13.16b
	eor	v10.16b, v10.16b, v14.16b
	add	w30, w10, w30
	eor	w10, w28, w10
	shl	v13.4s, v3.4s, #26
	add	w10, w15, w10
	orr	w15, wzr, w9, ror #7
	eor	w15, w15, w9, ror #18
	shl	v14.4s, v20.4s, #14
	add	v27.4s, v27.4s, v10.4s
	shl	v10.4s, v20.4s, #13
	usra	v10.4s, v20.4s, #19
	usra	v15.4s, v20.4s, #17
	usra	v13.4s, v3.4s, #6
	add	v2.4s, v2.4s, v11.4s
	ushr	v11.4s, v20.4s, #10
	ror	w28, w13, #6
	eor	w15, w15, w9, lsr #3
	eor	v10.16b, v15.16b, v10.16b
	add	w15, w21, w15
	orr	w21, wzr, w17, ror #7
	add	v15.4s, v0.4s, v2.4s
	eor	w21, w21, w17, ror #18
	eor	w23, w28, w23, ror #11
	eor	v10.16b, v10.16b, v11.16b
	eor	w21, w21, w17, lsr #3
	add	v4.4s, v4.4s, v7.4s
	ror	w28, w16, #17
	shl	v11.4s, v3.4s, #7
	usra	v11.4s, v3.4s, #25
	bit	v0.16b, v22.16b, v3.16b
	eor	v8.16b, v13.16b, v8.16b
	eor	w28, w28, w16, ror #19
	ushr	v13.4s, v2.4s, #10
	eor	v8.16b, v8.16b, v11.16b
	add	w9, w9, w21
	eor	w21, w1, w1, ror #9
	shl	v11.4s, v20.4s, #25
	add	w10, w10, w23
	ror	w23, w1, #2
	add	v25.4s, v29.4s, v25.4s
	shl	v29.4s, v2.4s, #15
	add	v23.4s, v23.4s, v10.4s
	shl	v10.4s, v27.4s, #19
	add	v0.4s, v9.4s, v0.4s
	eor	w28, w28, w16, lsr #10
	eor	w21, w23, w21, ror #13
	add	v7.4s, v7.4s, v31.4s
	add	w21, w26, w21
	ror	w23, w21, #2
	add	w0, w0, w10
	eor	w26, w0, w0, ror #14
	usra	v29.4s, v2.4s, #17
	add	w15, w15, w8
	shl	v31.4s, v2.4s, #13
	usra	v31.4s, v2.4s, #19
	usra	v11.4s, v20.4s, #7
	usra	v14.4s, v20.4s, #18
	add	w2, w2, w28
	ror	w28, w0, #6
	shl	v9.4s, v27.4s, #30
	usra	v9.4s, v27.4s, #2
	add	v0.4s, v0.4s, v8.4s
	eor	v29.16b, v29.16b, v31.16b
	eor	v31.16b, v27.16b, v5.16b
	eor	w26, w28, w26, ror #11
	eor	w28, w13, w3
	shl	v8.4s, v27.4s, #10
	and	w28, w28, w0
	usra	v10.4s, v27.4s, #13
	bsl	v31.16b, v1.16b, v5.16b
	add	w30, w30, w17
	eor	w28, w28, w3
	add	w28, w30, w28
	eor	v9.16b, v9.16b, v10.16b
	add	w26, w28, w26
	add	v26.4s, v0.4s, v26.4s
	add	v21.4s, v21.4s, v16.4s
	usra	v8.4s, v27.4s, #22
	add	v0.4s, v0.4s, v31.4s
	eor	v31.16b, v9.16b, v8.16b
	add	v0.4s, v0.4s, v31.4s
	shl	v31.4s, v26.4s, #26
	ldr	q8, [x4, #752]
	eor	w28, w21, w1
	eor	v9.16b, v11.16b, v14.16b
	shl	v10.4s, v26.4s, #21
	and	w27, w28, w27
	eor	w27, w27, w1
	eor	v29.16b, v29.16b, v13.16b
	usra	v10.4s, v26.4s, #11
	shl	v11.4s, v26.4s, #7
	add	w9, w9, w12
	shl	v13.4s, v0.4s, #19
	shl	v14.4s, v0.4s, #30
	usra	v14.4s, v0.4s, #2
	usra	v13.4s, v0.4s, #13
	eor	w30, w21, w21, ror #9
	usra	v31.4s, v26.4s, #6
	eor	w23, w23, w30, ror #13
	usra	v11.4s, v26.4s, #25
	add	w10, w10, w27
	eor	v13.16b, v14.16b, v13.16b
	ushr	v14.4s, v20.4s, #3
	add	w10, w10, w23
	ror	w23, w22, #17
	eor	v31.16b, v31.16b, v10.16b
	eor	v10.16b, v0.16b, v27.16b
	eor	w23, w23, w22, ror #19
	add	v8.4s, v15.4s, v8.4s
	add	v15.4s, v22.4s, v23.4s
	bit	v22.16b, v3.16b, v26.16b
	add	v22.4s, v8.4s, v22.4s
	eor	v31.16b, v31.16b, v11.16b
	add	v24.4s, v24.4s, v29.4s
	add	v22.4s, v22.4s, v31.4s
	add	v17.4s, v17.4s, v20.4s
	shl	v29.4s, v0.4s, #10
	eor	w23, w23, w22, lsr #10
	add	w11, w11, w23
	shl	v31.4s, v2.4s, #25
	orr	w23, wzr, w24, ror #7
	ror	w27, w10, #2
	shl	v8.4s, v2.4s, #14
	bsl	v10.16b, v5.16b, v27.16b
	add	v1.4s, v22.4s, v1.4s
	usra	v29.4s, v0.4s, #22
	add	v22.4s, v22.4s, v10.4s
	eor	v29.16b, v13.16b, v29.16b
	add	v22.4s, v22.4s, v29.4s
	shl	v29.4s, v1.4s, #26
	eor	w23, w23, w24, ror #18
	add	w19, w19, w26
	shl	v10.4s, v1.4s, #7
	eor	w30, w10, w21
	eor	v9.16b, v9.16b, v14.16b
	usra	v29.4s, v1.4s, #6
	eor	w23, w23, w24, lsr #3
	shl	v11.4s, v1.4s, #21
	and	w28, w30, w28
	add	w17, w17, w23
	eor	w23, w10, w10, ror #9
	eor	w23, w27, w23, ror #13
	eor	w27, w28, w21
	ldr	q13, [x4, #768]
	add	w26, w26, w27
	usra	v31.4s, v2.4s, #7
	usra	v8.4s, v2.4s, #18
	eor	v31.16b, v31.16b, v8.16b
	add	w23, w26, w23
	add	v8.4s, v15.4s, v13.4s
	usra	v11.4s, v1.4s, #11
	ldp	w26, w27, [x7, #184]
	add	w27, w13, w27
	eor	v29.16b, v29.16b, v11.16b
	add	v11.4s, v3.4s, v24.4s
	shl	v13.4s, v22.4s, #19
	shl	v14.4s, v22.4s, #30
	ror	w28, w2, #17
	bit	v3.16b, v26.16b, v1.16b
	usra	v14.4s, v22.4s, #2
	eor	w28, w28, w2, ror #19
	eor	w28, w28, w2, lsr #10
	add	w15, w15, w28
	ror	w28, w19, #6
	ushr	v15.4s, v2.4s, #3
	add	w3, w3, w26
	usra	v13.4s, v22.4s, #13
	eor	v13.16b, v14.16b, v13.16b
	eor	w26, w0, w13
	and	w26, w26, w19
	shl	v14.4s, v23.4s, #13
	add	v3.4s, v8.4s, v3.4s
	usra	v10.4s, v1.4s, #25
	eor	w13, w26, w13
	eor	w26, w19, w19, ror #14
	add	w3, w3, w24
	ldr	q8, [x4, #784]
	eor	v29.16b, v29.16b, v10.16b
	add	v16.4s, v16.4s, v9.4s
	add	v3.4s, v3.4s, v29.4s
	shl	v29.4s, v23.4s, #15
	add	w3, w3, w13
	usra	v29.4s, v23.4s, #17
	eor	w13, w28, w26, ror #11
	usra	v14.4s, v23.4s, #19
	eor	v29.16b, v29.16b, v14.16b
	orr	w26, wzr, w14, ror #7
	ror	w28, w11, #17
	eor	w28, w28, w11, ror #19
	add	v5.4s, v3.4s, v5.4s
	shl	v9.4s, v5.4s, #21
	add	w3, w3, w13
	eor	w13, w26, w14, ror #18
	eor	v31.16b, v31.16b, v15.16b
	shl	v10.4s, v22.4s, #10
	eor	w26, w19, w0
	ushr	v14.4s, v23.4s, #10
	eor	w28, w28, w11, lsr #10
	add	w1, w1, w3
	and	w26, w26, w1
	eor	v29.16b, v29.16b, v14.16b
	add	w27, w27, w14
	eor	v14.16b, v22.16b, v0.16b
	shl	v15.4s, v5.4s, #26
	usra	v15.4s, v5.4s, #6
	eor	w13, w13, w14, lsr #3
	add	w13, w24, w13
	eor	w24, w26, w0
	bsl	v14.16b, v27.16b, v0.16b
	add	v3.4s, v3.4s, v14.4s
	ror	w26, w1, #6
	add	w24, w27, w24
	add	v8.4s, v11.4s, v8.4s
	shl	v11.4s, v5.4s, #7
	add	v4.4s, v4.4s, v29.4s
	add	w17, w17, w5
	eor	w27, w1, w1, ror #14
	usra	v9.4s, v5.4s, #11
	eor	v29.16b, v15.16b, v9.16b
	shl	v9.4s, v23.4s, #25
	eor	w26, w26, w27, ror #11
	add	v14.4s, v26.4s, v4.4s
	bit	v26.16b, v1.16b, v5.16b
	add	v26.4s, v8.4s, v26.4s
	shl	v8.4s, v24.4s, #13
	shl	v15.4s, v23.4s, #14
	add	w24, w24, w26
	add	w21, w21, w24
	eor	w26, w23, w10
	add	w9, w9, w28
	usra	v9.4s, v23.4s, #7
	usra	v10.4s, v22.4s, #22
	usra	v11.4s, v5.4s, #25
	usra	v15.4s, v23.4s, #18
	eor	v10.16b, v13.16b, v10.16b
	shl	v13.4s, v24.4s, #15
	and	w27, w26, w30
	ror	w28, w23, #2
	eor	v29.16b, v29.16b, v11.16b
	eor	w30, w23, w23, ror #9
	eor	w27, w27, w10
	eor	w28, w28, w30, ror #13
	add	v3.4s, v3.4s, v10.4s
	shl	v10.4s, v3.4s, #19
	add	v26.4s, v26.4s, v29.4s
	add	v27.4s, v26.4s, v27.4s
	add	w3, w3, w27
	add	w3, w3, w28
	eor	w27, w3, w23
	usra	v8.4s, v24.4s, #19
	ushr	v29.4s, v23.4s, #3
	ror	w28, w3, #2
	usra	v13.4s, v24.4s, #17
	eor	v8.16b, v13.16b, v8.16b
	ushr	v11.4s, v24.4s, #10
	eor	v8.16b, v8.16b, v11.16b
	shl	v11.4s, v3.4s, #30
	add	v6.4s, v6.4s, v23.4s
	usra	v11.4s, v3.4s, #2
	add	w13, w13, w16
	eor	v23.16b, v9.16b, v15.16b
	and	w26, w27, w26
	eor	v23.16b, v23.16b, v29.16b
	eor	w30, w3, w3, ror #9
	eor	w26, w26, w23
	add	w24, w24, w26
	add	v20.4s, v20.4s, v31.4s
	shl	v29.4s, v4.4s, #13
	usra	v10.4s, v3.4s, #13
	ror	w26, w9, #17
	eor	w26, w26, w9, ror #19
	shl	v31.4s, v3.4s, #10
	ldr	q9, [x4, #816]
	usra	v31.4s, v3.4s, #22
	eor	w26, w26, w9, lsr #10
	eor	w28, w28, w30, ror #13
	eor	v13.16b, v3.16b, v22.16b
	bsl	v13.16b, v0.16b, v22.16b
	add	w13, w13, w26
	eor	v10.16b, v11.16b, v10.16b
	ldr	x26, [sp, #192]
	shl	v11.4s, v4.4s, #15
	shl	v15.4s, v27.4s, #26
	add	v26.4s, v26.4s, v13.4s
	add	v18.4s, v18.4s, v8.4s
	shl	v8.4s, v27.4s, #21
	usra	v15.4s, v27.4s, #6
	add	w24, w24, w28
	usra	v8.4s, v27.4s, #11
	ldr	q13, [x4, #800]
	eor	v31.16b, v10.16b, v31.16b
	add	v24.4s, v28.4s, v24.4s
	usra	v29.4s, v4.4s, #19
	shl	v28.4s, v27.4s, #7
	usra	v28.4s, v27.4s, #25
	eor	v8.16b, v15.16b, v8.16b
	eor	v28.16b, v8.16b, v28.16b
	add	v8.4s, v12.4s, v2.4s
	add	v26.4s, v26.4s, v31.4s
	orr	w28, wzr, w26, ror #7
	add	v31.4s, v1.4s, v18.4s
	bit	v1.16b, v5.16b, v27.16b
	add	v10.4s, v14.4s, v13.4s
	eor	w28, w28, w26, ror #18
	eor	w28, w28, w26, lsr #3
	add	w14, w14, w28
	shl	v12.4s, v26.4s, #19
	usra	v11.4s, v4.4s, #17
	usra	v12.4s, v26.4s, #13
	ldp	w28, w30, [x7, #192]
	eor	v13.16b, v26.16b, v3.16b
	shl	v14.4s, v18.4s, #13
	usra	v14.4s, v18.4s, #19
	eor	v29.16b, v11.16b, v29.16b
	shl	v11.4s, v26.4s, #10
	add	w0, w0, w28
	shl	v15.4s, v26.4s, #30
	bsl	v13.16b, v22.16b, v3.16b
	add	w0, w0, w26
	add	v1.4s, v10.4s, v1.4s
	add	w14, w14, w22
	ror	w26, w15, #17
	usra	v11.4s, v26.4s, #22
	eor	w28, w1, w19
	and	w28, w28, w21
	eor	w28, w28, w19
	add	w19, w19, w30
	usra	v15.4s, v26.4s, #2
	add	w0, w0, w28
	ror	w28, w21, #6
	eor	w26, w26, w15, ror #19
	eor	w30, w21, w21, ror #14
	eor	w28, w28, w30, ror #11
	add	w0, w0, w28
	eor	w28, w24, w3
	add	w10, w10, w0
	eor	w26, w26, w15, lsr #10
	add	w17, w17, w26
	ror	w26, w17, #17
	ror	w30, w10, #6
	and	w27, w28, w27
	add	v1.4s, v1.4s, v28.4s
	add	w6, w19, w6
	ushr	v28.4s, v4.4s, #10
	add	v0.4s, v1.4s, v0.4s
	add	v1.4s, v1.4s, v13.4s
	eor	w19, w21, w1
	and	w19, w19, w10
	eor	w19, w19, w1
	ldr	q10, [x4, #832]
	add	w6, w6, w19
	eor	w19, w10, w10, ror #14
	eor	w19, w30, w19, ror #11
	add	w6, w6, w19
	eor	w19, w26, w17, ror #19
	eor	v12.16b, v15.16b, v12.16b
	eor	v28.16b, v29.16b, v28.16b
	eor	v29.16b, v12.16b, v11.16b
	add	v1.4s, v1.4s, v29.4s
	shl	v29.4s, v0.4s, #26
	eor	w19, w19, w17, lsr #10
	shl	v11.4s, v0.4s, #21
	usra	v29.4s, v0.4s, #6
	add	v31.4s, v31.4s, v9.4s
	shl	v9.4s, v0.4s, #7
	add	v21.4s, v21.4s, v28.4s
	shl	v28.4s, v18.4s, #15
	usra	v28.4s, v18.4s, #17
	ldp	w26, w30, [x7, #200]
	add	w1, w1, w26
	add	w1, w1, w20
	ror	w20, w24, #2
	usra	v11.4s, v0.4s, #11
	usra	v9.4s, v0.4s, #25
	eor	w26, w24, w24, ror #9
	eor	v29.16b, v29.16b, v11.16b
	eor	v29.16b, v29.16b, v9.16b
	eor	w27, w27, w3
	add	v9.4s, v5.4s, v21.4s
	bit	v5.16b, v27.16b, v0.16b
	shl	v11.4s, v1.4s, #30
	ushr	v12.4s, v18.4s, #10
	eor	v28.16b, v28.16b, v14.16b
	add	v5.4s, v31.4s, v5.4s
	shl	v31.4s, v1.4s, #10
	add	w0, w0, w27
	eor	v13.16b, v1.16b, v26.16b
	add	v5.4s, v5.4s, v29.4s
	shl	v29.4s, v21.4s, #15
	usra	v31.4s, v1.4s, #22
	eor	w20, w20, w26, ror #13
	shl	v14.4s, v1.4s, #19
	eor	w26, w10, w21
	bsl	v13.16b, v3.16b, v26.16b
	eor	v28.16b, v28.16b, v12.16b
	add	w23, w23, w6
	and	w26, w26, w23
	add	v22.4s, v5.4s, v22.4s
	shl	v12.4s, v22.4s, #7
	ror	w27, w23, #6
	eor	w26, w26, w21
	usra	v11.4s, v1.4s, #2
	usra	v14.4s, v1.4s, #13
	eor	v11.16b, v11.16b, v14.16b
	shl	v14.4s, v22.4s, #26
	usra	v12.4s, v22.4s, #25
	shl	v15.4s, v22.4s, #21
	eor	v31.16b, v11.16b, v31.16b
	add	v5.4s, v5.4s, v13.4s
	add	v5.4s, v5.4s, v31.4s
	usra	v14.4s, v22.4s, #6
	add	w0, w0, w20
	eor	w20, w0, w24
	add	v17.4s, v17.4s, v28.4s
	add	v28.4s, v9.4s, v10.4s
	add	w1, w1, w26
	eor	w26, w23, w23, ror #14
	eor	w26, w27, w26, ror #11
	usra	v15.4s, v22.4s, #11
	add	w1, w1, w26
	eor	v31.16b, v14.16b, v15.16b
	and	w26, w20, w28
	eor	w27, w0, w0, ror #9
	ushr	v9.4s, v21.4s, #10
	ror	w28, w0, #2
	eor	w27, w28, w27, ror #13
	add	w3, w3, w1
	add	w14, w14, w19
	usra	v29.4s, v21.4s, #17
	shl	v10.4s, v21.4s, #13
	add	v11.4s, v27.4s, v17.4s
	bit	v27.16b, v0.16b, v22.16b
	add	v27.4s, v28.4s, v27.4s
	shl	v28.4s, v17.4s, #15
	eor	w19, w26, w24
	shl	v13.4s, v17.4s, #13
	add	v4.4s, v19.4s, v4.4s
	shl	v19.4s, v5.4s, #30
	eor	v14.16b, v5.16b, v1.16b
	shl	v15.4s, v5.4s, #19
	eor	v31.16b, v31.16b, v12.16b
	add	w6, w6, w19
	add	w6, w6, w27
	ldp	w19, w26, [x7, #208]
	add	w19, w10, w19
	usra	v19.4s, v5.4s, #2
	add	v27.4s, v27.4s, v31.4s
	usra	v10.4s, v21.4s, #19
	ushr	v31.4s, v17.4s, #10
	add	w21, w21, w30
	eor	v29.16b, v29.16b, v10.16b
	usra	v15.4s, v5.4s, #13
	eor	w27, w6, w6, ror #9
	eor	w28, w23, w10
	and	w28, w28, w3
	eor	w10, w28, w10
	eor	v19.16b, v19.16b, v15.16b
	add	v3.4s, v27.4s, v3.4s
	shl	v10.4s, v3.4s, #26
	add	w21, w21, w25
	shl	v12.4s, v3.4s, #21
	usra	v12.4s, v3.4s, #11
	eor	w25, w6, w0
	eor	w28, w3, w3, ror #14
	ror	w30, w6, #2
	add	w10, w21, w10
	usra	v10.4s, v3.4s, #6
	add	w8, w19, w8
	shl	v15.4s, v5.4s, #10
	usra	v13.4s, v17.4s, #19
	eor	v29.16b, v29.16b, v9.16b
	add	v29.4s, v8.4s, v29.4s
	add	v8.4s, v0.4s, v29.4s
	shl	v9.4s, v3.4s, #7
	usra	v15.4s, v5.4s, #22
	and	w19, w25, w20
	eor	w20, w30, w27, ror #13
	bit	v0.16b, v22.16b, v3.16b
	eor	w19, w19, w0
	add	w1, w1, w19
	eor	w19, w3, w23
	usra	v28.4s, v17.4s, #17
	ror	w21, w3, #6
	eor	v19.16b, v19.16b, v15.16b
	bsl	v14.16b, v26.16b, v1.16b
	eor	w21, w21, w28, ror #11
	add	w10, w10, w21
	add	w21, w24, w10
	add	v27.4s, v27.4s, v14.4s
	eor	v28.16b, v28.16b, v13.16b
	shl	v13.4s, v29.4s, #15
	eor	v10.16b, v10.16b, v12.16b
	add	v19.4s, v27.4s, v19.4s
	shl	v27.4s, v19.4s, #30
	eor	v12.16b, v19.16b, v5.16b
	ldr	q14, [x4, #848]
	bsl	v12.16b, v1.16b, v5.16b
	add	v11.4s, v11.4s, v14.4s
	eor	w24, w21, w3
	usra	v9.4s, v3.4s, #25
	eor	v9.16b, v10.16b, v9.16b
	shl	v10.4s, v19.4s, #19
	usra	v10.4s, v19.4s, #13
	add	v7.4s, v7.4s, v21.4s
	add	v0.4s, v11.4s, v0.4s
	and	w19, w19, w21
	eor	w27, w21, w21, ror #14
	ror	w28, w21, #6
	eor	w27, w28, w27, ror #11
	add	v0.4s, v0.4s, v9.4s
	eor	w19, w19, w23
	shl	v21.4s, v19.4s, #10
	usra	v21.4s, v19.4s, #22
	usra	v27.4s, v19.4s, #2
	eor	v27.16b, v27.16b, v10.16b
	eor	v21.16b, v27.16b, v21.16b
	add	v27.4s, v0.4s, v12.4s
	add	w23, w23, w26
	add	v21.4s, v27.4s, v21.4s
	ldr	q27, [x4, #880]
	eor	v28.16b, v28.16b, v31.16b
	add	v0.4s, v0.4s, v26.4s
	add	v16.4s, v16.4s, v29.4s
	add	w8, w8, w19
	usra	v13.4s, v29.4s, #17
	shl	v26.4s, v0.4s, #26
	shl	v31.4s, v29.4s, #13
	shl	v9.4s, v0.4s, #21
	ldr	q10, [x4, #864]
	shl	v11.4s, v0.4s, #7
	add	v6.4s, v6.4s, v28.4s
	add	v28.4s, v8.4s, v10.4s
	usra	v26.4s, v0.4s, #6
	add	w1, w1, w20
	shl	v8.4s, v21.4s, #19
	eor	w19, w1, w1, ror #9
	eor	w20, w1, w6
	and	w25, w20, w25
	add	v10.4s, v22.4s, v6.4s
	shl	v12.4s, v21.4s, #30
	usra	v11.4s, v0.4s, #25
	usra	v9.4s, v0.4s, #11
	eor	v26.16b, v26.16b, v9.16b
	eor	v26.16b, v26.16b, v11.16b
	eor	w25, w25, w6
	bit	v22.16b, v3.16b, v0.16b
	add	v22.4s, v28.4s, v22.4s
	add	w10, w10, w25
	eor	v28.16b, v21.16b, v19.16b
	usra	v12.4s, v21.4s, #2
	usra	v8.4s, v21.4s, #13
	add	w12, w23, w12
	shl	v9.4s, v21.4s, #10
	add	w8, w8, w27
	ldp	w23, w25, [x7, #216]
	add	w0, w0, w8
	eor	w26, w0, w0, ror #14
	ror	w27, w1, #2
	eor	w19, w27, w19, ror #13
	add	w10, w10, w19
	eor	w19, w10, w1
	and	w20, w19, w20
	eor	w27, w10, w10, ror #9
	ror	w28, w0, #6
	eor	w26, w28, w26, ror #11
	eor	w20, w20, w1
	usra	v31.4s, v29.4s, #19
	add	v22.4s, v22.4s, v26.4s
	bsl	v28.16b, v5.16b, v19.16b
	shl	v26.4s, v6.4s, #13
	and	w24, w24, w0
	ushr	v29.4s, v29.4s, #10
	add	v1.4s, v22.4s, v1.4s
	eor	v31.16b, v13.16b, v31.16b
	eor	v29.16b, v31.16b, v29.16b
	ror	w28, w10, #2
	eor	w27, w28, w27, ror #13
	add	v24.4s, v24.4s, v29.4s
	eor	w24, w24, w3
	shl	v29.4s, v1.4s, #21
	add	w12, w12, w24
	add	w12, w12, w26
	usra	v9.4s, v21.4s, #22
	shl	v31.4s, v1.4s, #7
	shl	v11.4s, v1.4s, #26
	usra	v11.4s, v1.4s, #6
	eor	v8.16b, v12.16b, v8.16b
	add	w6, w6, w12
	add	v12.4s, v3.4s, v24.4s
	ror	w24, w6, #6
	usra	v26.4s, v6.4s, #19
	eor	w26, w6, w6, ror #14
	add	w8, w8, w20
	add	w8, w8, w27
	eor	w20, w24, w26, ror #11
	add	w3, w3, w23
	add	w3, w3, w5
	eor	w5, w0, w21
	usra	v29.4s, v1.4s, #11
	ldr	q13, [x4, #912]
	eor	v8.16b, v8.16b, v9.16b
	and	w5, w5, w6
	add	v22.4s, v22.4s, v28.4s
	eor	w23, w8, w10
	add	v22.4s, v22.4s, v8.4s
	and	w19, w23, w19
	eor	w24, w8, w8, ror #9
	bit	v3.16b, v0.16b, v1.16b
	add	v27.4s, v10.4s, v27.4s
	shl	v28.4s, v24.4s, #15
	shl	v8.4s, v22.4s, #30
	ror	w26, w8, #2
	eor	w19, w19, w10
	add	w25, w21, w25
	eor	v29.16b, v11.16b, v29.16b
	shl	v9.4s, v22.4s, #10
	usra	v31.4s, v1.4s, #25
	usra	v9.4s, v22.4s, #22
	ushr	v10.4s, v6.4s, #10
	shl	v11.4s, v22.4s, #19
	shl	v14.4s, v6.4s, #15
	usra	v28.4s, v24.4s, #17
	eor	w27, w6, w0
	add	w16, w25, w16
	eor	w5, w5, w21
	add	v3.4s, v27.4s, v3.4s
	ldp	w21, w25, [x7, #224]
	add	w3, w3, w5
	usra	v8.4s, v22.4s, #2
	add	w3, w3, w20
	usra	v11.4s, v22.4s, #13
	eor	v27.16b, v29.16b, v31.16b
	add	v3.4s, v3.4s, v27.4s
	usra	v14.4s, v6.4s, #17
	add	w1, w1, w3
	add	v5.4s, v3.4s, v5.4s
	shl	v27.4s, v5.4s, #7
	eor	w5, w26, w24, ror #13
	eor	v29.16b, v22.16b, v21.16b
	bsl	v29.16b, v19.16b, v21.16b
	shl	v31.4s, v5.4s, #21
	ushr	v15.4s, v24.4s, #10
	add	w20, w0, w21
	eor	v8.16b, v8.16b, v11.16b
	ror	w21, w1, #6
	eor	v26.16b, v14.16b, v26.16b
	eor	v26.16b, v26.16b, v10.16b
	add	v3.4s, v3.4s, v29.4s
	eor	v29.16b, v8.16b, v9.16b
	shl	v8.4s, v5.4s, #26
	ldr	q9, [x4, #896]
	add	w12, w12, w19
	usra	v27.4s, v5.4s, #25
	add	v9.4s, v12.4s, v9.4s
	usra	v31.4s, v5.4s, #11
	add	v4.4s, v4.4s, v26.4s
	add	v3.4s, v3.4s, v29.4s
	add	v26.4s, v0.4s, v4.4s
	usra	v8.4s, v5.4s, #6
	bit	v0.16b, v1.16b, v5.16b
	and	w19, w27, w1
	add	v26.4s, v26.4s, v13.4s
	eor	w24, w1, w1, ror #14
	add	v0.4s, v9.4s, v0.4s
	add	w5, w12, w5
	ror	w12, w5, #2
	eor	v29.16b, v3.16b, v22.16b
	shl	v9.4s, v3.4s, #19
	usra	v9.4s, v3.4s, #13
	shl	v10.4s, v3.4s, #30
	eor	v31.16b, v8.16b, v31.16b
	eor	v27.16b, v31.16b, v27.16b
	add	v0.4s, v0.4s, v27.4s
	eor	w26, w5, w5, ror #9
	eor	w27, w1, w6
	eor	w12, w12, w26, ror #13
	eor	w0, w19, w0
	shl	v27.4s, v4.4s, #13
	add	v19.4s, v0.4s, v19.4s
	shl	v31.4s, v19.4s, #26
	usra	v10.4s, v3.4s, #2
	shl	v8.4s, v24.4s, #13
	eor	w19, w5, w8
	bsl	v29.16b, v21.16b, v22.16b
	and	w23, w19, w23
	eor	w23, w23, w8
	shl	v11.4s, v3.4s, #10
	add	v0.4s, v0.4s, v29.4s
	add	w0, w16, w0
	eor	w16, w21, w24, ror #11
	add	w3, w3, w23
	add	w3, w3, w12
	add	w0, w0, w16
	usra	v27.4s, v4.4s, #19
	add	w10, w10, w0
	ror	w12, w10, #6
	and	w16, w27, w10
	eor	w21, w3, w5
	ushr	v29.4s, v4.4s, #10
	usra	v11.4s, v3.4s, #22
	eor	v9.16b, v10.16b, v9.16b
	eor	v9.16b, v9.16b, v11.16b
	add	v0.4s, v0.4s, v9.4s
	ror	w23, w3, #2
	usra	v8.4s, v24.4s, #19
	usra	v31.4s, v19.4s, #6
	shl	v9.4s, v19.4s, #21
	usra	v9.4s, v19.4s, #11
	add	v2.4s, v2.4s, v23.4s
	add	v2.4s, v2.4s, v24.4s
	add	w20, w20, w22
	shl	v23.4s, v4.4s, #15
	usra	v23.4s, v4.4s, #17
	eor	w16, w16, w6
	add	w16, w20, w16
	shl	v4.4s, v0.4s, #10
	eor	v24.16b, v28.16b, v8.16b
	shl	v28.4s, v0.4s, #19
	shl	v8.4s, v19.4s, #7
	and	w19, w21, w19
	usra	v28.4s, v0.4s, #13
	add	v18.4s, v30.4s, v18.4s
	eor	v30.16b, v0.16b, v3.16b
	shl	v10.4s, v0.4s, #30
	eor	v24.16b, v24.16b, v15.16b
	add	v18.4s, v18.4s, v24.4s
	eor	v23.16b, v23.16b, v27.16b
	eor	w20, w3, w3, ror #9
	usra	v8.4s, v19.4s, #25
	ldr	q24, [x4, #944]
	shl	v27.4s, v18.4s, #13
	eor	w20, w23, w20, ror #13
	shl	v11.4s, v18.4s, #15
	eor	v23.16b, v23.16b, v29.16b
	usra	v11.4s, v18.4s, #17
	add	w6, w6, w25
	add	v6.4s, v20.4s, v6.4s
	usra	v4.4s, v0.4s, #22
	ldp	w22, w23, [x7, #232]
	eor	v20.16b, v31.16b, v9.16b
	eor	w19, w19, w5
	add	v7.4s, v7.4s, v23.4s
	add	w0, w0, w19
	eor	w19, w10, w10, ror #14
	usra	v27.4s, v18.4s, #19
	usra	v10.4s, v0.4s, #2
	eor	w12, w12, w19, ror #11
	shl	v23.4s, v7.4s, #15
	eor	v20.16b, v20.16b, v8.16b
	add	w0, w0, w20
	shl	v29.4s, v7.4s, #13
	add	v31.4s, v1.4s, v18.4s
	bit	v1.16b, v5.16b, v19.16b
	add	v1.4s, v26.4s, v1.4s
	eor	w19, w0, w0, ror #9
	add	v1.4s, v1.4s, v20.4s
	ldr	q20, [x4, #928]
	add	w12, w16, w12
	eor	w16, w10, w1
	add	w8, w8, w12
	add	w2, w6, w2
	ldr	q26, [x4, #960]
	and	w6, w16, w8
	eor	w16, w8, w10
	eor	w20, w8, w8, ror #14
	eor	w24, w0, w3
	and	w21, w24, w21
	eor	w21, w21, w3
	ror	w25, w0, #2
	add	w12, w12, w21
	eor	w6, w6, w1
	add	v21.4s, v1.4s, v21.4s
	shl	v8.4s, v21.4s, #21
	eor	w19, w25, w19, ror #13
	add	w12, w12, w19
	eor	v28.16b, v10.16b, v28.16b
	ror	w19, w8, #6
	eor	w19, w19, w20, ror #11
	add	w1, w1, w22
	bsl	v30.16b, v22.16b, v3.16b
	add	v1.4s, v1.4s, v30.4s
	usra	v29.4s, v7.4s, #19
	ushr	v18.4s, v18.4s, #10
	add	w2, w2, w6
	add	w1, w1, w11
	usra	v8.4s, v21.4s, #11
	shl	v30.4s, v21.4s, #26
	eor	v4.16b, v28.16b, v4.16b
	add	w2, w2, w19
	add	w5, w5, w2
	usra	v30.4s, v21.4s, #6
	eor	v27.16b, v11.16b, v27.16b
	add	v1.4s, v1.4s, v4.4s
	shl	v4.4s, v1.4s, #19
	eor	w6, w12, w0
	shl	v28.4s, v21.4s, #7
	eor	v30.16b, v30.16b, v8.16b
	usra	v28.4s, v21.4s, #25
	add	v8.4s, v5.4s, v7.4s
	eor	v28.16b, v30.16b, v28.16b
	add	v20.4s, v31.4s, v20.4s
	eor	w11, w5, w8
	and	w16, w16, w5
	bit	v5.16b, v19.16b, v21.16b
	add	v5.4s, v20.4s, v5.4s
	shl	v20.4s, v1.4s, #10
	add	v5.4s, v5.4s, v28.4s
	shl	v28.4s, v1.4s, #30
	ror	w19, w12, #2
	eor	v30.16b, v1.16b, v0.16b
	bsl	v30.16b, v3.16b, v0.16b
	ror	w20, w5, #6
	eor	w21, w5, w5, ror #14
	eor	w20, w20, w21, ror #11
	eor	w16, w16, w10
	eor	w21, w12, w12, ror #9
	add	w1, w1, w16
	and	w16, w6, w24
	add	v22.4s, v5.4s, v22.4s
	shl	v31.4s, v22.4s, #21
	usra	v4.4s, v1.4s, #13
	add	v17.4s, v25.4s, v17.4s
	eor	w19, w19, w21, ror #13
	usra	v28.4s, v1.4s, #2
	eor	v18.16b, v27.16b, v18.16b
	usra	v20.4s, v1.4s, #22
	shl	v25.4s, v22.4s, #7
	add	v17.4s, v17.4s, v18.4s
	eor	w16, w16, w0
	add	w2, w2, w16
	add	w2, w2, w19
	add	w1, w1, w20
	add	w3, w3, w1
	eor	v4.16b, v28.16b, v4.16b
	ror	w16, w3, #6
	and	w11, w11, w3
	usra	v25.4s, v22.4s, #25
	shl	v18.4s, v22.4s, #26
	usra	v31.4s, v22.4s, #11
	add	w10, w10, w23
	eor	w19, w2, w12
	usra	v18.4s, v22.4s, #6
	add	v27.4s, v19.4s, v17.4s
	shl	v28.4s, v17.4s, #15
	add	v5.4s, v5.4s, v30.4s
	bit	v19.16b, v21.16b, v22.16b
	eor	v4.16b, v4.16b, v20.16b
	add	v4.4s, v5.4s, v4.4s
	eor	v5.16b, v18.16b, v31.16b
	shl	v18.4s, v4.4s, #10
	usra	v28.4s, v17.4s, #17
	ror	w20, w2, #2
	add	v20.4s, v8.4s, v24.4s
	eor	v24.16b, v4.16b, v1.16b
	eor	w21, w2, w2, ror #9
	add	w10, w10, w15
	and	w6, w19, w6
	eor	v5.16b, v5.16b, v25.16b
	shl	v25.4s, v4.4s, #30
	eor	w15, w20, w21, ror #13
	eor	w20, w3, w5
	usra	v25.4s, v4.4s, #2
	bsl	v24.16b, v0.16b, v1.16b
	ushr	v30.4s, v17.4s, #10
	add	v19.4s, v20.4s, v19.4s
	eor	w6, w6, w12
	usra	v23.4s, v7.4s, #17
	shl	v20.4s, v4.4s, #19
	usra	v20.4s, v4.4s, #13
	usra	v18.4s, v4.4s, #22
	eor	w21, w3, w3, ror #14
	ldp	w22, w23, [x7, #240]
	add	v5.4s, v19.4s, v5.4s
	add	v3.4s, v5.4s, v3.4s
	eor	v19.16b, v25.16b, v20.16b
	eor	w11, w11, w8
	add	v5.4s, v5.4s, v24.4s
	eor	v18.16b, v19.16b, v18.16b
	add	v5.4s, v5.4s, v18.4s
	shl	v18.4s, v3.4s, #26
	add	w10, w10, w11
	ushr	v7.4s, v7.4s, #10
	eor	v19.16b, v23.16b, v29.16b
	add	w8, w8, w22
	shl	v20.4s, v17.4s, #13
	eor	w11, w16, w21, ror #11
	add	w10, w10, w11
	usra	v18.4s, v3.4s, #6
	add	w0, w0, w10
	add	w1, w1, w6
	add	w1, w1, w15
	eor	w6, w1, w2
	and	w11, w6, w19
	eor	v23.16b, v5.16b, v4.16b
	shl	v24.4s, v3.4s, #7
	eor	v7.16b, v19.16b, v7.16b
	add	v7.4s, v16.4s, v7.4s
	add	v16.4s, v21.4s, v7.4s
	shl	v19.4s, v3.4s, #21
	usra	v19.4s, v3.4s, #11
	eor	w15, w1, w1, ror #9
	eor	w16, w0, w3
	eor	w19, w0, w0, ror #14
	usra	v20.4s, v17.4s, #19
	add	v17.4s, v27.4s, v26.4s
	ror	w21, w1, #2
	ror	w22, w0, #6
	eor	w11, w11, w2
	ldr	q25, [x4, #1008]
	and	w20, w20, w0
	eor	w20, w20, w5
	shl	v26.4s, v5.4s, #30
	eor	v18.16b, v18.16b, v19.16b
	bsl	v23.16b, v1.16b, v4.16b
	eor	v19.16b, v28.16b, v20.16b
	usra	v24.4s, v3.4s, #25
	add	w8, w8, w9
	add	w8, w8, w20
	bit	v21.16b, v22.16b, v3.16b
	add	v17.4s, v17.4s, v21.4s
	eor	v18.16b, v18.16b, v24.16b
	add	v17.4s, v17.4s, v18.4s
	add	v18.4s, v17.4s, v23.4s
	add	w9, w10, w11
	eor	w10, w21, w15, ror #13
	add	w9, w9, w10
	shl	v20.4s, v7.4s, #15
	usra	v26.4s, v5.4s, #2
	eor	v19.16b, v19.16b, v30.16b
	usra	v20.4s, v7.4s, #17
	add	v6.4s, v6.4s, v19.4s
	eor	w10, w22, w19, ror #11
	shl	v19.4s, v5.4s, #10
	shl	v21.4s, v5.4s, #19
	usra	v21.4s, v5.4s, #13
	add	w8, w8, w10
	eor	w10, w9, w1
	add	w11, w12, w8
	ror	w12, w11, #6
	eor	w15, w11, w11, ror #14
	eor	v21.16b, v26.16b, v21.16b
	shl	v23.4s, v7.4s, #13
	usra	v19.4s, v5.4s, #22
	usra	v23.4s, v7.4s, #19
	ldr	q24, [x4, #976]
	add	w5, w5, w23
	add	v0.4s, v17.4s, v0.4s
	shl	v17.4s, v0.4s, #26
	eor	v19.16b, v21.16b, v19.16b
	shl	v21.4s, v0.4s, #21
	usra	v21.4s, v0.4s, #11
	eor	w12, w12, w15, ror #11
	add	v6.4s, v22.4s, v6.4s
	usra	v17.4s, v0.4s, #6
	ldr	q26, [x4, #992]
	bit	v22.16b, v3.16b, v0.16b
	eor	v17.16b, v17.16b, v21.16b
	shl	v21.4s, v0.4s, #7
	usra	v21.4s, v0.4s, #25
	ror	w4, w9, #2
	and	w6, w10, w6
	add	w5, w5, w17
	and	w15, w16, w11
	eor	w15, w15, w3
	add	v18.4s, v18.4s, v19.4s
	shl	v19.4s, v18.4s, #10
	shl	v27.4s, v18.4s, #19
	shl	v28.4s, v18.4s, #30
	add	w5, w5, w15
	eor	w6, w6, w1
	add	w6, w8, w6
	add	v16.4s, v16.4s, v24.4s
	usra	v19.4s, v18.4s, #22
	add	v16.4s, v16.4s, v22.4s
	usra	v28.4s, v18.4s, #2
	eor	v17.16b, v17.16b, v21.16b
	add	v16.4s, v16.4s, v17.4s
	add	v1.4s, v16.4s, v1.4s
	eor	w8, w11, w0
	usra	v27.4s, v18.4s, #13
	eor	w15, w9, w9, ror #9
	add	w5, w5, w12
	add	w2, w2, w5
	ldp	w7, w12, [x7, #248]
	eor	w4, w4, w15, ror #13
	add	w4, w6, w4
	ldr	x6, [sp, #176]
	eor	w15, w4, w4, ror #9
	eor	v17.16b, v18.16b, v5.16b
	bsl	v17.16b, v4.16b, v5.16b
	eor	v21.16b, v28.16b, v27.16b
	add	w3, w3, w7
	add	v16.4s, v16.4s, v17.4s
	eor	v17.16b, v21.16b, v19.16b
	add	v16.4s, v16.4s, v17.4s
	ror	w7, w4, #2
	add	v6.4s, v6.4s, v26.4s
	ushr	v7.4s, v7.4s, #10
	eor	v17.16b, v20.16b, v23.16b
	eor	v7.16b, v17.16b, v7.16b
	add	w3, w3, w13
	shl	v17.4s, v1.4s, #7
	eor	w7, w7, w15, ror #13
	shl	v19.4s, v1.4s, #26
	ldr	q20, [x6, #100]
	and	w8, w8, w2
	eor	w13, w4, w9
	eor	w8, w8, w0
	add	w3, w3, w8
	usra	v17.4s, v1.4s, #25
	shl	v21.4s, v1.4s, #21
	shl	v22.4s, v16.4s, #19
	shl	v23.4s, v16.4s, #10
	eor	w8, w2, w11
	ldr	q24, [x6, #140]
	usra	v21.4s, v1.4s, #11
	add	v24.4s, v0.4s, v24.4s
	add	w0, w0, w12
	eor	w12, w2, w2, ror #14
	ldr	x15, [sp, #168]
	ldr	w16, [x15, #96]
	usra	v19.4s, v1.4s, #6
	add	v2.4s, v2.4s, v7.4s
	add	v2.4s, v3.4s, v2.4s
	eor	v7.16b, v19.16b, v21.16b
	ldr	x17, [sp, #160]
	ror	w19, w2, #6
	and	w10, w13, w10
	ldr	q19, [x6, #20]
	shl	v21.4s, v16.4s, #30
	ldr	w20, [x15, #136]
	ldr	q26, [x6, #120]
	eor	w10, w10, w9
	bit	v3.16b, v0.16b, v1.16b
	eor	v7.16b, v7.16b, v17.16b
	ldr	q17, [x6, #80]
	usra	v23.4s, v16.4s, #22
	eor	w12, w19, w12, ror #11
	add	w5, w5, w10
	add	w5, w5, w7
	ldr	w7, [x15, #16]
	usra	v21.4s, v16.4s, #2
	eor	w10, w5, w4
	usra	v22.4s, v16.4s, #13
	add	v3.4s, v6.4s, v3.4s
	ldr	q6, [x6, #40]
	eor	v21.16b, v21.16b, v22.16b
	ldr	w19, [x15, #156]
	ldr	q22, [x6]
	ror	w21, w5, #2
	eor	w22, w5, w5, ror #9
	eor	w21, w21, w22, ror #13
	add	w3, w3, w12
	add	w1, w1, w3
	and	w8, w8, w1
	eor	w8, w8, w11
	ldr	q27, [x6, #60]
	ldr	w6, [x15, #36]
	add	v3.4s, v3.4s, v7.4s
	ldr	w12, [x15, #116]
	add	v7.4s, v18.4s, v27.4s
	ldr	w22, [x15, #76]
	eor	v27.16b, v16.16b, v18.16b
	add	v4.4s, v3.4s, v4.4s
	ror	w23, w1, #6
	shl	v28.4s, v4.4s, #21
	bsl	v27.16b, v5.16b, v18.16b
	ldr	w15, [x15, #56]
	add	w22, w4, w22
	eor	v21.16b, v21.16b, v23.16b
	and	w13, w10, w13
	str	q24, [x17, #140]
	shl	v23.4s, v4.4s, #26
	eor	w24, w1, w1, ror #14
	add	v3.4s, v3.4s, v27.4s
	str	q7, [x17, #60]
	add	v7.4s, v1.4s, v26.4s
	shl	v24.4s, v4.4s, #7
	add	w1, w1, w12
	add	v6.4s, v16.4s, v6.4s
	str	q6, [x17, #40]
	str	w22, [x17, #76]
	add	v2.4s, v2.4s, v25.4s
	bit	v0.16b, v1.16b, v4.16b
	str	w1, [x17, #116]
	eor	w1, w13, w4
	add	v1.4s, v3.4s, v21.4s
	usra	v28.4s, v4.4s, #11
	shl	v3.4s, v1.4s, #19
	eor	v6.16b, v1.16b, v16.16b
	str	q7, [x17, #120]
	usra	v23.4s, v4.4s, #6
	add	w1, w3, w1
	add	w0, w0, w14
	add	v7.4s, v4.4s, v20.4s
	usra	v24.4s, v4.4s, #25
	add	w1, w1, w21
	add	w3, w1, w6
	shl	v4.4s, v1.4s, #30
	eor	w4, w1, w5
	eor	v20.16b, v23.16b, v28.16b
	usra	v3.4s, v1.4s, #13
	add	w6, w5, w15
	eor	w12, w1, w1, ror #9
	and	w4, w4, w10
	ror	w1, w1, #2
	add	v0.4s, v2.4s, v0.4s
	eor	v2.16b, v20.16b, v24.16b
	eor	w10, w23, w24, ror #11
	str	q7, [x17, #100]
	shl	v7.4s, v1.4s, #10
	bsl	v6.16b, v18.16b, v16.16b
	add	w11, w11, w19
	str	w11, [x17, #156]
	add	v6.4s, v6.4s, v22.4s
	add	w2, w2, w20
	usra	v4.4s, v1.4s, #2
	str	w6, [x17, #56]
	add	v0.4s, v0.4s, v2.4s
	str	w3, [x17, #36]
	add	w0, w0, w8
	add	w0, w0, w10
	usra	v7.4s, v1.4s, #22
	eor	w1, w1, w12, ror #13
	add	w3, w9, w0
	eor	w4, w4, w5
	add	w3, w3, w16
	str	w3, [x17, #96]
	eor	v2.16b, v4.16b, v3.16b
	str	w2, [x17, #136]
	add	v3.4s, v0.4s, v5.4s
	add	v1.4s, v1.4s, v19.4s
	str	q1, [x17, #20]
	add	v0.4s, v0.4s, v6.4s
	eor	v1.16b, v2.16b, v7.16b
	add	v2.4s, v3.4s, v17.4s
	str	q2, [x17, #80]
	add	w0, w0, w4
	add	w0, w0, w1
	add	w0, w0, w7
	str	w0, [x17, #16]
	add	v0.4s, v0.4s, v1.4s
	str	q0, [x17]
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
SYM_FUNC_END(spx_sha256_block_hybrid_x5)

	.section .rodata, "a"
	.balign	16
.Lsha256_k:
	.word	0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5
	.word	0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5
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
	.balign	16
.Lsha256_block_hybrid_x5_k:
	.word	0x428a2f98, 0x428a2f98, 0x428a2f98, 0x428a2f98
	.word	0x71374491, 0x71374491, 0x71374491, 0x71374491
	.word	0xb5c0fbcf, 0xb5c0fbcf, 0xb5c0fbcf, 0xb5c0fbcf
	.word	0xe9b5dba5, 0xe9b5dba5, 0xe9b5dba5, 0xe9b5dba5
	.word	0x3956c25b, 0x3956c25b, 0x3956c25b, 0x3956c25b
	.word	0x59f111f1, 0x59f111f1, 0x59f111f1, 0x59f111f1
	.word	0x923f82a4, 0x923f82a4, 0x923f82a4, 0x923f82a4
	.word	0xab1c5ed5, 0xab1c5ed5, 0xab1c5ed5, 0xab1c5ed5
	.word	0xd807aa98, 0xd807aa98, 0xd807aa98, 0xd807aa98
	.word	0x12835b01, 0x12835b01, 0x12835b01, 0x12835b01
	.word	0x243185be, 0x243185be, 0x243185be, 0x243185be
	.word	0x550c7dc3, 0x550c7dc3, 0x550c7dc3, 0x550c7dc3
	.word	0x72be5d74, 0x72be5d74, 0x72be5d74, 0x72be5d74
	.word	0x80deb1fe, 0x80deb1fe, 0x80deb1fe, 0x80deb1fe
	.word	0x9bdc06a7, 0x9bdc06a7, 0x9bdc06a7, 0x9bdc06a7
	.word	0xc19bf174, 0xc19bf174, 0xc19bf174, 0xc19bf174
	.word	0xe49b69c1, 0xe49b69c1, 0xe49b69c1, 0xe49b69c1
	.word	0xefbe4786, 0xefbe4786, 0xefbe4786, 0xefbe4786
	.word	0x0fc19dc6, 0x0fc19dc6, 0x0fc19dc6, 0x0fc19dc6
	.word	0x240ca1cc, 0x240ca1cc, 0x240ca1cc, 0x240ca1cc
	.word	0x2de92c6f, 0x2de92c6f, 0x2de92c6f, 0x2de92c6f
	.word	0x4a7484aa, 0x4a7484aa, 0x4a7484aa, 0x4a7484aa
	.word	0x5cb0a9dc, 0x5cb0a9dc, 0x5cb0a9dc, 0x5cb0a9dc
	.word	0x76f988da, 0x76f988da, 0x76f988da, 0x76f988da
	.word	0x983e5152, 0x983e5152, 0x983e5152, 0x983e5152
	.word	0xa831c66d, 0xa831c66d, 0xa831c66d, 0xa831c66d
	.word	0xb00327c8, 0xb00327c8, 0xb00327c8, 0xb00327c8
	.word	0xbf597fc7, 0xbf597fc7, 0xbf597fc7, 0xbf597fc7
	.word	0xc6e00bf3, 0xc6e00bf3, 0xc6e00bf3, 0xc6e00bf3
	.word	0xd5a79147, 0xd5a79147, 0xd5a79147, 0xd5a79147
	.word	0x06ca6351, 0x06ca6351, 0x06ca6351, 0x06ca6351
	.word	0x14292967, 0x14292967, 0x14292967, 0x14292967
	.word	0x27b70a85, 0x27b70a85, 0x27b70a85, 0x27b70a85
	.word	0x2e1b2138, 0x2e1b2138, 0x2e1b2138, 0x2e1b2138
	.word	0x4d2c6dfc, 0x4d2c6dfc, 0x4d2c6dfc, 0x4d2c6dfc
	.word	0x53380d13, 0x53380d13, 0x53380d13, 0x53380d13
	.word	0x650a7354, 0x650a7354, 0x650a7354, 0x650a7354
	.word	0x766a0abb, 0x766a0abb, 0x766a0abb, 0x766a0abb
	.word	0x81c2c92e, 0x81c2c92e, 0x81c2c92e, 0x81c2c92e
	.word	0x92722c85, 0x92722c85, 0x92722c85, 0x92722c85
	.word	0xa2bfe8a1, 0xa2bfe8a1, 0xa2bfe8a1, 0xa2bfe8a1
	.word	0xa81a664b, 0xa81a664b, 0xa81a664b, 0xa81a664b
	.word	0xc24b8b70, 0xc24b8b70, 0xc24b8b70, 0xc24b8b70
	.word	0xc76c51a3, 0xc76c51a3, 0xc76c51a3, 0xc76c51a3
	.word	0xd192e819, 0xd192e819, 0xd192e819, 0xd192e819
	.word	0xd6990624, 0xd6990624, 0xd6990624, 0xd6990624
	.word	0xf40e3585, 0xf40e3585, 0xf40e3585, 0xf40e3585
	.word	0x106aa070, 0x106aa070, 0x106aa070, 0x106aa070
	.word	0x19a4c116, 0x19a4c116, 0x19a4c116, 0x19a4c116
	.word	0x1e376c08, 0x1e376c08, 0x1e376c08, 0x1e376c08
	.word	0x2748774c, 0x2748774c, 0x2748774c, 0x2748774c
	.word	0x34b0bcb5, 0x34b0bcb5, 0x34b0bcb5, 0x34b0bcb5
	.word	0x391c0cb3, 0x391c0cb3, 0x391c0cb3, 0x391c0cb3
	.word	0x4ed8aa4a, 0x4ed8aa4a, 0x4ed8aa4a, 0x4ed8aa4a
	.word	0x5b9cca4f, 0x5b9cca4f, 0x5b9cca4f, 0x5b9cca4f
	.word	0x682e6ff3, 0x682e6ff3, 0x682e6ff3, 0x682e6ff3
	.word	0x748f82ee, 0x748f82ee, 0x748f82ee, 0x748f82ee
	.word	0x78a5636f, 0x78a5636f, 0x78a5636f, 0x78a5636f
	.word	0x84c87814, 0x84c87814, 0x84c87814, 0x84c87814
	.word	0x8cc70208, 0x8cc70208, 0x8cc70208, 0x8cc70208
	.word	0x90befffa, 0x90befffa, 0x90befffa, 0x90befffa
	.word	0xa4506ceb, 0xa4506ceb, 0xa4506ceb, 0xa4506ceb
	.word	0xbef9a3f7, 0xbef9a3f7, 0xbef9a3f7, 0xbef9a3f7
	.word	0xc67178f2, 0xc67178f2, 0xc67178f2, 0xc67178f2
