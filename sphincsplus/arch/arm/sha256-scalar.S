/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * SHA-256 in general registers.
 *
 * Generated from scripts/gen/sha256_armv7.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>
#include <asm/assembler.h>

	.syntax	unified
	.text

	.balign	16
SYM_TYPED_FUNC_START(spx_sha256_block_scalar_x1)
	push	{r3, r4, r5, r6, r7, r8, r9, r10, r11, r14}
	sub	sp, sp, #72
	adr_l	r3, .Lsha256_k
	ldr	r12, [r1]
	ldr	r4, [r1, #4]
	ldr	r5, [r1, #8]
	ldr	r6, [r1, #12]
	eor	r7, r12, r4
	ldr	r8, [r1, #16]
	eor	r9, r4, r5
	ldr	r10, [r1, #20]
	and	r9, r7, r9
	ldr	r11, [r1, #24]
	eor	r9, r9, r4
	ldr	r14, [r1, #28]
	str	r0, [sp]
	ldr	r0, [r2]
	str	r1, [sp, #4]
	ldr	r1, [r3]
	add	r14, r14, r0
	str	r0, [sp, #8]
	eor	r0, r10, r11
	add	r1, r14, r1
	and	r0, r0, r8
	eor	r0, r0, r11
	eor	r14, r8, r8, ror #5
	add	r0, r1, r0
	eor	r1, r14, r8, ror #19
	ldr	r14, [r2, #4]
	add	r0, r0, r1, ror #6
	eor	r1, r12, r12, ror #11
	add	r6, r6, r0
	add	r0, r0, r9
	eor	r1, r1, r12, ror #20
	ldr	r9, [r3, #4]
	add	r11, r11, r14
	str	r14, [sp, #12]
	add	r0, r0, r1, ror #2
	add	r1, r11, r9
	eor	r9, r8, r10
	eor	r11, r6, r6, ror #5
	and	r9, r9, r6
	eor	r11, r11, r6, ror #19
	eor	r9, r9, r10
	ldr	r14, [r2, #8]
	add	r1, r1, r9
	eor	r9, r0, r12
	add	r1, r1, r11, ror #6
	and	r7, r9, r7
	add	r5, r5, r1
	eor	r7, r7, r12
	add	r1, r1, r7
	eor	r7, r0, r0, ror #11
	eor	r7, r7, r0, ror #20
	ldr	r11, [r3, #8]
	add	r10, r10, r14
	str	r14, [sp, #16]
	add	r1, r1, r7, ror #2
	add	r7, r10, r11
	eor	r10, r6, r8
	eor	r11, r5, r5, ror #5
	and	r10, r10, r5
	eor	r11, r11, r5, ror #19
	eor	r10, r10, r8
	ldr	r14, [r2, #12]
	add	r7, r7, r10
	eor	r10, r1, r0
	add	r7, r7, r11, ror #6
	and	r9, r10, r9
	add	r4, r4, r7
	eor	r9, r9, r0
	add	r7, r7, r9
	eor	r9, r1, r1, ror #11
	eor	r9, r9, r1, ror #20
	ldr	r11, [r3, #12]
	add	r8, r8, r14
	str	r14, [sp, #20]
	add	r7, r7, r9, ror #2
	add	r8, r8, r11
	eor	r9, r5, r6
	eor	r11, r4, r4, ror #5
	and	r9, r9, r4
	eor	r11, r11, r4, ror #19
	eor	r9, r9, r6
	ldr	r14, [r2, #16]
	add	r8, r8, r9
	eor	r9, r7, r1
	add	r8, r8, r11, ror #6
	and	r10, r9, r10
	add	r12, r12, r8
	eor	r10, r10, r1
	add	r8, r8, r10
	eor	r10, r7, r7, ror #11
	eor	r10, r10, r7, ror #20
	ldr	r11, [r3, #16]
	add	r6, r6, r14
	str	r14, [sp, #24]
	add	r8, r8, r10, ror #2
	add	r6, r6, r11
	eor	r10, r4, r5
	eor	r11, r12, r12, ror #5
	and	r10, r10, r12
	eor	r11, r11, r12, ror #19
	eor	r10, r10, r5
	ldr	r14, [r2, #20]
	add	r6, r6, r10
	eor	r10, r8, r7
	add	r6, r6, r11, ror #6
	and	r9, r10, r9
	add	r0, r0, r6
	eor	r9, r9, r7
	add	r6, r6, r9
	eor	r9, r8, r8, ror #11
	eor	r9, r9, r8, ror #20
	ldr	r11, [r3, #20]
	add	r5, r5, r14
	str	r14, [sp, #28]
	add	r6, r6, r9, ror #2
	add	r5, r5, r11
	eor	r9, r12, r4
	eor	r11, r0, r0, ror #5
	and	r9, r9, r0
	eor	r11, r11, r0, ror #19
	eor	r9, r9, r4
	ldr	r14, [r2, #24]
	add	r5, r5, r9
	eor	r9, r6, r8
	add	r5, r5, r11, ror #6
	and	r10, r9, r10
	add	r1, r1, r5
	eor	r10, r10, r8
	add	r5, r5, r10
	eor	r10, r6, r6, ror #11
	eor	r10, r10, r6, ror #20
	ldr	r11, [r3, #24]
	add	r4, r4, r14
	str	r14, [sp, #32]
	add	r5, r5, r10, ror #2
	add	r4, r4, r11
	eor	r10, r0, r12
	eor	r11, r1, r1, ror #5
	and	r10, r10, r1
	eor	r11, r11, r1, ror #19
	eor	r10, r10, r12
	ldr	r14, [r2, #28]
	add	r4, r4, r10
	eor	r10, r5, r6
	add	r4, r4, r11, ror #6
	and	r9, r10, r9
	add	r7, r7, r4
	eor	r9, r9, r6
	add	r4, r4, r9
	eor	r9, r5, r5, ror #11
	eor	r9, r9, r5, ror #20
	ldr	r11, [r3, #28]
	add	r12, r12, r14
	str	r14, [sp, #36]
	add	r4, r4, r9, ror #2
	add	r12, r12, r11
	eor	r9, r1, r0
	eor	r11, r7, r7, ror #5
	and	r9, r9, r7
	eor	r11, r11, r7, ror #19
	eor	r9, r9, r0
	ldr	r14, [r2, #32]
	add	r12, r12, r9
	eor	r9, r4, r5
	add	r12, r12, r11, ror #6
	and	r10, r9, r10
	add	r8, r8, r12
	eor	r10, r10, r5
	add	r12, r12, r10
	eor	r10, r4, r4, ror #11
	eor	r10, r10, r4, ror #20
	ldr	r11, [r3, #32]
	add	r0, r0, r14
	str	r14, [sp, #40]
	add	r12, r12, r10, ror #2
	add	r0, r0, r11
	eor	r10, r7, r1
	eor	r11, r8, r8, ror #5
	and	r10, r10, r8
	eor	r11, r11, r8, ror #19
	eor	r10, r10, r1
	ldr	r14, [r2, #36]
	add	r0, r0, r10
	eor	r10, r12, r4
	add	r0, r0, r11, ror #6
	and	r9, r10, r9
	add	r6, r6, r0
	eor	r9, r9, r4
	add	r0, r0, r9
	eor	r9, r12, r12, ror #11
	eor	r9, r9, r12, ror #20
	ldr	r11, [r3, #36]
	add	r1, r1, r14
	str	r14, [sp, #44]
	add	r0, r0, r9, ror #2
	add	r1, r1, r11
	eor	r9, r8, r7
	eor	r11, r6, r6, ror #5
	and	r9, r9, r6
	eor	r11, r11, r6, ror #19
	eor	r9, r9, r7
	ldr	r14, [r2, #40]
	add	r1, r1, r9
	eor	r9, r0, r12
	add	r1, r1, r11, ror #6
	and	r10, r9, r10
	add	r5, r5, r1
	eor	r10, r10, r12
	add	r1, r1, r10
	eor	r10, r0, r0, ror #11
	eor	r10, r10, r0, ror #20
	ldr	r11, [r3, #40]
	add	r7, r7, r14
	str	r14, [sp, #48]
	add	r1, r1, r10, ror #2
	add	r7, r7, r11
	eor	r10, r6, r8
	eor	r11, r5, r5, ror #5
	and	r10, r10, r5
	eor	r11, r11, r5, ror #19
	eor	r10, r10, r8
	ldr	r14, [r2, #44]
	add	r7, r7, r10
	eor	r10, r1, r0
	add	r7, r7, r11, ror #6
	and	r9, r10, r9
	add	r4, r4, r7
	eor	r9, r9, r0
	add	r7, r7, r9
	eor	r9, r1, r1, ror #11
	eor	r9, r9, r1, ror #20
	ldr	r11, [r3, #44]
	add	r8, r8, r14
	str	r14, [sp, #52]
	add	r7, r7, r9, ror #2
	add	r8, r8, r11
	eor	r9, r5, r6
	eor	r11, r4, r4, ror #5
	and	r9, r9, r4
	eor	r11, r11, r4, ror #19
	eor	r9, r9, r6
	ldr	r14, [r2, #48]
	add	r8, r8, r9
	eor	r9, r7, r1
	add	r8, r8, r11, ror #6
	and	r10, r9, r10
	add	r12, r12, r8
	eor	r10, r10, r1
	add	r8, r8, r10
	eor	r10, r7, r7, ror #11
	eor	r10, r10, r7, ror #20
	ldr	r11, [r3, #48]
	add	r6, r6, r14
	str	r14, [sp, #56]
	add	r8, r8, r10, ror #2
	add	r6, r6, r11
	eor	r10, r4, r5
	eor	r11, r12, r12, ror #5
	and	r10, r10, r12
	eor	r11, r11, r12, ror #19
	eor	r10, r10, r5
	ldr	r14, [r2, #52]
	add	r6, r6, r10
	eor	r10, r8, r7
	add	r6, r6, r11, ror #6
	and	r9, r10, r9
	add	r0, r0, r6
	eor	r9, r9, r7
	add	r6, r6, r9
	eor	r9, r8, r8, ror #11
	eor	r9, r9, r8, ror #20
	ldr	r11, [r3, #52]
	add	r5, r5, r14
	str	r14, [sp, #60]
	add	r6, r6, r9, ror #2
	add	r5, r5, r11
	eor	r9, r12, r4
	eor	r11, r0, r0, ror #5
	and	r9, r9, r0
	eor	r11, r11, r0, ror #19
	eor	r9, r9, r4
	ldr	r14, [r2, #56]
	add	r5, r5, r9
	eor	r9, r6, r8
	add	r5, r5, r11, ror #6
	and	r10, r9, r10
	add	r1, r1, r5
	eor	r10, r10, r8
	add	r5, r5, r10
	eor	r10, r6, r6, ror #11
	eor	r10, r10, r6, ror #20
	ldr	r11, [r3, #56]
	add	r4, r4, r14
	ldr	r2, [r2, #60]
	add	r5, r5, r10, ror #2
	add	r4, r4, r11
	eor	r10, r0, r12
	eor	r11, r1, r1, ror #5
	and	r10, r10, r1
	eor	r11, r11, r1, ror #19
	eor	r10, r10, r12
	add	r12, r12, r2
	add	r4, r4, r10
	eor	r10, r5, r6
	add	r4, r4, r11, ror #6
	and	r9, r10, r9
	add	r7, r7, r4
	eor	r9, r9, r6
	add	r4, r4, r9
	eor	r9, r5, r5, ror #11
	eor	r9, r9, r5, ror #20
	ldr	r11, [r3, #60]
	str	r6, [sp, #64]
	eor	r6, r1, r0
	add	r4, r4, r9, ror #2
	ldr	r9, [sp, #12]
	str	r3, [sp, #12]
	add	r3, r12, r11
	and	r12, r6, r7
	ldr	r6, [sp, #8]
	ror	r11, r9, #7
	eor	r12, r12, r0
	eor	r11, r11, r9, ror #18
	add	r3, r3, r12
	eor	r12, r11, r9, lsr #3
	eor	r11, r7, r7, ror #5
	add	r12, r6, r12
	eor	r6, r11, r7, ror #19
	str	r2, [sp, #8]
	ror	r2, r14, #17
	ldr	r11, [sp, #44]
	add	r3, r3, r6, ror #6
	add	r6, r8, r3
	eor	r8, r4, r5
	add	r12, r12, r11
	and	r10, r8, r10
	eor	r2, r2, r14, ror #19
	eor	r10, r10, r5
	add	r3, r3, r10
	eor	r2, r2, r14, lsr #10
	eor	r10, r4, r4, ror #11
	add	r2, r12, r2
	eor	r12, r10, r4, ror #20
	ldr	r10, [sp, #12]
	str	r14, [sp, #12]
	add	r0, r0, r2
	add	r3, r3, r12, ror #2
	ldr	r12, [sp, #16]
	ldr	r11, [r10, #64]
	eor	r14, r7, r1
	str	r5, [sp, #68]
	and	r5, r14, r6
	ror	r14, r12, #7
	add	r0, r0, r11
	eor	r11, r14, r12, ror #18
	eor	r5, r5, r1
	eor	r12, r11, r12, lsr #3
	add	r0, r0, r5
	add	r12, r9, r12
	eor	r5, r6, r6, ror #5
	eor	r5, r5, r6, ror #19
	ldr	r9, [sp, #48]
	ldr	r11, [sp, #64]
	eor	r14, r3, r4
	add	r12, r12, r9
	add	r0, r0, r5, ror #6
	add	r5, r11, r0
	ldr	r9, [sp, #8]
	str	r2, [sp, #64]
	and	r2, r14, r8
	eor	r2, r2, r4
	eor	r8, r3, r3, ror #11
	ror	r11, r9, #17
	add	r0, r0, r2
	eor	r2, r11, r9, ror #19
	eor	r8, r8, r3, ror #20
	eor	r2, r2, r9, lsr #10
	ldr	r9, [r10, #68]
	add	r2, r12, r2
	add	r0, r0, r8, ror #2
	ldr	r12, [sp, #20]
	add	r1, r1, r2
	add	r1, r1, r9
	eor	r8, r6, r7
	and	r8, r8, r5
	ldr	r9, [sp, #16]
	ror	r11, r12, #7
	eor	r8, r8, r7
	eor	r11, r11, r12, ror #18
	add	r1, r1, r8
	eor	r12, r11, r12, lsr #3
	eor	r8, r5, r5, ror #5
	add	r12, r9, r12
	eor	r8, r8, r5, ror #19
	str	r2, [sp, #16]
	eor	r2, r0, r3
	ldr	r9, [sp, #52]
	add	r1, r1, r8, ror #6
	ldr	r8, [sp, #68]
	and	r11, r2, r14
	add	r12, r12, r9
	ldr	r9, [sp, #64]
	add	r8, r8, r1
	str	r4, [sp, #68]
	eor	r4, r11, r3
	eor	r11, r0, r0, ror #11
	ror	r14, r9, #17
	add	r1, r1, r4
	eor	r4, r14, r9, ror #19
	eor	r11, r11, r0, ror #20
	eor	r4, r4, r9, lsr #10
	ldr	r9, [r10, #72]
	add	r12, r12, r4
	add	r1, r1, r11, ror #2
	ldr	r4, [sp, #24]
	add	r7, r7, r12
	add	r7, r7, r9
	eor	r9, r5, r6
	and	r9, r9, r8
	ldr	r11, [sp, #20]
	ror	r14, r4, #7
	eor	r9, r9, r6
	eor	r14, r14, r4, ror #18
	add	r7, r7, r9
	eor	r4, r14, r4, lsr #3
	eor	r9, r8, r8, ror #5
	add	r4, r11, r4
	eor	r9, r9, r8, ror #19
	str	r12, [sp, #20]
	eor	r12, r1, r0
	ldr	r11, [sp, #56]
	add	r7, r7, r9, ror #6
	ldr	r9, [sp, #68]
	and	r2, r12, r2
	add	r4, r4, r11
	ldr	r11, [sp, #16]
	add	r9, r9, r7
	str	r3, [sp, #68]
	eor	r2, r2, r0
	eor	r3, r1, r1, ror #11
	ror	r14, r11, #17
	add	r2, r7, r2
	eor	r7, r14, r11, ror #19
	eor	r3, r3, r1, ror #20
	eor	r7, r7, r11, lsr #10
	ldr	r11, [r10, #76]
	add	r4, r4, r7
	add	r2, r2, r3, ror #2
	ldr	r3, [sp, #28]
	add	r6, r6, r4
	add	r6, r6, r11
	eor	r7, r8, r5
	and	r7, r7, r9
	ldr	r11, [sp, #24]
	ror	r14, r3, #7
	eor	r7, r7, r5
	eor	r14, r14, r3, ror #18
	add	r6, r6, r7
	eor	r3, r14, r3, lsr #3
	eor	r7, r9, r9, ror #5
	add	r3, r11, r3
	eor	r7, r7, r9, ror #19
	str	r4, [sp, #24]
	eor	r4, r2, r1
	ldr	r11, [sp, #60]
	add	r6, r6, r7, ror #6
	ldr	r7, [sp, #68]
	and	r12, r4, r12
	add	r3, r3, r11
	ldr	r11, [sp, #20]
	add	r7, r7, r6
	str	r0, [sp, #68]
	eor	r0, r12, r1
	eor	r12, r2, r2, ror #11
	ror	r14, r11, #17
	add	r0, r6, r0
	eor	r6, r14, r11, ror #19
	eor	r12, r12, r2, ror #20
	eor	r6, r6, r11, lsr #10
	ldr	r11, [r10, #80]
	add	r3, r3, r6
	add	r0, r0, r12, ror #2
	ldr	r12, [sp, #32]
	add	r5, r5, r3
	add	r5, r5, r11
	eor	r6, r9, r8
	and	r6, r6, r7
	ldr	r11, [sp, #28]
	ror	r14, r12, #7
	eor	r6, r6, r8
	eor	r14, r14, r12, ror #18
	add	r5, r5, r6
	eor	r12, r14, r12, lsr #3
	eor	r6, r7, r7, ror #5
	add	r12, r11, r12
	eor	r6, r6, r7, ror #19
	str	r3, [sp, #28]
	eor	r3, r0, r2
	ldr	r11, [sp, #12]
	add	r5, r5, r6, ror #6
	ldr	r6, [sp, #68]
	and	r4, r3, r4
	add	r12, r12, r11
	ldr	r11, [sp, #24]
	add	r6, r6, r5
	str	r1, [sp, #68]
	eor	r1, r4, r2
	eor	r4, r0, r0, ror #11
	ror	r14, r11, #17
	add	r1, r5, r1
	eor	r5, r14, r11, ror #19
	eor	r4, r4, r0, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #84]
	add	r12, r12, r5
	add	r1, r1, r4, ror #2
	ldr	r4, [sp, #36]
	add	r5, r8, r12
	add	r5, r5, r11
	eor	r8, r7, r9
	and	r8, r8, r6
	ldr	r11, [sp, #32]
	ror	r14, r4, #7
	eor	r8, r8, r9
	eor	r14, r14, r4, ror #18
	add	r5, r5, r8
	eor	r4, r14, r4, lsr #3
	eor	r8, r6, r6, ror #5
	add	r4, r11, r4
	eor	r8, r8, r6, ror #19
	str	r12, [sp, #32]
	eor	r12, r1, r0
	ldr	r11, [sp, #8]
	add	r5, r5, r8, ror #6
	ldr	r8, [sp, #68]
	and	r3, r12, r3
	add	r4, r4, r11
	ldr	r11, [sp, #28]
	add	r8, r8, r5
	str	r2, [sp, #68]
	eor	r2, r3, r0
	eor	r3, r1, r1, ror #11
	ror	r14, r11, #17
	add	r2, r5, r2
	eor	r5, r14, r11, ror #19
	eor	r3, r3, r1, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #88]
	add	r4, r4, r5
	add	r2, r2, r3, ror #2
	ldr	r3, [sp, #40]
	add	r5, r9, r4
	add	r5, r5, r11
	eor	r9, r6, r7
	and	r9, r9, r8
	ldr	r11, [sp, #36]
	ror	r14, r3, #7
	eor	r9, r9, r7
	eor	r14, r14, r3, ror #18
	add	r5, r5, r9
	eor	r3, r14, r3, lsr #3
	eor	r9, r8, r8, ror #5
	add	r3, r11, r3
	eor	r9, r9, r8, ror #19
	str	r4, [sp, #36]
	eor	r4, r2, r1
	ldr	r11, [sp, #64]
	add	r5, r5, r9, ror #6
	ldr	r9, [sp, #68]
	and	r12, r4, r12
	add	r3, r3, r11
	ldr	r11, [sp, #32]
	add	r9, r9, r5
	str	r0, [sp, #68]
	eor	r0, r12, r1
	eor	r12, r2, r2, ror #11
	ror	r14, r11, #17
	add	r0, r5, r0
	eor	r5, r14, r11, ror #19
	eor	r12, r12, r2, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #92]
	add	r3, r3, r5
	add	r0, r0, r12, ror #2
	ldr	r12, [sp, #44]
	add	r5, r7, r3
	add	r5, r5, r11
	eor	r7, r8, r6
	and	r7, r7, r9
	ldr	r11, [sp, #40]
	ror	r14, r12, #7
	eor	r7, r7, r6
	eor	r14, r14, r12, ror #18
	add	r5, r5, r7
	eor	r12, r14, r12, lsr #3
	eor	r7, r9, r9, ror #5
	add	r12, r11, r12
	eor	r7, r7, r9, ror #19
	str	r3, [sp, #40]
	eor	r3, r0, r2
	ldr	r11, [sp, #16]
	add	r5, r5, r7, ror #6
	ldr	r7, [sp, #68]
	and	r4, r3, r4
	add	r12, r12, r11
	ldr	r11, [sp, #36]
	add	r7, r7, r5
	str	r1, [sp, #68]
	eor	r1, r4, r2
	eor	r4, r0, r0, ror #11
	ror	r14, r11, #17
	add	r1, r5, r1
	eor	r5, r14, r11, ror #19
	eor	r4, r4, r0, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #96]
	add	r12, r12, r5
	add	r1, r1, r4, ror #2
	ldr	r4, [sp, #48]
	add	r5, r6, r12
	add	r5, r5, r11
	eor	r6, r9, r8
	and	r6, r6, r7
	ldr	r11, [sp, #44]
	ror	r14, r4, #7
	eor	r6, r6, r8
	eor	r14, r14, r4, ror #18
	add	r5, r5, r6
	eor	r4, r14, r4, lsr #3
	eor	r6, r7, r7, ror #5
	add	r4, r11, r4
	eor	r6, r6, r7, ror #19
	str	r12, [sp, #44]
	eor	r12, r1, r0
	ldr	r11, [sp, #20]
	add	r5, r5, r6, ror #6
	ldr	r6, [sp, #68]
	and	r3, r12, r3
	add	r4, r4, r11
	ldr	r11, [sp, #40]
	add	r6, r6, r5
	str	r2, [sp, #68]
	eor	r2, r3, r0
	eor	r3, r1, r1, ror #11
	ror	r14, r11, #17
	add	r2, r5, r2
	eor	r5, r14, r11, ror #19
	eor	r3, r3, r1, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #100]
	add	r4, r4, r5
	add	r2, r2, r3, ror #2
	ldr	r3, [sp, #52]
	add	r5, r8, r4
	add	r5, r5, r11
	eor	r8, r7, r9
	and	r8, r8, r6
	ldr	r11, [sp, #48]
	ror	r14, r3, #7
	eor	r8, r8, r9
	eor	r14, r14, r3, ror #18
	add	r5, r5, r8
	eor	r3, r14, r3, lsr #3
	eor	r8, r6, r6, ror #5
	add	r3, r11, r3
	eor	r8, r8, r6, ror #19
	str	r4, [sp, #48]
	eor	r4, r2, r1
	ldr	r11, [sp, #24]
	add	r5, r5, r8, ror #6
	ldr	r8, [sp, #68]
	and	r12, r4, r12
	add	r3, r3, r11
	ldr	r11, [sp, #44]
	add	r8, r8, r5
	str	r0, [sp, #68]
	eor	r0, r12, r1
	eor	r12, r2, r2, ror #11
	ror	r14, r11, #17
	add	r0, r5, r0
	eor	r5, r14, r11, ror #19
	eor	r12, r12, r2, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #104]
	add	r3, r3, r5
	add	r0, r0, r12, ror #2
	ldr	r12, [sp, #56]
	add	r5, r9, r3
	add	r5, r5, r11
	eor	r9, r6, r7
	and	r9, r9, r8
	ldr	r11, [sp, #52]
	ror	r14, r12, #7
	eor	r9, r9, r7
	eor	r14, r14, r12, ror #18
	add	r5, r5, r9
	eor	r12, r14, r12, lsr #3
	eor	r9, r8, r8, ror #5
	add	r12, r11, r12
	eor	r9, r9, r8, ror #19
	str	r3, [sp, #52]
	eor	r3, r0, r2
	ldr	r11, [sp, #28]
	add	r5, r5, r9, ror #6
	ldr	r9, [sp, #68]
	and	r4, r3, r4
	add	r12, r12, r11
	ldr	r11, [sp, #48]
	add	r9, r9, r5
	str	r1, [sp, #68]
	eor	r1, r4, r2
	eor	r4, r0, r0, ror #11
	ror	r14, r11, #17
	add	r1, r5, r1
	eor	r5, r14, r11, ror #19
	eor	r4, r4, r0, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #108]
	add	r12, r12, r5
	add	r1, r1, r4, ror #2
	ldr	r4, [sp, #60]
	add	r5, r7, r12
	add	r5, r5, r11
	eor	r7, r8, r6
	and	r7, r7, r9
	ldr	r11, [sp, #56]
	ror	r14, r4, #7
	eor	r7, r7, r6
	eor	r14, r14, r4, ror #18
	add	r5, r5, r7
	eor	r4, r14, r4, lsr #3
	eor	r7, r9, r9, ror #5
	add	r4, r11, r4
	eor	r7, r7, r9, ror #19
	str	r12, [sp, #56]
	eor	r12, r1, r0
	ldr	r11, [sp, #32]
	add	r5, r5, r7, ror #6
	ldr	r7, [sp, #68]
	and	r3, r12, r3
	add	r4, r4, r11
	ldr	r11, [sp, #52]
	add	r7, r7, r5
	str	r2, [sp, #68]
	eor	r2, r3, r0
	eor	r3, r1, r1, ror #11
	ror	r14, r11, #17
	add	r2, r5, r2
	eor	r5, r14, r11, ror #19
	eor	r3, r3, r1, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #112]
	add	r4, r4, r5
	add	r2, r2, r3, ror #2
	ldr	r3, [sp, #12]
	add	r5, r6, r4
	add	r5, r5, r11
	eor	r6, r9, r8
	and	r6, r6, r7
	ldr	r11, [sp, #60]
	ror	r14, r3, #7
	eor	r6, r6, r8
	eor	r14, r14, r3, ror #18
	add	r5, r5, r6
	eor	r3, r14, r3, lsr #3
	eor	r6, r7, r7, ror #5
	add	r3, r11, r3
	eor	r6, r6, r7, ror #19
	str	r4, [sp, #60]
	eor	r4, r2, r1
	ldr	r11, [sp, #36]
	add	r5, r5, r6, ror #6
	ldr	r6, [sp, #68]
	and	r12, r4, r12
	add	r3, r3, r11
	ldr	r11, [sp, #56]
	add	r6, r6, r5
	str	r0, [sp, #68]
	eor	r0, r12, r1
	eor	r12, r2, r2, ror #11
	ror	r14, r11, #17
	add	r0, r5, r0
	eor	r5, r14, r11, ror #19
	eor	r12, r12, r2, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #116]
	add	r3, r3, r5
	add	r0, r0, r12, ror #2
	ldr	r12, [sp, #8]
	add	r5, r8, r3
	add	r5, r5, r11
	eor	r8, r7, r9
	and	r8, r8, r6
	ldr	r11, [sp, #12]
	ror	r14, r12, #7
	eor	r8, r8, r9
	eor	r14, r14, r12, ror #18
	add	r5, r5, r8
	eor	r12, r14, r12, lsr #3
	eor	r8, r6, r6, ror #5
	add	r12, r11, r12
	eor	r8, r8, r6, ror #19
	str	r3, [sp, #12]
	eor	r3, r0, r2
	ldr	r11, [sp, #40]
	add	r5, r5, r8, ror #6
	ldr	r8, [sp, #68]
	and	r4, r3, r4
	add	r12, r12, r11
	ldr	r11, [sp, #60]
	add	r8, r8, r5
	str	r1, [sp, #68]
	eor	r1, r4, r2
	eor	r4, r0, r0, ror #11
	ror	r14, r11, #17
	add	r1, r5, r1
	eor	r5, r14, r11, ror #19
	eor	r4, r4, r0, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #120]
	add	r12, r12, r5
	add	r1, r1, r4, ror #2
	ldr	r4, [sp, #64]
	add	r5, r9, r12
	add	r5, r5, r11
	eor	r9, r6, r7
	and	r9, r9, r8
	ldr	r11, [sp, #8]
	ror	r14, r4, #7
	eor	r9, r9, r7
	eor	r14, r14, r4, ror #18
	add	r5, r5, r9
	eor	r4, r14, r4, lsr #3
	eor	r9, r8, r8, ror #5
	add	r4, r11, r4
	eor	r9, r9, r8, ror #19
	str	r12, [sp, #8]
	eor	r12, r1, r0
	ldr	r11, [sp, #44]
	add	r5, r5, r9, ror #6
	ldr	r9, [sp, #68]
	and	r3, r12, r3
	add	r4, r4, r11
	ldr	r11, [sp, #12]
	add	r9, r9, r5
	str	r2, [sp, #68]
	eor	r2, r3, r0
	eor	r3, r1, r1, ror #11
	ror	r14, r11, #17
	add	r2, r5, r2
	eor	r5, r14, r11, ror #19
	eor	r3, r3, r1, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #124]
	add	r4, r4, r5
	add	r2, r2, r3, ror #2
	ldr	r3, [sp, #16]
	add	r5, r7, r4
	add	r5, r5, r11
	eor	r7, r8, r6
	and	r7, r7, r9
	ldr	r11, [sp, #64]
	ror	r14, r3, #7
	eor	r7, r7, r6
	eor	r14, r14, r3, ror #18
	add	r5, r5, r7
	eor	r3, r14, r3, lsr #3
	eor	r7, r9, r9, ror #5
	add	r3, r11, r3
	eor	r7, r7, r9, ror #19
	str	r4, [sp, #64]
	eor	r4, r2, r1
	ldr	r11, [sp, #48]
	add	r5, r5, r7, ror #6
	ldr	r7, [sp, #68]
	and	r12, r4, r12
	add	r3, r3, r11
	ldr	r11, [sp, #8]
	add	r7, r7, r5
	str	r0, [sp, #68]
	eor	r0, r12, r1
	eor	r12, r2, r2, ror #11
	ror	r14, r11, #17
	add	r0, r5, r0
	eor	r5, r14, r11, ror #19
	eor	r12, r12, r2, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #128]
	add	r3, r3, r5
	add	r0, r0, r12, ror #2
	ldr	r12, [sp, #20]
	add	r5, r6, r3
	add	r5, r5, r11
	eor	r6, r9, r8
	and	r6, r6, r7
	ldr	r11, [sp, #16]
	ror	r14, r12, #7
	eor	r6, r6, r8
	eor	r14, r14, r12, ror #18
	add	r5, r5, r6
	eor	r12, r14, r12, lsr #3
	eor	r6, r7, r7, ror #5
	add	r12, r11, r12
	eor	r6, r6, r7, ror #19
	str	r3, [sp, #16]
	eor	r3, r0, r2
	ldr	r11, [sp, #52]
	add	r5, r5, r6, ror #6
	ldr	r6, [sp, #68]
	and	r4, r3, r4
	add	r12, r12, r11
	ldr	r11, [sp, #64]
	add	r6, r6, r5
	str	r1, [sp, #68]
	eor	r1, r4, r2
	eor	r4, r0, r0, ror #11
	ror	r14, r11, #17
	add	r1, r5, r1
	eor	r5, r14, r11, ror #19
	eor	r4, r4, r0, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #132]
	add	r12, r12, r5
	add	r1, r1, r4, ror #2
	ldr	r4, [sp, #24]
	add	r5, r8, r12
	add	r5, r5, r11
	eor	r8, r7, r9
	and	r8, r8, r6
	ldr	r11, [sp, #20]
	ror	r14, r4, #7
	eor	r8, r8, r9
	eor	r14, r14, r4, ror #18
	add	r5, r5, r8
	eor	r4, r14, r4, lsr #3
	eor	r8, r6, r6, ror #5
	add	r4, r11, r4
	eor	r8, r8, r6, ror #19
	str	r12, [sp, #20]
	eor	r12, r1, r0
	ldr	r11, [sp, #56]
	add	r5, r5, r8, ror #6
	ldr	r8, [sp, #68]
	and	r3, r12, r3
	add	r4, r4, r11
	ldr	r11, [sp, #16]
	add	r8, r8, r5
	str	r2, [sp, #68]
	eor	r2, r3, r0
	eor	r3, r1, r1, ror #11
	ror	r14, r11, #17
	add	r2, r5, r2
	eor	r5, r14, r11, ror #19
	eor	r3, r3, r1, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #136]
	add	r4, r4, r5
	add	r2, r2, r3, ror #2
	ldr	r3, [sp, #28]
	add	r5, r9, r4
	add	r5, r5, r11
	eor	r9, r6, r7
	and	r9, r9, r8
	ldr	r11, [sp, #24]
	ror	r14, r3, #7
	eor	r9, r9, r7
	eor	r14, r14, r3, ror #18
	add	r5, r5, r9
	eor	r3, r14, r3, lsr #3
	eor	r9, r8, r8, ror #5
	add	r3, r11, r3
	eor	r9, r9, r8, ror #19
	str	r4, [sp, #24]
	eor	r4, r2, r1
	ldr	r11, [sp, #60]
	add	r5, r5, r9, ror #6
	ldr	r9, [sp, #68]
	and	r12, r4, r12
	add	r3, r3, r11
	ldr	r11, [sp, #20]
	add	r9, r9, r5
	str	r0, [sp, #68]
	eor	r0, r12, r1
	eor	r12, r2, r2, ror #11
	ror	r14, r11, #17
	add	r0, r5, r0
	eor	r5, r14, r11, ror #19
	eor	r12, r12, r2, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #140]
	add	r3, r3, r5
	add	r0, r0, r12, ror #2
	ldr	r12, [sp, #32]
	add	r5, r7, r3
	add	r5, r5, r11
	eor	r7, r8, r6
	and	r7, r7, r9
	ldr	r11, [sp, #28]
	ror	r14, r12, #7
	eor	r7, r7, r6
	eor	r14, r14, r12, ror #18
	add	r5, r5, r7
	eor	r12, r14, r12, lsr #3
	eor	r7, r9, r9, ror #5
	add	r12, r11, r12
	eor	r7, r7, r9, ror #19
	str	r3, [sp, #28]
	eor	r3, r0, r2
	ldr	r11, [sp, #12]
	add	r5, r5, r7, ror #6
	ldr	r7, [sp, #68]
	and	r4, r3, r4
	add	r12, r12, r11
	ldr	r11, [sp, #24]
	add	r7, r7, r5
	str	r1, [sp, #68]
	eor	r1, r4, r2
	eor	r4, r0, r0, ror #11
	ror	r14, r11, #17
	add	r1, r5, r1
	eor	r5, r14, r11, ror #19
	eor	r4, r4, r0, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #144]
	add	r12, r12, r5
	add	r1, r1, r4, ror #2
	ldr	r4, [sp, #36]
	add	r5, r6, r12
	add	r5, r5, r11
	eor	r6, r9, r8
	and	r6, r6, r7
	ldr	r11, [sp, #32]
	ror	r14, r4, #7
	eor	r6, r6, r8
	eor	r14, r14, r4, ror #18
	add	r5, r5, r6
	eor	r4, r14, r4, lsr #3
	eor	r6, r7, r7, ror #5
	add	r4, r11, r4
	eor	r6, r6, r7, ror #19
	str	r12, [sp, #32]
	eor	r12, r1, r0
	ldr	r11, [sp, #8]
	add	r5, r5, r6, ror #6
	ldr	r6, [sp, #68]
	and	r3, r12, r3
	add	r4, r4, r11
	ldr	r11, [sp, #28]
	add	r6, r6, r5
	str	r2, [sp, #68]
	eor	r2, r3, r0
	eor	r3, r1, r1, ror #11
	ror	r14, r11, #17
	add	r2, r5, r2
	eor	r5, r14, r11, ror #19
	eor	r3, r3, r1, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #148]
	add	r4, r4, r5
	add	r2, r2, r3, ror #2
	ldr	r3, [sp, #40]
	add	r5, r8, r4
	add	r5, r5, r11
	eor	r8, r7, r9
	and	r8, r8, r6
	ldr	r11, [sp, #36]
	ror	r14, r3, #7
	eor	r8, r8, r9
	eor	r14, r14, r3, ror #18
	add	r5, r5, r8
	eor	r3, r14, r3, lsr #3
	eor	r8, r6, r6, ror #5
	add	r3, r11, r3
	eor	r8, r8, r6, ror #19
	str	r4, [sp, #36]
	eor	r4, r2, r1
	ldr	r11, [sp, #64]
	add	r5, r5, r8, ror #6
	ldr	r8, [sp, #68]
	and	r12, r4, r12
	add	r3, r3, r11
	ldr	r11, [sp, #32]
	add	r8, r8, r5
	str	r0, [sp, #68]
	eor	r0, r12, r1
	eor	r12, r2, r2, ror #11
	ror	r14, r11, #17
	add	r0, r5, r0
	eor	r5, r14, r11, ror #19
	eor	r12, r12, r2, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #152]
	add	r3, r3, r5
	add	r0, r0, r12, ror #2
	ldr	r12, [sp, #44]
	add	r5, r9, r3
	add	r5, r5, r11
	eor	r9, r6, r7
	and	r9, r9, r8
	ldr	r11, [sp, #40]
	ror	r14, r12, #7
	eor	r9, r9, r7
	eor	r14, r14, r12, ror #18
	add	r5, r5, r9
	eor	r12, r14, r12, lsr #3
	eor	r9, r8, r8, ror #5
	add	r12, r11, r12
	eor	r9, r9, r8, ror #19
	str	r3, [sp, #40]
	eor	r3, r0, r2
	ldr	r11, [sp, #16]
	add	r5, r5, r9, ror #6
	ldr	r9, [sp, #68]
	and	r4, r3, r4
	add	r12, r12, r11
	ldr	r11, [sp, #36]
	add	r9, r9, r5
	str	r1, [sp, #68]
	eor	r1, r4, r2
	eor	r4, r0, r0, ror #11
	ror	r14, r11, #17
	add	r1, r5, r1
	eor	r5, r14, r11, ror #19
	eor	r4, r4, r0, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #156]
	add	r12, r12, r5
	add	r1, r1, r4, ror #2
	ldr	r4, [sp, #48]
	add	r5, r7, r12
	add	r5, r5, r11
	eor	r7, r8, r6
	and	r7, r7, r9
	ldr	r11, [sp, #44]
	ror	r14, r4, #7
	eor	r7, r7, r6
	eor	r14, r14, r4, ror #18
	add	r5, r5, r7
	eor	r4, r14, r4, lsr #3
	eor	r7, r9, r9, ror #5
	add	r4, r11, r4
	eor	r7, r7, r9, ror #19
	str	r12, [sp, #44]
	eor	r12, r1, r0
	ldr	r11, [sp, #20]
	add	r5, r5, r7, ror #6
	ldr	r7, [sp, #68]
	and	r3, r12, r3
	add	r4, r4, r11
	ldr	r11, [sp, #40]
	add	r7, r7, r5
	str	r2, [sp, #68]
	eor	r2, r3, r0
	eor	r3, r1, r1, ror #11
	ror	r14, r11, #17
	add	r2, r5, r2
	eor	r5, r14, r11, ror #19
	eor	r3, r3, r1, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #160]
	add	r4, r4, r5
	add	r2, r2, r3, ror #2
	ldr	r3, [sp, #52]
	add	r5, r6, r4
	add	r5, r5, r11
	eor	r6, r9, r8
	and	r6, r6, r7
	ldr	r11, [sp, #48]
	ror	r14, r3, #7
	eor	r6, r6, r8
	eor	r14, r14, r3, ror #18
	add	r5, r5, r6
	eor	r3, r14, r3, lsr #3
	eor	r6, r7, r7, ror #5
	add	r3, r11, r3
	eor	r6, r6, r7, ror #19
	str	r4, [sp, #48]
	eor	r4, r2, r1
	ldr	r11, [sp, #24]
	add	r5, r5, r6, ror #6
	ldr	r6, [sp, #68]
	and	r12, r4, r12
	add	r3, r3, r11
	ldr	r11, [sp, #44]
	add	r6, r6, r5
	str	r0, [sp, #68]
	eor	r0, r12, r1
	eor	r12, r2, r2, ror #11
	ror	r14, r11, #17
	add	r0, r5, r0
	eor	r5, r14, r11, ror #19
	eor	r12, r12, r2, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #164]
	add	r3, r3, r5
	add	r0, r0, r12, ror #2
	ldr	r12, [sp, #56]
	add	r5, r8, r3
	add	r5, r5, r11
	eor	r8, r7, r9
	and	r8, r8, r6
	ldr	r11, [sp, #52]
	ror	r14, r12, #7
	eor	r8, r8, r9
	eor	r14, r14, r12, ror #18
	add	r5, r5, r8
	eor	r12, r14, r12, lsr #3
	eor	r8, r6, r6, ror #5
	add	r12, r11, r12
	eor	r8, r8, r6, ror #19
	str	r3, [sp, #52]
	eor	r3, r0, r2
	ldr	r11, [sp, #28]
	add	r5, r5, r8, ror #6
	ldr	r8, [sp, #68]
	and	r4, r3, r4
	add	r12, r12, r11
	ldr	r11, [sp, #48]
	add	r8, r8, r5
	str	r1, [sp, #68]
	eor	r1, r4, r2
	eor	r4, r0, r0, ror #11
	ror	r14, r11, #17
	add	r1, r5, r1
	eor	r5, r14, r11, ror #19
	eor	r4, r4, r0, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #168]
	add	r12, r12, r5
	add	r1, r1, r4, ror #2
	ldr	r4, [sp, #60]
	add	r5, r9, r12
	add	r5, r5, r11
	eor	r9, r6, r7
	and	r9, r9, r8
	ldr	r11, [sp, #56]
	ror	r14, r4, #7
	eor	r9, r9, r7
	eor	r14, r14, r4, ror #18
	add	r5, r5, r9
	eor	r4, r14, r4, lsr #3
	eor	r9, r8, r8, ror #5
	add	r4, r11, r4
	eor	r9, r9, r8, ror #19
	str	r12, [sp, #56]
	eor	r12, r1, r0
	ldr	r11, [sp, #32]
	add	r5, r5, r9, ror #6
	ldr	r9, [sp, #68]
	and	r3, r12, r3
	add	r4, r4, r11
	ldr	r11, [sp, #52]
	add	r9, r9, r5
	str	r2, [sp, #68]
	eor	r2, r3, r0
	eor	r3, r1, r1, ror #11
	ror	r14, r11, #17
	add	r2, r5, r2
	eor	r5, r14, r11, ror #19
	eor	r3, r3, r1, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #172]
	add	r4, r4, r5
	add	r2, r2, r3, ror #2
	ldr	r3, [sp, #12]
	add	r5, r7, r4
	add	r5, r5, r11
	eor	r7, r8, r6
	and	r7, r7, r9
	ldr	r11, [sp, #60]
	ror	r14, r3, #7
	eor	r7, r7, r6
	eor	r14, r14, r3, ror #18
	add	r5, r5, r7
	eor	r3, r14, r3, lsr #3
	eor	r7, r9, r9, ror #5
	add	r3, r11, r3
	eor	r7, r7, r9, ror #19
	str	r4, [sp, #60]
	eor	r4, r2, r1
	ldr	r11, [sp, #36]
	add	r5, r5, r7, ror #6
	ldr	r7, [sp, #68]
	and	r12, r4, r12
	add	r3, r3, r11
	ldr	r11, [sp, #56]
	add	r7, r7, r5
	str	r0, [sp, #68]
	eor	r0, r12, r1
	eor	r12, r2, r2, ror #11
	ror	r14, r11, #17
	add	r0, r5, r0
	eor	r5, r14, r11, ror #19
	eor	r12, r12, r2, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #176]
	add	r3, r3, r5
	add	r0, r0, r12, ror #2
	ldr	r12, [sp, #8]
	add	r5, r6, r3
	add	r5, r5, r11
	eor	r6, r9, r8
	and	r6, r6, r7
	ldr	r11, [sp, #12]
	ror	r14, r12, #7
	eor	r6, r6, r8
	eor	r14, r14, r12, ror #18
	add	r5, r5, r6
	eor	r12, r14, r12, lsr #3
	eor	r6, r7, r7, ror #5
	add	r12, r11, r12
	eor	r6, r6, r7, ror #19
	str	r3, [sp, #12]
	eor	r3, r0, r2
	ldr	r11, [sp, #40]
	add	r5, r5, r6, ror #6
	ldr	r6, [sp, #68]
	and	r4, r3, r4
	add	r12, r12, r11
	ldr	r11, [sp, #60]
	add	r6, r6, r5
	str	r1, [sp, #68]
	eor	r1, r4, r2
	eor	r4, r0, r0, ror #11
	ror	r14, r11, #17
	add	r1, r5, r1
	eor	r5, r14, r11, ror #19
	eor	r4, r4, r0, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #180]
	add	r12, r12, r5
	add	r1, r1, r4, ror #2
	ldr	r4, [sp, #64]
	add	r5, r8, r12
	add	r5, r5, r11
	eor	r8, r7, r9
	and	r8, r8, r6
	ldr	r11, [sp, #8]
	ror	r14, r4, #7
	eor	r8, r8, r9
	eor	r14, r14, r4, ror #18
	add	r5, r5, r8
	eor	r4, r14, r4, lsr #3
	eor	r8, r6, r6, ror #5
	add	r4, r11, r4
	eor	r8, r8, r6, ror #19
	str	r12, [sp, #8]
	eor	r12, r1, r0
	ldr	r11, [sp, #44]
	add	r5, r5, r8, ror #6
	ldr	r8, [sp, #68]
	and	r3, r12, r3
	add	r4, r4, r11
	ldr	r11, [sp, #12]
	add	r8, r8, r5
	str	r2, [sp, #68]
	eor	r2, r3, r0
	eor	r3, r1, r1, ror #11
	ror	r14, r11, #17
	add	r2, r5, r2
	eor	r5, r14, r11, ror #19
	eor	r3, r3, r1, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #184]
	add	r4, r4, r5
	add	r2, r2, r3, ror #2
	ldr	r3, [sp, #16]
	add	r5, r9, r4
	add	r5, r5, r11
	eor	r9, r6, r7
	and	r9, r9, r8
	ldr	r11, [sp, #64]
	ror	r14, r3, #7
	eor	r9, r9, r7
	eor	r14, r14, r3, ror #18
	add	r5, r5, r9
	eor	r3, r14, r3, lsr #3
	eor	r9, r8, r8, ror #5
	add	r3, r11, r3
	eor	r9, r9, r8, ror #19
	str	r4, [sp, #64]
	eor	r4, r2, r1
	ldr	r11, [sp, #48]
	add	r5, r5, r9, ror #6
	ldr	r9, [sp, #68]
	and	r12, r4, r12
	add	r3, r3, r11
	ldr	r11, [sp, #8]
	add	r9, r9, r5
	str	r0, [sp, #68]
	eor	r0, r12, r1
	eor	r12, r2, r2, ror #11
	ror	r14, r11, #17
	add	r0, r5, r0
	eor	r5, r14, r11, ror #19
	eor	r12, r12, r2, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #188]
	add	r3, r3, r5
	add	r0, r0, r12, ror #2
	ldr	r12, [sp, #20]
	add	r5, r7, r3
	add	r5, r5, r11
	eor	r7, r8, r6
	and	r7, r7, r9
	ldr	r11, [sp, #16]
	ror	r14, r12, #7
	eor	r7, r7, r6
	eor	r14, r14, r12, ror #18
	add	r5, r5, r7
	eor	r12, r14, r12, lsr #3
	eor	r7, r9, r9, ror #5
	add	r12, r11, r12
	eor	r7, r7, r9, ror #19
	str	r3, [sp, #16]
	eor	r3, r0, r2
	ldr	r11, [sp, #52]
	add	r5, r5, r7, ror #6
	ldr	r7, [sp, #68]
	and	r4, r3, r4
	add	r12, r12, r11
	ldr	r11, [sp, #64]
	add	r7, r7, r5
	str	r1, [sp, #68]
	eor	r1, r4, r2
	eor	r4, r0, r0, ror #11
	ror	r14, r11, #17
	add	r1, r5, r1
	eor	r5, r14, r11, ror #19
	eor	r4, r4, r0, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #192]
	add	r12, r12, r5
	add	r1, r1, r4, ror #2
	ldr	r4, [sp, #24]
	add	r5, r6, r12
	add	r5, r5, r11
	eor	r6, r9, r8
	and	r6, r6, r7
	ldr	r11, [sp, #20]
	ror	r14, r4, #7
	eor	r6, r6, r8
	eor	r14, r14, r4, ror #18
	add	r5, r5, r6
	eor	r4, r14, r4, lsr #3
	eor	r6, r7, r7, ror #5
	add	r4, r11, r4
	eor	r6, r6, r7, ror #19
	str	r12, [sp, #20]
	eor	r12, r1, r0
	ldr	r11, [sp, #56]
	add	r5, r5, r6, ror #6
	ldr	r6, [sp, #68]
	and	r3, r12, r3
	add	r4, r4, r11
	ldr	r11, [sp, #16]
	add	r6, r6, r5
	str	r2, [sp, #68]
	eor	r2, r3, r0
	eor	r3, r1, r1, ror #11
	ror	r14, r11, #17
	add	r2, r5, r2
	eor	r5, r14, r11, ror #19
	eor	r3, r3, r1, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #196]
	add	r4, r4, r5
	add	r2, r2, r3, ror #2
	ldr	r3, [sp, #28]
	add	r5, r8, r4
	add	r5, r5, r11
	eor	r8, r7, r9
	and	r8, r8, r6
	ldr	r11, [sp, #24]
	ror	r14, r3, #7
	eor	r8, r8, r9
	eor	r14, r14, r3, ror #18
	add	r5, r5, r8
	eor	r3, r14, r3, lsr #3
	eor	r8, r6, r6, ror #5
	add	r3, r11, r3
	eor	r8, r8, r6, ror #19
	str	r4, [sp, #24]
	eor	r4, r2, r1
	ldr	r11, [sp, #60]
	add	r5, r5, r8, ror #6
	ldr	r8, [sp, #68]
	and	r12, r4, r12
	add	r3, r3, r11
	ldr	r11, [sp, #20]
	add	r8, r8, r5
	str	r0, [sp, #68]
	eor	r0, r12, r1
	eor	r12, r2, r2, ror #11
	ror	r14, r11, #17
	add	r0, r5, r0
	eor	r5, r14, r11, ror #19
	eor	r12, r12, r2, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #200]
	add	r3, r3, r5
	add	r0, r0, r12, ror #2
	ldr	r12, [sp, #32]
	add	r5, r9, r3
	add	r5, r5, r11
	eor	r9, r6, r7
	and	r9, r9, r8
	ldr	r11, [sp, #28]
	ror	r14, r12, #7
	eor	r9, r9, r7
	eor	r14, r14, r12, ror #18
	add	r5, r5, r9
	eor	r12, r14, r12, lsr #3
	eor	r9, r8, r8, ror #5
	add	r12, r11, r12
	eor	r9, r9, r8, ror #19
	str	r3, [sp, #28]
	eor	r3, r0, r2
	ldr	r11, [sp, #12]
	add	r5, r5, r9, ror #6
	ldr	r9, [sp, #68]
	and	r4, r3, r4
	add	r12, r12, r11
	ldr	r11, [sp, #24]
	add	r9, r9, r5
	str	r1, [sp, #68]
	eor	r1, r4, r2
	eor	r4, r0, r0, ror #11
	ror	r14, r11, #17
	add	r1, r5, r1
	eor	r5, r14, r11, ror #19
	eor	r4, r4, r0, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #204]
	add	r12, r12, r5
	add	r1, r1, r4, ror #2
	ldr	r4, [sp, #36]
	add	r5, r7, r12
	add	r5, r5, r11
	eor	r7, r8, r6
	and	r7, r7, r9
	ldr	r11, [sp, #32]
	ror	r14, r4, #7
	eor	r7, r7, r6
	eor	r14, r14, r4, ror #18
	add	r5, r5, r7
	eor	r4, r14, r4, lsr #3
	eor	r7, r9, r9, ror #5
	add	r4, r11, r4
	eor	r7, r7, r9, ror #19
	str	r12, [sp, #32]
	eor	r12, r1, r0
	ldr	r11, [sp, #8]
	add	r5, r5, r7, ror #6
	ldr	r7, [sp, #68]
	and	r3, r12, r3
	add	r4, r4, r11
	ldr	r11, [sp, #28]
	add	r7, r7, r5
	str	r2, [sp, #68]
	eor	r2, r3, r0
	eor	r3, r1, r1, ror #11
	ror	r14, r11, #17
	add	r2, r5, r2
	eor	r5, r14, r11, ror #19
	eor	r3, r3, r1, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #208]
	add	r4, r4, r5
	add	r2, r2, r3, ror #2
	ldr	r3, [sp, #40]
	add	r5, r6, r4
	add	r5, r5, r11
	eor	r6, r9, r8
	and	r6, r6, r7
	ldr	r11, [sp, #36]
	ror	r14, r3, #7
	eor	r6, r6, r8
	eor	r14, r14, r3, ror #18
	add	r5, r5, r6
	eor	r3, r14, r3, lsr #3
	eor	r6, r7, r7, ror #5
	add	r3, r11, r3
	eor	r6, r6, r7, ror #19
	str	r4, [sp, #36]
	eor	r4, r2, r1
	ldr	r11, [sp, #64]
	add	r5, r5, r6, ror #6
	ldr	r6, [sp, #68]
	and	r12, r4, r12
	add	r3, r3, r11
	ldr	r11, [sp, #32]
	add	r6, r6, r5
	str	r0, [sp, #68]
	eor	r0, r12, r1
	eor	r12, r2, r2, ror #11
	ror	r14, r11, #17
	add	r0, r5, r0
	eor	r5, r14, r11, ror #19
	eor	r12, r12, r2, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #212]
	add	r3, r3, r5
	add	r0, r0, r12, ror #2
	ldr	r12, [sp, #44]
	add	r5, r8, r3
	add	r5, r5, r11
	eor	r8, r7, r9
	and	r8, r8, r6
	ldr	r11, [sp, #40]
	ror	r14, r12, #7
	eor	r8, r8, r9
	eor	r14, r14, r12, ror #18
	add	r5, r5, r8
	eor	r12, r14, r12, lsr #3
	eor	r8, r6, r6, ror #5
	add	r12, r11, r12
	eor	r8, r8, r6, ror #19
	str	r3, [sp, #40]
	eor	r3, r0, r2
	ldr	r11, [sp, #16]
	add	r5, r5, r8, ror #6
	ldr	r8, [sp, #68]
	and	r4, r3, r4
	add	r12, r12, r11
	ldr	r11, [sp, #36]
	add	r8, r8, r5
	str	r1, [sp, #68]
	eor	r1, r4, r2
	eor	r4, r0, r0, ror #11
	ror	r14, r11, #17
	add	r1, r5, r1
	eor	r5, r14, r11, ror #19
	eor	r4, r4, r0, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #216]
	add	r12, r12, r5
	add	r1, r1, r4, ror #2
	ldr	r4, [sp, #48]
	add	r5, r9, r12
	add	r5, r5, r11
	eor	r9, r6, r7
	and	r9, r9, r8
	ldr	r11, [sp, #44]
	ror	r14, r4, #7
	eor	r9, r9, r7
	eor	r14, r14, r4, ror #18
	add	r5, r5, r9
	eor	r4, r14, r4, lsr #3
	eor	r9, r8, r8, ror #5
	add	r4, r11, r4
	eor	r9, r9, r8, ror #19
	str	r12, [sp, #44]
	eor	r12, r1, r0
	ldr	r11, [sp, #20]
	add	r5, r5, r9, ror #6
	ldr	r9, [sp, #68]
	and	r3, r12, r3
	add	r4, r4, r11
	ldr	r11, [sp, #40]
	add	r9, r9, r5
	str	r2, [sp, #68]
	eor	r2, r3, r0
	eor	r3, r1, r1, ror #11
	ror	r14, r11, #17
	add	r2, r5, r2
	eor	r5, r14, r11, ror #19
	eor	r3, r3, r1, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #220]
	add	r4, r4, r5
	add	r2, r2, r3, ror #2
	ldr	r3, [sp, #52]
	add	r5, r7, r4
	add	r5, r5, r11
	eor	r7, r8, r6
	and	r7, r7, r9
	ldr	r11, [sp, #48]
	ror	r14, r3, #7
	eor	r7, r7, r6
	eor	r14, r14, r3, ror #18
	add	r5, r5, r7
	eor	r3, r14, r3, lsr #3
	eor	r7, r9, r9, ror #5
	add	r3, r11, r3
	eor	r7, r7, r9, ror #19
	str	r4, [sp, #48]
	eor	r4, r2, r1
	ldr	r11, [sp, #24]
	add	r5, r5, r7, ror #6
	ldr	r7, [sp, #68]
	and	r12, r4, r12
	add	r3, r3, r11
	ldr	r11, [sp, #44]
	add	r7, r7, r5
	str	r0, [sp, #24]
	eor	r0, r12, r1
	eor	r12, r2, r2, ror #11
	ror	r14, r11, #17
	add	r0, r5, r0
	eor	r5, r14, r11, ror #19
	eor	r12, r12, r2, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #224]
	add	r3, r3, r5
	add	r0, r0, r12, ror #2
	ldr	r12, [sp, #56]
	add	r5, r6, r3
	add	r5, r5, r11
	eor	r6, r9, r8
	and	r6, r6, r7
	ldr	r11, [sp, #52]
	ror	r14, r12, #7
	eor	r6, r6, r8
	eor	r14, r14, r12, ror #18
	add	r5, r5, r6
	eor	r12, r14, r12, lsr #3
	eor	r6, r7, r7, ror #5
	add	r12, r11, r12
	eor	r6, r6, r7, ror #19
	str	r3, [sp, #52]
	eor	r3, r0, r2
	ldr	r11, [sp, #28]
	add	r5, r5, r6, ror #6
	ldr	r6, [sp, #24]
	and	r4, r3, r4
	add	r12, r12, r11
	ldr	r11, [sp, #48]
	add	r6, r6, r5
	str	r1, [sp, #24]
	eor	r1, r4, r2
	eor	r4, r0, r0, ror #11
	ror	r14, r11, #17
	add	r1, r5, r1
	eor	r5, r14, r11, ror #19
	eor	r4, r4, r0, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #228]
	add	r12, r12, r5
	add	r1, r1, r4, ror #2
	ldr	r4, [sp, #60]
	add	r5, r8, r12
	add	r5, r5, r11
	eor	r8, r7, r9
	and	r8, r8, r6
	ldr	r11, [sp, #56]
	ror	r14, r4, #7
	eor	r8, r8, r9
	eor	r14, r14, r4, ror #18
	add	r5, r5, r8
	eor	r4, r14, r4, lsr #3
	eor	r8, r6, r6, ror #5
	add	r4, r11, r4
	eor	r8, r8, r6, ror #19
	str	r12, [sp, #28]
	eor	r12, r1, r0
	ldr	r11, [sp, #32]
	add	r5, r5, r8, ror #6
	ldr	r8, [sp, #24]
	and	r3, r12, r3
	add	r4, r4, r11
	ldr	r11, [sp, #52]
	add	r8, r8, r5
	str	r2, [sp, #24]
	eor	r2, r3, r0
	eor	r3, r1, r1, ror #11
	ror	r14, r11, #17
	add	r2, r5, r2
	eor	r5, r14, r11, ror #19
	eor	r3, r3, r1, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #232]
	add	r4, r4, r5
	add	r2, r2, r3, ror #2
	ldr	r3, [sp, #12]
	add	r5, r9, r4
	add	r5, r5, r11
	eor	r9, r6, r7
	and	r9, r9, r8
	ldr	r11, [sp, #60]
	ror	r14, r3, #7
	eor	r9, r9, r7
	eor	r14, r14, r3, ror #18
	add	r5, r5, r9
	eor	r3, r14, r3, lsr #3
	eor	r9, r8, r8, ror #5
	add	r3, r11, r3
	eor	r9, r9, r8, ror #19
	str	r4, [sp, #32]
	eor	r4, r2, r1
	ldr	r11, [sp, #36]
	add	r5, r5, r9, ror #6
	ldr	r9, [sp, #24]
	and	r12, r4, r12
	add	r3, r3, r11
	ldr	r11, [sp, #28]
	add	r9, r9, r5
	str	r0, [sp, #24]
	eor	r0, r12, r1
	eor	r12, r2, r2, ror #11
	ror	r14, r11, #17
	add	r0, r5, r0
	eor	r5, r14, r11, ror #19
	eor	r12, r12, r2, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #236]
	add	r3, r3, r5
	add	r0, r0, r12, ror #2
	ldr	r12, [sp, #8]
	add	r5, r7, r3
	add	r5, r5, r11
	eor	r7, r8, r6
	and	r7, r7, r9
	ldr	r11, [sp, #12]
	ror	r14, r12, #7
	eor	r7, r7, r6
	eor	r14, r14, r12, ror #18
	add	r5, r5, r7
	eor	r12, r14, r12, lsr #3
	eor	r7, r9, r9, ror #5
	add	r12, r11, r12
	eor	r7, r7, r9, ror #19
	str	r3, [sp, #12]
	eor	r3, r0, r2
	ldr	r11, [sp, #40]
	add	r5, r5, r7, ror #6
	ldr	r7, [sp, #24]
	and	r4, r3, r4
	add	r12, r12, r11
	ldr	r11, [sp, #32]
	add	r7, r7, r5
	str	r1, [sp, #24]
	eor	r1, r4, r2
	eor	r4, r0, r0, ror #11
	ror	r14, r11, #17
	add	r1, r5, r1
	eor	r5, r14, r11, ror #19
	eor	r4, r4, r0, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #240]
	add	r12, r12, r5
	add	r1, r1, r4, ror #2
	ldr	r4, [sp, #64]
	add	r5, r6, r12
	add	r5, r5, r11
	eor	r6, r9, r8
	and	r6, r6, r7
	ldr	r11, [sp, #8]
	ror	r14, r4, #7
	eor	r6, r6, r8
	eor	r14, r14, r4, ror #18
	add	r5, r5, r6
	eor	r4, r14, r4, lsr #3
	eor	r6, r7, r7, ror #5
	add	r4, r11, r4
	eor	r6, r6, r7, ror #19
	str	r12, [sp, #8]
	eor	r12, r1, r0
	ldr	r11, [sp, #44]
	add	r5, r5, r6, ror #6
	ldr	r6, [sp, #24]
	and	r3, r12, r3
	add	r4, r4, r11
	ldr	r11, [sp, #12]
	add	r6, r6, r5
	str	r2, [sp, #12]
	eor	r2, r3, r0
	eor	r3, r1, r1, ror #11
	ror	r14, r11, #17
	add	r2, r5, r2
	eor	r5, r14, r11, ror #19
	eor	r3, r3, r1, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #244]
	add	r4, r4, r5
	add	r2, r2, r3, ror #2
	ldr	r3, [sp, #16]
	add	r5, r8, r4
	add	r5, r5, r11
	eor	r8, r7, r9
	and	r8, r8, r6
	ldr	r11, [sp, #64]
	ror	r14, r3, #7
	eor	r8, r8, r9
	eor	r14, r14, r3, ror #18
	add	r5, r5, r8
	eor	r3, r14, r3, lsr #3
	eor	r8, r6, r6, ror #5
	add	r3, r11, r3
	eor	r8, r8, r6, ror #19
	str	r4, [sp, #24]
	eor	r4, r2, r1
	ldr	r11, [sp, #48]
	add	r5, r5, r8, ror #6
	ldr	r8, [sp, #12]
	and	r12, r4, r12
	add	r3, r3, r11
	ldr	r11, [sp, #8]
	add	r8, r8, r5
	str	r0, [sp, #8]
	eor	r0, r12, r1
	eor	r12, r2, r2, ror #11
	ror	r14, r11, #17
	add	r0, r5, r0
	eor	r5, r14, r11, ror #19
	eor	r12, r12, r2, ror #20
	eor	r5, r5, r11, lsr #10
	ldr	r11, [r10, #248]
	add	r3, r3, r5
	add	r0, r0, r12, ror #2
	ldr	r12, [sp, #20]
	add	r3, r9, r3
	add	r3, r3, r11
	eor	r5, r6, r7
	and	r5, r5, r8
	ldr	r9, [sp, #16]
	ror	r11, r12, #7
	eor	r5, r5, r7
	eor	r11, r11, r12, ror #18
	add	r3, r3, r5
	eor	r12, r11, r12, lsr #3
	eor	r5, r8, r8, ror #5
	add	r12, r9, r12
	eor	r5, r5, r8, ror #19
	ldr	r9, [sp, #52]
	eor	r11, r0, r2
	add	r3, r3, r5, ror #6
	ldr	r5, [sp, #8]
	add	r12, r12, r9
	ldr	r9, [sp, #24]
	add	r5, r5, r3
	str	r1, [sp, #8]
	and	r1, r11, r4
	eor	r4, r0, r0, ror #11
	ror	r14, r9, #17
	eor	r1, r1, r2
	eor	r14, r14, r9, ror #19
	add	r1, r3, r1
	eor	r3, r14, r9, lsr #10
	eor	r4, r4, r0, ror #20
	add	r3, r12, r3
	ldr	r12, [r10, #252]
	add	r1, r1, r4, ror #2
	add	r3, r7, r3
	add	r3, r3, r12
	eor	r12, r8, r6
	and	r12, r12, r5
	eor	r4, r5, r5, ror #5
	eor	r12, r12, r6
	eor	r4, r4, r5, ror #19
	add	r3, r3, r12
	ldr	r12, [sp, #8]
	add	r3, r3, r4, ror #6
	eor	r4, r1, r0
	add	r12, r12, r3
	and	r4, r4, r11
	eor	r4, r4, r0
	eor	r7, r1, r1, ror #11
	add	r3, r3, r4
	eor	r4, r7, r1, ror #20
	ldr	r7, [sp, #4]
	add	r3, r3, r4, ror #2
	ldr	r4, [sp]
	ldr	r9, [r7, #28]
	add	r6, r9, r6
	str	r6, [r4, #28]
	ldr	r6, [r7, #12]
	add	r2, r6, r2
	str	r2, [r4, #12]
	ldr	r2, [r7, #24]
	add	r2, r2, r8
	str	r2, [r4, #24]
	ldr	r2, [r7, #8]
	add	r0, r2, r0
	str	r0, [r4, #8]
	ldr	r0, [r7, #20]
	add	r0, r0, r5
	str	r0, [r4, #20]
	ldr	r0, [r7, #4]
	add	r0, r0, r1
	str	r0, [r4, #4]
	ldr	r0, [r7, #16]
	add	r0, r0, r12
	str	r0, [r4, #16]
	ldr	r0, [r7]
	add	r0, r0, r3
	str	r0, [r4]
	mov	r0, #0
	mov	r1, #0
	strd	r0, r1, [sp], #8
	strd	r0, r1, [sp], #8
	strd	r0, r1, [sp], #8
	strd	r0, r1, [sp], #8
	strd	r0, r1, [sp], #8
	strd	r0, r1, [sp], #8
	strd	r0, r1, [sp], #8
	strd	r0, r1, [sp], #8
	strd	r0, r1, [sp], #8
	pop	{r3, r4, r5, r6, r7, r8, r9, r10, r11, r14}
	bx	lr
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
