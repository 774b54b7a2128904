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

#include <linux/bits.h>
#include <linux/types.h>

#define SPX_MAX_LANES		5
#define SPX_KECCAK_WORDS	25

/* Haraka: the most lanes, and the words of a state, of its constants and of keys. */
#define SPX_HARAKA_LANES		4
#define SPX_HARAKA_WORDS		8
#define SPX_HARAKA_CONSTANT_WORDS	80
#define SPX_HARAKA_KEY_WORDS		480

enum spx_hash {
	SPX_SHA256,
	SPX_SHA512,
	SPX_KECCAK,
	SPX_HARAKA,
	SPX_HASHES
};

/* What a backend needs of the CPU. Any of them means a NEON section. */
#define SPX_CPU_NEON	BIT(0)
#define SPX_CPU_SHA2	BIT(1)
#define SPX_CPU_SHA512	BIT(2)
#define SPX_CPU_SHA3	BIT(3)
#define SPX_CPU_AES	BIT(4)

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
 *
 * @value must not overlap @state or @head, which each step may read again.
 */
typedef void spx_sha256_chain_fn(u32 *value, const u32 *state, const u32 *head,
				 u32 step, u32 count);

/*
 * Keccak-f[1600]: out[25][L] from in[25][L]; @out may be @in. A "short" kernel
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
 * @lanes: hashes per call, at most SPX_MAX_LANES
 * @needs: SPX_CPU_* bits
 * @single: a one-lane backend with no further needs; itself if @lanes is 1
 * @sha256: for SPX_SHA256; @sha256.chain is for n = 16, 24 and 32
 * @sha512: for SPX_SHA512
 * @keccak: for SPX_KECCAK; @keccak.one_block may be a short kernel
 * @haraka: for SPX_HARAKA. @haraka.expand turns round constants into keys, which
 *	for one lane are no longer than they. @haraka.cost is that of a call, in
 *	the units of a slice
 */
struct spx_backend {
	const char *name;
	unsigned int lanes;
	unsigned int needs;
	const struct spx_backend *single;
	union {
		struct {
			spx_sha256_block_fn *block;
			spx_sha256_chain_fn *chain[3];
		} sha256;
		struct {
			spx_sha512_block_fn *block;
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
			unsigned int cost;
		} haraka;
	};
};

/* A backend for each hash function. */
struct spx_backends {
	const struct spx_backend *of[SPX_HASHES];
};

/* Portable C: the reference, and the fallback where NEON may not be used. */
extern const struct spx_backend spx_sha256_generic;
extern const struct spx_backend spx_sha512_generic;
extern const struct spx_backend spx_keccak_generic;
extern const struct spx_backend spx_haraka_generic;
extern const struct spx_backends spx_generic_backends;

/* Every backend of a hash function, portable C last, and then NULL. */
extern const struct spx_backend *const spx_sha256_backends[];
extern const struct spx_backend *const spx_sha512_backends[];
extern const struct spx_backend *const spx_keccak_backends[];
extern const struct spx_backend *const spx_haraka_backends[];

const struct spx_backend *const *spx_backend_list(enum spx_hash hash);
const struct spx_backend *spx_backend_find(enum spx_hash hash, const char *name);
const char *spx_hash_name(enum spx_hash hash);
void spx_backends_for_core(struct spx_backends *set, u32 midr,
			   unsigned int features);

static inline bool spx_backend_usable(const struct spx_backend *backend,
				      unsigned int features)
{
	return !(backend->needs & ~features);
}

/* The backend for the next of @count hashes: half-empty lanes do not pay. */
static inline const struct spx_backend *
spx_backend_for(const struct spx_backend *backend, unsigned int count)
{
	return 2 * count > backend->lanes ? backend : backend->single;
}

#endif
