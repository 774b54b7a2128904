// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The crypto API's view: raw keys, pure mode, hedged, with an empty context. */
#include <linux/module.h>
#include <spx/sig.h>

#include "../key.h"
#include "module.h"

/* One for each parameter set, in the same order. */
static struct sig_alg algs[SPX_ALL_SETS];

static const struct spx_params *tfm_params(struct crypto_sig *tfm)
{
	return &spx_sets[crypto_sig_alg(tfm) - algs];
}

static struct spx_key **tfm_key(struct crypto_sig *tfm)
{
	return crypto_sig_ctx(tfm);
}

static int sig_sign(struct crypto_sig *tfm, const void *msg, unsigned int len,
		    void *sig, unsigned int size)
{
	struct spx_key *key = *tfm_key(tfm);

	return key ? spx_sign(key, NULL, msg, len, sig, size) : -EINVAL;
}

static int sig_verify(struct crypto_sig *tfm, const void *sig, unsigned int sig_len,
		      const void *msg, unsigned int len)
{
	struct spx_key *key = *tfm_key(tfm);

	return key ? spx_verify(key, NULL, msg, len, sig, sig_len) : -EINVAL;
}

static void sig_drop_key(struct crypto_sig *tfm)
{
	spx_key_free(*tfm_key(tfm));
	*tfm_key(tfm) = NULL;
}

/* After a failure there is no key, so the old one cannot be used by mistake. */
static int set_key(struct crypto_sig *tfm, enum spx_key_form form, const void *raw,
		   unsigned int len)
{
	struct spx_key *key;

	sig_drop_key(tfm);
	key = spx_key_create(tfm_params(tfm), form, raw, len, NULL);
	if (IS_ERR(key))
		return PTR_ERR(key);
	*tfm_key(tfm) = key;
	return 0;
}

static int sig_set_pub_key(struct crypto_sig *tfm, const void *raw, unsigned int len)
{
	return set_key(tfm, SPX_KEY_PUBLIC, raw, len);
}

static int sig_set_priv_key(struct crypto_sig *tfm, const void *raw, unsigned int len)
{
	return set_key(tfm, SPX_KEY_PRIVATE, raw, len);
}

static unsigned int sig_key_size(struct crypto_sig *tfm)
{
	return spx_key_size(tfm_params(tfm), SPX_KEY_PUBLIC) * BITS_PER_BYTE;
}

/* The input is the message itself, of any length. */
static unsigned int sig_digest_size(struct crypto_sig *tfm)
{
	return UINT_MAX;
}

static unsigned int sig_max_size(struct crypto_sig *tfm)
{
	return spx_sig_size(tfm_params(tfm));
}

static int sig_init(struct crypto_sig *tfm)
{
	return spx_await_load();
}

int __init spx_sig_register(unsigned int i)
{
	struct sig_alg *alg = &algs[i];

	if (i >= SPX_CURRENT_SETS && !spx_parameters.legacy_schemes)
		return 0;
	alg->sign = sig_sign;
	alg->verify = sig_verify;
	alg->set_pub_key = sig_set_pub_key;
	alg->set_priv_key = sig_set_priv_key;
	alg->key_size = sig_key_size;
	alg->digest_size = sig_digest_size;
	alg->max_size = sig_max_size;
	alg->init = sig_init;
	alg->exit = sig_drop_key;
	strscpy(alg->base.cra_name, spx_sets[i].name, CRYPTO_MAX_ALG_NAME);
	snprintf(alg->base.cra_driver_name, CRYPTO_MAX_ALG_NAME, "%s-spx", spx_sets[i].name);
	alg->base.cra_priority = 300;
	alg->base.cra_ctxsize = sizeof(struct spx_key *);
	alg->base.cra_module = THIS_MODULE;
	return crypto_register_sig(alg);
}

void spx_sig_unregister(unsigned int i)
{
	if (algs[i].sign)
		crypto_unregister_sig(&algs[i]);
}

#define ALIAS(name)	MODULE_ALIAS_CRYPTO(name); MODULE_ALIAS_CRYPTO(name "-spx")
#define ALIASES(head, tail)					\
	ALIAS(head "-128s" tail); ALIAS(head "-128f" tail);	\
	ALIAS(head "-192s" tail); ALIAS(head "-192f" tail);	\
	ALIAS(head "-256s" tail); ALIAS(head "-256f" tail)
#define PLUS_ALIASES(head)	ALIASES(head, "-simple"); ALIASES(head, "-robust")

ALIASES("slh-dsa-sha2", "");
ALIASES("slh-dsa-shake", "");
PLUS_ALIASES("sphincs31-sha2");
PLUS_ALIASES("sphincs31-shake");
PLUS_ALIASES("sphincs31-haraka");
PLUS_ALIASES("sphincs3-sha2");
PLUS_ALIASES("sphincs3-shake");
PLUS_ALIASES("sphincs3-haraka");
ALIAS("sphincs256-chacha12");
ALIAS("sphincs256-haraka");
ALIAS("sphincs256-simpira");
ALIAS("sphincs256-keccak800");
ALIAS("sphincs256-sha256");
