// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "progress.h"

#define TICKS_PER_SECOND	4
#define QUIET_TICKS		2
#define LINE_WIDTH		48

/* A thread draws the line, because signing has no point at which to call back. */
static struct {
	const char *what;
	u64 total, done;
	pthread_t thread;
	sem_t stop;
	bool running;
} work;

/* Returns the bytes done. Before ARMv6K, there is no atomic instruction for 64 bits. */
u64 spx_progress_add(u64 bytes)
{
	static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

	pthread_mutex_lock(&lock);
	bytes = work.done += bytes;
	pthread_mutex_unlock(&lock);
	return bytes;
}

static void draw(unsigned int seconds)
{
	unsigned long long done = spx_progress_add(0);
	char line[LINE_WIDTH + 1];

	if (done < work.total)
		snprintf(line, sizeof(line), "%s: %llu%%, %u s", work.what,
			 done * 100 / work.total, seconds);
	else if (done && !work.total)
		snprintf(line, sizeof(line), "%s: %llu MiB, %u s", work.what, done >> 20, seconds);
	else
		snprintf(line, sizeof(line), "%s: %u s", work.what, seconds);
	dprintf(STDERR_FILENO, "\r%-*s", LINE_WIDTH, line);
}

static bool tick(void)
{
	struct timespec until;

	clock_gettime(CLOCK_MONOTONIC, &until);
	until.tv_nsec += 1000000000 / TICKS_PER_SECOND;
	until.tv_sec += until.tv_nsec / 1000000000;
	until.tv_nsec %= 1000000000;
	return sem_clockwait(&work.stop, CLOCK_MONOTONIC, &until) &&
	       (errno == ETIMEDOUT || errno == EINTR);
}

static void *show(void *unused)
{
	unsigned int ticks = 0;

	while (tick())
		if (++ticks >= QUIET_TICKS)
			draw(ticks / TICKS_PER_SECOND);
	if (ticks >= QUIET_TICKS)
		dprintf(STDERR_FILENO, "\r%*s\r", LINE_WIDTH, "");
	return NULL;
}

void spx_progress_begin(const char *what, u64 bytes)
{
	spx_progress_end();
	work.what = what;
	work.total = bytes;
	spx_progress_add(-spx_progress_add(0));
	work.running = isatty(STDERR_FILENO) && !sem_init(&work.stop, 0, 0) &&
		       !pthread_create(&work.thread, NULL, show, NULL);
}

void spx_progress_end(void)
{
	if (!work.running)
		return;
	work.running = false;
	sem_post(&work.stop);
	pthread_join(work.thread, NULL);
	sem_destroy(&work.stop);
}
