// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Masked keys against unmasked ones, which the other suites hold to known answers. */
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

static void other_families_and_levels_are_not_taken_as_masked(struct kunit *test)
{
	const struct spx_params *p = spx_test_set("slh-dsa-sha2-128f");
	struct spx_setup setup = { .masking = SPX_MASK_CHAINS + 1 };

	KUNIT_EXPECT_FALSE(test, spx_key_is_masked(masked_key(test, p, SPX_MASK_CHAINS, 1)));
	KUNIT_EXPECT_EQ(test, PTR_ERR(spx_key_create(p, SPX_KEY_NEW, NULL, 0, &setup)), -EINVAL);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(signatures_are_the_same_bytes),
	KUNIT_CASE(other_families_and_levels_are_not_taken_as_masked),
	KUNIT_CASE_SLOW(so_are_those_of_larger_and_robust_sets),
	{}
};

static struct kunit_suite suite = {
	.name = "spx_masked",
	.test_cases = cases,
};

kunit_test_suite(suite);
