// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * usage: pmccntr counts | traps | perf | hold COMMAND...
 *
 * Exits with 0 if this is so on every online CPU:
 *
 *   counts   the cycle counter can be read, and advances
 *   traps    reading it raises SIGILL
 *   perf     a perf event counts cycles, and the counter does not jump for it
 *   hold     a pinned perf event takes the counter; COMMAND then runs in our place
 */
#define _GNU_SOURCE
#include <linux/perf_event.h>
#include <sched.h>
#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

/* More cycles than a test takes. A counter that perf has reloaded is further off. */
#define MAX_STEP	1000000000000
/* The bits of a difference that count. perf reloads a 32-bit counter at every 2^31 cycles. */
#define STEP_MASK	(sizeof(long) == 4 ? 0x7fffffff : ~0ULL)

static sigjmp_buf trapped;

static void on_sigill(int signal)
{
	siglongjmp(trapped, 1);
}

static bool read_counter(__u64 *value)
{
	if (sigsetjmp(trapped, 1))
		return false;
#ifdef __aarch64__
	__asm__ volatile("isb\n mrs %0, pmccntr_el0" : "=r"(*value));
#elif defined(__arm__)
	__u32 low;

	__asm__ volatile("mrc p15, 0, %0, c9, c13, 0" : "=r"(low));
	*value = low;
#else
	/* The selftests build anywhere, so that they can say why they skip. */
	*value = 0;
	raise(SIGILL);
#endif
	return true;
}

/* Gives the module time to restore access. */
static bool read_patiently(__u64 *value)
{
	int tries;

	for (tries = 0; tries < 100 && !read_counter(value); tries++)
		usleep(10000);
	return tries < 100;
}

static void spin(void)
{
	int i;

	for (i = 0; i < 100000; i++)
		__asm__ volatile("");
}

static int open_cycles(int pid, int cpu, bool pinned)
{
	struct perf_event_attr attr = {
		.type = PERF_TYPE_HARDWARE,
		.size = sizeof(attr),
		.config = PERF_COUNT_HW_CPU_CYCLES,
		.pinned = pinned,
	};

#ifdef __arm__
	/* The ARMv7 driver never moves that event to a general counter, where this one is. */
	if (!pinned) {
		attr.type = PERF_TYPE_RAW;
		attr.config = 0x11;
	}
#endif
	return syscall(SYS_perf_event_open, &attr, pid, cpu, -1, 0);
}

static bool counts(int cpu)
{
	__u64 before, after;

	if (!read_counter(&before))
		return false;
	spin();
	return read_counter(&after) && after != before &&
	       ((after - before) & STEP_MASK) < MAX_STEP;
}

static bool traps(int cpu)
{
	__u64 value;

	return !read_counter(&value);
}

static bool perf(int cpu)
{
	__u64 before, after, cycles = 0;
	bool had_access = read_counter(&before);
	int fd = open_cycles(0, cpu, false);

	spin();
	if (fd < 0 || read(fd, &cycles, sizeof(cycles)) != sizeof(cycles) || close(fd) || !cycles)
		return false;
	if (!had_access || !read_patiently(&after))
		return !had_access;
	after = (after - before) & STEP_MASK;
	return after >= cycles && after < MAX_STEP;
}

static bool hold(int cpu)
{
	return open_cycles(-1, cpu, true) >= 0;
}

int main(int argc, char **argv)
{
	const char *mode = argc > 1 ? argv[1] : "";
	bool (*check)(int cpu) = !strcmp(mode, "counts") ? counts :
				 !strcmp(mode, "traps") ? traps :
				 !strcmp(mode, "perf") ? perf :
				 !strcmp(mode, "hold") && argc > 2 ? hold : NULL;
	int cpu, visited = 0, failed = 0;
	cpu_set_t set;

	if (!check) {
		fprintf(stderr, "usage: pmccntr counts | traps | perf | hold COMMAND...\n");
		return 2;
	}
	signal(SIGILL, on_sigill);
	for (cpu = 0; cpu < CPU_SETSIZE; cpu++) {
		CPU_ZERO(&set);
		CPU_SET(cpu, &set);
		if (sched_setaffinity(0, sizeof(set), &set))
			continue;
		visited++;
		if (!check(cpu)) {
			fprintf(stderr, "CPU %d: \"%s\" is not so\n", cpu, mode);
			failed++;
		}
	}
	if (failed || visited != sysconf(_SC_NPROCESSORS_ONLN))
		return 1;
	if (check == hold)
		return execvp(argv[2], argv + 2);
	return 0;
}
