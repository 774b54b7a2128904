/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * SHA-256 with the crypto extensions.
 *
 * Generated from scripts/gen/sha256_ce.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>

	.arch	armv8-a+sha2
	.text

	.balign	16
SYM_TYPED_FUNC_START(spx_sha256_block_ce_x1)
	adrp	x3, .Lsha256_k
	add	x3, x3, :lo12:.Lsha256_k
	ldp	q0, q1, [x1]
	ldp	q2, q3, [x2]
	ldp	q4, q5, [x2, #32]
	ldp	q6, q7, [x3]
	add	v6.4s, v2.4s, v6.4s
	mov	v16.16b, v0.16b
	sha256h	q16, q1, v6.4s
	sha256h2	q1, q0, v6.4s
	sha256su0	v2.4s, v3.4s
	sha256su1	v2.4s, v4.4s, v5.4s
	add	v0.4s, v3.4s, v7.4s
	mov	v6.16b, v16.16b
	sha256h	q6, q1, v0.4s
	sha256h2	q1, q16, v0.4s
	sha256su0	v3.4s, v4.4s
	sha256su1	v3.4s, v5.4s, v2.4s
	ldp	q0, q7, [x3, #32]
	add	v0.4s, v4.4s, v0.4s
	mov	v16.16b, v6.16b
	sha256h	q16, q1, v0.4s
	sha256h2	q1, q6, v0.4s
	sha256su0	v4.4s, v5.4s
	sha256su1	v4.4s, v2.4s, v3.4s
	add	v0.4s, v5.4s, v7.4s
	mov	v6.16b, v16.16b
	sha256h	q6, q1, v0.4s
	sha256h2	q1, q16, v0.4s
	sha256su0	v5.4s, v2.4s
	sha256su1	v5.4s, v3.4s, v4.4s
	ldp	q0, q7, [x3, #64]
	add	v0.4s, v2.4s, v0.4s
	mov	v16.16b, v6.16b
	sha256h	q16, q1, v0.4s
	sha256h2	q1, q6, v0.4s
	sha256su0	v2.4s, v3.4s
	sha256su1	v2.4s, v4.4s, v5.4s
	add	v0.4s, v3.4s, v7.4s
	mov	v6.16b, v16.16b
	sha256h	q6, q1, v0.4s
	sha256h2	q1, q16, v0.4s
	sha256su0	v3.4s, v4.4s
	sha256su1	v3.4s, v5.4s, v2.4s
	ldp	q0, q7, [x3, #96]
	add	v0.4s, v4.4s, v0.4s
	mov	v16.16b, v6.16b
	sha256h	q16, q1, v0.4s
	sha256h2	q1, q6, v0.4s
	sha256su0	v4.4s, v5.4s
	sha256su1	v4.4s, v2.4s, v3.4s
	add	v0.4s, v5.4s, v7.4s
	mov	v6.16b, v16.16b
	sha256h	q6, q1, v0.4s
	sha256h2	q1, q16, v0.4s
	sha256su0	v5.4s, v2.4s
	sha256su1	v5.4s, v3.4s, v4.4s
	ldp	q0, q7, [x3, #128]
	add	v0.4s, v2.4s, v0.4s
	mov	v16.16b, v6.16b
	sha256h	q16, q1, v0.4s
	sha256h2	q1, q6, v0.4s
	sha256su0	v2.4s, v3.4s
	sha256su1	v2.4s, v4.4s, v5.4s
	add	v0.4s, v3.4s, v7.4s
	mov	v6.16b, v16.16b
	sha256h	q6, q1, v0.4s
	sha256h2	q1, q16, v0.4s
	sha256su0	v3.4s, v4.4s
	sha256su1	v3.4s, v5.4s, v2.4s
	ldp	q0, q7, [x3, #160]
	add	v0.4s, v4.4s, v0.4s
	mov	v16.16b, v6.16b
	sha256h	q16, q1, v0.4s
	sha256h2	q1, q6, v0.4s
	sha256su0	v4.4s, v5.4s
	sha256su1	v4.4s, v2.4s, v3.4s
	add	v0.4s, v5.4s, v7.4s
	mov	v6.16b, v16.16b
	sha256h	q6, q1, v0.4s
	sha256h2	q1, q16, v0.4s
	sha256su0	v5.4s, v2.4s
	sha256su1	v5.4s, v3.4s, v4.4s
	ldp	q0, q7, [x3, #192]
	add	v0.4s, v2.4s, v0.4s
	mov	v2.16b, v6.16b
	sha256h	q2, q1, v0.4s
	sha256h2	q1, q6, v0.4s
	add	v0.4s, v3.4s, v7.4s
	mov	v3.16b, v2.16b
	sha256h	q3, q1, v0.4s
	sha256h2	q1, q2, v0.4s
	ldp	q0, q2, [x3, #224]
	add	v0.4s, v4.4s, v0.4s
	mov	v4.16b, v3.16b
	sha256h	q4, q1, v0.4s
	sha256h2	q1, q3, v0.4s
	add	v0.4s, v5.4s, v2.4s
	mov	v2.16b, v4.16b
	sha256h	q2, q1, v0.4s
	sha256h2	q1, q4, v0.4s
	ldp	q0, q3, [x1]
	add	v0.4s, v2.4s, v0.4s
	add	v1.4s, v1.4s, v3.4s
	stp	q0, q1, [x0]
	ret
SYM_FUNC_END(spx_sha256_block_ce_x1)

	.balign	16
SYM_TYPED_FUNC_START(spx_sha256_block_ce_x4)
	sub	sp, sp, #32
	stp	d8, d9, [sp]
	stp	d10, d11, [sp, #16]
	adrp	x3, .Lsha256_k
	add	x3, x3, :lo12:.Lsha256_k
	ldp	q0, q1, [x1]
	ldp	q2, q3, [x1, #32]
	ldp	q4, q5, [x1, #64]
	ldp	q6, q7, [x1, #96]
	zip1	v16.4s, v0.4s, v1.4s
	zip2	v0.4s, v0.4s, v1.4s
	zip1	v1.4s, v2.4s, v3.4s
	zip2	v2.4s, v2.4s, v3.4s
	zip1	v3.2d, v16.2d, v1.2d
	zip2	v1.2d, v16.2d, v1.2d
	zip1	v16.2d, v0.2d, v2.2d
	zip2	v0.2d, v0.2d, v2.2d
	zip1	v2.4s, v4.4s, v5.4s
	zip2	v4.4s, v4.4s, v5.4s
	zip1	v5.4s, v6.4s, v7.4s
	zip2	v6.4s, v6.4s, v7.4s
	zip1	v7.2d, v2.2d, v5.2d
	zip2	v2.2d, v2.2d, v5.2d
	zip1	v5.2d, v4.2d, v6.2d
	zip2	v4.2d, v4.2d, v6.2d
	ldp	q6, q17, [x2]
	ldp	q18, q19, [x2, #32]
	ldp	q20, q21, [x2, #64]
	ldp	q22, q23, [x2, #96]
	ldp	q24, q25, [x2, #128]
	ldp	q26, q27, [x2, #160]
	ldp	q28, q29, [x2, #192]
	ldp	q30, q31, [x2, #224]
	zip1	v8.4s, v6.4s, v17.4s
	zip2	v6.4s, v6.4s, v17.4s
	zip1	v17.4s, v18.4s, v19.4s
	zip2	v18.4s, v18.4s, v19.4s
	zip1	v19.2d, v8.2d, v17.2d
	zip2	v17.2d, v8.2d, v17.2d
	zip1	v8.2d, v6.2d, v18.2d
	zip2	v6.2d, v6.2d, v18.2d
	zip1	v18.4s, v20.4s, v21.4s
	zip2	v20.4s, v20.4s, v21.4s
	zip1	v21.4s, v22.4s, v23.4s
	zip2	v22.4s, v22.4s, v23.4s
	zip1	v23.2d, v18.2d, v21.2d
	zip2	v18.2d, v18.2d, v21.2d
	zip1	v21.2d, v20.2d, v22.2d
	zip2	v20.2d, v20.2d, v22.2d
	zip1	v22.4s, v24.4s, v25.4s
	zip2	v24.4s, v24.4s, v25.4s
	zip1	v25.4s, v26.4s, v27.4s
	zip2	v26.4s, v26.4s, v27.4s
	zip1	v27.2d, v22.2d, v25.2d
	zip2	v22.2d, v22.2d, v25.2d
	zip1	v25.2d, v24.2d, v26.2d
	zip2	v24.2d, v24.2d, v26.2d
	zip1	v26.4s, v28.4s, v29.4s
	zip2	v28.4s, v28.4s, v29.4s
	zip1	v29.4s, v30.4s, v31.4s
	zip2	v30.4s, v30.4s, v31.4s
	zip1	v31.2d, v26.2d, v29.2d
	zip2	v26.2d, v26.2d, v29.2d
	zip1	v29.2d, v28.2d, v30.2d
	zip2	v28.2d, v28.2d, v30.2d
	ldp	q30, q9, [x3]
	add	v10.4s, v19.4s, v30.4s
	mov	v11.16b, v3.16b
	sha256h	q11, q7, v10.4s
	sha256h2	q7, q3, v10.4s
	sha256su0	v19.4s, v23.4s
	sha256su1	v19.4s, v27.4s, v31.4s
	add	v3.4s, v17.4s, v30.4s
	mov	v10.16b, v1.16b
	sha256h	q10, q2, v3.4s
	sha256h2	q2, q1, v3.4s
	sha256su0	v17.4s, v18.4s
	sha256su1	v17.4s, v22.4s, v26.4s
	add	v1.4s, v8.4s, v30.4s
	mov	v3.16b, v16.16b
	sha256h	q3, q5, v1.4s
	sha256h2	q5, q16, v1.4s
	sha256su0	v8.4s, v21.4s
	sha256su1	v8.4s, v25.4s, v29.4s
	add	v1.4s, v6.4s, v30.4s
	mov	v16.16b, v0.16b
	sha256h	q16, q4, v1.4s
	sha256h2	q4, q0, v1.4s
	sha256su0	v6.4s, v20.4s
	sha256su1	v6.4s, v24.4s, v28.4s
	add	v0.4s, v23.4s, v9.4s
	mov	v1.16b, v11.16b
	sha256h	q1, q7, v0.4s
	sha256h2	q7, q11, v0.4s
	sha256su0	v23.4s, v27.4s
	sha256su1	v23.4s, v31.4s, v19.4s
	add	v0.4s, v18.4s, v9.4s
	mov	v30.16b, v10.16b
	sha256h	q30, q2, v0.4s
	sha256h2	q2, q10, v0.4s
	sha256su0	v18.4s, v22.4s
	sha256su1	v18.4s, v26.4s, v17.4s
	add	v0.4s, v21.4s, v9.4s
	mov	v10.16b, v3.16b
	sha256h	q10, q5, v0.4s
	sha256h2	q5, q3, v0.4s
	sha256su0	v21.4s, v25.4s
	sha256su1	v21.4s, v29.4s, v8.4s
	add	v0.4s, v20.4s, v9.4s
	mov	v3.16b, v16.16b
	sha256h	q3, q4, v0.4s
	sha256h2	q4, q16, v0.4s
	sha256su0	v20.4s, v24.4s
	sha256su1	v20.4s, v28.4s, v6.4s
	ldp	q0, q16, [x3, #32]
	add	v9.4s, v27.4s, v0.4s
	mov	v11.16b, v1.16b
	sha256h	q11, q7, v9.4s
	sha256h2	q7, q1, v9.4s
	sha256su0	v27.4s, v31.4s
	sha256su1	v27.4s, v19.4s, v23.4s
	add	v1.4s, v22.4s, v0.4s
	mov	v9.16b, v30.16b
	sha256h	q9, q2, v1.4s
	sha256h2	q2, q30, v1.4s
	sha256su0	v22.4s, v26.4s
	sha256su1	v22.4s, v17.4s, v18.4s
	add	v1.4s, v25.4s, v0.4s
	mov	v30.16b, v10.16b
	sha256h	q30, q5, v1.4s
	sha256h2	q5, q10, v1.4s
	sha256su0	v25.4s, v29.4s
	sha256su1	v25.4s, v8.4s, v21.4s
	add	v0.4s, v24.4s, v0.4s
	mov	v1.16b, v3.16b
	sha256h	q1, q4, v0.4s
	sha256h2	q4, q3, v0.4s
	sha256su0	v24.4s, v28.4s
	sha256su1	v24.4s, v6.4s, v20.4s
	add	v0.4s, v31.4s, v16.4s
	mov	v3.16b, v11.16b
	sha256h	q3, q7, v0.4s
	sha256h2	q7, q11, v0.4s
	sha256su0	v31.4s, v19.4s
	sha256su1	v31.4s, v23.4s, v27.4s
	add	v0.4s, v26.4s, v16.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q2, v0.4s
	sha256h2	q2, q9, v0.4s
	sha256su0	v26.4s, v17.4s
	sha256su1	v26.4s, v18.4s, v22.4s
	add	v0.4s, v29.4s, v16.4s
	mov	v9.16b, v30.16b
	sha256h	q9, q5, v0.4s
	sha256h2	q5, q30, v0.4s
	sha256su0	v29.4s, v8.4s
	sha256su1	v29.4s, v21.4s, v25.4s
	add	v0.4s, v28.4s, v16.4s
	mov	v16.16b, v1.16b
	sha256h	q16, q4, v0.4s
	sha256h2	q4, q1, v0.4s
	sha256su0	v28.4s, v6.4s
	sha256su1	v28.4s, v20.4s, v24.4s
	ldp	q0, q1, [x3, #64]
	add	v30.4s, v19.4s, v0.4s
	mov	v11.16b, v3.16b
	sha256h	q11, q7, v30.4s
	sha256h2	q7, q3, v30.4s
	sha256su0	v19.4s, v23.4s
	sha256su1	v19.4s, v27.4s, v31.4s
	add	v3.4s, v17.4s, v0.4s
	mov	v30.16b, v10.16b
	sha256h	q30, q2, v3.4s
	sha256h2	q2, q10, v3.4s
	sha256su0	v17.4s, v18.4s
	sha256su1	v17.4s, v22.4s, v26.4s
	add	v3.4s, v8.4s, v0.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q5, v3.4s
	sha256h2	q5, q9, v3.4s
	sha256su0	v8.4s, v21.4s
	sha256su1	v8.4s, v25.4s, v29.4s
	add	v0.4s, v6.4s, v0.4s
	mov	v3.16b, v16.16b
	sha256h	q3, q4, v0.4s
	sha256h2	q4, q16, v0.4s
	sha256su0	v6.4s, v20.4s
	sha256su1	v6.4s, v24.4s, v28.4s
	add	v0.4s, v23.4s, v1.4s
	mov	v16.16b, v11.16b
	sha256h	q16, q7, v0.4s
	sha256h2	q7, q11, v0.4s
	sha256su0	v23.4s, v27.4s
	sha256su1	v23.4s, v31.4s, v19.4s
	add	v0.4s, v18.4s, v1.4s
	mov	v9.16b, v30.16b
	sha256h	q9, q2, v0.4s
	sha256h2	q2, q30, v0.4s
	sha256su0	v18.4s, v22.4s
	sha256su1	v18.4s, v26.4s, v17.4s
	add	v0.4s, v21.4s, v1.4s
	mov	v30.16b, v10.16b
	sha256h	q30, q5, v0.4s
	sha256h2	q5, q10, v0.4s
	sha256su0	v21.4s, v25.4s
	sha256su1	v21.4s, v29.4s, v8.4s
	add	v0.4s, v20.4s, v1.4s
	mov	v1.16b, v3.16b
	sha256h	q1, q4, v0.4s
	sha256h2	q4, q3, v0.4s
	sha256su0	v20.4s, v24.4s
	sha256su1	v20.4s, v28.4s, v6.4s
	ldp	q0, q3, [x3, #96]
	add	v10.4s, v27.4s, v0.4s
	mov	v11.16b, v16.16b
	sha256h	q11, q7, v10.4s
	sha256h2	q7, q16, v10.4s
	sha256su0	v27.4s, v31.4s
	sha256su1	v27.4s, v19.4s, v23.4s
	add	v16.4s, v22.4s, v0.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q2, v16.4s
	sha256h2	q2, q9, v16.4s
	sha256su0	v22.4s, v26.4s
	sha256su1	v22.4s, v17.4s, v18.4s
	add	v16.4s, v25.4s, v0.4s
	mov	v9.16b, v30.16b
	sha256h	q9, q5, v16.4s
	sha256h2	q5, q30, v16.4s
	sha256su0	v25.4s, v29.4s
	sha256su1	v25.4s, v8.4s, v21.4s
	add	v0.4s, v24.4s, v0.4s
	mov	v16.16b, v1.16b
	sha256h	q16, q4, v0.4s
	sha256h2	q4, q1, v0.4s
	sha256su0	v24.4s, v28.4s
	sha256su1	v24.4s, v6.4s, v20.4s
	add	v0.4s, v31.4s, v3.4s
	mov	v1.16b, v11.16b
	sha256h	q1, q7, v0.4s
	sha256h2	q7, q11, v0.4s
	sha256su0	v31.4s, v19.4s
	sha256su1	v31.4s, v23.4s, v27.4s
	add	v0.4s, v26.4s, v3.4s
	mov	v30.16b, v10.16b
	sha256h	q30, q2, v0.4s
	sha256h2	q2, q10, v0.4s
	sha256su0	v26.4s, v17.4s
	sha256su1	v26.4s, v18.4s, v22.4s
	add	v0.4s, v29.4s, v3.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q5, v0.4s
	sha256h2	q5, q9, v0.4s
	sha256su0	v29.4s, v8.4s
	sha256su1	v29.4s, v21.4s, v25.4s
	add	v0.4s, v28.4s, v3.4s
	mov	v3.16b, v16.16b
	sha256h	q3, q4, v0.4s
	sha256h2	q4, q16, v0.4s
	sha256su0	v28.4s, v6.4s
	sha256su1	v28.4s, v20.4s, v24.4s
	ldp	q0, q16, [x3, #128]
	add	v9.4s, v19.4s, v0.4s
	mov	v11.16b, v1.16b
	sha256h	q11, q7, v9.4s
	sha256h2	q7, q1, v9.4s
	sha256su0	v19.4s, v23.4s
	sha256su1	v19.4s, v27.4s, v31.4s
	add	v1.4s, v17.4s, v0.4s
	mov	v9.16b, v30.16b
	sha256h	q9, q2, v1.4s
	sha256h2	q2, q30, v1.4s
	sha256su0	v17.4s, v18.4s
	sha256su1	v17.4s, v22.4s, v26.4s
	add	v1.4s, v8.4s, v0.4s
	mov	v30.16b, v10.16b
	sha256h	q30, q5, v1.4s
	sha256h2	q5, q10, v1.4s
	sha256su0	v8.4s, v21.4s
	sha256su1	v8.4s, v25.4s, v29.4s
	add	v0.4s, v6.4s, v0.4s
	mov	v1.16b, v3.16b
	sha256h	q1, q4, v0.4s
	sha256h2	q4, q3, v0.4s
	sha256su0	v6.4s, v20.4s
	sha256su1	v6.4s, v24.4s, v28.4s
	add	v0.4s, v23.4s, v16.4s
	mov	v3.16b, v11.16b
	sha256h	q3, q7, v0.4s
	sha256h2	q7, q11, v0.4s
	sha256su0	v23.4s, v27.4s
	sha256su1	v23.4s, v31.4s, v19.4s
	add	v0.4s, v18.4s, v16.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q2, v0.4s
	sha256h2	q2, q9, v0.4s
	sha256su0	v18.4s, v22.4s
	sha256su1	v18.4s, v26.4s, v17.4s
	add	v0.4s, v21.4s, v16.4s
	mov	v9.16b, v30.16b
	sha256h	q9, q5, v0.4s
	sha256h2	q5, q30, v0.4s
	sha256su0	v21.4s, v25.4s
	sha256su1	v21.4s, v29.4s, v8.4s
	add	v0.4s, v20.4s, v16.4s
	mov	v16.16b, v1.16b
	sha256h	q16, q4, v0.4s
	sha256h2	q4, q1, v0.4s
	sha256su0	v20.4s, v24.4s
	sha256su1	v20.4s, v28.4s, v6.4s
	ldp	q0, q1, [x3, #160]
	add	v30.4s, v27.4s, v0.4s
	mov	v11.16b, v3.16b
	sha256h	q11, q7, v30.4s
	sha256h2	q7, q3, v30.4s
	sha256su0	v27.4s, v31.4s
	sha256su1	v27.4s, v19.4s, v23.4s
	add	v3.4s, v22.4s, v0.4s
	mov	v30.16b, v10.16b
	sha256h	q30, q2, v3.4s
	sha256h2	q2, q10, v3.4s
	sha256su0	v22.4s, v26.4s
	sha256su1	v22.4s, v17.4s, v18.4s
	add	v3.4s, v25.4s, v0.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q5, v3.4s
	sha256h2	q5, q9, v3.4s
	sha256su0	v25.4s, v29.4s
	sha256su1	v25.4s, v8.4s, v21.4s
	add	v0.4s, v24.4s, v0.4s
	mov	v3.16b, v16.16b
	sha256h	q3, q4, v0.4s
	sha256h2	q4, q16, v0.4s
	sha256su0	v24.4s, v28.4s
	sha256su1	v24.4s, v6.4s, v20.4s
	add	v0.4s, v31.4s, v1.4s
	mov	v16.16b, v11.16b
	sha256h	q16, q7, v0.4s
	sha256h2	q7, q11, v0.4s
	sha256su0	v31.4s, v19.4s
	sha256su1	v31.4s, v23.4s, v27.4s
	add	v0.4s, v26.4s, v1.4s
	mov	v9.16b, v30.16b
	sha256h	q9, q2, v0.4s
	sha256h2	q2, q30, v0.4s
	sha256su0	v26.4s, v17.4s
	sha256su1	v26.4s, v18.4s, v22.4s
	add	v0.4s, v29.4s, v1.4s
	mov	v30.16b, v10.16b
	sha256h	q30, q5, v0.4s
	sha256h2	q5, q10, v0.4s
	sha256su0	v29.4s, v8.4s
	sha256su1	v29.4s, v21.4s, v25.4s
	add	v0.4s, v28.4s, v1.4s
	mov	v1.16b, v3.16b
	sha256h	q1, q4, v0.4s
	sha256h2	q4, q3, v0.4s
	sha256su0	v28.4s, v6.4s
	sha256su1	v28.4s, v20.4s, v24.4s
	ldp	q0, q3, [x3, #192]
	add	v19.4s, v19.4s, v0.4s
	mov	v10.16b, v16.16b
	sha256h	q10, q7, v19.4s
	sha256h2	q7, q16, v19.4s
	add	v16.4s, v17.4s, v0.4s
	mov	v17.16b, v9.16b
	sha256h	q17, q2, v16.4s
	sha256h2	q2, q9, v16.4s
	add	v16.4s, v8.4s, v0.4s
	mov	v19.16b, v30.16b
	sha256h	q19, q5, v16.4s
	sha256h2	q5, q30, v16.4s
	add	v0.4s, v6.4s, v0.4s
	mov	v6.16b, v1.16b
	sha256h	q6, q4, v0.4s
	sha256h2	q4, q1, v0.4s
	add	v0.4s, v23.4s, v3.4s
	mov	v1.16b, v10.16b
	sha256h	q1, q7, v0.4s
	sha256h2	q7, q10, v0.4s
	add	v0.4s, v18.4s, v3.4s
	mov	v16.16b, v17.16b
	sha256h	q16, q2, v0.4s
	sha256h2	q2, q17, v0.4s
	add	v0.4s, v21.4s, v3.4s
	mov	v17.16b, v19.16b
	sha256h	q17, q5, v0.4s
	sha256h2	q5, q19, v0.4s
	add	v0.4s, v20.4s, v3.4s
	mov	v3.16b, v6.16b
	sha256h	q3, q4, v0.4s
	sha256h2	q4, q6, v0.4s
	ldp	q0, q6, [x3, #224]
	add	v18.4s, v27.4s, v0.4s
	mov	v19.16b, v1.16b
	sha256h	q19, q7, v18.4s
	sha256h2	q7, q1, v18.4s
	add	v1.4s, v22.4s, v0.4s
	mov	v18.16b, v16.16b
	sha256h	q18, q2, v1.4s
	sha256h2	q2, q16, v1.4s
	add	v1.4s, v25.4s, v0.4s
	mov	v16.16b, v17.16b
	sha256h	q16, q5, v1.4s
	sha256h2	q5, q17, v1.4s
	add	v0.4s, v24.4s, v0.4s
	mov	v1.16b, v3.16b
	sha256h	q1, q4, v0.4s
	sha256h2	q4, q3, v0.4s
	add	v0.4s, v31.4s, v6.4s
	mov	v3.16b, v19.16b
	sha256h	q3, q7, v0.4s
	sha256h2	q7, q19, v0.4s
	add	v0.4s, v26.4s, v6.4s
	mov	v17.16b, v18.16b
	sha256h	q17, q2, v0.4s
	sha256h2	q2, q18, v0.4s
	add	v0.4s, v29.4s, v6.4s
	mov	v18.16b, v16.16b
	sha256h	q18, q5, v0.4s
	sha256h2	q5, q16, v0.4s
	add	v0.4s, v28.4s, v6.4s
	mov	v6.16b, v1.16b
	sha256h	q6, q4, v0.4s
	sha256h2	q4, q1, v0.4s
	zip1	v0.4s, v3.4s, v17.4s
	zip2	v1.4s, v3.4s, v17.4s
	zip1	v3.4s, v18.4s, v6.4s
	zip2	v6.4s, v18.4s, v6.4s
	zip1	v16.2d, v0.2d, v3.2d
	zip2	v0.2d, v0.2d, v3.2d
	zip1	v3.2d, v1.2d, v6.2d
	zip2	v1.2d, v1.2d, v6.2d
	zip1	v6.4s, v7.4s, v2.4s
	zip2	v2.4s, v7.4s, v2.4s
	zip1	v7.4s, v5.4s, v4.4s
	zip2	v4.4s, v5.4s, v4.4s
	zip1	v5.2d, v6.2d, v7.2d
	zip2	v6.2d, v6.2d, v7.2d
	zip1	v7.2d, v2.2d, v4.2d
	zip2	v2.2d, v2.2d, v4.2d
	ldp	q4, q17, [x1]
	ldp	q18, q19, [x1, #32]
	ldp	q20, q21, [x1, #64]
	ldp	q22, q23, [x1, #96]
	add	v4.4s, v16.4s, v4.4s
	add	v0.4s, v0.4s, v17.4s
	add	v3.4s, v3.4s, v18.4s
	add	v1.4s, v1.4s, v19.4s
	add	v5.4s, v5.4s, v20.4s
	add	v6.4s, v6.4s, v21.4s
	add	v7.4s, v7.4s, v22.4s
	add	v2.4s, v2.4s, v23.4s
	stp	q4, q0, [x0]
	stp	q3, q1, [x0, #32]
	stp	q5, q6, [x0, #64]
	stp	q7, q2, [x0, #96]
	ldp	d8, d9, [sp]
	ldp	d10, d11, [sp, #16]
	add	sp, sp, #32
	ret
SYM_FUNC_END(spx_sha256_block_ce_x4)

	.balign	16
SYM_TYPED_FUNC_START(spx_sha256_chain16_ce_x4)
	sub	sp, sp, #224
	stp	d8, d9, [sp]
	stp	d10, d11, [sp, #16]
	adrp	x5, .Lsha256_k
	add	x5, x5, :lo12:.Lsha256_k
	adrp	x6, .Lsha256_padding16
	add	x6, x6, :lo12:.Lsha256_padding16
	ldr	q0, [x5]
	ldp	q1, q2, [x1]
	ldp	q3, q4, [x1, #32]
	ldp	q5, q6, [x1, #64]
	ldp	q7, q16, [x1, #96]
	zip1	v17.4s, v1.4s, v2.4s
	zip2	v1.4s, v1.4s, v2.4s
	zip1	v2.4s, v3.4s, v4.4s
	zip2	v3.4s, v3.4s, v4.4s
	zip1	v4.2d, v17.2d, v2.2d
	zip2	v2.2d, v17.2d, v2.2d
	zip1	v17.2d, v1.2d, v3.2d
	zip2	v1.2d, v1.2d, v3.2d
	zip1	v3.4s, v5.4s, v6.4s
	zip2	v5.4s, v5.4s, v6.4s
	zip1	v6.4s, v7.4s, v16.4s
	zip2	v7.4s, v7.4s, v16.4s
	zip1	v16.2d, v3.2d, v6.2d
	zip2	v3.2d, v3.2d, v6.2d
	zip1	v6.2d, v5.2d, v7.2d
	zip2	v5.2d, v5.2d, v7.2d
	ldp	q7, q18, [x2]
	ldp	q19, q20, [x2, #32]
	zip1	v21.4s, v7.4s, v18.4s
	zip2	v7.4s, v7.4s, v18.4s
	zip1	v18.4s, v19.4s, v20.4s
	zip2	v19.4s, v19.4s, v20.4s
	zip1	v20.2d, v21.2d, v18.2d
	zip2	v18.2d, v21.2d, v18.2d
	zip1	v21.2d, v7.2d, v19.2d
	zip2	v7.2d, v7.2d, v19.2d
	add	v19.4s, v20.4s, v0.4s
	mov	v22.16b, v4.16b
	sha256h	q22, q16, v19.4s
	sha256h2	q16, q4, v19.4s
	str	q20, [sp, #32]
	str	q22, [sp, #48]
	str	q16, [sp, #64]
	add	v4.4s, v18.4s, v0.4s
	mov	v16.16b, v2.16b
	sha256h	q16, q3, v4.4s
	sha256h2	q3, q2, v4.4s
	str	q18, [sp, #80]
	str	q16, [sp, #96]
	str	q3, [sp, #112]
	add	v2.4s, v21.4s, v0.4s
	mov	v3.16b, v17.16b
	sha256h	q3, q6, v2.4s
	sha256h2	q6, q17, v2.4s
	str	q21, [sp, #128]
	str	q3, [sp, #144]
	str	q6, [sp, #160]
	add	v0.4s, v7.4s, v0.4s
	mov	v2.16b, v1.16b
	sha256h	q2, q5, v0.4s
	sha256h2	q5, q1, v0.4s
	str	q7, [sp, #176]
	str	q2, [sp, #192]
	str	q5, [sp, #208]
	lsl	w3, w3, #16
	ldp	q0, q1, [x0]
	ldp	q2, q3, [x0, #32]
.Lsha256_chain16_ce_x4_0:
	ldr	q4, [x2, #64]
	shl	v5.4s, v3.4s, #16
	orr	v5.4s, #128, lsl #8
	shl	v6.4s, v2.4s, #16
	usra	v6.4s, v3.4s, #16
	shl	v3.4s, v1.4s, #16
	usra	v3.4s, v2.4s, #16
	shl	v2.4s, v0.4s, #16
	usra	v2.4s, v1.4s, #16
	dup	v1.4s, w3
	usra	v1.4s, v0.4s, #16
	movi	v0.4s, #0, lsl #0
	zip1	v7.4s, v4.4s, v1.4s
	zip2	v1.4s, v4.4s, v1.4s
	zip1	v4.4s, v2.4s, v3.4s
	zip2	v2.4s, v2.4s, v3.4s
	zip1	v3.2d, v7.2d, v4.2d
	zip2	v4.2d, v7.2d, v4.2d
	zip1	v7.2d, v1.2d, v2.2d
	zip2	v1.2d, v1.2d, v2.2d
	zip1	v2.4s, v6.4s, v5.4s
	zip2	v5.4s, v6.4s, v5.4s
	zip1	v6.4s, v0.4s, v0.4s
	zip2	v0.4s, v0.4s, v0.4s
	zip1	v16.2d, v2.2d, v6.2d
	zip2	v2.2d, v2.2d, v6.2d
	zip1	v6.2d, v5.2d, v0.2d
	zip2	v0.2d, v5.2d, v0.2d
	ldr	q5, [x6]
	ldr	q17, [x6]
	ldr	q18, [x6]
	ldr	q19, [x6]
	ldr	q20, [sp, #32]
	ldr	q21, [sp, #80]
	ldr	q22, [sp, #128]
	ldr	q23, [sp, #176]
	ldr	q24, [sp, #48]
	ldr	q25, [sp, #64]
	ldr	q26, [sp, #96]
	ldr	q27, [sp, #112]
	ldr	q28, [sp, #144]
	ldr	q29, [sp, #160]
	ldr	q30, [sp, #192]
	ldr	q31, [sp, #208]
	ldp	q8, q9, [x5]
	sha256su0	v20.4s, v3.4s
	sha256su1	v20.4s, v16.4s, v5.4s
	sha256su0	v21.4s, v4.4s
	sha256su1	v21.4s, v2.4s, v17.4s
	sha256su0	v22.4s, v7.4s
	sha256su1	v22.4s, v6.4s, v18.4s
	sha256su0	v23.4s, v1.4s
	sha256su1	v23.4s, v0.4s, v19.4s
	add	v8.4s, v3.4s, v9.4s
	mov	v10.16b, v24.16b
	sha256h	q10, q25, v8.4s
	sha256h2	q25, q24, v8.4s
	sha256su0	v3.4s, v16.4s
	sha256su1	v3.4s, v5.4s, v20.4s
	add	v24.4s, v4.4s, v9.4s
	mov	v8.16b, v26.16b
	sha256h	q8, q27, v24.4s
	sha256h2	q27, q26, v24.4s
	sha256su0	v4.4s, v2.4s
	sha256su1	v4.4s, v17.4s, v21.4s
	add	v24.4s, v7.4s, v9.4s
	mov	v26.16b, v28.16b
	sha256h	q26, q29, v24.4s
	sha256h2	q29, q28, v24.4s
	sha256su0	v7.4s, v6.4s
	sha256su1	v7.4s, v18.4s, v22.4s
	add	v24.4s, v1.4s, v9.4s
	mov	v28.16b, v30.16b
	sha256h	q28, q31, v24.4s
	sha256h2	q31, q30, v24.4s
	sha256su0	v1.4s, v0.4s
	sha256su1	v1.4s, v19.4s, v23.4s
	ldp	q24, q30, [x5, #32]
	add	v9.4s, v16.4s, v24.4s
	mov	v11.16b, v10.16b
	sha256h	q11, q25, v9.4s
	sha256h2	q25, q10, v9.4s
	sha256su0	v16.4s, v5.4s
	sha256su1	v16.4s, v20.4s, v3.4s
	add	v9.4s, v2.4s, v24.4s
	mov	v10.16b, v8.16b
	sha256h	q10, q27, v9.4s
	sha256h2	q27, q8, v9.4s
	sha256su0	v2.4s, v17.4s
	sha256su1	v2.4s, v21.4s, v4.4s
	add	v8.4s, v6.4s, v24.4s
	mov	v9.16b, v26.16b
	sha256h	q9, q29, v8.4s
	sha256h2	q29, q26, v8.4s
	sha256su0	v6.4s, v18.4s
	sha256su1	v6.4s, v22.4s, v7.4s
	add	v24.4s, v0.4s, v24.4s
	mov	v26.16b, v28.16b
	sha256h	q26, q31, v24.4s
	sha256h2	q31, q28, v24.4s
	sha256su0	v0.4s, v19.4s
	sha256su1	v0.4s, v23.4s, v1.4s
	add	v24.4s, v5.4s, v30.4s
	mov	v28.16b, v11.16b
	sha256h	q28, q25, v24.4s
	sha256h2	q25, q11, v24.4s
	sha256su0	v5.4s, v20.4s
	sha256su1	v5.4s, v3.4s, v16.4s
	add	v24.4s, v17.4s, v30.4s
	mov	v8.16b, v10.16b
	sha256h	q8, q27, v24.4s
	sha256h2	q27, q10, v24.4s
	sha256su0	v17.4s, v21.4s
	sha256su1	v17.4s, v4.4s, v2.4s
	add	v24.4s, v18.4s, v30.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q29, v24.4s
	sha256h2	q29, q9, v24.4s
	sha256su0	v18.4s, v22.4s
	sha256su1	v18.4s, v7.4s, v6.4s
	add	v24.4s, v19.4s, v30.4s
	mov	v30.16b, v26.16b
	sha256h	q30, q31, v24.4s
	sha256h2	q31, q26, v24.4s
	sha256su0	v19.4s, v23.4s
	sha256su1	v19.4s, v1.4s, v0.4s
	ldp	q24, q26, [x5, #64]
	add	v9.4s, v20.4s, v24.4s
	mov	v11.16b, v28.16b
	sha256h	q11, q25, v9.4s
	sha256h2	q25, q28, v9.4s
	sha256su0	v20.4s, v3.4s
	sha256su1	v20.4s, v16.4s, v5.4s
	add	v28.4s, v21.4s, v24.4s
	mov	v9.16b, v8.16b
	sha256h	q9, q27, v28.4s
	sha256h2	q27, q8, v28.4s
	sha256su0	v21.4s, v4.4s
	sha256su1	v21.4s, v2.4s, v17.4s
	add	v28.4s, v22.4s, v24.4s
	mov	v8.16b, v10.16b
	sha256h	q8, q29, v28.4s
	sha256h2	q29, q10, v28.4s
	sha256su0	v22.4s, v7.4s
	sha256su1	v22.4s, v6.4s, v18.4s
	add	v24.4s, v23.4s, v24.4s
	mov	v28.16b, v30.16b
	sha256h	q28, q31, v24.4s
	sha256h2	q31, q30, v24.4s
	sha256su0	v23.4s, v1.4s
	sha256su1	v23.4s, v0.4s, v19.4s
	add	v24.4s, v3.4s, v26.4s
	mov	v30.16b, v11.16b
	sha256h	q30, q25, v24.4s
	sha256h2	q25, q11, v24.4s
	sha256su0	v3.4s, v16.4s
	sha256su1	v3.4s, v5.4s, v20.4s
	add	v24.4s, v4.4s, v26.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q27, v24.4s
	sha256h2	q27, q9, v24.4s
	sha256su0	v4.4s, v2.4s
	sha256su1	v4.4s, v17.4s, v21.4s
	add	v24.4s, v7.4s, v26.4s
	mov	v9.16b, v8.16b
	sha256h	q9, q29, v24.4s
	sha256h2	q29, q8, v24.4s
	sha256su0	v7.4s, v6.4s
	sha256su1	v7.4s, v18.4s, v22.4s
	add	v24.4s, v1.4s, v26.4s
	mov	v26.16b, v28.16b
	sha256h	q26, q31, v24.4s
	sha256h2	q31, q28, v24.4s
	sha256su0	v1.4s, v0.4s
	sha256su1	v1.4s, v19.4s, v23.4s
	ldp	q24, q28, [x5, #96]
	add	v8.4s, v16.4s, v24.4s
	mov	v11.16b, v30.16b
	sha256h	q11, q25, v8.4s
	sha256h2	q25, q30, v8.4s
	sha256su0	v16.4s, v5.4s
	sha256su1	v16.4s, v20.4s, v3.4s
	add	v30.4s, v2.4s, v24.4s
	mov	v8.16b, v10.16b
	sha256h	q8, q27, v30.4s
	sha256h2	q27, q10, v30.4s
	sha256su0	v2.4s, v17.4s
	sha256su1	v2.4s, v21.4s, v4.4s
	add	v30.4s, v6.4s, v24.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q29, v30.4s
	sha256h2	q29, q9, v30.4s
	sha256su0	v6.4s, v18.4s
	sha256su1	v6.4s, v22.4s, v7.4s
	add	v24.4s, v0.4s, v24.4s
	mov	v30.16b, v26.16b
	sha256h	q30, q31, v24.4s
	sha256h2	q31, q26, v24.4s
	sha256su0	v0.4s, v19.4s
	sha256su1	v0.4s, v23.4s, v1.4s
	add	v24.4s, v5.4s, v28.4s
	mov	v26.16b, v11.16b
	sha256h	q26, q25, v24.4s
	sha256h2	q25, q11, v24.4s
	sha256su0	v5.4s, v20.4s
	sha256su1	v5.4s, v3.4s, v16.4s
	add	v24.4s, v17.4s, v28.4s
	mov	v9.16b, v8.16b
	sha256h	q9, q27, v24.4s
	sha256h2	q27, q8, v24.4s
	sha256su0	v17.4s, v21.4s
	sha256su1	v17.4s, v4.4s, v2.4s
	add	v24.4s, v18.4s, v28.4s
	mov	v8.16b, v10.16b
	sha256h	q8, q29, v24.4s
	sha256h2	q29, q10, v24.4s
	sha256su0	v18.4s, v22.4s
	sha256su1	v18.4s, v7.4s, v6.4s
	add	v24.4s, v19.4s, v28.4s
	mov	v28.16b, v30.16b
	sha256h	q28, q31, v24.4s
	sha256h2	q31, q30, v24.4s
	sha256su0	v19.4s, v23.4s
	sha256su1	v19.4s, v1.4s, v0.4s
	ldp	q24, q30, [x5, #128]
	add	v10.4s, v20.4s, v24.4s
	mov	v11.16b, v26.16b
	sha256h	q11, q25, v10.4s
	sha256h2	q25, q26, v10.4s
	sha256su0	v20.4s, v3.4s
	sha256su1	v20.4s, v16.4s, v5.4s
	add	v26.4s, v21.4s, v24.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q27, v26.4s
	sha256h2	q27, q9, v26.4s
	sha256su0	v21.4s, v4.4s
	sha256su1	v21.4s, v2.4s, v17.4s
	add	v26.4s, v22.4s, v24.4s
	mov	v9.16b, v8.16b
	sha256h	q9, q29, v26.4s
	sha256h2	q29, q8, v26.4s
	sha256su0	v22.4s, v7.4s
	sha256su1	v22.4s, v6.4s, v18.4s
	add	v24.4s, v23.4s, v24.4s
	mov	v26.16b, v28.16b
	sha256h	q26, q31, v24.4s
	sha256h2	q31, q28, v24.4s
	sha256su0	v23.4s, v1.4s
	sha256su1	v23.4s, v0.4s, v19.4s
	add	v24.4s, v3.4s, v30.4s
	mov	v28.16b, v11.16b
	sha256h	q28, q25, v24.4s
	sha256h2	q25, q11, v24.4s
	sha256su0	v3.4s, v16.4s
	sha256su1	v3.4s, v5.4s, v20.4s
	add	v24.4s, v4.4s, v30.4s
	mov	v8.16b, v10.16b
	sha256h	q8, q27, v24.4s
	sha256h2	q27, q10, v24.4s
	sha256su0	v4.4s, v2.4s
	sha256su1	v4.4s, v17.4s, v21.4s
	add	v24.4s, v7.4s, v30.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q29, v24.4s
	sha256h2	q29, q9, v24.4s
	sha256su0	v7.4s, v6.4s
	sha256su1	v7.4s, v18.4s, v22.4s
	add	v24.4s, v1.4s, v30.4s
	mov	v30.16b, v26.16b
	sha256h	q30, q31, v24.4s
	sha256h2	q31, q26, v24.4s
	sha256su0	v1.4s, v0.4s
	sha256su1	v1.4s, v19.4s, v23.4s
	ldp	q24, q26, [x5, #160]
	add	v9.4s, v16.4s, v24.4s
	mov	v11.16b, v28.16b
	sha256h	q11, q25, v9.4s
	sha256h2	q25, q28, v9.4s
	sha256su0	v16.4s, v5.4s
	sha256su1	v16.4s, v20.4s, v3.4s
	add	v28.4s, v2.4s, v24.4s
	mov	v9.16b, v8.16b
	sha256h	q9, q27, v28.4s
	sha256h2	q27, q8, v28.4s
	sha256su0	v2.4s, v17.4s
	sha256su1	v2.4s, v21.4s, v4.4s
	add	v28.4s, v6.4s, v24.4s
	mov	v8.16b, v10.16b
	sha256h	q8, q29, v28.4s
	sha256h2	q29, q10, v28.4s
	sha256su0	v6.4s, v18.4s
	sha256su1	v6.4s, v22.4s, v7.4s
	add	v24.4s, v0.4s, v24.4s
	mov	v28.16b, v30.16b
	sha256h	q28, q31, v24.4s
	sha256h2	q31, q30, v24.4s
	sha256su0	v0.4s, v19.4s
	sha256su1	v0.4s, v23.4s, v1.4s
	add	v24.4s, v5.4s, v26.4s
	mov	v30.16b, v11.16b
	sha256h	q30, q25, v24.4s
	sha256h2	q25, q11, v24.4s
	sha256su0	v5.4s, v20.4s
	sha256su1	v5.4s, v3.4s, v16.4s
	add	v24.4s, v17.4s, v26.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q27, v24.4s
	sha256h2	q27, q9, v24.4s
	sha256su0	v17.4s, v21.4s
	sha256su1	v17.4s, v4.4s, v2.4s
	add	v24.4s, v18.4s, v26.4s
	mov	v9.16b, v8.16b
	sha256h	q9, q29, v24.4s
	sha256h2	q29, q8, v24.4s
	sha256su0	v18.4s, v22.4s
	sha256su1	v18.4s, v7.4s, v6.4s
	add	v24.4s, v19.4s, v26.4s
	mov	v26.16b, v28.16b
	sha256h	q26, q31, v24.4s
	sha256h2	q31, q28, v24.4s
	sha256su0	v19.4s, v23.4s
	sha256su1	v19.4s, v1.4s, v0.4s
	ldp	q24, q28, [x5, #192]
	add	v20.4s, v20.4s, v24.4s
	mov	v8.16b, v30.16b
	sha256h	q8, q25, v20.4s
	sha256h2	q25, q30, v20.4s
	add	v20.4s, v21.4s, v24.4s
	mov	v21.16b, v10.16b
	sha256h	q21, q27, v20.4s
	sha256h2	q27, q10, v20.4s
	add	v20.4s, v22.4s, v24.4s
	mov	v22.16b, v9.16b
	sha256h	q22, q29, v20.4s
	sha256h2	q29, q9, v20.4s
	add	v20.4s, v23.4s, v24.4s
	mov	v23.16b, v26.16b
	sha256h	q23, q31, v20.4s
	sha256h2	q31, q26, v20.4s
	add	v3.4s, v3.4s, v28.4s
	mov	v20.16b, v8.16b
	sha256h	q20, q25, v3.4s
	sha256h2	q25, q8, v3.4s
	add	v3.4s, v4.4s, v28.4s
	mov	v4.16b, v21.16b
	sha256h	q4, q27, v3.4s
	sha256h2	q27, q21, v3.4s
	add	v3.4s, v7.4s, v28.4s
	mov	v7.16b, v22.16b
	sha256h	q7, q29, v3.4s
	sha256h2	q29, q22, v3.4s
	add	v1.4s, v1.4s, v28.4s
	mov	v3.16b, v23.16b
	sha256h	q3, q31, v1.4s
	sha256h2	q31, q23, v1.4s
	ldp	q1, q21, [x5, #224]
	add	v16.4s, v16.4s, v1.4s
	mov	v22.16b, v20.16b
	sha256h	q22, q25, v16.4s
	sha256h2	q25, q20, v16.4s
	add	v2.4s, v2.4s, v1.4s
	mov	v16.16b, v4.16b
	sha256h	q16, q27, v2.4s
	sha256h2	q27, q4, v2.4s
	add	v2.4s, v6.4s, v1.4s
	mov	v4.16b, v7.16b
	sha256h	q4, q29, v2.4s
	sha256h2	q29, q7, v2.4s
	add	v0.4s, v0.4s, v1.4s
	mov	v1.16b, v3.16b
	sha256h	q1, q31, v0.4s
	sha256h2	q31, q3, v0.4s
	add	v0.4s, v5.4s, v21.4s
	sha256h	q22, q25, v0.4s
	add	v0.4s, v17.4s, v21.4s
	sha256h	q16, q27, v0.4s
	add	v0.4s, v18.4s, v21.4s
	sha256h	q4, q29, v0.4s
	add	v0.4s, v19.4s, v21.4s
	sha256h	q1, q31, v0.4s
	zip1	v0.4s, v22.4s, v16.4s
	zip2	v2.4s, v22.4s, v16.4s
	zip1	v3.4s, v4.4s, v1.4s
	zip2	v1.4s, v4.4s, v1.4s
	zip1	v4.2d, v0.2d, v3.2d
	zip2	v3.2d, v0.2d, v3.2d
	zip1	v5.2d, v2.2d, v1.2d
	zip2	v6.2d, v2.2d, v1.2d
	ldp	q0, q1, [x1]
	ldp	q2, q7, [x1, #32]
	add	v0.4s, v4.4s, v0.4s
	add	v1.4s, v3.4s, v1.4s
	add	v2.4s, v5.4s, v2.4s
	add	v3.4s, v6.4s, v7.4s
	add	x0, x0, #64
	stp	q0, q1, [x0]
	stp	q2, q3, [x0, #32]
	sub	w4, w4, #1
	add	w3, w3, #16, lsl #12
	mov	x7, x4
	cbnz	x7, .Lsha256_chain16_ce_x4_0
	ldp	d8, d9, [sp]
	ldp	d10, d11, [sp, #16]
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
SYM_FUNC_END(spx_sha256_chain16_ce_x4)

	.balign	16
SYM_TYPED_FUNC_START(spx_sha256_chain24_ce_x4)
	sub	sp, sp, #224
	stp	d8, d9, [sp]
	stp	d10, d11, [sp, #16]
	adrp	x5, .Lsha256_k
	add	x5, x5, :lo12:.Lsha256_k
	adrp	x6, .Lsha256_padding24
	add	x6, x6, :lo12:.Lsha256_padding24
	ldr	q0, [x5]
	ldp	q1, q2, [x1]
	ldp	q3, q4, [x1, #32]
	ldp	q5, q6, [x1, #64]
	ldp	q7, q16, [x1, #96]
	zip1	v17.4s, v1.4s, v2.4s
	zip2	v1.4s, v1.4s, v2.4s
	zip1	v2.4s, v3.4s, v4.4s
	zip2	v3.4s, v3.4s, v4.4s
	zip1	v4.2d, v17.2d, v2.2d
	zip2	v2.2d, v17.2d, v2.2d
	zip1	v17.2d, v1.2d, v3.2d
	zip2	v1.2d, v1.2d, v3.2d
	zip1	v3.4s, v5.4s, v6.4s
	zip2	v5.4s, v5.4s, v6.4s
	zip1	v6.4s, v7.4s, v16.4s
	zip2	v7.4s, v7.4s, v16.4s
	zip1	v16.2d, v3.2d, v6.2d
	zip2	v3.2d, v3.2d, v6.2d
	zip1	v6.2d, v5.2d, v7.2d
	zip2	v5.2d, v5.2d, v7.2d
	ldp	q7, q18, [x2]
	ldp	q19, q20, [x2, #32]
	zip1	v21.4s, v7.4s, v18.4s
	zip2	v7.4s, v7.4s, v18.4s
	zip1	v18.4s, v19.4s, v20.4s
	zip2	v19.4s, v19.4s, v20.4s
	zip1	v20.2d, v21.2d, v18.2d
	zip2	v18.2d, v21.2d, v18.2d
	zip1	v21.2d, v7.2d, v19.2d
	zip2	v7.2d, v7.2d, v19.2d
	add	v19.4s, v20.4s, v0.4s
	mov	v22.16b, v4.16b
	sha256h	q22, q16, v19.4s
	sha256h2	q16, q4, v19.4s
	str	q20, [sp, #32]
	str	q22, [sp, #48]
	str	q16, [sp, #64]
	add	v4.4s, v18.4s, v0.4s
	mov	v16.16b, v2.16b
	sha256h	q16, q3, v4.4s
	sha256h2	q3, q2, v4.4s
	str	q18, [sp, #80]
	str	q16, [sp, #96]
	str	q3, [sp, #112]
	add	v2.4s, v21.4s, v0.4s
	mov	v3.16b, v17.16b
	sha256h	q3, q6, v2.4s
	sha256h2	q6, q17, v2.4s
	str	q21, [sp, #128]
	str	q3, [sp, #144]
	str	q6, [sp, #160]
	add	v0.4s, v7.4s, v0.4s
	mov	v2.16b, v1.16b
	sha256h	q2, q5, v0.4s
	sha256h2	q5, q1, v0.4s
	str	q7, [sp, #176]
	str	q2, [sp, #192]
	str	q5, [sp, #208]
	lsl	w3, w3, #16
	ldp	q0, q1, [x0]
	ldp	q2, q3, [x0, #32]
	ldp	q4, q5, [x0, #64]
.Lsha256_chain24_ce_x4_0:
	ldr	q6, [x2, #64]
	shl	v7.4s, v5.4s, #16
	orr	v7.4s, #128, lsl #8
	shl	v16.4s, v4.4s, #16
	usra	v16.4s, v5.4s, #16
	shl	v5.4s, v3.4s, #16
	usra	v5.4s, v4.4s, #16
	shl	v4.4s, v2.4s, #16
	usra	v4.4s, v3.4s, #16
	shl	v3.4s, v1.4s, #16
	usra	v3.4s, v2.4s, #16
	shl	v2.4s, v0.4s, #16
	usra	v2.4s, v1.4s, #16
	dup	v1.4s, w3
	usra	v1.4s, v0.4s, #16
	zip1	v0.4s, v6.4s, v1.4s
	zip2	v1.4s, v6.4s, v1.4s
	zip1	v6.4s, v2.4s, v3.4s
	zip2	v2.4s, v2.4s, v3.4s
	zip1	v3.2d, v0.2d, v6.2d
	zip2	v0.2d, v0.2d, v6.2d
	zip1	v6.2d, v1.2d, v2.2d
	zip2	v1.2d, v1.2d, v2.2d
	zip1	v2.4s, v4.4s, v5.4s
	zip2	v4.4s, v4.4s, v5.4s
	zip1	v5.4s, v16.4s, v7.4s
	zip2	v7.4s, v16.4s, v7.4s
	zip1	v16.2d, v2.2d, v5.2d
	zip2	v2.2d, v2.2d, v5.2d
	zip1	v5.2d, v4.2d, v7.2d
	zip2	v4.2d, v4.2d, v7.2d
	ldr	q7, [x6]
	ldr	q17, [x6]
	ldr	q18, [x6]
	ldr	q19, [x6]
	ldr	q20, [sp, #32]
	ldr	q21, [sp, #80]
	ldr	q22, [sp, #128]
	ldr	q23, [sp, #176]
	ldr	q24, [sp, #48]
	ldr	q25, [sp, #64]
	ldr	q26, [sp, #96]
	ldr	q27, [sp, #112]
	ldr	q28, [sp, #144]
	ldr	q29, [sp, #160]
	ldr	q30, [sp, #192]
	ldr	q31, [sp, #208]
	ldp	q8, q9, [x5]
	sha256su0	v20.4s, v3.4s
	sha256su1	v20.4s, v16.4s, v7.4s
	sha256su0	v21.4s, v0.4s
	sha256su1	v21.4s, v2.4s, v17.4s
	sha256su0	v22.4s, v6.4s
	sha256su1	v22.4s, v5.4s, v18.4s
	sha256su0	v23.4s, v1.4s
	sha256su1	v23.4s, v4.4s, v19.4s
	add	v8.4s, v3.4s, v9.4s
	mov	v10.16b, v24.16b
	sha256h	q10, q25, v8.4s
	sha256h2	q25, q24, v8.4s
	sha256su0	v3.4s, v16.4s
	sha256su1	v3.4s, v7.4s, v20.4s
	add	v24.4s, v0.4s, v9.4s
	mov	v8.16b, v26.16b
	sha256h	q8, q27, v24.4s
	sha256h2	q27, q26, v24.4s
	sha256su0	v0.4s, v2.4s
	sha256su1	v0.4s, v17.4s, v21.4s
	add	v24.4s, v6.4s, v9.4s
	mov	v26.16b, v28.16b
	sha256h	q26, q29, v24.4s
	sha256h2	q29, q28, v24.4s
	sha256su0	v6.4s, v5.4s
	sha256su1	v6.4s, v18.4s, v22.4s
	add	v24.4s, v1.4s, v9.4s
	mov	v28.16b, v30.16b
	sha256h	q28, q31, v24.4s
	sha256h2	q31, q30, v24.4s
	sha256su0	v1.4s, v4.4s
	sha256su1	v1.4s, v19.4s, v23.4s
	ldp	q24, q30, [x5, #32]
	add	v9.4s, v16.4s, v24.4s
	mov	v11.16b, v10.16b
	sha256h	q11, q25, v9.4s
	sha256h2	q25, q10, v9.4s
	sha256su0	v16.4s, v7.4s
	sha256su1	v16.4s, v20.4s, v3.4s
	add	v9.4s, v2.4s, v24.4s
	mov	v10.16b, v8.16b
	sha256h	q10, q27, v9.4s
	sha256h2	q27, q8, v9.4s
	sha256su0	v2.4s, v17.4s
	sha256su1	v2.4s, v21.4s, v0.4s
	add	v8.4s, v5.4s, v24.4s
	mov	v9.16b, v26.16b
	sha256h	q9, q29, v8.4s
	sha256h2	q29, q26, v8.4s
	sha256su0	v5.4s, v18.4s
	sha256su1	v5.4s, v22.4s, v6.4s
	add	v24.4s, v4.4s, v24.4s
	mov	v26.16b, v28.16b
	sha256h	q26, q31, v24.4s
	sha256h2	q31, q28, v24.4s
	sha256su0	v4.4s, v19.4s
	sha256su1	v4.4s, v23.4s, v1.4s
	add	v24.4s, v7.4s, v30.4s
	mov	v28.16b, v11.16b
	sha256h	q28, q25, v24.4s
	sha256h2	q25, q11, v24.4s
	sha256su0	v7.4s, v20.4s
	sha256su1	v7.4s, v3.4s, v16.4s
	add	v24.4s, v17.4s, v30.4s
	mov	v8.16b, v10.16b
	sha256h	q8, q27, v24.4s
	sha256h2	q27, q10, v24.4s
	sha256su0	v17.4s, v21.4s
	sha256su1	v17.4s, v0.4s, v2.4s
	add	v24.4s, v18.4s, v30.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q29, v24.4s
	sha256h2	q29, q9, v24.4s
	sha256su0	v18.4s, v22.4s
	sha256su1	v18.4s, v6.4s, v5.4s
	add	v24.4s, v19.4s, v30.4s
	mov	v30.16b, v26.16b
	sha256h	q30, q31, v24.4s
	sha256h2	q31, q26, v24.4s
	sha256su0	v19.4s, v23.4s
	sha256su1	v19.4s, v1.4s, v4.4s
	ldp	q24, q26, [x5, #64]
	add	v9.4s, v20.4s, v24.4s
	mov	v11.16b, v28.16b
	sha256h	q11, q25, v9.4s
	sha256h2	q25, q28, v9.4s
	sha256su0	v20.4s, v3.4s
	sha256su1	v20.4s, v16.4s, v7.4s
	add	v28.4s, v21.4s, v24.4s
	mov	v9.16b, v8.16b
	sha256h	q9, q27, v28.4s
	sha256h2	q27, q8, v28.4s
	sha256su0	v21.4s, v0.4s
	sha256su1	v21.4s, v2.4s, v17.4s
	add	v28.4s, v22.4s, v24.4s
	mov	v8.16b, v10.16b
	sha256h	q8, q29, v28.4s
	sha256h2	q29, q10, v28.4s
	sha256su0	v22.4s, v6.4s
	sha256su1	v22.4s, v5.4s, v18.4s
	add	v24.4s, v23.4s, v24.4s
	mov	v28.16b, v30.16b
	sha256h	q28, q31, v24.4s
	sha256h2	q31, q30, v24.4s
	sha256su0	v23.4s, v1.4s
	sha256su1	v23.4s, v4.4s, v19.4s
	add	v24.4s, v3.4s, v26.4s
	mov	v30.16b, v11.16b
	sha256h	q30, q25, v24.4s
	sha256h2	q25, q11, v24.4s
	sha256su0	v3.4s, v16.4s
	sha256su1	v3.4s, v7.4s, v20.4s
	add	v24.4s, v0.4s, v26.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q27, v24.4s
	sha256h2	q27, q9, v24.4s
	sha256su0	v0.4s, v2.4s
	sha256su1	v0.4s, v17.4s, v21.4s
	add	v24.4s, v6.4s, v26.4s
	mov	v9.16b, v8.16b
	sha256h	q9, q29, v24.4s
	sha256h2	q29, q8, v24.4s
	sha256su0	v6.4s, v5.4s
	sha256su1	v6.4s, v18.4s, v22.4s
	add	v24.4s, v1.4s, v26.4s
	mov	v26.16b, v28.16b
	sha256h	q26, q31, v24.4s
	sha256h2	q31, q28, v24.4s
	sha256su0	v1.4s, v4.4s
	sha256su1	v1.4s, v19.4s, v23.4s
	ldp	q24, q28, [x5, #96]
	add	v8.4s, v16.4s, v24.4s
	mov	v11.16b, v30.16b
	sha256h	q11, q25, v8.4s
	sha256h2	q25, q30, v8.4s
	sha256su0	v16.4s, v7.4s
	sha256su1	v16.4s, v20.4s, v3.4s
	add	v30.4s, v2.4s, v24.4s
	mov	v8.16b, v10.16b
	sha256h	q8, q27, v30.4s
	sha256h2	q27, q10, v30.4s
	sha256su0	v2.4s, v17.4s
	sha256su1	v2.4s, v21.4s, v0.4s
	add	v30.4s, v5.4s, v24.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q29, v30.4s
	sha256h2	q29, q9, v30.4s
	sha256su0	v5.4s, v18.4s
	sha256su1	v5.4s, v22.4s, v6.4s
	add	v24.4s, v4.4s, v24.4s
	mov	v30.16b, v26.16b
	sha256h	q30, q31, v24.4s
	sha256h2	q31, q26, v24.4s
	sha256su0	v4.4s, v19.4s
	sha256su1	v4.4s, v23.4s, v1.4s
	add	v24.4s, v7.4s, v28.4s
	mov	v26.16b, v11.16b
	sha256h	q26, q25, v24.4s
	sha256h2	q25, q11, v24.4s
	sha256su0	v7.4s, v20.4s
	sha256su1	v7.4s, v3.4s, v16.4s
	add	v24.4s, v17.4s, v28.4s
	mov	v9.16b, v8.16b
	sha256h	q9, q27, v24.4s
	sha256h2	q27, q8, v24.4s
	sha256su0	v17.4s, v21.4s
	sha256su1	v17.4s, v0.4s, v2.4s
	add	v24.4s, v18.4s, v28.4s
	mov	v8.16b, v10.16b
	sha256h	q8, q29, v24.4s
	sha256h2	q29, q10, v24.4s
	sha256su0	v18.4s, v22.4s
	sha256su1	v18.4s, v6.4s, v5.4s
	add	v24.4s, v19.4s, v28.4s
	mov	v28.16b, v30.16b
	sha256h	q28, q31, v24.4s
	sha256h2	q31, q30, v24.4s
	sha256su0	v19.4s, v23.4s
	sha256su1	v19.4s, v1.4s, v4.4s
	ldp	q24, q30, [x5, #128]
	add	v10.4s, v20.4s, v24.4s
	mov	v11.16b, v26.16b
	sha256h	q11, q25, v10.4s
	sha256h2	q25, q26, v10.4s
	sha256su0	v20.4s, v3.4s
	sha256su1	v20.4s, v16.4s, v7.4s
	add	v26.4s, v21.4s, v24.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q27, v26.4s
	sha256h2	q27, q9, v26.4s
	sha256su0	v21.4s, v0.4s
	sha256su1	v21.4s, v2.4s, v17.4s
	add	v26.4s, v22.4s, v24.4s
	mov	v9.16b, v8.16b
	sha256h	q9, q29, v26.4s
	sha256h2	q29, q8, v26.4s
	sha256su0	v22.4s, v6.4s
	sha256su1	v22.4s, v5.4s, v18.4s
	add	v24.4s, v23.4s, v24.4s
	mov	v26.16b, v28.16b
	sha256h	q26, q31, v24.4s
	sha256h2	q31, q28, v24.4s
	sha256su0	v23.4s, v1.4s
	sha256su1	v23.4s, v4.4s, v19.4s
	add	v24.4s, v3.4s, v30.4s
	mov	v28.16b, v11.16b
	sha256h	q28, q25, v24.4s
	sha256h2	q25, q11, v24.4s
	sha256su0	v3.4s, v16.4s
	sha256su1	v3.4s, v7.4s, v20.4s
	add	v24.4s, v0.4s, v30.4s
	mov	v8.16b, v10.16b
	sha256h	q8, q27, v24.4s
	sha256h2	q27, q10, v24.4s
	sha256su0	v0.4s, v2.4s
	sha256su1	v0.4s, v17.4s, v21.4s
	add	v24.4s, v6.4s, v30.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q29, v24.4s
	sha256h2	q29, q9, v24.4s
	sha256su0	v6.4s, v5.4s
	sha256su1	v6.4s, v18.4s, v22.4s
	add	v24.4s, v1.4s, v30.4s
	mov	v30.16b, v26.16b
	sha256h	q30, q31, v24.4s
	sha256h2	q31, q26, v24.4s
	sha256su0	v1.4s, v4.4s
	sha256su1	v1.4s, v19.4s, v23.4s
	ldp	q24, q26, [x5, #160]
	add	v9.4s, v16.4s, v24.4s
	mov	v11.16b, v28.16b
	sha256h	q11, q25, v9.4s
	sha256h2	q25, q28, v9.4s
	sha256su0	v16.4s, v7.4s
	sha256su1	v16.4s, v20.4s, v3.4s
	add	v28.4s, v2.4s, v24.4s
	mov	v9.16b, v8.16b
	sha256h	q9, q27, v28.4s
	sha256h2	q27, q8, v28.4s
	sha256su0	v2.4s, v17.4s
	sha256su1	v2.4s, v21.4s, v0.4s
	add	v28.4s, v5.4s, v24.4s
	mov	v8.16b, v10.16b
	sha256h	q8, q29, v28.4s
	sha256h2	q29, q10, v28.4s
	sha256su0	v5.4s, v18.4s
	sha256su1	v5.4s, v22.4s, v6.4s
	add	v24.4s, v4.4s, v24.4s
	mov	v28.16b, v30.16b
	sha256h	q28, q31, v24.4s
	sha256h2	q31, q30, v24.4s
	sha256su0	v4.4s, v19.4s
	sha256su1	v4.4s, v23.4s, v1.4s
	add	v24.4s, v7.4s, v26.4s
	mov	v30.16b, v11.16b
	sha256h	q30, q25, v24.4s
	sha256h2	q25, q11, v24.4s
	sha256su0	v7.4s, v20.4s
	sha256su1	v7.4s, v3.4s, v16.4s
	add	v24.4s, v17.4s, v26.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q27, v24.4s
	sha256h2	q27, q9, v24.4s
	sha256su0	v17.4s, v21.4s
	sha256su1	v17.4s, v0.4s, v2.4s
	add	v24.4s, v18.4s, v26.4s
	mov	v9.16b, v8.16b
	sha256h	q9, q29, v24.4s
	sha256h2	q29, q8, v24.4s
	sha256su0	v18.4s, v22.4s
	sha256su1	v18.4s, v6.4s, v5.4s
	add	v24.4s, v19.4s, v26.4s
	mov	v26.16b, v28.16b
	sha256h	q26, q31, v24.4s
	sha256h2	q31, q28, v24.4s
	sha256su0	v19.4s, v23.4s
	sha256su1	v19.4s, v1.4s, v4.4s
	ldp	q24, q28, [x5, #192]
	add	v20.4s, v20.4s, v24.4s
	mov	v8.16b, v30.16b
	sha256h	q8, q25, v20.4s
	sha256h2	q25, q30, v20.4s
	add	v20.4s, v21.4s, v24.4s
	mov	v21.16b, v10.16b
	sha256h	q21, q27, v20.4s
	sha256h2	q27, q10, v20.4s
	add	v20.4s, v22.4s, v24.4s
	mov	v22.16b, v9.16b
	sha256h	q22, q29, v20.4s
	sha256h2	q29, q9, v20.4s
	add	v20.4s, v23.4s, v24.4s
	mov	v23.16b, v26.16b
	sha256h	q23, q31, v20.4s
	sha256h2	q31, q26, v20.4s
	add	v3.4s, v3.4s, v28.4s
	mov	v20.16b, v8.16b
	sha256h	q20, q25, v3.4s
	sha256h2	q25, q8, v3.4s
	add	v0.4s, v0.4s, v28.4s
	mov	v3.16b, v21.16b
	sha256h	q3, q27, v0.4s
	sha256h2	q27, q21, v0.4s
	add	v0.4s, v6.4s, v28.4s
	mov	v6.16b, v22.16b
	sha256h	q6, q29, v0.4s
	sha256h2	q29, q22, v0.4s
	add	v0.4s, v1.4s, v28.4s
	mov	v1.16b, v23.16b
	sha256h	q1, q31, v0.4s
	sha256h2	q31, q23, v0.4s
	ldp	q0, q21, [x5, #224]
	add	v16.4s, v16.4s, v0.4s
	mov	v22.16b, v20.16b
	sha256h	q22, q25, v16.4s
	sha256h2	q25, q20, v16.4s
	add	v2.4s, v2.4s, v0.4s
	mov	v16.16b, v3.16b
	sha256h	q16, q27, v2.4s
	sha256h2	q27, q3, v2.4s
	add	v2.4s, v5.4s, v0.4s
	mov	v3.16b, v6.16b
	sha256h	q3, q29, v2.4s
	sha256h2	q29, q6, v2.4s
	add	v0.4s, v4.4s, v0.4s
	mov	v2.16b, v1.16b
	sha256h	q2, q31, v0.4s
	sha256h2	q31, q1, v0.4s
	add	v0.4s, v7.4s, v21.4s
	mov	v1.16b, v22.16b
	sha256h	q1, q25, v0.4s
	sha256h2	q25, q22, v0.4s
	add	v0.4s, v17.4s, v21.4s
	mov	v4.16b, v16.16b
	sha256h	q4, q27, v0.4s
	sha256h2	q27, q16, v0.4s
	add	v0.4s, v18.4s, v21.4s
	mov	v5.16b, v3.16b
	sha256h	q5, q29, v0.4s
	sha256h2	q29, q3, v0.4s
	add	v0.4s, v19.4s, v21.4s
	mov	v3.16b, v2.16b
	sha256h	q3, q31, v0.4s
	sha256h2	q31, q2, v0.4s
	zip1	v0.4s, v1.4s, v4.4s
	zip2	v1.4s, v1.4s, v4.4s
	zip1	v2.4s, v5.4s, v3.4s
	zip2	v3.4s, v5.4s, v3.4s
	zip1	v4.2d, v0.2d, v2.2d
	zip2	v2.2d, v0.2d, v2.2d
	zip1	v5.2d, v1.2d, v3.2d
	zip2	v3.2d, v1.2d, v3.2d
	zip1	v0.4s, v25.4s, v27.4s
	zip1	v1.4s, v29.4s, v31.4s
	zip1	v6.2d, v0.2d, v1.2d
	zip2	v7.2d, v0.2d, v1.2d
	ldp	q0, q1, [x1]
	ldp	q16, q17, [x1, #32]
	ldp	q18, q19, [x1, #64]
	add	v0.4s, v4.4s, v0.4s
	add	v1.4s, v2.4s, v1.4s
	add	v2.4s, v5.4s, v16.4s
	add	v3.4s, v3.4s, v17.4s
	add	v4.4s, v6.4s, v18.4s
	add	v5.4s, v7.4s, v19.4s
	add	x0, x0, #96
	stp	q0, q1, [x0]
	stp	q2, q3, [x0, #32]
	stp	q4, q5, [x0, #64]
	sub	w4, w4, #1
	add	w3, w3, #16, lsl #12
	mov	x7, x4
	cbnz	x7, .Lsha256_chain24_ce_x4_0
	ldp	d8, d9, [sp]
	ldp	d10, d11, [sp, #16]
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
SYM_FUNC_END(spx_sha256_chain24_ce_x4)

	.balign	16
SYM_TYPED_FUNC_START(spx_sha256_chain32_ce_x4)
	sub	sp, sp, #224
	stp	d8, d9, [sp]
	stp	d10, d11, [sp, #16]
	adrp	x5, .Lsha256_k
	add	x5, x5, :lo12:.Lsha256_k
	adrp	x6, .Lsha256_padding32
	add	x6, x6, :lo12:.Lsha256_padding32
	ldr	q0, [x5]
	ldp	q1, q2, [x1]
	ldp	q3, q4, [x1, #32]
	ldp	q5, q6, [x1, #64]
	ldp	q7, q16, [x1, #96]
	zip1	v17.4s, v1.4s, v2.4s
	zip2	v1.4s, v1.4s, v2.4s
	zip1	v2.4s, v3.4s, v4.4s
	zip2	v3.4s, v3.4s, v4.4s
	zip1	v4.2d, v17.2d, v2.2d
	zip2	v2.2d, v17.2d, v2.2d
	zip1	v17.2d, v1.2d, v3.2d
	zip2	v1.2d, v1.2d, v3.2d
	zip1	v3.4s, v5.4s, v6.4s
	zip2	v5.4s, v5.4s, v6.4s
	zip1	v6.4s, v7.4s, v16.4s
	zip2	v7.4s, v7.4s, v16.4s
	zip1	v16.2d, v3.2d, v6.2d
	zip2	v3.2d, v3.2d, v6.2d
	zip1	v6.2d, v5.2d, v7.2d
	zip2	v5.2d, v5.2d, v7.2d
	ldp	q7, q18, [x2]
	ldp	q19, q20, [x2, #32]
	zip1	v21.4s, v7.4s, v18.4s
	zip2	v7.4s, v7.4s, v18.4s
	zip1	v18.4s, v19.4s, v20.4s
	zip2	v19.4s, v19.4s, v20.4s
	zip1	v20.2d, v21.2d, v18.2d
	zip2	v18.2d, v21.2d, v18.2d
	zip1	v21.2d, v7.2d, v19.2d
	zip2	v7.2d, v7.2d, v19.2d
	add	v19.4s, v20.4s, v0.4s
	mov	v22.16b, v4.16b
	sha256h	q22, q16, v19.4s
	sha256h2	q16, q4, v19.4s
	str	q20, [sp, #32]
	str	q22, [sp, #48]
	str	q16, [sp, #64]
	add	v4.4s, v18.4s, v0.4s
	mov	v16.16b, v2.16b
	sha256h	q16, q3, v4.4s
	sha256h2	q3, q2, v4.4s
	str	q18, [sp, #80]
	str	q16, [sp, #96]
	str	q3, [sp, #112]
	add	v2.4s, v21.4s, v0.4s
	mov	v3.16b, v17.16b
	sha256h	q3, q6, v2.4s
	sha256h2	q6, q17, v2.4s
	str	q21, [sp, #128]
	str	q3, [sp, #144]
	str	q6, [sp, #160]
	add	v0.4s, v7.4s, v0.4s
	mov	v2.16b, v1.16b
	sha256h	q2, q5, v0.4s
	sha256h2	q5, q1, v0.4s
	str	q7, [sp, #176]
	str	q2, [sp, #192]
	str	q5, [sp, #208]
	lsl	w3, w3, #16
	ldp	q0, q1, [x0]
	ldp	q2, q3, [x0, #32]
	ldp	q4, q5, [x0, #64]
	ldp	q6, q7, [x0, #96]
.Lsha256_chain32_ce_x4_0:
	ldr	q16, [x2, #64]
	shl	v17.4s, v7.4s, #16
	orr	v17.4s, #128, lsl #8
	shl	v18.4s, v6.4s, #16
	usra	v18.4s, v7.4s, #16
	shl	v7.4s, v5.4s, #16
	usra	v7.4s, v6.4s, #16
	shl	v6.4s, v4.4s, #16
	usra	v6.4s, v5.4s, #16
	shl	v5.4s, v3.4s, #16
	usra	v5.4s, v4.4s, #16
	shl	v4.4s, v2.4s, #16
	usra	v4.4s, v3.4s, #16
	shl	v3.4s, v1.4s, #16
	usra	v3.4s, v2.4s, #16
	shl	v2.4s, v0.4s, #16
	usra	v2.4s, v1.4s, #16
	dup	v1.4s, w3
	usra	v1.4s, v0.4s, #16
	movi	v0.4s, #0, lsl #0
	ldr	q19, [x6]
	zip1	v20.4s, v16.4s, v1.4s
	zip2	v1.4s, v16.4s, v1.4s
	zip1	v16.4s, v2.4s, v3.4s
	zip2	v2.4s, v2.4s, v3.4s
	zip1	v3.2d, v20.2d, v16.2d
	zip2	v16.2d, v20.2d, v16.2d
	zip1	v20.2d, v1.2d, v2.2d
	zip2	v1.2d, v1.2d, v2.2d
	zip1	v2.4s, v4.4s, v5.4s
	zip2	v4.4s, v4.4s, v5.4s
	zip1	v5.4s, v6.4s, v7.4s
	zip2	v6.4s, v6.4s, v7.4s
	zip1	v7.2d, v2.2d, v5.2d
	zip2	v2.2d, v2.2d, v5.2d
	zip1	v5.2d, v4.2d, v6.2d
	zip2	v4.2d, v4.2d, v6.2d
	zip1	v6.4s, v18.4s, v17.4s
	zip2	v17.4s, v18.4s, v17.4s
	zip1	v18.4s, v0.4s, v19.4s
	zip2	v0.4s, v0.4s, v19.4s
	zip1	v19.2d, v6.2d, v18.2d
	zip2	v6.2d, v6.2d, v18.2d
	zip1	v18.2d, v17.2d, v0.2d
	zip2	v0.2d, v17.2d, v0.2d
	ldr	q17, [sp, #32]
	ldr	q21, [sp, #80]
	ldr	q22, [sp, #128]
	ldr	q23, [sp, #176]
	ldr	q24, [sp, #48]
	ldr	q25, [sp, #64]
	ldr	q26, [sp, #96]
	ldr	q27, [sp, #112]
	ldr	q28, [sp, #144]
	ldr	q29, [sp, #160]
	ldr	q30, [sp, #192]
	ldr	q31, [sp, #208]
	ldp	q8, q9, [x5]
	sha256su0	v17.4s, v3.4s
	sha256su1	v17.4s, v7.4s, v19.4s
	sha256su0	v21.4s, v16.4s
	sha256su1	v21.4s, v2.4s, v6.4s
	sha256su0	v22.4s, v20.4s
	sha256su1	v22.4s, v5.4s, v18.4s
	sha256su0	v23.4s, v1.4s
	sha256su1	v23.4s, v4.4s, v0.4s
	add	v8.4s, v3.4s, v9.4s
	mov	v10.16b, v24.16b
	sha256h	q10, q25, v8.4s
	sha256h2	q25, q24, v8.4s
	sha256su0	v3.4s, v7.4s
	sha256su1	v3.4s, v19.4s, v17.4s
	add	v24.4s, v16.4s, v9.4s
	mov	v8.16b, v26.16b
	sha256h	q8, q27, v24.4s
	sha256h2	q27, q26, v24.4s
	sha256su0	v16.4s, v2.4s
	sha256su1	v16.4s, v6.4s, v21.4s
	add	v24.4s, v20.4s, v9.4s
	mov	v26.16b, v28.16b
	sha256h	q26, q29, v24.4s
	sha256h2	q29, q28, v24.4s
	sha256su0	v20.4s, v5.4s
	sha256su1	v20.4s, v18.4s, v22.4s
	add	v24.4s, v1.4s, v9.4s
	mov	v28.16b, v30.16b
	sha256h	q28, q31, v24.4s
	sha256h2	q31, q30, v24.4s
	sha256su0	v1.4s, v4.4s
	sha256su1	v1.4s, v0.4s, v23.4s
	ldp	q24, q30, [x5, #32]
	add	v9.4s, v7.4s, v24.4s
	mov	v11.16b, v10.16b
	sha256h	q11, q25, v9.4s
	sha256h2	q25, q10, v9.4s
	sha256su0	v7.4s, v19.4s
	sha256su1	v7.4s, v17.4s, v3.4s
	add	v9.4s, v2.4s, v24.4s
	mov	v10.16b, v8.16b
	sha256h	q10, q27, v9.4s
	sha256h2	q27, q8, v9.4s
	sha256su0	v2.4s, v6.4s
	sha256su1	v2.4s, v21.4s, v16.4s
	add	v8.4s, v5.4s, v24.4s
	mov	v9.16b, v26.16b
	sha256h	q9, q29, v8.4s
	sha256h2	q29, q26, v8.4s
	sha256su0	v5.4s, v18.4s
	sha256su1	v5.4s, v22.4s, v20.4s
	add	v24.4s, v4.4s, v24.4s
	mov	v26.16b, v28.16b
	sha256h	q26, q31, v24.4s
	sha256h2	q31, q28, v24.4s
	sha256su0	v4.4s, v0.4s
	sha256su1	v4.4s, v23.4s, v1.4s
	add	v24.4s, v19.4s, v30.4s
	mov	v28.16b, v11.16b
	sha256h	q28, q25, v24.4s
	sha256h2	q25, q11, v24.4s
	sha256su0	v19.4s, v17.4s
	sha256su1	v19.4s, v3.4s, v7.4s
	add	v24.4s, v6.4s, v30.4s
	mov	v8.16b, v10.16b
	sha256h	q8, q27, v24.4s
	sha256h2	q27, q10, v24.4s
	sha256su0	v6.4s, v21.4s
	sha256su1	v6.4s, v16.4s, v2.4s
	add	v24.4s, v18.4s, v30.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q29, v24.4s
	sha256h2	q29, q9, v24.4s
	sha256su0	v18.4s, v22.4s
	sha256su1	v18.4s, v20.4s, v5.4s
	add	v24.4s, v0.4s, v30.4s
	mov	v30.16b, v26.16b
	sha256h	q30, q31, v24.4s
	sha256h2	q31, q26, v24.4s
	sha256su0	v0.4s, v23.4s
	sha256su1	v0.4s, v1.4s, v4.4s
	ldp	q24, q26, [x5, #64]
	add	v9.4s, v17.4s, v24.4s
	mov	v11.16b, v28.16b
	sha256h	q11, q25, v9.4s
	sha256h2	q25, q28, v9.4s
	sha256su0	v17.4s, v3.4s
	sha256su1	v17.4s, v7.4s, v19.4s
	add	v28.4s, v21.4s, v24.4s
	mov	v9.16b, v8.16b
	sha256h	q9, q27, v28.4s
	sha256h2	q27, q8, v28.4s
	sha256su0	v21.4s, v16.4s
	sha256su1	v21.4s, v2.4s, v6.4s
	add	v28.4s, v22.4s, v24.4s
	mov	v8.16b, v10.16b
	sha256h	q8, q29, v28.4s
	sha256h2	q29, q10, v28.4s
	sha256su0	v22.4s, v20.4s
	sha256su1	v22.4s, v5.4s, v18.4s
	add	v24.4s, v23.4s, v24.4s
	mov	v28.16b, v30.16b
	sha256h	q28, q31, v24.4s
	sha256h2	q31, q30, v24.4s
	sha256su0	v23.4s, v1.4s
	sha256su1	v23.4s, v4.4s, v0.4s
	add	v24.4s, v3.4s, v26.4s
	mov	v30.16b, v11.16b
	sha256h	q30, q25, v24.4s
	sha256h2	q25, q11, v24.4s
	sha256su0	v3.4s, v7.4s
	sha256su1	v3.4s, v19.4s, v17.4s
	add	v24.4s, v16.4s, v26.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q27, v24.4s
	sha256h2	q27, q9, v24.4s
	sha256su0	v16.4s, v2.4s
	sha256su1	v16.4s, v6.4s, v21.4s
	add	v24.4s, v20.4s, v26.4s
	mov	v9.16b, v8.16b
	sha256h	q9, q29, v24.4s
	sha256h2	q29, q8, v24.4s
	sha256su0	v20.4s, v5.4s
	sha256su1	v20.4s, v18.4s, v22.4s
	add	v24.4s, v1.4s, v26.4s
	mov	v26.16b, v28.16b
	sha256h	q26, q31, v24.4s
	sha256h2	q31, q28, v24.4s
	sha256su0	v1.4s, v4.4s
	sha256su1	v1.4s, v0.4s, v23.4s
	ldp	q24, q28, [x5, #96]
	add	v8.4s, v7.4s, v24.4s
	mov	v11.16b, v30.16b
	sha256h	q11, q25, v8.4s
	sha256h2	q25, q30, v8.4s
	sha256su0	v7.4s, v19.4s
	sha256su1	v7.4s, v17.4s, v3.4s
	add	v30.4s, v2.4s, v24.4s
	mov	v8.16b, v10.16b
	sha256h	q8, q27, v30.4s
	sha256h2	q27, q10, v30.4s
	sha256su0	v2.4s, v6.4s
	sha256su1	v2.4s, v21.4s, v16.4s
	add	v30.4s, v5.4s, v24.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q29, v30.4s
	sha256h2	q29, q9, v30.4s
	sha256su0	v5.4s, v18.4s
	sha256su1	v5.4s, v22.4s, v20.4s
	add	v24.4s, v4.4s, v24.4s
	mov	v30.16b, v26.16b
	sha256h	q30, q31, v24.4s
	sha256h2	q31, q26, v24.4s
	sha256su0	v4.4s, v0.4s
	sha256su1	v4.4s, v23.4s, v1.4s
	add	v24.4s, v19.4s, v28.4s
	mov	v26.16b, v11.16b
	sha256h	q26, q25, v24.4s
	sha256h2	q25, q11, v24.4s
	sha256su0	v19.4s, v17.4s
	sha256su1	v19.4s, v3.4s, v7.4s
	add	v24.4s, v6.4s, v28.4s
	mov	v9.16b, v8.16b
	sha256h	q9, q27, v24.4s
	sha256h2	q27, q8, v24.4s
	sha256su0	v6.4s, v21.4s
	sha256su1	v6.4s, v16.4s, v2.4s
	add	v24.4s, v18.4s, v28.4s
	mov	v8.16b, v10.16b
	sha256h	q8, q29, v24.4s
	sha256h2	q29, q10, v24.4s
	sha256su0	v18.4s, v22.4s
	sha256su1	v18.4s, v20.4s, v5.4s
	add	v24.4s, v0.4s, v28.4s
	mov	v28.16b, v30.16b
	sha256h	q28, q31, v24.4s
	sha256h2	q31, q30, v24.4s
	sha256su0	v0.4s, v23.4s
	sha256su1	v0.4s, v1.4s, v4.4s
	ldp	q24, q30, [x5, #128]
	add	v10.4s, v17.4s, v24.4s
	mov	v11.16b, v26.16b
	sha256h	q11, q25, v10.4s
	sha256h2	q25, q26, v10.4s
	sha256su0	v17.4s, v3.4s
	sha256su1	v17.4s, v7.4s, v19.4s
	add	v26.4s, v21.4s, v24.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q27, v26.4s
	sha256h2	q27, q9, v26.4s
	sha256su0	v21.4s, v16.4s
	sha256su1	v21.4s, v2.4s, v6.4s
	add	v26.4s, v22.4s, v24.4s
	mov	v9.16b, v8.16b
	sha256h	q9, q29, v26.4s
	sha256h2	q29, q8, v26.4s
	sha256su0	v22.4s, v20.4s
	sha256su1	v22.4s, v5.4s, v18.4s
	add	v24.4s, v23.4s, v24.4s
	mov	v26.16b, v28.16b
	sha256h	q26, q31, v24.4s
	sha256h2	q31, q28, v24.4s
	sha256su0	v23.4s, v1.4s
	sha256su1	v23.4s, v4.4s, v0.4s
	add	v24.4s, v3.4s, v30.4s
	mov	v28.16b, v11.16b
	sha256h	q28, q25, v24.4s
	sha256h2	q25, q11, v24.4s
	sha256su0	v3.4s, v7.4s
	sha256su1	v3.4s, v19.4s, v17.4s
	add	v24.4s, v16.4s, v30.4s
	mov	v8.16b, v10.16b
	sha256h	q8, q27, v24.4s
	sha256h2	q27, q10, v24.4s
	sha256su0	v16.4s, v2.4s
	sha256su1	v16.4s, v6.4s, v21.4s
	add	v24.4s, v20.4s, v30.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q29, v24.4s
	sha256h2	q29, q9, v24.4s
	sha256su0	v20.4s, v5.4s
	sha256su1	v20.4s, v18.4s, v22.4s
	add	v24.4s, v1.4s, v30.4s
	mov	v30.16b, v26.16b
	sha256h	q30, q31, v24.4s
	sha256h2	q31, q26, v24.4s
	sha256su0	v1.4s, v4.4s
	sha256su1	v1.4s, v0.4s, v23.4s
	ldp	q24, q26, [x5, #160]
	add	v9.4s, v7.4s, v24.4s
	mov	v11.16b, v28.16b
	sha256h	q11, q25, v9.4s
	sha256h2	q25, q28, v9.4s
	sha256su0	v7.4s, v19.4s
	sha256su1	v7.4s, v17.4s, v3.4s
	add	v28.4s, v2.4s, v24.4s
	mov	v9.16b, v8.16b
	sha256h	q9, q27, v28.4s
	sha256h2	q27, q8, v28.4s
	sha256su0	v2.4s, v6.4s
	sha256su1	v2.4s, v21.4s, v16.4s
	add	v28.4s, v5.4s, v24.4s
	mov	v8.16b, v10.16b
	sha256h	q8, q29, v28.4s
	sha256h2	q29, q10, v28.4s
	sha256su0	v5.4s, v18.4s
	sha256su1	v5.4s, v22.4s, v20.4s
	add	v24.4s, v4.4s, v24.4s
	mov	v28.16b, v30.16b
	sha256h	q28, q31, v24.4s
	sha256h2	q31, q30, v24.4s
	sha256su0	v4.4s, v0.4s
	sha256su1	v4.4s, v23.4s, v1.4s
	add	v24.4s, v19.4s, v26.4s
	mov	v30.16b, v11.16b
	sha256h	q30, q25, v24.4s
	sha256h2	q25, q11, v24.4s
	sha256su0	v19.4s, v17.4s
	sha256su1	v19.4s, v3.4s, v7.4s
	add	v24.4s, v6.4s, v26.4s
	mov	v10.16b, v9.16b
	sha256h	q10, q27, v24.4s
	sha256h2	q27, q9, v24.4s
	sha256su0	v6.4s, v21.4s
	sha256su1	v6.4s, v16.4s, v2.4s
	add	v24.4s, v18.4s, v26.4s
	mov	v9.16b, v8.16b
	sha256h	q9, q29, v24.4s
	sha256h2	q29, q8, v24.4s
	sha256su0	v18.4s, v22.4s
	sha256su1	v18.4s, v20.4s, v5.4s
	add	v24.4s, v0.4s, v26.4s
	mov	v26.16b, v28.16b
	sha256h	q26, q31, v24.4s
	sha256h2	q31, q28, v24.4s
	sha256su0	v0.4s, v23.4s
	sha256su1	v0.4s, v1.4s, v4.4s
	ldp	q24, q28, [x5, #192]
	add	v17.4s, v17.4s, v24.4s
	mov	v8.16b, v30.16b
	sha256h	q8, q25, v17.4s
	sha256h2	q25, q30, v17.4s
	add	v17.4s, v21.4s, v24.4s
	mov	v21.16b, v10.16b
	sha256h	q21, q27, v17.4s
	sha256h2	q27, q10, v17.4s
	add	v17.4s, v22.4s, v24.4s
	mov	v22.16b, v9.16b
	sha256h	q22, q29, v17.4s
	sha256h2	q29, q9, v17.4s
	add	v17.4s, v23.4s, v24.4s
	mov	v23.16b, v26.16b
	sha256h	q23, q31, v17.4s
	sha256h2	q31, q26, v17.4s
	add	v3.4s, v3.4s, v28.4s
	mov	v17.16b, v8.16b
	sha256h	q17, q25, v3.4s
	sha256h2	q25, q8, v3.4s
	add	v3.4s, v16.4s, v28.4s
	mov	v16.16b, v21.16b
	sha256h	q16, q27, v3.4s
	sha256h2	q27, q21, v3.4s
	add	v3.4s, v20.4s, v28.4s
	mov	v20.16b, v22.16b
	sha256h	q20, q29, v3.4s
	sha256h2	q29, q22, v3.4s
	add	v1.4s, v1.4s, v28.4s
	mov	v3.16b, v23.16b
	sha256h	q3, q31, v1.4s
	sha256h2	q31, q23, v1.4s
	ldp	q1, q21, [x5, #224]
	add	v7.4s, v7.4s, v1.4s
	mov	v22.16b, v17.16b
	sha256h	q22, q25, v7.4s
	sha256h2	q25, q17, v7.4s
	add	v2.4s, v2.4s, v1.4s
	mov	v7.16b, v16.16b
	sha256h	q7, q27, v2.4s
	sha256h2	q27, q16, v2.4s
	add	v2.4s, v5.4s, v1.4s
	mov	v5.16b, v20.16b
	sha256h	q5, q29, v2.4s
	sha256h2	q29, q20, v2.4s
	add	v1.4s, v4.4s, v1.4s
	mov	v2.16b, v3.16b
	sha256h	q2, q31, v1.4s
	sha256h2	q31, q3, v1.4s
	add	v1.4s, v19.4s, v21.4s
	mov	v3.16b, v22.16b
	sha256h	q3, q25, v1.4s
	sha256h2	q25, q22, v1.4s
	add	v1.4s, v6.4s, v21.4s
	mov	v4.16b, v7.16b
	sha256h	q4, q27, v1.4s
	sha256h2	q27, q7, v1.4s
	add	v1.4s, v18.4s, v21.4s
	mov	v6.16b, v5.16b
	sha256h	q6, q29, v1.4s
	sha256h2	q29, q5, v1.4s
	add	v0.4s, v0.4s, v21.4s
	mov	v1.16b, v2.16b
	sha256h	q1, q31, v0.4s
	sha256h2	q31, q2, v0.4s
	zip1	v0.4s, v3.4s, v4.4s
	zip2	v2.4s, v3.4s, v4.4s
	zip1	v3.4s, v6.4s, v1.4s
	zip2	v1.4s, v6.4s, v1.4s
	zip1	v4.2d, v0.2d, v3.2d
	zip2	v3.2d, v0.2d, v3.2d
	zip1	v5.2d, v2.2d, v1.2d
	zip2	v6.2d, v2.2d, v1.2d
	zip1	v0.4s, v25.4s, v27.4s
	zip2	v1.4s, v25.4s, v27.4s
	zip1	v2.4s, v29.4s, v31.4s
	zip2	v7.4s, v29.4s, v31.4s
	zip1	v16.2d, v0.2d, v2.2d
	zip2	v17.2d, v0.2d, v2.2d
	zip1	v18.2d, v1.2d, v7.2d
	zip2	v7.2d, v1.2d, v7.2d
	ldp	q0, q1, [x1]
	ldp	q2, q19, [x1, #32]
	ldp	q20, q21, [x1, #64]
	ldp	q22, q23, [x1, #96]
	add	v0.4s, v4.4s, v0.4s
	add	v1.4s, v3.4s, v1.4s
	add	v2.4s, v5.4s, v2.4s
	add	v3.4s, v6.4s, v19.4s
	add	v4.4s, v16.4s, v20.4s
	add	v5.4s, v17.4s, v21.4s
	add	v6.4s, v18.4s, v22.4s
	add	v7.4s, v7.4s, v23.4s
	add	x0, x0, #128
	stp	q0, q1, [x0]
	stp	q2, q3, [x0, #32]
	stp	q4, q5, [x0, #64]
	stp	q6, q7, [x0, #96]
	sub	w4, w4, #1
	add	w3, w3, #16, lsl #12
	mov	x7, x4
	cbnz	x7, .Lsha256_chain32_ce_x4_0
	ldp	d8, d9, [sp]
	ldp	d10, d11, [sp, #16]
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
SYM_FUNC_END(spx_sha256_chain32_ce_x4)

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
.Lsha256_padding16:
	.word	0x00000000, 0x00000000, 0x00000000, 0x00000330
	.balign	16
.Lsha256_padding24:
	.word	0x00000000, 0x00000000, 0x00000000, 0x00000370
	.balign	16
.Lsha256_padding32:
	.word	0x000003b0, 0x000003b0, 0x000003b0, 0x000003b0
