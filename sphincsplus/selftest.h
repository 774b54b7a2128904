/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The test at load, for kernels that have no test framework of their own. */
#ifndef _SPX_SELFTEST_H
#define _SPX_SELFTEST_H

#include "hash/backend.h"

/* Where a self-test went wrong. @work names a parameter set or a routine. */
struct spx_culprit {
	enum spx_hash hash;
	const struct spx_backend *backend;
	const char *work;
	bool masked;
};

int spx_selftest(const struct spx_backends *set, unsigned int masking, struct spx_culprit *culprit);
/* The same for the routines that only SPHINCS-256 runs. *@work receives the set's name. */
int spx_selftest_sphincs256(const struct spx_backends *set, const char **work);

#endif
