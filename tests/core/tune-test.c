// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Tuning on a fake clock, which backends advance at a speed that the test changes. */
#include <linux/timekeeping.h>

#include "kunit/support.h"

#define STEADY	UINT_MAX

/* Each of the first @change calls takes @before times its cost, and each later one @after. */
static struct {
	u64 now;
	unsigned int calls, change, before, after, costs[2];
} cpu;

static struct spx_backend backends[2];
static const struct spx_backend *const list[] = { &backends[0], &backends[1], NULL };
static typeof(spx_hashes) fake_hashes = { [SPX_SHA256] = { .backends = list } };

#define ktime_get_ns()	cpu.now
#define spx_hashes	fake_hashes
#include "sphincsplus/kernel/tune.c"

static void spend(unsigned int which)
{
	cpu.now += cpu.costs[which] * (cpu.calls++ < cpu.change ? cpu.before : cpu.after);
}

static void table_chain(u32 *value, const u32 *state, const u32 *head, u32 step, u32 count)
{
	spend(0);
}

static void other_chain(u32 *value, const u32 *state, const u32 *head, u32 step, u32 count)
{
	spend(1);
}

/* Whether the other backend wins, if it costs @percent of what the table's does. */
static bool other_wins(struct kunit *test, unsigned int percent, unsigned int change,
		       unsigned int before, unsigned int after)
{
	struct spx_backends set = spx_generic_backends;

	backends[0] = *set.of[SPX_SHA256];
	backends[1] = backends[0];
	backends[0].sha256.chain[0] = table_chain;
	backends[1].sha256.chain[0] = other_chain;
	set.of[SPX_SHA256] = &backends[0];
	cpu = (typeof(cpu)){ 0, 0, change, before, after, { 100, percent } };
	KUNIT_EXPECT_EQ(test, spx_tune(&set, SPX_SHA256, 0), 0);
	return set.of[SPX_SHA256] == &backends[1];
}

static void a_steady_clock(struct kunit *test)
{
	KUNIT_EXPECT_TRUE(test, other_wins(test, 90, STEADY, 1, 1));
	KUNIT_EXPECT_FALSE(test, other_wins(test, 99, STEADY, 1, 1));
	KUNIT_EXPECT_FALSE(test, other_wins(test, 110, STEADY, 1, 1));
}

static void a_clock_that_is_too_coarse(struct kunit *test)
{
	KUNIT_EXPECT_FALSE(test, other_wins(test, 50, STEADY, 0, 0));
}

static void a_clock_that_triples_or_drops_at_any_point(struct kunit *test)
{
	unsigned int calls, at;

	other_wins(test, 90, STEADY, 1, 1);
	KUNIT_EXPECT_GT(test, cpu.calls, 4);
	for (calls = 2 * cpu.calls, at = 0; at <= calls; at++) {
		KUNIT_EXPECT_FALSE_MSG(test, other_wins(test, 110, at, 3, 1), "faster at %u", at);
		KUNIT_EXPECT_FALSE_MSG(test, other_wins(test, 110, at, 1, 3), "slower at %u", at);
		KUNIT_EXPECT_TRUE_MSG(test, other_wins(test, 90, at, 3, 1), "faster at %u", at);
		KUNIT_EXPECT_TRUE_MSG(test, other_wins(test, 90, at, 1, 3), "slower at %u", at);
	}
}

static struct kunit_case cases[] = {
	KUNIT_CASE(a_steady_clock),
	KUNIT_CASE(a_clock_that_is_too_coarse),
	KUNIT_CASE(a_clock_that_triples_or_drops_at_any_point),
	{}
};

static struct kunit_suite suite = {
	.name = "spx_tune",
	.test_cases = cases,
};

kunit_test_suite(suite);
