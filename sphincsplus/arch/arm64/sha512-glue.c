// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The SHA-512 backends. */
#include "../../hash/backend-template.h"
#include "routines.h"

#define NEON_SHA512	(SPX_CPU_NEON | SPX_CPU_SHA512)

SPX_SHA2_BLOCKS(ce_blocks, spx_sha512_block_ce_x1, 64)
SPX_SHA2_BLOCKS(scalar_blocks, spx_sha512_block_scalar_x1, 64)

static const struct spx_backend ce_x1 = {
	.name = "ce-x1",
	SPX_ONE_LANE(ce_x1, NEON_SHA512, 3),
	.sha512 = { spx_sha512_block_ce_x1, ce_blocks },
};

static const struct spx_backend ce_x2 = {
	.name = "ce-x2",
	SPX_LANES(2, ce_x1, NEON_SHA512, 3),
	.sha512 = { spx_sha512_block_ce_x2 },
};

static const struct spx_backend scalar_x1 = {
	.name = "scalar-x1",
	SPX_ONE_LANE(scalar_x1, 0, 3),
	.sha512 = { spx_sha512_block_scalar_x1, scalar_blocks },
};

/* For cores that take four instructions a cycle, or more. */
static const struct spx_backend hybrid_x4 = {
	.name = "hybrid-x4",
	SPX_LANES(4, scalar_x1, SPX_CPU_NEON, 3),
	.sha512 = { spx_sha512_block_hybrid_x4 },
};

const struct spx_backend *const spx_sha512_backends[] = {
	&ce_x2, &ce_x1, &scalar_x1, &hybrid_x4, &spx_sha512_generic, NULL
};
