/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The messages of the hashing rows, and their digests by portable C. */
#ifndef _SPX_BENCH_HASHES_H
#define _SPX_BENCH_HASHES_H

#include "row.h"

#define SPX_BENCH_LONG_SIZE	65536
#define SPX_BENCH_DIGEST_SIZE	32
#define SPX_BENCH_MAX_MESSAGES	8

/* A row's messages have its length, and follow each other from the start of this one. */
extern u8 spx_long_message[SPX_BENCH_LONG_SIZE];
/* Where a row writes their digests. */
extern u8 spx_digests[SPX_BENCH_MAX_MESSAGES][SPX_BENCH_DIGEST_SIZE];

void spx_long_message_start(void);
/* Whether the first @count digests are right: SHA-256, or for SPX_KECCAK SHA3-256. */
bool spx_digests_are_right(const struct spx_row *row, unsigned int count);
/* The same for one. */
bool spx_long_digest_check(const struct spx_row *row);

/* For a struct spx_work: readies the messages, and puts the hash layer on @row's backends. */
int spx_hashes_start(const struct spx_row *row);
void spx_hashes_stop(const struct spx_row *row);

#endif
