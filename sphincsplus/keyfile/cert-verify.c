// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The signature on a certificate (RFC 9909, section 4). */
#include <linux/errno.h>
#include <linux/string.h>

#include "../stream.h"
#include "cert.h"

#define SHAKE128_RATE	168

static int digest_sha2(enum spx_hash hash, struct spx_span data, u8 *digest)
{
	struct spx_section section = {};
	struct spx_sha2_stream stream;

	spx_section_open(&section, NULL, BIT(hash));
	spx_sha2_init(&stream, &section, hash);
	spx_sha2_update(&stream, data.data, data.len);
	spx_sha2_final(&stream, digest, spx_sha2_digest_size(hash));
	return spx_section_close(&section);
}

static int digest_shake(unsigned int rate, struct spx_span data, u8 *digest, size_t len)
{
	struct spx_section section = {};
	struct spx_sponge sponge;

	spx_section_open(&section, NULL, BIT(SPX_KECCAK));
	spx_sponge_init(&sponge, &section, rate);
	spx_sponge_absorb(&sponge, data.data, data.len);
	spx_sponge_final(&sponge, SPX_SHAKE_SUFFIX, digest, len);
	return spx_section_close(&section);
}

/* The kernel's hashes may lack SHAKE, and would not obey crypto_extensions=0. */
int spx_cert_digest(const struct spx_prehash *hash, struct spx_span data,
		    u8 digest[SPX_CERT_MAX_DIGEST])
{
	if (!strcmp(hash->name, "sha256"))
		return digest_sha2(SPX_SHA256, data, digest);
	if (!strcmp(hash->name, "sha512"))
		return digest_sha2(SPX_SHA512, data, digest);
	if (!strcmp(hash->name, "shake128"))
		return digest_shake(SHAKE128_RATE, data, digest, hash->digest_size);
	if (!strcmp(hash->name, "shake256"))
		return digest_shake(SPX_SHAKE256_RATE, data, digest, hash->digest_size);
	return -EINVAL;
}

int spx_cert_verify(const struct spx_key *issuer, const struct spx_algorithm *algorithm,
		    struct spx_span tbs, struct spx_span signature)
{
	const struct spx_prehash *prehash = algorithm->prehash;
	struct spx_options options = {};
	u8 digest[SPX_CERT_MAX_DIGEST];
	int err;

	if (algorithm->params != issuer->seeds.params ||
	    (issuer->only_prehash && issuer->only_prehash != prehash))
		return -EKEYREJECTED;

	if (prehash) {
		err = spx_cert_digest(prehash, tbs, digest);
		if (err)
			return err;
		options.prehash = prehash->name;
		tbs = (struct spx_span){ digest, prehash->digest_size };
	}
	return spx_verify(issuer, &options, tbs.data, tbs.len, signature.data, signature.len);
}
