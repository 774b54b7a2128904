/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* CMS SignedData (RFC 5652) with SLH-DSA (RFC 9814). */
#ifndef _SPXCTL_CMS_H
#define _SPXCTL_CMS_H

#include "certificate.h"

/* Appends a detached signature, with contentType, CMSAlgorithmProtection and messageDigest. */
void spx_cms_sign(struct spx_bytes *out, const struct spx_signer *signer,
		  const struct spx_identity *id, bool deterministic, struct spx_reader *content);

/* Of several signers' verdicts the first in this order counts. */
enum spx_verdict {
	SPX_VALID,
	SPX_ALTERED,		/* the key signed, but other content */
	SPX_UNKNOWN_DIGEST,	/* the key signed, but with a hash that we do not take */
	SPX_SIGNATURE_ALTERED,	/* it names the key, which did not make it */
	SPX_TOO_MANY_SIGNERS,	/* the key may be among those that were not tried */
	SPX_MISMATCH,		/* another signer or other content: no attributes tell which */
	SPX_OTHER_SIGNER,
	SPX_MALFORMED,
};

/*
 * Whether any signer is @key. Names decide only the wording of a refusal, so a
 * bare public key will do. @signer_name gets the name behind the verdict.
 */
enum spx_verdict spx_cms_verify(const struct spx_cms *cms, const struct spx_signer *key,
				struct spx_reader *content, struct spx_bytes *signer_name);

/* Complains about the file @name unless it is SPX_VALID. Returns an enum spx_status. */
int spx_cms_report(enum spx_verdict verdict, const char *name, struct spx_bytes *signer_name);

#endif
