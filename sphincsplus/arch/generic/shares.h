/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Moving the shares of masked secrets, for an architecture that has no assembly for it. */
#ifndef _SPX_GENERIC_SHARES_H
#define _SPX_GENERIC_SHARES_H

#include <linux/types.h>

/* A compiler is free to undo masking that is written in C. */
#define spx_share_permute	spx_keccak_f1600_masked_generic

static inline void spx_share_copy(u64 *to, const u64 *from, unsigned int words)
{
	while (words--)
		*to++ = *from++;
}

static inline void spx_share_xor(u64 *to, const u64 *from, unsigned int words)
{
	while (words--)
		*to++ ^= *from++;
}

#endif
