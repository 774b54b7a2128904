/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* X.509 certificates (RFC 5280) for SLH-DSA keys (RFC 9909). */
#ifndef _SPX_CERT_H
#define _SPX_CERT_H

#include "../sign.h"
#include "der.h"

/* Any user can make the kernel keep these two parts, so they are bounded. */
#define SPX_CERT_MAX_TBS	32768
#define SPX_CERT_MAX_SIGNATURE	65535

#define SPX_CERT_DESCRIPTION_SIZE	400
#define SPX_CERT_MAX_DIGEST		64

/* What an identifier of RFC 9909 names. @prehash is NULL for pure mode. */
struct spx_algorithm {
	const struct spx_params *params;
	const struct spx_prehash *prehash;
};

/**
 * struct spx_cert - the parts of a certificate; an absent one has no data
 * @der: all of it
 * @tbs: what the issuer signed, with its tag and length
 * @key_info: the SubjectPublicKeyInfo, with its tag and length
 * @serial: the content of the INTEGER
 * @issuer: the content of the Name, without its tag and length
 * @subject: likewise
 * @key_id: the subject key identifier
 * @authority_key_id: the issuer's key identifier
 * @authority_issuer: with @authority_serial, names the issuer's own certificate
 * @authority_serial: present only together with @authority_issuer
 * @signature: the issuer's signature
 * @signed_with: its algorithm; .params is NULL if that is not SLH-DSA
 * @is_ca: from the basic constraints
 * @signs_data: the key usage has digitalSignature
 * @signs_certs: the key usage has keyCertSign
 */
struct spx_cert {
	struct spx_span der, tbs, key_info;
	struct spx_span serial, issuer, subject;
	struct spx_span key_id, authority_key_id, authority_issuer, authority_serial;
	struct spx_span signature;
	struct spx_algorithm signed_with;
	bool is_ca, signs_data, signs_certs;
};

/*
 * Looks up the content of an OBJECT IDENTIFIER. Returns 0; -ENOPKG for one of
 * the experimental identifiers of SPHINCS+; or -EBADMSG for any other.
 */
int spx_algorithm_find(struct spx_algorithm *algorithm, struct spx_span oid);

/* Whether @der starts as a certificate does, and not as a key. */
bool spx_cert_like(struct spx_span der);

/*
 * Fills @cert with pointers into @der, and checks no signature. Returns NULL, or
 * what is wrong in words; cert->key_info is then set if parsing got that far.
 */
const char *spx_cert_parse(struct spx_cert *cert, struct spx_span der);

/* Whether the certificate names its own key as its issuer's. */
bool spx_cert_self_issued(const struct spx_cert *cert);

/*
 * Checks a certificate's signature, in the mode that @algorithm names. Returns
 * 0, -EKEYREJECTED, -ENOMEM or -EINTR.
 */
int spx_cert_verify(const struct spx_key *issuer, const struct spx_algorithm *algorithm,
		    struct spx_span tbs, struct spx_span signature);

/*
 * Hashes on the chosen backends. Returns 0, -EINTR, or -EINVAL for sha512-224 and
 * sha512-256, which the hash layer lacks.
 */
int spx_cert_digest(const struct spx_prehash *hash, struct spx_span data,
		    u8 digest[SPX_CERT_MAX_DIGEST]);

/* "NAME: HEX", as the kernel describes a certificate, in printable UTF-8. */
void spx_cert_describe(const struct spx_cert *cert, char text[SPX_CERT_DESCRIPTION_SIZE]);

#endif
