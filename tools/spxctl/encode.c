// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/kernel.h>
#include <string.h>

#include "encode.h"

#define PEM_LINE_BYTES	48

void spx_wrap(struct spx_bytes *out, size_t start, u8 tag)
{
	size_t len = out->len - start, extra = 0, rest, i;
	u8 *at;

	if (len >= 0x80)
		for (rest = len; rest; rest >>= 8)
			extra++;
	spx_bytes_room(out, 2 + extra);
	out->len += 2 + extra;
	at = out->data + start;
	memmove(at + 2 + extra, at, len);
	at[0] = tag;
	at[1] = extra ? 0x80 | extra : len;
	for (i = 0; i < extra; i++)
		at[1 + extra - i] = len >> 8 * i;
}

void spx_put(struct spx_bytes *out, u8 tag, struct spx_span content)
{
	size_t start = out->len;

	spx_bytes_add(out, content.data, content.len);
	spx_wrap(out, start, tag);
}

void spx_put_bits(struct spx_bytes *out, struct spx_span bytes)
{
	size_t start = out->len;

	spx_bytes_add(out, "", 1);
	spx_bytes_add(out, bytes.data, bytes.len);
	spx_wrap(out, start, SPX_DER_BIT_STRING);
}

static void put_identifier(struct spx_bytes *out, const char *arcs, u8 last)
{
	size_t start = out->len;

	spx_bytes_add_text(out, arcs);
	spx_bytes_add(out, &last, 1);
	spx_wrap(out, start, SPX_DER_OID);
	spx_wrap(out, start, SPX_DER_SEQUENCE);
}

void spx_put_hash_algorithm(struct spx_bytes *out, u8 arc)
{
	put_identifier(out, SPX_OID_HASHES, arc);
}

void spx_put_algorithm(struct spx_bytes *out, const struct spx_params *p, bool prehash)
{
	put_identifier(out, SPX_OID_SIGNATURES, prehash ? p->prehash_oid : p->oid);
}

/* @step if @value is above @edge, and otherwise 0, without a branch. */
static int above(int value, int edge, int step)
{
	return (edge - value) >> 8 & step;
}

/* libcrypto's encoder looks the digits of a private key up in a table. */
static u8 base64_digit(int value)
{
	return 'A' + value + above(value, 25, 'a' - 'Z' - 1) + above(value, 51, '0' - 'z' - 1) +
	       above(value, 61, '+' - '9' - 1) + above(value, 62, '/' - '+' - 1);
}

static void put_group(struct spx_bytes *out, const u8 *data, size_t len)
{
	u8 *digits = spx_bytes_room(out, 4);
	unsigned int i;
	u32 bits = 0;

	for (i = 0; i < len; i++)
		bits |= data[i] << (16 - 8 * i);
	for (i = 0; i < 4; i++)
		digits[i] = i <= len ? base64_digit(bits >> (18 - 6 * i) & 63) : '=';
	out->len += 4;
}

static void put_boundary(struct spx_bytes *out, const char *kind, const char *label)
{
	spx_bytes_add_text(out, kind);
	spx_bytes_add_text(out, label);
	spx_bytes_add_text(out, "-----\n");
}

void spx_put_pem(struct spx_bytes *out, const char *label, struct spx_span der)
{
	size_t i;

	put_boundary(out, "-----BEGIN ", label);
	for (i = 0; i < der.len; i += 3) {
		put_group(out, der.data + i, min_t(size_t, der.len - i, 3));
		if (i + 3 >= der.len || (i + 3) % PEM_LINE_BYTES == 0)
			spx_bytes_add_text(out, "\n");
	}
	put_boundary(out, "-----END ", label);
}

void spx_put_public_key(struct spx_bytes *out, const struct spx_params *p, bool prehash,
			const u8 *raw)
{
	size_t start = out->len;

	spx_put_algorithm(out, p, prehash);
	spx_put_bits(out, (struct spx_span){ raw, spx_key_size(p, SPX_KEY_PUBLIC) });
	spx_wrap(out, start, SPX_DER_SEQUENCE);
}

void spx_put_private_key(struct spx_bytes *out, const struct spx_params *p, bool prehash,
			 const u8 *raw)
{
	size_t start = out->len;

	spx_put(out, SPX_DER_INTEGER, SPX_LITERAL("\0"));
	spx_put_algorithm(out, p, prehash);
	spx_put(out, SPX_DER_OCTET_STRING,
		(struct spx_span){ raw, spx_key_size(p, SPX_KEY_PRIVATE) });
	spx_wrap(out, start, SPX_DER_SEQUENCE);
}

void spx_put_text_key(struct spx_bytes *out, const struct spx_params *p, enum spx_key_form form,
		      const u8 *raw)
{
	if (form == SPX_KEY_NEW)
		spx_bytes_add_text(out, "new ");
	else
		spx_bytes_add_text(out, form == SPX_KEY_PUBLIC ? "public " : "private ");
	spx_bytes_add_text(out, p->name);
	spx_bytes_add_text(out, form == SPX_KEY_NEW ? "" : " ");
	spx_bytes_add_hex(out, raw, spx_key_size(p, form));
	spx_bytes_add_text(out, "\n");
}
