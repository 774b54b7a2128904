// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Writing keys. Their digits are computed, because a table or a branch would leak them. */
#include <linux/kernel.h>
#include <linux/string.h>

#include "internal.h"

#define PEM_LINE_BYTES	48
#define MAX_DER		(32 + SPX_MAX_PRIVATE_KEY_SIZE)

/* With no @data, it only counts. */
struct writer {
	u8 *data;
	size_t len;
};

static void put(struct writer *out, u8 byte)
{
	if (out->data)
		out->data[out->len] = byte;
	out->len++;
}

static void put_bytes(struct writer *out, const void *data, size_t len)
{
	if (out->data)
		memcpy(out->data + out->len, data, len);
	out->len += len;
}

static void put_text(struct writer *out, const char *text)
{
	put_bytes(out, text, strlen(text));
}

/* @step if @value is above @edge, and otherwise 0. */
static int above(int value, int edge, int step)
{
	return (edge - value) >> 8 & step;
}

static u8 base64_digit(int value)
{
	return 'A' + value + above(value, 25, 'a' - 'Z' - 1) + above(value, 51, '0' - 'z' - 1) +
	       above(value, 61, '+' - '9' - 1) + above(value, 62, '/' - '+' - 1);
}

static void put_group(struct writer *out, const u8 *data, size_t len)
{
	unsigned int i;
	u32 bits = 0;

	for (i = 0; i < len; i++)
		bits |= data[i] << (16 - 8 * i);
	for (i = 0; i < 4; i++)
		put(out, i <= len ? base64_digit(bits >> (18 - 6 * i) & 63) : '=');
}

static void put_boundary(struct writer *out, const char *kind, const char *label)
{
	put_text(out, kind);
	put_text(out, label);
	put_text(out, "-----\n");
}

size_t spx_encode_pem(u8 *pem, const char *label, struct spx_span der)
{
	struct writer out = { pem };
	size_t i;

	put_boundary(&out, "-----BEGIN ", label);
	for (i = 0; i < der.len; i += 3) {
		put_group(&out, der.data + i, min_t(size_t, der.len - i, 3));
		if (i + 3 >= der.len || (i + 3) % PEM_LINE_BYTES == 0)
			put(&out, '\n');
	}
	put_boundary(&out, "-----END ", label);
	return out.len;
}

size_t spx_encode_hex(u8 *hex, struct spx_span bytes)
{
	struct writer out = { hex };
	size_t i;

	for (i = 0; i < 2 * bytes.len; i++) {
		int value = bytes.data[i / 2] >> (i % 2 ? 0 : 4) & 15;

		put(&out, '0' + value + above(value, 9, 'a' - '9' - 1));
	}
	return out.len;
}

static void put_text_key(struct writer *out, const struct spx_params *p, enum spx_key_form form,
			 struct spx_span raw)
{
	if (form == SPX_KEY_NEW)
		put_text(out, "new ");
	else
		put_text(out, form == SPX_KEY_PUBLIC ? "public " : "private ");
	put_text(out, p->name);
	put_text(out, raw.len ? " " : "");
	out->len += spx_encode_hex(out->data ? out->data + out->len : NULL, raw);
	put(out, '\n');
}

/* No part of a key has 256 bytes. */
static void put_header(struct writer *out, u8 tag, size_t len)
{
	put(out, tag);
	if (len >= 0x80)
		put(out, 0x81);
	put(out, len);
}

/* All of a SubjectPublicKeyInfo or of PKCS#8 (RFC 9909, sections 5 and 7) but its header. */
static void put_fields(struct writer *out, const struct spx_algorithm *algorithm, bool is_private,
		       struct spx_span raw)
{
	if (is_private) {
		put_header(out, SPX_DER_INTEGER, 1);
		put(out, 0);
	}
	put_text(out, SPX_ALGORITHM_ID);
	put(out, algorithm->prehash ? algorithm->params->prehash_oid : algorithm->params->oid);
	if (is_private) {
		put_header(out, SPX_DER_OCTET_STRING, raw.len);
	} else {
		put_header(out, SPX_DER_BIT_STRING, 1 + raw.len);
		put(out, 0);
	}
	put_bytes(out, raw.data, raw.len);
}

static void put_der(struct writer *out, const struct spx_algorithm *algorithm, bool is_private,
		    struct spx_span raw)
{
	struct writer count = {};

	put_fields(&count, algorithm, is_private, raw);
	put_header(out, SPX_DER_SEQUENCE, count.len);
	put_fields(out, algorithm, is_private, raw);
}

size_t spx_encode_key(u8 *encoded, enum spx_format format, const struct spx_algorithm *algorithm,
		      enum spx_key_form form, const u8 *key)
{
	struct spx_span raw = { key, spx_key_size(algorithm->params, form) };
	bool is_private = form == SPX_KEY_PRIVATE;
	u8 room[MAX_DER];
	struct writer out = { encoded }, der = { room };

	switch (format) {
	case SPX_RAW:
		put_bytes(&out, raw.data, raw.len);
		break;
	case SPX_DER:
		put_der(&out, algorithm, is_private, raw);
		break;
	case SPX_PEM:
		put_der(&der, algorithm, is_private, raw);
		out.len = spx_encode_pem(encoded, is_private ? "PRIVATE KEY" : "PUBLIC KEY",
					 (struct spx_span){ room, der.len });
		memzero_explicit(room, sizeof(room));
		break;
	case SPX_TEXT:
		put_text_key(&out, algorithm->params, form, raw);
		break;
	}
	return out.len;
}
