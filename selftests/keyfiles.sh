#!/bin/sh
# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# Key files as people save them give the same key as clean ones, and those that
# cannot be read are refused with the cause in the log.

# shellcheck source=selftests/lib.sh
. "$(dirname "$0")/lib.sh"
need_openssl
need_root "to read the kernel's log"
need_module
echo "TAP version 13"

make_files() {
	openssl genpkey -algorithm SLH-DSA-SHA2-128f -out key.pem -outpubkey public.pem
	openssl req -config /dev/null -x509 -key key.pem -subj /CN=Saved -out cert.pem
	openssl pkey -in key.pem -aes128 -passout pass:secret -out encrypted.pem
	cat key.pem cert.pem >both.pem
	grep -v -e ----- public.pem | base64 -d | tail -c 32 | od -An -v -tx1 |
		tr -d ' \n' >public.hex
}

# same FILE SIGNS DESCRIPTION FILTER...: FILE still gives its key after FILTER.
same() {
	file=$1 signs=$2 description=$3
	shift 3
	"$@" <"$file" >saved
	[ "$(cmp -s saved "$file" || echo changed)" ]

	key=$(add "" <saved)
	read -r public <public.hex || true
	keyctl pkey_query "$key" 0 "enc=is:slh-dsa-sha2-128f:$public" | grep -x "sign=$signs"
	keyctl rdescribe "$key" | grep ";$description: "
}

crlf() { sed 's/$/\r/'; }
cr() { tr '\n' '\r'; }
bom() { printf '\357\273\277' && cat; }
no_final_newline() { head -c -1; }
blank_lines() { sed G; }
indented() { sed 's/^/\t  /; s/$/ /'; }
one_line() { tr '\n' ' '; }
text_around() { echo "private notes: 0" && cat && echo "-- " && echo "Sent by me"; }
notepad() { crlf | bom | head -c -2; }

# width COLUMNS: both.pem again, from its two halves.
width() {
	for half in key.pem cert.pem; do
		head -n 1 $half
		grep -v -e ----- $half | tr -d '\n' | fold -w "$1"
		echo
		tail -n 1 $half
	done
}

utf16() {
	printf '\377\376'
	sed 's/./&#/g; s/^/#/' | tr '#' '\0' | tail -c +2
	printf '\0'
}

# logged ERROR CAUSE FILE. The log takes ten causes in five seconds, so try again.
logged() {
	for try in 1 2 3 4 5 6 7; do
		before=$(dmesg | grep -c "key refused: .*$2" || true)
		refused "$1" add "" <"$3"
		[ "$(dmesg | grep -c "key refused: .*$2")" = "$before" ] || return 0
		[ $try = 7 ] || sleep 1
	done
	return 1
}

refuses_utf16() {
	utf16 <key.pem >saved
	logged "Bad message" UTF-16 saved
}

refuses_cut_off() {
	head -n 20 cert.pem >saved
	logged "Bad message" "no END line" saved
	{ head -n 20 cert.pem && tail -n 1 cert.pem; } >saved
	logged "Bad message" "certificate is truncated" saved
}

refuses_two_keys() {
	openssl genpkey -algorithm SLH-DSA-SHA2-128f -out other.pem
	cat key.pem other.pem >saved
	logged "Bad message" "different keys" saved
	cat other.pem cert.pem >saved
	logged "Key was rejected" "not for the key" saved
}

check "OpenSSL makes the files" make_files
for filter in crlf cr bom no_final_newline blank_lines indented one_line text_around notepad; do
	check "saved with: $filter" same both.pem y Saved $filter
done
for columns in 7 76; do
	check "saved in $columns columns" same both.pem y Saved width $columns
done
check "a private key alone, from Notepad" same key.pem y "slh-dsa-sha2-128f private" notepad
check "a public key alone, from Notepad" same public.pem n slh-dsa-sha2-128f notepad
check "a certificate alone, from Notepad" same cert.pem n Saved notepad
check "UTF-16 is refused, and the log says so" refuses_utf16
check "an encrypted key is refused, and the log says so" \
	logged "Bad message" encrypted encrypted.pem
check "a file that is cut off is refused, and the log says so" refuses_cut_off
check "an ambiguous file is refused, and the log says so" refuses_two_keys
finish
