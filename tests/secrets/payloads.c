// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The cases that read a private key from a file or a keyring payload. */
#include <err.h>
#include <errno.h>
#include <linux/err.h>
#include <linux/kernel.h>
#include <linux/string.h>
#include <stdio.h>

#include "cases.h"
#include "sphincsplus/keyfile/keyfile.h"

#define SET	"slh-dsa-sha2-128f"
#define N	16

static u8 raw[4 * N];
static char payload[1024];
static size_t payload_len;
static bool loading;
static int status;

static void append(const void *bytes, size_t len)
{
	memcpy(payload + payload_len, bytes, len);
	payload_len += len;
}

static void append_text(const char *text)
{
	append(text, strlen(text));
}

static void write_hex(const char *digits)
{
	unsigned int i;

	append_text("private " SET " ");
	for (i = 0; i < sizeof(raw); i++) {
		append(digits + (raw[i] >> 4), 1);
		append(digits + (raw[i] & 15), 1);
	}
}

static void write_lower_hex(void)
{
	write_hex("0123456789abcdef");
}

static void write_upper_hex(void)
{
	write_hex("0123456789ABCDEF");
}

static void write_bad_hex(void)
{
	write_lower_hex();
	payload[payload_len - 1] = 'g';
}

static void write_wrong_root(void)
{
	raw[sizeof(raw) - 1] ^= 1;
	write_lower_hex();
	raw[sizeof(raw) - 1] ^= 1;
}

/* PKCS#8. Version 2 repeats the public key, which the parser compares. */
static void write_pkcs8(bool version2)
{
	const u8 head[] = {
		0x30, 82 + version2 * (3 + 2 * N), 0x02, 1, version2,
		0x30, 11, 0x06, 9, 0x60, 0x86, 0x48, 0x01, 0x65, 0x03, 0x04, 0x03, 21,
		0x04, sizeof(raw),
	};

	append(head, sizeof(head));
	append(raw, sizeof(raw));
	if (version2) {
		append((const u8 []){ 0x81, 1 + 2 * N, 0 }, 3);
		append(raw + 2 * N, 2 * N);
	}
}

static void write_der(void)
{
	write_pkcs8(false);
}

static void write_der2(void)
{
	write_pkcs8(true);
}

/* That DER is a multiple of three bytes long, and needs no padding. */
static void write_pem(void)
{
	static const char digits[] =
		"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
	size_t start = payload_len, len, bit;
	u8 der[128] = {};

	write_der();
	len = payload_len - start;
	memcpy(der, payload + start, len);
	payload_len = start;

	append_text("-----BEGIN PRIVATE KEY-----");
	for (bit = 0; bit < 8 * len; bit += 6) {
		if (!(bit % (64 * 6)))
			append_text("\n");
		append(digits + ((der[bit / 8] << 8 | der[bit / 8 + 1]) >> (10 - bit % 8) & 63), 1);
	}
	append_text("\n-----END PRIVATE KEY-----\n");
}

static void write_pem_twice(void)
{
	write_pem();
	write_pem();
}

static void write_pem_cut_short(void)
{
	write_pem_twice();
	payload_len -= 10;
}

static const struct form {
	const char *name;
	void (*write)(void);
	int status;
} forms[] = {
	{ "hex", write_lower_hex },
	{ "hex in upper case", write_upper_hex },
	{ "hex with a bad digit", write_bad_hex, -EBADMSG },
	{ "hex with a wrong root", write_wrong_root, -EKEYREJECTED },
	{ "DER", write_der },
	{ "DER with the public key", write_der2 },
	{ "PEM", write_pem },
	{ "PEM twice", write_pem_twice },
	{ "PEM cut short", write_pem_cut_short, -EBADMSG },
};

static void read_payload(void)
{
	struct spx_keyfile file;
	struct spx_key *key;

	status = spx_keyfile_parse(&file, (const u8 *)payload, payload_len);
	if (!status && loading) {
		key = spx_keyfile_load(&file, NULL);
		status = IS_ERR(key) ? PTR_ERR(key) : 0;
		spx_key_free(key);
	}
	spx_keyfile_release(&file);
}

static void script(void)
{
	watch_step("reading the key", read_payload);
}

static void write_payload(const struct form *form)
{
	payload_len = 0;
	form->write();
}

/* Over all values of @first, each secret byte takes every value. */
static void write_secret(const struct form *form, u8 first)
{
	unsigned int i;

	for (i = 0; i < 2 * N; i++)
		raw[i] = first + 37 * i;
	write_payload(form);
}

/* Also sets the public half of raw, which stays as it is. */
static void record(const struct form *form)
{
	struct spx_key *key;

	fill_random(raw, sizeof(raw), 1);
	key = spx_key_create(spx_params_find(SET, strlen(SET)), SPX_KEY_SEEDS, raw,
			     3 * N, NULL);
	if (IS_ERR(key))
		errx(2, "no key could be made");
	spx_key_export_public(key, raw + 2 * N);
	spx_key_free(key);
	write_payload(form);
	watch_record(&watch);
}

void check_payloads(void)
{
	const struct form *form;
	unsigned int first;

	watch.script = script;
	for (form = forms; form < forms + ARRAY_SIZE(forms); form++) {
		if (!begin_case("%s", form->name))
			continue;
		loading = true;
		record(form);
		if (status != form->status)
			errx(1, "%s: the status is %d, not %d", form->name, status, form->status);
		write_secret(form, 0);
		compare();

		loading = false;
		record(form);
		for (first = 0; first < 256; first++) {
			write_secret(form, first);
			if (!compare())
				break;
		}
	}
}
