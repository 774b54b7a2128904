/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* PEM (RFC 7468), read laxly: any line ends, line widths and surrounding text. */
#ifndef _SPX_PEM_H
#define _SPX_PEM_H

#include "der.h"

struct spx_pem {
	struct spx_span label;
	struct spx_span body;
};

int spx_pem_next(struct spx_span *text, struct spx_pem *block);
bool spx_pem_is(const struct spx_pem *block, const char *label);
ssize_t spx_pem_decode(const struct spx_pem *block, u8 *out);

/* The room that spx_pem_decode() needs. */
static inline size_t spx_pem_size(const struct spx_pem *block)
{
	return block->body.len / 4 * 3 + 3;
}

#endif
