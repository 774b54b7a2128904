// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Registers a struct sig_alg as an akcipher. Requests come as scatterlists, and
 * crypto_sig_sign() passes one buffer as both input and output, so both are
 * copied.
 */
#include <crypto/internal/akcipher.h>
#include <linux/scatterlist.h>
#include <linux/slab.h>
#include <spx/sig.h>

static struct crypto_sig *sig_tfm(struct crypto_akcipher *tfm)
{
	return (struct crypto_sig *)crypto_akcipher_tfm(tfm);
}

/* Returns a buffer with the first @len bytes of @sg, and then @extra more. */
static u8 *gather(struct scatterlist *sg, u64 len, size_t extra)
{
	int nents = sg_nents_for_len(sg, len);
	u8 *buf;

	if (nents < 0)
		return ERR_PTR(nents);
	if (len + extra > INT_MAX)
		return ERR_PTR(-EMSGSIZE);
	buf = kvmalloc(len + extra ?: 1, GFP_KERNEL_ACCOUNT | __GFP_NOWARN);
	if (!buf)
		return ERR_PTR(-ENOMEM);
	if (len && sg_copy_to_buffer(sg, nents, buf, len) != len) {
		kvfree_sensitive(buf, len);
		return ERR_PTR(-EINVAL);
	}
	return buf;
}

static int akcipher_sign(struct akcipher_request *req)
{
	struct crypto_sig *tfm = sig_tfm(crypto_akcipher_reqtfm(req));
	struct sig_alg *alg = crypto_sig_alg(tfm);
	unsigned int size = alg->max_size(tfm);
	int nents, ret;
	u8 *buf, *sig;

	if (req->dst_len < size) {
		req->dst_len = size;
		return -EOVERFLOW;
	}
	nents = sg_nents_for_len(req->dst, size);
	if (nents < 0)
		return nents;
	buf = gather(req->src, req->src_len, size);
	if (IS_ERR(buf))
		return PTR_ERR(buf);

	sig = buf + req->src_len;
	ret = alg->sign(tfm, buf, req->src_len, sig, size);
	if (ret >= 0) {
		req->dst_len = ret;
		ret = sg_copy_from_buffer(req->dst, nents, sig, ret) == ret ? 0 : -EINVAL;
	}
	kvfree_sensitive(buf, (size_t)req->src_len + size);
	return ret;
}

/* src holds src_len bytes of signature, and then dst_len bytes of message. */
static int akcipher_verify(struct akcipher_request *req)
{
	struct crypto_sig *tfm = sig_tfm(crypto_akcipher_reqtfm(req));
	u64 len = (u64)req->src_len + req->dst_len;
	u8 *buf = gather(req->src, len, 0);
	int err;

	if (IS_ERR(buf))
		return PTR_ERR(buf);
	err = crypto_sig_alg(tfm)->verify(tfm, buf, req->src_len, buf + req->src_len,
					  req->dst_len);
	kvfree_sensitive(buf, len);
	return err;
}

static int akcipher_set_pub_key(struct crypto_akcipher *tfm, const void *key,
				unsigned int keylen)
{
	return crypto_sig_alg(sig_tfm(tfm))->set_pub_key(sig_tfm(tfm), key, keylen);
}

static int akcipher_set_priv_key(struct crypto_akcipher *tfm, const void *key,
				 unsigned int keylen)
{
	return crypto_sig_alg(sig_tfm(tfm))->set_priv_key(sig_tfm(tfm), key, keylen);
}

static unsigned int akcipher_max_size(struct crypto_akcipher *tfm)
{
	return crypto_sig_alg(sig_tfm(tfm))->max_size(sig_tfm(tfm));
}

static int akcipher_init(struct crypto_akcipher *tfm)
{
	return crypto_sig_alg(sig_tfm(tfm))->init(sig_tfm(tfm));
}

static void akcipher_exit(struct crypto_akcipher *tfm)
{
	crypto_sig_alg(sig_tfm(tfm))->exit(sig_tfm(tfm));
}

int spx_register_sig(struct sig_alg *alg)
{
	alg->akcipher = (struct akcipher_alg) {
		.sign = akcipher_sign,
		.verify = akcipher_verify,
		.set_pub_key = akcipher_set_pub_key,
		.set_priv_key = akcipher_set_priv_key,
		.max_size = akcipher_max_size,
		.init = akcipher_init,
		.exit = akcipher_exit,
		.base = alg->base,
	};
	return crypto_register_akcipher(&alg->akcipher);
}

void spx_unregister_sig(struct sig_alg *alg)
{
	crypto_unregister_akcipher(&alg->akcipher);
}
