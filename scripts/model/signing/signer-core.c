// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Our core, on the board's backends. Options: workers=N (1), masking=N (0),
 * "cache" for the default tree cache, and "tiles".
 *
 * The workers are this file's own: as many as asked for, but they run their tiles in
 * turn. With "tiles" each is a region, and so is the serial work after a round.
 */
#include <err.h>
#include <linux/kernel.h>
#include <stdio.h>
#include <string.h>

#include "core.h"
#include "scripts/model/cycles/marker.h"
#include "signer.h"

static struct spx_setup setup = { .threads = 1 };
static const struct spx_params *params;
static struct spx_key *key;
static bool mark_tiles;

int spx_yield(const struct spx_workers *workers)
{
	return 0;
}

void spx_workers_get(struct spx_workers *workers, unsigned int threads, unsigned int most)
{
	*workers = (struct spx_workers){ .size = min(threads, most) };
}

static void next_region(const char *name)
{
	if (!mark_tiles)
		return;
	region_end();
	region_begin(name, 1);
}

void spx_workers_run(struct spx_workers *workers, spx_tile_fn *fn, void *job, unsigned int tiles)
{
	for (unsigned int tile = 0; tile < tiles; tile++) {
		next_region("tile");
		fn(job, tile % workers->size, tile);
	}
	next_region("serial");
}

void spx_workers_put(struct spx_workers *workers)
{
}

void spx_signer_init(const char *set, char **options)
{
	params = spx_model_params(set);
	setup.backends = spx_board_backends();
	for (; *options; options++) {
		if (!strcmp(*options, "tiles"))
			mark_tiles = true;
		else if (!strcmp(*options, "cache"))
			setup.cache_size = spx_settings.cache_kib * 1024UL;
		else if (sscanf(*options, "masking=%u", &setup.masking) == 1)
			continue;
		else if (sscanf(*options, "workers=%u", &setup.threads) != 1 || !setup.threads)
			errx(2, "no option %s: choose from workers=N, masking=N, cache and tiles",
			     *options);
	}
}

void spx_signer_keygen(unsigned char seeds[SPX_SEEDS_ROOM])
{
	key = spx_model_key(params, &setup);
}

size_t spx_signer_sign(unsigned char sig[SPX_SIGNATURE_ROOM], const unsigned char *message)
{
	return spx_model_sign(key, message, SPX_MESSAGE_SIZE, sig);
}

bool spx_signer_verify(const unsigned char *sig, size_t len, const unsigned char *message)
{
	return !spx_verify(key, NULL, message, SPX_MESSAGE_SIZE, sig, len);
}
