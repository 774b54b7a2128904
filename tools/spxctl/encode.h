/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Writing DER and PEM. */
#ifndef _SPXCTL_ENCODE_H
#define _SPXCTL_ENCODE_H

#include "bytes.h"
#include "sphincsplus/params.h"

/* The arcs of NIST's hashes and of its signatures, each lacking its last byte. */
#define SPX_OID_HASHES		"\x60\x86\x48\x01\x65\x03\x04\x02"
#define SPX_OID_SIGNATURES	"\x60\x86\x48\x01\x65\x03\x04\x03"

/* Appends an element. */
void spx_put(struct spx_bytes *out, u8 tag, struct spx_span content);
void spx_put_bits(struct spx_bytes *out, struct spx_span bytes);

/* Makes all that was appended from @start on the content of one element. */
void spx_wrap(struct spx_bytes *out, size_t start, u8 tag);

/* AlgorithmIdentifiers, which have no parameters. */
void spx_put_hash_algorithm(struct spx_bytes *out, u8 arc);
void spx_put_algorithm(struct spx_bytes *out, const struct spx_params *p, bool prehash);

void spx_put_pem(struct spx_bytes *out, const char *label, struct spx_span der);

/* Appends a raw key as DER or, if it can have no identifier, as "private NAME HEX" or the like. */
void spx_put_key(struct spx_bytes *out, struct spx_algorithm algorithm, enum spx_key_form form,
		 const u8 *raw);

#endif
