/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The parts of the module, as main.c starts and stops them. */
#ifndef _SPX_MODULE_H
#define _SPX_MODULE_H

#include <linux/init.h>

#include "../hash/backend.h"
#include "../platform.h"

/* Module parameters */
extern unsigned int spx_threads;

/**
 * struct spx_preferences - the module parameters that bear on the backends
 * @crypto_extensions: the SHA-2, SHA-3 and AES instructions may be used
 * @tune: time the backends, and do not just follow the table
 * @forced: the backend for each hash, or NULL to choose one
 */
struct spx_preferences {
	bool crypto_extensions;
	bool tune;
	const struct spx_backend *forced[SPX_HASHES];
};

int spx_choose_backends(const struct spx_preferences *preferences);
/* The choice for one type of core, or NULL past the last type. */
const struct spx_backends *spx_backends_of_type(unsigned int type);
int spx_describe_choice(char *buf, size_t size, enum spx_hash hash);
int spx_tune(struct spx_backends *set, enum spx_hash hash, unsigned int features);

/* A load that fails calls this before it unregisters any algorithm. */
void spx_await_crypto_users(void);

int spx_hash_check(void);
void spx_quota_exit(void);
int spx_workers_init(void);
void spx_workers_exit(void);
int spx_sig_init(void);
void spx_sig_exit(void);
int spx_parser_init(void);
void spx_parser_exit(void);
int spx_hash_drivers_init(void);
void spx_hash_drivers_exit(void);
int spx_cycle_counter_init(void);
void spx_cycle_counter_exit(void);

#endif
