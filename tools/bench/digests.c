// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Four SHA-256 digests, one after the other or side by side in the lane library. As in the
 * papers, the time includes padding, byte swaps and transposition.
 */
#include "hashes.h"
#include "sphincsplus/hash/stream.h"
#include "works.h"

#define MESSAGES	4

static int run(const struct spx_row *row)
{
	const u8 *in[MESSAGES];
	unsigned int i;

	for (i = 0; i < MESSAGES; i++)
		in[i] = spx_long_message + i * row->len;
	if (row->backend->lanes == 1)
		for (i = 0; i < MESSAGES; i++)
			spx_hash_digest(NULL, SPX_ALG_SHA256, in[i], row->len, spx_digests[i],
					SPX_BENCH_DIGEST_SIZE);
	else if (row->len == 32)
		spx_sha256_many32(spx_long_message, spx_digests[0], MESSAGES);
	else if (row->len == 64)
		spx_sha256_many64(spx_long_message, spx_digests[0], MESSAGES);
	else
		spx_sha256_many(NULL, in, row->len, spx_digests[0], MESSAGES);
	return 0;
}

static bool check(const struct spx_row *row)
{
	return spx_digests_are_right(row, MESSAGES);
}

const struct spx_work spx_digests_work = {
	.start = spx_hashes_start,
	.run = run,
	.check = check,
	.stop = spx_hashes_stop,
};
