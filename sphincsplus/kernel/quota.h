/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Limits for each user, which hold with or without the memory cgroup. */
#ifndef _SPX_QUOTA_H
#define _SPX_QUOTA_H

#include <linux/uidgid.h>

#include "queue.h"

/* Tree caches for one user: this much, or one cache if that is larger. */
#define SPX_QUOTA_CACHE_LIMIT	SZ_4M
/* Signatures at once, for one user and each possible CPU. */
#define SPX_QUOTA_SIGNERS	2

/**
 * struct spx_quota - a user's record, which exists while it is in use
 * @link: in the table of users
 * @uid: the user
 * @refs: its caches and calls
 * @cache_bytes: in those caches
 * @signers: the second queue is for real-time tasks, which must not wait for the others
 * @adders: likewise
 */
struct spx_quota {
	struct hlist_node link;
	kuid_t uid;
	unsigned int refs;
	size_t cache_bytes;
	struct spx_queue signers[2], adders[2];
};

/* The current user's record. NULL without memory, or if @cache_bytes more would pass the limit. */
struct spx_quota *spx_quota_get(size_t cache_bytes);
/* The same, but NULL if the user has none yet. */
struct spx_quota *spx_quota_find(void);
void spx_quota_put(struct spx_quota *quota, size_t cache_bytes);

#endif
