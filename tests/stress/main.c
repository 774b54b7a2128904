// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Starts the processes of a stress run, and reloads the module after each round. */
#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <getopt.h>
#include <linux/futex.h>
#include <linux/kernel.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "stress.h"

#define MAX_USERS	64
#define FIRST_UID	1000
#define POLL_MS		250
#define LEAST_PAUSE_MS	2000
#define UNLOAD_TRIES	600

static const char usage[] =
	"usage: stress [OPTION...]\n\n"
	"Stresses ./sphincsplus.ko, and prints what was done. For a guest only: it needs\n"
	"root and spx_softirq.ko, and takes CPUs offline. tests/stress/check starts it.\n\n"
	"  --seed N         of every choice; the scheduler still decides their order (1)\n"
	"  --users N        each has two processes (4)\n"
	"  --rounds N       loads of the module (2)\n"
	"  --seconds N      also go on for this long, with the larger sets too (0)\n"
	"  --signatures N   a round needs this many, and each other activity once (8)\n"
	"  --steps N        fail if the users do more than this in a round (2000)\n"
	"  --plant FAULT    spoil what is checked: signature, or partial\n";

static const char *const count_names[SPX_COUNTS] = {
	[SPX_IMPORTED] = "keys imported",
	[SPX_GENERATED] = "keys generated",
	[SPX_REVOKED] = "keys revoked",
	[SPX_INVALIDATED] = "keys invalidated",
	[SPX_UNLINKED] = "keys unlinked",
	[SPX_SIGNED] = "signatures made and checked",
	[SPX_KNOWN_ANSWERS] = "signatures compared with a known answer",
	[SPX_VERIFIED] = "signatures verified",
	[SPX_REJECTED] = "changed signatures rejected",
	[SPX_KEY_GONE] = "calls that lost a race with dropping their key",
	[SPX_KILLED_SIGNING] = "processes killed while signing",
	[SPX_KILLED_ADDING] = "processes killed while making a key",
	[SPX_SHASH] = "shash digests in a softirq",
	[SPX_AHASH] = "ahash requests from a softirq",
	[SPX_LIBRARY] = "library digests in a softirq",
	[SPX_IN_SECTION] = "softirqs that hashed inside a NEON section",
	[SPX_IN_PROCESS] = "softirqs that hashed over a process's vector registers",
	[SPX_OFFLINE] = "CPUs taken offline during a signature",
	[SPX_ONLINE] = "CPUs brought online during a signature",
	[SPX_FROZEN] = "suspends during a signature",
	[SPX_THREADS] = "writes of threads during a signature",
	[SPX_VERIFY_AFTER_SIGN] = "writes of verify_after_sign during a signature",
	[SPX_SIGN_TWICE] = "writes of sign_twice during a signature",
	[SPX_CYCLE_COUNTER] = "writes of cycle_counter during a signature",
	[SPX_AFFINITY] = "changes of affinity during a signature",
	[SPX_POLICY] = "changes of scheduling policy during a signature",
	[SPX_CGROUP] = "moves between cgroups during a signature",
	[SPX_UNLOAD_REFUSED] = "unloads refused",
	[SPX_ADD_UNLOADED] = "keys refused between an unload and a load",
	[SPX_KILLED_LOADING] = "processes killed while loading the module",
	[SPX_CYCLES] = "loads and unloads",
};

static unsigned long seed = 1, users = 4, rounds = 2, seconds, signatures = 8, steps = 2000;
struct spx_run *spx_run;

static void parse_options(int argc, char **argv)
{
	static unsigned long *const numbers[] = {
		&seed, &users, &rounds, &seconds, &signatures, &steps
	};
	static const struct option options[] = {
		{ "seed", 1, NULL, 0 }, { "users", 1, NULL, 1 }, { "rounds", 1, NULL, 2 },
		{ "seconds", 1, NULL, 3 }, { "signatures", 1, NULL, 4 }, { "steps", 1, NULL, 5 },
		{ "plant", 1, NULL, 'p' }, { "help", 0, NULL, 'h' }, {}
	};
	char *end;
	int c;

	spx_run->plant = "";
	while ((c = getopt_long(argc, argv, "h", options, NULL)) >= 0) {
		if (c < ARRAY_SIZE(numbers)) {
			*numbers[c] = strtoul(optarg, &end, 10);
			if (*end || end == optarg)
				errx(2, "--%s takes a number", options[c].name);
		} else if (c == 'p') {
			spx_run->plant = optarg;
		} else {
			fputs(usage, c == 'h' ? stdout : stderr);
			exit(c == 'h' ? 0 : 2);
		}
	}
	if (optind < argc || !rounds || !users || users > MAX_USERS)
		errx(2, "a run takes only options, a round and 1 to %d users", MAX_USERS);
	spx_run->large_sets = seconds;
}

static pid_t start(void (*fn)(void *arg), void *arg)
{
	unsigned int own_seed = random();
	pid_t pid = spx_fork();

	if (pid)
		return pid;
	srandom(own_seed);
	fn(arg);
	exit(0);
}

static void start_processes(void)
{
	pid_t pids[MAX_USERS * SPX_PROCESSES_PER_USER + 1] = {}, *pid = pids;

	for (unsigned int i = 0; i < users; i++) {
		struct spx_user_keys *keys = spx_user_keys(FIRST_UID + i);

		for (unsigned int j = 0; j < SPX_PROCESSES_PER_USER; j++)
			*pid++ = start(spx_be_user, keys);
	}
	start(spx_hash_in_softirqs, NULL);
	start(spx_plug_cpus, NULL);
	start(spx_change_parameters, pids);
}

static void wake_all(void)
{
	syscall(SYS_futex, &spx_run->phase, FUTEX_WAKE, INT_MAX);
}

/* Ends the run, with status 1 if it @failed or if a process did. */
static void finish(bool failed)
{
	int status;

	spx_run->stop = true;
	wake_all();
	while (wait(&status) > 0)
		failed |= status;
	for (unsigned int i = 0; i < SPX_COUNTS; i++)
		printf("%9lu %s\n", spx_run->counts[i], count_names[i]);
	exit(failed);
}

static void fail(const char *why)
{
	warnx("%s", why);
	finish(true);
}

static void watch_processes(void)
{
	usleep(1000 * POLL_MS);
	if (waitpid(-1, NULL, WNOHANG) > 0)
		fail("a process has failed");
}

void spx_stand_back(unsigned int phase)
{
	long ms = spx_below(LEAST_PAUSE_MS + spx_run->pause_ms);
	struct timespec timeout = { ms / 1000, ms % 1000 * 1000000 };

	syscall(SYS_futex, &spx_run->phase, FUTEX_WAIT, phase, &timeout);
}

static bool shows_a_driver(void)
{
	int fd = open("/proc/crypto", O_RDONLY);
	char newest[128] = "";

	if (fd < 0 || read(fd, newest, sizeof(newest) - 1) < 0)
		err(1, "/proc/crypto");
	close(fd);
	return strstr(newest, "spx");
}

/* Kills a loader after @ms, or once it has registered a driver. Returns whether it loaded. */
static bool interrupt_load(int fd, const char *options, long ms)
{
	pid_t pid = spx_fork();
	siginfo_t info = {};
	int status;

	if (!pid)
		_exit(!!syscall(SYS_finit_module, fd, options, 0));
	for (; ms > 0 && !info.si_pid && !shows_a_driver(); ms -= 20) {
		usleep(20000);
		waitid(P_PID, pid, &info, WEXITED | WNOHANG | WNOWAIT);
	}
	kill(pid, SIGKILL);
	waitpid(pid, &status, 0);
	if (WIFEXITED(status) && status)
		fail("the module does not load");
	spx_run->counts[SPX_KILLED_LOADING] += WIFSIGNALED(status);
	return !access("/sys/module/sphincsplus", F_OK);
}

/* Three rounds in four are a Pi 4's, and the others have whatever wins the tuning. */
static void load_module(unsigned int round)
{
	int fd = open("sphincsplus.ko", O_RDONLY);
	char options[128];

	sprintf(options, "%s masking=%u cache_kib=%u cycle_counter=%u hash_priority=%u",
		round % 4 == 1 ? "crypto_extensions=1 tune=1" : "crypto_extensions=0 tune=0",
		(round + 2) % 3, round % 5 == 4 ? 0 : 64, round % 2, round % 7 == 1 ? 500 : 0);
	printf("round %u, after %lu signatures: %s\n", round + 1, spx_run->counts[SPX_SIGNED],
	       options);
	fflush(stdout);
	if (fd < 0)
		fail("there is no sphincsplus.ko");
	if (!interrupt_load(fd, options, spx_below(1000)) && !interrupt_load(fd, options, LONG_MAX))
		fail("a load that had registered a driver was not finished");
	close(fd);
}

static bool try_unload(void)
{
	if (!syscall(SYS_delete_module, "sphincsplus", O_NONBLOCK) || errno == ENOENT)
		return true;
	if (errno != EWOULDBLOCK)
		fail(strerror(errno));
	spx_run->counts[SPX_UNLOAD_REFUSED]++;
	return false;
}

/* The others' uses of the module thin out, until one try falls between them. */
static void unload(void)
{
	for (unsigned int tries = 0; !try_unload(); tries++) {
		if (tries == UNLOAD_TRIES)
			fail("the module stays in use with no key left");
		spx_run->pause_ms = POLL_MS * tries * 2;
		watch_processes();
	}
	spx_run->pause_ms = 0;
	wake_all();
}

/* The first activity of which a round has had too little, or NULL. */
static const char *lacking(const unsigned long before[SPX_COUNTS])
{
	for (unsigned int i = 0; i < SPX_ADD_UNLOADED; i++) {
		unsigned long least = i == SPX_SIGNED ? signatures : i != SPX_KEY_GONE;

		if (spx_run->counts[i] - before[i] < least)
			return count_names[i];
	}
	return NULL;
}

static void await_drained(void)
{
	while (spx_run->drained < users * SPX_PROCESSES_PER_USER)
		watch_processes();
}

/* A key of our own must keep the module loaded, however often unloading is tried. */
static void play_round(void)
{
	long key = spx_must(spx_add_key(spx_sets, SPX_KNOWN_PUBLIC), "add_key");
	unsigned long before[SPX_COUNTS], last_step = spx_run->steps + steps;

	for (unsigned int i = 0; i < SPX_COUNTS; i++)
		before[i] = spx_run->counts[i];
	spx_run->drained = 0;
	spx_run->phase++;
	wake_all();

	while (lacking(before)) {
		if (spx_run->steps > last_step) {
			warnx("too few %s", lacking(before));
			finish(true);
		}
		if (try_unload())
			fail("the module was unloaded under a key");
		watch_processes();
	}

	spx_run->phase++;
	spx_must(spx_keyctl(KEYCTL_INVALIDATE, key, 0), "invalidate");
	await_drained();
}

int main(int argc, char **argv)
{
	long end;

	spx_run = spx_shared_memory(sizeof(*spx_run));
	parse_options(argc, argv);
	srandom(seed);
	end = spx_nanoseconds(CLOCK_MONOTONIC) + seconds * 1000000000;
	/* Every user adds to this keyring, and whatever is left goes with the run. */
	spx_must(spx_keyctl(KEYCTL_JOIN_SESSION_KEYRING, 0, 0), "a session keyring");
	unload();

	spx_run->phase = 1;
	start_processes();
	await_drained();
	for (unsigned int i = 0; i < rounds || spx_nanoseconds(CLOCK_MONOTONIC) < end; i++) {
		load_module(i);
		play_round();
		unload();
		spx_run->counts[SPX_CYCLES]++;
	}
	finish(false);
}
