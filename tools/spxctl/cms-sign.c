// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Writing CMS, in the shape that the kernel's PKCS#7 parser and kmod both read. */
#include "cms.h"
#include "encode.h"
#include "hash.h"

/* Strong enough for every set, and unlike SHAKE it is known to the kernel's parser. */
#define DIGEST	"sha512"

static void put_attribute(struct spx_bytes *out, struct spx_span oid, u8 tag,
			  struct spx_span value)
{
	size_t start = out->len, values;

	spx_put(out, SPX_DER_OID, oid);
	values = out->len;
	spx_put(out, tag, value);
	spx_wrap(out, values, SPX_DER_SET);
	spx_wrap(out, start, SPX_DER_SEQUENCE);
}

/* The signer's algorithms again, where they are signed (RFC 6211), as RFC 8933 recommends. */
static void put_protection(struct spx_bytes *out, const struct spx_signer *signer)
{
	struct spx_bytes algorithms = {};
	size_t second;

	spx_put_hash_algorithm(&algorithms, spx_prehash_find(DIGEST)->oid);
	second = algorithms.len;
	spx_put_algorithm(&algorithms, signer->params, signer->only_prehash);
	algorithms.data[second] = SPX_DER_CONSTRUCTED(1);
	put_attribute(out, SPX_LITERAL(SPX_OID_PROTECTION), SPX_DER_SEQUENCE,
		      spx_bytes_span(&algorithms));
	spx_bytes_free(&algorithms);
}

static void put_signer(struct spx_bytes *out, const struct spx_signer *signer,
		       const struct spx_identity *id, struct spx_span digest)
{
	struct spx_bytes sig = {};
	size_t start = out->len, part;

	spx_put(out, SPX_DER_INTEGER, SPX_LITERAL("\x01"));
	part = out->len;
	spx_put(out, SPX_DER_SEQUENCE, spx_bytes_span(&id->issuer));
	spx_put(out, SPX_DER_INTEGER, spx_bytes_span(&id->serial));
	spx_wrap(out, part, SPX_DER_SEQUENCE);
	spx_put_hash_algorithm(out, spx_prehash_find(DIGEST)->oid);

	/* In DER's order. They are signed as a SET, and stored under another tag. */
	part = out->len;
	put_attribute(out, SPX_LITERAL(SPX_OID_CONTENT_TYPE), SPX_DER_OID,
		      SPX_LITERAL(SPX_OID_DATA));
	put_protection(out, signer);
	put_attribute(out, SPX_LITERAL(SPX_OID_MESSAGE_DIGEST), SPX_DER_OCTET_STRING, digest);
	spx_wrap(out, part, SPX_DER_SET);
	spx_signer_sign_der(signer, (struct spx_span){ out->data + part, out->len - part }, &sig);
	out->data[part] = SPX_DER_CONSTRUCTED(0);

	spx_put_algorithm(out, signer->params, signer->only_prehash);
	spx_put(out, SPX_DER_OCTET_STRING, spx_bytes_span(&sig));
	spx_wrap(out, start, SPX_DER_SEQUENCE);
	spx_bytes_free(&sig);
}

void spx_cms_sign(struct spx_bytes *out, const struct spx_signer *signer,
		  const struct spx_identity *id, struct spx_reader *content)
{
	const struct spx_prehash *hash = spx_prehash_find(DIGEST);
	size_t start = out->len, signed_data, part;
	u8 room[SPX_MAX_DIGEST_SIZE];
	struct spx_span digest = spx_hash_reader(hash, content, signer->twice, room);

	spx_put(out, SPX_DER_OID, SPX_LITERAL(SPX_OID_SIGNED_DATA));
	signed_data = out->len;
	spx_put(out, SPX_DER_INTEGER, SPX_LITERAL("\x01"));

	part = out->len;
	spx_put_hash_algorithm(out, hash->oid);
	spx_wrap(out, part, SPX_DER_SET);

	part = out->len;
	spx_put(out, SPX_DER_OID, SPX_LITERAL(SPX_OID_DATA));
	spx_wrap(out, part, SPX_DER_SEQUENCE);

	if (id->chain.len)
		spx_put(out, SPX_DER_CONSTRUCTED(0), spx_bytes_span(&id->chain));

	part = out->len;
	put_signer(out, signer, id, digest);
	spx_wrap(out, part, SPX_DER_SET);

	spx_wrap(out, signed_data, SPX_DER_SEQUENCE);
	spx_wrap(out, signed_data, SPX_DER_CONSTRUCTED(0));
	spx_wrap(out, start, SPX_DER_SEQUENCE);
}
