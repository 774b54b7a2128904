// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <errno.h>
#include <linux/err.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "file.h"
#include "hash.h"
#include "keyfile.h"
#include "progress.h"
#include "report.h"
#include "signer.h"
#include "sphincsplus/platform.h"
#include "system.h"

#define SIGN_TWICE	"/sys/module/sphincsplus/parameters/sign_twice"

static struct spx_signer the_signer;

static void wipe(void)
{
	spx_key_free(the_signer.key);
	free(the_signer.cert);
}

static void open_file(struct spx_signer *signer, const struct spx_args *args)
{
	struct spx_keyfile *file = spx_read_key_file(args->key, args->passphrase_file,
						     args->algorithm);

	if (file->form == SPX_KEY_NEW)
		spx_die("%s asks for a new key, and holds none: use spxctl add or spxctl keygen",
			signer->name);
	spx_progress_begin("checking the key", 0);
	signer->key = spx_keyfile_load(file);
	spx_progress_end();
	if (IS_ERR(signer->key))
		spx_die("%s: %s", signer->name, file->why ?: strerror(-PTR_ERR(signer->key)));
	signer->cert = file->cert;
	file->cert = NULL;
	spx_free_key_file(file);
}

static void open_keyring(struct spx_signer *signer, const char *name)
{
	struct spx_keyring_key *key = &signer->in_keyring;
	int err;

	if (!access(name, F_OK))
		spx_die("%s names a keyring key, but is also a file: for the file, write ./%s",
			name, name);
	err = spx_keyring_identify(key, spx_keyring_find(name));
	if (err)
		spx_die("key %s: %s", name, spx_keyring_error(err));
	signer->key = spx_key_create(key->params, SPX_KEY_PUBLIC, key->public_key,
				     spx_key_size(key->params, SPX_KEY_PUBLIC), NULL);
	if (IS_ERR(signer->key))
		spx_die("key %s: %s", name, strerror(-PTR_ERR(signer->key)));
	signer->key->only_prehash = key->only_prehash;
}

const struct spx_signer *spx_signer_open(const struct spx_args *args)
{
	struct spx_signer *signer = &the_signer;
	const char *name = args->key;

	atexit(wipe);
	signer->name = spx_file_name(name);
	spx_settings.sign_twice = args->twice;
	if (spx_keyring_is_name(name))
		open_keyring(signer, name);
	else
		open_file(signer, args);
	if (args->twice && signer->in_keyring.serial && strcmp(spx_system_value(SIGN_TWICE), "1"))
		spx_die("the kernel signs with %s, so --twice needs: echo 1 | sudo tee %s", name,
			SIGN_TWICE);
	signer->params = signer->key->params;
	if (args->algorithm && args->algorithm != signer->params)
		spx_die("key %s is for %s, not for %s", name, signer->params->name,
			args->algorithm->name);
	signer->only_prehash = signer->key->only_prehash;
	signer->public_key.data = signer->raw_public;
	signer->public_key.len = spx_key_copy_public(signer->key, signer->raw_public,
						     sizeof(signer->raw_public));
	return signer;
}

void spx_signer_need_private(const struct spx_signer *signer)
{
	if (!signer->key->is_private && !signer->in_keyring.is_private)
		spx_die("%s is a public key, which cannot sign: give -k the private key",
			signer->name);
}

void spx_signer_need_mode(const struct spx_signer *signer, const struct spx_options *options)
{
	const struct spx_prehash *only = signer->only_prehash;

	if (signer->params->bare_message && (options->context_len || options->prehash))
		spx_die("%s is a key for %s, which takes no context and no --prehash",
			signer->name, signer->params->name);
	if (only && (!options->prehash || strcmp(options->prehash, only->name)))
		spx_die("%s is a HashSLH-DSA key, which works only with --prehash %s",
			signer->name, only->name);
}

void spx_need_identifier(const struct spx_params *p, const char *what)
{
	if (!p->oid)
		spx_die("%s has no identifier, which %s needs: use an slh-dsa key", p->name, what);
}

static struct spx_span gather(struct spx_bytes *all, const struct spx_signer *signer,
			      struct spx_reader *message, const char *what)
{
	const u8 *data;
	ssize_t len;

	while ((len = message->read(message, all->len, &data)) > 0) {
		if (all->len + len > SPX_KEYRING_MAX_MESSAGE)
			spx_die("%s is over a keyring key's limit of 65,535 bytes: %s", what,
				signer->params->oid ? "pass --cms" : "use a key file");
		spx_bytes_add(all, data, len);
	}
	if (len)
		spx_die("cannot read %s: %s", what, strerror(-len));
	return spx_bytes_span(all);
}

void spx_signer_sign(const struct spx_signer *signer, const struct spx_options *options,
		     struct spx_reader *message, const char *what, struct spx_bytes *sig)
{
	size_t size = spx_sig_size(signer->params);
	u8 digest[SPX_MAX_DIGEST_SIZE], *room = spx_bytes_room(sig, size);
	size_t start = sig->len;
	struct spx_bytes whole = {};
	struct spx_span data = {};
	int len;

	if (options->prehash)
		data = spx_hash_reader(spx_prehash_find(options->prehash), message, digest);
	else if (signer->in_keyring.serial)
		data = gather(&whole, signer, message, what);

	if (signer->in_keyring.serial)
		len = spx_keyring_sign(&signer->in_keyring, options, data, sig);
	else if (options->prehash)
		len = spx_sign(signer->key, options, data.data, data.len, room, size);
	else
		len = spx_sign_reader(signer->key, options, message, room, size);
	spx_bytes_free(&whole);

	if (len == -ESTALE)
		spx_die("%s changed while it was being signed: sign it once it is still", what);
	if (len < 0)
		spx_die("cannot sign with %s: %s", signer->name, spx_keyring_error(len));
	sig->len = start + len;
}

void spx_signer_sign_der(const struct spx_signer *signer, bool deterministic,
			 struct spx_span der, struct spx_bytes *sig)
{
	struct spx_options options = {
		.prehash = signer->only_prehash ? signer->only_prehash->name : NULL,
		.deterministic = deterministic,
	};
	struct spx_buffer buffer;

	spx_buffer_init(&buffer, der.data, der.len);
	spx_signer_sign(signer, &options, &buffer.reader, "the structure to sign", sig);
}

/* Always in this process, where a message has no limit. */
bool spx_signer_verify(const struct spx_signer *signer, const struct spx_options *options,
		       struct spx_reader *message, struct spx_span sig)
{
	u8 room[SPX_MAX_DIGEST_SIZE];
	struct spx_span digest;
	int err;

	if (options->prehash) {
		digest = spx_hash_reader(spx_prehash_find(options->prehash), message, room);
		err = spx_verify(signer->key, options, digest.data, digest.len, sig.data, sig.len);
	} else {
		err = spx_verify_reader(signer->key, options, message, sig.data, sig.len);
	}
	if (err && err != -EKEYREJECTED)
		spx_die("cannot verify: %s", strerror(-err));
	return !err;
}
