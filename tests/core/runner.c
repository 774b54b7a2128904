// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Runs the portable KUnit suites in a process, where the sanitizers can watch
 * them, and prints TAP.
 *
 *	test-suites [WORD]	only cases whose "suite.case" holds WORD
 *
 * Slow cases are skipped unless FULL=1 is set.
 */
#include <setjmp.h>
#include <spx/kunit.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "selftests/tap.h"

struct action {
	void (*fn)(void *data);
	void *data;
	struct action *next;
};

struct kunit {
	bool failed;
	const char *skipped;
	struct action *actions;
	jmp_buf leave;
};

static struct kunit_suite *suites;

void kunit_register(struct kunit_suite *suite)
{
	suite->next = suites;
	suites = suite;
}

int kunit_add_action_or_reset(struct kunit *test, void (*fn)(void *), void *data)
{
	struct action *action = malloc(sizeof(*action));

	if (!action) {
		fn(data);
		return -ENOMEM;
	}
	*action = (struct action){ fn, data, test->actions };
	test->actions = action;
	return 0;
}

void kunit_info(struct kunit *test, const char *format, ...)
{
	va_list args;

	fputs("# ", stdout);
	va_start(args, format);
	vprintf(format, args);
	va_end(args);
}

void kunit_skip(struct kunit *test, const char *why)
{
	test->skipped = why;
	longjmp(test->leave, 1);
}

void kunit_fail(struct kunit *test, bool fatal, const char *file, int line,
		const char *format, ...)
{
	va_list args;

	printf("# %s:%d: ", file, line);
	va_start(args, format);
	vprintf(format, args);
	va_end(args);
	putchar('\n');

	test->failed = true;
	if (fatal)
		longjmp(test->leave, 1);
}

static void run_case(struct kunit *test, const struct kunit_case *c)
{
	const char *full = getenv("FULL");
	struct action *action;

	if (c->slow && (!full || strcmp(full, "1")))
		test->skipped = "slow: set FULL=1";
	else if (!setjmp(test->leave))
		c->run(test);

	while ((action = test->actions)) {
		test->actions = action->next;
		action->fn(action->data);
		free(action);
	}
}

int main(int argc, char **argv)
{
	const struct kunit_suite *suite;
	const struct kunit_case *c;
	char name[128];

	spx_tap_begin();
	for (suite = suites; suite; suite = suite->next) {
		for (c = suite->test_cases; c->run; c++) {
			struct kunit test = {};

			snprintf(name, sizeof(name), "%s.%s", suite->name, c->name);
			if (argc > 1 && !strstr(name, argv[1]))
				continue;
			run_case(&test, c);
			if (test.skipped && !test.failed)
				spx_skip(name, test.skipped);
			else
				spx_expect(test.failed, false, "%s", name);
		}
	}
	return spx_finish();
}
