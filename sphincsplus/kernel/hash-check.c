// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * At load, the kernels that the signer does not use are compared with portable
 * C. Stock kernels have the crypto manager's tests off, or know none of our names.
 */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/printk.h>
#include <linux/slab.h>

#include "module.h"
#include "../hash/stream.h"
#include "hash-drivers.h"
#include "../arch/arm64/stream-routines.h"

#define DIGEST	SPX_SHA256_DIGEST_SIZE
/* Two runs of four blocks, a block more, and a part of one. */
#define LENGTH	(9 * SPX_SHA256_BLOCK + 7)

struct check {
	u8 data[LENGTH];
	u8 got[4 * DIGEST], wanted[DIGEST];
	struct spx_slice slice;
	struct spx_sha2_stream sha2;
	struct spx_sponge sponge;
	struct spx_shake_ctx shake;
};

/* Whether @c->got has the digests of the first @count messages of @len bytes. */
static bool __init sha256_agrees(struct check *c, size_t len, unsigned int count)
{
	unsigned int i;

	for (i = 0; i < count; i++) {
		spx_sha2_init(&c->sha2, &c->slice, SPX_SHA256);
		spx_sha2_update(&c->sha2, c->data + i * len, len);
		spx_sha2_final(&c->sha2, c->wanted, DIGEST);
		if (memcmp(c->got + i * DIGEST, c->wanted, DIGEST))
			return false;
	}
	return true;
}

/* The same for SHAKE256. */
static bool __init shake_agrees(struct check *c, size_t len, unsigned int count)
{
	unsigned int i;

	for (i = 0; i < count; i++) {
		spx_sponge_init(&c->sponge, &c->slice, SPX_SHAKE256_RATE);
		spx_sponge_absorb(&c->sponge, c->data + i * len, len);
		spx_sponge_final(&c->sponge, SPX_SHAKE_SUFFIX, c->wanted, DIGEST);
		if (memcmp(c->got + i * DIGEST, c->wanted, DIGEST))
			return false;
	}
	return true;
}

/* With the SHA-2 instructions, only a context that forbids NEON reaches this kernel. */
static bool __init scalar_agrees(const struct check *c)
{
	u32 block[16], got[8] = {}, wanted[8];

	memcpy(block, c->data, sizeof(block));
	spx_sha256_block_scalar_x1(got, spx_sha256_iv, block);
	spx_sha256_generic.sha256.block(wanted, spx_sha256_iv, block);
	return !memcmp(got, wanted, sizeof(got));
}

/* Returns the name of what is wrong, or NULL. */
static const char * __init find_fault(struct check *c)
{
	const u8 *const in[] = { c->data, c->data + 64, c->data + 128, c->data + 192 };

	if (!scalar_agrees(c))
		return "SHA-256 without NEON";
	spx_sha256_many(NULL, in, LENGTH, c->got, 1);
	if (!sha256_agrees(c, LENGTH, 1))
		return "SHA-256 of one message";
	spx_sha256_many32(c->data, c->got, 4);
	if (!sha256_agrees(c, 32, 4))
		return "SHA-256 of 32 bytes";
	spx_sha256_many64(c->data, c->got, 4);
	if (!sha256_agrees(c, 64, 4))
		return "SHA-256 of 64 bytes";

	spx_shake256_init(&c->shake);
	spx_shake_absorb(&c->shake, c->data, LENGTH);
	spx_shake_squeeze(&c->shake, c->got, DIGEST);
	if (!shake_agrees(c, LENGTH, 1))
		return "Keccak of one message";
	/* Four lanes stand in for the signer's five. */
	spx_shake256_many(in, 64, c->got, DIGEST, 4);
	return shake_agrees(c, 64, 4) ? NULL : "Keccak of several messages";
}

int __init spx_hash_check(void)
{
	struct check *c = kzalloc(sizeof(*c), GFP_KERNEL);
	const char *fault;
	unsigned int i;

	if (!c)
		return -ENOMEM;
	for (i = 0; i < LENGTH; i++)
		c->data[i] = i % 251;
	c->slice.atomic = true;
	spx_slice_open(&c->slice, &spx_generic_backends, BIT(SPX_SHA256) | BIT(SPX_KECCAK));
	fault = find_fault(c);
	spx_slice_close(&c->slice);
	kfree(c);

	if (!fault)
		return 0;
	pr_err("self-test failed: %s is wrong on this CPU; please report it\n", fault);
	return -ELIBBAD;
}
