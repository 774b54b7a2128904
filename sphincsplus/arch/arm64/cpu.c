// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The features of this CPU, and which backends suit which core. */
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
#define RANKS		2

/* The SHA-2 and AES instructions win on every core that has them. */
#define CHOICE(sha256, sha512, ...) {			\
	[SPX_SHA256] = { "ce-x4", sha256 },		\
	[SPX_SHA512] = { "ce-x2", sha512 },		\
	[SPX_KECCAK] = { __VA_ARGS__ },			\
	[SPX_HARAKA] = { "ce-x4", "neon-x4" },		\
}

#define IN_ORDER(...)	CHOICE("hybrid-x5", "scalar-x1", __VA_ARGS__)
#define THREE_WIDE	CHOICE("neon-x4", "scalar-x1", "scalar-x1")
#define WIDE(keccak)	CHOICE("neon-x4", "hybrid-x4", keccak, "scalar-neon-x4")

/*
 * A core takes the first row that matches, and for each hash the first backend there that it
 * can run. The rows follow the cycle models for the Cortex-A53, A72 and A76. Keccak on the
 * cores that Becker and Kannwischer measured follows table 1 of their "Hybrid Scalar/Vector
 * Implementations of Keccak and SPHINCS+ on AArch64". Other cores go with their relatives.
 */
static const struct core {
	u32 mask, midr;
	const char *backends[SPX_HASHES][RANKS];
} cores[] = {
	{ CORE_MASK, ARM(0xd03), IN_ORDER("lazy-a53-x1") },		/* Cortex-A53 */
	{ CORE_MASK, ARM(0xd04), IN_ORDER("lazy-a53-x1") },		/* Cortex-A35 */
	{ CORE_MASK, ARM(0xd05), IN_ORDER("lazy-a53-x1") },		/* Cortex-A55 */
	{ CORE_MASK, ARM(0xd46), IN_ORDER("sha3-a510-x2", "lazy-x1") },	/* Cortex-A510 */
	{ CORE_MASK, ARM(0xd80), IN_ORDER("sha3-a510-x2", "lazy-x1") },	/* Cortex-A520 */
	{ CORE_MASK, ARM(0xd07), THREE_WIDE },				/* Cortex-A57 */
	{ CORE_MASK, ARM(0xd08), THREE_WIDE },				/* Cortex-A72 */
	{ CORE_MASK, ARM(0xd09), THREE_WIDE },				/* Cortex-A73 */
	{ CORE_MASK, ARM(0xd41), WIDE("scalar-neon-x5") },		/* Cortex-A78 */
	{ CORE_MASK, ARM(0xd48), WIDE("scalar-neon-sha3-x3") },		/* Cortex-X2 */
	{ CORE_MASK, ARM(0xd40), WIDE("scalar-neon-sha3-x3") },		/* Neoverse V1 */
	{ CORE_MASK, ARM(0xd4f), WIDE("scalar-neon-sha3-x3") },		/* Neoverse V2 */
	{ MAKER_MASK, APPLE, WIDE("sha3-x2") },
	{ 0, 0, WIDE("scalar-sha3-x4") },				/* Cortex-A76, X1, A710 */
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
	const struct core *core = cores;

	while ((model & core->mask) != core->midr)
		core++;
	return rank < RANKS ? core->backends[hash][rank] : NULL;
}

const struct spx_backend *spx_scalar_backend(enum spx_hash hash)
{
	if (hash == SPX_SHA256)
		return &spx_sha256_scalar;
	return hash == SPX_KECCAK ? &spx_keccak_lazy : spx_generic_backends.of[hash];
}
