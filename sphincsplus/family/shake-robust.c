// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * The robust SHAKE families of SPHINCS+: each is the simple one, on inputs that
 * are first XORed with SHAKE256(PK.seed | ADRS).
 */
#include "chains.h"
#include "shake.h"

static void put_mask_block(struct spx_hasher *h, u64 *block, unsigned int width,
			   const struct spx_adrs *adrs, unsigned int used)
{
	unsigned int lane;

	memset(block, 0, SPX_KECCAK_WORDS * width * sizeof(*block));
	for (lane = 0; lane < used; lane++) {
		put_head(block + lane, width, h->seeds, adrs + lane);
		put_padding(block + lane, width, h->seeds->n / 8 + ADRS_WORDS);
	}
}

/* Sets lanes->masked to one group's inputs of @len bytes, masked. */
static void apply_masks(struct spx_hasher *h, const struct spx_backend *b,
			const struct spx_adrs *adrs, const u8 *in, unsigned int len,
			unsigned int used)
{
	spx_keccak_fn *permute = len <= SPX_MAX_N ? b->keccak.one_block : b->keccak.permute;
	u64 *state = h->shake.block;
	unsigned int done, take, lane, i;

	put_mask_block(h, state, b->lanes, adrs, used);
	for (done = 0; done < len; done += take) {
		if (!spx_slice_use(&h->slice, b, 1))
			return;
		permute(state, state);

		take = min_t(unsigned int, len - done, SPX_SHAKE256_RATE);
		for (lane = 0; lane < used; lane++) {
			unsigned int at = lane * len + done;

			for (i = 0; i < take / 8; i++, at += 8)
				put_unaligned_le64(get_unaligned_le64(in + at) ^
						   state[i * b->lanes + lane],
						   h->robust_input + at);
		}
	}
}

static void robust_thash(struct spx_hasher *h, u8 *out, const struct spx_adrs *adrs,
			 const u8 *in, unsigned int width, unsigned int count)
{
	const struct spx_backend *wide = h->slice.backends.of[SPX_KECCAK];
	unsigned int n = h->seeds->n, len = width * n, used;

	for (; count; count -= used, adrs += used, in += used * len, out += used * n) {
		const struct spx_backend *b = spx_backend_for(wide, count);

		used = min(b->lanes, count);
		apply_masks(h, b, adrs, in, len, used);
		spx_shake_thash(h, out, adrs, h->robust_input, width, used);
	}
}

static void robust_start(struct spx_hasher *h, const struct spx_backend *b,
			 const struct spx_adrs *adrs, unsigned int used)
{
	put_mask_block(h, h->shake.mask_block, b->lanes, adrs, used);
	chain_start(h, b, adrs, used);
}

static bool robust_run(struct spx_hasher *h, const struct spx_backend *b,
		       unsigned int from, unsigned int to)
{
	unsigned int width = b->lanes, words = h->seeds->n / 8 * width, i;
	u64 *block = h->shake.block, *out = block + SPX_KECCAK_WORDS * width;
	u64 *mask_block = h->shake.mask_block, *row = chain_row(h, b, from);
	/* After PK.seed comes ADRS, whose last byte is the step. */
	unsigned int adrs_end = words + (ADRS_WORDS - 1) * width;

	for (; from < to; from++) {
		if (!spx_slice_use(&h->slice, b, 2))
			return false;
		for (i = adrs_end; i < adrs_end + width; i++) {
			block[i] = (block[i] & ~0ULL >> 8) | (u64)from << 56;
			mask_block[i] = block[i];
		}
		b->keccak.one_block(out, mask_block);
		for (i = 0; i < words; i++)
			block[adrs_end + width + i] = row[i] ^ out[i];
		b->keccak.one_block(out, block);
		row += words;
		for (i = 0; i < words; i++)
			row[i] = out[i];
	}
	return true;
}

static void robust_chains(struct spx_hasher *h, const struct spx_chains *batch)
{
	static const struct spx_chain_ops ops = {
		.hash = SPX_KECCAK,
		.start = robust_start,
		.load = chain_load,
		.run = robust_run,
		.store = chain_store,
	};

	spx_run_chains(h, batch, &ops);
}

const struct spx_family spx_shake_robust = {
	.robust = true,
	SPX_SHAKE_FAMILY(spx_shake_prf, robust_thash, robust_chains),
};

const struct spx_family spx_shake_robust_round3 = {
	.robust = true,
	.round3 = true,
	SPX_SHAKE_FAMILY(spx_shake_round3_prf, robust_thash, robust_chains),
};
