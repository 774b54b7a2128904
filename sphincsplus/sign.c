// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/errno.h>
#include <linux/export.h>
#include <linux/kernel.h>
#include <linux/string.h>

#include "platform.h"
#include "sign.h"

static const struct spx_options default_options;

const struct spx_prehash spx_prehashes[SPX_PREHASHES] = {
	{ "sha224",      4, 28 },
	{ "sha256",      1, 32 },
	{ "sha384",      2, 48 },
	{ "sha512",      3, 64 },
	{ "sha512-224",  5, 28 },
	{ "sha512-256",  6, 32 },
	{ "sha3-224",    7, 28 },
	{ "sha3-256",    8, 32 },
	{ "sha3-384",    9, 48 },
	{ "sha3-512",   10, 64 },
	{ "shake128",   11, 32 },
	{ "shake256",   12, 64 },
};

const struct spx_prehash *spx_prehash_find(const char *name)
{
	unsigned int i;

	for (i = 0; i < SPX_PREHASHES; i++)
		if (!strcmp(spx_prehashes[i].name, name))
			return &spx_prehashes[i];
	return NULL;
}

static ssize_t buffer_read(struct spx_reader *reader, u64 offset, const u8 **data)
{
	const struct spx_buffer *buffer = container_of(reader, struct spx_buffer, reader);

	if (offset >= buffer->len)
		return 0;
	*data = buffer->data + offset;
	return min_t(size_t, buffer->len - offset, INT_MAX);
}

void spx_buffer_init(struct spx_buffer *buffer, const void *data, size_t len)
{
	buffer->reader.read = buffer_read;
	buffer->data = data;
	buffer->len = len;
}

int spx_message_init(struct spx_message *m, const u8 *context, size_t context_len,
		     const struct spx_prehash *prehash, struct spx_reader *reader)
{
	static const u8 hash_arcs[] = {
		0x06, 0x09, 0x60, 0x86, 0x48, 0x01, 0x65, 0x03, 0x04, 0x02
	};
	u8 *end = m->prefix;

	if (context_len > SPX_MAX_CONTEXT_SIZE || (context_len && !context))
		return -EINVAL;

	*end++ = !!prehash;
	*end++ = context_len;
	if (context_len)
		memcpy(end, context, context_len);
	end += context_len;
	if (prehash) {
		memcpy(end, hash_arcs, sizeof(hash_arcs));
		end += sizeof(hash_arcs);
		*end++ = prehash->oid;
	}
	m->prefix_len = end - m->prefix;
	m->reader = reader;
	m->threads = 0;
	return 0;
}

int spx_mode_check(const struct spx_key *key, size_t context_len,
		   const struct spx_prehash *prehash, bool signing)
{
	if (key->params->bare_message && (context_len || prehash))
		return -EOPNOTSUPP;
	if (key->only_prehash && prehash != key->only_prehash)
		return -EPERM;
	/* A shorter digest has collisions that weaken the set (section 10.2). */
	if (signing && prehash && prehash->digest_size < 2 * key->params->n)
		return -ERANGE;
	return 0;
}

static int make_message(struct spx_message *m, const struct spx_key *key,
			const struct spx_options *options, struct spx_buffer *data, bool signing)
{
	const struct spx_prehash *prehash = NULL;

	if (options->prehash) {
		prehash = spx_prehash_find(options->prehash);
		if (!prehash || data->len != prehash->digest_size)
			return -EINVAL;
	}
	if (spx_mode_check(key, options->context_len, prehash, signing) ||
	    spx_message_init(m, options->context, options->context_len, prehash, &data->reader))
		return -EINVAL;
	if (key->params->bare_message)
		m->prefix_len = 0;
	return 0;
}

int spx_sign_message(const struct spx_key *key, const struct spx_message *m, bool deterministic,
		     u8 *sig)
{
	const struct spx_params *p = key->params;
	u8 addrnd[SPX_MAX_N];
	int err;

	if (deterministic)
		return p->scheme->sign(key, m, NULL, sig);
	err = spx_random(addrnd, p->n) ?: p->scheme->sign(key, m, addrnd, sig);
	memzero_explicit(addrnd, sizeof(addrnd));
	return err;
}

/* Signs in pure or pre-hash mode (FIPS 205, Algorithms 22 and 23: slh_sign, hash_slh_sign). */
int spx_sign(const struct spx_key *key, const struct spx_options *options,
	     const void *data, size_t len, u8 *sig, size_t size)
{
	struct spx_buffer buffer;
	struct spx_message m;
	int err;

	if (!key->is_private)
		return -EINVAL;
	options = options ?: &default_options;
	spx_buffer_init(&buffer, data, len);
	err = make_message(&m, key, options, &buffer, true);
	if (!err && size < spx_sig_size(key->params))
		err = -EOVERFLOW;
	if (!err)
		err = spx_sign_message(key, &m, options->deterministic, sig);
	memzero_explicit(&m, sizeof(m));
	return err ?: (int)spx_sig_size(key->params);
}
EXPORT_SYMBOL_GPL(spx_sign);

/* Verifies in either mode (Algorithms 24 and 25: slh_verify, hash_slh_verify). */
int spx_verify(const struct spx_key *key, const struct spx_options *options,
	       const void *data, size_t len, const u8 *sig, size_t sig_len)
{
	struct spx_buffer buffer;
	struct spx_message m;
	int err;

	spx_buffer_init(&buffer, data, len);
	err = make_message(&m, key, options ?: &default_options, &buffer, false) ?:
	      key->params->scheme->verify(key, &m, sig, sig_len);
	memzero_explicit(&m, sizeof(m));
	return err;
}
EXPORT_SYMBOL_GPL(spx_verify);

size_t spx_signature_size(const struct spx_key *key)
{
	return spx_sig_size(key->params);
}
EXPORT_SYMBOL_GPL(spx_signature_size);
