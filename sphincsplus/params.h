/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The table of algorithms. */
#ifndef _SPX_PARAMS_H
#define _SPX_PARAMS_H

#include "scheme.h"

/* In order, the table has FIPS 205, SPHINCS+ v3.1, SPHINCS+ round 3 and SPHINCS-256. */
#define SPX_SETS		12
#define SPX_V31_SETS		36
#define SPX_CURRENT_SETS	(SPX_SETS + SPX_V31_SETS)
#define SPX_SLH_SETS		(SPX_CURRENT_SETS + 36)
#define SPX_ALL_SETS		(SPX_SLH_SETS + 5)

extern const struct spx_params spx_sets[];

/* @name needs no terminator. Returns NULL for an unknown one. */
const struct spx_params *spx_params_find(const char *name, size_t len);

/* Round 3 and SPHINCS-256, which the kernel offers only with legacy_schemes=1. */
static inline bool spx_is_legacy_set(const struct spx_params *p)
{
	return !p->family || p->family->round3;
}

static inline size_t spx_key_size(const struct spx_params *p, enum spx_key_form form)
{
	return p->scheme->key_size(p, form);
}

static inline size_t spx_sig_size(const struct spx_params *p)
{
	return p->scheme->signature_size(p);
}

#endif
