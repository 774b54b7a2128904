// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <errno.h>
#include <setjmp.h>
#include <signal.h>
#include <unistd.h>

#include "trap.h"

static __thread sigjmp_buf *way_out;

static void on_sigill(int signal)
{
	static const char message[] =
		"\nillegal instruction outside a measurement: please report the lines above\n";

	if (way_out)
		siglongjmp(*way_out, 1);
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
	sigjmp_buf *outer = way_out, here;
	int ret;

	if (sigsetjmp(here, 0)) {
		way_out = outer;
		return -EILSEQ;
	}
	way_out = &here;
	ret = fn(arg);
	way_out = outer;
	return ret;
}
