// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* sphincsplus/platform.h for the kernel. Its workers are in workers.c. */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/random.h>
#include <linux/sched.h>
#include <linux/slab.h>
#include <linux/spinlock.h>

#include "calls.h"
#include "module.h"
#include "proxy.h"
#include "quota.h"

/* spx_key_export_private() takes it in any context. It also guards its holder's flags. */
static DEFINE_RAW_SPINLOCK(shares_lock);
static unsigned long shares_flags;

unsigned int spx_cpu_features(void)
{
	return spx_cpu_probe() & (spx_parameters.crypto_extensions ? ~0U : SPX_CPU_BASELINE);
}

#ifdef SPX_KUNIT
const struct spx_backends *spx_test_backends;
#endif

const struct spx_backends *spx_chosen_backends(void)
{
#ifdef SPX_KUNIT
	/* Pairs with the release by the test that has set it. */
	const struct spx_backends *forced = smp_load_acquire(&spx_test_backends);

	if (forced)
		return forced;
#endif
	return spx_backends_of_this_cpu();
}

int spx_random(u8 *out, size_t len)
{
	return get_random_bytes_wait(out, len) ? -EINTR : 0;
}

int spx_yield(const struct spx_workers *workers)
{
	struct task_struct *caller = workers ? workers->caller : spx_caller();

	cond_resched();
	return spx_call_must_end(caller) || spx_has_fallen_behind(caller) ? -EINTR : 0;
}

/* The allocator may take up to twice what it is asked for. */
struct spx_quota *spx_cache_charge(size_t bytes)
{
	return spx_quota_get(kmalloc_size_roundup(bytes));
}

void spx_cache_uncharge(struct spx_quota *quota, size_t bytes)
{
	spx_quota_put(quota, kmalloc_size_roundup(bytes));
}

bool spx_legacy_allowed(const char *algorithm)
{
	if (!spx_parameters.legacy_schemes)
		pr_notice_ratelimited("key refused: %s needs the module loaded with legacy_schemes=1\n",
				      algorithm);
	return spx_parameters.legacy_schemes;
}

void spx_warn_unmasked(const char *algorithm)
{
	pr_warn_ratelimited("a private %s key is not masked: only SHAKE keys can be\n", algorithm);
}

void spx_shares_lock(void)
	__acquires(&shares_lock)
{
	unsigned long flags;

	raw_spin_lock_irqsave(&shares_lock, flags);
	shares_flags = flags;
}

void spx_shares_unlock(void)
	__releases(&shares_lock)
{
	raw_spin_unlock_irqrestore(&shares_lock, shares_flags);
}
