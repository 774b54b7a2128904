/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* BLAKE-256 and BLAKE-512, the finalists of the SHA-3 competition, for SPHINCS-256. */
#ifndef _SPX_BLAKE_H
#define _SPX_BLAKE_H

#include "slice.h"

/* @size is that of the digest, 32 or 64 bytes. A block is twice that. */
struct spx_blake {
	u64 h[8];
	u64 bytes;
	unsigned int size;
	u8 block[128];
};

/* Errors are left in the slice. The caller wipes @s. */
void spx_blake_init(struct spx_blake *s, unsigned int size);
void spx_blake_update(struct spx_slice *slice, struct spx_blake *s, const u8 *data, size_t len);
void spx_blake_final(struct spx_slice *slice, struct spx_blake *s, u8 *digest);

#endif
