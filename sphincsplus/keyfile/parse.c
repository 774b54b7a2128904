// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Tells the forms of a key apart, and parses those that are text. */
#include <linux/errno.h>
#include <linux/hex.h>
#include <linux/slab.h>
#include <linux/string.h>

#include "forms.h"
#include "pem.h"
#include "text.h"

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
	len = spx_key_size(file->params, form);

	if (next_word(&in).len || (form == SPX_KEY_NEW && hex.len))
		return spx_keyfile_refuse(file, -EBADMSG, "other text follows the key");
	if (hex.len != 2 * len)
		return spx_keyfile_refuse(file, -EBADMSG,
					  "the key has the wrong length for its algorithm");
	if (len > sizeof(file->raw)) {
		file->long_raw = kmalloc(len, GFP_KERNEL_ACCOUNT);
		if (!file->long_raw)
			return -ENOMEM;
	}
	if (hex2bin(file->long_raw ?: file->raw, (const char *)hex.data, len))
		return spx_keyfile_refuse(file, -EBADMSG, "the key is not in hexadecimal");
	return 0;
}

static int read_object(struct spx_keyfile *file, struct spx_span der)
{
	return spx_cert_like(der) ? spx_keyfile_read_cert(file, der) :
				    spx_keyfile_read_key(file, der);
}

static int mismatched(struct spx_keyfile *file)
{
	return spx_keyfile_refuse(file, -EKEYREJECTED,
				  "the certificate in the file is not for the key in the file");
}

static int read_pair(struct spx_keyfile *file, struct spx_span key, struct spx_span cert)
{
	struct spx_keyfile more = {};
	int err = spx_keyfile_read_key(file, key);

	if (err)
		return err;
	err = spx_keyfile_read_cert(&more, cert);
	if (!err)
		err = spx_keyfile_add_cert(file, &more);
	else if (err == -EBADMSG && !more.why)
		err = 0;
	else
		file->why = more.why;
	spx_keyfile_release(&more);
	return err || file->cert ? err : mismatched(file);
}

static int parse_der(struct spx_keyfile *file, struct spx_span der)
{
	struct spx_span rest = der, first, second;

	if (!spx_der_element(&rest, SPX_DER_SEQUENCE, &first) ||
	    !spx_der_element(&rest, SPX_DER_SEQUENCE, &second) || rest.len ||
	    spx_cert_like(first) == spx_cert_like(second))
		return read_object(file, der);
	return spx_cert_like(first) ? read_pair(file, second, first) :
				      read_pair(file, first, second);
}

/* No other parser takes DER in this wrapping, so every refusal of it gets a cause. */
static int explain(struct spx_keyfile *file, int err)
{
	if (err == -EBADMSG && !file->why)
		file->why = "not an SLH-DSA key in PKCS#8, SubjectPublicKeyInfo or X.509 form";
	return err;
}

static bool is_key(const struct spx_pem *block)
{
	return spx_pem_is(block, "PRIVATE KEY") || spx_pem_is(block, "PUBLIC KEY");
}

static bool is_cert(const struct spx_pem *block)
{
	return spx_pem_is(block, "CERTIFICATE") || spx_pem_is(block, "X509 CERTIFICATE");
}

static int read_block(struct spx_keyfile *file, const struct spx_pem *block)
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
	else if (is_cert(block))
		err = spx_keyfile_read_cert(file, (struct spx_span){ der, len });
	else
		err = spx_keyfile_read_key(file, (struct spx_span){ der, len });
	kvfree_sensitive(der, size);
	return err;
}

static int parse_pem_keys(struct spx_keyfile *file, struct spx_span text)
{
	struct spx_pem block;
	int ret;

	while ((ret = spx_pem_next(&text, &block)) > 0) {
		struct spx_keyfile more = {};

		if (spx_pem_is(&block, "ENCRYPTED PRIVATE KEY"))
			return spx_keyfile_refuse(file, -EBADMSG, SPX_WHY_ENCRYPTED);
		if (!is_key(&block))
			continue;
		ret = read_block(&more, &block);
		file->why = more.why;
		ret = ret ?: spx_keyfile_add_key(file, &more);
		spx_keyfile_release(&more);
		if (ret)
			return explain(file, ret);
	}
	if (ret)
		return spx_keyfile_refuse(file, ret,
					  "a PEM block is truncated: it has no END line");
	return 0;
}

/*
 * A key picks its own certificate out of a chain, whatever the algorithms of the
 * others. Without a key, nothing says which of several is meant.
 */
static int parse_pem_certs(struct spx_keyfile *file, struct spx_span text)
{
	bool has_key = file->params, has_cert = false;
	struct spx_pem block;

	while (spx_pem_next(&text, &block) > 0) {
		struct spx_keyfile more = {};
		bool foreign, other;
		int err;

		if (!is_cert(&block))
			continue;
		err = read_block(&more, &block);
		foreign = err == -EBADMSG && !more.why;
		other = foreign || (!err && file->params && !spx_keyfile_same_key(file, &more));
		file->why = more.why;
		if (!has_key && has_cert && other)
			err = spx_keyfile_refuse(file, -EBADMSG,
						 "the file holds certificates for different keys: keep only one");
		else if (!err)
			err = spx_keyfile_add_cert(file, &more);
		else if (has_key && foreign)
			err = 0;
		spx_keyfile_release(&more);
		if (err)
			return explain(file, err);
		has_cert = true;
	}
	if (!file->params)
		return spx_keyfile_refuse(file, -EBADMSG,
					  "the PEM text has no PRIVATE KEY, PUBLIC KEY or CERTIFICATE block");
	return has_cert && !file->cert ? mismatched(file) : 0;
}

/* Text before a PEM block may start with the same words as a text payload. */
static bool has_pem(struct spx_span text)
{
	struct spx_pem block;

	return spx_pem_next(&text, &block);
}

static int parse_any(struct spx_keyfile *file, struct spx_span in)
{
	struct spx_span word;
	int err;

	if (spx_span_eat(&in, "der\n"))
		return explain(file, parse_der(file, in));
	err = parse_der(file, in);
	if (err != -EBADMSG || file->why || spx_is_binary(in))
		return err;

	if (spx_utf16_order(in) >= 0)
		return spx_keyfile_refuse(file, -EBADMSG, "the text is UTF-16: save it as UTF-8");
	if (has_pem(in))
		return parse_pem_keys(file, in) ?: parse_pem_certs(file, in);

	spx_span_eat(&in, "\xef\xbb\xbf");
	word = next_word(&in);
	if (spx_span_is(word, "private"))
		return parse_text(file, SPX_KEY_PRIVATE, in);
	if (spx_span_is(word, "public"))
		return parse_text(file, SPX_KEY_PUBLIC, in);
	if (spx_span_is(word, "new"))
		return parse_text(file, SPX_KEY_NEW, in);
	return -EBADMSG;
}

int spx_keyfile_parse(struct spx_keyfile *file, const u8 *data, size_t len)
{
	const char *why;
	int err;

	memset(file, 0, sizeof(*file));
	err = parse_any(file, (struct spx_span){ data, len }) ?: spx_keyfile_check_cert(file);
	if (!err)
		return 0;
	why = file->why;
	spx_keyfile_release(file);
	return spx_keyfile_refuse(file, err, why);
}
