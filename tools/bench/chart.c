// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Each table is a panel, and each measured row a line in it, with a mark and a number for
 * each series. The marks differ in shape, so that the chart also prints in grey.
 */
#include <errno.h>
#include <fcntl.h>
#include <linux/kernel.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "axis.h"
#include "chart.h"
#include "report.h"

#define WIDTH		760
#define MARGIN		10
#define LINE		17
#define LETTER		6
#define COLUMN		94

#define MIDDLE		" text-anchor='middle'"
#define END		" text-anchor='end'"
#define BOLD		" font-weight='bold' font-size='12'"
#define SMALL		" font-size='9'"
#define FAINT		" fill='#555' font-size='10'"

enum series { MEASURED, PUBLISHED, ALSO_PUBLISHED, MODELLED, SERIES };

static const char *const marks[SERIES] = {
	[MEASURED] = "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0' fill='#0b5394' stroke='#0b5394",
	[PUBLISHED] = "m-5 0l5-5 5 5-5 5z' fill='none' stroke='#c55a00",
	[ALSO_PUBLISHED] = "m-4-4h8v8h-8z' fill='none' stroke='#007a5a",
	[MODELLED] = "m-4-4l8 8m0-8l-8 8' fill='none' stroke='#444",
};

/**
 * struct panel - one table
 * @first: its first row
 * @end: the row after its last
 * @left: where its axis starts
 * @right: where that ends
 * @lines: how many of its rows were measured
 * @estimated: some of their cycles were not counted
 * @has: which series have a value
 * @axis: for them all
 */
struct panel {
	const struct spx_row *first, *end;
	int left, right, lines;
	bool estimated, has[SERIES];
	struct spx_axis axis;
};

/* NULL during the first pass, which only finds the height. */
static FILE *out;

#define draw(...)	(out ? fprintf(out, __VA_ARGS__) : 0)

static void draw_text(double x, int y, const char *style, const char *text)
{
	draw("<text x='%.0f' y='%d'%s>", x, y + 4, style);
	for (; *text; text++)
		draw(strchr("&<>", *text) ? "&#%d;" : "%c", *text);
	draw("</text>\n");
}

#define draw_format(x, y, style, ...) do {					\
	char text_[512];							\
										\
	snprintf(text_, sizeof(text_), __VA_ARGS__);				\
	draw_text(x, y, style, text_);						\
} while (0)

static void draw_mark(double x, int y, enum series series)
{
	draw("<path d='M%.1f %d%s' stroke-width='1.3'/>\n", x, y, marks[series]);
}

static bool in_cycles(const struct spx_row *row)
{
	return !row->per_second && row->core && (row->result.estimate || row->result.cycles.median);
}

/* Three significant digits. A tick has no zeros after its point. */
static void draw_number(double x, int y, const struct panel *p, double value, bool tick)
{
	static const char *const counts[] = { "", "k", "M", "G" };
	static const char *const times[] = { " ns", " µs", " ms", " s" };
	bool time = !p->first->per_second && !in_cycles(p->first);
	unsigned int unit;

	for (unit = 0; unit < 3 && value >= 999.5; unit++)
		value /= 1000;
	draw_format(x, y, tick ? MIDDLE : END, tick ? "%.*g%s" : "%.*f%s",
		    tick ? 4 : (value < 9.995) + (value < 99.95), value,
		    !value ? "" : (time ? times : counts)[unit]);
}

/* In the unit of the row's panel. */
static struct spx_spread measured(const struct spx_row *row)
{
	const struct spx_spread *ns = &row->result.ns;
	double ghz = in_cycles(row) ? row->result.estimate / ns->median : 1;

	if (row->per_second)
		return (struct spx_spread){ 1e9 / ns->high, 1e9 / ns->median, 1e9 / ns->low };
	if (row->result.cycles.median)
		return row->result.cycles;
	return (struct spx_spread){ ghz * ns->low, ghz * ns->median, ghz * ns->high };
}

static double value_of(const struct spx_row *row, enum series series)
{
	if (series == MEASURED)
		return measured(row).median;
	if (!row->per_second && !in_cycles(row))
		return 0;
	if (series != MODELLED)
		return row->published[series - PUBLISHED].figure;
	/* The models are of Arm cores, and give cycles. */
	return in_cycles(row) && row->core->midr ? spx_modelled(row) : 0;
}

/* The panel's title names the paper. */
static const char *label(const struct spx_row *row)
{
	return row->published[0].machine ? strchr(row->name, '/') + 1 : row->name;
}

static double x_of(const struct panel *p, double value)
{
	return p->left + (p->right - p->left) * spx_axis_place(&p->axis, value);
}

/* The panel that starts at a measured row. */
static struct panel panel_at(const struct spx_plan *plan, const struct spx_row *first)
{
	struct panel p = { .first = first, .right = WIDTH - MARGIN - 14 };
	double least = measured(first).low, most = least;
	const struct spx_row *row;
	enum series series;

	/* The names of all panels end at one edge. */
	for (row = plan->rows; row < plan->rows + plan->count; row++)
		if (row->result.samples)
			p.left = max_t(int, p.left, 2 * MARGIN + LETTER * strlen(label(row)));
	for (row = first; row < plan->rows + plan->count && spx_same_table(row, first); row++) {
		if (!row->result.samples)
			continue;
		p.lines++;
		p.estimated |= in_cycles(row) && row->result.estimate;
		least = min(least, measured(row).low);
		most = max(most, measured(row).high);
		for (series = 0; series < SERIES; series++) {
			double value = value_of(row, series);

			p.right -= value && !p.has[series] ? COLUMN : 0;
			p.has[series] |= value != 0;
			least = min(least, value ?: least);
			most = max(most, value);
		}
	}
	p.end = row;
	p.axis = spx_axis_for(least, most);
	return p;
}

static int column_end(const struct panel *p, enum series series)
{
	int x = WIDTH - MARGIN;

	while (++series < SERIES)
		x -= p->has[series] ? COLUMN : 0;
	return x;
}

/* The heads of the columns are also the legend. */
static void draw_heads(const struct panel *p, int y)
{
	const struct spx_row *row = p->first;
	const char *heads[SERIES] = {
		"Measured", row->published[0].machine, row->published[1].machine, "Modelled",
	};
	enum series series;

	for (series = 0; series < SERIES; series++) {
		if (!p->has[series])
			continue;
		draw_mark(column_end(p, series) - 6, y, series);
		draw_text(column_end(p, series) - 15, y, END SMALL, heads[series]);
		if (series == PUBLISHED || series == ALSO_PUBLISHED)
			draw_text(column_end(p, series) - 15, y - 10, END SMALL, "Published:");
	}
}

static void draw_axis(const struct panel *p, int top, int bottom)
{
	const struct spx_row *row = p->first;
	double tick;

	for (tick = p->axis.first; tick <= p->axis.last; tick = spx_axis_next(&p->axis, tick)) {
		draw("<path d='M%.1f %dV%d' stroke='#ccc'/>\n", x_of(p, tick), top, bottom + 3);
		draw_number(x_of(p, tick), bottom + 11, p, tick, true);
	}
	draw("<path d='M%d %dH%d' stroke='#000'/>\n", p->left, bottom, p->right);
	draw_format((p->left + p->right) / 2, bottom + 26, MIDDLE, "%s%s%s",
		    row->per_second ? "Operations a second" : in_cycles(row) ? "Cycles" : "Time",
		    p->estimated ? " (ours estimated from the time)" : "",
		    p->axis.linear ? "" : ", on a logarithmic scale");
}

static void draw_row(const struct panel *p, const struct spx_row *row, int y)
{
	struct spx_spread spread = measured(row);
	enum series series;

	draw_text(p->left - 10, y, END, label(row));
	if (p->axis.linear)
		draw("<path d='M%d %dH%.1f' stroke='#b9d3ee' stroke-width='11'/>\n", p->left, y,
		     x_of(p, spread.median));
	else
		draw("<path d='M%d %dH%d' stroke='#e6e6e6'/>\n", p->left, y, p->right);
	draw("<path d='M%.1f %dv8m0-4H%.1fm0-4v8' fill='none' stroke='#0b5394'/>\n",
	     x_of(p, spread.low), y - 4, x_of(p, spread.high));
	for (series = 0; series < SERIES; series++) {
		if (!value_of(row, series))
			continue;
		draw_mark(x_of(p, value_of(row, series)), y, series);
		draw_number(column_end(p, series), y, p, value_of(row, series), false);
	}
}

/* These return where the next thing starts. */
static int draw_panel(const struct panel *p, int y)
{
	const struct spx_row *row = p->first;

	if (row->core && spx_machine.core_types > 1)
		draw_format(MARGIN, y, BOLD, "%s (%s)", row->title, row->core->name);
	else
		draw_text(MARGIN, y, BOLD, row->title);
	y += LINE + (p->has[PUBLISHED] ? 10 : 2);
	draw_heads(p, y);
	draw_axis(p, y + LINE / 2, y + p->lines * LINE + LINE / 2 + 2);
	for (; row < p->end; row++)
		if (row->result.samples)
			draw_row(p, row, y += LINE);
	return y + 4 * LINE - 4;
}

static int draw_all(const struct spx_plan *plan)
{
	const struct spx_row *row = plan->rows;
	const struct spx_core *core = spx_machine.cores;
	int y = MARGIN + LINE / 2;
	bool modelled = false;
	struct panel p;

	if (spx_machine.emulated) {
		draw_text(MARGIN, y, BOLD, "This CPU is EMULATED: its figures mean nothing.");
		y += 2 * LINE;
	}
	while (row < plan->rows + plan->count) {
		if (!row->result.samples) {
			row++;
			continue;
		}
		p = panel_at(plan, row);
		y = draw_panel(&p, y);
		modelled |= p.has[MODELLED];
		row = p.end;
	}
	draw_format(MARGIN, y, FAINT,
		    "Measured on: %s. Dots are medians, and whiskers span the quartiles.",
		    spx_machine.core_types == 1 ? core->name : "several types of core");
	if (modelled && spx_machine.core_types == 1)
		draw_format(MARGIN, y += 13, FAINT, "The model is of a Cortex-%s.",
			    spx_model_of(core));
	return y + MARGIN + LINE / 2;
}

int spx_chart_check(const char *path)
{
	int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
	struct stat status;

	if (fd >= 0)
		return close(fd) || unlink(path) ? -errno : 0;
	if (errno != EEXIST || stat(path, &status) || access(path, W_OK))
		return -errno;
	return S_ISDIR(status.st_mode) ? -EISDIR : 0;
}

int spx_chart_write(const struct spx_plan *plan, const char *path)
{
	int height = draw_all(plan);
	bool failed;

	out = fopen(path, "we");
	if (!out)
		return -errno;
	draw("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d'\n",
	     WIDTH, height, WIDTH, height);
	draw(" font-family='Helvetica, Arial, sans-serif' font-size='11'>\n");
	draw("<path d='M0 0H%dV%dH0z' fill='#fff'/>\n", WIDTH, height);
	draw_all(plan);
	draw("</svg>\n");
	failed = ferror(out);
	return fclose(out) || failed ? -errno : 0;
}
