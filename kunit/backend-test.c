// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Every backend's routines against portable C, and the self-test at load. */
#include <linux/bits.h>

#include "../sphincsplus/selftest.h"
#include "support.h"

#define NAME(set, hash)	"%s backend %s", spx_hashes[hash].name, (set)->of[hash]->name

#define CHAIN_STEPS	(SPX_W - 1)

/* One lane of a transposed array, as an array of its own. */
static void *lane_of(struct kunit *test, const void *wide, size_t word, size_t words,
		     unsigned int lanes, unsigned int lane)
{
	u8 *out = spx_test_alloc(test, words * word);
	size_t i;

	for (i = 0; i < words; i++)
		memcpy(out + i * word, (const u8 *)wide + (i * lanes + lane) * word, word);
	return out;
}

static void run_block(const struct spx_backend *b, enum spx_hash hash, void *out,
		      const void *state, const void *block)
{
	if (hash == SPX_SHA256)
		b->sha256.block(out, state, block);
	else if (hash == SPX_SHA512)
		b->sha512.block(out, state, block);
	else
		b->keccak.permute(out, state);
}

static void enter(struct kunit *test, struct spx_slice *slice,
		  const struct spx_backends *set, enum spx_hash hash)
{
	spx_slice_open(slice, set);
	KUNIT_ASSERT_TRUE(test, spx_slice_use(slice, set->of[hash], 1));
}

/* The arrays start one word into their buffers, and so are aligned to no more. */
static void check_block(struct kunit *test, enum spx_hash hash, const struct spx_backends *set)
{
	struct spx_slice *slice = spx_test_alloc(test, sizeof(*slice));
	size_t words = hash == SPX_KECCAK ? SPX_KECCAK_WORDS : 8;
	size_t word = hash == SPX_SHA256 ? 4 : 8;
	const struct spx_backend *b = set->of[hash];
	size_t size = words * word * b->lanes;
	unsigned int seed, lane;

	for (seed = 0; seed < 4; seed++) {
		u8 *state = spx_test_random(test, word + size, seed) + word;
		u8 *in_place = spx_test_random(test, word + size, seed) + word;
		u8 *block = spx_test_random(test, word + 16 * word * b->lanes, ~seed) + word;
		u8 *out = spx_test_alloc(test, word + size) + word;

		enter(test, slice, set, hash);
		run_block(b, hash, out, state, block);
		run_block(b, hash, in_place, in_place, block);
		spx_slice_close(slice);

		KUNIT_EXPECT_MEMEQ_MSG(test, in_place, out, size, NAME(set, hash));
		for (lane = 0; lane < b->lanes; lane++) {
			void *expected = lane_of(test, state, word, words, b->lanes, lane);

			run_block(spx_generic_backends.of[hash], hash, expected, expected,
				  lane_of(test, block, word, 16, b->lanes, lane));
			KUNIT_EXPECT_MEMEQ_MSG(test, expected,
					       lane_of(test, out, word, words, b->lanes, lane),
					       words * word, NAME(set, hash));
		}
	}
}

static void blocks_match_portable_c(struct kunit *test)
{
	unsigned int hash;

	for (hash = 0; hash < SPX_HARAKA; hash++)
		spx_test_each_backend(test, hash, check_block);
}

enum haraka_routine { PERMUTE512, SHORT512, PERMUTE256, HARAKA_ROUTINES };

static spx_haraka_fn *haraka_fn(const struct spx_backend *b, enum haraka_routine routine)
{
	if (routine == PERMUTE256)
		return b->haraka.permute256;
	return routine == SHORT512 ? b->haraka.short512 : b->haraka.permute512;
}

/* Exactly as much room as the family gives, so that a sanitizer sees any overrun. */
static u64 *haraka_keys(struct kunit *test, const struct spx_backend *b, u64 seed)
{
	size_t size = 8 * SPX_HARAKA_CONSTANT_WORDS;
	u64 *keys = spx_test_alloc(test, b->lanes > 1 ? 8 * SPX_HARAKA_KEY_WORDS : size);

	b->haraka.expand(keys, spx_test_random(test, size, seed));
	return keys;
}

static void check_haraka(struct kunit *test, enum spx_hash hash, const struct spx_backends *set)
{
	static const u8 words_given[HARAKA_ROUTINES] = { 0xff, BIT(1) | BIT(3), 0x0f };
	const struct spx_backend *b = set->of[hash], *generic = spx_generic_backends.of[hash];
	struct spx_slice *slice = spx_test_alloc(test, sizeof(*slice));
	unsigned int words = SPX_HARAKA_WORDS * b->lanes, routine, i;

	KUNIT_ASSERT_TRUE(test, b->lanes <= SPX_HARAKA_LANES);
	for (routine = 0; routine < HARAKA_ROUTINES; routine++) {
		u64 *keys = haraka_keys(test, b, routine + 100);
		u64 *generic_keys = haraka_keys(test, generic, routine + 100);
		u64 *in = spx_test_random(test, 8 * words, routine);
		u64 *expected = spx_test_random(test, 8 * words, routine);
		u64 *out = spx_test_alloc(test, 8 * words);

		enter(test, slice, set, hash);
		haraka_fn(b, routine)(out, in, keys);
		haraka_fn(b, routine)(in, in, keys);
		spx_slice_close(slice);

		for (i = 0; i < words; i += SPX_HARAKA_WORDS)
			haraka_fn(generic, routine)(expected + i, expected + i, generic_keys);
		for (i = 0; i < words; i++) {
			if (!(words_given[routine] & BIT(i % SPX_HARAKA_WORDS)))
				continue;
			KUNIT_EXPECT_TRUE_MSG(test, out[i] == expected[i] && in[i] == out[i],
					      NAME(set, hash));
		}
	}
}

static void haraka_matches_portable_c(struct kunit *test)
{
	spx_test_each_backend(test, SPX_HARAKA, check_haraka);
}

static void check_sha256_chain(struct kunit *test, const struct spx_backends *set,
			       unsigned int n, u32 step, u32 count)
{
	struct spx_slice *slice = spx_test_alloc(test, sizeof(*slice));
	const struct spx_backend *b = set->of[SPX_SHA256];
	/* One row more than is written, which must stay as it is. */
	unsigned int words = (count + 2) * n / 4, lanes = b->lanes, lane;
	u32 *state = spx_test_random(test, 32 * lanes, step);
	u32 *head = spx_test_random(test, 20 * lanes, count + 100);
	u32 *before = spx_test_random(test, 4 * words * lanes, n);
	u32 *value = spx_test_random(test, 4 * words * lanes, n);

	enter(test, slice, set, SPX_SHA256);
	b->sha256.chain[n / 8 - 2](value, state, head, step, count);
	spx_slice_close(slice);

	for (lane = 0; lane < lanes; lane++) {
		const struct spx_backend *generic = spx_generic_backends.of[SPX_SHA256];
		spx_sha256_chain_fn *chain = generic->sha256.chain[n / 8 - 2];
		u32 *expected = lane_of(test, before, 4, words, lanes, lane);

		chain(expected, lane_of(test, state, 4, 8, lanes, lane),
		      lane_of(test, head, 4, 5, lanes, lane), step, count);
		KUNIT_EXPECT_MEMEQ_MSG(test, lane_of(test, value, 4, words, lanes, lane), expected,
				       4 * words, NAME(set, SPX_SHA256));
	}
}

static void check_sha256_chains(struct kunit *test, enum spx_hash hash,
				const struct spx_backends *set)
{
	unsigned int n;

	for (n = 16; n <= SPX_MAX_N; n += 8) {
		check_sha256_chain(test, set, n, 0, CHAIN_STEPS);
		check_sha256_chain(test, set, n, 5, 2);
		check_sha256_chain(test, set, n, CHAIN_STEPS - 1, 1);
	}
}

static void sha256_chains_match_portable_c(struct kunit *test)
{
	spx_test_each_backend(test, SPX_SHA256, check_sha256_chains);
}

static void check_one_block(struct kunit *test, enum spx_hash hash,
			    const struct spx_backends *set)
{
	struct spx_slice *slice = spx_test_alloc(test, sizeof(*slice));
	const struct spx_backend *b = set->of[hash];
	size_t size = SPX_KECCAK_WORDS * 8 * b->lanes, rate = SPX_SHAKE256_RATE * b->lanes;
	u8 *state = spx_test_random(test, size, 1), *expected = spx_test_alloc(test, size);

	memset(state + rate, 0, size - rate);
	enter(test, slice, set, hash);
	b->keccak.permute((u64 *)expected, (u64 *)state);
	b->keccak.one_block((u64 *)state, (u64 *)state);
	spx_slice_close(slice);
	KUNIT_EXPECT_MEMEQ_MSG(test, state, expected, SPX_MAX_N * b->lanes, NAME(set, hash));
}

static void short_keccak_matches_the_whole(struct kunit *test)
{
	spx_test_each_backend(test, SPX_KECCAK, check_one_block);
}

static bool names_an_extension(const char *name)
{
	return !strncmp(name, "ce-", 3) || strstr(name, "sha3") ||
	       strstr(name, "ni-") || strstr(name, "bmi-") || strstr(name, "avx");
}

static void rows_are_consistent(struct kunit *test)
{
	const struct spx_backend *const *row;
	unsigned int hash;

	for (hash = 0; hash < SPX_HASHES; hash++) {
		for (row = spx_hashes[hash].backends; *row; row++) {
			const struct spx_backend *b = *row;

			KUNIT_EXPECT_PTR_EQ(test, spx_backend_find(hash, b->name), b);
			KUNIT_EXPECT_LE(test, b->lanes, SPX_MAX_LANES);
			KUNIT_EXPECT_EQ(test, b->single->lanes, 1);
			KUNIT_EXPECT_TRUE(test, b->lanes > 1 || b->single == b);
			KUNIT_EXPECT_TRUE(test, spx_backend_usable(b->single, b->needs));
			KUNIT_EXPECT_TRUE(test, b->cost && b->leftovers < b->lanes);
			KUNIT_EXPECT_TRUE(test, spx_backend_usable(b->stream ?: b, b->needs));
			KUNIT_EXPECT_EQ(test, !!(b->needs & ~SPX_CPU_BASELINE),
					names_an_extension(b->name));
		}
		KUNIT_EXPECT_PTR_EQ(test, row[-1], spx_generic_backends.of[hash]);
		KUNIT_EXPECT_NULL(test, spx_backend_find(hash, "none"));
		KUNIT_EXPECT_EQ(test, spx_scalar_backend(hash)->needs, 0);
	}
}

static unsigned int counted_blocks;

static void count_blocks(void *state, const u8 *data, size_t blocks)
{
	counted_blocks += blocks;
	spx_generic_backends.of[SPX_SHA256]->sha256.blocks(state, data, blocks);
}

static void count_permutation(u64 *out, const u64 *in)
{
	counted_blocks++;
	spx_generic_backends.of[SPX_KECCAK]->keccak.permute(out, in);
}

/* Every block of a long message goes through the backend, however fast another would be. */
static void a_forced_backend_keeps_to_itself(struct kunit *test)
{
	static const struct spx_backend sha256 = {
		SPX_ONE_LANE(sha256, 0, 2), .sha256.blocks = count_blocks
	};
	static const struct spx_backend keccak = {
		SPX_ONE_LANE(keccak, 0, 4), .keccak.permute = count_permutation
	};
	struct spx_backends set = spx_generic_backends;
	u8 *data = spx_test_count(test, 10000), digest[32];

	set.of[SPX_SHA256] = &sha256;
	set.of[SPX_KECCAK] = &keccak;
	counted_blocks = 0;
	KUNIT_EXPECT_EQ(test, spx_hash_digest(&set, SPX_ALG_SHA256, data, 10000, digest, 32), 0);
	KUNIT_EXPECT_EQ(test, counted_blocks, 10000 / 64 + 1);
	counted_blocks = 0;
	KUNIT_EXPECT_EQ(test, spx_hash_digest(&set, SPX_ALG_SHA3_256, data, 10000, digest, 32), 0);
	KUNIT_EXPECT_EQ(test, counted_blocks, 10000 / 136 + 1);
}

static void costly_work_gets_a_slice_of_its_own(struct kunit *test)
{
	const struct spx_backend slow = { .cost = SPX_SLICE_BUDGET + 1 };
	struct spx_slice *slice = spx_test_alloc(test, sizeof(*slice));

	spx_slice_open(slice, &spx_generic_backends);
	KUNIT_EXPECT_EQ(test, spx_slice_fit(&slow, 5), 1);
	KUNIT_EXPECT_TRUE(test, spx_slice_use(slice, &slow, 1));
	KUNIT_EXPECT_EQ(test, slice->budget, 0);
	KUNIT_EXPECT_EQ(test, spx_slice_close(slice), 0);
}

static void wrong_sha256_chain(u32 *value, const u32 *state, const u32 *head, u32 step,
			       u32 count)
{
	spx_generic_backends.of[SPX_SHA256]->sha256.chain[2](value, state, head, step ^ 1, count);
}

static void wrong_sha512(u64 *out, const u64 *state, const u64 *block)
{
	spx_generic_backends.of[SPX_SHA512]->sha512.block(out, state, block);
	out[0] ^= 1;
}

static void wrong_keccak(u64 *out, const u64 *in)
{
	spx_generic_backends.of[SPX_KECCAK]->keccak.permute(out, in);
	out[1] ^= 1;
}

static void wrong_haraka(u64 *out, const u64 *in, const u64 *keys)
{
	spx_generic_backends.of[SPX_HARAKA]->haraka.permute256(out, in, keys);
	out[1] ^= 1;
}

static void selftest_names_a_wrong_backend(struct kunit *test)
{
	struct spx_backends set = *spx_test_pi4(test);
	struct spx_culprit culprit;
	struct spx_backend wrong;
	unsigned int hash;

	KUNIT_EXPECT_EQ(test, spx_selftest(&set, SPX_MASK_NOTHING, &culprit), 0);

	for (hash = 0; hash < SPX_HASHES; hash++) {
		wrong = *spx_generic_backends.of[hash];
		wrong.single = &wrong;
		if (hash == SPX_SHA256)
			wrong.sha256.chain[2] = wrong_sha256_chain;
		else if (hash == SPX_SHA512)
			wrong.sha512.block = wrong_sha512;
		else if (hash == SPX_HARAKA)
			wrong.haraka.permute256 = wrong_haraka;
		else
			wrong.keccak.one_block = wrong_keccak;

		set = *spx_test_pi4(test);
		set.of[hash] = &wrong;
		KUNIT_EXPECT_EQ(test, spx_selftest(&set, SPX_MASK_NOTHING, &culprit), -ELIBBAD);
		KUNIT_EXPECT_EQ(test, culprit.hash, hash);
		KUNIT_EXPECT_PTR_EQ(test, culprit.backend, &wrong);
	}
}

static struct kunit_case cases[] = {
	KUNIT_CASE(blocks_match_portable_c),
	KUNIT_CASE(sha256_chains_match_portable_c),
	KUNIT_CASE(short_keccak_matches_the_whole),
	KUNIT_CASE(haraka_matches_portable_c),
	KUNIT_CASE(rows_are_consistent),
	KUNIT_CASE(a_forced_backend_keeps_to_itself),
	KUNIT_CASE(costly_work_gets_a_slice_of_its_own),
	KUNIT_CASE(selftest_names_a_wrong_backend),
	{}
};

static struct kunit_suite suite = {
	.name = "spx_backend",
	.test_cases = cases,
};

kunit_test_suite(suite);
