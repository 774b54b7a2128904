/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Rows: each is one thing to measure, and what came of it. */
#ifndef _SPX_BENCH_ROW_H
#define _SPX_BENCH_ROW_H

#include <linux/compiler.h>

#include "machine.h"
#include "meter.h"
#include "sphincsplus/params.h"

struct spx_row;

/**
 * struct spx_work - how to run a kind of row. Only @run is required
 * @start: prepares, with every CPU to use
 * @run: the work that is timed. -EAGAIN asks for a pause and another try
 * @tidy: follows each @run, untimed; each sample is then a single run
 * @check: whether the last run gave the right result
 * @stop: undoes @start, even one that failed
 * @units: as for a row, if they are the same for all
 * @in_kernel: a count of user mode alone would miss the work
 *
 * Errors are negative errno values. Rows run one at a time.
 */
struct spx_work {
	int (*start)(const struct spx_row *row);
	int (*run)(const struct spx_row *row);
	void (*tidy)(const struct spx_row *row);
	bool (*check)(const struct spx_row *row);
	void (*stop)(const struct spx_row *row);
	unsigned int units;
	bool in_kernel;
};

enum spx_operation_kind { SPX_KEYGEN, SPX_SIGN, SPX_VERIFY, SPX_OPERATION_KINDS };

extern const char *const spx_operation_names[SPX_OPERATION_KINDS];

/* The median, the quartiles on either side of it, and the samples in the order taken. */
struct spx_spread {
	double low, median, high;
	double *raw;
};

/*
 * Figures are for one unit of work. Without samples, there are none. A pinned row that only
 * the clock has timed has an estimate of its cycles.
 */
struct spx_result {
	const char *failure;
	unsigned int samples;
	enum spx_source source;
	struct spx_spread cycles, ns;
	double estimate;
};

/* What a paper gives for a row on one of its machines. A figure of 0 is none. */
struct spx_published {
	const char *machine;
	double figure;
};

/**
 * struct spx_row - one line of the table
 * @name: what filters match, and the key of its modelled figure
 * @title: of its part of the table
 * @core: where a cycle row is pinned; NULL for a row in wall time
 * @threads: how many CPUs a row in wall time gets
 * @work: how to run it
 * @unable: why this machine cannot, or NULL
 * @units: hashes or blocks in one run; 0 is taken as 1
 * @published: in a paper's table, for the nearest machine and perhaps another
 * @per_second: those figures are operations a second, and not cycles
 * @baseline: the name of an earlier row that it is compared with, or empty
 * @set: for @work, as are the fields down to @driver
 * @operation: what to do with a key of @set
 * @cached: the key keeps its tree cache from one run to the next
 * @masking: the key's enum spx_masking_level
 * @hash: the hash function
 * @backend: its backend, or NULL for the usual one
 * @len: bytes in a message
 * @messages: how many a multi-buffer has in flight
 * @driver: the hash's name in the kernel or in OpenSSL
 * @result: what was measured
 */
struct spx_row {
	char name[128];
	const char *title;
	const struct spx_core *core;
	unsigned int threads;
	const struct spx_work *work;
	const char *unable;
	double units;
	struct spx_published published[2];
	bool per_second;
	char baseline[64];

	const struct spx_params *set;
	enum spx_operation_kind operation;
	bool cached;
	unsigned int masking;
	enum spx_hash hash;
	const struct spx_backend *backend;
	size_t len;
	unsigned int messages;
	char driver[64];

	struct spx_result result;
};

/* Those of the row's core, but for the one that it forces. */
static inline struct spx_backends spx_row_backends(const struct spx_row *row)
{
	struct spx_backends backends = (row->core ?: spx_machine.cores)->backends;

	if (row->backend)
		backends.of[row->hash] = row->backend;
	return backends;
}

/**
 * struct spx_limits - what the measuring of one row may use
 * @sources: a mask for spx_meter_open()
 * @box: nanoseconds after which a few samples are enough
 * @deadline: the time after which one is
 * @samples: how many to take whatever @box says, or 0
 */
struct spx_limits {
	unsigned int sources;
	u64 box;
	u64 deadline;
	unsigned int samples;
};

void spx_measure(struct spx_row *row, const struct spx_limits *limits);
/* Frees the raw samples, and keeps the rest. */
void spx_drop_samples(struct spx_result *result);

/* Which Cortex a core is put beside: itself if it has a model, or else the A72. */
const char *spx_model_of(const struct spx_core *core);
/* Cycles on that model, or 0 if it has no such row. */
double spx_modelled(const struct spx_row *row);

#endif
