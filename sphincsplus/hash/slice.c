// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include "slice.h"

void spx_slice_avoid_simd(struct spx_slice *s)
{
	unsigned int hash;

	for (hash = 0; hash < SPX_HASHES; hash++)
		if (s->backends.of[hash]->needs)
			s->backends.of[hash] = spx_scalar_backend(hash);
}

int spx_slice_leave(struct spx_slice *s)
{
	spx_simd_wipe();
	spx_simd_end(&s->saved);
	s->inside = false;
	s->budget = 0;
	return s->err;
}

/* Ends the slice, and charges @cost to a new one. Work over the budget gets a whole slice. */
bool spx_slice_renew(struct spx_slice *s, unsigned int needs, unsigned int cost)
{
	if (!spx_slice_close(s) && !s->atomic)
		s->err = spx_yield(s->workers);
	if (s->err)
		return false;

	if (needs)
		spx_simd_begin(&s->saved);
	s->inside = needs;
	s->budget = cost < SPX_SLICE_BUDGET ? SPX_SLICE_BUDGET - cost : 0;
	return true;
}
