/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
#ifndef _SHIM_LINUX_HEX_H
#define _SHIM_LINUX_HEX_H

#include <linux/errno.h>
#include <linux/types.h>

/* Keys pass through here, so there is no branch on the digit. -1: not a digit. */
static inline int hex_to_bin(unsigned char c)
{
	int decimal = c - '0', letter = (c | 0x20) - 'a';
	int is_decimal = ~(decimal | (9 - decimal)) >> 8;
	int is_letter = ~(letter | (5 - letter)) >> 8;

	return (is_decimal & (decimal + 1)) + (is_letter & (letter + 11)) - 1;
}

static inline int hex2bin(u8 *out, const char *hex, size_t count)
{
	for (; count; count--, hex += 2) {
		int high = hex_to_bin(hex[0]), low = high < 0 ? high : hex_to_bin(hex[1]);

		if (low < 0)
			return -EINVAL;
		*out++ = high << 4 | low;
	}
	return 0;
}

#endif
