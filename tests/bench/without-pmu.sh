#!/bin/sh
# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# In a guest with two CPUs and no PMU: each kind of row, and the module's refusal.

set -e

# report NAME COMMAND...
report() {
	echo "== $1"
	shift
	"$@" 2>/dev/null || echo "status $?"
}

report selftest env SPX_NO_PMU=1 sh ./cycle-counter.sh

insmod sphincsplus.ko tune=0
modprobe af_alg
[ ! -e /proc/sys/crypto/af_alg_restrict ] || echo 0 >/proc/sys/crypto/af_alg_restrict
report list ./spx-bench --list
report rows ./spx-bench-dynamic --json hash/ lehmann/119 'sha2-128f/*/openssl' \
	'sha2-128f/sign/keyring'

# A Pi's two sensors, beside a hot disk.
mount -t tmpfs none /sys/class
sensor() {
	mkdir -p "/sys/class/hwmon/$1"
	echo "$1" >"/sys/class/hwmon/$1/name"
	echo "$3" >"/sys/class/hwmon/$1/$2"
}
sensor nvme temp1_input 90000
for readings in '0 79999' '1 79999' '0 80000'; do
	sensor rpi_volt in0_lcrit_alarm "${readings% *}"
	sensor cpu_thermal temp1_input "${readings#* }"
	report "sensors $readings" ./spx-bench --json --seconds 2 lehmann/55/c
done
umount /sys/class

renice -n 1 -p $$
report niced ./spx-bench --list threads=
