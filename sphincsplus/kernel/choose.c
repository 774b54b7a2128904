// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * The backends for each type of core. Only features that every CPU has are
 * used, and the kernel keeps a CPU that lacks one offline. So a task that moves
 * to another type in the middle of a tile loses some speed and nothing else.
 */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/cpu.h>
#include <linux/timekeeping.h>
#include <linux/workqueue.h>

#include "module.h"

#define MAX_TYPES	4

static struct {
	u32 model;
	struct spx_backends set;
} types[MAX_TYPES] __ro_after_init;

static unsigned int type_count __ro_after_init;

static int this_cpu_type(void)
{
	u32 model = spx_cpu_model();
	unsigned int type;

	for (type = 0; type < type_count; type++)
		if (types[type].model == model)
			return type;
	return -ENOENT;
}

/* A type that was offline at load, or that did not fit, uses the first type's backends. */
const struct spx_backends *spx_backends_of_this_cpu(void)
{
	int type = this_cpu_type();

	return &types[max(type, 0)].set;
}

const struct spx_backends *spx_backends_of_type(unsigned int type)
{
	return type < type_count ? &types[type].set : NULL;
}

/* The names of the backends in use for @hash, each once, with commas between. */
int spx_describe_choice(char *buf, size_t size, enum spx_hash hash)
{
	/* The parameters can be read while the module loads. Pairs with add_type(). */
	unsigned int count = smp_load_acquire(&type_count), type, first;
	int len = 0;

	for (type = 0; type < count; type++) {
		const struct spx_backend *backend = types[type].set.of[hash];

		for (first = 0; types[first].set.of[hash] != backend; first++)
			;
		if (first == type)
			len += scnprintf(buf + len, size - len, "%s%s", len ? "," : "",
					 backend->name);
	}
	return len;
}

/* Runs on each CPU in turn. */
static long __init add_type(void *arg)
{
	unsigned int features = spx_cpu_features(), hash;
	struct spx_backends *set;
	int err = 0;

	if (this_cpu_type() >= 0 || type_count == MAX_TYPES)
		return 0;

	set = &types[type_count].set;
	spx_backends_for_core(set, spx_cpu_model(), features);
	for (hash = 0; hash < SPX_HASHES && !err; hash++) {
		if (spx_parameters.forced[hash])
			set->of[hash] = spx_parameters.forced[hash];
		else if (spx_parameters.tune)
			err = spx_tune(set, hash, features);
	}
	types[type_count].model = spx_cpu_model();
	/* Pairs with spx_describe_choice(). */
	smp_store_release(&type_count, type_count + 1);
	return err;
}

int __init spx_choose_backends(void)
{
	u64 start = ktime_get_ns();
	unsigned int hash, cpu;
	int err = 0;

	for (hash = 0; hash < SPX_HASHES; hash++) {
		const struct spx_backend *forced = spx_parameters.forced[hash];

		if (!forced || spx_backend_usable(forced, spx_cpu_features()))
			continue;
		pr_err("%s_backend=%s needs instructions that %s\n",
		       spx_hashes[hash].name, forced->name,
		       spx_backend_usable(forced, spx_cpu_probe()) ?
		       "crypto_extensions=0 rules out" : "this CPU lacks");
		return -ENODEV;
	}

	cpus_read_lock();
	for_each_online_cpu(cpu) {
		err = work_on_cpu(cpu, add_type, NULL);
		if (err)
			break;
	}
	cpus_read_unlock();
	pr_debug("choosing the backends took %llu ns\n", ktime_get_ns() - start);
	return err;
}
