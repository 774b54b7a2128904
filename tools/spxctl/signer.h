/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The KEY of a command line: a key file or a keyring key, behind one interface. */
#ifndef _SPXCTL_SIGNER_H
#define _SPXCTL_SIGNER_H

#include "command.h"
#include "keyring.h"

/**
 * struct spx_signer - a key, which is wiped at exit if it is not freed before
 * @name: for messages
 * @params: its parameter set
 * @only_prehash: as in struct spx_key
 * @public_key: the raw public key, in @raw_public
 * @raw_public: room for it
 * @cert: the certificate that came with it, or NULL
 * @key: a file's key, or the public half of a keyring key
 * @in_keyring: has a serial if the kernel does the signing
 * @flags: SPX_DETERMINISTIC, if that was asked for
 * @twice: whether --twice was
 * @next: another key that is trusted as well, or NULL
 * @memory: holds this structure
 */
struct spx_signer {
	const char *name;
	const struct spx_params *params;
	const struct spx_prehash *only_prehash;
	struct spx_span public_key;
	u8 raw_public[SPX_MAX_ANY_KEY_SIZE];
	struct spx_cert *cert;
	struct spx_key *key;
	struct spx_keyring_key in_keyring;
	unsigned int flags;
	bool twice;
	const struct spx_signer *next;
	struct spx_bytes memory;
};

/* The key in @der, in any form that the library reads; or NULL, with the cause in @why. */
struct spx_signer *spx_signer_decode(const char *name, struct spx_span der, const char **why);
void spx_signer_free(struct spx_signer *signer);

/* Whatever goes wrong in the rest ends the program. This one takes the certificate from @file. */
struct spx_signer *spx_signer_load(const char *name, struct spx_keyfile *file);
struct spx_signer *spx_signer_open(const struct spx_args *args, const char *name);
/* The key of -k, which must be able to sign. */
const struct spx_signer *spx_signer_open_private(const struct spx_args *args);
void spx_signer_need_pure(const struct spx_signer *signer, const char *uses);
void spx_signer_need_mode(const struct spx_signer *signer, const struct spx_options *options,
			  bool signing);

/* For @what, a structure that names its algorithm. Only SLH-DSA has identifiers. */
void spx_need_identifier(const struct spx_params *p, const char *what);

/* With options->prehash, these hash the message, which messages call @what. */
void spx_signer_sign(const struct spx_signer *signer, const struct spx_options *options,
		     struct spx_reader *message, const char *what, struct spx_bytes *sig);
bool spx_signer_verify(const struct spx_signer *signer, const struct spx_options *options,
		       struct spx_reader *message, struct spx_span sig);

/* Signs a structure that names its algorithm, so the key's own decides the mode. */
void spx_signer_sign_der(const struct spx_signer *signer, struct spx_span der,
			 struct spx_bytes *sig);

#endif
