/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * SHA-256 of one message: the rounds of a block whose schedule is in a table.
 *
 * Generated from scripts/gen/sha256_armv7.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>
#include <asm/assembler.h>

	.syntax	unified
	.arch	armv7-a
	.fpu	neon
	.text

	.balign	16
SYM_FUNC_START(spx_sha256_quad_next)
	push	{r3, r4, r5, r6, r7, r8, r9, r10, r11, r14}
	sub	sp, sp, #8
	adr_l	r3, .Lsha256_k
	ldr	r12, [r0]
	ldr	r4, [r0, #4]
	ldr	r5, [r0, #8]
	ldr	r6, [r0, #12]
	eor	r7, r12, r4
	ldr	r8, [r0, #16]
	eor	r9, r4, r5
	ldr	r10, [r0, #20]
	and	r9, r7, r9
	ldr	r11, [r0, #24]
	eor	r9, r9, r4
	ldr	r14, [r0, #28]
	str	r0, [sp]
	ldr	r0, [r1]
	str	r2, [sp, #4]
	ldr	r2, [r3]
	rev	r0, r0
	add	r0, r0, r2
	eor	r2, r10, r11
	add	r0, r14, r0
	and	r2, r2, r8
	eor	r2, r2, r11
	eor	r14, r8, r8, ror #5
	add	r0, r0, r2
	eor	r2, r14, r8, ror #19
	eor	r14, r12, r12, ror #11
	add	r0, r0, r2, ror #6
	eor	r2, r14, r12, ror #20
	add	r6, r6, r0
	add	r0, r0, r9
	add	r0, r0, r2, ror #2
	ldr	r2, [r1, #4]
	ldr	r9, [r3, #4]
	eor	r14, r8, r10
	and	r14, r14, r6
	rev	r2, r2
	eor	r14, r14, r10
	add	r2, r2, r9
	eor	r9, r6, r6, ror #5
	add	r2, r11, r2
	eor	r9, r9, r6, ror #19
	add	r2, r2, r14
	eor	r11, r0, r12
	add	r2, r2, r9, ror #6
	and	r7, r11, r7
	add	r5, r5, r2
	eor	r7, r7, r12
	add	r2, r2, r7
	eor	r7, r0, r0, ror #11
	eor	r7, r7, r0, ror #20
	ldr	r9, [r1, #8]
	ldr	r14, [r3, #8]
	add	r2, r2, r7, ror #2
	eor	r7, r6, r8
	rev	r9, r9
	and	r7, r7, r5
	add	r9, r9, r14
	eor	r7, r7, r8
	add	r9, r10, r9
	eor	r10, r5, r5, ror #5
	add	r7, r9, r7
	eor	r9, r10, r5, ror #19
	eor	r10, r2, r0
	eor	r14, r2, r2, ror #11
	add	r7, r7, r9, ror #6
	and	r9, r10, r11
	add	r4, r4, r7
	eor	r9, r9, r0
	add	r7, r7, r9
	eor	r9, r14, r2, ror #20
	ldr	r11, [r1, #12]
	eor	r14, r5, r6
	add	r7, r7, r9, ror #2
	ldr	r9, [r3, #12]
	and	r14, r14, r4
	rev	r11, r11
	eor	r14, r14, r6
	add	r9, r11, r9
	eor	r11, r4, r4, ror #5
	add	r8, r8, r9
	eor	r9, r11, r4, ror #19
	add	r8, r8, r14
	eor	r11, r7, r2
	add	r8, r8, r9, ror #6
	and	r9, r11, r10
	add	r12, r12, r8
	eor	r9, r9, r2
	add	r8, r8, r9
	eor	r9, r7, r7, ror #11
	eor	r9, r9, r7, ror #20
	ldr	r10, [r1, #16]
	ldr	r14, [r3, #16]
	add	r8, r8, r9, ror #2
	eor	r9, r4, r5
	rev	r10, r10
	and	r9, r9, r12
	add	r10, r10, r14
	eor	r9, r9, r5
	add	r6, r6, r10
	eor	r10, r12, r12, ror #5
	add	r6, r6, r9
	eor	r9, r10, r12, ror #19
	eor	r10, r8, r7
	eor	r14, r8, r8, ror #11
	add	r6, r6, r9, ror #6
	and	r9, r10, r11
	add	r0, r0, r6
	eor	r9, r9, r7
	add	r6, r6, r9
	eor	r9, r14, r8, ror #20
	ldr	r11, [r1, #20]
	eor	r14, r12, r4
	add	r6, r6, r9, ror #2
	ldr	r9, [r3, #20]
	and	r14, r14, r0
	rev	r11, r11
	eor	r14, r14, r4
	add	r9, r11, r9
	eor	r11, r0, r0, ror #5
	add	r5, r5, r9
	eor	r9, r11, r0, ror #19
	add	r5, r5, r14
	eor	r11, r6, r8
	add	r5, r5, r9, ror #6
	and	r9, r11, r10
	add	r2, r2, r5
	eor	r9, r9, r8
	add	r5, r5, r9
	eor	r9, r6, r6, ror #11
	eor	r9, r9, r6, ror #20
	ldr	r10, [r1, #24]
	ldr	r14, [r3, #24]
	add	r5, r5, r9, ror #2
	eor	r9, r0, r12
	rev	r10, r10
	and	r9, r9, r2
	add	r10, r10, r14
	eor	r9, r9, r12
	add	r4, r4, r10
	eor	r10, r2, r2, ror #5
	add	r4, r4, r9
	eor	r9, r10, r2, ror #19
	eor	r10, r5, r6
	eor	r14, r5, r5, ror #11
	add	r4, r4, r9, ror #6
	and	r9, r10, r11
	add	r7, r7, r4
	eor	r9, r9, r6
	add	r4, r4, r9
	eor	r9, r14, r5, ror #20
	ldr	r1, [r1, #28]
	eor	r11, r2, r0
	add	r4, r4, r9, ror #2
	ldr	r3, [r3, #28]
	and	r9, r11, r7
	eor	r11, r7, r7, ror #5
	rev	r1, r1
	eor	r9, r9, r0
	add	r1, r1, r3
	eor	r3, r11, r7, ror #19
	add	r1, r12, r1
	eor	r12, r4, r5
	add	r1, r1, r9
	and	r9, r12, r10
	add	r1, r1, r3, ror #6
	eor	r3, r9, r5
	add	r8, r8, r1
	add	r1, r1, r3
	eor	r3, r4, r4, ror #11
	ldr	r9, [sp, #4]
	eor	r3, r3, r4, ror #20
	eor	r10, r7, r2
	and	r10, r10, r8
	eor	r11, r8, r8, ror #5
	add	r1, r1, r3, ror #2
	ldr	r3, [r9]
	eor	r10, r10, r2
	eor	r11, r11, r8, ror #19
	add	r0, r0, r3
	eor	r3, r1, r4
	add	r0, r0, r10
	and	r12, r3, r12
	add	r0, r0, r11, ror #6
	eor	r12, r12, r4
	add	r6, r6, r0
	add	r0, r0, r12
	eor	r12, r1, r1, ror #11
	ldr	r10, [r9, #16]
	eor	r12, r12, r1, ror #20
	eor	r11, r8, r7
	add	r2, r2, r10
	and	r10, r11, r6
	add	r0, r0, r12, ror #2
	eor	r12, r10, r7
	add	r2, r2, r12
	eor	r12, r6, r6, ror #5
	eor	r12, r12, r6, ror #19
	eor	r10, r0, r1
	and	r3, r10, r3
	eor	r11, r0, r0, ror #11
	add	r2, r2, r12, ror #6
	eor	r3, r3, r1
	add	r12, r5, r2
	add	r2, r2, r3
	eor	r3, r11, r0, ror #20
	ldr	r5, [r9, #32]
	eor	r11, r6, r8
	eor	r14, r12, r12, ror #5
	add	r2, r2, r3, ror #2
	add	r3, r7, r5
	and	r5, r11, r12
	eor	r7, r14, r12, ror #19
	eor	r5, r5, r8
	eor	r11, r2, r0
	add	r3, r3, r5
	and	r5, r11, r10
	add	r3, r3, r7, ror #6
	eor	r5, r5, r0
	add	r4, r4, r3
	add	r3, r3, r5
	eor	r5, r2, r2, ror #11
	ldr	r7, [r9, #48]
	eor	r5, r5, r2, ror #20
	eor	r10, r12, r6
	add	r7, r8, r7
	and	r8, r10, r4
	add	r3, r3, r5, ror #2
	eor	r5, r8, r6
	add	r5, r7, r5
	eor	r7, r4, r4, ror #5
	eor	r7, r7, r4, ror #19
	eor	r8, r3, r2
	and	r10, r8, r11
	eor	r11, r3, r3, ror #11
	add	r5, r5, r7, ror #6
	eor	r7, r10, r2
	add	r1, r1, r5
	add	r5, r5, r7
	eor	r7, r11, r3, ror #20
	ldr	r10, [r9, #64]
	eor	r11, r4, r12
	eor	r14, r1, r1, ror #5
	add	r5, r5, r7, ror #2
	add	r6, r6, r10
	and	r7, r11, r1
	eor	r10, r14, r1, ror #19
	eor	r7, r7, r12
	eor	r11, r5, r3
	add	r6, r6, r7
	and	r7, r11, r8
	add	r6, r6, r10, ror #6
	eor	r7, r7, r3
	add	r0, r0, r6
	add	r6, r6, r7
	eor	r7, r5, r5, ror #11
	ldr	r8, [r9, #80]
	eor	r7, r7, r5, ror #20
	eor	r10, r1, r4
	add	r12, r12, r8
	and	r8, r10, r0
	add	r6, r6, r7, ror #2
	eor	r7, r8, r4
	add	r12, r12, r7
	eor	r7, r0, r0, ror #5
	eor	r7, r7, r0, ror #19
	eor	r8, r6, r5
	and	r10, r8, r11
	eor	r11, r6, r6, ror #11
	add	r12, r12, r7, ror #6
	eor	r7, r10, r5
	add	r2, r2, r12
	add	r12, r12, r7
	eor	r7, r11, r6, ror #20
	ldr	r10, [r9, #96]
	eor	r11, r0, r1
	eor	r14, r2, r2, ror #5
	add	r12, r12, r7, ror #2
	add	r4, r4, r10
	and	r7, r11, r2
	eor	r10, r14, r2, ror #19
	eor	r7, r7, r1
	eor	r11, r12, r6
	add	r4, r4, r7
	and	r7, r11, r8
	add	r4, r4, r10, ror #6
	eor	r7, r7, r6
	add	r3, r3, r4
	add	r4, r4, r7
	eor	r7, r12, r12, ror #11
	ldr	r8, [r9, #112]
	eor	r7, r7, r12, ror #20
	eor	r10, r2, r0
	add	r1, r1, r8
	and	r8, r10, r3
	add	r4, r4, r7, ror #2
	eor	r7, r8, r0
	add	r1, r1, r7
	eor	r7, r3, r3, ror #5
	eor	r7, r7, r3, ror #19
	eor	r8, r4, r12
	and	r10, r8, r11
	eor	r11, r4, r4, ror #11
	add	r1, r1, r7, ror #6
	eor	r7, r10, r12
	add	r5, r5, r1
	add	r1, r1, r7
	eor	r7, r11, r4, ror #20
	ldr	r10, [r9, #128]
	eor	r11, r3, r2
	eor	r14, r5, r5, ror #5
	add	r1, r1, r7, ror #2
	add	r0, r0, r10
	and	r7, r11, r5
	eor	r10, r14, r5, ror #19
	eor	r7, r7, r2
	eor	r11, r1, r4
	add	r0, r0, r7
	and	r7, r11, r8
	add	r0, r0, r10, ror #6
	eor	r7, r7, r4
	add	r6, r6, r0
	add	r0, r0, r7
	eor	r7, r1, r1, ror #11
	ldr	r8, [r9, #144]
	eor	r7, r7, r1, ror #20
	eor	r10, r5, r3
	add	r2, r2, r8
	and	r8, r10, r6
	add	r0, r0, r7, ror #2
	eor	r7, r8, r3
	add	r2, r2, r7
	eor	r7, r6, r6, ror #5
	eor	r7, r7, r6, ror #19
	eor	r8, r0, r1
	and	r10, r8, r11
	eor	r11, r0, r0, ror #11
	add	r2, r2, r7, ror #6
	eor	r7, r10, r1
	add	r12, r12, r2
	add	r2, r2, r7
	eor	r7, r11, r0, ror #20
	ldr	r10, [r9, #160]
	eor	r11, r6, r5
	eor	r14, r12, r12, ror #5
	add	r2, r2, r7, ror #2
	add	r3, r3, r10
	and	r7, r11, r12
	eor	r10, r14, r12, ror #19
	eor	r7, r7, r5
	eor	r11, r2, r0
	add	r3, r3, r7
	and	r7, r11, r8
	add	r3, r3, r10, ror #6
	eor	r7, r7, r0
	add	r4, r4, r3
	add	r3, r3, r7
	eor	r7, r2, r2, ror #11
	ldr	r8, [r9, #176]
	eor	r7, r7, r2, ror #20
	eor	r10, r12, r6
	add	r5, r5, r8
	and	r8, r10, r4
	add	r3, r3, r7, ror #2
	eor	r7, r8, r6
	add	r5, r5, r7
	eor	r7, r4, r4, ror #5
	eor	r7, r7, r4, ror #19
	eor	r8, r3, r2
	and	r10, r8, r11
	eor	r11, r3, r3, ror #11
	add	r5, r5, r7, ror #6
	eor	r7, r10, r2
	add	r1, r1, r5
	add	r5, r5, r7
	eor	r7, r11, r3, ror #20
	ldr	r10, [r9, #192]
	eor	r11, r4, r12
	eor	r14, r1, r1, ror #5
	add	r5, r5, r7, ror #2
	add	r6, r6, r10
	and	r7, r11, r1
	eor	r10, r14, r1, ror #19
	eor	r7, r7, r12
	eor	r11, r5, r3
	add	r6, r6, r7
	and	r7, r11, r8
	add	r6, r6, r10, ror #6
	eor	r7, r7, r3
	add	r0, r0, r6
	add	r6, r6, r7
	eor	r7, r5, r5, ror #11
	ldr	r8, [r9, #208]
	eor	r7, r7, r5, ror #20
	eor	r10, r1, r4
	add	r12, r12, r8
	and	r8, r10, r0
	add	r6, r6, r7, ror #2
	eor	r7, r8, r4
	add	r12, r12, r7
	eor	r7, r0, r0, ror #5
	eor	r7, r7, r0, ror #19
	eor	r8, r6, r5
	and	r10, r8, r11
	eor	r11, r6, r6, ror #11
	add	r12, r12, r7, ror #6
	eor	r7, r10, r5
	add	r2, r2, r12
	add	r12, r12, r7
	eor	r7, r11, r6, ror #20
	ldr	r10, [r9, #224]
	eor	r11, r0, r1
	eor	r14, r2, r2, ror #5
	add	r12, r12, r7, ror #2
	add	r4, r4, r10
	and	r7, r11, r2
	eor	r10, r14, r2, ror #19
	eor	r7, r7, r1
	eor	r11, r12, r6
	add	r4, r4, r7
	and	r7, r11, r8
	add	r4, r4, r10, ror #6
	eor	r7, r7, r6
	add	r3, r3, r4
	add	r4, r4, r7
	eor	r7, r12, r12, ror #11
	ldr	r8, [r9, #240]
	eor	r7, r7, r12, ror #20
	eor	r10, r2, r0
	add	r1, r1, r8
	and	r8, r10, r3
	add	r4, r4, r7, ror #2
	eor	r7, r8, r0
	add	r1, r1, r7
	eor	r7, r3, r3, ror #5
	eor	r7, r7, r3, ror #19
	eor	r8, r4, r12
	and	r10, r8, r11
	eor	r11, r4, r4, ror #11
	add	r1, r1, r7, ror #6
	eor	r7, r10, r12
	add	r5, r5, r1
	add	r1, r1, r7
	eor	r7, r11, r4, ror #20
	ldr	r10, [r9, #256]
	eor	r11, r3, r2
	eor	r14, r5, r5, ror #5
	add	r1, r1, r7, ror #2
	add	r0, r0, r10
	and	r7, r11, r5
	eor	r10, r14, r5, ror #19
	eor	r7, r7, r2
	eor	r11, r1, r4
	add	r0, r0, r7
	and	r7, r11, r8
	add	r0, r0, r10, ror #6
	eor	r7, r7, r4
	add	r6, r6, r0
	add	r0, r0, r7
	eor	r7, r1, r1, ror #11
	ldr	r8, [r9, #272]
	eor	r7, r7, r1, ror #20
	eor	r10, r5, r3
	add	r2, r2, r8
	and	r8, r10, r6
	add	r0, r0, r7, ror #2
	eor	r7, r8, r3
	add	r2, r2, r7
	eor	r7, r6, r6, ror #5
	eor	r7, r7, r6, ror #19
	eor	r8, r0, r1
	and	r10, r8, r11
	eor	r11, r0, r0, ror #11
	add	r2, r2, r7, ror #6
	eor	r7, r10, r1
	add	r12, r12, r2
	add	r2, r2, r7
	eor	r7, r11, r0, ror #20
	ldr	r10, [r9, #288]
	eor	r11, r6, r5
	eor	r14, r12, r12, ror #5
	add	r2, r2, r7, ror #2
	add	r3, r3, r10
	and	r7, r11, r12
	eor	r10, r14, r12, ror #19
	eor	r7, r7, r5
	eor	r11, r2, r0
	add	r3, r3, r7
	and	r7, r11, r8
	add	r3, r3, r10, ror #6
	eor	r7, r7, r0
	add	r4, r4, r3
	add	r3, r3, r7
	eor	r7, r2, r2, ror #11
	ldr	r8, [r9, #304]
	eor	r7, r7, r2, ror #20
	eor	r10, r12, r6
	add	r5, r5, r8
	and	r8, r10, r4
	add	r3, r3, r7, ror #2
	eor	r7, r8, r6
	add	r5, r5, r7
	eor	r7, r4, r4, ror #5
	eor	r7, r7, r4, ror #19
	eor	r8, r3, r2
	and	r10, r8, r11
	eor	r11, r3, r3, ror #11
	add	r5, r5, r7, ror #6
	eor	r7, r10, r2
	add	r1, r1, r5
	add	r5, r5, r7
	eor	r7, r11, r3, ror #20
	ldr	r10, [r9, #320]
	eor	r11, r4, r12
	eor	r14, r1, r1, ror #5
	add	r5, r5, r7, ror #2
	add	r6, r6, r10
	and	r7, r11, r1
	eor	r10, r14, r1, ror #19
	eor	r7, r7, r12
	eor	r11, r5, r3
	add	r6, r6, r7
	and	r7, r11, r8
	add	r6, r6, r10, ror #6
	eor	r7, r7, r3
	add	r0, r0, r6
	add	r6, r6, r7
	eor	r7, r5, r5, ror #11
	ldr	r8, [r9, #336]
	eor	r7, r7, r5, ror #20
	eor	r10, r1, r4
	add	r12, r12, r8
	and	r8, r10, r0
	add	r6, r6, r7, ror #2
	eor	r7, r8, r4
	add	r12, r12, r7
	eor	r7, r0, r0, ror #5
	eor	r7, r7, r0, ror #19
	eor	r8, r6, r5
	and	r10, r8, r11
	eor	r11, r6, r6, ror #11
	add	r12, r12, r7, ror #6
	eor	r7, r10, r5
	add	r2, r2, r12
	add	r12, r12, r7
	eor	r7, r11, r6, ror #20
	ldr	r10, [r9, #352]
	eor	r11, r0, r1
	eor	r14, r2, r2, ror #5
	add	r12, r12, r7, ror #2
	add	r4, r4, r10
	and	r7, r11, r2
	eor	r10, r14, r2, ror #19
	eor	r7, r7, r1
	eor	r11, r12, r6
	add	r4, r4, r7
	and	r7, r11, r8
	add	r4, r4, r10, ror #6
	eor	r7, r7, r6
	add	r3, r3, r4
	add	r4, r4, r7
	eor	r7, r12, r12, ror #11
	ldr	r8, [r9, #368]
	eor	r7, r7, r12, ror #20
	eor	r10, r2, r0
	add	r1, r1, r8
	and	r8, r10, r3
	add	r4, r4, r7, ror #2
	eor	r7, r8, r0
	add	r1, r1, r7
	eor	r7, r3, r3, ror #5
	eor	r7, r7, r3, ror #19
	eor	r8, r4, r12
	and	r10, r8, r11
	eor	r11, r4, r4, ror #11
	add	r1, r1, r7, ror #6
	eor	r7, r10, r12
	add	r5, r5, r1
	add	r1, r1, r7
	eor	r7, r11, r4, ror #20
	ldr	r10, [r9, #384]
	eor	r11, r3, r2
	eor	r14, r5, r5, ror #5
	add	r1, r1, r7, ror #2
	add	r0, r0, r10
	and	r7, r11, r5
	eor	r10, r14, r5, ror #19
	eor	r7, r7, r2
	eor	r11, r1, r4
	add	r0, r0, r7
	and	r7, r11, r8
	add	r0, r0, r10, ror #6
	eor	r7, r7, r4
	add	r6, r6, r0
	add	r0, r0, r7
	eor	r7, r1, r1, ror #11
	ldr	r8, [r9, #400]
	eor	r7, r7, r1, ror #20
	eor	r10, r5, r3
	add	r2, r2, r8
	and	r8, r10, r6
	add	r0, r0, r7, ror #2
	eor	r7, r8, r3
	add	r2, r2, r7
	eor	r7, r6, r6, ror #5
	eor	r7, r7, r6, ror #19
	eor	r8, r0, r1
	and	r10, r8, r11
	eor	r11, r0, r0, ror #11
	add	r2, r2, r7, ror #6
	eor	r7, r10, r1
	add	r12, r12, r2
	add	r2, r2, r7
	eor	r7, r11, r0, ror #20
	ldr	r10, [r9, #416]
	eor	r11, r6, r5
	eor	r14, r12, r12, ror #5
	add	r2, r2, r7, ror #2
	add	r3, r3, r10
	and	r7, r11, r12
	eor	r10, r14, r12, ror #19
	eor	r7, r7, r5
	eor	r11, r2, r0
	add	r3, r3, r7
	and	r7, r11, r8
	add	r3, r3, r10, ror #6
	eor	r7, r7, r0
	add	r4, r4, r3
	add	r3, r3, r7
	eor	r7, r2, r2, ror #11
	ldr	r8, [r9, #432]
	eor	r7, r7, r2, ror #20
	eor	r10, r12, r6
	add	r5, r5, r8
	and	r8, r10, r4
	add	r3, r3, r7, ror #2
	eor	r7, r8, r6
	add	r5, r5, r7
	eor	r7, r4, r4, ror #5
	eor	r7, r7, r4, ror #19
	eor	r8, r3, r2
	and	r10, r8, r11
	eor	r11, r3, r3, ror #11
	add	r5, r5, r7, ror #6
	eor	r7, r10, r2
	add	r1, r1, r5
	add	r5, r5, r7
	eor	r7, r11, r3, ror #20
	ldr	r10, [r9, #448]
	eor	r11, r4, r12
	eor	r14, r1, r1, ror #5
	add	r5, r5, r7, ror #2
	add	r6, r6, r10
	and	r7, r11, r1
	eor	r10, r14, r1, ror #19
	eor	r7, r7, r12
	eor	r11, r5, r3
	add	r6, r6, r7
	and	r7, r11, r8
	add	r6, r6, r10, ror #6
	eor	r7, r7, r3
	add	r0, r0, r6
	add	r6, r6, r7
	eor	r7, r5, r5, ror #11
	ldr	r8, [r9, #464]
	eor	r7, r7, r5, ror #20
	eor	r10, r1, r4
	add	r12, r12, r8
	and	r8, r10, r0
	add	r6, r6, r7, ror #2
	eor	r7, r8, r4
	add	r12, r12, r7
	eor	r7, r0, r0, ror #5
	eor	r7, r7, r0, ror #19
	eor	r8, r6, r5
	and	r10, r8, r11
	eor	r11, r6, r6, ror #11
	add	r12, r12, r7, ror #6
	eor	r7, r10, r5
	add	r2, r2, r12
	add	r12, r12, r7
	eor	r7, r11, r6, ror #20
	ldr	r10, [r9, #480]
	eor	r11, r0, r1
	eor	r14, r2, r2, ror #5
	add	r12, r12, r7, ror #2
	add	r4, r4, r10
	and	r7, r11, r2
	eor	r10, r14, r2, ror #19
	eor	r7, r7, r1
	eor	r11, r12, r6
	add	r4, r4, r7
	and	r7, r11, r8
	add	r4, r4, r10, ror #6
	eor	r7, r7, r6
	add	r3, r3, r4
	add	r4, r4, r7
	eor	r7, r12, r12, ror #11
	ldr	r8, [r9, #496]
	eor	r7, r7, r12, ror #20
	eor	r10, r2, r0
	add	r1, r1, r8
	and	r8, r10, r3
	add	r4, r4, r7, ror #2
	eor	r7, r8, r0
	add	r1, r1, r7
	eor	r7, r3, r3, ror #5
	eor	r7, r7, r3, ror #19
	eor	r8, r4, r12
	and	r10, r8, r11
	eor	r11, r4, r4, ror #11
	add	r1, r1, r7, ror #6
	eor	r7, r10, r12
	add	r5, r5, r1
	add	r1, r1, r7
	eor	r7, r11, r4, ror #20
	ldr	r10, [r9, #512]
	eor	r11, r3, r2
	eor	r14, r5, r5, ror #5
	add	r1, r1, r7, ror #2
	add	r0, r0, r10
	and	r7, r11, r5
	eor	r10, r14, r5, ror #19
	eor	r7, r7, r2
	eor	r11, r1, r4
	add	r0, r0, r7
	and	r7, r11, r8
	add	r0, r0, r10, ror #6
	eor	r7, r7, r4
	add	r6, r6, r0
	add	r0, r0, r7
	eor	r7, r1, r1, ror #11
	ldr	r8, [r9, #528]
	eor	r7, r7, r1, ror #20
	eor	r10, r5, r3
	add	r2, r2, r8
	and	r8, r10, r6
	add	r0, r0, r7, ror #2
	eor	r7, r8, r3
	add	r2, r2, r7
	eor	r7, r6, r6, ror #5
	eor	r7, r7, r6, ror #19
	eor	r8, r0, r1
	and	r10, r8, r11
	eor	r11, r0, r0, ror #11
	add	r2, r2, r7, ror #6
	eor	r7, r10, r1
	add	r12, r12, r2
	add	r2, r2, r7
	eor	r7, r11, r0, ror #20
	ldr	r10, [r9, #544]
	eor	r11, r6, r5
	eor	r14, r12, r12, ror #5
	add	r2, r2, r7, ror #2
	add	r3, r3, r10
	and	r7, r11, r12
	eor	r10, r14, r12, ror #19
	eor	r7, r7, r5
	eor	r11, r2, r0
	add	r3, r3, r7
	and	r7, r11, r8
	add	r3, r3, r10, ror #6
	eor	r7, r7, r0
	add	r4, r4, r3
	add	r3, r3, r7
	eor	r7, r2, r2, ror #11
	ldr	r8, [r9, #560]
	eor	r7, r7, r2, ror #20
	eor	r10, r12, r6
	add	r5, r5, r8
	and	r8, r10, r4
	add	r3, r3, r7, ror #2
	eor	r7, r8, r6
	add	r5, r5, r7
	eor	r7, r4, r4, ror #5
	eor	r7, r7, r4, ror #19
	eor	r8, r3, r2
	and	r10, r8, r11
	eor	r11, r3, r3, ror #11
	add	r5, r5, r7, ror #6
	eor	r7, r10, r2
	add	r1, r1, r5
	add	r5, r5, r7
	eor	r7, r11, r3, ror #20
	ldr	r10, [r9, #576]
	eor	r11, r4, r12
	eor	r14, r1, r1, ror #5
	add	r5, r5, r7, ror #2
	add	r6, r6, r10
	and	r7, r11, r1
	eor	r10, r14, r1, ror #19
	eor	r7, r7, r12
	eor	r11, r5, r3
	add	r6, r6, r7
	and	r7, r11, r8
	add	r6, r6, r10, ror #6
	eor	r7, r7, r3
	add	r0, r0, r6
	add	r6, r6, r7
	eor	r7, r5, r5, ror #11
	ldr	r8, [r9, #592]
	eor	r7, r7, r5, ror #20
	eor	r10, r1, r4
	add	r12, r12, r8
	and	r8, r10, r0
	add	r6, r6, r7, ror #2
	eor	r7, r8, r4
	add	r12, r12, r7
	eor	r7, r0, r0, ror #5
	eor	r7, r7, r0, ror #19
	eor	r8, r6, r5
	and	r10, r8, r11
	eor	r11, r6, r6, ror #11
	add	r12, r12, r7, ror #6
	eor	r7, r10, r5
	add	r2, r2, r12
	add	r12, r12, r7
	eor	r7, r11, r6, ror #20
	ldr	r10, [r9, #608]
	eor	r11, r0, r1
	eor	r14, r2, r2, ror #5
	add	r12, r12, r7, ror #2
	add	r4, r4, r10
	and	r7, r11, r2
	eor	r10, r14, r2, ror #19
	eor	r7, r7, r1
	eor	r11, r12, r6
	add	r4, r4, r7
	and	r7, r11, r8
	add	r4, r4, r10, ror #6
	eor	r7, r7, r6
	add	r3, r3, r4
	add	r4, r4, r7
	eor	r7, r12, r12, ror #11
	ldr	r8, [r9, #624]
	eor	r7, r7, r12, ror #20
	eor	r10, r2, r0
	add	r1, r1, r8
	and	r8, r10, r3
	add	r4, r4, r7, ror #2
	eor	r7, r8, r0
	add	r1, r1, r7
	eor	r7, r3, r3, ror #5
	eor	r7, r7, r3, ror #19
	eor	r8, r4, r12
	and	r10, r8, r11
	eor	r11, r4, r4, ror #11
	add	r1, r1, r7, ror #6
	eor	r7, r10, r12
	add	r5, r5, r1
	add	r1, r1, r7
	eor	r7, r11, r4, ror #20
	ldr	r10, [r9, #640]
	eor	r11, r3, r2
	eor	r14, r5, r5, ror #5
	add	r1, r1, r7, ror #2
	add	r0, r0, r10
	and	r7, r11, r5
	eor	r10, r14, r5, ror #19
	eor	r7, r7, r2
	eor	r11, r1, r4
	add	r0, r0, r7
	and	r7, r11, r8
	add	r0, r0, r10, ror #6
	eor	r7, r7, r4
	add	r6, r6, r0
	add	r0, r0, r7
	eor	r7, r1, r1, ror #11
	ldr	r8, [r9, #656]
	eor	r7, r7, r1, ror #20
	eor	r10, r5, r3
	add	r2, r2, r8
	and	r8, r10, r6
	add	r0, r0, r7, ror #2
	eor	r7, r8, r3
	add	r2, r2, r7
	eor	r7, r6, r6, ror #5
	eor	r7, r7, r6, ror #19
	eor	r8, r0, r1
	and	r10, r8, r11
	eor	r11, r0, r0, ror #11
	add	r2, r2, r7, ror #6
	eor	r7, r10, r1
	add	r12, r12, r2
	add	r2, r2, r7
	eor	r7, r11, r0, ror #20
	ldr	r10, [r9, #672]
	eor	r11, r6, r5
	eor	r14, r12, r12, ror #5
	add	r2, r2, r7, ror #2
	add	r3, r3, r10
	and	r7, r11, r12
	eor	r10, r14, r12, ror #19
	eor	r7, r7, r5
	eor	r11, r2, r0
	add	r3, r3, r7
	and	r7, r11, r8
	add	r3, r3, r10, ror #6
	eor	r7, r7, r0
	add	r4, r4, r3
	add	r3, r3, r7
	eor	r7, r2, r2, ror #11
	ldr	r8, [r9, #688]
	eor	r7, r7, r2, ror #20
	eor	r10, r12, r6
	add	r5, r5, r8
	and	r8, r10, r4
	add	r3, r3, r7, ror #2
	eor	r7, r8, r6
	add	r5, r5, r7
	eor	r7, r4, r4, ror #5
	eor	r7, r7, r4, ror #19
	eor	r8, r3, r2
	and	r10, r8, r11
	eor	r11, r3, r3, ror #11
	add	r5, r5, r7, ror #6
	eor	r7, r10, r2
	add	r1, r1, r5
	add	r5, r5, r7
	eor	r7, r11, r3, ror #20
	ldr	r10, [r9, #704]
	eor	r11, r4, r12
	eor	r14, r1, r1, ror #5
	add	r5, r5, r7, ror #2
	add	r6, r6, r10
	and	r7, r11, r1
	eor	r10, r14, r1, ror #19
	eor	r7, r7, r12
	eor	r11, r5, r3
	add	r6, r6, r7
	and	r7, r11, r8
	add	r6, r6, r10, ror #6
	eor	r7, r7, r3
	add	r0, r0, r6
	add	r6, r6, r7
	eor	r7, r5, r5, ror #11
	ldr	r8, [r9, #720]
	eor	r7, r7, r5, ror #20
	eor	r10, r1, r4
	add	r12, r12, r8
	and	r8, r10, r0
	add	r6, r6, r7, ror #2
	eor	r7, r8, r4
	add	r12, r12, r7
	eor	r7, r0, r0, ror #5
	eor	r7, r7, r0, ror #19
	eor	r8, r6, r5
	and	r10, r8, r11
	eor	r11, r6, r6, ror #11
	add	r12, r12, r7, ror #6
	eor	r7, r10, r5
	add	r2, r2, r12
	add	r12, r12, r7
	eor	r7, r11, r6, ror #20
	ldr	r10, [r9, #736]
	eor	r11, r0, r1
	eor	r14, r2, r2, ror #5
	add	r12, r12, r7, ror #2
	add	r4, r4, r10
	and	r7, r11, r2
	eor	r10, r14, r2, ror #19
	eor	r7, r7, r1
	eor	r11, r12, r6
	add	r4, r4, r7
	and	r7, r11, r8
	add	r4, r4, r10, ror #6
	eor	r7, r7, r6
	add	r3, r3, r4
	add	r4, r4, r7
	eor	r7, r12, r12, ror #11
	ldr	r8, [r9, #752]
	eor	r7, r7, r12, ror #20
	eor	r10, r2, r0
	add	r1, r1, r8
	and	r8, r10, r3
	add	r4, r4, r7, ror #2
	eor	r7, r8, r0
	add	r1, r1, r7
	eor	r7, r3, r3, ror #5
	eor	r7, r7, r3, ror #19
	eor	r8, r4, r12
	and	r10, r8, r11
	eor	r11, r4, r4, ror #11
	add	r1, r1, r7, ror #6
	eor	r7, r10, r12
	add	r5, r5, r1
	add	r1, r1, r7
	eor	r7, r11, r4, ror #20
	ldr	r10, [r9, #768]
	eor	r11, r3, r2
	eor	r14, r5, r5, ror #5
	add	r1, r1, r7, ror #2
	add	r0, r0, r10
	and	r7, r11, r5
	eor	r10, r14, r5, ror #19
	eor	r7, r7, r2
	eor	r11, r1, r4
	add	r0, r0, r7
	and	r7, r11, r8
	add	r0, r0, r10, ror #6
	eor	r7, r7, r4
	add	r6, r6, r0
	add	r0, r0, r7
	eor	r7, r1, r1, ror #11
	ldr	r8, [r9, #784]
	eor	r7, r7, r1, ror #20
	eor	r10, r5, r3
	add	r2, r2, r8
	and	r8, r10, r6
	add	r0, r0, r7, ror #2
	eor	r7, r8, r3
	add	r2, r2, r7
	eor	r7, r6, r6, ror #5
	eor	r7, r7, r6, ror #19
	eor	r8, r0, r1
	and	r10, r8, r11
	eor	r11, r0, r0, ror #11
	add	r2, r2, r7, ror #6
	eor	r7, r10, r1
	add	r12, r12, r2
	add	r2, r2, r7
	eor	r7, r11, r0, ror #20
	ldr	r10, [r9, #800]
	eor	r11, r6, r5
	eor	r14, r12, r12, ror #5
	add	r2, r2, r7, ror #2
	add	r3, r3, r10
	and	r7, r11, r12
	eor	r10, r14, r12, ror #19
	eor	r7, r7, r5
	eor	r11, r2, r0
	add	r3, r3, r7
	and	r7, r11, r8
	add	r3, r3, r10, ror #6
	eor	r7, r7, r0
	add	r4, r4, r3
	add	r3, r3, r7
	eor	r7, r2, r2, ror #11
	ldr	r8, [r9, #816]
	eor	r7, r7, r2, ror #20
	eor	r10, r12, r6
	add	r5, r5, r8
	and	r8, r10, r4
	add	r3, r3, r7, ror #2
	eor	r7, r8, r6
	add	r5, r5, r7
	eor	r7, r4, r4, ror #5
	eor	r7, r7, r4, ror #19
	eor	r8, r3, r2
	and	r10, r8, r11
	eor	r11, r3, r3, ror #11
	add	r5, r5, r7, ror #6
	eor	r7, r10, r2
	add	r1, r1, r5
	add	r5, r5, r7
	eor	r7, r11, r3, ror #20
	ldr	r10, [r9, #832]
	eor	r11, r4, r12
	eor	r14, r1, r1, ror #5
	add	r5, r5, r7, ror #2
	add	r6, r6, r10
	and	r7, r11, r1
	eor	r10, r14, r1, ror #19
	eor	r7, r7, r12
	eor	r11, r5, r3
	add	r6, r6, r7
	and	r7, r11, r8
	add	r6, r6, r10, ror #6
	eor	r7, r7, r3
	add	r0, r0, r6
	add	r6, r6, r7
	eor	r7, r5, r5, ror #11
	ldr	r8, [r9, #848]
	eor	r7, r7, r5, ror #20
	eor	r10, r1, r4
	add	r12, r12, r8
	and	r8, r10, r0
	add	r6, r6, r7, ror #2
	eor	r7, r8, r4
	add	r12, r12, r7
	eor	r7, r0, r0, ror #5
	eor	r7, r7, r0, ror #19
	eor	r8, r6, r5
	and	r10, r8, r11
	eor	r11, r6, r6, ror #11
	add	r12, r12, r7, ror #6
	eor	r7, r10, r5
	add	r2, r2, r12
	add	r12, r12, r7
	eor	r7, r11, r6, ror #20
	ldr	r10, [r9, #864]
	eor	r11, r0, r1
	eor	r14, r2, r2, ror #5
	add	r12, r12, r7, ror #2
	add	r4, r4, r10
	and	r7, r11, r2
	eor	r10, r14, r2, ror #19
	eor	r7, r7, r1
	eor	r11, r12, r6
	add	r4, r4, r7
	and	r7, r11, r8
	add	r4, r4, r10, ror #6
	eor	r7, r7, r6
	add	r3, r3, r4
	add	r4, r4, r7
	eor	r7, r12, r12, ror #11
	ldr	r8, [r9, #880]
	eor	r7, r7, r12, ror #20
	eor	r9, r2, r0
	add	r1, r1, r8
	and	r8, r9, r3
	add	r4, r4, r7, ror #2
	eor	r7, r8, r0
	add	r1, r1, r7
	eor	r7, r3, r3, ror #5
	eor	r7, r7, r3, ror #19
	eor	r8, r4, r12
	and	r8, r8, r11
	eor	r9, r4, r4, ror #11
	add	r1, r1, r7, ror #6
	eor	r7, r8, r12
	add	r5, r5, r1
	add	r1, r1, r7
	eor	r7, r9, r4, ror #20
	ldr	r8, [sp]
	add	r1, r1, r7, ror #2
	ldr	r7, [r8, #28]
	ldr	r9, [r8, #12]
	add	r0, r7, r0
	str	r0, [r8, #28]
	add	r0, r9, r6
	str	r0, [r8, #12]
	ldr	r0, [r8, #24]
	ldr	r6, [r8, #8]
	add	r0, r0, r2
	str	r0, [r8, #24]
	add	r0, r6, r12
	str	r0, [r8, #8]
	ldr	r0, [r8, #20]
	ldr	r2, [r8, #4]
	add	r0, r0, r3
	str	r0, [r8, #20]
	add	r0, r2, r4
	str	r0, [r8, #4]
	ldr	r0, [r8, #16]
	ldr	r2, [r8]
	add	r0, r0, r5
	str	r0, [r8, #16]
	add	r0, r2, r1
	str	r0, [r8]
	mov	r0, #0
	mov	r1, #0
	strd	r0, r1, [sp], #8
	pop	{r3, r4, r5, r6, r7, r8, r9, r10, r11, r14}
	bx	lr
SYM_FUNC_END(spx_sha256_quad_next)

	.section .rodata, "a"
	.balign	16
.Lsha256_k:
	.word	0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5
	.word	0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5
