/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Keccak-f[1600] on two Boolean shares, in general registers.
 *
 * Generated from scripts/gen/keccak_masked.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>

	.text

	.balign	16
SYM_FUNC_START(spx_keccak_f1600_masked)
	sub	sp, sp, #96
	stp	x19, x20, [sp]
	stp	x21, x22, [sp, #16]
	stp	x23, x24, [sp, #32]
	stp	x25, x26, [sp, #48]
	stp	x27, x28, [sp, #64]
	str	x30, [sp, #80]
	add	x0, x0, #256
	adrp	x1, .Lkeccak_rc
	add	x1, x1, :lo12:.Lkeccak_rc
.Lkeccak_f1600_masked_0:
	mov	x30, #0
	ldp	x30, x28, [x0, #-80]
	ldp	x27, x26, [x0, #-240]
	mov	x25, #0
	ldp	x24, x23, [x0, #-256]
	eor	x26, x28, x26
	eor	x27, x30, x27
	ldp	x30, x28, [x0, #-96]
	eor	x30, x30, x24
	ldp	x22, x21, [x0, #-176]
	ldp	x20, x19, [x0, #-216]
	eor	x20, x30, x20
	eor	x22, x20, x22
	ldp	x20, x30, [x0, #-136]
	eor	x20, x22, x20
	ldp	x22, x17, [x0, #-200]
	eor	x22, x27, x22
	ldp	x27, x16, [x0, #-56]
	ldp	x15, x14, [x0, #104]
	eor	x23, x28, x23
	eor	x16, x14, x16
	ldp	x14, x28, [x0, #-120]
	eor	x17, x26, x17
	ldp	x26, x13, [x0, #-160]
	eor	x22, x22, x26
	eor	x14, x22, x14
	ldr	x22, [x0, #-184]
	ldp	x12, x11, [x0, #-16]
	eor	x16, x16, x11
	eor	x15, x15, x27
	ldp	x10, x9, [x0]
	eor	x23, x23, x19
	ldp	x8, x7, [x0, #-40]
	ldp	x6, x5, [x0, #120]
	eor	x13, x17, x13
	eor	x8, x6, x8
	eor	x7, x5, x7
	ldr	x5, [x0, #-24]
	ldr	x6, [x0, #-64]
	eor	x17, x20, x14, ror #63
	ldr	x4, [x0, #-224]
	eor	x21, x23, x21
	ldp	x23, x3, [x0, #80]
	eor	x13, x13, x28
	ldr	x2, [x0, #-144]
	eor	x4, x6, x4
	eor	x22, x4, x22
	eor	x30, x21, x30
	ldr	x21, [x0, #-104]
	eor	x2, x22, x2
	eor	x21, x2, x21
	ldr	x2, [x0, #136]
	eor	x12, x15, x12
	eor	x5, x2, x5
	ldr	x15, [x0, #16]
	eor	x10, x8, x10
	eor	x15, x5, x15
	ldp	x5, x8, [x0, #40]
	eor	x20, x13, x20, ror #63
	eor	x6, x20, x6
	eor	x10, x10, x5
	eor	x14, x14, x21, ror #63
	ldr	x22, [x0, #96]
	ldr	x4, [x0, #56]
	eor	x4, x15, x4
	eor	x9, x7, x9
	eor	x23, x10, x23
	eor	x13, x30, x13, ror #63
	ldr	x10, [x0, #144]
	eor	x30, x21, x30, ror #63
	eor	x22, x4, x22
	eor	x19, x17, x19
	eor	x8, x9, x8
	eor	x26, x13, x26
	ldp	x9, x4, [x0, #24]
	eor	x8, x8, x3
	ldp	x21, x7, [x0, #64]
	eor	x9, x12, x9
	eor	x21, x9, x21
	eor	x9, x8, x21, ror #63
	eor	x28, x14, x28
	ror	x6, x6, #50
	eor	x12, x23, x22, ror #63
	eor	x2, x9, x2
	eor	x4, x16, x4
	eor	x23, x21, x23, ror #63
	ror	x19, x19, #20
	bic	x21, x6, x28, ror #43
	eor	x24, x24, x30
	eor	x7, x4, x7
	eor	x8, x7, x8, ror #63
	eor	x11, x23, x11
	eor	x7, x22, x7, ror #63
	bic	x22, x24, x6
	orn	x4, x19, x26, ror #21
	ror	x11, x11, #20
	eor	x27, x27, x7
	and	x16, x11, x26, ror #21
	ror	x2, x2, #50
	eor	x5, x8, x5
	and	x15, x11, x5, ror #21
	str	x25, [x0, #144]
	eor	x4, x4, x24
	and	x24, x24, x2
	orn	x25, x19, x5, ror #21
	eor	x4, x25, x4
	eor	x26, x21, x26, ror #21
	eor	x15, x15, x27
	eor	x3, x12, x3
	eor	x15, x16, x15
	and	x16, x11, x15
	and	x25, x2, x3, ror #43
	eor	x5, x25, x5, ror #21
	eor	x16, x16, x2
	eor	x22, x22, x10
	str	x15, [x0, #352]
	and	x15, x19, x15
	eor	x16, x15, x16
	bic	x15, x2, x28, ror #43
	eor	x26, x15, x26
	bic	x21, x27, x6
	and	x2, x27, x2
	eor	x22, x21, x22
	str	x16, [x0, #384]
	ldr	x16, [x0, #-80]
	ldr	x21, [x0, #-184]
	and	x27, x6, x3, ror #43
	eor	x5, x27, x5
	eor	x10, x2, x10
	and	x2, x5, x3, ror #43
	orn	x27, x26, x3, ror #43
	ldr	x15, [x0, #-232]
	eor	x15, x14, x15
	mov	x25, #0
	orn	x25, x26, x28, ror #43
	eor	x25, x25, x19
	eor	x25, x27, x25
	str	x25, [x0, #160]
	eor	x10, x24, x10
	eor	x21, x20, x21
	ldr	x24, [x0, #120]
	eor	x24, x8, x24
	eor	x16, x13, x16
	str	x26, [x0, #168]
	ldr	x26, [x0, #-176]
	eor	x26, x30, x26
	and	x25, x5, x28, ror #43
	ror	x24, x24, #3
	eor	x3, x10, x3, ror #43
	eor	x28, x22, x28, ror #43
	str	x28, [x0, #176]
	eor	x2, x2, x11
	ldr	x28, [x0, #24]
	bic	x19, x19, x4
	bic	x11, x11, x4
	ror	x21, x21, #44
	eor	x2, x25, x2
	ldr	x25, [x0, #-128]
	eor	x25, x17, x25
	orn	x10, x21, x26, ror #61
	eor	x28, x7, x28
	and	x27, x24, x15, ror #36
	eor	x10, x10, x15, ror #36
	str	x2, [x0, #360]
	eor	x6, x19, x6
	ldr	x19, [x0, #-32]
	eor	x19, x12, x19
	ldr	x2, [x0, #16]
	eor	x6, x11, x6
	bic	x11, x24, x25, ror #19
	ror	x16, x16, #3
	orn	x15, x16, x15, ror #36
	eor	x15, x15, x22
	str	x5, [x0, #368]
	bic	x5, x16, x25, ror #19
	eor	x5, x5, x26, ror #61
	eor	x5, x11, x5
	ldr	x11, [x1], #8
	str	x3, [x0, #376]
	str	x6, [x0, #184]
	orn	x6, x16, x19, ror #36
	and	x3, x24, x19, ror #36
	eor	x22, x3, x22
	eor	x2, x9, x2
	eor	x11, x4, x11
	ror	x2, x2, #44
	and	x4, x2, x28, ror #61
	eor	x19, x4, x19, ror #36
	orn	x3, x21, x28, ror #61
	ldr	x4, [x0, #72]
	eor	x22, x27, x22
	ldr	x27, [x0, #-96]
	and	x26, x2, x26, ror #61
	str	x11, [x0, #152]
	eor	x19, x26, x19
	and	x26, x2, x19
	eor	x4, x23, x4
	orn	x11, x5, x25, ror #19
	eor	x11, x11, x21
	eor	x15, x6, x15
	mov	x6, #0
	and	x6, x24, x4, ror #19
	eor	x28, x6, x28, ror #61
	eor	x10, x3, x10
	eor	x27, x30, x27
	orn	x6, x5, x4, ror #19
	and	x3, x16, x4, ror #19
	str	x5, [x0, #208]
	bic	x5, x21, x10
	str	x19, [x0, #392]
	eor	x28, x3, x28
	ldr	x3, [x0, #104]
	eor	x22, x22, x4, ror #19
	str	x22, [x0, #416]
	ldr	x22, [x0, #48]
	eor	x11, x6, x11
	str	x28, [x0, #408]
	bic	x6, x2, x10
	str	x11, [x0, #200]
	ldr	x11, [x0]
	eor	x11, x8, x11
	and	x4, x28, x4, ror #19
	and	x28, x28, x25, ror #19
	eor	x2, x4, x2
	eor	x16, x5, x16
	ldr	x5, [x0, #-48]
	eor	x25, x15, x25, ror #19
	ror	x11, x11, #58
	ldr	x4, [x0, #-200]
	eor	x5, x23, x5
	eor	x2, x28, x2
	eor	x24, x26, x24
	ldr	x26, [x0, #-104]
	and	x19, x21, x19
	str	x10, [x0, #192]
	ldr	x10, [x0, #-248]
	ror	x27, x27, #46
	eor	x10, x17, x10
	orn	x21, x27, x10, ror #63
	eor	x22, x12, x22
	eor	x24, x19, x24
	str	x2, [x0, #400]
	eor	x4, x13, x4
	ldr	x2, [x0, #-152]
	str	x24, [x0, #424]
	ror	x4, x4, #58
	and	x24, x11, x22, ror #39
	eor	x3, x7, x3
	ror	x3, x3, #46
	eor	x26, x20, x26
	and	x19, x3, x5, ror #63
	eor	x16, x6, x16
	and	x6, x3, x10, ror #63
	orn	x28, x27, x5, ror #63
	eor	x21, x21, x15
	eor	x21, x28, x21
	eor	x28, x21, x26, ror #56
	eor	x15, x19, x15
	eor	x2, x14, x2
	eor	x5, x24, x5, ror #63
	and	x19, x11, x2, ror #39
	eor	x5, x19, x5
	and	x19, x11, x5
	mov	x24, #0
	orn	x24, x4, x2, ror #39
	str	x25, [x0, #216]
	str	x16, [x0, #224]
	eor	x15, x6, x15
	and	x16, x4, x5
	bic	x6, x3, x26, ror #56
	eor	x19, x19, x3
	bic	x25, x27, x26, ror #56
	eor	x2, x25, x2, ror #39
	eor	x10, x24, x10, ror #63
	str	x5, [x0, #432]
	ldr	x5, [x0, #96]
	ldr	x24, [x0, #-72]
	eor	x2, x6, x2
	ldr	x6, [x0, #128]
	ldr	x25, [x0, #-24]
	eor	x5, x9, x5
	str	x28, [x0, #256]
	eor	x6, x12, x6
	eor	x19, x16, x19
	str	x2, [x0, #248]
	orn	x16, x4, x22, ror #39
	eor	x10, x16, x10
	ror	x6, x6, #8
	str	x19, [x0, #464]
	and	x3, x3, x5, ror #56
	bic	x19, x4, x10
	and	x16, x27, x5, ror #56
	eor	x25, x9, x25
	ldr	x28, [x0, #-168]
	eor	x27, x19, x27
	ldr	x19, [x0, #-216]
	eor	x22, x3, x22, ror #39
	eor	x22, x16, x22
	and	x16, x22, x5, ror #56
	bic	x3, x11, x10
	eor	x27, x3, x27
	eor	x19, x30, x19
	eor	x15, x15, x5, ror #56
	ldr	x3, [x0, #-16]
	eor	x3, x7, x3
	eor	x11, x16, x11
	orn	x5, x2, x5, ror #56
	eor	x28, x17, x28
	ldr	x16, [x0, #32]
	eor	x16, x23, x16
	str	x15, [x0, #456]
	str	x10, [x0, #232]
	ldr	x10, [x0, #-224]
	and	x15, x6, x25, ror #37
	orn	x2, x2, x26, ror #56
	eor	x4, x2, x4
	eor	x4, x5, x4
	and	x26, x22, x26, ror #56
	str	x4, [x0, #240]
	ror	x19, x19, #28
	ldr	x4, [x0, #80]
	orn	x5, x19, x28, ror #54
	eor	x4, x8, x4
	orn	x2, x19, x16, ror #54
	eor	x11, x26, x11
	eor	x10, x20, x10
	eor	x5, x5, x10, ror #37
	eor	x5, x2, x5
	str	x11, [x0, #440]
	and	x11, x6, x4, ror #49
	str	x22, [x0, #448]
	ldr	x22, [x0, #8]
	ror	x3, x3, #28
	and	x26, x3, x16, ror #54
	eor	x15, x15, x21
	str	x27, [x0, #264]
	and	x27, x6, x10, ror #37
	ldr	x2, [x0, #-120]
	eor	x15, x27, x15
	eor	x15, x15, x4, ror #49
	eor	x24, x14, x24
	eor	x16, x11, x16, ror #54
	ror	x24, x24, #8
	mov	x27, #0
	and	x27, x24, x4, ror #49
	eor	x22, x12, x22
	orn	x10, x24, x10, ror #37
	ldr	x12, [x0, #-40]
	ldr	x11, [x0, #-88]
	str	x15, [x0, #496]
	eor	x16, x27, x16
	eor	x11, x17, x11
	ldr	x17, [x0, #-192]
	and	x27, x3, x28, ror #54
	orn	x15, x24, x25, ror #37
	eor	x12, x8, x12
	eor	x25, x26, x25, ror #37
	eor	x25, x27, x25
	eor	x17, x14, x17
	eor	x21, x10, x21
	ldr	x10, [x0, #-240]
	str	x16, [x0, #488]
	ldr	x14, [x0, #-136]
	eor	x2, x13, x2
	bic	x27, x24, x2, ror #49
	ror	x11, x11, #62
	ror	x17, x17, #9
	bic	x26, x6, x2, ror #49
	ldr	x8, [x0, #56]
	eor	x14, x30, x14
	ldr	x30, [x0, #-144]
	eor	x30, x20, x30
	and	x20, x16, x2, ror #49
	str	x5, [x0, #272]
	eor	x28, x27, x28, ror #54
	eor	x10, x13, x10
	orn	x13, x11, x10, ror #2
	bic	x27, x19, x5
	eor	x28, x26, x28
	ldr	x26, [x0, #112]
	eor	x21, x15, x21
	eor	x8, x9, x8
	orn	x9, x28, x2, ror #49
	ror	x22, x22, #9
	eor	x24, x27, x24
	and	x16, x16, x4, ror #49
	and	x27, x22, x30, ror #25
	eor	x9, x9, x19
	orn	x4, x28, x4, ror #49
	mov	x15, #0
	and	x15, x3, x25
	eor	x6, x15, x6
	eor	x9, x4, x9
	eor	x26, x23, x26
	ldr	x23, [x0, #64]
	eor	x16, x16, x3
	eor	x2, x21, x2, ror #49
	bic	x5, x3, x5
	orn	x3, x17, x30, ror #25
	eor	x3, x3, x10, ror #2
	eor	x23, x7, x23
	and	x19, x19, x25
	orn	x7, x17, x8, ror #25
	eor	x16, x20, x16
	eor	x13, x13, x21
	eor	x3, x7, x3
	ldr	x7, [x0, #184]
	str	x28, [x0, #288]
	bic	x28, x11, x14, ror #23
	bic	x20, x17, x3
	eor	x30, x28, x30, ror #25
	ror	x26, x26, #62
	and	x4, x11, x23, ror #23
	and	x15, x26, x23, ror #23
	eor	x15, x15, x8, ror #25
	eor	x15, x4, x15
	str	x2, [x0, #296]
	orn	x2, x11, x12, ror #2
	eor	x6, x19, x6
	bic	x19, x26, x14, ror #23
	str	x6, [x0, #504]
	str	x16, [x0, #480]
	ldp	x16, x6, [x0, #168]
	eor	x11, x20, x11
	and	x8, x22, x8, ror #25
	and	x20, x15, x14, ror #23
	eor	x24, x5, x24
	and	x5, x26, x12, ror #2
	eor	x13, x2, x13
	eor	x2, x13, x14, ror #23
	bic	x4, x22, x3
	str	x9, [x0, #280]
	eor	x11, x4, x11
	eor	x30, x19, x30
	orn	x14, x30, x14, ror #23
	eor	x21, x5, x21
	orn	x5, x30, x23, ror #23
	eor	x14, x14, x17
	str	x30, [x0, #328]
	and	x10, x26, x10, ror #2
	str	x25, [x0, #472]
	str	x3, [x0, #312]
	and	x25, x15, x23, ror #23
	eor	x21, x10, x21
	ldp	x10, x19, [x0, #152]
	ldr	x4, [x0, #224]
	eor	x14, x5, x14
	str	x24, [x0, #304]
	eor	x3, x3, x10
	eor	x16, x30, x16
	ldp	x30, x24, [x0, #208]
	eor	x30, x16, x30
	eor	x25, x25, x22
	eor	x25, x20, x25
	eor	x23, x21, x23, ror #23
	str	x23, [x0, #536]
	str	x25, [x0, #520]
	eor	x12, x8, x12, ror #2
	eor	x12, x27, x12
	str	x12, [x0, #512]
	ldp	x27, x8, [x0, #248]
	eor	x7, x11, x7
	ldp	x21, x20, [x0, #192]
	eor	x6, x2, x6
	ldp	x16, x5, [x0, #352]
	eor	x19, x14, x19
	eor	x4, x7, x4
	ldp	x7, x9, [x0, #392]
	eor	x21, x3, x21
	eor	x5, x25, x5
	eor	x5, x5, x9
	ldp	x25, x3, [x0, #432]
	eor	x3, x5, x3
	eor	x24, x6, x24
	ldp	x6, x5, [x0, #288]
	eor	x8, x24, x8
	eor	x19, x19, x20
	ldr	x24, [x0, #264]
	eor	x24, x4, x24
	and	x22, x22, x12
	and	x17, x17, x12
	str	x15, [x0, #528]
	eor	x26, x22, x26
	eor	x26, x17, x26
	ldr	x17, [x0, #384]
	eor	x17, x26, x17
	eor	x30, x30, x27
	ldp	x22, x4, [x0, #272]
	eor	x12, x12, x16
	ldr	x28, [x0, #424]
	eor	x6, x30, x6
	eor	x7, x12, x7
	ldp	x12, x30, [x0, #232]
	str	x11, [x0, #344]
	eor	x30, x19, x30
	eor	x12, x21, x12
	eor	x22, x12, x22
	ldp	x12, x21, [x0, #368]
	eor	x12, x15, x12
	eor	x8, x8, x5
	eor	x4, x30, x4
	eor	x28, x17, x28
	eor	x17, x22, x6, ror #63
	ldr	x30, [x0, #304]
	eor	x30, x24, x30
	str	x2, [x0, #336]
	eor	x25, x7, x25
	ldp	x7, x2, [x0, #472]
	eor	x24, x4, x8, ror #63
	eor	x20, x17, x20
	ldp	x15, x19, [x0, #408]
	eor	x2, x3, x2
	eor	x15, x12, x15
	ldp	x12, x3, [x0, #488]
	eor	x21, x23, x21
	eor	x19, x21, x19
	ldr	x21, [x0, #464]
	eor	x27, x24, x27
	ror	x20, x20, #20
	eor	x7, x25, x7
	eor	x22, x8, x22, ror #63
	ldp	x8, x25, [x0, #448]
	eor	x4, x30, x4, ror #63
	orn	x23, x20, x27, ror #21
	eor	x25, x19, x25
	eor	x25, x25, x3
	ldr	x19, [x0, #504]
	eor	x15, x15, x8
	eor	x21, x28, x21
	eor	x28, x25, x7, ror #63
	eor	x19, x21, x19
	eor	x30, x6, x30, ror #63
	eor	x25, x2, x25, ror #63
	eor	x6, x28, x26
	eor	x8, x25, x8
	eor	x5, x30, x5
	eor	x2, x19, x2, ror #63
	eor	x12, x15, x12
	eor	x16, x16, x2
	ror	x6, x6, #50
	str	x14, [x0, #320]
	eor	x11, x22, x11
	str	x26, [x0, #544]
	eor	x19, x12, x19, ror #63
	eor	x12, x7, x12, ror #63
	eor	x10, x10, x4
	ror	x11, x11, #50
	bic	x7, x11, x5, ror #43
	bic	x26, x10, x11
	eor	x23, x23, x10
	orn	x14, x20, x8, ror #21
	eor	x3, x19, x3
	bic	x15, x6, x5, ror #43
	eor	x23, x14, x23
	eor	x7, x7, x27, ror #21
	and	x14, x16, x6
	eor	x9, x12, x9
	ror	x9, x9, #20
	and	x21, x9, x8, ror #21
	eor	x14, x14, x13
	and	x27, x9, x27, ror #21
	eor	x21, x21, x16
	eor	x7, x15, x7
	eor	x13, x26, x13
	ldr	x26, [x0, #232]
	eor	x21, x27, x21
	str	x7, [x0, #-240]
	and	x27, x6, x3, ror #43
	eor	x8, x27, x8, ror #21
	and	x10, x10, x6
	eor	x14, x10, x14
	mov	x15, #0
	and	x15, x11, x3, ror #43
	eor	x8, x15, x8
	bic	x16, x16, x11
	bic	x15, x20, x23
	and	x27, x9, x21
	eor	x14, x14, x3, ror #43
	mov	x10, #0
	bic	x10, x9, x23
	str	x14, [x0, #-32]
	eor	x6, x27, x6
	and	x27, x8, x3, ror #43
	str	x8, [x0, #-40]
	and	x14, x20, x21
	eor	x6, x14, x6
	ldr	x14, [x1], #8
	eor	x14, x23, x14
	orn	x3, x7, x3, ror #43
	ldr	x23, [x0, #224]
	eor	x13, x16, x13
	eor	x16, x13, x5, ror #43
	eor	x9, x27, x9
	ldr	x27, [x0, #432]
	orn	x7, x7, x5, ror #43
	eor	x20, x7, x20
	ldr	x7, [x0, #176]
	eor	x26, x4, x26
	eor	x11, x15, x11
	eor	x11, x10, x11
	ldr	x10, [x0, #424]
	eor	x10, x28, x10
	str	x16, [x0, #-232]
	ldr	x16, [x0, #528]
	ror	x10, x10, #44
	str	x6, [x0, #-24]
	eor	x20, x3, x20
	and	x5, x8, x5, ror #43
	eor	x9, x5, x9
	eor	x23, x22, x23
	str	x9, [x0, #-48]
	ldr	x9, [x0, #480]
	eor	x9, x12, x9
	ldr	x5, [x0, #328]
	eor	x5, x24, x5
	ldr	x8, [x0, #280]
	ror	x23, x23, #44
	str	x20, [x0, #-248]
	orn	x20, x23, x26, ror #61
	eor	x7, x30, x7
	eor	x20, x20, x7, ror #36
	ldr	x3, [x0, #376]
	eor	x27, x2, x27
	orn	x6, x23, x27, ror #61
	and	x15, x10, x27, ror #61
	eor	x20, x6, x20
	eor	x16, x25, x16
	eor	x3, x19, x3
	eor	x15, x15, x3, ror #36
	str	x14, [x0, #-256]
	ror	x5, x5, #3
	and	x14, x5, x9, ror #19
	ror	x16, x16, #3
	str	x21, [x0, #-56]
	bic	x21, x23, x20
	and	x6, x16, x9, ror #19
	eor	x21, x21, x5
	str	x11, [x0, #-224]
	eor	x8, x17, x8
	eor	x27, x6, x27, ror #61
	bic	x6, x10, x20
	eor	x21, x6, x21
	and	x11, x16, x7, ror #36
	and	x6, x10, x26, ror #61
	str	x21, [x0, #-184]
	mov	x21, #0
	orn	x21, x5, x3, ror #36
	eor	x15, x6, x15
	str	x20, [x0, #-216]
	orn	x7, x5, x7, ror #36
	eor	x7, x7, x13
	mov	x6, #0
	and	x6, x23, x15
	eor	x27, x14, x27
	and	x3, x16, x3, ror #36
	eor	x13, x3, x13
	ldr	x3, [x0, #256]
	eor	x7, x21, x7
	ldr	x21, [x0, #312]
	and	x14, x10, x15
	ldr	x20, [x0, #360]
	eor	x13, x11, x13
	bic	x5, x5, x8, ror #19
	eor	x26, x5, x26, ror #61
	eor	x5, x7, x8, ror #19
	bic	x11, x16, x8, ror #19
	eor	x16, x14, x16
	eor	x26, x11, x26
	eor	x16, x6, x16
	ldr	x6, [x0, #160]
	eor	x6, x17, x6
	ldr	x11, [x0, #208]
	eor	x11, x24, x11
	eor	x21, x4, x21
	str	x26, [x0, #-200]
	orn	x14, x26, x8, ror #19
	eor	x23, x14, x23
	str	x16, [x0, #16]
	str	x27, [x0]
	ldr	x16, [x0, #456]
	eor	x3, x30, x3
	ldr	x14, [x0, #408]
	and	x8, x27, x8, ror #19
	orn	x26, x26, x9, ror #19
	eor	x23, x26, x23
	str	x23, [x0, #-208]
	ror	x11, x11, #58
	orn	x23, x11, x3, ror #39
	eor	x13, x13, x9, ror #19
	ldr	x26, [x0, #504]
	eor	x14, x25, x14
	and	x9, x27, x9, ror #19
	str	x15, [x0, #-16]
	ror	x14, x14, #58
	ldr	x15, [x0, #304]
	eor	x10, x9, x10
	ror	x21, x21, #46
	orn	x9, x21, x6, ror #63
	and	x27, x14, x3, ror #39
	eor	x9, x9, x7
	eor	x23, x23, x6, ror #63
	eor	x20, x12, x20
	str	x13, [x0, #8]
	eor	x10, x8, x10
	orn	x8, x21, x20, ror #63
	eor	x15, x22, x15
	ldr	x13, [x0, #512]
	eor	x13, x2, x13
	eor	x16, x19, x16
	eor	x9, x8, x9
	str	x5, [x0, #-192]
	and	x5, x14, x16, ror #39
	orn	x8, x11, x16, ror #39
	eor	x5, x5, x20, ror #63
	ror	x13, x13, #46
	eor	x26, x28, x26
	and	x6, x13, x6, ror #63
	eor	x5, x27, x5
	eor	x23, x8, x23
	ldr	x8, [x0, #192]
	and	x20, x13, x20, ror #63
	eor	x7, x20, x7
	str	x23, [x0, #-176]
	bic	x27, x14, x23
	str	x10, [x0, #-8]
	and	x10, x14, x5
	eor	x10, x10, x13
	mov	x20, #0
	bic	x20, x21, x15, ror #56
	bic	x23, x11, x23
	eor	x23, x23, x21
	eor	x23, x27, x23
	and	x21, x21, x26, ror #56
	eor	x7, x6, x7
	eor	x7, x7, x26, ror #56
	ldr	x6, [x0, #488]
	str	x23, [x0, #-144]
	and	x27, x13, x26, ror #56
	eor	x3, x20, x3, ror #39
	ldr	x20, [x0, #336]
	eor	x20, x30, x20
	ldr	x23, [x0, #240]
	eor	x8, x4, x8
	bic	x13, x13, x15, ror #56
	eor	x3, x13, x3
	and	x13, x11, x5
	eor	x16, x27, x16, ror #39
	mov	x27, #0
	orn	x27, x3, x15, ror #56
	eor	x10, x13, x10
	ror	x20, x20, #8
	str	x7, [x0, #48]
	ldr	x7, [x0, #184]
	eor	x7, x22, x7
	str	x3, [x0, #-160]
	eor	x16, x21, x16
	ldr	x21, [x0, #288]
	str	x10, [x0, #56]
	eor	x6, x25, x6
	eor	x10, x9, x15, ror #56
	eor	x21, x24, x21
	eor	x11, x27, x11
	str	x16, [x0, #40]
	and	x13, x16, x26, ror #56
	bic	x27, x20, x21, ror #49
	eor	x14, x13, x14
	str	x10, [x0, #-152]
	ldr	x10, [x0, #384]
	eor	x10, x28, x10
	orn	x13, x20, x7, ror #37
	eor	x13, x13, x9
	eor	x23, x17, x23
	and	x15, x16, x15, ror #56
	orn	x16, x20, x10, ror #37
	orn	x26, x3, x26, ror #56
	ror	x8, x8, #28
	ldr	x3, [x0, #536]
	eor	x3, x19, x3
	str	x5, [x0, #24]
	eor	x13, x16, x13
	eor	x27, x27, x23, ror #54
	eor	x11, x26, x11
	ldr	x26, [x0, #440]
	eor	x14, x15, x14
	ldr	x15, [x0, #392]
	orn	x16, x8, x23, ror #54
	ror	x3, x3, #8
	eor	x15, x2, x15
	str	x11, [x0, #-168]
	eor	x16, x16, x7, ror #37
	and	x7, x3, x7, ror #37
	ldr	x11, [x0, #216]
	ldr	x5, [x0, #272]
	eor	x5, x4, x5
	ror	x15, x15, #28
	bic	x4, x3, x21, ror #49
	eor	x11, x30, x11
	eor	x26, x12, x26
	ldr	x30, [x0, #264]
	eor	x30, x22, x30
	ldr	x22, [x0, #416]
	eor	x22, x19, x22
	eor	x27, x4, x27
	ldr	x4, [x0, #320]
	and	x19, x3, x10, ror #37
	eor	x9, x19, x9
	eor	x9, x7, x9
	orn	x7, x8, x26, ror #54
	ror	x11, x11, #9
	eor	x16, x7, x16
	ldr	x7, [x0, #520]
	eor	x7, x12, x7
	and	x12, x15, x26, ror #54
	eor	x10, x12, x10, ror #37
	and	x12, x3, x6, ror #49
	ldr	x19, [x0, #464]
	eor	x9, x9, x6, ror #49
	eor	x19, x28, x19
	eor	x4, x17, x4
	str	x16, [x0, #-136]
	and	x23, x15, x23, ror #54
	bic	x17, x15, x16
	bic	x16, x8, x16
	orn	x28, x11, x30, ror #25
	eor	x10, x23, x10
	eor	x26, x12, x26, ror #54
	orn	x12, x27, x6, ror #49
	ldr	x23, [x0, #168]
	eor	x16, x16, x20
	eor	x16, x17, x16
	str	x16, [x0, #-104]
	ldr	x16, [x0, #368]
	orn	x17, x27, x21, ror #49
	eor	x17, x17, x8
	eor	x17, x12, x17
	str	x17, [x0, #-128]
	ror	x4, x4, #62
	eor	x23, x24, x23
	bic	x24, x4, x5, ror #23
	and	x8, x8, x10
	eor	x24, x24, x30, ror #25
	and	x20, x20, x6, ror #49
	eor	x16, x25, x16
	ror	x7, x7, #62
	eor	x26, x20, x26
	and	x25, x26, x21, ror #49
	bic	x20, x7, x5, ror #23
	eor	x24, x20, x24
	orn	x20, x11, x19, ror #25
	eor	x28, x28, x23, ror #2
	str	x9, [x0, #88]
	ldr	x9, [x0, #472]
	eor	x9, x2, x9
	and	x2, x15, x10
	str	x24, [x0, #-80]
	and	x6, x26, x6, ror #49
	eor	x28, x20, x28
	eor	x15, x6, x15
	orn	x6, x4, x23, ror #2
	str	x26, [x0, #80]
	eor	x15, x25, x15
	bic	x25, x11, x28
	eor	x25, x25, x4
	and	x26, x4, x9, ror #23
	and	x20, x7, x16, ror #2
	ror	x22, x22, #9
	bic	x17, x22, x28
	eor	x20, x20, x13
	orn	x12, x24, x5, ror #23
	eor	x12, x12, x11
	and	x23, x7, x23, ror #2
	orn	x4, x4, x16, ror #2
	eor	x25, x17, x25
	str	x25, [x0, #-64]
	eor	x6, x6, x13
	and	x25, x22, x19, ror #25
	str	x10, [x0, #64]
	eor	x16, x25, x16, ror #2
	eor	x3, x2, x3
	and	x2, x7, x9, ror #23
	eor	x21, x13, x21, ror #49
	str	x21, [x0, #-112]
	orn	x24, x24, x9, ror #23
	str	x28, [x0, #-96]
	and	x30, x22, x30, ror #25
	str	x14, [x0, #32]
	eor	x12, x24, x12
	eor	x3, x8, x3
	eor	x16, x30, x16
	eor	x6, x4, x6
	eor	x4, x6, x5, ror #23
	str	x6, [x0, #144]
	eor	x20, x23, x20
	str	x27, [x0, #-120]
	str	x3, [x0, #96]
	and	x3, x22, x16
	eor	x20, x20, x9, ror #23
	str	x20, [x0, #128]
	and	x11, x11, x16
	str	x12, [x0, #-88]
	eor	x7, x3, x7
	eor	x7, x11, x7
	str	x15, [x0, #72]
	str	x16, [x0, #104]
	eor	x19, x2, x19, ror #25
	str	x4, [x0, #-72]
	eor	x19, x26, x19
	and	x9, x19, x9, ror #23
	str	x19, [x0, #120]
	eor	x22, x9, x22
	str	x7, [x0, #136]
	and	x5, x19, x5, ror #23
	eor	x22, x5, x22
	str	x22, [x0, #112]
	ldr	x22, [x1]
	cbnz	x22, .Lkeccak_f1600_masked_0
	mov	x2, #0
	mov	x3, #0
	mov	x4, #0
	mov	x5, #0
	mov	x6, #0
	mov	x7, #0
	mov	x8, #0
	mov	x9, #0
	mov	x10, #0
	mov	x11, #0
	mov	x12, #0
	mov	x13, #0
	mov	x14, #0
	mov	x15, #0
	mov	x16, #0
	mov	x17, #0
	ldp	x19, x20, [sp]
	ldp	x21, x22, [sp, #16]
	ldp	x23, x24, [sp, #32]
	ldp	x25, x26, [sp, #48]
	ldp	x27, x28, [sp, #64]
	ldr	x30, [sp, #80]
	add	sp, sp, #96
	ret
SYM_FUNC_END(spx_keccak_f1600_masked)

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
