// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Kills a process at many points of an operation, and times how soon it is gone. */
#include <err.h>
#include <glob.h>
#include <linux/kernel.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "calls.h"

/* Helpers join in only after the message is hashed. */
#define FIRST_POINT	(CPU_COUNT(&allowed) > 1 ? 10000000 : 500000)
/* For a new process to get ready. */
#define HEAD_START	4000000
/* More signers than one user has turns for. */
#define CROWD		(4 * sysconf(_SC_NPROCESSORS_CONF))

static const char usage[] =
	"usage: stress-kill MILLIONS CASE...\n\n"
	"A CASE is OPERATION:SET, where OPERATION is new, import, sign, verify or wait\n"
	"(for a turn to sign). Each is killed at points up to MILLIONS of nanoseconds\n"
	"into it, and gives a line: the case, the kills that came in time, the most\n"
	"helpers that one found at work, and the longest time to the process's end.\n"
	"Under QEMU's -icount shift=0, a nanosecond is an instruction.\n"
	"Needs root and the module. tests/kill-latency/check starts it.\n";

enum operation { NEW, IMPORT, SIGN, VERIFY, WAIT, OPERATIONS };

struct result {
	long kills, helpers, longest;
};

static const struct spx_params *set;
static cpu_set_t allowed;
static long key;
static u8 message[65535], sig[SPX_SIGNATURE_ROOM];

static void sleep_until(long ns)
{
	struct timespec when = { ns / 1000000000, ns % 1000000000 };

	clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &when, NULL);
}

/* 0 is the normal policy, and more is real-time. */
static void set_priority(pid_t pid, int priority)
{
	struct sched_param param = { priority };

	if (sched_setscheduler(pid, priority ? SCHED_FIFO : SCHED_OTHER, &param))
		err(1, "sched_setscheduler");
}

static void set_cpus(const cpu_set_t *cpus)
{
	if (sched_setaffinity(0, sizeof(*cpus), cpus))
		err(1, "sched_setaffinity");
}

static pid_t start(enum operation op, long when)
{
	pid_t pid = spx_fork();

	if (pid)
		return pid;
	set_priority(0, 0);
	set_cpus(&allowed);
	sleep_until(when);
	if (op == NEW || op == IMPORT)
		spx_must(spx_add_key(set, op == NEW ? SPX_NEW : SPX_KNOWN_PRIVATE), "add_key");
	else if (op == VERIFY)
		spx_pkey(KEYCTL_PKEY_VERIFY, key, "", message, sizeof(message), sig,
			 spx_sig_size(set));
	else
		spx_must(spx_pkey(KEYCTL_PKEY_SIGN, key, "", message, sizeof(message), sig,
				  spx_sig_size(set)), "signing");
	_exit(0);
}

/* Whether it was still at work. */
static bool kill_and_reap(pid_t pid)
{
	int status;

	if (kill(pid, SIGKILL) || waitpid(pid, &status, 0) < 0)
		err(1, "killing");
	if (status && status != SIGKILL)
		errx(1, "%s: the operation failed", set->name);
	return status;
}

static bool first_line_has(const char *path, const char *text)
{
	FILE *file = fopen(path, "r");
	char line[128];
	bool found = file && fgets(line, sizeof(line), file) && strstr(line, text);

	if (file)
		fclose(file);
	return found;
}

static bool is_waiting(pid_t pid)
{
	char path[32];

	sprintf(path, "/proc/%d/stat", pid);
	return first_line_has(path, ") S ");
}

/* A kernel worker's name has a plus sign while it runs an item of that queue. */
static long busy_helpers(void)
{
	glob_t names;
	long busy = 0;

	if (glob("/proc/[0-9]*/comm", 0, NULL, &names))
		errx(1, "/proc lists no process");
	for (size_t i = 0; i < names.gl_pathc; i++)
		busy += first_line_has(names.gl_pathv[i], "+sphincsplus");
	globfree(&names);
	return busy;
}

static bool kill_at(enum operation op, long point, struct result *r)
{
	long begin = spx_nanoseconds(CLOCK_MONOTONIC) + HEAD_START, from = begin + point;
	pid_t pid = start(op, begin);

	/*
	 * On one CPU, any time for which the victim does not let us run counts too.
	 * On several, QEMU runs each in turn, and so only what follows the kill does.
	 */
	sleep_until(from);
	if (CPU_COUNT(&allowed) > 1) {
		r->helpers = max(r->helpers, busy_helpers());
		from = spx_nanoseconds(CLOCK_MONOTONIC);
	}
	if (op == WAIT && !is_waiting(pid))
		errx(1, "%s: the signer is not waiting for a turn", set->name);
	/* One that waits must be woken ahead of the crowd, or the scheduler would be timed. */
	if (op == WAIT)
		set_priority(pid, 1);
	if (!kill_and_reap(pid))
		return false;
	r->longest = max(r->longest, spx_nanoseconds(CLOCK_MONOTONIC) - from);
	r->kills++;
	return true;
}

static void kill_in_crowd(struct result *r)
{
	long begin = spx_nanoseconds(CLOCK_MONOTONIC) + CROWD * HEAD_START;
	pid_t crowd[CROWD];

	for (int i = 0; i < CROWD; i++)
		crowd[i] = start(SIGN, begin);
	sleep_until(begin + 2 * CROWD * HEAD_START);
	kill_at(WAIT, 10 * HEAD_START, r);
	for (int i = 0; i < CROWD; i++)
		kill_and_reap(crowd[i]);
}

static void run_case(const char *name, long reach)
{
	static const char *const prefixes[OPERATIONS] = {
		"new:", "import:", "sign:", "verify:", "wait:"
	};
	static const struct spx_params *keyed;
	enum operation op = 0;
	struct result r = {};

	while (strncmp(name, prefixes[op], strlen(prefixes[op])))
		if (++op == OPERATIONS)
			errx(2, "%s is not OPERATION:SET: see --help", name);
	set = spx_set(name + strlen(prefixes[op]));
	if (op >= SIGN && keyed != set) {
		key = spx_must(spx_add_key(set, SPX_KNOWN_PRIVATE), "add_key");
		keyed = set;
	}

	if (op == WAIT)
		kill_in_crowd(&r);
	else
		for (long at = FIRST_POINT; at <= reach && kill_at(op, at, &r); at += at / 2)
			;
	printf("%s %ld %ld %ld\n", name, r.kills, r.helpers, r.longest);
}

int main(int argc, char **argv)
{
	cpu_set_t first = {};

	if (argc < 3 || atol(argv[1]) <= 0) {
		fputs(usage, argc == 2 && !strcmp(argv[1], "--help") ? stdout : stderr);
		return argc == 2 && !strcmp(argv[1], "--help") ? 0 : 2;
	}
	spx_must(spx_keyctl(KEYCTL_JOIN_SESSION_KEYRING, 0, 0), "a session keyring");
	if (sched_getaffinity(0, sizeof(allowed), &allowed))
		err(1, "sched_getaffinity");
	/* QEMU may starve any CPU but the first. */
	CPU_SET(0, &first);
	set_cpus(&first);
	set_priority(0, 2);
	for (int i = 2; i < argc; i++)
		run_case(argv[i], atol(argv[1]) * 1000000);
	return 0;
}
