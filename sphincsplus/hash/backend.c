// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Finding backends, and choosing them for a type of core. */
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

const struct spx_hash_function spx_hashes[SPX_HASHES] = {
	[SPX_SHA256] = { "sha256", spx_sha256_backends },
	[SPX_SHA512] = { "sha512", spx_sha512_backends },
	[SPX_KECCAK] = { "keccak", spx_keccak_backends },
	[SPX_HARAKA] = { "haraka", spx_haraka_backends },
};

const struct spx_backend *spx_backend_find(enum spx_hash hash, const char *name)
{
	const struct spx_backend *const *backend;

	for (backend = spx_hashes[hash].backends; *backend; backend++)
		if (!strcmp((*backend)->name, name))
			break;
	return *backend;
}

static const struct spx_backend *best(u32 model, enum spx_hash hash, unsigned int features)
{
	const struct spx_backend *const *listed = spx_hashes[hash].backends;
	unsigned int rank = 0;
	const char *name;

	while ((name = spx_core_prefers(model, hash, rank++))) {
		const struct spx_backend *preferred = spx_backend_find(hash, name);

		if (preferred && spx_backend_usable(preferred, features))
			return preferred;
	}
	while (!spx_backend_usable(*listed, features))
		listed++;
	return *listed;
}

void spx_backends_for_core(struct spx_backends *set, u32 model, unsigned int features)
{
	unsigned int hash;

	for (hash = 0; hash < SPX_HASHES; hash++)
		set->of[hash] = best(model, hash, features);
}
