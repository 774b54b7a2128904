/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Work on several files at once, with the messages in the order of the arguments. */
#ifndef _SPXCTL_JOBS_H
#define _SPXCTL_JOBS_H

/**
 * struct spx_job_ops - what to do with each file
 * @doing: for the line of progress
 * @per_cpu: how many files to have in hand for each CPU
 * @memory: the bytes to allow for one file
 * @run: does the work, on any thread, and returns an enum spx_status
 * @succeeded: NULL, or called in order for each file that @run gave SPX_DONE
 */
struct spx_job_ops {
	const char *doing;
	unsigned int per_cpu;
	unsigned long memory;
	int (*run)(const char *path, const void *context);
	void (*succeeded)(const char *path);
};

/* Returns the gravest status. */
int spx_jobs_run(const struct spx_job_ops *ops, const void *context, char **paths, int count);

#endif
