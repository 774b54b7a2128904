// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Runs tiles on POSIX threads. */
#include <linux/kernel.h>
#include <pthread.h>
#include <sched.h>

#include "sphincsplus/platform.h"

#define MAX_WORKERS	64

struct spx_helper {
	pthread_t thread;
	struct spx_team *team;
	unsigned int worker;
};

/* A fatal signal ends a process without its help. */
int spx_yield(const struct spx_team *team)
{
	return 0;
}

static unsigned int usable_cpus(void)
{
	cpu_set_t set;

	return sched_getaffinity(0, sizeof(set), &set) ? 1 : CPU_COUNT(&set);
}

int spx_team_get(struct spx_team *team, unsigned int threads, unsigned int most)
{
	most = min_t(unsigned int, most, MAX_WORKERS);
	threads = threads ?: usable_cpus();
	*team = (struct spx_team){ .size = min(threads, most) };
	return 0;
}

static void *work(void *arg)
{
	const struct spx_helper *helper = arg;
	struct spx_team *team = helper->team;
	unsigned int tile;

	while ((tile = atomic_fetch_inc(&team->next_tile)) < team->tiles)
		team->fn(team->job, helper->worker, tile);
	return NULL;
}

void spx_team_run(struct spx_team *team, spx_tile_fn *fn, void *job, unsigned int tiles)
{
	struct spx_helper helpers[MAX_WORKERS];
	unsigned int started;

	team->fn = fn;
	team->job = job;
	team->tiles = tiles;
	atomic_set(&team->next_tile, 0);

	/* If a thread cannot be started, the others take its tiles. */
	for (started = 1; started < team->size; started++) {
		helpers[started] = (struct spx_helper){ .team = team, .worker = started };
		if (pthread_create(&helpers[started].thread, NULL, work, &helpers[started]))
			break;
	}
	helpers[0] = (struct spx_helper){ .team = team };
	work(helpers);
	while (--started)
		pthread_join(helpers[started].thread, NULL);
}

void spx_team_put(struct spx_team *team)
{
}
