// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The cycle counter, as the PMU's registers show it. */
#include <kunit/test.h>
#include <linux/cpu.h>
#include <linux/cpu_pm.h>
#include <linux/delay.h>
#include <linux/workqueue.h>
#include <spx/pmu.h>

#include "../sphincsplus/kernel/cycle-counter.h"

/* Not what perf sets, so that it shows whether the filter comes back. */
#define ODD_FILTER	ARMV8_PMU_EXCLUDE_EL1

struct pmu_state {
	u64 access, control, enabled, interrupts, filter;
};

struct visit {
	void (*action)(void);
	struct pmu_state state;
	u64 before, after, later;
};

/* No interrupt comes between the action and the reading, so no timer can mend things. */
static long visit_here(void *arg)
{
	struct visit *visit = arg;

	local_irq_disable();
	visit->before = read_pmccntr();
	if (visit->action)
		visit->action();
	isb();
	visit->state = (struct pmu_state){
		.access = read_sysreg(pmuserenr_el0),
		.control = read_pmcr(),
		.enabled = read_sysreg(pmcntenset_el0),
		.interrupts = read_sysreg(pmintenset_el1),
		.filter = read_sysreg(pmccfiltr_el0),
	};
	visit->after = read_pmccntr();
	udelay(9);
	visit->later = read_pmccntr();
	local_irq_enable();
	return 0;
}

static struct visit visit_cpu(unsigned int cpu, void (*action)(void))
{
	struct visit visit = { .action = action };

	work_on_cpu(cpu, visit_here, &visit);
	return visit;
}

static void expect_counting(struct kunit *test, unsigned int cpu, void (*action)(void))
{
	struct visit visit = visit_cpu(cpu, action);

	KUNIT_EXPECT_EQ_MSG(test, visit.state.access, ARMV8_PMU_USERENR_CR, "CPU %u", cpu);
	KUNIT_EXPECT_FALSE(test, visit.state.filter &
				 (ARMV8_PMU_EXCLUDE_EL0 | ARMV8_PMU_EXCLUDE_EL1));
	KUNIT_EXPECT_GE_MSG(test, visit.after, visit.before, "CPU %u", cpu);
	KUNIT_EXPECT_GT_MSG(test, visit.later, visit.after, "CPU %u", cpu);
}

static void set_odd_filter(void)
{
	write_sysreg(ODD_FILTER, pmccfiltr_el0);
}

/* What cpuidle does around a state in which the core loses its registers. */
static void power_down(void)
{
	if (WARN_ON(cpu_pm_enter()))
		return;
	write_sysreg(0, pmuserenr_el0);
	write_pmcr(0);
	write_pmcntenclr(U32_MAX);
	write_pmintenclr(U32_MAX);
	write_pmccntr(0);
	write_sysreg(ARMV8_PMU_EXCLUDE_EL0 | ARMV8_PMU_EXCLUDE_EL1, pmccfiltr_el0);
	cpu_pm_exit();
}

static void off_leaves_the_pmu_as_found(struct kunit *test)
{
	struct pmu_state *found = kunit_kcalloc(test, nr_cpu_ids, sizeof(*found), GFP_KERNEL);
	unsigned int cpu;

	KUNIT_ASSERT_NOT_NULL(test, found);
	for_each_online_cpu(cpu) {
		if (visit_cpu(cpu, NULL).state.interrupts)
			kunit_skip(test, "perf is in use");
		found[cpu] = visit_cpu(cpu, set_odd_filter).state;
	}

	KUNIT_ASSERT_EQ(test, spx_cycle_counter_set(true), 0);
	KUNIT_ASSERT_EQ(test, spx_cycle_counter_set(true), 0);
	for_each_online_cpu(cpu)
		expect_counting(test, cpu, NULL);

	KUNIT_ASSERT_EQ(test, spx_cycle_counter_set(false), 0);
	msleep(3 * SPX_REGRANT_MS);
	for_each_online_cpu(cpu) {
		struct pmu_state left = visit_cpu(cpu, NULL).state;

		KUNIT_EXPECT_MEMEQ_MSG(test, &left, &found[cpu], sizeof(left), "CPU %u", cpu);
	}
}

static void survives_power_down(struct kunit *test)
{
	unsigned int cpu;

	if (!IS_ENABLED(CONFIG_CPU_PM))
		kunit_skip(test, "needs CONFIG_CPU_PM");

	KUNIT_ASSERT_EQ(test, spx_cycle_counter_set(true), 0);
	for_each_online_cpu(cpu)
		expect_counting(test, cpu, power_down);

	KUNIT_ASSERT_EQ(test, spx_cycle_counter_set(false), 0);
	for_each_online_cpu(cpu)
		KUNIT_EXPECT_EQ(test, visit_cpu(cpu, power_down).state.access, 0);
}

static void survives_hotplug(struct kunit *test)
{
	unsigned int cpu = cpumask_last(cpu_online_mask);

	KUNIT_ASSERT_EQ(test, spx_cycle_counter_set(true), 0);
	if (remove_cpu(cpu))
		kunit_skip(test, "CPU %u cannot go offline", cpu);
	KUNIT_ASSERT_EQ(test, add_cpu(cpu), 0);
	expect_counting(test, cpu, NULL);
}

static int start_off(struct kunit *test)
{
	u64 version = SYS_FIELD_GET(ID_AA64DFR0_EL1, PMUVer, read_sysreg(id_aa64dfr0_el1));

	test->priv = spx_cycle_counter_wanted ? test : NULL;
	if (!pmuv3_implemented(version) || !IS_ENABLED(CONFIG_ARM_PMUV3))
		kunit_skip(test, "needs a PMU, and CONFIG_ARM_PMUV3");
	return spx_cycle_counter_set(false);
}

static void put_back(struct kunit *test)
{
	KUNIT_EXPECT_EQ(test, spx_cycle_counter_set(test->priv), 0);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(off_leaves_the_pmu_as_found),
	KUNIT_CASE(survives_power_down),
	KUNIT_CASE(survives_hotplug),
	{}
};

static struct kunit_suite suite = {
	.name = "spx_cycle_counter",
	.init = start_off,
	.exit = put_back,
	.test_cases = cases,
};

kunit_test_suite(suite);
