/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Backends for the functions that only SPHINCS-256 uses. They have no module parameter
 * and are not timed: the first of a list that the CPU can run is taken.
 */
#ifndef _SPX_NODE_BACKEND_H
#define _SPX_NODE_BACKEND_H

#include "backend.h"

#define SPX_NODE_SIZE		32
#define SPX_NODE_MAX_LANES	8

/* The 32 characters that fill the state of F and H, and the 16 that start the stream's. */
#define SPX_CHACHA_FILL		"expand 32-byte to 64-byte state!"
#define SPX_CHACHA_SIGMA	"expand 32-byte k"

/* Blocks @first to @first + L - 1 of ChaCha12's keystream, with a nonce of zeros. */
typedef void spx_chacha_stream_fn(u8 *out, const u8 key[SPX_NODE_SIZE], u32 first);

/**
 * struct spx_node_backend - one way to run F and H of SPHINCS-256
 * @name: as for struct spx_backend
 * @lanes: hashes in one call, at most SPX_NODE_MAX_LANES
 * @needs: the architecture's SPX_CPU_* bits
 * @cost: of one call of @f or @stream. A call of @h is charged twice that
 * @f: hashes single nodes
 * @h: hashes pairs of nodes
 * @stream: only for ChaCha12
 */
struct spx_node_backend {
	const char *name;
	unsigned int lanes, needs, cost;
	spx_node_fn *f, *h;
	spx_chacha_stream_fn *stream;
};

/* Portable C, which is the reference. */
extern const struct spx_node_backend spx_chacha12_generic, spx_keccak800_generic;
extern const struct spx_node_backend spx_simpira_generic;

/* Each architecture supplies these, in order of merit, with portable C last and then NULL. */
extern const struct spx_node_backend *const spx_chacha12_backends[];
extern const struct spx_node_backend *const spx_keccak800_backends[];
extern const struct spx_node_backend *const spx_simpira_backends[];

#endif
