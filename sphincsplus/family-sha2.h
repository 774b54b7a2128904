/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Shared by the two files of the SHA-2 family. */
#ifndef _SPX_FAMILY_SHA2_H
#define _SPX_FAMILY_SHA2_H

#include "family.h"

/* F and PRF are always SHA-256. This is the hash of the other functions. */
static inline enum spx_hash spx_sha2_main_hash(const struct spx_params *p)
{
	return p->n == 16 ? SPX_SHA256 : SPX_SHA512;
}

void spx_sha2_prf_msg(struct spx_lanes *lanes, u8 *r, const u8 *opt_rand,
		      const struct spx_message *m);
void spx_sha2_h_msg(struct spx_lanes *lanes, u8 *digest, unsigned int len,
		    const u8 *r, const struct spx_message *m);

#endif
