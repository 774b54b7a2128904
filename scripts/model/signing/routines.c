// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * usage: model-routines CALLS all|chosen ROUTINE...
 *
 * Marks these routines as "HASH/BACKEND/ROUTINE", per lane, called as the core calls
 * them: those of all backends that the board can run, or of those that it is given.
 * Prints the latter. A routine is block, short, permute256, chain16, chain24 or chain32.
 */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core.h"
#include "scripts/model/cycles/marker.h"

#define STEPS	(SPX_W - 1)

/* No routine's time depends on its data. */
static u64 state[SPX_HARAKA_KEY_WORDS] __aligned(64);
static u64 block[2 * SPX_KECCAK_WORDS * SPX_MAX_LANES] __aligned(64);
static u64 out[SPX_W * SPX_MAX_N / 8 * SPX_MAX_LANES] __aligned(64);
static unsigned int calls;

#define MARK(times, hashes, call) do {						\
	unsigned int left = (times);						\
										\
	region_begin(name, left * (hashes) * b->lanes);				\
	while (left--)								\
		call;								\
	region_end();								\
} while (0)

/* Does nothing if the hash has no such routine. */
static void mark(enum spx_hash hash, const struct spx_backend *b, const char *routine)
{
	bool whole = !strcmp(routine, "block"), short_ = !strcmp(routine, "short");
	unsigned int n = 0;
	char name[80];

	snprintf(name, sizeof(name), "%s/%s/%s", spx_hashes[hash].name, b->name, routine);
	if (sscanf(routine, "chain%u", &n) == 1 && (n % 8 || n < 16 || n > SPX_MAX_N))
		errx(2, "there is no %s", routine);

	if (hash == SPX_SHA256 && whole)
		MARK(calls, 1, b->sha256.block((u32 *)out, (u32 *)state, (u32 *)block));
	else if (hash == SPX_SHA256 && n)
		MARK(calls / 8, STEPS,
		     b->sha256.chain[n / 8 - 2]((u32 *)out, (u32 *)state, (u32 *)block, 0, STEPS));
	else if (hash == SPX_SHA512 && whole)
		MARK(calls, 1, b->sha512.block(out, state, block));
	else if (hash == SPX_KECCAK && whole)
		MARK(calls, 1, b->keccak.permute(out, block));
	else if (hash == SPX_KECCAK && short_)
		MARK(calls, 1, b->keccak.one_block(out, block));
	else if (hash == SPX_KECCAK && n)
		MARK(calls / 8, STEPS, b->keccak.chain(out, block, n, 0, STEPS));
	else if (hash == SPX_HARAKA && whole)
		MARK(calls, 1, b->haraka.permute512(out, out, state));
	else if (hash == SPX_HARAKA && short_)
		MARK(calls, 1, b->haraka.short512(out, out, state));
	else if (hash == SPX_HARAKA && !strcmp(routine, "permute256"))
		MARK(calls, 1, b->haraka.permute256(out, out, state));
}

int main(int argc, char **argv)
{
	const struct spx_backend *const *b;

	calls = argc > 2 ? atoi(argv[1]) : 0;
	if (calls < 8)
		errx(2, "usage: %s CALLS all|chosen ROUTINE..., with 8 calls or more", argv[0]);

	for (enum spx_hash hash = 0; hash < SPX_HASHES; hash++) {
		const struct spx_backend *chosen = spx_board_backends()->of[hash];

		printf("%s/%s\n", spx_hashes[hash].name, chosen->name);
		for (b = spx_hashes[hash].backends; *b; b++)
			if (strcmp(argv[2], "all") ? *b == chosen :
			    spx_backend_usable(*b, spx_board_features()))
				for (int i = 3; i < argc; i++)
					mark(hash, *b, argv[i]);
	}
	return 0;
}
