// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Finds a row in the baseline that "make bench" keeps of the models. */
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

/* A core that has no model is put beside the Cortex-A72. */
static const char *model_of(const struct spx_core *core)
{
	u32 part = core ? core->midr & 0xff00fff0 : 0;

	return part == 0x4100d030 ? "a53" : part == 0x4100d0b0 ? "a76" : "a72";
}

/*
 * The baseline has one figure for an operation, whether that runs in the module or in
 * a process: slh-dsa-sha2-128f/sign/keyring is a72/SHA2-128f/sign.
 */
double spx_modelled(const struct spx_row *row)
{
	char name[sizeof(row->name) + 4], *last;
	unsigned int i;

	snprintf(name, sizeof(name), "%s/%s", model_of(row->core),
		 without("backend/", without("slh-dsa-", row->name)));
	last = strrchr(name, '/');
	if (!strcmp(last, "/process") || !strcmp(last, "/keyring"))
		*last = '\0';

	for (i = 0; i < ARRAY_SIZE(baseline); i++)
		if (!strcasecmp(baseline[i].name, name))
			return baseline[i].cycles;
	return 0;
}
