// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/kernel.h>
#include <stdio.h>
#include <string.h>

#include "backends.h"
#include "sphincsplus/hash/backend-template.h"
#include "sphincsplus/hash/keccak-masked.h"
#include "sphincsplus/platform.h"

#if SPX_MAX_LANES >= 4
/* Lehmann's control: the signer fills four lanes, and portable C hashes them in turn. */
static void four_calls(u32 *out, const u32 *state, const u32 *block)
{
	unsigned int lane, i;
	u32 v[8], w[16];

	for (lane = 0; lane < 4; lane++) {
		for (i = 0; i < 8; i++)
			v[i] = state[4 * i + lane];
		for (i = 0; i < 16; i++)
			w[i] = block[4 * i + lane];
		spx_sha256_generic.sha256.block(v, v, w);
		for (i = 0; i < 8; i++)
			out[4 * i + lane] = v[i];
	}
}

SPX_SHA256_CHAINS(x4, four_calls, 4)

static const struct spx_backend generic_x4 = {
	.name = "generic-x4",
	SPX_LANES(4, spx_sha256_generic, 0, 2),
	.sha256.block = four_calls,
	.sha256.chain = { spx_sha256_chain16_x4, spx_sha256_chain24_x4, spx_sha256_chain32_x4 },
};
#endif

static void permute_scalar(u64 *shares, const u64 *unused)
{
	spx_share_permute((struct spx_masked_keccak *)shares);
}

static const struct spx_backend masked_scalar = {
	.name = "masked-scalar", .lanes = 1, .keccak.permute = permute_scalar,
};

#ifdef __aarch64__
static void permute_neon(u64 *shares, const u64 *unused)
{
	spx_keccak_f1600_masked_neon((struct spx_masked_keccak *)shares);
}

static const struct spx_backend masked_neon = {
	.name = "masked-neon", .lanes = 1, .needs = SPX_CPU_NEON, .keccak.permute = permute_neon,
};
#endif

static const struct spx_backend *find(enum spx_hash hash, const char *name)
{
	static const struct spx_backend *const own[] = {
#if SPX_MAX_LANES >= 4
		&generic_x4,
#endif
#ifdef __aarch64__
		&masked_neon,
#endif
		&masked_scalar,
	};
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(own); i++)
		if (!strcmp(own[i]->name, name))
			return own[i];
	return spx_backend_find(hash, name);
}

/* Another architecture's backends are not linked in, so their names must tell. */
static const char *what_is_missing(enum spx_hash hash, const char *name)
{
	if (strstr(name, "sha3"))
		return "needs Arm's SHA-3 instructions";
	if (!strncmp(name, "ce-", 3))
		return hash == SPX_HARAKA ? "needs AES instructions" : "needs SHA-256 instructions";
	return strstr(name, "neon") ? "needs NEON" : "needs a 64-bit Arm core";
}

const char *spx_backend_choose(const struct spx_backend **found, enum spx_hash hash,
			       const char *names)
{
	const char *rest;
	char name[32];
	int len;

	for (rest = names; sscanf(rest, "%31s%n", name, &len) == 1; rest += len) {
		*found = find(hash, name);
		if (*found && spx_backend_usable(*found, spx_cpu_features()))
			return NULL;
	}
	*found = NULL;
	return what_is_missing(hash, names);
}
