// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The calls of include/crypto/sphincsplus.h and the readers, on good and bad input. */
#include <linux/bits.h>
#include <linux/err.h>

#include "support.h"

#define SET		"slh-dsa-sha2-128f"
#define SIG_SIZE	17088
#define UNTOUCHED	0xa5

static const struct spx_options deterministic = { .deterministic = true };

static struct spx_key *make_key(struct kunit *test, const char *name)
{
	struct spx_setup setup = { spx_test_pi4(test) };

	return spx_test_key(test, spx_test_set(name), &setup);
}

static u8 *make_signature(struct kunit *test, const struct spx_key *key,
			  const struct spx_options *options, const u8 *data, size_t len)
{
	u8 *sig = spx_test_alloc(test, SIG_SIZE);

	KUNIT_ASSERT_EQ(test, spx_sign(key, options, data, len, sig, SIG_SIZE), SIG_SIZE);
	return sig;
}

static void expect_refusal(struct kunit *test, const struct spx_key *key,
			   const struct spx_options *options, size_t len, size_t room, int err)
{
	u8 *sig = memset(spx_test_alloc(test, room), UNTOUCHED, room);

	KUNIT_EXPECT_EQ(test, spx_sign(key, options, spx_test_count(test, len), len, sig, room),
			err);
	KUNIT_EXPECT_NULL(test, memchr_inv(sig, UNTOUCHED, room));
}

static void sizes_are_those_of_the_standard(struct kunit *test)
{
	static const size_t sizes[] = { 7856, 17088, 16224, 35664, 29792, 49856 };
	u8 raw[SPX_MAX_PUBLIC_KEY_SIZE] = {};
	unsigned int i;

	for (i = 0; i < SPX_SETS; i++) {
		size_t len = 32 + i % 6 / 2 * 16;
		struct spx_key *key = spx_key_import_public(spx_sets[i].name, raw, len);

		KUNIT_EXPECT_EQ(test, spx_signature_size(spx_test_own(test, key)), sizes[i % 6]);
		KUNIT_EXPECT_EQ(test, spx_key_export_public(key, raw), len);
	}
}

static void new_keys_differ_and_survive_export(struct kunit *test)
{
	struct spx_key *key = spx_test_own(test, spx_key_generate(SET)), *copy;
	u8 raw[SPX_MAX_PRIVATE_KEY_SIZE], other[SPX_MAX_PRIVATE_KEY_SIZE], *sig;
	unsigned int at;

	KUNIT_ASSERT_EQ(test, spx_key_export_private(key, raw), 64);
	spx_key_export_private(spx_test_own(test, spx_key_generate(SET)), other);
	for (at = 0; at < 64; at += 16)
		KUNIT_EXPECT_NE(test, memcmp(raw + at, other + at, 16), 0);

	copy = spx_test_own(test, spx_key_import_private(SET, raw, 64));
	sig = make_signature(test, copy, NULL, NULL, 0);
	KUNIT_ASSERT_EQ(test, spx_key_export_public(key, other), 32);
	copy = spx_test_own(test, spx_key_import_public(SET, other, 32));
	KUNIT_EXPECT_EQ(test, spx_verify(copy, NULL, NULL, 0, sig, SIG_SIZE), 0);

	KUNIT_EXPECT_EQ(test, spx_key_export_private(copy, raw), -EINVAL);
	expect_refusal(test, copy, NULL, 1, SIG_SIZE, -EINVAL);
}

static void bad_keys_are_refused(struct kunit *test)
{
	u8 raw[SPX_MAX_PRIVATE_KEY_SIZE] = {};
	unsigned int at;

	spx_key_export_private(make_key(test, SET), raw);
	KUNIT_EXPECT_EQ(test, PTR_ERR(spx_key_generate("slh-dsa-sha2-128")), -ENOPKG);
	KUNIT_EXPECT_EQ(test, PTR_ERR(spx_key_import_public(SET "x", raw, 32)), -ENOPKG);
	KUNIT_EXPECT_EQ(test, PTR_ERR(spx_key_import_public(SET, raw, 33)), -EINVAL);
	KUNIT_EXPECT_EQ(test, PTR_ERR(spx_key_import_private(SET, raw, 48)), -EINVAL);
	KUNIT_EXPECT_EQ(test, PTR_ERR(spx_key_import_private("slh-dsa-shake-128f", raw, 64)),
			-EKEYREJECTED);

	/* The root does not depend on SK.prf, which is the second quarter. */
	for (at = 15; at < 64; at += at < 16 ? 32 : 16) {
		raw[at] ^= 1;
		KUNIT_EXPECT_EQ(test, PTR_ERR(spx_key_import_private(SET, raw, 64)), -EKEYREJECTED);
		raw[at] ^= 1;
	}
}

static void hedged_signatures_differ(struct kunit *test)
{
	struct spx_key *key = make_key(test, SET);
	u8 *first = make_signature(test, key, NULL, NULL, 0);
	u8 *second = make_signature(test, key, NULL, NULL, 0);

	KUNIT_EXPECT_NE(test, memcmp(first, second, 16), 0);
	KUNIT_EXPECT_EQ(test, spx_verify(key, &deterministic, NULL, 0, second, SIG_SIZE), 0);
}

static void altered_signatures_are_rejected(struct kunit *test)
{
	static const size_t lengths[] = { 0, 1, SIG_SIZE - 1, SIG_SIZE + 1, 2 * SIG_SIZE };
	struct spx_key *key = make_key(test, SET);
	u8 *msg = spx_test_count(test, 32);
	u8 *sig = make_signature(test, key, &deterministic, msg, 32);
	size_t i;

	for (i = 0; i < ARRAY_SIZE(lengths); i++) {
		u8 *other = spx_test_alloc(test, lengths[i]);

		memcpy(other, sig, min_t(size_t, lengths[i], SIG_SIZE));
		KUNIT_EXPECT_EQ(test, spx_verify(key, NULL, msg, 32, other, lengths[i]),
				-EKEYREJECTED);
	}
	/* Eight places, from the first byte to the last. */
	for (i = 0; i < SIG_SIZE; i += (SIG_SIZE - 1) / 7) {
		sig[i] ^= BIT(i % 8);
		KUNIT_EXPECT_EQ(test, spx_verify(key, NULL, msg, 32, sig, SIG_SIZE), -EKEYREJECTED);
		sig[i] ^= BIT(i % 8);
	}
	KUNIT_EXPECT_EQ(test, spx_verify(key, NULL, msg, 31, sig, SIG_SIZE), -EKEYREJECTED);
	KUNIT_EXPECT_EQ(test, spx_verify(key, NULL, msg, 32, sig, SIG_SIZE), 0);
}

/* The data is 32 bytes, and so would do as a digest in all but the pure modes. */
static void modes_do_not_mix(struct kunit *test)
{
	const u8 *data = spx_test_count(test, 32);
	const struct spx_options modes[] = {
		{},
		{ .context = data, .context_len = 1 },
		{ .prehash = "sha256" },
		{ .prehash = "sha3-256" },
		{ .prehash = "sha256", .context = data, .context_len = 1 },
	};
	struct spx_key *key = make_key(test, SET);
	unsigned int i, j;

	for (i = 0; i < ARRAY_SIZE(modes); i++) {
		u8 *sig = make_signature(test, key, &modes[i], data, 32);

		for (j = 0; j < ARRAY_SIZE(modes); j++)
			KUNIT_EXPECT_EQ(test, spx_verify(key, &modes[j], data, 32, sig, SIG_SIZE),
					i == j ? 0 : -EKEYREJECTED);
	}
}

static void bad_options_are_refused(struct kunit *test)
{
	const u8 *data = spx_test_count(test, SIG_SIZE);
	const struct spx_options bad[] = {
		{ .context = data, .context_len = 256 },
		{ .context_len = 1 },
		{ .prehash = "sha1" },
		{ .prehash = "" },
		{ .prehash = "sha512" },
		{ .prehash = "sha224" },
	};
	const struct spx_options sha224 = { .prehash = "sha224" }, sha256 = { .prehash = "sha256" };
	struct spx_key *key = make_key(test, SET);
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(bad); i++) {
		expect_refusal(test, key, &bad[i], 32, SIG_SIZE, -EINVAL);
		KUNIT_EXPECT_EQ(test, spx_verify(key, &bad[i], data, 32, data, SIG_SIZE), -EINVAL);
	}
	expect_refusal(test, key, NULL, 32, SIG_SIZE - 1, -EOVERFLOW);

	/* A digest below 2n bytes can be verified, but not signed. */
	expect_refusal(test, key, &sha224, 28, SIG_SIZE, -EINVAL);
	KUNIT_EXPECT_EQ(test, spx_verify(key, &sha224, data, 28, data, SIG_SIZE), -EKEYREJECTED);
	expect_refusal(test, make_key(test, "slh-dsa-sha2-192f"), &sha256, 32, 35664, -EINVAL);

	key->only_prehash = spx_prehash_find("shake128");
	expect_refusal(test, key, NULL, 32, SIG_SIZE, -EINVAL);
	expect_refusal(test, key, &sha256, 32, SIG_SIZE, -EINVAL);
}

/* Gives its data in pieces of changing size, and fails at a chosen read. */
struct choppy_reader {
	struct spx_reader reader;
	const u8 *data;
	size_t len;
	unsigned int reads, fail_at;
};

static ssize_t choppy_read(struct spx_reader *reader, u64 offset, const u8 **data)
{
	struct choppy_reader *r = container_of(reader, struct choppy_reader, reader);

	if (++r->reads == r->fail_at)
		return -ESTALE;
	*data = r->data + offset;
	return min_t(size_t, r->len - offset, 1 + r->reads * 61 % 300);
}

static void check_reader(struct kunit *test, const char *name)
{
	struct choppy_reader r = { { choppy_read }, spx_test_count(test, 3000), 3000 };
	struct spx_key *key = make_key(test, name);
	u8 *expected = make_signature(test, key, &deterministic, r.data, r.len);
	const struct spx_scheme *scheme = key->params->scheme;
	u8 *sig = spx_test_alloc(test, SIG_SIZE);
	struct spx_message m;

	KUNIT_ASSERT_EQ(test, spx_message_init(&m, NULL, 0, NULL, &r.reader), 0);
	if (key->params->bare_message)
		m.prefix_len = 0;
	KUNIT_EXPECT_EQ(test, scheme->sign(key, &m, NULL, sig), 0);
	KUNIT_EXPECT_MEMEQ(test, sig, expected, SIG_SIZE);

	/* At the very end of the second pass, and then in the first. */
	for (r.fail_at = r.reads; r.fail_at; r.fail_at /= 4) {
		r.reads = 0;
		KUNIT_EXPECT_EQ(test, scheme->sign(key, &m, NULL, sig), -ESTALE);
		KUNIT_EXPECT_NULL(test, memchr_inv(sig, 0, SIG_SIZE));
	}

	KUNIT_EXPECT_EQ(test, scheme->verify(key, &m, expected, SIG_SIZE), 0);
	r.fail_at = r.reads + 2;
	KUNIT_EXPECT_EQ(test, scheme->verify(key, &m, expected, SIG_SIZE), -ESTALE);
}

static void readers_may_be_choppy_or_fail(struct kunit *test)
{
	check_reader(test, SET);
	check_reader(test, "slh-dsa-shake-128f");
}

static struct kunit_case cases[] = {
	KUNIT_CASE(sizes_are_those_of_the_standard),
	KUNIT_CASE(new_keys_differ_and_survive_export),
	KUNIT_CASE(bad_keys_are_refused),
	KUNIT_CASE(hedged_signatures_differ),
	KUNIT_CASE(altered_signatures_are_rejected),
	KUNIT_CASE(modes_do_not_mix),
	KUNIT_CASE(bad_options_are_refused),
	KUNIT_CASE(readers_may_be_choppy_or_fail),
	{}
};

static struct kunit_suite suite = {
	.name = "spx_interface",
	.test_cases = cases,
};

kunit_test_suite(suite);
