# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# shellcheck shell=sh
#
# Shared by the test programs: TAP, a session keyring, and the module.

here=$(cd "$(dirname "$0")" && pwd)
export PATH="$PATH:/usr/sbin:/sbin" LC_ALL=C
# shellcheck source=selftests/tap.sh
. "$here/tap.sh"

# The QEMU rig has all that the tests need, so there a skip is a fault.
skip_all() {
	[ -z "${SPX_NO_SKIP-}" ] || bail "$1"
	echo "1..0 # SKIP $1"
	exit 4
}

command -v keyctl >/dev/null || skip_all "needs keyctl, from keyutils"
if [ -z "${SPX_OWN_SESSION-}" ]; then
	SPX_OWN_SESSION=1 exec keyctl session - sh "$here/${0##*/}"
fi

# refused MESSAGE COMMAND...: it fails with that message and has no output.
refused() {
	message=$1
	shift
	if (set +x && "$@") >refused.out 2>refused.err; then
		return 1
	fi
	cat refused.err
	grep -q "$message" refused.err && [ ! -s refused.out ]
}

# add NAME <PAYLOAD: print the new key's serial.
add() {
	keyctl padd asymmetric "$1" @s
}

need_root() {
	[ "$(id -u)" = 0 ] || skip_all "needs root, $1"
}

need_openssl() {
	openssl list -signature-algorithms 2>/dev/null | grep -q SLH-DSA ||
		skip_all "needs OpenSSL 3.5 or later"
}

is_loaded() {
	[ -d "/sys/module/$1" ]
}

# Set $module to SPX_MODULE, the file beside or above the tests, or the installed one.
find_module() {
	need_root "to load the module"
	for module in "${SPX_MODULE-}" "$here/sphincsplus.ko" "$here/../sphincsplus.ko" \
		"$(modinfo -n sphincsplus 2>/dev/null)"; do
		[ ! -f "$module" ] || return 0
	done
	skip_all "sphincsplus.ko is neither built nor installed"
}

# Marks are files, since checks run in subshells. Only what is marked is unloaded.
# shellcheck disable=SC2120  # parameters are optional
load() {
	insmod "$module" "$@" && : >"$tmp/loaded.sphincsplus"
}

# The garbage collector frees keys a moment after they are unlinked.
unload() {
	[ -e "$tmp/loaded.$1" ] || return 0
	keyctl clear @s
	tries=100
	until rmmod "$1" 2>/dev/null; do
		[ $((tries -= 1)) -gt 0 ] || return 1
		sleep 0.1
	done
	rm "$tmp/loaded.$1"
}

# log() prints the kernel's log from here on. Others may want it, so it is not cleared.
mark_log() {
	mark="selftest $$ $(cat /proc/sys/kernel/random/uuid)"
	echo "$mark" >/dev/kmsg
}

log() {
	dmesg | sed "1,/$mark/d"
}

# shellcheck disable=SC2120  # parameters are optional
reload() {
	unload sphincsplus
	mark_log
	load "$@"
}

need_module() {
	is_loaded sphincsplus && return
	find_module
	load || bail "$module does not load: see dmesg"
}

# For tests that load and unload it themselves.
need_module_unloaded() {
	! is_loaded sphincsplus || skip_all "sphincsplus is already loaded, and is left alone"
	find_module
}

clean_up() {
	status=$?
	for name in sphincsplus pkcs8_key_parser; do
		unload $name || { echo "Bail out! $name does not unload" && status=1; }
	done
	rm -rf "$tmp"
	exit $status
}

[ -z "${SPX_MODULE-}" ] || SPX_MODULE=$(realpath "$SPX_MODULE") || bail "SPX_MODULE is not a file"
tmp=$(mktemp -d) && cd "$tmp" || exit 1
tap_trace=$tmp/trace
trap clean_up EXIT
trap 'exit 1' INT TERM
