/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * SHA-256 on four NEON lanes and one scalar lane.
 *
 * Generated from scripts/gen/sha256_neon.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>

	.text

	.balign	16
SYM_TYPED_FUNC_START(spx_sha256_block_hybrid_x5)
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
	adrp	x3, .Lsha256_block_hybrid_x5_k
	add	x3, x3, :lo12:.Lsha256_block_hybrid_x5_k
	ldr	q0, [x1, #80]
	ldr	q1, [x1, #140]
	shl	v2.4s, v0.4s, #7
	ldr	w4, [x1, #116]
	add	x2, x2, #64
	ldr	q3, [x2, #-44]
	adrp	x5, .Lsha256_k
	ldr	w6, [x1, #136]
	shl	v4.4s, v0.4s, #21
	usra	v4.4s, v0.4s, #11
	ldr	q5, [x1, #100]
	ldr	q6, [x1, #120]
	shl	v7.4s, v0.4s, #26
	add	v16.4s, v6.4s, v3.4s
	ldr	w7, [x2, #-28]
	str	x1, [sp, #160]
	ldr	q17, [x2, #-64]
	usra	v7.4s, v0.4s, #6
	add	v1.4s, v1.4s, v17.4s
	ldr	q18, [x3]
	usra	v2.4s, v0.4s, #25
	eor	v4.16b, v7.16b, v4.16b
	shl	v7.4s, v3.4s, #14
	ldr	q19, [x1]
	eor	v2.16b, v4.16b, v2.16b
	bit	v6.16b, v5.16b, v0.16b
	ldr	q4, [x1, #60]
	shl	v20.4s, v19.4s, #30
	add	v1.4s, v1.4s, v18.4s
	ldr	q18, [x1, #20]
	ldr	q21, [x3, #16]
	add	v1.4s, v1.4s, v6.4s
	add	v1.4s, v1.4s, v2.4s
	ldr	w8, [x1, #76]
	add	v2.4s, v1.4s, v4.4s
	ldr	w9, [x1, #56]
	ldr	w10, [x2, #32]
	ldr	q4, [x2, #-24]
	ldr	w11, [x1, #36]
	shl	v6.4s, v2.4s, #21
	shl	v22.4s, v2.4s, #26
	eor	w12, w4, w6
	add	v23.4s, v5.4s, v4.4s
	shl	v24.4s, v3.4s, #25
	ldr	w13, [x2, #52]
	ldr	w14, [x2, #192]
	ldr	q25, [x3, #32]
	eor	v26.16b, v19.16b, v18.16b
	ldr	w15, [x1, #96]
	ror	w16, w15, #6
	ldr	q27, [x3, #48]
	usra	v20.4s, v19.4s, #2
	shl	v28.4s, v2.4s, #7
	ldr	w17, [x1, #16]
	bit	v5.16b, v0.16b, v2.16b
	shl	v29.4s, v19.4s, #10
	usra	v22.4s, v2.4s, #6
	ldr	w19, [x2, #212]
	add	v23.4s, v23.4s, v25.4s
	ldr	q25, [x1, #40]
	shl	v30.4s, v19.4s, #19
	add	v16.4s, v16.4s, v21.4s
	usra	v6.4s, v2.4s, #11
	eor	v6.16b, v22.16b, v6.16b
	usra	v30.4s, v19.4s, #13
	usra	v28.4s, v2.4s, #25
	ldr	w20, [x2, #172]
	eor	v20.16b, v20.16b, v30.16b
	usra	v29.4s, v19.4s, #22
	ldr	w21, [x2, #232]
	ldr	q21, [x2, #-4]
	usra	v7.4s, v3.4s, #18
	ldr	w22, [x2, #252]
	ldr	w23, [x2, #112]
	eor	v6.16b, v6.16b, v28.16b
	str	x0, [sp, #168]
	shl	v22.4s, v4.4s, #25
	add	v5.4s, v16.4s, v5.4s
	add	v5.4s, v5.4s, v6.4s
	add	v6.4s, v5.4s, v25.4s
	shl	v16.4s, v4.4s, #14
	ldr	w0, [x2, #132]
	orr	w24, wzr, w7, ror #7
	ldr	w25, [x1, #156]
	add	x5, x5, :lo12:.Lsha256_k
	ldr	w26, [x2, #92]
	ldp	w27, w28, [x5]
	str	x26, [sp, #176]
	add	w25, w25, w27
	usra	v16.4s, v4.4s, #18
	bif	v25.16b, v18.16b, v26.16b
	ldr	w26, [x2, #-48]
	shl	v28.4s, v6.4s, #21
	str	x23, [sp, #184]
	add	v1.4s, v25.4s, v1.4s
	eor	w23, w11, w9
	ror	w27, w21, #17
	eor	w27, w27, w21, ror #19
	eor	v20.16b, v20.16b, v29.16b
	eor	w24, w24, w7, ror #18
	shl	v25.4s, v6.4s, #7
	eor	w24, w24, w7, lsr #3
	add	w28, w6, w28
	eor	w30, w17, w11
	usra	v28.4s, v6.4s, #11
	and	w12, w12, w15
	str	x1, [sp, #192]
	and	w1, w30, w23
	eor	w6, w12, w6
	shl	v29.4s, v6.4s, #26
	add	w12, w26, w24
	add	w23, w25, w26
	add	w6, w23, w6
	add	v30.4s, v0.4s, v21.4s
	add	v27.4s, v30.4s, v27.4s
	usra	v29.4s, v6.4s, #6
	add	v1.4s, v1.4s, v20.4s
	add	w12, w12, w0
	eor	w23, w17, w17, ror #9
	ror	w24, w17, #2
	usra	v25.4s, v6.4s, #25
	eor	w25, w27, w21, lsr #10
	add	w12, w12, w25
	bsl	v26.16b, v1.16b, v19.16b
	bit	v0.16b, v2.16b, v6.16b
	add	w25, w28, w7
	ldr	q20, [x3, #80]
	ushr	v30.4s, v21.4s, #3
	shl	v31.4s, v21.4s, #14
	eor	v28.16b, v29.16b, v28.16b
	eor	v25.16b, v28.16b, v25.16b
	eor	w23, w24, w23, ror #13
	add	v0.4s, v23.4s, v0.4s
	add	v0.4s, v0.4s, v25.4s
	usra	v24.4s, v3.4s, #7
	eor	w1, w1, w11
	shl	v23.4s, v1.4s, #10
	add	v18.4s, v0.4s, v18.4s
	shl	v25.4s, v1.4s, #19
	shl	v28.4s, v1.4s, #30
	eor	w24, w15, w15, ror #14
	eor	w16, w16, w24, ror #11
	usra	v22.4s, v4.4s, #7
	ldr	q29, [x2, #16]
	ldr	w24, [x2, #-8]
	eor	w26, w15, w4
	shl	v8.4s, v18.4s, #7
	add	w6, w6, w16
	add	w8, w8, w6
	shl	v9.4s, v18.4s, #26
	usra	v28.4s, v1.4s, #2
	usra	v25.4s, v1.4s, #13
	eor	v25.16b, v28.16b, v25.16b
	orr	w16, wzr, w24, ror #7
	ldr	w27, [x2, #12]
	shl	v28.4s, v18.4s, #21
	usra	v9.4s, v18.4s, #6
	usra	v23.4s, v1.4s, #22
	usra	v28.4s, v18.4s, #11
	and	w26, w26, w8
	eor	w26, w26, w4
	add	w1, w6, w1
	add	w1, w1, w23
	eor	w6, w8, w8, ror #14
	add	v10.4s, v2.4s, v29.4s
	bit	v2.16b, v6.16b, v18.16b
	eor	w16, w16, w24, ror #18
	eor	v7.16b, v24.16b, v7.16b
	add	v5.4s, v26.4s, v5.4s
	add	w23, w25, w26
	ldr	q24, [x2, #36]
	add	v26.4s, v6.4s, v24.4s
	eor	v23.16b, v25.16b, v23.16b
	add	v5.4s, v5.4s, v23.4s
	eor	w25, w1, w17
	and	w26, w25, w30
	eor	v23.16b, v9.16b, v28.16b
	eor	w26, w26, w17
	shl	v25.4s, v21.4s, #25
	ror	w28, w8, #6
	add	v2.4s, v27.4s, v2.4s
	usra	v8.4s, v18.4s, #25
	shl	v27.4s, v5.4s, #19
	ushr	v28.4s, v3.4s, #3
	ror	w30, w22, #17
	eor	w30, w30, w22, ror #19
	eor	v7.16b, v7.16b, v28.16b
	eor	w6, w28, w6, ror #11
	add	w6, w23, w6
	add	w23, w6, w26
	eor	v23.16b, v23.16b, v8.16b
	add	v2.4s, v2.4s, v23.4s
	add	v23.4s, v2.4s, v19.4s
	add	w6, w9, w6
	ldr	q28, [x3, #64]
	eor	w9, w16, w24, lsr #3
	shl	v8.4s, v23.4s, #26
	shl	v9.4s, v5.4s, #10
	ushr	v11.4s, v4.4s, #3
	shl	v12.4s, v5.4s, #30
	ror	w16, w1, #2
	orr	w26, wzr, w27, ror #7
	shl	v13.4s, v23.4s, #21
	usra	v31.4s, v21.4s, #18
	usra	v25.4s, v21.4s, #7
	usra	v27.4s, v5.4s, #13
	eor	w28, w1, w1, ror #9
	add	v28.4s, v10.4s, v28.4s
	eor	v16.16b, v22.16b, v16.16b
	eor	v22.16b, v5.16b, v1.16b
	usra	v9.4s, v5.4s, #22
	usra	v8.4s, v23.4s, #6
	eor	w26, w26, w27, ror #18
	usra	v12.4s, v5.4s, #2
	eor	v27.16b, v12.16b, v27.16b
	eor	w16, w16, w28, ror #13
	add	w16, w23, w16
	shl	v10.4s, v23.4s, #7
	eor	v27.16b, v27.16b, v9.16b
	shl	v9.4s, v29.4s, #14
	eor	w23, w8, w15
	and	w23, w23, w6
	bif	v19.16b, v1.16b, v22.16b
	usra	v13.4s, v23.4s, #11
	usra	v10.4s, v23.4s, #25
	eor	w28, w30, w22, lsr #10
	add	v0.4s, v19.4s, v0.4s
	add	v0.4s, v0.4s, v27.4s
	bit	v6.16b, v18.16b, v23.16b
	add	w7, w7, w9
	ldp	w9, w30, [x5, #8]
	add	w30, w15, w30
	add	w30, w30, w27
	ldr	q19, [x2, #56]
	add	w4, w4, w9
	ldr	w9, [x2, #152]
	add	w7, w7, w9
	shl	v27.4s, v0.4s, #10
	add	w4, w4, w24
	shl	v12.4s, v0.4s, #19
	eor	v8.16b, v8.16b, v13.16b
	add	v13.4s, v18.4s, v19.4s
	add	v6.4s, v28.4s, v6.4s
	eor	w15, w23, w15
	add	w4, w4, w15
	eor	v28.16b, v8.16b, v10.16b
	usra	v12.4s, v0.4s, #13
	add	v20.4s, v26.4s, v20.4s
	add	v6.4s, v6.4s, v28.4s
	add	v1.4s, v6.4s, v1.4s
	eor	w15, w26, w27, lsr #3
	add	w15, w24, w15
	shl	v26.4s, v1.4s, #21
	shl	v28.4s, v0.4s, #30
	orr	w23, wzr, w10, ror #7
	usra	v28.4s, v0.4s, #2
	usra	v27.4s, v0.4s, #22
	eor	v28.16b, v28.16b, v12.16b
	shl	v8.4s, v24.4s, #14
	bsl	v22.16b, v0.16b, v5.16b
	add	v2.4s, v22.4s, v2.4s
	eor	v22.16b, v25.16b, v31.16b
	eor	v25.16b, v28.16b, v27.16b
	add	w7, w7, w28
	shl	v27.4s, v29.4s, #25
	bit	v18.16b, v23.16b, v1.16b
	add	v18.4s, v20.4s, v18.4s
	ror	w24, w6, #6
	ldr	q20, [x3, #96]
	shl	v28.4s, v1.4s, #26
	shl	v31.4s, v1.4s, #7
	usra	v31.4s, v1.4s, #25
	eor	w26, w6, w6, ror #14
	eor	w24, w24, w26, ror #11
	add	v2.4s, v2.4s, v25.4s
	ldr	q25, [x2, #76]
	shl	v10.4s, v2.4s, #19
	usra	v27.4s, v29.4s, #7
	eor	w26, w16, w16, ror #9
	usra	v26.4s, v1.4s, #11
	usra	v28.4s, v1.4s, #6
	eor	w28, w16, w1
	and	w25, w28, w25
	shl	v12.4s, v2.4s, #30
	usra	v12.4s, v2.4s, #2
	eor	w25, w25, w1
	shl	v14.4s, v2.4s, #10
	usra	v14.4s, v2.4s, #22
	add	w4, w4, w24
	eor	v26.16b, v28.16b, v26.16b
	eor	v26.16b, v26.16b, v31.16b
	add	w24, w4, w25
	ror	w25, w16, #2
	eor	w25, w25, w26, ror #13
	add	w24, w24, w25
	eor	v28.16b, v2.16b, v0.16b
	shl	v31.4s, v24.4s, #25
	add	w4, w11, w4
	usra	v10.4s, v2.4s, #13
	eor	v10.16b, v12.16b, v10.16b
	shl	v12.4s, v19.4s, #25
	ror	w11, w4, #6
	eor	w25, w6, w8
	and	w25, w25, w4
	eor	w25, w25, w8
	add	w25, w30, w25
	eor	v22.16b, v22.16b, v30.16b
	add	v18.4s, v18.4s, v26.4s
	ror	w26, w24, #2
	ldr	q26, [x3, #112]
	usra	v9.4s, v29.4s, #18
	add	v30.4s, v18.4s, v5.4s
	eor	w30, w4, w4, ror #14
	eor	w11, w11, w30, ror #11
	add	w11, w25, w11
	add	v20.4s, v13.4s, v20.4s
	shl	v13.4s, v30.4s, #26
	eor	w25, w24, w16
	bif	v5.16b, v0.16b, v28.16b
	shl	v15.4s, v30.4s, #21
	eor	w23, w23, w10, ror #18
	eor	w30, w24, w24, ror #9
	add	v5.4s, v5.4s, v6.4s
	eor	w23, w23, w10, lsr #3
	add	w23, w27, w23
	eor	v6.16b, v10.16b, v14.16b
	add	v5.4s, v5.4s, v6.4s
	add	v4.4s, v4.4s, v22.4s
	eor	w26, w26, w30, ror #13
	usra	v8.4s, v24.4s, #18
	ushr	v6.4s, v24.4s, #3
	add	v22.4s, v23.4s, v25.4s
	shl	v10.4s, v19.4s, #14
	add	w15, w15, w20
	shl	v14.4s, v5.4s, #30
	usra	v13.4s, v30.4s, #6
	usra	v15.4s, v30.4s, #11
	eor	v13.16b, v13.16b, v15.16b
	usra	v12.4s, v19.4s, #7
	shl	v15.4s, v25.4s, #14
	ldr	w27, [x2, #72]
	bit	v23.16b, v1.16b, v30.16b
	eor	v16.16b, v16.16b, v11.16b
	add	v3.4s, v3.4s, v16.4s
	add	w23, w23, w14
	and	w28, w25, w28
	eor	w28, w28, w16
	shl	v16.4s, v30.4s, #7
	add	v20.4s, v20.4s, v23.4s
	usra	v16.4s, v30.4s, #25
	eor	v16.16b, v13.16b, v16.16b
	add	w17, w17, w11
	add	w11, w11, w28
	add	w11, w11, w26
	eor	w26, w4, w6
	shl	v23.4s, v5.4s, #19
	bsl	v28.16b, v5.16b, v2.16b
	and	w26, w26, w17
	add	v18.4s, v28.4s, v18.4s
	usra	v23.4s, v5.4s, #13
	add	v16.4s, v20.4s, v16.4s
	ldp	w28, w30, [x5, #16]
	ldr	q20, [x2, #96]
	add	w8, w8, w28
	eor	w26, w26, w6
	shl	v28.4s, v5.4s, #10
	usra	v15.4s, v25.4s, #18
	add	w6, w6, w30
	add	w6, w6, w13
	add	v11.4s, v1.4s, v20.4s
	usra	v31.4s, v24.4s, #7
	ushr	v13.4s, v29.4s, #3
	eor	v31.16b, v31.16b, v8.16b
	usra	v14.4s, v5.4s, #2
	eor	v27.16b, v27.16b, v9.16b
	shl	v8.4s, v25.4s, #25
	eor	v27.16b, v27.16b, v13.16b
	ror	w28, w12, #17
	eor	w28, w28, w12, ror #19
	add	v0.4s, v16.4s, v0.4s
	add	v22.4s, v22.4s, v26.4s
	add	w8, w8, w10
	ror	w30, w17, #6
	usra	v10.4s, v19.4s, #18
	add	v21.4s, v21.4s, v27.4s
	add	w8, w8, w26
	shl	v26.4s, v0.4s, #21
	ushr	v27.4s, v19.4s, #3
	usra	v28.4s, v5.4s, #22
	usra	v26.4s, v0.4s, #11
	eor	w26, w17, w17, ror #14
	eor	w26, w30, w26, ror #11
	add	w8, w8, w26
	add	w1, w1, w8
	eor	w26, w17, w4
	eor	v23.16b, v14.16b, v23.16b
	shl	v9.4s, v0.4s, #7
	usra	v9.4s, v0.4s, #25
	eor	v23.16b, v23.16b, v28.16b
	eor	w28, w28, w12, lsr #10
	add	w15, w15, w28
	and	w26, w26, w1
	eor	w28, w11, w24
	and	w25, w28, w25
	bit	v1.16b, v30.16b, v0.16b
	shl	v28.4s, v0.4s, #26
	add	v18.4s, v18.4s, v23.4s
	shl	v23.4s, v18.4s, #10
	eor	w25, w25, w24
	usra	v8.4s, v25.4s, #7
	shl	v13.4s, v18.4s, #30
	eor	w26, w26, w4
	usra	v28.4s, v0.4s, #6
	shl	v14.4s, v20.4s, #25
	ror	w30, w1, #6
	add	w6, w6, w26
	eor	v10.16b, v12.16b, v10.16b
	eor	v26.16b, v28.16b, v26.16b
	eor	w26, w1, w1, ror #14
	eor	v26.16b, v26.16b, v9.16b
	eor	w26, w30, w26, ror #11
	add	w6, w6, w26
	eor	w26, w11, w11, ror #9
	ldr	q28, [x2, #116]
	add	w8, w8, w25
	shl	v9.4s, v18.4s, #19
	ror	w25, w11, #2
	eor	w25, w25, w26, ror #13
	usra	v14.4s, v20.4s, #7
	ror	w26, w15, #17
	ldr	q12, [x3, #128]
	add	v1.4s, v22.4s, v1.4s
	add	v1.4s, v1.4s, v26.4s
	eor	v22.16b, v8.16b, v15.16b
	add	w8, w8, w25
	shl	v26.4s, v20.4s, #14
	usra	v23.4s, v18.4s, #22
	shl	v8.4s, v28.4s, #25
	ror	w25, w7, #17
	add	v11.4s, v11.4s, v12.4s
	usra	v26.4s, v20.4s, #18
	add	v12.4s, v1.4s, v2.4s
	eor	v26.16b, v14.16b, v26.16b
	ldr	q14, [x2, #136]
	eor	v27.16b, v10.16b, v27.16b
	usra	v9.4s, v18.4s, #13
	orr	w30, wzr, w13, ror #7
	eor	w30, w30, w13, ror #18
	eor	w26, w26, w15, ror #19
	eor	w30, w30, w13, lsr #3
	eor	w26, w26, w15, lsr #10
	add	w10, w10, w30
	eor	w25, w25, w7, ror #19
	add	v7.4s, v17.4s, v7.4s
	add	w10, w10, w19
	shl	v17.4s, v12.4s, #21
	add	w10, w10, w26
	shl	v10.4s, v12.4s, #26
	ldr	q15, [x3, #160]
	eor	v6.16b, v31.16b, v6.16b
	usra	v17.4s, v12.4s, #11
	eor	v31.16b, v18.16b, v5.16b
	eor	w25, w25, w7, lsr #10
	ldp	w26, w30, [x5, #24]
	add	w30, w17, w30
	add	v6.4s, v29.4s, v6.4s
	usra	v10.4s, v12.4s, #6
	add	w23, w23, w25
	add	w4, w4, w26
	orr	w25, wzr, w27, ror #7
	eor	w25, w25, w27, ror #18
	usra	v13.4s, v18.4s, #2
	add	w16, w16, w6
	eor	w26, w8, w11
	eor	v29.16b, v13.16b, v9.16b
	eor	v23.16b, v29.16b, v23.16b
	bif	v2.16b, v5.16b, v31.16b
	shl	v29.4s, v12.4s, #7
	and	w28, w26, w28
	add	v9.4s, v30.4s, v28.4s
	bit	v30.16b, v0.16b, v12.16b
	add	v2.4s, v2.4s, v16.4s
	ushr	v16.4s, v20.4s, #3
	eor	v17.16b, v10.16b, v17.16b
	eor	w25, w25, w27, lsr #3
	add	w13, w13, w25
	eor	w25, w1, w17
	shl	v10.4s, v14.4s, #14
	add	w13, w13, w21
	and	w25, w25, w16
	add	w4, w4, w27
	eor	w17, w25, w17
	ror	w25, w16, #6
	add	w4, w4, w17
	add	v2.4s, v2.4s, v23.4s
	add	v23.4s, v11.4s, v30.4s
	usra	v29.4s, v12.4s, #25
	eor	v17.16b, v17.16b, v29.16b
	usra	v8.4s, v28.4s, #7
	add	v24.4s, v24.4s, v27.4s
	shl	v27.4s, v2.4s, #19
	shl	v29.4s, v2.4s, #30
	usra	v29.4s, v2.4s, #2
	usra	v27.4s, v2.4s, #13
	ushr	v30.4s, v25.4s, #3
	add	v17.4s, v23.4s, v17.4s
	add	v23.4s, v0.4s, v14.4s
	add	v5.4s, v17.4s, v5.4s
	bsl	v31.16b, v2.16b, v18.16b
	eor	w17, w16, w16, ror #14
	eor	w28, w28, w11
	eor	v27.16b, v29.16b, v27.16b
	shl	v29.4s, v5.4s, #7
	bit	v0.16b, v12.16b, v5.16b
	eor	w17, w25, w17, ror #11
	ldr	q11, [x3, #144]
	usra	v29.4s, v5.4s, #25
	shl	v13.4s, v2.4s, #10
	usra	v13.4s, v2.4s, #22
	eor	v27.16b, v27.16b, v13.16b
	shl	v13.4s, v5.4s, #26
	add	v9.4s, v9.4s, v11.4s
	add	w6, w6, w28
	add	w4, w4, w17
	shl	v11.4s, v5.4s, #21
	usra	v11.4s, v5.4s, #11
	eor	v16.16b, v26.16b, v16.16b
	ror	w17, w23, #17
	ror	w25, w8, #2
	add	v0.4s, v9.4s, v0.4s
	eor	w28, w8, w8, ror #9
	eor	w25, w25, w28, ror #13
	eor	v22.16b, v22.16b, v30.16b
	add	w24, w24, w4
	shl	v26.4s, v14.4s, #25
	usra	v26.4s, v14.4s, #7
	add	w6, w6, w25
	eor	w25, w6, w8
	ldr	x28, [sp, #176]
	add	v1.4s, v31.4s, v1.4s
	add	v1.4s, v1.4s, v27.4s
	shl	v27.4s, v1.4s, #19
	eor	w17, w17, w23, ror #19
	eor	w17, w17, w23, lsr #10
	shl	v30.4s, v28.4s, #14
	usra	v27.4s, v1.4s, #13
	usra	v13.4s, v5.4s, #6
	eor	v31.16b, v13.16b, v11.16b
	eor	v29.16b, v31.16b, v29.16b
	shl	v31.4s, v1.4s, #30
	add	v19.4s, v19.4s, v22.4s
	add	w30, w30, w28
	usra	v31.4s, v1.4s, #2
	shl	v22.4s, v1.4s, #10
	add	v16.4s, v25.4s, v16.4s
	add	v0.4s, v0.4s, v29.4s
	usra	v30.4s, v28.4s, #18
	eor	v25.16b, v1.16b, v2.16b
	usra	v22.4s, v1.4s, #22
	add	v23.4s, v23.4s, v15.4s
	add	v29.4s, v0.4s, v18.4s
	and	w26, w25, w26
	eor	v27.16b, v31.16b, v27.16b
	eor	w26, w26, w8
	shl	v31.4s, v29.4s, #26
	add	w4, w4, w26
	eor	v22.16b, v27.16b, v22.16b
	ldr	q27, [x2, #156]
	add	w13, w13, w17
	eor	w17, w6, w6, ror #9
	eor	w26, w16, w1
	and	w26, w26, w24
	eor	w26, w26, w1
	add	w26, w30, w26
	orr	w30, wzr, w28, ror #7
	usra	v31.4s, v29.4s, #6
	bif	v18.16b, v2.16b, v25.16b
	add	v17.4s, v18.4s, v17.4s
	eor	w30, w30, w28, ror #18
	eor	w30, w30, w28, lsr #3
	add	w27, w27, w30
	shl	v18.4s, v29.4s, #21
	ror	w30, w6, #2
	eor	w17, w30, w17, ror #13
	add	w4, w4, w17
	shl	v9.4s, v27.4s, #25
	eor	v30.16b, v8.16b, v30.16b
	ushr	v8.4s, v28.4s, #3
	ror	w17, w24, #6
	eor	w30, w24, w24, ror #14
	shl	v11.4s, v29.4s, #7
	add	v17.4s, v17.4s, v22.4s
	shl	v22.4s, v17.4s, #10
	str	x22, [sp, #176]
	usra	v18.4s, v29.4s, #11
	ldr	q13, [x3, #192]
	eor	v18.16b, v31.16b, v18.16b
	add	w22, w27, w22
	str	x12, [sp, #200]
	usra	v11.4s, v29.4s, #25
	ldr	x27, [sp, #184]
	eor	v18.16b, v18.16b, v11.16b
	eor	w17, w17, w30, ror #11
	ror	w30, w10, #17
	eor	w30, w30, w10, ror #19
	add	w17, w26, w17
	add	v31.4s, v12.4s, v27.4s
	bit	v12.16b, v5.16b, v29.16b
	bsl	v25.16b, v17.16b, v1.16b
	eor	w26, w30, w10, lsr #10
	add	v23.4s, v23.4s, v12.4s
	add	v18.4s, v23.4s, v18.4s
	usra	v22.4s, v17.4s, #22
	add	v2.4s, v18.4s, v2.4s
	shl	v23.4s, v27.4s, #14
	orr	w30, wzr, w27, ror #7
	add	w22, w22, w26
	add	v3.4s, v3.4s, v14.4s
	shl	v11.4s, v17.4s, #30
	usra	v11.4s, v17.4s, #2
	shl	v12.4s, v17.4s, #19
	add	v7.4s, v7.4s, v28.4s
	usra	v10.4s, v14.4s, #18
	eor	v26.16b, v26.16b, v10.16b
	usra	v12.4s, v17.4s, #13
	shl	v10.4s, v2.4s, #21
	eor	w26, w30, w27, ror #18
	usra	v10.4s, v2.4s, #11
	eor	v11.16b, v11.16b, v12.16b
	ushr	v12.4s, v14.4s, #3
	eor	v26.16b, v26.16b, v12.16b
	usra	v23.4s, v27.4s, #18
	usra	v9.4s, v27.4s, #7
	eor	v22.16b, v11.16b, v22.16b
	shl	v11.4s, v2.4s, #26
	eor	w26, w26, w27, lsr #3
	ldr	q12, [x3, #176]
	usra	v11.4s, v2.4s, #6
	eor	w30, w4, w6
	and	w25, w30, w25
	add	v0.4s, v25.4s, v0.4s
	add	v25.4s, v31.4s, v12.4s
	eor	v31.16b, v11.16b, v10.16b
	shl	v10.4s, v2.4s, #7
	add	v0.4s, v0.4s, v22.4s
	shl	v22.4s, v0.4s, #10
	usra	v10.4s, v2.4s, #25
	eor	v31.16b, v31.16b, v10.16b
	add	v26.4s, v28.4s, v26.4s
	add	w11, w11, w17
	add	w26, w28, w26
	ldr	q28, [x2, #176]
	eor	w28, w24, w16
	eor	w25, w25, w6
	eor	v30.16b, v30.16b, v8.16b
	add	v20.4s, v20.4s, v30.4s
	and	w28, w28, w11
	add	w17, w17, w25
	shl	v30.4s, v28.4s, #14
	eor	v8.16b, v0.16b, v17.16b
	eor	v23.16b, v9.16b, v23.16b
	add	w12, w26, w12
	ldp	w25, w26, [x5, #32]
	add	v9.4s, v5.4s, v28.4s
	bit	v5.16b, v29.16b, v2.16b
	add	w1, w1, w25
	add	w1, w1, w27
	add	w25, w16, w26
	shl	v10.4s, v0.4s, #19
	usra	v10.4s, v0.4s, #13
	shl	v11.4s, v28.4s, #25
	ldr	q12, [x2, #196]
	add	v15.4s, v29.4s, v12.4s
	add	v5.4s, v25.4s, v5.4s
	add	v5.4s, v5.4s, v31.4s
	shl	v25.4s, v0.4s, #30
	orr	w26, wzr, w0, ror #7
	eor	w16, w28, w16
	add	w1, w1, w16
	eor	w16, w11, w11, ror #14
	eor	w26, w26, w0, ror #18
	add	w25, w25, w0
	ror	w28, w11, #6
	eor	w16, w28, w16, ror #11
	usra	v25.4s, v0.4s, #2
	eor	w28, w4, w4, ror #9
	add	v31.4s, v5.4s, v1.4s
	bif	v1.16b, v17.16b, v8.16b
	eor	w26, w26, w0, lsr #3
	add	v9.4s, v9.4s, v13.4s
	add	v1.4s, v1.4s, v18.4s
	shl	v18.4s, v31.4s, #7
	eor	v25.16b, v25.16b, v10.16b
	add	w1, w1, w16
	orr	w16, wzr, w9, ror #7
	shl	v10.4s, v31.4s, #21
	usra	v10.4s, v31.4s, #11
	add	w8, w8, w1
	usra	v22.4s, v0.4s, #22
	bit	v29.16b, v2.16b, v31.16b
	add	w26, w27, w26
	eor	w27, w11, w24
	eor	v22.16b, v25.16b, v22.16b
	and	w27, w27, w8
	eor	w27, w27, w24
	add	w25, w25, w27
	shl	v25.4s, v31.4s, #26
	usra	v18.4s, v31.4s, #25
	eor	w16, w16, w9, ror #18
	ror	w27, w4, #2
	add	v21.4s, v21.4s, v28.4s
	add	v1.4s, v1.4s, v22.4s
	bsl	v8.16b, v1.16b, v0.16b
	eor	w27, w27, w28, ror #13
	usra	v30.4s, v28.4s, #18
	add	w26, w26, w7
	shl	v22.4s, v1.4s, #10
	add	v29.4s, v9.4s, v29.4s
	ror	w28, w13, #17
	add	w17, w17, w27
	shl	v9.4s, v1.4s, #30
	usra	v9.4s, v1.4s, #2
	eor	w27, w17, w4
	and	w30, w27, w30
	shl	v13.4s, v1.4s, #19
	usra	v22.4s, v1.4s, #22
	usra	v25.4s, v31.4s, #6
	eor	v25.16b, v25.16b, v10.16b
	eor	v18.16b, v25.16b, v18.16b
	usra	v11.4s, v28.4s, #7
	eor	w30, w30, w4
	add	w1, w1, w30
	usra	v13.4s, v1.4s, #13
	eor	v25.16b, v9.16b, v13.16b
	eor	w28, w28, w13, ror #19
	eor	w16, w16, w9, lsr #3
	eor	w30, w17, w17, ror #9
	add	w0, w0, w16
	ror	w16, w17, #2
	ushr	v9.4s, v27.4s, #3
	ldr	q10, [x2, #216]
	add	v13.4s, v2.4s, v10.4s
	eor	w16, w16, w30, ror #13
	add	w1, w1, w16
	eor	v23.16b, v23.16b, v9.16b
	add	v23.4s, v14.4s, v23.4s
	ldr	q9, [x3, #208]
	add	v9.4s, v15.4s, v9.4s
	ldr	q14, [x3, #224]
	add	v13.4s, v13.4s, v14.4s
	ror	w16, w8, #6
	shl	v14.4s, v10.4s, #15
	eor	w30, w8, w8, ror #14
	eor	w16, w16, w30, ror #11
	add	w16, w25, w16
	ushr	v15.4s, v28.4s, #3
	add	v18.4s, v29.4s, v18.4s
	add	v5.4s, v8.4s, v5.4s
	shl	v29.4s, v12.4s, #25
	usra	v14.4s, v10.4s, #17
	usra	v29.4s, v12.4s, #7
	eor	w25, w1, w17
	eor	v30.16b, v11.16b, v30.16b
	add	v17.4s, v18.4s, v17.4s
	shl	v8.4s, v17.4s, #21
	and	w27, w25, w27
	usra	v8.4s, v17.4s, #11
	shl	v11.4s, v17.4s, #26
	usra	v11.4s, v17.4s, #6
	eor	w30, w1, w1, ror #9
	bit	v2.16b, v31.16b, v17.16b
	add	v2.4s, v9.4s, v2.4s
	eor	v8.16b, v11.16b, v8.16b
	eor	v22.16b, v25.16b, v22.16b
	ldr	q25, [x2, #236]
	shl	v9.4s, v12.4s, #14
	add	w2, w6, w16
	usra	v9.4s, v12.4s, #18
	add	v5.4s, v5.4s, v22.4s
	eor	w6, w28, w13, lsr #10
	add	w6, w12, w6
	eor	v22.16b, v30.16b, v15.16b
	ror	w12, w6, #17
	eor	w27, w27, w17
	eor	w12, w12, w6, ror #19
	add	w16, w16, w27
	shl	v30.4s, v5.4s, #30
	usra	v30.4s, v5.4s, #2
	ushr	v11.4s, v12.4s, #3
	eor	w12, w12, w6, lsr #10
	shl	v15.4s, v17.4s, #7
	ror	w27, w1, #2
	usra	v15.4s, v17.4s, #25
	eor	v8.16b, v8.16b, v15.16b
	eor	w28, w8, w11
	shl	v15.4s, v5.4s, #19
	eor	w27, w27, w30, ror #13
	add	v2.4s, v2.4s, v8.4s
	eor	v29.16b, v29.16b, v9.16b
	shl	v8.4s, v10.4s, #13
	eor	v29.16b, v29.16b, v11.16b
	and	w28, w28, w2
	ushr	v9.4s, v10.4s, #10
	add	w0, w0, w15
	add	w0, w0, w12
	add	v11.4s, v2.4s, v0.4s
	eor	w12, w28, w11
	usra	v8.4s, v10.4s, #19
	eor	v8.16b, v14.16b, v8.16b
	eor	v14.16b, v5.16b, v1.16b
	bif	v0.16b, v1.16b, v14.16b
	add	v28.4s, v28.4s, v29.4s
	ldp	w28, w30, [x5, #40]
	add	w24, w24, w28
	add	w16, w16, w27
	ror	w27, w2, #6
	shl	v29.4s, v11.4s, #21
	add	v6.4s, v6.4s, v12.4s
	add	w24, w24, w9
	add	w12, w24, w12
	eor	w24, w16, w1
	eor	w28, w2, w2, ror #14
	and	w25, w24, w25
	eor	w27, w27, w28, ror #11
	add	w12, w12, w27
	add	w4, w4, w12
	ror	w27, w4, #6
	add	v0.4s, v0.4s, v18.4s
	shl	v18.4s, v5.4s, #10
	usra	v15.4s, v5.4s, #13
	eor	w28, w2, w8
	and	w28, w28, w4
	add	w11, w11, w30
	add	w11, w11, w20
	eor	w25, w25, w1
	eor	v30.16b, v30.16b, v15.16b
	add	w12, w12, w25
	usra	v18.4s, v5.4s, #22
	eor	v18.16b, v30.16b, v18.16b
	shl	v30.4s, v11.4s, #7
	usra	v30.4s, v11.4s, #25
	eor	v8.16b, v8.16b, v9.16b
	eor	w25, w4, w4, ror #14
	usra	v29.4s, v11.4s, #11
	add	v0.4s, v0.4s, v18.4s
	eor	w30, w16, w16, ror #9
	shl	v18.4s, v11.4s, #26
	add	v22.4s, v27.4s, v22.4s
	shl	v9.4s, v10.4s, #25
	eor	w28, w28, w8
	usra	v18.4s, v11.4s, #6
	add	w11, w11, w28
	shl	v15.4s, v25.4s, #13
	eor	w25, w27, w25, ror #11
	usra	v9.4s, v10.4s, #7
	eor	v18.16b, v18.16b, v29.16b
	eor	v18.16b, v18.16b, v30.16b
	add	v7.4s, v7.4s, v8.4s
	bsl	v14.16b, v0.16b, v5.16b
	usra	v15.4s, v25.4s, #19
	add	v4.4s, v4.4s, v27.4s
	add	v27.4s, v31.4s, v25.4s
	bit	v31.16b, v17.16b, v11.16b
	add	v29.4s, v13.4s, v31.4s
	add	v18.4s, v29.4s, v18.4s
	orr	w27, wzr, w20, ror #7
	ror	w28, w16, #2
	eor	w28, w28, w30, ror #13
	shl	v29.4s, v10.4s, #14
	add	v1.4s, v18.4s, v1.4s
	ushr	v30.4s, v25.4s, #3
	shl	v31.4s, v0.4s, #10
	add	v2.4s, v14.4s, v2.4s
	usra	v29.4s, v10.4s, #18
	eor	v29.16b, v9.16b, v29.16b
	shl	v8.4s, v0.4s, #30
	usra	v8.4s, v0.4s, #2
	eor	w27, w27, w20, ror #18
	shl	v9.4s, v0.4s, #19
	shl	v13.4s, v1.4s, #26
	shl	v14.4s, v25.4s, #15
	usra	v9.4s, v0.4s, #13
	eor	v8.16b, v8.16b, v9.16b
	usra	v31.4s, v0.4s, #22
	ldr	q9, [x3, #240]
	add	w11, w11, w25
	add	v27.4s, v27.4s, v9.4s
	add	w17, w17, w11
	ror	w25, w22, #17
	usra	v13.4s, v1.4s, #6
	orr	w30, wzr, w14, ror #7
	eor	v31.16b, v8.16b, v31.16b
	shl	v8.4s, v25.4s, #25
	add	w12, w12, w28
	eor	w28, w4, w2
	eor	w25, w25, w22, ror #19
	shl	v9.4s, v1.4s, #7
	usra	v9.4s, v1.4s, #25
	add	v2.4s, v2.4s, v31.4s
	eor	w25, w25, w22, lsr #10
	and	w28, w28, w17
	add	w25, w26, w25
	usra	v8.4s, v25.4s, #7
	eor	w26, w12, w16
	eor	w30, w30, w14, ror #18
	shl	v31.4s, v1.4s, #21
	and	w24, w26, w24
	usra	v31.4s, v1.4s, #11
	eor	v31.16b, v13.16b, v31.16b
	eor	w27, w27, w20, lsr #3
	eor	v31.16b, v31.16b, v9.16b
	add	v9.4s, v17.4s, v7.4s
	bit	v17.16b, v11.16b, v1.16b
	add	v17.4s, v27.4s, v17.4s
	add	v17.4s, v17.4s, v31.4s
	eor	w30, w30, w14, lsr #3
	add	w9, w9, w27
	eor	w27, w28, w2
	add	w20, w20, w30
	eor	w24, w24, w16
	ror	w28, w12, #2
	add	w11, w11, w24
	ushr	v27.4s, v10.4s, #3
	usra	v14.4s, v25.4s, #17
	ldp	w24, w30, [x5, #48]
	add	w8, w8, w24
	eor	v31.16b, v14.16b, v15.16b
	ushr	v13.4s, v25.4s, #10
	eor	v31.16b, v31.16b, v13.16b
	ldr	q13, [x3, #256]
	add	v3.4s, v3.4s, v31.4s
	eor	w24, w12, w12, ror #9
	eor	w24, w28, w24, ror #13
	add	v31.4s, v9.4s, v13.4s
	shl	v9.4s, v25.4s, #14
	usra	v9.4s, v25.4s, #18
	eor	v8.16b, v8.16b, v9.16b
	shl	v9.4s, v2.4s, #30
	eor	v30.16b, v8.16b, v30.16b
	usra	v9.4s, v2.4s, #2
	add	w2, w2, w30
	add	v8.4s, v17.4s, v5.4s
	shl	v13.4s, v8.4s, #21
	shl	v14.4s, v2.4s, #19
	shl	v15.4s, v2.4s, #10
	usra	v15.4s, v2.4s, #22
	add	v30.4s, v10.4s, v30.4s
	eor	w28, w17, w17, ror #14
	eor	v27.16b, v29.16b, v27.16b
	add	w11, w11, w24
	add	w9, w9, w23
	eor	v29.16b, v2.16b, v0.16b
	add	v24.4s, v24.4s, v10.4s
	shl	v10.4s, v8.4s, #26
	usra	v13.4s, v8.4s, #11
	ror	w24, w17, #6
	eor	w30, w11, w12
	and	w26, w30, w26
	usra	v14.4s, v2.4s, #13
	bif	v5.16b, v0.16b, v29.16b
	add	w8, w8, w14
	add	w8, w8, w27
	eor	v9.16b, v9.16b, v14.16b
	eor	w24, w24, w28, ror #11
	add	w8, w8, w24
	ror	w24, w25, #17
	add	v14.4s, v11.4s, v3.4s
	bit	v11.16b, v1.16b, v8.16b
	usra	v10.4s, v8.4s, #6
	orr	w27, wzr, w19, ror #7
	eor	v9.16b, v9.16b, v15.16b
	ror	w28, w0, #17
	eor	w26, w26, w12
	add	w26, w8, w26
	add	v31.4s, v31.4s, v11.4s
	add	w20, w20, w10
	eor	v10.16b, v10.16b, v13.16b
	shl	v11.4s, v8.4s, #7
	eor	w24, w24, w25, ror #19
	eor	w24, w24, w25, lsr #10
	eor	w28, w28, w0, ror #19
	shl	v13.4s, v7.4s, #25
	eor	w27, w27, w19, ror #18
	usra	v11.4s, v8.4s, #25
	add	v5.4s, v5.4s, v18.4s
	add	w9, w9, w24
	ror	w24, w9, #17
	eor	w24, w24, w9, ror #19
	eor	w28, w28, w0, lsr #10
	add	w2, w2, w19
	shl	v18.4s, v7.4s, #15
	eor	v10.16b, v10.16b, v11.16b
	eor	w27, w27, w19, lsr #3
	add	w14, w14, w27
	eor	w24, w24, w9, lsr #10
	shl	v11.4s, v7.4s, #13
	add	w14, w14, w13
	usra	v13.4s, v7.4s, #7
	eor	w27, w11, w11, ror #9
	add	w14, w14, w24
	ror	w24, w11, #2
	eor	w24, w24, w27, ror #13
	ushr	v15.4s, v7.4s, #10
	add	w20, w20, w28
	eor	w27, w17, w4
	usra	v11.4s, v7.4s, #19
	add	v5.4s, v5.4s, v9.4s
	shl	v9.4s, v5.4s, #30
	usra	v9.4s, v5.4s, #2
	add	w1, w1, w8
	and	w8, w27, w1
	add	w24, w26, w24
	add	v31.4s, v31.4s, v10.4s
	shl	v10.4s, v7.4s, #14
	usra	v10.4s, v7.4s, #18
	add	v0.4s, v31.4s, v0.4s
	usra	v18.4s, v7.4s, #17
	bsl	v29.16b, v5.16b, v2.16b
	eor	v18.16b, v18.16b, v11.16b
	shl	v11.4s, v5.4s, #19
	eor	v10.16b, v13.16b, v10.16b
	shl	v13.4s, v3.4s, #13
	usra	v13.4s, v3.4s, #19
	add	v17.4s, v29.4s, v17.4s
	eor	w8, w8, w4
	add	w2, w2, w8
	ror	w8, w1, #6
	eor	w26, w1, w1, ror #14
	eor	w8, w8, w26, ror #11
	add	w2, w2, w8
	usra	v11.4s, v5.4s, #13
	ror	w8, w20, #17
	eor	v18.16b, v18.16b, v15.16b
	orr	w26, wzr, w21, ror #7
	eor	w26, w26, w21, ror #18
	eor	w26, w26, w21, lsr #3
	add	w19, w19, w26
	shl	v29.4s, v3.4s, #15
	shl	v15.4s, v5.4s, #10
	usra	v15.4s, v5.4s, #22
	add	v4.4s, v4.4s, v18.4s
	ror	w26, w24, #2
	shl	v18.4s, v0.4s, #26
	eor	w27, w1, w17
	eor	v9.16b, v9.16b, v11.16b
	eor	v9.16b, v9.16b, v15.16b
	add	v27.4s, v12.4s, v27.4s
	add	v19.4s, v19.4s, v25.4s
	usra	v18.4s, v0.4s, #6
	shl	v11.4s, v0.4s, #21
	shl	v12.4s, v3.4s, #25
	ushr	v15.4s, v7.4s, #3
	add	v17.4s, v17.4s, v9.4s
	ldr	q9, [x3, #272]
	eor	w28, w24, w11
	and	w30, w28, w30
	usra	v11.4s, v0.4s, #11
	eor	w8, w8, w20, ror #19
	add	w16, w16, w2
	eor	w8, w8, w20, lsr #10
	usra	v12.4s, v3.4s, #7
	add	w19, w19, w22
	eor	v10.16b, v10.16b, v15.16b
	add	v20.4s, v20.4s, v3.4s
	add	w8, w19, w8
	eor	w19, w24, w24, ror #9
	eor	w19, w26, w19, ror #13
	eor	v18.16b, v18.16b, v11.16b
	add	v9.4s, v14.4s, v9.4s
	add	v11.4s, v1.4s, v4.4s
	usra	v29.4s, v3.4s, #17
	shl	v14.4s, v0.4s, #7
	bit	v1.16b, v8.16b, v0.16b
	shl	v15.4s, v17.4s, #19
	eor	w26, w30, w11
	add	w2, w2, w26
	ror	w26, w14, #17
	and	w27, w27, w16
	add	v1.4s, v9.4s, v1.4s
	eor	w27, w27, w17
	add	w2, w2, w19
	ldp	w19, w30, [x5, #56]
	add	v25.4s, v25.4s, v10.4s
	add	v16.4s, v16.4s, v7.4s
	add	w4, w4, w19
	ror	w19, w16, #6
	eor	v29.16b, v29.16b, v13.16b
	usra	v14.4s, v0.4s, #25
	shl	v9.4s, v17.4s, #30
	usra	v9.4s, v17.4s, #2
	shl	v10.4s, v17.4s, #10
	add	w4, w4, w21
	add	w4, w4, w27
	eor	w27, w16, w16, ror #14
	usra	v15.4s, v17.4s, #13
	add	w17, w17, w30
	eor	w19, w19, w27, ror #11
	eor	v18.16b, v18.16b, v14.16b
	ldr	x27, [sp, #176]
	orr	w30, wzr, w27, ror #7
	add	v1.4s, v1.4s, v18.4s
	eor	w26, w26, w14, ror #19
	eor	w30, w30, w27, ror #18
	eor	w30, w30, w27, lsr #3
	shl	v18.4s, v3.4s, #14
	usra	v18.4s, v3.4s, #18
	ushr	v13.4s, v3.4s, #10
	usra	v10.4s, v17.4s, #22
	add	w4, w4, w19
	eor	v9.16b, v9.16b, v15.16b
	add	w19, w21, w30
	shl	v14.4s, v4.4s, #15
	eor	w21, w2, w24
	eor	v9.16b, v9.16b, v10.16b
	eor	v10.16b, v17.16b, v5.16b
	add	w19, w19, w6
	eor	w26, w26, w14, lsr #10
	add	v15.4s, v1.4s, v2.4s
	add	w12, w12, w4
	eor	v18.16b, v12.16b, v18.16b
	shl	v12.4s, v15.4s, #21
	bif	v2.16b, v5.16b, v10.16b
	add	v2.4s, v2.4s, v31.4s
	and	w28, w21, w28
	eor	w28, w28, w24
	ushr	v31.4s, v3.4s, #3
	eor	v18.16b, v18.16b, v31.16b
	add	v7.4s, v7.4s, v18.4s
	add	v2.4s, v2.4s, v9.4s
	shl	v18.4s, v2.4s, #19
	eor	w30, w12, w12, ror #14
	eor	v29.16b, v29.16b, v13.16b
	add	v21.4s, v21.4s, v29.4s
	shl	v29.4s, v15.4s, #26
	ldr	q31, [x3, #288]
	bsl	v10.16b, v2.16b, v17.16b
	add	v9.4s, v8.4s, v21.4s
	add	w19, w19, w26
	add	v1.4s, v10.4s, v1.4s
	usra	v12.4s, v15.4s, #11
	usra	v29.4s, v15.4s, #6
	shl	v10.4s, v15.4s, #7
	usra	v10.4s, v15.4s, #25
	eor	v29.16b, v29.16b, v12.16b
	eor	w26, w16, w1
	eor	v29.16b, v29.16b, v10.16b
	and	w26, w26, w12
	add	w4, w4, w28
	ror	w28, w12, #6
	eor	w26, w26, w1
	shl	v10.4s, v2.4s, #30
	ldr	q12, [x3, #304]
	add	v9.4s, v9.4s, v12.4s
	shl	v12.4s, v4.4s, #13
	shl	v13.4s, v21.4s, #15
	add	v31.4s, v11.4s, v31.4s
	usra	v10.4s, v2.4s, #2
	bit	v8.16b, v0.16b, v15.16b
	add	v31.4s, v31.4s, v8.4s
	add	v29.4s, v31.4s, v29.4s
	usra	v13.4s, v21.4s, #17
	shl	v31.4s, v21.4s, #13
	usra	v12.4s, v4.4s, #19
	usra	v14.4s, v4.4s, #17
	eor	w28, w28, w30, ror #11
	usra	v31.4s, v21.4s, #19
	add	w17, w17, w27
	add	w17, w17, w26
	add	w17, w17, w28
	usra	v18.4s, v2.4s, #13
	shl	v8.4s, v2.4s, #10
	ror	w26, w2, #2
	eor	w28, w2, w2, ror #9
	eor	w26, w26, w28, ror #13
	add	w4, w4, w26
	eor	w26, w4, w2
	eor	v18.16b, v10.16b, v18.16b
	and	w21, w26, w21
	add	v5.4s, v29.4s, v5.4s
	ushr	v10.4s, v21.4s, #10
	shl	v11.4s, v4.4s, #14
	eor	v31.16b, v13.16b, v31.16b
	eor	w21, w21, w2
	add	w21, w17, w21
	ushr	v13.4s, v4.4s, #10
	eor	v31.16b, v31.16b, v10.16b
	shl	v10.4s, v5.4s, #26
	ror	w28, w4, #2
	usra	v10.4s, v5.4s, #6
	eor	v12.16b, v14.16b, v12.16b
	shl	v14.4s, v5.4s, #21
	usra	v11.4s, v4.4s, #18
	eor	v12.16b, v12.16b, v13.16b
	usra	v14.4s, v5.4s, #11
	shl	v13.4s, v4.4s, #25
	usra	v8.4s, v2.4s, #22
	add	v6.4s, v6.4s, v12.4s
	add	v12.4s, v0.4s, v6.4s
	eor	v10.16b, v10.16b, v14.16b
	str	x25, [sp, #176]
	eor	w30, w4, w4, ror #9
	eor	v18.16b, v18.16b, v8.16b
	shl	v8.4s, v21.4s, #25
	eor	w28, w28, w30, ror #13
	shl	v14.4s, v5.4s, #7
	add	v1.4s, v1.4s, v18.4s
	add	w21, w21, w28
	eor	w28, w12, w16
	usra	v13.4s, v4.4s, #7
	eor	v18.16b, v13.16b, v11.16b
	shl	v11.4s, v21.4s, #14
	usra	v8.4s, v21.4s, #7
	add	w11, w11, w17
	and	w17, w28, w11
	usra	v14.4s, v5.4s, #25
	usra	v11.4s, v21.4s, #18
	shl	v13.4s, v1.4s, #19
	usra	v13.4s, v1.4s, #13
	eor	v10.16b, v10.16b, v14.16b
	bit	v0.16b, v15.16b, v5.16b
	ldr	x28, [sp, #200]
	orr	w30, wzr, w28, ror #7
	shl	v14.4s, v1.4s, #30
	eor	v8.16b, v8.16b, v11.16b
	eor	w30, w30, w28, ror #18
	eor	w17, w17, w16
	eor	w30, w30, w28, lsr #3
	usra	v14.4s, v1.4s, #2
	add	v0.4s, v9.4s, v0.4s
	add	v0.4s, v0.4s, v10.4s
	eor	v9.16b, v14.16b, v13.16b
	add	w27, w27, w30
	ror	w30, w8, #17
	shl	v10.4s, v1.4s, #10
	eor	w30, w30, w8, ror #19
	usra	v10.4s, v1.4s, #22
	ushr	v11.4s, v21.4s, #3
	add	v13.4s, v0.4s, v17.4s
	eor	v14.16b, v1.16b, v2.16b
	bif	v17.16b, v2.16b, v14.16b
	eor	v8.16b, v8.16b, v11.16b
	eor	w30, w30, w8, lsr #10
	add	w25, w27, w25
	add	w25, w25, w30
	add	v17.4s, v17.4s, v29.4s
	ldp	w27, w30, [x5, #64]
	add	w16, w16, w30
	add	w1, w1, w27
	ushr	v29.4s, v4.4s, #3
	shl	v11.4s, v13.4s, #26
	add	w1, w1, w28
	eor	v9.16b, v9.16b, v10.16b
	ror	w27, w11, #6
	eor	w30, w11, w12
	add	w1, w1, w17
	eor	w17, w11, w11, ror #14
	eor	w17, w27, w17, ror #11
	add	w1, w1, w17
	add	w17, w24, w1
	and	w24, w30, w17
	add	w16, w16, w7
	eor	w24, w24, w12
	ldr	q10, [x3, #320]
	add	v10.4s, v12.4s, v10.4s
	ror	w27, w17, #6
	eor	w30, w17, w17, ror #14
	eor	w27, w27, w30, ror #11
	add	v24.4s, v24.4s, v31.4s
	eor	w30, w21, w4
	add	v26.4s, v26.4s, v4.4s
	shl	v31.4s, v13.4s, #21
	eor	v18.16b, v18.16b, v29.16b
	add	v29.4s, v15.4s, v24.4s
	bit	v15.16b, v5.16b, v13.16b
	and	w26, w30, w26
	usra	v31.4s, v13.4s, #11
	usra	v11.4s, v13.4s, #6
	eor	v31.16b, v11.16b, v31.16b
	shl	v11.4s, v13.4s, #7
	add	v10.4s, v10.4s, v15.4s
	add	v17.4s, v17.4s, v9.4s
	shl	v9.4s, v6.4s, #13
	eor	w26, w26, w4
	add	v3.4s, v3.4s, v18.4s
	shl	v18.4s, v6.4s, #15
	add	w16, w16, w24
	usra	v11.4s, v13.4s, #25
	ldr	q12, [x3, #352]
	bsl	v14.16b, v17.16b, v1.16b
	add	v0.4s, v14.4s, v0.4s
	shl	v14.4s, v6.4s, #14
	shl	v15.4s, v6.4s, #25
	add	w16, w16, w27
	usra	v18.4s, v6.4s, #17
	eor	w24, w21, w21, ror #9
	ror	w27, w21, #2
	eor	w24, w27, w24, ror #13
	usra	v14.4s, v6.4s, #18
	eor	v31.16b, v31.16b, v11.16b
	add	v31.4s, v10.4s, v31.4s
	usra	v9.4s, v6.4s, #19
	ushr	v10.4s, v6.4s, #10
	usra	v15.4s, v6.4s, #7
	eor	v11.16b, v15.16b, v14.16b
	add	v4.4s, v4.4s, v8.4s
	add	w1, w1, w26
	orr	w26, wzr, w7, ror #7
	shl	v8.4s, v17.4s, #30
	usra	v8.4s, v17.4s, #2
	eor	w26, w26, w7, ror #18
	add	v2.4s, v31.4s, v2.4s
	shl	v14.4s, v24.4s, #13
	eor	v18.16b, v18.16b, v9.16b
	eor	v18.16b, v18.16b, v10.16b
	shl	v9.4s, v24.4s, #15
	usra	v9.4s, v24.4s, #17
	add	v18.4s, v19.4s, v18.4s
	orr	w27, wzr, w15, ror #7
	eor	w26, w26, w7, lsr #3
	shl	v19.4s, v17.4s, #19
	shl	v10.4s, v2.4s, #26
	eor	w27, w27, w15, ror #18
	shl	v15.4s, v2.4s, #21
	usra	v14.4s, v24.4s, #19
	add	w2, w2, w16
	usra	v19.4s, v17.4s, #13
	add	w26, w28, w26
	add	w26, w26, w0
	ror	w28, w19, #17
	eor	w28, w28, w19, ror #19
	eor	w28, w28, w19, lsr #10
	add	w26, w26, w28
	usra	v10.4s, v2.4s, #6
	add	w1, w1, w24
	eor	v19.16b, v8.16b, v19.16b
	add	v8.4s, v5.4s, v18.4s
	add	v8.4s, v8.4s, v12.4s
	shl	v12.4s, v2.4s, #7
	eor	v9.16b, v9.16b, v14.16b
	usra	v12.4s, v2.4s, #25
	eor	w24, w27, w15, lsr #3
	usra	v15.4s, v2.4s, #11
	add	w7, w7, w24
	ushr	v14.4s, v24.4s, #10
	add	v23.4s, v23.4s, v21.4s
	eor	v9.16b, v9.16b, v14.16b
	ushr	v14.4s, v6.4s, #3
	eor	v11.16b, v11.16b, v14.16b
	eor	v10.16b, v10.16b, v15.16b
	shl	v14.4s, v17.4s, #10
	eor	w24, w1, w21
	ldp	w27, w28, [x5, #72]
	add	w12, w12, w27
	bit	v5.16b, v13.16b, v2.16b
	usra	v14.4s, v17.4s, #22
	add	v22.4s, v22.4s, v6.4s
	eor	v19.16b, v19.16b, v14.16b
	and	w27, w24, w30
	shl	v14.4s, v24.4s, #14
	add	w12, w12, w15
	eor	w27, w27, w21
	ror	w30, w1, #2
	shl	v15.4s, v24.4s, #25
	usra	v15.4s, v24.4s, #7
	add	w16, w16, w27
	eor	w27, w1, w1, ror #9
	eor	w27, w30, w27, ror #13
	add	w16, w16, w27
	add	v0.4s, v0.4s, v19.4s
	ldr	q19, [x3, #336]
	add	v19.4s, v29.4s, v19.4s
	eor	w27, w17, w11
	and	w27, w27, w2
	ror	w30, w2, #6
	eor	v29.16b, v10.16b, v12.16b
	add	v5.4s, v19.4s, v5.4s
	add	v5.4s, v5.4s, v29.4s
	usra	v14.4s, v24.4s, #18
	eor	w27, w27, w11
	shl	v19.4s, v0.4s, #30
	shl	v29.4s, v18.4s, #15
	usra	v29.4s, v18.4s, #17
	eor	v10.16b, v15.16b, v14.16b
	shl	v12.4s, v0.4s, #19
	usra	v12.4s, v0.4s, #13
	ushr	v14.4s, v24.4s, #3
	add	w12, w12, w27
	eor	v10.16b, v10.16b, v14.16b
	eor	w27, w2, w2, ror #14
	eor	w27, w30, w27, ror #11
	add	v14.4s, v5.4s, v1.4s
	usra	v19.4s, v0.4s, #2
	eor	v19.16b, v19.16b, v12.16b
	shl	v12.4s, v0.4s, #10
	usra	v12.4s, v0.4s, #22
	shl	v15.4s, v18.4s, #13
	eor	v19.16b, v19.16b, v12.16b
	eor	w30, w16, w1
	and	w24, w30, w24
	eor	w24, w24, w1
	add	w11, w11, w28
	eor	v12.16b, v0.16b, v17.16b
	ror	w28, w26, #17
	add	w12, w12, w27
	orr	w27, wzr, w23, ror #7
	eor	w27, w27, w23, ror #18
	add	v16.4s, v16.4s, v9.4s
	add	v9.4s, v13.4s, v16.4s
	bit	v13.16b, v2.16b, v14.16b
	usra	v15.4s, v18.4s, #19
	eor	v29.16b, v29.16b, v15.16b
	eor	w28, w28, w26, ror #19
	add	w24, w12, w24
	bif	v1.16b, v17.16b, v12.16b
	shl	v15.4s, v14.4s, #26
	usra	v15.4s, v14.4s, #6
	add	w11, w11, w23
	add	v1.4s, v1.4s, v31.4s
	eor	w27, w27, w23, lsr #3
	add	w15, w15, w27
	add	v21.4s, v21.4s, v11.4s
	add	v31.4s, v8.4s, v13.4s
	add	v1.4s, v1.4s, v19.4s
	shl	v19.4s, v1.4s, #30
	add	w4, w4, w12
	eor	w12, w2, w17
	and	w12, w12, w4
	shl	v8.4s, v14.4s, #21
	usra	v8.4s, v14.4s, #11
	eor	v8.16b, v15.16b, v8.16b
	eor	w12, w12, w17
	add	w11, w11, w12
	shl	v11.4s, v1.4s, #10
	usra	v11.4s, v1.4s, #22
	shl	v13.4s, v18.4s, #25
	shl	v15.4s, v14.4s, #7
	bsl	v12.16b, v1.16b, v0.16b
	usra	v15.4s, v14.4s, #25
	add	v6.4s, v6.4s, v10.4s
	usra	v19.4s, v1.4s, #2
	ror	w12, w4, #6
	eor	w27, w4, w4, ror #14
	eor	w12, w12, w27, ror #11
	orr	w27, wzr, w10, ror #7
	eor	w27, w27, w10, ror #18
	eor	w27, w27, w10, lsr #3
	add	w23, w23, w27
	add	v5.4s, v12.4s, v5.4s
	shl	v10.4s, v1.4s, #19
	eor	v8.16b, v8.16b, v15.16b
	usra	v10.4s, v1.4s, #13
	eor	v19.16b, v19.16b, v10.16b
	add	w11, w11, w12
	add	w12, w23, w14
	ror	w23, w25, #17
	eor	w27, w28, w26, lsr #10
	eor	v19.16b, v19.16b, v11.16b
	eor	w23, w23, w25, ror #19
	eor	w23, w23, w25, lsr #10
	add	w7, w7, w9
	ror	w28, w16, #2
	add	w7, w7, w23
	shl	v10.4s, v16.4s, #13
	add	v31.4s, v31.4s, v8.4s
	add	w15, w15, w20
	add	w21, w21, w11
	eor	w23, w16, w16, ror #9
	eor	w23, w28, w23, ror #13
	add	v17.4s, v31.4s, v17.4s
	add	w23, w24, w23
	eor	w24, w23, w23, ror #9
	ushr	v8.4s, v18.4s, #10
	eor	v29.16b, v29.16b, v8.16b
	ror	w28, w23, #2
	eor	w24, w28, w24, ror #13
	shl	v8.4s, v16.4s, #15
	add	w15, w15, w27
	usra	v13.4s, v18.4s, #7
	usra	v8.4s, v16.4s, #17
	add	v20.4s, v20.4s, v29.4s
	usra	v10.4s, v16.4s, #19
	eor	v29.16b, v8.16b, v10.16b
	shl	v8.4s, v18.4s, #14
	usra	v8.4s, v18.4s, #18
	ror	w27, w7, #17
	shl	v10.4s, v17.4s, #21
	ushr	v11.4s, v16.4s, #10
	usra	v10.4s, v17.4s, #11
	eor	w27, w27, w7, ror #19
	add	v28.4s, v28.4s, v24.4s
	eor	v29.16b, v29.16b, v11.16b
	eor	w27, w27, w7, lsr #10
	add	w12, w12, w27
	ldp	w27, w28, [x5, #80]
	add	v30.4s, v30.4s, v16.4s
	ldr	q11, [x3, #368]
	shl	v12.4s, v17.4s, #26
	usra	v12.4s, v17.4s, #6
	eor	v8.16b, v13.16b, v8.16b
	add	v5.4s, v5.4s, v19.4s
	add	w17, w17, w27
	add	w17, w17, w10
	add	v19.4s, v2.4s, v20.4s
	bit	v2.16b, v14.16b, v17.16b
	shl	v13.4s, v5.4s, #30
	eor	v10.16b, v12.16b, v10.16b
	eor	w27, w23, w16
	and	w30, w27, w30
	eor	w30, w30, w16
	add	w11, w11, w30
	add	w11, w11, w24
	shl	v12.4s, v17.4s, #7
	usra	v12.4s, v17.4s, #25
	add	w24, w2, w28
	eor	v10.16b, v10.16b, v12.16b
	usra	v13.4s, v5.4s, #2
	ushr	v12.4s, v18.4s, #3
	ror	w28, w21, #6
	shl	v15.4s, v20.4s, #15
	usra	v15.4s, v20.4s, #17
	add	v9.4s, v9.4s, v11.4s
	shl	v11.4s, v20.4s, #13
	eor	w30, w21, w21, ror #14
	eor	w28, w28, w30, ror #11
	eor	w30, w4, w2
	and	w30, w30, w21
	add	v2.4s, v9.4s, v2.4s
	eor	w2, w30, w2
	add	w2, w17, w2
	add	w2, w2, w28
	add	w1, w1, w2
	ror	w17, w1, #6
	usra	v11.4s, v20.4s, #19
	shl	v9.4s, v16.4s, #25
	eor	w28, w21, w4
	and	w28, w28, w1
	eor	w30, w11, w23
	and	w27, w30, w27
	add	w24, w24, w13
	eor	v11.16b, v15.16b, v11.16b
	add	v2.4s, v2.4s, v10.4s
	eor	w28, w28, w4
	shl	v10.4s, v5.4s, #19
	add	w24, w24, w28
	eor	w28, w1, w1, ror #14
	eor	v8.16b, v8.16b, v12.16b
	usra	v10.4s, v5.4s, #13
	shl	v12.4s, v5.4s, #10
	add	v24.4s, v24.4s, v8.4s
	eor	v8.16b, v13.16b, v10.16b
	usra	v9.4s, v16.4s, #7
	eor	w17, w17, w28, ror #11
	usra	v12.4s, v5.4s, #22
	eor	v8.16b, v8.16b, v12.16b
	add	v10.4s, v2.4s, v0.4s
	add	w17, w24, w17
	eor	v12.16b, v5.16b, v1.16b
	ushr	v13.4s, v20.4s, #10
	bif	v0.16b, v1.16b, v12.16b
	shl	v15.4s, v16.4s, #14
	usra	v15.4s, v16.4s, #18
	orr	w24, wzr, w13, ror #7
	eor	v11.16b, v11.16b, v13.16b
	orr	w28, wzr, w22, ror #7
	add	v26.4s, v26.4s, v29.4s
	add	v0.4s, v0.4s, v31.4s
	ushr	v29.4s, v16.4s, #3
	shl	v31.4s, v10.4s, #21
	eor	v9.16b, v9.16b, v15.16b
	ldr	q13, [x3, #384]
	eor	w24, w24, w13, ror #18
	add	v23.4s, v23.4s, v11.4s
	eor	w27, w27, w23
	shl	v11.4s, v10.4s, #26
	add	w16, w16, w17
	shl	v15.4s, v20.4s, #14
	add	v0.4s, v0.4s, v8.4s
	shl	v8.4s, v0.4s, #19
	usra	v11.4s, v10.4s, #6
	eor	w28, w28, w22, ror #18
	add	w2, w2, w27
	eor	w27, w28, w22, lsr #3
	usra	v31.4s, v10.4s, #11
	eor	v31.16b, v11.16b, v31.16b
	shl	v11.4s, v10.4s, #7
	usra	v11.4s, v10.4s, #25
	eor	v31.16b, v31.16b, v11.16b
	add	w27, w13, w27
	add	w27, w27, w19
	eor	v29.16b, v9.16b, v29.16b
	eor	w13, w24, w13, lsr #3
	add	w10, w10, w13
	ror	w13, w12, #17
	shl	v9.4s, v0.4s, #30
	usra	v9.4s, v0.4s, #2
	bsl	v12.16b, v0.16b, v5.16b
	eor	w13, w13, w12, ror #19
	eor	w13, w13, w12, lsr #10
	usra	v8.4s, v0.4s, #13
	usra	v15.4s, v20.4s, #18
	ror	w24, w11, #2
	add	v19.4s, v19.4s, v13.4s
	add	v11.4s, v14.4s, v26.4s
	bit	v14.16b, v17.16b, v10.16b
	add	w13, w27, w13
	add	v2.4s, v12.4s, v2.4s
	add	v19.4s, v19.4s, v14.4s
	shl	v12.4s, v20.4s, #25
	shl	v13.4s, v0.4s, #10
	eor	w27, w11, w11, ror #9
	eor	w24, w24, w27, ror #13
	usra	v12.4s, v20.4s, #7
	eor	v12.16b, v12.16b, v15.16b
	add	w2, w2, w24
	usra	v13.4s, v0.4s, #22
	shl	v14.4s, v26.4s, #15
	eor	w24, w2, w11
	add	v19.4s, v19.4s, v31.4s
	add	v1.4s, v19.4s, v1.4s
	and	w27, w24, w30
	eor	w27, w27, w11
	shl	v31.4s, v1.4s, #21
	shl	v15.4s, v26.4s, #13
	usra	v15.4s, v26.4s, #19
	eor	v8.16b, v9.16b, v8.16b
	ldp	w28, w30, [x5, #88]
	add	w17, w17, w27
	ror	w27, w15, #17
	add	w10, w10, w8
	eor	v8.16b, v8.16b, v13.16b
	add	v25.4s, v25.4s, v20.4s
	add	w4, w4, w28
	add	v2.4s, v2.4s, v8.4s
	add	v7.4s, v7.4s, v26.4s
	shl	v8.4s, v1.4s, #26
	eor	w27, w27, w15, ror #19
	shl	v9.4s, v26.4s, #25
	ldr	q13, [x3, #400]
	add	v11.4s, v11.4s, v13.4s
	usra	v31.4s, v1.4s, #11
	ushr	v13.4s, v20.4s, #3
	eor	w27, w27, w15, lsr #10
	add	w10, w10, w27
	eor	w27, w2, w2, ror #9
	add	v27.4s, v27.4s, v18.4s
	usra	v9.4s, v26.4s, #7
	usra	v8.4s, v1.4s, #6
	usra	v14.4s, v26.4s, #17
	eor	v31.16b, v8.16b, v31.16b
	shl	v8.4s, v1.4s, #7
	eor	v12.16b, v12.16b, v13.16b
	shl	v13.4s, v2.4s, #19
	eor	v14.16b, v14.16b, v15.16b
	usra	v8.4s, v1.4s, #25
	eor	v31.16b, v31.16b, v8.16b
	shl	v8.4s, v26.4s, #14
	usra	v8.4s, v26.4s, #18
	add	v18.4s, v18.4s, v29.4s
	add	w28, w21, w30
	eor	v29.16b, v9.16b, v8.16b
	add	w4, w4, w22
	add	v8.4s, v17.4s, v23.4s
	shl	v9.4s, v23.4s, #15
	shl	v15.4s, v2.4s, #30
	ror	w30, w2, #2
	usra	v15.4s, v2.4s, #2
	usra	v13.4s, v2.4s, #13
	eor	v13.16b, v15.16b, v13.16b
	bit	v17.16b, v10.16b, v1.16b
	eor	w27, w30, w27, ror #13
	add	v17.4s, v11.4s, v17.4s
	ushr	v11.4s, v26.4s, #3
	add	v17.4s, v17.4s, v31.4s
	eor	v29.16b, v29.16b, v11.16b
	add	w17, w17, w27
	eor	w27, w17, w2
	usra	v9.4s, v23.4s, #17
	shl	v31.4s, v2.4s, #10
	eor	w30, w1, w21
	and	w30, w30, w16
	eor	w21, w30, w21
	add	w4, w4, w21
	eor	v11.16b, v2.16b, v0.16b
	usra	v31.4s, v2.4s, #22
	eor	v31.16b, v13.16b, v31.16b
	ushr	v13.4s, v26.4s, #10
	eor	v13.16b, v14.16b, v13.16b
	eor	w21, w16, w16, ror #14
	ror	w30, w16, #6
	eor	w21, w30, w21, ror #11
	eor	w30, w17, w17, ror #9
	add	v14.4s, v17.4s, v5.4s
	shl	v15.4s, v14.4s, #26
	bif	v5.16b, v0.16b, v11.16b
	add	v16.4s, v16.4s, v12.4s
	add	v20.4s, v20.4s, v29.4s
	add	w4, w4, w21
	ror	w21, w17, #2
	shl	v29.4s, v14.4s, #21
	add	v5.4s, v5.4s, v19.4s
	and	w24, w27, w24
	usra	v15.4s, v14.4s, #6
	eor	w24, w24, w2
	usra	v29.4s, v14.4s, #11
	shl	v19.4s, v23.4s, #13
	add	v22.4s, v22.4s, v13.4s
	shl	v12.4s, v14.4s, #7
	usra	v19.4s, v23.4s, #19
	eor	v19.16b, v9.16b, v19.16b
	ldr	q9, [x3, #416]
	add	v5.4s, v5.4s, v31.4s
	shl	v31.4s, v5.4s, #30
	add	v8.4s, v8.4s, v9.4s
	eor	w21, w21, w30, ror #13
	add	w23, w23, w4
	add	v9.4s, v10.4s, v22.4s
	bit	v10.16b, v1.16b, v14.16b
	add	w4, w4, w24
	add	w4, w4, w21
	eor	v29.16b, v15.16b, v29.16b
	shl	v13.4s, v22.4s, #13
	eor	w21, w16, w1
	usra	v12.4s, v14.4s, #25
	shl	v15.4s, v23.4s, #14
	add	w24, w28, w6
	ror	w28, w23, #6
	add	v8.4s, v8.4s, v10.4s
	eor	v29.16b, v29.16b, v12.16b
	add	v29.4s, v8.4s, v29.4s
	add	v0.4s, v29.4s, v0.4s
	and	w21, w21, w23
	ldr	q8, [x3, #432]
	bsl	v11.16b, v5.16b, v2.16b
	eor	w30, w23, w23, ror #14
	usra	v15.4s, v23.4s, #18
	ushr	v10.4s, v23.4s, #10
	eor	v19.16b, v19.16b, v10.16b
	shl	v10.4s, v23.4s, #25
	usra	v10.4s, v23.4s, #7
	add	v19.4s, v28.4s, v19.4s
	shl	v28.4s, v5.4s, #10
	add	v17.4s, v11.4s, v17.4s
	shl	v11.4s, v22.4s, #15
	eor	w28, w28, w30, ror #11
	shl	v12.4s, v0.4s, #21
	eor	v10.16b, v10.16b, v15.16b
	usra	v28.4s, v5.4s, #22
	eor	w21, w21, w1
	eor	w30, w4, w17
	shl	v15.4s, v5.4s, #19
	add	w21, w24, w21
	add	w21, w21, w28
	add	w11, w11, w21
	str	x26, [sp, #184]
	usra	v31.4s, v5.4s, #2
	ror	w24, w10, #17
	and	w27, w30, w27
	orr	w28, wzr, w6, ror #7
	add	v8.4s, v9.4s, v8.4s
	usra	v13.4s, v22.4s, #19
	eor	w27, w27, w17
	usra	v15.4s, v5.4s, #13
	eor	w24, w24, w10, ror #19
	eor	w24, w24, w10, lsr #10
	add	w21, w21, w27
	eor	v31.16b, v31.16b, v15.16b
	eor	w27, w28, w6, ror #18
	usra	v11.4s, v22.4s, #17
	eor	v9.16b, v11.16b, v13.16b
	add	v11.4s, v1.4s, v19.4s
	bit	v1.16b, v14.16b, v0.16b
	ushr	v13.4s, v22.4s, #10
	ldr	x28, [sp, #176]
	shl	v15.4s, v0.4s, #7
	eor	w27, w27, w6, lsr #3
	eor	v28.16b, v31.16b, v28.16b
	usra	v12.4s, v0.4s, #11
	add	v17.4s, v17.4s, v28.4s
	shl	v28.4s, v22.4s, #25
	add	w22, w22, w27
	add	w22, w22, w25
	eor	w27, w4, w4, ror #9
	usra	v15.4s, v0.4s, #25
	shl	v31.4s, v0.4s, #26
	eor	v9.16b, v9.16b, v13.16b
	add	v27.4s, v27.4s, v9.4s
	add	w22, w22, w24
	ror	w24, w4, #2
	eor	w24, w24, w27, ror #13
	orr	w27, wzr, w28, ror #7
	eor	w27, w27, w28, ror #18
	usra	v31.4s, v0.4s, #6
	eor	v31.16b, v31.16b, v12.16b
	eor	w27, w27, w28, lsr #3
	add	w6, w6, w27
	add	w6, w6, w26
	shl	v9.4s, v17.4s, #19
	shl	v12.4s, v22.4s, #14
	shl	v13.4s, v17.4s, #30
	usra	v13.4s, v17.4s, #2
	usra	v9.4s, v17.4s, #13
	eor	v9.16b, v13.16b, v9.16b
	eor	w26, w23, w16
	and	w26, w26, w11
	add	v1.4s, v8.4s, v1.4s
	add	w21, w21, w24
	ldp	w24, w27, [x5, #96]
	shl	v8.4s, v17.4s, #10
	eor	v31.16b, v31.16b, v15.16b
	add	v1.4s, v1.4s, v31.4s
	add	w27, w16, w27
	eor	w16, w26, w16
	ror	w26, w11, #6
	add	w1, w1, w24
	add	w1, w1, w28
	add	w1, w1, w16
	eor	w16, w11, w11, ror #14
	eor	w16, w26, w16, ror #11
	usra	v28.4s, v22.4s, #7
	add	w1, w1, w16
	orr	w16, wzr, w0, ror #7
	usra	v8.4s, v17.4s, #22
	usra	v12.4s, v22.4s, #18
	eor	v28.16b, v28.16b, v12.16b
	add	w2, w2, w1
	ror	w24, w13, #17
	eor	w24, w24, w13, ror #19
	eor	w26, w21, w21, ror #9
	eor	w16, w16, w0, ror #18
	eor	w16, w16, w0, lsr #3
	add	v31.4s, v1.4s, v2.4s
	shl	v12.4s, v31.4s, #21
	eor	v8.16b, v9.16b, v8.16b
	add	w27, w27, w0
	eor	v9.16b, v17.16b, v5.16b
	shl	v13.4s, v31.4s, #26
	add	w16, w28, w16
	usra	v13.4s, v31.4s, #6
	bif	v2.16b, v5.16b, v9.16b
	add	v2.4s, v2.4s, v29.4s
	ushr	v29.4s, v22.4s, #3
	usra	v12.4s, v31.4s, #11
	eor	v12.16b, v13.16b, v12.16b
	eor	w28, w11, w23
	ldr	q13, [x3, #448]
	and	w28, w28, w2
	eor	w28, w28, w23
	add	w27, w27, w28
	add	v15.4s, v14.4s, v27.4s
	add	v11.4s, v11.4s, v13.4s
	shl	v13.4s, v31.4s, #7
	bit	v14.16b, v0.16b, v31.16b
	add	v11.4s, v11.4s, v14.4s
	shl	v14.4s, v19.4s, #15
	usra	v13.4s, v31.4s, #25
	eor	v12.16b, v12.16b, v13.16b
	add	v2.4s, v2.4s, v8.4s
	bsl	v9.16b, v2.16b, v17.16b
	add	v8.4s, v11.4s, v12.4s
	orr	w28, wzr, w9, ror #7
	eor	w24, w24, w13, lsr #10
	eor	w28, w28, w9, ror #18
	eor	v28.16b, v28.16b, v29.16b
	ushr	v29.4s, v23.4s, #3
	shl	v11.4s, v19.4s, #13
	eor	w28, w28, w9, lsr #3
	add	w6, w6, w24
	add	w0, w0, w28
	shl	v12.4s, v2.4s, #10
	add	v28.4s, v23.4s, v28.4s
	add	v1.4s, v9.4s, v1.4s
	shl	v9.4s, v19.4s, #14
	eor	w24, w21, w4
	and	w28, w24, w30
	shl	v13.4s, v2.4s, #19
	usra	v9.4s, v19.4s, #18
	ror	w30, w21, #2
	add	v5.4s, v8.4s, v5.4s
	usra	v11.4s, v19.4s, #19
	eor	w28, w28, w4
	usra	v14.4s, v19.4s, #17
	eor	v29.16b, v10.16b, v29.16b
	add	w0, w0, w15
	add	w1, w1, w28
	ror	w28, w6, #17
	eor	w26, w30, w26, ror #13
	shl	v10.4s, v19.4s, #25
	usra	v10.4s, v19.4s, #7
	add	w1, w1, w26
	usra	v13.4s, v2.4s, #13
	eor	w26, w2, w2, ror #14
	eor	v11.16b, v14.16b, v11.16b
	add	v26.4s, v26.4s, v29.4s
	ror	w30, w2, #6
	eor	w28, w28, w6, ror #19
	shl	v29.4s, v2.4s, #30
	eor	w26, w30, w26, ror #11
	add	w26, w27, w26
	ror	w27, w22, #17
	eor	w27, w27, w22, ror #19
	eor	w27, w27, w22, lsr #10
	add	w16, w16, w7
	ushr	v14.4s, v19.4s, #10
	eor	v11.16b, v11.16b, v14.16b
	add	v30.4s, v30.4s, v11.4s
	eor	w28, w28, w6, lsr #10
	add	w0, w0, w28
	add	w16, w16, w27
	eor	w27, w1, w1, ror #9
	usra	v12.4s, v2.4s, #22
	usra	v29.4s, v2.4s, #2
	add	w17, w17, w26
	eor	v29.16b, v29.16b, v13.16b
	shl	v11.4s, v5.4s, #21
	eor	w28, w1, w21
	and	w24, w28, w24
	add	v13.4s, v0.4s, v30.4s
	ror	w30, w1, #2
	bit	v0.16b, v31.16b, v5.16b
	eor	v9.16b, v10.16b, v9.16b
	eor	w24, w24, w21
	usra	v11.4s, v5.4s, #11
	eor	w27, w30, w27, ror #13
	add	w24, w26, w24
	ldr	q10, [x3, #464]
	ldp	w26, w30, [x5, #104]
	add	w24, w24, w27
	eor	w27, w2, w11
	and	w27, w27, w17
	ushr	v14.4s, v27.4s, #10
	add	w23, w23, w26
	eor	w26, w27, w11
	eor	v29.16b, v29.16b, v12.16b
	add	v1.4s, v1.4s, v29.4s
	add	v3.4s, v3.4s, v23.4s
	add	v23.4s, v15.4s, v10.4s
	shl	v29.4s, v27.4s, #13
	usra	v29.4s, v27.4s, #19
	ror	w27, w17, #6
	shl	v10.4s, v27.4s, #15
	add	w23, w23, w9
	add	v0.4s, v23.4s, v0.4s
	add	w11, w11, w30
	shl	v23.4s, v5.4s, #26
	usra	v23.4s, v5.4s, #6
	shl	v12.4s, v27.4s, #14
	usra	v10.4s, v27.4s, #17
	shl	v15.4s, v1.4s, #19
	eor	v29.16b, v10.16b, v29.16b
	add	v21.4s, v21.4s, v19.4s
	shl	v10.4s, v5.4s, #7
	eor	v23.16b, v23.16b, v11.16b
	eor	w30, w17, w17, ror #14
	add	w23, w23, w26
	eor	w26, w27, w30, ror #11
	orr	w27, wzr, w20, ror #7
	eor	w27, w27, w20, ror #18
	usra	v15.4s, v1.4s, #13
	usra	v10.4s, v5.4s, #25
	add	w23, w23, w26
	shl	v11.4s, v27.4s, #25
	usra	v11.4s, v27.4s, #7
	eor	v23.16b, v23.16b, v10.16b
	add	w4, w4, w23
	usra	v12.4s, v27.4s, #18
	eor	v29.16b, v29.16b, v14.16b
	eor	v10.16b, v1.16b, v2.16b
	ldr	q14, [x3, #480]
	add	v0.4s, v0.4s, v23.4s
	add	v23.4s, v13.4s, v14.4s
	add	v13.4s, v0.4s, v17.4s
	bif	v17.16b, v2.16b, v10.16b
	shl	v14.4s, v1.4s, #30
	add	v17.4s, v17.4s, v8.4s
	shl	v8.4s, v1.4s, #10
	usra	v8.4s, v1.4s, #22
	eor	w26, w27, w20, lsr #3
	add	v25.4s, v25.4s, v29.4s
	usra	v14.4s, v1.4s, #2
	add	v29.4s, v31.4s, v25.4s
	bit	v31.16b, v5.16b, v13.16b
	add	v23.4s, v23.4s, v31.4s
	orr	w27, wzr, w14, ror #7
	eor	w27, w27, w14, ror #18
	eor	w30, w17, w2
	eor	w27, w27, w14, lsr #3
	and	w30, w30, w4
	eor	w30, w30, w2
	eor	v31.16b, v14.16b, v15.16b
	ushr	v14.4s, v19.4s, #3
	eor	v9.16b, v9.16b, v14.16b
	add	w11, w11, w20
	add	w9, w9, w26
	shl	v14.4s, v30.4s, #13
	shl	v15.4s, v30.4s, #14
	add	w20, w20, w27
	ror	w26, w4, #6
	eor	v31.16b, v31.16b, v8.16b
	eor	w27, w4, w4, ror #14
	add	w11, w11, w30
	eor	w26, w26, w27, ror #11
	add	w9, w9, w12
	add	v17.4s, v17.4s, v31.4s
	bsl	v10.16b, v17.16b, v1.16b
	eor	w27, w24, w1
	eor	v31.16b, v11.16b, v12.16b
	ushr	v8.4s, v27.4s, #3
	usra	v15.4s, v30.4s, #18
	eor	w30, w24, w24, ror #9
	shl	v11.4s, v13.4s, #26
	usra	v11.4s, v13.4s, #6
	shl	v12.4s, v13.4s, #21
	add	w11, w11, w26
	usra	v12.4s, v13.4s, #11
	ror	w26, w24, #2
	eor	w26, w26, w30, ror #13
	add	v0.4s, v10.4s, v0.4s
	add	v4.4s, v4.4s, v22.4s
	shl	v10.4s, v13.4s, #7
	usra	v10.4s, v13.4s, #25
	eor	v31.16b, v31.16b, v8.16b
	eor	v8.16b, v11.16b, v12.16b
	add	w21, w21, w11
	ror	w30, w16, #17
	shl	v11.4s, v30.4s, #15
	shl	v12.4s, v30.4s, #25
	add	v22.4s, v22.4s, v9.4s
	usra	v14.4s, v30.4s, #19
	shl	v9.4s, v17.4s, #19
	and	w28, w27, w28
	usra	v11.4s, v30.4s, #17
	eor	v11.16b, v11.16b, v14.16b
	ushr	v14.4s, v30.4s, #10
	eor	v11.16b, v11.16b, v14.16b
	eor	w28, w28, w1
	shl	v14.4s, v17.4s, #30
	add	w23, w23, w28
	usra	v9.4s, v17.4s, #13
	add	w23, w23, w26
	eor	w26, w23, w24
	and	w27, w26, w27
	eor	w28, w23, w23, ror #9
	eor	w27, w27, w24
	eor	w30, w30, w16, ror #19
	eor	v8.16b, v8.16b, v10.16b
	add	v23.4s, v23.4s, v8.4s
	ldr	q8, [x3, #496]
	add	v29.4s, v29.4s, v8.4s
	usra	v12.4s, v30.4s, #7
	eor	w30, w30, w16, lsr #10
	add	w9, w9, w30
	add	v7.4s, v7.4s, v11.4s
	shl	v8.4s, v17.4s, #10
	ror	w30, w23, #2
	add	w11, w11, w27
	eor	w27, w30, w28, ror #13
	add	v2.4s, v23.4s, v2.4s
	ldp	w28, w30, [x5, #112]
	add	v19.4s, v19.4s, v31.4s
	add	w2, w2, w28
	shl	v31.4s, v25.4s, #13
	usra	v14.4s, v17.4s, #2
	ushr	v10.4s, v30.4s, #3
	eor	w28, w4, w17
	add	w2, w2, w14
	and	w28, w28, w21
	add	w30, w17, w30
	eor	v9.16b, v14.16b, v9.16b
	add	w30, w30, w8
	shl	v11.4s, v2.4s, #26
	shl	v14.4s, v2.4s, #21
	usra	v14.4s, v2.4s, #11
	usra	v8.4s, v17.4s, #22
	usra	v11.4s, v2.4s, #6
	eor	v8.16b, v9.16b, v8.16b
	add	v9.4s, v5.4s, v7.4s
	eor	w17, w28, w17
	eor	v12.16b, v12.16b, v15.16b
	usra	v31.4s, v25.4s, #19
	add	w2, w2, w17
	shl	v15.4s, v25.4s, #15
	eor	w17, w21, w21, ror #14
	usra	v15.4s, v25.4s, #17
	bit	v5.16b, v13.16b, v2.16b
	eor	v31.16b, v15.16b, v31.16b
	shl	v15.4s, v2.4s, #7
	add	w20, w20, w10
	eor	v11.16b, v11.16b, v14.16b
	usra	v15.4s, v2.4s, #25
	eor	v11.16b, v11.16b, v15.16b
	add	v0.4s, v0.4s, v8.4s
	ushr	v8.4s, v25.4s, #10
	shl	v14.4s, v25.4s, #14
	usra	v14.4s, v25.4s, #18
	add	v5.4s, v29.4s, v5.4s
	ldr	q29, [x3, #512]
	eor	v31.16b, v31.16b, v8.16b
	add	v29.4s, v9.4s, v29.4s
	shl	v8.4s, v0.4s, #19
	ror	w28, w21, #6
	eor	w17, w28, w17, ror #11
	add	w2, w2, w17
	eor	v9.16b, v0.16b, v17.16b
	orr	w17, wzr, w8, ror #7
	ror	w28, w0, #17
	usra	v8.4s, v0.4s, #13
	eor	w28, w28, w0, ror #19
	add	v3.4s, v3.4s, v31.4s
	shl	v31.4s, v0.4s, #30
	usra	v31.4s, v0.4s, #2
	shl	v15.4s, v0.4s, #10
	eor	v31.16b, v31.16b, v8.16b
	add	w11, w11, w27
	add	v5.4s, v5.4s, v11.4s
	shl	v8.4s, v25.4s, #25
	usra	v8.4s, v25.4s, #7
	eor	w27, w28, w0, lsr #10
	eor	v8.16b, v8.16b, v14.16b
	eor	w17, w17, w8, ror #18
	add	v11.4s, v5.4s, v1.4s
	bif	v1.16b, v17.16b, v9.16b
	eor	w17, w17, w8, lsr #3
	add	w20, w20, w27
	usra	v15.4s, v0.4s, #22
	eor	v31.16b, v31.16b, v15.16b
	add	v1.4s, v1.4s, v23.4s
	shl	v23.4s, v7.4s, #13
	add	w14, w14, w17
	add	v1.4s, v1.4s, v31.4s
	shl	v31.4s, v11.4s, #26
	add	w1, w1, w2
	eor	w17, w21, w4
	ror	w27, w11, #2
	shl	v14.4s, v11.4s, #21
	eor	w28, w11, w11, ror #9
	and	w17, w17, w1
	eor	w17, w17, w4
	eor	w27, w27, w28, ror #13
	eor	w28, w11, w23
	and	w26, w28, w26
	usra	v31.4s, v11.4s, #6
	eor	w26, w26, w23
	add	w17, w30, w17
	ushr	v15.4s, v25.4s, #3
	eor	v8.16b, v8.16b, v15.16b
	eor	v10.16b, v12.16b, v10.16b
	add	w14, w14, w13
	shl	v12.4s, v7.4s, #15
	add	w2, w2, w26
	add	w2, w2, w27
	eor	w26, w1, w1, ror #14
	add	v15.4s, v13.4s, v3.4s
	eor	w27, w2, w11
	usra	v14.4s, v11.4s, #11
	bit	v13.16b, v2.16b, v11.16b
	ror	w30, w1, #6
	eor	w26, w30, w26, ror #11
	usra	v12.4s, v7.4s, #17
	add	v6.4s, v6.4s, v27.4s
	ror	w30, w9, #17
	eor	w30, w30, w9, ror #19
	add	v27.4s, v27.4s, v10.4s
	eor	v31.16b, v31.16b, v14.16b
	add	w17, w17, w26
	add	w24, w24, w17
	and	w26, w27, w28
	ror	w28, w20, #17
	shl	v10.4s, v11.4s, #7
	eor	w28, w28, w20, ror #19
	usra	v10.4s, v11.4s, #25
	eor	w28, w28, w20, lsr #10
	eor	w26, w26, w11
	add	w17, w17, w26
	shl	v14.4s, v7.4s, #25
	bsl	v9.16b, v1.16b, v0.16b
	add	v5.4s, v9.4s, v5.4s
	usra	v14.4s, v7.4s, #7
	add	v29.4s, v29.4s, v13.4s
	shl	v9.4s, v1.4s, #30
	shl	v13.4s, v7.4s, #14
	eor	v31.16b, v31.16b, v10.16b
	add	v29.4s, v29.4s, v31.4s
	usra	v13.4s, v7.4s, #18
	eor	v31.16b, v14.16b, v13.16b
	usra	v23.4s, v7.4s, #19
	shl	v10.4s, v1.4s, #19
	usra	v10.4s, v1.4s, #13
	orr	w26, wzr, w19, ror #7
	eor	w26, w26, w19, ror #18
	ushr	v13.4s, v7.4s, #3
	eor	w30, w30, w9, lsr #10
	add	w14, w14, w30
	eor	v31.16b, v31.16b, v13.16b
	add	v18.4s, v18.4s, v25.4s
	add	v17.4s, v29.4s, v17.4s
	ushr	v13.4s, v7.4s, #10
	eor	w26, w26, w19, lsr #3
	add	w8, w8, w26
	add	w8, w8, w22
	eor	w26, w1, w21
	eor	v23.16b, v12.16b, v23.16b
	eor	v23.16b, v23.16b, v13.16b
	add	w8, w8, w28
	and	w26, w26, w24
	usra	v9.4s, v1.4s, #2
	ldp	w28, w30, [x5, #120]
	shl	v12.4s, v17.4s, #21
	add	w4, w4, w28
	add	v4.4s, v4.4s, v23.4s
	add	v23.4s, v2.4s, v4.4s
	bit	v2.16b, v11.16b, v17.16b
	add	v16.4s, v16.4s, v7.4s
	shl	v13.4s, v3.4s, #13
	shl	v14.4s, v1.4s, #10
	eor	v9.16b, v9.16b, v10.16b
	usra	v12.4s, v17.4s, #11
	shl	v10.4s, v17.4s, #7
	usra	v13.4s, v3.4s, #19
	usra	v10.4s, v17.4s, #25
	add	w28, w21, w30
	eor	w21, w26, w21
	usra	v14.4s, v1.4s, #22
	eor	v9.16b, v9.16b, v14.16b
	shl	v14.4s, v3.4s, #15
	add	w4, w4, w19
	ror	w26, w24, #6
	add	v5.4s, v5.4s, v9.4s
	add	w4, w4, w21
	usra	v14.4s, v3.4s, #17
	eor	w21, w24, w24, ror #14
	ldr	q9, [x3, #528]
	eor	w21, w26, w21, ror #11
	orr	w26, wzr, w25, ror #7
	add	v9.4s, v15.4s, v9.4s
	add	v2.4s, v9.4s, v2.4s
	shl	v9.4s, v17.4s, #26
	usra	v9.4s, v17.4s, #6
	eor	w26, w26, w25, ror #18
	eor	w30, w2, w2, ror #9
	ushr	v15.4s, v3.4s, #10
	add	v25.4s, v25.4s, v31.4s
	eor	v31.16b, v9.16b, v12.16b
	eor	v9.16b, v14.16b, v13.16b
	eor	v31.16b, v31.16b, v10.16b
	add	w4, w4, w21
	ldr	q10, [x3, #544]
	add	v23.4s, v23.4s, v10.4s
	add	w21, w28, w25
	shl	v10.4s, v3.4s, #25
	shl	v12.4s, v5.4s, #19
	shl	v13.4s, v3.4s, #14
	shl	v14.4s, v5.4s, #30
	ror	w28, w2, #2
	eor	w26, w26, w25, lsr #3
	eor	w28, w28, w30, ror #13
	add	w17, w17, w28
	usra	v14.4s, v5.4s, #2
	usra	v13.4s, v3.4s, #18
	eor	w28, w17, w2
	add	w19, w19, w26
	usra	v12.4s, v5.4s, #13
	ror	w26, w17, #2
	add	v2.4s, v2.4s, v31.4s
	eor	w30, w17, w17, ror #9
	add	v24.4s, v24.4s, v30.4s
	eor	v31.16b, v14.16b, v12.16b
	and	w27, w28, w27
	add	v12.4s, v2.4s, v0.4s
	eor	v14.16b, v5.16b, v1.16b
	usra	v10.4s, v3.4s, #7
	eor	w27, w27, w2
	eor	w26, w26, w30, ror #13
	add	v30.4s, v30.4s, v8.4s
	eor	v8.16b, v9.16b, v15.16b
	add	v21.4s, v21.4s, v8.4s
	shl	v8.4s, v4.4s, #15
	shl	v9.4s, v12.4s, #26
	eor	w30, w24, w1
	eor	v10.16b, v10.16b, v13.16b
	usra	v8.4s, v4.4s, #17
	shl	v13.4s, v4.4s, #13
	shl	v15.4s, v12.4s, #21
	add	w23, w23, w4
	and	w30, w30, w23
	eor	w30, w30, w1
	usra	v13.4s, v4.4s, #19
	usra	v9.4s, v12.4s, #6
	add	w4, w4, w27
	usra	v15.4s, v12.4s, #11
	add	w21, w21, w30
	add	w4, w4, w26
	str	x16, [sp, #176]
	eor	v9.16b, v9.16b, v15.16b
	ldr	x26, [sp, #184]
	orr	w27, wzr, w26, ror #7
	add	v15.4s, v11.4s, v21.4s
	eor	w27, w27, w26, ror #18
	eor	w30, w23, w23, ror #14
	eor	v8.16b, v8.16b, v13.16b
	bif	v0.16b, v1.16b, v14.16b
	shl	v13.4s, v5.4s, #10
	eor	w27, w27, w26, lsr #3
	usra	v13.4s, v5.4s, #22
	add	w25, w25, w27
	eor	v31.16b, v31.16b, v13.16b
	shl	v13.4s, v12.4s, #7
	usra	v13.4s, v12.4s, #25
	ror	w27, w23, #6
	add	v0.4s, v0.4s, v29.4s
	add	v0.4s, v0.4s, v31.4s
	shl	v29.4s, v0.4s, #30
	eor	w27, w27, w30, ror #11
	add	w21, w21, w27
	ldp	w27, w30, [x5, #128]
	bit	v11.16b, v17.16b, v12.16b
	add	w1, w1, w27
	eor	w27, w23, w24
	ushr	v31.4s, v4.4s, #10
	usra	v29.4s, v0.4s, #2
	eor	v9.16b, v9.16b, v13.16b
	add	v23.4s, v23.4s, v11.4s
	add	v23.4s, v23.4s, v9.4s
	add	w16, w25, w16
	eor	v31.16b, v8.16b, v31.16b
	add	w11, w11, w21
	and	w25, w27, w11
	shl	v8.4s, v0.4s, #19
	ror	w27, w14, #17
	ushr	v9.4s, v3.4s, #3
	shl	v11.4s, v0.4s, #10
	add	w1, w1, w26
	eor	w25, w25, w24
	shl	v13.4s, v21.4s, #13
	add	w1, w1, w25
	eor	v9.16b, v10.16b, v9.16b
	bsl	v14.16b, v0.16b, v5.16b
	add	v2.4s, v14.4s, v2.4s
	shl	v10.4s, v4.4s, #25
	add	v1.4s, v23.4s, v1.4s
	add	w24, w24, w30
	usra	v8.4s, v0.4s, #13
	eor	w25, w4, w17
	and	w28, w25, w28
	eor	w28, w28, w17
	add	w21, w21, w28
	usra	v11.4s, v0.4s, #22
	eor	w27, w27, w14, ror #19
	shl	v14.4s, v1.4s, #26
	add	w19, w19, w6
	usra	v10.4s, v4.4s, #7
	eor	v29.16b, v29.16b, v8.16b
	eor	w27, w27, w14, lsr #10
	usra	v13.4s, v21.4s, #19
	shl	v8.4s, v4.4s, #14
	add	v6.4s, v6.4s, v31.4s
	add	v7.4s, v7.4s, v9.4s
	usra	v8.4s, v4.4s, #18
	eor	v31.16b, v10.16b, v8.16b
	shl	v8.4s, v21.4s, #15
	usra	v8.4s, v21.4s, #17
	usra	v14.4s, v1.4s, #6
	shl	v9.4s, v1.4s, #7
	eor	w28, w11, w11, ror #14
	eor	v29.16b, v29.16b, v11.16b
	ror	w30, w11, #6
	eor	w28, w30, w28, ror #11
	add	w1, w1, w28
	orr	w28, wzr, w7, ror #7
	eor	w28, w28, w7, ror #18
	eor	w28, w28, w7, lsr #3
	shl	v10.4s, v21.4s, #25
	add	w19, w19, w27
	shl	v11.4s, v1.4s, #21
	eor	v8.16b, v8.16b, v13.16b
	usra	v11.4s, v1.4s, #11
	usra	v9.4s, v1.4s, #25
	add	v13.4s, v17.4s, v6.4s
	eor	v11.16b, v14.16b, v11.16b
	add	v2.4s, v2.4s, v29.4s
	shl	v29.4s, v2.4s, #30
	eor	v9.16b, v11.16b, v9.16b
	ldr	q11, [x3, #560]
	ushr	v14.4s, v4.4s, #3
	eor	v31.16b, v31.16b, v14.16b
	add	v31.4s, v3.4s, v31.4s
	bit	v17.16b, v12.16b, v1.16b
	ushr	v14.4s, v21.4s, #10
	add	v11.4s, v15.4s, v11.4s
	add	v17.4s, v11.4s, v17.4s
	usra	v29.4s, v2.4s, #2
	ror	w27, w4, #2
	add	w24, w24, w7
	eor	w30, w4, w4, ror #9
	add	w26, w26, w28
	eor	w27, w27, w30, ror #13
	add	w21, w21, w27
	shl	v11.4s, v2.4s, #10
	usra	v11.4s, v2.4s, #22
	add	v3.4s, v20.4s, v3.4s
	add	w26, w26, w0
	add	w2, w2, w1
	shl	v20.4s, v21.4s, #14
	add	v26.4s, v26.4s, v4.4s
	eor	v8.16b, v8.16b, v14.16b
	add	v17.4s, v17.4s, v9.4s
	ldr	q9, [x3, #576]
	add	v24.4s, v24.4s, v8.4s
	shl	v8.4s, v2.4s, #19
	usra	v10.4s, v21.4s, #7
	add	v14.4s, v17.4s, v5.4s
	add	v9.4s, v13.4s, v9.4s
	usra	v8.4s, v2.4s, #13
	eor	v29.16b, v29.16b, v8.16b
	eor	v8.16b, v2.16b, v0.16b
	bif	v5.16b, v0.16b, v8.16b
	eor	w27, w21, w4
	and	w25, w27, w25
	shl	v13.4s, v14.4s, #26
	eor	w25, w25, w4
	add	v5.4s, v5.4s, v23.4s
	eor	w28, w21, w21, ror #9
	eor	v23.16b, v29.16b, v11.16b
	add	v29.4s, v12.4s, v24.4s
	bit	v12.16b, v1.16b, v14.16b
	ror	w30, w21, #2
	eor	w28, w30, w28, ror #13
	shl	v11.4s, v14.4s, #7
	usra	v20.4s, v21.4s, #18
	usra	v11.4s, v14.4s, #25
	eor	v20.16b, v10.16b, v20.16b
	shl	v10.4s, v6.4s, #15
	ushr	v15.4s, v21.4s, #3
	eor	v20.16b, v20.16b, v15.16b
	add	w1, w1, w25
	shl	v15.4s, v14.4s, #21
	usra	v15.4s, v14.4s, #11
	add	w1, w1, w28
	eor	w25, w1, w21
	ror	w28, w19, #17
	eor	w28, w28, w19, ror #19
	eor	w28, w28, w19, lsr #10
	add	w26, w26, w28
	usra	v10.4s, v6.4s, #17
	usra	v13.4s, v14.4s, #6
	eor	v13.16b, v13.16b, v15.16b
	add	v5.4s, v5.4s, v23.4s
	ror	w28, w2, #6
	shl	v23.4s, v6.4s, #14
	eor	v11.16b, v13.16b, v11.16b
	shl	v13.4s, v6.4s, #13
	usra	v13.4s, v6.4s, #19
	usra	v23.4s, v6.4s, #18
	eor	w30, w2, w2, ror #14
	eor	w28, w28, w30, ror #11
	eor	v10.16b, v10.16b, v13.16b
	ushr	v13.4s, v6.4s, #10
	eor	w30, w11, w23
	and	w27, w25, w27
	and	w30, w30, w2
	eor	w30, w30, w23
	add	w24, w24, w30
	add	v9.4s, v9.4s, v12.4s
	add	w24, w24, w28
	eor	w27, w27, w21
	add	w27, w24, w27
	orr	w28, wzr, w15, ror #7
	eor	w28, w28, w15, ror #18
	shl	v12.4s, v5.4s, #10
	eor	w28, w28, w15, lsr #3
	shl	v15.4s, v5.4s, #30
	ror	w30, w8, #17
	add	v9.4s, v9.4s, v11.4s
	shl	v11.4s, v6.4s, #25
	usra	v12.4s, v5.4s, #22
	usra	v11.4s, v6.4s, #7
	eor	v23.16b, v11.16b, v23.16b
	add	w17, w17, w24
	bsl	v8.16b, v5.16b, v2.16b
	shl	v11.4s, v5.4s, #19
	usra	v15.4s, v5.4s, #2
	eor	w24, w30, w8, ror #19
	eor	w24, w24, w8, lsr #10
	usra	v11.4s, v5.4s, #13
	eor	v11.16b, v15.16b, v11.16b
	add	v4.4s, v4.4s, v20.4s
	add	w16, w16, w24
	ldp	w24, w30, [x5, #136]
	shl	v20.4s, v24.4s, #13
	add	w7, w7, w28
	ushr	v15.4s, v6.4s, #3
	eor	w28, w2, w11
	add	w23, w23, w24
	and	w24, w28, w17
	eor	v23.16b, v23.16b, v15.16b
	shl	v15.4s, v24.4s, #15
	ror	w28, w1, #2
	eor	w24, w24, w11
	add	v0.4s, v9.4s, v0.4s
	add	w23, w23, w15
	add	w7, w7, w9
	add	w23, w23, w24
	usra	v20.4s, v24.4s, #19
	usra	v15.4s, v24.4s, #17
	eor	w24, w17, w17, ror #14
	eor	v20.16b, v15.16b, v20.16b
	eor	v11.16b, v11.16b, v12.16b
	eor	v10.16b, v10.16b, v13.16b
	add	v18.4s, v18.4s, v10.4s
	add	w11, w11, w30
	ushr	v10.4s, v24.4s, #10
	eor	w30, w1, w1, ror #9
	eor	w28, w28, w30, ror #13
	add	w27, w27, w28
	ror	w28, w27, #2
	shl	v12.4s, v24.4s, #25
	usra	v12.4s, v24.4s, #7
	eor	v20.16b, v20.16b, v10.16b
	add	v10.4s, v1.4s, v18.4s
	shl	v13.4s, v24.4s, #14
	add	v28.4s, v28.4s, v21.4s
	shl	v15.4s, v0.4s, #26
	usra	v15.4s, v0.4s, #6
	add	v17.4s, v8.4s, v17.4s
	ror	w30, w17, #6
	add	v21.4s, v21.4s, v23.4s
	add	v17.4s, v17.4s, v11.4s
	eor	w24, w30, w24, ror #11
	ldr	q23, [x3, #592]
	add	w11, w11, w12
	shl	v8.4s, v0.4s, #21
	eor	w30, w27, w27, ror #9
	usra	v8.4s, v0.4s, #11
	usra	v13.4s, v24.4s, #18
	add	v23.4s, v29.4s, v23.4s
	shl	v29.4s, v17.4s, #10
	shl	v11.4s, v17.4s, #30
	eor	w28, w28, w30, ror #13
	eor	v12.16b, v12.16b, v13.16b
	eor	v8.16b, v15.16b, v8.16b
	add	w23, w23, w24
	shl	v13.4s, v0.4s, #7
	usra	v13.4s, v0.4s, #25
	bit	v1.16b, v14.16b, v0.16b
	ror	w24, w16, #17
	eor	w24, w24, w16, ror #19
	shl	v15.4s, v18.4s, #13
	add	v1.4s, v23.4s, v1.4s
	usra	v11.4s, v17.4s, #2
	eor	w24, w24, w16, lsr #10
	shl	v23.4s, v17.4s, #19
	add	w7, w7, w24
	eor	v8.16b, v8.16b, v13.16b
	eor	v13.16b, v17.16b, v5.16b
	add	v1.4s, v1.4s, v8.4s
	add	v16.4s, v16.4s, v20.4s
	add	w4, w4, w23
	ldr	q20, [x3, #608]
	usra	v23.4s, v17.4s, #13
	eor	w24, w4, w4, ror #14
	usra	v29.4s, v17.4s, #22
	shl	v8.4s, v18.4s, #15
	usra	v8.4s, v18.4s, #17
	add	v20.4s, v10.4s, v20.4s
	ror	w30, w4, #6
	add	v10.4s, v1.4s, v2.4s
	eor	w24, w30, w24, ror #11
	usra	v15.4s, v18.4s, #19
	bif	v2.16b, v5.16b, v13.16b
	add	v2.4s, v2.4s, v9.4s
	add	v9.4s, v14.4s, v16.4s
	eor	w30, w17, w2
	and	w30, w30, w4
	eor	w30, w30, w2
	add	w11, w11, w30
	eor	v23.16b, v11.16b, v23.16b
	eor	v23.16b, v23.16b, v29.16b
	add	v2.4s, v2.4s, v23.4s
	add	w11, w11, w24
	eor	w24, w27, w1
	orr	w30, wzr, w12, ror #7
	eor	w30, w30, w12, ror #18
	and	w25, w24, w25
	eor	w25, w25, w1
	ushr	v23.4s, v24.4s, #3
	eor	w30, w30, w12, lsr #3
	add	w23, w23, w25
	add	w15, w15, w30
	add	w15, w15, w20
	shl	v29.4s, v10.4s, #26
	eor	v8.16b, v8.16b, v15.16b
	ror	w25, w26, #17
	bit	v14.16b, v0.16b, v10.16b
	add	w21, w21, w11
	add	v20.4s, v20.4s, v14.4s
	add	w23, w23, w28
	shl	v11.4s, v10.4s, #7
	eor	w28, w23, w27
	usra	v11.4s, v10.4s, #25
	shl	v14.4s, v10.4s, #21
	usra	v14.4s, v10.4s, #11
	usra	v29.4s, v10.4s, #6
	and	w24, w28, w24
	add	v27.4s, v27.4s, v18.4s
	eor	w25, w25, w26, ror #19
	orr	w30, wzr, w10, ror #7
	eor	w30, w30, w10, ror #18
	eor	w25, w25, w26, lsr #10
	bsl	v13.16b, v2.16b, v17.16b
	add	w15, w15, w25
	shl	v15.4s, v2.4s, #19
	eor	v29.16b, v29.16b, v14.16b
	shl	v14.4s, v2.4s, #30
	eor	v23.16b, v12.16b, v23.16b
	usra	v15.4s, v2.4s, #13
	shl	v12.4s, v16.4s, #13
	eor	v29.16b, v29.16b, v11.16b
	add	v20.4s, v20.4s, v29.4s
	add	v19.4s, v19.4s, v24.4s
	eor	w25, w30, w10, lsr #3
	shl	v29.4s, v2.4s, #10
	ushr	v11.4s, v18.4s, #10
	ror	w30, w23, #2
	usra	v14.4s, v2.4s, #2
	eor	w24, w24, w27
	add	w11, w11, w24
	eor	w24, w23, w23, ror #9
	eor	w24, w30, w24, ror #13
	add	w11, w11, w24
	add	v1.4s, v13.4s, v1.4s
	add	w12, w12, w25
	usra	v29.4s, v2.4s, #22
	shl	v13.4s, v18.4s, #25
	eor	w24, w4, w17
	usra	v13.4s, v18.4s, #7
	and	w24, w24, w21
	ldp	w25, w30, [x5, #144]
	add	v22.4s, v22.4s, v6.4s
	eor	v14.16b, v14.16b, v15.16b
	usra	v12.4s, v16.4s, #19
	eor	v29.16b, v14.16b, v29.16b
	shl	v14.4s, v16.4s, #15
	eor	w24, w24, w17
	add	v5.4s, v20.4s, v5.4s
	shl	v15.4s, v5.4s, #21
	add	w2, w2, w25
	add	w17, w17, w30
	add	v1.4s, v1.4s, v29.4s
	shl	v29.4s, v1.4s, #10
	add	w2, w2, w10
	ror	w25, w21, #6
	eor	w30, w21, w4
	eor	v8.16b, v8.16b, v11.16b
	add	w2, w2, w24
	eor	w24, w21, w21, ror #14
	add	w17, w17, w13
	shl	v11.4s, v18.4s, #14
	usra	v11.4s, v18.4s, #18
	eor	v11.16b, v13.16b, v11.16b
	shl	v13.4s, v5.4s, #26
	eor	w24, w25, w24, ror #11
	usra	v15.4s, v5.4s, #11
	usra	v13.4s, v5.4s, #6
	eor	v13.16b, v13.16b, v15.16b
	add	w2, w2, w24
	shl	v15.4s, v5.4s, #7
	add	v3.4s, v3.4s, v8.4s
	orr	w24, wzr, w13, ror #7
	usra	v14.4s, v16.4s, #17
	ushr	v8.4s, v16.4s, #10
	eor	v12.16b, v14.16b, v12.16b
	eor	w24, w24, w13, ror #18
	ldr	q14, [x3, #624]
	eor	v8.16b, v12.16b, v8.16b
	add	v9.4s, v9.4s, v14.4s
	add	v12.4s, v0.4s, v3.4s
	add	w1, w1, w2
	and	w25, w30, w1
	bit	v0.16b, v10.16b, v5.16b
	add	v0.4s, v9.4s, v0.4s
	add	v6.4s, v6.4s, v23.4s
	add	w12, w12, w14
	shl	v23.4s, v3.4s, #15
	ushr	v9.4s, v18.4s, #3
	eor	v9.16b, v11.16b, v9.16b
	shl	v11.4s, v3.4s, #13
	usra	v11.4s, v3.4s, #19
	usra	v15.4s, v5.4s, #25
	eor	v13.16b, v13.16b, v15.16b
	usra	v23.4s, v3.4s, #17
	eor	v23.16b, v23.16b, v11.16b
	eor	w24, w24, w13, lsr #3
	add	w10, w10, w24
	ror	w24, w11, #2
	eor	w30, w11, w11, ror #9
	shl	v11.4s, v1.4s, #30
	shl	v14.4s, v1.4s, #19
	eor	w24, w24, w30, ror #13
	usra	v11.4s, v1.4s, #2
	add	v24.4s, v24.4s, v9.4s
	usra	v14.4s, v1.4s, #13
	eor	v9.16b, v11.16b, v14.16b
	ushr	v11.4s, v3.4s, #10
	eor	v14.16b, v1.16b, v2.16b
	ldr	q15, [x3, #640]
	add	v26.4s, v26.4s, v8.4s
	usra	v29.4s, v1.4s, #22
	eor	v29.16b, v9.16b, v29.16b
	eor	v23.16b, v23.16b, v11.16b
	add	v0.4s, v0.4s, v13.4s
	add	v8.4s, v0.4s, v17.4s
	bif	v17.16b, v2.16b, v14.16b
	eor	w30, w11, w23
	and	w28, w30, w28
	eor	w28, w28, w23
	add	w2, w2, w28
	shl	v9.4s, v3.4s, #25
	usra	v9.4s, v3.4s, #7
	eor	w25, w25, w4
	eor	w28, w1, w1, ror #14
	add	w17, w17, w25
	ror	w25, w1, #6
	shl	v11.4s, v8.4s, #21
	add	v12.4s, v12.4s, v15.4s
	eor	w25, w25, w28, ror #11
	add	w17, w17, w25
	orr	w25, wzr, w22, ror #7
	eor	w25, w25, w22, ror #18
	add	w2, w2, w24
	add	v17.4s, v17.4s, v20.4s
	add	w10, w10, w8
	eor	w24, w25, w22, lsr #3
	add	w13, w13, w24
	usra	v11.4s, v8.4s, #11
	ror	w24, w15, #17
	add	w25, w27, w17
	eor	w27, w2, w11
	shl	v20.4s, v8.4s, #26
	usra	v20.4s, v8.4s, #6
	shl	v13.4s, v8.4s, #7
	eor	v20.16b, v20.16b, v11.16b
	usra	v13.4s, v8.4s, #25
	shl	v11.4s, v16.4s, #14
	eor	w24, w24, w15, ror #19
	shl	v15.4s, v16.4s, #25
	eor	v20.16b, v20.16b, v13.16b
	add	v13.4s, v10.4s, v26.4s
	bit	v10.16b, v5.16b, v8.16b
	add	v10.4s, v12.4s, v10.4s
	add	v20.4s, v10.4s, v20.4s
	usra	v15.4s, v16.4s, #7
	shl	v10.4s, v3.4s, #14
	add	v17.4s, v17.4s, v29.4s
	and	w28, w27, w30
	ror	w30, w2, #2
	eor	w28, w28, w11
	add	w17, w17, w28
	bsl	v14.16b, v17.16b, v1.16b
	eor	w28, w2, w2, ror #9
	eor	w24, w24, w15, lsr #10
	eor	w28, w30, w28, ror #13
	add	w17, w17, w28
	add	v0.4s, v14.4s, v0.4s
	ror	w28, w7, #17
	add	v2.4s, v20.4s, v2.4s
	add	v23.4s, v28.4s, v23.4s
	usra	v11.4s, v16.4s, #18
	shl	v28.4s, v17.4s, #30
	eor	v29.16b, v15.16b, v11.16b
	ushr	v11.4s, v16.4s, #3
	add	w10, w10, w24
	shl	v12.4s, v2.4s, #7
	usra	v28.4s, v17.4s, #2
	shl	v14.4s, v17.4s, #19
	eor	v29.16b, v29.16b, v11.16b
	eor	w24, w28, w7, ror #19
	eor	w28, w1, w21
	add	v18.4s, v18.4s, v29.4s
	usra	v10.4s, v3.4s, #18
	shl	v29.4s, v2.4s, #21
	eor	w24, w24, w7, lsr #10
	shl	v11.4s, v26.4s, #15
	add	w13, w13, w19
	usra	v29.4s, v2.4s, #11
	ushr	v15.4s, v3.4s, #3
	add	w12, w12, w24
	ldp	w24, w30, [x5, #152]
	eor	v9.16b, v9.16b, v10.16b
	shl	v10.4s, v2.4s, #26
	usra	v10.4s, v2.4s, #6
	add	w4, w4, w24
	usra	v11.4s, v26.4s, #17
	and	w24, w28, w25
	usra	v14.4s, v17.4s, #13
	eor	w24, w24, w21
	ror	w28, w25, #6
	add	w21, w21, w30
	eor	w30, w25, w25, ror #14
	add	w21, w21, w6
	add	w4, w4, w22
	eor	w28, w28, w30, ror #11
	eor	v28.16b, v28.16b, v14.16b
	eor	w30, w25, w1
	add	v30.4s, v30.4s, v16.4s
	add	w4, w4, w24
	add	w4, w4, w28
	usra	v12.4s, v2.4s, #25
	add	v25.4s, v25.4s, v3.4s
	ror	w24, w12, #17
	eor	w24, w24, w12, ror #19
	shl	v14.4s, v17.4s, #10
	usra	v14.4s, v17.4s, #22
	eor	v28.16b, v28.16b, v14.16b
	ldr	q14, [x3, #656]
	add	v13.4s, v13.4s, v14.4s
	orr	w28, wzr, w6, ror #7
	add	v0.4s, v0.4s, v28.4s
	add	w23, w23, w4
	and	w30, w30, w23
	eor	w24, w24, w12, lsr #10
	add	w13, w13, w24
	eor	v28.16b, v10.16b, v29.16b
	eor	w24, w28, w6, ror #18
	shl	v29.4s, v26.4s, #14
	eor	v10.16b, v0.16b, v17.16b
	shl	v14.4s, v0.4s, #19
	eor	v28.16b, v28.16b, v12.16b
	add	v12.4s, v5.4s, v23.4s
	bit	v5.16b, v8.16b, v2.16b
	add	v5.4s, v13.4s, v5.4s
	eor	v9.16b, v9.16b, v15.16b
	eor	w24, w24, w6, lsr #3
	add	w22, w22, w24
	eor	w24, w17, w2
	and	w27, w24, w27
	eor	w27, w27, w2
	add	w4, w4, w27
	usra	v29.4s, v26.4s, #18
	str	x26, [sp, #184]
	eor	w27, w30, w1
	add	v5.4s, v5.4s, v28.4s
	add	v28.4s, v5.4s, v1.4s
	eor	w28, w17, w17, ror #9
	ror	w30, w17, #2
	shl	v13.4s, v0.4s, #30
	usra	v13.4s, v0.4s, #2
	shl	v15.4s, v26.4s, #13
	add	v16.4s, v16.4s, v9.4s
	usra	v15.4s, v26.4s, #19
	eor	w28, w30, w28, ror #13
	add	w4, w4, w28
	usra	v14.4s, v0.4s, #13
	bif	v1.16b, v17.16b, v10.16b
	eor	v9.16b, v11.16b, v15.16b
	ushr	v11.4s, v26.4s, #10
	ror	w28, w23, #6
	eor	w30, w23, w23, ror #14
	eor	v13.16b, v13.16b, v14.16b
	add	v1.4s, v1.4s, v20.4s
	eor	w28, w28, w30, ror #11
	shl	v20.4s, v28.4s, #7
	shl	v14.4s, v0.4s, #10
	usra	v14.4s, v0.4s, #22
	ushr	v15.4s, v26.4s, #3
	eor	w30, w4, w17
	and	w24, w30, w24
	add	w21, w21, w27
	eor	w24, w24, w17
	add	w21, w21, w28
	eor	v9.16b, v9.16b, v11.16b
	add	v22.4s, v22.4s, v9.4s
	add	w24, w21, w24
	add	w22, w22, w16
	shl	v9.4s, v26.4s, #25
	eor	v11.16b, v13.16b, v14.16b
	shl	v13.4s, v23.4s, #15
	usra	v20.4s, v28.4s, #25
	add	v1.4s, v1.4s, v11.4s
	shl	v11.4s, v28.4s, #26
	usra	v9.4s, v26.4s, #7
	eor	v29.16b, v9.16b, v29.16b
	eor	v29.16b, v29.16b, v15.16b
	shl	v9.4s, v23.4s, #13
	ldr	x27, [sp, #176]
	orr	w28, wzr, w27, ror #7
	eor	w28, w28, w27, ror #18
	eor	w28, w28, w27, lsr #3
	bsl	v10.16b, v1.16b, v0.16b
	ldr	q14, [x3, #672]
	add	w11, w11, w21
	usra	v11.4s, v28.4s, #6
	shl	v15.4s, v28.4s, #21
	usra	v15.4s, v28.4s, #11
	usra	v9.4s, v23.4s, #19
	add	v12.4s, v12.4s, v14.4s
	ushr	v14.4s, v23.4s, #10
	eor	w21, w23, w25
	add	v3.4s, v3.4s, v29.4s
	and	w21, w21, w11
	eor	w21, w21, w25
	add	v29.4s, v8.4s, v22.4s
	add	w6, w6, w28
	add	w6, w6, w26
	bit	v8.16b, v2.16b, v28.16b
	add	v8.4s, v12.4s, v8.4s
	shl	v12.4s, v22.4s, #15
	usra	v13.4s, v23.4s, #17
	add	v5.4s, v10.4s, v5.4s
	eor	v9.16b, v13.16b, v9.16b
	eor	v9.16b, v9.16b, v14.16b
	shl	v10.4s, v1.4s, #30
	shl	v13.4s, v1.4s, #19
	usra	v13.4s, v1.4s, #13
	shl	v14.4s, v1.4s, #10
	ldp	w26, w28, [x5, #160]
	add	w25, w25, w28
	add	w1, w1, w26
	add	w1, w1, w27
	add	w1, w1, w21
	add	v19.4s, v19.4s, v9.4s
	eor	v9.16b, v11.16b, v15.16b
	ror	w21, w10, #17
	usra	v10.4s, v1.4s, #2
	ror	w26, w11, #6
	eor	v20.16b, v9.16b, v20.16b
	eor	w28, w11, w11, ror #14
	eor	w26, w26, w28, ror #11
	shl	v9.4s, v23.4s, #25
	shl	v11.4s, v23.4s, #14
	eor	w21, w21, w10, ror #19
	add	v7.4s, v7.4s, v26.4s
	usra	v9.4s, v23.4s, #7
	eor	v10.16b, v10.16b, v13.16b
	ldr	q13, [x3, #688]
	shl	v15.4s, v22.4s, #13
	add	v20.4s, v8.4s, v20.4s
	usra	v14.4s, v1.4s, #22
	usra	v15.4s, v22.4s, #19
	add	w1, w1, w26
	eor	w26, w4, w4, ror #9
	ror	w28, w4, #2
	eor	v8.16b, v10.16b, v14.16b
	eor	w26, w28, w26, ror #13
	add	v29.4s, v29.4s, v13.4s
	add	v17.4s, v20.4s, v17.4s
	shl	v10.4s, v17.4s, #26
	ror	w28, w13, #17
	add	v5.4s, v5.4s, v8.4s
	usra	v10.4s, v17.4s, #6
	shl	v8.4s, v17.4s, #21
	usra	v12.4s, v22.4s, #17
	eor	v12.16b, v12.16b, v15.16b
	add	w25, w25, w0
	eor	w28, w28, w13, ror #19
	eor	w21, w21, w10, lsr #10
	shl	v13.4s, v22.4s, #14
	usra	v13.4s, v22.4s, #18
	usra	v8.4s, v17.4s, #11
	ushr	v14.4s, v22.4s, #10
	add	v15.4s, v2.4s, v19.4s
	bit	v2.16b, v28.16b, v17.16b
	add	w24, w24, w26
	eor	v8.16b, v10.16b, v8.16b
	shl	v10.4s, v5.4s, #30
	eor	v12.16b, v12.16b, v14.16b
	usra	v10.4s, v5.4s, #2
	usra	v11.4s, v23.4s, #18
	shl	v14.4s, v17.4s, #7
	usra	v14.4s, v17.4s, #25
	eor	v9.16b, v9.16b, v11.16b
	shl	v11.4s, v5.4s, #19
	eor	w26, w24, w4
	and	w30, w26, w30
	add	w21, w22, w21
	usra	v11.4s, v5.4s, #13
	add	v27.4s, v27.4s, v12.4s
	eor	v8.16b, v8.16b, v14.16b
	eor	w22, w28, w13, lsr #10
	add	v2.4s, v29.4s, v2.4s
	add	v2.4s, v2.4s, v8.4s
	eor	v29.16b, v5.16b, v1.16b
	add	v8.4s, v2.4s, v0.4s
	bif	v0.16b, v1.16b, v29.16b
	ushr	v12.4s, v19.4s, #10
	shl	v14.4s, v5.4s, #10
	add	v0.4s, v0.4s, v20.4s
	eor	w28, w30, w4
	orr	w30, wzr, w0, ror #7
	eor	w30, w30, w0, ror #18
	shl	v20.4s, v19.4s, #13
	add	w28, w1, w28
	usra	v20.4s, v19.4s, #19
	eor	w30, w30, w0, lsr #3
	add	w1, w2, w1
	eor	v10.16b, v10.16b, v11.16b
	shl	v11.4s, v19.4s, #15
	usra	v11.4s, v19.4s, #17
	add	w2, w6, w22
	eor	w6, w24, w24, ror #9
	eor	v20.16b, v11.16b, v20.16b
	usra	v14.4s, v5.4s, #22
	shl	v11.4s, v22.4s, #25
	usra	v11.4s, v22.4s, #7
	eor	w22, w1, w1, ror #14
	eor	v10.16b, v10.16b, v14.16b
	shl	v14.4s, v8.4s, #21
	add	w27, w27, w30
	eor	w30, w11, w23
	and	w30, w30, w1
	usra	v14.4s, v8.4s, #11
	add	v0.4s, v0.4s, v10.4s
	eor	w30, w30, w23
	add	w25, w25, w30
	ror	w30, w24, #2
	eor	w6, w30, w6, ror #13
	add	w6, w28, w6
	eor	w28, w6, w24
	eor	v10.16b, v11.16b, v13.16b
	ldr	q11, [x3, #704]
	shl	v13.4s, v8.4s, #26
	usra	v13.4s, v8.4s, #6
	add	v11.4s, v15.4s, v11.4s
	shl	v15.4s, v19.4s, #14
	ror	w30, w1, #6
	eor	w22, w30, w22, ror #11
	and	w26, w28, w26
	eor	w26, w26, w24
	add	w22, w25, w22
	add	w25, w22, w26
	ror	w26, w6, #2
	eor	v20.16b, v20.16b, v12.16b
	ushr	v12.4s, v23.4s, #3
	eor	v9.16b, v9.16b, v12.16b
	usra	v15.4s, v19.4s, #18
	ushr	v12.4s, v22.4s, #3
	eor	w30, w6, w6, ror #9
	eor	w26, w26, w30, ror #13
	add	v26.4s, v26.4s, v9.4s
	add	w25, w25, w26
	ldp	w26, w30, [x5, #168]
	add	w23, w23, w26
	add	w23, w23, w9
	add	v20.4s, v30.4s, v20.4s
	shl	v30.4s, v8.4s, #7
	usra	v30.4s, v8.4s, #25
	eor	v9.16b, v13.16b, v14.16b
	eor	v30.16b, v9.16b, v30.16b
	shl	v9.4s, v0.4s, #19
	orr	w26, wzr, w9, ror #7
	shl	v13.4s, v0.4s, #30
	eor	w26, w26, w9, ror #18
	add	v14.4s, v28.4s, v27.4s
	bit	v28.16b, v17.16b, v8.16b
	add	v28.4s, v11.4s, v28.4s
	ldr	q11, [x3, #720]
	eor	w26, w26, w9, lsr #3
	add	w17, w17, w22
	usra	v9.4s, v0.4s, #13
	usra	v13.4s, v0.4s, #2
	add	v28.4s, v28.4s, v30.4s
	bsl	v29.16b, v0.16b, v5.16b
	ror	w22, w2, #17
	shl	v30.4s, v27.4s, #15
	eor	w22, w22, w2, ror #19
	eor	w22, w22, w2, lsr #10
	eor	v9.16b, v13.16b, v9.16b
	add	v21.4s, v21.4s, v19.4s
	shl	v13.4s, v0.4s, #10
	add	w0, w0, w26
	eor	v10.16b, v10.16b, v12.16b
	add	w26, w11, w30
	add	v1.4s, v28.4s, v1.4s
	ror	w30, w21, #17
	eor	w30, w30, w21, ror #19
	add	v2.4s, v29.4s, v2.4s
	add	w27, w27, w7
	add	w0, w0, w15
	add	w0, w0, w22
	add	v29.4s, v14.4s, v11.4s
	ushr	v11.4s, v19.4s, #3
	eor	w22, w30, w21, lsr #10
	usra	v30.4s, v27.4s, #17
	eor	w30, w1, w11
	and	w30, w30, w17
	eor	w11, w30, w11
	eor	w30, w25, w25, ror #9
	add	v31.4s, v31.4s, v23.4s
	add	v23.4s, v23.4s, v10.4s
	shl	v10.4s, v27.4s, #13
	usra	v13.4s, v0.4s, #22
	eor	v9.16b, v9.16b, v13.16b
	usra	v10.4s, v27.4s, #19
	add	w11, w23, w11
	eor	v30.16b, v30.16b, v10.16b
	shl	v10.4s, v1.4s, #21
	add	v12.4s, v17.4s, v20.4s
	shl	v13.4s, v19.4s, #25
	add	w22, w27, w22
	add	v2.4s, v2.4s, v9.4s
	usra	v13.4s, v19.4s, #7
	ushr	v9.4s, v27.4s, #3
	ror	w23, w17, #6
	eor	w27, w17, w17, ror #14
	eor	w23, w23, w27, ror #11
	add	w11, w11, w23
	eor	w23, w25, w6
	eor	v13.16b, v13.16b, v15.16b
	add	w4, w4, w11
	shl	v14.4s, v1.4s, #7
	usra	v10.4s, v1.4s, #11
	ror	w27, w25, #2
	bit	v17.16b, v8.16b, v1.16b
	eor	w27, w27, w30, ror #13
	and	w28, w23, w28
	eor	w28, w28, w6
	shl	v15.4s, v1.4s, #26
	usra	v15.4s, v1.4s, #6
	add	w26, w26, w20
	usra	v14.4s, v1.4s, #25
	eor	w30, w17, w1
	add	w11, w11, w28
	and	w28, w30, w4
	eor	v11.16b, v13.16b, v11.16b
	shl	v13.4s, v27.4s, #25
	eor	v10.16b, v15.16b, v10.16b
	ushr	v15.4s, v27.4s, #10
	eor	v30.16b, v30.16b, v15.16b
	shl	v15.4s, v27.4s, #14
	add	v17.4s, v29.4s, v17.4s
	shl	v29.4s, v20.4s, #15
	usra	v29.4s, v20.4s, #17
	usra	v15.4s, v27.4s, #18
	usra	v13.4s, v27.4s, #7
	eor	v13.16b, v13.16b, v15.16b
	add	v25.4s, v25.4s, v30.4s
	orr	w30, wzr, w20, ror #7
	eor	v30.16b, v13.16b, v9.16b
	add	w11, w11, w27
	add	v9.4s, v22.4s, v11.4s
	shl	v11.4s, v2.4s, #30
	shl	v13.4s, v20.4s, #13
	shl	v15.4s, v2.4s, #19
	orr	w27, wzr, w14, ror #7
	eor	v10.16b, v10.16b, v14.16b
	usra	v13.4s, v20.4s, #19
	ldr	q14, [x3, #736]
	eor	v29.16b, v29.16b, v13.16b
	usra	v15.4s, v2.4s, #13
	eor	w30, w30, w20, ror #18
	eor	w27, w27, w14, ror #18
	add	v19.4s, v19.4s, v30.4s
	add	v17.4s, v17.4s, v10.4s
	add	v30.4s, v17.4s, v5.4s
	eor	v10.16b, v2.16b, v0.16b
	bif	v5.16b, v0.16b, v10.16b
	eor	w27, w27, w14, lsr #3
	add	v13.4s, v8.4s, v25.4s
	add	v5.4s, v5.4s, v28.4s
	eor	w28, w28, w1
	eor	w30, w30, w20, lsr #3
	add	w9, w9, w30
	ror	w30, w4, #6
	shl	v28.4s, v20.4s, #14
	add	w26, w26, w28
	usra	v11.4s, v2.4s, #2
	eor	v11.16b, v11.16b, v15.16b
	shl	v15.4s, v2.4s, #10
	eor	w28, w4, w4, ror #14
	eor	w28, w30, w28, ror #11
	usra	v15.4s, v2.4s, #22
	eor	w30, w11, w25
	eor	v11.16b, v11.16b, v15.16b
	add	v5.4s, v5.4s, v11.4s
	and	w23, w30, w23
	add	v4.4s, v4.4s, v22.4s
	shl	v22.4s, v30.4s, #7
	eor	w23, w23, w25
	usra	v28.4s, v20.4s, #18
	ushr	v11.4s, v20.4s, #10
	shl	v15.4s, v30.4s, #26
	usra	v15.4s, v30.4s, #6
	eor	v29.16b, v29.16b, v11.16b
	bit	v8.16b, v1.16b, v30.16b
	add	w20, w20, w27
	add	w26, w26, w28
	add	w24, w24, w26
	shl	v11.4s, v30.4s, #21
	usra	v11.4s, v30.4s, #11
	eor	w27, w4, w17
	ror	w28, w22, #17
	eor	v11.16b, v15.16b, v11.16b
	usra	v22.4s, v30.4s, #25
	add	w23, w26, w23
	add	v12.4s, v12.4s, v14.4s
	eor	w26, w11, w11, ror #9
	and	w27, w27, w24
	eor	w27, w27, w17
	eor	w28, w28, w22, ror #19
	shl	v14.4s, v5.4s, #19
	usra	v14.4s, v5.4s, #13
	ldr	q15, [x3, #752]
	eor	w28, w28, w22, lsr #10
	add	v7.4s, v7.4s, v29.4s
	add	w9, w9, w12
	add	w9, w9, w28
	add	v29.4s, v12.4s, v8.4s
	bsl	v10.16b, v5.16b, v2.16b
	ror	w28, w11, #2
	add	v8.4s, v13.4s, v15.4s
	eor	v22.16b, v11.16b, v22.16b
	shl	v11.4s, v5.4s, #10
	shl	v12.4s, v5.4s, #30
	eor	w26, w28, w26, ror #13
	add	w23, w23, w26
	ldp	w26, w28, [x5, #176]
	shl	v13.4s, v20.4s, #25
	usra	v13.4s, v20.4s, #7
	eor	v28.16b, v13.16b, v28.16b
	add	w1, w1, w26
	add	w1, w1, w14
	usra	v12.4s, v5.4s, #2
	eor	v12.16b, v12.16b, v14.16b
	add	w1, w1, w27
	shl	v13.4s, v25.4s, #15
	eor	w26, w24, w24, ror #14
	ror	w27, w24, #6
	add	v22.4s, v29.4s, v22.4s
	add	v0.4s, v22.4s, v0.4s
	add	w17, w17, w28
	eor	w28, w23, w11
	and	w30, w28, w30
	usra	v11.4s, v5.4s, #22
	eor	v29.16b, v12.16b, v11.16b
	ushr	v11.4s, v20.4s, #3
	eor	w26, w27, w26, ror #11
	add	w1, w1, w26
	eor	w26, w30, w11
	add	w26, w1, w26
	shl	v12.4s, v25.4s, #14
	shl	v14.4s, v25.4s, #25
	eor	v28.16b, v28.16b, v11.16b
	shl	v11.4s, v0.4s, #26
	add	v17.4s, v10.4s, v17.4s
	shl	v10.4s, v0.4s, #21
	add	w1, w6, w1
	add	v17.4s, v17.4s, v29.4s
	usra	v12.4s, v25.4s, #18
	eor	w6, w23, w23, ror #9
	ror	w27, w0, #17
	shl	v29.4s, v25.4s, #13
	usra	v29.4s, v25.4s, #19
	usra	v13.4s, v25.4s, #17
	eor	w27, w27, w0, ror #19
	add	v15.4s, v1.4s, v7.4s
	ror	w30, w23, #2
	eor	w27, w27, w0, lsr #10
	eor	w6, w30, w6, ror #13
	eor	v29.16b, v13.16b, v29.16b
	add	w20, w20, w10
	add	w20, w20, w27
	usra	v10.4s, v0.4s, #11
	add	w6, w26, w6
	orr	w26, wzr, w19, ror #7
	orr	w27, wzr, w8, ror #7
	eor	w27, w27, w8, ror #18
	eor	w27, w27, w8, lsr #3
	usra	v11.4s, v0.4s, #6
	add	w14, w14, w27
	shl	v13.4s, v0.4s, #7
	ror	w27, w9, #17
	add	w17, w17, w8
	eor	v10.16b, v11.16b, v10.16b
	eor	w26, w26, w19, ror #18
	add	w14, w14, w13
	shl	v11.4s, v17.4s, #30
	usra	v11.4s, v17.4s, #2
	bit	v1.16b, v30.16b, v0.16b
	usra	v13.4s, v0.4s, #25
	add	v1.4s, v8.4s, v1.4s
	eor	v8.16b, v10.16b, v13.16b
	add	v1.4s, v1.4s, v8.4s
	add	v24.4s, v24.4s, v20.4s
	add	v6.4s, v6.4s, v27.4s
	add	v27.4s, v27.4s, v28.4s
	shl	v28.4s, v17.4s, #19
	usra	v28.4s, v17.4s, #13
	eor	v28.16b, v11.16b, v28.16b
	ldr	q8, [x3, #768]
	eor	w30, w24, w4
	and	w30, w30, w1
	eor	w26, w26, w19, lsr #3
	add	w8, w8, w26
	add	w8, w8, w21
	eor	w26, w30, w4
	ushr	v10.4s, v25.4s, #10
	eor	w30, w1, w1, ror #14
	shl	v11.4s, v7.4s, #25
	usra	v11.4s, v7.4s, #7
	eor	w27, w27, w9, ror #19
	usra	v14.4s, v25.4s, #7
	add	w17, w17, w26
	eor	w26, w27, w9, lsr #10
	add	w14, w14, w26
	add	v13.4s, v1.4s, v2.4s
	eor	v29.16b, v29.16b, v10.16b
	add	v8.4s, v15.4s, v8.4s
	eor	v10.16b, v17.16b, v5.16b
	bif	v2.16b, v5.16b, v10.16b
	add	v2.4s, v2.4s, v22.4s
	add	v22.4s, v31.4s, v29.4s
	shl	v29.4s, v17.4s, #10
	add	v31.4s, v30.4s, v22.4s
	bit	v30.16b, v0.16b, v13.16b
	eor	v12.16b, v14.16b, v12.16b
	eor	w26, w6, w6, ror #9
	shl	v14.4s, v13.4s, #26
	usra	v29.4s, v17.4s, #22
	ushr	v15.4s, v25.4s, #3
	eor	v12.16b, v12.16b, v15.16b
	shl	v15.4s, v13.4s, #21
	usra	v15.4s, v13.4s, #11
	eor	v28.16b, v28.16b, v29.16b
	ror	w27, w1, #6
	eor	w27, w27, w30, ror #11
	add	w17, w17, w27
	eor	w27, w6, w23
	and	w28, w27, w28
	usra	v14.4s, v13.4s, #6
	shl	v29.4s, v7.4s, #15
	add	v30.4s, v8.4s, v30.4s
	shl	v8.4s, v7.4s, #13
	usra	v29.4s, v7.4s, #17
	usra	v8.4s, v7.4s, #19
	eor	v29.16b, v29.16b, v8.16b
	ror	w30, w6, #2
	eor	v8.16b, v14.16b, v15.16b
	shl	v14.4s, v13.4s, #7
	add	w25, w25, w17
	usra	v14.4s, v13.4s, #25
	eor	w26, w30, w26, ror #13
	eor	w30, w1, w24
	eor	w28, w28, w23
	add	w17, w17, w28
	add	v2.4s, v2.4s, v28.4s
	add	v20.4s, v20.4s, v12.4s
	shl	v28.4s, v7.4s, #14
	shl	v12.4s, v2.4s, #19
	usra	v12.4s, v2.4s, #13
	and	w28, w30, w25
	eor	w28, w28, w24
	eor	v8.16b, v8.16b, v14.16b
	shl	v14.4s, v2.4s, #10
	add	v30.4s, v30.4s, v8.4s
	add	v5.4s, v30.4s, v5.4s
	shl	v8.4s, v22.4s, #13
	shl	v15.4s, v2.4s, #30
	usra	v15.4s, v2.4s, #2
	eor	v12.16b, v15.16b, v12.16b
	shl	v15.4s, v5.4s, #26
	ror	w30, w20, #17
	eor	w30, w30, w20, ror #19
	eor	w30, w30, w20, lsr #10
	add	w8, w8, w30
	usra	v8.4s, v22.4s, #19
	add	w17, w17, w26
	usra	v28.4s, v7.4s, #18
	eor	v28.16b, v11.16b, v28.16b
	usra	v15.4s, v5.4s, #6
	ldp	w26, w30, [x5, #184]
	add	w4, w4, w26
	eor	w26, w25, w25, ror #14
	add	w24, w24, w30
	ushr	v11.4s, v7.4s, #10
	eor	v29.16b, v29.16b, v11.16b
	usra	v14.4s, v2.4s, #22
	add	w4, w4, w19
	add	w4, w4, w28
	ror	w28, w25, #6
	eor	w26, w28, w26, ror #11
	eor	w28, w17, w17, ror #9
	add	w4, w4, w26
	shl	v11.4s, v5.4s, #7
	eor	w26, w17, w6
	and	w27, w26, w27
	eor	v12.16b, v12.16b, v14.16b
	shl	v14.4s, v5.4s, #21
	usra	v11.4s, v5.4s, #25
	add	v4.4s, v4.4s, v29.4s
	add	v29.4s, v0.4s, v4.4s
	bsl	v10.16b, v2.16b, v17.16b
	add	v1.4s, v10.4s, v1.4s
	orr	w30, wzr, w16, ror #7
	eor	w30, w30, w16, ror #18
	eor	w30, w30, w16, lsr #3
	add	w19, w19, w30
	add	v1.4s, v1.4s, v12.4s
	usra	v14.4s, v5.4s, #11
	add	w11, w11, w4
	ldr	q10, [x3, #784]
	bit	v0.16b, v13.16b, v5.16b
	eor	v12.16b, v15.16b, v14.16b
	shl	v14.4s, v1.4s, #19
	add	v31.4s, v31.4s, v10.4s
	eor	v10.16b, v12.16b, v11.16b
	add	v0.4s, v31.4s, v0.4s
	add	v0.4s, v0.4s, v10.4s
	usra	v14.4s, v1.4s, #13
	shl	v31.4s, v1.4s, #30
	shl	v10.4s, v22.4s, #15
	usra	v10.4s, v22.4s, #17
	add	w24, w24, w16
	eor	w27, w27, w6
	usra	v31.4s, v1.4s, #2
	add	w4, w4, w27
	eor	w27, w11, w11, ror #14
	add	v11.4s, v0.4s, v17.4s
	eor	v8.16b, v10.16b, v8.16b
	shl	v10.4s, v1.4s, #10
	ldr	q12, [x3, #800]
	ror	w30, w11, #6
	eor	v31.16b, v31.16b, v14.16b
	eor	w27, w30, w27, ror #11
	eor	v14.16b, v1.16b, v2.16b
	usra	v10.4s, v1.4s, #22
	bif	v17.16b, v2.16b, v14.16b
	eor	v31.16b, v31.16b, v10.16b
	ushr	v10.4s, v22.4s, #10
	eor	w30, w25, w1
	add	v17.4s, v17.4s, v30.4s
	add	v17.4s, v17.4s, v31.4s
	eor	v30.16b, v8.16b, v10.16b
	shl	v31.4s, v11.4s, #21
	add	v29.4s, v29.4s, v12.4s
	and	w30, w30, w11
	eor	w30, w30, w1
	add	w24, w24, w30
	ror	w30, w14, #17
	add	w24, w24, w27
	usra	v31.4s, v11.4s, #11
	eor	w27, w30, w14, ror #19
	eor	w27, w27, w14, lsr #10
	ror	w30, w17, #2
	eor	w28, w30, w28, ror #13
	add	w4, w4, w28
	add	v21.4s, v21.4s, v30.4s
	shl	v30.4s, v4.4s, #15
	usra	v30.4s, v4.4s, #17
	add	w19, w19, w2
	ushr	v8.4s, v7.4s, #3
	add	v26.4s, v26.4s, v4.4s
	add	v18.4s, v18.4s, v25.4s
	add	v7.4s, v16.4s, v7.4s
	add	v16.4s, v13.4s, v21.4s
	ror	w28, w4, #2
	shl	v10.4s, v4.4s, #13
	shl	v12.4s, v11.4s, #26
	usra	v12.4s, v11.4s, #6
	eor	v31.16b, v12.16b, v31.16b
	bit	v13.16b, v5.16b, v11.16b
	shl	v12.4s, v11.4s, #7
	usra	v12.4s, v11.4s, #25
	add	v29.4s, v29.4s, v13.4s
	eor	v31.16b, v31.16b, v12.16b
	bsl	v14.16b, v17.16b, v1.16b
	add	w19, w19, w27
	usra	v10.4s, v4.4s, #19
	ldp	w27, w30, [x5, #192]
	add	w30, w25, w30
	add	w1, w1, w27
	shl	v12.4s, v21.4s, #13
	add	v29.4s, v29.4s, v31.4s
	shl	v31.4s, v17.4s, #30
	add	w23, w23, w24
	shl	v13.4s, v17.4s, #10
	usra	v13.4s, v17.4s, #22
	eor	w27, w4, w4, ror #9
	eor	w27, w28, w27, ror #13
	usra	v31.4s, v17.4s, #2
	add	v2.4s, v29.4s, v2.4s
	shl	v15.4s, v17.4s, #19
	add	v0.4s, v14.4s, v0.4s
	ushr	v4.4s, v4.4s, #10
	eor	w28, w4, w17
	eor	v30.16b, v30.16b, v10.16b
	usra	v15.4s, v17.4s, #13
	shl	v10.4s, v21.4s, #15
	shl	v14.4s, v2.4s, #21
	add	w7, w30, w7
	eor	w30, w11, w25
	and	w26, w28, w26
	eor	w26, w26, w17
	and	w30, w30, w23
	eor	w25, w30, w25
	ldr	x30, [sp, #184]
	eor	v31.16b, v31.16b, v15.16b
	eor	v31.16b, v31.16b, v13.16b
	add	w24, w24, w26
	usra	v14.4s, v2.4s, #11
	ldr	q13, [x3, #816]
	add	w1, w1, w30
	shl	v15.4s, v2.4s, #26
	usra	v10.4s, v21.4s, #17
	add	w1, w1, w25
	eor	w25, w23, w23, ror #14
	ror	w26, w23, #6
	eor	w25, w26, w25, ror #11
	eor	v28.16b, v28.16b, v8.16b
	usra	v12.4s, v21.4s, #19
	add	w24, w24, w27
	eor	w26, w24, w4
	and	w27, w26, w28
	add	w1, w1, w25
	add	w6, w6, w1
	usra	v15.4s, v2.4s, #6
	eor	v4.16b, v30.16b, v4.16b
	add	v4.4s, v6.4s, v4.4s
	add	v0.4s, v0.4s, v31.4s
	eor	v6.16b, v15.16b, v14.16b
	eor	w25, w23, w11
	orr	w28, wzr, w30, ror #7
	eor	w28, w28, w30, ror #18
	and	w25, w25, w6
	add	v16.4s, v16.4s, v13.4s
	eor	w25, w25, w11
	add	v30.4s, v5.4s, v4.4s
	eor	w28, w28, w30, lsr #3
	add	w16, w16, w28
	add	w7, w7, w25
	shl	v31.4s, v0.4s, #30
	shl	v8.4s, v2.4s, #7
	shl	v13.4s, v0.4s, #19
	shl	v14.4s, v0.4s, #10
	eor	w25, w6, w6, ror #14
	bit	v5.16b, v11.16b, v2.16b
	ushr	v15.4s, v21.4s, #10
	ror	w28, w6, #6
	eor	w25, w28, w25, ror #11
	add	w7, w7, w25
	add	v25.4s, v25.4s, v28.4s
	add	w17, w17, w7
	add	w16, w16, w22
	usra	v31.4s, v0.4s, #2
	usra	v8.4s, v2.4s, #25
	eor	w25, w27, w4
	add	w1, w1, w25
	eor	v28.16b, v10.16b, v12.16b
	eor	v6.16b, v6.16b, v8.16b
	eor	v8.16b, v0.16b, v17.16b
	add	v5.4s, v16.4s, v5.4s
	eor	v16.16b, v28.16b, v15.16b
	usra	v13.4s, v0.4s, #13
	usra	v14.4s, v0.4s, #22
	eor	v28.16b, v31.16b, v13.16b
	add	v5.4s, v5.4s, v6.4s
	ror	w25, w24, #2
	add	v6.4s, v5.4s, v1.4s
	bif	v1.16b, v17.16b, v8.16b
	ldr	q31, [x3, #832]
	add	v1.4s, v1.4s, v29.4s
	shl	v29.4s, v6.4s, #7
	eor	v28.16b, v28.16b, v14.16b
	ldp	w27, w28, [x5, #200]
	ushr	v10.4s, v4.4s, #10
	shl	v12.4s, v4.4s, #15
	add	v1.4s, v1.4s, v28.4s
	shl	v28.4s, v6.4s, #21
	usra	v28.4s, v6.4s, #11
	eor	w30, w24, w24, ror #9
	shl	v13.4s, v1.4s, #19
	add	w11, w11, w27
	usra	v12.4s, v4.4s, #17
	add	v30.4s, v30.4s, v31.4s
	shl	v31.4s, v4.4s, #13
	add	v16.4s, v24.4s, v16.4s
	shl	v24.4s, v6.4s, #26
	usra	v24.4s, v6.4s, #6
	usra	v29.4s, v6.4s, #25
	usra	v31.4s, v4.4s, #19
	shl	v14.4s, v16.4s, #15
	eor	v31.16b, v12.16b, v31.16b
	add	v12.4s, v11.4s, v16.4s
	bsl	v8.16b, v1.16b, v0.16b
	add	w27, w23, w28
	eor	v24.16b, v24.16b, v28.16b
	eor	v24.16b, v24.16b, v29.16b
	eor	w25, w25, w30, ror #13
	bit	v11.16b, v2.16b, v6.16b
	eor	w28, w6, w23
	and	w28, w28, w17
	ror	w30, w8, #17
	add	v28.4s, v30.4s, v11.4s
	add	v24.4s, v28.4s, v24.4s
	add	w11, w11, w15
	shl	v28.4s, v1.4s, #30
	add	v5.4s, v8.4s, v5.4s
	ldr	q29, [x3, #848]
	add	w1, w1, w25
	eor	w15, w1, w1, ror #9
	add	w12, w27, w12
	shl	v30.4s, v16.4s, #13
	usra	v30.4s, v16.4s, #19
	add	v17.4s, v24.4s, v17.4s
	shl	v8.4s, v17.4s, #21
	eor	w23, w28, w23
	add	w11, w11, w23
	shl	v11.4s, v1.4s, #10
	add	v29.4s, v12.4s, v29.4s
	usra	v13.4s, v1.4s, #13
	eor	w23, w17, w17, ror #14
	ror	w25, w17, #6
	shl	v12.4s, v17.4s, #26
	usra	v11.4s, v1.4s, #22
	eor	w23, w25, w23, ror #11
	usra	v28.4s, v1.4s, #2
	ror	w25, w1, #2
	add	w11, w11, w23
	add	w4, w4, w11
	ror	w23, w4, #6
	shl	v15.4s, v17.4s, #7
	eor	v31.16b, v31.16b, v10.16b
	eor	v28.16b, v28.16b, v13.16b
	eor	w27, w1, w24
	and	w26, w27, w26
	usra	v8.4s, v17.4s, #11
	add	v18.4s, v18.4s, v31.4s
	add	v31.4s, v2.4s, v18.4s
	eor	w26, w26, w24
	eor	w15, w25, w15, ror #13
	usra	v12.4s, v17.4s, #6
	eor	v8.16b, v12.16b, v8.16b
	eor	w25, w30, w8, ror #19
	ldr	q10, [x3, #880]
	usra	v15.4s, v17.4s, #25
	add	w7, w7, w26
	eor	w25, w25, w8, lsr #10
	ldp	w26, w28, [x5, #208]
	add	w26, w6, w26
	ldr	q12, [x3, #864]
	add	w10, w26, w10
	bit	v2.16b, v6.16b, v17.16b
	add	w7, w7, w15
	eor	v28.16b, v28.16b, v11.16b
	eor	v8.16b, v8.16b, v15.16b
	shl	v11.4s, v18.4s, #15
	eor	w15, w7, w1
	and	w26, w15, w27
	add	v2.4s, v29.4s, v2.4s
	add	v5.4s, v5.4s, v28.4s
	shl	v28.4s, v5.4s, #19
	eor	w27, w17, w6
	and	w27, w27, w4
	eor	w6, w27, w6
	ushr	v29.4s, v16.4s, #10
	usra	v14.4s, v16.4s, #17
	eor	w26, w26, w1
	eor	w27, w4, w17
	add	w6, w12, w6
	add	v2.4s, v2.4s, v8.4s
	shl	v8.4s, v5.4s, #30
	eor	w12, w7, w7, ror #9
	ror	w30, w7, #2
	shl	v13.4s, v18.4s, #13
	usra	v28.4s, v5.4s, #13
	eor	w12, w30, w12, ror #13
	add	w11, w11, w26
	add	w11, w11, w12
	eor	w12, w11, w11, ror #9
	usra	v11.4s, v18.4s, #17
	shl	v15.4s, v5.4s, #10
	eor	v30.16b, v14.16b, v30.16b
	eor	v29.16b, v30.16b, v29.16b
	add	v7.4s, v7.4s, v29.4s
	add	w26, w17, w28
	eor	w28, w4, w4, ror #14
	eor	w23, w23, w28, ror #11
	add	w6, w6, w23
	add	w16, w16, w25
	add	v29.4s, v2.4s, v0.4s
	usra	v8.4s, v5.4s, #2
	eor	v28.16b, v8.16b, v28.16b
	add	v4.4s, v9.4s, v4.4s
	usra	v15.4s, v5.4s, #22
	shl	v30.4s, v29.4s, #21
	ror	w23, w11, #2
	shl	v8.4s, v29.4s, #26
	eor	v9.16b, v5.16b, v1.16b
	shl	v14.4s, v7.4s, #13
	usra	v13.4s, v18.4s, #19
	ldp	w25, w28, [x5, #216]
	eor	v28.16b, v28.16b, v15.16b
	add	w13, w26, w13
	bif	v0.16b, v1.16b, v9.16b
	eor	w26, w11, w7
	shl	v15.4s, v29.4s, #7
	add	w24, w24, w6
	usra	v8.4s, v29.4s, #6
	add	v31.4s, v31.4s, v12.4s
	usra	v30.4s, v29.4s, #11
	eor	v30.16b, v8.16b, v30.16b
	add	v21.4s, v23.4s, v21.4s
	usra	v15.4s, v29.4s, #25
	add	v23.4s, v6.4s, v7.4s
	add	v0.4s, v0.4s, v24.4s
	add	v0.4s, v0.4s, v28.4s
	bit	v6.16b, v17.16b, v29.16b
	add	v6.4s, v31.4s, v6.4s
	eor	v24.16b, v30.16b, v15.16b
	add	v6.4s, v6.4s, v24.4s
	shl	v24.4s, v0.4s, #30
	and	w27, w27, w24
	eor	w17, w27, w17
	and	w15, w26, w15
	eor	w15, w15, w7
	add	w6, w6, w15
	shl	v28.4s, v0.4s, #19
	eor	w12, w23, w12, ror #13
	add	w6, w6, w12
	usra	v28.4s, v0.4s, #13
	shl	v30.4s, v7.4s, #15
	bsl	v9.16b, v0.16b, v5.16b
	add	v3.4s, v3.4s, v22.4s
	shl	v22.4s, v0.4s, #10
	add	v1.4s, v6.4s, v1.4s
	usra	v24.4s, v0.4s, #2
	usra	v14.4s, v7.4s, #19
	usra	v22.4s, v0.4s, #22
	eor	w12, w24, w24, ror #14
	eor	w15, w24, w4
	eor	w23, w6, w11
	and	w26, w23, w26
	shl	v31.4s, v1.4s, #26
	ror	w27, w24, #6
	eor	w12, w27, w12, ror #11
	usra	v31.4s, v1.4s, #6
	eor	w27, w6, w6, ror #9
	add	w10, w10, w17
	eor	v24.16b, v24.16b, v28.16b
	add	w10, w10, w12
	add	w1, w1, w10
	eor	v22.16b, v24.16b, v22.16b
	add	v2.4s, v9.4s, v2.4s
	add	v2.4s, v2.4s, v22.4s
	shl	v22.4s, v1.4s, #21
	and	w12, w15, w1
	add	w15, w24, w28
	shl	v24.4s, v2.4s, #30
	eor	w12, w12, w4
	add	w12, w13, w12
	ror	w13, w1, #6
	ushr	v28.4s, v18.4s, #10
	usra	v22.4s, v1.4s, #11
	eor	v8.16b, v11.16b, v13.16b
	eor	w17, w26, w11
	add	v16.4s, v19.4s, v16.4s
	shl	v19.4s, v1.4s, #7
	usra	v19.4s, v1.4s, #25
	ror	w26, w6, #2
	eor	w28, w1, w1, ror #14
	add	w10, w10, w17
	shl	v9.4s, v2.4s, #19
	eor	v28.16b, v8.16b, v28.16b
	add	v3.4s, v3.4s, v28.4s
	add	v28.4s, v17.4s, v3.4s
	shl	v8.4s, v3.4s, #15
	eor	w13, w13, w28, ror #11
	usra	v24.4s, v2.4s, #2
	eor	v22.16b, v31.16b, v22.16b
	add	w12, w12, w13
	eor	w13, w1, w24
	shl	v31.4s, v2.4s, #10
	usra	v31.4s, v2.4s, #22
	add	w2, w15, w2
	shl	v11.4s, v3.4s, #13
	bit	v17.16b, v29.16b, v1.16b
	add	v23.4s, v23.4s, v10.4s
	add	w7, w7, w12
	and	w13, w13, w7
	add	v17.4s, v23.4s, v17.4s
	eor	v19.16b, v22.16b, v19.16b
	add	v17.4s, v17.4s, v19.4s
	add	v19.4s, v17.4s, v5.4s
	eor	w13, w13, w24
	add	w4, w4, w25
	add	w4, w4, w21
	add	w4, w4, w13
	eor	w13, w26, w27, ror #13
	usra	v11.4s, v3.4s, #19
	add	w10, w10, w13
	eor	w13, w10, w6
	and	w15, w13, w23
	eor	w17, w10, w10, ror #9
	eor	v22.16b, v2.16b, v0.16b
	usra	v30.4s, v7.4s, #17
	bif	v5.16b, v0.16b, v22.16b
	eor	w15, w15, w6
	usra	v8.4s, v3.4s, #17
	add	w12, w12, w15
	eor	w15, w7, w7, ror #14
	usra	v9.4s, v2.4s, #13
	ror	w21, w10, #2
	eor	w17, w21, w17, ror #13
	shl	v23.4s, v19.4s, #26
	ror	w21, w7, #6
	usra	v23.4s, v19.4s, #6
	add	w12, w12, w17
	eor	w17, w12, w10
	and	w13, w17, w13
	eor	w15, w21, w15, ror #11
	eor	w13, w13, w10
	add	w4, w4, w15
	add	w13, w4, w13
	eor	v30.16b, v30.16b, v14.16b
	ushr	v10.4s, v7.4s, #10
	eor	v24.16b, v24.16b, v9.16b
	eor	v30.16b, v30.16b, v10.16b
	add	v26.4s, v26.4s, v30.4s
	shl	v30.4s, v19.4s, #21
	usra	v30.4s, v19.4s, #11
	add	v9.4s, v29.4s, v26.4s
	eor	w15, w7, w1
	eor	w21, w12, w12, ror #9
	add	v5.4s, v5.4s, v6.4s
	ldr	q6, [x3, #896]
	shl	v10.4s, v19.4s, #7
	eor	v23.16b, v23.16b, v30.16b
	eor	v24.16b, v24.16b, v31.16b
	add	w4, w11, w4
	ldp	w11, w23, [x5, #224]
	eor	w24, w4, w4, ror #14
	add	v5.4s, v5.4s, v24.4s
	shl	v24.4s, v5.4s, #10
	eor	v30.16b, v8.16b, v11.16b
	bsl	v22.16b, v5.16b, v2.16b
	add	v17.4s, v22.4s, v17.4s
	usra	v10.4s, v19.4s, #25
	and	w15, w15, w4
	bit	v29.16b, v1.16b, v19.16b
	add	v6.4s, v28.4s, v6.4s
	shl	v22.4s, v5.4s, #19
	usra	v22.4s, v5.4s, #13
	eor	w15, w15, w1
	ror	w25, w4, #6
	eor	v23.16b, v23.16b, v10.16b
	eor	w24, w25, w24, ror #11
	ushr	v28.4s, v3.4s, #10
	add	v6.4s, v6.4s, v29.4s
	add	v6.4s, v6.4s, v23.4s
	shl	v23.4s, v5.4s, #30
	add	v0.4s, v6.4s, v0.4s
	usra	v23.4s, v5.4s, #2
	ror	w25, w12, #2
	shl	v29.4s, v0.4s, #26
	eor	v28.16b, v30.16b, v28.16b
	ldr	q30, [x3, #912]
	add	v7.4s, v20.4s, v7.4s
	add	v20.4s, v9.4s, v30.4s
	eor	w21, w25, w21, ror #13
	shl	v30.4s, v26.4s, #13
	eor	v22.16b, v23.16b, v22.16b
	add	v21.4s, v21.4s, v28.4s
	shl	v23.4s, v26.4s, #15
	shl	v28.4s, v0.4s, #7
	usra	v23.4s, v26.4s, #17
	usra	v30.4s, v26.4s, #19
	shl	v31.4s, v21.4s, #13
	add	v8.4s, v1.4s, v21.4s
	usra	v24.4s, v5.4s, #22
	add	v18.4s, v27.4s, v18.4s
	shl	v27.4s, v0.4s, #21
	usra	v27.4s, v0.4s, #11
	eor	v22.16b, v22.16b, v24.16b
	bit	v1.16b, v19.16b, v0.16b
	add	v17.4s, v17.4s, v22.4s
	add	v1.4s, v20.4s, v1.4s
	eor	w25, w4, w7
	eor	v20.16b, v23.16b, v30.16b
	usra	v28.4s, v0.4s, #25
	add	w1, w1, w11
	usra	v29.4s, v0.4s, #6
	eor	v22.16b, v29.16b, v27.16b
	shl	v23.4s, v21.4s, #15
	shl	v24.4s, v17.4s, #30
	shl	v27.4s, v17.4s, #10
	eor	v29.16b, v17.16b, v5.16b
	add	w2, w2, w15
	usra	v24.4s, v17.4s, #2
	add	w11, w7, w23
	add	w2, w2, w24
	add	w6, w6, w2
	shl	v30.4s, v17.4s, #19
	usra	v30.4s, v17.4s, #13
	eor	v24.16b, v24.16b, v30.16b
	eor	v22.16b, v22.16b, v28.16b
	ldp	w15, w23, [x5, #232]
	usra	v27.4s, v17.4s, #22
	ldr	q28, [x3, #928]
	add	v1.4s, v1.4s, v22.4s
	add	v22.4s, v1.4s, v2.4s
	ushr	v26.4s, v26.4s, #10
	eor	v20.16b, v20.16b, v26.16b
	add	v4.4s, v4.4s, v20.4s
	ldr	q20, [x3, #944]
	usra	v23.4s, v21.4s, #17
	ushr	v26.4s, v21.4s, #10
	add	w13, w13, w21
	shl	v30.4s, v22.4s, #7
	bif	v2.16b, v5.16b, v29.16b
	add	v2.4s, v2.4s, v6.4s
	eor	w21, w13, w12
	and	w17, w21, w17
	eor	w17, w17, w12
	add	w2, w2, w17
	eor	w17, w13, w13, ror #9
	shl	v6.4s, v22.4s, #26
	add	w1, w1, w22
	ror	w22, w6, #6
	and	w24, w25, w6
	add	w0, w11, w0
	eor	w7, w24, w7
	shl	v9.4s, v22.4s, #21
	eor	w11, w6, w6, ror #14
	eor	w11, w22, w11, ror #11
	add	w1, w1, w7
	eor	v24.16b, v24.16b, v27.16b
	add	v2.4s, v2.4s, v24.4s
	usra	v30.4s, v22.4s, #25
	add	w1, w1, w11
	shl	v24.4s, v2.4s, #19
	usra	v6.4s, v22.4s, #6
	shl	v27.4s, v4.4s, #15
	usra	v27.4s, v4.4s, #17
	usra	v9.4s, v22.4s, #11
	add	v10.4s, v19.4s, v4.4s
	bit	v19.16b, v0.16b, v22.16b
	shl	v11.4s, v2.4s, #10
	bsl	v29.16b, v2.16b, v17.16b
	add	w7, w10, w1
	ror	w10, w7, #6
	usra	v31.4s, v21.4s, #19
	add	v21.4s, v8.4s, v28.4s
	add	v19.4s, v21.4s, v19.4s
	eor	w11, w6, w4
	eor	v6.16b, v6.16b, v9.16b
	eor	v6.16b, v6.16b, v30.16b
	add	v6.4s, v19.4s, v6.4s
	add	v1.4s, v29.4s, v1.4s
	ror	w22, w13, #2
	eor	w17, w22, w17, ror #13
	and	w11, w11, w7
	shl	v19.4s, v4.4s, #13
	usra	v24.4s, v2.4s, #13
	eor	w22, w7, w7, ror #14
	add	w15, w4, w15
	shl	v21.4s, v2.4s, #30
	usra	v21.4s, v2.4s, #2
	eor	v21.16b, v21.16b, v24.16b
	add	w2, w2, w17
	eor	w17, w2, w13
	and	w21, w17, w21
	add	v5.4s, v6.4s, v5.4s
	eor	v23.16b, v23.16b, v31.16b
	eor	v23.16b, v23.16b, v26.16b
	add	v16.4s, v16.4s, v23.4s
	shl	v23.4s, v5.4s, #21
	add	v24.4s, v0.4s, v16.4s
	eor	w10, w10, w22, ror #11
	eor	w4, w11, w4
	usra	v11.4s, v2.4s, #22
	eor	v21.16b, v21.16b, v11.16b
	add	v1.4s, v1.4s, v21.4s
	eor	w11, w2, w2, ror #9
	eor	w21, w21, w13
	shl	v21.4s, v5.4s, #7
	add	w0, w0, w4
	eor	w4, w7, w6
	usra	v19.4s, v4.4s, #19
	ror	w22, w2, #2
	shl	v26.4s, v5.4s, #26
	eor	w11, w22, w11, ror #13
	bit	v0.16b, v22.16b, v5.16b
	usra	v23.4s, v5.4s, #11
	add	w0, w0, w10
	add	w10, w12, w0
	add	v20.4s, v10.4s, v20.4s
	add	v0.4s, v20.4s, v0.4s
	eor	v20.16b, v1.16b, v2.16b
	usra	v21.4s, v5.4s, #25
	eor	w12, w10, w7
	usra	v26.4s, v5.4s, #6
	shl	v28.4s, v1.4s, #19
	usra	v28.4s, v1.4s, #13
	and	w4, w4, w10
	ror	w22, w10, #6
	eor	w4, w4, w6
	add	w1, w1, w21
	add	w1, w1, w11
	eor	w11, w1, w2
	eor	v23.16b, v26.16b, v23.16b
	add	w9, w15, w9
	add	w4, w9, w4
	eor	v21.16b, v23.16b, v21.16b
	add	v0.4s, v0.4s, v21.4s
	add	v21.4s, v0.4s, v17.4s
	bif	v17.16b, v2.16b, v20.16b
	shl	v23.4s, v1.4s, #30
	eor	w9, w10, w10, ror #14
	and	w15, w11, w17
	eor	w15, w15, w2
	ldp	w17, w21, [x5, #240]
	shl	v26.4s, v1.4s, #10
	eor	w9, w22, w9, ror #11
	usra	v26.4s, v1.4s, #22
	ushr	v4.4s, v4.4s, #10
	usra	v23.4s, v1.4s, #2
	shl	v29.4s, v21.4s, #21
	eor	v23.16b, v23.16b, v28.16b
	add	w0, w0, w15
	eor	w15, w1, w1, ror #9
	ror	w22, w1, #2
	add	v6.4s, v17.4s, v6.4s
	shl	v17.4s, v21.4s, #26
	add	w21, w10, w21
	shl	v28.4s, v16.4s, #13
	add	w4, w4, w9
	usra	v28.4s, v16.4s, #19
	usra	v29.4s, v21.4s, #11
	add	w6, w6, w23
	add	w9, w13, w4
	and	w12, w12, w9
	eor	w13, w22, w15, ror #13
	eor	v19.16b, v27.16b, v19.16b
	usra	v17.4s, v21.4s, #6
	add	w0, w0, w13
	ushr	v27.4s, v16.4s, #10
	eor	v4.16b, v19.16b, v4.16b
	add	v4.4s, v18.4s, v4.4s
	add	v18.4s, v22.4s, v4.4s
	shl	v19.4s, v21.4s, #7
	eor	w13, w9, w10
	eor	w15, w0, w1
	ldr	q30, [x3, #960]
	shl	v31.4s, v16.4s, #15
	ror	w22, w0, #2
	eor	v23.16b, v23.16b, v26.16b
	add	v6.4s, v6.4s, v23.4s
	shl	v23.4s, v6.4s, #10
	add	v24.4s, v24.4s, v30.4s
	bit	v22.16b, v5.16b, v21.16b
	and	w11, w15, w11
	add	w17, w7, w17
	add	w14, w17, w14
	usra	v23.4s, v6.4s, #22
	add	v22.4s, v24.4s, v22.4s
	eor	w11, w11, w1
	add	w4, w4, w11
	eor	w7, w12, w7
	eor	v17.16b, v17.16b, v29.16b
	usra	v19.4s, v21.4s, #25
	eor	v17.16b, v17.16b, v19.16b
	ldr	q19, [x3, #976]
	eor	w11, w0, w0, ror #9
	bsl	v20.16b, v6.16b, v1.16b
	usra	v31.4s, v16.4s, #17
	add	w6, w6, w20
	add	w6, w6, w7
	add	v16.4s, v22.4s, v17.4s
	add	v2.4s, v16.4s, v2.4s
	eor	v17.16b, v31.16b, v28.16b
	shl	v22.4s, v6.4s, #19
	usra	v22.4s, v6.4s, #13
	shl	v24.4s, v6.4s, #30
	shl	v26.4s, v2.4s, #21
	eor	v17.16b, v17.16b, v27.16b
	usra	v24.4s, v6.4s, #2
	add	v0.4s, v20.4s, v0.4s
	add	v7.4s, v7.4s, v17.4s
	add	v7.4s, v5.4s, v7.4s
	bit	v5.16b, v21.16b, v2.16b
	eor	w7, w9, w9, ror #14
	ldp	w5, w12, [x5, #248]
	add	v17.4s, v18.4s, v19.4s
	shl	v18.4s, v2.4s, #26
	ror	w17, w9, #6
	eor	w11, w22, w11, ror #13
	eor	w7, w17, w7, ror #11
	add	w6, w6, w7
	add	w4, w4, w11
	add	w2, w2, w6
	eor	v19.16b, v24.16b, v22.16b
	eor	v19.16b, v19.16b, v23.16b
	add	v0.4s, v0.4s, v19.4s
	shl	v19.4s, v0.4s, #19
	shl	v20.4s, v2.4s, #7
	eor	w7, w4, w0
	add	w8, w21, w8
	ror	w11, w4, #2
	and	w15, w7, w15
	usra	v26.4s, v2.4s, #11
	usra	v18.4s, v2.4s, #6
	eor	v18.16b, v18.16b, v26.16b
	usra	v20.4s, v2.4s, #25
	eor	v18.16b, v18.16b, v20.16b
	ror	w17, w2, #6
	and	w13, w13, w2
	eor	w10, w13, w10
	eor	w13, w2, w9
	add	v5.4s, v17.4s, v5.4s
	add	v5.4s, v5.4s, v18.4s
	eor	w15, w15, w0
	eor	w20, w2, w2, ror #14
	shl	v17.4s, v4.4s, #13
	eor	w21, w4, w4, ror #9
	eor	w11, w11, w21, ror #13
	shl	v18.4s, v4.4s, #15
	eor	w17, w17, w20, ror #11
	add	v20.4s, v5.4s, v1.4s
	shl	v22.4s, v0.4s, #10
	shl	v23.4s, v20.4s, #26
	add	w6, w6, w15
	add	w6, w6, w11
	usra	v22.4s, v0.4s, #22
	usra	v18.4s, v4.4s, #17
	shl	v24.4s, v0.4s, #30
	add	v3.4s, v25.4s, v3.4s
	usra	v19.4s, v0.4s, #13
	eor	v25.16b, v0.16b, v6.16b
	usra	v24.4s, v0.4s, #2
	eor	w11, w6, w4
	and	w7, w11, w7
	usra	v17.4s, v4.4s, #19
	eor	w7, w7, w4
	shl	v26.4s, v20.4s, #7
	eor	v19.16b, v24.16b, v19.16b
	bif	v1.16b, v6.16b, v25.16b
	shl	v24.4s, v20.4s, #21
	ldr	x15, [sp, #192]
	add	w10, w14, w10
	add	w10, w10, w17
	ldr	x14, [sp, #160]
	usra	v24.4s, v20.4s, #11
	eor	v19.16b, v19.16b, v22.16b
	add	w1, w1, w10
	eor	w17, w6, w6, ror #9
	eor	v17.16b, v18.16b, v17.16b
	ushr	v4.4s, v4.4s, #10
	add	w7, w10, w7
	eor	w10, w1, w1, ror #14
	ldr	q18, [x3, #992]
	add	v7.4s, v7.4s, v18.4s
	eor	w20, w1, w2
	usra	v26.4s, v20.4s, #25
	add	v1.4s, v1.4s, v16.4s
	eor	v4.16b, v17.16b, v4.16b
	add	v3.4s, v3.4s, v4.4s
	and	w13, w13, w1
	add	v1.4s, v1.4s, v19.4s
	add	v3.4s, v21.4s, v3.4s
	usra	v23.4s, v20.4s, #6
	eor	v4.16b, v23.16b, v24.16b
	ror	w21, w6, #2
	eor	w17, w21, w17, ror #13
	ror	w21, w1, #6
	bit	v21.16b, v2.16b, v20.16b
	add	v7.4s, v7.4s, v21.4s
	eor	v4.16b, v4.16b, v26.16b
	add	v4.4s, v7.4s, v4.4s
	add	v6.4s, v4.4s, v6.4s
	bsl	v25.16b, v1.16b, v0.16b
	add	v5.4s, v25.4s, v5.4s
	eor	w10, w21, w10, ror #11
	eor	w13, w13, w9
	shl	v7.4s, v1.4s, #30
	add	w8, w8, w13
	add	w8, w8, w10
	ldr	q16, [x3, #1008]
	shl	v17.4s, v6.4s, #7
	shl	v18.4s, v1.4s, #19
	add	w3, w7, w17
	shl	v19.4s, v1.4s, #10
	eor	w7, w3, w6
	usra	v7.4s, v1.4s, #2
	ldr	w10, [x14, #36]
	usra	v18.4s, v1.4s, #13
	eor	v7.16b, v7.16b, v18.16b
	usra	v19.4s, v1.4s, #22
	add	v3.4s, v3.4s, v16.4s
	eor	w13, w3, w3, ror #9
	ldr	q16, [x15, #140]
	add	w0, w0, w8
	eor	w17, w0, w1
	ldr	q18, [x15, #60]
	add	v16.4s, v2.4s, v16.4s
	shl	v21.4s, v6.4s, #26
	usra	v21.4s, v6.4s, #6
	eor	w21, w0, w0, ror #14
	eor	v7.16b, v7.16b, v19.16b
	shl	v19.4s, v6.4s, #21
	add	v5.4s, v5.4s, v7.4s
	ldr	q7, [x15, #120]
	shl	v22.4s, v5.4s, #19
	usra	v19.4s, v6.4s, #11
	ldr	w22, [x14, #16]
	and	w20, w20, w0
	and	w11, w7, w11
	eor	w11, w11, w6
	add	w8, w8, w11
	ldr	q23, [x15, #100]
	ror	w11, w0, #6
	ldr	w23, [x14, #96]
	shl	v24.4s, v5.4s, #10
	shl	v25.4s, v5.4s, #30
	eor	v19.16b, v21.16b, v19.16b
	ldr	q21, [x15, #80]
	eor	w20, w20, w2
	add	v23.4s, v6.4s, v23.4s
	ldr	w24, [x14, #56]
	bit	v2.16b, v20.16b, v6.16b
	ldr	q26, [x15]
	eor	w11, w11, w21, ror #11
	ldr	w21, [x14, #76]
	add	v2.4s, v3.4s, v2.4s
	ldr	q3, [x15, #40]
	usra	v17.4s, v6.4s, #25
	ldr	q6, [x15, #20]
	ldr	w15, [x14, #156]
	ror	w25, w3, #2
	usra	v24.4s, v5.4s, #22
	eor	w13, w25, w13, ror #13
	ldr	w25, [x14, #136]
	usra	v22.4s, v5.4s, #13
	add	w2, w2, w12
	add	w8, w8, w13
	eor	w12, w8, w3
	and	w7, w12, w7
	eor	v17.16b, v19.16b, v17.16b
	add	v2.4s, v2.4s, v17.4s
	add	w5, w9, w5
	add	w5, w5, w19
	ldr	x9, [sp, #168]
	ldr	w13, [x14, #116]
	add	w5, w5, w20
	add	w5, w5, w11
	add	w4, w4, w5
	eor	w11, w8, w8, ror #9
	ror	w14, w4, #6
	usra	v25.4s, v5.4s, #2
	eor	v17.16b, v5.16b, v1.16b
	eor	w7, w7, w3
	ror	w19, w8, #2
	add	w0, w0, w25
	add	w2, w2, w16
	eor	w11, w19, w11, ror #13
	add	v19.4s, v2.4s, v0.4s
	add	w13, w4, w13
	bif	v0.16b, v1.16b, v17.16b
	eor	v22.16b, v25.16b, v22.16b
	str	w13, [x9, #116]
	add	v19.4s, v19.4s, v21.4s
	str	q23, [x9, #100]
	eor	v21.16b, v22.16b, v24.16b
	add	v0.4s, v0.4s, v4.4s
	eor	w13, w4, w4, ror #14
	str	q16, [x9, #140]
	add	w5, w5, w7
	add	v0.4s, v0.4s, v21.4s
	add	v1.4s, v1.4s, v18.4s
	add	w3, w3, w21
	eor	w7, w14, w13, ror #11
	and	w4, w17, w4
	str	q1, [x9, #60]
	add	w5, w5, w11
	eor	w4, w4, w1
	add	w2, w2, w4
	add	w2, w2, w7
	shl	v1.4s, v0.4s, #30
	eor	w4, w5, w8
	shl	v4.4s, v0.4s, #19
	add	v7.4s, v20.4s, v7.4s
	str	q7, [x9, #120]
	add	v6.4s, v0.4s, v6.4s
	eor	w7, w5, w5, ror #9
	bsl	v17.16b, v0.16b, v5.16b
	str	q19, [x9, #80]
	add	w10, w5, w10
	usra	v1.4s, v0.4s, #2
	shl	v7.4s, v0.4s, #10
	ror	w5, w5, #2
	add	w1, w1, w15
	str	w1, [x9, #156]
	str	w3, [x9, #76]
	usra	v4.4s, v0.4s, #13
	and	w1, w4, w12
	add	v16.4s, v17.4s, v26.4s
	usra	v7.4s, v0.4s, #22
	str	w0, [x9, #136]
	str	w10, [x9, #36]
	eor	w0, w1, w8
	eor	w1, w5, w7, ror #13
	add	w3, w8, w24
	eor	v0.16b, v1.16b, v4.16b
	str	q6, [x9, #20]
	add	w0, w2, w0
	add	v1.4s, v5.4s, v3.4s
	eor	v0.16b, v0.16b, v7.16b
	add	w0, w0, w1
	add	v2.4s, v16.4s, v2.4s
	add	w1, w6, w2
	add	w1, w1, w23
	str	w3, [x9, #56]
	str	q1, [x9, #40]
	add	w0, w0, w22
	str	w1, [x9, #96]
	str	w0, [x9, #16]
	add	v0.4s, v2.4s, v0.4s
	str	q0, [x9]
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
