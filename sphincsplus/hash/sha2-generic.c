// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The compression functions of SHA-256 and SHA-512 in portable C (FIPS 180-4). */
#include <linux/bitops.h>

#include "backend-template.h"

/* SHA-256 uses the upper halves of the first 64. */
static const u64 round_constants[80] = {
	0x428a2f98d728ae22, 0x7137449123ef65cd, 0xb5c0fbcfec4d3b2f, 0xe9b5dba58189dbbc,
	0x3956c25bf348b538, 0x59f111f1b605d019, 0x923f82a4af194f9b, 0xab1c5ed5da6d8118,
	0xd807aa98a3030242, 0x12835b0145706fbe, 0x243185be4ee4b28c, 0x550c7dc3d5ffb4e2,
	0x72be5d74f27b896f, 0x80deb1fe3b1696b1, 0x9bdc06a725c71235, 0xc19bf174cf692694,
	0xe49b69c19ef14ad2, 0xefbe4786384f25e3, 0x0fc19dc68b8cd5b5, 0x240ca1cc77ac9c65,
	0x2de92c6f592b0275, 0x4a7484aa6ea6e483, 0x5cb0a9dcbd41fbd4, 0x76f988da831153b5,
	0x983e5152ee66dfab, 0xa831c66d2db43210, 0xb00327c898fb213f, 0xbf597fc7beef0ee4,
	0xc6e00bf33da88fc2, 0xd5a79147930aa725, 0x06ca6351e003826f, 0x142929670a0e6e70,
	0x27b70a8546d22ffc, 0x2e1b21385c26c926, 0x4d2c6dfc5ac42aed, 0x53380d139d95b3df,
	0x650a73548baf63de, 0x766a0abb3c77b2a8, 0x81c2c92e47edaee6, 0x92722c851482353b,
	0xa2bfe8a14cf10364, 0xa81a664bbc423001, 0xc24b8b70d0f89791, 0xc76c51a30654be30,
	0xd192e819d6ef5218, 0xd69906245565a910, 0xf40e35855771202a, 0x106aa07032bbd1b8,
	0x19a4c116b8d2d0c8, 0x1e376c085141ab53, 0x2748774cdf8eeb99, 0x34b0bcb5e19b48a8,
	0x391c0cb3c5c95a63, 0x4ed8aa4ae3418acb, 0x5b9cca4f7763e373, 0x682e6ff3d6b2b8a3,
	0x748f82ee5defb2fc, 0x78a5636f43172f60, 0x84c87814a1f0ab72, 0x8cc702081a6439ec,
	0x90befffa23631e28, 0xa4506cebde82bde9, 0xbef9a3f7b2c67915, 0xc67178f2e372532b,
	0xca273eceea26619c, 0xd186b8c721c0c207, 0xeada7dd6cde0eb1e, 0xf57d4f7fee6ed178,
	0x06f067aa72176fba, 0x0a637dc5a2c898a6, 0x113f9804bef90dae, 0x1b710b35131c471b,
	0x28db77f523047d84, 0x32caab7b40c72493, 0x3c9ebe0a15c9bebc, 0x431d67c49c100d4c,
	0x4cc5d4becb3e42b6, 0x597f299cfc657e2a, 0x5fcb6fab3ad6faec, 0x6c44198c4a475817,
};

/*
 * In round i, working variable a is v[-i % 8], and b to h follow it. Sixteen
 * rounds are unrolled, which makes every index a constant.
 */
static __always_inline void round256(u32 v[8], u32 w[16], unsigned int base, unsigned int i)
{
	u32 a = v[-i % 8], b = v[(1 - i) % 8], c = v[(2 - i) % 8];
	u32 e = v[(4 - i) % 8], f = v[(5 - i) % 8], g = v[(6 - i) % 8];
	u32 x = w[(i + 1) % 16], y = w[(i + 14) % 16], t;

	if (base)
		w[i] += (ror32(x, 7) ^ ror32(x, 18) ^ x >> 3) + w[(i + 9) % 16] +
			(ror32(y, 17) ^ ror32(y, 19) ^ y >> 10);
	t = v[(7 - i) % 8] + (u32)(round_constants[base + i] >> 32) + w[i] +
	    (g ^ (e & (f ^ g))) + (ror32(e, 6) ^ ror32(e, 11) ^ ror32(e, 25));
	v[(3 - i) % 8] += t;
	v[(7 - i) % 8] = t + (b ^ ((a ^ b) & (b ^ c))) +
			 (ror32(a, 2) ^ ror32(a, 13) ^ ror32(a, 22));
}

static __always_inline void round512(u64 v[8], u64 w[16], unsigned int base, unsigned int i)
{
	u64 a = v[-i % 8], b = v[(1 - i) % 8], c = v[(2 - i) % 8];
	u64 e = v[(4 - i) % 8], f = v[(5 - i) % 8], g = v[(6 - i) % 8];
	u64 x = w[(i + 1) % 16], y = w[(i + 14) % 16], t;

	if (base)
		w[i] += (ror64(x, 1) ^ ror64(x, 8) ^ x >> 7) + w[(i + 9) % 16] +
			(ror64(y, 19) ^ ror64(y, 61) ^ y >> 6);
	t = v[(7 - i) % 8] + round_constants[base + i] + w[i] +
	    (g ^ (e & (f ^ g))) + (ror64(e, 14) ^ ror64(e, 18) ^ ror64(e, 41));
	v[(3 - i) % 8] += t;
	v[(7 - i) % 8] = t + (b ^ ((a ^ b) & (b ^ c))) +
			 (ror64(a, 28) ^ ror64(a, 34) ^ ror64(a, 39));
}

static noinline void sha256_block(u32 *out, const u32 *state, const u32 *block)
{
	unsigned int base, i;
	u32 v[8], w[16];

	memcpy(v, state, sizeof(v));
	memcpy(w, block, sizeof(w));
	for (base = 0; base < 64; base += 16) {
#pragma GCC unroll 16
		for (i = 0; i < 16; i++)
			round256(v, w, base, i);
	}
	for (i = 0; i < 8; i++)
		out[i] = state[i] + v[i];
	memzero_explicit(v, sizeof(v));
	memzero_explicit(w, sizeof(w));
}

static noinline void sha512_block(u64 *out, const u64 *state, const u64 *block)
{
	unsigned int base, i;
	u64 v[8], w[16];

	memcpy(v, state, sizeof(v));
	memcpy(w, block, sizeof(w));
	for (base = 0; base < 80; base += 16) {
#pragma GCC unroll 16
		for (i = 0; i < 16; i++)
			round512(v, w, base, i);
	}
	for (i = 0; i < 8; i++)
		out[i] = state[i] + v[i];
	memzero_explicit(v, sizeof(v));
	memzero_explicit(w, sizeof(w));
}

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
