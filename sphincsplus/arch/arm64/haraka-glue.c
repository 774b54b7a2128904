// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The Haraka backends, in order of merit. */
#include <linux/build_bug.h>
#include <linux/string.h>

#include "routines.h"

#define AES_ROUNDS	10
/* A key of the NEON routines is eight planes of 16 bytes, for two AES blocks. */
#define GROUP_WORDS	16

static_assert(SPX_HARAKA_KEY_WORDS == 3 * AES_ROUNDS * GROUP_WORDS);

static void copy_constants(u64 *keys, const u64 *constants)
{
	memcpy(keys, constants, SPX_HARAKA_CONSTANT_WORDS * sizeof(*keys));
}

/* Two rows of a constant, with the S-box's own constant added. */
static u64 two_rows(const u64 *constant, unsigned int half)
{
	unsigned int i;
	u64 rows = 0;

	for (i = 0; i < 8; i++)
		rows |= (u64)((const u8 *)constant)[i % 4 * 4 + 2 * half + i / 4] << 8 * i;
	return rows ^ 0x6363636363636363;
}

/* Each bit of constant @low fills the low half of a byte, and of @high the other. */
static void slice_group(u64 *key, const u64 *constants, unsigned int low, unsigned int high)
{
	const u64 ones = 0x0101010101010101;
	unsigned int half, j;

	for (half = 0; half < 2; half++) {
		u64 a = two_rows(constants + 2 * low, half);
		u64 b = two_rows(constants + 2 * high, half);

		for (j = 0; j < 8; j++)
			key[2 * j + half] = ((a >> j & ones) | (b >> j & ones) << 4) * 15;
	}
}

/* The order and the groups are those of scripts/gen/haraka_neon.py. */
static void slice_constants(u64 *keys, const u64 *constants)
{
	u64 *keys256 = keys + 2 * AES_ROUNDS * GROUP_WORDS;
	unsigned int r;

	for (r = 0; r < AES_ROUNDS; r++) {
		slice_group(keys + 2 * r * GROUP_WORDS, constants, 4 * r + 1, 4 * r + 2);
		slice_group(keys + (2 * r + 1) * GROUP_WORDS, constants, 4 * r + 3, 4 * r);
		slice_group(keys256 + r * GROUP_WORDS, constants, 2 * r, 2 * r + 1);
	}
}

static const struct spx_backend ce_x1 = {
	.name = "ce-x1",
	SPX_ONE_LANE(ce_x1, SPX_CPU_NEON | SPX_CPU_AES, 1),
	.haraka = { copy_constants, spx_haraka_permute512_ce_x1, spx_haraka_permute512_ce_x1,
		    spx_haraka_permute256_ce_x1 },
};

/* In both four-lane backends, even two hashes are done sooner side by side. */
static const struct spx_backend ce_x4 = {
	.name = "ce-x4",
	.lanes = 4,
	.needs = SPX_CPU_NEON | SPX_CPU_AES,
	.cost = 1,
	.single = &ce_x1,
	.leftovers = 1,
	.haraka = { copy_constants, spx_haraka_permute512_ce_x4, spx_haraka_permute512_ce_x4,
		    spx_haraka_permute256_ce_x4 },
};

static const struct spx_backend neon_x4 = {
	.name = "neon-x4",
	.lanes = 4,
	.needs = SPX_CPU_NEON,
	.cost = 8,
	.single = &spx_haraka_generic,
	.leftovers = 1,
	.haraka = { slice_constants, spx_haraka_permute512_neon_x4, spx_haraka_short512_neon_x4,
		    spx_haraka_permute256_neon_x4 },
};

const struct spx_backend *const spx_haraka_backends[] = {
	&ce_x4, &ce_x1, &neon_x4, &spx_haraka_generic, NULL
};
