/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The limits of an SLH-DSA parameter set, and the sizes that follow from one. */
#ifndef _SPX_SIZES_H
#define _SPX_SIZES_H

#include <linux/kernel.h>

#include "../scheme.h"

/* These size arrays, and may be raised. No key is made for a set that exceeds them. */
#define SPX_MAX_D	22
#define SPX_MAX_K	35
#define SPX_MAX_M	49

/* len, the chains in a WOTS+ key: 2n for the message, 3 for its checksum. */
static inline unsigned int spx_wots_len(const struct spx_params *p)
{
	return 2 * p->n + 3;
}

static inline size_t spx_wots_size(const struct spx_params *p)
{
	return spx_wots_len(p) * p->n;
}

static inline size_t spx_xmss_sig_size(const struct spx_params *p)
{
	return spx_wots_size(p) + p->hp * p->n;
}

static inline size_t spx_fors_sig_size(const struct spx_params *p)
{
	return p->k * (1 + p->a) * p->n;
}

static inline size_t spx_slh_sig_size(const struct spx_params *p)
{
	return p->n + spx_fors_sig_size(p) + p->d * spx_xmss_sig_size(p);
}

/* m, the bytes of a message digest: the FORS indices, a tree and one of its leaves. */
static inline unsigned int spx_digest_size(const struct spx_params *p)
{
	return DIV_ROUND_UP(p->k * p->a, 8) + DIV_ROUND_UP((p->d - 1) * p->hp, 8) +
	       DIV_ROUND_UP(p->hp, 8);
}

#endif
