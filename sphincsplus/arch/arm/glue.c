// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The backends. Their costs are a Cortex-A8's, which keeps each NEON section as short there. */
#include "../../hash/backend-template.h"
#include "routines.h"

SPX_SHA256_CHAINS(scalar_x1, spx_sha256_block_scalar_x1, 1)
SPX_SHA2_BLOCKS(scalar_blocks, spx_sha256_block_scalar_x1, 32)
SPX_KECCAK_CHAIN(keccak_chain, spx_keccak_f1600_neon_x1, 1)

#define ROUTINES(id)								\
	.sha256.block = spx_sha256_block_##id,					\
	.sha256.chain = { spx_sha256_chain16_##id, spx_sha256_chain24_##id,	\
			  spx_sha256_chain32_##id }

const struct spx_backend spx_sha256_scalar = {
	.name = "scalar-x1",
	SPX_ONE_LANE(spx_sha256_scalar, 0, 3),
	ROUTINES(scalar_x1),
	.sha256.blocks = scalar_blocks,
};

/* The table fills a stack frame by itself. */
static __always_inline void quads(spx_quad_fn *first, void *state, const u8 *data, size_t blocks)
{
	u32 table[SPX_QUAD_TABLE_WORDS] __aligned(8);

	for (; blocks >= 4; blocks -= 4, data += 256) {
		first(state, data, table);
		spx_sha256_quad_next(state, data + 64, table + 1);
		spx_sha256_quad_next(state, data + 128, table + 2);
		spx_sha256_quad_next(state, data + 192, table + 3);
	}
	memzero_explicit(table, sizeof(table));
	if (blocks)
		scalar_blocks(state, data, blocks);
}

#define FOUR_LANES(form)							\
static void form##_blocks(void *state, const u8 *data, size_t blocks)		\
{										\
	quads(spx_sha256_quad_first_##form, state, data, blocks);		\
}										\
										\
static const struct spx_backend form##_stream = {				\
	.name = #form "-stream",						\
	SPX_ONE_LANE(form##_stream, SPX_CPU_NEON, 2),				\
	.min_blocks = 4,							\
	.sha256.blocks = form##_blocks,						\
};										\
										\
static const struct spx_backend form##_x4 = {					\
	.name = #form "-x4",							\
	SPX_LANES(4, spx_sha256_scalar, SPX_CPU_NEON, 2),			\
	.stream = &form##_stream,						\
	ROUTINES(form##_x4),							\
	.sha256.fixed32 = spx_sha256_fixed32_##form##_x4,			\
	.sha256.pad64 = spx_sha256_pad64_##form##_x4,				\
}

FOUR_LANES(neon);
FOUR_LANES(shift);

static void sha512_run(u64 *out, const u64 *state, const u8 *data, size_t blocks)
{
	u64 table[SPX_SHA512_ROUNDS + 1];

	table[SPX_SHA512_ROUNDS] = 0;
	for (; blocks; blocks--, data += 128, state = out) {
		spx_sha512_schedule_neon(table, data);
		spx_sha512_rounds_neon(out, state, table);
	}
	memzero_explicit(table, sizeof(table));
}

static void sha512_blocks(void *state, const u8 *data, size_t blocks)
{
	sha512_run(state, state, data, blocks);
}

static void sha512_block(u64 *out, const u64 *state, const u64 *block)
{
	u8 bytes[128] __aligned(8);
	unsigned int i;

	for (i = 0; i < 16; i++)
		put_unaligned_be64(block[i], bytes + 8 * i);
	sha512_run(out, state, bytes, 1);
	memzero_explicit(bytes, sizeof(bytes));
}

static const struct spx_backend sha512_neon = {
	.name = "neon-x1",
	SPX_ONE_LANE(sha512_neon, SPX_CPU_NEON, 8),
	.sha512 = { sha512_block, sha512_blocks },
};

static const struct spx_backend keccak_neon = {
	.name = "neon-x1",
	SPX_ONE_LANE(keccak_neon, SPX_CPU_NEON, 10),
	.keccak = { spx_keccak_f1600_neon_x1, spx_keccak_f1600_neon_x1, keccak_chain },
};

const struct spx_backend *const spx_sha256_backends[] = {
	&neon_x4, &shift_x4, &spx_sha256_scalar, &spx_sha256_generic, NULL
};

const struct spx_backend *const spx_sha512_backends[] = { &sha512_neon, &spx_sha512_generic, NULL };
const struct spx_backend *const spx_keccak_backends[] = { &keccak_neon, &spx_keccak_generic, NULL };
