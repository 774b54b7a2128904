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
	ldr	x3, [x1, #16]
	ldr	x4, [x2, #72]
	ldr	x5, [x2, #112]
	ldr	x6, [x1, #8]
	ldr	x7, [x1, #40]
	ldr	x8, [x1, #48]
	mov	x9, #4
	ldr	x10, [x1]
	ldr	x11, [x2, #120]
	str	x1, [sp, #96]
	ldr	x12, [x2, #56]
	ldr	x13, [x2, #24]
	adrp	x14, .Lsha512_k
	ldr	x15, [x2, #40]
	ldr	x16, [x2, #64]
	ldr	x17, [x2, #88]
	ldr	x19, [x1, #24]
	ldr	x20, [x2, #48]
	ldr	x21, [x2, #8]
	ldr	x22, [x2, #16]
	add	x14, x14, :lo12:.Lsha512_k
	ldr	x23, [x1, #56]
	ldr	x24, [x2, #32]
	str	x0, [sp, #104]
	eor	x0, x6, x3
	ldr	x1, [x1, #32]
	ldr	x25, [x2]
	ldr	x26, [x2, #80]
	str	x9, [sp, #112]
	ldr	x9, [x2, #96]
	ldr	x2, [x2, #104]
.Lsha512_block_scalar_x1_0:
	ldr	x27, [x14]
	eor	x28, x7, x8
	eor	x30, x1, x1, ror #23
	and	x28, x28, x1
	eor	x28, x28, x8
	add	x23, x23, x27
	ldr	x27, [x14, #8]
	add	x23, x23, x25
	add	x23, x23, x28
	ror	x28, x1, #14
	eor	x28, x28, x30, ror #18
	orr	x30, xzr, x21, ror #1
	add	x23, x23, x28
	eor	x28, x10, x6
	and	x0, x28, x0
	eor	x30, x30, x21, ror #8
	add	x19, x19, x23
	add	x8, x8, x27
	eor	x0, x0, x6
	add	x8, x8, x21
	add	x0, x23, x0
	eor	x23, x30, x21, lsr #7
	add	x23, x25, x23
	eor	x25, x10, x10, ror #5
	ror	x27, x10, #28
	add	x23, x23, x4
	eor	x27, x27, x25, ror #34
	ror	x25, x5, #19
	eor	x25, x25, x5, ror #61
	eor	x30, x1, x7
	add	x0, x0, x27
	and	x27, x30, x19
	eor	x27, x27, x7
	eor	x30, x19, x19, ror #23
	add	x8, x8, x27
	ror	x27, x19, #14
	eor	x27, x27, x30, ror #18
	orr	x30, xzr, x22, ror #1
	add	x8, x8, x27
	eor	x27, x0, x10
	and	x28, x27, x28
	eor	x30, x30, x22, ror #8
	eor	x30, x30, x22, lsr #7
	eor	x28, x28, x10
	add	x28, x8, x28
	eor	x25, x25, x5, lsr #6
	add	x3, x3, x8
	ldr	x8, [x14, #16]
	add	x21, x21, x30
	ror	x30, x0, #28
	add	x7, x7, x8
	eor	x8, x0, x0, ror #5
	add	x25, x23, x25
	eor	x23, x19, x1
	eor	x8, x30, x8, ror #34
	ror	x30, x11, #19
	and	x23, x23, x3
	eor	x30, x30, x11, ror #61
	add	x21, x21, x26
	eor	x30, x30, x11, lsr #6
	add	x21, x21, x30
	add	x8, x28, x8
	eor	x23, x23, x1
	eor	x28, x3, x3, ror #23
	add	x7, x7, x22
	ror	x30, x3, #14
	eor	x28, x30, x28, ror #18
	add	x7, x7, x23
	ldr	x23, [x14, #24]
	add	x7, x7, x28
	eor	x28, x8, x0
	orr	x30, xzr, x13, ror #1
	add	x1, x1, x23
	ror	x23, x25, #19
	eor	x30, x30, x13, ror #8
	and	x27, x28, x27
	add	x6, x6, x7
	eor	x27, x27, x0
	eor	x30, x30, x13, lsr #7
	add	x22, x22, x30
	eor	x23, x23, x25, ror #61
	add	x22, x22, x17
	eor	x30, x3, x19
	and	x30, x30, x6
	eor	x23, x23, x25, lsr #6
	add	x22, x22, x23
	eor	x23, x8, x8, ror #5
	add	x7, x7, x27
	ror	x27, x8, #28
	eor	x23, x27, x23, ror #34
	add	x1, x1, x13
	add	x7, x7, x23
	eor	x23, x6, x6, ror #23
	ror	x27, x6, #14
	eor	x30, x30, x19
	add	x1, x1, x30
	eor	x23, x27, x23, ror #18
	ldr	x27, [x14, #32]
	add	x1, x1, x23
	add	x10, x10, x1
	eor	x23, x7, x8
	and	x28, x23, x28
	orr	x30, xzr, x24, ror #1
	eor	x28, x28, x8
	eor	x30, x30, x24, ror #8
	add	x19, x19, x27
	eor	x27, x6, x3
	add	x1, x1, x28
	eor	x28, x30, x24, lsr #7
	eor	x30, x7, x7, ror #5
	add	x13, x13, x28
	ror	x28, x7, #28
	and	x27, x27, x10
	eor	x27, x27, x3
	eor	x28, x28, x30, ror #34
	add	x19, x19, x24
	eor	x30, x10, x10, ror #23
	add	x1, x1, x28
	ror	x28, x10, #14
	add	x19, x19, x27
	orr	x27, xzr, x15, ror #1
	eor	x28, x28, x30, ror #18
	ror	x30, x21, #19
	add	x13, x13, x9
	eor	x27, x27, x15, ror #8
	eor	x27, x27, x15, lsr #7
	add	x19, x19, x28
	eor	x28, x1, x7
	eor	x30, x30, x21, ror #61
	add	x0, x0, x19
	and	x23, x28, x23
	eor	x23, x23, x7
	eor	x30, x30, x21, lsr #6
	add	x24, x24, x27
	ldr	x27, [x14, #40]
	add	x13, x13, x30
	eor	x30, x1, x1, ror #5
	add	x3, x3, x27
	ror	x27, x1, #28
	eor	x27, x27, x30, ror #34
	add	x19, x19, x23
	ror	x23, x0, #14
	add	x19, x19, x27
	eor	x27, x10, x6
	eor	x30, x0, x0, ror #23
	and	x27, x27, x0
	add	x3, x3, x15
	eor	x23, x23, x30, ror #18
	add	x24, x24, x2
	orr	x30, xzr, x20, ror #1
	eor	x27, x27, x6
	add	x3, x3, x27
	eor	x27, x30, x20, ror #8
	ror	x30, x13, #19
	add	x3, x3, x23
	eor	x23, x27, x20, lsr #7
	ror	x27, x22, #19
	eor	x27, x27, x22, ror #61
	add	x15, x15, x23
	eor	x23, x19, x1
	eor	x30, x30, x13, ror #61
	add	x15, x15, x5
	add	x8, x8, x3
	eor	x27, x27, x22, lsr #6
	and	x28, x23, x28
	add	x24, x24, x27
	ldr	x27, [x14, #48]
	eor	x28, x28, x1
	add	x3, x3, x28
	eor	x28, x30, x13, lsr #6
	add	x15, x15, x28
	add	x6, x6, x27
	eor	x27, x0, x10
	eor	x28, x19, x19, ror #5
	ror	x30, x19, #28
	add	x6, x6, x20
	and	x27, x27, x8
	eor	x28, x30, x28, ror #34
	eor	x27, x27, x10
	ldr	x30, [x14, #56]
	add	x6, x6, x27
	add	x28, x3, x28
	eor	x3, x8, x8, ror #23
	orr	x27, xzr, x12, ror #1
	add	x10, x10, x30
	ror	x30, x8, #14
	eor	x3, x30, x3, ror #18
	eor	x27, x27, x12, ror #8
	eor	x30, x28, x19
	add	x6, x6, x3
	add	x7, x7, x6
	eor	x3, x28, x28, ror #5
	add	x10, x10, x12
	and	x23, x30, x23
	eor	x23, x23, x19
	eor	x27, x27, x12, lsr #7
	add	x20, x20, x27
	ror	x27, x28, #28
	add	x6, x6, x23
	eor	x23, x27, x3, ror #34
	ror	x27, x24, #19
	eor	x3, x8, x0
	add	x6, x6, x23
	eor	x23, x27, x24, ror #61
	add	x20, x20, x11
	and	x27, x3, x7
	eor	x3, x7, x7, ror #23
	eor	x27, x27, x0
	eor	x23, x23, x24, lsr #6
	add	x10, x10, x27
	add	x20, x20, x23
	ror	x23, x7, #14
	eor	x23, x23, x3, ror #18
	orr	x27, xzr, x16, ror #1
	eor	x3, x6, x28
	and	x30, x3, x30
	add	x10, x10, x23
	add	x1, x1, x10
	eor	x23, x27, x16, ror #8
	ror	x27, x15, #19
	eor	x23, x23, x16, lsr #7
	eor	x30, x30, x28
	add	x12, x12, x23
	eor	x23, x6, x6, ror #5
	eor	x27, x27, x15, ror #61
	add	x10, x10, x30
	ror	x30, x6, #28
	eor	x23, x30, x23, ror #34
	eor	x27, x27, x15, lsr #6
	eor	x30, x7, x8
	add	x10, x10, x23
	ldr	x23, [x14, #64]
	and	x30, x30, x1
	eor	x30, x30, x8
	add	x12, x12, x25
	add	x0, x0, x23
	eor	x23, x1, x1, ror #23
	add	x12, x12, x27
	ror	x27, x1, #14
	eor	x23, x27, x23, ror #18
	add	x0, x0, x16
	add	x0, x0, x30
	orr	x27, xzr, x4, ror #1
	eor	x30, x10, x6
	add	x0, x0, x23
	ror	x23, x20, #19
	eor	x27, x27, x4, ror #8
	add	x19, x19, x0
	eor	x27, x27, x4, lsr #7
	add	x16, x16, x27
	and	x27, x30, x3
	eor	x3, x10, x10, ror #5
	eor	x27, x27, x6
	add	x0, x0, x27
	ror	x27, x10, #28
	eor	x23, x23, x20, ror #61
	eor	x3, x27, x3, ror #34
	add	x0, x0, x3
	eor	x23, x23, x20, lsr #6
	eor	x27, x1, x7
	ldr	x3, [x14, #72]
	add	x16, x16, x21
	and	x27, x27, x19
	add	x16, x16, x23
	eor	x23, x27, x7
	eor	x27, x19, x19, ror #23
	add	x8, x8, x3
	add	x8, x8, x4
	eor	x3, x0, x0, ror #5
	add	x8, x8, x23
	ror	x23, x19, #14
	eor	x23, x23, x27, ror #18
	ror	x27, x0, #28
	add	x8, x8, x23
	orr	x23, xzr, x26, ror #1
	eor	x27, x27, x3, ror #34
	eor	x3, x0, x10
	and	x30, x3, x30
	add	x28, x28, x8
	eor	x30, x30, x10
	eor	x23, x23, x26, ror #8
	eor	x23, x23, x26, lsr #7
	add	x8, x8, x30
	ror	x30, x12, #19
	add	x8, x8, x27
	ldr	x27, [x14, #80]
	add	x4, x4, x23
	eor	x23, x30, x12, ror #61
	add	x4, x4, x22
	eor	x30, x19, x1
	add	x7, x7, x27
	eor	x23, x23, x12, lsr #6
	eor	x27, x28, x28, ror #23
	add	x7, x7, x26
	add	x4, x4, x23
	and	x23, x30, x28
	ror	x30, x28, #14
	eor	x27, x30, x27, ror #18
	eor	x23, x23, x1
	ldr	x30, [x14, #88]
	add	x7, x7, x23
	add	x7, x7, x27
	orr	x23, xzr, x17, ror #1
	add	x6, x6, x7
	ror	x27, x16, #19
	eor	x23, x23, x17, ror #8
	add	x1, x1, x30
	eor	x30, x8, x0
	eor	x27, x27, x16, ror #61
	add	x1, x1, x17
	and	x3, x30, x3
	eor	x23, x23, x17, lsr #7
	eor	x3, x3, x0
	add	x23, x26, x23
	eor	x26, x8, x8, ror #5
	add	x7, x7, x3
	ror	x3, x8, #28
	add	x23, x23, x13
	eor	x3, x3, x26, ror #34
	eor	x26, x27, x16, lsr #6
	eor	x27, x6, x6, ror #23
	add	x26, x23, x26
	ror	x23, x6, #14
	eor	x23, x23, x27, ror #18
	eor	x27, x28, x19
	and	x27, x27, x6
	add	x7, x7, x3
	orr	x3, xzr, x9, ror #1
	eor	x27, x27, x19
	add	x1, x1, x27
	eor	x3, x3, x9, ror #8
	add	x27, x1, x23
	eor	x23, x7, x8
	and	x1, x23, x30
	eor	x3, x3, x9, lsr #7
	add	x17, x17, x3
	eor	x1, x1, x8
	add	x3, x27, x1
	ldr	x1, [x14, #96]
	add	x27, x10, x27
	ror	x10, x4, #19
	eor	x10, x10, x4, ror #61
	eor	x30, x7, x7, ror #5
	add	x19, x19, x1
	ror	x1, x7, #28
	eor	x10, x10, x4, lsr #6
	add	x19, x19, x9
	add	x17, x17, x24
	eor	x1, x1, x30, ror #34
	add	x1, x3, x1
	eor	x3, x6, x28
	and	x3, x3, x27
	eor	x30, x27, x27, ror #23
	add	x17, x17, x10
	ror	x10, x27, #14
	eor	x10, x10, x30, ror #18
	eor	x3, x3, x28
	add	x19, x19, x3
	eor	x3, x1, x7
	orr	x30, xzr, x2, ror #1
	and	x23, x3, x23
	eor	x23, x23, x7
	eor	x30, x30, x2, ror #8
	eor	x30, x30, x2, lsr #7
	add	x10, x19, x10
	add	x19, x10, x23
	add	x9, x9, x30
	add	x23, x0, x10
	eor	x0, x1, x1, ror #5
	ror	x10, x26, #19
	ror	x30, x1, #28
	eor	x0, x30, x0, ror #34
	ldr	x30, [x14, #104]
	add	x9, x9, x15
	eor	x10, x10, x26, ror #61
	eor	x10, x10, x26, lsr #6
	add	x19, x19, x0
	add	x9, x9, x10
	add	x0, x28, x30
	eor	x28, x23, x23, ror #23
	eor	x10, x27, x6
	ror	x30, x23, #14
	add	x0, x0, x2
	eor	x28, x30, x28, ror #18
	and	x10, x10, x23
	eor	x10, x10, x6
	orr	x30, xzr, x5, ror #1
	add	x0, x0, x10
	ldr	x10, [x14, #112]
	add	x0, x0, x28
	eor	x28, x19, x1
	add	x6, x6, x10
	eor	x10, x30, x5, ror #8
	ror	x30, x17, #19
	eor	x10, x10, x5, lsr #7
	add	x2, x2, x10
	add	x8, x8, x0
	and	x10, x28, x3
	ror	x3, x19, #28
	eor	x30, x30, x17, ror #61
	add	x2, x2, x20
	eor	x30, x30, x17, lsr #6
	eor	x10, x10, x1
	add	x2, x2, x30
	eor	x30, x19, x19, ror #5
	add	x0, x0, x10
	eor	x10, x23, x27
	eor	x3, x3, x30, ror #34
	add	x6, x6, x5
	add	x3, x0, x3
	eor	x0, x8, x8, ror #23
	and	x10, x10, x8
	ror	x30, x8, #14
	eor	x10, x10, x27
	eor	x0, x30, x0, ror #18
	add	x6, x6, x10
	eor	x10, x3, x19
	and	x28, x10, x28
	orr	x30, xzr, x11, ror #1
	add	x0, x6, x0
	ldr	x6, [x14, #120]
	add	x7, x7, x0
	eor	x28, x28, x19
	eor	x30, x30, x11, ror #8
	add	x27, x27, x6
	ror	x6, x3, #28
	eor	x30, x30, x11, lsr #7
	add	x5, x5, x30
	eor	x30, x3, x3, ror #5
	add	x0, x0, x28
	ror	x28, x9, #19
	eor	x6, x6, x30, ror #34
	eor	x30, x8, x23
	and	x30, x30, x7
	eor	x28, x28, x9, ror #61
	add	x27, x27, x11
	eor	x30, x30, x23
	add	x27, x27, x30
	eor	x28, x28, x9, lsr #6
	ror	x30, x7, #14
	add	x6, x0, x6
	add	x5, x5, x12
	eor	x0, x7, x7, ror #23
	add	x14, x14, #128
	add	x5, x5, x28
	orr	x28, xzr, x25, ror #1
	eor	x30, x30, x0, ror #18
	eor	x0, x6, x3
	eor	x28, x28, x25, ror #8
	and	x10, x0, x10
	eor	x28, x28, x25, lsr #7
	add	x27, x27, x30
	eor	x30, x6, x6, ror #5
	add	x28, x11, x28
	ror	x11, x6, #28
	add	x1, x1, x27
	eor	x10, x10, x3
	eor	x30, x11, x30, ror #34
	ror	x11, x2, #19
	add	x10, x27, x10
	ldr	x27, [sp, #112]
	add	x28, x28, x16
	eor	x11, x11, x2, ror #61
	add	x10, x10, x30
	sub	x27, x27, #1
	eor	x11, x11, x2, lsr #6
	str	x27, [sp, #112]
	add	x11, x28, x11
	cbnz	x27, .Lsha512_block_scalar_x1_0
	eor	x27, x10, x6
	eor	x28, x7, x8
	ldr	x30, [x14]
	and	x28, x28, x1
	eor	x28, x28, x8
	and	x0, x27, x0
	add	x23, x23, x30
	eor	x30, x1, x1, ror #23
	add	x23, x23, x25
	ror	x25, x1, #14
	eor	x0, x0, x6
	eor	x25, x25, x30, ror #18
	add	x23, x23, x28
	ror	x28, x10, #28
	add	x23, x23, x25
	eor	x25, x10, x10, ror #5
	add	x0, x23, x0
	add	x19, x19, x23
	ldr	x23, [x14, #8]
	eor	x30, x1, x7
	and	x30, x30, x19
	eor	x25, x28, x25, ror #34
	eor	x28, x19, x1
	add	x0, x0, x25
	eor	x25, x19, x19, ror #23
	add	x8, x8, x23
	add	x8, x8, x21
	ldr	x21, [x14, #16]
	ror	x23, x19, #14
	eor	x30, x30, x7
	eor	x23, x23, x25, ror #18
	add	x8, x8, x30
	add	x8, x8, x23
	eor	x23, x0, x10
	ror	x25, x0, #28
	eor	x30, x0, x0, ror #5
	and	x27, x23, x27
	add	x3, x3, x8
	add	x7, x7, x21
	eor	x21, x27, x10
	ldr	x27, [x14, #24]
	and	x28, x28, x3
	add	x8, x8, x21
	ror	x21, x3, #14
	eor	x28, x28, x1
	eor	x25, x25, x30, ror #34
	eor	x30, x3, x3, ror #23
	add	x7, x7, x22
	add	x7, x7, x28
	add	x8, x8, x25
	add	x1, x1, x27
	eor	x22, x8, x0
	eor	x21, x21, x30, ror #18
	ror	x25, x8, #28
	and	x23, x22, x23
	eor	x27, x3, x19
	ldr	x28, [x14, #32]
	add	x7, x7, x21
	add	x6, x6, x7
	eor	x21, x23, x0
	and	x23, x27, x6
	eor	x27, x8, x8, ror #5
	ldr	x30, [x14, #40]
	add	x1, x1, x13
	ror	x13, x6, #14
	eor	x23, x23, x19
	add	x7, x7, x21
	eor	x21, x25, x27, ror #34
	eor	x25, x6, x6, ror #23
	add	x7, x7, x21
	add	x1, x1, x23
	eor	x21, x6, x3
	add	x19, x19, x28
	eor	x23, x7, x8
	eor	x13, x13, x25, ror #18
	add	x25, x3, x30
	eor	x27, x7, x7, ror #5
	and	x22, x23, x22
	ror	x28, x7, #28
	add	x1, x1, x13
	add	x13, x19, x24
	eor	x19, x28, x27, ror #34
	eor	x22, x22, x8
	add	x10, x10, x1
	add	x1, x1, x22
	and	x21, x21, x10
	eor	x3, x21, x3
	eor	x21, x10, x10, ror #23
	ror	x22, x10, #14
	add	x1, x1, x19
	eor	x19, x22, x21, ror #18
	eor	x21, x10, x6
	eor	x22, x1, x7
	add	x3, x13, x3
	add	x3, x3, x19
	ror	x13, x1, #28
	ldr	x19, [x14, #48]
	add	x0, x0, x3
	add	x15, x25, x15
	and	x23, x22, x23
	ror	x24, x0, #14
	eor	x25, x1, x1, ror #5
	and	x21, x21, x0
	eor	x23, x23, x7
	eor	x27, x0, x0, ror #23
	add	x3, x3, x23
	eor	x13, x13, x25, ror #34
	eor	x21, x21, x6
	add	x3, x3, x13
	add	x13, x15, x21
	ldr	x15, [x14, #56]
	add	x6, x6, x19
	ror	x19, x3, #28
	eor	x21, x24, x27, ror #18
	add	x6, x6, x20
	add	x13, x13, x21
	eor	x20, x3, x3, ror #5
	eor	x21, x3, x1
	eor	x23, x0, x10
	and	x22, x21, x22
	eor	x19, x19, x20, ror #34
	eor	x20, x22, x1
	add	x20, x13, x20
	add	x8, x8, x13
	and	x13, x23, x8
	add	x19, x20, x19
	eor	x20, x8, x0
	eor	x22, x8, x8, ror #23
	ror	x23, x8, #14
	eor	x13, x13, x10
	eor	x24, x19, x3
	eor	x22, x23, x22, ror #18
	eor	x23, x19, x19, ror #5
	add	x6, x6, x13
	and	x13, x24, x21
	ldr	x21, [x14, #64]
	eor	x13, x13, x3
	add	x6, x6, x22
	add	x7, x7, x6
	ror	x22, x19, #28
	add	x10, x10, x15
	eor	x15, x22, x23, ror #34
	and	x20, x20, x7
	add	x6, x6, x13
	eor	x13, x20, x0
	add	x6, x6, x15
	eor	x15, x6, x19
	eor	x20, x7, x7, ror #23
	ror	x22, x7, #14
	add	x10, x10, x12
	ldr	x12, [x14, #72]
	eor	x20, x22, x20, ror #18
	ror	x22, x6, #28
	and	x23, x15, x24
	eor	x23, x23, x19
	add	x10, x10, x13
	eor	x13, x6, x6, ror #5
	add	x0, x0, x21
	add	x0, x0, x16
	add	x10, x10, x20
	eor	x13, x22, x13, ror #34
	add	x16, x10, x23
	add	x13, x16, x13
	eor	x16, x7, x8
	ldr	x20, [x14, #80]
	add	x1, x1, x10
	and	x10, x16, x1
	eor	x16, x13, x6
	and	x15, x16, x15
	eor	x21, x13, x13, ror #5
	eor	x22, x1, x1, ror #23
	eor	x15, x15, x6
	eor	x10, x10, x8
	ror	x23, x1, #14
	eor	x22, x23, x22, ror #18
	add	x8, x8, x12
	ldr	x12, [x14, #96]
	ror	x23, x13, #28
	add	x0, x0, x10
	add	x10, x7, x20
	eor	x20, x23, x21, ror #34
	add	x0, x0, x22
	add	x3, x3, x0
	add	x0, x0, x15
	eor	x15, x1, x7
	add	x12, x3, x12
	ror	x21, x3, #14
	and	x15, x15, x3
	add	x0, x0, x20
	ldr	x20, [x14, #88]
	eor	x7, x15, x7
	eor	x15, x3, x1
	eor	x22, x3, x3, ror #23
	eor	x23, x0, x13
	ror	x24, x0, #28
	and	x16, x23, x16
	add	x4, x8, x4
	eor	x8, x16, x13
	add	x4, x4, x7
	eor	x7, x21, x22, ror #18
	add	x4, x4, x7
	eor	x7, x0, x0, ror #5
	add	x16, x19, x4
	add	x19, x1, x20
	add	x10, x10, x26
	eor	x7, x24, x7, ror #34
	add	x4, x4, x8
	ror	x8, x16, #14
	add	x17, x19, x17
	add	x4, x4, x7
	and	x7, x15, x16
	ldr	x15, [sp, #96]
	eor	x1, x7, x1
	ldr	x7, [x14, #104]
	eor	x19, x4, x0
	add	x1, x10, x1
	eor	x10, x16, x16, ror #23
	and	x20, x19, x23
	eor	x21, x16, x3
	eor	x20, x20, x0
	eor	x22, x4, x4, ror #5
	eor	x8, x8, x10, ror #18
	ror	x10, x4, #28
	add	x1, x1, x8
	add	x6, x6, x1
	add	x1, x1, x20
	and	x8, x21, x6
	eor	x10, x10, x22, ror #34
	eor	x3, x8, x3
	add	x1, x1, x10
	eor	x8, x6, x6, ror #23
	ror	x10, x6, #14
	eor	x20, x1, x4
	ror	x21, x1, #28
	eor	x8, x10, x8, ror #18
	add	x3, x17, x3
	add	x3, x3, x8
	ldr	x8, [x14, #112]
	eor	x10, x6, x16
	and	x17, x20, x19
	eor	x19, x1, x1, ror #5
	eor	x17, x17, x4
	add	x13, x13, x3
	add	x3, x3, x17
	eor	x17, x21, x19, ror #34
	add	x9, x12, x9
	and	x10, x10, x13
	eor	x12, x13, x13, ror #23
	add	x3, x3, x17
	eor	x10, x10, x16
	ror	x17, x13, #14
	eor	x19, x3, x1
	add	x9, x9, x10
	eor	x10, x17, x12, ror #18
	add	x9, x9, x10
	and	x10, x19, x20
	eor	x12, x3, x3, ror #5
	ldr	x17, [x15, #16]
	add	x7, x16, x7
	add	x0, x0, x9
	ror	x16, x3, #28
	add	x8, x6, x8
	eor	x20, x0, x0, ror #23
	add	x2, x7, x2
	ror	x7, x0, #14
	eor	x21, x13, x6
	add	x5, x8, x5
	ldr	x8, [sp, #104]
	and	x21, x21, x0
	eor	x10, x10, x1
	ldr	x22, [x15, #24]
	add	x9, x9, x10
	eor	x6, x21, x6
	eor	x10, x16, x12, ror #34
	add	x9, x9, x10
	ldr	x10, [x14, #120]
	eor	x12, x9, x3
	add	x2, x2, x6
	and	x6, x12, x19
	eor	x7, x7, x20, ror #18
	eor	x6, x6, x3
	ldr	x14, [x15, #56]
	eor	x16, x0, x13
	add	x2, x2, x7
	eor	x7, x9, x9, ror #5
	ror	x19, x9, #28
	ldr	x20, [x15, #8]
	add	x4, x4, x2
	add	x10, x13, x10
	and	x16, x16, x4
	eor	x13, x16, x13
	eor	x16, x4, x4, ror #23
	add	x5, x5, x13
	add	x13, x22, x9
	ldr	x21, [x15, #32]
	eor	x7, x19, x7, ror #34
	add	x10, x10, x11
	ror	x11, x4, #14
	add	x2, x2, x6
	ldr	x6, [x15, #40]
	eor	x11, x11, x16, ror #18
	eor	x16, x4, x0
	add	x5, x5, x11
	add	x11, x14, x0
	add	x2, x2, x7
	ldr	x7, [x15]
	eor	x14, x2, x9
	ldr	x15, [x15, #48]
	ror	x19, x2, #28
	add	x1, x1, x5
	and	x12, x14, x12
	eor	x22, x2, x2, ror #5
	and	x16, x16, x1
	eor	x9, x12, x9
	eor	x12, x19, x22, ror #34
	add	x4, x15, x4
	add	x5, x5, x9
	stp	x4, x11, [x8, #48]
	ror	x4, x1, #14
	add	x5, x5, x12
	add	x6, x6, x1
	eor	x1, x1, x1, ror #23
	eor	x9, x5, x5, ror #5
	eor	x11, x5, x2
	eor	x0, x16, x0
	ror	x12, x5, #28
	add	x15, x17, x2
	and	x11, x11, x14
	add	x0, x10, x0
	eor	x1, x4, x1, ror #18
	add	x0, x0, x1
	eor	x1, x11, x2
	stp	x15, x13, [x8, #16]
	add	x2, x3, x0
	eor	x3, x12, x9, ror #34
	add	x0, x0, x1
	add	x1, x21, x2
	stp	x1, x6, [x8, #32]
	add	x0, x0, x3
	add	x0, x7, x0
	add	x1, x20, x5
	stp	x0, x1, [x8]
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
