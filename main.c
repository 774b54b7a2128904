// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The order in which the module's parts start, and the self-test before them. */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/cpu.h>
#include <linux/fips.h>
#include <linux/module.h>
#include <linux/workqueue.h>

#include "sphincsplus/kernel/module.h"
#include "sphincsplus/selftest.h"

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
	int err = spx_selftest(set, spx_settings.masking, &culprit);

	if (err == -ELIBBAD)
		pr_err("self-test failed: %s backend %s gives a wrong answer for %s%s\n",
		       spx_hashes[culprit.hash].name, culprit.backend->name, culprit.work,
		       culprit.masked ? " with masking" : "");
	if (err || !spx_parameters.legacy_schemes)
		return err;

	err = spx_selftest_sphincs256(set, &culprit.work);
	if (err == -ELIBBAD)
		pr_err("self-test failed: %s gives a wrong answer\n", culprit.work);
	return err;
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

/* With only one type of core, the caller runs the tests itself, and so can have helpers. */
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
				 spx_hashes[hash].name);
		len += spx_describe_choice(line + len, sizeof(line) - len, hash);
	}
	pr_info("%s\n", line);
}

static const struct {
	int (*init)(void);
	void (*exit)(void);
} parts[] __refconst = {
	{ NULL, spx_quota_exit },
	{ spx_proxy_init, spx_proxy_exit },
	{ spx_workers_init, spx_workers_exit },
	{ test_backends, NULL },
	{ spx_cycle_counter_init, spx_cycle_counter_exit },
	{ spx_ahash_init, spx_ahash_exit },
	/* Another parser may hold the list of parsers while it waits for one of our hashes. */
	{ spx_parser_init, spx_parser_exit },
	{ spx_register_drivers, spx_unregister_drivers },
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

	err = check_fips() ?: spx_choose_backends();
	if (err)
		return err;

	for (i = 0; i < ARRAY_SIZE(parts); i++) {
		err = parts[i].init ? parts[i].init() : 0;
		if (err) {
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
