// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/kernel.h>

#include "prehash.h"
#include "sphincsplus/hash/stream.h"

/* FIPS 180-4, 5.3.6. The kernel has no use for these two, so the hash layer lacks them. */
static const u64 sha512_224_iv[8] = {
	0x8c3d37c819544da2, 0x73e1996689dcd4d6, 0x1dfab7ae32ff9c82, 0x679dd514582f9fcf,
	0x0f6d2b697bd44da8, 0x77e36f7304c48942, 0x3f9d85a86a1d36c8, 0x1112e6ad91d692a1,
};

static const u64 sha512_256_iv[8] = {
	0x22312194fc2bf72c, 0x9f555fa3c84c64c2, 0x2393b86b6f53b151, 0x963877195940eabd,
	0x96283ee2a88effe3, 0xbe5e1e2553863992, 0x2b0199fc2c85b8aa, 0x0eb72ddc81c52ca2,
};

static struct spx_hash_alg find_alg(const struct spx_prehash *hash)
{
	struct spx_hash_alg truncated = spx_hash_algs[SPX_ALG_SHA512];
	unsigned int id;

	for (id = 0; id < SPX_HASH_ALGS; id++)
		if (!strcmp(hash->name, spx_hash_algs[id].name))
			return spx_hash_algs[id];
	truncated.iv = hash->digest_size == 28 ? sha512_224_iv : sha512_256_iv;
	return truncated;
}

int spx_prehash_message(const struct spx_prehash *hash, struct spx_reader *message, bool twice,
			u8 digest[SPX_MAX_DIGEST_SIZE])
{
	struct spx_hash_alg alg = find_alg(hash);
	u8 again[SPX_MAX_DIGEST_SIZE];
	union spx_hash_ctx ctx[2];
	struct spx_slice s = {};
	const u8 *data;
	u64 offset = 0;
	unsigned int i;
	ssize_t len;
	int err;

	spx_slice_open(&s, NULL);
	for (i = 0; i <= twice; i++)
		spx_hash_init(&alg, &ctx[i]);
	for (; (len = message->read(message, offset, &data)) > 0; offset += len)
		for (i = 0; i <= twice; i++)
			spx_hash_update(&s, &alg, &ctx[i], data, len);
	for (i = 0; i <= twice; i++)
		spx_hash_final(&s, &alg, &ctx[i], i ? again : digest, hash->digest_size);
	err = spx_slice_close(&s) ?: len;
	memzero_explicit(ctx, sizeof(ctx));
	return err ?: twice && memcmp(digest, again, hash->digest_size) ? -EIO : 0;
}
