#!/bin/sh
# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# SPHINCS+ v3.1 keys, through the keyring's text payloads.

# shellcheck source=selftests/lib.sh
. "$(dirname "$0")/lib.sh"
need_module

# The inputs of Bouncy Castle's answers, which are from known-answers-v31.h.
seeds=$(printf %02x $(seq 0 47))
pk_seed=$(printf %02x $(seq 32 47))
printf %b "$(printf '\\0%03o' $(seq 0 32))" >message
echo other >other

verify() {
	keyctl pkey_verify "$1" 0 "$2" "$3"
}

algorithms() {
	awk '$1 == "driver" && $3 ~ /^sphincs31/ { print $3 }' /proc/crypto | sort >listed
	for hash in haraka sha2 shake; do
		for size in 128f 128s 192f 192s 256f 256s; do
			printf 'sphincs31-%s-spx\n' "$hash-$size-robust" "$hash-$size-simple"
		done
	done | diff - listed
}

# known_answer SET ROOT SHA256
known_answer() {
	private=$(echo private "$1" "$seeds$2" | add "private-$1")
	public=$(echo public "$1" "$pk_seed$2" | add "public-$1")
	keyctl pkey_sign "$private" 0 message enc=deterministic >sig
	sha256sum sig | grep "^$3 "
	verify "$public" message sig
	refused "Key was rejected" verify "$public" other sig
}

new_key() {
	key=$(echo new sphincs31-haraka-128f-simple | add new)
	keyctl pkey_sign "$key" 0 message >sig
	verify "$key" message sig
	refused "Key was rejected" verify "$key" other sig
}

options() {
	key=$(echo new sphincs31-sha2-128f-simple | add options)
	head -c 32 message >digest
	keyctl pkey_sign "$key" 0 digest >sig
	for option in enc=ctx:01 hash=sha256; do
		refused "Invalid argument" keyctl pkey_sign "$key" 0 digest $option
		refused "Invalid argument" keyctl pkey_verify "$key" 0 digest sig $option
	done
}

# A private key loads only with the right root, so these are one key pair.
versions() {
	raw=${seeds}3b56e816847f000386aeec2e2bb9e1b5
	old=$(echo private sphincs31-sha2-128f-simple "$raw" | add old)
	new=$(echo private slh-dsa-sha2-128f "$raw" | add fips)
	keyctl pkey_sign "$old" 0 message >old.sig
	keyctl pkey_sign "$new" 0 message >new.sig
	verify "$old" message old.sig
	verify "$new" message new.sig
	refused "Key was rejected" verify "$new" message old.sig
	refused "Key was rejected" verify "$old" message new.sig
}

check "/proc/crypto lists the 36 sets" algorithms
while read -r set root sum; do
	check "$set signs as Bouncy Castle does" known_answer "sphincs31-$set" "$root" "$sum"
done <<END
sha2-128f-robust bc4a4a6cc7a110649a9596c215c6695c 9d42a8cab464dce5a463490a94226f5f9ea493fcdcbfe42de55dec93986a617f
shake-128f-simple a90e4715b9a925c332801767fd786371 82c9ebc915a37b77e77351fe2dafdc04a674482c08d5abdc22e6fa7dd8128e85
haraka-128f-simple ee378da1b19d40173e798409ff313848 91dae8f02b35296cbb9437064d72b5b40d7e8c70405d1ef9adac9ed026f2cdf6
haraka-128f-robust b7939951e8bdfeafd05cc24015304439 d488852af5c9e661f52fc30f2e227d588a888872a39f5d363457e8bf91350759
END
check "a key made in the kernel signs" new_key
check "a context and hash= are refused" options
check "SLH-DSA and v3.1 reject each other's signatures" versions
finish
