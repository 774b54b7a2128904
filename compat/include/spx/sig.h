/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* struct sig_alg. Where the kernel has none, akcipher.c builds it on akcipher. */
#ifndef _SPX_SIG_H
#define _SPX_SIG_H

#ifdef SPX_HAVE_SIG_ALG
#include <crypto/internal/sig.h>
#else
#include <crypto/akcipher.h>
#include <crypto/algapi.h>

/* Never defined here: it stands for the struct crypto_tfm of an akcipher. */
struct crypto_sig;

struct sig_alg {
	int (*sign)(struct crypto_sig *tfm, const void *src, unsigned int slen,
		    void *dst, unsigned int dlen);
	int (*verify)(struct crypto_sig *tfm, const void *src, unsigned int slen,
		      const void *digest, unsigned int dlen);
	int (*set_pub_key)(struct crypto_sig *tfm, const void *key, unsigned int keylen);
	int (*set_priv_key)(struct crypto_sig *tfm, const void *key, unsigned int keylen);
	unsigned int (*key_size)(struct crypto_sig *tfm);
	unsigned int (*digest_size)(struct crypto_sig *tfm);
	unsigned int (*max_size)(struct crypto_sig *tfm);
	int (*init)(struct crypto_sig *tfm);
	void (*exit)(struct crypto_sig *tfm);
	struct crypto_alg base;
	struct akcipher_alg akcipher;
};

static inline void *crypto_sig_ctx(struct crypto_sig *tfm)
{
	return crypto_tfm_ctx((struct crypto_tfm *)tfm);
}

static inline struct sig_alg *crypto_sig_alg(struct crypto_sig *tfm)
{
	return container_of(((struct crypto_tfm *)tfm)->__crt_alg, struct sig_alg, akcipher.base);
}

#define crypto_register_sig	spx_register_sig
#define crypto_unregister_sig	spx_unregister_sig

int spx_register_sig(struct sig_alg *alg);
void spx_unregister_sig(struct sig_alg *alg);
#endif

#endif
