/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Work that a kernel thread does for a task, which waits for it. */
#ifndef _SPX_PROXY_H
#define _SPX_PROXY_H

#include <linux/sched.h>

/*
 * Returns fn(arg), which runs at normal priority, outside the caller's CPU cgroup and with
 * no signal pending. It has the caller's credentials, and its memory is charged to the caller.
 */
int spx_by_proxy(int (*fn)(void *arg), void *arg);

/*
 * Returns fn(arg), for work under locks that all users need, which must not go at the pace of
 * a slow caller. With @try_here, a caller of normal priority starts the work itself, and so
 * pays for it. If it falls behind, spx_yield() fails, and the proxy starts again.
 */
int spx_promptly(int (*fn)(void *arg), void *arg, bool try_here);
bool spx_has_fallen_behind(const struct task_struct *task);

static inline bool spx_is_real_time(const struct task_struct *task)
{
	return task->normal_prio < MAX_RT_PRIO;
}

/* The task that the running code works for: the one that waits for it, or else current. */
struct task_struct *spx_caller(void);

#endif
