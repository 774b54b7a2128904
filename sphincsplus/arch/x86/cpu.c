// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The features of this CPU, and each hash's backends in order of merit. */
#include <cpuid.h>

#include "backends.h"

const struct spx_backend *const spx_sha256_backends[] = {
	&spx_sha256_shani_x4, &spx_sha256_shani_x1, &spx_sha256_avx2_x8, &spx_sha256_bmi_x1,
	&spx_sha256_generic, NULL
};

const struct spx_backend *const spx_sha512_backends[] = {
	&spx_sha512_avx2_x4, &spx_sha512_bmi_x1, &spx_sha512_generic, NULL
};

const struct spx_backend *const spx_keccak_backends[] = {
	&spx_keccak_avx2_x4, &spx_keccak_bmi_x1, &spx_keccak_generic, NULL
};

const struct spx_backend *const spx_haraka_backends[] = {
	&spx_haraka_aesni_x4, &spx_haraka_aesni_x1, &spx_haraka_generic, NULL
};

/* The bits of XCR0 for the registers that the operating system must save. */
#define STATE_AVX	0x06
#define STATE_AVX512	0xe6

#define PROBED		0x80000000

static bool has(u32 word, u32 bits)
{
	return (word & bits) == bits;
}

static unsigned int read_features(void)
{
	u32 basic = 0, extended = 0, state = 0, unused;
	unsigned int features = 0;

	__get_cpuid(1, &unused, &unused, &basic, &unused);
	__get_cpuid_count(7, 0, &unused, &extended, &unused, &unused);
	if (has(basic, bit_OSXSAVE | bit_AVX))
		asm volatile("xgetbv" : "=a"(state), "=d"(unused) : "c"(0));

	if (has(basic, bit_AES))
		features |= SPX_CPU_AES;
	if (has(basic, bit_SSSE3 | bit_SSE4_1) && has(extended, bit_SHA))
		features |= SPX_CPU_SHA;
	if (has(state, STATE_AVX) && has(basic, bit_MOVBE) &&
	    has(extended, bit_AVX2 | bit_BMI | bit_BMI2))
		features |= SPX_CPU_AVX2;
	if (has(state, STATE_AVX512) && has(extended, bit_AVX512F | bit_AVX512VL))
		features |= SPX_CPU_AVX512;
	return features;
}

/* Every wipe asks, and CPUID takes microseconds in a virtual machine, so the answer is kept. */
unsigned int spx_cpu_probe(void)
{
	static unsigned int kept;
	unsigned int features = READ_ONCE(kept);

	if (!features) {
		features = read_features() | PROBED;
		__atomic_store_n(&kept, features, __ATOMIC_RELAXED);
	}
	return features & ~PROBED;
}

u32 spx_cpu_model(void)
{
	return 0;
}

const char *spx_core_prefers(u32 model, enum spx_hash hash, unsigned int rank)
{
	return NULL;
}

const struct spx_backend *spx_scalar_backend(enum spx_hash hash)
{
	return spx_generic_backends.of[hash];
}
