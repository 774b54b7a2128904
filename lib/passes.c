// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Signing hashes a message twice. R from one message and the digest of another would let the
 * message's writer choose which FORS keys are opened, so the passes are compared by content.
 *
 * Hashing each pass again would double the time. So each block is first shortened by NH, the
 * universal hash of UMAC (RFC 4418), under a fresh key that never leaves this file. Two blocks
 * collide with probability 2^-32 for each independent key. SHA-256 takes the sums and the tail.
 */
#include <linux/kernel.h>
#include <linux/slab.h>
#include <linux/unaligned.h>

#include "passes.h"
#include "sphincsplus/hash/stream.h"

#define BLOCK	4096
#define PAIRS	(BLOCK / 8)
#define KEYS	3

#define SHA256	(&spx_hash_algs[SPX_ALG_SHA256])

/* @tail holds the bytes after the last whole block. A short message needs no @key. */
struct passes {
	struct spx_reader reader, *source;
	struct spx_sha256_ctx sums;
	bool has_key, has_first;
	u8 first[32];
	u32 key[KEYS][2 * PAIRS];
	u8 tail[BLOCK];
};

static u64 nh(const u32 *key, const u8 *block)
{
	unsigned int i;
	u64 sum = 0;

	for (i = 0; i < PAIRS; i++)
		sum += (u64)(get_unaligned_le32(block + 4 * i) + key[i]) *
		       (get_unaligned_le32(block + 4 * (PAIRS + i)) + key[PAIRS + i]);
	return sum;
}

static int add_block(struct passes *p, const u8 *block)
{
	int err = p->has_key ? 0 : spx_random((u8 *)p->key, sizeof(p->key));
	u64 sums[KEYS];
	unsigned int i;

	if (err)
		return err;
	p->has_key = true;
	for (i = 0; i < KEYS; i++)
		sums[i] = nh(p->key[i], block);
	spx_hash_update_atomic(SHA256, &p->sums, (const u8 *)sums, sizeof(sums));
	return 0;
}

static int add(struct passes *p, u64 offset, struct spx_span in)
{
	size_t used = offset % BLOCK, take;
	int err = 0;

	for (; in.len && !err; spx_span_skip(&in, take), used = 0) {
		take = min(in.len, BLOCK - used);
		if (take < BLOCK)
			memcpy(p->tail + used, in.data, take);
		if (used + take == BLOCK)
			err = add_block(p, used ? p->tail : in.data);
	}
	return err;
}

static int end_pass(struct passes *p, u64 len)
{
	u8 print[sizeof(p->first)];

	spx_hash_update_atomic(SHA256, &p->sums, p->tail, len % BLOCK);
	spx_hash_finup_atomic(SHA256, &p->sums, (const u8 *)&len, sizeof(len), print,
			      sizeof(print));
	if (!p->has_first)
		memcpy(p->first, print, sizeof(print));
	p->has_first = true;
	return memcmp(p->first, print, sizeof(print)) ? -ESTALE : 0;
}

static ssize_t passes_read(struct spx_reader *reader, u64 offset, const u8 **data)
{
	struct passes *p = container_of(reader, struct passes, reader);
	ssize_t len = p->source->read(p->source, offset, data);

	if (!offset)
		spx_hash_init(SHA256, &p->sums);
	if (len <= 0)
		return len ?: end_pass(p, offset);
	return add(p, offset, (struct spx_span){ *data, len }) ?: len;
}

struct spx_reader *spx_passes_alloc(struct spx_reader *source)
{
	struct passes *p = kzalloc(sizeof(*p), GFP_KERNEL);

	if (!p)
		return NULL;
	p->reader.read = passes_read;
	p->source = source;
	return &p->reader;
}

void spx_passes_free(struct spx_reader *passes)
{
	kvfree_sensitive(container_of(passes, struct passes, reader), sizeof(struct passes));
}
