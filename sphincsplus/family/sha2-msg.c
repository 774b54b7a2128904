// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The SHA-2 family's functions of the message (FIPS 205, 11.2). */
#include <linux/kernel.h>
#include <linux/string.h>
#include <linux/unaligned.h>

#include "sha2.h"

static void absorb(void *stream, const u8 *data, size_t len)
{
	spx_sha2_update(stream, data, len);
}

static void hmac_start(struct spx_hasher *h, enum spx_hash hash, u8 pad)
{
	struct spx_sha2_hasher *l = &h->sha2;
	unsigned int i;

	memset(l->pad, pad, sizeof(l->pad));
	for (i = 0; i < h->seeds->params->n; i++)
		l->pad[i] ^= h->seeds->secret.prf[i];
	spx_sha2_init(&l->stream, &h->slice, hash);
	spx_sha2_update(&l->stream, l->pad, spx_sha2_block_size(hash));
}

/* HMAC(SK.prf, opt_rand | M) */
void spx_sha2_prf_msg(struct spx_hasher *h, u8 *r, const u8 *opt_rand,
		      const struct spx_message *m)
{
	const struct spx_params *p = h->seeds->params;
	enum spx_hash hash = spx_sha2_main_hash(p);
	struct spx_sha2_hasher *l = &h->sha2;

	hmac_start(h, hash, 0x36);
	spx_sha2_update(&l->stream, opt_rand, p->n);
	spx_message_absorb(m, &h->slice, absorb, &l->stream);
	spx_sha2_final(&l->stream, l->digest, spx_sha2_digest_size(hash));

	hmac_start(h, hash, 0x5c);
	spx_sha2_update(&l->stream, l->digest, spx_sha2_digest_size(hash));
	spx_sha2_final(&l->stream, r, p->n);
}

static void start_seeded(struct spx_hasher *h, enum spx_hash hash, const u8 *r)
{
	struct spx_sha2_stream *s = &h->sha2.stream;
	unsigned int n = h->seeds->params->n;

	spx_sha2_init(s, &h->slice, hash);
	spx_sha2_update(s, r, n);
	spx_sha2_update(s, h->seeds->pk_seed, n);
}

/* MGF1(R | PK.seed | SHA(R | PK.seed | PK.root | M), len) */
void spx_sha2_h_msg(struct spx_hasher *h, u8 *digest, unsigned int len,
		    const u8 *r, const struct spx_message *m)
{
	const struct spx_params *p = h->seeds->params;
	enum spx_hash hash = spx_sha2_main_hash(p);
	unsigned int size = spx_sha2_digest_size(hash);
	struct spx_sha2_hasher *l = &h->sha2;
	unsigned int done;
	u8 counter[4];

	start_seeded(h, hash, r);
	spx_sha2_update(&l->stream, h->seeds->pk_root, p->n);
	spx_message_absorb(m, &h->slice, absorb, &l->stream);
	spx_sha2_final(&l->stream, l->digest, size);

	for (done = 0; done < len; done += size) {
		put_unaligned_be32(done / size, counter);
		start_seeded(h, hash, r);
		spx_sha2_update(&l->stream, l->digest, size);
		spx_sha2_update(&l->stream, counter, sizeof(counter));
		spx_sha2_final(&l->stream, digest + done, min(size, len - done));
	}
}
