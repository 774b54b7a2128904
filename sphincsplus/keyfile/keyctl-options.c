// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/bits.h>
#include <linux/errno.h>
#include <linux/hex.h>
#include <linux/kernel.h>
#include <linux/string.h>

#include "der.h"
#include "keyctl-options.h"

enum { RAW, DETERMINISTIC, CONTEXT, IS };

/* Returns the number of bytes, or -EINVAL. */
static int parse_hex(u8 *out, size_t size, struct spx_span hex)
{
	if (hex.len % 2 || hex.len / 2 > size || hex2bin(out, (const char *)hex.data, hex.len / 2))
		return -EINVAL;
	return hex.len / 2;
}

/* NAME:HEX */
static int check_identity(const struct spx_params *p, const u8 *public_key, struct spx_span value)
{
	const u8 *colon = memchr(value.data, ':', value.len);
	size_t len = spx_key_size(p, SPX_KEY_PUBLIC), i;
	const struct spx_params *named;
	bool same;
	u8 byte;

	if (!colon)
		return -EINVAL;
	named = spx_params_find((const char *)value.data, colon - value.data);
	spx_span_skip(&value, colon + 1 - value.data);
	if (!named || !value.len || value.len % 2 ||
	    value.len / 2 > max_t(size_t, spx_key_size(named, SPX_KEY_PUBLIC),
				  SPX_MAX_PUBLIC_KEY_SIZE))
		return -EINVAL;

	same = named == p && value.len == 2 * len;
	for (i = 0; i < value.len / 2; i++) {
		if (hex2bin(&byte, (const char *)value.data + 2 * i, 1))
			return -EINVAL;
		same = same && byte == public_key[i];
	}
	return same ? 0 : -EKEYREJECTED;
}

/* Returns which part it was, or an error. */
static int parse_part(struct spx_keyctl_options *enc, const struct spx_params *p,
		      const u8 *public_key, struct spx_span part)
{
	int len;

	if (spx_span_is(part, "raw"))
		return RAW;
	if (spx_span_is(part, "deterministic")) {
		enc->options.deterministic = true;
		return DETERMINISTIC;
	}
	if (spx_span_eat(&part, "ctx:")) {
		len = parse_hex(enc->context, sizeof(enc->context), part);
		if (len < 0)
			return len;
		enc->options.context_len = len;
		return CONTEXT;
	}
	if (spx_span_eat(&part, "is:"))
		return check_identity(p, public_key, part) ?: IS;
	return -EINVAL;
}

/*
 * @text may be NULL. Returns -EINVAL for a part that is unknown, malformed or
 * repeated, and -EKEYREJECTED if an "is:" part names another key.
 */
int spx_keyctl_options_parse(struct spx_keyctl_options *enc, const struct spx_params *p,
			     const u8 *public_key, const char *text)
{
	unsigned int seen = 0;

	enc->options = (struct spx_options){ .context = enc->context };
	while (text) {
		size_t len = strcspn(text, ",");
		int part = parse_part(enc, p, public_key,
				      (struct spx_span){ (const u8 *)text, len });

		if (part < 0)
			return part;
		if (seen & BIT(part))
			return -EINVAL;
		seen |= BIT(part);
		text = text[len] ? text + len + 1 : NULL;
	}
	return 0;
}
