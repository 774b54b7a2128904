// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Registers every driver with the crypto API, or none. */
#include <linux/completion.h>
#include <linux/delay.h>
#include <linux/module.h>

#include "../params.h"
#include "hash-drivers.h"
#include "module.h"
#include "proxy.h"

static struct kind {
	unsigned int count;
	int (*add)(unsigned int i);
	void (*remove)(unsigned int i);
	unsigned int added;
} kinds[] __refdata = {
	/* The ahash drivers go first, so that they never win a standard name. */
	{ SPX_DRIVER_ALGS, spx_ahash_register, spx_ahash_unregister },
	{ SPX_DRIVER_ALGS, spx_shash_register, spx_shash_unregister },
	{ SPX_ALL_SETS, spx_sig_register, spx_sig_unregister },
};

static DECLARE_COMPLETION(decided);
static int outcome;

/*
 * The loader frees a module that fails, whoever still holds it. So nobody gets a key or a
 * transform until the load can no longer fail. On -EAGAIN, the crypto API tries another driver.
 */
int spx_await_load(void)
{
	if (wait_for_completion_killable(&decided))
		return -EINTR;
	return outcome ? -EAGAIN : 0;
}

/* Waits for the crypto manager's tests, and for those who are being turned away. */
static void __init await_users(void)
{
#if defined(MODULE) && defined(CONFIG_MODULE_UNLOAD)
	/* One reference is the loader's own. */
	while (module_refcount(THIS_MODULE) > 1)
		msleep(20);
#endif
}

static int __init add_all(void *unused)
{
	struct kind *kind;
	int err;

	for (kind = kinds; kind < kinds + ARRAY_SIZE(kinds); kind++) {
		for (; kind->added < kind->count; kind->added++) {
			err = kind->add(kind->added);
			if (err)
				return err;
		}
	}
	return 0;
}

void spx_unregister_drivers(void)
{
	struct kind *kind = kinds + ARRAY_SIZE(kinds);

	while (kind-- > kinds)
		while (kind->added)
			kind->remove(--kind->added);
}

/* This is the last step of a load, and no other may fail after it. */
int __init spx_register_drivers(void)
{
	/* The crypto manager cannot start a test for a task that has been killed. */
	outcome = spx_by_proxy(add_all, NULL);
	complete_all(&decided);
	if (outcome) {
		await_users();
		spx_unregister_drivers();
		await_users();
	}
	return outcome;
}
