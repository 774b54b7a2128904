/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What the keyring's parser hands to its subtype. */
#ifndef _SPX_KEYRING_H
#define _SPX_KEYRING_H

#include <keys/asymmetric-subtype.h>
#include <spx/public_key.h>

#include "../key.h"

struct spx_payload {
	/* First, because IMA takes any asymmetric key's payload for one of these. */
	struct public_key pub;
	u8 raw_public[SPX_MAX_PUBLIC_KEY_SIZE];
	struct spx_key *key;
};

extern struct asymmetric_key_subtype spx_key_subtype;

#endif
