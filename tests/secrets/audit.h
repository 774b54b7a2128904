/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
#ifndef _SECRETS_AUDIT_H
#define _SECRETS_AUDIT_H

#include "sphincsplus/key.h"

/*
 * Whether all @len bytes of @values are public, once the key from @seeds has
 * made @sig for @m. Prints why not.
 */
bool audit(const struct spx_params *p, const u8 *seeds, const struct spx_message *m,
	   const u8 *sig, const u8 *values, size_t len);

#endif
