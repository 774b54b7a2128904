/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Keys in the kernel's keyring, for the provider and spxctl. Errors are negative numbers. */
#ifndef _SPX_PROVIDER_KEYRING_H
#define _SPX_PROVIDER_KEYRING_H

#include <keyutils.h>

#include "lib/internal.h"

/* keyctl's limit on a message, whose length is a 16-bit field. */
#define SPX_KEYRING_MAX_MESSAGE	65535

/* A key of ours, as the kernel has confirmed it. */
struct spx_keyring_key {
	key_serial_t serial;
	const struct spx_params *params;
	const struct spx_prehash *only_prehash;
	bool is_private;
	u8 public_key[SPX_MAX_ANY_KEY_SIZE];
};

/* The serial that @name spells; -ENOKEY for a number that none can be; or 0 for no number. */
key_serial_t spx_keyring_number(const char *name);

/*
 * Searches the caller's keyrings, and for the type "keyring" also those that it can see. Anyone
 * can use any description, so a key that is neither the caller's nor root's gives -EREMOTE.
 */
key_serial_t spx_keyring_request(const char *type, const char *description);

/* Returns 0; -ENOPKG for a key that is not ours; or the kernel's error. */
int spx_keyring_identify(struct spx_keyring_key *key, key_serial_t serial);

/* As spx_sign() and spx_verify(), in the kernel. With a pre-hash, @data is the digest. */
int spx_keyring_sign(const struct spx_keyring_key *key, const struct spx_options *options,
		     struct spx_span data, u8 *sig);
int spx_keyring_verify(const struct spx_keyring_key *key, const struct spx_options *options,
		       struct spx_span data, struct spx_span sig);

/* An error of the keyring in words, with the way out. */
const char *spx_keyring_error(int err);

#endif
