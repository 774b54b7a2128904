/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The kinds of row that the papers' tables need, besides signatures. */
#ifndef _SPX_BENCH_WORKS_H
#define _SPX_BENCH_WORKS_H

#include "row.h"

/* One call of a backend's block function. */
extern const struct spx_work spx_block_work;
/* The same for a masked backend, after it has drawn new masks. */
extern const struct spx_work spx_fresh_masks_work;
/* The SHA-256 digests of four messages. */
extern const struct spx_work spx_digests_work;
/* F or H of a SPHINCS-256 set, whichever has inputs of the row's length. */
extern const struct spx_work spx_nodes_work;

#endif
