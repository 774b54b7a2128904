// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/hex.h>

#include "armour.h"
#include "sphincsplus/keyfile/pem.h"
#include "sphincsplus/keyfile/text.h"

#define BYTE_ORDER_MARK	"\xef\xbb\xbf"
#define SHORT		128

static bool is_blank(u8 c)
{
	return (c == ' ') | ((u8)(c - '\t') <= '\r' - '\t');
}

/* Keys pass through here, so no byte is branched on. */
bool spx_is_text(struct spx_span data)
{
	size_t zeros = 0, others = 0, i;

	for (i = 0; i < data.len; i++) {
		u8 c = data.data[i];

		zeros += !c;
		others += !!c & !is_blank(c) & ((u8)(c - ' ') > '~' - ' ');
	}
	/* Over half of random bytes are others. In a short key, chance could hide more of them. */
	return zeros <= data.len / 2 &&
	       others <= (data.len > SHORT ? data.len / 4 : sizeof(BYTE_ORDER_MARK) - 1);
}

/* Keys and signatures are ASCII. Other characters can only be in the text around them. */
void spx_undo_utf16(struct spx_bytes *text)
{
	int high = spx_utf16_order(spx_bytes_span(text));
	size_t from, to = 0;

	if (high < 0)
		return;
	for (from = 0; from + 1 < text->len; from += 2) {
		unsigned int c = text->data[from + high] << 8 | text->data[from + !high];

		if (c != 0xfeff)
			text->data[to++] = c < 0x80 ? c : '?';
	}
	text->len = to;
}

/* As xxd -p, od and openssl print it. Returns the length, or -1. */
static ssize_t decode_hex(struct spx_span text, u8 *out)
{
	ssize_t len = 0;

	while (text.len) {
		bool is_gap = is_blank(*text.data) || *text.data == ':';

		if (!is_gap && (text.len < 2 || hex2bin(out + len++, (const char *)text.data, 1)))
			return -1;
		spx_span_skip(&text, is_gap ? 1 : 2);
	}
	return len;
}

/* Hexadecimal comes first, since it is often valid base64 too. */
bool spx_undo_digits(struct spx_bytes *text)
{
	struct spx_pem block = { .body = spx_bytes_span(text) };
	struct spx_bytes out = {};
	ssize_t len;

	spx_span_eat(&block.body, BYTE_ORDER_MARK);
	len = decode_hex(block.body, spx_bytes_room(&out, spx_pem_size(&block)));
	if (len < 0)
		len = spx_pem_decode(&block, out.data);
	if (len > 0) {
		out.len = len;
		spx_bytes_replace(text, &out);
	}
	spx_bytes_free(&out);
	return len > 0;
}
