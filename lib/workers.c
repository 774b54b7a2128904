// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Runs tiles on POSIX threads. */
#include <linux/compiler.h>
#include <linux/kernel.h>
#include <pthread.h>
#include <sched.h>

#include "sphincsplus/platform.h"

#define MAX_WORKERS	64

struct spx_helper {
	pthread_t thread;
	struct spx_workers *workers;
	unsigned int worker;
};

/* A process need not look for fatal signals, because the kernel ends it. */
int spx_yield(const struct spx_workers *workers)
{
	return 0;
}

static unsigned int usable_cpus(void)
{
	cpu_set_t set;

	return sched_getaffinity(0, sizeof(set), &set) ? 1 : CPU_COUNT(&set);
}

void spx_workers_get(struct spx_workers *workers, unsigned int threads, unsigned int most)
{
	most = min_t(unsigned int, most, MAX_WORKERS);
	threads = threads ?: READ_ONCE(spx_settings.threads) ?: usable_cpus();
	*workers = (struct spx_workers){ .size = min(threads, most) };
}

static void *work(void *arg)
{
	const struct spx_helper *helper = arg;
	struct spx_workers *workers = helper->workers;
	unsigned int tile;

	while ((tile = atomic_fetch_inc(&workers->next_tile)) < workers->tiles)
		workers->fn(workers->job, helper->worker, tile);
	return NULL;
}

void spx_workers_run(struct spx_workers *workers, spx_tile_fn *fn, void *job, unsigned int tiles)
{
	struct spx_helper helpers[MAX_WORKERS];
	unsigned int started;

	workers->fn = fn;
	workers->job = job;
	workers->tiles = tiles;
	atomic_set(&workers->next_tile, 0);

	/* If a thread cannot be started, the others take its tiles. */
	for (started = 1; started < workers->size; started++) {
		helpers[started] = (struct spx_helper){ .workers = workers, .worker = started };
		if (pthread_create(&helpers[started].thread, NULL, work, &helpers[started]))
			break;
	}
	helpers[0] = (struct spx_helper){ .workers = workers };
	work(helpers);
	while (--started)
		pthread_join(helpers[started].thread, NULL);
}

void spx_workers_put(struct spx_workers *workers)
{
}
