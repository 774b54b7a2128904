/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What the programs on our core share. Any failure ends the program. */
#ifndef _SPX_MODEL_CORE_H
#define _SPX_MODEL_CORE_H

#include "scripts/model/board.h"
#include "sphincsplus/key.h"
#include "sphincsplus/platform.h"
#include "workload.h"

const struct spx_params *spx_model_params(const char *set);
/* The workload's key. */
struct spx_key *spx_model_key(const struct spx_params *p, const struct spx_setup *setup);
/* Signs deterministically, and returns the length. */
size_t spx_model_sign(const struct spx_key *key, const u8 *message, size_t len,
		      u8 sig[SPX_SIGNATURE_ROOM]);
void spx_model_verify(const struct spx_key *key, const u8 *message, size_t len, const u8 *sig);

#endif
