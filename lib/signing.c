// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The library's signing and verifying, of buffers and of streams. */
#include <linux/kernel.h>
#include <linux/string.h>

#include "passes.h"
#include "prehash.h"

/* One call. With a pre-hash, @message reads @digest through @digest_reader. */
struct request {
	struct spx_options options;
	const struct spx_prehash *prehash;
	struct spx_message message;
	struct spx_buffer digest_reader;
	u8 digest[SPX_MAX_DIGEST_SIZE];
};

struct stream {
	struct spx_reader reader;
	spx_read_fn *read;
	void *arg;
};

static int read_options(struct request *r, const struct spx_key *key,
			const struct spx_options *given, bool signing)
{
	const struct spx_options *o = &r->options;
	int err = spx_options_read(&r->options, given);

	if (err)
		return err;
	r->prehash = o->prehash ? spx_prehash_find(o->prehash) : NULL;
	if (o->prehash && !r->prehash)
		return -ENOPKG;
	if (o->context_len > SPX_MAX_CONTEXT_SIZE || (o->context_len && !o->context) ||
	    (o->flags & SPX_IS_DIGEST && !o->prehash) ||
	    (o->flags & SPX_INTERNAL && (o->prehash || o->context_len)) ||
	    (signing && o->random_len != (o->random ? key->params->n : 0)))
		return -EINVAL;
	return spx_mode_check(key, o->context_len, r->prehash, signing);
}

int spx_check_options(const struct spx_key *key, const struct spx_options *options, int signing)
{
	struct request r;

	return read_options(&r, key, options, signing);
}

static int take_digest(struct request *r, struct spx_reader *data)
{
	size_t size = r->prehash->digest_size, at;
	const u8 *piece;
	ssize_t len;

	for (at = 0; (len = data->read(data, at, &piece)) > 0; at += len) {
		if (len > size - at)
			return -EINVAL;
		memcpy(r->digest + at, piece, len);
	}
	return len ?: at == size ? 0 : -EINVAL;
}

static int make_message(struct request *r, const struct spx_key *key, struct spx_reader *data,
			bool twice)
{
	const struct spx_options *o = &r->options;
	int err = 0;

	if (r->prehash) {
		err = o->flags & SPX_IS_DIGEST ? take_digest(r, data) :
		      spx_prehash_message(r->prehash, data, twice, r->digest);
		spx_buffer_init(&r->digest_reader, r->digest, r->prehash->digest_size);
		data = &r->digest_reader.reader;
	}
	err = err ?: spx_message_init(&r->message, o->context, o->context_len, r->prehash, data);
	if (o->flags & SPX_INTERNAL || key->params->bare_message)
		r->message.prefix_len = 0;
	r->message.threads = o->threads;
	return err;
}

static int sign(const struct spx_key *key, const struct spx_options *options,
		struct spx_reader *data, bool may_change, u8 *sig, size_t size)
{
	struct spx_reader *passes = NULL;
	struct request r;
	int err = read_options(&r, key, options, true);

	if (err)
		return err;
	if (!key->is_private)
		return -ENOKEY;
	if (size < spx_signature_size(key))
		return -EOVERFLOW;
	if (may_change && !r.prehash) {
		passes = spx_passes_alloc(data);
		if (!passes)
			return -ENOMEM;
	}

	err = make_message(&r, key, passes ?: data, spx_signs_twice(key));
	if (!err && r.options.random)
		err = key->params->scheme->sign(key, &r.message, r.options.random, sig);
	else if (!err)
		err = spx_sign_message(key, &r.message, r.options.flags & SPX_DETERMINISTIC, sig);
	if (passes)
		spx_passes_free(passes);
	memzero_explicit(&r, sizeof(r));
	return err ?: (int)spx_signature_size(key);
}

static int verify(const struct spx_key *key, const struct spx_options *options,
		  struct spx_reader *data, const u8 *sig, size_t sig_len)
{
	struct request r;
	int err;

	err = read_options(&r, key, options, false) ?: make_message(&r, key, data, false) ?:
	      key->params->scheme->verify(key, &r.message, sig, sig_len);
	memzero_explicit(&r, sizeof(r));
	return err;
}

int spx_sign(const struct spx_key *key, const struct spx_options *options, const void *data,
	     size_t len, u8 *sig, size_t size)
{
	struct spx_buffer buffer;

	spx_buffer_init(&buffer, data, len);
	return sign(key, options, &buffer.reader, false, sig, size);
}

int spx_verify(const struct spx_key *key, const struct spx_options *options, const void *data,
	       size_t len, const u8 *sig, size_t sig_len)
{
	struct spx_buffer buffer;

	spx_buffer_init(&buffer, data, len);
	return verify(key, options, &buffer.reader, sig, sig_len);
}

static ssize_t stream_read(struct spx_reader *reader, u64 offset, const u8 **data)
{
	struct stream *stream = container_of(reader, struct stream, reader);
	ptrdiff_t len = stream->read(stream->arg, offset, (const void **)data);

	/* An error must still be one when it has become an int. */
	return len < INT_MIN ? -EINVAL : len;
}

int spx_sign_stream(const struct spx_key *key, const struct spx_options *options,
		    spx_read_fn *read, void *arg, u8 *sig, size_t size)
{
	struct stream stream = { { stream_read }, read, arg };

	return sign(key, options, &stream.reader, true, sig, size);
}

int spx_verify_stream(const struct spx_key *key, const struct spx_options *options,
		      spx_read_fn *read, void *arg, const u8 *sig, size_t sig_len)
{
	struct stream stream = { { stream_read }, read, arg };

	return verify(key, options, &stream.reader, sig, sig_len);
}
