// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * The batches of each hash family, on every backend, against the formulas of
 * FIPS 205 section 11 applied to one byte string at a time.
 */
#include <linux/unaligned.h>

#include "../sphincsplus/slh/workspace.h"
#include "support.h"

/* Enough for two full groups of the widest backend, and a remainder. */
#define MOST	(2 * SPX_MAX_LANES + 1)

static bool is_shake(const struct spx_params *p)
{
	return strstr(p->name, "shake");
}

static void reference(const struct spx_seeds *seeds, u8 *out, const struct spx_adrs *adrs,
		      const u8 *in, unsigned int width)
{
	unsigned int n = seeds->params->n;
	enum spx_hash hash = n == 16 || width == 1 ? SPX_SHA256 : SPX_SHA512;
	static const u8 zeros[128];
	struct spx_slice slice = {};
	union {
		struct spx_sha2_stream sha2;
		struct spx_sponge sponge;
	} s;
	u8 bytes[32] = {};

	put_unaligned_be32(adrs->layer, bytes);
	put_unaligned_be64(adrs->tree, bytes + 8);
	put_unaligned_be32(adrs->type, bytes + 16);
	put_unaligned_be32(adrs->keypair, bytes + 20);
	put_unaligned_be32(adrs->chain, bytes + 24);
	put_unaligned_be32(adrs->hash, bytes + 28);

	spx_slice_open(&slice, &spx_generic_backends, 0);
	if (is_shake(seeds->params)) {
		spx_sponge_init(&s.sponge, &slice, SPX_SHAKE256_RATE);
		spx_sponge_absorb(&s.sponge, seeds->pk_seed, n);
		spx_sponge_absorb(&s.sponge, bytes, sizeof(bytes));
		spx_sponge_absorb(&s.sponge, in, width * n);
		spx_sponge_final(&s.sponge, SPX_SHAKE_SUFFIX, out, n);
	} else {
		spx_sha2_init(&s.sha2, &slice, hash);
		spx_sha2_update(&s.sha2, seeds->pk_seed, n);
		spx_sha2_update(&s.sha2, zeros, spx_sha2_block_size(hash) - n);
		spx_sha2_update(&s.sha2, bytes + 3, 1);
		spx_sha2_update(&s.sha2, bytes + 8, 8);
		spx_sha2_update(&s.sha2, bytes + 19, 13);
		spx_sha2_update(&s.sha2, in, width * n);
		spx_sha2_final(&s.sha2, out, n);
	}
	spx_slice_close(&slice);
}

/* A worker whose addresses use every bit that their fields have in ADRSc. */
static struct spx_workspace *make_worker(struct kunit *test, const struct spx_params *p)
{
	struct spx_seeds *seeds = spx_test_random(test, sizeof(*seeds), p->oid);
	struct spx_workspace *w = spx_test_random(test, sizeof(*w), p->oid + 100);
	unsigned int i;

	seeds->params = p;
	if (p->family->seed)
		p->family->seed(seeds);
	spx_workspace_init(w, seeds, NULL);
	for (i = 0; i < MOST; i++) {
		w->adrs[i].layer &= 0xff;
		w->adrs[i].type %= SPX_FORS_PRF + 1;
	}
	return w;
}

static void check_thash(struct kunit *test, struct spx_workspace *w, const struct spx_backends *set,
			unsigned int width, unsigned int count)
{
	const struct spx_seeds *seeds = w->hasher.seeds;
	unsigned int n = seeds->params->n, i;
	u8 *in = spx_test_random(test, count * width * n, width);
	u8 *out = spx_test_random(test, count * width * n, width);
	u8 *secrets = spx_test_alloc(test, count * n);
	u8 expected[SPX_MAX_N];

	spx_workspace_open(w, set);
	spx_thash(w, out, out, width, count);
	spx_prf(w, secrets, count);
	KUNIT_ASSERT_EQ(test, spx_workspace_close(w), 0);

	for (i = 0; i < count; i++) {
		reference(seeds, expected, &w->adrs[i], in + i * width * n, width);
		KUNIT_ASSERT_MEMEQ(test, out + i * n, expected, n);
		reference(seeds, expected, &w->adrs[i], seeds->secret.seed, 1);
		KUNIT_ASSERT_MEMEQ(test, secrets + i * n, expected, n);
	}
}

static void check_chains(struct kunit *test, struct spx_workspace *w, const struct spx_backends *set,
			 unsigned int count)
{
	static const u8 first_steps[MOST] = { 0, 3, 9, 9, 10, 13, 14, 14, 15, 15, 15 };
	const struct spx_params *p = spx_params(w);
	u8 *expected = spx_test_random(test, count * p->n, count);
	struct spx_chains batch = {
		.adrs = w->adrs,
		.values = spx_test_random(test, count * p->n, count),
		.count = count,
		.trace_first = count / 3,
		.trace_count = count / 2,
	};
	unsigned int i;

	batch.trace = spx_test_alloc(test, batch.trace_count * SPX_W * p->n);
	for (i = 0; i < count; i++)
		w->adrs[i].hash = first_steps[i];
	spx_workspace_open(w, set);
	p->family->chains(&w->hasher, &batch);
	KUNIT_ASSERT_EQ(test, spx_workspace_close(w), 0);

	for (i = 0; i < count; i++, expected += p->n) {
		unsigned int traced = i - batch.trace_first;
		struct spx_adrs adrs = w->adrs[i];

		for (;; adrs.hash++) {
			size_t at = (traced * SPX_W + adrs.hash) * p->n;

			if (traced < batch.trace_count)
				KUNIT_ASSERT_MEMEQ(test, expected, batch.trace + at, p->n);
			if (adrs.hash == SPX_W - 1)
				break;
			reference(w->hasher.seeds, expected, &adrs, expected, 1);
		}
		KUNIT_ASSERT_MEMEQ(test, batch.values + i * p->n, expected, p->n);
	}
}

static void check_batches(struct kunit *test, enum spx_hash hash, const struct spx_backends *set)
{
	const struct spx_params *p;
	unsigned int i;

	kunit_info(test, "%s backend %s\n", spx_hash_name(hash), set->of[hash]->name);
	/* The "f" sets stand for the others, which hash in the same way. */
	for (p = spx_sets + 1; p < spx_sets + SPX_SETS; p += 2) {
		struct spx_workspace *w;

		if (is_shake(p) ? hash != SPX_KECCAK : hash == SPX_KECCAK)
			continue;
		w = make_worker(test, p);
		for (i = 1; i <= MOST; i++)
			check_thash(test, w, set, 1 + i % 2, i);
		/* These widths put the padding at every place in a block. */
		for (i = 3; i <= 19; i++)
			check_thash(test, w, set, i, set->of[hash]->lanes);
		check_thash(test, w, set, spx_wots_len(p), SPX_TILE_LEAVES);
		for (i = 1; i <= MOST; i++)
			check_chains(test, w, set, i);
	}
}

static void sha256_batches(struct kunit *test)
{
	spx_test_each_backend(test, SPX_SHA256, check_batches);
}

static void sha512_batches(struct kunit *test)
{
	spx_test_each_backend(test, SPX_SHA512, check_batches);
}

static void keccak_batches(struct kunit *test)
{
	spx_test_each_backend(test, SPX_KECCAK, check_batches);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(sha256_batches),
	KUNIT_CASE(sha512_batches),
	KUNIT_CASE(keccak_batches),
	{}
};

static struct kunit_suite suite = {
	.name = "spx_family",
	.test_cases = cases,
};

kunit_test_suite(suite);
