/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* libcrypto's certificates, requests and revocation lists, with our provider built in. */
#ifndef _SPXCTL_X509_H
#define _SPXCTL_X509_H

#include <openssl/x509v3.h>

#include "bytes.h"

/* What files hold. All zero is empty. @request is the last of @requests, and @others are keys. */
struct spx_objects {
	STACK_OF(X509) *certs;
	STACK_OF(X509_CRL) *crls;
	X509_REQ *request;
	unsigned int requests, others;
};

/* Adds DER objects that lie end to end. Returns false if a signed one is damaged. */
bool spx_objects_add(struct spx_objects *objects, struct spx_span der);

/* Adds those of a file, in any form, or ends the program. */
void spx_objects_read(struct spx_objects *objects, const char *path);
void spx_objects_free(struct spx_objects *objects);

/* Decodes the element with this tag and content, or returns NULL. */
void *spx_x509_decode(const ASN1_ITEM *item, u8 tag, const struct spx_bytes *content);

/* Whether it has an extended key usage, and codeSigning is among them. */
bool spx_has_code_signing(X509 *cert);

/* Takes a name as "openssl -subj" does, or ends the program. */
X509_NAME *spx_parse_name(const char *text);

/* These append text: a name as in RFC 2253, but in UTF-8, and a time as 2027-01-31T12:00:00Z. */
void spx_add_name(struct spx_bytes *out, const X509_NAME *name);
void spx_add_time(struct spx_bytes *out, const ASN1_TIME *time);

#endif
