// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * usage: secrets-watch GROUP [PATTERN]
 *
 * Runs the cases of a group, or those whose names match a shell pattern, and
 * prints what depends on a secret. It needs plugin.c; "check" puts them together.
 */
#include <err.h>
#include <fnmatch.h>
#include <linux/kernel.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cases.h"

static const struct {
	const char *name;
	void (*check)(void);
} groups[] = {
	{ "backends", check_backends },
	{ "options", check_options },
	{ "sets", check_sets },
	{ "failures", check_failures },
	{ "payloads", check_payloads },
};

struct watch watch;

static const char *pattern;
static char case_name[128];
static unsigned int cases, comparisons, failures;

bool begin_case(const char *format, ...)
{
	va_list args;

	va_start(args, format);
	vsnprintf(case_name, sizeof(case_name), format, args);
	va_end(args);
	if (fnmatch(pattern, case_name, 0))
		return false;
	cases++;
	watch.failing = 0;
	return true;
}

void fail_case(void)
{
	failures++;
	if (watch.failing)
		printf("  when call %u fails\n", watch.failing);
	printf("  in the case \"%s\"\n", case_name);
}

bool compare(void)
{
	bool same = watch_compare(&watch);

	comparisons++;
	if (!same)
		fail_case();
	return same;
}

void fill_random(u8 *out, size_t len, unsigned int seed)
{
	while (len--)
		*out++ = rand_r(&seed) >> 8;
}

int main(int argc, char **argv)
{
	unsigned int i;

	/* Its first call may do more than later ones. */
	spx_cpu_probe();
	pattern = argc == 3 ? argv[2] : "*";
	for (i = 0; i < ARRAY_SIZE(groups) && (argc == 2 || argc == 3); i++) {
		if (strcmp(argv[1], groups[i].name))
			continue;
		groups[i].check();
		if (!cases)
			errx(2, "no case matches %s", pattern);
		printf("%u cases, %u comparisons, %llu million instructions\n", cases, comparisons,
		       watch.instructions / 1000000);
		return !!failures;
	}
	errx(2, "usage: secrets-watch backends|options|sets|failures|payloads [PATTERN]");
}
