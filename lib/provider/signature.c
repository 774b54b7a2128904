// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Signing and verifying. One table serves all sets, because the key knows its own. */
#include <linux/kernel.h>
#include <linux/slab.h>

#include "provider.h"

/* The headers of OpenSSL 3.0 lack these. Its core passes over a function that it does not know. */
#define PARAM_CONTEXT		"context-string"
#define PARAM_ENTROPY		"test-entropy"
#define PARAM_DETERMINISTIC	"deterministic"
#define PARAM_ENCODING		"message-encoding"
#ifndef OSSL_FUNC_SIGNATURE_SIGN_MESSAGE_INIT
#define OSSL_FUNC_SIGNATURE_SIGN_MESSAGE_INIT	27
#define OSSL_FUNC_SIGNATURE_VERIFY_MESSAGE_INIT	30
#endif

/* @message gathers what comes in pieces, which SLH-DSA cannot hash until it has them all. */
struct operation {
	const struct spx_provider *provider;
	const struct spx_pkey *pkey;
	u8 context[SPX_MAX_CONTEXT_SIZE], entropy[SPX_MAX_N];
	size_t context_len, entropy_len;
	int deterministic, pure;
	u8 *message;
	size_t len, size;
};

static struct operation *operation_new(const struct spx_provider *provider, const char *properties)
{
	struct operation *op = spx_provider_alloc(provider, sizeof(*op));

	if (op) {
		op->provider = provider;
		op->pure = 1;
	}
	return op;
}

static void operation_free(struct operation *op)
{
	if (op)
		kvfree_sensitive(op->message, op->len);
	kvfree_sensitive(op, sizeof(*op));
}

static int update(struct operation *op, const u8 *data, size_t len)
{
	u8 *larger;

	if (!len)
		return 1;
	if (len > op->size - op->len) {
		larger = len < SIZE_MAX / 2 - op->len ? malloc(2 * op->len + len) : NULL;
		if (!larger)
			return spx_provider_check(op->provider, -ENOMEM);
		if (op->len)
			memcpy(larger, op->message, op->len);
		kvfree_sensitive(op->message, op->len);
		op->message = larger;
		op->size = 2 * op->len + len;
	}
	memcpy(op->message + op->len, data, len);
	op->len += len;
	return 1;
}

static struct operation *duplicate(const struct operation *from)
{
	struct operation *op = spx_provider_alloc(from->provider, sizeof(*op));

	if (!op)
		return NULL;
	*op = *from;
	op->message = NULL;
	op->len = 0;
	op->size = 0;
	if (update(op, from->message, from->len))
		return op;
	operation_free(op);
	return NULL;
}

static const OSSL_PARAM *settable_params(void *op, void *provider)
{
	static const OSSL_PARAM params[] = {
		OSSL_PARAM_octet_string(PARAM_CONTEXT, NULL, 0),
		OSSL_PARAM_octet_string(PARAM_ENTROPY, NULL, 0),
		OSSL_PARAM_int(PARAM_DETERMINISTIC, NULL),
		OSSL_PARAM_int(PARAM_ENCODING, NULL),
		OSSL_PARAM_END
	};

	return params;
}

static int get_bytes(const OSSL_PARAM *p, void *room, size_t size, size_t *len)
{
	if (p->data_type != OSSL_PARAM_OCTET_STRING || p->data_size > size)
		return 0;
	*len = p->data_size;
	return !*len || OSSL_PARAM_get_octet_string(p, &room, size, len);
}

static int set_param(struct operation *op, const OSSL_PARAM *p)
{
	if (!strcmp(p->key, PARAM_CONTEXT))
		return get_bytes(p, op->context, sizeof(op->context), &op->context_len);
	if (!strcmp(p->key, PARAM_ENTROPY))
		return op->pkey &&
		       p->data_size == spx_algorithm_size(op->pkey->name, SPX_RANDOMNESS) &&
		       get_bytes(p, op->entropy, sizeof(op->entropy), &op->entropy_len);
	if (!strcmp(p->key, PARAM_DETERMINISTIC))
		return OSSL_PARAM_get_int(p, &op->deterministic);
	if (!strcmp(p->key, PARAM_ENCODING))
		return OSSL_PARAM_get_int(p, &op->pure);
	return 1;
}

static int set_params(struct operation *op, const OSSL_PARAM *p)
{
	for (; p && p->key; p++)
		if (!set_param(op, p))
			return spx_provider_fail(op->provider, "%s has the wrong type or length",
						 p->key);
	return 1;
}

static const OSSL_PARAM *gettable_params(void *op, void *provider)
{
	static const OSSL_PARAM params[] = {
		OSSL_PARAM_octet_string(OSSL_SIGNATURE_PARAM_ALGORITHM_ID, NULL, 0),
		OSSL_PARAM_END
	};

	return params;
}

static int get_params(const struct operation *op, OSSL_PARAM *params)
{
	OSSL_PARAM *p = OSSL_PARAM_locate(params, OSSL_SIGNATURE_PARAM_ALGORITHM_ID);
	u8 id[SPX_ALGORITHM_ID_SIZE];

	if (!p || !op->pkey)
		return !p;
	spx_algorithm_id(op->pkey->name, id);
	return OSSL_PARAM_set_octet_string(p, id, sizeof(id));
}

/* Without @pkey, it starts again with the same key. */
static int init(struct operation *op, const struct spx_pkey *pkey, const OSSL_PARAM *params)
{
	pkey = pkey ?: op->pkey;
	if (!pkey || !pkey->key)
		return spx_provider_fail(op->provider, "there is no key");
	op->pkey = pkey;
	if (op->len)
		memzero_explicit(op->message, op->len);
	op->len = 0;
	return set_params(op, params);
}

static int digest_init(struct operation *op, const char *digest, const struct spx_pkey *pkey,
		       const OSSL_PARAM *params)
{
	if (digest && *digest)
		return spx_provider_fail(op->provider, "it takes no digest, but was given %s",
					 digest);
	return init(op, pkey, params);
}

static struct spx_options options_of(const struct operation *op)
{
	struct spx_options options = op->provider->options;

	options.flags = (op->deterministic ? SPX_DETERMINISTIC : 0) | (op->pure ? 0 : SPX_INTERNAL);
	options.context = op->context;
	options.context_len = op->pure ? op->context_len : 0;
	options.random = op->entropy_len ? op->entropy : NULL;
	options.random_len = op->entropy_len;
	return options;
}

static int sign_in_kernel(const struct operation *op, const struct spx_options *options,
			  struct spx_span message, u8 *sig)
{
	int len;

	if (options->random || options->flags & SPX_INTERNAL)
		return spx_provider_fail(op->provider, "a keyring key takes neither %s nor %s 0",
					 PARAM_ENTROPY, PARAM_ENCODING);
	if (message.len > SPX_KEYRING_MAX_MESSAGE)
		return spx_provider_fail(op->provider,
					 "the message is over a keyring key's limit of 65,535 bytes: %s",
					 "sign it as CMS, or use a key file");
	len = spx_keyring_sign(&op->pkey->in_keyring, options, message, sig);
	return len >= 0 || spx_provider_fail(op->provider, "key %d: %s",
					     op->pkey->in_keyring.serial, spx_keyring_error(len));
}

static int sign(struct operation *op, u8 *sig, size_t *sig_len, size_t size, const u8 *data,
		size_t len)
{
	struct spx_options options = options_of(op);
	const struct spx_key *key = op->pkey->key;

	*sig_len = spx_signature_size(key);
	if (!sig)
		return 1;
	if (size < *sig_len)
		return spx_provider_check(op->provider, -EOVERFLOW);
	if (op->pkey->in_keyring.serial)
		return sign_in_kernel(op, &options, (struct spx_span){ data, len }, sig);
	return spx_provider_check(op->provider, spx_sign(key, &options, data, len, sig, size));
}

static int sign_final(struct operation *op, u8 *sig, size_t *sig_len, size_t size)
{
	return sign(op, sig, sig_len, size, op->message, op->len);
}

static int verify(struct operation *op, const u8 *sig, size_t sig_len, const u8 *data, size_t len)
{
	struct spx_options options = options_of(op);
	int err = spx_verify(op->pkey->key, &options, data, len, sig, sig_len);

	return err != -EKEYREJECTED && spx_provider_check(op->provider, err);
}

static int verify_final(struct operation *op, const u8 *sig, size_t sig_len)
{
	return verify(op, sig, sig_len, op->message, op->len);
}

/* Its callers would pass a digest as the message. OpenSSL 3.0 wants it beside sign() even so. */
static int refuse_digest(struct operation *op, const struct spx_pkey *pkey,
			 const OSSL_PARAM *params)
{
	return spx_provider_fail(op->provider, "it takes whole messages: use %s",
				 "EVP_DigestSign(), or pkeyutl -rawin");
}

static const OSSL_DISPATCH functions[] = {
	SPX_CALL(SIGNATURE_NEWCTX, operation_new),
	SPX_CALL(SIGNATURE_FREECTX, operation_free),
	SPX_CALL(SIGNATURE_DUPCTX, duplicate),
	SPX_CALL(SIGNATURE_SET_CTX_PARAMS, set_params),
	SPX_CALL(SIGNATURE_SETTABLE_CTX_PARAMS, settable_params),
	SPX_CALL(SIGNATURE_GET_CTX_PARAMS, get_params),
	SPX_CALL(SIGNATURE_GETTABLE_CTX_PARAMS, gettable_params),
	SPX_CALL(SIGNATURE_SIGN_INIT, refuse_digest),
	SPX_CALL(SIGNATURE_VERIFY_INIT, refuse_digest),
	SPX_CALL(SIGNATURE_SIGN_MESSAGE_INIT, init),
	SPX_CALL(SIGNATURE_SIGN, sign),
	SPX_CALL(SIGNATURE_VERIFY_MESSAGE_INIT, init),
	SPX_CALL(SIGNATURE_VERIFY, verify),
	SPX_CALL(SIGNATURE_DIGEST_SIGN_INIT, digest_init),
	SPX_CALL(SIGNATURE_DIGEST_SIGN, sign),
	SPX_CALL(SIGNATURE_DIGEST_SIGN_UPDATE, update),
	SPX_CALL(SIGNATURE_DIGEST_SIGN_FINAL, sign_final),
	SPX_CALL(SIGNATURE_DIGEST_VERIFY_INIT, digest_init),
	SPX_CALL(SIGNATURE_DIGEST_VERIFY, verify),
	SPX_CALL(SIGNATURE_DIGEST_VERIFY_UPDATE, update),
	SPX_CALL(SIGNATURE_DIGEST_VERIFY_FINAL, verify_final),
	{}
};

#define ROW(HASH, hash, shape, arc)	SPX_ROW(HASH, hash, shape, arc, "", functions)
const OSSL_ALGORITHM spx_signatures[] = { SPX_EACH_SET(ROW) {} };
