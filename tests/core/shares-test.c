// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Inside a masked key: each use of a secret gives what it does unmasked, and stays in shares. */
#include "kunit/support.h"
#include "sphincsplus/family/masked-seeds.h"
#include "sphincsplus/slh/operation.h"

/* A key that is only its seeds, so that no tree has to be built for it. */
static struct spx_slh_key *bare_key(struct kunit *test, const struct spx_params *p,
				    unsigned int level, unsigned int threads, u64 seed)
{
	const struct spx_family *family = spx_masked_family(p->family, level);
	struct spx_slh_key *key = spx_test_alloc(test, sizeof(*key) + family->state_size);
	const u8 *raw = spx_test_random(test, 3 * p->n, seed);

	key->base = (struct spx_key){ p, family, .setup = { spx_test_pi4(test), threads } };
	key->seeds.family = family;
	key->seeds.n = p->n;
	memcpy(key->seeds.pk_seed, raw + 2 * p->n, p->n);
	KUNIT_ASSERT_EQ(test, family->secrets->import(&key->seeds, raw), 0);
	return key;
}

/* Long enough to end at every byte of a block, and in a second one. */
#define MESSAGES	(SPX_SHAKE256_RATE + 8)

struct pieces {
	u8 r[MESSAGES][SPX_MAX_N];
	u8 pks[2 * SPX_MAX_N];
	u8 wots[SPX_MAX_LEN * SPX_MAX_N];
	u8 top[SPX_MAX_N], pk[SPX_MAX_N];
	u8 fors[];
};

/* One of each use of a secret: R, two WOTS+ keys, a signature by one, and a FORS tile. */
static struct pieces *make_pieces(struct kunit *test, const struct spx_params *p,
				  unsigned int level)
{
	struct pieces *made = spx_test_alloc(test, sizeof(*made) + spx_fors_sig_size(p));
	struct spx_adrs adrs = { .layer = 3, .tree = 0x0123456789abcdef, .keypair = 4 };
	struct spx_message *m = spx_test_alloc(test, sizeof(*m));
	const struct spx_slh_key *key = bare_key(test, p, level, 1, 1);
	const u8 *count = spx_test_count(test, MESSAGES);
	struct spx_operation *op;
	struct spx_buffer buffer;
	struct spx_workspace *w;
	struct spx_workers workers;
	unsigned int len;

	op = spx_operation_begin(key, &workers, &(struct spx_message){});
	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, op);
	w = op->workspaces;
	m->reader = &buffer.reader;
	op->fors.sig = made->fors;

	spx_workspace_open(w, key->base.setup.backends);
	for (len = 0; len < MESSAGES; len++) {
		spx_buffer_init(&buffer, count, len);
		spx_family(w)->prf_msg(&w->hasher, made->r[len], count, m);
	}
	spx_wots_pk_gen(w, made->pks, &adrs, 2, op->trees[0].trace, 5);
	spx_wots_sign(w, made->wots, count, op->trees[0].trace);
	spx_fors_select(p, &op->fors, count, 7, 2);
	spx_fors_tile(w, &op->fors, 0);
	memcpy(made->top, op->fors.tops, p->n);
	/* The other tiles stand for zeros here. This also reveals the secret values. */
	memset(op->fors.tops + p->n, 0, spx_fors_tops_size(p) - p->n);
	spx_fors_pk(w, &op->fors, made->pk);
	KUNIT_EXPECT_EQ(test, spx_operation_end(op, spx_workspace_close(w)), 0);
	return made;
}

static void every_set_hashes_as_it_does_unmasked(struct kunit *test)
{
	unsigned int i, level, sets = 0;

	for (i = 0; i < SPX_ALL_SETS; i++) {
		const struct spx_params *p = &spx_sets[i];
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
	KUNIT_EXPECT_EQ(test, sets, 30);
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
	const struct spx_slh_key *key = bare_key(test, p, level, 1, 1000 + level);
	const u8 *raw = spx_test_random(test, 3 * p->n, 1000 + level);
	u8 *sig = spx_test_alloc(test, spx_wots_size(p));
	struct spx_adrs adrs = {};
	unsigned int found = 0, i;
	struct spx_operation *op;
	u8 msg[SPX_MAX_N] = {};
	struct spx_workers workers;

	op = spx_operation_begin(key, &workers, &(struct spx_message){});
	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, op);
	spx_workspace_open(op->workspaces, key->base.setup.backends);
	spx_wots_pk_gen(op->workspaces, msg, &adrs, 1, op->trees[0].trace, 0);
	KUNIT_EXPECT_EQ(test, spx_workspace_close(op->workspaces), 0);

	for (i = 0; i < 2; i++)
		found += holds(op, op->size, raw + i * p->n);
	for (i = 0; i < SPX_W - 1; i++) {
		msg[0] = i << 4;
		spx_wots_sign(op->workspaces, sig, msg, op->trees[0].trace);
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
	struct spx_setup setup = { spx_test_pi4(test), 1, .masking = SPX_MASK_SEEDS };
	const struct spx_key *plain = spx_test_key(test, p, NULL);
	const struct spx_key *key = spx_test_key(test, p, &setup);
	const struct spx_masked_seeds *shares = (const void *)spx_slh_key(key)->seeds.state;
	struct spx_masked_seeds before = *shares;
	const u8 *count = spx_test_count(test, 3 * p->n);
	u8 raw[SPX_MAX_PRIVATE_KEY_SIZE];
	struct spx_operation *op;
	struct spx_workers workers;
	unsigned int i;

	for (i = 0; i < 2 * p->n; i += 8) {
		KUNIT_EXPECT_TRUE(test, holds(plain, spx_key_memory(plain), count + i));
		KUNIT_EXPECT_FALSE(test, holds(key, spx_key_memory(key), count + i));
		KUNIT_EXPECT_FALSE(test, holds(&before, sizeof(before), count + i));
	}

	op = spx_operation_begin(spx_slh_key(key), &workers, &(struct spx_message){});
	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, op);
	spx_operation_end(op, 0);
	for (i = 0; i < sizeof(before); i += 8)
		KUNIT_EXPECT_FALSE(test, holds(shares, sizeof(before), (u8 *)&before + i));

	KUNIT_EXPECT_EQ(test, spx_key_export_private(key, raw), 4 * p->n);
	KUNIT_EXPECT_MEMEQ(test, raw, count, 3 * p->n);
}

static void each_worker_has_its_own_masks_within_the_limit(struct kunit *test)
{
	struct spx_operation *op;
	struct spx_workers workers;
	unsigned int i, j;

	for (i = 0; i < SPX_ALL_SETS * 4; i++) {
		const struct spx_params *p = &spx_sets[i / 4];
		u64 last = 0;

		if (!strstr(p->name, "shake"))
			continue;
		op = spx_operation_begin(bare_key(test, p, SPX_MASK_CHAINS, 1 + i % 4, 1),
					 &workers, &(struct spx_message){});
		KUNIT_ASSERT_NOT_ERR_OR_NULL(test, op);
		KUNIT_EXPECT_LE(test, op->size, workers.size * (size_t)SPX_WORKSPACE_LIMIT);
		KUNIT_EXPECT_GE(test, op->slots, 1);
		for (j = 0; j < workers.size; j++) {
			const struct spx_masked_keccak *k = &op->workspaces[j].hasher.shake.keccak;

			KUNIT_EXPECT_TRUE(test, k->guard && k->share[1][0] && k->share[1][24]);
			KUNIT_EXPECT_NE(test, k->share[1][0], last);
			last = k->share[1][0];
		}
		spx_operation_end(op, 0);
	}
}

static struct kunit_case cases[] = {
	KUNIT_CASE(every_set_hashes_as_it_does_unmasked),
	KUNIT_CASE(only_level_2_keeps_chain_values_in_shares),
	KUNIT_CASE(a_key_keeps_its_seeds_in_changing_shares),
	KUNIT_CASE(each_worker_has_its_own_masks_within_the_limit),
	{}
};

static struct kunit_suite suite = {
	.name = "spx_shares",
	.test_cases = cases,
};

kunit_test_suite(suite);
