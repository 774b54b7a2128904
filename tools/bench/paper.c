// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Turns the lines of a paper's tables into rows. */
#include <linux/kernel.h>
#include <stdio.h>
#include <string.h>

#include "backends.h"
#include "notes.h"
#include "paper.h"

const struct spx_paper *spx_paper_find(const char *name)
{
	static const struct spx_paper *const papers[] = {
		&spx_lehmann, &spx_linde, &spx_becker, &spx_koelbl, &spx_banegas,
	};
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(papers); i++)
		if (!strcmp(papers[i]->name, name))
			return papers[i];
	return NULL;
}

static void set_operation(struct spx_row *row, const char *sets, const char *line)
{
	int len = strcspn(line, "/");
	char set[64];

	row->set = spx_params_find(set, snprintf(set, sizeof(set), "%s%.*s", sets, len, line));
	row->operation = SPX_SIGN;
	if (strstr(line, "/keygen"))
		row->operation = SPX_KEYGEN;
	else if (strstr(line, "/verify"))
		row->operation = SPX_VERIFY;
}

static void set_published(struct spx_row *row, const struct spx_paper *paper,
			  const struct spx_paper_table *table, const double *figures,
			  unsigned int way, unsigned int nearest)
{
	unsigned int machines = 1, i;

	if (table->machine) {
		row->published[0] = (struct spx_published){ table->machine, figures[way] };
		return;
	}
	while (machines < SPX_MAX_MACHINES && paper->machines[machines])
		machines++;
	for (i = 0; i < (paper->paired && nearest < 2 ? 2 : 1); i++) {
		row->published[i].machine = paper->machines[nearest ^ i];
		row->published[i].figure = figures[way * machines + (nearest ^ i)] *
					   (table->scale ?: 1);
	}
}

static void add_thread_counts(struct spx_plan *plan, struct spx_row *row, const char *name)
{
	double figure = row->published[0].figure;

	if (spx_machine.cpus == 1)
		row->unable = "needs a second CPU";
	row->threads = 1;
	do {
		row->threads = max(spx_more_threads(row->threads), 2U);
		row->published[0].figure = row->threads >= spx_machine.cpus ? figure : 0;
		spx_plan_add(plan, row, "%s/threads=%u", name, row->threads);
	} while (row->threads < spx_machine.cpus);
}

static void add_line(struct spx_plan *plan, const struct spx_core *core,
		     const struct spx_paper *paper, const struct spx_paper_table *table,
		     const struct spx_paper_line *line, unsigned int way)
{
	const char *backends = line->backends ?: table->ways[way].backends;
	struct spx_row row = {
		.title = table->title,
		.core = line->threads ? NULL : core,
		.threads = line->threads,
		.work = line->work ?: table->work,
		.per_second = paper->per_second,
		.hash = line->hash ?: table->hash,
		.len = line->len,
		.unable = line->absent,
	};
	char name[sizeof(row.baseline)];

	/* A row in wall time is not for one type of core. */
	if (!row.core && core != spx_machine.cores)
		return;
	if (table->sets && !line->absent)
		set_operation(&row, table->sets, line->name);
	if (backends)
		row.unable = spx_backend_choose(&row.backend, row.hash, backends);
	if (row.backend && !row.set && !row.len)
		row.units = (double)row.backend->lanes / (line->hashes ?: 1);
	set_published(&row, paper, table, line->figures, way,
		      paper->nearest ? paper->nearest(core) : 0);
	if (way)
		snprintf(row.baseline, sizeof(row.baseline), "%s/%s%s", paper->name, line->name,
			 table->ways[0].suffix);

	snprintf(name, sizeof(name), "%s/%s%s", paper->name, line->name,
		 table->ways[way].suffix ?: "");
	if (line->threads == SPX_MANY_THREADS)
		add_thread_counts(plan, &row, name);
	else if (plan->paper || !row.unable)
		spx_plan_add(plan, &row, "%s", name);
	else
		spx_note("Some %s rows are left out: each %s.", paper->name, row.unable);
}

static void add_table(struct spx_plan *plan, const struct spx_core *core,
		      const struct spx_paper *paper, const struct spx_paper_table *table)
{
	const struct spx_paper_line *line;
	unsigned int way;

	for (line = table->lines; line->name; line++)
		for (way = 0; way < SPX_MAX_WAYS && (!way || table->ways[way].suffix); way++)
			add_line(plan, core, paper, table, line, way);
}

void spx_plan_paper(struct spx_plan *plan, const struct spx_core *core)
{
	const struct spx_paper *paper = plan->paper;
	unsigned int i;

	spx_note("The nearest published figures for CPU %d (%s) were measured on a %s.", core->cpu,
		 core->name, paper->machines[paper->nearest ? paper->nearest(core) : 0]);
	if (paper->note)
		spx_note("%s", paper->note);
	for (i = 0; i < SPX_MAX_TABLES && paper->tables[i].title; i++)
		add_table(plan, core, paper, &paper->tables[i]);
}

void spx_plan_lehmann(struct spx_plan *plan, const struct spx_core *core)
{
	add_table(plan, core, &spx_lehmann, spx_lehmann.tables);
}
