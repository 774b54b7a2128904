// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Finds a row in the baseline that "make bench" keeps of the Cortex-A72 model. */
#include <linux/kernel.h>
#include <stdio.h>
#include <string.h>

#include "row.h"

static const struct {
	const char *name;
	double cycles;
} baseline[] = {
#include "baseline.inc"
};

static const char *without(const char *prefix, const char *name)
{
	return strncmp(name, prefix, strlen(prefix)) ? name : name + strlen(prefix);
}

/*
 * The baseline has no prefixes, and one figure for an operation, whether that runs
 * in the module or in a process: slh-dsa-sha2-128f/sign/keyring is SHA2-128f/sign.
 */
double spx_modelled(const struct spx_row *row)
{
	char name[sizeof(row->name)], *last;
	unsigned int i;

	snprintf(name, sizeof(name), "%s", without("backend/", without("slh-dsa-", row->name)));
	last = strrchr(name, '/');
	if (!strcmp(last, "/process") || !strcmp(last, "/keyring"))
		*last = '\0';

	for (i = 0; i < ARRAY_SIZE(baseline); i++)
		if (!strcasecmp(baseline[i].name, name))
			return baseline[i].cycles;
	return 0;
}
