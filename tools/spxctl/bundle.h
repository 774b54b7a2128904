/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Files of certificates: PEM, DER end to end, PKCS#7, and OpenSSL's trusted form. */
#ifndef _SPXCTL_BUNDLE_H
#define _SPXCTL_BUNDLE_H

#include "bytes.h"
#include "sphincsplus/params.h"

/*
 * Appends the DER objects of any kind in @text, end to end. Returns whether there is nothing
 * else, but for text outside PEM blocks.
 */
bool spx_bundle_split(struct spx_span text, struct spx_bytes *objects);

/* Takes the next of those as cert->der. It is a certificate if cert->key_info has data. */
bool spx_bundle_next(struct spx_span *objects, struct spx_cert *cert);

/* Rewrites @text as PEM and returns true, if it holds certificates and nothing else. */
bool spx_undo_bundle(struct spx_bytes *text);

/*
 * Keeps only the certificates for that key, as PEM. @chain, unless it is NULL, gets them all as
 * DER. Returns 0; -ENOKEY if all are for other keys; -ENOENT if there are none; or -EBADMSG if
 * part of @chain is lost to damage. An error leaves @text as it was.
 */
int spx_bundle_pick(struct spx_bytes *text, const struct spx_params *p, struct spx_span public_key,
		    struct spx_bytes *chain);

#endif
