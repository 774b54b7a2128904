#!/bin/sh
# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# SPHINCS+ round 3 and SPHINCS-256: refused by default, and whole with legacy_schemes=1.

# shellcheck source=selftests/spxctl-lib.sh
. "$(dirname "$0")/spxctl-lib.sh"
need_module_unloaded
echo "TAP version 13"

old=sphincs3-sha2-128f-simple oldest=sphincs256-chacha12
echo message >message
echo other >other

drivers() {
	grep -c -E '^driver +: sphincs(3|256)-' /proc/crypto || true
}

refused_by_default() {
	reload tune=0
	[ "$(drivers)" = 0 ]
	for set in $old $oldest; do
		echo new "$set" >new.key
		refused "Package not installed" add new <new.key
		log | grep "$set needs .*legacy_schemes=1"
		fails 2 legacy_schemes=1 add new.key
	done
}

offered_on_request() {
	reload tune=0 legacy_schemes=1
	[ "$(drivers)" = 41 ]
}

# same_as_a_file SET: the keyring and spxctl's own code share only the key.
same_as_a_file() {
	spxctl keygen "$1" -o "$1.key"
	private=$(spxctl add --description "$1" "$1.key")
	spxctl sign --deterministic -k "$private" message -o kernel.sig
	spxctl sign --deterministic -k "$1.key" message -o - | cmp - kernel.sig
	spxctl pubkey -k "$private" -o "$1.pub"
	spxctl pubkey -k "$1.key" | cmp - "$1.pub"
	public=$(add "$1 public" <"$1.pub")
	keyctl pkey_verify "$public" 0 message kernel.sig
	refused "Key was rejected" keyctl pkey_verify "$public" 0 other kernel.sig
	refused "Invalid argument" keyctl pkey_verify "$public" 0 message kernel.sig enc=ctx:01
}

new_key() {
	key=$(echo new $oldest | add new)
	keyctl pkey_sign "$key" 0 message >new.sig
	spxctl verify -k "$key" message new.sig
}

# The first digit is in SK1, so the other key has the same masks.
only_the_same_key_displaces() {
	spxctl add --description $oldest $oldest.key
	sed -E 's/ 0([0-9a-f]*)$/ 1\1/; t; s/ .([0-9a-f]*)$/ 0\1/' $oldest.key >changed.key
	fails 2 "names private key" add --description $oldest changed.key
}

check "they are refused by default, with a hint" refused_by_default
check "legacy_schemes=1 registers 41 drivers" offered_on_request
check "round 3 in the keyring" same_as_a_file $old
check "SPHINCS-256 in the keyring" same_as_a_file $oldest
check "a SPHINCS-256 key made in the kernel signs" new_key
check "spxctl add spares another key of the same name" only_the_same_key_displaces
finish
