# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# shellcheck shell=bash
#
# Building and running the fuzz targets.

# shellcheck source=tests/rig/lib.sh
. "$(dirname "$0")/../rig/lib.sh"

here=$top/tests/fuzz
# shellcheck disable=SC2034  # for the programs that source this file
out=$top/build/fuzz targets=(payload encoding keyfile cms module release)

export ASAN_OPTIONS=allow_addr2line=1 UBSAN_OPTIONS=print_stacktrace=1

# Install the tools, and write the seeds into $tmp/seeds.
prepare() {
	"$rig/need" make gcc clang python3 libssl-dev libkeyutils-dev liblzma-dev libzstd-dev \
		zlib1g-dev
	"$rig/need" "libclang-rt-$(clang -dumpversion | cut -d. -f1)-dev"
	scratch
	"$here/seeds.py" "$tmp/seeds"
}

# build DIR MAKE-ARGUMENT...
build() (
	lock "$1"
	make -s -j"$(nproc)" -C "$here" O="$1" "${@:2}" >&2
)

# fuzz PROGRAM TARGET CORPUS OPTION...: new inputs go to CORPUS, and a failing one beside it.
fuzz() {
	local fixed_addresses=(setarch -R)

	# Addresses reach the search through comparisons, and Clang 14's ASan fails at
	# random where the kernel spreads them widely. A container may forbid this.
	setarch -R true 2>/dev/null || fixed_addresses=()
	mkdir -p "$3"
	"${fixed_addresses[@]}" "$1" -max_len=4096 -mutate_depth=3 -rss_limit_mb=1024 -timeout=120 \
		-reload=0 -print_funcs=0 -print_final_stats=1 -artifact_prefix="$3-" "${@:4}" \
		"$3" "$tmp/seeds/$2"
}
