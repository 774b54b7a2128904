// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The guest's side of "check". Under --icount, a nanosecond is an instruction. */
#include <sys/mount.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "limits.h"

#define AS_A_PI_4	"crypto_extensions=0 tune=0 "

/* The kernel's memory counts too, which RLIMIT_AS would miss. */
static void cap_memory_and_time(void)
{
	const struct rlimit seconds = { 20, 20 };

	spx_require(spx_result(mount("none", CGROUPS, "cgroup2", 0, NULL)), CGROUPS);
	spx_set(CGROUPS, "cgroup.subtree_control", "+memory");
	spx_require(spx_result(mkdir(CAPPED, 0755)), CAPPED);
	spx_set(CAPPED, "memory.max", "24M");
	spx_set(CAPPED, "cgroup.procs", "0");
	spx_require(spx_result(setrlimit(RLIMIT_CPU, &seconds)), "RLIMIT_CPU");
}

int main(void)
{
	spx_begin();
	cap_memory_and_time();
	test_users();

	spx_require(spx_load(MODULE, AS_A_PI_4 "cache_kib=0"), MODULE);
	key = spx_require(spx_add_text("private " SET " " PRIVATE), "a private key");
	test_edges();
	test_cost_of_checking();
	test_growth();
	spx_unload(MODULE);
	return spx_finish();
}
