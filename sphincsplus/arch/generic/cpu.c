// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* On any other architecture, portable C is the only backend. */
#include <linux/compiler.h>
#include <linux/string.h>

#include "lib/cpu.h"
#include "sphincsplus/hash/backend.h"
#include "sphincsplus/arch/arm64/stack-wipe.h"

const struct spx_backend *const spx_sha256_backends[] = { &spx_sha256_generic, NULL };
const struct spx_backend *const spx_sha512_backends[] = { &spx_sha512_generic, NULL };
const struct spx_backend *const spx_keccak_backends[] = { &spx_keccak_generic, NULL };
const struct spx_backend *const spx_haraka_backends[] = { &spx_haraka_generic, NULL };

unsigned int spx_cpu_features(void)
{
	return 0;
}

u32 spx_cpu_midr(void)
{
	return 0;
}

noinline void spx_stack_wipe(void)
{
	u8 frame[SPX_STACK_WIPE_SIZE];

	memzero_explicit(frame, sizeof(frame));
}
