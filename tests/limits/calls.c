// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The calls that are tried and counted. */
#define _GNU_SOURCE
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "limits.h"

struct blob message, sig, payload, more;
char zeros[MIB], info[8 * KIB];
long key;

/* Of the whole guest, workers included. Time spent idle would count too. */
long instructions(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return now.tv_sec * 1000000000 + now.tv_nsec;
}

/* Root stays the saved user, so 0 goes back to it. */
void become(uid_t uid)
{
	spx_require(spx_result(setresuid(0, 0, 0) ?: setresuid(uid, uid, 0)), "setresuid");
}

long add(size_t len)
{
	long ret = spx_add(len > sizeof(payload.data) ? (void *)zeros : payload.data, len);

	return ret < 0 ? ret : 0;
}

/* The lengths are only claimed, so they may be far past the buffers. */
static long call(int op, size_t len, size_t sig_len)
{
	struct keyctl_pkey_params params = { .key_id = key, .in_len = len, .in2_len = sig_len };

	return spx_keyctl(op, (unsigned long)&params, (unsigned long)info,
			  (unsigned long)message.data, (unsigned long)sig.data);
}

long sign(size_t len)
{
	return call(KEYCTL_PKEY_SIGN, len, SIG_SIZE);
}

long sign_into(size_t room)
{
	return call(KEYCTL_PKEY_SIGN, 0, room);
}

long verify(size_t len)
{
	return call(KEYCTL_PKEY_VERIFY, len, SIG_SIZE);
}

long verify_signature_of(size_t len)
{
	return call(KEYCTL_PKEY_VERIFY, 0, len);
}

void set_context(size_t len)
{
	char *hex = stpcpy(info, "enc=deterministic,ctx:");

	memset(hex, 'a', 2 * len);
	hex[2 * len] = 0;
}

pid_t start(long (*action)(size_t), size_t size)
{
	pid_t child = spx_require(spx_result(fork()), "fork");

	if (!child)
		_exit(action(size) < 0);
	return child;
}

/* Returns how many children ended, which must all have succeeded. */
int reap(int options)
{
	int status, count = 0;

	for (; waitpid(-1, &status, options) > 0; count++)
		spx_require(status ? -ECHILD : 0, "a child");
	return count;
}
