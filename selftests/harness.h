/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* TAP results, and the keyring's system calls returning a negative errno. */
#ifndef SPX_SELFTESTS_HARNESS_H
#define SPX_SELFTESTS_HARNESS_H

#include <errno.h>
#include <linux/keyctl.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "tap.h"

#define ARRAY_SIZE(a)	(sizeof(a) / sizeof(*(a)))

/*
 * One key, from: openssl genpkey -algorithm SLH-DSA-SHA2-128f -text \
 *	-pkeyopt hexseed:SK_SEED SK_PRF PK_SEED (with no blanks)
 */
#define SET		"slh-dsa-sha2-128f"
#define SK_SEED		"000102030405060708090a0b0c0d0e0f"
#define SK_PRF		"101112131415161718191a1b1c1d1e1f"
#define PK_SEED		"202122232425262728292a2b2c2d2e2f"
#define PK_ROOT		"3b56e816847f000386aeec2e2bb9e1b5"
#define PUBLIC		"" PK_SEED PK_ROOT
#define PRIVATE		"" SK_SEED SK_PRF PUBLIC
#define SIG_SIZE	17088

/* Sixteen bytes that are no part of that key. */
#define OTHER		"ffeeddccbbaa99887766554433221100"

#define MAX_DATA	65535

/* Room for one byte more than the keyring takes. */
struct blob {
	size_t len;
	unsigned char data[MAX_DATA + 1];
};

void spx_begin(void);

void spx_append(struct blob *blob, const void *data, size_t len);
void spx_append_hex(struct blob *blob, const char *hex);
bool spx_same(const struct blob *a, const struct blob *b);

long spx_keyctl(int op, unsigned long a, unsigned long b, unsigned long c, unsigned long d);
long spx_add(const void *payload, size_t len);
long spx_add_text(const char *payload);
long spx_query(long key, const char *info, struct keyctl_pkey_query *result);
long spx_operate(int op, long key, const char *info, const struct blob *in,
		 struct blob *out, size_t room);
long spx_sign(long key, const char *info, const struct blob *msg, struct blob *sig);
long spx_verify(long key, const char *info, const struct blob *msg, const struct blob *sig);

void spx_test_payloads(void);
void spx_test_signatures(void);
void spx_test_options(void);
void spx_test_access(void);

#endif
