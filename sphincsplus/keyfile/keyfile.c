// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Telling the forms of a key apart, and the text ones. */
#include <linux/err.h>
#include <linux/hex.h>
#include <linux/kernel.h>
#include <linux/slab.h>
#include <linux/string.h>

#include "keyfile.h"
#include "pem.h"

static bool is_blank(u8 c)
{
	return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

static struct spx_span next_word(struct spx_span *in)
{
	struct spx_span word;

	while (in->len && is_blank(*in->data))
		spx_span_skip(in, 1);
	word = (struct spx_span){ in->data, 0 };
	for (; in->len && !is_blank(*in->data); spx_span_skip(in, 1))
		word.len++;
	return word;
}

/* What follows "private", "public" or "new". */
static int parse_text(struct spx_keyfile *file, enum spx_key_form form,
		      struct spx_span in)
{
	struct spx_span name = next_word(&in), hex = next_word(&in);
	size_t len;

	file->params = spx_params_find((const char *)name.data, name.len);
	if (!file->params)
		return spx_keyfile_refuse(file, -ENOPKG,
					  "unknown algorithm: names are like slh-dsa-sha2-128f");
	file->form = form;
	len = form * file->params->n;

	if (next_word(&in).len || (form == SPX_KEY_NEW && hex.len))
		return spx_keyfile_refuse(file, -EBADMSG, "other text follows the key");
	if (hex.len != 2 * len)
		return spx_keyfile_refuse(file, -EBADMSG,
					  "the key has the wrong length for its algorithm");
	if (hex2bin(file->raw, (const char *)hex.data, len))
		return spx_keyfile_refuse(file, -EBADMSG, "the key is not in hexadecimal");
	return 0;
}

/* DER in a wrapping that no other parser takes, so there is always a cause. */
static int parse_wrapped(struct spx_keyfile *file, struct spx_span der)
{
	int err = spx_keyfile_parse_der(file, der);

	if (err && !file->why)
		file->why = "not an SLH-DSA key in PKCS#8 or SubjectPublicKeyInfo form";
	return err;
}

static int parse_pem_block(struct spx_keyfile *file, const struct spx_pem *block)
{
	size_t size = spx_pem_size(block);
	u8 *der = kvmalloc(size, GFP_KERNEL_ACCOUNT);
	ssize_t len;
	int err;

	if (!der)
		return -ENOMEM;
	len = spx_pem_decode(block, der);
	if (len < 0)
		err = spx_keyfile_refuse(file, len, "the PEM block is not valid base64");
	else
		err = parse_wrapped(file, (struct spx_span){ der, len });
	kvfree_sensitive(der, size);
	return err;
}

static const u8 *public_part(const struct spx_keyfile *file)
{
	return file->raw + (file->form - SPX_KEY_PUBLIC) * file->params->n;
}

/* A file may repeat a key, or hold both halves of it; the private one is taken. */
static int add_pem_key(struct spx_keyfile *file, const struct spx_pem *block)
{
	struct spx_keyfile more = {};
	int err;

	if (!file->params)
		return parse_pem_block(file, block);

	err = parse_pem_block(&more, block);
	if (err)
		file->why = more.why;
	else if (more.params != file->params || more.only_prehash != file->only_prehash ||
		 memcmp(public_part(&more), public_part(file), 2 * more.params->n))
		err = spx_keyfile_refuse(file, -EBADMSG,
					 "the file holds different keys: keep only one");
	else if (file->form == SPX_KEY_PUBLIC)
		*file = more;
	memzero_explicit(&more, sizeof(more));
	return err;
}

static int parse_pem(struct spx_keyfile *file, struct spx_span text)
{
	const char *why = NULL;
	struct spx_pem block;
	int ret;

	while ((ret = spx_pem_next(&text, &block)) > 0) {
		if (spx_pem_is(&block, "ENCRYPTED PRIVATE KEY"))
			return spx_keyfile_refuse(file, -EBADMSG,
						  "the key is encrypted: pipe it through openssl pkey");
		why = "the PEM text has no PRIVATE KEY or PUBLIC KEY block";
		if (spx_pem_is(&block, "PRIVATE KEY") || spx_pem_is(&block, "PUBLIC KEY")) {
			ret = add_pem_key(file, &block);
			if (ret)
				return ret;
		}
	}
	if (ret)
		return spx_keyfile_refuse(file, ret, "a PEM block is truncated: it has no END line");
	return file->params ? 0 : spx_keyfile_refuse(file, -EBADMSG, why);
}

static bool is_utf16(struct spx_span in)
{
	return spx_span_eat(&in, "\xff\xfe") || spx_span_eat(&in, "\xfe\xff");
}

/* Text before a PEM block may start with the same words as a text payload. */
static bool has_pem(struct spx_span text)
{
	struct spx_pem block;

	return spx_pem_next(&text, &block);
}

int spx_keyfile_parse(struct spx_keyfile *file, const u8 *data, size_t len)
{
	static const struct {
		const char *word;
		enum spx_key_form form;
	} text_forms[] = {
		{ "private", SPX_KEY_PRIVATE },
		{ "public", SPX_KEY_PUBLIC },
		{ "new", SPX_KEY_NEW },
	};
	struct spx_span in = { data, len }, first;
	unsigned int i;
	int err;

	memset(file, 0, sizeof(*file));
	if (spx_span_eat(&in, "der\n"))
		return parse_wrapped(file, in);
	err = spx_keyfile_parse_der(file, in);
	if (!err || file->why)
		return err;

	if (is_utf16(in))
		return spx_keyfile_refuse(file, -EBADMSG, "the text is UTF-16: save it as UTF-8");
	if (has_pem(in))
		return parse_pem(file, in);

	spx_span_eat(&in, "\xef\xbb\xbf");
	first = next_word(&in);
	for (i = 0; i < ARRAY_SIZE(text_forms); i++) {
		struct spx_span word = first;

		if (spx_span_eat(&word, text_forms[i].word) && !word.len)
			return parse_text(file, text_forms[i].form, in);
	}
	return -EBADMSG;
}

struct spx_key *spx_keyfile_load(struct spx_keyfile *file)
{
	struct spx_key *key = spx_key_create(file->params, file->form, file->raw,
					     file->form * file->params->n, NULL);

	if (!IS_ERR(key))
		key->only_prehash = file->only_prehash;
	else if (PTR_ERR(key) == -EKEYREJECTED)
		file->why = "the private key is damaged: its seeds do not give its root";
	return key;
}
