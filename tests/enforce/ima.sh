# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# shellcheck shell=sh
#
# IMA's appraisal of appended signatures, and its blacklist. Part of "guest".
#
# The module loader does not trust the keys of .ima. So its refusal, "Key was rejected",
# shows that IMA let a module pass, and "Permission denied" shows that IMA did not.

start_ima() {
	mount -t securityfs securityfs /sys/kernel/security
	spxctl add ima.pem %:.ima
	# A CA is refused there.
	exits 2 restricted spxctl add leaf.pem %:.ima
	keyctl padd asymmetric "" %keyring:.ima <ima-rsa.der
	echo 'appraise func=MODULE_CHECK appraise_type=imasig|modsig' >/sys/kernel/security/ima/policy
}

# appraised MESSAGE MODULE: IMA remembers its verdict on a file, so it gets a new one.
appraised() {
	rm -f fresh.ko
	cp "$2" fresh.ko
	refused "$1" insmod fresh.ko
}

# The entry is the digest of the module without its signature, and a trusted key signs it.
add_to_blacklist() {
	printf 'bin:%s' "$(sha512sum <unsigned.ko | cut -d' ' -f1)" >entry
	keyctl padd blacklist "$(cat entry)" %keyring:.blacklist <"$(cms small entry)"
}

passed='Key was rejected' stopped='Permission denied'
check "IMA: takes the keys and a policy" start_ima
check "IMA: passes SLH-DSA" appraised "$passed" ima.ko
check "IMA: passes RSA" appraised "$passed" ima-rsa.ko
check "IMA: stops an unsigned module" appraised "$stopped" unsigned.ko
check "IMA: stops another key" appraised "$stopped" stranger.ko
check "IMA: the blacklist takes the module" add_to_blacklist
check "IMA: the blacklist holds for SLH-DSA" appraised "$stopped" ima.ko
check "IMA: the blacklist holds for RSA, with the same entry" appraised "$stopped" ima-rsa.ko
check "IMA: a second signer does not get past it" appraised "$stopped" ima-twice.ko
check "IMA: nor does a signature without attributes" appraised "$stopped" ima-bare.ko
