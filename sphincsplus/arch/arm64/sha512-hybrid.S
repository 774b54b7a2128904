/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * SHA-512 on two NEON lanes and two scalar lanes.
 *
 * Generated from scripts/gen/sha2_hybrid.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>

	.text

	.balign	16
SYM_TYPED_FUNC_START(spx_sha512_block_hybrid_x4)
	sub	sp, sp, #176
	stp	x19, x20, [sp]
	stp	x21, x22, [sp, #16]
	stp	x23, x24, [sp, #32]
	stp	x25, x26, [sp, #48]
	stp	x27, x28, [sp, #64]
	str	x30, [sp, #80]
	stp	d8, d9, [sp, #96]
	stp	d10, d11, [sp, #112]
	str	d12, [sp, #128]
	adrp	x3, .Lsha512_block_hybrid_x4_k
	add	x3, x3, :lo12:.Lsha512_block_hybrid_x4_k
	add	x2, x2, #256
	str	x0, [sp, #144]
	str	x1, [sp, #152]
	str	x2, [sp, #160]
	ldr	x0, [sp, #152]
	ldr	x1, [sp, #152]
	ldr	x4, [x0, #16]
	ldr	q0, [x1, #128]
	ldr	x5, [x0, #48]
	ldr	q1, [x1, #160]
	ldr	x6, [x0, #80]
	ldr	x7, [x0, #112]
	ldr	q2, [x1, #192]
	ldr	x8, [x0, #144]
	ldr	q3, [x1, #224]
	ldr	x9, [x0, #176]
	ldr	x10, [x0, #208]
	ldr	q4, [x1]
	ldr	x0, [x0, #240]
	ldr	q5, [x1, #32]
	eor	x11, x5, x6
	ldr	q6, [x1, #64]
	ldr	x12, [sp, #160]
	ldr	x13, [x12, #-240]
	ldr	q7, [x1, #96]
	ldr	x1, [x12, #-208]
	ldr	q16, [x2, #-256]
	ldr	x14, [x12, #-176]
	add	v3.2d, v3.2d, v16.2d
	ldr	x15, [x12, #-144]
	ldr	x16, [x12, #-112]
	ldr	q17, [x3]
	ldr	x17, [x12, #-80]
	add	v3.2d, v3.2d, v17.2d
	ldr	x19, [x12, #-48]
	ldr	q17, [x2, #-224]
	ldr	x20, [x12, #-16]
	ldr	x21, [x12, #16]
	add	v18.2d, v2.2d, v17.2d
	ldr	x22, [x12, #48]
	ldr	q19, [x3, #16]
	ldr	x23, [x12, #80]
	ldr	x24, [x12, #112]
	add	v18.2d, v18.2d, v19.2d
	ldr	x25, [x12, #144]
	bit	v2.16b, v1.16b, v0.16b
	ldr	x26, [x12, #176]
	add	v2.2d, v3.2d, v2.2d
	ldr	x27, [x12, #208]
	ldr	x12, [x12, #240]
	shl	v3.2d, v0.2d, #50
	ldr	x28, [x3]
	sri	v3.2d, v0.2d, #14
	add	x0, x0, x28
	shl	v19.2d, v0.2d, #46
	add	x0, x0, x13
	eor	x28, x9, x10
	sri	v19.2d, v0.2d, #18
	and	x28, x28, x8
	eor	v3.16b, v3.16b, v19.16b
	eor	x28, x28, x10
	add	x0, x0, x28
	shl	v19.2d, v0.2d, #23
	eor	x28, x8, x8, ror #23
	sri	v19.2d, v0.2d, #41
	ror	x30, x8, #14
	eor	v3.16b, v3.16b, v19.16b
	eor	x28, x30, x28, ror #18
	add	x0, x0, x28
	add	v2.2d, v2.2d, v3.2d
	add	x7, x7, x0
	add	v3.2d, v2.2d, v7.2d
	eor	x28, x4, x5
	ldr	q7, [x2, #-192]
	and	x11, x28, x11
	eor	x11, x11, x5
	add	v19.2d, v1.2d, v7.2d
	add	x0, x0, x11
	shl	v20.2d, v17.2d, #63
	eor	x11, x4, x4, ror #5
	ldr	q21, [x3, #32]
	ror	x30, x4, #28
	eor	x11, x30, x11, ror #34
	add	v19.2d, v19.2d, v21.2d
	add	x0, x0, x11
	bit	v1.16b, v0.16b, v3.16b
	orr	x11, xzr, x1, ror #1
	eor	x11, x11, x1, ror #8
	sri	v20.2d, v17.2d, #1
	eor	x11, x11, x1, lsr #7
	add	v1.2d, v18.2d, v1.2d
	add	x11, x13, x11
	shl	v18.2d, v3.2d, #50
	add	x11, x11, x22
	ror	x13, x27, #19
	sri	v18.2d, v3.2d, #14
	eor	x13, x13, x27, ror #61
	shl	v21.2d, v3.2d, #46
	eor	x13, x13, x27, lsr #6
	shl	v22.2d, v17.2d, #56
	add	x11, x11, x13
	ldr	x13, [x3, #16]
	sri	v21.2d, v3.2d, #18
	add	x10, x10, x13
	eor	v18.16b, v18.16b, v21.16b
	add	x10, x10, x1
	eor	x13, x8, x9
	shl	v21.2d, v3.2d, #23
	and	x13, x13, x7
	sri	v22.2d, v17.2d, #8
	eor	x13, x13, x9
	sri	v21.2d, v3.2d, #41
	add	x10, x10, x13
	eor	x13, x7, x7, ror #23
	eor	v18.16b, v18.16b, v21.16b
	ror	x30, x7, #14
	add	v1.2d, v1.2d, v18.2d
	eor	x13, x30, x13, ror #18
	add	v18.2d, v1.2d, v6.2d
	add	x10, x10, x13
	add	x6, x6, x10
	eor	v20.16b, v20.16b, v22.16b
	eor	x13, x0, x4
	eor	v21.16b, v4.16b, v5.16b
	and	x28, x13, x28
	bif	v6.16b, v5.16b, v21.16b
	eor	x28, x28, x4
	add	x10, x10, x28
	add	v2.2d, v6.2d, v2.2d
	eor	x28, x0, x0, ror #5
	ushr	v6.2d, v17.2d, #7
	ror	x30, x0, #28
	eor	x28, x30, x28, ror #34
	shl	v22.2d, v4.2d, #36
	add	x10, x10, x28
	sri	v22.2d, v4.2d, #28
	orr	x28, xzr, x14, ror #1
	shl	v23.2d, v4.2d, #30
	eor	x28, x28, x14, ror #8
	eor	x28, x28, x14, lsr #7
	sri	v23.2d, v4.2d, #34
	add	x1, x1, x28
	eor	v6.16b, v20.16b, v6.16b
	add	x1, x1, x23
	eor	v20.16b, v22.16b, v23.16b
	ror	x28, x12, #19
	eor	x28, x28, x12, ror #61
	shl	v22.2d, v4.2d, #25
	eor	x28, x28, x12, lsr #6
	sri	v22.2d, v4.2d, #39
	add	x1, x1, x28
	add	v6.2d, v16.2d, v6.2d
	ldr	x28, [x3, #32]
	add	x9, x9, x28
	eor	v16.16b, v20.16b, v22.16b
	add	x9, x9, x14
	add	v2.2d, v2.2d, v16.2d
	eor	x28, x7, x8
	and	x28, x28, x6
	ldr	q16, [x2, #-160]
	eor	x28, x28, x8
	add	v20.2d, v0.2d, v16.2d
	add	x9, x9, x28
	shl	v22.2d, v7.2d, #63
	eor	x28, x6, x6, ror #23
	ror	x30, x6, #14
	ldr	q23, [x3, #48]
	eor	x28, x30, x28, ror #18
	add	v20.2d, v20.2d, v23.2d
	add	x9, x9, x28
	bit	v0.16b, v3.16b, v18.16b
	add	x5, x5, x9
	eor	x28, x10, x0
	sri	v22.2d, v7.2d, #1
	and	x13, x28, x13
	add	v0.2d, v19.2d, v0.2d
	eor	x13, x13, x0
	add	x9, x9, x13
	shl	v19.2d, v18.2d, #50
	eor	x13, x10, x10, ror #5
	sri	v19.2d, v18.2d, #14
	ror	x30, x10, #28
	shl	v23.2d, v7.2d, #56
	eor	x13, x30, x13, ror #34
	add	x9, x9, x13
	shl	v24.2d, v18.2d, #46
	orr	x13, xzr, x15, ror #1
	sri	v24.2d, v18.2d, #18
	eor	x13, x13, x15, ror #8
	eor	v19.16b, v19.16b, v24.16b
	eor	x13, x13, x15, lsr #7
	add	x13, x14, x13
	shl	v24.2d, v18.2d, #23
	add	x13, x13, x24
	sri	v23.2d, v7.2d, #8
	ror	x14, x11, #19
	sri	v24.2d, v18.2d, #41
	eor	x14, x14, x11, ror #61
	eor	x14, x14, x11, lsr #6
	eor	v19.16b, v19.16b, v24.16b
	add	x13, x13, x14
	add	v0.2d, v0.2d, v19.2d
	ldr	x14, [x3, #48]
	add	x8, x8, x14
	eor	v19.16b, v22.16b, v23.16b
	add	x8, x8, x15
	add	v5.2d, v0.2d, v5.2d
	eor	x14, x6, x7
	bsl	v21.16b, v2.16b, v4.16b
	and	x14, x14, x5
	eor	x14, x14, x7
	add	v1.2d, v21.2d, v1.2d
	add	x8, x8, x14
	shl	v21.2d, v2.2d, #36
	eor	x14, x5, x5, ror #23
	ushr	v22.2d, v7.2d, #7
	ror	x30, x5, #14
	eor	x14, x30, x14, ror #18
	sri	v21.2d, v2.2d, #28
	add	x8, x8, x14
	shl	v23.2d, v2.2d, #30
	add	x4, x4, x8
	eor	x14, x9, x10
	sri	v23.2d, v2.2d, #34
	and	x28, x14, x28
	eor	v19.16b, v19.16b, v22.16b
	eor	x28, x28, x10
	eor	v21.16b, v21.16b, v23.16b
	add	x8, x8, x28
	eor	x28, x9, x9, ror #5
	shl	v22.2d, v2.2d, #25
	ror	x30, x9, #28
	sri	v22.2d, v2.2d, #39
	eor	x28, x30, x28, ror #34
	add	v17.2d, v17.2d, v19.2d
	add	x8, x8, x28
	orr	x28, xzr, x16, ror #1
	eor	v19.16b, v21.16b, v22.16b
	eor	x28, x28, x16, ror #8
	add	v1.2d, v1.2d, v19.2d
	eor	x28, x28, x16, lsr #7
	ldr	q19, [x2, #-128]
	add	x15, x15, x28
	add	x15, x15, x25
	add	v21.2d, v3.2d, v19.2d
	ror	x28, x1, #19
	shl	v22.2d, v16.2d, #63
	eor	x28, x28, x1, ror #61
	eor	x28, x28, x1, lsr #6
	ldr	q23, [x3, #64]
	add	x15, x15, x28
	add	v21.2d, v21.2d, v23.2d
	ldr	x28, [x3, #64]
	bit	v3.16b, v18.16b, v5.16b
	add	x7, x7, x28
	add	x7, x7, x16
	sri	v22.2d, v16.2d, #1
	eor	x28, x5, x6
	add	v3.2d, v20.2d, v3.2d
	and	x28, x28, x4
	shl	v20.2d, v5.2d, #50
	eor	x28, x28, x6
	add	x7, x7, x28
	sri	v20.2d, v5.2d, #14
	eor	x28, x4, x4, ror #23
	shl	v23.2d, v5.2d, #46
	ror	x30, x4, #14
	eor	x28, x30, x28, ror #18
	shl	v24.2d, v16.2d, #56
	add	x7, x7, x28
	sri	v23.2d, v5.2d, #18
	add	x0, x0, x7
	eor	v20.16b, v20.16b, v23.16b
	eor	x28, x8, x9
	and	x14, x28, x14
	shl	v23.2d, v5.2d, #23
	eor	x14, x14, x9
	sri	v24.2d, v16.2d, #8
	add	x7, x7, x14
	sri	v23.2d, v5.2d, #41
	eor	x14, x8, x8, ror #5
	ror	x30, x8, #28
	eor	v20.16b, v20.16b, v23.16b
	eor	x14, x30, x14, ror #34
	add	v3.2d, v3.2d, v20.2d
	add	x7, x7, x14
	add	v20.2d, v3.2d, v4.2d
	orr	x14, xzr, x17, ror #1
	eor	x14, x14, x17, ror #8
	eor	v22.16b, v22.16b, v24.16b
	eor	x14, x14, x17, lsr #7
	eor	v23.16b, v1.16b, v2.16b
	add	x14, x16, x14
	add	x14, x14, x26
	bif	v4.16b, v2.16b, v23.16b
	ror	x16, x13, #19
	add	v0.2d, v4.2d, v0.2d
	eor	x16, x16, x13, ror #61
	ushr	v4.2d, v16.2d, #7
	eor	x16, x16, x13, lsr #6
	add	x14, x14, x16
	shl	v24.2d, v1.2d, #36
	ldr	x16, [x3, #80]
	sri	v24.2d, v1.2d, #28
	add	x6, x6, x16
	shl	v25.2d, v1.2d, #30
	add	x6, x6, x17
	eor	x16, x4, x5
	sri	v25.2d, v1.2d, #34
	and	x16, x16, x0
	eor	v4.16b, v22.16b, v4.16b
	eor	x16, x16, x5
	add	x6, x6, x16
	eor	v22.16b, v24.16b, v25.16b
	eor	x16, x0, x0, ror #23
	shl	v24.2d, v1.2d, #25
	ror	x30, x0, #14
	sri	v24.2d, v1.2d, #39
	eor	x16, x30, x16, ror #18
	add	x6, x6, x16
	add	v4.2d, v7.2d, v4.2d
	add	x10, x10, x6
	eor	v7.16b, v22.16b, v24.16b
	eor	x16, x7, x8
	add	v0.2d, v0.2d, v7.2d
	and	x28, x16, x28
	eor	x28, x28, x8
	ldr	q7, [x2, #-96]
	add	x6, x6, x28
	add	v22.2d, v18.2d, v7.2d
	eor	x28, x7, x7, ror #5
	shl	v24.2d, v19.2d, #63
	ror	x30, x7, #28
	eor	x28, x30, x28, ror #34
	ldr	q25, [x3, #80]
	add	x6, x6, x28
	add	v22.2d, v22.2d, v25.2d
	orr	x28, xzr, x19, ror #1
	eor	x28, x28, x19, ror #8
	bit	v18.16b, v5.16b, v20.16b
	eor	x28, x28, x19, lsr #7
	sri	v24.2d, v19.2d, #1
	add	x17, x17, x28
	add	v18.2d, v21.2d, v18.2d
	add	x17, x17, x27
	ror	x28, x15, #19
	shl	v21.2d, v20.2d, #50
	eor	x28, x28, x15, ror #61
	sri	v21.2d, v20.2d, #14
	eor	x28, x28, x15, lsr #6
	shl	v25.2d, v19.2d, #56
	add	x17, x17, x28
	ldr	x28, [x3, #96]
	shl	v26.2d, v20.2d, #46
	add	x5, x5, x28
	sri	v26.2d, v20.2d, #18
	add	x5, x5, x19
	eor	x28, x0, x4
	eor	v21.16b, v21.16b, v26.16b
	and	x28, x28, x10
	shl	v26.2d, v20.2d, #23
	eor	x28, x28, x4
	sri	v25.2d, v19.2d, #8
	add	x5, x5, x28
	eor	x28, x10, x10, ror #23
	sri	v26.2d, v20.2d, #41
	ror	x30, x10, #14
	eor	v21.16b, v21.16b, v26.16b
	eor	x28, x30, x28, ror #18
	add	v18.2d, v18.2d, v21.2d
	add	x5, x5, x28
	add	x9, x9, x5
	eor	v21.16b, v24.16b, v25.16b
	eor	x28, x6, x7
	add	v2.2d, v18.2d, v2.2d
	and	x16, x28, x16
	bsl	v23.16b, v0.16b, v1.16b
	eor	x16, x16, x7
	add	x5, x5, x16
	add	v3.2d, v23.2d, v3.2d
	eor	x16, x6, x6, ror #5
	shl	v23.2d, v0.2d, #36
	ror	x30, x6, #28
	eor	x16, x30, x16, ror #34
	ushr	v24.2d, v19.2d, #7
	add	x5, x5, x16
	sri	v23.2d, v0.2d, #28
	orr	x16, xzr, x20, ror #1
	shl	v25.2d, v0.2d, #30
	eor	x16, x16, x20, ror #8
	eor	x16, x16, x20, lsr #7
	sri	v25.2d, v0.2d, #34
	add	x16, x19, x16
	eor	v21.16b, v21.16b, v24.16b
	add	x16, x16, x12
	eor	v23.16b, v23.16b, v25.16b
	ror	x19, x14, #19
	eor	x19, x19, x14, ror #61
	shl	v24.2d, v0.2d, #25
	eor	x19, x19, x14, lsr #6
	sri	v24.2d, v0.2d, #39
	add	x16, x16, x19
	add	v16.2d, v16.2d, v21.2d
	ldr	x19, [x3, #112]
	add	x4, x4, x19
	eor	v21.16b, v23.16b, v24.16b
	add	x4, x4, x20
	add	v3.2d, v3.2d, v21.2d
	eor	x19, x10, x0
	and	x19, x19, x9
	ldr	q21, [x2, #-64]
	eor	x19, x19, x0
	add	v23.2d, v5.2d, v21.2d
	add	x4, x4, x19
	shl	v24.2d, v7.2d, #63
	eor	x19, x9, x9, ror #23
	ror	x30, x9, #14
	ldr	q25, [x3, #96]
	eor	x19, x30, x19, ror #18
	add	v23.2d, v23.2d, v25.2d
	add	x4, x4, x19
	bit	v5.16b, v20.16b, v2.16b
	add	x8, x8, x4
	eor	x19, x5, x6
	sri	v24.2d, v7.2d, #1
	and	x28, x19, x28
	add	v5.2d, v22.2d, v5.2d
	eor	x28, x28, x6
	add	x4, x4, x28
	shl	v22.2d, v2.2d, #50
	eor	x28, x5, x5, ror #5
	sri	v22.2d, v2.2d, #14
	ror	x30, x5, #28
	shl	v25.2d, v2.2d, #46
	eor	x28, x30, x28, ror #34
	add	x4, x4, x28
	shl	v26.2d, v7.2d, #56
	orr	x28, xzr, x21, ror #1
	sri	v25.2d, v2.2d, #18
	eor	x28, x28, x21, ror #8
	eor	v22.16b, v22.16b, v25.16b
	eor	x28, x28, x21, lsr #7
	add	x20, x20, x28
	shl	v25.2d, v2.2d, #23
	add	x20, x20, x11
	sri	v26.2d, v7.2d, #8
	ror	x28, x17, #19
	sri	v25.2d, v2.2d, #41
	eor	x28, x28, x17, ror #61
	eor	x28, x28, x17, lsr #6
	eor	v22.16b, v22.16b, v25.16b
	add	x20, x20, x28
	add	v5.2d, v5.2d, v22.2d
	ldr	x28, [x3, #128]
	add	x0, x0, x28
	add	v22.2d, v5.2d, v1.2d
	add	x0, x0, x21
	eor	v24.16b, v24.16b, v26.16b
	eor	x28, x9, x10
	eor	v25.16b, v3.16b, v0.16b
	and	x28, x28, x8
	eor	x28, x28, x10
	bif	v1.16b, v0.16b, v25.16b
	add	x0, x0, x28
	add	v1.2d, v1.2d, v18.2d
	eor	x28, x8, x8, ror #23
	ushr	v18.2d, v7.2d, #7
	ror	x30, x8, #14
	eor	x28, x30, x28, ror #18
	shl	v26.2d, v3.2d, #36
	add	x0, x0, x28
	sri	v26.2d, v3.2d, #28
	add	x7, x7, x0
	eor	x28, x4, x5
	shl	v27.2d, v3.2d, #30
	and	x19, x28, x19
	sri	v27.2d, v3.2d, #34
	eor	x19, x19, x5
	eor	v18.16b, v24.16b, v18.16b
	add	x0, x0, x19
	eor	x19, x4, x4, ror #5
	eor	v24.16b, v26.16b, v27.16b
	ror	x30, x4, #28
	shl	v26.2d, v3.2d, #25
	eor	x19, x30, x19, ror #34
	sri	v26.2d, v3.2d, #39
	add	x0, x0, x19
	orr	x19, xzr, x22, ror #1
	add	v18.2d, v19.2d, v18.2d
	eor	x19, x19, x22, ror #8
	eor	v19.16b, v24.16b, v26.16b
	eor	x19, x19, x22, lsr #7
	add	v1.2d, v1.2d, v19.2d
	add	x19, x21, x19
	add	x19, x19, x1
	ldr	q19, [x2, #-32]
	ror	x21, x16, #19
	add	v24.2d, v20.2d, v19.2d
	eor	x21, x21, x16, ror #61
	eor	x21, x21, x16, lsr #6
	shl	v26.2d, v21.2d, #63
	add	x19, x19, x21
	ldr	q27, [x3, #112]
	ldr	x21, [x3, #144]
	add	v24.2d, v24.2d, v27.2d
	add	x10, x10, x21
	add	x10, x10, x22
	bit	v20.16b, v2.16b, v22.16b
	eor	x21, x8, x9
	sri	v26.2d, v21.2d, #1
	and	x21, x21, x7
	add	v20.2d, v23.2d, v20.2d
	eor	x21, x21, x9
	add	x10, x10, x21
	shl	v23.2d, v22.2d, #50
	eor	x21, x7, x7, ror #23
	sri	v23.2d, v22.2d, #14
	ror	x30, x7, #14
	eor	x21, x30, x21, ror #18
	shl	v27.2d, v21.2d, #56
	add	x10, x10, x21
	shl	v28.2d, v22.2d, #46
	add	x6, x6, x10
	sri	v28.2d, v22.2d, #18
	eor	x21, x0, x4
	and	x28, x21, x28
	eor	v23.16b, v23.16b, v28.16b
	eor	x28, x28, x4
	shl	v28.2d, v22.2d, #23
	add	x10, x10, x28
	sri	v27.2d, v21.2d, #8
	eor	x28, x0, x0, ror #5
	ror	x30, x0, #28
	sri	v28.2d, v22.2d, #41
	eor	x28, x30, x28, ror #34
	eor	v23.16b, v23.16b, v28.16b
	add	x10, x10, x28
	add	v20.2d, v20.2d, v23.2d
	orr	x28, xzr, x23, ror #1
	eor	x28, x28, x23, ror #8
	eor	v23.16b, v26.16b, v27.16b
	eor	x28, x28, x23, lsr #7
	add	v0.2d, v20.2d, v0.2d
	add	x22, x22, x28
	add	x22, x22, x13
	bsl	v25.16b, v1.16b, v3.16b
	ror	x28, x20, #19
	add	v5.2d, v25.2d, v5.2d
	eor	x28, x28, x20, ror #61
	shl	v25.2d, v1.2d, #36
	eor	x28, x28, x20, lsr #6
	add	x22, x22, x28
	ushr	v26.2d, v21.2d, #7
	ldr	x28, [x3, #160]
	sri	v25.2d, v1.2d, #28
	add	x9, x9, x28
	shl	v27.2d, v1.2d, #30
	add	x9, x9, x23
	eor	x28, x7, x8
	sri	v27.2d, v1.2d, #34
	and	x28, x28, x6
	eor	v23.16b, v23.16b, v26.16b
	eor	x28, x28, x8
	add	x9, x9, x28
	eor	v25.16b, v25.16b, v27.16b
	eor	x28, x6, x6, ror #23
	shl	v26.2d, v1.2d, #25
	ror	x30, x6, #14
	sri	v26.2d, v1.2d, #39
	eor	x28, x30, x28, ror #18
	add	x9, x9, x28
	add	v7.2d, v7.2d, v23.2d
	add	x5, x5, x9
	eor	v23.16b, v25.16b, v26.16b
	eor	x28, x10, x0
	add	v5.2d, v5.2d, v23.2d
	and	x21, x28, x21
	eor	x21, x21, x0
	ldr	q23, [x2]
	add	x9, x9, x21
	add	v25.2d, v2.2d, v23.2d
	eor	x21, x10, x10, ror #5
	shl	v26.2d, v19.2d, #63
	ror	x30, x10, #28
	eor	x21, x30, x21, ror #34
	ldr	q27, [x3, #128]
	add	x9, x9, x21
	add	v25.2d, v25.2d, v27.2d
	orr	x21, xzr, x24, ror #1
	eor	x21, x21, x24, ror #8
	bit	v2.16b, v22.16b, v0.16b
	eor	x21, x21, x24, lsr #7
	sri	v26.2d, v19.2d, #1
	add	x21, x23, x21
	add	v2.2d, v24.2d, v2.2d
	add	x21, x21, x15
	ror	x23, x19, #19
	shl	v24.2d, v0.2d, #50
	eor	x23, x23, x19, ror #61
	sri	v24.2d, v0.2d, #14
	eor	x23, x23, x19, lsr #6
	shl	v27.2d, v0.2d, #46
	add	x21, x21, x23
	ldr	x23, [x3, #176]
	shl	v28.2d, v19.2d, #56
	add	x8, x8, x23
	sri	v27.2d, v0.2d, #18
	add	x8, x8, x24
	eor	v24.16b, v24.16b, v27.16b
	eor	x23, x6, x7
	and	x23, x23, x5
	shl	v27.2d, v0.2d, #23
	eor	x23, x23, x7
	sri	v28.2d, v19.2d, #8
	add	x8, x8, x23
	eor	x23, x5, x5, ror #23
	sri	v27.2d, v0.2d, #41
	ror	x30, x5, #14
	eor	v24.16b, v24.16b, v27.16b
	eor	x23, x30, x23, ror #18
	add	v2.2d, v2.2d, v24.2d
	add	x8, x8, x23
	add	x4, x4, x8
	add	v24.2d, v2.2d, v3.2d
	eor	x23, x9, x10
	eor	v26.16b, v26.16b, v28.16b
	and	x28, x23, x28
	eor	v27.16b, v5.16b, v1.16b
	eor	x28, x28, x10
	add	x8, x8, x28
	bif	v3.16b, v1.16b, v27.16b
	eor	x28, x9, x9, ror #5
	add	v3.2d, v3.2d, v20.2d
	ror	x30, x9, #28
	eor	x28, x30, x28, ror #34
	ushr	v20.2d, v19.2d, #7
	add	x8, x8, x28
	shl	v28.2d, v5.2d, #36
	orr	x28, xzr, x25, ror #1
	sri	v28.2d, v5.2d, #28
	eor	x28, x28, x25, ror #8
	eor	x28, x28, x25, lsr #7
	shl	v29.2d, v5.2d, #30
	add	x24, x24, x28
	sri	v29.2d, v5.2d, #34
	add	x24, x24, x14
	eor	v20.16b, v26.16b, v20.16b
	ror	x28, x22, #19
	eor	x28, x28, x22, ror #61
	eor	v26.16b, v28.16b, v29.16b
	eor	x28, x28, x22, lsr #6
	shl	v28.2d, v5.2d, #25
	add	x24, x24, x28
	sri	v28.2d, v5.2d, #39
	ldr	x28, [x3, #192]
	add	x7, x7, x28
	add	v20.2d, v21.2d, v20.2d
	add	x7, x7, x25
	eor	v21.16b, v26.16b, v28.16b
	eor	x28, x5, x6
	and	x28, x28, x4
	add	v3.2d, v3.2d, v21.2d
	eor	x28, x28, x6
	ldr	q21, [x2, #32]
	add	x7, x7, x28
	add	v26.2d, v22.2d, v21.2d
	eor	x28, x4, x4, ror #23
	ror	x30, x4, #14
	shl	v28.2d, v23.2d, #63
	eor	x28, x30, x28, ror #18
	ldr	q29, [x3, #144]
	add	x7, x7, x28
	add	v26.2d, v26.2d, v29.2d
	add	x0, x0, x7
	eor	x28, x8, x9
	bit	v22.16b, v0.16b, v24.16b
	and	x23, x28, x23
	sri	v28.2d, v23.2d, #1
	eor	x23, x23, x9
	add	x7, x7, x23
	add	v22.2d, v25.2d, v22.2d
	eor	x23, x8, x8, ror #5
	shl	v25.2d, v24.2d, #50
	ror	x30, x8, #28
	sri	v25.2d, v24.2d, #14
	eor	x23, x30, x23, ror #34
	add	x7, x7, x23
	shl	v29.2d, v23.2d, #56
	orr	x23, xzr, x26, ror #1
	shl	v30.2d, v24.2d, #46
	eor	x23, x23, x26, ror #8
	sri	v30.2d, v24.2d, #18
	eor	x23, x23, x26, lsr #7
	add	x23, x25, x23
	eor	v25.16b, v25.16b, v30.16b
	add	x23, x23, x17
	shl	v30.2d, v24.2d, #23
	ror	x25, x21, #19
	sri	v29.2d, v23.2d, #8
	eor	x25, x25, x21, ror #61
	eor	x25, x25, x21, lsr #6
	sri	v30.2d, v24.2d, #41
	add	x23, x23, x25
	eor	v25.16b, v25.16b, v30.16b
	ldr	x25, [x3, #208]
	add	x6, x6, x25
	add	v22.2d, v22.2d, v25.2d
	add	x6, x6, x26
	eor	v25.16b, v28.16b, v29.16b
	eor	x25, x4, x5
	add	v1.2d, v22.2d, v1.2d
	and	x25, x25, x0
	eor	x25, x25, x5
	bsl	v27.16b, v3.16b, v5.16b
	add	x6, x6, x25
	add	v2.2d, v27.2d, v2.2d
	eor	x25, x0, x0, ror #23
	shl	v27.2d, v3.2d, #36
	ror	x30, x0, #14
	eor	x25, x30, x25, ror #18
	ushr	v28.2d, v23.2d, #7
	add	x6, x6, x25
	sri	v27.2d, v3.2d, #28
	add	x10, x10, x6
	eor	x25, x7, x8
	shl	v29.2d, v3.2d, #30
	and	x28, x25, x28
	sri	v29.2d, v3.2d, #34
	eor	x28, x28, x8
	eor	v25.16b, v25.16b, v28.16b
	add	x6, x6, x28
	eor	x28, x7, x7, ror #5
	eor	v27.16b, v27.16b, v29.16b
	ror	x30, x7, #28
	shl	v28.2d, v3.2d, #25
	eor	x28, x30, x28, ror #34
	sri	v28.2d, v3.2d, #39
	add	x6, x6, x28
	orr	x28, xzr, x27, ror #1
	add	v19.2d, v19.2d, v25.2d
	eor	x28, x28, x27, ror #8
	eor	v25.16b, v27.16b, v28.16b
	eor	x28, x28, x27, lsr #7
	add	v2.2d, v2.2d, v25.2d
	add	x26, x26, x28
	add	x26, x26, x16
	ldr	q25, [x2, #64]
	ror	x28, x24, #19
	add	v27.2d, v0.2d, v25.2d
	eor	x28, x28, x24, ror #61
	eor	x28, x28, x24, lsr #6
	shl	v28.2d, v21.2d, #63
	add	x26, x26, x28
	ldr	q29, [x3, #160]
	ldr	x28, [x3, #224]
	add	v27.2d, v27.2d, v29.2d
	add	x5, x5, x28
	add	x5, x5, x27
	bit	v0.16b, v24.16b, v1.16b
	eor	x28, x0, x4
	sri	v28.2d, v21.2d, #1
	and	x28, x28, x10
	add	v0.2d, v26.2d, v0.2d
	eor	x28, x28, x4
	add	x5, x5, x28
	shl	v26.2d, v1.2d, #50
	eor	x28, x10, x10, ror #23
	sri	v26.2d, v1.2d, #14
	ror	x30, x10, #14
	eor	x28, x30, x28, ror #18
	shl	v29.2d, v21.2d, #56
	add	x5, x5, x28
	shl	v30.2d, v1.2d, #46
	add	x9, x9, x5
	sri	v30.2d, v1.2d, #18
	eor	x28, x6, x7
	and	x25, x28, x25
	eor	v26.16b, v26.16b, v30.16b
	eor	x25, x25, x7
	sri	v29.2d, v21.2d, #8
	add	x5, x5, x25
	shl	v30.2d, v1.2d, #23
	eor	x25, x6, x6, ror #5
	ror	x30, x6, #28
	sri	v30.2d, v1.2d, #41
	eor	x25, x30, x25, ror #34
	eor	v26.16b, v26.16b, v30.16b
	add	x5, x5, x25
	eor	v28.16b, v28.16b, v29.16b
	orr	x25, xzr, x12, ror #1
	eor	x25, x25, x12, ror #8
	add	v0.2d, v0.2d, v26.2d
	eor	x25, x25, x12, lsr #7
	add	v26.2d, v0.2d, v5.2d
	add	x25, x27, x25
	add	x25, x25, x20
	eor	v29.16b, v2.16b, v3.16b
	ror	x27, x23, #19
	ushr	v30.2d, v21.2d, #7
	eor	x27, x27, x23, ror #61
	bif	v5.16b, v3.16b, v29.16b
	eor	x27, x27, x23, lsr #6
	add	x25, x25, x27
	add	v5.2d, v5.2d, v22.2d
	ldr	x27, [x3, #240]
	shl	v22.2d, v2.2d, #36
	add	x4, x4, x27
	eor	v28.16b, v28.16b, v30.16b
	add	x4, x4, x12
	eor	x27, x10, x0
	sri	v22.2d, v2.2d, #28
	and	x27, x27, x9
	shl	v30.2d, v2.2d, #30
	eor	x27, x27, x0
	add	x4, x4, x27
	sri	v30.2d, v2.2d, #34
	eor	x27, x9, x9, ror #23
	add	v23.2d, v23.2d, v28.2d
	ror	x30, x9, #14
	eor	v22.16b, v22.16b, v30.16b
	eor	x27, x30, x27, ror #18
	add	x4, x4, x27
	shl	v28.2d, v2.2d, #25
	add	x8, x8, x4
	sri	v28.2d, v2.2d, #39
	eor	x27, x5, x6
	add	v6.2d, v6.2d, v21.2d
	and	x28, x27, x28
	eor	x28, x28, x6
	eor	v22.16b, v22.16b, v28.16b
	add	x4, x4, x28
	add	v5.2d, v5.2d, v22.2d
	eor	x28, x5, x5, ror #5
	ldr	q22, [x2, #96]
	ror	x30, x5, #28
	eor	x28, x30, x28, ror #34
	add	v28.2d, v24.2d, v22.2d
	add	x4, x4, x28
	shl	v30.2d, v25.2d, #63
	orr	x28, xzr, x11, ror #1
	eor	x28, x28, x11, ror #8
	ldr	q31, [x3, #176]
	eor	x28, x28, x11, lsr #7
	add	v28.2d, v28.2d, v31.2d
	add	x12, x12, x28
	bit	v24.16b, v1.16b, v26.16b
	add	x12, x12, x19
	ror	x28, x26, #19
	sri	v30.2d, v25.2d, #1
	eor	x28, x28, x26, ror #61
	add	v24.2d, v27.2d, v24.2d
	eor	x28, x28, x26, lsr #6
	shl	v27.2d, v26.2d, #50
	add	x12, x12, x28
	ldr	x28, [x3, #256]
	sri	v27.2d, v26.2d, #14
	add	x0, x0, x28
	shl	v31.2d, v25.2d, #56
	add	x0, x0, x11
	shl	v8.2d, v26.2d, #46
	eor	x28, x9, x10
	and	x28, x28, x8
	sri	v8.2d, v26.2d, #18
	eor	x28, x28, x10
	eor	v27.16b, v27.16b, v8.16b
	add	x0, x0, x28
	eor	x28, x8, x8, ror #23
	sri	v31.2d, v25.2d, #8
	ror	x30, x8, #14
	shl	v8.2d, v26.2d, #23
	eor	x28, x30, x28, ror #18
	sri	v8.2d, v26.2d, #41
	add	x0, x0, x28
	add	x7, x7, x0
	eor	v27.16b, v27.16b, v8.16b
	eor	x28, x4, x5
	eor	v30.16b, v30.16b, v31.16b
	and	x27, x28, x27
	add	v24.2d, v24.2d, v27.2d
	eor	x27, x27, x5
	add	x0, x0, x27
	add	v3.2d, v24.2d, v3.2d
	eor	x27, x4, x4, ror #5
	bsl	v29.16b, v5.16b, v2.16b
	ror	x30, x4, #28
	eor	x27, x30, x27, ror #34
	ushr	v27.2d, v25.2d, #7
	add	x0, x0, x27
	add	v0.2d, v29.2d, v0.2d
	orr	x27, xzr, x1, ror #1
	shl	v29.2d, v5.2d, #36
	eor	x27, x27, x1, ror #8
	eor	x27, x27, x1, lsr #7
	sri	v29.2d, v5.2d, #28
	add	x11, x11, x27
	eor	v27.16b, v30.16b, v27.16b
	add	x11, x11, x22
	shl	v30.2d, v5.2d, #30
	ror	x27, x25, #19
	eor	x27, x27, x25, ror #61
	sri	v30.2d, v5.2d, #34
	eor	x27, x27, x25, lsr #6
	eor	v29.16b, v29.16b, v30.16b
	add	x11, x11, x27
	add	v21.2d, v21.2d, v27.2d
	ldr	x27, [x3, #272]
	add	x10, x10, x27
	shl	v27.2d, v5.2d, #25
	add	x10, x10, x1
	sri	v27.2d, v5.2d, #39
	eor	x27, x8, x9
	and	x27, x27, x7
	eor	v27.16b, v29.16b, v27.16b
	eor	x27, x27, x9
	add	v17.2d, v17.2d, v25.2d
	add	x10, x10, x27
	add	v0.2d, v0.2d, v27.2d
	eor	x27, x7, x7, ror #23
	ror	x30, x7, #14
	ldr	q27, [x2, #128]
	eor	x27, x30, x27, ror #18
	add	v29.2d, v1.2d, v27.2d
	add	x10, x10, x27
	shl	v30.2d, v22.2d, #63
	add	x6, x6, x10
	eor	x27, x0, x4
	ldr	q31, [x3, #192]
	and	x28, x27, x28
	add	v29.2d, v29.2d, v31.2d
	eor	x28, x28, x4
	add	x10, x10, x28
	bit	v1.16b, v26.16b, v3.16b
	eor	x28, x0, x0, ror #5
	sri	v30.2d, v22.2d, #1
	ror	x30, x0, #28
	add	v1.2d, v28.2d, v1.2d
	eor	x28, x30, x28, ror #34
	add	x10, x10, x28
	shl	v28.2d, v3.2d, #50
	orr	x28, xzr, x13, ror #1
	sri	v28.2d, v3.2d, #14
	eor	x28, x28, x13, ror #8
	shl	v31.2d, v22.2d, #56
	eor	x28, x28, x13, lsr #7
	add	x1, x1, x28
	shl	v8.2d, v3.2d, #46
	add	x1, x1, x21
	sri	v8.2d, v3.2d, #18
	ror	x28, x12, #19
	eor	v28.16b, v28.16b, v8.16b
	eor	x28, x28, x12, ror #61
	eor	x28, x28, x12, lsr #6
	sri	v31.2d, v22.2d, #8
	add	x1, x1, x28
	shl	v8.2d, v3.2d, #23
	ldr	x28, [x3, #288]
	add	x9, x9, x28
	sri	v8.2d, v3.2d, #41
	add	x9, x9, x13
	eor	v28.16b, v28.16b, v8.16b
	eor	x28, x7, x8
	eor	v30.16b, v30.16b, v31.16b
	and	x28, x28, x6
	eor	x28, x28, x8
	add	v1.2d, v1.2d, v28.2d
	add	x9, x9, x28
	add	v28.2d, v1.2d, v2.2d
	eor	x28, x6, x6, ror #23
	eor	v31.16b, v0.16b, v5.16b
	ror	x30, x6, #14
	eor	x28, x30, x28, ror #18
	ushr	v8.2d, v22.2d, #7
	add	x9, x9, x28
	bif	v2.16b, v5.16b, v31.16b
	add	x5, x5, x9
	eor	x28, x10, x0
	add	v2.2d, v2.2d, v24.2d
	and	x27, x28, x27
	shl	v24.2d, v0.2d, #36
	eor	x27, x27, x0
	eor	v30.16b, v30.16b, v8.16b
	add	x9, x9, x27
	eor	x27, x10, x10, ror #5
	sri	v24.2d, v0.2d, #28
	ror	x30, x10, #28
	shl	v8.2d, v0.2d, #30
	eor	x27, x30, x27, ror #34
	sri	v8.2d, v0.2d, #34
	add	x9, x9, x27
	orr	x27, xzr, x15, ror #1
	add	v25.2d, v25.2d, v30.2d
	eor	x27, x27, x15, ror #8
	eor	v24.16b, v24.16b, v8.16b
	eor	x27, x27, x15, lsr #7
	shl	v30.2d, v0.2d, #25
	add	x13, x13, x27
	add	x13, x13, x24
	sri	v30.2d, v0.2d, #39
	ror	x27, x11, #19
	add	v4.2d, v4.2d, v22.2d
	eor	x27, x27, x11, ror #61
	eor	x27, x27, x11, lsr #6
	eor	v24.16b, v24.16b, v30.16b
	add	x13, x13, x27
	add	v2.2d, v2.2d, v24.2d
	ldr	x27, [x3, #304]
	ldr	q24, [x2, #160]
	add	x8, x8, x27
	add	x8, x8, x15
	add	v30.2d, v26.2d, v24.2d
	eor	x27, x6, x7
	shl	v8.2d, v27.2d, #63
	and	x27, x27, x5
	ldr	q9, [x3, #208]
	eor	x27, x27, x7
	add	x8, x8, x27
	add	v30.2d, v30.2d, v9.2d
	eor	x27, x5, x5, ror #23
	bit	v26.16b, v3.16b, v28.16b
	ror	x30, x5, #14
	eor	x27, x30, x27, ror #18
	sri	v8.2d, v27.2d, #1
	add	x8, x8, x27
	add	v26.2d, v29.2d, v26.2d
	add	x4, x4, x8
	shl	v29.2d, v28.2d, #50
	eor	x27, x9, x10
	and	x28, x27, x28
	sri	v29.2d, v28.2d, #14
	eor	x28, x28, x10
	shl	v9.2d, v27.2d, #56
	add	x8, x8, x28
	shl	v10.2d, v28.2d, #46
	eor	x28, x9, x9, ror #5
	ror	x30, x9, #28
	sri	v10.2d, v28.2d, #18
	eor	x28, x30, x28, ror #34
	eor	v29.16b, v29.16b, v10.16b
	add	x8, x8, x28
	sri	v9.2d, v27.2d, #8
	orr	x28, xzr, x14, ror #1
	eor	x28, x28, x14, ror #8
	shl	v10.2d, v28.2d, #23
	eor	x28, x28, x14, lsr #7
	sri	v10.2d, v28.2d, #41
	add	x15, x15, x28
	add	x15, x15, x23
	eor	v29.16b, v29.16b, v10.16b
	ror	x28, x1, #19
	eor	v8.16b, v8.16b, v9.16b
	eor	x28, x28, x1, ror #61
	add	v26.2d, v26.2d, v29.2d
	eor	x28, x28, x1, lsr #6
	add	x15, x15, x28
	add	v5.2d, v26.2d, v5.2d
	ldr	x28, [x3, #320]
	bsl	v31.16b, v2.16b, v0.16b
	add	x7, x7, x28
	ushr	v29.2d, v27.2d, #7
	add	x7, x7, x14
	eor	x28, x5, x6
	add	v1.2d, v31.2d, v1.2d
	and	x28, x28, x4
	shl	v31.2d, v2.2d, #36
	eor	x28, x28, x6
	add	x7, x7, x28
	sri	v31.2d, v2.2d, #28
	eor	x28, x4, x4, ror #23
	eor	v29.16b, v8.16b, v29.16b
	ror	x30, x4, #14
	shl	v8.2d, v2.2d, #30
	eor	x28, x30, x28, ror #18
	add	x7, x7, x28
	sri	v8.2d, v2.2d, #34
	add	x0, x0, x7
	eor	v31.16b, v31.16b, v8.16b
	eor	x28, x8, x9
	add	v22.2d, v22.2d, v29.2d
	and	x27, x28, x27
	eor	x27, x27, x9
	shl	v29.2d, v2.2d, #25
	add	x7, x7, x27
	sri	v29.2d, v2.2d, #39
	eor	x27, x8, x8, ror #5
	eor	v29.16b, v31.16b, v29.16b
	ror	x30, x8, #28
	eor	x27, x30, x27, ror #34
	add	v16.2d, v16.2d, v27.2d
	add	x7, x7, x27
	add	v1.2d, v1.2d, v29.2d
	orr	x27, xzr, x17, ror #1
	eor	x27, x27, x17, ror #8
	ldr	q29, [x2, #192]
	eor	x27, x27, x17, lsr #7
	add	v31.2d, v3.2d, v29.2d
	add	x14, x14, x27
	shl	v8.2d, v24.2d, #63
	add	x14, x14, x26
	ror	x27, x13, #19
	ldr	q9, [x3, #224]
	eor	x27, x27, x13, ror #61
	add	v31.2d, v31.2d, v9.2d
	eor	x27, x27, x13, lsr #6
	bit	v3.16b, v28.16b, v5.16b
	add	x14, x14, x27
	ldr	x27, [x3, #336]
	sri	v8.2d, v24.2d, #1
	add	x6, x6, x27
	add	v3.2d, v30.2d, v3.2d
	add	x6, x6, x17
	shl	v30.2d, v5.2d, #50
	eor	x27, x4, x5
	and	x27, x27, x0
	sri	v30.2d, v5.2d, #14
	eor	x27, x27, x5
	shl	v9.2d, v24.2d, #56
	add	x6, x6, x27
	eor	x27, x0, x0, ror #23
	shl	v10.2d, v5.2d, #46
	ror	x30, x0, #14
	sri	v10.2d, v5.2d, #18
	eor	x27, x30, x27, ror #18
	eor	v30.16b, v30.16b, v10.16b
	add	x6, x6, x27
	add	x10, x10, x6
	sri	v9.2d, v24.2d, #8
	eor	x27, x7, x8
	shl	v10.2d, v5.2d, #23
	and	x28, x27, x28
	sri	v10.2d, v5.2d, #41
	eor	x28, x28, x8
	add	x6, x6, x28
	eor	v30.16b, v30.16b, v10.16b
	eor	x28, x7, x7, ror #5
	eor	v8.16b, v8.16b, v9.16b
	ror	x30, x7, #28
	eor	x28, x30, x28, ror #34
	add	v3.2d, v3.2d, v30.2d
	add	x6, x6, x28
	add	v30.2d, v3.2d, v0.2d
	orr	x28, xzr, x16, ror #1
	eor	v9.16b, v1.16b, v2.16b
	eor	x28, x28, x16, ror #8
	eor	x28, x28, x16, lsr #7
	ushr	v10.2d, v24.2d, #7
	add	x17, x17, x28
	bif	v0.16b, v2.16b, v9.16b
	add	x17, x17, x25
	add	v0.2d, v0.2d, v26.2d
	ror	x28, x15, #19
	eor	x28, x28, x15, ror #61
	shl	v26.2d, v1.2d, #36
	eor	x28, x28, x15, lsr #6
	eor	v8.16b, v8.16b, v10.16b
	add	x17, x17, x28
	sri	v26.2d, v1.2d, #28
	ldr	x28, [x3, #352]
	add	x5, x5, x28
	shl	v10.2d, v1.2d, #30
	add	x5, x5, x16
	sri	v10.2d, v1.2d, #34
	eor	x28, x0, x4
	and	x28, x28, x10
	add	v27.2d, v27.2d, v8.2d
	eor	x28, x28, x4
	eor	v26.16b, v26.16b, v10.16b
	add	x5, x5, x28
	shl	v8.2d, v1.2d, #25
	eor	x28, x10, x10, ror #23
	ror	x30, x10, #14
	sri	v8.2d, v1.2d, #39
	eor	x28, x30, x28, ror #18
	add	v18.2d, v18.2d, v24.2d
	add	x5, x5, x28
	eor	v26.16b, v26.16b, v8.16b
	add	x9, x9, x5
	eor	x28, x6, x7
	add	v0.2d, v0.2d, v26.2d
	and	x27, x28, x27
	ldr	q26, [x2, #224]
	eor	x2, x27, x7
	add	x2, x5, x2
	shl	v8.2d, v29.2d, #45
	eor	x5, x6, x6, ror #5
	add	v10.2d, v28.2d, v26.2d
	ror	x27, x6, #28
	sri	v8.2d, v29.2d, #19
	eor	x5, x27, x5, ror #34
	add	x2, x2, x5
	ldr	q11, [x3, #240]
	orr	x5, xzr, x20, ror #1
	add	v10.2d, v10.2d, v11.2d
	eor	x5, x5, x20, ror #8
	shl	v11.2d, v29.2d, #3
	eor	x5, x5, x20, lsr #7
	add	x5, x16, x5
	bit	v28.16b, v5.16b, v30.16b
	add	x5, x5, x12
	add	v28.2d, v31.2d, v28.2d
	ror	x16, x14, #19
	sri	v11.2d, v29.2d, #61
	eor	x16, x16, x14, ror #61
	eor	x16, x16, x14, lsr #6
	shl	v31.2d, v30.2d, #50
	add	x5, x5, x16
	eor	v8.16b, v8.16b, v11.16b
	ldr	x16, [x3, #368]
	add	x4, x4, x16
	sri	v31.2d, v30.2d, #14
	add	x4, x4, x20
	shl	v11.2d, v30.2d, #46
	eor	x16, x10, x0
	ushr	v12.2d, v29.2d, #6
	and	x16, x16, x9
	eor	x16, x16, x0
	sri	v11.2d, v30.2d, #18
	add	x4, x4, x16
	eor	v8.16b, v8.16b, v12.16b
	eor	x16, x9, x9, ror #23
	eor	v31.16b, v31.16b, v11.16b
	ror	x27, x9, #14
	eor	x16, x27, x16, ror #18
	shl	v11.2d, v30.2d, #23
	add	x4, x4, x16
	add	v6.2d, v6.2d, v8.2d
	add	x8, x8, x4
	eor	x16, x2, x6
	sri	v11.2d, v30.2d, #41
	and	x27, x16, x28
	eor	v31.16b, v31.16b, v11.16b
	eor	x27, x27, x6
	shl	v8.2d, v29.2d, #63
	add	x4, x4, x27
	eor	x27, x2, x2, ror #5
	add	v28.2d, v28.2d, v31.2d
	ror	x28, x2, #28
	sri	v8.2d, v29.2d, #1
	eor	x27, x28, x27, ror #34
	add	v2.2d, v28.2d, v2.2d
	add	x4, x4, x27
	orr	x27, xzr, x19, ror #1
	bsl	v9.16b, v0.16b, v1.16b
	eor	x27, x27, x19, ror #8
	shl	v31.2d, v29.2d, #56
	eor	x27, x27, x19, lsr #7
	add	v3.2d, v9.2d, v3.2d
	add	x20, x20, x27
	add	x20, x20, x11
	sri	v31.2d, v29.2d, #8
	ror	x27, x17, #19
	shl	v9.2d, v0.2d, #36
	eor	x27, x27, x17, ror #61
	eor	x27, x27, x17, lsr #6
	sri	v9.2d, v0.2d, #28
	add	x20, x20, x27
	eor	v31.16b, v8.16b, v31.16b
	ldr	x27, [x3, #384]
	shl	v8.2d, v0.2d, #30
	add	x0, x0, x27
	add	x0, x0, x19
	ushr	v11.2d, v29.2d, #7
	eor	x27, x9, x10
	sri	v8.2d, v0.2d, #34
	and	x27, x27, x8
	eor	v8.16b, v9.16b, v8.16b
	eor	x27, x27, x10
	add	x0, x0, x27
	eor	v31.16b, v31.16b, v11.16b
	eor	x27, x8, x8, ror #23
	shl	v9.2d, v0.2d, #25
	ror	x28, x8, #14
	eor	x27, x28, x27, ror #18
	sri	v9.2d, v0.2d, #39
	add	x0, x0, x27
	add	v24.2d, v24.2d, v31.2d
	add	x7, x7, x0
	eor	v31.16b, v8.16b, v9.16b
	eor	x27, x4, x2
	and	x16, x27, x16
	add	v7.2d, v7.2d, v29.2d
	eor	x16, x16, x2
	add	v3.2d, v3.2d, v31.2d
	add	x0, x0, x16
	add	v31.2d, v5.2d, v6.2d
	eor	x16, x4, x4, ror #5
	ror	x28, x4, #28
	shl	v8.2d, v26.2d, #45
	eor	x16, x28, x16, ror #34
	ldr	q9, [x3, #256]
	add	x0, x0, x16
	sri	v8.2d, v26.2d, #19
	orr	x16, xzr, x22, ror #1
	eor	x16, x16, x22, ror #8
	add	v31.2d, v31.2d, v9.2d
	eor	x16, x16, x22, lsr #7
	bit	v5.16b, v30.16b, v2.16b
	add	x16, x19, x16
	add	x16, x16, x1
	shl	v9.2d, v26.2d, #3
	ror	x19, x5, #19
	add	v5.2d, v10.2d, v5.2d
	eor	x19, x19, x5, ror #61
	shl	v10.2d, v2.2d, #50
	eor	x19, x19, x5, lsr #6
	add	x16, x16, x19
	sri	v9.2d, v26.2d, #61
	ldr	x19, [x3, #400]
	sri	v10.2d, v2.2d, #14
	add	x10, x10, x19
	eor	v8.16b, v8.16b, v9.16b
	add	x10, x10, x22
	eor	x19, x8, x9
	shl	v9.2d, v2.2d, #46
	and	x19, x19, x7
	sri	v9.2d, v2.2d, #18
	eor	x19, x19, x9
	add	x10, x10, x19
	ushr	v11.2d, v26.2d, #6
	eor	x19, x7, x7, ror #23
	eor	v9.16b, v10.16b, v9.16b
	ror	x28, x7, #14
	eor	v8.16b, v8.16b, v11.16b
	eor	x19, x28, x19, ror #18
	add	x10, x10, x19
	shl	v10.2d, v2.2d, #23
	add	x6, x6, x10
	sri	v10.2d, v2.2d, #41
	eor	x19, x0, x4
	add	v17.2d, v17.2d, v8.2d
	and	x27, x19, x27
	eor	x27, x27, x4
	eor	v8.16b, v9.16b, v10.16b
	add	x10, x10, x27
	add	v5.2d, v5.2d, v8.2d
	eor	x27, x0, x0, ror #5
	shl	v8.2d, v26.2d, #63
	ror	x28, x0, #28
	eor	x27, x28, x27, ror #34
	add	v9.2d, v5.2d, v1.2d
	add	x10, x10, x27
	sri	v8.2d, v26.2d, #1
	orr	x27, xzr, x21, ror #1
	eor	x27, x27, x21, ror #8
	eor	v10.16b, v3.16b, v0.16b
	eor	x27, x27, x21, lsr #7
	bif	v1.16b, v0.16b, v10.16b
	add	x22, x22, x27
	shl	v11.2d, v26.2d, #56
	add	x22, x22, x13
	ror	x27, x20, #19
	add	v1.2d, v1.2d, v28.2d
	eor	x27, x27, x20, ror #61
	sri	v11.2d, v26.2d, #8
	eor	x27, x27, x20, lsr #6
	shl	v28.2d, v3.2d, #36
	add	x22, x22, x27
	ldr	x27, [x3, #416]
	sri	v28.2d, v3.2d, #28
	add	x9, x9, x27
	eor	v8.16b, v8.16b, v11.16b
	add	x9, x9, x21
	shl	v11.2d, v3.2d, #30
	eor	x27, x7, x8
	and	x27, x27, x6
	ushr	v12.2d, v26.2d, #7
	eor	x27, x27, x8
	sri	v11.2d, v3.2d, #34
	add	x9, x9, x27
	eor	x27, x6, x6, ror #23
	eor	v28.16b, v28.16b, v11.16b
	ror	x28, x6, #14
	eor	v8.16b, v8.16b, v12.16b
	eor	x27, x28, x27, ror #18
	shl	v11.2d, v3.2d, #25
	add	x9, x9, x27
	add	x2, x2, x9
	sri	v11.2d, v3.2d, #39
	eor	x27, x10, x0
	add	v29.2d, v29.2d, v8.2d
	and	x19, x27, x19
	eor	v28.16b, v28.16b, v11.16b
	eor	x19, x19, x0
	add	x9, x9, x19
	add	v20.2d, v20.2d, v26.2d
	eor	x19, x10, x10, ror #5
	add	v1.2d, v1.2d, v28.2d
	ror	x28, x10, #28
	eor	x19, x28, x19, ror #34
	add	v28.2d, v30.2d, v17.2d
	add	x9, x9, x19
	shl	v8.2d, v6.2d, #45
	orr	x19, xzr, x24, ror #1
	ldr	q11, [x3, #272]
	eor	x19, x19, x24, ror #8
	eor	x19, x19, x24, lsr #7
	sri	v8.2d, v6.2d, #19
	add	x19, x21, x19
	add	v28.2d, v28.2d, v11.2d
	add	x19, x19, x15
	bit	v30.16b, v2.16b, v9.16b
	ror	x21, x16, #19
	eor	x21, x21, x16, ror #61
	shl	v11.2d, v6.2d, #3
	eor	x21, x21, x16, lsr #6
	add	v30.2d, v31.2d, v30.2d
	add	x19, x19, x21
	sri	v11.2d, v6.2d, #61
	ldr	x21, [x3, #432]
	add	x8, x8, x21
	shl	v31.2d, v9.2d, #50
	add	x8, x8, x24
	sri	v31.2d, v9.2d, #14
	eor	x21, x6, x7
	and	x21, x21, x2
	eor	v8.16b, v8.16b, v11.16b
	eor	x21, x21, x7
	shl	v11.2d, v9.2d, #46
	add	x8, x8, x21
	ushr	v12.2d, v6.2d, #6
	eor	x21, x2, x2, ror #23
	ror	x28, x2, #14
	sri	v11.2d, v9.2d, #18
	eor	x21, x28, x21, ror #18
	eor	v31.16b, v31.16b, v11.16b
	add	x8, x8, x21
	eor	v8.16b, v8.16b, v12.16b
	add	x4, x4, x8
	eor	x21, x9, x10
	shl	v11.2d, v9.2d, #23
	and	x27, x21, x27
	add	v4.2d, v4.2d, v8.2d
	eor	x27, x27, x10
	add	x8, x8, x27
	sri	v11.2d, v9.2d, #41
	eor	x27, x9, x9, ror #5
	eor	v31.16b, v31.16b, v11.16b
	ror	x28, x9, #28
	shl	v8.2d, v6.2d, #63
	eor	x27, x28, x27, ror #34
	add	x8, x8, x27
	add	v30.2d, v30.2d, v31.2d
	orr	x27, xzr, x23, ror #1
	add	v0.2d, v30.2d, v0.2d
	eor	x27, x27, x23, ror #8
	sri	v8.2d, v6.2d, #1
	eor	x27, x27, x23, lsr #7
	add	x24, x24, x27
	bsl	v10.16b, v1.16b, v3.16b
	add	x24, x24, x14
	shl	v31.2d, v6.2d, #56
	ror	x27, x22, #19
	add	v5.2d, v10.2d, v5.2d
	eor	x27, x27, x22, ror #61
	eor	x27, x27, x22, lsr #6
	shl	v10.2d, v1.2d, #36
	add	x24, x24, x27
	sri	v31.2d, v6.2d, #8
	ldr	x27, [x3, #448]
	add	x7, x7, x27
	sri	v10.2d, v1.2d, #28
	add	x7, x7, x23
	eor	v31.16b, v8.16b, v31.16b
	eor	x27, x2, x6
	shl	v8.2d, v1.2d, #30
	and	x27, x27, x4
	eor	x27, x27, x6
	sri	v8.2d, v1.2d, #34
	add	x7, x7, x27
	ushr	v11.2d, v6.2d, #7
	eor	x27, x4, x4, ror #23
	eor	v8.16b, v10.16b, v8.16b
	ror	x28, x4, #14
	eor	x27, x28, x27, ror #18
	eor	v31.16b, v31.16b, v11.16b
	add	x7, x7, x27
	shl	v10.2d, v1.2d, #25
	add	x0, x0, x7
	eor	x27, x8, x9
	sri	v10.2d, v1.2d, #39
	and	x21, x27, x21
	add	v26.2d, v26.2d, v31.2d
	eor	x21, x21, x9
	eor	v31.16b, v8.16b, v10.16b
	add	x7, x7, x21
	eor	x21, x8, x8, ror #5
	add	v19.2d, v19.2d, v6.2d
	ror	x28, x8, #28
	add	v5.2d, v5.2d, v31.2d
	eor	x21, x28, x21, ror #34
	add	v31.2d, v2.2d, v4.2d
	add	x7, x7, x21
	orr	x21, xzr, x26, ror #1
	shl	v8.2d, v17.2d, #45
	eor	x21, x21, x26, ror #8
	ldr	q10, [x3, #288]
	eor	x21, x21, x26, lsr #7
	sri	v8.2d, v17.2d, #19
	add	x21, x23, x21
	add	x21, x21, x17
	add	v31.2d, v31.2d, v10.2d
	ror	x23, x19, #19
	bit	v2.16b, v9.16b, v0.16b
	eor	x23, x23, x19, ror #61
	eor	x23, x23, x19, lsr #6
	shl	v10.2d, v17.2d, #3
	add	x21, x21, x23
	add	v2.2d, v28.2d, v2.2d
	ldr	x23, [x3, #464]
	shl	v28.2d, v0.2d, #50
	add	x6, x6, x23
	add	x6, x6, x26
	sri	v10.2d, v17.2d, #61
	eor	x23, x4, x2
	sri	v28.2d, v0.2d, #14
	and	x23, x23, x0
	eor	v8.16b, v8.16b, v10.16b
	eor	x23, x23, x2
	add	x6, x6, x23
	shl	v10.2d, v0.2d, #46
	eor	x23, x0, x0, ror #23
	sri	v10.2d, v0.2d, #18
	ror	x28, x0, #14
	eor	x23, x28, x23, ror #18
	ushr	v11.2d, v17.2d, #6
	add	x6, x6, x23
	eor	v28.16b, v28.16b, v10.16b
	add	x10, x10, x6
	eor	v8.16b, v8.16b, v11.16b
	eor	x23, x7, x8
	and	x27, x23, x27
	shl	v10.2d, v0.2d, #23
	eor	x27, x27, x8
	sri	v10.2d, v0.2d, #41
	add	x6, x6, x27
	add	v16.2d, v16.2d, v8.2d
	eor	x27, x7, x7, ror #5
	ror	x28, x7, #28
	eor	v28.16b, v28.16b, v10.16b
	eor	x27, x28, x27, ror #34
	add	v2.2d, v2.2d, v28.2d
	add	x6, x6, x27
	shl	v28.2d, v17.2d, #63
	orr	x27, xzr, x25, ror #1
	eor	x27, x27, x25, ror #8
	add	v8.2d, v2.2d, v3.2d
	eor	x27, x27, x25, lsr #7
	sri	v28.2d, v17.2d, #1
	add	x26, x26, x27
	add	x26, x26, x5
	eor	v10.16b, v5.16b, v1.16b
	ror	x27, x24, #19
	bif	v3.16b, v1.16b, v10.16b
	eor	x27, x27, x24, ror #61
	shl	v11.2d, v17.2d, #56
	eor	x27, x27, x24, lsr #6
	add	x26, x26, x27
	add	v3.2d, v3.2d, v30.2d
	ldr	x27, [x3, #480]
	sri	v11.2d, v17.2d, #8
	add	x2, x2, x27
	shl	v30.2d, v5.2d, #36
	add	x2, x2, x25
	eor	x27, x0, x4
	sri	v30.2d, v5.2d, #28
	and	x27, x27, x10
	eor	v28.16b, v28.16b, v11.16b
	eor	x27, x27, x4
	add	x2, x2, x27
	shl	v11.2d, v5.2d, #30
	eor	x27, x10, x10, ror #23
	ushr	v12.2d, v17.2d, #7
	ror	x28, x10, #14
	sri	v11.2d, v5.2d, #34
	eor	x27, x28, x27, ror #18
	add	x2, x2, x27
	eor	v30.16b, v30.16b, v11.16b
	add	x9, x9, x2
	eor	v28.16b, v28.16b, v12.16b
	eor	x27, x6, x7
	shl	v11.2d, v5.2d, #25
	and	x23, x27, x23
	eor	x23, x23, x7
	sri	v11.2d, v5.2d, #39
	add	x2, x2, x23
	add	v6.2d, v6.2d, v28.2d
	eor	x23, x6, x6, ror #5
	eor	v28.16b, v30.16b, v11.16b
	ror	x28, x6, #28
	eor	x23, x28, x23, ror #34
	add	v23.2d, v23.2d, v17.2d
	add	x2, x2, x23
	add	v3.2d, v3.2d, v28.2d
	orr	x23, xzr, x12, ror #1
	eor	x23, x23, x12, ror #8
	add	v28.2d, v9.2d, v16.2d
	eor	x23, x23, x12, lsr #7
	shl	v30.2d, v4.2d, #45
	add	x23, x25, x23
	ldr	q11, [x3, #304]
	add	x23, x23, x20
	ror	x25, x21, #19
	sri	v30.2d, v4.2d, #19
	eor	x25, x25, x21, ror #61
	add	v28.2d, v28.2d, v11.2d
	eor	x25, x25, x21, lsr #6
	bit	v9.16b, v0.16b, v8.16b
	add	x23, x23, x25
	ldr	x25, [x3, #496]
	shl	v11.2d, v4.2d, #3
	add	x4, x4, x25
	add	v31.2d, v31.2d, v9.2d
	add	x4, x4, x12
	sri	v11.2d, v4.2d, #61
	eor	x25, x10, x0
	and	x25, x25, x9
	shl	v9.2d, v8.2d, #50
	eor	x25, x25, x0
	sri	v9.2d, v8.2d, #14
	add	x4, x4, x25
	eor	x25, x9, x9, ror #23
	eor	v30.16b, v30.16b, v11.16b
	ror	x28, x9, #14
	shl	v11.2d, v8.2d, #46
	eor	x25, x28, x25, ror #18
	ushr	v12.2d, v4.2d, #6
	add	x4, x4, x25
	add	x8, x8, x4
	sri	v11.2d, v8.2d, #18
	eor	x25, x2, x6
	eor	v9.16b, v9.16b, v11.16b
	and	x27, x25, x27
	eor	v30.16b, v30.16b, v12.16b
	eor	x27, x27, x6
	add	x4, x4, x27
	shl	v11.2d, v8.2d, #23
	eor	x27, x2, x2, ror #5
	add	v18.2d, v18.2d, v30.2d
	ror	x28, x2, #28
	eor	x27, x28, x27, ror #34
	sri	v11.2d, v8.2d, #41
	add	x4, x4, x27
	eor	v30.16b, v9.16b, v11.16b
	orr	x27, xzr, x11, ror #1
	shl	v9.2d, v4.2d, #63
	eor	x27, x27, x11, ror #8
	eor	x27, x27, x11, lsr #7
	add	v30.2d, v31.2d, v30.2d
	add	x12, x12, x27
	add	v1.2d, v30.2d, v1.2d
	add	x12, x12, x16
	sri	v9.2d, v4.2d, #1
	ror	x27, x26, #19
	eor	x27, x27, x26, ror #61
	bsl	v10.16b, v3.16b, v5.16b
	eor	x27, x27, x26, lsr #6
	shl	v31.2d, v4.2d, #56
	add	x12, x12, x27
	add	v2.2d, v10.2d, v2.2d
	ldr	x27, [x3, #512]
	add	x0, x0, x27
	shl	v10.2d, v3.2d, #36
	add	x0, x0, x11
	sri	v31.2d, v4.2d, #8
	eor	x27, x9, x10
	and	x27, x27, x8
	sri	v10.2d, v3.2d, #28
	eor	x27, x27, x10
	eor	v31.16b, v9.16b, v31.16b
	add	x0, x0, x27
	shl	v9.2d, v3.2d, #30
	eor	x27, x8, x8, ror #23
	ror	x28, x8, #14
	sri	v9.2d, v3.2d, #34
	eor	x27, x28, x27, ror #18
	ushr	v11.2d, v4.2d, #7
	add	x0, x0, x27
	eor	v9.16b, v10.16b, v9.16b
	add	x7, x7, x0
	eor	x27, x4, x2
	eor	v31.16b, v31.16b, v11.16b
	and	x25, x27, x25
	shl	v10.2d, v3.2d, #25
	eor	x25, x25, x2
	add	x0, x0, x25
	sri	v10.2d, v3.2d, #39
	eor	x25, x4, x4, ror #5
	add	v17.2d, v17.2d, v31.2d
	ror	x28, x4, #28
	eor	v31.16b, v9.16b, v10.16b
	eor	x25, x28, x25, ror #34
	add	x0, x0, x25
	add	v21.2d, v21.2d, v4.2d
	orr	x25, xzr, x1, ror #1
	add	v2.2d, v2.2d, v31.2d
	eor	x25, x25, x1, ror #8
	add	v31.2d, v0.2d, v18.2d
	eor	x25, x25, x1, lsr #7
	add	x11, x11, x25
	shl	v9.2d, v16.2d, #45
	add	x11, x11, x22
	ldr	q10, [x3, #320]
	ror	x25, x23, #19
	sri	v9.2d, v16.2d, #19
	eor	x25, x25, x23, ror #61
	eor	x25, x25, x23, lsr #6
	add	v31.2d, v31.2d, v10.2d
	add	x11, x11, x25
	bit	v0.16b, v8.16b, v1.16b
	ldr	x25, [x3, #528]
	add	x10, x10, x25
	shl	v10.2d, v16.2d, #3
	add	x10, x10, x1
	add	v0.2d, v28.2d, v0.2d
	eor	x25, x8, x9
	shl	v28.2d, v1.2d, #50
	and	x25, x25, x7
	eor	x25, x25, x9
	sri	v10.2d, v16.2d, #61
	add	x10, x10, x25
	sri	v28.2d, v1.2d, #14
	eor	x25, x7, x7, ror #23
	eor	v9.16b, v9.16b, v10.16b
	ror	x28, x7, #14
	eor	x25, x28, x25, ror #18
	shl	v10.2d, v1.2d, #46
	add	x10, x10, x25
	sri	v10.2d, v1.2d, #18
	add	x6, x6, x10
	eor	x25, x0, x4
	ushr	v11.2d, v16.2d, #6
	and	x27, x25, x27
	eor	v28.16b, v28.16b, v10.16b
	eor	x27, x27, x4
	eor	v9.16b, v9.16b, v11.16b
	add	x10, x10, x27
	eor	x27, x0, x0, ror #5
	shl	v10.2d, v1.2d, #23
	ror	x28, x0, #28
	sri	v10.2d, v1.2d, #41
	eor	x27, x28, x27, ror #34
	add	v7.2d, v7.2d, v9.2d
	add	x10, x10, x27
	orr	x27, xzr, x13, ror #1
	eor	v28.16b, v28.16b, v10.16b
	eor	x27, x27, x13, ror #8
	add	v0.2d, v0.2d, v28.2d
	eor	x27, x27, x13, lsr #7
	shl	v28.2d, v16.2d, #63
	add	x1, x1, x27
	add	x1, x1, x19
	add	v9.2d, v0.2d, v5.2d
	ror	x27, x12, #19
	sri	v28.2d, v16.2d, #1
	eor	x27, x27, x12, ror #61
	eor	x27, x27, x12, lsr #6
	eor	v10.16b, v2.16b, v3.16b
	add	x1, x1, x27
	bif	v5.16b, v3.16b, v10.16b
	ldr	x27, [x3, #544]
	shl	v11.2d, v16.2d, #56
	add	x9, x9, x27
	add	x9, x9, x13
	add	v5.2d, v5.2d, v30.2d
	eor	x27, x7, x8
	sri	v11.2d, v16.2d, #8
	and	x27, x27, x6
	shl	v30.2d, v2.2d, #36
	eor	x27, x27, x8
	add	x9, x9, x27
	sri	v30.2d, v2.2d, #28
	eor	x27, x6, x6, ror #23
	eor	v28.16b, v28.16b, v11.16b
	ror	x28, x6, #14
	eor	x27, x28, x27, ror #18
	shl	v11.2d, v2.2d, #30
	add	x9, x9, x27
	ushr	v12.2d, v16.2d, #7
	add	x2, x2, x9
	sri	v11.2d, v2.2d, #34
	eor	x27, x10, x0
	and	x25, x27, x25
	eor	v30.16b, v30.16b, v11.16b
	eor	x25, x25, x0
	eor	v28.16b, v28.16b, v12.16b
	add	x9, x9, x25
	shl	v11.2d, v2.2d, #25
	eor	x25, x10, x10, ror #5
	ror	x28, x10, #28
	sri	v11.2d, v2.2d, #39
	eor	x25, x28, x25, ror #34
	add	v4.2d, v4.2d, v28.2d
	add	x9, x9, x25
	eor	v28.16b, v30.16b, v11.16b
	orr	x25, xzr, x15, ror #1
	eor	x25, x25, x15, ror #8
	add	v25.2d, v25.2d, v16.2d
	eor	x25, x25, x15, lsr #7
	add	v5.2d, v5.2d, v28.2d
	add	x13, x13, x25
	add	x13, x13, x24
	add	v28.2d, v8.2d, v7.2d
	ror	x25, x11, #19
	shl	v30.2d, v18.2d, #45
	eor	x25, x25, x11, ror #61
	ldr	q11, [x3, #336]
	eor	x25, x25, x11, lsr #6
	add	x13, x13, x25
	sri	v30.2d, v18.2d, #19
	ldr	x25, [x3, #560]
	add	v28.2d, v28.2d, v11.2d
	add	x8, x8, x25
	bit	v8.16b, v1.16b, v9.16b
	add	x8, x8, x15
	eor	x25, x6, x7
	shl	v11.2d, v18.2d, #3
	and	x25, x25, x2
	add	v31.2d, v31.2d, v8.2d
	eor	x25, x25, x7
	sri	v11.2d, v18.2d, #61
	add	x8, x8, x25
	eor	x25, x2, x2, ror #23
	shl	v8.2d, v9.2d, #50
	ror	x28, x2, #14
	sri	v8.2d, v9.2d, #14
	eor	x25, x28, x25, ror #18
	add	x8, x8, x25
	eor	v30.16b, v30.16b, v11.16b
	add	x4, x4, x8
	shl	v11.2d, v9.2d, #46
	eor	x25, x9, x10
	ushr	v12.2d, v18.2d, #6
	and	x27, x25, x27
	eor	x27, x27, x10
	sri	v11.2d, v9.2d, #18
	add	x8, x8, x27
	eor	v8.16b, v8.16b, v11.16b
	eor	x27, x9, x9, ror #5
	eor	v30.16b, v30.16b, v12.16b
	ror	x28, x9, #28
	eor	x27, x28, x27, ror #34
	shl	v11.2d, v9.2d, #23
	add	x8, x8, x27
	add	v20.2d, v20.2d, v30.2d
	orr	x27, xzr, x14, ror #1
	eor	x27, x27, x14, ror #8
	sri	v11.2d, v9.2d, #41
	eor	x27, x27, x14, lsr #7
	eor	v30.16b, v8.16b, v11.16b
	add	x15, x15, x27
	shl	v8.2d, v18.2d, #63
	add	x15, x15, x21
	ror	x27, x1, #19
	add	v30.2d, v31.2d, v30.2d
	eor	x27, x27, x1, ror #61
	add	v3.2d, v30.2d, v3.2d
	eor	x27, x27, x1, lsr #6
	sri	v8.2d, v18.2d, #1
	add	x15, x15, x27
	ldr	x27, [x3, #576]
	bsl	v10.16b, v5.16b, v2.16b
	add	x7, x7, x27
	shl	v31.2d, v18.2d, #56
	add	x7, x7, x14
	add	v0.2d, v10.2d, v0.2d
	eor	x27, x2, x6
	and	x27, x27, x4
	shl	v10.2d, v5.2d, #36
	eor	x27, x27, x6
	sri	v31.2d, v18.2d, #8
	add	x7, x7, x27
	eor	x27, x4, x4, ror #23
	sri	v10.2d, v5.2d, #28
	ror	x28, x4, #14
	eor	v31.16b, v8.16b, v31.16b
	eor	x27, x28, x27, ror #18
	shl	v8.2d, v5.2d, #30
	add	x7, x7, x27
	add	x0, x0, x7
	sri	v8.2d, v5.2d, #34
	eor	x27, x8, x9
	ushr	v11.2d, v18.2d, #7
	and	x25, x27, x25
	eor	v8.16b, v10.16b, v8.16b
	eor	x25, x25, x9
	add	x7, x7, x25
	eor	v31.16b, v31.16b, v11.16b
	eor	x25, x8, x8, ror #5
	shl	v10.2d, v5.2d, #25
	ror	x28, x8, #28
	eor	x25, x28, x25, ror #34
	sri	v10.2d, v5.2d, #39
	add	x7, x7, x25
	add	v16.2d, v16.2d, v31.2d
	orr	x25, xzr, x17, ror #1
	eor	v31.16b, v8.16b, v10.16b
	eor	x25, x25, x17, ror #8
	eor	x25, x25, x17, lsr #7
	add	v22.2d, v22.2d, v18.2d
	add	x14, x14, x25
	add	v0.2d, v0.2d, v31.2d
	add	x14, x14, x26
	add	v31.2d, v1.2d, v20.2d
	ror	x25, x13, #19
	eor	x25, x25, x13, ror #61
	shl	v8.2d, v7.2d, #45
	eor	x25, x25, x13, lsr #6
	ldr	q10, [x3, #352]
	add	x14, x14, x25
	sri	v8.2d, v7.2d, #19
	ldr	x25, [x3, #592]
	add	x6, x6, x25
	add	v31.2d, v31.2d, v10.2d
	add	x6, x6, x17
	bit	v1.16b, v9.16b, v3.16b
	eor	x25, x4, x2
	and	x25, x25, x0
	shl	v10.2d, v7.2d, #3
	eor	x25, x25, x2
	add	v1.2d, v28.2d, v1.2d
	add	x6, x6, x25
	shl	v28.2d, v3.2d, #50
	eor	x25, x0, x0, ror #23
	ror	x28, x0, #14
	sri	v10.2d, v7.2d, #61
	eor	x25, x28, x25, ror #18
	sri	v28.2d, v3.2d, #14
	add	x6, x6, x25
	eor	v8.16b, v8.16b, v10.16b
	add	x10, x10, x6
	eor	x25, x7, x8
	shl	v10.2d, v3.2d, #46
	and	x27, x25, x27
	sri	v10.2d, v3.2d, #18
	eor	x27, x27, x8
	add	x6, x6, x27
	ushr	v11.2d, v7.2d, #6
	eor	x27, x7, x7, ror #5
	eor	v28.16b, v28.16b, v10.16b
	ror	x28, x7, #28
	eor	v8.16b, v8.16b, v11.16b
	eor	x27, x28, x27, ror #34
	add	x6, x6, x27
	shl	v10.2d, v3.2d, #23
	orr	x27, xzr, x5, ror #1
	sri	v10.2d, v3.2d, #41
	eor	x27, x27, x5, ror #8
	add	v19.2d, v19.2d, v8.2d
	eor	x27, x27, x5, lsr #7
	add	x17, x17, x27
	eor	v28.16b, v28.16b, v10.16b
	add	x17, x17, x23
	add	v1.2d, v1.2d, v28.2d
	ror	x27, x15, #19
	shl	v28.2d, v7.2d, #63
	eor	x27, x27, x15, ror #61
	eor	x27, x27, x15, lsr #6
	add	v8.2d, v1.2d, v2.2d
	add	x17, x17, x27
	sri	v28.2d, v7.2d, #1
	ldr	x27, [x3, #608]
	add	x2, x2, x27
	eor	v10.16b, v0.16b, v5.16b
	add	x2, x2, x5
	bif	v2.16b, v5.16b, v10.16b
	eor	x27, x0, x4
	shl	v11.2d, v7.2d, #56
	and	x27, x27, x10
	eor	x27, x27, x4
	add	v2.2d, v2.2d, v30.2d
	add	x2, x2, x27
	sri	v11.2d, v7.2d, #8
	eor	x27, x10, x10, ror #23
	shl	v30.2d, v0.2d, #36
	ror	x28, x10, #14
	eor	x27, x28, x27, ror #18
	sri	v30.2d, v0.2d, #28
	add	x2, x2, x27
	eor	v28.16b, v28.16b, v11.16b
	add	x9, x9, x2
	eor	x27, x6, x7
	shl	v11.2d, v0.2d, #30
	and	x25, x27, x25
	ushr	v12.2d, v7.2d, #7
	eor	x25, x25, x7
	sri	v11.2d, v0.2d, #34
	add	x2, x2, x25
	eor	x25, x6, x6, ror #5
	eor	v30.16b, v30.16b, v11.16b
	ror	x28, x6, #28
	eor	v28.16b, v28.16b, v12.16b
	eor	x25, x28, x25, ror #34
	shl	v11.2d, v0.2d, #25
	add	x2, x2, x25
	orr	x25, xzr, x20, ror #1
	sri	v11.2d, v0.2d, #39
	eor	x25, x25, x20, ror #8
	add	v18.2d, v18.2d, v28.2d
	eor	x25, x25, x20, lsr #7
	eor	v28.16b, v30.16b, v11.16b
	add	x5, x5, x25
	add	x5, x5, x12
	add	v27.2d, v27.2d, v7.2d
	ror	x25, x14, #19
	add	v2.2d, v2.2d, v28.2d
	eor	x25, x25, x14, ror #61
	eor	x25, x25, x14, lsr #6
	add	v28.2d, v9.2d, v19.2d
	add	x5, x5, x25
	shl	v30.2d, v20.2d, #45
	ldr	x25, [x3, #624]
	ldr	q11, [x3, #368]
	add	x4, x4, x25
	add	x4, x4, x20
	sri	v30.2d, v20.2d, #19
	eor	x25, x10, x0
	add	v28.2d, v28.2d, v11.2d
	and	x25, x25, x9
	bit	v9.16b, v3.16b, v8.16b
	eor	x25, x25, x0
	add	x4, x4, x25
	shl	v11.2d, v20.2d, #3
	eor	x25, x9, x9, ror #23
	add	v31.2d, v31.2d, v9.2d
	ror	x28, x9, #14
	eor	x25, x28, x25, ror #18
	sri	v11.2d, v20.2d, #61
	add	x4, x4, x25
	shl	v9.2d, v8.2d, #50
	add	x8, x8, x4
	sri	v9.2d, v8.2d, #14
	eor	x25, x2, x6
	and	x27, x25, x27
	eor	v30.16b, v30.16b, v11.16b
	eor	x27, x27, x6
	shl	v11.2d, v8.2d, #46
	add	x4, x4, x27
	ushr	v12.2d, v20.2d, #6
	eor	x27, x2, x2, ror #5
	ror	x28, x2, #28
	sri	v11.2d, v8.2d, #18
	eor	x27, x28, x27, ror #34
	eor	v9.16b, v9.16b, v11.16b
	add	x4, x4, x27
	eor	v30.16b, v30.16b, v12.16b
	orr	x27, xzr, x16, ror #1
	eor	x27, x27, x16, ror #8
	shl	v11.2d, v8.2d, #23
	eor	x27, x27, x16, lsr #7
	add	v23.2d, v23.2d, v30.2d
	add	x20, x20, x27
	add	x20, x20, x11
	sri	v11.2d, v8.2d, #41
	ror	x27, x17, #19
	eor	v30.16b, v9.16b, v11.16b
	eor	x27, x27, x17, ror #61
	shl	v9.2d, v20.2d, #63
	eor	x27, x27, x17, lsr #6
	add	x20, x20, x27
	add	v30.2d, v31.2d, v30.2d
	ldr	x27, [x3, #640]
	add	v5.2d, v30.2d, v5.2d
	add	x0, x0, x27
	sri	v9.2d, v20.2d, #1
	add	x0, x0, x16
	eor	x27, x9, x10
	bsl	v10.16b, v2.16b, v0.16b
	and	x27, x27, x8
	shl	v31.2d, v20.2d, #56
	eor	x27, x27, x10
	add	v1.2d, v10.2d, v1.2d
	add	x0, x0, x27
	eor	x27, x8, x8, ror #23
	shl	v10.2d, v2.2d, #36
	ror	x28, x8, #14
	sri	v31.2d, v20.2d, #8
	eor	x27, x28, x27, ror #18
	add	x0, x0, x27
	sri	v10.2d, v2.2d, #28
	add	x7, x7, x0
	eor	v31.16b, v9.16b, v31.16b
	eor	x27, x4, x2
	shl	v9.2d, v2.2d, #30
	and	x25, x27, x25
	eor	x25, x25, x2
	sri	v9.2d, v2.2d, #34
	add	x0, x0, x25
	ushr	v11.2d, v20.2d, #7
	eor	x25, x4, x4, ror #5
	eor	v9.16b, v10.16b, v9.16b
	ror	x28, x4, #28
	eor	x25, x28, x25, ror #34
	eor	v31.16b, v31.16b, v11.16b
	add	x0, x0, x25
	shl	v10.2d, v2.2d, #25
	orr	x25, xzr, x22, ror #1
	eor	x25, x25, x22, ror #8
	sri	v10.2d, v2.2d, #39
	eor	x25, x25, x22, lsr #7
	add	v7.2d, v7.2d, v31.2d
	add	x16, x16, x25
	eor	v31.16b, v9.16b, v10.16b
	add	x16, x16, x1
	ror	x25, x5, #19
	add	v24.2d, v24.2d, v20.2d
	eor	x25, x25, x5, ror #61
	add	v1.2d, v1.2d, v31.2d
	eor	x25, x25, x5, lsr #6
	add	v31.2d, v3.2d, v23.2d
	add	x16, x16, x25
	ldr	x25, [x3, #656]
	shl	v9.2d, v19.2d, #45
	add	x10, x10, x25
	ldr	q10, [x3, #384]
	add	x10, x10, x22
	sri	v9.2d, v19.2d, #19
	eor	x25, x8, x9
	and	x25, x25, x7
	add	v31.2d, v31.2d, v10.2d
	eor	x25, x25, x9
	bit	v3.16b, v8.16b, v5.16b
	add	x10, x10, x25
	eor	x25, x7, x7, ror #23
	shl	v10.2d, v19.2d, #3
	ror	x28, x7, #14
	add	v3.2d, v28.2d, v3.2d
	eor	x25, x28, x25, ror #18
	shl	v28.2d, v5.2d, #50
	add	x10, x10, x25
	add	x6, x6, x10
	sri	v10.2d, v19.2d, #61
	eor	x25, x0, x4
	sri	v28.2d, v5.2d, #14
	and	x27, x25, x27
	eor	v9.16b, v9.16b, v10.16b
	eor	x27, x27, x4
	add	x10, x10, x27
	shl	v10.2d, v5.2d, #46
	eor	x27, x0, x0, ror #5
	sri	v10.2d, v5.2d, #18
	ror	x28, x0, #28
	eor	x27, x28, x27, ror #34
	ushr	v11.2d, v19.2d, #6
	add	x10, x10, x27
	eor	v28.16b, v28.16b, v10.16b
	orr	x27, xzr, x19, ror #1
	eor	v9.16b, v9.16b, v11.16b
	eor	x27, x27, x19, ror #8
	eor	x27, x27, x19, lsr #7
	shl	v10.2d, v5.2d, #23
	add	x22, x22, x27
	sri	v10.2d, v5.2d, #41
	add	x22, x22, x13
	add	v21.2d, v21.2d, v9.2d
	ror	x27, x20, #19
	eor	x27, x27, x20, ror #61
	eor	v28.16b, v28.16b, v10.16b
	eor	x27, x27, x20, lsr #6
	add	v3.2d, v3.2d, v28.2d
	add	x22, x22, x27
	shl	v28.2d, v19.2d, #63
	ldr	x27, [x3, #672]
	add	x9, x9, x27
	add	v9.2d, v3.2d, v0.2d
	add	x9, x9, x19
	sri	v28.2d, v19.2d, #1
	eor	x27, x7, x8
	and	x27, x27, x6
	eor	v10.16b, v1.16b, v2.16b
	eor	x27, x27, x8
	bif	v0.16b, v2.16b, v10.16b
	add	x9, x9, x27
	shl	v11.2d, v19.2d, #56
	eor	x27, x6, x6, ror #23
	ror	x28, x6, #14
	add	v0.2d, v0.2d, v30.2d
	eor	x27, x28, x27, ror #18
	sri	v11.2d, v19.2d, #8
	add	x9, x9, x27
	shl	v30.2d, v1.2d, #36
	add	x2, x2, x9
	eor	x27, x10, x0
	sri	v30.2d, v1.2d, #28
	and	x25, x27, x25
	eor	v28.16b, v28.16b, v11.16b
	eor	x25, x25, x0
	add	x9, x9, x25
	shl	v11.2d, v1.2d, #30
	eor	x25, x10, x10, ror #5
	ushr	v12.2d, v19.2d, #7
	ror	x28, x10, #28
	sri	v11.2d, v1.2d, #34
	eor	x25, x28, x25, ror #34
	add	x9, x9, x25
	eor	v30.16b, v30.16b, v11.16b
	orr	x25, xzr, x24, ror #1
	eor	v28.16b, v28.16b, v12.16b
	eor	x25, x25, x24, ror #8
	shl	v11.2d, v1.2d, #25
	eor	x25, x25, x24, lsr #7
	add	x19, x19, x25
	sri	v11.2d, v1.2d, #39
	add	x19, x19, x15
	add	v20.2d, v20.2d, v28.2d
	ror	x25, x16, #19
	eor	v28.16b, v30.16b, v11.16b
	eor	x25, x25, x16, ror #61
	eor	x25, x25, x16, lsr #6
	add	v29.2d, v29.2d, v19.2d
	add	x19, x19, x25
	add	v0.2d, v0.2d, v28.2d
	ldr	x25, [x3, #688]
	add	x8, x8, x25
	add	v28.2d, v8.2d, v21.2d
	add	x8, x8, x24
	shl	v30.2d, v23.2d, #45
	eor	x25, x6, x7
	ldr	q11, [x3, #400]
	and	x25, x25, x2
	eor	x25, x25, x7
	sri	v30.2d, v23.2d, #19
	add	x8, x8, x25
	add	v28.2d, v28.2d, v11.2d
	eor	x25, x2, x2, ror #23
	bit	v8.16b, v5.16b, v9.16b
	ror	x28, x2, #14
	eor	x25, x28, x25, ror #18
	shl	v11.2d, v23.2d, #3
	add	x8, x8, x25
	add	v31.2d, v31.2d, v8.2d
	add	x4, x4, x8
	eor	x25, x9, x10
	sri	v11.2d, v23.2d, #61
	and	x27, x25, x27
	shl	v8.2d, v9.2d, #50
	eor	x27, x27, x10
	sri	v8.2d, v9.2d, #14
	add	x8, x8, x27
	eor	x27, x9, x9, ror #5
	eor	v30.16b, v30.16b, v11.16b
	ror	x28, x9, #28
	shl	v11.2d, v9.2d, #46
	eor	x27, x28, x27, ror #34
	ushr	v12.2d, v23.2d, #6
	add	x8, x8, x27
	orr	x27, xzr, x21, ror #1
	sri	v11.2d, v9.2d, #18
	eor	x27, x27, x21, ror #8
	eor	v8.16b, v8.16b, v11.16b
	eor	x27, x27, x21, lsr #7
	eor	v30.16b, v30.16b, v12.16b
	add	x24, x24, x27
	add	x24, x24, x14
	shl	v11.2d, v9.2d, #23
	ror	x27, x22, #19
	add	v25.2d, v25.2d, v30.2d
	eor	x27, x27, x22, ror #61
	eor	x27, x27, x22, lsr #6
	sri	v11.2d, v9.2d, #41
	add	x24, x24, x27
	eor	v30.16b, v8.16b, v11.16b
	ldr	x27, [x3, #704]
	shl	v8.2d, v23.2d, #63
	add	x7, x7, x27
	add	x7, x7, x21
	add	v30.2d, v31.2d, v30.2d
	eor	x27, x2, x6
	add	v2.2d, v30.2d, v2.2d
	and	x27, x27, x4
	sri	v8.2d, v23.2d, #1
	eor	x27, x27, x6
	add	x7, x7, x27
	bsl	v10.16b, v0.16b, v1.16b
	eor	x27, x4, x4, ror #23
	shl	v31.2d, v23.2d, #56
	ror	x28, x4, #14
	eor	x27, x28, x27, ror #18
	add	v3.2d, v10.2d, v3.2d
	add	x7, x7, x27
	shl	v10.2d, v0.2d, #36
	add	x0, x0, x7
	sri	v31.2d, v23.2d, #8
	eor	x27, x8, x9
	and	x25, x27, x25
	sri	v10.2d, v0.2d, #28
	eor	x25, x25, x9
	eor	v31.16b, v8.16b, v31.16b
	add	x7, x7, x25
	shl	v8.2d, v0.2d, #30
	eor	x25, x8, x8, ror #5
	ror	x28, x8, #28
	sri	v8.2d, v0.2d, #34
	eor	x25, x28, x25, ror #34
	ushr	v11.2d, v23.2d, #7
	add	x7, x7, x25
	eor	v8.16b, v10.16b, v8.16b
	orr	x25, xzr, x26, ror #1
	eor	x25, x25, x26, ror #8
	eor	v31.16b, v31.16b, v11.16b
	eor	x25, x25, x26, lsr #7
	shl	v10.2d, v0.2d, #25
	add	x21, x21, x25
	add	x21, x21, x17
	sri	v10.2d, v0.2d, #39
	ror	x25, x19, #19
	add	v19.2d, v19.2d, v31.2d
	eor	x25, x25, x19, ror #61
	eor	v31.16b, v8.16b, v10.16b
	eor	x25, x25, x19, lsr #6
	add	x21, x21, x25
	add	v26.2d, v26.2d, v23.2d
	ldr	x25, [x3, #720]
	add	v3.2d, v3.2d, v31.2d
	add	x6, x6, x25
	add	v31.2d, v5.2d, v25.2d
	add	x6, x6, x26
	eor	x25, x4, x2
	shl	v8.2d, v21.2d, #45
	and	x25, x25, x0
	ldr	q10, [x3, #416]
	eor	x25, x25, x2
	sri	v8.2d, v21.2d, #19
	add	x6, x6, x25
	eor	x25, x0, x0, ror #23
	add	v31.2d, v31.2d, v10.2d
	ror	x28, x0, #14
	bit	v5.16b, v9.16b, v2.16b
	eor	x25, x28, x25, ror #18
	add	x6, x6, x25
	shl	v10.2d, v21.2d, #3
	add	x10, x10, x6
	add	v5.2d, v28.2d, v5.2d
	eor	x25, x7, x8
	shl	v28.2d, v2.2d, #50
	and	x27, x25, x27
	eor	x27, x27, x8
	sri	v10.2d, v21.2d, #61
	add	x6, x6, x27
	sri	v28.2d, v2.2d, #14
	eor	x27, x7, x7, ror #5
	eor	v8.16b, v8.16b, v10.16b
	ror	x28, x7, #28
	eor	x27, x28, x27, ror #34
	shl	v10.2d, v2.2d, #46
	add	x6, x6, x27
	sri	v10.2d, v2.2d, #18
	orr	x27, xzr, x23, ror #1
	eor	x27, x27, x23, ror #8
	ushr	v11.2d, v21.2d, #6
	eor	x27, x27, x23, lsr #7
	eor	v28.16b, v28.16b, v10.16b
	add	x26, x26, x27
	eor	v8.16b, v8.16b, v11.16b
	add	x26, x26, x5
	ror	x27, x24, #19
	shl	v10.2d, v2.2d, #23
	eor	x27, x27, x24, ror #61
	sri	v10.2d, v2.2d, #41
	eor	x27, x27, x24, lsr #6
	add	v22.2d, v22.2d, v8.2d
	add	x26, x26, x27
	ldr	x27, [x3, #736]
	eor	v28.16b, v28.16b, v10.16b
	add	x2, x2, x27
	add	v5.2d, v5.2d, v28.2d
	add	x2, x2, x23
	shl	v28.2d, v21.2d, #63
	eor	x27, x0, x4
	and	x27, x27, x10
	add	v8.2d, v5.2d, v1.2d
	eor	x27, x27, x4
	sri	v28.2d, v21.2d, #1
	add	x2, x2, x27
	eor	x27, x10, x10, ror #23
	eor	v10.16b, v3.16b, v0.16b
	ror	x28, x10, #14
	bif	v1.16b, v0.16b, v10.16b
	eor	x27, x28, x27, ror #18
	shl	v11.2d, v21.2d, #56
	add	x2, x2, x27
	add	x9, x9, x2
	add	v1.2d, v1.2d, v30.2d
	eor	x27, x6, x7
	sri	v11.2d, v21.2d, #8
	and	x25, x27, x25
	shl	v30.2d, v3.2d, #36
	eor	x25, x25, x7
	add	x2, x2, x25
	sri	v30.2d, v3.2d, #28
	eor	x25, x6, x6, ror #5
	eor	v28.16b, v28.16b, v11.16b
	ror	x28, x6, #28
	eor	x25, x28, x25, ror #34
	shl	v11.2d, v3.2d, #30
	add	x2, x2, x25
	ushr	v12.2d, v21.2d, #7
	orr	x25, xzr, x12, ror #1
	sri	v11.2d, v3.2d, #34
	eor	x25, x25, x12, ror #8
	eor	x25, x25, x12, lsr #7
	eor	v30.16b, v30.16b, v11.16b
	add	x23, x23, x25
	eor	v28.16b, v28.16b, v12.16b
	add	x23, x23, x20
	shl	v11.2d, v3.2d, #25
	ror	x25, x21, #19
	eor	x25, x25, x21, ror #61
	sri	v11.2d, v3.2d, #39
	eor	x25, x25, x21, lsr #6
	add	v23.2d, v23.2d, v28.2d
	add	x23, x23, x25
	eor	v28.16b, v30.16b, v11.16b
	ldr	x25, [x3, #752]
	add	x4, x4, x25
	add	v6.2d, v6.2d, v21.2d
	add	x4, x4, x12
	add	v1.2d, v1.2d, v28.2d
	eor	x25, x10, x0
	and	x25, x25, x9
	add	v28.2d, v9.2d, v22.2d
	eor	x25, x25, x0
	shl	v30.2d, v25.2d, #45
	add	x4, x4, x25
	ldr	q11, [x3, #432]
	eor	x25, x9, x9, ror #23
	ror	x28, x9, #14
	sri	v30.2d, v25.2d, #19
	eor	x25, x28, x25, ror #18
	add	v28.2d, v28.2d, v11.2d
	add	x4, x4, x25
	bit	v9.16b, v2.16b, v8.16b
	add	x8, x8, x4
	eor	x25, x2, x6
	shl	v11.2d, v25.2d, #3
	and	x27, x25, x27
	add	v31.2d, v31.2d, v9.2d
	eor	x27, x27, x6
	add	x4, x4, x27
	sri	v11.2d, v25.2d, #61
	eor	x27, x2, x2, ror #5
	shl	v9.2d, v8.2d, #50
	ror	x28, x2, #28
	sri	v9.2d, v8.2d, #14
	eor	x27, x28, x27, ror #34
	add	x4, x4, x27
	eor	v30.16b, v30.16b, v11.16b
	orr	x27, xzr, x11, ror #1
	shl	v11.2d, v8.2d, #46
	eor	x27, x27, x11, ror #8
	ushr	v12.2d, v25.2d, #6
	eor	x27, x27, x11, lsr #7
	add	x12, x12, x27
	sri	v11.2d, v8.2d, #18
	add	x12, x12, x16
	eor	v9.16b, v9.16b, v11.16b
	ror	x27, x26, #19
	eor	v30.16b, v30.16b, v12.16b
	eor	x27, x27, x26, ror #61
	eor	x27, x27, x26, lsr #6
	shl	v11.2d, v8.2d, #23
	add	x12, x12, x27
	add	v27.2d, v27.2d, v30.2d
	ldr	x27, [x3, #768]
	add	x0, x0, x27
	sri	v11.2d, v8.2d, #41
	add	x0, x0, x11
	eor	v30.16b, v9.16b, v11.16b
	eor	x27, x9, x10
	shl	v9.2d, v25.2d, #63
	and	x27, x27, x8
	eor	x27, x27, x10
	add	v30.2d, v31.2d, v30.2d
	add	x0, x0, x27
	add	v0.2d, v30.2d, v0.2d
	eor	x27, x8, x8, ror #23
	sri	v9.2d, v25.2d, #1
	ror	x28, x8, #14
	eor	x27, x28, x27, ror #18
	bsl	v10.16b, v1.16b, v3.16b
	add	x0, x0, x27
	shl	v31.2d, v25.2d, #56
	add	x7, x7, x0
	eor	x27, x4, x2
	add	v5.2d, v10.2d, v5.2d
	and	x25, x27, x25
	shl	v10.2d, v1.2d, #36
	eor	x25, x25, x2
	sri	v31.2d, v25.2d, #8
	add	x0, x0, x25
	eor	x25, x4, x4, ror #5
	sri	v10.2d, v1.2d, #28
	ror	x28, x4, #28
	eor	v31.16b, v9.16b, v31.16b
	eor	x25, x28, x25, ror #34
	shl	v9.2d, v1.2d, #30
	add	x0, x0, x25
	orr	x25, xzr, x1, ror #1
	sri	v9.2d, v1.2d, #34
	eor	x25, x25, x1, ror #8
	ushr	v11.2d, v25.2d, #7
	eor	x25, x25, x1, lsr #7
	eor	v9.16b, v10.16b, v9.16b
	add	x11, x11, x25
	add	x11, x11, x22
	eor	v31.16b, v31.16b, v11.16b
	ror	x25, x23, #19
	shl	v10.2d, v1.2d, #25
	eor	x25, x25, x23, ror #61
	eor	x25, x25, x23, lsr #6
	sri	v10.2d, v1.2d, #39
	add	x11, x11, x25
	add	v21.2d, v21.2d, v31.2d
	ldr	x25, [x3, #784]
	eor	v31.16b, v9.16b, v10.16b
	add	x10, x10, x25
	add	x10, x10, x1
	add	v17.2d, v17.2d, v25.2d
	eor	x25, x8, x9
	add	v5.2d, v5.2d, v31.2d
	and	x25, x25, x7
	add	v31.2d, v2.2d, v27.2d
	eor	x25, x25, x9
	add	x10, x10, x25
	shl	v9.2d, v22.2d, #45
	eor	x25, x7, x7, ror #23
	ldr	q10, [x3, #448]
	ror	x28, x7, #14
	eor	x25, x28, x25, ror #18
	sri	v9.2d, v22.2d, #19
	add	x10, x10, x25
	add	v31.2d, v31.2d, v10.2d
	add	x6, x6, x10
	bit	v2.16b, v8.16b, v0.16b
	eor	x25, x0, x4
	and	x27, x25, x27
	shl	v10.2d, v22.2d, #3
	eor	x27, x27, x4
	add	v2.2d, v28.2d, v2.2d
	add	x10, x10, x27
	shl	v28.2d, v0.2d, #50
	eor	x27, x0, x0, ror #5
	ror	x28, x0, #28
	sri	v10.2d, v22.2d, #61
	eor	x27, x28, x27, ror #34
	sri	v28.2d, v0.2d, #14
	add	x10, x10, x27
	eor	v9.16b, v9.16b, v10.16b
	orr	x27, xzr, x13, ror #1
	eor	x27, x27, x13, ror #8
	shl	v10.2d, v0.2d, #46
	eor	x27, x27, x13, lsr #7
	sri	v10.2d, v0.2d, #18
	add	x1, x1, x27
	add	x1, x1, x19
	ushr	v11.2d, v22.2d, #6
	ror	x27, x12, #19
	eor	v28.16b, v28.16b, v10.16b
	eor	x27, x27, x12, ror #61
	eor	v9.16b, v9.16b, v11.16b
	eor	x27, x27, x12, lsr #6
	add	x1, x1, x27
	shl	v10.2d, v0.2d, #23
	ldr	x27, [x3, #800]
	sri	v10.2d, v0.2d, #41
	add	x9, x9, x27
	add	v24.2d, v24.2d, v9.2d
	add	x9, x9, x13
	eor	x27, x7, x8
	eor	v28.16b, v28.16b, v10.16b
	and	x27, x27, x6
	add	v2.2d, v2.2d, v28.2d
	eor	x27, x27, x8
	shl	v28.2d, v22.2d, #63
	add	x9, x9, x27
	eor	x27, x6, x6, ror #23
	add	v9.2d, v2.2d, v3.2d
	ror	x28, x6, #14
	sri	v28.2d, v22.2d, #1
	eor	x27, x28, x27, ror #18
	add	x9, x9, x27
	eor	v10.16b, v5.16b, v1.16b
	add	x2, x2, x9
	bif	v3.16b, v1.16b, v10.16b
	eor	x27, x10, x0
	shl	v11.2d, v22.2d, #56
	and	x25, x27, x25
	eor	x25, x25, x0
	add	v3.2d, v3.2d, v30.2d
	add	x9, x9, x25
	sri	v11.2d, v22.2d, #8
	eor	x25, x10, x10, ror #5
	shl	v30.2d, v5.2d, #36
	ror	x28, x10, #28
	eor	x25, x28, x25, ror #34
	sri	v30.2d, v5.2d, #28
	add	x9, x9, x25
	eor	v28.16b, v28.16b, v11.16b
	orr	x25, xzr, x15, ror #1
	eor	x25, x25, x15, ror #8
	shl	v11.2d, v5.2d, #30
	eor	x25, x25, x15, lsr #7
	ushr	v12.2d, v22.2d, #7
	add	x13, x13, x25
	sri	v11.2d, v5.2d, #34
	add	x13, x13, x24
	ror	x25, x11, #19
	eor	v30.16b, v30.16b, v11.16b
	eor	x25, x25, x11, ror #61
	eor	v28.16b, v28.16b, v12.16b
	eor	x25, x25, x11, lsr #6
	shl	v11.2d, v5.2d, #25
	add	x13, x13, x25
	ldr	x25, [x3, #816]
	sri	v11.2d, v5.2d, #39
	add	x8, x8, x25
	add	v25.2d, v25.2d, v28.2d
	add	x8, x8, x15
	eor	v28.16b, v30.16b, v11.16b
	eor	x25, x6, x7
	and	x25, x25, x2
	add	v4.2d, v4.2d, v22.2d
	eor	x25, x25, x7
	add	v3.2d, v3.2d, v28.2d
	add	x8, x8, x25
	eor	x25, x2, x2, ror #23
	add	v28.2d, v8.2d, v24.2d
	ror	x28, x2, #14
	shl	v30.2d, v27.2d, #45
	eor	x25, x28, x25, ror #18
	ldr	q11, [x3, #464]
	add	x8, x8, x25
	add	x4, x4, x8
	sri	v30.2d, v27.2d, #19
	eor	x25, x9, x10
	add	v28.2d, v28.2d, v11.2d
	and	x27, x25, x27
	bit	v8.16b, v0.16b, v9.16b
	eor	x27, x27, x10
	add	x8, x8, x27
	shl	v11.2d, v27.2d, #3
	eor	x27, x9, x9, ror #5
	add	v31.2d, v31.2d, v8.2d
	ror	x28, x9, #28
	eor	x27, x28, x27, ror #34
	sri	v11.2d, v27.2d, #61
	add	x8, x8, x27
	shl	v8.2d, v9.2d, #50
	orr	x27, xzr, x14, ror #1
	sri	v8.2d, v9.2d, #14
	eor	x27, x27, x14, ror #8
	eor	x27, x27, x14, lsr #7
	eor	v30.16b, v30.16b, v11.16b
	add	x15, x15, x27
	shl	v11.2d, v9.2d, #46
	add	x15, x15, x21
	ushr	v12.2d, v27.2d, #6
	ror	x27, x1, #19
	eor	x27, x27, x1, ror #61
	sri	v11.2d, v9.2d, #18
	eor	x27, x27, x1, lsr #6
	eor	v8.16b, v8.16b, v11.16b
	add	x15, x15, x27
	eor	v30.16b, v30.16b, v12.16b
	ldr	x27, [x3, #832]
	add	x7, x7, x27
	shl	v11.2d, v9.2d, #23
	add	x7, x7, x14
	add	v29.2d, v29.2d, v30.2d
	eor	x27, x2, x6
	and	x27, x27, x4
	sri	v11.2d, v9.2d, #41
	eor	x27, x27, x6
	eor	v30.16b, v8.16b, v11.16b
	add	x7, x7, x27
	shl	v8.2d, v27.2d, #63
	eor	x27, x4, x4, ror #23
	ror	x28, x4, #14
	add	v30.2d, v31.2d, v30.2d
	eor	x27, x28, x27, ror #18
	add	v1.2d, v30.2d, v1.2d
	add	x7, x7, x27
	sri	v8.2d, v27.2d, #1
	add	x0, x0, x7
	eor	x27, x8, x9
	bsl	v10.16b, v3.16b, v5.16b
	and	x25, x27, x25
	shl	v31.2d, v27.2d, #56
	eor	x25, x25, x9
	add	x7, x7, x25
	add	v2.2d, v10.2d, v2.2d
	eor	x25, x8, x8, ror #5
	shl	v10.2d, v3.2d, #36
	ror	x28, x8, #28
	sri	v31.2d, v27.2d, #8
	eor	x25, x28, x25, ror #34
	add	x7, x7, x25
	sri	v10.2d, v3.2d, #28
	orr	x25, xzr, x17, ror #1
	eor	v31.16b, v8.16b, v31.16b
	eor	x25, x25, x17, ror #8
	shl	v8.2d, v3.2d, #30
	eor	x25, x25, x17, lsr #7
	add	x14, x14, x25
	sri	v8.2d, v3.2d, #34
	add	x14, x14, x26
	ushr	v11.2d, v27.2d, #7
	ror	x25, x13, #19
	eor	v8.16b, v10.16b, v8.16b
	eor	x25, x25, x13, ror #61
	eor	x25, x25, x13, lsr #6
	eor	v31.16b, v31.16b, v11.16b
	add	x14, x14, x25
	shl	v10.2d, v3.2d, #25
	ldr	x25, [x3, #848]
	add	x6, x6, x25
	sri	v10.2d, v3.2d, #39
	add	x6, x6, x17
	add	v22.2d, v22.2d, v31.2d
	eor	x25, x4, x2
	eor	v31.16b, v8.16b, v10.16b
	and	x25, x25, x0
	eor	x25, x25, x2
	add	v16.2d, v16.2d, v27.2d
	add	x6, x6, x25
	add	v2.2d, v2.2d, v31.2d
	eor	x25, x0, x0, ror #23
	add	v31.2d, v0.2d, v29.2d
	ror	x28, x0, #14
	eor	x25, x28, x25, ror #18
	shl	v8.2d, v24.2d, #45
	add	x6, x6, x25
	ldr	q10, [x3, #480]
	add	x10, x10, x6
	eor	x25, x7, x8
	sri	v8.2d, v24.2d, #19
	and	x27, x25, x27
	add	v31.2d, v31.2d, v10.2d
	eor	x27, x27, x8
	bit	v0.16b, v9.16b, v1.16b
	add	x6, x6, x27
	eor	x27, x7, x7, ror #5
	shl	v10.2d, v24.2d, #3
	ror	x28, x7, #28
	add	v0.2d, v28.2d, v0.2d
	eor	x27, x28, x27, ror #34
	shl	v28.2d, v1.2d, #50
	add	x6, x6, x27
	orr	x27, xzr, x5, ror #1
	sri	v10.2d, v24.2d, #61
	eor	x27, x27, x5, ror #8
	sri	v28.2d, v1.2d, #14
	eor	x27, x27, x5, lsr #7
	eor	v8.16b, v8.16b, v10.16b
	add	x17, x17, x27
	add	x17, x17, x23
	shl	v10.2d, v1.2d, #46
	ror	x27, x15, #19
	sri	v10.2d, v1.2d, #18
	eor	x27, x27, x15, ror #61
	eor	x27, x27, x15, lsr #6
	ushr	v11.2d, v24.2d, #6
	add	x17, x17, x27
	eor	v28.16b, v28.16b, v10.16b
	ldr	x27, [x3, #864]
	eor	v8.16b, v8.16b, v11.16b
	add	x2, x2, x27
	add	x2, x2, x5
	shl	v10.2d, v1.2d, #23
	eor	x27, x0, x4
	sri	v10.2d, v1.2d, #41
	and	x27, x27, x10
	add	v26.2d, v26.2d, v8.2d
	eor	x27, x27, x4
	add	x2, x2, x27
	eor	v28.16b, v28.16b, v10.16b
	eor	x27, x10, x10, ror #23
	add	v0.2d, v0.2d, v28.2d
	ror	x28, x10, #14
	shl	v28.2d, v24.2d, #63
	eor	x27, x28, x27, ror #18
	add	x2, x2, x27
	add	v8.2d, v0.2d, v5.2d
	add	x9, x9, x2
	sri	v28.2d, v24.2d, #1
	eor	x27, x6, x7
	and	x25, x27, x25
	eor	v10.16b, v2.16b, v3.16b
	eor	x25, x25, x7
	bif	v5.16b, v3.16b, v10.16b
	add	x2, x2, x25
	shl	v11.2d, v24.2d, #56
	eor	x25, x6, x6, ror #5
	ror	x28, x6, #28
	add	v5.2d, v5.2d, v30.2d
	eor	x25, x28, x25, ror #34
	sri	v11.2d, v24.2d, #8
	add	x2, x2, x25
	shl	v30.2d, v2.2d, #36
	orr	x25, xzr, x20, ror #1
	eor	x25, x25, x20, ror #8
	sri	v30.2d, v2.2d, #28
	eor	x25, x25, x20, lsr #7
	eor	v28.16b, v28.16b, v11.16b
	add	x5, x5, x25
	add	x5, x5, x12
	shl	v11.2d, v2.2d, #30
	ror	x25, x14, #19
	ushr	v12.2d, v24.2d, #7
	eor	x25, x25, x14, ror #61
	sri	v11.2d, v2.2d, #34
	eor	x25, x25, x14, lsr #6
	add	x5, x5, x25
	eor	v30.16b, v30.16b, v11.16b
	ldr	x25, [x3, #880]
	eor	v28.16b, v28.16b, v12.16b
	add	x4, x4, x25
	shl	v11.2d, v2.2d, #25
	add	x4, x4, x20
	eor	x25, x10, x0
	sri	v11.2d, v2.2d, #39
	and	x25, x25, x9
	add	v27.2d, v27.2d, v28.2d
	eor	x25, x25, x0
	eor	v28.16b, v30.16b, v11.16b
	add	x4, x4, x25
	eor	x25, x9, x9, ror #23
	add	v18.2d, v18.2d, v24.2d
	ror	x28, x9, #14
	add	v5.2d, v5.2d, v28.2d
	eor	x25, x28, x25, ror #18
	add	x4, x4, x25
	add	v28.2d, v9.2d, v26.2d
	add	x8, x8, x4
	shl	v30.2d, v29.2d, #45
	eor	x25, x2, x6
	ldr	q11, [x3, #496]
	and	x27, x25, x27
	eor	x27, x27, x6
	sri	v30.2d, v29.2d, #19
	add	x4, x4, x27
	add	v28.2d, v28.2d, v11.2d
	eor	x27, x2, x2, ror #5
	bit	v9.16b, v1.16b, v8.16b
	ror	x28, x2, #28
	eor	x27, x28, x27, ror #34
	shl	v11.2d, v29.2d, #3
	add	x4, x4, x27
	add	v31.2d, v31.2d, v9.2d
	orr	x27, xzr, x16, ror #1
	eor	x27, x27, x16, ror #8
	sri	v11.2d, v29.2d, #61
	eor	x27, x27, x16, lsr #7
	shl	v9.2d, v8.2d, #50
	add	x20, x20, x27
	sri	v9.2d, v8.2d, #14
	add	x20, x20, x11
	ror	x27, x17, #19
	eor	v30.16b, v30.16b, v11.16b
	eor	x27, x27, x17, ror #61
	shl	v11.2d, v8.2d, #46
	eor	x27, x27, x17, lsr #6
	ushr	v12.2d, v29.2d, #6
	add	x20, x20, x27
	ldr	x27, [x3, #896]
	sri	v11.2d, v8.2d, #18
	add	x0, x0, x27
	eor	v9.16b, v9.16b, v11.16b
	add	x0, x0, x16
	eor	v30.16b, v30.16b, v12.16b
	eor	x27, x9, x10
	and	x27, x27, x8
	shl	v11.2d, v8.2d, #23
	eor	x27, x27, x10
	add	v6.2d, v6.2d, v30.2d
	add	x0, x0, x27
	eor	x27, x8, x8, ror #23
	sri	v11.2d, v8.2d, #41
	ror	x28, x8, #14
	eor	v30.16b, v9.16b, v11.16b
	eor	x27, x28, x27, ror #18
	shl	v9.2d, v29.2d, #63
	add	x0, x0, x27
	add	x7, x7, x0
	add	v30.2d, v31.2d, v30.2d
	eor	x27, x4, x2
	add	v3.2d, v30.2d, v3.2d
	and	x25, x27, x25
	sri	v9.2d, v29.2d, #1
	eor	x25, x25, x2
	add	x0, x0, x25
	bsl	v10.16b, v5.16b, v2.16b
	eor	x25, x4, x4, ror #5
	shl	v31.2d, v29.2d, #56
	ror	x28, x4, #28
	eor	x25, x28, x25, ror #34
	add	v0.2d, v10.2d, v0.2d
	add	x0, x0, x25
	shl	v10.2d, v5.2d, #36
	orr	x25, xzr, x22, ror #1
	sri	v31.2d, v29.2d, #8
	eor	x25, x25, x22, ror #8
	eor	x25, x25, x22, lsr #7
	sri	v10.2d, v5.2d, #28
	add	x16, x16, x25
	eor	v31.16b, v9.16b, v31.16b
	add	x16, x16, x1
	shl	v9.2d, v5.2d, #30
	ror	x25, x5, #19
	eor	x25, x25, x5, ror #61
	sri	v9.2d, v5.2d, #34
	eor	x25, x25, x5, lsr #6
	ushr	v11.2d, v29.2d, #7
	add	x16, x16, x25
	eor	v9.16b, v10.16b, v9.16b
	ldr	x25, [x3, #912]
	add	x10, x10, x25
	eor	v31.16b, v31.16b, v11.16b
	add	x10, x10, x22
	shl	v10.2d, v5.2d, #25
	eor	x25, x8, x9
	and	x25, x25, x7
	sri	v10.2d, v5.2d, #39
	eor	x25, x25, x9
	add	v24.2d, v24.2d, v31.2d
	add	x10, x10, x25
	eor	v31.16b, v9.16b, v10.16b
	eor	x25, x7, x7, ror #23
	ror	x28, x7, #14
	add	v7.2d, v7.2d, v29.2d
	eor	x25, x28, x25, ror #18
	add	v0.2d, v0.2d, v31.2d
	add	x10, x10, x25
	add	v31.2d, v1.2d, v6.2d
	add	x6, x6, x10
	eor	x25, x0, x4
	shl	v9.2d, v26.2d, #45
	and	x27, x25, x27
	ldr	q10, [x3, #512]
	eor	x27, x27, x4
	add	x10, x10, x27
	sri	v9.2d, v26.2d, #19
	eor	x27, x0, x0, ror #5
	add	v31.2d, v31.2d, v10.2d
	ror	x28, x0, #28
	bit	v1.16b, v8.16b, v3.16b
	eor	x27, x28, x27, ror #34
	add	x10, x10, x27
	shl	v10.2d, v26.2d, #3
	orr	x27, xzr, x19, ror #1
	add	v1.2d, v28.2d, v1.2d
	eor	x27, x27, x19, ror #8
	shl	v28.2d, v3.2d, #50
	eor	x27, x27, x19, lsr #7
	add	x22, x22, x27
	sri	v10.2d, v26.2d, #61
	add	x22, x22, x13
	sri	v28.2d, v3.2d, #14
	ror	x27, x20, #19
	eor	v9.16b, v9.16b, v10.16b
	eor	x27, x27, x20, ror #61
	eor	x27, x27, x20, lsr #6
	shl	v10.2d, v3.2d, #46
	add	x22, x22, x27
	sri	v10.2d, v3.2d, #18
	ldr	x27, [x3, #928]
	add	x9, x9, x27
	ushr	v11.2d, v26.2d, #6
	add	x9, x9, x19
	eor	v28.16b, v28.16b, v10.16b
	eor	x27, x7, x8
	eor	v9.16b, v9.16b, v11.16b
	and	x27, x27, x6
	eor	x27, x27, x8
	shl	v10.2d, v3.2d, #23
	add	x9, x9, x27
	sri	v10.2d, v3.2d, #41
	eor	x27, x6, x6, ror #23
	add	v17.2d, v17.2d, v9.2d
	ror	x28, x6, #14
	eor	x27, x28, x27, ror #18
	eor	v28.16b, v28.16b, v10.16b
	add	x9, x9, x27
	add	v1.2d, v1.2d, v28.2d
	add	x2, x2, x9
	eor	x27, x10, x0
	shl	v28.2d, v26.2d, #63
	and	x25, x27, x25
	add	v9.2d, v1.2d, v2.2d
	eor	x25, x25, x0
	sri	v28.2d, v26.2d, #1
	add	x9, x9, x25
	eor	x25, x10, x10, ror #5
	eor	v10.16b, v0.16b, v5.16b
	ror	x28, x10, #28
	bif	v2.16b, v5.16b, v10.16b
	eor	x25, x28, x25, ror #34
	shl	v11.2d, v26.2d, #56
	add	x9, x9, x25
	orr	x25, xzr, x24, ror #1
	add	v2.2d, v2.2d, v30.2d
	eor	x25, x25, x24, ror #8
	sri	v11.2d, v26.2d, #8
	eor	x25, x25, x24, lsr #7
	shl	v30.2d, v0.2d, #36
	add	x19, x19, x25
	add	x19, x19, x15
	sri	v30.2d, v0.2d, #28
	ror	x25, x16, #19
	eor	v28.16b, v28.16b, v11.16b
	eor	x25, x25, x16, ror #61
	eor	x25, x25, x16, lsr #6
	shl	v11.2d, v0.2d, #30
	add	x19, x19, x25
	ushr	v12.2d, v26.2d, #7
	ldr	x25, [x3, #944]
	sri	v11.2d, v0.2d, #34
	add	x8, x8, x25
	add	x8, x8, x24
	eor	v30.16b, v30.16b, v11.16b
	eor	x25, x6, x7
	eor	v28.16b, v28.16b, v12.16b
	and	x25, x25, x2
	shl	v11.2d, v0.2d, #25
	eor	x25, x25, x7
	add	x8, x8, x25
	sri	v11.2d, v0.2d, #39
	eor	x25, x2, x2, ror #23
	add	v28.2d, v29.2d, v28.2d
	ror	x28, x2, #14
	eor	v29.16b, v30.16b, v11.16b
	eor	x25, x28, x25, ror #18
	add	x8, x8, x25
	add	v20.2d, v20.2d, v26.2d
	add	x4, x4, x8
	add	v2.2d, v2.2d, v29.2d
	eor	x25, x9, x10
	and	x27, x25, x27
	add	v29.2d, v8.2d, v17.2d
	eor	x27, x27, x10
	shl	v30.2d, v6.2d, #45
	add	x8, x8, x27
	ldr	q11, [x3, #528]
	eor	x27, x9, x9, ror #5
	ror	x28, x9, #28
	sri	v30.2d, v6.2d, #19
	eor	x27, x28, x27, ror #34
	add	v29.2d, v29.2d, v11.2d
	add	x8, x8, x27
	bit	v8.16b, v3.16b, v9.16b
	orr	x27, xzr, x21, ror #1
	eor	x27, x27, x21, ror #8
	shl	v11.2d, v6.2d, #3
	eor	x27, x27, x21, lsr #7
	add	v31.2d, v31.2d, v8.2d
	add	x24, x24, x27
	add	x24, x24, x14
	sri	v11.2d, v6.2d, #61
	ror	x27, x22, #19
	shl	v8.2d, v9.2d, #50
	eor	x27, x27, x22, ror #61
	sri	v8.2d, v9.2d, #14
	eor	x27, x27, x22, lsr #6
	add	x24, x24, x27
	eor	v30.16b, v30.16b, v11.16b
	ldr	x27, [x3, #960]
	shl	v11.2d, v9.2d, #46
	add	x7, x7, x27
	ushr	v12.2d, v6.2d, #6
	add	x7, x7, x21
	eor	x27, x2, x6
	sri	v11.2d, v9.2d, #18
	and	x27, x27, x4
	eor	v8.16b, v8.16b, v11.16b
	eor	x27, x27, x6
	eor	v30.16b, v30.16b, v12.16b
	add	x7, x7, x27
	eor	x27, x4, x4, ror #23
	shl	v11.2d, v9.2d, #23
	ror	x28, x4, #14
	add	v4.2d, v4.2d, v30.2d
	eor	x27, x28, x27, ror #18
	add	x7, x7, x27
	sri	v11.2d, v9.2d, #41
	add	x0, x0, x7
	eor	v30.16b, v8.16b, v11.16b
	eor	x27, x8, x9
	shl	v8.2d, v6.2d, #63
	and	x25, x27, x25
	eor	x25, x25, x9
	add	v30.2d, v31.2d, v30.2d
	add	x7, x7, x25
	add	v5.2d, v30.2d, v5.2d
	eor	x25, x8, x8, ror #5
	sri	v8.2d, v6.2d, #1
	ror	x28, x8, #28
	eor	x25, x28, x25, ror #34
	bsl	v10.16b, v2.16b, v0.16b
	add	x7, x7, x25
	shl	v31.2d, v6.2d, #56
	orr	x25, xzr, x26, ror #1
	eor	x25, x25, x26, ror #8
	add	v1.2d, v10.2d, v1.2d
	eor	x25, x25, x26, lsr #7
	shl	v10.2d, v2.2d, #36
	add	x21, x21, x25
	sri	v31.2d, v6.2d, #8
	add	x21, x21, x17
	ror	x25, x19, #19
	sri	v10.2d, v2.2d, #28
	eor	x25, x25, x19, ror #61
	eor	v31.16b, v8.16b, v31.16b
	eor	x25, x25, x19, lsr #6
	shl	v8.2d, v2.2d, #30
	add	x21, x21, x25
	ldr	x25, [x3, #976]
	sri	v8.2d, v2.2d, #34
	add	x6, x6, x25
	ushr	v11.2d, v6.2d, #7
	add	x6, x6, x26
	eor	v8.16b, v10.16b, v8.16b
	eor	x25, x4, x2
	and	x25, x25, x0
	eor	v31.16b, v31.16b, v11.16b
	eor	x25, x25, x2
	shl	v10.2d, v2.2d, #25
	add	x6, x6, x25
	eor	x25, x0, x0, ror #23
	sri	v10.2d, v2.2d, #39
	ror	x28, x0, #14
	add	v26.2d, v26.2d, v31.2d
	eor	x25, x28, x25, ror #18
	eor	v31.16b, v8.16b, v10.16b
	add	x6, x6, x25
	add	x10, x10, x6
	add	v19.2d, v19.2d, v6.2d
	eor	x25, x7, x8
	add	v1.2d, v1.2d, v31.2d
	and	x27, x25, x27
	add	v31.2d, v3.2d, v4.2d
	eor	x27, x27, x8
	add	x6, x6, x27
	shl	v8.2d, v17.2d, #45
	eor	x27, x7, x7, ror #5
	ldr	q10, [x3, #544]
	ror	x28, x7, #28
	eor	x27, x28, x27, ror #34
	sri	v8.2d, v17.2d, #19
	add	x6, x6, x27
	add	v31.2d, v31.2d, v10.2d
	orr	x27, xzr, x23, ror #1
	bit	v3.16b, v9.16b, v5.16b
	eor	x27, x27, x23, ror #8
	eor	x27, x27, x23, lsr #7
	shl	v10.2d, v17.2d, #3
	add	x26, x26, x27
	add	v3.2d, v29.2d, v3.2d
	add	x26, x26, x5
	shl	v29.2d, v5.2d, #50
	ror	x27, x24, #19
	eor	x27, x27, x24, ror #61
	sri	v10.2d, v17.2d, #61
	eor	x27, x27, x24, lsr #6
	sri	v29.2d, v5.2d, #14
	add	x26, x26, x27
	eor	v8.16b, v8.16b, v10.16b
	ldr	x27, [x3, #992]
	add	x2, x2, x27
	shl	v10.2d, v5.2d, #46
	add	x2, x2, x23
	sri	v10.2d, v5.2d, #18
	eor	x27, x0, x4
	and	x27, x27, x10
	ushr	v11.2d, v17.2d, #6
	eor	x27, x27, x4
	eor	v29.16b, v29.16b, v10.16b
	add	x2, x2, x27
	eor	v8.16b, v8.16b, v11.16b
	eor	x27, x10, x10, ror #23
	ror	x28, x10, #14
	shl	v10.2d, v5.2d, #23
	eor	x27, x28, x27, ror #18
	sri	v10.2d, v5.2d, #41
	add	x2, x2, x27
	add	v16.2d, v16.2d, v8.2d
	add	x9, x9, x2
	eor	x27, x6, x7
	eor	v29.16b, v29.16b, v10.16b
	and	x25, x27, x25
	add	v3.2d, v3.2d, v29.2d
	eor	x25, x25, x7
	add	x2, x2, x25
	shl	v29.2d, v17.2d, #63
	eor	x25, x6, x6, ror #5
	add	v8.2d, v3.2d, v0.2d
	ror	x28, x6, #28
	sri	v29.2d, v17.2d, #1
	eor	x25, x28, x25, ror #34
	add	x2, x2, x25
	eor	v10.16b, v1.16b, v2.16b
	orr	x25, xzr, x12, ror #1
	bif	v0.16b, v2.16b, v10.16b
	eor	x25, x25, x12, ror #8
	shl	v11.2d, v17.2d, #56
	eor	x25, x25, x12, lsr #7
	add	x23, x23, x25
	add	v0.2d, v0.2d, v30.2d
	add	x23, x23, x20
	sri	v11.2d, v17.2d, #8
	ror	x25, x21, #19
	shl	v30.2d, v1.2d, #36
	eor	x25, x25, x21, ror #61
	eor	x25, x25, x21, lsr #6
	sri	v30.2d, v1.2d, #28
	add	x23, x23, x25
	eor	v29.16b, v29.16b, v11.16b
	ldr	x25, [x3, #1008]
	add	x4, x4, x25
	shl	v11.2d, v1.2d, #30
	add	x4, x4, x12
	ushr	v12.2d, v17.2d, #7
	eor	x25, x10, x0
	sri	v11.2d, v1.2d, #34
	and	x25, x25, x9
	eor	x25, x25, x0
	eor	v30.16b, v30.16b, v11.16b
	add	x4, x4, x25
	eor	v29.16b, v29.16b, v12.16b
	eor	x25, x9, x9, ror #23
	shl	v11.2d, v1.2d, #25
	ror	x28, x9, #14
	eor	x25, x28, x25, ror #18
	sri	v11.2d, v1.2d, #39
	add	x4, x4, x25
	add	v6.2d, v6.2d, v29.2d
	add	x8, x8, x4
	eor	x25, x2, x6
	eor	v29.16b, v30.16b, v11.16b
	and	x27, x25, x27
	add	v23.2d, v23.2d, v17.2d
	eor	x27, x27, x6
	add	v0.2d, v0.2d, v29.2d
	add	x4, x4, x27
	eor	x27, x2, x2, ror #5
	add	v29.2d, v9.2d, v16.2d
	ror	x28, x2, #28
	shl	v30.2d, v4.2d, #45
	eor	x27, x28, x27, ror #34
	ldr	q11, [x3, #560]
	add	x4, x4, x27
	orr	x27, xzr, x11, ror #1
	sri	v30.2d, v4.2d, #19
	eor	x27, x27, x11, ror #8
	add	v29.2d, v29.2d, v11.2d
	eor	x27, x27, x11, lsr #7
	bit	v9.16b, v5.16b, v8.16b
	add	x12, x12, x27
	add	x12, x12, x16
	shl	v11.2d, v4.2d, #3
	ror	x27, x26, #19
	add	v31.2d, v31.2d, v9.2d
	eor	x27, x27, x26, ror #61
	eor	x27, x27, x26, lsr #6
	sri	v11.2d, v4.2d, #61
	add	x12, x12, x27
	shl	v9.2d, v8.2d, #50
	ldr	x27, [x3, #1024]
	sri	v9.2d, v8.2d, #14
	add	x0, x0, x27
	add	x0, x0, x11
	eor	v30.16b, v30.16b, v11.16b
	eor	x11, x9, x10
	shl	v11.2d, v8.2d, #46
	and	x11, x11, x8
	ushr	v12.2d, v4.2d, #6
	eor	x11, x11, x10
	add	x0, x0, x11
	sri	v11.2d, v8.2d, #18
	eor	x11, x8, x8, ror #23
	eor	v9.16b, v9.16b, v11.16b
	ror	x27, x8, #14
	eor	v30.16b, v30.16b, v12.16b
	eor	x11, x27, x11, ror #18
	add	x0, x0, x11
	shl	v11.2d, v8.2d, #23
	add	x7, x7, x0
	add	v18.2d, v18.2d, v30.2d
	eor	x11, x4, x2
	and	x25, x11, x25
	sri	v11.2d, v8.2d, #41
	eor	x25, x25, x2
	eor	v30.16b, v9.16b, v11.16b
	add	x0, x0, x25
	shl	v9.2d, v4.2d, #63
	eor	x25, x4, x4, ror #5
	ror	x27, x4, #28
	add	v30.2d, v31.2d, v30.2d
	eor	x25, x27, x25, ror #34
	add	v2.2d, v30.2d, v2.2d
	add	x0, x0, x25
	sri	v9.2d, v4.2d, #1
	ldr	x25, [x3, #1040]
	add	x10, x10, x25
	bsl	v10.16b, v0.16b, v1.16b
	add	x1, x10, x1
	shl	v31.2d, v4.2d, #56
	eor	x10, x8, x9
	and	x10, x10, x7
	add	v3.2d, v10.2d, v3.2d
	eor	x10, x10, x9
	shl	v10.2d, v0.2d, #36
	add	x1, x1, x10
	sri	v31.2d, v4.2d, #8
	eor	x10, x7, x7, ror #23
	ror	x25, x7, #14
	sri	v10.2d, v0.2d, #28
	eor	x10, x25, x10, ror #18
	eor	v31.16b, v9.16b, v31.16b
	add	x1, x1, x10
	shl	v9.2d, v0.2d, #30
	add	x6, x6, x1
	eor	x10, x0, x4
	sri	v9.2d, v0.2d, #34
	and	x11, x10, x11
	ushr	v11.2d, v4.2d, #7
	eor	x11, x11, x4
	eor	v9.16b, v10.16b, v9.16b
	add	x1, x1, x11
	eor	x11, x0, x0, ror #5
	eor	v31.16b, v31.16b, v11.16b
	ror	x25, x0, #28
	shl	v10.2d, v0.2d, #25
	eor	x11, x25, x11, ror #34
	add	x1, x1, x11
	sri	v10.2d, v0.2d, #39
	ldr	x11, [x3, #1056]
	add	v17.2d, v17.2d, v31.2d
	add	x9, x9, x11
	eor	v31.16b, v9.16b, v10.16b
	add	x9, x9, x13
	eor	x11, x7, x8
	add	v21.2d, v21.2d, v4.2d
	and	x11, x11, x6
	add	v3.2d, v3.2d, v31.2d
	eor	x11, x11, x8
	add	v31.2d, v5.2d, v18.2d
	add	x9, x9, x11
	eor	x11, x6, x6, ror #23
	shl	v9.2d, v16.2d, #45
	ror	x13, x6, #14
	ldr	q10, [x3, #576]
	eor	x11, x13, x11, ror #18
	add	x9, x9, x11
	sri	v9.2d, v16.2d, #19
	add	x2, x2, x9
	add	v31.2d, v31.2d, v10.2d
	eor	x11, x1, x0
	bit	v5.16b, v8.16b, v2.16b
	and	x10, x11, x10
	eor	x10, x10, x0
	shl	v10.2d, v16.2d, #3
	add	x9, x9, x10
	add	v5.2d, v29.2d, v5.2d
	eor	x10, x1, x1, ror #5
	shl	v29.2d, v2.2d, #50
	ror	x13, x1, #28
	eor	x10, x13, x10, ror #34
	sri	v10.2d, v16.2d, #61
	add	x9, x9, x10
	sri	v29.2d, v2.2d, #14
	ldr	x10, [x3, #1072]
	eor	v9.16b, v9.16b, v10.16b
	add	x8, x8, x10
	add	x8, x8, x15
	shl	v10.2d, v2.2d, #46
	eor	x10, x6, x7
	sri	v10.2d, v2.2d, #18
	and	x10, x10, x2
	eor	x10, x10, x7
	ushr	v11.2d, v16.2d, #6
	add	x8, x8, x10
	eor	v29.16b, v29.16b, v10.16b
	eor	x10, x2, x2, ror #23
	eor	v9.16b, v9.16b, v11.16b
	ror	x13, x2, #14
	eor	x10, x13, x10, ror #18
	shl	v10.2d, v2.2d, #23
	add	x8, x8, x10
	sri	v10.2d, v2.2d, #41
	add	x4, x4, x8
	add	v7.2d, v7.2d, v9.2d
	eor	x10, x9, x1
	and	x11, x10, x11
	eor	v29.16b, v29.16b, v10.16b
	eor	x11, x11, x1
	add	v5.2d, v5.2d, v29.2d
	add	x8, x8, x11
	eor	x11, x9, x9, ror #5
	shl	v29.2d, v16.2d, #63
	ror	x13, x9, #28
	add	v9.2d, v5.2d, v1.2d
	eor	x11, x13, x11, ror #34
	sri	v29.2d, v16.2d, #1
	add	x8, x8, x11
	ldr	x11, [x3, #1088]
	eor	v10.16b, v3.16b, v0.16b
	add	x7, x7, x11
	bif	v1.16b, v0.16b, v10.16b
	add	x7, x7, x14
	shl	v11.2d, v16.2d, #56
	eor	x11, x2, x6
	and	x11, x11, x4
	add	v1.2d, v1.2d, v30.2d
	eor	x11, x11, x6
	sri	v11.2d, v16.2d, #8
	add	x7, x7, x11
	shl	v30.2d, v3.2d, #36
	eor	x11, x4, x4, ror #23
	ror	x13, x4, #14
	sri	v30.2d, v3.2d, #28
	eor	x11, x13, x11, ror #18
	eor	v29.16b, v29.16b, v11.16b
	add	x7, x7, x11
	add	x0, x0, x7
	shl	v11.2d, v3.2d, #30
	eor	x11, x8, x9
	ushr	v12.2d, v16.2d, #7
	and	x10, x11, x10
	sri	v11.2d, v3.2d, #34
	eor	x10, x10, x9
	add	x7, x7, x10
	eor	v30.16b, v30.16b, v11.16b
	eor	x10, x8, x8, ror #5
	eor	v29.16b, v29.16b, v12.16b
	ror	x13, x8, #28
	shl	v11.2d, v3.2d, #25
	eor	x10, x13, x10, ror #34
	add	x7, x7, x10
	sri	v11.2d, v3.2d, #39
	ldr	x10, [x3, #1104]
	add	v4.2d, v4.2d, v29.2d
	add	x6, x6, x10
	add	x6, x6, x17
	eor	v29.16b, v30.16b, v11.16b
	eor	x10, x4, x2
	add	v25.2d, v25.2d, v16.2d
	and	x10, x10, x0
	add	v1.2d, v1.2d, v29.2d
	eor	x10, x10, x2
	add	x6, x6, x10
	add	v29.2d, v8.2d, v7.2d
	eor	x10, x0, x0, ror #23
	shl	v30.2d, v18.2d, #45
	ror	x13, x0, #14
	ldr	q11, [x3, #592]
	eor	x10, x13, x10, ror #18
	add	x6, x6, x10
	sri	v30.2d, v18.2d, #19
	add	x1, x1, x6
	add	v29.2d, v29.2d, v11.2d
	eor	x10, x7, x8
	bit	v8.16b, v2.16b, v9.16b
	and	x11, x10, x11
	eor	x11, x11, x8
	shl	v11.2d, v18.2d, #3
	add	x6, x6, x11
	add	v31.2d, v31.2d, v8.2d
	eor	x11, x7, x7, ror #5
	ror	x13, x7, #28
	sri	v11.2d, v18.2d, #61
	eor	x11, x13, x11, ror #34
	shl	v8.2d, v9.2d, #50
	add	x6, x6, x11
	sri	v8.2d, v9.2d, #14
	ldr	x11, [x3, #1120]
	add	x2, x2, x11
	eor	v30.16b, v30.16b, v11.16b
	add	x2, x2, x5
	shl	v11.2d, v9.2d, #46
	eor	x5, x0, x4
	ushr	v12.2d, v18.2d, #6
	and	x5, x5, x1
	eor	x5, x5, x4
	sri	v11.2d, v9.2d, #18
	add	x2, x2, x5
	eor	v8.16b, v8.16b, v11.16b
	eor	x5, x1, x1, ror #23
	ror	x11, x1, #14
	eor	v30.16b, v30.16b, v12.16b
	eor	x5, x11, x5, ror #18
	shl	v11.2d, v9.2d, #23
	add	x2, x2, x5
	add	v20.2d, v20.2d, v30.2d
	add	x5, x9, x2
	eor	x9, x6, x7
	sri	v11.2d, v9.2d, #41
	and	x10, x9, x10
	eor	v30.16b, v8.16b, v11.16b
	eor	x10, x10, x7
	shl	v8.2d, v18.2d, #63
	add	x2, x2, x10
	eor	x10, x6, x6, ror #5
	add	v30.2d, v31.2d, v30.2d
	ror	x11, x6, #28
	add	v0.2d, v30.2d, v0.2d
	eor	x10, x11, x10, ror #34
	sri	v8.2d, v18.2d, #1
	add	x2, x2, x10
	ldr	x10, [x3, #1136]
	bsl	v10.16b, v1.16b, v3.16b
	add	x4, x4, x10
	shl	v31.2d, v18.2d, #56
	add	x4, x4, x20
	eor	x10, x1, x0
	add	v5.2d, v10.2d, v5.2d
	and	x10, x10, x5
	shl	v10.2d, v1.2d, #36
	eor	x10, x10, x0
	sri	v31.2d, v18.2d, #8
	add	x4, x4, x10
	eor	x10, x5, x5, ror #23
	sri	v10.2d, v1.2d, #28
	ror	x11, x5, #14
	eor	v31.16b, v8.16b, v31.16b
	eor	x10, x11, x10, ror #18
	shl	v8.2d, v1.2d, #30
	add	x4, x4, x10
	add	x8, x8, x4
	sri	v8.2d, v1.2d, #34
	eor	x10, x2, x6
	ushr	v11.2d, v18.2d, #7
	and	x9, x10, x9
	eor	v8.16b, v10.16b, v8.16b
	eor	x9, x9, x6
	add	x4, x4, x9
	eor	v31.16b, v31.16b, v11.16b
	eor	x9, x2, x2, ror #5
	shl	v10.2d, v1.2d, #25
	ror	x11, x2, #28
	eor	x9, x11, x9, ror #34
	sri	v10.2d, v1.2d, #39
	add	x4, x4, x9
	add	v16.2d, v16.2d, v31.2d
	ldr	x9, [x3, #1152]
	eor	v31.16b, v8.16b, v10.16b
	add	x0, x0, x9
	add	x0, x0, x16
	add	v22.2d, v22.2d, v18.2d
	eor	x9, x5, x1
	add	v5.2d, v5.2d, v31.2d
	and	x9, x9, x8
	add	v31.2d, v2.2d, v20.2d
	eor	x9, x9, x1
	add	x0, x0, x9
	shl	v8.2d, v7.2d, #45
	eor	x9, x8, x8, ror #23
	ldr	q10, [x3, #608]
	ror	x11, x8, #14
	eor	x9, x11, x9, ror #18
	sri	v8.2d, v7.2d, #19
	add	x0, x0, x9
	add	v31.2d, v31.2d, v10.2d
	add	x7, x7, x0
	bit	v2.16b, v9.16b, v0.16b
	eor	x9, x4, x2
	and	x10, x9, x10
	shl	v10.2d, v7.2d, #3
	eor	x10, x10, x2
	add	v2.2d, v29.2d, v2.2d
	add	x0, x0, x10
	shl	v29.2d, v0.2d, #50
	eor	x10, x4, x4, ror #5
	ror	x11, x4, #28
	sri	v10.2d, v7.2d, #61
	eor	x10, x11, x10, ror #34
	sri	v29.2d, v0.2d, #14
	add	x0, x0, x10
	eor	v8.16b, v8.16b, v10.16b
	ldr	x10, [x3, #1168]
	add	x1, x1, x10
	shl	v10.2d, v0.2d, #46
	add	x1, x1, x22
	sri	v10.2d, v0.2d, #18
	eor	x10, x8, x5
	and	x10, x10, x7
	ushr	v11.2d, v7.2d, #6
	eor	x10, x10, x5
	eor	v29.16b, v29.16b, v10.16b
	add	x1, x1, x10
	eor	v8.16b, v8.16b, v11.16b
	eor	x10, x7, x7, ror #23
	ror	x11, x7, #14
	shl	v10.2d, v0.2d, #23
	eor	x10, x11, x10, ror #18
	sri	v10.2d, v0.2d, #41
	add	x1, x1, x10
	add	v19.2d, v19.2d, v8.2d
	add	x6, x6, x1
	eor	x10, x0, x4
	eor	v29.16b, v29.16b, v10.16b
	and	x9, x10, x9
	add	v2.2d, v2.2d, v29.2d
	eor	x9, x9, x4
	add	x1, x1, x9
	shl	v29.2d, v7.2d, #63
	eor	x9, x0, x0, ror #5
	add	v8.2d, v2.2d, v3.2d
	ror	x11, x0, #28
	sri	v29.2d, v7.2d, #1
	eor	x9, x11, x9, ror #34
	add	x1, x1, x9
	eor	v10.16b, v5.16b, v1.16b
	ldr	x9, [x3, #1184]
	bif	v3.16b, v1.16b, v10.16b
	add	x5, x5, x9
	shl	v11.2d, v7.2d, #56
	add	x5, x5, x19
	eor	x9, x7, x8
	add	v3.2d, v3.2d, v30.2d
	and	x9, x9, x6
	sri	v11.2d, v7.2d, #8
	eor	x9, x9, x8
	shl	v30.2d, v5.2d, #36
	add	x5, x5, x9
	eor	x9, x6, x6, ror #23
	sri	v30.2d, v5.2d, #28
	ror	x11, x6, #14
	eor	v29.16b, v29.16b, v11.16b
	eor	x9, x11, x9, ror #18
	add	x5, x5, x9
	shl	v11.2d, v5.2d, #30
	add	x2, x2, x5
	ushr	v12.2d, v7.2d, #7
	eor	x9, x1, x0
	sri	v11.2d, v5.2d, #34
	and	x10, x9, x10
	eor	x10, x10, x0
	eor	v30.16b, v30.16b, v11.16b
	add	x5, x5, x10
	eor	v29.16b, v29.16b, v12.16b
	eor	x10, x1, x1, ror #5
	shl	v11.2d, v5.2d, #25
	ror	x11, x1, #28
	eor	x10, x11, x10, ror #34
	sri	v11.2d, v5.2d, #39
	add	x5, x5, x10
	add	v18.2d, v18.2d, v29.2d
	ldr	x10, [x3, #1200]
	add	x8, x8, x10
	eor	v29.16b, v30.16b, v11.16b
	add	x8, x8, x24
	add	v27.2d, v27.2d, v7.2d
	eor	x10, x6, x7
	add	v3.2d, v3.2d, v29.2d
	and	x10, x10, x2
	eor	x10, x10, x7
	add	v29.2d, v9.2d, v19.2d
	add	x8, x8, x10
	shl	v30.2d, v20.2d, #45
	eor	x10, x2, x2, ror #23
	ldr	q11, [x3, #624]
	ror	x11, x2, #14
	eor	x10, x11, x10, ror #18
	sri	v30.2d, v20.2d, #19
	add	x8, x8, x10
	add	v29.2d, v29.2d, v11.2d
	add	x4, x4, x8
	bit	v9.16b, v0.16b, v8.16b
	eor	x10, x5, x1
	and	x9, x10, x9
	shl	v11.2d, v20.2d, #3
	eor	x9, x9, x1
	add	v31.2d, v31.2d, v9.2d
	add	x8, x8, x9
	eor	x9, x5, x5, ror #5
	sri	v11.2d, v20.2d, #61
	ror	x11, x5, #28
	shl	v9.2d, v8.2d, #50
	eor	x9, x11, x9, ror #34
	sri	v9.2d, v8.2d, #14
	add	x8, x8, x9
	ldr	x9, [x3, #1216]
	eor	v30.16b, v30.16b, v11.16b
	add	x7, x7, x9
	shl	v11.2d, v8.2d, #46
	add	x7, x7, x21
	ushr	v12.2d, v20.2d, #6
	eor	x9, x2, x6
	and	x9, x9, x4
	sri	v11.2d, v8.2d, #18
	eor	x9, x9, x6
	eor	v9.16b, v9.16b, v11.16b
	add	x7, x7, x9
	eor	x9, x4, x4, ror #23
	eor	v30.16b, v30.16b, v12.16b
	ror	x11, x4, #14
	shl	v11.2d, v8.2d, #23
	eor	x9, x11, x9, ror #18
	add	v23.2d, v23.2d, v30.2d
	add	x7, x7, x9
	add	x0, x0, x7
	sri	v11.2d, v8.2d, #41
	eor	x9, x8, x5
	eor	v30.16b, v9.16b, v11.16b
	and	x10, x9, x10
	shl	v9.2d, v20.2d, #63
	eor	x10, x10, x5
	add	x7, x7, x10
	add	v30.2d, v31.2d, v30.2d
	eor	x10, x8, x8, ror #5
	add	v1.2d, v30.2d, v1.2d
	ror	x11, x8, #28
	sri	v9.2d, v20.2d, #1
	eor	x10, x11, x10, ror #34
	add	x7, x7, x10
	bsl	v10.16b, v3.16b, v5.16b
	ldr	x10, [x3, #1232]
	shl	v31.2d, v20.2d, #56
	add	x6, x6, x10
	add	x6, x6, x26
	add	v2.2d, v10.2d, v2.2d
	eor	x10, x4, x2
	shl	v10.2d, v3.2d, #36
	and	x10, x10, x0
	sri	v31.2d, v20.2d, #8
	eor	x10, x10, x2
	add	x6, x6, x10
	sri	v10.2d, v3.2d, #28
	eor	x10, x0, x0, ror #23
	eor	v31.16b, v9.16b, v31.16b
	ror	x11, x0, #14
	shl	v9.2d, v3.2d, #30
	eor	x10, x11, x10, ror #18
	add	x6, x6, x10
	sri	v9.2d, v3.2d, #34
	add	x1, x1, x6
	ushr	v11.2d, v20.2d, #7
	eor	x10, x7, x8
	and	x9, x10, x9
	eor	v9.16b, v10.16b, v9.16b
	eor	x9, x9, x8
	eor	v31.16b, v31.16b, v11.16b
	add	x6, x6, x9
	shl	v10.2d, v3.2d, #25
	eor	x9, x7, x7, ror #5
	ror	x11, x7, #28
	sri	v10.2d, v3.2d, #39
	eor	x9, x11, x9, ror #34
	add	v7.2d, v7.2d, v31.2d
	add	x6, x6, x9
	eor	v31.16b, v9.16b, v10.16b
	ldr	x9, [x3, #1248]
	add	x2, x2, x9
	add	v24.2d, v24.2d, v20.2d
	add	x2, x2, x23
	add	v2.2d, v2.2d, v31.2d
	eor	x9, x0, x4
	add	v31.2d, v0.2d, v23.2d
	and	x9, x9, x1
	eor	x9, x9, x4
	shl	v9.2d, v19.2d, #45
	add	x2, x2, x9
	ldr	q10, [x3, #640]
	eor	x9, x1, x1, ror #23
	ror	x11, x1, #14
	sri	v9.2d, v19.2d, #19
	eor	x9, x11, x9, ror #18
	add	v31.2d, v31.2d, v10.2d
	add	x2, x2, x9
	bit	v0.16b, v8.16b, v1.16b
	add	x5, x5, x2
	eor	x9, x6, x7
	shl	v10.2d, v19.2d, #3
	and	x10, x9, x10
	add	v0.2d, v29.2d, v0.2d
	eor	x10, x10, x7
	shl	v29.2d, v1.2d, #50
	add	x2, x2, x10
	eor	x10, x6, x6, ror #5
	sri	v10.2d, v19.2d, #61
	ror	x11, x6, #28
	sri	v29.2d, v1.2d, #14
	eor	x10, x11, x10, ror #34
	eor	v9.16b, v9.16b, v10.16b
	add	x2, x2, x10
	ldr	x10, [x3, #1264]
	shl	v10.2d, v1.2d, #46
	add	x4, x4, x10
	sri	v10.2d, v1.2d, #18
	add	x4, x4, x12
	eor	x10, x1, x0
	ushr	v11.2d, v19.2d, #6
	and	x10, x10, x5
	eor	v29.16b, v29.16b, v10.16b
	eor	x10, x10, x0
	eor	v9.16b, v9.16b, v11.16b
	add	x4, x4, x10
	eor	x10, x5, x5, ror #23
	shl	v10.2d, v1.2d, #23
	ror	x11, x5, #14
	sri	v10.2d, v1.2d, #41
	eor	x10, x11, x10, ror #18
	add	v21.2d, v21.2d, v9.2d
	add	x4, x4, x10
	add	x8, x8, x4
	eor	v29.16b, v29.16b, v10.16b
	eor	x10, x2, x6
	add	v0.2d, v0.2d, v29.2d
	and	x9, x10, x9
	eor	x9, x9, x6
	shl	v29.2d, v19.2d, #63
	add	x4, x4, x9
	add	v9.2d, v0.2d, v5.2d
	eor	x9, x2, x2, ror #5
	sri	v29.2d, v19.2d, #1
	ror	x10, x2, #28
	eor	x9, x10, x9, ror #34
	eor	v10.16b, v2.16b, v3.16b
	add	x4, x4, x9
	bif	v5.16b, v3.16b, v10.16b
	ldr	x9, [sp, #152]
	shl	v11.2d, v19.2d, #56
	ldr	x10, [x9, #16]
	ldr	x11, [x9, #48]
	add	v5.2d, v5.2d, v30.2d
	ldr	x12, [x9, #80]
	sri	v11.2d, v19.2d, #8
	ldr	x13, [x9, #112]
	shl	v30.2d, v2.2d, #36
	ldr	x14, [x9, #144]
	ldr	x15, [x9, #176]
	sri	v30.2d, v2.2d, #28
	ldr	x16, [x9, #208]
	eor	v29.16b, v29.16b, v11.16b
	ldr	x9, [x9, #240]
	ldr	x17, [sp, #144]
	shl	v11.2d, v2.2d, #30
	add	x4, x4, x10
	ushr	v12.2d, v19.2d, #7
	str	x4, [x17, #16]
	sri	v11.2d, v2.2d, #34
	add	x2, x2, x11
	str	x2, [x17, #48]
	eor	v30.16b, v30.16b, v11.16b
	add	x2, x6, x12
	eor	v29.16b, v29.16b, v12.16b
	str	x2, [x17, #80]
	shl	v11.2d, v2.2d, #25
	add	x2, x7, x13
	str	x2, [x17, #112]
	sri	v11.2d, v2.2d, #39
	add	x2, x8, x14
	add	v20.2d, v20.2d, v29.2d
	str	x2, [x17, #144]
	add	x2, x5, x15
	eor	v29.16b, v30.16b, v11.16b
	str	x2, [x17, #176]
	add	v28.2d, v28.2d, v19.2d
	add	x1, x1, x16
	add	v5.2d, v5.2d, v29.2d
	str	x1, [x17, #208]
	add	x0, x0, x9
	add	v29.2d, v8.2d, v21.2d
	str	x0, [x17, #240]
	shl	v30.2d, v23.2d, #45
	ldr	x0, [sp, #152]
	ldr	q11, [x3, #656]
	ldr	x1, [x0, #24]
	ldr	x2, [x0, #56]
	sri	v30.2d, v23.2d, #19
	ldr	x4, [x0, #88]
	add	v29.2d, v29.2d, v11.2d
	ldr	x5, [x0, #120]
	bit	v8.16b, v1.16b, v9.16b
	ldr	x6, [x0, #152]
	ldr	x7, [x0, #184]
	shl	v11.2d, v23.2d, #3
	ldr	x8, [x0, #216]
	add	v31.2d, v31.2d, v8.2d
	ldr	x0, [x0, #248]
	eor	x9, x2, x4
	sri	v11.2d, v23.2d, #61
	ldr	x10, [sp, #160]
	shl	v8.2d, v9.2d, #50
	ldr	x11, [x10, #-232]
	sri	v8.2d, v9.2d, #14
	ldr	x12, [x10, #-200]
	ldr	x13, [x10, #-168]
	eor	v30.16b, v30.16b, v11.16b
	ldr	x14, [x10, #-136]
	shl	v11.2d, v9.2d, #46
	ldr	x15, [x10, #-104]
	ushr	v12.2d, v23.2d, #6
	ldr	x16, [x10, #-72]
	ldr	x17, [x10, #-40]
	sri	v11.2d, v9.2d, #18
	ldr	x19, [x10, #-8]
	eor	v8.16b, v8.16b, v11.16b
	ldr	x20, [x10, #24]
	ldr	x21, [x10, #56]
	eor	v30.16b, v30.16b, v12.16b
	ldr	x22, [x10, #88]
	shl	v11.2d, v9.2d, #23
	ldr	x23, [x10, #120]
	add	v25.2d, v25.2d, v30.2d
	ldr	x24, [x10, #152]
	ldr	x25, [x10, #184]
	sri	v11.2d, v9.2d, #41
	ldr	x26, [x10, #216]
	eor	v30.16b, v8.16b, v11.16b
	ldr	x10, [x10, #248]
	shl	v8.2d, v23.2d, #63
	ldr	x27, [x3]
	add	x0, x0, x27
	add	v30.2d, v31.2d, v30.2d
	add	x0, x0, x11
	add	v3.2d, v30.2d, v3.2d
	eor	x27, x7, x8
	sri	v8.2d, v23.2d, #1
	and	x27, x27, x6
	eor	x27, x27, x8
	bsl	v10.16b, v5.16b, v2.16b
	add	x0, x0, x27
	shl	v31.2d, v23.2d, #56
	eor	x27, x6, x6, ror #23
	ror	x28, x6, #14
	add	v0.2d, v10.2d, v0.2d
	eor	x27, x28, x27, ror #18
	shl	v10.2d, v5.2d, #36
	add	x0, x0, x27
	sri	v31.2d, v23.2d, #8
	add	x5, x5, x0
	eor	x27, x1, x2
	sri	v10.2d, v5.2d, #28
	and	x9, x27, x9
	eor	v31.16b, v8.16b, v31.16b
	eor	x9, x9, x2
	shl	v8.2d, v5.2d, #30
	add	x0, x0, x9
	eor	x9, x1, x1, ror #5
	sri	v8.2d, v5.2d, #34
	ror	x28, x1, #28
	ushr	v11.2d, v23.2d, #7
	eor	x9, x28, x9, ror #34
	add	x0, x0, x9
	eor	v8.16b, v10.16b, v8.16b
	orr	x9, xzr, x12, ror #1
	eor	v31.16b, v31.16b, v11.16b
	eor	x9, x9, x12, ror #8
	shl	v10.2d, v5.2d, #25
	eor	x9, x9, x12, lsr #7
	add	x9, x11, x9
	sri	v10.2d, v5.2d, #39
	add	x9, x9, x21
	add	v19.2d, v19.2d, v31.2d
	ror	x11, x26, #19
	eor	v31.16b, v8.16b, v10.16b
	eor	x11, x11, x26, ror #61
	eor	x11, x11, x26, lsr #6
	add	v26.2d, v26.2d, v23.2d
	add	x9, x9, x11
	add	v0.2d, v0.2d, v31.2d
	ldr	x11, [x3, #16]
	add	v31.2d, v1.2d, v25.2d
	add	x8, x8, x11
	add	x8, x8, x12
	shl	v8.2d, v21.2d, #45
	eor	x11, x6, x7
	ldr	q10, [x3, #672]
	and	x11, x11, x5
	eor	x11, x11, x7
	sri	v8.2d, v21.2d, #19
	add	x8, x8, x11
	add	v31.2d, v31.2d, v10.2d
	eor	x11, x5, x5, ror #23
	bit	v1.16b, v9.16b, v3.16b
	ror	x28, x5, #14
	eor	x11, x28, x11, ror #18
	shl	v10.2d, v21.2d, #3
	add	x8, x8, x11
	add	v1.2d, v29.2d, v1.2d
	add	x4, x4, x8
	shl	v29.2d, v3.2d, #50
	eor	x11, x0, x1
	and	x27, x11, x27
	sri	v10.2d, v21.2d, #61
	eor	x27, x27, x1
	sri	v29.2d, v3.2d, #14
	add	x8, x8, x27
	eor	v8.16b, v8.16b, v10.16b
	eor	x27, x0, x0, ror #5
	ror	x28, x0, #28
	shl	v10.2d, v3.2d, #46
	eor	x27, x28, x27, ror #34
	sri	v10.2d, v3.2d, #18
	add	x8, x8, x27
	orr	x27, xzr, x13, ror #1
	ushr	v11.2d, v21.2d, #6
	eor	x27, x27, x13, ror #8
	eor	v29.16b, v29.16b, v10.16b
	eor	x27, x27, x13, lsr #7
	eor	v8.16b, v8.16b, v11.16b
	add	x12, x12, x27
	add	x12, x12, x22
	shl	v10.2d, v3.2d, #23
	ror	x27, x10, #19
	sri	v10.2d, v3.2d, #41
	eor	x27, x27, x10, ror #61
	add	v22.2d, v22.2d, v8.2d
	eor	x27, x27, x10, lsr #6
	add	x12, x12, x27
	eor	v29.16b, v29.16b, v10.16b
	ldr	x27, [x3, #32]
	add	v1.2d, v1.2d, v29.2d
	add	x7, x7, x27
	add	x7, x7, x13
	shl	v29.2d, v21.2d, #63
	eor	x27, x5, x6
	add	v8.2d, v1.2d, v2.2d
	and	x27, x27, x4
	sri	v29.2d, v21.2d, #1
	eor	x27, x27, x6
	add	x7, x7, x27
	eor	v10.16b, v0.16b, v5.16b
	eor	x27, x4, x4, ror #23
	bif	v2.16b, v5.16b, v10.16b
	ror	x28, x4, #14
	shl	v11.2d, v21.2d, #56
	eor	x27, x28, x27, ror #18
	add	x7, x7, x27
	add	v2.2d, v2.2d, v30.2d
	add	x2, x2, x7
	sri	v11.2d, v21.2d, #8
	eor	x27, x8, x0
	shl	v30.2d, v0.2d, #36
	and	x11, x27, x11
	eor	x11, x11, x0
	sri	v30.2d, v0.2d, #28
	add	x7, x7, x11
	eor	v29.16b, v29.16b, v11.16b
	eor	x11, x8, x8, ror #5
	ror	x28, x8, #28
	shl	v11.2d, v0.2d, #30
	eor	x11, x28, x11, ror #34
	ushr	v12.2d, v21.2d, #7
	add	x7, x7, x11
	sri	v11.2d, v0.2d, #34
	orr	x11, xzr, x14, ror #1
	eor	x11, x11, x14, ror #8
	eor	v30.16b, v30.16b, v11.16b
	eor	x11, x11, x14, lsr #7
	eor	v29.16b, v29.16b, v12.16b
	add	x11, x13, x11
	shl	v11.2d, v0.2d, #25
	add	x11, x11, x23
	ror	x13, x9, #19
	sri	v11.2d, v0.2d, #39
	eor	x13, x13, x9, ror #61
	add	v23.2d, v23.2d, v29.2d
	eor	x13, x13, x9, lsr #6
	add	x11, x11, x13
	eor	v29.16b, v30.16b, v11.16b
	ldr	x13, [x3, #48]
	add	v6.2d, v6.2d, v21.2d
	add	x6, x6, x13
	add	v2.2d, v2.2d, v29.2d
	add	x6, x6, x14
	eor	x13, x4, x5
	add	v29.2d, v9.2d, v22.2d
	and	x13, x13, x2
	shl	v30.2d, v25.2d, #45
	eor	x13, x13, x5
	ldr	q11, [x3, #688]
	add	x6, x6, x13
	eor	x13, x2, x2, ror #23
	sri	v30.2d, v25.2d, #19
	ror	x28, x2, #14
	add	v29.2d, v29.2d, v11.2d
	eor	x13, x28, x13, ror #18
	bit	v9.16b, v3.16b, v8.16b
	add	x6, x6, x13
	add	x1, x1, x6
	shl	v11.2d, v25.2d, #3
	eor	x13, x7, x8
	add	v31.2d, v31.2d, v9.2d
	and	x27, x13, x27
	eor	x27, x27, x8
	sri	v11.2d, v25.2d, #61
	add	x6, x6, x27
	shl	v9.2d, v8.2d, #50
	eor	x27, x7, x7, ror #5
	sri	v9.2d, v8.2d, #14
	ror	x28, x7, #28
	eor	x27, x28, x27, ror #34
	eor	v30.16b, v30.16b, v11.16b
	add	x6, x6, x27
	shl	v11.2d, v8.2d, #46
	orr	x27, xzr, x15, ror #1
	ushr	v12.2d, v25.2d, #6
	eor	x27, x27, x15, ror #8
	eor	x27, x27, x15, lsr #7
	sri	v11.2d, v8.2d, #18
	add	x14, x14, x27
	eor	v9.16b, v9.16b, v11.16b
	add	x14, x14, x24
	ror	x27, x12, #19
	eor	v30.16b, v30.16b, v12.16b
	eor	x27, x27, x12, ror #61
	shl	v11.2d, v8.2d, #23
	eor	x27, x27, x12, lsr #6
	add	v27.2d, v27.2d, v30.2d
	add	x14, x14, x27
	ldr	x27, [x3, #64]
	sri	v11.2d, v8.2d, #41
	add	x5, x5, x27
	eor	v30.16b, v9.16b, v11.16b
	add	x5, x5, x15
	shl	v9.2d, v25.2d, #63
	eor	x27, x2, x4
	and	x27, x27, x1
	add	v30.2d, v31.2d, v30.2d
	eor	x27, x27, x4
	add	v5.2d, v30.2d, v5.2d
	add	x5, x5, x27
	sri	v9.2d, v25.2d, #1
	eor	x27, x1, x1, ror #23
	ror	x28, x1, #14
	bsl	v10.16b, v2.16b, v0.16b
	eor	x27, x28, x27, ror #18
	shl	v31.2d, v25.2d, #56
	add	x5, x5, x27
	add	x0, x0, x5
	add	v1.2d, v10.2d, v1.2d
	eor	x27, x6, x7
	shl	v10.2d, v2.2d, #36
	and	x13, x27, x13
	sri	v31.2d, v25.2d, #8
	eor	x13, x13, x7
	add	x5, x5, x13
	sri	v10.2d, v2.2d, #28
	eor	x13, x6, x6, ror #5
	eor	v31.16b, v9.16b, v31.16b
	ror	x28, x6, #28
	shl	v9.2d, v2.2d, #30
	eor	x13, x28, x13, ror #34
	add	x5, x5, x13
	sri	v9.2d, v2.2d, #34
	orr	x13, xzr, x16, ror #1
	ushr	v11.2d, v25.2d, #7
	eor	x13, x13, x16, ror #8
	eor	x13, x13, x16, lsr #7
	eor	v9.16b, v10.16b, v9.16b
	add	x13, x15, x13
	eor	v31.16b, v31.16b, v11.16b
	add	x13, x13, x25
	shl	v10.2d, v2.2d, #25
	ror	x15, x11, #19
	eor	x15, x15, x11, ror #61
	sri	v10.2d, v2.2d, #39
	eor	x15, x15, x11, lsr #6
	add	v21.2d, v21.2d, v31.2d
	add	x13, x13, x15
	eor	v31.16b, v9.16b, v10.16b
	ldr	x15, [x3, #80]
	add	x4, x4, x15
	add	v17.2d, v17.2d, v25.2d
	add	x4, x4, x16
	add	v1.2d, v1.2d, v31.2d
	eor	x15, x1, x2
	add	v31.2d, v3.2d, v27.2d
	and	x15, x15, x0
	eor	x15, x15, x2
	shl	v9.2d, v22.2d, #45
	add	x4, x4, x15
	ldr	q10, [x3, #704]
	eor	x15, x0, x0, ror #23
	ror	x28, x0, #14
	sri	v9.2d, v22.2d, #19
	eor	x15, x28, x15, ror #18
	add	v31.2d, v31.2d, v10.2d
	add	x4, x4, x15
	bit	v3.16b, v8.16b, v5.16b
	add	x8, x8, x4
	eor	x15, x5, x6
	shl	v10.2d, v22.2d, #3
	and	x27, x15, x27
	add	v3.2d, v29.2d, v3.2d
	eor	x27, x27, x6
	shl	v29.2d, v5.2d, #50
	add	x4, x4, x27
	eor	x27, x5, x5, ror #5
	sri	v10.2d, v22.2d, #61
	ror	x28, x5, #28
	sri	v29.2d, v5.2d, #14
	eor	x27, x28, x27, ror #34
	add	x4, x4, x27
	eor	v9.16b, v9.16b, v10.16b
	orr	x27, xzr, x17, ror #1
	shl	v10.2d, v5.2d, #46
	eor	x27, x27, x17, ror #8
	sri	v10.2d, v5.2d, #18
	eor	x27, x27, x17, lsr #7
	add	x16, x16, x27
	ushr	v11.2d, v22.2d, #6
	add	x16, x16, x26
	eor	v29.16b, v29.16b, v10.16b
	ror	x27, x14, #19
	eor	v9.16b, v9.16b, v11.16b
	eor	x27, x27, x14, ror #61
	eor	x27, x27, x14, lsr #6
	shl	v10.2d, v5.2d, #23
	add	x16, x16, x27
	sri	v10.2d, v5.2d, #41
	ldr	x27, [x3, #96]
	add	v24.2d, v24.2d, v9.2d
	add	x2, x2, x27
	add	x2, x2, x17
	eor	v29.16b, v29.16b, v10.16b
	eor	x27, x0, x1
	add	v3.2d, v3.2d, v29.2d
	and	x27, x27, x8
	eor	x27, x27, x1
	shl	v29.2d, v22.2d, #63
	add	x2, x2, x27
	add	v9.2d, v3.2d, v0.2d
	eor	x27, x8, x8, ror #23
	sri	v29.2d, v22.2d, #1
	ror	x28, x8, #14
	eor	x27, x28, x27, ror #18
	eor	v10.16b, v1.16b, v2.16b
	add	x2, x2, x27
	bif	v0.16b, v2.16b, v10.16b
	add	x7, x7, x2
	shl	v11.2d, v22.2d, #56
	eor	x27, x4, x5
	and	x15, x27, x15
	add	v0.2d, v0.2d, v30.2d
	eor	x15, x15, x5
	sri	v11.2d, v22.2d, #8
	add	x2, x2, x15
	shl	v30.2d, v1.2d, #36
	eor	x15, x4, x4, ror #5
	ror	x28, x4, #28
	sri	v30.2d, v1.2d, #28
	eor	x15, x28, x15, ror #34
	eor	v29.16b, v29.16b, v11.16b
	add	x2, x2, x15
	orr	x15, xzr, x19, ror #1
	shl	v11.2d, v1.2d, #30
	eor	x15, x15, x19, ror #8
	ushr	v12.2d, v22.2d, #7
	eor	x15, x15, x19, lsr #7
	sri	v11.2d, v1.2d, #34
	add	x15, x17, x15
	add	x15, x15, x10
	eor	v30.16b, v30.16b, v11.16b
	ror	x17, x13, #19
	eor	v29.16b, v29.16b, v12.16b
	eor	x17, x17, x13, ror #61
	shl	v11.2d, v1.2d, #25
	eor	x17, x17, x13, lsr #6
	add	x15, x15, x17
	sri	v11.2d, v1.2d, #39
	ldr	x17, [x3, #112]
	add	v25.2d, v25.2d, v29.2d
	add	x1, x1, x17
	add	x1, x1, x19
	eor	v29.16b, v30.16b, v11.16b
	eor	x17, x8, x0
	add	v4.2d, v4.2d, v22.2d
	and	x17, x17, x7
	add	v0.2d, v0.2d, v29.2d
	eor	x17, x17, x0
	add	x1, x1, x17
	add	v29.2d, v8.2d, v24.2d
	eor	x17, x7, x7, ror #23
	shl	v30.2d, v27.2d, #45
	ror	x28, x7, #14
	ldr	q11, [x3, #720]
	eor	x17, x28, x17, ror #18
	add	x1, x1, x17
	sri	v30.2d, v27.2d, #19
	add	x6, x6, x1
	add	v29.2d, v29.2d, v11.2d
	eor	x17, x2, x4
	bit	v8.16b, v5.16b, v9.16b
	and	x27, x17, x27
	eor	x27, x27, x4
	shl	v11.2d, v27.2d, #3
	add	x1, x1, x27
	add	v31.2d, v31.2d, v8.2d
	eor	x27, x2, x2, ror #5
	ror	x28, x2, #28
	sri	v11.2d, v27.2d, #61
	eor	x27, x28, x27, ror #34
	shl	v8.2d, v9.2d, #50
	add	x1, x1, x27
	sri	v8.2d, v9.2d, #14
	orr	x27, xzr, x20, ror #1
	eor	x27, x27, x20, ror #8
	eor	v30.16b, v30.16b, v11.16b
	eor	x27, x27, x20, lsr #7
	shl	v11.2d, v9.2d, #46
	add	x19, x19, x27
	ushr	v12.2d, v27.2d, #6
	add	x19, x19, x9
	ror	x27, x16, #19
	sri	v11.2d, v9.2d, #18
	eor	x27, x27, x16, ror #61
	eor	v8.16b, v8.16b, v11.16b
	eor	x27, x27, x16, lsr #6
	add	x19, x19, x27
	eor	v30.16b, v30.16b, v12.16b
	ldr	x27, [x3, #128]
	shl	v11.2d, v9.2d, #23
	add	x0, x0, x27
	add	v28.2d, v28.2d, v30.2d
	add	x0, x0, x20
	eor	x27, x7, x8
	sri	v11.2d, v9.2d, #41
	and	x27, x27, x6
	eor	v30.16b, v8.16b, v11.16b
	eor	x27, x27, x8
	shl	v8.2d, v27.2d, #63
	add	x0, x0, x27
	eor	x27, x6, x6, ror #23
	add	v30.2d, v31.2d, v30.2d
	ror	x28, x6, #14
	add	v2.2d, v30.2d, v2.2d
	eor	x27, x28, x27, ror #18
	sri	v8.2d, v27.2d, #1
	add	x0, x0, x27
	add	x5, x5, x0
	bsl	v10.16b, v0.16b, v1.16b
	eor	x27, x1, x2
	shl	v31.2d, v27.2d, #56
	and	x17, x27, x17
	eor	x17, x17, x2
	add	v3.2d, v10.2d, v3.2d
	add	x0, x0, x17
	shl	v10.2d, v0.2d, #36
	eor	x17, x1, x1, ror #5
	sri	v31.2d, v27.2d, #8
	ror	x28, x1, #28
	eor	x17, x28, x17, ror #34
	sri	v10.2d, v0.2d, #28
	add	x0, x0, x17
	eor	v31.16b, v8.16b, v31.16b
	orr	x17, xzr, x21, ror #1
	shl	v8.2d, v0.2d, #30
	eor	x17, x17, x21, ror #8
	eor	x17, x17, x21, lsr #7
	sri	v8.2d, v0.2d, #34
	add	x17, x20, x17
	ushr	v11.2d, v27.2d, #7
	add	x17, x17, x12
	ror	x20, x15, #19
	eor	v8.16b, v10.16b, v8.16b
	eor	x20, x20, x15, ror #61
	eor	v31.16b, v31.16b, v11.16b
	eor	x20, x20, x15, lsr #6
	shl	v10.2d, v0.2d, #25
	add	x17, x17, x20
	ldr	x20, [x3, #144]
	sri	v10.2d, v0.2d, #39
	add	x8, x8, x20
	add	v22.2d, v22.2d, v31.2d
	add	x8, x8, x21
	eor	v31.16b, v8.16b, v10.16b
	eor	x20, x6, x7
	and	x20, x20, x5
	add	v16.2d, v16.2d, v27.2d
	eor	x20, x20, x7
	add	v3.2d, v3.2d, v31.2d
	add	x8, x8, x20
	add	v31.2d, v5.2d, v28.2d
	eor	x20, x5, x5, ror #23
	ror	x28, x5, #14
	shl	v8.2d, v24.2d, #45
	eor	x20, x28, x20, ror #18
	ldr	q10, [x3, #736]
	add	x8, x8, x20
	add	x4, x4, x8
	sri	v8.2d, v24.2d, #19
	eor	x20, x0, x1
	add	v31.2d, v31.2d, v10.2d
	and	x27, x20, x27
	bit	v5.16b, v9.16b, v2.16b
	eor	x27, x27, x1
	add	x8, x8, x27
	shl	v10.2d, v24.2d, #3
	eor	x27, x0, x0, ror #5
	add	v5.2d, v29.2d, v5.2d
	ror	x28, x0, #28
	shl	v29.2d, v2.2d, #50
	eor	x27, x28, x27, ror #34
	add	x8, x8, x27
	sri	v10.2d, v24.2d, #61
	orr	x27, xzr, x22, ror #1
	sri	v29.2d, v2.2d, #14
	eor	x27, x27, x22, ror #8
	eor	x27, x27, x22, lsr #7
	eor	v8.16b, v8.16b, v10.16b
	add	x21, x21, x27
	shl	v10.2d, v2.2d, #46
	add	x21, x21, x11
	sri	v10.2d, v2.2d, #18
	ror	x27, x19, #19
	eor	x27, x27, x19, ror #61
	ushr	v11.2d, v24.2d, #6
	eor	x27, x27, x19, lsr #6
	eor	v29.16b, v29.16b, v10.16b
	add	x21, x21, x27
	eor	v8.16b, v8.16b, v11.16b
	ldr	x27, [x3, #160]
	add	x7, x7, x27
	shl	v10.2d, v2.2d, #23
	add	x7, x7, x22
	sri	v10.2d, v2.2d, #41
	eor	x27, x5, x6
	add	v26.2d, v26.2d, v8.2d
	and	x27, x27, x4
	eor	x27, x27, x6
	eor	v29.16b, v29.16b, v10.16b
	add	x7, x7, x27
	add	v5.2d, v5.2d, v29.2d
	eor	x27, x4, x4, ror #23
	ror	x28, x4, #14
	shl	v29.2d, v24.2d, #63
	eor	x27, x28, x27, ror #18
	add	v8.2d, v5.2d, v1.2d
	add	x7, x7, x27
	sri	v29.2d, v24.2d, #1
	add	x2, x2, x7
	eor	x27, x8, x0
	eor	v10.16b, v3.16b, v0.16b
	and	x20, x27, x20
	bif	v1.16b, v0.16b, v10.16b
	eor	x20, x20, x0
	shl	v11.2d, v24.2d, #56
	add	x7, x7, x20
	eor	x20, x8, x8, ror #5
	add	v1.2d, v1.2d, v30.2d
	ror	x28, x8, #28
	sri	v11.2d, v24.2d, #8
	eor	x20, x28, x20, ror #34
	add	x7, x7, x20
	shl	v30.2d, v3.2d, #36
	orr	x20, xzr, x23, ror #1
	sri	v30.2d, v3.2d, #28
	eor	x20, x20, x23, ror #8
	eor	v29.16b, v29.16b, v11.16b
	eor	x20, x20, x23, lsr #7
	add	x20, x22, x20
	shl	v11.2d, v3.2d, #30
	add	x20, x20, x14
	ushr	v12.2d, v24.2d, #7
	ror	x22, x17, #19
	sri	v11.2d, v3.2d, #34
	eor	x22, x22, x17, ror #61
	eor	x22, x22, x17, lsr #6
	eor	v30.16b, v30.16b, v11.16b
	add	x20, x20, x22
	eor	v29.16b, v29.16b, v12.16b
	ldr	x22, [x3, #176]
	shl	v11.2d, v3.2d, #25
	add	x6, x6, x22
	add	x6, x6, x23
	sri	v11.2d, v3.2d, #39
	eor	x22, x4, x5
	add	v27.2d, v27.2d, v29.2d
	and	x22, x22, x2
	eor	x22, x22, x5
	eor	v29.16b, v30.16b, v11.16b
	add	x6, x6, x22
	add	v18.2d, v18.2d, v24.2d
	eor	x22, x2, x2, ror #23
	add	v1.2d, v1.2d, v29.2d
	ror	x28, x2, #14
	eor	x22, x28, x22, ror #18
	add	v29.2d, v9.2d, v26.2d
	add	x6, x6, x22
	shl	v30.2d, v28.2d, #45
	add	x1, x1, x6
	ldr	q11, [x3, #752]
	eor	x22, x7, x8
	and	x27, x22, x27
	sri	v30.2d, v28.2d, #19
	eor	x27, x27, x8
	add	v29.2d, v29.2d, v11.2d
	add	x6, x6, x27
	bit	v9.16b, v2.16b, v8.16b
	eor	x27, x7, x7, ror #5
	ror	x28, x7, #28
	shl	v11.2d, v28.2d, #3
	eor	x27, x28, x27, ror #34
	add	v31.2d, v31.2d, v9.2d
	add	x6, x6, x27
	orr	x27, xzr, x24, ror #1
	sri	v11.2d, v28.2d, #61
	eor	x27, x27, x24, ror #8
	shl	v9.2d, v8.2d, #50
	eor	x27, x27, x24, lsr #7
	sri	v9.2d, v8.2d, #14
	add	x23, x23, x27
	add	x23, x23, x13
	eor	v30.16b, v30.16b, v11.16b
	ror	x27, x21, #19
	shl	v11.2d, v8.2d, #46
	eor	x27, x27, x21, ror #61
	ushr	v12.2d, v28.2d, #6
	eor	x27, x27, x21, lsr #6
	add	x23, x23, x27
	sri	v11.2d, v8.2d, #18
	ldr	x27, [x3, #192]
	eor	v9.16b, v9.16b, v11.16b
	add	x5, x5, x27
	add	x5, x5, x24
	eor	v30.16b, v30.16b, v12.16b
	eor	x27, x2, x4
	shl	v11.2d, v8.2d, #23
	and	x27, x27, x1
	add	v6.2d, v6.2d, v30.2d
	eor	x27, x27, x4
	add	x5, x5, x27
	sri	v11.2d, v8.2d, #41
	eor	x27, x1, x1, ror #23
	eor	v30.16b, v9.16b, v11.16b
	ror	x28, x1, #14
	shl	v9.2d, v28.2d, #63
	eor	x27, x28, x27, ror #18
	add	x5, x5, x27
	add	v30.2d, v31.2d, v30.2d
	add	x0, x0, x5
	add	v0.2d, v30.2d, v0.2d
	eor	x27, x6, x7
	sri	v9.2d, v28.2d, #1
	and	x22, x27, x22
	eor	x22, x22, x7
	bsl	v10.16b, v1.16b, v3.16b
	add	x5, x5, x22
	shl	v31.2d, v28.2d, #56
	eor	x22, x6, x6, ror #5
	ror	x28, x6, #28
	add	v5.2d, v10.2d, v5.2d
	eor	x22, x28, x22, ror #34
	shl	v10.2d, v1.2d, #36
	add	x5, x5, x22
	sri	v31.2d, v28.2d, #8
	orr	x22, xzr, x25, ror #1
	eor	x22, x22, x25, ror #8
	sri	v10.2d, v1.2d, #28
	eor	x22, x22, x25, lsr #7
	eor	v31.16b, v9.16b, v31.16b
	add	x22, x24, x22
	shl	v9.2d, v1.2d, #30
	add	x22, x22, x16
	ror	x24, x20, #19
	sri	v9.2d, v1.2d, #34
	eor	x24, x24, x20, ror #61
	ushr	v11.2d, v28.2d, #7
	eor	x24, x24, x20, lsr #6
	add	x22, x22, x24
	eor	v9.16b, v10.16b, v9.16b
	ldr	x24, [x3, #208]
	eor	v31.16b, v31.16b, v11.16b
	add	x4, x4, x24
	shl	v10.2d, v1.2d, #25
	add	x4, x4, x25
	eor	x24, x1, x2
	sri	v10.2d, v1.2d, #39
	and	x24, x24, x0
	add	v24.2d, v24.2d, v31.2d
	eor	x24, x24, x2
	eor	v31.16b, v9.16b, v10.16b
	add	x4, x4, x24
	eor	x24, x0, x0, ror #23
	add	v7.2d, v7.2d, v28.2d
	ror	x28, x0, #14
	add	v5.2d, v5.2d, v31.2d
	eor	x24, x28, x24, ror #18
	add	v31.2d, v2.2d, v6.2d
	add	x4, x4, x24
	add	x8, x8, x4
	shl	v9.2d, v26.2d, #45
	eor	x24, x5, x6
	ldr	q10, [x3, #768]
	and	x27, x24, x27
	eor	x27, x27, x6
	sri	v9.2d, v26.2d, #19
	add	x4, x4, x27
	add	v31.2d, v31.2d, v10.2d
	eor	x27, x5, x5, ror #5
	bit	v2.16b, v8.16b, v0.16b
	ror	x28, x5, #28
	eor	x27, x28, x27, ror #34
	shl	v10.2d, v26.2d, #3
	add	x4, x4, x27
	add	v2.2d, v29.2d, v2.2d
	orr	x27, xzr, x26, ror #1
	shl	v29.2d, v0.2d, #50
	eor	x27, x27, x26, ror #8
	eor	x27, x27, x26, lsr #7
	sri	v10.2d, v26.2d, #61
	add	x25, x25, x27
	sri	v29.2d, v0.2d, #14
	add	x25, x25, x15
	ror	x27, x23, #19
	eor	v9.16b, v9.16b, v10.16b
	eor	x27, x27, x23, ror #61
	shl	v10.2d, v0.2d, #46
	eor	x27, x27, x23, lsr #6
	sri	v10.2d, v0.2d, #18
	add	x25, x25, x27
	ldr	x27, [x3, #224]
	ushr	v11.2d, v26.2d, #6
	add	x2, x2, x27
	eor	v29.16b, v29.16b, v10.16b
	add	x2, x2, x26
	eor	v9.16b, v9.16b, v11.16b
	eor	x27, x0, x1
	and	x27, x27, x8
	shl	v10.2d, v0.2d, #23
	eor	x27, x27, x1
	sri	v10.2d, v0.2d, #41
	add	x2, x2, x27
	add	v17.2d, v17.2d, v9.2d
	eor	x27, x8, x8, ror #23
	ror	x28, x8, #14
	eor	v29.16b, v29.16b, v10.16b
	eor	x27, x28, x27, ror #18
	add	v2.2d, v2.2d, v29.2d
	add	x2, x2, x27
	add	x7, x7, x2
	shl	v29.2d, v26.2d, #63
	eor	x27, x4, x5
	add	v9.2d, v2.2d, v3.2d
	and	x24, x27, x24
	sri	v29.2d, v26.2d, #1
	eor	x24, x24, x5
	add	x2, x2, x24
	eor	v10.16b, v5.16b, v1.16b
	eor	x24, x4, x4, ror #5
	bif	v3.16b, v1.16b, v10.16b
	ror	x28, x4, #28
	shl	v11.2d, v26.2d, #56
	eor	x24, x28, x24, ror #34
	add	x2, x2, x24
	add	v3.2d, v3.2d, v30.2d
	orr	x24, xzr, x10, ror #1
	sri	v11.2d, v26.2d, #8
	eor	x24, x24, x10, ror #8
	eor	x24, x24, x10, lsr #7
	shl	v30.2d, v5.2d, #36
	add	x24, x26, x24
	sri	v30.2d, v5.2d, #28
	add	x24, x24, x19
	eor	v29.16b, v29.16b, v11.16b
	ror	x26, x22, #19
	eor	x26, x26, x22, ror #61
	shl	v11.2d, v5.2d, #30
	eor	x26, x26, x22, lsr #6
	ushr	v12.2d, v26.2d, #7
	add	x24, x24, x26
	sri	v11.2d, v5.2d, #34
	ldr	x26, [x3, #240]
	add	x1, x1, x26
	eor	v30.16b, v30.16b, v11.16b
	add	x1, x1, x10
	eor	v29.16b, v29.16b, v12.16b
	eor	x26, x8, x0
	shl	v11.2d, v5.2d, #25
	and	x26, x26, x7
	eor	x26, x26, x0
	sri	v11.2d, v5.2d, #39
	add	x1, x1, x26
	add	v28.2d, v28.2d, v29.2d
	eor	x26, x7, x7, ror #23
	ror	x28, x7, #14
	eor	v29.16b, v30.16b, v11.16b
	eor	x26, x28, x26, ror #18
	add	v20.2d, v20.2d, v26.2d
	add	x1, x1, x26
	add	v3.2d, v3.2d, v29.2d
	add	x6, x6, x1
	eor	x26, x2, x4
	add	v29.2d, v8.2d, v17.2d
	and	x27, x26, x27
	shl	v30.2d, v6.2d, #45
	eor	x27, x27, x4
	ldr	q11, [x3, #784]
	add	x1, x1, x27
	eor	x27, x2, x2, ror #5
	sri	v30.2d, v6.2d, #19
	ror	x28, x2, #28
	add	v29.2d, v29.2d, v11.2d
	eor	x27, x28, x27, ror #34
	add	x1, x1, x27
	bit	v8.16b, v0.16b, v9.16b
	orr	x27, xzr, x9, ror #1
	shl	v11.2d, v6.2d, #3
	eor	x27, x27, x9, ror #8
	add	v31.2d, v31.2d, v8.2d
	eor	x27, x27, x9, lsr #7
	add	x10, x10, x27
	sri	v11.2d, v6.2d, #61
	add	x10, x10, x17
	shl	v8.2d, v9.2d, #50
	ror	x27, x25, #19
	sri	v8.2d, v9.2d, #14
	eor	x27, x27, x25, ror #61
	eor	x27, x27, x25, lsr #6
	eor	v30.16b, v30.16b, v11.16b
	add	x10, x10, x27
	shl	v11.2d, v9.2d, #46
	ldr	x27, [x3, #256]
	ushr	v12.2d, v6.2d, #6
	add	x0, x0, x27
	add	x0, x0, x9
	sri	v11.2d, v9.2d, #18
	eor	x27, x7, x8
	eor	v8.16b, v8.16b, v11.16b
	and	x27, x27, x6
	eor	x27, x27, x8
	eor	v30.16b, v30.16b, v12.16b
	add	x0, x0, x27
	shl	v11.2d, v9.2d, #23
	eor	x27, x6, x6, ror #23
	add	v4.2d, v4.2d, v30.2d
	ror	x28, x6, #14
	eor	x27, x28, x27, ror #18
	sri	v11.2d, v9.2d, #41
	add	x0, x0, x27
	eor	v30.16b, v8.16b, v11.16b
	add	x5, x5, x0
	shl	v8.2d, v6.2d, #63
	eor	x27, x1, x2
	and	x26, x27, x26
	add	v30.2d, v31.2d, v30.2d
	eor	x26, x26, x2
	add	v1.2d, v30.2d, v1.2d
	add	x0, x0, x26
	sri	v8.2d, v6.2d, #1
	eor	x26, x1, x1, ror #5
	ror	x28, x1, #28
	bsl	v10.16b, v3.16b, v5.16b
	eor	x26, x28, x26, ror #34
	shl	v31.2d, v6.2d, #56
	add	x0, x0, x26
	orr	x26, xzr, x12, ror #1
	add	v2.2d, v10.2d, v2.2d
	eor	x26, x26, x12, ror #8
	shl	v10.2d, v3.2d, #36
	eor	x26, x26, x12, lsr #7
	sri	v31.2d, v6.2d, #8
	add	x9, x9, x26
	add	x9, x9, x21
	sri	v10.2d, v3.2d, #28
	ror	x26, x24, #19
	eor	v31.16b, v8.16b, v31.16b
	eor	x26, x26, x24, ror #61
	shl	v8.2d, v3.2d, #30
	eor	x26, x26, x24, lsr #6
	add	x9, x9, x26
	sri	v8.2d, v3.2d, #34
	ldr	x26, [x3, #272]
	ushr	v11.2d, v6.2d, #7
	add	x8, x8, x26
	add	x8, x8, x12
	eor	v8.16b, v10.16b, v8.16b
	eor	x26, x6, x7
	eor	v31.16b, v31.16b, v11.16b
	and	x26, x26, x5
	shl	v10.2d, v3.2d, #25
	eor	x26, x26, x7
	add	x8, x8, x26
	sri	v10.2d, v3.2d, #39
	eor	x26, x5, x5, ror #23
	add	v26.2d, v26.2d, v31.2d
	ror	x28, x5, #14
	eor	v31.16b, v8.16b, v10.16b
	eor	x26, x28, x26, ror #18
	add	x8, x8, x26
	add	v19.2d, v19.2d, v6.2d
	add	x4, x4, x8
	add	v2.2d, v2.2d, v31.2d
	eor	x26, x0, x1
	add	v31.2d, v0.2d, v4.2d
	and	x27, x26, x27
	eor	x27, x27, x1
	shl	v8.2d, v17.2d, #45
	add	x8, x8, x27
	ldr	q10, [x3, #800]
	eor	x27, x0, x0, ror #5
	ror	x28, x0, #28
	sri	v8.2d, v17.2d, #19
	eor	x27, x28, x27, ror #34
	add	v31.2d, v31.2d, v10.2d
	add	x8, x8, x27
	bit	v0.16b, v9.16b, v1.16b
	orr	x27, xzr, x11, ror #1
	eor	x27, x27, x11, ror #8
	shl	v10.2d, v17.2d, #3
	eor	x27, x27, x11, lsr #7
	add	v0.2d, v29.2d, v0.2d
	add	x12, x12, x27
	shl	v29.2d, v1.2d, #50
	add	x12, x12, x20
	ror	x27, x10, #19
	sri	v10.2d, v17.2d, #61
	eor	x27, x27, x10, ror #61
	sri	v29.2d, v1.2d, #14
	eor	x27, x27, x10, lsr #6
	add	x12, x12, x27
	eor	v8.16b, v8.16b, v10.16b
	ldr	x27, [x3, #288]
	shl	v10.2d, v1.2d, #46
	add	x7, x7, x27
	sri	v10.2d, v1.2d, #18
	add	x7, x7, x11
	eor	x27, x5, x6
	ushr	v11.2d, v17.2d, #6
	and	x27, x27, x4
	eor	v29.16b, v29.16b, v10.16b
	eor	x27, x27, x6
	eor	v8.16b, v8.16b, v11.16b
	add	x7, x7, x27
	eor	x27, x4, x4, ror #23
	shl	v10.2d, v1.2d, #23
	ror	x28, x4, #14
	sri	v10.2d, v1.2d, #41
	eor	x27, x28, x27, ror #18
	add	v16.2d, v16.2d, v8.2d
	add	x7, x7, x27
	add	x2, x2, x7
	eor	v29.16b, v29.16b, v10.16b
	eor	x27, x8, x0
	add	v0.2d, v0.2d, v29.2d
	and	x26, x27, x26
	eor	x26, x26, x0
	shl	v29.2d, v17.2d, #63
	add	x7, x7, x26
	add	v8.2d, v0.2d, v5.2d
	eor	x26, x8, x8, ror #5
	sri	v29.2d, v17.2d, #1
	ror	x28, x8, #28
	eor	x26, x28, x26, ror #34
	eor	v10.16b, v2.16b, v3.16b
	add	x7, x7, x26
	bif	v5.16b, v3.16b, v10.16b
	orr	x26, xzr, x14, ror #1
	shl	v11.2d, v17.2d, #56
	eor	x26, x26, x14, ror #8
	eor	x26, x26, x14, lsr #7
	add	v5.2d, v5.2d, v30.2d
	add	x11, x11, x26
	sri	v11.2d, v17.2d, #8
	add	x11, x11, x23
	ror	x26, x9, #19
	shl	v30.2d, v2.2d, #36
	eor	x26, x26, x9, ror #61
	sri	v30.2d, v2.2d, #28
	eor	x26, x26, x9, lsr #6
	eor	v29.16b, v29.16b, v11.16b
	add	x11, x11, x26
	ldr	x26, [x3, #304]
	shl	v11.2d, v2.2d, #30
	add	x6, x6, x26
	ushr	v12.2d, v17.2d, #7
	add	x6, x6, x14
	sri	v11.2d, v2.2d, #34
	eor	x26, x4, x5
	and	x26, x26, x2
	eor	v30.16b, v30.16b, v11.16b
	eor	x26, x26, x5
	eor	v29.16b, v29.16b, v12.16b
	add	x6, x6, x26
	shl	v11.2d, v2.2d, #25
	eor	x26, x2, x2, ror #23
	ror	x28, x2, #14
	sri	v11.2d, v2.2d, #39
	eor	x26, x28, x26, ror #18
	add	v6.2d, v6.2d, v29.2d
	add	x6, x6, x26
	add	x1, x1, x6
	eor	v29.16b, v30.16b, v11.16b
	eor	x26, x7, x8
	add	v23.2d, v23.2d, v17.2d
	and	x27, x26, x27
	add	v5.2d, v5.2d, v29.2d
	eor	x27, x27, x8
	add	x6, x6, x27
	add	v29.2d, v9.2d, v16.2d
	eor	x27, x7, x7, ror #5
	shl	v30.2d, v4.2d, #45
	ror	x28, x7, #28
	ldr	q11, [x3, #816]
	eor	x27, x28, x27, ror #34
	add	x6, x6, x27
	sri	v30.2d, v4.2d, #19
	orr	x27, xzr, x13, ror #1
	add	v29.2d, v29.2d, v11.2d
	eor	x27, x27, x13, ror #8
	eor	x27, x27, x13, lsr #7
	bit	v9.16b, v1.16b, v8.16b
	add	x14, x14, x27
	shl	v11.2d, v4.2d, #3
	add	x14, x14, x22
	add	v31.2d, v31.2d, v9.2d
	ror	x27, x12, #19
	eor	x27, x27, x12, ror #61
	sri	v11.2d, v4.2d, #61
	eor	x27, x27, x12, lsr #6
	shl	v9.2d, v8.2d, #50
	add	x14, x14, x27
	sri	v9.2d, v8.2d, #14
	ldr	x27, [x3, #320]
	add	x5, x5, x27
	eor	v30.16b, v30.16b, v11.16b
	add	x5, x5, x13
	shl	v11.2d, v8.2d, #46
	eor	x27, x2, x4
	ushr	v12.2d, v4.2d, #6
	and	x27, x27, x1
	eor	x27, x27, x4
	sri	v11.2d, v8.2d, #18
	add	x5, x5, x27
	eor	v9.16b, v9.16b, v11.16b
	eor	x27, x1, x1, ror #23
	ror	x28, x1, #14
	eor	v30.16b, v30.16b, v12.16b
	eor	x27, x28, x27, ror #18
	shl	v11.2d, v8.2d, #23
	add	x5, x5, x27
	add	v18.2d, v18.2d, v30.2d
	add	x0, x0, x5
	eor	x27, x6, x7
	sri	v11.2d, v8.2d, #41
	and	x26, x27, x26
	eor	v30.16b, v9.16b, v11.16b
	eor	x26, x26, x7
	shl	v9.2d, v4.2d, #63
	add	x5, x5, x26
	eor	x26, x6, x6, ror #5
	add	v30.2d, v31.2d, v30.2d
	ror	x28, x6, #28
	add	v3.2d, v30.2d, v3.2d
	eor	x26, x28, x26, ror #34
	add	x5, x5, x26
	sri	v9.2d, v4.2d, #1
	orr	x26, xzr, x16, ror #1
	bsl	v10.16b, v5.16b, v2.16b
	eor	x26, x26, x16, ror #8
	shl	v31.2d, v4.2d, #56
	eor	x26, x26, x16, lsr #7
	add	x13, x13, x26
	add	v0.2d, v10.2d, v0.2d
	add	x13, x13, x25
	shl	v10.2d, v5.2d, #36
	ror	x26, x11, #19
	sri	v31.2d, v4.2d, #8
	eor	x26, x26, x11, ror #61
	eor	x26, x26, x11, lsr #6
	sri	v10.2d, v5.2d, #28
	add	x13, x13, x26
	eor	v31.16b, v9.16b, v31.16b
	ldr	x26, [x3, #336]
	shl	v9.2d, v5.2d, #30
	add	x4, x4, x26
	add	x4, x4, x16
	sri	v9.2d, v5.2d, #34
	eor	x26, x1, x2
	ushr	v11.2d, v4.2d, #7
	and	x26, x26, x0
	eor	x26, x26, x2
	eor	v9.16b, v10.16b, v9.16b
	add	x4, x4, x26
	eor	v31.16b, v31.16b, v11.16b
	eor	x26, x0, x0, ror #23
	shl	v10.2d, v5.2d, #25
	ror	x28, x0, #14
	eor	x26, x28, x26, ror #18
	sri	v10.2d, v5.2d, #39
	add	x4, x4, x26
	add	v17.2d, v17.2d, v31.2d
	add	x8, x8, x4
	eor	v31.16b, v9.16b, v10.16b
	eor	x26, x5, x6
	and	x27, x26, x27
	add	v21.2d, v21.2d, v4.2d
	eor	x27, x27, x6
	add	v0.2d, v0.2d, v31.2d
	add	x4, x4, x27
	add	v31.2d, v1.2d, v18.2d
	eor	x27, x5, x5, ror #5
	ror	x28, x5, #28
	shl	v9.2d, v16.2d, #45
	eor	x27, x28, x27, ror #34
	ldr	q10, [x3, #832]
	add	x4, x4, x27
	orr	x27, xzr, x15, ror #1
	sri	v9.2d, v16.2d, #19
	eor	x27, x27, x15, ror #8
	add	v31.2d, v31.2d, v10.2d
	eor	x27, x27, x15, lsr #7
	bit	v1.16b, v8.16b, v3.16b
	add	x16, x16, x27
	add	x16, x16, x24
	shl	v10.2d, v16.2d, #3
	ror	x27, x14, #19
	add	v1.2d, v29.2d, v1.2d
	eor	x27, x27, x14, ror #61
	shl	v29.2d, v3.2d, #50
	eor	x27, x27, x14, lsr #6
	add	x16, x16, x27
	sri	v10.2d, v16.2d, #61
	ldr	x27, [x3, #352]
	sri	v29.2d, v3.2d, #14
	add	x2, x2, x27
	add	x2, x2, x15
	eor	v9.16b, v9.16b, v10.16b
	eor	x27, x0, x1
	shl	v10.2d, v3.2d, #46
	and	x27, x27, x8
	sri	v10.2d, v3.2d, #18
	eor	x27, x27, x1
	add	x2, x2, x27
	ushr	v11.2d, v16.2d, #6
	eor	x27, x8, x8, ror #23
	eor	v29.16b, v29.16b, v10.16b
	ror	x28, x8, #14
	eor	v9.16b, v9.16b, v11.16b
	eor	x27, x28, x27, ror #18
	add	x2, x2, x27
	shl	v10.2d, v3.2d, #23
	add	x7, x7, x2
	sri	v10.2d, v3.2d, #41
	eor	x27, x4, x5
	add	v7.2d, v7.2d, v9.2d
	and	x26, x27, x26
	eor	x26, x26, x5
	eor	v29.16b, v29.16b, v10.16b
	add	x2, x2, x26
	add	v1.2d, v1.2d, v29.2d
	eor	x26, x4, x4, ror #5
	ror	x28, x4, #28
	shl	v29.2d, v16.2d, #63
	eor	x26, x28, x26, ror #34
	add	v9.2d, v1.2d, v2.2d
	add	x2, x2, x26
	sri	v29.2d, v16.2d, #1
	orr	x26, xzr, x19, ror #1
	eor	x26, x26, x19, ror #8
	eor	v10.16b, v0.16b, v5.16b
	eor	x26, x26, x19, lsr #7
	bif	v2.16b, v5.16b, v10.16b
	add	x15, x15, x26
	shl	v11.2d, v16.2d, #56
	add	x15, x15, x10
	ror	x26, x13, #19
	add	v2.2d, v2.2d, v30.2d
	eor	x26, x26, x13, ror #61
	sri	v11.2d, v16.2d, #8
	eor	x26, x26, x13, lsr #6
	add	x15, x15, x26
	shl	v30.2d, v0.2d, #36
	ldr	x26, [x3, #368]
	sri	v30.2d, v0.2d, #28
	add	x1, x1, x26
	eor	v29.16b, v29.16b, v11.16b
	add	x1, x1, x19
	eor	x26, x8, x0
	shl	v11.2d, v0.2d, #30
	and	x26, x26, x7
	ushr	v12.2d, v16.2d, #7
	eor	x26, x26, x0
	sri	v11.2d, v0.2d, #34
	add	x1, x1, x26
	eor	x26, x7, x7, ror #23
	eor	v30.16b, v30.16b, v11.16b
	ror	x28, x7, #14
	eor	v29.16b, v29.16b, v12.16b
	eor	x26, x28, x26, ror #18
	shl	v11.2d, v0.2d, #25
	add	x1, x1, x26
	add	x6, x6, x1
	sri	v11.2d, v0.2d, #39
	eor	x26, x2, x4
	add	v4.2d, v4.2d, v29.2d
	and	x27, x26, x27
	eor	x27, x27, x4
	eor	v29.16b, v30.16b, v11.16b
	add	x1, x1, x27
	add	v25.2d, v25.2d, v16.2d
	eor	x27, x2, x2, ror #5
	add	v2.2d, v2.2d, v29.2d
	ror	x28, x2, #28
	eor	x27, x28, x27, ror #34
	add	v29.2d, v8.2d, v7.2d
	add	x1, x1, x27
	shl	v30.2d, v18.2d, #45
	orr	x27, xzr, x17, ror #1
	ldr	q11, [x3, #848]
	eor	x27, x27, x17, ror #8
	eor	x27, x27, x17, lsr #7
	sri	v30.2d, v18.2d, #19
	add	x19, x19, x27
	add	v29.2d, v29.2d, v11.2d
	add	x19, x19, x9
	ror	x27, x16, #19
	bit	v8.16b, v3.16b, v9.16b
	eor	x27, x27, x16, ror #61
	shl	v11.2d, v18.2d, #3
	eor	x27, x27, x16, lsr #6
	add	v31.2d, v31.2d, v8.2d
	add	x19, x19, x27
	ldr	x27, [x3, #384]
	sri	v11.2d, v18.2d, #61
	add	x0, x0, x27
	shl	v8.2d, v9.2d, #50
	add	x0, x0, x17
	sri	v8.2d, v9.2d, #14
	eor	x27, x7, x8
	and	x27, x27, x6
	eor	v30.16b, v30.16b, v11.16b
	eor	x27, x27, x8
	shl	v11.2d, v9.2d, #46
	add	x0, x0, x27
	ushr	v12.2d, v18.2d, #6
	eor	x27, x6, x6, ror #23
	ror	x28, x6, #14
	sri	v11.2d, v9.2d, #18
	eor	x27, x28, x27, ror #18
	eor	v8.16b, v8.16b, v11.16b
	add	x0, x0, x27
	add	x5, x5, x0
	eor	v30.16b, v30.16b, v12.16b
	eor	x27, x1, x2
	shl	v11.2d, v9.2d, #23
	and	x26, x27, x26
	add	v20.2d, v20.2d, v30.2d
	eor	x26, x26, x2
	add	x0, x0, x26
	sri	v11.2d, v9.2d, #41
	eor	x26, x1, x1, ror #5
	eor	v30.16b, v8.16b, v11.16b
	ror	x28, x1, #28
	shl	v8.2d, v18.2d, #63
	eor	x26, x28, x26, ror #34
	add	x0, x0, x26
	add	v30.2d, v31.2d, v30.2d
	orr	x26, xzr, x21, ror #1
	add	v5.2d, v30.2d, v5.2d
	eor	x26, x26, x21, ror #8
	eor	x26, x26, x21, lsr #7
	sri	v8.2d, v18.2d, #1
	add	x17, x17, x26
	bsl	v10.16b, v2.16b, v0.16b
	add	x17, x17, x12
	shl	v31.2d, v18.2d, #56
	ror	x26, x15, #19
	eor	x26, x26, x15, ror #61
	add	v1.2d, v10.2d, v1.2d
	eor	x26, x26, x15, lsr #6
	shl	v10.2d, v2.2d, #36
	add	x17, x17, x26
	sri	v31.2d, v18.2d, #8
	ldr	x26, [x3, #400]
	add	x8, x8, x26
	sri	v10.2d, v2.2d, #28
	add	x8, x8, x21
	eor	v31.16b, v8.16b, v31.16b
	eor	x26, x6, x7
	shl	v8.2d, v2.2d, #30
	and	x26, x26, x5
	eor	x26, x26, x7
	sri	v8.2d, v2.2d, #34
	add	x8, x8, x26
	ushr	v11.2d, v18.2d, #7
	eor	x26, x5, x5, ror #23
	ror	x28, x5, #14
	eor	v8.16b, v10.16b, v8.16b
	eor	x26, x28, x26, ror #18
	eor	v31.16b, v31.16b, v11.16b
	add	x8, x8, x26
	shl	v10.2d, v2.2d, #25
	add	x4, x4, x8
	eor	x26, x0, x1
	sri	v10.2d, v2.2d, #39
	and	x27, x26, x27
	add	v16.2d, v16.2d, v31.2d
	eor	x27, x27, x1
	eor	v31.16b, v8.16b, v10.16b
	add	x8, x8, x27
	eor	x27, x0, x0, ror #5
	add	v22.2d, v22.2d, v18.2d
	ror	x28, x0, #28
	add	v1.2d, v1.2d, v31.2d
	eor	x27, x28, x27, ror #34
	add	v31.2d, v3.2d, v20.2d
	add	x8, x8, x27
	orr	x27, xzr, x20, ror #1
	shl	v8.2d, v7.2d, #45
	eor	x27, x27, x20, ror #8
	ldr	q10, [x3, #864]
	eor	x27, x27, x20, lsr #7
	add	x21, x21, x27
	sri	v8.2d, v7.2d, #19
	add	x21, x21, x11
	add	v31.2d, v31.2d, v10.2d
	ror	x27, x19, #19
	bit	v3.16b, v9.16b, v5.16b
	eor	x27, x27, x19, ror #61
	eor	x27, x27, x19, lsr #6
	shl	v10.2d, v7.2d, #3
	add	x21, x21, x27
	add	v3.2d, v29.2d, v3.2d
	ldr	x27, [x3, #416]
	shl	v29.2d, v5.2d, #50
	add	x7, x7, x27
	add	x7, x7, x20
	sri	v10.2d, v7.2d, #61
	eor	x27, x5, x6
	sri	v29.2d, v5.2d, #14
	and	x27, x27, x4
	eor	x27, x27, x6
	eor	v8.16b, v8.16b, v10.16b
	add	x7, x7, x27
	shl	v10.2d, v5.2d, #46
	eor	x27, x4, x4, ror #23
	sri	v10.2d, v5.2d, #18
	ror	x28, x4, #14
	eor	x27, x28, x27, ror #18
	ushr	v11.2d, v7.2d, #6
	add	x7, x7, x27
	eor	v29.16b, v29.16b, v10.16b
	add	x2, x2, x7
	eor	v8.16b, v8.16b, v11.16b
	eor	x27, x8, x0
	and	x26, x27, x26
	shl	v10.2d, v5.2d, #23
	eor	x26, x26, x0
	sri	v10.2d, v5.2d, #41
	add	x7, x7, x26
	add	v19.2d, v19.2d, v8.2d
	eor	x26, x8, x8, ror #5
	ror	x28, x8, #28
	eor	v29.16b, v29.16b, v10.16b
	eor	x26, x28, x26, ror #34
	add	v3.2d, v3.2d, v29.2d
	add	x7, x7, x26
	orr	x26, xzr, x23, ror #1
	shl	v29.2d, v7.2d, #63
	eor	x26, x26, x23, ror #8
	add	v8.2d, v3.2d, v0.2d
	eor	x26, x26, x23, lsr #7
	sri	v29.2d, v7.2d, #1
	add	x20, x20, x26
	add	x20, x20, x14
	eor	v10.16b, v1.16b, v2.16b
	ror	x26, x17, #19
	bif	v0.16b, v2.16b, v10.16b
	eor	x26, x26, x17, ror #61
	shl	v11.2d, v7.2d, #56
	eor	x26, x26, x17, lsr #6
	add	x20, x20, x26
	add	v0.2d, v0.2d, v30.2d
	ldr	x26, [x3, #432]
	sri	v11.2d, v7.2d, #8
	add	x6, x6, x26
	add	x6, x6, x23
	shl	v30.2d, v1.2d, #36
	eor	x26, x4, x5
	sri	v30.2d, v1.2d, #28
	and	x26, x26, x2
	eor	v29.16b, v29.16b, v11.16b
	eor	x26, x26, x5
	add	x6, x6, x26
	shl	v11.2d, v1.2d, #30
	eor	x26, x2, x2, ror #23
	ushr	v12.2d, v7.2d, #7
	ror	x28, x2, #14
	sri	v11.2d, v1.2d, #34
	eor	x26, x28, x26, ror #18
	add	x6, x6, x26
	eor	v30.16b, v30.16b, v11.16b
	add	x1, x1, x6
	eor	v29.16b, v29.16b, v12.16b
	eor	x26, x7, x8
	shl	v11.2d, v1.2d, #25
	and	x27, x26, x27
	eor	x27, x27, x8
	sri	v11.2d, v1.2d, #39
	add	x6, x6, x27
	add	v18.2d, v18.2d, v29.2d
	eor	x27, x7, x7, ror #5
	ror	x28, x7, #28
	eor	v29.16b, v30.16b, v11.16b
	eor	x27, x28, x27, ror #34
	add	v27.2d, v27.2d, v7.2d
	add	x6, x6, x27
	add	v0.2d, v0.2d, v29.2d
	orr	x27, xzr, x22, ror #1
	eor	x27, x27, x22, ror #8
	add	v29.2d, v9.2d, v19.2d
	eor	x27, x27, x22, lsr #7
	shl	v30.2d, v20.2d, #45
	add	x23, x23, x27
	ldr	q11, [x3, #880]
	add	x23, x23, x13
	ror	x27, x21, #19
	sri	v30.2d, v20.2d, #19
	eor	x27, x27, x21, ror #61
	add	v29.2d, v29.2d, v11.2d
	eor	x27, x27, x21, lsr #6
	add	x23, x23, x27
	bit	v9.16b, v5.16b, v8.16b
	ldr	x27, [x3, #448]
	shl	v11.2d, v20.2d, #3
	add	x5, x5, x27
	add	v31.2d, v31.2d, v9.2d
	add	x5, x5, x22
	eor	x27, x2, x4
	sri	v11.2d, v20.2d, #61
	and	x27, x27, x1
	shl	v9.2d, v8.2d, #50
	eor	x27, x27, x4
	sri	v9.2d, v8.2d, #14
	add	x5, x5, x27
	eor	x27, x1, x1, ror #23
	eor	v30.16b, v30.16b, v11.16b
	ror	x28, x1, #14
	shl	v11.2d, v8.2d, #46
	eor	x27, x28, x27, ror #18
	ushr	v12.2d, v20.2d, #6
	add	x5, x5, x27
	add	x0, x0, x5
	sri	v11.2d, v8.2d, #18
	eor	x27, x6, x7
	eor	v9.16b, v9.16b, v11.16b
	and	x26, x27, x26
	eor	x26, x26, x7
	eor	v30.16b, v30.16b, v12.16b
	add	x5, x5, x26
	shl	v11.2d, v8.2d, #23
	eor	x26, x6, x6, ror #5
	add	v23.2d, v23.2d, v30.2d
	ror	x28, x6, #28
	eor	x26, x28, x26, ror #34
	sri	v11.2d, v8.2d, #41
	add	x5, x5, x26
	eor	v30.16b, v9.16b, v11.16b
	orr	x26, xzr, x25, ror #1
	shl	v9.2d, v20.2d, #63
	eor	x26, x26, x25, ror #8
	eor	x26, x26, x25, lsr #7
	add	v30.2d, v31.2d, v30.2d
	add	x22, x22, x26
	add	v2.2d, v30.2d, v2.2d
	add	x22, x22, x16
	ror	x26, x20, #19
	sri	v9.2d, v20.2d, #1
	eor	x26, x26, x20, ror #61
	bsl	v10.16b, v0.16b, v1.16b
	eor	x26, x26, x20, lsr #6
	shl	v31.2d, v20.2d, #56
	add	x22, x22, x26
	ldr	x26, [x3, #464]
	add	v3.2d, v10.2d, v3.2d
	add	x4, x4, x26
	shl	v10.2d, v0.2d, #36
	add	x4, x4, x25
	sri	v31.2d, v20.2d, #8
	eor	x26, x1, x2
	and	x26, x26, x0
	sri	v10.2d, v0.2d, #28
	eor	x26, x26, x2
	eor	v31.16b, v9.16b, v31.16b
	add	x4, x4, x26
	shl	v9.2d, v0.2d, #30
	eor	x26, x0, x0, ror #23
	ror	x28, x0, #14
	sri	v9.2d, v0.2d, #34
	eor	x26, x28, x26, ror #18
	ushr	v11.2d, v20.2d, #7
	add	x4, x4, x26
	add	x8, x8, x4
	eor	v9.16b, v10.16b, v9.16b
	eor	x26, x5, x6
	eor	v31.16b, v31.16b, v11.16b
	and	x27, x26, x27
	shl	v10.2d, v0.2d, #25
	eor	x27, x27, x6
	add	x4, x4, x27
	sri	v10.2d, v0.2d, #39
	eor	x27, x5, x5, ror #5
	add	v7.2d, v7.2d, v31.2d
	ror	x28, x5, #28
	eor	v31.16b, v9.16b, v10.16b
	eor	x27, x28, x27, ror #34
	add	x4, x4, x27
	add	v24.2d, v24.2d, v20.2d
	orr	x27, xzr, x24, ror #1
	add	v3.2d, v3.2d, v31.2d
	eor	x27, x27, x24, ror #8
	eor	x27, x27, x24, lsr #7
	add	v31.2d, v5.2d, v23.2d
	add	x25, x25, x27
	shl	v9.2d, v19.2d, #45
	add	x25, x25, x15
	ldr	q10, [x3, #896]
	ror	x27, x23, #19
	eor	x27, x27, x23, ror #61
	sri	v9.2d, v19.2d, #19
	eor	x27, x27, x23, lsr #6
	add	v31.2d, v31.2d, v10.2d
	add	x25, x25, x27
	bit	v5.16b, v8.16b, v2.16b
	ldr	x27, [x3, #480]
	add	x2, x2, x27
	shl	v10.2d, v19.2d, #3
	add	x2, x2, x24
	add	v5.2d, v29.2d, v5.2d
	eor	x27, x0, x1
	shl	v29.2d, v2.2d, #50
	and	x27, x27, x8
	eor	x27, x27, x1
	sri	v10.2d, v19.2d, #61
	add	x2, x2, x27
	sri	v29.2d, v2.2d, #14
	eor	x27, x8, x8, ror #23
	ror	x28, x8, #14
	eor	v9.16b, v9.16b, v10.16b
	eor	x27, x28, x27, ror #18
	shl	v10.2d, v2.2d, #46
	add	x2, x2, x27
	sri	v10.2d, v2.2d, #18
	add	x7, x7, x2
	eor	x27, x4, x5
	ushr	v11.2d, v19.2d, #6
	and	x26, x27, x26
	eor	v29.16b, v29.16b, v10.16b
	eor	x26, x26, x5
	eor	v9.16b, v9.16b, v11.16b
	add	x2, x2, x26
	eor	x26, x4, x4, ror #5
	shl	v10.2d, v2.2d, #23
	ror	x28, x4, #28
	sri	v10.2d, v2.2d, #41
	eor	x26, x28, x26, ror #34
	add	v21.2d, v21.2d, v9.2d
	add	x2, x2, x26
	orr	x26, xzr, x10, ror #1
	eor	v29.16b, v29.16b, v10.16b
	eor	x26, x26, x10, ror #8
	add	v5.2d, v5.2d, v29.2d
	eor	x26, x26, x10, lsr #7
	add	x24, x24, x26
	shl	v29.2d, v19.2d, #63
	add	x24, x24, x19
	add	v9.2d, v5.2d, v1.2d
	ror	x26, x22, #19
	sri	v29.2d, v19.2d, #1
	eor	x26, x26, x22, ror #61
	eor	x26, x26, x22, lsr #6
	eor	v10.16b, v3.16b, v0.16b
	add	x24, x24, x26
	bif	v1.16b, v0.16b, v10.16b
	ldr	x26, [x3, #496]
	shl	v11.2d, v19.2d, #56
	add	x1, x1, x26
	add	x1, x1, x10
	add	v1.2d, v1.2d, v30.2d
	eor	x26, x8, x0
	sri	v11.2d, v19.2d, #8
	and	x26, x26, x7
	eor	x26, x26, x0
	shl	v30.2d, v3.2d, #36
	add	x1, x1, x26
	sri	v30.2d, v3.2d, #28
	eor	x26, x7, x7, ror #23
	eor	v29.16b, v29.16b, v11.16b
	ror	x28, x7, #14
	eor	x26, x28, x26, ror #18
	shl	v11.2d, v3.2d, #30
	add	x1, x1, x26
	ushr	v12.2d, v19.2d, #7
	add	x6, x6, x1
	sri	v11.2d, v3.2d, #34
	eor	x26, x2, x4
	and	x27, x26, x27
	eor	v30.16b, v30.16b, v11.16b
	eor	x27, x27, x4
	eor	v29.16b, v29.16b, v12.16b
	add	x1, x1, x27
	shl	v11.2d, v3.2d, #25
	eor	x27, x2, x2, ror #5
	ror	x28, x2, #28
	sri	v11.2d, v3.2d, #39
	eor	x27, x28, x27, ror #34
	add	v20.2d, v20.2d, v29.2d
	add	x1, x1, x27
	orr	x27, xzr, x9, ror #1
	eor	v29.16b, v30.16b, v11.16b
	eor	x27, x27, x9, ror #8
	add	v28.2d, v28.2d, v19.2d
	eor	x27, x27, x9, lsr #7
	add	v1.2d, v1.2d, v29.2d
	add	x10, x10, x27
	add	x10, x10, x17
	add	v29.2d, v8.2d, v21.2d
	ror	x27, x25, #19
	shl	v30.2d, v23.2d, #45
	eor	x27, x27, x25, ror #61
	ldr	q11, [x3, #912]
	eor	x27, x27, x25, lsr #6
	add	x10, x10, x27
	sri	v30.2d, v23.2d, #19
	ldr	x27, [x3, #512]
	add	v29.2d, v29.2d, v11.2d
	add	x0, x0, x27
	add	x0, x0, x9
	bit	v8.16b, v2.16b, v9.16b
	eor	x27, x7, x8
	shl	v11.2d, v23.2d, #3
	and	x27, x27, x6
	add	v31.2d, v31.2d, v8.2d
	eor	x27, x27, x8
	add	x0, x0, x27
	sri	v11.2d, v23.2d, #61
	eor	x27, x6, x6, ror #23
	shl	v8.2d, v9.2d, #50
	ror	x28, x6, #14
	sri	v8.2d, v9.2d, #14
	eor	x27, x28, x27, ror #18
	add	x0, x0, x27
	eor	v30.16b, v30.16b, v11.16b
	add	x5, x5, x0
	shl	v11.2d, v9.2d, #46
	eor	x27, x1, x2
	ushr	v12.2d, v23.2d, #6
	and	x26, x27, x26
	eor	x26, x26, x2
	sri	v11.2d, v9.2d, #18
	add	x0, x0, x26
	eor	v8.16b, v8.16b, v11.16b
	eor	x26, x1, x1, ror #5
	ror	x28, x1, #28
	eor	v30.16b, v30.16b, v12.16b
	eor	x26, x28, x26, ror #34
	shl	v11.2d, v9.2d, #23
	add	x0, x0, x26
	add	v25.2d, v25.2d, v30.2d
	orr	x26, xzr, x12, ror #1
	eor	x26, x26, x12, ror #8
	sri	v11.2d, v9.2d, #41
	eor	x26, x26, x12, lsr #7
	eor	v30.16b, v8.16b, v11.16b
	add	x9, x9, x26
	shl	v8.2d, v23.2d, #63
	add	x9, x9, x21
	ror	x26, x24, #19
	add	v30.2d, v31.2d, v30.2d
	eor	x26, x26, x24, ror #61
	add	v0.2d, v30.2d, v0.2d
	eor	x26, x26, x24, lsr #6
	add	x9, x9, x26
	sri	v8.2d, v23.2d, #1
	ldr	x26, [x3, #528]
	bsl	v10.16b, v1.16b, v3.16b
	add	x8, x8, x26
	shl	v31.2d, v23.2d, #56
	add	x8, x8, x12
	eor	x26, x6, x7
	add	v5.2d, v10.2d, v5.2d
	and	x26, x26, x5
	shl	v10.2d, v1.2d, #36
	eor	x26, x26, x7
	sri	v31.2d, v23.2d, #8
	add	x8, x8, x26
	eor	x26, x5, x5, ror #23
	sri	v10.2d, v1.2d, #28
	ror	x28, x5, #14
	eor	v31.16b, v8.16b, v31.16b
	eor	x26, x28, x26, ror #18
	shl	v8.2d, v1.2d, #30
	add	x8, x8, x26
	add	x4, x4, x8
	sri	v8.2d, v1.2d, #34
	eor	x26, x0, x1
	ushr	v11.2d, v23.2d, #7
	and	x27, x26, x27
	eor	x27, x27, x1
	eor	v8.16b, v10.16b, v8.16b
	add	x8, x8, x27
	eor	v31.16b, v31.16b, v11.16b
	eor	x27, x0, x0, ror #5
	shl	v10.2d, v1.2d, #25
	ror	x28, x0, #28
	eor	x27, x28, x27, ror #34
	sri	v10.2d, v1.2d, #39
	add	x8, x8, x27
	add	v19.2d, v19.2d, v31.2d
	orr	x27, xzr, x11, ror #1
	eor	v31.16b, v8.16b, v10.16b
	eor	x27, x27, x11, ror #8
	eor	x27, x27, x11, lsr #7
	add	v26.2d, v26.2d, v23.2d
	add	x12, x12, x27
	add	v5.2d, v5.2d, v31.2d
	add	x12, x12, x20
	ror	x27, x10, #19
	add	v31.2d, v2.2d, v25.2d
	eor	x27, x27, x10, ror #61
	shl	v8.2d, v21.2d, #45
	eor	x27, x27, x10, lsr #6
	ldr	q10, [x3, #928]
	add	x12, x12, x27
	ldr	x27, [x3, #544]
	sri	v8.2d, v21.2d, #19
	add	x7, x7, x27
	add	v31.2d, v31.2d, v10.2d
	add	x7, x7, x11
	bit	v2.16b, v9.16b, v0.16b
	eor	x27, x5, x6
	and	x27, x27, x4
	shl	v10.2d, v21.2d, #3
	eor	x27, x27, x6
	add	v2.2d, v29.2d, v2.2d
	add	x7, x7, x27
	shl	v29.2d, v0.2d, #50
	eor	x27, x4, x4, ror #23
	ror	x28, x4, #14
	sri	v10.2d, v21.2d, #61
	eor	x27, x28, x27, ror #18
	sri	v29.2d, v0.2d, #14
	add	x7, x7, x27
	add	x2, x2, x7
	eor	v8.16b, v8.16b, v10.16b
	eor	x27, x8, x0
	shl	v10.2d, v0.2d, #46
	and	x26, x27, x26
	sri	v10.2d, v0.2d, #18
	eor	x26, x26, x0
	add	x7, x7, x26
	ushr	v11.2d, v21.2d, #6
	eor	x26, x8, x8, ror #5
	eor	v29.16b, v29.16b, v10.16b
	ror	x28, x8, #28
	eor	v8.16b, v8.16b, v11.16b
	eor	x26, x28, x26, ror #34
	add	x7, x7, x26
	shl	v10.2d, v0.2d, #23
	orr	x26, xzr, x14, ror #1
	sri	v10.2d, v0.2d, #41
	eor	x26, x26, x14, ror #8
	eor	x26, x26, x14, lsr #7
	add	v22.2d, v22.2d, v8.2d
	add	x11, x11, x26
	eor	v29.16b, v29.16b, v10.16b
	add	x11, x11, x23
	add	v2.2d, v2.2d, v29.2d
	ror	x26, x9, #19
	eor	x26, x26, x9, ror #61
	shl	v29.2d, v21.2d, #63
	eor	x26, x26, x9, lsr #6
	add	v8.2d, v2.2d, v3.2d
	add	x11, x11, x26
	sri	v29.2d, v21.2d, #1
	ldr	x26, [x3, #560]
	add	x6, x6, x26
	eor	v10.16b, v5.16b, v1.16b
	add	x6, x6, x14
	bif	v3.16b, v1.16b, v10.16b
	eor	x26, x4, x5
	shl	v11.2d, v21.2d, #56
	and	x26, x26, x2
	eor	x26, x26, x5
	add	v3.2d, v3.2d, v30.2d
	add	x6, x6, x26
	sri	v11.2d, v21.2d, #8
	eor	x26, x2, x2, ror #23
	ror	x28, x2, #14
	shl	v30.2d, v5.2d, #36
	eor	x26, x28, x26, ror #18
	sri	v30.2d, v5.2d, #28
	add	x6, x6, x26
	eor	v29.16b, v29.16b, v11.16b
	add	x1, x1, x6
	eor	x26, x7, x8
	shl	v11.2d, v5.2d, #30
	and	x27, x26, x27
	ushr	v12.2d, v21.2d, #7
	eor	x27, x27, x8
	sri	v11.2d, v5.2d, #34
	add	x6, x6, x27
	eor	x27, x7, x7, ror #5
	eor	v30.16b, v30.16b, v11.16b
	ror	x28, x7, #28
	eor	v29.16b, v29.16b, v12.16b
	eor	x27, x28, x27, ror #34
	shl	v11.2d, v5.2d, #25
	add	x6, x6, x27
	orr	x27, xzr, x13, ror #1
	sri	v11.2d, v5.2d, #39
	eor	x27, x27, x13, ror #8
	add	v23.2d, v23.2d, v29.2d
	eor	x27, x27, x13, lsr #7
	add	x14, x14, x27
	eor	v29.16b, v30.16b, v11.16b
	add	x14, x14, x22
	add	v6.2d, v6.2d, v21.2d
	ror	x27, x12, #19
	add	v3.2d, v3.2d, v29.2d
	eor	x27, x27, x12, ror #61
	eor	x27, x27, x12, lsr #6
	add	v29.2d, v9.2d, v22.2d
	add	x14, x14, x27
	shl	v30.2d, v25.2d, #45
	ldr	x27, [x3, #576]
	ldr	q11, [x3, #944]
	add	x5, x5, x27
	add	x5, x5, x13
	sri	v30.2d, v25.2d, #19
	eor	x27, x2, x4
	add	v29.2d, v29.2d, v11.2d
	and	x27, x27, x1
	eor	x27, x27, x4
	bit	v9.16b, v0.16b, v8.16b
	add	x5, x5, x27
	shl	v11.2d, v25.2d, #3
	eor	x27, x1, x1, ror #23
	add	v31.2d, v31.2d, v9.2d
	ror	x28, x1, #14
	eor	x27, x28, x27, ror #18
	sri	v11.2d, v25.2d, #61
	add	x5, x5, x27
	shl	v9.2d, v8.2d, #50
	add	x0, x0, x5
	sri	v9.2d, v8.2d, #14
	eor	x27, x6, x7
	and	x26, x27, x26
	eor	v30.16b, v30.16b, v11.16b
	eor	x26, x26, x7
	shl	v11.2d, v8.2d, #46
	add	x5, x5, x26
	ushr	v12.2d, v25.2d, #6
	eor	x26, x6, x6, ror #5
	ror	x28, x6, #28
	sri	v11.2d, v8.2d, #18
	eor	x26, x28, x26, ror #34
	eor	v9.16b, v9.16b, v11.16b
	add	x5, x5, x26
	orr	x26, xzr, x16, ror #1
	eor	v30.16b, v30.16b, v12.16b
	eor	x26, x26, x16, ror #8
	shl	v11.2d, v8.2d, #23
	eor	x26, x26, x16, lsr #7
	add	v27.2d, v27.2d, v30.2d
	add	x13, x13, x26
	add	x13, x13, x25
	sri	v11.2d, v8.2d, #41
	ror	x26, x11, #19
	eor	v30.16b, v9.16b, v11.16b
	eor	x26, x26, x11, ror #61
	shl	v9.2d, v25.2d, #63
	eor	x26, x26, x11, lsr #6
	add	x13, x13, x26
	add	v30.2d, v31.2d, v30.2d
	ldr	x26, [x3, #592]
	add	v1.2d, v30.2d, v1.2d
	add	x4, x4, x26
	add	x4, x4, x16
	sri	v9.2d, v25.2d, #1
	eor	x26, x1, x2
	bsl	v10.16b, v3.16b, v5.16b
	and	x26, x26, x0
	shl	v31.2d, v25.2d, #56
	eor	x26, x26, x2
	add	x4, x4, x26
	add	v2.2d, v10.2d, v2.2d
	eor	x26, x0, x0, ror #23
	shl	v10.2d, v3.2d, #36
	ror	x28, x0, #14
	sri	v31.2d, v25.2d, #8
	eor	x26, x28, x26, ror #18
	add	x4, x4, x26
	sri	v10.2d, v3.2d, #28
	add	x8, x8, x4
	eor	v31.16b, v9.16b, v31.16b
	eor	x26, x5, x6
	shl	v9.2d, v3.2d, #30
	and	x27, x26, x27
	eor	x27, x27, x6
	sri	v9.2d, v3.2d, #34
	add	x4, x4, x27
	ushr	v11.2d, v25.2d, #7
	eor	x27, x5, x5, ror #5
	ror	x28, x5, #28
	eor	v9.16b, v10.16b, v9.16b
	eor	x27, x28, x27, ror #34
	eor	v31.16b, v31.16b, v11.16b
	add	x4, x4, x27
	shl	v10.2d, v3.2d, #25
	orr	x27, xzr, x15, ror #1
	eor	x27, x27, x15, ror #8
	sri	v10.2d, v3.2d, #39
	eor	x27, x27, x15, lsr #7
	add	v21.2d, v21.2d, v31.2d
	add	x16, x16, x27
	eor	v31.16b, v9.16b, v10.16b
	add	x16, x16, x24
	ror	x27, x14, #19
	add	v17.2d, v17.2d, v25.2d
	eor	x27, x27, x14, ror #61
	add	v2.2d, v2.2d, v31.2d
	eor	x27, x27, x14, lsr #6
	add	x16, x16, x27
	add	v31.2d, v0.2d, v27.2d
	ldr	x27, [x3, #608]
	shl	v9.2d, v22.2d, #45
	add	x2, x2, x27
	ldr	q10, [x3, #960]
	add	x2, x2, x15
	eor	x27, x0, x1
	sri	v9.2d, v22.2d, #19
	and	x27, x27, x8
	add	v31.2d, v31.2d, v10.2d
	eor	x27, x27, x1
	bit	v0.16b, v8.16b, v1.16b
	add	x2, x2, x27
	eor	x27, x8, x8, ror #23
	shl	v10.2d, v22.2d, #3
	ror	x28, x8, #14
	add	v0.2d, v29.2d, v0.2d
	eor	x27, x28, x27, ror #18
	shl	v29.2d, v1.2d, #50
	add	x2, x2, x27
	add	x7, x7, x2
	sri	v10.2d, v22.2d, #61
	eor	x27, x4, x5
	sri	v29.2d, v1.2d, #14
	and	x26, x27, x26
	eor	x26, x26, x5
	eor	v9.16b, v9.16b, v10.16b
	add	x2, x2, x26
	shl	v10.2d, v1.2d, #46
	eor	x26, x4, x4, ror #5
	sri	v10.2d, v1.2d, #18
	ror	x28, x4, #28
	eor	x26, x28, x26, ror #34
	ushr	v11.2d, v22.2d, #6
	add	x2, x2, x26
	eor	v29.16b, v29.16b, v10.16b
	orr	x26, xzr, x19, ror #1
	eor	v9.16b, v9.16b, v11.16b
	eor	x26, x26, x19, ror #8
	eor	x26, x26, x19, lsr #7
	shl	v10.2d, v1.2d, #23
	add	x15, x15, x26
	sri	v10.2d, v1.2d, #41
	add	x15, x15, x10
	ror	x26, x13, #19
	add	v24.2d, v24.2d, v9.2d
	eor	x26, x26, x13, ror #61
	eor	v29.16b, v29.16b, v10.16b
	eor	x26, x26, x13, lsr #6
	add	v0.2d, v0.2d, v29.2d
	add	x15, x15, x26
	ldr	x26, [x3, #624]
	shl	v29.2d, v22.2d, #63
	add	x1, x1, x26
	add	v9.2d, v0.2d, v5.2d
	add	x1, x1, x19
	sri	v29.2d, v22.2d, #1
	eor	x26, x8, x0
	and	x26, x26, x7
	eor	v10.16b, v2.16b, v3.16b
	eor	x26, x26, x0
	bif	v5.16b, v3.16b, v10.16b
	add	x1, x1, x26
	shl	v11.2d, v22.2d, #56
	eor	x26, x7, x7, ror #23
	ror	x28, x7, #14
	add	v5.2d, v5.2d, v30.2d
	eor	x26, x28, x26, ror #18
	sri	v11.2d, v22.2d, #8
	add	x1, x1, x26
	add	x6, x6, x1
	shl	v30.2d, v2.2d, #36
	eor	x26, x2, x4
	sri	v30.2d, v2.2d, #28
	and	x27, x26, x27
	eor	v29.16b, v29.16b, v11.16b
	eor	x27, x27, x4
	add	x1, x1, x27
	shl	v11.2d, v2.2d, #30
	eor	x27, x2, x2, ror #5
	ushr	v12.2d, v22.2d, #7
	ror	x28, x2, #28
	sri	v11.2d, v2.2d, #34
	eor	x27, x28, x27, ror #34
	add	x1, x1, x27
	eor	v30.16b, v30.16b, v11.16b
	orr	x27, xzr, x17, ror #1
	eor	v29.16b, v29.16b, v12.16b
	eor	x27, x27, x17, ror #8
	eor	x27, x27, x17, lsr #7
	shl	v11.2d, v2.2d, #25
	add	x19, x19, x27
	sri	v11.2d, v2.2d, #39
	add	x19, x19, x9
	add	v25.2d, v25.2d, v29.2d
	ror	x27, x16, #19
	eor	x27, x27, x16, ror #61
	eor	v29.16b, v30.16b, v11.16b
	eor	x27, x27, x16, lsr #6
	add	v4.2d, v4.2d, v22.2d
	add	x19, x19, x27
	add	v5.2d, v5.2d, v29.2d
	ldr	x27, [x3, #640]
	add	x0, x0, x27
	add	v29.2d, v8.2d, v24.2d
	add	x0, x0, x17
	shl	v30.2d, v27.2d, #45
	eor	x27, x7, x8
	ldr	q11, [x3, #976]
	and	x27, x27, x6
	eor	x27, x27, x8
	sri	v30.2d, v27.2d, #19
	add	x0, x0, x27
	add	v29.2d, v29.2d, v11.2d
	eor	x27, x6, x6, ror #23
	ror	x28, x6, #14
	bit	v8.16b, v1.16b, v9.16b
	eor	x27, x28, x27, ror #18
	shl	v11.2d, v27.2d, #3
	add	x0, x0, x27
	add	v31.2d, v31.2d, v8.2d
	add	x5, x5, x0
	eor	x27, x1, x2
	sri	v11.2d, v27.2d, #61
	and	x26, x27, x26
	shl	v8.2d, v9.2d, #50
	eor	x26, x26, x2
	sri	v8.2d, v9.2d, #14
	add	x0, x0, x26
	eor	x26, x1, x1, ror #5
	eor	v30.16b, v30.16b, v11.16b
	ror	x28, x1, #28
	shl	v11.2d, v9.2d, #46
	eor	x26, x28, x26, ror #34
	ushr	v12.2d, v27.2d, #6
	add	x0, x0, x26
	orr	x26, xzr, x21, ror #1
	sri	v11.2d, v9.2d, #18
	eor	x26, x26, x21, ror #8
	eor	v8.16b, v8.16b, v11.16b
	eor	x26, x26, x21, lsr #7
	add	x17, x17, x26
	eor	v30.16b, v30.16b, v12.16b
	add	x17, x17, x12
	shl	v11.2d, v9.2d, #23
	ror	x26, x15, #19
	add	v28.2d, v28.2d, v30.2d
	eor	x26, x26, x15, ror #61
	eor	x26, x26, x15, lsr #6
	sri	v11.2d, v9.2d, #41
	add	x17, x17, x26
	eor	v30.16b, v8.16b, v11.16b
	ldr	x26, [x3, #656]
	shl	v8.2d, v27.2d, #63
	add	x8, x8, x26
	add	x8, x8, x21
	add	v30.2d, v31.2d, v30.2d
	eor	x26, x6, x7
	add	v3.2d, v30.2d, v3.2d
	and	x26, x26, x5
	eor	x26, x26, x7
	sri	v8.2d, v27.2d, #1
	add	x8, x8, x26
	bsl	v10.16b, v5.16b, v2.16b
	eor	x26, x5, x5, ror #23
	shl	v31.2d, v27.2d, #56
	ror	x28, x5, #14
	eor	x26, x28, x26, ror #18
	add	v0.2d, v10.2d, v0.2d
	add	x8, x8, x26
	shl	v10.2d, v5.2d, #36
	add	x4, x4, x8
	sri	v31.2d, v27.2d, #8
	eor	x26, x0, x1
	and	x27, x26, x27
	sri	v10.2d, v5.2d, #28
	eor	x27, x27, x1
	eor	v31.16b, v8.16b, v31.16b
	add	x8, x8, x27
	shl	v8.2d, v5.2d, #30
	eor	x27, x0, x0, ror #5
	ror	x28, x0, #28
	sri	v8.2d, v5.2d, #34
	eor	x27, x28, x27, ror #34
	ushr	v11.2d, v27.2d, #7
	add	x8, x8, x27
	orr	x27, xzr, x20, ror #1
	eor	v8.16b, v10.16b, v8.16b
	eor	x27, x27, x20, ror #8
	eor	v31.16b, v31.16b, v11.16b
	eor	x27, x27, x20, lsr #7
	shl	v10.2d, v5.2d, #25
	add	x21, x21, x27
	add	x21, x21, x11
	sri	v10.2d, v5.2d, #39
	ror	x27, x19, #19
	add	v22.2d, v22.2d, v31.2d
	eor	x27, x27, x19, ror #61
	eor	v31.16b, v8.16b, v10.16b
	eor	x27, x27, x19, lsr #6
	add	x21, x21, x27
	add	v16.2d, v16.2d, v27.2d
	ldr	x27, [x3, #672]
	add	v0.2d, v0.2d, v31.2d
	add	x7, x7, x27
	add	x7, x7, x20
	add	v31.2d, v1.2d, v28.2d
	eor	x27, x5, x6
	shl	v8.2d, v24.2d, #45
	and	x27, x27, x4
	ldr	q10, [x3, #992]
	eor	x27, x27, x6
	add	x7, x7, x27
	sri	v8.2d, v24.2d, #19
	eor	x27, x4, x4, ror #23
	add	v31.2d, v31.2d, v10.2d
	ror	x28, x4, #14
	bit	v1.16b, v9.16b, v3.16b
	eor	x27, x28, x27, ror #18
	add	x7, x7, x27
	shl	v10.2d, v24.2d, #3
	add	x2, x2, x7
	add	v1.2d, v29.2d, v1.2d
	eor	x27, x8, x0
	shl	v29.2d, v3.2d, #50
	and	x26, x27, x26
	eor	x26, x26, x0
	sri	v10.2d, v24.2d, #61
	add	x7, x7, x26
	sri	v29.2d, v3.2d, #14
	eor	x26, x8, x8, ror #5
	ror	x28, x8, #28
	eor	v8.16b, v8.16b, v10.16b
	eor	x26, x28, x26, ror #34
	shl	v10.2d, v3.2d, #46
	add	x7, x7, x26
	sri	v10.2d, v3.2d, #18
	orr	x26, xzr, x23, ror #1
	eor	x26, x26, x23, ror #8
	ushr	v11.2d, v24.2d, #6
	eor	x26, x26, x23, lsr #7
	eor	v29.16b, v29.16b, v10.16b
	add	x20, x20, x26
	eor	v8.16b, v8.16b, v11.16b
	add	x20, x20, x14
	ror	x26, x17, #19
	shl	v10.2d, v3.2d, #23
	eor	x26, x26, x17, ror #61
	sri	v10.2d, v3.2d, #41
	eor	x26, x26, x17, lsr #6
	add	x20, x20, x26
	add	v26.2d, v26.2d, v8.2d
	ldr	x26, [x3, #688]
	eor	v29.16b, v29.16b, v10.16b
	add	x6, x6, x26
	add	v1.2d, v1.2d, v29.2d
	add	x6, x6, x23
	eor	x26, x4, x5
	shl	v29.2d, v24.2d, #63
	and	x26, x26, x2
	add	v8.2d, v1.2d, v2.2d
	eor	x26, x26, x5
	sri	v29.2d, v24.2d, #1
	add	x6, x6, x26
	eor	x26, x2, x2, ror #23
	eor	v10.16b, v0.16b, v5.16b
	ror	x28, x2, #14
	bif	v2.16b, v5.16b, v10.16b
	eor	x26, x28, x26, ror #18
	shl	v11.2d, v24.2d, #56
	add	x6, x6, x26
	add	x1, x1, x6
	add	v2.2d, v2.2d, v30.2d
	eor	x26, x7, x8
	sri	v11.2d, v24.2d, #8
	and	x27, x26, x27
	eor	x27, x27, x8
	shl	v30.2d, v0.2d, #36
	add	x6, x6, x27
	sri	v30.2d, v0.2d, #28
	eor	x27, x7, x7, ror #5
	eor	v29.16b, v29.16b, v11.16b
	ror	x28, x7, #28
	eor	x27, x28, x27, ror #34
	shl	v11.2d, v0.2d, #30
	add	x6, x6, x27
	ushr	v12.2d, v24.2d, #7
	orr	x27, xzr, x22, ror #1
	sri	v11.2d, v0.2d, #34
	eor	x27, x27, x22, ror #8
	eor	x27, x27, x22, lsr #7
	eor	v30.16b, v30.16b, v11.16b
	add	x23, x23, x27
	eor	v29.16b, v29.16b, v12.16b
	add	x23, x23, x13
	ror	x27, x21, #19
	shl	v11.2d, v0.2d, #25
	eor	x27, x27, x21, ror #61
	sri	v11.2d, v0.2d, #39
	eor	x27, x27, x21, lsr #6
	add	v27.2d, v27.2d, v29.2d
	add	x23, x23, x27
	ldr	x27, [x3, #704]
	eor	v29.16b, v30.16b, v11.16b
	add	x5, x5, x27
	add	v18.2d, v18.2d, v24.2d
	add	x5, x5, x22
	add	v2.2d, v2.2d, v29.2d
	eor	x27, x2, x4
	and	x27, x27, x1
	add	v29.2d, v9.2d, v26.2d
	eor	x27, x27, x4
	shl	v30.2d, v28.2d, #45
	add	x5, x5, x27
	ldr	q11, [x3, #1008]
	eor	x27, x1, x1, ror #23
	ror	x28, x1, #14
	sri	v30.2d, v28.2d, #19
	eor	x27, x28, x27, ror #18
	add	v29.2d, v29.2d, v11.2d
	add	x5, x5, x27
	add	x0, x0, x5
	bit	v9.16b, v3.16b, v8.16b
	eor	x27, x6, x7
	shl	v11.2d, v28.2d, #3
	and	x26, x27, x26
	add	v31.2d, v31.2d, v9.2d
	eor	x26, x26, x7
	add	x5, x5, x26
	sri	v11.2d, v28.2d, #61
	eor	x26, x6, x6, ror #5
	shl	v9.2d, v8.2d, #50
	ror	x28, x6, #28
	sri	v9.2d, v8.2d, #14
	eor	x26, x28, x26, ror #34
	add	x5, x5, x26
	eor	v30.16b, v30.16b, v11.16b
	orr	x26, xzr, x25, ror #1
	shl	v11.2d, v8.2d, #46
	eor	x26, x26, x25, ror #8
	ushr	v12.2d, v28.2d, #6
	eor	x26, x26, x25, lsr #7
	add	x22, x22, x26
	sri	v11.2d, v8.2d, #18
	add	x22, x22, x16
	eor	v9.16b, v9.16b, v11.16b
	ror	x26, x20, #19
	eor	x26, x26, x20, ror #61
	eor	v30.16b, v30.16b, v12.16b
	eor	x26, x26, x20, lsr #6
	shl	v11.2d, v8.2d, #23
	add	x22, x22, x26
	add	v6.2d, v6.2d, v30.2d
	ldr	x26, [x3, #720]
	add	x4, x4, x26
	sri	v11.2d, v8.2d, #41
	add	x4, x4, x25
	eor	v30.16b, v9.16b, v11.16b
	eor	x26, x1, x2
	shl	v9.2d, v28.2d, #63
	and	x26, x26, x0
	eor	x26, x26, x2
	add	v30.2d, v31.2d, v30.2d
	add	x4, x4, x26
	add	v5.2d, v30.2d, v5.2d
	eor	x26, x0, x0, ror #23
	ror	x28, x0, #14
	sri	v9.2d, v28.2d, #1
	eor	x26, x28, x26, ror #18
	bsl	v10.16b, v2.16b, v0.16b
	add	x4, x4, x26
	shl	v31.2d, v28.2d, #56
	add	x8, x8, x4
	eor	x26, x5, x6
	add	v1.2d, v10.2d, v1.2d
	and	x27, x26, x27
	shl	v10.2d, v2.2d, #36
	eor	x27, x27, x6
	sri	v31.2d, v28.2d, #8
	add	x4, x4, x27
	eor	x27, x5, x5, ror #5
	sri	v10.2d, v2.2d, #28
	ror	x28, x5, #28
	eor	v31.16b, v9.16b, v31.16b
	eor	x27, x28, x27, ror #34
	shl	v9.2d, v2.2d, #30
	add	x4, x4, x27
	orr	x27, xzr, x24, ror #1
	sri	v9.2d, v2.2d, #34
	eor	x27, x27, x24, ror #8
	ushr	v11.2d, v28.2d, #7
	eor	x27, x27, x24, lsr #7
	add	x25, x25, x27
	eor	v9.16b, v10.16b, v9.16b
	add	x25, x25, x15
	eor	v31.16b, v31.16b, v11.16b
	ror	x27, x23, #19
	shl	v10.2d, v2.2d, #25
	eor	x27, x27, x23, ror #61
	eor	x27, x27, x23, lsr #6
	sri	v10.2d, v2.2d, #39
	add	x25, x25, x27
	add	v24.2d, v24.2d, v31.2d
	ldr	x27, [x3, #736]
	eor	v31.16b, v9.16b, v10.16b
	add	x2, x2, x27
	add	x2, x2, x24
	add	v7.2d, v7.2d, v28.2d
	eor	x27, x0, x1
	add	v1.2d, v1.2d, v31.2d
	and	x27, x27, x8
	eor	x27, x27, x1
	add	v31.2d, v3.2d, v6.2d
	add	x2, x2, x27
	shl	v9.2d, v26.2d, #45
	eor	x27, x8, x8, ror #23
	ldr	q10, [x3, #1024]
	ror	x28, x8, #14
	eor	x27, x28, x27, ror #18
	sri	v9.2d, v26.2d, #19
	add	x2, x2, x27
	add	v31.2d, v31.2d, v10.2d
	add	x7, x7, x2
	bit	v3.16b, v8.16b, v5.16b
	eor	x27, x4, x5
	and	x26, x27, x26
	shl	v10.2d, v26.2d, #3
	eor	x26, x26, x5
	add	v3.2d, v29.2d, v3.2d
	add	x2, x2, x26
	shl	v29.2d, v5.2d, #50
	eor	x26, x4, x4, ror #5
	ror	x28, x4, #28
	sri	v10.2d, v26.2d, #61
	eor	x26, x28, x26, ror #34
	sri	v29.2d, v5.2d, #14
	add	x2, x2, x26
	orr	x26, xzr, x10, ror #1
	eor	v9.16b, v9.16b, v10.16b
	eor	x26, x26, x10, ror #8
	shl	v10.2d, v5.2d, #46
	eor	x26, x26, x10, lsr #7
	sri	v10.2d, v5.2d, #18
	add	x24, x24, x26
	add	x24, x24, x19
	ushr	v11.2d, v26.2d, #6
	ror	x26, x22, #19
	eor	v29.16b, v29.16b, v10.16b
	eor	x26, x26, x22, ror #61
	eor	v9.16b, v9.16b, v11.16b
	eor	x26, x26, x22, lsr #6
	add	x24, x24, x26
	shl	v10.2d, v5.2d, #23
	ldr	x26, [x3, #752]
	sri	v10.2d, v5.2d, #41
	add	x1, x1, x26
	add	x1, x1, x10
	add	v17.2d, v17.2d, v9.2d
	eor	x26, x8, x0
	eor	v29.16b, v29.16b, v10.16b
	and	x26, x26, x7
	add	v3.2d, v3.2d, v29.2d
	eor	x26, x26, x0
	add	x1, x1, x26
	shl	v29.2d, v26.2d, #63
	eor	x26, x7, x7, ror #23
	add	v9.2d, v3.2d, v0.2d
	ror	x28, x7, #14
	sri	v29.2d, v26.2d, #1
	eor	x26, x28, x26, ror #18
	add	x1, x1, x26
	eor	v10.16b, v1.16b, v2.16b
	add	x6, x6, x1
	bif	v0.16b, v2.16b, v10.16b
	eor	x26, x2, x4
	shl	v11.2d, v26.2d, #56
	and	x27, x26, x27
	eor	x27, x27, x4
	add	v0.2d, v0.2d, v30.2d
	add	x1, x1, x27
	sri	v11.2d, v26.2d, #8
	eor	x27, x2, x2, ror #5
	ror	x28, x2, #28
	shl	v30.2d, v1.2d, #36
	eor	x27, x28, x27, ror #34
	sri	v30.2d, v1.2d, #28
	add	x1, x1, x27
	eor	v29.16b, v29.16b, v11.16b
	orr	x27, xzr, x9, ror #1
	eor	x27, x27, x9, ror #8
	shl	v11.2d, v1.2d, #30
	eor	x27, x27, x9, lsr #7
	ushr	v12.2d, v26.2d, #7
	add	x10, x10, x27
	sri	v11.2d, v1.2d, #34
	add	x10, x10, x17
	ror	x27, x25, #19
	eor	v30.16b, v30.16b, v11.16b
	eor	x27, x27, x25, ror #61
	eor	v29.16b, v29.16b, v12.16b
	eor	x27, x27, x25, lsr #6
	add	x10, x10, x27
	shl	v11.2d, v1.2d, #25
	ldr	x27, [x3, #768]
	sri	v11.2d, v1.2d, #39
	add	x0, x0, x27
	add	v28.2d, v28.2d, v29.2d
	add	x0, x0, x9
	eor	x27, x7, x8
	eor	v29.16b, v30.16b, v11.16b
	and	x27, x27, x6
	add	v20.2d, v20.2d, v26.2d
	eor	x27, x27, x8
	add	v0.2d, v0.2d, v29.2d
	add	x0, x0, x27
	eor	x27, x6, x6, ror #23
	add	v29.2d, v8.2d, v17.2d
	ror	x28, x6, #14
	shl	v30.2d, v6.2d, #45
	eor	x27, x28, x27, ror #18
	ldr	q11, [x3, #1040]
	add	x0, x0, x27
	add	x5, x5, x0
	sri	v30.2d, v6.2d, #19
	eor	x27, x1, x2
	add	v29.2d, v29.2d, v11.2d
	and	x26, x27, x26
	eor	x26, x26, x2
	bit	v8.16b, v5.16b, v9.16b
	add	x0, x0, x26
	shl	v11.2d, v6.2d, #3
	eor	x26, x1, x1, ror #5
	add	v31.2d, v31.2d, v8.2d
	ror	x28, x1, #28
	eor	x26, x28, x26, ror #34
	sri	v11.2d, v6.2d, #61
	add	x0, x0, x26
	shl	v8.2d, v9.2d, #50
	orr	x26, xzr, x12, ror #1
	sri	v8.2d, v9.2d, #14
	eor	x26, x26, x12, ror #8
	eor	x26, x26, x12, lsr #7
	eor	v30.16b, v30.16b, v11.16b
	add	x9, x9, x26
	shl	v11.2d, v9.2d, #46
	add	x9, x9, x21
	ror	x26, x24, #19
	ushr	v12.2d, v6.2d, #6
	eor	x26, x26, x24, ror #61
	sri	v11.2d, v9.2d, #18
	eor	x26, x26, x24, lsr #6
	eor	v8.16b, v8.16b, v11.16b
	add	x9, x9, x26
	ldr	x26, [x3, #784]
	eor	v30.16b, v30.16b, v12.16b
	add	x8, x8, x26
	shl	v11.2d, v9.2d, #23
	add	x8, x8, x12
	add	v4.2d, v4.2d, v30.2d
	eor	x26, x6, x7
	and	x26, x26, x5
	sri	v11.2d, v9.2d, #41
	eor	x26, x26, x7
	eor	v30.16b, v8.16b, v11.16b
	add	x8, x8, x26
	shl	v8.2d, v6.2d, #63
	eor	x26, x5, x5, ror #23
	ror	x28, x5, #14
	add	v30.2d, v31.2d, v30.2d
	eor	x26, x28, x26, ror #18
	add	v2.2d, v30.2d, v2.2d
	add	x8, x8, x26
	add	x4, x4, x8
	sri	v8.2d, v6.2d, #1
	eor	x26, x0, x1
	bsl	v10.16b, v0.16b, v1.16b
	and	x27, x26, x27
	shl	v31.2d, v6.2d, #56
	eor	x27, x27, x1
	add	x8, x8, x27
	add	v3.2d, v10.2d, v3.2d
	eor	x27, x0, x0, ror #5
	shl	v10.2d, v0.2d, #36
	ror	x28, x0, #28
	sri	v31.2d, v6.2d, #8
	eor	x27, x28, x27, ror #34
	add	x8, x8, x27
	sri	v10.2d, v0.2d, #28
	orr	x27, xzr, x11, ror #1
	eor	v31.16b, v8.16b, v31.16b
	eor	x27, x27, x11, ror #8
	shl	v8.2d, v0.2d, #30
	eor	x27, x27, x11, lsr #7
	add	x12, x12, x27
	sri	v8.2d, v0.2d, #34
	add	x12, x12, x20
	ushr	v11.2d, v6.2d, #7
	ror	x27, x10, #19
	eor	x27, x27, x10, ror #61
	eor	v8.16b, v10.16b, v8.16b
	eor	x27, x27, x10, lsr #6
	eor	v31.16b, v31.16b, v11.16b
	add	x12, x12, x27
	shl	v10.2d, v0.2d, #25
	ldr	x27, [x3, #800]
	add	x7, x7, x27
	sri	v10.2d, v0.2d, #39
	add	x7, x7, x11
	add	v26.2d, v26.2d, v31.2d
	eor	x27, x5, x6
	eor	v31.16b, v8.16b, v10.16b
	and	x27, x27, x4
	eor	x27, x27, x6
	add	v6.2d, v19.2d, v6.2d
	add	x7, x7, x27
	add	v3.2d, v3.2d, v31.2d
	eor	x27, x4, x4, ror #23
	ror	x28, x4, #14
	add	v19.2d, v5.2d, v4.2d
	eor	x27, x28, x27, ror #18
	ldr	q31, [x3, #1056]
	add	x7, x7, x27
	shl	v8.2d, v17.2d, #45
	add	x2, x2, x7
	eor	x27, x8, x0
	add	v19.2d, v19.2d, v31.2d
	and	x26, x27, x26
	bit	v5.16b, v9.16b, v2.16b
	eor	x26, x26, x0
	add	v5.2d, v29.2d, v5.2d
	add	x7, x7, x26
	eor	x26, x8, x8, ror #5
	sri	v8.2d, v17.2d, #19
	ror	x28, x8, #28
	shl	v29.2d, v2.2d, #50
	eor	x26, x28, x26, ror #34
	sri	v29.2d, v2.2d, #14
	add	x7, x7, x26
	orr	x26, xzr, x14, ror #1
	shl	v31.2d, v2.2d, #46
	eor	x26, x26, x14, ror #8
	shl	v10.2d, v17.2d, #3
	eor	x26, x26, x14, lsr #7
	add	x11, x11, x26
	sri	v31.2d, v2.2d, #18
	add	x11, x11, x23
	eor	v29.16b, v29.16b, v31.16b
	ror	x26, x9, #19
	shl	v31.2d, v2.2d, #23
	eor	x26, x26, x9, ror #61
	eor	x26, x26, x9, lsr #6
	sri	v10.2d, v17.2d, #61
	add	x11, x11, x26
	sri	v31.2d, v2.2d, #41
	ldr	x26, [x3, #816]
	eor	v29.16b, v29.16b, v31.16b
	add	x6, x6, x26
	add	x6, x6, x14
	add	v5.2d, v5.2d, v29.2d
	eor	x26, x4, x5
	eor	v29.16b, v8.16b, v10.16b
	and	x26, x26, x2
	eor	x26, x26, x5
	add	v31.2d, v5.2d, v1.2d
	add	x6, x6, x26
	eor	v8.16b, v3.16b, v0.16b
	eor	x26, x2, x2, ror #23
	bif	v1.16b, v0.16b, v8.16b
	ror	x28, x2, #14
	eor	x26, x28, x26, ror #18
	ushr	v10.2d, v17.2d, #6
	add	x6, x6, x26
	add	v1.2d, v1.2d, v30.2d
	add	x1, x1, x6
	shl	v30.2d, v3.2d, #36
	eor	x26, x7, x8
	and	x27, x26, x27
	sri	v30.2d, v3.2d, #28
	eor	x27, x27, x8
	eor	v29.16b, v29.16b, v10.16b
	add	x6, x6, x27
	shl	v10.2d, v3.2d, #30
	eor	x27, x7, x7, ror #5
	ror	x28, x7, #28
	sri	v10.2d, v3.2d, #34
	eor	x27, x28, x27, ror #34
	eor	v30.16b, v30.16b, v10.16b
	add	x6, x6, x27
	orr	x27, xzr, x13, ror #1
	add	v16.2d, v16.2d, v29.2d
	eor	x27, x27, x13, ror #8
	shl	v29.2d, v3.2d, #25
	eor	x27, x27, x13, lsr #7
	sri	v29.2d, v3.2d, #39
	add	x14, x14, x27
	add	x14, x14, x22
	eor	v29.16b, v30.16b, v29.16b
	ror	x27, x12, #19
	add	v17.2d, v23.2d, v17.2d
	eor	x27, x27, x12, ror #61
	add	v1.2d, v1.2d, v29.2d
	eor	x27, x27, x12, lsr #6
	add	x14, x14, x27
	add	v23.2d, v9.2d, v16.2d
	ldr	x27, [x3, #832]
	shl	v29.2d, v4.2d, #45
	add	x5, x5, x27
	add	x5, x5, x13
	ldr	q30, [x3, #1072]
	eor	x27, x2, x4
	add	v23.2d, v23.2d, v30.2d
	and	x27, x27, x1
	bit	v9.16b, v2.16b, v31.16b
	eor	x27, x27, x4
	add	x5, x5, x27
	sri	v29.2d, v4.2d, #19
	eor	x27, x1, x1, ror #23
	add	v19.2d, v19.2d, v9.2d
	ror	x28, x1, #14
	shl	v30.2d, v31.2d, #50
	eor	x27, x28, x27, ror #18
	add	x5, x5, x27
	sri	v30.2d, v31.2d, #14
	add	x0, x0, x5
	shl	v9.2d, v4.2d, #3
	eor	x27, x6, x7
	shl	v10.2d, v31.2d, #46
	and	x26, x27, x26
	eor	x26, x26, x7
	sri	v10.2d, v31.2d, #18
	add	x5, x5, x26
	eor	v30.16b, v30.16b, v10.16b
	eor	x26, x6, x6, ror #5
	ror	x28, x6, #28
	sri	v9.2d, v4.2d, #61
	eor	x26, x28, x26, ror #34
	shl	v10.2d, v31.2d, #23
	add	x5, x5, x26
	sri	v10.2d, v31.2d, #41
	orr	x26, xzr, x16, ror #1
	eor	x26, x26, x16, ror #8
	eor	v30.16b, v30.16b, v10.16b
	eor	x26, x26, x16, lsr #7
	eor	v29.16b, v29.16b, v9.16b
	add	x13, x13, x26
	add	v19.2d, v19.2d, v30.2d
	add	x13, x13, x25
	ror	x26, x11, #19
	add	v0.2d, v19.2d, v0.2d
	eor	x26, x26, x11, ror #61
	bsl	v8.16b, v1.16b, v3.16b
	eor	x26, x26, x11, lsr #6
	add	x13, x13, x26
	ushr	v30.2d, v4.2d, #6
	ldr	x26, [x3, #848]
	add	v5.2d, v8.2d, v5.2d
	add	x4, x4, x26
	shl	v8.2d, v1.2d, #36
	add	x4, x4, x16
	eor	x26, x1, x2
	sri	v8.2d, v1.2d, #28
	and	x26, x26, x0
	eor	v29.16b, v29.16b, v30.16b
	eor	x26, x26, x2
	shl	v30.2d, v1.2d, #30
	add	x4, x4, x26
	eor	x26, x0, x0, ror #23
	sri	v30.2d, v1.2d, #34
	ror	x28, x0, #14
	eor	v30.16b, v8.16b, v30.16b
	eor	x26, x28, x26, ror #18
	add	v18.2d, v18.2d, v29.2d
	add	x4, x4, x26
	add	x8, x8, x4
	shl	v29.2d, v1.2d, #25
	eor	x26, x5, x6
	sri	v29.2d, v1.2d, #39
	and	x27, x26, x27
	eor	x27, x27, x6
	eor	v29.16b, v30.16b, v29.16b
	add	x4, x4, x27
	add	v4.2d, v21.2d, v4.2d
	eor	x27, x5, x5, ror #5
	add	v5.2d, v5.2d, v29.2d
	ror	x28, x5, #28
	eor	x27, x28, x27, ror #34
	add	v21.2d, v2.2d, v18.2d
	add	x4, x4, x27
	ldr	q29, [x3, #1088]
	orr	x27, xzr, x15, ror #1
	shl	v30.2d, v16.2d, #45
	eor	x27, x27, x15, ror #8
	eor	x27, x27, x15, lsr #7
	add	v21.2d, v21.2d, v29.2d
	add	x16, x16, x27
	bit	v2.16b, v31.16b, v0.16b
	add	x16, x16, x24
	ror	x27, x14, #19
	add	v2.2d, v23.2d, v2.2d
	eor	x27, x27, x14, ror #61
	sri	v30.2d, v16.2d, #19
	eor	x27, x27, x14, lsr #6
	shl	v23.2d, v0.2d, #50
	add	x16, x16, x27
	ldr	x27, [x3, #864]
	sri	v23.2d, v0.2d, #14
	add	x2, x2, x27
	shl	v29.2d, v0.2d, #46
	add	x2, x2, x15
	shl	v8.2d, v16.2d, #3
	eor	x27, x0, x1
	and	x27, x27, x8
	sri	v29.2d, v0.2d, #18
	eor	x27, x27, x1
	eor	v23.16b, v23.16b, v29.16b
	add	x2, x2, x27
	shl	v29.2d, v0.2d, #23
	eor	x27, x8, x8, ror #23
	ror	x28, x8, #14
	sri	v8.2d, v16.2d, #61
	eor	x27, x28, x27, ror #18
	sri	v29.2d, v0.2d, #41
	add	x2, x2, x27
	add	x7, x7, x2
	eor	v23.16b, v23.16b, v29.16b
	eor	x27, x4, x5
	add	v2.2d, v2.2d, v23.2d
	and	x26, x27, x26
	eor	v23.16b, v30.16b, v8.16b
	eor	x26, x26, x5
	add	x2, x2, x26
	add	v29.2d, v2.2d, v3.2d
	eor	x26, x4, x4, ror #5
	eor	v30.16b, v5.16b, v1.16b
	ror	x28, x4, #28
	bif	v3.16b, v1.16b, v30.16b
	eor	x26, x28, x26, ror #34
	add	x2, x2, x26
	ushr	v8.2d, v16.2d, #6
	orr	x26, xzr, x19, ror #1
	add	v3.2d, v3.2d, v19.2d
	eor	x26, x26, x19, ror #8
	shl	v19.2d, v5.2d, #36
	eor	x26, x26, x19, lsr #7
	add	x15, x15, x26
	sri	v19.2d, v5.2d, #28
	add	x15, x15, x10
	eor	v23.16b, v23.16b, v8.16b
	ror	x26, x13, #19
	eor	x26, x26, x13, ror #61
	shl	v8.2d, v5.2d, #30
	eor	x26, x26, x13, lsr #6
	sri	v8.2d, v5.2d, #34
	add	x15, x15, x26
	eor	v19.16b, v19.16b, v8.16b
	ldr	x26, [x3, #880]
	add	x1, x1, x26
	add	v7.2d, v7.2d, v23.2d
	add	x1, x1, x19
	shl	v23.2d, v5.2d, #25
	eor	x26, x8, x0
	sri	v23.2d, v5.2d, #39
	and	x26, x26, x7
	eor	x26, x26, x0
	eor	v19.16b, v19.16b, v23.16b
	add	x1, x1, x26
	add	v16.2d, v25.2d, v16.2d
	eor	x26, x7, x7, ror #23
	ror	x28, x7, #14
	add	v3.2d, v3.2d, v19.2d
	eor	x26, x28, x26, ror #18
	add	v19.2d, v31.2d, v7.2d
	add	x1, x1, x26
	shl	v23.2d, v18.2d, #45
	add	x6, x6, x1
	eor	x26, x2, x4
	ldr	q25, [x3, #1104]
	and	x27, x26, x27
	add	v19.2d, v19.2d, v25.2d
	eor	x27, x27, x4
	bit	v31.16b, v0.16b, v29.16b
	add	x1, x1, x27
	eor	x27, x2, x2, ror #5
	sri	v23.2d, v18.2d, #19
	ror	x28, x2, #28
	add	v21.2d, v21.2d, v31.2d
	eor	x27, x28, x27, ror #34
	shl	v25.2d, v29.2d, #50
	add	x1, x1, x27
	orr	x27, xzr, x17, ror #1
	sri	v25.2d, v29.2d, #14
	eor	x27, x27, x17, ror #8
	shl	v31.2d, v18.2d, #3
	eor	x27, x27, x17, lsr #7
	add	x19, x19, x27
	shl	v8.2d, v29.2d, #46
	add	x19, x19, x9
	sri	v8.2d, v29.2d, #18
	ror	x27, x16, #19
	eor	v25.16b, v25.16b, v8.16b
	eor	x27, x27, x16, ror #61
	eor	x27, x27, x16, lsr #6
	sri	v31.2d, v18.2d, #61
	add	x19, x19, x27
	shl	v8.2d, v29.2d, #23
	ldr	x27, [x3, #896]
	sri	v8.2d, v29.2d, #41
	add	x0, x0, x27
	add	x0, x0, x17
	eor	v25.16b, v25.16b, v8.16b
	eor	x27, x7, x8
	eor	v23.16b, v23.16b, v31.16b
	and	x27, x27, x6
	eor	x27, x27, x8
	add	v21.2d, v21.2d, v25.2d
	add	x0, x0, x27
	add	v1.2d, v21.2d, v1.2d
	eor	x27, x6, x6, ror #23
	bsl	v30.16b, v3.16b, v5.16b
	ror	x28, x6, #14
	eor	x27, x28, x27, ror #18
	ushr	v25.2d, v18.2d, #6
	add	x0, x0, x27
	add	v2.2d, v30.2d, v2.2d
	add	x5, x5, x0
	shl	v30.2d, v3.2d, #36
	eor	x27, x1, x2
	and	x26, x27, x26
	sri	v30.2d, v3.2d, #28
	eor	x26, x26, x2
	eor	v23.16b, v23.16b, v25.16b
	add	x0, x0, x26
	shl	v25.2d, v3.2d, #30
	eor	x26, x1, x1, ror #5
	ror	x28, x1, #28
	sri	v25.2d, v3.2d, #34
	eor	x26, x28, x26, ror #34
	eor	v25.16b, v30.16b, v25.16b
	add	x0, x0, x26
	orr	x26, xzr, x21, ror #1
	add	v20.2d, v20.2d, v23.2d
	eor	x26, x26, x21, ror #8
	shl	v23.2d, v3.2d, #25
	eor	x26, x26, x21, lsr #7
	sri	v23.2d, v3.2d, #39
	add	x17, x17, x26
	add	x17, x17, x12
	eor	v23.16b, v25.16b, v23.16b
	ror	x26, x15, #19
	add	v18.2d, v22.2d, v18.2d
	eor	x26, x26, x15, ror #61
	add	v2.2d, v2.2d, v23.2d
	eor	x26, x26, x15, lsr #6
	add	x17, x17, x26
	add	v22.2d, v0.2d, v20.2d
	ldr	x26, [x3, #912]
	ldr	q23, [x3, #1120]
	add	x8, x8, x26
	add	x8, x8, x21
	shl	v25.2d, v7.2d, #45
	eor	x26, x6, x7
	add	v22.2d, v22.2d, v23.2d
	and	x26, x26, x5
	bit	v0.16b, v29.16b, v1.16b
	eor	x26, x26, x7
	add	x8, x8, x26
	add	v0.2d, v19.2d, v0.2d
	eor	x26, x5, x5, ror #23
	sri	v25.2d, v7.2d, #19
	ror	x28, x5, #14
	shl	v19.2d, v1.2d, #50
	eor	x26, x28, x26, ror #18
	add	x8, x8, x26
	sri	v19.2d, v1.2d, #14
	add	x4, x4, x8
	shl	v23.2d, v1.2d, #46
	eor	x26, x0, x1
	shl	v30.2d, v7.2d, #3
	and	x27, x26, x27
	eor	x27, x27, x1
	sri	v23.2d, v1.2d, #18
	add	x8, x8, x27
	eor	v19.16b, v19.16b, v23.16b
	eor	x27, x0, x0, ror #5
	ror	x28, x0, #28
	shl	v23.2d, v1.2d, #23
	eor	x27, x28, x27, ror #34
	sri	v30.2d, v7.2d, #61
	add	x8, x8, x27
	sri	v23.2d, v1.2d, #41
	orr	x27, xzr, x20, ror #1
	eor	x27, x27, x20, ror #8
	eor	v19.16b, v19.16b, v23.16b
	eor	x27, x27, x20, lsr #7
	add	v0.2d, v0.2d, v19.2d
	add	x21, x21, x27
	eor	v19.16b, v25.16b, v30.16b
	add	x21, x21, x11
	ror	x27, x19, #19
	add	v23.2d, v0.2d, v5.2d
	eor	x27, x27, x19, ror #61
	eor	v25.16b, v2.16b, v3.16b
	eor	x27, x27, x19, lsr #6
	add	x21, x21, x27
	bif	v5.16b, v3.16b, v25.16b
	ldr	x27, [x3, #928]
	ushr	v30.2d, v7.2d, #6
	add	x7, x7, x27
	add	v5.2d, v5.2d, v21.2d
	add	x7, x7, x20
	eor	x27, x5, x6
	shl	v21.2d, v2.2d, #36
	and	x27, x27, x4
	sri	v21.2d, v2.2d, #28
	eor	x27, x27, x6
	eor	v19.16b, v19.16b, v30.16b
	add	x7, x7, x27
	eor	x27, x4, x4, ror #23
	shl	v30.2d, v2.2d, #30
	ror	x28, x4, #14
	sri	v30.2d, v2.2d, #34
	eor	x27, x28, x27, ror #18
	eor	v21.16b, v21.16b, v30.16b
	add	x7, x7, x27
	add	x2, x2, x7
	add	v6.2d, v6.2d, v19.2d
	eor	x27, x8, x0
	shl	v19.2d, v2.2d, #25
	and	x26, x27, x26
	eor	x26, x26, x0
	sri	v19.2d, v2.2d, #39
	add	x7, x7, x26
	eor	v19.16b, v21.16b, v19.16b
	eor	x26, x8, x8, ror #5
	add	v7.2d, v27.2d, v7.2d
	ror	x28, x8, #28
	eor	x26, x28, x26, ror #34
	add	v5.2d, v5.2d, v19.2d
	add	x7, x7, x26
	add	v19.2d, v29.2d, v6.2d
	orr	x26, xzr, x23, ror #1
	shl	v21.2d, v20.2d, #45
	eor	x26, x26, x23, ror #8
	eor	x26, x26, x23, lsr #7
	ldr	q27, [x3, #1136]
	add	x20, x20, x26
	add	v19.2d, v19.2d, v27.2d
	add	x20, x20, x14
	ror	x26, x17, #19
	bit	v29.16b, v1.16b, v23.16b
	eor	x26, x26, x17, ror #61
	sri	v21.2d, v20.2d, #19
	eor	x26, x26, x17, lsr #6
	add	v22.2d, v22.2d, v29.2d
	add	x20, x20, x26
	ldr	x26, [x3, #944]
	shl	v27.2d, v23.2d, #50
	add	x6, x6, x26
	sri	v27.2d, v23.2d, #14
	add	x6, x6, x23
	shl	v29.2d, v20.2d, #3
	eor	x26, x4, x5
	and	x26, x26, x2
	shl	v30.2d, v23.2d, #46
	eor	x26, x26, x5
	sri	v30.2d, v23.2d, #18
	add	x6, x6, x26
	eor	v27.16b, v27.16b, v30.16b
	eor	x26, x2, x2, ror #23
	ror	x28, x2, #14
	sri	v29.2d, v20.2d, #61
	eor	x26, x28, x26, ror #18
	shl	v30.2d, v23.2d, #23
	add	x6, x6, x26
	add	x1, x1, x6
	sri	v30.2d, v23.2d, #41
	eor	x26, x7, x8
	eor	v27.16b, v27.16b, v30.16b
	and	x27, x26, x27
	eor	v21.16b, v21.16b, v29.16b
	eor	x27, x27, x8
	add	x6, x6, x27
	add	v22.2d, v22.2d, v27.2d
	eor	x27, x7, x7, ror #5
	add	v3.2d, v22.2d, v3.2d
	ror	x28, x7, #28
	bsl	v25.16b, v5.16b, v2.16b
	eor	x27, x28, x27, ror #34
	add	x6, x6, x27
	ushr	v27.2d, v20.2d, #6
	orr	x27, xzr, x22, ror #1
	add	v0.2d, v25.2d, v0.2d
	eor	x27, x27, x22, ror #8
	shl	v25.2d, v5.2d, #36
	eor	x27, x27, x22, lsr #7
	add	x23, x23, x27
	sri	v25.2d, v5.2d, #28
	add	x23, x23, x13
	eor	v21.16b, v21.16b, v27.16b
	ror	x27, x21, #19
	eor	x27, x27, x21, ror #61
	shl	v27.2d, v5.2d, #30
	eor	x27, x27, x21, lsr #6
	sri	v27.2d, v5.2d, #34
	add	x23, x23, x27
	eor	v25.16b, v25.16b, v27.16b
	ldr	x27, [x3, #960]
	add	x5, x5, x27
	add	v17.2d, v17.2d, v21.2d
	add	x5, x5, x22
	shl	v21.2d, v5.2d, #25
	eor	x27, x2, x4
	sri	v21.2d, v5.2d, #39
	and	x27, x27, x1
	eor	x27, x27, x4
	eor	v21.16b, v25.16b, v21.16b
	add	x5, x5, x27
	add	v20.2d, v24.2d, v20.2d
	eor	x27, x1, x1, ror #23
	ror	x28, x1, #14
	add	v0.2d, v0.2d, v21.2d
	eor	x27, x28, x27, ror #18
	add	v21.2d, v1.2d, v17.2d
	add	x5, x5, x27
	ldr	q24, [x3, #1152]
	add	x0, x0, x5
	eor	x27, x6, x7
	shl	v25.2d, v6.2d, #45
	and	x26, x27, x26
	add	v21.2d, v21.2d, v24.2d
	eor	x26, x26, x7
	bit	v1.16b, v23.16b, v3.16b
	add	x5, x5, x26
	eor	x26, x6, x6, ror #5
	add	v1.2d, v19.2d, v1.2d
	ror	x28, x6, #28
	sri	v25.2d, v6.2d, #19
	eor	x26, x28, x26, ror #34
	shl	v19.2d, v3.2d, #50
	add	x5, x5, x26
	orr	x26, xzr, x25, ror #1
	sri	v19.2d, v3.2d, #14
	eor	x26, x26, x25, ror #8
	shl	v24.2d, v3.2d, #46
	eor	x26, x26, x25, lsr #7
	add	x22, x22, x26
	shl	v27.2d, v6.2d, #3
	add	x22, x22, x16
	sri	v24.2d, v3.2d, #18
	ror	x26, x20, #19
	eor	v19.16b, v19.16b, v24.16b
	eor	x26, x26, x20, ror #61
	eor	x26, x26, x20, lsr #6
	shl	v24.2d, v3.2d, #23
	add	x22, x22, x26
	sri	v27.2d, v6.2d, #61
	ldr	x26, [x3, #976]
	sri	v24.2d, v3.2d, #41
	add	x4, x4, x26
	add	x4, x4, x25
	eor	v19.16b, v19.16b, v24.16b
	eor	x26, x1, x2
	add	v1.2d, v1.2d, v19.2d
	and	x26, x26, x0
	eor	x26, x26, x2
	eor	v19.16b, v25.16b, v27.16b
	add	x4, x4, x26
	add	v24.2d, v1.2d, v2.2d
	eor	x26, x0, x0, ror #23
	eor	v25.16b, v0.16b, v5.16b
	ror	x28, x0, #14
	eor	x26, x28, x26, ror #18
	bif	v2.16b, v5.16b, v25.16b
	add	x4, x4, x26
	ushr	v27.2d, v6.2d, #6
	add	x8, x8, x4
	add	v2.2d, v2.2d, v22.2d
	eor	x26, x5, x6
	and	x27, x26, x27
	shl	v22.2d, v0.2d, #36
	eor	x27, x27, x6
	sri	v22.2d, v0.2d, #28
	add	x4, x4, x27
	eor	v19.16b, v19.16b, v27.16b
	eor	x27, x5, x5, ror #5
	ror	x28, x5, #28
	shl	v27.2d, v0.2d, #30
	eor	x27, x28, x27, ror #34
	sri	v27.2d, v0.2d, #34
	add	x4, x4, x27
	orr	x27, xzr, x24, ror #1
	eor	v22.16b, v22.16b, v27.16b
	eor	x27, x27, x24, ror #8
	add	v4.2d, v4.2d, v19.2d
	eor	x27, x27, x24, lsr #7
	shl	v19.2d, v0.2d, #25
	add	x25, x25, x27
	add	x25, x25, x15
	sri	v19.2d, v0.2d, #39
	ror	x27, x23, #19
	eor	v19.16b, v22.16b, v19.16b
	eor	x27, x27, x23, ror #61
	add	v6.2d, v28.2d, v6.2d
	eor	x27, x27, x23, lsr #6
	add	x25, x25, x27
	add	v2.2d, v2.2d, v19.2d
	ldr	x27, [x3, #992]
	add	v19.2d, v23.2d, v4.2d
	add	x2, x2, x27
	add	x2, x2, x24
	shl	v22.2d, v17.2d, #45
	eor	x27, x0, x1
	ldr	q27, [x3, #1168]
	and	x27, x27, x8
	add	v19.2d, v19.2d, v27.2d
	eor	x27, x27, x1
	add	x2, x2, x27
	bit	v23.16b, v3.16b, v24.16b
	eor	x27, x8, x8, ror #23
	sri	v22.2d, v17.2d, #19
	ror	x28, x8, #14
	add	v21.2d, v21.2d, v23.2d
	eor	x27, x28, x27, ror #18
	add	x2, x2, x27
	shl	v23.2d, v24.2d, #50
	add	x7, x7, x2
	sri	v23.2d, v24.2d, #14
	eor	x27, x4, x5
	shl	v27.2d, v17.2d, #3
	and	x26, x27, x26
	eor	x26, x26, x5
	shl	v28.2d, v24.2d, #46
	add	x2, x2, x26
	sri	v28.2d, v24.2d, #18
	eor	x26, x4, x4, ror #5
	ror	x28, x4, #28
	eor	v23.16b, v23.16b, v28.16b
	eor	x26, x28, x26, ror #34
	sri	v27.2d, v17.2d, #61
	add	x2, x2, x26
	shl	v28.2d, v24.2d, #23
	orr	x26, xzr, x10, ror #1
	eor	x26, x26, x10, ror #8
	sri	v28.2d, v24.2d, #41
	eor	x26, x26, x10, lsr #7
	eor	v23.16b, v23.16b, v28.16b
	add	x24, x24, x26
	eor	v22.16b, v22.16b, v27.16b
	add	x24, x24, x19
	ror	x26, x22, #19
	add	v21.2d, v21.2d, v23.2d
	eor	x26, x26, x22, ror #61
	add	v5.2d, v21.2d, v5.2d
	eor	x26, x26, x22, lsr #6
	add	x24, x24, x26
	bsl	v25.16b, v2.16b, v0.16b
	ldr	x26, [x3, #1008]
	ushr	v23.2d, v17.2d, #6
	add	x1, x1, x26
	add	v1.2d, v25.2d, v1.2d
	add	x1, x1, x10
	eor	x26, x8, x0
	shl	v25.2d, v2.2d, #36
	and	x26, x26, x7
	sri	v25.2d, v2.2d, #28
	eor	x26, x26, x0
	eor	v22.16b, v22.16b, v23.16b
	add	x1, x1, x26
	eor	x26, x7, x7, ror #23
	shl	v23.2d, v2.2d, #30
	ror	x28, x7, #14
	sri	v23.2d, v2.2d, #34
	eor	x26, x28, x26, ror #18
	eor	v23.16b, v25.16b, v23.16b
	add	x1, x1, x26
	add	x6, x6, x1
	add	v16.2d, v16.2d, v22.2d
	eor	x26, x2, x4
	shl	v22.2d, v2.2d, #25
	and	x27, x26, x27
	eor	x27, x27, x4
	sri	v22.2d, v2.2d, #39
	add	x1, x1, x27
	eor	v22.16b, v23.16b, v22.16b
	eor	x27, x2, x2, ror #5
	add	v17.2d, v26.2d, v17.2d
	ror	x28, x2, #28
	eor	x27, x28, x27, ror #34
	add	v1.2d, v1.2d, v22.2d
	add	x1, x1, x27
	add	v22.2d, v3.2d, v16.2d
	orr	x27, xzr, x9, ror #1
	ldr	q23, [x3, #1184]
	eor	x27, x27, x9, ror #8
	eor	x27, x27, x9, lsr #7
	shl	v25.2d, v4.2d, #45
	add	x10, x10, x27
	add	v22.2d, v22.2d, v23.2d
	add	x10, x10, x17
	ror	x27, x25, #19
	bit	v3.16b, v24.16b, v5.16b
	eor	x27, x27, x25, ror #61
	add	v3.2d, v19.2d, v3.2d
	eor	x27, x27, x25, lsr #6
	sri	v25.2d, v4.2d, #19
	add	x10, x10, x27
	ldr	x27, [x3, #1024]
	shl	v19.2d, v5.2d, #50
	add	x0, x0, x27
	sri	v19.2d, v5.2d, #14
	add	x0, x0, x9
	shl	v23.2d, v5.2d, #46
	eor	x9, x7, x8
	and	x9, x9, x6
	shl	v26.2d, v4.2d, #3
	eor	x9, x9, x8
	sri	v23.2d, v5.2d, #18
	add	x0, x0, x9
	eor	v19.16b, v19.16b, v23.16b
	eor	x9, x6, x6, ror #23
	ror	x27, x6, #14
	shl	v23.2d, v5.2d, #23
	eor	x9, x27, x9, ror #18
	sri	v23.2d, v5.2d, #41
	add	x0, x0, x9
	add	x5, x5, x0
	sri	v26.2d, v4.2d, #61
	eor	x9, x1, x2
	eor	v19.16b, v19.16b, v23.16b
	and	x26, x9, x26
	add	v3.2d, v3.2d, v19.2d
	eor	x26, x26, x2
	add	x0, x0, x26
	add	v19.2d, v3.2d, v0.2d
	eor	x26, x1, x1, ror #5
	eor	v23.16b, v25.16b, v26.16b
	ror	x27, x1, #28
	eor	v25.16b, v1.16b, v2.16b
	eor	x26, x27, x26, ror #34
	add	x0, x0, x26
	bif	v0.16b, v2.16b, v25.16b
	ldr	x26, [x3, #1040]
	add	v0.2d, v0.2d, v21.2d
	add	x8, x8, x26
	shl	v21.2d, v1.2d, #36
	add	x8, x8, x12
	eor	x12, x6, x7
	ushr	v4.2d, v4.2d, #6
	and	x12, x12, x5
	sri	v21.2d, v1.2d, #28
	eor	x12, x12, x7
	add	x8, x8, x12
	shl	v26.2d, v1.2d, #30
	eor	x12, x5, x5, ror #23
	sri	v26.2d, v1.2d, #34
	ror	x26, x5, #14
	eor	v4.16b, v23.16b, v4.16b
	eor	x12, x26, x12, ror #18
	add	x8, x8, x12
	eor	v21.16b, v21.16b, v26.16b
	add	x4, x4, x8
	shl	v23.2d, v1.2d, #25
	eor	x12, x0, x1
	sri	v23.2d, v1.2d, #39
	and	x9, x12, x9
	eor	x9, x9, x1
	add	v4.2d, v18.2d, v4.2d
	add	x8, x8, x9
	eor	v18.16b, v21.16b, v23.16b
	eor	x9, x0, x0, ror #5
	ror	x26, x0, #28
	add	v0.2d, v0.2d, v18.2d
	eor	x9, x26, x9, ror #34
	add	v18.2d, v24.2d, v4.2d
	add	x8, x8, x9
	ldr	q21, [x3, #1200]
	ldr	x9, [x3, #1056]
	add	x7, x7, x9
	shl	v23.2d, v16.2d, #45
	add	x7, x7, x11
	add	v18.2d, v18.2d, v21.2d
	eor	x9, x5, x6
	bit	v24.16b, v5.16b, v19.16b
	and	x9, x9, x4
	eor	x9, x9, x6
	add	v21.2d, v22.2d, v24.2d
	add	x7, x7, x9
	sri	v23.2d, v16.2d, #19
	eor	x9, x4, x4, ror #23
	shl	v22.2d, v19.2d, #50
	ror	x11, x4, #14
	eor	x9, x11, x9, ror #18
	sri	v22.2d, v19.2d, #14
	add	x7, x7, x9
	shl	v24.2d, v19.2d, #46
	add	x2, x2, x7
	eor	x9, x8, x0
	shl	v26.2d, v16.2d, #3
	and	x11, x9, x12
	sri	v24.2d, v19.2d, #18
	eor	x11, x11, x0
	eor	v22.16b, v22.16b, v24.16b
	add	x7, x7, x11
	eor	x11, x8, x8, ror #5
	shl	v24.2d, v19.2d, #23
	ror	x12, x8, #28
	sri	v26.2d, v16.2d, #61
	eor	x11, x12, x11, ror #34
	sri	v24.2d, v19.2d, #41
	add	x7, x7, x11
	ldr	x11, [x3, #1072]
	eor	v22.16b, v22.16b, v24.16b
	add	x6, x6, x11
	add	v21.2d, v21.2d, v22.2d
	add	x6, x6, x14
	eor	x11, x4, x5
	add	v2.2d, v21.2d, v2.2d
	and	x11, x11, x2
	eor	v22.16b, v23.16b, v26.16b
	eor	x11, x11, x5
	bsl	v25.16b, v0.16b, v1.16b
	add	x6, x6, x11
	eor	x11, x2, x2, ror #23
	add	v3.2d, v25.2d, v3.2d
	ror	x12, x2, #14
	shl	v23.2d, v0.2d, #36
	eor	x11, x12, x11, ror #18
	ushr	v16.2d, v16.2d, #6
	add	x6, x6, x11
	add	x1, x1, x6
	sri	v23.2d, v0.2d, #28
	eor	x11, x7, x8
	shl	v24.2d, v0.2d, #30
	and	x9, x11, x9
	sri	v24.2d, v0.2d, #34
	eor	x9, x9, x8
	add	x6, x6, x9
	eor	v16.16b, v22.16b, v16.16b
	eor	x9, x7, x7, ror #5
	eor	v22.16b, v23.16b, v24.16b
	ror	x12, x7, #28
	eor	x9, x12, x9, ror #34
	shl	v23.2d, v0.2d, #25
	add	x6, x6, x9
	sri	v23.2d, v0.2d, #39
	ldr	x9, [x3, #1088]
	add	v7.2d, v7.2d, v16.2d
	add	x5, x5, x9
	add	x5, x5, x13
	eor	v16.16b, v22.16b, v23.16b
	eor	x9, x2, x4
	add	v3.2d, v3.2d, v16.2d
	and	x9, x9, x1
	add	v16.2d, v5.2d, v7.2d
	eor	x9, x9, x4
	add	x5, x5, x9
	ldr	q22, [x3, #1216]
	eor	x9, x1, x1, ror #23
	shl	v23.2d, v4.2d, #45
	ror	x12, x1, #14
	eor	x9, x12, x9, ror #18
	add	v16.2d, v16.2d, v22.2d
	add	x5, x5, x9
	bit	v5.16b, v19.16b, v2.16b
	add	x0, x0, x5
	add	v5.2d, v18.2d, v5.2d
	eor	x9, x6, x7
	and	x11, x9, x11
	sri	v23.2d, v4.2d, #19
	eor	x11, x11, x7
	shl	v18.2d, v2.2d, #50
	add	x5, x5, x11
	sri	v18.2d, v2.2d, #14
	eor	x11, x6, x6, ror #5
	ror	x12, x6, #28
	shl	v22.2d, v2.2d, #46
	eor	x11, x12, x11, ror #34
	shl	v24.2d, v4.2d, #3
	add	x5, x5, x11
	sri	v22.2d, v2.2d, #18
	ldr	x11, [x3, #1104]
	add	x4, x4, x11
	eor	v18.16b, v18.16b, v22.16b
	add	x4, x4, x16
	shl	v22.2d, v2.2d, #23
	eor	x11, x1, x2
	and	x11, x11, x0
	sri	v22.2d, v2.2d, #41
	eor	x11, x11, x2
	sri	v24.2d, v4.2d, #61
	add	x4, x4, x11
	eor	v18.16b, v18.16b, v22.16b
	eor	x11, x0, x0, ror #23
	ror	x12, x0, #14
	add	v5.2d, v5.2d, v18.2d
	eor	x11, x12, x11, ror #18
	add	v18.2d, v5.2d, v1.2d
	add	x4, x4, x11
	eor	v22.16b, v23.16b, v24.16b
	add	x8, x8, x4
	eor	x11, x5, x6
	eor	v23.16b, v3.16b, v0.16b
	and	x9, x11, x9
	bif	v1.16b, v0.16b, v23.16b
	eor	x9, x9, x6
	add	x4, x4, x9
	add	v1.2d, v1.2d, v21.2d
	eor	x9, x5, x5, ror #5
	shl	v21.2d, v3.2d, #36
	ror	x12, x5, #28
	ushr	v4.2d, v4.2d, #6
	eor	x9, x12, x9, ror #34
	add	x4, x4, x9
	sri	v21.2d, v3.2d, #28
	ldr	x9, [x3, #1120]
	shl	v24.2d, v3.2d, #30
	add	x2, x2, x9
	sri	v24.2d, v3.2d, #34
	add	x2, x2, x15
	eor	x9, x0, x1
	eor	v4.16b, v22.16b, v4.16b
	and	x9, x9, x8
	eor	v21.16b, v21.16b, v24.16b
	eor	x9, x9, x1
	shl	v22.2d, v3.2d, #25
	add	x2, x2, x9
	eor	x9, x8, x8, ror #23
	sri	v22.2d, v3.2d, #39
	ror	x12, x8, #14
	add	v4.2d, v20.2d, v4.2d
	eor	x9, x12, x9, ror #18
	add	x2, x2, x9
	eor	v20.16b, v21.16b, v22.16b
	add	x7, x7, x2
	add	v1.2d, v1.2d, v20.2d
	eor	x9, x4, x5
	add	v20.2d, v19.2d, v4.2d
	and	x11, x9, x11
	eor	x11, x11, x5
	ldr	q21, [x3, #1232]
	add	x2, x2, x11
	shl	v22.2d, v7.2d, #45
	eor	x11, x4, x4, ror #5
	add	v20.2d, v20.2d, v21.2d
	ror	x12, x4, #28
	eor	x11, x12, x11, ror #34
	bit	v19.16b, v2.16b, v18.16b
	add	x2, x2, x11
	add	v16.2d, v16.2d, v19.2d
	ldr	x11, [x3, #1136]
	sri	v22.2d, v7.2d, #19
	add	x1, x1, x11
	add	x1, x1, x19
	shl	v19.2d, v18.2d, #50
	eor	x11, x8, x0
	sri	v19.2d, v18.2d, #14
	and	x11, x11, x7
	eor	x11, x11, x0
	shl	v21.2d, v18.2d, #46
	add	x1, x1, x11
	shl	v24.2d, v7.2d, #3
	eor	x11, x7, x7, ror #23
	sri	v21.2d, v18.2d, #18
	ror	x12, x7, #14
	eor	x11, x12, x11, ror #18
	eor	v19.16b, v19.16b, v21.16b
	add	x1, x1, x11
	shl	v21.2d, v18.2d, #23
	add	x6, x6, x1
	sri	v24.2d, v7.2d, #61
	eor	x11, x2, x4
	and	x9, x11, x9
	sri	v21.2d, v18.2d, #41
	eor	x9, x9, x4
	eor	v19.16b, v19.16b, v21.16b
	add	x1, x1, x9
	eor	x9, x2, x2, ror #5
	add	v16.2d, v16.2d, v19.2d
	ror	x12, x2, #28
	add	v0.2d, v16.2d, v0.2d
	eor	x9, x12, x9, ror #34
	eor	v19.16b, v22.16b, v24.16b
	add	x1, x1, x9
	ldr	x9, [x3, #1152]
	bsl	v23.16b, v1.16b, v3.16b
	add	x0, x0, x9
	add	v5.2d, v23.2d, v5.2d
	add	x0, x0, x17
	shl	v21.2d, v1.2d, #36
	eor	x9, x7, x8
	and	x9, x9, x6
	ushr	v7.2d, v7.2d, #6
	eor	x9, x9, x8
	sri	v21.2d, v1.2d, #28
	add	x0, x0, x9
	shl	v22.2d, v1.2d, #30
	eor	x9, x6, x6, ror #23
	ror	x12, x6, #14
	sri	v22.2d, v1.2d, #34
	eor	x9, x12, x9, ror #18
	eor	v7.16b, v19.16b, v7.16b
	add	x0, x0, x9
	add	x5, x5, x0
	eor	v19.16b, v21.16b, v22.16b
	eor	x9, x1, x2
	shl	v21.2d, v1.2d, #25
	and	x11, x9, x11
	sri	v21.2d, v1.2d, #39
	eor	x11, x11, x2
	add	x0, x0, x11
	add	v6.2d, v6.2d, v7.2d
	eor	x11, x1, x1, ror #5
	eor	v7.16b, v19.16b, v21.16b
	ror	x12, x1, #28
	add	v5.2d, v5.2d, v7.2d
	eor	x11, x12, x11, ror #34
	add	x0, x0, x11
	add	v6.2d, v2.2d, v6.2d
	ldr	x11, [x3, #1168]
	ldr	q7, [x3, #1248]
	add	x8, x8, x11
	add	x8, x8, x21
	shl	v19.2d, v4.2d, #45
	eor	x11, x6, x7
	add	v6.2d, v6.2d, v7.2d
	and	x11, x11, x5
	bit	v2.16b, v18.16b, v0.16b
	eor	x11, x11, x7
	add	x8, x8, x11
	add	v2.2d, v20.2d, v2.2d
	eor	x11, x5, x5, ror #23
	sri	v19.2d, v4.2d, #19
	ror	x12, x5, #14
	shl	v7.2d, v0.2d, #50
	eor	x11, x12, x11, ror #18
	add	x8, x8, x11
	sri	v7.2d, v0.2d, #14
	add	x4, x4, x8
	shl	v20.2d, v0.2d, #46
	eor	x11, x0, x1
	shl	v21.2d, v4.2d, #3
	and	x9, x11, x9
	eor	x9, x9, x1
	sri	v20.2d, v0.2d, #18
	add	x8, x8, x9
	eor	v7.16b, v7.16b, v20.16b
	eor	x9, x0, x0, ror #5
	ror	x12, x0, #28
	shl	v20.2d, v0.2d, #23
	eor	x9, x12, x9, ror #34
	sri	v20.2d, v0.2d, #41
	add	x8, x8, x9
	sri	v21.2d, v4.2d, #61
	ldr	x9, [x3, #1184]
	add	x7, x7, x9
	eor	v7.16b, v7.16b, v20.16b
	add	x7, x7, x20
	add	v2.2d, v2.2d, v7.2d
	eor	x9, x5, x6
	add	v7.2d, v2.2d, v3.2d
	and	x9, x9, x4
	eor	x9, x9, x6
	eor	v19.16b, v19.16b, v21.16b
	add	x7, x7, x9
	eor	v20.16b, v5.16b, v1.16b
	eor	x9, x4, x4, ror #23
	ror	x12, x4, #14
	bif	v3.16b, v1.16b, v20.16b
	eor	x9, x12, x9, ror #18
	add	v3.2d, v3.2d, v16.2d
	add	x7, x7, x9
	shl	v16.2d, v5.2d, #36
	add	x2, x2, x7
	eor	x9, x8, x0
	ushr	v4.2d, v4.2d, #6
	and	x11, x9, x11
	sri	v16.2d, v5.2d, #28
	eor	x11, x11, x0
	shl	v21.2d, v5.2d, #30
	add	x7, x7, x11
	eor	x11, x8, x8, ror #5
	sri	v21.2d, v5.2d, #34
	ror	x12, x8, #28
	eor	v4.16b, v19.16b, v4.16b
	eor	x11, x12, x11, ror #34
	eor	v16.16b, v16.16b, v21.16b
	add	x7, x7, x11
	ldr	x11, [x3, #1200]
	shl	v19.2d, v5.2d, #25
	add	x6, x6, x11
	sri	v19.2d, v5.2d, #39
	add	x6, x6, x23
	eor	x11, x4, x5
	add	v4.2d, v17.2d, v4.2d
	and	x11, x11, x2
	eor	v16.16b, v16.16b, v19.16b
	eor	x11, x11, x5
	add	v3.2d, v3.2d, v16.2d
	add	x6, x6, x11
	eor	x11, x2, x2, ror #23
	add	v4.2d, v18.2d, v4.2d
	ror	x12, x2, #14
	ldr	q16, [x3, #1264]
	eor	x11, x12, x11, ror #18
	add	v4.2d, v4.2d, v16.2d
	add	x6, x6, x11
	add	x1, x1, x6
	bit	v18.16b, v0.16b, v7.16b
	eor	x11, x7, x8
	add	v6.2d, v6.2d, v18.2d
	and	x9, x11, x9
	eor	x9, x9, x8
	shl	v16.2d, v7.2d, #50
	add	x6, x6, x9
	sri	v16.2d, v7.2d, #14
	eor	x9, x7, x7, ror #5
	shl	v17.2d, v7.2d, #46
	ror	x12, x7, #28
	eor	x9, x12, x9, ror #34
	sri	v17.2d, v7.2d, #18
	add	x6, x6, x9
	eor	v16.16b, v16.16b, v17.16b
	ldr	x9, [x3, #1216]
	shl	v17.2d, v7.2d, #23
	add	x5, x5, x9
	add	x5, x5, x22
	sri	v17.2d, v7.2d, #41
	eor	x9, x2, x4
	eor	v16.16b, v16.16b, v17.16b
	and	x9, x9, x1
	add	v6.2d, v6.2d, v16.2d
	eor	x9, x9, x4
	add	x5, x5, x9
	add	v1.2d, v6.2d, v1.2d
	eor	x9, x1, x1, ror #23
	bsl	v20.16b, v3.16b, v5.16b
	ror	x12, x1, #14
	eor	x9, x12, x9, ror #18
	add	v2.2d, v20.2d, v2.2d
	add	x5, x5, x9
	shl	v16.2d, v3.2d, #36
	add	x0, x0, x5
	sri	v16.2d, v3.2d, #28
	eor	x9, x6, x7
	and	x11, x9, x11
	shl	v17.2d, v3.2d, #30
	eor	x11, x11, x7
	sri	v17.2d, v3.2d, #34
	add	x5, x5, x11
	eor	v16.16b, v16.16b, v17.16b
	eor	x11, x6, x6, ror #5
	ror	x12, x6, #28
	shl	v17.2d, v3.2d, #25
	eor	x11, x12, x11, ror #34
	sri	v17.2d, v3.2d, #39
	add	x5, x5, x11
	ldr	x11, [x3, #1232]
	eor	v16.16b, v16.16b, v17.16b
	add	x4, x4, x11
	add	v2.2d, v2.2d, v16.2d
	add	x4, x4, x25
	ldr	x11, [sp, #152]
	eor	x12, x1, x2
	and	x12, x12, x0
	ldr	q16, [x11, #224]
	eor	x12, x12, x2
	add	v16.2d, v0.2d, v16.2d
	add	x4, x4, x12
	bit	v0.16b, v7.16b, v1.16b
	eor	x12, x0, x0, ror #23
	ror	x13, x0, #14
	add	v0.2d, v4.2d, v0.2d
	eor	x12, x13, x12, ror #18
	shl	v4.2d, v1.2d, #50
	add	x4, x4, x12
	sri	v4.2d, v1.2d, #14
	add	x8, x8, x4
	eor	x12, x5, x6
	shl	v17.2d, v1.2d, #46
	and	x9, x12, x9
	sri	v17.2d, v1.2d, #18
	eor	x9, x9, x6
	add	x4, x4, x9
	eor	v4.16b, v4.16b, v17.16b
	eor	x9, x5, x5, ror #5
	shl	v17.2d, v1.2d, #23
	ror	x13, x5, #28
	sri	v17.2d, v1.2d, #41
	eor	x9, x13, x9, ror #34
	add	x4, x4, x9
	eor	v4.16b, v4.16b, v17.16b
	ldr	x9, [x3, #1248]
	add	v0.2d, v0.2d, v4.2d
	add	x2, x2, x9
	add	v4.2d, v0.2d, v5.2d
	add	x2, x2, x24
	eor	x9, x0, x1
	eor	v17.16b, v2.16b, v3.16b
	and	x9, x9, x8
	bif	v5.16b, v3.16b, v17.16b
	eor	x9, x9, x1
	add	v5.2d, v5.2d, v6.2d
	add	x2, x2, x9
	eor	x9, x8, x8, ror #23
	shl	v6.2d, v2.2d, #36
	ror	x13, x8, #14
	sri	v6.2d, v2.2d, #28
	eor	x9, x13, x9, ror #18
	add	x2, x2, x9
	shl	v18.2d, v2.2d, #30
	add	x7, x7, x2
	sri	v18.2d, v2.2d, #34
	eor	x9, x4, x5
	eor	v6.16b, v6.16b, v18.16b
	and	x12, x9, x12
	eor	x12, x12, x5
	shl	v18.2d, v2.2d, #25
	add	x2, x2, x12
	sri	v18.2d, v2.2d, #39
	eor	x12, x4, x4, ror #5
	eor	v6.16b, v6.16b, v18.16b
	ror	x13, x4, #28
	eor	x12, x13, x12, ror #34
	add	v5.2d, v5.2d, v6.2d
	add	x2, x2, x12
	ldr	q6, [x11]
	ldr	x3, [x3, #1264]
	add	x1, x1, x3
	bsl	v17.16b, v5.16b, v2.16b
	add	x1, x1, x10
	add	v6.2d, v17.2d, v6.2d
	eor	x3, x8, x0
	add	v0.2d, v6.2d, v0.2d
	and	x3, x3, x7
	eor	x3, x3, x0
	shl	v6.2d, v5.2d, #36
	add	x1, x1, x3
	sri	v6.2d, v5.2d, #28
	eor	x3, x7, x7, ror #23
	shl	v17.2d, v5.2d, #30
	ror	x10, x7, #14
	eor	x3, x10, x3, ror #18
	sri	v17.2d, v5.2d, #34
	add	x1, x1, x3
	eor	v6.16b, v6.16b, v17.16b
	add	x3, x6, x1
	shl	v17.2d, v5.2d, #25
	eor	x6, x2, x4
	and	x6, x6, x9
	sri	v17.2d, v5.2d, #39
	eor	x6, x6, x4
	eor	v6.16b, v6.16b, v17.16b
	add	x1, x1, x6
	eor	x6, x2, x2, ror #5
	add	v0.2d, v0.2d, v6.2d
	ror	x9, x2, #28
	ldr	q6, [x11, #32]
	eor	x6, x9, x6, ror #34
	add	v5.2d, v5.2d, v6.2d
	add	x1, x1, x6
	ldr	x6, [sp, #152]
	ldr	q6, [x11, #64]
	ldr	x9, [x6, #24]
	add	v2.2d, v2.2d, v6.2d
	ldr	x10, [x6, #56]
	ldr	q6, [x11, #96]
	ldr	x12, [x6, #88]
	ldr	x13, [x6, #120]
	add	v3.2d, v3.2d, v6.2d
	ldr	x14, [x6, #152]
	ldr	q6, [x11, #128]
	ldr	x15, [x6, #184]
	ldr	x16, [x6, #216]
	add	v4.2d, v4.2d, v6.2d
	ldr	x6, [x6, #248]
	ldr	q6, [x11, #160]
	ldr	x17, [sp, #144]
	add	v1.2d, v1.2d, v6.2d
	add	x1, x1, x9
	str	x1, [x17, #24]
	ldr	q6, [x11, #192]
	add	x1, x2, x10
	add	v6.2d, v7.2d, v6.2d
	str	x1, [x17, #56]
	ldr	x1, [sp, #144]
	add	x2, x4, x12
	str	x2, [x17, #88]
	str	q16, [x1, #224]
	add	x2, x5, x13
	str	q3, [x1, #96]
	str	x2, [x17, #120]
	str	q6, [x1, #192]
	add	x2, x3, x14
	str	x2, [x17, #152]
	str	q2, [x1, #64]
	add	x2, x7, x15
	str	q1, [x1, #160]
	str	x2, [x17, #184]
	add	x2, x8, x16
	str	q5, [x1, #32]
	str	x2, [x17, #216]
	str	q4, [x1, #128]
	add	x0, x0, x6
	str	q0, [x1]
	str	x0, [x17, #248]
	ldp	x19, x20, [sp]
	ldp	x21, x22, [sp, #16]
	ldp	x23, x24, [sp, #32]
	ldp	x25, x26, [sp, #48]
	ldp	x27, x28, [sp, #64]
	ldr	x30, [sp, #80]
	ldp	d8, d9, [sp, #96]
	ldp	d10, d11, [sp, #112]
	ldr	d12, [sp, #128]
	stp	xzr, xzr, [sp, #144]
	stp	xzr, xzr, [sp, #160]
	add	sp, sp, #176
	ret
SYM_FUNC_END(spx_sha512_block_hybrid_x4)

	.section .rodata, "a"
	.balign	16
.Lsha512_block_hybrid_x4_k:
	.quad	0x428a2f98d728ae22, 0x428a2f98d728ae22
	.quad	0x7137449123ef65cd, 0x7137449123ef65cd
	.quad	0xb5c0fbcfec4d3b2f, 0xb5c0fbcfec4d3b2f
	.quad	0xe9b5dba58189dbbc, 0xe9b5dba58189dbbc
	.quad	0x3956c25bf348b538, 0x3956c25bf348b538
	.quad	0x59f111f1b605d019, 0x59f111f1b605d019
	.quad	0x923f82a4af194f9b, 0x923f82a4af194f9b
	.quad	0xab1c5ed5da6d8118, 0xab1c5ed5da6d8118
	.quad	0xd807aa98a3030242, 0xd807aa98a3030242
	.quad	0x12835b0145706fbe, 0x12835b0145706fbe
	.quad	0x243185be4ee4b28c, 0x243185be4ee4b28c
	.quad	0x550c7dc3d5ffb4e2, 0x550c7dc3d5ffb4e2
	.quad	0x72be5d74f27b896f, 0x72be5d74f27b896f
	.quad	0x80deb1fe3b1696b1, 0x80deb1fe3b1696b1
	.quad	0x9bdc06a725c71235, 0x9bdc06a725c71235
	.quad	0xc19bf174cf692694, 0xc19bf174cf692694
	.quad	0xe49b69c19ef14ad2, 0xe49b69c19ef14ad2
	.quad	0xefbe4786384f25e3, 0xefbe4786384f25e3
	.quad	0x0fc19dc68b8cd5b5, 0x0fc19dc68b8cd5b5
	.quad	0x240ca1cc77ac9c65, 0x240ca1cc77ac9c65
	.quad	0x2de92c6f592b0275, 0x2de92c6f592b0275
	.quad	0x4a7484aa6ea6e483, 0x4a7484aa6ea6e483
	.quad	0x5cb0a9dcbd41fbd4, 0x5cb0a9dcbd41fbd4
	.quad	0x76f988da831153b5, 0x76f988da831153b5
	.quad	0x983e5152ee66dfab, 0x983e5152ee66dfab
	.quad	0xa831c66d2db43210, 0xa831c66d2db43210
	.quad	0xb00327c898fb213f, 0xb00327c898fb213f
	.quad	0xbf597fc7beef0ee4, 0xbf597fc7beef0ee4
	.quad	0xc6e00bf33da88fc2, 0xc6e00bf33da88fc2
	.quad	0xd5a79147930aa725, 0xd5a79147930aa725
	.quad	0x06ca6351e003826f, 0x06ca6351e003826f
	.quad	0x142929670a0e6e70, 0x142929670a0e6e70
	.quad	0x27b70a8546d22ffc, 0x27b70a8546d22ffc
	.quad	0x2e1b21385c26c926, 0x2e1b21385c26c926
	.quad	0x4d2c6dfc5ac42aed, 0x4d2c6dfc5ac42aed
	.quad	0x53380d139d95b3df, 0x53380d139d95b3df
	.quad	0x650a73548baf63de, 0x650a73548baf63de
	.quad	0x766a0abb3c77b2a8, 0x766a0abb3c77b2a8
	.quad	0x81c2c92e47edaee6, 0x81c2c92e47edaee6
	.quad	0x92722c851482353b, 0x92722c851482353b
	.quad	0xa2bfe8a14cf10364, 0xa2bfe8a14cf10364
	.quad	0xa81a664bbc423001, 0xa81a664bbc423001
	.quad	0xc24b8b70d0f89791, 0xc24b8b70d0f89791
	.quad	0xc76c51a30654be30, 0xc76c51a30654be30
	.quad	0xd192e819d6ef5218, 0xd192e819d6ef5218
	.quad	0xd69906245565a910, 0xd69906245565a910
	.quad	0xf40e35855771202a, 0xf40e35855771202a
	.quad	0x106aa07032bbd1b8, 0x106aa07032bbd1b8
	.quad	0x19a4c116b8d2d0c8, 0x19a4c116b8d2d0c8
	.quad	0x1e376c085141ab53, 0x1e376c085141ab53
	.quad	0x2748774cdf8eeb99, 0x2748774cdf8eeb99
	.quad	0x34b0bcb5e19b48a8, 0x34b0bcb5e19b48a8
	.quad	0x391c0cb3c5c95a63, 0x391c0cb3c5c95a63
	.quad	0x4ed8aa4ae3418acb, 0x4ed8aa4ae3418acb
	.quad	0x5b9cca4f7763e373, 0x5b9cca4f7763e373
	.quad	0x682e6ff3d6b2b8a3, 0x682e6ff3d6b2b8a3
	.quad	0x748f82ee5defb2fc, 0x748f82ee5defb2fc
	.quad	0x78a5636f43172f60, 0x78a5636f43172f60
	.quad	0x84c87814a1f0ab72, 0x84c87814a1f0ab72
	.quad	0x8cc702081a6439ec, 0x8cc702081a6439ec
	.quad	0x90befffa23631e28, 0x90befffa23631e28
	.quad	0xa4506cebde82bde9, 0xa4506cebde82bde9
	.quad	0xbef9a3f7b2c67915, 0xbef9a3f7b2c67915
	.quad	0xc67178f2e372532b, 0xc67178f2e372532b
	.quad	0xca273eceea26619c, 0xca273eceea26619c
	.quad	0xd186b8c721c0c207, 0xd186b8c721c0c207
	.quad	0xeada7dd6cde0eb1e, 0xeada7dd6cde0eb1e
	.quad	0xf57d4f7fee6ed178, 0xf57d4f7fee6ed178
	.quad	0x06f067aa72176fba, 0x06f067aa72176fba
	.quad	0x0a637dc5a2c898a6, 0x0a637dc5a2c898a6
	.quad	0x113f9804bef90dae, 0x113f9804bef90dae
	.quad	0x1b710b35131c471b, 0x1b710b35131c471b
	.quad	0x28db77f523047d84, 0x28db77f523047d84
	.quad	0x32caab7b40c72493, 0x32caab7b40c72493
	.quad	0x3c9ebe0a15c9bebc, 0x3c9ebe0a15c9bebc
	.quad	0x431d67c49c100d4c, 0x431d67c49c100d4c
	.quad	0x4cc5d4becb3e42b6, 0x4cc5d4becb3e42b6
	.quad	0x597f299cfc657e2a, 0x597f299cfc657e2a
	.quad	0x5fcb6fab3ad6faec, 0x5fcb6fab3ad6faec
	.quad	0x6c44198c4a475817, 0x6c44198c4a475817
