// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/kernel.h>

#include "text.h"

bool spx_is_printable(u32 c)
{
	static const u32 barred[][2] = {
		{ 0, 0x1f }, { 0x7f, 0x9f }, { 0x61c, 0x61c }, { 0x200e, 0x200f },
		{ 0x2028, 0x202e }, { 0x2066, 0x2069 }, { 0xd800, 0xdfff },
	};
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(barred); i++)
		if (c >= barred[i][0] && c <= barred[i][1])
			return false;
	return c <= 0x10ffff;
}

/* UTF-16 is recognised by its byte-order mark or, without one, by two ASCII characters. */
int spx_utf16_order(struct spx_span in)
{
	const u8 *c = in.data;

	if (spx_span_eat(&in, "\xff\xfe"))
		return 1;
	if (spx_span_eat(&in, "\xfe\xff"))
		return 0;
	if (in.len < 4 || !c[0] == !c[1] || !c[0] != !c[2] || !c[1] != !c[3])
		return -1;
	return !c[1];
}

/* A SEQUENCE's tag is the digit 0, but UTF-8 never has a long length after that. */
bool spx_is_binary(struct spx_span in)
{
	struct spx_span content;

	if (spx_span_eat(&in, "der\n"))
		return true;
	while (spx_der_read(&in, SPX_DER_SEQUENCE, &content))
		if (!in.len || content.len >= 0x80)
			return true;
	return false;
}
