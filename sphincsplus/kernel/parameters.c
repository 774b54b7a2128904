// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Every module parameter. docs/module.md explains them. */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/module.h>

#include "../family/family.h"
#include "cycle-counter.h"
#include "module.h"

#define MAX_CACHE_KIB	16384
/* Templates add to a priority, which must not overflow. */
#define MAX_PRIORITY	100000

struct spx_settings spx_settings = { .cache_kib = 64 };
struct spx_parameters spx_parameters = { .crypto_extensions = true, .tune = true };

static int bounded_set(const char *value, const struct kernel_param *kp)
{
	unsigned int most = kp->arg == &spx_settings.cache_kib ? MAX_CACHE_KIB :
			    kp->arg == &spx_settings.masking ? SPX_MASK_CHAINS : MAX_PRIORITY;
	int err = param_set_uint_minmax(value, kp, 0, most);

	if (err)
		pr_err("%s takes a number from 0 to %u\n", kp->name, most);
	if (!err && !IS_ENABLED(CONFIG_ARM64) && spx_settings.masking) {
		pr_err("masking needs an arm64 kernel: here it would be C, which a compiler may unmask\n");
		err = -EOPNOTSUPP;
	}
	return err;
}

static const struct kernel_param_ops bounded_ops = {
	.set = bounded_set,
	.get = param_get_uint,
};

static enum spx_hash param_hash(const struct kernel_param *kp)
{
	return (const struct spx_backend **)kp->arg - spx_parameters.forced;
}

static int backend_set(const char *name, const struct kernel_param *kp)
{
	enum spx_hash hash = param_hash(kp);
	const struct spx_backend *const *backend;
	char names[256];
	int len = 0;

	spx_parameters.forced[hash] = spx_backend_find(hash, name);
	if (spx_parameters.forced[hash] || !strcmp(name, "auto"))
		return 0;
	/* A configuration that forces a backend of an earlier release must still load. */
	if (hash == SPX_SHA256 && !strcmp(name, "plain-x4")) {
		pr_notice("%s=%s no longer exists, so it is taken as auto\n", kp->name, name);
		return 0;
	}

	for (backend = spx_hashes[hash].backends; *backend; backend++)
		len += scnprintf(names + len, sizeof(names) - len, " %s", (*backend)->name);
	pr_err("%s_backend takes one of: auto%s\n", spx_hashes[hash].name, names);
	return -EINVAL;
}

/* Reads back as what was chosen, never as "auto". */
static int backend_get(char *buf, const struct kernel_param *kp)
{
	int len = spx_describe_choice(buf, PAGE_SIZE - 1, param_hash(kp));

	buf[len++] = '\n';
	return len;
}

static const struct kernel_param_ops backend_ops = {
	.set = backend_set,
	.get = backend_get,
};

/* A plain bool would read back as Y or N, and not as it is documented and set. */
static int flag_get(char *buf, const struct kernel_param *kp)
{
	return scnprintf(buf, PAGE_SIZE, "%d\n", *(bool *)kp->arg);
}

static const struct kernel_param_ops flag_ops = {
	.flags = KERNEL_PARAM_OPS_FL_NOARG,
	.set = param_set_bool,
	.get = flag_get,
};

static int counter_set(const char *value, const struct kernel_param *kp)
{
	bool on = true;

	if (value && kstrtobool(value, &on)) {
		pr_err("cycle_counter: takes 0 or 1\n");
		return -EINVAL;
	}
	return spx_cycle_counter_set(on);
}

static const struct kernel_param_ops counter_ops = {
	.flags = KERNEL_PARAM_OPS_FL_NOARG,
	.set = counter_set,
	.get = flag_get,
};

module_param_cb(crypto_extensions, &flag_ops, &spx_parameters.crypto_extensions, 0444);
MODULE_PARM_DESC(crypto_extensions, "0: use no SHA-2, SHA-3 or AES instruction (default 1)");
module_param_cb(tune, &flag_ops, &spx_parameters.tune, 0444);
MODULE_PARM_DESC(tune, "1: time the backends at load; 0: choose by core type (default 1)");
module_param_cb(legacy_schemes, &flag_ops, &spx_parameters.legacy_schemes, 0444);
MODULE_PARM_DESC(legacy_schemes, "1: also offer SPHINCS+ round 3 and SPHINCS-256 (default 0)");
module_param_named(threads, spx_settings.threads, uint, 0644);
MODULE_PARM_DESC(threads, "Most workers for one operation; 0: one per CPU (default 0)");
module_param_cb(cache_kib, &bounded_ops, &spx_settings.cache_kib, 0444);
MODULE_PARM_DESC(cache_kib, "Tree cache per private key, in KiB; 0: none (default 64)");
module_param_cb(verify_after_sign, &flag_ops, &spx_settings.verify_after_sign, 0644);
MODULE_PARM_DESC(verify_after_sign, "1: check each signature before releasing it (default 0)");
module_param_cb(sign_twice, &flag_ops, &spx_settings.sign_twice, 0644);
MODULE_PARM_DESC(sign_twice, "1: release a signature only if two computations agree (default 0)");
module_param_cb(sha256_backend, &backend_ops, &spx_parameters.forced[SPX_SHA256], 0444);
MODULE_PARM_DESC(sha256_backend, "Force a SHA-256 backend (default auto)");
module_param_cb(sha512_backend, &backend_ops, &spx_parameters.forced[SPX_SHA512], 0444);
MODULE_PARM_DESC(sha512_backend, "Force a SHA-512 backend (default auto)");
module_param_cb(keccak_backend, &backend_ops, &spx_parameters.forced[SPX_KECCAK], 0444);
MODULE_PARM_DESC(keccak_backend, "Force a Keccak backend (default auto)");
module_param_cb(haraka_backend, &backend_ops, &spx_parameters.forced[SPX_HARAKA], 0444);
MODULE_PARM_DESC(haraka_backend, "Force a Haraka backend (default auto)");
module_param_cb(masking, &bounded_ops, &spx_settings.masking, 0444);
MODULE_PARM_DESC(masking, "SHAKE keys: 1: mask the seeds; 2: also the secret values (default 0)");
module_param_cb(hash_priority, &bounded_ops, &spx_parameters.hash_priority, 0444);
MODULE_PARM_DESC(hash_priority,
		 "Above 0: offer sha256, sha3-256 and the rest under those names (default 0)");
module_param_cb(cycle_counter, &counter_ops, &spx_cycle_counter_wanted, 0644);
MODULE_PARM_DESC(cycle_counter, "1: user space may read the cycle counter of every core (default 0)");
