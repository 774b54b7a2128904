// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* What root does to the machine while the users work. */
#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/bits.h>
#include <linux/kernel.h>
#include <sched.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "softirq/burst.h"
#include "stress.h"

#define PARAMETERS	"/sys/module/sphincsplus/parameters/"
#define CGROUPS		"/sys/fs/cgroup/"
#define MOST_REST_MS	4000L

static unsigned int cpus(void)
{
	return sysconf(_SC_NPROCESSORS_CONF);
}

/* For up to @times as long as the work since the last rest, however slow the machine is. */
static void rest(unsigned int times)
{
	static long woke;
	long worked_ms = woke ? (spx_nanoseconds(CLOCK_MONOTONIC) - woke) / 1000000 : 0;

	usleep(1000 * spx_below(min(times * (worked_ms + 20), MOST_REST_MS)));
	woke = spx_nanoseconds(CLOCK_MONOTONIC);
}

/* A change counts only if a signature was under way. */
static void count_if_signing(enum spx_count what)
{
	spx_run->counts[what] += !!spx_run->signing;
}

static long write_text(const char *path, const char *text)
{
	int fd = open(path, O_WRONLY);
	long ret = fd < 0 || write(fd, text, strlen(text)) < 0 ? -errno : 0;

	close(fd);
	return ret;
}

static long write_number(const char *path, unsigned int value)
{
	char text[16];

	sprintf(text, "%u", value);
	return write_text(path, text);
}

static long read_file(const char *path, void *buffer, size_t size)
{
	int fd = open(path, O_RDONLY);
	long ret = fd < 0 ? -1 : read(fd, buffer, size);

	if (ret < 0)
		ret = -errno;
	close(fd);
	return ret;
}

/* It fails, and leaves @pid where it is, if all of the CPUs in @mask are offline. */
static void move(pid_t pid, unsigned long mask)
{
	cpu_set_t set;

	CPU_ZERO(&set);
	for (unsigned int cpu = 0; cpu < cpus(); cpu++)
		if (mask & BIT(cpu))
			CPU_SET(cpu, &set);
	if (!sched_setaffinity(pid, sizeof(set), &set) && pid)
		count_if_signing(SPX_AFFINITY);
}

/* The script "guest" has made the cgroup, which has a part of one CPU. */
static void change_pace(pid_t pid)
{
	static const int policies[] = { SCHED_OTHER, SCHED_OTHER, SCHED_IDLE, SCHED_RR };
	int policy = policies[spx_below(ARRAY_SIZE(policies))];
	struct sched_param param = { policy == SCHED_RR };

	if (!sched_setscheduler(pid, policy | SCHED_RESET_ON_FORK, &param))
		count_if_signing(SPX_POLICY);
	if (!write_number(spx_below(4) ? CGROUPS "cgroup.procs" : CGROUPS "slow/cgroup.procs", pid))
		count_if_signing(SPX_CGROUP);
}

static long run_burst(void)
{
	int fd = open("/sys/kernel/debug/" SPX_BURST_FILE, O_RDONLY);
	struct spx_burst b;

	if (fd < 0)
		return -errno;
	/* The softirqs interrupt this process, and then whoever has the CPU after it. */
	spx_hold_registers(spx_below(4000000));
	if (read(fd, &b, sizeof(b)) != sizeof(b))
		err(1, "reading a burst");
	close(fd);

	if (b.wrong)
		errx(1, "%u wrong digests in a softirq", b.wrong);
	spx_run->counts[SPX_SHASH] += b.shash;
	spx_run->counts[SPX_AHASH] += b.ahash;
	spx_run->counts[SPX_LIBRARY] += b.library;
	spx_run->counts[SPX_IN_SECTION] += b.in_section;
	spx_run->counts[SPX_IN_PROCESS] += b.in_process;
	return 0;
}

void spx_hash_in_softirqs(void *unused)
{
	while (!spx_run->stop) {
		unsigned int phase = spx_run->phase;
		long ret;

		move(0, BIT(spx_below(cpus())));
		ret = run_burst();
		if (spx_loaded_since(phase))
			spx_must(ret, "hashing in a softirq");
		else
			spx_stand_back(spx_run->phase);
		rest(1);
	}
}

static void set_online(unsigned int cpu, bool online)
{
	char path[64];

	sprintf(path, "/sys/devices/system/cpu/cpu%u/online", cpu);
	spx_must(write_number(path, online), path);
	count_if_signing(online ? SPX_ONLINE : SPX_OFFLINE);
}

/* Takes one or two CPUs away and brings them back. The suspend goes no further than freezing. */
void spx_plug_cpus(void *unused)
{
	while (!spx_run->stop) {
		unsigned int first = spx_below(cpus()), count = 1 + spx_below(cpus() / 2), i;

		rest(4);
		for (i = 0; i < count; i++)
			set_online((first + i) % cpus(), false);
		rest(1);
		for (i = 0; i < count; i++)
			set_online((first + i) % cpus(), true);
		rest(1);
		count_if_signing(SPX_FROZEN);
		spx_must(write_text("/sys/power/state", "freeze"), "suspending");
	}
}

static long change_parameter(void)
{
	static const struct {
		const char *path;
		unsigned int values;
		enum spx_count count;
	} writable[] = {
		{ PARAMETERS "threads", 6, SPX_THREADS },
		{ PARAMETERS "verify_after_sign", 2, SPX_VERIFY_AFTER_SIGN },
		{ PARAMETERS "sign_twice", 2, SPX_SIGN_TWICE },
		{ PARAMETERS "cycle_counter", 2, SPX_CYCLE_COUNTER },
	};
	unsigned int i = spx_below(ARRAY_SIZE(writable)), value = spx_below(writable[i].values);
	unsigned int phase = spx_run->phase;
	char text[256];
	long ret;

	ret = write_number(writable[i].path, value) ?: read_file(writable[i].path, text, 1);
	if (ret < 0)
		return ret;
	if (spx_loaded_since(phase) && *text != '0' + value)
		errx(1, "%s does not read back as %u", writable[i].path, value);
	count_if_signing(writable[i].count);
	/* Anyone may read this one, even while the backends are being chosen. */
	return read_file(PARAMETERS "keccak_backend", text, sizeof(text));
}

void spx_change_parameters(void *pids)
{
	const pid_t *next = pids;

	while (!spx_run->stop) {
		unsigned int phase = spx_run->phase;
		long ret = change_parameter();

		if (spx_loaded_since(phase) || (ret != -ENOENT && ret != -ENODEV))
			spx_must(ret, "changing a parameter");
		move(*next, spx_below(2) ? ~0UL : random());
		change_pace(*next);
		if (!*++next)
			next = pids;
		rest(4);
	}
}
