/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What the suites share. All that these return is freed when the test ends. */
#ifndef _SPX_KUNIT_SUPPORT_H
#define _SPX_KUNIT_SUPPORT_H

#include <kunit/test.h>
#include <linux/prandom.h>

#include "../sphincsplus/key.h"

void *spx_test_alloc(struct kunit *test, size_t size);
/* The bytes 0, 1, 2 ... 255, 0, 1 ... */
u8 *spx_test_count(struct kunit *test, size_t len);
/* Bytes that depend only on @seed. */
void *spx_test_random(struct kunit *test, size_t len, u64 seed);
const struct spx_params *spx_test_set(const char *name);
/* Takes a new key, which must not be an error. */
struct spx_key *spx_test_own(struct kunit *test, struct spx_key *key);
/* The private key of the known answers. @setup may be NULL. */
struct spx_key *spx_test_key(struct kunit *test, const struct spx_params *p,
			     const struct spx_setup *setup);
bool spx_test_equals_hex(const u8 *bytes, size_t len, const char *hex);

#endif
