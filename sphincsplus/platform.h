/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * What the core asks of its surroundings. The module supplies it from platform.c
 * and workers.c in sphincsplus/kernel/, and user space from their twins in lib/.
 */
#ifndef _SPX_PLATFORM_H
#define _SPX_PLATFORM_H

#include <linux/atomic.h>
#include <linux/types.h>

struct spx_backends;
struct spx_helper;
struct spx_quota;
struct task_struct;

/**
 * struct spx_settings - what the administrator has asked for; docs/module.md
 * @threads: the most workers for one operation, or 0 for one on each CPU. May change
 * @cache_kib: the tree cache of a private key
 * @masking: the enum spx_masking_level of a private key
 * @verify_after_sign: check each signature before it is released. May change
 * @sign_twice: compute each signature and each new key twice, and compare. May change
 */
struct spx_settings {
	unsigned int threads, cache_kib, masking;
	bool verify_after_sign, sign_twice;
};

extern struct spx_settings spx_settings;

/* The SPX_CPU_* bits that every CPU has, and that may be used. */
unsigned int spx_cpu_features(void);
/* The backends chosen for the CPU that is running. Any CPU can run them. */
const struct spx_backends *spx_chosen_backends(void);

/* Returns 0, or an error if no good randomness can be had. May sleep. */
int spx_random(u8 *out, size_t len);

/* Called for each tile. @worker is below the workers' size; the caller is 0. */
typedef void spx_tile_fn(void *job, unsigned int worker, unsigned int tile);

/* The workers of one operation. Only @size is for the core to read. */
struct spx_workers {
	unsigned int size;
	struct task_struct *caller;
	struct spx_helper *helpers;
	spx_tile_fn *fn;
	void *job;
	unsigned int tiles;
	atomic_t next_tile;
};

/*
 * Gathers up to @threads workers, or the number in the settings if that is
 * 0, and never more than @most.
 */
void spx_workers_get(struct spx_workers *workers, unsigned int threads, unsigned int most);
/* Runs each tile once, starting them in order, and returns when all are done. */
void spx_workers_run(struct spx_workers *workers, spx_tile_fn *fn, void *job, unsigned int tiles);
void spx_workers_put(struct spx_workers *workers);

/*
 * Lets other tasks run. Returns -EINTR if the work must stop, for instance because
 * the task that it is for has been killed. @workers is NULL for a task that
 * works alone.
 */
int spx_yield(const struct spx_workers *workers);

/* Counts cache memory against the current user. NULL: over that user's limit. */
struct spx_quota *spx_cache_charge(size_t bytes);
void spx_cache_uncharge(struct spx_quota *quota, size_t bytes);

/* Whether a key of round 3 or SPHINCS-256 may be made. If not, the user is told why. */
bool spx_legacy_allowed(const char *algorithm);
/* Tells the user that a key was to be masked, and its family has no such form. */
void spx_warn_unmasked(const char *algorithm);
/* One lock guards the shares of all masked keys. It is held only to copy a few dozen words. */
void spx_shares_lock(void);
void spx_shares_unlock(void);

/*
 * Marks a value that was computed from secrets and is public from here on, unless
 * its slice has failed. The hook is for tests/secrets/.
 */
#ifdef SPX_DECLASSIFY_HOOK
void spx_declassify(void *value, size_t len);
#else
static inline void spx_declassify(void *value, size_t len)
{
}
#endif

#endif
