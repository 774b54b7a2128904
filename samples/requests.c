// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Hashes several buffers at once with a multi-buffer driver, which needs only
 * the crypto API. Loading logs the digests.
 */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <crypto/hash.h>
#include <linux/module.h>
#include <linux/scatterlist.h>
#include <linux/slab.h>

#define BUFFERS		8
#define DIGEST_SIZE	32

struct buffer {
	u8 data[4096];
	u8 digest[DIGEST_SIZE];
	struct scatterlist sg;
	struct ahash_request *req;
	struct crypto_wait wait;
	int status;
};

/* Buffer i holds 4096 - 300i bytes of the value i. */
static int prepare(struct buffer *b, unsigned int i, struct crypto_ahash *tfm)
{
	unsigned int len = sizeof(b->data) - 300 * i;

	b->req = ahash_request_alloc(tfm, GFP_KERNEL);
	if (!b->req)
		return -ENOMEM;
	memset(b->data, i, len);
	sg_init_one(&b->sg, b->data, len);
	crypto_init_wait(&b->wait);
	ahash_request_set_callback(b->req, CRYPTO_TFM_REQ_MAY_BACKLOG, crypto_req_done, &b->wait);
	ahash_request_set_crypt(b->req, &b->sg, b->digest, len);
	return 0;
}

static int hash_all(struct buffer *buffers)
{
	struct buffer *b;
	int err = 0;

	/* Otherwise the worker could start on the first request before the others are queued. */
	local_bh_disable();
	for (b = buffers; b < buffers + BUFFERS; b++)
		b->status = crypto_ahash_digest(b->req);
	local_bh_enable();

	/* Even after an error, each request must end before its memory is freed. */
	for (b = buffers; b < buffers + BUFFERS; b++)
		err = crypto_wait_req(b->status, &b->wait) ?: err;
	return err;
}

static int hash_with(const char *driver, struct buffer *buffers)
{
	struct crypto_ahash *tfm = crypto_alloc_ahash(driver, 0, 0);
	unsigned int i;
	int err = 0;

	if (IS_ERR(tfm))
		return PTR_ERR(tfm);
	for (i = 0; i < BUFFERS; i++)
		err = prepare(&buffers[i], i, tfm) ?: err;
	err = err ?: hash_all(buffers);
	for (i = 0; i < BUFFERS; i++) {
		if (!err)
			pr_info("%s %u %*phN\n", driver, i, DIGEST_SIZE, buffers[i].digest);
		ahash_request_free(buffers[i].req);
	}
	crypto_free_ahash(tfm);
	return err;
}

static int __init spx_requests_init(void)
{
	struct buffer *buffers = kcalloc(BUFFERS, sizeof(*buffers), GFP_KERNEL);
	int err;

	if (!buffers)
		return -ENOMEM;
	err = hash_with("sha256-spx-mb", buffers) ?: hash_with("sha3-256-spx-mb", buffers);
	kfree(buffers);
	return err;
}

static void __exit spx_requests_exit(void)
{
}

module_init(spx_requests_init);
module_exit(spx_requests_exit);

MODULE_DESCRIPTION("Sample: requests that share lanes, with sphincsplus");
MODULE_LICENSE("Dual BSD/GPL");
