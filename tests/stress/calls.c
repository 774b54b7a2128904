// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <err.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "calls.h"
#include "guard.h"
#include "sphincsplus/known-answers-v31.h"
#include "sphincsplus/known-answers.h"

const struct spx_params *spx_set(const char *name)
{
	const struct spx_params *p = spx_params_find(name, strlen(name));

	if (!p)
		errx(2, "no parameter set %s: try slh-dsa-sha2-128f", name);
	return p;
}

static const char *known_root(const struct spx_params *p)
{
	return p->bare_message ? spx_v31_answers[p - spx_sets - SPX_SETS].root :
			spx_known_answers[p - spx_sets].root;
}

const char *spx_known_signature(const struct spx_params *p)
{
	return p->bare_message ? spx_v31_answers[p - spx_sets - SPX_SETS].signature :
			spx_known_answers[p - spx_sets].pure;
}

static long guarded(long spins, long number, long a, long b, long c, long d, long e)
{
	const long call[] = { number, a, b, c, d, e };
	u32 before[SPX_VECTORS][4], after[SPX_VECTORS][4];
	u32 word = random();
	long ret;

	for (int i = 0; i < SPX_VECTORS * 4; i++)
		before[i / 4][i % 4] = word += 0x9e3779b9;
	ret = spx_call_holding(call, before, after, spins);
	for (int v = 0; v < SPX_VECTORS; v++)
		if (memcmp(before[v], after[v], sizeof(*after)))
			errx(1, "register v%d changed, around system call %ld", v, number);
	return ret;
}

void spx_hold_registers(long spins)
{
	guarded(spins, SYS_getpid, 0, 0, 0, 0, 0);
}

long spx_keyctl(int op, long a, long b)
{
	return guarded(0, SYS_keyctl, op, a, b, 0, 0);
}

long spx_add_key(const struct spx_params *p, enum spx_payload kind)
{
	static const char *const words[] = {
		[SPX_KNOWN_PRIVATE] = "private", [SPX_KNOWN_PUBLIC] = "public", [SPX_NEW] = "new",
	};
	char name[32], text[64 + 2 * SPX_MAX_PRIVATE_KEY_SIZE];
	int len = sprintf(text, "%s %s", words[kind], p->name);
	static unsigned int added;

	if (kind != SPX_NEW) {
		text[len++] = ' ';
		for (unsigned int i = kind == SPX_KNOWN_PUBLIC ? 2 * p->n : 0; i < 3 * p->n; i++)
			len += sprintf(text + len, "%02x", i);
		len += sprintf(text + len, "%s", known_root(p));
	}
	sprintf(name, "%d.%u", getpid(), added++);
	return guarded(0, SYS_add_key, (long)"asymmetric", (long)name, (long)text, len,
		       KEY_SPEC_SESSION_KEYRING);
}

long spx_pkey(int op, long key, const char *info, const u8 *msg, size_t len,
	      u8 *sig, size_t size)
{
	struct keyctl_pkey_params params = { .key_id = key, .in_len = len, .out_len = size };

	return guarded(0, SYS_keyctl, op, (long)&params, (long)info, (long)msg, (long)sig);
}

long spx_must(long ret, const char *what)
{
	if (ret < 0)
		errx(1, "%s: %s", what, strerror(-ret));
	return ret;
}

void *spx_shared_memory(size_t size)
{
	void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);

	if (memory == MAP_FAILED)
		err(1, "mmap");
	return memory;
}

pid_t spx_fork(void)
{
	pid_t pid;

	fflush(stdout);
	pid = fork();
	if (pid < 0 || (!pid && prctl(PR_SET_PDEATHSIG, SIGKILL)))
		err(1, "fork");
	return pid;
}

long spx_nanoseconds(clockid_t clock)
{
	struct timespec now;

	if (clock_gettime(clock, &now))
		err(1, "clock_gettime");
	return now.tv_sec * 1000000000 + now.tv_nsec;
}
