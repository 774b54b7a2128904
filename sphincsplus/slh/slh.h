/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The internal functions of SLH-DSA (FIPS 205, section 9). */
#ifndef _SPX_SLH_H
#define _SPX_SLH_H

#include "workspace.h"

/* What the message digest selects. */
struct spx_digest {
	u8 md[SPX_MAX_M];
	u64 idx_tree;
	u32 idx_leaf;
};

int spx_slh_keygen(struct spx_slh_key *key, bool check);
int spx_slh_digest(struct spx_workspace *w, struct spx_digest *digest, const u8 *r,
		   const struct spx_message *m);
int spx_slh_sign(const struct spx_key *key, const struct spx_message *m,
		 const u8 *opt_rand, u8 *sig);
int spx_slh_verify(const struct spx_key *key, const struct spx_message *m,
		   const u8 *sig, size_t sig_len);

#endif
