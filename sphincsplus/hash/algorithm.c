// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include "stream.h"
#include "algorithm.h"

/* FIPS 180-4, 5.3.2 */
static const u32 sha224_iv[8] = {
	0xc1059ed8, 0x367cd507, 0x3070dd17, 0xf70e5939,
	0xffc00b31, 0x68581511, 0x64f98fa7, 0xbefa4fa4,
};

const struct spx_hash_alg spx_hash_algs[SPX_HASH_ALGS] = {
	{ "sha224",   SPX_SHA256, 28, SPX_SHA256_BLOCK, sha224_iv },
	{ "sha256",   SPX_SHA256, 32, SPX_SHA256_BLOCK, spx_sha256_iv },
	{ "sha3-224", SPX_KECCAK, 28, 144 },
	{ "sha3-256", SPX_KECCAK, 32, 136 },
	{ "sha3-384", SPX_KECCAK, 48, 104 },
	{ "sha3-512", SPX_KECCAK, 64, 72 },
};
