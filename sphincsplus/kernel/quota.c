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

struct spx_user {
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
static DEFINE_MUTEX(users_lock);
static DEFINE_HASHTABLE(users, 5);

static struct spx_user *find_or_add(kuid_t uid)
{
	struct spx_user *user;

	hash_for_each_possible(users, user, link, __kuid_val(uid))
		if (uid_eq(user->uid, uid))
			return user;

	user = kzalloc(sizeof(*user), GFP_KERNEL);
	if (!user)
		return NULL;
	user->uid = uid;
	sema_init(&user->turns, SPX_USER_OPERATIONS * num_possible_cpus());
	init_waitqueue_head(&user->added);
	hash_add(users, &user->link, __kuid_val(uid));
	return user;
}

/* Returns NULL without memory, or if @cache_bytes more would pass the limit. */
static struct spx_user *user_get(size_t cache_bytes)
{
	struct spx_user *user;

	mutex_lock(&users_lock);
	user = find_or_add(current_fsuid());
	if (user && cache_bytes && user->cache_bytes &&
	    user->cache_bytes + cache_bytes > SPX_USER_CACHE_LIMIT)
		user = NULL;
	if (user) {
		user->refs++;
		user->cache_bytes += cache_bytes;
	}
	mutex_unlock(&users_lock);
	return user;
}

static void user_put(struct spx_user *user, size_t cache_bytes)
{
	mutex_lock(&users_lock);
	user->cache_bytes -= cache_bytes;
	if (!--user->refs) {
		hash_del(&user->link);
		kfree(user);
	}
	mutex_unlock(&users_lock);
}

/* The allocator may take up to twice what it is asked for. */
struct spx_user *spx_cache_charge(size_t bytes)
{
	return user_get(kmalloc_size_roundup(bytes));
}

void spx_cache_uncharge(struct spx_user *user, size_t bytes)
{
	user_put(user, kmalloc_size_roundup(bytes));
}

static bool is_adding(const struct spx_user *user)
{
	return READ_ONCE(user->adder) == current;
}

/* Turns are per user, so that slow signers hold up only their own kind. */
struct spx_user *spx_user_enter(void)
{
	struct spx_user *user = user_get(0);

	if (!user)
		return ERR_PTR(-ENOMEM);
	if (!is_adding(user) && down_killable(&user->turns)) {
		user_put(user, 0);
		return ERR_PTR(-EINTR);
	}
	return user;
}

void spx_user_leave(struct spx_user *user)
{
	if (!is_adding(user))
		up(&user->turns);
	user_put(user, 0);
}

/*
 * A parser runs with the lists of key types and of parsers locked for reading.
 * A module that joins either list waits for every reader, and new readers wait
 * for that module. So a user must not keep a queue here: one task goes ahead,
 * past the user's signers, and the others soon drop the locks and start again.
 */
struct spx_user *spx_user_begin_add(void)
{
	long left = current->flags & PF_KTHREAD ? MAX_SCHEDULE_TIMEOUT : SPX_USER_ADD_WAIT;
	struct spx_user *user = user_get(0);

	if (!user)
		return ERR_PTR(-ENOMEM);
	left = wait_event_killable_timeout(user->added, !cmpxchg(&user->adder, NULL, current),
					   left);
	if (left > 0)
		return user;
	user_put(user, 0);
	return ERR_PTR(left ? -EINTR : restart_syscall());
}

void spx_user_end_add(struct spx_user *user)
{
	WRITE_ONCE(user->adder, NULL);
	wake_up(&user->added);
	user_put(user, 0);
}

/* Every key and operation pins the module, so whatever is left has leaked. */
void spx_user_exit(void)
{
	WARN_ON(!hash_empty(users));
}
