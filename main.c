// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The module's parameters, and the order in which its parts start. */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/cpu.h>
#include <linux/delay.h>
#include <linux/fips.h>
#include <linux/module.h>
#include <linux/random.h>
#include <linux/workqueue.h>

#include "sphincsplus/kernel/module.h"
#include "sphincsplus/kernel/masking.h"
#include "sphincsplus/platform.h"
#include "sphincsplus/selftest.h"

#define MAX_CACHE_KIB	16384

static struct spx_preferences preferences = { .crypto_extensions = true, .tune = true };
static unsigned int cache_kib = 64;
static bool verify_after_sign;
unsigned int spx_threads;

static int cache_kib_set(const char *value, const struct kernel_param *kp)
{
	int err = param_set_uint_minmax(value, kp, 0, MAX_CACHE_KIB);

	if (err)
		pr_err("cache_kib takes a number from 0 to %u\n", MAX_CACHE_KIB);
	return err;
}

static const struct kernel_param_ops cache_kib_ops = {
	.set = cache_kib_set,
	.get = param_get_uint,
};

static enum spx_hash param_hash(const struct kernel_param *kp)
{
	return (const struct spx_backend **)kp->arg - preferences.forced;
}

static int backend_set(const char *name, const struct kernel_param *kp)
{
	enum spx_hash hash = param_hash(kp);
	const struct spx_backend *const *backend;
	char names[256];
	int len = 0;

	preferences.forced[hash] = spx_backend_find(hash, name);
	if (preferences.forced[hash] || !strcmp(name, "auto"))
		return 0;

	for (backend = spx_backend_list(hash); *backend; backend++)
		len += scnprintf(names + len, sizeof(names) - len, " %s", (*backend)->name);
	pr_err("%s_backend takes one of: auto%s\n", spx_hash_name(hash), names);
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

module_param_cb(crypto_extensions, &flag_ops, &preferences.crypto_extensions, 0444);
MODULE_PARM_DESC(crypto_extensions, "0: use no SHA-2, SHA-3 or AES instruction (default 1)");
module_param_cb(tune, &flag_ops, &preferences.tune, 0444);
MODULE_PARM_DESC(tune, "1: time the backends at load; 0: choose by core type (default 1)");
module_param_named(threads, spx_threads, uint, 0644);
MODULE_PARM_DESC(threads, "Most workers for one operation; 0: one per CPU (default 0)");
module_param_cb(cache_kib, &cache_kib_ops, &cache_kib, 0444);
MODULE_PARM_DESC(cache_kib, "Tree cache per private key, in KiB; 0: none (default 64)");
module_param_cb(verify_after_sign, &flag_ops, &verify_after_sign, 0644);
MODULE_PARM_DESC(verify_after_sign, "1: check each signature before releasing it (default 0)");
module_param_cb(sha256_backend, &backend_ops, &preferences.forced[SPX_SHA256], 0444);
MODULE_PARM_DESC(sha256_backend, "Force a SHA-256 backend (default auto)");
module_param_cb(sha512_backend, &backend_ops, &preferences.forced[SPX_SHA512], 0444);
MODULE_PARM_DESC(sha512_backend, "Force a SHA-512 backend (default auto)");
module_param_cb(keccak_backend, &backend_ops, &preferences.forced[SPX_KECCAK], 0444);
MODULE_PARM_DESC(keccak_backend, "Force a Keccak backend (default auto)");
module_param_cb(haraka_backend, &backend_ops, &preferences.forced[SPX_HARAKA], 0444);
MODULE_PARM_DESC(haraka_backend, "Force a Haraka backend (default auto)");

bool spx_verify_after_sign(void)
{
	return READ_ONCE(verify_after_sign);
}

size_t spx_default_cache_size(void)
{
	return cache_kib * 1024UL;
}

int spx_random(u8 *out, size_t len)
{
	return get_random_bytes_wait(out, len) ? -EINTR : 0;
}

/* With fips=1, the crypto API panics when an unsigned module registers. */
static int __init check_fips(void)
{
#ifdef MODULE
	if (fips_enabled && !module_sig_ok(THIS_MODULE)) {
		pr_err("the kernel is in FIPS mode, and this module is not signed\n");
		return -EKEYREJECTED;
	}
#endif
	return 0;
}

/* Raspberry Pi kernels have neither KUnit nor the crypto API's self-tests. */
static int __init test_set(const struct spx_backends *set)
{
	struct spx_culprit culprit;
	int err = spx_selftest(set, &culprit);

	if (err == -ELIBBAD)
		pr_err("self-test failed: %s backend %s gives a wrong answer for %s\n",
		       spx_hash_name(culprit.hash), culprit.backend->name, culprit.params->name);
	/* These two take the backends of the CPU that they run on. */
	return err ?: spx_masking_selftest() ?: spx_hash_check();
}

static long __init test_if_chosen_here(void *set)
{
	return set == spx_chosen_backends() ? test_set(set) : -ENXIO;
}

/* Returns -ENXIO if no CPU of that type is online any more. */
static int __init test_on_own_core(const struct spx_backends *set)
{
	unsigned int cpu;
	int err = -ENXIO;

	cpus_read_lock();
	for_each_online_cpu(cpu) {
		err = work_on_cpu(cpu, test_if_chosen_here, (void *)set);
		if (err != -ENXIO)
			break;
	}
	cpus_read_unlock();
	return err;
}

/* With one type of core the caller runs the tests, since it may have helpers. */
static int __init test_backends(void)
{
	bool mixed = spx_backends_of_type(1);
	const struct spx_backends *set;
	unsigned int type;
	int err = 0;

	for (type = 0; !err && (set = spx_backends_of_type(type)); type++) {
		err = mixed ? test_on_own_core(set) : -ENXIO;
		if (err == -ENXIO)
			err = test_set(set);
	}
	return err;
}

static void __init log_backends(void)
{
	unsigned int hash;
	char line[256];
	int len = 0;

	for (hash = 0; hash < SPX_HASHES; hash++) {
		len += scnprintf(line + len, sizeof(line) - len, "%s%s ", hash ? ", " : "",
				 spx_hash_name(hash));
		len += spx_describe_choice(line + len, sizeof(line) - len, hash);
	}
	pr_info("%s\n", line);
}

/*
 * The crypto manager tests a new algorithm in the background, and the loader
 * frees a module that fails whoever still holds it. One reference is its own.
 */
void __init spx_await_crypto_users(void)
{
#if defined(MODULE) && defined(CONFIG_MODULE_UNLOAD)
	while (module_refcount(THIS_MODULE) > 1)
		msleep(20);
#endif
}

static const struct {
	int (*init)(void);
	void (*exit)(void);
} parts[] __refconst = {
	{ NULL, spx_quota_exit },
	{ spx_workers_init, spx_workers_exit },
	{ test_backends, NULL },
	{ spx_cycle_counter_init, spx_cycle_counter_exit },
	{ spx_hash_drivers_init, spx_hash_drivers_exit },
	{ spx_sig_init, spx_sig_exit },
	{ spx_parser_init, spx_parser_exit },
};

static void stop_parts(unsigned int count)
{
	while (count--)
		if (parts[count].exit)
			parts[count].exit();
}

static int __init spx_init(void)
{
	unsigned int i;
	int err;

	err = check_fips() ?: spx_choose_backends(&preferences);
	if (err)
		return err;

	for (i = 0; i < ARRAY_SIZE(parts); i++) {
		err = parts[i].init ? parts[i].init() : 0;
		if (err) {
			spx_await_crypto_users();
			stop_parts(i);
			return err;
		}
	}
	log_backends();
	return 0;
}

static void __exit spx_exit(void)
{
	stop_parts(ARRAY_SIZE(parts));
}

module_init(spx_init);
module_exit(spx_exit);

MODULE_DESCRIPTION("SLH-DSA (SPHINCS+) signatures on NEON");
MODULE_LICENSE("Dual BSD/GPL");
