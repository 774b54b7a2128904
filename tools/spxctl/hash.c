// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <openssl/evp.h>
#include <string.h>

#include "encode.h"
#include "hash.h"
#include "report.h"

const struct spx_prehash *spx_hash_by_name(const char *name)
{
	struct spx_bytes list = {};
	unsigned int i;

	for (i = 0; i < SPX_PREHASHES; i++)
		if (!strcasecmp(name, spx_prehashes[i].name))
			return &spx_prehashes[i];

	for (i = 0; i < SPX_PREHASHES; i++) {
		spx_bytes_add_text(&list, " ");
		spx_bytes_add_text(&list, spx_prehashes[i].name);
	}
	spx_die("unknown hash %s: choose from%s", name, spx_bytes_text(&list));
}

const struct spx_prehash *spx_hash_by_oid(struct spx_span oid)
{
	unsigned int i;

	if (!spx_span_eat(&oid, SPX_OID_HASHES) || oid.len != 1)
		return NULL;
	for (i = 0; i < SPX_PREHASHES; i++)
		if (spx_prehashes[i].oid == *oid.data)
			return &spx_prehashes[i];
	return NULL;
}

struct spx_span spx_hash_reader(const struct spx_prehash *hash, struct spx_reader *reader,
				u8 out[SPX_MAX_DIGEST_SIZE])
{
	/* libcrypto knows each by the same name. */
	EVP_MD *md = EVP_MD_fetch(NULL, hash->name, NULL);
	EVP_MD_CTX *ctx = EVP_MD_CTX_new();
	const u8 *data;
	u64 offset = 0;
	ssize_t len;

	spx_need_crypto(md && ctx && EVP_DigestInit(ctx, md));
	for (; (len = reader->read(reader, offset, &data)) > 0; offset += len)
		spx_need_crypto(EVP_DigestUpdate(ctx, data, len));
	if (len)
		spx_die("cannot read the message: %s", strerror(-len));

	if (EVP_MD_get_flags(md) & EVP_MD_FLAG_XOF)
		spx_need_crypto(EVP_DigestFinalXOF(ctx, out, hash->digest_size));
	else
		spx_need_crypto(EVP_DigestFinal(ctx, out, NULL));
	EVP_MD_CTX_free(ctx);
	EVP_MD_free(md);
	return (struct spx_span){ out, hash->digest_size };
}

struct spx_span spx_hash_span(const struct spx_prehash *hash, struct spx_span data,
			      u8 out[SPX_MAX_DIGEST_SIZE])
{
	struct spx_buffer buffer;

	spx_buffer_init(&buffer, data.data, data.len);
	return spx_hash_reader(hash, &buffer.reader, out);
}
