/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What the processes of a stress run share. One that finds a fault exits with 1. */
#ifndef _SPX_STRESS_H
#define _SPX_STRESS_H

#include <stdatomic.h>
#include <stdlib.h>

#include "calls.h"

/* Each user is two processes, which share their keys. */
#define SPX_PROCESSES_PER_USER	2

enum spx_count {
	SPX_IMPORTED, SPX_GENERATED, SPX_REVOKED, SPX_INVALIDATED, SPX_UNLINKED,
	SPX_SIGNED, SPX_KNOWN_ANSWERS, SPX_VERIFIED, SPX_REJECTED, SPX_KEY_GONE,
	SPX_KILLED_SIGNING, SPX_KILLED_ADDING,
	SPX_SHASH, SPX_AHASH, SPX_LIBRARY, SPX_IN_SECTION, SPX_IN_PROCESS,
	SPX_OFFLINE, SPX_ONLINE, SPX_FROZEN,
	SPX_THREADS, SPX_VERIFY_AFTER_SIGN, SPX_SIGN_TWICE, SPX_CYCLE_COUNTER,
	SPX_AFFINITY, SPX_POLICY, SPX_CGROUP,
	SPX_UNLOAD_REFUSED, SPX_ADD_UNLOADED, SPX_KILLED_LOADING, SPX_CYCLES,
	SPX_COUNTS
};

/**
 * struct spx_run - a run
 * @large_sets: some keys are of the larger sets
 * @plant: a fault to plant, or ""
 * @stop: every process is to end
 * @phase: even while the module is sure to be loaded, odd around its reloading
 * @drained: the users' processes that have dropped their keys in this odd phase
 * @pause_ms: in an odd phase, how much longer to stand back for
 * @signing: signatures under way
 * @steps: what the users have done, of any kind
 * @counts: what has happened
 */
struct spx_run {
	bool large_sets;
	const char *plant;
	atomic_bool stop;
	atomic_uint phase, drained, pause_ms, signing;
	atomic_ulong steps, counts[SPX_COUNTS];
};

extern struct spx_run *spx_run;

static inline unsigned long spx_below(unsigned long limit)
{
	return random() % limit;
}

/* Whether the module was loaded all the while since the phase was @phase. */
static inline bool spx_loaded_since(unsigned int phase)
{
	return !(phase % 2) && spx_run->phase == phase;
}

/* Leaves the module alone for a while, so that unloading can succeed at last. */
void spx_stand_back(unsigned int phase);

struct spx_user_keys;
struct spx_user_keys *spx_user_keys(uid_t uid);

/* The processes. Each returns once the run stops. */
void spx_be_user(void *keys);
void spx_hash_in_softirqs(void *unused);
/* Also freezes every task, as for a suspend, which hotplug would refuse to overlap. */
void spx_plug_cpus(void *unused);
/* Also changes the CPUs, policy and cgroup of the processes in @pids, which ends with 0. */
void spx_change_parameters(void *pids);

#endif
