// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Suspending, as far as freezing every task, while calls are queued and running. */
#include <unistd.h>

#include "crowds.h"

#define POWER	"/sys/power"

static long suspend(void)
{
	long ret = spx_write_file(POWER "/state", "freeze");

	return ret < 0 ? ret : 0;
}

static void freeze_crowd(int count, enum pace pace, long (*action)(size_t), size_t size,
			 const char *name)
{
	start_crowd(count, pace, action, size);
	usleep(200000);
	spx_expect(suspend(), 0, "tasks freeze within 100 ms: %s", name);
	usleep(20000);
	spx_expect(end_crowd(), 0, "and none has failed");
}

static long verify_for_ever(size_t len)
{
	while (verify(len) == -EKEYREJECTED)
		;
	return -1;
}

static long add_slowest(size_t unused)
{
	return spx_add_text("new slh-dsa-shake-192s");
}

static long sign_the_most(size_t len)
{
	message.len = len;
	return spx_sign(key, "", &message, &sig);
}

void test_freezer(void)
{
	long failures = 0;

	spx_set(POWER, "pm_test", "freezer");
	spx_set(POWER, "sync_on_suspend", "0");
	spx_set("/sys/module/suspend/parameters", "pm_test_delay", "0");
	spx_set(POWER, "pm_freeze_timeout", "100");

	use_key("new slh-dsa-sha2-256s", 0);
	freeze_crowd(40, NORMAL, sign_the_most, MAX_DATA, "more signers than a queue holds");
	freeze_crowd(1, NORMAL, add_slowest, 0, "a key that is being made");
	use_key("private " SET " " PRIVATE, 1);
	freeze_crowd(60, NORMAL, verify_for_ever, MAX_DATA, "verifiers");

	/* Adders wait for their turn a quarter of a second at a time. */
	spx_set(POWER, "pm_freeze_timeout", "500");
	start_crowd(6, NORMAL, sign_and_compare, 1);
	start_crowd(6, NORMAL, add_for_a_moment, 0);
	for (int i = 0; i < 8; i++) {
		usleep(5000);
		failures += !!suspend();
	}
	spx_expect(failures + await_crowd(), 0, "calls that were cut short end as they should");
}
