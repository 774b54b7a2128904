/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What the Haraka family keeps for a key, and for a thread. */
#ifndef _SPX_HARAKA_STATE_H
#define _SPX_HARAKA_STATE_H

#include "../hash/slice.h"

/* The round constants that PK.seed gives. */
struct spx_haraka_seeds {
	u64 constants[SPX_HARAKA_CONSTANT_WORDS];
};

/**
 * struct spx_haraka_sponge - HarakaS, on one lane
 * @slice: to charge the work to. NULL suits only a short run of portable C
 * @backend: has one lane
 * @keys: in the form of @backend
 * @at: bytes of the rate that have been absorbed
 * @state: the permutation's
 */
struct spx_haraka_sponge {
	struct spx_slice *slice;
	const struct spx_backend *backend;
	const u64 *keys;
	unsigned int at;
	u64 state[SPX_HARAKA_WORDS];
};

/**
 * struct spx_haraka_hasher - one thread's state
 * @keys: the round constants, in the form of @expanded if it has several lanes
 * @single_keys: the same for its one-lane backend
 * @in: inputs of F, or the sponges of H and T
 * @out: outputs of the permutation for F, or the sponges that make masks
 * @sponge: for a message
 * @expanded: the backend that the keys are for, or NULL
 */
struct spx_haraka_hasher {
	u64 keys[SPX_HARAKA_KEY_WORDS];
	u64 single_keys[SPX_HARAKA_CONSTANT_WORDS];
	u64 in[SPX_HARAKA_LANES][SPX_HARAKA_WORDS];
	u64 out[SPX_HARAKA_LANES][SPX_HARAKA_WORDS];
	struct spx_haraka_sponge sponge;
	const struct spx_backend *expanded;
};

struct spx_family;

extern const struct spx_family spx_haraka, spx_haraka_robust;

#endif
