/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The key and the messages that every implementation is given. */
#ifndef _SPX_MODEL_WORKLOAD_H
#define _SPX_MODEL_WORKLOAD_H

#include <stddef.h>

/* The cost of verifying depends on the signature, so it is a mean over these. */
#define SPX_MESSAGES		4
#define SPX_MESSAGE_SIZE	32
#define SPX_SEEDS_ROOM		1088
#define SPX_SIGNATURE_ROOM	49856

/* SK.seed, SK.prf and PK.seed are the first 3n bytes. SPHINCS-256 takes all. */
static inline void spx_workload_seeds(unsigned char seeds[SPX_SEEDS_ROOM])
{
	for (size_t i = 0; i < SPX_SEEDS_ROOM; i++)
		seeds[i] = i;
}

static inline void spx_workload_message(unsigned char message[SPX_MESSAGE_SIZE], size_t which)
{
	for (size_t i = 0; i < SPX_MESSAGE_SIZE; i++)
		message[i] = which * SPX_MESSAGE_SIZE + i;
}

#endif
