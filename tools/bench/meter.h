/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Reading cycles and time. */
#ifndef _SPX_BENCH_METER_H
#define _SPX_BENCH_METER_H

#include <linux/bits.h>
#include <linux/types.h>

#define SPX_MSEC	1000000ULL
#define SPX_SEC		(1000 * SPX_MSEC)

/* Where cycles come from, best first. */
enum spx_source {
	SPX_PERF,
	SPX_COUNTER,
	SPX_PERF_USER,
	SPX_CLOCK,
	SPX_SOURCES
};

struct spx_meter {
	enum spx_source source;
	int fd;
};

struct spx_reading {
	u64 cycles;
	u64 ns;
};

const char *spx_source_name(enum spx_source source);
const char *spx_source_description(enum spx_source source);

u64 spx_now(void);
/* The clock rate of the core that is running, without a counter. 0 if there is no way. */
double spx_estimate_ghz(void);

/*
 * Opens the best source that counts, out of @sources, a mask of BIT()s; failing
 * that, the clock. The caller is pinned to @cpu.
 */
void spx_meter_open(struct spx_meter *meter, unsigned int sources, int cpu);
void spx_meter_close(struct spx_meter *meter);

/*
 * Leave in @reading what passed between the two calls. They return false if the
 * source has gone away, or has given a count that cannot be true.
 */
bool spx_meter_start(const struct spx_meter *meter, struct spx_reading *reading);
bool spx_meter_stop(const struct spx_meter *meter, struct spx_reading *reading);

#endif
