// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The locks that are held while a key is added. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "crowds.h"

static long spin(size_t unused)
{
	while (instructions())
		;
	return -1;
}

/* Loading a parser waits for every task that is inside one, and then others wait for it. */
static void load_parser_beside(int count, enum pace pace, const char *name)
{
	long waited;

	spx_drop_keys();
	spx_falls_idle(MODULE, SPX_PATIENCE);
	start_crowd(1, NORMAL, spin, 0);
	start_crowd(count, pace, add_for_a_moment, 0);
	/* A call that has reached our parser pins the module. */
	while (spx_get("/sys/module/" MODULE, "refcnt") == 0)
		usleep(1000);

	waited = instructions();
	spx_require(system("modprobe pkcs8_key_parser") ? -ENOENT : 0, "pkcs8_key_parser");
	spx_require(spx_add_text("public " SET " " PUBLIC), "another user's key");
	waited = instructions() - waited;
	printf("# %ld instructions\n", waited);
	spx_expect(waited <= 2 * SECOND, true, "others wait under 2 s for slow keys: %s", name);
	end_crowd();
	spx_require(system("rmmod pkcs8_key_parser") ? -EBUSY : 0, "rmmod");
}

static long own_instructions(void)
{
	struct timespec now;

	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
	return now.tv_sec * SECOND + now.tv_nsec;
}

/* A certificate is verified once as it is parsed, and once more by the keyring. */
static void test_restricted_keyring(void)
{
	long ring = syscall(SYS_add_key, "keyring", "ring", NULL, 0, KEY_SPEC_SESSION_KEYRING);
	long verifying = own_instructions(), adding;
	char restriction[64];

	verify(0);
	verifying = own_instructions() - verifying;
	payload.len = 0;
	spx_append_text(&payload, "der\n");
	spx_append_certificate(&payload, &(struct certificate){ "root", "root", key });
	snprintf(restriction, sizeof(restriction), "key_or_keyring:%ld",
		 spx_require(spx_add(payload.data, payload.len), "a root"));
	spx_require(spx_keyctl(KEYCTL_RESTRICT_KEYRING, ring, (unsigned long)"asymmetric",
			       (unsigned long)restriction, 0), "restricting a keyring");

	setpriority(PRIO_PROCESS, 0, 1);
	adding = own_instructions();
	spx_require(spx_result(syscall(SYS_add_key, "asymmetric", "", payload.data, payload.len,
				       ring)), "a certificate");
	adding = own_instructions() - adding;
	setpriority(PRIO_PROCESS, 0, 0);
	spx_expect(adding < verifying / 4, true,
		   "a certificate is not verified at a niced user's pace");
}

static void test_charge(void)
{
	long own = own_instructions(), all = instructions();

	spx_require(spx_add_text("new slh-dsa-shake-256f"), "a key");
	own = own_instructions() - own;
	spx_expect(own > (instructions() - all) * 0.9, true,
		   "other users make their keys themselves");
}

void test_adders(void)
{
	use_key("private " SET " " PRIVATE, 0);
	test_restricted_keyring();
	test_charge();

	use_key("new slh-dsa-shake-256f", 0);
	start_crowd(24, NORMAL, add_for_a_moment, 0);
	spx_expect(await_crowd(), 0, "keys that are added at once all load");

	payload.len = 0;
	spx_append_text(&payload, "new slh-dsa-shake-128s");
	load_parser_beside(8, NORMAL, "many at once");
	load_parser_beside(1, IDLE, "at SCHED_IDLE");
	load_parser_beside(1, ONE_PERCENT, "with 1% of a CPU");
}
