// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Making, exporting and freeing keys. */
#include <linux/err.h>
#include <linux/export.h>
#include <linux/slab.h>
#include <linux/string.h>

#include "slh/cache.h"
#include "family/masked.h"
#include "slh/slh.h"

static int load_secret(struct spx_key *key, const u8 *raw)
{
	const struct spx_params *p = key->seeds.params;

	if (key->setup.masking && spx_has_masked_form(p)) {
		key->shares = kzalloc(sizeof(*key->shares), GFP_KERNEL_ACCOUNT);
		return key->shares ? spx_masked_import(key->shares, raw, p->n) : -ENOMEM;
	}
	if (key->setup.masking)
		spx_warn_unmasked(p->name);
	spx_secret_import(&key->seeds.secret, raw, p->n);
	return 0;
}

static int key_load(struct spx_key *key, enum spx_key_form form, const u8 *raw)
{
	struct spx_seeds *seeds = &key->seeds;
	const struct spx_params *p = seeds->params;

	key->is_private = form != SPX_KEY_PUBLIC;
	if (key->is_private) {
		int err = load_secret(key, raw);

		if (err)
			return err;
		raw += 2 * p->n;
	}
	memcpy(seeds->pk_seed, raw, p->n);
	if (form != SPX_KEY_SEEDS)
		memcpy(seeds->pk_root, raw + p->n, p->n);
	if (p->family->seed)
		p->family->seed(seeds);
	if (!key->is_private)
		return 0;

	key->cache = spx_cache_alloc(p, key->setup.cache_size);
	return spx_slh_keygen(key, form == SPX_KEY_PRIVATE);
}

/* Algorithm 21 */
static int key_draw(struct spx_key *key)
{
	u8 raw[SPX_KEY_SEEDS * SPX_MAX_N];
	int err;

	err = spx_random(raw, SPX_KEY_SEEDS * key->seeds.params->n) ?:
	      key_load(key, SPX_KEY_SEEDS, raw);
	memzero_explicit(raw, sizeof(raw));
	return err;
}

struct spx_key *spx_key_create(const struct spx_params *p, enum spx_key_form form,
			       const u8 *raw, size_t len,
			       const struct spx_setup *setup)
{
	struct spx_key *key;
	int err;

	if (!p)
		return ERR_PTR(-ENOPKG);
	if (len != form * p->n || (setup && setup->masking > SPX_MASK_CHAINS))
		return ERR_PTR(-EINVAL);

	key = kzalloc(sizeof(*key), GFP_KERNEL_ACCOUNT);
	if (!key)
		return ERR_PTR(-ENOMEM);
	key->seeds.params = p;
	if (setup) {
		key->setup = *setup;
	} else {
		key->setup.cache_size = spx_default_cache_size();
		key->setup.masking = spx_default_masking();
	}

	err = form == SPX_KEY_NEW ? key_draw(key) : key_load(key, form, raw);
	if (err) {
		spx_key_free(key);
		return ERR_PTR(err);
	}
	return key;
}

static struct spx_key *key_by_name(const char *algorithm, enum spx_key_form form,
				   const u8 *raw, size_t len)
{
	return spx_key_create(spx_params_find(algorithm, strlen(algorithm)), form,
			      raw, len, NULL);
}

struct spx_key *spx_key_generate(const char *algorithm)
{
	return key_by_name(algorithm, SPX_KEY_NEW, NULL, 0);
}
EXPORT_SYMBOL_GPL(spx_key_generate);

struct spx_key *spx_key_import_private(const char *algorithm, const u8 *raw,
				       size_t len)
{
	return key_by_name(algorithm, SPX_KEY_PRIVATE, raw, len);
}
EXPORT_SYMBOL_GPL(spx_key_import_private);

struct spx_key *spx_key_import_public(const char *algorithm, const u8 *raw,
				      size_t len)
{
	return key_by_name(algorithm, SPX_KEY_PUBLIC, raw, len);
}
EXPORT_SYMBOL_GPL(spx_key_import_public);

static int put_public(const struct spx_seeds *seeds, u8 *raw)
{
	unsigned int n = seeds->params->n;

	memcpy(raw, seeds->pk_seed, n);
	memcpy(raw + n, seeds->pk_root, n);
	return 2 * n;
}

int spx_key_export_public(const struct spx_key *key, u8 raw[SPX_MAX_PUBLIC_KEY_SIZE])
{
	return put_public(&key->seeds, raw);
}
EXPORT_SYMBOL_GPL(spx_key_export_public);

int spx_key_export_private(const struct spx_key *key, u8 raw[SPX_MAX_PRIVATE_KEY_SIZE])
{
	unsigned int n = key->seeds.params->n;

	if (!key->is_private)
		return -EINVAL;
	if (key->shares)
		spx_masked_export(key->shares, raw, n);
	else
		spx_secret_export(&key->seeds.secret, raw, n);
	return 2 * n + put_public(&key->seeds, raw + 2 * n);
}
EXPORT_SYMBOL_GPL(spx_key_export_private);

void spx_key_free(struct spx_key *key)
{
	if (IS_ERR_OR_NULL(key))
		return;
	spx_cache_free(key->cache);
	kfree_sensitive(key->shares);
	kfree_sensitive(key);
}
EXPORT_SYMBOL_GPL(spx_key_free);
