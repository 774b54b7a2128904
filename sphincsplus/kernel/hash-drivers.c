// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The hash drivers' names, and the order in which they start. */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/module.h>

#include "module.h"
#include "hash-drivers.h"

/* Templates add to a priority, which must not overflow. */
#define MAX_PRIORITY	100000

static unsigned int hash_priority;

static int priority_set(const char *value, const struct kernel_param *kp)
{
	int err = param_set_uint_minmax(value, kp, 0, MAX_PRIORITY);

	if (err)
		pr_err("hash_priority takes a number from 0 to %u\n", MAX_PRIORITY);
	return err;
}

static const struct kernel_param_ops priority_ops = {
	.set = priority_set,
	.get = param_get_uint,
};

module_param_cb(hash_priority, &priority_ops, &hash_priority, 0444);
MODULE_PARM_DESC(hash_priority,
		 "Above 0: offer sha256, sha3-256 and the rest under those names (default 0)");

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

/* The ahash drivers go first, so that they never win a standard name. */
int __init spx_hash_drivers_init(void)
{
	int err = spx_ahash_init();

	if (err)
		return err;
	err = spx_shash_init(hash_priority);
	if (err)
		spx_ahash_exit();
	return err;
}

void spx_hash_drivers_exit(void)
{
	spx_shash_exit();
	spx_ahash_exit();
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
