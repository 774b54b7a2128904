// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The tree cache, and faults while signing. */
#include <linux/err.h>

#include "kunit/support.h"
#include "sphincsplus/slh/operation.h"

#define SIG_SIZE	17088
#define CACHE_SIZE	(64 * 1024)

static const struct spx_options deterministic = { .deterministic = true };

static struct spx_key *make_key(struct kunit *test, size_t cache_size)
{
	struct spx_setup setup = { spx_test_pi4(test), 0, cache_size };

	return spx_test_key(test, spx_test_set("slh-dsa-sha2-128f"), &setup);
}

static u8 *find(const struct spx_key *key, unsigned int depth, u64 tree)
{
	return (u8 *)spx_cache_find(spx_slh_key(key)->cache, SPX_ONLY_PASS,
				    key->params->d - 1 - depth, tree);
}

static int sign(const struct spx_key *key, u8 *sig)
{
	return spx_sign(key, &deterministic, NULL, 0, sig, SIG_SIZE);
}

/* Counts the cached trees of the layer that is @depth below the top. */
static unsigned int count_trees(const struct spx_key *key, unsigned int depth)
{
	const struct spx_params *p = key->params;
	unsigned int found = 0, tree;

	for (tree = 0; tree < 1U << depth * p->hp; tree++)
		found += !!find(key, depth, tree);
	return found;
}

static void loading_keeps_the_top_tree_and_signing_adds(struct kunit *test)
{
	struct spx_key *key = make_key(test, CACHE_SIZE);
	u8 *sig = spx_test_alloc(test, SIG_SIZE);

	KUNIT_EXPECT_EQ(test, count_trees(key, 0), 1);
	KUNIT_EXPECT_EQ(test, count_trees(key, 1), 0);
	KUNIT_ASSERT_EQ(test, sign(key, sig), SIG_SIZE);
	KUNIT_EXPECT_EQ(test, count_trees(key, 1), 1);
	KUNIT_EXPECT_EQ(test, count_trees(key, 2), 1);
	KUNIT_EXPECT_EQ(test, count_trees(key, 4), 0);
}

static void a_small_cache_holds_what_fits(struct kunit *test)
{
	size_t tree_size = spx_xmss_size(spx_test_set("slh-dsa-sha2-128f"));
	struct spx_key *key = make_key(test, 2 * tree_size);
	u8 *sig = spx_test_alloc(test, SIG_SIZE);

	KUNIT_EXPECT_NULL(test, spx_slh_key(make_key(test, 0))->cache);
	KUNIT_EXPECT_NULL(test, spx_slh_key(make_key(test, tree_size))->cache);
	KUNIT_ASSERT_EQ(test, sign(key, sig), SIG_SIZE);
	KUNIT_EXPECT_EQ(test, count_trees(key, 0), 1);
	KUNIT_EXPECT_EQ(test, count_trees(key, 1), 0);
}

/* Nodes 2 and 3 are the root's children: every path uses one of them. */
static void check_damage(struct kunit *test, unsigned int depth, unsigned int first_node,
			 unsigned int last_node)
{
	struct spx_key *key = make_key(test, CACHE_SIZE);
	const struct spx_params *p = key->params;
	u8 *good = spx_test_alloc(test, SIG_SIZE), *sig = spx_test_alloc(test, SIG_SIZE);
	unsigned int tree = 0, node;
	u8 *nodes = NULL;

	KUNIT_ASSERT_EQ(test, sign(key, good), SIG_SIZE);
	for (; !nodes && tree < 1U << depth * p->hp; tree++)
		nodes = find(key, depth, tree);
	KUNIT_ASSERT_NOT_NULL(test, nodes);
	for (node = first_node; node <= last_node; node++)
		nodes[node * p->n] ^= 1;

	KUNIT_EXPECT_EQ(test, sign(key, sig), -EIO);
	KUNIT_EXPECT_MEMEQ(test, sig, spx_test_alloc(test, SIG_SIZE), SIG_SIZE);
	KUNIT_EXPECT_EQ(test, count_trees(key, 0), 0);

	KUNIT_EXPECT_EQ(test, sign(key, sig), SIG_SIZE);
	KUNIT_EXPECT_MEMEQ(test, sig, good, SIG_SIZE);
}

static void a_damaged_tree_fails_once_and_drops_the_cache(struct kunit *test)
{
	check_damage(test, 0, 2, 3);
	check_damage(test, 1, 1, 1);
	check_damage(test, 2, 2, 3);
}

/* Without a cache to go wrong, the last root is still checked against the key. */
static void a_damaged_seed_gives_no_signature(struct kunit *test)
{
	struct spx_key *key = make_key(test, 0);
	u8 *sig = spx_test_alloc(test, SIG_SIZE);

	spx_slh_key(key)->seeds.sk_seed[0] ^= 1;
	KUNIT_EXPECT_EQ(test, sign(key, sig), -EIO);
	KUNIT_EXPECT_MEMEQ(test, sig, spx_test_alloc(test, SIG_SIZE), SIG_SIZE);
}

static unsigned int glitches;

/* Spoils the ends of chains, so that a leaf no longer matches what it signs. */
static void glitching_chain(u32 *value, const u32 *state, const u32 *head, u32 step, u32 count)
{
	spx_generic_backends.of[SPX_SHA256]->sha256.chain[0](value, state, head, step, count);
	if (glitches) {
		glitches--;
		value[count * 4] ^= 1;
	}
}

static void verify_after_sign_withholds_a_glitched_signature(struct kunit *test)
{
	struct spx_backend *backend = spx_test_alloc(test, sizeof(*backend));
	struct spx_backends *set = spx_test_alloc(test, sizeof(*set));
	struct spx_setup setup = { set, 1 };
	u8 *sig = spx_test_alloc(test, SIG_SIZE);
	struct spx_key *key;

	*set = spx_generic_backends;
	*backend = *set->of[SPX_SHA256];
	backend->sha256.chain[0] = glitching_chain;
	set->of[SPX_SHA256] = backend;
	key = spx_test_key(test, spx_test_set("slh-dsa-sha2-128f"), &setup);

	/* Every chain of the lowest tree. Without the check, that goes unnoticed. */
	glitches = 8 * 35;
	KUNIT_EXPECT_EQ(test, sign(key, sig), SIG_SIZE);
	KUNIT_EXPECT_EQ(test, spx_verify(key, NULL, NULL, 0, sig, SIG_SIZE), -EKEYREJECTED);

	key->setup.verify_after_sign = true;
	glitches = 8 * 35;
	KUNIT_EXPECT_EQ(test, sign(key, sig), -EIO);
	KUNIT_EXPECT_MEMEQ(test, sig, spx_test_alloc(test, SIG_SIZE), SIG_SIZE);
	KUNIT_EXPECT_EQ(test, sign(key, sig), SIG_SIZE);
}

static void only_success_publishes_a_tree(struct kunit *test)
{
	struct spx_key *key = make_key(test, CACHE_SIZE);
	const struct spx_params *p = key->params;
	struct spx_xmss x = { p->d - 2, 5, 0, spx_test_count(test, spx_xmss_size(p)) };
	struct spx_cache_claims first = {}, second = {};

	spx_cache_offer(spx_slh_key(key)->cache, &first, &x);
	spx_cache_offer(spx_slh_key(key)->cache, &second, &x);
	KUNIT_EXPECT_EQ(test, second.count, 0);
	KUNIT_EXPECT_EQ(test, count_trees(key, 1), 0);
	spx_cache_settle(spx_slh_key(key)->cache, &first, -EINTR);
	KUNIT_EXPECT_EQ(test, count_trees(key, 1), 0);

	spx_cache_offer(spx_slh_key(key)->cache, &second, &x);
	spx_cache_settle(spx_slh_key(key)->cache, &second, 0);
	KUNIT_EXPECT_NOT_NULL(test, find(key, 1, x.idx_tree));
	KUNIT_EXPECT_EQ(test, count_trees(key, 1), 1);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(loading_keeps_the_top_tree_and_signing_adds),
	KUNIT_CASE(a_small_cache_holds_what_fits),
	KUNIT_CASE(a_damaged_tree_fails_once_and_drops_the_cache),
	KUNIT_CASE(a_damaged_seed_gives_no_signature),
	KUNIT_CASE(verify_after_sign_withholds_a_glitched_signature),
	KUNIT_CASE(only_success_publishes_a_tree),
	{}
};

static struct kunit_suite suite = {
	.name = "spx_cache",
	.test_cases = cases,
};

kunit_test_suite(suite);
