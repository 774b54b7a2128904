// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The rows of the parameter table, and rows of other shapes that someone might add. */
#include <linux/err.h>

#include "kunit/support.h"
#include "sphincsplus/slh/operation.h"

static struct spx_params shape(const char *like, unsigned int d, unsigned int hp, unsigned int a,
			       unsigned int k)
{
	struct spx_params p = *spx_test_set(like);

	p.d = d;
	p.hp = hp;
	p.a = a;
	p.k = k;
	return p;
}

/* One worker and three must agree, and the verifier takes other paths through the code. */
static void round_trip(struct kunit *test, struct spx_params p)
{
	static const struct spx_options options = { .deterministic = true };
	struct spx_setup setup = { spx_test_pi4(test), 3, 64 * 1024 };
	struct spx_params *kept = memcpy(spx_test_alloc(test, sizeof(p)), &p, sizeof(p));
	struct spx_key *key = spx_test_key(test, kept, &setup);
	size_t size = spx_signature_size(key);
	u8 *sig = spx_test_alloc(test, 2 * size);

	KUNIT_ASSERT_EQ(test, spx_sign(key, &options, "a", 1, sig, size), size);
	key->setup.threads = 1;
	KUNIT_ASSERT_EQ(test, spx_sign(key, &options, "a", 1, sig + size, size), size);
	KUNIT_EXPECT_MEMEQ(test, sig, sig + size, size);
	KUNIT_EXPECT_EQ(test, spx_verify(key, NULL, "a", 1, sig, size), 0);
	KUNIT_EXPECT_EQ(test, spx_verify(key, NULL, "b", 1, sig, size), -EKEYREJECTED);
}

static void one_layer(struct kunit *test)
{
	round_trip(test, shape("slh-dsa-shake-128f", 1, 4, 6, 33));
}

static void trees_of_two_leaves(struct kunit *test)
{
	round_trip(test, shape("slh-dsa-sha2-192f", 5, 1, 1, 3));
}

static void a_level_wider_than_a_batch(struct kunit *test)
{
	round_trip(test, shape("slh-dsa-sha2-128f", 1, 10, 6, 33));
}

static void fors_tops_wider_than_a_batch(struct kunit *test)
{
	round_trip(test, shape("slh-dsa-sha2-128f", 2, 2, 18, 3));
}

static void the_smallest_sphincs256(struct kunit *test)
{
	round_trip(test, shape("sphincs256-simpira", 1, 3, 7, 31));
}

static void check_workspace(struct kunit *test, const struct spx_params *p, size_t limit)
{
	struct spx_slh_key *key = spx_test_alloc(test, sizeof(*key));
	struct spx_workers workers;
	struct spx_operation *op;
	unsigned int i;

	for (i = 0; i < 8; i++) {
		key->base = (struct spx_key){ p, p->family, .setup.threads = 1 + i % 4 };
		op = spx_operation_begin(key, &workers, i & 4 ? &(struct spx_message){} : NULL);
		KUNIT_ASSERT_NOT_ERR_OR_NULL(test, op);
		KUNIT_EXPECT_LE(test, op->size, workers.size * limit);
		KUNIT_EXPECT_GE(test, op->slots, 1);
		spx_operation_end(op, 0);
	}
}

static void a_tree_larger_than_the_room_gets_a_slot(struct kunit *test)
{
	struct spx_params p = shape("slh-dsa-sha2-256f", 2, 15, 9, 35);

	check_workspace(test, &p, SPX_WORKSPACE_LIMIT + spx_xmss_size(&p));
}

static int try_public_key(const struct spx_params *p)
{
	static const u8 raw[SPX_MAX_ANY_KEY_SIZE];
	struct spx_key *key = spx_key_create(p, SPX_KEY_PUBLIC, raw,
					     spx_key_size(p, SPX_KEY_PUBLIC), NULL);

	spx_key_free(key);
	return IS_ERR(key) ? PTR_ERR(key) : 0;
}

static void every_row_is_within_the_limits(struct kunit *test)
{
	const struct spx_params *p;

	for (p = spx_sets; p < spx_sets + SPX_ALL_SETS; p++) {
		KUNIT_EXPECT_EQ(test, try_public_key(p), 0);
		KUNIT_EXPECT_PTR_EQ(test, spx_params_find(p->name, strlen(p->name)), p);
		if (p->scheme == &spx_slh_scheme)
			check_workspace(test, p, SPX_WORKSPACE_LIMIT);
	}
}

static void a_row_past_a_limit_gets_no_key(struct kunit *test)
{
	static const u8 rows[][5] = {
		/* n, d, h', a, k */
		{ 8, 22, 3, 6, 33 }, { 20, 22, 3, 6, 33 }, { 40, 22, 3, 6, 33 },
		{ 16, 0, 3, 6, 33 }, { 16, SPX_MAX_D + 1, 2, 6, 33 }, { 16, 14, 5, 6, 33 },
		{ 16, 2, 0, 6, 33 }, { 16, 2, 21, 6, 33 }, { 16, 22, 3, 0, 33 },
		{ 16, 22, 3, 25, 3 }, { 16, 22, 3, 6, 0 }, { 16, 22, 3, 6, SPX_MAX_K + 1 },
		{ 16, 22, 3, 10, 35 },
	};
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(rows); i++) {
		const u8 *row = rows[i];
		struct spx_params p = shape("slh-dsa-sha2-128f", row[1], row[2], row[3], row[4]);

		p.n = row[0];
		KUNIT_EXPECT_TRUE_MSG(test, try_public_key(&p) == -EINVAL, "row %u", i);
	}
}

static struct kunit_case cases[] = {
	KUNIT_CASE(every_row_is_within_the_limits),
	KUNIT_CASE(a_row_past_a_limit_gets_no_key),
	KUNIT_CASE(one_layer),
	KUNIT_CASE(trees_of_two_leaves),
	KUNIT_CASE(a_level_wider_than_a_batch),
	KUNIT_CASE(fors_tops_wider_than_a_batch),
	KUNIT_CASE(the_smallest_sphincs256),
	KUNIT_CASE(a_tree_larger_than_the_room_gets_a_slot),
	{}
};

static struct kunit_suite suite = {
	.name = "spx_shapes",
	.test_cases = cases,
};

kunit_test_suite(suite);
