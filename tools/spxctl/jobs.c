// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Each file is a job, and workers take the jobs in order. A job waits only for earlier
 * ones, so the first that is not done can always run. That one owns the terminal.
 */
#include <linux/kernel.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fields.h"
#include "file.h"
#include "jobs.h"
#include "progress.h"
#include "report.h"

/* If @alone, the job starts after all earlier ones, and no later one starts before it is done. */
struct job {
	const char *path;
	dev_t device;
	ino_t inode;
	bool alone, done;
	struct spx_result result;
};

/* @first is the first job that is not done. @running leaves out the jobs that wait. */
static struct {
	const struct spx_job_ops *ops;
	const struct spx_args *args;
	const void *context;
	struct job *jobs, *first, *end;
	unsigned int cpus, running;
	int worst;
} batch;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static _Thread_local struct job *own_job;
static unsigned int threads_each = SPX_ALL_CPUS;

const struct spx_options spx_on_all_cpus = { sizeof(struct spx_options), .threads = SPX_ALL_CPUS };

unsigned int spx_jobs_threads(void)
{
	return READ_ONCE(threads_each);
}

/* Waits until the earlier files are done. With @stop, also until no other job can run. */
static void wait_turn(bool stop)
{
	pthread_mutex_lock(&lock);
	own_job->alone |= stop;
	batch.running--;
	pthread_cond_broadcast(&changed);
	while (batch.first != own_job || (stop && batch.running))
		pthread_cond_wait(&changed, &lock);
	batch.running++;
	pthread_mutex_unlock(&lock);
}

static bool may_start(const struct job *job)
{
	const struct job *earlier;

	for (earlier = batch.first; earlier < job; earlier++)
		if (!earlier->done &&
		    (job->alone || earlier->alone ||
		     (job->device == earlier->device && job->inode == earlier->inode)))
			return false;
	return true;
}

static void show_progress(void)
{
	static char step[64];

	spx_progress_end();
	if (batch.first == batch.end)
		return;
	snprintf(step, sizeof(step), "%s %td of %td", batch.ops->doing,
		 batch.first - batch.jobs + 1, batch.end - batch.jobs);
	spx_progress_begin(step, 0);
}

static void retire_done_jobs(void)
{
	for (; batch.first < batch.end && batch.first->done; batch.first++) {
		batch.worst = max(batch.worst, batch.first->result.status);
		if (!batch.ops->report_as)
			continue;
		spx_group(NULL, '{', NULL);
		spx_result_report(batch.args, batch.ops->report_as(batch.first->path),
				  &batch.first->result);
		spx_group_end();
	}
	show_progress();
}

static void run_job(void *jobs, unsigned int worker, unsigned int index)
{
	struct job *job = (struct job *)jobs + index;

	pthread_mutex_lock(&lock);
	while (!may_start(job))
		pthread_cond_wait(&changed, &lock);
	batch.running++;
	/* Signatures share out the CPUs, until no job is left to take one that falls idle. */
	__atomic_store_n(&threads_each, job + 1 < batch.end ?
			 DIV_ROUND_UP(batch.cpus, batch.running) : batch.cpus, __ATOMIC_RELAXED);
	pthread_mutex_unlock(&lock);

	own_job = job;
	spx_wait_turn = wait_turn;
	spx_result_end(&job->result, batch.ops->run(job->path, batch.context, &job->result));
	spx_wait_turn = NULL;

	pthread_mutex_lock(&lock);
	batch.running--;
	job->done = true;
	if (job == batch.first)
		retire_done_jobs();
	pthread_cond_broadcast(&changed);
	pthread_mutex_unlock(&lock);
}

static u64 limit_of(int resource)
{
	struct rlimit limit;

	return getrlimit(resource, &limit) ? 0 : limit.rlim_cur;
}

static u64 usable_memory(void)
{
	u64 limit = min(limit_of(RLIMIT_AS), limit_of(RLIMIT_DATA));

	return min(limit, (u64)sysconf(_SC_PHYS_PAGES) * getpagesize());
}

/* Signing gives a file a new inode, so all are identified before any job starts. */
static struct job describe(const char *path)
{
	struct stat st;

	if (spx_is_dash(path))
		return (struct job){ .path = path, .alone = true };
	if (stat(path, &st))
		return (struct job){ .path = path };
	return (struct job){ path, st.st_dev, st.st_ino, .alone = !S_ISREG(st.st_mode) };
}

int spx_jobs_run(const struct spx_job_ops *ops, const struct spx_args *args, const void *context,
		 const struct spx_list *paths)
{
	int count = paths->count, i;
	struct spx_workers workers;

	batch.jobs = calloc(count, sizeof(*batch.jobs));
	if (!batch.jobs)
		spx_die("out of memory");
	for (i = 0; i < count; i++)
		batch.jobs[i] = describe(paths->items[i]);
	batch.ops = ops;
	batch.args = args;
	batch.context = context;
	batch.first = batch.jobs;
	batch.end = batch.jobs + count;
	batch.cpus = spx_usable_cpus();

	show_progress();
	spx_workers_get(&workers, batch.cpus * ops->per_cpu,
			min_t(u64, count, usable_memory() / ops->memory) ?: 1);
	spx_workers_run(&workers, run_job, batch.jobs, count);
	spx_workers_put(&workers);
	free(batch.jobs);
	return batch.worst;
}
