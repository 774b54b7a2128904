/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* An implementation of SLH-DSA, as operations.c drives it. Any failure ends the program. */
#ifndef _SPX_MODEL_SIGNER_H
#define _SPX_MODEL_SIGNER_H

#include <stdbool.h>

#include "workload.h"

/* Does all that a program does only once. @options ends with NULL. */
void spx_signer_init(const char *set, char **options);
void spx_signer_keygen(unsigned char seeds[SPX_SEEDS_ROOM]);
/* Pure mode, deterministic, with an empty context. Returns the length. */
size_t spx_signer_sign(unsigned char sig[SPX_SIGNATURE_ROOM], const unsigned char *message);
bool spx_signer_verify(const unsigned char *sig, size_t len, const unsigned char *message);

#endif
