// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <string.h>

#include "hashes.h"
#include "sphincsplus/hash/stream.h"

u8 spx_long_message[SPX_BENCH_LONG_SIZE];
u8 spx_digests[SPX_BENCH_MAX_MESSAGES][SPX_BENCH_DIGEST_SIZE];

static struct spx_backends usual;

void spx_long_message_start(void)
{
	unsigned int i;

	for (i = 0; i < sizeof(spx_long_message); i++)
		spx_long_message[i] = i % 251;
	memset(spx_digests, 0, sizeof(spx_digests));
}

bool spx_digests_are_right(const struct spx_row *row, unsigned int count)
{
	u8 right[SPX_BENCH_DIGEST_SIZE];

	while (count--)
		if (spx_hash_digest(&spx_generic_backends,
				    row->hash == SPX_KECCAK ? SPX_ALG_SHA3_256 : SPX_ALG_SHA256,
				    spx_long_message + count * row->len, row->len, right,
				    sizeof(right)) ||
		    memcmp(spx_digests[count], right, sizeof(right)))
			return false;
	return true;
}

bool spx_long_digest_check(const struct spx_row *row)
{
	return spx_digests_are_right(row, 1);
}

/* The lane library takes no backends from its caller, so lib/platform.c's choice is replaced. */
static struct spx_backends *chosen(void)
{
	return (struct spx_backends *)spx_chosen_backends();
}

int spx_hashes_start(const struct spx_row *row)
{
	spx_long_message_start();
	usual = *chosen();
	*chosen() = spx_row_backends(row);
	return 0;
}

void spx_hashes_stop(const struct spx_row *row)
{
	if (usual.of[0])
		*chosen() = usual;
}
