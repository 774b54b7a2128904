// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <errno.h>

#include "bundle.h"
#include "cms-parse.h"
#include "encode.h"
#include "sphincsplus/keyfile/keyfile.h"
#include "sphincsplus/keyfile/pem.h"
#include "sphincsplus/keyfile/text.h"

/* A signature's own certificates are passed over: it would vouch for itself. */
static struct spx_span inside_pkcs7(struct spx_span der)
{
	struct spx_ber all = spx_ber_open(der);
	struct spx_cms cms;

	if (spx_cms_parse(&cms, all) && spx_cms_is_bundle(&cms)) {
		der.data += cms.certificates.at;
		der.len = cms.certificates.end - cms.certificates.at;
	}
	spx_cms_free(&cms);
	fclose(all.file);
	return der;
}

static bool split_der(struct spx_span der, struct spx_bytes *objects)
{
	struct spx_span element;

	if (spx_cms_like(der))
		der = inside_pkcs7(der);
	while (spx_der_element(&der, SPX_DER_SEQUENCE, &element))
		spx_bytes_add(objects, element.data, element.len);
	return !der.len;
}

static bool split_block(const struct spx_pem *block, struct spx_bytes *objects)
{
	struct spx_bytes decoded = {};
	ssize_t len = spx_pem_decode(block, spx_bytes_room(&decoded, spx_pem_size(block)));
	struct spx_span der = { decoded.data, len }, rest = der;
	bool whole;

	if (len > 0 && spx_pem_is(block, "TRUSTED CERTIFICATE"))
		spx_der_element(&rest, SPX_DER_SEQUENCE, &der);
	whole = len > 0 && split_der(der, objects);
	spx_bytes_free(&decoded);
	return whole;
}

bool spx_bundle_split(struct spx_span text, struct spx_bytes *objects)
{
	struct spx_pem block;
	bool whole = true;
	int ret;

	if (spx_is_binary(text) || spx_cms_like(text)) {
		spx_span_eat(&text, "der\n");
		return split_der(text, objects);
	}
	while ((ret = spx_pem_next(&text, &block)) > 0)
		whole &= split_block(&block, objects);
	return whole && !ret;
}

/* The keyring's parser judges a certificate later. Here it only has to have a key. */
bool spx_bundle_next(struct spx_span *objects, struct spx_cert *cert)
{
	struct spx_span der;

	*cert = (struct spx_cert){};
	if (!spx_der_element(objects, SPX_DER_SEQUENCE, &der))
		return false;
	if (spx_cert_like(der))
		spx_cert_parse(cert, der);
	cert->der = der;
	return true;
}

bool spx_undo_bundle(struct spx_bytes *text)
{
	struct spx_bytes objects = {}, pem = {};
	bool only_certs = spx_bundle_split(spx_bytes_span(text), &objects) && objects.len;
	struct spx_span rest = spx_bytes_span(&objects);
	struct spx_cert cert;

	while (only_certs && spx_bundle_next(&rest, &cert)) {
		only_certs = cert.key_info.data;
		spx_put_pem(&pem, "CERTIFICATE", cert.der);
	}
	if (only_certs)
		spx_bytes_replace(text, &pem);
	spx_bytes_free(&pem);
	spx_bytes_free(&objects);
	return only_certs;
}

static bool is_key(struct spx_span key_info, const struct spx_params *p, struct spx_span public_key)
{
	struct spx_keyfile key = {};
	bool same = !spx_keyfile_parse(&key, key_info.data, key_info.len) && key.params == p &&
		    spx_span_equal(spx_keyfile_public(&key), public_key);

	spx_keyfile_release(&key);
	return same;
}

int spx_bundle_pick(struct spx_bytes *text, const struct spx_params *p, struct spx_span public_key,
		    struct spx_bytes *chain)
{
	struct spx_bytes objects = {}, pem = {};
	bool whole = spx_bundle_split(spx_bytes_span(text), &objects);
	struct spx_span rest = spx_bytes_span(&objects);
	struct spx_cert cert;
	int err = -ENOENT;

	while (spx_bundle_next(&rest, &cert)) {
		if (!cert.key_info.data)
			continue;
		err = -ENOKEY;
		if (chain)
			spx_bytes_add(chain, cert.der.data, cert.der.len);
		if (is_key(cert.key_info, p, public_key))
			spx_put_pem(&pem, "CERTIFICATE", cert.der);
	}
	spx_bytes_free(&objects);
	if (chain && !whole)
		return -EBADMSG;
	if (!pem.len)
		return err;
	spx_bytes_replace(text, &pem);
	return 0;
}
