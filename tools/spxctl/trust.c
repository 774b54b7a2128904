// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Reading -k, --ca, --crl and the options for time. chain.c judges a signer by them. */
#include <dirent.h>
#include <linux/kernel.h>
#include <openssl/err.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "file.h"
#include "report.h"
#include "trust.h"

static int is_shown(const struct dirent *entry)
{
	return entry->d_name[0] != '.';
}

/* A link that leads nowhere is an error, since it may stand for the newest list. */
static void read_folder(struct spx_objects *objects, const char *folder)
{
	struct spx_bytes path = {};
	struct dirent **entries;
	struct stat st;
	int count = scandir(folder, &entries, is_shown, alphasort), i;

	if (count < 0)
		spx_die("cannot read %s: %m", folder);
	for (i = 0; i < count; i++) {
		path.len = 0;
		spx_bytes_printf(&path, "%s/%s", folder, entries[i]->d_name);
		free(entries[i]);
		if (stat(spx_bytes_text(&path), &st) || S_ISREG(st.st_mode))
			spx_objects_read(objects, spx_bytes_text(&path));
	}
	free(entries);
	spx_bytes_free(&path);
}

static int count_of(const struct spx_objects *objects, bool lists)
{
	return max(0, lists ? sk_X509_CRL_num(objects->crls) : sk_X509_num(objects->certs));
}

static void read_all(struct spx_objects *objects, const struct spx_list *paths, bool lists)
{
	int i;

	for (i = 0; i < paths->count; i++) {
		const char *path = paths->items[i];
		int before = count_of(objects, lists);

		if (spx_is_folder(path))
			read_folder(objects, path);
		else
			spx_objects_read(objects, path);
		if (count_of(objects, lists) == before)
			spx_die("%s holds no %s, in PEM or DER", spx_file_name(path),
				lists ? "revocation list for --crl" : "certificate for --ca");
	}
}

static s64 parse_time(const char *text)
{
	static const char *const forms[] = {
		"%Y-%m-%d", "%Y-%m-%dT%H:%M:%SZ", "%Y-%m-%dT%H:%M:%S", "%Y-%m-%d %H:%M:%S",
	};
	const char *digits = text + (*text == '@');
	unsigned int i;

	if (*digits && strlen(digits) < 12 && !digits[strspn(digits, "0123456789")])
		return strtoll(digits, NULL, 10);
	for (i = 0; i < ARRAY_SIZE(forms); i++) {
		struct tm t = {};
		const char *end = strptime(text, forms[i], &t);
		int day = t.tm_mday;
		s64 seconds = timegm(&t);

		/* timegm() would carry 30 February into March. */
		if (end && !*end && seconds >= 0 && t.tm_mday == day)
			return seconds;
	}
	spx_die("--at %s is no time: write 2027-01-31, 2027-01-31T12:00:00Z or @SECONDS", text);
}

static void set_time(X509_VERIFY_PARAM *param, s64 seconds)
{
#ifdef __arm__
	/*
	 * One program serves Debian 12 and 13, whose libcrypto has a time_t of 32 and of 64 bits.
	 * The first is passed in r1 and the second in r2 and r3, so this call passes both.
	 */
	void (*set)(X509_VERIFY_PARAM *, int, s64) = (void *)X509_VERIFY_PARAM_set_time;

	if (seconds > INT_MAX)
		spx_die("a 32-bit spxctl takes no time after 19 January 2038 for --at");
	set(param, seconds, seconds);
#else
	X509_VERIFY_PARAM_set_time(param, seconds);
#endif
}

static void make_store(struct spx_trust *trust, const struct spx_args *args)
{
	unsigned long flags = args->no_time ? X509_V_FLAG_NO_CHECK_TIME : 0;
	int i;

	trust->roots = X509_STORE_new();
	spx_need_crypto(!!trust->roots);
	if (args->crls.count)
		flags |= X509_V_FLAG_CRL_CHECK | X509_V_FLAG_CRL_CHECK_ALL;
	spx_need_crypto(X509_STORE_set_flags(trust->roots, flags));
	if (args->at)
		set_time(X509_STORE_get0_param(trust->roots), parse_time(args->at));

	read_all(&trust->cas, &args->cas, false);
	read_all(&trust->lists, &args->crls, true);
	for (i = 0; i < sk_X509_num(trust->cas.certs); i++) {
		X509 *cert = sk_X509_value(trust->cas.certs, i);

		if (X509_self_signed(cert, 1) == 1)
			spx_need_crypto(X509_STORE_add_cert(trust->roots, cert));
	}
	ERR_clear_error();
}

const struct spx_trust *spx_trust_open(const struct spx_args *args)
{
	static struct spx_trust trust;
	const struct spx_signer **last = &trust.keys;
	int i;

	if (!args->cas.count && (args->crls.count || args->at))
		spx_die("%s needs --ca: a key given with -k is trusted as it is",
			args->at ? "--at" : "--crl");
	if (!args->cas.count && !args->keys.count)
		spx_die("-k KEY is missing: give that, or --ca with the roots to trust");
	if (args->at && args->no_time)
		spx_die("give one of --at and --no-time, not both");
	for (i = 0; i < args->keys.count; i++) {
		struct spx_signer *key = spx_signer_open(args, args->keys.items[i]);

		*last = key;
		last = &key->next;
	}
	if (args->cas.count)
		make_store(&trust, args);
	return &trust;
}
