/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Key files: the core's parser, with armour, containers and encryption undone in front of it. */
#ifndef _SPXCTL_KEYFILE_H
#define _SPXCTL_KEYFILE_H

#include "command.h"

/*
 * Ends the program on failure, or if @algorithm is given and is not the key's.
 * The result is wiped at exit, if not freed before.
 */
struct spx_keyfile *spx_read_key_file(const char *path, const char *passphrase_file,
				      const struct spx_params *algorithm);

/* Its two halves. The second frees @text. */
void spx_read_key_text(struct spx_bytes *text, const char *path);
struct spx_keyfile *spx_parse_key_text(struct spx_bytes *text, const char *name,
				       const char *passphrase_file,
				       const struct spx_params *algorithm);

/* Undoes UTF-16, hexadecimal and base64. Returns whether that leaves a bare key. */
bool spx_undo_armour(struct spx_bytes *text);

/* The certificate of -k in the file of -c. @chain, unless it is NULL, gets all that are there. */
struct spx_keyfile *spx_read_cert_file(const struct spx_args *args, const struct spx_params *p,
				       struct spx_span public_key, struct spx_bytes *chain);
void spx_free_key_file(struct spx_keyfile *file);

/* Whether replacing @path could lose a private key, of any algorithm. */
bool spx_holds_private_key(const char *path);

#endif
