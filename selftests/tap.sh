# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# shellcheck shell=sh
#
# TAP output for every shell test, in a guest or on the host.

checks=0 failures=0

bail() {
	echo "Bail out! $1"
	exit 1
}

skip() {
	checks=$((checks + 1))
	echo "ok $checks $1 # SKIP $2"
}

# check NAME COMMAND...: one result. A function stops at its first failed step,
# and the end of its output is then shown. If $tap_trace names a file, the output
# goes there, with a trace of the steps.
check() {
	checks=$((checks + 1))
	tap_name=$1 tap_flags=$- tap_log=${tap_trace:-$(mktemp)}
	shift
	# Under "if" or "||", set -e would have no effect.
	set +e
	(
		set "-e${tap_trace:+x}"
		"$@"
	) >"$tap_log" 2>&1
	# shellcheck disable=SC2181
	if [ $? = 0 ]; then
		echo "ok $checks $tap_name"
	else
		tail -n 200 "$tap_log" | awk '{ print "#| " $0 }'
		echo "not ok $checks $tap_name"
		failures=$((failures + 1))
	fi
	[ -n "${tap_trace-}" ] || rm -f "$tap_log"
	case $tap_flags in *e*) set -e ;; esac
}

# exits STATUS PATTERN COMMAND...: it must end so, and print a line that matches.
exits() {
	tap_expected=$1 tap_pattern=$2 tap_status=0
	shift 2
	tap_output=$("$@" 2>&1) || tap_status=$?
	printf '%s\n' "$tap_output" \
		"expected status $tap_expected and /$tap_pattern/; the status was $tap_status"
	[ "$tap_status" = "$tap_expected" ] &&
		printf '%s\n' "$tap_output" | grep -E -e "$tap_pattern" >/dev/null
}

# The last command of a program: its status is the verdict.
finish() {
	echo "1..$checks"
	[ "$failures" = 0 ]
}
