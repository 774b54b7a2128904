// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* OpenSSL is found at run time, so that building needs none of it. */
#include <dlfcn.h>
#include <errno.h>

#include "hashes.h"
#include "openssl.h"
#include "notes.h"
#include "signers.h"

#define LIBRARY		"libcrypto.so.3"
#define NEXT_LIBRARY	"libcrypto.so.4"

/* All are in OpenSSL 3.0. Its objects are opaque, and so are void here. */
static struct {
	const char *(*version)(int what);
	void *(*md_fetch)(void *library, const char *name, const char *properties);
	void (*md_free)(void *md);
	int (*digest)(const void *data, size_t len, u8 *out, unsigned int *out_len, void *md,
		      void *engine);
	void *(*maker_new)(void *library, const char *name, const char *properties);
	void (*maker_free)(void *maker);
	int (*keygen_init)(void *maker);
	int (*generate)(void *maker, void **key);
	void *(*key_new)(void *library, const char *name, const char *properties, const u8 *raw,
			 size_t len);
	void (*key_free)(void *key);
	void *(*context_new)(void);
	void (*context_free)(void *context);
	int (*sign_init)(void *context, void **maker, const char *md, void *library,
			 const char *properties, void *key, const void *parameters);
	int (*verify_init)(void *context, void **maker, const char *md, void *library,
			   const char *properties, void *key, const void *parameters);
	int (*sign)(void *context, u8 *sig, size_t *sig_len, const u8 *data, size_t len);
	int (*verify)(void *context, const u8 *sig, size_t sig_len, const u8 *data, size_t len);
} ssl;

static void *md, *maker, *key;

static bool find(void *library, void *function, const char *name)
{
	*(void **)function = dlsym(library, name);
	return *(void **)function;
}

static bool load(void)
{
	void *library = dlopen(NEXT_LIBRARY, RTLD_NOW) ?: dlopen(LIBRARY, RTLD_NOW);

	return library &&
	       find(library, &ssl.version, "OpenSSL_version") &&
	       find(library, &ssl.md_fetch, "EVP_MD_fetch") &&
	       find(library, &ssl.md_free, "EVP_MD_free") &&
	       find(library, &ssl.digest, "EVP_Digest") &&
	       find(library, &ssl.maker_new, "EVP_PKEY_CTX_new_from_name") &&
	       find(library, &ssl.maker_free, "EVP_PKEY_CTX_free") &&
	       find(library, &ssl.keygen_init, "EVP_PKEY_keygen_init") &&
	       find(library, &ssl.generate, "EVP_PKEY_generate") &&
	       find(library, &ssl.key_new, "EVP_PKEY_new_raw_private_key_ex") &&
	       find(library, &ssl.key_free, "EVP_PKEY_free") &&
	       find(library, &ssl.context_new, "EVP_MD_CTX_new") &&
	       find(library, &ssl.context_free, "EVP_MD_CTX_free") &&
	       find(library, &ssl.sign_init, "EVP_DigestSignInit_ex") &&
	       find(library, &ssl.verify_init, "EVP_DigestVerifyInit_ex") &&
	       find(library, &ssl.sign, "EVP_DigestSign") &&
	       find(library, &ssl.verify, "EVP_DigestVerify");
}

const char *spx_openssl_version(void)
{
	static bool tried, loaded;

	if (!tried)
		loaded = load();
	tried = true;
	if (!loaded)
		spx_note("No OpenSSL rows: " LIBRARY " is not installed.");
	return loaded ? ssl.version(0) : NULL;
}

static int hash_start(const struct spx_row *row)
{
	spx_long_message_start();
	md = ssl.md_fetch(NULL, row->driver, NULL);
	return md ? 0 : -ENOPKG;
}

static int hash_run(const struct spx_row *row)
{
	return ssl.digest(spx_long_message, row->len, spx_digests[0], NULL, md, NULL) ? 0 : -EIO;
}

static void hash_stop(const struct spx_row *row)
{
	ssl.md_free(md);
	md = NULL;
}

const struct spx_work *spx_openssl_hasher(void)
{
	static const struct spx_work work = {
		.start = hash_start,
		.run = hash_run,
		.check = spx_long_digest_check,
		.stop = hash_stop,
	};

	return spx_openssl_version() ? &work : NULL;
}

static int signer_start(const struct spx_row *row)
{
	int err;

	if (row->operation == SPX_KEYGEN) {
		maker = ssl.maker_new(NULL, row->set->name, NULL);
		return maker && ssl.keygen_init(maker) == 1 ? 0 : -ENOPKG;
	}
	err = spx_fixture_start(row);
	if (err)
		return err;
	key = ssl.key_new(NULL, row->set->name, NULL, spx_fixture.private_key, 4 * row->set->n);
	return key ? 0 : -EKEYREJECTED;
}

static int signer_run(const struct spx_row *row)
{
	struct spx_fixture *f = &spx_fixture;
	size_t len = spx_sig_size(row->set);
	void *made = NULL, *context;
	bool done;

	if (row->operation == SPX_KEYGEN) {
		done = ssl.generate(maker, &made) == 1;
		ssl.key_free(made);
		return done ? 0 : -EIO;
	}

	context = ssl.context_new();
	if (!context)
		return -ENOMEM;
	if (row->operation == SPX_SIGN)
		done = ssl.sign_init(context, NULL, NULL, NULL, NULL, key, NULL) == 1 &&
		       ssl.sign(context, f->out, &len, f->message, sizeof(f->message)) == 1;
	else
		done = ssl.verify_init(context, NULL, NULL, NULL, NULL, key, NULL) == 1 &&
		       ssl.verify(context, f->sig, len, f->message, sizeof(f->message)) == 1;
	ssl.context_free(context);
	return done ? 0 : -EIO;
}

static void signer_stop(const struct spx_row *row)
{
	ssl.maker_free(maker);
	ssl.key_free(key);
	maker = NULL;
	key = NULL;
}

const struct spx_work *spx_openssl_signer(const struct spx_params *set)
{
	static const struct spx_work work = {
		.start = signer_start,
		.run = signer_run,
		.check = spx_fixture_check,
		.stop = signer_stop,
	};
	void *known;

	if (!spx_openssl_version())
		return NULL;
	known = ssl.maker_new(NULL, set->name, NULL);
	if (!known) {
		spx_note("No OpenSSL rows for SLH-DSA, which came with version 3.5.");
		return NULL;
	}
	ssl.maker_free(known);
	return &work;
}
