// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Why sphincsplus.ko would not load, as far as can be told without trying. */
#include <glob.h>
#include <libkmod.h>
#include <linux/kernel.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "fields.h"
#include "modfile.h"
#include "report.h"
#include "system.h"

#define NAME	"sphincsplus"

static unsigned int problems;

#define problem(format, ...)	(problems++, spx_field(NULL, "problem: " format, ##__VA_ARGS__))

static void check_kernel(const struct spx_system *system)
{
	static const char *const needed[] = {
		"MODULES", "KERNEL_MODE_NEON", "KEYS", "ASYMMETRIC_KEY_TYPE",
		"ASYMMETRIC_PUBLIC_KEY_SUBTYPE",
	};
	unsigned int i;

	if (!strcmp(spx_system_value("/proc/sys/kernel/modules_disabled"), "1"))
		problem("kernel.modules_disabled is 1: load the module earlier in the next boot");
	for (i = 0; i < ARRAY_SIZE(needed); i++)
		if (spx_system_option(system, needed[i]) == 'n')
			problem("the kernel lacks CONFIG_%s: use one that has it", needed[i]);
}

/* What makes the kernel refuse an unsigned module, or NULL. */
static const char *enforcer(void)
{
	const char *lockdown = spx_system_value("/sys/kernel/security/lockdown");

	if (*lockdown && !strstr(lockdown, "[none]"))
		return "lockdown";
	if (!strcmp(spx_system_value("/sys/module/module/parameters/sig_enforce"), "Y"))
		return "module.sig_enforce";
	return strcmp(spx_system_value("/proc/sys/crypto/fips_enabled"), "1") ? NULL : "FIPS mode";
}

static const char *field(const struct kmod_list *info, const char *key)
{
	const struct kmod_list *entry;

	for (entry = info; entry; entry = kmod_list_next(info, entry))
		if (!strcmp(kmod_module_info_get_key(entry), key))
			return kmod_module_info_get_value(entry);
	return NULL;
}

static void check_dependencies(const char *list)
{
	char path[128];
	int len;

	for (; *list; list += len + !!list[len]) {
		len = strcspn(list, ",");
		snprintf(path, sizeof(path), "/sys/module/%.*s", len, list);
		for (char *dash = path; (dash = strchr(dash, '-'));)
			*dash = '_';
		if (access(path, F_OK))
			problem("it needs %.*s, which insmod does not load: run modprobe %.*s", len,
				list, len, list);
	}
}

/* libkmod unpacks a file of any size, so our own reader goes first. */
static bool is_readable(const char *path)
{
	struct spx_modfile file;
	int status = spx_modfile_read(&file, path);

	spx_bytes_free(&file.image);
	if (status)
		problem("the file cannot be read");
	else if (file.signed_outside)
		problem("it was signed after it was compressed: run spxctl sign-module");
	return !status && !file.signed_outside;
}

static void check_file(const struct spx_system *system, struct kmod_module *module, bool by_path)
{
	const char *release = system->uts.release, *vermagic, *signer, *enforced = enforcer();
	struct kmod_list *info = NULL;
	int len;

	spx_field(NULL, "module file: %s", kmod_module_get_path(module));
	if (!is_readable(kmod_module_get_path(module)))
		return;
	vermagic = kmod_module_get_info(module, &info) < 0 ? NULL : field(info, "vermagic");
	if (!vermagic) {
		problem("the file is not a kernel module, or is damaged: build it again");
		return kmod_module_info_free_list(info);
	}

	len = strcspn(vermagic, " ");
	if (len != strlen(release) || strncmp(vermagic, release, len))
		problem("it was built for %.*s, but %s is running: run make again, or reboot", len,
			vermagic, release);
	signer = field(info, "signer");
	/* libkmod also shows none for a signature that names its signer by key identifier. */
	if (enforced && !field(info, "sig_id"))
		problem("modinfo shows no signature, and %s needs one that the kernel trusts",
			enforced);
	else if (enforced)
		problem("under %s it loads only if the kernel itself trusts its signer, %s",
			enforced, signer ?: "who has no name");
	if (by_path)
		check_dependencies(field(info, "depends") ?: "");
	kmod_module_info_free_list(info);
}

static void not_installed(const struct spx_system *system)
{
	char headers[128];
	glob_t found;

	problem("it is not installed for %s: install sphincsplus-dkms, or run make install",
		system->uts.release);
	if (!glob("/lib/modules/*/*/" NAME ".ko*", 0, NULL, &found) ||
	    !glob("/lib/modules/*/updates/dkms/" NAME ".ko*", 0, NULL, &found)) {
		problem("the only copy found is %s", found.gl_pathv[0]);
		globfree(&found);
	}
	snprintf(headers, sizeof(headers), "/lib/modules/%s/build", system->uts.release);
	if (access(headers, F_OK))
		problem("there are no headers to build it with: install linux-headers-%s",
			system->uts.release);
	if (sizeof(long) == 4)
		problem("this is a 32-bit system: building it takes a 64-bit compiler and headers");
}

static void check_installed(const struct spx_system *system, struct kmod_ctx *kmod)
{
	struct kmod_list *found = NULL, *allowed = NULL;
	struct kmod_module *module = NULL;

	if (kmod_module_new_from_lookup(kmod, NAME, &found) >= 0 && found)
		module = kmod_module_get_module(found);
	if (module && kmod_module_get_path(module)) {
		check_file(system, module, false);
		if (!kmod_module_apply_filter(kmod, KMOD_FILTER_BLACKLIST, found, &allowed) &&
		    !allowed)
			problem("modprobe.d blacklists it: it loads only when asked for by name");
	} else {
		not_installed(system);
	}
	kmod_module_unref_list(allowed);
	kmod_module_unref_list(found);
	kmod_module_unref(module);
}

void spx_diagnose(const struct spx_system *system, const char *path)
{
	struct kmod_module *module;
	struct kmod_ctx *kmod;
	int err;

	/* A 32-bit personality calls an arm64 kernel armv8l. */
	if (strcmp(system->uts.machine, "aarch64") && strcmp(system->uts.machine, "armv8l") &&
	    strcmp(system->uts.machine, "armv7l"))
		return spx_field(NULL, "problem: the module cannot run on %s: use key files",
			       system->uts.machine);
	check_kernel(system);

	kmod = kmod_new(NULL, NULL);
	if (!kmod)
		spx_die("libkmod does not start: check /etc/modprobe.d");
	kmod_set_log_priority(kmod, 0);
	if (path) {
		err = kmod_module_new_from_path(kmod, path, &module);
		if (err)
			spx_die("cannot read %s: %s", path, strerror(-err));
		check_file(system, module, true);
		kmod_module_unref(module);
	} else {
		check_installed(system, kmod);
	}
	kmod_unref(kmod);

	if (!problems)
		spx_field(NULL, "no problem found: as root, run %s %s; if that fails, see dmesg",
			  path ? "insmod" : "modprobe", path ?: NAME);
}
