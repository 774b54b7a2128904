/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Keys, and the scheme's entry points below the public interface. */
#ifndef _SPX_KEY_H
#define _SPX_KEY_H

#include <crypto/sphincsplus.h>

#include "family/family.h"

/**
 * struct spx_setup - how a key's operations run, for tests and benchmarks
 * @backends: NULL for those chosen for each CPU. Must outlive the key
 * @threads: the most workers for an operation; 0 for the platform's default
 * @cache_size: bytes of tree cache
 * @masking: an enum spx_masking_level
 * @verify_after_sign: check each signature, whatever the platform asks
 */
struct spx_setup {
	const struct spx_backends *backends;
	unsigned int threads;
	size_t cache_size;
	unsigned int masking;
	bool verify_after_sign;
};

/**
 * struct spx_key - a key; constant once made, but for its cache and its shares
 * @seeds: the key itself
 * @is_private: whether @seeds or @shares has the secret
 * @only_prehash: from a HashSLH-DSA identifier, the one mode it allows; or NULL
 * @setup: how its operations run
 * @cache: may be NULL
 * @shares: the secret of a masked key, under spx_shares_lock(); otherwise NULL
 */
struct spx_key {
	struct spx_seeds seeds;
	bool is_private;
	const struct spx_prehash *only_prehash;
	struct spx_setup setup;
	struct spx_cache *cache;
	struct spx_masked_secret *shares;
};

/* What the raw bytes of a key hold. The value is their length, in nodes. */
enum spx_key_form {
	SPX_KEY_NEW = 0,	/* nothing: draw the seeds at random */
	SPX_KEY_PUBLIC = 2,	/* PK.seed, PK.root */
	SPX_KEY_SEEDS = 3,	/* SK.seed, SK.prf, PK.seed */
	SPX_KEY_PRIVATE = 4,	/* SK.seed, SK.prf, PK.seed, PK.root */
};

/* @setup is NULL for the defaults. Errors are as for spx_key_import_private(). */
struct spx_key *spx_key_create(const struct spx_params *p, enum spx_key_form form,
			       const u8 *raw, size_t len,
			       const struct spx_setup *setup);

/* As spx_sign() and spx_verify(), for a message in pure mode of any size. */
int spx_sign_reader(const struct spx_key *key, const struct spx_options *options,
		    struct spx_reader *reader, u8 *sig, size_t size);
int spx_verify_reader(const struct spx_key *key, const struct spx_options *options,
		      struct spx_reader *reader, const u8 *sig, size_t sig_len);

#endif
