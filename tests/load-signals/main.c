// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The guest's side of "check". It runs ahead of the loader, on the same CPU. */
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "../faults/guest.h"

#define MODULE		"sphincsplus"
#define DRIVERS		60
#define TIMED_POINTS	4

static unsigned int undone, killed_late;

static long microseconds(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

/* Our drivers in /proc/crypto, or those of them that have passed their test. */
static int count_drivers(bool passed)
{
	FILE *file = fopen("/proc/crypto", "r");
	char line[256];
	bool ours = false;
	int count = 0;

	while (fgets(line, sizeof(line), file)) {
		if (!strncmp(line, "module", 6))
			ours = strstr(line, MODULE);
		if (ours && !strncmp(line, "selftest", 8))
			count += !passed || strstr(line, "passed");
	}
	fclose(file);
	return count;
}

/* The newest comes first, so this is much quicker than counting. */
static bool has_a_driver(void)
{
	char head[128] = "";
	int fd = open("/proc/crypto", O_RDONLY);

	spx_require(spx_result(read(fd, head, sizeof(head) - 1)), "/proc/crypto");
	close(fd);
	return strstr(head, "spx");
}

static void set_priority(int priority)
{
	struct sched_param param = { priority };

	spx_require(spx_result(sched_setscheduler(0, SCHED_FIFO, &param)), "SCHED_FIFO");
}

/* The loader runs ahead of the kernel's threads, so it has to wait for any that it starts. */
static pid_t start_loading(void)
{
	pid_t pid = spx_require(spx_result(fork()), "fork");

	if (!pid) {
		set_priority(1);
		signal(SIGINT, SIG_DFL);
		_exit(!!spx_load(MODULE, "crypto_extensions=0 hash_priority=400"));
	}
	return pid;
}

static bool is_whole(void)
{
	static struct blob data, digest;

	for (int tries = 0; count_drivers(true) < DRIVERS && tries < 100; tries++)
		usleep(10000);
	return count_drivers(true) == DRIVERS && spx_hash("sha256-spx", &data, &digest) == 32 &&
	       spx_hash("sha256", &data, &digest) == 32 &&
	       spx_add_text("public " SET " " PUBLIC) > 0;
}

static void judge(pid_t loader, int number, const char *unit, long point)
{
	bool loaded, right;
	int status;

	kill(loader, number);
	waitpid(loader, &status, 0);
	loaded = !access("/sys/module/" MODULE, F_OK);
	if (loaded)
		right = is_whole();
	else
		right = !count_drivers(false) && spx_add_text("public " SET " " PUBLIC) < 0;
	spx_expect(right, true, "%s at %ld %s", loaded ? "whole" : "undone", point, unit);
	undone += !loaded;
	killed_late += loaded && WIFSIGNALED(status);
	if (loaded)
		spx_unload(MODULE);
}

int main(void)
{
	static const int drivers[] = { 1, 9, 30 };
	long took;
	pid_t loader;

	spx_begin();
	/* Linux 7.3 refuses the names of drivers. */
	spx_require(system("modprobe af_alg") ? -ENOENT : 0, "af_alg");
	spx_write_file("/proc/sys/crypto/af_alg_restrict", "0");
	set_priority(2);
	took = microseconds();
	waitpid(start_loading(), NULL, 0);
	took = microseconds() - took;
	spx_expect(is_whole(), true, "a load that is left alone takes %ld us", took);
	spx_unload(MODULE);

	for (int i = 0; i < TIMED_POINTS; i++) {
		long point = took * 2 / 3 >> 2 * i;

		loader = start_loading();
		usleep(point);
		judge(loader, i % 2 ? SIGKILL : SIGINT, "us", point);
	}
	for (int i = 0; i < ARRAY_SIZE(drivers); i++) {
		loader = start_loading();
		while (!has_a_driver() || count_drivers(false) < drivers[i])
			usleep(200);
		judge(loader, i % 2 ? SIGKILL : SIGINT, "drivers", count_drivers(false));
	}
	spx_expect(undone && killed_late, true, "signals came both early and late");
	return spx_finish();
}
