// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/cpumask.h>
#include <linux/cred.h>
#include <linux/hashtable.h>
#include <linux/slab.h>
#include <linux/spinlock.h>

#include "module.h"
#include "quota.h"

/* Guards the table, refs and cache_bytes. A throttled task could sit on a mutex for seconds. */
static DEFINE_SPINLOCK(quotas_lock);
static DEFINE_HASHTABLE(quotas, 5);

/* Takes a reference to the current user's record. If there is none, @spare becomes that. */
static struct spx_quota *find_or_add(struct spx_quota *spare)
{
	kuid_t uid = current_fsuid();
	struct spx_quota *quota;

	spin_lock(&quotas_lock);
	hash_for_each_possible(quotas, quota, link, __kuid_val(uid))
		if (uid_eq(quota->uid, uid))
			break;
	if (!quota && spare) {
		quota = spare;
		quota->uid = uid;
		hash_add(quotas, &quota->link, __kuid_val(uid));
	}
	if (quota)
		quota->refs++;
	spin_unlock(&quotas_lock);
	return quota;
}

struct spx_quota *spx_quota_find(void)
{
	return find_or_add(NULL);
}

static struct spx_quota *create(void)
{
	struct spx_quota *spare = kzalloc(sizeof(*spare), GFP_KERNEL), *quota;
	unsigned int i;

	if (!spare)
		return NULL;
	for (i = 0; i < ARRAY_SIZE(spare->signers); i++) {
		spx_queue_init(&spare->signers[i], SPX_QUOTA_SIGNERS * num_possible_cpus());
		spx_queue_init(&spare->adders[i], 1);
	}
	quota = find_or_add(spare);
	if (quota != spare)
		kfree(spare);
	return quota;
}

struct spx_quota *spx_quota_get(size_t cache_bytes)
{
	struct spx_quota *quota = spx_quota_find() ?: create();
	bool fits;

	if (!quota || !cache_bytes)
		return quota;

	spin_lock(&quotas_lock);
	fits = !quota->cache_bytes || quota->cache_bytes + cache_bytes <= SPX_QUOTA_CACHE_LIMIT;
	if (fits)
		quota->cache_bytes += cache_bytes;
	spin_unlock(&quotas_lock);
	if (fits)
		return quota;
	spx_quota_put(quota, 0);
	return NULL;
}

void spx_quota_put(struct spx_quota *quota, size_t cache_bytes)
{
	spin_lock(&quotas_lock);
	quota->cache_bytes -= cache_bytes;
	if (!--quota->refs) {
		hash_del(&quota->link);
		kfree(quota);
	}
	spin_unlock(&quotas_lock);
}

/* Every key and call pins the module, so whatever is left has leaked. */
void spx_quota_exit(void)
{
	WARN_ON(!hash_empty(quotas));
}
