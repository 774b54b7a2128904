// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The secret seeds, between their raw form and the one that the families use. */
#include <linux/string.h>

#include "family.h"

void spx_secret_import(struct spx_secret *secret, const u8 *raw, unsigned int n)
{
	memcpy(secret->seed, raw, n);
	memcpy(secret->prf, raw + n, n);
	spx_stack_wipe();
}

void spx_secret_export(const struct spx_secret *secret, u8 *raw, unsigned int n)
{
	memcpy(raw, secret->seed, n);
	memcpy(raw + n, secret->prf, n);
	spx_stack_wipe();
}
