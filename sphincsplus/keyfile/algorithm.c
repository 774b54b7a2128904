// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The algorithm identifiers of RFC 9909. */
#include <linux/errno.h>

#include "cert.h"

int spx_algorithm_find(struct spx_algorithm *algorithm, struct spx_span oid)
{
	const struct spx_params *p;

	*algorithm = (struct spx_algorithm){};

	/* 1.3.9999.6: these do not fix a version, so they cannot be given a meaning. */
	if (spx_span_eat(&oid, "\x2b\xce\x0f\x06"))
		return -ENOPKG;
	/* 2.16.840.1.101.3.4.3, and one more arc */
	if (!spx_span_eat(&oid, "\x60\x86\x48\x01\x65\x03\x04\x03") || oid.len != 1)
		return -EBADMSG;

	for (p = spx_sets; p < spx_sets + SPX_SETS; p++) {
		if (!p->oid || (*oid.data != p->oid && *oid.data != p->prehash_oid))
			continue;
		algorithm->params = p;
		if (*oid.data != p->oid)
			algorithm->prehash = spx_prehash_find(p->prehash);
		return 0;
	}
	return -EBADMSG;
}
