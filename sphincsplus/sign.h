/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Signing modes (FIPS 205, section 10), below the public interface. */
#ifndef _SPX_SIGN_H
#define _SPX_SIGN_H

#include "key.h"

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

const struct spx_prehash *spx_prehash_find(const char *name);
void spx_buffer_init(struct spx_buffer *buffer, const void *data, size_t len);

/*
 * The rules of the modes. @prehash is NULL for pure mode. Returns 0; -EOPNOTSUPP for a scheme
 * that has no modes; -EPERM for a key that allows only another; or -ERANGE for a digest that
 * is too short to sign.
 */
int spx_mode_check(const struct spx_key *key, size_t context_len,
		   const struct spx_prehash *prehash, bool signing);

/* Puts the mode in front of the message. With @prehash, @reader gives the digest. */
int spx_message_init(struct spx_message *m, const u8 *context, size_t context_len,
		     const struct spx_prehash *prehash, struct spx_reader *reader);

/* Writes a whole signature. Returns 0, or an error of spx_sign(). */
int spx_sign_message(const struct spx_key *key, const struct spx_message *m, bool deterministic,
		     u8 *sig);

#endif
