// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "encode.h"
#include "file.h"
#include "hash.h"
#include "jobs.h"
#include "keyfile.h"
#include "progress.h"
#include "report.h"
#include "signer.h"
#include "system.h"

#define SIGN_TWICE	"/sys/module/sphincsplus/parameters/sign_twice"

static void release(void *memory)
{
	struct spx_signer *signer = memory;

	spx_key_free(signer->key);
	free(signer->cert);
}

void spx_signer_free(struct spx_signer *signer)
{
	struct spx_bytes memory = signer->memory;

	spx_bytes_free(&memory);
}

struct spx_signer *spx_signer_decode(const char *name, struct spx_span der, const char **why)
{
	struct spx_bytes memory = {};
	struct spx_signer *signer = (void *)spx_bytes_room(&memory, sizeof(*signer));
	const char *algorithm;

	*signer = (struct spx_signer){ .name = name, .memory = memory };
	spx_bytes_on_free(&memory, release);
	if (spx_key_decode(&signer->key, der.data, der.len, &spx_on_all_cpus, why)) {
		spx_signer_free(signer);
		return NULL;
	}
	algorithm = spx_key_algorithm(signer->key);
	signer->params = spx_params_find(algorithm, strlen(algorithm));
	if (spx_key_prehash(signer->key))
		signer->only_prehash = spx_prehash_find(spx_key_prehash(signer->key));
	signer->public_key.data = signer->raw_public;
	signer->public_key.len = spx_key_export_public(signer->key, SPX_RAW, signer->raw_public,
						       sizeof(signer->raw_public));
	return signer;
}

static struct spx_signer *from_raw(const char *name, struct spx_algorithm algorithm,
				   enum spx_key_form form, const u8 *raw)
{
	struct spx_signer *signer;
	struct spx_bytes der = {};
	const char *why;

	spx_put_key(&der, algorithm, form, raw);
	spx_progress_begin("checking the key", 0);
	signer = spx_signer_decode(name, spx_bytes_span(&der), &why);
	spx_progress_end();
	spx_bytes_free(&der);
	if (!signer)
		spx_die("%s: %s", name, why);
	return signer;
}

struct spx_signer *spx_signer_load(const char *name, struct spx_keyfile *file)
{
	struct spx_signer *signer;

	if (file->form == SPX_KEY_NEW)
		spx_die("%s asks for a new key, and holds none: use spxctl add or spxctl keygen",
			name);
	signer = from_raw(name, (struct spx_algorithm){ file->params, file->only_prehash },
			  file->form, spx_keyfile_raw(file));
	signer->cert = file->cert;
	file->cert = NULL;
	return signer;
}

static struct spx_signer *open_file(const struct spx_args *args, const char *path)
{
	struct spx_keyfile *file = spx_read_key_file(path, args->passphrase_file, args->algorithm);
	struct spx_signer *signer = spx_signer_load(spx_file_name(path), file);

	spx_free_key_file(file);
	return signer;
}

static struct spx_signer *open_keyring(const struct spx_args *args, const char *name)
{
	struct spx_keyring_key key;
	struct spx_signer *signer;
	int err;

	if (!access(name, F_OK))
		spx_die("%s names a keyring key, but is also a file: for the file, write ./%s",
			name, name);
	err = spx_keyring_identify(&key, spx_keyring_find(name));
	if (err)
		spx_die("key %s: %s", name, spx_keyring_error(err));
	if (args->twice && strcmp(spx_system_value(SIGN_TWICE), "1"))
		spx_die("the kernel signs with %s, so --twice needs: echo 1 | sudo tee %s", name,
			SIGN_TWICE);
	if (args->algorithm && args->algorithm != key.params)
		spx_die("key %s is for %s, not for %s", name, key.params->name,
			args->algorithm->name);
	signer = from_raw(name, (struct spx_algorithm){ key.params, key.only_prehash },
			  SPX_KEY_PUBLIC, key.public_key);
	signer->in_keyring = key;
	return signer;
}

struct spx_signer *spx_signer_open(const struct spx_args *args, const char *name)
{
	struct spx_signer *signer;

	signer = spx_keyring_is_name(name) ? open_keyring(args, name) : open_file(args, name);
	signer->flags = args->options.flags;
	signer->twice = args->twice;
	if (args->twice)
		spx_key_sign_twice(signer->key);
	return signer;
}

const struct spx_signer *spx_signer_open_private(const struct spx_args *args)
{
	const struct spx_signer *signer = spx_signer_open(args, args->key);

	if (!spx_key_is_private(signer->key) && !signer->in_keyring.is_private)
		spx_die("%s is a public key, which cannot sign: give -k the private key",
			signer->name);
	return signer;
}

void spx_signer_need_pure(const struct spx_signer *signer, const char *uses)
{
	if (signer->only_prehash)
		spx_die("%s is a HashSLH-DSA key, and %s need a pure one: see spxctl keygen",
			signer->name, uses);
}

void spx_signer_need_mode(const struct spx_signer *signer, const struct spx_options *options,
			  bool signing)
{
	switch (spx_check_options(signer->key, options, signing)) {
	case -EOPNOTSUPP:
		spx_die("%s is a key for %s, which takes no context and no --prehash",
			signer->name, signer->params->name);
	case -EPERM:
		spx_die("%s is a HashSLH-DSA key, which works only with --prehash %s",
			signer->name, signer->only_prehash->name);
	case -ERANGE:
		spx_die("%s is too short, and would weaken %s: use --prehash %s", options->prehash,
			signer->params->name, signer->params->prehash);
	}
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

static ptrdiff_t read_message(void *reader, uint64_t offset, const void **data)
{
	struct spx_reader *message = reader;

	return message->read(message, offset, (const u8 **)data);
}

static int sign_in_kernel(const struct spx_signer *signer, const struct spx_options *options,
			  struct spx_reader *message, const char *what, u8 *sig)
{
	u8 digest[SPX_MAX_DIGEST_SIZE];
	struct spx_bytes whole = {};
	struct spx_span data;
	int len;

	data = options->prehash ?
	       spx_hash_reader(spx_prehash_find(options->prehash), message, signer->twice, digest) :
	       gather(&whole, signer, message, what);
	len = spx_keyring_sign(&signer->in_keyring, options, data, sig);
	spx_bytes_free(&whole);
	if (len < 0)
		spx_die("cannot sign with %s: %s", signer->name, spx_keyring_error(len));
	return len;
}

void spx_signer_sign(const struct spx_signer *signer, const struct spx_options *mode,
		     struct spx_reader *message, const char *what, struct spx_bytes *sig)
{
	size_t size = spx_signature_size(signer->key);
	struct spx_options options = *mode;
	u8 *room = spx_bytes_room(sig, size);
	int len;

	options.threads = spx_jobs_threads();
	if (signer->in_keyring.serial)
		len = sign_in_kernel(signer, &options, message, what, room);
	else
		len = spx_sign_stream(signer->key, &options, read_message, message, room, size);
	if (len == -ESTALE)
		spx_die("%s changed while it was being signed: sign it once it is still", what);
	if (len < 0)
		spx_die("cannot sign with %s: %s", signer->name, spx_strerror(len));
	sig->len += len;
}

void spx_signer_sign_der(const struct spx_signer *signer, struct spx_span der,
			 struct spx_bytes *sig)
{
	struct spx_options options = SPX_OPTIONS_INIT;
	struct spx_buffer buffer;

	options.prehash = spx_key_prehash(signer->key);
	options.flags = signer->flags;
	spx_buffer_init(&buffer, der.data, der.len);
	spx_signer_sign(signer, &options, &buffer.reader, "the structure to sign", sig);
}

/* Always in this process, where a message has no limit. */
bool spx_signer_verify(const struct spx_signer *signer, const struct spx_options *options,
		       struct spx_reader *message, struct spx_span sig)
{
	int err = spx_verify_stream(signer->key, options, read_message, message, sig.data, sig.len);

	if (err && err != -EKEYREJECTED)
		spx_die("cannot verify: %s", strerror(-err));
	return !err;
}
