/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The backends of the Raspberry Pi whose core the emulator presents, or of this x86-64 host. */
#ifndef _SPX_MODEL_BOARD_H
#define _SPX_MODEL_BOARD_H

#include "sphincsplus/hash/backend.h"

#define CORTEX_A76	0xd0b

/* QEMU gives every core the crypto extensions, but only a Pi 5 has them. */
static inline unsigned int spx_board_features(void)
{
#ifdef __aarch64__
	if ((spx_cpu_model() >> 4 & 0xfff) != CORTEX_A76)
		return SPX_CPU_BASELINE;
#endif
	return spx_cpu_probe();
}

static inline const struct spx_backends *spx_board_backends(void)
{
	static struct spx_backends backends;

	spx_backends_for_core(&backends, spx_cpu_model(), spx_board_features());
	return &backends;
}

#endif
