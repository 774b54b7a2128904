/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The ways to make and check a signature, and the key that they share. */
#ifndef _SPX_BENCH_SIGNERS_H
#define _SPX_BENCH_SIGNERS_H

#include <crypto/sphincsplus.h>

#include "row.h"

#define SPX_BENCH_MESSAGE_SIZE	32
#define SPX_BENCH_MAX_SIG_SIZE	49856

/**
 * struct spx_fixture - one set's key. It comes from fixed seeds, and is no secret
 * @set: the parameter set
 * @private_key: raw
 * @public_key: raw
 * @message: what every row signs
 * @sig: the deterministic signature of @message; made for verifying rows only
 * @has_sig: whether it has been made
 * @out: where a signing row writes
 */
struct spx_fixture {
	const struct spx_params *set;
	u8 private_key[SPX_MAX_ANY_KEY_SIZE];
	u8 public_key[SPX_MAX_ANY_KEY_SIZE];
	u8 message[SPX_BENCH_MESSAGE_SIZE];
	u8 sig[SPX_BENCH_MAX_SIG_SIZE];
	bool has_sig;
	u8 out[SPX_BENCH_MAX_SIG_SIZE];
};

extern struct spx_fixture spx_fixture;

/* Portable C throughout, so that no backend vouches for itself. */
struct spx_setup spx_portable_setup(const struct spx_params *set);
/* Readies spx_fixture for @row. */
int spx_fixture_start(const struct spx_row *row);
/* After a signing row, whether its signature is valid. */
bool spx_fixture_check(const struct spx_row *row);

extern const struct spx_work spx_in_process;

/* How to run @row through the keyring, or NULL, with a note, if there is no way. */
const struct spx_work *spx_keyring_work(const struct spx_row *row);

#endif
