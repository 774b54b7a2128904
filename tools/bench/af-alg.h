/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The kernel's hash drivers, through AF_ALG. Errors are negative errno values. */
#ifndef _SPX_BENCH_AF_ALG_H
#define _SPX_BENCH_AF_ALG_H

#include <linux/types.h>

/* Returns a descriptor for spx_af_alg_digest(). */
int spx_af_alg_open(const char *driver);
/* Returns 0 if the driver can be opened. */
int spx_af_alg_try(const char *driver);
int spx_af_alg_digest(int fd, const u8 *data, size_t len, u8 *digest, size_t digest_size);

#endif
