#!/bin/sh
# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# Loading and unloading, the parameters, and what the module shows of itself.

# shellcheck source=selftests/lib.sh
. "$(dirname "$0")/lib.sh"
need_module_unloaded
echo "TAP version 13"

parameters=/sys/module/sphincsplus/parameters

reads() {
	[ "$(cat "$parameters/$1")" = "$2" ]
}

defaults() {
	reload
	reads crypto_extensions 1
	reads tune 1
	reads threads 0
	reads cache_kib 64
	reads verify_after_sign 0
	reads sign_twice 0
	line="sphincsplus:"
	for hash in sha256 sha512 keccak haraka; do
		line="$line $hash $(cat $parameters/${hash}_backend),"
	done
	log | grep -F "${line%,}"
}

algorithms() {
	awk '{ field[$1] = $3 }
		!NF && field["module"] == "sphincsplus" && field["name"] ~ /^slh-dsa/ {
			print field["name"], field["driver"], field["type"]
		}' /proc/crypto | sed 's/akcipher$/sig/' | sort >listed
	for set in sha2 shake; do
		for size in 128f 128s 192f 192s 256f 256s; do
			echo "slh-dsa-$set-$size slh-dsa-$set-$size-spx sig"
		done
	done | diff - listed
}

# The NEON calls are exported only to modules with a GPL-compatible licence.
licence() {
	modinfo -F license "$module" | grep GPL
	[ "$(tr -cd P </sys/module/sphincsplus/taint)" = "" ]
}

refusal_is_logged() {
	mark_log
	echo new slh-dsa-none | refused "Package not installed" add none
	log | grep 'sphincsplus: .*unknown algorithm'
}

pinned_by_keys() {
	key=$(echo new slh-dsa-sha2-128f | add pin)
	refused "in use" rmmod sphincsplus
	keyctl invalidate "$key"
	echo public slh-dsa-sha2-128f 00 | refused "Bad message" add damaged
	unload sphincsplus
	[ ! -d /sys/module/sphincsplus ]
	[ "$(grep -c -e -spx /proc/crypto)" = 0 ]
	echo new slh-dsa-sha2-128f | refused "Bad message" add late
}

# The key of harness.h.
signature() {
	key=$(echo private slh-dsa-sha2-128f "$(printf %02x $(seq 0 47))3b56e816847f000386aeec2e2bb9e1b5" | add fixed)
	keyctl pkey_sign "$key" 0 "$here/lib.sh" enc=deterministic
}

as_on_a_pi4() {
	reload
	signature >default.sig
	reload crypto_extensions=0 tune=0 threads=1 cache_kib=0
	reads crypto_extensions 0
	reads tune 0
	reads threads 1
	reads cache_kib 0
	signature | cmp - default.sig
	echo 3 >$parameters/threads
	reads threads 3
	echo 1 >$parameters/verify_after_sign
	reads verify_after_sign 1
	signature | cmp - default.sig
	echo 1 >$parameters/sign_twice
	reads sign_twice 1
	signature | cmp - default.sig
}

bad_parameter() {
	unload sphincsplus
	mark_log
	refused "Invalid param" load "$1"
	[ ! -d /sys/module/sphincsplus ]
	log | grep "${1%=*}"
}

# The refusal lists the names. One that this CPU cannot run must not be tried.
# Each load runs the known-answer test, so only FULL=1 takes more than the last two.
each_backend() {
	bad_parameter "$1_backend=none"
	log | sed -n "s/.*$1_backend takes one of: auto//p" | xargs -n 1 >names
	usable=0 count=2
	[ "${FULL-}" != 1 ] || count=100
	for backend in $(tail -n $count names); do
		unload sphincsplus
		mark_log
		if load tune=0 "$1_backend=$backend"; then
			reads "$1_backend" "$backend"
			usable=$((usable + 1))
		else
			log | grep "$backend" | grep -E 'CPU|instruction'
		fi
	done
	# Portable C comes last, and runs anywhere.
	[ $usable -ge 1 ]
}

retired_backend() {
	unload sphincsplus
	load tune=0
	automatic=$(cat $parameters/sha256_backend)
	unload sphincsplus
	mark_log
	load tune=0 sha256_backend=plain-x4
	reads sha256_backend "$automatic"
	log | grep 'plain-x4 no longer exists'
}

check "loads with the defaults, and logs its backends" defaults
check "/proc/crypto lists the 12 sets" algorithms
check "the licence is GPL-compatible" licence
check "a refused key logs its cause" refusal_is_logged
check "keys pin the module, and rmmod works once they are gone" pinned_by_keys
check "the parameters are taken, and change no signature" as_on_a_pi4
for parameter in crypto_extensions=maybe tune=maybe threads=-1 cache_kib=many; do
	check "$parameter refuses the load" bad_parameter $parameter
done
for hash in sha256 sha512 keccak haraka; do
	check "${hash}_backend takes a name only if the CPU can run it" each_backend $hash
done
check "the name of a deleted backend loads as auto, and says so" retired_backend
finish
