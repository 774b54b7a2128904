/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Limits for each user, which hold with or without the memory cgroup. */
#ifndef _SPX_QUOTA_H
#define _SPX_QUOTA_H

#include <linux/jiffies.h>
#include <linux/sizes.h>

#include "../platform.h"

/* Tree caches for one user: this much, or one cache if that is larger. */
#define SPX_QUOTA_CACHE_LIMIT	SZ_4M
/* Private-key operations at once, for one user and each possible CPU. */
#define SPX_QUOTA_OPERATIONS	2
/* The longest wait with the keyring's locks held. */
#define SPX_QUOTA_ADD_WAIT	(HZ / 2)

/* The current user's record. NULL without memory, or if @cache_bytes more would pass the limit. */
struct spx_quota *spx_quota_get(size_t cache_bytes);
void spx_quota_put(struct spx_quota *quota, size_t cache_bytes);

/* Waits for the current user's turn. Returns an ERR_PTR(): -ENOMEM or -EINTR. */
struct spx_quota *spx_quota_enter(void);
void spx_quota_leave(struct spx_quota *quota);

/*
 * The same for a key parser, which needs no other turn until it ends. The error
 * may also be one that restarts the system call.
 */
struct spx_quota *spx_quota_begin_add(void);
void spx_quota_end_add(struct spx_quota *quota);

#endif
