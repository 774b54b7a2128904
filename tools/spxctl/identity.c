// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * All that is signed follows from the public key, so a module signed without a
 * certificate matches one made at any other time. Released signatures depend on
 * the name and the serial number: they must never change.
 */
#include "encode.h"
#include "hash.h"
#include "identity.h"
#include "keyfile.h"
#include "report.h"
#include "x509.h"

#define NAME_ID_SIZE	8
#define SERIAL_SIZE	16

#define UTF8_STRING	0x0c
#define OID_COMMON_NAME	"\x55\x04\x03"

static void derive(struct spx_identity *id, const struct spx_signer *signer)
{
	u8 digest[SPX_MAX_DIGEST_SIZE];
	size_t value;

	spx_hash_span(spx_prehash_find("sha256"), signer->public_key, digest);
	spx_bytes_add(&id->key_id, digest, SPX_KEY_ID_SIZE);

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
			 const struct spx_args *args)
{
	struct spx_bytes chain = {};
	struct spx_keyfile *file;

	if (!args->cert) {
		if (args->embed_chain)
			spx_die("--embed-chain needs the certificates to embed: give -c CHAIN");
		spx_identity_init(id, signer, NULL);
		if (signer->cert && !spx_span_equal(signer->cert->serial,
						    spx_bytes_span(&id->serial)))
			spx_complain(0, "note: the certificate in %s is used only if -c names it",
				     signer->name);
		return;
	}
	file = spx_read_cert_file(args, signer->params, signer->public_key,
				  args->embed_chain ? &chain : NULL);
	spx_identity_init(id, signer, file->cert);
	id->chain = chain;
	spx_free_key_file(file);
}

X509_NAME *spx_identity_issuer(const struct spx_identity *id)
{
	return spx_x509_decode(ASN1_ITEM_rptr(X509_NAME), SPX_DER_SEQUENCE, &id->issuer);
}

ASN1_INTEGER *spx_identity_serial(const struct spx_identity *id)
{
	return spx_x509_decode(ASN1_ITEM_rptr(ASN1_INTEGER), SPX_DER_INTEGER, &id->serial);
}

void spx_identity_describe(struct spx_bytes *out, const struct spx_identity *id)
{
	X509_NAME *name;
	char text[256];

	if (!id->serial.len) {
		spx_bytes_add_text(out, "key identifier ");
		return spx_bytes_add_hex(out, id->key_id.data, id->key_id.len);
	}
	name = spx_identity_issuer(id);
	spx_bytes_add_text(out, "its certificate has issuer ");
	spx_bytes_add_text(out, name && X509_NAME_oneline(name, text, sizeof(text)) && *text ?
				text + 1 : "without a name");
	spx_bytes_add_text(out, ", serial ");
	spx_bytes_add_hex(out, id->serial.data, id->serial.len);
	X509_NAME_free(name);
}

void spx_add_fingerprint(struct spx_bytes *out, struct spx_span public_key)
{
	u8 room[SPX_MAX_DIGEST_SIZE];
	struct spx_span digest = spx_hash_span(spx_prehash_find("sha256"), public_key, room);

	spx_bytes_add_hex(out, digest.data, digest.len);
}

void spx_name_signer(struct spx_result *result, const struct spx_signer *signer)
{
	struct spx_identity id = {};
	X509_NAME *name;

	if (signer->cert && signer->cert->subject.len)
		spx_bytes_add(&id.issuer, signer->cert->subject.data, signer->cert->subject.len);
	else
		derive(&id, signer);
	name = spx_identity_issuer(&id);
	result->signer.len = 0;
	spx_add_name(&result->signer, name);
	result->fingerprint.len = 0;
	spx_add_fingerprint(&result->fingerprint, signer->public_key);
	X509_NAME_free(name);
	spx_identity_free(&id);
}
