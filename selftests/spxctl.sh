#!/bin/sh
# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# spxctl with the keyring, and beside OpenSSL. What needs neither is tested on
# the host, by tests/spxctl. FULL=1 takes in every set.

# shellcheck source=selftests/spxctl-lib.sh
. "$(dirname "$0")/spxctl-lib.sh"
need_openssl
need_module
need_root "to act as another user, and to fill a file system"
echo "TAP version 13"

set=slh-dsa-sha2-128f
key=%asymmetric:key

openssl_reads_ours() {
	spxctl keygen "$1" --force -o key.pem
	spxctl pubkey -k key.pem -o public.pem
	openssl pkey -in key.pem -pubout | cmp - public.pem
	spxctl cert -k key.pem -o cert.pem
	openssl verify -x509_strict -check_ss_sig -CAfile cert.pem cert.pem
}

same_signatures() {
	spxctl add --force --description key key.pem
	openssl pkeyutl -sign -rawin -inkey key.pem -in message -pkeyopt deterministic:1 \
		-pkeyopt context-string:demo -out theirs.sig
	for signer in key.pem $key; do
		spxctl sign -k "$signer" --deterministic --context demo message | cmp - theirs.sig
	done
	twice=/sys/module/sphincsplus/parameters/sign_twice
	[ "$(cat $twice)" = 1 ] || fails 2 "$twice" sign -k $key --twice message
	spxctl verify -k $key --context demo message theirs.sig
	fails 1 "bad signature" verify -k $key message theirs.sig
}

limit() {
	head -c 65535 large >most
	spxctl sign -k $key - <most >most.sig
	openssl pkeyutl -verify -rawin -inkey key.pem -in most -sigfile most.sig
	head -c 65536 large | fails 2 "pass --cms" sign -k $key -
	spxctl sign -k key.pem large -o large.sig
	spxctl verify -k $key large large.sig
}

empty_message() {
	spxctl sign -k $key /dev/null -o empty.sig
	spxctl verify -k public.pem /dev/null empty.sig
}

prehash() {
	spxctl sign -k $key --prehash shake256 large -o large.sig
	spxctl verify -k public.pem --prehash shake256 large large.sig
	openssl dgst -shake256 -xoflen 64 -binary large >digest
	keyctl pkey_verify $key 0 digest large.sig hash=shake256
}

# The same key under its HashSLH-DSA identifier, whose last arc is 36.
prehash_key() {
	sed 1d key.pem | sed '$d' | base64 -d >key.der
	{ head -c 17 key.der && printf '\044' && tail -c 66 key.der; } >hash.der
	serial=$(spxctl add --description hash hash.der)
	spxctl pubkey -k hash.der -o hash.pub
	spxctl pubkey -k "$serial" | cmp - hash.pub
	fails 2 "only with --prehash sha256" sign -k "$serial" message
	spxctl cert -k "$serial" | spxctl add -
}

# A key made in the kernel has no other copy.
private_keys_are_not_displaced() {
	serial=$(echo new $set | spxctl add -)
	spxctl pubkey -k "$serial" | spxctl add -
	keyctl rlist @s | grep -w "$serial"

	serial=$(echo new $set | spxctl add --description only -)
	spxctl pubkey -k "$serial" -o only.pub
	fails 2 "names private key $serial" add --description only only.pub
	echo new $set | fails 2 "names private key" add --description only -
	spxctl sign -k %asymmetric:only message -o only.sig
	spxctl add --force --description only only.pub
}

unreadable_key() {
	mkdir -m 777 open
	spxctl keygen $set -o open/root.pem
	cp open/root.pem root.copy
	cp public.pem open/public.pem
	chmod 644 open/public.pem
	cp "$spxctl" open/spxctl
	(cd open && start-stop-daemon -S -c nobody -x ./spxctl -- pubkey -k public.pem -o root.pem) \
		2>&1 | grep "is unreadable"
	cmp open/root.pem root.copy
}

bench() {
	spxctl bench --source clock lehmann/55/c | grep "^lehmann/55/c .* 5332"
}

version_3_1() {
	serial=$(echo new sphincs31-sha2-128f-simple | spxctl add -)
	spxctl sign -k "$serial" message -o old.sig
	spxctl pubkey -k "$serial" -o old.pub
	keyctl pkey_verify "$(spxctl add --description old old.pub)" 0 message old.sig
	fails 2 "use a key file" sign -k "$serial" large
}

kernel_key() {
	serial=$(echo new $set | spxctl add -)
	spxctl cert -k "$serial" -o new.pem
	spxctl sign -k "$serial" --cms large -o large.p7s
	cms_verify large large.p7s new.pem
	refused "Verification failure" cms_verify message large.p7s new.pem
}

openssl_cms() {
	openssl cms -sign -binary -md sha256 -nodetach -stream -in large -signer cert.pem \
		-inkey key.pem -outform PEM -out theirs.cms
	spxctl verify -k $key theirs.cms
	fails 1 "another key" verify -k new.pem theirs.cms
}

encrypted() {
	echo secret >passphrase
	openssl pkcs8 -topk8 -in key.pem -passout file:passphrase -out theirs.key
	fails 2 "is encrypted" add theirs.key
	serial=$(spxctl add --passphrase-file passphrase --description opened theirs.key)
	spxctl pubkey -k "$serial" | cmp - public.pem
}

openssl_decrypts() {
	spxctl keygen $set --passphrase-file passphrase -o ours.key
	openssl pkey -in ours.key -passin file:passphrase | spxctl pubkey -k -
}

# 49,856 bytes of signature pass 65,535 as PEM.
past_the_stock_parser() {
	spxctl keygen slh-dsa-sha2-256f -o big.key
	spxctl cert -k big.key -o big.pem
	openssl x509 -in big.pem -outform DER -out big.der
	refused "Message too long" add big <big.pem
	refused "Package not installed" add big <big.der
	keyctl rdescribe "$(spxctl add big.der)" | grep ";slh-dsa-sha2-256f key [0-9a-f]*: "
	keyctl pkey_query "$(spxctl add big.pem)" 0 | grep -x sign=n
	keyctl pkey_query "$(cat big.pem big.key | spxctl add -)" 0 | grep -x sign=y
}

restricted_keyring() {
	openssl req -new -x509 -key big.key -subj /CN=leaf -CA cert.pem -CAkey key.pem -outform DER \
		-out leaf.der
	ring=$(keyctl newring trusted @s)
	keyctl restrict_keyring "$ring" asymmetric "key_or_keyring:$(spxctl add cert.pem):chain"
	spxctl add leaf.der %:trusted
	keyctl list "$ring" | grep "asymmetric: leaf: "
	fails 2 restricted add new.pem "$ring"
	fails 2 restricted add public.pem "$ring"
}

wrong_keys() {
	fails 2 "no such key" pubkey -k 1
	fails 2 "no such key" pubkey -k %asymmetric:absent
	fails 2 "not an SLH-DSA key" pubkey -k "$(keyctl add user text text @s)"
	fails 2 "is a public key" sign -k "$(spxctl add --description public public.pem)" message
	fails 2 "not a keyring" add public.pem $key
	fails 2 "no such key" add public.pem 1
	{ head -c -1 key.der && tail -c 1 key.der | tr '\0-\377' '\1-\377\0'; } |
		fails 2 "private key is damaged" add -
}

# A description is free text, and comes before the real public key.
forged_listing() {
	forged="x: $set $(printf %064d 0)
00000000 asymmetri y"
	serial=$(spxctl add --description "$forged" public.pem)
	spxctl pubkey -k "$serial" | cmp - public.pem
}

other_users_key() {
	serial=$(spxctl add --description planted public.pem)
	keyctl chown "$serial" 65534
	fails 2 "belongs to another user" pubkey -k %asymmetric:planted
	spxctl pubkey -k "$serial" | cmp - public.pem
}

full_disk() {
	mkdir small
	mount -t tmpfs -o size=4k tmpfs small
	trap 'umount small' EXIT
	echo old >small/out
	fails 2 "No space left" pubkey -k public.pem -o small/out
	[ "$(cat small/out)" = old ] && [ "$(ls -A small)" = out ]
}

info() {
	spxctl info >shown
	grep -x "module: loaded" shown
	grep -xF "  sha256_backend: $(cat /sys/module/sphincsplus/parameters/sha256_backend)" shown
	[ "$(grep -c problem shown)" = 0 ]
}

selftest() {
	before=$(keyctl rlist @s)
	if [ "${FULL-}" = 1 ]; then set -- --full; fi
	spxctl selftest "$@" >shown
	[ "$(grep -c '^ok .*known answer$' shown)" -ge 6 ] && [ "$(keyctl rlist @s)" = "$before" ]
}

seq 1000 >message
seq 30000 >large

for hash in sha2 shake; do
	for size in 128f 192f 256f 128s 192s 256s; do
		[ "${FULL-}" != 1 ] || [ slh-dsa-$hash-$size = $set ] ||
			check "OpenSSL reads slh-dsa-$hash-$size" openssl_reads_ours slh-dsa-$hash-$size
	done
done
[ "${FULL-}" = 1 ] || skip "OpenSSL reads the other sets" "slow: set FULL=1"
check "OpenSSL reads $set" openssl_reads_ours $set
check "a key file, the keyring and OpenSSL sign alike" same_signatures
check "the keyring's limit holds for signing only" limit
check "an empty message" empty_message
check "--prehash" prehash
check "a HashSLH-DSA key in the keyring" prehash_key
check "a v3.1 key in the keyring" version_3_1
check "OpenSSL checks the certificate and CMS of a key made in the kernel" kernel_key
check "OpenSSL's streamed CMS" openssl_cms
check "add: an encrypted key" encrypted
if [ "${FULL-}" = 1 ]; then
	check "OpenSSL decrypts our key" openssl_decrypts
else
	skip "OpenSSL decrypts our key" "slow: set FULL=1"
fi
check "add: past the stock parser" past_the_stock_parser
check "add: a restricted keyring" restricted_keyring
check "add: a private key is not displaced" private_keys_are_not_displaced
check "a key that cannot be read is not replaced" unreadable_key
check "wrong keys and keyrings" wrong_keys
check "a forged line in /proc/keys" forged_listing
check "another user's key is not taken by name" other_users_key
check "a full disk leaves the old file" full_disk
check info info
check selftest selftest
check bench bench
check "bench: a wrong option" fails 2 "spxctl bench" bench --bogus
finish
