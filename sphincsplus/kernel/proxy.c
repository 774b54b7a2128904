// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/cred.h>
#include <linux/memcontrol.h>
#include <linux/sched/mm.h>
#include <linux/workqueue.h>

#include "module.h"
#include "proxy.h"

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
