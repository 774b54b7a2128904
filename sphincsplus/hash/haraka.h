/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* HarakaS: the sponge on Haraka-512's permutation, with SHAKE's padding. */
#ifndef _SPX_HARAKA_SPONGE_H
#define _SPX_HARAKA_SPONGE_H

#include "../family/haraka-state.h"

#define SPX_HARAKA_RATE		32

/* Ends a message at byte @at of the rate. */
static inline void spx_haraka_pad(u64 *state, unsigned int at)
{
	state[at / 8] ^= 0x1fULL << at % 8 * 8;
	state[SPX_HARAKA_RATE / 8 - 1] ^= 1ULL << 63;
}

/* The caller sets the first three fields of @s, and zeroes the rest. */
void spx_haraka_absorb(struct spx_haraka_sponge *s, const u8 *data, size_t len);
void spx_haraka_squeeze(struct spx_haraka_sponge *s, u8 *out, size_t len);

void spx_haraka_derive(struct spx_haraka_seeds *seeds, const u8 *pk_seed, unsigned int n);

#endif
