// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The features of this CPU. No core needs a choice of its own, so the lists' order stands. */
#include "routines.h"

#ifdef __KERNEL__
#include <asm/cputype.h>
#include <asm/neon.h>
#else
#include <sys/auxv.h>

#define cpu_has_neon()	(getauxval(AT_HWCAP) & HWCAP_ARM_NEON)
/* A process cannot read the register. */
#define read_cpuid_id()	0
#endif

const struct spx_backend *const spx_haraka_backends[] = { &spx_haraka_generic, NULL };
const struct spx_node_backend *const spx_chacha12_backends[] = { &spx_chacha12_generic, NULL };
const struct spx_node_backend *const spx_keccak800_backends[] = { &spx_keccak800_generic, NULL };
const struct spx_node_backend *const spx_simpira_backends[] = { &spx_simpira_generic, NULL };

unsigned int spx_cpu_probe(void)
{
	return cpu_has_neon() ? SPX_CPU_NEON : 0;
}

u32 spx_cpu_model(void)
{
	return read_cpuid_id();
}

const char *spx_core_prefers(u32 model, enum spx_hash hash, unsigned int rank)
{
	return NULL;
}

const struct spx_backend *spx_scalar_backend(enum spx_hash hash)
{
	return hash == SPX_SHA256 ? &spx_sha256_scalar : spx_generic_backends.of[hash];
}
