// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The rows for each backend that this CPU can run: its kernels, and a signature. */
#include <string.h>

#include "parts.h"
#include "signers.h"
#include "sphincsplus/hash/keccak-masked.h"
#include "works.h"

#define CHAIN_STEPS	(SPX_W - 1)

/* No kernel's time depends on its data, so any will do. */
static union {
	u32 words32[2 * SPX_KECCAK_WORDS * SPX_MAX_LANES];
	u64 words64[2 * SPX_KECCAK_WORDS * SPX_MAX_LANES];
	struct spx_masked_keccak masked;
} state, block;

static u64 haraka_keys[SPX_HARAKA_KEY_WORDS];

static int run_block(const struct spx_row *row)
{
	if (row->hash == SPX_SHA256)
		row->backend->sha256.block(state.words32, state.words32, block.words32);
	else if (row->hash == SPX_SHA512)
		row->backend->sha512.block(state.words64, state.words64, block.words64);
	else if (row->hash == SPX_HARAKA)
		row->backend->haraka.permute512(state.words64, state.words64, haraka_keys);
	else
		row->backend->keccak.permute(state.words64, state.words64);
	return 0;
}

/* The masks are one share and the guard. */
static int run_with_fresh_masks(const struct spx_row *row)
{
	struct spx_masked_keccak *masked = &state.masked;
	u64 masks[SPX_KECCAK_WORDS + 1];
	int err = spx_random((u8 *)masks, sizeof(masks));

	spx_share_xor(masked->share[0], masks, SPX_KECCAK_WORDS);
	spx_share_xor(masked->share[1], masks, SPX_KECCAK_WORDS);
	spx_share_xor(&masked->guard, masks + SPX_KECCAK_WORDS, 1);
	return err ?: run_block(row);
}

static int run_chain(const struct spx_row *row)
{
	static union {
		u32 words32[SPX_W * SPX_MAX_N / 4 * SPX_MAX_LANES];
		u64 words64[SPX_W * SPX_MAX_N / 8 * SPX_MAX_LANES];
	} values;

	if (row->hash == SPX_SHA256)
		row->backend->sha256.chain[row->len / 8 - 2](values.words32, state.words32,
							     block.words32, 0, CHAIN_STEPS);
	else
		row->backend->keccak.chain(values.words64, block.words64, row->len, 0, CHAIN_STEPS);
	return 0;
}

const struct spx_work spx_block_work = { .run = run_block };
const struct spx_work spx_fresh_masks_work = { .run = run_with_fresh_masks, .in_kernel = true };
static const struct spx_work chain_work = { .run = run_chain };

static void add_kernels(struct spx_plan *plan, struct spx_row *row)
{
	const char *hash = spx_hashes[row->hash].name, *backend = row->backend->name;

	row->title = "Backends: one hash, with every lane busy";
	row->work = &spx_block_work;
	row->units = row->backend->lanes;
	spx_plan_add(plan, row, "backend/%s/%s/block", hash, backend);

	if (row->hash != SPX_SHA256 && row->hash != SPX_KECCAK)
		return;
	row->work = &chain_work;
	row->units *= CHAIN_STEPS;
	for (row->len = 16; row->len <= SPX_MAX_N; row->len += 8)
		spx_plan_add(plan, row, "backend/%s/%s/chain%zu", hash, backend, row->len);
}

static void add_signature(struct spx_plan *plan, struct spx_row *row)
{
	static const char *const sets[SPX_HASHES] = {
		[SPX_SHA256] = "slh-dsa-sha2-128f",
		[SPX_SHA512] = "slh-dsa-sha2-192f",
		[SPX_KECCAK] = "slh-dsa-shake-128f",
		[SPX_HARAKA] = "sphincs31-haraka-128f-simple",
	};

	row->title = "Backends: a signature in process, one worker, no cache";
	row->work = &spx_in_process;
	row->units = 1;
	row->set = spx_params_find(sets[row->hash], strlen(sets[row->hash]));
	row->operation = SPX_SIGN;
	spx_plan_add(plan, row, "backend/%s/%s/sign-%s", spx_hashes[row->hash].name,
		     row->backend->name,
		     strstr(row->set->name, row->hash == SPX_HARAKA ? "haraka" : "sha"));
}

static void add_backends(struct spx_plan *plan, const struct spx_core *core,
			 void (*add)(struct spx_plan *plan, struct spx_row *row))
{
	const struct spx_backend *const *backend;
	struct spx_row row = { .core = core };

	for (row.hash = 0; row.hash < SPX_HASHES; row.hash++) {
		for (backend = spx_hashes[row.hash].backends; *backend; backend++) {
			row.backend = *backend;
			if (spx_backend_usable(*backend, spx_cpu_features()))
				add(plan, &row);
		}
	}
}

void spx_plan_backends(struct spx_plan *plan, const struct spx_core *core)
{
	add_backends(plan, core, add_kernels);
	add_backends(plan, core, add_signature);
}
