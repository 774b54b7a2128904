/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* How bytes become the blocks of SHA-256 and SHA-512 (FIPS 180-4), and words a digest. */
#ifndef _SPX_SHA2_H
#define _SPX_SHA2_H

#include <crypto/sphincsplus-lanes.h>
#include <linux/kernel.h>
#include <linux/string.h>
#include <linux/unaligned.h>

#include "slice.h"

#define SPX_SHA256_BLOCK	64
#define SPX_SHA512_BLOCK	128

extern const u32 spx_sha256_iv[8];
extern const u64 spx_sha512_iv[8];

struct spx_sha512_ctx {
	u64 words[8];
	u64 count;
	u8 buf[SPX_SHA512_BLOCK];
};

/* What is left of a piece of a message. */
struct spx_input {
	const u8 *data;
	size_t len;
};

static inline unsigned int spx_sha2_block_size(enum spx_hash hash)
{
	return hash == SPX_SHA512 ? SPX_SHA512_BLOCK : SPX_SHA256_BLOCK;
}

/*
 * Takes some of @in, which is not empty, for a message of @count bytes so far.
 * Returns how many blocks are then ready at *@run, which may be none. Whole blocks
 * stay where they lie, and any other is put together in @buf.
 */
static __always_inline size_t spx_sha2_take(u8 *buf, unsigned int size, u64 *count,
					    struct spx_input *in, const u8 **run)
{
	size_t used = *count & (size - 1), take = in->len & -(size_t)size;

	*run = in->data;
	if (used || !take) {
		take = min_t(size_t, in->len, size - used);
		*run = buf;
		memcpy(buf + used, in->data, take);
	}
	*count += take;
	in->data += take;
	in->len -= take;
	return (used + take) / size;
}

/*
 * Makes @block the next block of the padding of @count bytes, and returns whether
 * it is the last. The @first one keeps the end of the message, which it starts with.
 */
static __always_inline bool spx_sha2_pad(u8 *block, unsigned int size, u64 count, bool first)
{
	unsigned int used = first ? count & (size - 1) : 0;

	if (first)
		block[used++] = 0x80;
	memset(block + used, 0, size - used);
	/* The length takes the last eighth of a block. */
	if (used > size - size / 8)
		return false;
	put_unaligned_be64(count << 3, block + size - 8);
	return true;
}

/* Compresses @blocks blocks of one message, in as many slices as that takes. */
static __always_inline void spx_sha2_blocks(struct spx_slice *s, enum spx_hash hash, void *words,
					    const u8 *data, size_t blocks)
{
	unsigned int run;

	for (; blocks; blocks -= run, data += run * spx_sha2_block_size(hash)) {
		const struct spx_backend *b = spx_backend_for_stream(s->backends.of[hash], blocks);

		run = spx_slice_fit(b, blocks);
		if (!spx_slice_use(s, b, run))
			return;
		(hash == SPX_SHA512 ? b->sha512.blocks : b->sha256.blocks)(words, data, run);
	}
}

/* Fills block[16][@lanes] from the block at @offset in each message. */
void spx_sha256_gather(u32 *block, unsigned int lanes, const u8 *const in[], size_t offset);

/* One lane's state from one array to another, each with its number of lanes. */
static inline void spx_sha256_move(u32 *to, unsigned int to_lanes, const u32 *from,
				   unsigned int from_lanes)
{
	unsigned int i;

	for (i = 0; i < 8; i++, to += to_lanes, from += from_lanes)
		*to = *from;
}

/* The first @size bytes of the digest in one of @lanes lanes. */
static inline void spx_sha256_output(u8 *out, unsigned int size, const u32 *words,
				     unsigned int lanes)
{
	unsigned int i;

	for (; size >= 8; size -= 8, out += 8, words += 2 * lanes)
		put_unaligned_be64((u64)words[0] << 32 | words[lanes], out);
	for (i = 0; i < size; i++)
		out[i] = words[i / 4 * lanes] >> (24 - i % 4 * 8);
}

#endif
