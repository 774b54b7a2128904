#!/bin/sh
# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# Runs the commands in the README and in the guides, docs/howto-*.md.
#
# Those in a "sh" block must succeed. In a "console" block, each line after a
# command must be in its output, where "..." ends the comparison; the command
# must fail if, and only if, a line starts with "spxctl: ".

# shellcheck source=selftests/spxctl-lib.sh
. "$(dirname "$0")/spxctl-lib.sh"
docs=$here/../docs
[ -f "$docs/howto-modules.md" ] || skip_all "needs the project's docs, beside the tests' folder"
need_module_unloaded
echo "TAP version 13"

sudo() {
	"$@"
}

# shows STATUS LINE...: compares with what the last command did.
shows() {
	got=$1 expected=0
	shift
	cat ../shown
	for line; do
		case $line in "spxctl: "*) expected=1 ;; esac
		case $line in
		*...) grep -qF -e "${line%...}" ../shown ;;
		*) grep -qxF -e "$line" ../shown ;;
		esac
	done
	[ $((got != 0)) = $expected ]
}

# extract PAGE [PATTERN]: its commands as a script, but for blocks that match.
extract() {
	awk -v omit="${2-}" '
		function settle() {
			if (pending)
				block = block "shows $got" lines "\n"
			pending = 0; lines = ""
		}
		/^```/ {
			settle()
			if (omit == "" || block !~ omit)
				printf "%s", block
			kind = substr($0, 4); block = ""
			next
		}
		# A command before && is not subject to set -e.
		kind == "sh" { block = block $0 (/(\\|&&|^)$/ ? "" : " || exit") "\n" }
		kind == "console" && /^\$ / {
			settle()
			block = block "got=0; { " substr($0, 3) "; } >../shown 2>&1 || got=$?\n"
			pending = 1
			next
		}
		kind == "console" { gsub(/["$`\\]/, "\\\\&"); lines = lines " \"" $0 "\"" }' "$1"
}

# walk PAGE [PATTERN]
walk() {
	name=${1##*/}
	mkdir "$name"
	extract "$docs/$1.md" "${2-}" >"$name.sh"
	grep -q spxctl "$name.sh"
	cd "$name"
	# shellcheck disable=SC2154  # need_module_unloaded sets it
	cp "$module" sphincsplus.ko
	# shellcheck source=/dev/null
	. "../$name.sh"
}

check "README.md" walk ../README
check "howto-modules.md" walk howto-modules
# It was not loaded before, so if the page stopped half way it is ours to unload.
! is_loaded sphincsplus || : >"$tmp/loaded.sphincsplus"

if openssl list -signature-algorithms 2>/dev/null | grep -q SLH-DSA; then
	check "howto-firmware.md" walk howto-firmware
else
	check "howto-firmware.md" walk howto-firmware "^openssl "
	skip "howto-firmware.md with OpenSSL" "needs OpenSSL 3.5 or later"
fi

need_module
check "howto-keyring.md" walk howto-keyring
# It is long, and tests/spxctl-debian12 runs it on the oldest libraries.
if [ "${FULL-}" = 1 ] && has_provider; then
	check "howto-fleet.md" walk howto-fleet
else
	skip "howto-fleet.md" "needs FULL=1 and the provider"
fi
finish
