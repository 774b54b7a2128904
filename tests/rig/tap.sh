# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# shellcheck shell=bash
#
# TAP output for the checks that run on the host.

checks=0 failures=0

# check NAME COMMAND...: one result. The output is shown if COMMAND fails.
check() {
	local name=$1 output status
	shift

	checks=$((checks + 1))
	# Under "if" or "||", a function would run on past a failed step.
	set +e
	output=$(
		set -e
		"$@" 2>&1
	)
	status=$?
	set -e
	if ((status)); then
		failures=$((failures + 1))
		echo "#| ${output//$'\n'/$'\n#| '}"
		echo "not ok $checks $name"
	else
		echo "ok $checks $name"
	fi
}

# exits STATUS PATTERN COMMAND...: it must end so, and print a line that matches.
exits() {
	local expected=$1 pattern=$2 output status=0
	shift 2

	output=$("$@" 2>&1) || status=$?
	echo "$output"
	echo "expected status $expected and /$pattern/; the status was $status"
	((status == expected)) && grep -qE -e "$pattern" <<<"$output"
}

# The last command of a program: its status is the verdict.
finish() {
	echo "1..$checks"
	((failures == 0))
}
