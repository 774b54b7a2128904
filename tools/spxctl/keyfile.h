/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Key files: the core's parser, with armour, containers and encryption undone in front of it. */
#ifndef _SPXCTL_KEYFILE_H
#define _SPXCTL_KEYFILE_H

#include "bytes.h"
#include "sphincsplus/keyfile/keyfile.h"

/*
 * Ends the program on failure, or if @algorithm is given and is not the key's.
 * The result is wiped at exit, if not freed before.
 */
struct spx_keyfile *spx_read_key_file(const char *path, const char *passphrase_file,
				      const struct spx_params *algorithm);

/* The same for the certificate of one key, which may be one of many in the file. */
struct spx_keyfile *spx_read_cert_file(const char *path, const char *passphrase_file,
				       const struct spx_params *p, struct spx_span public_key,
				       const char *key_name);
void spx_free_key_file(struct spx_keyfile *file);

/* Whether replacing @path could lose a private key, of any algorithm. */
bool spx_holds_private_key(const char *path);

#endif
