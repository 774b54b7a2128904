// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The signature on a certificate (RFC 9909, section 4). */
#include <linux/errno.h>
#include <linux/string.h>

#include "../hash/stream.h"
#include "cert.h"

/* The kernel's hashes may lack SHAKE, and would not obey crypto_extensions=0. */
int spx_cert_digest(const struct spx_prehash *hash, struct spx_span data,
		    u8 digest[SPX_CERT_MAX_DIGEST])
{
	unsigned int id;

	for (id = 0; id < SPX_HASH_ALGS; id++)
		if (!strcmp(hash->name, spx_hash_algs[id].name))
			return spx_hash_digest(NULL, id, data.data, data.len, digest,
					       hash->digest_size);
	return -EINVAL;
}

int spx_cert_verify(const struct spx_key *issuer, const struct spx_algorithm *algorithm,
		    struct spx_span tbs, struct spx_span signature)
{
	const struct spx_prehash *prehash = algorithm->prehash;
	struct spx_options options = {};
	u8 digest[SPX_CERT_MAX_DIGEST];
	int err;

	if (algorithm->params != issuer->params ||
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
