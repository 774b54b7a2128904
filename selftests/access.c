// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Who can use a key, and what can be seen of it. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness.h"

#define NOBODY		65534
#define ALL_FOR_OWNER	0x3f3f0000

static struct blob msg = { .len = 1 }, sig;

static void test_proc_keys(long key)
{
	FILE *file = fopen("/proc/keys", "r");
	bool public_shown = false, secret_shown = false;
	char line[8192];

	spx_require(file ? 0 : -errno, "/proc/keys");
	while (fgets(line, sizeof(line), file)) {
		if (strtol(line, NULL, 16) != key)
			continue;
		public_shown = strstr(line, SET " " PUBLIC);
		secret_shown = strstr(line, SK_SEED) || strstr(line, SK_PRF);
	}
	fclose(file);
	spx_expect(public_shown, true, "/proc/keys shows the algorithm and the public key");
	spx_expect(secret_shown, false, "/proc/keys shows no secret");
}

static long use_own_keys(long unused)
{
	long key = 0, ret;
	int i;

	/* Several, to show that the default quota has room for them. */
	for (i = 0; i < 4 && key >= 0; i++)
		key = spx_add_text("private " SET " " PRIVATE);
	ret = key < 0 ? key : spx_sign(key, "", &msg, &sig);
	return ret < 0 ? ret : spx_verify(key, "", &msg, &sig);
}

static long sign_with(long key)
{
	long ret = spx_sign(key, "", &msg, &sig);

	return ret < 0 ? ret : 0;
}

/* Returns what @action does, which is 0 or an error, in a session of its own. */
static long as_nobody(long (*action)(long), long key)
{
	pid_t child = fork();
	int status;

	if (!child) {
		if (setgid(NOBODY) || setuid(NOBODY) ||
		    spx_keyctl(KEYCTL_JOIN_SESSION_KEYRING, 0, 0, 0, 0) < 0)
			_exit(ECHILD);
		_exit(-action(key));
	}
	if (child < 0 || waitpid(child, &status, 0) < 0 || !WIFEXITED(status))
		return -ECHILD;
	return -WEXITSTATUS(status);
}

void spx_test_access(void)
{
	long key = spx_require(spx_add_text("private " SET " " PRIVATE), "a private key");

	test_proc_keys(key);
	if (geteuid()) {
		spx_skip("another user", "needs root");
	} else {
		spx_expect(as_nobody(use_own_keys, 0), 0, "an ordinary user signs and verifies");
		spx_expect(as_nobody(sign_with, key), -EACCES, "but not with another's key");
	}

	spx_require(spx_keyctl(KEYCTL_SETPERM, key, ALL_FOR_OWNER, 0, 0), "setting permissions");
	spx_expect(spx_keyctl(KEYCTL_READ, key, (unsigned long)sig.data, sizeof(sig.data), 0),
		   -EOPNOTSUPP, "a private key cannot be read, whatever its permissions");
	spx_require(spx_keyctl(KEYCTL_REVOKE, key, 0, 0, 0), "revoking");
	spx_expect(sign_with(key), -EKEYREVOKED, "a revoked key does not sign");
}
