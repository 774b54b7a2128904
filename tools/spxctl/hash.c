// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/kernel.h>
#include <openssl/evp.h>
#include <string.h>

#include "encode.h"
#include "hash.h"
#include "report.h"

/* libcrypto knows each by the same name. */
static const char *const names[] = {
	"sha224", "sha256", "sha384", "sha512", "sha512-224", "sha512-256",
	"sha3-224", "sha3-256", "sha3-384", "sha3-512", "shake128", "shake256",
};

const struct spx_prehash *spx_hash_by_name(const char *name)
{
	struct spx_bytes list = {};
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(names); i++)
		if (!strcasecmp(name, names[i]))
			return spx_prehash_find(names[i]);

	for (i = 0; i < ARRAY_SIZE(names); i++) {
		spx_bytes_add_text(&list, " ");
		spx_bytes_add_text(&list, names[i]);
	}
	spx_die("unknown hash %s: choose from%s", name, spx_bytes_text(&list));
}

const struct spx_prehash *spx_hash_by_oid(struct spx_span oid)
{
	unsigned int i;

	if (!spx_span_eat(&oid, SPX_OID_HASHES) || oid.len != 1)
		return NULL;
	for (i = 0; i < ARRAY_SIZE(names); i++)
		if (spx_prehash_find(names[i])->oid == *oid.data)
			return spx_prehash_find(names[i]);
	return NULL;
}

struct spx_span spx_hash_reader(const struct spx_prehash *hash, struct spx_reader *reader,
				u8 out[SPX_MAX_DIGEST_SIZE])
{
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
