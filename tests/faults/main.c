// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The guest's side of "check", which says what this does. */
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "faults.h"

#define KMEMLEAK	"/sys/kernel/debug/kmemleak"
#define TAINT_WARN	512

/* The bytes of key quota in use. Root is the first line. */
static long quota_used(void)
{
	FILE *file = fopen("/proc/key-users", "r");
	long bytes;

	spx_require(file && fscanf(file, "%*s %*s %*s %*s %ld", &bytes) == 1 ? 0 : -EIO, "quota");
	fclose(file);
	return bytes;
}

/* An object is reported once it is five seconds old, and two scans find it unchanged. */
static bool memory_leaked(void)
{
	bool leaked = false;
	char line[256];
	FILE *file;

	spx_require(spx_write_file(KMEMLEAK, "scan"), "kmemleak");
	sleep(5);
	spx_require(spx_write_file(KMEMLEAK, "scan"), "kmemleak");
	file = fopen(KMEMLEAK, "r");
	spx_require(file ? 0 : -errno, "kmemleak");
	for (; fgets(line, sizeof(line), file); leaked = true)
		printf("#| %s", line);
	fclose(file);
	return leaked;
}

/* The module warns as it unloads if any user is still charged for something. */
static bool warned(void)
{
	return spx_get("/proc/sys/kernel", "tainted") & TAINT_WARN;
}

static void set_policy(int policy)
{
	struct sched_param param = { policy == SCHED_FIFO };

	spx_require(spx_result(sched_setscheduler(0, policy, &param)), "a policy");
}

static void sweep_the_module(void)
{
	long quota = quota_used();

	load(REAL, "tune=0");
	spx_require(spx_sign(private_key, "enc=deterministic", &empty, &good_sig), "signing");
	bad_sig = good_sig;
	bad_sig.data[SIG_SIZE - 1] ^= 1;
	sweep_proxy();
	/* A real-time task always parses its keys itself, where its allocations can be counted. */
	set_policy(SCHED_FIFO);
	sweep_keys();
	sweep_certificates();
	set_policy(SCHED_OTHER);
	sweep_signatures();
	sweep_hashes();
	spx_drop_keys();
	spx_expect(spx_falls_idle(REAL, SPX_PATIENCE), true, "no reference to the module is left");
	spx_unload(REAL);
	spx_expect(quota_used(), quota, "no key quota is left in use");
}

static void test_the_rig(void)
{
	struct sweep verify = { "planted", act_verify, NULL, &bad_sig, -EKEYREJECTED };
	struct sweep add = { "planted", act_add, can_sign };

	load(PLANTED, "tune=0 plant=no-selftest,lose-error,leak-memory");
	spx_expect(spx_sweep(&verify).wrong > 0, true, "planted: a lost error is noticed");
	start_payload("private " SET " " PRIVATE, "");
	spx_sweep(&add);
	spx_unload(PLANTED);
	spx_expect(memory_leaked(), true, "planted: lost memory is noticed");

	load(PLANTED, "tune=0 plant=no-selftest,leak-charge");
	spx_sweep(&add);
	spx_unload(PLANTED);
	spx_expect(warned(), true, "planted: a user's lost charge is noticed");

	load(PLANTED, "tune=0 plant=no-selftest,leak-reference");
	spx_sweep(&add);
	spx_drop_keys();
	spx_expect(spx_falls_idle(PLANTED, 2), false, "planted: a lost reference is noticed");
}

int main(int argc, char **argv)
{
	const char *full = getenv("FULL");

	wanted = argc > 1 ? argv[1] : "";
	spx_begin();
	spx_require(spx_write_file(KMEMLEAK, "scan=off"), "kmemleak");
	spx_prepare_sweeps(full && !strcmp(full, "1"));
	sweep_the_module();
	sweep_masking();
	sweep_loading();
	if (!*wanted) {
		test_glitches();
		test_late_failure();
		test_mixed_cores();
	}
	spx_expect(warned(), false, "no user is left with a charge");
	spx_expect(memory_leaked(), false, "no memory has leaked");
	printf("# in all, %u allocations failed in %u runs\n", total.faults, total.runs);

	/* The host judges the log up to here. */
	spx_require(spx_write_file("/dev/kmsg", "faults: planting\n"), "the log");
	test_the_rig();
	return spx_finish();
}
