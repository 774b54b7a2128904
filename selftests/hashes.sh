#!/bin/sh
# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# The hash drivers through AF_ALG, against OpenSSL, and hash_priority.

# shellcheck source=selftests/lib.sh
. "$(dirname "$0")/lib.sh"
need_module_unloaded
command -v openssl >/dev/null || skip_all "needs openssl"
digest=${SPX_ALG_DIGEST:-$here/alg-digest}
echo "TAP version 13"

hashes="sha224 sha256 sha3-224 sha3-256 sha3-384 sha3-512"

# Newer kernels bind only listed names unless told otherwise, and no asynchronous driver.
restrict=/proc/sys/crypto/af_alg_restrict
modprobe -a af_alg algif_hash 2>/dev/null
if [ -e $restrict ]; then
	restricted=$(cat $restrict)
	trap 'status=$?; echo "$restricted" >$restrict; (exit $status); clean_up' EXIT
	echo 0 >$restrict
fi
"$digest" sha256 32 2>/dev/null
[ $? != 4 ] || skip_all "needs CONFIG_CRYPTO_USER_API_HASH"

seq 30000 >text
for size in 0 1 55 56 64 71 72 104 135 136 144 573 1064 4096 100001; do
	head -c $size text >in.$size
done
for hash in $hashes; do
	openssl dgst "-$hash" -r in.* >"$hash.wanted"
done

# agrees HASH DRIVER
agrees() {
	bits=${1##*[a-]}
	"$digest" "$2" $((bits / 8)) in.* | diff - "$1.wanted"
}

all_agree() {
	for hash in $hashes; do
		agrees "$hash" "$hash$1"
	done
}

# hmac HASH KEY
hmac() {
	openssl dgst "-$1" -hmac "$2" -r in.* >hmac.wanted
	bits=${1##*[a-]}
	"$digest" -k "$2" "hmac($1-spx)" $((bits / 8)) in.* | diff - hmac.wanted
}

# The name, driver and priority of our hashes, as /proc/crypto has them.
listed() {
	awk '{ field[$1] = $3 }
		!NF && field["driver"] ~ /^sha[0-9-]*-spx/ {
			print field["name"], field["driver"], field["priority"]
		}' /proc/crypto | sort
}

# names [PRIORITY]
names() {
	for hash in $hashes; do
		echo "$hash-spx-mb $hash-spx-mb 0"
		if [ $# = 0 ]; then
			echo "$hash-spx $hash-spx 0"
		else
			echo "$hash $hash-spx $1"
		fi
	done | sort >names
	listed | diff names -
}

aliases() {
	modinfo -F alias "$module" >aliases
	for hash in $hashes; do
		grep -x "crypto-$hash-spx" aliases
		grep -x "crypto-$hash-spx-mb" aliases
		[ "$(grep -cx "crypto-$hash" aliases)" = 0 ]
	done
}

# users NAME: the module's use count while a socket has that hash.
# The reader opens the pipe after binding, and then waits for it to be closed.
users() {
	rm -f fifo
	mkfifo fifo
	"$digest" "$1" 32 fifo >/dev/null &
	timeout 20 sh -c 'cat /sys/module/sphincsplus/refcnt 3>fifo'
	wait $!
}

leaves_defaults_alone() {
	names
	[ "$(users sha256)" = 0 ]
	[ "$(users sha3-256)" = 0 ]
	[ "$(users sha256-spx)" != 0 ]
}

takes_standard_names() {
	names 500
	[ "$(cat /sys/module/sphincsplus/parameters/hash_priority)" = 500 ]
	[ "$(users sha256)" != 0 ]
	[ "$(users sha3-256)" != 0 ]
}

bad_priority() {
	unload sphincsplus
	refused "Invalid param" load hash_priority=-1
	refused "Invalid param" load hash_priority=100001
	dmesg | tail -n 5 | grep "hash_priority takes a number"
}

# check_names NAME FUNCTION
check_names() {
	if [ -e /sys/module/cryptomgr/parameters/fuzz_iterations ]; then
		skip "$1" "with the crypto manager's extra tests, every driver has its standard name"
	else
		check "$@"
	fi
}

for extensions in 1 0; do
	check "loads with crypto_extensions=$extensions" reload crypto_extensions=$extensions tune=0
	check "the shash drivers agree with OpenSSL" all_agree -spx
	if [ -e $restrict ]; then
		skip "the ahash drivers agree with OpenSSL" "this kernel's AF_ALG has no asynchronous drivers"
	else
		check "the ahash drivers agree with OpenSSL" all_agree -spx-mb
	fi
done
check "hmac(sha256-spx) agrees with OpenSSL" hmac sha256 key
check "hmac(sha256-spx) takes a key longer than a block" hmac sha256 "$(seq -s - 50)"
check "hmac(sha3-224-spx), with the largest state, agrees with OpenSSL" hmac sha3-224 key
check "the module has aliases for its own names only" aliases
check_names "the system's default hashes are left alone" leaves_defaults_alone
check "loads with hash_priority=500" reload hash_priority=500 crypto_extensions=0 tune=0
# Binding also waits for the crypto manager, whose own tests would count as users.
check "the standard names agree with OpenSSL" all_agree ""
check_names "the standard names lead to the drivers, and their users pin the module" \
	takes_standard_names
check "a priority out of range refuses the load" bad_priority
finish
