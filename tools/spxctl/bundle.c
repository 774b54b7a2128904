// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <errno.h>

#include "bundle.h"
#include "cms-parse.h"
#include "encode.h"
#include "sphincsplus/keyfile/keyfile.h"
#include "sphincsplus/keyfile/pem.h"
#include "sphincsplus/keyfile/text.h"

/**
 * struct search - a pass over a file
 * @params: NULL to take every certificate, or the set of the key that is wanted
 * @public_key: that key
 * @pem: the certificates taken
 * @has_certs: whether there was any, taken or not
 * @has_more: whether there was anything else, but for text between PEM blocks
 */
struct search {
	const struct spx_params *params;
	struct spx_span public_key;
	struct spx_bytes pem;
	bool has_certs, has_more;
};

static bool is_wanted(const struct search *search, struct spx_span key_info)
{
	struct spx_keyfile key = {};
	bool wanted;

	if (!search->params)
		return true;
	wanted = !spx_keyfile_parse(&key, key_info.data, key_info.len) &&
		 key.params == search->params &&
		 spx_span_equal(spx_keyfile_public(&key), search->public_key);
	spx_keyfile_release(&key);
	return wanted;
}

/* The keyring's parser judges the certificate later. Here it only has to have a key. */
static void search_element(struct search *search, struct spx_span der)
{
	struct spx_cert cert = {};

	if (spx_cert_like(der))
		spx_cert_parse(&cert, der);
	if (!cert.key_info.data) {
		search->has_more = true;
		return;
	}
	search->has_certs = true;
	if (is_wanted(search, cert.key_info))
		spx_put_pem(&search->pem, "CERTIFICATE", der);
}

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

static void search_der(struct search *search, struct spx_span der)
{
	struct spx_span element;

	if (spx_cms_like(der))
		der = inside_pkcs7(der);
	while (spx_der_element(&der, SPX_DER_SEQUENCE, &element))
		search_element(search, element);
	search->has_more |= !!der.len;
}

static void search_block(struct search *search, const struct spx_pem *block)
{
	struct spx_bytes decoded = {};
	ssize_t len = spx_pem_decode(block, spx_bytes_room(&decoded, spx_pem_size(block)));
	struct spx_span der = { decoded.data, len }, cert;

	if (len <= 0)
		search->has_more = true;
	else if (spx_pem_is(block, "TRUSTED CERTIFICATE") &&
		 spx_der_element(&der, SPX_DER_SEQUENCE, &cert))
		search_element(search, cert);
	else
		search_der(search, der);
	spx_bytes_free(&decoded);
}

static void search_file(struct search *search, struct spx_span text)
{
	struct spx_pem block;
	int ret;

	if (spx_is_binary(text) || spx_cms_like(text)) {
		spx_span_eat(&text, "der\n");
		return search_der(search, text);
	}
	while ((ret = spx_pem_next(&text, &block)) > 0)
		search_block(search, &block);
	search->has_more |= !!ret;
}

bool spx_undo_bundle(struct spx_bytes *text)
{
	struct search all = {};
	bool found;

	search_file(&all, spx_bytes_span(text));
	found = all.has_certs && !all.has_more;
	if (found)
		spx_bytes_replace(text, &all.pem);
	spx_bytes_free(&all.pem);
	return found;
}

int spx_bundle_pick(struct spx_bytes *text, const struct spx_params *p, struct spx_span public_key)
{
	struct search own = { .params = p, .public_key = public_key };

	search_file(&own, spx_bytes_span(text));
	if (!own.pem.len)
		return own.has_certs ? -ENOKEY : -ENOENT;
	spx_bytes_replace(text, &own.pem);
	return 0;
}
