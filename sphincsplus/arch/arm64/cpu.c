// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The features of this CPU, and which backends suit which core. */
#include <linux/kernel.h>

#include "routines.h"

#ifdef __KERNEL__
#include <asm/cputype.h>
#include <linux/cpufeature.h>

#define has(feature)	cpu_have_named_feature(feature)
#else
#include <sys/auxv.h>

#define has(feature)	(getauxval(AT_HWCAP) & HWCAP_##feature)

/* With this capability, the kernel emulates the read. */
static u64 read_cpuid_id(void)
{
	u64 midr = 0;

	if (has(CPUID))
		asm volatile("mrs %0, midr_el1" : "=r"(midr));
	return midr;
}
#endif

/* The implementer and the part number in MIDR_EL1. */
#define CORE_MASK	0xff00fff0
#define MAKER_MASK	0xff000000
#define ARM(part)	(0x41000000 | (part) << 4)
#define APPLE		0x61000000

/*
 * Keccak is the one hash whose best backend depends on the core and not only on
 * its instructions. The first row that matches and can run is taken. The rows
 * follow the cycle model for the A57 and A72, and table 1 of Becker and
 * Kannwischer, "Hybrid Scalar/Vector Implementations of Keccak and SPHINCS+ on
 * AArch64", for the cores measured there. Other cores go with their relatives.
 */
static const struct {
	u32 mask, midr;
	const char *backend;
} keccak_by_core[] = {
	{ CORE_MASK, ARM(0xd07), "scalar-x1" },		/* Cortex-A57 */
	{ CORE_MASK, ARM(0xd08), "scalar-x1" },		/* Cortex-A72 */
	{ CORE_MASK, ARM(0xd09), "scalar-x1" },		/* Cortex-A73 */
	{ CORE_MASK, ARM(0xd03), "lazy-x1" },		/* Cortex-A53 */
	{ CORE_MASK, ARM(0xd04), "lazy-x1" },		/* Cortex-A35 */
	{ CORE_MASK, ARM(0xd05), "lazy-x1" },		/* Cortex-A55 */
	{ CORE_MASK, ARM(0xd46), "sha3-x2" },		/* Cortex-A510 */
	{ CORE_MASK, ARM(0xd46), "lazy-x1" },
	{ CORE_MASK, ARM(0xd80), "sha3-x2" },		/* Cortex-A520 */
	{ CORE_MASK, ARM(0xd80), "lazy-x1" },
	{ CORE_MASK, ARM(0xd41), "scalar-neon-x5" },	/* Cortex-A78 */
	{ CORE_MASK, ARM(0xd48), "scalar-neon-sha3-x3" },	/* Cortex-X2 */
	{ CORE_MASK, ARM(0xd40), "scalar-neon-sha3-x3" },	/* Neoverse V1 */
	{ CORE_MASK, ARM(0xd4f), "scalar-neon-sha3-x3" },	/* Neoverse V2 */
	{ MAKER_MASK, APPLE, "sha3-x2" },
	{ 0, 0, "scalar-sha3-x4" },			/* as the Cortex-A710 */
	{ 0, 0, "scalar-neon-x4" },			/* as the Cortex-A76 and X1 */
};

unsigned int spx_cpu_probe(void)
{
	if (!has(ASIMD))
		return 0;
	return SPX_CPU_NEON | (has(SHA2) ? SPX_CPU_SHA2 : 0) | (has(SHA512) ? SPX_CPU_SHA512 : 0) |
	       (has(SHA3) ? SPX_CPU_SHA3 : 0) | (has(AES) ? SPX_CPU_AES : 0);
}

u32 spx_cpu_model(void)
{
	return read_cpuid_id();
}

const char *spx_core_prefers(u32 model, enum spx_hash hash, unsigned int rank)
{
	unsigned int i;

	for (i = 0; hash == SPX_KECCAK && i < ARRAY_SIZE(keccak_by_core); i++)
		if ((model & keccak_by_core[i].mask) == keccak_by_core[i].midr && !rank--)
			return keccak_by_core[i].backend;
	return NULL;
}

const struct spx_backend *spx_scalar_backend(enum spx_hash hash)
{
	if (hash == SPX_SHA256)
		return &spx_sha256_scalar;
	return hash == SPX_KECCAK ? &spx_keccak_lazy : spx_generic_backends.of[hash];
}
