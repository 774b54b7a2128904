# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# shellcheck shell=sh
#
# dm-verity and fs-verity, through veritysetup and fsverity. Part of "guest".

export DM_DISABLE_UDEV=1

# cms KEY FILE: print the name of a new signature of FILE.
cms() {
	spxctl sign --cms --force -k "$1.key" -c "$1.pem" "$2" -o "$2.$1.p7s" >&2
	echo "$2.$1.p7s"
}

# format NAME: a volume of random bytes, NAME.hashes and its root hash NAME.root
format() {
	head -c 65536 /dev/urandom >"$1"
	veritysetup format "$1" "$1.hashes" --root-hash-file "$1.root"
}

# open_volume NAME OPTION...
open_volume() {
	name=$1
	shift
	veritysetup open "$name" "$name" "$name.hashes" --root-hash-file "$name.root" "$@"
}

volume_opens() {
	open_volume volume --root-hash-signature "$(cms "$1" volume.root)"
	cmp /dev/mapper/volume volume
	veritysetup status volume | grep 'verified (with signature)'
	veritysetup close volume
}

# volume_refused MESSAGE OPTION...
volume_refused() {
	why=$1
	shift
	dmesg -c >/dev/null
	refused "$why" open_volume volume "$@"
	[ ! -e /dev/mapper/volume ]
	dmesg | grep 'Root hash verification failed'
}

signature_too_long() {
	refused 'Failed to load key in kernel keyring' \
		open_volume volume --root-hash-signature "$(cms spxctl volume.root)"
}

altered_volume() {
	printf altered | dd of=other bs=1 seek=40000 conv=notrunc
	open_volume other --root-hash-signature "$(cms small other.root)"
	refused 'Input/output error' dd if=/dev/mapper/other of=/dev/null
	veritysetup close other
}

# As on a stock kernel, where the check comes before the volume is opened.
checked_in_user_space() {
	spxctl verify -k small.pem volume.root "$(cms small volume.root)"
	exits 1 . spxctl verify -k small.pem other.root volume.root.small.p7s
}

prepare_volumes() {
	mkdir -p /run
	modprobe dm-verity
	format volume
	format other
}

check "dm-verity: the build's own modules load" prepare_volumes
check "dm-verity: opens, signed with 128s" volume_opens small
check "dm-verity: opens, signed with 128f" volume_opens openssl
check "dm-verity: opens, signed with 256s" volume_opens large
check "dm-verity: refused, unsigned" volume_refused 'key not available'
check "dm-verity: refused, signed by an unknown key" \
	volume_refused 'key not available' \
	--root-hash-signature "$(cms stranger volume.root 2>/dev/null)"
check "dm-verity: refused, with another volume's signature" \
	volume_refused rejected --root-hash-signature "$(cms small other.root 2>/dev/null)"
check "dm-verity: a 256f signature does not fit" signature_too_long
check "dm-verity: an altered block cannot be read" altered_volume
check "dm-verity: spxctl checks a root hash" checked_in_user_space

# protect NAME KEY [SIGNED]: a new file, with the signature of the file SIGNED or its own.
protect() {
	yes "$1" | head -c 8192 >"mnt/$1"
	fsverity digest --for-builtin-sig --compact "mnt/${3:-$1}" | xxd -r -p >file.digest
	fsverity enable "mnt/$1" --signature "$(cms "$2" file.digest 2>/dev/null)"
}

prepare_files() {
	mkdir mnt
	mount -o loop files.img mnt
	for name in small openssl; do
		openssl x509 -in $name.pem -outform DER | keyctl padd asymmetric "" %keyring:.fs-verity
	done
	echo 1 >/proc/sys/fs/verity/require_signatures
}

# After a new mount, the kernel checks the stored signature.
file_opens() {
	protect genuine small
	umount mnt
	mount -o loop files.img mnt
	yes genuine | head -c 8192 | cmp - mnt/genuine
}

unsigned_file() {
	echo unsigned >mnt/unsigned
	refused 'not permitted' fsverity enable mnt/unsigned
}

altered_file() {
	protect to-be-altered small
	umount mnt
	sed -i 's/^to-be-altered$/to-be-Altered/' files.img
	mount -o loop files.img mnt
	refused 'Input/output error' dd if=mnt/to-be-altered of=/dev/null
	umount mnt
}

check "fs-verity: its keyring takes the certificates" prepare_files
check "fs-verity: opens, signed with 128s" file_opens
check "fs-verity: refused, unsigned" unsigned_file
check "fs-verity: refused, signed by an unknown key" \
	refused 'key not available' protect foreign small-stranger
check "fs-verity: refused, with another file's signature" refused rejected protect copy small genuine
check "fs-verity: a 128f signature does not fit" refused 'too long' protect long openssl
check "fs-verity: an altered file cannot be read" altered_file
