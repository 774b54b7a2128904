/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* A paper's tables as data: what each line measured, and the figures that were published. */
#ifndef _SPX_BENCH_PAPER_H
#define _SPX_BENCH_PAPER_H

#include "plan.h"

#define SPX_MAX_MACHINES	6
#define SPX_MAX_WAYS		3
#define SPX_MAX_TABLES		6

/* As the threads of a line: a row for each count from 2 up. The last has the figure. */
#define SPX_MANY_THREADS	(~0U)

/**
 * struct spx_paper_line - one line of a table. scripts/model reads the first two fields
 * @name: follows the paper's in the name of a row
 * @figures: one for each machine, and then again for each further way. 0 is none
 * @backends: names, of which the first that this CPU can run is forced; or NULL
 * @work: in place of the table's
 * @hash: in place of the table's, unless it is SHA-256
 * @len: bytes in a message
 * @hashes: how many of a backend's blocks the paper counts as one. 0 is taken as 1
 * @threads: makes it a row in wall time
 * @absent: why no machine can run it, or NULL
 */
struct spx_paper_line {
	const char *name;
	double figures[2 * SPX_MAX_MACHINES];
	const char *backends;
	const struct spx_work *work;
	enum spx_hash hash;
	unsigned int len, hashes, threads;
	const char *absent;
};

/* One of the implementations that a table compares. Its suffix ends the names of its rows. */
struct spx_paper_way {
	const char *suffix, *backends;
};

/**
 * struct spx_paper_table - a table or a chart
 * @title: its heading
 * @lines: the last has no name
 * @work: how to run them
 * @hash: whose backends they name
 * @sets: this and the first word of a line's name are a set, and the second is its operation
 * @ways: if there are any, each line has a row for each, and they are compared with the first
 * @scale: what its figures are multiplied by. 0 is taken as 1
 * @machine: if it is not NULL, the one machine that this table is for
 */
struct spx_paper_table {
	const char *title;
	const struct spx_paper_line *lines;
	const struct spx_work *work;
	enum spx_hash hash;
	const char *sets;
	struct spx_paper_way ways[SPX_MAX_WAYS];
	double scale;
	const char *machine;
};

/**
 * struct spx_paper - one paper
 * @name: for --paper, and the first word in the names of its rows
 * @machines: those that it measured
 * @nearest: which of them is most like a core. NULL if there is only one
 * @paired: the first two machines are shown together
 * @per_second: its figures are operations a second, and not cycles
 * @note: for the end of the report, or NULL
 * @tables: in its order
 */
struct spx_paper {
	const char *name;
	const char *machines[SPX_MAX_MACHINES];
	unsigned int (*nearest)(const struct spx_core *core);
	bool paired, per_second;
	const char *note;
	struct spx_paper_table tables[SPX_MAX_TABLES];
};

extern const struct spx_paper spx_lehmann, spx_linde, spx_becker, spx_koelbl, spx_banegas;

/* Returns NULL for an unknown name. */
const struct spx_paper *spx_paper_find(const char *name);
/* Adds the tables of @plan->paper. */
void spx_plan_paper(struct spx_plan *plan, const struct spx_core *core);
/* Adds Lehmann's Table C.2, which the usual run has too. */
void spx_plan_lehmann(struct spx_plan *plan, const struct spx_core *core);

#endif
