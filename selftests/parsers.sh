#!/bin/sh
# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# shellcheck disable=SC2119  # load takes the parameters of the module, not ours
#
# Our parser among the kernel's own: RSA and ECDSA keys fare as they do without
# it, and SLH-DSA keys load whether pkcs8_key_parser comes first, last or never.

# shellcheck source=selftests/lib.sh
. "$(dirname "$0")/lib.sh"
need_openssl
need_module_unloaded
echo "TAP version 13"

to_der() {
	grep -v -e ----- "$1.pem" | base64 -d >"$1.der"
}

# certificate NAME OPTION...
certificate() {
	name=$1
	shift
	openssl req -x509 -noenc -subj "/CN=$name" -keyout "$name.pem" -out "$name-cert.pem" "$@"
	to_der "$name"
	to_der "$name-cert"
	openssl pkeyutl -sign -inkey "$name.pem" -pkeyopt digest:sha256 -in digest -out "$name.sig"
}

make_keys() {
	head -c 32 /dev/urandom >digest
	certificate rsa -newkey rsa:1024
	certificate ecdsa -newkey ec -pkeyopt ec_paramgen_curve:P-256
	openssl genpkey -algorithm SLH-DSA-SHA2-128f -out slh.pem
	to_der slh
}

# What becomes of each foreign key: the error, or what the key can do.
outcomes() (
	set +x
	for file in rsa.pem rsa.der rsa-cert.der ecdsa.der ecdsa-cert.pem ecdsa-cert.der; do
		echo "$file"
		if key=$(add foreign <"$file"); then
			keyctl pkey_query "$key" 0 || true
		fi
	done 2>&1
)

certificates_verify() {
	keyctl pkey_verify "$(add rsa <rsa-cert.der)" 0 digest rsa.sig enc=pkcs1 hash=sha256
	! grep -q ecdsa /proc/crypto ||
		keyctl pkey_verify "$(add ecdsa <ecdsa-cert.der)" 0 digest ecdsa.sig enc=x962 hash=sha256
}

rsa_signs() {
	keyctl pkey_sign "$(add rsa <rsa.der)" 0 digest enc=pkcs1 hash=sha256 | cmp - rsa.sig
}

as_before() {
	outcomes | diff "$1" -
	certificates_verify
}

signs() {
	key=$(add slh)
	keyctl pkey_query "$key" 0 | grep -x sign=y
}

wrapped_keys_load() {
	signs <slh.pem
	{ echo der && cat slh.der; } | signs
}

all_keys_load() {
	wrapped_keys_load
	signs <slh.der
}

load_pkcs8() {
	modprobe pkcs8_key_parser && : >"$tmp/loaded.pkcs8_key_parser"
}

check "OpenSSL makes the keys" make_keys
outcomes >before
check "without us, certificates verify" certificates_verify
check "without us, an SLH-DSA key does not load" refused "add_key" add slh <slh.pem
load || bail "$module does not load: see dmesg"
check "RSA and ECDSA as before" as_before before
check "PEM and der load" wrapped_keys_load

if is_loaded pkcs8_key_parser || ! modinfo -n pkcs8_key_parser 2>/dev/null | grep -q '\.ko'; then
	[ -z "${SPX_NO_SKIP-}" ] || bail "pkcs8_key_parser cannot be loaded and unloaded"
	skip "each order of the parsers" "pkcs8_key_parser is loaded, built in or missing"
	finish
	exit
fi
check "no pkcs8_key_parser: bare PKCS8 loads too" all_keys_load

load_pkcs8 || bail "pkcs8_key_parser does not load"
check "pkcs8_key_parser after us: every form loads" all_keys_load
check "pkcs8_key_parser after us: RSA signs" rsa_signs
outcomes >after
unload sphincsplus || bail "sphincsplus does not unload"
check "pkcs8_key_parser after us: RSA and ECDSA as without us" as_before after

load || bail "$module does not load again"
check "pkcs8_key_parser before us: RSA and ECDSA as without us" as_before after
check "pkcs8_key_parser before us: RSA signs" rsa_signs
check "pkcs8_key_parser before us: PEM and der load" wrapped_keys_load
check "pkcs8_key_parser before us: it stops bare PKCS8" \
	refused "Package not installed" add slh <slh.der
finish
