// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Takes the samples of one row. */
#include <errno.h>
#include <linux/kernel.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "notes.h"
#include "row.h"
#include "trap.h"

#define MIN_SAMPLES	3
#define MAX_SAMPLES	101
/* Long enough that reading the meter does not show. */
#define SAMPLE_NS	SPX_MSEC
/* So long that a cold start does not show either. */
#define LONG_RUN_NS	(50 * SPX_MSEC)
/* Longer than the module takes to restore the cycle counter after perf. */
#define PAUSE_US	50000
#define MAX_PAUSES	40
#define METER_TRIES	3
#define METER_LOST	1

struct sampler {
	struct spx_row *row;
	const struct spx_limits *limits;
	struct spx_meter meter;
	unsigned int runs;
	unsigned int count, most;
	double *cycles, *ns, *sorted;
};

static int compare(const void *a, const void *b)
{
	double x = *(const double *)a, y = *(const double *)b;

	return (x > y) - (x < y);
}

static double quartile(const double *sorted, unsigned int count, unsigned int which)
{
	unsigned int below = (count - 1) * which / 4, rest = (count - 1) * which % 4;

	return sorted[below] + (rest ? (sorted[below + 1] - sorted[below]) * rest / 4 : 0);
}

/* There is at least one sample. */
static struct spx_spread spread_of(const struct sampler *s, double *raw)
{
	memcpy(s->sorted, raw, s->count * sizeof(*raw));
	qsort(s->sorted, s->count, sizeof(*raw), compare);
	return (struct spx_spread){
		.low = quartile(s->sorted, s->count, 1),
		.median = quartile(s->sorted, s->count, 2),
		.high = quartile(s->sorted, s->count, 3),
		.raw = raw,
	};
}

/* Returns 0, METER_LOST or the error of the work. */
static int try_sample(struct sampler *s, struct spx_reading *reading)
{
	const struct spx_work *work = s->row->work;
	unsigned int run;
	bool valid;
	int err = 0;

	if (!spx_meter_start(&s->meter, reading))
		return METER_LOST;
	for (run = 0; run < s->runs && !err; run++)
		err = work->run(s->row);
	valid = spx_meter_stop(&s->meter, reading);
	if (work->tidy)
		work->tidy(s->row);
	return err ?: valid ? 0 : METER_LOST;
}

static int sample(struct sampler *s, struct spx_reading *reading)
{
	unsigned int pauses = 0;
	int err;

	while ((err = try_sample(s, reading)) == -EAGAIN && pauses++ < MAX_PAUSES)
		usleep(PAUSE_US);
	return err;
}

static void record(struct sampler *s, const struct spx_reading *reading)
{
	double units = (double)s->runs * (s->row->units ?: s->row->work->units ?: 1);

	s->cycles[s->count] = reading->cycles / units;
	s->ns[s->count++] = reading->ns / units;
}

/* Warms the caches, and finds how many runs make a sample. */
static int warm_up(struct sampler *s)
{
	u64 start = spx_now(), before;
	unsigned int run;
	int err = 0;

	for (s->runs = 1; !s->row->work->tidy; s->runs *= 2) {
		before = spx_now();
		for (run = 0; run < s->runs && !err; run++)
			err = s->row->work->run(s->row);
		if (err || spx_now() - before >= SAMPLE_NS)
			break;
	}
	while (!err && s->row->cached && spx_now() - start < s->limits->box / 2)
		err = s->row->work->run(s->row);
	return err;
}

static bool enough(const struct sampler *s, u64 start)
{
	u64 now = spx_now();

	if (!s->count || s->count == s->most)
		return s->count;
	return now > s->limits->deadline ||
	       (!s->limits->samples && s->count >= MIN_SAMPLES && now - start > s->limits->box);
}

static int take_samples(struct sampler *s)
{
	struct spx_reading reading;
	u64 start = spx_now();
	int err;

	s->count = 0;
	s->runs = 1;
	err = sample(s, &reading);
	if (!err && reading.ns >= LONG_RUN_NS && !s->row->cached)
		record(s, &reading);
	/* One short run is too little to judge the meter by. */
	else if (err >= 0)
		err = warm_up(s);

	while (!err && !enough(s, start)) {
		err = sample(s, &reading);
		if (!err)
			record(s, &reading);
	}
	return err;
}

/* All the samples of a row come from one source: if that is lost, so are they. */
static int take_samples_somehow(struct sampler *s)
{
	const struct spx_core *core = s->row->core;
	unsigned int sources = core ? s->limits->sources : 0, try;
	int err;

	if (s->row->work->in_kernel)
		sources &= ~BIT(SPX_PERF_USER);
	for (try = 1; ; try++) {
		spx_meter_open(&s->meter, try < METER_TRIES ? sources : 0, core ? core->cpu : -1);
		err = take_samples(s);
		spx_meter_close(&s->meter);
		if (err != METER_LOST)
			return err;
		if (s->meter.source == SPX_CLOCK)
			return -ETIME;
		spx_note("Cycles from \"%s\" were lost during the run. Those samples were dropped.",
			 spx_source_name(s->meter.source));
		usleep(PAUSE_US);
		if (spx_now() > s->limits->deadline)
			sources = 0;
	}
}

static int start_and_sample(void *sampler)
{
	struct sampler *s = sampler;
	const struct spx_row *row = s->row;
	int err;

	err = spx_pin_to_cpus(spx_machine.cpus);
	if (!err && row->work->start)
		err = row->work->start(row);
	if (!err)
		err = row->core ? spx_pin_to_cpu(row->core->cpu) : spx_pin_to_cpus(row->threads);
	if (!err)
		err = take_samples_somehow(s);
	if (!err && row->work->check && !row->work->check(row))
		err = -EBADE;
	return err;
}

static const char *explain(int err)
{
	switch (err) {
	case -EILSEQ:
		return "illegal instruction";
	case -EBADE:
		return "wrong result";
	case -ETIME:
		return "the clock is too coarse";
	case -EAGAIN:
		return "the user's key quota is used up";
	default:
		return strerror(-err);
	}
}

/* Whatever disturbs an estimate lowers it, so the highest so far is the best. */
static double fastest_ghz(const struct spx_core *core)
{
	static double ghz[SPX_MAX_CORE_TYPES];
	double *fastest = &ghz[core - spx_machine.cores];

	*fastest = max(*fastest, spx_estimate_ghz());
	return *fastest;
}

void spx_measure(struct spx_row *row, const struct spx_limits *limits)
{
	struct sampler s = { .row = row, .limits = limits, .meter.fd = -1 };
	struct spx_result *result = &row->result;
	int err;

	s.most = limits->samples ?: MAX_SAMPLES;
	s.cycles = calloc(3 * s.most, sizeof(double));
	if (!s.cycles) {
		result->failure = explain(-ENOMEM);
		return;
	}
	s.ns = s.cycles + s.most;
	s.sorted = s.ns + s.most;

	err = spx_trap_call(start_and_sample, &s);
	spx_meter_close(&s.meter);
	if (row->work->stop)
		row->work->stop(row);
	if (err) {
		result->failure = explain(err);
		free(s.cycles);
		return;
	}
	result->samples = s.count;
	result->source = s.meter.source;
	result->cycles = spread_of(&s, s.cycles);
	result->ns = spread_of(&s, s.ns);
	if (row->core && result->source == SPX_CLOCK)
		result->estimate = result->ns.median * fastest_ghz(row->core);
}

void spx_drop_samples(struct spx_result *result)
{
	free(result->cycles.raw);
	result->cycles.raw = NULL;
	result->ns.raw = NULL;
}
