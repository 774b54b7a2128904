/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The readers of single DER objects, for parse.c. Errors are as in keyfile.h. */
#ifndef _SPX_FORMS_H
#define _SPX_FORMS_H

#include "keyfile.h"

#define SPX_WHY_ENCRYPTED "the key is encrypted: pipe it through openssl pkey"

/* PKCS#8 or SubjectPublicKeyInfo. */
int spx_keyfile_read_key(struct spx_keyfile *file, struct spx_span der);

/* A certificate, which is copied. Its signature is not checked. */
int spx_keyfile_read_cert(struct spx_keyfile *file, struct spx_span der);

/* Adds @more, a key, to a file that may hold one already. */
int spx_keyfile_add_key(struct spx_keyfile *file, const struct spx_keyfile *more);

/* Takes the certificate from @more. One for another key is left there. */
int spx_keyfile_add_cert(struct spx_keyfile *file, struct spx_keyfile *more);

/* Checks the signature of a certificate that names itself as its issuer. */
int spx_keyfile_check_cert(struct spx_keyfile *file);

#endif
