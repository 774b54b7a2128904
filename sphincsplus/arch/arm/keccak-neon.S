/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Keccak-f[1600] in NEON.
 *
 * Generated from scripts/gen/keccak_armv7.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>
#include <asm/assembler.h>

	.syntax	unified
	.arch	armv7-a
	.fpu	neon
	.text

	.balign	16
SYM_TYPED_FUNC_START(spx_keccak_f1600_neon_x1)
	vpush	{d8-d15}
	vldr	d0, [r1]
	vldr	d2, [r1, #8]
	adr_l	r2, .Lkeccak_rc
	vldr	d4, [r1, #16]
	vldr	d6, [r1, #24]
	mov	r3, #24
	vldr	d8, [r1, #32]
	vldr	d1, [r1, #40]
	vldr	d3, [r1, #48]
	vldr	d5, [r1, #56]
	vldr	d7, [r1, #64]
	vldr	d9, [r1, #72]
	vldr	d10, [r1, #80]
	vldr	d12, [r1, #88]
	vldr	d14, [r1, #96]
	vldr	d16, [r1, #104]
	vldr	d18, [r1, #112]
	vldr	d11, [r1, #120]
	vldr	d13, [r1, #128]
	vldr	d15, [r1, #136]
	vldr	d17, [r1, #144]
	vldr	d19, [r1, #152]
	vldr	d20, [r1, #160]
	vldr	d21, [r1, #168]
	vldr	d22, [r1, #176]
	vldr	d23, [r1, #184]
	vldr	d24, [r1, #192]
.Lkeccak_f1600_neon_x1_0:
	sub	r3, r3, #1
	veor	q14, q2, q7
	veor	q15, q3, q8
	veor	q13, q4, q9
	veor	d28, d28, d29
	veor	d29, d30, d31
	veor	d25, d26, d27
	veor	q13, q0, q5
	veor	q15, q1, q6
	vswp	d3, d4
	veor	d26, d26, d27
	vswp	d13, d14
	veor	d27, d30, d31
	veor	q14, q11, q14
	veor	d25, d24, d25
	veor	q13, q10, q13
	vshl.i64	q15, q14, #1
	vsri.64	q15, q14, #63
	veor	q15, q13, q15
	veor	q1, q15, q1
	veor	q2, q15, q2
	veor	q6, q15, q6
	veor	q7, q15, q7
	veor	d21, d30, d21
	vswp	d9, d0
	veor	d22, d31, d22
	vshl.i64	q15, q13, #1
	vswp	d19, d10
	vsri.64	q15, q13, #63
	vshl.i64	d26, d25, #1
	veor	d30, d29, d30
	veor	d31, d25, d31
	vsri.64	d26, d25, #63
	veor	q4, q15, q4
	veor	d26, d28, d26
	veor	q0, q15, q0
	veor	q9, q15, q9
	vext.8	d27, d26, d26, #0
	veor	q5, q15, q5
	veor	d24, d30, d24
	vext.8	d28, d22, d22, #0
	veor	d20, d31, d20
	vext.8	d25, d19, d19, #0
	veor	q3, q13, q3
	vext.8	d29, d14, d14, #0
	veor	q8, q13, q8
	veor	d23, d26, d23
	vext.8	d26, d0, d0, #0
	vext.8	d27, d6, d6, #0
	vshl.i64	d22, d18, #39
	vext.8	d0, d9, d9, #0
	vshl.i64	d6, d17, #21
	vshl.i64	d14, d16, #25
	vext.8	d19, d23, d23, #1
	vsri.64	d22, d18, #25
	vsri.64	d6, d17, #43
	vsri.64	d14, d16, #39
	vext.8	d16, d10, d10, #7
	vshl.i64	d9, d28, #61
	vshl.i64	d18, d20, #18
	vshl.i64	d17, d15, #15
	vsri.64	d9, d28, #3
	vsri.64	d18, d20, #46
	vsri.64	d17, d15, #49
	vshl.i64	d23, d11, #41
	vshl.i64	d10, d2, #1
	vshl.i64	d15, d12, #10
	vsri.64	d23, d11, #23
	vsri.64	d10, d2, #63
	vshl.i64	d11, d8, #27
	vsri.64	d15, d12, #54
	vshl.i64	d20, d3, #62
	vsri.64	d11, d8, #37
	vshl.i64	d2, d4, #44
	vsri.64	d20, d3, #2
	vshl.i64	d8, d24, #14
	vsri.64	d2, d4, #20
	vshl.i64	d3, d26, #20
	vsri.64	d8, d24, #50
	vshl.i64	d12, d5, #6
	vsri.64	d3, d26, #44
	vshl.i64	d4, d13, #43
	vsri.64	d12, d5, #58
	vshl.i64	d5, d25, #3
	vsri.64	d4, d13, #21
	vshl.i64	d24, d21, #2
	vsri.64	d5, d25, #61
	vshl.i64	d13, d1, #36
	vsri.64	d24, d21, #62
	vshl.i64	d21, d7, #55
	vsri.64	d13, d1, #28
	vshl.i64	d1, d27, #28
	vsri.64	d21, d7, #9
	vshl.i64	d7, d29, #45
	vsri.64	d1, d27, #36
	vbic	q13, q7, q6
	vsri.64	d7, d29, #19
	vbic	q14, q6, q5
	vbic	q15, q5, q9
	veor	q5, q13, q5
	vbic	q13, q8, q7
	vbic	d25, d22, d21
	veor	q6, q13, q6
	vbic	q13, q9, q8
	veor	q8, q15, q8
	add	r1, r2, #8
	veor	q7, q13, q7
	veor	q9, q14, q9
	vbic	d30, d21, d20
	vbic	d31, d20, d24
	veor	d20, d25, d20
	vbic	d25, d23, d22
	vbic	q13, q2, q1
	veor	d21, d25, d21
	vbic	d25, d24, d23
	veor	d23, d31, d23
	veor	d22, d25, d22
	veor	d24, d30, d24
	vldr	d25, [r2]
	vbic	q14, q1, q0
	vbic	q15, q0, q4
	veor	q0, q13, q0
	vbic	q13, q3, q2
	veor	d0, d25, d0
	veor	q1, q13, q1
	vbic	q13, q4, q3
	veor	q3, q15, q3
	veor	q2, q13, q2
	veor	q4, q14, q4
	mov	r2, r1
	mov	r1, r3
	cmp	r1, #0
	bne	.Lkeccak_f1600_neon_x1_0
	vstr	d0, [r0]
	vstr	d2, [r0, #8]
	vstr	d4, [r0, #16]
	vstr	d6, [r0, #24]
	vstr	d8, [r0, #32]
	vstr	d1, [r0, #40]
	vstr	d3, [r0, #48]
	vstr	d5, [r0, #56]
	vstr	d7, [r0, #64]
	vstr	d9, [r0, #72]
	vstr	d10, [r0, #80]
	vstr	d12, [r0, #88]
	vstr	d14, [r0, #96]
	vstr	d16, [r0, #104]
	vstr	d18, [r0, #112]
	vstr	d11, [r0, #120]
	vstr	d13, [r0, #128]
	vstr	d15, [r0, #136]
	vstr	d17, [r0, #144]
	vstr	d19, [r0, #152]
	vstr	d20, [r0, #160]
	vstr	d21, [r0, #168]
	vstr	d22, [r0, #176]
	vstr	d23, [r0, #184]
	vstr	d24, [r0, #192]
	vpop	{d8-d15}
	bx	lr
SYM_FUNC_END(spx_keccak_f1600_neon_x1)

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
