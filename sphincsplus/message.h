/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The message as the scheme sees it: M' of FIPS 205, section 10. */
#ifndef _SPX_MESSAGE_H
#define _SPX_MESSAGE_H

#include <crypto/sphincsplus.h>
#include <linux/types.h>

struct spx_slice;

/**
 * struct spx_reader - a message that need not be in memory
 * @read: sets *data to the bytes at an offset, and returns how many there are,
 *	0 at the end, or an error. It may sleep. A pass starts at offset 0 and
 *	goes in order. Signing makes two, so a reader whose input can change
 *	must fail before it ends a pass that differs from the first.
 */
struct spx_reader {
	ssize_t (*read)(struct spx_reader *reader, u64 offset, const u8 **data);
};

/* A reader for a message in memory. */
struct spx_buffer {
	struct spx_reader reader;
	const u8 *data;
	size_t len;
};

/* A hash for HashSLH-DSA. Its identifier is 2.16.840.1.101.3.4.2.oid. */
struct spx_prehash {
	const char *name;
	u8 oid;
	u8 digest_size;
};

#define SPX_PREHASHES	12

extern const struct spx_prehash spx_prehashes[SPX_PREHASHES];

/* With an empty prefix, this is the message of FIPS 205's internal mode. */
struct spx_message {
	u8 prefix[2 + SPX_MAX_CONTEXT_SIZE + 11];
	size_t prefix_len;
	struct spx_reader *reader;
};

typedef void spx_absorb_fn(void *stream, const u8 *data, size_t len);

void spx_buffer_init(struct spx_buffer *buffer, const void *data, size_t len);
const struct spx_prehash *spx_prehash_find(const char *name);
int spx_message_init(struct spx_message *m, const u8 *context, size_t context_len,
		     const struct spx_prehash *prehash, struct spx_reader *reader);
void spx_message_absorb(const struct spx_message *m, struct spx_slice *slice,
			spx_absorb_fn *absorb, void *stream);

#endif
