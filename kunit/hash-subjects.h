/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* One interface to every hash of a single message, for the template in hash-test.c. */
#ifndef _SPX_KUNIT_HASH_SUBJECTS_H
#define _SPX_KUNIT_HASH_SUBJECTS_H

#include <linux/scatterlist.h>

#include "hash-support.h"

enum kind { SHASH, AHASH, SHAKE };

/* @reference indexes the digests that all subjects of one hash share. */
struct subject {
	const char *name;
	enum kind kind;
	unsigned int reference;
	unsigned int digest_size;
};

/* A computation in progress. An ahash takes only memory from kmalloc(). */
struct hasher {
	const struct subject *subject;
	unsigned int state_size;
	void *ctx;
	size_t ctx_size;
	struct shash_desc *desc;
	struct ahash_request *req;
	struct scatterlist sg;
	struct crypto_wait wait;
};

static void open_shash(struct kunit *test, struct hasher *h)
{
	struct crypto_shash *tfm = spx_test_shash(test, h->subject->name);

	KUNIT_ASSERT_EQ(test, crypto_shash_digestsize(tfm), h->subject->digest_size);
	h->state_size = crypto_shash_statesize(tfm);
	h->ctx_size = crypto_shash_descsize(tfm);
	h->desc = spx_test_alloc(test, sizeof(*h->desc) + h->ctx_size);
	h->desc->tfm = tfm;
	h->ctx = shash_desc_ctx(h->desc);
}

static void open_ahash(struct kunit *test, struct hasher *h)
{
	struct crypto_ahash *tfm = spx_test_ahash(test, h->subject->name);

	KUNIT_ASSERT_EQ(test, crypto_ahash_digestsize(tfm), h->subject->digest_size);
	h->state_size = crypto_ahash_statesize(tfm);
	h->ctx_size = crypto_ahash_reqsize(tfm);
	h->req = spx_test_alloc(test, sizeof(*h->req) + h->ctx_size);
	h->ctx = ahash_request_ctx(h->req);
	crypto_init_wait(&h->wait);
	ahash_request_set_tfm(h->req, tfm);
	ahash_request_set_callback(h->req, CRYPTO_TFM_REQ_MAY_BACKLOG, crypto_req_done, &h->wait);
}

static struct hasher *open_hasher(struct kunit *test, const struct subject *subject)
{
	struct hasher *h = spx_test_alloc(test, sizeof(*h));

	h->subject = subject;
	if (subject->kind == SHASH) {
		open_shash(test, h);
	} else if (subject->kind == AHASH) {
		open_ahash(test, h);
	} else {
		h->ctx_size = sizeof(struct spx_shake_ctx);
		h->state_size = h->ctx_size;
		h->ctx = spx_test_alloc(test, h->ctx_size);
	}
	return h;
}

static struct ahash_request *request(struct hasher *h, const u8 *data, size_t len, u8 *out)
{
	if (len)
		sg_init_one(&h->sg, data, len);
	ahash_request_set_crypt(h->req, len ? &h->sg : NULL, out, len);
	return h->req;
}

static int hasher_init(struct hasher *h)
{
	if (h->desc)
		return crypto_shash_init(h->desc);
	if (h->req)
		return crypto_wait_req(crypto_ahash_init(h->req), &h->wait);
	if (!strcmp(h->subject->name, "shake128"))
		spx_shake128_init(h->ctx);
	else
		spx_shake256_init(h->ctx);
	return 0;
}

static int hasher_update(struct hasher *h, const u8 *data, size_t len)
{
	if (h->desc)
		return crypto_shash_update(h->desc, data, len);
	if (h->req)
		return crypto_wait_req(crypto_ahash_update(request(h, data, len, NULL)), &h->wait);
	return spx_shake_absorb(h->ctx, data, len) ? 0 : -EINVAL;
}

static int hasher_final(struct hasher *h, u8 *out)
{
	if (h->desc)
		return crypto_shash_final(h->desc, out);
	if (h->req)
		return crypto_wait_req(crypto_ahash_final(request(h, NULL, 0, out)), &h->wait);
	spx_shake_squeeze(h->ctx, out, h->subject->digest_size);
	return 0;
}

static int hasher_finup(struct hasher *h, const u8 *data, size_t len, u8 *out)
{
	if (h->desc)
		return crypto_shash_finup(h->desc, data, len, out);
	if (h->req)
		return crypto_wait_req(crypto_ahash_finup(request(h, data, len, out)), &h->wait);
	return hasher_update(h, data, len) ?: hasher_final(h, out);
}

/* Never sleeps: an ahash completes @h->wait later. */
static int hasher_start_digest(struct hasher *h, const u8 *data, size_t len, u8 *out)
{
	if (h->desc)
		return crypto_shash_digest(h->desc, data, len, out);
	if (h->req)
		return crypto_ahash_digest(request(h, data, len, out));
	return hasher_init(h) ?: hasher_finup(h, data, len, out);
}

static int hasher_digest(struct hasher *h, const u8 *data, size_t len, u8 *out)
{
	return crypto_wait_req(hasher_start_digest(h, data, len, out), &h->wait);
}

static int hasher_export(struct hasher *h, void *out)
{
	if (h->desc)
		return crypto_shash_export(h->desc, out);
	if (h->req)
		return crypto_ahash_export(h->req, out);
	memcpy(out, h->ctx, h->state_size);
	return 0;
}

static int hasher_import(struct hasher *h, const void *in)
{
	if (h->desc)
		return crypto_shash_import(h->desc, in);
	if (h->req)
		return crypto_ahash_import(h->req, in);
	memcpy(h->ctx, in, h->state_size);
	return 0;
}

#endif
