// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * usage: model-slices [HASH=BACKEND | masking=LEVEL | sample]... SET
 *        model-slices tune | tune-extensions | backends
 *
 * Marks each NEON section of making a key, signing a long message and verifying
 * it, on a Pi 4's backends or on those named; or each slice of the tuning.
 * "backends" lists those that use NEON, and whether they need more than that.
 *
 * A "sample" has every kind of slice that the set has, at a small part of the
 * cost. No slice outlasts its tile, so a few tiles stand for all of them, and
 * two layers for the hypertree. Its signature is of course wrong.
 *
 * The linker diverts three calls here.
 */
#include <err.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core.h"
#include "scripts/model/cycles/marker.h"
#include "sphincsplus/kernel/module.h"
#include "sphincsplus/slh/operation.h"

/* Enough for two whole slices of any hash. */
#define SAMPLE_MESSAGE_SIZE	16384

typeof(spx_slice_renew) __wrap_spx_slice_renew, __real_spx_slice_renew;
typeof(spx_simd_wipe) __wrap_spx_simd_wipe, __real_spx_simd_wipe;
typeof(spx_workers_run) __wrap_spx_workers_run, __real_spx_workers_run;

static u8 message[65535], sig[SPX_SIGNATURE_ROOM];
static bool sample;

bool __wrap_spx_slice_renew(struct spx_slice *s, unsigned int needs, unsigned int cost)
{
	bool renewed = __real_spx_slice_renew(s, needs, cost);

	if (s->inside)
		region_begin("section", 1);
	return renewed;
}

void __wrap_spx_simd_wipe(void)
{
	__real_spx_simd_wipe();
	region_end();
}

/* In a sample: the lowest tree's tile that keeps a trace, and the first and last of FORS. */
void __wrap_spx_workers_run(struct spx_workers *workers, spx_tile_fn *fn, void *job,
			    unsigned int tiles)
{
	const struct spx_operation *op = job;

	if (!sample) {
		__real_spx_workers_run(workers, fn, job, tiles);
	} else if (!op->trees[0].layer) {
		fn(job, 0, op->trees[0].idx_leaf / op->tile_leaves);
		fn(job, 0, tiles - spx_fors_tiles(op->key->base.params));
		fn(job, 0, tiles - 1);
	}
}

static void run_whole(const struct spx_params *p, const struct spx_setup *setup)
{
	struct spx_key *key = spx_model_key(p, setup);

	spx_model_sign(key, message, sizeof(message), sig);
	spx_model_verify(key, message, sizeof(message), sig);
	spx_key_free(key);
}

static void run_sample(struct spx_params p, const struct spx_setup *setup)
{
	static const struct spx_options options = { .deterministic = true };
	struct spx_key *key;

	p.d = 2;
	key = spx_model_key(&p, setup);
	if (spx_sign(key, &options, message, SAMPLE_MESSAGE_SIZE, sig, sizeof(sig)) != -EIO ||
	    spx_verify(key, NULL, message, 1, sig, spx_sig_size(&p)) != -EKEYREJECTED)
		errx(1, "%s: the sample did not run to its end", p.name);
	spx_key_free(key);
}

/* The tiles keep their real work, but there are fewer of WOTS+, and those of HORST are lower. */
static void run_small_sphincs256(struct spx_params p, const struct spx_setup *setup)
{
	sample = false;
	p.d = 1;
	p.hp = 3;
	p.a = 12;
	run_whole(&p, setup);
}

static void run_tuning(unsigned int features)
{
	struct spx_backends set = *spx_board_backends();

	for (enum spx_hash hash = 0; hash < SPX_HASHES; hash++) {
		struct spx_backends trial = set;

		if (spx_tune(&trial, hash, features))
			errx(1, "tuning %s failed", spx_hashes[hash].name);
	}
}

static void list_backends(void)
{
	for (enum spx_hash hash = 0; hash < SPX_HASHES; hash++)
		for (const struct spx_backend *const *b = spx_hashes[hash].backends; *b; b++)
			if ((*b)->needs)
				printf("%s=%s %s\n", spx_hashes[hash].name, (*b)->name,
				       (*b)->needs == SPX_CPU_NEON ? "neon" : "extensions");
}

static void set_option(struct spx_setup *setup, struct spx_backends *set, char *word)
{
	const char *name = strsep(&word, "=");

	if (!word && !strcmp(name, "sample")) {
		sample = true;
		return;
	}
	if (word && !strcmp(name, "masking")) {
		setup->masking = atoi(word);
		return;
	}
	for (enum spx_hash hash = 0; word && hash < SPX_HASHES; hash++) {
		if (!strcmp(name, spx_hashes[hash].name) && spx_backend_find(hash, word)) {
			set->of[hash] = spx_backend_find(hash, word);
			return;
		}
	}
	errx(2, "%s is no option, or has no such backend", name);
}

int main(int argc, char **argv)
{
	struct spx_backends set = *spx_board_backends();
	struct spx_setup setup = { .backends = &set, .threads = 1 };
	const char *what = argv[argc - 1];

	if (argc < 2)
		errx(2, "usage: %s [HASH=BACKEND | masking=LEVEL | sample]... SET", argv[0]);
	for (int i = 1; i < argc - 1; i++)
		set_option(&setup, &set, argv[i]);

	if (!strcmp(what, "backends"))
		list_backends();
	else if (!strcmp(what, "tune"))
		run_tuning(SPX_CPU_NEON);
	else if (!strcmp(what, "tune-extensions"))
		run_tuning(spx_cpu_features());
	else if (sample && spx_model_params(what)->family)
		run_sample(*spx_model_params(what), &setup);
	else if (sample)
		run_small_sphincs256(*spx_model_params(what), &setup);
	else
		run_whole(spx_model_params(what), &setup);
	return 0;
}
