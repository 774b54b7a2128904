// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <errno.h>
#include <setjmp.h>
#include <signal.h>
#include <unistd.h>

#include "trap.h"

struct guard {
	sigjmp_buf way_out;
};

static __thread struct guard *guard;

static void on_sigill(int signal)
{
	static const char message[] =
		"\nillegal instruction outside a measurement: please report the lines above\n";

	if (guard)
		siglongjmp(guard->way_out, 1);
	(void)!write(STDERR_FILENO, message, sizeof(message) - 1);
	_exit(2);
}

/* With SA_NODEFER there is no mask to restore, and so no system call to time. */
void spx_trap_install(void)
{
	struct sigaction action = { .sa_handler = on_sigill, .sa_flags = SA_NODEFER };
	sigset_t set;

	sigaction(SIGILL, &action, NULL);
	sigemptyset(&set);
	sigaddset(&set, SIGILL);
	sigprocmask(SIG_UNBLOCK, &set, NULL);
}

int spx_trap_call(int (*fn)(void *arg), void *arg)
{
	struct guard *outer = guard, here;
	int ret;

	if (sigsetjmp(here.way_out, 0)) {
		guard = outer;
		return -EILSEQ;
	}
	guard = &here;
	ret = fn(arg);
	guard = outer;
	return ret;
}
