// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The driver, through the crypto API's signature calls. */
#include <crypto/sig.h>

#include "support.h"

#define SET		"slh-dsa-sha2-128f"
#define SIG_SIZE	17088

KUNIT_DEFINE_ACTION_WRAPPER(free_sig, crypto_free_sig, struct crypto_sig *);

static struct crypto_sig *alloc_sig(struct kunit *test, const char *name)
{
	struct crypto_sig *tfm = crypto_alloc_sig(name, 0, 0);

	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, tfm);
	KUNIT_ASSERT_EQ(test, kunit_add_action_or_reset(test, free_sig, tfm), 0);
	return tfm;
}

static void every_set_has_a_driver(struct kunit *test)
{
	const struct spx_params *p;
	char driver[64];

	for (p = spx_sets; p < spx_sets + SPX_SETS; p++) {
		struct crypto_sig *tfm = alloc_sig(test, p->name);
		u8 *raw = spx_test_count(test, 2 * p->n + 1);

		KUNIT_EXPECT_EQ(test, crypto_sig_set_pubkey(tfm, raw, 2 * p->n + 1), -EINVAL);
		KUNIT_EXPECT_EQ(test, crypto_sig_set_pubkey(tfm, raw, 2 * p->n), 0);
		KUNIT_EXPECT_EQ(test, crypto_sig_maxsize(tfm), spx_sig_size(p));

		snprintf(driver, sizeof(driver), "%s-spx", p->name);
		KUNIT_EXPECT_EQ(test, crypto_sig_maxsize(alloc_sig(test, driver)), spx_sig_size(p));
	}
}

/* Older kernels pass one buffer for both, so the message may be the longer. */
static void it_signs_in_pure_mode(struct kunit *test)
{
	static const size_t lengths[] = { 0, 32, 3 * SIG_SIZE };
	struct spx_key *key = spx_test_key(test, spx_test_set(SET), NULL);
	struct crypto_sig *signer = alloc_sig(test, SET), *verifier = alloc_sig(test, SET);
	u8 *sig = spx_test_alloc(test, SIG_SIZE), *msg = spx_test_count(test, 3 * SIG_SIZE + 1);
	u8 raw[SPX_MAX_PRIVATE_KEY_SIZE];
	unsigned int i;

	spx_key_export_private(key, raw);
	KUNIT_ASSERT_EQ(test, crypto_sig_set_privkey(signer, raw, 64), 0);
	KUNIT_ASSERT_EQ(test, crypto_sig_set_pubkey(verifier, raw + 32, 32), 0);

	for (i = 0; i < ARRAY_SIZE(lengths); i++) {
		size_t len = lengths[i];

		KUNIT_ASSERT_GE(test, crypto_sig_sign(signer, msg, len, sig, SIG_SIZE), 0);
		KUNIT_EXPECT_EQ(test, spx_verify(key, NULL, msg, len, sig, SIG_SIZE), 0);
		KUNIT_EXPECT_EQ(test, crypto_sig_verify(verifier, sig, SIG_SIZE, msg, len), 0);
		KUNIT_EXPECT_EQ(test, crypto_sig_verify(signer, sig, SIG_SIZE, msg, len + 1),
				-EKEYREJECTED);
		KUNIT_EXPECT_EQ(test, crypto_sig_verify(verifier, sig, SIG_SIZE - 1, msg, len),
				-EKEYREJECTED);
	}
	KUNIT_EXPECT_EQ(test, crypto_sig_sign(signer, msg, 1, sig, SIG_SIZE - 1), -EOVERFLOW);
	KUNIT_EXPECT_EQ(test, crypto_sig_sign(verifier, msg, 1, sig, SIG_SIZE), -EINVAL);
}

static void a_refused_key_leaves_none(struct kunit *test)
{
	struct crypto_sig *tfm = alloc_sig(test, SET);
	u8 *sig = spx_test_alloc(test, SIG_SIZE);
	u8 raw[SPX_MAX_PRIVATE_KEY_SIZE];

	spx_key_export_private(spx_test_key(test, spx_test_set(SET), NULL), raw);
	KUNIT_EXPECT_EQ(test, crypto_sig_verify(tfm, sig, SIG_SIZE, raw, 1), -EINVAL);
	KUNIT_ASSERT_EQ(test, crypto_sig_set_privkey(tfm, raw, 64), 0);
	raw[0] ^= 1;
	KUNIT_EXPECT_EQ(test, crypto_sig_set_privkey(tfm, raw, 64), -EKEYREJECTED);
	KUNIT_EXPECT_EQ(test, crypto_sig_sign(tfm, raw, 1, sig, SIG_SIZE), -EINVAL);
}

static void it_signs_with_sphincs256(struct kunit *test)
{
	const struct spx_params *p = spx_test_set("sphincs256-chacha12");
	u8 *raw = spx_test_count(test, SPX_MAX_ANY_KEY_SIZE);
	size_t size = spx_sig_size(p);
	u8 *sig = spx_test_alloc(test, size);
	struct crypto_sig *tfm;
	int len;

	spx_test_need_legacy(test);
	tfm = alloc_sig(test, p->name);
	KUNIT_ASSERT_EQ(test, crypto_sig_set_privkey(tfm, raw, SPX_MAX_ANY_KEY_SIZE), 0);
	KUNIT_ASSERT_GE(test, crypto_sig_sign(tfm, "a", 1, sig, size), 0);

	len = spx_key_copy_public(spx_test_key(test, p, NULL), raw, SPX_MAX_ANY_KEY_SIZE);
	KUNIT_ASSERT_EQ(test, crypto_sig_set_pubkey(tfm, raw, len), 0);
	KUNIT_EXPECT_EQ(test, crypto_sig_verify(tfm, sig, size, "a", 1), 0);
	KUNIT_EXPECT_EQ(test, crypto_sig_verify(tfm, sig, size, "b", 1), -EKEYREJECTED);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(every_set_has_a_driver),
	KUNIT_CASE(it_signs_in_pure_mode),
	KUNIT_CASE(a_refused_key_leaves_none),
	KUNIT_CASE(it_signs_with_sphincs256),
	{}
};

static struct kunit_suite suite = {
	.name = "spx_sig",
	.test_cases = cases,
};

kunit_test_suite(suite);
