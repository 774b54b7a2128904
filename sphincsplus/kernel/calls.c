// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/freezer.h>
#include <linux/sched/signal.h>
#include <linux/sched/task_stack.h>
#include <linux/unistd.h>
#include <asm/syscall.h>

#include "calls.h"
#include "proxy.h"
#include "quota.h"

/* The numbers of these calls in a 32-bit process. A 64-bit one has no calls of these numbers. */
#define ARM32_NR_ADD_KEY	309
#define ARM32_NR_KEYCTL		311

/*
 * A key is added with the lists of key types and of parsers locked for reading. A module
 * that joins either list waits for every reader, and new readers wait for that module.
 * So a task that waits to add a key soon drops the locks, and starts again.
 */
#define ADD_WAIT	(HZ / 4)

/* Any other caller, such as a module that loads its certificates, cannot start again. */
static bool is_in_call(struct task_struct *task)
{
	int nr = task->flags & PF_KTHREAD ? -1 : syscall_get_nr(task, task_pt_regs(task));

	return nr == __NR_add_key || nr == __NR_keyctl || nr == ARM32_NR_ADD_KEY ||
	       nr == ARM32_NR_KEYCTL;
}

int spx_turn_take(struct spx_turn *turn, bool adding, size_t bytes)
{
	turn->quota = NULL;
	if (!is_in_call(current))
		return 0;
	turn->quota = spx_quota_get(0);
	if (!turn->quota)
		return -ENOMEM;
	turn->queue = adding ? turn->quota->adders : turn->quota->signers;
	turn->queue += spx_is_real_time(current);
	if (spx_queue_enter(turn->queue, bytes, adding ? ADD_WAIT : 0))
		return 0;
	spx_quota_put(turn->quota, 0);
	return restart_syscall();
}

void spx_turn_end(struct spx_turn *turn)
{
	if (!turn->quota)
		return;
	up(&turn->queue->turns);
	spx_quota_put(turn->quota, 0);
}

int spx_call_result(int ret)
{
	return ret == -EINTR && is_in_call(current) ? restart_syscall() : ret;
}

int spx_call_await_room(void)
{
	struct spx_quota *quota = is_in_call(current) ? spx_quota_find() : NULL;
	bool has_room;

	if (!quota)
		return 0;
	has_room = spx_queue_await_room(&quota->signers[spx_is_real_time(current)]);
	spx_quota_put(quota, 0);
	return has_room ? 0 : restart_syscall();
}

/* The task then freezes on its way back to user space, where it holds no lock. */
bool spx_call_must_end(struct task_struct *task)
{
	return fatal_signal_pending(task) || (freezing(task) && is_in_call(task));
}
