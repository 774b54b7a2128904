// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The cases that make a key and sign with it. */
#include <err.h>
#include <errno.h>
#include <linux/err.h>
#include <linux/kernel.h>
#include <linux/string.h>
#include <stdio.h>
#include <stdlib.h>

#include "audit.h"
#include "cases.h"
#include "sphincsplus/family/nodes.h"
#include "sphincsplus/sign.h"
#include "sphincsplus/slh/workspace.h"

#ifndef __x86_64__
#define CORE		0x410fd083
#define FEATURES	SPX_CPU_NEON
#else
#define CORE		0
#define FEATURES	(SPX_CPU_AVX2 | SPX_CPU_AES)
#endif
#define CACHE_SIZE	(64 * 1024)
/* Without FULL=1, only every so many of a run of yields is made to fail. */
#define YIELD_STRIDE	(params.family ? 11 : 53)

/* What differs between one family's code and another's. */
static const struct variant {
	const char *name, *set;
	enum spx_hash hash;
	enum spx_masking_level masking;
} variants[] = {
	{ "sha2", "slh-dsa-sha2-128f", SPX_SHA256 },
	{ "sha2-robust", "sphincs31-sha2-128f-robust", SPX_SHA256 },
	{ "shake", "slh-dsa-shake-128f", SPX_KECCAK },
	{ "shake-robust", "sphincs31-shake-128f-robust", SPX_KECCAK },
	{ "haraka", "sphincs31-haraka-128f-simple", SPX_HARAKA },
	{ "haraka-robust", "sphincs31-haraka-128f-robust", SPX_HARAKA },
	{ "shake-masked1", "slh-dsa-shake-128f", SPX_KECCAK, SPX_MASK_SEEDS },
	{ "shake-masked2", "slh-dsa-shake-128f", SPX_KECCAK, SPX_MASK_CHAINS },
	{ "shake-robust-masked1", "sphincs31-shake-128f-robust", SPX_KECCAK, SPX_MASK_SEEDS },
	{ "shake-robust-masked2", "sphincs31-shake-128f-robust", SPX_KECCAK, SPX_MASK_CHAINS },
	{ "round3-sha2", "sphincs3-sha2-128f-simple", SPX_SHA256 },
	{ "round3-sha2-robust", "sphincs3-sha2-128f-robust", SPX_SHA256 },
	{ "round3-shake", "sphincs3-shake-128f-simple", SPX_KECCAK },
	{ "round3-haraka", "sphincs3-haraka-128f-simple", SPX_HARAKA },
	{ "round3-shake-masked2", "sphincs3-shake-128f-simple", SPX_KECCAK, SPX_MASK_CHAINS },
	{ "sphincs256", "sphincs256-chacha12" },
};

static struct spx_params params;
static struct spx_backends backends;
static struct spx_setup setup;
static struct spx_options options;

/* SK.seed, SK.prf and PK.seed, and then masks and opt_rand, which count as secrets too. */
static u8 random_bytes[8192];
/* The message is long enough for every stream routine. */
static u8 message[1200], raw[SPX_MAX_ANY_KEY_SIZE], sig[50000];
static struct spx_key *key;
static int status;

static ssize_t read_message(struct spx_reader *reader, u64 offset, const u8 **data)
{
	if (watch_fails(WATCH_READ))
		return -EFAULT;
	*data = message + offset;
	return sizeof(message) - offset;
}

static void take_key(struct spx_key *made)
{
	key = made;
	status = IS_ERR(made) ? PTR_ERR(made) : 0;
}

static void generate(void)
{
	take_key(spx_key_create(&params, SPX_KEY_NEW, NULL, 0, &setup));
}

static void import(void)
{
	take_key(spx_key_create(&params, SPX_KEY_PRIVATE, raw,
				spx_key_size(&params, SPX_KEY_PRIVATE), &setup));
}

static void export(void)
{
	status = spx_key_copy_private(key, raw, sizeof(raw));
}

static void sign(void)
{
	struct spx_reader reader = { read_message };
	struct spx_message m;

	status = spx_message_init(&m, options.context, options.context_len, NULL, &reader);
	if (params.bare_message)
		m.prefix_len = 0;
	status = status ?: spx_sign_message(key, &m, options.deterministic, sig) ?:
		 (int)spx_sig_size(&params);
	memzero_explicit(&m, sizeof(m));
}

static void free_key(void)
{
	spx_key_free(key);
}

static void step(const char *name, void (*fn)(void))
{
	if (status >= 0)
		watch_step(name, fn);
	if (status < 0 && !watch.failing)
		errx(1, "%s fails: %s", name, strerror(-status));
}

static void sign_and_free(void)
{
	memset(sig, 0, spx_sig_size(&params));
	step("signing", sign);
	watch_output("the signature", sig, spx_sig_size(&params));
	watch_step("freeing the key", free_key);
}

static void short_script(void)
{
	status = 0;
	step("key generation", generate);
	sign_and_free();
}

static void long_script(void)
{
	status = 0;
	step("key generation", generate);
	step("export", export);
	watch_step("freeing the key", free_key);
	step("import", import);
	sign_and_free();
}

/* With the backends of a Pi 4 or of AVX2, one worker, and the top tree in the cache. */
static void use_set(const struct spx_params *p, enum spx_masking_level masking)
{
	params = *p;
	spx_backends_for_core(&backends, CORE, FEATURES);
	setup = (struct spx_setup) {
		.backends = &backends,
		.threads = 1,
		.cache_size = CACHE_SIZE,
		.masking = masking,
	};
	options = (struct spx_options){};
	watch.script = short_script;
	watch.random = random_bytes;
	watch.random_len = sizeof(random_bytes);
}

/* The smallest trees that take every path: the code is that of the real sets. */
static void use_small_set(const struct variant *v, unsigned int n)
{
	use_set(spx_params_find(v->set, strlen(v->set)), v->masking);
	params.n = params.family ? n : params.n;
	params.d = 2;
	params.hp = params.family ? 2 : 3;
	params.a = params.family ? 3 : 7;
	params.k = 7;
}

/* Each bit of the secret seeds becomes (its first value & @keep) ^ @flip. */
static void change_secrets(u8 keep, u8 flip)
{
	size_t len = spx_key_size(&params, SPX_KEY_SEEDS), i;
	/* SPHINCS-256 has its public masks between the two. */
	u8 *second = random_bytes + (params.family ? params.n : len - params.n);

	fill_random(random_bytes, sizeof(random_bytes), 2);
	fill_random(random_bytes, len, 1);
	for (i = 0; i < params.n; i++) {
		random_bytes[i] = (random_bytes[i] & keep) ^ flip;
		second[i] = (second[i] & keep) ^ flip;
	}
}

static void record(void)
{
	fill_random(random_bytes, sizeof(random_bytes), 1);
	watch_record(&watch);
}

static bool compare_with_complement(void)
{
	change_secrets(0xff, 0xff);
	return compare();
}

static void check_each_backend(const struct variant *v, unsigned int n, enum spx_hash hash)
{
	const struct spx_backend *const *b;

	for (b = spx_hashes[hash].backends; *b; b++) {
		if (!begin_case("%s %s %s n=%u", spx_hashes[hash].name, (*b)->name, v->name, n))
			continue;
		use_small_set(v, n);
		backends.of[hash] = *b;
		record();
		compare_with_complement();
	}
}

static void check_node_backends(const struct spx_params *p)
{
	const struct variant v = { p->name, p->name };
	const struct spx_node_backend *const *b = p->node_family->backends;

	if (!b)
		return check_each_backend(&v, p->n, p->node_family->hash);
	for (; *b; b++) {
		if (!begin_case("%s %s", p->name, (*b)->name))
			continue;
		use_small_set(&v, p->n);
		setup.node_backend = *b;
		record();
		compare_with_complement();
	}
}

void check_backends(void)
{
	const struct variant *v;
	unsigned int n, i;

	for (v = variants; v < variants + ARRAY_SIZE(variants); v++) {
		const struct spx_family *family = spx_params_find(v->set, strlen(v->set))->family;

		for (n = 16; family && n <= SPX_MAX_N; n += 8) {
			/* Masked hashing has one backend of its own. */
			if (v->masking && begin_case("masked %s n=%u", v->name, n)) {
				use_small_set(v, n);
				record();
				compare_with_complement();
			}
			if (!v->masking)
				check_each_backend(v, n, v->hash);
			if (v->hash == SPX_SHA256 && n > 16 && !family->round3)
				check_each_backend(v, n, SPX_SHA512);
		}
	}
	for (i = SPX_SLH_SETS; i < SPX_ALL_SETS; i++)
		check_node_backends(&spx_sets[i]);
}

static void audit_recording(void)
{
	struct spx_buffer buffer;
	struct spx_message m = { .reader = &buffer.reader };

	spx_buffer_init(&buffer, message, sizeof(message));
	if (!params.bare_message)
		spx_message_init(&m, NULL, 0, NULL, &buffer.reader);
	if (!audit(&params, random_bytes, &m, sig, watch.declassified, watch.declassified_len))
		fail_case();
}

void check_options(void)
{
	const struct variant *v;

	for (v = variants; v < variants + ARRAY_SIZE(variants); v++) {
		/* These FORS trees are taller than a tile, as in the "s" sets. */
		if (begin_case("%s: three workers, uncached, tall, imported, verified", v->name)) {
			use_small_set(v, 16);
			params.a = SPX_TILE_HEIGHT + 1;
			params.k = 2;
			setup.threads = 3;
			setup.cache_size = 0;
			setup.verify_after_sign = true;
			watch.script = long_script;
			record();
			/* Only a cache is freed without a wipe, and this key has none. */
			if (watch.unwiped) {
				puts("a block was freed without a wipe");
				fail_case();
			}
			audit_recording();
			compare_with_complement();
		}
		if (begin_case("%s: computed twice", v->name)) {
			use_small_set(v, 16);
			spx_settings.sign_twice = true;
			record();
			compare_with_complement();
			spx_settings.sign_twice = false;
		}
		if (begin_case("%s: deterministic, with seeds of zeros and ones", v->name)) {
			use_small_set(v, 16);
			options.deterministic = true;
			record();
			audit_recording();
			change_secrets(0, 0);
			compare();
			change_secrets(0, 0xff);
			compare();
		}
	}
}

void check_sets(void)
{
	unsigned int i;

	for (i = 0; i < SPX_ALL_SETS; i++) {
		if (!begin_case("%s", spx_sets[i].name))
			continue;
		use_set(&spx_sets[i], SPX_MASK_NOTHING);
		record();
		compare_with_complement();
	}
}

/* Call @i counts from 0. The yields around the message are among its reads. */
static bool worth_failing(const u8 *calls, unsigned int count, unsigned int i)
{
	const char *full = getenv("FULL");

	return (full && !strcmp(full, "1")) || !(i % YIELD_STRIDE) || i + 1 == count ||
	       calls[i - 1] != WATCH_YIELD || calls[i] != WATCH_YIELD ||
	       calls[i + 1] != WATCH_YIELD;
}

static void fail_each_call(void)
{
	static u8 calls[WATCH_MAX_CALLS];
	unsigned int count, i;

	record();
	count = watch.call_count;
	memcpy(calls, watch.calls, count);
	for (i = 0; i < count; i++) {
		if (!worth_failing(calls, count, i))
			continue;
		watch.failing = i + 1;
		record();
		/* A key can do without its cache. */
		if (status >= 0 && calls[i] != WATCH_ALLOCATE)
			errx(1, "call %u failed, and the operation did not", watch.failing);
		if (!compare_with_complement())
			return;
	}
}

void check_failures(void)
{
	const struct variant *v;

	for (v = variants; v < variants + ARRAY_SIZE(variants); v++) {
		if (!begin_case("%s", v->name))
			continue;
		use_small_set(v, 16);
		/* Two tiles of FORS, so that the second finds the first one's values. */
		params.a = max(params.a, 6U);
		params.k = 5;
		setup.threads = 2;
		setup.verify_after_sign = true;
		fail_each_call();
	}
}
