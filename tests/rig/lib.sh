# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# shellcheck shell=bash
#
# Shared by the rig's programs. They print results on standard output and
# progress on standard error, so that one can take a path from another.

set -euo pipefail
shopt -s inherit_errexit

rig=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
# shellcheck disable=SC2034  # for the programs that source this file
top=$(realpath "$rig/../..")
cache=${XDG_CACHE_HOME:-$HOME/.cache}/sphincsplus
PATH=$PATH:/usr/sbin:/sbin
# Debian 12 and 13 both have this Clang. kCFI needs 16 or later.
llvm=19

# An outer make hands its variables down, and kbuild would obey them.
unset MAKEFLAGS MFLAGS MAKELEVEL ARCH CROSS_COMPILE LLVM O

# triplet ARCH: the GNU name of one of Debian's Arm architectures.
triplet() {
	case $1 in
	arm64) echo aarch64-linux-gnu ;;
	armhf) echo arm-linux-gnueabihf ;;
	armel) echo arm-linux-gnueabi ;;
	*) die "no architecture $1: choose arm64 or armhf" ;;
	esac
}

say() {
	echo "rig: $*" >&2
}

die() {
	echo "${0##*/}: $*" >&2
	exit 2
}

# The architecture of kernels and guests, and what kbuild needs for it.
guest=${SPX_ARCH:-arm64}
guest=${guest/aarch64/arm64}
cross=$(triplet "$guest")-
# shellcheck disable=SC2034  # for the programs that source this file
kbuild=("ARCH=${guest%hf}" "CROSS_COMPILE=$cross")

# A program's help is the comment at its top.
usage() {
	sed -n '4,/^$/s/^# \?//p' "$0"
}

# arguments MIN MAX "$@": answer --help, and refuse a wrong count.
arguments() {
	if [[ ${3-} == --help || ${3-} == -h ]]; then
		usage
		exit 0
	elif (($# - 2 < $1 || $# - 2 > $2)); then
		usage >&2
		exit 2
	fi
}

# The Debian release that the host runs, such as "bookworm".
host_suite() {
	sed -n 's/^VERSION_CODENAME=//p' /etc/os-release
}

# A short name for the text on standard input.
digest() {
	sha256sum | cut -c1-8
}

# lock PATH: wait for sole use of PATH, until this shell or subshell ends.
lock() {
	local fd

	mkdir -p "$(dirname "$1")"
	exec {fd}>"$1.lock"
	if ! flock -n "$fd"; then
		say "waiting for another run to finish with $1"
		flock "$fd"
	fi
}

# cached NAME COMMAND...: print the path of the cache entry NAME. COMMAND fills
# it first, from inside it, unless an earlier one ran to its end.
cached() (
	entry=$cache/$1
	shift
	[[ -e $entry/.done ]] || lock "$entry"
	if [[ ! -e $entry/.done ]]; then
		rm -rf "$entry"
		mkdir "$entry"
		cd "$entry"
		"$@" >&2
		touch "$entry/.done"
	fi
	echo "$entry"
)

# Set $tmp to a folder that goes when the program ends.
scratch() {
	tmp=$(mktemp -d)
	trap 'rm -rf "$tmp"' EXIT
}

# quietly COMMAND...: show its output only if it fails.
quietly() {
	local output

	output=$("$@" 2>&1) && return
	echo "$output" >&2
	die "failed: $*"
}

# tallied NAME COMMAND...: COMMAND adds its counts to the file $SPX_TALLY. It can
# fail before any of its tests has run, and that must count too.
tallied() {
	local own status=0

	own=$(mktemp)
	SPX_TALLY=$own "${@:2}" || status=$?
	((status == 0)) || grep -q '^[0-9]* [1-9]' "$own" || echo "0 1 0 $1" >>"$own"
	cat "$own" >>"$SPX_TALLY"
	rm "$own"
}

# pack DIR: DIR as an initramfs on standard output. Archives concatenate.
pack() {
	(cd "$1" && find . -mindepth 1 | cpio --quiet -o -H newc -R 0:0)
}

need_llvm() {
	"$rig/need" "clang-$llvm" "lld-$llvm" "llvm-$llvm"
}

# has_option KERNEL-FOLDER NAME: that kernel has CONFIG_NAME=y.
has_option() {
	grep -qsx "CONFIG_$2=y" "$1/build/.config"
}

# The names of the stock kernels, one a line.
stock_kernels() {
	awk '!/^#/ && !seen[$1]++ { print $1 }' "$rig/kernels"
}

# stock_row NAME: "SUITE METAPACKAGE" from the table of stock kernels.
stock_row() {
	awk -v name="$1" -v host="$(host_suite)" '
		$1 "" == name && (!row || $2 == host) { row = $2 " " $3 }
		END { if (!row) exit 1; print row }' "${SPX_KERNEL_TABLE:-$rig/kernels}" |
		sed "s/-arm64/-${guest/hf/mp}/" ||
		die "no stock kernel $1: choose from $(stock_kernels | xargs)"
}
