// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * sign_twice against single glitches. The key's family is wrapped, so that one bit of
 * one result can be flipped, in any function that signing calls and in either pass.
 */
#include <linux/err.h>

#include "kunit/support.h"
#include "sphincsplus/hash/node-backend.h"
#include "sphincsplus/slh/operation.h"

#define CACHE_SIZE	(64 * 1024)
#define POINTS		64

enum stage { RANDOMIZER, DIGEST, PRF, LEAVES, CHAINS, TRACE, NODES, STAGES, SEED = STAGES + 1 };

/* Every layer of the real scheme, in a signature that takes a few milliseconds. */
static const struct spx_params small = {
	.name = "small", .scheme = &spx_slh_scheme, .n = 16, .d = 3, .hp = 2, .a = 3, .k = 4,
};

static const struct spx_options deterministic = { .deterministic = true };
static const struct spx_family *real;

/* The calls of each stage so far, and the one to glitch. */
static struct {
	unsigned int calls[SEED + 1], stage, call, chains;
	bool armed;
	struct rnd_state random;
} glitch;

static void result(enum stage stage, u8 *bytes, size_t len)
{
	u32 bit;

	if (!len || glitch.calls[stage]++ != glitch.call || stage != glitch.stage || !glitch.armed)
		return;
	bit = prandom_u32_state(&glitch.random) % (8 * len);
	bytes[bit / 8] ^= 1 << bit % 8;
	glitch.armed = false;
}

static void seed(struct spx_seeds *seeds)
{
	if (!real->seed)
		return;
	real->seed(seeds);
	result(SEED, (u8 *)seeds->state, 32);
}

static void prf_msg(struct spx_hasher *h, u8 *r, const u8 *opt_rand, const struct spx_message *m)
{
	real->prf_msg(h, r, opt_rand, m);
	result(RANDOMIZER, r, small.n);
}

static void h_msg(struct spx_hasher *h, u8 *digest, unsigned int len, const u8 *r,
		  const struct spx_message *m)
{
	real->h_msg(h, digest, len, r, m);
	result(DIGEST, digest, len);
}

static void prf(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs, unsigned int count)
{
	real->prf(h, out, adrs, count);
	result(PRF, out, count * small.n);
}

static void thash(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs, const u8 *in,
		  unsigned int width, unsigned int count)
{
	real->thash(h, out, adrs, in, width, count);
	result(width == 1 ? LEAVES : NODES, out, count * small.n);
}

static void chains(struct spx_hasher *h, const struct spx_chains *batch)
{
	real->chains(h, batch);
	glitch.chains += batch->count;
	result(CHAINS, batch->values, batch->count * small.n);
	result(TRACE, batch->trace, batch->trace_count * SPX_W * small.n);
}

static void arm(enum stage stage, unsigned int call)
{
	memset(glitch.calls, 0, sizeof(glitch.calls));
	glitch.stage = stage;
	glitch.call = call;
	glitch.armed = stage != STAGES;
}

static void restore(void *unused)
{
	spx_settings.sign_twice = false;
	arm(STAGES, 0);
}

static const struct spx_params *glitching_set(struct kunit *test, const struct spx_family *family)
{
	static struct spx_family wrapped;
	static struct spx_params set;

	real = family;
	wrapped = *family;
	wrapped.seed = seed;
	wrapped.prf_msg = prf_msg;
	wrapped.h_msg = h_msg;
	wrapped.prf = prf;
	wrapped.thash = thash;
	wrapped.chains = chains;
	set = small;
	set.family = &wrapped;
	prandom_seed_state(&glitch.random, 1);
	KUNIT_ASSERT_EQ(test, kunit_add_action_or_reset(test, restore, NULL), 0);
	return &set;
}

static struct spx_key *new_key(struct kunit *test, const struct spx_params *p, bool verify)
{
	struct spx_setup setup = { .threads = 1, .cache_size = CACHE_SIZE,
				   .verify_after_sign = verify };

	return spx_test_key(test, p, &setup);
}

static int sign(const struct spx_key *key, u8 *sig)
{
	return spx_sign(key, &deterministic, "m", 1, sig, spx_signature_size(key));
}

struct outcome {
	unsigned int withheld, wrong;
};

/* Glitches one signature by each of many new keys, and then lets each sign in peace. */
static struct outcome glitch_stage(struct kunit *test, const struct spx_params *p,
				   enum stage stage, bool verify)
{
	int size = spx_sig_size(p);
	u8 *good = spx_test_alloc(test, size), *sig = spx_test_alloc(test, size);
	struct spx_key *key = new_key(test, p, false);
	struct outcome outcome = {};
	unsigned int calls, point;

	arm(STAGES, 0);
	KUNIT_ASSERT_EQ(test, sign(key, good), size);
	calls = glitch.calls[stage];
	KUNIT_ASSERT_TRUE(test, calls > 0);

	for (point = 0; point < POINTS; point++) {
		key = new_key(test, p, verify);
		memset(sig, 0, size);
		arm(stage, prandom_u32_state(&glitch.random) % calls);
		if (sign(key, sig) == -EIO) {
			KUNIT_EXPECT_MEMEQ(test, sig, spx_test_alloc(test, size), size);
			outcome.withheld++;
		} else {
			outcome.wrong += !!memcmp(sig, good, size);
		}
		KUNIT_EXPECT_FALSE(test, glitch.armed);
		outcome.wrong += sign(key, sig) != size || memcmp(sig, good, size);
	}
	return outcome;
}

static void no_single_glitch_gives_a_wrong_signature(struct kunit *test)
{
	static const struct spx_family *const families[] = { &spx_sha2, &spx_shake };
	unsigned int i, stage;

	spx_settings.sign_twice = true;
	for (i = 0; i < ARRAY_SIZE(families); i++) {
		const struct spx_params *p = glitching_set(test, families[i]);

		for (stage = 0; stage < STAGES; stage++) {
			struct outcome outcome = glitch_stage(test, p, stage, false);

			KUNIT_EXPECT_EQ_MSG(test, outcome.wrong, 0, "stage %u", stage);
			KUNIT_EXPECT_GT(test, outcome.withheld, 0);
		}
	}
}

/* This also shows that the test above can fail. */
static void verify_after_sign_alone_misses_some(struct kunit *test)
{
	static const enum stage missed[] = { RANDOMIZER, PRF, LEAVES, CHAINS, NODES };
	const struct spx_params *p = glitching_set(test, &spx_sha2);
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(missed); i++)
		KUNIT_EXPECT_GT(test, glitch_stage(test, p, missed[i], true).wrong, 0);
}

static unsigned int count_chains(struct kunit *test, const struct spx_key *key, u8 *sig)
{
	glitch.chains = 0;
	KUNIT_EXPECT_GT(test, sign(key, sig), 0);
	return glitch.chains;
}

static void only_confirmed_trees_are_used(struct kunit *test)
{
	const struct spx_params *p = glitching_set(test, &spx_sha2);
	struct spx_key *key = new_key(test, p, false);
	u8 *sig = spx_test_alloc(test, spx_sig_size(p));
	unsigned int cold = count_chains(test, key, sig), warm = count_chains(test, key, sig);

	KUNIT_EXPECT_LT(test, warm, cold);
	spx_settings.sign_twice = true;
	KUNIT_EXPECT_GT(test, count_chains(test, key, sig), 2 * cold);
	KUNIT_EXPECT_EQ(test, count_chains(test, key, sig), 2 * warm);

	key = new_key(test, p, false);
	KUNIT_EXPECT_EQ(test, count_chains(test, key, sig), 2 * cold);
	KUNIT_EXPECT_EQ(test, count_chains(test, key, sig), 2 * warm);
}

/* A tree with a glitched leaf is cached, and agrees with itself. */
static void a_wrong_tree_from_before_is_not_believed(struct kunit *test)
{
	const struct spx_params *p = glitching_set(test, &spx_sha2);
	int size = spx_sig_size(p);
	u8 *good = spx_test_alloc(test, size), *sig = spx_test_alloc(test, size);
	unsigned int call, poisoned = 0;

	KUNIT_ASSERT_EQ(test, sign(new_key(test, p, false), good), size);
	for (call = 0; call < POINTS; call++) {
		struct spx_key *key = new_key(test, p, false);

		spx_settings.sign_twice = false;
		arm(CHAINS, call);
		sign(key, sig);
		arm(STAGES, 0);
		if (sign(key, sig) != size || !memcmp(sig, good, size))
			continue;
		poisoned++;
		spx_settings.sign_twice = true;
		KUNIT_EXPECT_EQ(test, sign(key, sig), -EIO);
		KUNIT_EXPECT_EQ(test, sign(key, sig), size);
		KUNIT_EXPECT_MEMEQ(test, sig, good, size);
	}
	KUNIT_EXPECT_GT(test, poisoned, 0);
}

static void a_new_key_is_computed_twice(struct kunit *test)
{
	const struct spx_params *p = glitching_set(test, &spx_sha2);
	struct spx_setup setup = { .threads = 1 };
	unsigned int calls, call;

	spx_settings.sign_twice = true;
	arm(STAGES, 0);
	spx_test_own(test, spx_key_create(p, SPX_KEY_NEW, NULL, 0, &setup));
	for (calls = glitch.calls[NODES], call = 0; call < calls; call++) {
		arm(NODES, call);
		KUNIT_EXPECT_EQ(test, PTR_ERR(spx_key_create(p, SPX_KEY_NEW, NULL, 0, &setup)),
				-EIO);
	}
	arm(SEED, 0);
	KUNIT_EXPECT_EQ(test, PTR_ERR(spx_key_create(p, SPX_KEY_NEW, NULL, 0, &setup)), -EIO);
}

static void hedged_signatures_agree_and_differ(struct kunit *test)
{
	const struct spx_params *p = glitching_set(test, &spx_sha2);
	struct spx_key *key = new_key(test, p, false);
	int size = spx_sig_size(p);
	u8 *one = spx_test_alloc(test, size), *two = spx_test_alloc(test, size);

	spx_settings.sign_twice = true;
	KUNIT_EXPECT_EQ(test, spx_sign(key, NULL, "m", 1, one, size), size);
	KUNIT_EXPECT_EQ(test, spx_sign(key, NULL, "m", 1, two, size), size);
	KUNIT_EXPECT_NE(test, memcmp(one, two, size), 0);
	KUNIT_EXPECT_EQ(test, spx_verify(key, NULL, "m", 1, two, size), 0);
}

static void glitching_f(u8 *out, const u8 *in, const u8 *mask)
{
	spx_chacha12_generic.f(out, in, mask);
	result(CHAINS, out, SPX_NODE_SIZE);
}

static void sphincs256_is_computed_twice(struct kunit *test)
{
	static struct spx_node_backend backend;
	static struct spx_params p;
	struct spx_setup setup = { .threads = 1, .node_backend = &backend };
	unsigned int calls, point, caught = 0;
	struct spx_key *key;
	u8 *good, *sig;
	int size, len;

	KUNIT_ASSERT_EQ(test, kunit_add_action_or_reset(test, restore, NULL), 0);
	backend = spx_chacha12_generic;
	backend.f = glitching_f;
	p = *spx_test_set("sphincs256-chacha12");
	p.d = 2;
	p.hp = 3;
	p.a = 7;
	size = spx_sig_size(&p);
	good = spx_test_alloc(test, size);
	sig = spx_test_alloc(test, size);
	key = spx_test_key(test, &p, &setup);

	spx_settings.sign_twice = true;
	arm(STAGES, 0);
	KUNIT_ASSERT_EQ(test, spx_sign(key, NULL, "m", 1, good, size), size);
	for (calls = glitch.calls[CHAINS], point = 0; point < POINTS; point++) {
		arm(CHAINS, calls * point / POINTS);
		len = spx_sign(key, NULL, "m", 1, sig, size);
		caught += len == -EIO;
		KUNIT_EXPECT_TRUE(test, len == -EIO ? !memchr_inv(sig, 0, size) :
						      !memcmp(sig, good, size));
	}
	KUNIT_EXPECT_GT(test, caught, POINTS / 2);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(no_single_glitch_gives_a_wrong_signature),
	KUNIT_CASE(verify_after_sign_alone_misses_some),
	KUNIT_CASE(only_confirmed_trees_are_used),
	KUNIT_CASE(a_wrong_tree_from_before_is_not_believed),
	KUNIT_CASE(a_new_key_is_computed_twice),
	KUNIT_CASE(hedged_signatures_agree_and_differ),
	KUNIT_CASE(sphincs256_is_computed_twice),
	{}
};

static struct kunit_suite suite = {
	.name = "spx_twice",
	.test_cases = cases,
};

kunit_test_suite(suite);
