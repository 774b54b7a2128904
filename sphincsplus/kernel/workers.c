// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Runs tiles on several CPUs. Each CPU has one helper, which serves one
 * operation at a time, so the number of signers does not change the number of
 * workers. An operation takes the helpers that are free, and waits for none.
 */
#include <linux/percpu.h>
#include <linux/sched.h>
#include <linux/workqueue.h>

#include "module.h"
#include "proxy.h"

struct spx_helper {
	struct work_struct work;
	unsigned int cpu;
	/* Set with cmpxchg(). The fields below belong to those workers. */
	struct spx_workers *workers;
	struct spx_helper *next;
	unsigned int worker;
};

static DEFINE_PER_CPU(struct spx_helper, helpers);
static struct workqueue_struct *queue __ro_after_init;

static bool run_next_tile(struct spx_workers *workers, unsigned int worker)
{
	unsigned int tile = atomic_fetch_inc(&workers->next_tile);

	if (tile >= workers->tiles)
		return false;
	workers->fn(workers->job, worker, tile);
	return true;
}

/* The caller's affinity can change, and work leaves a CPU that goes offline. */
static void helper_work(struct work_struct *work)
{
	struct spx_helper *helper = container_of(work, struct spx_helper, work);
	struct spx_workers *workers = helper->workers;

	while (cpumask_test_cpu(raw_smp_processor_id(), &workers->caller->cpus_mask) &&
	       run_next_tile(workers, helper->worker))
		;
}

/*
 * Helpers run at normal priority. A task below that must not borrow it, and a
 * real-time task must not wait for it.
 */
static bool may_have_helpers(const struct task_struct *task)
{
	return task_nice(task) <= 0 &&
	       (task->policy == SCHED_NORMAL || task->policy == SCHED_BATCH);
}

void spx_workers_get(struct spx_workers *workers, unsigned int threads, unsigned int most)
{
	struct task_struct *caller = spx_caller();
	unsigned int own_cpu, cpu;

	*workers = (struct spx_workers){ .size = 1, .caller = caller };
	if (!may_have_helpers(caller))
		return;

	threads = threads ?: READ_ONCE(spx_settings.threads);
	most = min_not_zero(threads, most);
	own_cpu = raw_smp_processor_id();
	/* Start at our own CPU, so that small operations do not all want the same ones. */
	for_each_cpu_wrap(cpu, &caller->cpus_mask, own_cpu) {
		struct spx_helper *helper = per_cpu_ptr(&helpers, cpu);

		if (workers->size >= most)
			break;
		if (cpu == own_cpu || !cpu_online(cpu) || cmpxchg(&helper->workers, NULL, workers))
			continue;
		helper->worker = workers->size++;
		helper->next = workers->helpers;
		workers->helpers = helper;
	}
}

void spx_workers_run(struct spx_workers *workers, spx_tile_fn *fn, void *job, unsigned int tiles)
{
	struct spx_helper *helper;

	workers->fn = fn;
	workers->job = job;
	workers->tiles = tiles;
	atomic_set(&workers->next_tile, 0);

	for (helper = workers->helpers; helper; helper = helper->next)
		queue_work_on(helper->cpu, queue, &helper->work);
	while (run_next_tile(workers, 0))
		;
	/* A helper that has not started is dropped; the others finish their tile. */
	for (helper = workers->helpers; helper; helper = helper->next)
		cancel_work_sync(&helper->work);
}

void spx_workers_put(struct spx_workers *workers)
{
	struct spx_helper *helper, *next;

	for (helper = workers->helpers; helper; helper = next) {
		next = helper->next;
		/* Pairs with the cmpxchg() of the helper's next operation. */
		smp_store_release(&helper->workers, NULL);
	}
}

int __init spx_workers_init(void)
{
	unsigned int cpu;

	for_each_possible_cpu(cpu) {
		struct spx_helper *helper = per_cpu_ptr(&helpers, cpu);

		INIT_WORK(&helper->work, helper_work);
		helper->cpu = cpu;
	}
	queue = alloc_workqueue("sphincsplus", WQ_PERCPU | WQ_CPU_INTENSIVE, 0);
	return queue ? 0 : -ENOMEM;
}

void spx_workers_exit(void)
{
	destroy_workqueue(queue);
}
