// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The report as plain text, to paste into a bug report. */
#include <linux/kernel.h>
#include <stdio.h>
#include <string.h>

#include "openssl.h"
#include "report.h"

#define NAME_WIDTH	48

static enum spx_source usual_source;

static void print_core(const struct spx_core *core)
{
	unsigned int hash;

	printf("CPU %-5d %s (MIDR %08x), governor %s", core->cpu, core->name, core->midr,
	       core->governor);
	if (core->max_mhz)
		printf(", up to %u MHz", core->max_mhz);
	for (hash = 0; hash < SPX_HASHES; hash++)
		printf("%s %s %s", hash ? "," : "\n          in process:", spx_hashes[hash].name,
		       core->backends.of[hash]->name);
	putchar('\n');
}

static void table_begin(enum spx_source source)
{
	const struct spx_machine *m = &spx_machine;
	unsigned int type;

	usual_source = source;
	if (m->emulated)
		printf("This CPU is EMULATED: the measured figures mean nothing.\n\n");
	printf("Board     %s; CPUs to use: %u\n", m->board, m->cpus);
	printf("Kernel    %s\n", m->kernel);
	for (type = 0; type < m->core_types; type++)
		print_core(&m->cores[type]);
	printf("Module    %s\n", m->module[0] ? m->module : "not loaded");
	printf("OpenSSL   %s\n", spx_openssl_version() ?: "absent");
	printf("Cycles    %s\n", spx_source_description(source));
	printf("Figures   median, +- half the interquartile range, of n samples\n");
	for (type = 0; type < m->core_types; type++)
		printf("Modelled  for CPU %d, cycles on a model of the Cortex-%s\n",
		       m->cores[type].cpu, spx_model_of(&m->cores[type]));
}

/* Whether a paper's figures are in a unit that the usual columns do not give. */
static bool has_own_column(const struct spx_row *row)
{
	return row->published[0].machine && (row->per_second || usual_source == SPX_CLOCK);
}

static void print_heading(const struct spx_row *row)
{
	printf("\n%s", row->title);
	if (row->core)
		printf(" (CPU %d, %s)\n%-*s %13s %7s", row->core->cpu, row->core->name,
		       NAME_WIDTH, "", "cycles", "+-");
	else
		printf("\n%-*s", NAME_WIDTH + 8, "");
	printf(" %13s %10s %7s %3s", row->core ? "modelled" : "model cycles",
	       "time", "+-", "n");
	if (has_own_column(row))
		printf(" %13s", spx_published_unit(row));
	if (row->published[1].machine)
		printf(" %13s %13s", row->published[0].machine, row->published[1].machine);
	else if (row->published[0].machine)
		printf(" %13s", "published");
	putchar('\n');
}

static void print_figure(const char *mark, double figure)
{
	char text[32] = "-";

	if (figure)
		snprintf(text, sizeof(text), "%s%.*f", mark, figure < 1000 && figure != (int)figure,
			 figure);
	printf(" %13s", text);
}

static void print_published(const struct spx_row *row)
{
	unsigned int i;

	if (has_own_column(row) && row->per_second)
		print_figure("", spx_per_second(&row->result));
	else if (has_own_column(row))
		print_figure("~", row->result.estimate);
	for (i = 0; i < ARRAY_SIZE(row->published) && row->published[i].machine; i++)
		print_figure("", row->published[i].figure);
}

static void print_time(double ns)
{
	static const char *const units[] = { "ns", "us", "ms", "s " };
	unsigned int unit;

	for (unit = 0; unit < 3 && ns >= 1000; unit++)
		ns /= 1000;
	printf(" %7.2f %s", ns, units[unit]);
}

static void print_spread(const struct spx_spread *spread, unsigned int samples)
{
	if (samples > 1 && spread->median)
		printf(" %6.1f%%", 50 * (spread->high - spread->low) / spread->median);
	else
		printf(" %7s", "-");
}

static void print_figures(const struct spx_row *row, const struct spx_row *baseline)
{
	const struct spx_result *result = &row->result;

	if (row->core) {
		print_figure("", result->cycles.median);
		print_spread(&result->cycles, result->samples);
	}
	print_figure("", spx_modelled(row));
	print_time(result->ns.median);
	print_spread(&result->ns, result->samples);
	printf(" %3u", result->samples);
	print_published(row);
	if (baseline)
		printf("  saves %.1f%%", 100 * spx_saving(row, baseline));
	if (baseline && row->published[0].figure)
		printf(" (published: %.1f%%)",
		       100 * (1 - row->published[0].figure / baseline->published[0].figure));
	/* In these tables, the backend depends on the machine. */
	if (row->per_second && row->backend && !strstr(row->name, row->backend->name))
		printf("  by %s", row->backend->name);
	if (row->core && result->source != usual_source)
		printf("  [%s]", spx_source_name(result->source));
}

static void print_skipped(const struct spx_row *row)
{
	printf(" skipped: %s", spx_skipped(row));
	if (row->published[0].figure)
		printf(" (published: %.0f)", row->published[0].figure);
}

static void table_row(const struct spx_plan *plan, const struct spx_row *row)
{
	if (row == plan->rows || !spx_same_table(row, row - 1))
		print_heading(row);
	printf("%-*s", row->core ? NAME_WIDTH : NAME_WIDTH + 8, row->name);
	if (row->result.failure)
		printf(" FAILED: %s", row->result.failure);
	else if (!row->result.samples)
		print_skipped(row);
	else
		print_figures(row, spx_plan_baseline(plan, row));
	putchar('\n');
}

static void table_end(char *const *notes, unsigned int count)
{
	unsigned int i;

	for (i = 0; i < count; i++)
		printf("%s- %s\n", i ? "" : "\nNotes\n", notes[i]);
}

const struct spx_format spx_table = { table_begin, table_row, table_end };
