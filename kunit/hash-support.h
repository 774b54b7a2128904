/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What the suites of the hash drivers and of the lane library share. */
#ifndef _SPX_KUNIT_HASH_SUPPORT_H
#define _SPX_KUNIT_HASH_SUPPORT_H

#include <linux/mm.h>
#include <linux/sched.h>
#include <linux/vmalloc.h>
#include <spx/hrtimer.h>

#include "../sphincsplus/kernel/hash-drivers.h"
#include "../sphincsplus/kernel/module.h"
#include "support.h"

static inline void spx_test_stop_forcing(void *set)
{
	WRITE_ONCE(spx_test_backends, NULL);
}

/*
 * Until the test ends, the drivers and the library run on @set. Its copy is static,
 * since a worker may still look at it after its last completion.
 */
static inline void spx_test_force(struct kunit *test, const struct spx_backends *set)
{
	static struct spx_backends copy;

	copy = *set;
	if (spx_test_backends)
		return;
	smp_store_release(&spx_test_backends, &copy); /* after the copy is whole */
	KUNIT_ASSERT_EQ(test, kunit_add_action_or_reset(test, spx_test_stop_forcing, &copy), 0);
}

/* Each has other code for a single message: extensions, NEON, scalar or portable C. */
#define SPX_TEST_CPUS	4

static inline void spx_test_force_nth(struct kunit *test, unsigned int n)
{
	static const unsigned int features[] = { ~0U, SPX_CPU_BASELINE, 0 };
	struct spx_backends set = spx_generic_backends;

	n %= SPX_TEST_CPUS;
	if (n < ARRAY_SIZE(features))
		spx_backends_for_core(&set, 0, features[n] & spx_cpu_features());
	spx_test_force(test, &set);
}

static inline u32 spx_test_below(struct rnd_state *rnd, u32 limit)
{
	return prandom_u32_state(rnd) % limit;
}

static inline void spx_test_vfree(void *p)
{
	vfree(p);
}

/* Whole pages, of which the next and the one before are not mapped. */
static inline u8 *spx_test_guarded(struct kunit *test, size_t size)
{
	u8 *p = vzalloc(size);

	KUNIT_ASSERT_NOT_NULL(test, p);
	KUNIT_ASSERT_EQ(test, kunit_add_action_or_reset(test, spx_test_vfree, p), 0);
	KUNIT_ASSERT_TRUE(test, PAGE_ALIGNED(size));
	return p;
}

static inline void spx_test_free_shash(void *tfm)
{
	crypto_free_shash(tfm);
}

static inline struct crypto_shash *spx_test_shash(struct kunit *test, const char *name)
{
	struct crypto_shash *tfm = crypto_alloc_shash(name, 0, 0);

	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, tfm);
	KUNIT_ASSERT_EQ(test, kunit_add_action_or_reset(test, spx_test_free_shash, tfm), 0);
	return tfm;
}

static inline void spx_test_free_ahash(void *tfm)
{
	crypto_free_ahash(tfm);
}

static inline struct crypto_ahash *spx_test_ahash(struct kunit *test, const char *name)
{
	struct crypto_ahash *tfm = crypto_alloc_ahash(name, 0, 0);

	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, tfm);
	KUNIT_ASSERT_EQ(test, kunit_add_action_or_reset(test, spx_test_free_ahash, tfm), 0);
	return tfm;
}

enum { SPX_IN_TASK, SPX_IN_SOFTIRQ, SPX_IN_HARDIRQ, SPX_CONTEXTS };

/* Returns 1 for a right result, 0 for none yet, or a negative number for a wrong one. */
typedef int spx_test_step_fn(void *data, unsigned int context);

struct spx_test_context {
	struct hrtimer timer;
	spx_test_step_fn *step;
	void *data;
	unsigned int id, right, wrong;
};

static inline void spx_test_step(struct spx_test_context *c)
{
	unsigned int actual = in_hardirq() ? SPX_IN_HARDIRQ :
			      in_serving_softirq() ? SPX_IN_SOFTIRQ : SPX_IN_TASK;
	int result = c->step(c->data, c->id);

	c->wrong += result < 0 || actual != c->id;
	WRITE_ONCE(c->right, c->right + (result > 0));
}

static inline enum hrtimer_restart spx_test_tick(struct hrtimer *timer)
{
	spx_test_step(container_of(timer, struct spx_test_context, timer));
	/* From the end of the step, so that a slow machine still gets on with the task. */
	hrtimer_set_expires(timer, ktime_add_ms(ktime_get(), 2));
	return HRTIMER_RESTART;
}

/* Runs @step over and over in a task, while softirqs and hardirqs on its CPU run it too. */
static inline void spx_test_in_all_contexts(struct kunit *test, spx_test_step_fn *step, void *data)
{
	static const enum hrtimer_mode modes[SPX_CONTEXTS] = {
		[SPX_IN_SOFTIRQ] = HRTIMER_MODE_REL_PINNED_SOFT,
		[SPX_IN_HARDIRQ] = HRTIMER_MODE_REL_PINNED_HARD,
	};
	struct spx_test_context *c = spx_test_alloc(test, SPX_CONTEXTS * sizeof(*c));
	const unsigned long deadline = jiffies + 60 * HZ;
	const unsigned int enough = 8;
	unsigned int i, least;

	migrate_disable();
	for (i = 0; i < SPX_CONTEXTS; i++) {
		c[i] = (struct spx_test_context){ .step = step, .data = data, .id = i };
		if (i == SPX_IN_TASK)
			continue;
		spx_hrtimer_setup(&c[i].timer, spx_test_tick, modes[i]);
		hrtimer_start(&c[i].timer, i * NSEC_PER_MSEC, modes[i]);
	}
	do {
		spx_test_step(&c[SPX_IN_TASK]);
		cond_resched();
		for (least = enough, i = 0; i < SPX_CONTEXTS; i++)
			least = min(least, READ_ONCE(c[i].right) + READ_ONCE(c[i].wrong));
	} while (least < enough && time_before(jiffies, deadline));
	hrtimer_cancel(&c[SPX_IN_SOFTIRQ].timer);
	hrtimer_cancel(&c[SPX_IN_HARDIRQ].timer);
	migrate_enable();

	for (i = 0; i < SPX_CONTEXTS; i++) {
		KUNIT_EXPECT_EQ_MSG(test, c[i].wrong, 0, "context %u", i);
		KUNIT_EXPECT_GE_MSG(test, c[i].right, enough, "context %u", i);
	}
}

#endif
