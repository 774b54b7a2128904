// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * usage: model-hashes [-b HASH/BACKEND] WORK/LENGTH/COUNT...
 *
 * Marks each piece of work, on COUNT messages, as the board does it, or would with
 * that backend. Message i starts at byte 64i of the data. See works[] for the names.
 */
#include <err.h>
#include <linux/kernel.h>

#include "hashes.h"
#include "scripts/model/board.h"
#include "sphincsplus/hash/multibuffer.h"

#define MOST		64
#define DIGEST		32
#define SHA256		(&spx_hash_algs[SPX_ALG_SHA256])
#define SHA3_256	(&spx_hash_algs[SPX_ALG_SHA3_256])

static u8 data[SPX_LONGEST + 64 * MOST] __aligned(64), out[MOST * DIGEST] __aligned(64);
static const u8 *in[MOST];
static struct spx_backends chosen;

/* These two keep lib/ out of the link, since the hash layer needs no more of it. */
int spx_yield(const struct spx_workers *workers)
{
	return 0;
}

const struct spx_backends *spx_chosen_backends(void)
{
	return &chosen;
}

/* What the shash driver's digest call does. */
static noinline void shash(const struct spx_hash_alg *alg, size_t len, size_t count)
{
	union spx_hash_ctx ctx;

	for (size_t i = 0; i < count; i++) {
		spx_hash_init(alg, &ctx);
		spx_hash_finup_atomic(alg, &ctx, in[i], len, out + i * DIGEST, alg->digest_size);
		spx_hash_wipe(alg->hash, &ctx);
	}
}

static struct spx_job jobs[MOST];
static size_t message_len;

static bool no_more(struct spx_job *job)
{
	return false;
}

static bool next_byte(struct spx_job *job)
{
	job->in.len = job->in.data < in[job - jobs] + message_len;
	return job->in.len;
}

/* What the ahash driver's worker does, but for its queue and its completions. */
static __always_inline void run_pool(const struct spx_hash_alg *alg, size_t len, size_t count,
				     bool (*next_piece)(struct spx_job *job))
{
	static struct spx_multibuffer mb;
	size_t next = 0;

	mb.hash = alg->hash;
	do {
		for (unsigned int room = spx_multibuffer_room(&mb); room && next < count; room--) {
			struct spx_job *job = &jobs[next];

			spx_hash_init(alg, &job->ctx);
			job->alg = alg;
			job->in.data = in[next];
			job->in.len = len;
			job->next_piece = next_piece;
			job->digest = out + next++ * DIGEST;
			spx_multibuffer_add(&mb, job);
		}
		spx_multibuffer_run(&mb);
		while (spx_multibuffer_take(&mb))
			;
	} while (mb.count || next < count);
}

static void ahash(const struct spx_hash_alg *alg, size_t len, size_t count)
{
	run_pool(alg, len, count, no_more);
}

/* The same, from a scatterlist with an entry for each byte. */
static void bytewise(const struct spx_hash_alg *alg, size_t len, size_t count)
{
	message_len = len;
	run_pool(alg, 0, count, next_byte);
}

static void many(const struct spx_hash_alg *alg, size_t len, size_t count)
{
	if (alg == SHA256)
		spx_sha256_many(NULL, in, len, out, count);
	else
		spx_shake256_many(in, len, out, DIGEST, count);
}

/* Here the messages follow each other. */
static void fixed(const struct spx_hash_alg *alg, size_t len, size_t count)
{
	(len == 32 ? spx_sha256_many32 : spx_sha256_many64)(data, out, count);
}

static void mgf1(const struct spx_hash_alg *alg, size_t len, size_t count)
{
	spx_mgf1_sha256_many(in, len, out, DIGEST, count);
}

static void portable(const struct spx_hash_alg *alg, size_t len, size_t count)
{
	for (size_t i = 0; i < count; i++)
		spx_hash_digest(&spx_generic_backends, SPX_ALG_SHA256, in[i], len, out + i * DIGEST,
				DIGEST);
}

static const struct work {
	const char *name;
	void (*run)(const struct spx_hash_alg *alg, size_t len, size_t count);
	const struct spx_hash_alg *alg;
} works[] = {
	{ "sha256-spx", shash, SHA256 },	{ "sha3-256-spx", shash, SHA3_256 },
	{ "sha256-spx-mb", ahash, SHA256 },	{ "sha3-256-spx-mb", ahash, SHA3_256 },
	{ "sha256-bytes", bytewise, SHA256 },	{ "sha3-256-bytes", bytewise, SHA3_256 },
	{ "sha256-many", many, SHA256 },	{ "shake256-many", many, SHA3_256 },
	{ "sha256-fixed", fixed },		{ "mgf1-many", mgf1 },
	{ "sha256-c", portable },
};

static const struct work *find(const char *name)
{
	for (unsigned int i = 0; i < ARRAY_SIZE(works); i++)
		if (!strcmp(works[i].name, name))
			return &works[i];
	errx(2, "no work is called %s: see works[] in the source", name);
}

static void force(struct spx_backends *set, const char *name)
{
	for (enum spx_hash hash = 0; hash < SPX_HASHES; hash++) {
		size_t len = strlen(spx_hashes[hash].name);

		if (strncmp(name, spx_hashes[hash].name, len) || name[len] != '/')
			continue;
		set->of[hash] = spx_backend_find(hash, name + len + 1);
		if (set->of[hash])
			return;
	}
	errx(2, "no backend is called %s: try sha256/neon-x4", name);
}

int main(int argc, char **argv)
{
	chosen = *spx_board_backends();
	if (argc > 2 && !strcmp(argv[1], "-b")) {
		force(&chosen, argv[2]);
		argv += 2;
	}
	spx_fill(data, sizeof(data));
	for (unsigned int i = 0; i < MOST; i++)
		in[i] = data + 64 * i;

	while (*++argv) {
		const struct work *work;
		size_t len, count;
		unsigned int calls;
		char name[32];

		if (sscanf(*argv, "%31[^/]/%zu/%zu", name, &len, &count) != 3 ||
		    len > SPX_LONGEST || count > MOST)
			errx(2, "%s is not WORK/LENGTH/COUNT, within %u bytes and %u messages",
			     *argv, SPX_LONGEST, MOST);
		work = find(name);
		calls = spx_calls_for(len * count);
		memset(out, 0, sizeof(out));
		region_begin(*argv, calls);
		for (unsigned int i = 0; i < calls; i++)
			work->run(work->alg, len, count);
		region_end();
		spx_print_result(*argv, out, count * DIGEST);
	}
	return 0;
}
