// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * The robust SHA-2 families of SPHINCS+: each is the simple one, on inputs that
 * are first XORed with MGF1(PK.seed | ADRSc).
 */
#include <linux/string.h>

#include "chains.h"
#include "sha2.h"

/* The blocks of PK.seed | ADRSc | counter. Only SHA-256 with n = 32 needs two. */
static unsigned int mask_blocks(enum spx_hash hash, unsigned int n)
{
	return hash == SPX_SHA256 && n == 32 ? 2 : 1;
}

/* Fills one lane of such a block, which has been zeroed. */
static __always_inline void put_mask_block(struct spx_hasher *h, enum spx_hash hash,
					   unsigned int width, unsigned int lane,
					   const struct spx_adrs *adrs, u16 counter,
					   unsigned int block)
{
	struct spx_sha2_hasher *l = &h->sha2;
	unsigned int n = h->seeds->n;

	if (!block) {
		put_seed(h, hash, width, lane, h->seeds->pk_seed, adrs, 0);
		put_unit(l, hash, width, lane, n / 8 + 3, (u64)counter << 48 | 0x80ULL << 40);
	}
	if (block == mask_blocks(hash, n) - 1)
		put_unit(l, hash, width, lane, spx_sha2_block_size(hash) / 8 - 1,
			 8 * (n + ADRSC_SIZE + 4));
}

static __always_inline u64 get_unit(const struct spx_sha2_hasher *l, enum spx_hash hash,
				    unsigned int width, unsigned int lane, unsigned int unit)
{
	if (hash == SPX_SHA512)
		return l->state512[unit * width + lane];
	return (u64)l->state256[2 * unit * width + lane] << 32 |
	       l->state256[(2 * unit + 1) * width + lane];
}

static __always_inline bool compress_mask(struct spx_hasher *h, enum spx_hash hash,
					  const struct spx_backend *b, bool first)
{
	struct spx_sha2_hasher *l = &h->sha2;

	if (!spx_slice_use(&h->slice, b, 1))
		return false;
	if (hash == SPX_SHA512)
		b->sha512.block(l->state512, b->lanes == 1 ? spx_sha512_iv : l->iv512, l->block512);
	else if (first)
		b->sha256.block(l->state256, initial256(h, b), l->block256);
	else
		b->sha256.block(l->state256, l->state256, l->block256);
	return true;
}

/*
 * Sets lanes->masked to @count inputs of @len bytes, masked. A piece is one
 * digest's worth of one mask, and the pieces of all the inputs share the lanes.
 */
static __always_inline void apply_masks(struct spx_hasher *h, enum spx_hash hash,
					const struct spx_adrs *adrs, const u8 *in,
					unsigned int len, unsigned int count)
{
	const struct spx_backend *wide = h->slice.backends.of[hash];
	unsigned int size = spx_sha2_block_size(hash) / 2, each = DIV_ROUND_UP(len, size);
	unsigned int pieces = each * count, piece, used, lane, block, i;
	struct spx_sha2_hasher *l = &h->sha2;

	for (piece = 0; piece < pieces; piece += used) {
		const struct spx_backend *b = spx_backend_for(wide, pieces - piece);

		used = min(b->lanes, pieces - piece);
		for (block = 0; block < mask_blocks(hash, h->seeds->n); block++) {
			clear_block(l, hash, b->lanes);
			for (lane = 0; lane < used; lane++)
				put_mask_block(h, hash, b->lanes, lane,
					       adrs + (piece + lane) / each,
					       (piece + lane) % each, block);
			if (!compress_mask(h, hash, b, !block))
				return;
		}

		for (lane = 0; lane < used; lane++) {
			unsigned int offset = (piece + lane) % each * size;
			unsigned int at = (piece + lane) / each * len + offset;

			for (i = 0; i < min(size, len - offset) / 8; i++, at += 8)
				put_unaligned_be64(get_unaligned_be64(in + at) ^
						   get_unit(l, hash, b->lanes, lane, i),
						   h->robust_input + at);
		}
	}
}

static void robust_thash(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
			 const u8 *in, unsigned int width, unsigned int count)
{
	enum spx_hash hash = width == 1 ? SPX_SHA256 : spx_sha2_main_hash(h->seeds);
	unsigned int n = h->seeds->n, len = width * n, used;

	for (; count; count -= used, adrs += used, in += used * len, out += used * n) {
		used = min(h->slice.backends.of[hash]->lanes, count);
		if (hash == SPX_SHA512)
			apply_masks(h, SPX_SHA512, adrs, in, len, used);
		else
			apply_masks(h, SPX_SHA256, adrs, in, len, used);
		spx_sha2_thash(h, out, adrs, h->robust_input, width, used);
	}
}

/* Along a chain, the blocks of the mask change only in the step. */
static void robust_start(struct spx_hasher *h, const struct spx_backend *b,
			 const struct spx_adrs *adrs, unsigned int used)
{
	size_t size = 16 * b->lanes * sizeof(u32);
	struct spx_sha2_hasher *l = &h->sha2;
	unsigned int block, lane;

	for (block = 0; block < mask_blocks(SPX_SHA256, h->seeds->n); block++) {
		memset(l->block256, 0, size);
		for (lane = 0; lane < used; lane++)
			put_mask_block(h, SPX_SHA256, b->lanes, lane, adrs + lane, 0, block);
		memcpy(l->mask_blocks + block * 16 * b->lanes, l->block256, size);
	}
	chain_start(h, b, adrs, used);
}

static bool robust_run(struct spx_hasher *h, const struct spx_backend *b,
		       unsigned int from, unsigned int to)
{
	unsigned int n = h->seeds->n, width = b->lanes, words = n / 4 * width, i;
	unsigned int blocks = mask_blocks(SPX_SHA256, n);
	struct spx_sha2_hasher *l = &h->sha2;
	u32 *row = chain_row(h, b, from);

	for (; from < to; from++, row += words) {
		if (!spx_slice_use(&h->slice, b, blocks + 1))
			return false;
		/* The step is the upper half of the sixth word after PK.seed. */
		for (i = 0; i < width; i++)
			l->mask_blocks[words + 5 * width + i] = from << 16;
		b->sha256.block(l->state256, initial256(h, b), l->mask_blocks);
		if (blocks == 2)
			b->sha256.block(l->state256, l->state256, l->mask_blocks + 16 * width);

		/* Two words at a time: a row is a multiple of eight bytes. */
		for (i = 0; i < words; i += 2)
			put_unaligned_le64(get_unaligned_le64(row + i) ^
					   get_unaligned_le64(l->state256 + i), l->step + i);
		b->sha256.chain[n / 8 - 2](l->step, seeded256(h, b), l->block256, from, 1);
		memcpy(row + words, l->step + words, words * sizeof(u32));
	}
	return true;
}

static void robust_chains(struct spx_hasher *h, const struct spx_chains *batch)
{
	static const struct spx_chain_ops ops = {
		.hash = SPX_SHA256,
		.start = robust_start,
		.load = chain_load,
		.run = robust_run,
		.store = chain_store,
	};

	spx_run_chains(h, batch, &ops);
}

const struct spx_family spx_sha2_robust = {
	.robust = true,
	SPX_SHA2_FAMILY(spx_sha2_prf, robust_thash, robust_chains),
};

const struct spx_family spx_sha2_robust_round3 = {
	.robust = true,
	.round3 = true,
	SPX_SHA2_FAMILY(spx_sha2_round3_prf, robust_thash, robust_chains),
};
