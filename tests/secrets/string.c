// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * In place of the C library's. As in the kernel, these use no vector register.
 * memcmp() stops at the first byte that differs, so that a trace shows it.
 */
#include <linux/types.h>
#include <string.h>

typeof(memcpy) __wrap_memcpy;
typeof(memmove) __wrap_memmove;
typeof(memset) __wrap_memset;
typeof(memcmp) __wrap_memcmp;

void *__wrap_memcpy(void *to, const void *from, size_t len)
{
	size_t i;

	for (i = 0; i + sizeof(long) <= len; i += sizeof(long))
		*(long *)(to + i) = *(const long *)(from + i);
	for (; i < len; i++)
		((u8 *)to)[i] = ((const u8 *)from)[i];
	return to;
}

void *__wrap_memmove(void *to, const void *from, size_t len)
{
	if (to <= from)
		return __wrap_memcpy(to, from, len);
	while (len--)
		((u8 *)to)[len] = ((const u8 *)from)[len];
	return to;
}

void *__wrap_memset(void *to, int byte, size_t len)
{
	size_t i;

	for (i = 0; i + sizeof(long) <= len; i += sizeof(long))
		*(long *)(to + i) = (u8)byte * (~0UL / 255);
	for (; i < len; i++)
		((u8 *)to)[i] = byte;
	return to;
}

int __wrap_memcmp(const void *first, const void *second, size_t len)
{
	const u8 *a = first, *b = second;

	for (; len; len--, a++, b++)
		if (*a != *b)
			return *a - *b;
	return 0;
}
