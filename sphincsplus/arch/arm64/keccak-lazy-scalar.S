/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Keccak-f[1600] in general registers, with every rotation lazy.
 *
 * Generated from scripts/gen/keccak_family.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>

	.text

	.balign	16
SYM_TYPED_FUNC_START(spx_keccak_f1600_lazy_x1)
	sub	sp, sp, #128
	stp	x19, x20, [sp]
	stp	x21, x22, [sp, #16]
	stp	x23, x24, [sp, #32]
	stp	x25, x26, [sp, #48]
	stp	x27, x28, [sp, #64]
	str	x30, [sp, #80]
	str	x0, [sp, #96]
	adrp	x0, .Lkeccak_rc
	ldp	x2, x3, [x1]
	add	x0, x0, :lo12:.Lkeccak_rc
	ldp	x4, x5, [x1, #16]
	ldp	x6, x7, [x1, #32]
	str	x0, [sp, #104]
	ldp	x0, x8, [x1, #48]
	ldp	x9, x10, [x1, #64]
	ldp	x11, x12, [x1, #80]
	ldp	x13, x14, [x1, #96]
	ldp	x15, x16, [x1, #112]
	ldp	x17, x19, [x1, #128]
	ldp	x20, x21, [x1, #144]
	ldp	x22, x23, [x1, #160]
	ldp	x24, x25, [x1, #176]
	ldr	x1, [x1, #192]
	ror	x3, x3, #35
	ror	x4, x4, #14
	ror	x6, x6, #44
	ror	x7, x7, #47
	ror	x0, x0, #45
	ror	x8, x8, #32
	ror	x9, x9, #42
	ror	x10, x10, #20
	ror	x11, x11, #39
	ror	x12, x12, #8
	ror	x13, x13, #62
	ror	x14, x14, #1
	ror	x15, x15, #41
	ror	x16, x16, #10
	ror	x17, x17, #50
	ror	x19, x19, #6
	ror	x20, x20, #27
	ror	x21, x21, #16
	ror	x22, x22, #39
	ror	x23, x23, #21
	ror	x24, x24, #2
	ror	x25, x25, #33
	ror	x1, x1, #5
.Lkeccak_f1600_lazy_x1_0:
	str	x9, [sp, #112]
	eor	x26, x2, x7, ror #17
	eor	x27, x3, x0, ror #54
	eor	x28, x4, x8, ror #46
	eor	x30, x5, x9, ror #22
	eor	x9, x6, x10, ror #24
	eor	x26, x26, x11, ror #25
	eor	x27, x27, x12, ror #27
	eor	x28, x28, x13, ror #16
	eor	x30, x30, x14, ror #63
	eor	x9, x9, x15, ror #3
	eor	x26, x26, x16, ror #54
	eor	x27, x27, x17, ror #49
	eor	x28, x28, x19, ror #8
	eor	x30, x30, x20, ror #37
	eor	x9, x9, x21, ror #28
	eor	x26, x26, x22, ror #25
	eor	x27, x27, x23, ror #14
	eor	x28, x28, x24, ror #12
	eor	x30, x30, x25, ror #31
	eor	x9, x9, x1, ror #39
	str	x23, [sp, #120]
	eor	x23, x9, x27, ror #8
	eor	x27, x27, x30, ror #34
	eor	x30, x30, x26, ror #63
	eor	x26, x26, x28, ror #49
	eor	x28, x28, x9, ror #33
	eor	x9, x2, x23, ror #20
	eor	x0, x26, x0, ror #19
	eor	x2, x27, x13, ror #37
	eor	x20, x28, x20, ror #51
	eor	x1, x30, x1, ror #59
	eor	x5, x28, x5, ror #14
	eor	x13, x30, x10, ror #44
	eor	x10, x23, x11, ror #5
	eor	x17, x26, x17, ror #14
	eor	x24, x27, x24, ror #33
	eor	x3, x26, x3, ror #29
	eor	x8, x27, x8, ror #3
	eor	x14, x28, x14, ror #13
	eor	x21, x30, x21, ror #48
	eor	x11, x23, x22, ror #5
	eor	x6, x30, x6, ror #20
	eor	x7, x23, x7, ror #61
	eor	x12, x26, x12, ror #56
	eor	x19, x27, x19, ror #29
	eor	x25, x28, x25, ror #45
	eor	x22, x27, x4, ror #21
	ldr	x27, [sp, #112]
	eor	x15, x30, x15, ror #23
	eor	x23, x23, x16, ror #34
	ldr	x4, [sp, #120]
	bic	x30, x2, x0, ror #34
	bic	x16, x20, x2, ror #21
	eor	x30, x9, x30, ror #50
	eor	x16, x16, x0, ror #55
	bic	x0, x0, x9, ror #44
	eor	x27, x28, x27, ror #36
	bic	x28, x1, x20, ror #43
	bic	x9, x9, x1, ror #50
	eor	x26, x26, x4, ror #43
	eor	x4, x28, x2
	eor	x9, x9, x20, ror #29
	eor	x2, x0, x1, ror #30
	bic	x1, x10, x13, ror #27
	bic	x0, x17, x10, ror #62
	eor	x1, x1, x5, ror #5
	eor	x0, x0, x13, ror #25
	bic	x20, x24, x17, ror #51
	eor	x28, x20, x10, ror #49
	bic	x20, x5, x24, ror #10
	bic	x10, x13, x5, ror #42
	eor	x5, x20, x17, ror #61
	eor	x13, x10, x24, ror #52
	bic	x17, x14, x8, ror #62
	eor	x10, x17, x3, ror #38
	bic	x24, x21, x14, ror #33
	bic	x17, x11, x21, ror #54
	eor	x24, x24, x8, ror #31
	eor	x14, x17, x14, ror #23
	bic	x17, x3, x11, ror #3
	eor	x21, x17, x21, ror #57
	bic	x3, x8, x3, ror #40
	bic	x8, x12, x7, ror #58
	eor	x3, x3, x11, ror #43
	eor	x8, x8, x6, ror #47
	bic	x11, x19, x12, ror #40
	eor	x11, x11, x7, ror #34
	bic	x20, x25, x19, ror #20
	bic	x17, x6, x25, ror #21
	eor	x20, x20, x12, ror #60
	eor	x12, x17, x19, ror #41
	bic	x6, x7, x6, ror #53
	eor	x17, x6, x25, ror #10
	bic	x6, x15, x27, ror #34
	bic	x25, x23, x15, ror #46
	eor	x19, x6, x22, ror #6
	eor	x25, x25, x27, ror #16
	bic	x6, x26, x23, ror #45
	eor	x15, x6, x15, ror #27
	bic	x7, x22, x26, ror #31
	bic	x6, x27, x22, ror #36
	eor	x23, x7, x23, ror #12
	eor	x6, x6, x26, ror #3
	ldr	x22, [sp, #104]
	eor	x26, x16, x0, ror #54
	eor	x7, x4, x28, ror #46
	str	x5, [sp, #112]
	eor	x27, x9, x5, ror #22
	eor	x26, x26, x24, ror #27
	eor	x7, x7, x14, ror #16
	ldr	x5, [x22], #8
	eor	x27, x27, x21, ror #63
	eor	x26, x26, x11, ror #49
	str	x22, [sp, #104]
	eor	x5, x30, x5
	eor	x30, x2, x13, ror #24
	eor	x22, x5, x1, ror #17
	eor	x30, x30, x3, ror #3
	eor	x7, x7, x20, ror #8
	eor	x22, x22, x10, ror #25
	eor	x27, x27, x12, ror #37
	eor	x30, x30, x17, ror #28
	eor	x22, x22, x8, ror #54
	eor	x26, x26, x25, ror #14
	eor	x7, x7, x15, ror #12
	eor	x22, x22, x19, ror #25
	eor	x27, x27, x23, ror #31
	eor	x30, x30, x6, ror #39
	str	x25, [sp, #120]
	eor	x25, x30, x26, ror #8
	eor	x26, x26, x27, ror #34
	eor	x27, x27, x22, ror #63
	eor	x22, x22, x7, ror #49
	eor	x30, x7, x30, ror #33
	eor	x7, x5, x25, ror #20
	eor	x0, x22, x0, ror #19
	eor	x14, x26, x14, ror #37
	eor	x5, x30, x12, ror #51
	eor	x6, x27, x6, ror #59
	eor	x12, x30, x9, ror #14
	eor	x13, x27, x13, ror #44
	eor	x10, x25, x10, ror #5
	eor	x9, x22, x11, ror #14
	eor	x11, x26, x15, ror #33
	eor	x15, x22, x16, ror #29
	eor	x16, x26, x28, ror #3
	eor	x21, x30, x21, ror #13
	eor	x17, x27, x17, ror #48
	eor	x28, x25, x19, ror #5
	eor	x2, x27, x2, ror #20
	eor	x1, x25, x1, ror #61
	eor	x19, x22, x24, ror #56
	eor	x20, x26, x20, ror #29
	eor	x23, x30, x23, ror #45
	eor	x26, x26, x4, ror #21
	ldr	x4, [sp, #112]
	eor	x24, x27, x3, ror #23
	eor	x25, x25, x8, ror #34
	ldr	x8, [sp, #120]
	bic	x27, x14, x0, ror #34
	bic	x3, x5, x14, ror #21
	eor	x27, x7, x27, ror #50
	eor	x3, x3, x0, ror #55
	bic	x0, x0, x7, ror #44
	eor	x30, x30, x4, ror #36
	bic	x4, x6, x5, ror #43
	bic	x7, x7, x6, ror #50
	eor	x22, x22, x8, ror #43
	eor	x4, x4, x14
	eor	x5, x7, x5, ror #29
	eor	x6, x0, x6, ror #30
	bic	x8, x10, x13, ror #27
	bic	x14, x9, x10, ror #62
	eor	x7, x8, x12, ror #5
	eor	x0, x14, x13, ror #25
	bic	x8, x11, x9, ror #51
	eor	x8, x8, x10, ror #49
	bic	x14, x12, x11, ror #10
	bic	x10, x13, x12, ror #42
	eor	x9, x14, x9, ror #61
	eor	x10, x10, x11, ror #52
	bic	x12, x21, x16, ror #62
	eor	x11, x12, x15, ror #38
	bic	x14, x17, x21, ror #33
	bic	x13, x28, x17, ror #54
	eor	x12, x14, x16, ror #31
	eor	x13, x13, x21, ror #23
	bic	x14, x15, x28, ror #3
	eor	x14, x14, x17, ror #57
	bic	x17, x16, x15, ror #40
	bic	x16, x19, x1, ror #58
	eor	x15, x17, x28, ror #43
	eor	x16, x16, x2, ror #47
	bic	x17, x20, x19, ror #40
	eor	x17, x17, x1, ror #34
	bic	x21, x23, x20, ror #20
	bic	x28, x2, x23, ror #21
	eor	x19, x21, x19, ror #60
	eor	x20, x28, x20, ror #41
	bic	x1, x1, x2, ror #53
	eor	x21, x1, x23, ror #10
	bic	x1, x24, x30, ror #34
	bic	x23, x25, x24, ror #46
	eor	x28, x1, x26, ror #6
	eor	x23, x23, x30, ror #16
	bic	x1, x22, x25, ror #45
	eor	x24, x1, x24, ror #27
	bic	x1, x26, x22, ror #31
	bic	x2, x30, x26, ror #36
	eor	x25, x1, x25, ror #12
	eor	x1, x2, x22, ror #3
	ldr	x26, [sp, #104]
	ldr	x2, [x26], #8
	str	x26, [sp, #104]
	eor	x2, x27, x2
	ldr	x26, [x26]
	mov	x22, x28
	cbnz	x26, .Lkeccak_f1600_lazy_x1_0
	ldr	x26, [sp, #96]
	ror	x3, x3, #29
	ror	x4, x4, #50
	ror	x6, x6, #20
	ror	x7, x7, #17
	ror	x0, x0, #19
	ror	x8, x8, #32
	ror	x9, x9, #22
	ror	x10, x10, #44
	ror	x11, x11, #25
	ror	x12, x12, #56
	ror	x13, x13, #2
	ror	x14, x14, #63
	ror	x15, x15, #23
	ror	x16, x16, #54
	ror	x17, x17, #14
	ror	x19, x19, #58
	ror	x20, x20, #37
	ror	x21, x21, #48
	ror	x22, x22, #25
	ror	x23, x23, #43
	ror	x24, x24, #62
	ror	x25, x25, #31
	ror	x1, x1, #59
	stp	x2, x3, [x26]
	stp	x4, x5, [x26, #16]
	stp	x6, x7, [x26, #32]
	stp	x0, x8, [x26, #48]
	stp	x9, x10, [x26, #64]
	stp	x11, x12, [x26, #80]
	stp	x13, x14, [x26, #96]
	stp	x15, x16, [x26, #112]
	stp	x17, x19, [x26, #128]
	stp	x20, x21, [x26, #144]
	stp	x22, x23, [x26, #160]
	stp	x24, x25, [x26, #176]
	str	x1, [x26, #192]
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
SYM_FUNC_END(spx_keccak_f1600_lazy_x1)

	.balign	16
SYM_TYPED_FUNC_START(spx_keccak_f1600_lazy_a53_x1)
	sub	sp, sp, #128
	stp	x19, x20, [sp]
	stp	x21, x22, [sp, #16]
	stp	x23, x24, [sp, #32]
	stp	x25, x26, [sp, #48]
	stp	x27, x28, [sp, #64]
	str	x30, [sp, #80]
	adrp	x2, .Lkeccak_rc
	ldp	x3, x4, [x1, #64]
	add	x2, x2, :lo12:.Lkeccak_rc
	ldp	x5, x6, [x1, #48]
	ror	x3, x3, #42
	ldp	x7, x8, [x1, #32]
	ror	x4, x4, #20
	ldp	x9, x10, [x1, #144]
	ror	x5, x5, #45
	ldp	x11, x12, [x1, #80]
	ror	x8, x8, #47
	ldp	x13, x14, [x1, #128]
	ror	x7, x7, #44
	str	x0, [sp, #96]
	ror	x0, x6, #32
	ldp	x6, x15, [x1, #96]
	ror	x13, x13, #50
	ldp	x16, x17, [x1, #16]
	ror	x6, x6, #62
	ror	x11, x11, #39
	str	x2, [sp, #104]
	ldp	x2, x19, [x1, #112]
	ror	x9, x9, #27
	ldp	x20, x21, [x1]
	ror	x16, x16, #14
	ldp	x22, x23, [x1, #160]
	ror	x12, x12, #8
	ldr	x24, [x1, #192]
	ror	x19, x19, #10
	ldp	x1, x25, [x1, #176]
	ror	x14, x14, #6
	ror	x10, x10, #16
	ror	x24, x24, #5
	ror	x15, x15, #1
	ror	x23, x23, #21
	ror	x1, x1, #2
	ror	x25, x25, #33
	ror	x22, x22, #39
	ror	x2, x2, #41
	ror	x21, x21, #35
.Lkeccak_f1600_lazy_a53_x1_0:
	eor	x26, x20, x8, ror #17
	eor	x27, x16, x0, ror #46
	eor	x28, x7, x4, ror #24
	eor	x30, x17, x3, ror #22
	eor	x30, x30, x15, ror #63
	eor	x27, x27, x6, ror #16
	str	x3, [sp, #112]
	eor	x3, x21, x5, ror #54
	eor	x3, x3, x12, ror #27
	str	x23, [sp, #120]
	eor	x3, x3, x13, ror #49
	eor	x30, x30, x9, ror #37
	eor	x28, x28, x2, ror #3
	eor	x26, x26, x11, ror #25
	eor	x26, x26, x19, ror #54
	eor	x27, x27, x14, ror #8
	eor	x3, x3, x23, ror #14
	eor	x23, x30, x25, ror #31
	eor	x28, x28, x10, ror #28
	eor	x26, x26, x22, ror #25
	eor	x27, x27, x1, ror #12
	eor	x28, x28, x24, ror #39
	eor	x30, x3, x23, ror #34
	eor	x3, x28, x3, ror #8
	eor	x11, x3, x11, ror #5
	eor	x1, x30, x1, ror #33
	eor	x28, x27, x28, ror #33
	eor	x16, x30, x16, ror #21
	eor	x14, x30, x14, ror #29
	eor	x27, x26, x27, ror #49
	eor	x22, x3, x22, ror #5
	eor	x5, x27, x5, ror #19
	eor	x6, x30, x6, ror #37
	eor	x19, x3, x19, ror #34
	eor	x9, x28, x9, ror #51
	eor	x17, x28, x17, ror #14
	eor	x13, x27, x13, ror #14
	eor	x23, x23, x26, ror #63
	eor	x24, x23, x24, ror #59
	eor	x4, x23, x4, ror #44
	eor	x0, x30, x0, ror #3
	eor	x2, x23, x2, ror #23
	bic	x26, x6, x5, ror #34
	eor	x10, x23, x10, ror #48
	bic	x30, x9, x6, ror #21
	eor	x15, x28, x15, ror #13
	eor	x7, x23, x7, ror #20
	eor	x12, x27, x12, ror #56
	bic	x23, x24, x9, ror #43
	eor	x20, x20, x3, ror #20
	eor	x3, x3, x8, ror #61
	eor	x8, x28, x25, ror #45
	eor	x21, x27, x21, ror #29
	ldr	x25, [sp, #120]
	eor	x26, x20, x26, ror #50
	eor	x30, x30, x5, ror #55
	bic	x5, x5, x20, ror #44
	eor	x6, x23, x6
	eor	x23, x27, x25, ror #43
	eor	x5, x5, x24, ror #30
	bic	x25, x1, x13, ror #51
	bic	x20, x20, x24, ror #50
	eor	x24, x25, x11, ror #49
	bic	x25, x17, x1, ror #10
	bic	x27, x4, x17, ror #42
	eor	x9, x20, x9, ror #29
	bic	x20, x13, x11, ror #62
	bic	x11, x11, x4, ror #27
	eor	x13, x25, x13, ror #61
	bic	x25, x10, x15, ror #33
	eor	x4, x20, x4, ror #25
	eor	x11, x11, x17, ror #5
	bic	x17, x15, x0, ror #62
	str	x13, [sp, #120]
	ldr	x20, [sp, #112]
	eor	x1, x27, x1, ror #52
	eor	x17, x17, x21, ror #38
	eor	x25, x25, x0, ror #31
	ldr	x27, [sp, #104]
	bic	x0, x0, x21, ror #40
	eor	x20, x28, x20, ror #36
	bic	x21, x21, x22, ror #3
	eor	x21, x21, x10, ror #57
	bic	x28, x8, x14, ror #20
	eor	x0, x0, x22, ror #43
	bic	x10, x22, x10, ror #54
	bic	x22, x12, x3, ror #58
	eor	x13, x9, x13, ror #22
	eor	x28, x28, x12, ror #60
	bic	x12, x14, x12, ror #40
	eor	x10, x10, x15, ror #23
	ldr	x15, [x27], #8
	eor	x15, x26, x15
	bic	x26, x7, x8, ror #21
	eor	x14, x26, x14, ror #41
	bic	x26, x3, x7, ror #53
	eor	x7, x22, x7, ror #47
	bic	x22, x2, x20, ror #34
	eor	x22, x22, x16, ror #6
	eor	x8, x26, x8, ror #10
	eor	x3, x12, x3, ror #34
	bic	x12, x20, x16, ror #36
	str	x27, [sp, #104]
	bic	x26, x19, x2, ror #46
	eor	x20, x26, x20, ror #16
	eor	x26, x15, x11, ror #17
	bic	x16, x16, x23, ror #31
	eor	x26, x26, x17, ror #25
	eor	x26, x26, x7, ror #54
	eor	x16, x16, x19, ror #12
	eor	x12, x12, x23, ror #3
	eor	x27, x5, x1, ror #24
	str	x20, [sp, #112]
	eor	x27, x27, x0, ror #3
	eor	x13, x13, x21, ror #63
	eor	x26, x26, x22, ror #25
	bic	x19, x23, x19, ror #45
	eor	x23, x30, x4, ror #54
	eor	x23, x23, x25, ror #27
	eor	x27, x27, x8, ror #28
	eor	x23, x23, x3, ror #49
	eor	x13, x13, x14, ror #37
	eor	x20, x23, x20, ror #14
	eor	x23, x6, x24, ror #46
	eor	x2, x19, x2, ror #27
	eor	x19, x27, x12, ror #39
	eor	x13, x13, x16, ror #31
	eor	x23, x23, x10, ror #16
	eor	x27, x13, x26, ror #63
	eor	x23, x23, x28, ror #8
	eor	x23, x23, x2, ror #12
	eor	x13, x20, x13, ror #34
	eor	x5, x27, x5, ror #20
	eor	x20, x19, x20, ror #8
	eor	x2, x13, x2, ror #33
	eor	x26, x26, x23, ror #49
	eor	x6, x13, x6, ror #21
	eor	x19, x23, x19, ror #33
	eor	x7, x20, x7, ror #34
	eor	x23, x13, x24, ror #3
	eor	x24, x13, x28, ror #29
	ldr	x28, [sp, #112]
	eor	x12, x27, x12, ror #59
	eor	x14, x19, x14, ror #51
	eor	x4, x26, x4, ror #19
	eor	x8, x27, x8, ror #48
	eor	x22, x20, x22, ror #5
	eor	x30, x26, x30, ror #29
	eor	x25, x26, x25, ror #56
	eor	x15, x15, x20, ror #20
	eor	x17, x20, x17, ror #5
	eor	x9, x19, x9, ror #14
	eor	x1, x27, x1, ror #44
	eor	x28, x26, x28, ror #43
	eor	x16, x19, x16, ror #45
	eor	x3, x26, x3, ror #14
	eor	x21, x19, x21, ror #13
	bic	x26, x15, x12, ror #50
	eor	x10, x13, x10, ror #37
	bic	x13, x12, x14, ror #43
	eor	x0, x27, x0, ror #23
	eor	x11, x20, x11, ror #61
	eor	x20, x26, x14, ror #29
	eor	x13, x13, x10
	bic	x14, x14, x10, ror #21
	bic	x10, x10, x4, ror #34
	eor	x14, x14, x4, ror #55
	bic	x26, x9, x2, ror #10
	ldr	x27, [sp, #120]
	bic	x4, x4, x15, ror #44
	eor	x26, x26, x3, ror #61
	eor	x4, x4, x12, ror #30
	eor	x10, x15, x10, ror #50
	bic	x12, x17, x1, ror #27
	eor	x15, x19, x27, ror #36
	bic	x19, x1, x9, ror #42
	bic	x27, x2, x3, ror #51
	bic	x3, x3, x17, ror #62
	eor	x2, x19, x2, ror #52
	eor	x9, x12, x9, ror #5
	bic	x12, x30, x22, ror #3
	str	x26, [sp, #112]
	eor	x17, x27, x17, ror #49
	bic	x19, x22, x8, ror #54
	bic	x27, x23, x30, ror #40
	eor	x1, x3, x1, ror #25
	bic	x3, x25, x11, ror #58
	eor	x12, x12, x8, ror #57
	eor	x22, x27, x22, ror #43
	eor	x19, x19, x21, ror #23
	bic	x8, x8, x21, ror #33
	eor	x3, x3, x5, ror #47
	bic	x27, x16, x24, ror #20
	bic	x21, x21, x23, ror #62
	eor	x8, x8, x23, ror #31
	eor	x21, x21, x30, ror #38
	eor	x23, x20, x26, ror #22
	bic	x26, x11, x5, ror #53
	eor	x27, x27, x25, ror #60
	bic	x5, x5, x16, ror #21
	eor	x5, x5, x24, ror #41
	bic	x24, x24, x25, ror #40
	eor	x11, x24, x11, ror #34
	bic	x24, x7, x0, ror #46
	bic	x25, x6, x28, ror #31
	bic	x30, x28, x7, ror #45
	eor	x30, x30, x0, ror #27
	eor	x16, x26, x16, ror #10
	ldr	x26, [sp, #104]
	bic	x0, x0, x15, ror #34
	eor	x7, x25, x7, ror #12
	bic	x25, x15, x6, ror #36
	eor	x15, x24, x15, ror #16
	eor	x24, x0, x6, ror #6
	eor	x6, x13, x17, ror #46
	eor	x0, x14, x1, ror #54
	eor	x25, x25, x28, ror #3
	ldr	x28, [x26], #8
	eor	x10, x10, x28
	str	x26, [sp, #104]
	eor	x26, x10, x9, ror #17
	eor	x28, x4, x2, ror #24
	eor	x28, x28, x22, ror #3
	eor	x0, x0, x8, ror #27
	eor	x23, x23, x12, ror #63
	eor	x28, x28, x16, ror #28
	eor	x28, x28, x25, ror #39
	eor	x6, x6, x19, ror #16
	eor	x6, x6, x27, ror #8
	eor	x23, x23, x5, ror #37
	str	x15, [sp, #120]
	eor	x0, x0, x11, ror #49
	eor	x15, x0, x15, ror #14
	eor	x6, x6, x30, ror #12
	eor	x0, x26, x21, ror #25
	eor	x23, x23, x7, ror #31
	eor	x26, x28, x15, ror #8
	eor	x28, x6, x28, ror #33
	eor	x20, x28, x20, ror #14
	eor	x0, x0, x3, ror #54
	eor	x21, x26, x21, ror #5
	eor	x15, x15, x23, ror #34
	eor	x3, x26, x3, ror #34
	eor	x9, x26, x9, ror #61
	eor	x0, x0, x24, ror #25
	eor	x19, x15, x19, ror #37
	eor	x5, x28, x5, ror #51
	eor	x24, x26, x24, ror #5
	eor	x17, x15, x17, ror #3
	eor	x10, x10, x26, ror #20
	eor	x6, x0, x6, ror #49
	eor	x26, x15, x30, ror #33
	eor	x23, x23, x0, ror #63
	eor	x0, x15, x27, ror #29
	eor	x22, x23, x22, ror #23
	eor	x25, x23, x25, ror #59
	eor	x1, x6, x1, ror #19
	bic	x30, x5, x19, ror #21
	eor	x4, x23, x4, ror #20
	eor	x11, x6, x11, ror #14
	eor	x7, x28, x7, ror #45
	bic	x27, x25, x5, ror #43
	eor	x13, x15, x13, ror #21
	bic	x15, x19, x1, ror #34
	eor	x2, x23, x2, ror #44
	eor	x16, x23, x16, ror #48
	eor	x15, x10, x15, ror #50
	bic	x23, x10, x25, ror #50
	eor	x5, x23, x5, ror #29
	ldr	x23, [sp, #112]
	eor	x12, x28, x12, ror #13
	eor	x14, x6, x14, ror #29
	bic	x10, x1, x10, ror #44
	eor	x1, x30, x1, ror #55
	eor	x30, x6, x8, ror #56
	eor	x10, x10, x25, ror #30
	eor	x8, x27, x19
	bic	x25, x20, x26, ror #10
	eor	x25, x25, x11, ror #61
	eor	x23, x28, x23, ror #36
	bic	x27, x21, x2, ror #27
	bic	x28, x11, x21, ror #62
	eor	x28, x28, x2, ror #25
	bic	x2, x2, x20, ror #42
	eor	x20, x27, x20, ror #5
	ldr	x27, [sp, #120]
	eor	x2, x2, x26, ror #52
	bic	x11, x26, x11, ror #51
	bic	x26, x14, x24, ror #3
	bic	x19, x16, x12, ror #33
	str	x25, [sp, #112]
	eor	x6, x6, x27, ror #43
	eor	x11, x11, x21, ror #49
	eor	x21, x19, x17, ror #31
	ldr	x27, [sp, #104]
	bic	x19, x17, x14, ror #40
	eor	x19, x19, x24, ror #43
	bic	x17, x12, x17, ror #62
	eor	x14, x17, x14, ror #38
	bic	x17, x24, x16, ror #54
	eor	x12, x17, x12, ror #23
	eor	x24, x5, x25, ror #22
	eor	x16, x26, x16, ror #57
	bic	x17, x4, x7, ror #21
	bic	x25, x0, x30, ror #40
	eor	x17, x17, x0, ror #41
	ldr	x26, [x27], #8
	eor	x25, x25, x9, ror #34
	eor	x15, x15, x26
	eor	x24, x24, x16, ror #63
	bic	x26, x9, x4, ror #53
	bic	x9, x30, x9, ror #58
	eor	x26, x26, x7, ror #10
	bic	x7, x7, x0, ror #20
	eor	x7, x7, x30, ror #60
	bic	x0, x23, x13, ror #36
	bic	x30, x6, x3, ror #45
	eor	x4, x9, x4, ror #47
	str	x27, [sp, #104]
	bic	x9, x22, x23, ror #34
	eor	x9, x9, x13, ror #6
	eor	x30, x30, x22, ror #27
	bic	x22, x3, x22, ror #46
	eor	x27, x8, x11, ror #46
	eor	x27, x27, x12, ror #16
	eor	x24, x24, x17, ror #37
	bic	x13, x13, x6, ror #31
	eor	x22, x22, x23, ror #16
	eor	x6, x0, x6, ror #3
	eor	x0, x10, x2, ror #24
	eor	x23, x27, x7, ror #8
	eor	x3, x13, x3, ror #12
	eor	x13, x1, x28, ror #54
	eor	x23, x23, x30, ror #12
	str	x22, [sp, #120]
	eor	x13, x13, x21, ror #27
	eor	x27, x15, x20, ror #17
	eor	x13, x13, x25, ror #49
	eor	x24, x24, x3, ror #31
	eor	x0, x0, x19, ror #3
	eor	x0, x0, x26, ror #28
	eor	x27, x27, x14, ror #25
	eor	x13, x13, x22, ror #14
	eor	x0, x0, x6, ror #39
	eor	x22, x13, x24, ror #34
	eor	x27, x27, x4, ror #54
	eor	x13, x0, x13, ror #8
	eor	x0, x23, x0, ror #33
	eor	x17, x0, x17, ror #51
	eor	x27, x27, x9, ror #25
	eor	x23, x27, x23, ror #49
	eor	x14, x13, x14, ror #5
	eor	x30, x22, x30, ror #33
	eor	x7, x22, x7, ror #29
	eor	x11, x22, x11, ror #3
	eor	x24, x24, x27, ror #63
	eor	x6, x24, x6, ror #59
	eor	x15, x15, x13, ror #20
	eor	x4, x13, x4, ror #34
	eor	x9, x13, x9, ror #5
	eor	x2, x24, x2, ror #44
	eor	x27, x23, x28, ror #19
	eor	x8, x22, x8, ror #21
	eor	x12, x22, x12, ror #37
	eor	x16, x0, x16, ror #13
	eor	x13, x13, x20, ror #61
	bic	x20, x15, x6, ror #50
	eor	x22, x24, x26, ror #48
	eor	x20, x20, x17, ror #29
	bic	x26, x27, x15, ror #44
	bic	x28, x6, x17, ror #43
	eor	x25, x23, x25, ror #14
	eor	x6, x26, x6, ror #30
	eor	x3, x0, x3, ror #45
	bic	x26, x25, x14, ror #62
	eor	x5, x0, x5, ror #14
	eor	x10, x24, x10, ror #20
	eor	x24, x24, x19, ror #23
	eor	x28, x28, x12
	bic	x19, x12, x27, ror #34
	eor	x1, x23, x1, ror #29
	bic	x12, x17, x12, ror #21
	eor	x12, x12, x27, ror #55
	bic	x17, x5, x30, ror #10
	eor	x26, x26, x2, ror #25
	bic	x27, x30, x25, ror #51
	eor	x27, x27, x14, ror #49
	bic	x14, x14, x2, ror #27
	eor	x14, x14, x5, ror #5
	eor	x15, x15, x19, ror #50
	bic	x19, x9, x22, ror #54
	eor	x17, x17, x25, ror #61
	bic	x2, x2, x5, ror #42
	bic	x5, x22, x16, ror #33
	bic	x25, x11, x1, ror #40
	eor	x5, x5, x11, ror #31
	eor	x25, x25, x9, ror #43
	bic	x9, x1, x9, ror #3
	eor	x9, x9, x22, ror #57
	eor	x2, x2, x30, ror #52
	ldr	x22, [sp, #112]
	bic	x11, x16, x11, ror #62
	ldr	x30, [sp, #120]
	eor	x16, x19, x16, ror #23
	bic	x19, x3, x7, ror #20
	eor	x1, x11, x1, ror #38
	bic	x11, x10, x3, ror #21
	eor	x21, x23, x21, ror #56
	eor	x0, x0, x22, ror #36
	bic	x22, x13, x10, ror #53
	eor	x22, x22, x3, ror #10
	bic	x3, x4, x24, ror #46
	eor	x23, x23, x30, ror #43
	str	x17, [sp, #112]
	ldr	x30, [sp, #104]
	eor	x19, x19, x21, ror #60
	eor	x11, x11, x7, ror #41
	bic	x7, x7, x21, ror #40
	eor	x7, x7, x13, ror #34
	bic	x13, x21, x13, ror #58
	eor	x10, x13, x10, ror #47
	bic	x13, x24, x0, ror #34
	ldr	x21, [x30], #8
	eor	x3, x3, x0, ror #16
	eor	x15, x15, x21
	bic	x21, x23, x4, ror #45
	str	x30, [sp, #104]
	bic	x30, x8, x23, ror #31
	eor	x4, x30, x4, ror #12
	bic	x30, x0, x8, ror #36
	eor	x0, x6, x2, ror #24
	eor	x13, x13, x8, ror #6
	eor	x8, x12, x26, ror #54
	eor	x17, x20, x17, ror #22
	eor	x30, x30, x23, ror #3
	str	x3, [sp, #120]
	eor	x17, x17, x9, ror #63
	eor	x8, x8, x5, ror #27
	eor	x23, x0, x25, ror #3
	eor	x0, x28, x27, ror #46
	eor	x23, x23, x22, ror #28
	eor	x8, x8, x7, ror #49
	eor	x8, x8, x3, ror #14
	eor	x17, x17, x11, ror #37
	eor	x3, x23, x30, ror #39
	eor	x24, x21, x24, ror #27
	eor	x21, x0, x16, ror #16
	eor	x23, x3, x8, ror #8
	eor	x21, x21, x19, ror #8
	eor	x0, x23, x14, ror #61
	eor	x14, x15, x14, ror #17
	eor	x17, x17, x4, ror #31
	eor	x21, x21, x24, ror #12
	eor	x14, x14, x1, ror #25
	eor	x14, x14, x10, ror #54
	eor	x3, x21, x3, ror #33
	eor	x8, x8, x17, ror #34
	eor	x14, x14, x13, ror #25
	eor	x10, x23, x10, ror #34
	eor	x1, x23, x1, ror #5
	eor	x17, x17, x14, ror #63
	eor	x14, x14, x21, ror #49
	eor	x30, x17, x30, ror #59
	eor	x21, x14, x26, ror #19
	eor	x20, x3, x20, ror #14
	eor	x13, x23, x13, ror #5
	eor	x9, x3, x9, ror #13
	eor	x25, x17, x25, ror #23
	eor	x12, x14, x12, ror #29
	ldr	x26, [sp, #112]
	eor	x15, x15, x23, ror #20
	eor	x16, x8, x16, ror #37
	eor	x11, x3, x11, ror #51
	eor	x2, x17, x2, ror #44
	eor	x7, x14, x7, ror #14
	ldr	x23, [sp, #120]
	eor	x6, x17, x6, ror #20
	eor	x22, x17, x22, ror #48
	eor	x17, x8, x19, ror #29
	bic	x19, x30, x11, ror #43
	eor	x28, x8, x28, ror #21
	eor	x23, x14, x23, ror #43
	eor	x4, x3, x4, ror #45
	eor	x19, x19, x16
	eor	x3, x3, x26, ror #36
	eor	x24, x8, x24, ror #33
	eor	x5, x14, x5, ror #56
	bic	x14, x21, x15, ror #44
	eor	x8, x8, x27, ror #3
	bic	x26, x15, x30, ror #50
	eor	x26, x26, x11, ror #29
	bic	x11, x11, x16, ror #21
	bic	x16, x16, x21, ror #34
	bic	x27, x2, x20, ror #42
	eor	x30, x14, x30, ror #30
	bic	x14, x7, x1, ror #62
	eor	x11, x11, x21, ror #55
	eor	x14, x14, x2, ror #25
	bic	x21, x20, x24, ror #10
	bic	x2, x1, x2, ror #27
	eor	x15, x15, x16, ror #50
	bic	x16, x24, x7, ror #51
	eor	x7, x21, x7, ror #61
	eor	x24, x27, x24, ror #52
	bic	x21, x13, x22, ror #54
	bic	x27, x12, x13, ror #3
	eor	x1, x16, x1, ror #49
	bic	x16, x8, x12, ror #40
	eor	x21, x21, x9, ror #23
	eor	x13, x16, x13, ror #43
	eor	x2, x2, x20, ror #5
	bic	x16, x5, x0, ror #58
	bic	x20, x22, x9, ror #33
	bic	x9, x9, x8, ror #62
	eor	x20, x20, x8, ror #31
	bic	x8, x3, x28, ror #36
	eor	x12, x9, x12, ror #38
	eor	x22, x27, x22, ror #57
	bic	x9, x0, x6, ror #53
	eor	x8, x8, x23, ror #3
	eor	x16, x16, x6, ror #47
	bic	x27, x23, x10, ror #45
	bic	x6, x6, x4, ror #21
	str	x7, [sp, #112]
	eor	x9, x9, x4, ror #10
	bic	x23, x28, x23, ror #31
	eor	x6, x6, x17, ror #41
	eor	x7, x26, x7, ror #22
	eor	x27, x27, x25, ror #27
	eor	x7, x7, x22, ror #63
	bic	x4, x4, x17, ror #20
	bic	x17, x17, x5, ror #40
	eor	x17, x17, x0, ror #34
	eor	x23, x23, x10, ror #12
	bic	x0, x25, x3, ror #34
	bic	x10, x10, x25, ror #46
	eor	x4, x4, x5, ror #60
	eor	x5, x0, x28, ror #6
	ldr	x28, [sp, #104]
	eor	x7, x7, x6, ror #37
	eor	x7, x7, x23, ror #31
	eor	x25, x11, x14, ror #54
	eor	x0, x25, x20, ror #27
	eor	x10, x10, x3, ror #16
	ldr	x3, [x28], #8
	eor	x15, x15, x3
	eor	x3, x15, x2, ror #17
	str	x28, [sp, #104]
	eor	x25, x3, x12, ror #25
	eor	x3, x19, x1, ror #46
	eor	x25, x25, x16, ror #54
	str	x10, [sp, #120]
	eor	x3, x3, x21, ror #16
	eor	x28, x30, x24, ror #24
	eor	x0, x0, x17, ror #49
	eor	x25, x25, x5, ror #25
	eor	x28, x28, x13, ror #3
	eor	x3, x3, x4, ror #8
	eor	x3, x3, x27, ror #12
	eor	x28, x28, x9, ror #28
	eor	x10, x0, x10, ror #14
	eor	x0, x7, x25, ror #63
	eor	x24, x0, x24, ror #44
	eor	x7, x10, x7, ror #34
	eor	x21, x7, x21, ror #37
	eor	x28, x28, x8, ror #39
	eor	x10, x28, x10, ror #8
	eor	x25, x25, x3, ror #49
	eor	x8, x0, x8, ror #59
	eor	x5, x10, x5, ror #5
	eor	x9, x0, x9, ror #48
	eor	x3, x3, x28, ror #33
	eor	x23, x3, x23, ror #45
	eor	x1, x7, x1, ror #3
	eor	x26, x3, x26, ror #14
	eor	x11, x25, x11, ror #29
	eor	x15, x15, x10, ror #20
	eor	x30, x0, x30, ror #20
	ldr	x28, [sp, #120]
	eor	x14, x25, x14, ror #19
	eor	x17, x25, x17, ror #14
	eor	x2, x10, x2, ror #61
	eor	x13, x0, x13, ror #23
	eor	x6, x3, x6, ror #51
	eor	x0, x7, x27, ror #33
	eor	x20, x25, x20, ror #56
	ldr	x27, [sp, #112]
	eor	x22, x3, x22, ror #13
	eor	x25, x25, x28, ror #43
	bic	x28, x15, x8, ror #50
	eor	x28, x28, x6, ror #29
	eor	x16, x10, x16, ror #34
	eor	x4, x7, x4, ror #29
	eor	x3, x3, x27, ror #36
	eor	x7, x7, x19, ror #21
	bic	x27, x14, x15, ror #44
	eor	x27, x27, x8, ror #30
	bic	x8, x8, x6, ror #43
	eor	x12, x10, x12, ror #5
	bic	x10, x26, x0, ror #10
	eor	x10, x10, x17, ror #61
	bic	x19, x0, x17, ror #51
	bic	x6, x6, x21, ror #21
	eor	x19, x19, x12, ror #49
	eor	x8, x8, x21
	bic	x17, x17, x12, ror #62
	bic	x21, x21, x14, ror #34
	bic	x12, x12, x24, ror #27
	eor	x6, x6, x14, ror #55
	eor	x12, x12, x26, ror #5
	bic	x14, x24, x26, ror #42
	bic	x26, x22, x1, ror #62
	eor	x14, x14, x0, ror #52
	bic	x0, x30, x23, ror #21
	eor	x15, x15, x21, ror #50
	eor	x0, x0, x4, ror #41
	bic	x21, x4, x20, ror #40
	bic	x4, x23, x4, ror #20
	eor	x4, x4, x20, ror #60
	str	x10, [sp, #112]
	eor	x10, x28, x10, ror #22
	eor	x24, x17, x24, ror #25
	eor	x17, x21, x2, ror #34
	bic	x20, x20, x2, ror #58
	eor	x21, x26, x11, ror #38
	bic	x2, x2, x30, ror #53
	eor	x20, x20, x30, ror #47
	bic	x26, x1, x11, ror #40
	eor	x30, x26, x5, ror #43
	bic	x11, x11, x5, ror #3
	eor	x11, x11, x9, ror #57
	bic	x5, x5, x9, ror #54
	eor	x2, x2, x23, ror #10
	eor	x5, x5, x22, ror #23
	ldr	x23, [sp, #104]
	bic	x26, x7, x25, ror #31
	eor	x10, x10, x11, ror #63
	bic	x9, x9, x22, ror #33
	eor	x1, x9, x1, ror #31
	eor	x22, x27, x14, ror #24
	ldr	x9, [x23], #8
	eor	x9, x15, x9
	str	x23, [sp, #104]
	bic	x15, x16, x13, ror #46
	eor	x15, x15, x3, ror #16
	bic	x23, x3, x7, ror #36
	eor	x26, x26, x16, ror #12
	eor	x10, x10, x0, ror #37
	bic	x16, x25, x16, ror #45
	bic	x3, x13, x3, ror #34
	eor	x7, x3, x7, ror #6
	eor	x3, x8, x19, ror #46
	eor	x22, x22, x30, ror #3
	eor	x10, x10, x26, ror #31
	eor	x13, x16, x13, ror #27
	eor	x16, x9, x12, ror #17
	eor	x25, x23, x25, ror #3
	eor	x16, x16, x21, ror #25
	str	x15, [sp, #120]
	eor	x23, x6, x24, ror #54
	eor	x23, x23, x1, ror #27
	eor	x3, x3, x5, ror #16
	eor	x23, x23, x17, ror #49
	eor	x16, x16, x20, ror #54
	eor	x16, x16, x7, ror #25
	eor	x15, x23, x15, ror #14
	eor	x23, x15, x10, ror #34
	eor	x22, x22, x2, ror #28
	eor	x22, x22, x25, ror #39
	eor	x3, x3, x4, ror #8
	eor	x3, x3, x13, ror #12
	eor	x10, x10, x16, ror #63
	eor	x15, x22, x15, ror #8
	eor	x5, x23, x5, ror #37
	eor	x22, x3, x22, ror #33
	eor	x16, x16, x3, ror #49
	eor	x1, x16, x1, ror #56
	eor	x2, x10, x2, ror #48
	ldr	x3, [sp, #112]
	eor	x28, x22, x28, ror #14
	eor	x27, x10, x27, ror #20
	eor	x21, x15, x21, ror #5
	eor	x25, x10, x25, ror #59
	eor	x20, x15, x20, ror #34
	eor	x19, x23, x19, ror #3
	eor	x26, x22, x26, ror #45
	eor	x14, x10, x14, ror #44
	eor	x17, x16, x17, ror #14
	eor	x12, x15, x12, ror #61
	eor	x24, x16, x24, ror #19
	eor	x3, x22, x3, ror #36
	eor	x9, x9, x15, ror #20
	eor	x0, x22, x0, ror #51
	eor	x7, x15, x7, ror #5
	eor	x4, x23, x4, ror #29
	eor	x8, x23, x8, ror #21
	eor	x10, x10, x30, ror #23
	bic	x30, x5, x24, ror #34
	eor	x13, x23, x13, ror #33
	eor	x11, x22, x11, ror #13
	bic	x15, x0, x5, ror #21
	bic	x22, x24, x9, ror #44
	eor	x15, x15, x24, ror #55
	bic	x23, x9, x25, ror #50
	eor	x24, x16, x6, ror #29
	eor	x6, x23, x0, ror #29
	eor	x9, x9, x30, ror #50
	eor	x22, x22, x25, ror #30
	bic	x23, x13, x17, ror #51
	bic	x0, x25, x0, ror #43
	eor	x30, x0, x5
	bic	x0, x14, x28, ror #42
	eor	x5, x0, x13, ror #52
	bic	x0, x21, x14, ror #27
	eor	x25, x23, x21, ror #49
	bic	x13, x28, x13, ror #10
	eor	x13, x13, x17, ror #61
	eor	x23, x0, x28, ror #5
	bic	x0, x11, x19, ror #62
	bic	x17, x17, x21, ror #62
	bic	x28, x2, x11, ror #33
	eor	x0, x0, x24, ror #38
	eor	x21, x17, x14, ror #25
	ldr	x17, [sp, #120]
	eor	x14, x28, x19, ror #31
	bic	x28, x19, x24, ror #40
	bic	x24, x24, x7, ror #3
	bic	x19, x7, x2, ror #54
	eor	x19, x19, x11, ror #23
	bic	x11, x27, x26, ror #21
	eor	x16, x16, x17, ror #43
	eor	x7, x28, x7, ror #43
	eor	x2, x24, x2, ror #57
	ldr	x24, [sp, #104]
	eor	x17, x6, x13, ror #22
	bic	x28, x12, x27, ror #53
	eor	x11, x11, x4, ror #41
	str	x13, [sp, #112]
	eor	x13, x28, x26, ror #10
	bic	x28, x4, x1, ror #40
	eor	x28, x28, x12, ror #34
	bic	x12, x1, x12, ror #58
	eor	x12, x12, x27, ror #47
	bic	x4, x26, x4, ror #20
	bic	x26, x10, x3, ror #34
	eor	x1, x4, x1, ror #60
	eor	x4, x22, x5, ror #24
	ldr	x27, [x24], #8
	str	x24, [sp, #104]
	eor	x24, x9, x27
	eor	x4, x4, x7, ror #3
	bic	x9, x20, x10, ror #46
	eor	x17, x17, x2, ror #63
	bic	x27, x3, x8, ror #36
	eor	x27, x27, x16, ror #3
	eor	x3, x9, x3, ror #16
	eor	x17, x17, x11, ror #37
	bic	x9, x8, x16, ror #31
	eor	x9, x9, x20, ror #12
	eor	x4, x4, x13, ror #28
	bic	x16, x16, x20, ror #45
	eor	x20, x30, x25, ror #46
	eor	x16, x16, x10, ror #27
	eor	x20, x20, x19, ror #16
	eor	x10, x26, x8, ror #6
	eor	x8, x15, x21, ror #54
	eor	x8, x8, x14, ror #27
	eor	x26, x24, x23, ror #17
	str	x3, [sp, #120]
	eor	x8, x8, x28, ror #49
	eor	x8, x8, x3, ror #14
	eor	x3, x17, x9, ror #31
	eor	x4, x4, x27, ror #39
	eor	x17, x26, x0, ror #25
	eor	x20, x20, x1, ror #8
	eor	x17, x17, x12, ror #54
	eor	x17, x17, x10, ror #25
	eor	x26, x8, x3, ror #34
	eor	x8, x4, x8, ror #8
	eor	x20, x20, x16, ror #12
	eor	x3, x3, x17, ror #63
	eor	x4, x20, x4, ror #33
	eor	x0, x8, x0, ror #5
	eor	x11, x4, x11, ror #51
	eor	x30, x26, x30, ror #21
	eor	x20, x17, x20, ror #49
	eor	x1, x26, x1, ror #29
	eor	x19, x26, x19, ror #37
	eor	x14, x20, x14, ror #56
	eor	x17, x24, x8, ror #20
	eor	x24, x8, x12, ror #34
	eor	x12, x3, x13, ror #48
	eor	x15, x20, x15, ror #29
	eor	x28, x20, x28, ror #14
	eor	x21, x20, x21, ror #19
	eor	x13, x8, x23, ror #61
	eor	x23, x3, x7, ror #23
	eor	x16, x26, x16, ror #33
	eor	x7, x3, x27, ror #59
	ldr	x27, [sp, #112]
	eor	x25, x26, x25, ror #3
	eor	x6, x4, x6, ror #14
	eor	x5, x3, x5, ror #44
	eor	x10, x8, x10, ror #5
	eor	x26, x4, x2, ror #13
	bic	x2, x6, x16, ror #10
	bic	x8, x0, x5, ror #27
	eor	x27, x4, x27, ror #36
	eor	x22, x3, x22, ror #20
	eor	x9, x4, x9, ror #45
	eor	x3, x2, x28, ror #61
	bic	x4, x5, x6, ror #42
	eor	x8, x8, x6, ror #5
	bic	x6, x11, x19, ror #21
	bic	x2, x16, x28, ror #51
	eor	x4, x4, x16, ror #52
	bic	x16, x28, x0, ror #62
	ldr	x28, [sp, #120]
	eor	x0, x2, x0, ror #49
	bic	x2, x19, x21, ror #34
	eor	x5, x16, x5, ror #25
	bic	x16, x7, x11, ror #43
	eor	x16, x16, x19
	eor	x28, x20, x28, ror #43
	eor	x20, x17, x2, ror #50
	bic	x2, x25, x15, ror #40
	bic	x19, x21, x17, ror #44
	bic	x17, x17, x7, ror #50
	eor	x17, x17, x11, ror #29
	bic	x11, x26, x25, ror #62
	eor	x21, x6, x21, ror #55
	eor	x7, x19, x7, ror #30
	bic	x19, x14, x13, ror #58
	bic	x6, x10, x12, ror #54
	eor	x6, x6, x26, ror #23
	eor	x11, x11, x15, ror #38
	eor	x2, x2, x10, ror #43
	bic	x10, x15, x10, ror #3
	eor	x15, x10, x12, ror #57
	bic	x12, x12, x26, ror #33
	bic	x10, x13, x22, ror #53
	bic	x26, x9, x1, ror #20
	eor	x10, x10, x9, ror #10
	eor	x12, x12, x25, ror #31
	eor	x19, x19, x22, ror #47
	bic	x25, x1, x14, ror #40
	eor	x14, x26, x14, ror #60
	ldr	x26, [sp, #104]
	bic	x9, x22, x9, ror #21
	bic	x22, x23, x27, ror #34
	eor	x22, x22, x30, ror #6
	eor	x9, x9, x1, ror #41
	eor	x13, x25, x13, ror #34
	bic	x25, x30, x28, ror #31
	ldr	x1, [x26], #8
	eor	x20, x20, x1
	str	x26, [sp, #104]
	bic	x1, x28, x24, ror #45
	eor	x1, x1, x23, ror #27
	bic	x23, x24, x23, ror #46
	ldr	x26, [x26]
	eor	x23, x23, x27, ror #16
	eor	x25, x25, x24, ror #12
	bic	x24, x27, x30, ror #36
	eor	x24, x24, x28, ror #3
	cbnz	x26, .Lkeccak_f1600_lazy_a53_x1_0
	ror	x23, x23, #43
	ror	x7, x7, #20
	ror	x12, x12, #56
	ldr	x26, [sp, #96]
	ror	x1, x1, #62
	ror	x14, x14, #58
	ror	x0, x0, #32
	ror	x10, x10, #48
	ror	x24, x24, #59
	ror	x2, x2, #23
	str	x24, [x26, #192]
	ror	x8, x8, #17
	ror	x21, x21, #29
	ror	x19, x19, #54
	ror	x3, x3, #22
	stp	x20, x21, [x26]
	stp	x7, x8, [x26, #32]
	ror	x7, x15, #63
	stp	x2, x19, [x26, #112]
	ror	x2, x13, #14
	stp	x2, x14, [x26, #128]
	ror	x2, x4, #44
	stp	x3, x2, [x26, #64]
	ror	x2, x11, #25
	stp	x2, x12, [x26, #80]
	ror	x2, x5, #19
	stp	x2, x0, [x26, #48]
	ror	x0, x6, #2
	stp	x0, x7, [x26, #96]
	ror	x0, x22, #25
	ror	x2, x9, #37
	stp	x0, x23, [x26, #160]
	stp	x2, x10, [x26, #144]
	ror	x0, x25, #31
	stp	x1, x0, [x26, #176]
	ror	x0, x16, #50
	stp	x0, x17, [x26, #16]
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
SYM_FUNC_END(spx_keccak_f1600_lazy_a53_x1)

	.section .rodata, "a"
	.balign	16
.Lkeccak_rc:
	.quad	0x0000000000000001, 0x0000000000008082
	.quad	0x800000000000808a, 0x8000000080008000
	.quad	0x000000000000808b, 0x0000000080000001
	.quad	0x8000000080008081, 0x8000000000008009
	.quad	0x000000000000008a, 0x0000000000000088
	.quad	0x0000000080008009, 0x000000008000000a
	.quad	0x000000008000808b, 0x800000000000008b
	.quad	0x8000000000008089, 0x8000000000008003
	.quad	0x8000000000008002, 0x8000000000000080
	.quad	0x000000000000800a, 0x800000008000000a
	.quad	0x8000000080008081, 0x8000000000008080
	.quad	0x0000000080000001, 0x8000000080008008
	.quad	0x0000000000000000
