// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The rows as comma-separated values. A figure that was not obtained is empty. */
#include <linux/kernel.h>
#include <stdio.h>
#include <string.h>

#include "report.h"

/* No text here has a quotation mark. */
static void put_text(const char *text)
{
	printf(text && strchr(text, ',') ? ",\"%s\"" : ",%s", text ?: "");
}

static void put_figure(double figure)
{
	putchar(',');
	if (figure)
		printf("%.10g", figure);
}

static void put_spread(const struct spx_spread *spread)
{
	if (spread->median)
		printf(",%.2f,%.2f,%.2f", spread->median, spread->low, spread->high);
	else
		printf(",,,");
}

static void csv_begin(enum spx_source source)
{
	printf("name,cpu,threads,backend,source,samples,cycles,cycles_q1,cycles_q3,");
	printf("ns,ns_q1,ns_q3,estimated_cycles,per_second,modelled,published,published_on,");
	printf("published_2,published_2_on,published_unit,saving,failure,skipped\n");
}

static void csv_row(const struct spx_plan *plan, const struct spx_row *row)
{
	const struct spx_row *baseline = spx_plan_baseline(plan, row);
	const struct spx_result *result = &row->result;
	unsigned int i;

	if (row->core)
		printf("%s,%d,1", row->name, row->core->cpu);
	else
		printf("%s,,%u", row->name, row->threads);
	put_text(row->backend ? row->backend->name : NULL);
	put_text(result->samples ? spx_source_name(result->source) : NULL);
	printf(",%u", result->samples);
	put_spread(&result->cycles);
	put_spread(&result->ns);
	put_figure(result->estimate);
	put_figure(spx_per_second(result));
	put_figure(spx_modelled(row));
	for (i = 0; i < ARRAY_SIZE(row->published); i++) {
		put_figure(row->published[i].figure);
		put_text(row->published[i].machine);
	}
	put_text(spx_published_unit(row));
	put_figure(baseline ? spx_saving(row, baseline) : 0);
	put_text(result->failure);
	put_text(spx_skipped(row));
	putchar('\n');
}

/* The format has no place for the notes. */
static void csv_end(char *const *notes, unsigned int count)
{
	unsigned int i;

	for (i = 0; i < count; i++)
		fprintf(stderr, "- %s\n", notes[i]);
}

const struct spx_format spx_csv = { csv_begin, csv_row, csv_end };
