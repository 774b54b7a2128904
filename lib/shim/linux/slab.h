/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
#ifndef _SHIM_LINUX_SLAB_H
#define _SHIM_LINUX_SLAB_H

#include <malloc.h>
#include <stdlib.h>
#include <linux/string.h>

#define GFP_KERNEL		0
#define GFP_KERNEL_ACCOUNT	0
#define __GFP_NOWARN		0

static inline void *kvmalloc(size_t size, int flags)
{
	return malloc(size);
}

static inline void *kvzalloc(size_t size, int flags)
{
	return calloc(1, size);
}

static inline void kvfree(const void *p)
{
	free((void *)p);
}

static inline void kvfree_sensitive(void *p, size_t size)
{
	if (p)
		memzero_explicit(p, size);
	free(p);
}

static inline void kfree_sensitive(void *p)
{
	kvfree_sensitive(p, malloc_usable_size(p));
}

#define kmalloc	kvmalloc
#define kzalloc	kvzalloc
#define kfree	kvfree

#endif
