// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * usage: model-lanes SET
 *
 * Prints the lanes that one signature uses on a Pi 4, and those it is offered.
 *
 * A backend cannot see which of its lanes hold work. But a one-lane backend is
 * called once for each hash, so a second signature on those counts the work.
 * Every call offers the wide backend's lanes, even one that goes to its single.
 */
#include <err.h>
#include <stdio.h>
#include <string.h>

#include "core.h"
#include "sphincsplus/hash/backend-template.h"

enum { WIDE, SINGLE, KINDS };

static const struct spx_backend *wide_real[SPX_HASHES], *single_real[SPX_HASHES];
static const struct spx_backend **const real[KINDS] = { wide_real, single_real };
static unsigned long long calls[SPX_HASHES];

#define CHAIN(kind, i)								\
static void kind##_chain##i(u32 *value, const u32 *state, const u32 *head,	\
			    u32 step, u32 count)				\
{										\
	calls[SPX_SHA256] += count;						\
	kind##_real[SPX_SHA256]->sha256.chain[i](value, state, head, step, count); \
}

#define WRAPPERS(kind)								\
static void kind##_sha256(u32 *out, const u32 *state, const u32 *block)		\
{										\
	calls[SPX_SHA256]++;							\
	kind##_real[SPX_SHA256]->sha256.block(out, state, block);		\
}										\
										\
static void kind##_sha512(u64 *out, const u64 *state, const u64 *block)		\
{										\
	calls[SPX_SHA512]++;							\
	kind##_real[SPX_SHA512]->sha512.block(out, state, block);		\
}										\
										\
static void kind##_permute(u64 *out, const u64 *in)				\
{										\
	calls[SPX_KECCAK]++;							\
	kind##_real[SPX_KECCAK]->keccak.permute(out, in);			\
}										\
										\
static void kind##_one_block(u64 *out, const u64 *in)				\
{										\
	calls[SPX_KECCAK]++;							\
	kind##_real[SPX_KECCAK]->keccak.one_block(out, in);			\
}										\
										\
static void kind##_chain(u64 *value, u64 *block, unsigned int n, u32 step,	\
			 u32 count)						\
{										\
	calls[SPX_KECCAK] += count;						\
	kind##_real[SPX_KECCAK]->keccak.chain(value, block, n, step, count);	\
}										\
										\
SPX_SHA2_BLOCKS(kind##_blocks256, kind##_sha256, 32)				\
SPX_SHA2_BLOCKS(kind##_blocks512, kind##_sha512, 64)				\
										\
static struct spx_backend kind##_wrappers[SPX_HASHES] = {			\
	[SPX_SHA256].sha256 = {							\
		kind##_sha256, kind##_blocks256,				\
		{ kind##_chain0, kind##_chain1, kind##_chain2 }			\
	},									\
	[SPX_SHA512].sha512 = { kind##_sha512, kind##_blocks512 },		\
	[SPX_KECCAK].keccak = { kind##_permute, kind##_one_block, kind##_chain }, \
}

CHAIN(wide, 0)
CHAIN(wide, 1)
CHAIN(wide, 2)
WRAPPERS(wide);
CHAIN(single, 0)
CHAIN(single, 1)
CHAIN(single, 2)
WRAPPERS(single);

static struct spx_backend *const wrappers[KINDS] = { wide_wrappers, single_wrappers };

/* The lanes offered to one signature on the backends of this kind. */
static unsigned long long count_lanes(struct spx_key *key, unsigned int kind)
{
	static u8 sig[SPX_SIGNATURE_ROOM];
	unsigned long long lanes = 0;
	u8 message[SPX_MESSAGE_SIZE];
	struct spx_backends backends;

	for (enum spx_hash hash = 0; hash < SPX_HASHES; hash++) {
		const struct spx_backend *wide = spx_board_backends()->of[hash];

		for (unsigned int k = 0; k < KINDS; k++) {
			real[k][hash] = k == WIDE ? wide : wide->single;
			wrappers[k][hash].name = real[k][hash]->name;
			wrappers[k][hash].lanes = real[k][hash]->lanes;
			wrappers[k][hash].needs = real[k][hash]->needs;
			wrappers[k][hash].cost = real[k][hash]->cost;
			wrappers[k][hash].leftovers = real[k][hash]->leftovers;
			wrappers[k][hash].single = &wrappers[SINGLE][hash];
		}
		backends.of[hash] = &wrappers[kind][hash];
		calls[hash] = 0;
	}

	spx_workload_message(message, 0);
	key->setup.backends = &backends;
	spx_model_sign(key, message, sizeof(message), sig);
	key->setup.backends = spx_board_backends();
	spx_model_verify(key, message, sizeof(message), sig);

	for (enum spx_hash hash = 0; hash < SPX_HASHES; hash++)
		lanes += calls[hash] * real[kind][hash]->lanes;
	return lanes;
}

int main(int argc, char **argv)
{
	struct spx_setup setup = { .backends = spx_board_backends(), .threads = 1 };
	struct spx_key *key;

	if (argc != 2)
		errx(2, "usage: %s SET", argv[0]);
	if (strncmp(argv[1], "slh-dsa-", 8))
		errx(2, "only the FIPS 205 sets have wrappers: try slh-dsa-sha2-128f");
	key = spx_model_key(spx_model_params(argv[1]), &setup);
	printf("%llu ", count_lanes(key, SINGLE));
	printf("%llu\n", count_lanes(key, WIDE));
	spx_key_free(key);
	return 0;
}
