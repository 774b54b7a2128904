// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* SLH-DSA keys, and the scheme's interface to the layer above. */
#include <linux/errno.h>

#include "cache.h"
#include "slh.h"

/* Nodes are whole words, a tree's index has 64 bits, and any other number fits in 32. */
static bool is_supported(const struct spx_params *p)
{
	return p->n >= 16 && p->n <= SPX_MAX_N && !(p->n % 8) &&
	       p->d && p->d <= SPX_MAX_D && p->hp && p->hp <= 20 && (p->d - 1) * p->hp <= 64 &&
	       p->k && p->k <= SPX_MAX_K && p->a && p->a <= 24 &&
	       spx_digest_size(p) <= SPX_MAX_M;
}

/* A private key is SK.seed, SK.prf, PK.seed and PK.root. */
static size_t key_size(const struct spx_params *p, enum spx_key_form form)
{
	static const u8 nodes[] = {
		[SPX_KEY_PUBLIC] = 2, [SPX_KEY_SEEDS] = 3, [SPX_KEY_PRIVATE] = 4,
	};

	return nodes[form] * p->n;
}

static int load(struct spx_key *base, enum spx_key_form form, const u8 *raw)
{
	struct spx_slh_key *key = spx_slh_key(base);
	const struct spx_params *p = base->params;
	struct spx_seeds *seeds = &key->seeds;
	int err;

	if (!is_supported(p))
		return -EINVAL;
	seeds->family = base->family;
	seeds->n = p->n;
	if (base->is_private) {
		err = seeds->family->secrets->import(seeds, raw);
		spx_stack_wipe();
		if (err)
			return err;
		raw += 2 * p->n;
	}
	memcpy(seeds->pk_seed, raw, p->n);
	if (form != SPX_KEY_SEEDS)
		memcpy(seeds->pk_root, raw + p->n, p->n);
	if (seeds->family->seed)
		seeds->family->seed(seeds);
	if (!base->is_private)
		return 0;

	key->cache = spx_cache_alloc(p, base->setup.cache_size);
	err = spx_slh_keygen(key, form == SPX_KEY_PRIVATE);
	if (err || form == SPX_KEY_PRIVATE || !spx_signs_twice(base))
		return err;
	/* A new key is computed again, from the seeds alone. */
	if (seeds->family->seed)
		seeds->family->seed(seeds);
	err = spx_slh_keygen(key, true);
	return err == -EKEYREJECTED ? -EIO : err;
}

static void store(const struct spx_key *key, enum spx_key_form form, u8 *raw)
{
	const struct spx_seeds *seeds = &spx_slh_key(key)->seeds;

	if (form == SPX_KEY_PRIVATE) {
		seeds->family->secrets->export(seeds, raw);
		spx_stack_wipe();
		raw += 2 * seeds->n;
	}
	memcpy(raw, seeds->pk_seed, seeds->n);
	memcpy(raw + seeds->n, seeds->pk_root, seeds->n);
}

static void release(struct spx_key *key)
{
	spx_cache_free(spx_slh_key(key)->cache);
}

const struct spx_scheme spx_slh_scheme = {
	.key_memory = sizeof(struct spx_slh_key),
	.key_size = key_size,
	.signature_size = spx_slh_sig_size,
	.load = load,
	.store = store,
	.release = release,
	.sign = spx_slh_sign,
	.verify = spx_slh_verify,
};
