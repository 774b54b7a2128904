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

/* The task that the running code works for: the one that waits for it, or else current. */
struct task_struct *spx_caller(void);

#endif
