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
	ldr	q0, [x1, #20]
	add	x2, x2, #64
	adrp	x3, .Lsha256_block_hybrid_x5_k
	add	x3, x3, :lo12:.Lsha256_block_hybrid_x5_k
	ldr	q1, [x1, #100]
	ldr	w4, [x1, #96]
	ldr	q2, [x1, #80]
	ldr	q3, [x2, #-44]
	ldr	w5, [x1, #116]
	ldr	w6, [x1, #16]
	shl	v4.4s, v2.4s, #21
	ldr	q5, [x1]
	shl	v6.4s, v5.4s, #30
	ldr	q7, [x1, #60]
	ldr	w7, [x1, #156]
	shl	v16.4s, v2.4s, #7
	ldr	q17, [x2, #-64]
	ldr	q18, [x1, #120]
	ldr	q19, [x3, #16]
	shl	v20.4s, v5.4s, #19
	str	x1, [sp, #160]
	adrp	x8, .Lsha256_k
	ldr	w9, [x2, #112]
	ldr	w10, [x1, #36]
	usra	v20.4s, v5.4s, #13
	ldr	w11, [x2, #52]
	shl	v21.4s, v2.4s, #26
	ldr	q22, [x1, #140]
	add	v23.4s, v18.4s, v3.4s
	shl	v24.4s, v5.4s, #10
	usra	v6.4s, v5.4s, #2
	str	x0, [sp, #168]
	ldr	w0, [x2, #132]
	add	v22.4s, v22.4s, v17.4s
	usra	v21.4s, v2.4s, #6
	usra	v4.4s, v2.4s, #11
	ldr	w12, [x2, #252]
	usra	v24.4s, v5.4s, #22
	eor	v4.16b, v21.16b, v4.16b
	eor	v21.16b, v5.16b, v0.16b
	ldr	q25, [x3]
	ldr	w13, [x2, #72]
	ldr	w14, [x1, #56]
	ldr	q26, [x1, #40]
	usra	v16.4s, v2.4s, #25
	ldr	q27, [x3, #32]
	eor	v4.16b, v4.16b, v16.16b
	shl	v16.4s, v3.4s, #14
	eor	w15, w10, w14
	add	v22.4s, v22.4s, v25.4s
	bit	v18.16b, v1.16b, v2.16b
	ldr	w16, [x2, #192]
	add	v18.4s, v22.4s, v18.4s
	add	v4.4s, v18.4s, v4.4s
	ldr	w17, [x2, #32]
	add	v7.4s, v4.4s, v7.4s
	ldr	w19, [x2, #232]
	ldr	w20, [x1, #136]
	shl	v18.4s, v7.4s, #21
	ldr	w21, [x2, #-48]
	shl	v22.4s, v7.4s, #26
	eor	w22, w5, w20
	add	x8, x8, :lo12:.Lsha256_k
	ldp	w23, w24, [x8]
	eor	v6.16b, v6.16b, v20.16b
	eor	v6.16b, v6.16b, v24.16b
	bsl	v21.16b, v26.16b, v0.16b
	add	v4.4s, v4.4s, v21.4s
	add	v4.4s, v4.4s, v6.4s
	eor	v6.16b, v4.16b, v5.16b
	str	x1, [sp, #176]
	add	w7, w7, w23
	eor	w23, w6, w10
	and	w22, w22, w4
	add	w7, w7, w21
	eor	w22, w22, w20
	eor	w25, w4, w4, ror #14
	shl	v20.4s, v3.4s, #25
	usra	v20.4s, v3.4s, #7
	ldr	w26, [x2, #-28]
	ldr	w27, [x2, #152]
	usra	v22.4s, v7.4s, #6
	usra	v18.4s, v7.4s, #11
	eor	v18.16b, v22.16b, v18.16b
	shl	v21.4s, v7.4s, #7
	ldr	q22, [x2, #-24]
	usra	v21.4s, v7.4s, #25
	add	v19.4s, v23.4s, v19.4s
	add	v23.4s, v1.4s, v22.4s
	bit	v1.16b, v2.16b, v7.16b
	eor	v18.16b, v18.16b, v21.16b
	and	w15, w23, w15
	eor	w15, w15, w10
	add	v1.4s, v19.4s, v1.4s
	add	v1.4s, v1.4s, v18.4s
	add	w7, w7, w22
	ror	w22, w19, #17
	eor	w22, w22, w19, ror #19
	shl	v18.4s, v4.4s, #19
	orr	w28, wzr, w26, ror #7
	shl	v19.4s, v4.4s, #30
	ror	w30, w4, #6
	eor	w25, w30, w25, ror #11
	add	w7, w7, w25
	add	w15, w7, w15
	usra	v18.4s, v4.4s, #13
	eor	w25, w28, w26, ror #18
	ldr	w28, [x2, #172]
	eor	w25, w25, w26, lsr #3
	ushr	v21.4s, v3.4s, #3
	add	w21, w21, w25
	bsl	v6.16b, v0.16b, v5.16b
	ror	w25, w6, #2
	str	x9, [sp, #184]
	ldr	q24, [x2, #-4]
	usra	v16.4s, v3.4s, #18
	add	v25.4s, v2.4s, v24.4s
	add	w9, w21, w0
	add	v23.4s, v23.4s, v27.4s
	add	v26.4s, v1.4s, v26.4s
	ldr	w21, [x2, #212]
	shl	v27.4s, v26.4s, #21
	ldr	q28, [x3, #48]
	shl	v29.4s, v22.4s, #25
	ldr	w1, [x1, #76]
	eor	w22, w22, w19, lsr #10
	add	w9, w9, w22
	eor	w22, w6, w6, ror #9
	shl	v30.4s, v26.4s, #26
	bit	v2.16b, v7.16b, v26.16b
	usra	v29.4s, v22.4s, #7
	eor	w22, w25, w22, ror #13
	eor	v16.16b, v20.16b, v16.16b
	add	v2.4s, v23.4s, v2.4s
	usra	v27.4s, v26.4s, #11
	ldr	w25, [x2, #-8]
	add	w1, w1, w7
	shl	v20.4s, v4.4s, #10
	ldr	w7, [x2, #92]
	shl	v23.4s, v26.4s, #7
	eor	v16.16b, v16.16b, v21.16b
	usra	v19.4s, v4.4s, #2
	usra	v30.4s, v26.4s, #6
	ror	w30, w1, #6
	shl	v21.4s, v22.4s, #14
	ushr	v31.4s, v22.4s, #3
	add	v1.4s, v1.4s, v6.4s
	add	w20, w20, w24
	usra	v20.4s, v4.4s, #22
	ldr	q6, [x2, #16]
	add	w20, w20, w26
	add	v8.4s, v7.4s, v6.4s
	eor	v18.16b, v19.16b, v18.16b
	str	x7, [sp, #192]
	eor	v18.16b, v18.16b, v20.16b
	add	v1.4s, v1.4s, v18.4s
	usra	v23.4s, v26.4s, #25
	eor	v18.16b, v30.16b, v27.16b
	add	v19.4s, v25.4s, v28.4s
	add	w7, w15, w22
	add	v16.4s, v17.4s, v16.4s
	eor	v17.16b, v1.16b, v4.16b
	shl	v20.4s, v1.4s, #19
	eor	w15, w7, w6
	and	w22, w15, w23
	ror	w23, w7, #2
	usra	v21.4s, v22.4s, #18
	eor	w24, w4, w5
	and	w24, w24, w1
	eor	w24, w24, w5
	add	w20, w20, w24
	eor	w24, w1, w1, ror #14
	eor	w24, w30, w24, ror #11
	add	w20, w20, w24
	eor	w24, w7, w7, ror #9
	usra	v20.4s, v1.4s, #13
	eor	v21.16b, v29.16b, v21.16b
	eor	v21.16b, v21.16b, v31.16b
	eor	w23, w23, w24, ror #13
	ror	w24, w12, #17
	shl	v25.4s, v1.4s, #10
	eor	w24, w24, w12, ror #19
	shl	v27.4s, v1.4s, #30
	eor	v18.16b, v18.16b, v23.16b
	usra	v27.4s, v1.4s, #2
	add	v2.4s, v2.4s, v18.4s
	add	v0.4s, v2.4s, v0.4s
	shl	v18.4s, v24.4s, #25
	shl	v23.4s, v24.4s, #14
	eor	w22, w22, w6
	add	w22, w20, w22
	eor	v20.16b, v27.16b, v20.16b
	usra	v23.4s, v24.4s, #18
	usra	v25.4s, v1.4s, #22
	shl	v27.4s, v0.4s, #26
	usra	v27.4s, v0.4s, #6
	bsl	v17.16b, v5.16b, v4.16b
	add	v2.4s, v2.4s, v17.4s
	bit	v7.16b, v26.16b, v0.16b
	add	w14, w14, w20
	ldp	w20, w30, [x8, #8]
	eor	w24, w24, w12, lsr #10
	add	w22, w22, w23
	orr	w23, wzr, w25, ror #7
	shl	v17.4s, v0.4s, #21
	usra	v17.4s, v0.4s, #11
	eor	v17.16b, v27.16b, v17.16b
	eor	w23, w23, w25, ror #18
	ldr	q27, [x2, #36]
	eor	v20.16b, v20.16b, v25.16b
	add	v2.4s, v2.4s, v20.4s
	add	v7.4s, v19.4s, v7.4s
	add	w5, w5, w20
	shl	v19.4s, v0.4s, #7
	eor	v20.16b, v2.16b, v1.16b
	usra	v19.4s, v0.4s, #25
	eor	w20, w23, w25, lsr #3
	ror	w23, w14, #6
	add	w20, w26, w20
	eor	w26, w14, w14, ror #14
	eor	w23, w23, w26, ror #11
	eor	w26, w1, w4
	and	w26, w26, w14
	add	v25.4s, v26.4s, v27.4s
	add	w5, w5, w25
	shl	v28.4s, v2.4s, #30
	usra	v18.4s, v24.4s, #7
	shl	v29.4s, v2.4s, #19
	eor	v17.16b, v17.16b, v19.16b
	shl	v19.4s, v2.4s, #10
	ushr	v30.4s, v24.4s, #3
	ldr	q31, [x3, #80]
	usra	v28.4s, v2.4s, #2
	add	v7.4s, v7.4s, v17.4s
	eor	w26, w26, w4
	add	w5, w5, w26
	add	w5, w5, w23
	add	v5.4s, v7.4s, v5.4s
	eor	w23, w22, w7
	ldr	q17, [x3, #64]
	add	w20, w20, w27
	add	w20, w20, w24
	add	v3.4s, v3.4s, v21.4s
	shl	v21.4s, v5.4s, #26
	shl	v9.4s, v6.4s, #25
	usra	v29.4s, v2.4s, #13
	shl	v10.4s, v5.4s, #7
	eor	v28.16b, v28.16b, v29.16b
	ror	w24, w9, #17
	and	w15, w23, w15
	shl	v29.4s, v5.4s, #21
	usra	v29.4s, v5.4s, #11
	usra	v21.4s, v5.4s, #6
	bit	v26.16b, v0.16b, v5.16b
	usra	v10.4s, v5.4s, #25
	eor	w15, w15, w7
	eor	w24, w24, w9, ror #19
	bsl	v20.16b, v4.16b, v1.16b
	add	w15, w5, w15
	shl	v11.4s, v6.4s, #14
	usra	v11.4s, v6.4s, #18
	eor	w26, w22, w22, ror #9
	add	w5, w10, w5
	add	w4, w4, w30
	add	v7.4s, v7.4s, v20.4s
	eor	v18.16b, v18.16b, v23.16b
	ror	w10, w22, #2
	eor	v20.16b, v21.16b, v29.16b
	usra	v19.4s, v2.4s, #22
	eor	v19.16b, v28.16b, v19.16b
	add	v7.4s, v7.4s, v19.4s
	ldr	w30, [x2, #12]
	add	v17.4s, v8.4s, v17.4s
	add	w4, w4, w30
	eor	v19.16b, v20.16b, v10.16b
	eor	w10, w10, w26, ror #13
	add	w10, w15, w10
	eor	w15, w14, w1
	and	w15, w15, w5
	add	v17.4s, v17.4s, v26.4s
	add	v17.4s, v17.4s, v19.4s
	eor	w15, w15, w1
	shl	v19.4s, v7.4s, #19
	orr	w26, wzr, w30, ror #7
	eor	v20.16b, v7.16b, v2.16b
	ushr	v21.4s, v6.4s, #3
	eor	w24, w24, w9, lsr #10
	add	v23.4s, v25.4s, v31.4s
	eor	w26, w26, w30, ror #18
	shl	v25.4s, v7.4s, #10
	add	v4.4s, v17.4s, v4.4s
	shl	v26.4s, v4.4s, #21
	shl	v28.4s, v7.4s, #30
	add	w4, w4, w15
	eor	v18.16b, v18.16b, v30.16b
	bsl	v20.16b, v1.16b, v2.16b
	ldr	q29, [x2, #56]
	usra	v26.4s, v4.4s, #11
	shl	v30.4s, v4.4s, #7
	usra	v25.4s, v7.4s, #22
	usra	v30.4s, v4.4s, #25
	usra	v28.4s, v7.4s, #2
	add	v18.4s, v22.4s, v18.4s
	add	v17.4s, v17.4s, v20.4s
	usra	v9.4s, v6.4s, #7
	eor	v20.16b, v9.16b, v11.16b
	usra	v19.4s, v7.4s, #13
	eor	v20.16b, v20.16b, v21.16b
	eor	v19.16b, v28.16b, v19.16b
	eor	w15, w26, w30, lsr #3
	add	w15, w25, w15
	shl	v21.4s, v27.4s, #14
	add	w15, w15, w28
	add	w15, w15, w24
	ror	w24, w10, #2
	eor	w25, w10, w10, ror #9
	add	v22.4s, v0.4s, v29.4s
	bit	v0.16b, v5.16b, v4.16b
	eor	w26, w5, w5, ror #14
	eor	w24, w24, w25, ror #13
	eor	v19.16b, v19.16b, v25.16b
	shl	v25.4s, v27.4s, #25
	add	v17.4s, v17.4s, v19.4s
	shl	v19.4s, v17.4s, #10
	shl	v28.4s, v4.4s, #26
	usra	v28.4s, v4.4s, #6
	orr	w25, wzr, w17, ror #7
	eor	w25, w25, w17, ror #18
	eor	w25, w25, w17, lsr #3
	add	w25, w30, w25
	usra	v25.4s, v27.4s, #7
	ror	w30, w5, #6
	eor	v26.16b, v28.16b, v26.16b
	add	v20.4s, v24.4s, v20.4s
	eor	w26, w30, w26, ror #11
	add	w4, w4, w26
	shl	v24.4s, v17.4s, #30
	add	w6, w6, w4
	eor	v28.16b, v17.16b, v7.16b
	usra	v21.4s, v27.4s, #18
	ror	w26, w20, #17
	eor	w26, w26, w20, ror #19
	eor	w26, w26, w20, lsr #10
	eor	w30, w5, w14
	and	w30, w30, w6
	eor	w30, w30, w14
	ushr	v31.4s, v27.4s, #3
	add	w25, w25, w16
	add	w25, w25, w26
	eor	w26, w10, w22
	eor	v26.16b, v26.16b, v30.16b
	ldr	q30, [x3, #96]
	usra	v24.4s, v17.4s, #2
	add	v0.4s, v23.4s, v0.4s
	add	v0.4s, v0.4s, v26.4s
	bsl	v28.16b, v2.16b, v7.16b
	add	v1.4s, v0.4s, v1.4s
	shl	v23.4s, v29.4s, #14
	and	w23, w26, w23
	eor	w23, w23, w22
	add	w4, w4, w23
	shl	v26.4s, v1.4s, #21
	shl	v8.4s, v1.4s, #26
	add	w4, w4, w24
	ldr	q9, [x2, #76]
	ldr	q10, [x3, #112]
	ldp	w23, w24, [x8, #16]
	add	w1, w1, w23
	eor	v21.16b, v25.16b, v21.16b
	eor	w23, w6, w6, ror #14
	add	w1, w1, w17
	add	w1, w1, w30
	ror	w30, w6, #6
	usra	v19.4s, v17.4s, #22
	eor	w23, w30, w23, ror #11
	shl	v25.4s, v1.4s, #7
	shl	v11.4s, v17.4s, #19
	usra	v25.4s, v1.4s, #25
	usra	v11.4s, v17.4s, #13
	eor	v24.16b, v24.16b, v11.16b
	eor	v19.16b, v24.16b, v19.16b
	usra	v23.4s, v29.4s, #18
	shl	v24.4s, v29.4s, #25
	usra	v8.4s, v1.4s, #6
	add	v0.4s, v0.4s, v28.4s
	add	w14, w14, w24
	add	w1, w1, w23
	add	v0.4s, v0.4s, v19.4s
	eor	w23, w4, w10
	add	v19.4s, v5.4s, v9.4s
	and	w24, w23, w26
	bit	v5.16b, v4.16b, v1.16b
	add	v22.4s, v22.4s, v30.4s
	add	v5.4s, v22.4s, v5.4s
	usra	v26.4s, v1.4s, #11
	eor	v22.16b, v0.16b, v17.16b
	eor	v21.16b, v21.16b, v31.16b
	eor	w24, w24, w10
	shl	v28.4s, v0.4s, #10
	ror	w26, w4, #2
	add	v6.4s, v6.4s, v21.4s
	usra	v24.4s, v29.4s, #7
	eor	w30, w4, w4, ror #9
	eor	v21.16b, v8.16b, v26.16b
	add	w7, w7, w1
	eor	v21.16b, v21.16b, v25.16b
	add	v5.4s, v5.4s, v21.4s
	add	v2.4s, v5.4s, v2.4s
	add	w1, w1, w24
	ldr	q21, [x2, #96]
	orr	w24, wzr, w11, ror #7
	shl	v25.4s, v0.4s, #19
	eor	w24, w24, w11, ror #18
	shl	v26.4s, v0.4s, #30
	eor	w24, w24, w11, lsr #3
	usra	v26.4s, v0.4s, #2
	shl	v30.4s, v2.4s, #21
	add	v31.4s, v4.4s, v21.4s
	shl	v8.4s, v2.4s, #7
	eor	w26, w26, w30, ror #13
	ror	w30, w15, #17
	bsl	v22.16b, v7.16b, v17.16b
	ushr	v11.4s, v29.4s, #3
	ldr	q12, [x3, #128]
	eor	w30, w30, w15, ror #19
	add	w17, w17, w24
	add	w14, w14, w11
	eor	w24, w30, w15, lsr #10
	usra	v8.4s, v2.4s, #25
	usra	v25.4s, v0.4s, #13
	eor	v23.16b, v24.16b, v23.16b
	shl	v24.4s, v2.4s, #26
	shl	v13.4s, v9.4s, #14
	eor	w30, w6, w5
	and	w30, w30, w7
	eor	w30, w30, w5
	eor	v23.16b, v23.16b, v11.16b
	add	w17, w17, w21
	usra	v24.4s, v2.4s, #6
	eor	v25.16b, v26.16b, v25.16b
	add	v19.4s, v19.4s, v10.4s
	add	w17, w17, w24
	add	w14, w14, w30
	eor	w24, w7, w7, ror #14
	ror	w30, w7, #6
	eor	w24, w30, w24, ror #11
	add	w14, w14, w24
	add	w1, w1, w26
	eor	w24, w1, w4
	usra	v30.4s, v2.4s, #11
	usra	v13.4s, v9.4s, #18
	usra	v28.4s, v0.4s, #22
	shl	v26.4s, v9.4s, #25
	usra	v26.4s, v9.4s, #7
	eor	v24.16b, v24.16b, v30.16b
	eor	v24.16b, v24.16b, v8.16b
	ushr	v30.4s, v9.4s, #3
	bit	v4.16b, v1.16b, v2.16b
	add	v4.4s, v19.4s, v4.4s
	ldr	q19, [x2, #116]
	shl	v8.4s, v21.4s, #25
	add	v5.4s, v5.4s, v22.4s
	eor	v22.16b, v25.16b, v28.16b
	and	w23, w24, w23
	ror	w26, w1, #2
	eor	w30, w1, w1, ror #9
	eor	w26, w26, w30, ror #13
	usra	v8.4s, v21.4s, #7
	eor	v25.16b, v26.16b, v13.16b
	add	v4.4s, v4.4s, v24.4s
	add	v7.4s, v4.4s, v7.4s
	add	w22, w22, w14
	add	v5.4s, v5.4s, v22.4s
	eor	v22.16b, v5.16b, v0.16b
	shl	v24.4s, v5.4s, #30
	usra	v24.4s, v5.4s, #2
	orr	w30, wzr, w13, ror #7
	eor	w30, w30, w13, ror #18
	shl	v26.4s, v5.4s, #19
	usra	v26.4s, v5.4s, #13
	shl	v28.4s, v5.4s, #10
	eor	w30, w30, w13, lsr #3
	usra	v28.4s, v5.4s, #22
	add	w11, w11, w30
	eor	w23, w23, w4
	eor	v25.16b, v25.16b, v30.16b
	shl	v30.4s, v7.4s, #21
	add	w14, w14, w23
	ldp	w23, w30, [x8, #24]
	add	w14, w14, w26
	ror	w26, w25, #17
	ldr	q10, [x3, #144]
	usra	v30.4s, v7.4s, #11
	add	v31.4s, v31.4s, v12.4s
	add	w11, w11, w19
	add	w5, w5, w23
	bsl	v22.16b, v17.16b, v0.16b
	add	w5, w5, w13
	eor	w23, w7, w6
	and	w23, w23, w22
	eor	w23, w23, w6
	add	w5, w5, w23
	eor	v24.16b, v24.16b, v26.16b
	eor	w23, w26, w25, ror #19
	eor	v24.16b, v24.16b, v28.16b
	add	v4.4s, v4.4s, v22.4s
	shl	v22.4s, v7.4s, #26
	usra	v22.4s, v7.4s, #6
	shl	v26.4s, v7.4s, #7
	add	v23.4s, v27.4s, v23.4s
	shl	v27.4s, v21.4s, #14
	eor	v22.16b, v22.16b, v30.16b
	usra	v27.4s, v21.4s, #18
	ror	w26, w22, #6
	add	v28.4s, v1.4s, v19.4s
	eor	w23, w23, w25, lsr #10
	bit	v1.16b, v2.16b, v7.16b
	eor	v27.16b, v8.16b, v27.16b
	add	v1.4s, v31.4s, v1.4s
	add	v4.4s, v4.4s, v24.4s
	usra	v26.4s, v7.4s, #25
	eor	v22.16b, v22.16b, v26.16b
	eor	v24.16b, v4.16b, v5.16b
	shl	v26.4s, v4.4s, #19
	bsl	v24.16b, v0.16b, v5.16b
	add	v1.4s, v1.4s, v22.4s
	add	v22.4s, v1.4s, v24.4s
	ushr	v24.4s, v21.4s, #3
	shl	v30.4s, v4.4s, #30
	usra	v30.4s, v4.4s, #2
	usra	v26.4s, v4.4s, #13
	eor	v26.16b, v30.16b, v26.16b
	shl	v30.4s, v4.4s, #10
	add	w11, w11, w23
	eor	w23, w22, w22, ror #14
	eor	w23, w26, w23, ror #11
	shl	v31.4s, v19.4s, #25
	shl	v8.4s, v19.4s, #14
	usra	v30.4s, v4.4s, #22
	add	v25.4s, v29.4s, v25.4s
	add	v1.4s, v1.4s, v17.4s
	shl	v17.4s, v1.4s, #21
	eor	w26, w14, w14, ror #9
	add	w5, w5, w23
	ror	w23, w14, #2
	add	w10, w10, w5
	usra	v8.4s, v19.4s, #18
	eor	w23, w23, w26, ror #13
	eor	w26, w14, w1
	and	w24, w26, w24
	eor	w24, w24, w1
	shl	v29.4s, v1.4s, #26
	shl	v11.4s, v1.4s, #7
	usra	v11.4s, v1.4s, #25
	ldr	q12, [x3, #160]
	add	w5, w5, w24
	ldr	x24, [sp, #192]
	add	w5, w5, w23
	orr	w23, wzr, w24, ror #7
	eor	w23, w23, w24, ror #18
	eor	w23, w23, w24, lsr #3
	add	w13, w13, w23
	add	w13, w13, w12
	usra	v31.4s, v19.4s, #7
	usra	v29.4s, v1.4s, #6
	ushr	v13.4s, v19.4s, #3
	eor	v26.16b, v26.16b, v30.16b
	ldr	q30, [x2, #136]
	add	w6, w6, w30
	usra	v17.4s, v1.4s, #11
	eor	v31.16b, v31.16b, v8.16b
	eor	v24.16b, v27.16b, v24.16b
	add	v27.4s, v28.4s, v10.4s
	ror	w23, w17, #17
	eor	w23, w23, w17, ror #19
	eor	w30, w22, w7
	add	v28.4s, v2.4s, v30.4s
	and	w30, w30, w10
	eor	w30, w30, w7
	add	v28.4s, v28.4s, v12.4s
	eor	w23, w23, w17, lsr #10
	add	v22.4s, v22.4s, v26.4s
	bit	v2.16b, v7.16b, v1.16b
	shl	v26.4s, v22.4s, #19
	shl	v8.4s, v22.4s, #10
	add	v24.4s, v9.4s, v24.4s
	usra	v8.4s, v22.4s, #22
	add	w13, w13, w23
	add	v16.4s, v16.4s, v19.4s
	eor	v17.16b, v29.16b, v17.16b
	eor	v17.16b, v17.16b, v11.16b
	add	v2.4s, v27.4s, v2.4s
	usra	v26.4s, v22.4s, #13
	add	v2.4s, v2.4s, v17.4s
	eor	w23, w10, w10, ror #14
	add	w6, w6, w24
	add	w6, w6, w30
	ror	w30, w10, #6
	eor	w23, w30, w23, ror #11
	add	v0.4s, v2.4s, v0.4s
	eor	w30, w5, w14
	shl	v17.4s, v0.4s, #26
	eor	v27.16b, v22.16b, v4.16b
	bsl	v27.16b, v5.16b, v4.16b
	shl	v29.4s, v22.4s, #30
	add	w6, w6, w23
	add	w4, w4, w6
	usra	v29.4s, v22.4s, #2
	and	w23, w30, w26
	shl	v9.4s, v30.4s, #14
	usra	v9.4s, v30.4s, #18
	eor	v31.16b, v31.16b, v13.16b
	add	v2.4s, v2.4s, v27.4s
	eor	v26.16b, v29.16b, v26.16b
	ldr	q27, [x2, #156]
	add	v29.4s, v7.4s, v27.4s
	bit	v7.16b, v1.16b, v0.16b
	add	v21.4s, v21.4s, v31.4s
	eor	w23, w23, w14
	add	w6, w6, w23
	ror	w23, w5, #2
	shl	v31.4s, v30.4s, #25
	eor	w26, w5, w5, ror #9
	eor	w23, w23, w26, ror #13
	eor	v26.16b, v26.16b, v8.16b
	add	v2.4s, v2.4s, v26.4s
	usra	v31.4s, v30.4s, #7
	shl	v26.4s, v2.4s, #19
	usra	v26.4s, v2.4s, #13
	shl	v8.4s, v0.4s, #7
	shl	v10.4s, v0.4s, #21
	eor	v31.16b, v31.16b, v9.16b
	eor	v9.16b, v2.16b, v22.16b
	ror	w26, w11, #17
	ldr	q11, [x3, #176]
	str	x12, [sp, #192]
	shl	v12.4s, v2.4s, #30
	str	x9, [sp, #200]
	usra	v8.4s, v0.4s, #25
	add	w6, w6, w23
	ldr	x12, [sp, #184]
	orr	w23, wzr, w12, ror #7
	eor	w23, w23, w12, ror #18
	eor	w23, w23, w12, lsr #3
	ldr	q13, [x2, #176]
	usra	v10.4s, v0.4s, #11
	add	w23, w24, w23
	add	w9, w23, w9
	ldp	w23, w24, [x8, #32]
	eor	w26, w26, w11, ror #19
	eor	w26, w26, w11, lsr #10
	add	w9, w9, w26
	eor	w26, w10, w22
	usra	v17.4s, v0.4s, #6
	shl	v14.4s, v2.4s, #10
	eor	v17.16b, v17.16b, v10.16b
	bsl	v9.16b, v4.16b, v22.16b
	and	w26, w26, w4
	add	v10.4s, v1.4s, v13.4s
	eor	w26, w26, w22
	eor	v17.16b, v17.16b, v8.16b
	add	w7, w7, w23
	eor	w23, w4, w4, ror #14
	ldr	q8, [x3, #192]
	add	v7.4s, v28.4s, v7.4s
	ushr	v28.4s, v30.4s, #3
	eor	v28.16b, v31.16b, v28.16b
	usra	v14.4s, v2.4s, #22
	add	v29.4s, v29.4s, v11.4s
	add	v7.4s, v7.4s, v17.4s
	usra	v12.4s, v2.4s, #2
	add	v5.4s, v7.4s, v5.4s
	add	v7.4s, v7.4s, v9.4s
	shl	v17.4s, v5.4s, #21
	add	w7, w7, w12
	add	w7, w7, w26
	ror	w26, w4, #6
	shl	v31.4s, v5.4s, #26
	eor	w23, w26, w23, ror #11
	eor	w26, w6, w5
	add	w7, w7, w23
	eor	v26.16b, v12.16b, v26.16b
	shl	v9.4s, v27.4s, #25
	eor	v26.16b, v26.16b, v14.16b
	add	v3.4s, v3.4s, v30.4s
	usra	v31.4s, v5.4s, #6
	usra	v17.4s, v5.4s, #11
	shl	v11.4s, v5.4s, #7
	and	w23, w26, w30
	eor	w23, w23, w5
	shl	v12.4s, v27.4s, #14
	bit	v1.16b, v0.16b, v5.16b
	add	v7.4s, v7.4s, v26.4s
	usra	v9.4s, v27.4s, #7
	add	w1, w1, w7
	add	v26.4s, v10.4s, v8.4s
	usra	v11.4s, v5.4s, #25
	ushr	v8.4s, v27.4s, #3
	add	v1.4s, v29.4s, v1.4s
	usra	v12.4s, v27.4s, #18
	eor	v17.16b, v31.16b, v17.16b
	shl	v29.4s, v7.4s, #30
	orr	w30, wzr, w0, ror #7
	eor	w30, w30, w0, ror #18
	eor	v31.16b, v7.16b, v2.16b
	eor	w30, w30, w0, lsr #3
	add	w12, w12, w30
	add	w12, w12, w20
	usra	v29.4s, v7.4s, #2
	add	v18.4s, v18.4s, v27.4s
	shl	v10.4s, v7.4s, #10
	eor	v17.16b, v17.16b, v11.16b
	usra	v10.4s, v7.4s, #22
	ror	w30, w6, #2
	add	v1.4s, v1.4s, v17.4s
	add	w7, w7, w23
	shl	v17.4s, v7.4s, #19
	eor	w23, w6, w6, ror #9
	eor	w23, w30, w23, ror #13
	bsl	v31.16b, v22.16b, v2.16b
	usra	v17.4s, v7.4s, #13
	eor	v17.16b, v29.16b, v17.16b
	eor	v17.16b, v17.16b, v10.16b
	add	v4.4s, v1.4s, v4.4s
	ldr	q29, [x3, #208]
	eor	w30, w4, w10
	eor	v9.16b, v9.16b, v12.16b
	and	w30, w30, w1
	shl	v10.4s, v4.4s, #26
	eor	w30, w30, w10
	add	w22, w22, w24
	add	w22, w22, w0
	add	w22, w22, w30
	ror	w24, w1, #6
	eor	w30, w1, w1, ror #14
	eor	w24, w24, w30, ror #11
	shl	v11.4s, v13.4s, #25
	shl	v12.4s, v4.4s, #7
	usra	v12.4s, v4.4s, #25
	add	v19.4s, v19.4s, v28.4s
	shl	v28.4s, v4.4s, #21
	add	v1.4s, v1.4s, v31.4s
	add	v1.4s, v1.4s, v17.4s
	add	w7, w7, w23
	ushr	v17.4s, v13.4s, #3
	eor	w23, w7, w6
	eor	v31.16b, v9.16b, v8.16b
	and	w26, w23, w26
	ror	w30, w13, #17
	usra	v28.4s, v4.4s, #11
	eor	w26, w26, w6
	add	w22, w22, w24
	orr	w24, wzr, w27, ror #7
	eor	w24, w24, w27, ror #18
	eor	w30, w30, w13, ror #19
	add	w26, w22, w26
	ldr	q8, [x2, #196]
	usra	v11.4s, v13.4s, #7
	eor	w30, w30, w13, lsr #10
	add	w12, w12, w30
	eor	w24, w24, w27, lsr #3
	add	w14, w14, w22
	shl	v9.4s, v13.4s, #14
	usra	v9.4s, v13.4s, #18
	shl	v14.4s, v1.4s, #10
	shl	v15.4s, v1.4s, #19
	usra	v10.4s, v4.4s, #6
	eor	v28.16b, v10.16b, v28.16b
	usra	v15.4s, v1.4s, #13
	ror	w22, w9, #17
	eor	w22, w22, w9, ror #19
	add	v20.4s, v20.4s, v13.4s
	eor	v9.16b, v11.16b, v9.16b
	add	v10.4s, v0.4s, v8.4s
	eor	v28.16b, v28.16b, v12.16b
	add	v30.4s, v30.4s, v31.4s
	eor	w30, w1, w4
	add	w0, w0, w24
	usra	v14.4s, v1.4s, #22
	eor	w22, w22, w9, lsr #10
	shl	v31.4s, v1.4s, #30
	eor	v11.16b, v1.16b, v7.16b
	add	w0, w0, w15
	add	w0, w0, w22
	bit	v0.16b, v5.16b, v4.16b
	add	v0.4s, v26.4s, v0.4s
	eor	w22, w7, w7, ror #9
	add	v0.4s, v0.4s, v28.4s
	ldr	q26, [x2, #216]
	ror	w24, w7, #2
	shl	v28.4s, v8.4s, #14
	add	v29.4s, v10.4s, v29.4s
	usra	v31.4s, v1.4s, #2
	eor	w22, w24, w22, ror #13
	add	v22.4s, v0.4s, v22.4s
	add	v10.4s, v5.4s, v26.4s
	bit	v5.16b, v4.16b, v22.16b
	add	w22, w26, w22
	eor	v31.16b, v31.16b, v15.16b
	ldp	w24, w26, [x8, #40]
	and	w30, w30, w14
	shl	v12.4s, v8.4s, #25
	eor	w30, w30, w4
	eor	v31.16b, v31.16b, v14.16b
	add	v5.4s, v29.4s, v5.4s
	add	w10, w10, w24
	add	w10, w10, w27
	shl	v29.4s, v22.4s, #26
	usra	v12.4s, v8.4s, #7
	add	w10, w10, w30
	bsl	v11.16b, v2.16b, v7.16b
	add	v0.4s, v0.4s, v11.4s
	ror	w24, w14, #6
	add	v0.4s, v0.4s, v31.4s
	eor	w30, w14, w14, ror #14
	eor	v31.16b, v0.16b, v1.16b
	add	w4, w4, w26
	usra	v29.4s, v22.4s, #6
	shl	v11.4s, v22.4s, #21
	eor	w24, w24, w30, ror #11
	shl	v14.4s, v22.4s, #7
	usra	v11.4s, v22.4s, #11
	orr	w26, wzr, w28, ror #7
	eor	w26, w26, w28, ror #18
	eor	w26, w26, w28, lsr #3
	add	w26, w27, w26
	usra	v14.4s, v22.4s, #25
	bsl	v31.16b, v7.16b, v1.16b
	add	w10, w10, w24
	eor	v17.16b, v9.16b, v17.16b
	ushr	v9.4s, v8.4s, #3
	eor	v29.16b, v29.16b, v11.16b
	eor	v29.16b, v29.16b, v14.16b
	ldr	q11, [x3, #240]
	shl	v14.4s, v0.4s, #30
	add	v17.4s, v27.4s, v17.4s
	shl	v27.4s, v0.4s, #10
	usra	v27.4s, v0.4s, #22
	eor	w24, w22, w7
	ldr	q15, [x2, #236]
	add	w2, w5, w10
	add	v5.4s, v5.4s, v29.4s
	add	w5, w26, w25
	add	w4, w4, w28
	eor	w26, w22, w22, ror #9
	shl	v29.4s, v0.4s, #19
	usra	v28.4s, v8.4s, #18
	add	v31.4s, v5.4s, v31.4s
	eor	w27, w14, w1
	usra	v29.4s, v0.4s, #13
	and	w23, w24, w23
	eor	w23, w23, w7
	add	w10, w10, w23
	ror	w23, w22, #2
	eor	w23, w23, w26, ror #13
	ror	w26, w12, #17
	eor	w26, w26, w12, ror #19
	add	w10, w10, w23
	usra	v14.4s, v0.4s, #2
	eor	w23, w26, w12, lsr #10
	and	w26, w27, w2
	eor	w26, w26, w1
	add	v2.4s, v5.4s, v2.4s
	shl	v5.4s, v2.4s, #21
	eor	v28.16b, v12.16b, v28.16b
	eor	v29.16b, v14.16b, v29.16b
	shl	v12.4s, v2.4s, #26
	usra	v12.4s, v2.4s, #6
	eor	w27, w2, w2, ror #14
	add	v6.4s, v6.4s, v8.4s
	eor	v28.16b, v28.16b, v9.16b
	ror	w30, w2, #6
	usra	v5.4s, v2.4s, #11
	ldr	q9, [x3, #224]
	add	v14.4s, v4.4s, v15.4s
	add	w5, w5, w23
	bit	v4.16b, v22.16b, v2.16b
	eor	w23, w10, w22
	eor	w27, w30, w27, ror #11
	add	v9.4s, v10.4s, v9.4s
	shl	v10.4s, v26.4s, #14
	add	v28.4s, v13.4s, v28.4s
	shl	v13.4s, v26.4s, #13
	usra	v13.4s, v26.4s, #19
	eor	v27.16b, v29.16b, v27.16b
	and	w24, w23, w24
	eor	w24, w24, w22
	add	w4, w4, w26
	orr	w26, wzr, w16, ror #7
	eor	w26, w26, w16, ror #18
	shl	v29.4s, v2.4s, #7
	add	v4.4s, v9.4s, v4.4s
	shl	v9.4s, v26.4s, #25
	add	w4, w4, w27
	add	w6, w6, w4
	eor	w26, w26, w16, lsr #3
	ror	w27, w0, #17
	add	v27.4s, v31.4s, v27.4s
	shl	v31.4s, v27.4s, #19
	add	w4, w4, w24
	eor	v5.16b, v12.16b, v5.16b
	usra	v29.4s, v2.4s, #25
	shl	v12.4s, v26.4s, #15
	usra	v12.4s, v26.4s, #17
	eor	v12.16b, v12.16b, v13.16b
	eor	v5.16b, v5.16b, v29.16b
	eor	v29.16b, v27.16b, v0.16b
	add	v4.4s, v4.4s, v5.4s
	usra	v9.4s, v26.4s, #7
	bsl	v29.16b, v1.16b, v0.16b
	eor	w24, w27, w0, ror #19
	add	v5.4s, v14.4s, v11.4s
	shl	v11.4s, v27.4s, #30
	usra	v11.4s, v27.4s, #2
	add	w26, w28, w26
	usra	v31.4s, v27.4s, #13
	add	v7.4s, v4.4s, v7.4s
	add	w26, w26, w17
	ror	w27, w10, #2
	shl	v13.4s, v15.4s, #13
	usra	v13.4s, v15.4s, #19
	usra	v10.4s, v26.4s, #18
	ushr	v14.4s, v26.4s, #3
	ldp	w28, w30, [x8, #48]
	add	w1, w1, w28
	eor	v9.16b, v9.16b, v10.16b
	eor	v9.16b, v9.16b, v14.16b
	eor	w28, w2, w14
	eor	w24, w24, w0, lsr #10
	add	w24, w26, w24
	and	w26, w28, w6
	ushr	v10.4s, v26.4s, #10
	eor	v10.16b, v12.16b, v10.16b
	add	v16.4s, v16.4s, v10.4s
	add	v23.4s, v23.4s, v26.4s
	shl	v10.4s, v27.4s, #10
	shl	v12.4s, v7.4s, #21
	eor	w26, w26, w14
	add	v4.4s, v4.4s, v29.4s
	eor	v29.16b, v11.16b, v31.16b
	shl	v31.4s, v7.4s, #26
	add	v8.4s, v8.4s, v9.4s
	eor	w28, w10, w10, ror #9
	add	w1, w1, w16
	shl	v9.4s, v15.4s, #15
	add	w1, w1, w26
	usra	v31.4s, v7.4s, #6
	usra	v12.4s, v7.4s, #11
	shl	v11.4s, v7.4s, #7
	usra	v11.4s, v7.4s, #25
	eor	v31.16b, v31.16b, v12.16b
	eor	w26, w27, w28, ror #13
	ror	w27, w6, #6
	usra	v10.4s, v27.4s, #22
	add	v12.4s, v22.4s, v16.4s
	bit	v22.16b, v2.16b, v7.16b
	eor	w28, w6, w6, ror #14
	shl	v14.4s, v15.4s, #14
	eor	v31.16b, v31.16b, v11.16b
	add	w4, w4, w26
	usra	v9.4s, v15.4s, #17
	eor	v9.16b, v9.16b, v13.16b
	eor	w26, w27, w28, ror #11
	add	w1, w1, w26
	eor	w26, w4, w10
	and	w23, w26, w23
	eor	w23, w23, w10
	add	w23, w1, w23
	eor	v29.16b, v29.16b, v10.16b
	add	v4.4s, v4.4s, v29.4s
	shl	v29.4s, v15.4s, #25
	usra	v29.4s, v15.4s, #7
	shl	v10.4s, v4.4s, #19
	eor	v11.16b, v4.16b, v27.16b
	usra	v14.4s, v15.4s, #18
	eor	v29.16b, v29.16b, v14.16b
	ror	w27, w4, #2
	add	w1, w7, w1
	eor	w7, w4, w4, ror #9
	eor	w7, w27, w7, ror #13
	ldr	q13, [x3, #256]
	add	v12.4s, v12.4s, v13.4s
	add	v5.4s, v5.4s, v22.4s
	ushr	v22.4s, v15.4s, #10
	orr	w27, wzr, w21, ror #7
	add	v5.4s, v5.4s, v31.4s
	eor	w27, w27, w21, ror #18
	eor	v22.16b, v9.16b, v22.16b
	shl	v31.4s, v4.4s, #10
	add	v1.4s, v5.4s, v1.4s
	usra	v31.4s, v4.4s, #22
	add	w14, w14, w30
	eor	w28, w1, w1, ror #14
	add	v3.4s, v3.4s, v22.4s
	add	v22.4s, v2.4s, v3.4s
	bit	v2.16b, v7.16b, v1.16b
	eor	w27, w27, w21, lsr #3
	ushr	v9.4s, v15.4s, #3
	add	w16, w16, w27
	shl	v13.4s, v16.4s, #15
	eor	v29.16b, v29.16b, v9.16b
	ror	w27, w1, #6
	eor	w27, w27, w28, ror #11
	bsl	v11.16b, v0.16b, v27.16b
	eor	w28, w6, w2
	and	w28, w28, w1
	ror	w30, w5, #17
	shl	v9.4s, v16.4s, #13
	shl	v14.4s, v4.4s, #30
	usra	v14.4s, v4.4s, #2
	usra	v10.4s, v4.4s, #13
	eor	v10.16b, v14.16b, v10.16b
	add	v2.4s, v12.4s, v2.4s
	shl	v12.4s, v1.4s, #21
	add	v5.4s, v5.4s, v11.4s
	shl	v11.4s, v16.4s, #25
	usra	v9.4s, v16.4s, #19
	eor	v31.16b, v10.16b, v31.16b
	eor	w28, w28, w2
	add	w14, w14, w21
	add	w7, w23, w7
	eor	w23, w7, w7, ror #9
	shl	v10.4s, v1.4s, #7
	shl	v14.4s, v1.4s, #26
	usra	v10.4s, v1.4s, #25
	add	w16, w16, w11
	add	v5.4s, v5.4s, v31.4s
	add	w14, w14, w28
	add	w14, w14, w27
	usra	v12.4s, v1.4s, #11
	add	w22, w22, w14
	usra	v13.4s, v16.4s, #17
	eor	w27, w7, w4
	ldr	q31, [x3, #272]
	add	v25.4s, v25.4s, v15.4s
	usra	v14.4s, v1.4s, #6
	and	w26, w27, w26
	orr	w28, wzr, w19, ror #7
	eor	w28, w28, w19, ror #18
	eor	v9.16b, v13.16b, v9.16b
	shl	v13.4s, v5.4s, #19
	eor	w28, w28, w19, lsr #3
	eor	w26, w26, w4
	add	w14, w14, w26
	ror	w26, w24, #17
	eor	v12.16b, v14.16b, v12.16b
	eor	w30, w30, w5, ror #19
	usra	v13.4s, v5.4s, #13
	eor	v10.16b, v12.16b, v10.16b
	add	w21, w21, w28
	usra	v11.4s, v16.4s, #7
	shl	v12.4s, v16.4s, #14
	add	w21, w21, w13
	eor	w28, w30, w5, lsr #10
	eor	v14.16b, v5.16b, v4.16b
	eor	w26, w26, w24, ror #19
	usra	v12.4s, v16.4s, #18
	add	v22.4s, v22.4s, v31.4s
	bsl	v14.16b, v27.16b, v4.16b
	add	v2.4s, v2.4s, v10.4s
	ushr	v31.4s, v16.4s, #10
	ldr	q10, [x3, #288]
	ror	w30, w7, #2
	eor	w23, w30, w23, ror #13
	eor	v31.16b, v9.16b, v31.16b
	eor	w26, w26, w24, lsr #10
	eor	v9.16b, v11.16b, v12.16b
	add	w16, w16, w28
	shl	v11.4s, v3.4s, #15
	shl	v12.4s, v5.4s, #30
	ldp	w28, w30, [x8, #56]
	usra	v12.4s, v5.4s, #2
	usra	v11.4s, v3.4s, #17
	add	w21, w21, w26
	add	v18.4s, v18.4s, v31.4s
	add	w2, w2, w28
	add	v26.4s, v26.4s, v29.4s
	shl	v29.4s, v5.4s, #10
	add	v0.4s, v2.4s, v0.4s
	eor	v31.16b, v12.16b, v13.16b
	shl	v12.4s, v3.4s, #13
	eor	w26, w1, w6
	add	w2, w2, w19
	ushr	v13.4s, v16.4s, #3
	add	v2.4s, v2.4s, v14.4s
	shl	v14.4s, v0.4s, #7
	usra	v29.4s, v5.4s, #22
	and	w26, w26, w22
	eor	w26, w26, w6
	ror	w28, w22, #6
	eor	v29.16b, v31.16b, v29.16b
	add	w14, w14, w23
	eor	w23, w22, w22, ror #14
	eor	w23, w28, w23, ror #11
	shl	v31.4s, v0.4s, #21
	usra	v31.4s, v0.4s, #11
	add	v2.4s, v2.4s, v29.4s
	ldr	x28, [sp, #192]
	eor	v29.16b, v9.16b, v13.16b
	usra	v14.4s, v0.4s, #25
	shl	v9.4s, v0.4s, #26
	add	v24.4s, v24.4s, v16.4s
	add	v13.4s, v7.4s, v18.4s
	add	v10.4s, v13.4s, v10.4s
	bit	v7.16b, v1.16b, v0.16b
	ushr	v13.4s, v3.4s, #10
	usra	v9.4s, v0.4s, #6
	usra	v12.4s, v3.4s, #19
	eor	v11.16b, v11.16b, v12.16b
	eor	v31.16b, v9.16b, v31.16b
	shl	v9.4s, v2.4s, #19
	add	w2, w2, w26
	eor	w26, w14, w7
	and	w27, w26, w27
	add	v7.4s, v22.4s, v7.4s
	eor	v22.16b, v11.16b, v13.16b
	add	v20.4s, v20.4s, v22.4s
	shl	v22.4s, v3.4s, #25
	usra	v9.4s, v2.4s, #13
	add	w2, w2, w23
	add	w10, w10, w2
	shl	v11.4s, v2.4s, #30
	usra	v22.4s, v3.4s, #7
	eor	v12.16b, v2.16b, v5.16b
	shl	v13.4s, v2.4s, #10
	eor	v31.16b, v31.16b, v14.16b
	eor	w23, w14, w14, ror #9
	add	w6, w6, w30
	ror	w30, w14, #2
	eor	w23, w30, w23, ror #13
	ror	w30, w16, #17
	add	w6, w6, w28
	eor	w30, w30, w16, ror #19
	usra	v13.4s, v2.4s, #22
	eor	w27, w27, w7
	add	w2, w2, w27
	usra	v11.4s, v2.4s, #2
	orr	w27, wzr, w28, ror #7
	eor	w27, w27, w28, ror #18
	eor	v9.16b, v11.16b, v9.16b
	eor	w27, w27, w28, lsr #3
	add	w19, w19, w27
	add	v7.4s, v7.4s, v31.4s
	add	v27.4s, v7.4s, v27.4s
	shl	v31.4s, v27.4s, #21
	add	w19, w19, w9
	eor	w27, w30, w16, lsr #10
	add	v29.4s, v15.4s, v29.4s
	shl	v11.4s, v3.4s, #14
	ushr	v14.4s, v3.4s, #3
	eor	w30, w22, w1
	and	w30, w30, w10
	add	v21.4s, v21.4s, v3.4s
	add	w19, w19, w27
	bsl	v12.16b, v4.16b, v5.16b
	add	w2, w2, w23
	shl	v15.4s, v18.4s, #13
	usra	v15.4s, v18.4s, #19
	usra	v11.4s, v3.4s, #18
	ror	w23, w10, #6
	eor	v22.16b, v22.16b, v11.16b
	eor	w27, w10, w10, ror #14
	add	v7.4s, v7.4s, v12.4s
	eor	w23, w23, w27, ror #11
	add	v11.4s, v1.4s, v20.4s
	eor	v9.16b, v9.16b, v13.16b
	ldr	q12, [x3, #304]
	shl	v13.4s, v18.4s, #15
	eor	w27, w30, w1
	usra	v31.4s, v27.4s, #11
	eor	w30, w2, w2, ror #9
	bit	v1.16b, v0.16b, v27.16b
	add	w6, w6, w27
	add	v11.4s, v11.4s, v12.4s
	ror	w27, w2, #2
	eor	w27, w27, w30, ror #13
	eor	v22.16b, v22.16b, v14.16b
	usra	v13.4s, v18.4s, #17
	add	v16.4s, v16.4s, v22.4s
	eor	w30, w2, w14
	add	w6, w6, w23
	and	w23, w30, w26
	eor	w23, w23, w14
	eor	v22.16b, v13.16b, v15.16b
	add	w23, w6, w23
	add	v1.4s, v10.4s, v1.4s
	ldr	x26, [sp, #200]
	add	w4, w4, w6
	shl	v10.4s, v27.4s, #26
	add	w6, w23, w27
	shl	v12.4s, v18.4s, #14
	ldp	w23, w27, [x8, #64]
	add	w1, w1, w23
	add	v7.4s, v7.4s, v9.4s
	shl	v9.4s, v7.4s, #19
	orr	w23, wzr, w26, ror #7
	eor	w23, w23, w26, ror #18
	shl	v13.4s, v27.4s, #7
	eor	w23, w23, w26, lsr #3
	add	w23, w28, w23
	usra	v13.4s, v27.4s, #25
	add	w23, w23, w12
	usra	v10.4s, v27.4s, #6
	eor	v31.16b, v10.16b, v31.16b
	eor	v31.16b, v31.16b, v13.16b
	shl	v10.4s, v7.4s, #30
	ushr	v13.4s, v18.4s, #10
	usra	v10.4s, v7.4s, #2
	usra	v9.4s, v7.4s, #13
	eor	v9.16b, v10.16b, v9.16b
	add	w1, w1, w26
	ror	w28, w21, #17
	eor	v22.16b, v22.16b, v13.16b
	add	v1.4s, v1.4s, v31.4s
	shl	v31.4s, v18.4s, #25
	eor	w28, w28, w21, ror #19
	shl	v10.4s, v20.4s, #15
	str	x12, [sp, #184]
	eor	w12, w28, w21, lsr #10
	eor	w28, w10, w22
	and	w28, w28, w4
	eor	w28, w28, w22
	add	w12, w23, w12
	ror	w23, w4, #6
	usra	v10.4s, v20.4s, #17
	usra	v12.4s, v18.4s, #18
	shl	v13.4s, v7.4s, #10
	eor	v14.16b, v7.16b, v2.16b
	add	w1, w1, w28
	eor	w28, w4, w4, ror #14
	bsl	v14.16b, v5.16b, v2.16b
	usra	v13.4s, v7.4s, #22
	add	v19.4s, v19.4s, v18.4s
	eor	w23, w23, w28, ror #11
	eor	v9.16b, v9.16b, v13.16b
	add	v4.4s, v1.4s, v4.4s
	shl	v13.4s, v20.4s, #13
	usra	v13.4s, v20.4s, #19
	usra	v31.4s, v18.4s, #7
	add	v1.4s, v1.4s, v14.4s
	shl	v14.4s, v4.4s, #21
	usra	v14.4s, v4.4s, #11
	eor	w28, w6, w2
	add	w1, w1, w23
	eor	v10.16b, v10.16b, v13.16b
	add	v6.4s, v6.4s, v22.4s
	and	w23, w28, w30
	eor	w23, w23, w2
	shl	v22.4s, v4.4s, #26
	shl	v13.4s, v20.4s, #14
	add	v1.4s, v1.4s, v9.4s
	ushr	v9.4s, v20.4s, #10
	eor	v9.16b, v10.16b, v9.16b
	ushr	v10.4s, v18.4s, #3
	usra	v22.4s, v4.4s, #6
	orr	w30, wzr, w20, ror #7
	add	v15.4s, v0.4s, v6.4s
	bit	v0.16b, v27.16b, v4.16b
	add	v0.4s, v11.4s, v0.4s
	shl	v11.4s, v4.4s, #7
	add	w7, w7, w1
	add	w1, w1, w23
	eor	v31.16b, v31.16b, v12.16b
	eor	v31.16b, v31.16b, v10.16b
	usra	v11.4s, v4.4s, #25
	eor	v22.16b, v22.16b, v14.16b
	eor	v22.16b, v22.16b, v11.16b
	eor	w23, w30, w20, ror #18
	eor	w30, w6, w6, ror #9
	eor	w23, w23, w20, lsr #3
	add	v3.4s, v3.4s, v31.4s
	add	v0.4s, v0.4s, v22.4s
	ldr	q22, [x3, #320]
	eor	v31.16b, v1.16b, v7.16b
	bsl	v31.16b, v2.16b, v7.16b
	add	w22, w22, w27
	ror	w27, w6, #2
	shl	v10.4s, v1.4s, #10
	usra	v13.4s, v20.4s, #18
	add	w22, w22, w20
	usra	v10.4s, v1.4s, #22
	add	w23, w26, w23
	eor	w26, w27, w30, ror #13
	add	w23, w23, w0
	add	v31.4s, v0.4s, v31.4s
	shl	v11.4s, v20.4s, #25
	usra	v11.4s, v20.4s, #7
	shl	v12.4s, v1.4s, #30
	eor	w27, w4, w10
	add	v0.4s, v0.4s, v5.4s
	and	w27, w27, w7
	eor	w27, w27, w10
	shl	v5.4s, v1.4s, #19
	usra	v12.4s, v1.4s, #2
	usra	v5.4s, v1.4s, #13
	shl	v14.4s, v0.4s, #21
	eor	v11.16b, v11.16b, v13.16b
	ushr	v13.4s, v20.4s, #3
	eor	v11.16b, v11.16b, v13.16b
	add	v18.4s, v18.4s, v11.4s
	usra	v14.4s, v0.4s, #11
	add	w1, w1, w26
	ror	w26, w7, #6
	eor	v5.16b, v12.16b, v5.16b
	shl	v11.4s, v6.4s, #15
	eor	w30, w7, w7, ror #14
	add	w22, w22, w27
	shl	v12.4s, v0.4s, #7
	usra	v11.4s, v6.4s, #17
	eor	w26, w26, w30, ror #11
	usra	v12.4s, v0.4s, #25
	eor	w27, w1, w1, ror #9
	shl	v13.4s, v6.4s, #13
	usra	v13.4s, v6.4s, #19
	eor	v11.16b, v11.16b, v13.16b
	eor	w30, w1, w6
	and	w28, w30, w28
	shl	v13.4s, v0.4s, #26
	eor	w28, w28, w6
	add	w22, w22, w26
	usra	v13.4s, v0.4s, #6
	eor	v13.16b, v13.16b, v14.16b
	eor	v5.16b, v5.16b, v10.16b
	add	v5.4s, v31.4s, v5.4s
	eor	v31.16b, v5.16b, v1.16b
	add	v30.4s, v30.4s, v20.4s
	add	v23.4s, v23.4s, v9.4s
	shl	v9.4s, v6.4s, #25
	orr	w26, wzr, w15, ror #7
	add	w14, w14, w22
	eor	w26, w26, w15, ror #18
	eor	w26, w26, w15, lsr #3
	add	w20, w20, w26
	add	w20, w20, w5
	ror	w26, w12, #17
	add	v10.4s, v27.4s, v23.4s
	eor	w26, w26, w12, ror #19
	eor	w26, w26, w12, lsr #10
	add	w20, w20, w26
	eor	v12.16b, v13.16b, v12.16b
	bit	v27.16b, v4.16b, v0.16b
	add	v22.4s, v15.4s, v22.4s
	shl	v13.4s, v5.4s, #30
	bsl	v31.16b, v7.16b, v1.16b
	ror	w26, w1, #2
	eor	w26, w26, w27, ror #13
	add	v22.4s, v22.4s, v27.4s
	shl	v27.4s, v23.4s, #15
	ror	w27, w19, #17
	ushr	v14.4s, v6.4s, #10
	eor	v11.16b, v11.16b, v14.16b
	eor	w27, w27, w19, ror #19
	shl	v14.4s, v5.4s, #19
	usra	v13.4s, v5.4s, #2
	add	w22, w22, w28
	add	v22.4s, v22.4s, v12.4s
	eor	w28, w7, w4
	eor	w27, w27, w19, lsr #10
	and	w28, w28, w14
	add	v25.4s, v25.4s, v11.4s
	add	w23, w23, w27
	usra	v14.4s, v5.4s, #13
	eor	v11.16b, v13.16b, v14.16b
	add	w22, w22, w26
	shl	v12.4s, v6.4s, #14
	ldr	q13, [x3, #352]
	ldp	w26, w27, [x8, #72]
	add	w10, w10, w26
	add	v31.4s, v22.4s, v31.4s
	ushr	v14.4s, v6.4s, #3
	add	v2.4s, v22.4s, v2.4s
	usra	v9.4s, v6.4s, #7
	ldr	q22, [x3, #336]
	usra	v12.4s, v6.4s, #18
	eor	w26, w28, w4
	add	v15.4s, v4.4s, v25.4s
	add	w10, w10, w15
	add	w10, w10, w26
	add	v17.4s, v17.4s, v6.4s
	ror	w26, w14, #6
	eor	w28, w14, w14, ror #14
	eor	w26, w26, w28, ror #11
	add	w10, w10, w26
	bit	v4.16b, v0.16b, v2.16b
	add	v22.4s, v10.4s, v22.4s
	shl	v10.4s, v2.4s, #26
	add	v4.4s, v22.4s, v4.4s
	usra	v27.4s, v23.4s, #17
	eor	w26, w22, w1
	eor	w28, w22, w22, ror #9
	add	w2, w2, w10
	eor	v22.16b, v9.16b, v12.16b
	shl	v9.4s, v5.4s, #10
	usra	v9.4s, v5.4s, #22
	eor	v9.16b, v11.16b, v9.16b
	add	v31.4s, v31.4s, v9.4s
	and	w30, w26, w30
	eor	w30, w30, w1
	eor	v22.16b, v22.16b, v14.16b
	shl	v9.4s, v2.4s, #7
	add	w10, w10, w30
	ror	w30, w22, #2
	eor	w28, w30, w28, ror #13
	orr	w30, wzr, w25, ror #7
	shl	v11.4s, v2.4s, #21
	eor	w30, w30, w25, ror #18
	usra	v11.4s, v2.4s, #11
	add	v20.4s, v20.4s, v22.4s
	add	v22.4s, v15.4s, v13.4s
	shl	v12.4s, v23.4s, #13
	usra	v9.4s, v2.4s, #25
	shl	v13.4s, v23.4s, #14
	usra	v13.4s, v23.4s, #18
	usra	v10.4s, v2.4s, #6
	eor	v10.16b, v10.16b, v11.16b
	eor	v9.16b, v10.16b, v9.16b
	add	w10, w10, w28
	ror	w28, w23, #17
	usra	v12.4s, v23.4s, #19
	shl	v10.4s, v31.4s, #19
	usra	v10.4s, v31.4s, #13
	eor	w30, w30, w25, lsr #3
	eor	v27.16b, v27.16b, v12.16b
	shl	v11.4s, v31.4s, #30
	ushr	v12.4s, v23.4s, #10
	eor	v27.16b, v27.16b, v12.16b
	eor	v12.16b, v31.16b, v5.16b
	eor	w28, w28, w23, ror #19
	shl	v14.4s, v23.4s, #25
	usra	v14.4s, v23.4s, #7
	eor	v13.16b, v14.16b, v13.16b
	eor	w28, w28, w23, lsr #10
	usra	v11.4s, v31.4s, #2
	shl	v14.4s, v31.4s, #10
	eor	v10.16b, v11.16b, v10.16b
	ushr	v11.4s, v23.4s, #3
	eor	v11.16b, v13.16b, v11.16b
	add	w4, w4, w27
	add	v28.4s, v28.4s, v23.4s
	add	w15, w15, w30
	ror	w27, w2, #6
	add	v4.4s, v4.4s, v9.4s
	add	v7.4s, v4.4s, v7.4s
	shl	v9.4s, v7.4s, #21
	eor	w30, w2, w2, ror #14
	add	w4, w4, w25
	eor	w27, w27, w30, ror #11
	add	w15, w15, w24
	add	w15, w15, w28
	shl	v13.4s, v25.4s, #15
	eor	w28, w14, w7
	and	w28, w28, w2
	eor	w28, w28, w7
	add	w4, w4, w28
	eor	w28, w10, w22
	bsl	v12.16b, v1.16b, v5.16b
	and	w26, w28, w26
	usra	v14.4s, v31.4s, #22
	add	v4.4s, v4.4s, v12.4s
	usra	v9.4s, v7.4s, #11
	add	w4, w4, w27
	add	v24.4s, v24.4s, v27.4s
	add	w6, w6, w4
	shl	v27.4s, v25.4s, #13
	ldp	w27, w30, [x8, #80]
	add	v6.4s, v6.4s, v11.4s
	eor	v10.16b, v10.16b, v14.16b
	ushr	v11.4s, v25.4s, #10
	add	v4.4s, v4.4s, v10.4s
	add	w7, w7, w27
	shl	v10.4s, v7.4s, #26
	usra	v10.4s, v7.4s, #6
	eor	w26, w26, w22
	add	w4, w4, w26
	shl	v12.4s, v7.4s, #7
	usra	v12.4s, v7.4s, #25
	eor	w26, w10, w10, ror #9
	eor	v9.16b, v10.16b, v9.16b
	eor	v9.16b, v9.16b, v12.16b
	ror	w27, w10, #2
	eor	w26, w27, w26, ror #13
	eor	v10.16b, v4.16b, v31.16b
	shl	v12.4s, v25.4s, #14
	add	w4, w4, w26
	usra	v27.4s, v25.4s, #19
	usra	v12.4s, v25.4s, #18
	ror	w26, w20, #17
	orr	w27, wzr, w17, ror #7
	usra	v13.4s, v25.4s, #17
	eor	v27.16b, v13.16b, v27.16b
	add	v13.4s, v0.4s, v24.4s
	eor	w27, w27, w17, ror #18
	ldr	q14, [x3, #368]
	bit	v0.16b, v2.16b, v7.16b
	eor	v27.16b, v27.16b, v11.16b
	eor	w27, w27, w17, lsr #3
	add	w25, w25, w27
	eor	w26, w26, w20, ror #19
	add	v0.4s, v22.4s, v0.4s
	add	v22.4s, v8.4s, v25.4s
	eor	w27, w2, w14
	and	w27, w27, w6
	shl	v8.4s, v25.4s, #25
	bsl	v10.16b, v5.16b, v31.16b
	ushr	v11.4s, v25.4s, #3
	eor	w27, w27, w14
	shl	v15.4s, v24.4s, #13
	add	v21.4s, v21.4s, v27.4s
	add	w25, w25, w16
	add	w7, w7, w17
	shl	v27.4s, v4.4s, #10
	add	v13.4s, v13.4s, v14.4s
	add	w7, w7, w27
	usra	v15.4s, v24.4s, #19
	eor	w26, w26, w20, lsr #10
	ror	w27, w6, #6
	usra	v27.4s, v4.4s, #22
	shl	v14.4s, v4.4s, #30
	add	v0.4s, v0.4s, v9.4s
	shl	v9.4s, v4.4s, #19
	usra	v8.4s, v25.4s, #7
	usra	v9.4s, v4.4s, #13
	usra	v14.4s, v4.4s, #2
	add	v1.4s, v0.4s, v1.4s
	eor	v9.16b, v14.16b, v9.16b
	shl	v14.4s, v24.4s, #15
	add	w25, w25, w26
	add	v0.4s, v0.4s, v10.4s
	shl	v10.4s, v1.4s, #21
	eor	v8.16b, v8.16b, v12.16b
	eor	w26, w6, w6, ror #14
	eor	w26, w27, w26, ror #11
	add	w7, w7, w26
	ror	w26, w4, #2
	usra	v14.4s, v24.4s, #17
	eor	v12.16b, v14.16b, v15.16b
	eor	v27.16b, v9.16b, v27.16b
	add	v0.4s, v0.4s, v27.4s
	shl	v27.4s, v0.4s, #10
	shl	v9.4s, v1.4s, #26
	usra	v9.4s, v1.4s, #6
	eor	v8.16b, v8.16b, v11.16b
	add	v23.4s, v23.4s, v8.4s
	usra	v10.4s, v1.4s, #11
	eor	w27, w4, w10
	and	w28, w27, w28
	eor	w28, w28, w10
	shl	v8.4s, v1.4s, #7
	eor	v11.16b, v0.16b, v4.16b
	eor	v9.16b, v9.16b, v10.16b
	usra	v8.4s, v1.4s, #25
	eor	v8.16b, v9.16b, v8.16b
	add	w28, w7, w28
	ldr	q9, [x3, #384]
	add	v10.4s, v2.4s, v21.4s
	bit	v2.16b, v7.16b, v1.16b
	add	v2.4s, v13.4s, v2.4s
	usra	v27.4s, v0.4s, #22
	ushr	v13.4s, v24.4s, #3
	bsl	v11.16b, v31.16b, v4.16b
	add	w1, w1, w7
	shl	v14.4s, v0.4s, #30
	usra	v14.4s, v0.4s, #2
	add	v9.4s, v10.4s, v9.4s
	shl	v10.4s, v24.4s, #25
	eor	w7, w4, w4, ror #9
	add	v2.4s, v2.4s, v8.4s
	usra	v10.4s, v24.4s, #7
	add	w14, w14, w30
	add	w14, w14, w11
	eor	w7, w26, w7, ror #13
	add	w7, w28, w7
	add	v5.4s, v2.4s, v5.4s
	eor	w26, w6, w2
	add	v26.4s, v26.4s, v24.4s
	shl	v8.4s, v24.4s, #14
	shl	v15.4s, v21.4s, #15
	add	v2.4s, v2.4s, v11.4s
	orr	w28, wzr, w11, ror #7
	usra	v8.4s, v24.4s, #18
	eor	v8.16b, v10.16b, v8.16b
	eor	v8.16b, v8.16b, v13.16b
	ror	w30, w15, #17
	eor	w28, w28, w11, ror #18
	shl	v10.4s, v5.4s, #21
	usra	v10.4s, v5.4s, #11
	eor	w28, w28, w11, lsr #3
	and	w26, w26, w1
	eor	w26, w26, w2
	add	w14, w14, w26
	add	w17, w17, w28
	eor	w26, w1, w1, ror #14
	ror	w28, w1, #6
	eor	w26, w28, w26, ror #11
	add	w17, w17, w21
	add	v25.4s, v25.4s, v8.4s
	add	w14, w14, w26
	shl	v8.4s, v0.4s, #19
	usra	v15.4s, v21.4s, #17
	eor	w26, w30, w15, ror #19
	shl	v11.4s, v5.4s, #26
	usra	v11.4s, v5.4s, #6
	eor	v10.16b, v11.16b, v10.16b
	eor	w26, w26, w15, lsr #10
	add	w17, w17, w26
	shl	v11.4s, v21.4s, #25
	shl	v13.4s, v21.4s, #13
	usra	v13.4s, v21.4s, #19
	orr	w26, wzr, w13, ror #7
	eor	v13.16b, v15.16b, v13.16b
	ushr	v15.4s, v24.4s, #10
	usra	v8.4s, v0.4s, #13
	eor	v12.16b, v12.16b, v15.16b
	add	v19.4s, v19.4s, v12.4s
	add	v12.4s, v7.4s, v19.4s
	bit	v7.16b, v1.16b, v5.16b
	eor	w28, w7, w7, ror #9
	eor	v8.16b, v14.16b, v8.16b
	shl	v14.4s, v21.4s, #14
	eor	w26, w26, w13, ror #18
	shl	v15.4s, v5.4s, #7
	usra	v15.4s, v5.4s, #25
	eor	w26, w26, w13, lsr #3
	add	w11, w11, w26
	eor	w26, w7, w4
	and	w27, w26, w27
	eor	w27, w27, w4
	add	w27, w14, w27
	add	v7.4s, v9.4s, v7.4s
	ror	w30, w7, #2
	eor	w28, w30, w28, ror #13
	ushr	v9.4s, v21.4s, #10
	eor	v27.16b, v8.16b, v27.16b
	add	v2.4s, v2.4s, v27.4s
	shl	v27.4s, v2.4s, #30
	usra	v27.4s, v2.4s, #2
	eor	v8.16b, v2.16b, v0.16b
	bsl	v8.16b, v4.16b, v0.16b
	add	w27, w27, w28
	eor	v9.16b, v13.16b, v9.16b
	add	w14, w22, w14
	ror	w22, w14, #6
	ldp	w28, w30, [x8, #88]
	eor	v10.16b, v10.16b, v15.16b
	add	w2, w2, w28
	shl	v13.4s, v2.4s, #19
	add	v7.4s, v7.4s, v10.4s
	eor	w28, w14, w14, ror #14
	usra	v11.4s, v21.4s, #7
	add	v31.4s, v7.4s, v31.4s
	eor	w22, w22, w28, ror #11
	shl	v10.4s, v31.4s, #26
	eor	w28, w1, w6
	add	w2, w2, w13
	and	w28, w28, w14
	eor	w28, w28, w6
	add	w2, w2, w28
	add	v30.4s, v30.4s, v9.4s
	add	w2, w2, w22
	ror	w22, w25, #17
	eor	w22, w22, w25, ror #19
	add	v7.4s, v7.4s, v8.4s
	usra	v13.4s, v2.4s, #13
	usra	v14.4s, v21.4s, #18
	add	w11, w11, w19
	eor	w22, w22, w25, lsr #10
	add	w11, w11, w22
	shl	v8.4s, v31.4s, #7
	add	v29.4s, v29.4s, v21.4s
	eor	v9.16b, v11.16b, v14.16b
	shl	v11.4s, v31.4s, #21
	ldr	q14, [x3, #400]
	shl	v15.4s, v19.4s, #25
	usra	v8.4s, v31.4s, #25
	usra	v10.4s, v31.4s, #6
	add	v12.4s, v12.4s, v14.4s
	usra	v11.4s, v31.4s, #11
	eor	v10.16b, v10.16b, v11.16b
	eor	v27.16b, v27.16b, v13.16b
	add	v11.4s, v1.4s, v30.4s
	shl	v13.4s, v2.4s, #10
	usra	v13.4s, v2.4s, #22
	eor	v27.16b, v27.16b, v13.16b
	usra	v15.4s, v19.4s, #7
	add	v7.4s, v7.4s, v27.4s
	shl	v27.4s, v19.4s, #13
	shl	v13.4s, v7.4s, #30
	eor	w22, w27, w7
	and	w26, w22, w26
	bit	v1.16b, v5.16b, v31.16b
	eor	w28, w27, w27, ror #9
	eor	v8.16b, v10.16b, v8.16b
	add	v1.4s, v12.4s, v1.4s
	add	v1.4s, v1.4s, v8.4s
	ldr	q8, [x3, #416]
	shl	v10.4s, v19.4s, #15
	ushr	v12.4s, v21.4s, #3
	eor	v9.16b, v9.16b, v12.16b
	eor	w26, w26, w7
	ushr	v12.4s, v19.4s, #10
	add	w26, w2, w26
	add	w2, w10, w2
	add	v8.4s, v11.4s, v8.4s
	ror	w10, w27, #2
	eor	w10, w10, w28, ror #13
	orr	w28, wzr, w9, ror #7
	add	w10, w26, w10
	eor	w26, w28, w9, ror #18
	eor	w26, w26, w9, lsr #3
	add	w13, w13, w26
	ror	w26, w2, #6
	add	w13, w13, w12
	shl	v11.4s, v19.4s, #14
	usra	v11.4s, v19.4s, #18
	eor	w28, w14, w1
	and	w28, w28, w2
	shl	v14.4s, v7.4s, #10
	usra	v10.4s, v19.4s, #17
	eor	w28, w28, w1
	eor	v11.16b, v15.16b, v11.16b
	add	w6, w6, w30
	add	w6, w6, w9
	ror	w30, w17, #17
	eor	w30, w30, w17, ror #19
	eor	w30, w30, w17, lsr #10
	ushr	v15.4s, v19.4s, #3
	add	w6, w6, w28
	add	v24.4s, v24.4s, v9.4s
	usra	v27.4s, v19.4s, #19
	shl	v9.4s, v30.4s, #15
	eor	w28, w2, w2, ror #14
	add	w13, w13, w30
	eor	w26, w26, w28, ror #11
	eor	v11.16b, v11.16b, v15.16b
	shl	v15.4s, v30.4s, #13
	usra	v15.4s, v30.4s, #19
	usra	v9.4s, v30.4s, #17
	eor	v9.16b, v9.16b, v15.16b
	ushr	v15.4s, v30.4s, #10
	eor	v9.16b, v9.16b, v15.16b
	eor	v27.16b, v10.16b, v27.16b
	eor	w28, w10, w27
	eor	w30, w10, w10, ror #9
	eor	v27.16b, v27.16b, v12.16b
	shl	v10.4s, v7.4s, #19
	usra	v10.4s, v7.4s, #13
	add	v17.4s, v17.4s, v27.4s
	add	v27.4s, v5.4s, v17.4s
	usra	v13.4s, v7.4s, #2
	eor	v12.16b, v7.16b, v2.16b
	and	w22, w28, w22
	bsl	v12.16b, v0.16b, v2.16b
	add	v12.4s, v1.4s, v12.4s
	eor	w22, w22, w27
	eor	v10.16b, v13.16b, v10.16b
	add	w6, w6, w26
	add	v1.4s, v1.4s, v4.4s
	add	v4.4s, v21.4s, v11.4s
	shl	v21.4s, v1.4s, #26
	add	w4, w4, w6
	bit	v5.16b, v31.16b, v1.16b
	usra	v14.4s, v7.4s, #22
	eor	v10.16b, v10.16b, v14.16b
	shl	v11.4s, v30.4s, #14
	shl	v13.4s, v1.4s, #21
	ror	w26, w10, #2
	eor	w26, w26, w30, ror #13
	shl	v14.4s, v30.4s, #25
	ldr	x30, [sp, #184]
	add	v5.4s, v8.4s, v5.4s
	ldr	q8, [x3, #432]
	shl	v15.4s, v1.4s, #7
	add	w6, w6, w22
	usra	v15.4s, v1.4s, #25
	add	v10.4s, v12.4s, v10.4s
	shl	v12.4s, v10.4s, #30
	orr	w22, wzr, w30, ror #7
	usra	v21.4s, v1.4s, #6
	usra	v13.4s, v1.4s, #11
	add	w6, w6, w26
	ror	w26, w11, #17
	eor	w22, w22, w30, ror #18
	eor	w22, w22, w30, lsr #3
	eor	w26, w26, w11, ror #19
	usra	v11.4s, v30.4s, #18
	eor	v21.16b, v21.16b, v13.16b
	shl	v13.4s, v10.4s, #19
	eor	v21.16b, v21.16b, v15.16b
	str	x23, [sp, #184]
	add	w9, w9, w22
	add	w9, w9, w23
	usra	v14.4s, v30.4s, #7
	eor	w22, w26, w11, lsr #10
	ldp	w23, w26, [x8, #96]
	add	w1, w1, w23
	eor	v15.16b, v10.16b, v7.16b
	add	w1, w1, w30
	add	v28.4s, v28.4s, v9.4s
	add	w9, w9, w22
	eor	w22, w2, w14
	eor	v9.16b, v14.16b, v11.16b
	ushr	v11.4s, v30.4s, #3
	add	v5.4s, v5.4s, v21.4s
	ror	w23, w4, #6
	usra	v13.4s, v10.4s, #13
	usra	v12.4s, v10.4s, #2
	and	w22, w22, w4
	eor	w22, w22, w14
	shl	v21.4s, v10.4s, #10
	usra	v21.4s, v10.4s, #22
	add	v0.4s, v5.4s, v0.4s
	shl	v14.4s, v0.4s, #26
	eor	v12.16b, v12.16b, v13.16b
	eor	v9.16b, v9.16b, v11.16b
	add	v9.4s, v19.4s, v9.4s
	eor	v21.16b, v12.16b, v21.16b
	add	w1, w1, w22
	eor	w22, w4, w4, ror #14
	eor	w22, w23, w22, ror #11
	shl	v11.4s, v0.4s, #7
	add	w1, w1, w22
	shl	v12.4s, v0.4s, #21
	usra	v12.4s, v0.4s, #11
	usra	v14.4s, v0.4s, #6
	shl	v13.4s, v17.4s, #15
	eor	w22, w6, w6, ror #9
	eor	w23, w6, w10
	usra	v13.4s, v17.4s, #17
	usra	v11.4s, v0.4s, #25
	eor	v12.16b, v14.16b, v12.16b
	add	v14.4s, v31.4s, v28.4s
	and	w28, w23, w28
	eor	w28, w28, w10
	add	w28, w1, w28
	bsl	v15.16b, v2.16b, v7.16b
	add	v27.4s, v27.4s, v8.4s
	add	v5.4s, v5.4s, v15.4s
	add	v5.4s, v5.4s, v21.4s
	add	w1, w7, w1
	ror	w7, w6, #2
	add	w14, w14, w26
	add	w14, w14, w0
	shl	v21.4s, v17.4s, #13
	bit	v31.16b, v1.16b, v0.16b
	add	v16.4s, v16.4s, v19.4s
	orr	w26, wzr, w0, ror #7
	shl	v19.4s, v17.4s, #14
	ldr	q8, [x3, #448]
	eor	w26, w26, w0, ror #18
	add	v27.4s, v27.4s, v31.4s
	eor	w26, w26, w0, lsr #3
	shl	v31.4s, v5.4s, #30
	shl	v15.4s, v5.4s, #19
	usra	v21.4s, v17.4s, #19
	eor	v21.16b, v13.16b, v21.16b
	eor	v13.16b, v5.16b, v10.16b
	eor	v11.16b, v12.16b, v11.16b
	add	w26, w30, w26
	add	v27.4s, v27.4s, v11.4s
	eor	w7, w7, w22, ror #13
	add	w7, w28, w7
	eor	w22, w4, w2
	and	w22, w22, w1
	ror	w28, w7, #2
	ror	w30, w1, #6
	shl	v11.4s, v5.4s, #10
	usra	v19.4s, v17.4s, #18
	add	v2.4s, v27.4s, v2.4s
	eor	w22, w22, w2
	add	w26, w26, w20
	add	w14, w14, w22
	shl	v12.4s, v17.4s, #25
	usra	v12.4s, v17.4s, #7
	eor	w22, w1, w1, ror #14
	bsl	v13.16b, v7.16b, v10.16b
	usra	v31.4s, v5.4s, #2
	usra	v11.4s, v5.4s, #22
	usra	v15.4s, v5.4s, #13
	eor	v31.16b, v31.16b, v15.16b
	eor	w22, w30, w22, ror #11
	add	w14, w14, w22
	ror	w22, w13, #17
	eor	w22, w22, w13, ror #19
	eor	w30, w7, w7, ror #9
	eor	v19.16b, v12.16b, v19.16b
	eor	v31.16b, v31.16b, v11.16b
	add	v27.4s, v27.4s, v13.4s
	shl	v11.4s, v2.4s, #26
	ushr	v12.4s, v17.4s, #10
	eor	w28, w28, w30, ror #13
	eor	v21.16b, v21.16b, v12.16b
	ushr	v12.4s, v28.4s, #10
	add	v21.4s, v22.4s, v21.4s
	add	v22.4s, v14.4s, v8.4s
	shl	v8.4s, v28.4s, #15
	add	w27, w27, w14
	add	v27.4s, v27.4s, v31.4s
	usra	v8.4s, v28.4s, #17
	eor	w30, w7, w6
	and	w23, w30, w23
	eor	w22, w22, w13, lsr #10
	add	w22, w26, w22
	eor	w23, w23, w6
	add	w14, w14, w23
	ldp	w23, w26, [x8, #104]
	add	w2, w2, w23
	usra	v11.4s, v2.4s, #6
	shl	v31.4s, v2.4s, #21
	orr	w23, wzr, w5, ror #7
	eor	w23, w23, w5, ror #18
	eor	w23, w23, w5, lsr #3
	add	w0, w0, w23
	add	w14, w14, w28
	shl	v13.4s, v28.4s, #13
	shl	v14.4s, v28.4s, #25
	add	w2, w2, w5
	usra	v13.4s, v28.4s, #19
	usra	v31.4s, v2.4s, #11
	eor	v31.16b, v11.16b, v31.16b
	eor	v8.16b, v8.16b, v13.16b
	ushr	v11.4s, v17.4s, #3
	eor	v19.16b, v19.16b, v11.16b
	add	v11.4s, v1.4s, v21.4s
	bit	v1.16b, v0.16b, v2.16b
	shl	v13.4s, v2.4s, #7
	usra	v13.4s, v2.4s, #25
	add	v1.4s, v22.4s, v1.4s
	add	v19.4s, v30.4s, v19.4s
	ldr	q22, [x3, #464]
	add	v18.4s, v18.4s, v17.4s
	eor	v8.16b, v8.16b, v12.16b
	ror	w23, w9, #17
	shl	v12.4s, v27.4s, #30
	add	v3.4s, v3.4s, v30.4s
	shl	v30.4s, v28.4s, #14
	eor	v31.16b, v31.16b, v13.16b
	eor	w23, w23, w9, ror #19
	add	w0, w0, w15
	ror	w28, w27, #6
	shl	v13.4s, v27.4s, #19
	usra	v14.4s, v28.4s, #7
	add	v1.4s, v1.4s, v31.4s
	add	v7.4s, v1.4s, v7.4s
	usra	v30.4s, v28.4s, #18
	eor	v30.16b, v14.16b, v30.16b
	usra	v13.4s, v27.4s, #13
	usra	v12.4s, v27.4s, #2
	eor	v31.16b, v12.16b, v13.16b
	eor	w23, w23, w9, lsr #10
	shl	v12.4s, v21.4s, #13
	add	v22.4s, v11.4s, v22.4s
	shl	v11.4s, v7.4s, #26
	eor	v13.16b, v27.16b, v5.16b
	add	w0, w0, w23
	usra	v11.4s, v7.4s, #6
	ushr	v14.4s, v28.4s, #3
	eor	w23, w1, w4
	and	w23, w23, w27
	eor	w23, w23, w4
	bsl	v13.16b, v10.16b, v5.16b
	eor	v30.16b, v30.16b, v14.16b
	add	v17.4s, v17.4s, v30.4s
	add	w2, w2, w23
	eor	w23, w27, w27, ror #14
	shl	v30.4s, v21.4s, #15
	add	v1.4s, v1.4s, v13.4s
	eor	w23, w28, w23, ror #11
	ushr	v13.4s, v21.4s, #10
	eor	w28, w14, w14, ror #9
	add	w2, w2, w23
	eor	w23, w14, w7
	and	w30, w23, w30
	eor	w30, w30, w7
	add	w30, w2, w30
	add	w2, w10, w2
	usra	v12.4s, v21.4s, #19
	shl	v14.4s, v27.4s, #10
	shl	v15.4s, v7.4s, #7
	add	v26.4s, v26.4s, v8.4s
	add	v8.4s, v0.4s, v26.4s
	usra	v14.4s, v27.4s, #22
	eor	v31.16b, v31.16b, v14.16b
	shl	v14.4s, v7.4s, #21
	usra	v15.4s, v7.4s, #25
	add	v1.4s, v1.4s, v31.4s
	add	w4, w4, w26
	usra	v30.4s, v21.4s, #17
	usra	v14.4s, v7.4s, #11
	ror	w10, w14, #2
	bit	v0.16b, v2.16b, v7.16b
	orr	w26, wzr, w24, ror #7
	eor	v31.16b, v1.16b, v27.16b
	eor	v30.16b, v30.16b, v12.16b
	eor	v30.16b, v30.16b, v13.16b
	ldr	q12, [x3, #480]
	add	v29.4s, v29.4s, v30.4s
	eor	v30.16b, v11.16b, v14.16b
	shl	v11.4s, v21.4s, #25
	add	v0.4s, v22.4s, v0.4s
	eor	w10, w10, w28, ror #13
	eor	w28, w27, w1
	eor	w26, w26, w24, ror #18
	and	w28, w28, w2
	shl	v22.4s, v1.4s, #30
	eor	w26, w26, w24, lsr #3
	add	w5, w5, w26
	shl	v13.4s, v1.4s, #19
	eor	v30.16b, v30.16b, v15.16b
	eor	w26, w28, w1
	bsl	v31.16b, v5.16b, v27.16b
	add	w4, w4, w24
	shl	v14.4s, v21.4s, #14
	shl	v15.4s, v1.4s, #10
	usra	v14.4s, v21.4s, #18
	ror	w28, w22, #17
	eor	w28, w28, w22, ror #19
	add	v8.4s, v8.4s, v12.4s
	usra	v11.4s, v21.4s, #7
	eor	v11.16b, v11.16b, v14.16b
	add	v20.4s, v20.4s, v28.4s
	add	w5, w5, w25
	usra	v15.4s, v1.4s, #22
	add	w4, w4, w26
	eor	w26, w28, w22, lsr #10
	add	w10, w30, w10
	eor	w28, w10, w14
	add	v0.4s, v0.4s, v30.4s
	add	v30.4s, v0.4s, v31.4s
	add	v0.4s, v0.4s, v10.4s
	usra	v22.4s, v1.4s, #2
	shl	v31.4s, v0.4s, #21
	add	w5, w5, w26
	eor	w26, w2, w2, ror #14
	ror	w30, w2, #6
	eor	w26, w30, w26, ror #11
	and	w23, w28, w23
	eor	w23, w23, w14
	add	w4, w4, w26
	add	w23, w4, w23
	shl	v10.4s, v26.4s, #15
	add	v12.4s, v2.4s, v29.4s
	usra	v13.4s, v1.4s, #13
	bit	v2.16b, v7.16b, v0.16b
	add	v2.4s, v8.4s, v2.4s
	ror	w26, w0, #17
	orr	w30, wzr, w16, ror #7
	eor	w30, w30, w16, ror #18
	eor	w30, w30, w16, lsr #3
	usra	v10.4s, v26.4s, #17
	shl	v8.4s, v0.4s, #26
	usra	v8.4s, v0.4s, #6
	add	w24, w24, w30
	add	w4, w6, w4
	eor	w6, w10, w10, ror #9
	ror	w30, w10, #2
	eor	w6, w30, w6, ror #13
	add	w6, w23, w6
	ldr	q14, [x3, #496]
	eor	w23, w2, w27
	usra	v31.4s, v0.4s, #11
	add	v12.4s, v12.4s, v14.4s
	eor	v22.16b, v22.16b, v13.16b
	shl	v13.4s, v26.4s, #13
	usra	v13.4s, v26.4s, #19
	eor	w26, w26, w0, ror #19
	eor	v22.16b, v22.16b, v15.16b
	shl	v14.4s, v0.4s, #7
	usra	v14.4s, v0.4s, #25
	eor	v31.16b, v8.16b, v31.16b
	eor	v8.16b, v10.16b, v13.16b
	and	w23, w23, w4
	eor	w26, w26, w0, lsr #10
	add	w24, w24, w17
	ushr	v10.4s, v21.4s, #3
	eor	v10.16b, v11.16b, v10.16b
	add	w24, w24, w26
	eor	v31.16b, v31.16b, v14.16b
	ushr	v11.4s, v26.4s, #10
	eor	v8.16b, v8.16b, v11.16b
	add	v16.4s, v16.4s, v8.4s
	add	v22.4s, v30.4s, v22.4s
	shl	v30.4s, v22.4s, #30
	add	v28.4s, v28.4s, v10.4s
	shl	v8.4s, v29.4s, #13
	ldp	w26, w30, [x8, #112]
	eor	w23, w23, w27
	add	w1, w1, w26
	ror	w26, w4, #6
	add	v10.4s, v7.4s, v16.4s
	add	w1, w1, w16
	add	w1, w1, w23
	eor	w23, w4, w4, ror #14
	eor	w23, w26, w23, ror #11
	shl	v11.4s, v26.4s, #25
	shl	v13.4s, v22.4s, #10
	add	w1, w1, w23
	shl	v14.4s, v26.4s, #14
	usra	v11.4s, v26.4s, #7
	usra	v14.4s, v26.4s, #18
	eor	v11.16b, v11.16b, v14.16b
	eor	w23, w6, w10
	shl	v14.4s, v22.4s, #19
	usra	v14.4s, v22.4s, #13
	ushr	v15.4s, v26.4s, #3
	usra	v30.4s, v22.4s, #2
	add	v2.4s, v2.4s, v31.4s
	eor	v30.16b, v30.16b, v14.16b
	usra	v8.4s, v29.4s, #19
	and	w26, w23, w28
	add	v5.4s, v2.4s, v5.4s
	eor	w26, w26, w10
	eor	v31.16b, v22.16b, v1.16b
	bit	v7.16b, v0.16b, v5.16b
	add	v7.4s, v12.4s, v7.4s
	add	v6.4s, v6.4s, v21.4s
	usra	v13.4s, v22.4s, #22
	add	w26, w1, w26
	eor	v11.16b, v11.16b, v15.16b
	shl	v12.4s, v29.4s, #15
	add	v21.4s, v21.4s, v11.4s
	usra	v12.4s, v29.4s, #17
	ldr	q11, [x3, #512]
	add	w1, w7, w1
	eor	v30.16b, v30.16b, v13.16b
	shl	v13.4s, v5.4s, #7
	add	v10.4s, v10.4s, v11.4s
	ror	w7, w6, #2
	shl	v11.4s, v5.4s, #26
	shl	v14.4s, v5.4s, #21
	shl	v15.4s, v29.4s, #14
	add	v23.4s, v23.4s, v26.4s
	usra	v15.4s, v29.4s, #18
	usra	v14.4s, v5.4s, #11
	usra	v13.4s, v5.4s, #25
	eor	w28, w6, w6, ror #9
	bsl	v31.16b, v27.16b, v1.16b
	eor	w7, w7, w28, ror #13
	add	w7, w26, w7
	usra	v11.4s, v5.4s, #6
	eor	w26, w4, w2
	eor	v11.16b, v11.16b, v14.16b
	eor	v11.16b, v11.16b, v13.16b
	add	v2.4s, v2.4s, v31.4s
	shl	v31.4s, v29.4s, #25
	add	v2.4s, v2.4s, v30.4s
	ushr	v30.4s, v29.4s, #10
	and	w26, w26, w1
	shl	v13.4s, v2.4s, #10
	add	v25.4s, v25.4s, v29.4s
	ror	w28, w1, #6
	shl	v14.4s, v2.4s, #30
	eor	v8.16b, v12.16b, v8.16b
	eor	v30.16b, v8.16b, v30.16b
	eor	w26, w26, w2
	add	w27, w27, w30
	eor	w30, w1, w1, ror #14
	eor	w28, w28, w30, ror #11
	add	w27, w27, w21
	eor	w30, w7, w6
	and	w23, w30, w23
	usra	v31.4s, v29.4s, #7
	shl	v8.4s, v16.4s, #15
	eor	v31.16b, v31.16b, v15.16b
	usra	v13.4s, v2.4s, #22
	add	w26, w27, w26
	ror	w27, w5, #17
	add	w26, w26, w28
	orr	w28, wzr, w21, ror #7
	eor	w28, w28, w21, ror #18
	eor	w27, w27, w5, ror #19
	eor	w23, w23, w6
	add	v7.4s, v7.4s, v11.4s
	eor	w28, w28, w21, lsr #3
	shl	v11.4s, v2.4s, #19
	shl	v12.4s, v16.4s, #13
	ldr	q15, [x3, #528]
	usra	v8.4s, v16.4s, #17
	add	w14, w14, w26
	usra	v11.4s, v2.4s, #13
	add	w16, w16, w28
	ror	w28, w7, #2
	eor	w27, w27, w5, lsr #10
	add	w23, w26, w23
	orr	w26, wzr, w19, ror #7
	add	v27.4s, v7.4s, v27.4s
	add	v3.4s, v3.4s, v30.4s
	usra	v14.4s, v2.4s, #2
	shl	v30.4s, v27.4s, #26
	eor	v11.16b, v14.16b, v11.16b
	usra	v30.4s, v27.4s, #6
	add	w16, w16, w11
	eor	v14.16b, v2.16b, v22.16b
	usra	v12.4s, v16.4s, #19
	eor	v8.16b, v8.16b, v12.16b
	bsl	v14.16b, v1.16b, v22.16b
	add	w16, w16, w27
	eor	w26, w26, w19, ror #18
	shl	v12.4s, v27.4s, #21
	eor	w26, w26, w19, lsr #3
	eor	v11.16b, v11.16b, v13.16b
	eor	w27, w7, w7, ror #9
	usra	v12.4s, v27.4s, #11
	add	w21, w21, w26
	add	v7.4s, v7.4s, v14.4s
	add	v13.4s, v0.4s, v3.4s
	add	v13.4s, v13.4s, v15.4s
	eor	w26, w28, w27, ror #13
	add	v7.4s, v7.4s, v11.4s
	shl	v11.4s, v27.4s, #7
	eor	v30.16b, v30.16b, v12.16b
	usra	v11.4s, v27.4s, #25
	eor	v30.16b, v30.16b, v11.16b
	ldp	w27, w28, [x8, #120]
	add	w2, w2, w27
	add	w23, w23, w26
	add	w2, w2, w19
	bit	v0.16b, v5.16b, v27.16b
	add	v0.4s, v10.4s, v0.4s
	shl	v10.4s, v16.4s, #14
	eor	w26, w1, w4
	and	w26, w26, w14
	eor	w26, w26, w4
	usra	v10.4s, v16.4s, #18
	shl	v11.4s, v16.4s, #25
	ror	w27, w24, #17
	shl	v12.4s, v7.4s, #19
	add	w2, w2, w26
	usra	v11.4s, v16.4s, #7
	shl	v14.4s, v7.4s, #30
	eor	w26, w27, w24, ror #19
	add	v0.4s, v0.4s, v30.4s
	usra	v12.4s, v7.4s, #13
	eor	v30.16b, v11.16b, v10.16b
	eor	w26, w26, w24, lsr #10
	usra	v14.4s, v7.4s, #2
	ushr	v10.4s, v29.4s, #3
	add	w21, w21, w13
	shl	v11.4s, v7.4s, #10
	add	w21, w21, w26
	eor	w26, w14, w14, ror #14
	ushr	v15.4s, v16.4s, #3
	eor	v30.16b, v30.16b, v15.16b
	ror	w27, w14, #6
	eor	w26, w27, w26, ror #11
	add	w2, w2, w26
	add	w10, w10, w2
	ushr	v15.4s, v16.4s, #10
	eor	v8.16b, v8.16b, v15.16b
	eor	v12.16b, v14.16b, v12.16b
	eor	v14.16b, v7.16b, v2.16b
	ldr	q15, [x3, #544]
	eor	w26, w23, w7
	add	v18.4s, v18.4s, v8.4s
	and	w27, w26, w30
	eor	v31.16b, v31.16b, v10.16b
	add	v8.4s, v5.4s, v18.4s
	eor	w30, w23, w23, ror #9
	add	v24.4s, v24.4s, v16.4s
	shl	v10.4s, v3.4s, #15
	usra	v11.4s, v7.4s, #22
	usra	v10.4s, v3.4s, #17
	add	v1.4s, v0.4s, v1.4s
	eor	v11.16b, v12.16b, v11.16b
	eor	w27, w27, w7
	add	w2, w2, w27
	ror	w27, w23, #2
	eor	w27, w27, w30, ror #13
	add	v26.4s, v26.4s, v31.4s
	bsl	v14.16b, v22.16b, v2.16b
	add	v0.4s, v0.4s, v14.4s
	add	v0.4s, v0.4s, v11.4s
	shl	v31.4s, v0.4s, #30
	add	v8.4s, v8.4s, v15.4s
	orr	w30, wzr, w12, ror #7
	eor	w30, w30, w12, ror #18
	add	w2, w2, w27
	bit	v5.16b, v27.16b, v1.16b
	add	w4, w4, w28
	shl	v11.4s, v3.4s, #14
	eor	w27, w30, w12, lsr #3
	ushr	v12.4s, v3.4s, #10
	shl	v14.4s, v3.4s, #13
	usra	v14.4s, v3.4s, #19
	add	w19, w19, w27
	ror	w27, w16, #17
	eor	w27, w27, w16, ror #19
	add	w19, w19, w9
	eor	w27, w27, w16, lsr #10
	add	w19, w19, w27
	shl	v15.4s, v1.4s, #21
	eor	v10.16b, v10.16b, v14.16b
	eor	v10.16b, v10.16b, v12.16b
	shl	v12.4s, v1.4s, #26
	ror	w27, w10, #6
	add	v5.4s, v13.4s, v5.4s
	eor	w28, w10, w10, ror #14
	eor	w27, w27, w28, ror #11
	eor	w28, w14, w1
	usra	v12.4s, v1.4s, #6
	add	v20.4s, v20.4s, v10.4s
	shl	v10.4s, v1.4s, #7
	and	w28, w28, w10
	eor	w28, w28, w1
	usra	v15.4s, v1.4s, #11
	eor	w30, w2, w23
	and	w26, w30, w26
	eor	v12.16b, v12.16b, v15.16b
	add	w4, w4, w12
	usra	v10.4s, v1.4s, #25
	eor	v10.16b, v12.16b, v10.16b
	shl	v12.4s, v3.4s, #25
	shl	v13.4s, v0.4s, #19
	usra	v31.4s, v0.4s, #2
	add	v29.4s, v29.4s, v30.4s
	eor	w26, w26, w23
	ushr	v30.4s, v3.4s, #3
	add	w4, w4, w28
	add	w4, w4, w27
	eor	v14.16b, v0.16b, v7.16b
	usra	v11.4s, v3.4s, #18
	usra	v12.4s, v3.4s, #7
	add	v4.4s, v4.4s, v3.4s
	add	v5.4s, v5.4s, v10.4s
	eor	v10.16b, v12.16b, v11.16b
	eor	v30.16b, v10.16b, v30.16b
	eor	w27, w2, w2, ror #9
	bsl	v14.16b, v2.16b, v7.16b
	ldr	q10, [x3, #560]
	usra	v13.4s, v0.4s, #13
	add	v11.4s, v5.4s, v14.4s
	eor	v31.16b, v31.16b, v13.16b
	add	w6, w6, w4
	add	v12.4s, v27.4s, v20.4s
	shl	v13.4s, v0.4s, #10
	shl	v14.4s, v18.4s, #15
	add	w4, w4, w26
	add	v16.4s, v16.4s, v30.4s
	shl	v30.4s, v18.4s, #13
	add	v5.4s, v5.4s, v22.4s
	ror	w26, w2, #2
	eor	w26, w26, w27, ror #13
	shl	v22.4s, v5.4s, #7
	usra	v13.4s, v0.4s, #22
	usra	v30.4s, v18.4s, #19
	ushr	v15.4s, v18.4s, #10
	eor	v31.16b, v31.16b, v13.16b
	usra	v14.4s, v18.4s, #17
	shl	v13.4s, v5.4s, #26
	eor	v30.16b, v14.16b, v30.16b
	add	v31.4s, v11.4s, v31.4s
	ldr	x27, [sp, #184]
	orr	w28, wzr, w27, ror #7
	shl	v11.4s, v18.4s, #25
	ushr	v14.4s, v18.4s, #3
	str	x22, [sp, #184]
	add	v10.4s, v12.4s, v10.4s
	add	w4, w4, w26
	shl	v12.4s, v5.4s, #21
	usra	v22.4s, v5.4s, #25
	usra	v12.4s, v5.4s, #11
	eor	w26, w28, w27, ror #18
	usra	v13.4s, v5.4s, #6
	eor	v12.16b, v13.16b, v12.16b
	bit	v27.16b, v1.16b, v5.16b
	eor	w26, w26, w27, lsr #3
	add	w12, w12, w26
	add	w12, w12, w22
	eor	w22, w10, w14
	and	w22, w22, w6
	eor	w22, w22, w14
	ldp	w26, w28, [x8, #128]
	add	w1, w1, w26
	add	w1, w1, w27
	add	w1, w1, w22
	ror	w22, w6, #6
	eor	w26, w6, w6, ror #14
	eor	w22, w22, w26, ror #11
	add	w1, w1, w22
	add	v27.4s, v8.4s, v27.4s
	shl	v8.4s, v18.4s, #14
	eor	v22.16b, v12.16b, v22.16b
	add	v22.4s, v27.4s, v22.4s
	eor	v27.16b, v31.16b, v0.16b
	eor	w22, w4, w2
	usra	v8.4s, v18.4s, #18
	usra	v11.4s, v18.4s, #7
	eor	v30.16b, v30.16b, v15.16b
	and	w26, w22, w30
	eor	w26, w26, w2
	add	w26, w1, w26
	shl	v12.4s, v31.4s, #30
	eor	v8.16b, v11.16b, v8.16b
	bsl	v27.16b, v7.16b, v0.16b
	shl	v11.4s, v31.4s, #19
	usra	v12.4s, v31.4s, #2
	eor	v8.16b, v8.16b, v14.16b
	add	v9.4s, v9.4s, v18.4s
	add	w1, w7, w1
	add	v6.4s, v6.4s, v30.4s
	add	v3.4s, v3.4s, v8.4s
	add	v27.4s, v22.4s, v27.4s
	add	v2.4s, v22.4s, v2.4s
	eor	w7, w4, w4, ror #9
	shl	v22.4s, v20.4s, #13
	usra	v22.4s, v20.4s, #19
	shl	v30.4s, v20.4s, #15
	usra	v11.4s, v31.4s, #13
	eor	v8.16b, v12.16b, v11.16b
	ror	w30, w4, #2
	shl	v11.4s, v2.4s, #21
	usra	v11.4s, v2.4s, #11
	eor	w7, w30, w7, ror #13
	ror	w30, w21, #17
	eor	w30, w30, w21, ror #19
	add	w7, w26, w7
	shl	v12.4s, v31.4s, #10
	eor	w26, w30, w21, lsr #10
	add	w12, w12, w26
	add	v13.4s, v1.4s, v6.4s
	shl	v14.4s, v2.4s, #26
	usra	v30.4s, v20.4s, #17
	usra	v14.4s, v2.4s, #6
	ror	w26, w19, #17
	usra	v12.4s, v31.4s, #22
	ldr	q15, [x3, #576]
	eor	v22.16b, v30.16b, v22.16b
	shl	v30.4s, v2.4s, #7
	eor	v11.16b, v14.16b, v11.16b
	ushr	v14.4s, v20.4s, #10
	eor	v22.16b, v22.16b, v14.16b
	add	w14, w14, w28
	eor	v8.16b, v8.16b, v12.16b
	shl	v12.4s, v20.4s, #25
	usra	v12.4s, v20.4s, #7
	eor	w28, w6, w10
	and	w28, w28, w1
	orr	w30, wzr, w20, ror #7
	eor	w26, w26, w19, ror #19
	eor	w26, w26, w19, lsr #10
	eor	w30, w30, w20, ror #18
	usra	v30.4s, v2.4s, #25
	eor	w30, w30, w20, lsr #3
	add	w27, w27, w30
	add	w27, w27, w0
	add	w26, w27, w26
	add	v27.4s, v27.4s, v8.4s
	eor	v30.16b, v11.16b, v30.16b
	shl	v8.4s, v20.4s, #14
	shl	v11.4s, v27.4s, #30
	bit	v1.16b, v5.16b, v2.16b
	ushr	v14.4s, v20.4s, #3
	add	v22.4s, v23.4s, v22.4s
	add	v23.4s, v13.4s, v15.4s
	eor	v13.16b, v27.16b, v31.16b
	add	v1.4s, v10.4s, v1.4s
	add	w14, w14, w20
	eor	w27, w28, w10
	eor	w28, w1, w1, ror #14
	ror	w30, w1, #6
	add	v1.4s, v1.4s, v30.4s
	usra	v11.4s, v27.4s, #2
	eor	w28, w30, w28, ror #11
	ror	w30, w7, #2
	add	w14, w14, w27
	add	w14, w14, w28
	add	w23, w23, w14
	ldr	q30, [x3, #592]
	add	v19.4s, v19.4s, v20.4s
	add	v10.4s, v5.4s, v22.4s
	eor	w27, w7, w7, ror #9
	add	v30.4s, v10.4s, v30.4s
	usra	v8.4s, v20.4s, #18
	eor	v8.16b, v12.16b, v8.16b
	eor	v8.16b, v8.16b, v14.16b
	add	v18.4s, v18.4s, v8.4s
	add	v7.4s, v1.4s, v7.4s
	orr	w28, wzr, w15, ror #7
	eor	w27, w30, w27, ror #13
	eor	w28, w28, w15, ror #18
	shl	v8.4s, v6.4s, #15
	shl	v10.4s, v6.4s, #13
	eor	w28, w28, w15, lsr #3
	eor	w30, w7, w4
	shl	v12.4s, v27.4s, #19
	usra	v12.4s, v27.4s, #13
	add	w20, w20, w28
	shl	v14.4s, v27.4s, #10
	usra	v8.4s, v6.4s, #17
	and	w22, w30, w22
	eor	v11.16b, v11.16b, v12.16b
	usra	v14.4s, v27.4s, #22
	bsl	v13.16b, v0.16b, v31.16b
	shl	v12.4s, v7.4s, #21
	shl	v15.4s, v7.4s, #26
	usra	v15.4s, v7.4s, #6
	eor	v11.16b, v11.16b, v14.16b
	ror	w28, w12, #17
	shl	v14.4s, v6.4s, #25
	eor	w22, w22, w4
	add	v1.4s, v1.4s, v13.4s
	add	v1.4s, v1.4s, v11.4s
	add	w20, w20, w5
	shl	v11.4s, v1.4s, #30
	eor	w28, w28, w12, ror #19
	eor	w28, w28, w12, lsr #10
	add	w20, w20, w28
	bit	v5.16b, v2.16b, v7.16b
	add	v5.4s, v23.4s, v5.4s
	eor	w28, w1, w6
	add	w14, w14, w22
	shl	v23.4s, v7.4s, #7
	ushr	v13.4s, v6.4s, #10
	usra	v12.4s, v7.4s, #11
	and	w22, w28, w23
	add	w14, w14, w27
	usra	v11.4s, v1.4s, #2
	usra	v23.4s, v7.4s, #25
	ldp	w27, w28, [x8, #136]
	add	w10, w10, w27
	eor	v12.16b, v15.16b, v12.16b
	add	w27, w6, w28
	add	w10, w10, w15
	ror	w28, w23, #6
	eor	w6, w22, w6
	add	w6, w10, w6
	eor	v23.16b, v12.16b, v23.16b
	usra	v10.4s, v6.4s, #19
	eor	v8.16b, v8.16b, v10.16b
	add	v17.4s, v17.4s, v6.4s
	shl	v10.4s, v6.4s, #14
	usra	v14.4s, v6.4s, #7
	shl	v12.4s, v1.4s, #19
	eor	v8.16b, v8.16b, v13.16b
	eor	w10, w23, w23, ror #14
	eor	v13.16b, v1.16b, v27.16b
	add	v25.4s, v25.4s, v8.4s
	eor	w10, w28, w10, ror #11
	eor	w22, w14, w14, ror #9
	add	v5.4s, v5.4s, v23.4s
	bsl	v13.16b, v31.16b, v27.16b
	add	v23.4s, v5.4s, v13.4s
	add	w6, w6, w10
	usra	v10.4s, v6.4s, #18
	ror	w10, w14, #2
	add	v0.4s, v5.4s, v0.4s
	usra	v12.4s, v1.4s, #13
	eor	v5.16b, v11.16b, v12.16b
	shl	v8.4s, v22.4s, #15
	add	w27, w27, w25
	usra	v8.4s, v22.4s, #17
	shl	v11.4s, v1.4s, #10
	usra	v11.4s, v1.4s, #22
	eor	w10, w10, w22, ror #13
	eor	w22, w14, w7
	add	v12.4s, v2.4s, v25.4s
	orr	w28, wzr, w25, ror #7
	ushr	v13.4s, v6.4s, #3
	eor	v10.16b, v14.16b, v10.16b
	eor	v5.16b, v5.16b, v11.16b
	add	v5.4s, v23.4s, v5.4s
	eor	w28, w28, w25, ror #18
	eor	w28, w28, w25, lsr #3
	add	w15, w15, w28
	shl	v23.4s, v22.4s, #13
	usra	v23.4s, v22.4s, #19
	and	w28, w22, w30
	ldr	q11, [x3, #608]
	shl	v14.4s, v0.4s, #21
	eor	w28, w28, w7
	usra	v14.4s, v0.4s, #11
	shl	v15.4s, v0.4s, #26
	add	w28, w6, w28
	bit	v2.16b, v7.16b, v0.16b
	add	v2.4s, v30.4s, v2.4s
	add	w10, w28, w10
	usra	v15.4s, v0.4s, #6
	add	w15, w15, w24
	eor	w28, w23, w1
	shl	v30.4s, v22.4s, #25
	eor	v14.16b, v15.16b, v14.16b
	add	w2, w2, w6
	shl	v15.4s, v0.4s, #7
	usra	v15.4s, v0.4s, #25
	eor	v10.16b, v10.16b, v13.16b
	eor	v13.16b, v14.16b, v15.16b
	ushr	v14.4s, v22.4s, #10
	ror	w6, w2, #6
	shl	v15.4s, v22.4s, #14
	add	v20.4s, v20.4s, v10.4s
	add	v2.4s, v2.4s, v13.4s
	and	w28, w28, w2
	eor	w28, w28, w1
	shl	v10.4s, v5.4s, #10
	usra	v10.4s, v5.4s, #22
	usra	v15.4s, v22.4s, #18
	add	w27, w27, w28
	usra	v30.4s, v22.4s, #7
	eor	v23.16b, v8.16b, v23.16b
	eor	v30.16b, v30.16b, v15.16b
	shl	v8.4s, v5.4s, #19
	ror	w28, w26, #17
	eor	w28, w28, w26, ror #19
	ushr	v13.4s, v22.4s, #3
	eor	v23.16b, v23.16b, v14.16b
	usra	v8.4s, v5.4s, #13
	add	v28.4s, v28.4s, v22.4s
	eor	w28, w28, w26, lsr #10
	add	v31.4s, v2.4s, v31.4s
	ldr	q14, [x3, #624]
	add	v23.4s, v24.4s, v23.4s
	shl	v24.4s, v25.4s, #15
	eor	w30, w2, w2, ror #14
	eor	w6, w6, w30, ror #11
	add	w6, w27, w6
	orr	w27, wzr, w17, ror #7
	eor	w27, w27, w17, ror #18
	add	v11.4s, v12.4s, v11.4s
	ror	w30, w20, #17
	eor	w27, w27, w17, lsr #3
	shl	v12.4s, v5.4s, #30
	usra	v12.4s, v5.4s, #2
	add	w15, w15, w28
	add	w25, w25, w27
	ror	w27, w10, #2
	eor	w28, w30, w20, ror #19
	eor	v8.16b, v12.16b, v8.16b
	eor	v8.16b, v8.16b, v10.16b
	shl	v10.4s, v31.4s, #21
	eor	w30, w10, w10, ror #9
	eor	w27, w27, w30, ror #13
	eor	v30.16b, v30.16b, v13.16b
	eor	w30, w10, w14
	add	w25, w25, w16
	eor	v12.16b, v5.16b, v1.16b
	usra	v24.4s, v25.4s, #17
	shl	v13.4s, v25.4s, #13
	bsl	v12.16b, v27.16b, v1.16b
	add	v15.4s, v7.4s, v23.4s
	add	w4, w4, w6
	and	w22, w30, w22
	eor	w28, w28, w20, lsr #10
	add	v2.4s, v2.4s, v12.4s
	add	v2.4s, v2.4s, v8.4s
	eor	w22, w22, w14
	shl	v8.4s, v31.4s, #26
	shl	v12.4s, v31.4s, #7
	usra	v8.4s, v31.4s, #6
	usra	v10.4s, v31.4s, #11
	eor	v8.16b, v8.16b, v10.16b
	shl	v10.4s, v25.4s, #25
	add	v6.4s, v6.4s, v30.4s
	usra	v12.4s, v31.4s, #25
	add	w6, w6, w22
	eor	v30.16b, v8.16b, v12.16b
	shl	v8.4s, v25.4s, #14
	bit	v7.16b, v0.16b, v31.16b
	usra	v13.4s, v25.4s, #19
	add	w6, w6, w27
	ldp	w22, w27, [x8, #144]
	add	w1, w1, w22
	usra	v8.4s, v25.4s, #18
	eor	w22, w2, w23
	and	w22, w22, w4
	shl	v12.4s, v2.4s, #19
	usra	v12.4s, v2.4s, #13
	add	v21.4s, v21.4s, v25.4s
	eor	w22, w22, w23
	add	w1, w1, w17
	add	w1, w1, w22
	add	w22, w25, w28
	add	v7.4s, v11.4s, v7.4s
	eor	w25, w4, w4, ror #14
	eor	v24.16b, v24.16b, v13.16b
	ushr	v11.4s, v25.4s, #10
	eor	v24.16b, v24.16b, v11.16b
	add	v4.4s, v4.4s, v24.4s
	add	v24.4s, v0.4s, v4.4s
	shl	v11.4s, v2.4s, #30
	usra	v11.4s, v2.4s, #2
	eor	v11.16b, v11.16b, v12.16b
	add	w23, w23, w27
	orr	w27, wzr, w11, ror #7
	shl	v12.4s, v2.4s, #10
	usra	v12.4s, v2.4s, #22
	ushr	v13.4s, v25.4s, #3
	usra	v10.4s, v25.4s, #7
	eor	w27, w27, w11, ror #18
	eor	w27, w27, w11, lsr #3
	ror	w28, w4, #6
	eor	w25, w28, w25, ror #11
	add	v7.4s, v7.4s, v30.4s
	add	v27.4s, v7.4s, v27.4s
	add	w23, w23, w11
	add	w1, w1, w25
	eor	v30.16b, v10.16b, v8.16b
	eor	v30.16b, v30.16b, v13.16b
	add	w7, w7, w1
	eor	v8.16b, v11.16b, v12.16b
	ldr	q10, [x3, #640]
	eor	w25, w6, w10
	shl	v11.4s, v27.4s, #21
	shl	v12.4s, v23.4s, #13
	usra	v12.4s, v23.4s, #19
	shl	v13.4s, v23.4s, #15
	usra	v11.4s, v27.4s, #11
	add	v14.4s, v15.4s, v14.4s
	bit	v0.16b, v31.16b, v27.16b
	add	v0.4s, v14.4s, v0.4s
	usra	v13.4s, v23.4s, #17
	add	w17, w17, w27
	eor	v14.16b, v2.16b, v5.16b
	and	w27, w25, w30
	eor	w27, w27, w10
	add	v22.4s, v22.4s, v30.4s
	eor	w28, w6, w6, ror #9
	eor	v30.16b, v13.16b, v12.16b
	shl	v12.4s, v27.4s, #7
	bsl	v14.16b, v1.16b, v5.16b
	add	w1, w1, w27
	ror	w27, w6, #2
	eor	w30, w4, w2
	and	w30, w30, w7
	eor	w27, w27, w28, ror #13
	add	w1, w1, w27
	shl	v13.4s, v23.4s, #14
	shl	v15.4s, v23.4s, #25
	add	v7.4s, v7.4s, v14.4s
	shl	v14.4s, v27.4s, #26
	ror	w27, w15, #17
	add	v7.4s, v7.4s, v8.4s
	usra	v15.4s, v23.4s, #7
	ror	w28, w7, #6
	eor	w27, w27, w15, ror #19
	usra	v12.4s, v27.4s, #25
	eor	w30, w30, w2
	ushr	v8.4s, v23.4s, #10
	eor	w27, w27, w15, lsr #10
	usra	v14.4s, v27.4s, #6
	add	w23, w23, w30
	usra	v13.4s, v23.4s, #18
	eor	v13.16b, v15.16b, v13.16b
	eor	v11.16b, v14.16b, v11.16b
	eor	v14.16b, v7.16b, v2.16b
	eor	v11.16b, v11.16b, v12.16b
	ushr	v12.4s, v23.4s, #3
	eor	v12.16b, v13.16b, v12.16b
	add	v25.4s, v25.4s, v12.4s
	bsl	v14.16b, v5.16b, v2.16b
	eor	w30, w7, w7, ror #14
	shl	v12.4s, v7.4s, #10
	add	v0.4s, v0.4s, v11.4s
	shl	v11.4s, v7.4s, #19
	add	v13.4s, v0.4s, v14.4s
	eor	w28, w28, w30, ror #11
	add	w23, w23, w28
	shl	v14.4s, v7.4s, #30
	add	w14, w14, w23
	eor	w28, w1, w6
	usra	v11.4s, v7.4s, #13
	and	w25, w28, w25
	add	w17, w17, w21
	eor	v30.16b, v30.16b, v8.16b
	add	v30.4s, v9.4s, v30.4s
	usra	v14.4s, v7.4s, #2
	eor	w25, w25, w6
	add	v26.4s, v26.4s, v23.4s
	orr	w30, wzr, w13, ror #7
	add	w17, w17, w27
	add	w23, w23, w25
	add	v0.4s, v0.4s, v1.4s
	shl	v1.4s, v0.4s, #7
	shl	v8.4s, v4.4s, #13
	shl	v9.4s, v4.4s, #15
	eor	w25, w1, w1, ror #9
	ror	w27, w1, #2
	usra	v9.4s, v4.4s, #17
	eor	w25, w27, w25, ror #13
	add	v24.4s, v24.4s, v10.4s
	eor	w27, w30, w13, ror #18
	eor	v10.16b, v14.16b, v11.16b
	eor	w27, w27, w13, lsr #3
	shl	v11.4s, v0.4s, #21
	add	w23, w23, w25
	usra	v8.4s, v4.4s, #19
	ldp	w25, w30, [x8, #152]
	add	v14.4s, v31.4s, v30.4s
	eor	v8.16b, v9.16b, v8.16b
	ldr	q9, [x3, #656]
	usra	v1.4s, v0.4s, #25
	shl	v15.4s, v0.4s, #26
	usra	v15.4s, v0.4s, #6
	add	w11, w11, w27
	ror	w27, w22, #17
	add	w11, w11, w19
	usra	v12.4s, v7.4s, #22
	eor	v10.16b, v10.16b, v12.16b
	add	w2, w2, w25
	bit	v31.16b, v27.16b, v0.16b
	eor	w25, w7, w4
	and	w25, w25, w14
	eor	w27, w27, w22, ror #19
	usra	v11.4s, v0.4s, #11
	add	v10.4s, v13.4s, v10.4s
	eor	v11.16b, v15.16b, v11.16b
	eor	w25, w25, w4
	eor	v1.16b, v11.16b, v1.16b
	shl	v11.4s, v4.4s, #14
	add	w2, w2, w13
	add	w2, w2, w25
	shl	v12.4s, v10.4s, #30
	eor	w25, w27, w22, lsr #10
	add	w11, w11, w25
	ror	w25, w14, #6
	eor	w27, w14, w14, ror #14
	shl	v13.4s, v4.4s, #25
	usra	v13.4s, v4.4s, #7
	ushr	v15.4s, v4.4s, #10
	add	v9.4s, v14.4s, v9.4s
	add	v24.4s, v24.4s, v31.4s
	add	v1.4s, v24.4s, v1.4s
	eor	w25, w25, w27, ror #11
	add	w4, w4, w30
	orr	w27, wzr, w9, ror #7
	usra	v11.4s, v4.4s, #18
	eor	w27, w27, w9, ror #18
	usra	v12.4s, v10.4s, #2
	eor	w27, w27, w9, lsr #3
	ushr	v24.4s, v4.4s, #3
	add	w2, w2, w25
	eor	v31.16b, v10.16b, v7.16b
	bsl	v31.16b, v2.16b, v7.16b
	eor	w25, w23, w1
	shl	v14.4s, v10.4s, #19
	eor	v8.16b, v8.16b, v15.16b
	usra	v14.4s, v10.4s, #13
	eor	v12.16b, v12.16b, v14.16b
	and	w28, w25, w28
	add	w13, w13, w27
	ror	w27, w17, #17
	eor	w27, w27, w17, ror #19
	eor	w27, w27, w17, lsr #10
	add	v5.4s, v1.4s, v5.4s
	add	w13, w13, w12
	add	w13, w13, w27
	ror	w27, w23, #2
	add	v19.4s, v19.4s, v8.4s
	add	v8.4s, v27.4s, v19.4s
	eor	v11.16b, v13.16b, v11.16b
	shl	v13.4s, v30.4s, #13
	add	v1.4s, v1.4s, v31.4s
	add	w10, w10, w2
	eor	w30, w14, w7
	shl	v31.4s, v10.4s, #10
	bit	v27.16b, v0.16b, v5.16b
	and	w30, w30, w10
	shl	v14.4s, v5.4s, #21
	eor	w30, w30, w7
	usra	v14.4s, v5.4s, #11
	shl	v15.4s, v5.4s, #26
	usra	v15.4s, v5.4s, #6
	eor	w28, w28, w1
	eor	v14.16b, v15.16b, v14.16b
	add	w4, w4, w9
	add	w4, w4, w30
	add	w2, w2, w28
	eor	w28, w23, w23, ror #9
	eor	w27, w27, w28, ror #13
	add	w2, w2, w27
	ror	w27, w2, #2
	add	v27.4s, v9.4s, v27.4s
	ror	w28, w10, #6
	ldr	q9, [x3, #672]
	shl	v15.4s, v30.4s, #15
	usra	v15.4s, v30.4s, #17
	usra	v31.4s, v10.4s, #22
	eor	v31.16b, v12.16b, v31.16b
	usra	v13.4s, v30.4s, #19
	shl	v12.4s, v30.4s, #25
	add	v1.4s, v1.4s, v31.4s
	eor	w30, w10, w10, ror #14
	eor	w28, w28, w30, ror #11
	add	w4, w4, w28
	add	w6, w6, w4
	eor	v31.16b, v1.16b, v10.16b
	add	v8.4s, v8.4s, v9.4s
	eor	v9.16b, v15.16b, v13.16b
	ror	w28, w11, #17
	ushr	v13.4s, v30.4s, #10
	eor	v9.16b, v9.16b, v13.16b
	eor	w30, w2, w2, ror #9
	eor	w27, w27, w30, ror #13
	eor	w30, w2, w23
	usra	v12.4s, v30.4s, #7
	shl	v13.4s, v5.4s, #7
	usra	v13.4s, v5.4s, #25
	add	v17.4s, v17.4s, v9.4s
	shl	v9.4s, v1.4s, #19
	usra	v9.4s, v1.4s, #13
	eor	w28, w28, w11, ror #19
	shl	v15.4s, v30.4s, #14
	bsl	v31.16b, v7.16b, v10.16b
	usra	v15.4s, v30.4s, #18
	eor	w28, w28, w11, lsr #10
	and	w25, w30, w25
	eor	w25, w25, w23
	add	w4, w4, w25
	eor	v13.16b, v14.16b, v13.16b
	shl	v14.4s, v1.4s, #30
	add	v29.4s, v29.4s, v4.4s
	add	w4, w4, w27
	add	v16.4s, v16.4s, v30.4s
	ldr	x25, [sp, #184]
	add	v27.4s, v27.4s, v13.4s
	add	v2.4s, v27.4s, v2.4s
	shl	v13.4s, v2.4s, #7
	orr	w27, wzr, w25, ror #7
	eor	v24.16b, v11.16b, v24.16b
	add	v23.4s, v23.4s, v24.4s
	eor	w27, w27, w25, ror #18
	ushr	v24.4s, v30.4s, #3
	eor	w27, w27, w25, lsr #3
	eor	v11.16b, v12.16b, v15.16b
	eor	v24.16b, v11.16b, v24.16b
	add	w9, w9, w27
	add	v11.4s, v0.4s, v17.4s
	usra	v14.4s, v1.4s, #2
	shl	v12.4s, v1.4s, #10
	add	w9, w9, w26
	add	v27.4s, v27.4s, v31.4s
	usra	v12.4s, v1.4s, #22
	add	v4.4s, v4.4s, v24.4s
	shl	v24.4s, v19.4s, #13
	eor	w27, w10, w14
	shl	v31.4s, v19.4s, #15
	and	w27, w27, w6
	add	w9, w9, w28
	str	x26, [sp, #184]
	usra	v31.4s, v19.4s, #17
	shl	v15.4s, v2.4s, #21
	usra	v15.4s, v2.4s, #11
	usra	v24.4s, v19.4s, #19
	ldp	w26, w28, [x8, #160]
	bit	v0.16b, v5.16b, v2.16b
	add	w7, w7, w26
	eor	w26, w6, w6, ror #14
	add	w7, w7, w25
	eor	w27, w27, w14
	add	w7, w7, w27
	add	v0.4s, v8.4s, v0.4s
	shl	v8.4s, v2.4s, #26
	eor	v24.16b, v31.16b, v24.16b
	shl	v31.4s, v19.4s, #14
	usra	v8.4s, v2.4s, #6
	eor	v8.16b, v8.16b, v15.16b
	usra	v13.4s, v2.4s, #25
	eor	v8.16b, v8.16b, v13.16b
	eor	v9.16b, v14.16b, v9.16b
	eor	v9.16b, v9.16b, v12.16b
	shl	v12.4s, v19.4s, #25
	ldr	q13, [x3, #688]
	add	v27.4s, v27.4s, v9.4s
	shl	v9.4s, v27.4s, #10
	eor	w27, w4, w2
	and	w30, w27, w30
	add	w14, w14, w28
	add	w14, w14, w0
	add	v0.4s, v0.4s, v8.4s
	shl	v8.4s, v27.4s, #30
	eor	v14.16b, v27.16b, v1.16b
	ror	w28, w6, #6
	eor	w26, w28, w26, ror #11
	ushr	v15.4s, v19.4s, #3
	eor	w28, w30, w2
	add	v11.4s, v11.4s, v13.4s
	add	v7.4s, v0.4s, v7.4s
	add	w7, w7, w26
	shl	v13.4s, v27.4s, #19
	usra	v13.4s, v27.4s, #13
	usra	v12.4s, v19.4s, #7
	usra	v31.4s, v19.4s, #18
	eor	v31.16b, v12.16b, v31.16b
	eor	v31.16b, v31.16b, v15.16b
	ushr	v12.4s, v19.4s, #10
	shl	v15.4s, v17.4s, #15
	eor	v24.16b, v24.16b, v12.16b
	add	w1, w1, w7
	usra	v8.4s, v27.4s, #2
	shl	v12.4s, v7.4s, #26
	usra	v9.4s, v27.4s, #22
	eor	v8.16b, v8.16b, v13.16b
	eor	v8.16b, v8.16b, v9.16b
	add	v24.4s, v28.4s, v24.4s
	ror	w26, w1, #6
	eor	w30, w1, w1, ror #14
	bsl	v14.16b, v10.16b, v1.16b
	add	v0.4s, v0.4s, v14.4s
	shl	v28.4s, v7.4s, #7
	usra	v15.4s, v17.4s, #17
	shl	v9.4s, v7.4s, #21
	add	v0.4s, v0.4s, v8.4s
	eor	w26, w26, w30, ror #11
	add	v30.4s, v30.4s, v31.4s
	add	w7, w7, w28
	shl	v31.4s, v17.4s, #13
	add	v8.4s, v5.4s, v24.4s
	eor	w28, w4, w4, ror #9
	ror	w30, w4, #2
	eor	w28, w30, w28, ror #13
	add	w7, w7, w28
	shl	v13.4s, v17.4s, #25
	usra	v28.4s, v7.4s, #25
	usra	v31.4s, v17.4s, #19
	usra	v9.4s, v7.4s, #11
	ldr	q14, [x3, #704]
	usra	v12.4s, v7.4s, #6
	add	v8.4s, v8.4s, v14.4s
	eor	v9.16b, v12.16b, v9.16b
	eor	v28.16b, v9.16b, v28.16b
	orr	w28, wzr, w0, ror #7
	add	v3.4s, v3.4s, v19.4s
	ror	w30, w13, #17
	bit	v5.16b, v2.16b, v7.16b
	add	v5.4s, v11.4s, v5.4s
	shl	v9.4s, v0.4s, #30
	shl	v11.4s, v17.4s, #14
	eor	w28, w28, w0, ror #18
	add	v5.4s, v5.4s, v28.4s
	add	v28.4s, v5.4s, v10.4s
	eor	w28, w28, w0, lsr #3
	add	w25, w25, w28
	eor	w28, w30, w13, ror #19
	add	w25, w25, w20
	eor	w28, w28, w13, lsr #10
	add	w25, w25, w28
	eor	v31.16b, v15.16b, v31.16b
	eor	w28, w7, w4
	usra	v11.4s, v17.4s, #18
	and	w27, w28, w27
	eor	w30, w6, w10
	and	w30, w30, w1
	eor	w30, w30, w10
	ushr	v10.4s, v17.4s, #3
	eor	v12.16b, v0.16b, v27.16b
	bsl	v12.16b, v1.16b, v27.16b
	add	w14, w14, w30
	shl	v14.4s, v0.4s, #10
	add	w14, w14, w26
	usra	v14.4s, v0.4s, #22
	add	v5.4s, v5.4s, v12.4s
	usra	v13.4s, v17.4s, #7
	eor	w26, w7, w7, ror #9
	ror	w30, w7, #2
	eor	w26, w30, w26, ror #13
	eor	v11.16b, v13.16b, v11.16b
	add	w23, w23, w14
	eor	w27, w27, w4
	shl	v12.4s, v0.4s, #19
	ldr	q13, [x3, #720]
	ushr	v15.4s, v17.4s, #10
	usra	v9.4s, v0.4s, #2
	eor	v31.16b, v31.16b, v15.16b
	shl	v15.4s, v28.4s, #21
	usra	v12.4s, v0.4s, #13
	eor	v9.16b, v9.16b, v12.16b
	eor	v9.16b, v9.16b, v14.16b
	add	w14, w14, w27
	add	v21.4s, v21.4s, v31.4s
	eor	v31.16b, v11.16b, v10.16b
	orr	w27, wzr, w5, ror #7
	ror	w30, w9, #17
	eor	w30, w30, w9, ror #19
	eor	w30, w30, w9, lsr #10
	add	w14, w14, w26
	shl	v10.4s, v24.4s, #15
	eor	w26, w27, w5, ror #18
	eor	w26, w26, w5, lsr #3
	add	w0, w0, w26
	usra	v10.4s, v24.4s, #17
	add	w0, w0, w15
	add	w0, w0, w30
	shl	v11.4s, v24.4s, #13
	shl	v12.4s, v28.4s, #26
	ldp	w26, w27, [x8, #168]
	add	v5.4s, v5.4s, v9.4s
	add	v9.4s, v2.4s, v21.4s
	add	v18.4s, v18.4s, v17.4s
	add	w10, w10, w26
	add	v9.4s, v9.4s, v13.4s
	eor	w26, w1, w6
	usra	v11.4s, v24.4s, #19
	usra	v15.4s, v28.4s, #11
	shl	v13.4s, v28.4s, #7
	add	w10, w10, w5
	eor	w30, w23, w23, ror #14
	usra	v13.4s, v28.4s, #25
	bit	v2.16b, v7.16b, v28.16b
	add	v19.4s, v19.4s, v31.4s
	and	w26, w26, w23
	eor	w26, w26, w6
	add	w10, w10, w26
	ror	w26, w23, #6
	eor	w26, w26, w30, ror #11
	shl	v31.4s, v5.4s, #30
	ushr	v14.4s, v24.4s, #10
	eor	v10.16b, v10.16b, v11.16b
	eor	v10.16b, v10.16b, v14.16b
	usra	v12.4s, v28.4s, #6
	add	v26.4s, v26.4s, v10.4s
	add	v10.4s, v7.4s, v26.4s
	add	w6, w6, w27
	eor	v11.16b, v12.16b, v15.16b
	usra	v31.4s, v5.4s, #2
	shl	v12.4s, v5.4s, #19
	ushr	v14.4s, v24.4s, #3
	add	v2.4s, v8.4s, v2.4s
	eor	w27, w14, w7
	and	w28, w27, w28
	usra	v12.4s, v5.4s, #13
	add	w6, w6, w24
	ror	w30, w14, #2
	eor	w28, w28, w7
	add	w10, w10, w26
	add	w26, w10, w28
	shl	v8.4s, v5.4s, #10
	eor	v11.16b, v11.16b, v13.16b
	shl	v13.4s, v24.4s, #14
	usra	v13.4s, v24.4s, #18
	eor	v31.16b, v31.16b, v12.16b
	add	v2.4s, v2.4s, v11.4s
	add	w2, w2, w10
	eor	w10, w14, w14, ror #9
	orr	w28, wzr, w24, ror #7
	eor	w10, w30, w10, ror #13
	shl	v11.4s, v24.4s, #25
	eor	v12.16b, v5.16b, v0.16b
	bsl	v12.16b, v27.16b, v0.16b
	eor	w30, w23, w1
	eor	w28, w28, w24, ror #18
	eor	w28, w28, w24, lsr #3
	add	w5, w5, w28
	add	w5, w5, w22
	add	v1.4s, v2.4s, v1.4s
	ldr	q15, [x3, #736]
	usra	v8.4s, v5.4s, #22
	usra	v11.4s, v24.4s, #7
	eor	v11.16b, v11.16b, v13.16b
	add	v10.4s, v10.4s, v15.4s
	add	w10, w26, w10
	add	v2.4s, v2.4s, v12.4s
	shl	v12.4s, v21.4s, #13
	and	w26, w30, w2
	shl	v13.4s, v21.4s, #15
	add	v20.4s, v20.4s, v24.4s
	usra	v12.4s, v21.4s, #19
	shl	v15.4s, v1.4s, #26
	usra	v13.4s, v21.4s, #17
	eor	w28, w2, w2, ror #14
	usra	v15.4s, v1.4s, #6
	eor	v11.16b, v11.16b, v14.16b
	ror	w30, w2, #6
	eor	w28, w30, w28, ror #11
	eor	w30, w10, w14
	shl	v14.4s, v1.4s, #21
	eor	v31.16b, v31.16b, v8.16b
	usra	v14.4s, v1.4s, #11
	eor	v8.16b, v15.16b, v14.16b
	and	w27, w30, w27
	eor	w26, w26, w1
	shl	v14.4s, v1.4s, #7
	usra	v14.4s, v1.4s, #25
	eor	v8.16b, v8.16b, v14.16b
	add	w6, w6, w26
	eor	v12.16b, v13.16b, v12.16b
	ushr	v13.4s, v21.4s, #10
	add	w6, w6, w28
	bit	v7.16b, v28.16b, v1.16b
	shl	v14.4s, v21.4s, #14
	add	v2.4s, v2.4s, v31.4s
	shl	v31.4s, v2.4s, #19
	add	v7.4s, v9.4s, v7.4s
	shl	v9.4s, v2.4s, #30
	usra	v9.4s, v2.4s, #2
	eor	w26, w10, w10, ror #9
	shl	v15.4s, v21.4s, #25
	usra	v15.4s, v21.4s, #7
	ror	w28, w10, #2
	usra	v31.4s, v2.4s, #13
	eor	v31.16b, v9.16b, v31.16b
	eor	v9.16b, v12.16b, v13.16b
	add	v29.4s, v29.4s, v9.4s
	add	v7.4s, v7.4s, v8.4s
	eor	w26, w28, w26, ror #13
	orr	w28, wzr, w16, ror #7
	eor	w27, w27, w14
	add	w27, w6, w27
	add	v27.4s, v7.4s, v27.4s
	shl	v8.4s, v2.4s, #10
	usra	v8.4s, v2.4s, #22
	eor	w28, w28, w16, ror #18
	eor	w28, w28, w16, lsr #3
	add	w24, w24, w28
	add	v9.4s, v28.4s, v29.4s
	eor	v12.16b, v2.16b, v5.16b
	bsl	v12.16b, v0.16b, v5.16b
	add	v7.4s, v7.4s, v12.4s
	eor	v31.16b, v31.16b, v8.16b
	usra	v14.4s, v21.4s, #18
	add	v7.4s, v7.4s, v31.4s
	shl	v31.4s, v27.4s, #21
	add	w26, w27, w26
	add	w4, w4, w6
	ushr	v8.4s, v21.4s, #3
	add	v6.4s, v6.4s, v21.4s
	ror	w6, w0, #17
	eor	w6, w6, w0, ror #19
	ldp	w27, w28, [x8, #176]
	shl	v12.4s, v27.4s, #26
	add	v17.4s, v17.4s, v11.4s
	add	w1, w1, w27
	add	w1, w1, w16
	shl	v11.4s, v26.4s, #15
	usra	v12.4s, v27.4s, #6
	usra	v31.4s, v27.4s, #11
	eor	v31.16b, v12.16b, v31.16b
	add	w24, w24, w17
	shl	v12.4s, v26.4s, #13
	eor	v13.16b, v15.16b, v14.16b
	usra	v12.4s, v26.4s, #19
	bit	v28.16b, v1.16b, v27.16b
	ushr	v14.4s, v26.4s, #10
	ror	w27, w25, #17
	eor	w27, w27, w25, ror #19
	eor	w27, w27, w25, lsr #10
	add	w5, w5, w27
	eor	w6, w6, w0, lsr #10
	usra	v11.4s, v26.4s, #17
	eor	w27, w2, w23
	and	w27, w27, w4
	eor	v11.16b, v11.16b, v12.16b
	eor	w27, w27, w23
	add	w1, w1, w27
	ror	w27, w4, #6
	eor	v8.16b, v13.16b, v8.16b
	add	w6, w24, w6
	eor	w24, w4, w4, ror #14
	eor	w24, w27, w24, ror #11
	add	w1, w1, w24
	shl	v12.4s, v27.4s, #7
	add	w7, w7, w1
	eor	w24, w26, w10
	and	w27, w24, w30
	add	v28.4s, v10.4s, v28.4s
	shl	v10.4s, v7.4s, #30
	eor	w30, w26, w26, ror #9
	eor	w27, w27, w10
	usra	v12.4s, v27.4s, #25
	ldr	q13, [x3, #752]
	add	w1, w1, w27
	eor	v11.16b, v11.16b, v14.16b
	ror	w27, w26, #2
	add	v9.4s, v9.4s, v13.4s
	eor	w27, w27, w30, ror #13
	add	w1, w1, w27
	orr	w27, wzr, w21, ror #7
	eor	v31.16b, v31.16b, v12.16b
	shl	v12.4s, v26.4s, #25
	add	v24.4s, v24.4s, v8.4s
	shl	v8.4s, v7.4s, #10
	usra	v12.4s, v26.4s, #7
	shl	v13.4s, v26.4s, #14
	eor	v14.16b, v7.16b, v2.16b
	usra	v13.4s, v26.4s, #18
	eor	w27, w27, w21, ror #18
	eor	w27, w27, w21, lsr #3
	usra	v8.4s, v7.4s, #22
	add	w16, w16, w27
	add	v16.4s, v16.4s, v11.4s
	shl	v11.4s, v7.4s, #19
	add	v15.4s, v1.4s, v16.4s
	eor	v12.16b, v12.16b, v13.16b
	add	w16, w16, w11
	ushr	v13.4s, v26.4s, #3
	eor	w27, w7, w7, ror #14
	eor	v12.16b, v12.16b, v13.16b
	usra	v11.4s, v7.4s, #13
	ror	w30, w7, #6
	eor	w27, w30, w27, ror #11
	add	v22.4s, v22.4s, v26.4s
	shl	v13.4s, v29.4s, #15
	add	v28.4s, v28.4s, v31.4s
	ror	w30, w5, #17
	eor	w30, w30, w5, ror #19
	eor	w30, w30, w5, lsr #10
	usra	v10.4s, v7.4s, #2
	add	v0.4s, v28.4s, v0.4s
	shl	v31.4s, v0.4s, #26
	add	w16, w16, w30
	usra	v31.4s, v0.4s, #6
	eor	w30, w4, w2
	add	w23, w23, w28
	add	w23, w23, w21
	and	w28, w30, w7
	eor	w28, w28, w2
	add	w23, w23, w28
	add	w23, w23, w27
	eor	w27, w1, w26
	usra	v13.4s, v29.4s, #17
	eor	v10.16b, v10.16b, v11.16b
	add	v21.4s, v21.4s, v12.4s
	bit	v1.16b, v27.16b, v0.16b
	and	w24, w27, w24
	eor	w28, w1, w1, ror #9
	eor	w24, w24, w26
	orr	w30, wzr, w19, ror #7
	eor	w30, w30, w19, ror #18
	eor	w30, w30, w19, lsr #3
	add	w21, w21, w30
	add	w14, w14, w23
	bsl	v14.16b, v5.16b, v2.16b
	shl	v11.4s, v29.4s, #13
	usra	v11.4s, v29.4s, #19
	eor	v11.16b, v13.16b, v11.16b
	add	v28.4s, v28.4s, v14.4s
	shl	v12.4s, v0.4s, #7
	eor	v8.16b, v10.16b, v8.16b
	add	v28.4s, v28.4s, v8.4s
	shl	v8.4s, v0.4s, #21
	ror	w30, w1, #2
	ushr	v10.4s, v29.4s, #3
	add	w21, w21, w13
	ushr	v13.4s, v29.4s, #10
	usra	v12.4s, v0.4s, #25
	add	w23, w23, w24
	shl	v14.4s, v28.4s, #30
	usra	v8.4s, v0.4s, #11
	eor	w24, w30, w28, ror #13
	eor	v31.16b, v31.16b, v8.16b
	shl	v8.4s, v28.4s, #19
	ror	w28, w6, #17
	eor	w28, w28, w6, ror #19
	add	v1.4s, v9.4s, v1.4s
	usra	v8.4s, v28.4s, #13
	shl	v9.4s, v29.4s, #14
	eor	v11.16b, v11.16b, v13.16b
	eor	v13.16b, v28.16b, v7.16b
	eor	v31.16b, v31.16b, v12.16b
	add	v1.4s, v1.4s, v31.4s
	shl	v31.4s, v28.4s, #10
	add	v5.4s, v1.4s, v5.4s
	bsl	v13.16b, v2.16b, v7.16b
	usra	v14.4s, v28.4s, #2
	eor	v8.16b, v14.16b, v8.16b
	eor	w28, w28, w6, lsr #10
	ror	w30, w14, #6
	ldr	q12, [x3, #768]
	usra	v31.4s, v28.4s, #22
	add	v1.4s, v1.4s, v13.4s
	shl	v13.4s, v16.4s, #13
	ldr	q14, [x3, #784]
	add	v3.4s, v3.4s, v11.4s
	add	w23, w23, w24
	eor	v31.16b, v8.16b, v31.16b
	add	v8.4s, v15.4s, v12.4s
	usra	v13.4s, v16.4s, #19
	shl	v11.4s, v5.4s, #26
	add	w21, w21, w28
	eor	w24, w14, w14, ror #14
	eor	w24, w30, w24, ror #11
	shl	v12.4s, v16.4s, #15
	usra	v12.4s, v16.4s, #17
	eor	v12.16b, v12.16b, v13.16b
	shl	v13.4s, v29.4s, #25
	ldp	w28, w30, [x8, #184]
	add	w2, w2, w28
	add	v15.4s, v27.4s, v3.4s
	bit	v27.16b, v0.16b, v5.16b
	usra	v11.4s, v5.4s, #6
	usra	v9.4s, v29.4s, #18
	usra	v13.4s, v29.4s, #7
	add	v27.4s, v8.4s, v27.4s
	eor	w28, w7, w4
	and	w28, w28, w14
	eor	w28, w28, w4
	add	w2, w2, w19
	eor	v8.16b, v13.16b, v9.16b
	eor	v8.16b, v8.16b, v10.16b
	add	w2, w2, w28
	add	w2, w2, w24
	add	v1.4s, v1.4s, v31.4s
	shl	v31.4s, v5.4s, #21
	shl	v9.4s, v1.4s, #30
	add	v10.4s, v15.4s, v14.4s
	eor	w24, w23, w1
	shl	v13.4s, v5.4s, #7
	ushr	v14.4s, v16.4s, #10
	shl	v15.4s, v1.4s, #19
	usra	v13.4s, v5.4s, #25
	add	v26.4s, v26.4s, v8.4s
	usra	v31.4s, v5.4s, #11
	shl	v8.4s, v16.4s, #25
	eor	v31.16b, v11.16b, v31.16b
	eor	v31.16b, v31.16b, v13.16b
	eor	v11.16b, v1.16b, v28.16b
	usra	v8.4s, v16.4s, #7
	ror	w28, w23, #2
	and	w27, w24, w27
	add	w10, w10, w2
	eor	w27, w27, w1
	add	w2, w2, w27
	eor	v12.16b, v12.16b, v14.16b
	add	v27.4s, v27.4s, v31.4s
	shl	v31.4s, v16.4s, #14
	bsl	v11.16b, v7.16b, v28.16b
	add	v2.4s, v27.4s, v2.4s
	eor	w27, w23, w23, ror #9
	eor	w27, w28, w27, ror #13
	add	w4, w4, w30
	eor	w28, w14, w7
	add	w2, w2, w27
	shl	v13.4s, v2.4s, #26
	orr	w27, wzr, w12, ror #7
	eor	w27, w27, w12, ror #18
	add	v27.4s, v27.4s, v11.4s
	eor	w27, w27, w12, lsr #3
	shl	v11.4s, v1.4s, #10
	and	w28, w28, w10
	add	v25.4s, v25.4s, v29.4s
	add	v18.4s, v18.4s, v12.4s
	usra	v9.4s, v1.4s, #2
	ror	w30, w16, #17
	add	w19, w19, w27
	add	w4, w4, w12
	usra	v13.4s, v2.4s, #6
	ldr	q12, [x3, #800]
	shl	v14.4s, v2.4s, #21
	eor	w27, w10, w10, ror #14
	usra	v15.4s, v1.4s, #13
	eor	v9.16b, v9.16b, v15.16b
	shl	v15.4s, v2.4s, #7
	usra	v11.4s, v1.4s, #22
	usra	v15.4s, v2.4s, #25
	eor	w30, w30, w16, ror #19
	eor	w30, w30, w16, lsr #10
	add	v23.4s, v23.4s, v16.4s
	usra	v14.4s, v2.4s, #11
	eor	v13.16b, v13.16b, v14.16b
	eor	v13.16b, v13.16b, v15.16b
	usra	v31.4s, v16.4s, #18
	add	w19, w19, w9
	eor	v9.16b, v9.16b, v11.16b
	ushr	v16.4s, v16.4s, #3
	eor	w28, w28, w7
	add	w19, w19, w30
	shl	v11.4s, v3.4s, #15
	add	w4, w4, w28
	eor	v31.16b, v8.16b, v31.16b
	ror	w28, w10, #6
	eor	v16.16b, v31.16b, v16.16b
	eor	w30, w2, w23
	add	v27.4s, v27.4s, v9.4s
	eor	v31.16b, v27.16b, v1.16b
	eor	w27, w28, w27, ror #11
	add	w4, w4, w27
	and	w24, w30, w24
	add	v8.4s, v0.4s, v18.4s
	bit	v0.16b, v5.16b, v2.16b
	eor	w24, w24, w23
	ldr	x27, [sp, #184]
	add	w26, w26, w4
	shl	v9.4s, v3.4s, #13
	usra	v9.4s, v3.4s, #19
	add	v0.4s, v10.4s, v0.4s
	ror	w28, w2, #2
	add	v0.4s, v0.4s, v13.4s
	add	v7.4s, v0.4s, v7.4s
	ushr	v10.4s, v3.4s, #10
	add	w4, w4, w24
	add	v16.4s, v29.4s, v16.4s
	eor	w24, w2, w2, ror #9
	shl	v29.4s, v7.4s, #26
	eor	w24, w28, w24, ror #13
	usra	v11.4s, v3.4s, #17
	shl	v13.4s, v27.4s, #30
	eor	v9.16b, v11.16b, v9.16b
	add	v8.4s, v8.4s, v12.4s
	shl	v11.4s, v7.4s, #21
	usra	v29.4s, v7.4s, #6
	usra	v13.4s, v27.4s, #2
	eor	v9.16b, v9.16b, v10.16b
	add	v20.4s, v20.4s, v9.4s
	shl	v9.4s, v27.4s, #19
	orr	w28, wzr, w27, ror #7
	bsl	v31.16b, v28.16b, v1.16b
	eor	w28, w28, w27, ror #18
	ldr	q10, [x3, #816]
	eor	w28, w28, w27, lsr #3
	add	w12, w12, w28
	add	w12, w12, w25
	ror	w28, w21, #17
	eor	w28, w28, w21, ror #19
	shl	v12.4s, v27.4s, #10
	eor	w28, w28, w21, lsr #10
	add	w12, w12, w28
	add	w4, w4, w24
	shl	v14.4s, v7.4s, #7
	usra	v14.4s, v7.4s, #25
	usra	v11.4s, v7.4s, #11
	add	v0.4s, v0.4s, v31.4s
	usra	v9.4s, v27.4s, #13
	ldp	w24, w28, [x8, #192]
	eor	v31.16b, v13.16b, v9.16b
	add	w7, w7, w24
	eor	v29.16b, v29.16b, v11.16b
	eor	v29.16b, v29.16b, v14.16b
	ror	w24, w26, #6
	add	w7, w7, w27
	eor	w27, w10, w14
	and	w27, w27, w26
	shl	v9.4s, v18.4s, #13
	usra	v9.4s, v18.4s, #19
	usra	v12.4s, v27.4s, #22
	eor	v31.16b, v31.16b, v12.16b
	add	v0.4s, v0.4s, v31.4s
	shl	v31.4s, v0.4s, #30
	shl	v11.4s, v18.4s, #15
	usra	v11.4s, v18.4s, #17
	eor	v9.16b, v11.16b, v9.16b
	eor	w27, w27, w14
	add	w7, w7, w27
	add	v11.4s, v5.4s, v20.4s
	eor	w27, w26, w26, ror #14
	eor	w24, w24, w27, ror #11
	add	v10.4s, v11.4s, v10.4s
	add	w7, w7, w24
	add	w1, w1, w7
	add	v3.4s, v4.4s, v3.4s
	eor	w24, w4, w2
	and	w27, w24, w30
	eor	w27, w27, w2
	ldr	q4, [x3, #832]
	bit	v5.16b, v2.16b, v7.16b
	add	v5.4s, v8.4s, v5.4s
	eor	w30, w26, w10
	add	w14, w14, w28
	eor	v8.16b, v0.16b, v27.16b
	bsl	v8.16b, v1.16b, v27.16b
	shl	v11.4s, v0.4s, #10
	shl	v12.4s, v0.4s, #19
	usra	v31.4s, v0.4s, #2
	usra	v12.4s, v0.4s, #13
	and	w28, w30, w1
	add	w14, w14, w20
	eor	w20, w1, w1, ror #14
	shl	v13.4s, v20.4s, #15
	add	v5.4s, v5.4s, v29.4s
	add	v28.4s, v5.4s, v28.4s
	usra	v11.4s, v0.4s, #22
	eor	v29.16b, v31.16b, v12.16b
	eor	v29.16b, v29.16b, v11.16b
	ushr	v31.4s, v18.4s, #10
	add	w7, w7, w27
	ror	w27, w4, #2
	eor	w30, w4, w4, ror #9
	eor	w27, w27, w30, ror #13
	add	w7, w7, w27
	eor	w27, w7, w4
	and	w24, w27, w24
	usra	v13.4s, v20.4s, #17
	eor	w28, w28, w10
	add	v5.4s, v5.4s, v8.4s
	add	v5.4s, v5.4s, v29.4s
	ror	w30, w1, #6
	eor	v29.16b, v5.16b, v0.16b
	eor	w20, w30, w20, ror #11
	shl	v8.4s, v20.4s, #13
	shl	v11.4s, v28.4s, #21
	usra	v11.4s, v28.4s, #11
	shl	v12.4s, v5.4s, #30
	usra	v8.4s, v20.4s, #19
	eor	v8.16b, v13.16b, v8.16b
	shl	v13.4s, v28.4s, #7
	usra	v13.4s, v28.4s, #25
	eor	w24, w24, w4
	shl	v14.4s, v28.4s, #26
	ushr	v15.4s, v20.4s, #10
	eor	v8.16b, v8.16b, v15.16b
	usra	v14.4s, v28.4s, #6
	add	w14, w14, w28
	add	w14, w14, w20
	eor	v31.16b, v9.16b, v31.16b
	add	v22.4s, v22.4s, v8.4s
	eor	v8.16b, v14.16b, v11.16b
	add	w20, w14, w24
	add	v6.4s, v6.4s, v31.4s
	add	v31.4s, v2.4s, v6.4s
	bit	v2.16b, v7.16b, v28.16b
	add	v2.4s, v10.4s, v2.4s
	bsl	v29.16b, v27.16b, v0.16b
	ldp	w24, w28, [x8, #200]
	add	w10, w10, w24
	add	w10, w10, w15
	add	w14, w23, w14
	eor	w15, w1, w26
	eor	w23, w7, w7, ror #9
	shl	v9.4s, v5.4s, #19
	and	w15, w15, w14
	usra	v9.4s, v5.4s, #13
	usra	v12.4s, v5.4s, #2
	eor	w24, w14, w14, ror #14
	eor	v9.16b, v12.16b, v9.16b
	shl	v10.4s, v5.4s, #10
	ror	w30, w7, #2
	eor	w23, w30, w23, ror #13
	eor	w15, w15, w26
	add	v19.4s, v19.4s, v20.4s
	add	v4.4s, v31.4s, v4.4s
	usra	v10.4s, v5.4s, #22
	ror	w30, w14, #6
	eor	w24, w30, w24, ror #11
	eor	v20.16b, v8.16b, v13.16b
	add	w20, w20, w23
	ror	w23, w20, #2
	eor	w30, w20, w20, ror #9
	add	v2.4s, v2.4s, v20.4s
	add	v20.4s, v7.4s, v22.4s
	eor	v31.16b, v9.16b, v10.16b
	add	v1.4s, v2.4s, v1.4s
	shl	v8.4s, v1.4s, #7
	shl	v9.4s, v1.4s, #21
	add	w10, w10, w15
	add	v2.4s, v2.4s, v29.4s
	ldr	q29, [x3, #848]
	add	w15, w26, w28
	add	w10, w10, w24
	ushr	v10.4s, v6.4s, #10
	usra	v9.4s, v1.4s, #11
	eor	w24, w14, w1
	shl	v11.4s, v1.4s, #26
	add	w2, w2, w10
	add	v2.4s, v2.4s, v31.4s
	add	v20.4s, v20.4s, v29.4s
	usra	v11.4s, v1.4s, #6
	eor	v29.16b, v11.16b, v9.16b
	eor	w26, w2, w2, ror #14
	add	v18.4s, v30.4s, v18.4s
	shl	v30.4s, v2.4s, #30
	eor	w28, w20, w7
	eor	w23, w23, w30, ror #13
	shl	v31.4s, v6.4s, #15
	and	w24, w24, w2
	ror	w30, w2, #6
	eor	w24, w24, w1
	eor	w26, w30, w26, ror #11
	and	w27, w28, w27
	eor	w27, w27, w7
	add	w10, w10, w27
	usra	v31.4s, v6.4s, #17
	usra	v8.4s, v1.4s, #25
	shl	v9.4s, v6.4s, #13
	usra	v9.4s, v6.4s, #19
	add	w10, w10, w23
	eor	w23, w10, w10, ror #9
	shl	v11.4s, v2.4s, #10
	bit	v7.16b, v28.16b, v1.16b
	eor	v29.16b, v29.16b, v8.16b
	ror	w27, w10, #2
	eor	w30, w10, w20
	eor	v31.16b, v31.16b, v9.16b
	and	w28, w30, w28
	add	v4.4s, v4.4s, v7.4s
	usra	v11.4s, v2.4s, #22
	eor	v7.16b, v31.16b, v10.16b
	add	v4.4s, v4.4s, v29.4s
	add	w15, w15, w22
	shl	v29.4s, v2.4s, #19
	usra	v30.4s, v2.4s, #2
	eor	v31.16b, v2.16b, v5.16b
	add	w15, w15, w24
	add	v27.4s, v4.4s, v27.4s
	shl	v8.4s, v27.4s, #26
	add	v7.4s, v25.4s, v7.4s
	add	v25.4s, v28.4s, v7.4s
	usra	v29.4s, v2.4s, #13
	eor	v29.16b, v30.16b, v29.16b
	eor	v29.16b, v29.16b, v11.16b
	eor	w22, w2, w14
	add	w15, w15, w26
	ldr	q30, [x3, #864]
	bsl	v31.16b, v0.16b, v5.16b
	add	w4, w4, w15
	shl	v9.4s, v22.4s, #13
	shl	v10.4s, v27.4s, #21
	eor	w24, w28, w20
	shl	v11.4s, v27.4s, #7
	usra	v11.4s, v27.4s, #25
	add	v4.4s, v4.4s, v31.4s
	shl	v31.4s, v22.4s, #15
	usra	v9.4s, v22.4s, #19
	usra	v31.4s, v22.4s, #17
	eor	v31.16b, v31.16b, v9.16b
	usra	v8.4s, v27.4s, #6
	ldp	w26, w28, [x8, #208]
	and	w22, w22, w4
	eor	w22, w22, w14
	bit	v28.16b, v1.16b, v27.16b
	add	v25.4s, v25.4s, v30.4s
	add	v4.4s, v4.4s, v29.4s
	shl	v29.4s, v4.4s, #30
	eor	w23, w27, w23, ror #13
	ushr	v30.4s, v22.4s, #10
	eor	v9.16b, v4.16b, v2.16b
	bsl	v9.16b, v5.16b, v2.16b
	add	v20.4s, v20.4s, v28.4s
	eor	w27, w4, w4, ror #14
	add	w15, w15, w24
	usra	v10.4s, v27.4s, #11
	usra	v29.4s, v4.4s, #2
	eor	v28.16b, v8.16b, v10.16b
	shl	v8.4s, v7.4s, #15
	shl	v10.4s, v4.4s, #19
	usra	v10.4s, v4.4s, #13
	add	w1, w1, w26
	eor	v28.16b, v28.16b, v11.16b
	shl	v11.4s, v4.4s, #10
	usra	v11.4s, v4.4s, #22
	add	w15, w15, w23
	shl	v12.4s, v7.4s, #13
	ror	w23, w15, #2
	eor	v30.16b, v31.16b, v30.16b
	add	v23.4s, v23.4s, v30.4s
	add	v30.4s, v1.4s, v23.4s
	add	v20.4s, v20.4s, v28.4s
	add	v0.4s, v20.4s, v0.4s
	bit	v1.16b, v27.16b, v0.16b
	add	w1, w1, w17
	add	v20.4s, v20.4s, v9.4s
	ror	w17, w4, #6
	shl	v28.4s, v0.4s, #26
	add	w1, w1, w22
	eor	w17, w17, w27, ror #11
	ldr	q31, [x3, #880]
	add	w1, w1, w17
	eor	v29.16b, v29.16b, v10.16b
	shl	v9.4s, v0.4s, #21
	usra	v28.4s, v0.4s, #6
	eor	w17, w4, w2
	add	w7, w7, w1
	and	w17, w17, w7
	eor	v29.16b, v29.16b, v11.16b
	usra	v9.4s, v0.4s, #11
	usra	v8.4s, v7.4s, #17
	add	v20.4s, v20.4s, v29.4s
	shl	v29.4s, v20.4s, #10
	eor	w22, w15, w15, ror #9
	add	v1.4s, v25.4s, v1.4s
	shl	v25.4s, v20.4s, #30
	ror	w24, w7, #6
	eor	w26, w7, w7, ror #14
	eor	w24, w24, w26, ror #11
	shl	v10.4s, v0.4s, #7
	shl	v11.4s, v20.4s, #19
	eor	w22, w23, w22, ror #13
	eor	v28.16b, v28.16b, v9.16b
	add	v30.4s, v30.4s, v31.4s
	usra	v10.4s, v0.4s, #25
	add	w14, w14, w28
	eor	v28.16b, v28.16b, v10.16b
	eor	w17, w17, w2
	ushr	v31.4s, v7.4s, #10
	usra	v12.4s, v7.4s, #19
	eor	v8.16b, v8.16b, v12.16b
	eor	v9.16b, v20.16b, v4.16b
	add	w11, w14, w11
	shl	v10.4s, v23.4s, #15
	ldr	q12, [x3, #896]
	usra	v11.4s, v20.4s, #13
	eor	w14, w15, w10
	and	w23, w14, w30
	add	v1.4s, v1.4s, v28.4s
	add	v5.4s, v1.4s, v5.4s
	shl	v28.4s, v5.4s, #26
	add	v7.4s, v21.4s, v7.4s
	usra	v25.4s, v20.4s, #2
	ldp	w26, w27, [x8, #216]
	bsl	v9.16b, v2.16b, v4.16b
	eor	v21.16b, v25.16b, v11.16b
	add	v22.4s, v24.4s, v22.4s
	eor	w28, w7, w4
	add	w11, w11, w17
	add	w11, w11, w24
	eor	v24.16b, v8.16b, v31.16b
	eor	w17, w23, w10
	add	w20, w20, w11
	ror	w23, w20, #6
	add	v6.4s, v17.4s, v6.4s
	add	w2, w2, w26
	add	w1, w1, w17
	usra	v29.4s, v20.4s, #22
	add	v3.4s, v3.4s, v24.4s
	and	w17, w28, w20
	add	v17.4s, v27.4s, v3.4s
	bit	v27.16b, v0.16b, v5.16b
	shl	v24.4s, v5.4s, #7
	add	w1, w1, w22
	eor	w22, w1, w15
	eor	w24, w1, w1, ror #9
	shl	v25.4s, v5.4s, #21
	and	w14, w22, w14
	add	w26, w4, w27
	eor	w14, w14, w15
	ror	w27, w1, #2
	eor	w24, w27, w24, ror #13
	add	w11, w11, w14
	add	w11, w11, w24
	add	v1.4s, v1.4s, v9.4s
	add	w2, w2, w13
	eor	v21.16b, v21.16b, v29.16b
	eor	w13, w11, w1
	usra	v28.4s, v5.4s, #6
	eor	w4, w17, w4
	add	v27.4s, v30.4s, v27.4s
	add	v1.4s, v1.4s, v21.4s
	shl	v21.4s, v23.4s, #13
	usra	v21.4s, v23.4s, #19
	usra	v25.4s, v5.4s, #11
	eor	v25.16b, v28.16b, v25.16b
	add	w9, w26, w9
	shl	v28.4s, v1.4s, #19
	shl	v29.4s, v1.4s, #30
	usra	v29.4s, v1.4s, #2
	shl	v30.4s, v1.4s, #10
	usra	v10.4s, v23.4s, #17
	eor	w14, w20, w20, ror #14
	eor	w14, w23, w14, ror #11
	usra	v30.4s, v1.4s, #22
	usra	v24.4s, v5.4s, #25
	eor	v24.16b, v25.16b, v24.16b
	add	v17.4s, v17.4s, v12.4s
	eor	v25.16b, v1.16b, v20.16b
	bsl	v25.16b, v4.16b, v20.16b
	and	w17, w13, w22
	eor	w17, w17, w1
	shl	v31.4s, v3.4s, #15
	ushr	v8.4s, v23.4s, #10
	add	v24.4s, v27.4s, v24.4s
	eor	v21.16b, v10.16b, v21.16b
	eor	v21.16b, v21.16b, v8.16b
	add	w2, w2, w4
	add	v2.4s, v24.4s, v2.4s
	ror	w4, w11, #2
	shl	v27.4s, v2.4s, #26
	ldr	q8, [x3, #912]
	eor	w22, w11, w11, ror #9
	shl	v9.4s, v2.4s, #7
	eor	w4, w4, w22, ror #13
	shl	v10.4s, v3.4s, #13
	add	v18.4s, v18.4s, v21.4s
	usra	v28.4s, v1.4s, #13
	eor	v21.16b, v29.16b, v28.16b
	add	v24.4s, v24.4s, v25.4s
	usra	v9.4s, v2.4s, #25
	eor	v21.16b, v21.16b, v30.16b
	add	w2, w2, w14
	add	w14, w2, w17
	add	v25.4s, v0.4s, v18.4s
	add	v21.4s, v24.4s, v21.4s
	bit	v0.16b, v5.16b, v2.16b
	usra	v27.4s, v2.4s, #6
	shl	v24.4s, v2.4s, #21
	usra	v24.4s, v2.4s, #11
	ldp	w17, w22, [x8, #224]
	add	w17, w7, w17
	shl	v28.4s, v21.4s, #10
	add	w4, w14, w4
	add	w2, w10, w2
	eor	w10, w2, w2, ror #14
	ror	w14, w2, #6
	eor	v24.16b, v27.16b, v24.16b
	eor	v24.16b, v24.16b, v9.16b
	eor	w10, w14, w10, ror #11
	eor	w14, w4, w11
	eor	w23, w20, w7
	and	w23, w23, w2
	shl	v27.4s, v21.4s, #19
	add	v0.4s, v17.4s, v0.4s
	eor	w7, w23, w7
	and	w13, w14, w13
	eor	w23, w4, w4, ror #9
	usra	v28.4s, v21.4s, #22
	eor	w13, w13, w11
	usra	v10.4s, v3.4s, #19
	ror	w24, w4, #2
	add	w7, w9, w7
	add	w9, w17, w25
	add	v0.4s, v0.4s, v24.4s
	shl	v17.4s, v21.4s, #30
	eor	v24.16b, v21.16b, v1.16b
	usra	v31.4s, v3.4s, #17
	eor	w17, w2, w20
	eor	w23, w24, w23, ror #13
	usra	v17.4s, v21.4s, #2
	add	w7, w7, w10
	ushr	v29.4s, v3.4s, #10
	usra	v27.4s, v21.4s, #13
	eor	v30.16b, v31.16b, v10.16b
	eor	v29.16b, v30.16b, v29.16b
	add	v19.4s, v19.4s, v29.4s
	add	v29.4s, v5.4s, v19.4s
	add	w10, w15, w7
	ror	w15, w10, #6
	and	w17, w17, w10
	add	v4.4s, v0.4s, v4.4s
	add	w7, w7, w13
	add	w7, w7, w23
	add	v25.4s, v25.4s, v8.4s
	shl	v30.4s, v4.4s, #26
	eor	w13, w17, w20
	add	w9, w9, w13
	bit	v5.16b, v2.16b, v4.16b
	eor	w13, w7, w4
	shl	v31.4s, v4.4s, #21
	eor	v17.16b, v17.16b, v27.16b
	eor	w17, w10, w10, ror #14
	usra	v30.4s, v4.4s, #6
	shl	v27.4s, v18.4s, #13
	shl	v8.4s, v18.4s, #15
	bsl	v24.16b, v20.16b, v1.16b
	add	v0.4s, v0.4s, v24.4s
	add	v3.4s, v16.4s, v3.4s
	eor	w15, w15, w17, ror #11
	add	w9, w9, w15
	eor	v16.16b, v17.16b, v28.16b
	add	v0.4s, v0.4s, v16.4s
	eor	v16.16b, v0.16b, v21.16b
	ldr	q17, [x3, #928]
	shl	v24.4s, v4.4s, #7
	add	w1, w1, w9
	and	w14, w13, w14
	add	v17.4s, v29.4s, v17.4s
	ror	w15, w7, #2
	add	v23.4s, v26.4s, v23.4s
	eor	w17, w7, w7, ror #9
	shl	v26.4s, v0.4s, #30
	usra	v27.4s, v18.4s, #19
	eor	w23, w10, w2
	usra	v31.4s, v4.4s, #11
	ror	w24, w1, #6
	eor	w25, w1, w1, ror #14
	eor	w14, w14, w4
	eor	w24, w24, w25, ror #11
	add	v5.4s, v25.4s, v5.4s
	add	w20, w20, w22
	eor	v25.16b, v30.16b, v31.16b
	usra	v26.4s, v0.4s, #2
	shl	v28.4s, v0.4s, #19
	add	w9, w9, w14
	eor	w14, w1, w10
	usra	v8.4s, v18.4s, #17
	bsl	v16.16b, v1.16b, v21.16b
	usra	v24.4s, v4.4s, #25
	eor	v27.16b, v8.16b, v27.16b
	ushr	v18.4s, v18.4s, #10
	usra	v28.4s, v0.4s, #13
	eor	v18.16b, v27.16b, v18.16b
	and	w22, w23, w1
	eor	v24.16b, v25.16b, v24.16b
	add	v5.4s, v5.4s, v24.4s
	eor	w15, w15, w17, ror #13
	ldr	q24, [x3, #944]
	add	w9, w9, w15
	eor	w15, w9, w7
	add	v20.4s, v5.4s, v20.4s
	add	w0, w20, w0
	shl	v25.4s, v19.4s, #15
	and	w13, w15, w13
	ror	w17, w9, #2
	ldp	w20, w23, [x8, #232]
	add	v6.4s, v6.4s, v18.4s
	add	w20, w2, w20
	shl	v18.4s, v0.4s, #10
	add	v5.4s, v5.4s, v16.4s
	usra	v25.4s, v19.4s, #17
	add	w5, w20, w5
	eor	v16.16b, v26.16b, v28.16b
	eor	w2, w22, w2
	add	w0, w0, w2
	add	w0, w0, w24
	add	w2, w11, w0
	eor	w11, w2, w2, ror #14
	shl	v26.4s, v19.4s, #13
	eor	w13, w13, w7
	add	w0, w0, w13
	shl	v27.4s, v20.4s, #7
	shl	v28.4s, v20.4s, #26
	usra	v28.4s, v20.4s, #6
	usra	v18.4s, v0.4s, #22
	eor	v16.16b, v16.16b, v18.16b
	shl	v18.4s, v20.4s, #21
	eor	w13, w9, w9, ror #9
	usra	v18.4s, v20.4s, #11
	add	v29.4s, v2.4s, v6.4s
	bit	v2.16b, v4.16b, v20.16b
	and	w14, w14, w2
	eor	w14, w14, w10
	add	w5, w5, w14
	ror	w14, w2, #6
	usra	v26.4s, v19.4s, #19
	ushr	v19.4s, v19.4s, #10
	add	v5.4s, v5.4s, v16.4s
	eor	w13, w17, w13, ror #13
	shl	v16.4s, v6.4s, #15
	eor	v18.16b, v28.16b, v18.16b
	usra	v27.4s, v20.4s, #25
	shl	v28.4s, v5.4s, #10
	eor	w11, w14, w11, ror #11
	add	w0, w0, w13
	shl	v30.4s, v5.4s, #19
	eor	w13, w0, w0, ror #9
	usra	v30.4s, v5.4s, #13
	add	w5, w5, w11
	add	w4, w4, w5
	ror	w11, w4, #6
	eor	v18.16b, v18.16b, v27.16b
	ldr	q27, [x3, #960]
	eor	v25.16b, v25.16b, v26.16b
	usra	v16.4s, v6.4s, #17
	eor	v19.16b, v25.16b, v19.16b
	shl	v25.4s, v5.4s, #30
	eor	v26.16b, v5.16b, v0.16b
	add	v2.4s, v17.4s, v2.4s
	usra	v28.4s, v5.4s, #22
	add	v2.4s, v2.4s, v18.4s
	add	w10, w10, w23
	add	v1.4s, v2.4s, v1.4s
	usra	v25.4s, v5.4s, #2
	bsl	v26.16b, v21.16b, v0.16b
	add	v17.4s, v22.4s, v19.4s
	eor	w14, w2, w1
	shl	v18.4s, v6.4s, #13
	shl	v19.4s, v1.4s, #26
	usra	v18.4s, v6.4s, #19
	ror	w17, w0, #2
	eor	w13, w17, w13, ror #13
	add	w6, w10, w6
	usra	v19.4s, v1.4s, #6
	and	w10, w14, w4
	eor	w14, w4, w4, ror #14
	add	v22.4s, v29.4s, v24.4s
	eor	w17, w0, w9
	eor	v24.16b, v25.16b, v30.16b
	eor	v24.16b, v24.16b, v28.16b
	shl	v25.4s, v1.4s, #21
	usra	v25.4s, v1.4s, #11
	eor	v16.16b, v16.16b, v18.16b
	and	w15, w17, w15
	eor	w15, w15, w9
	eor	w10, w10, w1
	shl	v18.4s, v1.4s, #7
	usra	v18.4s, v1.4s, #25
	eor	v19.16b, v19.16b, v25.16b
	eor	v18.16b, v19.16b, v18.16b
	eor	w11, w11, w14, ror #11
	add	v2.4s, v2.4s, v26.4s
	add	v2.4s, v2.4s, v24.4s
	eor	w14, w4, w2
	add	v19.4s, v4.4s, v17.4s
	add	w5, w5, w15
	add	w5, w5, w13
	eor	v24.16b, v2.16b, v5.16b
	eor	w13, w5, w5, ror #9
	add	w6, w6, w10
	ushr	v6.4s, v6.4s, #10
	shl	v25.4s, v2.4s, #19
	bit	v4.16b, v20.16b, v1.16b
	add	v4.4s, v22.4s, v4.4s
	ldp	w10, w15, [x8, #240]
	shl	v22.4s, v2.4s, #30
	usra	v25.4s, v2.4s, #13
	add	v4.4s, v4.4s, v18.4s
	bsl	v24.16b, v0.16b, v5.16b
	ror	w20, w5, #2
	eor	w13, w20, w13, ror #13
	add	w6, w6, w11
	add	w7, w7, w6
	add	v18.4s, v4.4s, v21.4s
	eor	w11, w5, w0
	and	w14, w14, w7
	add	w1, w1, w10
	shl	v21.4s, v17.4s, #13
	usra	v22.4s, v2.4s, #2
	shl	v26.4s, v18.4s, #26
	and	w10, w11, w17
	eor	w10, w10, w0
	shl	v28.4s, v18.4s, #21
	shl	v29.4s, v17.4s, #15
	ldr	q30, [x3, #976]
	add	w6, w6, w10
	add	w6, w6, w13
	shl	v31.4s, v2.4s, #10
	usra	v31.4s, v2.4s, #22
	add	w1, w1, w16
	eor	w10, w14, w2
	add	w1, w1, w10
	eor	w10, w7, w4
	add	v4.4s, v4.4s, v24.4s
	eor	w13, w6, w5
	add	v19.4s, v19.4s, v27.4s
	eor	v22.16b, v22.16b, v25.16b
	and	w11, w13, w11
	eor	w11, w11, w5
	eor	v22.16b, v22.16b, v31.16b
	add	v4.4s, v4.4s, v22.4s
	eor	v6.16b, v16.16b, v6.16b
	add	v6.4s, v7.4s, v6.4s
	add	v7.4s, v20.4s, v6.4s
	usra	v28.4s, v18.4s, #11
	usra	v29.4s, v17.4s, #17
	ushr	v16.4s, v17.4s, #10
	eor	w14, w7, w7, ror #14
	usra	v21.4s, v17.4s, #19
	shl	v17.4s, v4.4s, #19
	ror	w16, w7, #6
	eor	w14, w16, w14, ror #11
	bit	v20.16b, v1.16b, v18.16b
	add	v7.4s, v7.4s, v30.4s
	add	w2, w2, w15
	usra	v26.4s, v18.4s, #6
	add	v19.4s, v19.4s, v20.4s
	shl	v20.4s, v4.4s, #10
	add	w1, w1, w14
	eor	v21.16b, v29.16b, v21.16b
	shl	v22.4s, v18.4s, #7
	shl	v24.4s, v4.4s, #30
	usra	v24.4s, v4.4s, #2
	usra	v17.4s, v4.4s, #13
	usra	v22.4s, v18.4s, #25
	eor	v25.16b, v4.16b, v2.16b
	add	w9, w9, w1
	eor	v17.16b, v24.16b, v17.16b
	eor	w14, w6, w6, ror #9
	eor	v24.16b, v26.16b, v28.16b
	usra	v20.4s, v4.4s, #22
	eor	w15, w9, w9, ror #14
	eor	v22.16b, v24.16b, v22.16b
	add	v19.4s, v19.4s, v22.4s
	eor	v16.16b, v21.16b, v16.16b
	add	v16.4s, v23.4s, v16.4s
	add	v0.4s, v19.4s, v0.4s
	add	v16.4s, v1.4s, v16.4s
	bit	v1.16b, v18.16b, v0.16b
	ldr	q21, [x3, #992]
	bsl	v25.16b, v5.16b, v2.16b
	shl	v22.4s, v6.4s, #15
	add	v19.4s, v19.4s, v25.4s
	shl	v23.4s, v0.4s, #26
	ror	w16, w6, #2
	usra	v22.4s, v6.4s, #17
	add	v1.4s, v7.4s, v1.4s
	usra	v23.4s, v0.4s, #6
	ror	w17, w9, #6
	eor	v7.16b, v17.16b, v20.16b
	add	v7.4s, v19.4s, v7.4s
	and	w10, w10, w9
	shl	v17.4s, v7.4s, #19
	usra	v17.4s, v7.4s, #13
	add	w2, w2, w21
	shl	v19.4s, v0.4s, #21
	eor	w15, w17, w15, ror #11
	eor	w10, w10, w4
	add	w2, w2, w10
	add	w2, w2, w15
	add	w0, w0, w2
	eor	w10, w9, w7
	shl	v20.4s, v0.4s, #7
	shl	v24.4s, v7.4s, #30
	usra	v19.4s, v0.4s, #11
	ldr	q25, [x3, #1008]
	add	w1, w1, w11
	eor	w3, w0, w0, ror #14
	shl	v26.4s, v6.4s, #13
	and	w10, w10, w0
	add	v16.4s, v16.4s, v21.4s
	eor	w11, w16, w14, ror #13
	add	w1, w1, w11
	ror	w11, w1, #2
	eor	w14, w1, w6
	usra	v20.4s, v0.4s, #25
	eor	w15, w1, w1, ror #9
	eor	v21.16b, v7.16b, v4.16b
	bsl	v21.16b, v2.16b, v4.16b
	usra	v26.4s, v6.4s, #19
	eor	v19.16b, v23.16b, v19.16b
	eor	w11, w11, w15, ror #13
	usra	v24.4s, v7.4s, #2
	and	w13, w14, w13
	eor	w13, w13, w6
	add	w2, w2, w13
	add	w2, w2, w11
	ror	w11, w0, #6
	eor	v19.16b, v19.16b, v20.16b
	add	v1.4s, v1.4s, v19.4s
	eor	w10, w10, w7
	add	v5.4s, v1.4s, v5.4s
	ror	w13, w2, #2
	shl	v19.4s, v7.4s, #10
	eor	v17.16b, v24.16b, v17.16b
	eor	w15, w2, w1
	and	w14, w15, w14
	ushr	v6.4s, v6.4s, #10
	eor	v20.16b, v22.16b, v26.16b
	eor	v6.16b, v20.16b, v6.16b
	shl	v20.4s, v5.4s, #21
	shl	v22.4s, v5.4s, #26
	add	v3.4s, v3.4s, v6.4s
	usra	v19.4s, v7.4s, #22
	eor	w3, w11, w3, ror #11
	ldp	w8, w11, [x8, #248]
	add	w4, w4, w8
	add	w7, w7, w11
	eor	w8, w2, w2, ror #9
	eor	w8, w13, w8, ror #13
	add	v1.4s, v1.4s, v21.4s
	eor	v6.16b, v17.16b, v19.16b
	add	v3.4s, v18.4s, v3.4s
	usra	v22.4s, v5.4s, #6
	add	v3.4s, v3.4s, v25.4s
	add	w7, w7, w12
	eor	w11, w0, w9
	add	v1.4s, v1.4s, v6.4s
	eor	v6.16b, v1.16b, v7.16b
	usra	v20.4s, v5.4s, #11
	eor	w12, w14, w1
	shl	v17.4s, v5.4s, #7
	bit	v18.16b, v0.16b, v5.16b
	eor	v19.16b, v22.16b, v20.16b
	bsl	v6.16b, v4.16b, v7.16b
	usra	v17.4s, v5.4s, #25
	eor	v17.16b, v19.16b, v17.16b
	shl	v19.4s, v1.4s, #10
	usra	v19.4s, v1.4s, #22
	add	w4, w4, w19
	add	w4, w4, w10
	add	w3, w4, w3
	add	w4, w5, w3
	and	w5, w11, w4
	shl	v20.4s, v1.4s, #30
	usra	v20.4s, v1.4s, #2
	add	v16.4s, v16.4s, v18.4s
	eor	w5, w5, w9
	add	v16.4s, v16.4s, v17.4s
	shl	v17.4s, v1.4s, #19
	ldr	x10, [sp, #176]
	add	v2.4s, v16.4s, v2.4s
	add	w3, w3, w12
	add	w3, w3, w8
	eor	w8, w3, w2
	shl	v18.4s, v2.4s, #21
	ror	w11, w4, #6
	add	v6.4s, v16.4s, v6.4s
	usra	v17.4s, v1.4s, #13
	eor	v16.16b, v20.16b, v17.16b
	ldr	q17, [x10]
	and	w8, w8, w15
	eor	w8, w8, w2
	ldr	q20, [x10, #40]
	ldr	x12, [sp, #160]
	ldr	w13, [x12, #16]
	ldr	q21, [x10, #140]
	add	v21.4s, v0.4s, v21.4s
	shl	v22.4s, v2.4s, #26
	bit	v0.16b, v5.16b, v2.16b
	eor	v16.16b, v16.16b, v19.16b
	shl	v19.4s, v2.4s, #7
	usra	v22.4s, v2.4s, #6
	ldr	q23, [x10, #80]
	eor	w14, w3, w3, ror #9
	ldr	w15, [x12, #56]
	usra	v18.4s, v2.4s, #11
	add	v0.4s, v3.4s, v0.4s
	add	v3.4s, v6.4s, v16.4s
	ldr	q6, [x10, #100]
	shl	v16.4s, v3.4s, #10
	ldr	w16, [x12, #96]
	add	w5, w7, w5
	eor	v24.16b, v3.16b, v1.16b
	bsl	v24.16b, v7.16b, v1.16b
	ldr	w7, [x12, #36]
	eor	w17, w4, w4, ror #14
	shl	v25.4s, v3.4s, #30
	eor	w11, w11, w17, ror #11
	add	w5, w5, w11
	usra	v19.4s, v2.4s, #25
	ldr	q26, [x10, #60]
	ldr	w11, [x12, #136]
	eor	v18.16b, v22.16b, v18.16b
	add	w6, w6, w5
	ror	w17, w3, #2
	ldr	w19, [x12, #156]
	eor	w14, w17, w14, ror #13
	ldr	x17, [sp, #168]
	ldr	w20, [x12, #76]
	add	v7.4s, v7.4s, v26.4s
	ldr	w12, [x12, #116]
	ldr	q22, [x10, #20]
	ldr	q26, [x10, #120]
	str	q21, [x17, #140]
	str	q7, [x17, #60]
	shl	v7.4s, v3.4s, #19
	add	v21.4s, v3.4s, v22.4s
	add	w1, w1, w20
	add	w2, w2, w15
	usra	v25.4s, v3.4s, #2
	str	w1, [x17, #76]
	add	v17.4s, v24.4s, v17.4s
	add	w1, w3, w7
	add	w3, w5, w8
	add	w3, w3, w14
	usra	v16.4s, v3.4s, #22
	eor	v18.16b, v18.16b, v19.16b
	str	w2, [x17, #56]
	add	v0.4s, v0.4s, v18.4s
	add	v5.4s, v5.4s, v26.4s
	add	w2, w3, w13
	str	w2, [x17, #16]
	add	w2, w9, w19
	str	q21, [x17, #20]
	str	w2, [x17, #156]
	usra	v7.4s, v3.4s, #13
	eor	v3.16b, v25.16b, v7.16b
	str	q5, [x17, #120]
	str	w1, [x17, #36]
	add	v5.4s, v0.4s, v17.4s
	add	v2.4s, v2.4s, v6.4s
	add	w1, w4, w12
	str	q2, [x17, #100]
	add	v1.4s, v1.4s, v20.4s
	add	v0.4s, v0.4s, v4.4s
	add	v0.4s, v0.4s, v23.4s
	str	q1, [x17, #40]
	add	w0, w0, w11
	str	w0, [x17, #136]
	str	w1, [x17, #116]
	add	w0, w6, w16
	str	w0, [x17, #96]
	str	q0, [x17, #80]
	eor	v0.16b, v3.16b, v16.16b
	add	v0.4s, v5.4s, v0.4s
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
