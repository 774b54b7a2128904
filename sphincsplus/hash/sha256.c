// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* SHA-256 of one message (FIPS 180-4), in any context. */
#include <linux/kernel.h>

#include "../arch/arm64/stream-routines.h"
#include "sha256.h"

/* Fewer blocks do not pay for a NEON section and for wiping the table. */
#define NEON_LEAST	8
/* A block of one message costs about one and a half times a lane's. */
#define SECTION_BLOCKS	(SPX_SLICE_BUDGET / 2)

static void scalar_blocks(u32 *words, const u8 *data, size_t blocks)
{
	u32 block[16];
	unsigned int i;

	for (; blocks; blocks--, data += SPX_SHA256_BLOCK) {
		for (i = 0; i < 16; i += 4) {
			u32 a = get_unaligned_be32(data + 4 * i);
			u32 b = get_unaligned_be32(data + 4 * i + 4);
			u32 c = get_unaligned_be32(data + 4 * i + 8);
			u32 d = get_unaligned_be32(data + 4 * i + 12);

			block[i] = a;
			block[i + 1] = b;
			block[i + 2] = c;
			block[i + 3] = d;
		}
		spx_sha256_block_scalar_x1(words, words, block);
	}
	memzero_explicit(block, sizeof(block));
}

/* The table fills a stack frame by itself. */
static noinline void neon_blocks(u32 *words, const u8 *data, size_t blocks)
{
	u32 table[SPX_QUAD_TABLE_WORDS] __aligned(16);

	spx_sha256_quads_neon(words, data, blocks / 4, table);
	memzero_explicit(table, sizeof(table));
}

static noinline void simd_blocks(u32 *words, const u8 *data, size_t blocks, bool ce)
{
	struct spx_simd_state saved;

	while (blocks) {
		size_t run = min_t(size_t, blocks, SECTION_BLOCKS);

		spx_simd_begin(&saved);
		if (ce)
			spx_sha256_blocks_ce(words, data, run);
		else
			neon_blocks(words, data, run);
		spx_simd_end(&saved);
		data += run * SPX_SHA256_BLOCK;
		blocks -= run;
	}
}

void spx_sha256_blocks(u32 words[8], const u8 *data, size_t blocks)
{
	unsigned int features = spx_hash_features();
	bool ce = features & SPX_CPU_SHA2;

	if ((ce || (blocks >= NEON_LEAST && features & SPX_CPU_NEON)) && spx_simd_usable()) {
		size_t run = ce ? blocks : blocks - blocks % 4;

		simd_blocks(words, data, run, ce);
		data += run * SPX_SHA256_BLOCK;
		blocks -= run;
	}
	if (blocks)
		scalar_blocks(words, data, blocks);
}

void spx_sha256_update(struct spx_sha256_ctx *ctx, const u8 *data, size_t len)
{
	unsigned int used = ctx->count % SPX_SHA256_BLOCK, room = SPX_SHA256_BLOCK - used;

	ctx->count += len;
	if (used && len >= room) {
		memcpy(ctx->buf + used, data, room);
		spx_sha256_blocks(ctx->words, ctx->buf, 1);
		data += room;
		len -= room;
		used = 0;
	}
	if (len >= SPX_SHA256_BLOCK) {
		spx_sha256_blocks(ctx->words, data, len / SPX_SHA256_BLOCK);
		data += len - len % SPX_SHA256_BLOCK;
		len %= SPX_SHA256_BLOCK;
	}
	if (len)
		memcpy(ctx->buf + used, data, len);
}

void spx_sha256_final(struct spx_sha256_ctx *ctx, u8 *out, unsigned int size)
{
	if (!spx_sha256_pad(ctx)) {
		spx_sha256_blocks(ctx->words, ctx->buf, 1);
		memset(ctx->buf, 0, SPX_SHA256_LENGTH_AT);
	}
	spx_sha256_put_length(ctx->buf, ctx->count);
	spx_sha256_blocks(ctx->words, ctx->buf, 1);
	spx_sha256_output(out, size, ctx->words, 1);
	memzero_explicit(ctx, sizeof(*ctx));
}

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
