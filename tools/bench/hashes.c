// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <string.h>

#include "hashes.h"
#include "sphincsplus/hash/stream.h"

u8 spx_long_message[SPX_BENCH_LONG_SIZE];
u8 spx_long_digest[SPX_BENCH_DIGEST_SIZE];

void spx_long_message_start(void)
{
	unsigned int i;

	for (i = 0; i < sizeof(spx_long_message); i++)
		spx_long_message[i] = i % 251;
	memset(spx_long_digest, 0, sizeof(spx_long_digest));
}

bool spx_digest_is_right(enum spx_hash hash, const u8 *data, size_t len, const u8 *digest)
{
	u8 right[SPX_BENCH_DIGEST_SIZE];

	return !spx_hash_digest(&spx_generic_backends,
				hash == SPX_KECCAK ? SPX_ALG_SHA3_256 : SPX_ALG_SHA256,
				data, len, right, sizeof(right)) &&
	       !memcmp(digest, right, sizeof(right));
}

bool spx_long_digest_check(const struct spx_row *row)
{
	return spx_digest_is_right(row->hash, spx_long_message, row->len, spx_long_digest);
}
