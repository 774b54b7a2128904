// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* SubjectPublicKeyInfo and PKCS#8 (RFC 5958), as RFC 9909 fills them in. */
#include <linux/errno.h>
#include <linux/string.h>

#include "forms.h"

static int damaged(struct spx_keyfile *file, const char *why)
{
	return spx_keyfile_refuse(file, -EBADMSG, why);
}

static int find_algorithm(struct spx_keyfile *file, struct spx_span oid)
{
	struct spx_algorithm algorithm;
	int err = spx_algorithm_find(&algorithm, oid);

	if (err == -ENOPKG)
		return spx_keyfile_refuse(file, err,
					  "unsupported algorithm: an experimental SPHINCS+ identifier, not SLH-DSA");
	/* 1.2.840.113549.1.5 and .1.12: the password schemes of PKCS#5 and PKCS#12 */
	if (spx_span_eat(&oid, "\x2a\x86\x48\x86\xf7\x0d\x01\x05") ||
	    spx_span_eat(&oid, "\x2a\x86\x48\x86\xf7\x0d\x01\x0c"))
		return damaged(file, SPX_WHY_ENCRYPTED);
	if (err)
		return damaged(file, NULL);
	file->params = algorithm.params;
	file->only_prehash = algorithm.prehash;
	return 0;
}

static int take_raw(struct spx_keyfile *file, enum spx_key_form form, struct spx_span raw)
{
	if (raw.len != spx_key_size(file->params, form))
		return damaged(file, "the key has the wrong length for its algorithm");
	file->form = form;
	memcpy(file->raw, raw.data, raw.len);
	return 0;
}

static int parse_public(struct spx_keyfile *file, struct spx_span in)
{
	struct spx_span raw;

	if (!spx_der_bits(&in, SPX_DER_BIT_STRING, &raw) || in.len)
		return damaged(file, "the public key is not encoded as RFC 9909 says");
	return take_raw(file, SPX_KEY_PUBLIC, raw);
}

static int parse_private(struct spx_keyfile *file, struct spx_span version,
			 struct spx_span in)
{
	struct spx_span raw, inner, attributes, public_key = {};
	int err;

	if (version.len != 1 || *version.data > 1)
		return damaged(file, "unknown PKCS#8 version");
	if (!spx_der_read(&in, SPX_DER_OCTET_STRING, &raw))
		return damaged(file, "the private key is not encoded as RFC 9909 says");
	spx_der_read(&in, SPX_DER_CONSTRUCTED(0), &attributes);
	if (in.len && (!spx_der_bits(&in, SPX_DER_PRIMITIVE(1), &public_key) || in.len))
		return damaged(file, "unknown fields follow the private key");

	/* Some producers wrap the key twice. A key may start like that, so go by length. */
	if (raw.len != spx_key_size(file->params, SPX_KEY_PRIVATE) &&
	    spx_der_only(raw, SPX_DER_OCTET_STRING, &inner))
		raw = inner;
	err = take_raw(file, SPX_KEY_PRIVATE, raw);
	if (err)
		return err;

	if (public_key.data && !spx_span_equal(public_key, spx_keyfile_public(file)))
		return spx_keyfile_refuse(file, -EKEYREJECTED,
					  "the public key in the file is not that of its private key");
	return 0;
}

int spx_keyfile_read_key(struct spx_keyfile *file, struct spx_span der)
{
	struct spx_span version, algorithm, oid;
	const u8 *end = der.data + der.len, *start;
	bool is_private;
	size_t len;
	int err;

	/* Find the algorithm first: a key that is cut short is still ours to explain. */
	if (!spx_der_header(&der, SPX_DER_SEQUENCE, &len))
		return damaged(file, NULL);
	start = der.data;
	is_private = spx_der_read(&der, SPX_DER_INTEGER, &version);
	if (!spx_der_read(&der, SPX_DER_SEQUENCE, &algorithm) ||
	    !spx_der_read(&algorithm, SPX_DER_OID, &oid))
		return damaged(file, NULL);
	err = find_algorithm(file, oid);
	if (err)
		return err;

	if (len > (size_t)(end - start))
		return damaged(file, "the key is truncated");
	if (len < (size_t)(end - start))
		return damaged(file, "other data follows the key");
	if (algorithm.len)
		return damaged(file, "the algorithm has parameters, which RFC 9909 forbids");
	return is_private ? parse_private(file, version, der) : parse_public(file, der);
}
