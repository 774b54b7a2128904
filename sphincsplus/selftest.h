/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Known-answer tests, for kernels that have no test framework of their own. */
#ifndef _SPX_SELFTEST_H
#define _SPX_SELFTEST_H

#include "hash/backend.h"
#include "params.h"

/* Where a self-test went wrong. */
struct spx_culprit {
	enum spx_hash hash;
	const struct spx_backend *backend;
	const struct spx_params *params;
};

int spx_selftest(const struct spx_backends *set, struct spx_culprit *culprit);

#endif
