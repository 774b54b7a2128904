// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Haraka in portable C. Haraka-256 leaves blocks 2 and 3 idle. */
#include "aes-sliced.h"
#include "backend.h"

#define AES_ROUNDS	10

#define EACH_ROW(mask)	((mask) * 0x0001000100010001ULL)

/* Columns 3, 11, 7, 15 make block 0; then 8, 0, 12, 4; 9, 1, 13, 5; 2, 10, 6, 14. */
static __always_inline u64 mix512(u64 x)
{
	x = swap_bits(x, EACH_ROW(0x0033), 2);
	x = (x << 4 & EACH_ROW(0xfff0)) | (x >> 12 & EACH_ROW(0x000f));
	x = swap_bits(x, EACH_ROW(0x2222), 1);
	/* Now columns and blocks change roles. */
	return swap_bits(swap_bits(x, EACH_ROW(0x0a0a), 3), EACH_ROW(0x00cc), 6);
}

/* Columns 0, 4, 1, 5 make block 0, and 2, 6, 3, 7 block 1. */
static __always_inline u64 mix256(u64 x)
{
	return swap_bits(swap_bits(x, EACH_ROW(0x0a0a), 3), EACH_ROW(0x00aa), 7);
}

static void permute512(u64 *out, const u64 *in, const u64 *keys)
{
	unsigned int round, j;

	for (j = 0; j < PLANES; j++)
		out[j] = in[j];
	spx_aes_slice(out);
	for (round = 0; round < AES_ROUNDS; round += 2, keys += 2 * PLANES) {
		spx_aes_round(out, keys, 0);
		spx_aes_round(out, keys + PLANES, 0);
		for (j = 0; j < PLANES; j++)
			out[j] = mix512(out[j]);
	}
	spx_aes_unslice(out);
}

static void permute256(u64 *out, const u64 *in, const u64 *keys)
{
	unsigned int round, j;

	for (j = 0; j < PLANES; j++)
		out[j] = in[j];
	spx_aes_slice(out);
	for (round = 0; round < AES_ROUNDS; round += 2, keys += PLANES) {
		spx_aes_round(out, keys, 0);
		spx_aes_round(out, keys, 2);
		for (j = 0; j < PLANES; j++)
			out[j] = mix256(out[j]);
	}
	spx_aes_unslice(out);
}

static void expand(u64 *keys, const u64 *constants)
{
	unsigned int i;

	for (i = 0; i < SPX_HARAKA_CONSTANT_WORDS; i++)
		keys[i] = constants[i] ^ AES_CONSTANT;
	for (i = 0; i < SPX_HARAKA_CONSTANT_WORDS; i += PLANES)
		spx_aes_slice(keys + i);
}

const struct spx_backend spx_haraka_generic = {
	.name = "generic",
	SPX_ONE_LANE(spx_haraka_generic, 0, 7),
	.haraka = { expand, permute512, permute512, permute256 },
};
