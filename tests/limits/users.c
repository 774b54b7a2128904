// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* How much memory one user's keys may take. */
#include <stdio.h>
#include <sys/resource.h>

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
	/* A kernel thread makes a niced user's keys, and must charge that user. */
	setpriority(PRIO_PROCESS, 0, 1);
	spx_expect(fill_quota(1002, &second), count, "another holds as many of the largest set");
	setpriority(PRIO_PROCESS, 0, 0);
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
