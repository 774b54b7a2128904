// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* One template for every hash of a single message: the twelve drivers and the two SHAKEs. */
#include <linux/slab.h>

#include "hash-subjects.h"

#define LONGEST		4096
#define MAX_DIGEST	64
#define HASHES		8
#define BURST		13

/* The first six are the shash drivers, in the order of their references. */
static const struct subject subjects[] = {
	{ "sha224-spx", SHASH, 0, 28 },		{ "sha256-spx", SHASH, 1, 32 },
	{ "sha3-224-spx", SHASH, 2, 28 },	{ "sha3-256-spx", SHASH, 3, 32 },
	{ "sha3-384-spx", SHASH, 4, 48 },	{ "sha3-512-spx", SHASH, 5, 64 },
	{ "sha224-spx-mb", AHASH, 0, 28 },	{ "sha256-spx-mb", AHASH, 1, 32 },
	{ "sha3-224-spx-mb", AHASH, 2, 28 },	{ "sha3-256-spx-mb", AHASH, 3, 32 },
	{ "sha3-384-spx-mb", AHASH, 4, 48 },	{ "sha3-512-spx-mb", AHASH, 5, 64 },
	{ "shake128", SHAKE, 6, 64 },		{ "shake256", SHAKE, 7, 64 },
};

static void describe(const struct subject *subject, char *desc)
{
	strscpy(desc, subject->name, KUNIT_PARAM_DESC_SIZE);
}

KUNIT_ARRAY_PARAM(subject, subjects, describe);

/* A message, and the digest of each of its beginnings. */
static u8 *message;
static u8 (*references[HASHES])[MAX_DIGEST];

/* The kernel's own driver for the same hash. */
static struct hasher *open_kernels(struct kunit *test, const struct subject *ours)
{
	struct subject *theirs = spx_test_alloc(test, sizeof(*theirs));
	int stem = strstr(ours->name, "-spx") - ours->name;
	char *name = spx_test_alloc(test, CRYPTO_MAX_ALG_NAME);

	sprintf(name, "%.*s-generic", stem, ours->name);
	if (!crypto_has_shash(name, 0, 0))
		sprintf(name, "%.*s-lib", stem, ours->name);
	*theirs = (struct subject){ name, SHASH, ours->reference, ours->digest_size };
	return open_hasher(test, theirs);
}

static void refer_to_kernel(struct kunit *test, const struct subject *s, u8 (*digests)[MAX_DIGEST])
{
	struct hasher *running = open_kernels(test, s), *copy = open_kernels(test, s);
	size_t len;

	KUNIT_ASSERT_EQ(test, hasher_init(running), 0);
	for (len = 0; len <= LONGEST; len++) {
		memcpy(copy->ctx, running->ctx, running->ctx_size);
		KUNIT_ASSERT_EQ(test, hasher_final(copy, digests[len]), 0);
		KUNIT_ASSERT_EQ(test, hasher_update(running, message + len, len < LONGEST), 0);
	}
}

static void refer_to_sponge(struct kunit *test, unsigned int rate, u8 (*digests)[MAX_DIGEST])
{
	u64 running[SPX_KECCAK_WORDS] = {}, copy[SPX_KECCAK_WORDS];
	size_t len;

	for (len = 0; len <= LONGEST; len++) {
		memcpy(copy, running, sizeof(copy));
		spx_test_shake_squeeze(copy, rate, len, digests[len], MAX_DIGEST);
		spx_test_shake_absorb(running, rate, len, message + len, len < LONGEST);
	}
}

static struct hasher *open_subject(struct kunit *test)
{
	const struct subject *s = test->param_value;

	if (!references[s->reference]) {
		references[s->reference] = vzalloc((LONGEST + 1) * MAX_DIGEST);
		KUNIT_ASSERT_NOT_NULL(test, references[s->reference]);
		if (s->kind != SHAKE)
			refer_to_kernel(test, s, references[s->reference]);
		else
			refer_to_sponge(test, strcmp(s->name, "shake128") ? 136 : 168,
					references[s->reference]);
	}
	return open_hasher(test, s);
}

static bool is_right(const struct hasher *h, const u8 *digest, size_t len)
{
	return !memcmp(digest, references[h->subject->reference][len], h->subject->digest_size);
}

/* @data is a copy of the message's first @len bytes. */
static void check_digest(struct kunit *test, struct hasher *h, const u8 *data, size_t len, u8 *out)
{
	memset(out, 0, h->subject->digest_size);
	KUNIT_ASSERT_EQ(test, hasher_digest(h, data, len, out), 0);
	KUNIT_ASSERT_TRUE_MSG(test, is_right(h, out, len), "%zu bytes", len);
}

/* An ahash's requests share lanes, since its worker waits until softirqs are on again. */
static void check_burst(struct kunit *test, struct hasher *const h[BURST], size_t first,
			unsigned int count, u8 (*out)[MAX_DIGEST])
{
	int results[BURST];
	unsigned int i;

	memset(out, 0, BURST * MAX_DIGEST);
	local_bh_disable();
	for (i = 0; i < count; i++)
		results[i] = hasher_start_digest(h[i], message, first + i, out[i]);
	local_bh_enable();
	for (i = count; i--;)
		results[i] = crypto_wait_req(results[i], &h[i]->wait);
	for (i = 0; i < count; i++)
		KUNIT_ASSERT_TRUE_MSG(test, !results[i] && is_right(h[i], out[i], first + i),
				      "%zu bytes", first + i);
}

/* The kinds of CPU take turns. */
static void every_length(struct kunit *test)
{
	void *out = spx_test_alloc(test, BURST * MAX_DIGEST);
	struct hasher *h[BURST];
	size_t len;

	for (len = 0; len < BURST; len++)
		h[len] = open_subject(test);
	for (len = 0; len <= LONGEST; len += BURST) {
		spx_test_force_nth(test, len / BURST);
		check_burst(test, h, len, min_t(size_t, LONGEST + 1 - len, BURST), out);
		cond_resched();
	}
}

/* Mostly short, since the edges of blocks are where faults hide. */
static size_t random_len(struct rnd_state *rnd, size_t most)
{
	return spx_test_below(rnd, min(most, spx_test_below(rnd, 4) ? 200 : most) + 1);
}

/* With @state, the computation moves to another hasher after each piece. */
static void hash_in_pieces(struct kunit *test, struct hasher *h, struct hasher *other, u8 *state)
{
	u8 *out = spx_test_alloc(test, h->subject->digest_size);
	struct rnd_state rnd;
	unsigned int round;

	prandom_seed_state(&rnd, 1);
	for (round = 0; round < 18; round++) {
		size_t len = spx_test_below(&rnd, LONGEST + 1), done = 0, piece;

		spx_test_force_nth(test, round);
		KUNIT_ASSERT_EQ(test, hasher_init(h), 0);
		for (; (piece = random_len(&rnd, len - done)) < len - done; done += piece) {
			KUNIT_ASSERT_EQ(test, hasher_update(h, message + done, piece), 0);
			if (!state)
				continue;
			KUNIT_ASSERT_EQ(test, hasher_export(h, state), 0);
			swap(h, other);
			memset(h->ctx, 0xfe, h->ctx_size);
			KUNIT_ASSERT_EQ(test, hasher_import(h, state), 0);
		}
		if (round % 2)
			KUNIT_ASSERT_EQ(test, hasher_finup(h, message + done, piece, out), 0);
		else
			KUNIT_ASSERT_EQ(test, hasher_update(h, message + done, piece) ?:
					      hasher_final(h, out), 0);
		KUNIT_ASSERT_TRUE_MSG(test, is_right(h, out, len), "round %u", round);
	}
}

static void random_splits(struct kunit *test)
{
	hash_in_pieces(test, open_subject(test), NULL, NULL);
}

/* An ahash trades states with its shash, and SHA-2's shash with the kernel's own. */
static void export_and_import(struct kunit *test)
{
	struct hasher *h = open_subject(test), *other;
	const struct subject *s = h->subject;

	if (s->kind == AHASH)
		other = open_hasher(test, &subjects[s->reference]);
	else if (strstarts(s->name, "sha2"))
		other = open_kernels(test, s);
	else
		other = open_hasher(test, s);
	KUNIT_ASSERT_EQ(test, h->state_size, other->state_size);
	hash_in_pieces(test, h, other, spx_test_alloc(test, h->state_size));
}

static void each_driver(struct kunit *test, void (*fn)(struct kunit *test, struct hasher *h))
{
	const struct subject *s;

	for (s = subjects; s->kind != SHAKE; s++)
		fn(test, open_hasher(test, s));
}

/* Whatever it imports, a driver stays within its context, as KASAN sees. */
static void import_damage(struct kunit *test, struct hasher *h)
{
	u8 *state = spx_test_alloc(test, h->state_size), out[MAX_DIGEST];
	bool has_length = !strstarts(h->subject->name, "sha2") || SPX_HASH_LENGTH_BYTE;

	memset(state, 0xff, h->state_size);
	KUNIT_ASSERT_EQ(test, hasher_import(h, state), has_length ? -EOVERFLOW : 0);
	state[h->state_size - 1] = 63;
	KUNIT_ASSERT_EQ(test, hasher_import(h, state), 0);
	KUNIT_EXPECT_EQ(test, hasher_finup(h, message, 300, out), 0);
}

static void damaged_states(struct kunit *test)
{
	each_driver(test, import_damage);
}

static void misalignment(struct kunit *test)
{
	struct hasher *h = open_subject(test);
	u8 *data = kunit_kmalloc(test, 1024, GFP_KERNEL), *out = spx_test_alloc(test, 128);
	unsigned int i;

	KUNIT_ASSERT_NOT_NULL(test, data);
	for (i = 0; i < 16 * SPX_TEST_CPUS; i++) {
		spx_test_force_nth(test, i);
		memcpy(data + i % 16, message, 700 + i);
		check_digest(test, h, data + i % 16, 700 + i, out + i * 7 % 16);
	}
}

/*
 * A scatterlist leads to the linear map, which has no guard pages. There KASAN
 * stands in: the lanes read input in C, and a lone request takes the shash's code.
 */
static void guard_pages(struct kunit *test)
{
	struct hasher *h = open_subject(test);
	u8 *page = spx_test_guarded(test, PAGE_SIZE), *out = spx_test_guarded(test, PAGE_SIZE);
	size_t dense = h->subject->kind == AHASH ? 20 : 200, len;

	out += PAGE_SIZE - h->subject->digest_size;
	for (len = 0; len <= 1100; len += len < dense ? 1 : 32 - len % 32) {
		spx_test_force_nth(test, len / 32 + len % 32);
		if (h->subject->kind == AHASH) {
			u8 *exact = kunit_kmalloc(test, len ?: 1, GFP_KERNEL);

			KUNIT_ASSERT_NOT_NULL(test, exact);
			check_digest(test, h, memcpy(exact, message, len), len, out);
			continue;
		}
		check_digest(test, h, memcpy(page, message, len), len, out);
		check_digest(test, h, memcpy(page + PAGE_SIZE - len, message, len), len, out);
	}
}

/* Neither the message nor its digest stays in a driver's context. */
static void check_wiped(struct kunit *test, struct hasher *h)
{
	size_t size = min(h->ctx_size, sizeof(union spx_hash_ctx));
	u8 out[MAX_DIGEST];

	KUNIT_ASSERT_EQ(test, hasher_digest(h, message, 333, out), 0);
	KUNIT_EXPECT_NULL_MSG(test, memchr_inv(h->ctx, 0, size), "%s", h->subject->name);
}

static void wiped_at_the_end(struct kunit *test)
{
	each_driver(test, check_wiped);
}

struct probe {
	struct hasher *h;
	bool pending;
	u8 out[MAX_DIGEST];
};

static int probe_step(void *data, unsigned int context)
{
	struct probe *p = (struct probe *)data + context;
	size_t len = context == SPX_IN_TASK ? LONGEST : 600 + context;
	int err;

	if (p->pending) {
		if (!try_wait_for_completion(&p->h->wait.completion))
			return 0;
		err = p->h->wait.err;
	} else {
		memset(p->out, 0, sizeof(p->out));
		err = hasher_start_digest(p->h, message, len, p->out);
	}
	p->pending = err == -EINPROGRESS;
	if (p->pending)
		return 0;
	return !err && is_right(p->h, p->out, len) ? 1 : -1;
}

static void all_contexts_at_once(struct kunit *test)
{
	struct probe *probes = spx_test_alloc(test, SPX_CONTEXTS * sizeof(*probes));
	unsigned int cpu, i;

	for (i = 0; i < SPX_CONTEXTS; i++)
		probes[i].h = open_subject(test);
	/* The last kind of CPU has nothing that an interrupt could disturb. */
	for (cpu = 0; cpu < SPX_TEST_CPUS - 1; cpu++) {
		spx_test_force_nth(test, cpu);
		spx_test_in_all_contexts(test, probe_step, probes);
		for (i = 0; i < SPX_CONTEXTS; i++) {
			if (probes[i].pending)
				wait_for_completion(&probes[i].h->wait.completion);
			probes[i].pending = false;
		}
	}
}

/* The manager finds its tests by the standard name. A driver that fails cannot be opened. */
static void check_tested(struct kunit *test, struct hasher *h)
{
	struct crypto_tfm *tfm = h->desc ? crypto_shash_tfm(h->desc->tfm) : h->req->base.tfm;

	KUNIT_EXPECT_NULL(test, strstr(crypto_tfm_alg_name(tfm), "spx"));
	KUNIT_EXPECT_TRUE(test, tfm->__crt_alg->cra_flags & CRYPTO_ALG_TESTED);
}

static void crypto_manager_passed(struct kunit *test)
{
	if (!SPX_CRYPTO_TEST_KERNEL)
		kunit_skip(test, "the kernel lacks the crypto manager's extra tests");
	each_driver(test, check_tested);
}

static int make_message(struct kunit_suite *suite)
{
	struct rnd_state rnd;

	message = kmalloc(LONGEST, GFP_KERNEL);
	if (!message)
		return -ENOMEM;
	prandom_seed_state(&rnd, 2);
	prandom_bytes_state(&rnd, message, LONGEST);
	return 0;
}

static void free_references(struct kunit_suite *suite)
{
	unsigned int i;

	kfree(message);
	for (i = 0; i < HASHES; i++) {
		vfree(references[i]);
		references[i] = NULL;
	}
}

static struct kunit_case cases[] = {
	KUNIT_CASE_PARAM(every_length, subject_gen_params),
	KUNIT_CASE_PARAM(random_splits, subject_gen_params),
	KUNIT_CASE_PARAM(export_and_import, subject_gen_params),
	KUNIT_CASE_PARAM(misalignment, subject_gen_params),
	KUNIT_CASE_PARAM(guard_pages, subject_gen_params),
	KUNIT_CASE_PARAM(all_contexts_at_once, subject_gen_params),
	KUNIT_CASE(damaged_states),
	KUNIT_CASE(wiped_at_the_end),
	KUNIT_CASE(crypto_manager_passed),
	{}
};

static struct kunit_suite suite = {
	.name = "spx_hash",
	.suite_init = make_message,
	.suite_exit = free_references,
	.test_cases = cases,
};

kunit_test_suite(suite);
