/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Keys in the kernel's keyring. */
#ifndef _SPXCTL_KEYRING_H
#define _SPXCTL_KEYRING_H

#include <keyutils.h>

#include "bytes.h"
#include "sphincsplus/sign.h"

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

bool spx_module_is_loaded(void);
/* Whether it takes keys of this set, if it is loaded. */
bool spx_module_offers(const struct spx_params *p);

/* Whether @name is a number, or starts with % or @. */
bool spx_keyring_is_name(const char *name);

/* Takes keyctl's names for keys and keyrings. Ends the program on failure. */
key_serial_t spx_keyring_find(const char *name);

/* Returns 0; -ENOPKG for a key that is not ours; or the kernel's error. */
int spx_keyring_identify(struct spx_keyring_key *key, key_serial_t serial);

/* As spx_sign() and spx_verify(), in the kernel. The signature is appended to @sig. */
int spx_keyring_sign(const struct spx_keyring_key *key, const struct spx_options *options,
		     struct spx_span data, struct spx_bytes *sig);
int spx_keyring_verify(const struct spx_keyring_key *key, const struct spx_options *options,
		       struct spx_span data, struct spx_span sig);

/* An error of the keyring in words, with the way out. */
const char *spx_keyring_error(int err);

#endif
