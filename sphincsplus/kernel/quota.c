// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/cpumask.h>
#include <linux/cred.h>
#include <linux/hashtable.h>
#include <linux/mutex.h>
#include <linux/sched/signal.h>
#include <linux/semaphore.h>
#include <linux/slab.h>
#include <linux/wait.h>

#include "module.h"
#include "quota.h"

struct spx_quota {
	struct hlist_node link;
	kuid_t uid;
	unsigned int refs;
	size_t cache_bytes;
	struct semaphore turns;
	/* The task that is adding a private key. Set with cmpxchg(). */
	struct task_struct *adder;
	wait_queue_head_t added;
};

/* Guards the table, and each user's refs and cache_bytes. */
static DEFINE_MUTEX(quotas_lock);
static DEFINE_HASHTABLE(quotas, 5);

static struct spx_quota *find_or_add(kuid_t uid)
{
	struct spx_quota *quota;

	hash_for_each_possible(quotas, quota, link, __kuid_val(uid))
		if (uid_eq(quota->uid, uid))
			return quota;

	quota = kzalloc(sizeof(*quota), GFP_KERNEL);
	if (!quota)
		return NULL;
	quota->uid = uid;
	sema_init(&quota->turns, SPX_QUOTA_OPERATIONS * num_possible_cpus());
	init_waitqueue_head(&quota->added);
	hash_add(quotas, &quota->link, __kuid_val(uid));
	return quota;
}

struct spx_quota *spx_quota_get(size_t cache_bytes)
{
	struct spx_quota *quota;

	mutex_lock(&quotas_lock);
	quota = find_or_add(current_fsuid());
	if (quota && cache_bytes && quota->cache_bytes &&
	    quota->cache_bytes + cache_bytes > SPX_QUOTA_CACHE_LIMIT)
		quota = NULL;
	if (quota) {
		quota->refs++;
		quota->cache_bytes += cache_bytes;
	}
	mutex_unlock(&quotas_lock);
	return quota;
}

void spx_quota_put(struct spx_quota *quota, size_t cache_bytes)
{
	mutex_lock(&quotas_lock);
	quota->cache_bytes -= cache_bytes;
	if (!--quota->refs) {
		hash_del(&quota->link);
		kfree(quota);
	}
	mutex_unlock(&quotas_lock);
}

static bool is_adding(const struct spx_quota *quota)
{
	return READ_ONCE(quota->adder) == current;
}

/* One semaphore for each UID, so that one user's slow signatures cannot delay another's. */
struct spx_quota *spx_quota_enter(void)
{
	struct spx_quota *quota = spx_quota_get(0);

	if (!quota)
		return ERR_PTR(-ENOMEM);
	if (!is_adding(quota) && down_killable(&quota->turns)) {
		spx_quota_put(quota, 0);
		return ERR_PTR(-EINTR);
	}
	return quota;
}

void spx_quota_leave(struct spx_quota *quota)
{
	if (!is_adding(quota))
		up(&quota->turns);
	spx_quota_put(quota, 0);
}

/*
 * A parser runs with the lists of key types and of parsers locked for reading.
 * A module that joins either list waits for every reader, and new readers wait
 * for that module. So a user must not keep a queue here: one task goes ahead,
 * past the user's signers, and the others soon drop the locks and start again.
 */
struct spx_quota *spx_quota_begin_add(void)
{
	long left = current->flags & PF_KTHREAD ? MAX_SCHEDULE_TIMEOUT : SPX_QUOTA_ADD_WAIT;
	struct spx_quota *quota = spx_quota_get(0);

	if (!quota)
		return ERR_PTR(-ENOMEM);
	left = wait_event_killable_timeout(quota->added, !cmpxchg(&quota->adder, NULL, current),
					   left);
	if (left > 0)
		return quota;
	spx_quota_put(quota, 0);
	return ERR_PTR(left ? -EINTR : restart_syscall());
}

void spx_quota_end_add(struct spx_quota *quota)
{
	WRITE_ONCE(quota->adder, NULL);
	wake_up(&quota->added);
	spx_quota_put(quota, 0);
}

/* Every key and operation pins the module, so whatever is left has leaked. */
void spx_quota_exit(void)
{
	WARN_ON(!hash_empty(quotas));
}
