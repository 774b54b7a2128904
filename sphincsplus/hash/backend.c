// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Finding backends, and the table that chooses them for a type of core. */
#include <linux/kernel.h>
#include <linux/string.h>

#include "backend.h"

const struct spx_backends spx_generic_backends = {
	.of = {
		[SPX_SHA256] = &spx_sha256_generic,
		[SPX_SHA512] = &spx_sha512_generic,
		[SPX_KECCAK] = &spx_keccak_generic,
		[SPX_HARAKA] = &spx_haraka_generic,
	},
};

static const struct {
	const char *name;
	const struct spx_backend *const *backends;
} hashes[SPX_HASHES] = {
	[SPX_SHA256] = { "sha256", spx_sha256_backends },
	[SPX_SHA512] = { "sha512", spx_sha512_backends },
	[SPX_KECCAK] = { "keccak", spx_keccak_backends },
	[SPX_HARAKA] = { "haraka", spx_haraka_backends },
};

const char *spx_hash_name(enum spx_hash hash)
{
	return hashes[hash].name;
}

const struct spx_backend *const *spx_backend_list(enum spx_hash hash)
{
	return hashes[hash].backends;
}

const struct spx_backend *spx_backend_find(enum spx_hash hash, const char *name)
{
	const struct spx_backend *const *backend;

	for (backend = spx_backend_list(hash); *backend; backend++)
		if (!strcmp((*backend)->name, name))
			break;
	return *backend;
}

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

/* What @features allow, by the table. Otherwise, each list is in order of merit. */
void spx_backends_for_core(struct spx_backends *set, u32 midr, unsigned int features)
{
	const struct spx_backend *const *listed;
	const struct spx_backend *keccak;
	unsigned int i;

	for (i = 0; i < SPX_HASHES; i++) {
		listed = spx_backend_list(i);
		while (!spx_backend_usable(*listed, features))
			listed++;
		set->of[i] = *listed;
	}

	for (i = 0; i < ARRAY_SIZE(keccak_by_core); i++) {
		if ((midr & keccak_by_core[i].mask) != keccak_by_core[i].midr)
			continue;
		keccak = spx_backend_find(SPX_KECCAK, keccak_by_core[i].backend);
		if (keccak && spx_backend_usable(keccak, features)) {
			set->of[SPX_KECCAK] = keccak;
			break;
		}
	}
}
