// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <openssl/err.h>
#include <openssl/provider.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "armour.h"
#include "bundle.h"
#include "encode.h"
#include "file.h"
#include "keyfile.h"
#include "lib/provider/provider.h"
#include "report.h"
#include "x509.h"

/* A revocation list can be long. */
#define MAX_FILE	(64 << 20)

static OSSL_PROVIDER *provider;

static void unload_provider(void)
{
	OSSL_PROVIDER_unload(provider);
}

/* Under another name than an installed one, which openssl.cnf may load too. */
static void load_provider(void)
{
	spx_need_crypto(OSSL_PROVIDER_add_builtin(NULL, "spxctl", spx_provider_init));
	provider = OSSL_PROVIDER_try_load(NULL, "spxctl", 1);
	spx_need_crypto(provider && EVP_set_default_properties(NULL, "?provider=sphincsplus"));
	atexit(unload_provider);
}

static void *decode(const ASN1_ITEM *item, struct spx_span der)
{
	void *value = ASN1_item_d2i(NULL, &der.data, der.len, item);

	ERR_clear_error();
	return value;
}

void *spx_x509_decode(const ASN1_ITEM *item, u8 tag, const struct spx_bytes *content)
{
	struct spx_bytes der = {};
	void *value;

	spx_put(&der, tag, spx_bytes_span(content));
	value = decode(item, spx_bytes_span(&der));
	spx_bytes_free(&der);
	return value;
}

/* Certificates, requests and lists start with two sequences, and keys do not. */
static bool looks_signed(struct spx_span der)
{
	struct spx_span body, part;

	return spx_der_read(&der, SPX_DER_SEQUENCE, &body) &&
	       spx_der_read(&body, SPX_DER_SEQUENCE, &part) &&
	       spx_der_read(&body, SPX_DER_SEQUENCE, &part);
}

static bool add_object(struct spx_objects *objects, struct spx_span der)
{
	X509 *cert = decode(ASN1_ITEM_rptr(X509), der);
	X509_CRL *crl = cert ? NULL : decode(ASN1_ITEM_rptr(X509_CRL), der);
	X509_REQ *request = cert || crl ? NULL : decode(ASN1_ITEM_rptr(X509_REQ), der);

	if (cert) {
		spx_need_crypto(sk_X509_push(objects->certs, cert));
	} else if (crl) {
		spx_need_crypto(sk_X509_CRL_push(objects->crls, crl));
	} else if (request) {
		X509_REQ_free(objects->request);
		objects->request = request;
		objects->requests++;
	}
	return cert || crl || request;
}

bool spx_objects_add(struct spx_objects *objects, struct spx_span der)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	struct spx_span element;
	bool whole = true;

	/* libcrypto decodes a certificate's key at once. */
	pthread_once(&once, load_provider);
	objects->certs = objects->certs ?: sk_X509_new_null();
	objects->crls = objects->crls ?: sk_X509_CRL_new_null();
	spx_need_crypto(objects->certs && objects->crls);
	while (spx_der_element(&der, SPX_DER_SEQUENCE, &element))
		if (looks_signed(element))
			whole &= add_object(objects, element);
		else
			objects->others++;
	return whole;
}

void spx_objects_read(struct spx_objects *objects, const char *path)
{
	struct spx_bytes text = {}, der = {};

	if (spx_file_read(path, MAX_FILE, &text))
		spx_die("cannot read %s: %m", spx_file_name(path));
	if (!text.len)
		spx_die("%s is empty", spx_file_name(path));
	spx_undo_armour(&text);
	/* To pass over a damaged list would be to fall back to an older one. */
	if (!spx_bundle_split(spx_bytes_span(&text), &der) ||
	    !spx_objects_add(objects, spx_bytes_span(&der)) ||
	    (!der.len && !spx_is_text(spx_bytes_span(&text))))
		spx_die("%s is truncated or damaged, or is not PEM or DER", spx_file_name(path));
	spx_bytes_free(&der);
	spx_bytes_free(&text);
}

void spx_objects_free(struct spx_objects *objects)
{
	sk_X509_pop_free(objects->certs, X509_free);
	sk_X509_CRL_pop_free(objects->crls, X509_CRL_free);
	X509_REQ_free(objects->request);
}

bool spx_has_code_signing(X509 *cert)
{
	return X509_get_extension_flags(cert) & EXFLAG_XKUSAGE &&
	       X509_get_extended_key_usage(cert) & XKU_CODE_SIGN;
}

/* Appends what comes before the next of @ends, and returns where that is. */
static const char *take_until(struct spx_bytes *out, const char *text, const char *ends)
{
	for (out->len = 0; *text && !strchr(ends, *text); text++) {
		if (*text == '\\' && text[1])
			text++;
		spx_bytes_add(out, text, 1);
	}
	return text;
}

X509_NAME *spx_parse_name(const char *text)
{
	struct spx_bytes type = {}, value = {};
	X509_NAME *name = X509_NAME_new();
	const char *at = text, *fault = NULL;

	spx_need_crypto(!!name);
	do {
		/* After a plus sign, the attribute joins the one before it. */
		int set = *at == '+' ? -1 : 0;

		at = take_until(&type, at + 1, "=/+");
		if (*text != '/' || *at != '=') {
			X509_NAME_free(name);
			spx_die("the subject %s is not of the form /O=Example/CN=pi-17", text);
		}
		at = take_until(&value, at + 1, "/+");
		if (!value.len)
			fault = "it is empty";
		else if (!X509_NAME_add_entry_by_txt(name, spx_bytes_text(&type), MBSTRING_UTF8,
						     value.data, value.len, -1, set))
			fault = ERR_reason_error_string(ERR_peek_last_error()) ?: "it is not valid";
	} while (!fault && *at && strcmp(at, "/"));
	if (fault) {
		X509_NAME_free(name);
		spx_die("the subject cannot have %s=%s: %s", spx_bytes_text(&type),
			spx_bytes_text(&value), fault);
	}
	spx_bytes_free(&type);
	spx_bytes_free(&value);
	return name;
}

void spx_add_name(struct spx_bytes *out, const X509_NAME *name)
{
	BIO *bio = BIO_new(BIO_s_mem());
	char *text;
	long len;

	spx_need_crypto(!!bio);
	if (name && X509_NAME_print_ex(bio, name, 0, XN_FLAG_RFC2253 & ~ASN1_STRFLGS_ESC_MSB) > 0) {
		len = BIO_get_mem_data(bio, &text);
		spx_bytes_add(out, text, len);
	} else {
		spx_bytes_add_text(out, "no name");
	}
	BIO_free(bio);
}

void spx_add_time(struct spx_bytes *out, const ASN1_TIME *time)
{
	struct tm t;

	if (!time || !ASN1_TIME_to_tm(time, &t))
		return spx_bytes_add_text(out, "no date");
	spx_bytes_printf(out, "%04d-%02d-%02dT%02d:%02d:%02dZ", t.tm_year + 1900, t.tm_mon + 1,
			 t.tm_mday, t.tm_hour, t.tm_min, t.tm_sec);
}
