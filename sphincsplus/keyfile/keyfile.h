/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Key files and keyring payloads; docs/keyring.md lists the forms. */
#ifndef _SPX_KEYFILE_H
#define _SPX_KEYFILE_H

#include "../key.h"
#include "der.h"

/**
 * struct spx_keyfile - a key as it was read, before any hashing; wipe it
 * @params: its parameter set
 * @only_prehash: as in struct spx_key
 * @form: what @raw holds
 * @raw: the raw key
 * @why: after an error, its cause in words; NULL if the input does not look like
 *	ours at all, so that another parser may yet take it
 */
struct spx_keyfile {
	const struct spx_params *params;
	const struct spx_prehash *only_prehash;
	enum spx_key_form form;
	u8 raw[SPX_MAX_PRIVATE_KEY_SIZE];
	const char *why;
};

static inline int spx_keyfile_refuse(struct spx_keyfile *file, int err, const char *why)
{
	file->why = why;
	return err;
}

/*
 * These return 0; -EBADMSG for input that is damaged or not ours; -ENOPKG for an
 * unknown name in a text payload; -EKEYREJECTED for a key that contradicts
 * itself; or -ENOMEM.
 */
int spx_keyfile_parse(struct spx_keyfile *file, const u8 *data, size_t len);
int spx_keyfile_parse_der(struct spx_keyfile *file, struct spx_span der);

/* Makes the key that was parsed. On failure it may set file->why. */
struct spx_key *spx_keyfile_load(struct spx_keyfile *file);

#endif
