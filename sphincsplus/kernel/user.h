/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Limits for each user, which hold with or without the memory cgroup. */
#ifndef _SPX_USER_H
#define _SPX_USER_H

#include <linux/sizes.h>

#include "../platform.h"

/* Tree caches for one user: this much, or one cache if that is larger. */
#define SPX_USER_CACHE_LIMIT	SZ_4M
/* Private-key operations at once, for one user and each possible CPU. */
#define SPX_USER_OPERATIONS	2

/* Waits for the current user's turn. Returns an ERR_PTR(): -ENOMEM or -EINTR. */
struct spx_user *spx_user_enter(void);
void spx_user_leave(struct spx_user *user);

#endif
