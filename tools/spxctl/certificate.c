// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * All that is signed follows from the public key, so a module signed without a
 * certificate matches one made at any other time. Released signatures depend on
 * the name and the serial number: they must never change.
 */
#include <openssl/x509.h>

#include "certificate.h"
#include "encode.h"
#include "hash.h"
#include "keyfile.h"
#include "report.h"

#define NAME_ID_SIZE	8
#define SERIAL_SIZE	16
#define KEY_ID_SIZE	20	/* RFC 7093, section 2, method 1 */

#define UTF8_STRING		0x0c
#define UTC_TIME		0x17
#define GENERALIZED_TIME	0x18

#define OID_COMMON_NAME		"\x55\x04\x03"
#define OID_SUBJECT_KEY_ID	"\x55\x1d\x0e"
#define OID_KEY_USAGE		"\x55\x1d\x0f"
#define OID_BASIC_CONSTRAINTS	"\x55\x1d\x13"
#define OID_AUTHORITY_KEY_ID	"\x55\x1d\x23"

static void derive(struct spx_identity *id, const struct spx_signer *signer)
{
	u8 digest[SPX_MAX_DIGEST_SIZE];
	size_t value;

	spx_hash_span(spx_prehash_find("sha256"), signer->public_key, digest);
	spx_bytes_add(&id->key_id, digest, KEY_ID_SIZE);

	/* Positive, and with no leading zero for readers to disagree about. */
	spx_bytes_add(&id->serial, digest, SERIAL_SIZE);
	id->serial.data[0] = 0x40 | (digest[0] & 0x3f);

	spx_put(&id->issuer, SPX_DER_OID, SPX_LITERAL(OID_COMMON_NAME));
	value = id->issuer.len;
	spx_bytes_add_text(&id->issuer, signer->params->name);
	spx_bytes_add_text(&id->issuer, " key ");
	spx_bytes_add_hex(&id->issuer, digest, NAME_ID_SIZE);
	spx_wrap(&id->issuer, value, UTF8_STRING);
	spx_wrap(&id->issuer, 0, SPX_DER_SEQUENCE);
	spx_wrap(&id->issuer, 0, SPX_DER_SET);
}

void spx_identity_init(struct spx_identity *id, const struct spx_signer *signer,
		       const struct spx_cert *cert)
{
	*id = (struct spx_identity){};
	if (!cert)
		return derive(id, signer);
	spx_bytes_add(&id->issuer, cert->issuer.data, cert->issuer.len);
	spx_bytes_add(&id->serial, cert->serial.data, cert->serial.len);
	spx_bytes_add(&id->key_id, cert->key_id.data, cert->key_id.len);
}

void spx_identity_choose(struct spx_identity *id, const struct spx_signer *signer,
			 const char *cert_path, const char *passphrase_file)
{
	struct spx_keyfile *file;

	if (!cert_path) {
		spx_identity_init(id, signer, NULL);
		if (signer->cert && !spx_span_equal(signer->cert->serial,
						    spx_bytes_span(&id->serial)))
			spx_complain(0, "note: the certificate in %s is used only if -c names it",
				     signer->name);
		return;
	}
	file = spx_read_cert_file(cert_path, passphrase_file, signer->params, signer->public_key,
				  signer->name);
	spx_identity_init(id, signer, file->cert);
	spx_free_key_file(file);
}

void spx_identity_describe(struct spx_bytes *out, const struct spx_identity *id)
{
	struct spx_bytes der = {};
	char text[256];
	X509_NAME *name;
	const u8 *at;

	if (!id->serial.len) {
		spx_bytes_add_text(out, "key identifier ");
		return spx_bytes_add_hex(out, id->key_id.data, id->key_id.len);
	}
	spx_put(&der, SPX_DER_SEQUENCE, spx_bytes_span(&id->issuer));
	at = der.data;
	name = d2i_X509_NAME(NULL, &at, der.len);
	spx_bytes_add_text(out, "its certificate has issuer ");
	spx_bytes_add_text(out, name && X509_NAME_oneline(name, text, sizeof(text)) && *text ?
				text + 1 : "without a name");
	spx_bytes_add_text(out, ", serial ");
	spx_bytes_add_hex(out, id->serial.data, id->serial.len);
	X509_NAME_free(name);
	spx_bytes_free(&der);
}

/* A Pi has no clock at boot. The end is RFC 5280's "no well-defined expiration". */
static void put_validity(struct spx_bytes *out)
{
	size_t start = out->len;

	spx_put(out, UTC_TIME, SPX_LITERAL("700101000000Z"));
	spx_put(out, GENERALIZED_TIME, SPX_LITERAL("99991231235959Z"));
	spx_wrap(out, start, SPX_DER_SEQUENCE);
}

static void put_extension(struct spx_bytes *out, struct spx_span oid, bool critical, u8 tag,
			  struct spx_span content)
{
	size_t start = out->len, value;

	spx_put(out, SPX_DER_OID, oid);
	if (critical)
		spx_put(out, SPX_DER_BOOLEAN, SPX_LITERAL("\xff"));
	value = out->len;
	spx_put(out, tag, content);
	spx_wrap(out, value, SPX_DER_OCTET_STRING);
	spx_wrap(out, start, SPX_DER_SEQUENCE);
}

/* cA, digitalSignature and keyCertSign: it signs modules, and can head a chain. */
static void put_extensions(struct spx_bytes *out, struct spx_span key_id)
{
	struct spx_bytes authority = {};
	size_t start = out->len;

	spx_put(&authority, SPX_DER_PRIMITIVE(0), key_id);
	put_extension(out, SPX_LITERAL(OID_BASIC_CONSTRAINTS), true, SPX_DER_SEQUENCE,
		      SPX_LITERAL("\x01\x01\xff"));
	put_extension(out, SPX_LITERAL(OID_KEY_USAGE), true, SPX_DER_BIT_STRING,
		      SPX_LITERAL("\x02\x84"));
	put_extension(out, SPX_LITERAL(OID_SUBJECT_KEY_ID), false, SPX_DER_OCTET_STRING, key_id);
	put_extension(out, SPX_LITERAL(OID_AUTHORITY_KEY_ID), false, SPX_DER_SEQUENCE,
		      spx_bytes_span(&authority));
	spx_wrap(out, start, SPX_DER_SEQUENCE);
	spx_wrap(out, start, SPX_DER_CONSTRUCTED(3));
	spx_bytes_free(&authority);
}

void spx_put_certificate(struct spx_bytes *out, const struct spx_signer *signer,
			 bool deterministic)
{
	struct spx_bytes sig = {};
	size_t start = out->len;
	struct spx_identity id;

	spx_identity_init(&id, signer, NULL);
	spx_put(out, SPX_DER_INTEGER, SPX_LITERAL("\x02"));
	spx_wrap(out, start, SPX_DER_CONSTRUCTED(0));
	spx_put(out, SPX_DER_INTEGER, spx_bytes_span(&id.serial));
	spx_put_algorithm(out, signer->params, signer->only_prehash);
	spx_put(out, SPX_DER_SEQUENCE, spx_bytes_span(&id.issuer));
	put_validity(out);
	spx_put(out, SPX_DER_SEQUENCE, spx_bytes_span(&id.issuer));
	spx_put_public_key(out, signer->params, signer->only_prehash, signer->public_key.data);
	put_extensions(out, spx_bytes_span(&id.key_id));
	spx_wrap(out, start, SPX_DER_SEQUENCE);

	spx_signer_sign_der(signer, deterministic,
			    (struct spx_span){ out->data + start, out->len - start }, &sig);
	spx_put_algorithm(out, signer->params, signer->only_prehash);
	spx_put_bits(out, spx_bytes_span(&sig));
	spx_wrap(out, start, SPX_DER_SEQUENCE);
	spx_bytes_free(&sig);
	spx_identity_free(&id);
}
