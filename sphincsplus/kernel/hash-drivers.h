/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What the shash and ahash drivers share. */
#ifndef _SPX_HASH_DRIVERS_H
#define _SPX_HASH_DRIVERS_H

#include <linux/init.h>
#include <spx/hash.h>

#include "../hash/stream.h"

/* Requests that one CPU's worker accepts without the backlog flag. */
#define SPX_AHASH_QUEUE_LEN	256

void spx_hash_describe(struct crypto_alg *base, const struct spx_hash_alg *alg,
		       const char *suffix, unsigned int priority);
int spx_hash_await_load(const struct crypto_tfm *tfm);

unsigned int spx_hash_state_size(const struct spx_hash_alg *alg);
void spx_hash_export(const struct spx_hash_alg *alg, const union spx_hash_ctx *ctx, u8 *out);
int spx_hash_import(const struct spx_hash_alg *alg, union spx_hash_ctx *ctx, const u8 *in);
/* The state without a partial block, which the caller knows to be absent. */
void spx_hash_export_core(const struct spx_hash_alg *alg, const union spx_hash_ctx *ctx, u8 *out);
void spx_hash_import_core(const struct spx_hash_alg *alg, union spx_hash_ctx *ctx, const u8 *in);

#endif
