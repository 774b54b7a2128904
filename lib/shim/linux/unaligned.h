/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
#ifndef _SHIM_LINUX_UNALIGNED_H
#define _SHIM_LINUX_UNALIGNED_H

#include <endian.h>
#include <linux/string.h>

#define SHIM_UNALIGNED(order, bits)						\
static inline u##bits get_unaligned_##order##bits(const void *p)		\
{										\
	u##bits word;								\
										\
	memcpy(&word, p, sizeof(word));						\
	return order##bits##toh(word);						\
}										\
										\
static inline void put_unaligned_##order##bits(u##bits word, void *p)		\
{										\
	word = hto##order##bits(word);						\
	memcpy(p, &word, sizeof(word));						\
}

SHIM_UNALIGNED(be, 16)
SHIM_UNALIGNED(be, 32)
SHIM_UNALIGNED(be, 64)
SHIM_UNALIGNED(le, 16)
SHIM_UNALIGNED(le, 32)
SHIM_UNALIGNED(le, 64)

#endif
