// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The Keccak backends. */
#include "sphincsplus/arch/arm64/routines.h"
#include "sphincsplus/hash/backend-template.h"

#define NEON_SHA3	(SPX_CPU_NEON | SPX_CPU_SHA3)

SPX_KECCAK_CHAIN(scalar_chain, spx_keccak_short_scalar_x1, 1)
SPX_KECCAK_CHAIN(lazy_chain, spx_keccak_f1600_lazy_x1, 1)
SPX_KECCAK_CHAIN(a53_chain, spx_keccak_f1600_lazy_a53_x1, 1)

static const struct spx_backend scalar_x1 = {
	.name = "scalar-x1",
	SPX_ONE_LANE(scalar_x1, 0, 3),
	.keccak = { spx_keccak_f1600_scalar_x1, spx_keccak_short_scalar_x1, scalar_chain },
};

const struct spx_backend spx_keccak_lazy = {
	.name = "lazy-x1",
	SPX_ONE_LANE(spx_keccak_lazy, 0, 6),
	.keccak = { spx_keccak_f1600_lazy_x1, spx_keccak_f1600_lazy_x1, lazy_chain },
};

static const struct spx_backend lazy_a53_x1 = {
	.name = "lazy-a53-x1",
	SPX_ONE_LANE(lazy_a53_x1, 0, 6),
	.keccak = { spx_keccak_f1600_lazy_a53_x1, spx_keccak_f1600_lazy_a53_x1, a53_chain },
};

static const struct spx_backend sha3_stream = {
	.name = "sha3-stream",
	SPX_ONE_LANE(sha3_stream, NEON_SHA3, 3),
	.keccak.permute = spx_keccak_f1600_sha3_x1,
};

#define BACKEND(id, name_, lanes_, needs_, stream_)				\
SPX_KECCAK_CHAIN(id##_chain, spx_keccak_f1600_##id, lanes_)			\
										\
static const struct spx_backend id = {						\
	.name = name_,								\
	SPX_LANES(lanes_, spx_keccak_lazy, needs_, 3),				\
	.stream = stream_,							\
	.keccak = { spx_keccak_f1600_##id, spx_keccak_f1600_##id, id##_chain },	\
}

BACKEND(neon_x2, "neon-x2", 2, SPX_CPU_NEON, NULL);
BACKEND(scalar_neon_x4, "scalar-neon-x4", 4, SPX_CPU_NEON, NULL);
BACKEND(scalar_neon_x5, "scalar-neon-x5", 5, SPX_CPU_NEON, NULL);
BACKEND(sha3_x2, "sha3-x2", 2, NEON_SHA3, &sha3_stream);
BACKEND(sha3_a510_x2, "sha3-a510-x2", 2, NEON_SHA3, NULL);
BACKEND(neon_sha3_x2, "neon-sha3-x2", 2, NEON_SHA3, &sha3_stream);
BACKEND(scalar_neon_sha3_x3, "scalar-neon-sha3-x3", 3, NEON_SHA3, &sha3_stream);
BACKEND(scalar_sha3_x4, "scalar-sha3-x4", 4, NEON_SHA3, &sha3_stream);
BACKEND(scalar_neon_sha3_x4, "scalar-neon-sha3-x4", 4, NEON_SHA3, &sha3_stream);

const struct spx_backend *const spx_keccak_backends[] = {
	&scalar_x1, &spx_keccak_lazy, &lazy_a53_x1, &neon_x2, &scalar_neon_x4, &scalar_neon_x5,
	&sha3_x2, &sha3_a510_x2, &neon_sha3_x2, &scalar_neon_sha3_x3, &scalar_sha3_x4,
	&scalar_neon_sha3_x4, &spx_keccak_generic, NULL
};
