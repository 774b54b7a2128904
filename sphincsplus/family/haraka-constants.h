/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What the files of the Haraka families share. */
#ifndef _SPX_HARAKA_CONSTANTS_H
#define _SPX_HARAKA_CONSTANTS_H

#include "../hash/backend.h"
#include "family.h"

/* HarakaS is the sponge on Haraka-512's permutation, with this rate and SHAKE's padding. */
#define SPX_HARAKA_RATE		32

extern const u64 spx_haraka_standard[SPX_HARAKA_CONSTANT_WORDS];

/* Fills the key's state with its round constants. In round 3, the secret ones follow them. */
void spx_haraka_seed(struct spx_seeds *seeds);

#endif
