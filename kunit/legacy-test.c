// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* SPHINCS+ round 3 and SPHINCS-256: known answers, every backend, and what must be refused. */
#include <linux/bits.h>
#include <linux/err.h>

#include "../sphincsplus/family/nodes.h"
#include "../sphincsplus/known-answers-legacy.h"
#include "support.h"

#define MESSAGE_SIZE	33
#define ORIGINAL	"sphincs256-chacha12"

/* Made as those of SPHINCS-256 were. */
static const struct spx_legacy_answer round3[] = {
	{ "sphincs3-sha2-128f-simple",
	  "7a47eeade8982afd515156822fd50556",
	  "a6a101d444ca761941a559fe192d43c00a3b3dc8176523a7e0ddecbce129982b" },
	{ "sphincs3-sha2-128f-robust",
	  "6b7ca7208cd170f614ac59b75c3343d1",
	  "0844b9e87b8d2c8388b677bc81b7b50e14c65e894d245c9cc6aa7a22fd2bcf67" },
	{ "sphincs3-sha2-256f-simple",
	  "20d248045d8741b697d670a0bc56e20fba1938d6d9c7c1c570a0473e25c01a62",
	  "2a219b4595a31d5bf1166863de9288e24678416543627cc78aa50727aabe4cd0" },
	{ "sphincs3-shake-128f-simple",
	  "88944ec26e034bb9bce471f724084899",
	  "919fb739deeeafa37d620fb5e859363a987c40359cd13e62eb13b4bdccbf1f51" },
	{ "sphincs3-shake-128f-robust",
	  "54149cd6a2152b2ecb16fee403202f3f",
	  "5a08a233b67099538ff8d00ba729eb8455008bdad2e11d50a22e12339c105406" },
	{ "sphincs3-haraka-128f-simple",
	  "27a7334ace52d344923c481a072d3a07",
	  "031a14f2ea83853f41d07b74cad92fb29fd3112b52d4ae1a617bd221261aad38" },
	{ "sphincs3-haraka-128f-robust",
	  "75c5c2652c615e57a18b256149c696f0",
	  "5455c0faab188503f916c417a06c9e2a176fc48ae007fb47d2c26215bbe214fb" },
};

static struct spx_key *make_key(struct kunit *test, const char *name, unsigned int threads)
{
	struct spx_setup setup = { spx_test_pi4(test), threads };

	spx_test_need_legacy(test);
	return spx_test_key(test, spx_test_set(name), &setup);
}

static u8 *sign(struct kunit *test, const struct spx_key *key)
{
	static const struct spx_options options = { .deterministic = true };
	size_t size = spx_signature_size(key);
	u8 *sig = spx_test_alloc(test, size);

	KUNIT_ASSERT_EQ(test, size, spx_sign(key, &options, spx_test_count(test, MESSAGE_SIZE),
					     MESSAGE_SIZE, sig, size));
	return sig;
}

/* With the public half of @key, taken as a key of the set @name. */
static int verify_as(struct kunit *test, const char *name, const struct spx_key *key, const u8 *sig)
{
	u8 *raw = spx_test_alloc(test, SPX_MAX_ANY_KEY_SIZE);
	int len = spx_key_copy_public(key, raw, SPX_MAX_ANY_KEY_SIZE);

	return spx_verify(spx_test_own(test, spx_key_import_public(name, raw, len)), NULL,
			  spx_test_count(test, MESSAGE_SIZE), MESSAGE_SIZE, sig,
			  spx_signature_size(key));
}

static bool has_root(struct kunit *test, const struct spx_key *key, const char *hex)
{
	u8 *raw = spx_test_alloc(test, SPX_MAX_ANY_KEY_SIZE);
	int len = spx_key_copy_public(key, raw, SPX_MAX_ANY_KEY_SIZE);

	return spx_test_equals_hex(raw + len - key->params->n, key->params->n, hex);
}

/* The number of workers changes from one answer to the next. */
static void check_answers(struct kunit *test, const struct spx_legacy_answer *answer, size_t count)
{
	for (; count; count--, answer++) {
		struct spx_key *key = make_key(test, answer->name, 1 + count % 4);
		size_t size = spx_signature_size(key);
		u8 *sig = sign(test, key);

		KUNIT_EXPECT_TRUE_MSG(test, has_root(test, key, answer->root), "%s", answer->name);
		KUNIT_EXPECT_TRUE_MSG(test, spx_test_hashes_to(sig, size, answer->signature),
				      "%s", answer->name);
		KUNIT_EXPECT_EQ(test, verify_as(test, answer->name, key, sig), 0);
		KUNIT_EXPECT_EQ(test, spx_verify(key, NULL, "", 0, sig, size), -EKEYREJECTED);
	}
}

static void round3_answers(struct kunit *test)
{
	check_answers(test, round3, ARRAY_SIZE(round3));
}

static void sphincs256_answers(struct kunit *test)
{
	check_answers(test, spx_sphincs256_answers, ARRAY_SIZE(spx_sphincs256_answers));
}

static void check_root(struct kunit *test, const struct spx_legacy_answer *answer,
		       const struct spx_setup *setup, const char *backend)
{
	struct spx_key *key = spx_test_key(test, spx_test_set(answer->name), setup);

	KUNIT_EXPECT_TRUE_MSG(test, has_root(test, key, answer->root), "%s on %s", answer->name,
			      backend);
}

static void check_borrowed(struct kunit *test, enum spx_hash hash, const struct spx_backends *set)
{
	const struct spx_setup setup = { set };
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(spx_sphincs256_answers); i++) {
		const struct spx_legacy_answer *answer = &spx_sphincs256_answers[i];
		const struct spx_node_family *family = spx_test_set(answer->name)->node_family;

		if (!family->backends && family->hash == hash)
			check_root(test, answer, &setup, set->of[hash]->name);
	}
}

static void every_backend_makes_the_same_key(struct kunit *test)
{
	const struct spx_node_backend *const *b;
	struct spx_setup setup = {};
	unsigned int i;

	spx_test_need_legacy(test);
	spx_test_each_backend(test, SPX_SHA256, check_borrowed);
	spx_test_each_backend(test, SPX_HARAKA, check_borrowed);
	for (i = 0; i < ARRAY_SIZE(spx_sphincs256_answers); i++) {
		const struct spx_legacy_answer *answer = &spx_sphincs256_answers[i];

		for (b = spx_test_set(answer->name)->node_family->backends; b && *b; b++) {
			setup.node_backend = *b;
			if ((*b)->needs & ~spx_cpu_features())
				kunit_info(test, "skipped %s backend %s: this CPU cannot run it\n",
					   answer->name, (*b)->name);
			else
				check_root(test, answer, &setup, (*b)->name);
		}
	}
}

static void check_versions(struct kunit *test, const char *older, const char *v31, int expected)
{
	struct spx_key *old = make_key(test, older, 4), *new = make_key(test, v31, 4);

	KUNIT_EXPECT_EQ(test, verify_as(test, v31, old, sign(test, old)), expected);
	KUNIT_EXPECT_EQ(test, verify_as(test, older, new, sign(test, new)), expected);
}

static void round3_and_v31_verify_alike_except_with_sha2(struct kunit *test)
{
	check_versions(test, "sphincs3-sha2-128f-simple", "sphincs31-sha2-128f-simple",
		       -EKEYREJECTED);
	check_versions(test, "sphincs3-shake-128f-simple", "sphincs31-shake-128f-simple", 0);
	check_versions(test, "sphincs3-haraka-128f-simple", "sphincs31-haraka-128f-simple", 0);
}

/* The HORST root comes from the tops alone, so only the comparison can catch a wrong secret. */
static void sphincs256_rejects_a_change_to_any_part(struct kunit *test)
{
	enum { INDEX = 32, TOPS = 40, SECRETS = TOPS + 64 * 32, LAYERS = 13352, END = 41000 };
	static const struct {
		unsigned int at, bit;
	} changes[] = {
		{ 0 }, { INDEX }, { INDEX + 7, 3 },
		/* The four bits that no signer sets. */
		{ INDEX + 7, 4 }, { INDEX + 7, 5 }, { INDEX + 7, 6 }, { INDEX + 7, 7 },
		{ TOPS }, { SECRETS - 1 }, { SECRETS }, { SECRETS + 32 }, { LAYERS - 1 },
		{ LAYERS }, { LAYERS + 67 * 32 }, { END - 1 },
	};
	struct spx_key *key = make_key(test, ORIGINAL, 4);
	u8 *sig = sign(test, key), *message = spx_test_count(test, MESSAGE_SIZE);
	unsigned int i;

	KUNIT_ASSERT_EQ(test, spx_signature_size(key), END);
	for (i = 0; i < ARRAY_SIZE(changes); i++) {
		sig[changes[i].at] ^= BIT(changes[i].bit);
		KUNIT_EXPECT_EQ_MSG(test, verify_as(test, ORIGINAL, key, sig), -EKEYREJECTED,
				    "change %u", i);
		sig[changes[i].at] ^= BIT(changes[i].bit);
	}
	KUNIT_EXPECT_EQ(test, spx_verify(key, NULL, message, MESSAGE_SIZE, sig, END - 1),
			-EKEYREJECTED);
	KUNIT_EXPECT_EQ(test, verify_as(test, ORIGINAL, key, sig), 0);
}

static void a_long_key_is_copied_only_where_it_fits(struct kunit *test)
{
	struct spx_key *key = make_key(test, ORIGINAL, 4), *public;
	u8 *raw = spx_test_alloc(test, SPX_MAX_ANY_KEY_SIZE);

	KUNIT_EXPECT_EQ(test, spx_key_export_public(key, raw), -EOVERFLOW);
	KUNIT_EXPECT_EQ(test, spx_key_export_private(key, raw), -EOVERFLOW);
	KUNIT_EXPECT_EQ(test, spx_key_copy_public(key, raw, 1055), -EOVERFLOW);
	KUNIT_EXPECT_EQ(test, spx_key_copy_private(key, raw, 1087), -EOVERFLOW);
	KUNIT_EXPECT_NULL(test, memchr_inv(raw, 0, SPX_MAX_ANY_KEY_SIZE));

	KUNIT_EXPECT_EQ(test, spx_key_copy_private(key, raw, 1088), 1088);
	KUNIT_EXPECT_MEMEQ(test, raw, spx_test_count(test, 1088), 1088);
	KUNIT_EXPECT_EQ(test, spx_key_copy_public(key, raw, 1056), 1056);
	public = spx_test_own(test, spx_key_import_public(ORIGINAL, raw, 1056));
	KUNIT_EXPECT_EQ(test, spx_key_copy_private(public, raw, 1088), -EINVAL);
}

static void new_keys_differ_to_their_last_bytes(struct kunit *test)
{
	u8 *raw = spx_test_alloc(test, 2 * SPX_MAX_ANY_KEY_SIZE);
	unsigned int at;

	spx_test_need_legacy(test);
	for (at = 0; at <= 1088; at += 1088)
		spx_key_copy_private(spx_test_own(test, spx_key_generate(ORIGINAL)), raw + at,
				     1088);
	for (at = 0; at < 1088; at += 32)
		KUNIT_EXPECT_NE(test, memcmp(raw + at, raw + 1088 + at, 32), 0);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(round3_answers),
	KUNIT_CASE(sphincs256_answers),
	KUNIT_CASE(every_backend_makes_the_same_key),
	KUNIT_CASE(round3_and_v31_verify_alike_except_with_sha2),
	KUNIT_CASE(sphincs256_rejects_a_change_to_any_part),
	KUNIT_CASE(a_long_key_is_copied_only_where_it_fits),
	KUNIT_CASE(new_keys_differ_to_their_last_bytes),
	{}
};

static struct kunit_suite suite = {
	.name = "spx_legacy",
	.test_cases = cases,
};

kunit_test_suite(suite);
