/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Runs a script once with one secret, and again with another. In the second run,
 * spx_declassify() puts back the values of the first. Whatever then differs
 * between the two depends on a secret.
 */
#ifndef _SECRETS_WATCH_H
#define _SECRETS_WATCH_H

#include <linux/types.h>

#define WATCH_MAX_CALLS	65536

/* The calls that can be made to fail. */
enum watch_call {
	WATCH_YIELD,
	WATCH_ALLOCATE,
	WATCH_RANDOM,
	WATCH_READ,
};

/**
 * struct watch - a run
 * @script: calls watch_step()
 * @random: what spx_random() hands out
 * @random_len: how much of that there is
 * @failing: which of @calls fails, counting from 1; or 0
 * @calls: receives the calls that could have failed, as enum watch_call
 * @call_count: receives their number
 * @declassified: receives the values that passed the hook, end to end
 * @declassified_len: receives their length
 * @unwiped: receives the number of blocks that were not all zeros when freed
 * @instructions: grows by those that were compared
 */
struct watch {
	void (*script)(void);
	const u8 *random;
	size_t random_len;
	unsigned int failing;
	u8 calls[WATCH_MAX_CALLS];
	unsigned int call_count;
	const u8 *declassified;
	size_t declassified_len;
	unsigned int unwiped;
	u64 instructions;
};

void watch_record(struct watch *watch);
/* Prints each way in which this run is unlike the recorded one. True if none. */
bool watch_compare(struct watch *watch);

/* For a script: calls @step, and looks at the stack and the registers that it leaves. */
void watch_step(const char *name, void (*step)(void));
/* For a script: looks at something that a user would get. */
void watch_output(const char *name, const void *output, size_t len);
/* For a step: counts a call, and says whether it is to fail. */
bool watch_fails(enum watch_call call);

#endif
