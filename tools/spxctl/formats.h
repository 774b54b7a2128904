/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Naming a file that is intact, but of a kind that was not wanted. */
#ifndef _SPXCTL_FORMATS_H
#define _SPXCTL_FORMATS_H

#include "bytes.h"

/*
 * Says that the file @name is not @wanted, what it is and the way out, and returns
 * SPX_TROUBLE; or returns 0 if its format is unknown. Without @keys_too, keys and
 * certificates in PEM or DER count as unknown.
 */
int spx_complain_of_format(const char *name, struct spx_span data, const char *wanted,
			   bool keys_too);

/* Whether @data is PKCS#12 or a Java keystore, which may hold private keys. */
bool spx_is_key_store(struct spx_span data);

#endif
