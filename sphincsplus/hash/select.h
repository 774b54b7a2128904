/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Which code the drivers and the library run, here and now. */
#ifndef _SPX_HASH_SELECT_H
#define _SPX_HASH_SELECT_H

#include "slice.h"

/* A CPU that the real one can stand in for. */
struct spx_hash_cpu {
	unsigned int features;
	struct spx_backends backends;
};

/* NULL, but in tests and benchmarks. It changes no result. */
extern const struct spx_hash_cpu *spx_hash_pretend;

static inline unsigned int spx_hash_features(void)
{
	const struct spx_hash_cpu *cpu = READ_ONCE(spx_hash_pretend);

	return cpu ? cpu->features : spx_cpu_features();
}

const struct spx_backend *spx_hash_lanes(enum spx_hash hash, unsigned int most);
const struct spx_backend *spx_keccak_single(void);

/* Whether @count hashes are better off in the lanes than one after another. */
static inline bool spx_lanes_pay(const struct spx_backend *backend, size_t count)
{
	return backend->lanes > 1 && count > backend->lanes / 2;
}

/* Slices that never yield, and so cannot fail. @needs has been found usable. */
static inline void spx_hash_open(struct spx_slice *s, unsigned int needs)
{
	*s = (struct spx_slice){ .atomic = true, .simd = needs };
}

static inline void spx_hash_spend(struct spx_slice *s, unsigned int cost)
{
	if (unlikely(cost > s->budget))
		spx_slice_renew(s);
	s->budget -= cost;
}

#endif
