// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Payloads for add_key that grow in one way each. */
#include "limits.h"

void set_payload(const char *text)
{
	payload.len = 0;
	spx_append_text(&payload, text);
}

size_t repeated_key(size_t count)
{
	more.len = 0;
	spx_append_hex(&more, SPKI);
	for (payload.len = 0; count; count--)
		spx_append_pem(&payload, "PUBLIC KEY", &more, "\n");
	return payload.len;
}

/* Each dash may start a block, so they are the slowest text to pass over. */
size_t key_and_text(size_t len)
{
	repeated_key(1);
	memmove(payload.data + len - payload.len, payload.data, payload.len);
	memset(payload.data, '-', len - payload.len);
	payload.len = len;
	return len;
}

size_t certificate(size_t filler, size_t *tbs_len)
{
	struct certificate cert = { "leaf", "root", .filler = filler, .extensions = &more };

	payload.len = 0;
	spx_append_text(&payload, "der\n");
	*tbs_len = spx_append_certificate(&payload, &cert);
	return payload.len;
}

size_t with_extensions(size_t count)
{
	for (more.len = 0; count; count--)
		spx_append_hex(&more, "3008 0602 2a03 0402 0500");
	return certificate(1, &count);
}

/* The value of the extension that @more has so far. */
static size_t with_value(size_t *tbs_len)
{
	spx_enclose(&more, 4, 0x04);
	spx_enclose(&more, 0, 0x30);
	return certificate(1, tbs_len);
}

size_t with_nesting(size_t depth)
{
	more.len = 0;
	spx_append_hex(&more, "0602 2a03");
	while (depth--)
		spx_enclose(&more, 4, 0x30);
	return with_value(&depth);
}

size_t with_tbs_of(size_t wanted)
{
	size_t value = wanted, len = wanted + 1;

	for (; len != wanted; value -= len - wanted) {
		more.len = 0;
		spx_append_hex(&more, "0602 2a03");
		spx_append(&more, zeros, value);
		with_value(&len);
	}
	return payload.len;
}

size_t nothing_but_nesting(size_t len)
{
	payload.len = 0;
	spx_append_text(&payload, "der\n");
	while (payload.len + 4 <= len) {
		size_t rest = len - payload.len - 4;

		spx_append(&payload, (unsigned char []){ 0x30, 0x82, rest >> 8, rest }, 4);
	}
	return payload.len;
}
