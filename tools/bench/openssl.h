/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The system's OpenSSL. Each call returns NULL, with a note, for what it lacks. */
#ifndef _SPX_BENCH_OPENSSL_H
#define _SPX_BENCH_OPENSSL_H

#include "row.h"

const char *spx_openssl_version(void);
const struct spx_work *spx_openssl_hasher(void);
const struct spx_work *spx_openssl_signer(const struct spx_params *set);

#endif
