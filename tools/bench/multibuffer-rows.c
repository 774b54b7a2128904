// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * The rows for the multi-buffer drivers: their lanes alone in this process, and the
 * whole drivers through AF_ALG, with their queue and their worker.
 */
#include <errno.h>
#include <linux/kernel.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "af-alg.h"
#include "hashes.h"
#include "parts.h"
#include "sphincsplus/hash/multibuffer.h"

/* The digests that a caller asks for in one run, so that starting its thread hardly shows. */
#define REQUESTS	128

static const struct load {
	enum spx_hash hash;
	unsigned int len, messages;
	bool in_kernel_too;
} loads[] = {
	{ SPX_SHA256, 4096, 1, true }, { SPX_SHA256, 4096, 2 }, { SPX_SHA256, 4096, 3 },
	{ SPX_SHA256, 4096, 4 }, { SPX_SHA256, 4096, 8, true }, { SPX_SHA256, 64, 8 },
	{ SPX_KECCAK, 4096, 8, true },
};

static struct caller {
	const struct spx_row *row;
	pthread_t thread;
	int fd, err;
} callers[SPX_BENCH_MAX_MESSAGES];

static const struct spx_hash_alg *alg_of(const struct spx_row *row)
{
	return &spx_hash_algs[row->hash == SPX_SHA256 ? SPX_ALG_SHA256 : SPX_ALG_SHA3_256];
}

static bool check(const struct spx_row *row)
{
	return spx_digests_are_right(row, row->messages);
}

static bool no_more(struct spx_job *job)
{
	return false;
}

static int lanes_run(const struct spx_row *row)
{
	static struct spx_job jobs[SPX_BENCH_MAX_MESSAGES];
	static struct spx_multibuffer mb;
	unsigned int next = 0;

	mb.hash = row->hash;
	do {
		for (; next < row->messages && spx_multibuffer_room(&mb); next++) {
			struct spx_job *job = &jobs[next];

			job->alg = alg_of(row);
			spx_hash_init(job->alg, &job->ctx);
			job->in.data = spx_long_message + next * row->len;
			job->in.len = row->len;
			job->next_piece = no_more;
			job->digest = spx_digests[next];
			spx_multibuffer_add(&mb, job);
		}
		spx_multibuffer_run(&mb);
		while (spx_multibuffer_take(&mb))
			;
	} while (mb.count || next < row->messages);
	return 0;
}

static const struct spx_work lanes_work = {
	.start = spx_hashes_start,
	.run = lanes_run,
	.check = check,
	.stop = spx_hashes_stop,
};

static int driver_start(const struct spx_row *row)
{
	unsigned int i;
	int err = 0;

	spx_long_message_start();
	for (i = 0; i < row->messages; i++) {
		callers[i] = (struct caller){ .row = row, .fd = spx_af_alg_open(row->driver) };
		err = min(err, callers[i].fd);
	}
	return err;
}

static void *call(void *arg)
{
	struct caller *caller = arg;
	size_t number = caller - callers, len = caller->row->len;
	unsigned int i;

	for (i = 0; i < REQUESTS && !caller->err; i++)
		caller->err = spx_af_alg_digest(caller->fd, spx_long_message + number * len, len,
						spx_digests[number], SPX_BENCH_DIGEST_SIZE);
	return NULL;
}

/* AF_ALG waits for each request, so it takes a thread to keep one in flight. All share a CPU. */
static int driver_run(const struct spx_row *row)
{
	struct caller *caller;
	int err = 0;

	for (caller = callers; caller < callers + row->messages; caller++) {
		err = -pthread_create(&caller->thread, NULL, call, caller);
		if (err)
			break;
	}
	while (caller-- > callers) {
		pthread_join(caller->thread, NULL);
		err = err ?: caller->err;
	}
	return err;
}

static void driver_stop(const struct spx_row *row)
{
	unsigned int i;

	for (i = 0; i < row->messages; i++)
		if (callers[i].row == row && callers[i].fd >= 0)
			close(callers[i].fd);
}

static const struct spx_work driver_work = {
	.start = driver_start,
	.run = driver_run,
	.check = check,
	.stop = driver_stop,
};

static bool has_driver(const struct spx_row *row)
{
	int err;

	if (!spx_machine.module[0]) {
		spx_note("No multi-buffer kernel rows: the sphincsplus module is not loaded.");
		return false;
	}
	err = spx_af_alg_try(row->driver);
	if (err)
		spx_note("No kernel rows for %s, which AF_ALG refuses: %s.", row->driver,
			 strerror(-err));
	return !err;
}

static void add_loads(struct spx_plan *plan, struct spx_row *row)
{
	const struct load *load;

	for (load = loads; load < loads + ARRAY_SIZE(loads); load++) {
		row->hash = load->hash;
		row->len = load->len;
		row->messages = load->messages;
		row->units = load->messages * (row->core ? 1 : REQUESTS);
		snprintf(row->driver, sizeof(row->driver), "%s-spx-mb", alg_of(row)->name);
		if (row->core || (load->in_kernel_too && has_driver(row)))
			spx_plan_add(plan, row, "multibuffer/%s/%ux%u/%s", row->driver, load->len,
				     load->messages, row->core ? "process" : "kernel");
	}
}

void spx_plan_multibuffer(struct spx_plan *plan, const struct spx_core *core)
{
	add_loads(plan, &(struct spx_row){
		.title = "Multi-buffer lanes: one digest, of so many bytes x so many in flight",
		.core = core,
		.work = &lanes_work,
	});
}

/* The driver's worker does the hashing, so this task's cycles would miss it. */
void spx_plan_multibuffer_drivers(struct spx_plan *plan)
{
	add_loads(plan, &(struct spx_row){
		.title = "Multi-buffer drivers: the wall time of one digest, on one CPU",
		.threads = 1,
		.work = &driver_work,
	});
}
