// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The compression functions of SHA-256 and SHA-512 in portable C. */
#include "../arch/sha2-rounds.h"
#include "backend-template.h"

#define BLOCK(name, bits)							\
static noinline void name(u##bits *out, const u##bits *state, const u##bits *block) \
{										\
	u##bits v[8], w[16];							\
	unsigned int word;							\
										\
	memcpy(v, state, sizeof(v));						\
	memcpy(w, block, sizeof(w));						\
	SHA2_ALL_ROUNDS(bits, v, w);						\
	for (word = 0; word < 8; word++)					\
		out[word] = state[word] + v[word];				\
	memzero_explicit(v, sizeof(v));						\
	memzero_explicit(w, sizeof(w));						\
}

BLOCK(sha256_block, 32)
BLOCK(sha512_block, 64)
SPX_SHA256_CHAINS(c, sha256_block, 1)
SPX_SHA2_BLOCKS(sha256_blocks, sha256_block, 32)
SPX_SHA2_BLOCKS(sha512_blocks, sha512_block, 64)

const struct spx_backend spx_sha256_generic = {
	.name = "generic",
	SPX_ONE_LANE(spx_sha256_generic, 0, 2),
	.sha256.block = sha256_block,
	.sha256.blocks = sha256_blocks,
	.sha256.chain = { spx_sha256_chain16_c, spx_sha256_chain24_c, spx_sha256_chain32_c },
};

const struct spx_backend spx_sha512_generic = {
	.name = "generic",
	SPX_ONE_LANE(spx_sha512_generic, 0, 3),
	.sha512 = { sha512_block, sha512_blocks },
};
