// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* What the sweeps share. */
#include <stdio.h>

#include "faults.h"

struct blob empty, sig, good_sig, bad_sig;
long private_key;

const char *wanted;
struct tally total;

void report(struct sweep *s)
{
	struct tally tally;

	if (!strstr(s->name, wanted))
		return;
	tally = spx_sweep(s);
	spx_expect(tally.wrong + (!tally.runs && !s->may_allocate_nothing), 0, "%s", s->name);
	printf("# %u allocations failed in %u runs\n", tally.faults, tally.runs);
	total.runs += tally.runs;
	total.faults += tally.faults;
}

void load(const char *module, const char *parameters)
{
	spx_require(spx_load(module, parameters), module);
	private_key = spx_require(spx_add_text("private " SET " " PRIVATE), "a private key");
}

void set_parameter(const char *module, const char *name, const char *value)
{
	char folder[64];

	snprintf(folder, sizeof(folder), "/sys/module/%s/parameters", module);
	spx_set(folder, name, value);
}
