// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Lets user space read the cycle counter: docs/measuring.md.
 *
 * The PMU belongs to perf, so the counter is not programmed here. A pinned event
 * on each CPU reserves it, and perf then keeps it running, carries its value over
 * a power-down, and gives its other users other counters. What is left to do is
 * to grant access, and to grant it again whenever it has been taken away.
 */
#define pr_fmt(fmt) KBUILD_MODNAME ": cycle_counter: " fmt

#include <linux/cpu.h>
#include <linux/cpu_pm.h>
#include <linux/module.h>
#include <linux/mutex.h>
#include <linux/percpu.h>
#include <linux/perf_event.h>
#include <linux/timer.h>

#include "sphincsplus/kernel/cycle-counter.h"
#include "sphincsplus/kernel/module.h"
#include "sphincsplus/kernel/pmu.h"

/* Used only on its own CPU. */
struct counter {
	struct perf_event *event;
	struct timer_list regrant;
	u64 found_filter;
};

static DEFINE_PER_CPU(struct counter, counters);

/* Guards the three below. The parameter is also set before and after the module is up. */
static DEFINE_MUTEX(lock);
bool spx_cycle_counter_wanted;
static bool module_up;
static enum cpuhp_state hotplug_state;
/* Changes with CPU hotplug locked out. */
static bool turning_on;

/* Interrupts must be off, because perf writes this register from them. */
static void set_user_access(bool allowed)
{
	unsigned long flags;
	u64 bits;

	local_irq_save(flags);
	bits = spx_pmu_read_access();
	if (allowed != !!(bits & SPX_PMU_ACCESS))
		spx_pmu_write_access(bits ^ SPX_PMU_ACCESS);
	local_irq_restore(flags);
}

/* perf revokes access whenever it reprograms the PMU, and tells nobody. */
static void regrant(struct timer_list *timer)
{
	set_user_access(true);
	mod_timer(timer, jiffies + msecs_to_jiffies(SPX_REGRANT_MS));
}

static int power_changed(struct notifier_block *block, unsigned long action, void *unused)
{
	if ((action == CPU_PM_EXIT || action == CPU_PM_ENTER_FAILED) &&
	    this_cpu_read(counters.event))
		set_user_access(true);
	return NOTIFY_OK;
}

static struct notifier_block power_notifier = {
	.notifier_call = power_changed,
	/* This runs after perf's notifier, which revokes access as it restarts the PMU. */
	.priority = -1,
};

#ifdef CONFIG_HW_PERF_EVENTS
static struct perf_event *reserve(unsigned int cpu)
{
	struct perf_event_attr attr = {
		.type = PERF_TYPE_HARDWARE,
		.size = sizeof(attr),
		.config = PERF_COUNT_HW_CPU_CYCLES,
		.config1 = SPX_PMU_CONFIG1,
		.pinned = 1,
	};
	struct perf_event *event = perf_event_create_kernel_counter(&attr, cpu, NULL, NULL, NULL);

	if (IS_ERR(event) || event->hw.idx == SPX_CYCLE_EVENT_IDX)
		return event;
	perf_event_release_kernel(event);
	return ERR_PTR(-EBUSY);
}
#else
static struct perf_event *reserve(unsigned int cpu)
{
	return ERR_PTR(-ENOENT);
}
#endif

static int start_counter(struct counter *counter, unsigned int cpu)
{
	struct perf_event *event;

	if (spx_pmu_is_absent()) {
		pr_err("CPU %u has no PMU; a virtual machine needs one from its host\n", cpu);
		return -ENODEV;
	}

	counter->found_filter = spx_pmu_read_filter();
	event = reserve(cpu);
	if (event == ERR_PTR(-ENOENT)) {
		pr_err("no driver for the PMU of CPU %u; it needs %s and the firmware to list it\n",
		       cpu, SPX_PMU_OPTION);
		return -ENODEV;
	}
	if (IS_ERR(event)) {
		pr_err("perf does not give up the counter of CPU %u (%pe); stop its pinned events, such as kernel.nmi_watchdog\n",
		       cpu, event);
		return PTR_ERR(event);
	}

	WRITE_ONCE(counter->event, event);
	timer_setup(&counter->regrant, regrant, TIMER_PINNED);
	regrant(&counter->regrant);
	return 0;
}

/* A CPU that comes online later is not held back for want of a counter. */
static int cpu_arrives(unsigned int cpu)
{
	int err = start_counter(this_cpu_ptr(&counters), cpu);

	return turning_on ? err : 0;
}

/*
 * This runs in the CPU's hotplug thread. An interrupt would not do: it can arrive
 * while KVM has put the host's access bits aside, to bring them back later.
 */
static int cpu_leaves(unsigned int cpu)
{
	struct counter *counter = this_cpu_ptr(&counters);
	struct perf_event *event = counter->event;

	if (!event)
		return 0;
	WRITE_ONCE(counter->event, NULL);
	timer_delete_sync(&counter->regrant);
	set_user_access(false);
	perf_event_release_kernel(event);
	spx_pmu_restore_filter(counter->found_filter);
	return 0;
}

static int turn_on(void)
{
	int ret = cpu_pm_register_notifier(&power_notifier);

	if (ret)
		return ret;

	cpus_read_lock();
	turning_on = true;
	ret = cpuhp_setup_state_cpuslocked(CPUHP_AP_ONLINE_DYN, KBUILD_MODNAME "/cycles:online",
					   cpu_arrives, cpu_leaves);
	turning_on = false;
	cpus_read_unlock();
	if (ret < 0) {
		cpu_pm_unregister_notifier(&power_notifier);
		return ret;
	}
	hotplug_state = ret;
	return 0;
}

static void turn_off(void)
{
	cpuhp_remove_state(hotplug_state);
	cpu_pm_unregister_notifier(&power_notifier);
	/* Older kernels do not wait for a notifier that is running. */
	synchronize_rcu();
}

/* The counter is on when it is wanted and the module is up. Sets one of the two. */
static int change(bool *condition, bool value)
{
	bool old, was_on;
	int err = 0;

	mutex_lock(&lock);
	old = *condition;
	was_on = spx_cycle_counter_wanted && module_up;
	WRITE_ONCE(*condition, value);
	if (spx_cycle_counter_wanted && module_up && !was_on)
		err = turn_on();
	else if (was_on && !value)
		turn_off();
	if (err)
		WRITE_ONCE(*condition, old);
	mutex_unlock(&lock);
	return err;
}

int spx_cycle_counter_set(bool on)
{
	return change(&spx_cycle_counter_wanted, on);
}

int __init spx_cycle_counter_init(void)
{
	return change(&module_up, true);
}

void spx_cycle_counter_exit(void)
{
	change(&module_up, false);
}
