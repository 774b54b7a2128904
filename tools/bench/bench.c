// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The command line, and the run from the first row to the last. */
#include <errno.h>
#include <getopt.h>
#include <linux/kernel.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench.h"
#include "chart.h"
#include "notes.h"
#include "paper.h"
#include "report.h"
#include "rows.h"
#include "trap.h"

#define EXIT_TROUBLE	2

/* Two minutes, less the longest step that cannot be cut short on a Pi 4. */
#define DEFAULT_SECONDS	100
#define SLOW_SECONDS	1800
#define MAX_SECONDS	86400
#define MAX_RUNS	100000
#define MAX_BOX_NS	(400 * SPX_MSEC)

#define ANY_SOURCE	(BIT(SPX_SOURCES) - 1)

static const char help[] =
	"Measure SLH-DSA and its hash kernels on this machine.\n"
	"\n"
	"  FILTER         only rows whose name contains it; * and ? are wildcards\n"
	"  --list         print the names of the rows, and measure nothing\n"
	"  --json         write JSON and not a table\n"
	"  --csv          write comma-separated values and not a table\n"
	"  --svg FILE     also draw the measured rows as a chart\n"
	"  --runs N       take N samples of each row (3 to 101, as time allows)\n"
	"  --slow         take in signing with the \"s\" sets\n"
	"  --paper NAME   repeat the tables of lehmann, linde, becker, koelbl or\n"
	"                 banegas, beside the published figures; implies --slow\n"
	"  --seconds N    start no row after N seconds (100; 1800 with --slow; a day\n"
	"                 with --runs)\n"
	"  --source NAME  take cycles from perf, counter (PMCCNTR_EL0) or perf-user,\n"
	"                 or only time from clock (default: the first that works)\n"
	"  --help         print this\n"
	"\n"
	"The report goes to standard output, and progress to standard error.\n"
	"Exit status: 0, or 2 after a usage error or a failed row.\n";

struct options {
	const struct spx_format *format;
	const char *svg;
	unsigned int sources;
	unsigned long seconds, runs;
	bool list, help;
};

static const char *command;

__printf(1, 2) static int fail(const char *format, ...)
{
	va_list args;

	fprintf(stderr, "%s: ", command);
	va_start(args, format);
	vfprintf(stderr, format, args);
	va_end(args);
	fputc('\n', stderr);
	return EXIT_TROUBLE;
}

static int parse_source(struct options *o, const char *name)
{
	unsigned int source;

	for (source = 0; source < SPX_SOURCES; source++) {
		o->sources = BIT(source);
		if (!strcmp(name, spx_source_name(source)))
			return 0;
	}
	return fail("--source takes perf, counter, perf-user or clock, not \"%s\"", name);
}

static int parse_paper(struct spx_plan *plan, const char *name)
{
	plan->paper = spx_paper_find(name);
	if (!plan->paper)
		return fail("--paper takes lehmann, linde, becker, koelbl or banegas, not \"%s\"",
			    name);
	plan->slow = true;
	return 0;
}

static int parse_number(const char *option, const char *text, unsigned long most,
			unsigned long *number)
{
	char *end;

	*number = strtoul(text, &end, 10);
	if (*end || !*number || *number > most)
		return fail("--%s takes a number from 1 to %lu, not \"%s\"", option, most, text);
	return 0;
}

static int choose_format(struct options *o, const struct spx_format *format)
{
	if (o->format != &spx_table && o->format != format)
		return fail("--csv and --json both write to standard output: give only one");
	o->format = format;
	return 0;
}

static int parse(struct options *o, struct spx_plan *plan, int argc, char **argv)
{
	static const struct option known[] = {
		{ "csv", no_argument, NULL, 'v' },
		{ "help", no_argument, NULL, 'h' },
		{ "json", no_argument, NULL, 'j' },
		{ "list", no_argument, NULL, 'l' },
		{ "paper", required_argument, NULL, 'p' },
		{ "runs", required_argument, NULL, 'r' },
		{ "seconds", required_argument, NULL, 't' },
		{ "slow", no_argument, NULL, 's' },
		{ "source", required_argument, NULL, 'c' },
		{ "svg", required_argument, NULL, 'g' },
		{}
	};
	int option, status = 0;

	/* The caller may have parsed options of its own. */
	optind = 0;
	opterr = 1;
	while (!status && (option = getopt_long(argc, argv, "h", known, NULL)) != -1) {
		switch (option) {
		case 'h':
			o->help = true;
			break;
		case 'j':
			status = choose_format(o, &spx_json);
			break;
		case 'v':
			status = choose_format(o, &spx_csv);
			break;
		case 'g':
			o->svg = optarg;
			break;
		case 'l':
			o->list = true;
			break;
		case 's':
			plan->slow = true;
			break;
		case 'p':
			status = parse_paper(plan, optarg);
			break;
		case 't':
			status = parse_number("seconds", optarg, MAX_SECONDS, &o->seconds);
			break;
		case 'r':
			status = parse_number("runs", optarg, MAX_RUNS, &o->runs);
			break;
		case 'c':
			status = parse_source(o, optarg);
			break;
		default:
			status = fail("see --help");
		}
	}
	if (!o->seconds)
		o->seconds = o->runs ? MAX_SECONDS : plan->slow ? SLOW_SECONDS : DEFAULT_SECONDS;
	plan->filters = argv + optind;
	plan->filter_count = argc - optind;
	return status;
}

static int check_filter(const struct spx_plan *plan, const char *filter)
{
	const struct spx_row *row, *first = NULL;
	unsigned int i;

	for (row = plan->rows; row < plan->rows + plan->count; row++) {
		if (!spx_filter_matches(filter, row->name))
			continue;
		if (!row->unable)
			return 0;
		first = first ?: row;
	}
	fail("no row matches \"%s\": --list shows those that can run here", filter);
	if (first)
		fprintf(stderr, "- %s cannot run: %s.\n", first->name, first->unable);
	for (i = 0; i < spx_note_count; i++)
		fprintf(stderr, "- %s\n", spx_notes[i]);
	return EXIT_TROUBLE;
}

static enum spx_source best_source(unsigned int sources)
{
	int cpu = spx_machine.cores[0].cpu;
	struct spx_meter meter;

	spx_meter_open(&meter, spx_pin_to_cpu(cpu) ? 0 : sources, cpu);
	spx_meter_close(&meter);
	return meter.source;
}

/* A terminal gets one line that is rewritten, and a log a line for each part. */
static void show_progress(const struct spx_plan *plan, const struct spx_row *row)
{
	unsigned int number = row - plan->rows + 1;

	if (isatty(STDERR_FILENO))
		fprintf(stderr, "[%u/%u] %s", number, plan->count, row->name);
	else if (number == 1 || row->title != row[-1].title)
		fprintf(stderr, "[%u/%u] %s\n", number, plan->count, row->title);
}

static void hide_progress(void)
{
	if (isatty(STDERR_FILENO))
		fputs("\r\033[K", stderr);
}

/* Each row may have an equal share of half the time left: the rest is for slow runs. */
static void run_row(struct spx_plan *plan, struct spx_row *row, struct spx_limits *limits)
{
	u64 now = spx_now(), rows_left = plan->rows + plan->count - row;

	if (row->unable)
		return;
	if (now >= limits->deadline) {
		spx_note("Time ran out. For the skipped rows, give a filter or more --seconds.");
		return;
	}
	limits->box = min(MAX_BOX_NS, (limits->deadline - now) / rows_left / 2);
	show_progress(plan, row);
	spx_measure(row, limits);
	hide_progress();
	if (row->result.samples && row->result.samples < limits->samples)
		spx_note("Time ran out during %s, which has too few samples.", row->name);
	if (spx_is_throttled())
		spx_note("The board reports low voltage or overheating: times may be too long.");
}

static int chart_status(const struct options *o, int err)
{
	return err ? fail("cannot write the chart to \"%s\": %s", o->svg, strerror(-err)) : 0;
}

static int run_plan(struct spx_plan *plan, const struct options *o)
{
	struct spx_limits limits = { o->sources, 0, spx_now() + o->seconds * SPX_SEC, o->runs };
	enum spx_source source = best_source(o->sources);
	unsigned int failures = 0;
	struct spx_row *row;

	if (!(o->sources & BIT(source)))
		return fail("that source gives no cycles here: %s",
			    o->sources == BIT(SPX_COUNTER) ?
			    "load the module with cycle_counter=1" :
			    "perf needs a PMU, and root or a lower kernel.perf_event_paranoid");
	if (spx_machine.emulated)
		spx_note("The CPU is emulated: the measured figures mean nothing.");
	if (o->sources == ANY_SOURCE && source >= SPX_PERF_USER)
		spx_note("For cycles in every row, run as root or set the module's cycle_counter.");

	o->format->begin(source);
	for (row = plan->rows; row < plan->rows + plan->count && !fflush(stdout); row++) {
		run_row(plan, row, &limits);
		failures += !!row->result.failure;
		if (row->core && row->result.samples && row->result.source != source)
			spx_note("Some rows could not use \"%s\", and name their own source.",
				 spx_source_name(source));
		if (row->result.estimate && row->published[0].machine && !row->per_second)
			spx_note("~ marks cycles that are estimated from the time.");
		o->format->row(plan, row);
		spx_drop_samples(&row->result);
	}
	o->format->end(spx_notes, spx_note_count);
	if (o->svg && !ferror(stdout) && chart_status(o, spx_chart_write(plan, o->svg)))
		return EXIT_TROUBLE;
	return failures ? fail("%u of %u rows failed", failures, plan->count) : 0;
}

static int plan_and_run(struct spx_plan *plan, const struct options *o)
{
	const struct spx_row *row;
	unsigned int i;
	int err;

	if (o->svg && o->list)
		return fail("--list measures nothing, so --svg would have nothing to draw");
	if (o->svg && chart_status(o, spx_chart_check(o->svg)))
		return EXIT_TROUBLE;

	spx_trap_install();
	err = spx_machine_probe();
	if (err)
		return fail("cannot choose a CPU to run on: %s", strerror(-err));
	err = spx_plan_make(plan);
	if (err)
		return fail("%s", strerror(-err));
	for (i = 0; i < plan->filter_count; i++)
		if (check_filter(plan, plan->filters[i]))
			return EXIT_TROUBLE;
	if (!o->list)
		return run_plan(plan, o);

	for (row = plan->rows; row < plan->rows + plan->count; row++)
		if (!row->unable && (!row->core || row->core == spx_machine.cores))
			puts(row->name);
	return 0;
}

int spx_bench_main(int argc, char **argv)
{
	struct options o = { .format = &spx_table, .sources = ANY_SOURCE };
	struct spx_plan plan = {};
	int status;

	command = argv[0];
	status = parse(&o, &plan, argc, argv);
	if (status)
		return status;
	if (o.help)
		printf("usage: %s [OPTION...] [FILTER...]\n\n%s", command, help);
	else
		status = plan_and_run(&plan, &o);
	free(plan.rows);
	if (fflush(stdout) || ferror(stdout))
		return fail("cannot write the report: %s", strerror(errno));
	return status;
}
