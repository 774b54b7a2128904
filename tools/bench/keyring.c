// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Keys and signatures from the module. The keys go when the process does. */
#include <errno.h>
#include <linux/keyctl.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "notes.h"
#include "signers.h"

static char payload[64 + 2 * SPX_MAX_PRIVATE_KEY_SIZE];
static long key;

/* Unlinked keys count against the quota until the garbage collector has run. */
static int add_key(const struct spx_row *row)
{
	key = syscall(SYS_add_key, "asymmetric", "spx-bench", payload, strlen(payload),
		      KEY_SPEC_PROCESS_KEYRING);
	if (key < 0)
		return errno == EDQUOT ? -EAGAIN : -errno;
	return 0;
}

static void drop_key(const struct spx_row *row)
{
	if (key > 0)
		syscall(SYS_keyctl, KEYCTL_UNLINK, key, KEY_SPEC_PROCESS_KEYRING);
	key = 0;
}

static int write_payload(const struct spx_row *row)
{
	unsigned int i;
	int err, len;

	if (row->operation == SPX_KEYGEN) {
		sprintf(payload, "new %s", row->set->name);
		return 0;
	}
	err = spx_fixture_start(row);
	len = sprintf(payload, "private %s ", row->set->name);
	for (i = 0; i < 4 * row->set->n; i++)
		len += sprintf(payload + len, "%02x", spx_fixture.private_key[i]);
	return err;
}

static int load_key(const struct spx_row *row)
{
	int err = write_payload(row), tries = 40;

	if (err)
		return err;
	while ((err = add_key(row)) == -EAGAIN && --tries)
		usleep(50000);
	return err;
}

static int use_key(const struct spx_row *row)
{
	struct keyctl_pkey_params params = {
		.key_id = key,
		.in_len = SPX_BENCH_MESSAGE_SIZE,
		.out_len = spx_sig_size(row->set),
	};
	bool sign = row->operation == SPX_SIGN;

	return syscall(SYS_keyctl, sign ? KEYCTL_PKEY_SIGN : KEYCTL_PKEY_VERIFY, &params, "",
		       spx_fixture.message, sign ? spx_fixture.out : spx_fixture.sig) < 0 ?
	       -errno : 0;
}

static int add_and_use_key(const struct spx_row *row)
{
	return add_key(row) ?: use_key(row);
}

static const struct spx_work generate = {
	.start = write_payload,
	.run = add_key,
	.tidy = drop_key,
	.stop = drop_key,
	.in_kernel = true,
};

static const struct spx_work with_one_key = {
	.start = load_key,
	.run = use_key,
	.check = spx_fixture_check,
	.stop = drop_key,
	.in_kernel = true,
};

/*
 * The module's cache cannot be turned off for one key. But loading a key computes
 * its top tree, and its first signature all the others: together they do the work
 * of a signature with no cache.
 */
static const struct spx_work with_fresh_keys = {
	.start = write_payload,
	.run = add_and_use_key,
	.tidy = drop_key,
	.check = spx_fixture_check,
	.stop = drop_key,
	.in_kernel = true,
};

const struct spx_work *spx_keyring_work(const struct spx_row *row)
{
	if (!spx_machine.module[0]) {
		spx_note("No keyring rows: the sphincsplus module is not loaded.");
		return NULL;
	}
	if (row->operation == SPX_KEYGEN)
		return &generate;
	if (row->operation == SPX_VERIFY || row->cached || !spx_module_parameter("cache_kib"))
		return &with_one_key;
	spx_note("To bypass the tree cache, sign/keyring rows load a fresh key for each %s",
		 "signature, and count that too. With cache_kib=0 they need not.");
	return &with_fresh_keys;
}
