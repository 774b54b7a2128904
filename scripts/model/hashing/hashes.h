/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What the two programs share: a message, and regions that repeat a call. */
#ifndef _SPX_MODEL_HASHES_H
#define _SPX_MODEL_HASHES_H

#include <linux/types.h>
#include <stdio.h>

#include "scripts/model/cycles/marker.h"

#define SPX_LONGEST	65536

/* Enough calls for a region of thousands of cycles, and few enough to be quick. */
static inline unsigned int spx_calls_for(size_t len)
{
	return len < 4096 ? 16 : 1;
}

static inline void spx_fill(u8 *data, size_t len)
{
	while (len--)
		data[len] = len % 251;
}

/* The script compares this with hashlib, so that no figure is for a wrong result. */
static inline void spx_print_result(const char *name, const u8 *bytes, size_t len)
{
	printf("result %s ", name);
	while (len--)
		printf("%02x", *bytes++);
	putchar('\n');
	/* The model's own lines go to the same pipe. */
	fflush(stdout);
}

#endif
