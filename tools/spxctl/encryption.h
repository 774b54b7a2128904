/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Encrypted PKCS#8. Without a @passphrase_file, the terminal is asked. */
#ifndef _SPXCTL_ENCRYPTION_H
#define _SPXCTL_ENCRYPTION_H

#include "bytes.h"

bool spx_is_encrypted(struct spx_span der);

/* Both append to @out, and end the program on failure. @name is the key's file. */
void spx_encrypt(struct spx_bytes *out, struct spx_span der, const char *name,
		 const char *passphrase_file);
void spx_decrypt(struct spx_bytes *out, struct spx_span der, const char *name,
		 const char *passphrase_file);

#endif
