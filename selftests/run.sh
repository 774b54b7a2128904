#!/bin/sh
# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# usage: run.sh [PROGRAM...]
#
# Run these test programs, or all, and report as the kernel's runner does.

cd "$(dirname "$0")" || exit
if [ $# = 0 ]; then
	for program in *.sh; do
		[ "$program" = run.sh ] || [ ! -x "$program" ] || set -- "$@" "$program"
	done
fi
number=0 status=0

echo "TAP version 13"
echo "1..$#"
exec 3>&1
for program; do
	name="$((number += 1)) selftests: sphincsplus: $program"
	code=$({ { "./$program" 2>&1 3>&- 4>&-; echo $? >&4; } | while IFS= read -r line; do
		printf '# %s\n' "$line"
	done >&3; } 4>&1)
	case $code in
	0) echo "ok $name" ;;
	4) echo "ok $name # SKIP" ;;
	*) echo "not ok $name # exit=$code" && status=1 ;;
	esac
done
exit $status
