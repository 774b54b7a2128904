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
