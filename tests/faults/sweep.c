// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * A task's fail-nth fails one allocation. That never makes a large kvmalloc()
 * fail, since it falls back on vmalloc(). So one that is survived is failed again,
 * with those after it, which make-it-fail takes once fail-nth is spent.
 */
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "sweep.h"

#define SLAB		"/sys/kernel/debug/failslab"
#define PAGES		"/sys/kernel/debug/fail_page_alloc"
/* The most that fail in a row, for each of those. Some of the kernel retries for ever. */
#define IN_A_ROW	"8"
#define MAX_TASKS	64

/* Their files stay open, because opening one allocates. */
static struct task {
	int fail_nth, make_it_fail;
} tasks[MAX_TASKS];

static unsigned int task_count;
static bool full;

static void prepare_injector(const char *folder)
{
	spx_set(folder, "task-filter", "Y");
	spx_set(folder, "ignore-gfp-wait", "N");
	spx_set(folder, "verbose", "0");
	spx_set(folder, "probability", "100");
}

/* The checkers' own allocations are left alone: they would give up. */
static void choose_caches(void)
{
	glob_t caches;
	size_t i;

	spx_require(glob("/sys/kernel/slab/*", 0, NULL, &caches) ? -ENOENT : 0, "slab caches");
	for (i = 0; i < caches.gl_pathc; i++)
		if (!strstr(caches.gl_pathv[i], "kmemleak") &&
		    !strstr(caches.gl_pathv[i], "debug_objects"))
			spx_set(caches.gl_pathv[i], "failslab", "1");
	globfree(&caches);
	spx_set(SLAB, "cache-filter", "Y");
}

void spx_prepare_sweeps(bool every_allocation)
{
	full = every_allocation;
	/* Page faults allocate too. */
	spx_require(spx_result(mlockall(MCL_CURRENT | MCL_FUTURE)), "mlockall");
	choose_caches();
	prepare_injector(SLAB);
	prepare_injector(PAGES);
}

static int open_in(const char *folder, const char *name, int flags)
{
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s/%s", folder, name);
	return open(path, flags);
}

/* A worker may end at any time, and writing to its files then does nothing. */
static void add_task(const char *folder)
{
	spx_require(task_count < MAX_TASKS ? 0 : -E2BIG, "the list of workers");
	tasks[task_count].fail_nth = open_in(folder, "fail-nth", O_WRONLY);
	tasks[task_count++].make_it_fail = open_in(folder, "make-it-fail", O_WRONLY);
}

static void add_workers(void)
{
	glob_t all;
	size_t i;

	spx_require(glob("/proc/[0-9]*", 0, NULL, &all) ? -ENOENT : 0, "tasks");
	for (i = 0; i < all.gl_pathc; i++) {
		int fd = open_in(all.gl_pathv[i], "comm", O_RDONLY);
		char name[8];

		if (read(fd, name, 8) == 8 && !memcmp(name, "kworker/", 8))
			add_task(all.gl_pathv[i]);
		close(fd);
	}
	globfree(&all);
}

static void put(int fd, unsigned int number)
{
	char text[16];

	if (write(fd, text, sprintf(text, "%u", number)) < 0 && errno != ESRCH && errno != EBADF)
		spx_require(-errno, "arming a task");
}

static void arm(const struct sweep *s, bool in_a_row)
{
	struct task *task;

	if (s->in_workers)
		add_workers();
	else
		add_task("/proc/self");
	spx_set(SLAB, "times", IN_A_ROW);
	spx_set(PAGES, "times", IN_A_ROW);
	for (task = tasks; task < tasks + task_count; task++) {
		put(task->fail_nth, s->self_armed ? INT_MAX : s->nth);
		put(task->make_it_fail, in_a_row);
	}
}

/* Returns how many allocations failed. */
static unsigned int disarm(void)
{
	while (task_count) {
		struct task *task = &tasks[--task_count];

		put(task->make_it_fail, 0);
		put(task->fail_nth, 0);
		close(task->make_it_fail);
		close(task->fail_nth);
	}
	return 2 * atoi(IN_A_ROW) - spx_get(SLAB, "times") - spx_get(PAGES, "times");
}

static void judge(const struct sweep *s, struct tally *tally, long ret, unsigned int faults)
{
	bool allowed;

	if (ret >= 0)
		allowed = !s->refusal && (!s->is_right || s->is_right(s, ret));
	else
		allowed = ret == s->refusal || (faults && (ret == -ENOMEM || s->any_error));
	if (!allowed)
		printf("# %s: %ld is wrong, with %u failing from allocation %u on\n", s->name,
		       ret, faults, s->nth);
	tally->runs += !!faults;
	tally->faults += faults;
	tally->wrong += !allowed;
}

static long try(const struct sweep *s, struct tally *tally, bool in_a_row)
{
	long ret;

	arm(s, in_a_row);
	ret = s->act(s);
	judge(s, tally, ret, disarm());
	return ret;
}

struct tally spx_sweep(struct sweep *s)
{
	unsigned int stride = full || !s->stride ? 1 : s->stride;
	struct tally tally = {};

	/* The kernel allocates some things only once, which would shift the count. */
	s->nth = 0;
	if (!s->self_armed)
		judge(s, &tally, s->act(s), 0);

	for (s->nth = 1; ; s->nth += stride) {
		unsigned int runs = tally.runs;
		long ret = try(s, &tally, false);

		if (tally.runs == runs)
			return tally;
		if (ret >= 0 || ret == s->refusal)
			try(s, &tally, true);
	}
}
