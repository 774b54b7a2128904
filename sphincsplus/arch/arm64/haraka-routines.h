/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The generated Haraka kernels. They keep the rules in arm64/kernels.h. */
#ifndef _SPX_HARAKA_KERNELS_H
#define _SPX_HARAKA_KERNELS_H

#include "../../hash/backend.h"

/* NEON, as on a Raspberry Pi 4. */
spx_haraka_fn spx_haraka_permute512_neon_x4, spx_haraka_short512_neon_x4;
spx_haraka_fn spx_haraka_permute256_neon_x4;

/* The AES instructions. */
spx_haraka_fn spx_haraka_permute512_ce_x1, spx_haraka_permute512_ce_x4;
spx_haraka_fn spx_haraka_permute256_ce_x1, spx_haraka_permute256_ce_x4;

#endif
