/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Haraka with the AES instructions.
 *
 * Generated from scripts/gen/haraka_ce.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>

	.arch	armv8-a+aes
	.text

	.balign	16
SYM_TYPED_FUNC_START(spx_haraka_permute512_ce_x1)
	ldp	q0, q1, [x1]
	ldp	q2, q3, [x1, #32]
	movi	v4.4s, #0, lsl #0
	aese	v0.16b, v4.16b
	aesmc	v0.16b, v0.16b
	aese	v1.16b, v4.16b
	aesmc	v1.16b, v1.16b
	aese	v2.16b, v4.16b
	aesmc	v2.16b, v2.16b
	aese	v3.16b, v4.16b
	aesmc	v3.16b, v3.16b
	ldp	q4, q5, [x2]
	ldp	q6, q7, [x2, #32]
	aese	v0.16b, v4.16b
	aesmc	v0.16b, v0.16b
	aese	v1.16b, v5.16b
	aesmc	v1.16b, v1.16b
	aese	v2.16b, v6.16b
	aesmc	v2.16b, v2.16b
	aese	v3.16b, v7.16b
	aesmc	v3.16b, v3.16b
	ldp	q4, q5, [x2, #64]
	ldp	q6, q7, [x2, #96]
	zip1	v16.4s, v4.4s, v5.4s
	zip2	v4.4s, v4.4s, v5.4s
	zip1	v5.4s, v6.4s, v7.4s
	zip2	v6.4s, v6.4s, v7.4s
	zip1	v7.4s, v4.4s, v6.4s
	zip2	v4.4s, v4.4s, v6.4s
	zip1	v6.4s, v5.4s, v16.4s
	zip2	v5.4s, v5.4s, v16.4s
	zip1	v16.4s, v0.4s, v1.4s
	zip2	v0.4s, v0.4s, v1.4s
	zip1	v1.4s, v2.4s, v3.4s
	zip2	v2.4s, v2.4s, v3.4s
	zip1	v3.4s, v0.4s, v2.4s
	zip2	v0.4s, v0.4s, v2.4s
	zip1	v2.4s, v1.4s, v16.4s
	zip2	v1.4s, v1.4s, v16.4s
	aese	v0.16b, v4.16b
	aesmc	v0.16b, v0.16b
	aese	v2.16b, v6.16b
	aesmc	v2.16b, v2.16b
	aese	v1.16b, v5.16b
	aesmc	v1.16b, v1.16b
	aese	v3.16b, v7.16b
	aesmc	v3.16b, v3.16b
	ldp	q4, q5, [x2, #128]
	ldp	q6, q7, [x2, #160]
	aese	v0.16b, v4.16b
	aesmc	v0.16b, v0.16b
	aese	v2.16b, v5.16b
	aesmc	v2.16b, v2.16b
	aese	v1.16b, v6.16b
	aesmc	v1.16b, v1.16b
	aese	v3.16b, v7.16b
	aesmc	v3.16b, v3.16b
	ldp	q4, q5, [x2, #192]
	ldp	q6, q7, [x2, #224]
	zip1	v16.4s, v4.4s, v5.4s
	zip2	v4.4s, v4.4s, v5.4s
	zip1	v5.4s, v6.4s, v7.4s
	zip2	v6.4s, v6.4s, v7.4s
	zip1	v7.4s, v4.4s, v6.4s
	zip2	v4.4s, v4.4s, v6.4s
	zip1	v6.4s, v5.4s, v16.4s
	zip2	v5.4s, v5.4s, v16.4s
	zip1	v16.4s, v0.4s, v2.4s
	zip2	v0.4s, v0.4s, v2.4s
	zip1	v2.4s, v1.4s, v3.4s
	zip2	v1.4s, v1.4s, v3.4s
	zip1	v3.4s, v0.4s, v1.4s
	zip2	v0.4s, v0.4s, v1.4s
	zip1	v1.4s, v2.4s, v16.4s
	zip2	v2.4s, v2.4s, v16.4s
	aese	v0.16b, v4.16b
	aesmc	v0.16b, v0.16b
	aese	v1.16b, v6.16b
	aesmc	v1.16b, v1.16b
	aese	v2.16b, v5.16b
	aesmc	v2.16b, v2.16b
	aese	v3.16b, v7.16b
	aesmc	v3.16b, v3.16b
	ldp	q4, q5, [x2, #256]
	ldp	q6, q7, [x2, #288]
	aese	v0.16b, v4.16b
	aesmc	v0.16b, v0.16b
	aese	v1.16b, v5.16b
	aesmc	v1.16b, v1.16b
	aese	v2.16b, v6.16b
	aesmc	v2.16b, v2.16b
	aese	v3.16b, v7.16b
	aesmc	v3.16b, v3.16b
	ldp	q4, q5, [x2, #320]
	ldp	q6, q7, [x2, #352]
	zip1	v16.4s, v4.4s, v5.4s
	zip2	v4.4s, v4.4s, v5.4s
	zip1	v5.4s, v6.4s, v7.4s
	zip2	v6.4s, v6.4s, v7.4s
	zip1	v7.4s, v4.4s, v6.4s
	zip2	v4.4s, v4.4s, v6.4s
	zip1	v6.4s, v5.4s, v16.4s
	zip2	v5.4s, v5.4s, v16.4s
	zip1	v16.4s, v0.4s, v1.4s
	zip2	v0.4s, v0.4s, v1.4s
	zip1	v1.4s, v2.4s, v3.4s
	zip2	v2.4s, v2.4s, v3.4s
	zip1	v3.4s, v0.4s, v2.4s
	zip2	v0.4s, v0.4s, v2.4s
	zip1	v2.4s, v1.4s, v16.4s
	zip2	v1.4s, v1.4s, v16.4s
	aese	v0.16b, v4.16b
	aesmc	v0.16b, v0.16b
	aese	v2.16b, v6.16b
	aesmc	v2.16b, v2.16b
	aese	v1.16b, v5.16b
	aesmc	v1.16b, v1.16b
	aese	v3.16b, v7.16b
	aesmc	v3.16b, v3.16b
	ldp	q4, q5, [x2, #384]
	ldp	q6, q7, [x2, #416]
	aese	v0.16b, v4.16b
	aesmc	v0.16b, v0.16b
	aese	v2.16b, v5.16b
	aesmc	v2.16b, v2.16b
	aese	v1.16b, v6.16b
	aesmc	v1.16b, v1.16b
	aese	v3.16b, v7.16b
	aesmc	v3.16b, v3.16b
	ldp	q4, q5, [x2, #448]
	ldp	q6, q7, [x2, #480]
	zip1	v16.4s, v4.4s, v5.4s
	zip2	v4.4s, v4.4s, v5.4s
	zip1	v5.4s, v6.4s, v7.4s
	zip2	v6.4s, v6.4s, v7.4s
	zip1	v7.4s, v4.4s, v6.4s
	zip2	v4.4s, v4.4s, v6.4s
	zip1	v6.4s, v5.4s, v16.4s
	zip2	v5.4s, v5.4s, v16.4s
	zip1	v16.4s, v0.4s, v2.4s
	zip2	v0.4s, v0.4s, v2.4s
	zip1	v2.4s, v1.4s, v3.4s
	zip2	v1.4s, v1.4s, v3.4s
	zip1	v3.4s, v0.4s, v1.4s
	zip2	v0.4s, v0.4s, v1.4s
	zip1	v1.4s, v2.4s, v16.4s
	zip2	v2.4s, v2.4s, v16.4s
	aese	v0.16b, v4.16b
	aesmc	v0.16b, v0.16b
	aese	v1.16b, v6.16b
	aesmc	v1.16b, v1.16b
	aese	v2.16b, v5.16b
	aesmc	v2.16b, v2.16b
	aese	v3.16b, v7.16b
	aesmc	v3.16b, v3.16b
	ldp	q4, q5, [x2, #512]
	ldp	q6, q7, [x2, #544]
	aese	v0.16b, v4.16b
	aesmc	v0.16b, v0.16b
	aese	v1.16b, v5.16b
	aesmc	v1.16b, v1.16b
	aese	v2.16b, v6.16b
	aesmc	v2.16b, v2.16b
	aese	v3.16b, v7.16b
	aesmc	v3.16b, v3.16b
	ldp	q4, q5, [x2, #576]
	ldp	q6, q7, [x2, #608]
	zip1	v16.4s, v4.4s, v5.4s
	zip2	v4.4s, v4.4s, v5.4s
	zip1	v5.4s, v6.4s, v7.4s
	zip2	v6.4s, v6.4s, v7.4s
	zip1	v7.4s, v4.4s, v6.4s
	zip2	v4.4s, v4.4s, v6.4s
	zip1	v6.4s, v5.4s, v16.4s
	zip2	v5.4s, v5.4s, v16.4s
	zip1	v16.4s, v0.4s, v1.4s
	zip2	v0.4s, v0.4s, v1.4s
	zip1	v1.4s, v2.4s, v3.4s
	zip2	v2.4s, v2.4s, v3.4s
	zip1	v3.4s, v0.4s, v2.4s
	zip2	v0.4s, v0.4s, v2.4s
	zip1	v2.4s, v1.4s, v16.4s
	zip2	v1.4s, v1.4s, v16.4s
	eor	v0.16b, v0.16b, v4.16b
	eor	v2.16b, v2.16b, v6.16b
	stp	q0, q2, [x0]
	eor	v0.16b, v1.16b, v5.16b
	eor	v1.16b, v3.16b, v7.16b
	stp	q0, q1, [x0, #32]
	ret
SYM_FUNC_END(spx_haraka_permute512_ce_x1)

	.balign	16
SYM_TYPED_FUNC_START(spx_haraka_permute256_ce_x1)
	ldp	q0, q1, [x1]
	movi	v2.4s, #0, lsl #0
	aese	v0.16b, v2.16b
	aesmc	v0.16b, v0.16b
	aese	v1.16b, v2.16b
	aesmc	v1.16b, v1.16b
	ldp	q2, q3, [x2]
	aese	v0.16b, v2.16b
	aesmc	v0.16b, v0.16b
	aese	v1.16b, v3.16b
	aesmc	v1.16b, v1.16b
	ldp	q2, q3, [x2, #32]
	zip1	v4.4s, v2.4s, v3.4s
	zip2	v2.4s, v2.4s, v3.4s
	zip1	v3.4s, v0.4s, v1.4s
	zip2	v0.4s, v0.4s, v1.4s
	aese	v3.16b, v4.16b
	aesmc	v3.16b, v3.16b
	aese	v0.16b, v2.16b
	aesmc	v0.16b, v0.16b
	ldp	q1, q2, [x2, #64]
	aese	v3.16b, v1.16b
	aesmc	v3.16b, v3.16b
	aese	v0.16b, v2.16b
	aesmc	v0.16b, v0.16b
	ldp	q1, q2, [x2, #96]
	zip1	v4.4s, v1.4s, v2.4s
	zip2	v1.4s, v1.4s, v2.4s
	zip1	v2.4s, v3.4s, v0.4s
	zip2	v0.4s, v3.4s, v0.4s
	aese	v2.16b, v4.16b
	aesmc	v2.16b, v2.16b
	aese	v0.16b, v1.16b
	aesmc	v0.16b, v0.16b
	ldp	q1, q3, [x2, #128]
	aese	v2.16b, v1.16b
	aesmc	v2.16b, v2.16b
	aese	v0.16b, v3.16b
	aesmc	v0.16b, v0.16b
	ldp	q1, q3, [x2, #160]
	zip1	v4.4s, v1.4s, v3.4s
	zip2	v1.4s, v1.4s, v3.4s
	zip1	v3.4s, v2.4s, v0.4s
	zip2	v0.4s, v2.4s, v0.4s
	aese	v3.16b, v4.16b
	aesmc	v3.16b, v3.16b
	aese	v0.16b, v1.16b
	aesmc	v0.16b, v0.16b
	ldp	q1, q2, [x2, #192]
	aese	v3.16b, v1.16b
	aesmc	v3.16b, v3.16b
	aese	v0.16b, v2.16b
	aesmc	v0.16b, v0.16b
	ldp	q1, q2, [x2, #224]
	zip1	v4.4s, v1.4s, v2.4s
	zip2	v1.4s, v1.4s, v2.4s
	zip1	v2.4s, v3.4s, v0.4s
	zip2	v0.4s, v3.4s, v0.4s
	aese	v2.16b, v4.16b
	aesmc	v2.16b, v2.16b
	aese	v0.16b, v1.16b
	aesmc	v0.16b, v0.16b
	ldp	q1, q3, [x2, #256]
	aese	v2.16b, v1.16b
	aesmc	v2.16b, v2.16b
	aese	v0.16b, v3.16b
	aesmc	v0.16b, v0.16b
	ldp	q1, q3, [x2, #288]
	zip1	v4.4s, v1.4s, v3.4s
	zip2	v1.4s, v1.4s, v3.4s
	zip1	v3.4s, v2.4s, v0.4s
	zip2	v0.4s, v2.4s, v0.4s
	eor	v2.16b, v3.16b, v4.16b
	eor	v0.16b, v0.16b, v1.16b
	stp	q2, q0, [x0]
	ret
SYM_FUNC_END(spx_haraka_permute256_ce_x1)

	.balign	16
SYM_TYPED_FUNC_START(spx_haraka_permute512_ce_x4)
	ldp	q0, q1, [x1]
	ldp	q2, q3, [x1, #32]
	ldp	q4, q5, [x1, #64]
	ldp	q6, q7, [x1, #96]
	ldp	q16, q17, [x1, #128]
	ldp	q18, q19, [x1, #160]
	ldp	q20, q21, [x1, #192]
	ldp	q22, q23, [x1, #224]
	movi	v24.4s, #0, lsl #0
	aese	v0.16b, v24.16b
	aesmc	v0.16b, v0.16b
	aese	v1.16b, v24.16b
	aesmc	v1.16b, v1.16b
	aese	v2.16b, v24.16b
	aesmc	v2.16b, v2.16b
	aese	v3.16b, v24.16b
	aesmc	v3.16b, v3.16b
	aese	v4.16b, v24.16b
	aesmc	v4.16b, v4.16b
	aese	v5.16b, v24.16b
	aesmc	v5.16b, v5.16b
	aese	v6.16b, v24.16b
	aesmc	v6.16b, v6.16b
	aese	v7.16b, v24.16b
	aesmc	v7.16b, v7.16b
	aese	v16.16b, v24.16b
	aesmc	v16.16b, v16.16b
	aese	v17.16b, v24.16b
	aesmc	v17.16b, v17.16b
	aese	v18.16b, v24.16b
	aesmc	v18.16b, v18.16b
	aese	v19.16b, v24.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v24.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v24.16b
	aesmc	v21.16b, v21.16b
	aese	v22.16b, v24.16b
	aesmc	v22.16b, v22.16b
	aese	v23.16b, v24.16b
	aesmc	v23.16b, v23.16b
	ldp	q24, q25, [x2]
	ldp	q26, q27, [x2, #32]
	aese	v0.16b, v24.16b
	aesmc	v0.16b, v0.16b
	aese	v1.16b, v25.16b
	aesmc	v1.16b, v1.16b
	aese	v2.16b, v26.16b
	aesmc	v2.16b, v2.16b
	aese	v3.16b, v27.16b
	aesmc	v3.16b, v3.16b
	aese	v4.16b, v24.16b
	aesmc	v4.16b, v4.16b
	aese	v5.16b, v25.16b
	aesmc	v5.16b, v5.16b
	aese	v6.16b, v26.16b
	aesmc	v6.16b, v6.16b
	aese	v7.16b, v27.16b
	aesmc	v7.16b, v7.16b
	aese	v16.16b, v24.16b
	aesmc	v16.16b, v16.16b
	aese	v17.16b, v25.16b
	aesmc	v17.16b, v17.16b
	aese	v18.16b, v26.16b
	aesmc	v18.16b, v18.16b
	aese	v19.16b, v27.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v24.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v25.16b
	aesmc	v21.16b, v21.16b
	aese	v22.16b, v26.16b
	aesmc	v22.16b, v22.16b
	aese	v23.16b, v27.16b
	aesmc	v23.16b, v23.16b
	ldp	q24, q25, [x2, #64]
	ldp	q26, q27, [x2, #96]
	zip1	v28.4s, v24.4s, v25.4s
	zip2	v24.4s, v24.4s, v25.4s
	zip1	v25.4s, v26.4s, v27.4s
	zip2	v26.4s, v26.4s, v27.4s
	zip1	v27.4s, v24.4s, v26.4s
	zip2	v24.4s, v24.4s, v26.4s
	zip1	v26.4s, v25.4s, v28.4s
	zip2	v25.4s, v25.4s, v28.4s
	zip1	v28.4s, v0.4s, v1.4s
	zip2	v0.4s, v0.4s, v1.4s
	zip1	v1.4s, v2.4s, v3.4s
	zip2	v2.4s, v2.4s, v3.4s
	zip1	v3.4s, v0.4s, v2.4s
	zip2	v0.4s, v0.4s, v2.4s
	zip1	v2.4s, v1.4s, v28.4s
	zip2	v1.4s, v1.4s, v28.4s
	zip1	v28.4s, v4.4s, v5.4s
	zip2	v4.4s, v4.4s, v5.4s
	zip1	v5.4s, v6.4s, v7.4s
	zip2	v6.4s, v6.4s, v7.4s
	zip1	v7.4s, v4.4s, v6.4s
	zip2	v4.4s, v4.4s, v6.4s
	zip1	v6.4s, v5.4s, v28.4s
	zip2	v5.4s, v5.4s, v28.4s
	zip1	v28.4s, v16.4s, v17.4s
	zip2	v16.4s, v16.4s, v17.4s
	zip1	v17.4s, v18.4s, v19.4s
	zip2	v18.4s, v18.4s, v19.4s
	zip1	v19.4s, v16.4s, v18.4s
	zip2	v16.4s, v16.4s, v18.4s
	zip1	v18.4s, v17.4s, v28.4s
	zip2	v17.4s, v17.4s, v28.4s
	zip1	v28.4s, v20.4s, v21.4s
	zip2	v20.4s, v20.4s, v21.4s
	zip1	v21.4s, v22.4s, v23.4s
	zip2	v22.4s, v22.4s, v23.4s
	zip1	v23.4s, v20.4s, v22.4s
	zip2	v20.4s, v20.4s, v22.4s
	zip1	v22.4s, v21.4s, v28.4s
	zip2	v21.4s, v21.4s, v28.4s
	aese	v0.16b, v24.16b
	aesmc	v0.16b, v0.16b
	aese	v2.16b, v26.16b
	aesmc	v2.16b, v2.16b
	aese	v1.16b, v25.16b
	aesmc	v1.16b, v1.16b
	aese	v3.16b, v27.16b
	aesmc	v3.16b, v3.16b
	aese	v4.16b, v24.16b
	aesmc	v4.16b, v4.16b
	aese	v6.16b, v26.16b
	aesmc	v6.16b, v6.16b
	aese	v5.16b, v25.16b
	aesmc	v5.16b, v5.16b
	aese	v7.16b, v27.16b
	aesmc	v7.16b, v7.16b
	aese	v16.16b, v24.16b
	aesmc	v16.16b, v16.16b
	aese	v18.16b, v26.16b
	aesmc	v18.16b, v18.16b
	aese	v17.16b, v25.16b
	aesmc	v17.16b, v17.16b
	aese	v19.16b, v27.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v24.16b
	aesmc	v20.16b, v20.16b
	aese	v22.16b, v26.16b
	aesmc	v22.16b, v22.16b
	aese	v21.16b, v25.16b
	aesmc	v21.16b, v21.16b
	aese	v23.16b, v27.16b
	aesmc	v23.16b, v23.16b
	ldp	q24, q25, [x2, #128]
	ldp	q26, q27, [x2, #160]
	aese	v0.16b, v24.16b
	aesmc	v0.16b, v0.16b
	aese	v2.16b, v25.16b
	aesmc	v2.16b, v2.16b
	aese	v1.16b, v26.16b
	aesmc	v1.16b, v1.16b
	aese	v3.16b, v27.16b
	aesmc	v3.16b, v3.16b
	aese	v4.16b, v24.16b
	aesmc	v4.16b, v4.16b
	aese	v6.16b, v25.16b
	aesmc	v6.16b, v6.16b
	aese	v5.16b, v26.16b
	aesmc	v5.16b, v5.16b
	aese	v7.16b, v27.16b
	aesmc	v7.16b, v7.16b
	aese	v16.16b, v24.16b
	aesmc	v16.16b, v16.16b
	aese	v18.16b, v25.16b
	aesmc	v18.16b, v18.16b
	aese	v17.16b, v26.16b
	aesmc	v17.16b, v17.16b
	aese	v19.16b, v27.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v24.16b
	aesmc	v20.16b, v20.16b
	aese	v22.16b, v25.16b
	aesmc	v22.16b, v22.16b
	aese	v21.16b, v26.16b
	aesmc	v21.16b, v21.16b
	aese	v23.16b, v27.16b
	aesmc	v23.16b, v23.16b
	ldp	q24, q25, [x2, #192]
	ldp	q26, q27, [x2, #224]
	zip1	v28.4s, v24.4s, v25.4s
	zip2	v24.4s, v24.4s, v25.4s
	zip1	v25.4s, v26.4s, v27.4s
	zip2	v26.4s, v26.4s, v27.4s
	zip1	v27.4s, v24.4s, v26.4s
	zip2	v24.4s, v24.4s, v26.4s
	zip1	v26.4s, v25.4s, v28.4s
	zip2	v25.4s, v25.4s, v28.4s
	zip1	v28.4s, v0.4s, v2.4s
	zip2	v0.4s, v0.4s, v2.4s
	zip1	v2.4s, v1.4s, v3.4s
	zip2	v1.4s, v1.4s, v3.4s
	zip1	v3.4s, v0.4s, v1.4s
	zip2	v0.4s, v0.4s, v1.4s
	zip1	v1.4s, v2.4s, v28.4s
	zip2	v2.4s, v2.4s, v28.4s
	zip1	v28.4s, v4.4s, v6.4s
	zip2	v4.4s, v4.4s, v6.4s
	zip1	v6.4s, v5.4s, v7.4s
	zip2	v5.4s, v5.4s, v7.4s
	zip1	v7.4s, v4.4s, v5.4s
	zip2	v4.4s, v4.4s, v5.4s
	zip1	v5.4s, v6.4s, v28.4s
	zip2	v6.4s, v6.4s, v28.4s
	zip1	v28.4s, v16.4s, v18.4s
	zip2	v16.4s, v16.4s, v18.4s
	zip1	v18.4s, v17.4s, v19.4s
	zip2	v17.4s, v17.4s, v19.4s
	zip1	v19.4s, v16.4s, v17.4s
	zip2	v16.4s, v16.4s, v17.4s
	zip1	v17.4s, v18.4s, v28.4s
	zip2	v18.4s, v18.4s, v28.4s
	zip1	v28.4s, v20.4s, v22.4s
	zip2	v20.4s, v20.4s, v22.4s
	zip1	v22.4s, v21.4s, v23.4s
	zip2	v21.4s, v21.4s, v23.4s
	zip1	v23.4s, v20.4s, v21.4s
	zip2	v20.4s, v20.4s, v21.4s
	zip1	v21.4s, v22.4s, v28.4s
	zip2	v22.4s, v22.4s, v28.4s
	aese	v0.16b, v24.16b
	aesmc	v0.16b, v0.16b
	aese	v1.16b, v26.16b
	aesmc	v1.16b, v1.16b
	aese	v2.16b, v25.16b
	aesmc	v2.16b, v2.16b
	aese	v3.16b, v27.16b
	aesmc	v3.16b, v3.16b
	aese	v4.16b, v24.16b
	aesmc	v4.16b, v4.16b
	aese	v5.16b, v26.16b
	aesmc	v5.16b, v5.16b
	aese	v6.16b, v25.16b
	aesmc	v6.16b, v6.16b
	aese	v7.16b, v27.16b
	aesmc	v7.16b, v7.16b
	aese	v16.16b, v24.16b
	aesmc	v16.16b, v16.16b
	aese	v17.16b, v26.16b
	aesmc	v17.16b, v17.16b
	aese	v18.16b, v25.16b
	aesmc	v18.16b, v18.16b
	aese	v19.16b, v27.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v24.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v26.16b
	aesmc	v21.16b, v21.16b
	aese	v22.16b, v25.16b
	aesmc	v22.16b, v22.16b
	aese	v23.16b, v27.16b
	aesmc	v23.16b, v23.16b
	ldp	q24, q25, [x2, #256]
	ldp	q26, q27, [x2, #288]
	aese	v0.16b, v24.16b
	aesmc	v0.16b, v0.16b
	aese	v1.16b, v25.16b
	aesmc	v1.16b, v1.16b
	aese	v2.16b, v26.16b
	aesmc	v2.16b, v2.16b
	aese	v3.16b, v27.16b
	aesmc	v3.16b, v3.16b
	aese	v4.16b, v24.16b
	aesmc	v4.16b, v4.16b
	aese	v5.16b, v25.16b
	aesmc	v5.16b, v5.16b
	aese	v6.16b, v26.16b
	aesmc	v6.16b, v6.16b
	aese	v7.16b, v27.16b
	aesmc	v7.16b, v7.16b
	aese	v16.16b, v24.16b
	aesmc	v16.16b, v16.16b
	aese	v17.16b, v25.16b
	aesmc	v17.16b, v17.16b
	aese	v18.16b, v26.16b
	aesmc	v18.16b, v18.16b
	aese	v19.16b, v27.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v24.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v25.16b
	aesmc	v21.16b, v21.16b
	aese	v22.16b, v26.16b
	aesmc	v22.16b, v22.16b
	aese	v23.16b, v27.16b
	aesmc	v23.16b, v23.16b
	ldp	q24, q25, [x2, #320]
	ldp	q26, q27, [x2, #352]
	zip1	v28.4s, v24.4s, v25.4s
	zip2	v24.4s, v24.4s, v25.4s
	zip1	v25.4s, v26.4s, v27.4s
	zip2	v26.4s, v26.4s, v27.4s
	zip1	v27.4s, v24.4s, v26.4s
	zip2	v24.4s, v24.4s, v26.4s
	zip1	v26.4s, v25.4s, v28.4s
	zip2	v25.4s, v25.4s, v28.4s
	zip1	v28.4s, v0.4s, v1.4s
	zip2	v0.4s, v0.4s, v1.4s
	zip1	v1.4s, v2.4s, v3.4s
	zip2	v2.4s, v2.4s, v3.4s
	zip1	v3.4s, v0.4s, v2.4s
	zip2	v0.4s, v0.4s, v2.4s
	zip1	v2.4s, v1.4s, v28.4s
	zip2	v1.4s, v1.4s, v28.4s
	zip1	v28.4s, v4.4s, v5.4s
	zip2	v4.4s, v4.4s, v5.4s
	zip1	v5.4s, v6.4s, v7.4s
	zip2	v6.4s, v6.4s, v7.4s
	zip1	v7.4s, v4.4s, v6.4s
	zip2	v4.4s, v4.4s, v6.4s
	zip1	v6.4s, v5.4s, v28.4s
	zip2	v5.4s, v5.4s, v28.4s
	zip1	v28.4s, v16.4s, v17.4s
	zip2	v16.4s, v16.4s, v17.4s
	zip1	v17.4s, v18.4s, v19.4s
	zip2	v18.4s, v18.4s, v19.4s
	zip1	v19.4s, v16.4s, v18.4s
	zip2	v16.4s, v16.4s, v18.4s
	zip1	v18.4s, v17.4s, v28.4s
	zip2	v17.4s, v17.4s, v28.4s
	zip1	v28.4s, v20.4s, v21.4s
	zip2	v20.4s, v20.4s, v21.4s
	zip1	v21.4s, v22.4s, v23.4s
	zip2	v22.4s, v22.4s, v23.4s
	zip1	v23.4s, v20.4s, v22.4s
	zip2	v20.4s, v20.4s, v22.4s
	zip1	v22.4s, v21.4s, v28.4s
	zip2	v21.4s, v21.4s, v28.4s
	aese	v0.16b, v24.16b
	aesmc	v0.16b, v0.16b
	aese	v2.16b, v26.16b
	aesmc	v2.16b, v2.16b
	aese	v1.16b, v25.16b
	aesmc	v1.16b, v1.16b
	aese	v3.16b, v27.16b
	aesmc	v3.16b, v3.16b
	aese	v4.16b, v24.16b
	aesmc	v4.16b, v4.16b
	aese	v6.16b, v26.16b
	aesmc	v6.16b, v6.16b
	aese	v5.16b, v25.16b
	aesmc	v5.16b, v5.16b
	aese	v7.16b, v27.16b
	aesmc	v7.16b, v7.16b
	aese	v16.16b, v24.16b
	aesmc	v16.16b, v16.16b
	aese	v18.16b, v26.16b
	aesmc	v18.16b, v18.16b
	aese	v17.16b, v25.16b
	aesmc	v17.16b, v17.16b
	aese	v19.16b, v27.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v24.16b
	aesmc	v20.16b, v20.16b
	aese	v22.16b, v26.16b
	aesmc	v22.16b, v22.16b
	aese	v21.16b, v25.16b
	aesmc	v21.16b, v21.16b
	aese	v23.16b, v27.16b
	aesmc	v23.16b, v23.16b
	ldp	q24, q25, [x2, #384]
	ldp	q26, q27, [x2, #416]
	aese	v0.16b, v24.16b
	aesmc	v0.16b, v0.16b
	aese	v2.16b, v25.16b
	aesmc	v2.16b, v2.16b
	aese	v1.16b, v26.16b
	aesmc	v1.16b, v1.16b
	aese	v3.16b, v27.16b
	aesmc	v3.16b, v3.16b
	aese	v4.16b, v24.16b
	aesmc	v4.16b, v4.16b
	aese	v6.16b, v25.16b
	aesmc	v6.16b, v6.16b
	aese	v5.16b, v26.16b
	aesmc	v5.16b, v5.16b
	aese	v7.16b, v27.16b
	aesmc	v7.16b, v7.16b
	aese	v16.16b, v24.16b
	aesmc	v16.16b, v16.16b
	aese	v18.16b, v25.16b
	aesmc	v18.16b, v18.16b
	aese	v17.16b, v26.16b
	aesmc	v17.16b, v17.16b
	aese	v19.16b, v27.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v24.16b
	aesmc	v20.16b, v20.16b
	aese	v22.16b, v25.16b
	aesmc	v22.16b, v22.16b
	aese	v21.16b, v26.16b
	aesmc	v21.16b, v21.16b
	aese	v23.16b, v27.16b
	aesmc	v23.16b, v23.16b
	ldp	q24, q25, [x2, #448]
	ldp	q26, q27, [x2, #480]
	zip1	v28.4s, v24.4s, v25.4s
	zip2	v24.4s, v24.4s, v25.4s
	zip1	v25.4s, v26.4s, v27.4s
	zip2	v26.4s, v26.4s, v27.4s
	zip1	v27.4s, v24.4s, v26.4s
	zip2	v24.4s, v24.4s, v26.4s
	zip1	v26.4s, v25.4s, v28.4s
	zip2	v25.4s, v25.4s, v28.4s
	zip1	v28.4s, v0.4s, v2.4s
	zip2	v0.4s, v0.4s, v2.4s
	zip1	v2.4s, v1.4s, v3.4s
	zip2	v1.4s, v1.4s, v3.4s
	zip1	v3.4s, v0.4s, v1.4s
	zip2	v0.4s, v0.4s, v1.4s
	zip1	v1.4s, v2.4s, v28.4s
	zip2	v2.4s, v2.4s, v28.4s
	zip1	v28.4s, v4.4s, v6.4s
	zip2	v4.4s, v4.4s, v6.4s
	zip1	v6.4s, v5.4s, v7.4s
	zip2	v5.4s, v5.4s, v7.4s
	zip1	v7.4s, v4.4s, v5.4s
	zip2	v4.4s, v4.4s, v5.4s
	zip1	v5.4s, v6.4s, v28.4s
	zip2	v6.4s, v6.4s, v28.4s
	zip1	v28.4s, v16.4s, v18.4s
	zip2	v16.4s, v16.4s, v18.4s
	zip1	v18.4s, v17.4s, v19.4s
	zip2	v17.4s, v17.4s, v19.4s
	zip1	v19.4s, v16.4s, v17.4s
	zip2	v16.4s, v16.4s, v17.4s
	zip1	v17.4s, v18.4s, v28.4s
	zip2	v18.4s, v18.4s, v28.4s
	zip1	v28.4s, v20.4s, v22.4s
	zip2	v20.4s, v20.4s, v22.4s
	zip1	v22.4s, v21.4s, v23.4s
	zip2	v21.4s, v21.4s, v23.4s
	zip1	v23.4s, v20.4s, v21.4s
	zip2	v20.4s, v20.4s, v21.4s
	zip1	v21.4s, v22.4s, v28.4s
	zip2	v22.4s, v22.4s, v28.4s
	aese	v0.16b, v24.16b
	aesmc	v0.16b, v0.16b
	aese	v1.16b, v26.16b
	aesmc	v1.16b, v1.16b
	aese	v2.16b, v25.16b
	aesmc	v2.16b, v2.16b
	aese	v3.16b, v27.16b
	aesmc	v3.16b, v3.16b
	aese	v4.16b, v24.16b
	aesmc	v4.16b, v4.16b
	aese	v5.16b, v26.16b
	aesmc	v5.16b, v5.16b
	aese	v6.16b, v25.16b
	aesmc	v6.16b, v6.16b
	aese	v7.16b, v27.16b
	aesmc	v7.16b, v7.16b
	aese	v16.16b, v24.16b
	aesmc	v16.16b, v16.16b
	aese	v17.16b, v26.16b
	aesmc	v17.16b, v17.16b
	aese	v18.16b, v25.16b
	aesmc	v18.16b, v18.16b
	aese	v19.16b, v27.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v24.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v26.16b
	aesmc	v21.16b, v21.16b
	aese	v22.16b, v25.16b
	aesmc	v22.16b, v22.16b
	aese	v23.16b, v27.16b
	aesmc	v23.16b, v23.16b
	ldp	q24, q25, [x2, #512]
	ldp	q26, q27, [x2, #544]
	aese	v0.16b, v24.16b
	aesmc	v0.16b, v0.16b
	aese	v1.16b, v25.16b
	aesmc	v1.16b, v1.16b
	aese	v2.16b, v26.16b
	aesmc	v2.16b, v2.16b
	aese	v3.16b, v27.16b
	aesmc	v3.16b, v3.16b
	aese	v4.16b, v24.16b
	aesmc	v4.16b, v4.16b
	aese	v5.16b, v25.16b
	aesmc	v5.16b, v5.16b
	aese	v6.16b, v26.16b
	aesmc	v6.16b, v6.16b
	aese	v7.16b, v27.16b
	aesmc	v7.16b, v7.16b
	aese	v16.16b, v24.16b
	aesmc	v16.16b, v16.16b
	aese	v17.16b, v25.16b
	aesmc	v17.16b, v17.16b
	aese	v18.16b, v26.16b
	aesmc	v18.16b, v18.16b
	aese	v19.16b, v27.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v24.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v25.16b
	aesmc	v21.16b, v21.16b
	aese	v22.16b, v26.16b
	aesmc	v22.16b, v22.16b
	aese	v23.16b, v27.16b
	aesmc	v23.16b, v23.16b
	ldp	q24, q25, [x2, #576]
	ldp	q26, q27, [x2, #608]
	zip1	v28.4s, v24.4s, v25.4s
	zip2	v24.4s, v24.4s, v25.4s
	zip1	v25.4s, v26.4s, v27.4s
	zip2	v26.4s, v26.4s, v27.4s
	zip1	v27.4s, v24.4s, v26.4s
	zip2	v24.4s, v24.4s, v26.4s
	zip1	v26.4s, v25.4s, v28.4s
	zip2	v25.4s, v25.4s, v28.4s
	zip1	v28.4s, v0.4s, v1.4s
	zip2	v0.4s, v0.4s, v1.4s
	zip1	v1.4s, v2.4s, v3.4s
	zip2	v2.4s, v2.4s, v3.4s
	zip1	v3.4s, v0.4s, v2.4s
	zip2	v0.4s, v0.4s, v2.4s
	zip1	v2.4s, v1.4s, v28.4s
	zip2	v1.4s, v1.4s, v28.4s
	zip1	v28.4s, v4.4s, v5.4s
	zip2	v4.4s, v4.4s, v5.4s
	zip1	v5.4s, v6.4s, v7.4s
	zip2	v6.4s, v6.4s, v7.4s
	zip1	v7.4s, v4.4s, v6.4s
	zip2	v4.4s, v4.4s, v6.4s
	zip1	v6.4s, v5.4s, v28.4s
	zip2	v5.4s, v5.4s, v28.4s
	zip1	v28.4s, v16.4s, v17.4s
	zip2	v16.4s, v16.4s, v17.4s
	zip1	v17.4s, v18.4s, v19.4s
	zip2	v18.4s, v18.4s, v19.4s
	zip1	v19.4s, v16.4s, v18.4s
	zip2	v16.4s, v16.4s, v18.4s
	zip1	v18.4s, v17.4s, v28.4s
	zip2	v17.4s, v17.4s, v28.4s
	zip1	v28.4s, v20.4s, v21.4s
	zip2	v20.4s, v20.4s, v21.4s
	zip1	v21.4s, v22.4s, v23.4s
	zip2	v22.4s, v22.4s, v23.4s
	zip1	v23.4s, v20.4s, v22.4s
	zip2	v20.4s, v20.4s, v22.4s
	zip1	v22.4s, v21.4s, v28.4s
	zip2	v21.4s, v21.4s, v28.4s
	eor	v0.16b, v0.16b, v24.16b
	eor	v2.16b, v2.16b, v26.16b
	stp	q0, q2, [x0]
	eor	v0.16b, v1.16b, v25.16b
	eor	v1.16b, v3.16b, v27.16b
	stp	q0, q1, [x0, #32]
	eor	v0.16b, v4.16b, v24.16b
	eor	v1.16b, v6.16b, v26.16b
	stp	q0, q1, [x0, #64]
	eor	v0.16b, v5.16b, v25.16b
	eor	v1.16b, v7.16b, v27.16b
	stp	q0, q1, [x0, #96]
	eor	v0.16b, v16.16b, v24.16b
	eor	v1.16b, v18.16b, v26.16b
	stp	q0, q1, [x0, #128]
	eor	v0.16b, v17.16b, v25.16b
	eor	v1.16b, v19.16b, v27.16b
	stp	q0, q1, [x0, #160]
	eor	v0.16b, v20.16b, v24.16b
	eor	v1.16b, v22.16b, v26.16b
	stp	q0, q1, [x0, #192]
	eor	v0.16b, v21.16b, v25.16b
	eor	v1.16b, v23.16b, v27.16b
	stp	q0, q1, [x0, #224]
	ret
SYM_FUNC_END(spx_haraka_permute512_ce_x4)

	.balign	16
SYM_TYPED_FUNC_START(spx_haraka_permute256_ce_x4)
	ldp	q0, q1, [x1]
	ldp	q2, q3, [x1, #64]
	ldp	q4, q5, [x1, #128]
	ldp	q6, q7, [x1, #192]
	movi	v16.4s, #0, lsl #0
	aese	v0.16b, v16.16b
	aesmc	v0.16b, v0.16b
	aese	v1.16b, v16.16b
	aesmc	v1.16b, v1.16b
	aese	v2.16b, v16.16b
	aesmc	v2.16b, v2.16b
	aese	v3.16b, v16.16b
	aesmc	v3.16b, v3.16b
	aese	v4.16b, v16.16b
	aesmc	v4.16b, v4.16b
	aese	v5.16b, v16.16b
	aesmc	v5.16b, v5.16b
	aese	v6.16b, v16.16b
	aesmc	v6.16b, v6.16b
	aese	v7.16b, v16.16b
	aesmc	v7.16b, v7.16b
	ldp	q16, q17, [x2]
	aese	v0.16b, v16.16b
	aesmc	v0.16b, v0.16b
	aese	v1.16b, v17.16b
	aesmc	v1.16b, v1.16b
	aese	v2.16b, v16.16b
	aesmc	v2.16b, v2.16b
	aese	v3.16b, v17.16b
	aesmc	v3.16b, v3.16b
	aese	v4.16b, v16.16b
	aesmc	v4.16b, v4.16b
	aese	v5.16b, v17.16b
	aesmc	v5.16b, v5.16b
	aese	v6.16b, v16.16b
	aesmc	v6.16b, v6.16b
	aese	v7.16b, v17.16b
	aesmc	v7.16b, v7.16b
	ldp	q16, q17, [x2, #32]
	zip1	v18.4s, v16.4s, v17.4s
	zip2	v16.4s, v16.4s, v17.4s
	zip1	v17.4s, v0.4s, v1.4s
	zip2	v0.4s, v0.4s, v1.4s
	zip1	v1.4s, v2.4s, v3.4s
	zip2	v2.4s, v2.4s, v3.4s
	zip1	v3.4s, v4.4s, v5.4s
	zip2	v4.4s, v4.4s, v5.4s
	zip1	v5.4s, v6.4s, v7.4s
	zip2	v6.4s, v6.4s, v7.4s
	aese	v17.16b, v18.16b
	aesmc	v17.16b, v17.16b
	aese	v0.16b, v16.16b
	aesmc	v0.16b, v0.16b
	aese	v1.16b, v18.16b
	aesmc	v1.16b, v1.16b
	aese	v2.16b, v16.16b
	aesmc	v2.16b, v2.16b
	aese	v3.16b, v18.16b
	aesmc	v3.16b, v3.16b
	aese	v4.16b, v16.16b
	aesmc	v4.16b, v4.16b
	aese	v5.16b, v18.16b
	aesmc	v5.16b, v5.16b
	aese	v6.16b, v16.16b
	aesmc	v6.16b, v6.16b
	ldp	q7, q16, [x2, #64]
	aese	v17.16b, v7.16b
	aesmc	v17.16b, v17.16b
	aese	v0.16b, v16.16b
	aesmc	v0.16b, v0.16b
	aese	v1.16b, v7.16b
	aesmc	v1.16b, v1.16b
	aese	v2.16b, v16.16b
	aesmc	v2.16b, v2.16b
	aese	v3.16b, v7.16b
	aesmc	v3.16b, v3.16b
	aese	v4.16b, v16.16b
	aesmc	v4.16b, v4.16b
	aese	v5.16b, v7.16b
	aesmc	v5.16b, v5.16b
	aese	v6.16b, v16.16b
	aesmc	v6.16b, v6.16b
	ldp	q7, q16, [x2, #96]
	zip1	v18.4s, v7.4s, v16.4s
	zip2	v7.4s, v7.4s, v16.4s
	zip1	v16.4s, v17.4s, v0.4s
	zip2	v0.4s, v17.4s, v0.4s
	zip1	v17.4s, v1.4s, v2.4s
	zip2	v1.4s, v1.4s, v2.4s
	zip1	v2.4s, v3.4s, v4.4s
	zip2	v3.4s, v3.4s, v4.4s
	zip1	v4.4s, v5.4s, v6.4s
	zip2	v5.4s, v5.4s, v6.4s
	aese	v16.16b, v18.16b
	aesmc	v16.16b, v16.16b
	aese	v0.16b, v7.16b
	aesmc	v0.16b, v0.16b
	aese	v17.16b, v18.16b
	aesmc	v17.16b, v17.16b
	aese	v1.16b, v7.16b
	aesmc	v1.16b, v1.16b
	aese	v2.16b, v18.16b
	aesmc	v2.16b, v2.16b
	aese	v3.16b, v7.16b
	aesmc	v3.16b, v3.16b
	aese	v4.16b, v18.16b
	aesmc	v4.16b, v4.16b
	aese	v5.16b, v7.16b
	aesmc	v5.16b, v5.16b
	ldp	q6, q7, [x2, #128]
	aese	v16.16b, v6.16b
	aesmc	v16.16b, v16.16b
	aese	v0.16b, v7.16b
	aesmc	v0.16b, v0.16b
	aese	v17.16b, v6.16b
	aesmc	v17.16b, v17.16b
	aese	v1.16b, v7.16b
	aesmc	v1.16b, v1.16b
	aese	v2.16b, v6.16b
	aesmc	v2.16b, v2.16b
	aese	v3.16b, v7.16b
	aesmc	v3.16b, v3.16b
	aese	v4.16b, v6.16b
	aesmc	v4.16b, v4.16b
	aese	v5.16b, v7.16b
	aesmc	v5.16b, v5.16b
	ldp	q6, q7, [x2, #160]
	zip1	v18.4s, v6.4s, v7.4s
	zip2	v6.4s, v6.4s, v7.4s
	zip1	v7.4s, v16.4s, v0.4s
	zip2	v0.4s, v16.4s, v0.4s
	zip1	v16.4s, v17.4s, v1.4s
	zip2	v1.4s, v17.4s, v1.4s
	zip1	v17.4s, v2.4s, v3.4s
	zip2	v2.4s, v2.4s, v3.4s
	zip1	v3.4s, v4.4s, v5.4s
	zip2	v4.4s, v4.4s, v5.4s
	aese	v7.16b, v18.16b
	aesmc	v7.16b, v7.16b
	aese	v0.16b, v6.16b
	aesmc	v0.16b, v0.16b
	aese	v16.16b, v18.16b
	aesmc	v16.16b, v16.16b
	aese	v1.16b, v6.16b
	aesmc	v1.16b, v1.16b
	aese	v17.16b, v18.16b
	aesmc	v17.16b, v17.16b
	aese	v2.16b, v6.16b
	aesmc	v2.16b, v2.16b
	aese	v3.16b, v18.16b
	aesmc	v3.16b, v3.16b
	aese	v4.16b, v6.16b
	aesmc	v4.16b, v4.16b
	ldp	q5, q6, [x2, #192]
	aese	v7.16b, v5.16b
	aesmc	v7.16b, v7.16b
	aese	v0.16b, v6.16b
	aesmc	v0.16b, v0.16b
	aese	v16.16b, v5.16b
	aesmc	v16.16b, v16.16b
	aese	v1.16b, v6.16b
	aesmc	v1.16b, v1.16b
	aese	v17.16b, v5.16b
	aesmc	v17.16b, v17.16b
	aese	v2.16b, v6.16b
	aesmc	v2.16b, v2.16b
	aese	v3.16b, v5.16b
	aesmc	v3.16b, v3.16b
	aese	v4.16b, v6.16b
	aesmc	v4.16b, v4.16b
	ldp	q5, q6, [x2, #224]
	zip1	v18.4s, v5.4s, v6.4s
	zip2	v5.4s, v5.4s, v6.4s
	zip1	v6.4s, v7.4s, v0.4s
	zip2	v0.4s, v7.4s, v0.4s
	zip1	v7.4s, v16.4s, v1.4s
	zip2	v1.4s, v16.4s, v1.4s
	zip1	v16.4s, v17.4s, v2.4s
	zip2	v2.4s, v17.4s, v2.4s
	zip1	v17.4s, v3.4s, v4.4s
	zip2	v3.4s, v3.4s, v4.4s
	aese	v6.16b, v18.16b
	aesmc	v6.16b, v6.16b
	aese	v0.16b, v5.16b
	aesmc	v0.16b, v0.16b
	aese	v7.16b, v18.16b
	aesmc	v7.16b, v7.16b
	aese	v1.16b, v5.16b
	aesmc	v1.16b, v1.16b
	aese	v16.16b, v18.16b
	aesmc	v16.16b, v16.16b
	aese	v2.16b, v5.16b
	aesmc	v2.16b, v2.16b
	aese	v17.16b, v18.16b
	aesmc	v17.16b, v17.16b
	aese	v3.16b, v5.16b
	aesmc	v3.16b, v3.16b
	ldp	q4, q5, [x2, #256]
	aese	v6.16b, v4.16b
	aesmc	v6.16b, v6.16b
	aese	v0.16b, v5.16b
	aesmc	v0.16b, v0.16b
	aese	v7.16b, v4.16b
	aesmc	v7.16b, v7.16b
	aese	v1.16b, v5.16b
	aesmc	v1.16b, v1.16b
	aese	v16.16b, v4.16b
	aesmc	v16.16b, v16.16b
	aese	v2.16b, v5.16b
	aesmc	v2.16b, v2.16b
	aese	v17.16b, v4.16b
	aesmc	v17.16b, v17.16b
	aese	v3.16b, v5.16b
	aesmc	v3.16b, v3.16b
	ldp	q4, q5, [x2, #288]
	zip1	v18.4s, v4.4s, v5.4s
	zip2	v4.4s, v4.4s, v5.4s
	zip1	v5.4s, v6.4s, v0.4s
	zip2	v0.4s, v6.4s, v0.4s
	zip1	v6.4s, v7.4s, v1.4s
	zip2	v1.4s, v7.4s, v1.4s
	zip1	v7.4s, v16.4s, v2.4s
	zip2	v2.4s, v16.4s, v2.4s
	zip1	v16.4s, v17.4s, v3.4s
	zip2	v3.4s, v17.4s, v3.4s
	eor	v5.16b, v5.16b, v18.16b
	eor	v0.16b, v0.16b, v4.16b
	stp	q5, q0, [x0]
	eor	v0.16b, v6.16b, v18.16b
	eor	v1.16b, v1.16b, v4.16b
	stp	q0, q1, [x0, #64]
	eor	v0.16b, v7.16b, v18.16b
	eor	v1.16b, v2.16b, v4.16b
	stp	q0, q1, [x0, #128]
	eor	v0.16b, v16.16b, v18.16b
	eor	v1.16b, v3.16b, v4.16b
	stp	q0, q1, [x0, #192]
	ret
SYM_FUNC_END(spx_haraka_permute256_ce_x4)
