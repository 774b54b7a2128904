/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * System calls that return a negative errno, and end the program if a vector
 * register has changed meanwhile.
 */
#ifndef _SPX_STRESS_CALLS_H
#define _SPX_STRESS_CALLS_H

#include <linux/keyctl.h>
#include <time.h>

#include "sphincsplus/key.h"

#define SPX_SIGNATURE_ROOM	49856
/* The known answers are for seeds and a message of the bytes 0, 1, 2 ... */
#define SPX_KNOWN_MESSAGE_SIZE	33

enum spx_payload { SPX_KNOWN_PRIVATE, SPX_KNOWN_PUBLIC, SPX_NEW };

const struct spx_params *spx_set(const char *name);
/* In hex, the SHA-256 of the known key's deterministic signature. */
const char *spx_known_signature(const struct spx_params *p);

/* Stays in user space for @spins turns of a loop. */
void spx_hold_registers(long spins);
long spx_keyctl(int op, long a, long b);
/* Into the session keyring, under a name that no other key has. */
long spx_add_key(const struct spx_params *p, enum spx_payload kind);
/* @op is KEYCTL_PKEY_SIGN or KEYCTL_PKEY_VERIFY. */
long spx_pkey(int op, long key, const char *info, const u8 *msg, size_t len,
	      u8 *sig, size_t size);

/* Ends the program if @ret is an error, and otherwise returns it. */
long spx_must(long ret, const char *what);
/* Zeroed memory that children share. */
void *spx_shared_memory(size_t size);
/* The child ends with its parent. */
pid_t spx_fork(void);
long spx_nanoseconds(clockid_t clock);

#endif
