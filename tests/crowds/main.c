// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The guest's side of "check". Under --icount, a nanosecond is an instruction. */
#define _GNU_SOURCE
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "crowds.h"

static pid_t crowd[64];
static int members;
static struct blob expected;

static void ignore(int number)
{
}

static void set_pace(enum pace pace)
{
	struct sched_param param = { pace == REAL_TIME };
	int policy = pace == REAL_TIME ? SCHED_FIFO : pace == IDLE ? SCHED_IDLE : SCHED_OTHER;

	spx_require(spx_result(sched_setscheduler(0, policy, &param)), "a policy");
	if (pace == ONE_PERCENT)
		spx_set(THROTTLED, "cgroup.procs", "0");
}

void start_crowd(int count, enum pace pace, long (*action)(size_t), size_t size)
{
	fflush(stdout);
	while (count--) {
		pid_t pid = spx_require(spx_result(fork()), "fork");

		if (!pid) {
			set_pace(pace);
			become(USER);
			_exit(action(size) < 0);
		}
		crowd[members++] = pid;
	}
}

int count_in_state(char wanted)
{
	int count = 0;

	for (int i = 0; i < members; i++) {
		char path[32], state;
		FILE *file;

		snprintf(path, sizeof(path), "/proc/%d/stat", crowd[i]);
		file = fopen(path, "r");
		spx_require(file && fscanf(file, "%*d %*s %c", &state) == 1 ? 0 : -EIO, path);
		fclose(file);
		count += state == wanted;
	}
	return count;
}

void signal_crowd(int number)
{
	for (int i = 0; i < members; i++)
		kill(crowd[i], number);
}

int await_last(void)
{
	int status;

	return waitpid(crowd[--members], &status, 0) < 0 || status;
}

int await_crowd(void)
{
	int failed = 0;

	while (members)
		failed += await_last();
	return failed;
}

int end_crowd(void)
{
	int ended = count_in_state('Z');

	signal_crowd(SIGKILL);
	spx_set(THROTTLED, "cpu.max", "max");
	await_crowd();
	spx_set(THROTTLED, "cpu.max", "1000 100000");
	return ended;
}

/* The keyring goes with the process. */
long add_for_a_moment(size_t unused)
{
	return syscall(SYS_add_key, "asymmetric", "slow", payload.data, payload.len,
		       KEY_SPEC_PROCESS_KEYRING);
}

/* Makes @text the key and the payload. If @len is not 0, signs that much for comparison. */
void use_key(const char *text, size_t len)
{
	payload.len = 0;
	spx_append_text(&payload, text);
	key = spx_require(spx_add_text(text), text);
	message.len = len;
	if (len)
		spx_require(spx_sign(key, "enc=deterministic", &message, &expected), "signing");
}

long sign_and_compare(size_t len)
{
	message.len = len;
	if (spx_sign(key, "enc=deterministic", &message, &sig) < 0)
		return -1;
	return spx_same(&sig, &expected) ? 0 : -1;
}

int main(void)
{
	/* Without SA_RESTART, so that a call that let a signal through would fail. */
	sigaction(SIGUSR1, &(struct sigaction){ .sa_handler = ignore }, NULL);
	spx_begin();
	spx_require(spx_result(mount("none", CGROUPS, "cgroup2", 0, NULL)), CGROUPS);
	spx_set(CGROUPS, "cgroup.subtree_control", "+cpu");
	spx_require(spx_result(mkdir(THROTTLED, 0755)), THROTTLED);
	end_crowd();
	/* Keys are freed some time after they are dropped, and count until then. */
	spx_set("/proc/sys/kernel/keys", "maxbytes", "1000000");

	spx_require(spx_load(MODULE, "crypto_extensions=0 tune=0"), MODULE);
	test_signers();
	test_freezer();
	test_adders();
	spx_unload(MODULE);
	return spx_finish();
}
