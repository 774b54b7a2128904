/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * SHA-256 on four NEON lanes and one scalar lane, ordered for the Cortex-A53.
 *
 * Generated from scripts/gen/sha2_hybrid.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>

	.text

	.balign	16
SYM_TYPED_FUNC_START(spx_sha256_block_hybrid_x5)
	sub	sp, sp, #224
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
	movi	v0.4s, #1, lsl #0
	add	x2, x2, #160
	adrp	x3, .Lsha256_block_hybrid_x5_k
	str	x1, [sp, #208]
	ldr	x1, [sp, #208]
	ldr	q1, [x2, #-140]
	ldr	q2, [x2, #-160]
	add	x3, x3, :lo12:.Lsha256_block_hybrid_x5_k
	ldr	q3, [x1, #20]
	ldr	q4, [x1, #80]
	ldr	q5, [x3, #16]
	shl	v6.4s, v4.4s, #27
	ldr	x4, [sp, #208]
	ldr	q7, [x1, #120]
	sri	v6.4s, v4.4s, #5
	str	x2, [sp, #216]
	ldr	q16, [x1, #100]
	ldr	q17, [x2, #-120]
	ldr	q18, [x1, #140]
	ldr	q19, [x3]
	ldr	q20, [x1]
	shl	v21.4s, v4.4s, #13
	ldr	x5, [sp, #216]
	add	v22.4s, v7.4s, v1.4s
	ldr	w6, [x4, #116]
	add	v18.4s, v18.4s, v2.4s
	ldr	w7, [x3, #16]
	eor	v6.16b, v4.16b, v6.16b
	ldr	w8, [x5, #-64]
	bit	v7.16b, v16.16b, v4.16b
	ldr	w9, [x5, #156]
	mla	v18.4s, v0.4s, v5.s[0]
	ldr	w10, [x4, #16]
	shl	v23.4s, v20.4s, #21
	ldr	w11, [x4, #96]
	sri	v21.4s, v4.4s, #19
	ldr	w12, [x4, #136]
	mla	v22.4s, v0.4s, v5.s[1]
	add	v24.4s, v16.4s, v17.4s
	ldr	w13, [x4, #36]
	add	v7.4s, v18.4s, v7.4s
	ldr	w14, [x5, #-104]
	eor	v6.16b, v6.16b, v21.16b
	ldr	w15, [x5, #76]
	shl	v18.4s, v1.4s, #25
	ldr	w16, [x5, #-24]
	mla	v7.4s, v6.4s, v19.s[1]
	ror	w17, w11, #6
	ldr	q21, [x1, #60]
	sri	v23.4s, v20.4s, #11
	ldr	w19, [x5, #-84]
	usra	v7.4s, v6.4s, #6
	shl	v6.4s, v17.4s, #25
	ldr	w20, [x4, #56]
	sri	v18.4s, v1.4s, #7
	str	x0, [sp, #216]
	add	v21.4s, v7.4s, v21.4s
	eor	w0, w10, w13
	shl	v25.4s, v17.4s, #14
	ldr	w21, [x4, #156]
	shl	v26.4s, v21.4s, #27
	eor	w22, w13, w20
	bit	v16.16b, v4.16b, v21.16b
	ldr	w4, [x4, #76]
	ldr	q27, [x2, #-100]
	sri	v26.4s, v21.4s, #5
	ldr	w23, [x5, #-124]
	shl	v28.4s, v21.4s, #13
	ldr	w24, [x5, #-144]
	eor	v29.16b, v20.16b, v3.16b
	eor	v26.16b, v21.16b, v26.16b
	add	w7, w21, w7
	sri	v28.4s, v21.4s, #19
	eor	w21, w6, w12
	add	v16.4s, v22.4s, v16.4s
	eor	w25, w10, w10, ror #9
	eor	v22.16b, v26.16b, v28.16b
	eor	w26, w11, w11, ror #14
	mla	v16.4s, v22.4s, v19.s[1]
	ldr	w27, [x5, #-44]
	ldr	q26, [x2, #-80]
	sri	v6.4s, v17.4s, #7
	ldr	w28, [x5, #96]
	mla	v24.4s, v0.4s, v5.s[2]
	and	w22, w0, w22
	ldr	q28, [x1, #40]
	eor	w1, w17, w26, ror #11
	usra	v16.4s, v22.4s, #6
	ldr	w17, [x5, #56]
	sri	v25.4s, v17.4s, #18
	shl	v22.4s, v1.4s, #14
	and	w21, w21, w11
	add	v30.4s, v16.4s, v28.4s
	bif	v28.16b, v3.16b, v29.16b
	orr	w26, wzr, w23, ror #7
	sri	v22.4s, v1.4s, #18
	shl	v31.4s, v20.4s, #12
	eor	w21, w21, w12
	add	v8.4s, v21.4s, v26.4s
	shl	v9.4s, v30.4s, #13
	eor	w26, w26, w23, ror #18
	shl	v10.4s, v30.4s, #27
	ror	w30, w10, #2
	add	v11.4s, v4.4s, v27.4s
	add	w7, w7, w24
	bit	v4.16b, v21.16b, v30.16b
	add	w7, w7, w21
	eor	v23.16b, v20.16b, v23.16b
	eor	w21, w30, w25, ror #13
	shl	v12.4s, v27.4s, #25
	add	w1, w7, w1
	add	v4.4s, v24.4s, v4.4s
	ldr	w7, [x3, #20]
	sri	v31.4s, v20.4s, #20
	ldr	w25, [x5, #36]
	sri	v12.4s, v27.4s, #7
	ldr	w30, [x5, #136]
	sri	v10.4s, v30.4s, #5
	add	w4, w4, w1
	add	v7.4s, v28.4s, v7.4s
	eor	w22, w22, w13
	eor	v23.16b, v23.16b, v31.16b
	mla	v7.4s, v23.4s, v19.s[0]
	add	w7, w12, w7
	ldr	q24, [x3, #32]
	add	w1, w1, w22
	sri	v9.4s, v30.4s, #19
	eor	w12, w26, w23, lsr #3
	usra	v7.4s, v23.4s, #2
	ushr	v23.4s, v17.4s, #3
	add	w12, w24, w12
	eor	v28.16b, v30.16b, v10.16b
	add	w12, w12, w25
	shl	v31.4s, v7.4s, #12
	eor	w22, w11, w6
	eor	v6.16b, v6.16b, v25.16b
	eor	v6.16b, v6.16b, v23.16b
	eor	v23.16b, v28.16b, v9.16b
	eor	w24, w4, w4, ror #14
	mla	v4.4s, v23.4s, v19.s[1]
	and	w22, w22, w4
	eor	v18.16b, v18.16b, v22.16b
	ror	w26, w4, #6
	shl	v22.4s, v27.4s, #14
	eor	w24, w26, w24, ror #11
	shl	v25.4s, v7.4s, #21
	usra	v4.4s, v23.4s, #6
	add	w7, w7, w23
	ldr	q23, [x2, #-60]
	ror	w26, w30, #17
	mla	v11.4s, v0.4s, v5.s[3]
	add	w1, w1, w21
	bsl	v29.16b, v7.16b, v20.16b
	eor	w21, w1, w10
	sri	v22.4s, v27.4s, #18
	eor	w22, w22, w6
	add	v3.4s, v4.4s, v3.4s
	and	w0, w21, w0
	add	v5.4s, v29.4s, v16.4s
	eor	w26, w26, w30, ror #19
	ushr	v16.4s, v1.4s, #3
	sri	v25.4s, v7.4s, #11
	bit	v21.16b, v30.16b, v3.16b
	add	w7, w7, w22
	sri	v31.4s, v7.4s, #20
	eor	w22, w26, w30, lsr #10
	eor	v25.16b, v7.16b, v25.16b
	eor	w0, w0, w10
	eor	v25.16b, v25.16b, v31.16b
	ldr	w26, [x5, #16]
	mla	v5.4s, v25.4s, v19.s[0]
	add	w12, w12, w22
	eor	v22.16b, v12.16b, v22.16b
	eor	w22, w1, w1, ror #9
	shl	v28.4s, v3.4s, #27
	add	w7, w7, w24
	shl	v29.4s, v26.4s, #25
	add	w0, w7, w0
	usra	v5.4s, v25.4s, #2
	add	w7, w20, w7
	mla	v8.4s, v0.4s, v24.s[0]
	shl	v25.4s, v3.4s, #13
	ror	w20, w1, #2
	sri	v28.4s, v3.4s, #5
	orr	w24, wzr, w14, ror #7
	add	v21.4s, v11.4s, v21.4s
	eor	w20, w20, w22, ror #13
	shl	v31.4s, v5.4s, #21
	sri	v25.4s, v3.4s, #19
	eor	w22, w24, w14, ror #18
	eor	v28.16b, v3.16b, v28.16b
	eor	w22, w22, w14, lsr #3
	ushr	v9.4s, v26.4s, #3
	eor	v25.16b, v28.16b, v25.16b
	mla	v21.4s, v25.4s, v19.s[1]
	ldr	w24, [x3, #24]
	sri	v29.4s, v26.4s, #7
	add	w0, w0, w20
	eor	v28.16b, v5.16b, v7.16b
	add	w20, w23, w22
	eor	v16.16b, v18.16b, v16.16b
	add	w6, w6, w24
	usra	v21.4s, v25.4s, #6
	ushr	v18.4s, v27.4s, #3
	add	w6, w6, w14
	shl	v25.4s, v26.4s, #14
	ror	w22, w9, #17
	ldr	q10, [x2, #-40]
	add	w20, w20, w17
	add	v11.4s, v21.4s, v20.4s
	add	v12.4s, v30.4s, v23.4s
	bit	v30.16b, v3.16b, v11.16b
	shl	v13.4s, v11.4s, #13
	shl	v14.4s, v5.4s, #12
	sri	v31.4s, v5.4s, #11
	shl	v15.4s, v11.4s, #27
	eor	w22, w22, w9, ror #19
	sri	v14.4s, v5.4s, #20
	eor	w23, w4, w11
	eor	v18.16b, v22.16b, v18.16b
	and	w23, w23, w7
	bif	v20.16b, v7.16b, v28.16b
	eor	w22, w22, w9, lsr #10
	eor	v22.16b, v5.16b, v31.16b
	shl	v31.4s, v10.4s, #14
	eor	w24, w7, w7, ror #14
	add	v1.4s, v1.4s, v6.4s
	add	w20, w20, w22
	sri	v15.4s, v11.4s, #5
	eor	w22, w23, w11
	add	v4.4s, v20.4s, v4.4s
	eor	w23, w0, w1
	add	v6.4s, v8.4s, v30.4s
	eor	v20.16b, v22.16b, v14.16b
	add	w6, w6, w22
	mla	v4.4s, v20.4s, v19.s[0]
	ror	w22, w7, #6
	sri	v13.4s, v11.4s, #19
	and	w21, w23, w21
	add	v2.4s, v2.4s, v16.4s
	eor	w22, w22, w24, ror #11
	eor	v16.16b, v11.16b, v15.16b
	eor	w24, w0, w0, ror #9
	usra	v4.4s, v20.4s, #2
	mla	v12.4s, v0.4s, v24.s[1]
	eor	w21, w21, w1
	eor	v16.16b, v16.16b, v13.16b
	add	w6, w6, w22
	sri	v25.4s, v26.4s, #18
	add	w21, w6, w21
	mla	v6.4s, v16.4s, v19.s[1]
	ror	w22, w0, #2
	shl	v20.4s, v4.4s, #21
	eor	w22, w22, w24, ror #13
	shl	v22.4s, v4.4s, #12
	orr	w24, wzr, w19, ror #7
	ldr	q30, [x2, #-20]
	add	w6, w13, w6
	sri	v20.4s, v4.4s, #11
	ldr	w13, [x3, #28]
	bsl	v28.16b, v4.16b, v5.16b
	usra	v6.4s, v16.4s, #6
	eor	w24, w24, w19, ror #18
	add	v16.4s, v3.4s, v10.4s
	sri	v22.4s, v4.4s, #20
	eor	w24, w24, w19, lsr #3
	add	v7.4s, v6.4s, v7.4s
	add	w11, w11, w13
	eor	v20.16b, v4.16b, v20.16b
	ror	w13, w12, #17
	add	v21.4s, v28.4s, v21.4s
	shl	v28.4s, v7.4s, #27
	add	w14, w14, w24
	bit	v3.16b, v11.16b, v7.16b
	eor	v25.16b, v29.16b, v25.16b
	shl	v29.4s, v7.4s, #13
	add	w11, w11, w19
	shl	v8.4s, v10.4s, #25
	eor	w13, w13, w12, ror #19
	sri	v28.4s, v7.4s, #5
	eor	w24, w7, w4
	eor	v20.16b, v20.16b, v22.16b
	eor	w13, w13, w12, lsr #10
	mla	v21.4s, v20.4s, v19.s[0]
	and	w24, w24, w6
	eor	v22.16b, v7.16b, v28.16b
	add	w14, w14, w15
	eor	v25.16b, v25.16b, v9.16b
	sri	v29.4s, v7.4s, #19
	add	w13, w14, w13
	add	v17.4s, v17.4s, v18.4s
	eor	w14, w24, w4
	sri	v8.4s, v10.4s, #7
	add	w21, w21, w22
	usra	v21.4s, v20.4s, #2
	add	w11, w11, w14
	add	v3.4s, v12.4s, v3.4s
	eor	w14, w6, w6, ror #14
	eor	v18.16b, v22.16b, v29.16b
	ror	w22, w6, #6
	mla	v3.4s, v18.4s, v19.s[1]
	shl	v20.4s, v21.4s, #12
	shl	v22.4s, v21.4s, #21
	eor	w14, w22, w14, ror #11
	shl	v28.4s, v23.4s, #25
	add	w11, w11, w14
	sri	v22.4s, v21.4s, #11
	eor	w14, w21, w0
	add	v29.4s, v11.4s, v30.4s
	ldr	w22, [x5, #116]
	usra	v3.4s, v18.4s, #6
	eor	v18.16b, v21.16b, v22.16b
	eor	v22.16b, v21.16b, v4.16b
	and	w23, w14, w23
	add	v25.4s, v27.4s, v25.4s
	eor	w23, w23, w0
	add	v27.4s, v3.4s, v5.4s
	ldr	w5, [x5, #-4]
	shl	v9.4s, v23.4s, #14
	add	w23, w11, w23
	sri	v20.4s, v21.4s, #20
	shl	v12.4s, v30.4s, #25
	eor	w24, w21, w21, ror #9
	bif	v5.16b, v4.16b, v22.16b
	add	w10, w10, w11
	bit	v11.16b, v7.16b, v27.16b
	ror	w11, w21, #2
	add	v5.4s, v5.4s, v6.4s
	mla	v16.4s, v0.4s, v24.s[2]
	eor	w11, w11, w24, ror #13
	shl	v6.4s, v30.4s, #14
	add	w11, w23, w11
	shl	v13.4s, v27.4s, #27
	orr	w23, wzr, w8, ror #7
	shl	v14.4s, v27.4s, #13
	eor	w23, w23, w8, ror #18
	ldr	q15, [x2]
	sri	v13.4s, v27.4s, #5
	add	v16.4s, v16.4s, v11.4s
	eor	w23, w23, w8, lsr #3
	sri	v9.4s, v23.4s, #18
	ldr	w24, [x3, #32]
	eor	v18.16b, v18.16b, v20.16b
	add	w19, w19, w23
	sri	v14.4s, v27.4s, #19
	eor	v20.16b, v27.16b, v13.16b
	add	w4, w4, w24
	ushr	v11.4s, v23.4s, #3
	eor	w23, w6, w7
	eor	v20.16b, v20.16b, v14.16b
	ror	w24, w20, #17
	ldr	q13, [x3, #48]
	and	w23, w23, w10
	ushr	v14.4s, v10.4s, #3
	add	w19, w19, w28
	mla	v16.4s, v20.4s, v19.s[1]
	eor	w23, w23, w7
	sri	v28.4s, v23.4s, #7
	eor	w24, w24, w20, ror #19
	mla	v5.4s, v18.4s, v19.s[0]
	mla	v29.4s, v0.4s, v24.s[3]
	add	w4, w4, w8
	usra	v16.4s, v20.4s, #6
	add	w4, w4, w23
	sri	v31.4s, v10.4s, #18
	eor	w23, w24, w20, lsr #10
	usra	v5.4s, v18.4s, #2
	eor	w24, w10, w10, ror #14
	add	v4.4s, v16.4s, v4.4s
	add	w19, w19, w23
	sri	v12.4s, v30.4s, #7
	eor	v18.16b, v28.16b, v9.16b
	ror	w23, w10, #6
	add	v20.4s, v7.4s, v15.4s
	eor	w23, w23, w24, ror #11
	shl	v24.4s, v5.4s, #12
	add	w4, w4, w23
	shl	v28.4s, v5.4s, #21
	sri	v6.4s, v30.4s, #18
	eor	w23, w11, w21
	sri	v24.4s, v5.4s, #20
	and	w14, w23, w14
	bsl	v22.16b, v5.16b, v21.16b
	eor	w14, w14, w21
	bit	v7.16b, v27.16b, v4.16b
	shl	v9.4s, v4.4s, #13
	eor	w24, w11, w11, ror #9
	add	v3.4s, v22.4s, v3.4s
	add	w1, w1, w4
	sri	v28.4s, v5.4s, #11
	add	w4, w4, w14
	eor	v6.16b, v12.16b, v6.16b
	shl	v22.4s, v4.4s, #27
	ror	w14, w11, #2
	sri	v9.4s, v4.4s, #19
	sri	v22.4s, v4.4s, #5
	eor	w14, w14, w24, ror #13
	eor	v28.16b, v5.16b, v28.16b
	add	w4, w4, w14
	eor	v22.16b, v4.16b, v22.16b
	eor	v24.16b, v28.16b, v24.16b
	orr	w14, wzr, w27, ror #7
	eor	v18.16b, v18.16b, v11.16b
	mla	v3.4s, v24.4s, v19.s[0]
	ldr	w24, [x3, #36]
	add	v7.4s, v29.4s, v7.4s
	eor	w14, w14, w27, ror #18
	eor	v28.16b, v8.16b, v31.16b
	add	w7, w7, w24
	eor	v22.16b, v22.16b, v9.16b
	eor	w24, w10, w6
	shl	v29.4s, v15.4s, #14
	eor	w14, w14, w27, lsr #3
	mla	v7.4s, v22.4s, v19.s[1]
	add	w7, w7, w27
	usra	v3.4s, v24.4s, #2
	and	w24, w24, w1
	shl	v24.4s, v15.4s, #25
	add	w8, w8, w14
	ldr	q31, [x2, #20]
	ror	w14, w13, #17
	add	v18.4s, v26.4s, v18.4s
	add	w8, w8, w22
	shl	v26.4s, v3.4s, #12
	shl	v8.4s, v3.4s, #21
	sri	v26.4s, v3.4s, #20
	eor	w24, w24, w6
	ushr	v9.4s, v30.4s, #3
	eor	v11.16b, v3.16b, v5.16b
	sri	v8.4s, v3.4s, #11
	eor	w14, w14, w13, ror #19
	usra	v7.4s, v22.4s, #6
	eor	w14, w14, w13, lsr #10
	eor	v22.16b, v28.16b, v14.16b
	eor	v28.16b, v3.16b, v8.16b
	add	v8.4s, v7.4s, v21.4s
	add	w7, w7, w24
	eor	v6.16b, v6.16b, v9.16b
	add	w8, w8, w14
	shl	v9.4s, v8.4s, #13
	ldr	q12, [x2, #40]
	ror	w14, w1, #6
	sri	v29.4s, v15.4s, #18
	eor	w24, w1, w1, ror #14
	mla	v20.4s, v0.4s, v13.s[0]
	bif	v21.16b, v5.16b, v11.16b
	eor	w14, w14, w24, ror #11
	shl	v14.4s, v8.4s, #27
	add	w7, w7, w14
	add	v16.4s, v21.4s, v16.4s
	eor	w14, w4, w11
	shl	v21.4s, v31.4s, #14
	add	w0, w0, w7
	eor	v26.16b, v28.16b, v26.16b
	mla	v16.4s, v26.4s, v19.s[0]
	and	w23, w14, w23
	sri	v14.4s, v8.4s, #5
	add	v28.4s, v27.4s, v31.4s
	eor	w23, w23, w11
	bit	v27.16b, v4.16b, v8.16b
	eor	w24, w4, w4, ror #9
	mla	v28.4s, v0.4s, v13.s[1]
	add	w7, w7, w23
	usra	v16.4s, v26.4s, #2
	sri	v24.4s, v15.4s, #7
	ror	w23, w4, #2
	sri	v21.4s, v31.4s, #18
	eor	w23, w23, w24, ror #13
	add	v6.4s, v10.4s, v6.4s
	shl	v26.4s, v31.4s, #25
	orr	w24, wzr, w16, ror #7
	sri	v9.4s, v8.4s, #19
	add	v20.4s, v20.4s, v27.4s
	eor	w24, w24, w16, ror #18
	eor	v27.16b, v8.16b, v14.16b
	add	w7, w7, w23
	bsl	v11.16b, v16.16b, v3.16b
	ror	w23, w19, #17
	eor	v27.16b, v27.16b, v9.16b
	eor	w23, w23, w19, ror #19
	shl	v9.4s, v12.4s, #25
	eor	w23, w23, w19, lsr #10
	mla	v20.4s, v27.4s, v19.s[1]
	eor	w24, w24, w16, lsr #3
	add	v7.4s, v11.4s, v7.4s
	add	w24, w27, w24
	shl	v10.4s, v16.4s, #12
	add	w24, w24, w30
	sri	v26.4s, v31.4s, #7
	add	w23, w24, w23
	usra	v20.4s, v27.4s, #6
	ldr	w24, [x3, #40]
	shl	v27.4s, v16.4s, #21
	eor	w27, w1, w10
	eor	v24.16b, v24.16b, v29.16b
	add	w6, w6, w24
	sri	v27.4s, v16.4s, #11
	sri	v10.4s, v16.4s, #20
	add	v5.4s, v20.4s, v5.4s
	eor	v27.16b, v16.16b, v27.16b
	and	w24, w27, w0
	eor	v27.16b, v27.16b, v10.16b
	eor	w27, w0, w0, ror #14
	ldr	q29, [x2, #60]
	mla	v7.4s, v27.4s, v19.s[0]
	shl	v10.4s, v5.4s, #13
	eor	w24, w24, w10
	shl	v11.4s, v5.4s, #27
	add	w6, w6, w16
	add	v14.4s, v4.4s, v12.4s
	add	w6, w6, w24
	add	v22.4s, v23.4s, v22.4s
	ror	w24, w0, #6
	usra	v7.4s, v27.4s, #2
	eor	v21.16b, v26.16b, v21.16b
	ushr	v23.4s, v31.4s, #3
	sri	v10.4s, v5.4s, #19
	eor	w24, w24, w27, ror #11
	add	v2.4s, v2.4s, v31.4s
	add	w6, w6, w24
	mla	v14.4s, v0.4s, v13.s[2]
	eor	w24, w7, w4
	shl	v26.4s, v7.4s, #12
	and	w14, w24, w14
	eor	v21.16b, v21.16b, v23.16b
	eor	w27, w7, w7, ror #9
	bit	v4.16b, v8.16b, v5.16b
	sri	v26.4s, v7.4s, #20
	sri	v11.4s, v5.4s, #5
	add	w21, w21, w6
	shl	v23.4s, v12.4s, #14
	eor	w14, w14, w4
	shl	v27.4s, v7.4s, #21
	add	w6, w6, w14
	add	v4.4s, v28.4s, v4.4s
	ror	w14, w7, #2
	eor	v28.16b, v5.16b, v11.16b
	eor	v28.16b, v28.16b, v10.16b
	eor	w14, w14, w27, ror #13
	mla	v4.4s, v28.4s, v19.s[1]
	add	w6, w6, w14
	ushr	v10.4s, v15.4s, #3
	orr	w14, wzr, w5, ror #7
	sri	v27.4s, v7.4s, #11
	ldr	w27, [x3, #44]
	add	v11.4s, v8.4s, v29.4s
	eor	w14, w14, w5, ror #18
	sri	v23.4s, v12.4s, #18
	add	w10, w10, w27
	usra	v4.4s, v28.4s, #6
	eor	w14, w14, w5, lsr #3
	eor	v27.16b, v7.16b, v27.16b
	add	w14, w16, w14
	eor	v24.16b, v24.16b, v10.16b
	eor	w16, w0, w1
	add	v28.4s, v4.4s, v3.4s
	and	w16, w16, w21
	mla	v11.4s, v0.4s, v13.s[3]
	eor	v10.16b, v7.16b, v16.16b
	shl	v13.4s, v28.4s, #13
	ror	w27, w8, #17
	add	v24.4s, v30.4s, v24.4s
	add	w14, w14, w9
	bif	v3.16b, v16.16b, v10.16b
	add	w10, w10, w5
	eor	v26.16b, v27.16b, v26.16b
	bit	v8.16b, v5.16b, v28.16b
	eor	w16, w16, w1
	shl	v27.4s, v28.4s, #27
	sri	v9.4s, v12.4s, #7
	add	w10, w10, w16
	add	v3.4s, v3.4s, v20.4s
	eor	w16, w27, w8, ror #19
	shl	v20.4s, v29.4s, #25
	ldr	q30, [x3, #64]
	sri	v13.4s, v28.4s, #19
	eor	w16, w16, w8, lsr #10
	sri	v27.4s, v28.4s, #5
	eor	w27, w21, w21, ror #14
	add	v8.4s, v14.4s, v8.4s
	add	w14, w14, w16
	ushr	v14.4s, v12.4s, #3
	ror	w16, w21, #6
	eor	v27.16b, v28.16b, v27.16b
	eor	w16, w16, w27, ror #11
	eor	v27.16b, v27.16b, v13.16b
	eor	w27, w6, w7
	mla	v8.4s, v27.4s, v19.s[1]
	and	w24, w27, w24
	mla	v3.4s, v26.4s, v19.s[0]
	eor	w24, w24, w7
	ldr	q13, [x2, #80]
	add	w10, w10, w16
	usra	v8.4s, v27.4s, #6
	add	w16, w10, w24
	eor	v23.16b, v9.16b, v23.16b
	add	w10, w11, w10
	sri	v20.4s, v29.4s, #7
	eor	w11, w6, w6, ror #9
	usra	v3.4s, v26.4s, #2
	ror	w24, w6, #2
	eor	v23.16b, v23.16b, v14.16b
	eor	w11, w24, w11, ror #13
	add	v21.4s, v15.4s, v21.4s
	add	w11, w16, w11
	shl	v26.4s, v3.4s, #21
	orr	w16, wzr, w26, ror #7
	add	v16.4s, v8.4s, v16.4s
	shl	v27.4s, v29.4s, #14
	ror	w24, w23, #17
	add	v23.4s, v31.4s, v23.4s
	eor	w24, w24, w23, ror #19
	bsl	v10.16b, v3.16b, v7.16b
	eor	w16, w16, w26, ror #18
	sri	v26.4s, v3.4s, #11
	eor	w16, w16, w26, lsr #3
	shl	v31.4s, v16.4s, #27
	shl	v9.4s, v16.4s, #13
	add	w5, w5, w16
	add	v14.4s, v5.4s, v13.4s
	ldr	w16, [x3, #48]
	sri	v31.4s, v16.4s, #5
	shl	v15.4s, v3.4s, #12
	add	v4.4s, v10.4s, v4.4s
	sri	v27.4s, v29.4s, #18
	sri	v9.4s, v16.4s, #19
	add	w5, w5, w12
	bit	v5.16b, v28.16b, v16.16b
	add	w1, w1, w16
	sri	v15.4s, v3.4s, #20
	add	w1, w1, w26
	eor	v26.16b, v3.16b, v26.16b
	ushr	v10.4s, v29.4s, #3
	eor	w16, w21, w0
	add	v5.4s, v11.4s, v5.4s
	and	w16, w16, w10
	eor	v20.16b, v20.16b, v27.16b
	eor	w24, w24, w23, lsr #10
	eor	v20.16b, v20.16b, v10.16b
	eor	v27.16b, v16.16b, v31.16b
	add	w5, w5, w24
	eor	v26.16b, v26.16b, v15.16b
	eor	w16, w16, w0
	mla	v4.4s, v26.4s, v19.s[0]
	add	w1, w1, w16
	eor	v27.16b, v27.16b, v9.16b
	ror	w16, w10, #6
	mla	v5.4s, v27.4s, v19.s[1]
	eor	w24, w10, w10, ror #14
	add	v17.4s, v17.4s, v29.4s
	shl	v31.4s, v13.4s, #14
	usra	v4.4s, v26.4s, #2
	shl	v26.4s, v13.4s, #25
	eor	w16, w16, w24, ror #11
	add	v1.4s, v1.4s, v12.4s
	add	w1, w1, w16
	ldr	q9, [x2, #100]
	shl	v10.4s, v4.4s, #21
	usra	v5.4s, v27.4s, #6
	sri	v26.4s, v13.4s, #7
	shl	v27.4s, v4.4s, #12
	eor	w16, w11, w6
	eor	v11.16b, v4.16b, v3.16b
	and	w24, w16, w27
	add	v15.4s, v5.4s, v7.4s
	bif	v7.16b, v3.16b, v11.16b
	mla	v14.4s, v0.4s, v30.s[0]
	eor	w27, w11, w11, ror #9
	add	v7.4s, v7.4s, v8.4s
	eor	w24, w24, w6
	sri	v10.4s, v4.4s, #11
	add	w24, w1, w24
	sri	v27.4s, v4.4s, #20
	shl	v8.4s, v15.4s, #13
	add	w1, w4, w1
	eor	v10.16b, v4.16b, v10.16b
	ror	w4, w11, #2
	eor	v27.16b, v10.16b, v27.16b
	mla	v7.4s, v27.4s, v19.s[0]
	eor	w4, w4, w27, ror #13
	add	v20.4s, v12.4s, v20.4s
	orr	w27, wzr, w25, ror #7
	add	v10.4s, v28.4s, v9.4s
	eor	w27, w27, w25, ror #18
	shl	v12.4s, v9.4s, #25
	add	w4, w24, w4
	mla	v10.4s, v0.4s, v30.s[1]
	eor	w24, w27, w25, lsr #3
	usra	v7.4s, v27.4s, #2
	add	w24, w26, w24
	sri	v8.4s, v15.4s, #19
	eor	w26, w10, w21
	shl	v27.4s, v15.4s, #27
	sri	v31.4s, v13.4s, #18
	ldr	w27, [x3, #52]
	bit	v28.16b, v16.16b, v15.16b
	and	w26, w26, w1
	bsl	v11.16b, v7.16b, v4.16b
	eor	v26.16b, v26.16b, v31.16b
	add	w0, w0, w27
	add	v28.4s, v14.4s, v28.4s
	eor	w26, w26, w21
	sri	v27.4s, v15.4s, #5
	shl	v31.4s, v7.4s, #12
	add	w0, w0, w25
	eor	v27.16b, v15.16b, v27.16b
	add	w24, w24, w20
	add	v5.4s, v11.4s, v5.4s
	add	w0, w0, w26
	shl	v11.4s, v7.4s, #21
	eor	v27.16b, v27.16b, v8.16b
	ror	w26, w14, #17
	ushr	v8.4s, v13.4s, #3
	mla	v28.4s, v27.4s, v19.s[1]
	eor	w26, w26, w14, ror #19
	sri	v11.4s, v7.4s, #11
	eor	w26, w26, w14, lsr #10
	ldr	q14, [x2, #120]
	eor	w27, w1, w1, ror #14
	usra	v28.4s, v27.4s, #6
	add	w24, w24, w26
	eor	v27.16b, v7.16b, v11.16b
	ror	w26, w1, #6
	sri	v31.4s, v7.4s, #20
	eor	w26, w26, w27, ror #11
	add	v3.4s, v28.4s, v3.4s
	eor	v27.16b, v27.16b, v31.16b
	eor	w27, w4, w11
	shl	v31.4s, v3.4s, #13
	add	w0, w0, w26
	mla	v5.4s, v27.4s, v19.s[0]
	and	w16, w27, w16
	eor	v26.16b, v26.16b, v8.16b
	eor	w16, w16, w11
	add	v25.4s, v25.4s, v13.4s
	add	w16, w0, w16
	shl	v8.4s, v9.4s, #14
	ror	w26, w4, #2
	add	v11.4s, v16.4s, v14.4s
	add	w0, w7, w0
	sri	v31.4s, v3.4s, #19
	eor	w7, w4, w4, ror #9
	usra	v5.4s, v27.4s, #2
	sri	v12.4s, v9.4s, #7
	eor	w7, w26, w7, ror #13
	sri	v8.4s, v9.4s, #18
	ldr	w26, [x3, #56]
	shl	v27.4s, v3.4s, #27
	add	w7, w16, w7
	mla	v11.4s, v0.4s, v30.s[2]
	orr	w16, wzr, w17, ror #7
	sri	v27.4s, v3.4s, #5
	eor	w16, w16, w17, ror #18
	bit	v16.16b, v15.16b, v3.16b
	add	w21, w21, w26
	eor	v27.16b, v3.16b, v27.16b
	eor	w16, w16, w17, lsr #3
	add	v16.4s, v10.4s, v16.4s
	add	w16, w25, w16
	eor	v27.16b, v27.16b, v31.16b
	ror	w25, w5, #17
	eor	v31.16b, v12.16b, v8.16b
	mla	v16.4s, v27.4s, v19.s[1]
	eor	w25, w25, w5, ror #19
	shl	v8.4s, v5.4s, #21
	eor	w26, w1, w10
	ushr	v10.4s, v9.4s, #3
	shl	v12.4s, v5.4s, #12
	sri	v8.4s, v5.4s, #11
	add	v26.4s, v29.4s, v26.4s
	add	w16, w16, w13
	usra	v16.4s, v27.4s, #6
	and	w26, w26, w0
	eor	v27.16b, v31.16b, v10.16b
	eor	w25, w25, w5, lsr #10
	add	v27.4s, v13.4s, v27.4s
	add	v29.4s, v16.4s, v4.4s
	add	w21, w21, w17
	ldr	q31, [x2, #140]
	eor	w2, w26, w10
	eor	v10.16b, v5.16b, v7.16b
	ror	w26, w0, #6
	bif	v4.16b, v7.16b, v10.16b
	add	w2, w21, w2
	eor	v8.16b, v5.16b, v8.16b
	eor	w21, w0, w0, ror #14
	add	v4.4s, v4.4s, v28.4s
	add	w16, w16, w25
	shl	v28.4s, v29.4s, #13
	orr	w25, wzr, w15, ror #7
	sri	v12.4s, v5.4s, #20
	eor	w21, w26, w21, ror #11
	shl	v13.4s, v29.4s, #27
	eor	w25, w25, w15, ror #18
	eor	v8.16b, v8.16b, v12.16b
	add	w2, w2, w21
	mla	v4.4s, v8.4s, v19.s[0]
	eor	w21, w25, w15, lsr #3
	add	v12.4s, v15.4s, v31.4s
	eor	w25, w7, w7, ror #9
	add	v18.4s, v18.4s, v9.4s
	str	q27, [sp, #160]
	bit	v15.16b, v3.16b, v29.16b
	ror	w26, w7, #2
	zip2	v27.4s, v14.4s, v14.4s
	eor	w25, w26, w25, ror #13
	usra	v4.4s, v8.4s, #2
	sri	v13.4s, v29.4s, #5
	eor	w26, w7, w4
	add	v8.4s, v11.4s, v15.4s
	and	w27, w26, w27
	bsl	v10.16b, v4.16b, v5.16b
	sri	v28.4s, v29.4s, #19
	add	w17, w17, w21
	zip1	v11.4s, v14.4s, v14.4s
	add	v16.4s, v10.4s, v16.4s
	eor	w21, w27, w4
	shrn	v10.2s, v11.2d, #19
	shrn	v15.2s, v11.2d, #17
	eor	v13.16b, v29.16b, v13.16b
	add	w21, w2, w21
	shrn2	v10.4s, v27.2d, #19
	shrn2	v15.4s, v27.2d, #17
	eor	v28.16b, v13.16b, v28.16b
	ror	w27, w24, #17
	shrn	v13.2s, v11.2d, #7
	shrn	v11.2s, v11.2d, #18
	mla	v8.4s, v28.4s, v19.s[1]
	mla	v12.4s, v0.4s, v30.s[3]
	add	w21, w21, w25
	shl	v30.4s, v4.4s, #12
	ldr	w25, [x3, #60]
	eor	v10.16b, v15.16b, v10.16b
	shrn2	v13.4s, v27.2d, #7
	shrn2	v11.4s, v27.2d, #18
	add	v22.4s, v22.4s, v14.4s
	add	w10, w10, w25
	usra	v8.4s, v28.4s, #6
	eor	w25, w27, w24, ror #19
	ushr	v27.4s, v14.4s, #3
	eor	w25, w25, w24, lsr #10
	ushr	v28.4s, v14.4s, #10
	add	w10, w10, w15
	eor	v11.16b, v13.16b, v11.16b
	add	w17, w17, w19
	shl	v13.4s, v4.4s, #21
	eor	w27, w21, w7
	eor	v27.16b, v11.16b, v27.16b
	add	v7.4s, v8.4s, v7.4s
	add	w2, w6, w2
	sri	v13.4s, v4.4s, #11
	add	w6, w17, w25
	eor	v28.16b, v10.16b, v28.16b
	eor	w17, w2, w2, ror #14
	add	v27.4s, v9.4s, v27.4s
	eor	w25, w0, w1
	zip2	v9.4s, v31.4s, v31.4s
	and	w26, w27, w26
	sri	v30.4s, v4.4s, #20
	shl	v10.4s, v7.4s, #13
	and	w25, w25, w2
	add	v2.4s, v2.4s, v28.4s
	eor	w26, w26, w7
	eor	v28.16b, v4.16b, v13.16b
	eor	w25, w25, w1
	eor	v28.16b, v28.16b, v30.16b
	add	w10, w10, w25
	ldr	q30, [x3, #80]
	ror	w25, w2, #6
	mla	v16.4s, v28.4s, v19.s[0]
	eor	w17, w25, w17, ror #11
	shl	v11.4s, v7.4s, #27
	orr	w25, wzr, w28, ror #7
	add	v13.4s, v3.4s, v2.4s
	add	w10, w10, w17
	zip1	v15.4s, v31.4s, v31.4s
	add	w11, w11, w10
	bit	v3.16b, v29.16b, v7.16b
	ror	w17, w21, #2
	sri	v11.4s, v7.4s, #5
	eor	w25, w25, w28, ror #18
	add	v3.4s, v12.4s, v3.4s
	eor	w25, w25, w28, lsr #3
	add	w15, w15, w25
	shrn	v12.2s, v15.2d, #19
	sri	v10.4s, v7.4s, #19
	usra	v16.4s, v28.4s, #2
	add	w10, w10, w26
	ldr	w25, [x3, #64]
	shrn	v28.2s, v15.2d, #17
	eor	v11.16b, v7.16b, v11.16b
	eor	w26, w21, w21, ror #9
	shrn2	v12.4s, v9.2d, #19
	shrn2	v28.4s, v9.2d, #17
	eor	v10.16b, v11.16b, v10.16b
	eor	w17, w17, w26, ror #13
	mla	v3.4s, v10.4s, v19.s[1]
	add	w15, w15, w8
	ushr	v11.4s, v31.4s, #10
	ror	w26, w11, #6
	eor	v28.16b, v28.16b, v12.16b
	add	w1, w1, w25
	add	v6.4s, v6.4s, v31.4s
	eor	w25, w11, w11, ror #14
	shrn	v12.2s, v15.2d, #18
	shrn	v15.2s, v15.2d, #7
	usra	v3.4s, v10.4s, #6
	eor	w25, w26, w25, ror #11
	eor	v28.16b, v28.16b, v11.16b
	shl	v10.4s, v16.4s, #12
	add	w1, w1, w28
	shl	v11.4s, v16.4s, #21
	eor	w26, w2, w0
	add	v1.4s, v1.4s, v28.4s
	add	w10, w10, w17
	shrn2	v15.4s, v9.2d, #7
	shrn2	v12.4s, v9.2d, #18
	eor	v28.16b, v16.16b, v4.16b
	and	w17, w26, w11
	add	v9.4s, v3.4s, v5.4s
	eor	w17, w17, w0
	bif	v5.16b, v4.16b, v28.16b
	add	w1, w1, w17
	sri	v11.4s, v16.4s, #11
	orr	w17, wzr, w22, ror #7
	eor	v12.16b, v15.16b, v12.16b
	ror	w26, w16, #17
	ushr	v15.4s, v31.4s, #3
	eor	w17, w17, w22, ror #18
	eor	v11.16b, v16.16b, v11.16b
	sri	v10.4s, v16.4s, #20
	eor	w26, w26, w16, ror #19
	add	v5.4s, v5.4s, v8.4s
	add	w1, w1, w25
	shl	v8.4s, v9.4s, #13
	eor	w25, w26, w16, lsr #10
	eor	v10.16b, v11.16b, v10.16b
	eor	v11.16b, v12.16b, v15.16b
	eor	w26, w10, w21
	add	v11.4s, v14.4s, v11.4s
	and	w27, w26, w27
	mla	v13.4s, v0.4s, v30.s[0]
	add	w4, w4, w1
	add	v12.4s, v29.4s, v1.4s
	shl	v14.4s, v9.4s, #27
	eor	w17, w17, w22, lsr #3
	bit	v29.16b, v7.16b, v9.16b
	eor	w27, w27, w21
	add	v24.4s, v24.4s, v2.4s
	add	w15, w15, w25
	mla	v5.4s, v10.4s, v19.s[0]
	str	q11, [sp, #176]
	sri	v8.4s, v9.4s, #19
	add	w17, w28, w17
	zip1	v11.4s, v2.4s, v2.4s
	eor	w25, w10, w10, ror #9
	add	v29.4s, v13.4s, v29.4s
	usra	v5.4s, v10.4s, #2
	ror	w28, w10, #2
	shrn	v10.2s, v11.2d, #17
	shrn	v13.2s, v11.2d, #19
	sri	v14.4s, v9.4s, #5
	eor	w25, w28, w25, ror #13
	zip2	v15.4s, v2.4s, v2.4s
	ldr	w28, [x3, #68]
	eor	v14.16b, v9.16b, v14.16b
	add	w1, w1, w27
	eor	v8.16b, v14.16b, v8.16b
	add	w1, w1, w25
	shrn2	v13.4s, v15.2d, #19
	shrn2	v10.4s, v15.2d, #17
	mla	v29.4s, v8.4s, v19.s[1]
	add	w0, w0, w28
	eor	v10.16b, v10.16b, v13.16b
	eor	w25, w11, w2
	ushr	v13.4s, v2.4s, #10
	add	w17, w17, w23
	shl	v14.4s, v5.4s, #21
	add	w0, w0, w22
	usra	v29.4s, v8.4s, #6
	bsl	v28.16b, v5.16b, v16.16b
	ror	w27, w6, #17
	sri	v14.4s, v5.4s, #11
	eor	w27, w27, w6, ror #19
	add	v3.4s, v28.4s, v3.4s
	and	w25, w25, w4
	shl	v28.4s, v5.4s, #12
	eor	v8.16b, v10.16b, v13.16b
	eor	w25, w25, w2
	eor	v10.16b, v5.16b, v14.16b
	eor	w28, w1, w10
	shrn	v13.2s, v11.2d, #7
	shrn	v11.2s, v11.2d, #18
	sri	v28.4s, v5.4s, #20
	and	w26, w28, w26
	add	v17.4s, v17.4s, v8.4s
	eor	w27, w27, w6, lsr #10
	add	v4.4s, v29.4s, v4.4s
	add	w17, w17, w27
	eor	v28.16b, v10.16b, v28.16b
	eor	w27, w4, w4, ror #14
	shrn2	v13.4s, v15.2d, #7
	shrn2	v11.4s, v15.2d, #18
	ushr	v8.4s, v2.4s, #3
	add	w0, w0, w25
	zip2	v10.4s, v1.4s, v1.4s
	eor	w25, w26, w10
	shl	v14.4s, v4.4s, #27
	ror	w26, w4, #6
	add	v15.4s, v7.4s, v17.4s
	eor	w26, w26, w27, ror #11
	bit	v7.16b, v9.16b, v4.16b
	add	w0, w0, w26
	mla	v3.4s, v28.4s, v19.s[0]
	ror	w26, w1, #2
	eor	v11.16b, v13.16b, v11.16b
	eor	v8.16b, v11.16b, v8.16b
	add	w7, w7, w0
	add	v31.4s, v31.4s, v8.4s
	add	w0, w0, w25
	zip1	v8.4s, v1.4s, v1.4s
	orr	w25, wzr, w30, ror #7
	mla	v12.4s, v0.4s, v30.s[1]
	eor	w27, w1, w1, ror #9
	sri	v14.4s, v4.4s, #5
	eor	w25, w25, w30, ror #18
	shrn	v11.2s, v8.2d, #17
	shrn	v13.2s, v8.2d, #19
	usra	v3.4s, v28.4s, #2
	eor	w26, w26, w27, ror #13
	shrn2	v13.4s, v10.2d, #19
	shrn2	v11.4s, v10.2d, #17
	shl	v28.4s, v4.4s, #13
	eor	w25, w25, w30, lsr #3
	add	v7.4s, v12.4s, v7.4s
	eor	v11.16b, v11.16b, v13.16b
	add	w22, w22, w25
	ushr	v12.4s, v1.4s, #10
	ldr	w25, [x3, #72]
	eor	v13.16b, v4.16b, v14.16b
	eor	w27, w4, w11
	eor	v11.16b, v11.16b, v12.16b
	and	w27, w27, w7
	shl	v12.4s, v3.4s, #21
	sri	v28.4s, v4.4s, #19
	add	w0, w0, w26
	shl	v14.4s, v3.4s, #12
	ror	w26, w15, #17
	eor	v28.16b, v13.16b, v28.16b
	add	w22, w22, w14
	mla	v7.4s, v28.4s, v19.s[1]
	eor	w27, w27, w11
	sri	v12.4s, v3.4s, #11
	eor	w26, w26, w15, ror #19
	sri	v14.4s, v3.4s, #20
	eor	w26, w26, w15, lsr #10
	add	v25.4s, v25.4s, v11.4s
	add	w2, w2, w25
	shrn	v11.2s, v8.2d, #7
	shrn	v8.2s, v8.2d, #18
	eor	v13.16b, v3.16b, v5.16b
	add	w2, w2, w30
	usra	v7.4s, v28.4s, #6
	add	w2, w2, w27
	shrn2	v8.4s, v10.2d, #18
	shrn2	v11.4s, v10.2d, #7
	add	v21.4s, v21.4s, v1.4s
	zip1	v28.4s, v17.4s, v17.4s
	add	w22, w22, w26
	add	v10.4s, v7.4s, v16.4s
	ror	w25, w7, #6
	eor	v12.16b, v3.16b, v12.16b
	eor	w26, w7, w7, ror #14
	mla	v15.4s, v0.4s, v30.s[2]
	eor	w27, w0, w1
	eor	v12.16b, v12.16b, v14.16b
	eor	w25, w25, w26, ror #11
	add	v14.4s, v9.4s, v25.4s
	and	w26, w27, w28
	bif	v16.16b, v5.16b, v13.16b
	eor	w26, w26, w1
	eor	v8.16b, v11.16b, v8.16b
	eor	w28, w0, w0, ror #9
	ushr	v11.4s, v1.4s, #3
	add	w2, w2, w25
	add	v16.4s, v16.4s, v29.4s
	add	w25, w2, w26
	bit	v9.16b, v4.16b, v10.16b
	ror	w26, w0, #2
	shl	v29.4s, v10.4s, #27
	add	w2, w21, w2
	eor	v8.16b, v8.16b, v11.16b
	orr	w21, wzr, w9, ror #7
	shl	v11.4s, v10.4s, #13
	eor	w21, w21, w9, ror #18
	mla	v14.4s, v0.4s, v30.s[3]
	sri	v11.4s, v10.4s, #19
	eor	w26, w26, w28, ror #13
	mla	v16.4s, v12.4s, v19.s[0]
	add	w25, w25, w26
	add	v2.4s, v2.4s, v8.4s
	eor	w26, w7, w4
	add	v30.4s, v15.4s, v9.4s
	ldr	w28, [x3, #76]
	shrn	v8.2s, v28.2d, #7
	shrn	v9.2s, v28.2d, #19
	usra	v16.4s, v12.4s, #2
	eor	w21, w21, w9, lsr #3
	sri	v29.4s, v10.4s, #5
	add	w21, w30, w21
	shrn	v12.2s, v28.2d, #17
	shrn	v28.2s, v28.2d, #18
	zip2	v15.4s, v17.4s, v17.4s
	and	w26, w26, w2
	eor	v29.16b, v10.16b, v29.16b
	eor	v29.16b, v29.16b, v11.16b
	ror	w30, w17, #17
	mla	v30.4s, v29.4s, v19.s[1]
	add	w11, w11, w28
	ushr	v11.4s, v17.4s, #10
	eor	w26, w26, w4
	bsl	v13.16b, v16.16b, v3.16b
	add	w11, w11, w9
	shrn2	v9.4s, v15.2d, #19
	shrn2	v12.4s, v15.2d, #17
	shrn2	v28.4s, v15.2d, #18
	shrn2	v8.4s, v15.2d, #7
	shl	v15.4s, v16.4s, #21
	eor	w28, w2, w2, ror #14
	eor	v9.16b, v12.16b, v9.16b
	eor	w30, w30, w17, ror #19
	usra	v30.4s, v29.4s, #6
	add	w21, w21, w5
	ldr	q29, [x3, #96]
	add	w11, w11, w26
	eor	v28.16b, v8.16b, v28.16b
	ror	w26, w2, #6
	ushr	v8.4s, v17.4s, #3
	eor	w30, w30, w17, lsr #10
	eor	v9.16b, v9.16b, v11.16b
	zip1	v11.4s, v25.4s, v25.4s
	eor	w26, w26, w28, ror #11
	shl	v12.4s, v16.4s, #12
	add	w11, w11, w26
	sri	v15.4s, v16.4s, #11
	orr	w26, wzr, w12, ror #7
	sri	v12.4s, v16.4s, #20
	eor	w28, w25, w25, ror #9
	add	v5.4s, v30.4s, v5.4s
	add	w21, w21, w30
	add	v18.4s, v18.4s, v9.4s
	eor	w26, w26, w12, ror #18
	add	v7.4s, v13.4s, v7.4s
	eor	w26, w26, w12, lsr #3
	eor	v28.16b, v28.16b, v8.16b
	eor	w30, w25, w0
	zip2	v8.4s, v25.4s, v25.4s
	add	w9, w9, w26
	add	v9.4s, v4.4s, v18.4s
	ror	w26, w25, #2
	eor	v13.16b, v16.16b, v15.16b
	and	w27, w30, w27
	eor	v12.16b, v13.16b, v12.16b
	add	w10, w10, w11
	bit	v4.16b, v10.16b, v5.16b
	eor	w26, w26, w28, ror #13
	mla	v7.4s, v12.4s, v19.s[0]
	eor	w27, w27, w0
	shl	v13.4s, v5.4s, #13
	add	w11, w11, w27
	add	v4.4s, v14.4s, v4.4s
	eor	w27, w2, w7
	shrn	v14.2s, v11.2d, #17
	shrn	v15.2s, v11.2d, #19
	usra	v7.4s, v12.4s, #2
	ror	w28, w22, #17
	add	v1.4s, v1.4s, v28.4s
	add	w9, w9, w24
	shl	v28.4s, v5.4s, #27
	eor	w28, w28, w22, ror #19
	shrn2	v15.4s, v8.2d, #19
	shrn2	v14.4s, v8.2d, #17
	sri	v28.4s, v5.4s, #5
	eor	w28, w28, w22, lsr #10
	ushr	v12.4s, v25.4s, #10
	eor	v14.16b, v14.16b, v15.16b
	and	w27, w27, w10
	sri	v13.4s, v5.4s, #19
	add	w9, w9, w28
	eor	v28.16b, v5.16b, v28.16b
	eor	v28.16b, v28.16b, v13.16b
	eor	w28, w10, w10, ror #14
	eor	v12.16b, v14.16b, v12.16b
	eor	w27, w27, w7
	shl	v13.4s, v7.4s, #12
	add	w11, w11, w26
	mla	v4.4s, v28.4s, v19.s[1]
	ldr	w26, [x3, #80]
	eor	v14.16b, v7.16b, v16.16b
	mla	v9.4s, v0.4s, v29.s[0]
	add	w4, w4, w26
	shl	v15.4s, v7.4s, #21
	add	w4, w4, w12
	usra	v4.4s, v28.4s, #6
	add	w4, w4, w27
	add	v23.4s, v23.4s, v17.4s
	eor	w26, w11, w25
	add	v22.4s, v22.4s, v12.4s
	ror	w27, w10, #6
	add	v28.4s, v4.4s, v3.4s
	eor	w27, w27, w28, ror #11
	shrn	v12.2s, v11.2d, #7
	shrn	v11.2s, v11.2d, #18
	sri	v13.4s, v7.4s, #20
	add	w4, w4, w27
	bif	v3.16b, v16.16b, v14.16b
	eor	w27, w11, w11, ror #9
	add	v20.4s, v20.4s, v25.4s
	and	w28, w26, w30
	sri	v15.4s, v7.4s, #11
	eor	w28, w28, w25
	shrn2	v11.4s, v8.2d, #18
	shrn2	v12.4s, v8.2d, #7
	add	v3.4s, v3.4s, v30.4s
	ror	w30, w11, #2
	shl	v30.4s, v28.4s, #27
	add	w1, w1, w4
	eor	v8.16b, v7.16b, v15.16b
	eor	w27, w30, w27, ror #13
	ushr	v15.4s, v25.4s, #3
	eor	w30, w10, w2
	eor	v8.16b, v8.16b, v13.16b
	eor	v11.16b, v12.16b, v11.16b
	eor	v11.16b, v11.16b, v15.16b
	and	w30, w30, w1
	mla	v3.4s, v8.4s, v19.s[0]
	zip1	v12.4s, v18.4s, v18.4s
	add	w4, w4, w28
	add	v13.4s, v10.4s, v22.4s
	add	w4, w4, w27
	add	v17.4s, v17.4s, v11.4s
	orr	w27, wzr, w20, ror #7
	usra	v3.4s, v8.4s, #2
	ror	w28, w21, #17
	zip2	v8.4s, v18.4s, v18.4s
	eor	w27, w27, w20, ror #18
	sri	v30.4s, v28.4s, #5
	eor	w27, w27, w20, lsr #3
	bit	v10.16b, v5.16b, v28.16b
	eor	w28, w28, w21, ror #19
	shrn	v11.2s, v12.2d, #17
	shrn	v15.2s, v12.2d, #19
	eor	v30.16b, v28.16b, v30.16b
	eor	w28, w28, w21, lsr #10
	bsl	v14.16b, v3.16b, v7.16b
	add	w12, w12, w27
	add	v9.4s, v9.4s, v10.4s
	ldr	w27, [x3, #84]
	shrn2	v11.4s, v8.2d, #17
	shrn2	v15.4s, v8.2d, #19
	shl	v10.4s, v28.4s, #13
	add	w7, w7, w27
	add	v4.4s, v14.4s, v4.4s
	add	w12, w12, w16
	ushr	v14.4s, v18.4s, #10
	add	w12, w12, w28
	eor	v11.16b, v11.16b, v15.16b
	ror	w27, w1, #6
	sri	v10.4s, v28.4s, #19
	eor	w28, w1, w1, ror #14
	shl	v15.4s, v3.4s, #12
	eor	w30, w30, w2
	eor	v30.16b, v30.16b, v10.16b
	add	w7, w7, w20
	mla	v9.4s, v30.4s, v19.s[1]
	add	w7, w7, w30
	sri	v15.4s, v3.4s, #20
	eor	w30, w4, w11
	eor	v10.16b, v11.16b, v14.16b
	eor	w27, w27, w28, ror #11
	mla	v13.4s, v0.4s, v29.s[1]
	and	w26, w30, w26
	shl	v11.4s, v3.4s, #21
	add	w7, w7, w27
	usra	v9.4s, v30.4s, #6
	orr	w27, wzr, w13, ror #7
	add	v6.4s, v6.4s, v10.4s
	ushr	v30.4s, v18.4s, #3
	add	v16.4s, v9.4s, v16.4s
	ror	w28, w4, #2
	shrn	v10.2s, v12.2d, #7
	shrn	v12.2s, v12.2d, #18
	zip2	v14.4s, v22.4s, v22.4s
	eor	w26, w26, w11
	sri	v11.4s, v3.4s, #11
	add	w0, w0, w7
	shrn2	v10.4s, v8.2d, #7
	shrn2	v12.4s, v8.2d, #18
	eor	v8.16b, v3.16b, v11.16b
	add	w7, w7, w26
	shl	v11.4s, v16.4s, #27
	eor	w26, w4, w4, ror #9
	eor	v8.16b, v8.16b, v15.16b
	eor	v10.16b, v10.16b, v12.16b
	eor	w26, w28, w26, ror #13
	shl	v12.4s, v16.4s, #13
	eor	w27, w27, w13, ror #18
	mla	v4.4s, v8.4s, v19.s[0]
	eor	w28, w1, w10
	eor	v30.16b, v10.16b, v30.16b
	eor	w27, w27, w13, lsr #3
	sri	v11.4s, v16.4s, #5
	and	w28, w28, w0
	add	v10.4s, v5.4s, v6.4s
	add	w20, w20, w27
	zip1	v15.4s, v22.4s, v22.4s
	add	w7, w7, w26
	sri	v12.4s, v16.4s, #19
	ldr	w26, [x3, #88]
	add	v25.4s, v25.4s, v30.4s
	bit	v5.16b, v28.16b, v16.16b
	ror	w27, w9, #17
	ushr	v30.4s, v22.4s, #10
	add	w2, w2, w26
	add	v5.4s, v13.4s, v5.4s
	eor	w26, w0, w0, ror #14
	usra	v4.4s, v8.4s, #2
	eor	w28, w28, w10
	shrn	v8.2s, v15.2d, #19
	shrn	v13.2s, v15.2d, #17
	eor	v11.16b, v16.16b, v11.16b
	add	w2, w2, w13
	eor	v11.16b, v11.16b, v12.16b
	shrn	v12.2s, v15.2d, #7
	shrn	v15.2s, v15.2d, #18
	shrn2	v13.4s, v14.2d, #17
	shrn2	v8.4s, v14.2d, #19
	mla	v5.4s, v11.4s, v19.s[1]
	eor	v8.16b, v13.16b, v8.16b
	add	w2, w2, w28
	shl	v13.4s, v4.4s, #21
	ror	w28, w0, #6
	eor	v30.16b, v8.16b, v30.16b
	eor	w26, w28, w26, ror #11
	shl	v8.4s, v4.4s, #12
	ror	w28, w7, #2
	add	v24.4s, v24.4s, v30.4s
	eor	w27, w27, w9, ror #19
	usra	v5.4s, v11.4s, #6
	eor	w27, w27, w9, lsr #10
	sri	v13.4s, v4.4s, #11
	add	w20, w20, w6
	add	v26.4s, v26.4s, v18.4s
	add	w20, w20, w27
	eor	v30.16b, v4.16b, v3.16b
	eor	w27, w7, w7, ror #9
	add	v11.4s, v5.4s, v7.4s
	add	w2, w2, w26
	bif	v7.16b, v3.16b, v30.16b
	eor	w26, w28, w27, ror #13
	eor	v13.16b, v4.16b, v13.16b
	eor	w27, w7, w4
	shrn2	v12.4s, v14.2d, #7
	shrn2	v15.4s, v14.2d, #18
	sri	v8.4s, v4.4s, #20
	add	w25, w25, w2
	mla	v10.4s, v0.4s, v29.s[2]
	add	v7.4s, v7.4s, v9.4s
	zip2	v9.4s, v6.4s, v6.4s
	and	w28, w27, w30
	shl	v14.4s, v11.4s, #27
	eor	w28, w28, w4
	eor	v12.16b, v12.16b, v15.16b
	add	w2, w2, w28
	ushr	v15.4s, v22.4s, #3
	orr	w28, wzr, w19, ror #7
	eor	v8.16b, v13.16b, v8.16b
	eor	w30, w0, w1
	sri	v14.4s, v11.4s, #5
	mla	v7.4s, v8.4s, v19.s[0]
	add	w2, w2, w26
	eor	v12.16b, v12.16b, v15.16b
	ror	w26, w12, #17
	eor	v13.16b, v11.16b, v14.16b
	eor	w28, w28, w19, ror #18
	add	v18.4s, v18.4s, v12.4s
	eor	w26, w26, w12, ror #19
	add	v12.4s, v28.4s, v24.4s
	eor	w28, w28, w19, lsr #3
	usra	v7.4s, v8.4s, #2
	add	w13, w13, w28
	zip1	v8.4s, v6.4s, v6.4s
	add	w13, w13, w15
	shl	v14.4s, v11.4s, #13
	eor	w26, w26, w12, lsr #10
	mla	v12.4s, v0.4s, v29.s[3]
	ldr	w28, [x3, #92]
	and	w30, w30, w25
	shrn	v29.2s, v8.2d, #17
	bit	v28.16b, v16.16b, v11.16b
	eor	w30, w30, w1
	bsl	v30.16b, v7.16b, v4.16b
	add	w13, w13, w26
	shrn2	v29.4s, v9.2d, #17
	shrn	v15.2s, v8.2d, #19
	sri	v14.4s, v11.4s, #19
	add	w10, w10, w28
	add	v5.4s, v30.4s, v5.4s
	shrn2	v15.4s, v9.2d, #19
	add	w10, w10, w19
	add	v28.4s, v10.4s, v28.4s
	eor	w26, w25, w25, ror #14
	ushr	v30.4s, v6.4s, #10
	orr	w28, wzr, w8, ror #7
	shl	v10.4s, v7.4s, #21
	add	w10, w10, w30
	eor	v13.16b, v13.16b, v14.16b
	eor	w28, w28, w8, ror #18
	sri	v10.4s, v7.4s, #11
	eor	w30, w2, w7
	eor	v29.16b, v29.16b, v15.16b
	and	w27, w30, w27
	shl	v14.4s, v7.4s, #12
	eor	w28, w28, w8, lsr #3
	mla	v28.4s, v13.4s, v19.s[1]
	add	w19, w19, w28
	eor	v10.16b, v7.16b, v10.16b
	eor	w27, w27, w7
	add	v27.4s, v27.4s, v6.4s
	ror	w28, w25, #6
	sri	v14.4s, v7.4s, #20
	eor	w26, w28, w26, ror #11
	usra	v28.4s, v13.4s, #6
	ldr	q13, [sp, #160]
	eor	w28, w2, w2, ror #9
	eor	v10.16b, v10.16b, v14.16b
	add	w10, w10, w26
	zip1	v14.4s, v24.4s, v24.4s
	eor	w26, w25, w0
	add	v3.4s, v28.4s, v3.4s
	add	w27, w10, w27
	eor	v29.16b, v29.16b, v30.16b
	add	w10, w11, w10
	mla	v5.4s, v10.4s, v19.s[0]
	ror	w11, w2, #2
	shrn	v30.2s, v8.2d, #7
	shrn	v8.2s, v8.2d, #18
	add	v21.4s, v21.4s, v29.4s
	eor	w11, w11, w28, ror #13
	ushr	v29.4s, v6.4s, #3
	add	w11, w27, w11
	shrn2	v8.4s, v9.2d, #18
	shrn2	v30.4s, v9.2d, #7
	usra	v5.4s, v10.4s, #2
	ror	w27, w20, #17
	shl	v9.4s, v3.4s, #27
	ldr	w28, [x3, #96]
	eor	v30.16b, v30.16b, v8.16b
	eor	w27, w27, w20, ror #19
	ushr	v8.4s, v24.4s, #10
	and	w26, w26, w10
	sri	v9.4s, v3.4s, #5
	add	w1, w1, w28
	shl	v10.4s, v3.4s, #13
	eor	w26, w26, w0
	eor	v29.16b, v30.16b, v29.16b
	eor	w27, w27, w20, lsr #10
	zip2	v30.4s, v24.4s, v24.4s
	add	w19, w19, w17
	add	v15.4s, v16.4s, v21.4s
	add	w19, w19, w27
	bit	v16.16b, v11.16b, v3.16b
	eor	w27, w10, w10, ror #14
	sri	v10.4s, v3.4s, #19
	orr	w28, wzr, w23, ror #7
	add	v16.4s, v12.4s, v16.4s
	add	w1, w1, w8
	add	v12.4s, v13.4s, v22.4s
	eor	v9.16b, v3.16b, v9.16b
	add	w1, w1, w26
	eor	v9.16b, v9.16b, v10.16b
	ror	w26, w10, #6
	shrn	v10.2s, v14.2d, #19
	shrn	v13.2s, v14.2d, #17
	mla	v16.4s, v9.4s, v19.s[1]
	eor	w26, w26, w27, ror #11
	add	v22.4s, v22.4s, v29.4s
	shrn2	v10.4s, v30.2d, #19
	shrn	v29.2s, v14.2d, #7
	shrn	v14.2s, v14.2d, #18
	shrn2	v13.4s, v30.2d, #17
	usra	v16.4s, v9.4s, #6
	eor	w27, w11, w11, ror #9
	add	w1, w1, w26
	shrn2	v29.4s, v30.2d, #7
	eor	v9.16b, v13.16b, v10.16b
	eor	w26, w28, w23, ror #18
	ldr	q10, [x3, #112]
	shrn2	v14.4s, v30.2d, #18
	add	w4, w4, w1
	ushr	v30.4s, v24.4s, #3
	eor	w28, w11, w2
	eor	v29.16b, v29.16b, v14.16b
	and	w30, w28, w30
	eor	v8.16b, v9.16b, v8.16b
	eor	v29.16b, v29.16b, v30.16b
	eor	w30, w30, w2
	add	v30.4s, v16.4s, v4.4s
	add	w1, w1, w30
	shl	v9.4s, v5.4s, #21
	eor	w26, w26, w23, lsr #3
	add	v6.4s, v6.4s, v29.4s
	add	w8, w8, w26
	mla	v15.4s, v0.4s, v10.s[0]
	ldr	w26, [x3, #100]
	eor	v29.16b, v5.16b, v7.16b
	ror	w30, w11, #2
	add	v23.4s, v23.4s, v8.4s
	str	q22, [sp, #160]
	sri	v9.4s, v5.4s, #11
	str	q6, [sp, #192]
	add	v6.4s, v11.4s, v23.4s
	eor	w27, w30, w27, ror #13
	shl	v22.4s, v5.4s, #12
	add	w0, w0, w26
	ldr	q8, [sp, #176]
	ror	w26, w13, #17
	bif	v4.16b, v7.16b, v29.16b
	eor	w30, w10, w25
	sri	v22.4s, v5.4s, #20
	and	w30, w30, w4
	eor	v9.16b, v5.16b, v9.16b
	eor	v22.16b, v9.16b, v22.16b
	add	w0, w0, w23
	bit	v11.16b, v3.16b, v30.16b
	eor	w30, w30, w25
	shl	v9.4s, v30.4s, #13
	add	w1, w1, w27
	shl	v13.4s, v30.4s, #27
	add	w0, w0, w30
	add	v4.4s, v4.4s, v28.4s
	add	w8, w8, w22
	sri	v13.4s, v30.4s, #5
	eor	w26, w26, w13, ror #19
	add	v28.4s, v15.4s, v11.4s
	mla	v4.4s, v22.4s, v19.s[0]
	eor	w27, w4, w4, ror #14
	zip1	v11.4s, v21.4s, v21.4s
	ror	w30, w4, #6
	sri	v9.4s, v30.4s, #19
	eor	w27, w30, w27, ror #11
	zip2	v14.4s, v21.4s, v21.4s
	eor	w30, w1, w11
	usra	v4.4s, v22.4s, #2
	add	w0, w0, w27
	add	v2.4s, v2.4s, v23.4s
	add	v22.4s, v31.4s, v21.4s
	eor	w26, w26, w13, lsr #10
	mla	v6.4s, v0.4s, v10.s[1]
	eor	v31.16b, v30.16b, v13.16b
	add	w7, w7, w0
	eor	v31.16b, v31.16b, v9.16b
	ror	w27, w1, #2
	shrn	v9.2s, v11.2d, #19
	shrn	v13.2s, v11.2d, #17
	ushr	v15.4s, v21.4s, #10
	add	v8.4s, v8.4s, v24.4s
	add	w8, w8, w26
	shrn2	v13.4s, v14.2d, #17
	shrn2	v9.4s, v14.2d, #19
	mla	v28.4s, v31.4s, v19.s[1]
	and	w26, w30, w28
	eor	v9.16b, v13.16b, v9.16b
	eor	w28, w1, w1, ror #9
	shl	v13.4s, v4.4s, #12
	eor	w26, w26, w11
	eor	v9.16b, v9.16b, v15.16b
	eor	w27, w27, w28, ror #13
	shl	v15.4s, v4.4s, #21
	orr	w28, wzr, w14, ror #7
	usra	v28.4s, v31.4s, #6
	sri	v15.4s, v4.4s, #11
	add	w0, w0, w26
	add	v20.4s, v20.4s, v9.4s
	sri	v13.4s, v4.4s, #20
	add	w0, w0, w27
	eor	v31.16b, v4.16b, v15.16b
	eor	w26, w28, w14, ror #18
	add	v7.4s, v28.4s, v7.4s
	ror	w27, w7, #6
	bsl	v29.16b, v4.16b, v5.16b
	ror	w28, w19, #17
	ushr	v9.4s, v21.4s, #3
	eor	w28, w28, w19, ror #19
	shrn	v15.2s, v11.2d, #18
	shrn	v11.2s, v11.2d, #7
	add	v16.4s, v29.4s, v16.4s
	eor	w26, w26, w14, lsr #3
	shrn2	v15.4s, v14.2d, #18
	shrn2	v11.4s, v14.2d, #7
	eor	v29.16b, v31.16b, v13.16b
	add	w23, w23, w26
	mla	v16.4s, v29.4s, v19.s[0]
	ldr	w26, [x3, #104]
	zip1	v31.4s, v23.4s, v23.4s
	add	w23, w23, w21
	add	v13.4s, v3.4s, v20.4s
	add	w25, w25, w26
	bit	v3.16b, v30.16b, v7.16b
	eor	w26, w4, w10
	eor	v11.16b, v11.16b, v15.16b
	eor	w28, w28, w19, lsr #10
	shrn	v14.2s, v31.2d, #17
	shrn	v15.2s, v31.2d, #19
	add	v3.4s, v6.4s, v3.4s
	and	w26, w26, w7
	usra	v16.4s, v29.4s, #2
	eor	v6.16b, v11.16b, v9.16b
	add	w23, w23, w28
	shl	v29.4s, v7.4s, #27
	zip2	v9.4s, v23.4s, v23.4s
	eor	w28, w7, w7, ror #14
	add	v6.4s, v24.4s, v6.4s
	add	w25, w25, w14
	shrn	v24.2s, v31.2d, #18
	shrn2	v14.4s, v9.2d, #17
	eor	w27, w27, w28, ror #11
	shrn2	v15.4s, v9.2d, #19
	sri	v29.4s, v7.4s, #5
	eor	w26, w26, w10
	shl	v11.4s, v7.4s, #13
	add	w25, w25, w26
	eor	v14.16b, v14.16b, v15.16b
	orr	w26, wzr, w5, ror #7
	eor	v29.16b, v7.16b, v29.16b
	add	w25, w25, w27
	shrn	v31.2s, v31.2d, #7
	ushr	v15.4s, v23.4s, #10
	eor	w27, w0, w1
	sri	v11.4s, v7.4s, #19
	add	w2, w2, w25
	eor	v14.16b, v14.16b, v15.16b
	and	w28, w27, w30
	shl	v15.4s, v16.4s, #12
	ldr	w30, [x3, #108]
	eor	v29.16b, v29.16b, v11.16b
	eor	w28, w28, w1
	mla	v3.4s, v29.4s, v19.s[1]
	add	w10, w10, w30
	eor	v11.16b, v16.16b, v4.16b
	ror	w30, w0, #2
	sri	v15.4s, v16.4s, #20
	add	w25, w25, w28
	add	v26.4s, v26.4s, v14.4s
	eor	w26, w26, w5, ror #18
	usra	v3.4s, v29.4s, #6
	eor	w28, w0, w0, ror #9
	shrn2	v31.4s, v9.2d, #7
	shrn2	v24.4s, v9.2d, #18
	add	v29.4s, v30.4s, v26.4s
	add	v9.4s, v3.4s, v5.4s
	eor	w26, w26, w5, lsr #3
	bif	v5.16b, v4.16b, v11.16b
	eor	w28, w30, w28, ror #13
	shl	v14.4s, v16.4s, #21
	add	w25, w25, w28
	eor	v24.16b, v31.16b, v24.16b
	eor	w28, w7, w4
	ushr	v31.4s, v23.4s, #3
	and	w28, w28, w2
	mla	v29.4s, v0.4s, v10.s[3]
	ror	w30, w8, #17
	eor	v24.16b, v24.16b, v31.16b
	eor	w30, w30, w8, ror #19
	sri	v14.4s, v16.4s, #11
	add	w14, w14, w26
	shl	v31.4s, v9.4s, #13
	eor	w26, w28, w4
	add	v21.4s, v21.4s, v24.4s
	add	w10, w10, w5
	sri	v31.4s, v9.4s, #19
	add	w14, w14, w9
	eor	v24.16b, v16.16b, v14.16b
	add	w10, w10, w26
	eor	v24.16b, v24.16b, v15.16b
	eor	w26, w30, w8, lsr #10
	bit	v30.16b, v7.16b, v9.16b
	ror	w28, w2, #6
	add	v5.4s, v5.4s, v28.4s
	eor	w30, w2, w2, ror #14
	mla	v13.4s, v0.4s, v10.s[2]
	add	w14, w14, w26
	shl	v28.4s, v9.4s, #27
	eor	w26, w25, w0
	zip1	v10.4s, v20.4s, v20.4s
	eor	w28, w28, w30, ror #11
	mla	v5.4s, v24.4s, v19.s[0]
	add	w10, w10, w28
	zip2	v14.4s, v20.4s, v20.4s
	and	w27, w26, w27
	sri	v28.4s, v9.4s, #5
	eor	w27, w27, w0
	add	v30.4s, v13.4s, v30.4s
	add	w27, w10, w27
	eor	v28.16b, v9.16b, v28.16b
	shrn	v13.2s, v10.2d, #19
	shrn	v15.2s, v10.2d, #17
	usra	v5.4s, v24.4s, #2
	orr	w28, wzr, w24, ror #7
	shrn2	v13.4s, v14.2d, #19
	shrn2	v15.4s, v14.2d, #17
	ushr	v24.4s, v20.4s, #10
	ror	w30, w25, #2
	eor	v13.16b, v15.16b, v13.16b
	add	w10, w11, w10
	eor	v28.16b, v28.16b, v31.16b
	ldr	w11, [x3, #112]
	eor	v24.16b, v13.16b, v24.16b
	eor	w28, w28, w24, ror #18
	ldr	q31, [x3, #128]
	eor	w28, w28, w24, lsr #3
	shrn	v13.2s, v10.2d, #18
	shrn	v10.2s, v10.2d, #7
	mla	v30.4s, v28.4s, v19.s[1]
	add	w4, w4, w11
	add	v24.4s, v12.4s, v24.4s
	shl	v12.4s, v5.4s, #12
	add	w5, w5, w28
	bsl	v11.16b, v5.16b, v16.16b
	usra	v30.4s, v28.4s, #6
	eor	w11, w25, w25, ror #9
	shl	v28.4s, v5.4s, #21
	eor	w28, w2, w7
	shrn2	v13.4s, v14.2d, #18
	shrn2	v10.4s, v14.2d, #7
	ushr	v14.4s, v20.4s, #3
	add	w4, w4, w24
	eor	v10.16b, v10.16b, v13.16b
	and	w28, w28, w10
	eor	v10.16b, v10.16b, v14.16b
	eor	w11, w30, w11, ror #13
	add	v23.4s, v23.4s, v10.4s
	add	w11, w27, w11
	add	v3.4s, v11.4s, v3.4s
	add	w5, w5, w12
	sri	v12.4s, v5.4s, #20
	eor	w27, w10, w10, ror #14
	zip2	v10.4s, v26.4s, v26.4s
	ror	w30, w23, #17
	add	v4.4s, v30.4s, v4.4s
	eor	w30, w30, w23, ror #19
	sri	v28.4s, v5.4s, #11
	eor	w30, w30, w23, lsr #10
	zip1	v11.4s, v26.4s, v26.4s
	add	v13.4s, v7.4s, v24.4s
	eor	w28, w28, w7
	bit	v7.16b, v9.16b, v4.16b
	add	w4, w4, w28
	shrn	v14.2s, v11.2d, #17
	shrn	v15.2s, v11.2d, #19
	add	v7.4s, v29.4s, v7.4s
	shrn2	v15.4s, v10.2d, #19
	shrn2	v14.4s, v10.2d, #17
	mla	v13.4s, v0.4s, v31.s[0]
	add	w5, w5, w30
	eor	v28.16b, v5.16b, v28.16b
	ror	w28, w10, #6
	eor	v29.16b, v14.16b, v15.16b
	eor	w27, w28, w27, ror #11
	eor	v28.16b, v28.16b, v12.16b
	eor	w28, w11, w25
	shl	v12.4s, v4.4s, #27
	mla	v3.4s, v28.4s, v19.s[0]
	shl	v14.4s, v4.4s, #13
	add	w4, w4, w27
	sri	v12.4s, v4.4s, #5
	and	w26, w28, w26
	sri	v14.4s, v4.4s, #19
	eor	w27, w11, w11, ror #9
	usra	v3.4s, v28.4s, #2
	ror	w30, w11, #2
	ushr	v28.4s, v26.4s, #10
	eor	w26, w26, w25
	eor	v12.16b, v4.16b, v12.16b
	add	w1, w1, w4
	eor	v12.16b, v12.16b, v14.16b
	add	w4, w4, w26
	eor	v14.16b, v3.16b, v5.16b
	shl	v15.4s, v3.4s, #21
	mla	v7.4s, v12.4s, v19.s[1]
	eor	w26, w30, w27, ror #13
	eor	v28.16b, v29.16b, v28.16b
	add	w4, w4, w26
	add	v27.4s, v27.4s, v28.4s
	eor	w26, w10, w2
	ushr	v28.4s, v26.4s, #3
	orr	w27, wzr, w16, ror #7
	shrn	v29.2s, v11.2d, #7
	shrn	v11.2s, v11.2d, #18
	sri	v15.4s, v3.4s, #11
	ldr	w30, [x3, #116]
	shrn2	v11.4s, v10.2d, #18
	shrn2	v29.4s, v10.2d, #7
	usra	v7.4s, v12.4s, #6
	eor	w27, w27, w16, ror #18
	shl	v10.4s, v3.4s, #12
	add	v1.4s, v1.4s, v20.4s
	eor	w27, w27, w16, lsr #3
	eor	v12.16b, v3.16b, v15.16b
	add	w7, w7, w30
	add	v15.4s, v7.4s, v16.4s
	eor	v29.16b, v29.16b, v11.16b
	and	w26, w26, w1
	bif	v16.16b, v5.16b, v14.16b
	add	w24, w24, w27
	sri	v10.4s, v3.4s, #20
	eor	w26, w26, w2
	add	v16.4s, v16.4s, v30.4s
	eor	w27, w1, w1, ror #14
	add	v30.4s, v9.4s, v27.4s
	ror	w30, w14, #17
	bit	v9.16b, v4.16b, v15.16b
	add	w7, w7, w16
	mla	v30.4s, v0.4s, v31.s[1]
	eor	v10.16b, v12.16b, v10.16b
	eor	w30, w30, w14, ror #19
	add	v9.4s, v13.4s, v9.4s
	add	w7, w7, w26
	mla	v16.4s, v10.4s, v19.s[0]
	ror	w26, w1, #6
	shl	v11.4s, v15.4s, #27
	eor	w26, w26, w27, ror #11
	zip1	v12.4s, v24.4s, v24.4s
	eor	w27, w30, w14, lsr #10
	shl	v13.4s, v15.4s, #13
	add	w7, w7, w26
	usra	v16.4s, v10.4s, #2
	add	w24, w24, w20
	sri	v13.4s, v15.4s, #19
	add	w24, w24, w27
	eor	v28.16b, v29.16b, v28.16b
	eor	w26, w4, w4, ror #9
	sri	v11.4s, v15.4s, #5
	eor	w27, w4, w11
	shrn	v29.2s, v12.2d, #17
	shrn	v10.2s, v12.2d, #19
	add	v25.4s, v25.4s, v24.4s
	and	w28, w27, w28
	eor	v11.16b, v15.16b, v11.16b
	eor	w28, w28, w11
	eor	v11.16b, v11.16b, v13.16b
	ror	w30, w4, #2
	zip2	v13.4s, v24.4s, v24.4s
	eor	w26, w30, w26, ror #13
	add	v20.4s, v20.4s, v28.4s
	orr	w30, wzr, w6, ror #7
	mla	v9.4s, v11.4s, v19.s[1]
	shrn2	v10.4s, v13.2d, #19
	shrn2	v29.4s, v13.2d, #17
	ushr	v28.4s, v24.4s, #10
	add	w28, w7, w28
	eor	v29.16b, v29.16b, v10.16b
	eor	w30, w30, w6, ror #18
	ushr	v10.4s, v24.4s, #3
	add	w26, w28, w26
	usra	v9.4s, v11.4s, #6
	ldr	w28, [x3, #120]
	shrn	v11.2s, v12.2d, #7
	shrn	v12.2s, v12.2d, #18
	eor	v28.16b, v29.16b, v28.16b
	add	w2, w2, w28
	shl	v29.4s, v16.4s, #21
	ror	w28, w5, #17
	add	v17.4s, v17.4s, v26.4s
	eor	w30, w30, w6, lsr #3
	add	v28.4s, v8.4s, v28.4s
	add	w0, w0, w7
	bsl	v14.16b, v16.16b, v3.16b
	add	w2, w2, w6
	shl	v8.4s, v16.4s, #12
	eor	w7, w1, w10
	shrn2	v12.4s, v13.2d, #18
	shrn2	v11.4s, v13.2d, #7
	add	v5.4s, v9.4s, v5.4s
	and	w7, w7, w0
	sri	v29.4s, v16.4s, #11
	add	w16, w16, w30
	shl	v13.4s, v5.4s, #13
	eor	v11.16b, v11.16b, v12.16b
	eor	w7, w7, w10
	eor	v10.16b, v11.16b, v10.16b
	add	v26.4s, v26.4s, v10.4s
	eor	w30, w26, w4
	sri	v8.4s, v16.4s, #20
	and	w27, w30, w27
	eor	v29.16b, v16.16b, v29.16b
	eor	w28, w28, w5, ror #19
	add	v7.4s, v14.4s, v7.4s
	eor	w28, w28, w5, lsr #10
	sri	v13.4s, v5.4s, #19
	add	w16, w16, w13
	zip2	v10.4s, v27.4s, v27.4s
	add	v11.4s, v4.4s, v28.4s
	bit	v4.16b, v15.16b, v5.16b
	add	w16, w16, w28
	shl	v12.4s, v5.4s, #27
	eor	v29.16b, v29.16b, v8.16b
	eor	w27, w27, w4
	add	v4.4s, v30.4s, v4.4s
	eor	w28, w0, w0, ror #14
	zip1	v30.4s, v27.4s, v27.4s
	add	w2, w2, w7
	sri	v12.4s, v5.4s, #5
	ror	w7, w0, #6
	mla	v7.4s, v29.4s, v19.s[0]
	eor	w7, w7, w28, ror #11
	mla	v11.4s, v0.4s, v31.s[2]
	shrn	v8.2s, v30.2d, #19
	shrn	v14.2s, v30.2d, #17
	eor	v12.16b, v5.16b, v12.16b
	ror	w28, w26, #2
	eor	v12.16b, v12.16b, v13.16b
	add	w2, w2, w7
	usra	v7.4s, v29.4s, #2
	orr	w7, wzr, w15, ror #7
	shrn2	v8.4s, v10.2d, #19
	shrn2	v14.4s, v10.2d, #17
	mla	v4.4s, v12.4s, v19.s[1]
	add	w25, w25, w2
	eor	v29.16b, v14.16b, v8.16b
	add	w2, w2, w27
	ushr	v8.4s, v27.4s, #10
	eor	w7, w7, w15, ror #18
	ushr	v13.4s, v27.4s, #3
	eor	w7, w7, w15, lsr #3
	usra	v4.4s, v12.4s, #6
	add	w6, w6, w7
	shl	v12.4s, v7.4s, #12
	ldr	w7, [x3, #124]
	eor	v29.16b, v29.16b, v8.16b
	eor	w27, w0, w1
	add	v22.4s, v22.4s, v29.4s
	add	w7, w10, w7
	shrn	v29.2s, v30.2d, #18
	shrn	v30.2s, v30.2d, #7
	eor	v8.16b, v7.16b, v16.16b
	and	w10, w27, w25
	add	v14.4s, v15.4s, v22.4s
	eor	w27, w26, w26, ror #9
	shrn2	v29.4s, v10.2d, #18
	shrn2	v30.4s, v10.2d, #7
	mla	v14.4s, v0.4s, v31.s[3]
	eor	w27, w28, w27, ror #13
	eor	v29.16b, v30.16b, v29.16b
	add	w7, w7, w15
	add	v30.4s, v4.4s, v3.4s
	eor	w10, w10, w1
	sri	v12.4s, v7.4s, #20
	shl	v31.4s, v7.4s, #21
	add	w6, w6, w19
	bif	v3.16b, v16.16b, v8.16b
	add	w2, w2, w27
	sri	v31.4s, v7.4s, #11
	ror	w27, w25, #6
	add	v3.4s, v3.4s, v9.4s
	ror	w28, w24, #17
	shl	v9.4s, v30.4s, #27
	add	w7, w7, w10
	eor	v29.16b, v29.16b, v13.16b
	eor	w10, w28, w24, ror #19
	bit	v15.16b, v5.16b, v30.16b
	eor	w10, w10, w24, lsr #10
	sri	v9.4s, v30.4s, #5
	zip1	v10.4s, v28.4s, v28.4s
	add	w6, w6, w10
	eor	v31.16b, v7.16b, v31.16b
	eor	w10, w25, w25, ror #14
	shl	v13.4s, v30.4s, #13
	eor	w28, w2, w2, ror #9
	eor	v31.16b, v31.16b, v12.16b
	eor	w10, w27, w10, ror #11
	ushr	v12.4s, v28.4s, #10
	mla	v3.4s, v31.4s, v19.s[0]
	add	w7, w7, w10
	add	v18.4s, v18.4s, v27.4s
	ror	w10, w2, #2
	sri	v13.4s, v30.4s, #19
	eor	w27, w2, w26
	add	v24.4s, v24.4s, v29.4s
	eor	w10, w10, w28, ror #13
	eor	v29.16b, v30.16b, v9.16b
	and	w28, w27, w30
	zip2	v9.4s, v28.4s, v28.4s
	orr	w30, wzr, w17, ror #7
	add	v11.4s, v11.4s, v15.4s
	eor	w30, w30, w17, ror #18
	usra	v3.4s, v31.4s, #2
	eor	w30, w30, w17, lsr #3
	eor	v29.16b, v29.16b, v13.16b
	eor	w28, w28, w26
	mla	v11.4s, v29.4s, v19.s[1]
	bsl	v8.16b, v3.16b, v7.16b
	shrn	v31.2s, v10.2d, #18
	shrn	v13.2s, v10.2d, #19
	shl	v15.4s, v3.4s, #21
	add	w28, w7, w28
	add	v4.4s, v8.4s, v4.4s
	add	w7, w11, w7
	usra	v11.4s, v29.4s, #6
	add	w11, w15, w30
	shrn	v29.2s, v10.2d, #7
	ldr	w15, [x3, #128]
	shrn2	v13.4s, v9.2d, #19
	shrn2	v31.4s, v9.2d, #18
	ror	w30, w16, #17
	shrn	v8.2s, v10.2d, #17
	add	v16.4s, v11.4s, v16.4s
	add	w1, w1, w15
	ldr	q10, [sp, #160]
	eor	w15, w25, w0
	sri	v15.4s, v3.4s, #11
	shrn2	v8.4s, v9.2d, #17
	shrn2	v29.4s, v9.2d, #7
	eor	v9.16b, v3.16b, v15.16b
	eor	w30, w30, w16, ror #19
	zip1	v15.4s, v22.4s, v22.4s
	and	w15, w15, w7
	eor	v8.16b, v8.16b, v13.16b
	add	w10, w28, w10
	eor	v29.16b, v29.16b, v31.16b
	ushr	v31.4s, v28.4s, #3
	shl	v13.4s, v3.4s, #12
	add	w11, w11, w8
	eor	v8.16b, v8.16b, v12.16b
	eor	w28, w30, w16, lsr #10
	sri	v13.4s, v3.4s, #20
	add	w11, w11, w28
	zip2	v12.4s, v22.4s, v22.4s
	eor	w15, w15, w0
	eor	v29.16b, v29.16b, v31.16b
	add	w1, w1, w17
	add	v2.4s, v2.4s, v8.4s
	eor	w28, w7, w7, ror #14
	shl	v31.4s, v16.4s, #13
	ror	w30, w7, #6
	eor	v8.16b, v9.16b, v13.16b
	eor	w28, w30, w28, ror #11
	shl	v9.4s, v16.4s, #27
	eor	w30, w10, w2
	add	v13.4s, v5.4s, v2.4s
	add	w1, w1, w15
	add	v27.4s, v27.4s, v29.4s
	orr	w15, wzr, w22, ror #7
	bit	v5.16b, v30.16b, v16.16b
	and	w27, w30, w27
	sri	v9.4s, v16.4s, #5
	add	w1, w1, w28
	add	v5.4s, v14.4s, v5.4s
	eor	w28, w10, w10, ror #9
	shrn	v29.2s, v15.2d, #19
	shrn	v14.2s, v15.2d, #17
	sri	v31.4s, v16.4s, #19
	eor	w27, w27, w2
	mla	v4.4s, v8.4s, v19.s[0]
	add	w27, w1, w27
	add	v10.4s, v10.4s, v28.4s
	add	w1, w4, w1
	eor	v9.16b, v16.16b, v9.16b
	eor	w4, w15, w22, ror #18
	eor	w4, w4, w22, lsr #3
	shrn2	v14.4s, v12.2d, #17
	usra	v4.4s, v8.4s, #2
	add	w4, w17, w4
	ldr	q8, [x3, #144]
	ror	w15, w10, #2
	eor	w17, w1, w1, ror #14
	shrn2	v29.4s, v12.2d, #19
	eor	v31.16b, v9.16b, v31.16b
	eor	w15, w15, w28, ror #13
	mla	v5.4s, v31.4s, v19.s[1]
	add	w15, w27, w15
	eor	v9.16b, v4.16b, v3.16b
	ldr	w27, [x3, #132]
	eor	v29.16b, v14.16b, v29.16b
	ror	w28, w6, #17
	ushr	v14.4s, v22.4s, #10
	add	w0, w0, w27
	usra	v5.4s, v31.4s, #6
	eor	w27, w7, w25
	shl	v31.4s, v4.4s, #21
	str	q27, [sp, #160]
	shrn	v27.2s, v15.2d, #18
	shrn	v15.2s, v15.2d, #7
	eor	v29.16b, v29.16b, v14.16b
	add	w0, w0, w22
	shrn2	v27.4s, v12.2d, #18
	shrn2	v15.4s, v12.2d, #7
	shl	v12.4s, v4.4s, #12
	eor	v27.16b, v15.16b, v27.16b
	and	w27, w27, w1
	add	v14.4s, v5.4s, v7.4s
	sri	v31.4s, v4.4s, #11
	eor	w27, w27, w25
	add	v1.4s, v1.4s, v29.4s
	add	w0, w0, w27
	ushr	v29.4s, v2.4s, #10
	ror	w27, w1, #6
	bif	v7.16b, v3.16b, v9.16b
	eor	w28, w28, w6, ror #19
	add	v15.4s, v30.4s, v1.4s
	eor	w17, w27, w17, ror #11
	add	v7.4s, v7.4s, v11.4s
	eor	v31.16b, v4.16b, v31.16b
	add	w4, w4, w23
	ushr	v11.4s, v22.4s, #3
	add	w0, w0, w17
	mla	v13.4s, v0.4s, v8.s[0]
	eor	w17, w15, w10
	sri	v12.4s, v4.4s, #20
	ror	w27, w15, #2
	bit	v30.16b, v16.16b, v14.16b
	eor	w28, w28, w6, lsr #10
	eor	v27.16b, v27.16b, v11.16b
	add	w4, w4, w28
	eor	v31.16b, v31.16b, v12.16b
	eor	w28, w15, w15, ror #9
	shl	v11.4s, v14.4s, #13
	and	w30, w17, w30
	mla	v7.4s, v31.4s, v19.s[0]
	eor	w30, w30, w10
	add	v27.4s, v28.4s, v27.4s
	eor	w27, w27, w28, ror #13
	add	v28.4s, v13.4s, v30.4s
	mla	v15.4s, v0.4s, v8.s[1]
	zip2	v30.4s, v2.4s, v2.4s
	orr	w28, wzr, w21, ror #7
	shl	v12.4s, v14.4s, #27
	str	q27, [sp, #176]
	usra	v7.4s, v31.4s, #2
	add	w30, w0, w30
	sri	v12.4s, v14.4s, #5
	eor	w28, w28, w21, ror #18
	zip1	v27.4s, v2.4s, v2.4s
	eor	w28, w28, w21, lsr #3
	sri	v11.4s, v14.4s, #19
	add	w27, w30, w27
	shrn	v31.2s, v27.2d, #17
	shrn	v13.2s, v27.2d, #19
	eor	v12.16b, v14.16b, v12.16b
	add	w22, w22, w28
	shrn2	v13.4s, v30.2d, #19
	shrn2	v31.4s, v30.2d, #17
	eor	v11.16b, v12.16b, v11.16b
	ldr	w28, [x3, #136]
	shrn	v12.2s, v27.2d, #18
	ror	w30, w11, #17
	eor	v31.16b, v31.16b, v13.16b
	add	w0, w26, w0
	mla	v28.4s, v11.4s, v19.s[1]
	add	w25, w25, w28
	shl	v13.4s, v7.4s, #21
	eor	w26, w30, w11, ror #19
	eor	v29.16b, v31.16b, v29.16b
	eor	w26, w26, w11, lsr #10
	ushr	v31.4s, v2.4s, #3
	eor	w28, w1, w7
	bsl	v9.16b, v7.16b, v4.16b
	add	v17.4s, v17.4s, v29.4s
	eor	w30, w0, w0, ror #14
	zip1	v29.4s, v1.4s, v1.4s
	usra	v28.4s, v11.4s, #6
	shrn2	v12.4s, v30.2d, #18
	shrn	v27.2s, v27.2d, #7
	sri	v13.4s, v7.4s, #11
	add	w22, w22, w14
	shl	v11.4s, v7.4s, #12
	add	w25, w25, w21
	eor	v13.16b, v7.16b, v13.16b
	add	w22, w22, w26
	sri	v11.4s, v7.4s, #20
	and	w26, w28, w0
	shrn2	v27.4s, v30.2d, #7
	shrn	v30.2s, v29.2d, #17
	add	v5.4s, v9.4s, v5.4s
	ror	w28, w0, #6
	add	v9.4s, v16.4s, v17.4s
	eor	w26, w26, w7
	eor	v27.16b, v27.16b, v12.16b
	eor	w28, w28, w30, ror #11
	add	v3.4s, v28.4s, v3.4s
	add	w25, w25, w26
	eor	v27.16b, v27.16b, v31.16b
	eor	w26, w27, w27, ror #9
	ldr	q31, [sp, #192]
	eor	w30, w27, w15
	eor	v11.16b, v13.16b, v11.16b
	add	w25, w25, w28
	bit	v16.16b, v14.16b, v3.16b
	ror	w28, w27, #2
	shl	v12.4s, v3.4s, #27
	add	w2, w2, w25
	mla	v5.4s, v11.4s, v19.s[0]
	and	w17, w30, w17
	sri	v12.4s, v3.4s, #5
	eor	w26, w28, w26, ror #13
	eor	w17, w17, w15
	shrn	v13.2s, v29.2d, #19
	add	v31.4s, v31.4s, v22.4s
	orr	w28, wzr, w9, ror #7
	usra	v5.4s, v11.4s, #2
	add	w17, w25, w17
	add	v16.4s, v15.4s, v16.4s
	zip2	v11.4s, v1.4s, v1.4s
	eor	w25, w28, w9, ror #18
	shl	v15.4s, v3.4s, #13
	eor	w25, w25, w9, lsr #3
	shrn2	v30.4s, v11.2d, #17
	shrn2	v13.4s, v11.2d, #19
	add	v22.4s, v22.4s, v27.4s
	ror	w28, w4, #17
	add	v6.4s, v6.4s, v2.4s
	add	w21, w21, w25
	ushr	v27.4s, v1.4s, #10
	add	w21, w21, w5
	eor	v12.16b, v3.16b, v12.16b
	eor	w25, w28, w4, ror #19
	sri	v15.4s, v3.4s, #19
	ldr	w28, [x3, #140]
	eor	v30.16b, v30.16b, v13.16b
	eor	v12.16b, v12.16b, v15.16b
	add	w7, w7, w28
	mla	v16.4s, v12.4s, v19.s[1]
	eor	w28, w0, w1
	eor	v27.16b, v30.16b, v27.16b
	eor	w25, w25, w4, lsr #10
	shrn	v30.2s, v29.2d, #7
	shrn	v29.2s, v29.2d, #18
	shl	v13.4s, v5.4s, #21
	and	w28, w28, w2
	usra	v16.4s, v12.4s, #6
	add	w7, w7, w9
	ushr	v12.4s, v1.4s, #3
	add	w21, w21, w25
	shl	v15.4s, v5.4s, #12
	add	w17, w17, w26
	add	v25.4s, v25.4s, v27.4s
	eor	w25, w2, w2, ror #14
	shrn2	v30.4s, v11.2d, #7
	shrn2	v29.4s, v11.2d, #18
	sri	v15.4s, v5.4s, #20
	eor	v27.16b, v5.16b, v7.16b
	eor	w26, w28, w1
	eor	v29.16b, v30.16b, v29.16b
	ror	w28, w2, #6
	sri	v13.4s, v5.4s, #11
	add	w7, w7, w26
	add	v30.4s, v16.4s, v4.4s
	orr	w26, wzr, w12, ror #7
	eor	v11.16b, v5.16b, v13.16b
	eor	w25, w28, w25, ror #11
	bif	v4.16b, v7.16b, v27.16b
	eor	w28, w17, w27
	shl	v13.4s, v30.4s, #27
	and	w30, w28, w30
	add	v4.4s, v4.4s, v28.4s
	eor	w26, w26, w12, ror #18
	mla	v9.4s, v0.4s, v8.s[2]
	eor	w26, w26, w12, lsr #3
	shl	v28.4s, v30.4s, #13
	add	w7, w7, w25
	eor	v11.16b, v11.16b, v15.16b
	eor	w25, w30, w27
	sri	v13.4s, v30.4s, #5
	add	v15.4s, v14.4s, v25.4s
	ror	w30, w17, #2
	mla	v4.4s, v11.4s, v19.s[0]
	add	w10, w10, w7
	sri	v28.4s, v30.4s, #19
	add	w7, w7, w25
	eor	v29.16b, v29.16b, v12.16b
	eor	w25, w17, w17, ror #9
	add	v2.4s, v2.4s, v29.4s
	add	w9, w9, w26
	bit	v14.16b, v3.16b, v30.16b
	ror	w26, w22, #17
	eor	v29.16b, v30.16b, v13.16b
	eor	w25, w30, w25, ror #13
	mla	v15.4s, v0.4s, v8.s[3]
	add	v8.4s, v9.4s, v14.4s
	eor	w26, w26, w22, ror #19
	zip1	v9.4s, v17.4s, v17.4s
	add	w7, w7, w25
	ushr	v12.4s, v17.4s, #10
	eor	w25, w2, w0
	eor	v28.16b, v29.16b, v28.16b
	ldr	w30, [x3, #144]
	usra	v4.4s, v11.4s, #2
	add	w9, w9, w24
	mla	v8.4s, v28.4s, v19.s[1]
	add	w1, w1, w30
	zip2	v29.4s, v17.4s, v17.4s
	shl	v11.4s, v4.4s, #21
	add	v21.4s, v21.4s, v1.4s
	and	w25, w25, w10
	bsl	v27.16b, v4.16b, v5.16b
	add	w1, w1, w12
	usra	v8.4s, v28.4s, #6
	eor	w25, w25, w0
	sri	v11.4s, v4.4s, #11
	add	w1, w1, w25
	shrn	v28.2s, v9.2d, #19
	shrn	v13.2s, v9.2d, #17
	add	v16.4s, v27.4s, v16.4s
	eor	w25, w10, w10, ror #14
	shrn2	v13.4s, v29.2d, #17
	shrn	v27.2s, v9.2d, #7
	shrn2	v28.4s, v29.2d, #19
	shrn	v9.2s, v9.2d, #18
	shl	v14.4s, v4.4s, #12
	eor	w30, w7, w17
	add	v23.4s, v23.4s, v17.4s
	eor	v28.16b, v13.16b, v28.16b
	zip2	v13.4s, v25.4s, v25.4s
	eor	w26, w26, w22, lsr #10
	add	v7.4s, v8.4s, v7.4s
	and	w28, w30, w28
	shrn2	v27.4s, v29.2d, #7
	shrn2	v9.4s, v29.2d, #18
	eor	v28.16b, v28.16b, v12.16b
	add	w9, w9, w26
	zip1	v29.4s, v25.4s, v25.4s
	ror	w26, w10, #6
	add	v18.4s, v18.4s, v28.4s
	eor	w28, w28, w17
	eor	v27.16b, v27.16b, v9.16b
	eor	w25, w26, w25, ror #11
	shl	v28.4s, v7.4s, #27
	ushr	v9.4s, v17.4s, #3
	add	v12.4s, v3.4s, v18.4s
	add	w1, w1, w25
	eor	v27.16b, v27.16b, v9.16b
	add	w15, w15, w1
	sri	v14.4s, v4.4s, #20
	ror	w25, w7, #2
	shl	v9.4s, v7.4s, #13
	eor	w26, w7, w7, ror #9
	eor	v11.16b, v4.16b, v11.16b
	add	w1, w1, w28
	bit	v3.16b, v30.16b, v7.16b
	eor	w25, w25, w26, ror #13
	add	v1.4s, v1.4s, v27.4s
	ror	w26, w21, #17
	eor	v27.16b, v11.16b, v14.16b
	add	w1, w1, w25
	mla	v16.4s, v27.4s, v19.s[0]
	eor	w25, w26, w21, ror #19
	sri	v28.4s, v7.4s, #5
	orr	w26, wzr, w20, ror #7
	shrn	v11.2s, v29.2d, #17
	ldr	w28, [x3, #148]
	sri	v9.4s, v7.4s, #19
	eor	v28.16b, v7.16b, v28.16b
	eor	w26, w26, w20, ror #18
	ldr	q14, [x3, #160]
	eor	w26, w26, w20, lsr #3
	add	v3.4s, v15.4s, v3.4s
	add	w0, w0, w28
	usra	v16.4s, v27.4s, #2
	eor	w25, w25, w21, lsr #10
	eor	v27.16b, v28.16b, v9.16b
	eor	w28, w10, w2
	mla	v3.4s, v27.4s, v19.s[1]
	add	w0, w0, w20
	shrn	v28.2s, v29.2d, #19
	add	w12, w12, w26
	ushr	v9.4s, v25.4s, #10
	eor	w26, w15, w15, ror #14
	shrn	v15.2s, v29.2d, #18
	shrn2	v28.4s, v13.2d, #19
	usra	v3.4s, v27.4s, #6
	add	w12, w12, w16
	shl	v27.4s, v16.4s, #21
	add	w12, w12, w25
	shrn	v29.2s, v29.2d, #7
	shrn2	v11.4s, v13.2d, #17
	sri	v27.4s, v16.4s, #11
	ror	w25, w15, #6
	eor	v28.16b, v11.16b, v28.16b
	and	w28, w28, w15
	shrn2	v29.4s, v13.2d, #7
	shrn2	v15.4s, v13.2d, #18
	shl	v11.4s, v16.4s, #12
	eor	w25, w25, w26, ror #11
	add	v13.4s, v3.4s, v5.4s
	ror	w26, w1, #2
	sri	v11.4s, v16.4s, #20
	eor	w28, w28, w2
	eor	v28.16b, v28.16b, v9.16b
	add	w0, w0, w28
	add	v28.4s, v10.4s, v28.4s
	eor	v9.16b, v16.16b, v4.16b
	add	w0, w0, w25
	add	v10.4s, v30.4s, v28.4s
	bif	v5.16b, v4.16b, v9.16b
	eor	w25, w1, w1, ror #9
	eor	v29.16b, v29.16b, v15.16b
	eor	v27.16b, v16.16b, v27.16b
	eor	w28, w1, w7
	mla	v12.4s, v0.4s, v14.s[0]
	and	w30, w28, w30
	eor	v27.16b, v27.16b, v11.16b
	eor	w30, w30, w7
	bit	v30.16b, v7.16b, v13.16b
	eor	w25, w26, w25, ror #13
	zip1	v11.4s, v18.4s, v18.4s
	ushr	v15.4s, v25.4s, #3
	add	w26, w27, w0
	add	v30.4s, v12.4s, v30.4s
	add	w0, w0, w30
	add	v5.4s, v5.4s, v8.4s
	orr	w27, wzr, w13, ror #7
	shl	v8.4s, v13.4s, #13
	eor	w27, w27, w13, ror #18
	shl	v12.4s, v13.4s, #27
	add	w0, w0, w25
	mla	v5.4s, v27.4s, v19.s[0]
	eor	w25, w15, w10
	eor	v29.16b, v29.16b, v15.16b
	ror	w30, w9, #17
	add	v17.4s, v17.4s, v29.4s
	eor	w27, w27, w13, lsr #3
	sri	v12.4s, v13.4s, #5
	eor	w30, w30, w9, ror #19
	usra	v5.4s, v27.4s, #2
	add	w20, w20, w27
	mla	v10.4s, v0.4s, v14.s[1]
	and	w25, w25, w26
	shrn	v27.2s, v11.2d, #17
	shrn	v29.2s, v11.2d, #19
	sri	v8.4s, v13.4s, #19
	eor	w25, w25, w10
	eor	v12.16b, v13.16b, v12.16b
	add	w20, w20, w6
	eor	v8.16b, v12.16b, v8.16b
	ldr	w27, [x3, #152]
	bsl	v9.16b, v5.16b, v16.16b
	eor	w30, w30, w9, lsr #10
	zip2	v12.4s, v18.4s, v18.4s
	add	w2, w2, w27
	add	v3.4s, v9.4s, v3.4s
	add	v24.4s, v24.4s, v28.4s
	add	w20, w20, w30
	mla	v30.4s, v8.4s, v19.s[1]
	shrn	v9.2s, v11.2d, #7
	shrn2	v29.4s, v12.2d, #19
	shrn2	v27.4s, v12.2d, #17
	shrn	v11.2s, v11.2d, #18
	shl	v15.4s, v5.4s, #21
	eor	w27, w26, w26, ror #14
	eor	v27.16b, v27.16b, v29.16b
	add	w2, w2, w13
	ushr	v29.4s, v18.4s, #10
	ror	w30, w26, #6
	usra	v30.4s, v8.4s, #6
	add	w2, w2, w25
	eor	v27.16b, v27.16b, v29.16b
	eor	w25, w0, w1
	add	v27.4s, v31.4s, v27.4s
	eor	w27, w30, w27, ror #11
	add	v4.4s, v30.4s, v4.4s
	ror	w30, w0, #2
	ushr	v29.4s, v18.4s, #3
	add	w2, w2, w27
	shrn2	v11.4s, v12.2d, #18
	shrn2	v9.4s, v12.2d, #7
	sri	v15.4s, v5.4s, #11
	eor	w27, w0, w0, ror #9
	shl	v31.4s, v5.4s, #12
	and	w28, w25, w28
	zip2	v8.4s, v28.4s, v28.4s
	eor	w28, w28, w1
	shl	v12.4s, v4.4s, #13
	eor	w27, w30, w27, ror #13
	add	v26.4s, v26.4s, v18.4s
	ldr	w30, [x3, #156]
	sri	v31.4s, v5.4s, #20
	add	w28, w2, w28
	eor	v15.16b, v5.16b, v15.16b
	eor	v9.16b, v9.16b, v11.16b
	add	w27, w28, w27
	eor	v31.16b, v15.16b, v31.16b
	mla	v3.4s, v31.4s, v19.s[0]
	add	w2, w17, w2
	add	v11.4s, v7.4s, v27.4s
	ror	w17, w12, #17
	eor	v29.16b, v9.16b, v29.16b
	orr	w28, wzr, w19, ror #7
	sri	v12.4s, v4.4s, #19
	eor	w17, w17, w12, ror #19
	zip1	v9.4s, v28.4s, v28.4s
	add	w10, w10, w30
	shl	v15.4s, v4.4s, #27
	add	w10, w10, w19
	mla	v11.4s, v0.4s, v14.s[2]
	eor	w30, w26, w15
	bit	v7.16b, v13.16b, v4.16b
	sri	v15.4s, v4.4s, #5
	eor	w28, w28, w19, ror #18
	add	v7.4s, v10.4s, v7.4s
	and	w30, w30, w2
	add	v20.4s, v20.4s, v25.4s
	eor	w28, w28, w19, lsr #3
	usra	v3.4s, v31.4s, #2
	eor	v31.16b, v4.16b, v15.16b
	add	w13, w13, w28
	eor	v31.16b, v31.16b, v12.16b
	eor	w28, w30, w15
	shrn	v10.2s, v9.2d, #17
	shrn	v12.2s, v9.2d, #19
	mla	v7.4s, v31.4s, v19.s[1]
	eor	w17, w17, w12, lsr #10
	shrn2	v12.4s, v8.2d, #19
	shrn	v15.2s, v9.2d, #18
	shrn	v9.2s, v9.2d, #7
	shrn2	v10.4s, v8.2d, #17
	add	v25.4s, v25.4s, v29.4s
	usra	v7.4s, v31.4s, #6
	add	w13, w13, w11
	ushr	v29.4s, v28.4s, #10
	eor	w30, w27, w0
	eor	v31.16b, v10.16b, v12.16b
	add	w13, w13, w17
	eor	v10.16b, v3.16b, v5.16b
	add	w10, w10, w28
	shrn2	v9.4s, v8.2d, #7
	shrn2	v15.4s, v8.2d, #18
	add	v8.4s, v7.4s, v16.4s
	eor	w17, w2, w2, ror #14
	shl	v12.4s, v3.4s, #21
	and	w25, w30, w25
	eor	v9.16b, v9.16b, v15.16b
	ror	w28, w2, #6
	shl	v15.4s, v3.4s, #12
	eor	v29.16b, v31.16b, v29.16b
	add	v6.4s, v6.4s, v29.4s
	eor	w17, w28, w17, ror #11
	sri	v12.4s, v3.4s, #11
	sri	v15.4s, v3.4s, #20
	add	w10, w10, w17
	bif	v16.16b, v5.16b, v10.16b
	eor	w17, w25, w0
	ushr	v29.4s, v28.4s, #3
	add	v16.4s, v16.4s, v30.4s
	shl	v30.4s, v8.4s, #27
	eor	w25, w27, w27, ror #9
	eor	v31.16b, v3.16b, v12.16b
	ror	w28, w27, #2
	eor	v31.16b, v31.16b, v15.16b
	eor	w25, w28, w25, ror #13
	sri	v30.4s, v8.4s, #5
	add	w7, w7, w10
	mla	v16.4s, v31.4s, v19.s[0]
	add	w10, w10, w17
	add	v12.4s, v13.4s, v6.4s
	orr	w17, wzr, w8, ror #7
	eor	v29.16b, v9.16b, v29.16b
	eor	w17, w17, w8, ror #18
	eor	v30.16b, v8.16b, v30.16b
	eor	w17, w17, w8, lsr #3
	zip1	v9.4s, v27.4s, v27.4s
	ldr	w28, [x3, #160]
	shl	v15.4s, v8.4s, #13
	add	w17, w19, w17
	bit	v13.16b, v4.16b, v8.16b
	sri	v15.4s, v8.4s, #19
	add	w15, w15, w28
	usra	v16.4s, v31.4s, #2
	add	w10, w10, w25
	mla	v12.4s, v0.4s, v14.s[3]
	eor	w19, w2, w26
	shrn	v31.2s, v9.2d, #17
	shrn	v14.2s, v9.2d, #19
	eor	v30.16b, v30.16b, v15.16b
	and	w19, w19, w7
	zip2	v15.4s, v27.4s, v27.4s
	ror	w25, w20, #17
	bsl	v10.16b, v16.16b, v3.16b
	add	w17, w17, w4
	add	v11.4s, v11.4s, v13.4s
	eor	w19, w19, w26
	shrn2	v14.4s, v15.2d, #19
	shrn2	v31.4s, v15.2d, #17
	shl	v13.4s, v16.4s, #12
	add	w15, w15, w8
	mla	v11.4s, v30.4s, v19.s[1]
	ror	w28, w7, #6
	eor	v31.16b, v31.16b, v14.16b
	add	v18.4s, v18.4s, v29.4s
	add	w15, w15, w19
	zip1	v29.4s, v6.4s, v6.4s
	ushr	v14.4s, v27.4s, #10
	eor	w19, w7, w7, ror #14
	usra	v11.4s, v30.4s, #6
	eor	w25, w25, w20, ror #19
	shl	v30.4s, v16.4s, #21
	eor	w25, w25, w20, lsr #10
	eor	v31.16b, v31.16b, v14.16b
	eor	w19, w28, w19, ror #11
	shrn	v14.2s, v9.2d, #7
	sri	v30.4s, v16.4s, #11
	eor	w28, w10, w27
	and	w30, w28, w30
	shrn	v9.2s, v9.2d, #18
	eor	v30.16b, v16.16b, v30.16b
	sri	v13.4s, v16.4s, #20
	eor	w30, w30, w27
	add	v5.4s, v11.4s, v5.4s
	add	w17, w17, w25
	shrn2	v9.4s, v15.2d, #18
	shrn2	v14.4s, v15.2d, #7
	add	v21.4s, v21.4s, v31.4s
	add	w15, w15, w19
	add	v7.4s, v10.4s, v7.4s
	add	w19, w15, w30
	zip2	v31.4s, v6.4s, v6.4s
	add	w1, w1, w15
	add	v10.4s, v4.4s, v21.4s
	ror	w15, w10, #2
	ushr	v15.4s, v27.4s, #3
	eor	v30.16b, v30.16b, v13.16b
	ldr	w25, [x3, #164]
	bit	v4.16b, v8.16b, v5.16b
	orr	w30, wzr, w23, ror #7
	eor	v9.16b, v14.16b, v9.16b
	eor	w30, w30, w23, ror #18
	add	v4.4s, v12.4s, v4.4s
	add	w25, w26, w25
	shrn	v12.2s, v29.2d, #19
	shrn	v13.2s, v29.2d, #17
	mla	v7.4s, v30.4s, v19.s[0]
	eor	w26, w7, w2
	shl	v14.4s, v5.4s, #27
	eor	w30, w30, w23, lsr #3
	eor	v9.16b, v9.16b, v15.16b
	add	w8, w8, w30
	sri	v14.4s, v5.4s, #5
	and	w26, w26, w1
	shl	v15.4s, v5.4s, #13
	eor	w30, w10, w10, ror #9
	eor	v14.16b, v5.16b, v14.16b
	eor	w26, w26, w2
	usra	v7.4s, v30.4s, #2
	eor	w15, w15, w30, ror #13
	sri	v15.4s, v5.4s, #19
	add	w15, w19, w15
	ldr	q30, [x3, #176]
	ror	w19, w13, #17
	eor	v14.16b, v14.16b, v15.16b
	eor	w30, w1, w1, ror #14
	shrn2	v12.4s, v31.2d, #19
	shrn2	v13.4s, v31.2d, #17
	ushr	v15.4s, v6.4s, #10
	add	w25, w25, w23
	mla	v4.4s, v14.4s, v19.s[1]
	add	w25, w25, w26
	eor	v12.16b, v13.16b, v12.16b
	ror	w26, w1, #6
	eor	v12.16b, v12.16b, v15.16b
	add	w8, w8, w22
	add	v23.4s, v23.4s, v12.4s
	eor	w26, w26, w30, ror #11
	add	w25, w25, w26
	shrn	v12.2s, v29.2d, #18
	usra	v4.4s, v14.4s, #6
	eor	w26, w15, w10
	shl	v13.4s, v7.4s, #12
	shrn	v29.2s, v29.2d, #7
	shrn2	v12.4s, v31.2d, #18
	add	v14.4s, v4.4s, v3.4s
	mla	v10.4s, v0.4s, v30.s[0]
	eor	w30, w15, w15, ror #9
	add	v28.4s, v28.4s, v9.4s
	and	w28, w26, w28
	shl	v9.4s, v7.4s, #21
	add	w0, w0, w25
	eor	v15.16b, v7.16b, v16.16b
	eor	w28, w28, w10
	add	w25, w25, w28
	shrn2	v29.4s, v31.2d, #7
	ldr	q31, [sp, #160]
	ror	w28, w15, #2
	eor	v29.16b, v29.16b, v12.16b
	eor	w28, w28, w30, ror #13
	sri	v13.4s, v7.4s, #20
	str	q28, [sp, #160]
	bif	v3.16b, v16.16b, v15.16b
	add	w25, w25, w28
	add	v28.4s, v31.4s, v27.4s
	orr	w28, wzr, w14, ror #7
	ushr	v31.4s, v6.4s, #3
	eor	w19, w19, w13, ror #19
	shl	v12.4s, v14.4s, #27
	eor	w19, w19, w13, lsr #10
	sri	v9.4s, v7.4s, #11
	eor	w28, w28, w14, ror #18
	sri	v12.4s, v14.4s, #5
	add	w8, w8, w19
	eor	v29.16b, v29.16b, v31.16b
	ror	w19, w17, #17
	zip1	v31.4s, v21.4s, v21.4s
	ldr	w30, [x3, #168]
	add	v3.4s, v3.4s, v11.4s
	eor	v9.16b, v7.16b, v9.16b
	add	w2, w2, w30
	eor	v9.16b, v9.16b, v13.16b
	eor	w30, w0, w0, ror #14
	mla	v3.4s, v9.4s, v19.s[0]
	eor	w19, w19, w17, ror #19
	add	v27.4s, v27.4s, v29.4s
	eor	w28, w28, w14, lsr #3
	shl	v29.4s, v14.4s, #13
	add	w23, w23, w28
	add	v11.4s, v8.4s, v23.4s
	add	w23, w23, w21
	bit	v8.16b, v5.16b, v14.16b
	ror	w28, w0, #6
	ldr	q13, [sp, #176]
	eor	w19, w19, w17, lsr #10
	sri	v29.4s, v14.4s, #19
	eor	w28, w28, w30, ror #11
	usra	v3.4s, v9.4s, #2
	add	w2, w2, w14
	zip2	v9.4s, v21.4s, v21.4s
	add	w19, w23, w19
	add	v8.4s, v10.4s, v8.4s
	eor	w23, w1, w7
	mla	v11.4s, v0.4s, v30.s[1]
	eor	v10.16b, v14.16b, v12.16b
	str	q27, [sp, #176]
	bsl	v15.16b, v3.16b, v7.16b
	eor	w30, w25, w15
	shrn	v27.2s, v31.2d, #19
	shrn	v12.2s, v31.2d, #17
	eor	v29.16b, v10.16b, v29.16b
	and	w23, w23, w0
	shrn2	v12.4s, v9.2d, #17
	shrn2	v27.4s, v9.2d, #19
	shl	v10.4s, v3.4s, #21
	and	w26, w30, w26
	eor	v27.16b, v12.16b, v27.16b
	eor	w23, w23, w7
	ushr	v12.4s, v21.4s, #10
	eor	w26, w26, w15
	sri	v10.4s, v3.4s, #11
	add	w2, w2, w23
	eor	v27.16b, v27.16b, v12.16b
	orr	w23, wzr, w5, ror #7
	shl	v12.4s, v3.4s, #12
	eor	w23, w23, w5, ror #18
	mla	v8.4s, v29.4s, v19.s[1]
	add	w2, w2, w28
	add	v4.4s, v15.4s, v4.4s
	eor	w23, w23, w5, lsr #3
	shrn	v15.2s, v31.2d, #18
	shrn	v31.2s, v31.2d, #7
	sri	v12.4s, v3.4s, #20
	add	w27, w27, w2
	usra	v8.4s, v29.4s, #6
	add	w2, w2, w26
	eor	v29.16b, v3.16b, v10.16b
	add	w14, w14, w23
	add	v20.4s, v20.4s, v27.4s
	ror	w23, w25, #2
	ushr	v27.4s, v21.4s, #3
	ror	w26, w8, #17
	add	v16.4s, v8.4s, v16.4s
	add	v22.4s, v22.4s, v21.4s
	add	w14, w14, w9
	shrn2	v15.4s, v9.2d, #18
	shrn2	v31.4s, v9.2d, #7
	add	v9.4s, v5.4s, v20.4s
	bit	v5.16b, v14.16b, v16.16b
	eor	w26, w26, w8, ror #19
	shl	v10.4s, v16.4s, #13
	eor	w26, w26, w8, lsr #10
	eor	v29.16b, v29.16b, v12.16b
	add	w14, w14, w26
	mla	v4.4s, v29.4s, v19.s[0]
	eor	w26, w25, w25, ror #9
	add	v12.4s, v13.4s, v6.4s
	eor	v31.16b, v31.16b, v15.16b
	eor	w23, w23, w26, ror #13
	shl	v13.4s, v16.4s, #27
	ldr	w26, [x3, #172]
	sri	v10.4s, v16.4s, #19
	add	w2, w2, w23
	eor	v27.16b, v31.16b, v27.16b
	eor	w23, w0, w1
	add	v2.4s, v2.4s, v23.4s
	eor	w28, w27, w27, ror #14
	zip1	v31.4s, v23.4s, v23.4s
	add	v5.4s, v11.4s, v5.4s
	add	w7, w7, w26
	usra	v4.4s, v29.4s, #2
	and	w23, w23, w27
	zip2	v29.4s, v23.4s, v23.4s
	add	w7, w7, w5
	sri	v13.4s, v16.4s, #5
	eor	w23, w23, w1
	add	v6.4s, v6.4s, v27.4s
	add	w7, w7, w23
	shrn	v27.2s, v31.2d, #19
	shrn	v11.2s, v31.2d, #17
	shl	v15.4s, v4.4s, #21
	ror	w23, w27, #6
	eor	v13.16b, v16.16b, v13.16b
	ror	w26, w2, #2
	eor	v10.16b, v13.16b, v10.16b
	eor	w23, w23, w28, ror #11
	shrn2	v27.4s, v29.2d, #19
	shrn2	v11.4s, v29.2d, #17
	mla	v9.4s, v0.4s, v30.s[2]
	add	w7, w7, w23
	mla	v5.4s, v10.4s, v19.s[1]
	eor	w23, w2, w25
	ushr	v13.4s, v23.4s, #10
	eor	w28, w2, w2, ror #9
	sri	v15.4s, v4.4s, #11
	eor	v27.16b, v11.16b, v27.16b
	eor	w26, w26, w28, ror #13
	shl	v11.4s, v4.4s, #12
	eor	v27.16b, v27.16b, v13.16b
	orr	w28, wzr, w24, ror #7
	sri	v11.4s, v4.4s, #20
	eor	w28, w28, w24, ror #18
	add	v26.4s, v26.4s, v27.4s
	eor	w28, w28, w24, lsr #3
	usra	v5.4s, v10.4s, #6
	and	w30, w23, w30
	eor	v27.16b, v4.16b, v15.16b
	add	w5, w5, w28
	eor	v10.16b, v4.16b, v3.16b
	ror	w28, w19, #17
	shrn	v13.2s, v31.2d, #7
	shrn	v31.2s, v31.2d, #18
	add	v15.4s, v5.4s, v7.4s
	eor	w30, w30, w25
	bif	v7.16b, v3.16b, v10.16b
	add	w30, w7, w30
	eor	v27.16b, v27.16b, v11.16b
	add	w5, w5, w12
	shrn2	v13.4s, v29.2d, #7
	shrn2	v31.4s, v29.2d, #18
	add	v7.4s, v7.4s, v8.4s
	add	w26, w30, w26
	eor	v29.16b, v13.16b, v31.16b
	shl	v31.4s, v15.4s, #27
	eor	w28, w28, w19, ror #19
	mla	v7.4s, v27.4s, v19.s[0]
	eor	w30, w27, w0
	add	v8.4s, v14.4s, v26.4s
	eor	w28, w28, w19, lsr #10
	bit	v14.16b, v16.16b, v15.16b
	add	w7, w10, w7
	zip1	v11.4s, v20.4s, v20.4s
	and	w10, w30, w7
	add	v9.4s, v9.4s, v14.4s
	ldr	w30, [x3, #176]
	shl	v13.4s, v15.4s, #13
	add	w5, w5, w28
	ushr	v14.4s, v23.4s, #3
	ror	w28, w7, #6
	sri	v13.4s, v15.4s, #19
	add	w1, w1, w30
	eor	v29.16b, v29.16b, v14.16b
	eor	w10, w10, w0
	mla	v8.4s, v0.4s, v30.s[3]
	add	w1, w1, w24
	add	v21.4s, v21.4s, v29.4s
	eor	w30, w26, w2
	ushr	v29.4s, v20.4s, #10
	add	w1, w1, w10
	usra	v7.4s, v27.4s, #2
	sri	v31.4s, v15.4s, #5
	eor	w10, w7, w7, ror #14
	shrn	v27.2s, v11.2d, #19
	shrn	v30.2s, v11.2d, #17
	zip2	v14.4s, v20.4s, v20.4s
	and	w23, w30, w23
	eor	v31.16b, v15.16b, v31.16b
	eor	w10, w28, w10, ror #11
	bsl	v10.16b, v7.16b, v4.16b
	add	w1, w1, w10
	eor	v31.16b, v31.16b, v13.16b
	eor	w10, w26, w26, ror #9
	shrn2	v27.4s, v14.2d, #19
	shrn2	v30.4s, v14.2d, #17
	mla	v9.4s, v31.4s, v19.s[1]
	eor	w23, w23, w2
	eor	v27.16b, v30.16b, v27.16b
	ror	w28, w26, #2
	eor	v27.16b, v27.16b, v29.16b
	shl	v29.4s, v7.4s, #12
	add	w15, w15, w1
	shl	v30.4s, v7.4s, #21
	add	w1, w1, w23
	zip1	v13.4s, v26.4s, v26.4s
	orr	w23, wzr, w16, ror #7
	add	v24.4s, v24.4s, v27.4s
	add	v5.4s, v10.4s, v5.4s
	eor	w23, w23, w16, ror #18
	usra	v9.4s, v31.4s, #6
	eor	w23, w23, w16, lsr #3
	sri	v30.4s, v7.4s, #11
	ldr	q27, [x3, #192]
	eor	w10, w28, w10, ror #13
	shrn	v31.2s, v11.2d, #18
	shrn	v10.2s, v11.2d, #7
	add	v3.4s, v9.4s, v3.4s
	ror	w28, w15, #6
	shrn2	v10.4s, v14.2d, #7
	shrn2	v31.4s, v14.2d, #18
	sri	v29.4s, v7.4s, #20
	add	w1, w1, w10
	shl	v11.4s, v3.4s, #13
	ldr	w10, [x3, #180]
	add	v14.4s, v16.4s, v24.4s
	add	w23, w24, w23
	eor	v30.16b, v7.16b, v30.16b
	add	w23, w23, w20
	add	v1.4s, v1.4s, v20.4s
	ror	w24, w14, #17
	eor	v31.16b, v10.16b, v31.16b
	add	w0, w0, w10
	shl	v10.4s, v3.4s, #27
	eor	w10, w24, w14, ror #19
	eor	v29.16b, v30.16b, v29.16b
	eor	w10, w10, w14, lsr #10
	mla	v5.4s, v29.4s, v19.s[0]
	ushr	v30.4s, v20.4s, #3
	eor	w24, w15, w15, ror #14
	bit	v16.16b, v15.16b, v3.16b
	add	w0, w0, w16
	eor	v30.16b, v31.16b, v30.16b
	usra	v5.4s, v29.4s, #2
	eor	w24, w28, w24, ror #11
	add	v23.4s, v23.4s, v30.4s
	add	w10, w23, w10
	add	v17.4s, v17.4s, v26.4s
	ror	w23, w1, #2
	shrn	v29.2s, v13.2d, #17
	shrn	v30.2s, v13.2d, #18
	shrn	v31.2s, v13.2d, #19
	shrn	v13.2s, v13.2d, #7
	add	v16.4s, v8.4s, v16.4s
	eor	w28, w7, w27
	sri	v11.4s, v3.4s, #19
	and	w28, w28, w15
	zip2	v8.4s, v26.4s, v26.4s
	eor	w28, w28, w27
	sri	v10.4s, v3.4s, #5
	add	w0, w0, w28
	shrn2	v29.4s, v8.2d, #17
	shrn2	v31.4s, v8.2d, #19
	eor	v10.16b, v3.16b, v10.16b
	add	w0, w0, w24
	eor	v10.16b, v10.16b, v11.16b
	eor	w24, w1, w1, ror #9
	mla	v16.4s, v10.4s, v19.s[1]
	eor	w28, w1, w26
	mla	v14.4s, v0.4s, v27.s[0]
	eor	w23, w23, w24, ror #13
	ushr	v11.4s, v26.4s, #10
	and	w24, w28, w30
	eor	v29.16b, v29.16b, v31.16b
	add	w25, w25, w0
	eor	v31.16b, v5.16b, v7.16b
	eor	w24, w24, w26
	eor	v29.16b, v29.16b, v11.16b
	orr	w30, wzr, w6, ror #7
	shl	v11.4s, v5.4s, #12
	eor	w30, w30, w6, ror #18
	shrn2	v13.4s, v8.2d, #7
	shrn2	v30.4s, v8.2d, #18
	usra	v16.4s, v10.4s, #6
	eor	w30, w30, w6, lsr #3
	shl	v8.4s, v5.4s, #21
	sri	v11.4s, v5.4s, #20
	add	w0, w0, w24
	sri	v8.4s, v5.4s, #11
	ldr	w24, [x3, #184]
	eor	v30.16b, v13.16b, v30.16b
	add	w16, w16, w30
	add	v10.4s, v16.4s, v4.4s
	add	w0, w0, w23
	add	v28.4s, v28.4s, v29.4s
	ror	w23, w5, #17
	eor	v29.16b, v5.16b, v8.16b
	eor	w30, w15, w7
	bif	v4.16b, v7.16b, v31.16b
	add	w16, w16, w13
	eor	v29.16b, v29.16b, v11.16b
	add	w24, w27, w24
	add	v8.4s, v15.4s, v28.4s
	eor	w23, w23, w5, ror #19
	add	v4.4s, v4.4s, v9.4s
	and	w27, w30, w25
	ushr	v9.4s, v26.4s, #3
	eor	w30, w0, w1
	mla	v4.4s, v29.4s, v19.s[0]
	eor	w27, w27, w7
	zip1	v11.4s, v24.4s, v24.4s
	shl	v13.4s, v10.4s, #27
	bit	v15.16b, v3.16b, v10.16b
	eor	w23, w23, w5, lsr #10
	eor	v30.16b, v30.16b, v9.16b
	add	w24, w24, w6
	sri	v13.4s, v10.4s, #5
	add	w24, w24, w27
	shl	v9.4s, v10.4s, #13
	and	w27, w30, w28
	usra	v4.4s, v29.4s, #2
	eor	w28, w25, w25, ror #14
	add	w16, w16, w23
	shrn	v29.2s, v11.2d, #17
	eor	v13.16b, v10.16b, v13.16b
	ror	w23, w25, #6
	bsl	v31.16b, v4.16b, v5.16b
	eor	w23, w23, w28, ror #11
	add	v14.4s, v14.4s, v15.4s
	add	w23, w24, w23
	sri	v9.4s, v10.4s, #19
	add	v25.4s, v25.4s, v24.4s
	eor	v9.16b, v13.16b, v9.16b
	mla	v14.4s, v9.4s, v19.s[1]
	eor	w24, w0, w0, ror #9
	shl	v13.4s, v4.4s, #12
	ror	w28, w0, #2
	add	v20.4s, v20.4s, v30.4s
	eor	w24, w28, w24, ror #13
	zip2	v30.4s, v24.4s, v24.4s
	add	v16.4s, v31.4s, v16.4s
	eor	w27, w27, w1
	shrn2	v29.4s, v30.2d, #17
	shrn	v31.2s, v11.2d, #7
	add	w2, w2, w23
	shrn	v15.2s, v11.2d, #18
	usra	v14.4s, v9.4s, #6
	add	w23, w23, w27
	shrn	v9.2s, v11.2d, #19
	shrn2	v31.4s, v30.2d, #7
	ushr	v11.4s, v24.4s, #3
	orr	w27, wzr, w11, ror #7
	add	v7.4s, v14.4s, v7.4s
	ldr	w28, [x3, #188]
	shrn2	v9.4s, v30.2d, #19
	shrn2	v15.4s, v30.2d, #18
	shl	v30.4s, v4.4s, #21
	add	w7, w7, w28
	eor	v29.16b, v29.16b, v9.16b
	ror	w28, w10, #17
	sri	v30.4s, v4.4s, #11
	add	w23, w23, w24
	eor	v31.16b, v31.16b, v15.16b
	add	w7, w7, w11
	sri	v13.4s, v4.4s, #20
	eor	w24, w25, w15
	ushr	v9.4s, v24.4s, #10
	mla	v8.4s, v0.4s, v27.s[1]
	eor	w27, w27, w11, ror #18
	eor	v30.16b, v4.16b, v30.16b
	eor	v31.16b, v31.16b, v11.16b
	zip1	v11.4s, v28.4s, v28.4s
	and	w24, w24, w2
	eor	v30.16b, v30.16b, v13.16b
	eor	w28, w28, w10, ror #19
	eor	v29.16b, v29.16b, v9.16b
	eor	w24, w24, w15
	add	v29.4s, v12.4s, v29.4s
	add	w7, w7, w24
	zip2	v9.4s, v28.4s, v28.4s
	eor	w24, w28, w10, lsr #10
	mla	v16.4s, v30.4s, v19.s[0]
	eor	w27, w27, w11, lsr #3
	add	v12.4s, v3.4s, v29.4s
	add	w6, w6, w27
	shl	v13.4s, v7.4s, #27
	add	w6, w6, w17
	bit	v3.16b, v10.16b, v7.16b
	eor	w27, w2, w2, ror #14
	shl	v15.4s, v7.4s, #13
	ror	w28, w23, #2
	sri	v13.4s, v7.4s, #5
	add	w6, w6, w24
	sri	v15.4s, v7.4s, #19
	ror	w24, w2, #6
	add	v18.4s, v18.4s, v28.4s
	eor	w24, w24, w27, ror #11
	eor	v13.16b, v7.16b, v13.16b
	eor	v13.16b, v13.16b, v15.16b
	eor	w27, w23, w23, ror #9
	add	v26.4s, v26.4s, v31.4s
	shrn	v31.2s, v11.2d, #17
	shrn	v15.2s, v11.2d, #19
	usra	v16.4s, v30.4s, #2
	eor	w27, w28, w27, ror #13
	add	v3.4s, v8.4s, v3.4s
	orr	w28, wzr, w4, ror #7
	shrn2	v15.4s, v9.2d, #19
	shrn2	v31.4s, v9.2d, #17
	mla	v3.4s, v13.4s, v19.s[1]
	add	w7, w7, w24
	shrn	v30.2s, v11.2d, #18
	eor	w24, w28, w4, ror #18
	ushr	v8.4s, v28.4s, #10
	eor	w24, w24, w4, lsr #3
	add	w11, w11, w24
	shrn	v11.2s, v11.2d, #7
	usra	v3.4s, v13.4s, #6
	ldr	w24, [x3, #192]
	shl	v13.4s, v16.4s, #12
	add	w26, w26, w7
	eor	v31.16b, v31.16b, v15.16b
	eor	w28, w23, w0
	eor	v31.16b, v31.16b, v8.16b
	add	w15, w15, w24
	eor	v8.16b, v16.16b, v4.16b
	and	w24, w28, w30
	add	v22.4s, v22.4s, v31.4s
	eor	w24, w24, w0
	add	v31.4s, v3.4s, v5.4s
	add	w7, w7, w24
	shl	v15.4s, v16.4s, #21
	add	w15, w15, w4
	sri	v13.4s, v16.4s, #20
	add	w7, w7, w27
	mla	v12.4s, v0.4s, v27.s[2]
	eor	w24, w2, w25
	shrn2	v11.4s, v9.2d, #7
	shrn2	v30.4s, v9.2d, #18
	bif	v5.16b, v4.16b, v8.16b
	ror	w27, w16, #17
	sri	v15.4s, v16.4s, #11
	and	w24, w24, w26
	shl	v9.4s, v31.4s, #13
	eor	w24, w24, w25
	eor	v15.16b, v16.16b, v15.16b
	eor	w30, w26, w26, ror #14
	eor	v30.16b, v11.16b, v30.16b
	eor	w27, w27, w16, ror #19
	eor	v11.16b, v15.16b, v13.16b
	sri	v9.4s, v31.4s, #19
	eor	w27, w27, w16, lsr #10
	zip2	v13.4s, v29.4s, v29.4s
	add	w15, w15, w24
	ushr	v15.4s, v28.4s, #3
	add	w11, w11, w8
	add	v5.4s, v5.4s, v14.4s
	ror	w24, w26, #6
	add	v14.4s, v10.4s, v22.4s
	eor	w24, w24, w30, ror #11
	mla	v5.4s, v11.4s, v19.s[0]
	orr	w30, wzr, w22, ror #7
	bit	v10.16b, v7.16b, v31.16b
	add	w15, w15, w24
	mla	v14.4s, v0.4s, v27.s[3]
	add	w1, w1, w15
	zip1	v27.4s, v29.4s, v29.4s
	eor	w24, w30, w22, ror #18
	add	v10.4s, v12.4s, v10.4s
	eor	w30, w7, w23
	usra	v5.4s, v11.4s, #2
	and	w28, w30, w28
	shl	v11.4s, v31.4s, #27
	add	w11, w11, w27
	eor	v30.16b, v30.16b, v15.16b
	eor	w24, w24, w22, lsr #3
	sri	v11.4s, v31.4s, #5
	add	w4, w4, w24
	shrn	v12.2s, v27.2d, #19
	shrn	v15.2s, v27.2d, #17
	eor	v11.16b, v31.16b, v11.16b
	ror	w24, w6, #17
	shrn2	v15.4s, v13.2d, #17
	shrn2	v12.4s, v13.2d, #19
	eor	v9.16b, v11.16b, v9.16b
	add	w4, w4, w19
	mla	v10.4s, v9.4s, v19.s[1]
	eor	w27, w28, w23
	ushr	v11.4s, v29.4s, #10
	eor	w24, w24, w6, ror #19
	eor	v12.16b, v15.16b, v12.16b
	eor	w24, w24, w6, lsr #10
	bsl	v8.16b, v5.16b, v16.16b
	add	w15, w15, w27
	shl	v15.4s, v5.4s, #21
	eor	w27, w7, w7, ror #9
	eor	v11.16b, v12.16b, v11.16b
	add	w4, w4, w24
	ushr	v12.4s, v29.4s, #3
	add	v2.4s, v2.4s, v11.4s
	ror	w24, w7, #2
	usra	v10.4s, v9.4s, #6
	ldr	w28, [x3, #196]
	shrn	v9.2s, v27.2d, #7
	shrn	v27.2s, v27.2d, #18
	sri	v15.4s, v5.4s, #11
	eor	w24, w24, w27, ror #13
	add	v4.4s, v10.4s, v4.4s
	add	w15, w15, w24
	ldr	q11, [x3, #208]
	shrn2	v9.4s, v13.2d, #7
	shrn2	v27.4s, v13.2d, #18
	add	v3.4s, v8.4s, v3.4s
	ror	w24, w1, #6
	shl	v8.4s, v5.4s, #12
	add	w25, w25, w28
	eor	v27.16b, v9.16b, v27.16b
	add	v9.4s, v7.4s, v2.4s
	eor	w27, w26, w2
	eor	v27.16b, v27.16b, v12.16b
	and	w27, w27, w1
	add	v27.4s, v28.4s, v27.4s
	sri	v8.4s, v5.4s, #20
	eor	w28, w1, w1, ror #14
	zip2	v28.4s, v22.4s, v22.4s
	eor	w27, w27, w2
	eor	v12.16b, v5.16b, v15.16b
	eor	w24, w24, w28, ror #11
	bit	v7.16b, v31.16b, v4.16b
	add	w25, w25, w22
	ushr	v13.4s, v22.4s, #10
	add	w25, w25, w27
	shl	v15.4s, v4.4s, #27
	add	v24.4s, v24.4s, v30.4s
	eor	w27, w15, w15, ror #9
	eor	v30.16b, v12.16b, v8.16b
	ror	w28, w15, #2
	mla	v3.4s, v30.4s, v19.s[0]
	add	w24, w25, w24
	shl	v8.4s, v4.4s, #13
	sri	v15.4s, v4.4s, #5
	add	v7.4s, v14.4s, v7.4s
	eor	w25, w15, w7
	zip1	v12.4s, v22.4s, v22.4s
	and	w30, w25, w30
	usra	v3.4s, v30.4s, #2
	eor	w27, w28, w27, ror #13
	shrn	v30.2s, v12.2d, #19
	shrn	v14.2s, v12.2d, #17
	eor	v15.16b, v4.16b, v15.16b
	eor	w28, w30, w7
	shrn2	v30.4s, v28.2d, #19
	shrn2	v14.4s, v28.2d, #17
	sri	v8.4s, v4.4s, #19
	orr	w30, wzr, w21, ror #7
	eor	v30.16b, v14.16b, v30.16b
	add	w28, w24, w28
	ldr	q14, [sp, #160]
	add	w27, w28, w27
	eor	v8.16b, v15.16b, v8.16b
	eor	w28, w30, w21, ror #18
	mla	v7.4s, v8.4s, v19.s[1]
	ror	w30, w11, #17
	add	v14.4s, v14.4s, v29.4s
	eor	w30, w30, w11, ror #19
	eor	v30.16b, v30.16b, v13.16b
	str	q27, [sp, #160]
	shl	v27.4s, v3.4s, #21
	eor	w28, w28, w21, lsr #3
	shrn	v13.2s, v12.2d, #18
	shrn	v12.2s, v12.2d, #7
	sri	v27.4s, v3.4s, #11
	add	w22, w22, w28
	shl	v15.4s, v3.4s, #12
	ldr	w28, [x3, #200]
	usra	v7.4s, v8.4s, #6
	add	w22, w22, w14
	sri	v15.4s, v3.4s, #20
	add	w2, w2, w28
	eor	v27.16b, v3.16b, v27.16b
	eor	w28, w1, w26
	add	v8.4s, v7.4s, v16.4s
	add	w2, w2, w21
	eor	v27.16b, v27.16b, v15.16b
	eor	w30, w30, w11, lsr #10
	shrn2	v12.4s, v28.2d, #7
	shrn2	v13.4s, v28.2d, #18
	eor	v28.16b, v3.16b, v5.16b
	add	w22, w22, w30
	bif	v16.16b, v5.16b, v28.16b
	eor	w30, w27, w15
	add	v1.4s, v1.4s, v30.4s
	add	w0, w0, w24
	ushr	v30.4s, v22.4s, #3
	zip2	v15.4s, v2.4s, v2.4s
	and	w24, w30, w25
	add	v16.4s, v16.4s, v10.4s
	and	w25, w28, w0
	eor	v10.16b, v12.16b, v13.16b
	eor	w25, w25, w26
	shl	v12.4s, v8.4s, #13
	eor	v30.16b, v10.16b, v30.16b
	add	w2, w2, w25
	mla	v16.4s, v27.4s, v19.s[0]
	eor	w25, w0, w0, ror #14
	add	v10.4s, v31.4s, v1.4s
	ror	w28, w0, #6
	shl	v13.4s, v8.4s, #27
	eor	w25, w28, w25, ror #11
	mla	v9.4s, v0.4s, v11.s[0]
	add	w2, w2, w25
	usra	v16.4s, v27.4s, #2
	orr	w25, wzr, w9, ror #7
	mla	v10.4s, v0.4s, v11.s[1]
	zip1	v27.4s, v2.4s, v2.4s
	eor	w28, w27, w27, ror #9
	bit	v31.16b, v4.16b, v8.16b
	eor	w24, w24, w15
	bsl	v28.16b, v16.16b, v3.16b
	add	w24, w2, w24
	add	v31.4s, v9.4s, v31.4s
	add	w2, w23, w2
	sri	v13.4s, v8.4s, #5
	ror	w23, w27, #2
	sri	v12.4s, v8.4s, #19
	eor	w25, w25, w9, ror #18
	add	v29.4s, v29.4s, v30.4s
	eor	w23, w23, w28, ror #13
	add	v7.4s, v28.4s, v7.4s
	eor	w25, w25, w9, lsr #3
	shrn	v28.2s, v27.2d, #19
	shrn	v30.2s, v27.2d, #17
	ushr	v9.4s, v2.4s, #10
	eor	w28, w0, w1
	shrn2	v28.4s, v15.2d, #19
	shrn2	v30.4s, v15.2d, #17
	eor	v13.16b, v8.16b, v13.16b
	and	w28, w28, w2
	eor	v28.16b, v30.16b, v28.16b
	shrn	v30.2s, v27.2d, #7
	eor	v28.16b, v28.16b, v9.16b
	add	w21, w21, w25
	eor	v9.16b, v13.16b, v12.16b
	ldr	w25, [x3, #204]
	mla	v31.4s, v9.4s, v19.s[1]
	add	w23, w24, w23
	shl	v12.4s, v16.4s, #12
	eor	w24, w28, w1
	shrn	v27.2s, v27.2d, #18
	shl	v13.4s, v16.4s, #21
	str	q29, [sp, #192]
	ldr	q29, [sp, #176]
	add	w25, w26, w25
	sri	v13.4s, v16.4s, #11
	ror	w26, w4, #17
	usra	v31.4s, v9.4s, #6
	eor	w26, w26, w4, ror #19
	shl	v9.4s, v1.4s, #15
	add	w21, w21, w5
	add	v17.4s, v17.4s, v28.4s
	ror	w28, w2, #6
	sri	v12.4s, v16.4s, #20
	add	w25, w25, w9
	eor	v28.16b, v16.16b, v13.16b
	add	v29.4s, v29.4s, v22.4s
	eor	w26, w26, w4, lsr #10
	eor	v28.16b, v28.16b, v12.16b
	add	w24, w25, w24
	shrn2	v27.4s, v15.2d, #18
	shrn2	v30.4s, v15.2d, #7
	mla	v7.4s, v28.4s, v19.s[0]
	eor	v27.16b, v30.16b, v27.16b
	add	w21, w21, w26
	add	v6.4s, v6.4s, v2.4s
	eor	w25, w2, w2, ror #14
	add	v5.4s, v31.4s, v5.4s
	ror	w26, w23, #2
	sri	v9.4s, v1.4s, #17
	shl	v30.4s, v1.4s, #13
	ushr	v2.4s, v2.4s, #3
	eor	w25, w28, w25, ror #11
	shl	v12.4s, v5.4s, #27
	eor	w28, w23, w23, ror #9
	add	v13.4s, v4.4s, v17.4s
	add	w24, w24, w25
	usra	v7.4s, v28.4s, #2
	eor	w25, w26, w28, ror #13
	sri	v30.4s, v1.4s, #19
	eor	w26, w23, w27
	sri	v12.4s, v5.4s, #5
	and	w28, w26, w30
	shl	v28.4s, v5.4s, #13
	orr	w30, wzr, w12, ror #7
	add	v21.4s, v21.4s, v1.4s
	bit	v4.16b, v8.16b, v5.16b
	eor	w30, w30, w12, ror #18
	ushr	v1.4s, v1.4s, #10
	eor	w28, w28, w27
	add	v23.4s, v23.4s, v17.4s
	sri	v28.4s, v5.4s, #19
	eor	w30, w30, w12, lsr #3
	eor	v15.16b, v7.16b, v16.16b
	add	w28, w24, w28
	add	v4.4s, v10.4s, v4.4s
	add	w9, w9, w30
	shl	v10.4s, v7.4s, #12
	eor	v30.16b, v9.16b, v30.16b
	add	w25, w28, w25
	shl	v9.4s, v7.4s, #21
	ldr	w28, [x3, #208]
	eor	v1.16b, v30.16b, v1.16b
	add	w7, w7, w24
	add	v1.4s, v25.4s, v1.4s
	ror	w24, w22, #17
	sri	v10.4s, v7.4s, #20
	eor	w30, w7, w7, ror #14
	eor	v2.16b, v27.16b, v2.16b
	add	w1, w1, w28
	eor	v25.16b, v5.16b, v12.16b
	eor	v25.16b, v25.16b, v28.16b
	add	w1, w1, w12
	mla	v4.4s, v25.4s, v19.s[1]
	ror	w12, w7, #6
	shl	v27.4s, v1.4s, #15
	eor	w24, w24, w22, ror #19
	add	v28.4s, v8.4s, v1.4s
	eor	w28, w2, w0
	shl	v30.4s, v17.4s, #13
	and	w28, w28, w7
	usra	v4.4s, v25.4s, #6
	mla	v13.4s, v0.4s, v11.s[2]
	sri	v9.4s, v7.4s, #11
	add	v25.4s, v4.4s, v3.4s
	eor	w28, w28, w0
	bif	v3.16b, v16.16b, v15.16b
	shl	v12.4s, v17.4s, #15
	add	v3.4s, v3.4s, v31.4s
	add	w1, w1, w28
	eor	v31.16b, v7.16b, v9.16b
	eor	v31.16b, v31.16b, v10.16b
	eor	w28, w25, w23
	sri	v30.4s, v17.4s, #19
	and	w26, w28, w26
	bit	v8.16b, v5.16b, v25.16b
	shl	v9.4s, v25.4s, #13
	add	v8.4s, v13.4s, v8.4s
	eor	w12, w12, w30, ror #11
	shl	v10.4s, v1.4s, #13
	shl	v13.4s, v25.4s, #27
	add	w9, w9, w10
	mla	v3.4s, v31.4s, v19.s[0]
	ldr	w30, [x3, #212]
	sri	v13.4s, v25.4s, #5
	eor	w24, w24, w22, lsr #10
	sri	v9.4s, v25.4s, #19
	eor	v13.16b, v25.16b, v13.16b
	eor	v9.16b, v13.16b, v9.16b
	add	w0, w0, w30
	add	v2.4s, v22.4s, v2.4s
	usra	v3.4s, v31.4s, #2
	eor	w30, w7, w2
	mla	v8.4s, v9.4s, v19.s[1]
	add	w1, w1, w12
	ushr	v22.4s, v17.4s, #10
	add	w12, w15, w1
	sri	v10.4s, v1.4s, #19
	and	w15, w30, w12
	shl	v31.4s, v3.4s, #21
	add	w0, w0, w20
	shl	v13.4s, v3.4s, #12
	eor	w20, w25, w25, ror #9
	sri	v12.4s, v17.4s, #17
	ror	w30, w25, #2
	usra	v8.4s, v9.4s, #6
	eor	w15, w15, w2
	sri	v31.4s, v3.4s, #11
	add	w9, w9, w24
	eor	v17.16b, v12.16b, v30.16b
	eor	w20, w30, w20, ror #13
	add	v16.4s, v8.4s, v16.4s
	mla	v28.4s, v0.4s, v11.s[3]
	bsl	v15.16b, v3.16b, v7.16b
	ror	w24, w12, #6
	eor	v17.16b, v17.16b, v22.16b
	eor	w30, w12, w12, ror #14
	add	v4.4s, v15.4s, v4.4s
	eor	w26, w26, w23
	shl	v22.4s, v16.4s, #13
	eor	v30.16b, v3.16b, v31.16b
	eor	w24, w24, w30, ror #11
	add	v17.4s, v18.4s, v17.4s
	add	w0, w0, w15
	sri	v13.4s, v3.4s, #20
	add	w1, w1, w26
	shl	v18.4s, v16.4s, #27
	add	w1, w1, w20
	add	v31.4s, v5.4s, v17.4s
	ldr	w15, [x3, #216]
	bit	v5.16b, v25.16b, v16.16b
	eor	w20, w1, w25
	sri	v18.4s, v16.4s, #5
	eor	v30.16b, v30.16b, v13.16b
	mla	v4.4s, v30.4s, v19.s[0]
	and	w26, w20, w28
	sri	v22.4s, v16.4s, #19
	add	w2, w2, w15
	sri	v27.4s, v1.4s, #17
	add	w0, w0, w24
	add	v5.4s, v28.4s, v5.4s
	eor	w15, w12, w7
	eor	v18.16b, v16.16b, v18.16b
	eor	w24, w26, w25
	shl	v28.4s, v17.4s, #15
	add	w24, w0, w24
	eor	v18.16b, v18.16b, v22.16b
	add	w2, w2, w13
	usra	v4.4s, v30.4s, #2
	mla	v5.4s, v18.4s, v19.s[1]
	eor	w13, w1, w1, ror #9
	eor	v22.16b, v27.16b, v10.16b
	add	w0, w27, w0
	ldr	q27, [x3, #224]
	ushr	v30.4s, v1.4s, #10
	eor	w26, w0, w0, ror #14
	shl	v9.4s, v4.4s, #12
	ror	w27, w1, #2
	usra	v5.4s, v18.4s, #6
	ldr	w28, [x3, #220]
	mla	v31.4s, v0.4s, v27.s[0]
	and	w15, w15, w0
	shl	v18.4s, v4.4s, #21
	eor	w13, w27, w13, ror #13
	shl	v10.4s, v17.4s, #13
	add	w27, w7, w28
	eor	v22.16b, v22.16b, v30.16b
	ror	w28, w0, #6
	eor	v30.16b, v4.16b, v3.16b
	sri	v18.4s, v4.4s, #11
	add	w13, w24, w13
	ushr	v11.4s, v17.4s, #10
	eor	w7, w15, w7
	sri	v9.4s, v4.4s, #20
	add	w2, w2, w7
	add	v12.4s, v5.4s, v7.4s
	eor	w7, w13, w1
	add	v22.4s, v14.4s, v22.4s
	ror	w15, w13, #2
	shl	v13.4s, v12.4s, #13
	eor	w24, w0, w12
	shl	v14.4s, v12.4s, #27
	eor	w26, w28, w26, ror #11
	eor	v18.16b, v4.16b, v18.16b
	add	w2, w2, w26
	sri	v14.4s, v12.4s, #5
	add	w23, w23, w2
	add	v26.4s, v26.4s, v17.4s
	bif	v7.16b, v3.16b, v30.16b
	eor	v18.16b, v18.16b, v9.16b
	eor	w26, w23, w23, ror #14
	add	v7.4s, v7.4s, v8.4s
	eor	w28, w13, w13, ror #9
	sri	v13.4s, v12.4s, #19
	and	w20, w7, w20
	mla	v7.4s, v18.4s, v19.s[0]
	and	w24, w24, w23
	add	v8.4s, v25.4s, v22.4s
	eor	w15, w15, w28, ror #13
	bit	v25.16b, v16.16b, v12.16b
	sri	v28.4s, v17.4s, #17
	eor	v9.16b, v12.16b, v14.16b
	eor	w20, w20, w1
	sri	v10.4s, v17.4s, #19
	eor	w24, w24, w12
	eor	v17.16b, v9.16b, v13.16b
	add	w17, w27, w17
	usra	v7.4s, v18.4s, #2
	add	v18.4s, v31.4s, v25.4s
	ror	w27, w23, #6
	shl	v25.4s, v22.4s, #15
	bsl	v30.16b, v7.16b, v4.16b
	eor	w26, w27, w26, ror #11
	mla	v18.4s, v17.4s, v19.s[1]
	add	w2, w2, w20
	eor	v28.16b, v28.16b, v10.16b
	eor	v28.16b, v28.16b, v11.16b
	ldr	w20, [x3, #224]
	shl	v31.4s, v7.4s, #21
	add	w2, w2, w15
	mla	v8.4s, v0.4s, v27.s[1]
	add	w15, w17, w24
	add	v28.4s, v29.4s, v28.4s
	usra	v18.4s, v17.4s, #6
	ldr	w17, [x3, #228]
	shl	v17.4s, v7.4s, #12
	eor	w24, w23, w0
	sri	v31.4s, v7.4s, #11
	eor	w27, w2, w2, ror #9
	add	v3.4s, v18.4s, v3.4s
	eor	w28, w2, w13
	add	v29.4s, v16.4s, v28.4s
	bit	v16.16b, v12.16b, v3.16b
	eor	v31.16b, v7.16b, v31.16b
	sri	v17.4s, v7.4s, #20
	and	w7, w28, w7
	shl	v9.4s, v3.4s, #13
	eor	w7, w7, w13
	ushr	v10.4s, v22.4s, #10
	sri	v9.4s, v3.4s, #19
	add	w15, w15, w26
	eor	v17.16b, v31.16b, v17.16b
	add	w7, w15, w7
	add	v5.4s, v30.4s, v5.4s
	ror	w26, w2, #2
	shl	v30.4s, v3.4s, #27
	add	w15, w25, w15
	mla	v5.4s, v17.4s, v19.s[0]
	add	v16.4s, v8.4s, v16.4s
	eor	w25, w26, w27, ror #13
	sri	v25.4s, v22.4s, #17
	add	w12, w12, w20
	sri	v30.4s, v3.4s, #5
	shl	v31.4s, v28.4s, #13
	add	w7, w7, w25
	eor	v30.16b, v3.16b, v30.16b
	eor	w20, w15, w23
	usra	v5.4s, v17.4s, #2
	and	w24, w24, w15
	add	v1.4s, v20.4s, v1.4s
	ror	w25, w15, #6
	shl	v17.4s, v28.4s, #15
	eor	w26, w7, w2
	shl	v20.4s, v22.4s, #13
	eor	v30.16b, v30.16b, v9.16b
	mla	v16.4s, v30.4s, v19.s[1]
	sri	v31.4s, v28.4s, #19
	add	w8, w12, w8
	shl	v8.4s, v5.4s, #21
	eor	w12, w24, w0
	sri	v20.4s, v22.4s, #19
	usra	v16.4s, v30.4s, #6
	and	w24, w26, w28
	eor	v20.16b, v25.16b, v20.16b
	eor	w27, w15, w15, ror #14
	shl	v25.4s, v5.4s, #12
	add	v30.4s, v16.4s, v4.4s
	eor	w24, w24, w2
	sri	v8.4s, v5.4s, #11
	shl	v9.4s, v30.4s, #27
	add	w0, w0, w17
	sri	v25.4s, v5.4s, #20
	add	w8, w8, w12
	mla	v29.4s, v0.4s, v27.s[2]
	shl	v11.4s, v30.4s, #13
	eor	w12, w25, w27, ror #11
	eor	v13.16b, v5.16b, v7.16b
	add	w8, w8, w12
	eor	v20.16b, v20.16b, v10.16b
	add	w1, w1, w8
	add	v6.4s, v6.4s, v20.4s
	ror	w12, w7, #2
	ushr	v20.4s, v28.4s, #10
	add	w8, w8, w24
	sri	v9.4s, v30.4s, #5
	ror	w17, w1, #6
	eor	v8.16b, v5.16b, v8.16b
	eor	w24, w7, w7, ror #9
	sri	v17.4s, v28.4s, #17
	sri	v11.4s, v30.4s, #19
	eor	w25, w1, w15
	bif	v4.16b, v7.16b, v13.16b
	add	w0, w0, w19
	add	v10.4s, v12.4s, v6.4s
	eor	v25.16b, v8.16b, v25.16b
	and	w19, w20, w1
	add	v22.4s, v24.4s, v22.4s
	eor	w20, w1, w1, ror #14
	add	v4.4s, v4.4s, v18.4s
	eor	w12, w12, w24, ror #13
	shl	v18.4s, v6.4s, #15
	eor	w17, w17, w20, ror #11
	eor	v17.16b, v17.16b, v31.16b
	eor	w19, w19, w23
	mla	v4.4s, v25.4s, v19.s[0]
	add	w8, w8, w12
	bit	v12.16b, v3.16b, v30.16b
	ldr	w12, [x3, #236]
	eor	v17.16b, v17.16b, v20.16b
	add	w0, w0, w19
	eor	v20.16b, v30.16b, v9.16b
	ror	w19, w8, #2
	usra	v4.4s, v25.4s, #2
	eor	v20.16b, v20.16b, v11.16b
	add	w0, w0, w17
	shl	v24.4s, v6.4s, #13
	eor	w17, w8, w7
	shl	v25.4s, v4.4s, #12
	and	w20, w17, w26
	bsl	v13.16b, v4.16b, v5.16b
	ldr	w24, [x3, #232]
	add	v29.4s, v29.4s, v12.4s
	add	w13, w13, w0
	shl	v31.4s, v4.4s, #21
	sri	v25.4s, v4.4s, #20
	eor	w20, w20, w7
	sri	v24.4s, v6.4s, #19
	eor	w26, w13, w13, ror #14
	add	v17.4s, v21.4s, v17.4s
	sri	v31.4s, v4.4s, #11
	add	v16.4s, v13.4s, v16.4s
	eor	w27, w8, w8, ror #9
	mla	v29.4s, v20.4s, v19.s[1]
	add	w0, w0, w20
	shl	v21.4s, v17.4s, #15
	add	w20, w23, w24
	add	v8.4s, v3.4s, v17.4s
	eor	v31.16b, v4.16b, v31.16b
	add	w12, w15, w12
	mla	v10.4s, v0.4s, v27.s[3]
	and	w23, w25, w13
	sri	v18.4s, v6.4s, #17
	eor	w15, w23, w15
	ushr	v27.4s, v17.4s, #10
	eor	w19, w19, w27, ror #13
	ldr	q9, [x3, #240]
	usra	v29.4s, v20.4s, #6
	add	w14, w20, w14
	eor	v20.16b, v31.16b, v25.16b
	eor	v18.16b, v18.16b, v24.16b
	ldr	q24, [sp, #192]
	ror	w20, w13, #6
	ldr	q25, [sp, #160]
	add	v7.4s, v29.4s, v7.4s
	eor	w23, w13, w1
	mla	v16.4s, v20.4s, v19.s[0]
	shl	v31.4s, v7.4s, #27
	add	w0, w0, w19
	shl	v11.4s, v7.4s, #13
	ushr	v12.4s, v6.4s, #10
	bit	v3.16b, v30.16b, v7.16b
	eor	w19, w20, w26, ror #11
	mla	v8.4s, v0.4s, v9.s[0]
	sri	v21.4s, v17.4s, #17
	sri	v31.4s, v7.4s, #5
	eor	w20, w0, w0, ror #9
	sri	v11.4s, v7.4s, #19
	ror	w24, w0, #2
	usra	v16.4s, v20.4s, #2
	add	w14, w14, w15
	eor	v18.16b, v18.16b, v12.16b
	add	w14, w14, w19
	eor	v20.16b, v7.16b, v31.16b
	add	w2, w2, w14
	add	v3.4s, v10.4s, v3.4s
	ldr	w15, [x3, #244]
	shl	v31.4s, v16.4s, #21
	and	w19, w23, w2
	eor	v10.16b, v16.16b, v4.16b
	ror	w23, w2, #6
	eor	v20.16b, v20.16b, v11.16b
	add	w5, w12, w5
	shl	v11.4s, v16.4s, #12
	eor	w12, w24, w20, ror #13
	shl	v12.4s, v17.4s, #13
	ldr	w20, [x3, #240]
	add	v18.4s, v23.4s, v18.4s
	eor	w24, w0, w8
	mla	v3.4s, v20.4s, v19.s[1]
	and	w17, w24, w17
	sri	v31.4s, v16.4s, #11
	eor	w25, w2, w2, ror #14
	add	v23.4s, v30.4s, v18.4s
	eor	w19, w19, w1
	eor	v31.16b, v16.16b, v31.16b
	usra	v3.4s, v20.4s, #6
	add	w5, w5, w19
	sri	v11.4s, v16.4s, #20
	eor	w19, w23, w25, ror #11
	sri	v12.4s, v17.4s, #19
	eor	w17, w17, w8
	add	v20.4s, v3.4s, v5.4s
	add	w5, w5, w19
	bif	v5.16b, v4.16b, v10.16b
	eor	w19, w2, w13
	eor	v21.16b, v21.16b, v12.16b
	add	w14, w14, w17
	shl	v12.4s, v20.4s, #13
	add	w12, w14, w12
	bit	v30.16b, v7.16b, v20.16b
	add	w7, w7, w5
	add	v5.4s, v5.4s, v29.4s
	add	w1, w1, w20
	eor	v29.16b, v31.16b, v11.16b
	mla	v5.4s, v29.4s, v19.s[0]
	shl	v31.4s, v20.4s, #27
	eor	w14, w7, w7, ror #14
	eor	v21.16b, v21.16b, v27.16b
	ldr	w17, [x3, #248]
	sri	v31.4s, v20.4s, #5
	sri	v12.4s, v20.4s, #19
	ror	w20, w12, #2
	eor	v27.16b, v20.16b, v31.16b
	eor	v27.16b, v27.16b, v12.16b
	eor	w23, w12, w0
	usra	v5.4s, v29.4s, #2
	and	w24, w23, w24
	shl	v29.4s, v18.4s, #15
	add	v6.4s, v24.4s, v6.4s
	shl	v24.4s, v18.4s, #13
	add	w1, w1, w10
	add	v30.4s, v8.4s, v30.4s
	and	w10, w19, w7
	shl	v31.4s, v5.4s, #21
	add	w15, w13, w15
	shl	v8.4s, v5.4s, #12
	eor	w10, w10, w13
	mla	v30.4s, v27.4s, v19.s[1]
	eor	w13, w12, w12, ror #9
	add	v1.4s, v1.4s, v21.4s
	ror	w19, w7, #6
	sri	v8.4s, v5.4s, #20
	eor	w24, w24, w0
	bsl	v10.16b, v5.16b, v16.16b
	usra	v30.4s, v27.4s, #6
	eor	w14, w19, w14, ror #11
	sri	v31.4s, v5.4s, #11
	eor	w19, w7, w2
	mla	v23.4s, v0.4s, v9.s[1]
	add	w5, w5, w24
	add	v21.4s, v7.4s, v1.4s
	eor	w13, w20, w13, ror #13
	add	v4.4s, v30.4s, v4.4s
	eor	v27.16b, v5.16b, v31.16b
	add	v3.4s, v10.4s, v3.4s
	add	w5, w5, w13
	bit	v7.16b, v20.16b, v4.16b
	eor	w13, w5, w12
	eor	v27.16b, v27.16b, v8.16b
	add	w1, w1, w10
	shl	v31.4s, v4.4s, #13
	mla	v3.4s, v27.4s, v19.s[0]
	eor	w10, w5, w5, ror #9
	ushr	v8.4s, v18.4s, #10
	ror	w20, w5, #2
	add	v7.4s, v23.4s, v7.4s
	and	w23, w13, w23
	sri	v29.4s, v18.4s, #17
	add	w1, w1, w14
	shl	v23.4s, v4.4s, #27
	eor	w14, w23, w12
	ushr	v10.4s, v1.4s, #10
	sri	v24.4s, v18.4s, #19
	sri	v23.4s, v4.4s, #5
	add	w15, w15, w16
	usra	v3.4s, v27.4s, #2
	add	w14, w1, w14
	ldr	q18, [x3, #256]
	eor	v24.16b, v29.16b, v24.16b
	eor	w10, w20, w10, ror #13
	sri	v31.4s, v4.4s, #19
	add	w10, w14, w10
	eor	v23.16b, v4.16b, v23.16b
	eor	w14, w10, w5
	eor	v23.16b, v23.16b, v31.16b
	add	w1, w8, w1
	shl	v27.4s, v3.4s, #12
	add	w8, w2, w17
	shl	v29.4s, v3.4s, #21
	and	w16, w19, w1
	mla	v21.4s, v0.4s, v9.s[2]
	mla	v7.4s, v23.4s, v19.s[1]
	eor	v31.16b, v3.16b, v5.16b
	sri	v29.4s, v3.4s, #11
	and	w13, w14, w13
	eor	v24.16b, v24.16b, v8.16b
	eor	w17, w1, w1, ror #14
	shl	v8.4s, v1.4s, #15
	ldr	w19, [x3, #252]
	shl	v11.4s, v1.4s, #13
	ror	w20, w10, #2
	usra	v7.4s, v23.4s, #6
	eor	w13, w13, w5
	sri	v27.4s, v3.4s, #20
	add	v23.4s, v26.4s, v24.4s
	eor	w23, w10, w10, ror #9
	add	v24.4s, v7.4s, v16.4s
	sri	v8.4s, v1.4s, #17
	shl	v26.4s, v24.4s, #27
	add	w6, w8, w6
	add	v12.4s, v20.4s, v23.4s
	eor	w8, w1, w7
	shl	v13.4s, v24.4s, #13
	ror	w24, w1, #6
	eor	v29.16b, v3.16b, v29.16b
	eor	w2, w16, w2
	sri	v26.4s, v24.4s, #5
	eor	w16, w20, w23, ror #13
	eor	v27.16b, v29.16b, v27.16b
	bif	v16.16b, v5.16b, v31.16b
	add	w2, w15, w2
	sri	v13.4s, v24.4s, #19
	eor	w15, w24, w17, ror #11
	add	v16.4s, v16.4s, v30.4s
	add	w2, w2, w15
	bit	v20.16b, v4.16b, v24.16b
	sri	v11.4s, v1.4s, #19
	add	w0, w0, w2
	mla	v16.4s, v27.4s, v19.s[0]
	add	w2, w2, w13
	eor	v1.16b, v24.16b, v26.16b
	ror	w13, w0, #6
	eor	v1.16b, v1.16b, v13.16b
	eor	v26.16b, v8.16b, v11.16b
	eor	w15, w0, w0, ror #14
	usra	v16.4s, v27.4s, #2
	and	w8, w8, w0
	eor	v26.16b, v26.16b, v10.16b
	eor	w8, w8, w7
	add	v20.4s, v21.4s, v20.4s
	mla	v12.4s, v0.4s, v9.s[3]
	shl	v21.4s, v16.4s, #12
	mla	v20.4s, v1.4s, v19.s[1]
	add	w6, w6, w8
	shl	v27.4s, v16.4s, #21
	eor	w8, w13, w15, ror #11
	bsl	v31.16b, v16.16b, v3.16b
	add	w2, w2, w16
	shl	v29.4s, v23.4s, #15
	add	w6, w6, w8
	sri	v27.4s, v16.4s, #11
	ror	w8, w2, #2
	add	v7.4s, v31.4s, v7.4s
	sri	v21.4s, v16.4s, #20
	eor	w13, w2, w10
	eor	v27.16b, v16.16b, v27.16b
	add	w12, w12, w6
	sri	v29.4s, v23.4s, #17
	ldr	w15, [x3, #256]
	eor	v21.16b, v27.16b, v21.16b
	mla	v7.4s, v21.4s, v19.s[0]
	eor	w16, w2, w2, ror #9
	add	v22.4s, v22.4s, v26.4s
	and	w14, w13, w14
	usra	v20.4s, v1.4s, #6
	eor	w17, w0, w1
	shl	v1.4s, v23.4s, #13
	ushr	v26.4s, v23.4s, #10
	eor	w14, w14, w10
	add	v5.4s, v20.4s, v5.4s
	add	w7, w7, w19
	sri	v1.4s, v23.4s, #19
	eor	w8, w8, w16, ror #13
	add	v2.4s, v2.4s, v17.4s
	ror	w16, w12, #6
	add	v17.4s, v4.4s, v22.4s
	shl	v23.4s, v22.4s, #13
	eor	w19, w12, w12, ror #14
	shl	v27.4s, v5.4s, #13
	usra	v7.4s, v21.4s, #2
	ldr	w20, [x3, #260]
	sri	v27.4s, v5.4s, #19
	add	w6, w6, w14
	shl	v21.4s, v5.4s, #27
	add	w6, w6, w8
	shl	v30.4s, v7.4s, #21
	eor	w8, w6, w2
	sri	v21.4s, v5.4s, #5
	and	w14, w17, w12
	bit	v4.16b, v24.16b, v5.16b
	sri	v23.4s, v22.4s, #19
	mla	v17.4s, v0.4s, v18.s[0]
	sri	v30.4s, v7.4s, #11
	add	w7, w7, w11
	eor	v21.16b, v5.16b, v21.16b
	eor	w11, w12, w0
	eor	v21.16b, v21.16b, v27.16b
	and	w13, w8, w13
	add	v4.4s, v12.4s, v4.4s
	eor	w16, w16, w19, ror #11
	shl	v27.4s, v22.4s, #15
	eor	w17, w6, w6, ror #9
	mla	v4.4s, v21.4s, v19.s[1]
	eor	w14, w14, w1
	ushr	v31.4s, v22.4s, #10
	shl	v8.4s, v7.4s, #12
	add	w7, w7, w14
	eor	v30.16b, v7.16b, v30.16b
	ror	w14, w6, #2
	add	v25.4s, v25.4s, v28.4s
	add	w7, w7, w16
	eor	v28.16b, v7.16b, v16.16b
	eor	w13, w13, w2
	usra	v4.4s, v21.4s, #6
	add	w5, w5, w7
	sri	v27.4s, v22.4s, #17
	eor	w14, w14, w17, ror #13
	eor	v1.16b, v29.16b, v1.16b
	eor	v1.16b, v1.16b, v26.16b
	add	w7, w7, w13
	add	v21.4s, v4.4s, v3.4s
	and	w11, w11, w5
	add	v1.4s, v25.4s, v1.4s
	add	w1, w1, w15
	sri	v8.4s, v7.4s, #20
	add	w7, w7, w14
	add	v22.4s, v24.4s, v1.4s
	ldr	w13, [x3, #264]
	bit	v24.16b, v5.16b, v21.16b
	eor	w14, w5, w12
	bif	v3.16b, v16.16b, v28.16b
	ror	w15, w7, #2
	eor	v25.16b, v30.16b, v8.16b
	add	v3.4s, v3.4s, v20.4s
	add	w1, w1, w4
	shl	v20.4s, v1.4s, #15
	eor	w4, w7, w6
	shl	v26.4s, v21.4s, #13
	eor	w16, w7, w7, ror #9
	shl	v29.4s, v21.4s, #27
	eor	w11, w11, w0
	mla	v3.4s, v25.4s, v19.s[0]
	eor	v23.16b, v27.16b, v23.16b
	sri	v29.4s, v21.4s, #5
	add	w1, w1, w11
	add	v17.4s, v17.4s, v24.4s
	usra	v3.4s, v25.4s, #2
	eor	w11, w5, w5, ror #14
	sri	v26.4s, v21.4s, #19
	and	w8, w4, w8
	eor	v24.16b, v21.16b, v29.16b
	eor	v24.16b, v24.16b, v26.16b
	mla	v17.4s, v24.4s, v19.s[1]
	bsl	v28.16b, v3.16b, v7.16b
	eor	w15, w15, w16, ror #13
	shl	v25.4s, v3.4s, #12
	ror	w16, w5, #6
	shl	v26.4s, v3.4s, #21
	add	w0, w0, w20
	eor	v23.16b, v23.16b, v31.16b
	sri	v26.4s, v3.4s, #11
	add	v4.4s, v28.4s, v4.4s
	mla	v22.4s, v0.4s, v18.s[1]
	usra	v17.4s, v24.4s, #6
	eor	w11, w16, w11, ror #11
	sri	v25.4s, v3.4s, #20
	eor	w8, w8, w6
	sri	v20.4s, v1.4s, #17
	add	w1, w1, w11
	eor	v24.16b, v3.16b, v26.16b
	add	v6.4s, v6.4s, v23.4s
	add	v16.4s, v17.4s, v16.4s
	add	w0, w0, w22
	shl	v23.4s, v1.4s, #13
	ldr	x11, [sp, #208]
	add	v6.4s, v5.4s, v6.4s
	ldr	w3, [x3, #268]
	eor	v24.16b, v24.16b, v25.16b
	add	w10, w10, w1
	shl	v25.4s, v16.4s, #13
	add	w1, w1, w8
	bit	v5.16b, v21.16b, v16.16b
	ror	w8, w10, #6
	sri	v25.4s, v16.4s, #19
	mla	v4.4s, v24.4s, v19.s[0]
	eor	w16, w10, w5
	add	v5.4s, v22.4s, v5.4s
	eor	w17, w10, w10, ror #14
	shl	v22.4s, v16.4s, #27
	sri	v23.4s, v1.4s, #19
	add	w3, w5, w3
	mla	v6.4s, v0.4s, v18.s[2]
	eor	w8, w8, w17, ror #11
	sri	v22.4s, v16.4s, #5
	usra	v4.4s, v24.4s, #2
	ldr	q24, [x11, #140]
	ushr	v1.4s, v1.4s, #10
	add	w1, w1, w15
	eor	v20.16b, v20.16b, v23.16b
	and	w14, w14, w10
	eor	v22.16b, v16.16b, v22.16b
	eor	v1.16b, v20.16b, v1.16b
	ror	w15, w1, #2
	eor	v20.16b, v22.16b, v25.16b
	eor	w17, w1, w7
	eor	v22.16b, v4.16b, v3.16b
	add	w13, w12, w13
	mla	v5.4s, v20.4s, v19.s[1]
	eor	w12, w14, w12
	shl	v23.4s, v4.4s, #21
	add	v1.4s, v2.4s, v1.4s
	shl	v2.4s, v4.4s, #12
	and	w4, w17, w4
	add	v1.4s, v21.4s, v1.4s
	sri	v23.4s, v4.4s, #11
	usra	v5.4s, v20.4s, #6
	add	w0, w0, w12
	eor	v20.16b, v4.16b, v23.16b
	eor	w12, w1, w1, ror #9
	sri	v2.4s, v4.4s, #20
	add	v23.4s, v5.4s, v7.4s
	eor	w4, w4, w7
	bif	v7.16b, v3.16b, v22.16b
	shl	v25.4s, v23.4s, #13
	add	w0, w0, w8
	add	v7.4s, v7.4s, v17.4s
	add	w2, w2, w0
	eor	v2.16b, v20.16b, v2.16b
	mla	v7.4s, v2.4s, v19.s[0]
	eor	w8, w15, w12, ror #13
	bit	v21.16b, v16.16b, v23.16b
	add	w0, w0, w4
	shl	v17.4s, v23.4s, #27
	add	w3, w3, w9
	add	v20.4s, v16.4s, v24.4s
	eor	w4, w2, w2, ror #14
	add	v6.4s, v6.4s, v21.4s
	add	w9, w13, w21
	sri	v17.4s, v23.4s, #5
	usra	v7.4s, v2.4s, #2
	ldr	x12, [sp, #208]
	sri	v25.4s, v23.4s, #19
	eor	v2.16b, v23.16b, v17.16b
	eor	v2.16b, v2.16b, v25.16b
	add	w0, w0, w8
	mla	v6.4s, v2.4s, v19.s[1]
	and	w8, w16, w2
	shl	v17.4s, v7.4s, #12
	shl	v21.4s, v7.4s, #21
	eor	w13, w2, w10
	sri	v17.4s, v7.4s, #20
	ror	w14, w0, #2
	bsl	v22.16b, v7.16b, v4.16b
	eor	w5, w8, w5
	usra	v6.4s, v2.4s, #6
	add	w5, w9, w5
	mla	v1.4s, v0.4s, v18.s[3]
	ror	w8, w2, #6
	sri	v21.4s, v7.4s, #11
	eor	w9, w0, w0, ror #9
	add	v0.4s, v6.4s, v3.4s
	eor	w4, w8, w4, ror #11
	eor	v2.16b, v7.16b, v21.16b
	add	w4, w5, w4
	shl	v3.4s, v0.4s, #13
	eor	w5, w14, w9, ror #13
	shl	v18.4s, v0.4s, #27
	ldr	w8, [x12, #136]
	add	v5.4s, v22.4s, v5.4s
	ldr	w9, [x12, #56]
	eor	v2.16b, v2.16b, v17.16b
	add	w6, w6, w4
	mla	v5.4s, v2.4s, v19.s[0]
	sri	v3.4s, v0.4s, #19
	bit	v16.16b, v23.16b, v0.16b
	eor	w14, w0, w1
	sri	v18.4s, v0.4s, #5
	and	w15, w14, w17
	usra	v5.4s, v2.4s, #2
	eor	w16, w6, w6, ror #14
	add	v1.4s, v1.4s, v16.4s
	ldr	w17, [x12, #96]
	eor	v2.16b, v0.16b, v18.16b
	eor	w15, w15, w1
	eor	v2.16b, v2.16b, v3.16b
	ror	w19, w6, #6
	shl	v3.4s, v5.4s, #21
	add	w4, w4, w15
	mla	v1.4s, v2.4s, v19.s[1]
	add	w4, w4, w5
	shl	v16.4s, v5.4s, #12
	eor	w5, w19, w16, ror #11
	eor	w15, w4, w0
	and	w13, w13, w6
	eor	v17.16b, v5.16b, v7.16b
	ldr	x16, [sp, #216]
	usra	v1.4s, v2.4s, #6
	sri	v16.4s, v5.4s, #20
	ror	w19, w4, #2
	sri	v3.4s, v5.4s, #11
	ldr	x20, [sp, #216]
	add	v2.4s, v1.4s, v4.4s
	eor	w13, w13, w10
	bif	v4.16b, v7.16b, v17.16b
	add	w9, w0, w9
	eor	v3.16b, v5.16b, v3.16b
	ldr	w21, [x12, #76]
	add	v4.4s, v4.4s, v6.4s
	and	w14, w15, w14
	eor	v3.16b, v3.16b, v16.16b
	eor	w15, w4, w4, ror #9
	mla	v4.4s, v3.4s, v19.s[0]
	ldr	w22, [x12, #36]
	ldr	q6, [x11, #20]
	add	w3, w3, w13
	add	w3, w3, w5
	eor	w0, w14, w0
	ldr	q16, [x11]
	eor	w5, w19, w15, ror #13
	usra	v4.4s, v3.4s, #2
	ldr	w13, [x12, #16]
	ldr	w14, [x12, #156]
	add	w0, w3, w0
	add	w0, w0, w5
	add	w4, w4, w22
	shl	v3.4s, v4.4s, #21
	ldr	w5, [x12, #116]
	shl	v18.4s, v4.4s, #12
	add	w0, w0, w13
	bsl	v17.16b, v4.16b, v5.16b
	str	w0, [x20, #16]
	ldr	q21, [x11, #40]
	sri	v3.4s, v4.4s, #11
	str	w4, [x20, #36]
	ldr	q22, [x11, #60]
	eor	v3.16b, v4.16b, v3.16b
	str	w9, [x20, #56]
	ldr	q24, [x11, #80]
	add	w0, w6, w5
	ldr	q25, [x11, #100]
	add	w1, w1, w21
	sri	v18.4s, v4.4s, #20
	str	w1, [x20, #76]
	add	v16.4s, v17.4s, v16.4s
	add	w1, w7, w3
	ldr	q17, [x11, #120]
	add	w1, w1, w17
	add	v7.4s, v7.4s, v22.4s
	str	w1, [x20, #96]
	add	v5.4s, v5.4s, v21.4s
	add	w1, w10, w14
	add	v1.4s, v16.4s, v1.4s
	add	w2, w2, w8
	add	v16.4s, v23.4s, v17.4s
	str	q7, [x16, #60]
	eor	v3.16b, v3.16b, v18.16b
	str	q20, [x16, #140]
	mla	v1.4s, v3.4s, v19.s[0]
	str	w0, [x20, #116]
	add	v0.4s, v0.4s, v25.4s
	str	q5, [x16, #40]
	add	v2.4s, v2.4s, v24.4s
	str	q16, [x16, #120]
	add	v4.4s, v4.4s, v6.4s
	str	q0, [x16, #100]
	str	w2, [x20, #136]
	usra	v1.4s, v3.4s, #2
	str	q2, [x16, #80]
	str	q4, [x16, #20]
	str	w1, [x20, #156]
	str	q1, [x16]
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
	stp	xzr, xzr, [sp, #208]
	add	sp, sp, #224
	ret
SYM_FUNC_END(spx_sha256_block_hybrid_x5)

	.balign	16
SYM_TYPED_FUNC_START(spx_sha256_chain16_hybrid_x5)
	sub	sp, sp, #736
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
	movi	v0.4s, #1, lsl #0
	ldr	q1, [x2, #20]
	ldr	q2, [x1, #140]
	shl	v3.4s, v1.4s, #25
	adrp	x5, .Lsha256_chain16_hybrid_x5_k
	shl	v4.4s, v1.4s, #14
	ldr	w6, [x1, #16]
	ldr	q5, [x2]
	add	x5, x5, :lo12:.Lsha256_chain16_hybrid_x5_k
	sri	v3.4s, v1.4s, #7
	ldr	w7, [x1, #36]
	ldr	q6, [x1, #80]
	eor	w8, w6, w6, ror #9
	ldr	q7, [x5, #16]
	ldr	q16, [x1, #120]
	sri	v4.4s, v1.4s, #18
	ldr	w9, [x1, #136]
	ldr	q17, [x2, #40]
	add	v2.4s, v2.4s, v5.4s
	ldr	w10, [x1, #116]
	ldr	q18, [x2, #60]
	ldr	q19, [x5]
	eor	w11, w6, w7
	add	v20.4s, v16.4s, v1.4s
	ldr	w12, [x1, #56]
	shl	v21.4s, v6.4s, #27
	ldr	w13, [x2, #76]
	shl	v22.4s, v6.4s, #13
	ldr	w14, [x1, #76]
	shl	v23.4s, v17.4s, #25
	ldr	w15, [x1, #96]
	mla	v2.4s, v0.4s, v7.s[0]
	ldr	w16, [x2, #36]
	ushr	v24.4s, v17.4s, #3
	ldr	w17, [x1, #156]
	ldr	q25, [x1, #100]
	ror	w19, w15, #6
	sri	v21.4s, v6.4s, #5
	eor	w20, w15, w15, ror #14
	ushr	v26.4s, v1.4s, #3
	bit	v16.16b, v25.16b, v6.16b
	eor	w21, w7, w12
	eor	v21.16b, v6.16b, v21.16b
	ldr	w22, [x5, #16]
	sri	v22.4s, v6.4s, #19
	ldr	q27, [x1, #40]
	add	v2.4s, v2.4s, v16.4s
	ror	w23, w6, #2
	mla	v20.4s, v0.4s, v7.s[1]
	eor	v16.16b, v21.16b, v22.16b
	mla	v2.4s, v16.4s, v19.s[1]
	ldr	q21, [x1]
	eor	w24, w15, w10
	shl	v22.4s, v17.4s, #14
	add	w17, w17, w22
	usra	v2.4s, v16.4s, #6
	ldr	q16, [x1, #20]
	eor	w19, w19, w20, ror #11
	ldr	q28, [x1, #60]
	ushr	v29.4s, v18.4s, #3
	eor	w20, w10, w9
	shl	v30.4s, v18.4s, #25
	and	w20, w20, w15
	add	v28.4s, v2.4s, v28.4s
	ldr	w22, [x2, #16]
	shl	v31.4s, v21.4s, #12
	ldr	w25, [x5, #20]
	sri	v22.4s, v17.4s, #18
	eor	w20, w20, w9
	add	v8.4s, v25.4s, v17.4s
	add	w17, w17, w22
	shl	v9.4s, v28.4s, #13
	shl	v10.4s, v28.4s, #27
	add	w17, w17, w20
	sri	v9.4s, v28.4s, #19
	and	w20, w11, w21
	sri	v23.4s, v17.4s, #7
	sri	v10.4s, v28.4s, #5
	ldr	q11, [x2, #80]
	eor	w8, w23, w8, ror #13
	eor	v3.16b, v3.16b, v4.16b
	add	w17, w17, w19
	bit	v25.16b, v6.16b, v28.16b
	add	w14, w14, w17
	eor	v4.16b, v28.16b, v10.16b
	ldr	w19, [x2, #96]
	add	v20.4s, v20.4s, v25.4s
	and	w21, w24, w14
	eor	v4.16b, v4.16b, v9.16b
	ldr	w2, [x2, #56]
	add	v25.4s, v6.4s, v18.4s
	eor	w20, w20, w7
	shl	v9.4s, v21.4s, #21
	eor	w21, w21, w10
	ldr	q10, [x5, #80]
	sri	v9.4s, v21.4s, #11
	ror	w23, w14, #6
	sri	v30.4s, v18.4s, #7
	add	w17, w17, w20
	mla	v20.4s, v4.4s, v19.s[1]
	eor	w20, w14, w15
	eor	v9.16b, v21.16b, v9.16b
	mla	v8.4s, v0.4s, v7.s[2]
	eor	v12.16b, v21.16b, v16.16b
	add	w8, w17, w8
	mla	v25.4s, v0.4s, v7.s[3]
	eor	w17, w8, w6
	eor	v3.16b, v3.16b, v26.16b
	add	w9, w9, w25
	eor	v7.16b, v23.16b, v22.16b
	ldr	w24, [x5, #24]
	usra	v20.4s, v4.4s, #6
	ror	w25, w8, #2
	add	v3.4s, v5.4s, v3.4s
	add	w9, w9, w16
	shl	v4.4s, v18.4s, #14
	add	w9, w9, w21
	sri	v31.4s, v21.4s, #20
	add	v5.4s, v20.4s, v27.4s
	eor	w21, w14, w14, ror #14
	sri	v4.4s, v18.4s, #18
	eor	w26, w8, w8, ror #9
	shl	v22.4s, v11.4s, #25
	and	w11, w17, w11
	eor	v7.16b, v7.16b, v24.16b
	eor	w21, w23, w21, ror #11
	bif	v27.16b, v16.16b, v12.16b
	add	w9, w9, w21
	sri	v22.4s, v11.4s, #7
	add	v1.4s, v1.4s, v7.4s
	ldr	w21, [x5, #28]
	shl	v7.4s, v5.4s, #27
	eor	w11, w11, w6
	add	v2.4s, v27.4s, v2.4s
	add	w12, w12, w9
	eor	v4.16b, v30.16b, v4.16b
	add	w9, w9, w11
	eor	v23.16b, v9.16b, v31.16b
	add	w10, w10, w24
	mla	v2.4s, v23.4s, v19.s[0]
	add	w10, w10, w2
	eor	v4.16b, v4.16b, v29.16b
	eor	w11, w25, w26, ror #13
	add	v4.4s, v17.4s, v4.4s
	ror	w23, w12, #6
	shl	v17.4s, v5.4s, #13
	eor	w24, w12, w12, ror #14
	usra	v2.4s, v23.4s, #2
	bit	v6.16b, v28.16b, v5.16b
	add	w9, w9, w11
	sri	v7.4s, v5.4s, #5
	and	w11, w20, w12
	sri	v17.4s, v5.4s, #19
	add	w20, w15, w21
	eor	v7.16b, v5.16b, v7.16b
	add	v6.4s, v8.4s, v6.4s
	eor	w21, w23, w24, ror #11
	eor	v7.16b, v7.16b, v17.16b
	eor	w23, w9, w8
	bsl	v12.16b, v2.16b, v21.16b
	eor	w24, w9, w9, ror #9
	add	v1.4s, v1.4s, v10.4s
	and	w17, w23, w17
	shl	v17.4s, v2.4s, #21
	eor	w11, w11, w15
	shl	v23.4s, v1.4s, #13
	str	q4, [sp, #160]
	ldr	q4, [x5, #32]
	ror	w15, w9, #2
	add	v20.4s, v12.4s, v20.4s
	eor	w15, w15, w24, ror #13
	shl	v24.4s, v2.4s, #12
	mla	v6.4s, v7.4s, v19.s[1]
	shl	v26.4s, v11.4s, #14
	add	w10, w10, w11
	ushr	v27.4s, v11.4s, #3
	sri	v26.4s, v11.4s, #18
	add	w10, w10, w21
	shl	v29.4s, v1.4s, #15
	str	q11, [sp, #176]
	sri	v17.4s, v2.4s, #11
	eor	w11, w17, w8
	eor	v22.16b, v22.16b, v26.16b
	usra	v6.4s, v7.4s, #6
	add	w7, w7, w10
	eor	v7.16b, v2.16b, v17.16b
	add	w17, w20, w13
	sri	v24.4s, v2.4s, #20
	add	v16.4s, v6.4s, v16.4s
	eor	v7.16b, v7.16b, v24.16b
	mla	v20.4s, v7.4s, v19.s[0]
	add	v17.4s, v28.4s, v11.4s
	eor	w20, w12, w14
	bit	v28.16b, v5.16b, v16.16b
	eor	w21, w7, w7, ror #14
	shl	v24.4s, v16.4s, #13
	add	w10, w10, w11
	shl	v26.4s, v16.4s, #27
	add	w10, w10, w15
	usra	v20.4s, v7.4s, #2
	sri	v29.4s, v1.4s, #17
	ror	w11, w7, #6
	sri	v26.4s, v16.4s, #5
	eor	w15, w10, w9
	sri	v24.4s, v16.4s, #19
	ror	w24, w10, #2
	sri	v23.4s, v1.4s, #19
	and	w23, w15, w23
	eor	v7.16b, v16.16b, v26.16b
	and	w20, w20, w7
	mla	v17.4s, v0.4s, v4.s[0]
	ldr	w25, [x5, #32]
	shl	v4.4s, v20.4s, #21
	str	q3, [sp, #192]
	shl	v3.4s, v20.4s, #12
	eor	w11, w11, w21, ror #11
	sri	v4.4s, v20.4s, #11
	add	v25.4s, v25.4s, v28.4s
	eor	w21, w10, w10, ror #9
	eor	v22.16b, v22.16b, v27.16b
	eor	w20, w20, w14
	ldr	q26, [x5, #48]
	eor	w26, w7, w12
	eor	v7.16b, v7.16b, v24.16b
	add	w17, w17, w20
	mla	v25.4s, v7.4s, v19.s[1]
	eor	w20, w24, w21, ror #13
	sri	v3.4s, v20.4s, #20
	eor	w21, w23, w9
	add	v18.4s, v18.4s, v22.4s
	ldr	q22, [x5, #64]
	add	w11, w17, w11
	ushr	v24.4s, v1.4s, #10
	eor	v23.16b, v29.16b, v23.16b
	str	x10, [sp, #528]
	eor	v23.16b, v23.16b, v24.16b
	add	w6, w6, w11
	usra	v25.4s, v7.4s, #6
	add	w11, w11, w21
	eor	v4.16b, v20.16b, v4.16b
	eor	w17, w6, w6, ror #14
	add	v7.4s, v5.4s, v26.4s
	add	w11, w11, w20
	add	v18.4s, v18.4s, v23.4s
	add	w14, w14, w25
	eor	v23.16b, v20.16b, v2.16b
	eor	w20, w11, w10
	shl	v24.4s, v18.4s, #15
	eor	w21, w11, w11, ror #9
	shl	v26.4s, v18.4s, #13
	add	w14, w14, w19
	add	v27.4s, v25.4s, v21.4s
	and	w23, w26, w6
	eor	v3.16b, v4.16b, v3.16b
	and	w15, w20, w15
	bif	v21.16b, v2.16b, v23.16b
	orr	w24, wzr, w2, ror #7
	sri	v26.4s, v18.4s, #19
	eor	w23, w23, w12
	ushr	v4.4s, v1.4s, #3
	ldr	w25, [x5, #80]
	bit	v5.16b, v16.16b, v27.16b
	shl	v28.4s, v27.4s, #27
	sri	v24.4s, v18.4s, #17
	shl	v29.4s, v27.4s, #13
	eor	w10, w15, w10
	sri	v28.4s, v27.4s, #5
	ror	w15, w6, #6
	add	v6.4s, v21.4s, v6.4s
	str	x11, [sp, #536]
	eor	v21.16b, v27.16b, v28.16b
	eor	w15, w15, w17, ror #11
	shl	v28.4s, v1.4s, #14
	eor	w17, w24, w2, ror #18
	mla	v6.4s, v3.4s, v19.s[0]
	sri	v29.4s, v27.4s, #19
	str	x6, [sp, #544]
	add	v5.4s, v17.4s, v5.4s
	str	q18, [sp, #208]
	eor	v17.16b, v21.16b, v29.16b
	usra	v6.4s, v3.4s, #2
	str	x20, [sp, #552]
	mla	v5.4s, v17.4s, v19.s[1]
	ror	w6, w11, #2
	ushr	v3.4s, v18.4s, #10
	eor	w6, w6, w21, ror #13
	shl	v21.4s, v6.4s, #21
	add	w11, w14, w23
	shl	v29.4s, v1.4s, #25
	orr	w14, wzr, w16, ror #7
	usra	v5.4s, v17.4s, #6
	orr	w20, wzr, w13, ror #7
	eor	v17.16b, v24.16b, v26.16b
	shl	v24.4s, v6.4s, #12
	add	v2.4s, v5.4s, v2.4s
	add	w11, w11, w15
	eor	v3.16b, v17.16b, v3.16b
	sri	v24.4s, v6.4s, #20
	eor	w14, w14, w16, ror #18
	sri	v21.4s, v6.4s, #11
	orr	w15, wzr, w19, ror #7
	add	v17.4s, v16.4s, v22.4s
	str	x9, [sp, #560]
	shl	v22.4s, v2.4s, #13
	eor	v21.16b, v6.16b, v21.16b
	str	x12, [sp, #568]
	bit	v16.16b, v27.16b, v2.16b
	add	w9, w11, w10
	bsl	v23.16b, v6.16b, v20.16b
	eor	w10, w20, w13, ror #18
	shl	v26.4s, v2.4s, #27
	add	v23.4s, v23.4s, v25.4s
	eor	w12, w17, w2, lsr #3
	eor	v21.16b, v21.16b, v24.16b
	add	w6, w9, w6
	add	v7.4s, v7.4s, v16.4s
	str	x6, [sp, #576]
	mla	v23.4s, v21.4s, v19.s[0]
	str	q3, [sp, #224]
	sri	v26.4s, v2.4s, #5
	str	q1, [sp, #240]
	shl	v3.4s, v18.4s, #14
	str	q1, [sp, #256]
	eor	v16.16b, v2.16b, v26.16b
	add	w6, w8, w11
	usra	v23.4s, v21.4s, #2
	eor	w8, w15, w19, ror #18
	sri	v22.4s, v2.4s, #19
	eor	w9, w10, w13, lsr #3
	sri	v29.4s, v1.4s, #7
	add	w10, w16, w12
	eor	v16.16b, v16.16b, v22.16b
	add	w10, w10, w25
	mla	v7.4s, v16.4s, v19.s[1]
	str	x10, [sp, #584]
	eor	v21.16b, v23.16b, v6.16b
	ror	w11, w10, #17
	sri	v28.4s, v1.4s, #18
	eor	w11, w11, w10, ror #19
	shl	v22.4s, v23.4s, #21
	add	w2, w2, w9
	usra	v7.4s, v16.4s, #6
	eor	w9, w14, w16, lsr #3
	sri	v22.4s, v23.4s, #11
	str	x6, [sp, #592]
	shl	v16.4s, v23.4s, #12
	orr	w6, wzr, w10, ror #7
	eor	v24.16b, v29.16b, v28.16b
	str	x19, [sp, #600]
	eor	v4.16b, v24.16b, v4.16b
	eor	w8, w8, w19, lsr #3
	sri	v3.4s, v18.4s, #18
	add	w8, w13, w8
	shl	v24.4s, v18.4s, #25
	eor	w6, w6, w10, ror #18
	ldr	q25, [x0, #20]
	eor	w11, w11, w10, lsr #10
	add	v26.4s, v7.4s, v20.4s
	add	w8, w8, w11
	bif	v20.16b, v6.16b, v21.16b
	str	q17, [sp, #272]
	sri	v16.4s, v23.4s, #20
	ldr	w11, [x5, #96]
	eor	v17.16b, v23.16b, v22.16b
	str	x8, [sp, #608]
	add	v5.4s, v20.4s, v5.4s
	str	x4, [sp, #616]
	eor	v16.16b, v17.16b, v16.16b
	eor	w4, w6, w10, lsr #3
	ldr	q17, [x5, #96]
	add	w6, w22, w9
	ushr	v20.4s, v18.4s, #3
	str	x10, [sp, #624]
	ldr	q22, [x5, #112]
	ror	w9, w8, #17
	sri	v24.4s, v18.4s, #7
	str	q18, [sp, #288]
	mla	v5.4s, v16.4s, v19.s[0]
	orr	w12, wzr, w8, ror #7
	ldr	q28, [x0, #60]
	eor	v3.16b, v24.16b, v3.16b
	str	x6, [sp, #632]
	add	v1.4s, v1.4s, v17.4s
	ldr	w6, [x5, #112]
	str	x7, [sp, #640]
	eor	w7, w9, w8, ror #19
	usra	v5.4s, v16.4s, #2
	str	q23, [sp, #304]
	ldr	q16, [x0]
	eor	w7, w7, w8, lsr #10
	shl	v17.4s, v5.4s, #12
	str	q5, [sp, #320]
	shl	v24.4s, v28.4s, #16
	str	q6, [sp, #336]
	bsl	v21.16b, v5.16b, v23.16b
	add	w6, w8, w6
	shl	v6.4s, v5.4s, #21
	str	x6, [sp, #648]
	eor	v3.16b, v3.16b, v20.16b
	str	x8, [sp, #656]
	sri	v6.4s, v5.4s, #11
	lsl	w3, w3, #16
	sri	v17.4s, v5.4s, #20
	str	q26, [sp, #352]
	dup	v20.4s, w3
	str	x4, [sp, #664]
	add	v7.4s, v21.4s, v7.4s
	str	x7, [sp, #672]
	eor	v5.16b, v5.16b, v6.16b
	eor	w4, w12, w8, ror #18
	eor	v5.16b, v5.16b, v17.16b
	str	x0, [sp, #680]
	mla	v7.4s, v5.4s, v19.s[0]
	str	q27, [sp, #368]
	shl	v6.4s, v16.4s, #16
	str	x3, [sp, #688]
	orr	v24.4s, #128, lsl #8
	str	q3, [sp, #384]
	add	w3, w10, w11
	str	x2, [sp, #696]
	add	v3.4s, v18.4s, v22.4s
	str	q2, [sp, #400]
	usra	v7.4s, v5.4s, #2
	str	q4, [sp, #416]
	ldr	q2, [x0, #40]
	eor	w0, w4, w8, lsr #3
	usra	v6.4s, v25.4s, #16
	str	x1, [sp, #704]
	usra	v20.4s, v16.4s, #16
	str	q1, [sp, #432]
	shl	v1.4s, v25.4s, #16
	str	q7, [sp, #448]
	shl	v4.4s, v2.4s, #16
	str	x0, [sp, #712]
	usra	v1.4s, v2.4s, #16
	str	x3, [sp, #720]
	usra	v4.4s, v28.4s, #16
	str	q3, [sp, #464]
.Lsha256_chain16_hybrid_x5_0:
	ldr	q2, [sp, #352]
	ldr	q3, [sp, #368]
	shl	v5.4s, v1.4s, #25
	ldr	x0, [sp, #688]
	add	v2.4s, v2.4s, v20.4s
	ldr	w1, [x5, #464]
	shl	v7.4s, v20.4s, #25
	ldr	x2, [sp, #680]
	shl	v16.4s, v2.4s, #27
	add	v17.4s, v2.4s, v24.4s
	ldr	x3, [sp, #592]
	ldr	q18, [sp, #272]
	sri	v16.4s, v2.4s, #5
	ldr	x4, [sp, #640]
	add	v21.4s, v3.4s, v1.4s
	ldr	x6, [sp, #544]
	ldr	q22, [sp, #400]
	shl	v23.4s, v6.4s, #25
	ldr	w7, [x2, #16]
	ushr	v25.4s, v20.4s, #3
	bit	v3.16b, v22.16b, v2.16b
	ldr	x8, [sp, #576]
	shl	v26.4s, v20.4s, #14
	ldr	w9, [x2, #56]
	ldr	q27, [x5, #160]
	ldr	q28, [sp, #448]
	eor	v16.16b, v2.16b, v16.16b
	ldr	w10, [x2, #36]
	shl	v29.4s, v6.4s, #14
	add	v28.4s, v28.4s, v20.4s
	ldr	x11, [sp, #536]
	shl	v30.4s, v2.4s, #13
	extr	w12, w10, w9, #16
	shl	v31.4s, v4.4s, #25
	eor	w13, w3, w3, ror #14
	mla	v17.4s, v0.4s, v27.s[1]
	ushr	v8.4s, v1.4s, #3
	ldr	q9, [x5, #32]
	add	v18.4s, v18.4s, v6.4s
	ldr	w2, [x2, #76]
	sri	v29.4s, v6.4s, #18
	ldr	x14, [sp, #560]
	sri	v30.4s, v2.4s, #19
	eor	w15, w6, w4
	ushr	v10.4s, v6.4s, #3
	and	w15, w15, w3
	add	v3.4s, v18.4s, v3.4s
	ror	w16, w3, #6
	add	v18.4s, v22.4s, v4.4s
	sri	v26.4s, v20.4s, #18
	eor	w17, w8, w11
	eor	v16.16b, v16.16b, v30.16b
	lsr	w0, w0, #16
	mla	v21.4s, v0.4s, v9.s[3]
	mla	v3.4s, v16.4s, v19.s[1]
	ldr	x19, [sp, #568]
	ldr	q30, [sp, #336]
	sri	v23.4s, v6.4s, #7
	eor	w15, w15, w4
	shl	v9.4s, v28.4s, #21
	eor	w20, w8, w8, ror #9
	usra	v3.4s, v16.4s, #6
	extr	w0, w0, w7, #16
	sri	v9.4s, v28.4s, #11
	sri	v5.4s, v1.4s, #7
	ldr	w21, [x5, #44]
	add	v16.4s, v3.4s, v30.4s
	ldr	w22, [x5, #36]
	shl	v30.4s, v1.4s, #14
	extr	w1, w2, w1, #16
	ldr	q11, [sp, #320]
	add	w19, w19, w22
	shl	v12.4s, v16.4s, #27
	eor	w13, w16, w13, ror #11
	shl	v13.4s, v16.4s, #13
	add	w16, w19, w0
	sri	v12.4s, v16.4s, #5
	ldr	w19, [x5, #40]
	bit	v22.16b, v2.16b, v16.16b
	extr	w7, w7, w10, #16
	sri	v13.4s, v16.4s, #19
	sri	v30.4s, v1.4s, #18
	add	w10, w16, w15
	shl	v14.4s, v28.4s, #12
	add	w10, w10, w13
	shl	v15.4s, v4.4s, #14
	add	w4, w4, w19
	eor	v12.16b, v16.16b, v12.16b
	add	w13, w14, w10
	eor	v12.16b, v12.16b, v13.16b
	add	v21.4s, v21.4s, v22.4s
	ldr	x14, [sp, #552]
	mla	v18.4s, v0.4s, v27.s[0]
	add	w15, w6, w21
	ldr	q22, [sp, #304]
	eor	w16, w3, w6
	eor	v27.16b, v28.16b, v9.16b
	mla	v21.4s, v12.4s, v19.s[1]
	and	w14, w17, w14
	sri	v14.4s, v28.4s, #20
	add	w4, w4, w7
	eor	v5.16b, v5.16b, v30.16b
	eor	w19, w13, w3
	sri	v7.4s, v20.4s, #7
	and	w16, w16, w13
	eor	v27.16b, v27.16b, v14.16b
	eor	w6, w16, w6
	sri	v15.4s, v4.4s, #18
	ror	w16, w8, #2
	usra	v21.4s, v12.4s, #6
	eor	w14, w14, w11
	eor	v5.16b, v5.16b, v8.16b
	add	w10, w10, w14
	eor	v30.16b, v28.16b, v11.16b
	eor	w14, w16, w20, ror #13
	add	v8.4s, v21.4s, v22.4s
	eor	w16, w13, w13, ror #14
	ushr	v9.4s, v4.4s, #3
	shl	v12.4s, v8.4s, #27
	add	w10, w10, w14
	bif	v22.16b, v11.16b, v30.16b
	ror	w14, w13, #6
	bit	v2.16b, v16.16b, v8.16b
	eor	w20, w10, w10, ror #9
	add	v3.4s, v22.4s, v3.4s
	eor	w14, w14, w16, ror #11
	sri	v12.4s, v8.4s, #5
	sri	v31.4s, v4.4s, #7
	eor	w16, w10, w8
	eor	v22.16b, v8.16b, v12.16b
	add	w4, w4, w6
	add	v5.4s, v6.4s, v5.4s
	ldr	x6, [sp, #528]
	shl	v6.4s, v8.4s, #13
	and	w17, w16, w17
	ushr	v12.4s, v24.4s, #3
	add	w4, w4, w14
	sri	v6.4s, v8.4s, #19
	add	w14, w15, w12
	eor	v7.16b, v7.16b, v26.16b
	ror	w15, w10, #2
	eor	v26.16b, v31.16b, v15.16b
	add	w6, w6, w4
	mla	v3.4s, v27.4s, v19.s[0]
	eor	w17, w17, w8
	add	v2.4s, v18.4s, v2.4s
	shl	v18.4s, v24.4s, #25
	extr	w2, w9, w2, #16
	eor	v6.16b, v22.16b, v6.16b
	eor	w9, w6, w13
	mla	v2.4s, v6.4s, v19.s[1]
	ldr	w21, [x5, #160]
	usra	v3.4s, v27.4s, #2
	add	w4, w4, w17
	ldr	q22, [x5, #176]
	and	w17, w19, w6
	usra	v2.4s, v6.4s, #6
	eor	w15, w15, w20, ror #13
	eor	v6.16b, v7.16b, v25.16b
	ror	w19, w6, #6
	bsl	v30.16b, v3.16b, v28.16b
	shl	v7.4s, v3.4s, #21
	add	w4, w4, w15
	ldr	q25, [sp, #192]
	eor	w15, w4, w4, ror #9
	add	v27.4s, v2.4s, v11.4s
	eor	w20, w4, w10
	sri	v7.4s, v3.4s, #11
	and	w16, w20, w16
	shl	v31.4s, v27.4s, #13
	shl	v11.4s, v27.4s, #27
	shl	v13.4s, v3.4s, #12
	eor	w17, w17, w3
	eor	v23.16b, v23.16b, v29.16b
	eor	v7.16b, v3.16b, v7.16b
	add	w14, w14, w17
	add	v21.4s, v30.4s, v21.4s
	ror	w17, w4, #2
	sri	v13.4s, v3.4s, #20
	add	v25.4s, v24.4s, v25.4s
	add	v22.4s, v16.4s, v22.4s
	sri	v31.4s, v27.4s, #19
	eor	w22, w6, w6, ror #14
	eor	v7.16b, v7.16b, v13.16b
	ldr	w23, [x5, #164]
	mla	v21.4s, v7.4s, v19.s[0]
	add	w3, w3, w21
	sri	v11.4s, v27.4s, #5
	zip1	v29.4s, v25.4s, v25.4s
	add	w3, w3, w2
	sri	v18.4s, v24.4s, #7
	eor	w19, w19, w22, ror #11
	usra	v21.4s, v7.4s, #2
	eor	v7.16b, v27.16b, v11.16b
	add	w14, w14, w19
	shl	v30.4s, v24.4s, #14
	add	w11, w11, w14
	eor	v7.16b, v7.16b, v31.16b
	eor	w16, w16, w10
	bit	v16.16b, v8.16b, v27.16b
	ror	w19, w11, #6
	shl	v31.4s, v21.4s, #21
	ldr	q11, [x5, #192]
	add	v16.4s, v17.4s, v16.4s
	and	w9, w9, w11
	sri	v31.4s, v21.4s, #11
	eor	w21, w11, w11, ror #14
	sri	v30.4s, v24.4s, #18
	add	w14, w14, w16
	eor	v17.16b, v21.16b, v3.16b
	eor	w15, w17, w15, ror #13
	add	v11.4s, v8.4s, v11.4s
	eor	w16, w11, w6
	mla	v16.4s, v7.4s, v19.s[1]
	eor	w9, w9, w13
	eor	v26.16b, v26.16b, v9.16b
	eor	w17, w19, w21, ror #11
	eor	v23.16b, v23.16b, v10.16b
	add	w14, w14, w15
	eor	v18.16b, v18.16b, v30.16b
	add	w3, w3, w9
	usra	v16.4s, v7.4s, #6
	eor	w9, w14, w4
	ushr	v7.4s, v25.4s, #10
	add	w13, w13, w23
	eor	v30.16b, v21.16b, v31.16b
	eor	w15, w14, w14, ror #9
	add	v31.4s, v16.4s, v28.4s
	and	w19, w9, w20
	shrn	v9.2s, v29.2d, #17
	add	w3, w3, w17
	shl	v10.4s, v31.4s, #27
	add	w8, w8, w3
	shl	v13.4s, v21.4s, #12
	eor	w17, w19, w4
	bif	v28.16b, v3.16b, v17.16b
	ror	w19, w8, #6
	add	v20.4s, v20.4s, v23.4s
	ror	w20, w14, #2
	sri	v10.4s, v31.4s, #5
	zip2	v23.4s, v25.4s, v25.4s
	ldr	w21, [x5, #168]
	shl	v14.4s, v31.4s, #13
	eor	w15, w20, w15, ror #13
	sri	v13.4s, v21.4s, #20
	and	w16, w16, w8
	add	v2.4s, v28.4s, v2.4s
	eor	w20, w8, w8, ror #14
	eor	v28.16b, v31.16b, v10.16b
	eor	v30.16b, v30.16b, v13.16b
	add	w3, w3, w17
	eor	v18.16b, v18.16b, v12.16b
	eor	w16, w16, w6
	mla	v2.4s, v30.4s, v19.s[0]
	bit	v8.16b, v27.16b, v31.16b
	add	w3, w3, w15
	ldr	q10, [sp, #160]
	eor	w15, w19, w20, ror #11
	add	v4.4s, v4.4s, v18.4s
	eor	w17, w8, w11
	ldr	q18, [x5, #208]
	add	v22.4s, v22.4s, v8.4s
	ldr	w19, [x5, #172]
	sri	v14.4s, v31.4s, #19
	shrn	v8.2s, v29.2d, #19
	shrn2	v9.4s, v23.2d, #17
	usra	v2.4s, v30.4s, #2
	eor	w20, w3, w14
	ushr	v30.4s, v25.4s, #3
	and	w9, w20, w9
	eor	v28.16b, v28.16b, v14.16b
	ror	w22, w3, #2
	mla	v22.4s, v28.4s, v19.s[1]
	add	w13, w13, w1
	add	v1.4s, v1.4s, v26.4s
	shl	v26.4s, v2.4s, #21
	add	w13, w13, w16
	ldr	q12, [x5, #224]
	eor	w16, w3, w3, ror #9
	shl	v13.4s, v2.4s, #12
	add	w13, w13, w15
	sri	v26.4s, v2.4s, #11
	add	w10, w10, w13
	shrn	v14.2s, v29.2d, #7
	shrn2	v8.4s, v23.2d, #19
	bsl	v17.16b, v2.16b, v21.16b
	eor	v26.16b, v2.16b, v26.16b
	and	w15, w17, w10
	usra	v22.4s, v28.4s, #6
	add	v16.4s, v17.4s, v16.4s
	eor	w9, w9, w14
	eor	v17.16b, v9.16b, v8.16b
	eor	w17, w10, w10, ror #14
	add	v3.4s, v22.4s, v3.4s
	add	v18.4s, v27.4s, v18.4s
	add	w6, w6, w21
	shl	v28.4s, v3.4s, #27
	ror	w21, w10, #6
	shrn2	v14.4s, v23.2d, #7
	shrn	v29.2s, v29.2d, #18
	eor	v7.16b, v17.16b, v7.16b
	eor	w15, w15, w11
	sri	v13.4s, v2.4s, #20
	add	w9, w13, w9
	add	v7.4s, v7.4s, v10.4s
	ldr	w13, [x5, #208]
	eor	v17.16b, v26.16b, v13.16b
	eor	w16, w22, w16, ror #13
	mla	v16.4s, v17.4s, v19.s[0]
	add	w11, w11, w19
	shl	v26.4s, v3.4s, #13
	zip1	v8.4s, v7.4s, v7.4s
	add	v1.4s, v1.4s, v25.4s
	add	w9, w9, w16
	sri	v26.4s, v3.4s, #19
	eor	w16, w10, w8
	zip2	v9.4s, v7.4s, v7.4s
	add	w6, w6, w15
	add	v10.4s, v31.4s, v12.4s
	eor	w15, w9, w3
	add	v24.4s, v24.4s, v7.4s
	add	w13, w8, w13
	sri	v28.4s, v3.4s, #5
	ror	w19, w9, #2
	bit	v27.16b, v31.16b, v3.16b
	eor	w17, w21, w17, ror #11
	usra	v16.4s, v17.4s, #2
	and	w20, w15, w20
	eor	v17.16b, v3.16b, v28.16b
	add	w6, w6, w17
	add	v27.4s, v11.4s, v27.4s
	add	w4, w4, w6
	eor	v17.16b, v17.16b, v26.16b
	eor	w17, w20, w3
	shrn	v26.2s, v8.2d, #7
	shrn	v28.2s, v8.2d, #17
	shl	v11.4s, v16.4s, #12
	eor	w20, w9, w9, ror #9
	shrn	v12.2s, v8.2d, #19
	shrn2	v29.4s, v23.2d, #18
	mla	v27.4s, v17.4s, v19.s[1]
	add	w6, w6, w17
	eor	w17, w19, w20, ror #13
	shrn2	v28.4s, v9.2d, #17
	ushr	v23.4s, v7.4s, #3
	eor	w19, w4, w4, ror #14
	shrn2	v12.4s, v9.2d, #19
	shrn	v8.2s, v8.2d, #18
	sri	v11.4s, v16.4s, #20
	eor	v29.16b, v14.16b, v29.16b
	add	w6, w6, w17
	usra	v27.4s, v17.4s, #6
	eor	w17, w4, w10
	ushr	v17.4s, v7.4s, #10
	eor	w20, w6, w9
	eor	v28.16b, v28.16b, v12.16b
	ldr	q12, [sp, #176]
	eor	v13.16b, v16.16b, v2.16b
	ror	w21, w4, #6
	add	v14.4s, v27.4s, v21.4s
	and	w16, w16, w4
	shl	v15.4s, v16.4s, #21
	eor	w19, w21, w19, ror #11
	eor	v17.16b, v28.16b, v17.16b
	eor	w8, w16, w8
	bit	v31.16b, v3.16b, v14.16b
	ror	w16, w6, #2
	bif	v21.16b, v2.16b, v13.16b
	and	w15, w20, w15
	shl	v28.4s, v14.4s, #27
	eor	w21, w6, w6, ror #9
	sri	v15.4s, v16.4s, #11
	add	w8, w11, w8
	add	v21.4s, v21.4s, v22.4s
	eor	w11, w15, w9
	eor	v22.16b, v16.16b, v15.16b
	eor	w15, w16, w21, ror #13
	shrn2	v8.4s, v9.2d, #18
	shrn2	v26.4s, v9.2d, #7
	add	v6.4s, v6.4s, v17.4s
	add	w8, w8, w19
	sri	v28.4s, v14.4s, #5
	add	w11, w8, w11
	eor	v17.16b, v22.16b, v11.16b
	ldr	w16, [x5, #240]
	mla	v21.4s, v17.4s, v19.s[0]
	add	w11, w11, w15
	add	v6.4s, v6.4s, v12.4s
	add	w8, w14, w8
	shl	v22.4s, v14.4s, #13
	add	v18.4s, v18.4s, v31.4s
	usra	v21.4s, v17.4s, #2
	eor	w14, w11, w11, ror #9
	ldr	q17, [x5, #256]
	eor	w15, w8, w8, ror #14
	shl	v31.4s, v21.4s, #21
	and	w17, w17, w8
	zip1	v9.4s, v6.4s, v6.4s
	ldr	w19, [x5, #224]
	sri	v22.4s, v14.4s, #19
	eor	v28.16b, v14.16b, v28.16b
	eor	v22.16b, v28.16b, v22.16b
	mla	v18.4s, v22.4s, v19.s[1]
	ror	w21, w8, #6
	sri	v31.4s, v21.4s, #11
	eor	w22, w11, w6
	bsl	v13.16b, v21.16b, v16.16b
	ror	w23, w11, #2
	shl	v28.4s, v21.4s, #12
	eor	w17, w17, w10
	eor	v29.16b, v29.16b, v30.16b
	sri	v28.4s, v21.4s, #20
	eor	v30.16b, v21.16b, v31.16b
	add	w16, w4, w16
	zip2	v31.4s, v6.4s, v6.4s
	add	w13, w13, w17
	usra	v18.4s, v22.4s, #6
	eor	w15, w21, w15, ror #11
	ldr	q22, [x5, #240]
	and	w17, w22, w20
	add	v2.4s, v18.4s, v2.4s
	eor	w17, w17, w6
	add	v27.4s, v13.4s, v27.4s
	eor	w14, w23, w14, ror #13
	shrn	v11.2s, v9.2d, #19
	shrn	v12.2s, v9.2d, #18
	add	v22.4s, v3.4s, v22.4s
	add	w13, w13, w15
	shl	v13.4s, v2.4s, #13
	add	w3, w3, w13
	eor	v28.16b, v30.16b, v28.16b
	eor	w15, w8, w4
	shl	v30.4s, v2.4s, #27
	add	w13, w13, w17
	mla	v27.4s, v28.4s, v19.s[0]
	and	w15, w15, w3
	sri	v30.4s, v2.4s, #5
	shrn2	v11.4s, v31.2d, #19
	shrn	v15.2s, v9.2d, #17
	sri	v13.4s, v2.4s, #19
	add	w13, w13, w14
	bit	v3.16b, v14.16b, v2.16b
	eor	w4, w15, w4
	shrn	v9.2s, v9.2d, #7
	shrn2	v15.4s, v31.2d, #17
	usra	v27.4s, v28.4s, #2
	ror	w14, w13, #2
	ldr	q28, [sp, #224]
	eor	w15, w13, w11
	add	v3.4s, v10.4s, v3.4s
	eor	w17, w13, w13, ror #9
	eor	v26.16b, v26.16b, v8.16b
	add	w10, w10, w19
	eor	v30.16b, v2.16b, v30.16b
	ror	w19, w3, #6
	eor	v30.16b, v30.16b, v13.16b
	eor	w20, w3, w3, ror #14
	shl	v8.4s, v27.4s, #12
	eor	w14, w14, w17, ror #13
	add	v20.4s, v20.4s, v28.4s
	eor	w17, w19, w20, ror #11
	mla	v3.4s, v30.4s, v19.s[1]
	add	w4, w10, w4
	shl	v28.4s, v27.4s, #21
	add	w4, w4, w17
	eor	v10.16b, v27.16b, v21.16b
	eor	v11.16b, v15.16b, v11.16b
	add	w9, w9, w4
	usra	v3.4s, v30.4s, #6
	and	w10, w15, w22
	add	v17.4s, v14.4s, v17.4s
	eor	w10, w10, w11
	eor	v23.16b, v26.16b, v23.16b
	eor	w17, w9, w9, ror #14
	shrn2	v12.4s, v31.2d, #18
	shrn2	v9.4s, v31.2d, #7
	ushr	v26.4s, v6.4s, #10
	eor	w19, w3, w8
	add	v30.4s, v3.4s, v16.4s
	ror	w20, w9, #6
	sri	v28.4s, v27.4s, #11
	add	w4, w4, w10
	bif	v16.16b, v21.16b, v10.16b
	add	w4, w4, w14
	ldr	q31, [x5, #272]
	eor	w10, w9, w3
	bit	v14.16b, v2.16b, v30.16b
	eor	w14, w4, w13
	shl	v13.4s, v30.4s, #27
	ror	w21, w4, #2
	add	v16.4s, v16.4s, v18.4s
	eor	w17, w20, w17, ror #11
	eor	v18.16b, v11.16b, v26.16b
	eor	w20, w4, w4, ror #9
	shl	v26.4s, v30.4s, #13
	and	w15, w14, w15
	sri	v8.4s, v27.4s, #20
	add	v11.4s, v2.4s, v25.4s
	and	w19, w19, w9
	eor	v28.16b, v27.16b, v28.16b
	ldr	w22, [x5, #256]
	add	v22.4s, v22.4s, v14.4s
	eor	w19, w19, w8
	zip2	v14.4s, v20.4s, v20.4s
	eor	v28.16b, v28.16b, v8.16b
	ldr	x23, [sp, #632]
	mla	v16.4s, v28.4s, v19.s[0]
	add	w8, w8, w22
	add	v5.4s, v5.4s, v18.4s
	add	w16, w16, w19
	ushr	v18.4s, v6.4s, #3
	sri	v13.4s, v30.4s, #5
	add	w16, w16, w17
	sri	v26.4s, v30.4s, #19
	eor	w15, w15, w13
	usra	v16.4s, v28.4s, #2
	add	w6, w6, w16
	zip1	v28.4s, v20.4s, v20.4s
	add	w15, w16, w15
	eor	v8.16b, v30.16b, v13.16b
	eor	w16, w21, w20, ror #13
	bsl	v10.16b, v16.16b, v27.16b
	add	w15, w15, w16
	eor	v9.16b, v9.16b, v12.16b
	and	w10, w10, w6
	add	v3.4s, v10.4s, v3.4s
	eor	w10, w10, w3
	eor	v18.16b, v9.16b, v18.16b
	add	w8, w8, w10
	shl	v9.4s, v16.4s, #21
	eor	w10, w6, w6, ror #14
	ushr	v10.4s, v20.4s, #3
	ror	w16, w6, #6
	shl	v12.4s, v16.4s, #12
	eor	w17, w15, w4
	eor	v26.16b, v8.16b, v26.16b
	ldr	w19, [x5, #272]
	mla	v22.4s, v26.4s, v19.s[1]
	eor	w10, w16, w10, ror #11
	shrn	v8.2s, v28.2d, #19
	shrn	v13.2s, v28.2d, #17
	sri	v9.4s, v16.4s, #11
	shrn	v15.2s, v28.2d, #7
	shrn2	v13.4s, v14.2d, #17
	eor	v9.16b, v16.16b, v9.16b
	and	w14, w17, w14
	sri	v12.4s, v16.4s, #20
	shrn	v28.2s, v28.2d, #18
	shrn2	v8.4s, v14.2d, #19
	usra	v22.4s, v26.4s, #6
	eor	w16, w6, w9
	eor	v26.16b, v9.16b, v12.16b
	mla	v3.4s, v26.4s, v19.s[0]
	add	w8, w8, w10
	ldr	q9, [sp, #432]
	ror	w10, w15, #2
	add	v21.4s, v22.4s, v21.4s
	add	w20, w1, w23
	shrn2	v15.4s, v14.2d, #7
	shrn2	v28.4s, v14.2d, #18
	add	v9.4s, v30.4s, v9.4s
	eor	w21, w15, w15, ror #9
	shl	v12.4s, v21.4s, #27
	add	w11, w11, w8
	ushr	v14.4s, v20.4s, #10
	eor	w14, w14, w4
	eor	v8.16b, v13.16b, v8.16b
	and	w16, w16, w11
	eor	v8.16b, v8.16b, v14.16b
	add	w8, w8, w14
	sri	v12.4s, v21.4s, #5
	eor	w14, w11, w6
	eor	v28.16b, v15.16b, v28.16b
	ror	w22, w11, #6
	bit	v2.16b, v30.16b, v21.16b
	usra	v3.4s, v26.4s, #2
	eor	w10, w10, w21, ror #13
	eor	v26.16b, v21.16b, v12.16b
	ldr	x21, [sp, #720]
	add	v2.4s, v17.4s, v2.4s
	add	w3, w3, w19
	shl	v17.4s, v21.4s, #13
	ldr	q12, [x5, #128]
	add	w8, w8, w10
	sri	v17.4s, v21.4s, #19
	mla	v11.4s, v0.4s, v31.s[0]
	eor	w10, w16, w9
	eor	v17.16b, v26.16b, v17.16b
	eor	w16, w8, w8, ror #9
	mla	v2.4s, v17.4s, v19.s[1]
	eor	w19, w8, w15
	shl	v26.4s, v3.4s, #12
	shl	v13.4s, v3.4s, #21
	ror	w23, w8, #2
	add	v1.4s, v1.4s, v8.4s
	eor	w24, w11, w11, ror #14
	usra	v2.4s, v17.4s, #6
	add	w3, w3, w20
	sri	v13.4s, v3.4s, #11
	eor	v17.16b, v3.16b, v16.16b
	eor	w22, w22, w24, ror #11
	add	v8.4s, v2.4s, v27.4s
	add	w3, w3, w10
	sri	v26.4s, v3.4s, #20
	add	w3, w3, w22
	shl	v14.4s, v8.4s, #13
	add	w10, w13, w3
	add	v5.4s, v5.4s, v12.4s
	and	w13, w14, w10
	eor	v12.16b, v3.16b, v13.16b
	ldr	x14, [sp, #696]
	shl	v13.4s, v8.4s, #27
	eor	w16, w23, w16, ror #13
	sri	v14.4s, v8.4s, #19
	and	w17, w19, w17
	eor	v26.16b, v12.16b, v26.16b
	eor	w22, w10, w10, ror #14
	sri	v13.4s, v8.4s, #5
	ror	w23, w20, #17
	bif	v27.16b, v16.16b, v17.16b
	eor	w23, w23, w20, ror #19
	eor	v28.16b, v28.16b, v10.16b
	eor	w17, w17, w15
	zip1	v10.4s, v5.4s, v5.4s
	eor	w23, w23, w20, lsr #10
	eor	v12.16b, v8.16b, v13.16b
	ror	w24, w10, #6
	add	v22.4s, v27.4s, v22.4s
	add	w3, w3, w17
	shrn	v27.2s, v10.2d, #17
	shrn	v13.2s, v10.2d, #7
	mla	v22.4s, v26.4s, v19.s[0]
	eor	w13, w13, w6
	add	w3, w3, w16
	shrn	v15.2s, v10.2d, #19
	bit	v30.16b, v21.16b, v8.16b
	eor	w16, w3, w8
	eor	v12.16b, v12.16b, v14.16b
	ror	w17, w3, #2
	usra	v22.4s, v26.4s, #2
	eor	w22, w24, w22, ror #11
	add	v26.4s, v6.4s, v28.4s
	add	w9, w9, w21
	zip2	v28.4s, v5.4s, v5.4s
	add	v30.4s, v11.4s, v30.4s
	shrn2	v27.4s, v28.2d, #17
	shrn2	v15.4s, v28.2d, #19
	mla	v30.4s, v12.4s, v19.s[1]
	eor	w21, w10, w11
	shl	v11.4s, v22.4s, #21
	and	w19, w16, w19
	eor	v27.16b, v27.16b, v15.16b
	add	w9, w9, w13
	sri	v11.4s, v22.4s, #11
	eor	w13, w3, w3, ror #9
	shl	v14.4s, v22.4s, #12
	eor	v11.16b, v22.16b, v11.16b
	eor	w19, w19, w8
	add	v15.4s, v21.4s, v7.4s
	ldr	x24, [sp, #648]
	bsl	v17.16b, v22.16b, v3.16b
	sri	v14.4s, v22.4s, #20
	add	w9, w9, w22
	usra	v30.4s, v12.4s, #6
	ldr	w22, [x5, #280]
	add	v2.4s, v17.4s, v2.4s
	add	w19, w9, w19
	shrn	v17.2s, v10.2d, #18
	shrn2	v13.4s, v28.2d, #7
	eor	v10.16b, v11.16b, v14.16b
	add	w14, w23, w14
	add	v16.4s, v30.4s, v16.4s
	add	w23, w11, w24
	mla	v2.4s, v10.4s, v19.s[0]
	add	w4, w4, w9
	shl	v11.4s, v16.4s, #13
	mla	v15.4s, v0.4s, v31.s[2]
	eor	w9, w4, w4, ror #14
	bit	v21.16b, v8.16b, v16.16b
	eor	w13, w17, w13, ror #13
	usra	v2.4s, v10.4s, #2
	shl	v31.4s, v16.4s, #27
	add	w13, w19, w13
	eor	w17, w4, w10
	shrn2	v17.4s, v28.2d, #18
	add	v21.4s, v9.4s, v21.4s
	eor	w19, w13, w3
	ushr	v28.4s, v5.4s, #10
	orr	w24, wzr, w0, ror #7
	zip2	v9.4s, v1.4s, v1.4s
	ror	w25, w4, #6
	ushr	v10.4s, v5.4s, #3
	add	w6, w6, w22
	zip1	v12.4s, v1.4s, v1.4s
	and	w21, w21, w4
	sri	v31.4s, v16.4s, #5
	sri	v11.4s, v16.4s, #19
	eor	w11, w21, w11
	eor	v27.16b, v27.16b, v28.16b
	eor	w9, w25, w9, ror #11
	eor	v28.16b, v16.16b, v31.16b
	ror	w21, w13, #2
	eor	v28.16b, v28.16b, v11.16b
	eor	w22, w13, w13, ror #9
	eor	v17.16b, v13.16b, v17.16b
	add	w6, w6, w14
	shrn	v31.2s, v12.2d, #17
	shrn	v11.2s, v12.2d, #19
	mla	v21.4s, v28.4s, v19.s[1]
	add	w6, w6, w11
	shrn2	v31.4s, v9.2d, #17
	shrn2	v11.4s, v9.2d, #19
	add	v4.4s, v4.4s, v27.4s
	add	w6, w6, w9
	ldr	q27, [sp, #464]
	shl	v13.4s, v2.4s, #21
	add	w9, w15, w6
	usra	v21.4s, v28.4s, #6
	eor	w11, w21, w22, ror #13
	eor	v28.16b, v2.16b, v22.16b
	ror	w15, w14, #17
	shl	v14.4s, v2.4s, #12
	and	w17, w17, w9
	eor	v17.16b, v17.16b, v10.16b
	ushr	v10.4s, v1.4s, #10
	eor	w21, w9, w9, ror #14
	add	v27.4s, v8.4s, v27.4s
	ror	w22, w9, #6
	eor	v31.16b, v31.16b, v11.16b
	and	w16, w19, w16
	sri	v14.4s, v2.4s, #20
	ldr	w25, [x5, #288]
	add	v11.4s, v21.4s, v3.4s
	eor	w26, w9, w4
	bif	v3.16b, v22.16b, v28.16b
	eor	w16, w16, w3
	eor	v31.16b, v31.16b, v10.16b
	add	w6, w6, w16
	sri	v13.4s, v2.4s, #11
	eor	w16, w17, w10
	bit	v8.16b, v16.16b, v11.16b
	add	w16, w23, w16
	add	v3.4s, v3.4s, v30.4s
	add	w6, w6, w11
	shl	v30.4s, v11.4s, #27
	eor	w11, w24, w0, ror #18
	eor	v10.16b, v2.16b, v13.16b
	ror	w17, w6, #2
	eor	v10.16b, v10.16b, v14.16b
	eor	w23, w6, w13
	add	v8.4s, v15.4s, v8.4s
	and	w19, w23, w19
	shl	v13.4s, v11.4s, #13
	eor	w15, w15, w14, ror #19
	sri	v30.4s, v11.4s, #5
	ushr	v14.4s, v1.4s, #3
	add	w10, w10, w25
	mla	v3.4s, v10.4s, v19.s[0]
	shrn	v15.2s, v12.2d, #18
	shrn	v12.2s, v12.2d, #7
	eor	v30.16b, v11.16b, v30.16b
	eor	w21, w22, w21, ror #11
	sri	v13.4s, v11.4s, #19
	eor	w22, w6, w6, ror #9
	shrn2	v15.4s, v9.2d, #18
	shrn2	v12.4s, v9.2d, #7
	eor	v30.16b, v30.16b, v13.16b
	ldr	q9, [sp, #256]
	eor	w15, w15, w14, lsr #10
	add	v17.4s, v20.4s, v17.4s
	eor	w11, w11, w0, lsr #3
	mla	v8.4s, v30.4s, v19.s[1]
	add	w16, w16, w21
	usra	v3.4s, v10.4s, #2
	ldr	x21, [sp, #600]
	add	v10.4s, v16.4s, v6.4s
	eor	w19, w19, w13
	eor	v12.16b, v12.16b, v15.16b
	add	w11, w11, w15
	usra	v8.4s, v30.4s, #6
	orr	w15, wzr, w7, ror #7
	bsl	v28.16b, v3.16b, v2.16b
	add	w19, w16, w19
	shl	v30.4s, v3.4s, #21
	add	v24.4s, v24.4s, v31.4s
	add	v22.4s, v8.4s, v22.4s
	add	w11, w11, w21
	add	v4.4s, v4.4s, v9.4s
	eor	w15, w15, w7, ror #18
	bit	v16.16b, v11.16b, v22.16b
	eor	w17, w17, w22, ror #13
	eor	v31.16b, v12.16b, v14.16b
	add	w17, w19, w17
	shl	v9.4s, v3.4s, #12
	shl	v12.4s, v22.4s, #27
	eor	w19, w17, w17, ror #9
	sri	v30.4s, v3.4s, #11
	add	w8, w8, w16
	sri	v9.4s, v3.4s, #20
	ldr	x16, [sp, #672]
	sri	v12.4s, v22.4s, #5
	and	w21, w26, w8
	zip1	v13.4s, v4.4s, v4.4s
	eor	w22, w17, w6
	zip2	v14.4s, v4.4s, v4.4s
	eor	w24, w8, w8, ror #14
	eor	v30.16b, v3.16b, v30.16b
	eor	w21, w21, w4
	add	v21.4s, v28.4s, v21.4s
	ror	w25, w17, #2
	eor	v28.16b, v22.16b, v12.16b
	eor	w26, w8, w9
	eor	v30.16b, v30.16b, v9.16b
	ldr	w27, [x5, #292]
	shl	v9.4s, v22.4s, #13
	eor	w19, w25, w19, ror #13
	mla	v21.4s, v30.4s, v19.s[0]
	eor	w15, w15, w7, lsr #3
	add	v16.4s, v27.4s, v16.4s
	ror	w25, w8, #6
	shrn	v27.2s, v13.2d, #19
	shrn	v12.2s, v13.2d, #17
	add	v31.4s, v5.4s, v31.4s
	eor	w24, w25, w24, ror #11
	sri	v9.4s, v22.4s, #19
	add	w10, w10, w11
	usra	v21.4s, v30.4s, #2
	and	w23, w22, w23
	eor	v28.16b, v28.16b, v9.16b
	add	w0, w0, w15
	mla	v16.4s, v28.4s, v19.s[1]
	orr	w15, wzr, w12, ror #7
	ushr	v30.4s, v4.4s, #10
	eor	w23, w23, w6
	shrn2	v12.4s, v14.2d, #17
	shrn2	v27.4s, v14.2d, #19
	shl	v9.4s, v21.4s, #21
	add	w10, w10, w21
	eor	v27.16b, v12.16b, v27.16b
	add	w10, w10, w24
	sri	v9.4s, v21.4s, #11
	add	w3, w3, w10
	eor	v27.16b, v27.16b, v30.16b
	add	w4, w4, w27
	shl	v30.4s, v21.4s, #12
	add	w10, w10, w23
	usra	v16.4s, v28.4s, #6
	add	w0, w0, w16
	eor	v28.16b, v21.16b, v9.16b
	eor	w15, w15, w12, ror #18
	ldr	q9, [x5, #288]
	eor	w16, w3, w3, ror #14
	add	v29.4s, v29.4s, v4.4s
	and	w21, w26, w3
	eor	v12.16b, v21.16b, v3.16b
	add	w10, w10, w19
	add	v15.4s, v16.4s, v2.4s
	bif	v2.16b, v3.16b, v12.16b
	ldr	w19, [x5, #296]
	sri	v30.4s, v21.4s, #20
	add	w4, w4, w0
	mla	v10.4s, v0.4s, v9.s[0]
	eor	w23, w10, w17
	eor	v28.16b, v28.16b, v30.16b
	ror	w24, w3, #6
	shl	v30.4s, v15.4s, #27
	ror	w25, w11, #17
	add	v2.4s, v2.4s, v8.4s
	and	w22, w23, w22
	shrn	v8.2s, v13.2d, #18
	shrn	v13.2s, v13.2d, #7
	mla	v2.4s, v28.4s, v19.s[0]
	eor	w21, w21, w9
	shrn2	v13.4s, v14.2d, #7
	shrn2	v8.4s, v14.2d, #18
	ushr	v14.4s, v4.4s, #3
	eor	w16, w24, w16, ror #11
	eor	v8.16b, v13.16b, v8.16b
	ror	w24, w10, #2
	usra	v2.4s, v28.4s, #2
	add	w9, w9, w19
	shl	v28.4s, v15.4s, #13
	ror	w19, w0, #17
	sri	v30.4s, v15.4s, #5
	add	w4, w4, w21
	eor	v8.16b, v8.16b, v14.16b
	eor	v30.16b, v15.16b, v30.16b
	eor	w21, w22, w17
	shl	v13.4s, v2.4s, #21
	sri	v28.4s, v15.4s, #19
	eor	w22, w10, w10, ror #9
	shl	v14.4s, v2.4s, #12
	add	w4, w4, w16
	eor	v28.16b, v30.16b, v28.16b
	eor	w16, w25, w11, ror #19
	add	v30.4s, v11.4s, v20.4s
	ldr	w25, [x5, #300]
	sri	v13.4s, v2.4s, #11
	eor	w26, w3, w8
	sri	v14.4s, v2.4s, #20
	eor	w16, w16, w11, lsr #10
	bit	v11.16b, v22.16b, v15.16b
	add	w13, w13, w4
	bsl	v12.16b, v2.16b, v21.16b
	add	w4, w4, w21
	add	v8.4s, v1.4s, v8.4s
	eor	w15, w15, w12, lsr #3
	add	v10.4s, v10.4s, v11.4s
	add	v16.4s, v12.4s, v16.4s
	eor	v11.16b, v2.16b, v13.16b
	and	w21, w26, w13
	add	v12.4s, v22.4s, v5.4s
	str	q8, [sp, #480]
	mla	v10.4s, v28.4s, v19.s[1]
	eor	w19, w19, w0, ror #19
	eor	v8.16b, v11.16b, v14.16b
	ldr	w26, [x5, #128]
	zip2	v11.4s, v24.4s, v24.4s
	mla	v16.4s, v8.4s, v19.s[0]
	eor	w27, w13, w13, ror #14
	usra	v10.4s, v28.4s, #6
	add	w7, w7, w15
	mla	v30.4s, v0.4s, v9.s[1]
	orr	w15, wzr, w2, ror #7
	zip1	v28.4s, v24.4s, v24.4s
	eor	w22, w24, w22, ror #13
	add	v3.4s, v10.4s, v3.4s
	eor	w15, w15, w2, ror #18
	usra	v16.4s, v8.4s, #2
	add	w7, w7, w16
	bit	v22.16b, v15.16b, v3.16b
	add	w7, w7, w26
	shrn	v8.2s, v28.2d, #19
	shrn	v13.2s, v28.2d, #17
	add	v22.4s, v30.4s, v22.4s
	eor	w15, w15, w2, lsr #3
	shrn2	v13.4s, v11.2d, #17
	shrn2	v8.4s, v11.2d, #19
	ushr	v30.4s, v24.4s, #10
	add	w12, w12, w15
	shl	v14.4s, v3.4s, #13
	eor	w15, w21, w8
	eor	v8.16b, v13.16b, v8.16b
	ror	w16, w13, #6
	shl	v13.4s, v3.4s, #27
	orr	w21, wzr, w1, ror #7
	eor	v30.16b, v8.16b, v30.16b
	eor	w16, w16, w27, ror #11
	ushr	v8.4s, v24.4s, #3
	add	w4, w4, w22
	sri	v14.4s, v3.4s, #19
	add	w9, w9, w7
	add	v6.4s, v6.4s, v30.4s
	ror	w22, w4, #2
	shrn	v30.2s, v28.2d, #7
	shrn	v28.2s, v28.2d, #18
	sri	v13.4s, v3.4s, #5
	shrn2	v28.4s, v11.2d, #18
	shrn2	v30.4s, v11.2d, #7
	add	v11.4s, v15.4s, v1.4s
	eor	w24, w4, w4, ror #9
	eor	v13.16b, v3.16b, v13.16b
	eor	w26, w4, w10
	eor	v13.16b, v13.16b, v14.16b
	add	w9, w9, w15
	eor	v28.16b, v30.16b, v28.16b
	add	w9, w9, w16
	mla	v22.4s, v13.4s, v19.s[1]
	eor	w15, w22, w24, ror #13
	mla	v11.4s, v0.4s, v9.s[3]
	and	w16, w26, w23
	eor	v30.16b, v16.16b, v2.16b
	add	w6, w6, w9
	mla	v12.4s, v0.4s, v9.s[2]
	eor	w16, w16, w10
	usra	v22.4s, v13.4s, #6
	eor	w22, w13, w3
	ldr	q9, [sp, #208]
	shl	v13.4s, v16.4s, #21
	add	w8, w8, w25
	shl	v14.4s, v16.4s, #12
	sri	v13.4s, v16.4s, #11
	sri	v14.4s, v16.4s, #20
	and	w22, w22, w6
	eor	v28.16b, v28.16b, v8.16b
	add	w9, w9, w16
	add	v8.4s, v22.4s, v21.4s
	add	w12, w12, w20
	add	v27.4s, v27.4s, v9.4s
	ldr	x16, [sp, #624]
	bit	v15.16b, v3.16b, v8.16b
	add	w9, w9, w15
	eor	v9.16b, v16.16b, v13.16b
	eor	w15, w19, w0, lsr #10
	eor	v9.16b, v9.16b, v14.16b
	eor	w19, w21, w1, ror #18
	shl	v13.4s, v8.4s, #27
	shl	v14.4s, v8.4s, #13
	eor	w21, w9, w9, ror #9
	bif	v21.16b, v2.16b, v30.16b
	eor	w23, w6, w13
	add	v12.4s, v12.4s, v15.4s
	add	w12, w12, w15
	zip1	v15.4s, v27.4s, v27.4s
	ror	w15, w7, #17
	add	v21.4s, v21.4s, v10.4s
	ror	w24, w9, #2
	sri	v13.4s, v8.4s, #5
	eor	w22, w22, w3
	add	v25.4s, v25.4s, v24.4s
	eor	w25, w9, w4
	sri	v14.4s, v8.4s, #19
	eor	w27, w6, w6, ror #14
	mla	v21.4s, v9.4s, v19.s[0]
	add	w8, w8, w12
	eor	v10.16b, v8.16b, v13.16b
	and	w26, w25, w26
	eor	v10.16b, v10.16b, v14.16b
	ror	w28, w6, #6
	mla	v12.4s, v10.4s, v19.s[1]
	ldr	w30, [x5, #304]
	usra	v21.4s, v9.4s, #2
	eor	w21, w24, w21, ror #13
	zip2	v9.4s, v27.4s, v27.4s
	eor	w19, w19, w1, lsr #3
	add	v28.4s, v4.4s, v28.4s
	eor	w24, w28, w27, ror #11
	usra	v12.4s, v10.4s, #6
	add	w8, w8, w22
	bsl	v30.16b, v21.16b, v16.16b
	add	w8, w8, w24
	shrn	v10.2s, v15.2d, #17
	shrn	v13.2s, v15.2d, #19
	add	v22.4s, v30.4s, v22.4s
	add	w17, w17, w8
	shrn2	v13.4s, v9.2d, #19
	shrn2	v10.4s, v9.2d, #17
	ushr	v30.4s, v27.4s, #10
	eor	w15, w15, w7, ror #19
	eor	v10.16b, v10.16b, v13.16b
	eor	w15, w15, w7, lsr #10
	eor	v30.16b, v10.16b, v30.16b
	and	w22, w23, w17
	add	v2.4s, v12.4s, v2.4s
	add	w2, w2, w19
	shl	v10.4s, v21.4s, #12
	add	v4.4s, v3.4s, v4.4s
	eor	w19, w17, w6
	shl	v13.4s, v2.4s, #27
	add	w1, w1, w14
	bit	v3.16b, v8.16b, v2.16b
	eor	w23, w26, w4
	shl	v14.4s, v21.4s, #21
	add	w8, w8, w23
	sri	v13.4s, v2.4s, #5
	add	w3, w3, w30
	sri	v10.4s, v21.4s, #20
	sri	v14.4s, v21.4s, #11
	eor	w22, w22, w13
	add	v20.4s, v20.4s, v30.4s
	add	w8, w8, w21
	shrn	v30.2s, v15.2d, #7
	shrn	v15.2s, v15.2d, #18
	add	v3.4s, v11.4s, v3.4s
	add	w2, w2, w15
	eor	v11.16b, v21.16b, v14.16b
	ror	w15, w8, #2
	shl	v14.4s, v2.4s, #13
	ror	w21, w17, #6
	eor	v10.16b, v11.16b, v10.16b
	eor	w23, w17, w17, ror #14
	mla	v22.4s, v10.4s, v19.s[0]
	eor	w24, w8, w9
	eor	v11.16b, v2.16b, v13.16b
	ldr	w26, [x5, #308]
	sri	v14.4s, v2.4s, #19
	eor	w27, w8, w8, ror #9
	ushr	v13.4s, v27.4s, #3
	add	w2, w2, w16
	shrn2	v15.4s, v9.2d, #18
	shrn2	v30.4s, v9.2d, #7
	eor	v9.16b, v11.16b, v14.16b
	eor	w16, w21, w23, ror #11
	add	v23.4s, v23.4s, v27.4s
	and	w21, w24, w25
	mla	v3.4s, v9.4s, v19.s[1]
	ror	w23, w12, #17
	usra	v22.4s, v10.4s, #2
	eor	w21, w21, w9
	eor	v30.16b, v30.16b, v15.16b
	eor	w23, w23, w12, ror #19
	add	v10.4s, v8.4s, v24.4s
	ror	w25, w2, #17
	eor	v11.16b, v22.16b, v21.16b
	shl	v14.4s, v22.4s, #12
	eor	v30.16b, v30.16b, v13.16b
	eor	w15, w15, w27, ror #13
	usra	v3.4s, v9.4s, #6
	add	w3, w3, w2
	ldr	q9, [x5, #304]
	add	w3, w3, w22
	add	v24.4s, v24.4s, v30.4s
	shl	v30.4s, v22.4s, #21
	eor	w22, w23, w12, lsr #10
	mla	v4.4s, v0.4s, v9.s[0]
	add	w3, w3, w16
	sri	v30.4s, v22.4s, #11
	add	w16, w3, w21
	sri	v14.4s, v22.4s, #20
	add	w1, w1, w22
	add	v13.4s, v3.4s, v16.4s
	add	w15, w16, w15
	bif	v16.16b, v21.16b, v11.16b
	add	w3, w10, w3
	eor	v30.16b, v22.16b, v30.16b
	eor	w10, w15, w8
	bit	v8.16b, v2.16b, v13.16b
	and	w16, w10, w24
	zip1	v15.4s, v6.4s, v6.4s
	str	q24, [sp, #496]
	shl	v24.4s, v13.4s, #27
	ror	w21, w3, #6
	eor	v30.16b, v30.16b, v14.16b
	str	q28, [sp, #512]
	sri	v24.4s, v13.4s, #5
	eor	w22, w25, w2, ror #19
	add	v4.4s, v4.4s, v8.4s
	and	w19, w19, w3
	add	v16.4s, v16.4s, v12.4s
	shrn	v28.2s, v15.2d, #19
	shrn	v8.2s, v15.2d, #17
	mla	v16.4s, v30.4s, v19.s[0]
	add	w13, w13, w26
	zip2	v12.4s, v6.4s, v6.4s
	shl	v14.4s, v13.4s, #13
	shrn2	v8.4s, v12.2d, #17
	shrn2	v28.4s, v12.2d, #19
	usra	v16.4s, v30.4s, #2
	eor	w23, w3, w3, ror #14
	eor	v28.16b, v8.16b, v28.16b
	add	w13, w13, w1
	ushr	v30.4s, v6.4s, #10
	eor	w19, w19, w6
	bsl	v11.16b, v16.16b, v22.16b
	eor	w21, w21, w23, ror #11
	sri	v14.4s, v13.4s, #19
	ldr	w23, [x5, #312]
	eor	v28.16b, v28.16b, v30.16b
	add	w13, w13, w19
	shl	v30.4s, v16.4s, #12
	add	w13, w13, w21
	add	v7.4s, v7.4s, v6.4s
	ror	w19, w15, #2
	sri	v30.4s, v16.4s, #20
	eor	w21, w22, w2, lsr #10
	add	v18.4s, v18.4s, v20.4s
	add	w4, w4, w13
	eor	v24.16b, v13.16b, v24.16b
	eor	w22, w3, w17
	add	v5.4s, v5.4s, v28.4s
	ldr	x24, [sp, #608]
	shrn	v28.2s, v15.2d, #18
	shrn	v8.2s, v15.2d, #7
	eor	v24.16b, v24.16b, v14.16b
	ldr	w25, [x5, #316]
	mla	v4.4s, v24.4s, v19.s[1]
	and	w22, w22, w4
	zip1	v14.4s, v20.4s, v20.4s
	add	w6, w6, w23
	add	v15.4s, v2.4s, v27.4s
	add	w21, w21, w24
	shrn2	v8.4s, v12.2d, #7
	shrn2	v28.4s, v12.2d, #18
	shl	v12.4s, v16.4s, #21
	eor	w23, w15, w15, ror #9
	usra	v4.4s, v24.4s, #6
	eor	w16, w16, w8
	add	v3.4s, v11.4s, v3.4s
	eor	w19, w19, w23, ror #13
	mla	v10.4s, v0.4s, v9.s[1]
	add	v21.4s, v4.4s, v21.4s
	eor	w23, w4, w4, ror #14
	eor	v24.16b, v8.16b, v28.16b
	add	w13, w13, w16
	sri	v12.4s, v16.4s, #11
	shl	v28.4s, v21.4s, #13
	eor	w16, w22, w17
	shl	v8.4s, v21.4s, #27
	add	w13, w13, w19
	eor	v11.16b, v16.16b, v12.16b
	ror	w19, w4, #6
	bit	v2.16b, v13.16b, v21.16b
	eor	w19, w19, w23, ror #11
	eor	v30.16b, v11.16b, v30.16b
	eor	w22, w13, w15
	mla	v3.4s, v30.4s, v19.s[0]
	and	w10, w22, w10
	shrn	v11.2s, v14.2d, #19
	shrn	v12.2s, v14.2d, #17
	add	v2.4s, v10.4s, v2.4s
	sri	v28.4s, v21.4s, #19
	ror	w23, w1, #17
	mla	v15.4s, v0.4s, v9.s[2]
	add	w6, w6, w21
	sri	v8.4s, v21.4s, #5
	add	w6, w6, w16
	usra	v3.4s, v30.4s, #2
	eor	v30.16b, v21.16b, v8.16b
	eor	w10, w10, w15
	zip2	v8.4s, v20.4s, v20.4s
	add	w6, w6, w19
	eor	v28.16b, v30.16b, v28.16b
	add	w10, w6, w10
	mla	v2.4s, v28.4s, v19.s[1]
	add	w6, w9, w6
	add	v30.4s, v13.4s, v6.4s
	eor	w9, w23, w1, ror #19
	ushr	v10.4s, v6.4s, #3
	ror	w16, w6, #6
	shrn2	v11.4s, v8.2d, #19
	shrn2	v12.4s, v8.2d, #17
	usra	v2.4s, v28.4s, #6
	eor	w19, w6, w6, ror #14
	eor	v24.16b, v24.16b, v10.16b
	add	w17, w17, w25
	mla	v30.4s, v0.4s, v9.s[3]
	ror	w23, w13, #2
	eor	v28.16b, v12.16b, v11.16b
	shrn	v9.2s, v14.2d, #7
	shrn	v10.2s, v14.2d, #18
	ushr	v11.4s, v20.4s, #10
	add	v24.4s, v27.4s, v24.4s
	eor	w9, w9, w1, lsr #10
	eor	v27.16b, v28.16b, v11.16b
	eor	w24, w13, w13, ror #9
	eor	v28.16b, v3.16b, v16.16b
	add	v11.4s, v2.4s, v22.4s
	ldr	w25, [x5, #320]
	bif	v22.16b, v16.16b, v28.16b
	eor	w26, w4, w3
	shl	v12.4s, v3.4s, #12
	eor	w16, w16, w19, ror #11
	add	v1.4s, v1.4s, v27.4s
	eor	w19, w23, w24, ror #13
	shl	v27.4s, v3.4s, #21
	ror	w23, w21, #17
	zip1	v14.4s, v5.4s, v5.4s
	add	w10, w10, w19
	add	v4.4s, v22.4s, v4.4s
	eor	w19, w23, w21, ror #19
	shl	v22.4s, v11.4s, #27
	eor	w23, w10, w10, ror #9
	sri	v12.4s, v3.4s, #20
	and	w24, w26, w6
	sri	v27.4s, v3.4s, #11
	add	w9, w11, w9
	shrn2	v9.4s, v8.2d, #7
	shrn2	v10.4s, v8.2d, #18
	add	v8.4s, v21.4s, v20.4s
	add	w25, w3, w25
	eor	v27.16b, v3.16b, v27.16b
	ror	w26, w10, #2
	eor	v27.16b, v27.16b, v12.16b
	eor	w27, w10, w13
	mla	v4.4s, v27.4s, v19.s[0]
	bit	v13.16b, v21.16b, v11.16b
	eor	w3, w24, w3
	ldr	q12, [x5, #320]
	eor	v9.16b, v9.16b, v10.16b
	eor	w23, w26, w23, ror #13
	add	v10.4s, v15.4s, v13.4s
	eor	w19, w19, w21, lsr #10
	shl	v13.4s, v11.4s, #13
	add	w19, w0, w19
	ushr	v15.4s, v20.4s, #3
	add	w24, w25, w19
	usra	v4.4s, v27.4s, #2
	eor	v27.16b, v9.16b, v15.16b
	add	w17, w17, w9
	sri	v22.4s, v11.4s, #5
	ror	w25, w9, #17
	shl	v9.4s, v4.4s, #21
	eor	v22.16b, v11.16b, v22.16b
	eor	w26, w6, w4
	sri	v13.4s, v11.4s, #19
	and	w22, w27, w22
	shl	v15.4s, v4.4s, #12
	add	w3, w17, w3
	sri	v9.4s, v4.4s, #11
	add	w3, w3, w16
	add	v6.4s, v6.4s, v27.4s
	add	w8, w8, w3
	mla	v8.4s, v0.4s, v12.s[0]
	bsl	v28.16b, v4.16b, v3.16b
	eor	w16, w22, w13
	zip2	v27.4s, v5.4s, v5.4s
	ldr	w17, [x5, #328]
	eor	v22.16b, v22.16b, v13.16b
	mla	v10.4s, v22.4s, v19.s[1]
	eor	w22, w8, w6
	sri	v15.4s, v4.4s, #20
	eor	w28, w8, w8, ror #14
	eor	v9.16b, v4.16b, v9.16b
	and	w26, w26, w8
	eor	v9.16b, v9.16b, v15.16b
	add	w3, w3, w16
	add	v2.4s, v28.4s, v2.4s
	shrn	v28.2s, v14.2d, #19
	shrn	v13.2s, v14.2d, #17
	mla	v2.4s, v9.4s, v19.s[0]
	add	w3, w3, w23
	shrn	v15.2s, v14.2d, #7
	shrn2	v28.4s, v27.2d, #19
	usra	v10.4s, v22.4s, #6
	eor	w16, w3, w10
	ror	w23, w8, #6
	shrn2	v13.4s, v27.2d, #17
	usra	v2.4s, v9.4s, #2
	ldr	w30, [x5, #324]
	add	v16.4s, v10.4s, v16.4s
	eor	w26, w26, w4
	ushr	v22.4s, v5.4s, #10
	add	w24, w24, w26
	bit	v21.16b, v11.16b, v16.16b
	eor	w23, w23, w28, ror #11
	shl	v9.4s, v2.4s, #21
	add	w23, w24, w23
	eor	v28.16b, v13.16b, v28.16b
	add	v21.4s, v30.4s, v21.4s
	eor	w24, w3, w3, ror #9
	shl	v30.4s, v16.4s, #27
	sri	v9.4s, v2.4s, #11
	and	w26, w16, w27
	eor	v22.16b, v28.16b, v22.16b
	eor	w25, w25, w9, ror #19
	shl	v28.4s, v16.4s, #13
	eor	w25, w25, w9, lsr #10
	sri	v30.4s, v16.4s, #5
	add	w4, w4, w30
	sri	v28.4s, v16.4s, #19
	ror	w27, w3, #2
	eor	v30.16b, v16.16b, v30.16b
	ror	w28, w19, #17
	eor	v28.16b, v30.16b, v28.16b
	add	w25, w7, w25
	shl	v30.4s, v2.4s, #12
	eor	w26, w26, w10
	shrn	v13.2s, v14.2d, #18
	add	w15, w15, w23
	mla	v21.4s, v28.4s, v19.s[1]
	eor	v9.16b, v2.16b, v9.16b
	eor	w30, w15, w15, ror #14
	shrn2	v13.4s, v27.2d, #18
	shrn2	v15.4s, v27.2d, #7
	ldr	q27, [x5, #144]
	ushr	v14.4s, v5.4s, #3
	and	w22, w22, w15
	usra	v21.4s, v28.4s, #6
	eor	w28, w28, w19, ror #19
	add	v1.4s, v1.4s, v27.4s
	add	w23, w23, w26
	add	v27.4s, v11.4s, v5.4s
	eor	w24, w27, w24, ror #13
	eor	v28.16b, v2.16b, v4.16b
	add	w23, w23, w24
	eor	v13.16b, v15.16b, v13.16b
	eor	w24, w23, w3
	add	v15.4s, v21.4s, v3.4s
	ror	w26, w15, #6
	eor	v13.16b, v13.16b, v14.16b
	add	w4, w4, w25
	sri	v30.4s, v2.4s, #20
	eor	w22, w22, w6
	bif	v3.16b, v4.16b, v28.16b
	eor	w26, w26, w30, ror #11
	shl	v14.4s, v15.4s, #13
	bit	v11.16b, v16.16b, v15.16b
	eor	w27, w15, w8
	add	v20.4s, v20.4s, v13.4s
	ror	w30, w23, #2
	shl	v13.4s, v15.4s, #27
	and	w16, w24, w16
	sri	v14.4s, v15.4s, #19
	eor	w28, w28, w19, lsr #10
	sri	v13.4s, v15.4s, #5
	add	w4, w4, w22
	add	v3.4s, v3.4s, v10.4s
	ldr	w22, [x5, #144]
	eor	v10.16b, v15.16b, v13.16b
	add	w4, w4, w26
	eor	v30.16b, v9.16b, v30.16b
	eor	w26, w23, w23, ror #9
	zip2	v9.4s, v1.4s, v1.4s
	mla	v3.4s, v30.4s, v19.s[0]
	eor	w16, w16, w3
	eor	v10.16b, v10.16b, v14.16b
	eor	w26, w30, w26, ror #13
	zip1	v13.4s, v1.4s, v1.4s
	add	w6, w6, w17
	add	v22.4s, v29.4s, v22.4s
	add	w13, w13, w4
	shrn	v29.2s, v13.2d, #19
	shrn	v14.2s, v13.2d, #17
	mla	v27.4s, v0.4s, v12.s[1]
	add	w4, w4, w16
	usra	v3.4s, v30.4s, #2
	and	w16, w27, w13
	add	v30.4s, v8.4s, v11.4s
	add	w17, w12, w28
	shrn2	v14.4s, v9.2d, #17
	shrn2	v29.4s, v9.2d, #19
	mla	v30.4s, v10.4s, v19.s[1]
	add	w4, w4, w26
	shl	v8.4s, v3.4s, #12
	add	w26, w20, w1
	bsl	v28.16b, v3.16b, v2.16b
	add	w17, w17, w22
	ushr	v11.4s, v1.4s, #10
	add	w6, w6, w17
	usra	v30.4s, v10.4s, #6
	ror	w22, w4, #2
	shl	v10.4s, v3.4s, #21
	eor	w27, w13, w13, ror #14
	sri	v8.4s, v3.4s, #20
	ldr	w28, [x5, #332]
	add	v4.4s, v30.4s, v4.4s
	eor	w30, w4, w4, ror #9
	eor	v29.16b, v14.16b, v29.16b
	eor	w16, w16, w8
	sri	v10.4s, v3.4s, #11
	add	v21.4s, v28.4s, v21.4s
	eor	v28.16b, v3.16b, v10.16b
	add	w6, w6, w16
	shl	v10.4s, v4.4s, #27
	ror	w16, w13, #6
	eor	v28.16b, v28.16b, v8.16b
	eor	w16, w16, w27, ror #11
	sri	v10.4s, v4.4s, #5
	add	w8, w8, w28
	eor	v29.16b, v29.16b, v11.16b
	orr	w27, wzr, w20, ror #7
	add	v8.4s, v16.4s, v1.4s
	bit	v16.16b, v15.16b, v4.16b
	ror	w28, w25, #17
	ldr	q11, [x5, #128]
	add	w6, w6, w16
	mla	v21.4s, v28.4s, v19.s[0]
	ldr	w16, [x5, #128]
	shl	v14.4s, v4.4s, #13
	eor	w28, w28, w25, ror #19
	eor	v10.16b, v4.16b, v10.16b
	eor	w27, w27, w20, ror #18
	add	v25.4s, v25.4s, v29.4s
	eor	w20, w27, w20, lsr #3
	sri	v14.4s, v4.4s, #19
	eor	w22, w22, w30, ror #13
	add	v16.4s, v27.4s, v16.4s
	eor	w27, w4, w23
	usra	v21.4s, v28.4s, #2
	add	w10, w10, w6
	add	v17.4s, v17.4s, v1.4s
	eor	w28, w28, w25, lsr #10
	add	v22.4s, v22.4s, v11.4s
	eor	w30, w13, w15
	shrn	v27.2s, v13.2d, #7
	shrn	v28.2s, v13.2d, #18
	ushr	v29.4s, v1.4s, #3
	eor	v10.16b, v10.16b, v14.16b
	add	w20, w20, w2
	mla	v16.4s, v10.4s, v19.s[1]
	add	w20, w20, w28
	shrn2	v28.4s, v9.2d, #18
	shrn2	v27.4s, v9.2d, #7
	add	v26.4s, v26.4s, v5.4s
	and	w24, w27, w24
	eor	v9.16b, v21.16b, v3.16b
	usra	v16.4s, v10.4s, #6
	eor	w24, w24, w23
	zip1	v10.4s, v22.4s, v22.4s
	add	w6, w6, w24
	mla	v8.4s, v0.4s, v12.s[2]
	shl	v11.4s, v21.4s, #21
	add	w6, w6, w22
	eor	v27.16b, v27.16b, v28.16b
	add	w16, w20, w16
	shl	v28.4s, v21.4s, #12
	eor	w20, w6, w4
	sri	v11.4s, v21.4s, #11
	ror	w22, w10, #6
	sri	v28.4s, v21.4s, #20
	and	w24, w30, w10
	add	v13.4s, v15.4s, v22.4s
	add	w8, w8, w16
	eor	v27.16b, v27.16b, v29.16b
	eor	w24, w24, w15
	add	v29.4s, v16.4s, v2.4s
	eor	w28, w10, w10, ror #14
	bif	v2.16b, v3.16b, v9.16b
	and	w27, w20, w27
	eor	v11.16b, v21.16b, v11.16b
	eor	w22, w22, w28, ror #11
	shl	v14.4s, v29.4s, #27
	ldr	w28, [x5, #336]
	bit	v15.16b, v4.16b, v29.16b
	ror	w30, w17, #17
	add	v2.4s, v2.4s, v30.4s
	add	w8, w8, w24
	eor	v28.16b, v11.16b, v28.16b
	add	w8, w8, w22
	mla	v2.4s, v28.4s, v19.s[0]
	sri	v14.4s, v29.4s, #5
	add	v5.4s, v5.4s, v27.4s
	shl	v27.4s, v29.4s, #13
	add	w15, w15, w28
	mla	v13.4s, v0.4s, v12.s[3]
	ldr	q30, [sp, #416]
	ror	w22, w6, #2
	sri	v27.4s, v29.4s, #19
	eor	w24, w30, w17, ror #19
	shrn	v11.2s, v10.2d, #7
	shrn	v12.2s, v10.2d, #17
	eor	v14.16b, v29.16b, v14.16b
	add	v25.4s, v25.4s, v30.4s
	add	w3, w3, w8
	usra	v2.4s, v28.4s, #2
	eor	w28, w6, w6, ror #9
	zip2	v28.4s, v22.4s, v22.4s
	eor	w27, w27, w4
	add	v30.4s, v8.4s, v15.4s
	add	w8, w8, w27
	eor	v27.16b, v14.16b, v27.16b
	orr	w27, wzr, w14, ror #7
	shrn2	v12.4s, v28.2d, #17
	shrn	v8.2s, v10.2d, #19
	mla	v30.4s, v27.4s, v19.s[1]
	eor	w22, w22, w28, ror #13
	bsl	v9.16b, v2.16b, v21.16b
	eor	w28, w10, w13
	shl	v14.4s, v2.4s, #21
	shrn	v10.2s, v10.2d, #18
	shrn2	v8.4s, v28.2d, #19
	ushr	v15.4s, v22.4s, #10
	eor	w24, w24, w17, lsr #10
	add	v16.4s, v9.4s, v16.4s
	add	w24, w26, w24
	usra	v30.4s, v27.4s, #6
	add	v27.4s, v4.4s, v25.4s
	and	w26, w28, w3
	shrn2	v10.4s, v28.2d, #18
	shrn2	v11.4s, v28.2d, #7
	shl	v28.4s, v2.4s, #12
	ldr	x28, [sp, #664]
	add	v3.4s, v30.4s, v3.4s
	ror	w30, w3, #6
	sri	v14.4s, v2.4s, #11
	add	w8, w8, w22
	shl	v9.4s, v3.4s, #13
	eor	v14.16b, v2.16b, v14.16b
	add	w22, w24, w28
	eor	v8.16b, v12.16b, v8.16b
	shl	v12.4s, v3.4s, #27
	eor	w24, w3, w3, ror #14
	eor	v8.16b, v8.16b, v15.16b
	eor	w26, w26, w13
	sri	v28.4s, v2.4s, #20
	eor	w27, w27, w14, ror #18
	sri	v9.4s, v3.4s, #19
	eor	v28.16b, v14.16b, v28.16b
	mla	v16.4s, v28.4s, v19.s[0]
	eor	w28, w8, w6
	bit	v4.16b, v29.16b, v3.16b
	eor	w24, w30, w24, ror #11
	sri	v12.4s, v3.4s, #5
	add	w15, w15, w22
	eor	v10.16b, v11.16b, v10.16b
	add	w15, w15, w26
	eor	v11.16b, v3.16b, v12.16b
	add	w15, w15, w24
	ldr	q12, [x5, #336]
	ror	w24, w8, #2
	add	v23.4s, v23.4s, v8.4s
	eor	w26, w27, w14, lsr #3
	usra	v16.4s, v28.4s, #2
	and	w20, w28, w20
	zip1	v28.4s, v25.4s, v25.4s
	eor	w20, w20, w6
	ldr	q8, [sp, #240]
	eor	w27, w8, w8, ror #9
	zip2	v14.4s, v25.4s, v25.4s
	add	w26, w26, w21
	add	v4.4s, v13.4s, v4.4s
	eor	w24, w24, w27, ror #13
	eor	v13.16b, v16.16b, v2.16b
	shl	v15.4s, v16.4s, #12
	eor	v9.16b, v11.16b, v9.16b
	ror	w27, w16, #17
	mla	v4.4s, v9.4s, v19.s[1]
	eor	w27, w27, w16, ror #19
	shl	v11.4s, v16.4s, #21
	eor	w27, w27, w16, lsr #10
	add	v23.4s, v23.4s, v8.4s
	sri	v15.4s, v16.4s, #20
	ldr	w30, [x5, #340]
	usra	v4.4s, v9.4s, #6
	add	w23, w23, w15
	ushr	v8.4s, v22.4s, #3
	add	w15, w15, w20
	mla	v27.4s, v0.4s, v12.s[0]
	add	w14, w14, w9
	add	v9.4s, v4.4s, v21.4s
	bif	v21.16b, v2.16b, v13.16b
	add	w13, w13, w30
	sri	v11.4s, v16.4s, #11
	eor	w20, w3, w10
	add	v21.4s, v21.4s, v30.4s
	add	w26, w26, w27
	eor	v30.16b, v10.16b, v8.16b
	add	w15, w15, w24
	eor	v8.16b, v16.16b, v11.16b
	ldr	x24, [sp, #584]
	eor	v8.16b, v8.16b, v15.16b
	and	w20, w20, w23
	mla	v21.4s, v8.4s, v19.s[0]
	eor	w27, w23, w23, ror #14
	shl	v10.4s, v9.4s, #27
	ror	w30, w23, #6
	add	v1.4s, v1.4s, v30.4s
	add	w24, w26, w24
	shrn	v30.2s, v28.2d, #19
	shrn	v11.2s, v28.2d, #17
	usra	v21.4s, v8.4s, #2
	shrn2	v11.4s, v14.2d, #17
	shrn2	v30.4s, v14.2d, #19
	add	v31.4s, v31.4s, v22.4s
	eor	w20, w20, w10
	ushr	v8.4s, v25.4s, #10
	eor	w26, w15, w8
	sri	v10.4s, v9.4s, #5
	and	w28, w26, w28
	eor	v30.16b, v11.16b, v30.16b
	eor	w27, w30, w27, ror #11
	shrn	v11.2s, v28.2d, #7
	shrn	v28.2s, v28.2d, #18
	eor	v30.16b, v30.16b, v8.16b
	add	w13, w13, w24
	shrn2	v11.4s, v14.2d, #7
	shrn2	v28.4s, v14.2d, #18
	add	v8.4s, v29.4s, v23.4s
	add	v7.4s, v7.4s, v30.4s
	ldr	w30, [x5, #344]
	bsl	v13.16b, v21.16b, v16.16b
	eor	w28, w28, w8
	ldr	q30, [sp, #384]
	add	w13, w13, w20
	eor	v28.16b, v11.16b, v28.16b
	add	w13, w13, w27
	eor	v10.16b, v9.16b, v10.16b
	add	v7.4s, v7.4s, v30.4s
	ror	w20, w15, #2
	bit	v29.16b, v3.16b, v9.16b
	add	w27, w13, w28
	ushr	v30.4s, v25.4s, #3
	add	w4, w4, w13
	shl	v11.4s, v9.4s, #13
	ror	w13, w22, #17
	shl	v14.4s, v21.4s, #12
	eor	w28, w23, w3
	mla	v8.4s, v0.4s, v12.s[1]
	add	w10, w10, w30
	shl	v15.4s, v21.4s, #21
	eor	w30, w15, w15, ror #9
	sri	v14.4s, v21.4s, #20
	and	w28, w28, w4
	add	v27.4s, v27.4s, v29.4s
	eor	w20, w20, w30, ror #13
	sri	v15.4s, v21.4s, #11
	add	w20, w27, w20
	sri	v11.4s, v9.4s, #19
	eor	w13, w13, w22, ror #19
	zip2	v29.4s, v23.4s, v23.4s
	eor	v10.16b, v10.16b, v11.16b
	eor	w27, w28, w3
	eor	v11.16b, v21.16b, v15.16b
	eor	w28, w4, w4, ror #14
	add	v4.4s, v13.4s, v4.4s
	eor	w30, w20, w15
	eor	v28.16b, v28.16b, v30.16b
	eor	w13, w13, w22, lsr #10
	add	v30.4s, v3.4s, v7.4s
	add	w13, w14, w13
	mla	v27.4s, v10.4s, v19.s[1]
	ldr	x14, [sp, #712]
	zip1	v13.4s, v23.4s, v23.4s
	ldr	q15, [sp, #480]
	add	w13, w13, w14
	usra	v27.4s, v10.4s, #6
	and	w14, w30, w26
	eor	v10.16b, v11.16b, v14.16b
	add	w10, w10, w13
	add	v22.4s, v22.4s, v28.4s
	ror	w26, w4, #6
	mla	v4.4s, v10.4s, v19.s[0]
	add	w10, w10, w27
	add	v2.4s, v27.4s, v2.4s
	eor	w26, w26, w28, ror #11
	orr	w27, wzr, w11, ror #7
	shrn	v28.2s, v13.2d, #19
	eor	w14, w14, w15
	shrn	v11.2s, v13.2d, #17
	shl	v14.4s, v2.4s, #27
	add	w10, w10, w26
	bit	v3.16b, v9.16b, v2.16b
	ror	w26, w24, #17
	usra	v4.4s, v10.4s, #2
	add	w14, w10, w14
	add	v3.4s, v8.4s, v3.4s
	eor	w28, w20, w20, ror #9
	sri	v14.4s, v2.4s, #5
	eor	w27, w27, w11, ror #18
	shrn2	v11.4s, v29.2d, #17
	shrn2	v28.4s, v29.2d, #19
	add	v8.4s, v15.4s, v25.4s
	add	w6, w6, w10
	shl	v10.4s, v2.4s, #13
	ror	w10, w20, #2
	eor	v14.16b, v2.16b, v14.16b
	eor	w10, w10, w28, ror #13
	sri	v10.4s, v2.4s, #19
	add	w10, w14, w10
	ldr	q15, [sp, #288]
	eor	v28.16b, v11.16b, v28.16b
	eor	w14, w27, w11, lsr #3
	ushr	v11.4s, v23.4s, #10
	add	w14, w14, w19
	eor	v10.16b, v14.16b, v10.16b
	eor	w26, w26, w24, ror #19
	mla	v30.4s, v0.4s, v12.s[2]
	ldr	x27, [sp, #656]
	zip1	v14.4s, v7.4s, v7.4s
	eor	v28.16b, v28.16b, v11.16b
	eor	w26, w26, w24, lsr #10
	mla	v3.4s, v10.4s, v19.s[1]
	add	w14, w14, w26
	shrn	v11.2s, v13.2d, #18
	shrn	v13.2s, v13.2d, #7
	add	v18.4s, v18.4s, v28.4s
	ldr	w26, [x5, #348]
	shrn2	v13.4s, v29.2d, #7
	shrn2	v11.4s, v29.2d, #18
	shl	v28.4s, v4.4s, #12
	add	w3, w3, w26
	shl	v29.4s, v4.4s, #21
	eor	w26, w4, w23
	add	v18.4s, v18.4s, v15.4s
	eor	w28, w6, w6, ror #14
	sri	v29.4s, v4.4s, #11
	sri	v28.4s, v4.4s, #20
	add	w14, w14, w27
	ushr	v15.4s, v23.4s, #3
	ror	w27, w6, #6
	usra	v3.4s, v10.4s, #6
	and	w26, w26, w6
	eor	v29.16b, v4.16b, v29.16b
	eor	w26, w26, w23
	add	v10.4s, v9.4s, v18.4s
	eor	w27, w27, w28, ror #11
	eor	v11.16b, v13.16b, v11.16b
	add	w3, w3, w14
	eor	v28.16b, v29.16b, v28.16b
	mla	v10.4s, v0.4s, v12.s[3]
	eor	v29.16b, v4.16b, v21.16b
	add	w3, w3, w26
	eor	v11.16b, v11.16b, v15.16b
	eor	w26, w10, w20
	add	v12.4s, v3.4s, v16.4s
	bif	v16.16b, v21.16b, v29.16b
	ushr	v13.4s, v7.4s, #10
	and	w28, w26, w30
	add	v16.4s, v16.4s, v27.4s
	eor	w30, w10, w10, ror #9
	bit	v9.16b, v2.16b, v12.16b
	add	w3, w3, w27
	shrn	v27.2s, v14.2d, #17
	shrn	v15.2s, v14.2d, #19
	add	v30.4s, v30.4s, v9.4s
	ror	w27, w10, #2
	shl	v9.4s, v12.4s, #27
	eor	w27, w27, w30, ror #13
	add	v25.4s, v25.4s, v11.4s
	orr	w30, wzr, w0, ror #7
	mla	v16.4s, v28.4s, v19.s[0]
	eor	w30, w30, w0, ror #18
	sri	v9.4s, v12.4s, #5
	zip2	v11.4s, v7.4s, v7.4s
	eor	v9.16b, v12.16b, v9.16b
	eor	w30, w30, w0, lsr #3
	shrn2	v15.4s, v11.2d, #19
	shrn2	v27.4s, v11.2d, #17
	usra	v16.4s, v28.4s, #2
	add	w11, w11, w30
	eor	v27.16b, v27.16b, v15.16b
	ror	w30, w13, #17
	shl	v28.4s, v12.4s, #13
	eor	w30, w30, w13, ror #19
	bsl	v29.16b, v16.16b, v4.16b
	eor	w30, w30, w13, lsr #10
	eor	v27.16b, v27.16b, v13.16b
	sri	v28.4s, v12.4s, #19
	add	w8, w8, w3
	ushr	v13.4s, v7.4s, #3
	add	w11, w11, w25
	eor	v28.16b, v9.16b, v28.16b
	eor	w28, w28, w20
	shl	v9.4s, v16.4s, #12
	add	w11, w11, w30
	add	v26.4s, v26.4s, v27.4s
	eor	w30, w6, w4
	shrn	v27.2s, v14.2d, #18
	shrn	v14.2s, v14.2d, #7
	mla	v30.4s, v28.4s, v19.s[1]
	add	w3, w3, w28
	shl	v15.4s, v16.4s, #21
	add	w3, w3, w27
	sri	v9.4s, v16.4s, #20
	sri	v15.4s, v16.4s, #11
	ldr	w27, [x5, #352]
	shrn2	v27.4s, v11.2d, #18
	shrn2	v14.4s, v11.2d, #7
	usra	v30.4s, v28.4s, #6
	and	w28, w30, w8
	eor	v27.16b, v14.16b, v27.16b
	eor	w30, w8, w8, ror #14
	add	v28.4s, v2.4s, v26.4s
	eor	w28, w28, w4
	zip1	v11.4s, v18.4s, v18.4s
	add	w23, w23, w27
	add	v3.4s, v29.4s, v3.4s
	add	w23, w23, w11
	eor	v29.16b, v16.16b, v15.16b
	add	w23, w23, w28
	add	v21.4s, v30.4s, v21.4s
	ror	w27, w8, #6
	ldr	q14, [sp, #512]
	eor	w28, w3, w10
	eor	v29.16b, v29.16b, v9.16b
	mla	v3.4s, v29.4s, v19.s[0]
	shl	v9.4s, v21.4s, #27
	and	w26, w28, w26
	add	v14.4s, v14.4s, v23.4s
	eor	w27, w27, w30, ror #11
	sri	v9.4s, v21.4s, #5
	eor	w26, w26, w10
	eor	v27.16b, v27.16b, v13.16b
	add	w23, w23, w27
	add	v23.4s, v23.4s, v27.4s
	eor	w27, w3, w3, ror #9
	bit	v2.16b, v12.16b, v21.16b
	ror	w30, w3, #2
	shl	v27.4s, v21.4s, #13
	eor	w27, w30, w27, ror #13
	ushr	v13.4s, v18.4s, #10
	str	q23, [sp, #480]
	sri	v27.4s, v21.4s, #19
	orr	w30, wzr, w7, ror #7
	usra	v3.4s, v29.4s, #2
	eor	w30, w30, w7, ror #18
	zip2	v23.4s, v18.4s, v18.4s
	eor	w30, w30, w7, lsr #3
	eor	v29.16b, v21.16b, v9.16b
	add	w26, w23, w26
	shrn	v9.2s, v11.2d, #19
	shrn	v15.2s, v11.2d, #17
	add	v2.4s, v10.4s, v2.4s
	add	w0, w0, w30
	eor	v27.16b, v29.16b, v27.16b
	ror	w30, w14, #17
	shrn2	v15.4s, v23.2d, #17
	shrn2	v9.4s, v23.2d, #19
	add	v24.4s, v24.4s, v18.4s
	shl	v29.4s, v3.4s, #12
	add	w15, w15, w23
	eor	v9.16b, v15.16b, v9.16b
	eor	w23, w30, w14, ror #19
	mla	v2.4s, v27.4s, v19.s[1]
	ldr	q10, [x5, #352]
	add	w0, w0, w17
	sri	v29.4s, v3.4s, #20
	add	w26, w26, w27
	eor	v9.16b, v9.16b, v13.16b
	eor	w27, w8, w6
	add	v17.4s, v17.4s, v9.4s
	ldr	w30, [x5, #356]
	shl	v9.4s, v3.4s, #21
	usra	v2.4s, v27.4s, #6
	eor	w23, w23, w14, lsr #10
	sri	v9.4s, v3.4s, #11
	and	w27, w27, w15
	shrn	v27.2s, v11.2d, #18
	shrn	v11.2s, v11.2d, #7
	mla	v28.4s, v0.4s, v10.s[0]
	add	w0, w0, w23
	ldr	q13, [sp, #496]
	eor	w23, w15, w15, ror #14
	shrn2	v11.4s, v23.2d, #7
	shrn2	v27.4s, v23.2d, #18
	add	v23.4s, v12.4s, v17.4s
	eor	w27, w27, w6
	eor	v9.16b, v3.16b, v9.16b
	add	w4, w4, w30
	eor	v29.16b, v9.16b, v29.16b
	ror	w30, w15, #6
	eor	v27.16b, v11.16b, v27.16b
	add	w4, w4, w0
	ushr	v9.4s, v18.4s, #3
	add	w4, w4, w27
	eor	v11.16b, v3.16b, v16.16b
	eor	w27, w26, w3
	add	v15.4s, v2.4s, v4.4s
	eor	w23, w30, w23, ror #11
	bif	v4.16b, v16.16b, v11.16b
	add	w4, w4, w23
	eor	v27.16b, v27.16b, v9.16b
	orr	w23, wzr, w12, ror #7
	bit	v12.16b, v21.16b, v15.16b
	eor	w30, w26, w26, ror #9
	shl	v9.4s, v15.4s, #27
	and	w28, w27, w28
	add	v4.4s, v4.4s, v30.4s
	eor	w23, w23, w12, ror #18
	zip2	v30.4s, v26.4s, v26.4s
	add	v27.4s, v7.4s, v27.4s
	eor	w28, w28, w3
	mla	v4.4s, v29.4s, v19.s[0]
	eor	w23, w23, w12, lsr #3
	add	v28.4s, v28.4s, v12.4s
	add	w7, w7, w23
	zip1	v12.4s, v26.4s, v26.4s
	add	w20, w20, w4
	add	v7.4s, v13.4s, v7.4s
	add	w7, w7, w16
	shrn	v13.2s, v12.2d, #17
	str	q27, [sp, #496]
	sri	v9.4s, v15.4s, #5
	add	w4, w4, w28
	shrn2	v13.4s, v30.2d, #17
	shrn	v27.2s, v12.2d, #19
	usra	v4.4s, v29.4s, #2
	ldr	w23, [x5, #360]
	shrn2	v27.4s, v30.2d, #19
	ror	w28, w26, #2
	shl	v29.4s, v15.4s, #13
	eor	w28, w28, w30, ror #13
	eor	v27.16b, v13.16b, v27.16b
	eor	w30, w15, w8
	ushr	v13.4s, v26.4s, #10
	add	w4, w4, w28
	eor	v9.16b, v15.16b, v9.16b
	ror	w28, w11, #17
	sri	v29.4s, v15.4s, #19
	bsl	v11.16b, v4.16b, v3.16b
	eor	w28, w28, w11, ror #19
	eor	v29.16b, v9.16b, v29.16b
	eor	w28, w28, w11, lsr #10
	add	w7, w7, w28
	shrn	v9.2s, v12.2d, #18
	eor	v27.16b, v27.16b, v13.16b
	add	w6, w6, w23
	mla	v28.4s, v29.4s, v19.s[1]
	and	w23, w30, w20
	shl	v13.4s, v4.4s, #21
	eor	w23, w23, w8
	add	v2.4s, v11.4s, v2.4s
	eor	w28, w20, w20, ror #14
	zip1	v11.4s, v17.4s, v17.4s
	ror	w30, w20, #6
	shrn	v12.2s, v12.2d, #7
	shrn2	v9.4s, v30.2d, #18
	usra	v28.4s, v29.4s, #6
	eor	w28, w30, w28, ror #11
	shl	v29.4s, v4.4s, #12
	orr	w30, wzr, w2, ror #7
	shrn2	v12.4s, v30.2d, #7
	shrn	v30.2s, v11.2d, #19
	sri	v29.4s, v4.4s, #20
	add	w6, w6, w7
	sri	v13.4s, v4.4s, #11
	eor	w30, w30, w2, ror #18
	add	v27.4s, v31.4s, v27.4s
	add	w6, w6, w23
	eor	v31.16b, v4.16b, v13.16b
	eor	w23, w4, w26
	ushr	v13.4s, v26.4s, #3
	add	w6, w6, w28
	eor	v29.16b, v31.16b, v29.16b
	eor	w28, w30, w2, lsr #3
	mla	v2.4s, v29.4s, v19.s[0]
	and	w27, w23, w27
	eor	v31.16b, v12.16b, v9.16b
	add	w10, w10, w6
	eor	v31.16b, v31.16b, v13.16b
	ldr	w30, [x5, #364]
	zip2	v9.4s, v17.4s, v17.4s
	add	w12, w12, w28
	add	v12.4s, v21.4s, v27.4s
	eor	w27, w27, w26
	add	v16.4s, v28.4s, v16.4s
	add	w6, w6, w27
	add	v18.4s, v18.4s, v31.4s
	eor	w27, w4, w4, ror #9
	bit	v21.16b, v15.16b, v16.16b
	ror	w28, w4, #2
	shrn2	v30.4s, v9.2d, #19
	shrn	v31.2s, v11.2d, #17
	mla	v23.4s, v0.4s, v10.s[1]
	eor	w27, w28, w27, ror #13
	shl	v13.4s, v16.4s, #27
	add	w8, w8, w30
	usra	v2.4s, v29.4s, #2
	ror	w28, w10, #6
	shl	v29.4s, v16.4s, #13
	add	w6, w6, w27
	mla	v12.4s, v0.4s, v10.s[2]
	ror	w27, w0, #17
	add	v21.4s, v23.4s, v21.4s
	eor	w27, w27, w0, ror #19
	sri	v13.4s, v16.4s, #5
	eor	w30, w10, w10, ror #14
	shrn	v23.2s, v11.2d, #7
	shrn	v11.2s, v11.2d, #18
	add	w12, w12, w22
	shrn2	v31.4s, v9.2d, #17
	sri	v29.4s, v16.4s, #19
	eor	w28, w28, w30, ror #11
	add	v6.4s, v6.4s, v26.4s
	eor	w27, w27, w0, lsr #10
	eor	v30.16b, v31.16b, v30.16b
	eor	v31.16b, v16.16b, v13.16b
	eor	v29.16b, v31.16b, v29.16b
	add	w12, w12, w27
	ushr	v31.4s, v17.4s, #10
	shrn2	v23.4s, v9.2d, #7
	shrn2	v11.4s, v9.2d, #18
	mla	v21.4s, v29.4s, v19.s[1]
	eor	v30.16b, v30.16b, v31.16b
	eor	w27, w20, w15
	shl	v31.4s, v2.4s, #21
	add	v30.4s, v8.4s, v30.4s
	and	w27, w27, w10
	sri	v31.4s, v2.4s, #11
	eor	w27, w27, w15
	add	v20.4s, v20.4s, v17.4s
	add	w8, w8, w12
	usra	v21.4s, v29.4s, #6
	eor	w30, w6, w4
	shl	v29.4s, v2.4s, #12
	and	w23, w30, w23
	eor	v31.16b, v2.16b, v31.16b
	add	w8, w8, w27
	sri	v29.4s, v2.4s, #20
	eor	w23, w23, w4
	ushr	v8.4s, v17.4s, #3
	ror	w27, w6, #2
	add	v9.4s, v15.4s, v30.4s
	add	w8, w8, w28
	eor	v23.16b, v23.16b, v11.16b
	eor	v23.16b, v23.16b, v8.16b
	add	v8.4s, v21.4s, v3.4s
	add	w23, w8, w23
	eor	v11.16b, v2.16b, v4.16b
	eor	w28, w6, w6, ror #9
	bit	v15.16b, v16.16b, v8.16b
	mla	v9.4s, v0.4s, v10.s[3]
	eor	w27, w27, w28, ror #13
	shl	v10.4s, v8.4s, #27
	ldr	w28, [x5, #368]
	eor	v29.16b, v31.16b, v29.16b
	sri	v10.4s, v8.4s, #5
	add	w3, w3, w8
	bif	v3.16b, v4.16b, v11.16b
	orr	w8, wzr, w1, ror #7
	add	v31.4s, v12.4s, v15.4s
	eor	w8, w8, w1, ror #18
	zip2	v12.4s, v27.4s, v27.4s
	add	w23, w23, w27
	zip1	v13.4s, v27.4s, v27.4s
	eor	w8, w8, w1, lsr #3
	add	v23.4s, v26.4s, v23.4s
	add	w15, w15, w28
	add	v3.4s, v3.4s, v28.4s
	ror	w27, w7, #17
	shl	v26.4s, v8.4s, #13
	mla	v3.4s, v29.4s, v19.s[0]
	eor	w28, w23, w6
	shrn	v28.2s, v13.2d, #17
	shrn	v15.2s, v13.2d, #19
	sri	v26.4s, v8.4s, #19
	eor	w27, w27, w7, ror #19
	eor	v10.16b, v8.16b, v10.16b
	and	w30, w28, w30
	shrn2	v15.4s, v12.2d, #19
	shrn2	v28.4s, v12.2d, #17
	usra	v3.4s, v29.4s, #2
	add	w2, w2, w8
	ushr	v29.4s, v27.4s, #10
	add	w2, w2, w24
	eor	v26.16b, v10.16b, v26.16b
	eor	w8, w10, w20
	add	v5.4s, v5.4s, v27.4s
	and	w8, w8, w3
	mla	v31.4s, v26.4s, v19.s[1]
	eor	w27, w27, w7, lsr #10
	shrn	v10.2s, v13.2d, #18
	shrn	v13.2s, v13.2d, #7
	eor	v28.16b, v28.16b, v15.16b
	add	w2, w2, w27
	shl	v15.4s, v3.4s, #12
	eor	w8, w8, w20
	eor	v28.16b, v28.16b, v29.16b
	add	w15, w15, w2
	add	v28.4s, v14.4s, v28.4s
	bsl	v11.16b, v3.16b, v2.16b
	add	w8, w15, w8
	usra	v31.4s, v26.4s, #6
	ror	w15, w3, #6
	shl	v26.4s, v3.4s, #21
	eor	w27, w30, w6
	shrn2	v10.4s, v12.2d, #18
	shrn2	v13.4s, v12.2d, #7
	sri	v26.4s, v3.4s, #11
	eor	w30, w3, w3, ror #14
	add	v4.4s, v31.4s, v4.4s
	zip2	v29.4s, v30.4s, v30.4s
	eor	w15, w15, w30, ror #11
	eor	v10.16b, v13.16b, v10.16b
	ror	w30, w23, #2
	add	v12.4s, v16.4s, v28.4s
	add	w8, w8, w15
	zip1	v13.4s, v30.4s, v30.4s
	eor	w15, w23, w23, ror #9
	sri	v15.4s, v3.4s, #20
	add	w26, w26, w8
	bit	v16.16b, v8.16b, v4.16b
	add	w8, w8, w27
	add	v21.4s, v11.4s, v21.4s
	eor	w15, w30, w15, ror #13
	ushr	v11.4s, v27.4s, #3
	ror	w27, w12, #17
	eor	v26.16b, v3.16b, v26.16b
	orr	w30, wzr, w21, ror #7
	eor	v10.16b, v10.16b, v11.16b
	eor	w27, w27, w12, ror #19
	eor	w27, w27, w12, lsr #10
	shrn	v11.2s, v13.2d, #17
	add	v16.4s, v9.4s, v16.4s
	eor	w30, w30, w21, ror #18
	shl	v9.4s, v4.4s, #13
	eor	w30, w30, w21, lsr #3
	shrn2	v11.4s, v29.2d, #17
	shrn	v14.2s, v13.2d, #19
	eor	v26.16b, v26.16b, v15.16b
	add	w1, w1, w30
	ldr	w30, [x5, #372]
	shrn2	v14.4s, v29.2d, #19
	mla	v21.4s, v26.4s, v19.s[0]
	add	w8, w8, w15
	shl	v15.4s, v4.4s, #27
	add	w1, w1, w13
	sri	v9.4s, v4.4s, #19
	eor	w15, w26, w26, ror #14
	sri	v15.4s, v4.4s, #5
	add	w1, w1, w27
	add	v17.4s, v17.4s, v10.4s
	eor	w27, w3, w10
	ushr	v10.4s, v30.4s, #10
	add	w20, w20, w30
	eor	v11.16b, v11.16b, v14.16b
	ushr	v14.4s, v30.4s, #3
	ror	w30, w26, #6
	eor	v15.16b, v4.16b, v15.16b
	add	w20, w20, w1
	eor	v9.16b, v15.16b, v9.16b
	and	w27, w27, w26
	eor	v10.16b, v11.16b, v10.16b
	usra	v21.4s, v26.4s, #2
	eor	w15, w30, w15, ror #11
	add	v7.4s, v7.4s, v10.4s
	eor	w27, w27, w10
	mla	v16.4s, v9.4s, v19.s[1]
	add	w20, w20, w27
	shrn	v26.2s, v13.2d, #18
	shrn	v10.2s, v13.2d, #7
	shl	v11.4s, v21.4s, #12
	add	w15, w20, w15
	shrn2	v10.4s, v29.2d, #7
	shrn2	v26.4s, v29.2d, #18
	zip1	v29.4s, v28.4s, v28.4s
	eor	w20, w8, w23
	usra	v16.4s, v9.4s, #6
	eor	v9.16b, v21.16b, v3.16b
	shl	v13.4s, v21.4s, #21
	eor	w27, w8, w8, ror #9
	add	v15.4s, v16.4s, v2.4s
	and	w28, w20, w28
	bif	v2.16b, v3.16b, v9.16b
	ror	w30, w8, #2
	sri	v11.4s, v21.4s, #20
	eor	w28, w28, w23
	eor	v26.16b, v10.16b, v26.16b
	eor	v26.16b, v26.16b, v14.16b
	add	w4, w4, w15
	add	v10.4s, v8.4s, v7.4s
	eor	w27, w30, w27, ror #13
	add	v22.4s, v22.4s, v28.4s
	add	w15, w15, w28
	add	v2.4s, v2.4s, v31.4s
	orr	w28, wzr, w9, ror #7
	sri	v13.4s, v21.4s, #11
	add	w15, w15, w27
	zip2	v31.4s, v28.4s, v28.4s
	eor	w27, w28, w9, ror #18
	eor	v13.16b, v21.16b, v13.16b
	eor	w27, w27, w9, lsr #3
	ldr	q14, [x5, #368]
	ror	w28, w2, #17
	eor	v11.16b, v13.16b, v11.16b
	eor	w28, w28, w2, ror #19
	add	v26.4s, v27.4s, v26.4s
	add	w21, w21, w27
	mla	v12.4s, v0.4s, v14.s[0]
	ldr	w27, [x5, #376]
	mla	v2.4s, v11.4s, v19.s[0]
	eor	w30, w26, w3
	shrn	v27.2s, v29.2d, #19
	shrn	v13.2s, v29.2d, #17
	bit	v8.16b, v4.16b, v15.16b
	add	w10, w10, w27
	shrn2	v13.4s, v31.2d, #17
	shrn2	v27.4s, v31.2d, #19
	usra	v2.4s, v11.4s, #2
	add	w21, w21, w14
	add	v8.4s, v12.4s, v8.4s
	ushr	v11.4s, v28.4s, #10
	and	w27, w30, w4
	shl	v12.4s, v15.4s, #27
	eor	v27.16b, v13.16b, v27.16b
	shl	v13.4s, v15.4s, #13
	eor	w28, w28, w2, lsr #10
	sri	v12.4s, v15.4s, #5
	add	w21, w21, w28
	sri	v13.4s, v15.4s, #19
	eor	w27, w27, w3
	eor	v27.16b, v27.16b, v11.16b
	add	v24.4s, v24.4s, v27.4s
	eor	w28, w15, w8
	zip1	v27.4s, v7.4s, v7.4s
	and	w20, w28, w20
	eor	v11.16b, v15.16b, v12.16b
	add	w10, w10, w21
	eor	v11.16b, v11.16b, v13.16b
	add	w10, w10, w27
	bsl	v9.16b, v2.16b, v21.16b
	eor	w27, w4, w4, ror #14
	mla	v8.4s, v11.4s, v19.s[1]
	ror	w30, w4, #6
	shrn	v12.2s, v29.2d, #18
	shrn	v29.2s, v29.2d, #7
	shl	v13.4s, v2.4s, #12
	eor	w20, w20, w8
	shrn2	v29.4s, v31.2d, #7
	shrn2	v12.4s, v31.2d, #18
	usra	v8.4s, v11.4s, #6
	eor	w27, w30, w27, ror #11
	sri	v13.4s, v2.4s, #20
	add	w10, w10, w27
	ushr	v31.4s, v28.4s, #3
	shl	v11.4s, v2.4s, #21
	add	w20, w10, w20
	add	v1.4s, v1.4s, v30.4s
	add	w6, w6, w10
	eor	v29.16b, v29.16b, v12.16b
	ror	w10, w1, #17
	sri	v11.4s, v2.4s, #11
	ror	w27, w15, #2
	add	v3.4s, v8.4s, v3.4s
	eor	w30, w15, w15, ror #9
	eor	v11.16b, v2.16b, v11.16b
	eor	v29.16b, v29.16b, v31.16b
	eor	w27, w27, w30, ror #13
	add	v29.4s, v30.4s, v29.4s
	orr	w30, wzr, w19, ror #7
	shl	v30.4s, v3.4s, #13
	add	w20, w20, w27
	shl	v31.4s, v3.4s, #27
	eor	w10, w10, w1, ror #19
	mla	v10.4s, v0.4s, v14.s[1]
	eor	w27, w30, w19, ror #18
	eor	v11.16b, v11.16b, v13.16b
	add	v12.4s, v4.4s, v24.4s
	ldr	w30, [x5, #380]
	bit	v4.16b, v15.16b, v3.16b
	eor	w27, w27, w19, lsr #3
	add	v16.4s, v9.4s, v16.4s
	add	w9, w9, w27
	eor	w10, w10, w1, lsr #10
	shrn	v9.2s, v27.2d, #17
	mla	v12.4s, v0.4s, v14.s[2]
	add	w9, w9, w11
	mla	v16.4s, v11.4s, v19.s[0]
	add	w3, w3, w30
	add	v4.4s, v10.4s, v4.4s
	eor	w27, w4, w26
	zip2	v10.4s, v7.4s, v7.4s
	add	w9, w9, w10
	sri	v30.4s, v3.4s, #19
	and	w10, w27, w6
	sri	v31.4s, v3.4s, #5
	add	w3, w3, w9
	shrn2	v9.4s, v10.2d, #17
	shrn	v13.2s, v27.2d, #19
	eor	v31.16b, v3.16b, v31.16b
	eor	v30.16b, v31.16b, v30.16b
	ror	w27, w6, #6
	eor	w30, w6, w6, ror #14
	shrn2	v13.4s, v10.2d, #19
	usra	v16.4s, v11.4s, #2
	eor	w10, w10, w26
	ushr	v31.4s, v7.4s, #10
	eor	w27, w27, w30, ror #11
	mla	v4.4s, v30.4s, v19.s[1]
	ror	w30, w20, #2
	shl	v11.4s, v16.4s, #21
	add	w3, w3, w10
	eor	v9.16b, v9.16b, v13.16b
	orr	w10, wzr, w25, ror #7
	shrn	v13.2s, v27.2d, #7
	shrn	v27.2s, v27.2d, #18
	usra	v4.4s, v30.4s, #6
	add	w3, w3, w27
	eor	v30.16b, v9.16b, v31.16b
	add	v6.4s, v6.4s, v30.4s
	add	w23, w23, w3
	ushr	v30.4s, v7.4s, #3
	eor	w27, w20, w15
	shrn2	v27.4s, v10.2d, #18
	shrn2	v13.4s, v10.2d, #7
	add	v31.4s, v4.4s, v21.4s
	eor	w10, w10, w25, ror #18
	sri	v11.4s, v16.4s, #11
	eor	v9.16b, v16.16b, v2.16b
	eor	w10, w10, w25, lsr #3
	bif	v21.16b, v2.16b, v9.16b
	add	w10, w19, w10
	eor	v27.16b, v13.16b, v27.16b
	and	w19, w27, w28
	eor	v27.16b, v27.16b, v30.16b
	eor	w28, w20, w20, ror #9
	eor	v30.16b, v16.16b, v11.16b
	shl	v10.4s, v31.4s, #13
	add	w10, w10, w0
	shl	v11.4s, v16.4s, #12
	eor	w28, w30, w28, ror #13
	add	v13.4s, v15.4s, v6.4s
	ror	w30, w21, #17
	sri	v11.4s, v16.4s, #20
	eor	w30, w30, w21, ror #19
	bit	v15.16b, v3.16b, v31.16b
	eor	w19, w19, w15
	add	v25.4s, v25.4s, v7.4s
	eor	w30, w30, w21, lsr #10
	sri	v10.4s, v31.4s, #19
	add	w3, w3, w19
	add	v12.4s, v12.4s, v15.4s
	add	w10, w10, w30
	zip1	v15.4s, v24.4s, v24.4s
	ldr	w19, [x5, #384]
	add	v21.4s, v21.4s, v8.4s
	eor	w30, w23, w23, ror #14
	eor	v30.16b, v30.16b, v11.16b
	add	w19, w26, w19
	mla	v21.4s, v30.4s, v19.s[0]
	ror	w26, w23, #6
	mla	v13.4s, v0.4s, v14.s[3]
	eor	w26, w26, w30, ror #11
	zip2	v8.4s, v24.4s, v24.4s
	eor	w30, w6, w4
	shrn	v11.2s, v15.2d, #17
	shrn	v14.2s, v15.2d, #19
	add	v27.4s, v28.4s, v27.4s
	and	w30, w30, w23
	shrn2	v14.4s, v8.2d, #19
	shrn2	v11.4s, v8.2d, #17
	shl	v28.4s, v31.4s, #27
	add	w19, w19, w10
	eor	v11.16b, v11.16b, v14.16b
	add	w3, w3, w28
	sri	v28.4s, v31.4s, #5
	ushr	v14.4s, v24.4s, #10
	usra	v21.4s, v30.4s, #2
	eor	w28, w30, w4
	eor	v30.16b, v11.16b, v14.16b
	add	w19, w19, w28
	eor	v28.16b, v31.16b, v28.16b
	ror	w28, w3, #2
	shrn	v11.2s, v15.2d, #18
	shrn	v14.2s, v15.2d, #7
	ldr	q15, [sp, #480]
	eor	w30, w3, w3, ror #9
	shrn2	v11.4s, v8.2d, #18
	shrn2	v14.4s, v8.2d, #7
	ushr	v8.4s, v24.4s, #3
	add	w19, w19, w26
	eor	v28.16b, v28.16b, v10.16b
	eor	w26, w3, w20
	bsl	v9.16b, v21.16b, v16.16b
	eor	w28, w28, w30, ror #13
	add	v10.4s, v15.4s, v24.4s
	orr	w30, wzr, w17, ror #7
	shl	v15.4s, v21.4s, #12
	add	w8, w8, w19
	mla	v12.4s, v28.4s, v19.s[1]
	and	w27, w26, w27
	eor	v11.16b, v14.16b, v11.16b
	eor	w27, w27, w20
	add	v20.4s, v20.4s, v30.4s
	add	w19, w19, w27
	shl	v30.4s, v21.4s, #21
	eor	w27, w30, w17, ror #18
	usra	v12.4s, v28.4s, #6
	eor	w27, w27, w17, lsr #3
	sri	v30.4s, v21.4s, #11
	ror	w30, w9, #17
	eor	v28.16b, v11.16b, v8.16b
	add	w19, w19, w28
	sri	v15.4s, v21.4s, #20
	eor	v30.16b, v21.16b, v30.16b
	ldr	w28, [x5, #388]
	eor	v30.16b, v30.16b, v15.16b
	add	w25, w25, w27
	add	v2.4s, v12.4s, v2.4s
	add	v4.4s, v9.4s, v4.4s
	eor	w27, w30, w9, ror #19
	add	v8.4s, v3.4s, v20.4s
	eor	w27, w27, w9, lsr #10
	bit	v3.16b, v31.16b, v2.16b
	add	w25, w25, w7
	add	v7.4s, v7.4s, v28.4s
	add	w4, w4, w28
	mla	v4.4s, v30.4s, v19.s[0]
	eor	w28, w8, w8, ror #14
	shl	v28.4s, v2.4s, #27
	eor	w30, w23, w6
	zip1	v9.4s, v6.4s, v6.4s
	add	w25, w25, w27
	shl	v11.4s, v2.4s, #13
	ror	w27, w8, #6
	add	v3.4s, v13.4s, v3.4s
	eor	w27, w27, w28, ror #11
	sri	v28.4s, v2.4s, #5
	and	w28, w30, w8
	shrn	v13.2s, v9.2d, #17
	shrn	v14.2s, v9.2d, #19
	sri	v11.4s, v2.4s, #19
	eor	w30, w19, w3
	eor	v28.16b, v2.16b, v28.16b
	eor	w28, w28, w6
	usra	v4.4s, v30.4s, #2
	add	w4, w4, w25
	ldr	q30, [x5, #384]
	add	w4, w4, w28
	zip2	v15.4s, v6.4s, v6.4s
	ror	w28, w19, #2
	eor	v28.16b, v28.16b, v11.16b
	add	w4, w4, w27
	shrn2	v14.4s, v15.2d, #19
	shrn2	v13.4s, v15.2d, #17
	ushr	v11.4s, v6.4s, #10
	eor	w27, w19, w19, ror #9
	mla	v3.4s, v28.4s, v19.s[1]
	and	w26, w30, w26
	eor	v13.16b, v13.16b, v14.16b
	eor	w26, w26, w3
	mla	v8.4s, v0.4s, v30.s[0]
	eor	w27, w28, w27, ror #13
	shl	v14.4s, v4.4s, #21
	orr	w28, wzr, w16, ror #7
	eor	v11.16b, v13.16b, v11.16b
	add	w26, w4, w26
	shrn	v13.2s, v9.2d, #18
	shrn	v9.2s, v9.2d, #7
	usra	v3.4s, v28.4s, #6
	add	w4, w15, w4
	sri	v14.4s, v4.4s, #11
	add	w15, w26, w27
	shrn2	v9.4s, v15.2d, #7
	shrn2	v13.4s, v15.2d, #18
	eor	v28.16b, v4.16b, v14.16b
	ror	w26, w10, #17
	eor	v9.16b, v9.16b, v13.16b
	eor	w27, w28, w16, ror #18
	ushr	v13.4s, v6.4s, #3
	eor	w27, w27, w16, lsr #3
	add	v14.4s, v3.4s, v16.4s
	ldr	w28, [x5, #392]
	eor	v15.16b, v4.16b, v21.16b
	add	w17, w17, w27
	bif	v16.16b, v21.16b, v15.16b
	eor	w26, w26, w10, ror #19
	eor	v9.16b, v9.16b, v13.16b
	add	w17, w17, w12
	add	v24.4s, v24.4s, v9.4s
	add	w6, w6, w28
	shl	v9.4s, v4.4s, #12
	str	q7, [sp, #480]
	add	v7.4s, v16.4s, v12.4s
	eor	w27, w4, w4, ror #14
	zip1	v16.4s, v20.4s, v20.4s
	eor	w28, w8, w23
	sri	v9.4s, v4.4s, #20
	eor	w26, w26, w10, lsr #10
	add	v5.4s, v5.4s, v11.4s
	add	w17, w17, w26
	eor	v28.16b, v28.16b, v9.16b
	eor	w26, w15, w19
	add	v9.4s, v31.4s, v5.4s
	and	w28, w28, w4
	bit	v31.16b, v2.16b, v14.16b
	add	w6, w6, w17
	shrn	v11.2s, v16.2d, #19
	shrn	v12.2s, v16.2d, #17
	mla	v7.4s, v28.4s, v19.s[0]
	eor	w28, w28, w23
	zip2	v13.4s, v20.4s, v20.4s
	add	w6, w6, w28
	add	v31.4s, v8.4s, v31.4s
	ror	w28, w4, #6
	eor	w27, w28, w27, ror #11
	shrn2	v12.4s, v13.2d, #17
	mla	v9.4s, v0.4s, v30.s[1]
	eor	w28, w15, w15, ror #9
	and	w30, w26, w30
	shrn2	v11.4s, v13.2d, #19
	usra	v7.4s, v28.4s, #2
	shl	v28.4s, v14.4s, #13
	str	q24, [sp, #512]
	shl	v24.4s, v14.4s, #27
	eor	w30, w30, w19
	bsl	v15.16b, v7.16b, v4.16b
	add	w6, w6, w27
	shl	v8.4s, v7.4s, #21
	add	w27, w6, w30
	sri	v28.4s, v14.4s, #19
	ror	w30, w15, #2
	eor	v11.16b, v12.16b, v11.16b
	eor	w28, w30, w28, ror #13
	sri	v24.4s, v14.4s, #5
	orr	w30, wzr, w22, ror #7
	sri	v8.4s, v7.4s, #11
	add	w6, w20, w6
	eor	v24.16b, v14.16b, v24.16b
	eor	w20, w4, w8
	add	v3.4s, v15.4s, v3.4s
	eor	w30, w30, w22, ror #18
	eor	v24.16b, v24.16b, v28.16b
	add	w27, w27, w28
	ushr	v28.4s, v20.4s, #10
	ror	w28, w25, #17
	eor	v8.16b, v7.16b, v8.16b
	shrn	v12.2s, v16.2d, #18
	shrn	v16.2s, v16.2d, #7
	shl	v15.4s, v7.4s, #12
	eor	w28, w28, w25, ror #19
	eor	v28.16b, v11.16b, v28.16b
	eor	w30, w30, w22, lsr #3
	mla	v31.4s, v24.4s, v19.s[1]
	and	w20, w20, w6
	add	v1.4s, v1.4s, v28.4s
	eor	w20, w20, w8
	ushr	v28.4s, v20.4s, #3
	add	w16, w16, w30
	sri	v15.4s, v7.4s, #20
	ldr	w30, [x5, #396]
	shrn2	v16.4s, v13.2d, #7
	shrn2	v12.4s, v13.2d, #18
	add	v11.4s, v2.4s, v1.4s
	add	w16, w16, w2
	usra	v31.4s, v24.4s, #6
	eor	w28, w28, w25, lsr #10
	eor	v24.16b, v8.16b, v15.16b
	add	w23, w23, w30
	zip2	v8.4s, v5.4s, v5.4s
	add	w16, w16, w28
	add	v21.4s, v31.4s, v21.4s
	eor	v16.16b, v16.16b, v12.16b
	ror	w28, w6, #6
	zip1	v12.4s, v5.4s, v5.4s
	add	w23, w23, w16
	ldr	q13, [sp, #496]
	eor	w30, w27, w15
	shl	v15.4s, v21.4s, #27
	add	w20, w23, w20
	eor	v16.16b, v16.16b, v28.16b
	eor	w23, w6, w6, ror #14
	shl	v28.4s, v21.4s, #13
	add	v16.4s, v6.4s, v16.4s
	eor	w23, w28, w23, ror #11
	sri	v15.4s, v21.4s, #5
	add	w20, w20, w23
	bit	v2.16b, v14.16b, v21.16b
	eor	w23, w27, w27, ror #9
	mla	v3.4s, v24.4s, v19.s[0]
	ror	w28, w27, #2
	add	v6.4s, v13.4s, v6.4s
	add	w3, w3, w20
	sri	v28.4s, v21.4s, #19
	eor	v13.16b, v21.16b, v15.16b
	eor	w23, w28, w23, ror #13
	add	v2.4s, v9.4s, v2.4s
	shrn	v9.2s, v12.2d, #19
	shrn	v15.2s, v12.2d, #17
	eor	v28.16b, v13.16b, v28.16b
	orr	w28, wzr, w24, ror #7
	usra	v3.4s, v24.4s, #2
	eor	w28, w28, w24, ror #18
	mla	v11.4s, v0.4s, v30.s[2]
	eor	w28, w28, w24, lsr #3
	shrn	v24.2s, v12.2d, #18
	shrn2	v15.4s, v8.2d, #17
	shrn2	v9.4s, v8.2d, #19
	shrn	v12.2s, v12.2d, #7
	add	v18.4s, v18.4s, v20.4s
	and	w26, w30, w26
	mla	v2.4s, v28.4s, v19.s[1]
	eor	w26, w26, w15
	ushr	v13.4s, v5.4s, #10
	add	w20, w20, w26
	shrn2	v24.4s, v8.2d, #18
	shrn2	v12.4s, v8.2d, #7
	eor	v8.16b, v15.16b, v9.16b
	usra	v2.4s, v28.4s, #6
	shl	v28.4s, v3.4s, #21
	ror	w26, w17, #17
	eor	v8.16b, v8.16b, v13.16b
	add	w20, w20, w23
	eor	v24.16b, v12.16b, v24.16b
	ldr	w23, [x5, #400]
	add	v9.4s, v2.4s, v4.4s
	add	w22, w22, w28
	add	v22.4s, v22.4s, v8.4s
	eor	w26, w26, w17, ror #19
	sri	v28.4s, v3.4s, #11
	eor	w26, w26, w17, lsr #10
	add	v8.4s, v14.4s, v22.4s
	add	w22, w22, w1
	shl	v12.4s, v9.4s, #27
	eor	w28, w6, w4
	shl	v13.4s, v3.4s, #12
	add	w8, w8, w23
	shl	v15.4s, v9.4s, #13
	and	w23, w28, w3
	mla	v8.4s, v0.4s, v30.s[3]
	eor	w23, w23, w4
	eor	v30.16b, v3.16b, v7.16b
	eor	w28, w3, w3, ror #14
	bif	v4.16b, v7.16b, v30.16b
	add	w22, w22, w26
	sri	v13.4s, v3.4s, #20
	add	v4.4s, v4.4s, v31.4s
	add	w8, w8, w22
	eor	v28.16b, v3.16b, v28.16b
	eor	v28.16b, v28.16b, v13.16b
	ror	w26, w3, #6
	zip2	v31.4s, v1.4s, v1.4s
	eor	w26, w26, w28, ror #11
	bit	v14.16b, v21.16b, v9.16b
	add	w8, w8, w23
	mla	v4.4s, v28.4s, v19.s[0]
	eor	w23, w20, w20, ror #9
	zip1	v13.4s, v1.4s, v1.4s
	add	w8, w8, w26
	add	v11.4s, v11.4s, v14.4s
	ror	w26, w20, #2
	sri	v12.4s, v9.4s, #5
	eor	w23, w26, w23, ror #13
	ushr	v14.4s, v5.4s, #3
	eor	v12.16b, v9.16b, v12.16b
	sri	v15.4s, v9.4s, #19
	eor	w26, w20, w27
	eor	v24.16b, v24.16b, v14.16b
	usra	v4.4s, v28.4s, #2
	add	w19, w19, w8
	eor	v28.16b, v12.16b, v15.16b
	eor	w28, w3, w6
	add	v23.4s, v23.4s, v5.4s
	and	w30, w26, w30
	mla	v11.4s, v28.4s, v19.s[1]
	eor	w30, w30, w27
	shrn	v12.2s, v13.2d, #19
	shrn	v14.2s, v13.2d, #7
	add	v20.4s, v20.4s, v24.4s
	add	w8, w8, w30
	shrn	v24.2s, v13.2d, #17
	shrn2	v14.4s, v31.2d, #7
	shl	v15.4s, v4.4s, #21
	orr	w30, wzr, w13, ror #7
	usra	v11.4s, v28.4s, #6
	eor	w30, w30, w13, ror #18
	sri	v15.4s, v4.4s, #11
	eor	w30, w30, w13, lsr #3
	shrn	v28.2s, v13.2d, #18
	shrn2	v24.4s, v31.2d, #17
	ushr	v13.4s, v1.4s, #10
	and	w28, w28, w19
	shrn2	v12.4s, v31.2d, #19
	shrn2	v28.4s, v31.2d, #18
	eor	v31.16b, v4.16b, v15.16b
	add	w8, w8, w23
	ushr	v15.4s, v1.4s, #3
	add	w23, w24, w30
	eor	v24.16b, v24.16b, v12.16b
	ror	w24, w16, #17
	zip1	v12.4s, v22.4s, v22.4s
	eor	v24.16b, v24.16b, v13.16b
	add	w23, w23, w21
	add	v7.4s, v11.4s, v7.4s
	ldr	w30, [x5, #404]
	add	v24.4s, v25.4s, v24.4s
	eor	w24, w24, w16, ror #19
	shl	v25.4s, v4.4s, #12
	add	w4, w4, w30
	eor	v28.16b, v14.16b, v28.16b
	add	v13.4s, v21.4s, v24.4s
	eor	w24, w24, w16, lsr #10
	bit	v21.16b, v9.16b, v7.16b
	eor	w30, w19, w19, ror #14
	zip2	v14.4s, v22.4s, v22.4s
	add	w23, w23, w24
	eor	v28.16b, v28.16b, v15.16b
	bsl	v30.16b, v4.16b, v3.16b
	ror	w24, w19, #6
	shl	v15.4s, v7.4s, #27
	eor	w28, w28, w6
	sri	v25.4s, v4.4s, #20
	sri	v15.4s, v7.4s, #5
	eor	w24, w24, w30, ror #11
	add	v5.4s, v5.4s, v28.4s
	eor	w30, w8, w20
	add	v21.4s, v8.4s, v21.4s
	add	w4, w4, w23
	add	v2.4s, v30.4s, v2.4s
	add	w4, w4, w28
	eor	v25.16b, v31.16b, v25.16b
	add	w4, w4, w24
	mla	v2.4s, v25.4s, v19.s[0]
	ror	w24, w8, #2
	eor	v28.16b, v7.16b, v15.16b
	and	w26, w30, w26
	shl	v30.4s, v7.4s, #13
	eor	w28, w8, w8, ror #9
	shrn	v31.2s, v12.2d, #19
	shrn	v8.2s, v12.2d, #17
	sri	v30.4s, v7.4s, #19
	eor	w26, w26, w20
	usra	v2.4s, v25.4s, #2
	add	w26, w4, w26
	shrn2	v8.4s, v14.2d, #17
	shrn2	v31.4s, v14.2d, #19
	eor	v25.16b, v28.16b, v30.16b
	eor	w24, w24, w28, ror #13
	mla	v21.4s, v25.4s, v19.s[1]
	orr	w28, wzr, w14, ror #7
	eor	w28, w28, w14, ror #18
	shrn	v28.2s, v12.2d, #7
	eor	v30.16b, v8.16b, v31.16b
	add	w24, w26, w24
	shrn	v31.2s, v12.2d, #18
	shrn2	v28.4s, v14.2d, #7
	shl	v8.4s, v2.4s, #21
	eor	w26, w28, w14, lsr #3
	usra	v21.4s, v25.4s, #6
	add	w4, w15, w4
	sri	v8.4s, v2.4s, #11
	add	w13, w13, w26
	add	v17.4s, v17.4s, v1.4s
	ror	w15, w22, #17
	add	v25.4s, v21.4s, v3.4s
	add	w13, w13, w9
	eor	v12.16b, v2.16b, v4.16b
	ldr	w26, [x5, #408]
	bif	v3.16b, v4.16b, v12.16b
	eor	w15, w15, w22, ror #19
	shrn2	v31.4s, v14.2d, #18
	add	w6, w6, w26
	ushr	v14.4s, v22.4s, #10
	eor	w26, w19, w3
	add	v3.4s, v3.4s, v11.4s
	eor	w28, w4, w4, ror #14
	ushr	v11.4s, v22.4s, #3
	eor	w15, w15, w22, lsr #10
	shl	v15.4s, v2.4s, #12
	and	w26, w26, w4
	eor	v30.16b, v30.16b, v14.16b
	add	w13, w13, w15
	shl	v14.4s, v25.4s, #13
	eor	w15, w26, w3
	add	v30.4s, v10.4s, v30.4s
	ror	w26, w4, #6
	eor	v28.16b, v28.16b, v31.16b
	eor	w26, w26, w28, ror #11
	sri	v14.4s, v25.4s, #19
	add	w6, w6, w13
	sri	v15.4s, v2.4s, #20
	eor	v28.16b, v28.16b, v11.16b
	eor	w28, w24, w8
	eor	v31.16b, v2.16b, v8.16b
	add	w6, w6, w15
	eor	v31.16b, v31.16b, v15.16b
	ldr	q8, [x5, #400]
	orr	w15, wzr, w11, ror #7
	mla	v3.4s, v31.4s, v19.s[0]
	add	w6, w6, w26
	zip1	v10.4s, v24.4s, v24.4s
	and	w26, w28, w30
	add	v1.4s, v1.4s, v28.4s
	eor	w26, w26, w8
	mla	v13.4s, v0.4s, v8.s[0]
	add	v28.4s, v9.4s, v30.4s
	eor	w15, w15, w11, ror #18
	bit	v9.16b, v7.16b, v25.16b
	eor	w30, w24, w24, ror #9
	add	v26.4s, v26.4s, v22.4s
	add	w27, w27, w6
	shrn	v11.2s, v10.2d, #19
	shrn	v15.2s, v10.2d, #17
	usra	v3.4s, v31.4s, #2
	eor	w15, w15, w11, lsr #3
	add	v31.4s, v13.4s, v9.4s
	add	w6, w6, w26
	zip2	v9.4s, v24.4s, v24.4s
	ror	w26, w24, #2
	shl	v13.4s, v25.4s, #27
	eor	w26, w26, w30, ror #13
	bsl	v12.16b, v3.16b, v2.16b
	add	w14, w14, w15
	sri	v13.4s, v25.4s, #5
	add	w6, w6, w26
	shrn2	v11.4s, v9.2d, #19
	shrn2	v15.4s, v9.2d, #17
	eor	v13.16b, v25.16b, v13.16b
	eor	v13.16b, v13.16b, v14.16b
	add	v29.4s, v29.4s, v24.4s
	ror	w15, w23, #17
	shrn	v14.2s, v10.2d, #7
	shrn	v10.2s, v10.2d, #18
	add	v21.4s, v12.4s, v21.4s
	ldr	w26, [x5, #412]
	shrn2	v10.4s, v9.2d, #18
	shrn2	v14.4s, v9.2d, #7
	mla	v31.4s, v13.4s, v19.s[1]
	add	w3, w3, w26
	shl	v9.4s, v3.4s, #21
	eor	w15, w15, w23, ror #19
	add	v27.4s, v27.4s, v30.4s
	eor	w15, w15, w23, lsr #10
	ushr	v12.4s, v24.4s, #10
	eor	v11.16b, v15.16b, v11.16b
	eor	v11.16b, v11.16b, v12.16b
	eor	w26, w4, w19
	usra	v31.4s, v13.4s, #6
	add	w14, w14, w10
	sri	v9.4s, v3.4s, #11
	eor	w30, w27, w27, ror #14
	shl	v12.4s, v3.4s, #12
	add	w14, w14, w15
	eor	v9.16b, v3.16b, v9.16b
	ror	w15, w27, #6
	add	v4.4s, v31.4s, v4.4s
	and	w26, w26, w27
	add	v6.4s, v6.4s, v11.4s
	eor	w15, w15, w30, ror #11
	mla	v28.4s, v0.4s, v8.s[1]
	add	w3, w3, w14
	shl	v11.4s, v30.4s, #15
	sri	v12.4s, v3.4s, #20
	eor	w26, w26, w19
	shl	v13.4s, v4.4s, #13
	eor	w30, w6, w24
	eor	v9.16b, v9.16b, v12.16b
	add	w3, w3, w26
	mla	v21.4s, v9.4s, v19.s[0]
	and	w26, w30, w28
	sri	v11.4s, v30.4s, #17
	eor	w26, w26, w24
	add	v12.4s, v7.4s, v6.4s
	add	w3, w3, w15
	bit	v7.16b, v25.16b, v4.16b
	eor	w15, w6, w6, ror #9
	shl	v15.4s, v4.4s, #27
	add	w26, w3, w26
	usra	v21.4s, v9.4s, #2
	add	v7.4s, v28.4s, v7.4s
	ror	w28, w6, #2
	ushr	v24.4s, v24.4s, #3
	add	w3, w20, w3
	sri	v13.4s, v4.4s, #19
	orr	w20, wzr, w0, ror #7
	shl	v28.4s, v30.4s, #13
	sri	v15.4s, v4.4s, #5
	eor	v9.16b, v14.16b, v10.16b
	sri	v28.4s, v30.4s, #19
	eor	v10.16b, v4.16b, v15.16b
	eor	w20, w20, w0, ror #18
	eor	v10.16b, v10.16b, v13.16b
	eor	v28.16b, v11.16b, v28.16b
	ldr	q11, [x5, #416]
	eor	w15, w28, w15, ror #13
	mla	v7.4s, v10.4s, v19.s[1]
	eor	w20, w20, w0, lsr #3
	ldr	q13, [sp, #480]
	add	w15, w26, w15
	ushr	v30.4s, v30.4s, #10
	eor	w26, w27, w4
	usra	v7.4s, v10.4s, #6
	ror	w28, w13, #17
	eor	v28.16b, v28.16b, v30.16b
	and	w26, w26, w3
	add	v18.4s, v18.4s, v28.4s
	add	w11, w11, w20
	eor	v24.16b, v9.16b, v24.16b
	eor	w20, w26, w4
	shl	v28.4s, v6.4s, #13
	eor	w26, w28, w13, ror #19
	add	v30.4s, v25.4s, v18.4s
	add	w11, w11, w25
	shl	v9.4s, v21.4s, #21
	ldr	w28, [x5, #416]
	add	v10.4s, v7.4s, v2.4s
	eor	w26, w26, w13, lsr #10
	mla	v12.4s, v0.4s, v8.s[2]
	bit	v25.16b, v4.16b, v10.16b
	add	w19, w19, w28
	shl	v14.4s, v21.4s, #12
	orr	w28, wzr, w7, ror #7
	shl	v15.4s, v6.4s, #15
	add	w11, w11, w26
	add	v25.4s, v12.4s, v25.4s
	mla	v30.4s, v0.4s, v8.s[3]
	eor	w26, w28, w7, ror #18
	shl	v8.4s, v10.4s, #27
	sri	v15.4s, v6.4s, #17
	eor	w28, w3, w3, ror #14
	sri	v9.4s, v21.4s, #11
	add	w19, w19, w11
	shl	v12.4s, v10.4s, #13
	eor	v9.16b, v21.16b, v9.16b
	add	v22.4s, v22.4s, v24.4s
	add	w19, w19, w20
	sri	v8.4s, v10.4s, #5
	sri	v12.4s, v10.4s, #19
	eor	v24.16b, v10.16b, v8.16b
	ror	w20, w3, #6
	eor	v24.16b, v24.16b, v12.16b
	eor	w26, w26, w7, lsr #3
	sri	v14.4s, v21.4s, #20
	eor	w20, w20, w28, ror #11
	eor	v8.16b, v21.16b, v3.16b
	add	w19, w19, w20
	bif	v2.16b, v3.16b, v8.16b
	eor	w20, w15, w15, ror #9
	sri	v28.4s, v6.4s, #19
	ror	w28, w14, #17
	mla	v25.4s, v24.4s, v19.s[1]
	add	w0, w0, w26
	shl	v12.4s, v18.4s, #13
	eor	w26, w28, w14, ror #19
	add	v2.4s, v2.4s, v31.4s
	eor	v31.16b, v9.16b, v14.16b
	ror	w28, w15, #2
	usra	v25.4s, v24.4s, #6
	eor	w20, w28, w20, ror #13
	eor	v24.16b, v15.16b, v28.16b
	add	w0, w0, w17
	mla	v2.4s, v31.4s, v19.s[0]
	eor	w28, w15, w6
	ldr	q28, [sp, #512]
	ushr	v9.4s, v6.4s, #10
	and	w30, w28, w30
	usra	v2.4s, v31.4s, #2
	eor	w30, w30, w6
	eor	v24.16b, v24.16b, v9.16b
	eor	w26, w26, w14, lsr #10
	add	v23.4s, v23.4s, v24.4s
	add	w30, w19, w30
	shl	v24.4s, v2.4s, #12
	add	v3.4s, v25.4s, v3.4s
	add	v6.4s, v13.4s, v6.4s
	add	w20, w30, w20
	shl	v31.4s, v3.4s, #27
	add	w8, w8, w19
	shl	v9.4s, v2.4s, #21
	eor	w19, w3, w27
	add	v13.4s, v4.4s, v23.4s
	ldr	w30, [x5, #420]
	bit	v4.16b, v10.16b, v3.16b
	sri	v31.4s, v3.4s, #5
	and	w19, w19, w8
	shl	v14.4s, v3.4s, #13
	add	w4, w4, w30
	bsl	v8.16b, v2.16b, v21.16b
	add	w0, w0, w26
	add	v4.4s, v30.4s, v4.4s
	eor	w26, w8, w8, ror #14
	eor	v30.16b, v3.16b, v31.16b
	sri	v14.4s, v3.4s, #19
	ror	w30, w8, #6
	sri	v9.4s, v2.4s, #11
	eor	w19, w19, w27
	add	v28.4s, v28.4s, v18.4s
	sri	v24.4s, v2.4s, #20
	add	w4, w4, w0
	shl	v31.4s, v18.4s, #15
	add	w4, w4, w19
	sri	v12.4s, v18.4s, #19
	eor	w19, w20, w15
	add	v7.4s, v8.4s, v7.4s
	sri	v31.4s, v18.4s, #17
	eor	w26, w30, w26, ror #11
	ushr	v18.4s, v18.4s, #10
	and	w28, w19, w28
	eor	v30.16b, v30.16b, v14.16b
	eor	w30, w20, w20, ror #9
	mla	v13.4s, v0.4s, v11.s[0]
	add	w4, w4, w26
	eor	v8.16b, v2.16b, v9.16b
	eor	w26, w28, w15
	mla	v4.4s, v30.4s, v19.s[1]
	add	w26, w4, w26
	eor	v24.16b, v8.16b, v24.16b
	mla	v7.4s, v24.4s, v19.s[0]
	orr	w28, wzr, w12, ror #7
	eor	v31.16b, v31.16b, v12.16b
	eor	w28, w28, w12, ror #18
	usra	v4.4s, v30.4s, #6
	add	w4, w24, w4
	shl	v30.4s, v23.4s, #13
	eor	w24, w28, w12, lsr #3
	usra	v7.4s, v24.4s, #2
	ror	w28, w20, #2
	add	v24.4s, v4.4s, v21.4s
	eor	w28, w28, w30, ror #13
	eor	v18.16b, v31.16b, v18.16b
	add	w7, w7, w24
	shl	v31.4s, v7.4s, #21
	ldr	w24, [x5, #424]
	shl	v8.4s, v23.4s, #15
	add	w26, w26, w28
	add	v17.4s, v17.4s, v18.4s
	shl	v18.4s, v24.4s, #27
	ror	w28, w11, #17
	shl	v9.4s, v7.4s, #12
	add	w7, w7, w16
	eor	v12.16b, v7.16b, v2.16b
	add	w24, w27, w24
	bif	v21.16b, v2.16b, v12.16b
	sri	v31.4s, v7.4s, #11
	add	v14.4s, v10.4s, v17.4s
	eor	w27, w8, w3
	sri	v9.4s, v7.4s, #20
	eor	w28, w28, w11, ror #19
	eor	v31.16b, v7.16b, v31.16b
	eor	w28, w28, w11, lsr #10
	shl	v15.4s, v24.4s, #13
	eor	w30, w4, w4, ror #14
	add	v21.4s, v21.4s, v25.4s
	add	w7, w7, w28
	eor	v25.16b, v31.16b, v9.16b
	eor	w28, w26, w20
	bit	v10.16b, v3.16b, v24.16b
	and	w27, w27, w4
	sri	v8.4s, v23.4s, #17
	eor	w27, w27, w3
	sri	v18.4s, v24.4s, #5
	and	w19, w28, w19
	sri	v15.4s, v24.4s, #19
	add	w24, w24, w7
	mla	v14.4s, v0.4s, v11.s[1]
	eor	w19, w19, w20
	mla	v21.4s, v25.4s, v19.s[0]
	sri	v30.4s, v23.4s, #19
	add	v20.4s, v20.4s, v17.4s
	add	w24, w24, w27
	add	v16.4s, v16.4s, v23.4s
	ror	w27, w4, #6
	usra	v21.4s, v25.4s, #2
	ushr	v23.4s, v23.4s, #10
	add	v25.4s, v13.4s, v10.4s
	eor	w27, w27, w30, ror #11
	shl	v31.4s, v21.4s, #12
	eor	v18.16b, v24.16b, v18.16b
	add	w24, w24, w27
	sri	v31.4s, v21.4s, #20
	eor	w27, w26, w26, ror #9
	shl	v9.4s, v21.4s, #21
	eor	w30, w4, w8
	bsl	v12.16b, v21.16b, v7.16b
	add	w19, w24, w19
	eor	v18.16b, v18.16b, v15.16b
	mla	v25.4s, v18.4s, v19.s[1]
	add	w6, w6, w24
	eor	v30.16b, v8.16b, v30.16b
	and	w24, w30, w6
	sri	v9.4s, v21.4s, #11
	ror	w30, w26, #2
	shl	v8.4s, v17.4s, #13
	eor	w27, w30, w27, ror #13
	eor	v23.16b, v30.16b, v23.16b
	orr	w30, wzr, w2, ror #7
	eor	v30.16b, v21.16b, v9.16b
	usra	v25.4s, v18.4s, #6
	eor	w30, w30, w2, ror #18
	eor	v18.16b, v30.16b, v31.16b
	add	w19, w19, w27
	add	v4.4s, v12.4s, v4.4s
	eor	w27, w30, w2, lsr #3
	add	v23.4s, v26.4s, v23.4s
	ldr	w30, [x5, #428]
	mla	v4.4s, v18.4s, v19.s[0]
	add	w12, w12, w27
	add	v26.4s, v3.4s, v23.4s
	add	w12, w12, w22
	add	v2.4s, v25.4s, v2.4s
	eor	w24, w24, w8
	shl	v30.4s, v23.4s, #13
	add	w3, w3, w30
	ushr	v31.4s, v17.4s, #10
	shl	v9.4s, v17.4s, #15
	ror	w27, w0, #17
	shl	v10.4s, v2.4s, #27
	shl	v12.4s, v2.4s, #13
	eor	w27, w27, w0, ror #19
	bit	v3.16b, v24.16b, v2.16b
	eor	w27, w27, w0, lsr #10
	sri	v12.4s, v2.4s, #19
	add	w12, w12, w27
	sri	v9.4s, v17.4s, #17
	ror	w27, w19, #2
	usra	v4.4s, v18.4s, #2
	add	w3, w3, w12
	sri	v10.4s, v2.4s, #5
	eor	w30, w6, w6, ror #14
	sri	v8.4s, v17.4s, #19
	add	w3, w3, w24
	add	v3.4s, v14.4s, v3.4s
	shl	v17.4s, v23.4s, #15
	ror	w24, w6, #6
	eor	v18.16b, v9.16b, v8.16b
	eor	v8.16b, v2.16b, v10.16b
	eor	w24, w24, w30, ror #11
	eor	v8.16b, v8.16b, v12.16b
	eor	w30, w19, w26
	shl	v9.4s, v4.4s, #21
	and	w28, w30, w28
	mla	v3.4s, v8.4s, v19.s[1]
	add	w3, w3, w24
	sri	v30.4s, v23.4s, #19
	eor	v18.16b, v18.16b, v31.16b
	ldr	q31, [x5, #432]
	sri	v9.4s, v4.4s, #11
	add	v5.4s, v5.4s, v23.4s
	eor	w24, w19, w19, ror #9
	sri	v17.4s, v23.4s, #17
	usra	v3.4s, v8.4s, #6
	eor	w28, w28, w26
	mla	v26.4s, v0.4s, v11.s[2]
	add	w15, w15, w3
	ushr	v23.4s, v23.4s, #10
	shl	v8.4s, v4.4s, #12
	add	w3, w3, w28
	eor	v9.16b, v4.16b, v9.16b
	sri	v8.4s, v4.4s, #20
	eor	w24, w27, w24, ror #13
	eor	v10.16b, v4.16b, v21.16b
	orr	w27, wzr, w1, ror #7
	add	v18.4s, v29.4s, v18.4s
	add	v29.4s, v3.4s, v7.4s
	bif	v7.16b, v21.16b, v10.16b
	ror	w28, w7, #17
	add	v12.4s, v24.4s, v18.4s
	eor	w27, w27, w1, ror #18
	add	v7.4s, v7.4s, v25.4s
	eor	w28, w28, w7, ror #19
	shl	v25.4s, v29.4s, #27
	eor	v8.16b, v9.16b, v8.16b
	eor	w28, w28, w7, lsr #10
	bit	v24.16b, v2.16b, v29.16b
	eor	w27, w27, w1, lsr #3
	mla	v12.4s, v0.4s, v11.s[3]
	shl	v9.4s, v29.4s, #13
	add	w3, w3, w24
	sri	v25.4s, v29.4s, #5
	mla	v7.4s, v8.4s, v19.s[0]
	eor	w24, w15, w15, ror #14
	sri	v9.4s, v29.4s, #19
	add	w2, w2, w27
	add	v24.4s, v26.4s, v24.4s
	ldr	w27, [x5, #432]
	eor	v17.16b, v17.16b, v30.16b
	add	w2, w2, w23
	eor	v17.16b, v17.16b, v23.16b
	usra	v7.4s, v8.4s, #2
	add	w2, w2, w28
	eor	v23.16b, v29.16b, v25.16b
	add	w8, w8, w27
	eor	v23.16b, v23.16b, v9.16b
	ror	w23, w15, #6
	shl	v25.4s, v7.4s, #12
	eor	w27, w3, w19
	bsl	v10.16b, v7.16b, v4.16b
	mla	v24.4s, v23.4s, v19.s[1]
	eor	w23, w23, w24, ror #11
	shl	v26.4s, v18.4s, #13
	eor	w24, w6, w4
	add	v17.4s, v27.4s, v17.4s
	and	w24, w24, w15
	shl	v27.4s, v18.4s, #15
	shl	v30.4s, v7.4s, #21
	eor	w24, w24, w4
	sri	v26.4s, v18.4s, #19
	add	w8, w8, w2
	sri	v30.4s, v7.4s, #11
	usra	v24.4s, v23.4s, #6
	sri	v25.4s, v7.4s, #20
	orr	w28, wzr, w21, ror #7
	add	v3.4s, v10.4s, v3.4s
	eor	v23.16b, v7.16b, v30.16b
	eor	w28, w28, w21, ror #18
	add	v21.4s, v24.4s, v21.4s
	eor	w28, w28, w21, lsr #3
	sri	v27.4s, v18.4s, #17
	and	w30, w27, w30
	shl	v30.4s, v21.4s, #27
	add	w8, w8, w24
	eor	v23.16b, v23.16b, v25.16b
	ror	w24, w3, #2
	mla	v3.4s, v23.4s, v19.s[0]
	eor	w30, w30, w19
	shl	v25.4s, v21.4s, #13
	add	w1, w1, w28
	add	v8.4s, v2.4s, v17.4s
	add	w1, w1, w13
	ushr	v9.4s, v18.4s, #10
	eor	w13, w3, w3, ror #9
	shl	v10.4s, v17.4s, #13
	bit	v2.16b, v29.16b, v21.16b
	eor	w13, w24, w13, ror #13
	eor	v26.16b, v27.16b, v26.16b
	sri	v25.4s, v21.4s, #19
	add	w8, w8, w23
	eor	v26.16b, v26.16b, v9.16b
	shl	v27.4s, v17.4s, #15
	ldr	w23, [x5, #436]
	sri	v30.4s, v21.4s, #5
	add	w20, w20, w8
	add	v2.4s, v12.4s, v2.4s
	ushr	v9.4s, v17.4s, #10
	add	w4, w4, w23
	usra	v3.4s, v23.4s, #2
	add	w8, w8, w30
	mla	v8.4s, v0.4s, v31.s[0]
	eor	v23.16b, v21.16b, v30.16b
	ror	w23, w12, #17
	add	v6.4s, v6.4s, v26.4s
	eor	v23.16b, v23.16b, v25.16b
	shl	v25.4s, v3.4s, #21
	eor	w24, w20, w20, ror #14
	mla	v2.4s, v23.4s, v19.s[1]
	orr	w28, wzr, w9, ror #7
	shl	v26.4s, v3.4s, #12
	sri	v25.4s, v3.4s, #11
	eor	w30, w20, w15
	eor	v30.16b, v3.16b, v7.16b
	add	w8, w8, w13
	add	v11.4s, v29.4s, v6.4s
	eor	w13, w23, w12, ror #19
	usra	v2.4s, v23.4s, #6
	eor	w13, w13, w12, lsr #10
	sri	v26.4s, v3.4s, #20
	eor	v23.16b, v3.16b, v25.16b
	ror	w23, w20, #6
	add	v25.4s, v2.4s, v4.4s
	sri	v27.4s, v17.4s, #17
	eor	w28, w28, w9, ror #18
	bif	v4.16b, v7.16b, v30.16b
	add	w1, w1, w13
	shl	v12.4s, v25.4s, #13
	eor	w13, w15, w6
	eor	v23.16b, v23.16b, v26.16b
	and	w13, w13, w20
	add	v4.4s, v4.4s, v24.4s
	shl	v24.4s, v6.4s, #15
	add	w4, w4, w1
	shl	v26.4s, v25.4s, #27
	eor	w23, w23, w24, ror #11
	sri	v10.4s, v17.4s, #19
	eor	w24, w28, w9, lsr #3
	mla	v4.4s, v23.4s, v19.s[0]
	eor	w13, w13, w6
	bit	v29.16b, v21.16b, v25.16b
	add	v17.4s, v22.4s, v17.4s
	add	w4, w4, w13
	sri	v26.4s, v25.4s, #5
	ror	w13, w2, #17
	mla	v11.4s, v0.4s, v31.s[1]
	eor	w28, w8, w8, ror #9
	ushr	v22.4s, v6.4s, #10
	eor	w13, w13, w2, ror #19
	add	v29.4s, v8.4s, v29.4s
	add	w4, w4, w23
	eor	v26.16b, v25.16b, v26.16b
	add	w21, w21, w24
	eor	v27.16b, v27.16b, v10.16b
	eor	w23, w8, w3
	usra	v4.4s, v23.4s, #2
	and	w24, w23, w27
	sri	v12.4s, v25.4s, #19
	eor	w24, w24, w3
	eor	v23.16b, v27.16b, v9.16b
	eor	v26.16b, v26.16b, v12.16b
	add	w24, w4, w24
	sri	v24.4s, v6.4s, #17
	mla	v29.4s, v26.4s, v19.s[1]
	ror	w27, w8, #2
	bsl	v30.16b, v4.16b, v3.16b
	shl	v27.4s, v4.4s, #21
	add	w4, w26, w4
	add	v23.4s, v28.4s, v23.4s
	and	w26, w30, w4
	usra	v29.4s, v26.4s, #6
	eor	w27, w27, w28, ror #13
	add	v2.4s, v30.4s, v2.4s
	orr	w28, wzr, w10, ror #7
	sri	v27.4s, v4.4s, #11
	ror	w30, w4, #6
	add	v7.4s, v29.4s, v7.4s
	add	w14, w21, w14
	shl	v26.4s, v6.4s, #13
	eor	w21, w4, w4, ror #14
	shl	v28.4s, v7.4s, #27
	eor	w26, w26, w15
	add	v1.4s, v1.4s, v18.4s
	add	w24, w24, w27
	shl	v18.4s, v4.4s, #12
	eor	w27, w28, w10, ror #18
	eor	v27.16b, v4.16b, v27.16b
	eor	w13, w13, w2, lsr #10
	add	v30.4s, v21.4s, v23.4s
	sri	v28.4s, v7.4s, #5
	ldr	w28, [x5, #440]
	sri	v18.4s, v4.4s, #20
	add	w13, w14, w13
	sri	v26.4s, v6.4s, #19
	eor	w14, w24, w8
	shl	v6.4s, v7.4s, #13
	eor	w27, w27, w10, lsr #3
	bit	v21.16b, v25.16b, v7.16b
	add	w6, w6, w28
	mla	v30.4s, v0.4s, v31.s[2]
	and	w23, w14, w23
	eor	v28.16b, v7.16b, v28.16b
	add	w9, w9, w27
	eor	v18.16b, v27.16b, v18.16b
	mla	v2.4s, v18.4s, v19.s[0]
	eor	w21, w30, w21, ror #11
	shl	v27.4s, v23.4s, #13
	eor	w27, w24, w24, ror #9
	sri	v6.4s, v7.4s, #19
	add	w6, w6, w13
	shl	v8.4s, v23.4s, #15
	add	v21.4s, v11.4s, v21.4s
	ror	w28, w1, #17
	eor	v6.16b, v28.16b, v6.16b
	eor	w28, w28, w1, ror #19
	usra	v2.4s, v18.4s, #2
	eor	v18.16b, v24.16b, v26.16b
	add	w6, w6, w26
	sri	v27.4s, v23.4s, #19
	ldr	w26, [x5, #448]
	mla	v21.4s, v6.4s, v19.s[1]
	add	w6, w6, w21
	shl	v24.4s, v2.4s, #21
	ror	w21, w24, #2
	shl	v26.4s, v2.4s, #12
	eor	v18.16b, v18.16b, v22.16b
	eor	w1, w28, w1, lsr #10
	add	v16.4s, v16.4s, v18.4s
	eor	w21, w21, w27, ror #13
	usra	v21.4s, v6.4s, #6
	add	w9, w9, w11
	sri	v24.4s, v2.4s, #11
	eor	v6.16b, v2.16b, v4.16b
	ldr	w11, [x5, #444]
	add	v18.4s, v21.4s, v3.4s
	ror	w27, w13, #17
	bif	v3.16b, v4.16b, v6.16b
	shl	v22.4s, v18.4s, #13
	add	w1, w9, w1
	add	v28.4s, v25.4s, v16.4s
	eor	w9, w27, w13, ror #19
	shl	v9.4s, v18.4s, #27
	add	w19, w19, w6
	add	v3.4s, v3.4s, v29.4s
	sri	v26.4s, v2.4s, #20
	eor	v24.16b, v2.16b, v24.16b
	eor	v24.16b, v24.16b, v26.16b
	mla	v3.4s, v24.4s, v19.s[0]
	add	w26, w20, w26
	mla	v28.4s, v0.4s, v31.s[3]
	orr	w27, wzr, w25, ror #7
	sri	v8.4s, v23.4s, #17
	eor	w9, w9, w13, lsr #10
	ushr	v23.4s, v23.4s, #10
	shl	v26.4s, v16.4s, #15
	sri	v9.4s, v18.4s, #5
	eor	w13, w23, w8
	bit	v25.16b, v7.16b, v18.16b
	ror	w23, w1, #17
	eor	v29.16b, v18.16b, v9.16b
	add	w11, w15, w11
	eor	v27.16b, v8.16b, v27.16b
	eor	w15, w4, w20
	shl	v31.4s, v16.4s, #13
	add	w6, w6, w13
	usra	v3.4s, v24.4s, #2
	sri	v22.4s, v18.4s, #19
	add	w6, w6, w21
	eor	v23.16b, v27.16b, v23.16b
	eor	w13, w27, w25, ror #18
	shl	v24.4s, v3.4s, #21
	bsl	v6.16b, v3.16b, v2.16b
	eor	w21, w19, w4
	add	v25.4s, v30.4s, v25.4s
	shl	v27.4s, v3.4s, #12
	add	w11, w11, w1
	eor	v22.16b, v29.16b, v22.16b
	mla	v25.4s, v22.4s, v19.s[1]
	eor	w13, w13, w25, lsr #3
	ldr	q29, [x5, #448]
	add	w10, w10, w13
	add	v6.4s, v6.4s, v21.4s
	eor	w13, w6, w24
	usra	v25.4s, v22.4s, #6
	sri	v27.4s, v3.4s, #20
	eor	w27, w19, w19, ror #14
	add	v20.4s, v20.4s, v23.4s
	ror	w28, w19, #6
	sri	v31.4s, v16.4s, #19
	sri	v24.4s, v3.4s, #11
	sri	v26.4s, v16.4s, #17
	eor	w27, w28, w27, ror #11
	ushr	v16.4s, v16.4s, #10
	and	w15, w15, w19
	eor	v21.16b, v3.16b, v24.16b
	and	w14, w13, w14
	add	v4.4s, v25.4s, v4.4s
	eor	w14, w14, w24
	shl	v22.4s, v20.4s, #15
	shl	v23.4s, v4.4s, #27
	add	w0, w10, w0
	eor	v21.16b, v21.16b, v27.16b
	ror	w10, w6, #2
	mla	v6.4s, v21.4s, v19.s[0]
	sri	v23.4s, v4.4s, #5
	eor	w15, w15, w20
	add	v24.4s, v7.4s, v20.4s
	add	w11, w11, w15
	bit	v7.16b, v18.16b, v4.16b
	add	w11, w11, w27
	usra	v6.4s, v21.4s, #2
	shl	v21.4s, v4.4s, #13
	add	w3, w3, w11
	add	v7.4s, v28.4s, v7.4s
	sri	v21.4s, v4.4s, #19
	orr	w15, wzr, w17, ror #7
	eor	v23.16b, v4.16b, v23.16b
	eor	w20, w6, w6, ror #9
	eor	v21.16b, v23.16b, v21.16b
	mla	v7.4s, v21.4s, v19.s[1]
	eor	w27, w3, w3, ror #14
	eor	v23.16b, v6.16b, v3.16b
	eor	w10, w10, w20, ror #13
	eor	v26.16b, v26.16b, v31.16b
	add	w0, w0, w9
	shl	v27.4s, v6.4s, #12
	ror	w9, w3, #6
	usra	v7.4s, v21.4s, #6
	add	w20, w26, w0
	mla	v24.4s, v0.4s, v29.s[0]
	add	w11, w11, w14
	shl	v21.4s, v20.4s, #13
	add	w10, w11, w10
	add	v28.4s, v7.4s, v2.4s
	eor	w11, w10, w6
	sri	v22.4s, v20.4s, #17
	eor	v16.16b, v26.16b, v16.16b
	eor	w9, w9, w27, ror #11
	sri	v21.4s, v20.4s, #19
	eor	w14, w15, w17, ror #18
	shl	v26.4s, v28.4s, #27
	ldr	w15, [x5, #452]
	eor	v21.16b, v22.16b, v21.16b
	and	w21, w21, w3
	shl	v22.4s, v6.4s, #21
	ushr	v20.4s, v20.4s, #10
	eor	w26, w10, w10, ror #9
	sri	v22.4s, v6.4s, #11
	add	w15, w4, w15
	shl	v30.4s, v28.4s, #13
	eor	w27, w3, w19
	add	v5.4s, v5.4s, v16.4s
	eor	v16.16b, v6.16b, v22.16b
	eor	w4, w21, w4
	sri	v30.4s, v28.4s, #19
	bif	v2.16b, v3.16b, v23.16b
	add	w4, w20, w4
	sri	v27.4s, v6.4s, #20
	eor	v20.16b, v21.16b, v20.16b
	eor	w14, w14, w17, lsr #3
	sri	v26.4s, v28.4s, #5
	and	w13, w11, w13
	add	v21.4s, v18.4s, v5.4s
	shl	v22.4s, v5.4s, #13
	eor	v16.16b, v16.16b, v27.16b
	eor	w20, w23, w1, ror #19
	add	v2.4s, v2.4s, v25.4s
	ror	w21, w0, #17
	bit	v18.16b, v4.16b, v28.16b
	add	w4, w4, w9
	mla	v2.4s, v16.4s, v19.s[0]
	eor	v25.16b, v28.16b, v26.16b
	ror	w9, w10, #2
	add	v18.4s, v24.4s, v18.4s
	add	w8, w8, w4
	eor	v24.16b, v25.16b, v30.16b
	and	w23, w27, w8
	mla	v18.4s, v24.4s, v19.s[1]
	eor	w9, w9, w26, ror #13
	usra	v2.4s, v16.4s, #2
	eor	w13, w13, w6
	shl	v16.4s, v5.4s, #15
	mla	v21.4s, v0.4s, v29.s[1]
	add	w4, w4, w13
	bsl	v23.16b, v2.16b, v6.16b
	add	w13, w25, w14
	shl	v25.4s, v2.4s, #21
	eor	w14, w8, w8, ror #14
	shl	v26.4s, v2.4s, #12
	add	w4, w4, w9
	usra	v18.4s, v24.4s, #6
	eor	w9, w4, w10
	sri	v25.4s, v2.4s, #11
	eor	w21, w21, w0, ror #19
	sri	v26.4s, v2.4s, #20
	ror	w25, w8, #6
	add	v1.4s, v1.4s, v20.4s
	add	v3.4s, v18.4s, v3.4s
	eor	w26, w4, w4, ror #9
	add	v1.4s, v4.4s, v1.4s
	eor	v20.16b, v2.16b, v25.16b
	eor	w1, w20, w1, lsr #10
	shl	v24.4s, v3.4s, #13
	ldr	w20, [x5, #456]
	eor	v20.16b, v20.16b, v26.16b
	orr	w27, wzr, w22, ror #7
	add	v7.4s, v23.4s, v7.4s
	eor	w28, w8, w3
	bit	v4.16b, v28.16b, v3.16b
	shl	v23.4s, v3.4s, #27
	mla	v7.4s, v20.4s, v19.s[0]
	mla	v1.4s, v0.4s, v29.s[2]
	orr	w30, wzr, w16, ror #7
	sri	v23.4s, v3.4s, #5
	and	w11, w9, w11
	add	v4.4s, v21.4s, v4.4s
	eor	w10, w11, w10
	eor	v21.16b, v3.16b, v23.16b
	eor	w11, w23, w19
	usra	v7.4s, v20.4s, #2
	add	w19, w19, w20
	sri	v24.4s, v3.4s, #19
	eor	w0, w21, w0, lsr #10
	sri	v16.4s, v5.4s, #17
	add	w7, w13, w7
	eor	v20.16b, v21.16b, v24.16b
	eor	w13, w30, w16, ror #18
	shl	v21.4s, v7.4s, #21
	add	w1, w7, w1
	mla	v4.4s, v20.4s, v19.s[1]
	add	w7, w15, w1
	shl	v23.4s, v7.4s, #12
	eor	w13, w13, w16, lsr #3
	sri	v22.4s, v5.4s, #19
	ldr	x15, [sp, #704]
	ushr	v5.4s, v5.4s, #10
	add	w13, w17, w13
	eor	v16.16b, v16.16b, v22.16b
	add	w7, w7, w11
	usra	v4.4s, v20.4s, #6
	eor	w11, w25, w14, ror #11
	sri	v23.4s, v7.4s, #20
	eor	v5.16b, v16.16b, v5.16b
	eor	w14, w27, w22, ror #18
	sri	v21.4s, v7.4s, #11
	add	v16.4s, v4.4s, v6.4s
	ror	w17, w4, #2
	add	v5.4s, v17.4s, v5.4s
	eor	v17.16b, v7.16b, v21.16b
	add	w12, w13, w12
	add	v5.4s, v28.4s, v5.4s
	eor	w13, w17, w26, ror #13
	shl	v20.4s, v16.4s, #27
	eor	v21.16b, v7.16b, v2.16b
	add	w7, w7, w11
	bit	v28.16b, v3.16b, v16.16b
	add	w11, w24, w7
	bif	v6.16b, v2.16b, v21.16b
	add	w7, w7, w10
	eor	v17.16b, v17.16b, v23.16b
	add	w7, w7, w13
	add	v6.4s, v6.4s, v18.4s
	eor	w10, w11, w11, ror #14
	sri	v20.4s, v16.4s, #5
	eor	w13, w7, w4
	add	v1.4s, v1.4s, v28.4s
	eor	w14, w14, w22, lsr #3
	mla	v6.4s, v17.4s, v19.s[0]
	ror	w17, w7, #2
	shl	v18.4s, v16.4s, #13
	and	w20, w28, w11
	eor	v20.16b, v16.16b, v20.16b
	add	w0, w12, w0
	sri	v18.4s, v16.4s, #19
	ror	w12, w11, #6
	usra	v6.4s, v17.4s, #2
	eor	v17.16b, v20.16b, v18.16b
	eor	w20, w20, w3
	mla	v1.4s, v17.4s, v19.s[1]
	eor	w10, w12, w10, ror #11
	bsl	v21.16b, v6.16b, v7.16b
	eor	w12, w7, w7, ror #9
	ldr	q18, [x15, #40]
	mla	v5.4s, v0.4s, v29.s[3]
	ldr	w21, [x5, #460]
	shl	v20.4s, v6.4s, #21
	add	w14, w16, w14
	shl	v22.4s, v6.4s, #12
	add	w0, w19, w0
	sri	v20.4s, v6.4s, #11
	ldr	x16, [sp, #616]
	usra	v1.4s, v17.4s, #6
	ror	w19, w1, #17
	eor	v17.16b, v6.16b, v20.16b
	and	w9, w13, w9
	sri	v22.4s, v6.4s, #20
	add	w2, w14, w2
	add	v4.4s, v21.4s, v4.4s
	add	w0, w0, w20
	eor	v17.16b, v17.16b, v22.16b
	eor	w9, w9, w4
	add	v2.4s, v1.4s, v2.4s
	eor	w12, w17, w12, ror #13
	mla	v4.4s, v17.4s, v19.s[0]
	add	w3, w3, w21
	bit	v3.16b, v16.16b, v2.16b
	ldr	x14, [sp, #704]
	shl	v16.4s, v2.4s, #13
	eor	w17, w19, w1, ror #19
	shl	v20.4s, v2.4s, #27
	eor	w1, w17, w1, lsr #10
	usra	v4.4s, v17.4s, #2
	sri	v20.4s, v2.4s, #5
	add	w0, w0, w10
	ldr	q17, [x15, #20]
	add	w1, w2, w1
	eor	v21.16b, v4.16b, v6.16b
	eor	w2, w11, w8
	eor	v20.16b, v2.16b, v20.16b
	add	w6, w6, w0
	shl	v22.4s, v4.4s, #12
	add	v3.4s, v5.4s, v3.4s
	eor	w10, w6, w6, ror #14
	sri	v16.4s, v2.4s, #19
	ldr	w11, [x14, #36]
	shl	v2.4s, v4.4s, #21
	ldr	w17, [x14, #56]
	bif	v7.16b, v6.16b, v21.16b
	ror	w19, w6, #6
	sri	v22.4s, v4.4s, #20
	ldr	w20, [x14, #16]
	eor	v5.16b, v20.16b, v16.16b
	sub	w16, w16, #1
	sri	v2.4s, v4.4s, #11
	and	w2, w2, w6
	add	v1.4s, v7.4s, v1.4s
	add	w0, w0, w9
	eor	v2.16b, v4.16b, v2.16b
	add	w0, w0, w12
	eor	v2.16b, v2.16b, v22.16b
	eor	w6, w0, w7
	mla	v1.4s, v2.4s, v19.s[0]
	add	w1, w3, w1
	mla	v3.4s, v5.4s, v19.s[1]
	ror	w3, w0, #2
	ldr	q7, [x15, #60]
	and	w6, w6, w13
	eor	w2, w2, w8
	ldr	x8, [sp, #688]
	usra	v1.4s, v2.4s, #2
	ldr	x9, [sp, #680]
	ldr	q2, [x15]
	eor	w12, w0, w0, ror #9
	add	v16.4s, v4.4s, v18.4s
	add	w13, w7, w17
	shl	v18.4s, v1.4s, #21
	add	x9, x9, #80
	bsl	v21.16b, v1.16b, v4.16b
	str	x9, [sp, #680]
	add	v6.4s, v6.4s, v7.4s
	eor	w10, w19, w10, ror #11
	shl	v4.4s, v1.4s, #12
	eor	w6, w6, w7
	add	v2.4s, v21.4s, v2.4s
	ldr	w7, [x14, #76]
	add	v7.4s, v1.4s, v17.4s
	add	w1, w1, w2
	usra	v3.4s, v5.4s, #6
	str	q16, [x9, #40]
	sri	v4.4s, v1.4s, #20
	eor	w2, w3, w12, ror #13
	sri	v18.4s, v1.4s, #11
	add	w1, w1, w10
	shl	v24.4s, v6.4s, #16
	str	q7, [x9, #20]
	add	v2.4s, v2.4s, v3.4s
	add	w0, w0, w11
	eor	v1.16b, v1.16b, v18.16b
	add	w3, w8, #16, lsl #12
	eor	v1.16b, v1.16b, v4.16b
	str	w13, [x9, #56]
	mla	v2.4s, v1.4s, v19.s[0]
	add	w1, w1, w6
	dup	v20.4s, w3
	add	w1, w1, w2
	shl	v4.4s, v16.4s, #16
	str	q6, [x9, #60]
	orr	v24.4s, #128, lsl #8
	add	w1, w1, w20
	usra	v2.4s, v1.4s, #2
	str	w0, [x9, #36]
	shl	v1.4s, v7.4s, #16
	add	w0, w4, w7
	usra	v4.4s, v6.4s, #16
	str	x3, [sp, #688]
	shl	v6.4s, v2.4s, #16
	str	x16, [sp, #616]
	usra	v1.4s, v16.4s, #16
	str	w0, [x9, #76]
	usra	v6.4s, v7.4s, #16
	str	q2, [x9]
	usra	v20.4s, v2.4s, #16
	str	w1, [x9, #16]
	cbnz	x16, .Lsha256_chain16_hybrid_x5_0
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
	add	sp, sp, #224
	ret
SYM_FUNC_END(spx_sha256_chain16_hybrid_x5)

	.balign	16
SYM_TYPED_FUNC_START(spx_sha256_chain24_hybrid_x5)
	sub	sp, sp, #560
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
	movi	v0.4s, #1, lsl #0
	adrp	x5, .Lsha256_chain24_hybrid_x5_k
	ldr	q1, [x1, #80]
	ldr	q2, [x2, #20]
	add	x5, x5, :lo12:.Lsha256_chain24_hybrid_x5_k
	ldr	q3, [x1, #120]
	shl	v4.4s, v1.4s, #13
	ldr	w6, [x1, #116]
	shl	v5.4s, v2.4s, #14
	ldr	w7, [x1, #96]
	add	v6.4s, v3.4s, v2.4s
	ldr	w8, [x1, #136]
	ldr	q7, [x5, #16]
	eor	w9, w6, w8
	ldr	q16, [x2]
	shl	v17.4s, v2.4s, #25
	ldr	w10, [x2, #56]
	ushr	v18.4s, v2.4s, #3
	ldr	w11, [x1, #16]
	ldr	q19, [x1]
	eor	w12, w7, w7, ror #14
	sri	v4.4s, v1.4s, #19
	ldr	q20, [x1, #140]
	ror	w13, w7, #6
	shl	v21.4s, v1.4s, #27
	ldr	q22, [x1, #100]
	add	v20.4s, v20.4s, v16.4s
	shl	v23.4s, v19.4s, #21
	ldr	w14, [x1, #56]
	bit	v3.16b, v22.16b, v1.16b
	ldr	w15, [x2, #16]
	sri	v5.4s, v2.4s, #18
	eor	w16, w7, w6
	mla	v20.4s, v0.4s, v7.s[0]
	ldr	w17, [x2, #36]
	sri	v17.4s, v2.4s, #7
	ldr	w19, [x1, #156]
	ldr	q24, [x5]
	add	v3.4s, v20.4s, v3.4s
	ldr	w20, [x1, #36]
	sri	v21.4s, v1.4s, #5
	and	w9, w9, w7
	ldr	q20, [x2, #40]
	eor	w21, w11, w20
	eor	v21.16b, v1.16b, v21.16b
	eor	v4.16b, v21.16b, v4.16b
	mla	v6.4s, v0.4s, v7.s[1]
	ldr	w22, [x5, #16]
	ldr	q21, [x2, #80]
	add	w19, w19, w22
	mla	v3.4s, v4.4s, v24.s[1]
	eor	w22, w20, w14
	add	v25.4s, v22.4s, v20.4s
	sri	v23.4s, v19.4s, #11
	ror	w23, w11, #2
	ldr	q26, [x1, #60]
	eor	w12, w13, w12, ror #11
	usra	v3.4s, v4.4s, #6
	shl	v4.4s, v20.4s, #14
	mla	v25.4s, v0.4s, v7.s[2]
	eor	w9, w9, w8
	add	v26.4s, v3.4s, v26.4s
	ldr	w13, [x2, #96]
	eor	v5.16b, v17.16b, v5.16b
	ldr	q17, [x2, #60]
	eor	w24, w11, w11, ror #9
	shl	v27.4s, v19.4s, #12
	eor	v5.16b, v5.16b, v18.16b
	and	w22, w21, w22
	shl	v18.4s, v26.4s, #27
	add	w19, w19, w15
	add	v28.4s, v1.4s, v17.4s
	bit	v22.16b, v1.16b, v26.16b
	add	w9, w19, w9
	ldr	q29, [x1, #20]
	eor	w19, w23, w24, ror #13
	ushr	v30.4s, v20.4s, #3
	ldr	w23, [x1, #76]
	shl	v31.4s, v26.4s, #13
	sri	v18.4s, v26.4s, #5
	eor	w22, w22, w20
	add	v6.4s, v6.4s, v22.4s
	add	w9, w9, w12
	ldr	q22, [x1, #40]
	sri	v31.4s, v26.4s, #19
	ldr	w12, [x5, #24]
	eor	v23.16b, v19.16b, v23.16b
	add	w23, w23, w9
	eor	v18.16b, v26.16b, v18.16b
	ldr	w24, [x5, #20]
	eor	v18.16b, v18.16b, v31.16b
	eor	w25, w23, w7
	mla	v6.4s, v18.4s, v24.s[1]
	and	w16, w16, w23
	add	v5.4s, v16.4s, v5.4s
	add	w9, w9, w22
	shl	v16.4s, v20.4s, #25
	sri	v27.4s, v19.4s, #20
	eor	w22, w23, w23, ror #14
	usra	v6.4s, v18.4s, #6
	add	w9, w9, w19
	eor	v18.16b, v19.16b, v29.16b
	add	w8, w8, w24
	eor	v23.16b, v23.16b, v27.16b
	eor	w16, w16, w6
	add	v27.4s, v6.4s, v22.4s
	ldr	w19, [x5, #28]
	bif	v22.16b, v29.16b, v18.16b
	add	w8, w8, w17
	sri	v16.4s, v20.4s, #7
	add	w6, w6, w12
	bit	v1.16b, v26.16b, v27.16b
	add	w8, w8, w16
	shl	v31.4s, v27.4s, #13
	ror	w12, w9, #2
	sri	v4.4s, v20.4s, #18
	ror	w16, w23, #6
	add	v3.4s, v22.4s, v3.4s
	shl	v22.4s, v27.4s, #27
	eor	w24, w9, w9, ror #9
	mla	v3.4s, v23.4s, v24.s[0]
	eor	w26, w9, w11
	add	v1.4s, v25.4s, v1.4s
	sri	v22.4s, v27.4s, #5
	add	w6, w6, w10
	sri	v31.4s, v27.4s, #19
	and	w21, w26, w21
	ldr	q25, [x5, #32]
	add	v8.4s, v26.4s, v21.4s
	eor	w21, w21, w11
	eor	v22.16b, v27.16b, v22.16b
	eor	v22.16b, v22.16b, v31.16b
	eor	w16, w16, w22, ror #11
	mla	v28.4s, v0.4s, v7.s[3]
	add	w8, w8, w16
	eor	v4.16b, v16.16b, v4.16b
	eor	w12, w12, w24, ror #13
	mla	v1.4s, v22.4s, v24.s[1]
	add	w14, w14, w8
	usra	v3.4s, v23.4s, #2
	add	w16, w7, w19
	eor	v4.16b, v4.16b, v30.16b
	add	w8, w8, w21
	add	v2.4s, v2.4s, v4.4s
	eor	w19, w14, w14, ror #14
	shl	v4.4s, v3.4s, #21
	ror	w21, w14, #6
	usra	v1.4s, v22.4s, #6
	and	w22, w25, w14
	shl	v7.4s, v3.4s, #12
	add	w8, w8, w12
	bsl	v18.16b, v3.16b, v19.16b
	eor	w7, w22, w7
	sri	v7.4s, v3.4s, #20
	eor	w12, w8, w9
	add	v16.4s, v1.4s, v29.4s
	sri	v4.4s, v3.4s, #11
	str	q5, [sp, #160]
	bit	v26.16b, v27.16b, v16.16b
	add	w6, w6, w7
	add	v5.4s, v18.4s, v6.4s
	eor	w7, w21, w19, ror #11
	shl	v6.4s, v16.4s, #27
	eor	v4.16b, v3.16b, v4.16b
	ror	w19, w8, #2
	eor	v4.16b, v4.16b, v7.16b
	add	w6, w6, w7
	mla	v5.4s, v4.4s, v24.s[0]
	and	w7, w12, w26
	shl	v7.4s, v16.4s, #13
	eor	w7, w7, w9
	sri	v6.4s, v16.4s, #5
	ldr	w2, [x2, #76]
	sri	v7.4s, v16.4s, #19
	eor	w21, w14, w23
	ldr	q18, [x5, #80]
	shl	v22.4s, v17.4s, #25
	usra	v5.4s, v4.4s, #2
	add	v4.4s, v28.4s, v26.4s
	add	w7, w6, w7
	shl	v23.4s, v17.4s, #14
	eor	w22, w8, w8, ror #9
	add	v2.4s, v2.4s, v18.4s
	eor	v6.16b, v16.16b, v6.16b
	add	w6, w20, w6
	eor	v18.16b, v5.16b, v3.16b
	add	w16, w16, w2
	eor	v6.16b, v6.16b, v7.16b
	ror	w20, w6, #6
	sri	v23.4s, v17.4s, #18
	eor	w19, w19, w22, ror #13
	mla	v4.4s, v6.4s, v24.s[1]
	eor	w22, w6, w6, ror #14
	ldr	q7, [x5, #64]
	add	w7, w7, w19
	mla	v8.4s, v0.4s, v25.s[0]
	and	w19, w21, w6
	shl	v25.4s, v5.4s, #21
	ldr	w21, [x5, #32]
	shl	v26.4s, v5.4s, #12
	ldr	q28, [x5, #48]
	eor	w19, w19, w23
	usra	v4.4s, v6.4s, #6
	ror	w24, w7, #2
	sri	v25.4s, v5.4s, #11
	eor	w25, w7, w7, ror #9
	sri	v22.4s, v17.4s, #7
	add	w16, w16, w19
	eor	v6.16b, v5.16b, v25.16b
	eor	w19, w7, w8
	add	v25.4s, v4.4s, v19.4s
	add	w21, w23, w21
	bif	v19.16b, v3.16b, v18.16b
	sri	v26.4s, v5.4s, #20
	add	v1.4s, v19.4s, v1.4s
	shl	v19.4s, v25.4s, #27
	eor	w23, w24, w25, ror #13
	shl	v29.4s, v25.4s, #13
	sri	v19.4s, v25.4s, #5
	eor	v6.16b, v6.16b, v26.16b
	eor	w20, w20, w22, ror #11
	mla	v1.4s, v6.4s, v24.s[0]
	add	w21, w21, w13
	shl	v26.4s, v21.4s, #25
	add	w16, w16, w20
	add	v28.4s, v27.4s, v28.4s
	eor	w20, w6, w14
	ushr	v30.4s, v17.4s, #3
	and	w12, w19, w12
	eor	v22.16b, v22.16b, v23.16b
	str	q2, [sp, #176]
	bit	v27.16b, v16.16b, v25.16b
	eor	w12, w12, w8
	usra	v1.4s, v6.4s, #2
	add	w11, w11, w16
	add	v2.4s, v8.4s, v27.4s
	add	w12, w16, w12
	sri	v29.4s, v25.4s, #19
	add	w12, w12, w23
	add	v6.4s, v16.4s, v7.4s
	eor	v7.16b, v22.16b, v30.16b
	eor	w16, w11, w11, ror #14
	eor	v19.16b, v25.16b, v19.16b
	eor	w22, w12, w7
	eor	v19.16b, v19.16b, v29.16b
	bsl	v18.16b, v1.16b, v5.16b
	ror	w23, w11, #6
	mla	v2.4s, v19.4s, v24.s[1]
	and	w20, w20, w11
	shl	v22.4s, v1.4s, #12
	str	x12, [sp, #416]
	shl	v23.4s, v1.4s, #21
	eor	w24, w12, w12, ror #9
	add	v7.4s, v20.4s, v7.4s
	sri	v23.4s, v1.4s, #11
	str	x22, [sp, #424]
	usra	v2.4s, v19.4s, #6
	orr	w25, wzr, w2, ror #7
	sri	v22.4s, v1.4s, #20
	orr	w26, wzr, w17, ror #7
	add	v4.4s, v18.4s, v4.4s
	eor	w16, w23, w16, ror #11
	add	v3.4s, v2.4s, v3.4s
	str	x8, [sp, #432]
	eor	v18.16b, v1.16b, v23.16b
	eor	v18.16b, v18.16b, v22.16b
	eor	w8, w20, w14
	shl	v19.4s, v3.4s, #27
	add	w8, w21, w8
	bit	v16.16b, v25.16b, v3.16b
	shl	v20.4s, v3.4s, #13
	and	w19, w22, w19
	sri	v26.4s, v21.4s, #7
	eor	w20, w26, w17, ror #18
	mla	v4.4s, v18.4s, v24.s[0]
	sri	v20.4s, v3.4s, #19
	sri	v19.4s, v3.4s, #5
	add	w8, w8, w16
	add	v16.4s, v28.4s, v16.4s
	str	x14, [sp, #440]
	eor	v19.16b, v3.16b, v19.16b
	ror	w12, w12, #2
	usra	v4.4s, v18.4s, #2
	str	x7, [sp, #448]
	eor	v18.16b, v19.16b, v20.16b
	str	q21, [sp, #192]
	mla	v16.4s, v18.4s, v24.s[1]
	eor	w7, w19, w7
	shl	v19.4s, v21.4s, #14
	lsl	w3, w3, #16
	shl	v20.4s, v4.4s, #12
	str	q6, [sp, #208]
	eor	v6.16b, v4.16b, v1.16b
	add	w7, w8, w7
	usra	v16.4s, v18.4s, #6
	str	x3, [sp, #456]
	shl	v18.4s, v4.4s, #21
	eor	w14, w20, w17, lsr #3
	sri	v19.4s, v21.4s, #18
	add	w14, w15, w14
	ldr	q22, [x0, #60]
	eor	w15, w25, w2, ror #18
	add	v23.4s, v16.4s, v5.4s
	bif	v5.16b, v1.16b, v6.16b
	add	w8, w9, w8
	sri	v18.4s, v4.4s, #11
	str	q7, [sp, #224]
	add	v2.4s, v5.4s, v2.4s
	eor	w9, w12, w24, ror #13
	ldr	q5, [x0, #80]
	orr	w12, wzr, w10, ror #7
	ushr	v7.4s, v21.4s, #3
	eor	w15, w15, w2, lsr #3
	eor	v19.16b, v26.16b, v19.16b
	str	q4, [sp, #240]
	sri	v20.4s, v4.4s, #20
	str	x11, [sp, #464]
	eor	v18.16b, v4.16b, v18.16b
	add	w7, w7, w9
	eor	v18.16b, v18.16b, v20.16b
	str	x1, [sp, #472]
	mla	v2.4s, v18.4s, v24.s[0]
	str	x8, [sp, #480]
	eor	v7.16b, v19.16b, v7.16b
	str	q23, [sp, #256]
	ldr	q19, [x0, #40]
	eor	w1, w12, w10, ror #18
	usra	v2.4s, v18.4s, #2
	eor	w1, w1, w10, lsr #3
	ldr	q18, [x0, #20]
	add	w1, w17, w1
	dup	v20.4s, w3
	ldr	w3, [x5, #80]
	ldr	q21, [x0]
	orr	w8, wzr, w13, ror #7
	shl	v23.4s, v2.4s, #12
	str	q25, [sp, #272]
	shl	v25.4s, v18.4s, #16
	eor	w8, w8, w13, ror #18
	shl	v26.4s, v22.4s, #16
	str	x4, [sp, #488]
	add	v7.4s, v17.4s, v7.4s
	add	w1, w1, w3
	shl	v17.4s, v2.4s, #21
	add	w3, w10, w15
	shl	v27.4s, v21.4s, #16
	str	q3, [sp, #288]
	bsl	v6.16b, v2.16b, v4.16b
	eor	w4, w8, w13, lsr #3
	sri	v17.4s, v2.4s, #11
	sri	v23.4s, v2.4s, #20
	str	x13, [sp, #496]
	eor	v3.16b, v2.16b, v17.16b
	str	x1, [sp, #504]
	add	v4.4s, v6.4s, v16.4s
	str	x14, [sp, #512]
	eor	v3.16b, v3.16b, v23.16b
	mla	v4.4s, v3.4s, v24.s[0]
	str	x6, [sp, #520]
	ldr	q6, [x0, #100]
	add	w1, w2, w4
	shl	v16.4s, v5.4s, #16
	shl	v17.4s, v19.4s, #16
	str	q7, [sp, #304]
	usra	v20.4s, v21.4s, #16
	str	x3, [sp, #528]
	usra	v4.4s, v3.4s, #2
	usra	v25.4s, v19.4s, #16
	str	x1, [sp, #536]
	shl	v3.4s, v6.4s, #16
	str	q2, [sp, #320]
	usra	v26.4s, v5.4s, #16
	str	x0, [sp, #544]
	usra	v16.4s, v6.4s, #16
	str	q4, [sp, #336]
	usra	v27.4s, v18.4s, #16
	str	q1, [sp, #352]
	orr	v3.4s, #128, lsl #8
	str	x7, [sp, #552]
	usra	v17.4s, v22.4s, #16
.Lsha256_chain24_hybrid_x5_0:
	ldr	q1, [sp, #336]
	ldr	q2, [sp, #256]
	ldr	q4, [sp, #208]
	ldr	q5, [sp, #272]
	shl	v6.4s, v27.4s, #25
	ldr	x0, [sp, #544]
	add	v2.4s, v2.4s, v20.4s
	ldr	q7, [sp, #352]
	ldr	q18, [sp, #288]
	shl	v19.4s, v20.4s, #14
	ldr	x1, [sp, #440]
	shl	v21.4s, v2.4s, #27
	ldr	x2, [sp, #520]
	shl	v22.4s, v2.4s, #13
	ldr	x3, [sp, #448]
	shl	v23.4s, v27.4s, #14
	ldr	x4, [sp, #456]
	add	v4.4s, v4.4s, v27.4s
	ldr	x6, [sp, #464]
	add	v28.4s, v5.4s, v25.4s
	ldr	w7, [x0, #76]
	bit	v5.16b, v18.16b, v2.16b
	ldr	w8, [x0, #56]
	sri	v21.4s, v2.4s, #5
	ldr	w9, [x5, #400]
	ldr	q29, [sp, #320]
	sri	v22.4s, v2.4s, #19
	ldr	w10, [x0, #116]
	eor	v21.16b, v2.16b, v21.16b
	ldr	x11, [sp, #552]
	shl	v30.4s, v25.4s, #25
	ldr	w12, [x0, #36]
	eor	v21.16b, v21.16b, v22.16b
	ldr	x13, [sp, #480]
	sri	v19.4s, v20.4s, #18
	ldr	x14, [sp, #416]
	shl	v22.4s, v25.4s, #14
	lsr	w4, w4, #16
	add	v4.4s, v4.4s, v5.4s
	sri	v6.4s, v27.4s, #7
	ldr	w15, [x0, #16]
	sri	v22.4s, v25.4s, #18
	ldr	w16, [x5, #36]
	shl	v5.4s, v17.4s, #25
	eor	w17, w11, w11, ror #9
	shl	v31.4s, v20.4s, #25
	extr	w9, w10, w9, #16
	mla	v4.4s, v21.4s, v24.s[1]
	ldr	w19, [x5, #40]
	sri	v31.4s, v20.4s, #7
	add	v1.4s, v1.4s, v20.4s
	ldr	x20, [sp, #432]
	ushr	v8.4s, v20.4s, #3
	eor	w21, w6, w2
	sri	v23.4s, v27.4s, #18
	ldr	w0, [x0, #96]
	usra	v4.4s, v21.4s, #6
	extr	w4, w4, w15, #16
	ldr	q21, [x5, #32]
	and	w21, w21, w13
	add	v7.4s, v4.4s, v7.4s
	extr	w10, w0, w10, #16
	ushr	v9.4s, v27.4s, #3
	eor	w22, w11, w14
	shl	v10.4s, v17.4s, #14
	add	v11.4s, v18.4s, v17.4s
	add	w1, w1, w16
	shl	v12.4s, v7.4s, #13
	eor	w16, w13, w6
	shl	v13.4s, v7.4s, #27
	sri	v12.4s, v7.4s, #19
	eor	w21, w21, w2
	sri	v13.4s, v7.4s, #5
	bit	v18.16b, v2.16b, v7.16b
	extr	w23, w12, w8, #16
	shl	v14.4s, v1.4s, #12
	eor	w24, w13, w13, ror #14
	mla	v28.4s, v0.4s, v21.s[3]
	sri	v30.4s, v25.4s, #7
	extr	w12, w15, w12, #16
	eor	v21.16b, v1.16b, v29.16b
	ldr	q15, [sp, #240]
	eor	v13.16b, v7.16b, v13.16b
	ror	w15, w13, #6
	eor	v12.16b, v13.16b, v12.16b
	add	v18.4s, v28.4s, v18.4s
	ldr	w25, [x5, #44]
	eor	v19.16b, v31.16b, v19.16b
	ldr	x26, [sp, #424]
	mla	v18.4s, v12.4s, v24.s[1]
	add	w1, w1, w4
	eor	v6.16b, v6.16b, v23.16b
	eor	w15, w15, w24, ror #11
	eor	v6.16b, v6.16b, v9.16b
	add	w2, w2, w19
	eor	v22.16b, v30.16b, v22.16b
	ror	w19, w11, #2
	shl	v23.4s, v1.4s, #21
	add	w1, w1, w21
	usra	v18.4s, v12.4s, #6
	ldr	w21, [x5, #128]
	add	v6.4s, v20.4s, v6.4s
	and	w24, w22, w26
	ldr	q20, [x5, #128]
	shl	v28.4s, v16.4s, #25
	add	v30.4s, v18.4s, v15.4s
	eor	w17, w19, w17, ror #13
	sri	v23.4s, v1.4s, #11
	add	w1, w1, w15
	shl	v31.4s, v30.4s, #27
	sri	v14.4s, v1.4s, #20
	bif	v15.16b, v29.16b, v21.16b
	eor	v23.16b, v1.16b, v23.16b
	sri	v28.4s, v16.4s, #7
	add	w15, w20, w1
	sri	v31.4s, v30.4s, #5
	eor	w19, w24, w14
	shl	v9.4s, v30.4s, #13
	extr	w8, w8, w7, #16
	add	v4.4s, v15.4s, v4.4s
	eor	v23.16b, v23.16b, v14.16b
	add	w1, w1, w19
	eor	v31.16b, v30.16b, v31.16b
	add	w19, w6, w25
	eor	v19.16b, v19.16b, v8.16b
	ror	w20, w15, #6
	mla	v11.4s, v0.4s, v20.s[0]
	extr	w0, w7, w0, #16
	add	v8.4s, v7.4s, v16.4s
	add	w7, w19, w23
	ushr	v12.4s, v17.4s, #3
	and	w16, w16, w15
	mla	v4.4s, v23.4s, v24.s[0]
	add	w2, w2, w12
	sri	v9.4s, v30.4s, #19
	eor	w6, w16, w6
	add	v13.4s, v2.4s, v26.4s
	bit	v2.16b, v7.16b, v30.16b
	add	w1, w1, w17
	usra	v4.4s, v23.4s, #2
	eor	w16, w1, w11
	eor	v23.16b, v31.16b, v9.16b
	eor	w17, w15, w15, ror #14
	mla	v13.4s, v0.4s, v20.s[1]
	and	w19, w16, w22
	shl	v31.4s, v26.4s, #25
	eor	w22, w1, w1, ror #9
	sri	v10.4s, v17.4s, #18
	eor	w24, w15, w13
	ushr	v9.4s, v25.4s, #3
	add	w2, w2, w6
	add	v2.4s, v11.4s, v2.4s
	eor	w6, w20, w17, ror #11
	shl	v11.4s, v4.4s, #21
	add	w2, w2, w6
	mla	v2.4s, v23.4s, v24.s[1]
	add	w3, w3, w2
	shl	v14.4s, v3.4s, #14
	and	w6, w24, w3
	shl	v15.4s, v4.4s, #12
	sri	v5.4s, v17.4s, #7
	eor	w17, w19, w11
	sri	v11.4s, v4.4s, #11
	ror	w19, w1, #2
	sri	v31.4s, v26.4s, #7
	eor	w20, w3, w3, ror #14
	eor	v22.16b, v22.16b, v9.16b
	eor	w6, w6, w13
	shl	v9.4s, v26.4s, #14
	add	w6, w7, w6
	bsl	v21.16b, v4.16b, v1.16b
	eor	v11.16b, v4.16b, v11.16b
	sri	v15.4s, v4.4s, #20
	usra	v2.4s, v23.4s, #6
	ror	w7, w3, #6
	mla	v8.4s, v0.4s, v20.s[2]
	ldr	w24, [x5, #132]
	sri	v9.4s, v26.4s, #18
	add	w2, w2, w17
	add	v23.4s, v2.4s, v29.4s
	eor	w17, w3, w15
	add	v22.4s, v27.4s, v22.4s
	eor	v27.16b, v11.16b, v15.16b
	eor	w7, w7, w20, ror #11
	add	v18.4s, v21.4s, v18.4s
	add	w6, w6, w7
	ushr	v21.4s, v26.4s, #3
	ushr	v29.4s, v16.4s, #3
	add	w7, w14, w6
	eor	v5.16b, v5.16b, v10.16b
	eor	w14, w19, w22, ror #13
	mla	v18.4s, v27.4s, v24.s[0]
	shl	v10.4s, v23.4s, #13
	ror	w19, w7, #6
	shl	v11.4s, v3.4s, #25
	and	w17, w17, w7
	shl	v15.4s, v16.4s, #14
	ldr	w20, [x5, #136]
	sri	v10.4s, v23.4s, #19
	usra	v18.4s, v27.4s, #2
	add	w2, w2, w14
	eor	v27.16b, v31.16b, v9.16b
	shl	v31.4s, v23.4s, #27
	add	w13, w13, w21
	ldr	q9, [sp, #160]
	sri	v31.4s, v23.4s, #5
	eor	w14, w2, w1
	bit	v7.16b, v30.16b, v23.16b
	eor	w21, w2, w2, ror #9
	sri	v14.4s, v3.4s, #18
	ror	w22, w2, #2
	sri	v15.4s, v16.4s, #18
	eor	w17, w17, w15
	eor	v31.16b, v23.16b, v31.16b
	add	w13, w13, w8
	add	v9.4s, v26.4s, v9.4s
	eor	w25, w7, w7, ror #14
	eor	v28.16b, v28.16b, v15.16b
	shl	v15.4s, v18.4s, #21
	and	w16, w14, w16
	eor	v28.16b, v28.16b, v29.16b
	add	w13, w13, w17
	add	v7.4s, v13.4s, v7.4s
	eor	w16, w16, w1
	eor	v5.16b, v5.16b, v12.16b
	eor	w17, w19, w25, ror #11
	eor	v29.16b, v31.16b, v10.16b
	mla	v7.4s, v29.4s, v24.s[1]
	eor	w19, w7, w3
	zip2	v31.4s, v9.4s, v9.4s
	add	w6, w6, w16
	sri	v11.4s, v3.4s, #7
	eor	w16, w22, w21, ror #13
	sri	v15.4s, v18.4s, #11
	add	w6, w6, w16
	shl	v10.4s, v18.4s, #12
	usra	v7.4s, v29.4s, #6
	eor	w16, w6, w2
	sri	v10.4s, v18.4s, #20
	add	w13, w13, w17
	eor	v29.16b, v18.16b, v15.16b
	eor	v29.16b, v29.16b, v10.16b
	eor	v21.16b, v27.16b, v21.16b
	add	w11, w11, w13
	add	v27.4s, v30.4s, v3.4s
	and	w14, w16, w14
	add	v10.4s, v7.4s, v1.4s
	ror	w17, w6, #2
	eor	v12.16b, v18.16b, v4.16b
	eor	w21, w6, w6, ror #9
	bif	v1.16b, v4.16b, v12.16b
	and	w19, w19, w11
	shl	v13.4s, v10.4s, #27
	eor	w14, w14, w2
	bit	v30.16b, v23.16b, v10.16b
	eor	w22, w11, w7
	add	v1.4s, v1.4s, v2.4s
	ror	w25, w11, #6
	zip1	v2.4s, v9.4s, v9.4s
	eor	w19, w19, w3
	add	v5.4s, v25.4s, v5.4s
	eor	w26, w11, w11, ror #14
	shrn	v25.2s, v2.2d, #18
	shrn	v15.2s, v2.2d, #17
	mla	v27.4s, v0.4s, v20.s[3]
	add	w13, w13, w14
	sri	v13.4s, v10.4s, #5
	eor	w14, w17, w21, ror #13
	eor	v20.16b, v11.16b, v14.16b
	eor	w17, w25, w26, ror #11
	shl	v11.4s, v10.4s, #13
	add	w13, w13, w14
	mla	v1.4s, v29.4s, v24.s[0]
	add	w14, w15, w24
	sri	v11.4s, v10.4s, #19
	add	w14, w14, w0
	eor	v13.16b, v10.16b, v13.16b
	add	w14, w14, w19
	eor	v11.16b, v13.16b, v11.16b
	eor	w15, w13, w6
	ushr	v13.4s, v9.4s, #10
	add	w14, w14, w17
	usra	v1.4s, v29.4s, #2
	and	w16, w15, w16
	ushr	v29.4s, v3.4s, #3
	ldr	w17, [x5, #140]
	add	v30.4s, v8.4s, v30.4s
	eor	w19, w13, w13, ror #9
	ldr	q8, [x5, #144]
	add	w3, w3, w20
	bsl	v12.16b, v1.16b, v18.16b
	eor	w16, w16, w6
	shl	v14.4s, v1.4s, #21
	add	w1, w1, w14
	eor	v20.16b, v20.16b, v29.16b
	add	w14, w14, w16
	add	v26.4s, v26.4s, v28.4s
	ror	w16, w13, #2
	mla	v30.4s, v11.4s, v24.s[1]
	and	w20, w22, w1
	shrn	v28.2s, v2.2d, #19
	shrn2	v15.4s, v31.2d, #17
	sri	v14.4s, v1.4s, #11
	eor	w21, w1, w1, ror #14
	add	v7.4s, v12.4s, v7.4s
	usra	v30.4s, v11.4s, #6
	add	w3, w3, w10
	shrn	v2.2s, v2.2d, #7
	shrn2	v28.4s, v31.2d, #19
	add	v29.4s, v23.4s, v8.4s
	eor	w16, w16, w19, ror #13
	add	v20.4s, v16.4s, v20.4s
	add	w14, w14, w16
	add	v4.4s, v30.4s, v4.4s
	eor	w16, w1, w11
	eor	v28.16b, v15.16b, v28.16b
	add	w17, w7, w17
	eor	v8.16b, v1.16b, v14.16b
	ror	w19, w1, #6
	shl	v11.4s, v1.4s, #12
	eor	w22, w14, w14, ror #9
	shl	v12.4s, v4.4s, #27
	eor	w7, w20, w7
	sri	v11.4s, v1.4s, #20
	eor	w19, w19, w21, ror #11
	shl	v14.4s, v4.4s, #13
	eor	v8.16b, v8.16b, v11.16b
	eor	w20, w14, w13
	bit	v23.16b, v10.16b, v4.16b
	and	w15, w20, w15
	mla	v7.4s, v8.4s, v24.s[0]
	add	w3, w3, w7
	sri	v12.4s, v4.4s, #5
	add	w3, w3, w19
	add	v23.4s, v27.4s, v23.4s
	add	w2, w2, w3
	eor	v27.16b, v4.16b, v12.16b
	sri	v14.4s, v4.4s, #19
	eor	w7, w15, w13
	ldr	q11, [sp, #176]
	ror	w15, w14, #2
	usra	v7.4s, v8.4s, #2
	add	w3, w3, w7
	add	v17.4s, v17.4s, v21.4s
	eor	w7, w15, w22, ror #13
	add	v16.4s, v16.4s, v11.4s
	eor	v21.16b, v7.16b, v1.16b
	ror	w15, w2, #6
	shl	v8.4s, v7.4s, #21
	eor	v27.16b, v27.16b, v14.16b
	and	w16, w16, w2
	zip1	v11.4s, v16.4s, v16.4s
	ldr	w19, [x5, #144]
	sri	v8.4s, v7.4s, #11
	add	w17, w17, w9
	mla	v23.4s, v27.4s, v24.s[1]
	add	w3, w3, w7
	ushr	v12.4s, v9.4s, #3
	eor	w7, w16, w11
	shl	v14.4s, v7.4s, #12
	eor	w16, w2, w2, ror #14
	eor	v8.16b, v7.16b, v8.16b
	eor	w21, w3, w3, ror #9
	sri	v14.4s, v7.4s, #20
	eor	w15, w15, w16, ror #11
	usra	v23.4s, v27.4s, #6
	ror	w16, w3, #2
	eor	v27.16b, v8.16b, v14.16b
	ldr	w22, [x5, #160]
	ldr	q8, [x5, #160]
	add	w7, w17, w7
	add	v5.4s, v5.4s, v9.4s
	add	w7, w7, w15
	eor	w15, w16, w21, ror #13
	shrn2	v2.4s, v31.2d, #7
	add	v14.4s, v23.4s, v18.4s
	eor	w16, w2, w1
	shrn	v15.2s, v11.2d, #19
	shrn2	v25.4s, v31.2d, #18
	bif	v18.16b, v1.16b, v21.16b
	add	w6, w6, w7
	zip2	v31.4s, v16.4s, v16.4s
	eor	w17, w6, w2
	add	v8.4s, v10.4s, v8.4s
	eor	w21, w3, w14
	eor	v2.16b, v2.16b, v25.16b
	ror	w24, w6, #6
	add	v18.4s, v18.4s, v30.4s
	eor	w25, w6, w6, ror #14
	shl	v25.4s, v14.4s, #27
	and	w16, w16, w6
	eor	v2.16b, v2.16b, v12.16b
	mla	v18.4s, v27.4s, v24.s[0]
	and	w20, w21, w20
	shrn	v30.2s, v11.2d, #17
	shrn2	v15.4s, v31.2d, #19
	eor	v28.16b, v28.16b, v13.16b
	bit	v10.16b, v4.16b, v14.16b
	eor	w16, w16, w1
	shl	v12.4s, v14.4s, #13
	eor	w20, w20, w14
	usra	v18.4s, v27.4s, #2
	add	w7, w7, w20
	shrn	v27.2s, v11.2d, #7
	shrn	v11.2s, v11.2d, #18
	add	w11, w11, w19
	shrn2	v30.4s, v31.2d, #17
	add	v28.4s, v3.4s, v28.4s
	add	w11, w11, w16
	add	v29.4s, v29.4s, v10.4s
	eor	w16, w24, w25, ror #11
	shrn2	v11.4s, v31.2d, #18
	shrn2	v27.4s, v31.2d, #7
	ldr	q31, [x5, #176]
	sri	v12.4s, v14.4s, #19
	add	w7, w7, w15
	sri	v25.4s, v14.4s, #5
	shl	v10.4s, v18.4s, #12
	add	w1, w1, w22
	ldr	q13, [sp, #224]
	eor	v25.16b, v14.16b, v25.16b
	eor	v25.16b, v25.16b, v12.16b
	eor	w15, w7, w3
	add	v28.4s, v28.4s, v13.4s
	add	w11, w11, w16
	mla	v29.4s, v25.4s, v24.s[1]
	add	w13, w13, w11
	ushr	v12.4s, v16.4s, #3
	eor	v27.16b, v27.16b, v11.16b
	and	w16, w15, w21
	eor	v27.16b, v27.16b, v12.16b
	eor	w19, w7, w7, ror #9
	zip2	v11.4s, v28.4s, v28.4s
	usra	v29.4s, v25.4s, #6
	eor	w16, w16, w3
	shl	v25.4s, v18.4s, #21
	ror	w20, w7, #2
	add	v27.4s, v9.4s, v27.4s
	sri	v10.4s, v18.4s, #20
	and	w17, w17, w13
	eor	v30.16b, v30.16b, v15.16b
	eor	w17, w17, w2
	add	v1.4s, v29.4s, v1.4s
	eor	w19, w20, w19, ror #13
	sri	v25.4s, v18.4s, #11
	add	w11, w11, w16
	add	v31.4s, v4.4s, v31.4s
	eor	w16, w13, w6
	shl	v12.4s, v1.4s, #27
	add	w11, w11, w19
	shl	v13.4s, v1.4s, #13
	eor	w19, w13, w13, ror #14
	bit	v4.16b, v14.16b, v1.16b
	ror	w20, w13, #6
	add	v26.4s, v26.4s, v28.4s
	eor	w19, w20, w19, ror #11
	eor	v25.16b, v18.16b, v25.16b
	eor	w20, w11, w7
	sri	v13.4s, v1.4s, #19
	and	w15, w20, w15
	ushr	v15.4s, v16.4s, #10
	add	w1, w1, w17
	bsl	v21.16b, v18.16b, v7.16b
	add	w1, w1, w19
	eor	v25.16b, v25.16b, v10.16b
	add	w14, w14, w1
	add	v21.4s, v21.4s, v23.4s
	ror	w17, w11, #2
	eor	v23.16b, v30.16b, v15.16b
	ldr	w19, [x5, #192]
	mla	v21.4s, v25.4s, v24.s[0]
	ldr	w21, [x5, #176]
	sri	v12.4s, v1.4s, #5
	eor	w15, w15, w7
	add	v4.4s, v8.4s, v4.4s
	eor	w22, w14, w14, ror #14
	zip1	v30.4s, v28.4s, v28.4s
	eor	w24, w14, w13
	eor	v8.16b, v1.16b, v12.16b
	add	w2, w2, w21
	add	v17.4s, v17.4s, v16.4s
	ushr	v10.4s, v28.4s, #10
	ror	w21, w14, #6
	eor	v8.16b, v8.16b, v13.16b
	usra	v21.4s, v25.4s, #2
	add	w1, w1, w15
	mla	v4.4s, v8.4s, v24.s[1]
	eor	w15, w11, w11, ror #9
	shrn	v25.2s, v30.2d, #17
	shrn	v12.2s, v30.2d, #19
	ldr	q13, [x5, #192]
	usra	v4.4s, v8.4s, #6
	eor	w15, w17, w15, ror #13
	shrn	v8.2s, v30.2d, #7
	shrn2	v12.4s, v11.2d, #19
	shl	v15.4s, v21.4s, #21
	and	w16, w16, w14
	add	v13.4s, v14.4s, v13.4s
	add	w1, w1, w15
	shrn2	v25.4s, v11.2d, #17
	shrn	v30.2s, v30.2d, #18
	sri	v15.4s, v21.4s, #11
	shrn2	v30.4s, v11.2d, #18
	shrn2	v8.4s, v11.2d, #7
	eor	v25.16b, v25.16b, v12.16b
	eor	v11.16b, v21.16b, v18.16b
	eor	w15, w16, w6
	eor	v25.16b, v25.16b, v10.16b
	shl	v10.4s, v21.4s, #12
	add	v12.4s, v4.4s, v7.4s
	eor	w16, w21, w22, ror #11
	sri	v10.4s, v21.4s, #20
	eor	w17, w1, w11
	eor	v30.16b, v8.16b, v30.16b
	add	w2, w2, w15
	bif	v7.16b, v18.16b, v11.16b
	ror	w15, w1, #2
	bit	v14.16b, v1.16b, v12.16b
	add	w6, w6, w19
	eor	v8.16b, v21.16b, v15.16b
	eor	v8.16b, v8.16b, v10.16b
	eor	w19, w1, w1, ror #9
	add	v7.4s, v7.4s, v29.4s
	and	w20, w17, w20
	shl	v29.4s, v12.4s, #27
	eor	w20, w20, w11
	mla	v7.4s, v8.4s, v24.s[0]
	eor	w15, w15, w19, ror #13
	add	v31.4s, v31.4s, v14.4s
	add	w2, w2, w16
	add	v19.4s, v19.4s, v25.4s
	add	w3, w3, w2
	shl	v25.4s, v12.4s, #13
	ushr	v10.4s, v28.4s, #3
	add	w2, w2, w20
	sri	v29.4s, v12.4s, #5
	add	w2, w2, w15
	usra	v7.4s, v8.4s, #2
	and	w15, w24, w3
	ldr	q8, [sp, #304]
	eor	w16, w3, w3, ror #14
	sri	v25.4s, v12.4s, #19
	ror	w19, w3, #6
	eor	v30.16b, v30.16b, v10.16b
	eor	w20, w3, w14
	shl	v10.4s, v7.4s, #21
	eor	w15, w15, w13
	add	v23.4s, v23.4s, v8.4s
	eor	w16, w19, w16, ror #11
	bsl	v11.16b, v7.16b, v21.16b
	eor	w19, w2, w1
	eor	v29.16b, v12.16b, v29.16b
	ldr	x21, [sp, #512]
	zip2	v8.4s, v23.4s, v23.4s
	add	w6, w6, w15
	eor	v25.16b, v29.16b, v25.16b
	ldr	w15, [x5, #208]
	zip1	v29.4s, v23.4s, v23.4s
	add	w6, w6, w16
	ushr	v14.4s, v23.4s, #3
	and	w16, w19, w17
	add	v30.4s, v16.4s, v30.4s
	ror	w17, w2, #2
	sri	v10.4s, v7.4s, #11
	add	w7, w7, w6
	shl	v15.4s, v7.4s, #12
	and	w20, w20, w7
	mla	v31.4s, v25.4s, v24.s[1]
	eor	w22, w2, w2, ror #9
	add	v4.4s, v11.4s, v4.4s
	eor	w16, w16, w1
	add	v9.4s, v1.4s, v9.4s
	eor	w24, w7, w7, ror #14
	sri	v15.4s, v7.4s, #20
	ror	w25, w7, #6
	usra	v31.4s, v25.4s, #6
	eor	w17, w17, w22, ror #13
	eor	v25.16b, v7.16b, v10.16b
	add	w13, w13, w15
	eor	v25.16b, v25.16b, v15.16b
	add	w6, w6, w16
	shrn	v10.2s, v29.2d, #19
	shrn	v11.2s, v29.2d, #17
	add	v18.4s, v31.4s, v18.4s
	add	w6, w6, w17
	shrn2	v11.4s, v8.2d, #17
	shrn2	v10.4s, v8.2d, #19
	add	v16.4s, v12.4s, v16.4s
	eor	w15, w6, w2
	mla	v4.4s, v25.4s, v24.s[0]
	add	w16, w0, w21
	eor	v10.16b, v11.16b, v10.16b
	ldr	w17, [x5, #212]
	shl	v11.4s, v18.4s, #27
	ror	w21, w6, #2
	shrn	v15.2s, v29.2d, #18
	shrn	v29.2s, v29.2d, #7
	bit	v1.16b, v12.16b, v18.16b
	shrn2	v15.4s, v8.2d, #18
	shrn2	v29.4s, v8.2d, #7
	add	v1.4s, v13.4s, v1.4s
	add	w13, w13, w16
	shl	v8.4s, v18.4s, #13
	usra	v4.4s, v25.4s, #2
	sri	v8.4s, v18.4s, #19
	eor	w20, w20, w14
	eor	v25.16b, v29.16b, v15.16b
	ushr	v29.4s, v23.4s, #10
	eor	w22, w7, w3
	ldr	q13, [x5, #208]
	add	w13, w13, w20
	sri	v11.4s, v18.4s, #5
	and	w19, w15, w19
	eor	v29.16b, v10.16b, v29.16b
	eor	w20, w25, w24, ror #11
	shl	v10.4s, v4.4s, #21
	add	w13, w13, w20
	eor	v11.16b, v18.16b, v11.16b
	eor	w20, w6, w6, ror #9
	eor	v8.16b, v11.16b, v8.16b
	add	w11, w11, w13
	mla	v9.4s, v0.4s, v13.s[0]
	and	w22, w22, w11
	mla	v1.4s, v8.4s, v24.s[1]
	eor	w20, w21, w20, ror #13
	sri	v10.4s, v4.4s, #11
	eor	w21, w11, w11, ror #14
	eor	v11.16b, v4.16b, v7.16b
	ror	w24, w16, #17
	shl	v15.4s, v4.4s, #12
	eor	w19, w19, w2
	usra	v1.4s, v8.4s, #6
	eor	w24, w24, w16, ror #19
	sri	v15.4s, v4.4s, #20
	add	w13, w13, w19
	ldr	q8, [sp, #192]
	add	w14, w14, w17
	eor	v10.16b, v4.16b, v10.16b
	ldr	x17, [sp, #504]
	eor	v10.16b, v10.16b, v15.16b
	ldr	w19, [x5, #216]
	add	v15.4s, v18.4s, v28.4s
	add	w13, w13, w20
	add	v6.4s, v6.4s, v29.4s
	add	w17, w10, w17
	add	v29.4s, v1.4s, v21.4s
	ror	w20, w11, #6
	eor	v25.16b, v25.16b, v14.16b
	eor	w25, w13, w13, ror #9
	add	v19.4s, v19.4s, v8.4s
	eor	w20, w20, w21, ror #11
	bif	v21.16b, v7.16b, v11.16b
	add	w14, w14, w17
	add	v25.4s, v28.4s, v25.4s
	add	v21.4s, v21.4s, v31.4s
	eor	w21, w24, w16, lsr #10
	zip1	v28.4s, v19.4s, v19.4s
	ror	w24, w13, #2
	bit	v12.16b, v18.16b, v29.16b
	shrn	v31.2s, v28.2d, #17
	shrn	v8.2s, v28.2d, #19
	shl	v14.4s, v29.4s, #27
	eor	w26, w13, w6
	mla	v21.4s, v10.4s, v24.s[0]
	add	w21, w9, w21
	add	v9.4s, v9.4s, v12.4s
	eor	w22, w22, w3
	shl	v12.4s, v29.4s, #13
	add	w14, w14, w22
	mla	v16.4s, v0.4s, v13.s[1]
	add	w14, w14, w20
	usra	v21.4s, v10.4s, #2
	sri	v12.4s, v29.4s, #19
	add	v20.4s, v20.4s, v23.4s
	eor	w20, w11, w7
	sri	v14.4s, v29.4s, #5
	eor	w22, w24, w25, ror #13
	bsl	v11.16b, v21.16b, v4.16b
	add	w1, w1, w14
	eor	v10.16b, v29.16b, v14.16b
	and	w15, w26, w15
	zip2	v14.4s, v19.4s, v19.4s
	and	w20, w20, w1
	eor	v10.16b, v10.16b, v12.16b
	eor	w15, w15, w6
	add	v1.4s, v11.4s, v1.4s
	add	w3, w3, w19
	shrn2	v8.4s, v14.2d, #19
	shrn	v11.2s, v28.2d, #18
	mla	v9.4s, v10.4s, v24.s[1]
	eor	w19, w20, w7
	shl	v12.4s, v21.4s, #21
	ror	w20, w1, #6
	shrn	v28.2s, v28.2d, #7
	shrn2	v31.4s, v14.2d, #17
	sri	v12.4s, v21.4s, #11
	add	w14, w14, w15
	shrn2	v28.4s, v14.2d, #7
	shrn2	v11.4s, v14.2d, #18
	usra	v9.4s, v10.4s, #6
	eor	v10.16b, v21.16b, v12.16b
	eor	w15, w1, w1, ror #14
	eor	v31.16b, v31.16b, v8.16b
	ldr	x24, [sp, #528]
	add	v7.4s, v9.4s, v7.4s
	shl	v8.4s, v21.4s, #12
	add	w14, w14, w22
	ushr	v12.4s, v19.4s, #10
	ldr	w22, [x5, #220]
	sri	v8.4s, v21.4s, #20
	ror	w25, w14, #2
	shl	v14.4s, v7.4s, #27
	eor	w15, w20, w15, ror #11
	eor	v31.16b, v31.16b, v12.16b
	eor	w20, w14, w13
	zip1	v12.4s, v6.4s, v6.4s
	add	w21, w21, w24
	eor	v8.16b, v10.16b, v8.16b
	add	w3, w3, w21
	mla	v1.4s, v8.4s, v24.s[0]
	eor	v28.16b, v28.16b, v11.16b
	add	v22.4s, v22.4s, v31.4s
	ror	w24, w17, #17
	sri	v14.4s, v7.4s, #5
	add	w3, w3, w19
	bit	v18.16b, v29.16b, v7.16b
	ror	w19, w21, #17
	shl	v31.4s, v7.4s, #13
	and	w26, w20, w26
	ushr	v10.4s, v19.4s, #3
	ldr	x27, [sp, #536]
	sri	v31.4s, v7.4s, #19
	eor	w24, w24, w17, ror #19
	eor	v11.16b, v7.16b, v14.16b
	eor	w26, w26, w13
	mla	v15.4s, v0.4s, v13.s[2]
	eor	w28, w14, w14, ror #9
	usra	v1.4s, v8.4s, #2
	add	w3, w3, w15
	eor	v28.16b, v28.16b, v10.16b
	eor	w15, w1, w11
	zip2	v8.4s, v6.4s, v6.4s
	eor	w24, w24, w17, lsr #10
	add	v16.4s, v16.4s, v18.4s
	add	w24, w24, w27
	shrn	v18.2s, v12.2d, #18
	shrn	v10.2s, v12.2d, #19
	shrn	v14.2s, v12.2d, #17
	shrn	v12.2s, v12.2d, #7
	add	v3.4s, v3.4s, v19.4s
	add	w2, w2, w3
	eor	v31.16b, v11.16b, v31.16b
	add	w3, w3, w26
	mla	v16.4s, v31.4s, v24.s[1]
	and	w15, w15, w2
	add	v28.4s, v23.4s, v28.4s
	ror	w26, w2, #6
	eor	v11.16b, v1.16b, v21.16b
	add	w7, w7, w22
	shrn2	v18.4s, v8.2d, #18
	shrn2	v14.4s, v8.2d, #17
	shrn2	v12.4s, v8.2d, #7
	shrn2	v10.4s, v8.2d, #19
	shl	v8.4s, v1.4s, #21
	eor	w19, w19, w21, ror #19
	usra	v16.4s, v31.4s, #6
	add	v23.4s, v29.4s, v23.4s
	eor	w22, w25, w28, ror #13
	eor	v18.16b, v12.16b, v18.16b
	orr	w25, wzr, w4, ror #7
	eor	v31.16b, v14.16b, v10.16b
	eor	w15, w15, w11
	ushr	v10.4s, v6.4s, #10
	eor	w27, w2, w2, ror #14
	add	v12.4s, v16.4s, v4.4s
	eor	w25, w25, w4, ror #18
	eor	v31.16b, v31.16b, v10.16b
	add	w3, w3, w22
	shl	v10.4s, v12.4s, #27
	ldr	q14, [x5, #96]
	bif	v4.16b, v21.16b, v11.16b
	sri	v10.4s, v12.4s, #5
	add	v4.4s, v4.4s, v9.4s
	add	w7, w7, w24
	bit	v29.16b, v7.16b, v12.16b
	shl	v9.4s, v1.4s, #12
	eor	w22, w26, w27, ror #11
	add	v22.4s, v22.4s, v14.4s
	sri	v8.4s, v1.4s, #11
	sri	v9.4s, v1.4s, #20
	add	w7, w7, w15
	add	v29.4s, v15.4s, v29.4s
	orr	w15, wzr, w12, ror #7
	zip2	v14.4s, v22.4s, v22.4s
	eor	v8.16b, v1.16b, v8.16b
	eor	w25, w25, w4, lsr #3
	eor	v10.16b, v12.16b, v10.16b
	ldr	x26, [sp, #496]
	eor	v8.16b, v8.16b, v9.16b
	shl	v9.4s, v12.4s, #13
	ror	w27, w3, #2
	mla	v4.4s, v8.4s, v24.s[0]
	add	w7, w7, w22
	sri	v9.4s, v12.4s, #19
	eor	w19, w19, w21, lsr #10
	add	v15.4s, v7.4s, v19.4s
	ldr	w22, [x5, #224]
	eor	v9.16b, v10.16b, v9.16b
	eor	w28, w3, w3, ror #9
	mla	v29.4s, v9.4s, v24.s[1]
	eor	w30, w3, w14
	ushr	v10.4s, v6.4s, #3
	mla	v23.4s, v0.4s, v13.s[3]
	add	w6, w6, w7
	usra	v4.4s, v8.4s, #2
	add	w19, w25, w19
	add	v5.4s, v5.4s, v31.4s
	add	w19, w19, w26
	usra	v29.4s, v9.4s, #6
	eor	v18.16b, v18.16b, v10.16b
	eor	w25, w2, w1
	zip1	v31.4s, v22.4s, v22.4s
	and	w20, w30, w20
	bsl	v11.16b, v4.16b, v1.16b
	eor	w20, w20, w14
	add	v21.4s, v29.4s, v21.4s
	and	w25, w25, w6
	shl	v8.4s, v4.4s, #21
	add	w11, w11, w22
	bit	v7.16b, v12.16b, v21.16b
	eor	w22, w27, w28, ror #13
	shl	v9.4s, v21.4s, #27
	eor	w25, w25, w1
	add	v16.4s, v11.4s, v16.4s
	ror	w26, w24, #17
	sri	v8.4s, v4.4s, #11
	add	w7, w7, w20
	add	v7.4s, v23.4s, v7.4s
	eor	w15, w15, w12, ror #18
	shl	v23.4s, v21.4s, #13
	add	w7, w7, w22
	sri	v9.4s, v21.4s, #5
	add	w11, w11, w19
	shrn	v10.2s, v31.2d, #18
	shrn	v11.2s, v31.2d, #19
	shl	v13.4s, v4.4s, #12
	eor	w20, w7, w7, ror #9
	eor	v8.16b, v4.16b, v8.16b
	ror	w22, w6, #6
	sri	v23.4s, v21.4s, #19
	eor	w27, w6, w6, ror #14
	eor	v9.16b, v21.16b, v9.16b
	eor	w28, w7, w3
	sri	v13.4s, v4.4s, #20
	and	w30, w28, w30
	eor	v23.16b, v9.16b, v23.16b
	eor	w26, w26, w24, ror #19
	add	v18.4s, v19.4s, v18.4s
	add	w11, w11, w25
	mla	v7.4s, v23.4s, v24.s[1]
	eor	w25, w30, w3
	eor	v19.16b, v8.16b, v13.16b
	eor	w22, w22, w27, ror #11
	ushr	v8.4s, v22.4s, #10
	add	w11, w11, w22
	zip1	v9.4s, v5.4s, v5.4s
	ror	w22, w7, #2
	mla	v16.4s, v19.4s, v24.s[0]
	shrn2	v11.4s, v14.2d, #19
	shrn	v13.2s, v31.2d, #17
	usra	v7.4s, v23.4s, #6
	eor	w15, w15, w12, lsr #3
	ldr	q23, [x5, #224]
	eor	w20, w22, w20, ror #13
	shrn	v31.2s, v31.2d, #7
	shrn2	v13.4s, v14.2d, #17
	usra	v16.4s, v19.4s, #2
	eor	w22, w6, w2
	ushr	v19.4s, v22.4s, #3
	add	w13, w13, w11
	eor	v11.16b, v13.16b, v11.16b
	and	w22, w22, w13
	shrn2	v10.4s, v14.2d, #18
	shrn2	v31.4s, v14.2d, #7
	eor	v8.16b, v11.16b, v8.16b
	add	w11, w11, w25
	eor	v31.16b, v31.16b, v10.16b
	add	w11, w11, w20
	eor	v10.16b, v16.16b, v4.16b
	add	w4, w4, w15
	add	v11.4s, v7.4s, v1.4s
	eor	w15, w11, w7
	shl	v13.4s, v16.4s, #12
	eor	w20, w22, w2
	shl	v14.4s, v16.4s, #21
	eor	w22, w26, w24, lsr #10
	add	v17.4s, v17.4s, v8.4s
	mla	v15.4s, v0.4s, v23.s[0]
	ror	w25, w13, #6
	sri	v13.4s, v16.4s, #20
	orr	w26, wzr, w23, ror #7
	add	v8.4s, v12.4s, v6.4s
	add	w4, w4, w22
	bit	v12.16b, v21.16b, v11.16b
	ldr	w22, [x5, #228]
	eor	v19.16b, v31.16b, v19.16b
	eor	w27, w13, w13, ror #14
	shl	v31.4s, v11.4s, #27
	sri	v14.4s, v16.4s, #11
	add	w1, w1, w22
	bif	v1.16b, v4.16b, v10.16b
	add	w1, w1, w4
	eor	v14.16b, v16.16b, v14.16b
	and	w22, w15, w28
	add	v1.4s, v1.4s, v29.4s
	add	w1, w1, w20
	eor	v29.16b, v14.16b, v13.16b
	eor	w20, w22, w7
	sri	v31.4s, v11.4s, #5
	ldr	w22, [x5, #96]
	shrn	v13.2s, v9.2d, #17
	shrn	v14.2s, v9.2d, #19
	add	v19.4s, v6.4s, v19.4s
	eor	w25, w25, w27, ror #11
	mla	v1.4s, v29.4s, v24.s[0]
	add	w1, w1, w25
	add	v12.4s, v15.4s, v12.4s
	ror	w25, w11, #2
	mla	v8.4s, v0.4s, v23.s[1]
	eor	w27, w11, w11, ror #9
	zip2	v15.4s, v5.4s, v5.4s
	add	w20, w1, w20
	usra	v1.4s, v29.4s, #2
	add	w1, w14, w1
	shrn2	v14.4s, v15.2d, #19
	shrn2	v13.4s, v15.2d, #17
	shl	v29.4s, v11.4s, #13
	ldr	w14, [x5, #232]
	eor	v31.16b, v11.16b, v31.16b
	eor	w25, w25, w27, ror #13
	sri	v29.4s, v11.4s, #19
	ror	w27, w19, #17
	eor	v13.16b, v13.16b, v14.16b
	eor	w26, w26, w23, ror #18
	eor	v29.16b, v31.16b, v29.16b
	eor	w27, w27, w19, ror #19
	mla	v12.4s, v29.4s, v24.s[1]
	eor	w28, w13, w6
	shl	v31.4s, v1.4s, #12
	bsl	v10.16b, v1.16b, v16.16b
	eor	w26, w26, w23, lsr #3
	shl	v14.4s, v1.4s, #21
	add	w2, w2, w14
	sri	v31.4s, v1.4s, #20
	add	v7.4s, v10.4s, v7.4s
	eor	w14, w27, w19, lsr #10
	usra	v12.4s, v29.4s, #6
	add	w20, w20, w25
	ushr	v29.4s, v5.4s, #10
	add	w12, w12, w26
	sri	v14.4s, v1.4s, #11
	ldr	w25, [x5, #236]
	zip2	v10.4s, v17.4s, v17.4s
	add	w12, w12, w14
	eor	v29.16b, v13.16b, v29.16b
	and	w14, w28, w1
	eor	v13.16b, v1.16b, v14.16b
	eor	w26, w1, w1, ror #14
	shrn	v14.2s, v9.2d, #18
	shrn	v9.2s, v9.2d, #7
	add	v4.4s, v12.4s, v4.4s
	eor	w14, w14, w6
	eor	v31.16b, v13.16b, v31.16b
	eor	w27, w20, w11
	shl	v13.4s, v4.4s, #27
	orr	w28, wzr, w8, ror #7
	mla	v7.4s, v31.4s, v24.s[0]
	add	w12, w12, w22
	shrn2	v9.4s, v15.2d, #7
	shrn2	v14.4s, v15.2d, #18
	add	v15.4s, v21.4s, v22.4s
	add	w6, w6, w25
	add	v26.4s, v26.4s, v29.4s
	add	w2, w2, w12
	bit	v21.16b, v11.16b, v4.16b
	and	w15, w27, w15
	ushr	v29.4s, v5.4s, #3
	ror	w22, w1, #6
	eor	v9.16b, v9.16b, v14.16b
	eor	w25, w20, w20, ror #9
	zip1	v14.4s, v17.4s, v17.4s
	add	w2, w2, w14
	add	v21.4s, v8.4s, v21.4s
	eor	w14, w28, w8, ror #18
	eor	v29.16b, v9.16b, v29.16b
	eor	w22, w22, w26, ror #11
	shrn	v8.2s, v14.2d, #19
	shrn	v9.2s, v14.2d, #17
	usra	v7.4s, v31.4s, #2
	ror	w26, w4, #17
	shl	v31.4s, v4.4s, #13
	eor	w14, w14, w8, lsr #3
	sri	v13.4s, v4.4s, #5
	add	w2, w2, w22
	ror	w22, w20, #2
	shrn2	v9.4s, v10.2d, #17
	sri	v31.4s, v4.4s, #19
	eor	w22, w22, w25, ror #13
	eor	v13.16b, v4.16b, v13.16b
	add	w14, w23, w14
	shrn2	v8.4s, v10.2d, #19
	eor	w15, w15, w11
	eor	v31.16b, v13.16b, v31.16b
	add	w3, w3, w2
	eor	v8.16b, v9.16b, v8.16b
	mla	v21.4s, v31.4s, v24.s[1]
	eor	w23, w26, w4, ror #19
	shl	v9.4s, v7.4s, #12
	eor	w23, w23, w4, lsr #10
	ushr	v13.4s, v17.4s, #10
	eor	w25, w3, w1
	ror	w26, w3, #6
	add	w2, w2, w15
	eor	v8.16b, v8.16b, v13.16b
	ror	w15, w12, #17
	add	v20.4s, v20.4s, v8.4s
	add	w2, w2, w22
	shl	v8.4s, v7.4s, #21
	eor	w22, w3, w3, ror #14
	sri	v9.4s, v7.4s, #20
	eor	w28, w1, w13
	usra	v21.4s, v31.4s, #6
	add	w14, w14, w16
	mla	v15.4s, v0.4s, v23.s[2]
	and	w28, w28, w3
	sri	v8.4s, v7.4s, #11
	eor	w30, w2, w20
	add	v31.4s, v21.4s, v16.4s
	add	w14, w14, w23
	eor	v13.16b, v7.16b, v1.16b
	ldr	w23, [x5, #240]
	eor	v8.16b, v7.16b, v8.16b
	add	w6, w6, w14
	bif	v16.16b, v1.16b, v13.16b
	eor	w28, w28, w13
	eor	v8.16b, v8.16b, v9.16b
	add	w6, w6, w28
	add	v16.4s, v16.4s, v12.4s
	shrn	v9.2s, v14.2d, #18
	shrn	v12.2s, v14.2d, #7
	mla	v16.4s, v8.4s, v24.s[0]
	ror	w28, w2, #2
	shl	v14.4s, v31.4s, #27
	eor	w22, w26, w22, ror #11
	shrn2	v9.4s, v10.2d, #18
	shrn2	v12.4s, v10.2d, #7
	add	v10.4s, v11.4s, v5.4s
	eor	w26, w2, w2, ror #9
	bit	v11.16b, v4.16b, v31.16b
	add	w13, w13, w23
	sri	v14.4s, v31.4s, #5
	eor	w23, w28, w26, ror #13
	usra	v16.4s, v8.4s, #2
	orr	w26, wzr, w0, ror #7
	eor	v8.16b, v31.16b, v14.16b
	mla	v10.4s, v0.4s, v23.s[3]
	add	v23.4s, v15.4s, v11.4s
	shl	v11.4s, v31.4s, #13
	eor	w26, w26, w0, ror #18
	shl	v14.4s, v16.4s, #21
	add	w6, w6, w22
	ushr	v15.4s, v17.4s, #3
	add	w7, w7, w6
	eor	v9.16b, v12.16b, v9.16b
	eor	w15, w15, w12, ror #19
	sri	v11.4s, v31.4s, #19
	bsl	v13.16b, v16.16b, v7.16b
	orr	w22, wzr, w10, ror #7
	eor	v9.16b, v9.16b, v15.16b
	and	w27, w30, w27
	sri	v14.4s, v16.4s, #11
	eor	v8.16b, v8.16b, v11.16b
	eor	w27, w27, w20
	shl	v11.4s, v16.4s, #12
	add	w6, w6, w27
	mla	v23.4s, v8.4s, v24.s[1]
	add	w6, w6, w23
	add	v21.4s, v13.4s, v21.4s
	ror	w23, w7, #6
	add	v9.4s, v5.4s, v9.4s
	eor	w22, w22, w10, ror #18
	sri	v11.4s, v16.4s, #20
	add	v2.4s, v2.4s, v17.4s
	eor	w15, w15, w12, lsr #10
	eor	v12.16b, v16.16b, v14.16b
	ror	w27, w6, #2
	eor	v11.16b, v12.16b, v11.16b
	usra	v23.4s, v8.4s, #6
	eor	w26, w26, w0, lsr #3
	zip2	v8.4s, v26.4s, v26.4s
	eor	w28, w6, w6, ror #9
	zip1	v12.4s, v26.4s, v26.4s
	add	w8, w8, w26
	add	v1.4s, v23.4s, v1.4s
	and	w25, w25, w7
	shrn	v13.2s, v12.2d, #17
	shrn	v14.2s, v12.2d, #19
	mla	v21.4s, v11.4s, v24.s[0]
	shrn2	v13.4s, v8.2d, #17
	shrn2	v14.4s, v8.2d, #19
	ushr	v15.4s, v26.4s, #10
	add	w8, w8, w17
	eor	v13.16b, v13.16b, v14.16b
	eor	w25, w25, w1
	eor	v13.16b, v13.16b, v15.16b
	eor	w26, w7, w7, ror #14
	ushr	v14.4s, v26.4s, #3
	shrn	v15.2s, v12.2d, #18
	shrn	v12.2s, v12.2d, #7
	usra	v21.4s, v11.4s, #2
	eor	w23, w23, w26, ror #11
	shl	v11.4s, v1.4s, #27
	add	w8, w8, w15
	add	v3.4s, v3.4s, v13.4s
	add	w13, w13, w8
	shrn2	v15.4s, v8.2d, #18
	shrn2	v12.4s, v8.2d, #7
	add	v8.4s, v4.4s, v17.4s
	eor	v12.16b, v12.16b, v15.16b
	ror	w15, w14, #17
	shl	v13.4s, v21.4s, #12
	add	w13, w13, w25
	sri	v11.4s, v1.4s, #5
	add	w13, w13, w23
	shl	v15.4s, v1.4s, #13
	eor	w22, w22, w10, lsr #3
	bit	v4.16b, v31.16b, v1.16b
	sri	v13.4s, v21.4s, #20
	eor	w23, w6, w2
	add	w11, w11, w13
	eor	w25, w27, w28, ror #13
	sri	v15.4s, v1.4s, #19
	and	w26, w23, w30
	eor	v12.16b, v12.16b, v14.16b
	eor	w27, w7, w3
	add	v29.4s, v22.4s, v29.4s
	eor	w26, w26, w2
	eor	v11.16b, v1.16b, v11.16b
	and	w27, w27, w11
	shl	v14.4s, v21.4s, #21
	add	w13, w13, w26
	add	v4.4s, v10.4s, v4.4s
	eor	w15, w15, w14, ror #19
	zip1	v10.4s, v20.4s, v20.4s
	eor	w26, w11, w11, ror #14
	eor	v11.16b, v11.16b, v15.16b
	eor	w15, w15, w14, lsr #10
	mla	v4.4s, v11.4s, v24.s[1]
	ldr	w28, [x5, #244]
	ldr	q15, [x5, #240]
	add	w0, w0, w22
	sri	v14.4s, v21.4s, #11
	add	w0, w0, w21
	usra	v4.4s, v11.4s, #6
	orr	w22, wzr, w9, ror #7
	add	v17.4s, v17.4s, v12.4s
	add	w30, w9, w19
	eor	v11.16b, v21.16b, v14.16b
	add	w0, w0, w15
	add	v12.4s, v4.4s, v7.4s
	add	w13, w13, w25
	eor	v14.16b, v21.16b, v16.16b
	eor	w15, w27, w3
	eor	v11.16b, v11.16b, v13.16b
	str	q17, [sp, #368]
	bif	v7.16b, v16.16b, v14.16b
	shrn	v17.2s, v10.2d, #19
	shrn	v13.2s, v10.2d, #17
	add	v7.4s, v7.4s, v23.4s
	eor	w25, w13, w13, ror #9
	zip2	v23.4s, v20.4s, v20.4s
	add	w1, w1, w28
	mla	v8.4s, v0.4s, v15.s[0]
	shrn2	v17.4s, v23.2d, #19
	shrn2	v13.4s, v23.2d, #17
	mla	v7.4s, v11.4s, v24.s[0]
	eor	w22, w22, w9, ror #18
	eor	v17.16b, v13.16b, v17.16b
	eor	w9, w22, w9, lsr #3
	add	v27.4s, v27.4s, v26.4s
	ror	w22, w8, #17
	ushr	v13.4s, v20.4s, #10
	eor	w27, w13, w6
	usra	v7.4s, v11.4s, #2
	eor	v17.16b, v17.16b, v13.16b
	add	v11.4s, v31.4s, v26.4s
	ror	w28, w11, #6
	bsl	v14.16b, v7.16b, v21.16b
	add	w1, w1, w0
	add	v6.4s, v6.4s, v17.4s
	eor	w26, w28, w26, ror #11
	add	v4.4s, v14.4s, v4.4s
	eor	w22, w22, w8, ror #19
	shl	v17.4s, v12.4s, #27
	add	w1, w1, w15
	bit	v31.16b, v1.16b, v12.16b
	add	w9, w10, w9
	sri	v17.4s, v12.4s, #5
	add	w9, w9, w24
	shl	v13.4s, v12.4s, #13
	ldr	w10, [x5, #248]
	shrn	v14.2s, v10.2d, #7
	shrn	v10.2s, v10.2d, #18
	add	v31.4s, v8.4s, v31.4s
	ror	w15, w13, #2
	shrn2	v14.4s, v23.2d, #7
	shrn2	v10.4s, v23.2d, #18
	mla	v11.4s, v0.4s, v15.s[1]
	add	w1, w1, w26
	shl	v23.4s, v7.4s, #21
	add	w20, w20, w1
	sri	v13.4s, v12.4s, #19
	eor	w22, w22, w8, lsr #10
	eor	v17.16b, v12.16b, v17.16b
	add	w9, w9, w22
	eor	v17.16b, v17.16b, v13.16b
	add	v8.4s, v1.4s, v20.4s
	eor	w22, w11, w7
	eor	v10.16b, v14.16b, v10.16b
	and	w23, w27, w23
	sri	v23.4s, v7.4s, #11
	ror	w26, w0, #17
	mla	v31.4s, v17.4s, v24.s[1]
	and	w22, w22, w20
	eor	v23.16b, v7.16b, v23.16b
	eor	w23, w23, w6
	ushr	v13.4s, v20.4s, #3
	add	w3, w3, w10
	shl	v14.4s, v7.4s, #12
	eor	w10, w15, w25, ror #13
	usra	v31.4s, v17.4s, #6
	add	w1, w1, w23
	sri	v14.4s, v7.4s, #20
	ror	w15, w20, #6
	eor	v17.16b, v10.16b, v13.16b
	add	w1, w1, w10
	add	v16.4s, v31.4s, v16.4s
	add	w3, w3, w9
	eor	v23.16b, v23.16b, v14.16b
	eor	w10, w20, w11
	bit	v1.16b, v12.16b, v16.16b
	mla	v4.4s, v23.4s, v24.s[0]
	eor	w23, w26, w0, ror #19
	add	v25.4s, v25.4s, v3.4s
	eor	w25, w20, w20, ror #14
	zip2	v10.4s, v3.4s, v3.4s
	eor	w26, w1, w1, ror #9
	add	v1.4s, v11.4s, v1.4s
	eor	w23, w23, w0, lsr #10
	shl	v11.4s, v16.4s, #27
	eor	w15, w15, w25, ror #11
	zip1	v13.4s, v3.4s, v3.4s
	eor	w25, w1, w13
	usra	v4.4s, v23.4s, #2
	ror	w28, w9, #17
	shl	v23.4s, v16.4s, #13
	add	w23, w30, w23
	sri	v11.4s, v16.4s, #5
	and	w27, w25, w27
	add	v17.4s, v26.4s, v17.4s
	ror	w30, w1, #2
	shrn	v26.2s, v13.2d, #17
	shrn	v14.2s, v13.2d, #19
	eor	v11.16b, v16.16b, v11.16b
	eor	w22, w22, w7
	sri	v23.4s, v16.4s, #19
	add	w3, w3, w22
	shrn2	v26.4s, v10.2d, #17
	shrn2	v14.4s, v10.2d, #19
	eor	v23.16b, v11.16b, v23.16b
	add	w3, w3, w15
	eor	v26.16b, v26.16b, v14.16b
	ldr	w15, [x5, #252]
	mla	v1.4s, v23.4s, v24.s[1]
	ushr	v11.4s, v3.4s, #10
	eor	w22, w27, w13
	mla	v8.4s, v0.4s, v15.s[2]
	eor	v26.16b, v26.16b, v11.16b
	add	w2, w2, w3
	usra	v1.4s, v23.4s, #6
	eor	w26, w30, w26, ror #13
	eor	v23.16b, v4.16b, v7.16b
	and	w10, w10, w2
	shl	v11.4s, v4.4s, #21
	add	v22.4s, v22.4s, v26.4s
	add	w3, w3, w22
	add	v26.4s, v1.4s, v21.4s
	eor	w22, w28, w9, ror #19
	bif	v21.16b, v7.16b, v23.16b
	add	w3, w3, w26
	sri	v11.4s, v4.4s, #11
	add	w7, w7, w15
	shrn	v14.2s, v13.2d, #7
	shrn	v13.2s, v13.2d, #18
	add	v30.4s, v30.4s, v20.4s
	eor	w15, w2, w2, ror #14
	add	v21.4s, v21.4s, v31.4s
	ror	w26, w2, #6
	shrn2	v13.4s, v10.2d, #18
	shrn2	v14.4s, v10.2d, #7
	add	v31.4s, v12.4s, v3.4s
	shl	v10.4s, v4.4s, #12
	eor	w15, w26, w15, ror #11
	mla	v31.4s, v0.4s, v15.s[3]
	add	w7, w7, w23
	shl	v15.4s, v26.4s, #27
	eor	v11.16b, v4.16b, v11.16b
	sri	v10.4s, v4.4s, #20
	ldr	w26, [x5, #260]
	eor	v13.16b, v14.16b, v13.16b
	eor	w27, w3, w1
	ushr	v14.4s, v3.4s, #3
	and	w25, w27, w25
	eor	v10.16b, v11.16b, v10.16b
	ldr	w28, [x5, #256]
	shl	v11.4s, v26.4s, #13
	eor	w30, w3, w3, ror #9
	bit	v12.16b, v16.16b, v26.16b
	eor	w22, w22, w9, lsr #10
	mla	v21.4s, v10.4s, v24.s[0]
	eor	w10, w10, w11
	add	v28.4s, v28.4s, v6.4s
	add	w7, w7, w10
	sri	v11.4s, v26.4s, #19
	ror	w10, w3, #2
	eor	v13.16b, v13.16b, v14.16b
	eor	w25, w25, w1
	add	v8.4s, v8.4s, v12.4s
	add	w7, w7, w15
	sri	v15.4s, v26.4s, #5
	usra	v21.4s, v10.4s, #2
	add	w15, w7, w25
	zip1	v10.4s, v6.4s, v6.4s
	ror	w25, w23, #17
	add	v20.4s, v20.4s, v13.4s
	eor	v12.16b, v26.16b, v15.16b
	eor	v11.16b, v12.16b, v11.16b
	add	w6, w6, w7
	add	w7, w4, w22
	eor	w22, w2, w20
	shl	v12.4s, v21.4s, #12
	eor	w10, w10, w30, ror #13
	bsl	v23.16b, v21.16b, v4.16b
	mla	v8.4s, v11.4s, v24.s[1]
	and	w22, w22, w6
	zip2	v13.4s, v6.4s, v6.4s
	add	w11, w11, w28
	add	v1.4s, v23.4s, v1.4s
	add	w11, w11, w7
	sri	v12.4s, v21.4s, #20
	add	w26, w20, w26
	shl	v23.4s, v21.4s, #21
	ror	w28, w6, #6
	add	v14.4s, v16.4s, v6.4s
	usra	v8.4s, v11.4s, #6
	eor	w30, w6, w6, ror #14
	sri	v23.4s, v21.4s, #11
	add	w10, w15, w10
	shrn	v11.2s, v10.2d, #7
	shrn	v15.2s, v10.2d, #19
	eor	v23.16b, v21.16b, v23.16b
	eor	w15, w22, w20
	eor	v23.16b, v23.16b, v12.16b
	ror	w20, w10, #2
	add	v7.4s, v8.4s, v7.4s
	add	w11, w11, w15
	shrn	v12.2s, v10.2d, #17
	shrn	v10.2s, v10.2d, #18
	mla	v1.4s, v23.4s, v24.s[0]
	shrn2	v12.4s, v13.2d, #17
	shrn2	v15.4s, v13.2d, #19
	bit	v16.16b, v26.16b, v7.16b
	eor	w15, w10, w3
	eor	v12.16b, v12.16b, v15.16b
	eor	w22, w28, w30, ror #11
	ushr	v15.4s, v6.4s, #10
	eor	w28, w6, w2
	usra	v1.4s, v23.4s, #2
	and	w27, w15, w27
	shrn2	v10.4s, v13.2d, #18
	shrn2	v11.4s, v13.2d, #7
	shl	v23.4s, v7.4s, #27
	eor	w30, w10, w10, ror #9
	eor	v10.16b, v11.16b, v10.16b
	eor	w27, w27, w3
	shl	v11.4s, v7.4s, #13
	add	w11, w11, w22
	ushr	v13.4s, v6.4s, #3
	add	w13, w13, w11
	sri	v11.4s, v7.4s, #19
	and	w22, w28, w13
	eor	v10.16b, v10.16b, v13.16b
	sri	v23.4s, v7.4s, #5
	add	w11, w11, w27
	add	v16.4s, v31.4s, v16.4s
	eor	w20, w20, w30, ror #13
	eor	v23.16b, v7.16b, v23.16b
	eor	v23.16b, v23.16b, v11.16b
	ldr	w27, [x5, #112]
	add	v3.4s, v3.4s, v10.4s
	add	w11, w11, w20
	mla	v16.4s, v23.4s, v24.s[1]
	eor	w20, w25, w23, ror #19
	shl	v31.4s, v1.4s, #12
	eor	w25, w11, w10
	ldr	q10, [x5, #256]
	eor	w20, w20, w23, lsr #10
	usra	v16.4s, v23.4s, #6
	add	w20, w12, w20
	zip1	v23.4s, v22.4s, v22.4s
	shl	v11.4s, v1.4s, #21
	str	q3, [sp, #384]
	add	v3.4s, v16.4s, v4.4s
	add	w26, w26, w20
	sri	v11.4s, v1.4s, #11
	eor	v13.16b, v1.16b, v21.16b
	eor	w22, w22, w2
	eor	v12.16b, v12.16b, v15.16b
	eor	w28, w13, w13, ror #14
	bif	v4.16b, v21.16b, v13.16b
	add	w22, w26, w22
	mla	v14.4s, v0.4s, v10.s[0]
	ror	w26, w13, #6
	add	v4.4s, v4.4s, v8.4s
	ror	w30, w11, #2
	eor	v8.16b, v1.16b, v11.16b
	and	w15, w25, w15
	add	v5.4s, v5.4s, v12.4s
	eor	w26, w26, w28, ror #11
	zip2	v11.4s, v22.4s, v22.4s
	eor	w28, w11, w11, ror #9
	sri	v31.4s, v1.4s, #20
	eor	w15, w15, w10
	shrn	v12.2s, v23.2d, #17
	shrn	v15.2s, v23.2d, #19
	eor	v31.16b, v8.16b, v31.16b
	eor	w28, w30, w28, ror #13
	shrn2	v15.4s, v11.2d, #19
	shrn2	v12.4s, v11.2d, #17
	mla	v4.4s, v31.4s, v24.s[0]
	add	w22, w22, w26
	eor	v8.16b, v12.16b, v15.16b
	add	w15, w22, w15
	add	v12.4s, v26.4s, v22.4s
	ushr	v15.4s, v22.4s, #10
	ror	w26, w7, #17
	usra	v4.4s, v31.4s, #2
	add	w1, w1, w22
	shl	v31.4s, v3.4s, #27
	eor	w22, w13, w6
	eor	v8.16b, v8.16b, v15.16b
	eor	w26, w26, w7, ror #19
	shrn	v15.2s, v23.2d, #7
	shrn	v23.2s, v23.2d, #18
	add	v2.4s, v2.4s, v8.4s
	ldr	w30, [x5, #264]
	shl	v8.4s, v3.4s, #13
	shrn2	v15.4s, v11.2d, #7
	shrn2	v23.4s, v11.2d, #18
	mla	v12.4s, v0.4s, v10.s[1]
	add	w2, w2, w30
	sri	v31.4s, v3.4s, #5
	add	w15, w15, w28
	eor	v23.16b, v15.16b, v23.16b
	shl	v11.4s, v4.4s, #21
	orr	w28, wzr, w16, ror #7
	sri	v8.4s, v3.4s, #19
	bit	v26.16b, v7.16b, v3.16b
	eor	w26, w26, w7, lsr #10
	ldr	q15, [x5, #112]
	add	w26, w14, w26
	eor	v31.16b, v3.16b, v31.16b
	and	w22, w22, w1
	sri	v11.4s, v4.4s, #11
	add	w26, w26, w27
	eor	v31.16b, v31.16b, v8.16b
	ror	w27, w1, #6
	add	v26.4s, v14.4s, v26.4s
	eor	w28, w28, w16, ror #18
	shl	v8.4s, v4.4s, #12
	add	w2, w2, w26
	add	v5.4s, v5.4s, v15.4s
	eor	w30, w1, w1, ror #14
	mla	v26.4s, v31.4s, v24.s[1]
	eor	w22, w22, w6
	ushr	v14.4s, v22.4s, #3
	eor	w27, w27, w30, ror #11
	sri	v8.4s, v4.4s, #20
	ror	w30, w15, #2
	eor	v23.16b, v23.16b, v14.16b
	add	w2, w2, w22
	usra	v26.4s, v31.4s, #6
	eor	w22, w15, w11
	bsl	v13.16b, v4.16b, v1.16b
	add	w2, w2, w27
	add	v18.4s, v18.4s, v22.4s
	add	v21.4s, v26.4s, v21.4s
	and	w25, w22, w25
	zip1	v31.4s, v5.4s, v5.4s
	add	w3, w3, w2
	add	v6.4s, v6.4s, v23.4s
	eor	w25, w25, w11
	add	v23.4s, v7.4s, v5.4s
	add	w2, w2, w25
	bit	v7.16b, v3.16b, v21.16b
	eor	w25, w28, w16, lsr #3
	add	v16.4s, v13.4s, v16.4s
	shl	v13.4s, v21.4s, #13
	ror	w27, w20, #17
	eor	v11.16b, v4.16b, v11.16b
	add	v7.4s, v12.4s, v7.4s
	add	w25, w25, w8
	shl	v12.4s, v21.4s, #27
	eor	w27, w27, w20, ror #19
	eor	v8.16b, v11.16b, v8.16b
	mla	v16.4s, v8.4s, v24.s[0]
	eor	w28, w15, w15, ror #9
	zip2	v11.4s, v5.4s, v5.4s
	eor	w27, w27, w20, lsr #10
	sri	v13.4s, v21.4s, #19
	add	w25, w25, w27
	mla	v23.4s, v0.4s, v10.s[2]
	eor	w27, w30, w28, ror #13
	sri	v12.4s, v21.4s, #5
	ror	w28, w3, #6
	shrn	v14.2s, v31.2d, #17
	shrn	v15.2s, v31.2d, #19
	usra	v16.4s, v8.4s, #2
	ldr	w30, [x5, #96]
	shrn	v8.2s, v31.2d, #7
	eor	v12.16b, v21.16b, v12.16b
	add	w25, w25, w30
	shrn2	v15.4s, v11.2d, #19
	shrn2	v14.4s, v11.2d, #17
	shrn	v31.2s, v31.2d, #18
	eor	w30, w1, w13
	eor	v14.16b, v14.16b, v15.16b
	add	w2, w2, w27
	eor	v12.16b, v12.16b, v13.16b
	and	w27, w30, w3
	ushr	v13.4s, v5.4s, #10
	ldr	w30, [x5, #268]
	add	v19.4s, v19.4s, v5.4s
	shl	v15.4s, v16.4s, #21
	add	w6, w6, w30
	mla	v7.4s, v12.4s, v24.s[1]
	eor	w27, w27, w13
	eor	v13.16b, v14.16b, v13.16b
	add	w6, w6, w25
	add	v27.4s, v27.4s, v13.4s
	eor	w30, w3, w3, ror #14
	shl	v13.4s, v16.4s, #12
	add	w6, w6, w27
	ldr	q14, [x5, #96]
	eor	w27, w28, w30, ror #11
	usra	v7.4s, v12.4s, #6
	eor	w28, w2, w2, ror #9
	shrn2	v8.4s, v11.2d, #7
	shrn2	v31.4s, v11.2d, #18
	sri	v13.4s, v16.4s, #20
	add	w6, w6, w27
	add	v11.4s, v7.4s, v1.4s
	eor	v12.16b, v16.16b, v4.16b
	eor	w27, w2, w15
	sri	v15.4s, v16.4s, #11
	and	w22, w27, w22
	bif	v1.16b, v4.16b, v12.16b
	eor	w22, w22, w15
	add	v2.4s, v2.4s, v14.4s
	ror	w30, w2, #2
	eor	v31.16b, v8.16b, v31.16b
	eor	w28, w30, w28, ror #13
	ushr	v8.4s, v5.4s, #3
	add	w22, w6, w22
	add	v14.4s, v3.4s, v2.4s
	add	w6, w10, w6
	add	v1.4s, v1.4s, v26.4s
	ror	w10, w26, #17
	eor	v26.16b, v16.16b, v15.16b
	eor	v26.16b, v26.16b, v13.16b
	eor	w10, w10, w26, ror #19
	mla	v1.4s, v26.4s, v24.s[0]
	orr	w30, wzr, w17, ror #7
	shl	v13.4s, v11.4s, #27
	eor	w30, w30, w17, ror #18
	eor	v31.16b, v31.16b, v8.16b
	add	w22, w22, w28
	bit	v3.16b, v21.16b, v11.16b
	eor	w28, w30, w17, lsr #3
	zip1	v8.4s, v2.4s, v2.4s
	add	w16, w16, w28
	usra	v1.4s, v26.4s, #2
	ldr	w28, [x5, #272]
	shl	v26.4s, v11.4s, #13
	add	w16, w16, w0
	add	v22.4s, v22.4s, v31.4s
	add	w13, w13, w28
	zip2	v31.4s, v2.4s, v2.4s
	sri	v13.4s, v11.4s, #5
	eor	w10, w10, w26, lsr #10
	add	v3.4s, v23.4s, v3.4s
	add	w10, w16, w10
	bsl	v12.16b, v1.16b, v16.16b
	eor	w16, w22, w22, ror #9
	shrn	v23.2s, v8.2d, #17
	shrn	v15.2s, v8.2d, #19
	sri	v26.4s, v11.4s, #19
	eor	v13.16b, v11.16b, v13.16b
	eor	w28, w6, w6, ror #14
	add	v7.4s, v12.4s, v7.4s
	ror	w30, w6, #6
	eor	v26.16b, v13.16b, v26.16b
	eor	w28, w30, w28, ror #11
	mla	v14.4s, v0.4s, v10.s[3]
	add	w13, w13, w10
	shl	v10.4s, v1.4s, #21
	eor	w30, w3, w1
	mla	v3.4s, v26.4s, v24.s[1]
	and	w30, w30, w6
	ushr	v12.4s, v2.4s, #10
	eor	w30, w30, w1
	sri	v10.4s, v1.4s, #11
	add	w13, w13, w30
	shl	v13.4s, v1.4s, #12
	eor	w30, w22, w2
	usra	v3.4s, v26.4s, #6
	eor	v26.16b, v1.16b, v10.16b
	shrn2	v15.4s, v31.2d, #19
	shrn2	v23.4s, v31.2d, #17
	add	v4.4s, v3.4s, v4.4s
	add	w13, w13, w28
	add	v10.4s, v21.4s, v27.4s
	and	w27, w30, w27
	bit	v21.16b, v11.16b, v4.16b
	add	w11, w11, w13
	eor	v23.16b, v23.16b, v15.16b
	orr	w28, wzr, w21, ror #7
	shl	v15.4s, v4.4s, #27
	eor	w27, w27, w2
	add	v21.4s, v14.4s, v21.4s
	eor	w28, w28, w21, ror #18
	sri	v15.4s, v4.4s, #5
	add	w13, w13, w27
	sri	v13.4s, v1.4s, #20
	ror	w27, w25, #17
	ushr	v14.4s, v2.4s, #3
	eor	w28, w28, w21, lsr #3
	eor	v15.16b, v4.16b, v15.16b
	add	w17, w17, w28
	eor	v26.16b, v26.16b, v13.16b
	eor	w27, w27, w25, ror #19
	mla	v7.4s, v26.4s, v24.s[0]
	eor	w27, w27, w25, lsr #10
	shl	v13.4s, v4.4s, #13
	ror	w28, w22, #2
	eor	v23.16b, v23.16b, v12.16b
	add	w17, w17, w9
	shrn	v12.2s, v8.2d, #18
	shrn	v8.2s, v8.2d, #7
	sri	v13.4s, v4.4s, #19
	usra	v7.4s, v26.4s, #2
	eor	w16, w28, w16, ror #13
	add	v23.4s, v30.4s, v23.4s
	shrn2	v12.4s, v31.2d, #18
	shrn2	v8.4s, v31.2d, #7
	eor	v26.16b, v15.16b, v13.16b
	add	v30.4s, v9.4s, v27.4s
	add	w17, w17, w27
	shl	v31.4s, v7.4s, #21
	eor	w27, w6, w3
	ldr	q9, [x5, #272]
	add	w13, w13, w16
	shl	v13.4s, v7.4s, #12
	sri	v31.4s, v7.4s, #11
	and	w16, w27, w11
	add	v15.4s, v11.4s, v23.4s
	eor	v8.16b, v8.16b, v12.16b
	eor	w16, w16, w3
	mla	v21.4s, v26.4s, v24.s[1]
	ldr	w27, [x5, #276]
	eor	v12.16b, v7.16b, v1.16b
	mla	v10.4s, v0.4s, v9.s[0]
	add	w1, w1, w27
	sri	v13.4s, v7.4s, #20
	add	w1, w1, w17
	usra	v21.4s, v26.4s, #6
	eor	w27, w11, w11, ror #14
	eor	v26.16b, v8.16b, v14.16b
	ror	w28, w11, #6
	zip2	v8.4s, v27.4s, v27.4s
	add	w1, w1, w16
	add	v14.4s, v21.4s, v16.4s
	ror	w16, w13, #2
	bif	v16.16b, v1.16b, v12.16b
	eor	w27, w28, w27, ror #11
	eor	v31.16b, v7.16b, v31.16b
	add	w1, w1, w27
	add	v5.4s, v5.4s, v26.4s
	eor	w27, w13, w13, ror #9
	add	v3.4s, v16.4s, v3.4s
	eor	v16.16b, v31.16b, v13.16b
	eor	w28, w13, w22
	zip1	v26.4s, v27.4s, v27.4s
	and	w30, w28, w30
	shl	v31.4s, v14.4s, #13
	eor	w16, w16, w27, ror #13
	mla	v3.4s, v16.4s, v24.s[0]
	orr	w27, wzr, w24, ror #7
	bit	v11.16b, v4.16b, v14.16b
	eor	w30, w30, w22
	add	v29.4s, v29.4s, v2.4s
	eor	w27, w27, w24, ror #18
	add	v10.4s, v10.4s, v11.4s
	eor	w27, w27, w24, lsr #3
	shrn	v11.2s, v26.2d, #17
	shrn	v13.2s, v26.2d, #19
	usra	v3.4s, v16.4s, #2
	shrn2	v13.4s, v8.2d, #19
	shrn2	v11.4s, v8.2d, #17
	shl	v16.4s, v14.4s, #27
	add	w30, w1, w30
	bsl	v12.16b, v3.16b, v7.16b
	add	w16, w30, w16
	sri	v16.4s, v14.4s, #5
	ldr	w30, [x5, #280]
	add	v21.4s, v12.4s, v21.4s
	add	w1, w15, w1
	ushr	v12.4s, v27.4s, #10
	add	w15, w21, w27
	sri	v31.4s, v14.4s, #19
	eor	v16.16b, v14.16b, v16.16b
	eor	w21, w1, w1, ror #14
	eor	v16.16b, v16.16b, v31.16b
	eor	w27, w11, w6
	shl	v31.4s, v3.4s, #12
	and	w27, w27, w1
	mla	v10.4s, v16.4s, v24.s[1]
	add	w15, w15, w23
	eor	v11.16b, v11.16b, v13.16b
	add	w3, w3, w30
	eor	v11.16b, v11.16b, v12.16b
	eor	w27, w27, w6
	shl	v12.4s, v3.4s, #21
	ror	w30, w10, #17
	shrn	v13.2s, v26.2d, #18
	shrn	v26.2s, v26.2d, #7
	sri	v12.4s, v3.4s, #11
	eor	w30, w30, w10, ror #19
	sri	v31.4s, v3.4s, #20
	eor	w30, w30, w10, lsr #10
	eor	v12.16b, v3.16b, v12.16b
	eor	v31.16b, v12.16b, v31.16b
	usra	v10.4s, v16.4s, #6
	add	w15, w15, w30
	ushr	v16.4s, v27.4s, #3
	add	v25.4s, v25.4s, v11.4s
	eor	w30, w16, w13
	shrn2	v26.4s, v8.2d, #7
	shrn2	v13.4s, v8.2d, #18
	zip2	v8.4s, v23.4s, v23.4s
	add	w3, w3, w15
	mla	v21.4s, v31.4s, v24.s[0]
	add	w3, w3, w27
	add	v1.4s, v10.4s, v1.4s
	and	w27, w30, w28
	eor	v26.16b, v26.16b, v13.16b
	eor	w27, w27, w13
	eor	v16.16b, v26.16b, v16.16b
	ror	w28, w1, #6
	usra	v21.4s, v31.4s, #2
	eor	w21, w28, w21, ror #11
	mla	v15.4s, v0.4s, v9.s[1]
	add	w3, w3, w21
	add	v26.4s, v4.4s, v25.4s
	eor	w21, w16, w16, ror #9
	shl	v31.4s, v1.4s, #27
	add	w27, w3, w27
	zip1	v11.4s, v23.4s, v23.4s
	add	w2, w2, w3
	sri	v31.4s, v1.4s, #5
	orr	w3, wzr, w19, ror #7
	add	v2.4s, v2.4s, v16.4s
	eor	v16.16b, v1.16b, v31.16b
	eor	w3, w3, w19, ror #18
	bit	v4.16b, v14.16b, v1.16b
	ror	w28, w16, #2
	shl	v31.4s, v1.4s, #13
	eor	w3, w3, w19, lsr #3
	shrn	v12.2s, v11.2d, #19
	shrn	v13.2s, v11.2d, #17
	add	v4.4s, v15.4s, v4.4s
	add	w3, w24, w3
	shrn2	v12.4s, v8.2d, #19
	ror	w24, w17, #17
	sri	v31.4s, v1.4s, #19
	eor	w24, w24, w17, ror #19
	eor	w21, w28, w21, ror #13
	shrn2	v13.4s, v8.2d, #17
	ushr	v15.4s, v23.4s, #3
	ldr	w28, [x5, #284]
	eor	v16.16b, v16.16b, v31.16b
	eor	w24, w24, w17, lsr #10
	eor	v31.16b, v13.16b, v12.16b
	add	w21, w27, w21
	ushr	v12.4s, v23.4s, #10
	add	w3, w3, w7
	mla	v4.4s, v16.4s, v24.s[1]
	add	w6, w6, w28
	eor	v31.16b, v31.16b, v12.16b
	add	w3, w3, w24
	add	v28.4s, v28.4s, v31.4s
	ror	w24, w2, #6
	eor	v31.16b, v21.16b, v3.16b
	eor	w27, w2, w2, ror #14
	shl	v12.4s, v21.4s, #21
	usra	v4.4s, v16.4s, #6
	eor	w24, w24, w27, ror #11
	shrn	v16.2s, v11.2d, #7
	shrn	v11.2s, v11.2d, #18
	shl	v13.4s, v21.4s, #12
	sri	v12.4s, v21.4s, #11
	add	w6, w6, w3
	sri	v13.4s, v21.4s, #20
	eor	w27, w1, w11
	shrn2	v16.4s, v8.2d, #7
	shrn2	v11.4s, v8.2d, #18
	mla	v26.4s, v0.4s, v9.s[2]
	add	v8.4s, v4.4s, v7.4s
	and	w27, w27, w2
	eor	v16.16b, v16.16b, v11.16b
	eor	w27, w27, w11
	eor	v11.16b, v21.16b, v12.16b
	eor	w28, w21, w16
	bif	v7.16b, v3.16b, v31.16b
	add	w6, w6, w27
	shl	v12.4s, v8.4s, #27
	and	w27, w28, w30
	add	v7.4s, v7.4s, v10.4s
	eor	w27, w27, w16
	add	v10.4s, v14.4s, v28.4s
	eor	v11.16b, v11.16b, v13.16b
	add	w6, w6, w24
	bit	v14.16b, v1.16b, v8.16b
	eor	v16.16b, v16.16b, v15.16b
	add	w24, w6, w27
	mla	v7.4s, v11.4s, v24.s[0]
	add	w6, w22, w6
	mla	v10.4s, v0.4s, v9.s[3]
	orr	w22, wzr, w4, ror #7
	zip1	v9.4s, v25.4s, v25.4s
	ror	w27, w21, #2
	add	v16.4s, v27.4s, v16.4s
	eor	w30, w21, w21, ror #9
	shl	v27.4s, v8.4s, #13
	eor	w22, w22, w4, ror #18
	sri	v12.4s, v8.4s, #5
	eor	w27, w27, w30, ror #13
	sri	v27.4s, v8.4s, #19
	ror	w30, w15, #17
	eor	v12.16b, v8.16b, v12.16b
	usra	v7.4s, v11.4s, #2
	eor	w30, w30, w15, ror #19
	eor	v27.16b, v12.16b, v27.16b
	eor	w30, w30, w15, lsr #10
	zip2	v11.4s, v25.4s, v25.4s
	eor	w22, w22, w4, lsr #3
	shrn	v12.2s, v9.2d, #17
	shrn	v13.2s, v9.2d, #19
	bsl	v31.16b, v7.16b, v21.16b
	add	w19, w19, w22
	shrn2	v12.4s, v11.2d, #17
	shrn2	v13.4s, v11.2d, #19
	ushr	v15.4s, v25.4s, #10
	ldr	w22, [x5, #288]
	eor	v12.16b, v12.16b, v13.16b
	add	w24, w24, w27
	eor	v12.16b, v12.16b, v15.16b
	add	w19, w19, w20
	shl	v13.4s, v7.4s, #12
	eor	w27, w2, w1
	shrn	v15.2s, v9.2d, #18
	shrn	v9.2s, v9.2d, #7
	add	v26.4s, v26.4s, v14.4s
	add	w11, w11, w22
	shl	v14.4s, v7.4s, #21
	add	w19, w19, w30
	mla	v26.4s, v27.4s, v24.s[1]
	ror	w22, w6, #6
	add	v18.4s, v18.4s, v12.4s
	eor	w30, w6, w6, ror #14
	sri	v14.4s, v7.4s, #11
	and	w27, w27, w6
	sri	v13.4s, v7.4s, #20
	shrn2	v9.4s, v11.2d, #7
	shrn2	v15.4s, v11.2d, #18
	ushr	v11.4s, v25.4s, #3
	eor	w27, w27, w1
	eor	v9.16b, v9.16b, v15.16b
	eor	w22, w22, w30, ror #11
	eor	v12.16b, v7.16b, v14.16b
	eor	w30, w24, w21
	add	v4.4s, v31.4s, v4.4s
	and	w28, w30, w28
	zip1	v31.4s, v28.4s, v28.4s
	add	w11, w11, w19
	eor	v12.16b, v12.16b, v13.16b
	eor	w28, w28, w21
	mla	v4.4s, v12.4s, v24.s[0]
	add	w11, w11, w27
	eor	v9.16b, v9.16b, v11.16b
	ror	w27, w24, #2
	usra	v26.4s, v27.4s, #6
	add	w11, w11, w22
	shrn	v27.2s, v31.2d, #17
	shrn	v11.2s, v31.2d, #19
	zip2	v13.4s, v28.4s, v28.4s
	add	w22, w11, w28
	add	v3.4s, v26.4s, v3.4s
	eor	w28, w24, w24, ror #9
	add	v14.4s, v1.4s, v18.4s
	add	w11, w13, w11
	ldr	q15, [sp, #368]
	orr	w13, wzr, w12, ror #7
	shrn2	v11.4s, v13.2d, #19
	shrn2	v27.4s, v13.2d, #17
	usra	v4.4s, v12.4s, #2
	eor	v27.16b, v27.16b, v11.16b
	eor	w13, w13, w12, ror #18
	shl	v11.4s, v3.4s, #27
	eor	w27, w27, w28, ror #13
	bit	v1.16b, v8.16b, v3.16b
	shl	v12.4s, v3.4s, #13
	eor	w13, w13, w12, lsr #3
	sri	v11.4s, v3.4s, #5
	add	w22, w22, w27
	sri	v12.4s, v3.4s, #19
	ror	w27, w3, #17
	add	v1.4s, v10.4s, v1.4s
	ldr	w28, [x5, #292]
	add	v10.4s, v15.4s, v23.4s
	eor	w27, w27, w3, ror #19
	eor	v11.16b, v3.16b, v11.16b
	add	w1, w1, w28
	shl	v15.4s, v4.4s, #21
	eor	w27, w27, w3, lsr #10
	add	v23.4s, v23.4s, v9.4s
	add	w4, w4, w13
	ushr	v9.4s, v28.4s, #10
	eor	w13, w6, w2
	sri	v15.4s, v4.4s, #11
	and	w13, w13, w11
	eor	v11.16b, v11.16b, v12.16b
	add	w4, w4, w26
	mla	v1.4s, v11.4s, v24.s[1]
	add	w4, w4, w27
	ldr	q12, [x5, #288]
	ror	w27, w11, #6
	eor	v27.16b, v27.16b, v9.16b
	add	w1, w1, w4
	usra	v1.4s, v11.4s, #6
	eor	w28, w11, w11, ror #14
	shl	v9.4s, v4.4s, #12
	eor	w13, w13, w2
	shrn	v11.2s, v31.2d, #18
	shrn	v31.2s, v31.2d, #7
	mla	v14.4s, v0.4s, v12.s[0]
	add	w1, w1, w13
	shrn2	v31.4s, v13.2d, #7
	shrn2	v11.4s, v13.2d, #18
	add	v17.4s, v17.4s, v25.4s
	eor	w13, w27, w28, ror #11
	add	v13.4s, v1.4s, v21.4s
	eor	w27, w22, w22, ror #9
	eor	v31.16b, v31.16b, v11.16b
	eor	v11.16b, v4.16b, v7.16b
	ror	w28, w22, #2
	eor	v15.16b, v4.16b, v15.16b
	add	w1, w1, w13
	sri	v9.4s, v4.4s, #20
	eor	w13, w28, w27, ror #13
	add	v19.4s, v19.4s, v27.4s
	eor	w27, w22, w24
	bif	v21.16b, v7.16b, v11.16b
	and	w28, w27, w30
	eor	v27.16b, v15.16b, v9.16b
	eor	w28, w28, w24
	add	v21.4s, v21.4s, v26.4s
	add	w28, w1, w28
	ushr	v26.4s, v28.4s, #3
	add	w1, w16, w1
	shl	v9.4s, v13.4s, #13
	ror	w16, w19, #17
	eor	v26.16b, v31.16b, v26.16b
	eor	w16, w16, w19, ror #19
	shl	v31.4s, v13.4s, #27
	add	w13, w28, w13
	add	v15.4s, v8.4s, v19.4s
	orr	w28, wzr, w14, ror #7
	add	v25.4s, v25.4s, v26.4s
	sri	v31.4s, v13.4s, #5
	eor	w16, w16, w19, lsr #10
	mla	v21.4s, v27.4s, v24.s[0]
	str	q25, [sp, #368]
	mla	v15.4s, v0.4s, v12.s[1]
	ldr	w30, [x5, #296]
	bit	v8.16b, v3.16b, v13.16b
	zip2	v25.4s, v18.4s, v18.4s
	eor	w28, w28, w14, ror #18
	sri	v9.4s, v13.4s, #19
	eor	w28, w28, w14, lsr #3
	add	v26.4s, v14.4s, v8.4s
	add	w12, w12, w28
	usra	v21.4s, v27.4s, #2
	add	w2, w2, w30
	zip1	v27.4s, v18.4s, v18.4s
	eor	v31.16b, v13.16b, v31.16b
	ror	w28, w1, #6
	shrn	v8.2s, v27.2d, #17
	shrn	v14.2s, v27.2d, #19
	bsl	v11.16b, v21.16b, v4.16b
	shrn2	v14.4s, v25.2d, #19
	shrn2	v8.4s, v25.2d, #17
	eor	v31.16b, v31.16b, v9.16b
	eor	w30, w1, w1, ror #14
	ushr	v9.4s, v18.4s, #10
	add	w12, w12, w25
	eor	v8.16b, v8.16b, v14.16b
	eor	w28, w28, w30, ror #11
	shl	v14.4s, v21.4s, #21
	eor	w30, w11, w6
	eor	v8.16b, v8.16b, v9.16b
	add	w12, w12, w16
	ldr	q9, [sp, #384]
	and	w16, w30, w1
	sri	v14.4s, v21.4s, #11
	mla	v26.4s, v31.4s, v24.s[1]
	add	w2, w2, w12
	add	v29.4s, v29.4s, v8.4s
	eor	v8.16b, v21.16b, v14.16b
	eor	w16, w16, w6
	add	v1.4s, v11.4s, v1.4s
	orr	w30, wzr, w8, ror #7
	shl	v11.4s, v21.4s, #12
	add	w2, w2, w16
	usra	v26.4s, v31.4s, #6
	add	w2, w2, w28
	shrn	v31.2s, v27.2d, #18
	shrn	v27.2s, v27.2d, #7
	sri	v11.4s, v21.4s, #20
	eor	w16, w13, w22
	ushr	v14.4s, v18.4s, #3
	add	w21, w21, w2
	add	v9.4s, v9.4s, v18.4s
	eor	w28, w30, w8, ror #18
	add	v7.4s, v26.4s, v7.4s
	eor	v8.16b, v8.16b, v11.16b
	and	w27, w16, w27
	shrn2	v27.4s, v25.2d, #7
	shrn2	v31.4s, v25.2d, #18
	zip1	v25.4s, v19.4s, v19.4s
	ror	w30, w13, #2
	eor	v27.16b, v27.16b, v31.16b
	eor	w27, w27, w22
	shl	v31.4s, v7.4s, #27
	eor	w28, w28, w8, lsr #3
	add	v20.4s, v20.4s, v28.4s
	add	w2, w2, w27
	add	v11.4s, v3.4s, v29.4s
	eor	w27, w13, w13, ror #9
	sri	v31.4s, v7.4s, #5
	add	w14, w14, w28
	eor	v27.16b, v27.16b, v14.16b
	eor	w27, w30, w27, ror #13
	shl	v14.4s, v7.4s, #13
	eor	w28, w1, w11
	mla	v1.4s, v8.4s, v24.s[0]
	add	v27.4s, v28.4s, v27.4s
	and	w28, w28, w21
	shrn	v28.2s, v25.2d, #17
	bit	v3.16b, v13.16b, v7.16b
	add	w2, w2, w27
	eor	v31.16b, v7.16b, v31.16b
	ldr	w27, [x5, #300]
	sri	v14.4s, v7.4s, #19
	ror	w30, w4, #17
	usra	v1.4s, v8.4s, #2
	add	w6, w6, w27
	eor	v31.16b, v31.16b, v14.16b
	eor	w27, w21, w21, ror #14
	add	v3.4s, v15.4s, v3.4s
	eor	w30, w30, w4, ror #19
	zip2	v8.4s, v19.4s, v19.4s
	eor	w30, w30, w4, lsr #10
	add	w14, w14, w10
	shrn	v14.2s, v25.2d, #19
	mla	v3.4s, v31.4s, v24.s[1]
	add	w14, w14, w30
	shrn2	v14.4s, v8.2d, #19
	shrn2	v28.4s, v8.2d, #17
	ushr	v15.4s, v19.4s, #10
	eor	w28, w28, w11
	eor	v28.16b, v28.16b, v14.16b
	ror	w30, w21, #6
	usra	v3.4s, v31.4s, #6
	add	w6, w6, w14
	shl	v31.4s, v1.4s, #21
	add	w6, w6, w28
	eor	v28.16b, v28.16b, v15.16b
	eor	w27, w30, w27, ror #11
	eor	v14.16b, v1.16b, v21.16b
	orr	w28, wzr, w0, ror #7
	add	v15.4s, v3.4s, v4.4s
	add	w6, w6, w27
	add	v28.4s, v30.4s, v28.4s
	eor	w27, w28, w0, ror #18
	bif	v4.16b, v21.16b, v14.16b
	sri	v31.4s, v1.4s, #11
	ror	w28, w2, #2
	shl	v30.4s, v1.4s, #12
	eor	w30, w2, w2, ror #9
	add	v4.4s, v4.4s, v26.4s
	add	w24, w24, w6
	shrn	v26.2s, v25.2d, #7
	shrn	v25.2s, v25.2d, #18
	mla	v11.4s, v0.4s, v12.s[2]
	eor	w28, w28, w30, ror #13
	shrn2	v25.4s, v8.2d, #18
	shrn2	v26.4s, v8.2d, #7
	ushr	v8.4s, v19.4s, #3
	eor	w30, w2, w13
	sri	v30.4s, v1.4s, #20
	and	w16, w30, w16
	eor	v25.16b, v26.16b, v25.16b
	eor	v26.16b, v1.16b, v31.16b
	eor	w27, w27, w0, lsr #3
	eor	v25.16b, v25.16b, v8.16b
	add	w8, w8, w27
	shl	v31.4s, v15.4s, #13
	add	w8, w8, w17
	add	v8.4s, v13.4s, v28.4s
	eor	v26.16b, v26.16b, v30.16b
	ldr	w27, [x5, #304]
	eor	w16, w16, w13
	mla	v8.4s, v0.4s, v12.s[3]
	add	w6, w6, w16
	sri	v31.4s, v15.4s, #19
	add	w11, w11, w27
	add	v18.4s, v18.4s, v25.4s
	ror	w16, w12, #17
	shl	v25.4s, v15.4s, #27
	eor	w27, w21, w1
	and	w27, w27, w24
	eor	w16, w16, w12, ror #19
	zip2	v30.4s, v29.4s, v29.4s
	eor	w16, w16, w12, lsr #10
	zip1	v12.4s, v29.4s, v29.4s
	add	w6, w6, w28
	bit	v13.16b, v7.16b, v15.16b
	add	w8, w8, w16
	sri	v25.4s, v15.4s, #5
	eor	w16, w24, w24, ror #14
	add	v11.4s, v11.4s, v13.4s
	ror	w28, w24, #6
	mla	v4.4s, v26.4s, v24.s[0]
	add	w11, w11, w8
	eor	v25.16b, v15.16b, v25.16b
	eor	w16, w28, w16, ror #11
	add	v6.4s, v6.4s, v19.4s
	eor	w27, w27, w1
	eor	v25.16b, v25.16b, v31.16b
	add	w11, w11, w27
	mla	v11.4s, v25.4s, v24.s[1]
	eor	w27, w6, w2
	usra	v4.4s, v26.4s, #2
	and	w28, w27, w30
	add	v22.4s, v22.4s, v29.4s
	shrn	v26.2s, v12.2d, #17
	shrn	v31.2s, v12.2d, #19
	usra	v11.4s, v25.4s, #6
	eor	w28, w28, w2
	bsl	v14.16b, v4.16b, v1.16b
	add	w11, w11, w16
	ushr	v25.4s, v29.4s, #10
	eor	w16, w6, w6, ror #9
	shrn2	v26.4s, v30.2d, #17
	shrn2	v31.4s, v30.2d, #19
	shl	v13.4s, v4.4s, #12
	add	v21.4s, v11.4s, v21.4s
	add	w28, w11, w28
	eor	v26.16b, v26.16b, v31.16b
	ror	w30, w6, #2
	eor	v25.16b, v26.16b, v25.16b
	shrn	v26.2s, v12.2d, #7
	shrn	v31.2s, v12.2d, #18
	ushr	v12.4s, v29.4s, #3
	add	w11, w22, w11
	shrn2	v26.4s, v30.2d, #7
	shrn2	v31.4s, v30.2d, #18
	shl	v30.4s, v4.4s, #21
	ldr	w22, [x5, #308]
	eor	v26.16b, v26.16b, v31.16b
	eor	w16, w30, w16, ror #13
	eor	v26.16b, v26.16b, v12.16b
	add	w1, w1, w22
	ldr	q31, [x5, #304]
	add	v3.4s, v14.4s, v3.4s
	add	w16, w28, w16
	add	v19.4s, v19.4s, v26.4s
	ror	w22, w14, #17
	shl	v26.4s, v21.4s, #27
	eor	w22, w22, w14, ror #19
	sri	v30.4s, v4.4s, #11
	orr	w28, wzr, w9, ror #7
	sri	v26.4s, v21.4s, #5
	eor	w28, w28, w9, ror #18
	zip2	v12.4s, v28.4s, v28.4s
	eor	w28, w28, w9, lsr #3
	sri	v13.4s, v4.4s, #20
	add	w0, w0, w28
	add	v25.4s, v10.4s, v25.4s
	eor	w28, w11, w11, ror #14
	eor	v30.16b, v4.16b, v30.16b
	ror	w30, w11, #6
	add	v10.4s, v7.4s, v25.4s
	eor	w22, w22, w14, lsr #10
	eor	v30.16b, v30.16b, v13.16b
	add	w0, w0, w15
	mla	v10.4s, v0.4s, v31.s[0]
	add	w0, w0, w22
	bit	v7.16b, v15.16b, v21.16b
	eor	w22, w30, w28, ror #11
	zip1	v13.4s, v28.4s, v28.4s
	eor	w28, w24, w21
	mla	v3.4s, v30.4s, v24.s[0]
	add	w1, w1, w0
	eor	v26.16b, v21.16b, v26.16b
	eor	w30, w16, w6
	add	v7.4s, v8.4s, v7.4s
	and	w27, w30, w27
	shrn	v8.2s, v13.2d, #19
	shrn	v14.2s, v13.2d, #17
	usra	v3.4s, v30.4s, #2
	and	w28, w28, w11
	shrn2	v14.4s, v12.2d, #17
	shrn2	v8.4s, v12.2d, #19
	shl	v30.4s, v21.4s, #13
	eor	w27, w27, w6
	eor	v8.16b, v14.16b, v8.16b
	eor	w28, w28, w21
	sri	v30.4s, v21.4s, #19
	add	w1, w1, w28
	ushr	v14.4s, v28.4s, #10
	eor	w28, w16, w16, ror #9
	add	v5.4s, v5.4s, v28.4s
	add	w1, w1, w22
	eor	v8.16b, v8.16b, v14.16b
	ror	w22, w16, #2
	eor	v26.16b, v26.16b, v30.16b
	eor	w22, w22, w28, ror #13
	mla	v7.4s, v26.4s, v24.s[1]
	add	w13, w13, w1
	shl	v30.4s, v3.4s, #21
	add	w1, w1, w27
	shrn	v14.2s, v13.2d, #7
	shrn	v13.2s, v13.2d, #18
	add	v17.4s, v17.4s, v8.4s
	shrn2	v13.4s, v12.2d, #18
	shrn2	v14.4s, v12.2d, #7
	usra	v7.4s, v26.4s, #6
	eor	w27, w11, w24
	sri	v30.4s, v3.4s, #11
	and	w27, w27, w13
	eor	v26.16b, v14.16b, v13.16b
	orr	w28, wzr, w23, ror #7
	add	v8.4s, v7.4s, v1.4s
	add	w1, w1, w22
	ushr	v12.4s, v28.4s, #3
	shl	v13.4s, v3.4s, #12
	eor	w22, w27, w24
	eor	v14.16b, v3.16b, v4.16b
	ror	w27, w8, #17
	sri	v13.4s, v3.4s, #20
	eor	w28, w28, w23, ror #18
	bif	v1.16b, v4.16b, v14.16b
	eor	w28, w28, w23, lsr #3
	eor	v26.16b, v26.16b, v12.16b
	add	w9, w9, w28
	eor	v30.16b, v3.16b, v30.16b
	eor	w27, w27, w8, ror #19
	add	v1.4s, v1.4s, v11.4s
	eor	w27, w27, w8, lsr #10
	add	v11.4s, v15.4s, v17.4s
	ldr	w28, [x5, #312]
	shl	v12.4s, v8.4s, #13
	add	w9, w9, w3
	add	v26.4s, v29.4s, v26.4s
	add	w9, w9, w27
	zip1	v29.4s, v25.4s, v25.4s
	add	w21, w21, w28
	eor	v30.16b, v30.16b, v13.16b
	str	q26, [sp, #384]
	mla	v1.4s, v30.4s, v24.s[0]
	add	w21, w21, w9
	sri	v12.4s, v8.4s, #19
	eor	w27, w13, w13, ror #14
	shl	v26.4s, v8.4s, #27
	ror	w28, w13, #6
	bit	v15.16b, v21.16b, v8.16b
	eor	w27, w28, w27, ror #11
	usra	v1.4s, v30.4s, #2
	zip2	v30.4s, v25.4s, v25.4s
	add	w21, w21, w22
	add	v10.4s, v10.4s, v15.4s
	eor	w22, w1, w16
	sri	v26.4s, v8.4s, #5
	orr	w28, wzr, w7, ror #7
	ushr	v13.4s, v25.4s, #10
	add	w21, w21, w27
	bsl	v14.16b, v1.16b, v3.16b
	eor	w27, w1, w1, ror #9
	eor	v26.16b, v8.16b, v26.16b
	add	v7.4s, v14.4s, v7.4s
	and	w30, w22, w30
	shrn	v14.2s, v29.2d, #18
	shrn	v15.2s, v29.2d, #19
	eor	v26.16b, v26.16b, v12.16b
	add	w2, w2, w21
	shrn	v12.2s, v29.2d, #7
	shrn	v29.2s, v29.2d, #17
	mla	v10.4s, v26.4s, v24.s[1]
	eor	w30, w30, w16
	add	v16.4s, v16.4s, v17.4s
	shrn2	v29.4s, v30.2d, #17
	shrn2	v12.4s, v30.2d, #7
	shrn2	v14.4s, v30.2d, #18
	shrn2	v15.4s, v30.2d, #19
	shl	v30.4s, v1.4s, #12
	add	w21, w21, w30
	eor	v29.16b, v29.16b, v15.16b
	ror	w30, w1, #2
	sri	v30.4s, v1.4s, #20
	eor	w27, w30, w27, ror #13
	mla	v11.4s, v0.4s, v31.s[1]
	ldr	w30, [x5, #316]
	add	v2.4s, v2.4s, v25.4s
	add	w21, w21, w27
	usra	v10.4s, v26.4s, #6
	eor	w27, w28, w7, ror #18
	eor	v26.16b, v29.16b, v13.16b
	add	w24, w24, w30
	shl	v29.4s, v1.4s, #21
	eor	w27, w27, w7, lsr #3
	add	v4.4s, v10.4s, v4.4s
	ror	w28, w0, #17
	sri	v29.4s, v1.4s, #11
	add	w23, w23, w27
	eor	v12.16b, v12.16b, v14.16b
	add	w23, w23, w19
	ushr	v13.4s, v25.4s, #3
	shl	v14.4s, v4.4s, #13
	eor	v29.16b, v1.16b, v29.16b
	eor	w27, w13, w11
	eor	v29.16b, v29.16b, v30.16b
	mla	v7.4s, v29.4s, v24.s[0]
	ror	w30, w2, #6
	zip2	v30.4s, v17.4s, v17.4s
	eor	w28, w28, w0, ror #19
	add	v20.4s, v20.4s, v26.4s
	and	w27, w27, w2
	shl	v26.4s, v4.4s, #27
	eor	w27, w27, w11
	sri	v14.4s, v4.4s, #19
	eor	w28, w28, w0, lsr #10
	eor	v12.16b, v12.16b, v13.16b
	usra	v7.4s, v29.4s, #2
	add	w23, w23, w28
	add	v29.4s, v21.4s, v20.4s
	eor	w28, w2, w2, ror #14
	bit	v21.16b, v8.16b, v4.16b
	shl	v13.4s, v7.4s, #21
	add	w24, w24, w23
	add	v21.4s, v11.4s, v21.4s
	add	w24, w24, w27
	sri	v26.4s, v4.4s, #5
	eor	w27, w21, w1
	ushr	v11.4s, v17.4s, #10
	eor	w28, w30, w28, ror #11
	add	v28.4s, v28.4s, v12.4s
	zip1	v12.4s, v17.4s, v17.4s
	and	w22, w27, w22
	eor	v26.16b, v4.16b, v26.16b
	eor	w22, w22, w1
	eor	v26.16b, v26.16b, v14.16b
	eor	w30, w21, w21, ror #9
	shrn	v14.2s, v12.2d, #19
	shrn	v15.2s, v12.2d, #17
	mla	v21.4s, v26.4s, v24.s[1]
	add	w24, w24, w28
	shrn2	v14.4s, v30.2d, #19
	shrn2	v15.4s, v30.2d, #17
	sri	v13.4s, v7.4s, #11
	ror	w28, w21, #2
	eor	v14.16b, v15.16b, v14.16b
	add	w6, w6, w24
	eor	v13.16b, v7.16b, v13.16b
	add	w22, w24, w22
	eor	v11.16b, v14.16b, v11.16b
	ror	w24, w9, #17
	mla	v29.4s, v0.4s, v31.s[2]
	shl	v14.4s, v7.4s, #12
	eor	w24, w24, w9, ror #19
	add	v9.4s, v9.4s, v11.4s
	eor	w28, w28, w30, ror #13
	shrn	v11.2s, v12.2d, #18
	shrn	v12.2s, v12.2d, #7
	sri	v14.4s, v7.4s, #20
	orr	w30, wzr, w20, ror #7
	usra	v21.4s, v26.4s, #6
	eor	w30, w30, w20, ror #18
	shrn2	v12.4s, v30.2d, #7
	shrn2	v11.4s, v30.2d, #18
	ushr	v26.4s, v17.4s, #3
	eor	w24, w24, w9, lsr #10
	eor	v30.16b, v7.16b, v1.16b
	add	w22, w22, w28
	eor	v11.16b, v12.16b, v11.16b
	ldr	w28, [x5, #320]
	eor	v26.16b, v11.16b, v26.16b
	eor	w30, w30, w20, lsr #3
	add	v25.4s, v25.4s, v26.4s
	add	w7, w7, w30
	add	v26.4s, v21.4s, v3.4s
	add	w7, w7, w4
	add	v11.4s, v8.4s, v9.4s
	add	w7, w7, w24
	bif	v3.16b, v1.16b, v30.16b
	eor	w24, w6, w6, ror #14
	shl	v12.4s, v26.4s, #27
	add	w11, w11, w28
	mla	v11.4s, v0.4s, v31.s[3]
	eor	w28, w2, w13
	eor	v31.16b, v13.16b, v14.16b
	ror	w30, w6, #6
	add	v3.4s, v3.4s, v10.4s
	add	w11, w11, w7
	ushr	v10.4s, v20.4s, #10
	mla	v3.4s, v31.4s, v24.s[0]
	eor	w24, w30, w24, ror #11
	bit	v8.16b, v4.16b, v26.16b
	zip1	v13.4s, v20.4s, v20.4s
	and	w28, w28, w6
	zip2	v14.4s, v20.4s, v20.4s
	eor	w28, w28, w13
	add	v29.4s, v29.4s, v8.4s
	add	w11, w11, w28
	shrn	v8.2s, v13.2d, #19
	shrn	v15.2s, v13.2d, #17
	sri	v12.4s, v26.4s, #5
	eor	w28, w22, w21
	shrn2	v15.4s, v14.2d, #17
	shrn2	v8.4s, v14.2d, #19
	usra	v3.4s, v31.4s, #2
	add	w11, w11, w24
	shl	v31.4s, v26.4s, #13
	and	w24, w28, w27
	eor	v8.16b, v15.16b, v8.16b
	eor	w27, w22, w22, ror #9
	shl	v15.4s, v3.4s, #12
	ror	w30, w22, #2
	eor	v12.16b, v26.16b, v12.16b
	eor	w24, w24, w21
	add	v23.4s, v23.4s, v20.4s
	eor	w27, w30, w27, ror #13
	eor	v8.16b, v8.16b, v10.16b
	orr	w30, wzr, w26, ror #7
	bsl	v30.16b, v3.16b, v7.16b
	add	v6.4s, v6.4s, v8.4s
	eor	w30, w30, w26, ror #18
	sri	v31.4s, v26.4s, #19
	eor	w30, w30, w26, lsr #3
	shl	v8.4s, v3.4s, #21
	add	w16, w16, w11
	eor	v31.16b, v12.16b, v31.16b
	add	w11, w11, w24
	mla	v29.4s, v31.4s, v24.s[1]
	add	w20, w20, w30
	ushr	v10.4s, v20.4s, #3
	sri	v8.4s, v3.4s, #11
	add	w11, w11, w27
	add	v21.4s, v30.4s, v21.4s
	ror	w24, w23, #17
	sri	v15.4s, v3.4s, #20
	ldr	w27, [x5, #324]
	usra	v29.4s, v31.4s, #6
	add	v30.4s, v4.4s, v6.4s
	add	w20, w20, w12
	eor	v31.16b, v3.16b, v8.16b
	add	w13, w13, w27
	zip1	v8.4s, v9.4s, v9.4s
	eor	w24, w24, w23, ror #19
	shrn	v12.2s, v13.2d, #7
	shrn	v13.2s, v13.2d, #18
	eor	v31.16b, v31.16b, v15.16b
	eor	w24, w24, w23, lsr #10
	add	v1.4s, v29.4s, v1.4s
	add	w20, w20, w24
	shrn2	v13.4s, v14.2d, #18
	shrn2	v12.4s, v14.2d, #7
	shl	v14.4s, v1.4s, #27
	eor	w24, w16, w16, ror #14
	bit	v4.16b, v26.16b, v1.16b
	eor	w27, w6, w2
	eor	v12.16b, v12.16b, v13.16b
	and	w27, w27, w16
	eor	v10.16b, v12.16b, v10.16b
	ror	w30, w16, #6
	shrn	v12.2s, v8.2d, #17
	shrn	v13.2s, v8.2d, #19
	sri	v14.4s, v1.4s, #5
	add	w13, w13, w20
	shl	v15.4s, v1.4s, #13
	eor	w27, w27, w2
	mla	v21.4s, v31.4s, v24.s[0]
	eor	w24, w30, w24, ror #11
	add	v4.4s, v11.4s, v4.4s
	add	w13, w13, w27
	add	v17.4s, v17.4s, v10.4s
	eor	w27, w11, w22
	zip2	v10.4s, v9.4s, v9.4s
	add	w13, w13, w24
	ldr	q11, [x5, #320]
	eor	w24, w11, w11, ror #9
	eor	v14.16b, v1.16b, v14.16b
	ror	w30, w11, #2
	sri	v15.4s, v1.4s, #19
	eor	w24, w30, w24, ror #13
	shrn2	v13.4s, v10.2d, #19
	shrn2	v12.4s, v10.2d, #17
	eor	v14.16b, v14.16b, v15.16b
	and	w28, w27, w28
	eor	v12.16b, v12.16b, v13.16b
	orr	w30, wzr, w25, ror #7
	mla	v4.4s, v14.4s, v24.s[1]
	add	w1, w1, w13
	usra	v21.4s, v31.4s, #2
	eor	w30, w30, w25, ror #18
	ushr	v31.4s, v9.4s, #10
	mla	v30.4s, v0.4s, v11.s[0]
	eor	w28, w28, w22
	eor	v31.16b, v12.16b, v31.16b
	add	w13, w13, w28
	shl	v12.4s, v21.4s, #21
	ror	w28, w7, #17
	usra	v4.4s, v14.4s, #6
	eor	w30, w30, w25, lsr #3
	shl	v13.4s, v21.4s, #12
	add	w26, w26, w30
	add	v22.4s, v22.4s, v31.4s
	add	w26, w26, w14
	shrn	v31.2s, v8.2d, #7
	shrn	v8.2s, v8.2d, #18
	sri	v12.4s, v21.4s, #11
	add	w13, w13, w24
	zip2	v14.4s, v6.4s, v6.4s
	eor	w24, w28, w7, ror #19
	ushr	v15.4s, v9.4s, #3
	eor	w24, w24, w7, lsr #10
	eor	v12.16b, v21.16b, v12.16b
	ldr	w28, [x5, #328]
	shrn2	v31.4s, v10.2d, #7
	shrn2	v8.4s, v10.2d, #18
	add	v10.4s, v26.4s, v22.4s
	eor	w30, w16, w6
	eor	v31.16b, v31.16b, v8.16b
	and	w30, w30, w1
	add	v8.4s, v4.4s, v7.4s
	add	w2, w2, w28
	eor	v31.16b, v31.16b, v15.16b
	eor	w28, w1, w1, ror #14
	eor	v15.16b, v21.16b, v3.16b
	add	w24, w26, w24
	bif	v7.16b, v3.16b, v15.16b
	eor	w26, w30, w6
	bit	v26.16b, v1.16b, v8.16b
	ror	w30, w1, #6
	sri	v13.4s, v21.4s, #20
	add	w2, w2, w24
	add	v26.4s, v30.4s, v26.4s
	eor	w28, w30, w28, ror #11
	add	v20.4s, v20.4s, v31.4s
	eor	w30, w13, w11
	zip1	v30.4s, v6.4s, v6.4s
	and	w27, w30, w27
	shl	v31.4s, v8.4s, #13
	str	q20, [sp, #400]
	add	v7.4s, v7.4s, v29.4s
	add	w2, w2, w26
	eor	v20.16b, v12.16b, v13.16b
	eor	w26, w27, w11
	add	v27.4s, v27.4s, v6.4s
	orr	w27, wzr, w10, ror #7
	shrn	v29.2s, v30.2d, #19
	add	w2, w2, w28
	shl	v12.4s, v8.4s, #27
	eor	w28, w13, w13, ror #9
	mla	v7.4s, v20.4s, v24.s[0]
	add	w21, w21, w2
	shrn2	v29.4s, v14.2d, #19
	shrn	v13.2s, v30.2d, #17
	sri	v12.4s, v8.4s, #5
	add	w2, w2, w26
	sri	v31.4s, v8.4s, #19
	ror	w26, w13, #2
	usra	v7.4s, v20.4s, #2
	eor	w27, w27, w10, ror #18
	mla	v10.4s, v0.4s, v11.s[1]
	eor	w26, w26, w28, ror #13
	shrn	v20.2s, v30.2d, #18
	shrn2	v13.4s, v14.2d, #17
	eor	v12.16b, v8.16b, v12.16b
	ror	w28, w20, #17
	bsl	v15.16b, v7.16b, v21.16b
	eor	w27, w27, w10, lsr #3
	eor	v31.16b, v12.16b, v31.16b
	add	v4.4s, v15.4s, v4.4s
	add	w25, w25, w27
	mla	v26.4s, v31.4s, v24.s[1]
	eor	w27, w1, w16
	ushr	v12.4s, v6.4s, #10
	and	w27, w27, w21
	ldr	q15, [sp, #368]
	add	w2, w2, w26
	shrn2	v20.4s, v14.2d, #18
	shrn	v30.2s, v30.2d, #7
	usra	v26.4s, v31.4s, #6
	eor	w26, w28, w20, ror #19
	shl	v31.4s, v7.4s, #12
	add	w25, w25, w8
	eor	v29.16b, v13.16b, v29.16b
	eor	w26, w26, w20, lsr #10
	ror	w28, w21, #6
	shrn2	v30.4s, v14.2d, #7
	shl	v13.4s, v7.4s, #21
	add	w25, w25, w26
	ushr	v14.4s, v6.4s, #3
	ldr	w26, [x5, #332]
	add	v15.4s, v15.4s, v9.4s
	sri	v13.4s, v7.4s, #11
	add	w6, w6, w26
	eor	v29.16b, v29.16b, v12.16b
	eor	w26, w27, w16
	eor	v12.16b, v7.16b, v13.16b
	add	v3.4s, v26.4s, v3.4s
	add	w6, w6, w25
	sri	v31.4s, v7.4s, #20
	eor	w27, w21, w21, ror #14
	add	v5.4s, v5.4s, v29.4s
	add	w6, w6, w26
	shl	v29.4s, v3.4s, #27
	eor	v20.16b, v30.16b, v20.16b
	eor	w26, w2, w13
	eor	v30.16b, v12.16b, v31.16b
	and	w30, w26, w30
	mla	v4.4s, v30.4s, v24.s[0]
	eor	w27, w28, w27, ror #11
	shl	v31.4s, v3.4s, #13
	zip1	v12.4s, v22.4s, v22.4s
	eor	w28, w2, w2, ror #9
	eor	v20.16b, v20.16b, v14.16b
	add	w6, w6, w27
	add	v13.4s, v1.4s, v5.4s
	ror	w27, w2, #2
	sri	v29.4s, v3.4s, #5
	eor	w30, w30, w13
	bit	v1.16b, v8.16b, v3.16b
	usra	v4.4s, v30.4s, #2
	eor	w27, w27, w28, ror #13
	shrn	v30.2s, v12.2d, #17
	shrn	v14.2s, v12.2d, #19
	add	v1.4s, v10.4s, v1.4s
	add	w28, w6, w30
	eor	v29.16b, v3.16b, v29.16b
	orr	w30, wzr, w17, ror #7
	mla	v13.4s, v0.4s, v11.s[2]
	add	w27, w28, w27
	sri	v31.4s, v3.4s, #19
	ror	w28, w24, #17
	zip2	v10.4s, v22.4s, v22.4s
	add	w6, w22, w6
	eor	v29.16b, v29.16b, v31.16b
	ldr	w22, [x5, #336]
	shrn2	v30.4s, v10.2d, #17
	shrn2	v14.4s, v10.2d, #19
	ushr	v31.4s, v22.4s, #10
	eor	w28, w28, w24, ror #19
	eor	v30.16b, v30.16b, v14.16b
	eor	w30, w30, w17, ror #18
	eor	v30.16b, v30.16b, v31.16b
	add	v2.4s, v2.4s, v30.4s
	mla	v1.4s, v29.4s, v24.s[1]
	eor	w30, w30, w17, lsr #3
	shl	v30.4s, v4.4s, #21
	add	w10, w10, w30
	add	v20.4s, v9.4s, v20.4s
	eor	w28, w28, w24, lsr #10
	add	v18.4s, v18.4s, v22.4s
	add	w10, w10, w0
	usra	v1.4s, v29.4s, #6
	add	w16, w16, w22
	shl	v29.4s, v4.4s, #12
	eor	w22, w21, w1
	sri	v30.4s, v4.4s, #11
	add	w10, w10, w28
	add	v31.4s, v8.4s, v2.4s
	shrn	v9.2s, v12.2d, #18
	shrn	v12.2s, v12.2d, #7
	eor	v14.16b, v4.16b, v7.16b
	add	w16, w16, w10
	shrn2	v9.4s, v10.2d, #18
	shrn2	v12.4s, v10.2d, #7
	add	v10.4s, v1.4s, v21.4s
	and	w22, w22, w6
	mla	v31.4s, v0.4s, v11.s[3]
	eor	w28, w6, w6, ror #14
	zip1	v11.4s, v5.4s, v5.4s
	ror	w30, w6, #6
	eor	v9.16b, v12.16b, v9.16b
	eor	w28, w30, w28, ror #11
	bif	v21.16b, v7.16b, v14.16b
	ushr	v12.4s, v22.4s, #3
	eor	w22, w22, w1
	add	v21.4s, v21.4s, v26.4s
	add	w16, w16, w22
	eor	v26.16b, v9.16b, v12.16b
	eor	w22, w27, w2
	bit	v8.16b, v3.16b, v10.16b
	and	w26, w22, w26
	sri	v29.4s, v4.4s, #20
	eor	v30.16b, v4.16b, v30.16b
	add	w16, w16, w28
	add	v8.4s, v13.4s, v8.4s
	eor	w28, w27, w27, ror #9
	zip2	v9.4s, v5.4s, v5.4s
	eor	w26, w26, w2
	add	v6.4s, v6.4s, v26.4s
	orr	w30, wzr, w15, ror #7
	eor	v26.16b, v30.16b, v29.16b
	add	w11, w11, w16
	mla	v21.4s, v26.4s, v24.s[0]
	add	w16, w16, w26
	shrn	v29.2s, v11.2d, #17
	shrn	v30.2s, v11.2d, #19
	shl	v12.4s, v10.4s, #13
	ror	w26, w27, #2
	shl	v13.4s, v10.4s, #27
	eor	w26, w26, w28, ror #13
	sri	v12.4s, v10.4s, #19
	eor	w28, w30, w15, ror #18
	usra	v21.4s, v26.4s, #2
	eor	w28, w28, w15, lsr #3
	sri	v13.4s, v10.4s, #5
	add	w17, w17, w28
	shrn2	v30.4s, v9.2d, #19
	shrn2	v29.4s, v9.2d, #17
	ushr	v26.4s, v5.4s, #10
	ldr	w28, [x5, #340]
	eor	v29.16b, v29.16b, v30.16b
	ushr	v30.4s, v5.4s, #3
	ror	w30, w25, #17
	eor	v26.16b, v29.16b, v26.16b
	add	w17, w17, w9
	eor	v29.16b, v10.16b, v13.16b
	add	w1, w1, w28
	shrn	v13.2s, v11.2d, #7
	add	w16, w16, w26
	add	v16.4s, v16.4s, v26.4s
	eor	w26, w30, w25, ror #19
	shl	v26.4s, v21.4s, #21
	eor	w26, w26, w25, lsr #10
	eor	v29.16b, v29.16b, v12.16b
	eor	w28, w6, w21
	shrn	v11.2s, v11.2d, #18
	shrn2	v13.4s, v9.2d, #7
	mla	v8.4s, v29.4s, v24.s[1]
	and	w28, w28, w11
	sri	v26.4s, v21.4s, #11
	add	w17, w17, w26
	add	w1, w1, w17
	shrn2	v11.4s, v9.2d, #18
	add	v19.4s, v19.4s, v5.4s
	orr	w26, wzr, w3, ror #7
	zip2	v9.4s, v2.4s, v2.4s
	eor	v26.16b, v21.16b, v26.16b
	ror	w30, w11, #6
	usra	v8.4s, v29.4s, #6
	eor	w28, w28, w21
	add	v29.4s, v3.4s, v16.4s
	add	w1, w1, w28
	shl	v12.4s, v21.4s, #12
	eor	w28, w11, w11, ror #14
	eor	v11.16b, v13.16b, v11.16b
	eor	w26, w26, w3, ror #18
	bsl	v14.16b, v21.16b, v4.16b
	eor	w28, w30, w28, ror #11
	sri	v12.4s, v21.4s, #20
	add	w1, w1, w28
	eor	v30.16b, v11.16b, v30.16b
	eor	w28, w16, w27
	add	v7.4s, v8.4s, v7.4s
	add	v1.4s, v14.4s, v1.4s
	eor	w26, w26, w3, lsr #3
	add	v22.4s, v22.4s, v30.4s
	and	w22, w28, w22
	bit	v3.16b, v10.16b, v7.16b
	ror	w30, w16, #2
	shl	v30.4s, v7.4s, #13
	add	w15, w15, w26
	eor	v26.16b, v26.16b, v12.16b
	eor	w26, w16, w16, ror #9
	add	v3.4s, v31.4s, v3.4s
	add	w13, w13, w1
	zip1	v31.4s, v2.4s, v2.4s
	shl	v11.4s, v7.4s, #27
	eor	w26, w30, w26, ror #13
	sri	v30.4s, v7.4s, #19
	eor	w22, w22, w27
	mla	v1.4s, v26.4s, v24.s[0]
	add	w1, w1, w22
	shrn	v12.2s, v31.2d, #17
	shrn	v13.2s, v31.2d, #19
	sri	v11.4s, v7.4s, #5
	ror	w22, w10, #17
	shrn2	v13.4s, v9.2d, #19
	shrn2	v12.4s, v9.2d, #17
	usra	v1.4s, v26.4s, #2
	ldr	w30, [x5, #344]
	eor	v26.16b, v7.16b, v11.16b
	add	w1, w1, w26
	eor	v11.16b, v12.16b, v13.16b
	shl	v12.4s, v1.4s, #12
	ushr	v13.4s, v2.4s, #10
	add	w15, w15, w23
	eor	v26.16b, v26.16b, v30.16b
	add	w21, w21, w30
	eor	v30.16b, v11.16b, v13.16b
	eor	w26, w11, w6
	mla	v3.4s, v26.4s, v24.s[1]
	eor	w22, w22, w10, ror #19
	ldr	q11, [x5, #336]
	eor	w22, w22, w10, lsr #10
	shrn	v13.2s, v31.2d, #7
	shrn	v31.2s, v31.2d, #18
	add	v23.4s, v23.4s, v30.4s
	eor	w30, w13, w13, ror #14
	eor	v30.16b, v1.16b, v21.16b
	zip2	v14.4s, v16.4s, v16.4s
	add	w15, w15, w22
	shrn2	v31.4s, v9.2d, #18
	shrn2	v13.4s, v9.2d, #7
	usra	v3.4s, v26.4s, #6
	add	v26.4s, v10.4s, v23.4s
	ror	w22, w13, #6
	sri	v12.4s, v1.4s, #20
	and	w26, w26, w13
	ushr	v9.4s, v2.4s, #3
	eor	w22, w22, w30, ror #11
	eor	v31.16b, v13.16b, v31.16b
	orr	w30, wzr, w19, ror #7
	mla	v26.4s, v0.4s, v11.s[1]
	eor	w26, w26, w6
	eor	v31.16b, v31.16b, v9.16b
	add	w21, w21, w15
	shl	v9.4s, v1.4s, #21
	eor	w30, w30, w19, ror #18
	add	v13.4s, v3.4s, v4.4s
	bif	v4.16b, v21.16b, v30.16b
	add	w21, w21, w26
	add	v5.4s, v5.4s, v31.4s
	eor	w26, w1, w1, ror #9
	bit	v10.16b, v7.16b, v13.16b
	add	w21, w21, w22
	shl	v31.4s, v13.4s, #27
	sri	v9.4s, v1.4s, #11
	str	q5, [sp, #368]
	shl	v5.4s, v13.4s, #13
	ror	w22, w1, #2
	add	v4.4s, v4.4s, v8.4s
	eor	w22, w22, w26, ror #13
	eor	v8.16b, v1.16b, v9.16b
	eor	w26, w30, w19, lsr #3
	eor	v8.16b, v8.16b, v12.16b
	eor	w30, w1, w16
	mla	v29.4s, v0.4s, v11.s[0]
	and	w28, w30, w28
	zip1	v9.4s, v16.4s, v16.4s
	eor	w28, w28, w16
	mla	v4.4s, v8.4s, v24.s[0]
	add	w3, w3, w26
	sri	v5.4s, v13.4s, #19
	add	w3, w3, w7
	ldr	q12, [sp, #384]
	add	w26, w21, w28
	usra	v4.4s, v8.4s, #2
	ror	w28, w17, #17
	add	v29.4s, v29.4s, v10.4s
	add	w22, w26, w22
	shrn	v8.2s, v9.2d, #17
	shrn	v10.2s, v9.2d, #19
	bsl	v30.16b, v4.16b, v1.16b
	sri	v31.4s, v13.4s, #5
	add	w2, w2, w21
	add	v3.4s, v30.4s, v3.4s
	eor	v30.16b, v13.16b, v31.16b
	eor	w21, w13, w11
	eor	v5.16b, v30.16b, v5.16b
	eor	w26, w28, w17, ror #19
	shrn2	v10.4s, v14.2d, #19
	and	w21, w21, w2
	ushr	v30.4s, v16.4s, #10
	ldr	w28, [x5, #348]
	eor	w21, w21, w11
	shrn2	v8.4s, v14.2d, #17
	shrn	v31.2s, v9.2d, #7
	shrn	v9.2s, v9.2d, #18
	mla	v29.4s, v5.4s, v24.s[1]
	eor	w26, w26, w17, lsr #10
	eor	v8.16b, v8.16b, v10.16b
	add	w3, w3, w26
	shrn2	v9.4s, v14.2d, #18
	shrn2	v31.4s, v14.2d, #7
	add	v28.4s, v28.4s, v16.4s
	add	w6, w6, w28
	shl	v10.4s, v4.4s, #21
	add	w6, w6, w3
	eor	v31.16b, v31.16b, v9.16b
	usra	v29.4s, v5.4s, #6
	ror	w26, w2, #6
	sri	v10.4s, v4.4s, #11
	add	w6, w6, w21
	shl	v5.4s, v23.4s, #15
	eor	w21, w2, w2, ror #14
	eor	v30.16b, v8.16b, v30.16b
	eor	w28, w22, w1
	add	v21.4s, v29.4s, v21.4s
	and	w30, w28, w30
	shl	v8.4s, v4.4s, #12
	eor	w21, w26, w21, ror #11
	eor	v9.16b, v4.16b, v10.16b
	orr	w26, wzr, w4, ror #7
	shl	v10.4s, v21.4s, #13
	eor	w30, w30, w1
	shl	v14.4s, v21.4s, #27
	add	w6, w6, w21
	add	v30.4s, v15.4s, v30.4s
	eor	w21, w26, w4, ror #18
	sri	v8.4s, v4.4s, #20
	sri	v10.4s, v21.4s, #19
	eor	v8.16b, v9.16b, v8.16b
	eor	w21, w21, w4, lsr #3
	sri	v14.4s, v21.4s, #5
	add	w26, w27, w6
	add	v9.4s, v7.4s, v30.4s
	add	w19, w19, w21
	bit	v7.16b, v13.16b, v21.16b
	add	w6, w6, w30
	ushr	v16.4s, v16.4s, #3
	add	v25.4s, v25.4s, v23.4s
	ldr	w21, [x5, #352]
	eor	v14.16b, v21.16b, v14.16b
	eor	w27, w22, w22, ror #9
	add	v7.4s, v26.4s, v7.4s
	ror	w30, w22, #2
	eor	v26.16b, v14.16b, v10.16b
	add	w19, w19, w20
	eor	v16.16b, v31.16b, v16.16b
	eor	w27, w30, w27, ror #13
	shl	v31.4s, v23.4s, #13
	ror	w30, w15, #17
	mla	v3.4s, v8.4s, v24.s[0]
	eor	w30, w30, w15, ror #19
	mla	v7.4s, v26.4s, v24.s[1]
	sri	v5.4s, v23.4s, #17
	add	w6, w6, w27
	sri	v31.4s, v23.4s, #19
	add	w11, w11, w21
	ldr	q10, [x5, #352]
	eor	w21, w30, w15, lsr #10
	usra	v3.4s, v8.4s, #2
	add	w19, w19, w21
	usra	v7.4s, v26.4s, #6
	add	w11, w11, w19
	mla	v9.4s, v0.4s, v11.s[2]
	shl	v26.4s, v3.4s, #21
	add	v8.4s, v7.4s, v1.4s
	sri	v26.4s, v3.4s, #11
	eor	w21, w26, w26, ror #14
	ushr	v23.4s, v23.4s, #10
	eor	v5.16b, v5.16b, v31.16b
	ror	w27, w26, #6
	shl	v31.4s, v3.4s, #12
	eor	w30, w2, w13
	eor	v26.16b, v3.16b, v26.16b
	add	v16.4s, v2.4s, v16.4s
	sri	v31.4s, v3.4s, #20
	eor	v5.16b, v5.16b, v23.16b
	eor	w21, w27, w21, ror #11
	add	v5.4s, v27.4s, v5.4s
	shl	v23.4s, v8.4s, #27
	and	w27, w30, w26
	eor	v27.16b, v3.16b, v4.16b
	eor	w27, w27, w13
	sri	v23.4s, v8.4s, #5
	bif	v1.16b, v4.16b, v27.16b
	eor	v26.16b, v26.16b, v31.16b
	add	w11, w11, w27
	add	v1.4s, v1.4s, v29.4s
	eor	w27, w6, w22
	add	v29.4s, v13.4s, v5.4s
	bit	v13.16b, v21.16b, v8.16b
	shl	v31.4s, v8.4s, #13
	add	w11, w11, w21
	mla	v1.4s, v26.4s, v24.s[0]
	add	w16, w16, w11
	sri	v31.4s, v8.4s, #19
	eor	w21, w6, w6, ror #9
	eor	v23.16b, v8.16b, v23.16b
	ror	w30, w6, #2
	add	v9.4s, v9.4s, v13.4s
	eor	w21, w30, w21, ror #13
	eor	v23.16b, v23.16b, v31.16b
	and	w28, w27, w28
	mla	v9.4s, v23.4s, v24.s[1]
	shl	v31.4s, v5.4s, #15
	ror	w30, w3, #17
	usra	v1.4s, v26.4s, #2
	eor	w28, w28, w22
	shl	v26.4s, v30.4s, #15
	add	w11, w11, w28
	shl	v13.4s, v30.4s, #13
	usra	v9.4s, v23.4s, #6
	orr	w28, wzr, w12, ror #7
	sri	v26.4s, v30.4s, #17
	add	w11, w11, w21
	ushr	v23.4s, v30.4s, #10
	eor	w21, w30, w3, ror #19
	sri	v31.4s, v5.4s, #17
	ldr	w30, [x5, #356]
	add	v4.4s, v9.4s, v4.4s
	eor	w21, w21, w3, lsr #10
	sri	v13.4s, v30.4s, #19
	eor	w28, w28, w12, ror #18
	shl	v14.4s, v5.4s, #13
	eor	w28, w28, w12, lsr #3
	shl	v15.4s, v1.4s, #21
	add	w4, w4, w28
	eor	v26.16b, v26.16b, v13.16b
	add	w4, w4, w24
	shl	v13.4s, v4.4s, #13
	add	w4, w4, w21
	mla	v29.4s, v0.4s, v11.s[3]
	ror	w21, w16, #6
	add	v2.4s, v12.4s, v2.4s
	eor	w28, w16, w16, ror #14
	eor	v23.16b, v26.16b, v23.16b
	shl	v26.4s, v1.4s, #12
	eor	w21, w21, w28, ror #11
	add	v18.4s, v18.4s, v23.4s
	eor	w28, w26, w2
	sri	v14.4s, v5.4s, #19
	and	w28, w28, w16
	sri	v15.4s, v1.4s, #11
	add	w13, w13, w30
	eor	v23.16b, v31.16b, v14.16b
	add	w13, w13, w4
	shl	v31.4s, v4.4s, #27
	eor	w28, w28, w2
	sri	v26.4s, v1.4s, #20
	sri	v13.4s, v4.4s, #19
	add	v11.4s, v21.4s, v18.4s
	bit	v21.16b, v8.16b, v4.16b
	eor	w30, w11, w6
	shl	v12.4s, v18.4s, #13
	add	w13, w13, w28
	bsl	v27.16b, v1.16b, v3.16b
	ror	w28, w11, #2
	ldr	q14, [sp, #400]
	and	w27, w30, w27
	eor	v15.16b, v1.16b, v15.16b
	add	w13, w13, w21
	sri	v31.4s, v4.4s, #5
	eor	w21, w11, w11, ror #9
	mla	v11.4s, v0.4s, v10.s[0]
	eor	w27, w27, w6
	add	v7.4s, v27.4s, v7.4s
	add	w27, w13, w27
	shl	v27.4s, v18.4s, #15
	add	v21.4s, v29.4s, v21.4s
	eor	v26.16b, v15.16b, v26.16b
	add	w1, w1, w13
	mla	v7.4s, v26.4s, v24.s[0]
	eor	w13, w16, w26
	add	v29.4s, v14.4s, v5.4s
	eor	w21, w28, w21, ror #13
	eor	v31.16b, v4.16b, v31.16b
	orr	w28, wzr, w14, ror #7
	ushr	v5.4s, v5.4s, #10
	eor	w28, w28, w14, ror #18
	eor	v31.16b, v31.16b, v13.16b
	mla	v21.4s, v31.4s, v24.s[1]
	add	w21, w27, w21
	sri	v12.4s, v18.4s, #19
	sri	v27.4s, v18.4s, #17
	and	w13, w13, w1
	ushr	v13.4s, v18.4s, #10
	eor	w13, w13, w26
	usra	v7.4s, v26.4s, #2
	eor	w27, w28, w14, lsr #3
	eor	v26.16b, v27.16b, v12.16b
	usra	v21.4s, v31.4s, #6
	add	w12, w12, w27
	eor	v27.16b, v7.16b, v1.16b
	ror	w27, w19, #17
	eor	v5.16b, v23.16b, v5.16b
	eor	w27, w27, w19, ror #19
	add	v23.4s, v21.4s, v3.4s
	shl	v31.4s, v7.4s, #21
	eor	w27, w27, w19, lsr #10
	shl	v12.4s, v23.4s, #13
	add	w12, w12, w25
	shl	v14.4s, v23.4s, #27
	ldr	w28, [x5, #360]
	add	v5.4s, v19.4s, v5.4s
	add	w12, w12, w27
	sri	v14.4s, v23.4s, #5
	sri	v12.4s, v23.4s, #19
	add	w2, w2, w28
	bif	v3.16b, v1.16b, v27.16b
	add	v19.4s, v8.4s, v5.4s
	shl	v15.4s, v7.4s, #12
	eor	w27, w1, w1, ror #14
	bit	v8.16b, v4.16b, v23.16b
	eor	w28, w21, w11
	sri	v15.4s, v7.4s, #20
	sri	v31.4s, v7.4s, #11
	add	v3.4s, v3.4s, v9.4s
	eor	v9.16b, v23.16b, v14.16b
	add	w2, w2, w12
	eor	v31.16b, v7.16b, v31.16b
	add	w2, w2, w13
	eor	v31.16b, v31.16b, v15.16b
	ror	w13, w1, #6
	add	v8.4s, v11.4s, v8.4s
	eor	w13, w13, w27, ror #11
	mla	v19.4s, v0.4s, v10.s[1]
	and	w27, w28, w30
	shl	v11.4s, v5.4s, #15
	add	w2, w2, w13
	mla	v3.4s, v31.4s, v24.s[0]
	eor	w13, w21, w21, ror #9
	eor	v9.16b, v9.16b, v12.16b
	add	w22, w22, w2
	mla	v8.4s, v9.4s, v24.s[1]
	ror	w30, w21, #2
	shl	v12.4s, v5.4s, #13
	eor	w13, w30, w13, ror #13
	usra	v3.4s, v31.4s, #2
	ldr	w30, [x5, #364]
	sri	v12.4s, v5.4s, #19
	eor	v26.16b, v26.16b, v13.16b
	eor	w27, w27, w11
	usra	v8.4s, v9.4s, #6
	add	w2, w2, w27
	shl	v31.4s, v3.4s, #12
	orr	w27, wzr, w8, ror #7
	shl	v9.4s, v3.4s, #21
	add	v2.4s, v2.4s, v26.4s
	eor	w27, w27, w8, ror #18
	sri	v31.4s, v3.4s, #20
	ushr	v26.4s, v5.4s, #10
	sri	v9.4s, v3.4s, #11
	add	w2, w2, w13
	bsl	v27.16b, v3.16b, v7.16b
	ror	w13, w4, #17
	add	v1.4s, v8.4s, v1.4s
	add	w26, w26, w30
	add	v13.4s, v4.4s, v2.4s
	bit	v4.16b, v23.16b, v1.16b
	eor	w13, w13, w4, ror #19
	shl	v14.4s, v1.4s, #27
	eor	w27, w27, w8, lsr #3
	add	v17.4s, v17.4s, v30.4s
	sri	v11.4s, v5.4s, #17
	eor	w30, w1, w16
	shl	v30.4s, v1.4s, #13
	add	w14, w14, w27
	sri	v14.4s, v1.4s, #5
	eor	w27, w2, w21
	add	v4.4s, v19.4s, v4.4s
	and	w30, w30, w22
	mla	v13.4s, v0.4s, v10.s[2]
	eor	w13, w13, w4, lsr #10
	eor	v19.16b, v3.16b, v9.16b
	add	w14, w14, w10
	add	v21.4s, v27.4s, v21.4s
	eor	v19.16b, v19.16b, v31.16b
	add	w13, w14, w13
	mla	v21.4s, v19.4s, v24.s[0]
	eor	v27.16b, v11.16b, v12.16b
	add	w14, w26, w13
	eor	v26.16b, v27.16b, v26.16b
	and	w26, w27, w28
	sri	v30.4s, v1.4s, #19
	eor	w26, w26, w21
	eor	v27.16b, v1.16b, v14.16b
	eor	w28, w30, w16
	eor	v27.16b, v27.16b, v30.16b
	add	w14, w14, w28
	usra	v21.4s, v19.4s, #2
	eor	w28, w22, w22, ror #14
	mla	v4.4s, v27.4s, v24.s[1]
	ror	w30, w22, #6
	shl	v19.4s, v2.4s, #15
	eor	w28, w30, w28, ror #11
	eor	v30.16b, v21.16b, v3.16b
	ror	w30, w12, #17
	add	v26.4s, v28.4s, v26.4s
	add	w14, w14, w28
	usra	v4.4s, v27.4s, #6
	eor	w28, w2, w2, ror #9
	ushr	v27.4s, v2.4s, #10
	shl	v28.4s, v21.4s, #21
	add	w26, w14, w26
	add	v5.4s, v6.4s, v5.4s
	add	w6, w6, w14
	add	v6.4s, v4.4s, v7.4s
	ror	w14, w2, #2
	add	v31.4s, v23.4s, v26.4s
	eor	w14, w14, w28, ror #13
	bif	v7.16b, v3.16b, v30.16b
	add	v18.4s, v20.4s, v18.4s
	shl	v20.4s, v26.4s, #13
	shl	v9.4s, v6.4s, #13
	add	w14, w26, w14
	sri	v28.4s, v21.4s, #11
	orr	w26, wzr, w0, ror #7
	shl	v11.4s, v21.4s, #12
	eor	w28, w30, w12, ror #19
	sri	v9.4s, v6.4s, #19
	shl	v12.4s, v2.4s, #13
	eor	w26, w26, w0, ror #18
	shl	v14.4s, v6.4s, #27
	eor	w26, w26, w0, lsr #3
	bit	v23.16b, v1.16b, v6.16b
	eor	w28, w28, w12, lsr #10
	sri	v11.4s, v21.4s, #20
	sri	v12.4s, v2.4s, #19
	ldr	w30, [x5, #368]
	eor	v28.16b, v21.16b, v28.16b
	sri	v14.4s, v6.4s, #5
	sri	v19.4s, v2.4s, #17
	add	w8, w8, w26
	eor	v14.16b, v6.16b, v14.16b
	add	w8, w8, w17
	eor	v9.16b, v14.16b, v9.16b
	add	w16, w16, w30
	add	v7.4s, v7.4s, v8.4s
	eor	w17, w6, w6, ror #14
	eor	v28.16b, v28.16b, v11.16b
	mla	v7.4s, v28.4s, v24.s[0]
	add	w8, w8, w28
	add	v23.4s, v13.4s, v23.4s
	ushr	v8.4s, v26.4s, #10
	mla	v23.4s, v9.4s, v24.s[1]
	eor	w26, w14, w2
	eor	v19.16b, v19.16b, v12.16b
	ror	w28, w6, #6
	sri	v20.4s, v26.4s, #19
	eor	w30, w22, w1
	mla	v31.4s, v0.4s, v10.s[3]
	eor	v19.16b, v19.16b, v27.16b
	eor	w17, w28, w17, ror #11
	usra	v7.4s, v28.4s, #2
	add	w16, w16, w8
	ldr	q27, [sp, #368]
	and	w28, w30, w6
	shl	v28.4s, v7.4s, #12
	shl	v10.4s, v26.4s, #15
	bsl	v30.16b, v7.16b, v21.16b
	and	w27, w26, w27
	shl	v11.4s, v7.4s, #21
	ror	w30, w13, #17
	ldr	q12, [x5, #368]
	sri	v11.4s, v7.4s, #11
	eor	w28, w28, w1
	add	v19.4s, v25.4s, v19.4s
	add	w16, w16, w28
	sri	v28.4s, v7.4s, #20
	orr	w28, wzr, w9, ror #7
	usra	v23.4s, v9.4s, #6
	add	w16, w16, w17
	eor	v25.16b, v7.16b, v11.16b
	eor	w17, w28, w9, ror #18
	sri	v10.4s, v26.4s, #17
	add	v9.4s, v1.4s, v19.4s
	eor	w28, w6, w22
	eor	v20.16b, v10.16b, v20.16b
	add	v3.4s, v23.4s, v3.4s
	add	w11, w11, w16
	eor	v20.16b, v20.16b, v8.16b
	eor	w17, w17, w9, lsr #3
	shl	v8.4s, v3.4s, #13
	eor	w30, w30, w13, ror #19
	add	v4.4s, v30.4s, v4.4s
	eor	w27, w27, w2
	eor	v25.16b, v25.16b, v28.16b
	eor	w30, w30, w13, lsr #10
	bit	v1.16b, v6.16b, v3.16b
	add	w16, w16, w27
	shl	v28.4s, v3.4s, #27
	mla	v4.4s, v25.4s, v24.s[0]
	eor	w27, w14, w14, ror #9
	sri	v8.4s, v3.4s, #19
	add	w0, w0, w17
	add	v1.4s, v31.4s, v1.4s
	sri	v28.4s, v3.4s, #5
	usra	v4.4s, v25.4s, #2
	and	w17, w28, w11
	eor	v25.16b, v3.16b, v28.16b
	eor	v25.16b, v25.16b, v8.16b
	add	w0, w0, w15
	mla	v1.4s, v25.4s, v24.s[1]
	add	v17.4s, v17.4s, v20.4s
	ror	w15, w11, #6
	shl	v20.4s, v4.4s, #12
	add	w0, w0, w30
	shl	v28.4s, v19.4s, #15
	ror	w28, w14, #2
	usra	v1.4s, v25.4s, #6
	ror	w30, w8, #17
	shl	v25.4s, v4.4s, #21
	eor	w27, w28, w27, ror #13
	add	v30.4s, v6.4s, v17.4s
	mla	v9.4s, v0.4s, v12.s[0]
	add	v31.4s, v1.4s, v21.4s
	add	w16, w16, w27
	eor	v8.16b, v4.16b, v7.16b
	ldr	w27, [x5, #372]
	sri	v20.4s, v4.4s, #20
	eor	w28, w11, w11, ror #14
	shl	v10.4s, v17.4s, #15
	shl	v11.4s, v31.4s, #27
	sri	v25.4s, v4.4s, #11
	add	w1, w1, w27
	bif	v21.16b, v7.16b, v8.16b
	eor	w27, w30, w8, ror #19
	sri	v28.4s, v19.4s, #17
	eor	w30, w16, w14
	bit	v6.16b, v3.16b, v31.16b
	eor	w15, w15, w28, ror #11
	shl	v13.4s, v31.4s, #13
	orr	w28, wzr, w23, ror #7
	sri	v11.4s, v31.4s, #5
	add	w1, w1, w0
	add	v21.4s, v21.4s, v23.4s
	eor	w17, w17, w22
	eor	v23.16b, v4.16b, v25.16b
	eor	w28, w28, w23, ror #18
	eor	v20.16b, v23.16b, v20.16b
	add	w1, w1, w17
	sri	v13.4s, v31.4s, #19
	ror	w17, w16, #2
	shl	v23.4s, v19.4s, #13
	and	w26, w30, w26
	mla	v21.4s, v20.4s, v24.s[0]
	eor	w27, w27, w8, lsr #10
	sri	v23.4s, v19.4s, #19
	eor	w28, w28, w23, lsr #3
	add	v2.4s, v22.4s, v2.4s
	add	w1, w1, w15
	ushr	v22.4s, v19.4s, #10
	eor	v25.16b, v31.16b, v11.16b
	eor	w15, w11, w6
	eor	v25.16b, v25.16b, v13.16b
	add	w9, w9, w28
	usra	v21.4s, v20.4s, #2
	eor	w26, w26, w14
	add	v6.4s, v9.4s, v6.4s
	add	w21, w21, w1
	eor	v20.16b, v28.16b, v23.16b
	add	w1, w1, w26
	mla	v6.4s, v25.4s, v24.s[1]
	ldr	w26, [x5, #376]
	eor	v20.16b, v20.16b, v22.16b
	add	w3, w9, w3
	shl	v22.4s, v17.4s, #13
	orr	w9, wzr, w7, ror #7
	shl	v23.4s, v21.4s, #21
	add	w22, w22, w26
	add	v20.4s, v29.4s, v20.4s
	mla	v30.4s, v0.4s, v12.s[1]
	usra	v6.4s, v25.4s, #6
	eor	w26, w16, w16, ror #9
	sri	v10.4s, v17.4s, #17
	add	w3, w3, w27
	shl	v25.4s, v21.4s, #12
	and	w15, w15, w21
	sri	v23.4s, v21.4s, #11
	eor	w27, w21, w21, ror #14
	add	v7.4s, v6.4s, v7.4s
	ror	w28, w0, #17
	sri	v25.4s, v21.4s, #20
	eor	v23.16b, v21.16b, v23.16b
	eor	w17, w17, w26, ror #13
	shl	v28.4s, v7.4s, #27
	add	w22, w22, w3
	add	v29.4s, v3.4s, v20.4s
	shl	v9.4s, v20.4s, #13
	add	w1, w1, w17
	shl	v11.4s, v7.4s, #13
	bsl	v8.16b, v21.16b, v4.16b
	eor	w17, w28, w0, ror #19
	bit	v3.16b, v31.16b, v7.16b
	sri	v28.4s, v7.4s, #5
	ushr	v13.4s, v17.4s, #10
	eor	w9, w9, w7, ror #18
	sri	v22.4s, v17.4s, #19
	ror	w26, w21, #6
	eor	v17.16b, v23.16b, v25.16b
	eor	w15, w15, w6
	add	v1.4s, v8.4s, v1.4s
	eor	w0, w17, w0, lsr #10
	sri	v11.4s, v7.4s, #19
	eor	w17, w1, w16
	ushr	v23.4s, v20.4s, #10
	add	w15, w22, w15
	eor	v25.16b, v7.16b, v28.16b
	eor	w22, w26, w27, ror #11
	mla	v1.4s, v17.4s, v24.s[0]
	and	w26, w17, w30
	add	v3.4s, v30.4s, v3.4s
	eor	w9, w9, w7, lsr #3
	eor	v25.16b, v25.16b, v11.16b
	eor	w27, w21, w11
	mla	v3.4s, v25.4s, v24.s[1]
	usra	v1.4s, v17.4s, #2
	ldr	w28, [x5, #380]
	add	v16.4s, v16.4s, v19.4s
	eor	w26, w26, w16
	eor	v17.16b, v10.16b, v22.16b
	add	w15, w15, w22
	eor	v19.16b, v1.16b, v21.16b
	eor	v17.16b, v17.16b, v13.16b
	add	v17.4s, v18.4s, v17.4s
	usra	v3.4s, v25.4s, #6
	add	w9, w23, w9
	shl	v18.4s, v1.4s, #21
	add	w2, w2, w15
	add	v22.4s, v31.4s, v17.4s
	eor	w22, w1, w1, ror #9
	shl	v25.4s, v1.4s, #12
	ror	w23, w1, #2
	sri	v18.4s, v1.4s, #11
	add	w15, w15, w26
	add	v28.4s, v3.4s, v4.4s
	ldr	w26, [x5, #384]
	shl	v30.4s, v20.4s, #15
	bif	v4.16b, v21.16b, v19.16b
	add	w9, w9, w19
	mla	v29.4s, v0.4s, v12.s[2]
	add	w0, w9, w0
	sri	v9.4s, v20.4s, #19
	orr	w9, wzr, w20, ror #7
	bit	v31.16b, v7.16b, v28.16b
	eor	w9, w9, w20, ror #18
	sri	v25.4s, v1.4s, #20
	eor	w19, w2, w2, ror #14
	sri	v30.4s, v20.4s, #17
	ror	w30, w2, #6
	shl	v20.4s, v28.4s, #13
	eor	w22, w23, w22, ror #13
	add	v4.4s, v4.4s, v6.4s
	and	w23, w27, w2
	eor	v6.16b, v30.16b, v9.16b
	eor	v6.16b, v6.16b, v23.16b
	ror	w27, w3, #17
	shl	v23.4s, v28.4s, #27
	eor	v18.16b, v1.16b, v18.16b
	eor	v18.16b, v18.16b, v25.16b
	mla	v4.4s, v18.4s, v24.s[0]
	add	w15, w15, w22
	add	v25.4s, v27.4s, v26.4s
	shl	v26.4s, v17.4s, #15
	eor	w19, w30, w19, ror #11
	add	v27.4s, v29.4s, v31.4s
	mla	v22.4s, v0.4s, v12.s[3]
	add	w22, w11, w26
	sri	v23.4s, v28.4s, #5
	add	w6, w6, w28
	sri	v26.4s, v17.4s, #17
	eor	w26, w2, w21
	add	v5.4s, v5.4s, v6.4s
	eor	w11, w23, w11
	usra	v4.4s, v18.4s, #2
	add	w6, w6, w0
	eor	v6.16b, v28.16b, v23.16b
	add	w6, w6, w11
	sri	v20.4s, v28.4s, #19
	eor	w11, w15, w1
	shl	v18.4s, v4.4s, #21
	and	w17, w11, w17
	shl	v23.4s, v4.4s, #12
	eor	w17, w17, w1
	eor	v6.16b, v6.16b, v20.16b
	mla	v27.4s, v6.4s, v24.s[1]
	add	w6, w6, w19
	shl	v20.4s, v17.4s, #13
	add	w17, w6, w17
	add	v29.4s, v7.4s, v5.4s
	eor	w19, w15, w15, ror #9
	sri	v18.4s, v4.4s, #11
	bsl	v19.16b, v4.16b, v1.16b
	eor	w9, w9, w20, lsr #3
	usra	v27.4s, v6.4s, #6
	add	w6, w14, w6
	add	v3.4s, v19.4s, v3.4s
	ushr	v6.4s, v17.4s, #10
	ror	w14, w6, #6
	add	v19.4s, v27.4s, v21.4s
	ror	w23, w15, #2
	eor	v18.16b, v4.16b, v18.16b
	eor	w19, w23, w19, ror #13
	shl	v21.4s, v19.4s, #27
	shl	v30.4s, v19.4s, #13
	ldr	w23, [x5, #388]
	sri	v21.4s, v19.4s, #5
	sri	v20.4s, v17.4s, #19
	ror	w28, w0, #17
	sri	v30.4s, v19.4s, #19
	add	w17, w17, w19
	sri	v23.4s, v4.4s, #20
	eor	w19, w27, w3, ror #19
	bit	v7.16b, v28.16b, v19.16b
	and	w26, w26, w6
	ushr	v17.4s, v5.4s, #10
	eor	w27, w17, w15
	eor	v18.16b, v18.16b, v23.16b
	eor	w30, w6, w6, ror #14
	shl	v23.4s, v5.4s, #13
	add	w7, w7, w9
	mla	v3.4s, v18.4s, v24.s[0]
	eor	w9, w14, w30, ror #11
	eor	v21.16b, v19.16b, v21.16b
	ror	w14, w17, #2
	add	v7.4s, v22.4s, v7.4s
	eor	w3, w19, w3, lsr #10
	sri	v23.4s, v5.4s, #19
	and	w11, w27, w11
	eor	v20.16b, v26.16b, v20.16b
	usra	v3.4s, v18.4s, #2
	add	w4, w7, w4
	eor	v6.16b, v20.16b, v6.16b
	eor	w7, w28, w0, ror #19
	eor	v18.16b, v21.16b, v30.16b
	eor	w19, w26, w21
	mla	v7.4s, v18.4s, v24.s[1]
	eor	w11, w11, w15
	ldr	q20, [x5, #384]
	add	w3, w4, w3
	eor	v21.16b, v3.16b, v4.16b
	add	w4, w22, w3
	shl	v22.4s, v5.4s, #15
	orr	w22, wzr, w24, ror #7
	shl	v26.4s, v3.4s, #21
	ror	w26, w3, #17
	usra	v7.4s, v18.4s, #6
	shl	v18.4s, v3.4s, #12
	add	w4, w4, w19
	mla	v29.4s, v0.4s, v20.s[0]
	eor	w19, w17, w17, ror #9
	add	v2.4s, v2.4s, v6.4s
	eor	w0, w7, w0, lsr #10
	add	v6.4s, v7.4s, v1.4s
	sri	v18.4s, v3.4s, #20
	add	w4, w4, w9
	shl	v30.4s, v6.4s, #27
	bif	v1.16b, v4.16b, v21.16b
	sri	v30.4s, v6.4s, #5
	orr	w7, wzr, w25, ror #7
	sri	v26.4s, v3.4s, #11
	eor	w9, w22, w24, ror #18
	add	v31.4s, v28.4s, v2.4s
	bit	v28.16b, v19.16b, v6.16b
	add	w16, w16, w4
	eor	v26.16b, v3.16b, v26.16b
	eor	w9, w9, w24, lsr #3
	eor	v30.16b, v6.16b, v30.16b
	eor	w22, w6, w2
	add	v1.4s, v1.4s, v27.4s
	eor	w28, w16, w6
	eor	v18.16b, v26.16b, v18.16b
	eor	w14, w14, w19, ror #13
	add	v26.4s, v29.4s, v28.4s
	add	w4, w4, w11
	mla	v1.4s, v18.4s, v24.s[0]
	add	w4, w4, w14
	shl	v27.4s, v6.4s, #13
	mla	v31.4s, v0.4s, v20.s[1]
	ror	w11, w16, #6
	shl	v28.4s, v2.4s, #13
	ldr	w14, [x5, #392]
	sri	v27.4s, v6.4s, #19
	add	w9, w20, w9
	sri	v22.4s, v5.4s, #17
	and	w19, w22, w16
	usra	v1.4s, v18.4s, #2
	eor	w20, w4, w17
	eor	v5.16b, v30.16b, v27.16b
	eor	v18.16b, v22.16b, v23.16b
	eor	v17.16b, v18.16b, v17.16b
	add	v17.4s, v25.4s, v17.4s
	mla	v26.4s, v5.4s, v24.s[1]
	eor	w19, w19, w2
	shl	v18.4s, v1.4s, #21
	eor	w22, w16, w16, ror #14
	bsl	v21.16b, v1.16b, v3.16b
	eor	w30, w4, w4, ror #9
	shl	v22.4s, v2.4s, #15
	and	w27, w20, w27
	ushr	v23.4s, v2.4s, #10
	add	w21, w21, w23
	shl	v25.4s, v1.4s, #12
	add	w9, w9, w12
	usra	v26.4s, v5.4s, #6
	eor	w11, w11, w22, ror #11
	sri	v18.4s, v1.4s, #11
	sri	v25.4s, v1.4s, #20
	eor	w7, w7, w25, ror #18
	add	v4.4s, v26.4s, v4.4s
	eor	w12, w26, w3, ror #19
	add	v5.4s, v21.4s, v7.4s
	ror	w22, w4, #2
	eor	v7.16b, v1.16b, v18.16b
	eor	w3, w12, w3, lsr #10
	eor	v7.16b, v7.16b, v25.16b
	mla	v5.4s, v7.4s, v24.s[0]
	eor	w12, w22, w30, ror #13
	add	v17.4s, v19.4s, v17.4s
	bit	v19.16b, v6.16b, v4.16b
	add	w0, w9, w0
	sri	v28.4s, v2.4s, #19
	usra	v5.4s, v7.4s, #2
	add	w9, w21, w0
	shl	v7.4s, v4.4s, #27
	eor	w21, w27, w17
	shl	v18.4s, v4.4s, #13
	add	v19.4s, v31.4s, v19.4s
	add	w2, w2, w14
	sri	v22.4s, v2.4s, #17
	orr	w14, wzr, w10, ror #7
	shl	v2.4s, v5.4s, #12
	add	w9, w9, w19
	eor	v21.16b, v22.16b, v28.16b
	add	w9, w9, w11
	sri	v7.4s, v4.4s, #5
	add	w1, w1, w9
	sri	v18.4s, v4.4s, #19
	eor	w7, w7, w25, lsr #3
	eor	v7.16b, v4.16b, v7.16b
	add	w9, w9, w21
	eor	v21.16b, v21.16b, v23.16b
	eor	w11, w14, w10, ror #18
	sri	v2.4s, v5.4s, #20
	add	w7, w24, w7
	shl	v22.4s, v5.4s, #21
	eor	v7.16b, v7.16b, v18.16b
	mla	v19.4s, v7.4s, v24.s[1]
	add	w9, w9, w12
	eor	v18.16b, v5.16b, v1.16b
	and	w12, w28, w1
	mla	v17.4s, v0.4s, v20.s[2]
	ror	w14, w1, #6
	add	v16.4s, v16.4s, v21.4s
	eor	w19, w1, w1, ror #14
	usra	v19.4s, v7.4s, #6
	eor	w21, w9, w4
	add	v7.4s, v6.4s, v16.4s
	and	w20, w21, w20
	sri	v22.4s, v5.4s, #11
	ldr	x22, [sp, #472]
	add	v16.4s, v19.4s, v3.4s
	eor	v21.16b, v5.16b, v22.16b
	add	w7, w7, w13
	bit	v6.16b, v4.16b, v16.16b
	ror	w13, w0, #17
	bif	v3.16b, v1.16b, v18.16b
	add	w3, w7, w3
	shl	v22.4s, v16.4s, #27
	eor	w7, w20, w4
	mla	v7.4s, v0.4s, v20.s[3]
	eor	w13, w13, w0, ror #19
	add	v20.4s, v3.4s, v26.4s
	eor	w0, w13, w0, lsr #10
	shl	v3.4s, v16.4s, #13
	eor	w10, w11, w10, lsr #3
	eor	v2.16b, v21.16b, v2.16b
	mla	v20.4s, v2.4s, v24.s[0]
	add	w2, w2, w3
	add	v6.4s, v17.4s, v6.4s
	eor	w3, w12, w6
	sri	v3.4s, v16.4s, #19
	ldr	x11, [sp, #472]
	sri	v22.4s, v16.4s, #5
	usra	v20.4s, v2.4s, #2
	eor	v2.16b, v16.16b, v22.16b
	eor	w1, w1, w16
	eor	v2.16b, v2.16b, v3.16b
	mla	v6.4s, v2.4s, v24.s[1]
	shl	v3.4s, v20.4s, #12
	add	w10, w25, w10
	shl	v17.4s, v20.4s, #21
	add	w2, w2, w3
	bsl	v18.16b, v20.16b, v5.16b
	ror	w3, w9, #2
	sri	v3.4s, v20.4s, #20
	ldr	x12, [sp, #544]
	sri	v17.4s, v20.4s, #11
	eor	w13, w14, w19, ror #11
	usra	v6.4s, v2.4s, #6
	eor	w14, w9, w9, ror #9
	add	v2.4s, v18.4s, v19.4s
	ldr	w19, [x5, #396]
	eor	v17.16b, v20.16b, v17.16b
	ldr	w20, [x22, #56]
	eor	v3.16b, v17.16b, v3.16b
	eor	w3, w3, w14, ror #13
	add	v1.4s, v6.4s, v1.4s
	ldr	w14, [x22, #116]
	mla	v2.4s, v3.4s, v24.s[0]
	add	w2, w2, w13
	bit	v4.16b, v16.16b, v1.16b
	add	w7, w2, w7
	shl	v16.4s, v1.4s, #27
	add	w6, w6, w19
	shl	v17.4s, v1.4s, #13
	sri	v16.4s, v1.4s, #5
	sri	v17.4s, v1.4s, #19
	add	w2, w15, w2
	usra	v2.4s, v3.4s, #2
	and	w1, w1, w2
	eor	v3.16b, v1.16b, v16.16b
	ldr	w13, [x22, #16]
	add	v4.4s, v7.4s, v4.4s
	eor	v3.16b, v3.16b, v17.16b
	add	w3, w7, w3
	ldr	q7, [x11, #40]
	mla	v4.4s, v3.4s, v24.s[1]
	eor	w7, w3, w9
	shl	v16.4s, v2.4s, #21
	eor	w15, w2, w2, ror #14
	shl	v17.4s, v2.4s, #12
	ldr	x19, [sp, #488]
	eor	v18.16b, v2.16b, v20.16b
	add	w8, w10, w8
	sri	v16.4s, v2.4s, #11
	usra	v4.4s, v3.4s, #6
	ror	w10, w2, #6
	eor	v3.16b, v2.16b, v16.16b
	add	w0, w8, w0
	sri	v17.4s, v2.4s, #20
	eor	w1, w1, w16
	ldr	q16, [x11]
	sub	w8, w19, #1
	add	v19.4s, v4.4s, v5.4s
	ror	w16, w3, #2
	bif	v5.16b, v20.16b, v18.16b
	eor	w10, w10, w15, ror #11
	eor	v3.16b, v3.16b, v17.16b
	add	w0, w6, w0
	add	v5.4s, v5.4s, v6.4s
	and	w6, w7, w21
	ldr	q6, [x11, #20]
	add	w0, w0, w1
	ldr	q17, [x11, #60]
	mla	v5.4s, v3.4s, v24.s[0]
	ldr	w1, [x22, #76]
	ldr	q21, [x11, #100]
	add	v7.4s, v2.4s, v7.4s
	add	w1, w4, w1
	usra	v5.4s, v3.4s, #2
	add	w0, w0, w10
	ldr	q3, [x11, #80]
	add	x4, x12, #120
	bsl	v18.16b, v5.16b, v2.16b
	eor	w7, w3, w3, ror #9
	shl	v2.4s, v5.4s, #21
	eor	w6, w6, w9
	shl	v22.4s, v5.4s, #12
	ldr	w10, [x22, #36]
	add	v16.4s, v18.4s, v16.4s
	add	w2, w2, w14
	sri	v2.4s, v5.4s, #11
	str	x8, [sp, #488]
	add	v18.4s, v19.4s, v3.4s
	add	w6, w0, w6
	add	v6.4s, v5.4s, v6.4s
	ldr	x11, [sp, #456]
	eor	v2.16b, v5.16b, v2.16b
	add	w3, w3, w10
	add	v4.4s, v16.4s, v4.4s
	add	w0, w17, w0
	sri	v22.4s, v5.4s, #20
	add	w9, w9, w20
	shl	v25.4s, v6.4s, #16
	add	w10, w11, #16, lsl #12
	add	v1.4s, v1.4s, v21.4s
	eor	w7, w16, w7, ror #13
	eor	v2.16b, v2.16b, v22.16b
	str	x10, [sp, #456]
	shl	v3.4s, v1.4s, #16
	add	w6, w6, w7
	mla	v4.4s, v2.4s, v24.s[0]
	ldr	w7, [x22, #96]
	str	w1, [x4, #76]
	shl	v16.4s, v18.4s, #16
	add	w0, w0, w7
	add	v5.4s, v20.4s, v17.4s
	str	w9, [x4, #56]
	usra	v4.4s, v2.4s, #2
	str	x4, [sp, #544]
	dup	v20.4s, w10
	add	w1, w6, w13
	shl	v17.4s, v7.4s, #16
	str	q1, [x4, #100]
	shl	v27.4s, v4.4s, #16
	str	q4, [x4]
	usra	v17.4s, v5.4s, #16
	str	q7, [x4, #40]
	shl	v26.4s, v5.4s, #16
	str	w3, [x4, #36]
	usra	v25.4s, v7.4s, #16
	str	q6, [x4, #20]
	usra	v16.4s, v1.4s, #16
	str	w0, [x4, #96]
	usra	v27.4s, v6.4s, #16
	str	q18, [x4, #80]
	orr	v3.4s, #128, lsl #8
	str	w1, [x4, #16]
	usra	v20.4s, v4.4s, #16
	str	w2, [x4, #116]
	usra	v26.4s, v18.4s, #16
	str	q5, [x4, #60]
	cbnz	x8, .Lsha256_chain24_hybrid_x5_0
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
SYM_FUNC_END(spx_sha256_chain24_hybrid_x5)

	.balign	16
SYM_TYPED_FUNC_START(spx_sha256_chain32_hybrid_x5)
	sub	sp, sp, #560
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
	movi	v0.4s, #1, lsl #0
	adrp	x5, .Lsha256_chain32_hybrid_x5_k
	ldr	q1, [x1, #80]
	ldr	q2, [x2, #20]
	add	x5, x5, :lo12:.Lsha256_chain32_hybrid_x5_k
	ldr	q3, [x1, #120]
	shl	v4.4s, v1.4s, #13
	ldr	w6, [x1, #116]
	shl	v5.4s, v2.4s, #14
	ldr	w7, [x1, #96]
	add	v6.4s, v3.4s, v2.4s
	ldr	w8, [x1, #136]
	ldr	q7, [x5, #16]
	eor	w9, w6, w8
	ldr	q16, [x2]
	shl	v17.4s, v2.4s, #25
	ldr	w10, [x2, #56]
	ushr	v18.4s, v2.4s, #3
	ldr	w11, [x1, #16]
	ldr	q19, [x1]
	eor	w12, w7, w7, ror #14
	sri	v4.4s, v1.4s, #19
	ldr	q20, [x1, #140]
	ror	w13, w7, #6
	shl	v21.4s, v1.4s, #27
	ldr	q22, [x1, #100]
	add	v20.4s, v20.4s, v16.4s
	shl	v23.4s, v19.4s, #21
	ldr	w14, [x1, #56]
	bit	v3.16b, v22.16b, v1.16b
	ldr	w15, [x2, #16]
	sri	v5.4s, v2.4s, #18
	eor	w16, w7, w6
	mla	v20.4s, v0.4s, v7.s[0]
	ldr	w17, [x2, #36]
	sri	v17.4s, v2.4s, #7
	ldr	w19, [x1, #156]
	ldr	q24, [x5]
	add	v3.4s, v20.4s, v3.4s
	ldr	w20, [x1, #36]
	sri	v21.4s, v1.4s, #5
	and	w9, w9, w7
	ldr	q20, [x2, #40]
	eor	w21, w11, w20
	eor	v21.16b, v1.16b, v21.16b
	eor	v4.16b, v21.16b, v4.16b
	mla	v6.4s, v0.4s, v7.s[1]
	ldr	w22, [x5, #16]
	ldr	q21, [x2, #80]
	add	w19, w19, w22
	mla	v3.4s, v4.4s, v24.s[1]
	eor	w22, w20, w14
	add	v25.4s, v22.4s, v20.4s
	sri	v23.4s, v19.4s, #11
	ror	w23, w11, #2
	ldr	q26, [x1, #60]
	eor	w12, w13, w12, ror #11
	usra	v3.4s, v4.4s, #6
	shl	v4.4s, v20.4s, #14
	mla	v25.4s, v0.4s, v7.s[2]
	eor	w9, w9, w8
	add	v26.4s, v3.4s, v26.4s
	ldr	w13, [x2, #96]
	eor	v5.16b, v17.16b, v5.16b
	ldr	q17, [x2, #60]
	eor	w24, w11, w11, ror #9
	shl	v27.4s, v19.4s, #12
	eor	v5.16b, v5.16b, v18.16b
	and	w22, w21, w22
	shl	v18.4s, v26.4s, #27
	add	w19, w19, w15
	add	v28.4s, v1.4s, v17.4s
	bit	v22.16b, v1.16b, v26.16b
	add	w9, w19, w9
	ldr	q29, [x1, #20]
	eor	w19, w23, w24, ror #13
	ushr	v30.4s, v20.4s, #3
	ldr	w23, [x1, #76]
	shl	v31.4s, v26.4s, #13
	sri	v18.4s, v26.4s, #5
	eor	w22, w22, w20
	add	v6.4s, v6.4s, v22.4s
	add	w9, w9, w12
	ldr	q22, [x1, #40]
	sri	v31.4s, v26.4s, #19
	ldr	w12, [x5, #24]
	eor	v23.16b, v19.16b, v23.16b
	add	w23, w23, w9
	eor	v18.16b, v26.16b, v18.16b
	ldr	w24, [x5, #20]
	eor	v18.16b, v18.16b, v31.16b
	eor	w25, w23, w7
	mla	v6.4s, v18.4s, v24.s[1]
	and	w16, w16, w23
	add	v5.4s, v16.4s, v5.4s
	add	w9, w9, w22
	shl	v16.4s, v20.4s, #25
	sri	v27.4s, v19.4s, #20
	eor	w22, w23, w23, ror #14
	usra	v6.4s, v18.4s, #6
	add	w9, w9, w19
	eor	v18.16b, v19.16b, v29.16b
	add	w8, w8, w24
	eor	v23.16b, v23.16b, v27.16b
	eor	w16, w16, w6
	add	v27.4s, v6.4s, v22.4s
	ldr	w19, [x5, #28]
	bif	v22.16b, v29.16b, v18.16b
	add	w8, w8, w17
	sri	v16.4s, v20.4s, #7
	add	w6, w6, w12
	bit	v1.16b, v26.16b, v27.16b
	add	w8, w8, w16
	shl	v31.4s, v27.4s, #13
	ror	w12, w9, #2
	sri	v4.4s, v20.4s, #18
	ror	w16, w23, #6
	add	v3.4s, v22.4s, v3.4s
	shl	v22.4s, v27.4s, #27
	eor	w24, w9, w9, ror #9
	mla	v3.4s, v23.4s, v24.s[0]
	eor	w26, w9, w11
	add	v1.4s, v25.4s, v1.4s
	sri	v22.4s, v27.4s, #5
	add	w6, w6, w10
	sri	v31.4s, v27.4s, #19
	and	w21, w26, w21
	ldr	q25, [x5, #32]
	add	v8.4s, v26.4s, v21.4s
	eor	w21, w21, w11
	eor	v22.16b, v27.16b, v22.16b
	eor	v22.16b, v22.16b, v31.16b
	eor	w16, w16, w22, ror #11
	mla	v28.4s, v0.4s, v7.s[3]
	add	w8, w8, w16
	eor	v4.16b, v16.16b, v4.16b
	eor	w12, w12, w24, ror #13
	mla	v1.4s, v22.4s, v24.s[1]
	add	w14, w14, w8
	usra	v3.4s, v23.4s, #2
	add	w16, w7, w19
	eor	v4.16b, v4.16b, v30.16b
	add	w8, w8, w21
	add	v2.4s, v2.4s, v4.4s
	eor	w19, w14, w14, ror #14
	shl	v4.4s, v3.4s, #21
	ror	w21, w14, #6
	usra	v1.4s, v22.4s, #6
	and	w22, w25, w14
	shl	v7.4s, v3.4s, #12
	add	w8, w8, w12
	bsl	v18.16b, v3.16b, v19.16b
	eor	w7, w22, w7
	sri	v7.4s, v3.4s, #20
	eor	w12, w8, w9
	add	v16.4s, v1.4s, v29.4s
	sri	v4.4s, v3.4s, #11
	str	q5, [sp, #160]
	bit	v26.16b, v27.16b, v16.16b
	add	w6, w6, w7
	add	v5.4s, v18.4s, v6.4s
	eor	w7, w21, w19, ror #11
	shl	v6.4s, v16.4s, #27
	eor	v4.16b, v3.16b, v4.16b
	ror	w19, w8, #2
	eor	v4.16b, v4.16b, v7.16b
	add	w6, w6, w7
	mla	v5.4s, v4.4s, v24.s[0]
	and	w7, w12, w26
	shl	v7.4s, v16.4s, #13
	eor	w7, w7, w9
	sri	v6.4s, v16.4s, #5
	ldr	w2, [x2, #76]
	sri	v7.4s, v16.4s, #19
	eor	w21, w14, w23
	ldr	q18, [x5, #80]
	shl	v22.4s, v17.4s, #25
	usra	v5.4s, v4.4s, #2
	add	v4.4s, v28.4s, v26.4s
	add	w7, w6, w7
	shl	v23.4s, v17.4s, #14
	eor	w22, w8, w8, ror #9
	add	v2.4s, v2.4s, v18.4s
	eor	v6.16b, v16.16b, v6.16b
	add	w6, w20, w6
	eor	v18.16b, v5.16b, v3.16b
	add	w16, w16, w2
	eor	v6.16b, v6.16b, v7.16b
	ror	w20, w6, #6
	sri	v23.4s, v17.4s, #18
	eor	w19, w19, w22, ror #13
	mla	v4.4s, v6.4s, v24.s[1]
	eor	w22, w6, w6, ror #14
	ldr	q7, [x5, #64]
	add	w7, w7, w19
	mla	v8.4s, v0.4s, v25.s[0]
	and	w19, w21, w6
	shl	v25.4s, v5.4s, #21
	ldr	w21, [x5, #32]
	shl	v26.4s, v5.4s, #12
	ldr	q28, [x5, #48]
	eor	w19, w19, w23
	usra	v4.4s, v6.4s, #6
	ror	w24, w7, #2
	sri	v25.4s, v5.4s, #11
	eor	w25, w7, w7, ror #9
	sri	v22.4s, v17.4s, #7
	add	w16, w16, w19
	eor	v6.16b, v5.16b, v25.16b
	eor	w19, w7, w8
	add	v25.4s, v4.4s, v19.4s
	add	w21, w23, w21
	bif	v19.16b, v3.16b, v18.16b
	sri	v26.4s, v5.4s, #20
	add	v1.4s, v19.4s, v1.4s
	shl	v19.4s, v25.4s, #27
	eor	w23, w24, w25, ror #13
	shl	v29.4s, v25.4s, #13
	sri	v19.4s, v25.4s, #5
	eor	v6.16b, v6.16b, v26.16b
	eor	w20, w20, w22, ror #11
	mla	v1.4s, v6.4s, v24.s[0]
	add	w21, w21, w13
	shl	v26.4s, v21.4s, #25
	add	w16, w16, w20
	add	v28.4s, v27.4s, v28.4s
	eor	w20, w6, w14
	ushr	v30.4s, v17.4s, #3
	and	w12, w19, w12
	eor	v22.16b, v22.16b, v23.16b
	str	q2, [sp, #176]
	bit	v27.16b, v16.16b, v25.16b
	eor	w12, w12, w8
	usra	v1.4s, v6.4s, #2
	add	w11, w11, w16
	add	v2.4s, v8.4s, v27.4s
	add	w12, w16, w12
	sri	v29.4s, v25.4s, #19
	add	w12, w12, w23
	add	v6.4s, v16.4s, v7.4s
	eor	v7.16b, v22.16b, v30.16b
	eor	w16, w11, w11, ror #14
	eor	v19.16b, v25.16b, v19.16b
	eor	w22, w12, w7
	eor	v19.16b, v19.16b, v29.16b
	bsl	v18.16b, v1.16b, v5.16b
	ror	w23, w11, #6
	mla	v2.4s, v19.4s, v24.s[1]
	and	w20, w20, w11
	shl	v22.4s, v1.4s, #12
	str	x12, [sp, #416]
	shl	v23.4s, v1.4s, #21
	eor	w24, w12, w12, ror #9
	add	v7.4s, v20.4s, v7.4s
	sri	v23.4s, v1.4s, #11
	str	x22, [sp, #424]
	usra	v2.4s, v19.4s, #6
	orr	w25, wzr, w2, ror #7
	sri	v22.4s, v1.4s, #20
	orr	w26, wzr, w17, ror #7
	add	v4.4s, v18.4s, v4.4s
	eor	w16, w23, w16, ror #11
	add	v3.4s, v2.4s, v3.4s
	str	x8, [sp, #432]
	eor	v18.16b, v1.16b, v23.16b
	eor	v18.16b, v18.16b, v22.16b
	eor	w8, w20, w14
	shl	v19.4s, v3.4s, #27
	add	w8, w21, w8
	bit	v16.16b, v25.16b, v3.16b
	shl	v20.4s, v3.4s, #13
	and	w19, w22, w19
	add	v16.4s, v28.4s, v16.4s
	eor	w19, w19, w7
	mla	v4.4s, v18.4s, v24.s[0]
	eor	w20, w26, w17, ror #18
	sri	v19.4s, v3.4s, #5
	ldr	w21, [x5, #80]
	shl	v22.4s, v21.4s, #14
	sri	v26.4s, v21.4s, #7
	add	w8, w8, w16
	sri	v20.4s, v3.4s, #19
	eor	v19.16b, v3.16b, v19.16b
	add	w16, w8, w19
	eor	v19.16b, v19.16b, v20.16b
	str	q21, [sp, #192]
	usra	v4.4s, v18.4s, #2
	sri	v22.4s, v21.4s, #18
	str	x11, [sp, #440]
	mla	v16.4s, v19.4s, v24.s[1]
	orr	w11, wzr, w10, ror #7
	eor	v18.16b, v4.16b, v1.16b
	orr	w19, wzr, w13, ror #7
	shl	v20.4s, v4.4s, #12
	str	x7, [sp, #448]
	ushr	v21.4s, v21.4s, #3
	eor	w7, w20, w17, lsr #3
	eor	v22.16b, v26.16b, v22.16b
	str	x13, [sp, #456]
	shl	v23.4s, v4.4s, #21
	str	x6, [sp, #464]
	usra	v16.4s, v19.4s, #6
	str	q7, [sp, #208]
	sri	v20.4s, v4.4s, #20
	str	x4, [sp, #472]
	sri	v23.4s, v4.4s, #11
	str	q6, [sp, #224]
	add	v6.4s, v16.4s, v5.4s
	add	w4, w15, w7
	bif	v5.16b, v1.16b, v18.16b
	str	q4, [sp, #240]
	ldr	q7, [x0, #40]
	eor	w6, w19, w13, ror #18
	add	v2.4s, v5.4s, v2.4s
	str	x1, [sp, #480]
	eor	v5.16b, v4.16b, v23.16b
	eor	v5.16b, v5.16b, v20.16b
	ror	w1, w12, #2
	mla	v2.4s, v5.4s, v24.s[0]
	add	w7, w9, w8
	ldr	q19, [x0, #140]
	eor	w8, w11, w10, ror #18
	ldr	q20, [x0]
	eor	w9, w25, w2, ror #18
	eor	v21.16b, v22.16b, v21.16b
	str	x4, [sp, #488]
	usra	v2.4s, v5.4s, #2
	ldr	q5, [x0, #60]
	lsl	w3, w3, #16
	ldr	q22, [x0, #120]
	shl	v23.4s, v2.4s, #21
	eor	w4, w6, w13, lsr #3
	ldr	q26, [x0, #20]
	eor	w6, w8, w10, lsr #3
	sri	v23.4s, v2.4s, #11
	str	x7, [sp, #496]
	bsl	v18.16b, v2.16b, v4.16b
	eor	w7, w9, w2, lsr #3
	add	v4.4s, v17.4s, v21.4s
	eor	w1, w1, w24, ror #13
	ldr	q17, [x0, #80]
	add	w6, w17, w6
	shl	v21.4s, v2.4s, #12
	add	w6, w6, w21
	shl	v27.4s, v26.4s, #16
	add	w7, w10, w7
	eor	v23.16b, v2.16b, v23.16b
	str	x3, [sp, #504]
	sri	v21.4s, v2.4s, #20
	add	w2, w2, w4
	ldr	q28, [x0, #100]
	shl	v29.4s, v22.4s, #16
	str	x0, [sp, #512]
	eor	v21.16b, v23.16b, v21.16b
	str	x6, [sp, #520]
	shl	v23.4s, v17.4s, #16
	str	q1, [sp, #256]
	shl	v1.4s, v19.4s, #16
	str	q4, [sp, #272]
	shl	v4.4s, v5.4s, #16
	str	q25, [sp, #288]
	add	v16.4s, v18.4s, v16.4s
	str	q2, [sp, #304]
	shl	v2.4s, v7.4s, #16
	usra	v4.4s, v17.4s, #16
	str	x7, [sp, #528]
	shl	v17.4s, v20.4s, #16
	mla	v16.4s, v21.4s, v24.s[0]
	shl	v18.4s, v28.4s, #16
	add	w0, w16, w1
	dup	v25.4s, w3
	usra	v23.4s, v28.4s, #16
	str	x14, [sp, #536]
	usra	v29.4s, v19.4s, #16
	str	q6, [sp, #320]
	usra	v16.4s, v21.4s, #2
	str	q3, [sp, #336]
	usra	v25.4s, v20.4s, #16
	orr	v1.4s, #128, lsl #8
	str	x0, [sp, #544]
	usra	v27.4s, v7.4s, #16
	str	q16, [sp, #352]
	usra	v17.4s, v26.4s, #16
	str	x2, [sp, #552]
	usra	v18.4s, v22.4s, #16
	usra	v2.4s, v5.4s, #16
.Lsha256_chain32_hybrid_x5_0:
	ldr	x0, [sp, #504]
	shl	v3.4s, v27.4s, #14
	ldr	x1, [sp, #512]
	ldr	q5, [sp, #320]
	shl	v6.4s, v25.4s, #25
	ldr	x2, [sp, #464]
	ldr	q7, [sp, #336]
	ldr	q16, [sp, #288]
	shl	v19.4s, v17.4s, #25
	ldr	w3, [x1, #36]
	ldr	q20, [x5, #32]
	ldr	q21, [sp, #224]
	add	v22.4s, v16.4s, v27.4s
	ldr	x4, [sp, #536]
	add	v5.4s, v5.4s, v25.4s
	ldr	x6, [sp, #496]
	shl	v26.4s, v25.4s, #14
	shl	v28.4s, v27.4s, #25
	add	v30.4s, v7.4s, v2.4s
	ldr	w7, [x5, #36]
	sri	v19.4s, v17.4s, #7
	ldr	x8, [sp, #440]
	shl	v31.4s, v5.4s, #27
	ldr	w9, [x1, #136]
	bit	v16.16b, v7.16b, v5.16b
	sri	v28.4s, v27.4s, #7
	ldr	x10, [sp, #416]
	shl	v8.4s, v5.4s, #13
	ushr	v9.4s, v25.4s, #3
	ldr	w11, [x1, #96]
	sri	v31.4s, v5.4s, #5
	ldr	w12, [x1, #56]
	add	v21.4s, v21.4s, v17.4s
	ldr	w13, [x1, #16]
	ldr	q10, [sp, #352]
	eor	w14, w8, w2
	sri	v8.4s, v5.4s, #19
	ldr	x15, [sp, #432]
	eor	v31.16b, v5.16b, v31.16b
	ldr	w16, [x1, #76]
	sri	v3.4s, v27.4s, #18
	ldr	x17, [sp, #544]
	add	v16.4s, v21.4s, v16.4s
	ldr	x19, [sp, #448]
	shl	v21.4s, v17.4s, #14
	eor	v31.16b, v31.16b, v8.16b
	extr	w20, w12, w16, #16
	sri	v26.4s, v25.4s, #18
	add	v8.4s, v10.4s, v25.4s
	ldr	w21, [x5, #40]
	mla	v22.4s, v0.4s, v20.s[3]
	ldr	w22, [x5, #384]
	sri	v6.4s, v25.4s, #7
	ldr	w23, [x1, #156]
	ushr	v20.4s, v2.4s, #3
	eor	w24, w6, w6, ror #14
	mla	v16.4s, v31.4s, v24.s[1]
	ldr	x25, [sp, #424]
	ldr	q10, [sp, #256]
	extr	w22, w23, w22, #16
	sri	v21.4s, v17.4s, #18
	usra	v16.4s, v31.4s, #6
	eor	w26, w17, w10
	ldr	q31, [sp, #240]
	and	w14, w14, w6
	ushr	v11.4s, v17.4s, #3
	eor	w27, w17, w17, ror #9
	shl	v12.4s, v2.4s, #14
	ror	w28, w17, #2
	eor	v6.16b, v6.16b, v26.16b
	add	w4, w4, w7
	eor	v6.16b, v6.16b, v9.16b
	shl	v26.4s, v8.4s, #12
	lsr	w0, w0, #16
	eor	v19.16b, v19.16b, v21.16b
	eor	v19.16b, v19.16b, v11.16b
	eor	w7, w6, w8
	add	v21.4s, v16.4s, v10.4s
	eor	w27, w28, w27, ror #13
	eor	v3.16b, v28.16b, v3.16b
	add	v28.4s, v5.4s, v4.4s
	ror	w28, w6, #6
	ldr	q9, [sp, #304]
	shl	v10.4s, v21.4s, #13
	shl	v11.4s, v21.4s, #27
	add	w21, w2, w21
	shl	v13.4s, v8.4s, #21
	extr	w30, w13, w3, #16
	eor	v14.16b, v8.16b, v9.16b
	eor	w24, w28, w24, ror #11
	sri	v11.4s, v21.4s, #5
	eor	w2, w14, w2
	ldr	q15, [x5, #128]
	extr	w3, w3, w12, #16
	eor	v11.16b, v21.16b, v11.16b
	ldr	w1, [x1, #116]
	sri	v13.4s, v8.4s, #11
	sri	v10.4s, v21.4s, #19
	bit	v7.16b, v5.16b, v21.16b
	and	w12, w26, w25
	sri	v26.4s, v8.4s, #20
	extr	w0, w0, w13, #16
	eor	v10.16b, v11.16b, v10.16b
	add	w4, w4, w0
	add	v7.4s, v22.4s, v7.4s
	add	w2, w4, w2
	shl	v22.4s, v4.4s, #25
	add	v19.4s, v25.4s, v19.4s
	shl	v25.4s, v2.4s, #25
	extr	w4, w9, w23, #16
	mla	v7.4s, v10.4s, v24.s[1]
	eor	w12, w12, w10
	mla	v28.4s, v0.4s, v15.s[1]
	ldr	w13, [x5, #128]
	eor	v11.16b, v8.16b, v13.16b
	ldr	w14, [x5, #44]
	sri	v12.4s, v2.4s, #18
	add	w2, w2, w24
	usra	v7.4s, v10.4s, #6
	eor	v26.16b, v11.16b, v26.16b
	mla	v30.4s, v0.4s, v15.s[0]
	add	w15, w15, w2
	add	v10.4s, v7.4s, v31.4s
	add	w2, w2, w12
	bif	v31.16b, v9.16b, v14.16b
	add	w2, w2, w27
	shl	v11.4s, v10.4s, #13
	bit	v5.16b, v21.16b, v10.16b
	ror	w12, w2, #2
	shl	v13.4s, v10.4s, #27
	add	w21, w21, w30
	sri	v11.4s, v10.4s, #19
	eor	w23, w2, w17
	add	v16.4s, v31.4s, v16.4s
	and	w24, w23, w26
	sri	v25.4s, v2.4s, #7
	eor	w24, w24, w17
	mla	v16.4s, v26.4s, v24.s[0]
	add	w14, w8, w14
	add	v5.4s, v30.4s, v5.4s
	eor	w25, w15, w15, ror #14
	sri	v13.4s, v10.4s, #5
	and	w7, w7, w15
	ushr	v30.4s, v27.4s, #3
	eor	w7, w7, w8
	shl	v31.4s, v4.4s, #14
	add	w8, w14, w3
	eor	v3.16b, v3.16b, v30.16b
	add	w7, w21, w7
	eor	v30.16b, v10.16b, v13.16b
	ror	w14, w15, #6
	sri	v22.4s, v4.4s, #7
	eor	w21, w2, w2, ror #9
	usra	v16.4s, v26.4s, #2
	eor	w26, w15, w6
	eor	v26.16b, v30.16b, v11.16b
	eor	w14, w14, w25, ror #11
	shl	v30.4s, v23.4s, #25
	add	w7, w7, w14
	mla	v5.4s, v26.4s, v24.s[1]
	bsl	v14.16b, v16.16b, v8.16b
	add	w14, w19, w7
	sri	v30.4s, v23.4s, #7
	extr	w9, w1, w9, #16
	add	v11.4s, v21.4s, v23.4s
	eor	w19, w14, w14, ror #14
	sri	v31.4s, v4.4s, #18
	eor	w12, w12, w21, ror #13
	usra	v5.4s, v26.4s, #6
	and	w21, w26, w14
	shl	v26.4s, v16.4s, #12
	eor	v25.16b, v25.16b, v12.16b
	ror	w25, w14, #6
	add	v9.4s, v5.4s, v9.4s
	eor	v22.16b, v22.16b, v31.16b
	ushr	v31.4s, v4.4s, #3
	add	w7, w7, w24
	shl	v12.4s, v23.4s, #14
	extr	w1, w11, w1, #16
	eor	v20.16b, v25.16b, v20.16b
	ushr	v25.4s, v18.4s, #3
	eor	w19, w25, w19, ror #11
	shl	v13.4s, v18.4s, #25
	eor	v22.16b, v22.16b, v31.16b
	add	w7, w7, w12
	add	v20.4s, v27.4s, v20.4s
	eor	w12, w21, w6
	shl	v27.4s, v29.4s, #14
	mla	v11.4s, v0.4s, v15.s[2]
	eor	w21, w7, w2
	sri	v27.4s, v29.4s, #18
	and	w23, w21, w23
	add	v7.4s, v14.4s, v7.4s
	bit	v21.16b, v10.16b, v9.16b
	eor	w23, w23, w2
	shl	v31.4s, v16.4s, #21
	add	w8, w8, w12
	add	v3.4s, v17.4s, v3.4s
	add	w6, w6, w13
	shl	v17.4s, v18.4s, #14
	add	w8, w8, w19
	sri	v26.4s, v16.4s, #20
	sri	v31.4s, v16.4s, #11
	ror	w12, w7, #2
	add	v2.4s, v2.4s, v22.4s
	add	w13, w8, w23
	sri	v17.4s, v18.4s, #18
	shl	v22.4s, v9.4s, #27
	eor	w19, w7, w7, ror #9
	shl	v14.4s, v29.4s, #25
	add	w8, w10, w8
	add	v21.4s, v28.4s, v21.4s
	eor	w10, w12, w19, ror #13
	sri	v22.4s, v9.4s, #5
	eor	w12, w14, w15
	eor	v28.16b, v16.16b, v31.16b
	ror	w19, w8, #6
	eor	v26.16b, v28.16b, v26.16b
	shl	v28.4s, v9.4s, #13
	eor	w23, w8, w8, ror #14
	mla	v7.4s, v26.4s, v24.s[0]
	and	w12, w12, w8
	eor	v22.16b, v9.16b, v22.16b
	eor	w12, w12, w15
	sri	v14.4s, v29.4s, #7
	add	w10, w13, w10
	sri	v13.4s, v18.4s, #7
	sri	v28.4s, v9.4s, #19
	usra	v7.4s, v26.4s, #2
	add	w6, w6, w20
	shl	v26.4s, v1.4s, #14
	add	w6, w6, w12
	eor	v22.16b, v22.16b, v28.16b
	sri	v12.4s, v23.4s, #18
	eor	w12, w19, w23, ror #11
	ushr	v28.4s, v23.4s, #3
	mla	v21.4s, v22.4s, v24.s[1]
	eor	w13, w10, w7
	eor	v30.16b, v30.16b, v12.16b
	eor	v17.16b, v13.16b, v17.16b
	shl	v31.4s, v7.4s, #21
	eor	w19, w8, w14
	eor	v17.16b, v17.16b, v25.16b
	and	w21, w13, w21
	add	v25.4s, v10.4s, v18.4s
	shl	v12.4s, v7.4s, #12
	add	w6, w6, w12
	shl	v13.4s, v1.4s, #25
	eor	w12, w10, w10, ror #9
	mla	v25.4s, v0.4s, v15.s[3]
	add	w17, w17, w6
	sri	v13.4s, v1.4s, #7
	usra	v21.4s, v22.4s, #6
	ror	w23, w10, #2
	sri	v12.4s, v7.4s, #20
	eor	v22.16b, v7.16b, v16.16b
	eor	w24, w17, w17, ror #14
	add	v15.4s, v21.4s, v8.4s
	eor	w21, w21, w7
	eor	v27.16b, v14.16b, v27.16b
	eor	w12, w23, w12, ror #13
	bif	v8.16b, v16.16b, v22.16b
	add	v14.4s, v9.4s, v29.4s
	add	w6, w6, w21
	eor	v28.16b, v30.16b, v28.16b
	add	w6, w6, w12
	shl	v30.4s, v15.4s, #27
	sri	v31.4s, v7.4s, #11
	bit	v10.16b, v9.16b, v15.16b
	and	w12, w19, w17
	eor	v31.16b, v7.16b, v31.16b
	eor	w19, w6, w10
	sri	v30.4s, v15.4s, #5
	ror	w21, w17, #6
	add	v10.4s, v11.4s, v10.4s
	shl	v11.4s, v15.4s, #13
	ldr	w23, [x5, #132]
	add	v5.4s, v8.4s, v5.4s
	extr	w11, w16, w11, #16
	ldr	q8, [x5, #144]
	eor	w16, w17, w8
	eor	v31.16b, v31.16b, v12.16b
	ldr	w25, [x5, #136]
	mla	v5.4s, v31.4s, v24.s[0]
	eor	w12, w12, w14
	sri	v11.4s, v15.4s, #19
	and	w13, w19, w13
	eor	v30.16b, v15.16b, v30.16b
	eor	w13, w13, w10
	sri	v26.4s, v1.4s, #18
	add	w15, w15, w23
	eor	v30.16b, v30.16b, v11.16b
	eor	w23, w6, w6, ror #9
	add	v17.4s, v23.4s, v17.4s
	ror	w26, w6, #2
	add	v28.4s, v4.4s, v28.4s
	eor	w23, w26, w23, ror #13
	ldr	q11, [sp, #160]
	add	w15, w15, w11
	mla	v10.4s, v30.4s, v24.s[1]
	eor	w21, w21, w24, ror #11
	usra	v5.4s, v31.4s, #2
	add	w12, w15, w12
	ushr	v31.4s, v29.4s, #3
	add	w14, w14, w25
	add	v4.4s, v4.4s, v11.4s
	add	w12, w12, w21
	usra	v10.4s, v30.4s, #6
	add	w2, w2, w12
	bsl	v22.16b, v5.16b, v7.16b
	add	w14, w14, w1
	ushr	v30.4s, v1.4s, #3
	eor	w15, w2, w17
	add	v16.4s, v10.4s, v16.4s
	add	w12, w12, w13
	eor	v26.16b, v13.16b, v26.16b
	shl	v11.4s, v16.4s, #27
	and	w13, w16, w2
	zip2	v12.4s, v4.4s, v4.4s
	eor	w16, w2, w2, ror #14
	eor	v26.16b, v26.16b, v30.16b
	bit	v9.16b, v15.16b, v16.16b
	ldr	w21, [x5, #140]
	sri	v11.4s, v16.4s, #5
	ror	w24, w2, #6
	shl	v30.4s, v5.4s, #21
	eor	w13, w13, w8
	add	v21.4s, v22.4s, v21.4s
	sri	v30.4s, v5.4s, #11
	add	w12, w12, w23
	shl	v22.4s, v5.4s, #12
	eor	w23, w12, w6
	eor	v27.16b, v27.16b, v31.16b
	add	w13, w14, w13
	add	v6.4s, v6.4s, v1.4s
	eor	v31.16b, v16.16b, v11.16b
	shl	v11.4s, v16.4s, #13
	eor	w14, w24, w16, ror #11
	eor	v30.16b, v5.16b, v30.16b
	eor	w16, w12, w12, ror #9
	add	v27.4s, v18.4s, v27.4s
	add	w13, w13, w14
	add	v26.4s, v29.4s, v26.4s
	add	w7, w7, w13
	sri	v22.4s, v5.4s, #20
	and	w14, w23, w19
	sri	v11.4s, v16.4s, #19
	ror	w19, w12, #2
	eor	v22.16b, v30.16b, v22.16b
	eor	w14, w14, w6
	eor	v30.16b, v31.16b, v11.16b
	add	v25.4s, v25.4s, v9.4s
	and	w15, w15, w7
	mla	v21.4s, v22.4s, v24.s[0]
	ldr	w24, [x5, #144]
	zip1	v31.4s, v4.4s, v4.4s
	ror	w25, w7, #6
	ushr	v9.4s, v4.4s, #10
	add	w13, w13, w14
	mla	v14.4s, v0.4s, v8.s[0]
	eor	w14, w19, w16, ror #13
	mla	v25.4s, v30.4s, v24.s[1]
	add	w13, w13, w14
	shrn	v11.2s, v31.2d, #19
	shrn	v13.2s, v31.2d, #17
	usra	v21.4s, v22.4s, #2
	eor	w14, w7, w2
	shrn2	v11.4s, v12.2d, #19
	shrn2	v13.4s, v12.2d, #17
	usra	v25.4s, v30.4s, #6
	eor	w15, w15, w17
	shl	v22.4s, v21.4s, #12
	eor	w16, w13, w12
	eor	v30.16b, v13.16b, v11.16b
	add	w8, w8, w21
	sri	v22.4s, v21.4s, #20
	and	w19, w16, w23
	eor	v30.16b, v30.16b, v9.16b
	shl	v9.4s, v21.4s, #21
	eor	w21, w7, w7, ror #14
	eor	v11.16b, v21.16b, v5.16b
	sri	v9.4s, v21.4s, #11
	add	v13.4s, v25.4s, v7.4s
	ldr	w23, [x5, #148]
	bif	v7.16b, v5.16b, v11.16b
	add	v18.4s, v18.4s, v30.4s
	add	w8, w8, w9
	add	v20.4s, v20.4s, v4.4s
	eor	w21, w25, w21, ror #11
	eor	v30.16b, v21.16b, v9.16b
	eor	w25, w13, w13, ror #9
	ldr	q9, [sp, #176]
	ror	w26, w13, #2
	add	v7.4s, v7.4s, v10.4s
	add	w8, w8, w15
	add	v10.4s, v15.4s, v1.4s
	eor	w15, w26, w25, ror #13
	eor	v22.16b, v30.16b, v22.16b
	eor	w19, w19, w12
	shl	v30.4s, v13.4s, #13
	add	v23.4s, v23.4s, v9.4s
	add	w17, w17, w24
	shrn	v9.2s, v31.2d, #7
	shrn	v31.2s, v31.2d, #18
	bit	v15.16b, v16.16b, v13.16b
	add	w8, w8, w21
	shrn2	v31.4s, v12.2d, #18
	shrn2	v9.4s, v12.2d, #7
	shl	v12.4s, v13.4s, #27
	add	w10, w10, w8
	mla	v7.4s, v22.4s, v24.s[0]
	add	w8, w8, w19
	eor	v31.16b, v9.16b, v31.16b
	and	w14, w14, w10
	sri	v30.4s, v13.4s, #19
	add	w8, w8, w15
	zip2	v9.4s, v23.4s, v23.4s
	mla	v10.4s, v0.4s, v8.s[1]
	add	w15, w17, w4
	sri	v12.4s, v13.4s, #5
	eor	w17, w10, w7
	usra	v7.4s, v22.4s, #2
	eor	w19, w8, w13
	ushr	v22.4s, v4.4s, #3
	eor	w21, w8, w8, ror #9
	add	v8.4s, v14.4s, v15.4s
	and	w16, w19, w16
	eor	v12.16b, v13.16b, v12.16b
	eor	v30.16b, v12.16b, v30.16b
	shl	v12.4s, v7.4s, #21
	eor	w16, w16, w13
	zip1	v14.4s, v23.4s, v23.4s
	eor	w24, w10, w10, ror #14
	mla	v8.4s, v30.4s, v24.s[1]
	shl	v15.4s, v7.4s, #12
	eor	w14, w14, w2
	sri	v12.4s, v7.4s, #11
	bsl	v11.16b, v7.16b, v21.16b
	ror	w25, w10, #6
	add	v2.4s, v2.4s, v23.4s
	sri	v15.4s, v7.4s, #20
	add	w14, w15, w14
	eor	v22.16b, v31.16b, v22.16b
	eor	w15, w25, w24, ror #11
	add	v25.4s, v11.4s, v25.4s
	ror	w24, w8, #2
	usra	v8.4s, v30.4s, #6
	eor	v30.16b, v7.16b, v12.16b
	add	w2, w2, w23
	eor	v30.16b, v30.16b, v15.16b
	eor	w21, w24, w21, ror #13
	mla	v25.4s, v30.4s, v24.s[0]
	ushr	v31.4s, v23.4s, #10
	add	w14, w14, w15
	shrn	v11.2s, v14.2d, #19
	shrn	v12.2s, v14.2d, #17
	ldr	q15, [x5, #160]
	add	w15, w14, w16
	usra	v25.4s, v30.4s, #2
	add	w6, w6, w14
	add	v5.4s, v8.4s, v5.4s
	add	w14, w15, w21
	shrn2	v11.4s, v9.2d, #19
	shrn2	v12.4s, v9.2d, #17
	shl	v30.4s, v5.4s, #27
	and	w15, w17, w6
	eor	v11.16b, v12.16b, v11.16b
	ldr	w16, [x5, #152]
	sri	v30.4s, v5.4s, #5
	add	w2, w2, w22
	shl	v12.4s, v5.4s, #13
	ror	w17, w6, #6
	eor	v31.16b, v11.16b, v31.16b
	eor	w15, w15, w7
	shrn	v11.2s, v14.2d, #7
	add	v15.4s, v16.4s, v15.4s
	eor	w21, w6, w6, ror #14
	bit	v16.16b, v13.16b, v5.16b
	eor	w23, w14, w8
	and	w19, w23, w19
	shrn	v14.2s, v14.2d, #18
	add	v29.4s, v29.4s, v31.4s
	eor	w24, w6, w10
	eor	v30.16b, v5.16b, v30.16b
	eor	w25, w14, w14, ror #9
	add	v16.4s, v10.4s, v16.4s
	add	w2, w2, w15
	sri	v12.4s, v5.4s, #19
	shrn2	v14.4s, v9.2d, #18
	shrn2	v11.4s, v9.2d, #7
	shl	v31.4s, v25.4s, #21
	eor	w15, w19, w8
	eor	v30.16b, v30.16b, v12.16b
	add	v9.4s, v5.4s, v4.4s
	eor	w17, w17, w21, ror #11
	shl	v10.4s, v25.4s, #12
	add	w2, w2, w17
	mla	v16.4s, v30.4s, v24.s[1]
	add	w12, w12, w2
	ldr	q12, [x5, #176]
	and	w17, w24, w12
	eor	v11.16b, v11.16b, v14.16b
	add	w7, w7, w16
	usra	v16.4s, v30.4s, #6
	eor	w16, w17, w10
	ushr	v30.4s, v23.4s, #3
	add	v12.4s, v13.4s, v12.4s
	add	w7, w7, w16
	eor	v30.16b, v11.16b, v30.16b
	ror	w16, w12, #6
	add	v4.4s, v4.4s, v30.4s
	ldr	q30, [sp, #208]
	ror	w17, w14, #2
	add	v11.4s, v16.4s, v21.4s
	add	w2, w2, w15
	eor	v14.16b, v25.16b, v7.16b
	eor	w15, w17, w25, ror #13
	sri	v31.4s, v25.4s, #11
	add	w2, w2, w15
	bit	v13.16b, v5.16b, v11.16b
	eor	w15, w12, w12, ror #14
	add	v18.4s, v18.4s, v30.4s
	eor	w17, w2, w14
	eor	v30.16b, v25.16b, v31.16b
	ror	w19, w2, #2
	zip1	v31.4s, v18.4s, v18.4s
	eor	w21, w2, w2, ror #9
	bif	v21.16b, v7.16b, v14.16b
	and	w23, w17, w23
	sri	v10.4s, v25.4s, #20
	eor	w24, w12, w6
	add	v21.4s, v21.4s, v8.4s
	eor	w23, w23, w14
	eor	v30.16b, v30.16b, v10.16b
	eor	w15, w16, w15, ror #11
	mla	v21.4s, v30.4s, v24.s[0]
	add	w7, w7, w15
	zip2	v8.4s, v18.4s, v18.4s
	add	w13, w13, w7
	add	v10.4s, v15.4s, v13.4s
	add	w7, w7, w23
	shl	v13.4s, v11.4s, #13
	and	w15, w24, w13
	usra	v21.4s, v30.4s, #2
	eor	w16, w19, w21, ror #13
	shl	v30.4s, v11.4s, #27
	str	q4, [sp, #368]
	shrn	v4.2s, v31.2d, #17
	shrn	v15.2s, v31.2d, #19
	sri	v13.4s, v11.4s, #19
	add	w7, w7, w16
	sri	v30.4s, v11.4s, #5
	ldr	w16, [x5, #176]
	shrn2	v4.4s, v8.2d, #17
	shrn2	v15.4s, v8.2d, #19
	add	v28.4s, v28.4s, v18.4s
	ldr	w19, [x5, #196]
	eor	v30.16b, v11.16b, v30.16b
	eor	w21, w13, w13, ror #14
	bsl	v14.16b, v21.16b, v25.16b
	add	w10, w10, w16
	eor	v30.16b, v30.16b, v13.16b
	eor	w16, w7, w7, ror #9
	shl	v13.4s, v21.4s, #21
	ror	w23, w13, #6
	add	v16.4s, v14.4s, v16.4s
	eor	w24, w7, w2
	mla	v10.4s, v30.4s, v24.s[1]
	and	w17, w24, w17
	eor	v4.16b, v4.16b, v15.16b
	eor	w15, w15, w6
	ushr	v14.4s, v18.4s, #10
	add	w10, w10, w15
	shrn	v15.2s, v31.2d, #7
	shrn	v31.2s, v31.2d, #18
	ror	w15, w7, #2
	ldr	x25, [sp, #520]
	sri	v13.4s, v21.4s, #11
	ldr	x26, [sp, #488]
	usra	v10.4s, v30.4s, #6
	ldr	w27, [x5, #192]
	eor	v4.16b, v4.16b, v14.16b
	eor	w17, w17, w2
	eor	v30.16b, v21.16b, v13.16b
	add	w6, w6, w27
	shl	v13.4s, v21.4s, #12
	add	w26, w11, w26
	shrn2	v31.4s, v8.2d, #18
	shrn2	v15.4s, v8.2d, #7
	sri	v13.4s, v21.4s, #20
	eor	w21, w23, w21, ror #11
	add	v7.4s, v10.4s, v7.4s
	ror	w23, w26, #17
	ldr	q8, [sp, #272]
	eor	v30.16b, v30.16b, v13.16b
	shl	v13.4s, v7.4s, #13
	add	w10, w10, w21
	add	v29.4s, v29.4s, v8.4s
	add	w21, w1, w25
	sri	v13.4s, v7.4s, #19
	add	w6, w6, w26
	add	v4.4s, v6.4s, v4.4s
	add	w8, w8, w10
	shl	v6.4s, v7.4s, #27
	add	w10, w10, w17
	mla	v16.4s, v30.4s, v24.s[0]
	sri	v6.4s, v7.4s, #5
	eor	w15, w15, w16, ror #13
	zip1	v8.4s, v29.4s, v29.4s
	eor	w16, w13, w12
	eor	v6.16b, v7.16b, v6.16b
	eor	w17, w23, w26, ror #19
	bit	v5.16b, v11.16b, v7.16b
	usra	v16.4s, v30.4s, #2
	ror	w23, w8, #6
	add	v5.4s, v12.4s, v5.4s
	add	w10, w10, w15
	eor	v6.16b, v6.16b, v13.16b
	eor	w15, w8, w8, ror #14
	shl	v30.4s, v16.4s, #21
	eor	w25, w10, w10, ror #9
	mla	v5.4s, v6.4s, v24.s[1]
	ushr	v12.4s, v18.4s, #3
	eor	w27, w8, w13
	zip2	v13.4s, v29.4s, v29.4s
	eor	w15, w23, w15, ror #11
	ushr	v14.4s, v29.4s, #10
	and	w16, w16, w8
	eor	v31.16b, v15.16b, v31.16b
	ror	w23, w10, #2
	eor	v31.16b, v31.16b, v12.16b
	eor	w28, w10, w7
	shrn	v12.2s, v8.2d, #19
	shrn	v15.2s, v8.2d, #17
	usra	v5.4s, v6.4s, #6
	eor	w23, w23, w25, ror #13
	shrn2	v15.4s, v13.2d, #17
	shrn2	v12.4s, v13.2d, #19
	ldr	q6, [x5, #192]
	and	w24, w28, w24
	eor	v12.16b, v15.16b, v12.16b
	eor	v12.16b, v12.16b, v14.16b
	add	w19, w12, w19
	mla	v9.4s, v0.4s, v6.s[0]
	eor	w24, w24, w7
	add	v14.4s, v5.4s, v25.4s
	eor	w12, w16, w12
	sri	v30.4s, v16.4s, #11
	add	w6, w6, w12
	add	v19.4s, v19.4s, v12.4s
	add	w6, w6, w15
	shl	v12.4s, v16.4s, #12
	eor	v30.16b, v16.16b, v30.16b
	eor	v15.16b, v16.16b, v21.16b
	eor	w12, w17, w26, lsr #10
	bif	v25.16b, v21.16b, v15.16b
	ldr	x15, [sp, #528]
	sri	v12.4s, v16.4s, #20
	add	w14, w14, w6
	add	v31.4s, v23.4s, v31.4s
	add	w16, w19, w21
	add	v25.4s, v25.4s, v10.4s
	add	w6, w6, w24
	shrn	v10.2s, v8.2d, #18
	shrn	v8.2s, v8.2d, #7
	eor	v30.16b, v30.16b, v12.16b
	ushr	v12.4s, v29.4s, #3
	shrn2	v10.4s, v13.2d, #18
	shrn2	v8.4s, v13.2d, #7
	add	v23.4s, v11.4s, v23.4s
	eor	w17, w14, w14, ror #14
	bit	v11.16b, v7.16b, v14.16b
	and	w19, w27, w14
	shl	v13.4s, v14.4s, #27
	add	w6, w6, w23
	mla	v25.4s, v30.4s, v24.s[0]
	add	v17.4s, v17.4s, v29.4s
	eor	w19, w19, w13
	eor	v8.16b, v8.16b, v10.16b
	ror	w23, w6, #2
	sri	v13.4s, v14.4s, #5
	ror	w24, w14, #6
	usra	v25.4s, v30.4s, #2
	eor	w25, w6, w10
	shl	v30.4s, v14.4s, #13
	add	w16, w16, w19
	add	v9.4s, v9.4s, v11.4s
	and	w19, w25, w28
	eor	v10.16b, v14.16b, v13.16b
	eor	w17, w24, w17, ror #11
	shl	v11.4s, v25.4s, #21
	eor	w24, w6, w6, ror #9
	sri	v30.4s, v14.4s, #19
	add	w16, w16, w17
	ldr	q13, [sp, #192]
	eor	w17, w14, w8
	mla	v23.4s, v0.4s, v6.s[1]
	eor	w19, w19, w10
	eor	v30.16b, v10.16b, v30.16b
	eor	w23, w23, w24, ror #13
	mla	v9.4s, v30.4s, v24.s[1]
	add	w2, w2, w16
	add	v4.4s, v4.4s, v13.4s
	add	w16, w16, w19
	shl	v10.4s, v25.4s, #12
	ldr	w19, [x5, #200]
	eor	v8.16b, v8.16b, v12.16b
	add	w12, w9, w12
	sri	v11.4s, v25.4s, #11
	ldr	w24, [x5, #204]
	bsl	v15.16b, v25.16b, v16.16b
	eor	w27, w2, w2, ror #14
	zip1	v12.4s, v4.4s, v4.4s
	ror	w28, w2, #6
	usra	v9.4s, v30.4s, #6
	add	w12, w12, w15
	shrn	v30.2s, v12.2d, #19
	shrn	v13.2s, v12.2d, #17
	add	v5.4s, v15.4s, v5.4s
	add	w15, w16, w23
	add	v8.4s, v18.4s, v8.4s
	eor	w16, w2, w14
	add	v18.4s, v7.4s, v18.4s
	eor	w23, w15, w6
	eor	v11.16b, v25.16b, v11.16b
	add	w13, w13, w19
	sri	v10.4s, v25.4s, #20
	add	w13, w13, w12
	zip2	v15.4s, v4.4s, v4.4s
	and	w17, w17, w2
	add	v21.4s, v9.4s, v21.4s
	eor	w19, w28, w27, ror #11
	shrn2	v30.4s, v15.2d, #19
	shrn2	v13.4s, v15.2d, #17
	bit	v7.16b, v14.16b, v21.16b
	eor	v10.16b, v11.16b, v10.16b
	ror	w27, w21, #17
	ushr	v11.4s, v4.4s, #10
	eor	w28, w15, w15, ror #9
	mla	v5.4s, v10.4s, v24.s[0]
	eor	w17, w17, w8
	add	v7.4s, v23.4s, v7.4s
	add	w13, w13, w17
	eor	v23.16b, v13.16b, v30.16b
	add	w13, w13, w19
	shl	v30.4s, v21.4s, #13
	orr	w17, wzr, w0, ror #7
	shl	v13.4s, v21.4s, #27
	eor	v23.16b, v23.16b, v11.16b
	add	w7, w7, w13
	usra	v5.4s, v10.4s, #2
	and	w19, w23, w25
	sri	v30.4s, v21.4s, #19
	add	w8, w8, w24
	mla	v18.4s, v0.4s, v6.s[2]
	ror	w24, w15, #2
	sri	v13.4s, v21.4s, #5
	eor	w24, w24, w28, ror #13
	shl	v10.4s, v5.4s, #21
	ldr	x25, [sp, #552]
	eor	v11.16b, v21.16b, v13.16b
	eor	v13.16b, v5.16b, v25.16b
	and	w16, w16, w7
	eor	v30.16b, v11.16b, v30.16b
	eor	w27, w27, w21, ror #19
	add	v3.4s, v3.4s, v23.4s
	eor	w19, w19, w6
	mla	v7.4s, v30.4s, v24.s[1]
	eor	w27, w27, w21, lsr #10
	sri	v10.4s, v5.4s, #11
	shl	v23.4s, v5.4s, #12
	add	w13, w13, w19
	shrn	v11.2s, v12.2d, #18
	shrn	v12.2s, v12.2d, #7
	usra	v7.4s, v30.4s, #6
	eor	w16, w16, w14
	shrn2	v12.4s, v15.2d, #7
	shrn2	v11.4s, v15.2d, #18
	eor	v30.16b, v5.16b, v10.16b
	add	w13, w13, w24
	eor	v10.16b, v12.16b, v11.16b
	add	w19, w4, w27
	sri	v23.4s, v5.4s, #20
	add	w19, w19, w25
	add	v11.4s, v7.4s, v16.4s
	ldr	w24, [x5, #208]
	ushr	v12.4s, v4.4s, #3
	eor	w25, w13, w15
	eor	v23.16b, v30.16b, v23.16b
	eor	w17, w17, w0, ror #18
	bif	v16.16b, v25.16b, v13.16b
	add	w8, w8, w19
	zip1	v30.4s, v19.4s, v19.4s
	add	w8, w8, w16
	add	v16.4s, v16.4s, v9.4s
	ror	w16, w7, #6
	add	v9.4s, v14.4s, v29.4s
	eor	w27, w7, w7, ror #14
	mla	v16.4s, v23.4s, v24.s[0]
	and	w23, w25, w23
	bit	v14.16b, v21.16b, v11.16b
	eor	w16, w16, w27, ror #11
	shl	v15.4s, v11.4s, #27
	add	w8, w8, w16
	add	v18.4s, v18.4s, v14.4s
	add	w10, w10, w8
	usra	v16.4s, v23.4s, #2
	ror	w16, w12, #17
	mla	v9.4s, v0.4s, v6.s[3]
	eor	w16, w16, w12, ror #19
	sri	v15.4s, v11.4s, #5
	eor	w23, w23, w15
	eor	v6.16b, v10.16b, v12.16b
	add	w8, w8, w23
	shl	v23.4s, v11.4s, #13
	eor	w17, w17, w0, lsr #3
	zip2	v10.4s, v19.4s, v19.4s
	eor	w23, w13, w13, ror #9
	shrn	v12.2s, v30.2d, #17
	shrn	v14.2s, v30.2d, #19
	bsl	v13.16b, v16.16b, v5.16b
	ror	w27, w13, #2
	add	v27.4s, v27.4s, v4.4s
	eor	w23, w27, w23, ror #13
	add	v6.4s, v29.4s, v6.4s
	add	w8, w8, w23
	add	v7.4s, v13.4s, v7.4s
	ldr	x23, [sp, #456]
	shrn2	v12.4s, v10.2d, #17
	add	w17, w17, w22
	eor	w16, w16, w12, lsr #10
	shrn2	v14.4s, v10.2d, #19
	shl	v29.4s, v16.4s, #21
	shl	v13.4s, v16.4s, #12
	add	w14, w14, w24
	eor	v15.16b, v11.16b, v15.16b
	ror	w24, w10, #6
	sri	v23.4s, v11.4s, #19
	add	w16, w17, w16
	eor	v12.16b, v12.16b, v14.16b
	eor	v23.16b, v15.16b, v23.16b
	shrn	v14.2s, v30.2d, #18
	shrn	v30.2s, v30.2d, #7
	sri	v29.4s, v16.4s, #11
	ushr	v15.4s, v19.4s, #3
	eor	w17, w10, w10, ror #14
	mla	v18.4s, v23.4s, v24.s[1]
	eor	w27, w7, w2
	sri	v13.4s, v16.4s, #20
	eor	w28, w8, w13
	shrn2	v30.4s, v10.2d, #7
	shrn2	v14.4s, v10.2d, #18
	eor	v29.16b, v16.16b, v29.16b
	and	w25, w28, w25
	eor	v30.16b, v30.16b, v14.16b
	eor	w17, w24, w17, ror #11
	usra	v18.4s, v23.4s, #6
	ushr	v23.4s, v19.4s, #10
	orr	w24, wzr, w30, ror #7
	eor	v30.16b, v30.16b, v15.16b
	and	w27, w27, w10
	add	v25.4s, v18.4s, v25.4s
	add	w16, w16, w23
	eor	v23.16b, v12.16b, v23.16b
	add	w14, w14, w16
	shl	v10.4s, v25.4s, #27
	eor	w23, w24, w30, ror #18
	add	v12.4s, v21.4s, v4.4s
	eor	w24, w27, w2
	ldr	q14, [x5, #96]
	eor	w25, w25, w13
	eor	v29.16b, v29.16b, v13.16b
	eor	w23, w23, w30, lsr #3
	add	v26.4s, v26.4s, v19.4s
	add	w14, w14, w24
	add	v3.4s, v3.4s, v14.4s
	ldr	w24, [x5, #212]
	mla	v7.4s, v29.4s, v24.s[0]
	ror	w27, w19, #17
	sri	v10.4s, v25.4s, #5
	eor	w27, w27, w19, ror #19
	shl	v13.4s, v25.4s, #13
	add	w0, w0, w23
	bit	v21.16b, v11.16b, v25.16b
	eor	w23, w8, w8, ror #9
	add	v1.4s, v1.4s, v3.4s
	add	w2, w2, w24
	usra	v7.4s, v29.4s, #2
	add	w14, w14, w17
	add	v21.4s, v9.4s, v21.4s
	eor	w17, w27, w19, lsr #10
	sri	v13.4s, v25.4s, #19
	ror	w24, w16, #17
	eor	v29.16b, v25.16b, v10.16b
	add	w0, w0, w17
	eor	v29.16b, v29.16b, v13.16b
	eor	w17, w10, w7
	add	v20.4s, v20.4s, v23.4s
	add	w6, w6, w14
	mla	v21.4s, v29.4s, v24.s[1]
	add	w14, w14, w25
	zip1	v23.4s, v3.4s, v3.4s
	ror	w25, w8, #2
	eor	v9.16b, v7.16b, v16.16b
	zip2	v10.4s, v3.4s, v3.4s
	eor	w23, w25, w23, ror #13
	shrn	v13.2s, v23.2d, #17
	shrn	v14.2s, v23.2d, #19
	usra	v21.4s, v29.4s, #6
	shl	v29.4s, v7.4s, #21
	ror	w25, w6, #6
	add	v4.4s, v4.4s, v30.4s
	sri	v29.4s, v7.4s, #11
	and	w17, w17, w6
	ushr	v30.4s, v3.4s, #10
	add	w14, w14, w23
	add	v15.4s, v21.4s, v5.4s
	orr	w23, wzr, w3, ror #7
	shrn2	v13.4s, v10.2d, #17
	shrn2	v14.4s, v10.2d, #19
	bif	v5.16b, v16.16b, v9.16b
	eor	w27, w6, w6, ror #14
	eor	v13.16b, v13.16b, v14.16b
	eor	w17, w17, w7
	shl	v14.4s, v7.4s, #12
	eor	w25, w25, w27, ror #11
	eor	v29.16b, v7.16b, v29.16b
	add	w2, w2, w0
	eor	v30.16b, v13.16b, v30.16b
	add	v2.4s, v2.4s, v30.4s
	sri	v14.4s, v7.4s, #20
	eor	w27, w14, w8
	ldr	q30, [x5, #208]
	eor	w24, w24, w16, ror #19
	add	v5.4s, v5.4s, v18.4s
	eor	w23, w23, w3, ror #18
	shrn	v18.2s, v23.2d, #18
	shrn	v23.2s, v23.2d, #7
	shl	v13.4s, v15.4s, #27
	and	w28, w27, w28
	eor	v29.16b, v29.16b, v14.16b
	eor	w24, w24, w16, lsr #10
	shl	v14.4s, v15.4s, #13
	eor	w28, w28, w8
	mla	v5.4s, v29.4s, v24.s[0]
	add	w2, w2, w17
	sri	v14.4s, v15.4s, #19
	eor	w17, w23, w3, lsr #3
	shrn2	v18.4s, v10.2d, #18
	shrn2	v23.4s, v10.2d, #7
	zip1	v10.4s, v20.4s, v20.4s
	add	w17, w30, w17
	mla	v12.4s, v0.4s, v30.s[0]
	add	w2, w2, w25
	usra	v5.4s, v29.4s, #2
	eor	w23, w14, w14, ror #9
	sri	v13.4s, v15.4s, #5
	add	w25, w2, w28
	eor	v18.16b, v23.16b, v18.16b
	ror	w28, w14, #2
	add	v23.4s, v11.4s, v19.4s
	add	w17, w17, w24
	eor	v29.16b, v15.16b, v13.16b
	bit	v11.16b, v25.16b, v15.16b
	ldr	w24, [x5, #216]
	eor	v29.16b, v29.16b, v14.16b
	add	w2, w15, w2
	add	v11.4s, v12.4s, v11.4s
	eor	w15, w6, w10
	shl	v12.4s, v5.4s, #21
	mla	v11.4s, v29.4s, v24.s[1]
	add	w7, w7, w24
	sri	v12.4s, v5.4s, #11
	zip2	v13.4s, v20.4s, v20.4s
	eor	w23, w28, w23, ror #13
	ushr	v14.4s, v3.4s, #3
	add	w23, w25, w23
	eor	v12.16b, v5.16b, v12.16b
	eor	w24, w2, w2, ror #14
	usra	v11.4s, v29.4s, #6
	and	w15, w15, w2
	bsl	v9.16b, v5.16b, v7.16b
	ror	w25, w2, #6
	shl	v29.4s, v5.4s, #12
	ldr	w28, [x5, #96]
	add	v21.4s, v9.4s, v21.4s
	sri	v29.4s, v5.4s, #20
	add	v9.4s, v25.4s, v3.4s
	eor	w30, w23, w14
	add	v16.4s, v11.4s, v16.4s
	eor	w24, w25, w24, ror #11
	mla	v23.4s, v0.4s, v30.s[1]
	orr	w25, wzr, w20, ror #7
	eor	v18.16b, v18.16b, v14.16b
	eor	w15, w15, w10
	eor	v29.16b, v12.16b, v29.16b
	add	w17, w17, w28
	mla	v21.4s, v29.4s, v24.s[0]
	ror	w28, w0, #17
	shrn	v12.2s, v10.2d, #19
	shrn	v14.2s, v10.2d, #17
	add	v18.4s, v19.4s, v18.4s
	add	w7, w7, w17
	ushr	v19.4s, v20.4s, #10
	eor	w25, w25, w20, ror #18
	shrn2	v12.4s, v13.2d, #19
	shrn2	v14.4s, v13.2d, #17
	mla	v9.4s, v0.4s, v30.s[2]
	and	w27, w30, w27
	bit	v25.16b, v15.16b, v16.16b
	add	w7, w7, w15
	usra	v21.4s, v29.4s, #2
	eor	v29.16b, v14.16b, v12.16b
	eor	w15, w25, w20, lsr #3
	eor	v19.16b, v29.16b, v19.16b
	add	w7, w7, w24
	shl	v29.4s, v16.4s, #13
	eor	w24, w2, w6
	shrn	v12.2s, v10.2d, #7
	shrn	v10.2s, v10.2d, #18
	shl	v14.4s, v16.4s, #27
	eor	w25, w27, w14
	sri	v29.4s, v16.4s, #19
	add	w13, w13, w7
	sri	v14.4s, v16.4s, #5
	ldr	w27, [x5, #220]
	shrn2	v10.4s, v13.2d, #18
	shrn2	v12.4s, v13.2d, #7
	add	v23.4s, v23.4s, v25.4s
	eor	v25.16b, v16.16b, v14.16b
	add	w10, w10, w27
	shl	v13.4s, v21.4s, #12
	add	w7, w7, w25
	ushr	v14.4s, v20.4s, #3
	eor	w25, w28, w0, ror #19
	eor	v10.16b, v12.16b, v10.16b
	ror	w27, w23, #2
	eor	v25.16b, v25.16b, v29.16b
	and	w24, w24, w13
	shl	v29.4s, v21.4s, #21
	eor	w28, w23, w23, ror #9
	eor	v10.16b, v10.16b, v14.16b
	add	w3, w3, w15
	mla	v23.4s, v25.4s, v24.s[1]
	add	w3, w3, w26
	sri	v29.4s, v21.4s, #11
	eor	w15, w25, w0, lsr #10
	zip2	v12.4s, v2.4s, v2.4s
	eor	w25, w27, w28, ror #13
	add	v14.4s, v15.4s, v20.4s
	add	w3, w3, w15
	add	v19.4s, v28.4s, v19.4s
	add	w7, w7, w25
	sri	v13.4s, v21.4s, #20
	orr	w15, wzr, w11, ror #7
	usra	v23.4s, v25.4s, #6
	ror	w25, w13, #6
	eor	v25.16b, v21.16b, v29.16b
	eor	v25.16b, v25.16b, v13.16b
	add	w10, w10, w3
	zip1	v28.4s, v2.4s, v2.4s
	eor	w24, w24, w6
	add	v3.4s, v3.4s, v10.4s
	add	w10, w10, w24
	mla	v14.4s, v0.4s, v30.s[3]
	eor	w24, w13, w13, ror #14
	add	v29.4s, v23.4s, v7.4s
	ror	w27, w17, #17
	eor	v30.16b, v21.16b, v5.16b
	eor	w24, w25, w24, ror #11
	bif	v7.16b, v5.16b, v30.16b
	eor	w25, w7, w7, ror #9
	shrn	v10.2s, v28.2d, #17
	shrn	v13.2s, v28.2d, #19
	bit	v15.16b, v16.16b, v29.16b
	add	w10, w10, w24
	add	v7.4s, v7.4s, v11.4s
	eor	w15, w15, w11, ror #18
	shl	v11.4s, v29.4s, #27
	eor	w15, w15, w11, lsr #3
	shrn2	v10.4s, v12.2d, #17
	shrn2	v13.4s, v12.2d, #19
	add	v9.4s, v9.4s, v15.4s
	eor	w24, w7, w23
	mla	v7.4s, v25.4s, v24.s[0]
	eor	v10.16b, v10.16b, v13.16b
	and	w28, w24, w30
	shl	v13.4s, v29.4s, #13
	eor	w28, w28, w23
	sri	v11.4s, v29.4s, #5
	add	w15, w20, w15
	ushr	v15.4s, v2.4s, #3
	eor	w20, w27, w17, ror #19
	usra	v7.4s, v25.4s, #2
	add	w8, w8, w10
	eor	v25.16b, v29.16b, v11.16b
	eor	w20, w20, w17, lsr #10
	sri	v13.4s, v29.4s, #19
	ror	w27, w7, #2
	bsl	v30.16b, v7.16b, v21.16b
	add	w10, w10, w28
	eor	v25.16b, v25.16b, v13.16b
	add	v23.4s, v30.4s, v23.4s
	ldr	w28, [x5, #224]
	ushr	v30.4s, v2.4s, #10
	eor	w30, w13, w2
	shrn	v11.2s, v28.2d, #7
	shrn	v28.2s, v28.2d, #18
	shl	v13.4s, v7.4s, #21
	add	w6, w6, w28
	shrn2	v11.4s, v12.2d, #7
	shrn2	v28.4s, v12.2d, #18
	shl	v12.4s, v7.4s, #12
	eor	w25, w27, w25, ror #13
	sri	v13.4s, v7.4s, #11
	add	w10, w10, w25
	eor	v28.16b, v11.16b, v28.16b
	ror	w25, w8, #6
	sri	v12.4s, v7.4s, #20
	eor	w27, w8, w8, ror #14
	mla	v9.4s, v25.4s, v24.s[1]
	eor	v11.16b, v7.16b, v13.16b
	eor	w25, w25, w27, ror #11
	eor	v28.16b, v28.16b, v15.16b
	add	w15, w15, w21
	eor	v30.16b, v10.16b, v30.16b
	eor	w27, w10, w7
	usra	v9.4s, v25.4s, #6
	add	v25.4s, v20.4s, v28.4s
	eor	w28, w10, w10, ror #9
	zip1	v28.4s, v19.4s, v19.4s
	add	w15, w15, w20
	add	v5.4s, v9.4s, v5.4s
	and	w20, w27, w24
	zip2	v10.4s, v19.4s, v19.4s
	eor	w20, w20, w7
	eor	v11.16b, v11.16b, v12.16b
	and	w24, w30, w8
	add	v17.4s, v17.4s, v30.4s
	add	w6, w6, w15
	add	v30.4s, v16.4s, v2.4s
	eor	w24, w24, w2
	bit	v16.16b, v29.16b, v5.16b
	ror	w30, w10, #2
	mla	v23.4s, v11.4s, v24.s[0]
	add	w6, w6, w24
	shrn	v12.2s, v28.2d, #17
	shrn	v13.2s, v28.2d, #19
	shl	v15.4s, v5.4s, #13
	ldr	w24, [x5, #228]
	shrn2	v12.4s, v10.2d, #17
	shrn2	v13.4s, v10.2d, #19
	sri	v15.4s, v5.4s, #19
	add	w6, w6, w25
	add	v16.4s, v14.4s, v16.4s
	eor	v12.16b, v12.16b, v13.16b
	add	w2, w2, w24
	usra	v23.4s, v11.4s, #2
	orr	w24, wzr, w1, ror #7
	ushr	v11.4s, v19.4s, #10
	add	w14, w14, w6
	shl	v13.4s, v5.4s, #27
	eor	w25, w30, w28, ror #13
	eor	v11.16b, v12.16b, v11.16b
	add	w6, w6, w20
	shl	v12.4s, v23.4s, #12
	ror	w20, w3, #17
	sri	v13.4s, v5.4s, #5
	eor	w28, w8, w13
	shl	v14.4s, v23.4s, #21
	eor	w24, w24, w1, ror #18
	add	v27.4s, v27.4s, v11.4s
	add	w6, w6, w25
	eor	v11.16b, v5.16b, v13.16b
	eor	w20, w20, w3, ror #19
	eor	v11.16b, v11.16b, v15.16b
	eor	w25, w14, w14, ror #14
	mla	v16.4s, v11.4s, v24.s[1]
	eor	w24, w24, w1, lsr #3
	shrn	v13.2s, v28.2d, #18
	shrn	v28.2s, v28.2d, #7
	sri	v14.4s, v23.4s, #11
	eor	w20, w20, w3, lsr #10
	shrn2	v28.4s, v10.2d, #7
	shrn2	v13.4s, v10.2d, #18
	ushr	v10.4s, v19.4s, #3
	add	w11, w11, w24
	eor	v14.16b, v23.16b, v14.16b
	str	q25, [sp, #384]
	eor	v25.16b, v28.16b, v13.16b
	eor	w24, w6, w10
	ldr	q28, [x5, #224]
	and	w27, w24, w27
	eor	v25.16b, v25.16b, v10.16b
	eor	w27, w27, w10
	usra	v16.4s, v11.4s, #6
	add	v25.4s, v2.4s, v25.4s
	add	w11, w11, w12
	sri	v12.4s, v23.4s, #20
	add	v10.4s, v16.4s, v21.4s
	str	q25, [sp, #400]
	eor	v25.16b, v14.16b, v12.16b
	add	w11, w11, w20
	eor	v11.16b, v23.16b, v7.16b
	and	w20, w28, w14
	add	v12.4s, v29.4s, v19.4s
	ror	w28, w14, #6
	add	v2.4s, v22.4s, v2.4s
	eor	w25, w28, w25, ror #11
	zip1	v22.4s, v17.4s, v17.4s
	add	w2, w2, w11
	bif	v21.16b, v7.16b, v11.16b
	mla	v30.4s, v0.4s, v28.s[0]
	ldr	w28, [x5, #232]
	shl	v13.4s, v10.4s, #13
	orr	w30, wzr, w9, ror #7
	bit	v29.16b, v5.16b, v10.16b
	add	w28, w13, w28
	shl	v14.4s, v10.4s, #27
	eor	w30, w30, w9, ror #18
	add	v21.4s, v21.4s, v9.4s
	eor	w30, w30, w9, lsr #3
	sri	v14.4s, v10.4s, #5
	eor	w13, w20, w13
	sri	v13.4s, v10.4s, #19
	add	w2, w2, w13
	mla	v21.4s, v25.4s, v24.s[0]
	ldr	q9, [sp, #368]
	ror	w13, w15, #17
	eor	v14.16b, v10.16b, v14.16b
	zip2	v15.4s, v17.4s, v17.4s
	eor	w13, w13, w15, ror #19
	add	v29.4s, v30.4s, v29.4s
	usra	v21.4s, v25.4s, #2
	eor	w13, w13, w15, lsr #10
	eor	v25.16b, v14.16b, v13.16b
	add	w2, w2, w25
	mla	v29.4s, v25.4s, v24.s[1]
	eor	w20, w6, w6, ror #9
	shrn	v30.2s, v22.2d, #17
	shrn	v13.2s, v22.2d, #19
	add	v31.4s, v31.4s, v17.4s
	ror	w25, w6, #2
	bsl	v11.16b, v21.16b, v23.16b
	add	w1, w1, w30
	shrn2	v30.4s, v15.2d, #17
	shrn2	v13.4s, v15.2d, #19
	usra	v29.4s, v25.4s, #6
	eor	w30, w14, w8
	add	v16.4s, v11.4s, v16.4s
	add	w23, w23, w2
	eor	v25.16b, v30.16b, v13.16b
	eor	w20, w25, w20, ror #13
	mla	v12.4s, v0.4s, v28.s[1]
	add	v7.4s, v29.4s, v7.4s
	add	w2, w2, w27
	shrn	v30.2s, v22.2d, #7
	shrn	v22.2s, v22.2d, #18
	shl	v11.4s, v21.4s, #21
	add	w2, w2, w20
	shl	v13.4s, v7.4s, #27
	ushr	v14.4s, v17.4s, #10
	ror	w20, w23, #6
	shrn2	v22.4s, v15.2d, #18
	shrn2	v30.4s, v15.2d, #7
	sri	v13.4s, v7.4s, #5
	add	w1, w1, w19
	sri	v11.4s, v21.4s, #11
	orr	w25, wzr, w4, ror #7
	zip1	v15.4s, v27.4s, v27.4s
	add	w1, w1, w13
	eor	v22.16b, v30.16b, v22.16b
	and	w13, w30, w23
	eor	v25.16b, v25.16b, v14.16b
	eor	w13, w13, w8
	shl	v30.4s, v7.4s, #13
	add	w27, w28, w1
	eor	v13.16b, v7.16b, v13.16b
	eor	w28, w2, w6
	add	v25.4s, v26.4s, v25.4s
	add	w13, w27, w13
	sri	v30.4s, v7.4s, #19
	eor	w27, w23, w23, ror #14
	shl	v26.4s, v21.4s, #12
	eor	w25, w25, w4, ror #18
	add	v14.4s, v5.4s, v17.4s
	ror	w30, w11, #17
	eor	v30.16b, v13.16b, v30.16b
	eor	w20, w20, w27, ror #11
	bit	v5.16b, v10.16b, v7.16b
	and	w24, w28, w24
	eor	v11.16b, v21.16b, v11.16b
	eor	w25, w25, w4, lsr #3
	sri	v26.4s, v21.4s, #20
	eor	w24, w24, w6
	add	v5.4s, v12.4s, v5.4s
	ldr	w27, [x5, #236]
	ushr	v12.4s, v17.4s, #3
	eor	w30, w30, w11, ror #19
	add	v8.4s, v8.4s, v27.4s
	add	w13, w13, w20
	eor	v26.16b, v11.16b, v26.16b
	add	w20, w13, w24
	mla	v16.4s, v26.4s, v24.s[0]
	mla	v14.4s, v0.4s, v28.s[2]
	add	w9, w9, w25
	mla	v5.4s, v30.4s, v24.s[1]
	eor	w24, w30, w11, lsr #10
	eor	v22.16b, v22.16b, v12.16b
	usra	v16.4s, v26.4s, #2
	eor	w25, w23, w14
	shrn	v26.2s, v15.2d, #19
	shrn	v11.2s, v15.2d, #17
	add	v22.4s, v19.4s, v22.4s
	add	w7, w7, w13
	usra	v5.4s, v30.4s, #6
	ror	w13, w2, #2
	eor	v30.16b, v16.16b, v21.16b
	add	w9, w9, w16
	add	v19.4s, v9.4s, v19.4s
	add	w8, w8, w27
	shl	v9.4s, v16.4s, #21
	and	w25, w25, w7
	add	v12.4s, v5.4s, v23.4s
	add	w9, w9, w24
	bif	v23.16b, v21.16b, v30.16b
	eor	w24, w2, w2, ror #9
	sri	v9.4s, v16.4s, #11
	ror	w27, w1, #17
	zip2	v13.4s, v27.4s, v27.4s
	ror	w30, w7, #6
	add	v23.4s, v23.4s, v29.4s
	eor	w13, w13, w24, ror #13
	shrn2	v26.4s, v13.2d, #19
	shrn2	v11.4s, v13.2d, #17
	shl	v29.4s, v16.4s, #12
	eor	w24, w7, w7, ror #14
	eor	v26.16b, v11.16b, v26.16b
	eor	w27, w27, w1, ror #19
	sri	v29.4s, v16.4s, #20
	add	w8, w8, w9
	ushr	v11.4s, v27.4s, #10
	eor	w25, w25, w14
	eor	v9.16b, v16.16b, v9.16b
	add	w8, w8, w25
	eor	v29.16b, v9.16b, v29.16b
	add	w13, w20, w13
	mla	v23.4s, v29.4s, v24.s[0]
	eor	w20, w27, w1, lsr #10
	add	v9.4s, v10.4s, v27.4s
	ror	w25, w13, #2
	eor	v26.16b, v26.16b, v11.16b
	eor	w27, w13, w2
	shl	v11.4s, v12.4s, #27
	eor	w24, w30, w24, ror #11
	usra	v23.4s, v29.4s, #2
	and	w28, w27, w28
	add	v1.4s, v1.4s, v26.4s
	eor	w30, w13, w13, ror #9
	bit	v10.16b, v7.16b, v12.16b
	add	w8, w8, w24
	shl	v26.4s, v23.4s, #21
	eor	w24, w28, w2
	shrn	v29.2s, v15.2d, #7
	shrn	v15.2s, v15.2d, #18
	mla	v9.4s, v0.4s, v28.s[3]
	add	w10, w10, w8
	add	v28.4s, v14.4s, v10.4s
	eor	w25, w25, w30, ror #13
	shl	v10.4s, v23.4s, #12
	shrn2	v29.4s, v13.2d, #7
	shrn2	v15.4s, v13.2d, #18
	sri	v26.4s, v23.4s, #11
	eor	w28, w7, w23
	ushr	v13.4s, v27.4s, #3
	add	w8, w8, w24
	eor	v29.16b, v29.16b, v15.16b
	zip2	v14.4s, v25.4s, v25.4s
	orr	w24, wzr, w22, ror #7
	shl	v15.4s, v12.4s, #13
	and	w28, w28, w10
	bsl	v30.16b, v23.16b, v16.16b
	eor	w28, w28, w23
	sri	v10.4s, v23.4s, #20
	add	w8, w8, w25
	sri	v11.4s, v12.4s, #5
	eor	w24, w24, w22, ror #18
	eor	v26.16b, v23.16b, v26.16b
	eor	w25, w8, w13
	eor	v11.16b, v12.16b, v11.16b
	and	w27, w25, w27
	sri	v15.4s, v12.4s, #19
	add	w30, w22, w17
	add	v5.4s, v30.4s, v5.4s
	eor	w22, w24, w22, lsr #3
	zip1	v30.4s, v25.4s, v25.4s
	ldr	w24, [x5, #240]
	eor	v26.16b, v26.16b, v10.16b
	mla	v5.4s, v26.4s, v24.s[0]
	add	w4, w4, w22
	eor	v10.16b, v11.16b, v15.16b
	add	w4, w4, w0
	mla	v28.4s, v10.4s, v24.s[1]
	add	w14, w14, w24
	eor	v29.16b, v29.16b, v13.16b
	eor	w22, w27, w13
	shrn	v11.2s, v30.2d, #17
	shrn	v13.2s, v30.2d, #19
	add	v17.4s, v17.4s, v29.4s
	add	w4, w4, w20
	usra	v28.4s, v10.4s, #6
	add	w14, w14, w4
	ushr	v29.4s, v25.4s, #3
	eor	w20, w10, w10, ror #14
	ushr	v10.4s, v25.4s, #10
	eor	w24, w8, w8, ror #9
	add	v21.4s, v28.4s, v21.4s
	shrn2	v11.4s, v14.2d, #17
	shrn2	v13.4s, v14.2d, #19
	add	v15.4s, v7.4s, v25.4s
	ror	w27, w10, #6
	eor	v11.16b, v11.16b, v13.16b
	add	w14, w14, w28
	usra	v5.4s, v26.4s, #2
	shl	v26.4s, v21.4s, #27
	eor	w20, w27, w20, ror #11
	add	v6.4s, v6.4s, v25.4s
	ldr	w27, [x5, #244]
	eor	v10.16b, v11.16b, v10.16b
	ror	w28, w8, #2
	shrn	v11.2s, v30.2d, #7
	shrn	v30.2s, v30.2d, #18
	shl	v13.4s, v21.4s, #13
	eor	w24, w28, w24, ror #13
	sri	v26.4s, v21.4s, #5
	add	w14, w14, w20
	shrn2	v11.4s, v14.2d, #7
	shrn2	v30.4s, v14.2d, #18
	shl	v14.4s, v5.4s, #21
	sri	v13.4s, v21.4s, #19
	bit	v7.16b, v12.16b, v21.16b
	eor	w20, w10, w7
	add	v20.4s, v20.4s, v10.4s
	add	w22, w14, w22
	eor	v26.16b, v21.16b, v26.16b
	ror	w28, w9, #17
	eor	v30.16b, v11.16b, v30.16b
	add	w6, w6, w14
	add	v7.4s, v9.4s, v7.4s
	eor	v26.16b, v26.16b, v13.16b
	eor	v29.16b, v30.16b, v29.16b
	and	w14, w20, w6
	mla	v7.4s, v26.4s, v24.s[1]
	eor	w20, w28, w9, ror #19
	eor	v30.16b, v5.16b, v23.16b
	ror	w28, w6, #6
	shl	v9.4s, v5.4s, #12
	add	v10.4s, v12.4s, v1.4s
	add	w22, w22, w24
	ldr	q11, [x5, #240]
	eor	w20, w20, w9, lsr #10
	sri	v14.4s, v5.4s, #11
	eor	w24, w6, w6, ror #14
	usra	v7.4s, v26.4s, #6
	add	w23, w23, w27
	sri	v9.4s, v5.4s, #20
	mla	v10.4s, v0.4s, v11.s[1]
	add	w20, w30, w20
	add	v26.4s, v7.4s, v16.4s
	eor	w27, w22, w22, ror #9
	eor	v13.16b, v5.16b, v14.16b
	eor	w24, w28, w24, ror #11
	zip1	v14.4s, v1.4s, v1.4s
	ldr	w28, [x5, #112]
	add	v27.4s, v27.4s, v29.4s
	shrn	v29.2s, v14.2d, #17
	eor	w14, w14, w7
	eor	v9.16b, v13.16b, v9.16b
	ror	w30, w22, #2
	bif	v16.16b, v23.16b, v30.16b
	add	w23, w23, w20
	mla	v15.4s, v0.4s, v11.s[0]
	eor	w27, w30, w27, ror #13
	add	v16.4s, v16.4s, v28.4s
	ror	w30, w4, #17
	zip2	v28.4s, v1.4s, v1.4s
	add	w14, w23, w14
	bit	v12.16b, v21.16b, v26.16b
	add	w14, w14, w24
	mla	v16.4s, v9.4s, v24.s[0]
	eor	w23, w22, w8
	and	w24, w23, w25
	shrn	v13.2s, v14.2d, #19
	add	v12.4s, v15.4s, v12.4s
	eor	w24, w24, w8
	shrn2	v29.4s, v28.2d, #17
	shrn2	v13.4s, v28.2d, #19
	shl	v15.4s, v26.4s, #13
	add	w2, w2, w14
	eor	v29.16b, v29.16b, v13.16b
	eor	w25, w6, w10
	shl	v13.4s, v26.4s, #27
	add	w14, w14, w24
	sri	v15.4s, v26.4s, #19
	eor	w24, w2, w2, ror #14
	usra	v16.4s, v9.4s, #2
	eor	w30, w30, w4, ror #19
	sri	v13.4s, v26.4s, #5
	eor	w30, w30, w4, lsr #10
	ushr	v9.4s, v1.4s, #10
	add	w14, w14, w27
	eor	v13.16b, v26.16b, v13.16b
	add	w27, w3, w30
	eor	v13.16b, v13.16b, v15.16b
	ldr	w30, [x5, #248]
	bsl	v30.16b, v16.16b, v5.16b
	eor	v29.16b, v29.16b, v9.16b
	and	w25, w25, w2
	ldr	q9, [x5, #96]
	add	w27, w27, w28
	shl	v15.4s, v16.4s, #12
	ror	w28, w2, #6
	add	v7.4s, v30.4s, v7.4s
	add	w7, w7, w30
	mla	v12.4s, v13.4s, v24.s[1]
	add	w7, w7, w27
	add	v2.4s, v2.4s, v29.4s
	eor	w25, w25, w10
	shl	v29.4s, v16.4s, #21
	eor	w30, w14, w22
	and	w23, w30, w23
	shrn	v30.2s, v14.2d, #7
	usra	v12.4s, v13.4s, #6
	add	w7, w7, w25
	ldr	q13, [x5, #112]
	eor	w23, w23, w22
	add	v23.4s, v12.4s, v23.4s
	eor	w24, w28, w24, ror #11
	sri	v29.4s, v16.4s, #11
	sri	v15.4s, v16.4s, #20
	eor	w25, w14, w14, ror #9
	eor	v29.16b, v16.16b, v29.16b
	add	w7, w7, w24
	add	w13, w13, w7
	shrn	v14.2s, v14.2d, #18
	add	v2.4s, v2.4s, v9.4s
	add	v20.4s, v20.4s, v13.4s
	ror	w24, w14, #2
	shrn2	v30.4s, v28.2d, #7
	shrn2	v14.4s, v28.2d, #18
	eor	v28.16b, v29.16b, v15.16b
	orr	w28, wzr, w26, ror #7
	eor	v29.16b, v30.16b, v14.16b
	shl	v30.4s, v23.4s, #27
	eor	w28, w28, w26, ror #18
	ushr	v9.4s, v1.4s, #3
	add	w7, w7, w23
	add	v13.4s, v21.4s, v20.4s
	ldr	w23, [x5, #252]
	mla	v7.4s, v28.4s, v24.s[0]
	eor	w24, w24, w25, ror #13
	sri	v30.4s, v23.4s, #5
	add	w7, w7, w24
	shl	v14.4s, v23.4s, #13
	eor	w24, w2, w6
	eor	v29.16b, v29.16b, v9.16b
	bit	v21.16b, v26.16b, v23.16b
	add	v25.4s, v25.4s, v29.4s
	add	v21.4s, v10.4s, v21.4s
	add	w10, w10, w23
	zip2	v29.4s, v20.4s, v20.4s
	eor	w23, w28, w26, lsr #3
	eor	v30.16b, v23.16b, v30.16b
	eor	w25, w13, w13, ror #14
	usra	v7.4s, v28.4s, #2
	add	w23, w23, w15
	sri	v14.4s, v23.4s, #19
	ror	w28, w20, #17
	zip1	v28.4s, v20.4s, v20.4s
	eor	w28, w28, w20, ror #19
	eor	v30.16b, v30.16b, v14.16b
	eor	w28, w28, w20, lsr #10
	shrn	v9.2s, v28.2d, #17
	shrn	v10.2s, v28.2d, #19
	shl	v14.4s, v7.4s, #12
	and	w24, w24, w13
	mla	v21.4s, v30.4s, v24.s[1]
	add	w23, w23, w28
	shrn2	v9.4s, v29.2d, #17
	shrn2	v10.4s, v29.2d, #19
	sri	v14.4s, v7.4s, #20
	ldr	w28, [x5, #96]
	eor	v9.16b, v9.16b, v10.16b
	eor	w24, w24, w6
	shrn	v10.2s, v28.2d, #7
	shrn	v28.2s, v28.2d, #18
	usra	v21.4s, v30.4s, #6
	add	w23, w23, w28
	shl	v30.4s, v7.4s, #21
	add	w10, w10, w23
	eor	v15.16b, v7.16b, v16.16b
	shrn2	v28.4s, v29.2d, #18
	shrn2	v10.4s, v29.2d, #7
	add	v29.4s, v26.4s, v2.4s
	eor	v28.16b, v10.16b, v28.16b
	eor	w28, w7, w14
	mla	v13.4s, v0.4s, v11.s[2]
	and	w30, w28, w30
	ushr	v10.4s, v20.4s, #10
	add	w10, w10, w24
	sri	v30.4s, v7.4s, #11
	ror	w24, w13, #6
	eor	v9.16b, v9.16b, v10.16b
	add	v10.4s, v21.4s, v5.4s
	eor	w24, w24, w25, ror #11
	eor	v30.16b, v7.16b, v30.16b
	eor	w25, w7, w7, ror #9
	add	v19.4s, v19.4s, v9.4s
	eor	w30, w30, w14
	eor	v30.16b, v30.16b, v14.16b
	add	w10, w10, w24
	shl	v9.4s, v10.4s, #27
	ror	w24, w7, #2
	zip1	v14.4s, v2.4s, v2.4s
	eor	w24, w24, w25, ror #13
	sri	v9.4s, v10.4s, #5
	orr	w25, wzr, w21, ror #7
	mla	v29.4s, v0.4s, v11.s[3]
	eor	w25, w25, w21, ror #18
	bif	v5.16b, v16.16b, v15.16b
	eor	w25, w25, w21, lsr #3
	bit	v26.16b, v23.16b, v10.16b
	add	v5.4s, v5.4s, v12.4s
	add	w25, w26, w25
	shl	v11.4s, v10.4s, #13
	add	w8, w8, w10
	ushr	v12.4s, v20.4s, #3
	add	w10, w10, w30
	add	v26.4s, v13.4s, v26.4s
	add	w10, w10, w24
	zip2	v13.4s, v2.4s, v2.4s
	eor	w24, w13, w2
	mla	v5.4s, v30.4s, v24.s[0]
	ldr	w26, [x5, #256]
	add	v4.4s, v4.4s, v1.4s
	ror	w30, w27, #17
	sri	v11.4s, v10.4s, #19
	add	w25, w25, w11
	add	v18.4s, v18.4s, v20.4s
	and	w24, w24, w8
	eor	v28.16b, v28.16b, v12.16b
	eor	w30, w30, w27, ror #19
	eor	v9.16b, v10.16b, v9.16b
	add	w6, w6, w26
	usra	v5.4s, v30.4s, #2
	eor	w26, w30, w27, lsr #10
	shrn	v30.2s, v14.2d, #17
	shrn	v12.2s, v14.2d, #19
	add	v1.4s, v1.4s, v28.4s
	ror	w30, w8, #6
	eor	v28.16b, v9.16b, v11.16b
	eor	w24, w24, w2
	mla	v26.4s, v28.4s, v24.s[1]
	shrn2	v30.4s, v13.2d, #17
	shrn2	v12.4s, v13.2d, #19
	bsl	v15.16b, v5.16b, v7.16b
	add	w25, w25, w26
	eor	v30.16b, v30.16b, v12.16b
	add	w6, w6, w25
	usra	v26.4s, v28.4s, #6
	add	w6, w6, w24
	shl	v28.4s, v5.4s, #21
	eor	w24, w8, w8, ror #14
	shl	v9.4s, v5.4s, #12
	eor	w26, w10, w7
	ushr	v11.4s, v2.4s, #10
	eor	w24, w30, w24, ror #11
	sri	v9.4s, v5.4s, #20
	add	w6, w6, w24
	add	v16.4s, v26.4s, v16.4s
	and	w24, w26, w28
	eor	v30.16b, v30.16b, v11.16b
	add	w22, w22, w6
	sri	v28.4s, v5.4s, #11
	eor	w28, w10, w10, ror #9
	add	v30.4s, v31.4s, v30.4s
	ror	w30, w10, #2
	eor	v28.16b, v5.16b, v28.16b
	eor	w24, w24, w7
	ldr	q31, [x5, #256]
	eor	w28, w30, w28, ror #13
	eor	v28.16b, v28.16b, v9.16b
	add	w6, w6, w24
	shl	v9.4s, v16.4s, #27
	orr	w24, wzr, w12, ror #7
	add	v11.4s, v23.4s, v19.4s
	eor	w24, w24, w12, ror #18
	sri	v9.4s, v16.4s, #5
	ldr	w30, [x5, #260]
	add	v21.4s, v15.4s, v21.4s
	add	w6, w6, w28
	bit	v23.16b, v10.16b, v16.16b
	ror	w28, w23, #17
	mla	v21.4s, v28.4s, v24.s[0]
	eor	w24, w24, w12, lsr #3
	shl	v12.4s, v16.4s, #13
	shrn	v15.2s, v14.2d, #7
	shrn	v14.2s, v14.2d, #18
	mla	v11.4s, v0.4s, v31.s[0]
	eor	v9.16b, v16.16b, v9.16b
	add	w2, w2, w30
	sri	v12.4s, v16.4s, #19
	add	w21, w21, w24
	usra	v21.4s, v28.4s, #2
	eor	w24, w22, w22, ror #14
	add	v23.4s, v29.4s, v23.4s
	ushr	v28.4s, v2.4s, #3
	eor	w28, w28, w23, ror #19
	shl	v29.4s, v21.4s, #21
	add	w21, w21, w1
	shrn2	v15.4s, v13.2d, #7
	shrn2	v14.4s, v13.2d, #18
	sri	v29.4s, v21.4s, #11
	eor	w30, w8, w13
	eor	v13.16b, v15.16b, v14.16b
	eor	w28, w28, w23, lsr #10
	eor	v9.16b, v9.16b, v12.16b
	and	w30, w30, w22
	eor	v28.16b, v13.16b, v28.16b
	mla	v23.4s, v9.4s, v24.s[1]
	eor	w30, w30, w13
	zip2	v12.4s, v19.4s, v19.4s
	add	w21, w21, w28
	add	v13.4s, v10.4s, v30.4s
	add	w2, w2, w21
	shl	v14.4s, v21.4s, #12
	ror	w28, w6, #2
	eor	v15.16b, v21.16b, v5.16b
	add	w2, w2, w30
	usra	v23.4s, v9.4s, #6
	ror	w30, w22, #6
	add	v20.4s, v20.4s, v28.4s
	eor	w24, w30, w24, ror #11
	zip1	v28.4s, v19.4s, v19.4s
	add	v3.4s, v3.4s, v2.4s
	add	w2, w2, w24
	add	v9.4s, v23.4s, v7.4s
	bif	v7.16b, v5.16b, v15.16b
	eor	w24, w6, w6, ror #9
	sri	v14.4s, v21.4s, #20
	bit	v10.16b, v16.16b, v9.16b
	orr	w30, wzr, w19, ror #7
	eor	v29.16b, v21.16b, v29.16b
	eor	v29.16b, v29.16b, v14.16b
	eor	w24, w28, w24, ror #13
	add	v10.4s, v11.4s, v10.4s
	shl	v11.4s, v9.4s, #27
	eor	w28, w6, w10
	add	v7.4s, v7.4s, v26.4s
	eor	w30, w30, w19, ror #18
	mla	v13.4s, v0.4s, v31.s[1]
	mla	v7.4s, v29.4s, v24.s[0]
	eor	w30, w30, w19, lsr #3
	shrn	v26.2s, v28.2d, #19
	shrn	v14.2s, v28.2d, #17
	sri	v11.4s, v9.4s, #5
	add	w12, w12, w30
	shrn2	v14.4s, v12.2d, #17
	shrn2	v26.4s, v12.2d, #19
	eor	v11.16b, v9.16b, v11.16b
	and	w26, w28, w26
	usra	v7.4s, v29.4s, #2
	eor	w26, w26, w10
	ushr	v29.4s, v19.4s, #10
	add	w26, w2, w26
	eor	v26.16b, v14.16b, v26.16b
	add	w24, w26, w24
	eor	v26.16b, v26.16b, v29.16b
	ror	w26, w25, #17
	add	v26.4s, v8.4s, v26.4s
	add	w12, w12, w9
	shl	v29.4s, v9.4s, #13
	eor	w26, w26, w25, ror #19
	bsl	v15.16b, v7.16b, v21.16b
	eor	w26, w26, w25, lsr #10
	add	v8.4s, v16.4s, v26.4s
	add	w12, w12, w26
	sri	v29.4s, v9.4s, #19
	ldr	w26, [x5, #264]
	shl	v14.4s, v7.4s, #21
	add	w2, w14, w2
	eor	v29.16b, v11.16b, v29.16b
	sri	v14.4s, v7.4s, #11
	add	w13, w13, w26
	mla	v10.4s, v29.4s, v24.s[1]
	eor	w14, w24, w6
	add	v23.4s, v15.4s, v23.4s
	ror	w26, w2, #6
	shrn	v11.2s, v28.2d, #18
	shrn	v28.2s, v28.2d, #7
	shl	v15.4s, v7.4s, #12
	eor	w30, w22, w8
	shrn2	v11.4s, v12.2d, #18
	shrn2	v28.4s, v12.2d, #7
	mla	v8.4s, v0.4s, v31.s[2]
	and	w30, w30, w2
	usra	v10.4s, v29.4s, #6
	add	w13, w13, w12
	sri	v15.4s, v7.4s, #20
	eor	w30, w30, w8
	ushr	v29.4s, v19.4s, #3
	add	w13, w13, w30
	add	v5.4s, v10.4s, v5.4s
	eor	w30, w2, w2, ror #14
	eor	v12.16b, v7.16b, v14.16b
	eor	v28.16b, v28.16b, v11.16b
	and	w28, w14, w28
	shl	v11.4s, v5.4s, #13
	eor	w26, w26, w30, ror #11
	eor	v12.16b, v12.16b, v15.16b
	eor	w28, w28, w6
	mla	v23.4s, v12.4s, v24.s[0]
	ror	w30, w24, #2
	eor	v28.16b, v28.16b, v29.16b
	add	w13, w13, w26
	zip1	v29.4s, v30.4s, v30.4s
	sri	v11.4s, v5.4s, #19
	eor	w26, w24, w24, ror #9
	bit	v16.16b, v9.16b, v5.16b
	add	w28, w13, w28
	shl	v14.4s, v5.4s, #27
	add	w7, w7, w13
	usra	v23.4s, v12.4s, #2
	eor	w13, w30, w26, ror #13
	sri	v14.4s, v5.4s, #5
	add	w13, w28, w13
	add	v16.4s, v13.4s, v16.4s
	orr	w26, wzr, w16, ror #7
	eor	v12.16b, v5.16b, v14.16b
	shrn	v13.2s, v29.2d, #19
	shrn	v14.2s, v29.2d, #17
	zip2	v15.4s, v30.4s, v30.4s
	eor	w28, w2, w22
	eor	v11.16b, v12.16b, v11.16b
	eor	w26, w26, w16, ror #18
	shrn2	v14.4s, v15.2d, #17
	shrn2	v13.4s, v15.2d, #19
	mla	v16.4s, v11.4s, v24.s[1]
	ror	w30, w21, #17
	ushr	v12.4s, v30.4s, #10
	add	v2.4s, v2.4s, v28.4s
	eor	w26, w26, w16, lsr #3
	eor	v28.16b, v14.16b, v13.16b
	shl	v13.4s, v23.4s, #21
	eor	w30, w30, w21, ror #19
	shrn	v14.2s, v29.2d, #18
	shrn	v29.2s, v29.2d, #7
	usra	v16.4s, v11.4s, #6
	add	w19, w19, w26
	eor	v11.16b, v23.16b, v7.16b
	ldr	w26, [x5, #268]
	eor	v28.16b, v28.16b, v12.16b
	add	w19, w19, w4
	add	v6.4s, v6.4s, v28.4s
	eor	w30, w30, w21, lsr #10
	ldr	q28, [sp, #384]
	add	w8, w8, w26
	sri	v13.4s, v23.4s, #11
	add	w19, w19, w30
	add	v12.4s, v9.4s, v6.4s
	and	w26, w28, w7
	shrn2	v14.4s, v15.2d, #18
	shrn2	v29.4s, v15.2d, #7
	add	v15.4s, v16.4s, v21.4s
	eor	w26, w26, w22
	eor	v29.16b, v29.16b, v14.16b
	eor	w28, w7, w7, ror #14
	bif	v21.16b, v7.16b, v11.16b
	add	w8, w8, w19
	eor	v13.16b, v23.16b, v13.16b
	add	w8, w8, w26
	mla	v12.4s, v0.4s, v31.s[3]
	ushr	v31.4s, v26.4s, #10
	ror	w26, w7, #6
	add	v21.4s, v21.4s, v10.4s
	eor	w30, w13, w24
	shl	v10.4s, v23.4s, #12
	and	w14, w30, w14
	ushr	v14.4s, v30.4s, #3
	eor	w14, w14, w24
	sri	v10.4s, v23.4s, #20
	eor	w26, w26, w28, ror #11
	eor	v29.16b, v29.16b, v14.16b
	eor	w28, w13, w13, ror #9
	shl	v14.4s, v15.4s, #27
	add	w8, w8, w26
	eor	v10.16b, v13.16b, v10.16b
	ror	w26, w13, #2
	mla	v21.4s, v10.4s, v24.s[0]
	add	w14, w8, w14
	add	v29.4s, v19.4s, v29.4s
	eor	w26, w26, w28, ror #13
	add	v19.4s, v28.4s, v19.4s
	ror	w28, w12, #17
	zip2	v28.4s, v26.4s, v26.4s
	add	w8, w10, w8
	usra	v21.4s, v10.4s, #2
	orr	w10, wzr, w0, ror #7
	zip1	v10.4s, v26.4s, v26.4s
	eor	w28, w28, w12, ror #19
	bit	v9.16b, v5.16b, v15.16b
	eor	w10, w10, w0, ror #18
	sri	v14.4s, v15.4s, #5
	eor	w10, w10, w0, lsr #3
	bsl	v11.16b, v21.16b, v23.16b
	add	w14, w14, w26
	shl	v13.4s, v15.4s, #13
	str	q29, [sp, #368]
	add	v16.4s, v11.4s, v16.4s
	add	w10, w16, w10
	eor	v29.16b, v15.16b, v14.16b
	add	v8.4s, v8.4s, v9.4s
	sri	v13.4s, v15.4s, #19
	eor	w16, w28, w12, lsr #10
	shrn	v9.2s, v10.2d, #17
	shrn	v11.2s, v10.2d, #19
	eor	v29.16b, v29.16b, v13.16b
	ldr	w26, [x5, #272]
	shrn2	v9.4s, v28.2d, #17
	shrn	v13.2s, v10.2d, #18
	shrn	v10.2s, v10.2d, #7
	shrn2	v11.4s, v28.2d, #19
	shl	v14.4s, v21.4s, #21
	add	w10, w10, w20
	eor	v9.16b, v9.16b, v11.16b
	eor	w28, w8, w8, ror #14
	sri	v14.4s, v21.4s, #11
	add	w10, w10, w16
	mla	v8.4s, v29.4s, v24.s[1]
	add	w16, w22, w26
	eor	v31.16b, v9.16b, v31.16b
	ror	w22, w8, #6
	ldr	q9, [x5, #272]
	eor	w22, w22, w28, ror #11
	usra	v8.4s, v29.4s, #6
	eor	w26, w7, w2
	add	v4.4s, v4.4s, v31.4s
	and	w26, w26, w8
	ushr	v29.4s, v26.4s, #3
	eor	w28, w14, w13
	shl	v31.4s, v21.4s, #12
	eor	w26, w26, w2
	eor	v11.16b, v21.16b, v14.16b
	add	w16, w16, w10
	sri	v31.4s, v21.4s, #20
	add	w16, w16, w26
	shrn2	v10.4s, v28.2d, #7
	shrn2	v13.4s, v28.2d, #18
	ldr	q28, [sp, #400]
	add	w16, w16, w22
	eor	v31.16b, v11.16b, v31.16b
	ror	w22, w14, #2
	mla	v16.4s, v31.4s, v24.s[0]
	eor	w26, w14, w14, ror #9
	eor	v10.16b, v10.16b, v13.16b
	and	w30, w28, w30
	add	v28.4s, v28.4s, v30.4s
	eor	w22, w22, w26, ror #13
	add	v11.4s, v5.4s, v4.4s
	ldr	w26, [x5, #276]
	add	v7.4s, v8.4s, v7.4s
	add	w6, w6, w16
	zip2	v13.4s, v6.4s, v6.4s
	eor	w30, w30, w13
	zip1	v14.4s, v6.4s, v6.4s
	add	w16, w16, w30
	eor	v29.16b, v10.16b, v29.16b
	orr	w30, wzr, w17, ror #7
	add	v29.4s, v30.4s, v29.4s
	eor	w30, w30, w17, ror #18
	usra	v16.4s, v31.4s, #2
	add	w16, w16, w22
	bit	v5.16b, v15.16b, v7.16b
	ror	w22, w19, #17
	shl	v30.4s, v7.4s, #13
	shl	v31.4s, v7.4s, #27
	eor	w30, w30, w17, lsr #3
	add	v5.4s, v12.4s, v5.4s
	sri	v31.4s, v7.4s, #5
	add	w0, w0, w30
	sri	v30.4s, v7.4s, #19
	eor	w22, w22, w19, ror #19
	eor	v31.16b, v7.16b, v31.16b
	add	w0, w0, w27
	shrn	v10.2s, v14.2d, #19
	shrn	v12.2s, v14.2d, #17
	eor	v30.16b, v31.16b, v30.16b
	eor	w30, w8, w7
	shrn2	v12.4s, v13.2d, #17
	shrn2	v10.4s, v13.2d, #19
	ushr	v31.4s, v6.4s, #10
	eor	w22, w22, w19, lsr #10
	mla	v5.4s, v30.4s, v24.s[1]
	and	w30, w30, w6
	eor	v10.16b, v12.16b, v10.16b
	add	w2, w2, w26
	eor	v31.16b, v10.16b, v31.16b
	eor	w26, w30, w7
	ushr	v10.4s, v6.4s, #3
	ror	w30, w6, #6
	usra	v5.4s, v30.4s, #6
	add	w0, w0, w22
	shrn	v30.2s, v14.2d, #7
	shrn	v12.2s, v14.2d, #18
	add	v27.4s, v27.4s, v4.4s
	add	w2, w2, w0
	mla	v11.4s, v0.4s, v9.s[0]
	add	w2, w2, w26
	eor	v14.16b, v16.16b, v21.16b
	eor	w22, w6, w6, ror #14
	shrn2	v30.4s, v13.2d, #7
	shrn2	v12.4s, v13.2d, #18
	add	v18.4s, v18.4s, v31.4s
	eor	w26, w16, w16, ror #9
	shl	v31.4s, v16.4s, #12
	eor	w22, w30, w22, ror #11
	eor	v30.16b, v30.16b, v12.16b
	add	w2, w2, w22
	eor	v30.16b, v30.16b, v10.16b
	eor	w22, w16, w14
	zip1	v10.4s, v4.4s, v4.4s
	and	w28, w22, w28
	add	v22.4s, v22.4s, v26.4s
	add	w24, w24, w2
	add	v12.4s, v5.4s, v23.4s
	eor	w28, w28, w14
	add	v26.4s, v26.4s, v30.4s
	add	w2, w2, w28
	shl	v30.4s, v16.4s, #21
	ror	w28, w16, #2
	bif	v23.16b, v21.16b, v14.16b
	orr	w30, wzr, w3, ror #7
	sri	v31.4s, v16.4s, #20
	str	q26, [sp, #384]
	sri	v30.4s, v16.4s, #11
	eor	w26, w28, w26, ror #13
	add	v23.4s, v23.4s, v8.4s
	ldr	w28, [x5, #280]
	eor	v26.16b, v16.16b, v30.16b
	add	w2, w2, w26
	zip2	v30.4s, v4.4s, v4.4s
	eor	w26, w30, w3, ror #18
	eor	v26.16b, v26.16b, v31.16b
	ror	w30, w10, #17
	mla	v23.4s, v26.4s, v24.s[0]
	eor	w26, w26, w3, lsr #3
	shrn	v31.2s, v10.2d, #19
	shrn	v8.2s, v10.2d, #17
	add	v13.4s, v15.4s, v18.4s
	add	w17, w17, w26
	shrn2	v31.4s, v30.2d, #19
	shrn2	v8.4s, v30.2d, #17
	bit	v15.16b, v7.16b, v12.16b
	eor	w26, w6, w8
	usra	v23.4s, v26.4s, #2
	shl	v26.4s, v12.4s, #13
	eor	w30, w30, w10, ror #19
	eor	v31.16b, v8.16b, v31.16b
	add	w17, w17, w23
	shl	v8.4s, v12.4s, #27
	eor	w30, w30, w10, lsr #10
	add	v11.4s, v11.4s, v15.4s
	add	w7, w7, w28
	ushr	v15.4s, v4.4s, #10
	add	w17, w17, w30
	bsl	v14.16b, v23.16b, v16.16b
	and	w26, w26, w24
	sri	v26.4s, v12.4s, #19
	eor	w28, w24, w24, ror #14
	sri	v8.4s, v12.4s, #5
	eor	w26, w26, w8
	add	v5.4s, v14.4s, v5.4s
	ushr	v14.4s, v4.4s, #3
	add	w7, w7, w17
	eor	v31.16b, v31.16b, v15.16b
	ror	w30, w24, #6
	add	v3.4s, v3.4s, v31.4s
	eor	w28, w30, w28, ror #11
	mla	v13.4s, v0.4s, v9.s[1]
	eor	w30, w2, w16
	shrn	v31.2s, v10.2d, #18
	shrn	v10.2s, v10.2d, #7
	shl	v15.4s, v23.4s, #12
	and	w22, w30, w22
	eor	v8.16b, v12.16b, v8.16b
	add	w7, w7, w26
	eor	v26.16b, v8.16b, v26.16b
	eor	w26, w2, w2, ror #9
	add	v17.4s, v17.4s, v6.4s
	eor	w22, w22, w16
	mla	v11.4s, v26.4s, v24.s[1]
	add	w7, w7, w28
	shl	v8.4s, v23.4s, #21
	add	w13, w13, w7
	sri	v15.4s, v23.4s, #20
	ror	w28, w2, #2
	shrn2	v31.4s, v30.2d, #18
	shrn2	v10.4s, v30.2d, #7
	usra	v11.4s, v26.4s, #6
	eor	w26, w28, w26, ror #13
	zip1	v26.4s, v18.4s, v18.4s
	add	w7, w7, w22
	sri	v8.4s, v23.4s, #11
	add	w7, w7, w26
	eor	v30.16b, v10.16b, v31.16b
	orr	w22, wzr, w15, ror #7
	eor	v31.16b, v23.16b, v8.16b
	ror	w26, w0, #17
	eor	v31.16b, v31.16b, v15.16b
	add	v8.4s, v7.4s, v3.4s
	eor	w22, w22, w15, ror #18
	eor	v30.16b, v30.16b, v14.16b
	add	v21.4s, v11.4s, v21.4s
	eor	w26, w26, w0, ror #19
	zip2	v10.4s, v18.4s, v18.4s
	eor	w28, w24, w6
	add	v6.4s, v6.4s, v30.4s
	eor	w22, w22, w15, lsr #3
	bit	v7.16b, v12.16b, v21.16b
	add	w3, w3, w22
	shl	v30.4s, v21.4s, #27
	and	w22, w28, w13
	add	w3, w3, w25
	shrn	v14.2s, v26.2d, #17
	add	v7.4s, v13.4s, v7.4s
	eor	w22, w22, w6
	sri	v30.4s, v21.4s, #5
	ldr	w28, [x5, #284]
	shrn2	v14.4s, v10.2d, #17
	shrn	v13.2s, v26.2d, #19
	shl	v15.4s, v21.4s, #13
	add	w8, w8, w28
	mla	v5.4s, v31.4s, v24.s[0]
	eor	w26, w26, w0, lsr #10
	sri	v15.4s, v21.4s, #19
	eor	w28, w13, w13, ror #14
	eor	v30.16b, v21.16b, v30.16b
	add	w3, w3, w26
	eor	v30.16b, v30.16b, v15.16b
	ror	w26, w13, #6
	usra	v5.4s, v31.4s, #2
	eor	w26, w26, w28, ror #11
	shrn2	v13.4s, v10.2d, #19
	shrn	v31.2s, v26.2d, #7
	mla	v7.4s, v30.4s, v24.s[1]
	eor	w28, w7, w2
	shl	v15.4s, v5.4s, #21
	add	w8, w8, w3
	eor	v13.16b, v14.16b, v13.16b
	add	w8, w8, w22
	mla	v8.4s, v0.4s, v9.s[2]
	add	w8, w8, w26
	shrn	v26.2s, v26.2d, #18
	eor	w22, w7, w7, ror #9
	ushr	v14.4s, v18.4s, #10
	and	w26, w28, w30
	sri	v15.4s, v5.4s, #11
	ror	w30, w7, #2
	usra	v7.4s, v30.4s, #6
	add	w14, w14, w8
	eor	v30.16b, v13.16b, v14.16b
	ushr	v13.4s, v18.4s, #3
	shrn2	v26.4s, v10.2d, #18
	shrn2	v31.4s, v10.2d, #7
	eor	v10.16b, v5.16b, v15.16b
	eor	v26.16b, v31.16b, v26.16b
	eor	w22, w30, w22, ror #13
	add	v31.4s, v7.4s, v16.4s
	eor	w26, w26, w2
	shl	v14.4s, v5.4s, #12
	ror	w30, w17, #17
	add	v19.4s, v19.4s, v30.4s
	eor	w30, w30, w17, ror #19
	eor	v30.16b, v5.16b, v23.16b
	add	w8, w8, w26
	bif	v16.16b, v23.16b, v30.16b
	sri	v14.4s, v5.4s, #20
	orr	w26, wzr, w11, ror #7
	add	v16.4s, v16.4s, v11.4s
	add	v11.4s, v12.4s, v19.4s
	add	w8, w8, w22
	shl	v15.4s, v31.4s, #13
	eor	w22, w26, w11, ror #18
	eor	v10.16b, v10.16b, v14.16b
	eor	w26, w8, w7
	bit	v12.16b, v21.16b, v31.16b
	shl	v14.4s, v31.4s, #27
	eor	w22, w22, w11, lsr #3
	add	v8.4s, v8.4s, v12.4s
	eor	w30, w30, w17, lsr #10
	eor	v26.16b, v26.16b, v13.16b
	add	w15, w15, w22
	sri	v14.4s, v31.4s, #5
	ldr	w22, [x5, #288]
	sri	v15.4s, v31.4s, #19
	add	w15, w15, w21
	mla	v16.4s, v10.4s, v24.s[0]
	add	w6, w6, w22
	eor	v12.16b, v31.16b, v14.16b
	eor	v12.16b, v12.16b, v15.16b
	and	w22, w26, w28
	zip1	v13.4s, v3.4s, v3.4s
	eor	w28, w13, w24
	usra	v16.4s, v10.4s, #2
	and	w28, w28, w14
	shrn	v10.2s, v13.2d, #17
	shrn	v14.2s, v13.2d, #19
	zip2	v15.4s, v3.4s, v3.4s
	add	w15, w15, w30
	add	v25.4s, v25.4s, v18.4s
	eor	w28, w28, w24
	shrn2	v10.4s, v15.2d, #17
	shrn2	v14.4s, v15.2d, #19
	mla	v8.4s, v12.4s, v24.s[1]
	eor	w22, w22, w7
	mla	v11.4s, v0.4s, v9.s[3]
	add	w6, w6, w15
	bsl	v30.16b, v16.16b, v5.16b
	eor	w30, w14, w14, ror #14
	eor	v9.16b, v10.16b, v14.16b
	add	w6, w6, w28
	shrn	v10.2s, v13.2d, #18
	shrn	v13.2s, v13.2d, #7
	ushr	v14.4s, v3.4s, #10
	ror	w28, w14, #6
	add	v7.4s, v30.4s, v7.4s
	eor	w28, w28, w30, ror #11
	usra	v8.4s, v12.4s, #6
	add	w6, w6, w28
	shl	v30.4s, v16.4s, #21
	add	w22, w6, w22
	eor	v9.16b, v9.16b, v14.16b
	ror	w28, w8, #2
	zip2	v12.4s, v19.4s, v19.4s
	add	w6, w16, w6
	shl	v14.4s, v16.4s, #12
	eor	w16, w8, w8, ror #9
	sri	v30.4s, v16.4s, #11
	eor	w30, w14, w13
	add	v28.4s, v28.4s, v9.4s
	eor	w16, w28, w16, ror #13
	shrn2	v13.4s, v15.2d, #7
	shrn2	v10.4s, v15.2d, #18
	zip1	v9.4s, v19.4s, v19.4s
	orr	w28, wzr, w1, ror #7
	sri	v14.4s, v16.4s, #20
	eor	v30.16b, v16.16b, v30.16b
	eor	w28, w28, w1, ror #18
	add	v23.4s, v8.4s, v23.4s
	add	w16, w22, w16
	eor	v10.16b, v13.16b, v10.16b
	ldr	w22, [x5, #292]
	eor	v30.16b, v30.16b, v14.16b
	and	w30, w30, w6
	ushr	v13.4s, v3.4s, #3
	add	w22, w24, w22
	add	v4.4s, v4.4s, v26.4s
	ror	w24, w3, #17
	eor	v26.16b, v10.16b, v13.16b
	eor	w24, w24, w3, ror #19
	add	v18.4s, v18.4s, v26.4s
	eor	w28, w28, w1, lsr #3
	mla	v7.4s, v30.4s, v24.s[0]
	add	w11, w11, w28
	shrn	v26.2s, v9.2d, #17
	shrn	v10.2s, v9.2d, #19
	add	v1.4s, v1.4s, v3.4s
	add	w11, w11, w12
	shl	v13.4s, v23.4s, #27
	eor	w24, w24, w3, lsr #10
	shl	v14.4s, v23.4s, #13
	eor	w28, w6, w6, ror #14
	sri	v13.4s, v23.4s, #5
	eor	w30, w30, w13
	ldr	q15, [x5, #288]
	add	w11, w11, w24
	usra	v7.4s, v30.4s, #2
	ror	w24, w6, #6
	add	v30.4s, v21.4s, v28.4s
	eor	w24, w24, w28, ror #11
	bit	v21.16b, v31.16b, v23.16b
	add	w22, w22, w11
	add	v20.4s, v20.4s, v19.4s
	sri	v14.4s, v23.4s, #19
	eor	v13.16b, v23.16b, v13.16b
	eor	w28, w16, w16, ror #9
	mla	v30.4s, v0.4s, v15.s[0]
	add	w22, w22, w30
	add	v21.4s, v11.4s, v21.4s
	eor	v11.16b, v13.16b, v14.16b
	eor	w30, w16, w8
	shl	v13.4s, v7.4s, #21
	and	w26, w30, w26
	shrn2	v10.4s, v12.2d, #19
	shrn2	v26.4s, v12.2d, #17
	mla	v21.4s, v11.4s, v24.s[1]
	eor	w26, w26, w8
	shrn	v14.2s, v9.2d, #7
	shrn	v9.2s, v9.2d, #18
	sri	v13.4s, v7.4s, #11
	add	w22, w22, w24
	shrn2	v9.4s, v12.2d, #18
	shrn2	v14.4s, v12.2d, #7
	usra	v21.4s, v11.4s, #6
	eor	v9.16b, v14.16b, v9.16b
	ushr	v11.4s, v19.4s, #3
	add	w24, w22, w26
	eor	v12.16b, v7.16b, v16.16b
	eor	v26.16b, v26.16b, v10.16b
	orr	w26, wzr, w9, ror #7
	eor	v9.16b, v9.16b, v11.16b
	add	w2, w2, w22
	ushr	v10.4s, v19.4s, #10
	eor	w22, w26, w9, ror #18
	add	v11.4s, v21.4s, v5.4s
	ror	w26, w16, #2
	eor	v26.16b, v26.16b, v10.16b
	eor	w22, w22, w9, lsr #3
	shl	v10.4s, v11.4s, #27
	add	w1, w1, w22
	shl	v14.4s, v7.4s, #12
	eor	w22, w26, w28, ror #13
	eor	v13.16b, v7.16b, v13.16b
	ror	w26, w15, #17
	add	v22.4s, v22.4s, v26.4s
	eor	w28, w6, w14
	add	v3.4s, v3.4s, v9.4s
	bif	v5.16b, v16.16b, v12.16b
	sri	v14.4s, v7.4s, #20
	add	w1, w1, w19
	shl	v26.4s, v11.4s, #13
	eor	w26, w26, w15, ror #19
	eor	v9.16b, v13.16b, v14.16b
	and	w28, w28, w2
	zip2	v13.4s, v28.4s, v28.4s
	eor	w26, w26, w15, lsr #10
	add	v14.4s, v31.4s, v22.4s
	add	w1, w1, w26
	sri	v26.4s, v11.4s, #19
	eor	w26, w28, w14
	add	v5.4s, v5.4s, v8.4s
	add	w22, w24, w22
	sri	v10.4s, v11.4s, #5
	bit	v31.16b, v23.16b, v11.16b
	ldr	w24, [x5, #296]
	mla	v5.4s, v9.4s, v24.s[0]
	ror	w28, w2, #6
	eor	v8.16b, v11.16b, v10.16b
	add	v30.4s, v30.4s, v31.4s
	add	w13, w13, w24
	zip1	v31.4s, v28.4s, v28.4s
	add	w13, w13, w1
	usra	v5.4s, v9.4s, #2
	eor	w24, w2, w2, ror #14
	shrn	v9.2s, v31.2d, #19
	shrn	v10.2s, v31.2d, #17
	eor	v26.16b, v8.16b, v26.16b
	add	w13, w13, w26
	mla	v30.4s, v26.4s, v24.s[1]
	eor	w24, w28, w24, ror #11
	shrn2	v10.4s, v13.2d, #17
	shrn	v8.2s, v31.2d, #18
	eor	w26, w22, w22, ror #9
	shrn2	v9.4s, v13.2d, #19
	ror	w28, w22, #2
	shrn	v31.2s, v31.2d, #7
	bsl	v12.16b, v5.16b, v7.16b
	eor	w26, w28, w26, ror #13
	eor	v9.16b, v10.16b, v9.16b
	orr	w28, wzr, w4, ror #7
	usra	v30.4s, v26.4s, #6
	add	w13, w13, w24
	ushr	v26.4s, v28.4s, #10
	eor	w24, w22, w16
	shl	v10.4s, v5.4s, #12
	and	w30, w24, w30
	add	v16.4s, v30.4s, v16.4s
	eor	w28, w28, w4, ror #18
	add	v21.4s, v12.4s, v21.4s
	eor	v26.16b, v9.16b, v26.16b
	eor	w28, w28, w4, lsr #3
	add	v17.4s, v17.4s, v26.4s
	eor	w30, w30, w16
	shl	v26.4s, v16.4s, #27
	add	w9, w9, w28
	shl	v9.4s, v5.4s, #21
	add	w28, w13, w30
	sri	v26.4s, v16.4s, #5
	add	w26, w28, w26
	sri	v9.4s, v5.4s, #11
	ror	w28, w11, #17
	ushr	v12.4s, v28.4s, #3
	add	w7, w7, w13
	shrn2	v8.4s, v13.2d, #18
	shrn2	v31.4s, v13.2d, #7
	eor	v9.16b, v5.16b, v9.16b
	eor	w13, w28, w11, ror #19
	eor	v26.16b, v16.16b, v26.16b
	ldr	w28, [x5, #300]
	eor	v31.16b, v31.16b, v8.16b
	eor	w13, w13, w11, lsr #10
	sri	v10.4s, v5.4s, #20
	add	w9, w9, w10
	eor	v31.16b, v31.16b, v12.16b
	add	w9, w9, w13
	zip1	v8.4s, v22.4s, v22.4s
	eor	w13, w26, w22
	add	v12.4s, v23.4s, v17.4s
	add	w14, w14, w28
	add	v19.4s, v19.4s, v31.4s
	mla	v14.4s, v0.4s, v15.s[1]
	eor	w28, w7, w7, ror #14
	zip2	v31.4s, v22.4s, v22.4s
	eor	w30, w2, w6
	bit	v23.16b, v11.16b, v16.16b
	and	w24, w13, w24
	eor	v9.16b, v9.16b, v10.16b
	and	w30, w30, w7
	add	v23.4s, v14.4s, v23.4s
	eor	w30, w30, w6
	shrn	v10.2s, v8.2d, #19
	shrn	v13.2s, v8.2d, #17
	shl	v14.4s, v16.4s, #13
	add	w14, w14, w9
	shrn2	v10.4s, v31.2d, #19
	shrn2	v13.4s, v31.2d, #17
	mla	v21.4s, v9.4s, v24.s[0]
	add	w14, w14, w30
	mla	v12.4s, v0.4s, v15.s[2]
	ror	w30, w7, #6
	sri	v14.4s, v16.4s, #19
	eor	w24, w24, w22
	eor	v10.16b, v13.16b, v10.16b
	eor	w28, w30, w28, ror #11
	usra	v21.4s, v9.4s, #2
	add	w14, w14, w28
	eor	v26.16b, v26.16b, v14.16b
	ror	w28, w1, #17
	mla	v23.4s, v26.4s, v24.s[1]
	add	w8, w8, w14
	ushr	v9.4s, v22.4s, #10
	eor	w28, w28, w1, ror #19
	add	w14, w14, w24
	shrn	v13.2s, v8.2d, #7
	eor	v9.16b, v10.16b, v9.16b
	add	v27.4s, v27.4s, v9.4s
	eor	w24, w26, w26, ror #9
	shl	v9.4s, v21.4s, #21
	ror	w30, w26, #2
	shl	v10.4s, v21.4s, #12
	eor	w24, w30, w24, ror #13
	shrn2	v13.4s, v31.2d, #7
	shrn	v8.2s, v8.2d, #18
	sri	v9.4s, v21.4s, #11
	eor	w28, w28, w1, lsr #10
	eor	v14.16b, v21.16b, v5.16b
	add	w14, w14, w24
	sri	v10.4s, v21.4s, #20
	eor	v9.16b, v21.16b, v9.16b
	orr	w24, wzr, w20, ror #7
	usra	v23.4s, v26.4s, #6
	ldr	w30, [x5, #304]
	add	v26.4s, v11.4s, v27.4s
	eor	w24, w24, w20, ror #18
	eor	w24, w24, w20, lsr #3
	shrn2	v8.4s, v31.2d, #18
	add	v31.4s, v23.4s, v7.4s
	add	w4, w4, w24
	eor	v9.16b, v9.16b, v10.16b
	add	v2.4s, v2.4s, v28.4s
	eor	w24, w7, w2
	mla	v26.4s, v0.4s, v15.s[3]
	shl	v10.4s, v31.4s, #13
	add	w4, w4, w0
	bit	v11.16b, v16.16b, v31.16b
	add	w4, w4, w28
	add	v29.4s, v29.4s, v17.4s
	add	w6, w6, w30
	bif	v7.16b, v5.16b, v14.16b
	eor	w28, w8, w8, ror #14
	ushr	v15.4s, v22.4s, #3
	sri	v10.4s, v31.4s, #19
	ror	w30, w8, #6
	add	v7.4s, v7.4s, v30.4s
	and	w24, w24, w8
	shl	v30.4s, v31.4s, #27
	eor	w24, w24, w2
	mla	v7.4s, v9.4s, v24.s[0]
	sri	v30.4s, v31.4s, #5
	eor	v8.16b, v13.16b, v8.16b
	add	w6, w6, w4
	eor	v8.16b, v8.16b, v15.16b
	eor	w28, w30, w28, ror #11
	add	v11.4s, v12.4s, v11.4s
	add	w6, w6, w24
	zip1	v12.4s, v17.4s, v17.4s
	ror	w24, w14, #2
	usra	v7.4s, v9.4s, #2
	eor	w30, w14, w26
	shrn	v9.2s, v12.2d, #19
	shrn	v13.2s, v12.2d, #17
	zip2	v15.4s, v17.4s, v17.4s
	add	w6, w6, w28
	bsl	v14.16b, v7.16b, v21.16b
	add	w16, w16, w6
	eor	v30.16b, v31.16b, v30.16b
	and	w13, w30, w13
	eor	v30.16b, v30.16b, v10.16b
	eor	w28, w14, w14, ror #9
	shrn2	v13.4s, v15.2d, #17
	shrn2	v9.4s, v15.2d, #19
	ushr	v10.4s, v17.4s, #10
	eor	w13, w13, w26
	mla	v11.4s, v30.4s, v24.s[1]
	add	w6, w6, w13
	eor	v9.16b, v13.16b, v9.16b
	eor	w13, w24, w28, ror #13
	shl	v13.4s, v7.4s, #12
	orr	w24, wzr, w27, ror #7
	eor	v9.16b, v9.16b, v10.16b
	ldr	w28, [x5, #308]
	sri	v13.4s, v7.4s, #20
	add	v23.4s, v14.4s, v23.4s
	add	w6, w6, w13
	shl	v10.4s, v7.4s, #21
	add	w2, w2, w28
	shrn	v14.2s, v12.2d, #7
	shrn	v12.2s, v12.2d, #18
	add	v25.4s, v25.4s, v9.4s
	sri	v10.4s, v7.4s, #11
	eor	w13, w16, w16, ror #14
	eor	w24, w24, w27, ror #18
	shrn2	v12.4s, v15.2d, #18
	eor	w24, w24, w27, lsr #3
	shrn2	v14.4s, v15.2d, #7
	eor	v9.16b, v7.16b, v10.16b
	add	w20, w20, w24
	eor	v9.16b, v9.16b, v13.16b
	ror	w24, w9, #17
	usra	v11.4s, v30.4s, #6
	eor	w24, w24, w9, ror #19
	ldr	q30, [sp, #368]
	eor	w24, w24, w9, lsr #10
	add	v5.4s, v11.4s, v5.4s
	eor	w28, w8, w7
	add	v28.4s, v28.4s, v8.4s
	and	w28, w28, w16
	ushr	v8.4s, v17.4s, #3
	eor	w28, w28, w7
	zip2	v10.4s, v27.4s, v27.4s
	add	w20, w20, w17
	shl	v13.4s, v5.4s, #27
	eor	v12.16b, v14.16b, v12.16b
	zip1	v14.4s, v27.4s, v27.4s
	add	w20, w20, w24
	mla	v23.4s, v9.4s, v24.s[0]
	add	w2, w2, w20
	add	v15.4s, v16.4s, v25.4s
	eor	w24, w6, w14
	eor	v8.16b, v12.16b, v8.16b
	add	w2, w2, w28
	bit	v16.16b, v31.16b, v5.16b
	and	w28, w24, w30
	add	v8.4s, v22.4s, v8.4s
	ror	w30, w16, #6
	sri	v13.4s, v5.4s, #5
	eor	w13, w30, w13, ror #11
	shl	v12.4s, v5.4s, #13
	add	w2, w2, w13
	add	v22.4s, v30.4s, v22.4s
	orr	w13, wzr, w23, ror #7
	usra	v23.4s, v9.4s, #2
	add	w22, w22, w2
	add	v16.4s, v26.4s, v16.4s
	eor	w13, w13, w23, ror #18
	eor	v26.16b, v5.16b, v13.16b
	eor	w28, w28, w14
	sri	v12.4s, v5.4s, #19
	ror	w30, w6, #2
	shrn	v30.2s, v14.2d, #17
	shrn	v9.2s, v14.2d, #19
	eor	v26.16b, v26.16b, v12.16b
	eor	w13, w13, w23, lsr #3
	mla	v16.4s, v26.4s, v24.s[1]
	add	w2, w2, w28
	shrn2	v30.4s, v10.2d, #17
	shrn2	v9.4s, v10.2d, #19
	ldr	q12, [x5, #304]
	ror	w28, w4, #17
	eor	v30.16b, v30.16b, v9.16b
	eor	w28, w28, w4, ror #19
	ushr	v9.4s, v27.4s, #10
	add	w13, w27, w13
	ldr	q13, [sp, #384]
	eor	w27, w6, w6, ror #9
	eor	v30.16b, v30.16b, v9.16b
	add	w13, w13, w3
	add	v1.4s, v1.4s, v30.4s
	shl	v30.4s, v23.4s, #12
	eor	w27, w30, w27, ror #13
	usra	v16.4s, v26.4s, #6
	add	w2, w2, w27
	mla	v15.4s, v0.4s, v12.s[0]
	ldr	w27, [x5, #312]
	shrn	v26.2s, v14.2d, #7
	shrn	v9.2s, v14.2d, #18
	sri	v30.4s, v23.4s, #20
	add	w7, w7, w27
	shrn2	v26.4s, v10.2d, #7
	shrn2	v9.4s, v10.2d, #18
	add	v10.4s, v31.4s, v1.4s
	eor	w27, w28, w4, lsr #10
	add	v14.4s, v16.4s, v21.4s
	ror	w28, w22, #6
	mla	v10.4s, v0.4s, v12.s[1]
	str	q8, [sp, #368]
	eor	v26.16b, v26.16b, v9.16b
	eor	w30, w22, w22, ror #14
	shl	v8.4s, v23.4s, #21
	add	w13, w13, w27
	ushr	v9.4s, v27.4s, #3
	eor	w27, w28, w30, ror #11
	sri	v8.4s, v23.4s, #11
	add	w7, w7, w13
	eor	v26.16b, v26.16b, v9.16b
	eor	w28, w16, w8
	eor	v9.16b, v23.16b, v7.16b
	and	w28, w28, w22
	bif	v21.16b, v7.16b, v9.16b
	eor	w28, w28, w8
	add	v17.4s, v17.4s, v26.4s
	ror	w30, w2, #2
	bit	v31.16b, v5.16b, v14.16b
	add	w7, w7, w28
	add	v21.4s, v21.4s, v11.4s
	ror	w28, w20, #17
	eor	v26.16b, v23.16b, v8.16b
	add	w7, w7, w27
	eor	v26.16b, v26.16b, v30.16b
	eor	w27, w2, w6
	shl	v30.4s, v14.4s, #27
	and	w24, w27, w24
	mla	v21.4s, v26.4s, v24.s[0]
	str	q17, [sp, #384]
	sri	v30.4s, v14.4s, #5
	add	w26, w26, w7
	zip2	v17.4s, v25.4s, v25.4s
	eor	w28, w28, w20, ror #19
	add	v31.4s, v15.4s, v31.4s
	eor	w24, w24, w6
	zip1	v8.4s, v25.4s, v25.4s
	add	w7, w7, w24
	eor	v30.16b, v14.16b, v30.16b
	eor	w24, w2, w2, ror #9
	shrn	v11.2s, v8.2d, #17
	shrn	v15.2s, v8.2d, #19
	usra	v21.4s, v26.4s, #2
	eor	w24, w30, w24, ror #13
	shl	v26.4s, v14.4s, #13
	eor	w28, w28, w20, lsr #10
	shrn2	v15.4s, v17.2d, #19
	shrn2	v11.4s, v17.2d, #17
	sri	v26.4s, v14.4s, #19
	orr	w30, wzr, w25, ror #7
	bsl	v9.16b, v21.16b, v23.16b
	add	w7, w7, w24
	eor	v26.16b, v30.16b, v26.16b
	eor	w24, w30, w25, ror #18
	eor	v30.16b, v11.16b, v15.16b
	eor	w24, w24, w25, lsr #3
	ushr	v11.4s, v25.4s, #10
	ldr	w30, [x5, #316]
	ushr	v15.4s, v25.4s, #3
	add	w23, w23, w24
	mla	v31.4s, v26.4s, v24.s[1]
	add	w23, w23, w15
	add	v13.4s, v13.4s, v27.4s
	eor	w24, w22, w16
	eor	v30.16b, v30.16b, v11.16b
	add	v16.4s, v9.4s, v16.4s
	add	w23, w23, w28
	usra	v31.4s, v26.4s, #6
	and	w24, w24, w26
	shrn	v26.2s, v8.2d, #7
	shrn	v8.2s, v8.2d, #18
	zip2	v9.4s, v1.4s, v1.4s
	add	w8, w8, w30
	shl	v11.4s, v21.4s, #12
	shrn2	v8.4s, v17.2d, #18
	shrn2	v26.4s, v17.2d, #7
	add	v17.4s, v20.4s, v30.4s
	eor	w24, w24, w16
	shl	v20.4s, v21.4s, #21
	eor	w28, w26, w26, ror #14
	eor	v26.16b, v26.16b, v8.16b
	sri	v11.4s, v21.4s, #20
	add	w8, w8, w23
	sri	v20.4s, v21.4s, #11
	add	w8, w8, w24
	add	v7.4s, v31.4s, v7.4s
	eor	w24, w7, w2
	zip1	v30.4s, v1.4s, v1.4s
	ror	w30, w26, #6
	eor	v26.16b, v26.16b, v15.16b
	eor	w28, w30, w28, ror #11
	add	v4.4s, v4.4s, v1.4s
	and	w27, w24, w27
	add	v6.4s, v6.4s, v25.4s
	eor	w30, w7, w7, ror #9
	eor	v20.16b, v21.16b, v20.16b
	shl	v8.4s, v7.4s, #27
	add	w8, w8, w28
	shl	v15.4s, v7.4s, #13
	eor	w27, w27, w2
	eor	v20.16b, v20.16b, v11.16b
	add	w14, w14, w8
	mla	v16.4s, v20.4s, v24.s[0]
	ror	w28, w7, #2
	add	v11.4s, v5.4s, v17.4s
	eor	w28, w28, w30, ror #13
	add	v26.4s, v27.4s, v26.4s
	ror	w30, w13, #17
	eor	w30, w30, w13, ror #19
	shrn	v27.2s, v30.2d, #17
	usra	v16.4s, v20.4s, #2
	add	w8, w8, w27
	sri	v8.4s, v7.4s, #5
	shrn2	v27.4s, v9.2d, #17
	shrn	v20.2s, v30.2d, #19
	eor	v8.16b, v7.16b, v8.16b
	eor	w27, w26, w22
	bit	v5.16b, v14.16b, v7.16b
	add	w8, w8, w28
	sri	v15.4s, v7.4s, #19
	orr	w28, wzr, w21, ror #7
	add	v5.4s, v10.4s, v5.4s
	eor	w28, w28, w21, ror #18
	eor	v8.16b, v8.16b, v15.16b
	eor	w30, w30, w13, lsr #10
	mla	v5.4s, v8.4s, v24.s[1]
	eor	w28, w28, w21, lsr #3
	shrn2	v20.4s, v9.2d, #19
	shrn	v10.2s, v30.2d, #18
	shl	v15.4s, v16.4s, #21
	add	w25, w25, w28
	eor	v20.16b, v27.16b, v20.16b
	ushr	v27.4s, v1.4s, #10
	and	w27, w27, w14
	usra	v5.4s, v8.4s, #6
	ldr	w28, [x5, #320]
	eor	v20.16b, v20.16b, v27.16b
	add	w25, w25, w11
	sri	v15.4s, v16.4s, #11
	add	w25, w25, w30
	shl	v27.4s, v16.4s, #12
	add	w16, w16, w28
	add	v8.4s, v5.4s, v23.4s
	eor	w27, w27, w22
	eor	v15.16b, v16.16b, v15.16b
	add	w16, w16, w25
	ror	w28, w14, #6
	shrn	v30.2s, v30.2d, #7
	sri	v27.4s, v16.4s, #20
	add	w16, w16, w27
	add	v2.4s, v2.4s, v20.4s
	eor	w27, w14, w14, ror #14
	shrn2	v30.4s, v9.2d, #7
	shrn2	v10.4s, v9.2d, #18
	shl	v20.4s, v8.4s, #13
	eor	w27, w28, w27, ror #11
	eor	v9.16b, v16.16b, v21.16b
	add	w16, w16, w27
	eor	v30.16b, v30.16b, v10.16b
	add	w6, w6, w16
	eor	v27.16b, v15.16b, v27.16b
	eor	w27, w8, w7
	add	v10.4s, v14.4s, v2.4s
	bit	v14.16b, v7.16b, v8.16b
	ror	w28, w23, #17
	bif	v23.16b, v21.16b, v9.16b
	orr	w30, wzr, w12, ror #7
	mla	v11.4s, v0.4s, v12.s[2]
	eor	w30, w30, w12, ror #18
	add	v23.4s, v23.4s, v31.4s
	eor	w28, w28, w23, ror #19
	shl	v31.4s, v8.4s, #27
	and	w24, w27, w24
	ushr	v15.4s, v1.4s, #3
	eor	w30, w30, w12, lsr #3
	mla	v23.4s, v27.4s, v24.s[0]
	mla	v10.4s, v0.4s, v12.s[3]
	eor	w24, w24, w7
	add	v11.4s, v11.4s, v14.4s
	add	w21, w21, w30
	sri	v31.4s, v8.4s, #5
	ror	w30, w8, #2
	zip2	v12.4s, v17.4s, v17.4s
	add	w16, w16, w24
	usra	v23.4s, v27.4s, #2
	add	w21, w21, w1
	zip1	v27.4s, v17.4s, v17.4s
	eor	w24, w28, w23, lsr #10
	eor	v30.16b, v30.16b, v15.16b
	add	v25.4s, v25.4s, v30.4s
	eor	w28, w8, w8, ror #9
	sri	v20.4s, v8.4s, #19
	add	w21, w21, w24
	shl	v30.4s, v23.4s, #12
	eor	w24, w30, w28, ror #13
	shrn	v14.2s, v27.2d, #19
	shrn	v15.2s, v27.2d, #17
	eor	v31.16b, v8.16b, v31.16b
	add	w16, w16, w24
	eor	v20.16b, v31.16b, v20.16b
	eor	w24, w14, w26
	shrn2	v15.4s, v12.2d, #17
	shrn2	v14.4s, v12.2d, #19
	sri	v30.4s, v23.4s, #20
	ldr	w28, [x5, #324]
	eor	v31.16b, v15.16b, v14.16b
	shl	v14.4s, v23.4s, #21
	ror	w30, w6, #6
	ushr	v15.4s, v17.4s, #10
	bsl	v9.16b, v23.16b, v16.16b
	add	w22, w22, w28
	mla	v11.4s, v20.4s, v24.s[1]
	eor	w28, w6, w6, ror #14
	sri	v14.4s, v23.4s, #11
	and	w24, w24, w6
	eor	v31.16b, v31.16b, v15.16b
	eor	v14.16b, v23.16b, v14.16b
	eor	w24, w24, w26
	usra	v11.4s, v20.4s, #6
	add	w22, w22, w21
	add	v20.4s, v22.4s, v31.4s
	add	w22, w22, w24
	shrn	v22.2s, v27.2d, #18
	shrn	v27.2s, v27.2d, #7
	ldr	q31, [x5, #320]
	ror	w24, w16, #2
	add	v5.4s, v9.4s, v5.4s
	eor	w28, w30, w28, ror #11
	add	v9.4s, v7.4s, v20.4s
	eor	w30, w16, w8
	shrn2	v27.4s, v12.2d, #7
	shrn2	v22.4s, v12.2d, #18
	mla	v9.4s, v0.4s, v31.s[0]
	add	w22, w22, w28
	eor	v30.16b, v14.16b, v30.16b
	add	w2, w2, w22
	add	v21.4s, v11.4s, v21.4s
	and	w27, w30, w27
	zip1	v12.4s, v2.4s, v2.4s
	eor	w28, w16, w16, ror #9
	mla	v5.4s, v30.4s, v24.s[0]
	eor	v22.16b, v27.16b, v22.16b
	shl	v27.4s, v21.4s, #13
	eor	w27, w27, w8
	bit	v7.16b, v8.16b, v21.16b
	eor	w24, w24, w28, ror #13
	add	v18.4s, v18.4s, v17.4s
	add	w22, w22, w27
	ldr	w27, [x5, #328]
	shrn	v14.2s, v12.2d, #18
	zip2	v15.4s, v2.4s, v2.4s
	orr	w28, wzr, w19, ror #7
	usra	v5.4s, v30.4s, #2
	add	w22, w22, w24
	sri	v27.4s, v21.4s, #19
	eor	w24, w28, w19, ror #18
	add	v7.4s, v10.4s, v7.4s
	ror	w28, w25, #17
	ushr	v30.4s, v17.4s, #3
	eor	w28, w28, w25, ror #19
	shl	v10.4s, v21.4s, #27
	add	w26, w26, w27
	eor	v22.16b, v22.16b, v30.16b
	eor	w27, w6, w14
	add	v1.4s, v1.4s, v22.4s
	shrn	v22.2s, v12.2d, #7
	shrn	v30.2s, v12.2d, #19
	sri	v10.4s, v21.4s, #5
	eor	w24, w24, w19, lsr #3
	shrn	v12.2s, v12.2d, #17
	shrn2	v30.4s, v15.2d, #19
	eor	v10.16b, v21.16b, v10.16b
	add	w12, w12, w24
	eor	w24, w28, w25, lsr #10
	shrn2	v12.4s, v15.2d, #17
	eor	v27.16b, v10.16b, v27.16b
	and	w27, w27, w2
	shrn2	v22.4s, v15.2d, #7
	shrn2	v14.4s, v15.2d, #18
	eor	v10.16b, v5.16b, v23.16b
	mla	v7.4s, v27.4s, v24.s[1]
	add	w12, w12, w9
	eor	v30.16b, v12.16b, v30.16b
	add	w12, w12, w24
	ushr	v12.4s, v2.4s, #10
	eor	w24, w2, w2, ror #14
	shl	v15.4s, v5.4s, #12
	eor	w27, w27, w14
	usra	v7.4s, v27.4s, #6
	add	w26, w26, w12
	eor	v27.16b, v30.16b, v12.16b
	shl	v30.4s, v5.4s, #21
	ror	w28, w2, #6
	sri	v15.4s, v5.4s, #20
	add	w26, w26, w27
	add	v12.4s, v7.4s, v16.4s
	eor	w24, w28, w24, ror #11
	eor	v22.16b, v22.16b, v14.16b
	shl	v14.4s, v12.4s, #27
	ror	w27, w22, #2
	sri	v30.4s, v5.4s, #11
	add	w24, w26, w24
	bif	v16.16b, v23.16b, v10.16b
	eor	w26, w22, w16
	add	v27.4s, v29.4s, v27.4s
	eor	w28, w22, w22, ror #9
	ushr	v29.4s, v2.4s, #3
	and	w30, w26, w30
	eor	v30.16b, v5.16b, v30.16b
	eor	w27, w27, w28, ror #13
	eor	v22.16b, v22.16b, v29.16b
	orr	w28, wzr, w10, ror #7
	add	v29.4s, v8.4s, v27.4s
	eor	w30, w30, w16
	bit	v8.16b, v21.16b, v12.16b
	add	w30, w24, w30
	add	v16.4s, v16.4s, v11.4s
	eor	w28, w28, w10, ror #18
	add	v17.4s, v17.4s, v22.4s
	sri	v14.4s, v12.4s, #5
	eor	w28, w28, w10, lsr #3
	zip2	v22.4s, v20.4s, v20.4s
	add	w27, w30, w27
	eor	v30.16b, v30.16b, v15.16b
	mla	v16.4s, v30.4s, v24.s[0]
	add	w19, w19, w28
	shl	v11.4s, v12.4s, #13
	ror	w28, w21, #17
	add	v8.4s, v9.4s, v8.4s
	eor	w28, w28, w21, ror #19
	zip1	v9.4s, v20.4s, v20.4s
	ldr	w30, [x5, #332]
	usra	v16.4s, v30.4s, #2
	shrn	v30.2s, v9.2d, #17
	shrn	v15.2s, v9.2d, #19
	eor	v14.16b, v12.16b, v14.16b
	add	w7, w7, w24
	shrn2	v30.4s, v22.2d, #17
	shrn2	v15.4s, v22.2d, #19
	sri	v11.4s, v12.4s, #19
	add	w14, w14, w30
	mla	v29.4s, v0.4s, v31.s[1]
	eor	w24, w28, w21, lsr #10
	eor	v11.16b, v14.16b, v11.16b
	eor	w28, w2, w6
	eor	v30.16b, v30.16b, v15.16b
	add	w19, w19, w4
	mla	v8.4s, v11.4s, v24.s[1]
	add	w19, w19, w24
	ushr	v14.4s, v20.4s, #10
	ror	w24, w7, #6
	add	v3.4s, v3.4s, v2.4s
	add	w14, w14, w19
	shl	v15.4s, v27.4s, #15
	and	w28, w28, w7
	bsl	v10.16b, v16.16b, v5.16b
	eor	w28, w28, w6
	eor	v30.16b, v30.16b, v14.16b
	eor	w30, w27, w22
	shrn	v14.2s, v9.2d, #7
	shrn	v9.2s, v9.2d, #18
	add	v30.4s, v13.4s, v30.4s
	shl	v13.4s, v16.4s, #21
	and	w26, w30, w26
	usra	v8.4s, v11.4s, #6
	add	w14, w14, w28
	sri	v13.4s, v16.4s, #11
	eor	w28, w7, w7, ror #14
	add	v7.4s, v10.4s, v7.4s
	eor	w26, w26, w22
	shl	v10.4s, v16.4s, #12
	eor	w24, w24, w28, ror #11
	eor	v11.16b, v16.16b, v13.16b
	add	w14, w14, w24
	add	v13.4s, v21.4s, v30.4s
	orr	w24, wzr, w0, ror #7
	add	v23.4s, v8.4s, v23.4s
	add	w8, w8, w14
	shrn2	v14.4s, v22.2d, #7
	shrn2	v9.4s, v22.2d, #18
	shl	v22.4s, v23.4s, #27
	add	w14, w14, w26
	sri	v10.4s, v16.4s, #20
	eor	w24, w24, w0, ror #18
	bit	v21.16b, v12.16b, v23.16b
	eor	w26, w27, w27, ror #9
	sri	v22.4s, v23.4s, #5
	ror	w28, w27, #2
	eor	v9.16b, v14.16b, v9.16b
	eor	w26, w28, w26, ror #13
	shl	v14.4s, v23.4s, #13
	add	w14, w14, w26
	eor	v10.16b, v11.16b, v10.16b
	eor	w24, w24, w0, lsr #3
	mla	v7.4s, v10.4s, v24.s[0]
	ror	w26, w12, #17
	add	v21.4s, v29.4s, v21.4s
	eor	w26, w26, w12, ror #19
	shl	v29.4s, v27.4s, #13
	sri	v15.4s, v27.4s, #17
	add	v19.4s, v19.4s, v20.4s
	eor	w28, w8, w8, ror #14
	ushr	v20.4s, v20.4s, #3
	eor	w26, w26, w12, lsr #10
	add	v28.4s, v28.4s, v27.4s
	add	w10, w10, w24
	eor	v22.16b, v23.16b, v22.16b
	sri	v14.4s, v23.4s, #19
	sri	v29.4s, v27.4s, #19
	ushr	v27.4s, v27.4s, #10
	eor	v22.16b, v22.16b, v14.16b
	ldr	w24, [x5, #336]
	mla	v21.4s, v22.4s, v24.s[1]
	eor	v29.16b, v15.16b, v29.16b
	add	w10, w10, w20
	usra	v7.4s, v10.4s, #2
	eor	v20.16b, v9.16b, v20.16b
	add	w6, w6, w24
	shl	v9.4s, v30.4s, #13
	eor	v27.16b, v29.16b, v27.16b
	add	w10, w10, w26
	shl	v29.4s, v7.4s, #21
	eor	w24, w7, w2
	shl	v10.4s, v7.4s, #12
	usra	v21.4s, v22.4s, #6
	sri	v29.4s, v7.4s, #11
	and	w24, w24, w8
	shl	v22.4s, v30.4s, #15
	add	v11.4s, v21.4s, v5.4s
	eor	w24, w24, w2
	eor	v29.16b, v7.16b, v29.16b
	add	w6, w6, w10
	sri	v22.4s, v30.4s, #17
	eor	w26, w14, w27
	eor	v14.16b, v7.16b, v16.16b
	add	w6, w6, w24
	bif	v5.16b, v16.16b, v14.16b
	ror	w24, w8, #6
	sri	v10.4s, v7.4s, #20
	and	w30, w26, w30
	shl	v15.4s, v11.4s, #13
	eor	w24, w24, w28, ror #11
	add	v6.4s, v6.4s, v27.4s
	add	w6, w6, w24
	sri	v9.4s, v30.4s, #19
	eor	w24, w14, w14, ror #9
	sri	v15.4s, v11.4s, #19
	eor	w28, w30, w27
	ushr	v27.4s, v30.4s, #10
	add	w16, w16, w6
	add	v5.4s, v5.4s, v8.4s
	eor	v29.16b, v29.16b, v10.16b
	orr	w30, wzr, w17, ror #7
	add	v8.4s, v12.4s, v6.4s
	add	w6, w6, w28
	eor	v22.16b, v22.16b, v9.16b
	eor	w28, w30, w17, ror #18
	mla	v5.4s, v29.4s, v24.s[0]
	ror	w30, w14, #2
	mla	v13.4s, v0.4s, v31.s[2]
	bit	v12.16b, v23.16b, v11.16b
	shl	v9.4s, v11.4s, #27
	eor	w24, w30, w24, ror #13
	usra	v5.4s, v29.4s, #2
	ldr	w30, [x5, #340]
	add	v29.4s, v13.4s, v12.4s
	sri	v9.4s, v11.4s, #5
	add	w6, w6, w24
	shl	v10.4s, v6.4s, #15
	eor	w24, w8, w7
	bsl	v14.16b, v5.16b, v7.16b
	and	w24, w24, w16
	eor	v22.16b, v22.16b, v27.16b
	add	w2, w2, w30
	add	v4.4s, v4.4s, v22.4s
	ror	w30, w19, #17
	shl	v22.4s, v5.4s, #12
	eor	w30, w30, w19, ror #19
	eor	v27.16b, v11.16b, v9.16b
	eor	w30, w30, w19, lsr #10
	eor	v27.16b, v27.16b, v15.16b
	mla	v29.4s, v27.4s, v24.s[1]
	eor	w28, w28, w17, lsr #3
	shl	v9.4s, v5.4s, #21
	eor	w24, w24, w7
	mla	v8.4s, v0.4s, v31.s[3]
	sri	v9.4s, v5.4s, #11
	add	w0, w0, w28
	usra	v29.4s, v27.4s, #6
	add	w0, w0, w13
	add	v21.4s, v14.4s, v21.4s
	add	w0, w0, w30
	shl	v27.4s, v6.4s, #13
	add	w2, w2, w0
	sri	v22.4s, v5.4s, #20
	ror	w28, w16, #6
	eor	v31.16b, v5.16b, v9.16b
	eor	v22.16b, v31.16b, v22.16b
	eor	w30, w16, w16, ror #14
	mla	v21.4s, v22.4s, v24.s[0]
	add	w2, w2, w24
	add	v16.4s, v29.4s, v16.4s
	eor	w24, w6, w6, ror #9
	shl	v31.4s, v4.4s, #15
	eor	w28, w28, w30, ror #11
	sri	v10.4s, v6.4s, #17
	add	w2, w2, w28
	shl	v9.4s, v16.4s, #13
	orr	w28, wzr, w3, ror #7
	sri	v27.4s, v6.4s, #19
	ldr	q12, [x5, #336]
	eor	w28, w28, w3, ror #18
	sri	v9.4s, v16.4s, #19
	ror	w30, w6, #2
	ldr	q13, [sp, #384]
	add	w22, w22, w2
	usra	v21.4s, v22.4s, #2
	eor	w28, w28, w3, lsr #3
	add	v2.4s, v2.4s, v20.4s
	eor	w24, w30, w24, ror #13
	shl	v20.4s, v16.4s, #27
	eor	w30, w6, w14
	shl	v22.4s, v21.4s, #21
	add	w17, w17, w28
	add	v14.4s, v23.4s, v4.4s
	bit	v23.16b, v11.16b, v16.16b
	and	w26, w30, w26
	sri	v20.4s, v16.4s, #5
	eor	w26, w26, w14
	sri	v22.4s, v21.4s, #11
	mla	v14.4s, v0.4s, v12.s[0]
	ror	w28, w10, #17
	shl	v15.4s, v4.4s, #13
	add	w17, w17, w23
	add	v13.4s, v13.4s, v6.4s
	add	w2, w2, w26
	add	v23.4s, v8.4s, v23.4s
	eor	v20.16b, v16.16b, v20.16b
	eor	v20.16b, v20.16b, v9.16b
	mla	v23.4s, v20.4s, v24.s[1]
	ushr	v6.4s, v6.4s, #10
	add	w2, w2, w24
	eor	v27.16b, v10.16b, v27.16b
	eor	w24, w28, w10, ror #19
	eor	v22.16b, v21.16b, v22.16b
	ldr	w26, [x5, #344]
	shl	v8.4s, v21.4s, #12
	eor	w28, w16, w8
	eor	v9.16b, v21.16b, v5.16b
	eor	w24, w24, w10, lsr #10
	sri	v15.4s, v4.4s, #19
	eor	v6.16b, v27.16b, v6.16b
	add	v6.4s, v18.4s, v6.4s
	add	w7, w7, w26
	usra	v23.4s, v20.4s, #6
	and	w26, w28, w22
	add	v18.4s, v11.4s, v6.4s
	ushr	v20.4s, v4.4s, #10
	add	w17, w17, w24
	add	v27.4s, v23.4s, v7.4s
	eor	w24, w26, w8
	bif	v7.16b, v5.16b, v9.16b
	eor	w26, w22, w22, ror #14
	sri	v8.4s, v21.4s, #20
	ror	w28, w22, #6
	shl	v10.4s, v27.4s, #13
	add	w7, w7, w17
	eor	v22.16b, v22.16b, v8.16b
	eor	w26, w28, w26, ror #11
	sri	v10.4s, v27.4s, #19
	eor	w28, w2, w6
	add	v7.4s, v7.4s, v29.4s
	add	w7, w7, w24
	shl	v29.4s, v27.4s, #27
	mla	v7.4s, v22.4s, v24.s[0]
	sri	v31.4s, v4.4s, #17
	and	w24, w28, w30
	bit	v11.16b, v16.16b, v27.16b
	add	w7, w7, w26
	sri	v29.4s, v27.4s, #5
	eor	w24, w24, w6
	eor	v31.16b, v31.16b, v15.16b
	eor	w26, w2, w2, ror #9
	usra	v7.4s, v22.4s, #2
	shl	v22.4s, v6.4s, #15
	ror	w30, w2, #2
	add	v8.4s, v14.4s, v11.4s
	add	w27, w27, w7
	eor	v29.16b, v27.16b, v29.16b
	eor	w26, w30, w26, ror #13
	eor	v29.16b, v29.16b, v10.16b
	eor	v20.16b, v31.16b, v20.16b
	ldr	q31, [sp, #368]
	shl	v10.4s, v6.4s, #13
	mla	v8.4s, v29.4s, v24.s[1]
	orr	w30, wzr, w15, ror #7
	sri	v22.4s, v6.4s, #17
	add	w7, w7, w24
	bsl	v9.16b, v7.16b, v21.16b
	eor	w24, w30, w15, ror #18
	shl	v11.4s, v7.4s, #21
	ldr	w30, [x5, #348]
	mla	v18.4s, v0.4s, v12.s[1]
	usra	v8.4s, v29.4s, #6
	add	w7, w7, w26
	sri	v11.4s, v7.4s, #11
	add	v23.4s, v9.4s, v23.4s
	eor	w24, w24, w15, lsr #3
	shl	v29.4s, v7.4s, #12
	ror	w26, w27, #6
	add	v5.4s, v8.4s, v5.4s
	add	w8, w8, w30
	add	v4.4s, v26.4s, v4.4s
	add	v3.4s, v3.4s, v20.4s
	add	w3, w3, w24
	shl	v20.4s, v5.4s, #13
	ror	w24, w0, #17
	add	v26.4s, v31.4s, v30.4s
	eor	w24, w24, w0, ror #19
	sri	v10.4s, v6.4s, #19
	eor	w30, w22, w16
	sri	v29.4s, v7.4s, #20
	and	w30, w30, w27
	shl	v30.4s, v5.4s, #27
	add	v31.4s, v16.4s, v3.4s
	shl	v9.4s, v3.4s, #15
	add	w3, w3, w25
	bit	v16.16b, v27.16b, v5.16b
	eor	w24, w24, w0, lsr #10
	sri	v30.4s, v5.4s, #5
	add	w3, w3, w24
	ushr	v14.4s, v6.4s, #10
	eor	w24, w27, w27, ror #14
	sri	v20.4s, v5.4s, #19
	eor	w30, w30, w16
	eor	v30.16b, v5.16b, v30.16b
	eor	w24, w26, w24, ror #11
	eor	v20.16b, v30.16b, v20.16b
	eor	v22.16b, v22.16b, v10.16b
	eor	w26, w7, w2
	eor	v30.16b, v7.16b, v11.16b
	add	v16.4s, v18.4s, v16.4s
	add	w8, w8, w3
	eor	v18.16b, v30.16b, v29.16b
	add	w8, w8, w30
	mla	v23.4s, v18.4s, v24.s[0]
	orr	w30, wzr, w11, ror #7
	add	v6.4s, v25.4s, v6.4s
	add	w8, w8, w24
	mla	v16.4s, v20.4s, v24.s[1]
	and	w24, w26, w28
	mla	v31.4s, v0.4s, v12.s[2]
	eor	w28, w7, w7, ror #9
	usra	v23.4s, v18.4s, #2
	eor	w24, w24, w2
	eor	v18.16b, v22.16b, v14.16b
	add	w24, w8, w24
	shl	v22.4s, v3.4s, #13
	add	w8, w14, w8
	usra	v16.4s, v20.4s, #6
	eor	w14, w30, w11, ror #18
	add	v18.4s, v19.4s, v18.4s
	ror	w30, w7, #2
	shl	v19.4s, v23.4s, #21
	eor	w28, w30, w28, ror #13
	add	v20.4s, v16.4s, v21.4s
	ror	w30, w17, #17
	add	v25.4s, v27.4s, v18.4s
	eor	w14, w14, w11, lsr #3
	eor	v29.16b, v23.16b, v7.16b
	add	w14, w15, w14
	bif	v21.16b, v7.16b, v29.16b
	eor	w15, w8, w8, ror #14
	shl	v30.4s, v23.4s, #12
	eor	w30, w30, w17, ror #19
	sri	v19.4s, v23.4s, #11
	sri	v30.4s, v23.4s, #20
	add	w24, w24, w28
	ushr	v10.4s, v3.4s, #10
	ldr	w28, [x5, #352]
	sri	v22.4s, v3.4s, #19
	add	w14, w14, w21
	eor	v19.16b, v23.16b, v19.16b
	eor	w21, w27, w22
	shl	v11.4s, v20.4s, #27
	eor	w30, w30, w17, lsr #10
	add	v21.4s, v21.4s, v8.4s
	bit	v27.16b, v5.16b, v20.16b
	shl	v8.4s, v20.4s, #13
	add	w14, w14, w30
	sri	v9.4s, v3.4s, #17
	add	w16, w16, w28
	sri	v11.4s, v20.4s, #5
	ror	w28, w8, #6
	ushr	v14.4s, v18.4s, #10
	and	w21, w21, w8
	eor	v19.16b, v19.16b, v30.16b
	eor	w30, w24, w7
	mla	v25.4s, v0.4s, v12.s[3]
	eor	w15, w28, w15, ror #11
	mla	v21.4s, v19.4s, v24.s[0]
	eor	w21, w21, w22
	sri	v8.4s, v20.4s, #19
	and	w26, w30, w26
	eor	v22.16b, v9.16b, v22.16b
	add	v27.4s, v31.4s, v27.4s
	add	w16, w16, w14
	eor	v30.16b, v20.16b, v11.16b
	orr	w28, wzr, w1, ror #7
	usra	v21.4s, v19.4s, #2
	add	w16, w16, w21
	shl	v19.4s, v18.4s, #15
	eor	w21, w24, w24, ror #9
	eor	v30.16b, v30.16b, v8.16b
	bsl	v29.16b, v21.16b, v23.16b
	add	w15, w16, w15
	mla	v27.4s, v30.4s, v24.s[1]
	ror	w16, w24, #2
	shl	v31.4s, v21.4s, #12
	eor	w28, w28, w1, ror #18
	shl	v8.4s, v21.4s, #21
	eor	v22.16b, v22.16b, v10.16b
	add	v22.4s, v28.4s, v22.4s
	shl	v28.4s, v18.4s, #13
	eor	w16, w16, w21, ror #13
	ldr	q9, [x5, #352]
	usra	v27.4s, v30.4s, #6
	add	w6, w6, w15
	sri	v28.4s, v18.4s, #19
	eor	w21, w28, w1, lsr #3
	sri	v31.4s, v21.4s, #20
	add	v16.4s, v29.4s, v16.4s
	sri	v19.4s, v18.4s, #17
	add	v29.4s, v5.4s, v22.4s
	ror	w28, w3, #17
	sri	v8.4s, v21.4s, #11
	add	w11, w11, w21
	add	v7.4s, v27.4s, v7.4s
	eor	w21, w26, w7
	eor	v30.16b, v21.16b, v8.16b
	add	w15, w15, w21
	shl	v8.4s, v7.4s, #27
	add	w11, w11, w12
	eor	v30.16b, v30.16b, v31.16b
	orr	w12, wzr, w9, ror #7
	bit	v5.16b, v20.16b, v7.16b
	ldr	w21, [x5, #356]
	sri	v8.4s, v7.4s, #5
	eor	w26, w6, w6, ror #14
	shl	v31.4s, v7.4s, #13
	add	w15, w15, w16
	add	v5.4s, v25.4s, v5.4s
	add	w16, w22, w21
	ushr	v25.4s, v22.4s, #10
	eor	v19.16b, v19.16b, v28.16b
	eor	w12, w12, w9, ror #18
	eor	v28.16b, v7.16b, v8.16b
	add	v1.4s, v1.4s, v3.4s
	eor	w21, w28, w3, ror #19
	sri	v31.4s, v7.4s, #19
	eor	w12, w12, w9, lsr #3
	shl	v3.4s, v22.4s, #13
	add	w1, w1, w12
	eor	v28.16b, v28.16b, v31.16b
	eor	w12, w15, w24
	mla	v16.4s, v30.4s, v24.s[0]
	eor	w22, w8, w27
	shl	v31.4s, v22.4s, #15
	and	w22, w22, w6
	mla	v5.4s, v28.4s, v24.s[1]
	eor	w21, w21, w3, lsr #10
	eor	v19.16b, v19.16b, v14.16b
	add	w1, w1, w19
	sri	v31.4s, v22.4s, #17
	usra	v16.4s, v30.4s, #2
	ror	w19, w6, #6
	usra	v5.4s, v28.4s, #6
	add	w11, w11, w21
	sri	v3.4s, v22.4s, #19
	eor	w21, w15, w15, ror #9
	eor	v28.16b, v16.16b, v21.16b
	eor	w19, w19, w26, ror #11
	mla	v29.4s, v0.4s, v9.s[0]
	and	w26, w12, w30
	shl	v30.4s, v16.4s, #21
	add	v8.4s, v5.4s, v23.4s
	add	w16, w16, w11
	bif	v23.16b, v21.16b, v28.16b
	eor	w22, w22, w27
	add	v19.4s, v26.4s, v19.4s
	add	w16, w16, w22
	eor	v3.16b, v31.16b, v3.16b
	eor	v3.16b, v3.16b, v25.16b
	shl	v25.4s, v8.4s, #27
	ror	w22, w14, #17
	sri	v30.4s, v16.4s, #11
	add	v3.4s, v13.4s, v3.4s
	add	w16, w16, w19
	add	v23.4s, v23.4s, v27.4s
	eor	w19, w22, w14, ror #19
	add	v26.4s, v7.4s, v3.4s
	eor	w22, w26, w24
	add	v27.4s, v20.4s, v19.4s
	ldr	w26, [x5, #360]
	sri	v25.4s, v8.4s, #5
	shl	v31.4s, v16.4s, #12
	eor	v25.16b, v8.16b, v25.16b
	add	w2, w2, w16
	eor	v30.16b, v16.16b, v30.16b
	eor	w19, w19, w14, lsr #10
	sri	v31.4s, v16.4s, #20
	ror	w28, w15, #2
	bit	v20.16b, v7.16b, v8.16b
	eor	w30, w6, w8
	shl	v10.4s, v8.4s, #13
	add	w16, w16, w22
	add	v17.4s, v17.4s, v18.4s
	mla	v27.4s, v0.4s, v9.s[1]
	eor	w22, w2, w2, ror #14
	shl	v18.4s, v19.4s, #13
	add	w1, w1, w19
	sri	v10.4s, v8.4s, #19
	eor	v30.16b, v30.16b, v31.16b
	add	w19, w27, w26
	mla	v23.4s, v30.4s, v24.s[0]
	eor	w21, w28, w21, ror #13
	add	v20.4s, v29.4s, v20.4s
	orr	w26, wzr, w4, ror #7
	eor	v25.16b, v25.16b, v10.16b
	and	w27, w30, w2
	sri	v18.4s, v19.4s, #19
	eor	w27, w27, w8
	usra	v23.4s, v30.4s, #2
	mla	v20.4s, v25.4s, v24.s[1]
	add	v2.4s, v2.4s, v22.4s
	ror	w28, w2, #6
	shl	v22.4s, v3.4s, #15
	add	w19, w19, w1
	shl	v29.4s, v19.4s, #15
	eor	w22, w28, w22, ror #11
	usra	v20.4s, v25.4s, #6
	add	w19, w19, w27
	sri	v29.4s, v19.4s, #17
	ldr	w27, [x5, #364]
	shl	v25.4s, v23.4s, #21
	eor	w26, w26, w4, ror #18
	add	v21.4s, v20.4s, v21.4s
	eor	w26, w26, w4, lsr #3
	sri	v25.4s, v23.4s, #11
	eor	w28, w2, w6
	shl	v30.4s, v23.4s, #12
	shl	v31.4s, v21.4s, #13
	ror	w30, w11, #17
	eor	v18.16b, v29.16b, v18.16b
	add	w19, w19, w22
	bsl	v28.16b, v23.16b, v16.16b
	eor	v25.16b, v23.16b, v25.16b
	shl	v29.4s, v3.4s, #13
	add	w7, w7, w19
	ushr	v19.4s, v19.4s, #10
	add	w16, w16, w21
	sri	v30.4s, v23.4s, #20
	add	w9, w9, w26
	sri	v31.4s, v21.4s, #19
	shl	v10.4s, v21.4s, #27
	eor	w21, w16, w16, ror #9
	eor	v25.16b, v25.16b, v30.16b
	eor	w22, w16, w15
	add	v5.4s, v28.4s, v5.4s
	ror	w26, w16, #2
	bit	v7.16b, v8.16b, v21.16b
	add	w8, w8, w27
	eor	v18.16b, v18.16b, v19.16b
	mla	v5.4s, v25.4s, v24.s[0]
	and	w12, w22, w12
	sri	v10.4s, v21.4s, #5
	eor	w12, w12, w15
	add	v7.4s, v27.4s, v7.4s
	eor	v19.16b, v21.16b, v10.16b
	eor	v19.16b, v19.16b, v31.16b
	add	w9, w9, w10
	mla	v7.4s, v19.4s, v24.s[1]
	mla	v26.4s, v0.4s, v9.s[2]
	ushr	v27.4s, v3.4s, #10
	add	w10, w19, w12
	usra	v5.4s, v25.4s, #2
	eor	w12, w7, w7, ror #14
	add	v4.4s, v4.4s, v18.4s
	eor	w19, w30, w11, ror #19
	usra	v7.4s, v19.4s, #6
	orr	w27, wzr, w20, ror #7
	eor	v18.16b, v5.16b, v23.16b
	shl	v19.4s, v5.4s, #21
	eor	w21, w26, w21, ror #13
	add	v25.4s, v7.4s, v16.4s
	ldr	w26, [x5, #368]
	sri	v22.4s, v3.4s, #17
	add	v28.4s, v8.4s, v4.4s
	add	w10, w10, w21
	sri	v29.4s, v3.4s, #19
	and	w21, w28, w7
	sri	v19.4s, v5.4s, #11
	eor	w27, w27, w20, ror #18
	shl	v3.4s, v25.4s, #13
	bif	v16.16b, v23.16b, v18.16b
	add	w26, w6, w26
	eor	v19.16b, v5.16b, v19.16b
	shl	v30.4s, v25.4s, #27
	ror	w28, w7, #6
	shl	v31.4s, v4.4s, #15
	eor	w27, w27, w20, lsr #3
	eor	v22.16b, v22.16b, v29.16b
	eor	w6, w21, w6
	bit	v8.16b, v21.16b, v25.16b
	shl	v29.4s, v5.4s, #12
	eor	w11, w19, w11, lsr #10
	add	v16.4s, v16.4s, v20.4s
	ror	w19, w10, #2
	sri	v30.4s, v25.4s, #5
	eor	w12, w28, w12, ror #11
	ushr	v20.4s, v4.4s, #10
	sri	v29.4s, v5.4s, #20
	add	w9, w9, w11
	sri	v3.4s, v25.4s, #19
	add	w4, w4, w27
	eor	v19.16b, v19.16b, v29.16b
	add	w8, w8, w9
	add	v26.4s, v26.4s, v8.4s
	ror	w11, w9, #17
	eor	v29.16b, v25.16b, v30.16b
	eor	w21, w10, w10, ror #9
	eor	v22.16b, v22.16b, v27.16b
	ror	w27, w1, #17
	mla	v16.4s, v19.4s, v24.s[0]
	eor	w28, w10, w16
	mla	v28.4s, v0.4s, v9.s[3]
	eor	w27, w27, w1, ror #19
	ldr	q27, [x5, #368]
	usra	v16.4s, v19.4s, #2
	and	w22, w28, w22
	eor	v3.16b, v29.16b, v3.16b
	add	w0, w4, w0
	mla	v26.4s, v3.4s, v24.s[1]
	bsl	v18.16b, v16.16b, v5.16b
	shl	v19.4s, v16.4s, #21
	eor	w4, w7, w2
	shl	v29.4s, v16.4s, #12
	eor	w22, w22, w16
	add	v6.4s, v6.4s, v22.4s
	sri	v29.4s, v16.4s, #20
	add	w6, w8, w6
	sri	v19.4s, v16.4s, #11
	shl	v22.4s, v4.4s, #13
	add	w6, w6, w12
	add	v7.4s, v18.4s, v7.4s
	add	w8, w24, w6
	usra	v26.4s, v3.4s, #6
	sri	v31.4s, v4.4s, #17
	orr	w12, wzr, w13, ror #7
	add	v3.4s, v21.4s, v6.4s
	eor	w1, w27, w1, lsr #10
	eor	v18.16b, v16.16b, v19.16b
	add	w6, w6, w22
	add	v19.4s, v26.4s, v23.4s
	eor	w22, w8, w8, ror #14
	eor	v18.16b, v18.16b, v29.16b
	add	w0, w0, w1
	mla	v7.4s, v18.4s, v24.s[0]
	eor	w1, w19, w21, ror #13
	bit	v21.16b, v25.16b, v19.16b
	add	w19, w26, w0
	shl	v23.4s, v19.4s, #13
	shl	v29.4s, v19.4s, #27
	add	w1, w6, w1
	sri	v22.4s, v4.4s, #19
	eor	w6, w12, w13, ror #18
	mla	v3.4s, v0.4s, v27.s[0]
	add	v4.4s, v28.4s, v21.4s
	eor	w12, w1, w10
	shl	v21.4s, v6.4s, #13
	and	w4, w4, w8
	usra	v7.4s, v18.4s, #2
	and	w21, w12, w28
	sri	v29.4s, v19.4s, #5
	eor	v18.16b, v31.16b, v22.16b
	ror	w24, w8, #6
	sri	v23.4s, v19.4s, #19
	eor	w26, w8, w7
	eor	v22.16b, v19.16b, v29.16b
	eor	w21, w21, w10
	eor	v28.16b, v7.16b, v16.16b
	shl	v29.4s, v7.4s, #12
	shl	v30.4s, v7.4s, #21
	eor	v18.16b, v18.16b, v20.16b
	eor	v20.16b, v22.16b, v23.16b
	eor	w4, w4, w2
	mla	v4.4s, v20.4s, v24.s[1]
	eor	w27, w1, w1, ror #9
	add	v1.4s, v1.4s, v18.4s
	add	w4, w19, w4
	sri	v29.4s, v7.4s, #20
	eor	w6, w6, w13, lsr #3
	shl	v18.4s, v6.4s, #15
	ldr	w19, [x5, #372]
	add	v22.4s, v25.4s, v1.4s
	eor	w22, w24, w22, ror #11
	shl	v23.4s, v1.4s, #15
	add	w4, w4, w22
	sri	v30.4s, v7.4s, #11
	orr	w22, wzr, w23, ror #7
	usra	v4.4s, v20.4s, #6
	ror	w24, w1, #2
	sri	v18.4s, v6.4s, #17
	add	w6, w20, w6
	ushr	v20.4s, v6.4s, #10
	add	w2, w2, w19
	add	v31.4s, v4.4s, v5.4s
	bif	v5.16b, v16.16b, v28.16b
	shl	v8.4s, v31.4s, #27
	eor	w19, w24, w27, ror #13
	shl	v9.4s, v1.4s, #13
	add	w15, w15, w4
	sri	v21.4s, v6.4s, #19
	add	w6, w6, w17
	bit	v25.16b, v19.16b, v31.16b
	ldr	w17, [x5, #376]
	eor	v6.16b, v7.16b, v30.16b
	eor	w20, w22, w23, ror #18
	add	v3.4s, v3.4s, v25.4s
	eor	w11, w11, w9, ror #19
	shl	v25.4s, v31.4s, #13
	and	w22, w26, w15
	add	v5.4s, v5.4s, v26.4s
	ror	w24, w15, #6
	eor	v6.16b, v6.16b, v29.16b
	add	w4, w4, w21
	mla	v5.4s, v6.4s, v24.s[0]
	add	w4, w4, w19
	sri	v8.4s, v31.4s, #5
	add	w17, w7, w17
	eor	v18.16b, v18.16b, v21.16b
	eor	v18.16b, v18.16b, v20.16b
	ror	w19, w0, #17
	eor	v20.16b, v31.16b, v8.16b
	ror	w21, w4, #2
	sri	v25.4s, v31.4s, #19
	eor	w26, w15, w15, ror #14
	usra	v5.4s, v6.4s, #2
	eor	v6.16b, v20.16b, v25.16b
	eor	w9, w11, w9, lsr #10
	add	v17.4s, v17.4s, v18.4s
	shl	v18.4s, v5.4s, #12
	add	w6, w6, w9
	mla	v3.4s, v6.4s, v24.s[1]
	eor	w9, w20, w23, lsr #3
	sri	v9.4s, v1.4s, #19
	eor	w7, w22, w7
	sri	v18.4s, v5.4s, #20
	ror	w11, w6, #17
	add	v17.4s, v19.4s, v17.4s
	eor	w20, w4, w4, ror #9
	ushr	v20.4s, v1.4s, #10
	bsl	v28.16b, v5.16b, v7.16b
	eor	w22, w4, w1
	usra	v3.4s, v6.4s, #6
	eor	w20, w21, w20, ror #13
	shl	v6.4s, v5.4s, #21
	add	w2, w2, w6
	sri	v23.4s, v1.4s, #17
	add	v1.4s, v3.4s, v16.4s
	and	w12, w22, w12
	sri	v6.4s, v5.4s, #11
	eor	w12, w12, w1
	mla	v22.4s, v0.4s, v27.s[1]
	add	w9, w13, w9
	shl	v16.4s, v1.4s, #13
	add	w2, w2, w7
	shl	v21.4s, v1.4s, #27
	eor	w7, w19, w0, ror #19
	eor	v23.16b, v23.16b, v9.16b
	add	w3, w9, w3
	sri	v21.4s, v1.4s, #5
	orr	w9, wzr, w25, ror #7
	add	v4.4s, v28.4s, v4.4s
	eor	v6.16b, v5.16b, v6.16b
	eor	w13, w24, w26, ror #11
	eor	v21.16b, v1.16b, v21.16b
	add	w2, w2, w13
	eor	v6.16b, v6.16b, v18.16b
	bit	v19.16b, v31.16b, v1.16b
	add	w12, w2, w12
	eor	v18.16b, v23.16b, v20.16b
	ldr	x13, [sp, #480]
	sri	v16.4s, v1.4s, #19
	mla	v4.4s, v6.4s, v24.s[0]
	eor	w19, w15, w8
	add	v19.4s, v22.4s, v19.4s
	add	w2, w16, w2
	eor	v16.16b, v21.16b, v16.16b
	eor	w0, w7, w0, lsr #10
	mla	v19.4s, v16.4s, v24.s[1]
	eor	w7, w2, w2, ror #14
	usra	v4.4s, v6.4s, #2
	and	w16, w19, w2
	ldr	q6, [x13, #140]
	eor	w16, w16, w8
	mla	v17.4s, v0.4s, v27.s[2]
	add	w12, w12, w20
	usra	v19.4s, v16.4s, #6
	ldr	w19, [x5, #380]
	shl	v16.4s, v4.4s, #21
	eor	w11, w11, w6, ror #19
	shl	v20.4s, v4.4s, #12
	ror	w20, w12, #2
	add	v21.4s, v19.4s, v7.4s
	eor	v22.16b, v4.16b, v5.16b
	add	w0, w3, w0
	sri	v16.4s, v4.4s, #11
	eor	w3, w9, w25, ror #18
	add	v2.4s, v2.4s, v18.4s
	eor	w9, w12, w12, ror #9
	bif	v7.16b, v5.16b, v22.16b
	ldr	x21, [sp, #480]
	shl	v18.4s, v21.4s, #13
	add	w0, w17, w0
	add	v2.4s, v31.4s, v2.4s
	eor	w17, w12, w4
	sri	v20.4s, v4.4s, #20
	ror	w24, w2, #6
	shl	v23.4s, v21.4s, #27
	eor	v16.16b, v4.16b, v16.16b
	eor	v16.16b, v16.16b, v20.16b
	eor	w7, w24, w7, ror #11
	add	v3.4s, v7.4s, v3.4s
	add	w0, w0, w16
	sri	v23.4s, v21.4s, #5
	and	w16, w17, w22
	sri	v18.4s, v21.4s, #19
	add	v6.4s, v1.4s, v6.4s
	eor	w9, w20, w9, ror #13
	mla	v3.4s, v16.4s, v24.s[0]
	eor	v7.16b, v21.16b, v23.16b
	ldr	w20, [x21, #36]
	bit	v31.16b, v1.16b, v21.16b
	eor	w16, w16, w4
	eor	v7.16b, v7.16b, v18.16b
	add	v17.4s, v17.4s, v31.4s
	usra	v3.4s, v16.4s, #2
	mla	v17.4s, v7.4s, v24.s[1]
	mla	v2.4s, v0.4s, v27.s[3]
	ldr	x22, [sp, #512]
	shl	v16.4s, v3.4s, #21
	eor	w24, w2, w15
	ldr	q18, [x13, #20]
	shl	v20.4s, v3.4s, #12
	ldr	w26, [x21, #96]
	usra	v17.4s, v7.4s, #6
	add	w0, w0, w7
	sri	v20.4s, v3.4s, #20
	add	w7, w0, w16
	bsl	v22.16b, v3.16b, v4.16b
	add	w7, w7, w9
	add	v5.4s, v17.4s, v5.4s
	sri	v16.4s, v3.4s, #11
	add	w0, w10, w0
	shl	v7.4s, v5.4s, #27
	ror	w9, w7, #2
	eor	v16.16b, v3.16b, v16.16b
	add	v19.4s, v22.4s, v19.4s
	eor	w3, w3, w25, lsr #3
	bit	v1.16b, v21.16b, v5.16b
	ldr	w10, [x21, #76]
	sri	v7.4s, v5.4s, #5
	ldr	x16, [sp, #472]
	eor	v16.16b, v16.16b, v20.16b
	ror	w25, w0, #6
	shl	v20.4s, v5.4s, #13
	eor	w27, w7, w12
	mla	v19.4s, v16.4s, v24.s[0]
	and	w24, w24, w0
	eor	v7.16b, v5.16b, v7.16b
	sri	v20.4s, v5.4s, #19
	add	w3, w23, w3
	ldr	q22, [x13, #100]
	and	w17, w27, w17
	ldr	q23, [x13]
	eor	w23, w0, w0, ror #14
	usra	v19.4s, v16.4s, #2
	add	v1.4s, v2.4s, v1.4s
	eor	w6, w11, w6, lsr #10
	eor	v2.16b, v7.16b, v20.16b
	ldr	x11, [sp, #504]
	mla	v1.4s, v2.4s, v24.s[1]
	eor	w24, w24, w15
	eor	v7.16b, v19.16b, v3.16b
	add	w3, w3, w14
	shl	v16.4s, v19.4s, #12
	ldr	w14, [x21, #156]
	shl	v20.4s, v19.4s, #21
	ldr	w27, [x21, #16]
	sri	v16.4s, v19.4s, #20
	add	w3, w3, w6
	usra	v1.4s, v2.4s, #6
	add	w6, w15, w14
	sri	v20.4s, v19.4s, #11
	ldr	w14, [x21, #56]
	ldr	q2, [x13, #120]
	add	v26.4s, v1.4s, v4.4s
	eor	w15, w7, w7, ror #9
	bif	v4.16b, v3.16b, v7.16b
	add	w8, w8, w19
	eor	v20.16b, v19.16b, v20.16b
	add	w3, w8, w3
	add	v4.4s, v4.4s, v17.4s
	eor	w8, w25, w23, ror #11
	eor	v16.16b, v20.16b, v16.16b
	ldr	w19, [x21, #116]
	ldr	q17, [x13, #80]
	add	x22, x22, #160
	mla	v4.4s, v16.4s, v24.s[0]
	add	w4, w4, w10
	ldr	q20, [x13, #60]
	eor	w10, w17, w12
	add	v2.4s, v21.4s, v2.4s
	add	w3, w3, w24
	usra	v4.4s, v16.4s, #2
	eor	w9, w9, w15, ror #13
	add	v3.4s, v3.4s, v20.4s
	add	w3, w3, w8
	add	v5.4s, v5.4s, v22.4s
	ldr	w8, [x21, #136]
	bsl	v7.16b, v4.16b, v19.16b
	add	w0, w0, w19
	shl	v16.4s, v4.4s, #21
	add	w11, w11, #16, lsl #12
	ldr	q20, [x13, #40]
	add	w7, w7, w20
	sri	v16.4s, v4.4s, #11
	str	w0, [x22, #116]
	add	v7.4s, v7.4s, v23.4s
	str	w4, [x22, #76]
	add	v19.4s, v19.4s, v20.4s
	sub	w0, w16, #1
	add	v7.4s, v7.4s, v1.4s
	str	x22, [sp, #512]
	shl	v1.4s, v4.4s, #12
	str	x11, [sp, #504]
	shl	v29.4s, v2.4s, #16
	str	q19, [x22, #40]
	eor	v16.16b, v4.16b, v16.16b
	str	w6, [x22, #156]
	dup	v25.4s, w11
	add	w1, w1, w3
	sri	v1.4s, v4.4s, #20
	add	v20.4s, v4.4s, v18.4s
	add	w1, w1, w26
	shl	v4.4s, v3.4s, #16
	str	q3, [x22, #60]
	eor	v1.16b, v16.16b, v1.16b
	add	w3, w3, w10
	add	v16.4s, v26.4s, v17.4s
	str	w7, [x22, #36]
	mla	v7.4s, v1.4s, v24.s[0]
	usra	v4.4s, v16.4s, #16
	add	w2, w2, w8
	shl	v27.4s, v20.4s, #16
	str	x0, [sp, #472]
	usra	v29.4s, v6.4s, #16
	str	q5, [x22, #100]
	shl	v18.4s, v5.4s, #16
	add	w3, w3, w9
	usra	v7.4s, v1.4s, #2
	add	w4, w12, w14
	shl	v1.4s, v6.4s, #16
	str	w4, [x22, #56]
	usra	v18.4s, v2.4s, #16
	str	q2, [x22, #120]
	shl	v17.4s, v7.4s, #16
	str	q16, [x22, #80]
	usra	v27.4s, v19.4s, #16
	add	w3, w3, w27
	shl	v23.4s, v16.4s, #16
	str	w2, [x22, #136]
	usra	v25.4s, v7.4s, #16
	str	q6, [x22, #140]
	usra	v17.4s, v20.4s, #16
	str	q20, [x22, #20]
	shl	v2.4s, v19.4s, #16
	str	w1, [x22, #96]
	usra	v23.4s, v5.4s, #16
	str	q7, [x22]
	orr	v1.4s, #128, lsl #8
	str	w3, [x22, #16]
	usra	v2.4s, v3.4s, #16
	cbnz	x0, .Lsha256_chain32_hybrid_x5_0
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
SYM_FUNC_END(spx_sha256_chain32_hybrid_x5)

	.section .rodata, "a"
	.balign	16
.Lsha256_block_hybrid_x5_k:
	.word	0x40000000, 0x04000000, 0x00000000, 0x00000000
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
.Lsha256_chain16_hybrid_x5_k:
	.word	0x40000000, 0x04000000, 0x00000000, 0x00000000
	.word	0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5
	.word	0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5
	.word	0x59f111f1, 0x59f111f1, 0x59f111f1, 0x59f111f1
	.word	0x923f82a4, 0x923f82a4, 0x923f82a4, 0x923f82a4
	.word	0x01fe0000, 0x01fe0000, 0x01fe0000, 0x01fe0000
	.word	0xefbe4786, 0xefbe4786, 0xefbe4786, 0xefbe4786
	.word	0x240ca1cc, 0x240ca1cc, 0x240ca1cc, 0x240ca1cc
	.word	0x00000330, 0x00000330, 0x00000330, 0x00000330
	.word	0x60cc0060, 0x60cc0060, 0x60cc0060, 0x60cc0060
	.word	0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3
	.word	0x243185be, 0x243185be, 0x243185be, 0x243185be
	.word	0x550c7dc3, 0x550c7dc3, 0x550c7dc3, 0x550c7dc3
	.word	0x72be5d74, 0x72be5d74, 0x72be5d74, 0x72be5d74
	.word	0x80deb1fe, 0x80deb1fe, 0x80deb1fe, 0x80deb1fe
	.word	0x9bdc06a7, 0x9bdc06a7, 0x9bdc06a7, 0x9bdc06a7
	.word	0xc19bf4a4, 0xc19bf4a4, 0xc19bf4a4, 0xc19bf4a4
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
	.word	0x80000000, 0x80000000, 0x80000000, 0x80000000
	.balign	16
.Lsha256_chain24_hybrid_x5_k:
	.word	0x40000000, 0x04000000, 0x00000000, 0x00000000
	.word	0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5
	.word	0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5
	.word	0x59f111f1, 0x59f111f1, 0x59f111f1, 0x59f111f1
	.word	0x923f82a4, 0x923f82a4, 0x923f82a4, 0x923f82a4
	.word	0x01d60000, 0x01d60000, 0x01d60000, 0x01d60000
	.word	0x00000370, 0x00000370, 0x00000370, 0x00000370
	.word	0xe0dc0068, 0xe0dc0068, 0xe0dc0068, 0xe0dc0068
	.word	0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3
	.word	0x72be5d74, 0x72be5d74, 0x72be5d74, 0x72be5d74
	.word	0x80deb1fe, 0x80deb1fe, 0x80deb1fe, 0x80deb1fe
	.word	0x9bdc06a7, 0x9bdc06a7, 0x9bdc06a7, 0x9bdc06a7
	.word	0xc19bf4e4, 0xc19bf4e4, 0xc19bf4e4, 0xc19bf4e4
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
	.word	0x80000000, 0x80000000, 0x80000000, 0x80000000
	.balign	16
.Lsha256_chain32_hybrid_x5_k:
	.word	0x40000000, 0x04000000, 0x00000000, 0x00000000
	.word	0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5
	.word	0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5
	.word	0x59f111f1, 0x59f111f1, 0x59f111f1, 0x59f111f1
	.word	0x923f82a4, 0x923f82a4, 0x923f82a4, 0x923f82a4
	.word	0x01ae0000, 0x01ae0000, 0x01ae0000, 0x01ae0000
	.word	0x000003b0, 0x000003b0, 0x000003b0, 0x000003b0
	.word	0x60ec0071, 0x60ec0071, 0x60ec0071, 0x60ec0071
	.word	0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3
	.word	0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174
	.word	0x9bdc06a7, 0x9bdc06a7, 0x9bdc06a7, 0x9bdc06a7
	.word	0xc19bf524, 0xc19bf524, 0xc19bf524, 0xc19bf524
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
	.word	0x80000000, 0x80000000, 0x80000000, 0x80000000
