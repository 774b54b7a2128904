// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* add: any key file or chain into the keyring, in a form that the stock parsers pass over. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "bundle.h"
#include "encode.h"
#include "file.h"
#include "jobs.h"
#include "keyfile.h"
#include "keyring.h"
#include "progress.h"
#include "report.h"

#define MAX_CHAIN	64

/*
 * The stock parsers end the search at DER with an algorithm that they do not
 * know, and at anything over 65,535 bytes, as PEM certificates can be.
 */
static void make_payload(struct spx_bytes *out, const struct spx_keyfile *file)
{
	if (file->form != SPX_KEY_NEW && file->params->oid)
		spx_bytes_add_text(out, "der\n");
	if (file->form != SPX_KEY_PUBLIC || !file->cert)
		spx_put_key(out, (struct spx_algorithm){ file->params, file->only_prehash },
			    file->form, spx_keyfile_raw(file));
	if (file->cert)
		spx_bytes_add(out, file->cert->der.data, file->cert->der.len);
}

/* @file is NULL for a certificate with a key of another algorithm. */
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
	if (!file && err == -ENOPKG)
		return "a stock kernel takes no RSA or ECDSA key that SLH-DSA has signed";
	if (file && err == -EBADMSG && !spx_module_is_loaded())
		return "the module is not loaded: load it, or see spxctl info";
	if (file && !spx_module_offers(file->params))
		return "the module takes this scheme only if it is loaded with legacy_schemes=1";
	if (err == -EMSGSIZE)
		return "the kernel takes at most 65,535 bytes: add the key without its certificate";
	if (err == -ENOPKG || err == -ENOKEY)
		return "the keyring is restricted to certificates from a key that it trusts";
	if (err == -EKEYREJECTED && (!file || file->cert))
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
	len = spx_key_import_private(&key, file->params->name, spx_keyfile_raw(file),
				     spx_key_size(file->params, file->form), &spx_on_all_cpus) ?:
	      spx_key_export_public(key, SPX_RAW, public_key, sizeof(public_key));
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

/* One thing to add. @file is as for explain(), and @cert is set only in a chain. */
struct addition {
	struct spx_keyfile *file;
	struct spx_cert cert;
	bool done;
};

static const char *keyring_name(const struct spx_args *args)
{
	return args->count > 1 ? args->operands[1] : "@s";
}

static void add_one(const struct spx_args *args, key_serial_t keyring, const struct addition *what)
{
	char which[SPX_CERT_DESCRIPTION_SIZE] = "";
	struct spx_bytes payload = {};
	key_serial_t serial;

	if (what->file)
		make_payload(&payload, what->file);
	else
		spx_bytes_add(&payload, what->cert.der.data, what->cert.der.len);
	if (what->cert.der.data)
		spx_cert_describe(&what->cert, which);
	spx_progress_begin("adding the key", 0);
	serial = add_key("asymmetric", args->description ?: "", payload.data, payload.len, keyring);
	if (serial < 0)
		spx_die("cannot add %s%s%s to %s: %s", which, *which ? " from " : "",
			spx_file_name(args->operands[0]), keyring_name(args),
			explain(-errno, keyring, what->file));
	spx_say("%d", serial);
}

/* Returns how many there are, if @text has only certificates, and for more than one key. */
static size_t find_chain(const struct spx_bytes *text, struct addition chain[MAX_CHAIN],
			 const char *name)
{
	struct spx_bytes objects = {};
	bool whole = spx_bundle_split(spx_bytes_span(text), &objects), several = false;
	struct spx_span rest = spx_bytes_span(&objects);
	struct spx_cert cert;
	size_t count = 0;

	while (whole && spx_bundle_next(&rest, &cert)) {
		if (!cert.key_info.data)
			return 0;
		if (count == MAX_CHAIN)
			spx_die("%s holds over %d certificates: split it", name, MAX_CHAIN);
		chain[count++] = (struct addition){ .cert = cert };
		several |= !spx_span_equal(cert.key_info, chain[0].cert.key_info);
	}
	return several ? count : 0;
}

/* Ends the program if it is ours and damaged. */
static struct spx_keyfile *parse_link(const struct spx_cert *cert, const char *name)
{
	struct spx_bytes text = {};
	struct spx_keyfile key;

	if (spx_keyfile_parse(&key, cert->key_info.data, cert->key_info.len) && !key.why)
		return NULL;
	spx_put_pem(&text, "CERTIFICATE", cert->der);
	return spx_parse_key_text(&text, name, NULL, NULL);
}

/* A restricted keyring needs the issuer first. In a circle, the order of the file decides. */
static struct addition *next_link(struct addition *chain, size_t count)
{
	struct addition *first = NULL, *link, *issuer;

	for (link = chain; link < chain + count; link++) {
		if (link->done)
			continue;
		first = first ?: link;
		for (issuer = chain; issuer < chain + count; issuer++)
			if (issuer != link && !issuer->done &&
			    spx_span_equal(issuer->cert.subject, link->cert.issuer))
				break;
		if (issuer == chain + count)
			return link;
	}
	return first;
}

int spx_run_add(const struct spx_args *args)
{
	const char *name = spx_file_name(args->operands[0]);
	struct addition chain[MAX_CHAIN] = {}, *link;
	struct spx_bytes text = {};
	key_serial_t keyring;
	size_t count, i;

	spx_read_key_text(&text, args->operands[0]);
	count = spx_undo_armour(&text) ? 0 : find_chain(&text, chain, name);
	if (count && args->description)
		spx_die("%s is a chain, whose keys name themselves: leave out --description", name);
	for (i = 0; i < count; i++)
		chain[i].file = parse_link(&chain[i].cert, name);
	if (!count)
		chain[count++] = (struct addition){
			spx_parse_key_text(&text, name, args->passphrase_file, args->algorithm)
		};

	keyring = spx_keyring_find(keyring_name(args));
	if (args->description && !args->force)
		spare_private_key(keyring, args->description, chain[0].file);
	for (; (link = next_link(chain, count)); link->done = true)
		add_one(args, keyring, link);
	return SPX_DONE;
}
