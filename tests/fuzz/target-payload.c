// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * What any user can hand to add_key(2): PEM, PKCS#8, certificates and text. A refusal must have a
 * documented errno, and leave no part of a key. A key that is written out must read back the
 * same. Each field of a certificate must lie in its signed part, and a self-signature must have
 * been checked.
 */
#include <linux/err.h>
#include <openssl/asn1.h>

#include "harness.h"
#include "tools/spxctl/encode.h"
#include "tools/spxctl/keyfile.h"

static bool lies_in(struct spx_span part, struct spx_span whole)
{
	if (!part.data)
		return !part.len;
	return part.data >= whole.data && part.data + part.len <= whole.data + whole.len;
}

/* Only the cause is left, and that goes to the kernel's log. */
static void check_refusal(const struct spx_keyfile *file, int err)
{
	static const u8 zeros[sizeof(file->raw)];

	require(err == -EBADMSG || err == -ENOPKG || err == -EKEYREJECTED);
	require(!file->params && !file->cert && !file->long_raw);
	require(!memcmp(file->raw, zeros, sizeof(zeros)));
	require(file->why ? is_harmless(span_of(file->why)) : err == -EBADMSG);
	require(!file->why || !lies_in(span_of(file->why), input_file));
}

/* Whether libcrypto, too, finds that @der is a SEQUENCE of just its length. */
static bool is_one_sequence(struct spx_span der)
{
	const u8 *content = der.data;
	int tag, class;
	long len;

	return ASN1_get_object(&content, &len, &tag, &class, der.len) == V_ASN1_CONSTRUCTED &&
	       tag == V_ASN1_SEQUENCE && content + len == der.data + der.len;
}

static void check_cert(const struct spx_keyfile *file)
{
	const struct spx_cert *cert = file->cert;
	const struct spx_span signed_parts[] = {
		cert->key_info, cert->serial, cert->issuer, cert->subject, cert->key_id,
		cert->authority_key_id, cert->authority_issuer, cert->authority_serial,
	};
	struct spx_span key = spx_keyfile_public(file), signature = cert->signature;
	char description[SPX_CERT_DESCRIPTION_SIZE];
	struct spx_span verified;
	unsigned int i;

	require(is_one_sequence(cert->der) && is_one_sequence(cert->tbs));
	require(!lies_in(cert->der, input_file));
	require(lies_in(cert->tbs, cert->der) && lies_in(signature, cert->der));
	require(cert->tbs.len <= SPX_CERT_MAX_TBS && signature.len <= SPX_CERT_MAX_SIGNATURE);
	for (i = 0; i < ARRAY_SIZE(signed_parts); i++)
		require(lies_in(signed_parts[i], cert->tbs));
	require(cert->serial.len && !cert->authority_issuer.data == !cert->authority_serial.data);

	/* It is for this key, which is the end of its SubjectPublicKeyInfo. */
	require(cert->key_info.len > key.len);
	require(!memcmp(cert->key_info.data + cert->key_info.len - key.len, key.data, key.len));

	if (spx_cert_self_issued(cert)) {
		verified = spx_bytes_span(&last_verified);
		require(spx_span_eat(&signature, GOOD_SIGNATURE) && verified.len > 2);
		require(cert->signed_with.params == file->params);
		require(verified.data[0] == !!cert->signed_with.prehash);
		spx_span_skip(&verified, 2);
		require(cert->signed_with.prehash || spx_span_equal(verified, cert->tbs));
	}

	spx_cert_describe(cert, description);
	require(is_harmless(span_of(description)));
}

static void require_same(const struct spx_keyfile *file, const struct spx_bytes *written)
{
	struct spx_span copy = exact_copy(spx_bytes_span(written));
	struct spx_keyfile again;

	require(!spx_keyfile_parse(&again, copy.data, copy.len));
	require(same_keyfile(file, &again));
	spx_keyfile_release(&again);
}

/* Written out again, in each form that can hold it, it is the same key. */
static void check_round_trip(const struct spx_keyfile *file)
{
	struct spx_algorithm algorithm = { file->params, file->only_prehash };
	struct spx_bytes text = {}, der = {}, pem = {};
	bool is_private = file->form == SPX_KEY_PRIVATE;

	if (!file->only_prehash && !file->cert) {
		text.len = spx_encode_key(spx_bytes_room(&text, 3 * SPX_MAX_ANY_KEY_SIZE), SPX_TEXT,
					  &algorithm, file->form, spx_keyfile_raw(file));
		require_same(file, &text);
	}
	if (!file->params->oid || file->form == SPX_KEY_NEW)
		return;

	spx_put_key(&der, algorithm, file->form, file->raw);
	spx_put_pem(&pem, is_private ? "PRIVATE KEY" : "PUBLIC KEY", spx_bytes_span(&der));
	if (file->cert)
		spx_bytes_add(&der, file->cert->der.data, file->cert->der.len);
	require_same(file, &der);
	if (!file->cert)
		require_same(file, &pem);
}

/* A key that comes in DER is there as bytes, and not as PEM in one of its fields. */
static void check_origin(const struct spx_keyfile *file, struct spx_span input)
{
	if (is_one_sequence(input))
		require(memmem(input.data, input.len, file->raw,
			       spx_key_size(file->params, file->form)));
}

static void check_load(struct spx_keyfile *file)
{
	struct spx_key *key = spx_keyfile_load(file, NULL);
	u8 raw[SPX_MAX_PUBLIC_KEY_SIZE];
	struct spx_span exported = { raw };

	if (IS_ERR(key)) {
		require(PTR_ERR(key) == -EKEYREJECTED && is_harmless(span_of(file->why)));
		return;
	}
	exported.len = spx_key_export_public(key, SPX_RAW, raw, sizeof(raw));
	require(spx_span_equal(exported, spx_keyfile_public(file)));
	require(key->is_private == (file->form == SPX_KEY_PRIVATE));
	require(key->only_prehash == file->only_prehash);
	spx_key_free(key);
}

bool fuzz_one(struct spx_span input)
{
	struct spx_keyfile file;
	int err = spx_keyfile_parse(&file, input.data, input.len);

	if (err) {
		check_refusal(&file, err);
		return false;
	}
	require(file.params && !file.why);
	if (file.cert)
		check_cert(&file);
	check_origin(&file, input);
	check_round_trip(&file);
	/* A long key has no stand-in for its slow loading, and any bytes are one. */
	if (file.form != SPX_KEY_NEW && !file.long_raw)
		check_load(&file);
	spx_keyfile_release(&file);
	return true;
}
