// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Runs the core on requests from standard input, for vectors.py.
 *
 *	test-driver list
 *	test-driver SHA256 SHA512 KECCAK HARAKA THREADS CACHE_KIB
 *
 * A request is a line of words, with bytes in hex and "-" for none. The answer is
 * a line with a return value and then any output.
 *
 *	keygen SET SEEDS
 *	sign SET KEY MODE CONTEXT DATA OPT_RAND
 *	verify SET KEY MODE CONTEXT DATA SIGNATURE
 *	cycle SET SEEDS DATA OPT_RAND
 *	node SET DATA
 *	secrets SET SEED LENGTH
 *	blake BYTES DATA
 *	sha2 BITS DATA
 *	sponge RATE SUFFIX LENGTH DATA
 *
 * MODE is "internal", "pure" or the name of a pre-hash. "cycle" is for the other
 * schemes: it makes a key, signs and verifies, and gives the public key and then the
 * signature.
 */
#include <err.h>
#include <linux/err.h>
#include <linux/hex.h>
#include <linux/kernel.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sphincsplus/family/nodes.h"
#include "sphincsplus/hash/backend-template.h"
#include "sphincsplus/hash/blake.h"
#include "sphincsplus/keyfile/der.h"
#include "sphincsplus/sign.h"
#include "sphincsplus/slh/slh.h"

static struct spx_backends backends;
static struct spx_setup setup = { .backends = &backends };
static u8 output[65536];

static char *word(void)
{
	char *next = strtok(NULL, " \n");

	if (!next)
		errx(2, "a request is too short");
	return next;
}

static struct spx_span bytes(void)
{
	char *hex = word();
	size_t len = strlen(hex) / 2;

	if (hex2bin((u8 *)hex, hex, len))
		errx(2, "a request has bad hex");
	return (struct spx_span){ (u8 *)hex, len };
}

static void answer(int ret, size_t len)
{
	size_t i;

	printf("%d ", ret);
	for (i = 0; i < len; i++)
		printf("%02x", output[i]);
	putchar('\n');
}

/* A name may end in "/BACKEND", for a function of SPHINCS-256 that has its own backends. */
static const struct spx_params *use_set(const char *name)
{
	const char *slash = strchrnul(name, '/');
	const struct spx_params *p = spx_params_find(name, slash - name);
	const struct spx_node_backend *const *b;

	setup.node_backend = NULL;
	if (!p)
		errx(2, "no set is called %s", name);
	if (!*slash)
		return p;
	for (b = p->node_family->backends; *b && strcmp((*b)->name, slash + 1); b++)
		;
	setup.node_backend = *b;
	if (!*b)
		errx(2, "no backend is called %s", name);
	return p;
}

static struct spx_key *read_key(enum spx_key_form form)
{
	const char *name = word();
	struct spx_span raw = bytes();
	struct spx_key *key = spx_key_create(use_set(name), form, raw.data, raw.len, &setup);

	if (IS_ERR(key))
		errx(2, "%s: key refused: %s", name, strerror(-PTR_ERR(key)));
	return key;
}

static void keygen(void)
{
	struct spx_key *key = read_key(SPX_KEY_SEEDS);

	answer(0, spx_key_export_private(key, output));
	spx_key_free(key);
}

static void sign_or_verify(bool signing)
{
	struct spx_key *key = read_key(signing ? SPX_KEY_PRIVATE : SPX_KEY_PUBLIC);
	const char *mode = word();
	struct spx_span context = bytes(), data = bytes(), last = bytes();
	const struct spx_prehash *prehash = spx_prehash_find(mode);
	struct spx_options options = { context.data, context.len, prehash ? mode : NULL, true };
	unsigned int n = key->params->n;
	bool internal = !strcmp(mode, "internal");
	struct spx_buffer buffer;
	struct spx_message m;
	int ret;

	spx_buffer_init(&buffer, data.data, data.len);
	if (spx_message_init(&m, context.data, context.len, prehash, &buffer.reader))
		errx(2, "a context is too long");
	if (internal)
		m.prefix_len = 0;

	/* The public calls take no opt_rand, and refuse to sign a weak digest. */
	if (!signing && internal)
		ret = spx_slh_verify(key, &m, last.data, last.len);
	else if (!signing)
		ret = spx_verify(key, &options, data.data, data.len, last.data, last.len);
	else if (internal || memcmp(last.data, spx_slh_key(key)->seeds.pk_seed, n) ||
		 (prehash && data.len < 2 * n))
		ret = spx_slh_sign(key, &m, last.data, output);
	else
		ret = min(0, spx_sign(key, &options, data.data, data.len, output, sizeof(output)));

	answer(ret, signing && !ret ? spx_signature_size(key) : 0);
	spx_key_free(key);
}

static void cycle(void)
{
	struct spx_key *key = read_key(SPX_KEY_SEEDS);
	struct spx_span data = bytes(), opt_rand = bytes();
	size_t size = spx_signature_size(key);
	size_t at = spx_key_copy_public(key, output, sizeof(output));
	struct spx_buffer buffer;
	struct spx_message m = { .reader = &buffer.reader };
	int ret;

	spx_buffer_init(&buffer, data.data, data.len);
	ret = key->params->scheme->sign(key, &m, opt_rand.len ? opt_rand.data : NULL,
					output + at) ?:
	      spx_verify(key, NULL, data.data, data.len, output + at, size);
	answer(ret, at + size);
	spx_key_free(key);
}

/* F or H of an input, or the secrets of a seed. Every lane must give the same. */
static void node(bool secrets)
{
	static const u8 no_mask[2 * SPX_NODE_SIZE];
	const struct spx_params *p = use_set(word());
	unsigned int count = 2 * SPX_NODE_MAX_LANES + 1, i;
	struct spx_node_hasher h = {};
	struct spx_span in = bytes();
	size_t len = SPX_NODE_SIZE;
	int err = 0;

	spx_nodes_open(&h, p->node_family, &backends, setup.node_backend);
	if (secrets) {
		len = atoi(word());
		spx_nodes_secrets(&h, output, in.data, 0, len / SPX_NODE_SIZE);
	} else {
		for (i = 0; i < count; i++)
			memcpy(output + i * in.len, in.data, in.len);
		spx_nodes_hash(&h, output, output, no_mask, in.len / SPX_NODE_SIZE, count);
		err = memcmp(output, output + len, (count - 1) * len) ? -EIO : 0;
	}
	answer(spx_nodes_close(&h) ?: err, len);
}

static void blake(void)
{
	unsigned int size = atoi(word());
	struct spx_span data = bytes();
	struct spx_slice slice = {};
	struct spx_blake s;

	spx_blake_init(&s, size);
	spx_blake_update(&slice, &s, data.data, data.len);
	spx_blake_final(&slice, &s, output);
	answer(slice.err, size);
}

/*
 * A stream runs on one-lane backends. These stand in for them, and pass each
 * block through the next lane of the backend under test.
 */
#define SHA2_THROUGH_LANES(name, type, hash, kind)				\
static void name(type *out, const type *state, const type *block)		\
{										\
	type wide[8 * SPX_MAX_LANES] = {}, data[16 * SPX_MAX_LANES] = {};	\
	const struct spx_backend *b = backends.of[hash];			\
	unsigned int lane = turn++ % b->lanes, i;				\
										\
	for (i = 0; i < 8; i++)							\
		wide[i * b->lanes + lane] = state[i];				\
	for (i = 0; i < 16; i++)						\
		data[i * b->lanes + lane] = block[i];				\
	b->kind.block(wide, wide, data);					\
	for (i = 0; i < 8; i++)							\
		out[i] = wide[i * b->lanes + lane];				\
}

static unsigned int turn;

SHA2_THROUGH_LANES(sha256_lane, u32, SPX_SHA256, sha256)
SHA2_THROUGH_LANES(sha512_lane, u64, SPX_SHA512, sha512)
SPX_SHA2_BLOCKS(sha256_blocks, sha256_lane, 32)
SPX_SHA2_BLOCKS(sha512_blocks, sha512_lane, 64)

static void permute_lane(u64 *out, const u64 *in)
{
	const struct spx_backend *b = backends.of[SPX_KECCAK];
	u64 wide[SPX_KECCAK_WORDS * SPX_MAX_LANES] = {};
	unsigned int lane = turn++ % b->lanes, i;

	for (i = 0; i < SPX_KECCAK_WORDS; i++)
		wide[i * b->lanes + lane] = in[i];
	b->keccak.permute(wide, wide);
	for (i = 0; i < SPX_KECCAK_WORDS; i++)
		out[i] = wide[i * b->lanes + lane];
}

static enum spx_hash_alg_id find_sponge(unsigned int rate, unsigned int suffix)
{
	enum spx_hash_alg_id id;

	for (id = 0; id < SPX_HASH_ALGS; id++)
		if (spx_hash_algs[id].block_size == rate && spx_hash_algs[id].suffix == suffix)
			return id;
	errx(2, "no sponge has the rate %u and the suffix %u", rate, suffix);
}

/* The message goes through the lanes, and then through the backend's own stream. */
static void hash(bool sponge)
{
	static const struct spx_backend adapters[] = {
		{ SPX_ONE_LANE(adapters[SPX_SHA256], 0, 1), .sha256.blocks = sha256_blocks },
		{ SPX_ONE_LANE(adapters[SPX_SHA512], 0, 1), .sha512.blocks = sha512_blocks },
		{ SPX_ONE_LANE(adapters[SPX_KECCAK], 0, 1), .keccak.permute = permute_lane },
	};
	static const struct spx_backends set = { { adapters, adapters + 1, adapters + 2 } };
	static u8 streamed[sizeof(output)];
	unsigned int size = atoi(word());
	enum spx_hash_alg_id id = sponge ? find_sponge(size, atoi(word())) :
				  size == 512 ? SPX_ALG_SHA512 : SPX_ALG_SHA256;
	size_t len = sponge ? min_t(size_t, atoi(word()), sizeof(output)) : size / 8;
	struct spx_span data = bytes();
	int err;

	err = spx_hash_digest(&set, id, data.data, data.len, output, len) ?:
	      spx_hash_digest(&backends, id, data.data, data.len, streamed, len);
	answer(err ?: memcmp(output, streamed, len) ? -EIO : 0, len);
}

static int list_backends(void)
{
	const struct spx_node_backend *const *own;
	const struct spx_backend *const *backend;
	unsigned int id;

	for (id = 0; id < SPX_HASHES; id++)
		for (backend = spx_hashes[id].backends; *backend; backend++)
			printf("%s %s %d\n", spx_hashes[id].name, (*backend)->name,
			       spx_backend_usable(*backend, spx_cpu_features()));
	for (id = SPX_SLH_SETS; id < SPX_ALL_SETS; id++)
		for (own = spx_sets[id].node_family->backends; own && *own; own++)
			printf("%s %s %d\n", strchr(spx_sets[id].name, '-') + 1, (*own)->name,
			       !((*own)->needs & ~spx_cpu_features()));
	return 0;
}

int main(int argc, char **argv)
{
	char *line = NULL, *request;
	size_t size = 0;
	unsigned int id;

	if (argc == 2 && !strcmp(argv[1], "list"))
		return list_backends();
	if (argc != 3 + SPX_HASHES)
		errx(2, "usage: test-driver list | SHA256 SHA512 KECCAK HARAKA THREADS CACHE_KIB");
	for (id = 0; id < SPX_HASHES; id++) {
		backends.of[id] = spx_backend_find(id, argv[1 + id]);
		if (!backends.of[id])
			errx(2, "no %s backend is called %s", spx_hashes[id].name, argv[1 + id]);
	}
	setup.threads = atoi(argv[1 + SPX_HASHES]);
	setup.cache_size = atoi(argv[2 + SPX_HASHES]) * 1024UL;

	while (getline(&line, &size, stdin) > 0) {
		request = strtok(line, " \n") ?: "";
		if (!strcmp(request, "keygen"))
			keygen();
		else if (!strcmp(request, "sign") || !strcmp(request, "verify"))
			sign_or_verify(!strcmp(request, "sign"));
		else if (!strcmp(request, "cycle"))
			cycle();
		else if (!strcmp(request, "node") || !strcmp(request, "secrets"))
			node(!strcmp(request, "secrets"));
		else if (!strcmp(request, "blake"))
			blake();
		else if (!strcmp(request, "sha2") || !strcmp(request, "sponge"))
			hash(!strcmp(request, "sponge"));
		else
			errx(2, "unknown request \"%s\"", request);
	}
	free(line);
	return 0;
}
