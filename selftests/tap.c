// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tap.h"

static unsigned int results, failures;

void spx_tap_begin(void)
{
	setvbuf(stdout, NULL, _IOLBF, 0);
	puts("TAP version 13");
}

static void show(const char *label, long value)
{
	printf("# %s %ld%s%s\n", label, value, value < 0 ? ": " : "",
	       value < 0 ? strerror(-value) : "");
}

void spx_expect(long got, long wanted, const char *name, ...)
{
	va_list args;

	if (got != wanted) {
		show("wanted", wanted);
		show("got", got);
		failures++;
	}
	printf("%s %u ", got == wanted ? "ok" : "not ok", ++results);
	va_start(args, name);
	vprintf(name, args);
	va_end(args);
	putchar('\n');
}

void spx_skip(const char *name, const char *why)
{
	printf("ok %u %s # SKIP %s\n", ++results, name, why);
}

/* For a step without which the following results would mean nothing. */
long spx_require(long ret, const char *what)
{
	if (ret >= 0)
		return ret;
	printf("Bail out! %s: %s\n", what, strerror(-ret));
	exit(EXIT_FAILURE);
}

/* Returns the program's exit status. */
int spx_finish(void)
{
	printf("1..%u\n", results);
	return failures || !results ? EXIT_FAILURE : EXIT_SUCCESS;
}
