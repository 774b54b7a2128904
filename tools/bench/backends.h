/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Backends by name: the core's, and a few that exist only to be measured. */
#ifndef _SPX_BENCH_BACKENDS_H
#define _SPX_BENCH_BACKENDS_H

#include "sphincsplus/hash/backend.h"

/*
 * Finds the first of @names, which are separated by spaces, that this CPU can run.
 * Returns NULL, or else what the first of them needs.
 *
 * Besides the core's backends, SHA-256 has generic-x4. Keccak has masked-scalar and
 * masked-neon, which can only permute, and take a struct spx_masked_keccak as their output.
 */
const char *spx_backend_choose(const struct spx_backend **found, enum spx_hash hash,
			       const char *names);

#endif
