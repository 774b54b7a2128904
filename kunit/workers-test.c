// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Signing among other tasks: helpers, signals, limits, and where NEON is not allowed. */
#include <linux/completion.h>
#include <linux/delay.h>
#include <linux/irq_work.h>
#include <linux/kthread.h>
#include <linux/sched/signal.h>
#include <linux/slab.h>

#include "../sphincsplus/kernel/quota.h"
#include "support.h"

#define SIG_SIZE	17088
#define TILES		64
#define REAL_TIME	(MIN_NICE - 1)

static const struct spx_options deterministic = { .deterministic = true };

/* A thread of its own, so that a test may change its affinity, nice or signals. */
struct thread {
	void (*fn)(struct thread *thread);
	void *data;
	int ret;
	struct task_struct *task;
	struct completion done;
};

static int thread_main(void *arg)
{
	struct thread *thread = arg;

	allow_signal(SIGKILL);
	thread->fn(thread);
	kthread_complete_and_exit(&thread->done, 0);
}

static struct thread *start(struct kunit *test, void (*fn)(struct thread *), void *data)
{
	struct thread *thread = spx_test_alloc(test, sizeof(*thread));

	thread->fn = fn;
	thread->data = data;
	init_completion(&thread->done);
	thread->task = kthread_create(thread_main, thread, "spx_test");
	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, thread->task);
	get_task_struct(thread->task);
	wake_up_process(thread->task);
	return thread;
}

static int join(struct thread *thread)
{
	wait_for_completion(&thread->done);
	put_task_struct(thread->task);
	return thread->ret;
}

struct survey {
	unsigned int threads;
	int nice;
	cpumask_t allowed, seen;
	atomic_t runs[TILES];
	unsigned long workers;
};

static void survey_tile(void *job, unsigned int worker, unsigned int tile)
{
	struct survey *s = job;

	cpumask_set_cpu(raw_smp_processor_id(), &s->seen);
	set_bit(worker, &s->workers);
	atomic_inc(&s->runs[tile]);
	/* Long enough for every helper to wake, even when emulated. */
	msleep(20);
}

static void survey_thread(struct thread *thread)
{
	struct survey *s = thread->data;
	struct spx_workers workers;

	if (s->nice == REAL_TIME)
		sched_set_fifo_low(current);
	else
		set_user_nice(current, s->nice);
	thread->ret = set_cpus_allowed_ptr(current, &s->allowed);
	if (thread->ret)
		return;
	spx_workers_get(&workers, s->threads, BITS_PER_LONG);
	spx_workers_run(&workers, survey_tile, s, TILES);
	thread->ret = workers.size;
	spx_workers_put(&workers);
}

static void check_workers(struct kunit *test, unsigned int cpus, unsigned int threads, int nice,
			  unsigned int expected)
{
	struct survey *s = spx_test_alloc(test, sizeof(*s));
	unsigned int i;

	s->threads = threads;
	s->nice = nice;
	for (i = 0; i < cpus; i++)
		cpumask_set_cpu(cpumask_nth(num_online_cpus() - 1 - i, cpu_online_mask),
				&s->allowed);

	KUNIT_EXPECT_EQ(test, join(start(test, survey_thread, s)), expected);
	KUNIT_EXPECT_EQ(test, s->workers, BIT(expected) - 1);
	KUNIT_EXPECT_TRUE(test, cpumask_subset(&s->seen, &s->allowed));
	for (i = 0; i < TILES; i++)
		KUNIT_EXPECT_EQ(test, atomic_read(&s->runs[i]), 1);
}

static void workers_follow_affinity_nice_and_threads(struct kunit *test)
{
	if (num_online_cpus() < 4)
		kunit_skip(test, "needs four CPUs");
	check_workers(test, 4, 0, 0, 4);
	check_workers(test, 4, 3, 0, 3);
	check_workers(test, 2, 4, 0, 2);
	check_workers(test, 1, 0, 0, 1);
	check_workers(test, 4, 0, 1, 1);
	check_workers(test, 4, 0, REAL_TIME, 1);
}

static void many_signers_share_the_helpers(struct kunit *test)
{
	unsigned int signers = 2 * num_possible_cpus(), helpers = 0, i;
	struct spx_workers *groups = spx_test_alloc(test, signers * sizeof(*groups));

	for (i = 0; i < signers; i++) {
		spx_workers_get(&groups[i], 0, UINT_MAX);
		helpers += groups[i].size - 1;
	}
	KUNIT_EXPECT_LE(test, helpers, num_online_cpus());
	for (i = 0; i < signers; i++)
		spx_workers_put(&groups[i]);
}

/* A backend that kills the signer at a chosen call, and counts the calls after it. */
static struct {
	struct task_struct *victim;
	atomic_t calls_left;
} killer;

static void killing_chain(u32 *value, const u32 *state, const u32 *head, u32 step, u32 count)
{
	if (killer.victim && !atomic_dec_return(&killer.calls_left))
		send_sig(SIGKILL, killer.victim, 1);
	/* A call that is slow to send the signal must not let the others run on. */
	while (killer.victim && atomic_read(&killer.calls_left) <= 0 &&
	       !fatal_signal_pending(killer.victim))
		cpu_relax();
	spx_generic_backends.of[SPX_SHA256]->sha256.chain[0](value, state, head, step, count);
}

struct signing {
	const struct spx_key *key;
	u8 msg, sig[SIG_SIZE];
};

static void sign_thread(struct thread *thread)
{
	struct signing *s = thread->data;

	thread->ret = spx_sign(s->key, &deterministic, &s->msg, 1, s->sig, SIG_SIZE);
}

static void victim_thread(struct thread *thread)
{
	killer.victim = current;
	sign_thread(thread);
	killer.victim = NULL;
}

static void a_fatal_signal_stops_every_worker(struct kunit *test)
{
	struct spx_backend *backend = spx_test_alloc(test, sizeof(*backend));
	struct spx_backends *set = spx_test_alloc(test, sizeof(*set));
	struct signing *s = spx_test_alloc(test, sizeof(*s));
	struct spx_setup setup = { set, 4, SZ_64K };

	*set = spx_generic_backends;
	*backend = *set->of[SPX_SHA256];
	backend->sha256.chain[0] = killing_chain;
	set->of[SPX_SHA256] = backend;
	s->key = spx_test_key(test, spx_test_set("slh-dsa-sha2-128f"), &setup);

	/* A signature has 6,160 chains. Each worker may finish its slice. */
	atomic_set(&killer.calls_left, 1000);
	KUNIT_EXPECT_EQ(test, join(start(test, victim_thread, s)), -EINTR);
	KUNIT_EXPECT_GE(test, atomic_read(&killer.calls_left),
			-4 * (SPX_SLICE_BUDGET / (SPX_W - 1)));
	KUNIT_EXPECT_NULL(test, memchr_inv(s->sig, 0, SIG_SIZE));

	KUNIT_EXPECT_EQ(test, join(start(test, sign_thread, s)), SIG_SIZE);
	KUNIT_EXPECT_EQ(test, spx_verify(s->key, NULL, &s->msg, 1, s->sig, SIG_SIZE), 0);
}

/* Pairs sign the same message, and so race for the same places in the cache. */
static void signers_share_a_key_and_its_cache(struct kunit *test)
{
	struct spx_setup setup = { spx_test_pi4(test), 0, SZ_64K };
	const struct spx_key *key = spx_test_key(test, spx_test_set("slh-dsa-sha2-128f"), &setup);
	struct thread *threads[6];
	struct signing *s = spx_test_alloc(test, ARRAY_SIZE(threads) * sizeof(*s));
	unsigned int round, i;

	for (round = 0; round < 2; round++) {
		for (i = 0; i < ARRAY_SIZE(threads); i++) {
			s[i].key = key;
			s[i].msg = round + i / 2;
			threads[i] = start(test, sign_thread, &s[i]);
		}
		for (i = 0; i < ARRAY_SIZE(threads); i++)
			KUNIT_EXPECT_EQ(test, join(threads[i]), SIG_SIZE);
		for (i = 0; i < ARRAY_SIZE(threads); i += 2) {
			KUNIT_EXPECT_MEMEQ(test, s[i].sig, s[i + 1].sig, SIG_SIZE);
			KUNIT_EXPECT_EQ(test, 0,
					spx_verify(key, NULL, &s[i].msg, 1, s[i].sig, SIG_SIZE));
		}
	}
}

static struct spx_key *key_with_large_cache(struct kunit *test)
{
	struct spx_setup setup = { spx_test_pi4(test), 0, SPX_QUOTA_CACHE_LIMIT / 4 };
	struct spx_key *key = spx_key_create(spx_test_set("slh-dsa-sha2-128f"), SPX_KEY_NEW, NULL,
					     0, &setup);

	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, key);
	return key;
}

static void a_user_has_a_limit_on_caches(struct kunit *test)
{
	struct spx_key *keys[5];
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(keys); i++)
		keys[i] = key_with_large_cache(test);
	KUNIT_EXPECT_NOT_NULL(test, spx_slh_key(keys[2])->cache);
	KUNIT_EXPECT_NULL(test, spx_slh_key(keys[4])->cache);

	spx_key_free(keys[0]);
	keys[0] = key_with_large_cache(test);
	KUNIT_EXPECT_NOT_NULL(test, spx_slh_key(keys[0])->cache);
	for (i = 0; i < ARRAY_SIZE(keys); i++)
		spx_key_free(keys[i]);
}

struct interrupt_job {
	struct spx_workspace *w;
	const struct spx_backends *set;
	const struct spx_backend *used;
	u8 out[8 * 16];
	struct irq_work work;
};

static void hash_nodes(struct interrupt_job *job)
{
	spx_workspace_open(job->w, job->set);
	job->used = job->w->hasher.slice.backends.of[SPX_SHA256];
	spx_thash(job->w, job->out, job->w->nodes, 2, 8);
	spx_workspace_close(job->w);
}

static void hash_in_interrupt(struct irq_work *work)
{
	hash_nodes(container_of(work, struct interrupt_job, work));
}

static void an_interrupt_falls_back_to_scalar_code(struct kunit *test)
{
	struct interrupt_job job = {
		.w = spx_test_workspace(test, spx_test_set("slh-dsa-sha2-128f"), 1),
		.set = spx_test_pi4(test),
		.work = IRQ_WORK_INIT_HARD(hash_in_interrupt),
	};
	u8 expected[sizeof(job.out)];

	hash_nodes(&job);
	KUNIT_EXPECT_PTR_EQ(test, job.used, job.set->of[SPX_SHA256]);
	memcpy(expected, job.out, sizeof(expected));
	memset(job.out, 0, sizeof(job.out));

	job.w->hasher.slice.atomic = true;
	irq_work_queue(&job.work);
	irq_work_sync(&job.work);
	KUNIT_EXPECT_PTR_EQ(test, job.used, spx_scalar_backend(SPX_SHA256));
	KUNIT_EXPECT_MEMEQ(test, job.out, expected, sizeof(expected));
}

/* With PROVE_RAW_LOCK_NESTING, the kernel warns here of a lock that PREEMPT_RT would sleep on. */
static void a_masked_key_is_exported_under_a_raw_lock(struct kunit *test)
{
	struct spx_setup setup = { spx_test_pi4(test), .masking = SPX_MASK_SEEDS };
	struct spx_key *key = spx_test_key(test, spx_test_set("slh-dsa-shake-128f"), &setup);
	u8 raw[SPX_MAX_PRIVATE_KEY_SIZE];
	static DEFINE_RAW_SPINLOCK(lock);
	int len;

	raw_spin_lock_irq(&lock);
	len = spx_key_export_private(key, raw);
	raw_spin_unlock_irq(&lock);
	KUNIT_EXPECT_EQ(test, len, 64);
	KUNIT_EXPECT_MEMEQ(test, raw, spx_test_count(test, 48), 48);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(workers_follow_affinity_nice_and_threads),
	KUNIT_CASE(many_signers_share_the_helpers),
	KUNIT_CASE(a_fatal_signal_stops_every_worker),
	KUNIT_CASE(signers_share_a_key_and_its_cache),
	KUNIT_CASE(a_user_has_a_limit_on_caches),
	KUNIT_CASE(an_interrupt_falls_back_to_scalar_code),
	KUNIT_CASE(a_masked_key_is_exported_under_a_raw_lock),
	{}
};

static struct kunit_suite suite = {
	.name = "spx_workers",
	.test_cases = cases,
};

kunit_test_suite(suite);
