// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* info: the backends, the kernel options that matter, and the module's state. */
#include <glob.h>
#include <linux/kernel.h>
#include <openssl/crypto.h>
#include <string.h>

#include "command.h"
#include "fields.h"
#include "keyring.h"
#include "report.h"
#include "sphincsplus/hash/backend.h"
#include "sphincsplus/platform.h"
#include "system.h"

static void show_program(void)
{
	unsigned int hash;

	spx_field("spxctl", SPX_VERSION);
	spx_field("libcrypto", "%s", OpenSSL_version(OPENSSL_VERSION_STRING));
	spx_group("backends", '{', "backends for key files:");
	for (hash = 0; hash < SPX_HASHES; hash++)
		spx_field(spx_hashes[hash].name, "%s", spx_chosen_backends()->of[hash]->name);
	spx_group_end();
}

static void show_options(const struct spx_system *system)
{
	static const char *const options[][2] = {
		{ "KERNEL_MODE_NEON", "needed" },
		{ "ASYMMETRIC_KEY_TYPE", "needed" },
		{ "ASYMMETRIC_PUBLIC_KEY_SUBTYPE", "needed" },
		{ "PKCS8_PRIVATE_KEY_PARSER", "once loaded, DER keys need spxctl add" },
		{ "X509_CERTIFICATE_PARSER", "with it, DER certificates need spxctl add" },
		{ "SYSTEM_BLACKLIST_KEYRING", "revokes certificates" },
		{ "MODULE_SIG", "the kernel's own check of modules" },
		{ "MODULE_SIG_FORCE", "enforces it" },
		{ "MODVERSIONS", "the module needs this kernel's exact headers" },
		{ "KUNIT", "without it, test with spxctl selftest" },
	};
	char title[sizeof(system->config_path) + 32];
	unsigned int i;

	if (system->config.len)
		snprintf(title, sizeof(title), "kernel options, from %s:", system->config_path);
	else
		snprintf(title, sizeof(title), "kernel options: unknown: no %s or /boot/config-%s",
			 "/proc/config.gz", system->uts.release);
	spx_group("kernel options", '{', title);
	for (i = 0; system->config.len && i < ARRAY_SIZE(options); i++) {
		char value = spx_system_option(system, options[i][0]);

		if (spx_as_json)
			spx_field(options[i][0], "%c", value);
		else
			spx_field(NULL, "CONFIG_%s=%c (%s)", options[i][0], value, options[i][1]);
	}
	spx_group_end();
}

static void show_value(const char *name, const char *path)
{
	const char *value = spx_system_value(path);

	if (*value)
		spx_field(name, "%s", value);
}

static void show_parameters(void)
{
	glob_t found;
	size_t i;

	if (glob("/sys/module/sphincsplus/parameters/*", 0, NULL, &found))
		return;
	for (i = 0; i < found.gl_pathc; i++)
		show_value(strrchr(found.gl_pathv[i], '/') + 1, found.gl_pathv[i]);
	globfree(&found);
}

int spx_run_info(const struct spx_args *args)
{
	bool loaded = spx_module_is_loaded();
	struct spx_system system;

	spx_system_init(&system);
	spx_group(NULL, '{', NULL);
	show_program();
	spx_field("kernel", "%s %s", system.uts.release, system.uts.machine);
	spx_group("kernel settings", '{', NULL);
	show_value("sig_enforce", "/sys/module/module/parameters/sig_enforce");
	show_value("modules_disabled", "/proc/sys/kernel/modules_disabled");
	show_value("lockdown", "/sys/kernel/security/lockdown");
	show_value("fips_enabled", "/proc/sys/crypto/fips_enabled");
	spx_group_end();
	show_options(&system);

	spx_field("module", "%s", loaded ? "loaded" : "not loaded");
	spx_group("parameters", '{', NULL);
	show_parameters();
	spx_group_end();
	spx_group("diagnosis", '[', NULL);
	if (!loaded || args->count)
		spx_diagnose(&system, args->count ? args->operands[0] : NULL);
	spx_group_end();
	spx_group_end();
	return SPX_DONE;
}
