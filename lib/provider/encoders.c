// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Writing keys as PKCS#8, plain or encrypted, as SubjectPublicKeyInfo, and as text. */
#include <linux/kernel.h>
#include <linux/slab.h>
#include <openssl/pem.h>
#include <openssl/pkcs12.h>

#include "provider.h"

#define MAX_ENCODED	512
#define TEXT_LINE_BYTES	15

/* With a @cipher, a private key is encrypted. */
struct encoder {
	const struct spx_provider *provider;
	enum spx_format format;
	bool must_encrypt;
	char cipher[64], properties[256];
};

static struct encoder *encoder_new(const struct spx_provider *provider, enum spx_format format,
				   bool must_encrypt)
{
	struct encoder *e = spx_provider_alloc(provider, sizeof(*e));

	if (e)
		*e = (struct encoder){ provider, format, must_encrypt };
	return e;
}

static const OSSL_PARAM *settable_params(void *provider)
{
	static const OSSL_PARAM params[] = {
		OSSL_PARAM_utf8_string(OSSL_ENCODER_PARAM_CIPHER, NULL, 0),
		OSSL_PARAM_utf8_string(OSSL_ENCODER_PARAM_PROPERTIES, NULL, 0),
		OSSL_PARAM_END
	};

	return params;
}

static int get_text(const OSSL_PARAM *p, char *room, size_t size)
{
	*room = '\0';
	return !p || !p->data || OSSL_PARAM_get_utf8_string(p, &room, size);
}

static int set_params(struct encoder *e, const OSSL_PARAM *params)
{
	const OSSL_PARAM *p = OSSL_PARAM_locate_const(params, OSSL_ENCODER_PARAM_CIPHER);

	if (!p || (get_text(p, e->cipher, sizeof(e->cipher)) &&
		   get_text(OSSL_PARAM_locate_const(params, OSSL_ENCODER_PARAM_PROPERTIES),
			    e->properties, sizeof(e->properties))))
		return 1;
	/* A caller that overlooks this must not get the key in the clear. */
	e->cipher[0] = '\0';
	e->must_encrypt = true;
	return spx_provider_check(e->provider, -EINVAL);
}

static int put(const struct encoder *e, OSSL_CORE_BIO *out, const void *data, size_t len)
{
	size_t written;

	return e->provider->write(out, data, len, &written) && written == len;
}

static int put_text(const struct encoder *e, OSSL_CORE_BIO *out, const char *text)
{
	return put(e, out, text, strlen(text));
}

/* The ciphers are those of the other providers, which a child of their context reaches. */
static int put_encrypted(const struct encoder *e, OSSL_CORE_BIO *out, struct spx_span der,
			 struct spx_span pass)
{
	OSSL_LIB_CTX *context = OSSL_LIB_CTX_new_child(e->provider->core, e->provider->upcalls);
	EVP_CIPHER *cipher = context ? EVP_CIPHER_fetch(context, e->cipher, e->properties) : NULL;
	PKCS8_PRIV_KEY_INFO *plain = d2i_PKCS8_PRIV_KEY_INFO(NULL, &der.data, der.len);
	BIO *bio = context ? BIO_new_from_core_bio(context, out) : NULL;
	X509_SIG *sealed = NULL;
	int ok;

	if (cipher && plain)
		sealed = PKCS8_encrypt_ex(-1, cipher, (const char *)pass.data, pass.len, NULL, 0, 0,
					  plain, context, e->properties);
	ok = sealed && bio &&
	     (e->format == SPX_PEM ? PEM_write_bio_PKCS8(bio, sealed) : i2d_PKCS8_bio(bio, sealed));
	X509_SIG_free(sealed);
	BIO_free(bio);
	PKCS8_PRIV_KEY_INFO_free(plain);
	EVP_CIPHER_free(cipher);
	OSSL_LIB_CTX_free(context);
	return ok || spx_provider_fail(e->provider, "cannot encrypt the key with %s", e->cipher);
}

static int encode_private(const struct encoder *e, OSSL_CORE_BIO *out, const struct spx_pkey *pkey,
			  const OSSL_PARAM *abstract, int selection,
			  OSSL_PASSPHRASE_CALLBACK *ask, void *arg)
{
	bool encrypt = e->must_encrypt || *e->cipher;
	char pass[PEM_BUFSIZE];
	u8 room[MAX_ENCODED];
	struct spx_span key = { room }, phrase = { (const u8 *)pass };
	int ok;

	if (!pkey || !pkey->key)
		return 0;
	key.len = spx_pkey_private(pkey, encrypt ? SPX_DER : e->format, room, sizeof(room));
	if (!key.len)
		return 0;
	if (!encrypt)
		ok = put(e, out, key.data, key.len);
	else
		ok = *e->cipher && ask(pass, sizeof(pass), &phrase.len, NULL, arg) &&
		     put_encrypted(e, out, key, phrase);
	memzero_explicit(room, sizeof(room));
	memzero_explicit(pass, sizeof(pass));
	return ok;
}

static int encode_public(const struct encoder *e, OSSL_CORE_BIO *out, const struct spx_pkey *pkey,
			 const OSSL_PARAM *abstract, int selection, OSSL_PASSPHRASE_CALLBACK *ask,
			 void *arg)
{
	u8 room[MAX_ENCODED];
	int len;

	if (!pkey || !pkey->key)
		return 0;
	len = spx_key_export_public(pkey->key, e->format, room, sizeof(room));
	return spx_provider_check(e->provider, len) && put(e, out, room, len);
}

static int put_bytes(const struct encoder *e, OSSL_CORE_BIO *out, const char *label, const u8 *raw,
		     size_t len)
{
	int ok = put_text(e, out, label);
	u8 digits[2];
	size_t i;

	for (i = 0; ok && i < len; i++)
		ok = put_text(e, out, i ? ":" : "") &&
		     put_text(e, out, i % TEXT_LINE_BYTES ? "" : "\n    ") &&
		     put(e, out, digits, spx_encode_hex(digits, (struct spx_span){ raw + i, 1 }));
	memzero_explicit(digits, sizeof(digits));
	return ok && put_text(e, out, "\n");
}

static int encode_text(const struct encoder *e, OSSL_CORE_BIO *out, const struct spx_pkey *pkey,
		       const OSSL_PARAM *abstract, int selection, OSSL_PASSPHRASE_CALLBACK *ask,
		       void *arg)
{
	u8 raw[SPX_MAX_PRIVATE_KEY_SIZE];
	int ok, len;

	if (!pkey || !pkey->key)
		return 0;
	if (selection & PRIVATE) {
		len = spx_pkey_private(pkey, SPX_RAW, raw, sizeof(raw));
		ok = len && put_text(e, out, pkey->name) &&
		     put_bytes(e, out, " Private-Key:\npriv:", raw, len);
		memzero_explicit(raw, sizeof(raw));
	} else {
		ok = put_text(e, out, pkey->name) && put_text(e, out, " Public-Key:\n");
	}
	return ok && put_bytes(e, out, "pub:", raw,
			       spx_key_export_public(pkey->key, SPX_RAW, raw, sizeof(raw)));
}

int spx_selects_private(void *provider, int selection)
{
	return !selection || selection & PRIVATE;
}

int spx_selects_public(void *provider, int selection)
{
	return !selection || (selection & (PRIVATE | PUBLIC)) == PUBLIC;
}

static int spx_selects_text(void *provider, int selection)
{
	return !selection || selection & (PRIVATE | PUBLIC);
}

#define ENCODER(name, kind, format, must_encrypt)			\
static void *new_##name(void *provider)					\
{									\
	return encoder_new(provider, format, must_encrypt);		\
}									\
									\
static const OSSL_DISPATCH name[] = {					\
	SPX_CALL(ENCODER_NEWCTX, new_##name),				\
	SPX_CALL(ENCODER_FREECTX, free),				\
	SPX_CALL(ENCODER_SET_CTX_PARAMS, set_params),			\
	SPX_CALL(ENCODER_SETTABLE_CTX_PARAMS, settable_params),		\
	SPX_CALL(ENCODER_DOES_SELECTION, spx_selects_##kind),		\
	SPX_CALL(ENCODER_ENCODE, encode_##kind),			\
	{}								\
}

ENCODER(text, text, SPX_RAW, false);
ENCODER(sealed_der, private, SPX_DER, true);
ENCODER(sealed_pem, private, SPX_PEM, true);
ENCODER(private_der, private, SPX_DER, false);
ENCODER(private_pem, private, SPX_PEM, false);
ENCODER(public_der, public, SPX_DER, false);
ENCODER(public_pem, public, SPX_PEM, false);

#define ROWS(...)									\
	SPX_ROW(__VA_ARGS__, ",output=text", text)					\
	SPX_ROW(__VA_ARGS__, ",output=der,structure=EncryptedPrivateKeyInfo", sealed_der) \
	SPX_ROW(__VA_ARGS__, ",output=pem,structure=EncryptedPrivateKeyInfo", sealed_pem) \
	SPX_ROW(__VA_ARGS__, ",output=der,structure=PrivateKeyInfo", private_der)	\
	SPX_ROW(__VA_ARGS__, ",output=pem,structure=PrivateKeyInfo", private_pem)	\
	SPX_ROW(__VA_ARGS__, ",output=der,structure=SubjectPublicKeyInfo", public_der)	\
	SPX_ROW(__VA_ARGS__, ",output=pem,structure=SubjectPublicKeyInfo", public_pem)
const OSSL_ALGORITHM spx_encoders[] = { SPX_EACH_SET(ROWS) {} };
