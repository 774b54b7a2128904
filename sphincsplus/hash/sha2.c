// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include "sha2.h"

const u32 spx_sha256_iv[8] = {
	0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
	0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
};

const u64 spx_sha512_iv[8] = {
	0x6a09e667f3bcc908, 0xbb67ae8584caa73b, 0x3c6ef372fe94f82b, 0xa54ff53a5f1d36f1,
	0x510e527fade682d1, 0x9b05688c2b3e6c1f, 0x1f83d9abfb41bd6b, 0x5be0cd19137e2179,
};

/* Two words of two lanes, by 64-bit loads and stores. */
static __always_inline void gather_square(u32 *block, const u8 *first, const u8 *second)
{
	u64 a = get_unaligned_be64(first), b = get_unaligned_be64(second);

	put_unaligned_le64(a >> 32 | (b & ~0xffffffffULL), block);
	put_unaligned_le64((u32)a | b << 32, block + 4);
}

void spx_sha256_gather(u32 *block, unsigned int lanes, const u8 *const in[], size_t offset)
{
	unsigned int lane, i;

	if (lanes == 4) {
		const u8 *a = in[0] + offset, *b = in[1] + offset;
		const u8 *c = in[2] + offset, *d = in[3] + offset;

		for (i = 0; i < SPX_SHA256_BLOCK; i += 16, block += 16) {
			gather_square(block, a + i, b + i);
			gather_square(block + 2, c + i, d + i);
			gather_square(block + 8, a + i + 8, b + i + 8);
			gather_square(block + 10, c + i + 8, d + i + 8);
		}
		return;
	}
	for (lane = 0; lane < lanes; lane++)
		for (i = 0; i < 16; i++)
			block[i * lanes + lane] = get_unaligned_be32(in[lane] + offset + 4 * i);
}
