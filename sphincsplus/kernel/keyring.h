/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What the keyring's parser hands to its subtype. */
#ifndef _SPX_KEYRING_H
#define _SPX_KEYRING_H

#include <keys/asymmetric-subtype.h>
#include <spx/public_key.h>

#include "../keyfile/keyfile.h"

struct spx_payload {
	/* First, because IMA takes any asymmetric key's payload for one of these. */
	struct public_key pub;
	struct spx_key *key;
	u8 raw_public[];
};

extern struct asymmetric_key_subtype spx_key_subtype;

/* key-cert.c. Those that take a file need it to have a certificate. */
int spx_check_blacklist(struct spx_keyfile *file);
int spx_make_key_ids(struct asymmetric_key_ids *ids, const struct spx_cert *cert);
struct public_key_signature *spx_make_auth(struct spx_keyfile *file);
void spx_free_auth(struct public_key_signature *sig);
int spx_verify_named(const struct spx_key *key, const struct public_key_signature *sig);

#endif
