// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Runs tiles on POSIX threads. The helpers start with an operation's first round, and end with
 * the operation. So there is no pool for fork() to break, or for dlclose() to leave running.
 */
#include <linux/kernel.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>

#include "internal.h"

#define MAX_WORKERS	64

/*
 * All the helpers of one operation. @round counts the rounds begun, and @busy the helpers that
 * have yet to finish the last. @numbered hands out the numbers of the workers.
 */
struct spx_helper {
	struct spx_workers *workers;
	pthread_mutex_t lock;
	pthread_cond_t changed;
	unsigned int started, numbered, round, busy;
	bool ended;
	int cancel_state;
	pthread_t threads[];
};

/* A process need not look for fatal signals, because the kernel ends it. */
int spx_yield(const struct spx_workers *workers)
{
	return 0;
}

unsigned int spx_usable_cpus(void)
{
	cpu_set_t set;

	return sched_getaffinity(0, sizeof(set), &set) ? 1 : CPU_COUNT(&set);
}

void spx_workers_get(struct spx_workers *workers, unsigned int threads, unsigned int most)
{
	most = min_t(unsigned int, most, MAX_WORKERS);
	*workers = (struct spx_workers){ .size = min(threads ?: spx_usable_cpus(), most) };
}

static void run_tiles(struct spx_workers *workers, unsigned int worker)
{
	unsigned int tile;

	while ((tile = atomic_fetch_inc(&workers->next_tile)) < workers->tiles)
		workers->fn(workers->job, worker, tile);
}

static void *help(void *arg)
{
	struct spx_helper *team = arg;
	unsigned int worker, done = 0;

	pthread_mutex_lock(&team->lock);
	worker = ++team->numbered;
	while (!team->ended) {
		if (done == team->round) {
			pthread_cond_wait(&team->changed, &team->lock);
			continue;
		}
		pthread_mutex_unlock(&team->lock);
		run_tiles(team->workers, worker);
		pthread_mutex_lock(&team->lock);
		done++;
		if (!--team->busy)
			pthread_cond_broadcast(&team->changed);
	}
	pthread_mutex_unlock(&team->lock);
	return NULL;
}

/* If a thread cannot be started, the others take its tiles. */
static struct spx_helper *start_helpers(struct spx_workers *workers)
{
	struct spx_helper *team = malloc(sizeof(*team) + workers->size * sizeof(pthread_t));
	sigset_t all, before;

	if (!team)
		return NULL;
	*team = (struct spx_helper){ workers, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER };
	/* The helpers use the caller's stack, and the program's handlers do not expect them. */
	pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &team->cancel_state);
	sigfillset(&all);
	pthread_sigmask(SIG_BLOCK, &all, &before);
	while (team->started < workers->size - 1 &&
	       !pthread_create(&team->threads[team->started], NULL, help, team))
		team->started++;
	pthread_sigmask(SIG_SETMASK, &before, NULL);
	return team;
}

void spx_workers_run(struct spx_workers *workers, spx_tile_fn *fn, void *job, unsigned int tiles)
{
	struct spx_helper *team;

	workers->fn = fn;
	workers->job = job;
	workers->tiles = tiles;
	atomic_set(&workers->next_tile, 0);
	if (!workers->helpers && workers->size > 1)
		workers->helpers = start_helpers(workers);
	team = workers->helpers;
	if (!team)
		return run_tiles(workers, 0);

	pthread_mutex_lock(&team->lock);
	team->round++;
	team->busy = team->started;
	pthread_cond_broadcast(&team->changed);
	pthread_mutex_unlock(&team->lock);

	run_tiles(workers, 0);

	pthread_mutex_lock(&team->lock);
	while (team->busy)
		pthread_cond_wait(&team->changed, &team->lock);
	pthread_mutex_unlock(&team->lock);
}

void spx_workers_put(struct spx_workers *workers)
{
	struct spx_helper *team = workers->helpers;

	if (!team)
		return;
	pthread_mutex_lock(&team->lock);
	team->ended = true;
	pthread_cond_broadcast(&team->changed);
	pthread_mutex_unlock(&team->lock);
	while (team->started)
		pthread_join(team->threads[--team->started], NULL);
	pthread_setcancelstate(team->cancel_state, NULL);
	free(team);
}
