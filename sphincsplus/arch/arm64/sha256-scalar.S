/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * SHA-256 in general registers.
 *
 * Generated from scripts/gen/sha2_scalar.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>

	.text

	.balign	16
SYM_TYPED_FUNC_START(spx_sha256_block_scalar_x1)
	sub	sp, sp, #128
	stp	x19, x20, [sp]
	stp	x21, x22, [sp, #16]
	stp	x23, x24, [sp, #32]
	stp	x25, x26, [sp, #48]
	stp	x27, x28, [sp, #64]
	str	x30, [sp, #80]
	ldr	w3, [x1, #8]
	ldr	w4, [x2, #36]
	ldr	w5, [x2, #56]
	ldr	w6, [x1, #4]
	ldr	w7, [x1, #20]
	ldr	w8, [x1, #24]
	mov	x9, #3
	ldr	w10, [x1]
	ldr	w11, [x2, #60]
	str	x1, [sp, #96]
	ldr	w12, [x2, #28]
	ldr	w13, [x2, #12]
	adrp	x14, .Lsha256_k
	ldr	w15, [x2, #20]
	ldr	w16, [x2, #32]
	ldr	w17, [x2, #44]
	ldr	w19, [x1, #12]
	ldr	w20, [x2, #24]
	ldr	w21, [x2, #4]
	ldr	w22, [x2, #8]
	add	x14, x14, :lo12:.Lsha256_k
	ldr	w23, [x1, #28]
	ldr	w24, [x2, #16]
	str	x0, [sp, #104]
	eor	w0, w6, w3
	ldr	w1, [x1, #16]
	ldr	w25, [x2]
	ldr	w26, [x2, #40]
	str	x9, [sp, #112]
	ldr	w9, [x2, #48]
	ldr	w2, [x2, #52]
.Lsha256_block_scalar_x1_0:
	eor	w27, w7, w8
	and	w27, w27, w1
	ldr	w28, [x14]
	eor	w27, w27, w8
	eor	w30, w1, w1, ror #14
	add	w23, w23, w28
	ror	w28, w1, #6
	add	w23, w23, w25
	eor	w28, w28, w30, ror #11
	orr	w30, wzr, w21, ror #7
	add	w23, w23, w27
	eor	w27, w10, w6
	eor	w30, w30, w21, ror #18
	add	w23, w23, w28
	and	w0, w27, w0
	ror	w28, w5, #17
	eor	w30, w30, w21, lsr #3
	eor	w0, w0, w6
	add	w25, w25, w30
	add	w0, w23, w0
	eor	w28, w28, w5, ror #19
	eor	w28, w28, w5, lsr #10
	add	w25, w25, w4
	add	w25, w25, w28
	ldr	w28, [x14, #4]
	ror	w30, w10, #2
	add	w19, w19, w23
	add	w8, w8, w28
	eor	w23, w10, w10, ror #9
	eor	w28, w1, w7
	add	w8, w8, w21
	and	w28, w28, w19
	eor	w23, w30, w23, ror #13
	add	w0, w0, w23
	eor	w23, w28, w7
	eor	w28, w19, w19, ror #14
	ldr	w30, [x14, #8]
	add	w8, w8, w23
	ror	w23, w19, #6
	eor	w23, w23, w28, ror #11
	eor	w28, w0, w10
	add	w8, w8, w23
	orr	w23, wzr, w22, ror #7
	and	w27, w28, w27
	add	w3, w3, w8
	eor	w23, w23, w22, ror #18
	eor	w27, w27, w10
	add	w7, w7, w30
	eor	w23, w23, w22, lsr #3
	add	w21, w21, w23
	ror	w23, w0, #2
	eor	w30, w0, w0, ror #9
	add	w8, w8, w27
	add	w21, w21, w26
	add	w7, w7, w22
	eor	w23, w23, w30, ror #13
	eor	w27, w19, w1
	add	w8, w8, w23
	eor	w23, w3, w3, ror #14
	ror	w30, w11, #17
	and	w27, w27, w3
	eor	w30, w30, w11, ror #19
	eor	w27, w27, w1
	add	w7, w7, w27
	eor	w27, w30, w11, lsr #10
	add	w21, w21, w27
	ror	w27, w3, #6
	eor	w23, w27, w23, ror #11
	eor	w27, w8, w0
	add	w7, w7, w23
	eor	w23, w3, w19
	orr	w30, wzr, w13, ror #7
	and	w28, w27, w28
	eor	w28, w28, w0
	eor	w30, w30, w13, ror #18
	add	w28, w7, w28
	add	w6, w6, w7
	ldr	w7, [x14, #12]
	eor	w30, w30, w13, lsr #3
	add	w22, w22, w30
	ror	w30, w8, #2
	add	w1, w1, w7
	eor	w7, w8, w8, ror #9
	add	w1, w1, w13
	and	w23, w23, w6
	eor	w23, w23, w19
	eor	w7, w30, w7, ror #13
	eor	w30, w6, w6, ror #14
	add	w7, w28, w7
	add	w1, w1, w23
	ror	w23, w6, #6
	ror	w28, w25, #17
	eor	w23, w23, w30, ror #11
	eor	w28, w28, w25, ror #19
	add	w22, w22, w17
	eor	w30, w7, w8
	eor	w28, w28, w25, lsr #10
	add	w1, w1, w23
	and	w23, w30, w27
	eor	w27, w7, w7, ror #9
	add	w22, w22, w28
	eor	w23, w23, w8
	ror	w28, w7, #2
	eor	w27, w28, w27, ror #13
	add	w23, w1, w23
	eor	w28, w6, w3
	add	w23, w23, w27
	ldr	w27, [x14, #16]
	add	w1, w10, w1
	and	w10, w28, w1
	orr	w28, wzr, w24, ror #7
	add	w19, w19, w27
	eor	w10, w10, w3
	eor	w27, w28, w24, ror #18
	add	w19, w19, w24
	add	w10, w19, w10
	eor	w19, w1, w1, ror #14
	ror	w28, w1, #6
	eor	w27, w27, w24, lsr #3
	eor	w19, w28, w19, ror #11
	ror	w28, w21, #17
	add	w13, w13, w27
	ldr	w27, [x14, #20]
	add	w10, w10, w19
	eor	w19, w28, w21, ror #19
	add	w3, w3, w27
	eor	w27, w23, w7
	and	w28, w27, w30
	eor	w30, w23, w23, ror #9
	eor	w19, w19, w21, lsr #10
	add	w13, w13, w9
	add	w13, w13, w19
	orr	w19, wzr, w15, ror #7
	add	w0, w0, w10
	eor	w28, w28, w7
	add	w10, w10, w28
	ror	w28, w23, #2
	eor	w28, w28, w30, ror #13
	eor	w30, w1, w6
	eor	w19, w19, w15, ror #18
	and	w30, w30, w0
	add	w10, w10, w28
	ldr	w28, [x14, #24]
	add	w3, w3, w15
	eor	w30, w30, w6
	add	w3, w3, w30
	eor	w19, w19, w15, lsr #3
	add	w19, w24, w19
	add	w6, w6, w28
	orr	w24, wzr, w20, ror #7
	eor	w28, w0, w0, ror #14
	add	w6, w6, w20
	ror	w30, w0, #6
	eor	w24, w24, w20, ror #18
	eor	w28, w30, w28, ror #11
	add	w3, w3, w28
	eor	w28, w10, w23
	ror	w30, w22, #17
	and	w27, w28, w27
	eor	w27, w27, w23
	eor	w24, w24, w20, lsr #3
	add	w15, w15, w24
	add	w27, w3, w27
	eor	w30, w30, w22, ror #19
	add	w8, w8, w3
	add	w24, w19, w2
	eor	w19, w30, w22, lsr #10
	ror	w30, w10, #2
	eor	w3, w10, w10, ror #9
	add	w24, w24, w19
	eor	w19, w0, w1
	and	w19, w19, w8
	eor	w3, w30, w3, ror #13
	add	w3, w27, w3
	ror	w27, w13, #17
	eor	w27, w27, w13, ror #19
	ldr	w30, [x14, #28]
	add	w15, w15, w5
	eor	w19, w19, w1
	eor	w27, w27, w13, lsr #10
	add	w1, w1, w30
	add	w15, w15, w27
	eor	w27, w8, w8, ror #14
	add	w6, w6, w19
	ror	w19, w8, #6
	eor	w19, w19, w27, ror #11
	eor	w27, w3, w10
	and	w28, w27, w28
	eor	w30, w3, w3, ror #9
	eor	w28, w28, w10
	add	w6, w6, w19
	add	w19, w6, w28
	orr	w28, wzr, w12, ror #7
	add	w6, w7, w6
	ror	w7, w3, #2
	eor	w7, w7, w30, ror #13
	eor	w28, w28, w12, ror #18
	add	w1, w1, w12
	eor	w28, w28, w12, lsr #3
	add	w20, w20, w28
	add	w28, w19, w7
	eor	w19, w8, w0
	eor	w7, w6, w6, ror #14
	and	w19, w19, w6
	ldr	w30, [x14, #32]
	eor	w19, w19, w0
	add	w20, w20, w11
	add	w30, w0, w30
	eor	w0, w28, w28, ror #9
	add	w1, w1, w19
	ror	w19, w6, #6
	eor	w19, w19, w7, ror #11
	ror	w7, w24, #17
	add	w1, w1, w19
	eor	w19, w7, w24, ror #19
	add	w23, w23, w1
	eor	w19, w19, w24, lsr #10
	add	w20, w20, w19
	eor	w19, w28, w3
	orr	w7, wzr, w16, ror #7
	and	w27, w19, w27
	eor	w7, w7, w16, ror #18
	eor	w27, w27, w3
	add	w1, w1, w27
	ror	w27, w28, #2
	eor	w7, w7, w16, lsr #3
	eor	w27, w27, w0, ror #13
	add	w12, w12, w7
	add	w0, w1, w27
	orr	w27, wzr, w4, ror #7
	eor	w1, w6, w8
	eor	w27, w27, w4, ror #18
	add	w12, w12, w25
	and	w1, w1, w23
	eor	w27, w27, w4, lsr #3
	add	w27, w16, w27
	eor	w7, w1, w8
	add	w1, w30, w16
	eor	w16, w23, w23, ror #14
	add	w1, w1, w7
	ror	w7, w15, #17
	eor	w7, w7, w15, ror #19
	ror	w30, w23, #6
	eor	w16, w30, w16, ror #11
	eor	w30, w0, w28
	and	w19, w30, w19
	add	w1, w1, w16
	eor	w16, w7, w15, lsr #10
	ror	w7, w20, #17
	add	w12, w12, w16
	eor	w16, w7, w20, ror #19
	add	w10, w10, w1
	add	w27, w27, w21
	ldr	w7, [x14, #36]
	eor	w19, w19, w28
	add	w1, w1, w19
	eor	w16, w16, w20, lsr #10
	add	w16, w27, w16
	eor	w19, w0, w0, ror #9
	add	w8, w8, w7
	ror	w27, w0, #2
	eor	w19, w27, w19, ror #13
	add	w8, w8, w4
	add	w19, w1, w19
	eor	w1, w10, w10, ror #14
	ror	w27, w10, #6
	eor	w7, w23, w6
	eor	w1, w27, w1, ror #11
	and	w27, w7, w10
	ldr	w7, [x14, #40]
	eor	w27, w27, w6
	add	w8, w8, w27
	eor	w27, w19, w0
	add	w6, w6, w7
	eor	w7, w19, w19, ror #9
	add	w8, w8, w1
	ror	w1, w19, #2
	eor	w1, w1, w7, ror #13
	and	w7, w27, w30
	orr	w30, wzr, w26, ror #7
	eor	w7, w7, w0
	add	w3, w3, w8
	eor	w30, w30, w26, ror #18
	add	w8, w8, w7
	eor	w7, w30, w26, lsr #3
	ror	w30, w12, #17
	add	w8, w8, w1
	eor	w1, w3, w3, ror #14
	add	w4, w4, w7
	eor	w7, w10, w23
	add	w6, w6, w26
	eor	w30, w30, w12, ror #19
	add	w4, w4, w22
	eor	w30, w30, w12, lsr #10
	and	w7, w7, w3
	add	w4, w4, w30
	ldr	w30, [x14, #44]
	eor	w7, w7, w23
	add	w6, w6, w7
	add	w23, w23, w30
	orr	w7, wzr, w17, ror #7
	ror	w30, w3, #6
	eor	w1, w30, w1, ror #11
	eor	w30, w8, w19
	and	w27, w30, w27
	eor	w7, w7, w17, ror #18
	add	w6, w6, w1
	ror	w1, w16, #17
	eor	w1, w1, w16, ror #19
	add	w28, w28, w6
	eor	w27, w27, w19
	eor	w7, w7, w17, lsr #3
	add	w26, w26, w7
	add	w6, w6, w27
	add	w26, w26, w13
	ror	w27, w8, #2
	eor	w7, w8, w8, ror #9
	eor	w1, w1, w16, lsr #10
	add	w26, w26, w1
	eor	w1, w3, w10
	and	w1, w1, w28
	eor	w27, w27, w7, ror #13
	add	w6, w6, w27
	orr	w27, wzr, w9, ror #7
	eor	w27, w27, w9, ror #18
	eor	w1, w1, w10
	eor	w7, w28, w28, ror #14
	add	w23, w23, w17
	add	w1, w23, w1
	ror	w23, w28, #6
	eor	w23, w23, w7, ror #11
	eor	w7, w6, w8
	add	w1, w1, w23
	eor	w23, w27, w9, lsr #3
	add	w17, w17, w23
	ldr	w23, [x14, #48]
	add	w0, w0, w1
	and	w27, w7, w30
	add	w10, w10, w23
	eor	w23, w27, w8
	eor	w27, w6, w6, ror #9
	ror	w30, w4, #17
	eor	w30, w30, w4, ror #19
	add	w10, w10, w9
	add	w1, w1, w23
	ror	w23, w6, #2
	eor	w23, w23, w27, ror #13
	add	w17, w17, w24
	eor	w27, w0, w0, ror #14
	add	w1, w1, w23
	eor	w23, w28, w3
	eor	w30, w30, w4, lsr #10
	add	w17, w17, w30
	and	w23, w23, w0
	eor	w23, w23, w3
	ldr	w30, [x14, #52]
	add	w10, w10, w23
	ror	w23, w0, #6
	eor	w23, w23, w27, ror #11
	add	w3, w3, w30
	orr	w27, wzr, w2, ror #7
	add	w3, w3, w2
	eor	w30, w1, w6
	add	w10, w10, w23
	and	w23, w30, w7
	eor	w27, w27, w2, ror #18
	eor	w7, w23, w6
	eor	w27, w27, w2, lsr #3
	add	w23, w19, w10
	add	w10, w10, w7
	eor	w19, w1, w1, ror #9
	add	w9, w9, w27
	ror	w27, w1, #2
	eor	w7, w0, w28
	and	w7, w7, w23
	eor	w19, w27, w19, ror #13
	ldr	w27, [x14, #56]
	eor	w7, w7, w28
	add	w19, w10, w19
	eor	w10, w23, w23, ror #14
	add	w3, w3, w7
	ror	w7, w23, #6
	add	w9, w9, w15
	eor	w10, w7, w10, ror #11
	add	w3, w3, w10
	ror	w7, w26, #17
	add	w10, w28, w27
	orr	w27, wzr, w5, ror #7
	eor	w28, w19, w1
	eor	w27, w27, w5, ror #18
	and	w30, w28, w30
	add	w8, w8, w3
	eor	w30, w30, w1
	eor	w27, w27, w5, lsr #3
	add	w2, w2, w27
	ror	w27, w17, #17
	eor	w27, w27, w17, ror #19
	add	w2, w2, w20
	eor	w27, w27, w17, lsr #10
	add	w10, w10, w5
	add	w2, w2, w27
	add	w3, w3, w30
	eor	w7, w7, w26, ror #19
	eor	w27, w23, w0
	eor	w30, w8, w8, ror #14
	and	w27, w27, w8
	eor	w27, w27, w0
	eor	w7, w7, w26, lsr #10
	add	w9, w9, w7
	ldr	w7, [x14, #60]
	add	w10, w10, w27
	ror	w27, w8, #6
	eor	w27, w27, w30, ror #11
	eor	w30, w19, w19, ror #9
	add	w0, w0, w7
	ror	w7, w19, #2
	add	w0, w0, w11
	eor	w7, w7, w30, ror #13
	ror	w30, w9, #17
	add	w27, w10, w27
	orr	w10, wzr, w11, ror #7
	add	w3, w3, w7
	add	w7, w6, w27
	eor	w6, w10, w11, ror #18
	eor	w6, w6, w11, lsr #3
	eor	w10, w3, w19
	and	w28, w10, w28
	eor	w30, w30, w9, ror #19
	eor	w28, w28, w19
	add	w5, w5, w6
	add	w6, w27, w28
	ror	w27, w3, #2
	eor	w28, w3, w3, ror #9
	add	x14, x14, #64
	eor	w30, w30, w9, lsr #10
	add	w5, w5, w12
	eor	w27, w27, w28, ror #13
	eor	w28, w8, w23
	and	w28, w28, w7
	add	w5, w5, w30
	eor	w28, w28, w23
	eor	w30, w7, w7, ror #14
	add	w6, w6, w27
	ror	w27, w7, #6
	eor	w27, w27, w30, ror #11
	add	w0, w0, w28
	orr	w28, wzr, w25, ror #7
	add	w27, w0, w27
	eor	w28, w28, w25, ror #18
	eor	w0, w6, w3
	ror	w30, w2, #17
	add	w1, w1, w27
	and	w10, w0, w10
	eor	w30, w30, w2, ror #19
	eor	w28, w28, w25, lsr #3
	eor	w10, w10, w3
	add	w10, w27, w10
	add	w11, w11, w28
	ldr	x27, [sp, #112]
	eor	w28, w6, w6, ror #9
	add	w11, w11, w16
	eor	w30, w30, w2, lsr #10
	add	w11, w11, w30
	ror	w30, w6, #2
	sub	x27, x27, #1
	eor	w28, w30, w28, ror #13
	add	w10, w10, w28
	str	x27, [sp, #112]
	cbnz	x27, .Lsha256_block_scalar_x1_0
	eor	w27, w7, w8
	eor	w28, w10, w6
	ldr	w30, [x14]
	and	w27, w27, w1
	eor	w27, w27, w8
	and	w0, w28, w0
	add	w23, w23, w30
	eor	w30, w1, w1, ror #14
	add	w23, w23, w25
	ror	w25, w1, #6
	eor	w25, w25, w30, ror #11
	eor	w0, w0, w6
	add	w23, w23, w27
	eor	w27, w10, w10, ror #9
	ror	w30, w10, #2
	add	w23, w23, w25
	add	w0, w23, w0
	eor	w25, w30, w27, ror #13
	add	w0, w0, w25
	ldr	w25, [x14, #4]
	eor	w27, w1, w7
	add	w19, w19, w23
	eor	w23, w0, w0, ror #9
	ror	w30, w0, #2
	add	w8, w8, w25
	and	w25, w27, w19
	add	w8, w8, w21
	eor	w21, w19, w19, ror #14
	eor	w25, w25, w7
	ror	w27, w19, #6
	eor	w21, w27, w21, ror #11
	eor	w27, w0, w10
	and	w28, w27, w28
	add	w8, w8, w25
	eor	w23, w30, w23, ror #13
	add	w8, w8, w21
	add	w3, w3, w8
	ldr	w21, [x14, #16]
	eor	w25, w28, w10
	ldr	w28, [x14, #8]
	eor	w30, w19, w1
	add	w8, w8, w25
	add	w8, w8, w23
	add	w7, w7, w28
	and	w23, w30, w3
	eor	w25, w3, w3, ror #14
	eor	w28, w8, w0
	ldr	w30, [x14, #12]
	add	w7, w7, w22
	ror	w22, w3, #6
	eor	w22, w22, w25, ror #11
	eor	w23, w23, w1
	add	w1, w1, w30
	ldr	w25, [x14, #20]
	add	w7, w7, w23
	ror	w23, w8, #2
	eor	w30, w3, w19
	add	w7, w7, w22
	and	w22, w28, w27
	eor	w27, w8, w8, ror #9
	eor	w22, w22, w0
	add	w6, w6, w7
	add	w7, w7, w22
	eor	w22, w23, w27, ror #13
	and	w23, w30, w6
	add	w1, w1, w13
	eor	w13, w6, w6, ror #14
	add	w25, w3, w25
	add	w7, w7, w22
	add	w21, w19, w21
	eor	w22, w6, w3
	eor	w19, w23, w19
	eor	w23, w7, w7, ror #9
	ror	w27, w6, #6
	eor	w13, w27, w13, ror #11
	add	w21, w21, w24
	add	w1, w1, w19
	eor	w19, w7, w8
	ror	w24, w7, #2
	add	w1, w1, w13
	add	w10, w10, w1
	and	w13, w19, w28
	eor	w13, w13, w8
	eor	w23, w24, w23, ror #13
	add	w1, w1, w13
	ldr	w13, [x14, #24]
	and	w22, w22, w10
	add	w1, w1, w23
	eor	w23, w1, w7
	eor	w3, w22, w3
	add	w3, w21, w3
	eor	w21, w1, w1, ror #9
	eor	w22, w10, w10, ror #14
	and	w19, w23, w19
	eor	w24, w10, w6
	ror	w27, w10, #6
	eor	w22, w27, w22, ror #11
	eor	w19, w19, w7
	add	w3, w3, w22
	ldr	w22, [x14, #28]
	add	w19, w3, w19
	ror	w27, w1, #2
	add	w15, w25, w15
	eor	w21, w27, w21, ror #13
	ldr	w25, [x14, #36]
	add	w13, w6, w13
	add	w19, w19, w21
	add	w0, w0, w3
	add	w3, w13, w20
	and	w13, w24, w0
	eor	w6, w13, w6
	eor	w13, w0, w0, ror #14
	add	w20, w10, w22
	ror	w21, w0, #6
	eor	w22, w19, w1
	eor	w13, w21, w13, ror #11
	and	w21, w22, w23
	eor	w23, w0, w10
	ror	w24, w19, #2
	add	w6, w15, w6
	add	w6, w6, w13
	ldr	w13, [x14, #32]
	add	w8, w8, w6
	eor	w15, w19, w19, ror #9
	and	w23, w23, w8
	eor	w21, w21, w1
	add	w6, w6, w21
	eor	w21, w8, w8, ror #14
	eor	w15, w24, w15, ror #13
	add	w12, w20, w12
	ror	w20, w8, #6
	add	w24, w8, w25
	eor	w20, w20, w21, ror #11
	add	w6, w6, w15
	eor	w10, w23, w10
	eor	w15, w6, w19
	eor	w21, w6, w6, ror #9
	add	w3, w3, w10
	eor	w10, w8, w0
	add	w3, w3, w20
	and	w20, w15, w22
	ror	w22, w6, #2
	add	w7, w7, w3
	eor	w21, w22, w21, ror #13
	ldr	w22, [x14, #40]
	and	w10, w10, w7
	add	w13, w0, w13
	eor	w20, w20, w19
	add	w3, w3, w20
	eor	w20, w7, w7, ror #14
	ror	w23, w7, #6
	eor	w0, w10, w0
	add	w0, w12, w0
	add	w3, w3, w21
	eor	w10, w23, w20, ror #11
	add	w12, w13, w16
	add	w0, w0, w10
	eor	w10, w3, w3, ror #9
	eor	w13, w3, w6
	add	w1, w1, w0
	eor	w16, w7, w8
	eor	w20, w1, w7
	ror	w21, w3, #2
	and	w15, w13, w15
	ldr	w23, [x14, #48]
	eor	w15, w15, w6
	add	w0, w0, w15
	ldr	w15, [x14, #44]
	eor	w10, w21, w10, ror #13
	ror	w21, w1, #6
	and	w16, w16, w1
	eor	w25, w1, w1, ror #14
	add	w0, w0, w10
	add	w10, w1, w15
	eor	w8, w16, w8
	eor	w15, w21, w25, ror #11
	ror	w16, w0, #2
	eor	w21, w0, w3
	and	w13, w21, w13
	add	w8, w12, w8
	add	w8, w8, w15
	ldr	w12, [x14, #52]
	eor	w15, w0, w0, ror #9
	add	w19, w19, w8
	eor	w13, w13, w3
	add	w4, w24, w4
	and	w20, w20, w19
	eor	w15, w16, w15, ror #13
	add	w8, w8, w13
	ror	w13, w19, #6
	add	w16, w7, w22
	add	w8, w8, w15
	eor	w7, w20, w7
	eor	w15, w19, w19, ror #14
	add	w4, w4, w7
	ror	w7, w8, #2
	eor	w13, w13, w15, ror #11
	eor	w15, w19, w1
	eor	w20, w8, w0
	add	w4, w4, w13
	and	w13, w20, w21
	eor	w21, w8, w8, ror #9
	eor	w13, w13, w0
	add	w6, w6, w4
	eor	w7, w7, w21, ror #13
	add	w4, w4, w13
	add	w4, w4, w7
	and	w7, w15, w6
	ror	w13, w6, #6
	eor	w15, w4, w8
	eor	w21, w6, w6, ror #14
	eor	w1, w7, w1
	and	w7, w15, w20
	add	w20, w19, w23
	eor	w22, w4, w4, ror #9
	add	w16, w16, w26
	eor	w23, w6, w19
	add	w1, w16, w1
	eor	w7, w7, w8
	ror	w16, w4, #2
	eor	w13, w13, w21, ror #11
	ldr	w21, [x14, #60]
	add	w1, w1, w13
	add	w9, w20, w9
	eor	w13, w16, w22, ror #13
	add	w3, w3, w1
	add	w10, w10, w17
	add	w1, w1, w7
	eor	w7, w3, w3, ror #14
	and	w16, w23, w3
	ror	w17, w3, #6
	eor	w16, w16, w19
	add	w10, w10, w16
	eor	w7, w17, w7, ror #11
	add	w7, w10, w7
	add	w1, w1, w13
	eor	w10, w1, w4
	add	w0, w0, w7
	eor	w13, w1, w1, ror #9
	eor	w16, w3, w6
	eor	w17, w0, w0, ror #14
	and	w15, w10, w15
	eor	w15, w15, w4
	ldr	w14, [x14, #56]
	and	w16, w16, w0
	ror	w19, w1, #2
	eor	w16, w16, w6
	eor	w13, w19, w13, ror #13
	add	w7, w7, w15
	ror	w15, w0, #6
	add	w7, w7, w13
	add	w9, w9, w16
	eor	w13, w15, w17, ror #11
	eor	w15, w0, w3
	ror	w16, w7, #2
	add	w6, w6, w12
	ldr	x12, [sp, #96]
	add	w9, w9, w13
	ldr	x13, [sp, #104]
	add	w8, w8, w9
	eor	w17, w8, w0
	eor	w19, w7, w1
	and	w10, w19, w10
	eor	w20, w8, w8, ror #14
	eor	w10, w10, w1
	eor	w22, w7, w7, ror #9
	and	w15, w15, w8
	ror	w23, w8, #6
	eor	w16, w16, w22, ror #13
	add	w9, w9, w10
	add	w9, w9, w16
	eor	w10, w23, w20, ror #11
	eor	w15, w15, w3
	eor	w16, w9, w7
	add	w2, w6, w2
	eor	w6, w9, w9, ror #9
	add	w3, w3, w14
	ldr	w14, [x12, #8]
	ror	w20, w9, #2
	and	w19, w16, w19
	add	w2, w2, w15
	eor	w15, w19, w7
	ldr	w19, [x12, #28]
	add	w2, w2, w10
	ldr	w10, [x12, #20]
	add	w4, w4, w2
	and	w17, w17, w4
	ldr	w22, [x12, #12]
	add	w2, w2, w15
	eor	w6, w20, w6, ror #13
	add	w2, w2, w6
	add	w3, w3, w5
	add	w5, w0, w21
	ror	w6, w4, #6
	eor	w15, w2, w2, ror #9
	eor	w0, w17, w0
	add	w0, w3, w0
	eor	w3, w2, w9
	and	w16, w3, w16
	eor	w17, w4, w4, ror #14
	ror	w20, w2, #2
	eor	w21, w4, w8
	eor	w6, w6, w17, ror #11
	ldr	w17, [x12, #16]
	eor	w16, w16, w9
	add	w0, w0, w6
	add	w6, w0, w16
	ldr	w16, [x12, #24]
	add	w9, w22, w9
	eor	w15, w20, w15, ror #13
	add	w0, w1, w0
	add	w1, w6, w15
	and	w6, w21, w0
	add	w4, w16, w4
	ldr	w15, [x12, #4]
	add	w14, w14, w2
	ror	w16, w0, #6
	eor	w20, w1, w1, ror #9
	ldr	w12, [x12]
	ror	w21, w1, #2
	add	w19, w19, w8
	eor	w22, w1, w2
	eor	w23, w0, w0, ror #14
	eor	w6, w6, w8
	add	w5, w5, w11
	stp	w4, w19, [x13, #24]
	add	w4, w5, w6
	eor	w5, w16, w23, ror #11
	add	w0, w10, w0
	add	w4, w4, w5
	add	w5, w7, w4
	and	w3, w22, w3
	eor	w6, w21, w20, ror #13
	eor	w2, w3, w2
	stp	w14, w9, [x13, #8]
	add	w2, w4, w2
	add	w3, w17, w5
	add	w2, w2, w6
	stp	w3, w0, [x13, #16]
	add	w0, w15, w1
	add	w1, w12, w2
	stp	w1, w0, [x13]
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
SYM_FUNC_END(spx_sha256_block_scalar_x1)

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
