// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "keyring.h"
#include "report.h"
#include "system.h"

bool spx_module_is_loaded(void)
{
	return !access("/sys/module/sphincsplus/parameters", F_OK);
}

bool spx_module_offers(const struct spx_params *p)
{
	return !spx_is_legacy_set(p) ||
	       !strcmp(spx_system_value("/sys/module/sphincsplus/parameters/legacy_schemes"), "1");
}

bool spx_keyring_is_name(const char *name)
{
	return *name == '%' || *name == '@' || spx_keyring_number(name);
}

static key_serial_t find_described(const char *name)
{
	const char *colon = strchr(name, ':');
	char type[32] = "keyring";
	key_serial_t serial;

	if (!colon || !colon[1] || colon - name > sizeof(type))
		spx_die("%s is not a key's name: write %%asymmetric:DESCRIPTION", name);
	if (colon > name + 1)
		snprintf(type, sizeof(type), "%.*s", (int)(colon - name - 1), name + 1);
	serial = spx_keyring_request(type, colon + 1);
	if (serial < 0)
		spx_die("%s: %s", name, spx_keyring_error(serial));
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
	if (*name == '%')
		return find_described(name);
	if (*name == '@')
		return find_special(name);
	if (spx_keyring_number(name) <= 0)
		spx_die("%s is not a name in the keyring, such as 123, @s or %%:NAME", name);
	return spx_keyring_number(name);
}
