// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include "../arch/arm64/stream-routines.h"
#include "select.h"

const struct spx_hash_cpu *spx_hash_pretend;

static const struct spx_backend *chosen(enum spx_hash hash)
{
	const struct spx_hash_cpu *cpu = READ_ONCE(spx_hash_pretend);

	return (cpu ? &cpu->backends : spx_chosen_backends())->of[hash];
}

/* The first one listed that fits. Failing that, @backend's own single lane. */
static const struct spx_backend *relative(enum spx_hash hash, const struct spx_backend *backend,
					  unsigned int lanes, unsigned int features)
{
	const struct spx_backend *const *listed;

	if (lanes == 1 && spx_backend_usable(backend->single, features))
		return backend->single;
	for (listed = spx_backend_list(hash); *listed; listed++)
		if ((*listed)->lanes == lanes && spx_backend_usable(*listed, features))
			return *listed;
	return backend->single;
}

/* The signer's backend, or its like with at most @most lanes, for this context. */
const struct spx_backend *spx_hash_lanes(enum spx_hash hash, unsigned int most)
{
	const struct spx_backend *backend = chosen(hash);

	if (backend->needs && !spx_simd_usable())
		return relative(hash, backend, 1, 0);
	if (backend->lanes > most)
		return relative(hash, backend, most, backend->needs);
	return backend;
}

/* The kernel has no kCFI type. */
static void sha3_x1_permute(u64 *out, const u64 *in)
{
	spx_keccak_f1600_sha3_x1(out, in);
}

static const struct spx_backend sha3_x1 = {
	.name = "sha3-x1",
	.lanes = 1,
	.needs = SPX_CPU_NEON | SPX_CPU_SHA3,
	.single = &sha3_x1,
	.keccak.permute = sha3_x1_permute,
};

/* For one long message, in this context. It has only a permutation. */
const struct spx_backend *spx_keccak_single(void)
{
	if (spx_backend_usable(&sha3_x1, spx_hash_features()) && spx_simd_usable())
		return &sha3_x1;
	return spx_hash_lanes(SPX_KECCAK, SPX_MAX_LANES)->single;
}
