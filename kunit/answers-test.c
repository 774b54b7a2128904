// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Keys and signatures against OpenSSL's, and for SPHINCS+ v3.1 Bouncy Castle's:
 * every set, backend and number of workers.
 */
#include "../sphincsplus/known-answers-v31.h"
#include "../sphincsplus/known-answers.h"
#include "support.h"

#define CACHE_SIZE	(64 * 1024)

enum mode { PURE, HEDGED, PREHASH, MODES };

static const size_t data_sizes[MODES] = { [PURE] = 33, [HEDGED] = 1000, [PREHASH] = 64 };

static struct spx_options options_for(enum mode mode, const u8 *count)
{
	return (struct spx_options) {
		.context = count,
		.context_len = mode == HEDGED ? 255 : mode == PREHASH ? 3 : 0,
		.prehash = mode == PREHASH ? "sha512" : NULL,
		.deterministic = true,
	};
}

static const u8 *root_of(const struct spx_key *key)
{
	return spx_slh_key(key)->seeds.pk_root;
}

/* Returns the first byte of the index of the lowest tree that the signature uses. */
static u8 check_answer(struct kunit *test, const struct spx_key *key, enum mode mode)
{
	const struct spx_params *p = key->params;
	const struct spx_known_answer *answers = &spx_known_answers[p - spx_sets];
	const char *answer[MODES] = { answers->pure, answers->hedged, answers->prehash };
	size_t size = spx_signature_size(key), len = data_sizes[mode];
	struct spx_message *m = spx_test_alloc(test, sizeof(*m));
	struct spx_workspace *w = spx_test_alloc(test, sizeof(*w));
	u8 *count = spx_test_count(test, data_sizes[HEDGED]);
	struct spx_options options = options_for(mode, count);
	u8 *sig = spx_test_alloc(test, size);
	struct spx_buffer buffer;
	u8 digest[SPX_MAX_M];

	KUNIT_EXPECT_TRUE(test, spx_test_equals_hex(root_of(key), p->n, answers->root));
	spx_buffer_init(&buffer, count, len);
	KUNIT_ASSERT_EQ(test, 0,
			spx_message_init(m, count, options.context_len,
					 spx_prehash_find(options.prehash ?: ""), &buffer.reader));
	if (mode == HEDGED)
		KUNIT_ASSERT_EQ(test, p->scheme->sign(key, m, count, sig), 0);
	else
		KUNIT_ASSERT_EQ(test, spx_sign(key, &options, count, len, sig, size), size);
	KUNIT_EXPECT_TRUE_MSG(test, spx_test_hashes_to(sig, size, answer[mode]),
			      "%s, mode %d, %u workers", p->name, mode, key->setup.threads);
	KUNIT_EXPECT_EQ(test, spx_verify(key, &options, count, len, sig, size), 0);

	spx_workspace_init(w, spx_slh_key(key), NULL);
	spx_workspace_open(w, key->setup.backends);
	p->family->h_msg(&w->hasher, digest, spx_digest_size(p), sig, m);
	KUNIT_ASSERT_EQ(test, spx_workspace_close(w), 0);
	return digest[DIV_ROUND_UP(p->k * p->a, 8)];
}

static void check_set(struct kunit *test, const struct spx_params *p)
{
	struct spx_setup setup = { spx_test_pi4(test), 4, CACHE_SIZE };
	const struct spx_key *key = spx_test_key(test, p, &setup);
	u8 index_bits = 0;
	enum mode mode;

	for (mode = 0; mode < MODES; mode++)
		index_bits |= check_answer(test, key, mode);

	/* The 256f sets' index fills 64 bits, and these answers must reach the last. */
	if ((p->d - 1) * p->hp == 64)
		KUNIT_EXPECT_TRUE(test, index_bits >> 7);
}

static bool is_fast(const struct spx_params *p)
{
	return p->hp <= 4;
}

static void fast_sets(struct kunit *test)
{
	const struct spx_params *p;

	for (p = spx_sets; p < spx_sets + SPX_SETS; p++)
		if (is_fast(p))
			check_set(test, p);
}

/* One signature each, in modes that take turns. */
static void check_small_sets(struct kunit *test, const char *family)
{
	struct spx_setup setup = { spx_test_pi4(test), 4, CACHE_SIZE };
	const struct spx_params *p;

	for (p = spx_sets; p < spx_sets + SPX_SETS; p++)
		if (!is_fast(p) && strstr(p->name, family))
			check_answer(test, spx_test_key(test, p, &setup), p->n / 8 % MODES);
}

static void small_sha2_sets(struct kunit *test)
{
	check_small_sets(test, "sha2");
}

static void small_shake_sets(struct kunit *test)
{
	check_small_sets(test, "shake");
}

/* From one backend to the next, the workers, the cache and the mode all change. */
static void check_backend(struct kunit *test, enum spx_hash hash, const struct spx_backends *set)
{
	static const char *const names[SPX_HASHES] = {
		"slh-dsa-sha2-128f", "slh-dsa-sha2-192f", "slh-dsa-shake-128f"
	};
	static unsigned int turn;
	struct spx_setup setup = { set, 1 + turn % 4, turn / 4 % 2 * CACHE_SIZE };

	kunit_info(test, "%s backend %s\n", spx_hashes[hash].name, set->of[hash]->name);
	check_answer(test, spx_test_key(test, spx_test_set(names[hash]), &setup), turn++ % MODES);
}

static void every_sha2_backend(struct kunit *test)
{
	spx_test_each_backend(test, SPX_SHA256, check_backend);
	spx_test_each_backend(test, SPX_SHA512, check_backend);
}

static void every_keccak_backend(struct kunit *test)
{
	spx_test_each_backend(test, SPX_KECCAK, check_backend);
}

static void any_workers_with_and_without_cache(struct kunit *test)
{
	struct spx_setup setup = { spx_test_pi4(test) };
	const struct spx_key *key;

	for (setup.threads = 1; setup.threads <= 4; setup.threads++) {
		for (setup.cache_size = 0; setup.cache_size <= CACHE_SIZE;
		     setup.cache_size += CACHE_SIZE) {
			key = spx_test_key(test, spx_test_set("slh-dsa-sha2-128f"), &setup);
			check_answer(test, key, PURE);
			/* The first signature has left its upper trees for the second. */
			if (setup.cache_size)
				check_answer(test, key, PURE);
		}
	}
}

static void check_v31_key(struct kunit *test, const struct spx_key *key, bool sign)
{
	static const struct spx_options options = { .deterministic = true };
	const struct spx_params *p = key->params;
	const struct spx_v31_answer *answer = &spx_v31_answers[p - spx_sets - SPX_SETS];
	size_t size = spx_signature_size(key), len = data_sizes[PURE];
	u8 *sig = spx_test_alloc(test, size), *msg = spx_test_count(test, len);

	KUNIT_EXPECT_TRUE_MSG(test, spx_test_equals_hex(root_of(key), p->n, answer->root),
			      "%s", p->name);
	if (!sign)
		return;
	KUNIT_ASSERT_EQ(test, spx_sign(key, &options, msg, len, sig, size), size);
	KUNIT_EXPECT_TRUE_MSG(test, spx_test_hashes_to(sig, size, answer->signature),
			      "%s", p->name);
	KUNIT_EXPECT_EQ(test, spx_verify(key, NULL, msg, len, sig, size), 0);
	KUNIT_EXPECT_EQ(test, spx_verify(key, NULL, msg, len - 1, sig, size), -EKEYREJECTED);
}

/* The "f" or the "s" sets with @part in their names. */
static void check_v31_sets(struct kunit *test, bool fast, const char *part, bool sign)
{
	struct spx_setup setup = { spx_test_pi4(test), 4, CACHE_SIZE };
	const struct spx_params *p;

	for (p = spx_sets + SPX_SETS; p < spx_sets + SPX_CURRENT_SETS; p++)
		if (is_fast(p) == fast && strstr(p->name, part))
			check_v31_key(test, spx_test_key(test, p, &setup), sign);
}

static void v31_fast_sets(struct kunit *test)
{
	check_v31_sets(test, true, "128", true);
	check_v31_sets(test, true, "192", false);
	check_v31_sets(test, true, "256", false);
}

static void v31_larger_fast_sets_sign(struct kunit *test)
{
	check_v31_sets(test, true, "192", true);
	check_v31_sets(test, true, "256", true);
}

static void v31_small_sha2_sets(struct kunit *test)
{
	check_v31_sets(test, false, "sha2", true);
}

static void v31_small_shake_sets(struct kunit *test)
{
	check_v31_sets(test, false, "shake", true);
}

static void v31_small_haraka_sets(struct kunit *test)
{
	check_v31_sets(test, false, "haraka", true);
}

static void check_haraka_backend(struct kunit *test, enum spx_hash hash,
				 const struct spx_backends *set)
{
	const struct spx_params *p = spx_test_set("sphincs31-haraka-128f-robust");
	struct spx_setup setup = { set, 2 };

	kunit_info(test, "%s backend %s\n", spx_hashes[hash].name, set->of[hash]->name);
	check_v31_key(test, spx_test_key(test, p, &setup), false);
}

static void every_haraka_backend(struct kunit *test)
{
	spx_test_each_backend(test, SPX_HARAKA, check_haraka_backend);
}

/* A thread keeps its round keys in one backend's form, and may then meet another. */
static void haraka_survives_a_change_of_backend(struct kunit *test)
{
	const struct spx_params *p = spx_test_set("sphincs31-haraka-128f-simple");
	const struct spx_backends *sets[] = {
		&spx_generic_backends, spx_test_pi4(test), NULL, spx_test_pi4(test)
	};
	struct spx_workspace *w = spx_test_workspace(test, p, 1);
	unsigned int count = SPX_HARAKA_LANES + 1, size = count * p->n, i;
	u8 *out = spx_test_alloc(test, ARRAY_SIZE(sets) * size);

	for (i = 0; i < ARRAY_SIZE(sets); i++) {
		spx_workspace_open(w, sets[i]);
		spx_prf(w, out + i * size, count);
		KUNIT_ASSERT_EQ(test, spx_workspace_close(w), 0);
		KUNIT_EXPECT_MEMEQ(test, out + i * size, out, size);
	}
}

/* SLH-DSA signs two zeros and then the message, which v3.1 can be asked to sign too. */
static void check_versions_apart(struct kunit *test, const char *fips_name, const char *v31_name)
{
	struct spx_setup setup = { spx_test_pi4(test), 4 };
	const struct spx_key *fips = spx_test_key(test, spx_test_set(fips_name), &setup);
	const struct spx_key *v31 = spx_test_key(test, spx_test_set(v31_name), &setup);
	static const u8 prefixed[] = { 0, 0, 'm' };
	size_t size = spx_signature_size(fips);
	u8 *sig = spx_test_alloc(test, size);
	const u8 *msg = prefixed + 2;

	KUNIT_ASSERT_MEMEQ(test, root_of(fips), root_of(v31), fips->params->n);

	KUNIT_ASSERT_EQ(test, spx_sign(fips, NULL, msg, 1, sig, size), size);
	KUNIT_EXPECT_EQ(test, spx_verify(fips, NULL, msg, 1, sig, size), 0);
	KUNIT_EXPECT_EQ(test, spx_verify(v31, NULL, msg, 1, sig, size), -EKEYREJECTED);
	KUNIT_EXPECT_EQ(test, spx_verify(v31, NULL, prefixed, 3, sig, size), -EKEYREJECTED);

	KUNIT_ASSERT_EQ(test, spx_sign(v31, NULL, prefixed, 3, sig, size), size);
	KUNIT_EXPECT_EQ(test, spx_verify(v31, NULL, prefixed, 3, sig, size), 0);
	KUNIT_EXPECT_EQ(test, spx_verify(fips, NULL, prefixed, 3, sig, size), -EKEYREJECTED);
	KUNIT_EXPECT_EQ(test, spx_verify(fips, NULL, msg, 1, sig, size), -EKEYREJECTED);
}

static void neither_version_takes_the_others_signature(struct kunit *test)
{
	check_versions_apart(test, "slh-dsa-sha2-128f", "sphincs31-sha2-128f-simple");
	check_versions_apart(test, "slh-dsa-shake-128f", "sphincs31-shake-128f-simple");
}

static void v31_takes_no_context_or_prehash(struct kunit *test)
{
	u8 *count = spx_test_count(test, data_sizes[PREHASH]);
	const struct spx_options refused[] = {
		{ .context = count, .context_len = 1 }, { .prehash = "sha512" }
	};
	const struct spx_key *key = spx_test_key(test, spx_test_set("sphincs31-sha2-128f-simple"),
						 NULL);
	size_t size = spx_signature_size(key), len = data_sizes[PREHASH];
	u8 *sig = spx_test_alloc(test, size);
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(refused); i++) {
		KUNIT_EXPECT_EQ(test, spx_sign(key, &refused[i], count, len, sig, size), -EINVAL);
		KUNIT_EXPECT_EQ(test, spx_verify(key, &refused[i], count, len, sig, size), -EINVAL);
	}
}

static struct kunit_case cases[] = {
	KUNIT_CASE(fast_sets),
	KUNIT_CASE(every_sha2_backend),
	KUNIT_CASE(every_keccak_backend),
	KUNIT_CASE(any_workers_with_and_without_cache),
	KUNIT_CASE(v31_fast_sets),
	KUNIT_CASE(every_haraka_backend),
	KUNIT_CASE(haraka_survives_a_change_of_backend),
	KUNIT_CASE(neither_version_takes_the_others_signature),
	KUNIT_CASE(v31_takes_no_context_or_prehash),
	KUNIT_CASE_SLOW(small_sha2_sets),
	KUNIT_CASE_SLOW(small_shake_sets),
	KUNIT_CASE_SLOW(v31_larger_fast_sets_sign),
	KUNIT_CASE_SLOW(v31_small_sha2_sets),
	KUNIT_CASE_SLOW(v31_small_shake_sets),
	KUNIT_CASE_SLOW(v31_small_haraka_sets),
	{}
};

static struct kunit_suite suite = {
	.name = "spx_answers",
	.test_cases = cases,
};

kunit_test_suite(suite);
