// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/cred.h>
#include <linux/memcontrol.h>
#include <linux/sched/mm.h>
#include <linux/sched/signal.h>
#include <linux/spinlock.h>
#include <linux/timekeeping.h>
#include <linux/workqueue.h>

#include "module.h"
#include "proxy.h"

/* A task has fallen behind once it has been off the CPU for this long. */
#define PATIENCE_NS	(50 * NSEC_PER_MSEC)

/* A task that is trying to do the work itself. */
struct attempt {
	struct list_head link;
	struct task_struct *task;
	u64 deadline;
};

struct request {
	struct work_struct work;
	struct task_struct *caller;
	const struct cred *cred;
	struct mem_cgroup *memcg;
	int (*fn)(void *arg);
	void *arg;
	int ret;
};

static struct workqueue_struct *queue __ro_after_init;
static DEFINE_SPINLOCK(attempts_lock);
static LIST_HEAD(attempts);

static void proxy_work(struct work_struct *work)
{
	struct request *request = container_of(work, struct request, work);
	struct mem_cgroup *own_memcg = set_active_memcg(request->memcg);
	const struct cred *own_cred = override_creds(request->cred);

	request->ret = request->fn(request->arg);
	revert_creds(own_cred);
	set_active_memcg(own_memcg);
}

int spx_by_proxy(int (*fn)(void *arg), void *arg)
{
	struct request request = {
		.caller = current,
		.cred = current_cred(),
		.memcg = get_mem_cgroup_from_mm(current->mm),
		.fn = fn,
		.arg = arg,
	};

	INIT_WORK_ONSTACK(&request.work, proxy_work);
	queue_work(queue, &request.work);
	flush_work(&request.work);
	destroy_work_on_stack(&request.work);
	mem_cgroup_put(request.memcg);
	return request.ret;
}

/* A clock that runs only while @task does not. */
static u64 time_off_cpu(const struct task_struct *task)
{
	return ktime_get_ns() - READ_ONCE(task->se.sum_exec_runtime);
}

bool spx_has_fallen_behind(const struct task_struct *task)
{
	const struct attempt *attempt;
	bool behind = false;

	if (list_empty(&attempts) || spx_is_real_time(task))
		return false;
	spin_lock(&attempts_lock);
	list_for_each_entry(attempt, &attempts, link)
		behind |= attempt->task == task && time_off_cpu(task) > attempt->deadline;
	spin_unlock(&attempts_lock);
	return behind;
}

int spx_promptly(int (*fn)(void *arg), void *arg, bool try_here)
{
	struct attempt attempt = { .task = current };
	int ret;

	if (current->flags & PF_KTHREAD)
		return fn(arg);
	if (!spx_is_real_time(current) &&
	    (!try_here || task_nice(current) > 0 || current->policy == SCHED_IDLE))
		return spx_by_proxy(fn, arg);

	attempt.deadline = time_off_cpu(current) + PATIENCE_NS;
	spin_lock(&attempts_lock);
	list_add(&attempt.link, &attempts);
	spin_unlock(&attempts_lock);
	ret = fn(arg);
	spin_lock(&attempts_lock);
	list_del(&attempt.link);
	spin_unlock(&attempts_lock);
	return ret == -EINTR && !fatal_signal_pending(current) ? spx_by_proxy(fn, arg) : ret;
}

struct task_struct *spx_caller(void)
{
	struct work_struct *work = current_work();

	if (!work || work->func != proxy_work)
		return current;
	return container_of(work, struct request, work)->caller;
}

int __init spx_proxy_init(void)
{
	queue = alloc_workqueue("spx-proxy", WQ_UNBOUND, 0);
	return queue ? 0 : -ENOMEM;
}

void spx_proxy_exit(void)
{
	destroy_workqueue(queue);
}
