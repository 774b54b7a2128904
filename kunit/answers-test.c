// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Keys and signatures against OpenSSL's: every set, backend and team size. */
#include "../sphincsplus/known-answers.h"
#include "../sphincsplus/slh.h"
#include "../sphincsplus/worker.h"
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

/* Returns the index of the lowest tree that the signature uses. */
static u64 check_answer(struct kunit *test, const struct spx_key *key, enum mode mode)
{
	const struct spx_params *p = key->seeds.params;
	const struct spx_known_answer *answers = &spx_known_answers[p - spx_sets];
	const char *answer[MODES] = { answers->pure, answers->hedged, answers->prehash };
	size_t size = spx_signature_size(key), len = data_sizes[mode];
	struct spx_message *m = spx_test_alloc(test, sizeof(*m));
	struct spx_worker *w = spx_test_alloc(test, sizeof(*w));
	u8 *count = spx_test_count(test, data_sizes[HEDGED]);
	struct spx_options options = options_for(mode, count);
	u8 *sig = spx_test_alloc(test, size);
	struct spx_buffer buffer;
	struct spx_digest digest;

	KUNIT_EXPECT_TRUE(test, spx_test_equals_hex(key->seeds.pk_root, p->n, answers->root));
	spx_buffer_init(&buffer, count, len);
	KUNIT_ASSERT_EQ(test, 0,
			spx_message_init(m, count, options.context_len,
					 spx_prehash_find(options.prehash ?: ""), &buffer.reader));
	if (mode == HEDGED)
		KUNIT_ASSERT_EQ(test, spx_slh_sign(key, m, count, sig), 0);
	else
		KUNIT_ASSERT_EQ(test, spx_sign(key, &options, count, len, sig, size), size);
	KUNIT_EXPECT_TRUE_MSG(test, spx_test_hashes_to(sig, size, answer[mode]),
			      "%s, mode %d, %u workers", p->name, mode, key->setup.threads);
	KUNIT_EXPECT_EQ(test, spx_verify(key, &options, count, len, sig, size), 0);

	spx_worker_init(w, &key->seeds, NULL);
	spx_worker_open(w, key->setup.backends);
	spx_slh_digest(&w->lanes, &digest, sig, m);
	KUNIT_ASSERT_EQ(test, spx_worker_close(w), 0);
	return digest.idx_tree;
}

static void check_set(struct kunit *test, const struct spx_params *p)
{
	struct spx_setup setup = { spx_test_pi4(test), 4, CACHE_SIZE };
	const struct spx_key *key = spx_test_key(test, p, &setup);
	u64 index_bits = 0;
	enum mode mode;

	for (mode = 0; mode < MODES; mode++)
		index_bits |= check_answer(test, key, mode);

	/* The 256f sets' index fills 64 bits, and these answers must reach the last. */
	if ((p->d - 1) * p->hp == 64)
		KUNIT_EXPECT_TRUE(test, index_bits >> 63);
}

static bool is_fast(const struct spx_params *p)
{
	return p->name[strlen(p->name) - 1] == 'f';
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

	kunit_info(test, "%s backend %s\n", spx_hash_name(hash), set->of[hash]->name);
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

static void every_team_with_and_without_cache(struct kunit *test)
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

static struct kunit_case cases[] = {
	KUNIT_CASE(fast_sets),
	KUNIT_CASE(every_sha2_backend),
	KUNIT_CASE(every_keccak_backend),
	KUNIT_CASE(every_team_with_and_without_cache),
	KUNIT_CASE_SLOW(small_sha2_sets),
	KUNIT_CASE_SLOW(small_shake_sets),
	{}
};

static struct kunit_suite suite = {
	.name = "spx_answers",
	.test_cases = cases,
};

kunit_test_suite(suite);
