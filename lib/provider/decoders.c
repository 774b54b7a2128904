// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Reading PKCS#8 and SubjectPublicKeyInfo in DER. OpenSSL's own decoders undo PEM and encryption
 * first. It offers each input to every decoder, so one that is not for it must succeed quietly.
 */
#include <linux/kernel.h>
#include <linux/slab.h>

#include "provider.h"

/* A key has under 300 bytes, but PKCS#8 may add attributes. */
#define MAX_DER		4096
#define HEADER_SIZE	4

struct decoder {
	const struct spx_provider *provider;
	const char *name;
};

static struct decoder *decoder_new(const struct spx_provider *provider, const char *name)
{
	struct decoder *d = spx_provider_alloc(provider, sizeof(*d));

	if (d)
		*d = (struct decoder){ provider, name };
	return d;
}

/* Reads on until there are @want bytes, or no more. Returns how many there are. */
static size_t read_to(const struct decoder *d, OSSL_CORE_BIO *in, u8 *der, size_t len, size_t want)
{
	size_t more;

	while (len < want && d->provider->read(in, der + len, want - len, &more) && more)
		len += more;
	return len;
}

/* Reads one element, since others may follow it. Returns its length, or 0 if it is not ours. */
static size_t read_key(const struct decoder *d, OSSL_CORE_BIO *in, u8 der[MAX_DER], int part)
{
	struct spx_span rest = { der, read_to(d, in, der, 0, HEADER_SIZE) }, field;
	u8 id[SPX_ALGORITHM_ID_SIZE];
	size_t len = rest.len, size, header;
	int found;

	if (!spx_der_header(&rest, SPX_DER_SEQUENCE, &size))
		return 0;
	header = rest.data - der;
	len = read_to(d, in, der, len, header + min(size, MAX_DER - header));
	rest.len = len - header;
	spx_algorithm_id(d->name, id);
	found = spx_der_read(&rest, SPX_DER_INTEGER, &field) ? PRIVATE : PUBLIC;
	if (found != part || rest.len < sizeof(id) || memcmp(rest.data, id, sizeof(id)))
		return 0;
	return len;
}

static int decode(const struct decoder *d, OSSL_CORE_BIO *in, int part, OSSL_CALLBACK *callback,
		  void *arg)
{
	u8 der[MAX_DER];
	size_t len = read_key(d, in, der, part);
	struct spx_pkey *pkey = len ? spx_pkey_new(d->provider, d->name) : NULL;
	const char *why = NULL;

	if (pkey)
		spx_key_decode(&pkey->key, der, len, &d->provider->options, &why);
	memzero_explicit(der, sizeof(der));
	if (!pkey)
		return !len;
	if (!why)
		return spx_pkey_offer(pkey, callback, arg);
	spx_pkey_free(pkey);
	return spx_provider_fail(d->provider, "%s", why);
}

static int decode_private(const struct decoder *d, OSSL_CORE_BIO *in, int selection,
			  OSSL_CALLBACK *callback, void *arg, OSSL_PASSPHRASE_CALLBACK *ask,
			  void *ask_arg)
{
	return decode(d, in, PRIVATE, callback, arg);
}

static int decode_public(const struct decoder *d, OSSL_CORE_BIO *in, int selection,
			 OSSL_CALLBACK *callback, void *arg, OSSL_PASSPHRASE_CALLBACK *ask,
			 void *ask_arg)
{
	return decode(d, in, PUBLIC, callback, arg);
}

/* For when another provider is to hold the key. */
static int export_object(void *d, struct spx_pkey *const *reference, size_t size,
			 OSSL_CALLBACK *callback, void *arg)
{
	return size == sizeof(*reference) && *reference &&
	       spx_pkey_export(*reference, PRIVATE | PUBLIC, callback, arg);
}

#define DECODER(arc, kind)						\
static const OSSL_DISPATCH kind##_##arc[] = {				\
	SPX_CALL(DECODER_NEWCTX, new_##arc),				\
	SPX_CALL(DECODER_FREECTX, free),				\
	SPX_CALL(DECODER_DOES_SELECTION, spx_selects_##kind),		\
	SPX_CALL(DECODER_DECODE, decode_##kind),			\
	SPX_CALL(DECODER_EXPORT_OBJECT, export_object),			\
	{}								\
}

#define DECODERS(HASH, hash, shape, arc)				\
static void *new_##arc(void *provider)					\
{									\
	return decoder_new(provider, SPX_NAME(HASH, shape));		\
}									\
									\
DECODER(arc, private);							\
DECODER(arc, public);

SPX_EACH_SET(DECODERS)

#define ROWS(HASH, hash, shape, arc)								\
	SPX_ROW(HASH, hash, shape, arc, ",input=der,structure=PrivateKeyInfo", private_##arc)	\
	SPX_ROW(HASH, hash, shape, arc, ",input=der,structure=SubjectPublicKeyInfo", public_##arc)
const OSSL_ALGORITHM spx_decoders[] = { SPX_EACH_SET(ROWS) {} };
