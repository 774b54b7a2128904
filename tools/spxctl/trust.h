/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Whom a check trusts: the keys of -k, and whoever has a good chain to a root of --ca. */
#ifndef _SPXCTL_TRUST_H
#define _SPXCTL_TRUST_H

#include "identity.h"
#include "x509.h"

/**
 * struct spx_trust - it lasts until exit, and any thread may use it
 * @keys: the first key of -k, or NULL
 * @roots: the self-signed certificates of --ca, with the time and flags; or NULL without --ca
 * @cas: all that --ca holds
 * @lists: all that --crl holds
 */
struct spx_trust {
	const struct spx_signer *keys;
	X509_STORE *roots;
	struct spx_objects cas, lists;
};

/* Ends the program on failure. */
const struct spx_trust *spx_trust_open(const struct spx_args *args);

/*
 * The key of the certificate that @id names, if its chain is good, with its subject in @text.
 * Otherwise NULL, with the reason in @text. @embedded has the certificates of the signature.
 */
struct spx_signer *spx_trust_find(const struct spx_trust *trust, const struct spx_identity *id,
				  struct spx_span embedded, struct spx_bytes *text);

#endif
