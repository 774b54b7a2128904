// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* SHA-256 and SHA-512 of one message (FIPS 180-4). */
#include <linux/kernel.h>
#include <linux/string.h>
#include <linux/unaligned.h>

#include "stream.h"

const u32 spx_sha256_iv[8] = {
	0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
	0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
};

const u64 spx_sha512_iv[8] = {
	0x6a09e667f3bcc908, 0xbb67ae8584caa73b, 0x3c6ef372fe94f82b, 0xa54ff53a5f1d36f1,
	0x510e527fade682d1, 0x9b05688c2b3e6c1f, 0x1f83d9abfb41bd6b, 0x5be0cd19137e2179,
};

void spx_sha2_init(struct spx_sha2_stream *s, struct spx_slice *slice,
		   enum spx_hash hash)
{
	s->slice = slice;
	s->hash = hash;
	s->len = 0;
	if (hash == SPX_SHA512)
		memcpy(s->state512, spx_sha512_iv, sizeof(spx_sha512_iv));
	else
		memcpy(s->state256, spx_sha256_iv, sizeof(spx_sha256_iv));
}

/* @data may be s->bytes. */
static void compress(struct spx_sha2_stream *s, const u8 *data)
{
	const struct spx_backend *backend = s->slice->backends->of[s->hash]->single;
	unsigned int i;

	if (s->hash == SPX_SHA512) {
		for (i = 0; i < 16; i++)
			s->block512[i] = get_unaligned_be64(data + 8 * i);
		if (spx_slice_spend(s->slice, SPX_COST_SHA512))
			backend->sha512.block(s->state512, s->state512, s->block512);
	} else {
		for (i = 0; i < 16; i++)
			s->block256[i] = get_unaligned_be32(data + 4 * i);
		if (spx_slice_spend_lanes(s->slice, 1, SPX_COST_SHA256))
			backend->sha256.block(s->state256, s->state256, s->block256);
	}
}

void spx_sha2_update(struct spx_sha2_stream *s, const u8 *data, size_t len)
{
	unsigned int size = spx_sha2_block_size(s->hash);

	while (len && !s->slice->err) {
		unsigned int used = s->len & (size - 1);
		unsigned int take = min_t(size_t, len, size - used);

		if (take == size) {
			compress(s, data);
		} else {
			memcpy(s->bytes + used, data, take);
			if (used + take == size)
				compress(s, s->bytes);
		}
		s->len += take;
		data += take;
		len -= take;
	}
}

void spx_sha2_final(struct spx_sha2_stream *s, u8 *out, unsigned int len)
{
	unsigned int size = spx_sha2_block_size(s->hash);
	unsigned int used = s->len & (size - 1);
	unsigned int i;

	s->bytes[used++] = 0x80;
	memset(s->bytes + used, 0, size - used);
	/* The length takes the last eighth of a block. */
	if (used > size - size / 8) {
		compress(s, s->bytes);
		memset(s->bytes, 0, size);
	}
	put_unaligned_be64(s->len * 8, s->bytes + size - 8);
	compress(s, s->bytes);

	for (i = 0; i < 8; i++) {
		if (s->hash == SPX_SHA512)
			put_unaligned_be64(s->state512[i], s->bytes + 8 * i);
		else
			put_unaligned_be32(s->state256[i], s->bytes + 4 * i);
	}
	memcpy(out, s->bytes, len);
}

int spx_sha2_digest(const struct spx_backends *backends, enum spx_hash hash,
		    const u8 *data, size_t len, u8 *digest)
{
	struct spx_slice slice = {};
	struct spx_sha2_stream stream;

	spx_slice_open(&slice, backends, BIT(hash));
	spx_sha2_init(&stream, &slice, hash);
	spx_sha2_update(&stream, data, len);
	spx_sha2_final(&stream, digest, spx_sha2_digest_size(hash));
	return spx_slice_close(&slice);
}
