/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Key files and keyring payloads; docs/keyring.md lists the forms. */
#ifndef _SPX_KEYFILE_H
#define _SPX_KEYFILE_H

#include "cert.h"

/**
 * struct spx_keyfile - a key as it was read; end with spx_keyfile_release()
 * @params: its parameter set
 * @only_prehash: as in struct spx_key
 * @form: what @raw holds
 * @raw: the raw key, if it fits
 * @long_raw: otherwise, one kmalloc() with it. Only the text form has such keys
 * @cert: the certificate for this very key, or NULL. It is one kvmalloc() with
 *	its own copy of the bytes
 * @why: after an error, its cause in words; NULL if the input does not look like
 *	ours at all, so that another parser may yet take it
 */
struct spx_keyfile {
	const struct spx_params *params;
	const struct spx_prehash *only_prehash;
	enum spx_key_form form;
	u8 raw[SPX_MAX_PRIVATE_KEY_SIZE];
	u8 *long_raw;
	struct spx_cert *cert;
	const char *why;
};

static inline int spx_keyfile_refuse(struct spx_keyfile *file, int err, const char *why)
{
	file->why = why;
	return err;
}

/*
 * Returns 0; -EBADMSG for input that is damaged or not ours; -ENOPKG for an
 * unknown name in a text payload, or an experimental SPHINCS+ identifier;
 * -EKEYREJECTED for a key that contradicts itself or its certificate, or a wrong
 * self-signature; -ENOMEM; or -EINTR. After an error only @file->why is left.
 *
 * DER is a key, a certificate, or one of each end to end.
 */
int spx_keyfile_parse(struct spx_keyfile *file, const u8 *data, size_t len);

/* Wipes the key and frees the certificate. */
void spx_keyfile_release(struct spx_keyfile *file);

static inline const u8 *spx_keyfile_raw(const struct spx_keyfile *file)
{
	return file->long_raw ?: file->raw;
}

/* PK.seed and PK.root, of a file that holds a key of any scheme but SPHINCS-256. */
static inline struct spx_span spx_keyfile_public(const struct spx_keyfile *file)
{
	size_t len = spx_key_size(file->params, SPX_KEY_PUBLIC);

	return (struct spx_span){ file->raw + spx_key_size(file->params, file->form) - len, len };
}

/* Whether two parsed files have the same parameter set and public key. */
bool spx_keyfile_same_key(const struct spx_keyfile *a, const struct spx_keyfile *b);

/* Makes the key that was parsed, as spx_key_create() does. On failure it may set file->why. */
struct spx_key *spx_keyfile_load(struct spx_keyfile *file, const struct spx_setup *setup);

#endif
