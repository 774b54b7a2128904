// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The lane library's SHA-256 calls: messages of one length, which keep in step. */
#include <linux/export.h>
#include <linux/kernel.h>

#include "stream.h"

#define DIGEST	SPX_SHA256_DIGEST_SIZE
#define BLOCK	SPX_SHA256_BLOCK
#define SHA256	(&spx_hash_algs[SPX_ALG_SHA256])

/*
 * The messages in the lanes. Idle lanes hash a copy of the first. The slice,
 * which can be large, is in the frame of a caller.
 */
struct group {
	struct spx_slice *slice;
	const struct spx_backend *backend;
	const u8 *in[SPX_MAX_LANES];
	u32 words[8 * SPX_MAX_LANES];
};

/* The prefix of each message. It has @count bytes, of which @head are not yet hashed. */
struct before {
	u64 count;
	const u8 *head;
};

static void compress(struct group *g, const u32 *block)
{
	spx_slice_use(g->slice, g->backend, 1);
	g->backend->sha256.block(g->words, g->words, block);
}

/* Gives each lane from @used onwards something harmless to read. */
static void fill_idle(struct group *g, unsigned int used)
{
	for (; used < g->backend->lanes; used++)
		g->in[used] = g->in[0];
}

static void start(struct group *g, const u32 words[8])
{
	unsigned int lanes = g->backend->lanes, lane;

	for (lane = 0; lane < lanes; lane++)
		spx_sha256_move(g->words + lane, lanes, words, 1);
}

/* Hashes the next @blocks blocks where they lie. */
static noinline void whole_blocks(struct group *g, size_t offset, size_t blocks)
{
	u32 block[16 * SPX_MAX_LANES] __aligned(16);

	for (; blocks; blocks--, offset += BLOCK) {
		spx_sha256_gather(block, g->backend->lanes, g->in, offset);
		compress(g, block);
	}
	memzero_explicit(block, sizeof(block));
}

/* Hashes @frame, with each message's @len bytes from @offset put in at @at. */
static noinline void framed_block(struct group *g, const u8 frame[BLOCK], unsigned int at,
				  size_t offset, unsigned int len)
{
	struct {
		u32 block[16 * SPX_MAX_LANES];
		u8 bytes[SPX_MAX_LANES][BLOCK];
	} w __aligned(16);
	unsigned int lanes = g->backend->lanes, lane;
	const u8 *in[SPX_MAX_LANES];

	for (lane = 0; lane < lanes; lane++) {
		in[lane] = len ? w.bytes[lane] : frame;
		if (len) {
			memcpy(w.bytes[lane], frame, BLOCK);
			memcpy(w.bytes[lane] + at, g->in[lane] + offset, len);
		}
	}
	spx_sha256_gather(w.block, lanes, in, 0);
	compress(g, w.block);
	memzero_explicit(&w, sizeof(w));
}

/* Hashes @len more bytes of each message, and the padding. */
static void finish(struct group *g, const struct before *before, size_t len)
{
	unsigned int used = before->count % BLOCK;
	u8 frame[BLOCK];
	bool first = true, last;
	size_t done = 0;

	if (used)
		memcpy(frame, before->head, used);
	if (used && len >= BLOCK - used) {
		done = BLOCK - used;
		framed_block(g, frame, used, 0, done);
		used = 0;
	}
	if (len - done >= BLOCK) {
		whole_blocks(g, done, (len - done) / BLOCK);
		done = len - (len - done) % BLOCK;
	}

	do {
		last = spx_sha2_pad(frame, BLOCK, before->count + len, first);
		framed_block(g, frame, used, done, first ? len - done : 0);
		first = false;
	} while (!last);
	memzero_explicit(frame, BLOCK);
}

/* Messages that are listed in @in or, without that, follow each other from @packed. */
struct batch {
	const struct spx_sha256_ctx *prefix;
	const u8 *const *in;
	const u8 *packed;
	size_t len;
};

static const u8 *message(const struct batch *b, size_t i)
{
	return b->in ? b->in[i] : b->packed + i * b->len;
}

static void hash_group(struct group *g, const struct batch *b, size_t first, unsigned int count,
		       u8 *out)
{
	const struct spx_backend *backend = g->backend;
	bool fixed = !b->in && count == backend->lanes;
	struct before before = {};
	unsigned int lane;

	if (fixed && b->len == 32 && backend->sha256.fixed32) {
		spx_slice_use(g->slice, backend, 1);
		backend->sha256.fixed32(out, message(b, first));
		return;
	}

	for (lane = 0; lane < count; lane++)
		g->in[lane] = message(b, first + lane);
	fill_idle(g, count);
	start(g, b->prefix ? b->prefix->words : spx_sha256_iv);
	if (fixed && b->len == 64 && backend->sha256.pad64) {
		whole_blocks(g, 0, 1);
		spx_slice_use(g->slice, backend, 1);
		backend->sha256.pad64(out, g->words);
		return;
	}

	if (b->prefix)
		before = (struct before){ b->prefix->count, b->prefix->buf };
	finish(g, &before, b->len);
	for (lane = 0; lane < count; lane++)
		spx_sha256_output(out + lane * DIGEST, DIGEST, g->words + lane, backend->lanes);
}

/* Returns how many messages it has hashed: all but the leftovers. */
static noinline size_t hash_in_lanes(const struct batch *b, u8 *out, size_t count)
{
	struct spx_slice slice;
	struct group g = { &slice };
	size_t done, n;

	spx_slice_open_atomic(&slice);
	g.backend = slice.backends.of[SPX_SHA256];
	for (done = 0; spx_backend_for(g.backend, count - done)->lanes > 1; done += n) {
		n = min_t(size_t, count - done, g.backend->lanes);
		hash_group(&g, b, done, n, out + done * DIGEST);
	}
	spx_slice_close(&slice);
	memzero_explicit(g.words, sizeof(g.words));
	return done;
}

static __always_inline void hash_batch(const struct batch *b, u8 *out, size_t count)
{
	size_t i = count > 1 ? hash_in_lanes(b, out, count) : 0;
	struct spx_sha256_ctx ctx;

	for (out += i * DIGEST; i < count; i++, out += DIGEST) {
		if (b->prefix)
			ctx = *b->prefix;
		else
			spx_hash_init(SHA256, &ctx);
		spx_hash_finup_atomic(SHA256, &ctx, message(b, i), b->len, out, DIGEST);
		spx_hash_wipe(SPX_SHA256, &ctx);
	}
}

void spx_sha256_prefix(struct spx_sha256_ctx *ctx, const u8 *data, size_t len)
{
	memset(ctx->buf, 0, sizeof(ctx->buf));
	spx_hash_init(SHA256, ctx);
	spx_hash_update_atomic(SHA256, ctx, data, len);
}
EXPORT_SYMBOL_GPL(spx_sha256_prefix);

void spx_sha256_many(const struct spx_sha256_ctx *prefix, const u8 *const in[],
		     size_t len, u8 *out, size_t count)
{
	hash_batch(&(struct batch){ .prefix = prefix, .in = in, .len = len }, out, count);
}
EXPORT_SYMBOL_GPL(spx_sha256_many);

void spx_sha256_many32(const u8 *in, u8 *out, size_t count)
{
	hash_batch(&(struct batch){ .packed = in, .len = 32 }, out, count);
}
EXPORT_SYMBOL_GPL(spx_sha256_many32);

void spx_sha256_many64(const u8 *in, u8 *out, size_t count)
{
	hash_batch(&(struct batch){ .packed = in, .len = 64 }, out, count);
}
EXPORT_SYMBOL_GPL(spx_sha256_many64);

/*
 * The masks of the first @count seeds in @seeded, which has hashed their whole
 * blocks. Each pair of a seed and a counter takes a lane.
 */
static noinline void mgf1_masks(const struct group *seeded, unsigned int count, size_t seed_len,
				u8 *out, u32 out_len)
{
	const struct spx_backend *backend = seeded->slice->backends.of[SPX_SHA256];
	const unsigned int rest = seed_len % BLOCK, parts = DIV_ROUND_UP((u64)out_len, DIGEST);
	const struct before before = { seed_len - rest };
	struct group g = { seeded->slice };
	u8 tails[SPX_MAX_LANES][BLOCK + 4];
	unsigned int done, n, lane;

	for (done = 0; done < count * parts; done += n) {
		g.backend = spx_backend_for(backend, count * parts - done);
		n = min(count * parts - done, g.backend->lanes);
		for (lane = 0; lane < n; lane++) {
			unsigned int seed = (done + lane) / parts;

			spx_sha256_move(g.words + lane, g.backend->lanes, seeded->words + seed,
					seeded->backend->lanes);
			if (rest)
				memcpy(tails[lane], seeded->in[seed] + before.count, rest);
			put_unaligned_be32((done + lane) % parts, tails[lane] + rest);
			g.in[lane] = tails[lane];
		}
		fill_idle(&g, n);
		finish(&g, &before, rest + 4);
		for (lane = 0; lane < n; lane++) {
			u32 size = min_t(u32, out_len - (done + lane) % parts * DIGEST, DIGEST);

			spx_sha256_output(out, size, g.words + lane, g.backend->lanes);
			out += size;
		}
	}
	memzero_explicit(tails, sizeof(tails));
	memzero_explicit(g.words, sizeof(g.words));
}

void spx_mgf1_sha256_many(const u8 *const seeds[], size_t seed_len, u8 *out,
			  u32 out_len, size_t count)
{
	struct spx_slice slice;
	struct group g = { &slice };
	size_t n;

	spx_slice_open_atomic(&slice);
	for (; count; count -= n, seeds += n, out += n * out_len) {
		g.backend = spx_backend_for(slice.backends.of[SPX_SHA256], count);
		n = min_t(size_t, count, g.backend->lanes);
		memcpy(g.in, seeds, n * sizeof(*seeds));
		fill_idle(&g, n);
		start(&g, spx_sha256_iv);
		if (seed_len >= BLOCK)
			whole_blocks(&g, 0, seed_len / BLOCK);
		mgf1_masks(&g, n, seed_len, out, out_len);
	}
	spx_slice_close(&slice);
	memzero_explicit(g.words, sizeof(g.words));
}
EXPORT_SYMBOL_GPL(spx_mgf1_sha256_many);
