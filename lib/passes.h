/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* A reader that fails if one pass over a message differs from the first. */
#ifndef _SPX_LIB_PASSES_H
#define _SPX_LIB_PASSES_H

#include "internal.h"

/* Returns NULL if there is no memory. Its error for a changed message is -ESTALE. */
struct spx_reader *spx_passes_alloc(struct spx_reader *source);
void spx_passes_free(struct spx_reader *passes);

#endif
