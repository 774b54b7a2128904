// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* "keyring:SERIAL" and "keyring:DESCRIPTION", as a store that holds one key. */
#include <linux/kernel.h>
#include <openssl/store.h>
#include <stdlib.h>
#include <string.h>

#include "provider.h"

#define SCHEME	"keyring"

/* @pkey is NULL once it has been loaded. @wanted is an OSSL_STORE_INFO_* type, or 0 for any. */
struct store {
	struct spx_pkey *pkey;
	int wanted;
};

#define NAME(HASH, hash, shape, arc)	SPX_NAME(HASH, shape),
static const char *const names[] = { SPX_EACH_SET(NAME) };

/* Returns NULL, or why there is no such key. */
static const char *find(struct spx_keyring_key *key, const char *name)
{
	key_serial_t serial = spx_keyring_number(name);
	int err;

	if (!serial)
		serial = spx_keyring_request("asymmetric", name);
	err = serial < 0 ? serial : spx_keyring_identify(key, serial);
	if (err)
		return spx_keyring_error(err);
	if (!key->params->oid || key->only_prehash)
		return "OpenSSL takes only pure SLH-DSA keys: use spxctl";
	return NULL;
}

static int store_close(struct store *store)
{
	spx_pkey_free(store->pkey);
	free(store);
	return 1;
}

static struct store *store_open(const struct spx_provider *provider, const char *uri)
{
	const char *why = "it names no key";
	struct spx_keyring_key key;
	struct spx_pkey *pkey;
	struct store *store;
	int err;

	if (!strncasecmp(uri, SCHEME ":", sizeof(SCHEME)) && uri[sizeof(SCHEME)])
		why = find(&key, uri + sizeof(SCHEME));
	if (why) {
		spx_provider_fail(provider, "%s: %s", uri, why);
		return NULL;
	}
	store = spx_provider_alloc(provider, sizeof(*store));
	if (!store)
		return NULL;
	pkey = spx_pkey_new(provider, names[key.params - spx_sets]);
	store->pkey = pkey;
	err = pkey ? spx_key_import_public(&pkey->key, pkey->name, key.public_key,
					   spx_key_size(key.params, SPX_KEY_PUBLIC)) : -ENOMEM;
	if (!spx_provider_check(provider, err)) {
		store_close(store);
		return NULL;
	}
	if (key.is_private)
		pkey->in_keyring = key;
	return store;
}

static int set_params(struct store *store, const OSSL_PARAM *params)
{
	const OSSL_PARAM *p = OSSL_PARAM_locate_const(params, OSSL_STORE_PARAM_EXPECT);

	return !p || OSSL_PARAM_get_int(p, &store->wanted);
}

static int load(struct store *store, OSSL_CALLBACK *callback, void *arg,
		OSSL_PASSPHRASE_CALLBACK *ask, void *ask_arg)
{
	struct spx_pkey *pkey = store->pkey;

	if (!pkey)
		return 0;
	store->pkey = NULL;
	if (store->wanted == OSSL_STORE_INFO_PUBKEY)
		pkey->in_keyring.serial = 0;
	return spx_pkey_offer(pkey, callback, arg);
}

static int at_end(const struct store *store)
{
	return !store->pkey;
}

/* Without EXPORT_OBJECT, OpenSSL leaves the key with this provider, whichever it prefers. */
static const OSSL_DISPATCH functions[] = {
	SPX_CALL(STORE_OPEN, store_open),
	SPX_CALL(STORE_SET_CTX_PARAMS, set_params),
	SPX_CALL(STORE_LOAD, load),
	SPX_CALL(STORE_EOF, at_end),
	SPX_CALL(STORE_CLOSE, store_close),
	{}
};

const OSSL_ALGORITHM spx_stores[] = { { SCHEME, "provider=sphincsplus", functions }, {} };
