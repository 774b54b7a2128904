// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/unaligned.h>

#include "sponge.h"

void spx_sponge_xor(u64 *words, unsigned int lanes, unsigned int at, const u8 *data,
		    unsigned int len)
{
	for (; len && at % 8; len--, at++)
		words[at / 8 * lanes] ^= (u64)*data++ << (at % 8 * 8);
	for (words += at / 8 * lanes; len >= 8; len -= 8, data += 8, words += lanes)
		*words ^= get_unaligned_le64(data);
	if (len) {
		u64 last = 0;

		while (len--)
			last = last << 8 | data[len];
		*words ^= last;
	}
}

void spx_sponge_extract(const u64 *words, unsigned int lanes, unsigned int at, u8 *out,
			unsigned int len)
{
	for (; len && at % 8; len--, at++)
		*out++ = words[at / 8 * lanes] >> (at % 8 * 8);
	for (words += at / 8 * lanes; len >= 8; len -= 8, out += 8, words += lanes)
		put_unaligned_le64(*words, out);
	while (len--)
		out[len] = *words >> 8 * len;
}
