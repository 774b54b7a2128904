// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* What one user may take: memory, turns and the parsers' lock. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "limits.h"

/* How many of the payload @uid can hold, and the kernel's memory that they take. */
static int fill_quota(uid_t uid, long *memory)
{
	long ret;
	int count;

	*memory = spx_get(CAPPED, "memory.current");
	become(uid);
	for (count = 0; !(ret = add(payload.len)); count++)
		;
	become(0);
	*memory = spx_get(CAPPED, "memory.current") - *memory;
	spx_require(ret == -EDQUOT ? 0 : ret, "adding keys up to the quota");
	printf("# %d keys, %ld KiB\n", count, *memory / KIB);
	return count;
}

void test_users(void)
{
	long first, second;
	size_t unused;
	int count;

	/* The allocator rounds such a cache up to 1 MiB. */
	spx_require(spx_load(MODULE, "tune=0 cache_kib=600"), MODULE);
	set_payload("new " SET);
	count = fill_quota(1001, &first);
	spx_expect(count >= 8, true, "an ordinary user holds eight private keys or more");
	spx_expect(first > 3 * MIB && first < 4 * MIB + MIB / 2, true, "with 4 MiB of caches");
	set_payload("new sphincs31-haraka-256f-robust");
	spx_expect(fill_quota(1002, &second), count, "another holds as many of the largest set");
	spx_expect(second > 3 * MIB && second < 4 * MIB + MIB / 2, true, "with caches too");
	set_payload("public slh-dsa-shake-256s " PUBLIC PUBLIC);
	spx_expect(fill_quota(1003, &first), count, "and as many public keys of an \"s\" set");
	become(1003);
	expect_refusal(add, payload.len, -EDQUOT, "one key more");
	become(0);

	more.len = 0;
	certificate(65000, &unused);
	spx_expect(fill_quota(1004, &first) >= 8, true, "or eight of the largest certificates");
	spx_expect(first < 2 * MIB, true, "which take under 2 MiB");
	spx_unload(MODULE);
}

static char state_of(pid_t task)
{
	char path[32], state;
	FILE *file;

	snprintf(path, sizeof(path), "/proc/%d/stat", task);
	file = fopen(path, "r");
	spx_require(file && fscanf(file, "%*d %*s %c", &state) == 1 ? 0 : -EIO, path);
	fclose(file);
	return state;
}

/* An "s" signature outlasts all that is done here. The guest has one CPU. */
void test_turns(void)
{
	pid_t signers[6];
	int waiting = 0;
	size_t i;

	key = spx_require(spx_add_text("new slh-dsa-sha2-128s"), "a slow key");
	set_payload("new " SET);
	become(1005);
	for (i = 0; i < ARRAY_SIZE(signers); i++)
		signers[i] = start(sign_into, 7856);
	usleep(50000);
	for (i = 0; i < ARRAY_SIZE(signers); i++)
		waiting += state_of(signers[i]) == 'D';
	spx_expect(waiting, ARRAY_SIZE(signers) - 2, "two of a user's signers run, the rest wait");
	spx_expect(add(payload.len) ?: reap(WNOHANG), 0, "adding a key does not wait for them");
	for (i = 0; i < ARRAY_SIZE(signers); i++) {
		kill(signers[i], SIGKILL);
		waitpid(signers[i], NULL, 0);
	}
	become(0);
}

/* The keyring goes with the process, and so the quota is never used up. */
static long add_for_a_moment(size_t unused)
{
	return syscall(SYS_add_key, "asymmetric", "slow", payload.data, payload.len,
		       KEY_SPEC_PROCESS_KEYRING);
}

/* Loading a parser waits for every task that is inside one. */
void test_parser_lock(void)
{
	const int adders = 24;
	int i, left;

	set_payload("new slh-dsa-shake-256f");
	for (i = 0; i < adders; i++)
		start(add_for_a_moment, 0);
	usleep(10000);
	spx_require(system("modprobe pkcs8_key_parser") ? -ENOENT : 0, "pkcs8_key_parser");
	left = adders - reap(WNOHANG);
	spx_expect(left >= 4, true, "a parser loads while %d of %d slow keys still wait", left,
		   adders);
	spx_expect(reap(0), left, "and those all load");
}
