// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* add: any key file into the keyring, in a form that the stock parsers pass over. */
#include <errno.h>
#include <linux/err.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "file.h"
#include "encode.h"
#include "keyfile.h"
#include "keyring.h"
#include "progress.h"
#include "report.h"

/*
 * The stock parsers end the search at DER with an algorithm that they do not
 * know, and at anything over 65,535 bytes, as PEM certificates can be.
 */
static void make_payload(struct spx_bytes *out, const struct spx_keyfile *file)
{
	if (file->form == SPX_KEY_NEW || !file->params->oid)
		return spx_put_text_key(out, file->params, file->form, spx_keyfile_raw(file));
	spx_bytes_add_text(out, "der\n");
	if (file->form == SPX_KEY_PRIVATE)
		spx_put_private_key(out, file->params, file->only_prehash, file->raw);
	else if (!file->cert)
		spx_put_public_key(out, file->params, file->only_prehash, file->raw);
	if (file->cert)
		spx_bytes_add(out, file->cert->der.data, file->cert->der.len);
}

static const char *explain(int err, key_serial_t keyring, const struct spx_keyfile *file)
{
	char *target;
	bool is_keyring;

	if (keyctl_describe_alloc(keyring, &target) < 0)
		return spx_keyring_error(-errno);
	is_keyring = !strncmp(target, "keyring;", strlen("keyring;"));
	free(target);
	if (!is_keyring)
		return spx_keyring_error(-ENOTDIR);
	if (err == -ENODEV)
		return "the kernel lacks CONFIG_ASYMMETRIC_KEY_TYPE: see spxctl info";
	if (err == -EBADMSG && !spx_module_is_loaded())
		return "the module is not loaded: load it, or see spxctl info";
	if (!spx_module_offers(file->params))
		return "the module takes this scheme only if it is loaded with legacy_schemes=1";
	if (err == -EMSGSIZE)
		return "the kernel takes at most 65,535 bytes: add the key without its certificate";
	if (err == -ENOPKG || err == -ENOKEY)
		return "the keyring is restricted to certificates from a key that it trusts";
	if (err == -EKEYREJECTED && file->cert)
		return "it is blacklisted, damaged, or not signed by its issuer: see dmesg";
	if (err == -EKEYREJECTED)
		return "the private key is damaged, or the key is blacklisted: see dmesg";
	return spx_keyring_error(err);
}

static bool is_same_key(struct spx_keyfile *file, const struct spx_keyring_key *old)
{
	u8 public_key[SPX_MAX_ANY_KEY_SIZE];
	struct spx_key *key;
	int len;

	if (file->form != SPX_KEY_PRIVATE || file->params != old->params)
		return false;
	key = spx_keyfile_load(file);
	len = IS_ERR(key) ? 0 : spx_key_copy_public(key, public_key, sizeof(public_key));
	spx_key_free(key);
	return len > 0 && !memcmp(public_key, old->public_key, len);
}

/* The kernel displaces a key of the same description, whose secret may be in no file. */
static void spare_private_key(key_serial_t keyring, const char *description,
			      struct spx_keyfile *file)
{
	long serial = keyctl_search(keyring, "asymmetric", description, 0);
	struct spx_keyring_key old;

	if (serial >= 0 && !spx_keyring_identify(&old, serial) && old.is_private &&
	    !is_same_key(file, &old))
		spx_die("\"%s\" names private key %ld: choose another description, or pass --force",
			description, serial);
}

int spx_run_add(const struct spx_args *args)
{
	const char *path = args->operands[0], *ring = args->count > 1 ? args->operands[1] : "@s";
	struct spx_keyfile *file = spx_read_key_file(path, args->passphrase_file, args->algorithm);
	key_serial_t keyring = spx_keyring_find(ring), serial;
	struct spx_bytes payload = {};
	int err;

	if (args->description && !args->force)
		spare_private_key(keyring, args->description, file);
	make_payload(&payload, file);
	spx_progress_begin("adding the key", 0);
	serial = add_key("asymmetric", args->description ?: "", payload.data, payload.len, keyring);
	err = -errno;
	if (serial < 0)
		spx_complain(0, "cannot add %s to %s: %s", spx_file_name(path), ring,
			     explain(err, keyring, file));
	else
		spx_say("%d", serial);
	spx_free_key_file(file);
	return serial < 0 ? SPX_TROUBLE : SPX_DONE;
}
