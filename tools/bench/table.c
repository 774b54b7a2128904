// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The report as plain text, to paste into a bug report. */
#include <stdio.h>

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
	printf("Modelled  cycles on a model of the Cortex-A72, whatever this core is\n");
}

static void print_heading(const struct spx_row *row)
{
	printf("\n%s", row->title);
	if (row->core)
		printf(" (CPU %d, %s)\n%-*s %13s %7s %13s", row->core->cpu, row->core->name,
		       NAME_WIDTH, "", "cycles", "+-", "modelled");
	else
		printf("\n%-*s", NAME_WIDTH + 8, "");
	printf(" %10s %7s %3s%s\n", "time", "+-", "n", row->published ? "   published" : "");
}

static void print_cycles(double cycles)
{
	if (cycles)
		printf(" %13.*f", cycles < 1000, cycles);
	else
		printf(" %13s", "-");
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
		print_cycles(result->cycles.median);
		print_spread(&result->cycles, result->samples);
		print_cycles(spx_modelled(row));
	}
	print_time(result->ns.median);
	print_spread(&result->ns, result->samples);
	printf(" %3u", result->samples);
	if (row->published)
		printf(" %11.0f", row->published);
	if (baseline)
		printf("  saves %.1f%%", 100 * spx_saving(row, baseline));
	if (baseline && row->published)
		printf(" (published: %.1f%%)", 100 * (1 - row->published / baseline->published));
	if (row->core && result->source != usual_source)
		printf("  [%s]", spx_source_name(result->source));
}

static void table_row(const struct spx_plan *plan, const struct spx_row *row)
{
	if (row == plan->rows || row->title != row[-1].title || row->core != row[-1].core)
		print_heading(row);
	printf("%-*s", row->core ? NAME_WIDTH : NAME_WIDTH + 8, row->name);
	if (row->result.failure)
		printf(" FAILED: %s", row->result.failure);
	else if (!row->result.samples)
		printf(" skipped: out of time");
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
