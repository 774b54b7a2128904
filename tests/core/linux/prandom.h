/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Seeded bytes for tests. They need not be the same as the kernel's. */
#ifndef _SHIM_LINUX_PRANDOM_H
#define _SHIM_LINUX_PRANDOM_H

#include <linux/types.h>
#include <stdlib.h>

struct rnd_state {
	unsigned int seed;
};

static inline void prandom_seed_state(struct rnd_state *state, u64 seed)
{
	state->seed = seed ^ seed >> 32;
}

static inline u32 prandom_u32_state(struct rnd_state *state)
{
	u32 high = rand_r(&state->seed);

	return high << 16 ^ rand_r(&state->seed);
}

static inline void prandom_bytes_state(struct rnd_state *state, void *out, size_t len)
{
	while (len--)
		((u8 *)out)[len] = prandom_u32_state(state);
}

#endif
