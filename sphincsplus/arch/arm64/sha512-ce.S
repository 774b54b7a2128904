/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * SHA-512 with the crypto extensions.
 *
 * Generated from scripts/gen/sha512_ce.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>

	.arch	armv8.2-a+sha3
	.text

	.balign	16
SYM_TYPED_FUNC_START(spx_sha512_block_ce_x1)
	adrp	x3, .Lsha512_k
	add	x3, x3, :lo12:.Lsha512_k
	ldp	q0, q1, [x1]
	ldp	q2, q3, [x1, #32]
	ldp	q4, q5, [x2]
	ldp	q6, q7, [x2, #32]
	ldp	q16, q17, [x2, #64]
	ldp	q18, q19, [x2, #96]
	ldp	q20, q21, [x3]
	add	v20.2d, v4.2d, v20.2d
	ext	v20.16b, v20.16b, v20.16b, #8
	add	v20.2d, v20.2d, v3.2d
	ext	v3.16b, v2.16b, v3.16b, #8
	ext	v22.16b, v1.16b, v2.16b, #8
	sha512h	q20, q3, v22.2d
	add	v3.2d, v1.2d, v20.2d
	sha512h2	q20, q1, v0.2d
	sha512su0	v4.2d, v5.2d
	ext	v1.16b, v16.16b, v17.16b, #8
	sha512su1	v4.2d, v19.2d, v1.2d
	add	v1.2d, v5.2d, v21.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v2.2d
	ext	v2.16b, v3.16b, v2.16b, #8
	ext	v21.16b, v0.16b, v3.16b, #8
	sha512h	q1, q2, v21.2d
	add	v2.2d, v0.2d, v1.2d
	sha512h2	q1, q0, v20.2d
	sha512su0	v5.2d, v6.2d
	ext	v0.16b, v17.16b, v18.16b, #8
	sha512su1	v5.2d, v4.2d, v0.2d
	ldp	q0, q21, [x3, #32]
	add	v0.2d, v6.2d, v0.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v3.2d
	ext	v3.16b, v2.16b, v3.16b, #8
	ext	v22.16b, v20.16b, v2.16b, #8
	sha512h	q0, q3, v22.2d
	add	v3.2d, v20.2d, v0.2d
	sha512h2	q0, q20, v1.2d
	sha512su0	v6.2d, v7.2d
	ext	v20.16b, v18.16b, v19.16b, #8
	sha512su1	v6.2d, v5.2d, v20.2d
	add	v20.2d, v7.2d, v21.2d
	ext	v20.16b, v20.16b, v20.16b, #8
	add	v20.2d, v20.2d, v2.2d
	ext	v2.16b, v3.16b, v2.16b, #8
	ext	v21.16b, v1.16b, v3.16b, #8
	sha512h	q20, q2, v21.2d
	add	v2.2d, v1.2d, v20.2d
	sha512h2	q20, q1, v0.2d
	sha512su0	v7.2d, v16.2d
	ext	v1.16b, v19.16b, v4.16b, #8
	sha512su1	v7.2d, v6.2d, v1.2d
	ldp	q1, q21, [x3, #64]
	add	v1.2d, v16.2d, v1.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v3.2d
	ext	v3.16b, v2.16b, v3.16b, #8
	ext	v22.16b, v0.16b, v2.16b, #8
	sha512h	q1, q3, v22.2d
	add	v3.2d, v0.2d, v1.2d
	sha512h2	q1, q0, v20.2d
	sha512su0	v16.2d, v17.2d
	ext	v0.16b, v4.16b, v5.16b, #8
	sha512su1	v16.2d, v7.2d, v0.2d
	add	v0.2d, v17.2d, v21.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v2.2d
	ext	v2.16b, v3.16b, v2.16b, #8
	ext	v21.16b, v20.16b, v3.16b, #8
	sha512h	q0, q2, v21.2d
	add	v2.2d, v20.2d, v0.2d
	sha512h2	q0, q20, v1.2d
	sha512su0	v17.2d, v18.2d
	ext	v20.16b, v5.16b, v6.16b, #8
	sha512su1	v17.2d, v16.2d, v20.2d
	ldp	q20, q21, [x3, #96]
	add	v20.2d, v18.2d, v20.2d
	ext	v20.16b, v20.16b, v20.16b, #8
	add	v20.2d, v20.2d, v3.2d
	ext	v3.16b, v2.16b, v3.16b, #8
	ext	v22.16b, v1.16b, v2.16b, #8
	sha512h	q20, q3, v22.2d
	add	v3.2d, v1.2d, v20.2d
	sha512h2	q20, q1, v0.2d
	sha512su0	v18.2d, v19.2d
	ext	v1.16b, v6.16b, v7.16b, #8
	sha512su1	v18.2d, v17.2d, v1.2d
	add	v1.2d, v19.2d, v21.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v2.2d
	ext	v2.16b, v3.16b, v2.16b, #8
	ext	v21.16b, v0.16b, v3.16b, #8
	sha512h	q1, q2, v21.2d
	add	v2.2d, v0.2d, v1.2d
	sha512h2	q1, q0, v20.2d
	sha512su0	v19.2d, v4.2d
	ext	v0.16b, v7.16b, v16.16b, #8
	sha512su1	v19.2d, v18.2d, v0.2d
	ldp	q0, q21, [x3, #128]
	add	v0.2d, v4.2d, v0.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v3.2d
	ext	v3.16b, v2.16b, v3.16b, #8
	ext	v22.16b, v20.16b, v2.16b, #8
	sha512h	q0, q3, v22.2d
	add	v3.2d, v20.2d, v0.2d
	sha512h2	q0, q20, v1.2d
	sha512su0	v4.2d, v5.2d
	ext	v20.16b, v16.16b, v17.16b, #8
	sha512su1	v4.2d, v19.2d, v20.2d
	add	v20.2d, v5.2d, v21.2d
	ext	v20.16b, v20.16b, v20.16b, #8
	add	v20.2d, v20.2d, v2.2d
	ext	v2.16b, v3.16b, v2.16b, #8
	ext	v21.16b, v1.16b, v3.16b, #8
	sha512h	q20, q2, v21.2d
	add	v2.2d, v1.2d, v20.2d
	sha512h2	q20, q1, v0.2d
	sha512su0	v5.2d, v6.2d
	ext	v1.16b, v17.16b, v18.16b, #8
	sha512su1	v5.2d, v4.2d, v1.2d
	ldp	q1, q21, [x3, #160]
	add	v1.2d, v6.2d, v1.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v3.2d
	ext	v3.16b, v2.16b, v3.16b, #8
	ext	v22.16b, v0.16b, v2.16b, #8
	sha512h	q1, q3, v22.2d
	add	v3.2d, v0.2d, v1.2d
	sha512h2	q1, q0, v20.2d
	sha512su0	v6.2d, v7.2d
	ext	v0.16b, v18.16b, v19.16b, #8
	sha512su1	v6.2d, v5.2d, v0.2d
	add	v0.2d, v7.2d, v21.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v2.2d
	ext	v2.16b, v3.16b, v2.16b, #8
	ext	v21.16b, v20.16b, v3.16b, #8
	sha512h	q0, q2, v21.2d
	add	v2.2d, v20.2d, v0.2d
	sha512h2	q0, q20, v1.2d
	sha512su0	v7.2d, v16.2d
	ext	v20.16b, v19.16b, v4.16b, #8
	sha512su1	v7.2d, v6.2d, v20.2d
	ldp	q20, q21, [x3, #192]
	add	v20.2d, v16.2d, v20.2d
	ext	v20.16b, v20.16b, v20.16b, #8
	add	v20.2d, v20.2d, v3.2d
	ext	v3.16b, v2.16b, v3.16b, #8
	ext	v22.16b, v1.16b, v2.16b, #8
	sha512h	q20, q3, v22.2d
	add	v3.2d, v1.2d, v20.2d
	sha512h2	q20, q1, v0.2d
	sha512su0	v16.2d, v17.2d
	ext	v1.16b, v4.16b, v5.16b, #8
	sha512su1	v16.2d, v7.2d, v1.2d
	add	v1.2d, v17.2d, v21.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v2.2d
	ext	v2.16b, v3.16b, v2.16b, #8
	ext	v21.16b, v0.16b, v3.16b, #8
	sha512h	q1, q2, v21.2d
	add	v2.2d, v0.2d, v1.2d
	sha512h2	q1, q0, v20.2d
	sha512su0	v17.2d, v18.2d
	ext	v0.16b, v5.16b, v6.16b, #8
	sha512su1	v17.2d, v16.2d, v0.2d
	ldp	q0, q21, [x3, #224]
	add	v0.2d, v18.2d, v0.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v3.2d
	ext	v3.16b, v2.16b, v3.16b, #8
	ext	v22.16b, v20.16b, v2.16b, #8
	sha512h	q0, q3, v22.2d
	add	v3.2d, v20.2d, v0.2d
	sha512h2	q0, q20, v1.2d
	sha512su0	v18.2d, v19.2d
	ext	v20.16b, v6.16b, v7.16b, #8
	sha512su1	v18.2d, v17.2d, v20.2d
	add	v20.2d, v19.2d, v21.2d
	ext	v20.16b, v20.16b, v20.16b, #8
	add	v20.2d, v20.2d, v2.2d
	ext	v2.16b, v3.16b, v2.16b, #8
	ext	v21.16b, v1.16b, v3.16b, #8
	sha512h	q20, q2, v21.2d
	add	v2.2d, v1.2d, v20.2d
	sha512h2	q20, q1, v0.2d
	sha512su0	v19.2d, v4.2d
	ext	v1.16b, v7.16b, v16.16b, #8
	sha512su1	v19.2d, v18.2d, v1.2d
	ldp	q1, q21, [x3, #256]
	add	v1.2d, v4.2d, v1.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v3.2d
	ext	v3.16b, v2.16b, v3.16b, #8
	ext	v22.16b, v0.16b, v2.16b, #8
	sha512h	q1, q3, v22.2d
	add	v3.2d, v0.2d, v1.2d
	sha512h2	q1, q0, v20.2d
	sha512su0	v4.2d, v5.2d
	ext	v0.16b, v16.16b, v17.16b, #8
	sha512su1	v4.2d, v19.2d, v0.2d
	add	v0.2d, v5.2d, v21.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v2.2d
	ext	v2.16b, v3.16b, v2.16b, #8
	ext	v21.16b, v20.16b, v3.16b, #8
	sha512h	q0, q2, v21.2d
	add	v2.2d, v20.2d, v0.2d
	sha512h2	q0, q20, v1.2d
	sha512su0	v5.2d, v6.2d
	ext	v20.16b, v17.16b, v18.16b, #8
	sha512su1	v5.2d, v4.2d, v20.2d
	ldp	q20, q21, [x3, #288]
	add	v20.2d, v6.2d, v20.2d
	ext	v20.16b, v20.16b, v20.16b, #8
	add	v20.2d, v20.2d, v3.2d
	ext	v3.16b, v2.16b, v3.16b, #8
	ext	v22.16b, v1.16b, v2.16b, #8
	sha512h	q20, q3, v22.2d
	add	v3.2d, v1.2d, v20.2d
	sha512h2	q20, q1, v0.2d
	sha512su0	v6.2d, v7.2d
	ext	v1.16b, v18.16b, v19.16b, #8
	sha512su1	v6.2d, v5.2d, v1.2d
	add	v1.2d, v7.2d, v21.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v2.2d
	ext	v2.16b, v3.16b, v2.16b, #8
	ext	v21.16b, v0.16b, v3.16b, #8
	sha512h	q1, q2, v21.2d
	add	v2.2d, v0.2d, v1.2d
	sha512h2	q1, q0, v20.2d
	sha512su0	v7.2d, v16.2d
	ext	v0.16b, v19.16b, v4.16b, #8
	sha512su1	v7.2d, v6.2d, v0.2d
	ldp	q0, q21, [x3, #320]
	add	v0.2d, v16.2d, v0.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v3.2d
	ext	v3.16b, v2.16b, v3.16b, #8
	ext	v22.16b, v20.16b, v2.16b, #8
	sha512h	q0, q3, v22.2d
	add	v3.2d, v20.2d, v0.2d
	sha512h2	q0, q20, v1.2d
	sha512su0	v16.2d, v17.2d
	ext	v20.16b, v4.16b, v5.16b, #8
	sha512su1	v16.2d, v7.2d, v20.2d
	add	v20.2d, v17.2d, v21.2d
	ext	v20.16b, v20.16b, v20.16b, #8
	add	v20.2d, v20.2d, v2.2d
	ext	v2.16b, v3.16b, v2.16b, #8
	ext	v21.16b, v1.16b, v3.16b, #8
	sha512h	q20, q2, v21.2d
	add	v2.2d, v1.2d, v20.2d
	sha512h2	q20, q1, v0.2d
	sha512su0	v17.2d, v18.2d
	ext	v1.16b, v5.16b, v6.16b, #8
	sha512su1	v17.2d, v16.2d, v1.2d
	ldp	q1, q21, [x3, #352]
	add	v1.2d, v18.2d, v1.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v3.2d
	ext	v3.16b, v2.16b, v3.16b, #8
	ext	v22.16b, v0.16b, v2.16b, #8
	sha512h	q1, q3, v22.2d
	add	v3.2d, v0.2d, v1.2d
	sha512h2	q1, q0, v20.2d
	sha512su0	v18.2d, v19.2d
	ext	v0.16b, v6.16b, v7.16b, #8
	sha512su1	v18.2d, v17.2d, v0.2d
	add	v0.2d, v19.2d, v21.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v2.2d
	ext	v2.16b, v3.16b, v2.16b, #8
	ext	v21.16b, v20.16b, v3.16b, #8
	sha512h	q0, q2, v21.2d
	add	v2.2d, v20.2d, v0.2d
	sha512h2	q0, q20, v1.2d
	sha512su0	v19.2d, v4.2d
	ext	v20.16b, v7.16b, v16.16b, #8
	sha512su1	v19.2d, v18.2d, v20.2d
	ldp	q20, q21, [x3, #384]
	add	v20.2d, v4.2d, v20.2d
	ext	v20.16b, v20.16b, v20.16b, #8
	add	v20.2d, v20.2d, v3.2d
	ext	v3.16b, v2.16b, v3.16b, #8
	ext	v22.16b, v1.16b, v2.16b, #8
	sha512h	q20, q3, v22.2d
	add	v3.2d, v1.2d, v20.2d
	sha512h2	q20, q1, v0.2d
	sha512su0	v4.2d, v5.2d
	ext	v1.16b, v16.16b, v17.16b, #8
	sha512su1	v4.2d, v19.2d, v1.2d
	add	v1.2d, v5.2d, v21.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v2.2d
	ext	v2.16b, v3.16b, v2.16b, #8
	ext	v21.16b, v0.16b, v3.16b, #8
	sha512h	q1, q2, v21.2d
	add	v2.2d, v0.2d, v1.2d
	sha512h2	q1, q0, v20.2d
	sha512su0	v5.2d, v6.2d
	ext	v0.16b, v17.16b, v18.16b, #8
	sha512su1	v5.2d, v4.2d, v0.2d
	ldp	q0, q21, [x3, #416]
	add	v0.2d, v6.2d, v0.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v3.2d
	ext	v3.16b, v2.16b, v3.16b, #8
	ext	v22.16b, v20.16b, v2.16b, #8
	sha512h	q0, q3, v22.2d
	add	v3.2d, v20.2d, v0.2d
	sha512h2	q0, q20, v1.2d
	sha512su0	v6.2d, v7.2d
	ext	v20.16b, v18.16b, v19.16b, #8
	sha512su1	v6.2d, v5.2d, v20.2d
	add	v20.2d, v7.2d, v21.2d
	ext	v20.16b, v20.16b, v20.16b, #8
	add	v20.2d, v20.2d, v2.2d
	ext	v2.16b, v3.16b, v2.16b, #8
	ext	v21.16b, v1.16b, v3.16b, #8
	sha512h	q20, q2, v21.2d
	add	v2.2d, v1.2d, v20.2d
	sha512h2	q20, q1, v0.2d
	sha512su0	v7.2d, v16.2d
	ext	v1.16b, v19.16b, v4.16b, #8
	sha512su1	v7.2d, v6.2d, v1.2d
	ldp	q1, q21, [x3, #448]
	add	v1.2d, v16.2d, v1.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v3.2d
	ext	v3.16b, v2.16b, v3.16b, #8
	ext	v22.16b, v0.16b, v2.16b, #8
	sha512h	q1, q3, v22.2d
	add	v3.2d, v0.2d, v1.2d
	sha512h2	q1, q0, v20.2d
	sha512su0	v16.2d, v17.2d
	ext	v0.16b, v4.16b, v5.16b, #8
	sha512su1	v16.2d, v7.2d, v0.2d
	add	v0.2d, v17.2d, v21.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v2.2d
	ext	v2.16b, v3.16b, v2.16b, #8
	ext	v21.16b, v20.16b, v3.16b, #8
	sha512h	q0, q2, v21.2d
	add	v2.2d, v20.2d, v0.2d
	sha512h2	q0, q20, v1.2d
	sha512su0	v17.2d, v18.2d
	ext	v20.16b, v5.16b, v6.16b, #8
	sha512su1	v17.2d, v16.2d, v20.2d
	ldp	q20, q21, [x3, #480]
	add	v20.2d, v18.2d, v20.2d
	ext	v20.16b, v20.16b, v20.16b, #8
	add	v20.2d, v20.2d, v3.2d
	ext	v3.16b, v2.16b, v3.16b, #8
	ext	v22.16b, v1.16b, v2.16b, #8
	sha512h	q20, q3, v22.2d
	add	v3.2d, v1.2d, v20.2d
	sha512h2	q20, q1, v0.2d
	sha512su0	v18.2d, v19.2d
	ext	v1.16b, v6.16b, v7.16b, #8
	sha512su1	v18.2d, v17.2d, v1.2d
	add	v1.2d, v19.2d, v21.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v2.2d
	ext	v2.16b, v3.16b, v2.16b, #8
	ext	v21.16b, v0.16b, v3.16b, #8
	sha512h	q1, q2, v21.2d
	add	v2.2d, v0.2d, v1.2d
	sha512h2	q1, q0, v20.2d
	sha512su0	v19.2d, v4.2d
	ext	v0.16b, v7.16b, v16.16b, #8
	sha512su1	v19.2d, v18.2d, v0.2d
	ldp	q0, q21, [x3, #512]
	add	v0.2d, v4.2d, v0.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v3.2d
	ext	v3.16b, v2.16b, v3.16b, #8
	ext	v4.16b, v20.16b, v2.16b, #8
	sha512h	q0, q3, v4.2d
	add	v3.2d, v20.2d, v0.2d
	sha512h2	q0, q20, v1.2d
	add	v4.2d, v5.2d, v21.2d
	ext	v4.16b, v4.16b, v4.16b, #8
	add	v4.2d, v4.2d, v2.2d
	ext	v2.16b, v3.16b, v2.16b, #8
	ext	v5.16b, v1.16b, v3.16b, #8
	sha512h	q4, q2, v5.2d
	add	v2.2d, v1.2d, v4.2d
	sha512h2	q4, q1, v0.2d
	ldp	q1, q5, [x3, #544]
	add	v1.2d, v6.2d, v1.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v3.2d
	ext	v3.16b, v2.16b, v3.16b, #8
	ext	v6.16b, v0.16b, v2.16b, #8
	sha512h	q1, q3, v6.2d
	add	v3.2d, v0.2d, v1.2d
	sha512h2	q1, q0, v4.2d
	add	v0.2d, v7.2d, v5.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v2.2d
	ext	v2.16b, v3.16b, v2.16b, #8
	ext	v5.16b, v4.16b, v3.16b, #8
	sha512h	q0, q2, v5.2d
	add	v2.2d, v4.2d, v0.2d
	sha512h2	q0, q4, v1.2d
	ldp	q4, q5, [x3, #576]
	add	v4.2d, v16.2d, v4.2d
	ext	v4.16b, v4.16b, v4.16b, #8
	add	v4.2d, v4.2d, v3.2d
	ext	v3.16b, v2.16b, v3.16b, #8
	ext	v6.16b, v1.16b, v2.16b, #8
	sha512h	q4, q3, v6.2d
	add	v3.2d, v1.2d, v4.2d
	sha512h2	q4, q1, v0.2d
	add	v1.2d, v17.2d, v5.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v2.2d
	ext	v2.16b, v3.16b, v2.16b, #8
	ext	v5.16b, v0.16b, v3.16b, #8
	sha512h	q1, q2, v5.2d
	add	v2.2d, v0.2d, v1.2d
	sha512h2	q1, q0, v4.2d
	ldp	q0, q5, [x3, #608]
	add	v0.2d, v18.2d, v0.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v3.2d
	ext	v3.16b, v2.16b, v3.16b, #8
	ext	v6.16b, v4.16b, v2.16b, #8
	sha512h	q0, q3, v6.2d
	add	v3.2d, v4.2d, v0.2d
	sha512h2	q0, q4, v1.2d
	add	v4.2d, v19.2d, v5.2d
	ext	v4.16b, v4.16b, v4.16b, #8
	add	v4.2d, v4.2d, v2.2d
	ext	v2.16b, v3.16b, v2.16b, #8
	ext	v5.16b, v1.16b, v3.16b, #8
	sha512h	q4, q2, v5.2d
	add	v2.2d, v1.2d, v4.2d
	sha512h2	q4, q1, v0.2d
	ldp	q1, q5, [x1]
	ldp	q6, q7, [x1, #32]
	add	v1.2d, v4.2d, v1.2d
	add	v0.2d, v0.2d, v5.2d
	add	v2.2d, v2.2d, v6.2d
	add	v3.2d, v3.2d, v7.2d
	stp	q1, q0, [x0]
	stp	q2, q3, [x0, #32]
	ret
SYM_FUNC_END(spx_sha512_block_ce_x1)

	.balign	16
SYM_TYPED_FUNC_START(spx_sha512_block_ce_x2)
	sub	sp, sp, #32
	stp	d8, d9, [sp]
	stp	d10, d11, [sp, #16]
	adrp	x3, .Lsha512_k
	add	x3, x3, :lo12:.Lsha512_k
	ldp	q0, q1, [x1]
	ldp	q2, q3, [x1, #32]
	ldp	q4, q5, [x1, #64]
	ldp	q6, q7, [x1, #96]
	zip1	v16.2d, v0.2d, v1.2d
	zip2	v0.2d, v0.2d, v1.2d
	zip1	v1.2d, v2.2d, v3.2d
	zip2	v2.2d, v2.2d, v3.2d
	zip1	v3.2d, v4.2d, v5.2d
	zip2	v4.2d, v4.2d, v5.2d
	zip1	v5.2d, v6.2d, v7.2d
	zip2	v6.2d, v6.2d, v7.2d
	ldp	q7, q17, [x2]
	ldp	q18, q19, [x2, #32]
	ldp	q20, q21, [x2, #64]
	ldp	q22, q23, [x2, #96]
	ldp	q24, q25, [x2, #128]
	ldp	q26, q27, [x2, #160]
	ldp	q28, q29, [x2, #192]
	ldp	q30, q31, [x2, #224]
	zip1	v8.2d, v7.2d, v17.2d
	zip2	v7.2d, v7.2d, v17.2d
	zip1	v17.2d, v18.2d, v19.2d
	zip2	v18.2d, v18.2d, v19.2d
	zip1	v19.2d, v20.2d, v21.2d
	zip2	v20.2d, v20.2d, v21.2d
	zip1	v21.2d, v22.2d, v23.2d
	zip2	v22.2d, v22.2d, v23.2d
	zip1	v23.2d, v24.2d, v25.2d
	zip2	v24.2d, v24.2d, v25.2d
	zip1	v25.2d, v26.2d, v27.2d
	zip2	v26.2d, v26.2d, v27.2d
	zip1	v27.2d, v28.2d, v29.2d
	zip2	v28.2d, v28.2d, v29.2d
	zip1	v29.2d, v30.2d, v31.2d
	zip2	v30.2d, v30.2d, v31.2d
	ldp	q31, q9, [x3]
	add	v10.2d, v8.2d, v31.2d
	ext	v10.16b, v10.16b, v10.16b, #8
	add	v10.2d, v10.2d, v5.2d
	ext	v5.16b, v3.16b, v5.16b, #8
	ext	v11.16b, v1.16b, v3.16b, #8
	sha512h	q10, q5, v11.2d
	add	v5.2d, v1.2d, v10.2d
	sha512h2	q10, q1, v16.2d
	sha512su0	v8.2d, v17.2d
	ext	v1.16b, v23.16b, v25.16b, #8
	sha512su1	v8.2d, v29.2d, v1.2d
	add	v1.2d, v7.2d, v31.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v6.2d
	ext	v6.16b, v4.16b, v6.16b, #8
	ext	v31.16b, v2.16b, v4.16b, #8
	sha512h	q1, q6, v31.2d
	add	v6.2d, v2.2d, v1.2d
	sha512h2	q1, q2, v0.2d
	sha512su0	v7.2d, v18.2d
	ext	v2.16b, v24.16b, v26.16b, #8
	sha512su1	v7.2d, v30.2d, v2.2d
	add	v2.2d, v17.2d, v9.2d
	ext	v2.16b, v2.16b, v2.16b, #8
	add	v2.2d, v2.2d, v3.2d
	ext	v3.16b, v5.16b, v3.16b, #8
	ext	v31.16b, v16.16b, v5.16b, #8
	sha512h	q2, q3, v31.2d
	add	v3.2d, v16.2d, v2.2d
	sha512h2	q2, q16, v10.2d
	sha512su0	v17.2d, v19.2d
	ext	v16.16b, v25.16b, v27.16b, #8
	sha512su1	v17.2d, v8.2d, v16.2d
	add	v16.2d, v18.2d, v9.2d
	ext	v16.16b, v16.16b, v16.16b, #8
	add	v16.2d, v16.2d, v4.2d
	ext	v4.16b, v6.16b, v4.16b, #8
	ext	v31.16b, v0.16b, v6.16b, #8
	sha512h	q16, q4, v31.2d
	add	v4.2d, v0.2d, v16.2d
	sha512h2	q16, q0, v1.2d
	sha512su0	v18.2d, v20.2d
	ext	v0.16b, v26.16b, v28.16b, #8
	sha512su1	v18.2d, v7.2d, v0.2d
	ldp	q0, q31, [x3, #32]
	add	v9.2d, v19.2d, v0.2d
	ext	v9.16b, v9.16b, v9.16b, #8
	add	v9.2d, v9.2d, v5.2d
	ext	v5.16b, v3.16b, v5.16b, #8
	ext	v11.16b, v10.16b, v3.16b, #8
	sha512h	q9, q5, v11.2d
	add	v5.2d, v10.2d, v9.2d
	sha512h2	q9, q10, v2.2d
	sha512su0	v19.2d, v21.2d
	ext	v10.16b, v27.16b, v29.16b, #8
	sha512su1	v19.2d, v17.2d, v10.2d
	add	v0.2d, v20.2d, v0.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v6.2d
	ext	v6.16b, v4.16b, v6.16b, #8
	ext	v10.16b, v1.16b, v4.16b, #8
	sha512h	q0, q6, v10.2d
	add	v6.2d, v1.2d, v0.2d
	sha512h2	q0, q1, v16.2d
	sha512su0	v20.2d, v22.2d
	ext	v1.16b, v28.16b, v30.16b, #8
	sha512su1	v20.2d, v18.2d, v1.2d
	add	v1.2d, v21.2d, v31.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v3.2d
	ext	v3.16b, v5.16b, v3.16b, #8
	ext	v10.16b, v2.16b, v5.16b, #8
	sha512h	q1, q3, v10.2d
	add	v3.2d, v2.2d, v1.2d
	sha512h2	q1, q2, v9.2d
	sha512su0	v21.2d, v23.2d
	ext	v2.16b, v29.16b, v8.16b, #8
	sha512su1	v21.2d, v19.2d, v2.2d
	add	v2.2d, v22.2d, v31.2d
	ext	v2.16b, v2.16b, v2.16b, #8
	add	v2.2d, v2.2d, v4.2d
	ext	v4.16b, v6.16b, v4.16b, #8
	ext	v31.16b, v16.16b, v6.16b, #8
	sha512h	q2, q4, v31.2d
	add	v4.2d, v16.2d, v2.2d
	sha512h2	q2, q16, v0.2d
	sha512su0	v22.2d, v24.2d
	ext	v16.16b, v30.16b, v7.16b, #8
	sha512su1	v22.2d, v20.2d, v16.2d
	ldp	q16, q31, [x3, #64]
	add	v10.2d, v23.2d, v16.2d
	ext	v10.16b, v10.16b, v10.16b, #8
	add	v10.2d, v10.2d, v5.2d
	ext	v5.16b, v3.16b, v5.16b, #8
	ext	v11.16b, v9.16b, v3.16b, #8
	sha512h	q10, q5, v11.2d
	add	v5.2d, v9.2d, v10.2d
	sha512h2	q10, q9, v1.2d
	sha512su0	v23.2d, v25.2d
	ext	v9.16b, v8.16b, v17.16b, #8
	sha512su1	v23.2d, v21.2d, v9.2d
	add	v16.2d, v24.2d, v16.2d
	ext	v16.16b, v16.16b, v16.16b, #8
	add	v16.2d, v16.2d, v6.2d
	ext	v6.16b, v4.16b, v6.16b, #8
	ext	v9.16b, v0.16b, v4.16b, #8
	sha512h	q16, q6, v9.2d
	add	v6.2d, v0.2d, v16.2d
	sha512h2	q16, q0, v2.2d
	sha512su0	v24.2d, v26.2d
	ext	v0.16b, v7.16b, v18.16b, #8
	sha512su1	v24.2d, v22.2d, v0.2d
	add	v0.2d, v25.2d, v31.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v3.2d
	ext	v3.16b, v5.16b, v3.16b, #8
	ext	v9.16b, v1.16b, v5.16b, #8
	sha512h	q0, q3, v9.2d
	add	v3.2d, v1.2d, v0.2d
	sha512h2	q0, q1, v10.2d
	sha512su0	v25.2d, v27.2d
	ext	v1.16b, v17.16b, v19.16b, #8
	sha512su1	v25.2d, v23.2d, v1.2d
	add	v1.2d, v26.2d, v31.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v4.2d
	ext	v4.16b, v6.16b, v4.16b, #8
	ext	v31.16b, v2.16b, v6.16b, #8
	sha512h	q1, q4, v31.2d
	add	v4.2d, v2.2d, v1.2d
	sha512h2	q1, q2, v16.2d
	sha512su0	v26.2d, v28.2d
	ext	v2.16b, v18.16b, v20.16b, #8
	sha512su1	v26.2d, v24.2d, v2.2d
	ldp	q2, q31, [x3, #96]
	add	v9.2d, v27.2d, v2.2d
	ext	v9.16b, v9.16b, v9.16b, #8
	add	v9.2d, v9.2d, v5.2d
	ext	v5.16b, v3.16b, v5.16b, #8
	ext	v11.16b, v10.16b, v3.16b, #8
	sha512h	q9, q5, v11.2d
	add	v5.2d, v10.2d, v9.2d
	sha512h2	q9, q10, v0.2d
	sha512su0	v27.2d, v29.2d
	ext	v10.16b, v19.16b, v21.16b, #8
	sha512su1	v27.2d, v25.2d, v10.2d
	add	v2.2d, v28.2d, v2.2d
	ext	v2.16b, v2.16b, v2.16b, #8
	add	v2.2d, v2.2d, v6.2d
	ext	v6.16b, v4.16b, v6.16b, #8
	ext	v10.16b, v16.16b, v4.16b, #8
	sha512h	q2, q6, v10.2d
	add	v6.2d, v16.2d, v2.2d
	sha512h2	q2, q16, v1.2d
	sha512su0	v28.2d, v30.2d
	ext	v16.16b, v20.16b, v22.16b, #8
	sha512su1	v28.2d, v26.2d, v16.2d
	add	v16.2d, v29.2d, v31.2d
	ext	v16.16b, v16.16b, v16.16b, #8
	add	v16.2d, v16.2d, v3.2d
	ext	v3.16b, v5.16b, v3.16b, #8
	ext	v10.16b, v0.16b, v5.16b, #8
	sha512h	q16, q3, v10.2d
	add	v3.2d, v0.2d, v16.2d
	sha512h2	q16, q0, v9.2d
	sha512su0	v29.2d, v8.2d
	ext	v0.16b, v21.16b, v23.16b, #8
	sha512su1	v29.2d, v27.2d, v0.2d
	add	v0.2d, v30.2d, v31.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v4.2d
	ext	v4.16b, v6.16b, v4.16b, #8
	ext	v31.16b, v1.16b, v6.16b, #8
	sha512h	q0, q4, v31.2d
	add	v4.2d, v1.2d, v0.2d
	sha512h2	q0, q1, v2.2d
	sha512su0	v30.2d, v7.2d
	ext	v1.16b, v22.16b, v24.16b, #8
	sha512su1	v30.2d, v28.2d, v1.2d
	ldp	q1, q31, [x3, #128]
	add	v10.2d, v8.2d, v1.2d
	ext	v10.16b, v10.16b, v10.16b, #8
	add	v10.2d, v10.2d, v5.2d
	ext	v5.16b, v3.16b, v5.16b, #8
	ext	v11.16b, v9.16b, v3.16b, #8
	sha512h	q10, q5, v11.2d
	add	v5.2d, v9.2d, v10.2d
	sha512h2	q10, q9, v16.2d
	sha512su0	v8.2d, v17.2d
	ext	v9.16b, v23.16b, v25.16b, #8
	sha512su1	v8.2d, v29.2d, v9.2d
	add	v1.2d, v7.2d, v1.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v6.2d
	ext	v6.16b, v4.16b, v6.16b, #8
	ext	v9.16b, v2.16b, v4.16b, #8
	sha512h	q1, q6, v9.2d
	add	v6.2d, v2.2d, v1.2d
	sha512h2	q1, q2, v0.2d
	sha512su0	v7.2d, v18.2d
	ext	v2.16b, v24.16b, v26.16b, #8
	sha512su1	v7.2d, v30.2d, v2.2d
	add	v2.2d, v17.2d, v31.2d
	ext	v2.16b, v2.16b, v2.16b, #8
	add	v2.2d, v2.2d, v3.2d
	ext	v3.16b, v5.16b, v3.16b, #8
	ext	v9.16b, v16.16b, v5.16b, #8
	sha512h	q2, q3, v9.2d
	add	v3.2d, v16.2d, v2.2d
	sha512h2	q2, q16, v10.2d
	sha512su0	v17.2d, v19.2d
	ext	v16.16b, v25.16b, v27.16b, #8
	sha512su1	v17.2d, v8.2d, v16.2d
	add	v16.2d, v18.2d, v31.2d
	ext	v16.16b, v16.16b, v16.16b, #8
	add	v16.2d, v16.2d, v4.2d
	ext	v4.16b, v6.16b, v4.16b, #8
	ext	v31.16b, v0.16b, v6.16b, #8
	sha512h	q16, q4, v31.2d
	add	v4.2d, v0.2d, v16.2d
	sha512h2	q16, q0, v1.2d
	sha512su0	v18.2d, v20.2d
	ext	v0.16b, v26.16b, v28.16b, #8
	sha512su1	v18.2d, v7.2d, v0.2d
	ldp	q0, q31, [x3, #160]
	add	v9.2d, v19.2d, v0.2d
	ext	v9.16b, v9.16b, v9.16b, #8
	add	v9.2d, v9.2d, v5.2d
	ext	v5.16b, v3.16b, v5.16b, #8
	ext	v11.16b, v10.16b, v3.16b, #8
	sha512h	q9, q5, v11.2d
	add	v5.2d, v10.2d, v9.2d
	sha512h2	q9, q10, v2.2d
	sha512su0	v19.2d, v21.2d
	ext	v10.16b, v27.16b, v29.16b, #8
	sha512su1	v19.2d, v17.2d, v10.2d
	add	v0.2d, v20.2d, v0.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v6.2d
	ext	v6.16b, v4.16b, v6.16b, #8
	ext	v10.16b, v1.16b, v4.16b, #8
	sha512h	q0, q6, v10.2d
	add	v6.2d, v1.2d, v0.2d
	sha512h2	q0, q1, v16.2d
	sha512su0	v20.2d, v22.2d
	ext	v1.16b, v28.16b, v30.16b, #8
	sha512su1	v20.2d, v18.2d, v1.2d
	add	v1.2d, v21.2d, v31.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v3.2d
	ext	v3.16b, v5.16b, v3.16b, #8
	ext	v10.16b, v2.16b, v5.16b, #8
	sha512h	q1, q3, v10.2d
	add	v3.2d, v2.2d, v1.2d
	sha512h2	q1, q2, v9.2d
	sha512su0	v21.2d, v23.2d
	ext	v2.16b, v29.16b, v8.16b, #8
	sha512su1	v21.2d, v19.2d, v2.2d
	add	v2.2d, v22.2d, v31.2d
	ext	v2.16b, v2.16b, v2.16b, #8
	add	v2.2d, v2.2d, v4.2d
	ext	v4.16b, v6.16b, v4.16b, #8
	ext	v31.16b, v16.16b, v6.16b, #8
	sha512h	q2, q4, v31.2d
	add	v4.2d, v16.2d, v2.2d
	sha512h2	q2, q16, v0.2d
	sha512su0	v22.2d, v24.2d
	ext	v16.16b, v30.16b, v7.16b, #8
	sha512su1	v22.2d, v20.2d, v16.2d
	ldp	q16, q31, [x3, #192]
	add	v10.2d, v23.2d, v16.2d
	ext	v10.16b, v10.16b, v10.16b, #8
	add	v10.2d, v10.2d, v5.2d
	ext	v5.16b, v3.16b, v5.16b, #8
	ext	v11.16b, v9.16b, v3.16b, #8
	sha512h	q10, q5, v11.2d
	add	v5.2d, v9.2d, v10.2d
	sha512h2	q10, q9, v1.2d
	sha512su0	v23.2d, v25.2d
	ext	v9.16b, v8.16b, v17.16b, #8
	sha512su1	v23.2d, v21.2d, v9.2d
	add	v16.2d, v24.2d, v16.2d
	ext	v16.16b, v16.16b, v16.16b, #8
	add	v16.2d, v16.2d, v6.2d
	ext	v6.16b, v4.16b, v6.16b, #8
	ext	v9.16b, v0.16b, v4.16b, #8
	sha512h	q16, q6, v9.2d
	add	v6.2d, v0.2d, v16.2d
	sha512h2	q16, q0, v2.2d
	sha512su0	v24.2d, v26.2d
	ext	v0.16b, v7.16b, v18.16b, #8
	sha512su1	v24.2d, v22.2d, v0.2d
	add	v0.2d, v25.2d, v31.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v3.2d
	ext	v3.16b, v5.16b, v3.16b, #8
	ext	v9.16b, v1.16b, v5.16b, #8
	sha512h	q0, q3, v9.2d
	add	v3.2d, v1.2d, v0.2d
	sha512h2	q0, q1, v10.2d
	sha512su0	v25.2d, v27.2d
	ext	v1.16b, v17.16b, v19.16b, #8
	sha512su1	v25.2d, v23.2d, v1.2d
	add	v1.2d, v26.2d, v31.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v4.2d
	ext	v4.16b, v6.16b, v4.16b, #8
	ext	v31.16b, v2.16b, v6.16b, #8
	sha512h	q1, q4, v31.2d
	add	v4.2d, v2.2d, v1.2d
	sha512h2	q1, q2, v16.2d
	sha512su0	v26.2d, v28.2d
	ext	v2.16b, v18.16b, v20.16b, #8
	sha512su1	v26.2d, v24.2d, v2.2d
	ldp	q2, q31, [x3, #224]
	add	v9.2d, v27.2d, v2.2d
	ext	v9.16b, v9.16b, v9.16b, #8
	add	v9.2d, v9.2d, v5.2d
	ext	v5.16b, v3.16b, v5.16b, #8
	ext	v11.16b, v10.16b, v3.16b, #8
	sha512h	q9, q5, v11.2d
	add	v5.2d, v10.2d, v9.2d
	sha512h2	q9, q10, v0.2d
	sha512su0	v27.2d, v29.2d
	ext	v10.16b, v19.16b, v21.16b, #8
	sha512su1	v27.2d, v25.2d, v10.2d
	add	v2.2d, v28.2d, v2.2d
	ext	v2.16b, v2.16b, v2.16b, #8
	add	v2.2d, v2.2d, v6.2d
	ext	v6.16b, v4.16b, v6.16b, #8
	ext	v10.16b, v16.16b, v4.16b, #8
	sha512h	q2, q6, v10.2d
	add	v6.2d, v16.2d, v2.2d
	sha512h2	q2, q16, v1.2d
	sha512su0	v28.2d, v30.2d
	ext	v16.16b, v20.16b, v22.16b, #8
	sha512su1	v28.2d, v26.2d, v16.2d
	add	v16.2d, v29.2d, v31.2d
	ext	v16.16b, v16.16b, v16.16b, #8
	add	v16.2d, v16.2d, v3.2d
	ext	v3.16b, v5.16b, v3.16b, #8
	ext	v10.16b, v0.16b, v5.16b, #8
	sha512h	q16, q3, v10.2d
	add	v3.2d, v0.2d, v16.2d
	sha512h2	q16, q0, v9.2d
	sha512su0	v29.2d, v8.2d
	ext	v0.16b, v21.16b, v23.16b, #8
	sha512su1	v29.2d, v27.2d, v0.2d
	add	v0.2d, v30.2d, v31.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v4.2d
	ext	v4.16b, v6.16b, v4.16b, #8
	ext	v31.16b, v1.16b, v6.16b, #8
	sha512h	q0, q4, v31.2d
	add	v4.2d, v1.2d, v0.2d
	sha512h2	q0, q1, v2.2d
	sha512su0	v30.2d, v7.2d
	ext	v1.16b, v22.16b, v24.16b, #8
	sha512su1	v30.2d, v28.2d, v1.2d
	ldp	q1, q31, [x3, #256]
	add	v10.2d, v8.2d, v1.2d
	ext	v10.16b, v10.16b, v10.16b, #8
	add	v10.2d, v10.2d, v5.2d
	ext	v5.16b, v3.16b, v5.16b, #8
	ext	v11.16b, v9.16b, v3.16b, #8
	sha512h	q10, q5, v11.2d
	add	v5.2d, v9.2d, v10.2d
	sha512h2	q10, q9, v16.2d
	sha512su0	v8.2d, v17.2d
	ext	v9.16b, v23.16b, v25.16b, #8
	sha512su1	v8.2d, v29.2d, v9.2d
	add	v1.2d, v7.2d, v1.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v6.2d
	ext	v6.16b, v4.16b, v6.16b, #8
	ext	v9.16b, v2.16b, v4.16b, #8
	sha512h	q1, q6, v9.2d
	add	v6.2d, v2.2d, v1.2d
	sha512h2	q1, q2, v0.2d
	sha512su0	v7.2d, v18.2d
	ext	v2.16b, v24.16b, v26.16b, #8
	sha512su1	v7.2d, v30.2d, v2.2d
	add	v2.2d, v17.2d, v31.2d
	ext	v2.16b, v2.16b, v2.16b, #8
	add	v2.2d, v2.2d, v3.2d
	ext	v3.16b, v5.16b, v3.16b, #8
	ext	v9.16b, v16.16b, v5.16b, #8
	sha512h	q2, q3, v9.2d
	add	v3.2d, v16.2d, v2.2d
	sha512h2	q2, q16, v10.2d
	sha512su0	v17.2d, v19.2d
	ext	v16.16b, v25.16b, v27.16b, #8
	sha512su1	v17.2d, v8.2d, v16.2d
	add	v16.2d, v18.2d, v31.2d
	ext	v16.16b, v16.16b, v16.16b, #8
	add	v16.2d, v16.2d, v4.2d
	ext	v4.16b, v6.16b, v4.16b, #8
	ext	v31.16b, v0.16b, v6.16b, #8
	sha512h	q16, q4, v31.2d
	add	v4.2d, v0.2d, v16.2d
	sha512h2	q16, q0, v1.2d
	sha512su0	v18.2d, v20.2d
	ext	v0.16b, v26.16b, v28.16b, #8
	sha512su1	v18.2d, v7.2d, v0.2d
	ldp	q0, q31, [x3, #288]
	add	v9.2d, v19.2d, v0.2d
	ext	v9.16b, v9.16b, v9.16b, #8
	add	v9.2d, v9.2d, v5.2d
	ext	v5.16b, v3.16b, v5.16b, #8
	ext	v11.16b, v10.16b, v3.16b, #8
	sha512h	q9, q5, v11.2d
	add	v5.2d, v10.2d, v9.2d
	sha512h2	q9, q10, v2.2d
	sha512su0	v19.2d, v21.2d
	ext	v10.16b, v27.16b, v29.16b, #8
	sha512su1	v19.2d, v17.2d, v10.2d
	add	v0.2d, v20.2d, v0.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v6.2d
	ext	v6.16b, v4.16b, v6.16b, #8
	ext	v10.16b, v1.16b, v4.16b, #8
	sha512h	q0, q6, v10.2d
	add	v6.2d, v1.2d, v0.2d
	sha512h2	q0, q1, v16.2d
	sha512su0	v20.2d, v22.2d
	ext	v1.16b, v28.16b, v30.16b, #8
	sha512su1	v20.2d, v18.2d, v1.2d
	add	v1.2d, v21.2d, v31.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v3.2d
	ext	v3.16b, v5.16b, v3.16b, #8
	ext	v10.16b, v2.16b, v5.16b, #8
	sha512h	q1, q3, v10.2d
	add	v3.2d, v2.2d, v1.2d
	sha512h2	q1, q2, v9.2d
	sha512su0	v21.2d, v23.2d
	ext	v2.16b, v29.16b, v8.16b, #8
	sha512su1	v21.2d, v19.2d, v2.2d
	add	v2.2d, v22.2d, v31.2d
	ext	v2.16b, v2.16b, v2.16b, #8
	add	v2.2d, v2.2d, v4.2d
	ext	v4.16b, v6.16b, v4.16b, #8
	ext	v31.16b, v16.16b, v6.16b, #8
	sha512h	q2, q4, v31.2d
	add	v4.2d, v16.2d, v2.2d
	sha512h2	q2, q16, v0.2d
	sha512su0	v22.2d, v24.2d
	ext	v16.16b, v30.16b, v7.16b, #8
	sha512su1	v22.2d, v20.2d, v16.2d
	ldp	q16, q31, [x3, #320]
	add	v10.2d, v23.2d, v16.2d
	ext	v10.16b, v10.16b, v10.16b, #8
	add	v10.2d, v10.2d, v5.2d
	ext	v5.16b, v3.16b, v5.16b, #8
	ext	v11.16b, v9.16b, v3.16b, #8
	sha512h	q10, q5, v11.2d
	add	v5.2d, v9.2d, v10.2d
	sha512h2	q10, q9, v1.2d
	sha512su0	v23.2d, v25.2d
	ext	v9.16b, v8.16b, v17.16b, #8
	sha512su1	v23.2d, v21.2d, v9.2d
	add	v16.2d, v24.2d, v16.2d
	ext	v16.16b, v16.16b, v16.16b, #8
	add	v16.2d, v16.2d, v6.2d
	ext	v6.16b, v4.16b, v6.16b, #8
	ext	v9.16b, v0.16b, v4.16b, #8
	sha512h	q16, q6, v9.2d
	add	v6.2d, v0.2d, v16.2d
	sha512h2	q16, q0, v2.2d
	sha512su0	v24.2d, v26.2d
	ext	v0.16b, v7.16b, v18.16b, #8
	sha512su1	v24.2d, v22.2d, v0.2d
	add	v0.2d, v25.2d, v31.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v3.2d
	ext	v3.16b, v5.16b, v3.16b, #8
	ext	v9.16b, v1.16b, v5.16b, #8
	sha512h	q0, q3, v9.2d
	add	v3.2d, v1.2d, v0.2d
	sha512h2	q0, q1, v10.2d
	sha512su0	v25.2d, v27.2d
	ext	v1.16b, v17.16b, v19.16b, #8
	sha512su1	v25.2d, v23.2d, v1.2d
	add	v1.2d, v26.2d, v31.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v4.2d
	ext	v4.16b, v6.16b, v4.16b, #8
	ext	v31.16b, v2.16b, v6.16b, #8
	sha512h	q1, q4, v31.2d
	add	v4.2d, v2.2d, v1.2d
	sha512h2	q1, q2, v16.2d
	sha512su0	v26.2d, v28.2d
	ext	v2.16b, v18.16b, v20.16b, #8
	sha512su1	v26.2d, v24.2d, v2.2d
	ldp	q2, q31, [x3, #352]
	add	v9.2d, v27.2d, v2.2d
	ext	v9.16b, v9.16b, v9.16b, #8
	add	v9.2d, v9.2d, v5.2d
	ext	v5.16b, v3.16b, v5.16b, #8
	ext	v11.16b, v10.16b, v3.16b, #8
	sha512h	q9, q5, v11.2d
	add	v5.2d, v10.2d, v9.2d
	sha512h2	q9, q10, v0.2d
	sha512su0	v27.2d, v29.2d
	ext	v10.16b, v19.16b, v21.16b, #8
	sha512su1	v27.2d, v25.2d, v10.2d
	add	v2.2d, v28.2d, v2.2d
	ext	v2.16b, v2.16b, v2.16b, #8
	add	v2.2d, v2.2d, v6.2d
	ext	v6.16b, v4.16b, v6.16b, #8
	ext	v10.16b, v16.16b, v4.16b, #8
	sha512h	q2, q6, v10.2d
	add	v6.2d, v16.2d, v2.2d
	sha512h2	q2, q16, v1.2d
	sha512su0	v28.2d, v30.2d
	ext	v16.16b, v20.16b, v22.16b, #8
	sha512su1	v28.2d, v26.2d, v16.2d
	add	v16.2d, v29.2d, v31.2d
	ext	v16.16b, v16.16b, v16.16b, #8
	add	v16.2d, v16.2d, v3.2d
	ext	v3.16b, v5.16b, v3.16b, #8
	ext	v10.16b, v0.16b, v5.16b, #8
	sha512h	q16, q3, v10.2d
	add	v3.2d, v0.2d, v16.2d
	sha512h2	q16, q0, v9.2d
	sha512su0	v29.2d, v8.2d
	ext	v0.16b, v21.16b, v23.16b, #8
	sha512su1	v29.2d, v27.2d, v0.2d
	add	v0.2d, v30.2d, v31.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v4.2d
	ext	v4.16b, v6.16b, v4.16b, #8
	ext	v31.16b, v1.16b, v6.16b, #8
	sha512h	q0, q4, v31.2d
	add	v4.2d, v1.2d, v0.2d
	sha512h2	q0, q1, v2.2d
	sha512su0	v30.2d, v7.2d
	ext	v1.16b, v22.16b, v24.16b, #8
	sha512su1	v30.2d, v28.2d, v1.2d
	ldp	q1, q31, [x3, #384]
	add	v10.2d, v8.2d, v1.2d
	ext	v10.16b, v10.16b, v10.16b, #8
	add	v10.2d, v10.2d, v5.2d
	ext	v5.16b, v3.16b, v5.16b, #8
	ext	v11.16b, v9.16b, v3.16b, #8
	sha512h	q10, q5, v11.2d
	add	v5.2d, v9.2d, v10.2d
	sha512h2	q10, q9, v16.2d
	sha512su0	v8.2d, v17.2d
	ext	v9.16b, v23.16b, v25.16b, #8
	sha512su1	v8.2d, v29.2d, v9.2d
	add	v1.2d, v7.2d, v1.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v6.2d
	ext	v6.16b, v4.16b, v6.16b, #8
	ext	v9.16b, v2.16b, v4.16b, #8
	sha512h	q1, q6, v9.2d
	add	v6.2d, v2.2d, v1.2d
	sha512h2	q1, q2, v0.2d
	sha512su0	v7.2d, v18.2d
	ext	v2.16b, v24.16b, v26.16b, #8
	sha512su1	v7.2d, v30.2d, v2.2d
	add	v2.2d, v17.2d, v31.2d
	ext	v2.16b, v2.16b, v2.16b, #8
	add	v2.2d, v2.2d, v3.2d
	ext	v3.16b, v5.16b, v3.16b, #8
	ext	v9.16b, v16.16b, v5.16b, #8
	sha512h	q2, q3, v9.2d
	add	v3.2d, v16.2d, v2.2d
	sha512h2	q2, q16, v10.2d
	sha512su0	v17.2d, v19.2d
	ext	v16.16b, v25.16b, v27.16b, #8
	sha512su1	v17.2d, v8.2d, v16.2d
	add	v16.2d, v18.2d, v31.2d
	ext	v16.16b, v16.16b, v16.16b, #8
	add	v16.2d, v16.2d, v4.2d
	ext	v4.16b, v6.16b, v4.16b, #8
	ext	v31.16b, v0.16b, v6.16b, #8
	sha512h	q16, q4, v31.2d
	add	v4.2d, v0.2d, v16.2d
	sha512h2	q16, q0, v1.2d
	sha512su0	v18.2d, v20.2d
	ext	v0.16b, v26.16b, v28.16b, #8
	sha512su1	v18.2d, v7.2d, v0.2d
	ldp	q0, q31, [x3, #416]
	add	v9.2d, v19.2d, v0.2d
	ext	v9.16b, v9.16b, v9.16b, #8
	add	v9.2d, v9.2d, v5.2d
	ext	v5.16b, v3.16b, v5.16b, #8
	ext	v11.16b, v10.16b, v3.16b, #8
	sha512h	q9, q5, v11.2d
	add	v5.2d, v10.2d, v9.2d
	sha512h2	q9, q10, v2.2d
	sha512su0	v19.2d, v21.2d
	ext	v10.16b, v27.16b, v29.16b, #8
	sha512su1	v19.2d, v17.2d, v10.2d
	add	v0.2d, v20.2d, v0.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v6.2d
	ext	v6.16b, v4.16b, v6.16b, #8
	ext	v10.16b, v1.16b, v4.16b, #8
	sha512h	q0, q6, v10.2d
	add	v6.2d, v1.2d, v0.2d
	sha512h2	q0, q1, v16.2d
	sha512su0	v20.2d, v22.2d
	ext	v1.16b, v28.16b, v30.16b, #8
	sha512su1	v20.2d, v18.2d, v1.2d
	add	v1.2d, v21.2d, v31.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v3.2d
	ext	v3.16b, v5.16b, v3.16b, #8
	ext	v10.16b, v2.16b, v5.16b, #8
	sha512h	q1, q3, v10.2d
	add	v3.2d, v2.2d, v1.2d
	sha512h2	q1, q2, v9.2d
	sha512su0	v21.2d, v23.2d
	ext	v2.16b, v29.16b, v8.16b, #8
	sha512su1	v21.2d, v19.2d, v2.2d
	add	v2.2d, v22.2d, v31.2d
	ext	v2.16b, v2.16b, v2.16b, #8
	add	v2.2d, v2.2d, v4.2d
	ext	v4.16b, v6.16b, v4.16b, #8
	ext	v31.16b, v16.16b, v6.16b, #8
	sha512h	q2, q4, v31.2d
	add	v4.2d, v16.2d, v2.2d
	sha512h2	q2, q16, v0.2d
	sha512su0	v22.2d, v24.2d
	ext	v16.16b, v30.16b, v7.16b, #8
	sha512su1	v22.2d, v20.2d, v16.2d
	ldp	q16, q31, [x3, #448]
	add	v10.2d, v23.2d, v16.2d
	ext	v10.16b, v10.16b, v10.16b, #8
	add	v10.2d, v10.2d, v5.2d
	ext	v5.16b, v3.16b, v5.16b, #8
	ext	v11.16b, v9.16b, v3.16b, #8
	sha512h	q10, q5, v11.2d
	add	v5.2d, v9.2d, v10.2d
	sha512h2	q10, q9, v1.2d
	sha512su0	v23.2d, v25.2d
	ext	v9.16b, v8.16b, v17.16b, #8
	sha512su1	v23.2d, v21.2d, v9.2d
	add	v16.2d, v24.2d, v16.2d
	ext	v16.16b, v16.16b, v16.16b, #8
	add	v16.2d, v16.2d, v6.2d
	ext	v6.16b, v4.16b, v6.16b, #8
	ext	v9.16b, v0.16b, v4.16b, #8
	sha512h	q16, q6, v9.2d
	add	v6.2d, v0.2d, v16.2d
	sha512h2	q16, q0, v2.2d
	sha512su0	v24.2d, v26.2d
	ext	v0.16b, v7.16b, v18.16b, #8
	sha512su1	v24.2d, v22.2d, v0.2d
	add	v0.2d, v25.2d, v31.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v3.2d
	ext	v3.16b, v5.16b, v3.16b, #8
	ext	v9.16b, v1.16b, v5.16b, #8
	sha512h	q0, q3, v9.2d
	add	v3.2d, v1.2d, v0.2d
	sha512h2	q0, q1, v10.2d
	sha512su0	v25.2d, v27.2d
	ext	v1.16b, v17.16b, v19.16b, #8
	sha512su1	v25.2d, v23.2d, v1.2d
	add	v1.2d, v26.2d, v31.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v4.2d
	ext	v4.16b, v6.16b, v4.16b, #8
	ext	v31.16b, v2.16b, v6.16b, #8
	sha512h	q1, q4, v31.2d
	add	v4.2d, v2.2d, v1.2d
	sha512h2	q1, q2, v16.2d
	sha512su0	v26.2d, v28.2d
	ext	v2.16b, v18.16b, v20.16b, #8
	sha512su1	v26.2d, v24.2d, v2.2d
	ldp	q2, q31, [x3, #480]
	add	v9.2d, v27.2d, v2.2d
	ext	v9.16b, v9.16b, v9.16b, #8
	add	v9.2d, v9.2d, v5.2d
	ext	v5.16b, v3.16b, v5.16b, #8
	ext	v11.16b, v10.16b, v3.16b, #8
	sha512h	q9, q5, v11.2d
	add	v5.2d, v10.2d, v9.2d
	sha512h2	q9, q10, v0.2d
	sha512su0	v27.2d, v29.2d
	ext	v10.16b, v19.16b, v21.16b, #8
	sha512su1	v27.2d, v25.2d, v10.2d
	add	v2.2d, v28.2d, v2.2d
	ext	v2.16b, v2.16b, v2.16b, #8
	add	v2.2d, v2.2d, v6.2d
	ext	v6.16b, v4.16b, v6.16b, #8
	ext	v10.16b, v16.16b, v4.16b, #8
	sha512h	q2, q6, v10.2d
	add	v6.2d, v16.2d, v2.2d
	sha512h2	q2, q16, v1.2d
	sha512su0	v28.2d, v30.2d
	ext	v16.16b, v20.16b, v22.16b, #8
	sha512su1	v28.2d, v26.2d, v16.2d
	add	v16.2d, v29.2d, v31.2d
	ext	v16.16b, v16.16b, v16.16b, #8
	add	v16.2d, v16.2d, v3.2d
	ext	v3.16b, v5.16b, v3.16b, #8
	ext	v10.16b, v0.16b, v5.16b, #8
	sha512h	q16, q3, v10.2d
	add	v3.2d, v0.2d, v16.2d
	sha512h2	q16, q0, v9.2d
	sha512su0	v29.2d, v8.2d
	ext	v0.16b, v21.16b, v23.16b, #8
	sha512su1	v29.2d, v27.2d, v0.2d
	add	v0.2d, v30.2d, v31.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v4.2d
	ext	v4.16b, v6.16b, v4.16b, #8
	ext	v31.16b, v1.16b, v6.16b, #8
	sha512h	q0, q4, v31.2d
	add	v4.2d, v1.2d, v0.2d
	sha512h2	q0, q1, v2.2d
	sha512su0	v30.2d, v7.2d
	ext	v1.16b, v22.16b, v24.16b, #8
	sha512su1	v30.2d, v28.2d, v1.2d
	ldp	q1, q31, [x3, #512]
	add	v8.2d, v8.2d, v1.2d
	ext	v8.16b, v8.16b, v8.16b, #8
	add	v8.2d, v8.2d, v5.2d
	ext	v5.16b, v3.16b, v5.16b, #8
	ext	v10.16b, v9.16b, v3.16b, #8
	sha512h	q8, q5, v10.2d
	add	v5.2d, v9.2d, v8.2d
	sha512h2	q8, q9, v16.2d
	add	v1.2d, v7.2d, v1.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v6.2d
	ext	v6.16b, v4.16b, v6.16b, #8
	ext	v7.16b, v2.16b, v4.16b, #8
	sha512h	q1, q6, v7.2d
	add	v6.2d, v2.2d, v1.2d
	sha512h2	q1, q2, v0.2d
	add	v2.2d, v17.2d, v31.2d
	ext	v2.16b, v2.16b, v2.16b, #8
	add	v2.2d, v2.2d, v3.2d
	ext	v3.16b, v5.16b, v3.16b, #8
	ext	v7.16b, v16.16b, v5.16b, #8
	sha512h	q2, q3, v7.2d
	add	v3.2d, v16.2d, v2.2d
	sha512h2	q2, q16, v8.2d
	add	v7.2d, v18.2d, v31.2d
	ext	v7.16b, v7.16b, v7.16b, #8
	add	v7.2d, v7.2d, v4.2d
	ext	v4.16b, v6.16b, v4.16b, #8
	ext	v16.16b, v0.16b, v6.16b, #8
	sha512h	q7, q4, v16.2d
	add	v4.2d, v0.2d, v7.2d
	sha512h2	q7, q0, v1.2d
	ldp	q0, q16, [x3, #544]
	add	v17.2d, v19.2d, v0.2d
	ext	v17.16b, v17.16b, v17.16b, #8
	add	v17.2d, v17.2d, v5.2d
	ext	v5.16b, v3.16b, v5.16b, #8
	ext	v18.16b, v8.16b, v3.16b, #8
	sha512h	q17, q5, v18.2d
	add	v5.2d, v8.2d, v17.2d
	sha512h2	q17, q8, v2.2d
	add	v0.2d, v20.2d, v0.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v6.2d
	ext	v6.16b, v4.16b, v6.16b, #8
	ext	v18.16b, v1.16b, v4.16b, #8
	sha512h	q0, q6, v18.2d
	add	v6.2d, v1.2d, v0.2d
	sha512h2	q0, q1, v7.2d
	add	v1.2d, v21.2d, v16.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v3.2d
	ext	v3.16b, v5.16b, v3.16b, #8
	ext	v18.16b, v2.16b, v5.16b, #8
	sha512h	q1, q3, v18.2d
	add	v3.2d, v2.2d, v1.2d
	sha512h2	q1, q2, v17.2d
	add	v2.2d, v22.2d, v16.2d
	ext	v2.16b, v2.16b, v2.16b, #8
	add	v2.2d, v2.2d, v4.2d
	ext	v4.16b, v6.16b, v4.16b, #8
	ext	v16.16b, v7.16b, v6.16b, #8
	sha512h	q2, q4, v16.2d
	add	v4.2d, v7.2d, v2.2d
	sha512h2	q2, q7, v0.2d
	ldp	q7, q16, [x3, #576]
	add	v18.2d, v23.2d, v7.2d
	ext	v18.16b, v18.16b, v18.16b, #8
	add	v18.2d, v18.2d, v5.2d
	ext	v5.16b, v3.16b, v5.16b, #8
	ext	v19.16b, v17.16b, v3.16b, #8
	sha512h	q18, q5, v19.2d
	add	v5.2d, v17.2d, v18.2d
	sha512h2	q18, q17, v1.2d
	add	v7.2d, v24.2d, v7.2d
	ext	v7.16b, v7.16b, v7.16b, #8
	add	v7.2d, v7.2d, v6.2d
	ext	v6.16b, v4.16b, v6.16b, #8
	ext	v17.16b, v0.16b, v4.16b, #8
	sha512h	q7, q6, v17.2d
	add	v6.2d, v0.2d, v7.2d
	sha512h2	q7, q0, v2.2d
	add	v0.2d, v25.2d, v16.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v3.2d
	ext	v3.16b, v5.16b, v3.16b, #8
	ext	v17.16b, v1.16b, v5.16b, #8
	sha512h	q0, q3, v17.2d
	add	v3.2d, v1.2d, v0.2d
	sha512h2	q0, q1, v18.2d
	add	v1.2d, v26.2d, v16.2d
	ext	v1.16b, v1.16b, v1.16b, #8
	add	v1.2d, v1.2d, v4.2d
	ext	v4.16b, v6.16b, v4.16b, #8
	ext	v16.16b, v2.16b, v6.16b, #8
	sha512h	q1, q4, v16.2d
	add	v4.2d, v2.2d, v1.2d
	sha512h2	q1, q2, v7.2d
	ldp	q2, q16, [x3, #608]
	add	v17.2d, v27.2d, v2.2d
	ext	v17.16b, v17.16b, v17.16b, #8
	add	v17.2d, v17.2d, v5.2d
	ext	v5.16b, v3.16b, v5.16b, #8
	ext	v19.16b, v18.16b, v3.16b, #8
	sha512h	q17, q5, v19.2d
	add	v5.2d, v18.2d, v17.2d
	sha512h2	q17, q18, v0.2d
	add	v2.2d, v28.2d, v2.2d
	ext	v2.16b, v2.16b, v2.16b, #8
	add	v2.2d, v2.2d, v6.2d
	ext	v6.16b, v4.16b, v6.16b, #8
	ext	v18.16b, v7.16b, v4.16b, #8
	sha512h	q2, q6, v18.2d
	add	v6.2d, v7.2d, v2.2d
	sha512h2	q2, q7, v1.2d
	add	v7.2d, v29.2d, v16.2d
	ext	v7.16b, v7.16b, v7.16b, #8
	add	v7.2d, v7.2d, v3.2d
	ext	v3.16b, v5.16b, v3.16b, #8
	ext	v18.16b, v0.16b, v5.16b, #8
	sha512h	q7, q3, v18.2d
	add	v3.2d, v0.2d, v7.2d
	sha512h2	q7, q0, v17.2d
	add	v0.2d, v30.2d, v16.2d
	ext	v0.16b, v0.16b, v0.16b, #8
	add	v0.2d, v0.2d, v4.2d
	ext	v4.16b, v6.16b, v4.16b, #8
	ext	v16.16b, v1.16b, v6.16b, #8
	sha512h	q0, q4, v16.2d
	add	v4.2d, v1.2d, v0.2d
	sha512h2	q0, q1, v2.2d
	zip1	v1.2d, v7.2d, v0.2d
	zip2	v0.2d, v7.2d, v0.2d
	zip1	v7.2d, v17.2d, v2.2d
	zip2	v2.2d, v17.2d, v2.2d
	zip1	v16.2d, v3.2d, v4.2d
	zip2	v3.2d, v3.2d, v4.2d
	zip1	v4.2d, v5.2d, v6.2d
	zip2	v5.2d, v5.2d, v6.2d
	ldp	q6, q17, [x1]
	ldp	q18, q19, [x1, #32]
	ldp	q20, q21, [x1, #64]
	ldp	q22, q23, [x1, #96]
	add	v1.2d, v1.2d, v6.2d
	add	v0.2d, v0.2d, v17.2d
	add	v6.2d, v7.2d, v18.2d
	add	v2.2d, v2.2d, v19.2d
	add	v7.2d, v16.2d, v20.2d
	add	v3.2d, v3.2d, v21.2d
	add	v4.2d, v4.2d, v22.2d
	add	v5.2d, v5.2d, v23.2d
	stp	q1, q0, [x0]
	stp	q6, q2, [x0, #32]
	stp	q7, q3, [x0, #64]
	stp	q4, q5, [x0, #96]
	ldp	d8, d9, [sp]
	ldp	d10, d11, [sp, #16]
	add	sp, sp, #32
	ret
SYM_FUNC_END(spx_sha512_block_ce_x2)

	.section .rodata, "a"
	.balign	16
.Lsha512_k:
	.quad	0x428a2f98d728ae22, 0x7137449123ef65cd
	.quad	0xb5c0fbcfec4d3b2f, 0xe9b5dba58189dbbc
	.quad	0x3956c25bf348b538, 0x59f111f1b605d019
	.quad	0x923f82a4af194f9b, 0xab1c5ed5da6d8118
	.quad	0xd807aa98a3030242, 0x12835b0145706fbe
	.quad	0x243185be4ee4b28c, 0x550c7dc3d5ffb4e2
	.quad	0x72be5d74f27b896f, 0x80deb1fe3b1696b1
	.quad	0x9bdc06a725c71235, 0xc19bf174cf692694
	.quad	0xe49b69c19ef14ad2, 0xefbe4786384f25e3
	.quad	0x0fc19dc68b8cd5b5, 0x240ca1cc77ac9c65
	.quad	0x2de92c6f592b0275, 0x4a7484aa6ea6e483
	.quad	0x5cb0a9dcbd41fbd4, 0x76f988da831153b5
	.quad	0x983e5152ee66dfab, 0xa831c66d2db43210
	.quad	0xb00327c898fb213f, 0xbf597fc7beef0ee4
	.quad	0xc6e00bf33da88fc2, 0xd5a79147930aa725
	.quad	0x06ca6351e003826f, 0x142929670a0e6e70
	.quad	0x27b70a8546d22ffc, 0x2e1b21385c26c926
	.quad	0x4d2c6dfc5ac42aed, 0x53380d139d95b3df
	.quad	0x650a73548baf63de, 0x766a0abb3c77b2a8
	.quad	0x81c2c92e47edaee6, 0x92722c851482353b
	.quad	0xa2bfe8a14cf10364, 0xa81a664bbc423001
	.quad	0xc24b8b70d0f89791, 0xc76c51a30654be30
	.quad	0xd192e819d6ef5218, 0xd69906245565a910
	.quad	0xf40e35855771202a, 0x106aa07032bbd1b8
	.quad	0x19a4c116b8d2d0c8, 0x1e376c085141ab53
	.quad	0x2748774cdf8eeb99, 0x34b0bcb5e19b48a8
	.quad	0x391c0cb3c5c95a63, 0x4ed8aa4ae3418acb
	.quad	0x5b9cca4f7763e373, 0x682e6ff3d6b2b8a3
	.quad	0x748f82ee5defb2fc, 0x78a5636f43172f60
	.quad	0x84c87814a1f0ab72, 0x8cc702081a6439ec
	.quad	0x90befffa23631e28, 0xa4506cebde82bde9
	.quad	0xbef9a3f7b2c67915, 0xc67178f2e372532b
	.quad	0xca273eceea26619c, 0xd186b8c721c0c207
	.quad	0xeada7dd6cde0eb1e, 0xf57d4f7fee6ed178
	.quad	0x06f067aa72176fba, 0x0a637dc5a2c898a6
	.quad	0x113f9804bef90dae, 0x1b710b35131c471b
	.quad	0x28db77f523047d84, 0x32caab7b40c72493
	.quad	0x3c9ebe0a15c9bebc, 0x431d67c49c100d4c
	.quad	0x4cc5d4becb3e42b6, 0x597f299cfc657e2a
	.quad	0x5fcb6fab3ad6faec, 0x6c44198c4a475817
