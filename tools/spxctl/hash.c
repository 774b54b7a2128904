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

static void finish(EVP_MD_CTX *ctx, u8 *out, size_t len)
{
	if (EVP_MD_get_flags(EVP_MD_CTX_get0_md(ctx)) & EVP_MD_FLAG_XOF)
		spx_need_crypto(EVP_DigestFinalXOF(ctx, out, len));
	else
		spx_need_crypto(EVP_DigestFinal(ctx, out, NULL));
	EVP_MD_CTX_free(ctx);
}

struct spx_span spx_hash_reader(const struct spx_prehash *hash, struct spx_reader *reader,
				bool twice, u8 out[SPX_MAX_DIGEST_SIZE])
{
	/* libcrypto knows each by the same name. */
	EVP_MD *md = EVP_MD_fetch(NULL, hash->name, NULL);
	unsigned int count = twice ? 2 : 1, i;
	u8 again[SPX_MAX_DIGEST_SIZE];
	EVP_MD_CTX *ctx[2];
	const u8 *data;
	u64 offset = 0;
	ssize_t len;

	for (i = 0; i < count; i++) {
		ctx[i] = EVP_MD_CTX_new();
		spx_need_crypto(md && ctx[i] && EVP_DigestInit(ctx[i], md));
	}
	for (; (len = reader->read(reader, offset, &data)) > 0; offset += len)
		for (i = 0; i < count; i++)
			spx_need_crypto(EVP_DigestUpdate(ctx[i], data, len));
	if (len)
		spx_die("cannot read the message: %s", strerror(-len));

	for (i = 0; i < count; i++)
		finish(ctx[i], i ? again : out, hash->digest_size);
	if (count > 1 && memcmp(out, again, hash->digest_size))
		spx_die("the two digests differ, which means a fault in memory or the CPU");
	EVP_MD_free(md);
	return (struct spx_span){ out, hash->digest_size };
}

struct spx_span spx_hash_span(const struct spx_prehash *hash, struct spx_span data,
			      u8 out[SPX_MAX_DIGEST_SIZE])
{
	struct spx_buffer buffer;

	spx_buffer_init(&buffer, data.data, data.len);
	return spx_hash_reader(hash, &buffer.reader, false, out);
}
