/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Backends: the code that runs a hash function on several lanes at once.
 *
 * Arrays hold words in the CPU's byte order, and all but Haraka's are transposed:
 * with L lanes, word i of lane l is at index i * L + l. They need only the
 * alignment of one word.
 */
#ifndef _SPX_BACKEND_H
#define _SPX_BACKEND_H

#include <linux/types.h>

#include "../arch/arch.h"

#define SPX_KECCAK_WORDS		25
#define SPX_HARAKA_WORDS		8
#define SPX_HARAKA_CONSTANT_WORDS	80

enum spx_hash {
	SPX_SHA256,
	SPX_SHA512,
	SPX_KECCAK,
	SPX_HARAKA,
	SPX_HASHES
};

/*
 * The compression function, with its feed-forward: out[8][L] from state[8][L]
 * and block[16][L]. @out may be @state.
 */
typedef void spx_sha256_block_fn(u32 *out, const u32 *state, const u32 *block);
typedef void spx_sha512_block_fn(u64 *out, const u64 *state, const u64 *block);

/* Compresses @blocks >= 1 blocks of one message, as bytes of any alignment, into state[8]. */
typedef void spx_sha2_blocks_fn(void *state, const u8 *data, size_t blocks);

/* L digests, as bytes, of L messages of 32 bytes. @out may be @in. */
typedef void spx_sha256_fixed32_fn(u8 *out, const u8 *in);
/* L digests, as bytes, from state[8][L], which has taken the 64 bytes of each message. */
typedef void spx_sha256_pad64_fn(u8 *out, const u32 *state);

/*
 * F or H of SPHINCS-256: L nodes of 32 bytes from L inputs of 32 or 64, each of which is first
 * XORed with the one @mask. All are bytes of any alignment, and @out may overlap @in.
 */
typedef void spx_node_fn(u8 *out, const u8 *in, const u8 *mask);

/*
 * @count >= 1 steps of a WOTS+ chain of n-byte values (FIPS 205, 11.2).
 * @value is [count + 1][n / 4][L]: row 0 is read, and row i + 1 receives the
 * first n / 4 words of the compression, from state[8][L], of this block:
 *
 *	head[5][L] | step + i, 16 bits | row i | padding for 64 + 22 + n bytes
 *
 * @value must not overlap @state or @head, which each step may read again.
 */
typedef void spx_sha256_chain_fn(u32 *value, const u32 *state, const u32 *head,
				 u32 step, u32 count);

/*
 * Keccak-f[1600]: out[25][L] from in[25][L]; @out may be @in. A "short" routine
 * reads only words 0 to 16, takes the rest as zero, and writes only words 0 to
 * 3: that is SHAKE256 from one padded block to at most 32 bytes.
 */
typedef void spx_keccak_fn(u64 *out, const u64 *in);

/*
 * The same chain steps for SHAKE256 (FIPS 205, 11.1), with @value as
 * [count + 1][n / 8][L]. @block is [2][25][L]. Its first half is the padded
 * block, in which the step and the value are filled in; the rest is scratch.
 */
typedef void spx_keccak_chain_fn(u64 *value, u64 *block, unsigned int n,
				 u32 step, u32 count);

/*
 * A permutation of Haraka, without the feed-forward: out[L][8] from in[L][8],
 * which are not transposed; @out may be @in. Haraka-256 is on words 0 to 3. A
 * "short" Haraka-512 gives only words 1 and 3, which make a 16-byte hash. Other
 * words of @out may be overwritten.
 */
typedef void spx_haraka_fn(u64 *out, const u64 *in, const u64 *keys);

/**
 * struct spx_backend - one way to run one hash function
 * @name: as in the module parameters
 * @lanes: hashes in one call, at most SPX_MAX_LANES
 * @needs: the architecture's SPX_CPU_* bits. Any of them means the vector unit
 * @cost: of one call, at least 1. The unit is about 400 cycles of a Cortex-A72
 * @single: a one-lane backend with no further needs; itself if @lanes is 1
 * @leftovers: the most hashes that are done sooner by @single, one after another
 * @stream: optional. A backend with no further needs that beats @single on one
 *	long message, and has only the routine for that: blocks or permute
 * @min_blocks: in such a backend, the fewest blocks for which it does
 * @sha256: for SPX_SHA256. chain is for n = 16, 24 and 32. Only a one-lane
 *	backend has blocks. Any may have both fixed32 and pad64 or neither, and
 *	may have the F of SPHINCS-256
 * @sha512: for SPX_SHA512, likewise
 * @keccak: for SPX_KECCAK; one_block may be a short routine
 * @haraka: for SPX_HARAKA. expand turns round constants into keys, which for one
 *	lane are no longer than they
 */
struct spx_backend {
	const char *name;
	unsigned int lanes, needs, cost, leftovers, min_blocks;
	const struct spx_backend *single, *stream;
	union {
		struct {
			spx_sha256_block_fn *block;
			spx_sha2_blocks_fn *blocks;
			spx_sha256_chain_fn *chain[3];
			spx_sha256_fixed32_fn *fixed32;
			spx_sha256_pad64_fn *pad64;
			spx_node_fn *node_f;
		} sha256;
		struct {
			spx_sha512_block_fn *block;
			spx_sha2_blocks_fn *blocks;
		} sha512;
		struct {
			spx_keccak_fn *permute;
			spx_keccak_fn *one_block;
			spx_keccak_chain_fn *chain;
		} keccak;
		struct {
			void (*expand)(u64 *keys, const u64 *constants);
			spx_haraka_fn *permute512;
			spx_haraka_fn *short512;
			spx_haraka_fn *permute256;
		} haraka;
	};
};

/* The usual fields of a backend. A batch that would fill half the lanes goes to its single. */
#define SPX_LANES(count, single_, needs_, lane_cost)				\
	.lanes = (count), .needs = (needs_), .cost = (count) * (lane_cost),	\
	.single = &(single_), .leftovers = (count) / 2
#define SPX_ONE_LANE(self, needs_, cost_)	SPX_LANES(1, self, needs_, cost_)

/* A backend for each hash function. */
struct spx_backends {
	const struct spx_backend *of[SPX_HASHES];
};

/* Portable C, which is the reference. */
extern const struct spx_backend spx_sha256_generic, spx_sha512_generic;
extern const struct spx_backend spx_keccak_generic, spx_haraka_generic;
extern const struct spx_backends spx_generic_backends;

/* Each architecture supplies all from here to spx_stack_wipe(). */

/* Every backend of a hash function in order of merit, portable C last, and then NULL. */
extern const struct spx_backend *const spx_sha256_backends[], *const spx_sha512_backends[];
extern const struct spx_backend *const spx_keccak_backends[], *const spx_haraka_backends[];
/* The one-lane backend for a context that may not use the vector unit. */
const struct spx_backend *spx_scalar_backend(enum spx_hash hash);
/* The SPX_CPU_* bits that every CPU of this machine has. */
unsigned int spx_cpu_probe(void);
/* A number for the type of the core that is running, or 0 if it is not known. */
u32 spx_cpu_model(void);
/* The name of a core's choice for @hash, from @rank 0 on. NULL leaves it to the list. */
const char *spx_core_prefers(u32 model, enum spx_hash hash, unsigned int rank);
/* Zeroes the scratch registers and the stack below the caller, where compilers spill. */
void spx_stack_wipe(void);

extern const struct spx_hash_function {
	const char *name;
	const struct spx_backend *const *backends;
} spx_hashes[SPX_HASHES];

const struct spx_backend *spx_backend_find(enum spx_hash hash, const char *name);
void spx_backends_for_core(struct spx_backends *set, u32 model, unsigned int features);

static inline bool spx_backend_usable(const struct spx_backend *b, unsigned int features)
{
	return !(b->needs & ~features);
}

/* The backend for the next of @count hashes. */
static inline const struct spx_backend *spx_backend_for(const struct spx_backend *b, size_t count)
{
	return count > b->leftovers ? b : b->single;
}

/* The backend for the next @blocks blocks of one message. */
static inline const struct spx_backend *spx_backend_for_stream(const struct spx_backend *b,
							       size_t blocks)
{
	return b->stream && blocks >= b->stream->min_blocks ? b->stream : b->single;
}

#endif
