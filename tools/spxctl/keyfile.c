// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <errno.h>
#include <linux/kernel.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "armour.h"
#include "bare-key.h"
#include "bundle.h"
#include "encode.h"
#include "encryption.h"
#include "file.h"
#include "formats.h"
#include "keyfile.h"
#include "legacy.h"
#include "report.h"
#include "sphincsplus/keyfile/pem.h"
#include "sphincsplus/keyfile/text.h"

#define MAX_KEY_FILE	(4 << 20)

/* Lives in its own buffer, so that it is wiped like any other. */
struct held_file {
	struct spx_keyfile file;
	struct spx_bytes memory;
};

static void decrypt_block(struct spx_bytes *out, const struct spx_pem *block, const char *name,
			  const char *passphrase_file)
{
	struct spx_bytes sealed = {}, plain = {};
	ssize_t len = spx_pem_decode(block, spx_bytes_room(&sealed, spx_pem_size(block)));

	if (len < 0)
		spx_die("%s: the PEM block is not valid base64", name);
	spx_decrypt(&plain, (struct spx_span){ sealed.data, len }, name, passphrase_file);
	spx_put_pem(out, "PRIVATE KEY", spx_bytes_span(&plain));
	spx_bytes_free(&plain);
	spx_bytes_free(&sealed);
}

/* Puts the plain key in place of the encrypted one, and keeps all else. */
static void undo_encryption(struct spx_bytes *text, const char *name, const char *passphrase_file)
{
	struct spx_span rest = spx_bytes_span(text), before;
	struct spx_bytes out = {};
	struct spx_pem block;
	bool found = false;

	if (spx_is_encrypted(rest)) {
		spx_decrypt(&out, rest, name, passphrase_file);
		rest.len = 0;
	} else if (spx_is_binary(rest)) {
		return;
	}
	for (before = rest; spx_pem_next(&rest, &block) > 0; before = rest) {
		if (!spx_pem_is(&block, "ENCRYPTED PRIVATE KEY")) {
			spx_bytes_add(&out, before.data, before.len - rest.len);
			continue;
		}
		if (found)
			spx_die("%s holds several encrypted keys: keep only one", name);
		found = true;
		decrypt_block(&out, &block, name, passphrase_file);
	}
	spx_bytes_add(&out, before.data, before.len);
	spx_bytes_replace(text, &out);
}

static void release_held(void *held)
{
	spx_keyfile_release(&((struct held_file *)held)->file);
}

bool spx_undo_armour(struct spx_bytes *text)
{
	struct spx_span all = spx_bytes_span(text);
	struct spx_pem block;

	if (spx_bare_key_like(all) && !spx_is_text(all) && !spx_pem_next(&all, &block))
		return true;
	spx_undo_utf16(text);
	return spx_undo_digits(text) && spx_bare_key_like(spx_bytes_span(text));
}

void spx_read_key_text(struct spx_bytes *text, const char *path)
{
	const char *name = spx_file_name(path);

	if (spx_file_read(path, MAX_KEY_FILE, text)) {
		if (errno == EFBIG)
			spx_die("%s is too large to be a key or a certificate", name);
		spx_die("cannot read the key %s: %m", name);
	}
	if (!text->len)
		spx_die("%s is empty: it should hold a key or a certificate", name);
}

/* The keyring's parser comes first, so that no file is one key there and another here. */
static int parse_any(struct spx_keyfile *file, struct spx_bytes *text, const char *name,
		     const struct spx_params *algorithm)
{
	int err = spx_keyfile_parse(file, spx_bytes_span(text).data, text->len);

	if (err == -EBADMSG && spx_undo_bundle(text))
		err = spx_keyfile_parse(file, text->data, text->len);
	if (err != -ENOPKG || !spx_is_legacy(spx_bytes_span(text), NULL))
		return err;
	if (!algorithm)
		spx_die("%s: unsupported algorithm: %s; %s", name,
			"its experimental SPHINCS+ identifier does not fix a version",
			"if that is round 3 or 3.1, name the set with --algorithm");
	spx_undo_legacy(text, name, algorithm);
	return spx_keyfile_parse(file, text->data, text->len);
}

/* Frees @text. */
static struct spx_keyfile *parse(struct spx_bytes *text, const char *name,
				 const char *passphrase_file, const struct spx_params *algorithm)
{
	struct spx_bytes memory = {};
	struct held_file *held = (void *)spx_bytes_room(&memory, sizeof(*held));
	int err;

	*held = (struct held_file){ .memory = memory };
	spx_bytes_on_free(&memory, release_held);
	undo_encryption(text, name, passphrase_file);
	err = parse_any(&held->file, text, name, algorithm);
	if (err == -EBADMSG &&
	    spx_complain_of_format(name, spx_bytes_span(text), "a key or a certificate", false))
		exit(SPX_TROUBLE);
	spx_bytes_free(text);
	if (err == -EBADMSG && !held->file.why)
		spx_die("%s is not an SLH-DSA key or certificate, in PEM or DER", name);
	if (err)
		spx_die("%s: %s", name, held->file.why ?: strerror(-err));
	if (algorithm && algorithm != held->file.params)
		spx_die("%s is a key for %s, not for %s", name, held->file.params->name,
			algorithm->name);
	return &held->file;
}

struct spx_keyfile *spx_parse_key_text(struct spx_bytes *text, const char *name,
				       const char *passphrase_file,
				       const struct spx_params *algorithm)
{
	if (spx_undo_armour(text))
		spx_undo_bare_key(text, name, algorithm);
	return parse(text, name, passphrase_file, algorithm);
}

struct spx_keyfile *spx_read_key_file(const char *path, const char *passphrase_file,
				      const struct spx_params *algorithm)
{
	struct spx_bytes text = {};

	spx_read_key_text(&text, path);
	return spx_parse_key_text(&text, spx_file_name(path), passphrase_file, algorithm);
}

struct spx_keyfile *spx_read_cert_file(const struct spx_args *args, const struct spx_params *p,
				       struct spx_span public_key, struct spx_bytes *chain)
{
	const char *name = spx_file_name(args->cert);
	struct spx_bytes text = {};
	int err;

	spx_read_key_text(&text, args->cert);
	spx_undo_armour(&text);
	err = spx_bundle_pick(&text, p, public_key, chain);
	if (err == -ENOKEY)
		spx_die("the certificate %s is not for the key %s", name, spx_file_name(args->key));
	if (err == -EBADMSG)
		spx_die("%s is truncated or damaged, so its chain would not be whole", name);
	if (!err)
		return parse(&text, name, NULL, NULL);
	/* That may find a better reason. */
	parse(&text, name, args->passphrase_file, NULL);
	spx_die("%s holds no certificate: make one with spxctl cert, or leave out -c", name);
}

void spx_free_key_file(struct spx_keyfile *file)
{
	struct spx_bytes memory = container_of(file, struct held_file, file)->memory;

	spx_bytes_free(&memory);
}

/* By the looks alone, so that a damaged key is kept too. */
static bool looks_private(struct spx_span text)
{
	static const char label[] = "PRIVATE KEY-----";
	struct spx_span field;
	size_t len;

	if (memmem(text.data, text.len, label, strlen(label)) || spx_is_encrypted(text) ||
	    spx_span_eat(&text, "private ") || spx_is_key_store(text))
		return true;
	spx_span_eat(&text, "der\n");
	return spx_der_header(&text, SPX_DER_SEQUENCE, &len) &&
	       spx_der_read(&text, SPX_DER_INTEGER, &field) && field.len == 1 &&
	       spx_der_read(&text, SPX_DER_SEQUENCE, &field);
}

static bool parses_as_private(struct spx_span text)
{
	struct spx_keyfile file;
	bool found;

	if (spx_is_legacy(text, &found) && found)
		return true;
	found = !spx_keyfile_parse(&file, text.data, text.len) && file.form == SPX_KEY_PRIVATE;
	spx_keyfile_release(&file);
	return found;
}

bool spx_holds_private_key(const char *path)
{
	struct spx_bytes text = {};
	bool found = false;

	if (!spx_file_read(path, MAX_KEY_FILE, &text)) {
		found = (spx_undo_armour(&text) && spx_bare_key_may_be_private(text.len)) ||
			looks_private(spx_bytes_span(&text)) ||
			parses_as_private(spx_bytes_span(&text));
	} else if (errno == EACCES && !access(path, F_OK)) {
		/* Another user's key is unreadable, and a rename would still replace it. */
		spx_die("%s is unreadable, and may hold a private key: %s", path,
			"choose another name, or pass --force");
	}
	spx_bytes_free(&text);
	return found;
}
