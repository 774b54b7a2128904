// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The rows for whole operations: on one core in cycles, and on several in wall time. */
#include <string.h>
#include <sys/resource.h>

#include "openssl.h"
#include "parts.h"
#include "signers.h"

const char *const spx_operation_names[SPX_OPERATION_KINDS] = { "keygen", "sign", "verify" };

static bool is_fast(const struct spx_params *set)
{
	return set->name[strlen(set->name) - 1] == 'f';
}

static bool left_out(const struct spx_plan *plan, const struct spx_row *row)
{
	if (plan->slow || row->operation != SPX_SIGN || is_fast(row->set))
		return false;
	spx_note("Signing with the \"s\" sets is left out: --slow takes it in.");
	return true;
}

static void add(struct spx_plan *plan, struct spx_row *row, const char *where,
		const struct spx_work *work)
{
	const char *operation = spx_operation_names[row->operation];

	row->work = work;
	if (work && row->core)
		spx_plan_add(plan, row, "%s/%s/%s", row->set->name, operation, where);
	else if (work)
		spx_plan_add(plan, row, "%s/%s/%s/threads=%u%s", row->set->name, operation, where,
			     row->threads, row->cached ? "/cached" : "");
}

void spx_plan_signatures(struct spx_plan *plan, const struct spx_core *core)
{
	struct spx_row row = { .title = "Signatures: one worker, no cache", .core = core };

	for (row.set = spx_sets; row.set < spx_sets + SPX_SETS; row.set++) {
		for (row.operation = 0; row.operation < SPX_OPERATION_KINDS; row.operation++) {
			if (left_out(plan, &row))
				continue;
			add(plan, &row, "process", &spx_in_process);
			add(plan, &row, "keyring", spx_keyring_work(&row));
			add(plan, &row, "openssl", spx_openssl_signer(row.set));
		}
	}
}

/* The affinity sets the module's number of workers, unless it has a lower limit. */
static bool module_gives(unsigned int threads)
{
	long limit = spx_module_parameter("threads");

	if (threads > 1 && spx_machine.module[0] &&
	    (getpriority(PRIO_PROCESS, 0) > 0 || sched_getscheduler(0) == SCHED_IDLE)) {
		spx_note("No threaded keyring rows: the module gives a niced caller one worker.");
		return false;
	}
	if (limit > 0 && threads > limit) {
		spx_note("Keyring rows stop at the module's threads=%ld.", limit);
		return false;
	}
	return true;
}

static void add_threaded(struct spx_plan *plan, struct spx_row *row, unsigned int threads,
			 bool cached)
{
	row->threads = threads;
	row->cached = cached;
	add(plan, row, "process", &spx_in_process);
	if (module_gives(threads) && (!cached || spx_module_parameter("cache_kib")))
		add(plan, row, "keyring", spx_keyring_work(row));
}

/* A sweep of the counts for the 128-bit sets, and all CPUs for any. */
void spx_plan_wall_time(struct spx_plan *plan)
{
	struct spx_row row = { .title = "Threads and cache: wall time", .operation = SPX_SIGN };
	unsigned int cpus = spx_machine.cpus, threads;

	for (row.set = spx_sets; row.set < spx_sets + SPX_SETS; row.set++) {
		bool sweep = row.set->n == 16;

		if (left_out(plan, &row))
			continue;
		for (threads = 1; sweep && threads < cpus; threads = spx_more_threads(threads))
			add_threaded(plan, &row, threads, false);
		add_threaded(plan, &row, cpus, false);
		if (sweep && cpus > 1)
			add_threaded(plan, &row, 1, true);
		add_threaded(plan, &row, cpus, true);
	}
}
