/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* WOTS+ (FIPS 205, section 5). @adrs gives the layer, the tree and the key pair. */
#ifndef _SPX_WOTS_H
#define _SPX_WOTS_H

#include "workspace.h"

/* A trace is every value of every chain of one key, and is secret. */
static inline size_t spx_wots_trace_size(const struct spx_key *key)
{
	return key->family->secrets->shares * SPX_W * spx_wots_size(key->params);
}

void spx_wots_pk_gen(struct spx_workspace *w, u8 *pks, const struct spx_adrs *adrs,
		     unsigned int count, u8 *trace, u32 traced);
void spx_wots_sign(const struct spx_workspace *w, u8 *sig, const u8 *msg, const u8 *trace);
void spx_wots_pk_from_sig(struct spx_workspace *w, u8 *pk, const u8 *sig,
			  const u8 *msg, const struct spx_adrs *adrs);

#endif
