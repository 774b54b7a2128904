// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/errno.h>
#include <linux/kernel.h>
#include <linux/string.h>

#include "message.h"
#include "hash/slice.h"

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

/* Algorithms 22 to 25. With @prehash, @reader gives the digest. */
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
	return 0;
}

/* One pass over M'. A reader's error becomes the slice's. */
void spx_message_absorb(const struct spx_message *m, struct spx_slice *slice,
			spx_absorb_fn *absorb, void *stream)
{
	const u8 *data;
	u64 offset = 0;
	ssize_t len;

	absorb(stream, m->prefix, m->prefix_len);

	/* The reader may sleep, so it runs outside the NEON section. */
	while (!spx_slice_close(slice)) {
		len = m->reader->read(m->reader, offset, &data);
		if (len <= 0) {
			slice->err = len;
			break;
		}
		absorb(stream, data, len);
		offset += len;
	}
}
