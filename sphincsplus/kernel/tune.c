// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Times the usable backends on the CPU that is running, and keeps the fastest. */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/err.h>
#include <linux/kernel.h>
#include <linux/math64.h>
#include <linux/printk.h>
#include <linux/slab.h>
#include <linux/timekeeping.h>

#include "../key.h"
#include "../slh/workspace.h"
#include "module.h"

/* A backend takes over from the fastest so far if it wins this many rounds first. */
#define ROUNDS_TO_WIN	3

/* What signing asks of @hash, for @count lanes: WOTS+ chains, or tree nodes. */
static void __init workload(struct spx_workspace *w, enum spx_hash hash, unsigned int count)
{
	struct spx_chains batch = { .adrs = w->adrs, .values = w->nodes, .count = count };

	if (hash == SPX_SHA512)
		spx_thash(w, w->nodes, w->nodes, 2, SPX_W * count);
	else
		spx_family(w)->chains(&w->hasher, &batch);
}

/* Nanoseconds for one lane's share of the workload. */
static u64 __init time_backend(struct spx_workspace *w, const struct spx_backends *set,
			       enum spx_hash hash)
{
	unsigned int count = 2 * set->of[hash]->lanes;
	u64 start, elapsed;

	spx_workspace_open(w, set);
	start = ktime_get_ns();
	workload(w, hash, count);
	elapsed = ktime_get_ns() - start;
	spx_workspace_close(w);
	elapsed = div_u64(elapsed, count);
	pr_debug("%s %s: %llu ns\n", spx_hashes[hash].name, set->of[hash]->name, elapsed);
	return elapsed;
}

/*
 * The governor may change the CPU's clock at any time. So the challenger is timed between
 * two runs of the champion, and wins a round only if it beats both by more than the noise.
 * A change of clock, an interrupt or a cold cache then spoils one round at most.
 */
static bool __init is_faster(struct spx_workspace *w, const struct spx_backends *challenger,
			     const struct spx_backends *champion, enum spx_hash hash)
{
	u64 before = time_backend(w, champion, hash);
	unsigned int won = 0, lost = 0;

	while (won < ROUNDS_TO_WIN && lost < ROUNDS_TO_WIN) {
		u64 ns = time_backend(w, challenger, hash), after = time_backend(w, champion, hash);
		u64 to_beat = min(before, after);

		if (ns && ns < to_beat - to_beat / 32)
			won++;
		else
			lost++;
		before = after;
	}
	return won > lost;
}

/*
 * @set holds the table's choice. That stays unless another is faster by more
 * than the noise, or if the clock is too coarse to tell.
 */
int __init spx_tune(struct spx_backends *set, enum spx_hash hash, unsigned int features)
{
	static const char *const set_names[SPX_HASHES] = {
		[SPX_SHA256] = "slh-dsa-sha2-128f",
		[SPX_SHA512] = "slh-dsa-sha2-256f",
		[SPX_KECCAK] = "slh-dsa-shake-128f",
		[SPX_HARAKA] = "sphincs31-haraka-128f-simple",
	};
	const struct spx_params *p = spx_params_find(set_names[hash], strlen(set_names[hash]));
	const struct spx_backend *const *backend, *from_table = set->of[hash];
	struct spx_backends trial = *set;
	struct spx_workspace *w;
	struct spx_key *key;
	int err;

	w = kvzalloc(sizeof(*w), GFP_KERNEL);
	if (!w)
		return -ENOMEM;
	/* Any key will do, and the nodes are zeros. */
	key = spx_key_create(p, SPX_KEY_PUBLIC, w->nodes, spx_key_size(p, SPX_KEY_PUBLIC), NULL);
	if (IS_ERR(key)) {
		err = PTR_ERR(key);
		goto out;
	}
	spx_workspace_init(w, spx_slh_key(key), NULL);

	for (backend = spx_hashes[hash].backends; *backend; backend++) {
		if (*backend == from_table || !spx_backend_usable(*backend, features))
			continue;
		trial.of[hash] = *backend;
		if (is_faster(w, &trial, set, hash))
			set->of[hash] = *backend;
	}

	err = spx_workspace_close(w);
out:
	spx_key_free(key);
	kvfree(w);
	return err;
}
