// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Key management: making keys, and passing them to and from OpenSSL as parameters. */
#include <linux/slab.h>
#include <openssl/core_object.h>

#include "provider.h"

/* The headers of OpenSSL 3.0 lack these. */
#define PARAM_SEED	"seed"
#define PARAM_CATEGORY	"security-category"

struct generator {
	const struct spx_provider *provider;
	const char *name;
	u8 seed[SPX_MAX_PRIVATE_KEY_SIZE];
	size_t seed_len;
	bool has_seed;
};

struct spx_pkey *spx_pkey_new(const struct spx_provider *provider, const char *name)
{
	struct spx_pkey *pkey = spx_provider_alloc(provider, sizeof(*pkey));

	if (pkey) {
		pkey->provider = provider;
		pkey->name = name;
	}
	return pkey;
}

void spx_pkey_free(struct spx_pkey *pkey)
{
	if (pkey)
		spx_key_free(pkey->key);
	free(pkey);
}

/* Returns @pkey if @result, that of making its key, is no error. */
static struct spx_pkey *made(struct spx_pkey *pkey, int result)
{
	if (spx_provider_check(pkey->provider, result))
		return pkey;
	spx_pkey_free(pkey);
	return NULL;
}

int spx_pkey_offer(struct spx_pkey *pkey, OSSL_CALLBACK *callback, void *arg)
{
	int type = OSSL_OBJECT_PKEY, ok;
	OSSL_PARAM params[] = {
		OSSL_PARAM_int(OSSL_OBJECT_PARAM_TYPE, &type),
		OSSL_PARAM_utf8_string(OSSL_OBJECT_PARAM_DATA_TYPE, (char *)pkey->name,
				       strlen(pkey->name)),
		OSSL_PARAM_octet_string(OSSL_OBJECT_PARAM_REFERENCE, &pkey, sizeof(pkey)),
		OSSL_PARAM_END
	};

	ok = callback(params, arg);
	spx_pkey_free(pkey);
	return ok;
}

/* Takes what spx_pkey_offer() offers. */
static struct spx_pkey *load(struct spx_pkey **reference, size_t size)
{
	struct spx_pkey *pkey;

	if (size != sizeof(*reference))
		return NULL;
	pkey = *reference;
	*reference = NULL;
	return pkey;
}

static int has(const struct spx_pkey *pkey, int selection)
{
	if (!pkey || (selection & (PRIVATE | PUBLIC) && !pkey->key))
		return 0;
	return !(selection & PRIVATE) || spx_key_is_private(pkey->key) || pkey->in_keyring.serial;
}

/* A private key was checked when it was made. */
static int validate(const struct spx_pkey *pkey, int selection, int depth)
{
	return has(pkey, selection);
}

static size_t get_public(const struct spx_pkey *pkey, u8 raw[SPX_MAX_PUBLIC_KEY_SIZE])
{
	return spx_key_export_public(pkey->key, SPX_RAW, raw, SPX_MAX_PUBLIC_KEY_SIZE);
}

int spx_pkey_private(const struct spx_pkey *pkey, enum spx_format format, u8 *out, size_t size)
{
	int len;

	if (pkey->in_keyring.serial)
		return spx_provider_fail(pkey->provider,
					 "the private half of a keyring key never leaves the kernel");
	len = spx_key_export_private(pkey->key, format, out, size);
	return spx_provider_check(pkey->provider, len) ? len : 0;
}

/* The public half decides the private one. */
static int match(const struct spx_pkey *a, const struct spx_pkey *b, int selection)
{
	u8 raw[2][SPX_MAX_PUBLIC_KEY_SIZE];
	size_t len;

	if (strcmp(a->name, b->name))
		return 0;
	if (!(selection & (PRIVATE | PUBLIC)))
		return 1;
	if (!a->key || !b->key)
		return 0;
	len = get_public(a, raw[0]);
	get_public(b, raw[1]);
	return !memcmp(raw[0], raw[1], len);
}

static struct spx_pkey *duplicate(const struct spx_pkey *from, int selection)
{
	struct spx_pkey *pkey = spx_pkey_new(from->provider, from->name);
	u8 raw[SPX_MAX_PUBLIC_KEY_SIZE];

	if (!pkey || !from->key || !(selection & (PRIVATE | PUBLIC)))
		return pkey;
	if (!(selection & PRIVATE))
		return made(pkey, spx_key_import_public(&pkey->key, from->name, raw,
							get_public(from, raw)));
	pkey->in_keyring = from->in_keyring;
	return made(pkey, spx_key_copy(&pkey->key, from->key, &from->provider->options));
}

/* Leaves @value empty if there is no such parameter. */
static int find_bytes(const OSSL_PARAM *params, const char *name, struct spx_span *value)
{
	const OSSL_PARAM *p = OSSL_PARAM_locate_const(params, name);

	return !p || OSSL_PARAM_get_octet_string_ptr(p, (const void **)&value->data, &value->len);
}

/* As in OpenSSL, "priv" is the whole private key, or else the half that "pub" is not. */
static int import_private(struct spx_pkey *pkey, struct spx_span priv, struct spx_span pub)
{
	size_t half = spx_algorithm_size(pkey->name, SPX_PUBLIC_KEY);
	u8 raw[SPX_MAX_PRIVATE_KEY_SIZE];
	int err;

	if (pub.len ? pub.len != half || (priv.len != half && priv.len != 2 * half) :
		      priv.len != 2 * half)
		return -EINVAL;
	if (pub.len && priv.len > half && memcmp(priv.data + half, pub.data, half))
		return -EKEYREJECTED;
	memcpy(raw, priv.data, half);
	memcpy(raw + half, pub.len ? pub.data : priv.data + half, half);
	err = spx_key_import_private(&pkey->key, pkey->name, raw, 2 * half,
				     &pkey->provider->options);
	memzero_explicit(raw, sizeof(raw));
	return err;
}

static int import(struct spx_pkey *pkey, int selection, const OSSL_PARAM *params)
{
	struct spx_span priv = {}, pub = {};
	int err;

	if (pkey->key || !(selection & (PRIVATE | PUBLIC)) ||
	    !find_bytes(params, OSSL_PKEY_PARAM_PUB_KEY, &pub) ||
	    (selection & PRIVATE && !find_bytes(params, OSSL_PKEY_PARAM_PRIV_KEY, &priv)))
		err = -EINVAL;
	else if (priv.len)
		err = import_private(pkey, priv, pub);
	else
		err = spx_key_import_public(&pkey->key, pkey->name, pub.data, pub.len);
	return spx_provider_check(pkey->provider, err);
}

/* A keyring key must refuse, or OpenSSL would have another provider sign with its public half. */
int spx_pkey_export(const struct spx_pkey *pkey, int selection, OSSL_CALLBACK *callback, void *arg)
{
	u8 priv[SPX_MAX_PRIVATE_KEY_SIZE], pub[SPX_MAX_PUBLIC_KEY_SIZE];
	OSSL_PARAM params[3] = {}, *p = params;
	int len, ok;

	if (!pkey->key || !(selection & (PRIVATE | PUBLIC)))
		return 0;
	if (selection & PRIVATE && has(pkey, PRIVATE)) {
		len = spx_pkey_private(pkey, SPX_RAW, priv, sizeof(priv));
		if (!len)
			return 0;
		*p++ = OSSL_PARAM_construct_octet_string(OSSL_PKEY_PARAM_PRIV_KEY, priv, len);
	}
	if (selection & PUBLIC)
		*p = OSSL_PARAM_construct_octet_string(OSSL_PKEY_PARAM_PUB_KEY, pub,
						       get_public(pkey, pub));
	ok = callback(params, arg);
	memzero_explicit(priv, sizeof(priv));
	return ok;
}

/* The last two are also what is imported and exported. */
static const OSSL_PARAM key_params[] = {
	OSSL_PARAM_int(OSSL_PKEY_PARAM_BITS, NULL),
	OSSL_PARAM_int(OSSL_PKEY_PARAM_SECURITY_BITS, NULL),
	OSSL_PARAM_int(PARAM_CATEGORY, NULL),
	OSSL_PARAM_int(OSSL_PKEY_PARAM_MAX_SIZE, NULL),
	OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_MANDATORY_DIGEST, NULL, 0),
	OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, NULL, 0),
	OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PRIV_KEY, NULL, 0),
	OSSL_PARAM_END
};

static const OSSL_PARAM *gettable_params(void *provider)
{
	return key_params;
}

static const OSSL_PARAM *key_types(int selection)
{
	if (!(selection & (PRIVATE | PUBLIC)))
		return NULL;
	return OSSL_PARAM_locate_const(key_params, OSSL_PKEY_PARAM_PUB_KEY);
}

static int get_param(const struct spx_pkey *pkey, OSSL_PARAM *p)
{
	int n = spx_algorithm_size(pkey->name, SPX_RANDOMNESS), len, ok;
	u8 raw[SPX_MAX_PRIVATE_KEY_SIZE];

	if (!strcmp(p->key, OSSL_PKEY_PARAM_BITS))
		return OSSL_PARAM_set_int(p, 16 * n);
	if (!strcmp(p->key, OSSL_PKEY_PARAM_SECURITY_BITS))
		return OSSL_PARAM_set_int(p, 8 * n);
	if (!strcmp(p->key, PARAM_CATEGORY))
		return OSSL_PARAM_set_int(p, n / 4 - 3);
	if (!strcmp(p->key, OSSL_PKEY_PARAM_MAX_SIZE))
		return OSSL_PARAM_set_int(p, spx_algorithm_size(pkey->name, SPX_SIGNATURE));
	/* An empty name tells OpenSSL not to hash the message first. */
	if (!strcmp(p->key, OSSL_PKEY_PARAM_MANDATORY_DIGEST))
		return OSSL_PARAM_set_utf8_string(p, "");
	if (!strcmp(p->key, OSSL_PKEY_PARAM_PUB_KEY) && has(pkey, PUBLIC))
		return OSSL_PARAM_set_octet_string(p, raw, get_public(pkey, raw));
	if (strcmp(p->key, OSSL_PKEY_PARAM_PRIV_KEY) || !has(pkey, PRIVATE))
		return 1;
	len = spx_pkey_private(pkey, SPX_RAW, raw, sizeof(raw));
	ok = len && OSSL_PARAM_set_octet_string(p, raw, len);
	memzero_explicit(raw, sizeof(raw));
	return ok;
}

static int get_params(const struct spx_pkey *pkey, OSSL_PARAM *p)
{
	for (; p && p->key; p++)
		if (!get_param(pkey, p))
			return 0;
	return 1;
}

/* OpenSSL's "properties" choose hashes, and the library has its own. */
static const OSSL_PARAM *generator_settable_params(void *generator, void *provider)
{
	static const OSSL_PARAM params[] = {
		OSSL_PARAM_octet_string(PARAM_SEED, NULL, 0),
		OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_PROPERTIES, NULL, 0),
		OSSL_PARAM_END
	};

	return params;
}

static int generator_set_params(struct generator *g, const OSSL_PARAM *params)
{
	const OSSL_PARAM *p = OSSL_PARAM_locate_const(params, PARAM_SEED);
	void *seed = g->seed;

	if (!p)
		return 1;
	/* After a refused seed, generating fails too. */
	g->has_seed = true;
	if (OSSL_PARAM_get_octet_string(p, &seed, sizeof(g->seed), &g->seed_len))
		return 1;
	g->seed_len = 0;
	return spx_provider_check(g->provider, -EINVAL);
}

static void generator_free(struct generator *g)
{
	kvfree_sensitive(g, sizeof(*g));
}

static struct generator *generator_new(const struct spx_provider *provider, const char *name,
				       int selection, const OSSL_PARAM *params)
{
	struct generator *g = spx_provider_alloc(provider, sizeof(*g));

	if (!g)
		return NULL;
	g->provider = provider;
	g->name = name;
	if (selection & (PRIVATE | PUBLIC) && generator_set_params(g, params))
		return g;
	generator_free(g);
	return NULL;
}

static struct spx_pkey *generate(struct generator *g, OSSL_CALLBACK *progress, void *arg)
{
	const struct spx_options *options = &g->provider->options;
	struct spx_pkey *pkey = spx_pkey_new(g->provider, g->name);

	if (!pkey)
		return NULL;
	if (!g->has_seed)
		return made(pkey, spx_key_generate(&pkey->key, g->name, options));
	return made(pkey, spx_key_from_seed(&pkey->key, g->name, g->seed, g->seed_len, options));
}

/* OpenSSL does not tell these functions which algorithm they are for, so each set has its own. */
#define FUNCTIONS(HASH, hash, shape, arc)						\
static void *new_##arc(void *provider)							\
{											\
	return spx_pkey_new(provider, SPX_NAME(HASH, shape));				\
}											\
											\
static void *generator_##arc(void *provider, int selection, const OSSL_PARAM *params)	\
{											\
	return generator_new(provider, SPX_NAME(HASH, shape), selection, params);	\
}											\
											\
static const OSSL_DISPATCH functions_##arc[] = {					\
	SPX_CALL(KEYMGMT_NEW, new_##arc),						\
	SPX_CALL(KEYMGMT_FREE, spx_pkey_free),						\
	SPX_CALL(KEYMGMT_LOAD, load),							\
	SPX_CALL(KEYMGMT_DUP, duplicate),						\
	SPX_CALL(KEYMGMT_HAS, has),							\
	SPX_CALL(KEYMGMT_VALIDATE, validate),						\
	SPX_CALL(KEYMGMT_MATCH, match),							\
	SPX_CALL(KEYMGMT_IMPORT, import),						\
	SPX_CALL(KEYMGMT_IMPORT_TYPES, key_types),					\
	SPX_CALL(KEYMGMT_EXPORT, spx_pkey_export),					\
	SPX_CALL(KEYMGMT_EXPORT_TYPES, key_types),					\
	SPX_CALL(KEYMGMT_GET_PARAMS, get_params),					\
	SPX_CALL(KEYMGMT_GETTABLE_PARAMS, gettable_params),				\
	SPX_CALL(KEYMGMT_GEN_INIT, generator_##arc),					\
	SPX_CALL(KEYMGMT_GEN_SET_PARAMS, generator_set_params),				\
	SPX_CALL(KEYMGMT_GEN_SETTABLE_PARAMS, generator_settable_params),		\
	SPX_CALL(KEYMGMT_GEN, generate),						\
	SPX_CALL(KEYMGMT_GEN_CLEANUP, generator_free),					\
	{}										\
};

SPX_EACH_SET(FUNCTIONS)

#define ROW(HASH, hash, shape, arc)	SPX_ROW(HASH, hash, shape, arc, "", functions_##arc)
const OSSL_ALGORITHM spx_key_managers[] = { SPX_EACH_SET(ROW) {} };
