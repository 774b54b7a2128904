/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The message of the hashing rows, and its digest by portable C. */
#ifndef _SPX_BENCH_HASHES_H
#define _SPX_BENCH_HASHES_H

#include "row.h"

#define SPX_BENCH_LONG_SIZE	65536
#define SPX_BENCH_DIGEST_SIZE	32

extern u8 spx_long_message[SPX_BENCH_LONG_SIZE];
/* Where a row writes its digest. */
extern u8 spx_long_digest[SPX_BENCH_DIGEST_SIZE];

void spx_long_message_start(void);
/* Whether @digest is SHA-256, or for SPX_KECCAK SHA3-256, of @data. */
bool spx_digest_is_right(enum spx_hash hash, const u8 *data, size_t len, const u8 *digest);
/* The same for the first @row->len bytes of the long message. */
bool spx_long_digest_check(const struct spx_row *row);

#endif
