/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Keccak-f[1600] in general registers, for the Cortex-A72.
 *
 * Generated from scripts/gen/keccak_a72.py. Do not edit: see docs/generator.md.
 */
#include <linux/linkage.h>

	.text

	.balign	16
SYM_FUNC_START(spx_keccak_f1600_scalar_x1)
	sub	sp, sp, #144
	stp	x19, x20, [sp]
	stp	x21, x22, [sp, #16]
	stp	x23, x24, [sp, #32]
	stp	x25, x26, [sp, #48]
	stp	x27, x28, [sp, #64]
	str	x30, [sp, #80]
	ldp	x2, x3, [x1, #16]
	adrp	x4, .Lkeccak_rc
	ldp	x5, x6, [x1, #64]
	add	x4, x4, :lo12:.Lkeccak_rc
	eor	x7, x3, x5
	ldp	x8, x9, [x1, #96]
	ldp	x10, x11, [x1, #48]
	eor	x12, x2, x11
	eor	x7, x7, x9
	ldp	x13, x14, [x1, #32]
	ldp	x15, x16, [x1]
	eor	x17, x13, x6
	ldp	x19, x20, [x1, #80]
	eor	x21, x15, x14
	eor	x22, x16, x10
	ldp	x23, x24, [x1, #112]
	str	x4, [sp, #96]
	eor	x4, x12, x8
	ldp	x12, x25, [x1, #128]
	eor	x22, x22, x20
	str	x5, [sp, #104]
	eor	x5, x17, x23
	ldp	x17, x26, [x1, #144]
	ldr	x27, [x1, #192]
	eor	x5, x5, x26
	eor	x5, x5, x27
	ldp	x28, x30, [x1, #176]
	eor	x21, x21, x19
	str	x0, [sp, #112]
	eor	x0, x22, x12
	ldp	x1, x22, [x1, #160]
	eor	x4, x4, x25
	eor	x4, x4, x28
	eor	x21, x21, x24
	eor	x0, x0, x22
	str	x22, [sp, #120]
	eor	x7, x7, x17
	eor	x21, x21, x1
	eor	x22, x21, x4, ror #63
	eor	x4, x4, x5, ror #63
	eor	x17, x4, x17
	eor	x10, x22, x10
	eor	x5, x5, x0, ror #63
	eor	x7, x7, x30
	eor	x3, x4, x3
	eor	x15, x15, x5
	eor	x0, x0, x7, ror #63
	eor	x25, x0, x25
	eor	x12, x22, x12
	eor	x7, x7, x21, ror #63
	eor	x21, x7, x27
	eor	x6, x7, x6
	orn	x27, x15, x10, ror #20
	eor	x16, x22, x16
	eor	x11, x0, x11
	eor	x2, x0, x2
	eon	x27, x27, x21, ror #50
	eor	x8, x0, x8
	eor	x0, x0, x28
	ror	x8, x8, #21
	bic	x28, x15, x27
	eor	x28, x28, x17, ror #43
	eor	x23, x7, x23
	ror	x0, x0, #3
	orn	x17, x8, x17, ror #43
	eon	x10, x17, x10, ror #20
	bic	x17, x8, x10
	ror	x6, x6, #44
	orn	x21, x28, x21, ror #50
	eor	x15, x17, x15
	eor	x14, x5, x14
	orn	x17, x0, x3, ror #36
	eor	x13, x7, x13
	eor	x9, x4, x9
	eor	x19, x5, x19
	eon	x8, x21, x8
	orn	x21, x6, x19, ror #61
	eor	x1, x5, x1
	ror	x11, x11, #58
	eon	x3, x21, x3, ror #36
	eor	x5, x5, x24
	eon	x17, x17, x12, ror #19
	bic	x21, x0, x17
	ror	x1, x1, #46
	orn	x24, x1, x16, ror #63
	eor	x7, x7, x26
	orn	x26, x11, x9, ror #39
	ror	x14, x14, #28
	eor	x30, x4, x30
	eor	x19, x21, x19, ror #61
	ror	x21, x30, #8
	ldr	x30, [sp, #120]
	eon	x16, x26, x16, ror #63
	str	x17, [sp, #120]
	eor	x20, x22, x20
	bic	x26, x6, x3
	eor	x22, x22, x30
	eon	x24, x24, x7, ror #56
	eor	x15, x15, #0x1
	orn	x12, x19, x12, ror #19
	eor	x17, x28, x17
	ldr	x30, [sp, #104]
	eor	x0, x26, x0
	bic	x26, x1, x24
	eor	x9, x26, x9, ror #39
	eon	x6, x12, x6
	eor	x12, x10, x6
	ror	x22, x22, #62
	orn	x26, x21, x13, ror #37
	eor	x17, x17, x24
	eor	x4, x4, x30
	bic	x30, x11, x16
	orn	x7, x9, x7, ror #56
	eon	x26, x26, x25, ror #49
	eon	x7, x7, x11
	eor	x11, x17, x26
	ror	x4, x4, #9
	orn	x17, x14, x20, ror #54
	eor	x1, x30, x1
	eon	x13, x17, x13, ror #37
	orn	x17, x22, x2, ror #2
	bic	x30, x21, x26
	eor	x20, x30, x20, ror #54
	bic	x30, x14, x13
	eor	x21, x30, x21
	eor	x12, x12, x7
	eor	x30, x8, x19
	orn	x25, x20, x25, ror #49
	eon	x14, x25, x14
	eon	x17, x17, x5, ror #23
	eor	x25, x30, x9
	eor	x25, x25, x20
	bic	x30, x22, x17
	eor	x30, x30, x23, ror #25
	eor	x11, x11, x17
	eor	x12, x12, x14
	orn	x23, x4, x23, ror #25
	eon	x2, x23, x2, ror #2
	bic	x23, x4, x2
	eor	x22, x23, x22
	orn	x5, x30, x5, ror #23
	eon	x4, x5, x4
	eor	x5, x27, x0
	eor	x23, x15, x3
	eor	x23, x23, x16
	eor	x5, x5, x1
	eor	x25, x25, x30
	eor	x5, x5, x21
	eor	x12, x12, x4
	str	x4, [sp, #104]
	eor	x4, x12, x11, ror #63
	eor	x5, x5, x22
	eor	x9, x4, x9
	eor	x12, x5, x12, ror #63
	eor	x16, x12, x16
	eor	x23, x23, x13
	eor	x5, x25, x5, ror #63
	eor	x23, x23, x2
	eor	x30, x4, x30
	eor	x25, x23, x25, ror #63
	eor	x8, x4, x8
	eor	x6, x25, x6
	ror	x9, x9, #21
	eor	x26, x5, x26
	eor	x11, x11, x23, ror #63
	eor	x0, x11, x0
	eor	x19, x4, x19
	orn	x23, x9, x26, ror #43
	eor	x15, x15, x12
	eor	x22, x11, x22
	eor	x4, x4, x20
	eon	x20, x23, x6, ror #20
	eor	x14, x25, x14
	eor	x23, x5, x28
	orn	x6, x15, x6, ror #20
	eor	x3, x12, x3
	ror	x28, x30, #3
	eon	x6, x6, x22, ror #50
	eor	x13, x12, x13
	bic	x30, x15, x6
	eor	x26, x30, x26, ror #43
	eor	x27, x11, x27
	orn	x30, x28, x23, ror #36
	eor	x10, x25, x10
	ror	x0, x0, #44
	eor	x2, x12, x2
	ror	x12, x19, #58
	eon	x19, x30, x14, ror #19
	orn	x30, x0, x16, ror #61
	eor	x21, x11, x21
	eor	x24, x5, x24
	orn	x22, x26, x22, ror #50
	eor	x17, x5, x17
	ror	x17, x17, #8
	ror	x2, x2, #46
	eon	x23, x30, x23, ror #36
	eon	x22, x22, x9
	bic	x30, x28, x19
	eor	x16, x30, x16, ror #61
	orn	x30, x12, x24, ror #39
	bic	x9, x9, x20
	eor	x9, x9, x15
	ldr	x15, [sp, #120]
	eor	x5, x5, x15
	eor	x1, x11, x1
	orn	x11, x2, x10, ror #63
	mov	x15, #0x8082
	eon	x10, x30, x10, ror #63
	eon	x11, x11, x21, ror #56
	bic	x30, x12, x10
	orn	x14, x16, x14, ror #19
	eor	x30, x30, x2
	str	x19, [sp, #120]
	eor	x7, x25, x7
	ror	x3, x3, #28
	eor	x19, x26, x19
	eor	x9, x9, x15
	ldr	x15, [sp, #104]
	bic	x2, x2, x11
	eor	x15, x25, x15
	orn	x25, x3, x7, ror #54
	eon	x25, x25, x27, ror #37
	eor	x2, x2, x24, ror #39
	ror	x5, x5, #9
	ror	x15, x15, #62
	orn	x21, x2, x21, ror #56
	bic	x24, x0, x23
	eor	x24, x24, x28
	orn	x27, x17, x27, ror #37
	bic	x28, x3, x25
	eor	x28, x28, x17
	eon	x27, x27, x4, ror #49
	eon	x12, x21, x12
	eon	x0, x14, x0
	orn	x14, x5, x1, ror #25
	eor	x21, x9, x23
	bic	x17, x17, x27
	eor	x19, x19, x11
	eon	x14, x14, x8, ror #2
	eor	x21, x21, x10
	eor	x19, x19, x27
	orn	x8, x15, x8, ror #2
	eor	x21, x21, x25
	eor	x7, x17, x7, ror #54
	eor	x17, x21, x14
	bic	x21, x5, x14
	eor	x21, x21, x15
	orn	x4, x7, x4, ror #49
	eon	x3, x4, x3
	eor	x4, x22, x16
	eon	x8, x8, x13, ror #23
	bic	x15, x15, x8
	eor	x1, x15, x1, ror #25
	eor	x15, x19, x8
	eor	x4, x4, x2
	eor	x19, x20, x0
	eor	x19, x19, x12
	eor	x19, x19, x3
	eor	x4, x4, x7
	orn	x13, x1, x13, ror #23
	eor	x4, x4, x1
	eon	x5, x13, x5
	eor	x13, x19, x5
	str	x5, [sp, #104]
	eor	x5, x6, x24
	eor	x19, x17, x4, ror #63
	eor	x5, x5, x30
	eor	x5, x5, x28
	eor	x17, x15, x17, ror #63
	eor	x5, x5, x21
	eor	x0, x19, x0
	eor	x15, x13, x15, ror #63
	eor	x2, x15, x2
	eor	x24, x17, x24
	eor	x13, x5, x13, ror #63
	eor	x7, x15, x7
	eor	x1, x15, x1
	ror	x2, x2, #21
	eor	x4, x4, x5, ror #63
	eor	x5, x4, x27
	eor	x21, x17, x21
	eor	x9, x9, x13
	eor	x22, x15, x22
	orn	x27, x2, x5, ror #43
	eor	x15, x15, x16
	orn	x16, x9, x0, ror #20
	ror	x15, x15, #58
	eon	x16, x16, x21, ror #50
	ror	x24, x24, #44
	eor	x25, x13, x25
	eor	x10, x13, x10
	eor	x14, x13, x14
	eon	x0, x27, x0, ror #20
	bic	x27, x9, x16
	eor	x13, x13, x23
	eor	x5, x27, x5, ror #43
	orn	x23, x24, x10, ror #61
	eor	x26, x4, x26
	ror	x14, x14, #46
	eor	x3, x19, x3
	eon	x23, x23, x26, ror #36
	eor	x8, x4, x8
	eor	x11, x4, x11
	ldr	x27, [sp, #104]
	eor	x20, x19, x20
	ror	x1, x1, #3
	eor	x6, x17, x6
	orn	x21, x5, x21, ror #50
	eon	x21, x21, x2
	orn	x26, x1, x26, ror #36
	eor	x12, x19, x12
	eor	x19, x19, x27
	orn	x27, x15, x11, ror #39
	eor	x28, x17, x28
	ror	x19, x19, #62
	eon	x26, x26, x3, ror #19
	ror	x8, x8, #8
	bic	x2, x2, x0
	eor	x2, x2, x9
	orn	x9, x14, x20, ror #63
	eon	x9, x9, x28, ror #56
	eon	x20, x27, x20, ror #63
	bic	x27, x1, x26
	eor	x10, x27, x10, ror #61
	bic	x27, x14, x9
	eor	x17, x17, x30
	ldr	x30, [sp, #96]
	eor	x11, x27, x11, ror #39
	bic	x27, x15, x20
	eor	x14, x27, x14
	ldr	x27, [sp, #120]
	ror	x13, x13, #28
	orn	x28, x11, x28, ror #56
	eor	x4, x4, x27
	orn	x3, x10, x3, ror #19
	eon	x3, x3, x24
	eor	x27, x5, x26
	ldr	x30, [x30, #16]
	ror	x4, x4, #9
	str	x26, [sp, #104]
	eon	x15, x28, x15
	bic	x24, x24, x23
	orn	x26, x8, x6, ror #37
	eor	x1, x24, x1
	eon	x24, x26, x7, ror #49
	eor	x26, x27, x9
	orn	x27, x13, x12, ror #54
	bic	x28, x8, x24
	eor	x2, x2, x30
	eon	x6, x27, x6, ror #37
	bic	x27, x13, x6
	eor	x12, x28, x12, ror #54
	eor	x28, x0, x3
	orn	x30, x19, x22, ror #2
	eon	x30, x30, x25, ror #23
	eor	x28, x28, x15
	eor	x26, x26, x24
	orn	x7, x12, x7, ror #49
	eon	x7, x7, x13
	eor	x13, x28, x7
	eor	x8, x27, x8
	orn	x27, x4, x17, ror #25
	eor	x28, x2, x23
	eon	x22, x27, x22, ror #2
	eor	x27, x28, x20
	bic	x28, x19, x30
	eor	x26, x26, x30
	eor	x17, x28, x17, ror #25
	orn	x25, x17, x25, ror #23
	eon	x25, x25, x4
	eor	x13, x13, x25
	eor	x28, x21, x10
	eor	x27, x27, x6
	bic	x4, x4, x22
	str	x25, [sp, #120]
	eor	x25, x27, x22
	eor	x27, x16, x1
	eor	x4, x4, x19
	eor	x19, x28, x11
	eor	x19, x19, x12
	eor	x28, x13, x26, ror #63
	eor	x11, x28, x11
	eor	x27, x27, x14
	eor	x27, x27, x8
	eor	x27, x27, x4
	eor	x26, x26, x25, ror #63
	eor	x1, x26, x1
	ror	x1, x1, #44
	eor	x4, x26, x4
	eor	x13, x27, x13, ror #63
	eor	x19, x19, x17
	eor	x2, x2, x13
	eor	x27, x19, x27, ror #63
	eor	x20, x13, x20
	eor	x24, x27, x24
	ror	x11, x11, #21
	eor	x19, x25, x19, ror #63
	eor	x3, x19, x3
	orn	x25, x11, x24, ror #43
	eor	x5, x27, x5
	eor	x17, x28, x17
	eor	x7, x19, x7
	eon	x25, x25, x3, ror #20
	ror	x17, x17, #3
	orn	x3, x2, x3, ror #20
	eor	x12, x28, x12
	eor	x21, x28, x21
	eor	x10, x28, x10
	orn	x28, x17, x5, ror #36
	eor	x6, x13, x6
	eon	x3, x3, x4, ror #50
	eor	x15, x19, x15
	eor	x23, x13, x23
	eor	x13, x13, x22
	eon	x22, x28, x7, ror #19
	str	x22, [sp, #128]
	bic	x28, x2, x3
	ror	x10, x10, #58
	ror	x13, x13, #46
	eor	x24, x28, x24, ror #43
	eor	x16, x26, x16
	eor	x8, x26, x8
	eor	x0, x19, x0
	orn	x28, x1, x20, ror #61
	eon	x5, x28, x5, ror #36
	ldr	x28, [sp, #120]
	eor	x14, x26, x14
	ror	x23, x23, #28
	bic	x26, x17, x22
	orn	x4, x24, x4, ror #50
	eor	x20, x26, x20, ror #61
	eor	x22, x24, x22
	eor	x19, x19, x28
	eor	x9, x27, x9
	bic	x26, x1, x5
	orn	x28, x13, x0, ror #63
	eor	x17, x26, x17
	orn	x7, x20, x7, ror #19
	eon	x1, x7, x1
	eor	x7, x27, x30
	bic	x26, x11, x25
	eon	x28, x28, x8, ror #56
	eon	x4, x4, x11
	bic	x11, x13, x28
	eor	x11, x11, x9, ror #39
	eor	x2, x26, x2
	orn	x9, x10, x9, ror #39
	eor	x2, x2, #0x8000
	orn	x8, x11, x8, ror #56
	ldr	x26, [sp, #104]
	eon	x8, x8, x10
	eon	x0, x9, x0, ror #63
	bic	x9, x10, x0
	eor	x9, x9, x13
	ror	x10, x19, #62
	ror	x7, x7, #8
	orn	x13, x7, x16, ror #37
	eor	x19, x27, x26
	eor	x2, x2, #0x8000000080000000
	orn	x26, x23, x15, ror #54
	eon	x16, x26, x16, ror #37
	eor	x26, x2, x5
	eon	x13, x13, x12, ror #49
	orn	x27, x10, x21, ror #2
	ror	x19, x19, #9
	bic	x30, x23, x16
	eor	x30, x30, x7
	eon	x27, x27, x6, ror #23
	eor	x26, x26, x0
	bic	x7, x7, x13
	eor	x7, x7, x15, ror #54
	eor	x15, x26, x16
	eor	x22, x22, x28
	orn	x12, x7, x12, ror #49
	eon	x12, x12, x23
	eor	x22, x22, x13
	orn	x23, x19, x14, ror #25
	bic	x26, x10, x27
	eor	x22, x22, x27
	eon	x21, x23, x21, ror #2
	eor	x23, x4, x20
	eor	x14, x26, x14, ror #25
	eor	x26, x25, x1
	eor	x23, x23, x11
	orn	x6, x14, x6, ror #23
	eor	x23, x23, x7
	eon	x6, x6, x19
	eor	x26, x26, x8
	eor	x26, x26, x12
	str	x6, [sp, #104]
	eor	x15, x15, x21
	bic	x19, x19, x21
	eor	x10, x19, x10
	eor	x6, x26, x6
	eor	x19, x3, x17
	eor	x19, x19, x9
	eor	x26, x6, x22, ror #63
	eor	x22, x22, x15, ror #63
	eor	x23, x23, x14
	eor	x9, x22, x9
	eor	x19, x19, x30
	eor	x19, x19, x10
	eor	x6, x19, x6, ror #63
	eor	x11, x26, x11
	eor	x15, x15, x23, ror #63
	eor	x4, x26, x4
	eor	x19, x23, x19, ror #63
	ror	x11, x11, #21
	eor	x1, x15, x1
	eor	x7, x26, x7
	eor	x2, x2, x6
	orn	x23, x2, x1, ror #20
	eor	x13, x19, x13
	eor	x17, x22, x17
	eor	x3, x22, x3
	eor	x10, x22, x10
	eon	x23, x23, x10, ror #50
	eor	x22, x22, x30
	orn	x30, x11, x13, ror #43
	eor	x24, x19, x24
	eor	x14, x26, x14
	eon	x1, x30, x1, ror #20
	ror	x14, x14, #3
	bic	x30, x2, x23
	eor	x16, x6, x16
	eor	x13, x30, x13, ror #43
	eor	x5, x6, x5
	eor	x20, x26, x20
	orn	x26, x14, x24, ror #36
	eor	x12, x15, x12
	eon	x26, x26, x12, ror #19
	bic	x30, x14, x26
	orn	x10, x13, x10, ror #50
	eor	x25, x15, x25
	ror	x17, x17, #44
	eor	x21, x6, x21
	eor	x0, x6, x0
	orn	x6, x17, x0, ror #61
	eor	x28, x19, x28
	eor	x0, x30, x0, ror #61
	ror	x21, x21, #46
	eor	x27, x19, x27
	ldr	x30, [sp, #104]
	ror	x27, x27, #8
	orn	x12, x0, x12, ror #19
	eon	x10, x10, x11
	eor	x30, x15, x30
	eon	x6, x6, x24, ror #36
	eor	x8, x15, x8
	bic	x15, x17, x6
	bic	x11, x11, x1
	orn	x24, x21, x25, ror #63
	eon	x12, x12, x17
	ror	x5, x5, #28
	ror	x17, x30, #62
	orn	x30, x5, x8, ror #54
	eor	x14, x15, x14
	str	x26, [sp, #104]
	orn	x15, x27, x3, ror #37
	eon	x15, x15, x7, ror #49
	eor	x2, x11, x2
	mov	x11, #0x808b
	ror	x20, x20, #58
	eon	x3, x30, x3, ror #37
	eor	x2, x2, x11
	ldr	x11, [sp, #128]
	bic	x30, x5, x3
	eor	x30, x30, x27
	eor	x26, x13, x26
	eon	x24, x24, x22, ror #56
	eor	x26, x26, x24
	eor	x11, x19, x11
	orn	x19, x20, x28, ror #39
	bic	x27, x27, x15
	ror	x11, x11, #9
	eor	x8, x27, x8, ror #54
	eor	x26, x26, x15
	orn	x7, x8, x7, ror #49
	orn	x27, x17, x4, ror #2
	eon	x5, x7, x5
	eon	x7, x19, x25, ror #63
	bic	x19, x21, x24
	eor	x25, x10, x0
	eor	x19, x19, x28, ror #39
	bic	x28, x20, x7
	eor	x21, x28, x21
	eor	x28, x2, x6
	eor	x28, x28, x7
	eon	x27, x27, x16, ror #23
	orn	x22, x19, x22, ror #56
	eor	x28, x28, x3
	eor	x25, x25, x19
	eor	x26, x26, x27
	eon	x20, x22, x20
	orn	x22, x11, x9, ror #25
	eon	x4, x22, x4, ror #2
	bic	x22, x11, x4
	eor	x22, x22, x17
	bic	x17, x17, x27
	eor	x9, x17, x9, ror #25
	eor	x17, x1, x12
	orn	x16, x9, x16, ror #23
	eor	x17, x17, x20
	eor	x17, x17, x5
	eon	x11, x16, x11
	eor	x16, x25, x8
	eor	x25, x23, x14
	str	x11, [sp, #120]
	eor	x25, x25, x21
	eor	x25, x25, x30
	eor	x11, x17, x11
	eor	x17, x28, x4
	eor	x28, x11, x26, ror #63
	eor	x16, x16, x9
	eor	x26, x26, x17, ror #63
	eor	x14, x26, x14
	eor	x19, x28, x19
	ror	x14, x14, #44
	eor	x17, x17, x16, ror #63
	eor	x12, x17, x12
	ror	x19, x19, #21
	eor	x25, x25, x22
	eor	x11, x25, x11, ror #63
	eor	x0, x28, x0
	eor	x2, x2, x11
	eor	x7, x11, x7
	eor	x16, x16, x25, ror #63
	eor	x15, x16, x15
	eor	x6, x11, x6
	orn	x25, x14, x7, ror #61
	eor	x4, x11, x4
	eor	x3, x11, x3
	eor	x11, x16, x24
	orn	x24, x19, x15, ror #43
	eor	x22, x26, x22
	eor	x27, x16, x27
	eon	x24, x24, x12, ror #20
	orn	x12, x2, x12, ror #20
	eor	x8, x28, x8
	eor	x5, x17, x5
	eor	x9, x28, x9
	eor	x13, x16, x13
	eon	x25, x25, x13, ror #36
	eor	x10, x28, x10
	eon	x12, x12, x22, ror #50
	ror	x9, x9, #3
	eor	x23, x26, x23
	bic	x28, x2, x12
	orn	x13, x9, x13, ror #36
	ror	x4, x4, #46
	eor	x1, x17, x1
	eor	x15, x28, x15, ror #43
	bic	x28, x19, x24
	eon	x13, x13, x5, ror #19
	eor	x2, x28, x2
	orn	x22, x15, x22, ror #50
	bic	x28, x9, x13
	eor	x21, x26, x21
	eor	x26, x26, x30
	eon	x19, x22, x19
	ldr	x22, [sp, #120]
	eor	x22, x17, x22
	eor	x7, x28, x7, ror #61
	orn	x28, x4, x1, ror #63
	eor	x17, x17, x20
	orn	x5, x7, x5, ror #19
	ror	x0, x0, #58
	str	x13, [sp, #120]
	ror	x20, x22, #62
	ror	x22, x27, #8
	eon	x5, x5, x14
	eon	x27, x28, x26, ror #56
	bic	x14, x14, x25
	eor	x13, x15, x13
	eor	x13, x13, x27
	orn	x28, x0, x11, ror #39
	eon	x1, x28, x1, ror #63
	orn	x28, x22, x23, ror #37
	eor	x9, x14, x9
	bic	x14, x0, x1
	ldr	x30, [sp, #104]
	eor	x16, x16, x30
	ror	x6, x6, #28
	bic	x30, x4, x27
	eon	x28, x28, x8, ror #49
	eor	x11, x30, x11, ror #39
	eor	x4, x14, x4
	eor	x2, x2, #0x1
	orn	x14, x11, x26, ror #56
	eon	x0, x14, x0
	bic	x14, x22, x28
	eor	x2, x2, #0x80000000
	eor	x26, x19, x7
	orn	x30, x20, x10, ror #2
	eor	x13, x13, x28
	eor	x14, x14, x17, ror #54
	ror	x16, x16, #9
	eon	x30, x30, x3, ror #23
	orn	x17, x6, x17, ror #54
	eor	x26, x26, x11
	orn	x8, x14, x8, ror #49
	eon	x8, x8, x6
	eor	x13, x13, x30
	eon	x17, x17, x23, ror #37
	bic	x6, x6, x17
	bic	x23, x20, x30
	eor	x26, x26, x14
	eor	x23, x23, x21, ror #25
	eor	x6, x6, x22
	orn	x21, x16, x21, ror #25
	eor	x22, x24, x5
	eor	x22, x22, x0
	eor	x22, x22, x8
	eon	x10, x21, x10, ror #2
	eor	x21, x12, x9
	orn	x3, x23, x3, ror #23
	eon	x3, x3, x16
	eor	x21, x21, x4
	bic	x16, x16, x10
	eor	x16, x16, x20
	str	x3, [sp, #104]
	eor	x20, x26, x23
	eor	x3, x22, x3
	eor	x21, x21, x6
	eor	x22, x2, x25
	eor	x22, x22, x1
	eor	x26, x3, x13, ror #63
	eor	x11, x26, x11
	ror	x11, x11, #21
	eor	x21, x21, x16
	eor	x22, x22, x17
	eor	x22, x22, x10
	eor	x3, x21, x3, ror #63
	eor	x1, x3, x1
	eor	x2, x2, x3
	eor	x21, x20, x21, ror #63
	eor	x20, x22, x20, ror #63
	eor	x14, x26, x14
	eor	x5, x20, x5
	eor	x25, x3, x25
	eor	x28, x21, x28
	eor	x13, x13, x22, ror #63
	eor	x15, x21, x15
	eor	x22, x26, x23
	orn	x23, x11, x28, ror #43
	eor	x9, x13, x9
	eor	x16, x13, x16
	eon	x23, x23, x5, ror #20
	eor	x7, x26, x7
	orn	x5, x2, x5, ror #20
	eor	x17, x3, x17
	eon	x5, x5, x16, ror #50
	ror	x9, x9, #44
	eor	x3, x3, x10
	ror	x10, x22, #3
	orn	x22, x9, x1, ror #61
	eor	x19, x26, x19
	eor	x8, x20, x8
	bic	x26, x2, x5
	eor	x26, x26, x28, ror #43
	eor	x12, x13, x12
	orn	x28, x10, x15, ror #36
	eor	x4, x13, x4
	eor	x6, x13, x6
	eon	x13, x28, x8, ror #19
	bic	x28, x11, x23
	orn	x16, x26, x16, ror #50
	eor	x0, x20, x0
	eor	x27, x21, x27
	ror	x3, x3, #46
	eon	x15, x22, x15, ror #36
	bic	x22, x10, x13
	eor	x1, x22, x1, ror #61
	str	x13, [sp, #128]
	eon	x11, x16, x11
	eor	x16, x20, x24
	eor	x13, x26, x13
	ldr	x22, [sp, #104]
	orn	x8, x1, x8, ror #19
	ror	x7, x7, #58
	eor	x2, x28, x2
	bic	x24, x9, x15
	orn	x28, x3, x16, ror #63
	eor	x10, x24, x10
	ldr	x24, [sp, #96]
	eon	x8, x8, x9
	eor	x9, x20, x22
	orn	x20, x7, x27, ror #39
	eor	x22, x21, x30
	eon	x28, x28, x6, ror #56
	bic	x30, x3, x28
	eor	x27, x30, x27, ror #39
	ldr	x30, [sp, #120]
	eon	x16, x20, x16, ror #63
	ror	x20, x22, #8
	ldr	x22, [x24, #48]
	bic	x24, x7, x16
	eor	x2, x2, x22
	orn	x22, x20, x12, ror #37
	eon	x22, x22, x14, ror #49
	ror	x9, x9, #62
	eor	x21, x21, x30
	orn	x6, x27, x6, ror #56
	eor	x3, x24, x3
	ror	x24, x25, #28
	ror	x21, x21, #9
	orn	x25, x24, x0, ror #54
	eon	x6, x6, x7
	eor	x7, x13, x28
	eor	x13, x23, x8
	eon	x12, x25, x12, ror #37
	orn	x25, x9, x19, ror #2
	bic	x30, x20, x22
	eor	x7, x7, x22
	eor	x0, x30, x0, ror #54
	bic	x30, x24, x12
	eor	x13, x13, x6
	eor	x20, x30, x20
	eor	x30, x2, x15
	eon	x25, x25, x17, ror #23
	eor	x7, x7, x25
	orn	x14, x0, x14, ror #49
	eon	x14, x14, x24
	eor	x13, x13, x14
	orn	x24, x21, x4, ror #25
	eon	x19, x24, x19, ror #2
	bic	x24, x9, x25
	eor	x4, x24, x4, ror #25
	eor	x24, x30, x16
	eor	x30, x11, x1
	eor	x24, x24, x12
	orn	x17, x4, x17, ror #23
	eor	x30, x30, x27
	eon	x17, x17, x21
	str	x17, [sp, #104]
	bic	x21, x21, x19
	eor	x13, x13, x17
	eor	x9, x21, x9
	eor	x17, x13, x7, ror #63
	eor	x21, x5, x10
	eor	x21, x21, x3
	eor	x27, x17, x27
	eor	x30, x30, x0
	eor	x21, x21, x20
	eor	x21, x21, x9
	eor	x30, x30, x4
	eor	x24, x24, x19
	ror	x27, x27, #21
	eor	x13, x21, x13, ror #63
	eor	x19, x13, x19
	eor	x7, x7, x24, ror #63
	eor	x9, x7, x9
	eor	x24, x24, x30, ror #63
	eor	x12, x13, x12
	eor	x2, x2, x13
	eor	x21, x30, x21, ror #63
	eor	x15, x13, x15
	eor	x8, x24, x8
	eor	x22, x21, x22
	eor	x23, x24, x23
	orn	x30, x2, x8, ror #20
	eor	x20, x7, x20
	eor	x13, x13, x16
	orn	x16, x27, x22, ror #43
	eon	x30, x30, x9, ror #50
	eor	x5, x7, x5
	eor	x10, x7, x10
	eon	x8, x16, x8, ror #20
	eor	x3, x7, x3
	ror	x7, x10, #44
	orn	x10, x7, x13, ror #61
	eor	x16, x21, x25
	bic	x25, x2, x30
	eor	x22, x25, x22, ror #43
	ror	x19, x19, #46
	eor	x1, x17, x1
	ldr	x25, [sp, #128]
	eor	x4, x17, x4
	eor	x11, x17, x11
	eor	x28, x21, x28
	eor	x26, x21, x26
	eon	x10, x10, x26, ror #36
	eor	x21, x21, x25
	orn	x25, x19, x23, ror #63
	ror	x16, x16, #8
	orn	x9, x22, x9, ror #50
	eor	x0, x17, x0
	ror	x4, x4, #3
	eon	x17, x25, x20, ror #56
	orn	x25, x4, x26, ror #36
	eor	x14, x24, x14
	eon	x25, x25, x14, ror #19
	ror	x1, x1, #58
	orn	x26, x1, x28, ror #39
	eon	x9, x9, x27
	eon	x23, x26, x23, ror #63
	bic	x26, x19, x17
	ror	x21, x21, #9
	ror	x15, x15, #28
	eor	x26, x26, x28, ror #39
	bic	x28, x4, x25
	eor	x13, x28, x13, ror #61
	bic	x27, x27, x8
	ldr	x28, [sp, #104]
	eor	x28, x24, x28
	ror	x28, x28, #62
	eor	x2, x27, x2
	orn	x14, x13, x14, ror #19
	eor	x6, x24, x6
	orn	x20, x26, x20, ror #56
	eon	x20, x20, x1
	bic	x24, x7, x10
	orn	x27, x21, x3, ror #25
	eon	x27, x27, x11, ror #2
	bic	x1, x1, x23
	eon	x7, x14, x7
	eor	x1, x1, x19
	orn	x11, x28, x11, ror #2
	eon	x11, x11, x12, ror #23
	eor	x4, x24, x4
	str	x25, [sp, #104]
	eor	x14, x22, x25
	eor	x14, x14, x17
	orn	x19, x16, x5, ror #37
	eon	x19, x19, x0, ror #49
	bic	x24, x21, x27
	eor	x24, x24, x28
	bic	x25, x28, x11
	orn	x28, x15, x6, ror #54
	eon	x5, x28, x5, ror #37
	eor	x14, x14, x19
	eor	x3, x25, x3, ror #25
	eor	x14, x14, x11
	eor	x25, x9, x13
	bic	x28, x16, x19
	eor	x6, x28, x6, ror #54
	eor	x28, x8, x7
	eor	x28, x28, x20
	orn	x12, x3, x12, ror #23
	eon	x12, x12, x21
	ldr	x21, [sp, #96]
	eor	x25, x25, x26
	eor	x25, x25, x6
	orn	x0, x6, x0, ror #49
	eon	x0, x0, x15
	bic	x15, x15, x5
	ldr	x21, [x21, #56]
	eor	x15, x15, x16
	eor	x16, x28, x0
	eor	x28, x30, x4
	eor	x28, x28, x1
	eor	x2, x2, x21
	str	x12, [sp, #120]
	eor	x21, x2, x10
	eor	x28, x28, x15
	eor	x12, x16, x12
	eor	x16, x21, x23
	eor	x21, x25, x3
	eor	x25, x28, x24
	eor	x28, x25, x12, ror #63
	eor	x12, x12, x14, ror #63
	eor	x26, x12, x26
	eor	x16, x16, x5
	eor	x16, x16, x27
	eor	x25, x21, x25, ror #63
	eor	x13, x12, x13
	eor	x19, x25, x19
	ror	x26, x26, #21
	eor	x14, x14, x16, ror #63
	eor	x15, x14, x15
	eor	x10, x28, x10
	eor	x9, x12, x9
	eor	x16, x16, x21, ror #63
	eor	x21, x28, x23
	orn	x23, x26, x19, ror #43
	eor	x2, x2, x28
	eor	x7, x16, x7
	eor	x4, x14, x4
	ror	x4, x4, #44
	eor	x5, x28, x5
	eor	x6, x12, x6
	eon	x23, x23, x7, ror #20
	eor	x27, x28, x27
	orn	x7, x2, x7, ror #20
	eor	x24, x14, x24
	eor	x3, x12, x3
	ror	x3, x3, #3
	orn	x12, x4, x21, ror #61
	eor	x1, x14, x1
	eon	x7, x7, x24, ror #50
	bic	x28, x2, x7
	eor	x14, x14, x30
	eor	x22, x25, x22
	orn	x30, x3, x22, ror #36
	eor	x11, x25, x11
	eor	x0, x16, x0
	eon	x30, x30, x0, ror #19
	eon	x12, x12, x22, ror #36
	eor	x19, x28, x19, ror #43
	eor	x20, x16, x20
	eor	x22, x19, x30
	eor	x17, x25, x17
	str	x30, [sp, #128]
	ror	x11, x11, #8
	orn	x28, x11, x14, ror #37
	eor	x8, x16, x8
	ror	x10, x10, #28
	orn	x24, x19, x24, ror #50
	bic	x30, x3, x30
	eor	x21, x30, x21, ror #61
	eon	x24, x24, x26
	bic	x26, x26, x23
	ldr	x30, [sp, #104]
	eor	x25, x25, x30
	ror	x13, x13, #58
	eon	x28, x28, x6, ror #49
	mov	x30, #0x8a
	eor	x2, x26, x2
	ldr	x26, [sp, #120]
	eor	x16, x16, x26
	ror	x26, x27, #46
	orn	x27, x10, x20, ror #54
	eor	x2, x2, x30
	orn	x30, x13, x17, ror #39
	ror	x16, x16, #62
	orn	x0, x21, x0, ror #19
	ror	x25, x25, #9
	eon	x0, x0, x4
	eon	x14, x27, x14, ror #37
	bic	x27, x11, x28
	eon	x30, x30, x8, ror #63
	eor	x20, x27, x20, ror #54
	bic	x4, x4, x12
	orn	x8, x26, x8, ror #63
	eon	x8, x8, x15, ror #56
	eor	x3, x4, x3
	orn	x4, x20, x6, ror #49
	bic	x6, x13, x30
	eor	x6, x6, x26
	eon	x4, x4, x10
	bic	x10, x10, x14
	orn	x27, x16, x9, ror #2
	bic	x26, x26, x8
	eor	x10, x10, x11
	eon	x11, x27, x5, ror #23
	eor	x27, x7, x3
	eor	x27, x27, x6
	eor	x17, x26, x17, ror #39
	orn	x15, x17, x15, ror #56
	eor	x22, x22, x8
	bic	x26, x16, x11
	eon	x13, x15, x13
	orn	x15, x25, x1, ror #25
	eor	x27, x27, x10
	eor	x1, x26, x1, ror #25
	eor	x26, x23, x0
	eor	x26, x26, x13
	eor	x26, x26, x4
	eor	x22, x22, x28
	eon	x9, x15, x9, ror #2
	orn	x5, x1, x5, ror #23
	eor	x15, x2, x12
	eor	x22, x22, x11
	eon	x5, x5, x25
	bic	x25, x25, x9
	eor	x15, x15, x30
	eor	x16, x25, x16
	eor	x25, x24, x21
	eor	x26, x26, x5
	eor	x25, x25, x17
	eor	x27, x27, x16
	str	x5, [sp, #104]
	eor	x5, x25, x20
	eor	x5, x5, x1
	eor	x25, x26, x22, ror #63
	eor	x15, x15, x14
	eor	x15, x15, x9
	eor	x26, x27, x26, ror #63
	eor	x27, x5, x27, ror #63
	eor	x28, x27, x28
	eor	x12, x26, x12
	eor	x22, x22, x15, ror #63
	eor	x24, x25, x24
	eor	x16, x22, x16
	eor	x5, x15, x5, ror #63
	eor	x15, x25, x17
	ror	x15, x15, #21
	eor	x1, x25, x1
	eor	x2, x2, x26
	orn	x17, x15, x28, ror #43
	eor	x0, x5, x0
	eor	x19, x27, x19
	eon	x17, x17, x0, ror #20
	eor	x3, x22, x3
	eor	x9, x26, x9
	orn	x0, x2, x0, ror #20
	ror	x1, x1, #3
	eor	x30, x26, x30
	eon	x0, x0, x16, ror #50
	eor	x14, x26, x14
	eor	x4, x5, x4
	orn	x26, x1, x19, ror #36
	eor	x21, x25, x21
	eon	x26, x26, x4, ror #19
	ror	x3, x3, #44
	eor	x20, x25, x20
	bic	x25, x2, x0
	str	x26, [sp, #120]
	eor	x25, x25, x28, ror #43
	eor	x10, x22, x10
	ror	x9, x9, #46
	eor	x13, x5, x13
	bic	x28, x1, x26
	eor	x28, x28, x30, ror #61
	eor	x23, x5, x23
	eor	x6, x22, x6
	orn	x30, x3, x30, ror #61
	eor	x7, x22, x7
	orn	x16, x25, x16, ror #50
	bic	x22, x15, x17
	eon	x19, x30, x19, ror #36
	bic	x30, x3, x19
	eor	x1, x30, x1
	eor	x8, x27, x8
	eon	x15, x16, x15
	orn	x16, x9, x23, ror #63
	orn	x4, x28, x4, ror #19
	eor	x2, x22, x2
	ror	x21, x21, #58
	eon	x3, x4, x3
	ldr	x4, [sp, #104]
	eor	x4, x5, x4
	orn	x5, x21, x8, ror #39
	ror	x12, x12, #28
	ldr	x22, [sp, #128]
	eon	x16, x16, x10, ror #56
	eor	x2, x2, #0x8
	eor	x2, x2, #0x80
	eor	x11, x27, x11
	bic	x30, x9, x16
	eon	x5, x5, x23, ror #63
	ror	x4, x4, #62
	ror	x11, x11, #8
	orn	x23, x12, x13, ror #54
	eon	x23, x23, x7, ror #37
	eor	x22, x27, x22
	eor	x26, x25, x26
	eor	x26, x26, x16
	orn	x7, x11, x7, ror #37
	eor	x8, x30, x8, ror #39
	orn	x10, x8, x10, ror #56
	bic	x27, x12, x23
	eon	x10, x10, x21
	bic	x21, x21, x5
	eor	x27, x27, x11
	eon	x7, x7, x20, ror #49
	bic	x11, x11, x7
	eor	x30, x2, x19
	eor	x11, x11, x13, ror #54
	eor	x9, x21, x9
	orn	x13, x4, x24, ror #2
	eor	x21, x17, x3
	eor	x26, x26, x7
	eon	x13, x13, x14, ror #23
	eor	x26, x26, x13
	eor	x21, x21, x10
	orn	x20, x11, x20, ror #49
	eon	x12, x20, x12
	eor	x20, x21, x12
	ror	x21, x22, #9
	orn	x22, x21, x6, ror #25
	eon	x22, x22, x24, ror #2
	bic	x24, x4, x13
	eor	x30, x30, x5
	eor	x6, x24, x6, ror #25
	eor	x24, x30, x23
	eor	x30, x0, x1
	eor	x30, x30, x9
	orn	x14, x6, x14, ror #23
	eon	x14, x14, x21
	eor	x30, x30, x27
	str	x14, [sp, #104]
	bic	x21, x21, x22
	eor	x4, x21, x4
	eor	x21, x15, x28
	eor	x21, x21, x8
	eor	x24, x24, x22
	eor	x21, x21, x11
	eor	x14, x20, x14
	eor	x20, x26, x24, ror #63
	eor	x27, x20, x27
	eor	x26, x14, x26, ror #63
	eor	x21, x21, x6
	eor	x24, x24, x21, ror #63
	eor	x9, x20, x9
	eor	x8, x26, x8
	eor	x30, x30, x4
	eor	x14, x30, x14, ror #63
	ror	x8, x8, #21
	eor	x3, x24, x3
	eor	x21, x21, x30, ror #63
	eor	x1, x20, x1
	ror	x1, x1, #44
	eor	x7, x21, x7
	eor	x15, x26, x15
	eor	x2, x2, x14
	orn	x30, x2, x3, ror #20
	eor	x4, x20, x4
	eor	x0, x20, x0
	orn	x20, x8, x7, ror #43
	eon	x30, x30, x4, ror #50
	eor	x5, x14, x5
	eor	x6, x26, x6
	eor	x17, x24, x17
	eor	x23, x14, x23
	eon	x3, x20, x3, ror #20
	eor	x20, x14, x22
	bic	x22, x2, x30
	eor	x7, x22, x7, ror #43
	ror	x6, x6, #3
	eor	x22, x21, x25
	ldr	x25, [sp, #104]
	eor	x11, x26, x11
	eor	x14, x14, x19
	orn	x19, x1, x5, ror #61
	eor	x26, x26, x28
	orn	x28, x6, x22, ror #36
	eor	x12, x24, x12
	ror	x20, x20, #46
	eor	x10, x24, x10
	eon	x19, x19, x22, ror #36
	eor	x16, x21, x16
	eon	x22, x28, x12, ror #19
	bic	x28, x6, x22
	eor	x24, x24, x25
	eor	x13, x21, x13
	orn	x4, x7, x4, ror #50
	ror	x25, x26, #58
	eor	x5, x28, x5, ror #61
	ldr	x26, [sp, #96]
	orn	x28, x20, x17, ror #63
	eon	x4, x4, x8
	bic	x8, x8, x3
	eor	x2, x8, x2
	ror	x8, x13, #8
	orn	x13, x25, x16, ror #39
	ror	x24, x24, #62
	str	x22, [sp, #104]
	ror	x14, x14, #28
	eon	x28, x28, x27, ror #56
	ldr	x26, [x26, #80]
	eor	x2, x2, x26
	orn	x12, x5, x12, ror #19
	eon	x12, x12, x1
	orn	x26, x14, x10, ror #54
	bic	x1, x1, x19
	eor	x1, x1, x6
	eon	x6, x13, x17, ror #63
	orn	x13, x8, x0, ror #37
	eon	x0, x26, x0, ror #37
	bic	x17, x25, x6
	eor	x17, x17, x20
	bic	x20, x20, x28
	eon	x13, x13, x11, ror #49
	eor	x22, x7, x22
	ldr	x26, [sp, #120]
	eor	x16, x20, x16, ror #39
	bic	x20, x8, x13
	eor	x10, x20, x10, ror #54
	eor	x20, x21, x26
	orn	x21, x16, x27, ror #56
	eor	x26, x2, x19
	eor	x26, x26, x6
	eon	x21, x21, x25
	ror	x20, x20, #9
	orn	x25, x24, x15, ror #2
	eor	x26, x26, x0
	eor	x22, x22, x28
	eon	x25, x25, x23, ror #23
	bic	x27, x14, x0
	eor	x8, x27, x8
	orn	x27, x20, x9, ror #25
	eon	x15, x27, x15, ror #2
	eor	x27, x4, x5
	eor	x27, x27, x16
	orn	x11, x10, x11, ror #49
	eon	x11, x11, x14
	eor	x14, x26, x15
	bic	x26, x24, x25
	eor	x9, x26, x9, ror #25
	eor	x26, x3, x12
	eor	x22, x22, x13
	eor	x22, x22, x25
	orn	x23, x9, x23, ror #23
	eor	x26, x26, x21
	eor	x26, x26, x11
	eon	x23, x23, x20
	eor	x26, x26, x23
	bic	x20, x20, x15
	eor	x20, x20, x24
	eor	x24, x22, x14, ror #63
	str	x23, [sp, #120]
	eor	x23, x30, x1
	eor	x27, x27, x10
	eor	x23, x23, x17
	eor	x27, x27, x9
	eor	x14, x14, x27, ror #63
	eor	x23, x23, x8
	eor	x1, x24, x1
	eor	x22, x26, x22, ror #63
	eor	x23, x23, x20
	eor	x16, x22, x16
	eor	x17, x24, x17
	eor	x26, x23, x26, ror #63
	eor	x12, x14, x12
	eor	x23, x27, x23, ror #63
	eor	x13, x23, x13
	eor	x2, x2, x26
	eor	x9, x22, x9
	ror	x9, x9, #3
	orn	x27, x2, x12, ror #20
	ror	x16, x16, #21
	eor	x8, x24, x8
	eor	x20, x24, x20
	eon	x27, x27, x20, ror #50
	eor	x24, x24, x30
	orn	x30, x16, x13, ror #43
	eor	x28, x23, x28
	eor	x0, x26, x0
	eor	x15, x26, x15
	eor	x19, x26, x19
	eon	x12, x30, x12, ror #20
	bic	x30, x2, x27
	eor	x13, x30, x13, ror #43
	eor	x3, x14, x3
	ror	x15, x15, #46
	orn	x30, x15, x3, ror #63
	eor	x6, x26, x6
	orn	x20, x13, x20, ror #50
	eor	x5, x22, x5
	eor	x4, x22, x4
	ror	x5, x5, #58
	eor	x10, x22, x10
	orn	x22, x5, x28, ror #39
	eor	x21, x14, x21
	eor	x11, x14, x11
	eon	x26, x30, x8, ror #56
	ror	x19, x19, #28
	bic	x30, x16, x12
	eon	x3, x22, x3, ror #63
	eor	x7, x23, x7
	eon	x16, x20, x16
	orn	x20, x9, x7, ror #36
	bic	x22, x15, x26
	eor	x2, x30, x2
	ldr	x30, [sp, #120]
	ror	x1, x1, #44
	eor	x14, x14, x30
	eon	x20, x20, x11, ror #19
	eor	x22, x22, x28, ror #39
	eor	x25, x23, x25
	ldr	x28, [sp, #96]
	orn	x30, x1, x6, ror #61
	orn	x8, x22, x8, ror #56
	ror	x25, x25, #8
	eon	x8, x8, x5
	eon	x7, x30, x7, ror #36
	bic	x30, x9, x20
	eor	x6, x30, x6, ror #61
	str	x20, [sp, #120]
	ldr	x30, [sp, #104]
	eor	x23, x23, x30
	ldr	x28, [x28, #88]
	eor	x20, x13, x20
	bic	x5, x5, x3
	orn	x30, x25, x24, ror #37
	ror	x14, x14, #62
	orn	x11, x6, x11, ror #19
	eon	x11, x11, x1
	bic	x1, x1, x7
	eor	x2, x2, x28
	eor	x20, x20, x26
	orn	x28, x14, x4, ror #2
	ror	x23, x23, #9
	eor	x1, x1, x9
	orn	x9, x19, x21, ror #54
	eon	x9, x9, x24, ror #37
	eor	x5, x5, x15
	eor	x15, x2, x7
	eon	x24, x30, x10, ror #49
	eor	x20, x20, x24
	eor	x15, x15, x3
	bic	x30, x19, x9
	eon	x28, x28, x0, ror #23
	eor	x15, x15, x9
	eor	x30, x30, x25
	bic	x25, x25, x24
	eor	x21, x25, x21, ror #54
	orn	x10, x21, x10, ror #49
	eor	x25, x27, x1
	eor	x20, x20, x28
	eor	x25, x25, x5
	eon	x10, x10, x19
	orn	x19, x23, x17, ror #25
	eon	x4, x19, x4, ror #2
	eor	x15, x15, x4
	bic	x19, x23, x4
	eor	x19, x19, x14
	bic	x14, x14, x28
	eor	x14, x14, x17, ror #25
	eor	x17, x12, x11
	orn	x0, x14, x0, ror #23
	eor	x17, x17, x8
	eor	x17, x17, x10
	eon	x0, x0, x23
	str	x0, [sp, #104]
	eor	x0, x17, x0
	eor	x17, x16, x6
	eor	x17, x17, x22
	eor	x23, x0, x20, ror #63
	eor	x17, x17, x21
	eor	x25, x25, x30
	eor	x25, x25, x19
	eor	x22, x23, x22
	eor	x20, x20, x15, ror #63
	eor	x17, x17, x14
	eor	x27, x20, x27
	eor	x6, x23, x6
	eor	x0, x25, x0, ror #63
	ror	x22, x22, #21
	eor	x25, x17, x25, ror #63
	eor	x24, x25, x24
	eor	x15, x15, x17, ror #63
	eor	x17, x23, x21
	eor	x16, x23, x16
	eor	x2, x2, x0
	eor	x12, x15, x12
	eor	x11, x15, x11
	ror	x6, x6, #58
	orn	x21, x22, x24, ror #43
	eor	x4, x0, x4
	eor	x19, x20, x19
	eon	x21, x21, x11, ror #20
	eor	x14, x23, x14
	eor	x1, x20, x1
	orn	x11, x2, x11, ror #20
	eor	x23, x25, x26
	eon	x11, x11, x19, ror #50
	eor	x5, x20, x5
	orn	x26, x6, x23, ror #39
	eor	x20, x20, x30
	ror	x4, x4, #46
	eor	x10, x15, x10
	eor	x13, x25, x13
	ldr	x30, [sp, #120]
	eon	x26, x26, x12, ror #63
	eor	x7, x0, x7
	eor	x30, x25, x30
	eor	x25, x25, x28
	orn	x12, x4, x12, ror #63
	bic	x28, x2, x11
	eon	x12, x12, x20, ror #56
	ror	x14, x14, #3
	eor	x3, x0, x3
	eor	x24, x28, x24, ror #43
	bic	x28, x6, x26
	eor	x28, x28, x4
	eor	x0, x0, x9
	bic	x4, x4, x12
	ldr	x9, [sp, #104]
	eor	x4, x4, x23, ror #39
	eor	x8, x15, x8
	orn	x23, x14, x13, ror #36
	eon	x23, x23, x10, ror #19
	ror	x7, x7, #28
	eor	x9, x15, x9
	ror	x1, x1, #44
	orn	x15, x24, x19, ror #50
	ldr	x19, [sp, #96]
	orn	x20, x4, x20, ror #56
	eon	x6, x20, x6
	ror	x20, x25, #8
	bic	x25, x14, x23
	eor	x25, x25, x3, ror #61
	orn	x3, x1, x3, ror #61
	str	x23, [sp, #104]
	eon	x15, x15, x22
	orn	x10, x25, x10, ror #19
	bic	x22, x22, x21
	eor	x2, x22, x2
	eon	x3, x3, x13, ror #36
	bic	x13, x1, x3
	ldr	x19, [x19, #96]
	eor	x2, x2, x19
	eon	x1, x10, x1
	eor	x10, x21, x1
	orn	x19, x20, x27, ror #37
	ror	x22, x30, #9
	eon	x19, x19, x17, ror #49
	bic	x30, x20, x19
	ror	x9, x9, #62
	eor	x13, x13, x14
	orn	x14, x7, x8, ror #54
	eon	x14, x14, x27, ror #37
	eor	x23, x24, x23
	bic	x27, x7, x14
	eor	x20, x27, x20
	orn	x27, x9, x16, ror #2
	eor	x8, x30, x8, ror #54
	eon	x27, x27, x0, ror #23
	eor	x10, x10, x6
	eor	x23, x23, x12
	orn	x17, x8, x17, ror #49
	bic	x30, x9, x27
	eon	x7, x17, x7
	eor	x17, x23, x19
	eor	x23, x2, x3
	eor	x30, x30, x5, ror #25
	eor	x23, x23, x26
	eor	x23, x23, x14
	orn	x0, x30, x0, ror #23
	orn	x5, x22, x5, ror #25
	eor	x17, x17, x27
	eor	x10, x10, x7
	eon	x5, x5, x16, ror #2
	bic	x16, x22, x5
	eor	x9, x16, x9
	eon	x0, x0, x22
	str	x0, [sp, #120]
	eor	x16, x11, x13
	eor	x22, x15, x25
	eor	x22, x22, x4
	eor	x0, x10, x0
	eor	x10, x22, x8
	eor	x16, x16, x28
	eor	x16, x16, x20
	eor	x22, x0, x17, ror #63
	eor	x10, x10, x30
	eor	x16, x16, x9
	eor	x30, x22, x30
	eor	x0, x16, x0, ror #63
	eor	x8, x22, x8
	eor	x4, x22, x4
	ror	x4, x4, #21
	eor	x2, x2, x0
	eor	x16, x10, x16, ror #63
	eor	x24, x16, x24
	eor	x23, x23, x5
	eor	x10, x23, x10, ror #63
	eor	x25, x22, x25
	eor	x19, x16, x19
	ror	x30, x30, #3
	eor	x17, x17, x23, ror #63
	eor	x1, x10, x1
	orn	x23, x4, x19, ror #43
	eor	x9, x17, x9
	eor	x15, x22, x15
	orn	x22, x2, x1, ror #20
	eor	x26, x0, x26
	eor	x20, x17, x20
	eon	x1, x23, x1, ror #20
	eor	x5, x0, x5
	eon	x22, x22, x9, ror #50
	eor	x13, x17, x13
	ror	x13, x13, #44
	eor	x11, x17, x11
	ldr	x23, [sp, #104]
	eor	x17, x17, x28
	bic	x28, x2, x22
	eor	x12, x16, x12
	eor	x19, x28, x19, ror #43
	eor	x3, x0, x3
	orn	x28, x30, x24, ror #36
	eor	x27, x16, x27
	eor	x7, x10, x7
	eor	x0, x0, x14
	orn	x14, x13, x26, ror #61
	eor	x16, x16, x23
	ldr	x23, [sp, #96]
	orn	x9, x19, x9, ror #50
	ror	x27, x27, #8
	eon	x14, x14, x24, ror #36
	eon	x9, x9, x4
	ldr	x24, [sp, #120]
	eor	x24, x10, x24
	eor	x6, x10, x6
	eon	x28, x28, x7, ror #19
	ror	x25, x25, #58
	eor	x10, x10, x21
	orn	x21, x25, x12, ror #39
	ldr	x23, [x23, #104]
	ror	x5, x5, #46
	str	x28, [sp, #104]
	bic	x4, x4, x1
	eor	x2, x4, x2
	eon	x4, x21, x10, ror #63
	orn	x10, x5, x10, ror #63
	bic	x21, x30, x28
	eor	x21, x21, x26, ror #61
	eor	x26, x19, x28
	bic	x28, x25, x4
	eor	x28, x28, x5
	ror	x3, x3, #28
	eon	x10, x10, x20, ror #56
	eor	x26, x26, x10
	bic	x5, x5, x10
	orn	x7, x21, x7, ror #19
	eon	x7, x7, x13
	eor	x5, x5, x12, ror #39
	eor	x2, x2, x23
	ror	x12, x24, #62
	ror	x16, x16, #9
	orn	x23, x27, x11, ror #37
	bic	x13, x13, x14
	eor	x13, x13, x30
	orn	x24, x3, x6, ror #54
	eon	x23, x23, x8, ror #49
	eor	x26, x26, x23
	eon	x11, x24, x11, ror #37
	bic	x24, x3, x11
	orn	x20, x5, x20, ror #56
	eon	x20, x20, x25
	eor	x24, x24, x27
	bic	x25, x27, x23
	orn	x27, x12, x15, ror #2
	eon	x27, x27, x0, ror #23
	eor	x30, x22, x13
	eor	x30, x30, x28
	eor	x30, x30, x24
	eor	x6, x25, x6, ror #54
	orn	x8, x6, x8, ror #49
	orn	x25, x16, x17, ror #25
	eon	x3, x8, x3
	eor	x8, x2, x14
	eor	x8, x8, x4
	eon	x15, x25, x15, ror #2
	bic	x25, x12, x27
	eor	x17, x25, x17, ror #25
	eor	x25, x1, x7
	eor	x25, x25, x20
	orn	x0, x17, x0, ror #23
	eon	x0, x0, x16
	eor	x8, x8, x11
	eor	x25, x25, x3
	bic	x16, x16, x15
	eor	x12, x16, x12
	eor	x16, x25, x0
	str	x0, [sp, #120]
	eor	x0, x26, x27
	eor	x25, x9, x21
	eor	x25, x25, x5
	eor	x26, x16, x0, ror #63
	eor	x30, x30, x12
	eor	x25, x25, x6
	eor	x8, x8, x15
	eor	x0, x0, x8, ror #63
	eor	x5, x26, x5
	eor	x13, x0, x13
	eor	x16, x30, x16, ror #63
	eor	x25, x25, x17
	eor	x8, x8, x25, ror #63
	ror	x13, x13, #44
	eor	x17, x26, x17
	eor	x4, x16, x4
	ror	x17, x17, #3
	eor	x25, x25, x30, ror #63
	eor	x12, x0, x12
	orn	x30, x13, x4, ror #61
	eor	x19, x25, x19
	ror	x5, x5, #21
	eor	x28, x0, x28
	eor	x24, x0, x24
	eon	x30, x30, x19, ror #36
	eor	x23, x25, x23
	orn	x19, x17, x19, ror #36
	eor	x3, x8, x3
	eor	x0, x0, x22
	orn	x22, x5, x23, ror #43
	eor	x1, x8, x1
	eor	x21, x26, x21
	eor	x7, x8, x7
	eon	x22, x22, x7, ror #20
	eor	x15, x16, x15
	eon	x19, x19, x3, ror #19
	eor	x2, x2, x16
	eor	x6, x26, x6
	eor	x9, x26, x9
	orn	x7, x2, x7, ror #20
	eor	x26, x25, x27
	bic	x27, x17, x19
	eor	x4, x27, x4, ror #61
	ror	x15, x15, #46
	eor	x20, x8, x20
	str	x19, [sp, #128]
	eor	x14, x16, x14
	eon	x7, x7, x12, ror #50
	bic	x27, x2, x7
	eor	x10, x25, x10
	ror	x21, x21, #58
	orn	x3, x4, x3, ror #19
	eor	x23, x27, x23, ror #43
	bic	x27, x13, x30
	ror	x26, x26, #8
	eor	x17, x27, x17
	ldr	x27, [sp, #120]
	eor	x8, x8, x27
	orn	x27, x21, x10, ror #39
	orn	x12, x23, x12, ror #50
	eor	x11, x16, x11
	eon	x3, x3, x13
	ldr	x13, [sp, #96]
	eon	x12, x12, x5
	ldr	x16, [sp, #104]
	eor	x16, x25, x16
	orn	x25, x15, x1, ror #63
	eon	x25, x25, x24, ror #56
	ror	x14, x14, #28
	ror	x8, x8, #62
	bic	x5, x5, x22
	eor	x2, x5, x2
	orn	x5, x26, x0, ror #37
	eon	x1, x27, x1, ror #63
	bic	x27, x15, x25
	eor	x10, x27, x10, ror #39
	orn	x24, x10, x24, ror #56
	eon	x5, x5, x6, ror #49
	eor	x19, x23, x19
	ldr	x13, [x13, #112]
	eor	x2, x2, x13
	eor	x13, x19, x25
	ror	x16, x16, #9
	orn	x19, x14, x20, ror #54
	eor	x13, x13, x5
	bic	x27, x21, x1
	eon	x21, x24, x21
	orn	x24, x8, x9, ror #2
	eon	x0, x19, x0, ror #37
	eor	x19, x22, x3
	eor	x19, x19, x21
	eor	x15, x27, x15
	bic	x27, x26, x5
	eon	x24, x24, x11, ror #23
	eor	x20, x27, x20, ror #54
	bic	x27, x14, x0
	eor	x26, x27, x26
	bic	x27, x8, x24
	orn	x6, x20, x6, ror #49
	eor	x13, x13, x24
	eon	x6, x6, x14
	eor	x14, x27, x28, ror #25
	eor	x27, x2, x30
	eor	x27, x27, x1
	eor	x27, x27, x0
	orn	x28, x16, x28, ror #25
	eon	x9, x28, x9, ror #2
	eor	x28, x12, x4
	eor	x28, x28, x10
	orn	x11, x14, x11, ror #23
	eor	x27, x27, x9
	eor	x19, x19, x6
	eor	x28, x28, x20
	eon	x11, x11, x16
	bic	x16, x16, x9
	eor	x8, x16, x8
	eor	x16, x19, x11
	str	x11, [sp, #104]
	eor	x11, x7, x17
	eor	x19, x28, x14
	eor	x28, x13, x27, ror #63
	eor	x11, x11, x15
	eor	x17, x28, x17
	eor	x11, x11, x26
	eor	x13, x16, x13, ror #63
	eor	x27, x27, x19, ror #63
	eor	x11, x11, x8
	eor	x10, x13, x10
	eor	x20, x13, x20
	eor	x19, x19, x11, ror #63
	eor	x14, x13, x14
	ror	x14, x14, #3
	eor	x23, x19, x23
	eor	x24, x19, x24
	ror	x17, x17, #44
	eor	x6, x27, x6
	eor	x11, x11, x16, ror #63
	eor	x1, x11, x1
	eor	x8, x28, x8
	orn	x16, x14, x23, ror #36
	eor	x4, x13, x4
	eor	x30, x11, x30
	eon	x16, x16, x6, ror #19
	eor	x12, x13, x12
	eor	x2, x2, x11
	eor	x5, x19, x5
	orn	x13, x17, x1, ror #61
	eor	x7, x28, x7
	eor	x3, x27, x3
	eon	x13, x13, x23, ror #36
	bic	x23, x14, x16
	eor	x26, x28, x26
	str	x16, [sp, #120]
	eor	x0, x11, x0
	eor	x1, x23, x1, ror #61
	eor	x9, x11, x9
	ror	x10, x10, #21
	eor	x11, x28, x15
	orn	x15, x2, x3, ror #20
	eor	x21, x27, x21
	ror	x23, x30, #28
	eon	x15, x15, x8, ror #50
	orn	x6, x1, x6, ror #19
	bic	x28, x2, x15
	orn	x30, x10, x5, ror #43
	eor	x5, x28, x5, ror #43
	bic	x28, x17, x13
	eor	x14, x28, x14
	eon	x3, x30, x3, ror #20
	eon	x6, x6, x17
	ror	x17, x24, #8
	orn	x24, x17, x7, ror #37
	ror	x9, x9, #46
	ldr	x28, [sp, #104]
	bic	x30, x10, x3
	eor	x2, x30, x2
	orn	x30, x23, x21, ror #54
	orn	x8, x5, x8, ror #50
	ror	x4, x4, #58
	eor	x28, x27, x28
	eon	x8, x8, x10
	ldr	x10, [sp, #128]
	eor	x10, x19, x10
	eor	x22, x27, x22
	orn	x27, x9, x22, ror #63
	eor	x2, x2, #0x7ffc
	eon	x27, x27, x26, ror #56
	eor	x19, x19, x25
	ror	x25, x28, #62
	eor	x16, x5, x16
	eon	x24, x24, x20, ror #49
	eor	x2, x2, #0x800000000000ffff
	eon	x7, x30, x7, ror #37
	bic	x28, x17, x24
	bic	x30, x23, x7
	eor	x17, x30, x17
	eor	x16, x16, x27
	orn	x30, x4, x19, ror #39
	eon	x22, x30, x22, ror #63
	eor	x21, x28, x21, ror #54
	ror	x10, x10, #9
	eor	x28, x8, x1
	orn	x20, x21, x20, ror #49
	eon	x20, x20, x23
	bic	x23, x4, x22
	bic	x30, x9, x27
	eor	x19, x30, x19, ror #39
	eor	x28, x28, x19
	orn	x30, x25, x12, ror #2
	eor	x9, x23, x9
	orn	x23, x19, x26, ror #56
	eon	x4, x23, x4
	eor	x23, x2, x13
	eor	x23, x23, x22
	orn	x26, x10, x11, ror #25
	eor	x28, x28, x21
	eor	x16, x16, x24
	eon	x12, x26, x12, ror #2
	bic	x26, x10, x12
	eor	x26, x26, x25
	eon	x30, x30, x0, ror #23
	eor	x23, x23, x7
	bic	x25, x25, x30
	eor	x11, x25, x11, ror #25
	eor	x25, x28, x11
	eor	x23, x23, x12
	eor	x28, x3, x6
	orn	x0, x11, x0, ror #23
	eon	x0, x0, x10
	eor	x10, x28, x4
	eor	x10, x10, x20
	str	x0, [sp, #104]
	eor	x0, x10, x0
	eor	x10, x15, x14
	eor	x28, x23, x25, ror #63
	eor	x16, x16, x30
	eor	x23, x16, x23, ror #63
	eor	x14, x23, x14
	eor	x10, x10, x9
	eor	x16, x0, x16, ror #63
	eor	x10, x10, x17
	eor	x10, x10, x26
	eor	x19, x16, x19
	eor	x0, x10, x0, ror #63
	eor	x2, x2, x0
	eor	x10, x25, x10, ror #63
	eor	x24, x10, x24
	eor	x15, x23, x15
	eor	x11, x16, x11
	ror	x19, x19, #21
	eor	x6, x28, x6
	orn	x25, x2, x6, ror #20
	eor	x26, x23, x26
	eor	x20, x28, x20
	eor	x17, x23, x17
	eor	x5, x10, x5
	eon	x25, x25, x26, ror #50
	eor	x22, x0, x22
	eor	x9, x23, x9
	orn	x23, x19, x24, ror #43
	ror	x14, x14, #44
	eor	x1, x16, x1
	eon	x6, x23, x6, ror #20
	bic	x23, x2, x25
	eor	x27, x10, x27
	eor	x23, x23, x24, ror #43
	eor	x8, x16, x8
	eor	x3, x28, x3
	ror	x11, x11, #3
	orn	x24, x14, x22, ror #61
	eor	x16, x16, x21
	eon	x21, x24, x5, ror #36
	eor	x24, x10, x30
	eor	x12, x0, x12
	eor	x7, x0, x7
	orn	x5, x11, x5, ror #36
	eor	x0, x0, x13
	ror	x12, x12, #46
	eon	x5, x5, x20, ror #19
	orn	x13, x23, x26, ror #50
	bic	x26, x19, x6
	ror	x1, x1, #58
	orn	x30, x12, x3, ror #63
	eon	x13, x13, x19
	eor	x2, x26, x2
	ldr	x19, [sp, #104]
	eor	x19, x28, x19
	eor	x4, x28, x4
	bic	x26, x11, x5
	ror	x24, x24, #8
	str	x5, [sp, #104]
	eor	x22, x26, x22, ror #61
	orn	x26, x1, x27, ror #39
	ror	x19, x19, #62
	eor	x5, x23, x5
	eon	x28, x30, x17, ror #56
	ldr	x30, [sp, #96]
	eon	x3, x26, x3, ror #63
	bic	x26, x12, x28
	eor	x26, x26, x27, ror #39
	bic	x27, x1, x3
	orn	x20, x22, x20, ror #19
	eor	x12, x27, x12
	ror	x0, x0, #28
	ldr	x27, [sp, #120]
	eon	x20, x20, x14
	eor	x10, x10, x27
	eor	x5, x5, x28
	orn	x27, x19, x8, ror #2
	bic	x14, x14, x21
	ldr	x30, [x30, #128]
	eor	x2, x2, x30
	eor	x30, x2, x21
	eor	x11, x14, x11
	orn	x14, x26, x17, ror #56
	orn	x17, x24, x15, ror #37
	eon	x17, x17, x16, ror #49
	eon	x1, x14, x1
	eor	x5, x5, x17
	eon	x14, x27, x7, ror #23
	orn	x27, x0, x4, ror #54
	eon	x15, x27, x15, ror #37
	eor	x27, x30, x3
	ror	x10, x10, #9
	orn	x30, x10, x9, ror #25
	eon	x8, x30, x8, ror #2
	eor	x27, x27, x15
	eor	x27, x27, x8
	bic	x30, x24, x17
	eor	x4, x30, x4, ror #54
	bic	x30, x0, x15
	eor	x24, x30, x24
	bic	x30, x19, x14
	eor	x9, x30, x9, ror #25
	eor	x5, x5, x14
	orn	x16, x4, x16, ror #49
	eor	x30, x6, x20
	eor	x30, x30, x1
	eon	x0, x16, x0
	eor	x16, x30, x0
	orn	x7, x9, x7, ror #23
	eon	x7, x7, x10
	str	x7, [sp, #120]
	eor	x30, x13, x22
	bic	x10, x10, x8
	eor	x10, x10, x19
	eor	x7, x16, x7
	eor	x16, x25, x11
	eor	x19, x5, x27, ror #63
	eor	x16, x16, x12
	eor	x30, x30, x26
	eor	x16, x16, x24
	eor	x30, x30, x4
	eor	x5, x7, x5, ror #63
	eor	x30, x30, x9
	eor	x16, x16, x10
	eor	x26, x5, x26
	eor	x22, x5, x22
	eor	x7, x16, x7, ror #63
	eor	x4, x5, x4
	eor	x9, x5, x9
	eor	x16, x30, x16, ror #63
	eor	x17, x16, x17
	eor	x27, x27, x30, ror #63
	ror	x26, x26, #21
	eor	x2, x2, x7
	eor	x20, x27, x20
	eor	x23, x16, x23
	orn	x30, x26, x17, ror #43
	ror	x9, x9, #3
	eor	x8, x7, x8
	eor	x5, x5, x13
	orn	x13, x9, x23, ror #36
	eor	x3, x7, x3
	eor	x0, x27, x0
	eon	x30, x30, x20, ror #20
	eon	x13, x13, x0, ror #19
	eor	x11, x19, x11
	ror	x11, x11, #44
	ror	x8, x8, #46
	eor	x10, x19, x10
	orn	x20, x2, x20, ror #20
	str	x13, [sp, #128]
	eor	x25, x19, x25
	eor	x21, x7, x21
	eor	x1, x27, x1
	eor	x7, x7, x15
	orn	x15, x11, x3, ror #61
	eon	x15, x15, x23, ror #36
	ror	x21, x21, #28
	ror	x22, x22, #58
	bic	x23, x9, x13
	eor	x3, x23, x3, ror #61
	eor	x12, x19, x12
	bic	x23, x11, x15
	eor	x9, x23, x9
	eon	x20, x20, x10, ror #50
	bic	x23, x2, x20
	eor	x17, x23, x17, ror #43
	eor	x23, x16, x28
	bic	x28, x26, x30
	eor	x19, x19, x24
	orn	x0, x3, x0, ror #19
	eor	x6, x27, x6
	eor	x14, x16, x14
	orn	x24, x22, x23, ror #39
	ror	x14, x14, #8
	eon	x0, x0, x11
	orn	x11, x8, x6, ror #63
	eon	x11, x11, x19, ror #56
	eor	x2, x28, x2
	orn	x10, x17, x10, ror #50
	ldr	x28, [sp, #120]
	eon	x10, x10, x26
	eon	x6, x24, x6, ror #63
	ldr	x24, [sp, #104]
	bic	x26, x22, x6
	eor	x13, x17, x13
	eor	x13, x13, x11
	eor	x27, x27, x28
	orn	x28, x14, x25, ror #37
	eon	x28, x28, x4, ror #49
	eor	x2, x2, #0x7f
	eor	x13, x13, x28
	eor	x16, x16, x24
	eor	x24, x26, x8
	orn	x26, x21, x1, ror #54
	eon	x25, x26, x25, ror #37
	bic	x26, x21, x25
	bic	x8, x8, x11
	eor	x8, x8, x23, ror #39
	eor	x23, x10, x3
	eor	x23, x23, x8
	eor	x26, x26, x14
	ror	x27, x27, #62
	orn	x19, x8, x19, ror #56
	bic	x14, x14, x28
	eon	x19, x19, x22
	orn	x22, x27, x5, ror #2
	eor	x1, x14, x1, ror #54
	eor	x2, x2, #0x80000000000000ff
	ror	x14, x16, #9
	eon	x16, x22, x7, ror #23
	orn	x4, x1, x4, ror #49
	eor	x22, x23, x1
	orn	x23, x14, x12, ror #25
	eon	x4, x4, x21
	eor	x13, x13, x16
	bic	x21, x27, x16
	eon	x5, x23, x5, ror #2
	eor	x23, x30, x0
	eor	x23, x23, x19
	eor	x23, x23, x4
	eor	x12, x21, x12, ror #25
	orn	x7, x12, x7, ror #23
	eon	x7, x7, x14
	eor	x21, x2, x15
	eor	x21, x21, x6
	bic	x14, x14, x5
	eor	x14, x14, x27
	str	x7, [sp, #104]
	eor	x7, x23, x7
	eor	x21, x21, x25
	eor	x23, x20, x9
	eor	x21, x21, x5
	eor	x27, x7, x13, ror #63
	eor	x23, x23, x24
	eor	x23, x23, x26
	eor	x22, x22, x12
	eor	x23, x23, x14
	eor	x10, x27, x10
	eor	x13, x13, x21, ror #63
	eor	x1, x27, x1
	eor	x21, x21, x22, ror #63
	eor	x8, x27, x8
	eor	x0, x21, x0
	eor	x7, x23, x7, ror #63
	eor	x20, x13, x20
	eor	x3, x27, x3
	eor	x22, x22, x23, ror #63
	eor	x23, x22, x28
	eor	x14, x13, x14
	ror	x8, x8, #21
	orn	x28, x8, x23, ror #43
	eor	x2, x2, x7
	eor	x12, x27, x12
	orn	x27, x2, x0, ror #20
	eon	x0, x28, x0, ror #20
	eor	x9, x13, x9
	ror	x12, x12, #3
	eor	x17, x22, x17
	eor	x26, x13, x26
	eon	x27, x27, x14, ror #50
	eor	x4, x21, x4
	eor	x6, x7, x6
	ldr	x28, [sp, #104]
	eor	x13, x13, x24
	ror	x9, x9, #44
	orn	x24, x12, x17, ror #36
	eor	x30, x21, x30
	eor	x28, x21, x28
	eon	x24, x24, x4, ror #19
	eor	x19, x21, x19
	eor	x5, x7, x5
	orn	x21, x9, x6, ror #61
	ror	x3, x3, #58
	eon	x17, x21, x17, ror #36
	bic	x21, x2, x27
	eor	x21, x21, x23, ror #43
	bic	x23, x12, x24
	eor	x16, x22, x16
	eor	x6, x23, x6, ror #61
	eor	x23, x7, x25
	eor	x11, x22, x11
	eor	x7, x7, x15
	str	x24, [sp, #104]
	orn	x14, x21, x14, ror #50
	eon	x14, x14, x8
	orn	x4, x6, x4, ror #19
	ror	x5, x5, #46
	eon	x4, x4, x9
	ror	x15, x28, #62
	orn	x25, x5, x30, ror #63
	eon	x25, x25, x26, ror #56
	eor	x24, x21, x24
	bic	x8, x8, x0
	eor	x2, x8, x2
	bic	x8, x9, x17
	orn	x9, x3, x11, ror #39
	bic	x28, x5, x25
	eor	x11, x28, x11, ror #39
	eon	x9, x9, x30, ror #63
	bic	x28, x3, x9
	ror	x16, x16, #8
	orn	x26, x11, x26, ror #56
	ldr	x30, [sp, #128]
	eon	x3, x26, x3
	eor	x5, x28, x5
	mov	x26, #0x800a
	orn	x28, x15, x10, ror #2
	eor	x22, x22, x30
	orn	x30, x16, x20, ror #37
	ror	x22, x22, #9
	eon	x28, x28, x23, ror #23
	eon	x30, x30, x1, ror #49
	eor	x24, x24, x25
	eor	x24, x24, x30
	eor	x2, x2, x26
	eor	x8, x8, x12
	orn	x12, x22, x13, ror #25
	bic	x26, x15, x28
	eon	x10, x12, x10, ror #2
	bic	x12, x22, x10
	ror	x7, x7, #28
	eor	x13, x26, x13, ror #25
	bic	x26, x16, x30
	orn	x23, x13, x23, ror #23
	eon	x22, x23, x22
	eor	x12, x12, x15
	eor	x15, x26, x19, ror #54
	eor	x23, x14, x6
	eor	x23, x23, x11
	eor	x26, x0, x4
	orn	x1, x15, x1, ror #49
	eor	x26, x26, x3
	eon	x1, x1, x7
	eor	x26, x26, x1
	orn	x19, x7, x19, ror #54
	eor	x24, x24, x28
	eon	x19, x19, x20, ror #37
	eor	x20, x26, x22
	bic	x7, x7, x19
	eor	x26, x27, x8
	eor	x23, x23, x15
	eor	x26, x26, x5
	str	x22, [sp, #120]
	eor	x22, x20, x24, ror #63
	eor	x23, x23, x13
	eor	x14, x22, x14
	eor	x7, x7, x16
	eor	x16, x2, x17
	eor	x26, x26, x7
	eor	x16, x16, x9
	eor	x26, x26, x12
	eor	x20, x26, x20, ror #63
	eor	x2, x2, x20
	eor	x16, x16, x19
	eor	x26, x23, x26, ror #63
	eor	x30, x26, x30
	eor	x11, x22, x11
	eor	x19, x20, x19
	eor	x13, x22, x13
	eor	x16, x16, x10
	eor	x23, x16, x23, ror #63
	eor	x4, x23, x4
	eor	x0, x23, x0
	eor	x16, x24, x16, ror #63
	ror	x11, x11, #21
	eor	x15, x22, x15
	orn	x24, x11, x30, ror #43
	eor	x6, x22, x6
	eor	x10, x20, x10
	eon	x22, x24, x4, ror #20
	ldr	x24, [sp, #104]
	eor	x12, x16, x12
	eor	x17, x20, x17
	orn	x4, x2, x4, ror #20
	eor	x9, x20, x9
	ror	x10, x10, #46
	eor	x20, x26, x24
	eon	x4, x4, x12, ror #50
	eor	x7, x16, x7
	bic	x24, x2, x4
	eor	x24, x24, x30, ror #43
	eor	x21, x26, x21
	eor	x8, x16, x8
	ldr	x30, [sp, #96]
	ror	x8, x8, #44
	eor	x28, x26, x28
	eor	x25, x26, x25
	orn	x12, x24, x12, ror #50
	ror	x13, x13, #3
	eon	x12, x12, x11
	orn	x26, x13, x21, ror #36
	bic	x11, x11, x22
	eor	x2, x11, x2
	orn	x11, x10, x0, ror #63
	eor	x1, x23, x1
	eor	x27, x16, x27
	eon	x26, x26, x1, ror #19
	ror	x17, x17, #28
	eor	x5, x16, x5
	orn	x16, x8, x9, ror #61
	eon	x11, x11, x7, ror #56
	eon	x16, x16, x21, ror #36
	ldr	x21, [x30, #152]
	eor	x2, x2, x21
	ldr	x21, [sp, #120]
	eor	x21, x23, x21
	ror	x28, x28, #8
	bic	x30, x13, x26
	eor	x9, x30, x9, ror #61
	orn	x1, x9, x1, ror #19
	bic	x30, x8, x16
	eor	x13, x30, x13
	orn	x30, x28, x27, ror #37
	eor	x3, x23, x3
	bic	x23, x10, x11
	eor	x23, x23, x25, ror #39
	eon	x30, x30, x15, ror #49
	ror	x20, x20, #9
	str	x26, [sp, #104]
	ror	x6, x6, #58
	eor	x26, x24, x26
	eor	x26, x26, x11
	eor	x26, x26, x30
	orn	x25, x6, x25, ror #39
	eon	x0, x25, x0, ror #63
	ror	x21, x21, #62
	orn	x25, x17, x3, ror #54
	eon	x25, x25, x27, ror #37
	eon	x1, x1, x8
	bic	x8, x17, x25
	eor	x8, x8, x28
	bic	x27, x28, x30
	orn	x28, x21, x14, ror #2
	eor	x3, x27, x3, ror #54
	bic	x27, x6, x0
	eor	x10, x27, x10
	eor	x27, x2, x16
	eon	x28, x28, x19, ror #23
	eor	x27, x27, x0
	orn	x15, x3, x15, ror #49
	eon	x15, x15, x17
	orn	x7, x23, x7, ror #56
	eon	x6, x7, x6
	orn	x7, x20, x5, ror #25
	eor	x17, x12, x9
	eor	x17, x17, x23
	eor	x27, x27, x25
	eor	x17, x17, x3
	eon	x7, x7, x14, ror #2
	bic	x14, x21, x28
	eor	x5, x14, x5, ror #25
	eor	x14, x26, x28
	bic	x26, x20, x7
	orn	x19, x5, x19, ror #23
	eon	x19, x19, x20
	eor	x20, x22, x1
	eor	x20, x20, x6
	eor	x27, x27, x7
	eor	x21, x26, x21
	str	x19, [sp, #120]
	eor	x26, x4, x13
	eor	x20, x20, x15
	eor	x19, x20, x19
	eor	x20, x19, x14, ror #63
	eor	x26, x26, x10
	eor	x26, x26, x8
	eor	x14, x14, x27, ror #63
	eor	x26, x26, x21
	eor	x9, x20, x9
	eor	x17, x17, x5
	eor	x12, x20, x12
	eor	x23, x20, x23
	eor	x19, x26, x19, ror #63
	eor	x5, x20, x5
	eor	x27, x27, x17, ror #63
	eor	x1, x27, x1
	eor	x4, x14, x4
	eor	x17, x17, x26, ror #63
	eor	x2, x2, x19
	eor	x26, x17, x30
	ror	x23, x23, #21
	eor	x3, x20, x3
	orn	x20, x23, x26, ror #43
	orn	x30, x2, x1, ror #20
	eor	x21, x14, x21
	ror	x5, x5, #3
	eor	x13, x14, x13
	eon	x1, x20, x1, ror #20
	eor	x20, x19, x25
	eor	x24, x17, x24
	eon	x25, x30, x21, ror #50
	bic	x30, x2, x25
	eor	x10, x14, x10
	eor	x0, x19, x0
	eor	x26, x30, x26, ror #43
	orn	x30, x5, x24, ror #36
	ror	x13, x13, #44
	eor	x15, x27, x15
	ror	x9, x9, #58
	eon	x30, x30, x15, ror #19
	eor	x8, x14, x8
	eor	x14, x19, x16
	orn	x16, x26, x21, ror #50
	eor	x21, x17, x28
	eor	x11, x17, x11
	orn	x28, x13, x0, ror #61
	eon	x16, x16, x23
	bic	x23, x23, x1
	eon	x24, x28, x24, ror #36
	bic	x28, x5, x30
	ror	x14, x14, #28
	eor	x7, x19, x7
	str	x30, [sp, #128]
	bic	x19, x13, x24
	eor	x0, x28, x0, ror #61
	eor	x22, x27, x22
	orn	x28, x9, x11, ror #39
	eor	x5, x19, x5
	eor	x6, x27, x6
	eon	x19, x28, x22, ror #63
	ror	x7, x7, #46
	ldr	x28, [sp, #120]
	orn	x15, x0, x15, ror #19
	eor	x27, x27, x28
	ldr	x28, [sp, #96]
	eon	x13, x15, x13
	ror	x15, x21, #8
	ldr	x21, [sp, #104]
	eor	x17, x17, x21
	eor	x21, x26, x30
	orn	x22, x7, x22, ror #63
	orn	x30, x15, x4, ror #37
	eon	x22, x22, x8, ror #56
	eor	x2, x23, x2
	ldr	x23, [x28, #160]
	bic	x28, x9, x19
	eor	x28, x28, x7
	eor	x2, x2, x23
	ror	x23, x27, #62
	orn	x27, x14, x6, ror #54
	eon	x4, x27, x4, ror #37
	bic	x7, x7, x22
	eon	x27, x30, x3, ror #49
	eor	x21, x21, x22
	orn	x30, x23, x12, ror #2
	eon	x30, x30, x20, ror #23
	eor	x7, x7, x11, ror #39
	ror	x11, x17, #9
	eor	x17, x21, x27
	bic	x21, x15, x27
	eor	x6, x21, x6, ror #54
	bic	x21, x14, x4
	eor	x15, x21, x15
	orn	x8, x7, x8, ror #56
	eon	x8, x8, x9
	orn	x3, x6, x3, ror #49
	bic	x9, x23, x30
	eor	x21, x2, x24
	eon	x3, x3, x14
	eor	x14, x21, x19
	orn	x21, x11, x10, ror #25
	eor	x17, x17, x30
	eor	x14, x14, x4
	eon	x12, x21, x12, ror #2
	eor	x21, x1, x13
	eor	x21, x21, x8
	eor	x9, x9, x10, ror #25
	bic	x10, x11, x12
	orn	x20, x9, x20, ror #23
	eon	x11, x20, x11
	eor	x20, x21, x3
	str	x11, [sp, #104]
	eor	x21, x16, x0
	eor	x10, x10, x23
	eor	x23, x25, x5
	eor	x11, x20, x11
	eor	x20, x23, x28
	eor	x21, x21, x7
	eor	x20, x20, x15
	eor	x23, x11, x17, ror #63
	eor	x14, x14, x12
	eor	x20, x20, x10
	eor	x11, x20, x11, ror #63
	eor	x19, x11, x19
	eor	x21, x21, x6
	eor	x17, x17, x14, ror #63
	eor	x21, x21, x9
	eor	x20, x21, x20, ror #63
	eor	x24, x11, x24
	eor	x27, x20, x27
	eor	x7, x23, x7
	eor	x25, x17, x25
	eor	x14, x14, x21, ror #63
	eor	x5, x17, x5
	eor	x13, x14, x13
	eor	x12, x11, x12
	eor	x4, x11, x4
	eor	x2, x2, x11
	orn	x11, x2, x13, ror #20
	eor	x10, x17, x10
	ror	x7, x7, #21
	orn	x21, x7, x27, ror #43
	eor	x28, x17, x28
	eon	x11, x11, x10, ror #50
	eor	x15, x17, x15
	eor	x16, x23, x16
	ror	x5, x5, #44
	eon	x13, x21, x13, ror #20
	ror	x17, x24, #28
	bic	x21, x2, x11
	ror	x12, x12, #46
	eor	x6, x23, x6
	eor	x21, x21, x27, ror #43
	eor	x9, x23, x9
	eor	x24, x20, x26
	orn	x26, x5, x19, ror #61
	eor	x8, x14, x8
	orn	x10, x21, x10, ror #50
	ror	x9, x9, #3
	eon	x26, x26, x24, ror #36
	eor	x3, x14, x3
	eor	x1, x14, x1
	eor	x0, x23, x0
	ror	x0, x0, #58
	orn	x23, x12, x1, ror #63
	eon	x23, x23, x15, ror #56
	orn	x24, x9, x24, ror #36
	eor	x27, x20, x30
	eor	x22, x20, x22
	eon	x10, x10, x7
	ldr	x30, [sp, #104]
	eon	x24, x24, x3, ror #19
	bic	x7, x7, x13
	str	x24, [sp, #104]
	eor	x14, x14, x30
	bic	x30, x12, x23
	eor	x30, x30, x22, ror #39
	orn	x22, x0, x22, ror #39
	eor	x2, x7, x2
	ror	x7, x14, #62
	eon	x1, x22, x1, ror #63
	bic	x14, x0, x1
	bic	x22, x9, x24
	eor	x12, x14, x12
	ldr	x14, [sp, #96]
	eor	x19, x22, x19, ror #61
	orn	x3, x19, x3, ror #19
	eon	x3, x3, x5
	eor	x22, x21, x24
	ror	x24, x27, #8
	orn	x15, x30, x15, ror #56
	ldr	x27, [sp, #128]
	bic	x5, x5, x26
	eor	x5, x5, x9
	orn	x9, x17, x8, ror #54
	ldr	x14, [x14, #168]
	eor	x22, x22, x23
	eon	x0, x15, x0
	eor	x15, x20, x27
	ror	x15, x15, #9
	orn	x20, x24, x25, ror #37
	eor	x27, x13, x3
	eon	x9, x9, x25, ror #37
	bic	x25, x17, x9
	eor	x25, x25, x24
	eon	x20, x20, x6, ror #49
	bic	x24, x24, x20
	eor	x2, x2, x14
	eor	x14, x2, x26
	eor	x8, x24, x8, ror #54
	orn	x24, x7, x16, ror #2
	eon	x24, x24, x4, ror #23
	eor	x27, x27, x0
	eor	x22, x22, x20
	orn	x6, x8, x6, ror #49
	eor	x14, x14, x1
	eor	x14, x14, x9
	eon	x6, x6, x17
	orn	x17, x15, x28, ror #25
	eor	x27, x27, x6
	eon	x16, x17, x16, ror #2
	eor	x17, x22, x24
	bic	x22, x7, x24
	eor	x14, x14, x16
	eor	x22, x22, x28, ror #25
	eor	x28, x11, x5
	orn	x4, x22, x4, ror #23
	eon	x4, x4, x15
	eor	x27, x27, x4
	str	x4, [sp, #120]
	eor	x4, x28, x12
	bic	x15, x15, x16
	eor	x28, x10, x19
	eor	x4, x4, x25
	eor	x7, x15, x7
	eor	x15, x17, x14, ror #63
	eor	x5, x15, x5
	ror	x5, x5, #44
	eor	x17, x27, x17, ror #63
	eor	x10, x17, x10
	eor	x28, x28, x30
	eor	x4, x4, x7
	eor	x28, x28, x8
	eor	x27, x4, x27, ror #63
	eor	x28, x28, x22
	eor	x4, x28, x4, ror #63
	eor	x19, x17, x19
	eor	x22, x17, x22
	ror	x22, x22, #3
	eor	x8, x17, x8
	eor	x14, x14, x28, ror #63
	eor	x1, x27, x1
	orn	x28, x5, x1, ror #61
	eor	x21, x4, x21
	eor	x9, x27, x9
	eor	x6, x14, x6
	eor	x11, x15, x11
	eon	x28, x28, x21, ror #36
	eor	x16, x27, x16
	orn	x21, x22, x21, ror #36
	eor	x3, x14, x3
	eor	x17, x17, x30
	eon	x21, x21, x6, ror #19
	eor	x24, x4, x24
	eor	x26, x27, x26
	eor	x2, x2, x27
	str	x21, [sp, #128]
	eor	x20, x4, x20
	bic	x27, x22, x21
	eor	x1, x27, x1, ror #61
	orn	x27, x2, x3, ror #20
	ror	x16, x16, #46
	eor	x7, x15, x7
	eon	x27, x27, x7, ror #50
	eor	x12, x15, x12
	eor	x15, x15, x25
	eor	x0, x14, x0
	ror	x17, x17, #21
	orn	x25, x17, x20, ror #43
	orn	x6, x1, x6, ror #19
	eor	x23, x4, x23
	bic	x30, x2, x27
	eor	x20, x30, x20, ror #43
	eor	x13, x14, x13
	ror	x26, x26, #28
	eon	x6, x6, x5
	ror	x19, x19, #58
	orn	x7, x20, x7, ror #50
	eon	x7, x7, x17
	eon	x3, x25, x3, ror #20
	ror	x24, x24, #8
	bic	x17, x17, x3
	eor	x21, x20, x21
	ldr	x25, [sp, #120]
	eor	x2, x17, x2
	orn	x17, x24, x11, ror #37
	orn	x30, x26, x0, ror #54
	bic	x5, x5, x28
	eor	x14, x14, x25
	ldr	x25, [sp, #104]
	eor	x4, x4, x25
	eon	x11, x30, x11, ror #37
	ror	x4, x4, #9
	eor	x5, x5, x22
	bic	x22, x26, x11
	orn	x25, x19, x23, ror #39
	eon	x17, x17, x8, ror #49
	eor	x22, x22, x24
	eor	x2, x2, #0x1
	bic	x24, x24, x17
	eor	x0, x24, x0, ror #54
	eor	x2, x2, #0x80000000
	ror	x14, x14, #62
	eon	x24, x25, x13, ror #63
	orn	x13, x16, x13, ror #63
	eon	x13, x13, x15, ror #56
	bic	x25, x16, x13
	bic	x30, x19, x24
	orn	x8, x0, x8, ror #49
	eor	x16, x30, x16
	eon	x8, x8, x26
	eor	x26, x2, x28
	eor	x26, x26, x24
	eor	x23, x25, x23, ror #39
	orn	x25, x14, x10, ror #2
	eon	x25, x25, x9, ror #23
	eor	x21, x21, x13
	orn	x15, x23, x15, ror #56
	eor	x21, x21, x17
	eor	x26, x26, x11
	eon	x15, x15, x19
	bic	x19, x14, x25
	eor	x19, x19, x12, ror #25
	orn	x12, x4, x12, ror #25
	eor	x30, x27, x5
	eor	x30, x30, x16
	eor	x21, x21, x25
	eon	x10, x12, x10, ror #2
	eor	x12, x3, x6
	orn	x9, x19, x9, ror #23
	eor	x12, x12, x15
	eor	x30, x30, x22
	eor	x26, x26, x10
	eon	x9, x9, x4
	str	x9, [sp, #104]
	bic	x4, x4, x10
	eor	x4, x4, x14
	eor	x14, x7, x1
	eor	x12, x12, x8
	eor	x9, x12, x9
	eor	x12, x9, x21, ror #63
	eor	x14, x14, x23
	eor	x14, x14, x0
	eor	x21, x21, x26, ror #63
	eor	x7, x12, x7
	eor	x27, x21, x27
	eor	x14, x14, x19
	eor	x23, x12, x23
	eor	x30, x30, x4
	eor	x9, x30, x9, ror #63
	eor	x26, x26, x14, ror #63
	eor	x4, x21, x4
	eor	x2, x2, x9
	eor	x14, x14, x30, ror #63
	eor	x17, x14, x17
	eor	x6, x26, x6
	eor	x22, x21, x22
	ror	x23, x23, #21
	orn	x30, x23, x17, ror #43
	eor	x5, x21, x5
	eor	x16, x21, x16
	orn	x21, x2, x6, ror #20
	eon	x21, x21, x4, ror #50
	eor	x1, x12, x1
	eor	x28, x9, x28
	eon	x6, x30, x6, ror #20
	eor	x15, x26, x15
	eor	x13, x14, x13
	eor	x19, x12, x19
	bic	x30, x2, x21
	eor	x17, x30, x17, ror #43
	ldr	x30, [sp, #96]
	eor	x25, x14, x25
	eor	x0, x12, x0
	ror	x12, x25, #8
	ror	x1, x1, #58
	orn	x4, x17, x4, ror #50
	bic	x25, x23, x6
	eor	x2, x25, x2
	ldr	x25, [sp, #112]
	eor	x10, x9, x10
	eon	x4, x4, x23
	orn	x23, x12, x27, ror #37
	ror	x5, x5, #44
	eor	x24, x9, x24
	eon	x23, x23, x0, ror #49
	ldr	x30, [x30, #184]
	ror	x10, x10, #46
	stp	x4, x17, [x25, #16]
	eor	x3, x26, x3
	eor	x4, x26, x8
	orn	x8, x10, x3, ror #63
	eor	x9, x9, x11
	eor	x2, x2, x30
	orn	x11, x1, x13, ror #39
	eor	x17, x14, x20
	orn	x20, x5, x24, ror #61
	stp	x2, x6, [x25]
	ror	x2, x19, #3
	ror	x6, x28, #28
	orn	x19, x6, x15, ror #54
	ldr	x28, [sp, #128]
	ldr	x30, [sp, #104]
	eon	x8, x8, x22, ror #56
	eor	x14, x14, x28
	eon	x20, x20, x17, ror #36
	bic	x28, x10, x8
	eor	x13, x28, x13, ror #39
	stp	x21, x20, [x25, #32]
	eor	x21, x26, x30
	stp	x13, x8, [x25, #96]
	eon	x3, x11, x3, ror #63
	bic	x8, x1, x3
	eor	x8, x8, x10
	orn	x10, x13, x22, ror #56
	eon	x11, x19, x27, ror #37
	ror	x13, x21, #62
	orn	x17, x2, x17, ror #36
	ror	x14, x14, #9
	bic	x19, x12, x23
	eor	x15, x19, x15, ror #54
	bic	x19, x6, x11
	eor	x12, x19, x12
	stp	x8, x11, [x25, #112]
	orn	x8, x14, x16, ror #25
	orn	x0, x15, x0, ror #49
	orn	x11, x13, x7, ror #2
	eon	x0, x0, x6
	stp	x23, x12, [x25, #144]
	eon	x6, x11, x9, ror #23
	eon	x1, x10, x1
	stp	x3, x1, [x25, #80]
	eon	x1, x17, x4, ror #19
	bic	x3, x2, x1
	bic	x10, x13, x6
	stp	x0, x15, [x25, #128]
	bic	x0, x5, x20
	eor	x0, x0, x2
	stp	x1, x0, [x25, #64]
	eor	x0, x3, x24, ror #61
	orn	x1, x0, x4, ror #19
	eor	x2, x10, x16, ror #25
	eon	x1, x1, x5
	stp	x1, x0, [x25, #48]
	eon	x0, x8, x7, ror #2
	stp	x2, x6, [x25, #176]
	bic	x1, x14, x0
	eor	x1, x1, x13
	str	x1, [x25, #192]
	orn	x1, x2, x9, ror #23
	eon	x1, x1, x14
	stp	x0, x1, [x25, #160]
	ldp	x19, x20, [sp]
	ldp	x21, x22, [sp, #16]
	ldp	x23, x24, [sp, #32]
	ldp	x25, x26, [sp, #48]
	ldp	x27, x28, [sp, #64]
	ldr	x30, [sp, #80]
	stp	xzr, xzr, [sp, #96]
	stp	xzr, xzr, [sp, #112]
	stp	xzr, xzr, [sp, #128]
	add	sp, sp, #144
	ret
SYM_FUNC_END(spx_keccak_f1600_scalar_x1)

	.balign	16
SYM_FUNC_START(spx_keccak_short_scalar_x1)
	sub	sp, sp, #144
	stp	x19, x20, [sp]
	stp	x21, x22, [sp, #16]
	stp	x23, x24, [sp, #32]
	stp	x25, x26, [sp, #48]
	stp	x27, x28, [sp, #64]
	str	x30, [sp, #80]
	ldp	x2, x3, [x1, #64]
	adrp	x4, .Lkeccak_rc
	ldp	x5, x6, [x1, #32]
	eor	x7, x5, x3
	ldp	x8, x9, [x1, #48]
	add	x4, x4, :lo12:.Lkeccak_rc
	ldp	x10, x11, [x1]
	eor	x12, x11, x8
	eor	x13, x10, x6
	ldp	x14, x15, [x1, #80]
	eor	x13, x13, x14
	ldp	x16, x17, [x1, #112]
	eor	x13, x13, x17
	ldr	x19, [x1, #128]
	ldp	x20, x21, [x1, #16]
	eor	x12, x12, x15
	eor	x22, x20, x9
	eor	x12, x12, x19
	ldp	x1, x23, [x1, #96]
	eor	x7, x7, x16
	eor	x24, x7, x12, ror #63
	eor	x25, x21, x2
	eor	x25, x25, x23
	eor	x10, x10, x24
	str	x0, [sp, #96]
	eor	x0, x12, x25, ror #63
	eor	x12, x0, x1
	eor	x14, x24, x14
	eor	x25, x25, x13, ror #63
	eor	x1, x22, x1
	ror	x12, x12, #21
	eor	x7, x1, x7, ror #63
	eor	x1, x13, x1, ror #63
	eor	x8, x1, x8
	ror	x13, x0, #3
	eor	x21, x7, x21
	orn	x22, x13, x21, ror #36
	str	x4, [sp, #104]
	eor	x4, x25, x5
	ror	x5, x24, #46
	eor	x11, x1, x11
	orn	x26, x5, x11, ror #63
	eor	x9, x0, x9
	orn	x27, x12, x7, ror #43
	eor	x2, x7, x2
	eor	x23, x7, x23
	eor	x3, x25, x3
	eor	x19, x1, x19
	eon	x26, x26, x25, ror #56
	orn	x28, x10, x8, ror #20
	eor	x20, x0, x20
	eon	x22, x22, x19, ror #19
	ror	x3, x3, #44
	ror	x2, x2, #9
	orn	x30, x3, x14, ror #61
	eon	x21, x30, x21, ror #36
	eor	x15, x1, x15
	bic	x30, x13, x22
	ror	x9, x9, #58
	eor	x17, x24, x17
	eor	x14, x30, x14, ror #61
	eon	x8, x27, x8, ror #20
	bic	x27, x12, x8
	eor	x27, x27, x10
	eor	x6, x24, x6
	eon	x24, x28, x25, ror #50
	bic	x28, x3, x21
	orn	x30, x9, x23, ror #39
	eon	x11, x30, x11, ror #63
	ror	x30, x7, #8
	orn	x19, x14, x19, ror #19
	ror	x1, x1, #62
	ror	x6, x6, #28
	eon	x3, x19, x3
	bic	x19, x5, x26
	eor	x19, x19, x23, ror #39
	bic	x23, x9, x11
	bic	x10, x10, x24
	eor	x7, x10, x7, ror #43
	eor	x5, x23, x5
	eor	x10, x7, x22
	str	x22, [sp, #112]
	orn	x22, x30, x4, ror #37
	eor	x23, x27, #0x1
	eor	x13, x28, x13
	eor	x16, x25, x16
	orn	x27, x19, x25, ror #56
	eon	x9, x27, x9
	orn	x25, x7, x25, ror #50
	eon	x12, x25, x12
	eor	x25, x23, x21
	eor	x25, x25, x11
	eor	x10, x10, x26
	orn	x27, x6, x15, ror #54
	eon	x22, x22, x0, ror #49
	bic	x28, x30, x22
	eor	x10, x10, x22
	eon	x4, x27, x4, ror #37
	bic	x27, x6, x4
	eor	x27, x27, x30
	eor	x15, x28, x15, ror #54
	orn	x28, x1, x20, ror #2
	eor	x30, x12, x14
	eor	x30, x30, x19
	eor	x25, x25, x4
	eon	x28, x28, x17, ror #23
	orn	x0, x15, x0, ror #49
	eor	x10, x10, x28
	eor	x30, x30, x15
	eon	x0, x0, x6
	bic	x6, x1, x28
	eor	x6, x6, x16, ror #25
	orn	x16, x2, x16, ror #25
	eon	x16, x16, x20, ror #2
	eor	x20, x8, x3
	eor	x20, x20, x9
	eor	x20, x20, x0
	eor	x30, x30, x6
	eor	x25, x25, x16
	orn	x17, x6, x17, ror #23
	eon	x17, x17, x2
	bic	x2, x2, x16
	eor	x1, x2, x1
	eor	x2, x20, x17
	str	x17, [sp, #120]
	eor	x17, x10, x25, ror #63
	eor	x20, x24, x13
	eor	x20, x20, x5
	eor	x13, x17, x13
	ror	x13, x13, #44
	eor	x10, x2, x10, ror #63
	eor	x20, x20, x27
	eor	x20, x20, x1
	eor	x2, x20, x2, ror #63
	eor	x25, x25, x30, ror #63
	eor	x6, x10, x6
	eor	x27, x17, x27
	eor	x0, x25, x0
	ror	x6, x6, #3
	eor	x20, x30, x20, ror #63
	eor	x22, x20, x22
	eor	x7, x20, x7
	eor	x11, x2, x11
	orn	x30, x13, x11, ror #61
	eor	x21, x2, x21
	eor	x12, x10, x12
	eor	x3, x25, x3
	eon	x30, x30, x7, ror #36
	eor	x19, x10, x19
	eor	x24, x17, x24
	orn	x7, x6, x7, ror #36
	ror	x19, x19, #21
	eor	x23, x23, x2
	eon	x7, x7, x0, ror #19
	eor	x14, x10, x14
	str	x7, [sp, #128]
	eor	x5, x17, x5
	eor	x1, x17, x1
	orn	x17, x19, x22, ror #43
	eor	x10, x10, x15
	bic	x15, x6, x7
	eon	x17, x17, x3, ror #20
	eor	x26, x20, x26
	eor	x16, x2, x16
	eor	x8, x25, x8
	eor	x11, x15, x11, ror #61
	orn	x3, x23, x3, ror #20
	eor	x2, x2, x4
	eon	x3, x3, x1, ror #50
	ldr	x4, [sp, #112]
	bic	x15, x23, x3
	ror	x14, x14, #58
	ror	x21, x21, #28
	eor	x15, x15, x22, ror #43
	bic	x22, x19, x17
	ror	x16, x16, #46
	orn	x0, x11, x0, ror #19
	eor	x4, x20, x4
	eor	x22, x22, x23
	eon	x0, x0, x13
	ldr	x23, [sp, #120]
	eor	x20, x20, x28
	eor	x23, x25, x23
	orn	x28, x14, x26, ror #39
	eon	x28, x28, x8, ror #63
	ror	x4, x4, #9
	orn	x1, x15, x1, ror #50
	bic	x13, x13, x30
	eor	x9, x25, x9
	orn	x25, x4, x5, ror #25
	ror	x23, x23, #62
	orn	x8, x16, x8, ror #63
	eor	x6, x13, x6
	eon	x1, x1, x19
	bic	x13, x14, x28
	eon	x8, x8, x27, ror #56
	eor	x13, x13, x16
	bic	x16, x16, x8
	eor	x16, x16, x26, ror #39
	eor	x7, x15, x7
	eon	x19, x25, x12, ror #2
	bic	x25, x4, x19
	eor	x7, x7, x8
	eor	x25, x25, x23
	orn	x12, x23, x12, ror #2
	eon	x12, x12, x2, ror #23
	ror	x20, x20, #8
	mov	x26, #0x8082
	orn	x27, x16, x27, ror #56
	eor	x22, x22, x26
	bic	x23, x23, x12
	orn	x26, x20, x24, ror #37
	eon	x14, x27, x14
	eor	x27, x22, x30
	eor	x5, x23, x5, ror #25
	orn	x2, x5, x2, ror #23
	eor	x23, x1, x11
	eor	x27, x27, x28
	eor	x23, x23, x16
	eon	x26, x26, x10, ror #49
	eon	x2, x2, x4
	bic	x4, x20, x26
	eor	x4, x4, x9, ror #54
	eor	x7, x7, x26
	eor	x7, x7, x12
	orn	x9, x21, x9, ror #54
	eor	x23, x23, x4
	eon	x9, x9, x24, ror #37
	bic	x24, x21, x9
	orn	x10, x4, x10, ror #49
	eon	x10, x10, x21
	eor	x21, x17, x0
	eor	x27, x27, x9
	eor	x20, x24, x20
	eor	x24, x3, x6
	eor	x21, x21, x14
	eor	x21, x21, x10
	str	x2, [sp, #112]
	eor	x2, x21, x2
	eor	x21, x24, x13
	eor	x24, x27, x19
	eor	x27, x7, x24, ror #63
	eor	x6, x27, x6
	eor	x23, x23, x5
	eor	x7, x2, x7, ror #63
	eor	x21, x21, x20
	eor	x21, x21, x25
	eor	x3, x27, x3
	eor	x2, x21, x2, ror #63
	eor	x16, x7, x16
	eor	x24, x24, x23, ror #63
	eor	x0, x24, x0
	eor	x25, x27, x25
	ror	x16, x16, #21
	eor	x22, x22, x2
	eor	x21, x23, x21, ror #63
	eor	x23, x21, x26
	orn	x26, x22, x0, ror #20
	ror	x6, x6, #44
	eor	x4, x7, x4
	eor	x13, x27, x13
	eor	x5, x7, x5
	eor	x20, x27, x20
	orn	x27, x16, x23, ror #43
	eor	x12, x21, x12
	eor	x28, x2, x28
	eon	x0, x27, x0, ror #20
	eon	x26, x26, x25, ror #50
	bic	x27, x22, x26
	eor	x1, x7, x1
	eor	x15, x21, x15
	ror	x5, x5, #3
	eor	x23, x27, x23, ror #43
	eor	x7, x7, x11
	eor	x11, x2, x19
	orn	x19, x6, x28, ror #61
	ror	x12, x12, #8
	eon	x19, x19, x15, ror #36
	eor	x27, x2, x30
	ldr	x30, [sp, #104]
	orn	x25, x23, x25, ror #50
	eor	x2, x2, x9
	bic	x9, x16, x0
	eon	x16, x25, x16
	orn	x15, x5, x15, ror #36
	eor	x10, x24, x10
	eor	x9, x9, x22
	ldr	x22, [sp, #128]
	orn	x25, x12, x3, ror #37
	eor	x14, x24, x14
	eor	x8, x21, x8
	eon	x25, x25, x4, ror #49
	ldr	x30, [x30, #16]
	eor	x9, x9, x30
	eor	x21, x21, x22
	ror	x22, x27, #28
	eon	x15, x15, x10, ror #19
	ror	x11, x11, #46
	orn	x27, x22, x14, ror #54
	bic	x30, x5, x15
	eor	x17, x24, x17
	eor	x28, x30, x28, ror #61
	eor	x30, x23, x15
	ror	x7, x7, #58
	str	x15, [sp, #120]
	orn	x10, x28, x10, ror #19
	eon	x3, x27, x3, ror #37
	eon	x10, x10, x6
	bic	x6, x6, x19
	ror	x15, x21, #9
	ldr	x21, [sp, #112]
	eor	x5, x6, x5
	bic	x6, x12, x25
	orn	x27, x11, x17, ror #63
	eon	x27, x27, x20, ror #56
	eor	x6, x6, x14, ror #54
	bic	x14, x22, x3
	eor	x12, x14, x12
	eor	x14, x24, x21
	eor	x21, x26, x5
	orn	x24, x7, x8, ror #39
	ror	x14, x14, #62
	eor	x30, x30, x27
	orn	x4, x6, x4, ror #49
	eon	x4, x4, x22
	eon	x17, x24, x17, ror #63
	bic	x22, x7, x17
	orn	x24, x14, x1, ror #2
	eon	x24, x24, x2, ror #23
	eor	x22, x22, x11
	bic	x11, x11, x27
	eor	x21, x21, x22
	eor	x8, x11, x8, ror #39
	eor	x11, x30, x25
	eor	x30, x0, x10
	orn	x20, x8, x20, ror #56
	eon	x7, x20, x7
	eor	x20, x30, x7
	eor	x20, x20, x4
	bic	x30, x14, x24
	eor	x30, x30, x13, ror #25
	eor	x21, x21, x12
	eor	x11, x11, x24
	orn	x13, x15, x13, ror #25
	eon	x1, x13, x1, ror #2
	bic	x13, x15, x1
	eor	x13, x13, x14
	eor	x14, x16, x28
	eor	x14, x14, x8
	orn	x2, x30, x2, ror #23
	eon	x2, x2, x15
	str	x2, [sp, #112]
	eor	x15, x9, x19
	eor	x15, x15, x17
	eor	x15, x15, x3
	eor	x15, x15, x1
	eor	x2, x20, x2
	eor	x20, x2, x11, ror #63
	eor	x21, x21, x13
	eor	x2, x21, x2, ror #63
	eor	x9, x9, x2
	eor	x8, x20, x8
	eor	x14, x14, x6
	ror	x8, x8, #21
	eor	x14, x14, x30
	eor	x21, x14, x21, ror #63
	eor	x11, x11, x15, ror #63
	eor	x17, x2, x17
	eor	x25, x21, x25
	eor	x1, x2, x1
	eor	x19, x2, x19
	eor	x14, x15, x14, ror #63
	eor	x10, x14, x10
	eor	x5, x11, x5
	orn	x15, x8, x25, ror #43
	ror	x5, x5, #44
	eor	x6, x20, x6
	eon	x15, x15, x10, ror #20
	eor	x16, x20, x16
	orn	x10, x9, x10, ror #20
	eor	x2, x2, x3
	eor	x3, x20, x30
	eor	x13, x11, x13
	eon	x10, x10, x13, ror #50
	eor	x23, x21, x23
	orn	x30, x5, x17, ror #61
	ror	x3, x3, #3
	eor	x22, x11, x22
	eon	x30, x30, x23, ror #36
	eor	x7, x14, x7
	orn	x23, x3, x23, ror #36
	eor	x20, x20, x28
	bic	x28, x9, x10
	eor	x25, x28, x25, ror #43
	eor	x4, x14, x4
	eor	x24, x21, x24
	eon	x23, x23, x4, ror #19
	eor	x0, x14, x0
	eor	x26, x11, x26
	ldr	x28, [sp, #112]
	orn	x13, x25, x13, ror #50
	eor	x14, x14, x28
	ror	x24, x24, #8
	eor	x27, x21, x27
	orn	x28, x24, x26, ror #37
	eor	x11, x11, x12
	eon	x12, x13, x8
	ldr	x13, [sp, #120]
	eon	x28, x28, x6, ror #49
	eor	x13, x21, x13
	bic	x21, x3, x23
	ror	x19, x19, #28
	eor	x17, x21, x17, ror #61
	bic	x8, x8, x15
	bic	x21, x24, x28
	eor	x8, x8, x9
	orn	x4, x17, x4, ror #19
	eon	x4, x4, x5
	ror	x1, x1, #46
	eor	x9, x21, x7, ror #54
	orn	x7, x19, x7, ror #54
	eor	x8, x8, #0x8000
	eon	x7, x7, x26, ror #37
	ror	x14, x14, #62
	eor	x8, x8, #0x8000000080000000
	orn	x6, x9, x6, ror #49
	ror	x20, x20, #58
	orn	x21, x1, x0, ror #63
	bic	x5, x5, x30
	eor	x26, x25, x23
	str	x23, [sp, #112]
	bic	x23, x19, x7
	eor	x3, x5, x3
	ror	x5, x13, #9
	eon	x13, x21, x11, ror #56
	orn	x21, x20, x27, ror #39
	eon	x6, x6, x19
	eor	x19, x23, x24
	eor	x23, x26, x13
	eor	x23, x23, x28
	orn	x24, x14, x16, ror #2
	eon	x0, x21, x0, ror #63
	bic	x21, x20, x0
	eor	x21, x21, x1
	bic	x1, x1, x13
	eor	x1, x1, x27, ror #39
	eor	x26, x12, x17
	eor	x26, x26, x1
	eon	x24, x24, x2, ror #23
	eor	x27, x8, x30
	orn	x11, x1, x11, ror #56
	eor	x23, x23, x24
	eor	x27, x27, x0
	eor	x27, x27, x7
	eon	x11, x11, x20
	orn	x20, x5, x22, ror #25
	eon	x16, x20, x16, ror #2
	eor	x20, x27, x16
	bic	x27, x14, x24
	eor	x26, x26, x9
	eor	x22, x27, x22, ror #25
	eor	x27, x15, x4
	eor	x27, x27, x11
	orn	x2, x22, x2, ror #23
	eor	x27, x27, x6
	eon	x2, x2, x5
	eor	x27, x27, x2
	str	x2, [sp, #120]
	eor	x2, x26, x22
	eor	x26, x10, x3
	bic	x5, x5, x16
	eor	x5, x5, x14
	eor	x14, x27, x23, ror #63
	eor	x23, x23, x20, ror #63
	eor	x1, x14, x1
	eor	x26, x26, x21
	eor	x20, x20, x2, ror #63
	eor	x26, x26, x19
	ror	x1, x1, #21
	eor	x26, x26, x5
	eor	x5, x23, x5
	eor	x27, x26, x27, ror #63
	eor	x8, x8, x27
	eor	x2, x2, x26, ror #63
	eor	x26, x2, x28
	eor	x4, x20, x4
	eor	x9, x14, x9
	eor	x22, x14, x22
	ror	x22, x22, #3
	orn	x28, x8, x4, ror #20
	eor	x12, x14, x12
	eor	x14, x14, x17
	orn	x17, x1, x26, ror #43
	eor	x16, x27, x16
	eon	x28, x28, x5, ror #50
	eor	x25, x2, x25
	eor	x30, x27, x30
	eor	x3, x23, x3
	eon	x4, x17, x4, ror #20
	bic	x17, x8, x28
	eor	x11, x20, x11
	eor	x17, x17, x26, ror #43
	orn	x26, x22, x25, ror #36
	ror	x3, x3, #44
	eor	x6, x20, x6
	eon	x26, x26, x6, ror #19
	eor	x0, x27, x0
	eor	x7, x27, x7
	str	x26, [sp, #128]
	eor	x15, x20, x15
	bic	x27, x1, x4
	eor	x8, x27, x8
	bic	x27, x22, x26
	eor	x27, x27, x0, ror #61
	orn	x0, x3, x0, ror #61
	eor	x24, x2, x24
	orn	x5, x17, x5, ror #50
	eor	x13, x2, x13
	eon	x1, x5, x1
	ldr	x5, [sp, #120]
	eon	x0, x0, x25, ror #36
	ror	x16, x16, #46
	ror	x25, x30, #28
	eor	x5, x20, x5
	ror	x14, x14, #58
	orn	x6, x27, x6, ror #19
	mov	x20, #0x808b
	eor	x8, x8, x20
	ldr	x20, [sp, #112]
	orn	x30, x25, x11, ror #54
	eor	x10, x23, x10
	eor	x2, x2, x20
	eor	x20, x23, x21
	eon	x6, x6, x3
	orn	x21, x14, x13, ror #39
	eor	x19, x23, x19
	ror	x23, x24, #8
	orn	x24, x16, x15, ror #63
	bic	x3, x3, x0
	eor	x3, x3, x22
	eon	x15, x21, x15, ror #63
	eon	x21, x24, x19, ror #56
	orn	x22, x23, x10, ror #37
	bic	x24, x16, x21
	eon	x10, x30, x10, ror #37
	bic	x30, x25, x10
	ror	x5, x5, #62
	eor	x13, x24, x13, ror #39
	eor	x24, x17, x26
	bic	x26, x14, x15
	orn	x19, x13, x19, ror #56
	eor	x30, x30, x23
	ror	x2, x2, #9
	eon	x22, x22, x9, ror #49
	eon	x14, x19, x14
	eor	x16, x26, x16
	orn	x19, x5, x12, ror #2
	eor	x26, x8, x0
	bic	x23, x23, x22
	eor	x11, x23, x11, ror #54
	eor	x23, x24, x21
	eor	x24, x26, x15
	eor	x24, x24, x10
	eor	x26, x4, x6
	eon	x19, x19, x7, ror #23
	eor	x23, x23, x22
	eor	x23, x23, x19
	orn	x9, x11, x9, ror #49
	eon	x9, x9, x25
	orn	x25, x2, x20, ror #25
	eor	x26, x26, x14
	eon	x12, x25, x12, ror #2
	eor	x24, x24, x12
	bic	x25, x5, x19
	eor	x20, x25, x20, ror #25
	eor	x25, x28, x3
	eor	x26, x26, x9
	orn	x7, x20, x7, ror #23
	eon	x7, x7, x2
	eor	x26, x26, x7
	str	x7, [sp, #112]
	eor	x7, x1, x27
	eor	x7, x7, x13
	eor	x25, x25, x16
	eor	x7, x7, x11
	bic	x2, x2, x12
	eor	x2, x2, x5
	eor	x5, x23, x24, ror #63
	eor	x23, x26, x23, ror #63
	eor	x13, x23, x13
	eor	x25, x25, x30
	eor	x7, x7, x20
	eor	x25, x25, x2
	eor	x20, x23, x20
	eor	x27, x23, x27
	eor	x26, x25, x26, ror #63
	eor	x24, x24, x7, ror #63
	ror	x13, x13, #21
	eor	x8, x8, x26
	eor	x7, x7, x25, ror #63
	eor	x2, x5, x2
	eor	x6, x24, x6
	eor	x22, x7, x22
	orn	x25, x8, x6, ror #20
	eor	x11, x23, x11
	eor	x30, x5, x30
	eor	x1, x23, x1
	orn	x23, x13, x22, ror #43
	eor	x15, x26, x15
	eon	x25, x25, x2, ror #50
	eor	x28, x5, x28
	eon	x6, x23, x6, ror #20
	eor	x17, x7, x17
	ror	x20, x20, #3
	eor	x3, x5, x3
	bic	x23, x8, x25
	eor	x22, x23, x22, ror #43
	orn	x23, x20, x17, ror #36
	eor	x9, x24, x9
	eor	x0, x26, x0
	eor	x12, x26, x12
	ror	x3, x3, #44
	orn	x2, x22, x2, ror #50
	eor	x10, x26, x10
	eon	x23, x23, x9, ror #19
	eor	x5, x5, x16
	ldr	x16, [sp, #112]
	eon	x2, x2, x13
	bic	x26, x20, x23
	eor	x26, x26, x15, ror #61
	bic	x13, x13, x6
	orn	x15, x3, x15, ror #61
	eor	x8, x13, x8
	ldr	x13, [sp, #128]
	eon	x15, x15, x17, ror #36
	bic	x17, x3, x15
	orn	x9, x26, x9, ror #19
	eon	x3, x9, x3
	eor	x9, x7, x21
	ror	x21, x27, #58
	str	x23, [sp, #112]
	orn	x27, x21, x9, ror #39
	eor	x14, x24, x14
	eor	x4, x24, x4
	eor	x16, x24, x16
	ror	x12, x12, #46
	orn	x24, x12, x4, ror #63
	eor	x17, x17, x20
	ror	x0, x0, #28
	orn	x20, x0, x14, ror #54
	eor	x23, x22, x23
	eon	x4, x27, x4, ror #63
	eor	x8, x8, #0x1
	eon	x24, x24, x30, ror #56
	eor	x8, x8, #0x80000000
	eor	x19, x7, x19
	eon	x20, x20, x28, ror #37
	bic	x27, x12, x24
	eor	x7, x7, x13
	ror	x13, x19, #8
	orn	x19, x13, x28, ror #37
	bic	x28, x21, x4
	eor	x12, x28, x12
	eor	x9, x27, x9, ror #39
	eor	x23, x23, x24
	eon	x19, x19, x11, ror #49
	bic	x27, x0, x20
	bic	x28, x13, x19
	ror	x16, x16, #62
	eor	x13, x27, x13
	orn	x27, x16, x1, ror #2
	eor	x23, x23, x19
	orn	x30, x9, x30, ror #56
	eon	x21, x30, x21
	eor	x30, x6, x3
	ror	x7, x7, #9
	eor	x14, x28, x14, ror #54
	eon	x27, x27, x10, ror #23
	eor	x23, x23, x27
	eor	x28, x8, x15
	orn	x11, x14, x11, ror #49
	eor	x28, x28, x4
	eon	x0, x11, x0
	eor	x11, x30, x21
	eor	x28, x28, x20
	orn	x30, x7, x5, ror #25
	eon	x1, x30, x1, ror #2
	eor	x28, x28, x1
	bic	x30, x16, x27
	eor	x11, x11, x0
	eor	x5, x30, x5, ror #25
	bic	x30, x7, x1
	orn	x10, x5, x10, ror #23
	eon	x7, x10, x7
	eor	x10, x30, x16
	eor	x16, x25, x17
	eor	x30, x2, x26
	eor	x16, x16, x12
	str	x7, [sp, #120]
	eor	x30, x30, x9
	eor	x7, x11, x7
	eor	x11, x30, x14
	eor	x30, x23, x28, ror #63
	eor	x23, x7, x23, ror #63
	eor	x11, x11, x5
	eor	x16, x16, x13
	eor	x28, x28, x11, ror #63
	eor	x16, x16, x10
	eor	x10, x30, x10
	eor	x9, x23, x9
	ror	x9, x9, #21
	eor	x3, x28, x3
	eor	x5, x23, x5
	eor	x7, x16, x7, ror #63
	eor	x20, x7, x20
	eor	x8, x8, x7
	eor	x11, x11, x16, ror #63
	eor	x15, x7, x15
	eor	x16, x11, x19
	orn	x19, x8, x3, ror #20
	eor	x4, x7, x4
	eor	x1, x7, x1
	orn	x7, x9, x16, ror #43
	ror	x15, x15, #28
	eor	x22, x11, x22
	eon	x19, x19, x10, ror #50
	eon	x3, x7, x3, ror #20
	eor	x0, x28, x0
	bic	x7, x8, x19
	eor	x12, x30, x12
	ror	x5, x5, #3
	eor	x7, x7, x16, ror #43
	bic	x16, x9, x3
	eor	x8, x16, x8
	orn	x16, x5, x22, ror #36
	eor	x17, x30, x17
	eon	x16, x16, x0, ror #19
	eor	x13, x30, x13
	orn	x10, x7, x10, ror #50
	eor	x25, x30, x25
	eon	x9, x10, x9
	eor	x10, x23, x26
	ror	x17, x17, #44
	ldr	x26, [sp, #104]
	eor	x24, x11, x24
	bic	x30, x5, x16
	eor	x30, x30, x4, ror #61
	orn	x4, x17, x4, ror #61
	eon	x4, x4, x22, ror #36
	eor	x22, x11, x27
	orn	x0, x30, x0, ror #19
	eor	x6, x28, x6
	eor	x2, x23, x2
	eor	x21, x28, x21
	eor	x14, x23, x14
	ldr	x23, [x26, #48]
	orn	x26, x15, x21, ror #54
	ror	x1, x1, #46
	bic	x27, x17, x4
	eon	x0, x0, x17
	ldr	x17, [sp, #120]
	eor	x8, x8, x23
	eor	x17, x28, x17
	orn	x23, x1, x6, ror #63
	eon	x26, x26, x25, ror #37
	ror	x10, x10, #58
	eor	x5, x27, x5
	ldr	x27, [sp, #112]
	ror	x22, x22, #8
	orn	x28, x10, x24, ror #39
	eon	x23, x23, x13, ror #56
	orn	x25, x22, x25, ror #37
	eon	x6, x28, x6, ror #63
	eor	x11, x11, x27
	eor	x27, x7, x16
	ror	x17, x17, #62
	eon	x25, x25, x14, ror #49
	ror	x11, x11, #9
	bic	x28, x1, x23
	str	x16, [sp, #112]
	bic	x16, x22, x25
	eor	x16, x16, x21, ror #54
	bic	x21, x15, x26
	eor	x24, x28, x24, ror #39
	bic	x28, x10, x6
	eor	x27, x27, x23
	eor	x1, x28, x1
	orn	x28, x17, x2, ror #2
	eor	x21, x21, x22
	eor	x22, x27, x25
	orn	x14, x16, x14, ror #49
	eon	x14, x14, x15
	eon	x15, x28, x20, ror #23
	eor	x22, x22, x15
	eor	x27, x9, x30
	eor	x27, x27, x24
	orn	x13, x24, x13, ror #56
	eor	x28, x19, x5
	eon	x10, x13, x10
	eor	x13, x28, x1
	orn	x28, x11, x12, ror #25
	eon	x2, x28, x2, ror #2
	bic	x28, x17, x15
	eor	x27, x27, x16
	eor	x13, x13, x21
	eor	x12, x28, x12, ror #25
	eor	x28, x3, x0
	eor	x28, x28, x10
	orn	x20, x12, x20, ror #23
	eon	x20, x20, x11
	eor	x28, x28, x14
	bic	x11, x11, x2
	str	x20, [sp, #120]
	eor	x20, x28, x20
	eor	x28, x8, x4
	eor	x11, x11, x17
	eor	x17, x28, x6
	eor	x28, x20, x22, ror #63
	eor	x17, x17, x26
	eor	x24, x28, x24
	eor	x13, x13, x11
	eor	x20, x13, x20, ror #63
	eor	x27, x27, x12
	eor	x13, x27, x13, ror #63
	ror	x24, x24, #21
	eor	x25, x13, x25
	eor	x17, x17, x2
	eor	x12, x28, x12
	eor	x27, x17, x27, ror #63
	eor	x17, x22, x17, ror #63
	eor	x11, x17, x11
	eor	x8, x8, x20
	orn	x22, x24, x25, ror #43
	eor	x30, x28, x30
	ror	x30, x30, #58
	eor	x0, x27, x0
	eor	x26, x20, x26
	eon	x22, x22, x0, ror #20
	eor	x16, x28, x16
	eor	x2, x20, x2
	orn	x0, x8, x0, ror #20
	eor	x23, x13, x23
	eon	x0, x0, x11, ror #50
	eor	x3, x27, x3
	eor	x9, x28, x9
	bic	x28, x8, x0
	eor	x25, x28, x25, ror #43
	eor	x4, x20, x4
	ror	x2, x2, #46
	orn	x28, x2, x3, ror #63
	eor	x6, x20, x6
	eor	x15, x13, x15
	orn	x20, x30, x23, ror #39
	eor	x1, x17, x1
	eor	x21, x17, x21
	eon	x28, x28, x21, ror #56
	orn	x11, x25, x11, ror #50
	eor	x14, x27, x14
	ror	x4, x4, #28
	eor	x5, x17, x5
	eor	x17, x17, x19
	eon	x3, x20, x3, ror #63
	ror	x12, x12, #3
	eon	x11, x11, x24
	ldr	x19, [sp, #104]
	bic	x20, x2, x28
	eor	x20, x20, x23, ror #39
	eor	x7, x13, x7
	ror	x15, x15, #8
	eor	x10, x27, x10
	orn	x23, x12, x7, ror #36
	bic	x24, x24, x22
	orn	x21, x20, x21, ror #56
	eon	x21, x21, x30
	eor	x8, x24, x8
	ldr	x19, [x19, #56]
	bic	x24, x30, x3
	ldr	x30, [sp, #112]
	eon	x23, x23, x14, ror #19
	eor	x8, x8, x19
	ror	x5, x5, #44
	orn	x19, x4, x10, ror #54
	str	x23, [sp, #112]
	eor	x13, x13, x30
	eor	x2, x24, x2
	ldr	x24, [sp, #120]
	orn	x30, x5, x6, ror #61
	eor	x24, x27, x24
	eor	x27, x25, x23
	eor	x27, x27, x28
	bic	x23, x12, x23
	eon	x19, x19, x17, ror #37
	eor	x6, x23, x6, ror #61
	ror	x23, x24, #62
	orn	x17, x15, x17, ror #37
	eon	x17, x17, x16, ror #49
	bic	x24, x4, x19
	ror	x13, x13, #9
	eor	x24, x24, x15
	eor	x27, x27, x17
	eon	x7, x30, x7, ror #36
	eor	x30, x8, x7
	bic	x15, x15, x17
	eor	x10, x15, x10, ror #54
	bic	x15, x5, x7
	orn	x14, x6, x14, ror #19
	eor	x30, x30, x3
	eor	x12, x15, x12
	eon	x5, x14, x5
	orn	x14, x23, x9, ror #2
	eor	x15, x0, x12
	orn	x16, x10, x16, ror #49
	eor	x15, x15, x2
	eon	x4, x16, x4
	eon	x14, x14, x26, ror #23
	eor	x16, x27, x14
	eor	x15, x15, x24
	eor	x27, x30, x19
	orn	x30, x13, x1, ror #25
	eon	x9, x30, x9, ror #2
	bic	x30, x23, x14
	eor	x27, x27, x9
	eor	x1, x30, x1, ror #25
	bic	x30, x13, x9
	eor	x23, x30, x23
	orn	x26, x1, x26, ror #23
	eon	x13, x26, x13
	eor	x26, x22, x5
	eor	x30, x11, x6
	eor	x26, x26, x21
	eor	x26, x26, x4
	eor	x26, x26, x13
	str	x13, [sp, #120]
	eor	x13, x30, x20
	eor	x30, x16, x27, ror #63
	eor	x15, x15, x23
	eor	x12, x30, x12
	eor	x16, x26, x16, ror #63
	eor	x13, x13, x10
	eor	x13, x13, x1
	eor	x0, x30, x0
	eor	x27, x27, x13, ror #63
	ror	x12, x12, #44
	eor	x11, x16, x11
	eor	x26, x15, x26, ror #63
	eor	x13, x13, x15, ror #63
	eor	x15, x30, x24
	eor	x5, x27, x5
	eor	x20, x16, x20
	ror	x20, x20, #21
	eor	x17, x13, x17
	eor	x8, x8, x26
	orn	x24, x8, x5, ror #20
	eor	x2, x30, x2
	eor	x23, x30, x23
	orn	x30, x20, x17, ror #43
	eon	x24, x24, x23, ror #50
	eor	x10, x16, x10
	eor	x6, x16, x6
	eor	x1, x16, x1
	eon	x5, x30, x5, ror #20
	eor	x3, x26, x3
	orn	x16, x12, x3, ror #61
	eor	x25, x13, x25
	ror	x1, x1, #3
	eor	x9, x26, x9
	bic	x30, x8, x24
	eon	x16, x16, x25, ror #36
	ror	x9, x9, #46
	orn	x25, x1, x25, ror #36
	eor	x22, x27, x22
	eor	x17, x30, x17, ror #43
	ror	x6, x6, #58
	eor	x21, x27, x21
	eor	x7, x26, x7
	eor	x4, x27, x4
	ldr	x30, [sp, #120]
	eor	x27, x27, x30
	eon	x25, x25, x4, ror #19
	eor	x19, x26, x19
	eor	x26, x13, x28
	eor	x14, x13, x14
	orn	x28, x9, x22, ror #63
	bic	x30, x1, x25
	str	x25, [sp, #120]
	orn	x23, x17, x23, ror #50
	eor	x3, x30, x3, ror #61
	ror	x7, x7, #28
	ldr	x30, [sp, #112]
	eor	x25, x17, x25
	eor	x13, x13, x30
	eon	x28, x28, x15, ror #56
	eor	x25, x25, x28
	bic	x30, x9, x28
	eor	x30, x30, x26, ror #39
	orn	x26, x6, x26, ror #39
	eon	x22, x26, x22, ror #63
	bic	x26, x20, x5
	eor	x8, x26, x8
	orn	x4, x3, x4, ror #19
	eon	x4, x4, x12
	bic	x12, x12, x16
	ror	x14, x14, #8
	orn	x26, x14, x0, ror #37
	eon	x20, x23, x20
	eon	x23, x26, x10, ror #49
	ror	x26, x27, #62
	bic	x27, x6, x22
	orn	x15, x30, x15, ror #56
	eon	x6, x15, x6
	eor	x15, x25, x23
	eor	x1, x12, x1
	orn	x12, x7, x21, ror #54
	eor	x9, x27, x9
	orn	x25, x26, x11, ror #2
	mov	x27, #0x8a
	eon	x0, x12, x0, ror #37
	ror	x12, x13, #9
	eor	x8, x8, x27
	bic	x13, x14, x23
	eor	x13, x13, x21, ror #54
	eor	x21, x20, x3
	eor	x21, x21, x30
	eon	x25, x25, x19, ror #23
	bic	x27, x7, x0
	orn	x10, x13, x10, ror #49
	eon	x7, x10, x7
	bic	x10, x26, x25
	eor	x10, x10, x2, ror #25
	eor	x14, x27, x14
	eor	x27, x5, x4
	eor	x15, x15, x25
	eor	x27, x27, x6
	orn	x2, x12, x2, ror #25
	eon	x2, x2, x11, ror #2
	bic	x11, x12, x2
	eor	x11, x11, x26
	orn	x19, x10, x19, ror #23
	eon	x12, x19, x12
	eor	x19, x27, x7
	eor	x26, x8, x16
	eor	x26, x26, x22
	str	x12, [sp, #112]
	eor	x21, x21, x13
	eor	x12, x19, x12
	eor	x19, x12, x15, ror #63
	eor	x27, x24, x1
	eor	x26, x26, x0
	eor	x27, x27, x9
	eor	x26, x26, x2
	eor	x15, x15, x26, ror #63
	eor	x21, x21, x10
	eor	x26, x26, x21, ror #63
	eor	x27, x27, x14
	eor	x27, x27, x11
	eor	x7, x26, x7
	eor	x4, x26, x4
	eor	x3, x19, x3
	eor	x21, x21, x27, ror #63
	eor	x23, x21, x23
	eor	x12, x27, x12, ror #63
	ror	x3, x3, #58
	eor	x27, x19, x30
	ror	x27, x27, #21
	eor	x20, x19, x20
	eor	x8, x8, x12
	orn	x30, x27, x23, ror #43
	eor	x2, x12, x2
	eor	x0, x12, x0
	eon	x30, x30, x4, ror #20
	orn	x4, x8, x4, ror #20
	eor	x5, x26, x5
	eor	x28, x21, x28
	eor	x16, x12, x16
	eor	x11, x15, x11
	eon	x4, x4, x11, ror #50
	eor	x12, x12, x22
	eor	x13, x19, x13
	orn	x22, x3, x28, ror #39
	eor	x10, x19, x10
	bic	x19, x8, x4
	eon	x22, x22, x5, ror #63
	eor	x17, x21, x17
	ror	x2, x2, #46
	eor	x19, x19, x23, ror #43
	eor	x14, x15, x14
	orn	x5, x2, x5, ror #63
	ror	x10, x10, #3
	eor	x23, x15, x24
	eor	x9, x15, x9
	eon	x5, x5, x14, ror #56
	bic	x24, x2, x5
	eor	x25, x21, x25
	orn	x11, x19, x11, ror #50
	eor	x1, x15, x1
	eor	x15, x24, x28, ror #39
	bic	x24, x27, x30
	eon	x11, x11, x27
	ror	x16, x16, #28
	ldr	x27, [sp, #112]
	ror	x1, x1, #44
	orn	x28, x10, x17, ror #36
	eor	x6, x26, x6
	eor	x26, x26, x27
	orn	x14, x15, x14, ror #56
	ldr	x27, [sp, #120]
	eor	x21, x21, x27
	eon	x14, x14, x3
	eon	x27, x28, x7, ror #19
	orn	x28, x1, x12, ror #61
	ror	x25, x25, #8
	eon	x17, x28, x17, ror #36
	bic	x28, x10, x27
	eor	x12, x28, x12, ror #61
	ror	x21, x21, #9
	eor	x8, x24, x8
	bic	x3, x3, x22
	orn	x7, x12, x7, ror #19
	ror	x24, x26, #62
	str	x27, [sp, #112]
	eon	x7, x7, x1
	eor	x8, x8, #0x8
	eor	x2, x3, x2
	orn	x3, x24, x20, ror #2
	eon	x3, x3, x0, ror #23
	orn	x26, x21, x9, ror #25
	eor	x27, x19, x27
	bic	x1, x1, x17
	eon	x20, x26, x20, ror #2
	bic	x26, x21, x20
	eor	x1, x1, x10
	orn	x10, x25, x23, ror #37
	eor	x28, x11, x12
	eor	x26, x26, x24
	bic	x24, x24, x3
	eor	x9, x24, x9, ror #25
	orn	x0, x9, x0, ror #23
	eon	x0, x0, x21
	eor	x8, x8, #0x80
	eon	x10, x10, x13, ror #49
	eor	x21, x30, x7
	eor	x24, x28, x15
	eor	x27, x27, x5
	bic	x28, x25, x10
	eor	x28, x28, x6, ror #54
	eor	x24, x24, x28
	orn	x6, x16, x6, ror #54
	eor	x24, x24, x9
	eon	x6, x6, x23, ror #37
	eor	x23, x8, x17
	eor	x27, x27, x10
	eor	x23, x23, x22
	eor	x27, x27, x3
	eor	x23, x23, x6
	eor	x21, x21, x14
	eor	x23, x23, x20
	orn	x13, x28, x13, ror #49
	eon	x13, x13, x16
	eor	x21, x21, x13
	bic	x16, x16, x6
	eor	x16, x16, x25
	str	x0, [sp, #120]
	eor	x25, x4, x1
	eor	x0, x21, x0
	eor	x21, x25, x2
	eor	x25, x27, x23, ror #63
	eor	x21, x21, x16
	eor	x27, x0, x27, ror #63
	eor	x1, x25, x1
	eor	x23, x23, x24, ror #63
	eor	x15, x27, x15
	eor	x9, x27, x9
	ror	x1, x1, #44
	eor	x21, x21, x26
	eor	x24, x24, x21, ror #63
	eor	x0, x21, x0, ror #63
	eor	x7, x23, x7
	eor	x14, x23, x14
	eor	x8, x8, x0
	ror	x15, x15, #21
	eor	x10, x24, x10
	orn	x21, x15, x10, ror #43
	eor	x20, x0, x20
	eor	x16, x25, x16
	eor	x6, x0, x6
	eon	x21, x21, x7, ror #20
	eor	x17, x0, x17
	eor	x0, x0, x22
	orn	x7, x8, x7, ror #20
	eor	x4, x25, x4
	eor	x22, x25, x26
	orn	x26, x1, x0, ror #61
	eor	x3, x24, x3
	eon	x7, x7, x22, ror #50
	eor	x19, x24, x19
	eon	x26, x26, x19, ror #36
	ror	x9, x9, #3
	eor	x5, x24, x5
	eor	x2, x25, x2
	ldr	x25, [sp, #112]
	eor	x24, x24, x25
	eor	x12, x27, x12
	bic	x25, x8, x7
	eor	x10, x25, x10, ror #43
	eor	x11, x27, x11
	eor	x13, x23, x13
	orn	x19, x9, x19, ror #36
	ror	x17, x17, #28
	orn	x22, x10, x22, ror #50
	eon	x19, x19, x13, ror #19
	bic	x25, x9, x19
	ror	x12, x12, #58
	eor	x0, x25, x0, ror #61
	ror	x3, x3, #8
	orn	x25, x3, x4, ror #37
	eor	x27, x27, x28
	str	x19, [sp, #112]
	bic	x28, x15, x21
	eor	x8, x28, x8
	orn	x28, x17, x14, ror #54
	eon	x4, x28, x4, ror #37
	eon	x15, x22, x15
	bic	x22, x1, x26
	eor	x9, x22, x9
	orn	x22, x12, x5, ror #39
	eor	x28, x23, x30
	orn	x13, x0, x13, ror #19
	ldr	x30, [sp, #104]
	eon	x1, x13, x1
	eon	x13, x25, x27, ror #49
	ror	x20, x20, #46
	ldr	x25, [sp, #120]
	eor	x19, x10, x19
	eon	x22, x22, x28, ror #63
	eor	x23, x23, x25
	orn	x25, x20, x28, ror #63
	ror	x24, x24, #9
	ldr	x28, [x30, #80]
	eor	x8, x8, x28
	bic	x28, x17, x4
	bic	x30, x3, x13
	eor	x14, x30, x14, ror #54
	ror	x23, x23, #62
	orn	x27, x14, x27, ror #49
	eon	x17, x27, x17
	bic	x27, x12, x22
	eor	x3, x28, x3
	eon	x25, x25, x16, ror #56
	eor	x27, x27, x20
	orn	x28, x23, x11, ror #2
	eor	x19, x19, x25
	eor	x19, x19, x13
	eon	x28, x28, x6, ror #23
	eor	x19, x19, x28
	bic	x20, x20, x25
	eor	x30, x7, x9
	eor	x5, x20, x5, ror #39
	eor	x20, x15, x0
	orn	x16, x5, x16, ror #56
	eor	x30, x30, x27
	eor	x20, x20, x5
	eon	x12, x16, x12
	bic	x16, x23, x28
	eor	x16, x16, x2, ror #25
	eor	x20, x20, x14
	orn	x2, x24, x2, ror #25
	eor	x30, x30, x3
	eor	x20, x20, x16
	eon	x2, x2, x11, ror #2
	bic	x11, x24, x2
	orn	x6, x16, x6, ror #23
	eon	x6, x6, x24
	eor	x24, x21, x1
	eor	x11, x11, x23
	eor	x23, x24, x12
	eor	x24, x8, x26
	eor	x23, x23, x17
	eor	x24, x24, x22
	eor	x30, x30, x11
	str	x6, [sp, #120]
	eor	x24, x24, x4
	eor	x6, x23, x6
	eor	x23, x30, x6, ror #63
	eor	x6, x6, x19, ror #63
	eor	x15, x6, x15
	eor	x8, x8, x23
	eor	x5, x6, x5
	eor	x30, x20, x30, ror #63
	eor	x13, x30, x13
	ror	x5, x5, #21
	eor	x24, x24, x2
	eor	x20, x24, x20, ror #63
	eor	x16, x6, x16
	eor	x1, x20, x1
	eor	x19, x19, x24, ror #63
	eor	x14, x6, x14
	orn	x24, x5, x13, ror #43
	eor	x0, x6, x0
	eor	x6, x19, x11
	orn	x11, x8, x1, ror #20
	eor	x9, x19, x9
	eon	x1, x24, x1, ror #20
	ror	x16, x16, #3
	eor	x10, x30, x10
	eor	x4, x23, x4
	eon	x11, x11, x6, ror #50
	bic	x24, x8, x11
	eor	x12, x20, x12
	ror	x9, x9, #44
	eor	x13, x24, x13, ror #43
	eor	x2, x23, x2
	eor	x17, x20, x17
	orn	x24, x16, x10, ror #36
	eon	x24, x24, x17, ror #19
	eor	x26, x23, x26
	eor	x22, x23, x22
	orn	x6, x13, x6, ror #50
	ror	x23, x26, #28
	ror	x0, x0, #58
	orn	x26, x9, x22, ror #61
	eor	x28, x30, x28
	eor	x7, x19, x7
	eor	x3, x19, x3
	eon	x6, x6, x5
	eon	x10, x26, x10, ror #36
	ldr	x26, [sp, #104]
	str	x24, [sp, #128]
	eor	x19, x19, x27
	bic	x27, x16, x24
	eor	x22, x27, x22, ror #61
	orn	x27, x23, x12, ror #54
	bic	x5, x5, x1
	eor	x5, x5, x8
	eon	x8, x27, x7, ror #37
	bic	x27, x9, x10
	ror	x28, x28, #8
	ldr	x26, [x26, #88]
	orn	x7, x28, x7, ror #37
	eor	x16, x27, x16
	orn	x17, x22, x17, ror #19
	eor	x21, x20, x21
	ror	x2, x2, #46
	orn	x27, x2, x21, ror #63
	eon	x7, x7, x14, ror #49
	eon	x9, x17, x9
	eon	x17, x27, x3, ror #56
	eor	x5, x5, x26
	eor	x24, x13, x24
	ldr	x26, [sp, #120]
	eor	x20, x20, x26
	ldr	x26, [sp, #112]
	bic	x27, x28, x7
	eor	x12, x27, x12, ror #54
	bic	x27, x23, x8
	eor	x25, x30, x25
	ror	x20, x20, #62
	eor	x27, x27, x28
	orn	x28, x0, x25, ror #39
	eon	x21, x28, x21, ror #63
	bic	x28, x0, x21
	eor	x26, x30, x26
	bic	x30, x2, x17
	eor	x25, x30, x25, ror #39
	eor	x30, x6, x22
	eor	x2, x28, x2
	eor	x28, x30, x25
	orn	x30, x20, x15, ror #2
	eor	x24, x24, x17
	eor	x24, x24, x7
	orn	x3, x25, x3, ror #56
	eon	x0, x3, x0
	eon	x3, x30, x4, ror #23
	ror	x26, x26, #9
	bic	x30, x20, x3
	eor	x28, x28, x12
	orn	x14, x12, x14, ror #49
	eor	x24, x24, x3
	eor	x30, x30, x19, ror #25
	eor	x28, x28, x30
	eon	x14, x14, x23
	eor	x23, x11, x16
	orn	x19, x26, x19, ror #25
	eon	x15, x19, x15, ror #2
	eor	x19, x1, x9
	eor	x19, x19, x0
	eor	x19, x19, x14
	orn	x4, x30, x4, ror #23
	eon	x4, x4, x26
	str	x4, [sp, #112]
	bic	x26, x26, x15
	eor	x23, x23, x2
	eor	x23, x23, x27
	eor	x20, x26, x20
	eor	x23, x23, x20
	eor	x4, x19, x4
	eor	x19, x5, x10
	eor	x19, x19, x21
	eor	x26, x23, x4, ror #63
	eor	x19, x19, x8
	eor	x19, x19, x15
	eor	x4, x4, x24, ror #63
	eor	x30, x4, x30
	eor	x23, x28, x23, ror #63
	eor	x6, x4, x6
	eor	x15, x26, x15
	eor	x25, x4, x25
	eor	x28, x19, x28, ror #63
	eor	x9, x28, x9
	eor	x7, x23, x7
	eor	x19, x24, x19, ror #63
	ror	x24, x25, #21
	eor	x5, x5, x26
	orn	x25, x24, x7, ror #43
	eor	x10, x26, x10
	eor	x21, x26, x21
	eon	x25, x25, x9, ror #20
	orn	x9, x5, x9, ror #20
	eor	x20, x19, x20
	eor	x13, x23, x13
	eor	x14, x28, x14
	eor	x8, x26, x8
	eon	x9, x9, x20, ror #50
	ldr	x26, [sp, #104]
	eor	x22, x4, x22
	ror	x30, x30, #3
	eor	x4, x4, x12
	bic	x12, x5, x9
	eor	x7, x12, x7, ror #43
	eor	x12, x19, x16
	ror	x12, x12, #44
	orn	x16, x30, x13, ror #36
	eon	x16, x16, x14, ror #19
	eor	x27, x19, x27
	eor	x3, x23, x3
	eor	x11, x19, x11
	orn	x20, x7, x20, ror #50
	eor	x2, x19, x2
	bic	x19, x30, x16
	eor	x1, x28, x1
	eor	x19, x19, x21, ror #61
	ror	x15, x15, #46
	ldr	x26, [x26, #96]
	str	x16, [sp, #120]
	eon	x20, x20, x24
	orn	x21, x12, x21, ror #61
	bic	x24, x24, x25
	eor	x5, x24, x5
	eor	x0, x28, x0
	orn	x24, x15, x1, ror #63
	eon	x13, x21, x13, ror #36
	bic	x21, x12, x13
	eor	x21, x21, x30
	eor	x17, x23, x17
	eor	x5, x5, x26
	eon	x24, x24, x27, ror #56
	bic	x26, x15, x24
	orn	x14, x19, x14, ror #19
	ldr	x30, [sp, #128]
	ror	x22, x22, #58
	eor	x23, x23, x30
	orn	x30, x22, x17, ror #39
	eor	x16, x7, x16
	ror	x23, x23, #9
	eon	x1, x30, x1, ror #63
	ror	x3, x3, #8
	eor	x17, x26, x17, ror #39
	orn	x26, x17, x27, ror #56
	bic	x27, x22, x1
	ldr	x30, [sp, #112]
	ror	x10, x10, #28
	eon	x22, x26, x22
	orn	x26, x3, x11, ror #37
	eon	x12, x14, x12
	eor	x14, x28, x30
	orn	x28, x10, x0, ror #54
	eor	x15, x27, x15
	ror	x14, x14, #62
	eor	x27, x5, x13
	eon	x11, x28, x11, ror #37
	eor	x16, x16, x24
	eon	x26, x26, x4, ror #49
	eor	x16, x16, x26
	orn	x28, x14, x6, ror #2
	bic	x30, x10, x11
	eor	x27, x27, x1
	eor	x30, x30, x3
	bic	x3, x3, x26
	eor	x0, x3, x0, ror #54
	eon	x3, x28, x8, ror #23
	eor	x16, x16, x3
	eor	x27, x27, x11
	orn	x4, x0, x4, ror #49
	eon	x4, x4, x10
	bic	x10, x14, x3
	eor	x28, x25, x12
	eor	x10, x10, x2, ror #25
	orn	x2, x23, x2, ror #25
	eon	x2, x2, x6, ror #2
	eor	x6, x28, x22
	eor	x6, x6, x4
	orn	x8, x10, x8, ror #23
	eor	x28, x20, x19
	eon	x8, x8, x23
	eor	x28, x28, x17
	bic	x23, x23, x2
	str	x8, [sp, #112]
	eor	x6, x6, x8
	eor	x8, x9, x21
	eor	x27, x27, x2
	eor	x14, x23, x14
	eor	x23, x16, x27, ror #63
	eor	x28, x28, x0
	eor	x28, x28, x10
	eor	x8, x8, x15
	eor	x27, x27, x28, ror #63
	eor	x8, x8, x30
	eor	x16, x6, x16, ror #63
	eor	x8, x8, x14
	eor	x17, x16, x17
	eor	x21, x23, x21
	ror	x17, x17, #21
	eor	x6, x8, x6, ror #63
	eor	x12, x27, x12
	eor	x8, x28, x8, ror #63
	eor	x28, x23, x30
	eor	x5, x5, x6
	eor	x26, x8, x26
	eor	x9, x23, x9
	eor	x15, x23, x15
	orn	x30, x5, x12, ror #20
	eor	x2, x6, x2
	eor	x14, x23, x14
	orn	x23, x17, x26, ror #43
	eor	x11, x6, x11
	eor	x10, x16, x10
	eon	x30, x30, x14, ror #50
	eor	x7, x8, x7
	eor	x13, x6, x13
	eon	x12, x23, x12, ror #20
	ror	x10, x10, #3
	eor	x1, x6, x1
	orn	x6, x10, x7, ror #36
	bic	x23, x5, x30
	eor	x23, x23, x26, ror #43
	eor	x20, x16, x20
	eor	x4, x27, x4
	eon	x6, x6, x4, ror #19
	eor	x0, x16, x0
	eor	x16, x16, x19
	bic	x19, x10, x6
	orn	x14, x23, x14, ror #50
	ror	x16, x16, #58
	ror	x21, x21, #44
	ldr	x26, [sp, #104]
	ror	x13, x13, #28
	eor	x25, x27, x25
	eor	x19, x19, x1, ror #61
	orn	x1, x21, x1, ror #61
	eon	x1, x1, x7, ror #36
	bic	x7, x17, x12
	ror	x2, x2, #46
	eon	x14, x14, x17
	orn	x4, x19, x4, ror #19
	eor	x5, x7, x5
	eor	x7, x8, x24
	orn	x17, x2, x25, ror #63
	bic	x24, x21, x1
	eor	x10, x24, x10
	orn	x24, x16, x7, ror #39
	eor	x3, x8, x3
	ror	x3, x3, #8
	ldr	x26, [x26, #104]
	str	x6, [sp, #128]
	eon	x4, x4, x21
	eon	x17, x17, x28, ror #56
	orn	x21, x3, x9, ror #37
	eor	x22, x27, x22
	eon	x24, x24, x25, ror #63
	eor	x5, x5, x26
	ldr	x25, [sp, #112]
	eor	x6, x23, x6
	eon	x21, x21, x0, ror #49
	eor	x6, x6, x17
	ldr	x26, [sp, #120]
	eor	x25, x27, x25
	eor	x8, x8, x26
	orn	x26, x13, x22, ror #54
	eon	x9, x26, x9, ror #37
	bic	x26, x16, x24
	bic	x27, x2, x17
	eor	x7, x27, x7, ror #39
	eor	x27, x30, x10
	eor	x2, x26, x2
	eor	x26, x27, x2
	ror	x25, x25, #62
	orn	x27, x25, x20, ror #2
	orn	x28, x7, x28, ror #56
	eon	x16, x28, x16
	bic	x28, x3, x21
	ror	x8, x8, #9
	eor	x22, x28, x22, ror #54
	bic	x28, x13, x9
	eor	x3, x28, x3
	orn	x0, x22, x0, ror #49
	eor	x26, x26, x3
	eon	x27, x27, x11, ror #23
	eon	x0, x0, x13
	eor	x13, x14, x19
	eor	x6, x6, x21
	bic	x28, x25, x27
	eor	x28, x28, x15, ror #25
	eor	x6, x6, x27
	orn	x15, x8, x15, ror #25
	eor	x13, x13, x7
	eon	x15, x15, x20, ror #2
	eor	x13, x13, x22
	eor	x20, x12, x4
	eor	x20, x20, x16
	eor	x20, x20, x0
	orn	x11, x28, x11, ror #23
	eon	x11, x11, x8
	str	x11, [sp, #112]
	eor	x13, x13, x28
	bic	x8, x8, x15
	eor	x8, x8, x25
	eor	x25, x5, x1
	eor	x11, x20, x11
	eor	x20, x11, x6, ror #63
	eor	x26, x26, x8
	eor	x25, x25, x24
	eor	x11, x26, x11, ror #63
	eor	x5, x5, x11
	eor	x26, x13, x26, ror #63
	eor	x25, x25, x9
	eor	x25, x25, x15
	eor	x7, x20, x7
	eor	x14, x20, x14
	eor	x21, x26, x21
	eor	x6, x6, x25, ror #63
	eor	x10, x6, x10
	ror	x7, x7, #21
	eor	x13, x25, x13, ror #63
	eor	x4, x13, x4
	orn	x25, x7, x21, ror #43
	eor	x24, x11, x24
	eor	x8, x6, x8
	eor	x28, x20, x28
	eon	x25, x25, x4, ror #20
	eor	x9, x11, x9
	ror	x10, x10, #44
	orn	x4, x5, x4, ror #20
	eor	x15, x11, x15
	eor	x1, x11, x1
	orn	x11, x10, x24, ror #61
	eor	x23, x26, x23
	ror	x28, x28, #3
	eon	x4, x4, x8, ror #50
	eor	x17, x26, x17
	eon	x11, x11, x23, ror #36
	eor	x19, x20, x19
	eor	x0, x13, x0
	orn	x23, x28, x23, ror #36
	eor	x20, x20, x22
	ror	x1, x1, #28
	bic	x22, x5, x4
	eor	x21, x22, x21, ror #43
	eor	x22, x6, x30
	eor	x16, x13, x16
	ldr	x30, [sp, #104]
	eor	x2, x6, x2
	eon	x23, x23, x0, ror #19
	ror	x15, x15, #46
	eor	x12, x13, x12
	eor	x3, x6, x3
	str	x23, [sp, #120]
	bic	x6, x28, x23
	eor	x27, x26, x27
	orn	x8, x21, x8, ror #50
	eon	x8, x8, x7
	ldr	x30, [x30, #112]
	ror	x19, x19, #58
	bic	x7, x7, x25
	eor	x6, x6, x24, ror #61
	orn	x24, x15, x12, ror #63
	eon	x24, x24, x3, ror #56
	ror	x27, x27, #8
	eor	x23, x21, x23
	eor	x5, x7, x5
	eor	x5, x5, x30
	ldr	x7, [sp, #112]
	orn	x30, x19, x17, ror #39
	orn	x0, x6, x0, ror #19
	eon	x0, x0, x10
	eor	x7, x13, x7
	bic	x13, x15, x24
	eor	x13, x13, x17, ror #39
	ror	x7, x7, #62
	bic	x10, x10, x11
	eon	x12, x30, x12, ror #63
	eor	x17, x23, x24
	eor	x10, x10, x28
	ldr	x23, [sp, #128]
	orn	x28, x27, x22, ror #37
	bic	x30, x19, x12
	eor	x23, x26, x23
	orn	x26, x1, x16, ror #54
	orn	x3, x13, x3, ror #56
	eon	x3, x3, x19
	eon	x19, x28, x20, ror #49
	eor	x28, x5, x11
	eor	x28, x28, x12
	eor	x15, x30, x15
	eon	x22, x26, x22, ror #37
	bic	x26, x1, x22
	bic	x30, x27, x19
	eor	x16, x30, x16, ror #54
	eor	x30, x8, x6
	eor	x30, x30, x13
	eor	x26, x26, x27
	orn	x27, x7, x14, ror #2
	eon	x27, x27, x9, ror #23
	eor	x30, x30, x16
	ror	x23, x23, #9
	eor	x28, x28, x22
	orn	x20, x16, x20, ror #49
	eon	x1, x20, x1
	bic	x20, x7, x27
	eor	x17, x17, x19
	eor	x20, x20, x2, ror #25
	eor	x30, x30, x20
	eor	x17, x17, x27
	orn	x2, x23, x2, ror #25
	eon	x2, x2, x14, ror #2
	eor	x14, x25, x0
	eor	x28, x28, x2
	eor	x14, x14, x3
	eor	x14, x14, x1
	orn	x9, x20, x9, ror #23
	eon	x9, x9, x23
	eor	x14, x14, x9
	str	x9, [sp, #112]
	eor	x9, x4, x10
	eor	x9, x9, x15
	bic	x23, x23, x2
	eor	x7, x23, x7
	eor	x23, x17, x28, ror #63
	eor	x9, x9, x26
	eor	x28, x28, x30, ror #63
	eor	x0, x28, x0
	eor	x17, x14, x17, ror #63
	eor	x9, x9, x7
	eor	x7, x23, x7
	eor	x13, x17, x13
	ror	x13, x13, #21
	eor	x16, x17, x16
	eor	x14, x9, x14, ror #63
	eor	x6, x17, x6
	eor	x5, x5, x14
	eor	x9, x30, x9, ror #63
	eor	x8, x17, x8
	eor	x19, x9, x19
	orn	x30, x5, x0, ror #20
	eor	x17, x17, x20
	eor	x12, x14, x12
	ror	x17, x17, #3
	orn	x20, x13, x19, ror #43
	eor	x21, x9, x21
	eor	x2, x14, x2
	eon	x0, x20, x0, ror #20
	eor	x20, x14, x22
	eor	x15, x23, x15
	eon	x22, x30, x7, ror #50
	bic	x30, x5, x22
	eor	x10, x23, x10
	eor	x19, x30, x19, ror #43
	eor	x1, x28, x1
	ror	x10, x10, #44
	orn	x30, x17, x21, ror #36
	eor	x27, x9, x27
	eor	x11, x14, x11
	eon	x14, x30, x1, ror #19
	ror	x6, x6, #58
	bic	x30, x17, x14
	orn	x7, x19, x7, ror #50
	eor	x30, x30, x12, ror #61
	eor	x4, x23, x4
	eor	x24, x9, x24
	ror	x2, x2, #46
	ror	x11, x11, #28
	orn	x12, x10, x12, ror #61
	eon	x7, x7, x13
	str	x14, [sp, #128]
	eon	x12, x12, x21, ror #36
	eor	x3, x28, x3
	eor	x21, x28, x25
	ldr	x25, [sp, #120]
	orn	x1, x30, x1, ror #19
	eor	x9, x9, x25
	orn	x25, x6, x24, ror #39
	eon	x25, x25, x21, ror #63
	bic	x13, x13, x0
	eor	x23, x23, x26
	eor	x5, x13, x5
	orn	x13, x2, x21, ror #63
	bic	x21, x10, x12
	ldr	x26, [sp, #112]
	eor	x17, x21, x17
	eor	x21, x28, x26
	eon	x13, x13, x23, ror #56
	bic	x26, x2, x13
	ror	x27, x27, #8
	orn	x28, x27, x4, ror #37
	eor	x14, x19, x14
	eor	x14, x14, x13
	eon	x28, x28, x16, ror #49
	eon	x1, x1, x10
	orn	x10, x11, x3, ror #54
	eor	x24, x26, x24, ror #39
	eor	x14, x14, x28
	eor	x5, x5, #0x7ffc
	bic	x26, x6, x25
	eor	x2, x26, x2
	eon	x4, x10, x4, ror #37
	bic	x10, x27, x28
	ror	x21, x21, #62
	orn	x26, x21, x8, ror #2
	eor	x5, x5, #0x800000000000ffff
	orn	x23, x24, x23, ror #56
	eon	x6, x23, x6
	eor	x3, x10, x3, ror #54
	eor	x10, x5, x12
	bic	x23, x11, x4
	orn	x16, x3, x16, ror #49
	eor	x23, x23, x27
	ror	x9, x9, #9
	eor	x10, x10, x25
	eon	x26, x26, x20, ror #23
	eor	x27, x0, x1
	eon	x11, x16, x11
	bic	x16, x21, x26
	eor	x16, x16, x15, ror #25
	eor	x27, x27, x6
	eor	x27, x27, x11
	orn	x15, x9, x15, ror #25
	eor	x14, x14, x26
	eon	x8, x15, x8, ror #2
	eor	x15, x22, x17
	orn	x20, x16, x20, ror #23
	eor	x15, x15, x2
	eon	x20, x20, x9
	eor	x15, x15, x23
	str	x20, [sp, #112]
	eor	x10, x10, x4
	eor	x10, x10, x8
	bic	x9, x9, x8
	eor	x20, x27, x20
	eor	x27, x7, x30
	eor	x27, x27, x24
	eor	x9, x9, x21
	eor	x21, x14, x10, ror #63
	eor	x14, x20, x14, ror #63
	eor	x24, x14, x24
	eor	x15, x15, x9
	eor	x20, x15, x20, ror #63
	eor	x27, x27, x3
	eor	x27, x27, x16
	eor	x17, x21, x17
	ror	x24, x24, #21
	eor	x15, x27, x15, ror #63
	eor	x28, x15, x28
	eor	x10, x10, x27, ror #63
	eor	x1, x10, x1
	eor	x9, x21, x9
	orn	x27, x24, x28, ror #43
	eor	x4, x20, x4
	eor	x5, x5, x20
	eor	x25, x20, x25
	eon	x27, x27, x1, ror #20
	eor	x2, x21, x2
	orn	x1, x5, x1, ror #20
	eor	x16, x14, x16
	eor	x19, x15, x19
	ror	x16, x16, #3
	eor	x8, x20, x8
	eon	x1, x1, x9, ror #50
	eor	x7, x14, x7
	eor	x12, x20, x12
	bic	x20, x5, x1
	eor	x11, x10, x11
	ror	x17, x17, #44
	eor	x20, x20, x28, ror #43
	orn	x28, x17, x25, ror #61
	eor	x3, x14, x3
	eor	x14, x14, x30
	eor	x0, x10, x0
	orn	x30, x16, x19, ror #36
	eor	x23, x21, x23
	eor	x26, x15, x26
	ror	x26, x26, #8
	eon	x30, x30, x11, ror #19
	eon	x19, x28, x19, ror #36
	bic	x28, x24, x27
	eor	x5, x28, x5
	eor	x6, x10, x6
	ldr	x28, [sp, #112]
	ror	x12, x12, #28
	ror	x8, x8, #46
	eor	x10, x10, x28
	ldr	x28, [sp, #104]
	orn	x9, x20, x9, ror #50
	eor	x21, x21, x22
	ror	x10, x10, #62
	orn	x22, x8, x0, ror #63
	eon	x9, x9, x24
	bic	x24, x16, x30
	eor	x24, x24, x25, ror #61
	eor	x13, x15, x13
	orn	x11, x24, x11, ror #19
	eon	x22, x22, x23, ror #56
	ldr	x25, [x28, #128]
	ror	x14, x14, #58
	eor	x5, x5, x25
	str	x30, [sp, #112]
	eon	x11, x11, x17
	orn	x25, x14, x13, ror #39
	bic	x28, x8, x22
	eon	x0, x25, x0, ror #63
	eor	x13, x28, x13, ror #39
	eor	x25, x20, x30
	bic	x28, x14, x0
	eor	x8, x28, x8
	orn	x23, x13, x23, ror #56
	bic	x17, x17, x19
	eon	x14, x23, x14
	eor	x23, x5, x19
	ldr	x28, [sp, #128]
	orn	x30, x26, x21, ror #37
	eor	x25, x25, x22
	eor	x15, x15, x28
	orn	x28, x12, x6, ror #54
	eor	x16, x17, x16
	eon	x17, x28, x21, ror #37
	eor	x21, x27, x11
	eon	x28, x30, x3, ror #49
	bic	x30, x26, x28
	eor	x25, x25, x28
	eor	x6, x30, x6, ror #54
	eor	x23, x23, x0
	orn	x30, x10, x7, ror #2
	eor	x23, x23, x17
	ror	x15, x15, #9
	orn	x3, x6, x3, ror #49
	eor	x21, x21, x14
	eon	x3, x3, x12
	eon	x30, x30, x4, ror #23
	eor	x25, x25, x30
	bic	x12, x12, x17
	eor	x12, x12, x26
	orn	x26, x15, x2, ror #25
	eon	x7, x26, x7, ror #2
	bic	x26, x10, x30
	eor	x2, x26, x2, ror #25
	eor	x23, x23, x7
	eor	x21, x21, x3
	eor	x26, x9, x24
	orn	x4, x2, x4, ror #23
	eor	x26, x26, x13
	eon	x4, x4, x15
	str	x4, [sp, #120]
	eor	x4, x21, x4
	eor	x21, x1, x16
	eor	x26, x26, x6
	eor	x26, x26, x2
	bic	x15, x15, x7
	eor	x10, x15, x10
	eor	x15, x25, x23, ror #63
	eor	x25, x4, x25, ror #63
	eor	x21, x21, x8
	eor	x16, x15, x16
	eor	x23, x23, x26, ror #63
	eor	x21, x21, x12
	eor	x21, x21, x10
	eor	x26, x26, x21, ror #63
	eor	x13, x25, x13
	eor	x20, x26, x20
	eor	x4, x21, x4, ror #63
	eor	x2, x25, x2
	eor	x5, x5, x4
	eor	x21, x26, x28
	ror	x13, x13, #21
	orn	x28, x13, x21, ror #43
	ror	x2, x2, #3
	eor	x11, x23, x11
	eor	x1, x15, x1
	ror	x16, x16, #44
	eon	x28, x28, x11, ror #20
	eor	x12, x15, x12
	orn	x11, x5, x11, ror #20
	eor	x3, x23, x3
	eor	x10, x15, x10
	eor	x6, x25, x6
	eon	x11, x11, x10, ror #50
	eor	x8, x15, x8
	eor	x0, x4, x0
	orn	x15, x2, x20, ror #36
	eor	x19, x4, x19
	eor	x30, x26, x30
	eon	x15, x15, x3, ror #19
	eor	x7, x4, x7
	eor	x4, x4, x17
	orn	x17, x16, x0, ror #61
	eor	x24, x25, x24
	eon	x17, x17, x20, ror #36
	bic	x20, x5, x11
	eor	x9, x25, x9
	ror	x7, x7, #46
	ldr	x25, [sp, #120]
	eor	x25, x23, x25
	str	x15, [sp, #120]
	eor	x14, x23, x14
	eor	x20, x20, x21, ror #43
	bic	x21, x2, x15
	ror	x24, x24, #58
	eor	x23, x23, x27
	orn	x27, x7, x23, ror #63
	eor	x0, x21, x0, ror #61
	bic	x21, x13, x28
	eor	x5, x21, x5
	orn	x10, x20, x10, ror #50
	bic	x21, x16, x17
	eor	x22, x26, x22
	orn	x3, x0, x3, ror #19
	eon	x10, x10, x13
	eor	x13, x20, x15
	orn	x15, x24, x22, ror #39
	eon	x15, x15, x23, ror #63
	eon	x3, x3, x16
	eor	x2, x21, x2
	ror	x16, x25, #62
	eon	x21, x27, x12, ror #56
	eor	x5, x5, #0x7f
	bic	x23, x24, x15
	orn	x25, x16, x9, ror #2
	ldr	x27, [sp, #112]
	eor	x26, x26, x27
	bic	x27, x7, x21
	eon	x25, x25, x4, ror #23
	eor	x7, x23, x7
	ror	x23, x30, #8
	eor	x22, x27, x22, ror #39
	eor	x13, x13, x21
	orn	x27, x23, x1, ror #37
	eon	x27, x27, x6, ror #49
	eor	x13, x13, x27
	ror	x26, x26, #9
	orn	x12, x22, x12, ror #56
	eon	x12, x12, x24
	bic	x24, x16, x25
	eor	x24, x24, x8, ror #25
	eor	x5, x5, #0x80000000000000ff
	ror	x19, x19, #28
	orn	x8, x26, x8, ror #25
	eor	x30, x11, x2
	eon	x8, x8, x9, ror #2
	eor	x9, x13, x25
	eor	x13, x30, x7
	bic	x30, x26, x8
	orn	x4, x24, x4, ror #23
	eor	x16, x30, x16
	orn	x30, x19, x14, ror #54
	eon	x4, x4, x26
	eor	x26, x5, x17
	eon	x1, x30, x1, ror #37
	bic	x30, x23, x27
	eor	x14, x30, x14, ror #54
	eor	x30, x28, x3
	eor	x30, x30, x12
	orn	x6, x14, x6, ror #49
	eon	x6, x6, x19
	bic	x19, x19, x1
	eor	x19, x19, x23
	str	x4, [sp, #112]
	eor	x23, x10, x0
	eor	x23, x23, x22
	eor	x26, x26, x15
	eor	x23, x23, x14
	eor	x30, x30, x6
	eor	x13, x13, x19
	eor	x4, x30, x4
	eor	x26, x26, x1
	eor	x30, x4, x9, ror #63
	eor	x22, x30, x22
	eor	x23, x23, x24
	eor	x13, x13, x16
	eor	x4, x13, x4, ror #63
	eor	x5, x5, x4
	eor	x26, x26, x8
	eor	x13, x23, x13, ror #63
	eor	x23, x26, x23, ror #63
	eor	x14, x30, x14
	eor	x15, x4, x15
	ror	x22, x22, #21
	eor	x9, x9, x26, ror #63
	eor	x3, x23, x3
	eor	x0, x30, x0
	eor	x16, x9, x16
	eor	x8, x4, x8
	eor	x26, x13, x27
	orn	x27, x22, x26, ror #43
	eor	x17, x4, x17
	eor	x1, x4, x1
	eon	x4, x27, x3, ror #20
	eor	x27, x23, x28
	ror	x8, x8, #46
	orn	x3, x5, x3, ror #20
	orn	x28, x8, x27, ror #63
	eor	x11, x9, x11
	eor	x19, x9, x19
	eor	x24, x30, x24
	eor	x10, x30, x10
	eon	x3, x3, x16, ror #50
	bic	x30, x5, x3
	eon	x28, x28, x19, ror #56
	ror	x24, x24, #3
	eor	x21, x13, x21
	eor	x26, x30, x26, ror #43
	ror	x0, x0, #58
	eor	x2, x9, x2
	bic	x30, x8, x28
	eor	x30, x30, x21, ror #39
	eor	x25, x13, x25
	orn	x21, x0, x21, ror #39
	ror	x17, x17, #28
	eon	x21, x21, x27, ror #63
	eor	x6, x23, x6
	ldr	x27, [sp, #112]
	orn	x16, x26, x16, ror #50
	eor	x12, x23, x12
	ror	x25, x25, #8
	ror	x2, x2, #44
	eor	x23, x23, x27
	orn	x27, x2, x15, ror #61
	eor	x20, x13, x20
	eor	x7, x9, x7
	ldr	x9, [sp, #120]
	eor	x9, x13, x9
	eon	x13, x16, x22
	orn	x16, x30, x19, ror #56
	bic	x19, x22, x4
	eor	x5, x19, x5
	orn	x19, x24, x20, ror #36
	eon	x20, x27, x20, ror #36
	ror	x9, x9, #9
	bic	x22, x0, x21
	bic	x27, x2, x20
	eor	x27, x27, x24
	eon	x19, x19, x6, ror #19
	bic	x24, x24, x19
	eon	x0, x16, x0
	eor	x15, x24, x15, ror #61
	orn	x16, x17, x12, ror #54
	eon	x16, x16, x11, ror #37
	str	x19, [sp, #112]
	eor	x8, x22, x8
	ror	x22, x23, #62
	orn	x11, x25, x11, ror #37
	eon	x11, x11, x14, ror #49
	mov	x23, #0x800a
	bic	x24, x25, x11
	eor	x19, x26, x19
	eor	x19, x19, x28
	eor	x19, x19, x11
	orn	x6, x15, x6, ror #19
	eor	x5, x5, x23
	eor	x23, x5, x20
	eor	x12, x24, x12, ror #54
	bic	x24, x17, x16
	eor	x24, x24, x25
	eon	x2, x6, x2
	orn	x6, x22, x10, ror #2
	eon	x6, x6, x1, ror #23
	eor	x23, x23, x21
	eor	x23, x23, x16
	orn	x14, x12, x14, ror #49
	eon	x14, x14, x17
	bic	x17, x22, x6
	eor	x25, x4, x2
	eor	x17, x17, x7, ror #25
	eor	x19, x19, x6
	orn	x7, x9, x7, ror #25
	eor	x25, x25, x0
	eor	x25, x25, x14
	eon	x7, x7, x10, ror #2
	bic	x10, x9, x7
	eor	x10, x10, x22
	eor	x22, x13, x15
	orn	x1, x17, x1, ror #23
	eon	x1, x1, x9
	eor	x9, x3, x27
	str	x1, [sp, #120]
	eor	x22, x22, x30
	eor	x22, x22, x12
	eor	x23, x23, x7
	eor	x9, x9, x8
	eor	x1, x25, x1
	eor	x25, x1, x19, ror #63
	eor	x9, x9, x24
	eor	x19, x19, x23, ror #63
	eor	x8, x19, x8
	eor	x9, x9, x10
	eor	x1, x9, x1, ror #63
	eor	x22, x22, x17
	eor	x23, x23, x22, ror #63
	eor	x27, x19, x27
	eor	x24, x19, x24
	eor	x3, x19, x3
	eor	x9, x22, x9, ror #63
	eor	x11, x9, x11
	eor	x2, x23, x2
	eor	x5, x5, x1
	orn	x22, x5, x2, ror #20
	eor	x21, x1, x21
	eor	x30, x25, x30
	ror	x30, x30, #21
	eor	x10, x19, x10
	orn	x19, x30, x11, ror #43
	eor	x12, x25, x12
	eon	x22, x22, x10, ror #50
	eor	x16, x1, x16
	eor	x7, x1, x7
	eon	x2, x19, x2, ror #20
	ror	x19, x27, #44
	orn	x27, x19, x21, ror #61
	eor	x1, x1, x20
	bic	x20, x5, x22
	eor	x11, x20, x11, ror #43
	eor	x15, x25, x15
	eor	x6, x9, x6
	eor	x20, x9, x26
	ror	x6, x6, #8
	eon	x26, x27, x20, ror #36
	orn	x10, x11, x10, ror #50
	eor	x17, x25, x17
	eor	x14, x23, x14
	ror	x17, x17, #3
	orn	x27, x6, x3, ror #37
	eon	x10, x10, x30
	eor	x13, x25, x13
	ldr	x25, [sp, #104]
	eor	x28, x9, x28
	bic	x30, x30, x2
	eor	x5, x30, x5
	orn	x20, x17, x20, ror #36
	eon	x27, x27, x12, ror #49
	eor	x0, x23, x0
	ldr	x30, [sp, #112]
	ror	x7, x7, #46
	eon	x20, x20, x14, ror #19
	ror	x1, x1, #28
	eor	x9, x9, x30
	ror	x15, x15, #58
	orn	x30, x1, x0, ror #54
	eon	x3, x30, x3, ror #37
	bic	x30, x6, x27
	eor	x4, x23, x4
	eor	x0, x30, x0, ror #54
	ror	x9, x9, #9
	ldr	x25, [x25, #152]
	str	x20, [sp, #112]
	eor	x5, x5, x25
	orn	x12, x0, x12, ror #49
	ldr	x25, [sp, #120]
	eon	x12, x12, x1
	bic	x1, x1, x3
	bic	x30, x17, x20
	eor	x1, x1, x6
	orn	x6, x7, x4, ror #63
	eor	x23, x23, x25
	eor	x21, x30, x21, ror #61
	eor	x20, x11, x20
	orn	x25, x15, x28, ror #39
	eon	x6, x6, x24, ror #56
	eor	x20, x20, x6
	orn	x14, x21, x14, ror #19
	eon	x14, x14, x19
	eor	x30, x10, x21
	ror	x23, x23, #62
	eon	x4, x25, x4, ror #63
	bic	x25, x7, x6
	eor	x25, x25, x28, ror #39
	bic	x19, x19, x26
	eor	x17, x19, x17
	bic	x19, x15, x4
	orn	x28, x23, x13, ror #2
	eor	x7, x19, x7
	orn	x19, x25, x24, ror #56
	eor	x24, x2, x14
	eon	x15, x19, x15
	eon	x19, x28, x16, ror #23
	eor	x20, x20, x27
	eor	x20, x20, x19
	bic	x28, x23, x19
	eor	x30, x30, x25
	eor	x28, x28, x8, ror #25
	eor	x30, x30, x0
	orn	x8, x9, x8, ror #25
	eor	x30, x30, x28
	eon	x8, x8, x13, ror #2
	eor	x13, x24, x15
	eor	x24, x5, x26
	orn	x16, x28, x16, ror #23
	eon	x16, x16, x9
	bic	x9, x9, x8
	eor	x13, x13, x12
	str	x16, [sp, #120]
	eor	x13, x13, x16
	eor	x16, x22, x17
	eor	x16, x16, x7
	eor	x24, x24, x4
	eor	x9, x9, x23
	eor	x16, x16, x1
	eor	x23, x13, x20, ror #63
	eor	x16, x16, x9
	eor	x25, x23, x25
	eor	x21, x23, x21
	eor	x13, x16, x13, ror #63
	eor	x24, x24, x3
	eor	x24, x24, x8
	eor	x16, x30, x16, ror #63
	eor	x3, x13, x3
	eor	x5, x5, x13
	eor	x30, x24, x30, ror #63
	eor	x0, x23, x0
	eor	x27, x16, x27
	eor	x20, x20, x24, ror #63
	ror	x24, x25, #21
	eor	x11, x16, x11
	orn	x25, x24, x27, ror #43
	eor	x14, x30, x14
	eor	x4, x13, x4
	eon	x25, x25, x14, ror #20
	eor	x9, x20, x9
	orn	x14, x5, x14, ror #20
	eor	x17, x20, x17
	eor	x26, x13, x26
	ror	x17, x17, #44
	eon	x14, x14, x9, ror #50
	eor	x28, x23, x28
	eor	x8, x13, x8
	orn	x13, x17, x4, ror #61
	ror	x28, x28, #3
	eor	x1, x20, x1
	eon	x13, x13, x11, ror #36
	orn	x11, x28, x11, ror #36
	eor	x12, x30, x12
	eor	x22, x20, x22
	eor	x10, x23, x10
	eon	x11, x11, x12, ror #19
	bic	x23, x5, x14
	eor	x23, x23, x27, ror #43
	bic	x27, x28, x11
	eor	x6, x16, x6
	eor	x7, x20, x7
	ror	x20, x21, #58
	ldr	x21, [sp, #104]
	eor	x4, x27, x4, ror #61
	ror	x8, x8, #46
	eor	x19, x16, x19
	eor	x2, x30, x2
	ror	x26, x26, #28
	ldr	x27, [sp, #112]
	eor	x16, x16, x27
	orn	x9, x23, x9, ror #50
	ror	x19, x19, #8
	orn	x12, x4, x12, ror #19
	eor	x15, x30, x15
	bic	x27, x24, x25
	eor	x5, x27, x5
	eon	x9, x9, x24
	str	x11, [sp, #112]
	bic	x24, x17, x13
	orn	x27, x20, x6, ror #39
	eor	x24, x24, x28
	orn	x28, x8, x2, ror #63
	eon	x28, x28, x1, ror #56
	ror	x16, x16, #9
	eon	x12, x12, x17
	eon	x2, x27, x2, ror #63
	ldr	x17, [x21, #160]
	eor	x11, x23, x11
	orn	x21, x26, x15, ror #54
	eon	x21, x21, x22, ror #37
	eor	x5, x5, x17
	ldr	x17, [sp, #120]
	bic	x27, x8, x28
	eor	x17, x30, x17
	bic	x30, x26, x21
	orn	x22, x19, x22, ror #37
	eor	x6, x27, x6, ror #39
	bic	x27, x20, x2
	eor	x11, x11, x28
	orn	x1, x6, x1, ror #56
	eon	x1, x1, x20
	ror	x17, x17, #62
	eor	x8, x27, x8
	eon	x20, x22, x0, ror #49
	eor	x11, x11, x20
	bic	x22, x19, x20
	eor	x15, x22, x15, ror #54
	orn	x22, x17, x10, ror #2
	eon	x22, x22, x3, ror #23
	eor	x27, x25, x12
	eor	x19, x30, x19
	orn	x0, x15, x0, ror #49
	eon	x0, x0, x26
	eor	x26, x27, x1
	eor	x27, x5, x13
	bic	x30, x17, x22
	eor	x30, x30, x7, ror #25
	eor	x27, x27, x2
	eor	x27, x27, x21
	orn	x7, x16, x7, ror #25
	eon	x7, x7, x10, ror #2
	eor	x10, x27, x7
	eor	x26, x26, x0
	eor	x27, x9, x4
	orn	x3, x30, x3, ror #23
	eon	x3, x3, x16
	eor	x11, x11, x22
	eor	x27, x27, x6
	str	x3, [sp, #120]
	eor	x3, x26, x3
	eor	x26, x14, x24
	eor	x26, x26, x8
	bic	x16, x16, x7
	eor	x16, x16, x17
	eor	x17, x26, x19
	eor	x17, x17, x16
	eor	x26, x11, x10, ror #63
	eor	x27, x27, x15
	eor	x27, x27, x30
	eor	x11, x3, x11, ror #63
	eor	x6, x11, x6
	ror	x6, x6, #21
	eor	x3, x17, x3, ror #63
	eor	x21, x3, x21
	eor	x2, x3, x2
	eor	x10, x10, x27, ror #63
	eor	x24, x26, x24
	eor	x12, x10, x12
	eor	x7, x3, x7
	eor	x17, x27, x17, ror #63
	eor	x5, x5, x3
	ldr	x27, [sp, #104]
	eor	x3, x3, x13
	eor	x13, x17, x20
	eor	x16, x26, x16
	orn	x20, x5, x12, ror #20
	eor	x14, x26, x14
	eor	x9, x11, x9
	eon	x20, x20, x16, ror #50
	eor	x8, x26, x8
	eor	x19, x26, x19
	orn	x26, x6, x13, ror #43
	ldr	x27, [x27, #168]
	eor	x23, x17, x23
	ror	x24, x24, #44
	eon	x12, x26, x12, ror #20
	bic	x26, x5, x20
	ror	x7, x7, #46
	eor	x30, x11, x30
	eor	x13, x26, x13, ror #43
	bic	x26, x6, x12
	eor	x5, x26, x5
	ror	x26, x30, #3
	orn	x30, x24, x2, ror #61
	eor	x15, x11, x15
	eon	x30, x30, x23, ror #36
	eor	x5, x5, x27
	orn	x23, x26, x23, ror #36
	eor	x4, x11, x4
	eor	x11, x10, x25
	orn	x16, x13, x16, ror #50
	eor	x0, x10, x0
	eor	x1, x10, x1
	eon	x6, x16, x6
	ror	x3, x3, #28
	orn	x16, x3, x1, ror #54
	eor	x22, x17, x22
	orn	x25, x7, x11, ror #63
	bic	x27, x24, x30
	eor	x27, x27, x26
	eon	x23, x23, x0, ror #19
	bic	x26, x26, x23
	eor	x2, x26, x2, ror #61
	ror	x4, x4, #58
	eor	x26, x17, x28
	eon	x25, x25, x19, ror #56
	ldr	x28, [sp, #120]
	eor	x10, x10, x28
	orn	x28, x4, x26, ror #39
	ror	x22, x22, #8
	str	x23, [sp, #120]
	eon	x11, x28, x11, ror #63
	orn	x0, x2, x0, ror #19
	eon	x0, x0, x24
	ror	x10, x10, #62
	orn	x24, x22, x14, ror #37
	bic	x28, x7, x25
	eon	x14, x16, x14, ror #37
	ldr	x16, [sp, #112]
	eor	x16, x17, x16
	eor	x17, x13, x23
	eor	x17, x17, x25
	eor	x23, x28, x26, ror #39
	bic	x26, x4, x11
	eor	x28, x5, x30
	orn	x19, x23, x19, ror #56
	eon	x24, x24, x15, ror #49
	eon	x4, x19, x4
	bic	x19, x22, x24
	eor	x7, x26, x7
	orn	x26, x10, x9, ror #2
	ror	x16, x16, #9
	eor	x1, x19, x1, ror #54
	bic	x19, x3, x14
	eor	x19, x19, x22
	eon	x22, x26, x21, ror #23
	eor	x17, x17, x24
	eor	x26, x28, x11
	orn	x15, x1, x15, ror #49
	bic	x28, x10, x22
	eon	x3, x15, x3
	eor	x15, x28, x8, ror #25
	eor	x28, x12, x0
	eor	x17, x17, x22
	eor	x28, x28, x4
	eor	x26, x26, x14
	orn	x8, x16, x8, ror #25
	eon	x8, x8, x9, ror #2
	eor	x9, x20, x27
	eor	x9, x9, x7
	orn	x21, x15, x21, ror #23
	eor	x9, x9, x19
	eon	x21, x21, x16
	eor	x28, x28, x3
	eor	x28, x28, x21
	str	x21, [sp, #112]
	bic	x16, x16, x8
	eor	x21, x6, x2
	eor	x10, x16, x10
	eor	x16, x26, x8
	eor	x26, x28, x17, ror #63
	eor	x21, x21, x23
	eor	x17, x17, x16, ror #63
	eor	x19, x17, x19
	eor	x21, x21, x1
	eor	x21, x21, x15
	eor	x9, x9, x10
	eor	x16, x16, x21, ror #63
	eor	x0, x16, x0
	eor	x28, x9, x28, ror #63
	eor	x23, x26, x23
	eor	x10, x17, x10
	eor	x5, x5, x28
	eor	x9, x21, x9, ror #63
	eor	x21, x9, x24
	eor	x24, x17, x27
	orn	x27, x5, x0, ror #20
	eor	x1, x26, x1
	ror	x23, x23, #21
	eor	x11, x28, x11
	eor	x7, x17, x7
	eor	x17, x17, x20
	orn	x20, x23, x21, ror #43
	eon	x27, x27, x10, ror #50
	ror	x24, x24, #44
	eor	x13, x9, x13
	eor	x15, x26, x15
	eon	x0, x20, x0, ror #20
	bic	x20, x5, x27
	eor	x8, x28, x8
	eor	x25, x9, x25
	eor	x20, x20, x21, ror #43
	eor	x2, x26, x2
	orn	x21, x24, x11, ror #61
	eor	x30, x28, x30
	ror	x15, x15, #3
	eon	x21, x21, x13, ror #36
	ror	x2, x2, #58
	eor	x14, x28, x14
	ror	x8, x8, #46
	orn	x10, x20, x10, ror #50
	eon	x10, x10, x23
	ldr	x28, [sp, #112]
	eor	x12, x16, x12
	bic	x23, x23, x0
	eor	x22, x9, x22
	orn	x13, x15, x13, ror #36
	eor	x3, x16, x3
	ror	x22, x22, #8
	eon	x13, x13, x3, ror #19
	eor	x6, x26, x6
	orn	x26, x2, x25, ror #39
	eor	x5, x23, x5
	bic	x23, x24, x21
	eon	x26, x26, x12, ror #63
	eor	x23, x23, x15
	orn	x12, x8, x12, ror #63
	bic	x15, x15, x13
	eor	x5, x5, #0x1
	eor	x11, x15, x11, ror #61
	eor	x10, x10, x11
	ror	x15, x30, #28
	eon	x12, x12, x19, ror #56
	eor	x4, x16, x4
	eor	x13, x20, x13
	orn	x20, x15, x4, ror #54
	orn	x3, x11, x3, ror #19
	bic	x11, x2, x26
	eor	x16, x16, x28
	eor	x5, x5, #0x80000000
	eon	x20, x20, x17, ror #37
	ror	x16, x16, #62
	bic	x28, x8, x12
	eor	x25, x28, x25, ror #39
	eor	x8, x11, x8
	orn	x11, x22, x17, ror #37
	eor	x12, x13, x12
	eor	x10, x10, x25
	ldr	x13, [sp, #120]
	eon	x3, x3, x24
	bic	x17, x15, x20
	eon	x11, x11, x1, ror #49
	eor	x23, x27, x23
	orn	x24, x16, x6, ror #2
	eor	x8, x23, x8
	bic	x23, x22, x11
	eon	x24, x24, x14, ror #23
	eor	x17, x17, x22
	eor	x21, x5, x21
	bic	x22, x16, x24
	eor	x4, x23, x4, ror #54
	eor	x21, x21, x26
	eor	x0, x0, x3
	orn	x19, x25, x19, ror #56
	eor	x12, x12, x11
	eor	x9, x9, x13
	orn	x1, x4, x1, ror #49
	eor	x4, x10, x4
	eor	x10, x22, x7, ror #25
	eon	x1, x1, x15
	eon	x2, x19, x2
	ror	x9, x9, #9
	orn	x7, x9, x7, ror #25
	eor	x13, x21, x20
	eor	x12, x12, x24
	eon	x6, x7, x6, ror #2
	eor	x7, x13, x6
	eor	x8, x8, x17
	eor	x4, x4, x10
	orn	x10, x10, x14, ror #23
	ldr	x13, [sp, #104]
	bic	x6, x9, x6
	eor	x0, x0, x2
	eor	x0, x0, x1
	eon	x1, x10, x9
	ldr	x2, [sp, #96]
	eor	x6, x6, x16
	eor	x9, x7, x4, ror #63
	eor	x3, x9, x3
	ldr	x9, [x13, #184]
	eor	x8, x8, x6
	eor	x0, x0, x1
	eor	x1, x0, x12, ror #63
	eor	x0, x8, x0, ror #63
	eor	x0, x5, x0
	eor	x1, x1, x25
	eor	x4, x4, x8, ror #63
	eor	x4, x4, x11
	eor	x5, x12, x7, ror #63
	ror	x1, x1, #21
	orn	x7, x1, x4, ror #43
	eor	x5, x5, x6
	orn	x6, x0, x3, ror #20
	eon	x6, x6, x5, ror #50
	eon	x3, x7, x3, ror #20
	bic	x6, x0, x6
	eor	x4, x6, x4, ror #43
	bic	x6, x1, x3
	eor	x0, x6, x0
	orn	x5, x4, x5, ror #50
	eor	x0, x0, x9
	stp	x0, x3, [x2]
	eon	x0, x5, x1
	stp	x0, x4, [x2, #16]
	ldp	x19, x20, [sp]
	ldp	x21, x22, [sp, #16]
	ldp	x23, x24, [sp, #32]
	ldp	x25, x26, [sp, #48]
	ldp	x27, x28, [sp, #64]
	ldr	x30, [sp, #80]
	stp	xzr, xzr, [sp, #96]
	stp	xzr, xzr, [sp, #112]
	stp	xzr, xzr, [sp, #128]
	add	sp, sp, #144
	ret
SYM_FUNC_END(spx_keccak_short_scalar_x1)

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
