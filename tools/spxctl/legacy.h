/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Keys and certificates under the experimental identifiers of SPHINCS+. */
#ifndef _SPXCTL_LEGACY_H
#define _SPXCTL_LEGACY_H

#include "bytes.h"
#include "sphincsplus/params.h"

/* Whether the file's key has such an identifier. @is_private may be NULL. */
bool spx_is_legacy(struct spx_span text, bool *is_private);

/*
 * Replaces such a file by its key as text, under the SPHINCS+ set @p. A self-signature
 * must verify under that set. Ends the program on failure.
 */
void spx_undo_legacy(struct spx_bytes *text, const char *name, const struct spx_params *p);

#endif
