/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
#ifndef _SHIM_LINUX_OVERFLOW_H
#define _SHIM_LINUX_OVERFLOW_H

#include <stdint.h>
#include <linux/types.h>

static inline size_t shim_struct_size(size_t head, size_t each, size_t count)
{
	return count > (SIZE_MAX - head) / each ? SIZE_MAX : head + each * count;
}

#define struct_size(p, member, count) shim_struct_size(sizeof(*(p)), sizeof(*(p)->member), count)

#endif
