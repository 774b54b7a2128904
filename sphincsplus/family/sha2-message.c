// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The SHA-2 family's functions of the message (FIPS 205, 11.2). */
#include "sha2.h"

static void begin(struct spx_hasher *h)
{
	bool sha512 = spx_sha2_main_hash(h->seeds) == SPX_SHA512;

	spx_hasher_begin(h, sha512 ? SPX_ALG_SHA512 : SPX_ALG_SHA256);
}

static void begin_hmac(struct spx_hasher *h, u8 pad)
{
	unsigned int i;

	memset(h->sha2.pad, pad, sizeof(h->sha2.pad));
	for (i = 0; i < h->seeds->n; i++)
		h->sha2.pad[i] ^= h->seeds->sk_prf[i];
	begin(h);
	spx_hasher_add(h, h->sha2.pad, h->alg->block_size);
}

/* HMAC(SK.prf, opt_rand | M) */
void spx_sha2_prf_msg(struct spx_hasher *h, u8 *r, const u8 *opt_rand,
		      const struct spx_message *m)
{
	begin_hmac(h, 0x36);
	spx_hasher_add(h, opt_rand, h->seeds->n);
	spx_message_absorb(h, m, spx_hasher_add);
	spx_hasher_end(h, h->sha2.digest, h->alg->digest_size);

	begin_hmac(h, 0x5c);
	spx_hasher_add(h, h->sha2.digest, h->alg->digest_size);
	spx_hasher_end(h, r, h->seeds->n);
}

static void begin_seeded(struct spx_hasher *h, const u8 *r)
{
	begin(h);
	spx_hasher_add(h, r, h->seeds->n);
	spx_hasher_add(h, h->seeds->pk_seed, h->seeds->n);
}

/* MGF1(R | PK.seed | SHA(R | PK.seed | PK.root | M), len). Round 3 gives MGF1 only the hash. */
void spx_sha2_h_msg(struct spx_hasher *h, u8 *digest, unsigned int len,
		    const u8 *r, const struct spx_message *m)
{
	unsigned int size, done;
	u8 counter[4];

	begin_seeded(h, r);
	size = h->alg->digest_size;
	spx_hasher_add(h, h->seeds->pk_root, h->seeds->n);
	spx_message_absorb(h, m, spx_hasher_add);
	spx_hasher_end(h, h->sha2.digest, size);

	for (done = 0; done < len; done += size) {
		put_unaligned_be32(done / size, counter);
		if (h->seeds->family->round3)
			begin(h);
		else
			begin_seeded(h, r);
		spx_hasher_add(h, h->sha2.digest, size);
		spx_hasher_add(h, counter, sizeof(counter));
		spx_hasher_end(h, digest + done, min(size, len - done));
	}
}
