// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <errno.h>
#include <linux/bits.h>
#include <linux/perf_event.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "meter.h"
#include "trap.h"

/* No core runs outside this range. */
#define MIN_MHZ	50
#define MAX_MHZ	10000

static const struct {
	const char *name, *description;
} sources[SPX_SOURCES] = {
	[SPX_PERF] = { "perf", "perf events, kernel mode counted" },
	[SPX_COUNTER] = { "counter", "the cycle counter PMCCNTR_EL0, kernel mode counted" },
	[SPX_PERF_USER] = { "perf-user", "perf events, user mode only" },
	[SPX_CLOCK] = { "clock", "none, only the clock" },
};

const char *spx_source_name(enum spx_source source)
{
	return sources[source].name;
}

const char *spx_source_description(enum spx_source source)
{
	return sources[source].description;
}

u64 spx_now(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC_RAW, &now);
	return now.tv_sec * SPX_SEC + now.tv_nsec;
}

static int read_counter(void *cycles)
{
#ifdef __aarch64__
	__asm__ volatile("isb\n mrs %0, pmccntr_el0" : "=r"(*(u64 *)cycles) : : "memory");
	return 0;
#else
	return -ENODEV;
#endif
}

static bool read_cycles(const struct spx_meter *meter, u64 *cycles)
{
	*cycles = 0;
	if (meter->source == SPX_CLOCK)
		return true;
	if (meter->source == SPX_COUNTER)
		return !spx_trap_call(read_counter, cycles);
	return read(meter->fd, cycles, sizeof(*cycles)) == sizeof(*cycles);
}

bool spx_meter_start(const struct spx_meter *meter, struct spx_reading *reading)
{
	reading->ns = spx_now();
	return read_cycles(meter, &reading->cycles);
}

bool spx_meter_stop(const struct spx_meter *meter, struct spx_reading *reading)
{
	u64 cycles;

	if (!read_cycles(meter, &cycles))
		return false;
	reading->ns = spx_now() - reading->ns;
	reading->cycles = cycles - reading->cycles;
	if (!reading->ns)
		return false;
	if (meter->source == SPX_CLOCK)
		return true;

	/* An event rests while another task runs. The bare counter has no such excuse. */
	if (meter->source == SPX_COUNTER && reading->cycles < reading->ns * MIN_MHZ / 1000)
		return false;
	return reading->cycles && reading->cycles <= reading->ns * MAX_MHZ / 1000;
}

/*
 * Naming the CPU picks its PMU where there are several. A pinned event is never
 * multiplexed: if it loses its counter, reading it fails.
 */
static int open_event(bool user_only, int cpu)
{
	struct perf_event_attr attr = {
		.type = PERF_TYPE_HARDWARE,
		.size = sizeof(attr),
		.config = PERF_COUNT_HW_CPU_CYCLES,
		.pinned = 1,
		.exclude_kernel = user_only,
		.exclude_hv = 1,
	};

	return syscall(SYS_perf_event_open, &attr, 0, cpu, -1, PERF_FLAG_FD_CLOEXEC);
}

/* A source can be readable and yet stand still. */
static bool counts(const struct spx_meter *meter)
{
	struct spx_reading reading;

	if (!spx_meter_start(meter, &reading))
		return false;
	while (spx_now() - reading.ns < SPX_MSEC)
		;
	return spx_meter_stop(meter, &reading);
}

void spx_meter_open(struct spx_meter *meter, unsigned int sources, int cpu)
{
	meter->fd = -1;
	for (meter->source = 0; meter->source != SPX_CLOCK; meter->source++) {
		if (!(sources & BIT(meter->source)))
			continue;
		if (meter->source != SPX_COUNTER)
			meter->fd = open_event(meter->source == SPX_PERF_USER, cpu);
		if (counts(meter))
			return;
		spx_meter_close(meter);
	}
}

void spx_meter_close(struct spx_meter *meter)
{
	if (meter->fd >= 0)
		close(meter->fd);
	meter->fd = -1;
}
