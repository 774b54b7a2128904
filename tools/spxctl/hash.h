/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The twelve hashes of HashSLH-DSA, computed by libcrypto. */
#ifndef _SPXCTL_HASH_H
#define _SPXCTL_HASH_H

#include "bytes.h"
#include "lib/prehash.h"

/* Takes "sha256" or "SHA256". Ends the program, with a list, for an unknown name. */
const struct spx_prehash *spx_hash_by_name(const char *name);

/* @oid is the content of an OBJECT IDENTIFIER. Returns NULL for another hash. */
const struct spx_prehash *spx_hash_by_oid(struct spx_span oid);

/* Each returns the digest, which lies in @out. With @twice, two computations must agree. */
struct spx_span spx_hash_reader(const struct spx_prehash *hash, struct spx_reader *reader,
				bool twice, u8 out[SPX_MAX_DIGEST_SIZE]);
struct spx_span spx_hash_span(const struct spx_prehash *hash, struct spx_span data,
			      u8 out[SPX_MAX_DIGEST_SIZE]);

#endif
