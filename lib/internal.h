/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The library's public header, for a file that also looks inside the core. */
#ifndef _SPX_LIB_INTERNAL_H
#define _SPX_LIB_INTERNAL_H

#include "sphincsplus/keyfile/keyctl-options.h"
#include "sphincsplus/keyfile/keyfile.h"

/* See shim/crypto/sphincsplus.h. Every header of the core that has these names comes before. */
#undef spx_options
#undef spx_key_generate
#undef spx_key_import_private
#undef spx_key_import_public
#undef spx_key_export_private
#undef spx_key_export_public
#undef spx_sign
#undef spx_verify

#include <sphincsplus.h>

/* An AlgorithmIdentifier under 2.16.840.1.101.3.4.3, all but its last byte. */
#define SPX_ALGORITHM_ID	"\x30\x0b\x06\x09\x60\x86\x48\x01\x65\x03\x04\x03"

/* Copies a caller's options, of any release. @given may be NULL. */
int spx_options_read(struct spx_options *options, const struct spx_options *given);

/* The CPUs that the calling thread may run on. */
unsigned int spx_usable_cpus(void);

/* Each of these returns the length of what it writes. If @out is NULL, it only counts. */
size_t spx_encode_pem(u8 *out, const char *label, struct spx_span der);
size_t spx_encode_hex(u8 *out, struct spx_span bytes);

/* A raw key, or SPX_KEY_NEW as text. Only a set with an identifier has PEM and DER. */
size_t spx_encode_key(u8 *out, enum spx_format format, const struct spx_algorithm *algorithm,
		      enum spx_key_form form, const u8 *raw);

#endif
