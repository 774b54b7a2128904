# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# shellcheck shell=bash
#
# Shared by the programs that run on the host.

here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
# shellcheck source=tests/rig/lib.sh
. "$here/../rig/lib.sh"

# kernel_row SUITE N: the row of that suite's first or second kernel.
kernel_row() {
	awk -v suite="$1" -v n="$2" '$2 == suite && ++seen == n' "$here/kernels" | grep . ||
		die "no guest for $1: choose bookworm or trixie"
}

# kernel_folder SUITE N: its Image, and headers that build on the host.
kernel_folder() {
	local row

	row=$(kernel_row "$1" "$2")
	SPX_KERNEL_TABLE=/dev/stdin "$rig/stock-kernel" "${row%%[[:space:]]*}" <<<"$row"
}

# release FOLDER: what uname -r says under that kernel.
release() {
	readlink "$1/build" | sed 's/.*linux-headers-//'
}

# boot DISK FOLDER WORDS: run the guest until it powers off. WORDS are for the kernel's
# command line. What it writes to ttyS0 is our output, and its console is in DISK.log.
boot() {
	# QEMU translates a program again at each address that it is loaded at.
	local quick='norandmaps nokaslr mitigations=off init_on_alloc=0 audit=0 apparmor=0'

	timeout --foreground -k 5 7200 qemu-system-aarch64 -M virt -cpu cortex-a72 -smp 1 -m 2G \
		-nic none -nodefaults -display none -no-reboot -serial "file:$1.log" \
		-chardev file,id=out,path=/dev/stdout -device pci-serial,chardev=out \
		-drive "file=$1,format=raw,if=none,id=disk,cache=unsafe" \
		-device nvme,drive=disk,serial=root -kernel "$2/Image" \
		-append "console=ttyAMA0 panic=-1 root=/dev/nvme0n1 rootwait rw $quick $3" </dev/null |
		sed -u 's/\r$//'
}
