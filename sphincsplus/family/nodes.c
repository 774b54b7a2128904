// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/build_bug.h>
#include <linux/kernel.h>
#include <linux/string.h>
#include <linux/unaligned.h>

#include "../hash/sha2.h"
#include "haraka-constants.h"
#include "nodes.h"

static_assert(SPX_MAX_LANES <= SPX_NODE_MAX_LANES && SPX_HARAKA_LANES <= SPX_NODE_MAX_LANES);

static const struct spx_node_backend *best(const struct spx_node_backend *const *list)
{
	unsigned int features = spx_simd_usable() ? spx_cpu_features() : 0;

	while ((*list)->needs & ~features)
		list++;
	return *list;
}

void spx_nodes_open(struct spx_node_hasher *h, const struct spx_node_family *family,
		    const struct spx_backends *backends, const struct spx_node_backend *forced)
{
	const struct spx_backend *b;

	spx_slice_open(&h->slice, backends);
	h->family = family;
	h->stream = forced && forced->stream ? forced : best(spx_chacha12_backends);
	if (family->backends) {
		h->backend = *(forced ?: best(family->backends));
		return;
	}
	b = h->slice.backends.of[family->hash];
	h->backend = (struct spx_node_backend){ b->name, b->lanes, b->needs, b->cost };
	family->open(h, b);
}

int spx_nodes_close(struct spx_node_hasher *h)
{
	spx_stack_wipe();
	return spx_slice_close(&h->slice);
}

/* Hashes @calls groups, if the slice has not failed. They must fit in one slice. */
static bool run(struct spx_node_hasher *h, u8 *out, const u8 *in, const u8 *mask,
		unsigned int width, unsigned int calls)
{
	spx_node_fn *routine = width == 1 ? h->backend.f : h->backend.h;
	size_t step = h->backend.lanes * SPX_NODE_SIZE;

	if (!spx_slice_spend(&h->slice, h->backend.needs, calls * width * h->backend.cost))
		return false;
	for (; calls; calls--, out += step, in += width * step) {
		if (routine)
			routine(out, in, mask);
		else
			h->family->group(h, out, in, mask, width);
	}
	return true;
}

void spx_nodes_hash(struct spx_node_hasher *h, u8 *out, const u8 *in, const u8 *mask,
		    unsigned int width, unsigned int count)
{
	unsigned int lanes = h->backend.lanes, calls, done;
	unsigned int most = SPX_SLICE_BUDGET / (width * h->backend.cost) ?: 1;

	for (; count >= lanes; count -= done) {
		calls = min(count / lanes, most);
		if (!run(h, out, in, mask, width, calls))
			return;
		done = calls * lanes;
		out += done * SPX_NODE_SIZE;
		in += done * width * SPX_NODE_SIZE;
	}
	if (!count)
		return;
	memcpy(h->spare, in, count * width * SPX_NODE_SIZE);
	if (run(h, h->spare, h->spare, mask, width, 1))
		memcpy(out, h->spare, count * SPX_NODE_SIZE);
}

void spx_nodes_secrets(struct spx_node_hasher *h, u8 *out, const u8 *seed, u32 first,
		       unsigned int count)
{
	unsigned int take;

	for (; count; count -= take, first += take, out += take * SPX_NODE_SIZE) {
		/* A block is two secrets. Portable C is quicker for the last two blocks. */
		const struct spx_node_backend *b = count > 4 ? h->stream : &spx_chacha12_generic;

		take = min(count, 2 * b->lanes);
		if (!spx_slice_spend(&h->slice, b->needs, b->cost))
			return;
		b->stream(take == 2 * b->lanes ? out : h->spare, seed, first / 2);
		if (take < 2 * b->lanes)
			memcpy(out, h->spare, take * SPX_NODE_SIZE);
	}
}

static void sha256_open(struct spx_node_hasher *h, const struct spx_backend *b)
{
	unsigned int i;

	for (i = 0; i < 8 * b->lanes; i++)
		h->sha256.iv[i] = spx_sha256_iv[i / b->lanes];
	h->backend.f = b->sha256.node_f;
}

/* One compression of the input and zeros, with no padding. Its words are little-endian. */
static void sha256_group(struct spx_node_hasher *h, u8 *out, const u8 *in, const u8 *mask,
			 unsigned int width)
{
	size_t lanes = h->backend.lanes, lane, i;
	u32 *block = h->sha256.block, *word;

	for (lane = 0; lane < lanes; lane++) {
		for (i = 0, word = block + lane; i < 4 * width; i++, in += 8, word += 2 * lanes) {
			u64 two = get_unaligned_le64(in) ^ get_unaligned_le64(mask + 8 * i);

			word[0] = two;
			word[lanes] = two >> 32;
		}
	}
	if (width == 1)
		memset(block + 8 * lanes, 0, lanes * SPX_NODE_SIZE);
	h->slice.backends.of[SPX_SHA256]->sha256.block(h->sha256.out, h->sha256.iv, block);
	for (lane = 0; lane < lanes; lane++)
#pragma GCC unroll 8
		for (i = 0; i < 8; i++, out += 4)
			put_unaligned_le32(h->sha256.out[i * lanes + lane], out);
}

static void haraka_open(struct spx_node_hasher *h, const struct spx_backend *b)
{
	if (h->haraka.expanded != b)
		b->haraka.expand(h->haraka.keys, spx_haraka_standard);
	h->haraka.expanded = b;
}

static __always_inline void haraka(struct spx_node_hasher *h, u8 *out, const u8 *in,
				   const u8 *mask, unsigned int width)
{
	/* The words that Haraka-256 and Haraka-512 keep. */
	static const u8 kept[2][4] = { { 0, 1, 2, 3 }, { 1, 3, 4, 6 } };
	const struct spx_backend *b = h->haraka.expanded;
	unsigned int lanes = b->lanes, lane, i;

	for (lane = 0; lane < lanes; lane++)
#pragma GCC unroll 8
		for (i = 0; i < 4 * width; i++, in += 8)
			h->haraka.in[lane][i] = get_unaligned_le64(in) ^
						get_unaligned_le64(mask + 8 * i);
	(width == 1 ? b->haraka.permute256 : b->haraka.permute512)(h->haraka.out[0],
								   h->haraka.in[0], h->haraka.keys);
	for (lane = 0; lane < lanes; lane++)
#pragma GCC unroll 4
		for (i = 0; i < 4; i++, out += 8)
			put_unaligned_le64(h->haraka.out[lane][kept[width - 1][i]] ^
					   h->haraka.in[lane][kept[width - 1][i]], out);
}

static void haraka_group(struct spx_node_hasher *h, u8 *out, const u8 *in, const u8 *mask,
			 unsigned int width)
{
	if (width == 1)
		haraka(h, out, in, mask, 1);
	else
		haraka(h, out, in, mask, 2);
}

const struct spx_node_family spx_nodes_chacha12 = { spx_chacha12_backends };
const struct spx_node_family spx_nodes_keccak800 = { spx_keccak800_backends };
const struct spx_node_family spx_nodes_simpira = { spx_simpira_backends };
const struct spx_node_family spx_nodes_sha256 = { NULL, SPX_SHA256, sha256_open, sha256_group };
const struct spx_node_family spx_nodes_haraka = { NULL, SPX_HARAKA, haraka_open, haraka_group };
