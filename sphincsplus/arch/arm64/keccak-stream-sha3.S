/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Keccak-f[1600] of one state, with the SHA-3 instructions.
 *
 * Generated from scripts/gen/keccak_stream.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>

	.arch	armv8.2-a+sha3
	.text

	.balign	16
SYM_TYPED_FUNC_START(spx_keccak_f1600_sha3_x1)
	sub	sp, sp, #64
	stp	d8, d9, [sp]
	stp	d10, d11, [sp, #16]
	stp	d12, d13, [sp, #32]
	stp	d14, d15, [sp, #48]
	ldr	d0, [x1]
	ldr	d1, [x1, #8]
	ldr	d2, [x1, #16]
	ldr	d3, [x1, #24]
	ldr	d4, [x1, #32]
	ldr	d5, [x1, #40]
	ldr	d6, [x1, #48]
	ldr	d7, [x1, #56]
	ldr	d16, [x1, #64]
	ldr	d17, [x1, #72]
	ldr	d18, [x1, #80]
	ldr	d19, [x1, #88]
	ldr	d20, [x1, #96]
	ldr	d21, [x1, #104]
	ldr	d22, [x1, #112]
	ldr	d23, [x1, #120]
	ldr	d24, [x1, #128]
	ldr	d25, [x1, #136]
	ldr	d26, [x1, #144]
	ldr	d27, [x1, #152]
	ldr	d28, [x1, #160]
	ldr	d29, [x1, #168]
	ldr	d30, [x1, #176]
	ldr	d31, [x1, #184]
	ldr	d8, [x1, #192]
	adrp	x1, .Lkeccak_rc
	mov	x2, #12
	add	x1, x1, :lo12:.Lkeccak_rc
.Lkeccak_f1600_sha3_x1_0:
	sub	x2, x2, #1
	eor3	v9.16b, v0.16b, v5.16b, v18.16b
	eor3	v10.16b, v1.16b, v6.16b, v19.16b
	eor3	v11.16b, v2.16b, v7.16b, v20.16b
	eor3	v12.16b, v3.16b, v16.16b, v21.16b
	eor3	v13.16b, v4.16b, v17.16b, v22.16b
	eor3	v9.16b, v9.16b, v23.16b, v28.16b
	eor3	v10.16b, v10.16b, v24.16b, v29.16b
	eor3	v11.16b, v11.16b, v25.16b, v30.16b
	eor3	v12.16b, v12.16b, v26.16b, v31.16b
	eor3	v13.16b, v13.16b, v27.16b, v8.16b
	rax1	v14.2d, v13.2d, v10.2d
	rax1	v10.2d, v10.2d, v12.2d
	rax1	v12.2d, v12.2d, v9.2d
	rax1	v9.2d, v9.2d, v11.2d
	rax1	v11.2d, v11.2d, v13.2d
	eor	v0.16b, v0.16b, v14.16b
	xar	v20.2d, v20.2d, v10.2d, #21
	xar	v8.2d, v8.2d, v12.2d, #50
	xar	v6.2d, v6.2d, v9.2d, #20
	xar	v26.2d, v26.2d, v11.2d, #43
	xar	v3.2d, v3.2d, v11.2d, #36
	xar	v17.2d, v17.2d, v12.2d, #44
	xar	v18.2d, v18.2d, v14.2d, #61
	xar	v24.2d, v24.2d, v9.2d, #19
	xar	v30.2d, v30.2d, v10.2d, #3
	xar	v1.2d, v1.2d, v9.2d, #63
	xar	v7.2d, v7.2d, v10.2d, #58
	xar	v21.2d, v21.2d, v11.2d, #39
	xar	v27.2d, v27.2d, v12.2d, #56
	xar	v28.2d, v28.2d, v14.2d, #46
	xar	v4.2d, v4.2d, v12.2d, #37
	xar	v15.2d, v5.2d, v14.2d, #28
	xar	v19.2d, v19.2d, v9.2d, #54
	xar	v25.2d, v25.2d, v10.2d, #49
	xar	v31.2d, v31.2d, v11.2d, #8
	xar	v13.2d, v2.2d, v10.2d, #2
	xar	v16.2d, v16.2d, v11.2d, #9
	xar	v22.2d, v22.2d, v12.2d, #25
	xar	v23.2d, v23.2d, v14.2d, #23
	xar	v11.2d, v29.2d, v9.2d, #62
	bcax	v9.16b, v0.16b, v20.16b, v6.16b
	bcax	v10.16b, v6.16b, v26.16b, v20.16b
	bcax	v20.16b, v20.16b, v8.16b, v26.16b
	bcax	v14.16b, v26.16b, v0.16b, v8.16b
	bcax	v0.16b, v8.16b, v6.16b, v0.16b
	bcax	v6.16b, v3.16b, v18.16b, v17.16b
	bcax	v5.16b, v17.16b, v24.16b, v18.16b
	bcax	v18.16b, v18.16b, v30.16b, v24.16b
	bcax	v2.16b, v24.16b, v3.16b, v30.16b
	bcax	v3.16b, v30.16b, v17.16b, v3.16b
	bcax	v17.16b, v1.16b, v21.16b, v7.16b
	bcax	v30.16b, v7.16b, v27.16b, v21.16b
	bcax	v21.16b, v21.16b, v28.16b, v27.16b
	bcax	v27.16b, v27.16b, v1.16b, v28.16b
	bcax	v1.16b, v28.16b, v7.16b, v1.16b
	bcax	v7.16b, v4.16b, v19.16b, v15.16b
	bcax	v28.16b, v15.16b, v25.16b, v19.16b
	bcax	v29.16b, v19.16b, v31.16b, v25.16b
	bcax	v25.16b, v25.16b, v4.16b, v31.16b
	bcax	v4.16b, v31.16b, v15.16b, v4.16b
	bcax	v26.16b, v13.16b, v22.16b, v16.16b
	bcax	v19.16b, v16.16b, v23.16b, v22.16b
	bcax	v22.16b, v22.16b, v11.16b, v23.16b
	bcax	v23.16b, v23.16b, v13.16b, v11.16b
	bcax	v24.16b, v11.16b, v16.16b, v13.16b
	ld1r	{v16.2d}, [x1], #8
	eor3	v31.16b, v10.16b, v5.16b, v30.16b
	eor3	v11.16b, v20.16b, v18.16b, v21.16b
	eor3	v12.16b, v14.16b, v2.16b, v27.16b
	eor3	v13.16b, v0.16b, v3.16b, v1.16b
	eor	v16.16b, v9.16b, v16.16b
	eor3	v31.16b, v31.16b, v28.16b, v19.16b
	eor3	v9.16b, v11.16b, v29.16b, v22.16b
	eor3	v11.16b, v12.16b, v25.16b, v23.16b
	eor3	v12.16b, v13.16b, v4.16b, v24.16b
	eor3	v13.16b, v16.16b, v6.16b, v17.16b
	rax1	v8.2d, v31.2d, v11.2d
	rax1	v31.2d, v12.2d, v31.2d
	rax1	v12.2d, v9.2d, v12.2d
	eor3	v13.16b, v13.16b, v7.16b, v26.16b
	xar	v21.2d, v21.2d, v8.2d, #21
	xar	v22.2d, v22.2d, v8.2d, #3
	xar	v15.2d, v18.2d, v8.2d, #58
	eor	v16.16b, v16.16b, v31.16b
	xar	v18.2d, v25.2d, v12.2d, #43
	xar	v25.2d, v14.2d, v12.2d, #36
	rax1	v14.2d, v11.2d, v13.2d
	rax1	v9.2d, v13.2d, v9.2d
	xar	v17.2d, v17.2d, v31.2d, #61
	xar	v27.2d, v27.2d, v12.2d, #39
	xar	v11.2d, v26.2d, v31.2d, #46
	xar	v13.2d, v6.2d, v31.2d, #28
	xar	v26.2d, v29.2d, v8.2d, #49
	xar	v29.2d, v23.2d, v12.2d, #8
	xar	v8.2d, v20.2d, v8.2d, #2
	xar	v5.2d, v5.2d, v9.2d, #20
	xar	v6.2d, v24.2d, v14.2d, #50
	xar	v20.2d, v3.2d, v14.2d, #44
	xar	v28.2d, v28.2d, v9.2d, #19
	xar	v23.2d, v10.2d, v9.2d, #63
	xar	v24.2d, v4.2d, v14.2d, #56
	xar	v0.2d, v0.2d, v14.2d, #37
	xar	v30.2d, v30.2d, v9.2d, #54
	xar	v12.2d, v2.2d, v12.2d, #9
	xar	v14.2d, v1.2d, v14.2d, #25
	xar	v31.2d, v7.2d, v31.2d, #23
	xar	v9.2d, v19.2d, v9.2d, #62
	bcax	v10.16b, v16.16b, v21.16b, v5.16b
	bcax	v1.16b, v5.16b, v18.16b, v21.16b
	bcax	v2.16b, v21.16b, v6.16b, v18.16b
	bcax	v3.16b, v18.16b, v16.16b, v6.16b
	bcax	v4.16b, v6.16b, v5.16b, v16.16b
	bcax	v5.16b, v25.16b, v17.16b, v20.16b
	bcax	v6.16b, v20.16b, v28.16b, v17.16b
	bcax	v7.16b, v17.16b, v22.16b, v28.16b
	bcax	v16.16b, v28.16b, v25.16b, v22.16b
	bcax	v17.16b, v22.16b, v20.16b, v25.16b
	bcax	v18.16b, v23.16b, v27.16b, v15.16b
	bcax	v19.16b, v15.16b, v24.16b, v27.16b
	bcax	v20.16b, v27.16b, v11.16b, v24.16b
	bcax	v21.16b, v24.16b, v23.16b, v11.16b
	bcax	v22.16b, v11.16b, v15.16b, v23.16b
	bcax	v23.16b, v0.16b, v30.16b, v13.16b
	bcax	v24.16b, v13.16b, v26.16b, v30.16b
	bcax	v25.16b, v30.16b, v29.16b, v26.16b
	bcax	v26.16b, v26.16b, v0.16b, v29.16b
	bcax	v27.16b, v29.16b, v13.16b, v0.16b
	bcax	v28.16b, v8.16b, v14.16b, v12.16b
	bcax	v29.16b, v12.16b, v31.16b, v14.16b
	bcax	v30.16b, v14.16b, v9.16b, v31.16b
	bcax	v31.16b, v31.16b, v8.16b, v9.16b
	bcax	v8.16b, v9.16b, v12.16b, v8.16b
	ld1r	{v0.2d}, [x1], #8
	eor	v0.16b, v10.16b, v0.16b
	mov	x3, x2
	cbnz	x3, .Lkeccak_f1600_sha3_x1_0
	str	d0, [x0]
	str	d1, [x0, #8]
	str	d2, [x0, #16]
	str	d3, [x0, #24]
	str	d4, [x0, #32]
	str	d5, [x0, #40]
	str	d6, [x0, #48]
	str	d7, [x0, #56]
	str	d16, [x0, #64]
	str	d17, [x0, #72]
	str	d18, [x0, #80]
	str	d19, [x0, #88]
	str	d20, [x0, #96]
	str	d21, [x0, #104]
	str	d22, [x0, #112]
	str	d23, [x0, #120]
	str	d24, [x0, #128]
	str	d25, [x0, #136]
	str	d26, [x0, #144]
	str	d27, [x0, #152]
	str	d28, [x0, #160]
	str	d29, [x0, #168]
	str	d30, [x0, #176]
	str	d31, [x0, #184]
	str	d8, [x0, #192]
	ldp	d8, d9, [sp]
	ldp	d10, d11, [sp, #16]
	ldp	d12, d13, [sp, #32]
	ldp	d14, d15, [sp, #48]
	add	sp, sp, #64
	ret
SYM_FUNC_END(spx_keccak_f1600_sha3_x1)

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
