/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* WOTS+ (FIPS 205, section 5). @adrs gives the layer, the tree and the key pair. */
#ifndef _SPX_WOTS_H
#define _SPX_WOTS_H

#include "workspace.h"

/* A trace is every value of every chain of one key, and is secret. */
struct spx_trace {
	bool in_shares;
	u8 values[] __aligned(8);
};

static inline size_t spx_wots_trace_size(const struct spx_params *p, bool in_shares)
{
	return sizeof(struct spx_trace) + (1 + in_shares) * SPX_W * spx_wots_size(p);
}

void spx_wots_pk_gen(struct spx_workspace *w, u8 *pks, const struct spx_adrs *adrs,
		     unsigned int count, struct spx_trace *trace, u32 traced);
void spx_wots_sign(const struct spx_params *p, u8 *sig, const u8 *msg,
		   const struct spx_trace *trace);
void spx_wots_pk_from_sig(struct spx_workspace *w, u8 *pk, const u8 *sig,
			  const u8 *msg, const struct spx_adrs *adrs);

#endif
