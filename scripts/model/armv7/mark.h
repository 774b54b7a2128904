/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* A region is what runs between two calls of mark(). Its name is the next line of output. */
#ifndef _SPX_MODEL_ARMV7_MARK_H
#define _SPX_MODEL_ARMV7_MARK_H

#include <stdio.h>

static __attribute__((noipa)) void mark(void)
{
}

/* Its cycles are divided by @units. */
#define REGION(units, call, ...) do {						\
	printf("%d ", units);							\
	printf(__VA_ARGS__);							\
	putchar('\n');								\
	mark();									\
	call;									\
	mark();									\
} while (0)

/* Blocks in a long message. */
#define BLOCKS	32

#endif
