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
	mov	x3, #3
	ldp	w4, w5, [x1]
	ldp	w6, w7, [x1, #8]
	ldp	w8, w9, [x2]
	ldp	w10, w11, [x2, #32]
	ldp	w12, w13, [x2, #8]
	ldp	w14, w15, [x2, #16]
	str	x1, [sp, #96]
	adrp	x16, .Lsha256_k
	ldp	w17, w19, [x1, #24]
	add	x16, x16, :lo12:.Lsha256_k
	ldp	w20, w21, [x2, #40]
	eor	w22, w5, w6
	ldp	w23, w24, [x2, #48]
	ldp	w25, w26, [x2, #56]
	ldp	w1, w27, [x1, #16]
	ldp	w2, w28, [x2, #24]
	str	x3, [sp, #104]
	str	x0, [sp, #112]
.Lsha256_block_scalar_x1_0:
	eor	w0, w27, w17
	ldp	w3, w30, [x16]
	and	w0, w0, w1
	eor	w0, w0, w17
	add	w3, w19, w3
	add	w3, w3, w8
	eor	w19, w1, w1, ror #14
	add	w0, w3, w0
	ror	w3, w1, #6
	eor	w3, w3, w19, ror #11
	orr	w19, wzr, w9, ror #7
	add	w17, w17, w30
	eor	w30, w4, w5
	and	w22, w30, w22
	eor	w19, w19, w9, ror #18
	eor	w22, w22, w5
	add	w0, w0, w3
	add	w3, w0, w22
	eor	w19, w19, w9, lsr #3
	add	w8, w8, w19
	eor	w19, w4, w4, ror #9
	add	w0, w7, w0
	ror	w7, w4, #2
	eor	w7, w7, w19, ror #13
	eor	w19, w1, w27
	add	w3, w3, w7
	orr	w7, wzr, w12, ror #7
	add	w17, w17, w9
	eor	w22, w0, w0, ror #14
	and	w19, w19, w0
	eor	w19, w19, w27
	add	w8, w8, w11
	add	w17, w17, w19
	eor	w7, w7, w12, ror #18
	ror	w19, w0, #6
	eor	w19, w19, w22, ror #11
	eor	w22, w3, w4
	and	w30, w22, w30
	add	w17, w17, w19
	eor	w7, w7, w12, lsr #3
	ror	w19, w25, #17
	add	w7, w9, w7
	eor	w9, w19, w25, ror #19
	eor	w9, w9, w25, lsr #10
	add	w8, w8, w9
	eor	w9, w30, w4
	eor	w19, w3, w3, ror #9
	add	w6, w6, w17
	add	w9, w17, w9
	ror	w17, w3, #2
	eor	w17, w17, w19, ror #13
	eor	w19, w0, w1
	and	w19, w19, w6
	add	w17, w9, w17
	ldp	w9, w30, [x16, #8]
	add	w9, w27, w9
	add	w27, w1, w30
	eor	w30, w6, w6, ror #14
	add	w9, w9, w12
	eor	w1, w19, w1
	add	w1, w9, w1
	ror	w9, w6, #6
	eor	w9, w9, w30, ror #11
	orr	w19, wzr, w13, ror #7
	eor	w30, w17, w3
	and	w22, w30, w22
	eor	w22, w22, w3
	eor	w19, w19, w13, ror #18
	add	w1, w1, w9
	add	w5, w5, w1
	eor	w9, w19, w13, lsr #3
	ror	w19, w5, #6
	add	w12, w12, w9
	eor	w9, w5, w5, ror #14
	add	w27, w27, w13
	eor	w9, w19, w9, ror #11
	eor	w19, w6, w0
	and	w19, w19, w5
	add	w1, w1, w22
	orr	w22, wzr, w14, ror #7
	eor	w19, w19, w0
	add	w19, w27, w19
	add	w19, w19, w9
	eor	w9, w17, w17, ror #9
	ror	w27, w17, #2
	eor	w9, w27, w9, ror #13
	ror	w27, w26, #17
	add	w1, w1, w9
	eor	w9, w27, w26, ror #19
	add	w7, w7, w20
	add	w4, w4, w19
	eor	w27, w1, w17
	eor	w22, w22, w14, ror #18
	and	w30, w27, w30
	eor	w30, w30, w17
	eor	w9, w9, w26, lsr #10
	add	w9, w7, w9
	eor	w7, w22, w14, lsr #3
	add	w7, w13, w7
	ror	w13, w8, #17
	eor	w13, w13, w8, ror #19
	add	w12, w12, w21
	eor	w13, w13, w8, lsr #10
	add	w19, w19, w30
	eor	w22, w5, w6
	and	w22, w22, w4
	eor	w30, w1, w1, ror #9
	eor	w22, w22, w6
	add	w12, w12, w13
	ror	w13, w1, #2
	eor	w13, w13, w30, ror #13
	add	w19, w19, w13
	add	w7, w7, w23
	ldp	w13, w30, [x16, #16]
	add	w6, w6, w30
	add	w6, w6, w15
	add	w0, w0, w13
	add	w0, w0, w14
	orr	w13, wzr, w15, ror #7
	eor	w13, w13, w15, ror #18
	add	w0, w0, w22
	ror	w22, w4, #6
	eor	w30, w4, w4, ror #14
	eor	w22, w22, w30, ror #11
	add	w0, w0, w22
	eor	w13, w13, w15, lsr #3
	add	w30, w14, w13
	eor	w14, w19, w1
	add	w3, w3, w0
	orr	w22, wzr, w2, ror #7
	eor	w13, w4, w5
	add	w30, w30, w24
	and	w27, w14, w27
	eor	w22, w22, w2, ror #18
	and	w13, w13, w3
	eor	w13, w13, w5
	add	w6, w6, w13
	eor	w22, w22, w2, lsr #3
	add	w15, w15, w22
	ror	w22, w3, #6
	eor	w27, w27, w1
	eor	w13, w3, w3, ror #14
	eor	w22, w22, w13, ror #11
	add	w6, w6, w22
	add	w17, w17, w6
	ror	w22, w9, #17
	eor	w22, w22, w9, ror #19
	add	w0, w0, w27
	eor	w22, w22, w9, lsr #10
	add	w13, w7, w22
	ror	w7, w19, #2
	add	w15, w15, w25
	eor	w22, w19, w19, ror #9
	eor	w27, w3, w4
	eor	w7, w7, w22, ror #13
	add	w0, w0, w7
	eor	w7, w0, w19
	and	w14, w7, w14
	ror	w22, w13, #17
	eor	w22, w22, w13, ror #19
	eor	w14, w14, w19
	add	w6, w6, w14
	eor	w22, w22, w13, lsr #10
	and	w27, w27, w17
	ror	w14, w12, #17
	eor	w14, w14, w12, ror #19
	eor	w14, w14, w12, lsr #10
	add	w14, w30, w14
	eor	w30, w27, w4
	add	w15, w15, w22
	eor	w22, w0, w0, ror #9
	ror	w27, w0, #2
	eor	w22, w27, w22, ror #13
	add	w22, w6, w22
	ldp	w6, w27, [x16, #24]
	add	w4, w4, w27
	add	w5, w5, w6
	ror	w6, w17, #6
	add	w5, w5, w2
	eor	w27, w17, w17, ror #14
	eor	w6, w6, w27, ror #11
	add	w5, w5, w30
	add	w5, w5, w6
	add	w1, w1, w5
	orr	w27, wzr, w28, ror #7
	eor	w6, w22, w0
	and	w7, w6, w7
	eor	w7, w7, w0
	eor	w30, w27, w28, ror #18
	ror	w27, w22, #2
	add	w5, w5, w7
	eor	w7, w30, w28, lsr #3
	ror	w30, w14, #17
	eor	w30, w30, w14, ror #19
	add	w2, w2, w7
	add	w2, w2, w26
	add	w4, w4, w28
	eor	w7, w22, w22, ror #9
	eor	w7, w27, w7, ror #13
	ror	w27, w1, #6
	add	w5, w5, w7
	eor	w7, w17, w3
	and	w7, w7, w1
	eor	w30, w30, w14, lsr #10
	add	w2, w2, w30
	eor	w30, w1, w1, ror #14
	eor	w7, w7, w3
	add	w4, w4, w7
	eor	w7, w5, w22
	eor	w30, w27, w30, ror #11
	orr	w27, wzr, w10, ror #7
	and	w6, w7, w6
	eor	w6, w6, w22
	add	w4, w4, w30
	add	w30, w19, w4
	eor	w19, w5, w5, ror #9
	add	w4, w4, w6
	eor	w6, w1, w17
	eor	w27, w27, w10, ror #18
	eor	w27, w27, w10, lsr #3
	and	w6, w6, w30
	add	w27, w28, w27
	add	w28, w27, w8
	ror	w27, w5, #2
	eor	w19, w27, w19, ror #13
	add	w4, w4, w19
	eor	w19, w6, w17
	ldp	w27, w6, [x16, #32]
	add	w3, w3, w27
	add	w17, w17, w6
	eor	w6, w30, w30, ror #14
	ror	w27, w30, #6
	add	w3, w3, w10
	add	w3, w3, w19
	ror	w19, w15, #17
	eor	w6, w27, w6, ror #11
	add	w3, w3, w6
	ror	w6, w4, #2
	eor	w27, w4, w4, ror #9
	eor	w6, w6, w27, ror #13
	eor	w27, w4, w5
	and	w7, w27, w7
	eor	w7, w7, w5
	add	w0, w0, w3
	eor	w19, w19, w15, ror #19
	add	w3, w3, w7
	add	w3, w3, w6
	eor	w7, w0, w0, ror #14
	add	w17, w17, w11
	ror	w6, w0, #6
	eor	w7, w6, w7, ror #11
	eor	w19, w19, w15, lsr #10
	eor	w6, w30, w1
	and	w6, w6, w0
	eor	w6, w6, w1
	add	w17, w17, w6
	orr	w6, wzr, w11, ror #7
	eor	w6, w6, w11, ror #18
	add	w28, w28, w19
	eor	w19, w3, w4
	eor	w6, w6, w11, lsr #3
	add	w10, w10, w6
	add	w17, w17, w7
	orr	w6, wzr, w20, ror #7
	add	w7, w22, w17
	and	w22, w19, w27
	eor	w27, w3, w3, ror #9
	eor	w22, w22, w4
	add	w17, w17, w22
	ror	w22, w3, #2
	eor	w22, w22, w27, ror #13
	add	w17, w17, w22
	ldp	w22, w27, [x16, #40]
	add	w1, w1, w22
	add	w10, w10, w9
	eor	w6, w6, w20, ror #18
	add	w1, w1, w20
	ror	w22, w2, #17
	eor	w6, w6, w20, lsr #3
	add	w6, w11, w6
	eor	w11, w22, w2, ror #19
	add	w6, w6, w12
	eor	w22, w0, w30
	and	w22, w22, w7
	add	w27, w30, w27
	eor	w11, w11, w2, lsr #10
	eor	w30, w22, w30
	ror	w22, w28, #17
	eor	w22, w22, w28, ror #19
	add	w10, w10, w11
	eor	w11, w7, w7, ror #14
	add	w1, w1, w30
	ror	w30, w7, #6
	eor	w11, w30, w11, ror #11
	eor	w30, w17, w3
	eor	w22, w22, w28, lsr #10
	and	w19, w30, w19
	eor	w19, w19, w3
	add	w1, w1, w11
	add	w11, w6, w22
	eor	w22, w17, w17, ror #9
	add	w6, w1, w19
	ror	w19, w17, #2
	eor	w22, w19, w22, ror #13
	add	w19, w27, w21
	add	w27, w6, w22
	orr	w6, wzr, w21, ror #7
	add	w1, w5, w1
	eor	w5, w6, w21, ror #18
	eor	w6, w7, w0
	and	w6, w6, w1
	eor	w6, w6, w0
	eor	w5, w5, w21, lsr #3
	add	w6, w19, w6
	add	w5, w20, w5
	eor	w19, w1, w1, ror #14
	add	w5, w5, w13
	ror	w20, w1, #6
	eor	w19, w20, w19, ror #11
	ror	w20, w10, #17
	eor	w22, w27, w27, ror #9
	add	w6, w6, w19
	add	w4, w4, w6
	ror	w19, w27, #2
	eor	w19, w19, w22, ror #13
	eor	w20, w20, w10, ror #19
	eor	w22, w27, w17
	and	w30, w22, w30
	eor	w30, w30, w17
	add	w6, w6, w30
	eor	w20, w20, w10, lsr #10
	add	w20, w5, w20
	add	w30, w6, w19
	ldp	w5, w6, [x16, #48]
	add	w0, w0, w5
	add	w5, w7, w6
	orr	w6, wzr, w24, ror #7
	eor	w19, w1, w7
	and	w19, w19, w4
	eor	w6, w6, w24, ror #18
	eor	w7, w19, w7
	add	w0, w0, w23
	ror	w19, w4, #6
	add	w7, w0, w7
	eor	w0, w4, w4, ror #14
	add	w5, w5, w24
	eor	w19, w19, w0, ror #11
	eor	w0, w30, w27
	add	w7, w7, w19
	add	w19, w3, w7
	eor	w6, w6, w24, lsr #3
	and	w3, w0, w22
	eor	w3, w3, w27
	add	w6, w23, w6
	add	w6, w6, w15
	orr	w22, wzr, w23, ror #7
	eor	w22, w22, w23, ror #18
	add	w3, w7, w3
	ror	w7, w30, #2
	eor	w23, w22, w23, lsr #3
	eor	w22, w4, w1
	and	w22, w22, w19
	eor	w22, w22, w1
	add	w5, w5, w22
	eor	w22, w30, w30, ror #9
	add	w21, w21, w23
	eor	w7, w7, w22, ror #13
	add	w7, w3, w7
	eor	w22, w7, w30
	eor	w3, w19, w19, ror #14
	ror	w23, w19, #6
	eor	w23, w23, w3, ror #11
	ror	w3, w11, #17
	add	w5, w5, w23
	ror	w23, w20, #17
	eor	w23, w23, w20, ror #19
	eor	w23, w23, w20, lsr #10
	eor	w3, w3, w11, ror #19
	add	w17, w17, w5
	and	w0, w22, w0
	add	w23, w6, w23
	eor	w6, w3, w11, lsr #10
	eor	w3, w0, w30
	eor	w0, w7, w7, ror #9
	add	w21, w21, w14
	add	w21, w21, w6
	ror	w6, w7, #2
	add	w5, w5, w3
	orr	w3, wzr, w25, ror #7
	eor	w6, w6, w0, ror #13
	eor	w0, w19, w4
	eor	w3, w3, w25, ror #18
	and	w0, w0, w17
	add	w6, w5, w6
	eor	w5, w3, w25, lsr #3
	add	w5, w24, w5
	eor	w3, w0, w4
	ldp	w0, w24, [x16, #56]
	add	w1, w1, w0
	add	w1, w1, w25
	ror	w0, w17, #6
	add	w1, w1, w3
	eor	w3, w17, w17, ror #14
	eor	w0, w0, w3, ror #11
	add	w4, w4, w24
	add	w4, w4, w26
	ror	w3, w21, #17
	eor	w3, w3, w21, ror #19
	add	w1, w1, w0
	add	x16, x16, #64
	add	w5, w5, w2
	orr	w0, wzr, w26, ror #7
	eor	w24, w17, w19
	eor	w0, w0, w26, ror #18
	add	w27, w27, w1
	and	w24, w24, w27
	eor	w24, w24, w19
	eor	w0, w0, w26, lsr #3
	add	w0, w25, w0
	add	w4, w4, w24
	orr	w24, wzr, w8, ror #7
	eor	w25, w24, w8, ror #18
	eor	w3, w3, w21, lsr #10
	add	w24, w5, w3
	eor	w5, w25, w8, lsr #3
	eor	w3, w6, w7
	and	w25, w3, w22
	eor	w25, w25, w7
	add	w26, w26, w5
	eor	w5, w27, w27, ror #14
	ror	w22, w27, #6
	add	w1, w1, w25
	eor	w5, w22, w5, ror #11
	ror	w25, w24, #17
	add	w4, w4, w5
	eor	w5, w6, w6, ror #9
	add	w0, w0, w28
	ror	w22, w6, #2
	eor	w5, w22, w5, ror #13
	add	w5, w1, w5
	eor	w1, w25, w24, ror #19
	ror	w25, w23, #17
	eor	w22, w5, w6
	add	w26, w26, w10
	eor	w25, w25, w23, ror #19
	eor	w1, w1, w24, lsr #10
	add	w26, w26, w1
	and	w3, w22, w3
	add	w1, w30, w4
	eor	w30, w3, w6
	eor	w3, w25, w23, lsr #10
	add	w4, w4, w30
	add	w25, w0, w3
	ldr	x0, [sp, #104]
	sub	x0, x0, #1
	eor	w3, w5, w5, ror #9
	str	x0, [sp, #104]
	ror	w30, w5, #2
	eor	w3, w30, w3, ror #13
	add	w4, w4, w3
	cbnz	x0, .Lsha256_block_scalar_x1_0
	eor	w0, w4, w5
	and	w3, w0, w22
	ldp	w22, w30, [x16]
	add	w19, w19, w22
	add	w22, w17, w30
	add	w8, w19, w8
	ror	w19, w1, #6
	eor	w30, w1, w1, ror #14
	eor	w19, w19, w30, ror #11
	eor	w30, w27, w17
	and	w30, w30, w1
	eor	w17, w30, w17
	add	w8, w8, w17
	eor	w3, w3, w5
	add	w8, w8, w19
	add	w3, w8, w3
	eor	w17, w4, w4, ror #9
	ror	w19, w4, #2
	eor	w17, w19, w17, ror #13
	add	w3, w3, w17
	add	w9, w22, w9
	eor	w17, w1, w27
	eor	w19, w3, w4
	ldp	w22, w30, [x16, #8]
	add	w22, w27, w22
	add	w7, w7, w8
	and	w8, w17, w7
	eor	w8, w8, w27
	eor	w17, w7, w7, ror #14
	ror	w27, w7, #6
	eor	w17, w27, w17, ror #11
	ror	w27, w3, #2
	add	w8, w9, w8
	add	w8, w8, w17
	eor	w9, w7, w1
	add	w6, w6, w8
	and	w9, w9, w6
	eor	w17, w3, w3, ror #9
	and	w0, w19, w0
	add	w12, w22, w12
	eor	w0, w0, w4
	eor	w17, w27, w17, ror #13
	add	w0, w8, w0
	ror	w8, w6, #6
	add	w0, w0, w17
	eor	w9, w9, w1
	eor	w17, w6, w6, ror #14
	eor	w22, w0, w3
	add	w9, w12, w9
	eor	w8, w8, w17, ror #11
	add	w8, w9, w8
	add	w5, w5, w8
	ldp	w9, w12, [x16, #16]
	add	w1, w1, w30
	ror	w17, w0, #2
	add	w9, w7, w9
	add	w9, w9, w14
	add	w1, w1, w13
	eor	w13, w0, w0, ror #9
	eor	w14, w6, w7
	eor	w27, w5, w5, ror #14
	and	w19, w22, w19
	and	w14, w14, w5
	eor	w7, w14, w7
	eor	w14, w19, w3
	eor	w13, w17, w13, ror #13
	add	w8, w8, w14
	add	w8, w8, w13
	ldp	w13, w14, [x16, #24]
	eor	w17, w8, w0
	ror	w19, w5, #6
	add	w1, w1, w7
	ror	w7, w8, #2
	eor	w19, w19, w27, ror #11
	eor	w27, w5, w6
	add	w1, w1, w19
	and	w19, w17, w22
	eor	w19, w19, w0
	eor	w22, w8, w8, ror #9
	add	w19, w1, w19
	add	w1, w4, w1
	eor	w4, w1, w1, ror #14
	and	w27, w27, w1
	ror	w30, w1, #6
	eor	w7, w7, w22, ror #13
	eor	w4, w30, w4, ror #11
	eor	w22, w27, w6
	add	w9, w9, w22
	add	w4, w9, w4
	add	w7, w19, w7
	eor	w9, w7, w7, ror #9
	add	w3, w3, w4
	add	w6, w6, w12
	add	w12, w1, w14
	add	w6, w6, w15
	ror	w14, w7, #2
	eor	w9, w14, w9, ror #13
	eor	w14, w7, w8
	and	w15, w14, w17
	eor	w17, w3, w3, ror #14
	ror	w19, w3, #6
	eor	w17, w19, w17, ror #11
	eor	w15, w15, w8
	eor	w19, w1, w5
	add	w4, w4, w15
	and	w15, w19, w3
	add	w4, w4, w9
	eor	w9, w4, w7
	and	w14, w9, w14
	eor	w15, w15, w5
	add	w6, w6, w15
	add	w6, w6, w17
	ldp	w15, w17, [x16, #32]
	add	w0, w0, w6
	ror	w19, w0, #6
	eor	w22, w3, w1
	eor	w27, w4, w4, ror #9
	add	w5, w5, w13
	eor	w13, w14, w7
	and	w14, w22, w0
	eor	w1, w14, w1
	add	w2, w5, w2
	ror	w5, w4, #2
	eor	w14, w0, w3
	eor	w22, w0, w0, ror #14
	add	w12, w12, w28
	eor	w5, w5, w27, ror #13
	add	w1, w2, w1
	eor	w2, w19, w22, ror #11
	add	w1, w1, w2
	add	w2, w8, w1
	eor	w8, w2, w2, ror #14
	and	w14, w14, w2
	eor	w19, w2, w0
	add	w6, w6, w13
	add	w13, w3, w15
	eor	w3, w14, w3
	ror	w14, w2, #6
	add	w10, w13, w10
	eor	w8, w14, w8, ror #11
	add	w5, w6, w5
	ror	w6, w5, #2
	eor	w13, w5, w4
	and	w9, w13, w9
	eor	w9, w9, w4
	eor	w14, w5, w5, ror #9
	add	w1, w1, w9
	add	w3, w12, w3
	add	w3, w3, w8
	add	w7, w7, w3
	eor	w8, w7, w7, ror #14
	ror	w9, w7, #6
	eor	w8, w9, w8, ror #11
	and	w9, w19, w7
	eor	w9, w9, w0
	eor	w6, w6, w14, ror #13
	add	w1, w1, w6
	add	w6, w10, w9
	eor	w9, w1, w5
	add	w0, w0, w17
	ror	w10, w1, #2
	and	w12, w9, w13
	eor	w12, w12, w5
	add	w3, w3, w12
	add	w6, w6, w8
	eor	w8, w1, w1, ror #9
	eor	w8, w10, w8, ror #13
	add	w3, w3, w8
	eor	w8, w3, w1
	add	w4, w4, w6
	eor	w10, w7, w2
	eor	w12, w4, w4, ror #14
	and	w9, w8, w9
	eor	w9, w9, w1
	ror	w13, w4, #6
	add	w0, w0, w11
	eor	w11, w3, w3, ror #9
	add	w6, w6, w9
	and	w9, w10, w4
	ldp	w10, w14, [x16, #40]
	eor	w15, w4, w7
	eor	w9, w9, w2
	ror	w17, w3, #2
	eor	w12, w13, w12, ror #11
	add	w0, w0, w9
	add	w0, w0, w12
	eor	w9, w17, w11, ror #13
	add	w5, w5, w0
	add	w6, w6, w9
	ror	w9, w5, #6
	add	w11, w7, w14
	eor	w12, w5, w5, ror #14
	add	w2, w2, w10
	ror	w10, w6, #2
	eor	w13, w6, w3
	eor	w14, w6, w6, ror #9
	and	w8, w13, w8
	eor	w9, w9, w12, ror #11
	add	w2, w2, w20
	eor	w10, w10, w14, ror #13
	eor	w8, w8, w3
	add	w0, w0, w8
	add	w0, w0, w10
	eor	w8, w0, w6
	and	w10, w8, w13
	eor	w12, w0, w0, ror #9
	and	w13, w15, w5
	eor	w7, w13, w7
	add	w2, w2, w7
	add	w2, w2, w9
	add	w1, w1, w2
	eor	w7, w1, w1, ror #14
	eor	w9, w5, w4
	and	w9, w9, w1
	ldp	w13, w14, [x16, #48]
	ror	w15, w1, #6
	eor	w10, w10, w6
	add	w2, w2, w10
	ror	w10, w0, #2
	eor	w10, w10, w12, ror #13
	add	w2, w2, w10
	ror	w10, w2, #2
	add	w11, w11, w21
	eor	w9, w9, w4
	eor	w7, w15, w7, ror #11
	add	w4, w4, w13
	eor	w12, w2, w2, ror #9
	add	w4, w4, w23
	eor	w13, w2, w0
	add	w9, w11, w9
	add	w7, w9, w7
	eor	w9, w1, w5
	ldr	x11, [sp, #96]
	eor	w10, w10, w12, ror #13
	add	w12, w5, w14
	add	w3, w3, w7
	eor	w14, w3, w3, ror #14
	and	w9, w9, w3
	eor	w5, w9, w5
	ror	w9, w3, #6
	eor	w9, w9, w14, ror #11
	add	w4, w4, w5
	add	w4, w4, w9
	and	w5, w13, w8
	ldp	w8, w9, [x16, #56]
	eor	w5, w5, w0
	add	w6, w6, w4
	eor	w14, w3, w1
	add	w12, w12, w24
	ldp	w15, w16, [x11, #16]
	eor	w17, w6, w3
	add	w5, w7, w5
	eor	w7, w6, w6, ror #14
	add	w5, w5, w10
	add	w8, w1, w8
	ror	w10, w6, #6
	eor	w19, w5, w5, ror #9
	eor	w20, w5, w2
	eor	w7, w10, w7, ror #11
	ror	w10, w5, #2
	and	w13, w20, w13
	eor	w10, w10, w19, ror #13
	eor	w13, w13, w2
	add	w4, w4, w13
	add	w4, w4, w10
	eor	w10, w4, w5
	ldp	w13, w19, [x11, #8]
	and	w20, w10, w20
	and	w14, w14, w6
	ldr	x21, [sp, #112]
	eor	w1, w14, w1
	add	w1, w12, w1
	add	w1, w1, w7
	add	w0, w0, w1
	eor	w7, w0, w0, ror #14
	and	w12, w17, w0
	ror	w14, w4, #2
	eor	w17, w20, w5
	eor	w20, w4, w4, ror #9
	add	w8, w8, w25
	eor	w14, w14, w20, ror #13
	eor	w12, w12, w3
	add	w1, w1, w17
	ror	w17, w0, #6
	add	w1, w1, w14
	eor	w14, w1, w4
	eor	w7, w17, w7, ror #11
	add	w8, w8, w12
	add	w7, w8, w7
	and	w8, w14, w10
	eor	w10, w1, w1, ror #9
	eor	w12, w0, w6
	ror	w17, w1, #2
	eor	w10, w17, w10, ror #13
	eor	w8, w8, w4
	add	w2, w2, w7
	ldp	w17, w20, [x11, #24]
	add	w7, w7, w8
	add	w7, w7, w10
	add	w0, w17, w0
	ror	w8, w7, #2
	ror	w10, w2, #6
	add	w13, w13, w1
	eor	w17, w2, w2, ror #14
	add	w3, w3, w9
	eor	w9, w10, w17, ror #11
	and	w10, w12, w2
	eor	w12, w7, w1
	add	w3, w3, w26
	ldp	w11, w17, [x11]
	eor	w10, w10, w6
	add	w3, w3, w10
	and	w10, w12, w14
	add	w3, w3, w9
	eor	w9, w7, w7, ror #9
	add	w5, w5, w3
	add	w4, w19, w4
	stp	w13, w4, [x21, #8]
	eor	w1, w10, w1
	eor	w4, w8, w9, ror #13
	add	w2, w16, w2
	add	w1, w3, w1
	add	w3, w15, w5
	stp	w3, w2, [x21, #16]
	add	w2, w20, w6
	add	w1, w1, w4
	stp	w0, w2, [x21, #24]
	add	w0, w17, w7
	add	w1, w11, w1
	stp	w1, w0, [x21]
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
