// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The external functions of SLH-DSA (FIPS 205, section 10): modes and contexts. */
#include <linux/errno.h>
#include <linux/export.h>
#include <linux/string.h>

#include "slh/slh.h"

static const struct spx_options default_options;

/* @digest is @reader if the data is in memory, as a digest must be; or NULL. */
static int make_message(struct spx_message *m, const struct spx_key *key,
			const struct spx_options *options, struct spx_reader *reader,
			const struct spx_buffer *digest)
{
	const struct spx_prehash *prehash = NULL;

	/* Version 3.1 signs the bare message. */
	if (key->seeds.params->v31) {
		m->prefix_len = 0;
		m->reader = reader;
		return options->context_len || options->prehash ? -EINVAL : 0;
	}

	if (options->prehash) {
		prehash = spx_prehash_find(options->prehash);
		if (!prehash || !digest || digest->len != prehash->digest_size)
			return -EINVAL;
	}
	if (key->only_prehash && prehash != key->only_prehash)
		return -EINVAL;
	return spx_message_init(m, options->context, options->context_len, prehash, reader);
}

static int sign_message(const struct spx_key *key, const struct spx_message *m,
			bool deterministic, u8 *sig)
{
	u8 addrnd[SPX_MAX_N];
	int err;

	if (deterministic)
		return spx_slh_sign(key, m, key->seeds.pk_seed, sig);
	err = spx_random(addrnd, key->seeds.params->n) ?: spx_slh_sign(key, m, addrnd, sig);
	memzero_explicit(addrnd, sizeof(addrnd));
	return err;
}

/* Algorithms 22 and 23 */
static int sign(const struct spx_key *key, const struct spx_options *options,
		struct spx_reader *reader, const struct spx_buffer *digest,
		u8 *sig, size_t size)
{
	const struct spx_params *p = key->seeds.params;
	struct spx_message m;
	int err;

	if (!key->is_private)
		return -EINVAL;
	/* A shorter digest has collisions that weaken the set (section 10.2). */
	if (options->prehash && digest && digest->len < 2 * p->n)
		return -EINVAL;

	err = make_message(&m, key, options, reader, digest);
	if (!err && size < spx_sig_size(p))
		err = -EOVERFLOW;
	if (!err)
		err = sign_message(key, &m, options->deterministic, sig);
	memzero_explicit(&m, sizeof(m));
	return err ?: (int)spx_sig_size(p);
}

/* Algorithms 24 and 25 */
static int verify(const struct spx_key *key, const struct spx_options *options,
		  struct spx_reader *reader, const struct spx_buffer *digest,
		  const u8 *sig, size_t sig_len)
{
	struct spx_message m;
	int err;

	err = make_message(&m, key, options, reader, digest) ?:
	      spx_slh_verify(key, &m, sig, sig_len);
	memzero_explicit(&m, sizeof(m));
	return err;
}

int spx_sign_reader(const struct spx_key *key, const struct spx_options *options,
		    struct spx_reader *reader, u8 *sig, size_t size)
{
	return sign(key, options ?: &default_options, reader, NULL, sig, size);
}

int spx_verify_reader(const struct spx_key *key, const struct spx_options *options,
		      struct spx_reader *reader, const u8 *sig, size_t sig_len)
{
	return verify(key, options ?: &default_options, reader, NULL, sig, sig_len);
}

int spx_sign(const struct spx_key *key, const struct spx_options *options,
	     const void *data, size_t len, u8 *sig, size_t size)
{
	struct spx_buffer buffer;

	spx_buffer_init(&buffer, data, len);
	return sign(key, options ?: &default_options, &buffer.reader, &buffer, sig, size);
}
EXPORT_SYMBOL_GPL(spx_sign);

int spx_verify(const struct spx_key *key, const struct spx_options *options,
	       const void *data, size_t len, const u8 *sig, size_t sig_len)
{
	struct spx_buffer buffer;

	spx_buffer_init(&buffer, data, len);
	return verify(key, options ?: &default_options, &buffer.reader, &buffer, sig, sig_len);
}
EXPORT_SYMBOL_GPL(spx_verify);

size_t spx_signature_size(const struct spx_key *key)
{
	return spx_sig_size(key->seeds.params);
}
EXPORT_SYMBOL_GPL(spx_signature_size);
