#!/bin/sh
# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# The keyring beside OpenSSL: the same deterministic signatures, and each accepts
# the other's. FULL=1 takes in the "s" sets, which are slow under emulation.

# shellcheck source=selftests/lib.sh
. "$(dirname "$0")/lib.sh"
need_openssl
need_module
echo "TAP version 13"

# ossl_sign FILE OPTION... and ossl_verify FILE SIGNATURE OPTION..., with key.pem
ossl_sign() {
	openssl pkeyutl -sign -rawin -inkey key.pem -in "$@"
}

ossl_verify() {
	file=$1
	shift
	openssl pkeyutl -verify -rawin -inkey key.pem -in "$file" -sigfile "$@"
}

unhex() {
	for byte in $(echo "$1" | sed 's/../& /g'); do
		printf %b "\\0$((0x$byte >> 6))$((0x$byte >> 3 & 7))$((0x$byte & 7))"
	done
}

make_keys() {
	openssl genpkey -algorithm "$1" -out key.pem -outpubkey public.pem
	add private <key.pem >private.id
	add public <public.pem >public.id
}

sign() {
	keyctl pkey_sign "$(cat private.id)" 0 "$@"
}

verify() {
	keyctl pkey_verify "$(cat public.id)" 0 "$@"
}

both_ways() {
	make_keys "$1"
	ossl_sign message -pkeyopt deterministic:1 >theirs.sig
	verify message theirs.sig
	sign message enc=deterministic >ours.sig
	cmp ours.sig theirs.sig
	sign message >ours.sig
	ossl_verify message ours.sig
	refused "Key was rejected" verify tampered ours.sig
}

with_context() {
	ossl_sign message -pkeyopt deterministic:1 -pkeyopt "hexcontext-string:$1" >theirs.sig
	verify message theirs.sig "enc=ctx:$1"
	sign message "enc=deterministic,ctx:$1" >ours.sig
	cmp ours.sig theirs.sig
}

# OpenSSL's message-encoding:0 is FIPS 205's internal function, given M' whole.
bare_message_refused() {
	ossl_sign message -pkeyopt message-encoding:0 >theirs.sig
	refused "Key was rejected" verify message theirs.sig
}

# prehash NAME ARC SIZE: M' is that of Algorithm 23, with the context 01ff.
prehash() {
	head -c "$3" message >digest
	{ unhex "010201ff06096086480165030402$2" && cat digest; } >encoded
	if [ "$3" -ge 32 ]; then
		sign digest "hash=$1" enc=ctx:01ff >prehash.sig
		ossl_verify encoded prehash.sig -pkeyopt message-encoding:0
	else
		refused "Invalid argument" sign digest "hash=$1" enc=ctx:01ff
		ossl_sign encoded -pkeyopt message-encoding:0 >prehash.sig
	fi
	verify digest prehash.sig "hash=$1" enc=ctx:01ff
}

# The public key of a key made in the kernel can only come from /proc/keys.
new_key() {
	key=$(echo new slh-dsa-sha2-128f | add new)
	public=$(awk -v id="$(printf %08x "$key")" '$1 == id' /proc/keys | grep -oE '[0-9a-f]{64}')
	unhex "3030300b0609608648016503040315032100$public" >new.der
	keyctl pkey_sign "$key" 0 message >ours.sig
	openssl pkeyutl -verify -rawin -pubin -inkey new.der -in message -sigfile ours.sig
}

encrypted_key() {
	openssl pkcs8 -topk8 -in key.pem -passout pass:secret -iter 1 >encrypted.pem
	refused "Bad message" add encrypted <encrypted.pem
	{ echo der && grep -v -e ----- encrypted.pem | base64 -d; } >encrypted.der
	refused "Bad message" add encrypted <encrypted.der
}

seq 1000 >message
seq 1001 >tampered

for hash in sha2 shake; do
	for size in 128f 192f 256f 128s 192s 256s; do
		set=slh-dsa-$hash-$size
		if [ "${size%f}" != $size ] || [ "${FULL-}" = 1 ]; then
			check "$set" both_ways $set
		else
			skip "$set" "slow: set FULL=1"
		fi
	done
done

check "a key for the options" make_keys slh-dsa-sha2-128f
check "a context of one zero byte" with_context 00
check "a context of 255 bytes" with_context "$(printf %0510d 1)"
check "a signature of the bare message is refused" bare_message_refused
for row in sha256:01:32 sha384:02:48 sha512:03:64 sha224:04:28 sha512-224:05:28 sha512-256:06:32 \
	sha3-224:07:28 sha3-256:08:32 sha3-384:09:48 sha3-512:0a:64 shake128:0b:32 shake256:0c:64; do
	rest=${row#*:}
	check "hash=${row%%:*}" prehash "${row%%:*}" "${rest%:*}" "${rest#*:}"
done
check "a key made in the kernel" new_key
check "an encrypted key is refused" encrypted_key
finish
