// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* What an arm64 process can learn of its CPU. */
#include <sys/auxv.h>

#include "lib/cpu.h"
#include "sphincsplus/hash/backend.h"

unsigned int spx_cpu_features(void)
{
	unsigned long hwcap = getauxval(AT_HWCAP);

	return (hwcap & HWCAP_ASIMD ? SPX_CPU_NEON : 0) |
	       (hwcap & HWCAP_SHA2 ? SPX_CPU_SHA2 : 0) |
	       (hwcap & HWCAP_SHA512 ? SPX_CPU_SHA512 : 0) |
	       (hwcap & HWCAP_SHA3 ? SPX_CPU_SHA3 : 0) |
	       (hwcap & HWCAP_AES ? SPX_CPU_AES : 0);
}

u32 spx_cpu_midr(void)
{
	u64 midr = 0;

	/* With this capability, the kernel emulates the read. */
	if (getauxval(AT_HWCAP) & HWCAP_CPUID)
		__asm__ volatile("mrs %0, midr_el1" : "=r"(midr));
	return midr;
}
