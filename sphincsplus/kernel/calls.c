// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/freezer.h>
#include <linux/sched/signal.h>
#include <linux/spinlock.h>

#include "calls.h"
#include "proxy.h"
#include "quota.h"

/*
 * A key is added with the lists of key types and of parsers locked for reading. A module
 * that joins either list waits for every reader, and new readers wait for that module.
 * So a task that waits to add a key soon drops the locks, and starts again.
 */
#define ADD_WAIT	(HZ / 4)

static DEFINE_SPINLOCK(calls_lock);
static LIST_HEAD(calls);

/* A kernel thread is in no system call, so it cannot start again and has no limit. */
static bool is_kernel_thread(void)
{
	return current->flags & PF_KTHREAD;
}

static int take_turn(struct spx_call *call, bool adding, size_t bytes)
{
	call->quota = spx_quota_get(0);
	if (!call->quota)
		return -ENOMEM;
	call->queue = (adding ? call->quota->adders : call->quota->signers) + spx_is_real_time();
	/* The options or the key's description may take another page. */
	if (spx_queue_enter(call->queue, bytes + PAGE_SIZE, adding ? ADD_WAIT : 0))
		return 0;
	spx_quota_put(call->quota, 0);
	return restart_syscall();
}

int spx_call_begin(struct spx_call *call, enum spx_call_kind kind, size_t bytes)
{
	*call = (struct spx_call){};
	if (is_kernel_thread())
		return 0;
	if (kind != SPX_CALL_VERIFY) {
		int err = take_turn(call, kind == SPX_CALL_ADD, bytes);

		if (err)
			return err;
	}
	call->task = current;
	spin_lock(&calls_lock);
	list_add(&call->link, &calls);
	spin_unlock(&calls_lock);
	return 0;
}

int spx_call_end(struct spx_call *call, int ret)
{
	if (!call->task)
		return ret;
	spin_lock(&calls_lock);
	list_del(&call->link);
	spin_unlock(&calls_lock);
	if (call->quota) {
		spx_queue_leave(call->queue);
		spx_quota_put(call->quota, 0);
	}
	return ret == -EINTR ? restart_syscall() : ret;
}

int spx_call_await_room(void)
{
	struct spx_quota *quota = is_kernel_thread() ? NULL : spx_quota_find();
	bool has_room;

	if (!quota)
		return 0;
	has_room = spx_queue_await_room(&quota->signers[spx_is_real_time()]);
	spx_quota_put(quota, 0);
	return has_room ? 0 : restart_syscall();
}

static bool is_in_call(const struct task_struct *task)
{
	const struct spx_call *call;
	bool found = false;

	spin_lock(&calls_lock);
	list_for_each_entry(call, &calls, link)
		found |= call->task == task;
	spin_unlock(&calls_lock);
	return found;
}

/* The task then freezes on its way back to user space, where it holds no lock. */
bool spx_call_must_end(struct task_struct *task)
{
	return fatal_signal_pending(task) || (freezing(task) && is_in_call(task));
}
