#!/bin/sh
# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# Signed modules in a stock kernel, and spxctl while sphincsplus.ko is not loaded.

# shellcheck source=selftests/spxctl-lib.sh
. "$(dirname "$0")/spxctl-lib.sh"
need_openssl
need_module_unloaded

# A small and harmless module of the kernel's own, for most of the tests.
small=pkcs8_key_parser
stock=$(modinfo -n $small 2>/dev/null)
if [ ! -f "$stock" ] || is_loaded $small; then
	skip_all "needs $small as a module, and not loaded"
fi
echo "TAP version 13"

# loaded NAME: it is, and is marked for unload.
loaded() {
	is_loaded "$1" && : >"$tmp/loaded.$1"
}

unpack() {
	case $1 in
	*.xz) xz -dc "$1" ;;
	*.zst) zstd -dc "$1" ;;
	*.gz) gzip -dc "$1" ;;
	*) cat "$1" ;;
	esac
}

without_the_module() {
	spxctl keygen slh-dsa-sha2-128f -o key.pem
	spxctl cert -k key.pem -o cert.pem
	fails 2 "module is not loaded" add key.pem
	fails 2 "module is not loaded" selftest
}

diagnosis() {
	spxctl info >shown
	grep -x "module: not loaded" shown
	modinfo -n sphincsplus || grep "problem: it is not installed for $(uname -r)" shown
	spxctl info plain.ko | grep "no problem found"
	spxctl info key.pem | grep "problem: the file is not a kernel module"
	sed 's/vermagic=[0-9]/vermagic=0/' stock.ko >old.ko
	spxctl info old.ko | grep "problem: it was built for 0\..*, but $(uname -r) is running"
}

# A private /boot, whose configuration stands in for another kernel's.
missing_option() {
	mkdir boot
	printf '%s\n' CONFIG_MODULES=y CONFIG_KEYS=y "# CONFIG_KERNEL_MODE_NEON is not set" \
		>"boot/config-$(uname -r)"
	[ -d /boot ] || { mkdir /boot && trap 'rmdir /boot' EXIT; }
	unshare -m sh -ec 'mount --bind boot /boot
		[ ! -e /proc/config.gz ] || mount --bind /dev/null /proc/config.gz
		spxctl info' >shown
	grep "CONFIG_KERNEL_MODE_NEON=n" shown
	grep "problem: the kernel lacks CONFIG_KERNEL_MODE_NEON" shown
	[ "$(grep -c "lacks CONFIG_KEYS" shown)" = 0 ]
}

others_read_it() {
	spxctl sign-module -k key.pem - <stock.ko >signed.ko
	[ "$(modinfo -F sig_id ./signed.ko)" = "PKCS#7" ]
	openssl x509 -in cert.pem -noout -subject -serial >shown
	grep -x "subject=CN=$(modinfo -F signer ./signed.ko)" shown
	grep -x "serial=$(modinfo -F sig_key ./signed.ko | tr -d :)" shown

	size=$((0x$(tail -c 32 signed.ko | od -An -tx1 -N4 | tr -d ' ')))
	tail -c $((size + 40)) signed.ko | head -c $size >signature
	head -c -$((size + 40)) signed.ko >unsigned.ko
	cms_verify unsigned.ko signature cert.pem
}

refusal() {
	fails 1 "$1" insmod -k "${3:-cert.pem}" "$2"
	! loaded $small
}

refusals() {
	refusal "not signed" unsigned.ko
	sed 's/description=./description=?/' signed.ko >altered.ko
	refusal "altered since it was signed" altered.ko
	head -c -1000 signed.ko >cut.ko
	refusal truncated cut.ko
	printf 'public slh-dsa-sha2-128f %064d' 0 >other.pub
	refusal "signed by another key" signed.ko other.pub
}

# A pipe cannot be read again, so these are the bytes that were verified.
gzip_from_a_pipe() {
	gzip <signed.ko | spxctl insmod -k cert.pem -
	loaded $small
	fails 2 "already loaded" insmod -k cert.pem signed.ko
	unload $small
}

under_a_root() {
	spxctl cert -k key.pem --subject /CN=signer --code-signing -o signer.pem
	cp unsigned.ko rooted.ko
	spxctl sign-module -k key.pem -c signer.pem rooted.ko
	fails 1 "signer is unknown" insmod --ca cert.pem rooted.ko
	spxctl insmod --ca signer.pem rooted.ko | grep -x 'rooted.ko: good signature from CN=signer'
	loaded $small
	unload $small
}

parameters() {
	spxctl sign-module -k key.pem plain.ko
	spxctl insmod -k cert.pem plain.ko tune=0 cache_kib=8
	loaded sphincsplus
	[ "$(cat /sys/module/sphincsplus/parameters/tune)" = 0 ]
	[ "$(cat /sys/module/sphincsplus/parameters/cache_kib)" = 8 ]
}

keyring_key() {
	spxctl add --force --description key key.pem
	cp "$stock" .
	copy=./${stock##*/}
	spxctl sign-module -k %asymmetric:key "$copy"
	spxctl insmod -k %asymmetric:key "$copy"
	loaded $small
	unload $small
	# kmod, or the kernel's own decompressor, reads what we compressed.
	insmod "$copy"
	loaded $small
}

# shellcheck disable=SC2154  # need_module_unloaded sets it
unpack "$module" >plain.ko
unpack "$stock" >stock.ko

check "key files need no module, and the keyring says that it does" without_the_module
check "info: why it is not loaded" diagnosis
check "info: a missing kernel option" missing_option
check "modinfo and OpenSSL read the signature" others_read_it
check "unsigned, altered, truncated and wrongly signed modules do not load" refusals
check "a signed module loads: gzip, from a pipe" gzip_from_a_pipe
check "a module loads under --ca, which names its signer" under_a_root
check "sphincsplus.ko loads, with its parameters" parameters
check "the distribution's file, signed again with a keyring key" keyring_key
finish
