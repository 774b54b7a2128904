// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Fixed-against-random t-tests on simulated, noiseless traces of a masked permutation:
 * one on each point's mean, and one on its variance. A write to a vector register is
 * one point. Exit status: 0 if no point leaks, 1 if one does, 2 on an error.
 *
 * usage: masked-leakage IMAGE samples
 *        masked-leakage IMAGE masks|zero-masks TRACES SEED
 *
 * Among 20,000 points, chance takes one past the threshold in every seventh run. So,
 * as in TVLA, there are two independent runs, of TRACES for each class, and a point
 * leaks if it is past the threshold in both, on the same side.
 */
#include <err.h>
#include <linux/build_bug.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "machine.h"
#include "samples.h"

#define THRESHOLD	4.5
#define MOST_POINTS	65536
/* The first half of the calls have the fixed state. */
#define HALF		(SPX_CALLS / 2)

static_assert(SPX_SAMPLES == SPX_CALLS);

enum model { WEIGHT, DISTANCE, MEMORY_DISTANCE, MODELS };

static const char *const model_names[MODELS] = {
	"register weight", "register distance", "memory distance"
};

enum statistic { MEAN, VARIANCE, STATISTICS };

static const char *const statistic_names[STATISTICS] = { "mean", "variance" };

/* Of a point's values in one class, and of their powers. */
struct sums {
	u64 first, second, third, fourth;
};

static struct point {
	u32 pc;
	enum model model;
	struct sums sums[2];
	double t[STATISTICS][2];
} points[MOST_POINTS];

static unsigned int used;
static struct spx_machine machine;
static struct spx_word *const state = &machine.memory[SPX_STATE_AT / 8];

static void add_values(struct sums *sums, const u16 *values)
{
	u32 first = 0, second = 0, third = 0;
	u64 fourth = 0;

	for (unsigned int i = 0; i < HALF; i++) {
		u16 square = values[i] * values[i];

		first += values[i];
		second += square;
		third += square * values[i];
		fourth += (u32)square * square;
	}
	sums->first += first;
	sums->second += second;
	sums->third += third;
	sums->fourth += fourth;
}

static void add_point(u64 pc, enum model model, const struct spx_word *old,
		      const struct spx_word *new, unsigned int words)
{
	struct point *p = &points[used];
	u16 bits[SPX_CALLS] = {};

	if (++used > MOST_POINTS)
		errx(2, "more than %u points", MOST_POINTS);
	p->pc = pc;
	p->model = model;
	for (; words; words--, old++, new++)
#pragma GCC unroll 8
		for (unsigned int i = 0; i < SPX_CALLS; i++)
			bits[i] += __builtin_popcountll(old->in[i] ^ new->in[i]);
	for (unsigned int class = 0; class < 2; class++)
		add_values(&p->sums[class], bits + class * HALF);
}

static void observe(u64 pc, bool to_memory, const struct spx_word *old, const struct spx_word *new,
		    unsigned int words)
{
	static const struct spx_word zero[2];

	if (!to_memory)
		add_point(pc, WEIGHT, zero, new, words);
	add_point(pc, to_memory ? MEMORY_DISTANCE : DISTANCE, old, new, words);
}

/*
 * Welch's statistic, for @n traces in each class. For the variance it compares the
 * squares of the distances from each class's own mean.
 */
static double welch(const struct point *p, enum statistic which, double n)
{
	double value[2], spread = 0;

	for (unsigned int class = 0; class < 2; class++) {
		const struct sums *s = &p->sums[class];
		double mean = s->first / n, square = mean * mean;
		double variance = s->second / n - square;
		double fourth = s->fourth / n - 4 * mean * (s->third / n) +
				6 * square * (s->second / n) - 3 * square * square;

		value[class] = which == MEAN ? mean : variance;
		spread += which == MEAN ? variance : fourth - variance * variance;
	}
	return value[0] == value[1] ? 0 : (value[0] - value[1]) / sqrt(fmax(spread, 0) / (n - 1));
}

static void draw_states(const u64 *fixed, u64 mask_bits, u64 *seed)
{
	memset(state, 0, sizeof(struct spx_masked_keccak) / 8 * sizeof(*state));
	for (unsigned int call = 0; call < SPX_CALLS; call++) {
		for (unsigned int i = 0; i < SPX_KECCAK_WORDS; i++) {
			u64 mask = spx_draw(seed) & mask_bits;

			state[i].in[call] = (call < HALF ? fixed[i] : spx_draw(seed)) ^ mask;
			state[SPX_KECCAK_WORDS + i].in[call] = mask;
		}
		state[2 * SPX_KECCAK_WORDS].in[call] = spx_draw(seed) & mask_bits;
	}
}

static void run_twice(u64 mask_bits, unsigned long batches, u64 seed)
{
	u64 fixed[SPX_KECCAK_WORDS];
	unsigned int run, i;

	for (i = 0; i < SPX_KECCAK_WORDS; i++)
		fixed[i] = spx_draw(&seed);
	machine.observe = observe;
	for (run = 0; run < 2; run++) {
		for (unsigned long batch = 0; batch < batches; batch++) {
			used = 0;
			draw_states(fixed, mask_bits, &seed);
			spx_machine_call(&machine);
		}
		for (i = 0; i < used; i++) {
			for (enum statistic which = 0; which < STATISTICS; which++)
				points[i].t[which][run] = welch(&points[i], which, batches * HALF);
			memset(points[i].sums, 0, sizeof(points[i].sums));
		}
	}
}

/* Returns how many points of one model leak in one statistic. */
static unsigned int report(enum statistic which, enum model model)
{
	unsigned int count = 0, leaks = 0, worst_pc = 0;
	double largest[2] = {}, worst = 0;

	for (const struct point *p = points; p < points + used; p++) {
		const double *t = p->t[which];
		double both = t[0] * t[1] > 0 ? fmin(fabs(t[0]), fabs(t[1])) : 0;

		if (p->model != model)
			continue;
		count++;
		leaks += both > THRESHOLD;
		for (unsigned int run = 0; run < 2; run++)
			largest[run] = fmax(largest[run], fabs(t[run]));
		if (both > worst) {
			worst = both;
			worst_pc = p->pc;
		}
	}
	printf("%s of ", statistic_names[which]);
	printf("%s: %u of %u points leak; largest |t| %.2f and %.2f; in both runs %.2f, at %#x\n",
	       model_names[model], leaks, count, largest[0], largest[1], worst, worst_pc);
	return leaks;
}

static void print_samples(void)
{
	unsigned int call, i;

	for (call = 0; call < SPX_CALLS; call++)
		for (i = 0; i < SPX_STATE_WORDS; i++)
			state[i].in[call] = spx_sample_word(call, i);
	spx_machine_call(&machine);
	for (call = 0; call < SPX_CALLS; call++)
		for (i = 0; i < SPX_STATE_WORDS; i++)
			spx_print_word(call, i, state[i].in[call]);
}

static unsigned long parse_count(const char *text, unsigned long least)
{
	unsigned long value = strtoul(text, NULL, 10);

	if (!*text || text[strspn(text, "0123456789")] || value < least || value > 1000000000)
		errx(2, "%s is not a number from %lu to 1000000000", text, least);
	return value;
}

int main(int argc, char **argv)
{
	unsigned int leaks = 0;

	if (argc == 3 && !strcmp(argv[2], "samples")) {
		spx_machine_load(&machine, argv[1]);
		print_samples();
		return 0;
	}
	if (argc != 5 || (strcmp(argv[2], "masks") && strcmp(argv[2], "zero-masks")))
		errx(2, "give IMAGE samples, or IMAGE masks|zero-masks TRACES SEED");

	spx_machine_load(&machine, argv[1]);
	run_twice(strcmp(argv[2], "masks") ? 0 : ~0ULL,
		  (parse_count(argv[3], HALF) + HALF - 1) / HALF, parse_count(argv[4], 0));
	for (enum statistic which = 0; which < STATISTICS; which++)
		for (enum model model = 0; model < MODELS; model++)
			leaks += report(which, model);
	return !!leaks;
}
