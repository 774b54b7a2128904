// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include "slice.h"

/*
 * @backends is NULL for those chosen for this CPU. @hashes has a bit for each
 * enum spx_hash that will be used. The caller has zeroed @s once, and set its
 * team and atomic fields.
 */
void spx_slice_open(struct spx_slice *s, const struct spx_backends *backends,
		      unsigned int hashes)
{
	unsigned int hash;

	s->backends = backends ?: spx_chosen_backends();
	s->budget = 0;
	s->simd = false;
	for (hash = 0; hash < SPX_HASHES; hash++)
		if (hashes & BIT(hash) && s->backends->of[hash]->needs)
			s->simd = true;

	if (s->simd && !spx_simd_usable()) {
		s->backends = &spx_generic_backends;
		s->simd = false;
	}
}

/*
 * Gives the NEON unit back, and returns the sticky error. Hashing may go on
 * afterwards, in the same context.
 */
int spx_slice_close(struct spx_slice *s)
{
	if (s->inside)
		spx_simd_end(&s->saved);
	s->inside = false;
	s->budget = 0;
	return s->err;
}

bool spx_slice_renew(struct spx_slice *s)
{
	if (spx_slice_close(s))
		return false;
	if (!s->atomic)
		s->err = spx_yield(s->workers);
	if (s->err)
		return false;

	if (s->simd)
		spx_simd_begin(&s->saved);
	s->inside = s->simd;
	s->budget = SPX_SLICE_BUDGET;
	return true;
}
