/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * The OpenSSL provider; docs/provider.md. It reaches OpenSSL's errors and files only through the
 * core's upcalls, so one build works with every version, even one with another libcrypto.
 */
#ifndef _SPX_PROVIDER_H
#define _SPX_PROVIDER_H

#include <openssl/core_dispatch.h>
#include <openssl/core_names.h>
#include <openssl/params.h>

#include "keyring.h"

/* The twelve sets, with the last arc of each one's identifier. */
#define SPX_EACH_SET(X)							\
	X(SHA2, sha2, 128s, 20) X(SHA2, sha2, 128f, 21) \
	X(SHA2, sha2, 192s, 22) X(SHA2, sha2, 192f, 23) \
	X(SHA2, sha2, 256s, 24) X(SHA2, sha2, 256f, 25) \
	X(SHAKE, shake, 128s, 26) X(SHAKE, shake, 128f, 27) \
	X(SHAKE, shake, 192s, 28) X(SHAKE, shake, 192f, 29) \
	X(SHAKE, shake, 256s, 30) X(SHAKE, shake, 256f, 31)

#define PRIVATE	OSSL_KEYMGMT_SELECT_PRIVATE_KEY
#define PUBLIC	OSSL_KEYMGMT_SELECT_PUBLIC_KEY

#define SPX_CALL(number, function)	{ OSSL_FUNC_##number, (void (*)(void))(function) }

/* One for each time that the provider is loaded. @options has the configured threads. */
struct spx_provider {
	const OSSL_CORE_HANDLE *core;
	const OSSL_DISPATCH *upcalls;
	OSSL_FUNC_core_new_error_fn *new_error;
	OSSL_FUNC_core_vset_error_fn *set_error;
	OSSL_FUNC_BIO_read_ex_fn *read;
	OSSL_FUNC_BIO_write_ex_fn *write;
	struct spx_options options;
};

/**
 * struct spx_pkey - what an EVP_PKEY holds
 * @provider: the provider that made it
 * @name: its set, as OpenSSL spells it
 * @key: NULL while it is empty. Of a keyring key, this is the public half
 * @in_keyring: has a serial if the kernel does the signing
 */
struct spx_pkey {
	const struct spx_provider *provider;
	const char *name;
	struct spx_key *key;
	struct spx_keyring_key in_keyring;
};

OSSL_provider_init_fn spx_provider_init;

/* Adds to OpenSSL's queue of errors, and returns 0. */
__printf(2, 3) int spx_provider_fail(const struct spx_provider *provider, const char *format, ...);
/* Returns 1 for a result of the library that is no error, and otherwise fails with its cause. */
int spx_provider_check(const struct spx_provider *provider, int result);
/* Zeroed memory for free(), or NULL with an error. */
void *spx_provider_alloc(const struct spx_provider *provider, size_t size);

/* The DER of the AlgorithmIdentifier of a set. */
#define SPX_ALGORITHM_ID_SIZE	13
void spx_algorithm_id(const char *name, u8 id[SPX_ALGORITHM_ID_SIZE]);

struct spx_pkey *spx_pkey_new(const struct spx_provider *provider, const char *name);
void spx_pkey_free(struct spx_pkey *pkey);
/* Offers a key to a decoder's or a store's callback, and frees it unless it was taken. */
int spx_pkey_offer(struct spx_pkey *pkey, OSSL_CALLBACK *callback, void *arg);
int spx_pkey_export(const struct spx_pkey *pkey, int selection, OSSL_CALLBACK *callback, void *arg);
/* As spx_key_export_private(), but an error is queued, and gives 0. */
int spx_pkey_private(const struct spx_pkey *pkey, enum spx_format format, u8 *out, size_t size);

/* Whether PKCS#8, or SubjectPublicKeyInfo, is the structure for @selection. */
int spx_selects_private(void *provider, int selection);
int spx_selects_public(void *provider, int selection);

/* A row of a table of algorithms, with the names that OpenSSL 3.5 has. */
#define SPX_NAME(HASH, shape)	"SLH-DSA-" #HASH "-" #shape
#define SPX_SHORT_NAME(hash, shape)	"id-slh-dsa-" #hash "-" #shape
#define SPX_OID(arc)		"2.16.840.1.101.3.4.3." #arc
#define SPX_ROW(HASH, hash, shape, arc, properties, functions)			\
	{ SPX_NAME(HASH, shape) ":" SPX_SHORT_NAME(hash, shape) ":" SPX_OID(arc),	\
	  "provider=sphincsplus" properties, functions },

extern const OSSL_ALGORITHM spx_key_managers[], spx_signatures[], spx_encoders[], spx_decoders[],
			    spx_stores[];

#endif
