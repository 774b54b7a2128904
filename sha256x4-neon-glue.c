// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The SHA-256 backends, in order of merit. */
#include "sphincsplus/arch/arm64/routines.h"
#include "sphincsplus/hash/backend-template.h"

/* The kernels have no kCFI type, so each is reached through a C function. */
#define BLOCK(id)								\
static void id##_block(u32 *out, const u32 *state, const u32 *block)		\
{										\
	spx_sha256_block_##id(out, state, block);				\
}

#define CHAIN(id, n)								\
static void id##_chain##n(u32 *value, const u32 *state, const u32 *head,	\
			  u32 step, u32 count)					\
{										\
	spx_sha256_chain##n##_##id(value, state, head, step, count);		\
}

#define WITH_CHAIN_KERNELS(id)	BLOCK(id) CHAIN(id, 16) CHAIN(id, 24) CHAIN(id, 32)

#define WITH_CHAINS_IN_C(id, lanes)						\
	BLOCK(id)								\
	SPX_SHA256_CHAIN(id##_chain16, spx_sha256_block_##id, lanes, 16)	\
	SPX_SHA256_CHAIN(id##_chain24, spx_sha256_block_##id, lanes, 24)	\
	SPX_SHA256_CHAIN(id##_chain32, spx_sha256_block_##id, lanes, 32)

#define BACKEND(id, name_, lanes_, needs_, single_)				\
static const struct spx_backend id = {						\
	.name = name_,								\
	.lanes = lanes_,							\
	.needs = needs_,							\
	.single = &(single_),							\
	.sha256 = { id##_block, { id##_chain16, id##_chain24, id##_chain32 } },	\
}

WITH_CHAINS_IN_C(scalar_x1, 1)
WITH_CHAIN_KERNELS(neon_x4)
WITH_CHAIN_KERNELS(plain_x4)
WITH_CHAINS_IN_C(hybrid_x5, 5)
WITH_CHAINS_IN_C(ce_x1, 1)
WITH_CHAIN_KERNELS(ce_x4)

BACKEND(ce_x1, "ce-x1", 1, SPX_CPU_NEON | SPX_CPU_SHA2, ce_x1);
BACKEND(ce_x4, "ce-x4", 4, SPX_CPU_NEON | SPX_CPU_SHA2, ce_x1);
BACKEND(scalar_x1, "scalar-x1", 1, 0, scalar_x1);
BACKEND(neon_x4, "neon-x4", 4, SPX_CPU_NEON, scalar_x1);
/* Slower in the cycle model, and kept in case the model is wrong about a core. */
BACKEND(plain_x4, "plain-x4", 4, SPX_CPU_NEON, scalar_x1);
BACKEND(hybrid_x5, "hybrid-x5", 5, SPX_CPU_NEON, scalar_x1);

const struct spx_backend *const spx_sha256_backends[] = {
	&ce_x4,
	&ce_x1,
	&neon_x4,
	&plain_x4,
	&hybrid_x5,
	&scalar_x1,
	&spx_sha256_generic,
	NULL
};
