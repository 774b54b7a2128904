/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Work on several files at once, with the messages in the order of the arguments. */
#ifndef _SPXCTL_JOBS_H
#define _SPXCTL_JOBS_H

#include "result.h"

/**
 * struct spx_job_ops - what to do with each file
 * @doing: for the line of progress
 * @per_cpu: how many files to have in hand for each CPU
 * @memory: the bytes to allow for one file
 * @run: does the work, on any thread, and returns an enum spx_status
 * @report_as: gives the name under which a file's result is reported; or is NULL for no reports
 */
struct spx_job_ops {
	const char *doing;
	unsigned int per_cpu;
	unsigned long memory;
	int (*run)(const char *path, const void *context, struct spx_result *result);
	const char *(*report_as)(const char *path);
};

/* Returns the gravest status. */
int spx_jobs_run(const struct spx_job_ops *ops, const struct spx_args *args, const void *context,
		 const struct spx_list *paths);

/* The threads for a signature: all, or a share of them while several files are in hand. */
unsigned int spx_jobs_threads(void);

/* The library's options for making or checking a key. */
extern const struct spx_options spx_on_all_cpus;

#endif
