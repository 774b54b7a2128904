// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Failed allocations and a wrong backend while the module loads. */
#define _GNU_SOURCE
#include <linux/if_alg.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "faults.h"

#define SECOND_CPU	"/sys/devices/system/cpu/cpu1"

static long act_load(const struct sweep *s)
{
	char parameters[128];

	snprintf(parameters, sizeof(parameters), "%s nth=%u", (const char *)s->data,
		 s->self_armed ? s->nth : 0);
	return spx_load(PLANTED, parameters);
}

static bool is_loaded(const struct sweep *s, long ret)
{
	bool works = spx_add_text("private " SET " " PRIVATE) > 0;

	spx_unload(PLANTED);
	return works;
}

/* In parts, since the self-test is slow and all that follows would wait for it. */
void sweep_loading(void)
{
	/* Loading is quicker on one CPU, where the crypto manager's tests also lag behind it. */
	spx_set(SECOND_CPU, "online", "0");
	SWEEP("load: tuning, in a worker", act_load, .data = "plant=no-selftest,no-drivers",
	      .refusal = -ECANCELED, .in_workers = true);
	SWEEP("load: work queues and drivers", act_load, is_loaded, "tune=0 plant=no-selftest",
	      .self_armed = true, .stride = 7);
	SWEEP("self-test: the backends", act_load, .data = "tune=0 plant=no-drivers",
	      .refusal = -ECANCELED, .self_armed = true, .stride = 13);
	SWEEP("self-test: with masking", act_load, .data = "tune=0 masking=1 plant=no-drivers",
	      .refusal = -ECANCELED, .self_armed = true, .stride = 100);
	spx_set(SECOND_CPU, "online", "1");
}

/* Takes a driver as soon as it can, and keeps it. */
static void hold_a_driver(void)
{
	struct sockaddr_alg address = { AF_ALG, "hash", .salg_name = "sha256-spx" };
	int tfm = socket(AF_ALG, SOCK_SEQPACKET, 0);

	while (bind(tfm, (struct sockaddr *)&address, sizeof(address)))
		usleep(100000);
	sleep(SPX_PATIENCE);
	_exit(0);
}

void test_late_failure(void)
{
	pid_t holder = spx_require(spx_result(fork()), "fork");

	if (!holder)
		hold_a_driver();
	spx_expect(spx_load(PLANTED, "tune=0 plant=no-selftest,late-failure"), -EEXIST,
		   "a load fails after its first drivers");
	spx_expect(waitpid(holder, NULL, WNOHANG), 0, "and does not wait for one who wants them");
	kill(holder, SIGKILL);
	waitpid(holder, NULL, 0);
}

/* The loader stays on CPU 0, where the other type's backend is right. */
void test_mixed_cores(void)
{
	cpu_set_t all, first;

	CPU_ZERO(&first);
	CPU_SET(0, &first);
	spx_require(spx_result(sched_getaffinity(0, sizeof(all), &all) ?:
			       sched_setaffinity(0, sizeof(first), &first)), "affinity");
	spx_expect(spx_load(PLANTED, "tune=0 plant=mixed,no-drivers"), -ECANCELED,
		   "two types of core pass the self-test");
	spx_expect(spx_load(PLANTED, "tune=0 plant=mixed,erratum,no-drivers"), -ELIBBAD,
		   "a backend that is wrong only on its own type of core does not");
	sched_setaffinity(0, sizeof(all), &all);
}
