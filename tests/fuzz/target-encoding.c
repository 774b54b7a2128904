// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* keyctl's enc= option, against a second reading of docs/keyring.md. */
#include <stdlib.h>
#include <strings.h>

#include "harness.h"
#include "sphincsplus/keyfile/keyctl-options.h"

struct expected {
	bool raw, deterministic, identified;
	const char *context;
};

static bool is_hex(const char *text, size_t max_bytes)
{
	size_t len = strspn(text, "0123456789abcdefABCDEF");

	return !text[len] && len % 2 == 0 && len / 2 <= max_bytes;
}

static bool is_hex_of(const char *text, const u8 *data, size_t len)
{
	struct spx_bytes hex = {};

	spx_bytes_add_hex(&hex, data, len);
	return !strcasecmp(text, spx_bytes_text(&hex));
}

static int expect_identity(char *hex)
{
	const struct spx_signer *key = fixed_signer();
	const char *name = strsep(&hex, ":");
	const struct spx_params *p = spx_params_find(name, strlen(name));

	if (!p || !hex || !*hex || !is_hex(hex, p->family ? SPX_MAX_PUBLIC_KEY_SIZE : 1056))
		return -EINVAL;
	if (strcasecmp(name, key->params->name) ||
	    !is_hex_of(hex, key->public_key.data, key->public_key.len))
		return -EKEYREJECTED;
	return 0;
}

static int once(bool *seen)
{
	if (*seen)
		return -EINVAL;
	*seen = true;
	return 0;
}

static int expect_part(struct expected *e, char *value)
{
	const char *name = strsep(&value, ":");

	if (!value && !strcmp(name, "raw"))
		return once(&e->raw);
	if (!value && !strcmp(name, "deterministic"))
		return once(&e->deterministic);
	if (value && !strcmp(name, "is"))
		return expect_identity(value) ?: once(&e->identified);
	if (!value || strcmp(name, "ctx") || e->context || !is_hex(value, 255))
		return -EINVAL;
	e->context = value;
	return 0;
}

bool fuzz_one(struct spx_span input)
{
	char *text = strndup((const char *)input.data, input.len), *rest = text;
	struct spx_keyctl_options enc;
	struct expected e = {};
	int err, wanted = 0;

	err = spx_keyctl_options_parse(&enc, fixed_signer()->params, fixed_signer()->raw_public,
				       text);
	while (rest && !wanted)
		wanted = expect_part(&e, strsep(&rest, ","));
	require(err == wanted);
	if (!err) {
		require(enc.options.deterministic == e.deterministic && !enc.options.prehash);
		require(is_hex_of(e.context ?: "", enc.options.context, enc.options.context_len));
	}
	free(text);
	return !err;
}
