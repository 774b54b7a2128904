/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The certificate that a key implies, and the ways in which CMS names a signer. */
#ifndef _SPXCTL_CERTIFICATE_H
#define _SPXCTL_CERTIFICATE_H

#include "cms-parse.h"
#include "signer.h"

/* From @cert or, if that is NULL, from the public key, as in spx_put_certificate(). */
void spx_identity_init(struct spx_identity *id, const struct spx_signer *signer,
		       const struct spx_cert *cert);

/* From the certificate in @cert_path, which may be NULL and must be for @signer. */
void spx_identity_choose(struct spx_identity *id, const struct spx_signer *signer,
			 const char *cert_path, const char *passphrase_file);

/* Appends it for a message, in ASCII. */
void spx_identity_describe(struct spx_bytes *out, const struct spx_identity *id);

/* Appends the self-signed certificate, as DER. */
void spx_put_certificate(struct spx_bytes *out, const struct spx_signer *signer,
			 bool deterministic);

#endif
