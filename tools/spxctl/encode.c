// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <string.h>

#include "encode.h"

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

void spx_put_pem(struct spx_bytes *out, const char *label, struct spx_span der)
{
	u8 *room = spx_bytes_room(out, spx_encode_pem(NULL, label, der));

	out->len += spx_encode_pem(room, label, der);
}

void spx_put_key(struct spx_bytes *out, struct spx_algorithm algorithm, enum spx_key_form form,
		 const u8 *raw)
{
	enum spx_format format = algorithm.params->oid && form != SPX_KEY_NEW ? SPX_DER : SPX_TEXT;
	u8 *room = spx_bytes_room(out, spx_encode_key(NULL, format, &algorithm, form, raw));

	out->len += spx_encode_key(room, format, &algorithm, form, raw);
}
