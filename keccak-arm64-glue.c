// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The Keccak backends. A table in sphincsplus/hash/backend.c says which suits a core. */
#include "sphincsplus/arch/arm64/routines.h"
#include "sphincsplus/hash/backend-template.h"

/*
 * The kernels have no kCFI type, so each is reached through a C function. @kind
 * is "short" if the backend has a short kernel, and otherwise "f1600".
 */
#define BACKEND(id, kind, name_, lanes_, needs_, single_)			\
static void id##_permute(u64 *out, const u64 *in)				\
{										\
	spx_keccak_f1600_##id(out, in);						\
}										\
										\
static void id##_one_block(u64 *out, const u64 *in)				\
{										\
	spx_keccak_##kind##_##id(out, in);					\
}										\
										\
SPX_KECCAK_CHAIN(id##_chain, spx_keccak_##kind##_##id, lanes_)			\
										\
static const struct spx_backend id = {						\
	.name = name_,								\
	.lanes = lanes_,							\
	.needs = needs_,							\
	.single = &(single_),							\
	.keccak = { id##_permute, id##_one_block, id##_chain },			\
}

#define NEON_SHA3 (SPX_CPU_NEON | SPX_CPU_SHA3)

BACKEND(scalar_x1, short, "scalar-x1", 1, 0, scalar_x1);
BACKEND(lazy_x1, f1600, "lazy-x1", 1, 0, lazy_x1);
BACKEND(neon_x2, f1600, "neon-x2", 2, SPX_CPU_NEON, lazy_x1);
BACKEND(scalar_neon_x4, f1600, "scalar-neon-x4", 4, SPX_CPU_NEON, lazy_x1);
BACKEND(scalar_neon_x5, f1600, "scalar-neon-x5", 5, SPX_CPU_NEON, lazy_x1);
BACKEND(sha3_x2, f1600, "sha3-x2", 2, NEON_SHA3, lazy_x1);
BACKEND(neon_sha3_x2, f1600, "neon-sha3-x2", 2, NEON_SHA3, lazy_x1);
BACKEND(scalar_neon_sha3_x3, f1600, "scalar-neon-sha3-x3", 3, NEON_SHA3, lazy_x1);
BACKEND(scalar_sha3_x4, f1600, "scalar-sha3-x4", 4, NEON_SHA3, lazy_x1);
BACKEND(scalar_neon_sha3_x4, f1600, "scalar-neon-sha3-x4", 4, NEON_SHA3, lazy_x1);

const struct spx_backend *const spx_keccak_backends[] = {
	&scalar_x1,
	&lazy_x1,
	&neon_x2,
	&scalar_neon_x4,
	&scalar_neon_x5,
	&sha3_x2,
	&neon_sha3_x2,
	&scalar_neon_sha3_x3,
	&scalar_sha3_x4,
	&scalar_neon_sha3_x4,
	&spx_keccak_generic,
	NULL
};
