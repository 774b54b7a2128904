/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Making keys, below the public interface. */
#ifndef _SPX_KEY_H
#define _SPX_KEY_H

#include "params.h"

/* @setup is NULL for the platform's settings. Errors are as for spx_key_import_private(). */
struct spx_key *spx_key_create(const struct spx_params *p, enum spx_key_form form,
			       const u8 *raw, size_t len, const struct spx_setup *setup);

static inline bool spx_key_is_masked(const struct spx_key *key)
{
	return key->family != key->params->family;
}

/* The bytes that it takes, without its tree cache. */
static inline size_t spx_key_memory(const struct spx_key *key)
{
	return key->params->scheme->key_memory + (key->family ? key->family->state_size : 0);
}

#endif
