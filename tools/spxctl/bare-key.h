/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Keys with no identifier: the 2n or 4n bytes that liboqs and the reference code write. */
#ifndef _SPXCTL_BARE_KEY_H
#define _SPXCTL_BARE_KEY_H

#include "bytes.h"
#include "sphincsplus/params.h"

/* Whether @data has the size of some set's key, and does not start as a DER key does. */
bool spx_bare_key_like(struct spx_span data);
bool spx_bare_key_may_be_private(size_t len);

/* Replaces it by the key as text, under the set @p. Ends the program on failure, or without @p. */
void spx_undo_bare_key(struct spx_bytes *key, const char *name, const struct spx_params *p);

#endif
