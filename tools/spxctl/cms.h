/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* CMS SignedData (RFC 5652) with SLH-DSA (RFC 9814). */
#ifndef _SPXCTL_CMS_H
#define _SPXCTL_CMS_H

#include "trust.h"

/* Each may cost a pass over the content. */
#define SPX_CMS_MAX_SIGNERS	16

/* Appends a detached signature, with contentType, CMSAlgorithmProtection and messageDigest. */
void spx_cms_sign(struct spx_bytes *out, const struct spx_signer *signer,
		  const struct spx_identity *id, struct spx_reader *content);

/* Of several signers' verdicts the first in this order counts. */
enum spx_verdict {
	SPX_VALID,
	SPX_ALTERED,		/* the key signed, but other content */
	SPX_UNKNOWN_DIGEST,	/* the key signed, but with a hash that we do not take */
	SPX_SIGNATURE_ALTERED,	/* it names the key, which did not make it */
	SPX_UNTRUSTED,		/* --ca does not vouch for the signer */
	SPX_TOO_MANY_SIGNERS,	/* the key may be among those that were not tried */
	SPX_MISMATCH,		/* another signer or other content: no attributes tell which */
	SPX_OTHER_SIGNER,
	SPX_MALFORMED,
};

/*
 * Whether any signer is trusted. For a key of -k, names decide only the wording of a refusal, so
 * a bare public key will do. @result gets the signer behind the verdict.
 */
enum spx_verdict spx_cms_verify(const struct spx_cms *cms, const struct spx_trust *trust,
				struct spx_reader *content, struct spx_result *result);

/* Complains about the file @name unless it is SPX_VALID. Returns an enum spx_status. */
int spx_cms_report(enum spx_verdict verdict, const char *name, struct spx_result *result);

#endif
