/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Backends: the code that runs a hash function on several lanes at once.
 *
 * All arrays are transposed and hold words in the CPU's byte order: with L
 * lanes, word i of lane l is at index i * L + l. They need only the alignment
 * of one word.
 */
#ifndef _SPX_BACKEND_H
#define _SPX_BACKEND_H

#include <linux/types.h>

/*
 * The compression function, with its feed-forward: out[8][L] from state[8][L]
 * and block[16][L]. @out may be @state.
 */
typedef void spx_sha256_block_fn(u32 *out, const u32 *state, const u32 *block);
typedef void spx_sha512_block_fn(u64 *out, const u64 *state, const u64 *block);

/*
 * @count >= 1 steps of a WOTS+ chain of n-byte values (FIPS 205, 11.2).
 * @value is [count + 1][n / 4][L]: row 0 is read, and row i + 1 receives the
 * first n / 4 words of the compression, from state[8][L], of this block:
 *
 *	head[5][L] | step + i, 16 bits | row i | padding for 64 + 22 + n bytes
 */
typedef void spx_sha256_chain_fn(u32 *value, const u32 *state, const u32 *head,
				 u32 step, u32 count);

/*
 * Keccak-f[1600]: out[25][L] from in[25][L]; @out may be @in. A "short" kernel
 * reads only words 0 to 16, takes the rest as zero, and writes only words 0 to
 * 3: that is SHAKE256 from one padded block to at most 32 bytes.
 */
typedef void spx_keccak_fn(u64 *out, const u64 *in);

#endif
