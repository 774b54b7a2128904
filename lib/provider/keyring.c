// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <ctype.h>
#include <linux/hex.h>
#include <linux/kernel.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "keyring.h"

/* The options of a request: a key and a context in hexadecimal, and a few words. */
#define INFO_SIZE	(2 * (SPX_MAX_ANY_KEY_SIZE + SPX_MAX_CONTEXT_SIZE) + 128)

key_serial_t spx_keyring_number(const char *name)
{
	char *end;
	unsigned long long value = strtoull(name, &end, strncmp(name, "0x", 2) ? 10 : 16);

	if (!isdigit((unsigned char)*name) || *end)
		return 0;
	return value && value <= INT32_MAX ? (key_serial_t)value : -ENOKEY;
}

const char *spx_keyring_error(int err)
{
	switch (-err) {
	case ENOKEY:
		return "there is no such key: see keyctl show";
	case EACCES:
		return "permission denied: link it into your session, or see keyctl setperm";
	case EDQUOT:
		return "your key quota is used up: unlink keys, or raise kernel.keys.maxbytes";
	case ENOTDIR:
		return "that is a key, not a keyring";
	case ENOPKG:
		return "it is not an SLH-DSA key of the sphincsplus module";
	case EREMOTE:
		return "it belongs to another user: if you trust it, name it by its number";
	case ENODATA:
		return "cannot read /proc/keys, which lists keyrings and public keys";
	case EIO:
		return spx_strerror(err);
	}
	return strerror(-err);
}

/* All of /proc/keys, for free(); or NULL. */
static char *read_listing(void)
{
	FILE *file = fopen("/proc/keys", "re");
	char *text = NULL;
	size_t size = 0;

	if (!file)
		return NULL;
	if (getdelim(&text, &size, '\0', file) < 0) {
		free(text);
		text = NULL;
	}
	fclose(file);
	return text;
}

/*
 * Returns the key's owner; or -1, with errno, if it is out of sight or if
 * @keyring is given and it is not a keyring of that name.
 */
static long long owner_of(key_serial_t serial, const char *keyring)
{
	unsigned int uid;
	int end = 0;
	char *text;
	bool found;

	if (keyctl_describe_alloc(serial, &text) < 0)
		return -1;
	found = sscanf(text, "%*[^;];%u;%*[^;];%*[^;];%n", &uid, &end) == 1 && end;
	if (found && keyring)
		found = !strncmp(text, "keyring;", strlen("keyring;")) &&
			!strcmp(text + end, keyring);
	free(text);
	errno = ENOKEY;
	return found ? (long long)uid : -1;
}

static bool is_trusted(long long owner)
{
	return !owner || owner == geteuid();
}

/*
 * Like keyctl, this takes a keyring that is merely in sight. Anyone can make one
 * of any name, so another user's is returned only if there is nothing better.
 * find_key_by_type_and_desc() takes the first, and crashes on a long description.
 */
static key_serial_t find_visible_keyring(const char *name)
{
	char *listing = read_listing(), *line, *rest;
	key_serial_t found = -1, serial;
	long long owner = -1;

	if (!listing)
		return -1;
	for (line = strtok_r(listing, "\n", &rest); line && !is_trusted(owner);
	     line = strtok_r(NULL, "\n", &rest)) {
		serial = strtol(line, NULL, 16);
		owner = serial > 0 && strstr(line, " keyring ") ? owner_of(serial, name) : -1;
		if (owner >= 0)
			found = serial;
	}
	free(listing);
	return found;
}

key_serial_t spx_keyring_request(const char *type, const char *description)
{
	key_serial_t serial = request_key(type, description, NULL, 0);
	int err = -errno;
	long long owner;

	if (serial < 0 && !strcmp(type, "keyring"))
		serial = find_visible_keyring(description);
	if (serial < 0)
		return err;
	owner = owner_of(serial, NULL);
	if (owner < 0)
		return -errno;
	return is_trusted(owner) ? serial : -EREMOTE;
}

static char *put_hex(char *at, const u8 *data, size_t len)
{
	return at + spx_encode_hex((u8 *)at, (struct spx_span){ data, len });
}

/* Every request says which key it is meant for, so no other can answer it. */
static char *make_info(char info[INFO_SIZE], const struct spx_keyring_key *key,
		       const struct spx_options *options)
{
	char *at = info + sprintf(info, "enc=is:%s:", key->params->name);

	at = put_hex(at, key->public_key, spx_key_size(key->params, SPX_KEY_PUBLIC));
	if (options->flags & SPX_DETERMINISTIC)
		at = stpcpy(at, ",deterministic");
	if (options->context_len)
		at = put_hex(stpcpy(at, ",ctx:"), options->context, options->context_len);
	if (options->prehash)
		at = stpcpy(stpcpy(at, " hash="), options->prehash);
	*at = '\0';
	return info;
}

static int query(const struct spx_keyring_key *key, const char *prehash,
		 struct keyctl_pkey_query *result)
{
	struct spx_options options = { .prehash = prehash };
	char info[INFO_SIZE];

	return keyctl_pkey_query(key->serial, make_info(info, key, &options), result) ? -errno : 0;
}

/* A subtype that ignored enc= would agree to anything, so it must also disagree. */
static bool confirm(struct spx_keyring_key *key)
{
	struct spx_keyring_key other = *key;
	struct keyctl_pkey_query result;

	other.public_key[0] ^= 1;
	if (query(key, NULL, &result))
		return false;
	key->is_private = result.supported_ops & KEYCTL_SUPPORTS_SIGN;

	/* No HashSLH-DSA identifier names SHA-224. */
	key->only_prehash = NULL;
	if (!key->params->bare_message && query(key, "sha224", &result) == -EINVAL)
		key->only_prehash = spx_prehash_find(key->params->prehash);
	return query(&other, NULL, &result) == -EKEYREJECTED;
}

/*
 * A description can hold line ends, and so whole forged lines. Every "NAME HEX"
 * from the first mention of the key on is a guess for the kernel to confirm.
 */
static bool find_in_listing(struct spx_keyring_key *key, char *listing)
{
	char start[16], *name, *hex, *rest;

	snprintf(start, sizeof(start), "%08x ", key->serial);
	listing = strstr(listing, start);
	if (!listing)
		return false;
	for (name = strtok_r(listing, "\n ", &rest); (hex = strtok_r(NULL, "\n ", &rest));
	     name = hex) {
		key->params = spx_params_find(name, strlen(name));
		if (key->params && strlen(hex) == 2 * spx_key_size(key->params, SPX_KEY_PUBLIC) &&
		    !hex2bin(key->public_key, hex, strlen(hex) / 2) && confirm(key))
			return true;
	}
	return false;
}

int spx_keyring_identify(struct spx_keyring_key *key, key_serial_t serial)
{
	struct keyctl_pkey_query result;
	char *listing;
	bool found;

	*key = (struct spx_keyring_key){ .serial = serial };
	if (keyctl_pkey_query(serial, "", &result))
		return errno == EOPNOTSUPP || errno == EINVAL ? -ENOPKG : -errno;
	if (keyctl_describe(serial, NULL, 0) < 0)
		return -errno;
	listing = read_listing();
	if (!listing)
		return -ENODATA;
	found = find_in_listing(key, listing);
	free(listing);
	return found ? 0 : -ENOPKG;
}

int spx_keyring_sign(const struct spx_keyring_key *key, const struct spx_options *options,
		     struct spx_span data, u8 *sig)
{
	char info[INFO_SIZE];
	long len = keyctl_pkey_sign(key->serial, make_info(info, key, options), data.data, data.len,
				    sig, spx_sig_size(key->params));

	return len < 0 ? -errno : len;
}

int spx_keyring_verify(const struct spx_keyring_key *key, const struct spx_options *options,
		       struct spx_span data, struct spx_span sig)
{
	char info[INFO_SIZE];

	/* Some kernels read a whole signature, whatever length they are given. */
	if (sig.len != spx_sig_size(key->params))
		return -EKEYREJECTED;
	return keyctl_pkey_verify(key->serial, make_info(info, key, options), data.data, data.len,
				  sig.data, sig.len) ? -errno : 0;
}
