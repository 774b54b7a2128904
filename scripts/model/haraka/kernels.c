// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * usage: model-haraka BACKEND
 *
 * Marks each permutation of one Haraka backend, per lane.
 */
#include <err.h>
#include <linux/compiler.h>

#include "scripts/model/a72-cycles/a72_marker.h"
#include "sphincsplus/hash/backend.h"

#define CALLS	32

static void mark(const char *name, spx_haraka_fn *fn, unsigned int lanes)
{
	/* No kernel's time depends on its data. */
	static u64 state[SPX_HARAKA_LANES * SPX_HARAKA_WORDS] __aligned(64);
	static u64 keys[SPX_HARAKA_KEY_WORDS] __aligned(64);

	a72_begin(name, CALLS * lanes);
	for (unsigned int i = 0; i < CALLS; i++)
		fn(state, state, keys);
	a72_end();
}

int main(int argc, char **argv)
{
	const struct spx_backend *b = argc == 2 ? spx_backend_find(SPX_HARAKA, argv[1]) : NULL;

	if (!b)
		errx(2, "usage: %s BACKEND, such as neon-x4", argv[0]);
	mark("permute512", b->haraka.permute512, b->lanes);
	mark("short512", b->haraka.short512, b->lanes);
	mark("permute256", b->haraka.permute256, b->lanes);
	return 0;
}
