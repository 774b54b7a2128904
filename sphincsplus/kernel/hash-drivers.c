// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The hash drivers' names, and who may use them. */
#include <linux/module.h>

#include "hash-drivers.h"
#include "module.h"

/*
 * The kernel's own SHA-3 has priority 0, and the newest of equals wins. So only
 * a name of its own keeps a driver from becoming the default. But the crypto
 * manager finds its tests by the standard name, so a test kernel gets that.
 */
void __init spx_hash_describe(struct crypto_alg *base, const struct spx_hash_alg *alg,
			      const char *suffix, unsigned int priority)
{
	snprintf(base->cra_driver_name, sizeof(base->cra_driver_name), "%s%s", alg->name, suffix);
	snprintf(base->cra_name, sizeof(base->cra_name), "%s%s", alg->name,
		 priority || SPX_CRYPTO_TEST_KERNEL ? "" : suffix);
	base->cra_priority = priority;
	base->cra_blocksize = alg->block_size;
	base->cra_module = THIS_MODULE;
}

/* Only the crypto manager finds an untested driver, and the load may be waiting for it. */
int spx_hash_await_load(const struct crypto_tfm *tfm)
{
	return tfm->__crt_alg->cra_flags & CRYPTO_ALG_TESTED ? spx_await_load() : 0;
}

MODULE_ALIAS_CRYPTO("sha224-spx");
MODULE_ALIAS_CRYPTO("sha256-spx");
MODULE_ALIAS_CRYPTO("sha3-224-spx");
MODULE_ALIAS_CRYPTO("sha3-256-spx");
MODULE_ALIAS_CRYPTO("sha3-384-spx");
MODULE_ALIAS_CRYPTO("sha3-512-spx");
MODULE_ALIAS_CRYPTO("sha224-spx-mb");
MODULE_ALIAS_CRYPTO("sha256-spx-mb");
MODULE_ALIAS_CRYPTO("sha3-224-spx-mb");
MODULE_ALIAS_CRYPTO("sha3-256-spx-mb");
MODULE_ALIAS_CRYPTO("sha3-384-spx-mb");
MODULE_ALIAS_CRYPTO("sha3-512-spx-mb");
