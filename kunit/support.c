// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/hex.h>
#include <linux/module.h>
#include <linux/slab.h>

#include "support.h"

KUNIT_DEFINE_ACTION_WRAPPER(free_memory, kvfree, const void *);
KUNIT_DEFINE_ACTION_WRAPPER(free_key, spx_key_free, struct spx_key *);

void *spx_test_alloc(struct kunit *test, size_t size)
{
	void *p = kvzalloc(size ?: 1, GFP_KERNEL);

	KUNIT_ASSERT_NOT_NULL(test, p);
	KUNIT_ASSERT_EQ(test, kunit_add_action_or_reset(test, free_memory, p), 0);
	return p;
}

u8 *spx_test_count(struct kunit *test, size_t len)
{
	u8 *bytes = spx_test_alloc(test, len);

	while (len--)
		bytes[len] = len;
	return bytes;
}

void *spx_test_random(struct kunit *test, size_t len, u64 seed)
{
	void *bytes = spx_test_alloc(test, len);
	struct rnd_state state;

	prandom_seed_state(&state, seed);
	prandom_bytes_state(&state, bytes, len);
	return bytes;
}

const struct spx_params *spx_test_set(const char *name)
{
	const struct spx_params *p;

	for (p = spx_sets; p < spx_sets + SPX_ALL_SETS; p++)
		if (!strcmp(p->name, name))
			return p;
	return NULL;
}

void spx_test_need_legacy(struct kunit *test)
{
	if (PTR_ERR(spx_key_import_public("sphincs256-chacha12", NULL, 0)) == -ENOPKG)
		kunit_skip(test, "needs legacy_schemes=1");
}

struct spx_key *spx_test_own(struct kunit *test, struct spx_key *key)
{
	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, key);
	KUNIT_ASSERT_EQ(test, kunit_add_action_or_reset(test, free_key, key), 0);
	return key;
}

struct spx_key *spx_test_key(struct kunit *test, const struct spx_params *p,
			     const struct spx_setup *setup)
{
	size_t len = spx_key_size(p, SPX_KEY_SEEDS);

	return spx_test_own(test, spx_key_create(p, SPX_KEY_SEEDS, spx_test_count(test, len),
						 len, setup));
}

struct spx_workspace *spx_test_workspace(struct kunit *test, const struct spx_params *p, u64 seed)
{
	struct spx_workspace *w = spx_test_random(test, sizeof(*w), seed);
	size_t len = spx_key_size(p, SPX_KEY_PUBLIC);
	/* A public key is made at once, and may then be given secrets. */
	struct spx_key *public = spx_key_create(p, SPX_KEY_PUBLIC, w->nodes, len, NULL);
	struct spx_slh_key *key = spx_slh_key(spx_test_own(test, public));

	KUNIT_ASSERT_EQ(test, p->family->secrets->import(&key->seeds, w->nodes + len), 0);
	spx_workspace_init(w, key, NULL);
	return w;
}

/* In these two, @at is the length of the message so far. */
void spx_test_shake_absorb(u64 *state, unsigned int rate, size_t at, const u8 *data, size_t len)
{
	for (at %= rate; len--; at %= rate) {
		state[at / 8] ^= (u64)*data++ << at % 8 * 8;
		if (++at == rate)
			spx_generic_backends.of[SPX_KECCAK]->keccak.permute(state, state);
	}
}

void spx_test_shake_squeeze(u64 *state, unsigned int rate, size_t at, u8 *out, size_t len)
{
	state[at % rate / 8] ^= 0x1fULL << at % 8 * 8;
	state[rate / 8 - 1] ^= 1ULL << 63;
	for (at = 0; at < len; at++) {
		if (!(at % rate))
			spx_generic_backends.of[SPX_KECCAK]->keccak.permute(state, state);
		out[at] = state[at % rate / 8] >> at % 8 * 8;
	}
}

void spx_test_shake(unsigned int rate, const u8 *data, size_t len, u8 *out, size_t out_len)
{
	u64 state[SPX_KECCAK_WORDS] = {};

	spx_test_shake_absorb(state, rate, 0, data, len);
	spx_test_shake_squeeze(state, rate, len, out, out_len);
}

bool spx_test_equals_hex(const u8 *bytes, size_t len, const char *hex)
{
	u8 byte;

	if (strlen(hex) != 2 * len)
		return false;
	for (; len; len--, hex += 2)
		if (hex2bin(&byte, hex, 1) || byte != *bytes++)
			return false;
	return true;
}

bool spx_test_hashes_to(const u8 *data, size_t len, const char *hex)
{
	u8 digest[32];

	return !spx_hash_digest(&spx_generic_backends, SPX_ALG_SHA256, data, len, digest, 32) &&
	       spx_test_equals_hex(digest, sizeof(digest), hex);
}

const struct spx_backends *spx_test_pi4(struct kunit *test)
{
	struct spx_backends *set = spx_test_alloc(test, sizeof(*set));

	spx_backends_for_core(set, SPX_TEST_MIDR_A72, spx_cpu_features() & SPX_CPU_BASELINE);
	return set;
}

void spx_test_each_backend(struct kunit *test, enum spx_hash hash,
			   void (*fn)(struct kunit *test, enum spx_hash hash,
				      const struct spx_backends *set))
{
	const struct spx_backend *const *backend;

	for (backend = spx_hashes[hash].backends; *backend; backend++) {
		struct spx_backends *set = spx_test_alloc(test, sizeof(*set));

		if (!spx_backend_usable(*backend, spx_cpu_features())) {
			kunit_info(test, "skipped %s backend %s: this CPU cannot run it\n",
				   spx_hashes[hash].name, (*backend)->name);
			continue;
		}
		*set = *spx_test_pi4(test);
		set->of[hash] = *backend;
		fn(test, hash, set);
	}
}

MODULE_IMPORT_NS(SPX_KUNIT_NAMESPACE);
MODULE_DESCRIPTION("KUnit tests for sphincsplus");
MODULE_LICENSE("Dual BSD/GPL");
