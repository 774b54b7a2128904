// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The masking parameter, its test at load, and what users are told. */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/module.h>
#include <linux/slab.h>
#include <linux/spinlock.h>

#include "../key.h"
#include "../family/masked.h"
#include "masking.h"

static unsigned int masking;

/* spx_key_export_private() takes it in any context. It also guards its holder's flags. */
static DEFINE_SPINLOCK(shares_lock);
static unsigned long shares_flags;

static int masking_set(const char *value, const struct kernel_param *kp)
{
	int err = param_set_uint_minmax(value, kp, SPX_MASK_NOTHING, SPX_MASK_CHAINS);

	if (err)
		pr_err("masking takes 0, 1 or 2\n");
	return err;
}

static const struct kernel_param_ops masking_ops = {
	.set = masking_set,
	.get = param_get_uint,
};

module_param_cb(masking, &masking_ops, &masking, 0444);
MODULE_PARM_DESC(masking, "SHAKE keys: 1: mask the seeds; 2: also the secret values (default 0)");

unsigned int spx_default_masking(void)
{
	return masking;
}

void spx_shares_lock(void)
	__acquires(&shares_lock)
{
	unsigned long flags;

	spin_lock_irqsave(&shares_lock, flags);
	shares_flags = flags;
}

void spx_shares_unlock(void)
	__releases(&shares_lock)
{
	spin_unlock_irqrestore(&shares_lock, shares_flags);
}

void spx_warn_unmasked(const char *algorithm)
{
	pr_warn_ratelimited("a private %s key is not masked: only SHAKE keys can be\n", algorithm);
}

const char *spx_masking_word(const struct spx_key *key)
{
	if (!key->is_private || !key->setup.masking)
		return "";
	return key->shares ? " masked" : " unmasked";
}

/* Writes a fixed key's public key and, with @sign, a signature after it. */
static int __init answer(const struct spx_params *p, unsigned int level, bool sign, u8 *out)
{
	static const struct spx_options options = { .deterministic = true };
	struct spx_setup setup = { .masking = level };
	/* As a message, this is more than one block. */
	u8 count[SPX_SHAKE256_RATE + 1];
	struct spx_key *key;
	int i, ret;

	for (i = 0; i < sizeof(count); i++)
		count[i] = i;
	key = spx_key_create(p, SPX_KEY_SEEDS, count, SPX_KEY_SEEDS * p->n, &setup);
	if (IS_ERR(key))
		return PTR_ERR(key);
	ret = spx_key_export_public(key, out);
	if (sign)
		ret = spx_sign(key, &options, count, sizeof(count), out + ret, spx_sig_size(p));
	spx_key_free(key);
	return min(ret, 0);
}

static int __init compare(const char *name, bool sign)
{
	const struct spx_params *p = spx_params_find(name, strlen(name));
	size_t size = SPX_MAX_PUBLIC_KEY_SIZE + spx_sig_size(p);
	u8 *both = kvcalloc(2, size, GFP_KERNEL);
	int err;

	if (!both)
		return -ENOMEM;
	err = answer(p, SPX_MASK_NOTHING, sign, both) ?: answer(p, masking, sign, both + size);
	if (err == -EIO || (!err && memcmp(both, both + size, size))) {
		pr_err("self-test failed: masking=%u gives a wrong answer for %s\n", masking, name);
		err = -ELIBBAD;
	}
	kvfree(both);
	return err;
}

/* The answers are those of the unmasked code, which has just passed its own test. */
int __init spx_masking_selftest(void)
{
	if (!masking)
		return 0;
	return compare("slh-dsa-shake-128f", true) ?:
	       compare("sphincs31-shake-192f-robust", false);
}
