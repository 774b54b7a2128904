// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The backend interface for an architecture that has only portable C. */
#include <linux/compiler.h>
#include <linux/string.h>

#include "../../hash/node-backend.h"

const struct spx_backend *const spx_sha256_backends[] = { &spx_sha256_generic, NULL };
const struct spx_backend *const spx_sha512_backends[] = { &spx_sha512_generic, NULL };
const struct spx_backend *const spx_keccak_backends[] = { &spx_keccak_generic, NULL };
const struct spx_backend *const spx_haraka_backends[] = { &spx_haraka_generic, NULL };
const struct spx_node_backend *const spx_chacha12_backends[] = { &spx_chacha12_generic, NULL };
const struct spx_node_backend *const spx_keccak800_backends[] = { &spx_keccak800_generic, NULL };
const struct spx_node_backend *const spx_simpira_backends[] = { &spx_simpira_generic, NULL };

const struct spx_backend *spx_scalar_backend(enum spx_hash hash)
{
	return spx_generic_backends.of[hash];
}

unsigned int spx_cpu_probe(void)
{
	return 0;
}

u32 spx_cpu_model(void)
{
	return 0;
}

const char *spx_core_prefers(u32 model, enum spx_hash hash, unsigned int rank)
{
	return NULL;
}

noinline void spx_stack_wipe(void)
{
	u8 frame[SPX_STACK_WIPE_SIZE];

	memzero_explicit(frame, sizeof(frame));
}
