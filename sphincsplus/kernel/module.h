/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The parts of the module, as main.c starts and stops them. */
#ifndef _SPX_MODULE_H
#define _SPX_MODULE_H

#include <linux/init.h>

#include "../hash/backend.h"
#include "../platform.h"

/**
 * struct spx_parameters - the module parameters that the core does not read
 * @crypto_extensions: the SHA-2, SHA-3 and AES instructions may be used
 * @tune: time the backends, and do not just follow the table
 * @legacy_schemes: also offer SPHINCS+ round 3 and SPHINCS-256
 * @hash_priority: of the shash drivers
 * @forced: the backend for each hash, or NULL to choose one
 */
struct spx_parameters {
	bool crypto_extensions, tune, legacy_schemes;
	unsigned int hash_priority;
	const struct spx_backend *forced[SPX_HASHES];
};

extern struct spx_parameters spx_parameters;

#ifdef SPX_KUNIT
/* If a test sets this, it stands in for the backends of every CPU. */
extern const struct spx_backends *spx_test_backends;
#endif

int spx_choose_backends(void);
const struct spx_backends *spx_backends_of_this_cpu(void);
/* The choice for one type of core, or NULL past the last type. */
const struct spx_backends *spx_backends_of_type(unsigned int type);
int spx_describe_choice(char *buf, size_t size, enum spx_hash hash);
int spx_tune(struct spx_backends *set, enum spx_hash hash, unsigned int features);

/* Returns 0 once the load has succeeded, or an error. */
int spx_await_load(void);

/* Each of these is for one driver: @i counts from 0. */
int spx_ahash_register(unsigned int i);
void spx_ahash_unregister(unsigned int i);
int spx_shash_register(unsigned int i);
void spx_shash_unregister(unsigned int i);
int spx_sig_register(unsigned int i);
void spx_sig_unregister(unsigned int i);

void spx_quota_exit(void);
int spx_proxy_init(void);
void spx_proxy_exit(void);
int spx_workers_init(void);
void spx_workers_exit(void);
int spx_ahash_init(void);
void spx_ahash_exit(void);
int spx_parser_init(void);
void spx_parser_exit(void);
int spx_register_drivers(void);
void spx_unregister_drivers(void);
int spx_cycle_counter_init(void);
void spx_cycle_counter_exit(void);

#endif
