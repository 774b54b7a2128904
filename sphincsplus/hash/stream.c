// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include "stream.h"

/* FIPS 180-4, 5.3.2 */
static const u32 sha224_iv[8] = {
	0xc1059ed8, 0x367cd507, 0x3070dd17, 0xf70e5939,
	0xffc00b31, 0x68581511, 0x64f98fa7, 0xbefa4fa4,
};

/* FIPS 180-4, 5.3.4 */
static const u64 sha384_iv[8] = {
	0xcbbb9d5dc1059ed8, 0x629a292a367cd507, 0x9159015a3070dd17, 0x152fecd8f70e5939,
	0x67332667ffc00b31, 0x8eb44a8768581511, 0xdb0c2e0d64f98fa7, 0x47b5481dbefa4fa4,
};

#define SHA2(hash_, bits, iv_)							\
	.hash = (hash_), .digest_size = (bits) / 8, .block_size = hash_##_BLOCK, .iv = (iv_)
#define KECCAK(bits, capacity, suffix_)						\
	.hash = SPX_KECCAK, .digest_size = (bits) / 8, .block_size = (1600 - (capacity)) / 8, \
	.suffix = (suffix_)

const struct spx_hash_alg spx_hash_algs[SPX_HASH_ALGS] = {
	[SPX_ALG_SHA224] =	{ "sha224", SHA2(SPX_SHA256, 224, sha224_iv) },
	[SPX_ALG_SHA256] =	{ "sha256", SHA2(SPX_SHA256, 256, spx_sha256_iv) },
	[SPX_ALG_SHA384] =	{ "sha384", SHA2(SPX_SHA512, 384, sha384_iv) },
	[SPX_ALG_SHA512] =	{ "sha512", SHA2(SPX_SHA512, 512, spx_sha512_iv) },
	[SPX_ALG_SHA3_224] =	{ "sha3-224", KECCAK(224, 448, SPX_SHA3_SUFFIX) },
	[SPX_ALG_SHA3_256] =	{ "sha3-256", KECCAK(256, 512, SPX_SHA3_SUFFIX) },
	[SPX_ALG_SHA3_384] =	{ "sha3-384", KECCAK(384, 768, SPX_SHA3_SUFFIX) },
	[SPX_ALG_SHA3_512] =	{ "sha3-512", KECCAK(512, 1024, SPX_SHA3_SUFFIX) },
	[SPX_ALG_SHAKE128] =	{ "shake128", KECCAK(256, 256, SPX_SHAKE_SUFFIX) },
	[SPX_ALG_SHAKE256] =	{ "shake256", KECCAK(512, 512, SPX_SHAKE_SUFFIX) },
};

void spx_hash_init(const struct spx_hash_alg *alg, void *ctx)
{
	struct spx_sha256_ctx *sha256 = ctx;
	struct spx_sha512_ctx *sha512 = ctx;

	if (alg->hash == SPX_SHA256) {
		memcpy(sha256->words, alg->iv, sizeof(sha256->words));
		sha256->count = 0;
	} else if (alg->hash == SPX_SHA512) {
		memcpy(sha512->words, alg->iv, sizeof(sha512->words));
		sha512->count = 0;
	} else {
		spx_sponge_init(ctx, alg->block_size);
	}
}

static __always_inline bool permute(void *slice, u64 *words)
{
	struct spx_slice *s = slice;
	const struct spx_backend *b = spx_backend_for_stream(s->backends.of[SPX_KECCAK], 1);

	if (!spx_slice_use(s, b, 1))
		return false;
	b->keccak.permute(words, words);
	return true;
}

static __always_inline void sha2_update(struct spx_slice *s, enum spx_hash hash, void *words,
					u64 *count, u8 *buf, struct spx_input in)
{
	while (in.len) {
		const u8 *run;
		size_t blocks = spx_sha2_take(buf, spx_sha2_block_size(hash), count, &in, &run);

		spx_sha2_blocks(s, hash, words, run, blocks);
	}
}

static __always_inline void sha2_finish(struct spx_slice *s, enum spx_hash hash, void *words,
					u64 count, u8 *buf)
{
	bool first = true, last;

	do {
		last = spx_sha2_pad(buf, spx_sha2_block_size(hash), count, first);
		spx_sha2_blocks(s, hash, words, buf, 1);
		first = false;
	} while (!last);
}

static __always_inline void update(struct spx_slice *s, const struct spx_hash_alg *alg, void *ctx,
				   const u8 *data, size_t len)
{
	struct spx_sha256_ctx *sha256 = ctx;
	struct spx_sha512_ctx *sha512 = ctx;
	struct spx_input in = { data, len };

	if (alg->hash == SPX_SHA256)
		sha2_update(s, SPX_SHA256, sha256->words, &sha256->count, sha256->buf, in);
	else if (alg->hash == SPX_SHA512)
		sha2_update(s, SPX_SHA512, sha512->words, &sha512->count, sha512->buf, in);
	else
		spx_sponge_absorb(ctx, data, len, permute, s);
}

static __always_inline void final(struct spx_slice *s, const struct spx_hash_alg *alg, void *ctx,
				  u8 *out, size_t len)
{
	struct spx_sha256_ctx *sha256 = ctx;
	struct spx_sha512_ctx *sha512 = ctx;
	size_t i;

	if (alg->hash == SPX_SHA256) {
		sha2_finish(s, SPX_SHA256, sha256->words, sha256->count, sha256->buf);
		spx_sha256_output(out, len, sha256->words, 1);
	} else if (alg->hash == SPX_SHA512) {
		sha2_finish(s, SPX_SHA512, sha512->words, sha512->count, sha512->buf);
		for (i = 0; i < len; i++)
			out[i] = sha512->words[i / 8] >> (56 - i % 8 * 8);
	} else {
		spx_sponge_squeeze(ctx, alg->suffix, out, len, permute, s);
	}
}

void spx_hash_update(struct spx_slice *s, const struct spx_hash_alg *alg, void *ctx,
		     const u8 *data, size_t len)
{
	update(s, alg, ctx, data, len);
}

void spx_hash_final(struct spx_slice *s, const struct spx_hash_alg *alg, void *ctx, u8 *out,
		    size_t len)
{
	final(s, alg, ctx, out, len);
}

void spx_hash_update_atomic(const struct spx_hash_alg *alg, void *ctx, const u8 *data, size_t len)
{
	struct spx_slice s;

	spx_slice_open_atomic(&s);
	spx_hash_update(&s, alg, ctx, data, len);
	spx_slice_close(&s);
}

/* All in one function, since two more calls would cost a short message 3%. */
void spx_hash_finup_atomic(const struct spx_hash_alg *alg, void *ctx, const u8 *data, size_t len,
			   u8 *out, size_t out_len)
{
	struct spx_slice s;

	spx_slice_open_atomic(&s);
	update(&s, alg, ctx, data, len);
	final(&s, alg, ctx, out, out_len);
	spx_slice_close(&s);
}

int spx_hash_digest(const struct spx_backends *backends, enum spx_hash_alg_id id, const u8 *data,
		    size_t len, u8 *out, size_t out_len)
{
	const struct spx_hash_alg *alg = &spx_hash_algs[id];
	union spx_hash_ctx ctx;
	struct spx_slice s = {};

	spx_slice_open(&s, backends);
	spx_hash_init(alg, &ctx);
	spx_hash_update(&s, alg, &ctx, data, len);
	spx_hash_final(&s, alg, &ctx, out, out_len);
	return spx_slice_close(&s);
}
