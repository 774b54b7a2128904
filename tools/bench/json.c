// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The report as one JSON object. A figure that was not obtained is null. */
#include <linux/kernel.h>
#include <stdio.h>

#include "openssl.h"
#include "report.h"

/* The firmware's strings have no known encoding, so bytes go out as Latin-1. */
static void put_string(const char *before, const char *text)
{
	const unsigned char *c;

	if (!text || !*text) {
		printf("%snull", before);
		return;
	}
	printf("%s\"", before);
	for (c = (const unsigned char *)text; *c; c++)
		if (*c == '"' || *c == '\\')
			printf("\\%c", *c);
		else
			printf(*c < ' ' || *c > '~' ? "\\u%04x" : "%c", *c);
	putchar('"');
}

static void put_figure(const char *key, double figure)
{
	if (figure)
		printf(", \"%s\": %.10g", key, figure);
	else
		printf(", \"%s\": null", key);
}

static void put_spread(const char *key, const struct spx_spread *spread, unsigned int samples)
{
	unsigned int i;

	if (!spread->median) {
		put_figure(key, 0);
		return;
	}
	printf(", \"%s\": {\"median\": %.2f, \"q1\": %.2f, \"q3\": %.2f, \"raw\": [", key,
	       spread->median, spread->low, spread->high);
	for (i = 0; i < samples; i++)
		printf("%s%.2f", i ? ", " : "", spread->raw[i]);
	printf("]}");
}

static void put_published(const struct spx_row *row)
{
	const char *before = "";
	unsigned int i;

	put_figure("published", row->published[0].figure);
	put_string(", \"published_unit\": ", spx_published_unit(row));
	printf(", \"published_on\": {");
	for (i = 0; i < ARRAY_SIZE(row->published); i++) {
		if (!row->published[i].figure)
			continue;
		put_string(before, row->published[i].machine);
		printf(": %.10g", row->published[i].figure);
		before = ", ";
	}
	putchar('}');
}

static void put_core(const struct spx_core *core)
{
	unsigned int hash;

	printf("{\"cpu\": %d, \"midr\": \"%08x\"", core->cpu, core->midr);
	put_string(", \"name\": ", core->name);
	put_string(", \"governor\": ", core->governor);
	put_figure("max_mhz", core->max_mhz);
	for (hash = 0; hash < SPX_HASHES; hash++)
		printf("%s\"%s\": \"%s\"", hash ? ", " : ", \"backends\": {", spx_hashes[hash].name,
		       core->backends.of[hash]->name);
	printf("}}");
}

static void json_begin(enum spx_source source)
{
	const struct spx_machine *m = &spx_machine;
	unsigned int type;

	put_string("{\n\"board\": ", m->board);
	put_string(",\n\"kernel\": ", m->kernel);
	put_string(",\n\"module\": ", m->module);
	put_string(",\n\"openssl\": ", spx_openssl_version());
	put_string(",\n\"source\": ", spx_source_name(source));
	printf(",\n\"emulated\": %s", m->emulated ? "true" : "false");
	printf(",\n\"cpus\": %u,\n\"cores\": [", m->cpus);
	for (type = 0; type < m->core_types; type++) {
		printf("%s\n  ", type ? "," : "");
		put_core(&m->cores[type]);
	}
	printf("\n],\n\"rows\": [\n");
}

static void json_row(const struct spx_plan *plan, const struct spx_row *row)
{
	const struct spx_row *baseline = spx_plan_baseline(plan, row);
	const struct spx_result *result = &row->result;

	put_string("  {\"name\": ", row->name);
	if (row->core)
		printf(", \"cpu\": %d, \"threads\": 1", row->core->cpu);
	else
		printf(", \"cpu\": null, \"threads\": %u", row->threads);
	put_string(", \"backend\": ", row->backend ? row->backend->name : NULL);
	put_string(", \"source\": ", result->samples ? spx_source_name(result->source) : NULL);
	printf(", \"samples\": %u", result->samples);
	put_spread("cycles", &result->cycles, result->samples);
	put_spread("ns", &result->ns, result->samples);
	put_figure("estimated_cycles", result->estimate);
	put_figure("per_second", spx_per_second(result));
	put_figure("modelled", spx_modelled(row));
	put_published(row);
	put_figure("saving", baseline ? spx_saving(row, baseline) : 0);
	put_string(", \"failure\": ", result->failure);
	put_string(", \"skipped\": ", spx_skipped(row));
	printf("}%s\n", row + 1 < plan->rows + plan->count ? "," : "");
}

static void json_end(char *const *notes, unsigned int count)
{
	unsigned int i;

	printf("],\n\"notes\": [");
	for (i = 0; i < count; i++)
		put_string(i ? ",\n  " : "\n  ", notes[i]);
	printf("\n]\n}\n");
}

const struct spx_format spx_json = { json_begin, json_row, json_end };
