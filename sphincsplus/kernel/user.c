// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/cpumask.h>
#include <linux/cred.h>
#include <linux/hashtable.h>
#include <linux/mutex.h>
#include <linux/semaphore.h>
#include <linux/slab.h>

#include "user.h"

struct spx_user {
	struct hlist_node link;
	kuid_t uid;
	unsigned int refs;
	size_t cache_bytes;
	struct semaphore turns;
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

struct spx_user *spx_cache_charge(size_t bytes)
{
	return user_get(bytes);
}

void spx_cache_uncharge(struct spx_user *user, size_t bytes)
{
	user_put(user, bytes);
}

/* Turns are per user, so that slow signers hold up only their own kind. */
struct spx_user *spx_user_enter(void)
{
	struct spx_user *user = user_get(0);

	if (!user)
		return ERR_PTR(-ENOMEM);
	if (down_killable(&user->turns)) {
		user_put(user, 0);
		return ERR_PTR(-EINTR);
	}
	return user;
}

void spx_user_leave(struct spx_user *user)
{
	up(&user->turns);
	user_put(user, 0);
}
