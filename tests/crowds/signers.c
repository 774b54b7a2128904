// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* One user's queue of signers. An "s" signature outlasts all that is done beside it. */
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "crowds.h"

#define THREADS		651

static void test_turns(void)
{
	use_key("new slh-dsa-sha2-128s", 0);
	start_crowd(6, NORMAL, sign_into, 7856);
	usleep(50000);
	spx_expect(count_in_state('R'), 2, "two of a user's signers run, and the rest wait");
	become(USER);
	spx_expect(spx_add_text("new " SET) > 0, true, "that user can add a key");
	become(0);
	spx_expect(end_crowd(), 0, "and does not wait for them");
}

static long kernel_memory(void)
{
	FILE *file = fopen("/proc/meminfo", "r");
	char line[128];
	long kib = 0;

	while (fgets(line, sizeof(line), file) && sscanf(line, "SUnreclaim: %ld", &kib) != 1)
		;
	fclose(file);
	return kib * KIB;
}

static long switches(void)
{
	struct rusage usage;

	getrusage(RUSAGE_SELF, &usage);
	return usage.ru_nvcsw;
}

static pthread_barrier_t ready;

static void *sign_the_most(void *unused)
{
	pthread_barrier_wait(&ready);
	message.len = MAX_DATA;
	_exit(spx_sign(key, "", &message, &sig) < 0 ? 2 : 3);
}

/* The threads' own stacks and tasks exist before the first reading. */
static long hold_memory(size_t unused)
{
	struct keyctl_pkey_query answer;
	long memory, sleeps, asked;
	pthread_attr_t attr;
	pthread_t thread;

	pthread_attr_init(&attr);
	pthread_attr_setstacksize(&attr, 256 * KIB);
	pthread_barrier_init(&ready, NULL, THREADS + 1);
	for (int i = 0; i < THREADS; i++)
		spx_require(-pthread_create(&thread, &attr, sign_the_most, NULL), "a thread");
	memory = kernel_memory();
	pthread_barrier_wait(&ready);
	usleep(500000);

	sleeps = switches();
	usleep(1000000);
	sleeps = switches() - sleeps;
	memory = kernel_memory() - memory;
	asked = instructions();
	spx_require(spx_query(key, "", &answer), "a query");
	asked = instructions() - asked;
	printf("# %ld KiB held, %ld sleeps in a second, a query in %ld instructions\n",
	       memory / KIB, sleeps, asked);
	fflush(stdout);
	return memory > 0 && memory <= 16 * MIB && sleeps <= 2 * THREADS &&
	       asked < SECOND / 10 ? 0 : -1;
}

static void test_memory(void)
{
	use_key("new slh-dsa-sha2-256s", 0);
	start_crowd(1, NORMAL, hold_memory, 0);
	spx_expect(await_crowd(), 0, "%d signers hold under 16 MiB, and do not spin", THREADS);
}

/* The queue has room for about half of them. */
static void test_nobody_fails(void)
{
	use_key("private " SET " " PRIVATE, MAX_DATA);
	start_crowd(40, NORMAL, sign_and_compare, MAX_DATA);
	for (int i = 0; i < 5; i++) {
		usleep(100000);
		signal_crowd(SIGUSR1);
	}
	spx_expect(await_crowd(), 0, "more signers than the queue holds all succeed, with signals");
}

static long sign_within(size_t ns)
{
	long start = instructions(), ret = sign_and_compare(1), taken = instructions() - start;

	printf("# %ld instructions, of %zu allowed\n", taken, ns);
	fflush(stdout);
	return taken > ns ? -1 : ret;
}

static void test_real_time(void)
{
	long alone;

	use_key("private " SET " " PRIVATE, 1);
	alone = instructions();
	sign_and_compare(1);
	alone = instructions() - alone;

	start_crowd(6, ONE_PERCENT, sign_and_compare, 1);
	sleep(2);
	start_crowd(1, REAL_TIME, sign_within, alone + alone / 4);
	spx_expect(await_last(), 0, "a real-time signer does not wait for throttled ones");
	spx_expect(end_crowd(), 0, "which are still at work");
}

void test_signers(void)
{
	test_turns();
	test_memory();
	test_nobody_fails();
	test_real_time();
}
