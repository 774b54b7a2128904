#!/bin/sh
# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# The cycle_counter parameter, as a process sees it on every CPU.

# shellcheck source=selftests/lib.sh
. "$(dirname "$0")/lib.sh"
need_module_unloaded
echo "TAP version 13"

parameter=/sys/module/sphincsplus/parameters/cycle_counter
pmccntr=${SPX_PMCCNTR:-$here/pmccntr}
last_cpu=/sys/devices/system/cpu/cpu$(sed 's/.*[-,]//' /sys/devices/system/cpu/online)/online

is_on() {
	[ "$(cat $parameter)" = 1 ]
	"$pmccntr" counts
}

is_off() {
	[ "$(cat $parameter)" = 0 ]
	"$pmccntr" traps
}

# The shell's own echo does not always say why a write failed.
set_to() {
	echo "$1" | dd of=$parameter status=none
}

off_by_default() {
	load
	is_off
}

through_sysfs() {
	for _ in first again; do
		set_to 1
		set_to 1
		is_on
		set_to 0
		set_to 0
		is_off
	done
}

bad_value() {
	refused "Invalid argument" set_to maybe
	is_off
}

counter_is_taken() {
	echo 1 | refused "busy" "$pmccntr" hold dd of=$parameter status=none
	dmesg | tail | grep 'cycle_counter: perf does not give up'
	is_off
}

at_load() {
	unload sphincsplus
	load cycle_counter=1
	is_on
}

beside_perf() {
	"$pmccntr" perf
	is_on
}

# while_offline COMMAND...
while_offline() {
	echo 0 >"$last_cpu"
	"$@" || { echo 1 >"$last_cpu" && return 1; }
	echo 1 >"$last_cpu"
}

hotplug() {
	while_offline "$pmccntr" counts
	is_on
	while_offline set_to 0
	is_off
	while_offline set_to 1
	is_on
}

after_unloading() {
	unload sphincsplus
	"$pmccntr" traps
	"$pmccntr" perf
}

refused_at_load() {
	refused "No such device" load cycle_counter=1
	dmesg | tail | grep 'sphincsplus: cycle_counter: .*PMU'
	[ ! -d /sys/module/sphincsplus ]
}

refused_through_sysfs() {
	refused "No such device" set_to 1
	is_off
}

if ! ls -d /sys/bus/event_source/devices/armv[789]* >/dev/null 2>&1; then
	check "with no PMU, cycle_counter=1 refuses the load and says why" refused_at_load
	check "with no PMU, the module loads with it off" off_by_default
	check "with no PMU, it cannot be turned on" refused_through_sysfs
	[ -n "${SPX_NO_PMU-}" ] || [ -z "${SPX_NO_SKIP-}" ] || bail "the guest has no PMU"
	finish
	exit
fi

check "it is off by default" off_by_default
check "sysfs turns it on and off" through_sysfs
check "a bad value is refused" bad_value
check "it is refused while a pinned event has the counter" counter_is_taken
check "cycle_counter=1 turns it on at load" at_load
check "perf counts beside it, and access comes back" beside_perf
if [ -w "$last_cpu" ] && [ "$(nproc)" -gt 1 ]; then
	check "a CPU that comes online follows the parameter" hotplug
elif grep -qsr -e spin-table -e bcm2836-smp /sys/firmware/devicetree/base/cpus; then
	skip "a CPU that comes online follows the parameter" "a Pi's firmware cannot stop a CPU"
else
	[ -z "${SPX_NO_SKIP-}" ] || bail "no CPU can go offline"
	skip "a CPU that comes online follows the parameter" "no CPU can go offline"
fi
check "unloading takes access away, and leaves perf working" after_unloading
finish
