// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Masked keys against unmasked ones, which the other suites hold to known answers. */
#include "../sphincsplus/family/masked.h"
#include "../sphincsplus/slh/operation.h"
#include "../sphincsplus/slh/wots.h"
#include "support.h"

static const struct spx_options deterministic = { .deterministic = true };

static struct spx_key *masked_key(struct kunit *test, const struct spx_params *p,
				  unsigned int level, unsigned int threads)
{
	struct spx_setup setup = { spx_test_pi4(test), threads, 64 * 1024, level };

	return spx_test_key(test, p, &setup);
}

static u8 *sign(struct kunit *test, const struct spx_key *key)
{
	size_t size = spx_signature_size(key);
	u8 *sig = spx_test_alloc(test, size);

	KUNIT_ASSERT_EQ(test, spx_sign(key, &deterministic, "masked", 6, sig, size), size);
	return sig;
}

static void check_signatures(struct kunit *test, const struct spx_params *p, unsigned int threads)
{
	const u8 *expected = sign(test, masked_key(test, p, SPX_MASK_NOTHING, 4));
	unsigned int level;

	for (level = SPX_MASK_SEEDS; level <= SPX_MASK_CHAINS; level++)
		KUNIT_EXPECT_MEMEQ_MSG(test, sign(test, masked_key(test, p, level, threads)),
				       expected, spx_sig_size(p), "%s, level %u", p->name, level);
}

static void signatures_are_the_same_bytes(struct kunit *test)
{
	check_signatures(test, spx_test_set("slh-dsa-shake-128f"), 3);
}

static void so_are_those_of_larger_and_robust_sets(struct kunit *test)
{
	check_signatures(test, spx_test_set("sphincs31-shake-192f-robust"), 1);
	check_signatures(test, spx_test_set("slh-dsa-shake-256f"), 4);
}

/* A key that is only its seeds, so that no tree has to be built for it. */
static struct spx_key *bare_key(struct kunit *test, const struct spx_params *p,
				unsigned int level, unsigned int threads, u64 seed)
{
	struct spx_key *key = spx_test_alloc(test, sizeof(*key));
	const u8 *raw = spx_test_random(test, 3 * p->n, seed);

	key->seeds.params = p;
	key->setup = (struct spx_setup){ spx_test_pi4(test), threads, 0, level };
	memcpy(key->seeds.pk_seed, raw + 2 * p->n, p->n);
	if (level) {
		key->shares = spx_test_alloc(test, sizeof(*key->shares));
		KUNIT_ASSERT_EQ(test, spx_masked_import(key->shares, raw, p->n), 0);
	} else {
		memcpy(key->seeds.secret.seed, raw, p->n);
		memcpy(key->seeds.secret.prf, raw + p->n, p->n);
	}
	return key;
}

/* Long enough to end at every byte of a block, and in a second one. */
#define MESSAGES	(SPX_SHAKE256_RATE + 8)

struct pieces {
	u8 r[MESSAGES][SPX_MAX_N];
	u8 pks[2 * SPX_MAX_N];
	u8 wots[SPX_MAX_LEN * SPX_MAX_N];
	u8 top[SPX_MAX_N];
	u8 fors[];
};

/* One of each use of a secret: R, two WOTS+ keys, a signature by one, and a FORS tile. */
static struct pieces *make_pieces(struct kunit *test, const struct spx_params *p,
				  unsigned int level)
{
	struct pieces *made = spx_test_alloc(test, sizeof(*made) + spx_fors_sig_size(p));
	struct spx_adrs adrs = { .layer = 3, .tree = 0x0123456789abcdef, .keypair = 4 };
	struct spx_message *m = spx_test_alloc(test, sizeof(*m));
	const struct spx_key *key = bare_key(test, p, level, 1, 1);
	const u8 *count = spx_test_count(test, MESSAGES);
	struct spx_operation *op;
	struct spx_buffer buffer;
	struct spx_workspace *w;
	struct spx_workers workers;
	unsigned int len;

	op = spx_operation_begin(key, &workers, true);
	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, op);
	w = op->workspaces;
	m->reader = &buffer.reader;
	op->fors.sig = made->fors;

	spx_workspace_open(w, key->setup.backends);
	for (len = 0; len < MESSAGES; len++) {
		spx_buffer_init(&buffer, count, len);
		p->family->prf_msg(&w->hasher, made->r[len], count, m);
	}
	spx_wots_pk_gen(w, made->pks, &adrs, 2, op->trees[0].trace, 5);
	spx_wots_sign(p, made->wots, count, op->trees[0].trace);
	spx_fors_select(p, &op->fors, count, 7, 2);
	spx_fors_tile(w, &op->fors, 0);
	memcpy(made->top, op->fors.tops, p->n);
	KUNIT_EXPECT_EQ(test, spx_operation_end(op, spx_workspace_close(w)), 0);
	return made;
}

static void every_set_hashes_as_it_does_unmasked(struct kunit *test)
{
	unsigned int i, level, sets = 0;

	for (i = 0; i < SPX_ALL_SETS; i++) {
		const struct spx_params *p = spx_params_at(i);
		const struct pieces *expected;

		if (!strstr(p->name, "shake"))
			continue;
		sets++;
		expected = make_pieces(test, p, SPX_MASK_NOTHING);
		for (level = SPX_MASK_SEEDS; level <= SPX_MASK_CHAINS; level++)
			KUNIT_EXPECT_MEMEQ_MSG(test, make_pieces(test, p, level), expected,
					       sizeof(*expected) + spx_fors_sig_size(p),
					       "%s, level %u", p->name, level);
	}
	KUNIT_EXPECT_EQ(test, sets, 18);
}

/* Whether any aligned word of @memory is the first of @secret. */
static bool holds(const void *memory, size_t size, const u8 *secret)
{
	size_t at;

	for (at = 0; at + 8 <= size; at += 8)
		if (!memcmp(memory + at, secret, 8))
			return true;
	return false;
}

/* Counts how many of SK.seed, SK.prf and a chain's secret values are in the workspace. */
static unsigned int count_exposed(struct kunit *test, unsigned int level)
{
	const struct spx_params *p = spx_test_set("slh-dsa-shake-128f");
	/* A key of its own, since the workspace starts with whatever was freed before. */
	const struct spx_key *key = bare_key(test, p, level, 1, 1000 + level);
	const u8 *raw = spx_test_random(test, 3 * p->n, 1000 + level);
	u8 *sig = spx_test_alloc(test, spx_wots_size(p));
	struct spx_adrs adrs = {};
	unsigned int found = 0, i;
	struct spx_operation *op;
	u8 msg[SPX_MAX_N] = {};
	struct spx_workers workers;

	op = spx_operation_begin(key, &workers, true);
	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, op);
	spx_workspace_open(op->workspaces, key->setup.backends);
	spx_wots_pk_gen(op->workspaces, msg, &adrs, 1, op->trees[0].trace, 0);
	KUNIT_EXPECT_EQ(test, spx_workspace_close(op->workspaces), 0);

	for (i = 0; i < 2; i++)
		found += holds(op, op->size, raw + i * p->n);
	for (i = 0; i < SPX_W - 1; i++) {
		msg[0] = i << 4;
		spx_wots_sign(p, sig, msg, op->trees[0].trace);
		found += holds(op, op->size, sig);
	}
	spx_operation_end(op, 0);
	return found;
}

static void only_level_2_keeps_chain_values_in_shares(struct kunit *test)
{
	KUNIT_EXPECT_EQ(test, count_exposed(test, SPX_MASK_SEEDS), SPX_W - 1);
	KUNIT_EXPECT_EQ(test, count_exposed(test, SPX_MASK_CHAINS), 0);
}

static void a_key_keeps_its_seeds_in_changing_shares(struct kunit *test)
{
	const struct spx_params *p = spx_test_set("slh-dsa-shake-128f");
	const struct spx_key *plain = masked_key(test, p, SPX_MASK_NOTHING, 1);
	const struct spx_key *key = masked_key(test, p, SPX_MASK_SEEDS, 1);
	struct spx_masked_secret before = *key->shares;
	const u8 *count = spx_test_count(test, 3 * p->n);
	u8 raw[SPX_MAX_PRIVATE_KEY_SIZE];
	struct spx_operation *op;
	struct spx_workers workers;
	unsigned int i;

	for (i = 0; i < 2 * p->n; i += 8) {
		KUNIT_EXPECT_TRUE(test, holds(plain, sizeof(*plain), count + i));
		KUNIT_EXPECT_FALSE(test, holds(key, sizeof(*key), count + i));
		KUNIT_EXPECT_FALSE(test, holds(&before, sizeof(before), count + i));
	}

	op = spx_operation_begin(key, &workers, true);
	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, op);
	spx_operation_end(op, 0);
	for (i = 0; i < sizeof(before); i += 8)
		KUNIT_EXPECT_FALSE(test, holds(key->shares, sizeof(before), (u8 *)&before + i));

	KUNIT_EXPECT_EQ(test, spx_key_export_private(key, raw), 4 * p->n);
	KUNIT_EXPECT_MEMEQ(test, raw, count, 3 * p->n);
}

static void each_worker_has_its_own_masks_within_the_limit(struct kunit *test)
{
	struct spx_operation *op;
	struct spx_workers workers;
	unsigned int i, j;

	for (i = 0; i < SPX_ALL_SETS * 4; i++) {
		const struct spx_params *p = spx_params_at(i / 4);
		u64 last = 0;

		if (!strstr(p->name, "shake"))
			continue;
		op = spx_operation_begin(bare_key(test, p, SPX_MASK_CHAINS, 1 + i % 4, 1),
					 &workers, true);
		KUNIT_ASSERT_NOT_ERR_OR_NULL(test, op);
		KUNIT_EXPECT_LE(test, op->size, workers.size * (size_t)SPX_WORKSPACE_LIMIT);
		KUNIT_EXPECT_GE(test, op->slots, 1);
		for (j = 0; j < workers.size; j++) {
			const struct spx_masked_keccak *k = &op->workspaces[j].hasher.masking->keccak;

			KUNIT_EXPECT_TRUE(test, k->guard && k->share[1][0] && k->share[1][24]);
			KUNIT_EXPECT_NE(test, k->share[1][0], last);
			last = k->share[1][0];
		}
		spx_operation_end(op, 0);
	}
}

static void other_families_and_levels_are_not_taken_as_masked(struct kunit *test)
{
	const struct spx_params *p = spx_test_set("slh-dsa-sha2-128f");
	struct spx_setup setup = { .masking = SPX_MASK_CHAINS + 1 };

	KUNIT_EXPECT_NULL(test, masked_key(test, p, SPX_MASK_CHAINS, 1)->shares);
	KUNIT_EXPECT_EQ(test, PTR_ERR(spx_key_create(p, SPX_KEY_NEW, NULL, 0, &setup)), -EINVAL);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(every_set_hashes_as_it_does_unmasked),
	KUNIT_CASE(signatures_are_the_same_bytes),
	KUNIT_CASE(only_level_2_keeps_chain_values_in_shares),
	KUNIT_CASE(a_key_keeps_its_seeds_in_changing_shares),
	KUNIT_CASE(each_worker_has_its_own_masks_within_the_limit),
	KUNIT_CASE(other_families_and_levels_are_not_taken_as_masked),
	KUNIT_CASE_SLOW(so_are_those_of_larger_and_robust_sets),
	{}
};

static struct kunit_suite suite = {
	.name = "spx_masked",
	.test_cases = cases,
};

kunit_test_suite(suite);
