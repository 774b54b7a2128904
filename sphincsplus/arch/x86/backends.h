/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * The backends for x86-64. Only a function with one of these attributes, and what is
 * inlined into it, may use more than SSE2. So one binary runs on any x86-64 CPU.
 */
#ifndef _SPX_X86_BACKENDS_H
#define _SPX_X86_BACKENDS_H

#include <linux/compiler.h>

#include "../../hash/backend.h"

#define WITH_AES	__target("aes")
#define WITH_SHA	__target("sha,sse4.1")
#define WITH_AVX2	__target("avx2,bmi,bmi2,movbe")

/* As SPX_LANES, for a backend whose call takes only as long as a few of its single's. */
#define VECTOR_LANES(count, single_, needs_, leftovers_)			\
	.lanes = (count), .needs = (needs_), .cost = (count),			\
	.single = &(single_), .leftovers = (leftovers_)

/* One word of every lane. As in the arrays of a backend, it is aligned only as a word is. */
typedef u32 spx_u32x8 __vector_size(32) __aligned(4);
typedef u64 spx_u64x4 __vector_size(32) __aligned(8);

extern const struct spx_backend spx_sha256_shani_x4, spx_sha256_shani_x1;
extern const struct spx_backend spx_sha256_avx2_x8, spx_sha256_bmi_x1;
extern const struct spx_backend spx_sha512_avx2_x4, spx_sha512_bmi_x1;
extern const struct spx_backend spx_sha256_avx2_stream, spx_sha512_avx2_stream;
extern const struct spx_backend spx_keccak_avx2_x4, spx_keccak_bmi_x1;
extern const struct spx_backend spx_haraka_aesni_x4, spx_haraka_aesni_x1;

#endif
