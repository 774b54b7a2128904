// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The SHA-256 backends. */
#include "sphincsplus/arch/arm64/routines.h"
#include "sphincsplus/hash/backend-template.h"

#define NEON_SHA2	(SPX_CPU_NEON | SPX_CPU_SHA2)

#define ROUTINES(id)								\
	.sha256.block = spx_sha256_block_##id,					\
	.sha256.chain = { spx_sha256_chain16_##id, spx_sha256_chain24_##id,	\
			  spx_sha256_chain32_##id }

SPX_SHA256_CHAINS(scalar_x1, spx_sha256_block_scalar_x1, 1)
SPX_SHA256_CHAINS(ce_x1, spx_sha256_block_ce_x1, 1)
SPX_SHA2_BLOCKS(scalar_blocks, spx_sha256_block_scalar_x1, 32)

/* The table fills a stack frame by itself. */
static void neon_blocks(void *state, const u8 *data, size_t blocks)
{
	u32 table[SPX_QUAD_TABLE_WORDS] __aligned(16);

	spx_sha256_quads_neon(state, data, blocks / 4, table);
	memzero_explicit(table, sizeof(table));
	if (blocks % 4)
		scalar_blocks(state, data + blocks / 4 * 256, blocks % 4);
}

const struct spx_backend spx_sha256_scalar = {
	.name = "scalar-x1",
	SPX_ONE_LANE(spx_sha256_scalar, 0, 2),
	ROUTINES(scalar_x1),
	.sha256.blocks = scalar_blocks,
};

static const struct spx_backend ce_x1 = {
	.name = "ce-x1",
	SPX_ONE_LANE(ce_x1, NEON_SHA2, 2),
	ROUTINES(ce_x1),
	.sha256.blocks = spx_sha256_blocks_ce,
};

static const struct spx_backend ce_x4 = {
	.name = "ce-x4",
	SPX_LANES(4, ce_x1, NEON_SHA2, 1),
	ROUTINES(ce_x4),
};

/* Scalar rounds beside a NEON schedule. Fewer blocks would not pay for entering NEON. */
static const struct spx_backend neon_stream = {
	.name = "neon-stream",
	SPX_ONE_LANE(neon_stream, SPX_CPU_NEON, 2),
	.min_blocks = 8,
	.sha256.blocks = neon_blocks,
};

static const struct spx_backend neon_x4 = {
	.name = "neon-x4",
	SPX_LANES(4, spx_sha256_scalar, SPX_CPU_NEON, 1),
	.stream = &neon_stream,
	ROUTINES(neon_x4),
	.sha256.fixed32 = spx_sha256_fixed32_neon_x4,
	.sha256.pad64 = spx_sha256_pad64_neon_x4,
	.sha256.node_f = spx_sha256_node_f_neon_x4,
};

/* For in-order cores, which have a slot to spare beside each NEON instruction. */
static const struct spx_backend hybrid_x5 = {
	.name = "hybrid-x5",
	SPX_LANES(5, spx_sha256_scalar, SPX_CPU_NEON, 1),
	.stream = &neon_stream,
	ROUTINES(hybrid_x5),
};

const struct spx_backend *const spx_sha256_backends[] = {
	&ce_x4, &ce_x1, &neon_x4, &hybrid_x5, &spx_sha256_scalar, &spx_sha256_generic, NULL
};
