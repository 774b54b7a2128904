# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# shellcheck shell=sh
#
# lib.sh, and what the tests of spxctl share. They take $SPXCTL, the one built in
# the checkout, or the installed one.

[ -z "${SPXCTL-}" ] || SPXCTL=$(realpath "$SPXCTL")
# shellcheck source=selftests/lib.sh
. "$(dirname "$0")/lib.sh"

for spxctl in "${SPXCTL-}" "$here/../spxctl" "$here/../build/arm64/spxctl" \
	"$here/../build/armhf/spxctl" "$(command -v spxctl)"; do
	[ ! -f "$spxctl" ] || break
done
[ -f "$spxctl" ] || skip_all "needs spxctl: run make spxctl"
mkdir bin && ln -s "$spxctl" bin/spxctl && PATH=$tmp/bin:$PATH || exit 1

# The provider is beside a built spxctl, or else installed.
[ ! -f "${spxctl%/*}/sphincsplus.so" ] || export OPENSSL_MODULES="${spxctl%/*}"

has_provider() {
	openssl list -providers -provider sphincsplus 2>/dev/null | grep -q sphincsplus
}

need_provider() {
	has_provider || skip_all "needs OpenSSL and the provider: run make lib"
}

# fails STATUS MESSAGE ARGUMENT...: spxctl exits so, says that, and has no output.
fails() {
	expected=$1 message=$2 got=0
	shift 2
	spxctl "$@" >fails.out 2>fails.err || got=$?
	cat fails.err
	[ "$got" = "$expected" ] && grep -q -e "$message" fails.err && [ ! -s fails.out ]
}

# cms_verify FILE SIGNATURE CERTIFICATE, with OpenSSL 3.5
cms_verify() {
	openssl cms -verify -binary -inform DER -content "$1" -in "$2" -certfile "$3" -CAfile "$3" \
		-out /dev/null
}
