// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * The sponge over one message (FIPS 202), in any context. Input goes straight
 * into the state, so there is no buffer for a partial block.
 */
#include <linux/export.h>
#include <linux/kernel.h>

#include "keccak.h"

void spx_keccak_xor(u64 *words, unsigned int lanes, unsigned int at, const u8 *data,
		    unsigned int len)
{
	for (; len && at % 8; len--)
		spx_keccak_xor_byte(words, lanes, at++, *data++);
	for (words += at / 8 * lanes; len >= 8; len -= 8, data += 8, words += lanes)
		*words ^= get_unaligned_le64(data);
	if (len) {
		u64 last = 0;

		while (len--)
			last = last << 8 | data[len];
		*words ^= last;
	}
}

void spx_keccak_extract(const u64 *words, unsigned int lanes, unsigned int at, u8 *out,
			unsigned int len)
{
	while (len) {
		unsigned int take = len >= 8 && !(at % 8) ? 8 : 1;
		u64 word = words[at / 8 * lanes];

		if (take == 8)
			put_unaligned_le64(word, out);
		else
			*out = word >> (at % 8 * 8);
		at += take;
		out += take;
		len -= take;
	}
}

/* Takes as many blocks as @len completes, and returns their bytes. */
static noinline size_t absorb_blocks(struct spx_shake_ctx *ctx, const u8 *data, size_t len)
{
	const struct spx_backend *backend = spx_keccak_single();
	struct spx_slice slice;
	size_t done = 0, room;

	spx_hash_open(&slice, backend->needs);
	for (room = ctx->rate - ctx->used; len - done >= room; room = ctx->rate) {
		spx_keccak_xor(ctx->words, 1, ctx->rate - room, data + done, room);
		spx_keccak_permute(&slice, backend, ctx->words);
		done += room;
	}
	spx_slice_close(&slice);
	ctx->used = 0;
	return done;
}

void spx_keccak_absorb(struct spx_shake_ctx *ctx, const u8 *data, size_t len)
{
	if (len >= ctx->rate - ctx->used) {
		size_t done = absorb_blocks(ctx, data, len);

		data += done;
		len -= done;
	}
	spx_keccak_xor(ctx->words, 1, ctx->used, data, len);
	ctx->used += len;
}

void spx_keccak_squeeze(struct spx_shake_ctx *ctx, u8 suffix, u8 *out, size_t len)
{
	const struct spx_backend *backend = spx_keccak_single();
	struct spx_slice slice;
	size_t take;

	if (!ctx->squeezing) {
		spx_keccak_pad(ctx->words, 1, ctx->used, ctx->rate, suffix);
		ctx->used = ctx->rate;
		ctx->squeezing = true;
	}

	spx_hash_open(&slice, backend->needs);
	for (; len; len -= take, out += take) {
		if (ctx->used == ctx->rate) {
			spx_keccak_permute(&slice, backend, ctx->words);
			ctx->used = 0;
		}
		take = min_t(size_t, len, ctx->rate - ctx->used);
		spx_keccak_extract(ctx->words, 1, ctx->used, out, take);
		ctx->used += take;
	}
	spx_slice_close(&slice);
}

void spx_shake128_init(struct spx_shake_ctx *ctx)
{
	spx_keccak_start(ctx, SPX_SHAKE128_RATE);
}
EXPORT_SYMBOL_GPL(spx_shake128_init);

void spx_shake256_init(struct spx_shake_ctx *ctx)
{
	spx_keccak_start(ctx, SPX_SHAKE256_RATE);
}
EXPORT_SYMBOL_GPL(spx_shake256_init);

bool spx_shake_absorb(struct spx_shake_ctx *ctx, const u8 *data, size_t len)
{
	if (ctx->squeezing)
		return false;
	spx_keccak_absorb(ctx, data, len);
	return true;
}
EXPORT_SYMBOL_GPL(spx_shake_absorb);

void spx_shake_squeeze(struct spx_shake_ctx *ctx, u8 *out, size_t len)
{
	spx_keccak_squeeze(ctx, SPX_SHAKE_SUFFIX, out, len);
}
EXPORT_SYMBOL_GPL(spx_shake_squeeze);
