// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* info: the backends, the kernel options that matter, and the module's state. */
#include <glob.h>
#include <linux/kernel.h>
#include <openssl/crypto.h>
#include <string.h>

#include "command.h"
#include "keyring.h"
#include "report.h"
#include "sphincsplus/hash/backend.h"
#include "sphincsplus/platform.h"
#include "system.h"
#include "version.h"

static void show_program(void)
{
	unsigned int hash;

	spx_say("spxctl: " SPX_VERSION);
	spx_say("libcrypto: %s", OpenSSL_version(OPENSSL_VERSION_STRING));
	spx_say("backends for key files:");
	for (hash = 0; hash < SPX_HASHES; hash++)
		spx_say("  %s: %s", spx_hashes[hash].name, spx_chosen_backends()->of[hash]->name);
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
	unsigned int i;

	if (!system->config.len)
		return spx_say("kernel options: unknown: no /proc/config.gz or /boot/config-%s",
			       system->uts.release);
	spx_say("kernel options, from %s:", system->config_path);
	for (i = 0; i < ARRAY_SIZE(options); i++)
		spx_say("  CONFIG_%s=%c (%s)", options[i][0],
			spx_system_option(system, options[i][0]), options[i][1]);
}

static void show_value(const char *name, const char *path)
{
	const char *value = spx_system_value(path);

	if (*value)
		spx_say("  %s: %s", name, value);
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
	show_program();
	spx_say("kernel: %s %s", system.uts.release, system.uts.machine);
	show_value("sig_enforce", "/sys/module/module/parameters/sig_enforce");
	show_value("modules_disabled", "/proc/sys/kernel/modules_disabled");
	show_value("lockdown", "/sys/kernel/security/lockdown");
	show_value("fips_enabled", "/proc/sys/crypto/fips_enabled");
	show_options(&system);

	spx_say("module: %s", loaded ? "loaded" : "not loaded");
	show_parameters();
	if (!loaded || args->count)
		spx_diagnose(&system, args->count ? args->operands[0] : NULL);
	return SPX_DONE;
}
