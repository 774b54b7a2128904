// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * The identifiers under 1.3.9999.6 were used for round 3, for v3.1 and for drafts
 * of FIPS 205 alike. So they say only that a file is of that kind, and the user
 * names the set.
 */
#include <errno.h>
#include <string.h>

#include "encode.h"
#include "jobs.h"
#include "legacy.h"
#include "report.h"
#include "sphincsplus/keyfile/cert.h"
#include "sphincsplus/keyfile/pem.h"
#include "sphincsplus/keyfile/text.h"

/* @key is what follows the algorithm. @cert.der has no data for a bare key. */
struct legacy {
	struct spx_bytes decoded;
	struct spx_cert cert;
	const char *why;
	bool is_private, has_more;
	struct spx_span key;
};

static struct spx_span unwrap(struct legacy *file, struct spx_span text)
{
	struct spx_span rest = text;
	struct spx_pem block;
	ssize_t len;

	if (spx_is_binary(text) || spx_pem_next(&rest, &block) <= 0)
		return text;
	len = spx_pem_decode(&block, spx_bytes_room(&file->decoded, spx_pem_size(&block)));
	file->decoded.len = len > 0 ? len : 0;
	file->has_more = spx_pem_next(&rest, &block);
	return spx_bytes_span(&file->decoded);
}

static bool find_key(struct legacy *file, struct spx_span text)
{
	struct spx_span der = unwrap(file, text), field, oid;
	struct spx_algorithm unused;

	if (spx_cert_like(der)) {
		file->why = spx_cert_parse(&file->cert, der);
		der = file->cert.key_info;
	}
	if (!spx_der_read(&der, SPX_DER_SEQUENCE, &file->key))
		return false;
	file->has_more |= der.len;
	file->is_private = spx_der_read(&file->key, SPX_DER_INTEGER, &field);
	if (file->is_private && file->cert.der.data)
		file->why = "the certificate holds a private key in place of a public one";
	else if (file->is_private && (field.len != 1 || *field.data > 1))
		file->why = "unknown PKCS#8 version";
	return spx_der_read(&file->key, SPX_DER_SEQUENCE, &field) &&
	       spx_der_read(&field, SPX_DER_OID, &oid) &&
	       spx_algorithm_find(&unused, oid) == -ENOPKG;
}

bool spx_is_legacy(struct spx_span text, bool *is_private)
{
	struct legacy file = {};
	bool found = find_key(&file, text);

	if (is_private)
		*is_private = file.is_private;
	spx_bytes_free(&file.decoded);
	return found;
}

/* A private key is in a second OCTET STRING, where its public key may follow it. */
static bool read_raw(struct legacy *file, size_t n, struct spx_span *raw)
{
	struct spx_span outer;

	if (!file->is_private)
		return spx_der_bits(&file->key, SPX_DER_BIT_STRING, raw) && !file->key.len &&
		       raw->len == 2 * n;
	if (!spx_der_read(&file->key, SPX_DER_OCTET_STRING, &outer) ||
	    !spx_der_only(outer, SPX_DER_OCTET_STRING, raw))
		return false;
	return raw->len == 4 * n ||
	       (raw->len == 6 * n && !memcmp(raw->data + 2 * n, raw->data + 4 * n, 2 * n));
}

/* A private key's root, or a certificate's self-signature, shows whether @p is right. */
static int check(const struct legacy *file, const struct spx_params *p, enum spx_key_form form,
		 const u8 *raw)
{
	const struct spx_cert *cert = &file->cert;
	size_t len = spx_key_size(p, form);
	struct spx_key *key;
	int err;

	err = form == SPX_KEY_PUBLIC ? spx_key_import_public(&key, p->name, raw, len) :
	      spx_key_import_private(&key, p->name, raw, len, &spx_on_all_cpus);
	if (!err && cert->der.data && spx_cert_self_issued(cert))
		err = spx_verify(key, NULL, cert->tbs.data, cert->tbs.len, cert->signature.data,
				 cert->signature.len);
	spx_key_free(key);
	return err;
}

void spx_undo_legacy(struct spx_bytes *text, const char *name, const struct spx_params *p)
{
	struct spx_bytes out = {};
	struct legacy file = {};
	enum spx_key_form form;
	struct spx_span raw;
	int err;

	if (p->oid || p->scheme != &spx_slh_scheme)
		spx_die("%s is experimental SPHINCS+, never %s: name a sphincs3 or sphincs31 set",
			name, p->oid ? "SLH-DSA" : "SPHINCS-256");
	find_key(&file, spx_bytes_span(text));
	if (file.why || file.has_more)
		spx_die("%s: %s", name, file.why ?: "other data follows the key");
	if (!read_raw(&file, p->n, &raw))
		spx_die("%s: the key has the wrong form or length for %s", name, p->name);

	form = file.is_private ? SPX_KEY_PRIVATE : SPX_KEY_PUBLIC;
	err = check(&file, p, form, raw.data);
	if (err == -EKEYREJECTED)
		spx_die("%s: %s as %s: it may be of another set or version", name,
			file.is_private ? "the seeds do not give the root" :
					  "the self-signature does not verify", p->name);
	if (err)
		spx_die("%s: %s", name, strerror(-err));

	spx_put_key(&out, (struct spx_algorithm){ p }, form, raw.data);
	spx_bytes_free(&file.decoded);
	spx_bytes_replace(text, &out);
}
