// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/err.h>
#include <linux/hex.h>
#include <linux/slab.h>

#include "hash/stream.h"
#include "known-answers-legacy.h"
#include "known-answers-v31.h"
#include "known-answers.h"
#include "selftest.h"
#include "sign.h"

/* The size of the hedged answers' message, which is long enough for every stream routine. */
#define MESSAGE_SIZE	1000
#define DIGEST		SPX_SHA256_DIGEST_SIZE

/*
 * Between them, these keys reach every routine of a backend that the signer calls.
 * One signature for each family of FIPS 205 covers the streams and the scheme.
 */
static const struct selftest_case {
	enum spx_hash hash;
	const char *name;
	bool sign, masked;
} cases[] = {
	{ SPX_SHA256, "slh-dsa-sha2-128f", .sign = true },
	{ SPX_SHA256, "slh-dsa-sha2-192f" },
	{ SPX_SHA256, "slh-dsa-sha2-256f" },
	{ SPX_SHA512, "slh-dsa-sha2-192f" },
	{ SPX_KECCAK, "slh-dsa-shake-128f", .sign = true },
	{ SPX_HARAKA, "sphincs31-haraka-128f-robust" },
	{ SPX_KECCAK, "slh-dsa-shake-128f", .sign = true, .masked = true },
	{ SPX_KECCAK, "sphincs31-shake-192f-robust", .masked = true },
};

struct trial {
	struct spx_backends backends;
	struct spx_setup setup;
	struct spx_culprit *culprit;
	struct spx_slice slice;
	/* The bytes 0, 1, 2 ... with which every input starts. */
	u8 count[MESSAGE_SIZE];
};

static int expect(const u8 *bytes, const char *hex)
{
	size_t len = strlen(hex) / 2;
	u8 expected[DIGEST];

	return hex2bin(expected, hex, len) || memcmp(bytes, expected, len) ? -ELIBBAD : 0;
}

static int sha256(const u8 *data, size_t len, u8 *digest)
{
	return spx_hash_digest(&spx_generic_backends, SPX_ALG_SHA256, data, len, digest, DIGEST);
}

static int check_signing(const struct spx_key *key, const u8 *count, const char *answer)
{
	const struct spx_options options = { count, SPX_MAX_CONTEXT_SIZE };
	size_t size = spx_signature_size(key);
	u8 *sig = kvmalloc(size, GFP_KERNEL);
	struct spx_buffer buffer;
	struct spx_message m;
	u8 digest[DIGEST];
	int ret;

	if (!sig)
		return -ENOMEM;
	spx_buffer_init(&buffer, count, MESSAGE_SIZE);
	ret = spx_message_init(&m, count, options.context_len, NULL, &buffer.reader) ?:
	      key->params->scheme->sign(key, &m, count, sig) ?:
	      sha256(sig, size, digest) ?: expect(digest, answer) ?:
	      spx_verify(key, &options, count, MESSAGE_SIZE, sig, size);
	if (!ret) {
		/* A shorter message must not verify. */
		ret = spx_verify(key, &options, count, MESSAGE_SIZE - 1, sig, size);
		ret = ret == -EKEYREJECTED ? 0 : ret ?: -ELIBBAD;
	}
	kvfree(sig);
	return ret;
}

static int check(struct trial *t, const struct selftest_case *c, const struct spx_backend *b,
		 bool sign)
{
	const struct spx_params *p = spx_params_find(c->name, strlen(c->name));
	u8 public[SPX_MAX_PUBLIC_KEY_SIZE];
	unsigned int row = p - spx_sets;
	struct spx_key *key;
	int err;

	*t->culprit = (struct spx_culprit){ c->hash, b, c->name, c->masked };
	t->backends.of[c->hash] = b;
	key = spx_key_create(p, SPX_KEY_SEEDS, t->count, spx_key_size(p, SPX_KEY_SEEDS), &t->setup);
	if (IS_ERR(key))
		return PTR_ERR(key);

	spx_key_export_public(key, public);
	err = expect(public + p->n, row < SPX_SETS ? spx_known_answers[row].root :
						     spx_v31_answers[row - SPX_SETS].root);
	if (!err && sign)
		err = check_signing(key, t->count, spx_known_answers[row].hedged);
	spx_key_free(key);
	return err == -EIO || err == -EKEYREJECTED ? -ELIBBAD : err;
}

/* Only the lane library calls these two routines. They are compared with portable C. */
static noinline int check_fixed_sizes(struct trial *t, const struct spx_backend *b)
{
	u8 got[2][SPX_MAX_LANES * DIGEST] = {}, wanted[2][DIGEST];
	u32 words[8 * SPX_MAX_LANES], state[8];
	unsigned int lane;
	int err = 0;

	if (!b->sha256.fixed32)
		return 0;
	*t->culprit = (struct spx_culprit){ SPX_SHA256, b, "32 or 64 bytes" };
	for (lane = 0; lane < b->lanes; lane++) {
		memcpy(state, spx_sha256_iv, sizeof(state));
		spx_sha256_generic.sha256.blocks(state, t->count + lane, 1);
		spx_sha256_move(words + lane, b->lanes, state, 1);
	}

	spx_slice_open_atomic(&t->slice);
	spx_slice_use(&t->slice, b, 2);
	b->sha256.fixed32(got[0], t->count);
	b->sha256.pad64(got[1], words);
	spx_slice_close(&t->slice);

	for (lane = 0; lane < b->lanes && !err; lane++) {
		err = sha256(t->count + 32 * lane, 32, wanted[0]) ?:
		      sha256(t->count + lane, 64, wanted[1]);
		if (!err && (memcmp(got[0] + lane * DIGEST, wanted[0], DIGEST) ||
			     memcmp(got[1] + lane * DIGEST, wanted[1], DIGEST)))
			err = -ELIBBAD;
	}
	return err;
}

/*
 * Tests the backends of @set and those that they fall back on, and masking at the
 * level @masking. Each runs beside others that have passed or are portable C, so a
 * wrong answer has one culprit. Returns 0, -ELIBBAD for that, -ENOMEM or -EINTR.
 */
int spx_selftest(const struct spx_backends *set, unsigned int masking, struct spx_culprit *culprit)
{
	struct trial *t = kzalloc(sizeof(*t), GFP_KERNEL);
	const struct selftest_case *c;
	unsigned int i;
	int err;

	if (!t)
		return -ENOMEM;
	t->backends = spx_generic_backends;
	t->setup.backends = &t->backends;
	t->culprit = culprit;
	for (i = 0; i < MESSAGE_SIZE; i++)
		t->count[i] = i;

	err = check_fixed_sizes(t, set->of[SPX_SHA256]);
	for (c = cases; c < cases + ARRAY_SIZE(cases) && !err && (masking || !c->masked); c++) {
		const struct spx_backend *b = set->of[c->hash];
		const struct spx_backend *scalar = spx_scalar_backend(c->hash);

		t->setup.masking = c->masked ? masking : SPX_MASK_NOTHING;
		/* The hash drivers run this one where the vector unit may not be used. */
		if (c->sign && !c->masked && b->single->needs)
			err = check(t, c, scalar, false);
		if (!err && !c->masked && b->single != b)
			err = check(t, c, b->single, false);
		err = err ?: check(t, c, b, c->sign);
	}
	kfree(t);
	return err;
}

/* Making a key runs F, H, the stream and BLAKE-256. */
int spx_selftest_sphincs256(const struct spx_backends *set, const char **work)
{
	const struct spx_setup setup = { .backends = set };
	u8 *raw = kmalloc(SPX_MAX_ANY_KEY_SIZE, GFP_KERNEL);
	int err = raw ? 0 : -ENOMEM, len;
	struct spx_key *key;
	unsigned int row, i;

	for (row = 0; row < ARRAY_SIZE(spx_sphincs256_answers) && !err; row++) {
		const struct spx_legacy_answer *answer = &spx_sphincs256_answers[row];
		const struct spx_params *p = spx_params_find(answer->name, strlen(answer->name));

		*work = p->name;
		for (i = 0; i < SPX_MAX_ANY_KEY_SIZE; i++)
			raw[i] = i;
		key = spx_key_create(p, SPX_KEY_SEEDS, raw, SPX_MAX_ANY_KEY_SIZE, &setup);
		len = IS_ERR(key) ? PTR_ERR(key) :
				    spx_key_copy_public(key, raw, SPX_MAX_ANY_KEY_SIZE);
		err = len < 0 ? len : expect(raw + len - p->n, answer->root);
		spx_key_free(key);
	}
	kfree(raw);
	return err == -EIO ? -ELIBBAD : err;
}
