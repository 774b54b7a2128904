// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Making, exporting and freeing keys. */
#include <linux/err.h>
#include <linux/export.h>
#include <linux/slab.h>
#include <linux/string.h>

#include "key.h"
#include "platform.h"

/* Draws a private key (FIPS 205, Algorithm 21: slh_keygen). */
static int key_draw(struct spx_key *key)
{
	size_t len = spx_key_size(key->params, SPX_KEY_SEEDS);
	u8 *raw = kmalloc(len, GFP_KERNEL_ACCOUNT);
	int err;

	if (!raw)
		return -ENOMEM;
	err = spx_random(raw, len) ?: key->params->scheme->load(key, SPX_KEY_SEEDS, raw);
	kfree_sensitive(raw);
	return err;
}

struct spx_key *spx_key_create(const struct spx_params *p, enum spx_key_form form,
			       const u8 *raw, size_t len, const struct spx_setup *setup)
{
	struct spx_key head = { .params = p, .is_private = form != SPX_KEY_PUBLIC }, *key;
	int err;

	if (!p || (spx_is_legacy_set(p) && !spx_legacy_allowed(p->name)))
		return ERR_PTR(-ENOPKG);
	if (setup) {
		head.setup = *setup;
	} else {
		head.setup.cache_size = spx_settings.cache_kib * 1024UL;
		head.setup.masking = spx_settings.masking;
	}
	if (len != spx_key_size(p, form) || head.setup.masking > SPX_MASK_CHAINS)
		return ERR_PTR(-EINVAL);

	if (!head.is_private)
		head.setup.masking = SPX_MASK_NOTHING;
	head.family = spx_masked_family(p->family, head.setup.masking);
	if (head.setup.masking && !spx_key_is_masked(&head))
		spx_warn_unmasked(p->name);

	key = kzalloc(spx_key_memory(&head), GFP_KERNEL_ACCOUNT);
	if (!key)
		return ERR_PTR(-ENOMEM);
	*key = head;
	err = form == SPX_KEY_NEW ? key_draw(key) : p->scheme->load(key, form, raw);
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

static int key_copy(const struct spx_key *key, enum spx_key_form form, u8 *raw, size_t size)
{
	size_t len = spx_key_size(key->params, form);

	if (size < len)
		return -EOVERFLOW;
	key->params->scheme->store(key, form, raw);
	return len;
}

int spx_key_copy_public(const struct spx_key *key, u8 *raw, size_t size)
{
	return key_copy(key, SPX_KEY_PUBLIC, raw, size);
}
EXPORT_SYMBOL_GPL(spx_key_copy_public);

int spx_key_copy_private(const struct spx_key *key, u8 *raw, size_t size)
{
	return key->is_private ? key_copy(key, SPX_KEY_PRIVATE, raw, size) : -EINVAL;
}
EXPORT_SYMBOL_GPL(spx_key_copy_private);

int spx_key_export_public(const struct spx_key *key, u8 raw[SPX_MAX_PUBLIC_KEY_SIZE])
{
	return spx_key_copy_public(key, raw, SPX_MAX_PUBLIC_KEY_SIZE);
}
EXPORT_SYMBOL_GPL(spx_key_export_public);

int spx_key_export_private(const struct spx_key *key, u8 raw[SPX_MAX_PRIVATE_KEY_SIZE])
{
	return spx_key_copy_private(key, raw, SPX_MAX_PRIVATE_KEY_SIZE);
}
EXPORT_SYMBOL_GPL(spx_key_export_private);

void spx_key_free(struct spx_key *key)
{
	if (IS_ERR_OR_NULL(key))
		return;
	if (key->params->scheme->release)
		key->params->scheme->release(key);
	kfree_sensitive(key);
}
EXPORT_SYMBOL_GPL(spx_key_free);
