/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Keccak-f[1600] with two Boolean shares in each vector. Not part of the module.
 *
 * Generated from scripts/gen/keccak_masked_neon.py. Do not edit: see docs/backends.md.
 */
#include <linux/cfi_types.h>
#include <linux/linkage.h>

	.text

	.balign	16
SYM_FUNC_START(spx_keccak_f1600_masked_neon)
	sub	sp, sp, #112
	stp	d8, d9, [sp]
	stp	d10, d11, [sp, #16]
	stp	d12, d13, [sp, #32]
	stp	d14, d15, [sp, #48]
	movi	v0.4s, #0, lsl #0
	add	x1, x0, #328
	ldr	d1, [x0, #96]
	add	x2, x0, #400
	ldr	d2, [x0, #40]
	ldr	d3, [x0, #8]
	add	x3, x0, #304
	ldr	d4, [x0, #128]
	add	x4, x0, #264
	ldr	d5, [x0, #80]
	add	x5, x0, #296
	ldr	d6, [x0, #192]
	add	x6, x0, #376
	ldr	d7, [x0, #144]
	add	x7, x0, #320
	ldr	d16, [x0, #32]
	add	x8, x0, #352
	ldr	d17, [x0, #104]
	add	x9, x0, #232
	ldr	d18, [x0, #120]
	add	x10, x0, #224
	ldr	d19, [x0, #72]
	add	x11, x0, #216
	ldr	d20, [x0, #136]
	add	x12, x0, #312
	ldr	d21, [x0, #184]
	add	x13, x0, #272
	ldr	d22, [x0, #168]
	add	x14, x0, #336
	ldr	d23, [x0, #152]
	add	x15, x0, #368
	ldr	d24, [x0, #112]
	add	x16, x0, #392
	ld1	{v4.D}[1], [x1]
	add	x1, x0, #240
	ld1	{v17.D}[1], [x3]
	ldr	d25, [x0, #88]
	add	x3, x0, #344
	ldr	d26, [x0, #24]
	ldr	d27, [x0, #176]
	ldr	d28, [x0, #64]
	ldr	d29, [x0]
	ld1	{v16.D}[1], [x9]
	add	x9, x0, #280
	ld1	{v28.D}[1], [x4]
	add	x4, x0, #384
	ld1	{v5.D}[1], [x9]
	add	x9, x0, #208
	ld1	{v27.D}[1], [x6]
	add	x6, x0, #200
	ld1	{v24.D}[1], [x12]
	ld1	{v23.D}[1], [x8]
	ld1	{v1.D}[1], [x5]
	ld1	{v26.D}[1], [x10]
	ldr	d30, [x0, #16]
	ld1	{v29.D}[1], [x6]
	ldr	d31, [x0, #160]
	add	x5, x0, #248
	ldr	d8, [x0, #56]
	ld1	{v6.D}[1], [x16]
	ld1	{v3.D}[1], [x9]
	ld1	{v18.D}[1], [x7]
	ldr	d9, [x0, #48]
	add	x6, x0, #288
	ld1	{v21.D}[1], [x4]
	adrp	x4, .Lkeccak_rc
	ld1	{v22.D}[1], [x15]
	ld1	{v9.D}[1], [x5]
	ld1	{v30.D}[1], [x11]
	add	x4, x4, :lo12:.Lkeccak_rc
	ld1	{v2.D}[1], [x1]
	add	x1, x0, #256
	ld1	{v7.D}[1], [x3]
	ld1	{v25.D}[1], [x6]
	ld1	{v19.D}[1], [x13]
	add	x3, x0, #360
	ld1r	{v10.2d}, [x2]
	ld1	{v31.D}[1], [x3]
	ld1	{v8.D}[1], [x1]
	ld1	{v20.D}[1], [x14]
.Lkeccak_f1600_masked_neon_0:
	eor	v11.16b, v3.16b, v9.16b
	eor	v12.16b, v30.16b, v8.16b
	eor	v13.16b, v16.16b, v19.16b
	eor	v14.16b, v29.16b, v2.16b
	str	q24, [sp, #64]
	eor	v15.16b, v26.16b, v28.16b
	eor	v12.16b, v12.16b, v1.16b
	str	q18, [sp, #80]
	eor	v12.16b, v12.16b, v20.16b
	eor	v11.16b, v11.16b, v25.16b
	eor	v11.16b, v11.16b, v4.16b
	eor	v15.16b, v15.16b, v17.16b
	eor	v15.16b, v15.16b, v7.16b
	eor	v24.16b, v13.16b, v24.16b
	eor	v24.16b, v24.16b, v23.16b
	eor	v11.16b, v11.16b, v22.16b
	str	q22, [sp, #96]
	eor	v22.16b, v15.16b, v21.16b
	eor	v12.16b, v12.16b, v27.16b
	eor	v13.16b, v14.16b, v5.16b
	add	v14.2d, v12.2d, v12.2d
	add	v15.2d, v11.2d, v11.2d
	eor	v18.16b, v13.16b, v18.16b
	add	v13.2d, v22.2d, v22.2d
	sri	v15.2d, v11.2d, #63
	sri	v14.2d, v12.2d, #63
	eor	v18.16b, v18.16b, v31.16b
	sri	v13.2d, v22.2d, #63
	eor	v24.16b, v24.16b, v6.16b
	eor	v11.16b, v11.16b, v13.16b
	eor	v13.16b, v18.16b, v14.16b
	add	v14.2d, v18.2d, v18.2d
	eor	v9.16b, v9.16b, v13.16b
	eor	v15.16b, v24.16b, v15.16b
	eor	v1.16b, v1.16b, v11.16b
	sri	v14.2d, v18.2d, #63
	add	v18.2d, v24.2d, v24.2d
	eor	v22.16b, v22.16b, v14.16b
	eor	v27.16b, v27.16b, v11.16b
	shl	v14.2d, v9.2d, #44
	eor	v29.16b, v29.16b, v15.16b
	sri	v18.2d, v24.2d, #63
	ext	v0.16b, v29.16b, v29.16b, #8
	shl	v24.2d, v1.2d, #43
	eor	v19.16b, v19.16b, v22.16b
	sri	v24.2d, v1.2d, #21
	eor	v1.16b, v6.16b, v22.16b
	sri	v14.2d, v9.2d, #20
	eor	v6.16b, v12.16b, v18.16b
	shl	v18.2d, v1.2d, #14
	eor	v23.16b, v23.16b, v22.16b
	eor	v12.16b, v26.16b, v6.16b
	eor	v7.16b, v7.16b, v6.16b
	sri	v18.2d, v1.2d, #50
	eor	v1.16b, v5.16b, v15.16b
	shl	v5.2d, v19.2d, #20
	shl	v9.2d, v7.2d, #21
	bic	v26.16b, v24.16b, v14.16b
	eor	v26.16b, v29.16b, v26.16b
	bic	v29.16b, v29.16b, v18.16b
	sri	v9.2d, v7.2d, #43
	eor	v10.16b, v10.16b, v29.16b
	sri	v5.2d, v19.2d, #44
	and	v0.16b, v0.16b, v18.16b
	eor	v10.16b, v10.16b, v0.16b
	ext	v0.16b, v24.16b, v24.16b, #8
	shl	v7.2d, v27.2d, #61
	bic	v29.16b, v18.16b, v9.16b
	eor	v3.16b, v3.16b, v13.16b
	and	v0.16b, v0.16b, v14.16b
	sri	v7.2d, v27.2d, #3
	eor	v27.16b, v26.16b, v0.16b
	eor	v19.16b, v8.16b, v11.16b
	ext	v0.16b, v18.16b, v18.16b, #8
	eor	v24.16b, v24.16b, v29.16b
	and	v0.16b, v0.16b, v9.16b
	shl	v26.2d, v12.2d, #28
	bic	v8.16b, v14.16b, v27.16b
	shl	v29.2d, v1.2d, #3
	eor	v24.16b, v24.16b, v0.16b
	ext	v0.16b, v14.16b, v14.16b, #8
	eor	v4.16b, v4.16b, v13.16b
	eor	v16.16b, v16.16b, v22.16b
	eor	v21.16b, v21.16b, v6.16b
	eor	v25.16b, v25.16b, v13.16b
	sri	v26.2d, v12.2d, #36
	eor	v12.16b, v28.16b, v6.16b
	eor	v18.16b, v18.16b, v8.16b
	and	v0.16b, v0.16b, v27.16b
	sri	v29.2d, v1.2d, #61
	eor	v1.16b, v18.16b, v0.16b
	bic	v8.16b, v26.16b, v7.16b
	eor	v28.16b, v9.16b, v10.16b
	shl	v18.2d, v4.2d, #45
	ext	v0.16b, v9.16b, v9.16b, #8
	bic	v9.16b, v9.16b, v24.16b
	eor	v6.16b, v17.16b, v6.16b
	and	v0.16b, v0.16b, v24.16b
	eor	v17.16b, v31.16b, v15.16b
	eor	v31.16b, v14.16b, v9.16b
	add	v9.2d, v3.2d, v3.2d
	sri	v18.2d, v4.2d, #19
	eor	v4.16b, v31.16b, v0.16b
	dup	v0.2d, v10.D[0]
	bic	v31.16b, v29.16b, v5.16b
	shl	v14.2d, v19.2d, #6
	eor	v0.16b, v0.16b, v8.16b
	ext	v10.16b, v26.16b, v26.16b, #8
	bic	v8.16b, v7.16b, v18.16b
	sri	v9.2d, v3.2d, #63
	and	v10.16b, v10.16b, v7.16b
	eor	v0.16b, v0.16b, v10.16b
	ext	v10.16b, v29.16b, v29.16b, #8
	shl	v3.2d, v21.2d, #56
	and	v10.16b, v10.16b, v5.16b
	eor	v26.16b, v26.16b, v31.16b
	eor	v26.16b, v26.16b, v10.16b
	ext	v10.16b, v7.16b, v7.16b, #8
	eor	v8.16b, v29.16b, v8.16b
	shl	v31.2d, v17.2d, #18
	sri	v3.2d, v21.2d, #8
	bic	v21.16b, v5.16b, v26.16b
	and	v10.16b, v10.16b, v18.16b
	shl	v29.2d, v6.2d, #25
	eor	v8.16b, v8.16b, v10.16b
	eor	v20.16b, v20.16b, v11.16b
	ext	v10.16b, v5.16b, v5.16b, #8
	sri	v31.2d, v17.2d, #46
	and	v10.16b, v10.16b, v26.16b
	eor	v2.16b, v2.16b, v15.16b
	shl	v17.2d, v16.2d, #27
	eor	v7.16b, v7.16b, v21.16b
	sri	v29.2d, v6.2d, #39
	eor	v6.16b, v30.16b, v11.16b
	shl	v30.2d, v25.2d, #10
	bic	v21.16b, v18.16b, v8.16b
	eor	v7.16b, v7.16b, v10.16b
	shl	v11.2d, v23.2d, #8
	ext	v10.16b, v18.16b, v18.16b, #8
	eor	v18.16b, v18.16b, v0.16b
	eor	v5.16b, v5.16b, v21.16b
	sri	v14.2d, v19.2d, #58
	and	v10.16b, v10.16b, v8.16b
	bic	v21.16b, v9.16b, v31.16b
	eor	v19.16b, v5.16b, v10.16b
	dup	v10.2d, v0.D[0]
	bic	v5.16b, v29.16b, v14.16b
	sri	v30.2d, v25.2d, #54
	ext	v0.16b, v9.16b, v9.16b, #8
	eor	v25.16b, v9.16b, v5.16b
	eor	v10.16b, v10.16b, v21.16b
	ldr	q21, [sp, #96]
	sri	v11.2d, v23.2d, #56
	and	v0.16b, v0.16b, v31.16b
	shl	v5.2d, v20.2d, #15
	eor	v10.16b, v10.16b, v0.16b
	ext	v0.16b, v29.16b, v29.16b, #8
	eor	v23.16b, v21.16b, v13.16b
	ldr	q21, [sp, #80]
	bic	v9.16b, v31.16b, v11.16b
	sri	v17.2d, v16.2d, #37
	eor	v16.16b, v29.16b, v9.16b
	shl	v9.2d, v2.2d, #36
	and	v0.16b, v0.16b, v14.16b
	shl	v29.2d, v12.2d, #55
	eor	v25.16b, v25.16b, v0.16b
	eor	v21.16b, v21.16b, v15.16b
	ext	v0.16b, v31.16b, v31.16b, #8
	ldr	q13, [sp, #64]
	sri	v5.2d, v20.2d, #49
	and	v0.16b, v0.16b, v11.16b
	eor	v16.16b, v16.16b, v0.16b
	ext	v0.16b, v14.16b, v14.16b, #8
	bic	v20.16b, v14.16b, v25.16b
	and	v0.16b, v0.16b, v25.16b
	eor	v20.16b, v31.16b, v20.16b
	shl	v31.2d, v6.2d, #62
	eor	v15.16b, v11.16b, v10.16b
	sri	v9.2d, v2.2d, #28
	eor	v2.16b, v20.16b, v0.16b
	ext	v0.16b, v11.16b, v11.16b, #8
	bic	v20.16b, v11.16b, v16.16b
	and	v0.16b, v0.16b, v16.16b
	bic	v11.16b, v17.16b, v3.16b
	eor	v22.16b, v13.16b, v22.16b
	eor	v20.16b, v14.16b, v20.16b
	eor	v14.16b, v20.16b, v0.16b
	dup	v0.2d, v10.D[0]
	ext	v10.16b, v17.16b, v17.16b, #8
	eor	v0.16b, v0.16b, v11.16b
	and	v10.16b, v10.16b, v3.16b
	bic	v11.16b, v3.16b, v5.16b
	shl	v13.2d, v22.2d, #39
	eor	v0.16b, v0.16b, v10.16b
	ext	v10.16b, v30.16b, v30.16b, #8
	sri	v13.2d, v22.2d, #25
	bic	v22.16b, v30.16b, v9.16b
	shl	v20.2d, v23.2d, #2
	eor	v17.16b, v17.16b, v22.16b
	sri	v29.2d, v12.2d, #9
	and	v10.16b, v10.16b, v9.16b
	eor	v17.16b, v17.16b, v10.16b
	ext	v10.16b, v3.16b, v3.16b, #8
	eor	v22.16b, v1.16b, v7.16b
	eor	v12.16b, v28.16b, v18.16b
	eor	v30.16b, v30.16b, v11.16b
	and	v10.16b, v10.16b, v5.16b
	sri	v20.2d, v23.2d, #62
	eor	v30.16b, v30.16b, v10.16b
	ext	v10.16b, v9.16b, v9.16b, #8
	bic	v23.16b, v9.16b, v17.16b
	eor	v22.16b, v22.16b, v2.16b
	eor	v11.16b, v5.16b, v0.16b
	eor	v3.16b, v3.16b, v23.16b
	and	v10.16b, v10.16b, v17.16b
	sri	v31.2d, v6.2d, #2
	bic	v6.16b, v5.16b, v30.16b
	eor	v23.16b, v3.16b, v10.16b
	eor	v3.16b, v12.16b, v15.16b
	str	q17, [sp, #64]
	ext	v10.16b, v5.16b, v5.16b, #8
	shl	v12.2d, v21.2d, #41
	eor	v6.16b, v9.16b, v6.16b
	bic	v9.16b, v13.16b, v29.16b
	and	v10.16b, v10.16b, v30.16b
	str	q2, [sp, #80]
	bic	v2.16b, v31.16b, v20.16b
	eor	v6.16b, v6.16b, v10.16b
	dup	v10.2d, v0.D[0]
	ext	v0.16b, v31.16b, v31.16b, #8
	eor	v3.16b, v3.16b, v11.16b
	eor	v5.16b, v24.16b, v8.16b
	and	v0.16b, v0.16b, v20.16b
	sri	v12.2d, v21.2d, #23
	eor	v10.16b, v10.16b, v2.16b
	eor	v10.16b, v10.16b, v0.16b
	ext	v0.16b, v13.16b, v13.16b, #8
	bic	v2.16b, v20.16b, v12.16b
	eor	v21.16b, v4.16b, v19.16b
	eor	v9.16b, v31.16b, v9.16b
	and	v0.16b, v0.16b, v29.16b
	ldr	d31, [x4], #8
	eor	v21.16b, v21.16b, v14.16b
	eor	v9.16b, v9.16b, v0.16b
	ext	v0.16b, v20.16b, v20.16b, #8
	eor	v22.16b, v22.16b, v23.16b
	eor	v2.16b, v13.16b, v2.16b
	and	v0.16b, v0.16b, v12.16b
	bic	v13.16b, v29.16b, v9.16b
	eor	v2.16b, v2.16b, v0.16b
	ext	v0.16b, v29.16b, v29.16b, #8
	eor	v5.16b, v5.16b, v16.16b
	eor	v27.16b, v27.16b, v31.16b
	and	v0.16b, v0.16b, v9.16b
	eor	v31.16b, v20.16b, v13.16b
	bic	v13.16b, v12.16b, v2.16b
	eor	v31.16b, v31.16b, v0.16b
	eor	v20.16b, v12.16b, v10.16b
	ext	v0.16b, v12.16b, v12.16b, #8
	eor	v3.16b, v3.16b, v20.16b
	eor	v12.16b, v27.16b, v26.16b
	eor	v5.16b, v5.16b, v30.16b
	eor	v29.16b, v29.16b, v13.16b
	eor	v12.16b, v12.16b, v25.16b
	and	v0.16b, v0.16b, v2.16b
	eor	v29.16b, v29.16b, v0.16b
	add	v13.2d, v3.2d, v3.2d
	eor	v21.16b, v21.16b, v6.16b
	eor	v5.16b, v5.16b, v2.16b
	eor	v17.16b, v12.16b, v17.16b
	sri	v13.2d, v3.2d, #63
	add	v12.2d, v5.2d, v5.2d
	eor	v21.16b, v21.16b, v29.16b
	str	q29, [sp, #96]
	dup	v0.2d, v10.D[0]
	eor	v17.16b, v17.16b, v9.16b
	add	v29.2d, v21.2d, v21.2d
	sri	v12.2d, v5.2d, #63
	eor	v13.16b, v21.16b, v13.16b
	sri	v29.2d, v21.2d, #63
	eor	v22.16b, v22.16b, v31.16b
	add	v21.2d, v17.2d, v17.2d
	eor	v12.16b, v17.16b, v12.16b
	sri	v21.2d, v17.2d, #63
	add	v17.2d, v22.2d, v22.2d
	eor	v29.16b, v22.16b, v29.16b
	eor	v19.16b, v19.16b, v12.16b
	sri	v17.2d, v22.2d, #63
	eor	v16.16b, v16.16b, v13.16b
	shl	v22.2d, v16.2d, #43
	eor	v21.16b, v3.16b, v21.16b
	shl	v3.2d, v19.2d, #44
	eor	v17.16b, v5.16b, v17.16b
	eor	v31.16b, v31.16b, v21.16b
	eor	v27.16b, v27.16b, v29.16b
	sri	v22.2d, v16.2d, #21
	ext	v10.16b, v27.16b, v27.16b, #8
	shl	v16.2d, v31.2d, #14
	eor	v5.16b, v11.16b, v17.16b
	shl	v11.2d, v5.2d, #21
	eor	v2.16b, v2.16b, v13.16b
	sri	v3.2d, v19.2d, #20
	eor	v19.16b, v7.16b, v21.16b
	sri	v16.2d, v31.2d, #50
	bic	v7.16b, v22.16b, v3.16b
	sri	v11.2d, v5.2d, #43
	eor	v25.16b, v25.16b, v29.16b
	eor	v28.16b, v28.16b, v17.16b
	eor	v7.16b, v27.16b, v7.16b
	and	v10.16b, v10.16b, v16.16b
	bic	v27.16b, v27.16b, v16.16b
	shl	v31.2d, v19.2d, #20
	eor	v5.16b, v6.16b, v12.16b
	eor	v9.16b, v9.16b, v29.16b
	eor	v0.16b, v0.16b, v27.16b
	shl	v27.2d, v28.2d, #28
	eor	v0.16b, v0.16b, v10.16b
	ext	v10.16b, v22.16b, v22.16b, #8
	bic	v6.16b, v16.16b, v11.16b
	sri	v31.2d, v19.2d, #44
	shl	v19.2d, v25.2d, #3
	and	v10.16b, v10.16b, v3.16b
	sri	v27.2d, v28.2d, #36
	eor	v22.16b, v22.16b, v6.16b
	eor	v28.16b, v7.16b, v10.16b
	ext	v10.16b, v16.16b, v16.16b, #8
	eor	v8.16b, v8.16b, v13.16b
	and	v10.16b, v10.16b, v11.16b
	sri	v19.2d, v25.2d, #61
	bic	v25.16b, v3.16b, v28.16b
	eor	v6.16b, v24.16b, v13.16b
	eor	v24.16b, v22.16b, v10.16b
	ext	v10.16b, v3.16b, v3.16b, #8
	eor	v16.16b, v16.16b, v25.16b
	bic	v22.16b, v11.16b, v24.16b
	and	v10.16b, v10.16b, v28.16b
	shl	v7.2d, v2.2d, #61
	eor	v15.16b, v15.16b, v17.16b
	eor	v16.16b, v16.16b, v10.16b
	ext	v10.16b, v11.16b, v11.16b, #8
	shl	v25.2d, v8.2d, #6
	eor	v14.16b, v14.16b, v12.16b
	eor	v4.16b, v4.16b, v12.16b
	eor	v3.16b, v3.16b, v22.16b
	sri	v7.2d, v2.2d, #3
	eor	v30.16b, v30.16b, v13.16b
	eor	v18.16b, v18.16b, v17.16b
	eor	v11.16b, v11.16b, v0.16b
	shl	v13.2d, v5.2d, #45
	and	v10.16b, v10.16b, v24.16b
	shl	v22.2d, v9.2d, #18
	bic	v2.16b, v27.16b, v7.16b
	sri	v25.2d, v8.2d, #58
	bic	v8.16b, v19.16b, v31.16b
	eor	v3.16b, v3.16b, v10.16b
	dup	v10.2d, v0.D[0]
	ext	v0.16b, v27.16b, v27.16b, #8
	eor	v17.16b, v20.16b, v17.16b
	sri	v13.2d, v5.2d, #19
	eor	v10.16b, v10.16b, v2.16b
	add	v5.2d, v4.2d, v4.2d
	and	v0.16b, v0.16b, v7.16b
	shl	v20.2d, v15.2d, #25
	eor	v10.16b, v10.16b, v0.16b
	sri	v22.2d, v9.2d, #46
	ext	v0.16b, v19.16b, v19.16b, #8
	sri	v5.2d, v4.2d, #63
	eor	v2.16b, v27.16b, v8.16b
	eor	v4.16b, v26.16b, v29.16b
	and	v0.16b, v0.16b, v31.16b
	eor	v9.16b, v23.16b, v21.16b
	bic	v8.16b, v7.16b, v13.16b
	eor	v26.16b, v13.16b, v10.16b
	eor	v2.16b, v2.16b, v0.16b
	ldr	q27, [sp, #80]
	ext	v0.16b, v7.16b, v7.16b, #8
	bic	v23.16b, v5.16b, v22.16b
	eor	v8.16b, v19.16b, v8.16b
	and	v0.16b, v0.16b, v13.16b
	sri	v20.2d, v15.2d, #39
	shl	v15.2d, v9.2d, #8
	bic	v19.16b, v31.16b, v2.16b
	eor	v8.16b, v8.16b, v0.16b
	ext	v0.16b, v31.16b, v31.16b, #8
	sri	v15.2d, v9.2d, #56
	eor	v19.16b, v7.16b, v19.16b
	shl	v7.2d, v14.2d, #10
	bic	v9.16b, v13.16b, v8.16b
	eor	v27.16b, v27.16b, v21.16b
	and	v0.16b, v0.16b, v2.16b
	eor	v19.16b, v19.16b, v0.16b
	eor	v9.16b, v31.16b, v9.16b
	sri	v7.2d, v14.2d, #54
	eor	v1.16b, v1.16b, v21.16b
	ldr	q14, [sp, #64]
	ext	v0.16b, v13.16b, v13.16b, #8
	bic	v13.16b, v20.16b, v25.16b
	shl	v31.2d, v1.2d, #27
	shl	v21.2d, v17.2d, #56
	and	v0.16b, v0.16b, v8.16b
	eor	v14.16b, v14.16b, v29.16b
	eor	v9.16b, v9.16b, v0.16b
	dup	v0.2d, v10.D[0]
	ext	v10.16b, v5.16b, v5.16b, #8
	sri	v31.2d, v1.2d, #37
	eor	v0.16b, v0.16b, v23.16b
	and	v10.16b, v10.16b, v22.16b
	shl	v29.2d, v6.2d, #62
	bic	v1.16b, v22.16b, v15.16b
	shl	v23.2d, v4.2d, #36
	eor	v5.16b, v5.16b, v13.16b
	eor	v0.16b, v0.16b, v10.16b
	ext	v10.16b, v20.16b, v20.16b, #8
	shl	v13.2d, v30.2d, #15
	sri	v23.2d, v4.2d, #28
	and	v10.16b, v10.16b, v25.16b
	ldr	q4, [sp, #96]
	sri	v21.2d, v17.2d, #8
	eor	v5.16b, v5.16b, v10.16b
	ext	v10.16b, v22.16b, v22.16b, #8
	eor	v1.16b, v20.16b, v1.16b
	sri	v13.2d, v30.2d, #49
	and	v10.16b, v10.16b, v15.16b
	bic	v17.16b, v25.16b, v5.16b
	eor	v17.16b, v22.16b, v17.16b
	eor	v1.16b, v1.16b, v10.16b
	ext	v10.16b, v25.16b, v25.16b, #8
	shl	v22.2d, v18.2d, #55
	bic	v20.16b, v15.16b, v1.16b
	and	v10.16b, v10.16b, v5.16b
	eor	v30.16b, v17.16b, v10.16b
	ext	v10.16b, v15.16b, v15.16b, #8
	sri	v22.2d, v18.2d, #9
	and	v10.16b, v10.16b, v1.16b
	bic	v18.16b, v7.16b, v23.16b
	eor	v25.16b, v25.16b, v20.16b
	bic	v20.16b, v21.16b, v13.16b
	eor	v17.16b, v15.16b, v0.16b
	bic	v15.16b, v31.16b, v21.16b
	eor	v18.16b, v31.16b, v18.16b
	eor	v4.16b, v4.16b, v12.16b
	eor	v25.16b, v25.16b, v10.16b
	shl	v12.2d, v14.2d, #41
	dup	v10.2d, v0.D[0]
	ext	v0.16b, v31.16b, v31.16b, #8
	eor	v10.16b, v10.16b, v15.16b
	sri	v29.2d, v6.2d, #2
	and	v0.16b, v0.16b, v21.16b
	eor	v10.16b, v10.16b, v0.16b
	ext	v0.16b, v7.16b, v7.16b, #8
	shl	v6.2d, v27.2d, #39
	shl	v15.2d, v4.2d, #2
	and	v0.16b, v0.16b, v23.16b
	eor	v7.16b, v7.16b, v20.16b
	eor	v18.16b, v18.16b, v0.16b
	ext	v0.16b, v21.16b, v21.16b, #8
	sri	v15.2d, v4.2d, #62
	and	v0.16b, v0.16b, v13.16b
	sri	v6.2d, v27.2d, #25
	bic	v4.16b, v23.16b, v18.16b
	eor	v20.16b, v7.16b, v0.16b
	ext	v0.16b, v23.16b, v23.16b, #8
	eor	v7.16b, v13.16b, v10.16b
	bic	v27.16b, v29.16b, v15.16b
	eor	v4.16b, v21.16b, v4.16b
	bic	v31.16b, v6.16b, v22.16b
	bic	v21.16b, v13.16b, v20.16b
	and	v0.16b, v0.16b, v18.16b
	eor	v21.16b, v23.16b, v21.16b
	eor	v23.16b, v4.16b, v0.16b
	ext	v0.16b, v13.16b, v13.16b, #8
	eor	v31.16b, v29.16b, v31.16b
	ldr	d13, [x4], #8
	sri	v12.2d, v14.2d, #23
	and	v0.16b, v0.16b, v20.16b
	eor	v4.16b, v21.16b, v0.16b
	dup	v0.2d, v10.D[0]
	ext	v10.16b, v29.16b, v29.16b, #8
	eor	v0.16b, v0.16b, v27.16b
	and	v10.16b, v10.16b, v15.16b
	eor	v0.16b, v0.16b, v10.16b
	ext	v10.16b, v6.16b, v6.16b, #8
	bic	v21.16b, v15.16b, v12.16b
	and	v10.16b, v10.16b, v22.16b
	eor	v31.16b, v31.16b, v10.16b
	ext	v10.16b, v15.16b, v15.16b, #8
	eor	v6.16b, v6.16b, v21.16b
	and	v10.16b, v10.16b, v12.16b
	eor	v27.16b, v6.16b, v10.16b
	ext	v10.16b, v22.16b, v22.16b, #8
	eor	v21.16b, v12.16b, v0.16b
	bic	v6.16b, v22.16b, v31.16b
	bic	v14.16b, v12.16b, v27.16b
	eor	v29.16b, v28.16b, v13.16b
	and	v10.16b, v10.16b, v31.16b
	eor	v6.16b, v15.16b, v6.16b
	eor	v6.16b, v6.16b, v10.16b
	ext	v10.16b, v12.16b, v12.16b, #8
	eor	v22.16b, v22.16b, v14.16b
	and	v10.16b, v10.16b, v27.16b
	ldr	x1, [x4]
	eor	v22.16b, v22.16b, v10.16b
	dup	v10.2d, v0.D[0]
	mov	v28.16b, v26.16b
	mov	v26.16b, v11.16b
	eor	v24.16b, v24.16b, v30.16b
	eor	v30.16b, v24.16b, v30.16b
	eor	v24.16b, v24.16b, v30.16b
	cbnz	x1, .Lkeccak_f1600_masked_neon_0
	add	x1, x0, #200
	str	d29, [x0]
	st1	{v29.D}[1], [x1]
	add	x1, x0, #208
	str	d3, [x0, #8]
	st1	{v3.D}[1], [x1]
	str	d30, [x0, #16]
	add	x1, x0, #216
	add	x2, x0, #264
	st1	{v30.D}[1], [x1]
	add	x1, x0, #224
	str	d26, [x0, #24]
	add	x3, x0, #248
	add	x4, x0, #232
	st1	{v26.D}[1], [x1]
	str	d16, [x0, #32]
	add	x1, x0, #240
	add	x5, x0, #288
	st1	{v16.D}[1], [x4]
	str	d2, [x0, #40]
	st1	{v2.D}[1], [x1]
	add	x1, x0, #256
	str	d9, [x0, #48]
	add	x4, x0, #328
	st1	{v9.D}[1], [x3]
	add	x3, x0, #280
	add	x6, x0, #272
	str	d8, [x0, #56]
	st1	{v8.D}[1], [x1]
	add	x1, x0, #296
	add	x7, x0, #344
	str	d28, [x0, #64]
	add	x8, x0, #336
	st1	{v28.D}[1], [x2]
	str	d19, [x0, #72]
	add	x2, x0, #320
	add	x9, x0, #304
	st1	{v19.D}[1], [x6]
	add	x6, x0, #352
	str	d5, [x0, #80]
	st1	{v5.D}[1], [x3]
	str	d25, [x0, #88]
	add	x3, x0, #312
	st1	{v25.D}[1], [x5]
	str	d1, [x0, #96]
	st1	{v1.D}[1], [x1]
	str	d17, [x0, #104]
	st1	{v17.D}[1], [x9]
	add	x1, x0, #368
	add	x5, x0, #360
	str	d24, [x0, #112]
	add	x9, x0, #376
	st1	{v24.D}[1], [x3]
	str	d18, [x0, #120]
	st1	{v18.D}[1], [x2]
	add	x2, x0, #384
	add	x3, x0, #392
	str	d4, [x0, #128]
	st1	{v4.D}[1], [x4]
	str	d20, [x0, #136]
	st1	{v20.D}[1], [x8]
	str	d7, [x0, #144]
	st1	{v7.D}[1], [x7]
	str	d23, [x0, #152]
	st1	{v23.D}[1], [x6]
	str	d31, [x0, #160]
	st1	{v31.D}[1], [x5]
	str	d22, [x0, #168]
	st1	{v22.D}[1], [x1]
	str	d27, [x0, #176]
	st1	{v27.D}[1], [x9]
	str	d21, [x0, #184]
	st1	{v21.D}[1], [x2]
	str	d6, [x0, #192]
	st1	{v6.D}[1], [x3]
	str	d10, [x0, #400]
	movi	v0.4s, #0, lsl #0
	movi	v1.4s, #0, lsl #0
	movi	v2.4s, #0, lsl #0
	movi	v3.4s, #0, lsl #0
	movi	v4.4s, #0, lsl #0
	movi	v5.4s, #0, lsl #0
	movi	v6.4s, #0, lsl #0
	movi	v7.4s, #0, lsl #0
	movi	v16.4s, #0, lsl #0
	movi	v17.4s, #0, lsl #0
	movi	v18.4s, #0, lsl #0
	movi	v19.4s, #0, lsl #0
	movi	v20.4s, #0, lsl #0
	movi	v21.4s, #0, lsl #0
	movi	v22.4s, #0, lsl #0
	movi	v23.4s, #0, lsl #0
	movi	v24.4s, #0, lsl #0
	movi	v25.4s, #0, lsl #0
	movi	v26.4s, #0, lsl #0
	movi	v27.4s, #0, lsl #0
	movi	v28.4s, #0, lsl #0
	movi	v29.4s, #0, lsl #0
	movi	v30.4s, #0, lsl #0
	movi	v31.4s, #0, lsl #0
	ldp	d8, d9, [sp]
	ldp	d10, d11, [sp, #16]
	ldp	d12, d13, [sp, #32]
	ldp	d14, d15, [sp, #48]
	stp	xzr, xzr, [sp, #64]
	stp	xzr, xzr, [sp, #80]
	stp	xzr, xzr, [sp, #96]
	add	sp, sp, #112
	ret
SYM_FUNC_END(spx_keccak_f1600_masked_neon)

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
