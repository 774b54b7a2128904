// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The library's algorithms and keys. spx_key_free() and spx_signature_size() are the core's. */
#include <linux/err.h>
#include <linux/string.h>

#include "internal.h"
#include "sphincsplus/hash/backend.h"

static const struct spx_params *find(const char *algorithm)
{
	return algorithm ? spx_params_find(algorithm, strlen(algorithm)) : NULL;
}

const char *spx_algorithm_name(size_t index)
{
	return index < SPX_ALL_SETS ? spx_sets[index].name : NULL;
}

int spx_algorithm_size(const char *algorithm, enum spx_item item)
{
	const struct spx_params *p = find(algorithm);

	if (!p)
		return -ENOPKG;
	switch (item) {
	case SPX_PUBLIC_KEY:
		return spx_key_size(p, SPX_KEY_PUBLIC);
	case SPX_PRIVATE_KEY:
		return spx_key_size(p, SPX_KEY_PRIVATE);
	case SPX_SEED:
		return spx_key_size(p, SPX_KEY_SEEDS);
	case SPX_SIGNATURE:
		return spx_sig_size(p);
	case SPX_RANDOMNESS:
		return p->n;
	}
	return -EINVAL;
}

static int set_up(struct spx_setup *setup, const struct spx_options *given)
{
	struct spx_options options;
	int err = spx_options_read(&options, given);

	*setup = (struct spx_setup){
		.threads = options.threads,
		.cache_size = spx_settings.cache_kib * 1024UL,
	};
	return err;
}

static int take(struct spx_key **key, struct spx_key *made)
{
	*key = IS_ERR(made) ? NULL : made;
	return IS_ERR(made) ? PTR_ERR(made) : 0;
}

static int create(struct spx_key **key, const char *algorithm, enum spx_key_form form,
		  const u8 *raw, size_t len, const struct spx_options *options)
{
	struct spx_setup setup;

	*key = NULL;
	return set_up(&setup, options) ?:
	       take(key, spx_key_create(find(algorithm), form, raw, len, &setup));
}

int spx_key_generate(struct spx_key **key, const char *algorithm,
		     const struct spx_options *options)
{
	return create(key, algorithm, SPX_KEY_NEW, NULL, 0, options);
}

int spx_key_from_seed(struct spx_key **key, const char *algorithm, const u8 *seed, size_t len,
		      const struct spx_options *options)
{
	return create(key, algorithm, SPX_KEY_SEEDS, seed, len, options);
}

int spx_key_import_private(struct spx_key **key, const char *algorithm, const u8 *raw, size_t len,
			   const struct spx_options *options)
{
	return create(key, algorithm, SPX_KEY_PRIVATE, raw, len, options);
}

int spx_key_import_public(struct spx_key **key, const char *algorithm, const u8 *raw, size_t len)
{
	return create(key, algorithm, SPX_KEY_PUBLIC, raw, len, NULL);
}

int spx_key_copy(struct spx_key **key, const struct spx_key *original,
		 const struct spx_options *options)
{
	enum spx_key_form form = original->is_private ? SPX_KEY_PRIVATE : SPX_KEY_PUBLIC;
	const struct spx_params *p = original->params;
	u8 raw[SPX_MAX_ANY_KEY_SIZE];
	int err;

	p->scheme->store(original, form, raw);
	err = create(key, p->name, form, raw, spx_key_size(p, form), options);
	memzero_explicit(raw, sizeof(raw));
	if (err)
		return err;
	(*key)->only_prehash = original->only_prehash;
	(*key)->setup.sign_twice = original->setup.sign_twice;
	return 0;
}

int spx_key_decode(struct spx_key **key, const void *data, size_t len,
		   const struct spx_options *options, const char **why)
{
	struct spx_keyfile file = {};
	struct spx_setup setup;
	int err;

	*key = NULL;
	err = set_up(&setup, options) ?: spx_keyfile_parse(&file, len ? data : "", len);
	if (!err && file.form == SPX_KEY_NEW)
		err = spx_keyfile_refuse(&file, -EBADMSG, "it asks for a new key, and holds none");
	if (!err)
		err = take(key, spx_keyfile_load(&file, &setup));
	if (err && why)
		*why = file.why ?: spx_strerror(err);
	spx_keyfile_release(&file);
	return err;
}

static int export(const struct spx_key *key, enum spx_key_form form, enum spx_format format,
		  u8 *out, size_t size)
{
	struct spx_algorithm algorithm = { key->params, key->only_prehash };
	u8 raw[SPX_MAX_ANY_KEY_SIZE];
	size_t len;

	if ((unsigned int)format > SPX_TEXT)
		return -EINVAL;
	/* Text cannot say that a key works only with a pre-hash. */
	if (format != SPX_RAW && (format == SPX_TEXT ? !!key->only_prehash : !key->params->oid))
		return -EOPNOTSUPP;

	key->params->scheme->store(key, form, raw);
	len = spx_encode_key(NULL, format, &algorithm, form, raw);
	if (out && len <= size)
		spx_encode_key(out, format, &algorithm, form, raw);
	memzero_explicit(raw, sizeof(raw));
	spx_stack_wipe();
	return out && len > size ? -EOVERFLOW : (int)len;
}

int spx_key_export_public(const struct spx_key *key, enum spx_format format, void *out, size_t size)
{
	return export(key, SPX_KEY_PUBLIC, format, out, size);
}

int spx_key_export_private(const struct spx_key *key, enum spx_format format, void *out,
			   size_t size)
{
	return key->is_private ? export(key, SPX_KEY_PRIVATE, format, out, size) : -ENOKEY;
}

const char *spx_key_algorithm(const struct spx_key *key)
{
	return key->params->name;
}

int spx_key_is_private(const struct spx_key *key)
{
	return key->is_private;
}

const char *spx_key_prehash(const struct spx_key *key)
{
	return key->only_prehash ? key->only_prehash->name : NULL;
}

void spx_key_sign_twice(struct spx_key *key)
{
	key->setup.sign_twice = true;
}
