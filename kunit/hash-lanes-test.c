// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The lane library, on every backend. Inputs and outputs end at guard pages. */
#include <crypto/sha2.h>

#include "hash-support.h"

#define DIGEST		SPX_SHA256_DIGEST_SIZE
#define MAX_COUNT	11
#define ROOM		PAGE_ALIGN(8192)

/* Lengths around the edges of every block size. */
static const unsigned int lengths[] = {
	0, 1, 7, 31, 32, 51, 52, 55, 56, 59, 60, 63, 64, 65, 119, 120, 128, 135, 136, 137,
	167, 168, 169, 272, 336, 631,
};

struct fixture {
	u8 *in_end, *out_end, *joined;
	const u8 *in[MAX_COUNT];
	u8 *wanted;
};

static int set_up(struct kunit *test)
{
	struct fixture *f = spx_test_alloc(test, sizeof(*f));
	u8 *in = spx_test_guarded(test, ROOM);

	memcpy(in, spx_test_random(test, ROOM, 5), ROOM);
	f->in_end = in + ROOM;
	f->out_end = spx_test_guarded(test, ROOM) + ROOM;
	f->joined = spx_test_alloc(test, ROOM);
	f->wanted = spx_test_alloc(test, ROOM);
	test->priv = f;
	return 0;
}

/* Chooses @count different messages, and returns the place for their outputs. */
static u8 *lay_out(struct fixture *f, size_t len, size_t out_len, unsigned int count)
{
	unsigned int i;

	/* The pointers past @count must not be followed. */
	for (i = 0; i < MAX_COUNT; i++)
		f->in[i] = i < count ? f->in_end - len - (count - 1 - i) * 13 : NULL;
	memset(f->out_end - count * out_len - 1, 0xa5, count * out_len + 1);
	return f->out_end - count * out_len;
}

static void check(struct kunit *test, const struct spx_backend *backend, size_t len,
		  size_t out_len, unsigned int count)
{
	struct fixture *f = test->priv;
	const u8 *out = f->out_end - count * out_len;

	KUNIT_ASSERT_TRUE_MSG(test, !memcmp(out, f->wanted, count * out_len) && out[-1] == 0xa5,
			      "%s: %u times %zu bytes to %zu", backend->name, count, len, out_len);
}

/* The kernel's own SHA-256, of two parts. */
static void reference(struct fixture *f, const u8 *a, size_t a_len, const u8 *b, size_t b_len,
		      u8 *out)
{
	memcpy(f->joined, a, a_len);
	memcpy(f->joined + a_len, b, b_len);
	sha256(f->joined, a_len + b_len, out);
}

static void sha256_on(struct kunit *test, enum spx_hash hash, const struct spx_backends *set)
{
	static const unsigned int prefixes[] = { 0, 1, 22, 55, 63, 64, 100 };
	struct fixture *f = test->priv;
	const u8 *shared = f->in_end - ROOM;
	struct spx_sha256_ctx prefix;
	unsigned int p, l, i, turn = 0;

	spx_test_force(test, set);
	for (p = 0; p < ARRAY_SIZE(prefixes); p++) {
		spx_sha256_prefix(&prefix, shared, prefixes[p]);
		for (l = 0; l < ARRAY_SIZE(lengths); l++) {
			unsigned int count = 3 + turn++ % (MAX_COUNT - 2), len = lengths[l];
			u8 *out = lay_out(f, len, DIGEST, count);

			for (i = 0; i < count; i++)
				reference(f, shared, prefixes[p], f->in[i], len,
					  f->wanted + i * DIGEST);
			spx_sha256_many(p ? &prefix : NULL, f->in, len, out, count);
			check(test, set->of[hash], len, DIGEST, count);
		}
	}
}

static void sha256_with_any_prefix(struct kunit *test)
{
	spx_test_each_backend(test, SPX_SHA256, sha256_on);
}

static void fixed_length(struct kunit *test, const struct spx_backend *backend, size_t len,
			 void (*many)(const u8 *in, u8 *out, size_t count))
{
	struct fixture *f = test->priv;
	unsigned int count, i;

	for (count = 0; count <= MAX_COUNT; count++) {
		const u8 *in = f->in_end - count * len;
		u8 *in_place = f->joined + 1;

		for (i = 0; i < count; i++)
			sha256(in + i * len, len, f->wanted + i * DIGEST);
		many(in, lay_out(f, len, DIGEST, count), count);
		check(test, backend, len, DIGEST, count);

		many(memcpy(in_place, in, count * len), in_place, count);
		KUNIT_ASSERT_TRUE_MSG(test, !memcmp(in_place, f->wanted, count * DIGEST),
				      "%s: %u times %zu bytes in place", backend->name, count, len);
	}
}

static void fixed_on(struct kunit *test, enum spx_hash hash, const struct spx_backends *set)
{
	spx_test_force(test, set);
	fixed_length(test, set->of[hash], 32, spx_sha256_many32);
	fixed_length(test, set->of[hash], 64, spx_sha256_many64);
}

static void sha256_of_32_and_64_bytes(struct kunit *test)
{
	spx_test_each_backend(test, SPX_SHA256, fixed_on);
}

static void mgf1(struct fixture *f, const u8 *seed, size_t len, u8 *out, size_t out_len)
{
	u8 digest[DIGEST], counter[4];
	size_t at;

	for (at = 0; at < out_len; at += DIGEST) {
		put_unaligned_be32(at / DIGEST, counter);
		reference(f, seed, len, counter, sizeof(counter), digest);
		memcpy(out + at, digest, min_t(size_t, out_len - at, DIGEST));
	}
}

static void mgf1_on(struct kunit *test, enum spx_hash hash, const struct spx_backends *set)
{
	static const unsigned int masks[] = { 0, 1, 30, 32, 33, 67, 230 };
	struct fixture *f = test->priv;
	unsigned int turn, i;

	spx_test_force(test, set);
	for (turn = 0; turn < 3 * ARRAY_SIZE(lengths); turn++) {
		unsigned int len = lengths[turn % ARRAY_SIZE(lengths)], count = turn % MAX_COUNT;
		unsigned int out_len = masks[turn % ARRAY_SIZE(masks)];
		u8 *out = lay_out(f, len, out_len, count);

		for (i = 0; i < count; i++)
			mgf1(f, f->in[i], len, f->wanted + i * out_len, out_len);
		spx_mgf1_sha256_many(f->in, len, out, out_len, count);
		check(test, set->of[hash], len, out_len, count);
	}
}

static void mgf1_masks(struct kunit *test)
{
	spx_test_each_backend(test, SPX_SHA256, mgf1_on);
}

static void shake_on(struct kunit *test, enum spx_hash hash, const struct spx_backends *set)
{
	static const unsigned int outputs[] = { 0, 1, 32, 136, 137, 168, 345 };
	struct fixture *f = test->priv;
	unsigned int turn, i;

	spx_test_force(test, set);
	for (turn = 0; turn < 2 * ARRAY_SIZE(lengths); turn++) {
		unsigned int len = lengths[turn / 2], count = turn % MAX_COUNT;
		unsigned int out_len = outputs[turn % ARRAY_SIZE(outputs)];
		u8 *out = lay_out(f, len, out_len, count);

		for (i = 0; i < count; i++)
			spx_test_shake(turn % 2 ? 136 : 168, f->in[i], len, f->wanted + i * out_len,
				       out_len);
		(turn % 2 ? spx_shake256_many : spx_shake128_many)(f->in, len, out, out_len, count);
		check(test, set->of[hash], len, out_len, count);
	}
}

static void shake_batches(struct kunit *test)
{
	spx_test_each_backend(test, SPX_KECCAK, shake_on);
}

static void permutations_on(struct kunit *test, enum spx_hash hash, const struct spx_backends *set)
{
	const struct spx_backend *portable = spx_generic_backends.of[SPX_KECCAK];
	const size_t size = SPX_KECCAK_WORDS * sizeof(u64);
	struct fixture *f = test->priv;
	unsigned int count, i;

	spx_test_force(test, set);
	for (i = 0; i < MAX_COUNT; i++)
		portable->keccak.permute((u64 *)(f->wanted + i * size),
					 (u64 *)(f->in_end - ROOM + i * size));
	for (count = 0; count <= MAX_COUNT; count++) {
		void *states = memcpy(lay_out(f, 0, size, count), f->in_end - ROOM, count * size);

		spx_keccak_f1600_many(states, count);
		check(test, set->of[hash], size, size, count);
	}
}

static void keccak_permutations(struct kunit *test)
{
	spx_test_each_backend(test, SPX_KECCAK, permutations_on);
}

/*
 * The last 32 of 500 bytes, from the bytes 0 to 199 or, for MGF1, 0 to 69.
 * They come from Python's hashlib.
 */
#define SHAKE128_ANSWER	"4be5d98a18b8846cd7ea7157edf67f032326273a8348b334043eaadccff17512"
#define SHAKE256_ANSWER	"4359472a4b1691d23add4872df0edea60e40f2dd4901d73bf4accedfb236c102"
#define MGF1_ANSWER	"88d827a348c291128aebf8ce34695122a03e0f6abf06504cdd20e8b85860e3c3"

static void known_answers(struct kunit *test)
{
	const u8 *in = spx_test_count(test, 200);
	u8 *out = spx_test_alloc(test, 500);

	spx_shake128_many(&in, 200, out, 500, 1);
	KUNIT_EXPECT_TRUE(test, spx_test_equals_hex(out + 468, 32, SHAKE128_ANSWER));
	spx_shake256_many(&in, 200, out, 500, 1);
	KUNIT_EXPECT_TRUE(test, spx_test_equals_hex(out + 468, 32, SHAKE256_ANSWER));
	spx_mgf1_sha256_many(&in, 70, out, 500, 1);
	KUNIT_EXPECT_TRUE(test, spx_test_equals_hex(out + 468, 32, MGF1_ANSWER));
}

static void squeezing_in_pieces(struct kunit *test)
{
	struct fixture *f = test->priv;
	struct spx_shake_ctx ctx;
	struct rnd_state rnd;
	unsigned int round;

	prandom_seed_state(&rnd, 6);
	for (round = 0; round < 4 * SPX_TEST_CPUS; round++) {
		u8 *out = lay_out(f, 300, 2000, 1);
		size_t done, piece;

		spx_test_force_nth(test, round);
		spx_test_shake(round % 2 ? 136 : 168, f->in[0], 300, f->wanted, 2000);
		(round % 2 ? spx_shake256_init : spx_shake128_init)(&ctx);
		KUNIT_ASSERT_TRUE(test, spx_shake_absorb(&ctx, f->in[0], 300));
		for (done = 0; done < 2000; done += piece) {
			piece = min(2000 - done, (size_t)spx_test_below(&rnd, 20 << round / 2));
			spx_shake_squeeze(&ctx, out + done, piece);
			KUNIT_ASSERT_FALSE(test, spx_shake_absorb(&ctx, f->in[0], 1));
		}
		check(test, spx_generic_backends.of[SPX_KECCAK], 300, 2000, 1);
	}
}

#define PROBE_COUNT	5
#define PROBE_PART	(PROBE_COUNT * DIGEST)

struct probe {
	struct fixture *f;
	u8 wanted[5][PROBE_PART], got[SPX_CONTEXTS][5][PROBE_PART];
};

static void every_call(const struct fixture *f, u8 out[5][PROBE_PART])
{
	spx_sha256_many(NULL, f->in, 70, out[0], PROBE_COUNT);
	spx_sha256_many32(f->in_end - ROOM, out[1], PROBE_COUNT);
	spx_sha256_many64(f->in_end - ROOM, out[2], PROBE_COUNT);
	spx_mgf1_sha256_many(f->in, 70, out[3], DIGEST, PROBE_COUNT);
	spx_shake128_many(f->in, 70, out[4], DIGEST, PROBE_COUNT);
}

static int probe_step(void *data, unsigned int context)
{
	struct probe *p = data;

	memset(p->got[context], 0, sizeof(p->wanted));
	every_call(p->f, p->got[context]);
	return memcmp(p->got[context], p->wanted, sizeof(p->wanted)) ? -1 : 1;
}

static void all_contexts_at_once(struct kunit *test)
{
	struct probe *p = spx_test_alloc(test, sizeof(*p));
	unsigned int cpu;

	p->f = test->priv;
	lay_out(p->f, 70, 0, PROBE_COUNT);
	spx_test_force(test, &spx_generic_backends);
	every_call(p->f, p->wanted);
	for (cpu = 0; cpu < SPX_TEST_CPUS; cpu++) {
		spx_test_force_nth(test, cpu);
		spx_test_in_all_contexts(test, probe_step, p);
	}
}

static struct kunit_case cases[] = {
	KUNIT_CASE(known_answers),
	KUNIT_CASE(sha256_with_any_prefix),
	KUNIT_CASE(sha256_of_32_and_64_bytes),
	KUNIT_CASE(mgf1_masks),
	KUNIT_CASE(keccak_permutations),
	KUNIT_CASE(shake_batches),
	KUNIT_CASE(squeezing_in_pieces),
	KUNIT_CASE(all_contexts_at_once),
	{}
};

static struct kunit_suite suite = {
	.name = "spx_hash_lanes",
	.init = set_up,
	.test_cases = cases,
};

kunit_test_suite(suite);
