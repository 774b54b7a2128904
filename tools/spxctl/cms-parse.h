/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The structure of CMS SignedData (RFC 5652), with nothing verified. */
#ifndef _SPXCTL_CMS_PARSE_H
#define _SPXCTL_CMS_PARSE_H

#include "ber.h"

#define SPX_OID_DATA		"\x2a\x86\x48\x86\xf7\x0d\x01\x07\x01"
#define SPX_OID_SIGNED_DATA	"\x2a\x86\x48\x86\xf7\x0d\x01\x07\x02"
#define SPX_OID_CONTENT_TYPE	"\x2a\x86\x48\x86\xf7\x0d\x01\x09\x03"
#define SPX_OID_MESSAGE_DIGEST	"\x2a\x86\x48\x86\xf7\x0d\x01\x09\x04"
#define SPX_OID_PROTECTION	"\x2a\x86\x48\x86\xf7\x0d\x01\x09\x34"

/*
 * The content of the issuer's Name, of the serial number and of the key identifier. When
 * signing, @chain has the certificates to embed, as DER.
 */
struct spx_identity {
	struct spx_bytes issuer, serial, key_id, chain;
};

void spx_identity_free(struct spx_identity *id);

/**
 * struct spx_cms - a SignedData in a stream
 * @content_type: the content of its OBJECT IDENTIFIER
 * @attached: whether @content is there
 * @content: spans the OCTET STRING, with its tag and length
 * @certificates: those that came along, which are never trusted as roots
 * @signers: the SignerInfos
 */
struct spx_cms {
	struct spx_bytes content_type;
	bool attached;
	struct spx_ber content, certificates, signers;
};

/*
 * One SignerInfo. @attributes is empty, or re-tagged as the SET that was signed.
 * @has_parameters is whether either algorithm has any, other than NULL.
 */
struct spx_cms_signer {
	struct spx_identity id;
	struct spx_bytes digest_oid, attributes, signature_oid, signature;
	bool has_parameters;
};

/* Whether @start is how a SignedData begins, however it goes on. */
bool spx_cms_like(struct spx_span start);

/* Whether it has certificates and no signer, as a .p7b file does. */
bool spx_cms_is_bundle(const struct spx_cms *cms);

/* These return false for a damaged structure. Free the result either way. */
bool spx_cms_parse(struct spx_cms *cms, struct spx_ber all);
bool spx_cms_parse_signer(struct spx_cms_signer *signer, struct spx_ber in);
void spx_cms_free(struct spx_cms *cms);
void spx_cms_signer_free(struct spx_cms_signer *signer);

/* Appends the certificates that came along, as DER: at most SPX_CMS_MAX_CERTS of them. */
#define SPX_CMS_MAX_CERTS	16
void spx_cms_certificates(const struct spx_cms *cms, struct spx_bytes *chain);

/* The attached content, piece by piece. Free @chunk afterwards. */
struct spx_cms_content {
	struct spx_reader reader;
	struct spx_ber all, open[SPX_BER_MAX_DEPTH];
	unsigned int depth;
	struct spx_bytes chunk;
};

void spx_cms_content_init(struct spx_cms_content *content, const struct spx_cms *cms);

#endif
