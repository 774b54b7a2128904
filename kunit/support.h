/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What the suites share. All that these return is freed when the test ends. */
#ifndef _SPX_KUNIT_SUPPORT_H
#define _SPX_KUNIT_SUPPORT_H

#include <linux/prandom.h>
#include <spx/kunit.h>

#include "../sphincsplus/sign.h"
#include "../sphincsplus/slh/workspace.h"

#define SPX_TEST_MIDR_A72	0x410fd083

void *spx_test_alloc(struct kunit *test, size_t size);
/* The bytes 0, 1, 2 ... 255, 0, 1 ... */
u8 *spx_test_count(struct kunit *test, size_t len);
/* Bytes that depend only on @seed. */
void *spx_test_random(struct kunit *test, size_t len, u64 seed);
const struct spx_params *spx_test_set(const char *name);
/* Skips the test unless the legacy schemes are on offer. */
void spx_test_need_legacy(struct kunit *test);
/* Takes a new key, which must not be an error. */
struct spx_key *spx_test_own(struct kunit *test, struct spx_key *key);
/* The private key of the known answers. @setup may be NULL. */
struct spx_key *spx_test_key(struct kunit *test, const struct spx_params *p,
			     const struct spx_setup *setup);
/* A workspace full of bytes that depend on @seed, for a key whose seeds are such bytes. */
struct spx_workspace *spx_test_workspace(struct kunit *test, const struct spx_params *p, u64 seed);
/* SHAKE, one byte at a time on the portable permutation: it shares nothing with the sponge. */
void spx_test_shake_absorb(u64 *state, unsigned int rate, size_t at, const u8 *data, size_t len);
void spx_test_shake_squeeze(u64 *state, unsigned int rate, size_t at, u8 *out, size_t len);
void spx_test_shake(unsigned int rate, const u8 *data, size_t len, u8 *out, size_t out_len);
/* Whether the SHA-256 of @data is @hex. */
bool spx_test_hashes_to(const u8 *data, size_t len, const char *hex);
bool spx_test_equals_hex(const u8 *bytes, size_t len, const char *hex);

/*
 * Calls @fn for each backend of @hash that this CPU can run, with a set that
 * has it beside spx_test_pi4()'s for the other hashes, and logs the rest.
 */
void spx_test_each_backend(struct kunit *test, enum spx_hash hash,
			   void (*fn)(struct kunit *test, enum spx_hash hash,
				      const struct spx_backends *set));
/* The table's choice for a Raspberry Pi 4, which is also quick when emulated. */
const struct spx_backends *spx_test_pi4(struct kunit *test);

#endif
