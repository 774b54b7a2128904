/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Keccak-f[1600] in general registers, for the Cortex-A72.
 *
 * Generated from scripts/gen/keccak_a72.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>

	.text

	.balign	16
SYM_TYPED_FUNC_START(spx_keccak_f1600_scalar_x1)
	sub	sp, sp, #144
	stp	x19, x20, [sp]
	stp	x21, x22, [sp, #16]
	stp	x23, x24, [sp, #32]
	stp	x25, x26, [sp, #48]
	stp	x27, x28, [sp, #64]
	str	x30, [sp, #80]
	ldp	x2, x3, [x1, #48]
	adrp	x4, .Lkeccak_rc
	ldp	x5, x6, [x1]
	add	x4, x4, :lo12:.Lkeccak_rc
	ldp	x7, x8, [x1, #80]
	eor	x9, x6, x2
	ldp	x10, x11, [x1, #128]
	eor	x9, x9, x8
	eor	x9, x9, x10
	ldp	x12, x13, [x1, #160]
	eor	x9, x9, x13
	ldp	x14, x15, [x1, #32]
	ldp	x16, x17, [x1, #64]
	eor	x19, x5, x15
	eor	x20, x14, x17
	ldp	x21, x22, [x1, #112]
	ldp	x23, x24, [x1, #144]
	eor	x20, x20, x21
	eor	x20, x20, x24
	ldp	x25, x26, [x1, #16]
	ldp	x27, x28, [x1, #96]
	eor	x19, x19, x7
	str	x0, [sp, #96]
	ldr	x0, [x1, #192]
	eor	x30, x25, x3
	eor	x19, x19, x22
	eor	x20, x20, x0
	str	x13, [sp, #104]
	eor	x13, x26, x16
	str	x16, [sp, #112]
	ldp	x1, x16, [x1, #176]
	eor	x30, x30, x27
	eor	x30, x30, x11
	eor	x13, x13, x28
	eor	x19, x19, x12
	str	x4, [sp, #120]
	eor	x4, x20, x9, ror #63
	eor	x30, x30, x1
	eor	x13, x13, x23
	eor	x22, x4, x22
	eor	x15, x4, x15
	eor	x20, x30, x20, ror #63
	eor	x30, x19, x30, ror #63
	eor	x5, x5, x4
	eor	x2, x30, x2
	eor	x26, x20, x26
	eor	x13, x13, x16
	eor	x9, x9, x13, ror #63
	eor	x13, x13, x19, ror #63
	eor	x14, x13, x14
	eor	x7, x4, x7
	eor	x19, x20, x23
	eor	x23, x9, x27
	orn	x27, x5, x2, ror #20
	eor	x4, x4, x12
	ror	x12, x23, #21
	eor	x17, x13, x17
	orn	x23, x12, x19, ror #43
	eor	x0, x13, x0
	eon	x27, x27, x0, ror #50
	eor	x28, x20, x28
	ror	x26, x26, #36
	eon	x2, x23, x2, ror #20
	eor	x1, x9, x1
	eor	x23, x13, x24
	bic	x24, x5, x27
	eor	x13, x13, x21
	orn	x21, x26, x17, ror #44
	ror	x7, x7, #61
	eor	x10, x30, x10
	eor	x19, x24, x19, ror #43
	bic	x24, x12, x2
	eor	x5, x24, x5
	orn	x24, x7, x10, ror #19
	eor	x6, x30, x6
	eon	x21, x21, x1, ror #3
	eor	x8, x30, x8
	ror	x8, x8, #54
	eon	x17, x24, x17, ror #44
	bic	x24, x26, x21
	orn	x0, x19, x0, ror #50
	ror	x6, x6, #63
	eor	x11, x9, x11
	eon	x0, x0, x12
	eor	x3, x9, x3
	orn	x12, x6, x3, ror #58
	eor	x10, x24, x10, ror #19
	ror	x13, x13, #25
	ldr	x24, [sp, #104]
	eor	x9, x9, x25
	ror	x25, x28, #39
	orn	x1, x10, x1, ror #3
	str	x10, [sp, #104]
	ror	x14, x14, #37
	eon	x1, x1, x7
	orn	x28, x25, x23, ror #56
	eor	x24, x30, x24
	bic	x7, x7, x17
	ldr	x30, [sp, #112]
	eor	x7, x7, x26
	eon	x12, x12, x4, ror #46
	orn	x26, x14, x15, ror #28
	eor	x10, x19, x10
	eor	x16, x20, x16
	eon	x3, x28, x3, ror #58
	eor	x5, x5, #0x1
	bic	x28, x6, x12
	eor	x20, x20, x30
	eor	x23, x28, x23, ror #56
	eon	x26, x26, x16, ror #8
	bic	x28, x25, x3
	orn	x30, x8, x11, ror #49
	eor	x10, x10, x23
	eor	x6, x28, x6
	bic	x28, x14, x26
	eor	x11, x28, x11, ror #49
	ror	x9, x9, #2
	eon	x15, x30, x15, ror #28
	bic	x28, x8, x15
	eor	x10, x10, x11
	eor	x30, x27, x21
	orn	x16, x11, x16, ror #8
	eon	x8, x16, x8
	orn	x4, x23, x4, ror #46
	eor	x14, x28, x14
	eor	x16, x30, x12
	eor	x28, x2, x17
	orn	x30, x13, x22, ror #23
	eor	x28, x28, x3
	eon	x4, x4, x25
	orn	x25, x9, x20, ror #9
	eor	x16, x16, x26
	eor	x28, x28, x15
	eon	x20, x30, x20, ror #9
	eon	x25, x25, x24, ror #62
	eor	x30, x0, x1
	eor	x28, x28, x20
	str	x20, [sp, #112]
	bic	x20, x13, x20
	eor	x30, x30, x4
	eor	x30, x30, x8
	eor	x20, x20, x9
	bic	x9, x9, x25
	eor	x9, x9, x22, ror #23
	eor	x22, x5, x7
	eor	x22, x22, x6
	eor	x10, x10, x9
	eor	x16, x16, x25
	orn	x24, x9, x24, ror #62
	eor	x22, x22, x14
	eon	x13, x24, x13
	eor	x24, x28, x10, ror #63
	eor	x22, x22, x20
	eor	x4, x24, x4
	eor	x28, x16, x28, ror #63
	eor	x30, x30, x13
	eor	x5, x5, x28
	eor	x10, x10, x22, ror #63
	ror	x4, x4, #21
	eor	x21, x10, x21
	eor	x27, x10, x27
	eor	x22, x22, x30, ror #63
	eor	x0, x24, x0
	eor	x17, x22, x17
	eor	x16, x30, x16, ror #63
	eor	x11, x16, x11
	eor	x25, x10, x25
	eor	x6, x28, x6
	orn	x30, x5, x17, ror #20
	eor	x26, x10, x26
	eor	x10, x10, x12
	orn	x12, x4, x11, ror #43
	eor	x19, x16, x19
	eon	x30, x30, x25, ror #50
	ror	x19, x19, #36
	eor	x2, x22, x2
	eor	x8, x24, x8
	eon	x12, x12, x17, ror #20
	bic	x17, x5, x30
	eor	x15, x22, x15
	eor	x13, x24, x13
	eor	x11, x17, x11, ror #43
	orn	x17, x19, x21, ror #44
	eor	x3, x22, x3
	ror	x2, x2, #63
	eor	x23, x16, x23
	eon	x17, x17, x13, ror #3
	ror	x6, x6, #61
	eor	x1, x24, x1
	orn	x24, x11, x25, ror #50
	bic	x25, x19, x17
	eor	x7, x28, x7
	eor	x14, x28, x14
	eor	x25, x25, x15, ror #19
	ror	x23, x23, #39
	ror	x27, x27, #37
	orn	x15, x6, x15, ror #19
	eon	x24, x24, x4
	ror	x0, x0, #2
	orn	x13, x25, x13, ror #3
	bic	x4, x4, x12
	eor	x4, x4, x5
	orn	x5, x2, x1, ror #58
	eon	x13, x13, x6
	eor	x20, x28, x20
	ldr	x28, [sp, #112]
	eon	x15, x15, x21, ror #44
	bic	x6, x6, x15
	eor	x21, x22, x28
	mov	x22, #0x8082
	orn	x28, x23, x26, ror #56
	ror	x3, x3, #54
	eon	x5, x5, x20, ror #46
	eon	x1, x28, x1, ror #58
	bic	x28, x2, x5
	eor	x6, x6, x19
	orn	x19, x27, x7, ror #28
	eor	x9, x16, x9
	eor	x26, x28, x26, ror #56
	bic	x28, x23, x1
	eon	x19, x19, x9, ror #8
	eor	x2, x28, x2
	eor	x4, x4, x22
	orn	x20, x26, x20, ror #46
	ror	x10, x10, #25
	eor	x22, x30, x17
	bic	x28, x27, x19
	eon	x20, x20, x23
	ldr	x23, [sp, #104]
	eor	x28, x28, x8, ror #49
	orn	x8, x3, x8, ror #49
	eor	x16, x16, x23
	eor	x23, x12, x15
	str	x25, [sp, #104]
	eor	x22, x22, x5
	eon	x7, x8, x7, ror #28
	bic	x8, x3, x7
	eor	x25, x11, x25
	orn	x9, x28, x9, ror #8
	eor	x22, x22, x19
	eor	x23, x23, x1
	eor	x8, x8, x27
	orn	x27, x10, x14, ror #23
	eon	x3, x9, x3
	eor	x9, x25, x26
	orn	x25, x0, x16, ror #9
	eor	x23, x23, x7
	eon	x16, x27, x16, ror #9
	bic	x27, x10, x16
	eor	x27, x27, x0
	eor	x9, x9, x28
	eon	x25, x25, x21, ror #62
	eor	x23, x23, x16
	bic	x0, x0, x25
	eor	x22, x22, x25
	str	x16, [sp, #112]
	eor	x16, x4, x6
	eor	x0, x0, x14, ror #23
	eor	x14, x16, x2
	eor	x14, x14, x8
	eor	x9, x9, x0
	eor	x16, x24, x13
	eor	x16, x16, x20
	eor	x14, x14, x27
	orn	x21, x0, x21, ror #62
	eon	x10, x21, x10
	eor	x21, x23, x9, ror #63
	eor	x16, x16, x3
	eor	x20, x21, x20
	eor	x16, x16, x10
	eor	x23, x22, x23, ror #63
	eor	x4, x4, x23
	ror	x20, x20, #21
	eor	x9, x9, x14, ror #63
	eor	x8, x23, x8
	eor	x14, x14, x16, ror #63
	eor	x27, x23, x27
	eor	x2, x23, x2
	eor	x16, x16, x22, ror #63
	eor	x15, x14, x15
	eor	x22, x16, x28
	eor	x7, x14, x7
	orn	x28, x4, x15, ror #20
	eor	x24, x21, x24
	eor	x25, x9, x25
	eor	x6, x23, x6
	orn	x23, x20, x22, ror #43
	ror	x2, x2, #61
	eor	x11, x16, x11
	eon	x28, x28, x25, ror #50
	eor	x5, x9, x5
	ror	x11, x11, #36
	eon	x15, x23, x15, ror #20
	bic	x23, x4, x28
	eor	x3, x21, x3
	eor	x22, x23, x22, ror #43
	orn	x23, x2, x7, ror #19
	eor	x17, x9, x17
	eor	x13, x21, x13
	eor	x10, x21, x10
	orn	x21, x11, x17, ror #44
	eor	x12, x14, x12
	eor	x26, x16, x26
	ror	x26, x26, #39
	eon	x21, x21, x10, ror #3
	eor	x19, x9, x19
	orn	x25, x22, x25, ror #50
	eor	x0, x16, x0
	eor	x9, x9, x30
	eon	x17, x23, x17, ror #44
	eon	x23, x25, x20
	orn	x25, x26, x19, ror #56
	bic	x30, x11, x21
	bic	x20, x20, x15
	ror	x12, x12, #63
	eor	x7, x30, x7, ror #19
	eon	x25, x25, x13, ror #58
	str	x7, [sp, #128]
	ror	x9, x9, #37
	eor	x1, x14, x1
	bic	x30, x2, x17
	ror	x24, x24, #2
	orn	x13, x12, x13, ror #58
	eor	x11, x30, x11
	eor	x4, x20, x4
	ldr	x20, [sp, #104]
	orn	x10, x7, x10, ror #3
	orn	x30, x9, x6, ror #28
	eor	x16, x16, x20
	eon	x13, x13, x27, ror #46
	bic	x20, x12, x13
	eor	x7, x22, x7
	eon	x2, x10, x2
	ror	x1, x1, #54
	ldr	x10, [sp, #112]
	eor	x19, x20, x19, ror #56
	ror	x5, x5, #25
	eon	x20, x30, x0, ror #8
	orn	x30, x1, x3, ror #49
	eor	x10, x14, x10
	eon	x6, x30, x6, ror #28
	bic	x14, x26, x25
	bic	x30, x9, x20
	eor	x3, x30, x3, ror #49
	bic	x30, x1, x6
	eor	x9, x30, x9
	orn	x30, x24, x16, ror #9
	eor	x12, x14, x12
	orn	x14, x19, x27, ror #46
	eor	x7, x7, x19
	eon	x27, x30, x10, ror #62
	eor	x30, x15, x17
	eor	x30, x30, x25
	eon	x14, x14, x26
	ldr	x26, [sp, #120]
	eor	x30, x30, x6
	orn	x0, x3, x0, ror #8
	eon	x0, x0, x1
	bic	x1, x24, x27
	eor	x1, x1, x8, ror #23
	orn	x8, x5, x8, ror #23
	eor	x7, x7, x3
	eon	x8, x8, x16, ror #9
	eor	x16, x28, x21
	eor	x16, x16, x13
	ldr	x26, [x26, #16]
	eor	x16, x16, x20
	eor	x7, x7, x1
	orn	x10, x1, x10, ror #62
	eor	x30, x30, x8
	eor	x4, x4, x26
	str	x8, [sp, #104]
	eon	x10, x10, x5
	eor	x26, x23, x2
	bic	x5, x5, x8
	eor	x5, x5, x24
	eor	x8, x4, x11
	eor	x24, x26, x14
	eor	x24, x24, x0
	eor	x26, x30, x7, ror #63
	eor	x16, x16, x27
	eor	x24, x24, x10
	eor	x8, x8, x12
	eor	x30, x16, x30, ror #63
	eor	x8, x8, x9
	eor	x14, x26, x14
	eor	x8, x8, x5
	eor	x5, x30, x5
	eor	x16, x24, x16, ror #63
	eor	x2, x26, x2
	eor	x22, x16, x22
	eor	x3, x16, x3
	ror	x14, x14, #21
	eor	x7, x7, x8, ror #63
	eor	x23, x26, x23
	eor	x8, x8, x24, ror #63
	eor	x4, x4, x30
	ror	x22, x22, #36
	orn	x24, x14, x3, ror #43
	eor	x17, x8, x17
	eor	x6, x8, x6
	eor	x27, x7, x27
	eon	x24, x24, x17, ror #20
	eor	x21, x7, x21
	eor	x11, x30, x11
	orn	x17, x4, x17, ror #20
	eor	x12, x30, x12
	eor	x9, x30, x9
	orn	x30, x22, x21, ror #44
	eor	x20, x7, x20
	ror	x12, x12, #61
	eon	x17, x17, x27, ror #50
	eor	x10, x26, x10
	eor	x0, x26, x0
	orn	x26, x12, x6, ror #19
	eor	x28, x7, x28
	eor	x7, x7, x13
	eon	x13, x30, x10, ror #3
	bic	x30, x4, x17
	eor	x25, x8, x25
	eon	x21, x26, x21, ror #44
	bic	x26, x22, x13
	eor	x3, x30, x3, ror #43
	eor	x19, x16, x19
	bic	x30, x14, x24
	eor	x6, x26, x6, ror #19
	ror	x25, x25, #54
	ror	x7, x7, #25
	orn	x26, x3, x27, ror #50
	eor	x15, x8, x15
	ror	x15, x15, #63
	orn	x10, x6, x10, ror #3
	eor	x4, x30, x4
	eor	x4, x4, #0x8000
	ror	x23, x23, #2
	orn	x27, x25, x0, ror #49
	bic	x30, x12, x21
	str	x6, [sp, #112]
	eon	x10, x10, x12
	ror	x12, x19, #39
	eon	x14, x26, x14
	ldr	x19, [sp, #104]
	orn	x26, x15, x2, ror #58
	eon	x27, x27, x11, ror #28
	eor	x8, x8, x19
	eon	x19, x26, x5, ror #46
	eor	x22, x30, x22
	ror	x26, x28, #37
	orn	x28, x12, x20, ror #56
	eor	x6, x3, x6
	ldr	x30, [sp, #128]
	eor	x1, x16, x1
	orn	x11, x26, x11, ror #28
	eor	x4, x4, #0x8000000080000000
	eor	x16, x16, x30
	eon	x2, x28, x2, ror #58
	bic	x28, x15, x19
	eor	x20, x28, x20, ror #56
	bic	x28, x25, x27
	eor	x28, x28, x26
	eon	x11, x11, x1, ror #8
	eor	x30, x17, x13
	eor	x30, x30, x19
	orn	x5, x20, x5, ror #46
	bic	x26, x26, x11
	eon	x5, x5, x12
	bic	x12, x12, x2
	eor	x12, x12, x15
	orn	x15, x23, x16, ror #9
	eor	x6, x6, x20
	eor	x30, x30, x11
	eor	x0, x26, x0, ror #49
	eor	x6, x6, x0
	eon	x15, x15, x8, ror #62
	eor	x26, x24, x21
	eor	x26, x26, x2
	orn	x1, x0, x1, ror #8
	eon	x1, x1, x25
	eor	x25, x30, x15
	bic	x30, x23, x15
	eor	x30, x30, x9, ror #23
	orn	x9, x7, x9, ror #23
	eor	x6, x6, x30
	eor	x26, x26, x27
	eon	x9, x9, x16, ror #9
	eor	x16, x4, x22
	eor	x16, x16, x12
	orn	x8, x30, x8, ror #62
	eor	x16, x16, x28
	eon	x8, x8, x7
	bic	x7, x7, x9
	str	x9, [sp, #104]
	eor	x9, x26, x9
	eor	x7, x7, x23
	eor	x23, x25, x9, ror #63
	eor	x16, x16, x7
	eor	x9, x9, x6, ror #63
	eor	x26, x9, x10
	eor	x10, x14, x10
	eor	x10, x10, x5
	eor	x6, x6, x16, ror #63
	eor	x10, x10, x1
	eor	x10, x10, x8
	eor	x11, x6, x11
	eor	x4, x4, x23
	eor	x5, x9, x5
	eor	x16, x16, x10, ror #63
	eor	x17, x6, x17
	ror	x5, x5, #21
	eor	x21, x16, x21
	eor	x15, x6, x15
	eor	x10, x10, x25, ror #63
	eor	x3, x10, x3
	eor	x0, x10, x0
	orn	x25, x4, x21, ror #20
	eor	x13, x6, x13
	eor	x6, x6, x19
	orn	x19, x5, x0, ror #43
	eon	x25, x25, x15, ror #50
	eor	x8, x9, x8
	eor	x20, x10, x20
	ror	x3, x3, #36
	eon	x19, x19, x21, ror #20
	eor	x12, x23, x12
	ror	x12, x12, #61
	bic	x21, x4, x25
	eor	x0, x21, x0, ror #43
	eor	x1, x9, x1
	eor	x21, x23, x22
	orn	x22, x3, x13, ror #44
	eor	x9, x9, x14
	eor	x14, x23, x28
	eon	x22, x22, x8, ror #3
	orn	x15, x0, x15, ror #50
	bic	x28, x3, x22
	eor	x24, x16, x24
	eor	x27, x16, x27
	eor	x7, x23, x7
	orn	x23, x12, x27, ror #19
	ror	x20, x20, #39
	eon	x15, x15, x5
	eor	x27, x28, x27, ror #19
	ror	x24, x24, #63
	str	x27, [sp, #128]
	bic	x5, x5, x19
	eor	x4, x5, x4
	eon	x5, x23, x13, ror #44
	eor	x13, x0, x27
	ldr	x23, [sp, #104]
	ror	x17, x17, #37
	eor	x2, x16, x2
	orn	x8, x27, x8, ror #3
	bic	x27, x12, x5
	eor	x16, x16, x23
	mov	x23, #0x808b
	orn	x28, x24, x26, ror #58
	eor	x3, x27, x3
	orn	x27, x20, x11, ror #56
	ror	x2, x2, #54
	eor	x4, x4, x23
	ror	x6, x6, #25
	orn	x23, x17, x21, ror #28
	eon	x28, x28, x7, ror #46
	eon	x26, x27, x26, ror #58
	bic	x27, x20, x26
	eor	x27, x27, x24
	bic	x24, x24, x28
	eor	x11, x24, x11, ror #56
	ror	x9, x9, #2
	orn	x24, x2, x1, ror #49
	eor	x13, x13, x11
	eor	x30, x10, x30
	eon	x8, x8, x12
	ldr	x12, [sp, #112]
	eon	x23, x23, x30, ror #8
	eon	x21, x24, x21, ror #28
	orn	x7, x11, x7, ror #46
	eon	x7, x7, x20
	bic	x20, x17, x23
	bic	x24, x2, x21
	eor	x10, x10, x12
	eor	x12, x25, x22
	eor	x1, x20, x1, ror #49
	orn	x20, x9, x10, ror #9
	eor	x17, x24, x17
	eor	x12, x12, x28
	eor	x24, x19, x5
	eor	x24, x24, x26
	orn	x30, x1, x30, ror #8
	eon	x2, x30, x2
	orn	x30, x6, x14, ror #23
	eor	x13, x13, x1
	eor	x12, x12, x23
	eon	x20, x20, x16, ror #62
	eor	x24, x24, x21
	eon	x10, x30, x10, ror #9
	bic	x30, x9, x20
	eor	x24, x24, x10
	eor	x14, x30, x14, ror #23
	eor	x30, x4, x3
	eor	x30, x30, x27
	eor	x30, x30, x17
	str	x10, [sp, #104]
	eor	x12, x12, x20
	bic	x10, x6, x10
	eor	x13, x13, x14
	orn	x16, x14, x16, ror #62
	eon	x6, x16, x6
	eor	x9, x10, x9
	eor	x10, x15, x8
	eor	x16, x24, x13, ror #63
	eor	x30, x30, x9
	eor	x10, x10, x7
	eor	x7, x16, x7
	eor	x24, x12, x24, ror #63
	eor	x10, x10, x2
	eor	x10, x10, x6
	eor	x13, x13, x30, ror #63
	eor	x27, x24, x27
	eor	x17, x24, x17
	eor	x8, x16, x8
	eor	x4, x4, x24
	eor	x30, x30, x10, ror #63
	eor	x6, x16, x6
	eor	x5, x30, x5
	eor	x10, x10, x12, ror #63
	ror	x7, x7, #21
	eor	x1, x10, x1
	eor	x12, x13, x20
	orn	x20, x4, x5, ror #20
	eor	x3, x24, x3
	eor	x9, x24, x9
	orn	x24, x7, x1, ror #43
	eor	x0, x10, x0
	eor	x22, x13, x22
	eon	x20, x20, x12, ror #50
	ror	x0, x0, #36
	eor	x15, x16, x15
	eon	x5, x24, x5, ror #20
	eor	x2, x16, x2
	bic	x16, x4, x20
	orn	x24, x0, x22, ror #44
	eor	x25, x13, x25
	eor	x23, x13, x23
	eor	x1, x16, x1, ror #43
	eor	x13, x13, x28
	eon	x16, x24, x6, ror #3
	eor	x14, x10, x14
	eor	x21, x30, x21
	ror	x24, x27, #61
	orn	x27, x24, x21, ror #19
	ror	x25, x25, #37
	bic	x28, x0, x16
	orn	x12, x1, x12, ror #50
	eor	x11, x10, x11
	eor	x21, x28, x21, ror #19
	bic	x28, x7, x5
	ror	x11, x11, #39
	str	x21, [sp, #112]
	eor	x19, x30, x19
	eor	x26, x30, x26
	eon	x22, x27, x22, ror #44
	bic	x27, x24, x22
	orn	x6, x21, x6, ror #3
	eor	x0, x27, x0
	orn	x27, x25, x3, ror #28
	eor	x4, x28, x4
	ror	x26, x26, #54
	eon	x7, x12, x7
	orn	x12, x11, x23, ror #56
	ldr	x28, [sp, #104]
	eon	x27, x27, x14, ror #8
	eor	x28, x30, x28
	bic	x30, x25, x27
	eon	x12, x12, x8, ror #58
	ror	x19, x19, #63
	orn	x8, x19, x8, ror #58
	eor	x21, x1, x21
	ror	x15, x15, #2
	eor	x30, x30, x2, ror #49
	eon	x6, x6, x24
	orn	x14, x30, x14, ror #8
	ldr	x24, [sp, #128]
	eon	x8, x8, x9, ror #46
	eon	x14, x14, x26
	eor	x10, x10, x24
	eor	x24, x5, x22
	orn	x2, x26, x2, ror #49
	ror	x13, x13, #25
	eor	x4, x4, #0x1
	eon	x2, x2, x3, ror #28
	bic	x3, x19, x8
	eor	x4, x4, #0x80000000
	eor	x3, x3, x23, ror #56
	bic	x23, x11, x12
	eor	x19, x23, x19
	orn	x23, x13, x17, ror #23
	eor	x21, x21, x3
	eor	x24, x24, x12
	eon	x23, x23, x10, ror #9
	orn	x10, x15, x10, ror #9
	bic	x26, x26, x2
	eor	x21, x21, x30
	eor	x25, x26, x25
	eor	x26, x20, x16
	str	x23, [sp, #104]
	eon	x10, x10, x28, ror #62
	eor	x26, x26, x8
	eor	x24, x24, x2
	orn	x9, x3, x9, ror #46
	eon	x9, x9, x11
	bic	x11, x15, x10
	eor	x24, x24, x23
	bic	x23, x13, x23
	eor	x11, x11, x17, ror #23
	eor	x17, x26, x27
	eor	x15, x23, x15
	eor	x17, x17, x10
	eor	x23, x7, x6
	eor	x26, x4, x0
	eor	x21, x21, x11
	orn	x28, x11, x28, ror #62
	eon	x13, x28, x13
	eor	x28, x17, x24, ror #63
	eor	x26, x26, x19
	eor	x23, x23, x9
	eor	x23, x23, x14
	eor	x24, x24, x21, ror #63
	eor	x23, x23, x13
	eor	x26, x26, x25
	eor	x14, x24, x14
	eor	x26, x26, x15
	eor	x4, x4, x28
	eor	x17, x23, x17, ror #63
	eor	x9, x24, x9
	eor	x30, x17, x30
	eor	x23, x26, x23, ror #63
	ror	x9, x9, #21
	eor	x21, x21, x26, ror #63
	eor	x13, x24, x13
	eor	x7, x24, x7
	eor	x1, x17, x1
	orn	x26, x9, x30, ror #43
	eor	x22, x23, x22
	eor	x0, x28, x0
	ror	x1, x1, #36
	eon	x26, x26, x22, ror #20
	eor	x16, x21, x16
	eor	x10, x21, x10
	orn	x22, x4, x22, ror #20
	eor	x19, x28, x19
	eor	x6, x24, x6
	orn	x24, x1, x16, ror #44
	ror	x19, x19, #61
	eon	x22, x22, x10, ror #50
	eor	x15, x28, x15
	eon	x24, x24, x13, ror #3
	eor	x2, x23, x2
	ror	x7, x7, #2
	eor	x25, x28, x25
	orn	x28, x19, x2, ror #19
	eor	x27, x21, x27
	eor	x5, x23, x5
	eor	x3, x17, x3
	eon	x16, x28, x16, ror #44
	bic	x28, x4, x22
	ror	x5, x5, #63
	eor	x28, x28, x30, ror #43
	bic	x30, x1, x24
	eor	x12, x23, x12
	eor	x2, x30, x2, ror #19
	eor	x20, x21, x20
	ror	x12, x12, #54
	ldr	x30, [sp, #112]
	eor	x8, x21, x8
	orn	x10, x28, x10, ror #50
	ror	x3, x3, #39
	eor	x21, x17, x30
	eor	x11, x17, x11
	ldr	x17, [sp, #104]
	eon	x10, x10, x9
	bic	x9, x9, x26
	ldr	x30, [sp, #120]
	orn	x13, x2, x13, ror #3
	eon	x13, x13, x19
	eor	x17, x23, x17
	eor	x4, x9, x4
	bic	x9, x19, x16
	orn	x19, x5, x6, ror #58
	eor	x1, x9, x1
	ror	x8, x8, #25
	orn	x9, x3, x27, ror #56
	eon	x6, x9, x6, ror #58
	eon	x9, x19, x15, ror #46
	bic	x19, x5, x9
	orn	x23, x12, x14, ror #49
	str	x2, [sp, #104]
	ldr	x30, [x30, #48]
	eor	x19, x19, x27, ror #56
	eor	x2, x28, x2
	eor	x4, x4, x30
	bic	x27, x3, x6
	eon	x23, x23, x0, ror #28
	eor	x30, x26, x16
	orn	x15, x19, x15, ror #46
	ror	x20, x20, #37
	eon	x3, x15, x3
	orn	x0, x20, x0, ror #28
	eor	x5, x27, x5
	eor	x15, x30, x6
	orn	x27, x8, x25, ror #23
	eor	x15, x15, x23
	bic	x30, x12, x23
	eor	x30, x30, x20
	eor	x2, x2, x19
	eon	x0, x0, x11, ror #8
	bic	x20, x20, x0
	eon	x27, x27, x21, ror #9
	eor	x15, x15, x27
	str	x27, [sp, #112]
	bic	x27, x8, x27
	eor	x14, x20, x14, ror #49
	eor	x20, x22, x24
	eor	x27, x27, x7
	orn	x21, x7, x21, ror #9
	eon	x21, x21, x17, ror #62
	eor	x20, x20, x9
	eor	x20, x20, x0
	orn	x11, x14, x11, ror #8
	eor	x2, x2, x14
	eon	x11, x11, x12
	bic	x7, x7, x21
	eor	x7, x7, x25, ror #23
	eor	x12, x10, x13
	eor	x25, x4, x1
	eor	x12, x12, x3
	eor	x2, x2, x7
	eor	x20, x20, x21
	eor	x25, x25, x5
	eor	x12, x12, x11
	eor	x25, x25, x30
	orn	x17, x7, x17, ror #62
	eon	x8, x17, x8
	eor	x17, x15, x2, ror #63
	eor	x25, x25, x27
	eor	x3, x17, x3
	eor	x12, x12, x8
	eor	x15, x20, x15, ror #63
	eor	x1, x15, x1
	eor	x2, x2, x25, ror #63
	eor	x22, x2, x22
	ror	x3, x3, #21
	eor	x20, x12, x20, ror #63
	eor	x4, x4, x15
	eor	x14, x20, x14
	eor	x12, x25, x12, ror #63
	eor	x6, x12, x6
	eor	x25, x15, x27
	orn	x27, x3, x14, ror #43
	ror	x22, x22, #37
	eor	x5, x15, x5
	eor	x16, x12, x16
	eor	x15, x15, x30
	eor	x9, x2, x9
	orn	x30, x22, x1, ror #28
	eor	x23, x12, x23
	eor	x7, x20, x7
	eor	x21, x2, x21
	eon	x27, x27, x16, ror #20
	eor	x11, x17, x11
	eor	x19, x20, x19
	orn	x16, x4, x16, ror #20
	ror	x6, x6, #54
	eor	x24, x2, x24
	eon	x30, x30, x7, ror #8
	eor	x0, x2, x0
	eor	x2, x12, x26
	eon	x16, x16, x21, ror #50
	bic	x26, x22, x30
	eor	x28, x20, x28
	eor	x26, x26, x11, ror #49
	orn	x11, x6, x11, ror #49
	eor	x13, x17, x13
	eon	x1, x11, x1, ror #28
	eor	x8, x17, x8
	bic	x11, x4, x16
	eor	x11, x11, x14, ror #43
	ror	x14, x28, #36
	eor	x10, x17, x10
	ldr	x17, [sp, #120]
	bic	x28, x6, x1
	eor	x22, x28, x22
	orn	x21, x11, x21, ror #50
	ror	x5, x5, #61
	orn	x7, x26, x7, ror #8
	eon	x6, x7, x6
	eon	x7, x21, x3
	bic	x3, x3, x27
	ldr	x21, [sp, #104]
	orn	x28, x5, x23, ror #19
	ror	x19, x19, #39
	ldr	x17, [x17, #56]
	eor	x20, x20, x21
	eor	x3, x3, x4
	orn	x4, x14, x24, ror #44
	eon	x21, x28, x24, ror #44
	eor	x3, x3, x17
	orn	x17, x19, x0, ror #56
	ror	x2, x2, #63
	eon	x4, x4, x8, ror #3
	bic	x24, x14, x4
	bic	x28, x5, x21
	eor	x14, x28, x14
	ldr	x28, [sp, #112]
	eon	x17, x17, x13, ror #58
	ror	x10, x10, #2
	eor	x12, x12, x28
	bic	x28, x19, x17
	eor	x23, x24, x23, ror #19
	orn	x13, x2, x13, ror #58
	eor	x24, x28, x2
	ror	x9, x9, #25
	str	x23, [sp, #104]
	eon	x13, x13, x25, ror #46
	bic	x2, x2, x13
	eor	x28, x16, x4
	eor	x28, x28, x13
	orn	x8, x23, x8, ror #3
	eon	x5, x8, x5
	eor	x0, x2, x0, ror #56
	orn	x2, x9, x15, ror #23
	eor	x8, x27, x21
	eon	x2, x2, x20, ror #9
	eor	x23, x11, x23
	eor	x23, x23, x0
	eor	x8, x8, x17
	eor	x8, x8, x1
	str	x2, [sp, #112]
	eor	x23, x23, x26
	orn	x20, x10, x20, ror #9
	eor	x8, x8, x2
	bic	x2, x9, x2
	orn	x25, x0, x25, ror #46
	eon	x19, x25, x19
	eor	x25, x28, x30
	eon	x20, x20, x12, ror #62
	eor	x25, x25, x20
	bic	x28, x10, x20
	eor	x2, x2, x10
	eor	x10, x28, x15, ror #23
	eor	x15, x3, x14
	eor	x15, x15, x24
	eor	x28, x7, x5
	eor	x23, x23, x10
	eor	x28, x28, x19
	eor	x28, x28, x6
	orn	x12, x10, x12, ror #62
	eor	x15, x15, x22
	eon	x9, x12, x9
	eor	x12, x25, x8, ror #63
	eor	x15, x15, x2
	eor	x8, x8, x23, ror #63
	eor	x28, x28, x9
	eor	x3, x3, x12
	eor	x19, x8, x19
	eor	x5, x8, x5
	eor	x23, x23, x15, ror #63
	eor	x7, x8, x7
	eor	x15, x15, x28, ror #63
	eor	x21, x15, x21
	eor	x6, x8, x6
	ror	x19, x19, #21
	eor	x25, x28, x25, ror #63
	eor	x26, x25, x26
	eor	x8, x8, x9
	orn	x9, x3, x21, ror #20
	eor	x20, x23, x20
	eor	x11, x25, x11
	ror	x11, x11, #36
	orn	x28, x19, x26, ror #43
	eor	x13, x23, x13
	eon	x9, x9, x20, ror #50
	eor	x4, x23, x4
	eor	x16, x23, x16
	eon	x21, x28, x21, ror #20
	bic	x28, x3, x9
	eor	x22, x12, x22
	eor	x23, x23, x30
	orn	x30, x11, x4, ror #44
	eor	x24, x12, x24
	eor	x26, x28, x26, ror #43
	ror	x24, x24, #61
	eor	x14, x12, x14
	eor	x2, x12, x2
	eon	x12, x30, x8, ror #3
	bic	x28, x11, x12
	orn	x20, x26, x20, ror #50
	eor	x27, x15, x27
	eor	x1, x15, x1
	ror	x16, x16, #37
	orn	x30, x24, x1, ror #19
	ror	x27, x27, #63
	eor	x1, x28, x1, ror #19
	eor	x0, x25, x0
	eon	x4, x30, x4, ror #44
	bic	x28, x19, x21
	eor	x17, x15, x17
	ror	x17, x17, #54
	orn	x8, x1, x8, ror #3
	eon	x8, x8, x24
	eon	x19, x20, x19
	eor	x10, x25, x10
	ldr	x20, [sp, #104]
	orn	x30, x16, x14, ror #28
	bic	x24, x24, x4
	eor	x3, x28, x3
	eon	x28, x30, x10, ror #8
	ror	x13, x13, #25
	orn	x30, x17, x6, ror #49
	ror	x0, x0, #39
	eor	x20, x25, x20
	str	x1, [sp, #104]
	eor	x1, x26, x1
	eor	x11, x24, x11
	eon	x14, x30, x14, ror #28
	orn	x24, x27, x5, ror #58
	orn	x25, x0, x23, ror #56
	ror	x7, x7, #2
	bic	x30, x17, x14
	eor	x30, x30, x16
	eon	x5, x25, x5, ror #58
	mov	x25, #0x8a
	bic	x16, x16, x28
	eon	x24, x24, x2, ror #46
	eor	x3, x3, x25
	eor	x6, x16, x6, ror #49
	bic	x16, x0, x5
	eor	x16, x16, x27
	bic	x25, x27, x24
	eor	x23, x25, x23, ror #56
	eor	x25, x9, x12
	eor	x25, x25, x24
	ldr	x27, [sp, #112]
	orn	x10, x6, x10, ror #8
	eon	x10, x10, x17
	eor	x15, x15, x27
	eor	x17, x21, x4
	eor	x17, x17, x5
	orn	x27, x7, x20, ror #9
	orn	x2, x23, x2, ror #46
	eor	x1, x1, x23
	eon	x0, x2, x0
	orn	x2, x13, x22, ror #23
	eor	x1, x1, x6
	eor	x25, x25, x28
	eor	x17, x17, x14
	eon	x27, x27, x15, ror #62
	eor	x25, x25, x27
	eon	x2, x2, x20, ror #9
	bic	x20, x13, x2
	eor	x20, x20, x7
	bic	x7, x7, x27
	eor	x7, x7, x22, ror #23
	eor	x22, x3, x11
	str	x2, [sp, #112]
	eor	x2, x17, x2
	eor	x17, x19, x8
	eor	x1, x1, x7
	orn	x15, x7, x15, ror #62
	eor	x17, x17, x0
	eor	x22, x22, x16
	eon	x13, x15, x13
	eor	x15, x2, x1, ror #63
	eor	x2, x25, x2, ror #63
	eor	x17, x17, x10
	eor	x17, x17, x13
	eor	x22, x22, x30
	eor	x13, x15, x13
	eor	x25, x17, x25, ror #63
	eor	x22, x22, x20
	eor	x0, x15, x0
	eor	x16, x2, x16
	eor	x19, x15, x19
	eor	x17, x22, x17, ror #63
	ror	x0, x0, #21
	eor	x4, x17, x4
	eor	x1, x1, x22, ror #63
	eor	x3, x3, x2
	eor	x22, x1, x27
	orn	x27, x3, x4, ror #20
	eor	x6, x25, x6
	eor	x10, x15, x10
	eor	x8, x15, x8
	orn	x15, x0, x6, ror #43
	ror	x16, x16, #61
	eor	x14, x17, x14
	eor	x26, x25, x26
	eon	x27, x27, x22, ror #50
	eor	x28, x1, x28
	eon	x4, x15, x4, ror #20
	bic	x15, x3, x27
	eor	x11, x2, x11
	eor	x12, x1, x12
	ror	x26, x26, #36
	eor	x6, x15, x6, ror #43
	eor	x15, x2, x20
	eor	x20, x17, x21
	eor	x5, x17, x5
	orn	x21, x26, x12, ror #44
	eor	x2, x2, x30
	orn	x30, x16, x14, ror #19
	eor	x7, x25, x7
	orn	x22, x6, x22, ror #50
	eor	x23, x25, x23
	eor	x9, x1, x9
	eon	x21, x21, x13, ror #3
	ror	x20, x20, #63
	eor	x1, x1, x24
	eon	x22, x22, x0
	bic	x0, x0, x4
	eon	x12, x30, x12, ror #44
	orn	x24, x20, x8, ror #58
	bic	x30, x26, x21
	ror	x9, x9, #37
	eor	x14, x30, x14, ror #19
	bic	x30, x16, x12
	ror	x23, x23, #39
	eon	x24, x24, x15, ror #46
	eor	x0, x0, x3
	str	x14, [sp, #128]
	eor	x0, x0, #0x8
	ror	x3, x5, #54
	orn	x5, x23, x28, ror #56
	orn	x13, x14, x13, ror #3
	ror	x19, x19, #2
	eor	x26, x30, x26
	eon	x5, x5, x8, ror #58
	eon	x8, x13, x16
	bic	x13, x20, x24
	orn	x16, x9, x11, ror #28
	eor	x14, x6, x14
	eon	x16, x16, x7, ror #8
	eor	x13, x13, x28, ror #56
	bic	x28, x23, x5
	ldr	x30, [sp, #104]
	eor	x20, x28, x20
	eor	x14, x14, x13
	orn	x15, x13, x15, ror #46
	eor	x0, x0, #0x80
	eon	x15, x15, x23
	orn	x23, x3, x10, ror #49
	bic	x28, x9, x16
	ror	x1, x1, #25
	eor	x10, x28, x10, ror #49
	eor	x28, x27, x21
	eor	x28, x28, x24
	eon	x11, x23, x11, ror #28
	eor	x23, x25, x30
	bic	x25, x3, x11
	ldr	x30, [sp, #112]
	eor	x14, x14, x10
	orn	x7, x10, x7, ror #8
	eor	x17, x17, x30
	eor	x9, x25, x9
	orn	x25, x1, x2, ror #23
	eor	x30, x4, x12
	eor	x30, x30, x5
	eon	x3, x7, x3
	orn	x7, x19, x23, ror #9
	eon	x23, x25, x23, ror #9
	eor	x25, x30, x11
	bic	x30, x1, x23
	eor	x28, x28, x16
	eor	x30, x30, x19
	eon	x7, x7, x17, ror #62
	bic	x19, x19, x7
	eor	x28, x28, x7
	eor	x25, x25, x23
	str	x23, [sp, #104]
	eor	x23, x22, x8
	eor	x2, x19, x2, ror #23
	eor	x14, x14, x2
	eor	x19, x23, x15
	orn	x17, x2, x17, ror #62
	eor	x23, x0, x26
	eor	x23, x23, x20
	eor	x23, x23, x9
	eon	x1, x17, x1
	eor	x17, x25, x14, ror #63
	eor	x19, x19, x3
	eor	x25, x28, x25, ror #63
	eor	x19, x19, x1
	eor	x15, x17, x15
	ror	x15, x15, #21
	eor	x23, x23, x30
	eor	x0, x0, x25
	eor	x28, x19, x28, ror #63
	eor	x1, x17, x1
	eor	x9, x25, x9
	eor	x19, x23, x19, ror #63
	eor	x10, x28, x10
	eor	x14, x14, x23, ror #63
	eor	x13, x28, x13
	orn	x23, x15, x10, ror #43
	eor	x12, x19, x12
	eor	x8, x17, x8
	eor	x3, x17, x3
	eor	x4, x19, x4
	eon	x23, x23, x12, ror #20
	ror	x4, x4, #63
	eor	x16, x14, x16
	orn	x12, x0, x12, ror #20
	eor	x7, x14, x7
	eor	x17, x17, x22
	orn	x22, x4, x8, ror #58
	eor	x21, x14, x21
	eor	x24, x14, x24
	eon	x12, x12, x7, ror #50
	ror	x13, x13, #39
	eor	x14, x14, x27
	ldr	x27, [sp, #120]
	eor	x30, x25, x30
	eor	x26, x25, x26
	eon	x22, x22, x30, ror #46
	eor	x20, x25, x20
	eor	x11, x19, x11
	orn	x25, x13, x16, ror #56
	eon	x8, x25, x8, ror #58
	bic	x25, x0, x12
	eor	x5, x19, x5
	eor	x10, x25, x10, ror #43
	bic	x25, x4, x22
	eor	x6, x28, x6
	ror	x6, x6, #36
	ror	x5, x5, #54
	eor	x16, x25, x16, ror #56
	bic	x25, x15, x23
	orn	x7, x10, x7, ror #50
	eor	x0, x25, x0
	ror	x20, x20, #61
	ldr	x25, [x27, #80]
	eor	x0, x0, x25
	ror	x17, x17, #2
	ror	x14, x14, #37
	orn	x25, x16, x30, ror #46
	orn	x27, x6, x21, ror #44
	eon	x25, x25, x13
	eon	x7, x7, x15
	bic	x13, x13, x8
	orn	x15, x20, x11, ror #19
	eon	x15, x15, x21, ror #44
	eor	x4, x13, x4
	eon	x13, x27, x1, ror #3
	bic	x21, x20, x15
	ror	x24, x24, #25
	ldr	x27, [sp, #128]
	bic	x30, x6, x13
	eor	x6, x21, x6
	ldr	x21, [sp, #104]
	eor	x19, x19, x21
	eor	x21, x28, x27
	orn	x27, x5, x3, ror #49
	eor	x11, x30, x11, ror #19
	eor	x2, x28, x2
	eon	x27, x27, x26, ror #28
	orn	x28, x24, x9, ror #23
	eor	x30, x23, x15
	eor	x30, x30, x8
	orn	x1, x11, x1, ror #3
	str	x11, [sp, #104]
	eon	x1, x1, x20
	bic	x20, x5, x27
	eor	x20, x20, x14
	eon	x28, x28, x21, ror #9
	eor	x30, x30, x27
	orn	x26, x14, x26, ror #28
	eor	x11, x10, x11
	orn	x21, x17, x21, ror #9
	eor	x11, x11, x16
	eor	x30, x30, x28
	eon	x26, x26, x2, ror #8
	str	x28, [sp, #112]
	bic	x28, x24, x28
	eor	x28, x28, x17
	bic	x14, x14, x26
	eon	x21, x21, x19, ror #62
	bic	x17, x17, x21
	eor	x3, x14, x3, ror #49
	eor	x14, x0, x6
	eor	x14, x14, x4
	eor	x14, x14, x20
	eor	x9, x17, x9, ror #23
	eor	x14, x14, x28
	eor	x17, x12, x13
	orn	x2, x3, x2, ror #8
	eor	x17, x17, x22
	eor	x11, x11, x3
	eor	x17, x17, x26
	eon	x2, x2, x5
	eor	x5, x11, x9
	eor	x11, x7, x1
	eor	x17, x17, x21
	orn	x19, x9, x19, ror #62
	eor	x11, x11, x25
	eon	x19, x19, x24
	eor	x11, x11, x2
	eor	x24, x30, x5, ror #63
	eor	x1, x24, x1
	eor	x5, x5, x14, ror #63
	eor	x11, x11, x19
	eor	x25, x24, x25
	eor	x30, x17, x30, ror #63
	ror	x25, x25, #21
	eor	x19, x24, x19
	eor	x7, x24, x7
	eor	x14, x14, x11, ror #63
	eor	x15, x14, x15
	eor	x0, x0, x30
	eor	x11, x11, x17, ror #63
	eor	x2, x24, x2
	eor	x3, x11, x3
	orn	x17, x0, x15, ror #20
	eor	x10, x11, x10
	eor	x21, x5, x21
	eor	x13, x5, x13
	orn	x24, x25, x3, ror #43
	ror	x10, x10, #36
	eon	x17, x17, x21, ror #50
	eor	x4, x30, x4
	eor	x26, x5, x26
	eor	x22, x5, x22
	eon	x15, x24, x15, ror #20
	bic	x24, x0, x17
	eor	x5, x5, x12
	orn	x12, x10, x13, ror #44
	eor	x23, x14, x23
	eor	x6, x30, x6
	eor	x3, x24, x3, ror #43
	eor	x24, x14, x27
	eor	x27, x30, x28
	eon	x12, x12, x19, ror #3
	ror	x4, x4, #61
	orn	x21, x3, x21, ror #50
	bic	x28, x10, x12
	eon	x21, x21, x25
	eor	x20, x30, x20
	orn	x30, x4, x24, ror #19
	eor	x9, x11, x9
	eor	x24, x28, x24, ror #19
	bic	x25, x25, x15
	ror	x5, x5, #37
	eor	x8, x14, x8
	eon	x13, x30, x13, ror #44
	eor	x0, x25, x0
	eor	x16, x11, x16
	ldr	x25, [sp, #120]
	ror	x8, x8, #54
	orn	x19, x24, x19, ror #3
	ror	x7, x7, #2
	bic	x28, x4, x13
	eor	x10, x28, x10
	orn	x28, x5, x6, ror #28
	eon	x28, x28, x9, ror #8
	ror	x23, x23, #63
	orn	x30, x8, x2, ror #49
	ror	x22, x22, #25
	ror	x16, x16, #39
	eon	x6, x30, x6, ror #28
	bic	x30, x5, x28
	eor	x2, x30, x2, ror #49
	ldr	x25, [x25, #88]
	orn	x30, x23, x1, ror #58
	eor	x0, x0, x25
	bic	x25, x8, x6
	eor	x5, x25, x5
	str	x24, [sp, #128]
	ldr	x25, [sp, #104]
	eon	x30, x30, x27, ror #46
	orn	x9, x2, x9, ror #8
	eon	x8, x9, x8
	eor	x9, x11, x25
	ldr	x11, [sp, #112]
	eon	x4, x19, x4
	eor	x19, x3, x24
	orn	x24, x16, x26, ror #56
	bic	x25, x23, x30
	eor	x25, x25, x26, ror #56
	eor	x19, x19, x25
	eor	x11, x14, x11
	eor	x14, x17, x12
	eor	x19, x19, x2
	eon	x1, x24, x1, ror #58
	orn	x24, x25, x27, ror #46
	eon	x24, x24, x16
	bic	x16, x16, x1
	eor	x14, x14, x30
	eor	x16, x16, x23
	orn	x23, x7, x9, ror #9
	orn	x26, x22, x20, ror #23
	eor	x27, x15, x13
	eor	x14, x14, x28
	eon	x23, x23, x11, ror #62
	eor	x27, x27, x1
	eor	x27, x27, x6
	eon	x9, x26, x9, ror #9
	bic	x26, x7, x23
	eor	x27, x27, x9
	eor	x20, x26, x20, ror #23
	bic	x26, x22, x9
	eor	x7, x26, x7
	eor	x26, x21, x4
	eor	x26, x26, x24
	orn	x11, x20, x11, ror #62
	eor	x19, x19, x20
	str	x9, [sp, #104]
	eor	x9, x14, x23
	eon	x11, x11, x22
	eor	x14, x26, x8
	eor	x22, x0, x10
	eor	x26, x9, x27, ror #63
	eor	x22, x22, x16
	eor	x22, x22, x5
	eor	x10, x26, x10
	eor	x22, x22, x7
	eor	x27, x27, x19, ror #63
	eor	x14, x14, x11
	eor	x24, x27, x24
	eor	x4, x27, x4
	eor	x9, x14, x9, ror #63
	eor	x11, x27, x11
	eor	x21, x27, x21
	ror	x24, x24, #21
	eor	x2, x9, x2
	eor	x19, x19, x22, ror #63
	eor	x3, x9, x3
	eor	x0, x0, x26
	eor	x14, x22, x14, ror #63
	orn	x22, x24, x2, ror #43
	eor	x13, x14, x13
	ror	x3, x3, #36
	eor	x16, x26, x16
	eor	x12, x19, x12
	eon	x22, x22, x13, ror #20
	eor	x23, x19, x23
	eor	x7, x26, x7
	orn	x13, x0, x13, ror #20
	eor	x8, x27, x8
	eor	x25, x9, x25
	orn	x27, x3, x12, ror #44
	eor	x30, x19, x30
	eor	x17, x19, x17
	eon	x13, x13, x23, ror #50
	eor	x6, x14, x6
	eor	x19, x19, x28
	eon	x27, x27, x11, ror #3
	bic	x28, x0, x13
	eor	x20, x9, x20
	eor	x2, x28, x2, ror #43
	bic	x28, x3, x27
	eor	x1, x14, x1
	eor	x28, x28, x6, ror #19
	eor	x5, x26, x5
	ldr	x26, [sp, #128]
	ror	x16, x16, #61
	ror	x25, x25, #39
	orn	x6, x16, x6, ror #19
	eor	x9, x9, x26
	bic	x26, x24, x22
	orn	x23, x2, x23, ror #50
	ror	x17, x17, #37
	orn	x11, x28, x11, ror #3
	eon	x23, x23, x24
	ror	x1, x1, #54
	eon	x11, x11, x16
	ror	x24, x30, #25
	orn	x30, x17, x10, ror #28
	str	x28, [sp, #112]
	eon	x6, x6, x12, ror #44
	orn	x12, x1, x8, ror #49
	bic	x16, x16, x6
	eor	x3, x16, x3
	ldr	x16, [sp, #120]
	ror	x21, x21, #2
	eor	x15, x14, x15
	eon	x30, x30, x20, ror #8
	eor	x0, x26, x0
	ror	x15, x15, #63
	eon	x10, x12, x10, ror #28
	orn	x12, x15, x4, ror #58
	eor	x26, x2, x28
	ldr	x16, [x16, #96]
	bic	x28, x17, x30
	eor	x8, x28, x8, ror #49
	bic	x28, x1, x10
	eor	x17, x28, x17
	ldr	x28, [sp, #104]
	eor	x0, x0, x16
	orn	x16, x25, x19, ror #56
	eor	x14, x14, x28
	eon	x12, x12, x7, ror #46
	eon	x4, x16, x4, ror #58
	bic	x16, x25, x4
	eor	x28, x13, x27
	orn	x20, x8, x20, ror #8
	eon	x1, x20, x1
	eor	x16, x16, x15
	bic	x15, x15, x12
	eor	x15, x15, x19, ror #56
	eor	x19, x22, x6
	orn	x20, x21, x9, ror #9
	eor	x19, x19, x4
	eor	x28, x28, x12
	eon	x20, x20, x14, ror #62
	eor	x19, x19, x10
	eor	x28, x28, x30
	eor	x28, x28, x20
	orn	x7, x15, x7, ror #46
	eon	x7, x7, x25
	eor	x25, x26, x15
	bic	x26, x21, x20
	eor	x26, x26, x5, ror #23
	orn	x5, x24, x5, ror #23
	eor	x25, x25, x8
	eor	x25, x25, x26
	eon	x5, x5, x9, ror #9
	eor	x9, x19, x5
	eor	x19, x23, x11
	eor	x19, x19, x7
	str	x5, [sp, #104]
	eor	x19, x19, x1
	bic	x5, x24, x5
	eor	x5, x5, x21
	orn	x14, x26, x14, ror #62
	eon	x14, x14, x24
	eor	x21, x9, x25, ror #63
	eor	x24, x0, x3
	eor	x24, x24, x16
	eor	x9, x28, x9, ror #63
	eor	x19, x19, x14
	eor	x7, x21, x7
	eor	x24, x24, x17
	eor	x24, x24, x5
	eor	x28, x19, x28, ror #63
	eor	x8, x28, x8
	eor	x0, x0, x9
	eor	x23, x21, x23
	eor	x19, x24, x19, ror #63
	ror	x7, x7, #21
	eor	x16, x9, x16
	eor	x24, x25, x24, ror #63
	eor	x6, x19, x6
	eor	x11, x21, x11
	eor	x20, x24, x20
	eor	x14, x21, x14
	eor	x25, x24, x27
	eor	x1, x21, x1
	orn	x21, x7, x8, ror #43
	orn	x27, x0, x6, ror #20
	eor	x2, x28, x2
	ror	x2, x2, #36
	eor	x10, x19, x10
	eor	x13, x24, x13
	ror	x16, x16, #61
	eon	x27, x27, x20, ror #50
	eor	x15, x28, x15
	eor	x30, x24, x30
	eon	x6, x21, x6, ror #20
	bic	x21, x0, x27
	eor	x22, x19, x22
	eor	x12, x24, x12
	orn	x24, x2, x25, ror #44
	eor	x8, x21, x8, ror #43
	bic	x21, x7, x6
	eor	x0, x21, x0
	eor	x17, x9, x17
	orn	x21, x16, x10, ror #19
	ror	x22, x22, #63
	eor	x3, x9, x3
	eon	x24, x24, x14, ror #3
	eon	x21, x21, x25, ror #44
	orn	x20, x8, x20, ror #50
	bic	x25, x2, x24
	eor	x5, x9, x5
	ror	x9, x23, #2
	ror	x13, x13, #37
	ldr	x23, [sp, #120]
	eor	x10, x25, x10, ror #19
	orn	x25, x13, x3, ror #28
	eon	x7, x20, x7
	eor	x4, x19, x4
	ror	x4, x4, #54
	orn	x20, x22, x11, ror #58
	ror	x15, x15, #39
	orn	x14, x10, x14, ror #3
	eon	x20, x20, x5, ror #46
	eon	x14, x14, x16
	bic	x16, x16, x21
	ldr	x23, [x23, #104]
	eor	x2, x16, x2
	eor	x16, x28, x26
	ldr	x26, [sp, #112]
	eor	x0, x0, x23
	eon	x23, x25, x16, ror #8
	bic	x25, x22, x20
	eor	x25, x25, x30, ror #56
	ror	x12, x12, #25
	orn	x30, x15, x30, ror #56
	str	x10, [sp, #112]
	eor	x26, x28, x26
	bic	x28, x13, x23
	eon	x11, x30, x11, ror #58
	orn	x5, x25, x5, ror #46
	eon	x5, x5, x15
	eor	x10, x8, x10
	eor	x10, x10, x25
	ldr	x30, [sp, #104]
	bic	x15, x15, x11
	eor	x28, x28, x1, ror #49
	eor	x15, x15, x22
	eor	x10, x10, x28
	eor	x22, x6, x21
	orn	x1, x4, x1, ror #49
	eor	x19, x19, x30
	orn	x16, x28, x16, ror #8
	eor	x22, x22, x11
	eor	x30, x7, x14
	eon	x1, x1, x3, ror #28
	eon	x3, x16, x4
	orn	x16, x12, x17, ror #23
	bic	x4, x4, x1
	eor	x4, x4, x13
	eor	x13, x30, x5
	orn	x30, x9, x26, ror #9
	eor	x22, x22, x1
	eon	x16, x16, x26, ror #9
	bic	x26, x12, x16
	eor	x26, x26, x9
	eon	x30, x30, x19, ror #62
	bic	x9, x9, x30
	eor	x22, x22, x16
	eor	x13, x13, x3
	str	x16, [sp, #104]
	eor	x16, x27, x24
	eor	x9, x9, x17, ror #23
	eor	x16, x16, x20
	eor	x16, x16, x23
	eor	x10, x10, x9
	eor	x17, x0, x2
	orn	x19, x9, x19, ror #62
	eor	x16, x16, x30
	eor	x17, x17, x15
	eon	x12, x19, x12
	eor	x19, x22, x10, ror #63
	eor	x17, x17, x4
	eor	x22, x16, x22, ror #63
	eor	x5, x19, x5
	eor	x13, x13, x12
	ror	x5, x5, #21
	eor	x17, x17, x26
	eor	x4, x22, x4
	eor	x15, x22, x15
	eor	x16, x13, x16, ror #63
	ror	x15, x15, #61
	eor	x13, x17, x13, ror #63
	eor	x28, x16, x28
	eor	x10, x10, x17, ror #63
	eor	x17, x22, x26
	eor	x1, x13, x1
	eor	x21, x13, x21
	eor	x2, x22, x2
	orn	x26, x15, x1, ror #19
	eor	x0, x0, x22
	eor	x22, x10, x24
	orn	x24, x5, x28, ror #43
	eor	x30, x10, x30
	eor	x8, x16, x8
	eon	x26, x26, x22, ror #44
	ror	x8, x8, #36
	eor	x12, x19, x12
	eon	x24, x24, x21, ror #20
	eor	x23, x10, x23
	eor	x25, x16, x25
	orn	x21, x0, x21, ror #20
	eor	x27, x10, x27
	eor	x7, x19, x7
	orn	x22, x8, x22, ror #44
	eor	x3, x19, x3
	ror	x25, x25, #39
	eon	x21, x21, x30, ror #50
	eor	x10, x10, x20
	bic	x20, x0, x21
	eon	x22, x22, x12, ror #3
	ror	x10, x10, #25
	eor	x14, x19, x14
	orn	x19, x25, x23, ror #56
	eor	x20, x20, x28, ror #43
	bic	x28, x15, x26
	eor	x28, x28, x8
	eor	x6, x13, x6
	eon	x19, x19, x14, ror #58
	bic	x8, x8, x22
	eor	x1, x8, x1, ror #19
	ror	x6, x6, #63
	eor	x8, x13, x11
	ror	x8, x8, #54
	str	x1, [sp, #128]
	bic	x11, x5, x24
	eor	x0, x11, x0
	orn	x11, x6, x14, ror #58
	ldr	x14, [sp, #120]
	ror	x7, x7, #2
	eor	x9, x16, x9
	orn	x12, x1, x12, ror #3
	eon	x11, x11, x17, ror #46
	eon	x12, x12, x15
	eor	x1, x20, x1
	ror	x15, x27, #37
	orn	x27, x20, x30, ror #50
	eon	x5, x27, x5
	bic	x27, x25, x19
	ldr	x14, [x14, #112]
	bic	x30, x6, x11
	eor	x6, x27, x6
	ldr	x27, [sp, #112]
	eor	x23, x30, x23, ror #56
	eor	x0, x0, x14
	orn	x14, x8, x3, ror #49
	eor	x30, x24, x26
	orn	x17, x23, x17, ror #46
	eon	x17, x17, x25
	eor	x16, x16, x27
	eor	x25, x30, x19
	eon	x14, x14, x2, ror #28
	eor	x1, x1, x23
	ldr	x27, [sp, #104]
	orn	x2, x15, x2, ror #28
	eor	x25, x25, x14
	bic	x30, x8, x14
	eor	x13, x13, x27
	eon	x2, x2, x9, ror #8
	orn	x27, x10, x4, ror #23
	eon	x27, x27, x16, ror #9
	eor	x30, x30, x15
	eor	x25, x25, x27
	str	x27, [sp, #104]
	bic	x15, x15, x2
	eor	x3, x15, x3, ror #49
	eor	x15, x21, x22
	eor	x15, x15, x11
	orn	x16, x7, x16, ror #9
	bic	x27, x10, x27
	eor	x15, x15, x2
	eon	x16, x16, x13, ror #62
	eor	x15, x15, x16
	eor	x1, x1, x3
	eor	x27, x27, x7
	orn	x9, x3, x9, ror #8
	eon	x8, x9, x8
	eor	x9, x0, x28
	bic	x7, x7, x16
	eor	x9, x9, x6
	eor	x4, x7, x4, ror #23
	eor	x1, x1, x4
	eor	x7, x9, x30
	orn	x9, x4, x13, ror #62
	eor	x13, x5, x12
	eor	x13, x13, x17
	eor	x13, x13, x8
	eon	x9, x9, x10
	eor	x10, x25, x1, ror #63
	eor	x7, x7, x27
	eor	x13, x13, x9
	eor	x25, x15, x25, ror #63
	eor	x8, x10, x8
	eor	x12, x10, x12
	eor	x17, x10, x17
	ror	x17, x17, #21
	eor	x1, x1, x7, ror #63
	eor	x16, x1, x16
	eor	x30, x25, x30
	eor	x7, x7, x13, ror #63
	eor	x0, x0, x25
	eor	x26, x7, x26
	eor	x13, x13, x15, ror #63
	eor	x15, x13, x20
	eor	x3, x13, x3
	eor	x5, x10, x5
	orn	x20, x0, x26, ror #20
	eor	x9, x10, x9
	orn	x10, x17, x3, ror #43
	eor	x22, x1, x22
	ror	x15, x15, #36
	eor	x11, x1, x11
	eon	x20, x20, x16, ror #50
	eor	x14, x7, x14
	eor	x2, x1, x2
	eon	x10, x10, x26, ror #20
	bic	x26, x0, x20
	eor	x1, x1, x21
	orn	x21, x15, x22, ror #44
	ror	x11, x11, #25
	eor	x3, x26, x3, ror #43
	bic	x26, x17, x10
	eor	x6, x25, x6
	eon	x21, x21, x9, ror #3
	eor	x4, x13, x4
	eor	x19, x7, x19
	ror	x6, x6, #61
	orn	x16, x3, x16, ror #50
	eor	x0, x26, x0
	bic	x26, x15, x21
	eor	x26, x26, x14, ror #19
	eon	x16, x16, x17
	eor	x17, x7, x24
	orn	x14, x6, x14, ror #19
	ldr	x24, [sp, #128]
	eor	x23, x13, x23
	eor	x0, x0, #0x7ffc
	eon	x14, x14, x22, ror #44
	eor	x22, x25, x28
	orn	x9, x26, x9, ror #3
	ldr	x28, [sp, #104]
	ror	x5, x5, #2
	ror	x23, x23, #39
	eor	x13, x13, x24
	eor	x7, x7, x28
	orn	x24, x11, x30, ror #23
	eor	x0, x0, #0x800000000000ffff
	orn	x28, x5, x13, ror #9
	eor	x25, x25, x27
	orn	x27, x23, x2, ror #56
	eon	x9, x9, x6
	eon	x28, x28, x7, ror #62
	eon	x13, x24, x13, ror #9
	bic	x6, x6, x14
	bic	x24, x5, x28
	eon	x27, x27, x12, ror #58
	ror	x1, x1, #37
	eor	x6, x6, x15
	str	x26, [sp, #104]
	ror	x15, x17, #63
	bic	x17, x11, x13
	eor	x5, x17, x5
	orn	x12, x15, x12, ror #58
	bic	x17, x23, x27
	eor	x24, x24, x30, ror #23
	ror	x19, x19, #54
	eor	x17, x17, x15
	orn	x30, x1, x22, ror #28
	orn	x7, x24, x7, ror #62
	eon	x7, x7, x11
	eor	x11, x20, x21
	eon	x12, x12, x25, ror #46
	eor	x11, x11, x12
	eon	x30, x30, x4, ror #8
	eor	x11, x11, x30
	eor	x26, x3, x26
	bic	x15, x15, x12
	eor	x2, x15, x2, ror #56
	orn	x15, x19, x8, ror #49
	eor	x11, x11, x28
	eor	x26, x26, x2
	eon	x15, x15, x22, ror #28
	bic	x22, x1, x30
	eor	x8, x22, x8, ror #49
	eor	x22, x10, x14
	eor	x22, x22, x27
	eor	x22, x22, x15
	str	x13, [sp, #112]
	eor	x13, x22, x13
	orn	x22, x2, x25, ror #46
	eon	x22, x22, x23
	eor	x23, x0, x6
	orn	x4, x8, x4, ror #8
	eor	x23, x23, x17
	eor	x25, x16, x9
	eor	x25, x25, x22
	eon	x4, x4, x19
	eor	x26, x26, x8
	eor	x26, x26, x24
	bic	x19, x19, x15
	eor	x25, x25, x4
	eor	x1, x19, x1
	eor	x19, x11, x13, ror #63
	eor	x25, x25, x7
	eor	x0, x0, x19
	eor	x13, x13, x26, ror #63
	eor	x23, x23, x1
	eor	x11, x25, x11, ror #63
	eor	x17, x19, x17
	eor	x23, x23, x5
	eor	x22, x13, x22
	eor	x8, x11, x8
	eor	x25, x23, x25, ror #63
	ror	x22, x22, #21
	eor	x23, x26, x23, ror #63
	eor	x14, x25, x14
	eor	x4, x13, x4
	orn	x26, x22, x8, ror #43
	eor	x3, x11, x3
	eor	x7, x13, x7
	eor	x28, x23, x28
	eor	x15, x25, x15
	eon	x26, x26, x14, ror #20
	ror	x17, x17, #61
	eor	x21, x23, x21
	orn	x14, x0, x14, ror #20
	eor	x16, x13, x16
	eor	x9, x13, x9
	eon	x13, x14, x28, ror #50
	ror	x3, x3, #36
	eor	x5, x19, x5
	orn	x14, x17, x15, ror #19
	eor	x1, x19, x1
	eor	x10, x25, x10
	eon	x14, x14, x21, ror #44
	orn	x21, x3, x21, ror #44
	eor	x30, x23, x30
	eor	x6, x19, x6
	bic	x19, x22, x26
	eon	x21, x21, x7, ror #3
	eor	x19, x19, x0
	bic	x0, x0, x13
	eor	x27, x25, x27
	eor	x0, x0, x8, ror #43
	bic	x8, x3, x21
	eor	x2, x11, x2
	eor	x8, x8, x15, ror #19
	eor	x15, x23, x20
	bic	x20, x17, x14
	str	x8, [sp, #128]
	orn	x28, x0, x28, ror #50
	eor	x12, x23, x12
	eon	x22, x28, x22
	ldr	x23, [sp, #112]
	orn	x7, x8, x7, ror #3
	eon	x7, x7, x17
	eor	x17, x25, x23
	ror	x10, x10, #63
	orn	x23, x10, x9, ror #58
	ldr	x25, [sp, #120]
	ror	x15, x15, #37
	eor	x24, x11, x24
	orn	x28, x15, x6, ror #28
	eon	x23, x23, x5, ror #46
	eor	x3, x20, x3
	eor	x8, x0, x8
	ror	x2, x2, #39
	eon	x20, x28, x24, ror #8
	ror	x16, x16, #2
	bic	x28, x10, x23
	eor	x28, x28, x30, ror #56
	ldr	x25, [x25, #128]
	eor	x19, x19, x25
	orn	x25, x2, x30, ror #56
	ror	x27, x27, #54
	ror	x12, x12, #25
	orn	x5, x28, x5, ror #46
	bic	x30, x15, x20
	eon	x9, x25, x9, ror #58
	bic	x25, x2, x9
	eor	x10, x25, x10
	ldr	x25, [sp, #104]
	eor	x30, x30, x4, ror #49
	orn	x4, x27, x4, ror #49
	eor	x11, x11, x25
	eor	x25, x13, x21
	eon	x2, x5, x2
	eor	x5, x8, x28
	orn	x8, x30, x24, ror #8
	eor	x24, x26, x14
	eor	x5, x5, x30
	eon	x4, x4, x6, ror #28
	eon	x6, x8, x27
	orn	x8, x16, x11, ror #9
	bic	x27, x27, x4
	eor	x15, x27, x15
	eor	x24, x24, x9
	eor	x25, x25, x23
	orn	x27, x12, x1, ror #23
	eor	x24, x24, x4
	eon	x8, x8, x17, ror #62
	eor	x25, x25, x20
	eor	x25, x25, x8
	eon	x11, x27, x11, ror #9
	bic	x27, x12, x11
	eor	x27, x27, x16
	bic	x16, x16, x8
	eor	x1, x16, x1, ror #23
	eor	x16, x19, x3
	str	x11, [sp, #104]
	eor	x11, x24, x11
	eor	x16, x16, x10
	eor	x16, x16, x15
	orn	x17, x1, x17, ror #62
	eor	x5, x5, x1
	eor	x24, x22, x7
	eor	x24, x24, x2
	eor	x24, x24, x6
	eor	x16, x16, x27
	eon	x12, x17, x12
	eor	x17, x11, x5, ror #63
	eor	x22, x17, x22
	eor	x24, x24, x12
	eor	x11, x25, x11, ror #63
	eor	x6, x17, x6
	eor	x5, x5, x16, ror #63
	eor	x7, x17, x7
	eor	x2, x17, x2
	eor	x16, x16, x24, ror #63
	eor	x19, x19, x11
	eor	x14, x16, x14
	eor	x24, x24, x25, ror #63
	eor	x25, x24, x30
	eor	x13, x5, x13
	ror	x2, x2, #21
	eor	x8, x5, x8
	orn	x30, x19, x14, ror #20
	eor	x12, x17, x12
	eor	x0, x24, x0
	orn	x17, x2, x25, ror #43
	eor	x27, x11, x27
	ror	x0, x0, #36
	eon	x30, x30, x8, ror #50
	eor	x21, x5, x21
	eor	x23, x5, x23
	eon	x14, x17, x14, ror #20
	bic	x17, x19, x30
	eor	x5, x5, x20
	orn	x20, x0, x21, ror #44
	eor	x10, x11, x10
	eor	x17, x17, x25, ror #43
	eor	x4, x16, x4
	ror	x10, x10, #61
	eor	x25, x24, x28
	eon	x20, x20, x12, ror #3
	bic	x28, x0, x20
	eor	x3, x11, x3
	orn	x8, x17, x8, ror #50
	eor	x11, x11, x15
	ror	x15, x25, #39
	orn	x25, x10, x4, ror #19
	eor	x4, x28, x4, ror #19
	ror	x22, x22, #2
	eor	x9, x16, x9
	eon	x21, x25, x21, ror #44
	eor	x25, x16, x26
	ror	x25, x25, #63
	eon	x8, x8, x2
	orn	x26, x15, x5, ror #56
	bic	x2, x2, x14
	eor	x28, x17, x4
	eor	x2, x2, x19
	orn	x19, x25, x7, ror #58
	str	x4, [sp, #112]
	ror	x23, x23, #25
	eor	x1, x24, x1
	orn	x4, x4, x12, ror #3
	ror	x12, x13, #37
	bic	x13, x10, x21
	eon	x19, x19, x27, ror #46
	eor	x2, x2, #0x7f
	ror	x9, x9, #54
	eon	x4, x4, x10
	eon	x7, x26, x7, ror #58
	ldr	x10, [sp, #104]
	eor	x0, x13, x0
	orn	x13, x12, x3, ror #28
	ldr	x26, [sp, #128]
	eor	x10, x16, x10
	orn	x16, x9, x6, ror #49
	eor	x24, x24, x26
	bic	x26, x25, x19
	eor	x5, x26, x5, ror #56
	bic	x26, x15, x7
	eor	x25, x26, x25
	eon	x3, x16, x3, ror #28
	eor	x16, x30, x20
	eor	x26, x28, x5
	eor	x16, x16, x19
	eon	x13, x13, x1, ror #8
	bic	x28, x9, x3
	orn	x27, x5, x27, ror #46
	eor	x28, x28, x12
	eon	x15, x27, x15
	orn	x27, x23, x11, ror #23
	eor	x2, x2, #0x80000000000000ff
	bic	x12, x12, x13
	eor	x6, x12, x6, ror #49
	eor	x12, x14, x21
	eor	x12, x12, x7
	eon	x27, x27, x24, ror #9
	eor	x12, x12, x3
	eor	x16, x16, x13
	eor	x12, x12, x27
	str	x27, [sp, #104]
	bic	x27, x23, x27
	eor	x26, x26, x6
	orn	x24, x22, x24, ror #9
	eor	x27, x27, x22
	orn	x1, x6, x1, ror #8
	eon	x1, x1, x9
	eor	x9, x2, x0
	eon	x24, x24, x10, ror #62
	bic	x22, x22, x24
	eor	x9, x9, x25
	eor	x16, x16, x24
	eor	x11, x22, x11, ror #23
	eor	x9, x9, x28
	eor	x9, x9, x27
	eor	x22, x8, x4
	eor	x26, x26, x11
	orn	x10, x11, x10, ror #62
	eor	x22, x22, x15
	eon	x10, x10, x23
	eor	x23, x16, x12, ror #63
	eor	x12, x12, x26, ror #63
	eor	x22, x22, x1
	eor	x2, x2, x23
	eor	x22, x22, x10
	eor	x26, x26, x9, ror #63
	eor	x13, x26, x13
	eor	x25, x23, x25
	ror	x25, x25, #61
	eor	x16, x22, x16, ror #63
	eor	x15, x12, x15
	eor	x20, x26, x20
	eor	x9, x9, x22, ror #63
	eor	x22, x26, x24
	eor	x14, x9, x14
	eor	x6, x16, x6
	ror	x15, x15, #21
	orn	x24, x15, x6, ror #43
	eor	x21, x9, x21
	eor	x0, x23, x0
	eor	x10, x12, x10
	eon	x24, x24, x21, ror #20
	eor	x3, x9, x3
	eor	x28, x23, x28
	eor	x17, x16, x17
	orn	x21, x2, x21, ror #20
	eor	x23, x23, x27
	eor	x4, x12, x4
	orn	x27, x25, x3, ror #19
	eor	x1, x12, x1
	ror	x17, x17, #36
	eon	x21, x21, x22, ror #50
	eor	x8, x12, x8
	bic	x12, x2, x21
	eon	x27, x27, x20, ror #44
	orn	x20, x17, x20, ror #44
	eor	x5, x16, x5
	ror	x5, x5, #39
	eor	x11, x16, x11
	eor	x6, x12, x6, ror #43
	eor	x12, x26, x19
	eor	x19, x26, x30
	eon	x20, x20, x10, ror #3
	eor	x7, x9, x7
	ror	x14, x14, #63
	bic	x26, x17, x20
	ldr	x30, [sp, #112]
	orn	x22, x6, x22, ror #50
	ror	x12, x12, #25
	eor	x3, x26, x3, ror #19
	orn	x26, x5, x13, ror #56
	eon	x22, x22, x15
	eor	x16, x16, x30
	ror	x7, x7, #54
	orn	x30, x14, x4, ror #58
	str	x3, [sp, #112]
	bic	x15, x15, x24
	eor	x2, x15, x2
	eon	x4, x26, x4, ror #58
	bic	x15, x5, x4
	eon	x26, x30, x23, ror #46
	mov	x30, #0x800a
	eor	x2, x2, x30
	bic	x30, x25, x27
	orn	x10, x3, x10, ror #3
	eor	x15, x15, x14
	bic	x14, x14, x26
	eor	x13, x14, x13, ror #56
	eor	x3, x6, x3
	orn	x14, x7, x1, ror #49
	ror	x19, x19, #37
	eon	x14, x14, x0, ror #28
	eor	x17, x30, x17
	eon	x10, x10, x25
	orn	x23, x13, x23, ror #46
	eon	x5, x23, x5
	eor	x23, x24, x27
	eor	x23, x23, x4
	ldr	x25, [sp, #104]
	ror	x8, x8, #2
	orn	x0, x19, x0, ror #28
	eor	x9, x9, x25
	orn	x25, x12, x28, ror #23
	bic	x30, x7, x14
	eor	x3, x3, x13
	eon	x0, x0, x11, ror #8
	eor	x23, x23, x14
	eon	x25, x25, x16, ror #9
	eor	x23, x23, x25
	eor	x30, x30, x19
	orn	x16, x8, x16, ror #9
	bic	x19, x19, x0
	eor	x1, x19, x1, ror #49
	eor	x19, x22, x10
	eor	x19, x19, x5
	eor	x3, x3, x1
	str	x25, [sp, #104]
	bic	x25, x12, x25
	eor	x25, x25, x8
	eon	x16, x16, x9, ror #62
	bic	x8, x8, x16
	orn	x11, x1, x11, ror #8
	eon	x7, x11, x7
	eor	x11, x2, x17
	eor	x11, x11, x15
	eor	x8, x8, x28, ror #23
	eor	x28, x21, x20
	eor	x11, x11, x30
	eor	x11, x11, x25
	eor	x3, x3, x8
	orn	x9, x8, x9, ror #62
	eor	x28, x28, x26
	eor	x19, x19, x7
	eor	x28, x28, x0
	eon	x9, x9, x12
	eor	x12, x28, x16
	eor	x28, x3, x11, ror #63
	eor	x20, x28, x20
	eor	x3, x23, x3, ror #63
	eor	x19, x19, x9
	eor	x21, x28, x21
	eor	x23, x12, x23, ror #63
	eor	x5, x3, x5
	eor	x16, x28, x16
	ror	x5, x5, #21
	eor	x11, x11, x19, ror #63
	eor	x27, x11, x27
	eor	x12, x19, x12, ror #63
	eor	x6, x12, x6
	eor	x1, x12, x1
	eor	x2, x2, x23
	orn	x19, x2, x27, ror #20
	eor	x25, x23, x25
	eor	x15, x23, x15
	eor	x30, x23, x30
	eor	x17, x23, x17
	orn	x23, x5, x1, ror #43
	eon	x19, x19, x16, ror #50
	ror	x6, x6, #36
	eor	x26, x28, x26
	eor	x0, x28, x0
	eon	x23, x23, x27, ror #20
	bic	x27, x2, x19
	eor	x22, x3, x22
	orn	x28, x6, x20, ror #44
	eor	x9, x3, x9
	eor	x1, x27, x1, ror #43
	eor	x24, x11, x24
	eor	x14, x11, x14
	ror	x26, x26, #25
	eon	x27, x28, x9, ror #3
	ror	x15, x15, #61
	bic	x28, x6, x27
	ror	x24, x24, #63
	orn	x16, x1, x16, ror #50
	eor	x7, x3, x7
	eor	x3, x3, x10
	orn	x10, x15, x14, ror #19
	eor	x14, x28, x14, ror #19
	str	x14, [sp, #128]
	eor	x13, x12, x13
	ror	x13, x13, #39
	eon	x10, x10, x20, ror #44
	bic	x20, x5, x23
	eon	x5, x16, x5
	eor	x4, x11, x4
	orn	x16, x24, x3, ror #58
	ror	x4, x4, #54
	orn	x28, x13, x0, ror #56
	eor	x2, x20, x2
	eon	x16, x16, x25, ror #46
	orn	x9, x14, x9, ror #3
	bic	x20, x15, x10
	eor	x6, x20, x6
	eon	x3, x28, x3, ror #58
	ror	x20, x21, #37
	bic	x21, x24, x16
	ldr	x28, [sp, #120]
	ror	x22, x22, #2
	eon	x9, x9, x15
	ldr	x15, [sp, #112]
	eor	x14, x1, x14
	eor	x0, x21, x0, ror #56
	orn	x21, x20, x17, ror #28
	eor	x14, x14, x0
	orn	x25, x0, x25, ror #46
	eor	x8, x12, x8
	eon	x21, x21, x8, ror #8
	eon	x25, x25, x13
	ldr	x28, [x28, #152]
	bic	x13, x13, x3
	eor	x13, x13, x24
	ldr	x24, [sp, #104]
	eor	x2, x2, x28
	orn	x28, x4, x7, ror #49
	eor	x11, x11, x24
	eor	x12, x12, x15
	orn	x15, x26, x30, ror #23
	eor	x24, x23, x10
	eor	x24, x24, x3
	eon	x15, x15, x12, ror #9
	eon	x17, x28, x17, ror #28
	eor	x24, x24, x17
	bic	x28, x20, x21
	eor	x7, x28, x7, ror #49
	bic	x28, x4, x17
	eor	x20, x28, x20
	orn	x12, x22, x12, ror #9
	eor	x24, x24, x15
	bic	x28, x26, x15
	str	x15, [sp, #104]
	eor	x15, x28, x22
	eon	x12, x12, x11, ror #62
	bic	x22, x22, x12
	eor	x28, x2, x6
	eor	x14, x14, x7
	eor	x22, x22, x30, ror #23
	eor	x28, x28, x13
	orn	x8, x7, x8, ror #8
	eon	x4, x8, x4
	eor	x8, x14, x22
	eor	x14, x19, x27
	eor	x14, x14, x16
	eor	x14, x14, x21
	orn	x11, x22, x11, ror #62
	eor	x14, x14, x12
	eon	x11, x11, x26
	eor	x26, x24, x8, ror #63
	eor	x30, x26, x5
	eor	x28, x28, x20
	eor	x5, x5, x9
	eor	x5, x5, x25
	eor	x28, x28, x15
	eor	x24, x14, x24, ror #63
	eor	x5, x5, x4
	eor	x25, x26, x25
	eor	x5, x5, x11
	eor	x20, x24, x20
	eor	x8, x8, x28, ror #63
	eor	x14, x5, x14, ror #63
	eor	x2, x2, x24
	ror	x25, x25, #21
	eor	x6, x24, x6
	eor	x5, x28, x5, ror #63
	eor	x12, x8, x12
	eor	x7, x14, x7
	eor	x13, x24, x13
	eor	x10, x5, x10
	eor	x1, x14, x1
	orn	x28, x25, x7, ror #43
	eor	x15, x24, x15
	ror	x13, x13, #61
	orn	x24, x2, x10, ror #20
	eor	x9, x26, x9
	eor	x17, x5, x17
	eon	x10, x28, x10, ror #20
	eor	x4, x26, x4
	eor	x27, x8, x27
	eon	x24, x24, x12, ror #50
	ror	x1, x1, #36
	eor	x11, x26, x11
	orn	x26, x13, x17, ror #19
	bic	x28, x2, x24
	eor	x16, x8, x16
	eor	x7, x28, x7, ror #43
	eor	x21, x8, x21
	eor	x23, x5, x23
	orn	x28, x1, x27, ror #44
	eor	x8, x8, x19
	eon	x19, x26, x27, ror #44
	ror	x23, x23, #63
	bic	x26, x25, x10
	eor	x2, x26, x2
	eon	x26, x28, x11, ror #3
	orn	x12, x7, x12, ror #50
	eor	x3, x5, x3
	ldr	x27, [sp, #104]
	eon	x12, x12, x25
	orn	x25, x23, x9, ror #58
	eor	x5, x5, x27
	bic	x27, x1, x26
	ror	x8, x8, #37
	ldr	x28, [sp, #120]
	eor	x0, x14, x0
	eor	x17, x27, x17, ror #19
	ldr	x27, [sp, #128]
	ror	x0, x0, #39
	eor	x22, x14, x22
	orn	x11, x17, x11, ror #3
	eor	x14, x14, x27
	str	x17, [sp, #104]
	eon	x11, x11, x13
	orn	x27, x0, x21, ror #56
	ror	x3, x3, #54
	ldr	x28, [x28, #160]
	eon	x9, x27, x9, ror #58
	eon	x25, x25, x15, ror #46
	bic	x27, x23, x25
	bic	x13, x13, x19
	eor	x1, x13, x1
	orn	x13, x3, x4, ror #49
	ror	x16, x16, #25
	eor	x2, x2, x28
	eor	x21, x27, x21, ror #56
	eor	x17, x7, x17
	orn	x27, x8, x6, ror #28
	eor	x17, x17, x21
	bic	x28, x0, x9
	eon	x6, x13, x6, ror #28
	eor	x13, x28, x23
	eon	x23, x27, x22, ror #8
	eor	x27, x10, x19
	eor	x27, x27, x9
	orn	x15, x21, x15, ror #46
	bic	x28, x3, x6
	eon	x0, x15, x0
	bic	x15, x8, x23
	eor	x8, x28, x8
	eor	x4, x15, x4, ror #49
	orn	x15, x16, x20, ror #23
	eor	x28, x24, x26
	eor	x27, x27, x6
	ror	x30, x30, #2
	eon	x15, x15, x14, ror #9
	eor	x27, x27, x15
	eor	x17, x17, x4
	eor	x28, x28, x25
	str	x15, [sp, #112]
	orn	x14, x30, x14, ror #9
	bic	x15, x16, x15
	eor	x15, x15, x30
	orn	x22, x4, x22, ror #8
	eor	x28, x28, x23
	eon	x3, x22, x3
	eon	x14, x14, x5, ror #62
	eor	x22, x2, x1
	eor	x22, x22, x13
	bic	x30, x30, x14
	eor	x20, x30, x20, ror #23
	eor	x22, x22, x8
	eor	x30, x12, x11
	eor	x30, x30, x0
	eor	x30, x30, x3
	eor	x17, x17, x20
	eor	x28, x28, x14
	orn	x5, x20, x5, ror #62
	eon	x5, x5, x16
	eor	x16, x27, x17, ror #63
	eor	x0, x16, x0
	eor	x22, x22, x15
	eor	x17, x17, x22, ror #63
	eor	x14, x17, x14
	eor	x30, x30, x5
	eor	x27, x28, x27, ror #63
	eor	x2, x2, x27
	ror	x0, x0, #21
	eor	x22, x22, x30, ror #63
	eor	x1, x27, x1
	eor	x8, x27, x8
	eor	x28, x30, x28, ror #63
	eor	x15, x27, x15
	eor	x19, x22, x19
	eor	x7, x28, x7
	orn	x30, x2, x19, ror #20
	eor	x4, x28, x4
	eor	x13, x27, x13
	orn	x27, x0, x4, ror #43
	eor	x6, x22, x6
	eor	x26, x17, x26
	eon	x30, x30, x14, ror #50
	ror	x7, x7, #36
	eor	x12, x16, x12
	eon	x19, x27, x19, ror #20
	eor	x9, x22, x9
	ror	x13, x13, #61
	bic	x27, x2, x30
	eor	x4, x27, x4, ror #43
	eor	x25, x17, x25
	eor	x5, x16, x5
	orn	x27, x7, x26, ror #44
	eon	x27, x27, x5, ror #3
	ror	x9, x9, #54
	eor	x23, x17, x23
	orn	x14, x4, x14, ror #50
	eor	x3, x16, x3
	eon	x14, x14, x0
	eor	x17, x17, x24
	ldr	x24, [sp, #120]
	eor	x10, x22, x10
	eor	x11, x16, x11
	bic	x16, x7, x27
	eor	x16, x16, x6, ror #19
	orn	x6, x13, x6, ror #19
	bic	x0, x0, x19
	eor	x0, x0, x2
	ldr	x2, [sp, #112]
	eon	x6, x6, x26, ror #44
	ror	x17, x17, #37
	ldr	x24, [x24, #168]
	orn	x5, x16, x5, ror #3
	ror	x10, x10, #63
	orn	x26, x10, x11, ror #58
	eon	x5, x5, x13
	eor	x20, x28, x20
	eor	x21, x28, x21
	str	x16, [sp, #112]
	bic	x13, x13, x6
	ror	x21, x21, #39
	eor	x2, x22, x2
	orn	x22, x17, x1, ror #28
	eon	x26, x26, x15, ror #46
	eon	x22, x22, x20, ror #8
	eor	x7, x13, x7
	bic	x13, x10, x26
	eor	x0, x0, x24
	orn	x24, x21, x23, ror #56
	eor	x13, x13, x23, ror #56
	eor	x16, x4, x16
	ldr	x23, [sp, #104]
	eor	x16, x16, x13
	eon	x11, x24, x11, ror #58
	eor	x23, x28, x23
	bic	x24, x21, x11
	orn	x15, x13, x15, ror #46
	bic	x28, x17, x22
	ror	x12, x12, #2
	eon	x15, x15, x21
	eor	x21, x28, x3, ror #49
	eor	x10, x24, x10
	ror	x24, x25, #25
	orn	x3, x9, x3, ror #49
	eor	x16, x16, x21
	orn	x20, x21, x20, ror #8
	eor	x25, x14, x5
	eon	x1, x3, x1, ror #28
	eor	x3, x25, x15
	bic	x25, x9, x1
	eon	x9, x20, x9
	orn	x20, x24, x8, ror #23
	eor	x28, x19, x6
	eor	x28, x28, x11
	eor	x17, x25, x17
	orn	x25, x12, x23, ror #9
	eor	x3, x3, x9
	eor	x28, x28, x1
	eon	x20, x20, x23, ror #9
	str	x20, [sp, #104]
	eor	x23, x28, x20
	bic	x20, x24, x20
	eon	x25, x25, x2, ror #62
	bic	x28, x12, x25
	eor	x12, x20, x12
	eor	x20, x0, x7
	eor	x8, x28, x8, ror #23
	eor	x28, x30, x27
	eor	x28, x28, x26
	eor	x20, x20, x10
	eor	x28, x28, x22
	eor	x16, x16, x8
	eor	x20, x20, x17
	orn	x2, x8, x2, ror #62
	eor	x28, x28, x25
	eor	x20, x20, x12
	eon	x2, x2, x24
	eor	x24, x23, x16, ror #63
	eor	x14, x24, x14
	eor	x23, x28, x23, ror #63
	eor	x3, x3, x2
	eor	x7, x23, x7
	eor	x16, x16, x20, ror #63
	eor	x5, x24, x5
	eor	x28, x3, x28, ror #63
	eor	x10, x23, x10
	eor	x9, x24, x9
	eor	x3, x20, x3, ror #63
	eor	x4, x28, x4
	eor	x20, x16, x27
	eor	x1, x3, x1
	ror	x4, x4, #36
	ror	x10, x10, #61
	eor	x2, x24, x2
	orn	x27, x4, x20, ror #44
	eor	x0, x0, x23
	eor	x15, x24, x15
	orn	x24, x10, x1, ror #19
	eor	x17, x23, x17
	eor	x12, x23, x12
	eon	x23, x27, x2, ror #3
	eor	x6, x3, x6
	ror	x15, x15, #21
	eon	x20, x24, x20, ror #44
	eor	x24, x16, x25
	bic	x25, x4, x23
	orn	x27, x0, x6, ror #20
	eor	x13, x28, x13
	eor	x21, x28, x21
	eor	x1, x25, x1, ror #19
	eor	x25, x16, x30
	orn	x30, x15, x21, ror #43
	eor	x26, x16, x26
	ror	x14, x14, #2
	eon	x27, x27, x24, ror #50
	eor	x16, x16, x22
	str	x1, [sp, #128]
	ror	x22, x25, #37
	ror	x25, x26, #25
	eor	x11, x3, x11
	eon	x6, x30, x6, ror #20
	orn	x2, x1, x2, ror #3
	bic	x26, x0, x27
	eor	x21, x26, x21, ror #43
	ror	x13, x13, #39
	eor	x8, x28, x8
	bic	x26, x15, x6
	ldr	x30, [sp, #104]
	eor	x19, x3, x19
	orn	x24, x21, x24, ror #50
	eon	x15, x24, x15
	orn	x24, x13, x16, ror #56
	ror	x19, x19, #63
	ror	x11, x11, #54
	eor	x0, x26, x0
	orn	x26, x19, x5, ror #58
	eor	x3, x3, x30
	eon	x2, x2, x10
	eon	x5, x24, x5, ror #58
	bic	x24, x13, x5
	eon	x26, x26, x12, ror #46
	bic	x10, x10, x20
	eor	x1, x21, x1
	orn	x30, x22, x7, ror #28
	eor	x4, x10, x4
	ldr	x10, [sp, #112]
	eor	x0, x0, #0x1
	eor	x10, x28, x10
	orn	x28, x11, x9, ror #49
	eor	x24, x24, x19
	bic	x19, x19, x26
	eon	x30, x30, x8, ror #8
	eor	x16, x19, x16, ror #56
	eor	x1, x1, x16
	eor	x0, x0, #0x80000000
	eor	x19, x6, x20
	eor	x19, x19, x5
	eon	x7, x28, x7, ror #28
	bic	x28, x22, x30
	eor	x9, x28, x9, ror #49
	bic	x28, x11, x7
	eor	x22, x28, x22
	orn	x12, x16, x12, ror #46
	eor	x28, x27, x23
	eor	x28, x28, x26
	eon	x12, x12, x13
	orn	x8, x9, x8, ror #8
	orn	x13, x14, x10, ror #9
	eor	x19, x19, x7
	eon	x8, x8, x11
	orn	x11, x25, x17, ror #23
	eon	x13, x13, x3, ror #62
	eor	x28, x28, x30
	eon	x10, x11, x10, ror #9
	eor	x11, x19, x10
	bic	x19, x25, x10
	eor	x19, x19, x14
	bic	x14, x14, x13
	eor	x14, x14, x17, ror #23
	eor	x1, x1, x9
	eor	x17, x15, x2
	eor	x17, x17, x12
	eor	x17, x17, x8
	orn	x3, x14, x3, ror #62
	str	x10, [sp, #104]
	eon	x3, x3, x25
	eor	x10, x28, x13
	eor	x25, x10, x11, ror #63
	eor	x28, x0, x4
	eor	x17, x17, x3
	eor	x28, x28, x24
	eor	x1, x1, x14
	eor	x24, x25, x24
	eor	x28, x28, x22
	eor	x28, x28, x19
	eor	x11, x11, x1, ror #63
	eor	x12, x11, x12
	ror	x24, x24, #61
	ror	x12, x12, #21
	eor	x10, x17, x10, ror #63
	eor	x0, x0, x25
	eor	x4, x25, x4
	eor	x17, x28, x17, ror #63
	eor	x1, x1, x28, ror #63
	eor	x9, x10, x9
	eor	x20, x17, x20
	eor	x19, x25, x19
	orn	x28, x0, x20, ror #20
	eor	x13, x1, x13
	eor	x22, x25, x22
	ldr	x25, [sp, #120]
	eor	x27, x1, x27
	eor	x26, x1, x26
	eor	x23, x1, x23
	eon	x28, x28, x13, ror #50
	eor	x1, x1, x30
	ror	x27, x27, #37
	orn	x30, x12, x9, ror #43
	eor	x7, x17, x7
	eor	x5, x17, x5
	eon	x20, x30, x20, ror #20
	ldr	x25, [x25, #184]
	bic	x30, x12, x20
	eor	x30, x30, x0
	eor	x25, x30, x25
	bic	x0, x0, x28
	eor	x0, x0, x9, ror #43
	eor	x3, x11, x3
	ldr	x9, [sp, #96]
	eor	x21, x10, x21
	eor	x15, x11, x15
	ror	x21, x21, #36
	stp	x25, x20, [x9]
	ldr	x20, [sp, #128]
	orn	x25, x24, x7, ror #19
	eon	x25, x25, x23, ror #44
	orn	x13, x0, x13, ror #50
	eon	x12, x13, x12
	eor	x13, x10, x16
	orn	x16, x27, x4, ror #28
	stp	x12, x0, [x9, #16]
	bic	x0, x24, x25
	eor	x8, x11, x8
	ror	x5, x5, #54
	orn	x12, x21, x23, ror #44
	eor	x14, x10, x14
	eon	x16, x16, x14, ror #8
	eor	x6, x17, x6
	eor	x0, x0, x21
	eon	x12, x12, x3, ror #3
	ror	x13, x13, #39
	stp	x28, x0, [x9, #32]
	orn	x0, x5, x8, ror #49
	eon	x0, x0, x4, ror #28
	eor	x2, x11, x2
	bic	x4, x27, x16
	orn	x11, x13, x1, ror #56
	ror	x6, x6, #63
	eor	x4, x4, x8, ror #49
	bic	x8, x5, x0
	stp	x4, x16, [x9, #144]
	bic	x16, x21, x12
	eor	x7, x16, x7, ror #19
	orn	x4, x4, x14, ror #8
	ror	x14, x26, #25
	orn	x16, x14, x22, ror #23
	orn	x21, x6, x2, ror #58
	stp	x7, x12, [x9, #64]
	ror	x12, x15, #2
	eon	x15, x21, x19, ror #46
	eon	x4, x4, x5
	ldr	x5, [sp, #104]
	eor	x10, x10, x20
	eon	x16, x16, x10, ror #9
	bic	x20, x14, x16
	stp	x0, x4, [x9, #128]
	eor	x0, x8, x27
	stp	x15, x0, [x9, #112]
	eor	x0, x17, x5
	eon	x2, x11, x2, ror #58
	bic	x4, x6, x15
	orn	x5, x12, x10, ror #9
	eor	x1, x4, x1, ror #56
	eor	x4, x20, x12
	stp	x4, x16, [x9, #160]
	eon	x4, x5, x0, ror #62
	bic	x5, x13, x2
	eor	x5, x5, x6
	orn	x6, x1, x19, ror #46
	stp	x5, x2, [x9, #80]
	bic	x2, x12, x4
	eor	x2, x2, x22, ror #23
	eon	x5, x6, x13
	stp	x5, x1, [x9, #96]
	str	x4, [x9, #192]
	orn	x1, x7, x3, ror #3
	eon	x1, x1, x24
	stp	x25, x1, [x9, #48]
	orn	x0, x2, x0, ror #62
	eon	x0, x0, x14
	stp	x0, x2, [x9, #176]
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
SYM_TYPED_FUNC_START(spx_keccak_short_scalar_x1)
	sub	sp, sp, #144
	stp	x19, x20, [sp]
	stp	x21, x22, [sp, #16]
	stp	x23, x24, [sp, #32]
	stp	x25, x26, [sp, #48]
	stp	x27, x28, [sp, #64]
	str	x30, [sp, #80]
	ldp	x2, x3, [x1]
	adrp	x4, .Lkeccak_rc
	add	x4, x4, :lo12:.Lkeccak_rc
	ldp	x5, x6, [x1, #48]
	ldp	x7, x8, [x1, #16]
	eor	x9, x3, x5
	eor	x10, x7, x6
	ldp	x11, x12, [x1, #32]
	eor	x13, x2, x12
	ldp	x14, x15, [x1, #80]
	eor	x13, x13, x14
	ldp	x16, x17, [x1, #96]
	ldp	x19, x20, [x1, #64]
	eor	x9, x9, x15
	eor	x21, x8, x19
	eor	x22, x11, x20
	ldr	x23, [x1, #128]
	eor	x10, x10, x16
	ldp	x1, x24, [x1, #112]
	eor	x9, x9, x23
	eor	x21, x21, x17
	str	x0, [sp, #96]
	eor	x0, x13, x24
	eor	x13, x22, x1
	eor	x22, x9, x21, ror #63
	eor	x7, x22, x7
	eor	x6, x22, x6
	eor	x25, x10, x13, ror #63
	eor	x16, x22, x16
	eor	x17, x25, x17
	eor	x21, x21, x0, ror #63
	eor	x11, x21, x11
	ror	x16, x16, #21
	eor	x0, x0, x10, ror #63
	ror	x10, x17, #39
	eor	x5, x0, x5
	eor	x9, x13, x9, ror #63
	orn	x13, x16, x25, ror #43
	eor	x1, x21, x1
	eor	x3, x0, x3
	orn	x17, x10, x21, ror #56
	eor	x14, x9, x14
	eor	x8, x25, x8
	ror	x8, x8, #36
	ror	x3, x3, #63
	eon	x13, x13, x5, ror #20
	ror	x11, x11, #37
	str	x4, [sp, #104]
	eor	x4, x21, x20
	eon	x17, x17, x6, ror #58
	bic	x20, x10, x17
	eor	x2, x2, x9
	eor	x20, x20, x3
	eor	x15, x0, x15
	orn	x26, x8, x4, ror #44
	orn	x6, x3, x6, ror #58
	eor	x23, x0, x23
	orn	x5, x2, x5, ror #20
	eon	x26, x26, x22, ror #3
	ror	x14, x14, #61
	eor	x24, x9, x24
	eor	x12, x9, x12
	bic	x27, x16, x13
	eon	x6, x6, x9, ror #46
	ror	x7, x7, #2
	orn	x28, x14, x23, ror #19
	bic	x3, x3, x6
	eon	x5, x5, x21, ror #50
	eor	x27, x27, x2
	eor	x19, x25, x19
	ror	x1, x1, #25
	bic	x2, x2, x5
	eor	x3, x3, x21, ror #56
	ror	x15, x15, #54
	eon	x4, x28, x4, ror #44
	bic	x28, x14, x4
	eor	x2, x2, x25, ror #43
	eor	x28, x28, x8
	bic	x8, x8, x26
	eor	x8, x8, x23, ror #19
	eor	x23, x2, x8
	orn	x30, x11, x12, ror #28
	eor	x27, x27, #0x1
	eor	x23, x23, x3
	str	x8, [sp, #112]
	orn	x8, x8, x22, ror #3
	eon	x30, x30, x25, ror #8
	eon	x8, x8, x14
	bic	x14, x11, x30
	orn	x21, x2, x21, ror #50
	eon	x16, x21, x16
	eor	x21, x13, x4
	orn	x9, x3, x9, ror #46
	eon	x9, x9, x10
	eor	x10, x27, x28
	eor	x14, x14, x22, ror #49
	eor	x23, x23, x14
	orn	x25, x14, x25, ror #8
	eor	x21, x21, x17
	eor	x10, x10, x20
	orn	x22, x15, x22, ror #49
	eon	x25, x25, x15
	eon	x12, x22, x12, ror #28
	eor	x21, x21, x12
	orn	x22, x7, x19, ror #9
	bic	x15, x15, x12
	eor	x11, x15, x11
	orn	x15, x1, x24, ror #23
	eor	x10, x10, x11
	eon	x15, x15, x19, ror #9
	eor	x19, x5, x26
	eor	x19, x19, x6
	eor	x19, x19, x30
	str	x15, [sp, #120]
	eor	x21, x21, x15
	eon	x22, x22, x0, ror #62
	bic	x15, x1, x15
	eor	x15, x15, x7
	eor	x19, x19, x22
	bic	x7, x7, x22
	eor	x7, x7, x24, ror #23
	orn	x0, x7, x0, ror #62
	eor	x24, x16, x8
	eor	x24, x24, x9
	eon	x0, x0, x1
	eor	x1, x19, x21, ror #63
	eor	x10, x10, x15
	eor	x23, x23, x7
	eor	x28, x1, x28
	eor	x24, x24, x25
	eor	x24, x24, x0
	eor	x21, x21, x23, ror #63
	eor	x9, x21, x9
	eor	x27, x27, x1
	eor	x19, x24, x19, ror #63
	ror	x9, x9, #21
	eor	x24, x10, x24, ror #63
	eor	x16, x21, x16
	eor	x15, x1, x15
	eor	x14, x19, x14
	eor	x4, x24, x4
	eor	x10, x23, x10, ror #63
	eor	x5, x10, x5
	eor	x20, x1, x20
	eor	x12, x24, x12
	orn	x23, x9, x14, ror #43
	eor	x26, x10, x26
	ror	x20, x20, #61
	eon	x23, x23, x4, ror #20
	eor	x30, x10, x30
	orn	x4, x27, x4, ror #20
	eor	x1, x1, x11
	eor	x11, x10, x22
	eor	x6, x10, x6
	eon	x4, x4, x11, ror #50
	eor	x2, x19, x2
	orn	x10, x20, x12, ror #19
	ror	x2, x2, #36
	bic	x22, x27, x4
	eor	x0, x21, x0
	eon	x10, x10, x26, ror #44
	eor	x3, x19, x3
	orn	x26, x2, x26, ror #44
	eor	x8, x21, x8
	eor	x17, x24, x17
	eor	x14, x22, x14, ror #43
	bic	x22, x9, x23
	eon	x26, x26, x0, ror #3
	eor	x21, x21, x25
	eor	x22, x22, x27
	ror	x3, x3, #39
	ror	x6, x6, #25
	orn	x25, x3, x30, ror #56
	orn	x11, x14, x11, ror #50
	bic	x27, x2, x26
	eor	x13, x24, x13
	ror	x17, x17, #54
	eon	x9, x11, x9
	eor	x11, x27, x12, ror #19
	ror	x12, x13, #63
	eon	x13, x25, x8, ror #58
	ldr	x25, [sp, #120]
	eor	x7, x19, x7
	ror	x5, x5, #37
	orn	x8, x12, x8, ror #58
	bic	x27, x20, x10
	orn	x0, x11, x0, ror #3
	eon	x0, x0, x20
	eon	x8, x8, x15, ror #46
	eor	x2, x27, x2
	eor	x20, x14, x11
	orn	x27, x17, x21, ror #49
	eor	x24, x24, x25
	ldr	x25, [sp, #112]
	str	x11, [sp, #112]
	bic	x11, x3, x13
	eor	x19, x19, x25
	ror	x16, x16, #2
	eor	x11, x11, x12
	eon	x25, x27, x28, ror #28
	orn	x27, x5, x28, ror #28
	bic	x12, x12, x8
	eor	x28, x23, x10
	eor	x12, x12, x30, ror #56
	bic	x30, x17, x25
	eor	x28, x28, x13
	eon	x27, x27, x7, ror #8
	eor	x30, x30, x5
	bic	x5, x5, x27
	eor	x20, x20, x12
	orn	x15, x12, x15, ror #46
	eon	x3, x15, x3
	eor	x5, x5, x21, ror #49
	orn	x15, x16, x19, ror #9
	mov	x21, #0x8082
	eor	x21, x22, x21
	eon	x15, x15, x24, ror #62
	eor	x22, x4, x26
	orn	x7, x5, x7, ror #8
	eor	x22, x22, x8
	eon	x7, x7, x17
	bic	x17, x16, x15
	eor	x22, x22, x27
	eor	x17, x17, x1, ror #23
	orn	x1, x6, x1, ror #23
	eor	x20, x20, x5
	eor	x22, x22, x15
	eon	x1, x1, x19, ror #9
	eor	x19, x28, x25
	eor	x19, x19, x1
	str	x1, [sp, #120]
	eor	x20, x20, x17
	eor	x28, x9, x0
	orn	x24, x17, x24, ror #62
	eon	x24, x24, x6
	eor	x28, x28, x3
	bic	x1, x6, x1
	eor	x1, x1, x16
	eor	x6, x21, x2
	eor	x16, x19, x20, ror #63
	eor	x6, x6, x11
	eor	x28, x28, x7
	eor	x28, x28, x24
	eor	x6, x6, x30
	eor	x6, x6, x1
	eor	x3, x16, x3
	eor	x19, x22, x19, ror #63
	ror	x3, x3, #21
	eor	x22, x28, x22, ror #63
	eor	x21, x21, x19
	eor	x5, x22, x5
	eor	x11, x19, x11
	eor	x28, x6, x28, ror #63
	ror	x11, x11, #61
	eor	x6, x20, x6, ror #63
	eor	x20, x28, x23
	eor	x10, x28, x10
	eor	x1, x19, x1
	orn	x23, x3, x5, ror #43
	eor	x8, x6, x8
	eor	x14, x22, x14
	eon	x23, x23, x10, ror #20
	eor	x25, x28, x25
	eor	x30, x19, x30
	eor	x2, x19, x2
	orn	x10, x21, x10, ror #20
	eor	x15, x6, x15
	orn	x19, x11, x25, ror #19
	ror	x14, x14, #36
	eor	x26, x6, x26
	eor	x27, x6, x27
	eon	x10, x10, x15, ror #50
	eor	x4, x6, x4
	eon	x6, x19, x26, ror #44
	bic	x19, x21, x10
	eor	x9, x16, x9
	eor	x0, x16, x0
	orn	x26, x14, x26, ror #44
	eor	x24, x16, x24
	ror	x9, x9, #2
	eor	x5, x19, x5, ror #43
	eon	x19, x26, x24, ror #3
	eor	x12, x22, x12
	eor	x7, x16, x7
	orn	x15, x5, x15, ror #50
	ror	x16, x20, #63
	eon	x15, x15, x3
	ldr	x20, [sp, #104]
	eor	x13, x28, x13
	bic	x26, x14, x19
	eor	x25, x26, x25, ror #19
	bic	x26, x11, x6
	eor	x14, x26, x14
	orn	x26, x16, x0, ror #58
	ror	x13, x13, #54
	bic	x3, x3, x23
	eor	x3, x3, x21
	orn	x21, x25, x24, ror #3
	ldr	x20, [x20, #16]
	eon	x24, x26, x1, ror #46
	ror	x12, x12, #39
	ldr	x26, [sp, #112]
	ror	x4, x4, #37
	eon	x11, x21, x11
	orn	x21, x13, x7, ror #49
	eon	x21, x21, x2, ror #28
	orn	x2, x4, x2, ror #28
	eor	x3, x3, x20
	str	x25, [sp, #112]
	eor	x20, x22, x26
	bic	x26, x16, x24
	eor	x17, x22, x17
	eor	x22, x26, x27, ror #56
	orn	x26, x12, x27, ror #56
	eor	x25, x5, x25
	bic	x27, x13, x21
	eon	x2, x2, x17, ror #8
	eon	x0, x26, x0, ror #58
	ror	x8, x8, #25
	eor	x25, x25, x22
	orn	x1, x22, x1, ror #46
	bic	x26, x12, x0
	eor	x27, x27, x4
	bic	x4, x4, x2
	eon	x1, x1, x12
	ldr	x12, [sp, #120]
	eor	x4, x4, x7, ror #49
	eor	x7, x23, x6
	eor	x12, x28, x12
	orn	x28, x8, x30, ror #23
	eor	x16, x26, x16
	eor	x25, x25, x4
	orn	x17, x4, x17, ror #8
	eon	x13, x17, x13
	eor	x7, x7, x0
	eor	x17, x15, x11
	eor	x7, x7, x21
	orn	x26, x9, x20, ror #9
	eon	x20, x28, x20, ror #9
	eor	x28, x3, x14
	eor	x7, x7, x20
	eor	x28, x28, x16
	str	x20, [sp, #120]
	eor	x28, x28, x27
	bic	x20, x8, x20
	eon	x26, x26, x12, ror #62
	eor	x20, x20, x9
	bic	x9, x9, x26
	eor	x17, x17, x1
	eor	x9, x9, x30, ror #23
	eor	x28, x28, x20
	eor	x30, x10, x19
	eor	x17, x17, x13
	eor	x25, x25, x9
	eor	x30, x30, x24
	eor	x30, x30, x2
	orn	x12, x9, x12, ror #62
	eon	x8, x12, x8
	eor	x12, x30, x26
	eor	x30, x25, x28, ror #63
	eor	x26, x30, x26
	eor	x25, x7, x25, ror #63
	eor	x17, x17, x8
	eor	x1, x25, x1
	eor	x13, x25, x13
	eor	x7, x12, x7, ror #63
	eor	x28, x28, x17, ror #63
	eor	x24, x30, x24
	ror	x1, x1, #21
	eor	x6, x28, x6
	eor	x3, x3, x7
	eor	x12, x17, x12, ror #63
	eor	x17, x7, x27
	eor	x4, x12, x4
	orn	x27, x3, x6, ror #20
	eor	x8, x25, x8
	eor	x15, x25, x15
	eor	x11, x25, x11
	eor	x0, x28, x0
	orn	x25, x1, x4, ror #43
	eon	x27, x27, x26, ror #50
	ror	x0, x0, #54
	eor	x9, x12, x9
	eon	x6, x25, x6, ror #20
	eor	x20, x7, x20
	bic	x25, x3, x27
	eor	x14, x7, x14
	eor	x2, x30, x2
	eor	x4, x25, x4, ror #43
	eor	x10, x30, x10
	eor	x5, x12, x5
	orn	x25, x0, x13, ror #49
	ror	x5, x5, #36
	eor	x19, x30, x19
	orn	x26, x4, x26, ror #50
	ror	x10, x10, #37
	eor	x7, x7, x16
	eon	x16, x25, x14, ror #28
	bic	x25, x1, x6
	orn	x30, x5, x19, ror #44
	eor	x3, x25, x3
	ror	x15, x15, #2
	orn	x14, x10, x14, ror #28
	eor	x22, x12, x22
	eon	x25, x30, x8, ror #3
	ror	x7, x7, #61
	eon	x14, x14, x9, ror #8
	eor	x21, x28, x21
	eon	x1, x26, x1
	orn	x26, x7, x21, ror #19
	bic	x30, x5, x25
	eor	x21, x30, x21, ror #19
	eor	x23, x28, x23
	bic	x30, x0, x16
	eon	x19, x26, x19, ror #44
	bic	x26, x10, x14
	str	x21, [sp, #128]
	ror	x22, x22, #39
	ror	x23, x23, #63
	eor	x10, x30, x10
	orn	x8, x21, x8, ror #3
	eor	x21, x4, x21
	eor	x13, x26, x13, ror #49
	ldr	x26, [sp, #112]
	eon	x8, x8, x7
	orn	x30, x23, x11, ror #58
	bic	x7, x7, x19
	ror	x24, x24, #25
	eor	x5, x7, x5
	orn	x7, x22, x2, ror #56
	eor	x12, x12, x26
	eor	x3, x3, #0x8000
	eon	x7, x7, x11, ror #58
	eor	x11, x27, x25
	eon	x26, x30, x20, ror #46
	eor	x11, x11, x26
	ldr	x30, [sp, #120]
	eor	x28, x28, x30
	eor	x3, x3, #0x8000000080000000
	orn	x9, x13, x9, ror #8
	bic	x30, x23, x26
	eor	x2, x30, x2, ror #56
	bic	x30, x22, x7
	eor	x21, x21, x2
	orn	x20, x2, x20, ror #46
	eon	x0, x9, x0
	orn	x9, x15, x12, ror #9
	eor	x11, x11, x14
	eor	x21, x21, x13
	eon	x20, x20, x22
	eon	x9, x9, x28, ror #62
	eor	x22, x3, x5
	eor	x23, x30, x23
	eor	x22, x22, x23
	orn	x30, x24, x17, ror #23
	eor	x22, x22, x10
	eon	x12, x30, x12, ror #9
	bic	x30, x15, x9
	eor	x11, x11, x9
	eor	x17, x30, x17, ror #23
	bic	x30, x24, x12
	str	x12, [sp, #112]
	eor	x15, x30, x15
	eor	x30, x6, x19
	eor	x30, x30, x7
	eor	x30, x30, x16
	eor	x12, x30, x12
	eor	x30, x1, x8
	eor	x30, x30, x20
	eor	x21, x21, x17
	orn	x28, x17, x28, ror #62
	eor	x30, x30, x0
	eon	x24, x28, x24
	eor	x28, x11, x12, ror #63
	eor	x22, x22, x15
	eor	x30, x30, x24
	eor	x10, x28, x10
	eor	x3, x3, x28
	eor	x12, x12, x21, ror #63
	eor	x20, x12, x20
	eor	x11, x30, x11, ror #63
	eor	x5, x28, x5
	eor	x23, x28, x23
	eor	x30, x22, x30, ror #63
	eor	x4, x11, x4
	eor	x8, x12, x8
	eor	x19, x30, x19
	ror	x23, x23, #61
	eor	x16, x30, x16
	eor	x21, x21, x22, ror #63
	eor	x22, x21, x25
	orn	x25, x3, x19, ror #20
	eor	x9, x21, x9
	eor	x15, x28, x15
	orn	x28, x23, x16, ror #19
	eor	x1, x12, x1
	eor	x0, x12, x0
	eon	x25, x25, x9, ror #50
	ror	x4, x4, #36
	eon	x28, x28, x22, ror #44
	eor	x13, x11, x13
	ror	x20, x20, #21
	eor	x12, x12, x24
	orn	x22, x4, x22, ror #44
	bic	x24, x3, x25
	eor	x2, x11, x2
	eor	x26, x21, x26
	eor	x24, x24, x13, ror #43
	eor	x6, x30, x6
	ror	x2, x2, #39
	orn	x13, x20, x13, ror #43
	eor	x27, x21, x27
	eon	x22, x22, x12, ror #3
	ror	x27, x27, #37
	orn	x9, x24, x9, ror #50
	eor	x14, x21, x14
	ror	x1, x1, #2
	eon	x9, x9, x20
	eon	x13, x13, x19, ror #20
	ldr	x19, [sp, #128]
	bic	x20, x20, x13
	orn	x21, x2, x14, ror #56
	eor	x3, x20, x3
	bic	x20, x4, x22
	ror	x6, x6, #63
	eor	x16, x20, x16, ror #19
	eon	x20, x21, x8, ror #58
	eor	x17, x11, x17
	eor	x11, x11, x19
	orn	x19, x27, x5, ror #28
	bic	x21, x2, x20
	ror	x26, x26, #25
	orn	x8, x6, x8, ror #58
	eor	x7, x30, x7
	ror	x7, x7, #54
	eor	x21, x21, x6
	orn	x12, x16, x12, ror #3
	eon	x12, x12, x23
	eon	x8, x8, x15, ror #46
	bic	x23, x23, x28
	eor	x4, x23, x4
	mov	x23, #0x808b
	eon	x19, x19, x17, ror #8
	eor	x3, x3, x23
	bic	x6, x6, x8
	eor	x6, x6, x14, ror #56
	orn	x14, x7, x0, ror #49
	str	x16, [sp, #120]
	eor	x23, x13, x28
	eon	x5, x14, x5, ror #28
	bic	x14, x27, x19
	eor	x0, x14, x0, ror #49
	eor	x14, x24, x16
	eor	x14, x14, x6
	orn	x15, x6, x15, ror #46
	bic	x16, x7, x5
	eor	x16, x16, x27
	ldr	x27, [sp, #112]
	eor	x14, x14, x0
	orn	x17, x0, x17, ror #8
	eor	x23, x23, x20
	eor	x27, x30, x27
	eon	x2, x15, x2
	eor	x15, x3, x4
	orn	x30, x26, x10, ror #23
	eor	x15, x15, x21
	eor	x23, x23, x5
	eon	x30, x30, x11, ror #9
	orn	x11, x1, x11, ror #9
	eor	x15, x15, x16
	eon	x7, x17, x7
	eon	x11, x11, x27, ror #62
	bic	x17, x26, x30
	eor	x17, x17, x1
	str	x30, [sp, #112]
	eor	x15, x15, x17
	eor	x23, x23, x30
	bic	x1, x1, x11
	eor	x30, x25, x22
	eor	x30, x30, x8
	eor	x1, x1, x10, ror #23
	eor	x10, x30, x19
	eor	x14, x14, x1
	eor	x30, x9, x12
	eor	x10, x10, x11
	orn	x27, x1, x27, ror #62
	eor	x30, x30, x2
	eon	x26, x27, x26
	eor	x27, x30, x7
	eor	x30, x14, x15, ror #63
	eor	x27, x27, x26
	eor	x25, x30, x25
	eor	x14, x23, x14, ror #63
	eor	x23, x10, x23, ror #63
	eor	x19, x30, x19
	eor	x2, x14, x2
	eor	x11, x30, x11
	eor	x15, x15, x27, ror #63
	ror	x2, x2, #21
	eor	x3, x3, x23
	eor	x10, x27, x10, ror #63
	eor	x27, x15, x28
	eor	x0, x10, x0
	eor	x22, x30, x22
	eor	x16, x23, x16
	orn	x28, x3, x27, ror #20
	eor	x8, x30, x8
	orn	x30, x2, x0, ror #43
	eor	x9, x14, x9
	eor	x24, x10, x24
	eor	x4, x23, x4
	eon	x28, x28, x11, ror #50
	ror	x24, x24, #36
	eon	x27, x30, x27, ror #20
	eor	x26, x14, x26
	bic	x30, x3, x28
	eor	x5, x15, x5
	eor	x12, x14, x12
	eor	x0, x30, x0, ror #43
	eor	x20, x15, x20
	eor	x21, x23, x21
	orn	x30, x24, x22, ror #44
	eor	x17, x23, x17
	ror	x21, x21, #61
	orn	x11, x0, x11, ror #50
	eor	x7, x14, x7
	eon	x11, x11, x2
	eon	x14, x30, x26, ror #3
	orn	x23, x21, x5, ror #19
	bic	x30, x24, x14
	ror	x20, x20, #54
	bic	x2, x2, x27
	eor	x13, x15, x13
	eor	x5, x30, x5, ror #19
	eor	x2, x2, x3
	eor	x3, x10, x6
	orn	x6, x20, x7, ror #49
	str	x5, [sp, #128]
	ror	x3, x3, #39
	eon	x22, x23, x22, ror #44
	ror	x13, x13, #63
	bic	x23, x21, x22
	ldr	x30, [sp, #112]
	ror	x8, x8, #25
	orn	x26, x5, x26, ror #3
	eon	x21, x26, x21
	ror	x9, x9, #2
	eor	x5, x0, x5
	eon	x6, x6, x4, ror #28
	eor	x23, x23, x24
	eor	x2, x2, #0x1
	orn	x24, x13, x12, ror #58
	eon	x24, x24, x17, ror #46
	eor	x15, x15, x30
	orn	x26, x3, x19, ror #56
	eor	x1, x10, x1
	ror	x25, x25, #37
	ldr	x30, [sp, #120]
	eon	x12, x26, x12, ror #58
	orn	x4, x25, x4, ror #28
	bic	x26, x13, x24
	eor	x2, x2, #0x80000000
	eor	x19, x26, x19, ror #56
	bic	x26, x20, x6
	eor	x26, x26, x25
	eor	x5, x5, x19
	eon	x4, x4, x1, ror #8
	eor	x10, x10, x30
	bic	x25, x25, x4
	orn	x17, x19, x17, ror #46
	eor	x30, x27, x22
	eor	x7, x25, x7, ror #49
	eor	x25, x30, x12
	eor	x25, x25, x6
	orn	x30, x9, x10, ror #9
	eon	x17, x17, x3
	bic	x3, x3, x12
	orn	x1, x7, x1, ror #8
	eor	x5, x5, x7
	eon	x30, x30, x15, ror #62
	eor	x3, x3, x13
	eon	x1, x1, x20
	eor	x13, x11, x21
	bic	x20, x9, x30
	eor	x20, x20, x16, ror #23
	orn	x16, x8, x16, ror #23
	eor	x13, x13, x17
	eor	x13, x13, x1
	eon	x10, x16, x10, ror #9
	eor	x16, x2, x23
	eor	x5, x5, x20
	eor	x16, x16, x3
	eor	x25, x25, x10
	str	x10, [sp, #112]
	bic	x10, x8, x10
	eor	x9, x10, x9
	eor	x10, x28, x14
	eor	x10, x10, x24
	orn	x15, x20, x15, ror #62
	eor	x16, x16, x26
	eon	x8, x15, x8
	eor	x15, x16, x9
	eor	x10, x10, x4
	eor	x16, x25, x5, ror #63
	eor	x5, x5, x15, ror #63
	eor	x13, x13, x8
	eor	x17, x16, x17
	eor	x10, x10, x30
	eor	x1, x16, x1
	eor	x15, x15, x13, ror #63
	eor	x25, x10, x25, ror #63
	ror	x17, x17, #21
	eor	x2, x2, x25
	eor	x10, x13, x10, ror #63
	eor	x13, x16, x21
	eor	x21, x15, x22
	eor	x11, x16, x11
	eor	x4, x5, x4
	eor	x7, x10, x7
	eor	x0, x10, x0
	orn	x22, x2, x21, ror #20
	eor	x30, x5, x30
	eor	x8, x16, x8
	orn	x16, x17, x7, ror #43
	eon	x22, x22, x30, ror #50
	eor	x6, x15, x6
	eor	x23, x25, x23
	eon	x16, x16, x21, ror #20
	eor	x21, x15, x27
	eor	x3, x25, x3
	bic	x27, x2, x22
	eor	x14, x5, x14
	eor	x7, x27, x7, ror #43
	ror	x3, x3, #61
	eor	x26, x25, x26
	orn	x27, x3, x6, ror #19
	eor	x24, x5, x24
	orn	x30, x7, x30, ror #50
	ror	x21, x21, #63
	ror	x0, x0, #36
	eor	x9, x25, x9
	ldr	x25, [sp, #104]
	eon	x30, x30, x17
	eon	x27, x27, x14, ror #44
	eor	x5, x5, x28
	orn	x14, x0, x14, ror #44
	bic	x17, x17, x16
	eor	x19, x10, x19
	eor	x2, x17, x2
	ror	x5, x5, #37
	orn	x17, x21, x13, ror #58
	eon	x14, x14, x8, ror #3
	bic	x28, x0, x14
	ldr	x25, [x25, #48]
	eon	x17, x17, x9, ror #46
	ror	x19, x19, #39
	eor	x2, x2, x25
	bic	x25, x3, x27
	eor	x0, x25, x0
	orn	x25, x19, x4, ror #56
	eor	x6, x28, x6, ror #19
	str	x6, [sp, #120]
	eor	x12, x15, x12
	eon	x13, x25, x13, ror #58
	ror	x11, x11, #2
	bic	x25, x21, x17
	orn	x8, x6, x8, ror #3
	ldr	x28, [sp, #128]
	ror	x12, x12, #54
	eon	x3, x8, x3
	ldr	x8, [sp, #112]
	eor	x20, x10, x20
	ror	x24, x24, #25
	eor	x4, x25, x4, ror #56
	orn	x25, x12, x1, ror #49
	eor	x8, x15, x8
	orn	x9, x4, x9, ror #46
	eon	x9, x9, x19
	eor	x10, x10, x28
	eor	x6, x7, x6
	orn	x15, x24, x26, ror #23
	eor	x28, x16, x27
	eon	x25, x25, x23, ror #28
	bic	x19, x19, x13
	eon	x15, x15, x10, ror #9
	eor	x28, x28, x13
	eor	x28, x28, x25
	eor	x28, x28, x15
	eor	x6, x6, x4
	orn	x23, x5, x23, ror #28
	eor	x19, x19, x21
	eon	x21, x23, x20, ror #8
	orn	x10, x11, x10, ror #9
	bic	x23, x12, x25
	eor	x23, x23, x5
	eon	x10, x10, x8, ror #62
	str	x15, [sp, #112]
	bic	x15, x24, x15
	bic	x5, x5, x21
	eor	x1, x5, x1, ror #49
	bic	x5, x11, x10
	eor	x11, x15, x11
	eor	x5, x5, x26, ror #23
	eor	x15, x30, x3
	eor	x26, x2, x0
	eor	x26, x26, x19
	eor	x26, x26, x23
	orn	x20, x1, x20, ror #8
	eon	x12, x20, x12
	eor	x20, x22, x14
	eor	x20, x20, x17
	eor	x20, x20, x21
	orn	x8, x5, x8, ror #62
	eor	x26, x26, x11
	eor	x20, x20, x10
	eor	x6, x6, x1
	eon	x8, x8, x24
	eor	x15, x15, x9
	eor	x6, x6, x5
	eor	x24, x20, x28, ror #63
	eor	x15, x15, x12
	eor	x2, x2, x24
	eor	x15, x15, x8
	eor	x0, x24, x0
	eor	x28, x28, x6, ror #63
	eor	x6, x6, x26, ror #63
	eor	x9, x28, x9
	eor	x23, x24, x23
	eor	x30, x28, x30
	eor	x19, x24, x19
	eor	x20, x15, x20, ror #63
	eor	x1, x20, x1
	eor	x15, x26, x15, ror #63
	ror	x9, x9, #21
	eor	x26, x15, x27
	eor	x25, x15, x25
	ror	x19, x19, #61
	eor	x7, x20, x7
	orn	x27, x9, x1, ror #43
	eor	x10, x6, x10
	eor	x11, x24, x11
	orn	x24, x2, x26, ror #20
	eon	x26, x27, x26, ror #20
	eor	x12, x28, x12
	ror	x27, x30, #2
	ror	x7, x7, #36
	eor	x14, x6, x14
	eon	x24, x24, x10, ror #50
	eor	x3, x28, x3
	eor	x13, x15, x13
	orn	x30, x19, x25, ror #19
	eor	x17, x6, x17
	eor	x8, x28, x8
	orn	x28, x7, x14, ror #44
	eon	x14, x30, x14, ror #44
	ror	x17, x17, #25
	bic	x30, x2, x24
	eor	x21, x6, x21
	eon	x28, x28, x8, ror #3
	eor	x6, x6, x22
	ror	x6, x6, #37
	eor	x1, x30, x1, ror #43
	bic	x22, x7, x28
	eor	x16, x15, x16
	orn	x10, x1, x10, ror #50
	ror	x13, x13, #54
	bic	x30, x19, x14
	eor	x22, x22, x25, ror #19
	bic	x25, x9, x26
	eon	x9, x10, x9
	eor	x7, x30, x7
	ldr	x10, [sp, #104]
	eor	x2, x25, x2
	orn	x25, x13, x12, ror #49
	ror	x16, x16, #63
	orn	x30, x6, x0, ror #28
	orn	x8, x22, x8, ror #3
	eon	x8, x8, x19
	eor	x5, x20, x5
	eon	x19, x30, x5, ror #8
	eor	x4, x20, x4
	orn	x30, x16, x3, ror #58
	str	x22, [sp, #128]
	ldr	x10, [x10, #56]
	eon	x0, x25, x0, ror #28
	ror	x4, x4, #39
	bic	x25, x6, x19
	eor	x12, x25, x12, ror #49
	eor	x2, x2, x10
	ldr	x10, [sp, #112]
	bic	x25, x13, x0
	eor	x6, x25, x6
	ldr	x25, [sp, #120]
	eon	x30, x30, x11, ror #46
	orn	x5, x12, x5, ror #8
	eor	x20, x20, x25
	bic	x25, x16, x30
	eor	x10, x15, x10
	eor	x15, x25, x21, ror #56
	orn	x21, x4, x21, ror #56
	eor	x25, x24, x28
	eor	x25, x25, x30
	eon	x5, x5, x13
	eon	x3, x21, x3, ror #58
	bic	x13, x4, x3
	eor	x21, x26, x14
	orn	x11, x15, x11, ror #46
	eor	x22, x1, x22
	eor	x22, x22, x15
	eon	x4, x11, x4
	orn	x11, x27, x20, ror #9
	eor	x13, x13, x16
	eor	x16, x21, x3
	orn	x21, x17, x23, ror #23
	eor	x25, x25, x19
	eon	x11, x11, x10, ror #62
	eor	x25, x25, x11
	eor	x22, x22, x12
	eon	x20, x21, x20, ror #9
	eor	x16, x16, x0
	bic	x21, x27, x11
	eor	x16, x16, x20
	eor	x21, x21, x23, ror #23
	bic	x23, x17, x20
	str	x20, [sp, #112]
	eor	x20, x23, x27
	eor	x23, x9, x8
	eor	x27, x2, x7
	eor	x23, x23, x4
	orn	x10, x21, x10, ror #62
	eor	x23, x23, x5
	eon	x10, x10, x17
	eor	x17, x27, x13
	eor	x22, x22, x21
	eor	x27, x25, x16, ror #63
	eor	x17, x17, x6
	eor	x23, x23, x10
	eor	x17, x17, x20
	eor	x16, x16, x22, ror #63
	eor	x13, x27, x13
	eor	x7, x27, x7
	eor	x6, x27, x6
	eor	x25, x23, x25, ror #63
	eor	x4, x16, x4
	eor	x20, x27, x20
	eor	x23, x17, x23, ror #63
	ror	x4, x4, #21
	eor	x12, x25, x12
	eor	x17, x22, x17, ror #63
	eor	x14, x23, x14
	eor	x2, x2, x27
	eor	x11, x17, x11
	orn	x22, x4, x12, ror #43
	eor	x0, x23, x0
	orn	x27, x2, x14, ror #20
	eor	x15, x25, x15
	eor	x1, x25, x1
	ror	x13, x13, #61
	eon	x14, x22, x14, ror #20
	eor	x22, x17, x30
	eon	x27, x27, x11, ror #50
	ror	x1, x1, #36
	eor	x28, x17, x28
	orn	x30, x13, x0, ror #19
	eor	x24, x17, x24
	eor	x17, x17, x19
	orn	x19, x1, x28, ror #44
	eor	x10, x16, x10
	eor	x3, x23, x3
	eor	x5, x16, x5
	eon	x28, x30, x28, ror #44
	eon	x19, x19, x10, ror #3
	bic	x30, x2, x27
	ror	x15, x15, #39
	eor	x8, x16, x8
	eor	x12, x30, x12, ror #43
	bic	x30, x1, x19
	eor	x9, x16, x9
	eor	x16, x23, x26
	orn	x26, x15, x17, ror #56
	ror	x16, x16, #63
	ror	x24, x24, #37
	eor	x0, x30, x0, ror #19
	bic	x30, x4, x14
	eor	x2, x30, x2
	orn	x11, x12, x11, ror #50
	eor	x21, x25, x21
	ror	x3, x3, #54
	orn	x30, x16, x8, ror #58
	eon	x4, x11, x4
	bic	x11, x13, x28
	orn	x10, x0, x10, ror #3
	ror	x9, x9, #2
	eon	x10, x10, x13
	ldr	x13, [sp, #112]
	eon	x30, x30, x20, ror #46
	eor	x1, x11, x1
	ldr	x11, [sp, #128]
	eon	x8, x26, x8, ror #58
	eor	x13, x23, x13
	bic	x23, x15, x8
	bic	x26, x16, x30
	eor	x11, x25, x11
	orn	x25, x3, x5, ror #49
	eor	x17, x26, x17, ror #56
	eor	x16, x23, x16
	eon	x23, x25, x7, ror #28
	mov	x25, #0x8a
	str	x0, [sp, #112]
	eor	x2, x2, x25
	bic	x25, x3, x23
	orn	x7, x24, x7, ror #28
	eor	x25, x25, x24
	eor	x0, x12, x0
	ror	x22, x22, #25
	orn	x20, x17, x20, ror #46
	eor	x26, x14, x28
	eon	x7, x7, x21, ror #8
	bic	x24, x24, x7
	eor	x0, x0, x17
	eon	x15, x20, x15
	orn	x20, x9, x11, ror #9
	eor	x26, x26, x8
	eor	x5, x24, x5, ror #49
	orn	x24, x22, x6, ror #23
	eon	x11, x24, x11, ror #9
	eor	x24, x26, x23
	eor	x24, x24, x11
	eor	x0, x0, x5
	str	x11, [sp, #120]
	eor	x26, x27, x19
	bic	x11, x22, x11
	orn	x21, x5, x21, ror #8
	eor	x26, x26, x30
	eon	x3, x21, x3
	eon	x20, x20, x13, ror #62
	eor	x21, x2, x1
	eor	x11, x11, x9
	bic	x9, x9, x20
	eor	x6, x9, x6, ror #23
	eor	x9, x21, x16
	eor	x21, x26, x7
	eor	x26, x4, x10
	eor	x21, x21, x20
	eor	x0, x0, x6
	eor	x26, x26, x15
	orn	x13, x6, x13, ror #62
	eor	x26, x26, x3
	eor	x9, x9, x25
	eor	x9, x9, x11
	eon	x13, x13, x22
	eor	x22, x21, x24, ror #63
	eor	x24, x24, x0, ror #63
	eor	x15, x24, x15
	eor	x26, x26, x13
	eor	x16, x22, x16
	eor	x13, x24, x13
	eor	x21, x26, x21, ror #63
	ror	x16, x16, #61
	eor	x26, x9, x26, ror #63
	ror	x15, x15, #21
	eor	x5, x21, x5
	eor	x0, x0, x9, ror #63
	eor	x2, x2, x22
	eor	x9, x26, x28
	orn	x28, x15, x5, ror #43
	eor	x4, x24, x4
	eor	x20, x0, x20
	eor	x3, x24, x3
	eon	x28, x28, x9, ror #20
	orn	x9, x2, x9, ror #20
	eor	x23, x26, x23
	eor	x12, x21, x12
	eor	x10, x24, x10
	orn	x24, x16, x23, ror #19
	eor	x25, x22, x25
	eor	x11, x22, x11
	eor	x19, x0, x19
	eon	x9, x9, x20, ror #50
	ror	x12, x12, #36
	eon	x24, x24, x19, ror #44
	eor	x14, x26, x14
	eor	x1, x22, x1
	bic	x22, x2, x9
	orn	x19, x12, x19, ror #44
	eor	x5, x22, x5, ror #43
	eor	x7, x0, x7
	bic	x22, x15, x28
	eor	x30, x0, x30
	eor	x0, x0, x27
	eon	x19, x19, x13, ror #3
	ror	x14, x14, #63
	eor	x2, x22, x2
	orn	x20, x5, x20, ror #50
	eon	x15, x20, x15
	bic	x20, x12, x19
	eor	x20, x20, x23, ror #19
	bic	x22, x16, x24
	eor	x12, x22, x12
	orn	x22, x14, x10, ror #58
	eor	x6, x21, x6
	ror	x0, x0, #37
	ldr	x23, [sp, #112]
	orn	x27, x0, x1, ror #28
	eor	x17, x21, x17
	eon	x22, x22, x11, ror #46
	eor	x21, x21, x23
	orn	x13, x20, x13, ror #3
	eor	x2, x2, #0x8
	ror	x17, x17, #39
	eor	x8, x26, x8
	orn	x23, x17, x7, ror #56
	eon	x13, x13, x16
	str	x20, [sp, #112]
	eon	x16, x27, x6, ror #8
	bic	x27, x14, x22
	eor	x7, x27, x7, ror #56
	eor	x20, x5, x20
	eon	x10, x23, x10, ror #58
	bic	x23, x0, x16
	ror	x8, x8, #54
	orn	x11, x7, x11, ror #46
	eor	x20, x20, x7
	bic	x27, x17, x10
	eon	x11, x11, x17
	ror	x4, x4, #2
	ldr	x17, [sp, #120]
	eor	x23, x23, x3, ror #49
	eor	x2, x2, #0x80
	eor	x17, x26, x17
	orn	x3, x8, x3, ror #49
	eor	x20, x20, x23
	eor	x26, x15, x13
	eor	x14, x27, x14
	eor	x27, x2, x12
	orn	x6, x23, x6, ror #8
	eon	x1, x3, x1, ror #28
	ror	x3, x30, #25
	bic	x30, x8, x1
	eor	x0, x30, x0
	orn	x30, x4, x21, ror #9
	eon	x6, x6, x8
	eor	x8, x26, x11
	eor	x26, x27, x14
	orn	x27, x3, x25, ror #23
	eor	x8, x8, x6
	eon	x30, x30, x17, ror #62
	eor	x26, x26, x0
	eon	x21, x27, x21, ror #9
	bic	x27, x3, x21
	eor	x27, x27, x4
	bic	x4, x4, x30
	eor	x4, x4, x25, ror #23
	eor	x25, x28, x24
	eor	x26, x26, x27
	str	x21, [sp, #120]
	eor	x25, x25, x10
	eor	x25, x25, x1
	eor	x21, x25, x21
	orn	x17, x4, x17, ror #62
	eor	x20, x20, x4
	eon	x3, x17, x3
	eor	x8, x8, x3
	eor	x17, x9, x19
	eor	x25, x21, x20, ror #63
	eor	x17, x17, x22
	eor	x17, x17, x16
	eor	x20, x20, x26, ror #63
	eor	x17, x17, x30
	eor	x26, x26, x8, ror #63
	eor	x19, x20, x19
	eor	x24, x26, x24
	eor	x11, x25, x11
	ror	x11, x11, #21
	eor	x3, x25, x3
	eor	x8, x8, x17, ror #63
	eor	x5, x8, x5
	eor	x23, x8, x23
	eor	x17, x17, x21, ror #63
	eor	x1, x26, x1
	orn	x21, x11, x23, ror #43
	eor	x15, x25, x15
	eor	x14, x17, x14
	eor	x2, x2, x17
	eor	x30, x20, x30
	eor	x10, x26, x10
	eon	x21, x21, x24, ror #20
	ror	x5, x5, #36
	eor	x6, x25, x6
	orn	x24, x2, x24, ror #20
	eor	x13, x25, x13
	orn	x25, x5, x19, ror #44
	ror	x14, x14, #61
	eor	x28, x26, x28
	eon	x24, x24, x30, ror #50
	eor	x16, x20, x16
	eor	x22, x20, x22
	eor	x9, x20, x9
	eon	x20, x25, x3, ror #3
	bic	x25, x2, x24
	eor	x12, x17, x12
	eor	x23, x25, x23, ror #43
	eor	x7, x8, x7
	eor	x25, x17, x27
	orn	x27, x14, x1, ror #19
	eor	x0, x17, x0
	bic	x17, x5, x20
	eor	x1, x17, x1, ror #19
	ror	x7, x7, #39
	eon	x17, x27, x19, ror #44
	str	x1, [sp, #128]
	orn	x19, x23, x30, ror #50
	ror	x27, x28, #63
	ldr	x28, [sp, #120]
	eon	x19, x19, x11
	ror	x10, x10, #54
	ldr	x30, [sp, #104]
	bic	x11, x11, x21
	eor	x2, x11, x2
	orn	x3, x1, x3, ror #3
	orn	x11, x7, x16, ror #56
	eon	x3, x3, x14
	ror	x9, x9, #37
	eon	x11, x11, x13, ror #58
	orn	x13, x27, x13, ror #58
	eor	x4, x8, x4
	ror	x15, x15, #2
	ldr	x30, [x30, #80]
	eor	x26, x26, x28
	bic	x14, x14, x17
	eor	x5, x14, x5
	orn	x14, x10, x6, ror #49
	bic	x28, x7, x11
	eor	x28, x28, x27
	eon	x13, x13, x25, ror #46
	eor	x2, x2, x30
	eon	x14, x14, x12, ror #28
	ldr	x30, [sp, #112]
	bic	x27, x27, x13
	orn	x12, x9, x12, ror #28
	eor	x1, x23, x1
	eor	x8, x8, x30
	eor	x30, x24, x20
	eor	x16, x27, x16, ror #56
	bic	x27, x10, x14
	eor	x27, x27, x9
	eon	x12, x12, x4, ror #8
	ror	x22, x22, #25
	orn	x25, x16, x25, ror #46
	bic	x9, x9, x12
	eon	x7, x25, x7
	orn	x25, x15, x8, ror #9
	eon	x25, x25, x26, ror #62
	eor	x1, x1, x16
	eor	x30, x30, x13
	eor	x6, x9, x6, ror #49
	orn	x4, x6, x4, ror #8
	eor	x1, x1, x6
	eor	x9, x21, x17
	eon	x4, x4, x10
	bic	x10, x15, x25
	eor	x10, x10, x0, ror #23
	orn	x0, x22, x0, ror #23
	eor	x30, x30, x12
	eor	x9, x9, x11
	eor	x1, x1, x10
	eon	x0, x0, x8, ror #9
	eor	x8, x2, x5
	eor	x9, x9, x14
	eor	x8, x8, x28
	orn	x26, x10, x26, ror #62
	str	x0, [sp, #112]
	eor	x9, x9, x0
	bic	x0, x22, x0
	eon	x22, x26, x22
	eor	x26, x19, x3
	eor	x26, x26, x7
	eor	x0, x0, x15
	eor	x15, x26, x4
	eor	x26, x9, x1, ror #63
	eor	x30, x30, x25
	eor	x9, x30, x9, ror #63
	eor	x8, x8, x27
	eor	x15, x15, x22
	eor	x30, x15, x30, ror #63
	eor	x7, x26, x7
	eor	x8, x8, x0
	eor	x3, x26, x3
	eor	x15, x8, x15, ror #63
	ror	x7, x7, #21
	eor	x28, x9, x28
	eor	x6, x30, x6
	eor	x2, x2, x9
	eor	x17, x15, x17
	eor	x1, x1, x8, ror #63
	eor	x8, x26, x19
	eor	x4, x26, x4
	orn	x19, x2, x17, ror #20
	eor	x22, x26, x22
	eor	x25, x1, x25
	orn	x26, x7, x6, ror #43
	eor	x20, x1, x20
	eon	x19, x19, x25, ror #50
	eor	x23, x30, x23
	ror	x23, x23, #36
	eon	x17, x26, x17, ror #20
	eor	x0, x9, x0
	eor	x24, x1, x24
	bic	x26, x2, x19
	eor	x6, x26, x6, ror #43
	ror	x26, x28, #61
	eor	x13, x1, x13
	orn	x28, x23, x20, ror #44
	eor	x1, x1, x12
	eor	x12, x15, x14
	orn	x14, x26, x12, ror #19
	eor	x5, x9, x5
	eor	x21, x15, x21
	eon	x28, x28, x22, ror #3
	ror	x21, x21, #63
	eor	x10, x30, x10
	eon	x14, x14, x20, ror #44
	bic	x20, x23, x28
	orn	x25, x6, x25, ror #50
	eor	x16, x30, x16
	ror	x16, x16, #39
	eor	x9, x9, x27
	orn	x27, x21, x3, ror #58
	eon	x25, x25, x7
	bic	x7, x7, x17
	eor	x12, x20, x12, ror #19
	eon	x20, x27, x0, ror #46
	bic	x27, x26, x14
	eor	x11, x15, x11
	str	x12, [sp, #120]
	eor	x2, x7, x2
	orn	x7, x16, x1, ror #56
	orn	x22, x12, x22, ror #3
	eor	x23, x27, x23
	bic	x27, x21, x20
	eor	x1, x27, x1, ror #56
	eor	x12, x6, x12
	ldr	x27, [sp, #112]
	eon	x3, x7, x3, ror #58
	ror	x7, x8, #2
	ldr	x8, [sp, #128]
	ror	x13, x13, #25
	eor	x15, x15, x27
	ldr	x27, [sp, #104]
	eor	x8, x30, x8
	eon	x22, x22, x26
	orn	x26, x13, x9, ror #23
	orn	x0, x1, x0, ror #46
	eon	x0, x0, x16
	ror	x24, x24, #37
	ror	x11, x11, #54
	eon	x26, x26, x8, ror #9
	orn	x8, x7, x8, ror #9
	bic	x16, x16, x3
	eor	x16, x16, x21
	ldr	x21, [x27, #88]
	eor	x27, x17, x14
	bic	x30, x13, x26
	eon	x8, x8, x15, ror #62
	eor	x12, x12, x1
	eor	x2, x2, x21
	orn	x21, x11, x4, ror #49
	eor	x30, x30, x7
	eon	x21, x21, x5, ror #28
	eor	x27, x27, x3
	orn	x5, x24, x5, ror #28
	bic	x7, x7, x8
	eor	x27, x27, x21
	str	x26, [sp, #112]
	eor	x26, x27, x26
	eor	x27, x19, x28
	eor	x7, x7, x9, ror #23
	bic	x9, x11, x21
	eor	x27, x27, x20
	eon	x5, x5, x10, ror #8
	eor	x9, x9, x24
	eor	x27, x27, x5
	orn	x15, x7, x15, ror #62
	eon	x13, x15, x13
	eor	x15, x2, x23
	bic	x24, x24, x5
	eor	x4, x24, x4, ror #49
	eor	x24, x25, x22
	eor	x27, x27, x8
	eor	x24, x24, x0
	orn	x10, x4, x10, ror #8
	eor	x15, x15, x16
	eor	x12, x12, x4
	eor	x15, x15, x9
	eor	x12, x12, x7
	eon	x10, x10, x11
	eor	x11, x24, x10
	eor	x24, x27, x26, ror #63
	eor	x15, x15, x30
	eor	x23, x24, x23
	eor	x26, x26, x12, ror #63
	eor	x11, x11, x13
	eor	x12, x12, x15, ror #63
	eor	x2, x2, x24
	eor	x0, x26, x0
	eor	x27, x11, x27, ror #63
	eor	x30, x24, x30
	eor	x11, x15, x11, ror #63
	ror	x0, x0, #21
	eor	x6, x27, x6
	eor	x4, x27, x4
	eor	x14, x11, x14
	eor	x9, x24, x9
	eor	x15, x24, x16
	orn	x16, x0, x4, ror #43
	eor	x8, x12, x8
	eor	x24, x12, x28
	orn	x28, x2, x14, ror #20
	eor	x21, x11, x21
	ror	x6, x6, #36
	eon	x14, x16, x14, ror #20
	ror	x15, x15, #61
	eor	x16, x26, x22
	eon	x22, x28, x8, ror #50
	eor	x25, x26, x25
	eor	x10, x26, x10
	orn	x28, x15, x21, ror #19
	eor	x20, x12, x20
	eor	x13, x26, x13
	orn	x26, x6, x24, ror #44
	eor	x3, x11, x3
	eor	x17, x11, x17
	eon	x24, x28, x24, ror #44
	bic	x28, x2, x22
	eor	x19, x12, x19
	eon	x26, x26, x13, ror #3
	eor	x4, x28, x4, ror #43
	ror	x3, x3, #54
	ror	x17, x17, #63
	bic	x28, x6, x26
	ror	x20, x20, #25
	orn	x8, x4, x8, ror #50
	eor	x5, x12, x5
	eor	x7, x27, x7
	eor	x12, x28, x21, ror #19
	bic	x21, x15, x24
	orn	x28, x17, x16, ror #58
	eor	x1, x27, x1
	eon	x8, x8, x0
	eor	x6, x21, x6
	orn	x13, x12, x13, ror #3
	ror	x1, x1, #39
	ror	x21, x25, #2
	ldr	x25, [sp, #120]
	bic	x0, x0, x14
	eon	x13, x13, x15
	ldr	x15, [sp, #104]
	eor	x25, x27, x25
	orn	x27, x1, x5, ror #56
	eon	x16, x27, x16, ror #58
	eon	x27, x28, x30, ror #46
	ror	x19, x19, #37
	eor	x0, x0, x2
	orn	x2, x19, x23, ror #28
	bic	x28, x17, x27
	eor	x5, x28, x5, ror #56
	str	x12, [sp, #120]
	bic	x28, x1, x16
	ldr	x15, [x15, #96]
	eor	x12, x4, x12
	eon	x2, x2, x7, ror #8
	eor	x17, x28, x17
	eor	x12, x12, x5
	orn	x28, x5, x30, ror #46
	ldr	x30, [sp, #112]
	eon	x1, x28, x1
	orn	x28, x3, x10, ror #49
	eor	x11, x11, x30
	bic	x30, x19, x2
	eor	x10, x30, x10, ror #49
	eor	x30, x22, x26
	eon	x23, x28, x23, ror #28
	eor	x0, x0, x15
	eor	x12, x12, x10
	bic	x15, x3, x23
	orn	x7, x10, x7, ror #8
	eon	x3, x7, x3
	eor	x7, x30, x27
	eor	x15, x15, x19
	orn	x19, x21, x25, ror #9
	eor	x7, x7, x2
	eon	x19, x19, x11, ror #62
	eor	x28, x14, x24
	eor	x28, x28, x16
	eor	x28, x28, x23
	orn	x30, x20, x9, ror #23
	eon	x25, x30, x25, ror #9
	eor	x28, x28, x25
	bic	x30, x20, x25
	str	x25, [sp, #112]
	eor	x25, x8, x13
	eor	x30, x30, x21
	bic	x21, x21, x19
	eor	x25, x25, x1
	eor	x9, x21, x9, ror #23
	eor	x7, x7, x19
	eor	x12, x12, x9
	orn	x11, x9, x11, ror #62
	eor	x21, x0, x6
	eon	x11, x11, x20
	eor	x20, x25, x3
	eor	x21, x21, x17
	eor	x21, x21, x15
	eor	x20, x20, x11
	eor	x25, x7, x28, ror #63
	eor	x28, x28, x12, ror #63
	eor	x0, x0, x25
	eor	x1, x28, x1
	eor	x21, x21, x30
	eor	x30, x25, x30
	ror	x1, x1, #21
	eor	x7, x20, x7, ror #63
	eor	x10, x7, x10
	eor	x8, x28, x8
	eor	x12, x12, x21, ror #63
	eor	x11, x28, x11
	eor	x3, x28, x3
	eor	x20, x21, x20, ror #63
	eor	x17, x25, x17
	eor	x21, x20, x24
	orn	x24, x1, x10, ror #43
	eor	x13, x28, x13
	ror	x17, x17, #61
	eon	x24, x24, x21, ror #20
	eor	x22, x12, x22
	eor	x23, x20, x23
	eor	x19, x12, x19
	orn	x21, x0, x21, ror #20
	eor	x26, x12, x26
	eor	x6, x25, x6
	orn	x28, x17, x23, ror #19
	eor	x4, x7, x4
	ror	x4, x4, #36
	eon	x21, x21, x19, ror #50
	eor	x15, x25, x15
	eon	x25, x28, x26, ror #44
	bic	x28, x0, x21
	eor	x5, x7, x5
	orn	x26, x4, x26, ror #44
	eor	x27, x12, x27
	eor	x10, x28, x10, ror #43
	eor	x2, x12, x2
	ror	x5, x5, #39
	ror	x12, x22, #37
	eor	x14, x20, x14
	eon	x22, x26, x11, ror #3
	orn	x19, x10, x19, ror #50
	eor	x16, x20, x16
	eon	x19, x19, x1
	bic	x26, x4, x22
	orn	x28, x12, x6, ror #28
	ror	x14, x14, #63
	eor	x23, x26, x23, ror #19
	str	x23, [sp, #128]
	ror	x16, x16, #54
	eor	x9, x7, x9
	orn	x11, x23, x11, ror #3
	orn	x26, x16, x3, ror #49
	ror	x27, x27, #25
	eon	x11, x11, x17
	eon	x6, x26, x6, ror #28
	bic	x17, x17, x25
	eor	x4, x17, x4
	ldr	x17, [sp, #120]
	bic	x1, x1, x24
	eor	x0, x1, x0
	ldr	x1, [sp, #112]
	eor	x7, x7, x17
	eon	x17, x28, x9, ror #8
	bic	x26, x16, x6
	eor	x23, x10, x23
	orn	x28, x14, x13, ror #58
	eor	x1, x20, x1
	orn	x20, x5, x2, ror #56
	ror	x8, x8, #2
	eor	x26, x26, x12
	eon	x28, x28, x30, ror #46
	eon	x13, x20, x13, ror #58
	bic	x12, x12, x17
	bic	x20, x14, x28
	eor	x3, x12, x3, ror #49
	ldr	x12, [sp, #104]
	eor	x2, x20, x2, ror #56
	bic	x20, x5, x13
	eor	x14, x20, x14
	orn	x9, x3, x9, ror #8
	eor	x20, x24, x25
	eor	x20, x20, x13
	eon	x9, x9, x16
	orn	x16, x2, x30, ror #46
	eon	x5, x16, x5
	eor	x16, x23, x2
	eor	x20, x20, x6
	ldr	x12, [x12, #104]
	eor	x23, x21, x22
	orn	x30, x8, x7, ror #9
	eor	x23, x23, x28
	eor	x0, x0, x12
	orn	x12, x27, x15, ror #23
	eor	x23, x23, x17
	eor	x16, x16, x3
	eon	x30, x30, x1, ror #62
	eor	x23, x23, x30
	eon	x7, x12, x7, ror #9
	bic	x12, x27, x7
	eor	x12, x12, x8
	bic	x8, x8, x30
	eor	x8, x8, x15, ror #23
	eor	x15, x19, x11
	str	x7, [sp, #112]
	eor	x7, x20, x7
	eor	x20, x0, x4
	eor	x20, x20, x14
	orn	x1, x8, x1, ror #62
	eor	x15, x15, x5
	eor	x16, x16, x8
	eon	x1, x1, x27
	eor	x27, x23, x7, ror #63
	eor	x15, x15, x9
	eor	x15, x15, x1
	eor	x20, x20, x26
	eor	x20, x20, x12
	eor	x7, x7, x16, ror #63
	eor	x5, x7, x5
	eor	x26, x27, x26
	eor	x4, x27, x4
	eor	x23, x15, x23, ror #63
	eor	x12, x27, x12
	ror	x5, x5, #21
	eor	x15, x20, x15, ror #63
	eor	x10, x23, x10
	eor	x3, x23, x3
	eor	x0, x0, x27
	eor	x16, x16, x20, ror #63
	eor	x20, x15, x25
	eor	x14, x27, x14
	orn	x25, x5, x3, ror #43
	eor	x6, x15, x6
	orn	x27, x0, x20, ror #20
	eor	x30, x16, x30
	ror	x10, x10, #36
	eon	x20, x25, x20, ror #20
	eor	x22, x16, x22
	ror	x14, x14, #61
	eor	x19, x7, x19
	eon	x25, x27, x30, ror #50
	eor	x17, x16, x17
	eor	x1, x7, x1
	orn	x27, x10, x22, ror #44
	eor	x21, x16, x21
	eor	x16, x16, x28
	orn	x28, x14, x6, ror #19
	eor	x13, x15, x13
	eon	x27, x27, x1, ror #3
	eor	x9, x7, x9
	eon	x22, x28, x22, ror #44
	bic	x28, x0, x25
	ror	x13, x13, #54
	eor	x3, x28, x3, ror #43
	bic	x28, x10, x27
	eor	x6, x28, x6, ror #19
	bic	x28, x5, x20
	eor	x2, x23, x2
	orn	x30, x3, x30, ror #50
	eor	x8, x23, x8
	eor	x7, x7, x11
	orn	x1, x6, x1, ror #3
	bic	x11, x14, x22
	eon	x5, x30, x5
	str	x6, [sp, #120]
	ror	x21, x21, #37
	ror	x2, x2, #39
	ldr	x30, [sp, #104]
	eor	x6, x3, x6
	eor	x10, x11, x10
	orn	x11, x13, x9, ror #49
	eon	x11, x11, x4, ror #28
	orn	x4, x21, x4, ror #28
	eon	x1, x1, x14
	eon	x4, x4, x8, ror #8
	ror	x14, x16, #25
	eor	x16, x15, x24
	ror	x16, x16, #63
	eor	x0, x28, x0
	ldr	x24, [sp, #112]
	bic	x28, x21, x4
	eor	x9, x28, x9, ror #49
	ldr	x28, [x30, #112]
	eor	x15, x15, x24
	orn	x24, x16, x7, ror #58
	eor	x0, x0, x28
	bic	x28, x13, x11
	ldr	x30, [sp, #128]
	eon	x24, x24, x12, ror #46
	orn	x8, x9, x8, ror #8
	eor	x21, x28, x21
	eor	x23, x23, x30
	orn	x28, x2, x17, ror #56
	ror	x19, x19, #2
	bic	x30, x16, x24
	eor	x17, x30, x17, ror #56
	eor	x30, x20, x22
	eon	x8, x8, x13
	eor	x6, x6, x17
	eon	x7, x28, x7, ror #58
	eor	x13, x0, x10
	bic	x28, x2, x7
	eor	x30, x30, x7
	orn	x12, x17, x12, ror #46
	eor	x16, x28, x16
	orn	x28, x14, x26, ror #23
	eon	x2, x12, x2
	orn	x12, x19, x23, ror #9
	eor	x30, x30, x11
	eor	x13, x13, x16
	eon	x23, x28, x23, ror #9
	bic	x28, x14, x23
	eor	x6, x6, x9
	eor	x13, x13, x21
	eor	x28, x28, x19
	str	x23, [sp, #112]
	eon	x12, x12, x15, ror #62
	bic	x19, x19, x12
	eor	x23, x30, x23
	eor	x30, x25, x27
	eor	x30, x30, x24
	eor	x13, x13, x28
	eor	x19, x19, x26, ror #23
	eor	x26, x5, x1
	eor	x6, x6, x19
	eor	x30, x30, x4
	orn	x15, x19, x15, ror #62
	eor	x26, x26, x2
	eor	x30, x30, x12
	eon	x14, x15, x14
	eor	x15, x26, x8
	eor	x26, x23, x6, ror #63
	eor	x15, x15, x14
	eor	x23, x30, x23, ror #63
	eor	x28, x23, x28
	eor	x6, x6, x13, ror #63
	eor	x2, x26, x2
	eor	x8, x26, x8
	eor	x13, x13, x15, ror #63
	eor	x10, x23, x10
	eor	x22, x13, x22
	ror	x2, x2, #21
	eor	x15, x15, x30, ror #63
	eor	x0, x0, x23
	eor	x5, x26, x5
	eor	x9, x15, x9
	eor	x12, x6, x12
	orn	x30, x0, x22, ror #20
	eor	x1, x26, x1
	eor	x19, x15, x19
	eor	x14, x26, x14
	eor	x3, x15, x3
	eor	x26, x6, x27
	orn	x27, x2, x9, ror #43
	eor	x24, x6, x24
	eon	x30, x30, x12, ror #50
	ror	x3, x3, #36
	eon	x22, x27, x22, ror #20
	eor	x16, x23, x16
	bic	x27, x0, x30
	eor	x25, x6, x25
	eor	x21, x23, x21
	orn	x23, x3, x26, ror #44
	eor	x11, x13, x11
	eor	x9, x27, x9, ror #43
	eor	x4, x6, x4
	eon	x6, x23, x14, ror #3
	ror	x16, x16, #61
	ror	x23, x25, #37
	orn	x12, x9, x12, ror #50
	eor	x20, x13, x20
	bic	x25, x3, x6
	eon	x12, x12, x2
	orn	x27, x16, x11, ror #19
	bic	x2, x2, x22
	eor	x11, x25, x11, ror #19
	ror	x24, x24, #25
	eor	x0, x2, x0
	eon	x2, x27, x26, ror #44
	eor	x17, x15, x17
	ror	x20, x20, #63
	orn	x25, x23, x10, ror #28
	eor	x7, x13, x7
	ror	x17, x17, #39
	orn	x14, x11, x14, ror #3
	eor	x0, x0, #0x7ffc
	orn	x26, x17, x4, ror #56
	orn	x27, x20, x1, ror #58
	ror	x7, x7, #54
	eon	x14, x14, x16
	bic	x16, x16, x2
	eor	x3, x16, x3
	ldr	x16, [sp, #120]
	eon	x1, x26, x1, ror #58
	ror	x5, x5, #2
	ldr	x26, [sp, #112]
	str	x11, [sp, #112]
	eon	x27, x27, x28, ror #46
	eor	x13, x13, x26
	bic	x26, x17, x1
	eor	x15, x15, x16
	orn	x16, x7, x8, ror #49
	eon	x25, x25, x19, ror #8
	eon	x10, x16, x10, ror #28
	eor	x16, x26, x20
	bic	x20, x20, x27
	eor	x11, x9, x11
	bic	x26, x23, x25
	eor	x4, x20, x4, ror #56
	bic	x20, x7, x10
	eor	x0, x0, #0x800000000000ffff
	eor	x20, x20, x23
	eor	x8, x26, x8, ror #49
	orn	x23, x4, x28, ror #46
	eon	x17, x23, x17
	eor	x23, x30, x6
	eor	x23, x23, x27
	orn	x19, x8, x19, ror #8
	eon	x7, x19, x7
	eor	x11, x11, x4
	orn	x19, x5, x15, ror #9
	eor	x26, x22, x2
	eor	x23, x23, x25
	eor	x26, x26, x1
	eon	x19, x19, x13, ror #62
	eor	x11, x11, x8
	eor	x26, x26, x10
	orn	x28, x24, x21, ror #23
	eon	x15, x28, x15, ror #9
	eor	x26, x26, x15
	eor	x23, x23, x19
	str	x15, [sp, #120]
	bic	x28, x5, x19
	bic	x15, x24, x15
	eor	x5, x15, x5
	eor	x15, x28, x21, ror #23
	eor	x21, x12, x14
	eor	x21, x21, x17
	eor	x28, x0, x3
	eor	x11, x11, x15
	eor	x28, x28, x16
	orn	x13, x15, x13, ror #62
	eon	x13, x13, x24
	eor	x21, x21, x7
	eor	x24, x23, x26, ror #63
	eor	x28, x28, x20
	eor	x21, x21, x13
	eor	x26, x26, x11, ror #63
	eor	x28, x28, x5
	eor	x17, x26, x17
	eor	x13, x26, x13
	eor	x23, x21, x23, ror #63
	ror	x17, x17, #21
	eor	x21, x28, x21, ror #63
	eor	x0, x0, x24
	eor	x8, x23, x8
	eor	x14, x26, x14
	eor	x11, x11, x28, ror #63
	eor	x2, x21, x2
	eor	x19, x11, x19
	orn	x28, x17, x8, ror #43
	eor	x12, x26, x12
	eor	x7, x26, x7
	orn	x26, x0, x2, ror #20
	eor	x9, x23, x9
	eor	x25, x11, x25
	ror	x9, x9, #36
	eon	x2, x28, x2, ror #20
	eon	x26, x26, x19, ror #50
	eor	x16, x24, x16
	eor	x6, x11, x6
	eor	x20, x24, x20
	bic	x28, x0, x26
	eor	x5, x24, x5
	eor	x3, x24, x3
	orn	x24, x9, x6, ror #44
	eor	x1, x21, x1
	eor	x4, x23, x4
	eor	x8, x28, x8, ror #43
	eor	x22, x21, x22
	eor	x10, x21, x10
	eon	x24, x24, x13, ror #3
	ror	x12, x12, #2
	bic	x28, x9, x24
	orn	x19, x8, x19, ror #50
	eor	x30, x11, x30
	eor	x28, x28, x10, ror #19
	ror	x16, x16, #61
	ror	x30, x30, #37
	str	x28, [sp, #128]
	eon	x19, x19, x17
	orn	x10, x16, x10, ror #19
	eor	x15, x23, x15
	ror	x22, x22, #63
	eor	x11, x11, x27
	ror	x11, x11, #25
	orn	x13, x28, x13, ror #3
	ror	x4, x4, #39
	eon	x13, x13, x16
	eon	x6, x10, x6, ror #44
	orn	x10, x22, x14, ror #58
	bic	x17, x17, x2
	ldr	x27, [sp, #104]
	bic	x16, x16, x6
	eor	x9, x16, x9
	orn	x16, x4, x25, ror #56
	eon	x14, x16, x14, ror #58
	ror	x1, x1, #54
	orn	x16, x30, x3, ror #28
	eon	x10, x10, x5, ror #46
	eor	x0, x17, x0
	ldr	x17, [sp, #120]
	eon	x16, x16, x15, ror #8
	eor	x17, x21, x17
	ldr	x21, [x27, #128]
	bic	x27, x22, x10
	eor	x0, x0, x21
	eor	x21, x27, x25, ror #56
	eor	x25, x8, x28
	orn	x27, x1, x7, ror #49
	eon	x3, x27, x3, ror #28
	eor	x25, x25, x21
	bic	x27, x30, x16
	ldr	x28, [sp, #112]
	eor	x7, x27, x7, ror #49
	bic	x27, x4, x14
	eor	x23, x23, x28
	orn	x28, x11, x20, ror #23
	eor	x22, x27, x22
	eor	x27, x2, x6
	orn	x5, x21, x5, ror #46
	eor	x27, x27, x14
	eon	x4, x5, x4
	eor	x5, x27, x3
	eon	x27, x28, x23, ror #9
	eor	x5, x5, x27
	bic	x28, x11, x27
	str	x27, [sp, #112]
	bic	x27, x1, x3
	eor	x27, x27, x30
	eor	x30, x19, x13
	orn	x23, x12, x23, ror #9
	eor	x25, x25, x7
	eor	x28, x28, x12
	eon	x23, x23, x17, ror #62
	orn	x15, x7, x15, ror #8
	eon	x1, x15, x1
	bic	x12, x12, x23
	eor	x15, x0, x9
	eor	x15, x15, x22
	eor	x12, x12, x20, ror #23
	eor	x15, x15, x27
	eor	x20, x30, x4
	eor	x20, x20, x1
	eor	x30, x26, x24
	eor	x30, x30, x10
	eor	x25, x25, x12
	orn	x17, x12, x17, ror #62
	eon	x11, x17, x11
	eor	x15, x15, x28
	eor	x17, x30, x16
	eor	x30, x5, x25, ror #63
	eor	x20, x20, x11
	eor	x25, x25, x15, ror #63
	eor	x4, x30, x4
	eor	x17, x17, x23
	eor	x15, x15, x20, ror #63
	eor	x24, x25, x24
	ror	x4, x4, #21
	eor	x16, x25, x16
	eor	x6, x15, x6
	eor	x5, x17, x5, ror #63
	eor	x0, x0, x5
	eor	x17, x20, x17, ror #63
	eor	x10, x25, x10
	eor	x20, x25, x23
	eor	x7, x17, x7
	eor	x13, x30, x13
	eor	x11, x30, x11
	orn	x23, x0, x6, ror #20
	eor	x25, x25, x26
	eor	x8, x17, x8
	orn	x26, x4, x7, ror #43
	eon	x23, x23, x20, ror #50
	ror	x8, x8, #36
	ror	x25, x25, #37
	eor	x22, x5, x22
	eon	x6, x26, x6, ror #20
	bic	x26, x0, x23
	eor	x1, x30, x1
	eor	x19, x30, x19
	orn	x30, x8, x24, ror #44
	eor	x7, x26, x7, ror #43
	eor	x14, x15, x14
	eor	x9, x5, x9
	eor	x3, x15, x3
	eon	x26, x30, x11, ror #3
	ror	x22, x22, #61
	eor	x28, x5, x28
	orn	x20, x7, x20, ror #50
	bic	x30, x8, x26
	eor	x5, x5, x27
	eon	x20, x20, x4
	eor	x27, x30, x3, ror #19
	bic	x4, x4, x6
	eor	x21, x17, x21
	orn	x30, x25, x9, ror #28
	eor	x12, x17, x12
	orn	x3, x22, x3, ror #19
	eor	x2, x15, x2
	eor	x0, x4, x0
	ror	x2, x2, #63
	orn	x4, x27, x11, ror #3
	eon	x4, x4, x22
	eon	x3, x3, x24, ror #44
	bic	x11, x22, x3
	ror	x21, x21, #39
	ror	x14, x14, #54
	ldr	x22, [sp, #112]
	eon	x24, x30, x12, ror #8
	ror	x10, x10, #25
	ror	x19, x19, #2
	eor	x8, x11, x8
	orn	x11, x2, x13, ror #58
	str	x27, [sp, #112]
	orn	x30, x14, x1, ror #49
	eor	x15, x15, x22
	bic	x22, x25, x24
	eor	x0, x0, #0x7f
	eon	x11, x11, x28, ror #46
	eon	x9, x30, x9, ror #28
	bic	x30, x14, x9
	eor	x1, x22, x1, ror #49
	ldr	x22, [sp, #128]
	eor	x25, x30, x25
	eor	x0, x0, #0x80000000000000ff
	orn	x12, x1, x12, ror #8
	orn	x30, x21, x16, ror #56
	eor	x27, x7, x27
	eor	x17, x17, x22
	eon	x13, x30, x13, ror #58
	eon	x12, x12, x14
	bic	x14, x21, x13
	bic	x22, x2, x11
	eor	x16, x22, x16, ror #56
	eor	x22, x23, x26
	eor	x22, x22, x11
	orn	x30, x19, x17, ror #9
	eor	x2, x14, x2
	eor	x14, x6, x3
	eor	x14, x14, x13
	orn	x28, x16, x28, ror #46
	eor	x27, x27, x16
	eon	x21, x28, x21
	orn	x28, x10, x5, ror #23
	eor	x22, x22, x24
	eon	x30, x30, x15, ror #62
	eor	x22, x22, x30
	eor	x27, x27, x1
	eor	x14, x14, x9
	eon	x17, x28, x17, ror #9
	bic	x28, x19, x30
	eor	x5, x28, x5, ror #23
	eor	x14, x14, x17
	bic	x28, x10, x17
	str	x17, [sp, #120]
	eor	x17, x28, x19
	eor	x19, x0, x8
	eor	x19, x19, x2
	orn	x15, x5, x15, ror #62
	eor	x28, x20, x4
	eon	x10, x15, x10
	eor	x15, x27, x5
	eor	x27, x28, x21
	eor	x28, x22, x14, ror #63
	eor	x19, x19, x25
	eor	x19, x19, x17
	eor	x27, x27, x12
	eor	x27, x27, x10
	eor	x14, x14, x15, ror #63
	eor	x21, x14, x21
	eor	x8, x28, x8
	eor	x15, x15, x19, ror #63
	eor	x0, x0, x28
	eor	x30, x15, x30
	eor	x26, x15, x26
	eor	x19, x19, x27, ror #63
	eor	x3, x19, x3
	ror	x21, x21, #21
	eor	x22, x27, x22, ror #63
	eor	x1, x22, x1
	eor	x25, x28, x25
	orn	x27, x0, x3, ror #20
	eor	x17, x28, x17
	eor	x2, x28, x2
	eor	x24, x15, x24
	orn	x28, x21, x1, ror #43
	eor	x7, x22, x7
	ror	x7, x7, #36
	eon	x27, x27, x30, ror #50
	eor	x11, x15, x11
	eon	x3, x28, x3, ror #20
	eor	x10, x14, x10
	bic	x28, x0, x27
	eor	x15, x15, x23
	orn	x23, x7, x26, ror #44
	ror	x2, x2, #61
	eor	x9, x19, x9
	eor	x1, x28, x1, ror #43
	eor	x12, x14, x12
	eor	x20, x14, x20
	eon	x23, x23, x10, ror #3
	orn	x28, x2, x9, ror #19
	eor	x16, x22, x16
	ror	x16, x16, #39
	ror	x11, x11, #25
	orn	x30, x1, x30, ror #50
	eon	x30, x30, x21
	eor	x13, x19, x13
	eon	x26, x28, x26, ror #44
	bic	x28, x7, x23
	ror	x13, x13, #54
	eor	x9, x28, x9, ror #19
	eor	x5, x22, x5
	orn	x28, x13, x12, ror #49
	eor	x4, x14, x4
	str	x9, [sp, #128]
	eor	x6, x19, x6
	ror	x6, x6, #63
	ldr	x14, [sp, #112]
	bic	x21, x21, x3
	eor	x0, x21, x0
	orn	x10, x9, x10, ror #3
	bic	x21, x2, x26
	eor	x7, x21, x7
	ldr	x21, [sp, #120]
	eon	x2, x10, x2
	ror	x10, x15, #37
	orn	x15, x16, x24, ror #56
	eor	x19, x19, x21
	eon	x15, x15, x4, ror #58
	orn	x4, x6, x4, ror #58
	eon	x4, x4, x17, ror #46
	eor	x14, x22, x14
	mov	x21, #0x800a
	eon	x22, x28, x8, ror #28
	ror	x20, x20, #2
	bic	x28, x16, x15
	eor	x28, x28, x6
	bic	x6, x6, x4
	eor	x6, x6, x24, ror #56
	eor	x9, x1, x9
	bic	x24, x13, x22
	orn	x8, x10, x8, ror #28
	eon	x8, x8, x5, ror #8
	eor	x24, x24, x10
	eor	x0, x0, x21
	bic	x10, x10, x8
	eor	x9, x9, x6
	orn	x17, x6, x17, ror #46
	eor	x21, x3, x26
	eor	x21, x21, x15
	eor	x10, x10, x12, ror #49
	eon	x12, x17, x16
	eor	x16, x27, x23
	orn	x17, x20, x14, ror #9
	eor	x21, x21, x22
	eor	x16, x16, x4
	orn	x5, x10, x5, ror #8
	eor	x16, x16, x8
	eor	x9, x9, x10
	eon	x17, x17, x19, ror #62
	eon	x5, x5, x13
	bic	x13, x20, x17
	eor	x13, x13, x25, ror #23
	orn	x25, x11, x25, ror #23
	eor	x16, x16, x17
	eor	x9, x9, x13
	eon	x14, x25, x14, ror #9
	eor	x21, x21, x14
	eor	x25, x30, x2
	eor	x25, x25, x12
	str	x14, [sp, #112]
	eor	x25, x25, x5
	bic	x14, x11, x14
	orn	x19, x13, x19, ror #62
	eor	x14, x14, x20
	eon	x11, x19, x11
	eor	x19, x0, x7
	eor	x20, x21, x9, ror #63
	eor	x19, x19, x28
	eor	x25, x25, x11
	eor	x19, x19, x24
	eor	x12, x20, x12
	ror	x12, x12, #21
	eor	x19, x19, x14
	eor	x21, x16, x21, ror #63
	eor	x30, x20, x30
	eor	x2, x20, x2
	eor	x16, x25, x16, ror #63
	eor	x1, x16, x1
	eor	x25, x19, x25, ror #63
	eor	x10, x16, x10
	eor	x26, x25, x26
	eor	x0, x0, x21
	eor	x9, x9, x19, ror #63
	eor	x11, x20, x11
	orn	x19, x12, x10, ror #43
	eor	x5, x20, x5
	orn	x20, x0, x26, ror #20
	eor	x17, x9, x17
	eor	x28, x21, x28
	ror	x28, x28, #61
	eon	x19, x19, x26, ror #20
	eor	x22, x25, x22
	eon	x20, x20, x17, ror #50
	ror	x1, x1, #36
	eor	x23, x9, x23
	orn	x26, x28, x22, ror #19
	eor	x4, x9, x4
	eor	x8, x9, x8
	eor	x9, x9, x27
	eor	x7, x21, x7
	orn	x27, x1, x23, ror #44
	ror	x9, x9, #37
	eon	x23, x26, x23, ror #44
	bic	x26, x0, x20
	eor	x6, x16, x6
	eon	x27, x27, x11, ror #3
	eor	x3, x25, x3
	ror	x6, x6, #39
	eor	x10, x26, x10, ror #43
	bic	x26, x1, x27
	eor	x24, x21, x24
	eor	x14, x21, x14
	eor	x21, x26, x22, ror #19
	bic	x22, x12, x19
	str	x21, [sp, #120]
	orn	x17, x10, x17, ror #50
	ror	x3, x3, #63
	eon	x12, x17, x12
	ldr	x17, [sp, #104]
	orn	x11, x21, x11, ror #3
	eon	x11, x11, x28
	bic	x26, x28, x23
	eor	x15, x25, x15
	orn	x28, x3, x2, ror #58
	eor	x1, x26, x1
	eon	x26, x28, x14, ror #46
	eor	x21, x10, x21
	eor	x0, x22, x0
	eor	x13, x16, x13
	ldr	x17, [x17, #152]
	orn	x22, x6, x8, ror #56
	ror	x15, x15, #54
	eor	x0, x0, x17
	eon	x2, x22, x2, ror #58
	orn	x17, x9, x7, ror #28
	ldr	x22, [sp, #112]
	bic	x28, x3, x26
	ror	x30, x30, #2
	eor	x8, x28, x8, ror #56
	eor	x22, x25, x22
	eon	x17, x17, x13, ror #8
	bic	x25, x6, x2
	eor	x3, x25, x3
	eor	x21, x21, x8
	ldr	x25, [sp, #128]
	ror	x4, x4, #25
	bic	x28, x9, x17
	orn	x14, x8, x14, ror #46
	eor	x28, x28, x5, ror #49
	orn	x5, x15, x5, ror #49
	eor	x21, x21, x28
	eor	x16, x16, x25
	eor	x25, x0, x1
	eon	x5, x5, x7, ror #28
	eon	x6, x14, x6
	eor	x7, x19, x23
	orn	x13, x28, x13, ror #8
	bic	x14, x15, x5
	eor	x9, x14, x9
	orn	x14, x4, x24, ror #23
	eor	x25, x25, x3
	eon	x13, x13, x15
	orn	x15, x30, x16, ror #9
	eor	x7, x7, x2
	eon	x14, x14, x16, ror #9
	eor	x7, x7, x5
	bic	x16, x4, x14
	eon	x15, x15, x22, ror #62
	eor	x16, x16, x30
	eor	x25, x25, x9
	eor	x7, x7, x14
	bic	x30, x30, x15
	str	x14, [sp, #112]
	eor	x14, x20, x27
	eor	x24, x30, x24, ror #23
	eor	x30, x12, x11
	eor	x30, x30, x6
	eor	x14, x14, x26
	eor	x14, x14, x17
	eor	x21, x21, x24
	eor	x14, x14, x15
	eor	x25, x25, x16
	orn	x22, x24, x22, ror #62
	eon	x4, x22, x4
	eor	x22, x30, x13
	eor	x30, x7, x21, ror #63
	eor	x7, x14, x7, ror #63
	eor	x6, x30, x6
	eor	x22, x22, x4
	eor	x4, x30, x4
	ror	x6, x6, #21
	eor	x0, x0, x7
	eor	x14, x22, x14, ror #63
	eor	x1, x7, x1
	eor	x22, x25, x22, ror #63
	eor	x16, x7, x16
	eor	x28, x14, x28
	eor	x10, x14, x10
	eor	x23, x22, x23
	eor	x21, x21, x25, ror #63
	eor	x5, x22, x5
	eor	x3, x7, x3
	orn	x25, x6, x28, ror #43
	ror	x3, x3, #61
	eor	x7, x7, x9
	orn	x9, x0, x23, ror #20
	eor	x17, x21, x17
	eon	x23, x25, x23, ror #20
	eor	x15, x21, x15
	orn	x25, x3, x5, ror #19
	eor	x27, x21, x27
	eor	x26, x21, x26
	eon	x9, x9, x15, ror #50
	ror	x10, x10, #36
	eor	x12, x30, x12
	eon	x25, x25, x27, ror #44
	eor	x20, x21, x20
	bic	x21, x0, x9
	eor	x8, x14, x8
	eor	x11, x30, x11
	orn	x27, x10, x27, ror #44
	eor	x21, x21, x28, ror #43
	eor	x2, x22, x2
	eor	x19, x22, x19
	eor	x13, x30, x13
	eon	x27, x27, x4, ror #3
	ror	x26, x26, #25
	bic	x28, x10, x27
	ror	x19, x19, #63
	orn	x15, x21, x15, ror #50
	eon	x15, x15, x6
	ror	x8, x8, #39
	ldr	x30, [sp, #104]
	eor	x5, x28, x5, ror #19
	bic	x6, x6, x23
	ror	x12, x12, #2
	bic	x28, x3, x25
	eor	x10, x28, x10
	orn	x28, x19, x11, ror #58
	orn	x4, x5, x4, ror #3
	eon	x3, x4, x3
	eor	x0, x6, x0
	eor	x4, x14, x24
	ldr	x6, [sp, #120]
	ror	x2, x2, #54
	orn	x24, x8, x17, ror #56
	ldr	x30, [x30, #160]
	ror	x20, x20, #37
	eon	x11, x24, x11, ror #58
	eon	x24, x28, x16, ror #46
	eor	x0, x0, x30
	bic	x28, x19, x24
	eor	x17, x28, x17, ror #56
	orn	x28, x2, x13, ror #49
	bic	x30, x8, x11
	str	x5, [sp, #120]
	eor	x19, x30, x19
	eor	x5, x21, x5
	eon	x28, x28, x1, ror #28
	eor	x6, x14, x6
	orn	x14, x17, x16, ror #46
	ldr	x16, [sp, #112]
	eor	x30, x23, x25
	eon	x8, x14, x8
	eor	x14, x30, x11
	orn	x1, x20, x1, ror #28
	bic	x30, x2, x28
	eor	x16, x22, x16
	orn	x22, x26, x7, ror #23
	eon	x1, x1, x4, ror #8
	eor	x5, x5, x17
	eor	x14, x14, x28
	eon	x22, x22, x6, ror #9
	eor	x30, x30, x20
	bic	x20, x20, x1
	str	x22, [sp, #112]
	eor	x14, x14, x22
	orn	x6, x12, x6, ror #9
	bic	x22, x26, x22
	eor	x22, x22, x12
	eor	x13, x20, x13, ror #49
	eor	x20, x9, x27
	eor	x5, x5, x13
	eon	x6, x6, x16, ror #62
	bic	x12, x12, x6
	orn	x4, x13, x4, ror #8
	eon	x2, x4, x2
	eor	x4, x20, x24
	eor	x4, x4, x1
	eor	x20, x0, x10
	eor	x7, x12, x7, ror #23
	eor	x12, x20, x19
	eor	x12, x12, x30
	eor	x20, x15, x3
	orn	x16, x7, x16, ror #62
	eor	x4, x4, x6
	eor	x20, x20, x8
	eor	x5, x5, x7
	eon	x16, x16, x26
	eor	x26, x4, x14, ror #63
	eor	x14, x14, x5, ror #63
	eor	x20, x20, x2
	eor	x0, x0, x26
	eor	x20, x20, x16
	eor	x30, x26, x30
	eor	x12, x12, x22
	eor	x19, x26, x19
	eor	x4, x20, x4, ror #63
	eor	x8, x14, x8
	eor	x20, x12, x20, ror #63
	eor	x15, x14, x15
	eor	x13, x4, x13
	eor	x25, x20, x25
	eor	x5, x5, x12, ror #63
	ror	x8, x8, #21
	eor	x10, x26, x10
	eor	x12, x4, x21
	eor	x21, x26, x22
	orn	x22, x8, x13, ror #43
	eor	x24, x5, x24
	orn	x26, x0, x25, ror #20
	ror	x19, x19, #61
	eor	x28, x20, x28
	eon	x22, x22, x25, ror #20
	eor	x25, x5, x27
	eor	x6, x5, x6
	eor	x9, x5, x9
	orn	x27, x19, x28, ror #19
	eor	x11, x20, x11
	eon	x26, x26, x6, ror #50
	eor	x1, x5, x1
	ror	x5, x12, #36
	eon	x12, x27, x25, ror #44
	bic	x27, x0, x26
	eor	x17, x4, x17
	eor	x16, x14, x16
	orn	x25, x5, x25, ror #44
	eor	x23, x20, x23
	eor	x13, x27, x13, ror #43
	bic	x27, x8, x22
	ror	x9, x9, #37
	eor	x0, x27, x0
	eon	x25, x25, x16, ror #3
	orn	x27, x9, x10, ror #28
	ror	x11, x11, #54
	eor	x7, x4, x7
	ror	x23, x23, #63
	orn	x6, x13, x6, ror #50
	eor	x2, x14, x2
	eon	x27, x27, x7, ror #8
	eor	x3, x14, x3
	ror	x14, x24, #25
	bic	x24, x5, x25
	eon	x6, x6, x8
	orn	x8, x11, x2, ror #49
	ror	x17, x17, #39
	eor	x24, x24, x28, ror #19
	eon	x8, x8, x10, ror #28
	bic	x10, x19, x12
	eor	x5, x10, x5
	ldr	x10, [sp, #120]
	bic	x28, x9, x27
	orn	x16, x24, x16, ror #3
	eor	x4, x4, x10
	eor	x2, x28, x2, ror #49
	bic	x10, x11, x8
	ldr	x28, [sp, #104]
	eor	x9, x10, x9
	eon	x10, x16, x19
	ldr	x16, [sp, #112]
	orn	x19, x17, x1, ror #56
	str	x24, [sp, #112]
	eor	x16, x20, x16
	eon	x19, x19, x3, ror #58
	eor	x20, x22, x12
	orn	x7, x2, x7, ror #8
	eor	x24, x13, x24
	orn	x3, x23, x3, ror #58
	ldr	x28, [x28, #168]
	eon	x7, x7, x11
	orn	x11, x14, x30, ror #23
	eor	x20, x20, x19
	eor	x0, x0, x28
	eon	x3, x3, x21, ror #46
	bic	x28, x17, x19
	eon	x11, x11, x4, ror #9
	ror	x15, x15, #2
	eor	x28, x28, x23
	eor	x20, x20, x8
	str	x11, [sp, #120]
	eor	x20, x20, x11
	bic	x11, x14, x11
	orn	x4, x15, x4, ror #9
	bic	x23, x23, x3
	eor	x1, x23, x1, ror #56
	eor	x23, x26, x25
	eor	x23, x23, x3
	eor	x23, x23, x27
	eon	x4, x4, x16, ror #62
	eor	x11, x11, x15
	eor	x24, x24, x1
	bic	x15, x15, x4
	eor	x15, x15, x30, ror #23
	eor	x30, x6, x10
	eor	x23, x23, x4
	orn	x21, x1, x21, ror #46
	eor	x24, x24, x2
	eon	x17, x21, x17
	eor	x21, x30, x17
	eor	x21, x21, x7
	orn	x16, x15, x16, ror #62
	eon	x14, x16, x14
	eor	x16, x24, x15
	eor	x24, x23, x20, ror #63
	eor	x30, x0, x5
	eor	x30, x30, x28
	eor	x30, x30, x9
	eor	x20, x20, x16, ror #63
	eor	x21, x21, x14
	eor	x17, x20, x17
	eor	x30, x30, x11
	ror	x17, x17, #21
	eor	x23, x21, x23, ror #63
	eor	x13, x23, x13
	eor	x7, x20, x7
	eor	x9, x24, x9
	eor	x16, x16, x30, ror #63
	eor	x6, x20, x6
	eor	x2, x23, x2
	ror	x13, x13, #36
	eor	x26, x16, x26
	eor	x21, x30, x21, ror #63
	orn	x30, x17, x2, ror #43
	eor	x0, x0, x24
	eor	x12, x21, x12
	eor	x4, x16, x4
	eor	x25, x16, x25
	eor	x14, x20, x14
	eor	x8, x21, x8
	eon	x30, x30, x12, ror #20
	eor	x10, x20, x10
	orn	x12, x0, x12, ror #20
	eor	x11, x24, x11
	eor	x5, x24, x5
	eor	x3, x16, x3
	orn	x20, x13, x25, ror #44
	eon	x12, x12, x4, ror #50
	eor	x19, x21, x19
	eor	x24, x24, x28
	bic	x28, x0, x12
	eon	x20, x20, x14, ror #3
	eor	x16, x16, x27
	eor	x15, x23, x15
	ror	x24, x24, #61
	eor	x2, x28, x2, ror #43
	bic	x27, x13, x20
	ror	x3, x3, #25
	eor	x1, x23, x1
	orn	x28, x24, x8, ror #19
	eor	x12, x12, x20
	ror	x6, x6, #2
	eor	x8, x27, x8, ror #19
	bic	x20, x17, x30
	ror	x26, x26, #37
	eon	x25, x28, x25, ror #44
	eor	x22, x21, x22
	ror	x22, x22, #63
	ror	x1, x1, #39
	orn	x4, x2, x4, ror #50
	orn	x14, x8, x14, ror #3
	eor	x2, x2, x8
	eon	x4, x4, x17
	bic	x8, x24, x25
	ror	x17, x19, #54
	orn	x19, x26, x5, ror #28
	orn	x27, x22, x10, ror #58
	eor	x28, x30, x25
	eor	x0, x20, x0
	eor	x0, x0, #0x1
	eon	x19, x19, x15, ror #8
	eon	x14, x14, x24
	eon	x20, x27, x11, ror #46
	eor	x4, x4, x14
	bic	x14, x26, x19
	orn	x24, x1, x16, ror #56
	eor	x8, x8, x13
	eor	x12, x12, x20
	eor	x12, x12, x19
	orn	x13, x17, x7, ror #49
	eor	x0, x0, #0x80000000
	eon	x10, x24, x10, ror #58
	eon	x5, x13, x5, ror #28
	ldr	x13, [sp, #112]
	orn	x19, x3, x9, ror #23
	bic	x20, x22, x20
	eor	x16, x20, x16, ror #56
	ldr	x20, [sp, #120]
	bic	x24, x1, x10
	eor	x10, x28, x10
	eor	x13, x23, x13
	eor	x10, x10, x5
	eor	x7, x14, x7, ror #49
	eor	x2, x2, x16
	eor	x8, x0, x8
	eor	x14, x24, x22
	orn	x22, x6, x13, ror #9
	bic	x5, x17, x5
	eor	x5, x5, x26
	eon	x13, x19, x13, ror #9
	eor	x19, x21, x20
	eor	x8, x8, x14
	eor	x10, x10, x13
	eon	x14, x22, x19, ror #62
	eor	x12, x12, x14
	bic	x20, x6, x14
	bic	x13, x3, x13
	eor	x6, x13, x6
	orn	x11, x16, x11, ror #46
	eor	x9, x20, x9, ror #23
	eon	x1, x11, x1
	eor	x2, x2, x7
	eor	x2, x2, x9
	eor	x5, x8, x5
	orn	x8, x7, x15, ror #8
	eor	x11, x10, x2, ror #63
	orn	x9, x9, x19, ror #62
	eor	x4, x4, x1
	eon	x8, x8, x17
	eor	x4, x4, x8
	ldr	x8, [sp, #104]
	ldr	x8, [x8, #184]
	eon	x3, x9, x3
	eor	x3, x4, x3
	eor	x4, x5, x6
	eor	x5, x12, x10, ror #63
	eor	x6, x4, x3, ror #63
	eor	x1, x11, x1
	ror	x1, x1, #21
	eor	x3, x3, x12, ror #63
	eor	x0, x0, x5
	eor	x2, x2, x4, ror #63
	eor	x3, x3, x7
	orn	x4, x1, x3, ror #43
	eor	x5, x6, x25
	eon	x4, x4, x5, ror #20
	orn	x5, x0, x5, ror #20
	eor	x2, x2, x14
	eon	x5, x5, x2, ror #50
	bic	x6, x1, x4
	eor	x6, x6, x0
	ldr	x7, [sp, #96]
	eor	x6, x6, x8
	stp	x6, x4, [x7]
	bic	x0, x0, x5
	eor	x0, x0, x3, ror #43
	orn	x2, x0, x2, ror #50
	eon	x1, x2, x1
	stp	x1, x0, [x7, #16]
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
