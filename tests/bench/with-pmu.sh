#!/bin/sh
# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# In a guest whose cycles are its instructions: a report from each source.

set -e
counter=/sys/module/sphincsplus/parameters/cycle_counter
paranoid=/proc/sys/kernel/perf_event_paranoid
row=lehmann/55/c
verify=sha2-128f/verify

# report NAME USER COMMAND
report() {
	echo "== $1"
	su "$2" -c "$3" 2>/dev/null || echo "status $?"
}

report no-module root "$PWD/spx-bench --json $row"
report no-counter root "$PWD/spx-bench --json --source counter $row"

insmod sphincsplus.ko tune=0
echo 2 >$paranoid
report perf root "$PWD/spx-bench --json $row $verify sha256/scalar-x1/block"
report perf-user nobody "$PWD/spx-bench --json $row $verify/keyring sha2-128f/keygen/keyring"
echo 1 >$counter
report counter nobody "$PWD/spx-bench --json $row $verify/keyring"
report clock root "$PWD/spx-bench --json --source clock $row"
modprobe algif_hash
report multibuffer root "$PWD/spx-bench --json --runs 1 multibuffer/*/kernel"

echo "== lost"
./spx-bench --json --source counter $row lehmann/119/c lehmann/183/c 2>/dev/null |
	while IFS= read -r line; do
		printf '%s\n' "$line"
		case $line in *$row*) sleep 0.03 && echo 0 >$counter ;; esac
	done
