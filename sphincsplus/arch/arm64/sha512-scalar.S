/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * SHA-512 in general registers.
 *
 * Generated from scripts/gen/sha2_scalar.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>

	.text

	.balign	16
SYM_TYPED_FUNC_START(spx_sha512_block_scalar_x1)
	sub	sp, sp, #128
	stp	x19, x20, [sp]
	stp	x21, x22, [sp, #16]
	stp	x23, x24, [sp, #32]
	stp	x25, x26, [sp, #48]
	stp	x27, x28, [sp, #64]
	str	x30, [sp, #80]
	mov	x3, #4
	ldp	x4, x5, [x1]
	ldp	x6, x7, [x1, #16]
	ldp	x8, x9, [x2]
	ldp	x10, x11, [x2, #64]
	ldp	x12, x13, [x2, #16]
	ldp	x14, x15, [x2, #32]
	str	x1, [sp, #96]
	adrp	x16, .Lsha512_k
	ldp	x17, x19, [x1, #48]
	add	x16, x16, :lo12:.Lsha512_k
	ldp	x20, x21, [x2, #80]
	eor	x22, x5, x6
	ldp	x23, x24, [x2, #96]
	ldp	x25, x26, [x2, #112]
	ldp	x1, x27, [x1, #32]
	ldp	x2, x28, [x2, #48]
	str	x3, [sp, #104]
	str	x0, [sp, #112]
.Lsha512_block_scalar_x1_0:
	eor	x0, x27, x17
	and	x0, x0, x1
	eor	x0, x0, x17
	ldp	x3, x30, [x16]
	add	x3, x19, x3
	add	x3, x3, x8
	ror	x19, x1, #14
	add	x0, x3, x0
	eor	x3, x1, x1, ror #23
	eor	x3, x19, x3, ror #18
	add	x0, x0, x3
	eor	x3, x4, x5
	ror	x19, x4, #28
	add	x17, x17, x30
	eor	x30, x4, x4, ror #5
	eor	x19, x19, x30, ror #34
	and	x22, x3, x22
	eor	x22, x22, x5
	add	x22, x0, x22
	orr	x30, xzr, x9, ror #1
	add	x19, x22, x19
	eor	x22, x1, x27
	eor	x30, x30, x9, ror #8
	add	x0, x7, x0
	eor	x7, x0, x0, ror #23
	and	x22, x22, x0
	eor	x22, x22, x27
	add	x17, x17, x9
	eor	x30, x30, x9, lsr #7
	add	x17, x17, x22
	ror	x22, x0, #14
	eor	x7, x22, x7, ror #18
	add	x8, x8, x30
	eor	x22, x19, x4
	orr	x30, xzr, x12, ror #1
	and	x3, x22, x3
	add	x7, x17, x7
	eor	x17, x30, x12, ror #8
	add	x6, x6, x7
	ror	x30, x25, #19
	eor	x3, x3, x4
	eor	x17, x17, x12, lsr #7
	eor	x30, x30, x25, ror #61
	eor	x30, x30, x25, lsr #6
	add	x8, x8, x11
	add	x3, x7, x3
	add	x7, x9, x17
	ldp	x9, x17, [x16, #16]
	add	x17, x1, x17
	add	x8, x8, x30
	add	x9, x27, x9
	add	x9, x9, x12
	eor	x27, x19, x19, ror #5
	ror	x30, x19, #28
	eor	x27, x30, x27, ror #34
	eor	x30, x0, x1
	and	x30, x30, x6
	add	x3, x3, x27
	eor	x27, x6, x6, ror #23
	eor	x1, x30, x1
	add	x1, x9, x1
	ror	x30, x6, #14
	ror	x9, x26, #19
	eor	x30, x30, x27, ror #18
	eor	x27, x3, x19
	eor	x9, x9, x26, ror #61
	add	x1, x1, x30
	and	x30, x27, x22
	add	x5, x5, x1
	eor	x22, x3, x3, ror #5
	add	x7, x7, x20
	eor	x9, x9, x26, lsr #6
	eor	x30, x30, x19
	add	x9, x7, x9
	orr	x7, xzr, x13, ror #1
	add	x1, x1, x30
	eor	x7, x7, x13, ror #8
	eor	x7, x7, x13, lsr #7
	ror	x30, x3, #28
	eor	x22, x30, x22, ror #34
	add	x1, x1, x22
	ror	x22, x8, #19
	add	x7, x12, x7
	add	x7, x7, x21
	eor	x12, x22, x8, ror #61
	eor	x22, x6, x0
	eor	x30, x5, x5, ror #23
	and	x22, x22, x5
	eor	x12, x12, x8, lsr #6
	eor	x22, x22, x0
	add	x12, x7, x12
	ror	x7, x5, #14
	eor	x7, x7, x30, ror #18
	eor	x30, x1, x3
	add	x17, x17, x13
	add	x22, x17, x22
	orr	x17, xzr, x14, ror #1
	eor	x17, x17, x14, ror #8
	add	x7, x22, x7
	add	x4, x4, x7
	ror	x22, x9, #19
	eor	x17, x17, x14, lsr #7
	and	x27, x30, x27
	eor	x27, x27, x3
	add	x13, x13, x17
	eor	x17, x1, x1, ror #5
	eor	x22, x22, x9, ror #61
	add	x7, x7, x27
	ror	x27, x1, #28
	eor	x17, x27, x17, ror #34
	eor	x27, x5, x6
	add	x13, x13, x23
	eor	x22, x22, x9, lsr #6
	add	x13, x13, x22
	add	x7, x7, x17
	and	x17, x27, x4
	eor	x22, x17, x6
	ldp	x17, x27, [x16, #32]
	add	x0, x0, x17
	add	x0, x0, x14
	eor	x17, x4, x4, ror #23
	add	x0, x0, x22
	add	x6, x6, x27
	eor	x22, x7, x1
	ror	x27, x4, #14
	eor	x17, x27, x17, ror #18
	add	x0, x0, x17
	and	x17, x22, x30
	orr	x27, xzr, x15, ror #1
	eor	x30, x27, x15, ror #8
	ror	x27, x7, #28
	eor	x17, x17, x1
	add	x17, x0, x17
	add	x0, x19, x0
	eor	x19, x7, x7, ror #5
	eor	x19, x27, x19, ror #34
	add	x17, x17, x19
	eor	x19, x4, x5
	ror	x27, x12, #19
	eor	x30, x30, x15, lsr #7
	add	x6, x6, x15
	eor	x27, x27, x12, ror #61
	and	x19, x19, x0
	add	x14, x14, x30
	eor	x19, x19, x5
	orr	x30, xzr, x2, ror #1
	add	x14, x14, x24
	eor	x30, x30, x2, ror #8
	add	x6, x6, x19
	eor	x19, x27, x12, lsr #6
	eor	x27, x0, x0, ror #23
	add	x14, x14, x19
	eor	x19, x17, x7
	eor	x30, x30, x2, lsr #7
	and	x22, x19, x22
	add	x15, x15, x30
	ror	x30, x0, #14
	eor	x27, x30, x27, ror #18
	add	x6, x6, x27
	eor	x22, x22, x7
	ror	x27, x13, #19
	eor	x27, x27, x13, ror #61
	add	x22, x6, x22
	eor	x30, x27, x13, lsr #6
	add	x15, x15, x25
	ror	x27, x17, #28
	add	x15, x15, x30
	eor	x30, x17, x17, ror #5
	eor	x27, x27, x30, ror #34
	add	x27, x22, x27
	add	x3, x3, x6
	eor	x6, x0, x4
	and	x6, x6, x3
	ldp	x22, x30, [x16, #48]
	eor	x6, x6, x4
	add	x4, x4, x30
	orr	x30, xzr, x28, ror #1
	add	x5, x5, x22
	ror	x22, x3, #14
	add	x5, x5, x2
	add	x5, x5, x6
	eor	x6, x3, x3, ror #23
	eor	x30, x30, x28, ror #8
	add	x4, x4, x28
	eor	x30, x30, x28, lsr #7
	add	x2, x2, x30
	eor	x6, x22, x6, ror #18
	add	x5, x5, x6
	ror	x6, x14, #19
	eor	x6, x6, x14, ror #61
	eor	x22, x27, x17
	ror	x30, x27, #28
	eor	x6, x6, x14, lsr #6
	and	x19, x22, x19
	add	x2, x2, x26
	add	x2, x2, x6
	eor	x6, x27, x27, ror #5
	eor	x6, x30, x6, ror #34
	eor	x19, x19, x17
	add	x19, x5, x19
	add	x1, x1, x5
	eor	x5, x3, x0
	orr	x30, xzr, x10, ror #1
	eor	x30, x30, x10, ror #8
	add	x6, x19, x6
	and	x5, x5, x1
	eor	x5, x5, x0
	add	x4, x4, x5
	eor	x5, x30, x10, lsr #7
	add	x5, x28, x5
	eor	x19, x1, x1, ror #23
	ror	x28, x1, #14
	eor	x19, x28, x19, ror #18
	ror	x28, x6, #28
	add	x5, x5, x8
	eor	x30, x6, x27
	add	x4, x4, x19
	eor	x19, x6, x6, ror #5
	add	x7, x7, x4
	and	x22, x30, x22
	eor	x19, x28, x19, ror #34
	eor	x22, x22, x27
	add	x4, x4, x22
	ldp	x28, x22, [x16, #64]
	add	x0, x0, x28
	add	x0, x0, x10
	ror	x28, x15, #19
	eor	x28, x28, x15, ror #61
	add	x4, x4, x19
	eor	x19, x28, x15, lsr #6
	eor	x28, x1, x3
	and	x28, x28, x7
	eor	x28, x28, x3
	add	x0, x0, x28
	add	x28, x5, x19
	ror	x5, x7, #14
	eor	x19, x7, x7, ror #23
	eor	x5, x5, x19, ror #18
	eor	x19, x4, x6
	add	x0, x0, x5
	add	x22, x3, x22
	and	x5, x19, x30
	orr	x30, xzr, x11, ror #1
	eor	x5, x5, x6
	add	x3, x17, x0
	eor	x30, x30, x11, ror #8
	eor	x17, x7, x1
	eor	x30, x30, x11, lsr #7
	add	x10, x10, x30
	ror	x30, x4, #28
	add	x0, x0, x5
	eor	x5, x4, x4, ror #5
	eor	x5, x30, x5, ror #34
	add	x0, x0, x5
	add	x22, x22, x11
	and	x5, x17, x3
	eor	x17, x3, x3, ror #23
	add	x10, x10, x9
	ror	x30, x3, #14
	eor	x5, x5, x1
	eor	x17, x30, x17, ror #18
	add	x22, x22, x5
	orr	x5, xzr, x20, ror #1
	add	x17, x22, x17
	ror	x30, x2, #19
	eor	x22, x0, x4
	eor	x5, x5, x20, ror #8
	and	x19, x22, x19
	eor	x5, x5, x20, lsr #7
	add	x5, x11, x5
	add	x27, x27, x17
	eor	x11, x30, x2, ror #61
	eor	x30, x3, x7
	eor	x11, x11, x2, lsr #6
	eor	x19, x19, x4
	add	x17, x17, x19
	ror	x19, x0, #28
	add	x10, x10, x11
	eor	x11, x0, x0, ror #5
	eor	x11, x19, x11, ror #34
	add	x17, x17, x11
	ldp	x11, x19, [x16, #80]
	add	x1, x1, x11
	and	x11, x30, x27
	eor	x11, x11, x7
	eor	x30, x27, x27, ror #23
	add	x1, x1, x20
	add	x1, x1, x11
	ror	x11, x27, #14
	eor	x11, x11, x30, ror #18
	add	x30, x1, x11
	orr	x11, xzr, x21, ror #1
	add	x7, x7, x19
	eor	x11, x11, x21, ror #8
	ror	x19, x28, #19
	eor	x1, x17, x0
	and	x22, x1, x22
	add	x7, x7, x21
	eor	x11, x11, x21, lsr #7
	eor	x22, x22, x0
	add	x22, x30, x22
	eor	x19, x19, x28, ror #61
	add	x5, x5, x12
	add	x30, x6, x30
	eor	x6, x17, x17, ror #5
	eor	x19, x19, x28, lsr #6
	add	x11, x20, x11
	add	x20, x11, x13
	add	x11, x5, x19
	ror	x5, x17, #28
	eor	x19, x30, x30, ror #23
	eor	x5, x5, x6, ror #34
	add	x5, x22, x5
	eor	x6, x27, x3
	ror	x22, x30, #14
	eor	x19, x22, x19, ror #18
	and	x6, x6, x30
	orr	x22, xzr, x23, ror #1
	eor	x6, x6, x3
	add	x6, x7, x6
	eor	x7, x22, x23, ror #8
	add	x6, x6, x19
	add	x4, x4, x6
	eor	x7, x7, x23, lsr #7
	add	x7, x21, x7
	ror	x19, x10, #19
	eor	x22, x5, x17
	and	x21, x22, x1
	eor	x19, x19, x10, ror #61
	eor	x21, x21, x17
	eor	x1, x5, x5, ror #5
	add	x6, x6, x21
	ror	x21, x5, #28
	add	x7, x7, x14
	eor	x19, x19, x10, lsr #6
	add	x20, x20, x19
	eor	x19, x30, x27
	eor	x21, x21, x1, ror #34
	and	x19, x19, x4
	add	x1, x6, x21
	ldp	x6, x21, [x16, #96]
	eor	x19, x19, x27
	add	x27, x27, x21
	add	x6, x3, x6
	orr	x3, xzr, x24, ror #1
	ror	x21, x11, #19
	eor	x21, x21, x11, ror #61
	eor	x21, x21, x11, lsr #6
	add	x21, x7, x21
	add	x6, x6, x23
	eor	x7, x4, x4, ror #23
	add	x27, x27, x24
	add	x6, x6, x19
	ror	x19, x4, #14
	eor	x7, x19, x7, ror #18
	add	x6, x6, x7
	add	x19, x0, x6
	eor	x0, x3, x24, ror #8
	eor	x3, x1, x5
	eor	x0, x0, x24, lsr #7
	add	x23, x23, x0
	orr	x0, xzr, x25, ror #1
	and	x7, x3, x22
	ror	x22, x1, #28
	eor	x7, x7, x5
	add	x6, x6, x7
	eor	x7, x1, x1, ror #5
	eor	x7, x22, x7, ror #34
	add	x7, x6, x7
	eor	x6, x4, x30
	and	x6, x6, x19
	eor	x6, x6, x30
	eor	x22, x0, x25, ror #8
	ror	x0, x19, #14
	eor	x22, x22, x25, lsr #7
	add	x24, x24, x22
	eor	x22, x7, x1
	add	x6, x27, x6
	eor	x27, x19, x19, ror #23
	eor	x0, x0, x27, ror #18
	add	x6, x6, x0
	and	x0, x22, x3
	eor	x0, x0, x1
	add	x3, x6, x0
	eor	x0, x7, x7, ror #5
	ror	x27, x7, #28
	eor	x0, x27, x0, ror #34
	ror	x27, x20, #19
	add	x24, x24, x2
	eor	x27, x27, x20, ror #61
	add	x17, x17, x6
	add	x23, x23, x15
	eor	x6, x27, x20, lsr #6
	eor	x27, x19, x4
	add	x23, x23, x6
	add	x6, x3, x0
	ldp	x0, x3, [x16, #112]
	add	x0, x30, x0
	add	x0, x0, x25
	ror	x30, x21, #19
	and	x27, x27, x17
	eor	x30, x30, x21, ror #61
	eor	x30, x30, x21, lsr #6
	add	x24, x24, x30
	eor	x27, x27, x4
	add	x0, x0, x27
	add	x4, x4, x3
	eor	x3, x17, x17, ror #23
	orr	x27, xzr, x26, ror #1
	ror	x30, x17, #14
	eor	x3, x30, x3, ror #18
	add	x0, x0, x3
	ror	x3, x23, #19
	eor	x27, x27, x26, ror #8
	eor	x30, x6, x7
	eor	x3, x3, x23, ror #61
	and	x22, x30, x22
	eor	x27, x27, x26, lsr #7
	add	x25, x25, x27
	add	x27, x5, x0
	eor	x3, x3, x23, lsr #6
	eor	x5, x22, x7
	add	x0, x0, x5
	ror	x5, x6, #28
	add	x25, x25, x28
	eor	x22, x6, x6, ror #5
	add	x4, x4, x26
	eor	x5, x5, x22, ror #34
	eor	x22, x17, x19
	and	x22, x22, x27
	add	x5, x0, x5
	eor	x0, x27, x27, ror #23
	add	x25, x25, x3
	orr	x3, xzr, x8, ror #1
	eor	x22, x22, x19
	add	x4, x4, x22
	ror	x22, x27, #14
	eor	x0, x22, x0, ror #18
	add	x4, x4, x0
	ror	x0, x24, #19
	eor	x0, x0, x24, ror #61
	eor	x22, x5, x6
	eor	x3, x3, x8, ror #8
	and	x30, x22, x30
	add	x1, x1, x4
	eor	x0, x0, x24, lsr #6
	eor	x30, x30, x6
	add	x4, x4, x30
	add	x16, x16, #128
	eor	x3, x3, x8, lsr #7
	add	x3, x26, x3
	add	x26, x3, x10
	eor	x3, x5, x5, ror #5
	ror	x30, x5, #28
	add	x26, x26, x0
	ldr	x0, [sp, #104]
	eor	x3, x30, x3, ror #34
	add	x4, x4, x3
	sub	x0, x0, #1
	str	x0, [sp, #104]
	cbnz	x0, .Lsha512_block_scalar_x1_0
	eor	x0, x4, x5
	and	x3, x0, x22
	ldp	x22, x30, [x16]
	add	x19, x19, x22
	add	x8, x19, x8
	eor	x19, x27, x17
	and	x19, x19, x1
	eor	x19, x19, x17
	add	x8, x8, x19
	eor	x19, x1, x1, ror #23
	add	x17, x17, x30
	ror	x22, x1, #14
	eor	x19, x22, x19, ror #18
	add	x8, x8, x19
	ror	x19, x4, #28
	eor	x22, x4, x4, ror #5
	eor	x3, x3, x5
	add	x7, x7, x8
	eor	x30, x7, x7, ror #23
	add	x3, x8, x3
	eor	x8, x19, x22, ror #34
	add	x9, x17, x9
	ror	x17, x7, #14
	add	x3, x3, x8
	eor	x8, x3, x4
	eor	x19, x3, x3, ror #5
	eor	x22, x1, x27
	and	x22, x22, x7
	eor	x22, x22, x27
	add	x9, x9, x22
	ror	x22, x3, #28
	eor	x19, x22, x19, ror #34
	and	x0, x8, x0
	eor	x0, x0, x4
	eor	x17, x17, x30, ror #18
	eor	x22, x7, x1
	add	x9, x9, x17
	ldp	x17, x30, [x16, #32]
	add	x6, x6, x9
	add	x0, x9, x0
	and	x9, x22, x6
	add	x17, x7, x17
	add	x14, x17, x14
	add	x0, x0, x19
	ldp	x17, x19, [x16, #16]
	eor	x22, x0, x3
	and	x8, x22, x8
	add	x17, x27, x17
	eor	x27, x6, x6, ror #23
	add	x12, x17, x12
	eor	x9, x9, x1
	ror	x17, x6, #14
	eor	x17, x17, x27, ror #18
	eor	x27, x0, x0, ror #5
	add	x9, x12, x9
	ror	x12, x0, #28
	add	x9, x9, x17
	eor	x8, x8, x3
	add	x8, x9, x8
	eor	x12, x12, x27, ror #34
	add	x8, x8, x12
	eor	x12, x6, x7
	eor	x17, x8, x8, ror #5
	add	x5, x5, x9
	ror	x9, x5, #14
	add	x1, x1, x19
	and	x12, x12, x5
	add	x1, x1, x13
	eor	x7, x12, x7
	add	x1, x1, x7
	ror	x7, x8, #28
	eor	x12, x5, x5, ror #23
	eor	x13, x8, x0
	add	x19, x6, x30
	eor	x27, x5, x6
	eor	x7, x7, x17, ror #34
	eor	x9, x9, x12, ror #18
	add	x1, x1, x9
	add	x4, x4, x1
	ror	x9, x4, #14
	and	x12, x27, x4
	eor	x6, x12, x6
	and	x12, x13, x22
	ldp	x17, x22, [x16, #48]
	eor	x12, x12, x0
	add	x1, x1, x12
	eor	x12, x4, x4, ror #23
	add	x6, x14, x6
	add	x1, x1, x7
	eor	x7, x9, x12, ror #18
	add	x6, x6, x7
	add	x3, x3, x6
	eor	x7, x4, x5
	and	x7, x7, x3
	eor	x9, x1, x8
	add	x12, x19, x15
	eor	x14, x3, x3, ror #23
	ror	x15, x3, #14
	eor	x14, x15, x14, ror #18
	add	x15, x5, x17
	eor	x17, x1, x1, ror #5
	add	x2, x15, x2
	eor	x5, x7, x5
	ror	x7, x1, #28
	and	x13, x9, x13
	ldp	x15, x19, [x16, #64]
	eor	x27, x3, x4
	add	x5, x12, x5
	add	x5, x5, x14
	add	x0, x0, x5
	and	x12, x27, x0
	eor	x13, x13, x8
	add	x14, x4, x22
	eor	x7, x7, x17, ror #34
	add	x6, x6, x13
	add	x6, x6, x7
	eor	x7, x6, x1
	and	x9, x7, x9
	eor	x13, x0, x0, ror #23
	ror	x17, x0, #14
	eor	x13, x17, x13, ror #18
	eor	x4, x12, x4
	add	x2, x2, x4
	add	x2, x2, x13
	eor	x4, x6, x6, ror #5
	ror	x12, x6, #28
	eor	x9, x9, x1
	add	x5, x5, x9
	eor	x4, x12, x4, ror #34
	add	x4, x5, x4
	eor	x5, x4, x6
	ldp	x9, x12, [x16, #80]
	eor	x13, x0, x3
	add	x8, x8, x2
	eor	x17, x8, x0
	add	x19, x0, x19
	and	x13, x13, x8
	eor	x22, x8, x8, ror #23
	ror	x27, x8, #14
	add	x14, x14, x28
	eor	x22, x27, x22, ror #18
	eor	x13, x13, x3
	add	x13, x14, x13
	add	x13, x13, x22
	eor	x14, x4, x4, ror #5
	and	x7, x5, x7
	ror	x22, x4, #28
	eor	x7, x7, x6
	eor	x14, x22, x14, ror #34
	add	x1, x1, x13
	eor	x22, x1, x1, ror #23
	add	x2, x2, x7
	add	x2, x2, x14
	ror	x7, x1, #14
	eor	x14, x2, x2, ror #5
	and	x17, x17, x1
	eor	x0, x17, x0
	ror	x17, x2, #28
	add	x3, x3, x15
	add	x3, x3, x10
	eor	x10, x17, x14, ror #34
	eor	x14, x2, x4
	add	x0, x3, x0
	eor	x3, x7, x22, ror #18
	add	x0, x0, x3
	eor	x3, x1, x8
	and	x5, x14, x5
	eor	x5, x5, x4
	add	x5, x13, x5
	add	x5, x5, x10
	eor	x7, x5, x5, ror #5
	add	x10, x19, x11
	add	x6, x6, x0
	ldp	x11, x13, [x16, #96]
	eor	x15, x5, x2
	add	x9, x8, x9
	and	x3, x3, x6
	eor	x17, x6, x6, ror #23
	ror	x19, x6, #14
	eor	x17, x19, x17, ror #18
	eor	x3, x3, x8
	add	x3, x10, x3
	add	x3, x3, x17
	add	x4, x4, x3
	eor	x8, x4, x4, ror #23
	ror	x10, x5, #28
	eor	x7, x10, x7, ror #34
	eor	x10, x6, x1
	and	x10, x10, x4
	eor	x10, x10, x1
	add	x9, x9, x20
	and	x14, x15, x14
	ror	x17, x4, #14
	eor	x8, x17, x8, ror #18
	add	x9, x9, x10
	add	x8, x9, x8
	eor	x9, x14, x2
	add	x0, x0, x9
	add	x0, x0, x7
	add	x1, x1, x12
	eor	x7, x4, x6
	eor	x9, x0, x5
	and	x10, x9, x15
	eor	x10, x10, x5
	add	x3, x3, x10
	add	x2, x2, x8
	ror	x10, x0, #28
	ror	x12, x2, #14
	add	x11, x6, x11
	eor	x14, x2, x2, ror #23
	and	x7, x7, x2
	add	x13, x4, x13
	eor	x12, x12, x14, ror #18
	eor	x14, x0, x0, ror #5
	eor	x6, x7, x6
	add	x1, x1, x21
	eor	x7, x10, x14, ror #34
	add	x3, x3, x7
	add	x1, x1, x6
	eor	x6, x2, x4
	eor	x7, x3, x0
	eor	x10, x3, x3, ror #5
	and	x9, x7, x9
	ldr	x14, [sp, #96]
	add	x1, x1, x12
	eor	x9, x9, x0
	add	x8, x8, x9
	ldp	x9, x12, [x16, #112]
	ror	x15, x3, #28
	add	x11, x11, x23
	add	x13, x13, x24
	eor	x10, x15, x10, ror #34
	add	x5, x5, x1
	and	x6, x6, x5
	eor	x15, x5, x2
	ldp	x16, x17, [x14, #32]
	ror	x19, x5, #14
	add	x9, x2, x9
	eor	x4, x6, x4
	eor	x6, x5, x5, ror #23
	add	x8, x8, x10
	eor	x10, x8, x8, ror #5
	eor	x20, x8, x3
	add	x4, x11, x4
	ror	x11, x8, #28
	eor	x6, x19, x6, ror #18
	add	x4, x4, x6
	eor	x6, x11, x10, ror #34
	add	x0, x0, x4
	and	x10, x15, x0
	eor	x2, x10, x2
	and	x7, x20, x7
	eor	x7, x7, x3
	add	x1, x1, x7
	eor	x7, x0, x0, ror #23
	add	x2, x13, x2
	ror	x10, x0, #14
	eor	x7, x10, x7, ror #18
	add	x1, x1, x6
	eor	x6, x0, x5
	ldp	x10, x11, [x14, #48]
	ror	x13, x1, #28
	eor	x15, x1, x8
	and	x19, x15, x20
	add	x2, x2, x7
	eor	x7, x1, x1, ror #5
	eor	x7, x13, x7, ror #34
	eor	x13, x19, x8
	add	x4, x4, x13
	add	x4, x4, x7
	add	x3, x3, x2
	ldp	x7, x13, [x14]
	and	x6, x6, x3
	eor	x6, x6, x5
	eor	x19, x4, x1
	eor	x20, x3, x3, ror #23
	and	x15, x19, x15
	eor	x15, x15, x1
	eor	x21, x3, x0
	eor	x22, x4, x4, ror #5
	ror	x23, x4, #28
	add	x9, x9, x25
	add	x2, x2, x15
	eor	x15, x23, x22, ror #34
	add	x2, x2, x15
	add	x6, x9, x6
	ldr	x9, [sp, #112]
	ror	x15, x3, #14
	eor	x22, x2, x2, ror #5
	eor	x23, x2, x4
	and	x19, x23, x19
	eor	x19, x19, x4
	eor	x15, x15, x20, ror #18
	add	x3, x10, x3
	ror	x10, x2, #28
	eor	x10, x10, x22, ror #34
	add	x6, x6, x15
	add	x15, x6, x19
	add	x10, x15, x10
	ldp	x14, x15, [x14, #16]
	add	x14, x14, x2
	add	x6, x8, x6
	ror	x8, x6, #14
	and	x19, x21, x6
	eor	x20, x10, x10, ror #5
	ror	x21, x10, #28
	add	x5, x5, x12
	eor	x12, x6, x6, ror #23
	eor	x19, x19, x0
	add	x4, x15, x4
	stp	x14, x4, [x9, #16]
	add	x4, x5, x26
	add	x0, x11, x0
	add	x4, x4, x19
	eor	x5, x8, x12, ror #18
	eor	x8, x10, x2
	add	x10, x13, x10
	add	x4, x4, x5
	and	x5, x8, x23
	add	x1, x1, x4
	stp	x3, x0, [x9, #48]
	eor	x0, x5, x2
	add	x2, x17, x6
	add	x0, x4, x0
	add	x1, x16, x1
	stp	x1, x2, [x9, #32]
	eor	x1, x21, x20, ror #34
	add	x0, x0, x1
	add	x0, x7, x0
	stp	x0, x10, [x9]
	ldp	x19, x20, [sp]
	ldp	x21, x22, [sp, #16]
	ldp	x23, x24, [sp, #32]
	ldp	x25, x26, [sp, #48]
	ldp	x27, x28, [sp, #64]
	ldr	x30, [sp, #80]
	stp	xzr, xzr, [sp, #96]
	stp	xzr, xzr, [sp, #112]
	add	sp, sp, #128
	ret
SYM_FUNC_END(spx_sha512_block_scalar_x1)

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
