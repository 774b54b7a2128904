/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * SHA-256 of one message, with the crypto extensions.
 *
 * Generated from scripts/gen/sha256_stream.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>

	.arch	armv8-a+sha2
	.text

	.balign	16
SYM_TYPED_FUNC_START(spx_sha256_blocks_ce)
	adrp	x3, .Lsha256_k
	add	x3, x3, :lo12:.Lsha256_k
	ldp	q0, q1, [x0]
.Lsha256_blocks_ce_0:
	ldp	q2, q3, [x1]
	ldp	q4, q5, [x1, #32]
	rev32	v2.16b, v2.16b
	rev32	v3.16b, v3.16b
	rev32	v4.16b, v4.16b
	rev32	v5.16b, v5.16b
	ldp	q6, q7, [x3]
	add	v6.4s, v2.4s, v6.4s
	mov	v16.16b, v0.16b
	sha256h	q16, q1, v6.4s
	mov	v17.16b, v1.16b
	sha256h2	q17, q0, v6.4s
	sha256su0	v2.4s, v3.4s
	sha256su1	v2.4s, v4.4s, v5.4s
	add	v6.4s, v3.4s, v7.4s
	mov	v7.16b, v16.16b
	sha256h	q7, q17, v6.4s
	sha256h2	q17, q16, v6.4s
	sha256su0	v3.4s, v4.4s
	sha256su1	v3.4s, v5.4s, v2.4s
	ldp	q6, q16, [x3, #32]
	add	v6.4s, v4.4s, v6.4s
	mov	v18.16b, v7.16b
	sha256h	q18, q17, v6.4s
	sha256h2	q17, q7, v6.4s
	sha256su0	v4.4s, v5.4s
	sha256su1	v4.4s, v2.4s, v3.4s
	add	v6.4s, v5.4s, v16.4s
	mov	v7.16b, v18.16b
	sha256h	q7, q17, v6.4s
	sha256h2	q17, q18, v6.4s
	sha256su0	v5.4s, v2.4s
	sha256su1	v5.4s, v3.4s, v4.4s
	ldp	q6, q16, [x3, #64]
	add	v6.4s, v2.4s, v6.4s
	mov	v18.16b, v7.16b
	sha256h	q18, q17, v6.4s
	sha256h2	q17, q7, v6.4s
	sha256su0	v2.4s, v3.4s
	sha256su1	v2.4s, v4.4s, v5.4s
	add	v6.4s, v3.4s, v16.4s
	mov	v7.16b, v18.16b
	sha256h	q7, q17, v6.4s
	sha256h2	q17, q18, v6.4s
	sha256su0	v3.4s, v4.4s
	sha256su1	v3.4s, v5.4s, v2.4s
	ldp	q6, q16, [x3, #96]
	add	v6.4s, v4.4s, v6.4s
	mov	v18.16b, v7.16b
	sha256h	q18, q17, v6.4s
	sha256h2	q17, q7, v6.4s
	sha256su0	v4.4s, v5.4s
	sha256su1	v4.4s, v2.4s, v3.4s
	add	v6.4s, v5.4s, v16.4s
	mov	v7.16b, v18.16b
	sha256h	q7, q17, v6.4s
	sha256h2	q17, q18, v6.4s
	sha256su0	v5.4s, v2.4s
	sha256su1	v5.4s, v3.4s, v4.4s
	ldp	q6, q16, [x3, #128]
	add	v6.4s, v2.4s, v6.4s
	mov	v18.16b, v7.16b
	sha256h	q18, q17, v6.4s
	sha256h2	q17, q7, v6.4s
	sha256su0	v2.4s, v3.4s
	sha256su1	v2.4s, v4.4s, v5.4s
	add	v6.4s, v3.4s, v16.4s
	mov	v7.16b, v18.16b
	sha256h	q7, q17, v6.4s
	sha256h2	q17, q18, v6.4s
	sha256su0	v3.4s, v4.4s
	sha256su1	v3.4s, v5.4s, v2.4s
	ldp	q6, q16, [x3, #160]
	add	v6.4s, v4.4s, v6.4s
	mov	v18.16b, v7.16b
	sha256h	q18, q17, v6.4s
	sha256h2	q17, q7, v6.4s
	sha256su0	v4.4s, v5.4s
	sha256su1	v4.4s, v2.4s, v3.4s
	add	v6.4s, v5.4s, v16.4s
	mov	v7.16b, v18.16b
	sha256h	q7, q17, v6.4s
	sha256h2	q17, q18, v6.4s
	sha256su0	v5.4s, v2.4s
	sha256su1	v5.4s, v3.4s, v4.4s
	ldp	q6, q16, [x3, #192]
	add	v2.4s, v2.4s, v6.4s
	mov	v6.16b, v7.16b
	sha256h	q6, q17, v2.4s
	sha256h2	q17, q7, v2.4s
	add	v2.4s, v3.4s, v16.4s
	mov	v3.16b, v6.16b
	sha256h	q3, q17, v2.4s
	sha256h2	q17, q6, v2.4s
	ldp	q2, q6, [x3, #224]
	add	v2.4s, v4.4s, v2.4s
	mov	v4.16b, v3.16b
	sha256h	q4, q17, v2.4s
	sha256h2	q17, q3, v2.4s
	add	v2.4s, v5.4s, v6.4s
	mov	v3.16b, v4.16b
	sha256h	q3, q17, v2.4s
	sha256h2	q17, q4, v2.4s
	sub	x2, x2, #1
	add	v0.4s, v0.4s, v3.4s
	add	v1.4s, v1.4s, v17.4s
	add	x1, x1, #64
	mov	x4, x2
	cbnz	x4, .Lsha256_blocks_ce_0
	stp	q0, q1, [x0]
	ret
SYM_FUNC_END(spx_sha256_blocks_ce)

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
