// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * usage: model-armv7 speed|sections
 *
 * Marks the work that is published for ARMv7, or work that fills whole NEON sections.
 */
#include <crypto/sphincsplus-lanes.h>
#include <err.h>
#include <string.h>

#include "mark.h"
#include "scripts/model/signing/core.h"
#include "sphincsplus/hash/stream.h"
#include "sphincsplus/slh/workspace.h"

#define STEPS	(SPX_W - 1)

typeof(spx_chosen_backends) __wrap_spx_chosen_backends;

static struct spx_backends set;
static u64 state[SPX_KECCAK_WORDS * SPX_MAX_LANES];
static u8 data[8192] __aligned(8), out[4096] __aligned(8);

const struct spx_backends *__wrap_spx_chosen_backends(void)
{
	return &set;
}

static void absorb(void)
{
	struct spx_shake_ctx ctx;

	spx_shake256_init(&ctx);
	REGION(BLOCKS, spx_shake_absorb(&ctx, data, BLOCKS * SPX_SHAKE256_RATE), "Keccak");
}

static void speed(const struct spx_backend *b)
{
	REGION(1, spx_sha256_many32(data, out, 4), "%s 32", b->name);
	REGION(1, spx_sha256_many64(data, out, 4), "%s 64", b->name);
	REGION(4, b->sha256.block((u32 *)out, (u32 *)state, (u32 *)data), "%s block", b->name);
	REGION(4 * STEPS, b->sha256.chain[0]((u32 *)out, (u32 *)state, (u32 *)data, 0, STEPS),
	       "%s chain", b->name);
	REGION(BLOCKS, b->stream->sha256.blocks(state, data, BLOCKS), "%s SHA-256", b->name);
}

/* Chains, and then tree nodes, with any key. */
static void sign_with(const char *name, unsigned int chains, unsigned int nodes)
{
	const struct spx_params *p = spx_model_params(name);
	struct spx_key *key = spx_key_import_public(name, data, spx_key_size(p, SPX_KEY_PUBLIC));
	static struct spx_workspace w;
	struct spx_chains batch = { .adrs = w.adrs, .values = w.nodes, .count = chains };

	spx_workspace_init(&w, spx_slh_key(key), NULL);
	spx_workspace_open(&w, &set);
	REGION(1, (spx_family(&w)->chains(&w.hasher, &batch),
		   spx_thash(&w, w.nodes, w.nodes, 2, nodes), spx_workspace_close(&w)), "%s", name);
	spx_key_free(key);
}

static void sections(void)
{
	sign_with("slh-dsa-sha2-128f", 4, 68);
	sign_with("slh-dsa-sha2-256f", 4, 18);
	sign_with("slh-dsa-shake-128f", 1, 14);
	REGION(1, spx_hash_digest(&set, SPX_ALG_SHA256, data, 4500, out, 32), "one SHA-256");
	REGION(1, spx_hash_digest(&set, SPX_ALG_SHA512, data, 2200, out, 64), "one SHA-512");
	REGION(1, spx_sha256_many64(data, out, 40), "the lane library");
}

int main(int argc, char **argv)
{
	if (argc != 2)
		errx(2, "usage: %s speed|sections", argv[0]);
	spx_backends_for_core(&set, 0, SPX_CPU_NEON);
	if (!strcmp(argv[1], "sections")) {
		set.of[SPX_SHA256] = spx_backend_find(SPX_SHA256, "shift-x4");
		sections();
		return 0;
	}
	REGION(BLOCKS, set.of[SPX_SHA512]->sha512.blocks(state, data, BLOCKS), "SHA-512");
	absorb();
	REGION(BLOCKS, spx_scalar_backend(SPX_SHA256)->sha256.blocks(state, data, BLOCKS),
	       "SHA-256 without NEON");
	for (const struct spx_backend *const *b = spx_sha256_backends; (*b)->needs; b++) {
		set.of[SPX_SHA256] = *b;
		speed(*b);
	}
	return 0;
}
