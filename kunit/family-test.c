// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * The batches of each hash family, on every backend, against the formulas of
 * FIPS 205 section 11 applied to one byte string at a time.
 */
#include <linux/unaligned.h>

#include "support.h"

/* Enough for two full groups of the widest backend, and a remainder. */
#define MOST	(2 * SPX_MAX_LANES + 1)

static bool is_shake(const struct spx_params *p)
{
	return strstr(p->name, "shake");
}

static void reference(const struct spx_workspace *w, u8 *out, const struct spx_adrs *adrs,
		      const u8 *in, unsigned int width)
{
	static u8 message[SPX_SHA512_BLOCK + 32 + SPX_MAX_LEN * SPX_MAX_N];
	unsigned int n = w->params->n;
	bool sha512 = n > 16 && width > 1;
	u8 bytes[32] = {}, *end;

	put_unaligned_be32(adrs->layer, bytes);
	put_unaligned_be64(adrs->tree, bytes + 8);
	put_unaligned_be32(adrs->type, bytes + 16);
	put_unaligned_be32(adrs->keypair, bytes + 20);
	put_unaligned_be32(adrs->chain, bytes + 24);
	put_unaligned_be32(adrs->hash, bytes + 28);

	memset(message, 0, SPX_SHA512_BLOCK);
	memcpy(message, w->hasher.seeds->pk_seed, n);
	if (is_shake(w->params)) {
		memcpy(message + n, bytes, 32);
		memcpy(message + n + 32, in, width * n);
		spx_test_shake(SPX_SHAKE256_RATE, message, n + 32 + width * n, out, n);
		return;
	}
	end = message + (sha512 ? 128 : 64);
	end[0] = bytes[3];
	memcpy(end + 1, bytes + 8, 8);
	memcpy(end + 9, bytes + 19, 13);
	memcpy(end + 22, in, width * n);
	spx_hash_digest(&spx_generic_backends, sha512 ? SPX_ALG_SHA512 : SPX_ALG_SHA256, message,
			end - message + 22 + width * n, out, n);
}

/* A workspace whose addresses use every bit that their fields have in ADRSc. */
static struct spx_workspace *make_workspace(struct kunit *test, const struct spx_params *p)
{
	struct spx_workspace *w = spx_test_workspace(test, p, p->oid);
	unsigned int i;

	for (i = 0; i < SPX_BATCH; i++) {
		w->adrs[i].layer &= 0xff;
		w->adrs[i].type %= SPX_FORS_PRF + 1;
	}
	return w;
}

static void check_thash(struct kunit *test, struct spx_workspace *w, const struct spx_backends *set,
			unsigned int width, unsigned int count)
{
	const struct spx_seeds *seeds = w->hasher.seeds;
	unsigned int n = seeds->n, i;
	u8 *in = spx_test_random(test, count * width * n, width);
	u8 *out = spx_test_random(test, count * width * n, width);
	u8 *secrets = spx_test_alloc(test, count * n);
	u8 expected[SPX_MAX_N];

	spx_workspace_open(w, set);
	spx_thash(w, out, out, width, count);
	spx_prf(w, secrets, count);
	KUNIT_ASSERT_EQ(test, spx_workspace_close(w), 0);

	for (i = 0; i < count; i++) {
		reference(w, expected, &w->adrs[i], in + i * width * n, width);
		KUNIT_ASSERT_MEMEQ(test, out + i * n, expected, n);
		reference(w, expected, &w->adrs[i], seeds->sk_seed, 1);
		KUNIT_ASSERT_MEMEQ(test, secrets + i * n, expected, n);
	}
}

static void check_chains(struct kunit *test, struct spx_workspace *w,
			 const struct spx_backends *set, unsigned int count)
{
	static const u8 first_steps[] = { 0, 3, 9, 9, 10, 13, 14, 14 };
	const struct spx_params *p = w->params;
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
		w->adrs[i].hash = i < ARRAY_SIZE(first_steps) ? first_steps[i] : SPX_W - 1;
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
			reference(w, expected, &adrs, expected, 1);
		}
		KUNIT_ASSERT_MEMEQ(test, batch.values + i * p->n, expected, p->n);
	}
}

static void check_batches(struct kunit *test, enum spx_hash hash, const struct spx_backends *set)
{
	const struct spx_params *p;
	unsigned int i;

	kunit_info(test, "%s backend %s\n", spx_hashes[hash].name, set->of[hash]->name);
	/* The "f" sets stand for the others, which hash in the same way. */
	for (p = spx_sets + 1; p < spx_sets + SPX_SETS; p += 2) {
		struct spx_workspace *w;

		if (is_shake(p) ? hash != SPX_KECCAK : hash == SPX_KECCAK)
			continue;
		w = make_workspace(test, p);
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
