/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* One message of any length, on the one-lane backends of an open slice. */
#ifndef _SPX_STREAM_H
#define _SPX_STREAM_H

#include "slice.h"

#define SPX_SHAKE128_RATE	168
#define SPX_SHAKE256_RATE	136
#define SPX_SHAKE_SUFFIX	0x1f
#define SPX_SHA3_SUFFIX		0x06

extern const u32 spx_sha256_iv[8];
extern const u64 spx_sha512_iv[8];

struct spx_sha2_stream {
	struct spx_slice *slice;
	enum spx_hash hash;
	u64 len;
	union {
		u32 state256[8];
		u64 state512[8];
	};
	/* Bytes while a block fills, and then its words. */
	union {
		u8 bytes[128];
		u32 block256[16];
		u64 block512[16];
	};
};

static inline unsigned int spx_sha2_block_size(enum spx_hash hash)
{
	return hash == SPX_SHA512 ? 128 : 64;
}

static inline unsigned int spx_sha2_digest_size(enum spx_hash hash)
{
	return spx_sha2_block_size(hash) / 2;
}

void spx_sha2_init(struct spx_sha2_stream *s, struct spx_slice *slice,
		   enum spx_hash hash);
void spx_sha2_update(struct spx_sha2_stream *s, const u8 *data, size_t len);
/* Writes the first @len bytes of the digest. */
void spx_sha2_final(struct spx_sha2_stream *s, u8 *out, unsigned int len);

struct spx_sponge {
	struct spx_slice *slice;
	unsigned int rate;
	unsigned int used;
	u64 state[SPX_KECCAK_WORDS];
};

void spx_sponge_init(struct spx_sponge *s, struct spx_slice *slice,
		     unsigned int rate);
void spx_sponge_absorb(struct spx_sponge *s, const u8 *data, size_t len);
/* Pads with the domain bits in @suffix, and squeezes all of the output. */
void spx_sponge_final(struct spx_sponge *s, u8 suffix, u8 *out, size_t len);

/*
 * A whole public message at once, in a slice of its own, so none may be open.
 * @backends is as for spx_slice_open(). These may sleep, and return 0 or -EINTR.
 */
int spx_sha2_digest(const struct spx_backends *backends, enum spx_hash hash,
		    const u8 *data, size_t len, u8 *digest);
int spx_sponge_digest(const struct spx_backends *backends, unsigned int rate, u8 suffix,
		      const u8 *data, size_t len, u8 *out, size_t out_len);

#endif
