// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * usage: model-kernels pi4|newer
 *
 * Marks each kernel as "HASH/BACKEND/KERNEL", per lane, called as the core calls
 * it. "pi4" takes the backends that a Pi 4 can run, and prints those that it is
 * given; "newer" takes the SHA-2 backends that it cannot run.
 */
#include <err.h>
#include <stdio.h>
#include <string.h>

#include "core.h"
#include "scripts/model/a72-cycles/a72_marker.h"

#define CALLS		32
#define CHAIN_CALLS	4
#define STEPS		(SPX_W - 1)

/* No kernel's time depends on its data. */
static u64 state[2 * SPX_KECCAK_WORDS * SPX_MAX_LANES] __aligned(64);
static u64 block[2 * SPX_KECCAK_WORDS * SPX_MAX_LANES] __aligned(64);
static u64 out[SPX_W * SPX_MAX_N / 8 * SPX_MAX_LANES] __aligned(64);

static void begin(enum spx_hash hash, const struct spx_backend *b, const char *kernel,
		  unsigned int hashes)
{
	char name[80];

	snprintf(name, sizeof(name), "%s/%s/%s", spx_hashes[hash].name, b->name, kernel);
	a72_begin(name, hashes * b->lanes);
}

static void mark_blocks(enum spx_hash hash, const struct spx_backend *b)
{
	begin(hash, b, "block", CALLS);
	for (unsigned int i = 0; i < CALLS; i++) {
		if (hash == SPX_SHA256)
			b->sha256.block((u32 *)out, (u32 *)state, (u32 *)block);
		else if (hash == SPX_SHA512)
			b->sha512.block(out, state, block);
		else
			b->keccak.permute(out, block);
	}
	a72_end();
	if (hash != SPX_KECCAK)
		return;

	begin(hash, b, "short", CALLS);
	for (unsigned int i = 0; i < CALLS; i++)
		b->keccak.one_block(out, block);
	a72_end();
}

static void mark_chain(enum spx_hash hash, const struct spx_backend *b, unsigned int n)
{
	char kernel[16];

	snprintf(kernel, sizeof(kernel), "chain%u", n);
	begin(hash, b, kernel, CHAIN_CALLS * STEPS);
	for (unsigned int i = 0; i < CHAIN_CALLS; i++) {
		if (hash == SPX_SHA256)
			b->sha256.chain[n / 8 - 2]((u32 *)out, (u32 *)state, (u32 *)block,
						   0, STEPS);
		else
			b->keccak.chain(out, block, n, 0, STEPS);
	}
	a72_end();
}

int main(int argc, char **argv)
{
	const struct spx_backend *const *b;
	bool pi4;

	if (argc != 2 || (strcmp(argv[1], "pi4") && strcmp(argv[1], "newer")))
		errx(2, "usage: %s pi4|newer", argv[0]);
	pi4 = !strcmp(argv[1], "pi4");

	/* Haraka has model-haraka. */
	for (enum spx_hash hash = 0; hash < SPX_HARAKA; hash++) {
		if (pi4)
			printf("%s/%s\n", spx_hashes[hash].name,
			       spx_pi4_backends()->of[hash]->name);
		else if (hash == SPX_KECCAK)
			continue;
		for (b = spx_hashes[hash].backends; *b; b++) {
			if (spx_backend_usable(*b, SPX_CPU_NEON) != pi4)
				continue;
			mark_blocks(hash, *b);
			for (unsigned int n = 16; n <= SPX_MAX_N && hash != SPX_SHA512; n += 8)
				mark_chain(hash, *b, n);
		}
	}
	return 0;
}
