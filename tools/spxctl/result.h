/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What came of checking one file. */
#ifndef _SPXCTL_RESULT_H
#define _SPXCTL_RESULT_H

#include "command.h"

/**
 * struct spx_result - all zero before the check
 * @status: an enum spx_status
 * @signer: who signed. After a refusal, whom the signature names, or why that signer is refused
 * @fingerprint: that of the signer's key, if the signature is good
 * @error: what was said on standard error
 */
struct spx_result {
	int status;
	struct spx_bytes signer, fingerprint, error;
};

/* Sets the status, on the thread that has made the check. */
void spx_result_end(struct spx_result *result, int status);

/* Prints the line for a success, or adds the fields for --json. Frees @result. */
void spx_result_report(const struct spx_args *args, const char *name, struct spx_result *result);

#endif
