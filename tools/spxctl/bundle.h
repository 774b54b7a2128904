/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Files of certificates: PEM, DER end to end, PKCS#7, and OpenSSL's trusted form. */
#ifndef _SPXCTL_BUNDLE_H
#define _SPXCTL_BUNDLE_H

#include "bytes.h"
#include "sphincsplus/params.h"

/* Rewrites @text as PEM and returns true, if it holds certificates and nothing else. */
bool spx_undo_bundle(struct spx_bytes *text);

/*
 * Keeps only the certificates for that key, as PEM. Returns 0; -ENOKEY if all are
 * for other keys; or -ENOENT if there are none. An error leaves @text as it was.
 */
int spx_bundle_pick(struct spx_bytes *text, const struct spx_params *p, struct spx_span public_key);

#endif
