/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Simpira for SPHINCS-256 with the AES instructions.
 *
 * Generated from scripts/gen/simpira.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>

	.arch	armv8-a+aes
	.text

	.balign	16
SYM_TYPED_FUNC_START(spx_simpira_f_ce_x4)
	adrp	x3, .Lsimpira2
	add	x3, x3, :lo12:.Lsimpira2
	movi	v0.4s, #0, lsl #0
	ldp	q1, q2, [x2]
	ldp	q3, q4, [x1]
	eor	v3.16b, v3.16b, v1.16b
	eor	v4.16b, v4.16b, v2.16b
	ldp	q5, q6, [x1, #32]
	eor	v5.16b, v5.16b, v1.16b
	eor	v6.16b, v6.16b, v2.16b
	ldp	q7, q16, [x1, #64]
	eor	v7.16b, v7.16b, v1.16b
	eor	v16.16b, v16.16b, v2.16b
	ldp	q17, q18, [x1, #96]
	eor	v1.16b, v17.16b, v1.16b
	eor	v2.16b, v18.16b, v2.16b
	ldr	q17, [x3]
	mov	v18.16b, v3.16b
	aese	v18.16b, v0.16b
	aesmc	v18.16b, v18.16b
	mov	v19.16b, v5.16b
	aese	v19.16b, v0.16b
	aesmc	v19.16b, v19.16b
	mov	v20.16b, v7.16b
	aese	v20.16b, v0.16b
	aesmc	v20.16b, v20.16b
	mov	v21.16b, v1.16b
	aese	v21.16b, v0.16b
	aesmc	v21.16b, v21.16b
	aese	v18.16b, v17.16b
	aesmc	v18.16b, v18.16b
	aese	v19.16b, v17.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v17.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v17.16b
	aesmc	v21.16b, v21.16b
	eor	v4.16b, v4.16b, v18.16b
	eor	v6.16b, v6.16b, v19.16b
	eor	v16.16b, v16.16b, v20.16b
	eor	v2.16b, v2.16b, v21.16b
	ldr	q17, [x3, #16]
	mov	v18.16b, v4.16b
	aese	v18.16b, v0.16b
	aesmc	v18.16b, v18.16b
	mov	v19.16b, v6.16b
	aese	v19.16b, v0.16b
	aesmc	v19.16b, v19.16b
	mov	v20.16b, v16.16b
	aese	v20.16b, v0.16b
	aesmc	v20.16b, v20.16b
	mov	v21.16b, v2.16b
	aese	v21.16b, v0.16b
	aesmc	v21.16b, v21.16b
	aese	v18.16b, v17.16b
	aesmc	v18.16b, v18.16b
	aese	v19.16b, v17.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v17.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v17.16b
	aesmc	v21.16b, v21.16b
	eor	v3.16b, v3.16b, v18.16b
	eor	v5.16b, v5.16b, v19.16b
	eor	v7.16b, v7.16b, v20.16b
	eor	v1.16b, v1.16b, v21.16b
	ldr	q17, [x3, #32]
	mov	v18.16b, v3.16b
	aese	v18.16b, v0.16b
	aesmc	v18.16b, v18.16b
	mov	v19.16b, v5.16b
	aese	v19.16b, v0.16b
	aesmc	v19.16b, v19.16b
	mov	v20.16b, v7.16b
	aese	v20.16b, v0.16b
	aesmc	v20.16b, v20.16b
	mov	v21.16b, v1.16b
	aese	v21.16b, v0.16b
	aesmc	v21.16b, v21.16b
	aese	v18.16b, v17.16b
	aesmc	v18.16b, v18.16b
	aese	v19.16b, v17.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v17.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v17.16b
	aesmc	v21.16b, v21.16b
	eor	v4.16b, v4.16b, v18.16b
	eor	v6.16b, v6.16b, v19.16b
	eor	v16.16b, v16.16b, v20.16b
	eor	v2.16b, v2.16b, v21.16b
	ldr	q17, [x3, #48]
	mov	v18.16b, v4.16b
	aese	v18.16b, v0.16b
	aesmc	v18.16b, v18.16b
	mov	v19.16b, v6.16b
	aese	v19.16b, v0.16b
	aesmc	v19.16b, v19.16b
	mov	v20.16b, v16.16b
	aese	v20.16b, v0.16b
	aesmc	v20.16b, v20.16b
	mov	v21.16b, v2.16b
	aese	v21.16b, v0.16b
	aesmc	v21.16b, v21.16b
	aese	v18.16b, v17.16b
	aesmc	v18.16b, v18.16b
	aese	v19.16b, v17.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v17.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v17.16b
	aesmc	v21.16b, v21.16b
	eor	v3.16b, v3.16b, v18.16b
	eor	v5.16b, v5.16b, v19.16b
	eor	v7.16b, v7.16b, v20.16b
	eor	v1.16b, v1.16b, v21.16b
	ldr	q17, [x3, #64]
	mov	v18.16b, v3.16b
	aese	v18.16b, v0.16b
	aesmc	v18.16b, v18.16b
	mov	v19.16b, v5.16b
	aese	v19.16b, v0.16b
	aesmc	v19.16b, v19.16b
	mov	v20.16b, v7.16b
	aese	v20.16b, v0.16b
	aesmc	v20.16b, v20.16b
	mov	v21.16b, v1.16b
	aese	v21.16b, v0.16b
	aesmc	v21.16b, v21.16b
	aese	v18.16b, v17.16b
	aesmc	v18.16b, v18.16b
	aese	v19.16b, v17.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v17.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v17.16b
	aesmc	v21.16b, v21.16b
	eor	v4.16b, v4.16b, v18.16b
	eor	v6.16b, v6.16b, v19.16b
	eor	v16.16b, v16.16b, v20.16b
	eor	v2.16b, v2.16b, v21.16b
	ldr	q17, [x3, #80]
	mov	v18.16b, v4.16b
	aese	v18.16b, v0.16b
	aesmc	v18.16b, v18.16b
	mov	v19.16b, v6.16b
	aese	v19.16b, v0.16b
	aesmc	v19.16b, v19.16b
	mov	v20.16b, v16.16b
	aese	v20.16b, v0.16b
	aesmc	v20.16b, v20.16b
	mov	v21.16b, v2.16b
	aese	v21.16b, v0.16b
	aesmc	v21.16b, v21.16b
	aese	v18.16b, v17.16b
	aesmc	v18.16b, v18.16b
	aese	v19.16b, v17.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v17.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v17.16b
	aesmc	v21.16b, v21.16b
	eor	v3.16b, v3.16b, v18.16b
	eor	v5.16b, v5.16b, v19.16b
	eor	v7.16b, v7.16b, v20.16b
	eor	v1.16b, v1.16b, v21.16b
	ldr	q17, [x3, #96]
	mov	v18.16b, v3.16b
	aese	v18.16b, v0.16b
	aesmc	v18.16b, v18.16b
	mov	v19.16b, v5.16b
	aese	v19.16b, v0.16b
	aesmc	v19.16b, v19.16b
	mov	v20.16b, v7.16b
	aese	v20.16b, v0.16b
	aesmc	v20.16b, v20.16b
	mov	v21.16b, v1.16b
	aese	v21.16b, v0.16b
	aesmc	v21.16b, v21.16b
	aese	v18.16b, v17.16b
	aesmc	v18.16b, v18.16b
	aese	v19.16b, v17.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v17.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v17.16b
	aesmc	v21.16b, v21.16b
	eor	v4.16b, v4.16b, v18.16b
	eor	v6.16b, v6.16b, v19.16b
	eor	v16.16b, v16.16b, v20.16b
	eor	v2.16b, v2.16b, v21.16b
	ldr	q17, [x3, #112]
	mov	v18.16b, v4.16b
	aese	v18.16b, v0.16b
	aesmc	v18.16b, v18.16b
	mov	v19.16b, v6.16b
	aese	v19.16b, v0.16b
	aesmc	v19.16b, v19.16b
	mov	v20.16b, v16.16b
	aese	v20.16b, v0.16b
	aesmc	v20.16b, v20.16b
	mov	v21.16b, v2.16b
	aese	v21.16b, v0.16b
	aesmc	v21.16b, v21.16b
	aese	v18.16b, v17.16b
	aesmc	v18.16b, v18.16b
	aese	v19.16b, v17.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v17.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v17.16b
	aesmc	v21.16b, v21.16b
	eor	v3.16b, v3.16b, v18.16b
	eor	v5.16b, v5.16b, v19.16b
	eor	v7.16b, v7.16b, v20.16b
	eor	v1.16b, v1.16b, v21.16b
	ldr	q17, [x3, #128]
	mov	v18.16b, v3.16b
	aese	v18.16b, v0.16b
	aesmc	v18.16b, v18.16b
	mov	v19.16b, v5.16b
	aese	v19.16b, v0.16b
	aesmc	v19.16b, v19.16b
	mov	v20.16b, v7.16b
	aese	v20.16b, v0.16b
	aesmc	v20.16b, v20.16b
	mov	v21.16b, v1.16b
	aese	v21.16b, v0.16b
	aesmc	v21.16b, v21.16b
	aese	v18.16b, v17.16b
	aesmc	v18.16b, v18.16b
	aese	v19.16b, v17.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v17.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v17.16b
	aesmc	v21.16b, v21.16b
	eor	v4.16b, v4.16b, v18.16b
	eor	v6.16b, v6.16b, v19.16b
	eor	v16.16b, v16.16b, v20.16b
	eor	v2.16b, v2.16b, v21.16b
	ldr	q17, [x3, #144]
	mov	v18.16b, v4.16b
	aese	v18.16b, v0.16b
	aesmc	v18.16b, v18.16b
	mov	v19.16b, v6.16b
	aese	v19.16b, v0.16b
	aesmc	v19.16b, v19.16b
	mov	v20.16b, v16.16b
	aese	v20.16b, v0.16b
	aesmc	v20.16b, v20.16b
	mov	v21.16b, v2.16b
	aese	v21.16b, v0.16b
	aesmc	v21.16b, v21.16b
	aese	v18.16b, v17.16b
	aesmc	v18.16b, v18.16b
	aese	v19.16b, v17.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v17.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v17.16b
	aesmc	v21.16b, v21.16b
	eor	v3.16b, v3.16b, v18.16b
	eor	v5.16b, v5.16b, v19.16b
	eor	v7.16b, v7.16b, v20.16b
	eor	v1.16b, v1.16b, v21.16b
	ldr	q17, [x3, #160]
	mov	v18.16b, v3.16b
	aese	v18.16b, v0.16b
	aesmc	v18.16b, v18.16b
	mov	v19.16b, v5.16b
	aese	v19.16b, v0.16b
	aesmc	v19.16b, v19.16b
	mov	v20.16b, v7.16b
	aese	v20.16b, v0.16b
	aesmc	v20.16b, v20.16b
	mov	v21.16b, v1.16b
	aese	v21.16b, v0.16b
	aesmc	v21.16b, v21.16b
	aese	v18.16b, v17.16b
	aesmc	v18.16b, v18.16b
	aese	v19.16b, v17.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v17.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v17.16b
	aesmc	v21.16b, v21.16b
	eor	v4.16b, v4.16b, v18.16b
	eor	v6.16b, v6.16b, v19.16b
	eor	v16.16b, v16.16b, v20.16b
	eor	v2.16b, v2.16b, v21.16b
	ldr	q17, [x3, #176]
	mov	v18.16b, v4.16b
	aese	v18.16b, v0.16b
	aesmc	v18.16b, v18.16b
	mov	v19.16b, v6.16b
	aese	v19.16b, v0.16b
	aesmc	v19.16b, v19.16b
	mov	v20.16b, v16.16b
	aese	v20.16b, v0.16b
	aesmc	v20.16b, v20.16b
	mov	v21.16b, v2.16b
	aese	v21.16b, v0.16b
	aesmc	v21.16b, v21.16b
	aese	v18.16b, v17.16b
	aesmc	v18.16b, v18.16b
	aese	v19.16b, v17.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v17.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v17.16b
	aesmc	v21.16b, v21.16b
	eor	v3.16b, v3.16b, v18.16b
	eor	v5.16b, v5.16b, v19.16b
	eor	v7.16b, v7.16b, v20.16b
	eor	v1.16b, v1.16b, v21.16b
	ldr	q17, [x3, #192]
	mov	v18.16b, v3.16b
	aese	v18.16b, v0.16b
	aesmc	v18.16b, v18.16b
	mov	v19.16b, v5.16b
	aese	v19.16b, v0.16b
	aesmc	v19.16b, v19.16b
	mov	v20.16b, v7.16b
	aese	v20.16b, v0.16b
	aesmc	v20.16b, v20.16b
	mov	v21.16b, v1.16b
	aese	v21.16b, v0.16b
	aesmc	v21.16b, v21.16b
	aese	v18.16b, v17.16b
	aesmc	v18.16b, v18.16b
	aese	v19.16b, v17.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v17.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v17.16b
	aesmc	v21.16b, v21.16b
	eor	v4.16b, v4.16b, v18.16b
	eor	v6.16b, v6.16b, v19.16b
	eor	v16.16b, v16.16b, v20.16b
	eor	v2.16b, v2.16b, v21.16b
	ldr	q17, [x3, #208]
	mov	v18.16b, v4.16b
	aese	v18.16b, v0.16b
	aesmc	v18.16b, v18.16b
	mov	v19.16b, v6.16b
	aese	v19.16b, v0.16b
	aesmc	v19.16b, v19.16b
	mov	v20.16b, v16.16b
	aese	v20.16b, v0.16b
	aesmc	v20.16b, v20.16b
	mov	v21.16b, v2.16b
	aese	v21.16b, v0.16b
	aesmc	v21.16b, v21.16b
	aese	v18.16b, v17.16b
	aesmc	v18.16b, v18.16b
	aese	v19.16b, v17.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v17.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v17.16b
	aesmc	v21.16b, v21.16b
	eor	v3.16b, v3.16b, v18.16b
	eor	v5.16b, v5.16b, v19.16b
	eor	v7.16b, v7.16b, v20.16b
	eor	v1.16b, v1.16b, v21.16b
	ldr	q17, [x3, #224]
	mov	v18.16b, v3.16b
	aese	v18.16b, v0.16b
	aesmc	v18.16b, v18.16b
	mov	v19.16b, v5.16b
	aese	v19.16b, v0.16b
	aesmc	v19.16b, v19.16b
	mov	v20.16b, v7.16b
	aese	v20.16b, v0.16b
	aesmc	v20.16b, v20.16b
	mov	v21.16b, v1.16b
	aese	v21.16b, v0.16b
	aesmc	v21.16b, v21.16b
	aese	v18.16b, v17.16b
	aesmc	v18.16b, v18.16b
	aese	v19.16b, v17.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v17.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v17.16b
	aesmc	v21.16b, v21.16b
	eor	v0.16b, v4.16b, v18.16b
	eor	v4.16b, v6.16b, v19.16b
	eor	v6.16b, v16.16b, v20.16b
	eor	v2.16b, v2.16b, v21.16b
	ldp	q16, q17, [x2]
	ldp	q18, q19, [x1]
	eor	v18.16b, v18.16b, v16.16b
	eor	v19.16b, v19.16b, v17.16b
	ldp	q20, q21, [x1, #32]
	eor	v20.16b, v20.16b, v16.16b
	eor	v21.16b, v21.16b, v17.16b
	ldp	q22, q23, [x1, #64]
	eor	v22.16b, v22.16b, v16.16b
	eor	v23.16b, v23.16b, v17.16b
	ldp	q24, q25, [x1, #96]
	eor	v16.16b, v24.16b, v16.16b
	eor	v17.16b, v25.16b, v17.16b
	eor	v3.16b, v3.16b, v18.16b
	eor	v0.16b, v0.16b, v19.16b
	stp	q3, q0, [x0]
	eor	v0.16b, v5.16b, v20.16b
	eor	v3.16b, v4.16b, v21.16b
	stp	q0, q3, [x0, #32]
	eor	v0.16b, v7.16b, v22.16b
	eor	v3.16b, v6.16b, v23.16b
	stp	q0, q3, [x0, #64]
	eor	v0.16b, v1.16b, v16.16b
	eor	v1.16b, v2.16b, v17.16b
	stp	q0, q1, [x0, #96]
	ret
SYM_FUNC_END(spx_simpira_f_ce_x4)

	.balign	16
SYM_TYPED_FUNC_START(spx_simpira_h_ce_x4)
	adrp	x3, .Lsimpira4
	add	x3, x3, :lo12:.Lsimpira4
	movi	v0.4s, #0, lsl #0
	ldp	q1, q2, [x2]
	ldp	q3, q4, [x1]
	eor	v3.16b, v3.16b, v1.16b
	eor	v4.16b, v4.16b, v2.16b
	ldp	q5, q6, [x1, #64]
	eor	v5.16b, v5.16b, v1.16b
	eor	v6.16b, v6.16b, v2.16b
	ldp	q7, q16, [x1, #128]
	eor	v7.16b, v7.16b, v1.16b
	eor	v16.16b, v16.16b, v2.16b
	ldp	q17, q18, [x1, #192]
	eor	v1.16b, v17.16b, v1.16b
	eor	v2.16b, v18.16b, v2.16b
	ldp	q17, q18, [x2, #32]
	ldp	q19, q20, [x1, #32]
	eor	v19.16b, v19.16b, v17.16b
	eor	v20.16b, v20.16b, v18.16b
	ldp	q21, q22, [x1, #96]
	eor	v21.16b, v21.16b, v17.16b
	eor	v22.16b, v22.16b, v18.16b
	ldp	q23, q24, [x1, #160]
	eor	v23.16b, v23.16b, v17.16b
	eor	v24.16b, v24.16b, v18.16b
	ldp	q25, q26, [x1, #224]
	eor	v17.16b, v25.16b, v17.16b
	eor	v18.16b, v26.16b, v18.16b
	ldr	q25, [x3]
	mov	v26.16b, v3.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v5.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v7.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v1.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v4.16b, v4.16b, v26.16b
	eor	v6.16b, v6.16b, v27.16b
	eor	v16.16b, v16.16b, v28.16b
	eor	v2.16b, v2.16b, v29.16b
	ldr	q25, [x3, #16]
	mov	v26.16b, v19.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v21.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v23.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v17.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v20.16b, v20.16b, v26.16b
	eor	v22.16b, v22.16b, v27.16b
	eor	v24.16b, v24.16b, v28.16b
	eor	v18.16b, v18.16b, v29.16b
	ldr	q25, [x3, #32]
	mov	v26.16b, v4.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v6.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v16.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v2.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v19.16b, v19.16b, v26.16b
	eor	v21.16b, v21.16b, v27.16b
	eor	v23.16b, v23.16b, v28.16b
	eor	v17.16b, v17.16b, v29.16b
	ldr	q25, [x3, #48]
	mov	v26.16b, v20.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v22.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v24.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v18.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v3.16b, v3.16b, v26.16b
	eor	v5.16b, v5.16b, v27.16b
	eor	v7.16b, v7.16b, v28.16b
	eor	v1.16b, v1.16b, v29.16b
	ldr	q25, [x3, #64]
	mov	v26.16b, v19.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v21.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v23.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v17.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v20.16b, v20.16b, v26.16b
	eor	v22.16b, v22.16b, v27.16b
	eor	v24.16b, v24.16b, v28.16b
	eor	v18.16b, v18.16b, v29.16b
	ldr	q25, [x3, #80]
	mov	v26.16b, v3.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v5.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v7.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v1.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v4.16b, v4.16b, v26.16b
	eor	v6.16b, v6.16b, v27.16b
	eor	v16.16b, v16.16b, v28.16b
	eor	v2.16b, v2.16b, v29.16b
	ldr	q25, [x3, #96]
	mov	v26.16b, v20.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v22.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v24.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v18.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v3.16b, v3.16b, v26.16b
	eor	v5.16b, v5.16b, v27.16b
	eor	v7.16b, v7.16b, v28.16b
	eor	v1.16b, v1.16b, v29.16b
	ldr	q25, [x3, #112]
	mov	v26.16b, v4.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v6.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v16.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v2.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v19.16b, v19.16b, v26.16b
	eor	v21.16b, v21.16b, v27.16b
	eor	v23.16b, v23.16b, v28.16b
	eor	v17.16b, v17.16b, v29.16b
	ldr	q25, [x3, #128]
	mov	v26.16b, v3.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v5.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v7.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v1.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v4.16b, v4.16b, v26.16b
	eor	v6.16b, v6.16b, v27.16b
	eor	v16.16b, v16.16b, v28.16b
	eor	v2.16b, v2.16b, v29.16b
	ldr	q25, [x3, #144]
	mov	v26.16b, v19.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v21.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v23.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v17.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v20.16b, v20.16b, v26.16b
	eor	v22.16b, v22.16b, v27.16b
	eor	v24.16b, v24.16b, v28.16b
	eor	v18.16b, v18.16b, v29.16b
	ldr	q25, [x3, #160]
	mov	v26.16b, v4.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v6.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v16.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v2.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v19.16b, v19.16b, v26.16b
	eor	v21.16b, v21.16b, v27.16b
	eor	v23.16b, v23.16b, v28.16b
	eor	v17.16b, v17.16b, v29.16b
	ldr	q25, [x3, #176]
	mov	v26.16b, v20.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v22.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v24.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v18.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v3.16b, v3.16b, v26.16b
	eor	v5.16b, v5.16b, v27.16b
	eor	v7.16b, v7.16b, v28.16b
	eor	v1.16b, v1.16b, v29.16b
	ldr	q25, [x3, #192]
	mov	v26.16b, v19.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v21.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v23.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v17.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v20.16b, v20.16b, v26.16b
	eor	v22.16b, v22.16b, v27.16b
	eor	v24.16b, v24.16b, v28.16b
	eor	v18.16b, v18.16b, v29.16b
	ldr	q25, [x3, #208]
	mov	v26.16b, v3.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v5.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v7.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v1.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v4.16b, v4.16b, v26.16b
	eor	v6.16b, v6.16b, v27.16b
	eor	v16.16b, v16.16b, v28.16b
	eor	v2.16b, v2.16b, v29.16b
	ldr	q25, [x3, #224]
	mov	v26.16b, v20.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v22.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v24.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v18.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v3.16b, v3.16b, v26.16b
	eor	v5.16b, v5.16b, v27.16b
	eor	v7.16b, v7.16b, v28.16b
	eor	v1.16b, v1.16b, v29.16b
	ldr	q25, [x3, #240]
	mov	v26.16b, v4.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v6.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v16.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v2.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v19.16b, v19.16b, v26.16b
	eor	v21.16b, v21.16b, v27.16b
	eor	v23.16b, v23.16b, v28.16b
	eor	v17.16b, v17.16b, v29.16b
	ldr	q25, [x3, #256]
	mov	v26.16b, v3.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v5.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v7.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v1.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v4.16b, v4.16b, v26.16b
	eor	v6.16b, v6.16b, v27.16b
	eor	v16.16b, v16.16b, v28.16b
	eor	v2.16b, v2.16b, v29.16b
	ldr	q25, [x3, #272]
	mov	v26.16b, v19.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v21.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v23.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v17.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v20.16b, v20.16b, v26.16b
	eor	v22.16b, v22.16b, v27.16b
	eor	v24.16b, v24.16b, v28.16b
	eor	v18.16b, v18.16b, v29.16b
	ldr	q25, [x3, #288]
	mov	v26.16b, v4.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v6.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v16.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v2.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v19.16b, v19.16b, v26.16b
	eor	v21.16b, v21.16b, v27.16b
	eor	v23.16b, v23.16b, v28.16b
	eor	v17.16b, v17.16b, v29.16b
	ldr	q25, [x3, #304]
	mov	v26.16b, v20.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v22.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v24.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v18.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v3.16b, v3.16b, v26.16b
	eor	v5.16b, v5.16b, v27.16b
	eor	v7.16b, v7.16b, v28.16b
	eor	v1.16b, v1.16b, v29.16b
	ldr	q25, [x3, #320]
	mov	v26.16b, v19.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v21.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v23.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v17.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v20.16b, v20.16b, v26.16b
	eor	v22.16b, v22.16b, v27.16b
	eor	v24.16b, v24.16b, v28.16b
	eor	v18.16b, v18.16b, v29.16b
	ldr	q25, [x3, #336]
	mov	v26.16b, v3.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v5.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v7.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v1.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v4.16b, v4.16b, v26.16b
	eor	v6.16b, v6.16b, v27.16b
	eor	v16.16b, v16.16b, v28.16b
	eor	v2.16b, v2.16b, v29.16b
	ldr	q25, [x3, #352]
	mov	v26.16b, v20.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v22.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v24.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v18.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v3.16b, v3.16b, v26.16b
	eor	v5.16b, v5.16b, v27.16b
	eor	v7.16b, v7.16b, v28.16b
	eor	v1.16b, v1.16b, v29.16b
	ldr	q25, [x3, #368]
	mov	v26.16b, v4.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v6.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v16.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v2.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v19.16b, v19.16b, v26.16b
	eor	v21.16b, v21.16b, v27.16b
	eor	v23.16b, v23.16b, v28.16b
	eor	v17.16b, v17.16b, v29.16b
	ldr	q25, [x3, #384]
	mov	v26.16b, v3.16b
	aese	v26.16b, v0.16b
	aesmc	v26.16b, v26.16b
	mov	v27.16b, v5.16b
	aese	v27.16b, v0.16b
	aesmc	v27.16b, v27.16b
	mov	v28.16b, v7.16b
	aese	v28.16b, v0.16b
	aesmc	v28.16b, v28.16b
	mov	v29.16b, v1.16b
	aese	v29.16b, v0.16b
	aesmc	v29.16b, v29.16b
	aese	v26.16b, v25.16b
	aesmc	v26.16b, v26.16b
	aese	v27.16b, v25.16b
	aesmc	v27.16b, v27.16b
	aese	v28.16b, v25.16b
	aesmc	v28.16b, v28.16b
	aese	v29.16b, v25.16b
	aesmc	v29.16b, v29.16b
	eor	v4.16b, v4.16b, v26.16b
	eor	v6.16b, v6.16b, v27.16b
	eor	v16.16b, v16.16b, v28.16b
	eor	v2.16b, v2.16b, v29.16b
	ldr	q25, [x3, #400]
	aese	v19.16b, v0.16b
	aesmc	v19.16b, v19.16b
	aese	v21.16b, v0.16b
	aesmc	v21.16b, v21.16b
	aese	v23.16b, v0.16b
	aesmc	v23.16b, v23.16b
	aese	v17.16b, v0.16b
	aesmc	v17.16b, v17.16b
	aese	v19.16b, v25.16b
	aesmc	v19.16b, v19.16b
	aese	v21.16b, v25.16b
	aesmc	v21.16b, v21.16b
	aese	v23.16b, v25.16b
	aesmc	v23.16b, v23.16b
	aese	v17.16b, v25.16b
	aesmc	v17.16b, v17.16b
	eor	v19.16b, v20.16b, v19.16b
	eor	v20.16b, v22.16b, v21.16b
	eor	v21.16b, v24.16b, v23.16b
	eor	v17.16b, v18.16b, v17.16b
	ldr	q18, [x3, #432]
	aese	v19.16b, v0.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v0.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v0.16b
	aesmc	v21.16b, v21.16b
	aese	v17.16b, v0.16b
	aesmc	v17.16b, v17.16b
	aese	v19.16b, v18.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v18.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v18.16b
	aesmc	v21.16b, v21.16b
	aese	v17.16b, v18.16b
	aesmc	v17.16b, v17.16b
	eor	v3.16b, v3.16b, v19.16b
	eor	v5.16b, v5.16b, v20.16b
	eor	v7.16b, v7.16b, v21.16b
	eor	v1.16b, v1.16b, v17.16b
	ldr	q17, [x3, #464]
	mov	v18.16b, v3.16b
	aese	v18.16b, v0.16b
	aesmc	v18.16b, v18.16b
	mov	v19.16b, v5.16b
	aese	v19.16b, v0.16b
	aesmc	v19.16b, v19.16b
	mov	v20.16b, v7.16b
	aese	v20.16b, v0.16b
	aesmc	v20.16b, v20.16b
	mov	v21.16b, v1.16b
	aese	v21.16b, v0.16b
	aesmc	v21.16b, v21.16b
	aese	v18.16b, v17.16b
	aesmc	v18.16b, v18.16b
	aese	v19.16b, v17.16b
	aesmc	v19.16b, v19.16b
	aese	v20.16b, v17.16b
	aesmc	v20.16b, v20.16b
	aese	v21.16b, v17.16b
	aesmc	v21.16b, v21.16b
	eor	v0.16b, v4.16b, v18.16b
	eor	v4.16b, v6.16b, v19.16b
	eor	v6.16b, v16.16b, v20.16b
	eor	v2.16b, v2.16b, v21.16b
	ldp	q16, q17, [x2]
	ldp	q18, q19, [x1]
	eor	v18.16b, v18.16b, v16.16b
	eor	v19.16b, v19.16b, v17.16b
	ldp	q20, q21, [x1, #64]
	eor	v20.16b, v20.16b, v16.16b
	eor	v21.16b, v21.16b, v17.16b
	ldp	q22, q23, [x1, #128]
	eor	v22.16b, v22.16b, v16.16b
	eor	v23.16b, v23.16b, v17.16b
	ldp	q24, q25, [x1, #192]
	eor	v16.16b, v24.16b, v16.16b
	eor	v17.16b, v25.16b, v17.16b
	eor	v3.16b, v3.16b, v18.16b
	eor	v0.16b, v0.16b, v19.16b
	stp	q3, q0, [x0]
	eor	v0.16b, v5.16b, v20.16b
	eor	v3.16b, v4.16b, v21.16b
	stp	q0, q3, [x0, #32]
	eor	v0.16b, v7.16b, v22.16b
	eor	v3.16b, v6.16b, v23.16b
	stp	q0, q3, [x0, #64]
	eor	v0.16b, v1.16b, v16.16b
	eor	v1.16b, v2.16b, v17.16b
	stp	q0, q1, [x0, #96]
	ret
SYM_FUNC_END(spx_simpira_h_ce_x4)

	.section .rodata, "a"
	.balign	16
.Lsimpira2:
	.word	0x00000003, 0x00000013, 0x00000023, 0x00000033
	.word	0x00000000, 0x00000010, 0x00000020, 0x00000030
	.word	0x00000001, 0x00000011, 0x00000021, 0x00000031
	.word	0x00000006, 0x00000016, 0x00000026, 0x00000036
	.word	0x00000007, 0x00000017, 0x00000027, 0x00000037
	.word	0x00000004, 0x00000014, 0x00000024, 0x00000034
	.word	0x00000005, 0x00000015, 0x00000025, 0x00000035
	.word	0x0000000a, 0x0000001a, 0x0000002a, 0x0000003a
	.word	0x0000000b, 0x0000001b, 0x0000002b, 0x0000003b
	.word	0x00000008, 0x00000018, 0x00000028, 0x00000038
	.word	0x00000009, 0x00000019, 0x00000029, 0x00000039
	.word	0x0000000e, 0x0000001e, 0x0000002e, 0x0000003e
	.word	0x0000000f, 0x0000001f, 0x0000002f, 0x0000003f
	.word	0x0000000c, 0x0000001c, 0x0000002c, 0x0000003c
	.word	0x0000000d, 0x0000001d, 0x0000002d, 0x0000003d
	.balign	16
.Lsimpira4:
	.word	0x00000005, 0x00000015, 0x00000025, 0x00000035
	.word	0x00000006, 0x00000016, 0x00000026, 0x00000036
	.word	0x00000007, 0x00000017, 0x00000027, 0x00000037
	.word	0x00000000, 0x00000010, 0x00000020, 0x00000030
	.word	0x00000001, 0x00000011, 0x00000021, 0x00000031
	.word	0x00000002, 0x00000012, 0x00000022, 0x00000032
	.word	0x00000003, 0x00000013, 0x00000023, 0x00000033
	.word	0x0000000c, 0x0000001c, 0x0000002c, 0x0000003c
	.word	0x0000000d, 0x0000001d, 0x0000002d, 0x0000003d
	.word	0x0000000e, 0x0000001e, 0x0000002e, 0x0000003e
	.word	0x0000000f, 0x0000001f, 0x0000002f, 0x0000003f
	.word	0x00000008, 0x00000018, 0x00000028, 0x00000038
	.word	0x00000009, 0x00000019, 0x00000029, 0x00000039
	.word	0x0000000a, 0x0000001a, 0x0000002a, 0x0000003a
	.word	0x0000000b, 0x0000001b, 0x0000002b, 0x0000003b
	.word	0x00000014, 0x00000004, 0x00000034, 0x00000024
	.word	0x00000015, 0x00000005, 0x00000035, 0x00000025
	.word	0x00000016, 0x00000006, 0x00000036, 0x00000026
	.word	0x00000017, 0x00000007, 0x00000037, 0x00000027
	.word	0x00000010, 0x00000000, 0x00000030, 0x00000020
	.word	0x00000011, 0x00000001, 0x00000031, 0x00000021
	.word	0x00000012, 0x00000002, 0x00000032, 0x00000022
	.word	0x00000013, 0x00000003, 0x00000033, 0x00000023
	.word	0x0000001c, 0x0000000c, 0x0000003c, 0x0000002c
	.word	0x0000001d, 0x0000000d, 0x0000003d, 0x0000002d
	.word	0x0000001e, 0x0000000e, 0x0000003e, 0x0000002e
	.word	0x0000001f, 0x0000000f, 0x0000003f, 0x0000002f
	.word	0x00000018, 0x00000008, 0x00000038, 0x00000028
	.word	0x00000019, 0x00000009, 0x00000039, 0x00000029
	.word	0x0000001a, 0x0000000a, 0x0000003a, 0x0000002a
