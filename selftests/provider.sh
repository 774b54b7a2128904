#!/bin/sh
# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# OpenSSL with a key that is made in the kernel, through the provider's "keyring:"; and a chain
# from spxctl in a restricted keyring.

# shellcheck source=selftests/spxctl-lib.sh
. "$(dirname "$0")/spxctl-lib.sh"
need_provider
need_module
echo "TAP version 13"

# ours COMMAND ARGUMENT...
ours() {
	command=$1
	shift
	openssl "$command" -provider sphincsplus -provider default "$@"
}

request() {
	echo new slh-dsa-sha2-128f | add device >serial
	ours req -new -key keyring:device -subj /CN=pi-17 -out device.csr
	spxctl pubkey -k %asymmetric:device >device.pub
	ours req -verify -noout -pubkey -in device.csr | sed -n '/BEGIN/,$p' | cmp - device.pub
	ours pkey -pubin -in "keyring:$(cat serial)" | cmp - device.pub
}

certificate_and_list() {
	ours req -x509 -key keyring:device -subj /CN=CA -out ca.pem
	spxctl keygen slh-dsa-sha2-128f -o leaf.key
	spxctl req -k leaf.key --subject /CN=leaf -o leaf.csr
	spxctl cert -k %asymmetric:device -c ca.pem --request leaf.csr --code-signing -o leaf.pem
	printf '%s\n' '[ca]' default_ca=c '[c]' database=index default_md=default >ca.cnf
	: >index
	ours ca -config ca.cnf -keyfile keyring:device -cert ca.pem -gencrl -crldays 1 -out ca.crl
	spxctl sign --cms -k leaf.key -c leaf.pem --embed-chain leaf.csr -o leaf.p7s
	spxctl verify --ca ca.pem --crl ca.crl leaf.csr leaf.p7s
	# libcrypto's time_t has two widths on 32-bit Arm.
	spxctl verify --ca ca.pem --at "@$(date +%s)" leaf.csr leaf.p7s
	fails 1 'has expired' verify --ca ca.pem --at "@$(($(date +%s) + 9000000))" leaf.csr leaf.p7s
}

cms() {
	seq 20000 >large
	ours cms -sign -binary -md sha512 -signer ca.pem -inkey keyring:device -in large \
		-outform DER -out large.p7s
	spxctl verify -k device.pub large large.p7s
}

raw() {
	echo text >message
	ours pkeyutl -sign -rawin -inkey keyring:device -in message -pkeyopt context-string:c \
		-pkeyopt deterministic:1 -out message.sig
	spxctl sign -k %asymmetric:device --context c --deterministic message | cmp - message.sig
	seq 20000 >large
	exits 1 "limit of 65,535 bytes" ours pkeyutl -sign -rawin -inkey keyring:device -in large
	exits 1 "takes neither" ours pkeyutl -sign -rawin -inkey keyring:device -in message \
		-pkeyopt message-encoding:0
}

private_half() {
	refused "never leaves the kernel" ours pkey -in keyring:device
	refused "never leaves the kernel" ours pkey -in keyring:device -text -noout
	refused "no such key" ours pkey -in keyring:missing
	echo new sphincs31-sha2-128f-simple | add old >/dev/null
	refused "only pure SLH-DSA" ours pkey -pubin -in keyring:old
}

# The file starts with the leaf, which the keyring takes only after its issuer.
chain() {
	spxctl keygen slh-dsa-sha2-128f -o last.key
	spxctl cert -k %asymmetric:device -c ca.pem --request leaf.csr --intermediate -o middle.pem
	spxctl req -k last.key --subject /CN=last |
		spxctl cert -k leaf.key -c middle.pem --request - | cat - middle.pem >chain.pem
	ring=$(keyctl newring chain @s)
	keyctl restrict_keyring "$ring" asymmetric "key_or_keyring:$(spxctl add ca.pem):chain"
	[ "$(spxctl add chain.pem "$ring" | wc -l)" = 2 ]
	keyctl list "$ring" | grep last
	spxctl keygen slh-dsa-sha2-128f -o - | spxctl cert -k - --subject /CN=stranger |
		cat - middle.pem >foreign.pem
	fails 2 'stranger.*restricted' add foreign.pem "$ring"
}

check "a request, by a key that never left the kernel" request
check "a certificate and a revocation list" certificate_and_list
if openssl list -signature-algorithms | grep -q 'SLH-DSA.*default'; then
	check "CMS, of a file over the keyring's limit" cms
else
	skip CMS "needs OpenSSL 3.5 or later"
fi
check "a raw signature, and the keyring's limits" raw
check "the private half is refused" private_half
check "spxctl adds a chain, issuers first" chain
finish
