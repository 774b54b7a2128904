// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * OpenSSL 3.5 or later. The algorithms are fetched, and have run once, before any region.
 * The one option is the path of a provider, to use in place of OpenSSL's own code.
 */
#include <err.h>
#include <openssl/core_names.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/provider.h>
#include <stdlib.h>
#include <string.h>

#include "signer.h"

static size_t seeds_len;
static EVP_PKEY_CTX *generator;
static EVP_PKEY_CTX *context;
static EVP_SIGNATURE *algorithm;

static void check(bool ok, const char *what)
{
	if (ok)
		return;
	ERR_print_errors_fp(stderr);
	errx(1, "OpenSSL could not %s", what);
}

/* A name ends in the security level and one letter, as in "128f". */
static void select_set(const char *set)
{
	generator = EVP_PKEY_CTX_new_from_name(NULL, set, NULL);
	algorithm = EVP_SIGNATURE_fetch(NULL, set, NULL);
	check(generator && algorithm, "find the parameter set");
	seeds_len = 3 * strtoul(strrchr(set, '-') + 1, NULL, 10) / 8;
}

void spx_signer_init(const char *set, char **options)
{
	unsigned char seeds[SPX_SEEDS_ROOM] = {};

	check(!*options || OSSL_PROVIDER_load(NULL, *options), "load the provider");
	select_set(strstr(set, "shake") ? "slh-dsa-shake-128f" : "slh-dsa-sha2-192f");
	spx_signer_keygen(seeds);
	select_set(set);
}

void spx_signer_keygen(unsigned char seeds[SPX_SEEDS_ROOM])
{
	OSSL_PARAM params[] = {
		OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_SLH_DSA_SEED, seeds, seeds_len),
		OSSL_PARAM_END
	};
	EVP_PKEY *key = NULL;

	check(EVP_PKEY_keygen_init(generator) > 0 &&
	      EVP_PKEY_CTX_set_params(generator, params) > 0 &&
	      EVP_PKEY_generate(generator, &key) > 0, "generate a key");
	context = EVP_PKEY_CTX_new_from_pkey(NULL, key, NULL);
	check(context, "use its key");
}

size_t spx_signer_sign(unsigned char sig[SPX_SIGNATURE_ROOM], const unsigned char *message)
{
	size_t len = SPX_SIGNATURE_ROOM;
	int on = 1;
	OSSL_PARAM params[] = {
		OSSL_PARAM_int(OSSL_SIGNATURE_PARAM_DETERMINISTIC, &on),
		OSSL_PARAM_END
	};

	check(EVP_PKEY_sign_message_init(context, algorithm, params) > 0 &&
	      EVP_PKEY_sign(context, sig, &len, message, SPX_MESSAGE_SIZE) > 0, "sign");
	return len;
}

bool spx_signer_verify(const unsigned char *sig, size_t len, const unsigned char *message)
{
	check(EVP_PKEY_verify_message_init(context, algorithm, NULL) > 0, "start verifying");
	return EVP_PKEY_verify(context, sig, len, message, SPX_MESSAGE_SIZE) == 1;
}
