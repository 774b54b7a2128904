// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The synchronous drivers, for any context. */
#include "module.h"
#include "hash-drivers.h"

static struct driver {
	struct shash_alg shash;
	const struct spx_hash_alg *alg;
} drivers[SPX_DRIVER_ALGS];

static const struct spx_hash_alg *alg_of(struct shash_desc *desc)
{
	return container_of(crypto_shash_alg(desc->tfm), struct driver, shash)->alg;
}

static int desc_init(struct shash_desc *desc)
{
	spx_hash_init(alg_of(desc), shash_desc_ctx(desc));
	return 0;
}

static int desc_update(struct shash_desc *desc, const u8 *data, unsigned int len)
{
	spx_hash_update_atomic(alg_of(desc), shash_desc_ctx(desc), data, len);
	return 0;
}

static int desc_finup(struct shash_desc *desc, const u8 *data, unsigned int len, u8 *out)
{
	const struct spx_hash_alg *alg = alg_of(desc);

	spx_hash_finup_atomic(alg, shash_desc_ctx(desc), data, len, out, alg->digest_size);
	spx_hash_wipe(alg->hash, shash_desc_ctx(desc));
	return 0;
}

static int desc_final(struct shash_desc *desc, u8 *out)
{
	return desc_finup(desc, NULL, 0, out);
}

static int desc_digest(struct shash_desc *desc, const u8 *data, unsigned int len, u8 *out)
{
	return desc_init(desc) ?: desc_finup(desc, data, len, out);
}

static int desc_export(struct shash_desc *desc, void *out)
{
	spx_hash_export(alg_of(desc), shash_desc_ctx(desc), out);
	return 0;
}

static int desc_import(struct shash_desc *desc, const void *in)
{
	return spx_hash_import(alg_of(desc), shash_desc_ctx(desc), in);
}

static int desc_export_core(struct shash_desc *desc, void *out)
{
	spx_hash_export_core(alg_of(desc), shash_desc_ctx(desc), out);
	return 0;
}

static int desc_import_core(struct shash_desc *desc, const void *in)
{
	spx_hash_import_core(alg_of(desc), shash_desc_ctx(desc), in);
	return 0;
}

static int init_tfm(struct crypto_shash *tfm)
{
	return spx_hash_await_load(crypto_shash_tfm(tfm));
}

int __init spx_shash_register(unsigned int i)
{
	const struct spx_hash_alg *alg = &spx_hash_algs[i];
	struct shash_alg *shash = &drivers[i].shash;

	drivers[i].alg = alg;
	spx_hash_describe(&shash->base, alg, "-spx", spx_parameters.hash_priority);
	shash->digestsize = alg->digest_size;
	shash->statesize = spx_hash_state_size(alg);
	shash->descsize = alg->hash == SPX_SHA256 ? sizeof(struct spx_sha256_ctx) :
						    sizeof(struct spx_shake_ctx);
	shash->init_tfm = init_tfm;
	shash->init = desc_init;
	shash->update = desc_update;
	shash->final = desc_final;
	shash->finup = desc_finup;
	shash->digest = desc_digest;
	shash->export = desc_export;
	shash->import = desc_import;
	spx_shash_set_core(shash, desc_export_core, desc_import_core);
	return crypto_register_shash(shash);
}

void spx_shash_unregister(unsigned int i)
{
	crypto_unregister_shash(&drivers[i].shash);
}
