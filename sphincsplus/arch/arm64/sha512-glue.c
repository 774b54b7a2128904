// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The SHA-512 backends, in order of merit. */
#include <linux/stddef.h>

#include "routines.h"

/* The kernels have no kCFI type, so each is reached through a C function. */
#define BACKEND(id, name_, lanes_, needs_, single_)				\
static void id##_block(u64 *out, const u64 *state, const u64 *block)		\
{										\
	spx_sha512_block_##id(out, state, block);				\
}										\
										\
static const struct spx_backend id = {						\
	.name = name_,								\
	.lanes = lanes_,							\
	.needs = needs_,							\
	.single = &(single_),							\
	.sha512 = { id##_block },						\
}

BACKEND(ce_x1, "ce-x1", 1, SPX_CPU_NEON | SPX_CPU_SHA512, ce_x1);
BACKEND(ce_x2, "ce-x2", 2, SPX_CPU_NEON | SPX_CPU_SHA512, ce_x1);
BACKEND(scalar_x1, "scalar-x1", 1, 0, scalar_x1);

const struct spx_backend *const spx_sha512_backends[] = {
	&ce_x2,
	&ce_x1,
	&scalar_x1,
	&spx_sha512_generic,
	NULL
};
