/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * What Linux 6.12's sha256-glue.c and sha3_generic.c need in order to build in
 * user space. It stands in for all their headers but those of their own hashes.
 */
#ifndef _SPX_MODEL_KERNEL_API_H
#define _SPX_MODEL_KERNEL_API_H

#include <linux/kernel.h>
#include <linux/string.h>
#include <linux/unaligned.h>

struct shash_desc;

struct shash_alg {
	int (*init)(struct shash_desc *desc);
	int (*update)(struct shash_desc *desc, const u8 *data, unsigned int len);
	int (*final)(struct shash_desc *desc, u8 *out);
	int (*finup)(struct shash_desc *desc, const u8 *data, unsigned int len, u8 *out);
	unsigned int digestsize, descsize;
	struct {
		const char *cra_name, *cra_driver_name;
		unsigned int cra_priority, cra_blocksize;
		void *cra_module;
	} base;
};

struct shash_desc {
	const struct shash_alg *tfm;
	u64 ctx[45];
};

int crypto_register_shashes(struct shash_alg *algs, int count);

#define crypto_unregister_shashes(algs, count)	((void)(algs), (void)(count))
#define crypto_shash_digestsize(tfm)		((tfm)->digestsize)
#define shash_desc_ctx(desc)			((void *)(desc)->ctx)

/* The kernel's best case: no preemption, and so one NEON section for a whole update. */
#define IS_ENABLED(...)			0
#define CONFIG_64BIT
#define cpu_have_named_feature(...)	true
#define crypto_simd_usable()		true
#define kernel_neon_begin()		((void)0)
#define kernel_neon_end()		((void)0)

#define __be32				u32
#define __be64				u64
#define __le32				u32
#define __le64				u64
#define cpu_to_be64			htobe64

static inline u64 rol64(u64 word, unsigned int n)
{
	return word << n | word >> (-n & 63);
}

#define asmlinkage
#define __init				__attribute__((__constructor__))
#define __exit
#define THIS_MODULE			NULL
#define SPX_IGNORED(...)		extern int spx_ignored
#define EXPORT_SYMBOL			SPX_IGNORED
#define MODULE_ALIAS_CRYPTO		SPX_IGNORED
#define MODULE_AUTHOR			SPX_IGNORED
#define MODULE_DESCRIPTION		SPX_IGNORED
#define MODULE_LICENSE			SPX_IGNORED
#define module_init			SPX_IGNORED
#define module_exit			SPX_IGNORED
#define subsys_initcall			SPX_IGNORED

#endif
