// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <ctype.h>
#include <errno.h>
#include <linux/hex.h>
#include <linux/kernel.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "file.h"
#include "keyring.h"
#include "report.h"
#include "system.h"

#define MAX_PROC_KEYS	(256 << 20)

bool spx_module_is_loaded(void)
{
	return !access("/sys/module/sphincsplus/parameters", F_OK);
}

bool spx_module_offers(const struct spx_params *p)
{
	return !spx_is_legacy_set(p) ||
	       !strcmp(spx_system_value("/sys/module/sphincsplus/parameters/legacy_schemes"), "1");
}

static bool is_number(const char *name, unsigned long long *value)
{
	char *end;

	*value = strtoull(name, &end, strncmp(name, "0x", 2) ? 10 : 16);
	return isdigit((unsigned char)*name) && !*end;
}

bool spx_keyring_is_name(const char *name)
{
	unsigned long long value;

	return *name == '%' || *name == '@' || is_number(name, &value);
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
	case EIO:
		return "the result failed a check, which means a fault in memory or the CPU";
	}
	return strerror(-err);
}

static char *read_listing(struct spx_bytes *listing)
{
	if (spx_file_read("/proc/keys", MAX_PROC_KEYS, listing))
		spx_die("cannot read /proc/keys, which lists keyrings and public keys: %m");
	return spx_bytes_text(listing);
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
	struct spx_bytes listing = {};
	key_serial_t found = -1, serial;
	long long owner = -1;
	char *line, *rest;

	for (line = strtok_r(read_listing(&listing), "\n", &rest); line && !is_trusted(owner);
	     line = strtok_r(NULL, "\n", &rest)) {
		serial = strtol(line, NULL, 16);
		owner = serial > 0 && strstr(line, " keyring ") ? owner_of(serial, name) : -1;
		if (owner >= 0)
			found = serial;
	}
	spx_bytes_free(&listing);
	return found;
}

static key_serial_t find_described(const char *name)
{
	const char *colon = strchr(name, ':');
	char type[32] = "keyring";
	key_serial_t serial;
	long long owner;
	int err;

	if (!colon || !colon[1] || colon - name > sizeof(type))
		spx_die("%s is not a key's name: write %%asymmetric:DESCRIPTION", name);
	if (colon > name + 1)
		snprintf(type, sizeof(type), "%.*s", (int)(colon - name - 1), name + 1);
	serial = request_key(type, colon + 1, NULL, 0);
	err = -errno;
	if (serial < 0 && !strcmp(type, "keyring"))
		serial = find_visible_keyring(colon + 1);
	if (serial < 0)
		spx_die("%s: %s", name, spx_keyring_error(err));

	owner = owner_of(serial, NULL);
	if (owner < 0)
		spx_die("%s: %s", name, spx_keyring_error(-errno));
	if (!is_trusted(owner))
		spx_die("%s belongs to another user: if you trust it, name it by its number, %d",
			name, serial);
	return serial;
}

/*
 * Nothing is created. Adding straight to @s, in a process with no session
 * keyring, would make one that ends when we do; this finds the user's.
 */
static key_serial_t find_special(const char *name)
{
	key_serial_t serial;

	if (!strcmp(name, "@s"))
		serial = KEY_SPEC_SESSION_KEYRING;
	else if (!strcmp(name, "@u"))
		serial = KEY_SPEC_USER_KEYRING;
	else if (!strcmp(name, "@us"))
		serial = KEY_SPEC_USER_SESSION_KEYRING;
	else
		spx_die("%s is no lasting keyring: use @s, @u, @us, %%:NAME or a number", name);
	serial = keyctl_get_keyring_ID(serial, 0);
	if (serial < 0)
		spx_die("%s: %s", name, spx_keyring_error(-errno));
	return serial;
}

key_serial_t spx_keyring_find(const char *name)
{
	unsigned long long value;

	if (*name == '%')
		return find_described(name);
	if (*name == '@')
		return find_special(name);
	if (!is_number(name, &value) || !value || value > INT32_MAX)
		spx_die("%s is not a name in the keyring, such as 123, @s or %%:NAME", name);
	return value;
}

/* Every request says which key it is meant for, so no other can answer it. */
static char *make_info(struct spx_bytes *info, const struct spx_keyring_key *key,
		       const struct spx_options *options)
{
	spx_bytes_add_text(info, "enc=is:");
	spx_bytes_add_text(info, key->params->name);
	spx_bytes_add_text(info, ":");
	spx_bytes_add_hex(info, key->public_key, spx_key_size(key->params, SPX_KEY_PUBLIC));
	if (options->deterministic)
		spx_bytes_add_text(info, ",deterministic");
	if (options->context_len) {
		spx_bytes_add_text(info, ",ctx:");
		spx_bytes_add_hex(info, options->context, options->context_len);
	}
	if (options->prehash) {
		spx_bytes_add_text(info, " hash=");
		spx_bytes_add_text(info, options->prehash);
	}
	return spx_bytes_text(info);
}

static int query(const struct spx_keyring_key *key, const char *prehash,
		 struct keyctl_pkey_query *result)
{
	struct spx_options options = { .prehash = prehash };
	struct spx_bytes info = {};
	int err = keyctl_pkey_query(key->serial, make_info(&info, key, &options), result) ?
		  -errno : 0;

	spx_bytes_free(&info);
	return err;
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
	struct spx_bytes listing = {};
	bool found;

	*key = (struct spx_keyring_key){ .serial = serial };
	if (keyctl_pkey_query(serial, "", &result))
		return errno == EOPNOTSUPP || errno == EINVAL ? -ENOPKG : -errno;
	if (keyctl_describe(serial, NULL, 0) < 0)
		return -errno;
	found = find_in_listing(key, read_listing(&listing));
	spx_bytes_free(&listing);
	return found ? 0 : -ENOPKG;
}

int spx_keyring_sign(const struct spx_keyring_key *key, const struct spx_options *options,
		     struct spx_span data, struct spx_bytes *sig)
{
	size_t size = spx_sig_size(key->params);
	struct spx_bytes info = {};
	long len = keyctl_pkey_sign(key->serial, make_info(&info, key, options), data.data,
				    data.len, spx_bytes_room(sig, size), size);
	int err = len < 0 ? -errno : 0;

	spx_bytes_free(&info);
	if (err)
		return err;
	sig->len += len;
	return len;
}

int spx_keyring_verify(const struct spx_keyring_key *key, const struct spx_options *options,
		       struct spx_span data, struct spx_span sig)
{
	struct spx_bytes info = {};
	int err;

	/* Some kernels read a whole signature, whatever length they are given. */
	if (sig.len != spx_sig_size(key->params))
		return -EKEYREJECTED;
	err = keyctl_pkey_verify(key->serial, make_info(&info, key, options), data.data, data.len,
				 sig.data, sig.len) ? -errno : 0;
	spx_bytes_free(&info);
	return err;
}
