// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The multi-buffer drivers, with many requests in flight. */
#include <linux/highmem.h>
#include <linux/scatterlist.h>
#include <linux/slab.h>
#include <linux/workqueue.h>

#include "hash-support.h"

#define DATA_SIZE	16384
#define MAX_PIECES	6
#define SUBMITTERS	4
#define PER_SUBMITTER	80
#define BURST		10

#define KECCAK_HAS_LANES	IS_ENABLED(CONFIG_ARM64)

static const char *const names[SPX_DRIVER_ALGS] = {
	"sha224", "sha256", "sha3-224", "sha3-256", "sha3-384", "sha3-512",
};

enum { SHA256 = 1, SHA3_256 = 3 };

struct fixture {
	u8 *data;
	struct crypto_ahash *ahash[SPX_DRIVER_ALGS];
	struct crypto_shash *shash[SPX_DRIVER_ALGS];
};

/* With a @split, those bytes go in an update, whose completion submits the rest. */
struct message {
	struct ahash_request *req;
	unsigned int alg, len, split;
	const u8 *data;
	struct scatterlist first[MAX_PIECES], rest[MAX_PIECES];
	bool updating;
	atomic_t started, completions;
	int err;
	struct completion done;
	u8 digest[HASH_MAX_DIGESTSIZE];
};

static int set_up(struct kunit *test)
{
	struct fixture *f = spx_test_alloc(test, sizeof(*f));
	char name[CRYPTO_MAX_ALG_NAME];
	unsigned int i;

	f->data = kunit_kmalloc(test, DATA_SIZE, GFP_KERNEL);
	KUNIT_ASSERT_NOT_NULL(test, f->data);
	memcpy(f->data, spx_test_random(test, DATA_SIZE, 3), DATA_SIZE);
	for (i = 0; i < SPX_DRIVER_ALGS; i++) {
		sprintf(name, "%s-spx", names[i]);
		f->shash[i] = spx_test_shash(test, name);
		sprintf(name, "%s-spx-mb", names[i]);
		f->ahash[i] = spx_test_ahash(test, name);
	}
	test->priv = f;
	return 0;
}

static bool is_queued(int err)
{
	return err == -EINPROGRESS || err == -EBUSY;
}

static void completed(void *data, int err)
{
	struct message *m = data;

	if (err == -EINPROGRESS) {
		atomic_inc(&m->started);
		return;
	}
	if (!err && m->updating) {
		m->updating = false;
		ahash_request_set_crypt(m->req, m->rest, m->digest, m->len - m->split);
		err = crypto_ahash_finup(m->req);
		if (is_queued(err))
			return;
	}
	m->err = in_softirq() ? err : -EDEADLK;
	atomic_inc(&m->completions);
	complete(&m->done);
}

/* With @rnd, in several pieces, some of them empty, and with more than @len in all. */
static void scatter(struct scatterlist *sg, const u8 *data, unsigned int len, struct rnd_state *rnd)
{
	unsigned int pieces = rnd ? 1 + spx_test_below(rnd, MAX_PIECES) : 1, piece;

	sg_init_table(sg, pieces);
	for (; pieces > 1; pieces--, data += piece, len -= piece) {
		piece = spx_test_below(rnd, 3) ? spx_test_below(rnd, len + 1) :
						 min(len, spx_test_below(rnd, 3));
		sg_set_buf(sg++, data, piece);
	}
	sg_set_buf(sg, data, len + !!rnd);
}

static void prepare(struct kunit *test, struct message *m, unsigned int alg, unsigned int offset,
		    unsigned int len, struct rnd_state *rnd)
{
	struct fixture *f = test->priv;

	m->alg = alg;
	m->data = f->data + offset;
	m->len = len;
	m->split = rnd && spx_test_below(rnd, 2) ? spx_test_below(rnd, len + 1) : 0;
	scatter(m->first, m->data, m->split, rnd);
	scatter(m->rest, m->data + m->split, len - m->split, rnd);
	init_completion(&m->done);
	m->req = spx_test_alloc(test, sizeof(*m->req) + crypto_ahash_reqsize(f->ahash[alg]));
	ahash_request_set_tfm(m->req, f->ahash[alg]);
	ahash_request_set_callback(m->req, CRYPTO_TFM_REQ_MAY_BACKLOG, completed, m);
}

static int submit(struct message *m)
{
	m->updating = m->split;
	if (m->updating) {
		ahash_request_set_crypt(m->req, m->first, NULL, m->split);
		return crypto_ahash_init(m->req) ?: crypto_ahash_update(m->req);
	}
	ahash_request_set_crypt(m->req, m->rest, m->digest, m->len);
	return crypto_ahash_digest(m->req);
}

/* The worker cannot start before all are queued. */
static void submit_together(struct message *m, unsigned int count)
{
	int err;

	preempt_disable();
	for (; count; count--, m++) {
		err = submit(m);
		if (is_queued(err))
			continue;
		m->err = err ?: -EPROTO;
		complete(&m->done);
	}
	preempt_enable();
}

/* The shash drivers are the reference; spx_hash compares those with the kernel's. */
static void check(struct kunit *test, struct message *m, unsigned int count)
{
	struct fixture *f = test->priv;
	u8 wanted[HASH_MAX_DIGESTSIZE];
	unsigned int i;

	for (i = 0; i < count; i++)
		wait_for_completion(&m[i].done);
	for (; count; count--, m++) {
		struct crypto_shash *tfm = f->shash[m->alg];
		unsigned int size = crypto_shash_digestsize(tfm);

		KUNIT_ASSERT_EQ(test, m->err, 0);
		KUNIT_ASSERT_EQ(test, crypto_shash_tfm_digest(tfm, m->data, m->len, wanted), 0);
		KUNIT_ASSERT_TRUE_MSG(test, !memcmp(m->digest, wanted, size), "%s of %u + %u bytes",
				      names[m->alg], m->split, m->len - m->split);
		KUNIT_ASSERT_EQ(test, atomic_read(&m->completions), 1);
	}
}

struct submitter {
	struct work_struct work;
	struct message *messages;
};

static void submit_bursts(struct work_struct *work)
{
	struct submitter *s = container_of(work, struct submitter, work);
	unsigned int i;

	for (i = 0; i < PER_SUBMITTER; i += BURST)
		submit_together(s->messages + i, BURST);
}

/* Most are for @hash, whose backend is the one on trial. */
static void mix_on(struct kunit *test, enum spx_hash hash, const struct spx_backends *set)
{
	const unsigned int count = SUBMITTERS * PER_SUBMITTER;
	struct message *m = spx_test_alloc(test, count * sizeof(*m));
	struct submitter *s = spx_test_alloc(test, SUBMITTERS * sizeof(*s));
	struct rnd_state rnd;
	unsigned int i;

	spx_test_force(test, set);
	prandom_seed_state(&rnd, 4 + set->of[hash]->lanes);
	for (i = 0; i < count; i++) {
		unsigned int alg = !spx_test_below(&rnd, 8) ?
				   spx_test_below(&rnd, SPX_DRIVER_ALGS) :
				   hash == SPX_SHA256 ? spx_test_below(&rnd, 2) :
				   2 + spx_test_below(&rnd, 4);
		unsigned int len = spx_test_below(&rnd, spx_test_below(&rnd, 16) ? 600 : 12000);

		prepare(test, &m[i], alg, spx_test_below(&rnd, DATA_SIZE - len), len, &rnd);
	}
	for (i = 0; i < SUBMITTERS; i++) {
		s[i].messages = m + i * PER_SUBMITTER;
		INIT_WORK(&s[i].work, submit_bursts);
		schedule_work_on(cpumask_local_spread(i, NUMA_NO_NODE), &s[i].work);
	}
	for (i = 0; i < SUBMITTERS; i++)
		flush_work(&s[i].work);
	check(test, m, count);
}

/* 320 requests for each of up to 18 backends. */
static void thousands_of_mixed_requests(struct kunit *test)
{
	spx_test_each_backend(test, SPX_SHA256, mix_on);
	spx_test_each_backend(test, SPX_KECCAK, mix_on);
}

static void free_data_pages(void *pages)
{
	__free_pages(pages, get_order(DATA_SIZE));
}

/* Each message is one entry that spans pages with no address. */
static void high_memory_is_hashed(struct kunit *test)
{
	struct page *pages = alloc_pages(GFP_HIGHUSER, get_order(DATA_SIZE));
	struct message *m = spx_test_alloc(test, 2 * SPX_DRIVER_ALGS * sizeof(*m));
	struct fixture *f = test->priv;
	unsigned int i;

	KUNIT_ASSERT_NOT_NULL(test, pages);
	KUNIT_ASSERT_EQ(test, kunit_add_action_or_reset(test, free_data_pages, pages), 0);
	if (!PageHighMem(pages))
		kunit_skip(test, "needs high memory");
	for (i = 0; i < DATA_SIZE / PAGE_SIZE; i++)
		memcpy_to_page(pages + i, 0, f->data + i * PAGE_SIZE, PAGE_SIZE);
	for (i = 0; i < 2 * SPX_DRIVER_ALGS; i++) {
		prepare(test, &m[i], i / 2, 300 * i, DATA_SIZE - 1001 * i, NULL);
		sg_set_page(m[i].rest, pages, m[i].len, 300 * i);
	}
	submit_together(m, i);
	check(test, m, i);
}

static const struct spx_backend *counted;
static struct spx_backend counter;
static unsigned int calls;

static void count_sha256(u32 *out, const u32 *state, const u32 *block)
{
	calls++;
	counted->sha256.block(out, state, block);
}

static void count_keccak(u64 *out, const u64 *in)
{
	calls++;
	counted->keccak.permute(out, in);
}

/* How often a four-lane kernel runs for messages of these lengths, submitted together. */
static unsigned int lane_calls(struct kunit *test, unsigned int alg, const unsigned int *lens,
			       unsigned int count)
{
	enum spx_hash hash = alg == SHA256 ? SPX_SHA256 : SPX_KECCAK;
	struct message *m = spx_test_alloc(test, count * sizeof(*m));
	struct spx_backends set = *spx_test_pi4(test);
	unsigned int i;

	if (!(spx_cpu_features() & SPX_CPU_NEON))
		kunit_skip(test, "needs NEON");
	counted = spx_backend_find(hash, alg == SHA256 ? "neon-x4" : "scalar-neon-x4");
	KUNIT_ASSERT_NOT_NULL(test, counted);
	counter = *counted;
	if (alg == SHA256)
		counter.sha256.block = count_sha256;
	else
		counter.keccak.permute = count_keccak;
	set.of[hash] = &counter;
	spx_test_force(test, &set);

	for (i = 0; i < count; i++)
		prepare(test, &m[i], alg, i, lens[i], NULL);
	calls = 0;
	submit_together(m, count);
	check(test, m, count);
	return calls;
}

static void requests_share_lanes(struct kunit *test)
{
	static const unsigned int lens[] = { [0 ... 7] = 4096 };

	KUNIT_EXPECT_EQ(test, lane_calls(test, SHA256, lens, 8), 2 * (4096 / 64 + 1));
	KUNIT_EXPECT_EQ(test, lane_calls(test, SHA256, lens, 1), 0);
	if (!KECCAK_HAS_LANES)
		return;
	KUNIT_EXPECT_EQ(test, lane_calls(test, SHA3_256, lens, 8), 2 * (4096 / 136 + 1));
	KUNIT_EXPECT_EQ(test, lane_calls(test, SHA3_256, lens, 1), 0);
}

/* Twelve messages of one block pass through three lanes, beside one of four blocks. */
static void a_lane_is_refilled(struct kunit *test)
{
	static const unsigned int sha256[] = { 3 * 64, [1 ... 12] = 10 };
	static const unsigned int sha3[] = { 3 * 136, [1 ... 12] = 10 };

	KUNIT_EXPECT_EQ(test, lane_calls(test, SHA256, sha256, 13), 4);
	if (KECCAK_HAS_LANES)
		KUNIT_EXPECT_EQ(test, lane_calls(test, SHA3_256, sha3, 13), 4);
}

/* More slices than the worker runs in one turn. */
static void a_long_queue_is_finished(struct kunit *test)
{
	struct message *m = spx_test_alloc(test, 48 * sizeof(*m));
	unsigned int i;

	spx_test_force(test, spx_test_pi4(test));
	for (i = 0; i < 48; i++)
		prepare(test, &m[i], SHA256, i, 16000, NULL);
	submit_together(m, 48);
	check(test, m, 48);
}

static void the_queue_is_bounded(struct kunit *test)
{
	const unsigned int room = SPX_AHASH_QUEUE_LEN, count = room + 3;
	struct message *m = spx_test_alloc(test, count * sizeof(*m)), *refused = &m[count - 1];
	int *results = spx_test_alloc(test, count * sizeof(*results));
	unsigned int i;

	for (i = 0; i < count; i++) {
		prepare(test, &m[i], SHA256, i, 20, NULL);
		if (i < room || &m[i] == refused)
			ahash_request_set_callback(m[i].req, 0, completed, &m[i]);
	}
	preempt_disable();
	for (i = 0; i < count; i++)
		results[i] = submit(&m[i]);
	preempt_enable();
	check(test, m, count - !is_queued(results[count - 1]));

	for (i = 0; i < count - 1; i++) {
		KUNIT_ASSERT_EQ(test, results[i], i < room ? -EINPROGRESS : -EBUSY);
		KUNIT_ASSERT_EQ(test, atomic_read(&m[i].started), i >= room);
	}
	KUNIT_ASSERT_EQ(test, results[count - 1], -ENOSPC);
	KUNIT_ASSERT_EQ(test, atomic_read(&refused->completions), 0);

	/* It has lost nothing. */
	submit_together(refused, 1);
	check(test, refused, 1);
}

static void bad_requests_are_refused(struct kunit *test)
{
	struct message *m = spx_test_alloc(test, sizeof(*m));

	prepare(test, m, SHA256, 0, 100, NULL);
	ahash_request_set_crypt(m->req, m->rest, m->digest, 101);
	KUNIT_ASSERT_EQ(test, crypto_ahash_digest(m->req), -EINVAL);
	ahash_request_set_crypt(m->req, NULL, m->digest, 1);
	KUNIT_ASSERT_EQ(test, crypto_ahash_digest(m->req), -EINVAL);
	ahash_request_set_crypt(m->req, m->rest, NULL, 100);
	KUNIT_ASSERT_EQ(test, crypto_ahash_digest(m->req), -EINVAL);
	submit_together(m, 1);
	check(test, m, 1);
}

static void flat_source(struct kunit *test)
{
	struct message *m = spx_test_alloc(test, sizeof(*m));

	prepare(test, m, SHA3_256, 5, 1000, NULL);
	if (!spx_ahash_set_flat_source(m->req, m->data, m->digest, m->len))
		kunit_skip(test, "this kernel's ahash takes only scatterlists");
	KUNIT_ASSERT_EQ(test, crypto_ahash_digest(m->req), -EINPROGRESS);
	check(test, m, 1);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(thousands_of_mixed_requests),
	KUNIT_CASE(high_memory_is_hashed),
	KUNIT_CASE(requests_share_lanes),
	KUNIT_CASE(a_lane_is_refilled),
	KUNIT_CASE(a_long_queue_is_finished),
	KUNIT_CASE(the_queue_is_bounded),
	KUNIT_CASE(bad_requests_are_refused),
	KUNIT_CASE(flat_source),
	{}
};

static struct kunit_suite suite = {
	.name = "spx_hash_requests",
	.init = set_up,
	.test_cases = cases,
};

kunit_test_suite(suite);
