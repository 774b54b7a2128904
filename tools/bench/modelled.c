// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Finds a row among the figures of the cycle models, which are named as CORE/WORK. */
#include <linux/kernel.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "openssl.h"
#include "works.h"

/* From baseline.json, and then figures.json, in scripts/model/. */
static const struct {
	const char *name;
	double cycles;
} figures[] = {
#include "modelled.inc"
};

const char *spx_model_of(const struct spx_core *core)
{
	/* A 32-bit program runs other routines, which have only this model. */
	if (sizeof(long) == 4)
		return "A8";
	switch ((core ?: spx_machine.cores)->midr & SPX_CORE_MASK) {
	case SPX_ARM_CORE(0xd03):
		return "A53";
	case SPX_ARM_CORE(0xd0b):
		return "A76";
	default:
		return "A72";
	}
}

__printf(2, 3) static double find(const struct spx_row *row, const char *work, ...)
{
	char name[sizeof(row->name) + 8];
	int len = sprintf(name, "%s/", spx_model_of(row->core));
	unsigned int i;
	va_list args;

	va_start(args, work);
	vsnprintf(name + len, sizeof(name) - len, work, args);
	va_end(args);
	for (i = 0; i < ARRAY_SIZE(figures); i++)
		if (!strcasecmp(figures[i].name, name))
			return figures[i].cycles;
	return 0;
}

static const char *without(const char *prefix, const char *name)
{
	return strncmp(name, prefix, strlen(prefix)) ? name : name + strlen(prefix);
}

static unsigned int masking_of(const struct spx_row *row)
{
	if (!row->work->in_kernel || row->operation == SPX_VERIFY ||
	    !strstr(row->set->name, "shake"))
		return row->masking;
	return max(spx_module_parameter("masking"), 0L);
}

/*
 * A model has one figure for an operation, whether that runs in the module or in a
 * process: slh-dsa-sha2-128f/sign/keyring is a72/SHA2-128f/sign.
 */
static double find_operation(const struct spx_row *row)
{
	const char *set = without("slh-dsa-", row->set->name);
	const char *operation = spx_operation_names[row->operation];
	unsigned int masking = masking_of(row);
	char how[64] = "", version[8];
	int len = 0;

	if (row->work == &spx_nodes_work)
		return find(row, "%s/%s", set, row->len == 32 ? "f" : "h");
	if (strstr(row->name, "/openssl") &&
	    sscanf(spx_openssl_version(), "%*s %3s", version) == 1)
		return find(row, "%s/%s/openssl-%s", set, operation, version);
	/* Operations are modelled only on the backends that the board is given. */
	if (row->backend &&
	    !find(row, "%s/%s/chosen", spx_hashes[row->hash].name, row->backend->name))
		return 0;
	if (masking)
		len += sprintf(how + len, "/masking=%u", masking);
	if (row->threads > 1)
		len += sprintf(how + len, "/threads=%u", row->threads);
	return find(row, "%s/%s%s%s", set, operation, how, row->cached ? "/cached" : "");
}

double spx_modelled(const struct spx_row *row)
{
	if (row->unable)
		return 0;
	if (row->set)
		return find_operation(row);
	if (row->work == &spx_block_work)
		return find(row, "%s/%s/block", spx_hashes[row->hash].name, row->backend->name) *
		       row->backend->lanes / (row->units ?: 1);
	if (row->messages)
		return find(row, "%s/%zux%u", row->driver, row->len, row->messages);
	return find(row, "%s", without("backend/", row->name));
}
