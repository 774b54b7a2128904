// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Exported states. They are laid out as the crypto API expects, since with
 * hash_priority another driver may hand its state to ours as a fallback:
 *
 *	SHA-256	words[8] | count | partial block[64] | its length
 *	SHA-3	words[25] | partial block[rate] | its length
 *
 * Older kernels have no length byte for SHA-256, and count the partial block.
 */
#include <linux/errno.h>

#include "hash-drivers.h"

#define SHA256_CORE	offsetof(struct spx_sha256_ctx, buf)
#define KECCAK_CORE	(SPX_KECCAK_WORDS * sizeof(u64))

static unsigned int core_size(const struct spx_hash_alg *alg)
{
	return alg->hash == SPX_SHA256 ? SHA256_CORE : KECCAK_CORE;
}

static bool has_length_byte(const struct spx_hash_alg *alg)
{
	return alg->hash != SPX_SHA256 || SPX_HASH_LENGTH_BYTE;
}

unsigned int spx_hash_state_size(const struct spx_hash_alg *alg)
{
	return core_size(alg) + alg->block_size + has_length_byte(alg);
}

void spx_hash_export_core(const struct spx_hash_alg *alg, const union spx_hash_ctx *ctx, u8 *out)
{
	memcpy(out, ctx, core_size(alg));
}

void spx_hash_import_core(const struct spx_hash_alg *alg, union spx_hash_ctx *ctx, const u8 *in)
{
	spx_hash_init(alg, ctx);
	memcpy(ctx, in, core_size(alg));
}

void spx_hash_export(const struct spx_hash_alg *alg, const union spx_hash_ctx *ctx, u8 *out)
{
	u8 *partial = out + core_size(alg);
	unsigned int used;

	spx_hash_export_core(alg, ctx, out);
	memset(partial, 0, alg->block_size);
	if (alg->hash == SPX_KECCAK) {
		/* The partial block is in the words already, so zeroes stand for it. */
		partial[alg->block_size] = ctx->keccak.used;
		return;
	}

	used = ctx->sha256.count % SPX_SHA256_BLOCK;
	memcpy(partial, ctx->sha256.buf, used);
	if (has_length_byte(alg)) {
		put_unaligned_le64(ctx->sha256.count - used, partial - sizeof(u64));
		partial[alg->block_size] = used;
	}
}

int spx_hash_import(const struct spx_hash_alg *alg, union spx_hash_ctx *ctx, const u8 *in)
{
	const u8 *partial = in + core_size(alg);
	unsigned int used = has_length_byte(alg) ? partial[alg->block_size] : 0;

	if (used >= alg->block_size)
		return -EOVERFLOW;

	spx_hash_import_core(alg, ctx, in);
	if (has_length_byte(alg))
		spx_hash_update_atomic(alg, ctx, partial, used);
	else
		memcpy(ctx->sha256.buf, partial, SPX_SHA256_BLOCK);
	return 0;
}
