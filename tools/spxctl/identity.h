/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The name and serial number that a key implies, and the ways in which CMS names a signer. */
#ifndef _SPXCTL_IDENTITY_H
#define _SPXCTL_IDENTITY_H

#include <openssl/types.h>

#include "cms-parse.h"
#include "result.h"
#include "signer.h"

/* The start of the public key's SHA-256 (RFC 7093, section 2, method 1). */
#define SPX_KEY_ID_SIZE	20

/* From @cert or, if that is NULL, from the public key, as "spxctl cert" has it. */
void spx_identity_init(struct spx_identity *id, const struct spx_signer *signer,
		       const struct spx_cert *cert);

/* From the certificate of -c, if there is one. With --embed-chain, it has that file's chain. */
void spx_identity_choose(struct spx_identity *id, const struct spx_signer *signer,
			 const struct spx_args *args);

/* These return NULL for a damaged one. The caller frees the result. */
X509_NAME *spx_identity_issuer(const struct spx_identity *id);
ASN1_INTEGER *spx_identity_serial(const struct spx_identity *id);

/* Appends it for a message, in ASCII. */
void spx_identity_describe(struct spx_bytes *out, const struct spx_identity *id);

/* Appends the SHA-256 of a raw public key, in hexadecimal. */
void spx_add_fingerprint(struct spx_bytes *out, struct spx_span public_key);

/* Names @signer as the maker of a good signature: by its certificate, or else by its key. */
void spx_name_signer(struct spx_result *result, const struct spx_signer *signer);

#endif
