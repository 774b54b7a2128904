/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The digest of a message, for HashSLH-DSA. */
#ifndef _SPX_LIB_PREHASH_H
#define _SPX_LIB_PREHASH_H

#include "internal.h"

#define SPX_MAX_DIGEST_SIZE	64

/* Makes one pass. With @twice, two digests are computed, and -EIO means that they differ. */
int spx_prehash_message(const struct spx_prehash *hash, struct spx_reader *message, bool twice,
			u8 digest[SPX_MAX_DIGEST_SIZE]);

#endif
