#!/bin/sh
# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# The masking parameter: the same signatures, and no key is wrongly taken as masked.

# shellcheck source=selftests/lib.sh
. "$(dirname "$0")/lib.sh"
need_module_unloaded
echo "TAP version 13"

# shows KEY [WORD]: its line in /proc/keys has this after the public key.
shows() {
	grep "^$(printf %08x "$1") " /proc/keys |
		grep -E ": [-a-z0-9]+ [0-9a-f]{64}${2:+ $2}( [0-9a-f]+)?( \[.*\])?\$"
}

# The seeds are the bytes 0 to 47.
add_shake() {
	echo private slh-dsa-shake-128f "$(printf %02x $(seq 0 47))a90e4715b9a925c332801767fd786371" | add shake
}

sign() {
	keyctl pkey_sign "$1" 0 "$here/lib.sh" enc=deterministic
}

not_offered() {
	unload sphincsplus
	mark_log
	refused "not supported" load masking=1
	log | grep "masking needs an arm64 kernel"
	! is_loaded sphincsplus
}

off_by_default() {
	reload tune=0
	[ "$(cat /sys/module/sphincsplus/parameters/masking)" = 0 ]
	key=$(add_shake)
	shows "$key"
	sign "$key" >unmasked.sig
	shows "$(echo new slh-dsa-sha2-128f | add sha2)"
	[ "$(log | grep -c masked)" = 0 ]
}

level() {
	reload tune=0 masking="$1"
	[ "$(cat /sys/module/sphincsplus/parameters/masking)" = "$1" ]
	[ "$(stat -c %a /sys/module/sphincsplus/parameters/masking)" = 444 ]
	key=$(add_shake)
	shows "$key" masked
	sign "$key" | cmp - unmasked.sig
	shows "$(echo new sphincs31-shake-128f-robust | add robust)" masked
	shows "$(echo public slh-dsa-sha2-128f "$(printf %064d 0)" | add public)"
	[ "$(log | grep -c masked)" = 0 ]

	shows "$(echo new slh-dsa-sha2-128f | add sha2)" unmasked
	log | grep 'sphincsplus: a private slh-dsa-sha2-128f key is not masked'
}

bad_level() {
	unload sphincsplus
	for value in 3 -1 on; do
		refused "Invalid param" load masking=$value
		[ ! -d /sys/module/sphincsplus ]
	done
	dmesg | tail -n 20 | grep 'masking takes a number from 0 to 2'
}

check "masking is off by default" off_by_default
if [ "$(uname -m)" = armv7l ]; then
	check "a 32-bit kernel refuses it, and says why" not_offered
	finish
	exit
fi
check "masking=1 signs the same, and says which keys it covers" level 1
check "masking=2 signs the same, and says which keys it covers" level 2
check "any other level refuses the load" bad_level
finish
