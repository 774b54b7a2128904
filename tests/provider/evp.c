// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * The provider through EVP, built in and under the sanitizers: keys to and from the default
 * provider, messages in pieces, damaged keys and failed allocations.
 */
#include <openssl/core_names.h>
#include <openssl/decoder.h>
#include <openssl/encoder.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/provider.h>
#include <string.h>

#include "../library/faults.h"

#define SET	"SLH-DSA-SHA2-128f"
#define SIZE	17088
#define OURS	"provider=sphincsplus"
#define PREFER	"?" OURS

OSSL_provider_init_fn OSSL_provider_init;

static const unsigned char message[] = "a message in two pieces";
static unsigned char seed[48], expected[SIZE];
static int on = 1;
static OSSL_PARAM deterministic[] = { OSSL_PARAM_int("deterministic", &on), OSSL_PARAM_END };

static EVP_PKEY *generate(const char *properties)
{
	OSSL_PARAM params[] = { OSSL_PARAM_octet_string("seed", seed, 48), OSSL_PARAM_END };
	EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_name(NULL, SET, properties);
	EVP_PKEY *key = NULL;

	if (ctx && EVP_PKEY_keygen_init(ctx) > 0 && EVP_PKEY_CTX_set_params(ctx, params) > 0)
		EVP_PKEY_generate(ctx, &key);
	EVP_PKEY_CTX_free(ctx);
	return key;
}

static bool sign(EVP_PKEY *key, const char *properties, bool in_pieces, unsigned char *sig)
{
	EVP_MD_CTX *ctx = EVP_MD_CTX_new();
	size_t len = SIZE;
	bool ok = EVP_DigestSignInit_ex(ctx, NULL, NULL, NULL, properties, key, deterministic) > 0;

	if (in_pieces)
		ok = ok && EVP_DigestSignUpdate(ctx, message, 3) > 0 &&
		     EVP_DigestSignUpdate(ctx, message + 3, sizeof(message) - 3) > 0 &&
		     EVP_DigestSignFinal(ctx, sig, &len) > 0;
	else
		ok = ok && EVP_DigestSign(ctx, sig, &len, message, sizeof(message)) > 0;
	EVP_MD_CTX_free(ctx);
	require(!ok || len == SIZE);
	return ok;
}

static bool signs(EVP_PKEY *key, const char *properties, bool in_pieces)
{
	unsigned char sig[SIZE];
	bool ok = sign(key, properties, in_pieces, sig);

	require(!ok || !memcmp(sig, expected, SIZE));
	return ok;
}

static bool verifies(EVP_PKEY *key, size_t message_len)
{
	EVP_MD_CTX *ctx = EVP_MD_CTX_new();
	bool ok = EVP_DigestVerifyInit_ex(ctx, NULL, NULL, NULL, OURS, key, NULL) > 0 &&
		  EVP_DigestVerify(ctx, expected, SIZE, message, message_len) == 1;

	EVP_MD_CTX_free(ctx);
	return ok;
}

static size_t encode(EVP_PKEY *key, int selection, const char *cipher, unsigned char *der)
{
	const char *kind = selection == EVP_PKEY_KEYPAIR ? "PrivateKeyInfo" :
							   "SubjectPublicKeyInfo";
	OSSL_ENCODER_CTX *ctx = OSSL_ENCODER_CTX_new_for_pkey(key, selection, "DER", kind, NULL);
	size_t left = 512;
	bool ok = ctx;

	if (cipher)
		ok = ok && OSSL_ENCODER_CTX_set_cipher(ctx, cipher, NULL) &&
		     OSSL_ENCODER_CTX_set_passphrase(ctx, seed, 8);
	ok = ok && OSSL_ENCODER_to_data(ctx, &der, &left);
	OSSL_ENCODER_CTX_free(ctx);
	return ok ? 512 - left : 0;
}

/* An input of just its size, where ASan sees a read past the end. */
static EVP_PKEY *decode(const unsigned char *der, size_t len, const char *properties)
{
	unsigned char *copy = OPENSSL_memdup(der, len);
	EVP_PKEY *key = NULL;
	OSSL_DECODER_CTX *ctx = OSSL_DECODER_CTX_new_for_pkey(&key, "DER", NULL, NULL, 0, NULL,
							      properties);

	der = copy;
	if (ctx && OSSL_DECODER_CTX_set_passphrase(ctx, seed, 8))
		OSSL_DECODER_from_data(ctx, &der, &len);
	OSSL_DECODER_CTX_free(ctx);
	OPENSSL_free(copy);
	return key;
}

/* Each byte in turn is changed, and the key is cut there. A private key must notice all of it. */
static void damage(EVP_PKEY *key, int selection)
{
	unsigned char der[512];
	size_t len = encode(key, selection, NULL, der);
	EVP_PKEY *read = decode(der, len, OURS);

	require(read && EVP_PKEY_eq(read, key) == 1);
	EVP_PKEY_free(read);
	for (size_t at = 0; at < len; at++) {
		require(!at || !decode(der, at, OURS));
		der[at] ^= 0x80;
		read = decode(der, len, OURS);
		/* SK.prf has no part in the root. */
		if (selection == EVP_PKEY_KEYPAIR)
			require(!read == (at < len - 48 || at >= len - 32));
		else
			require(!read || !verifies(read, sizeof(message)));
		EVP_PKEY_free(read);
		der[at] ^= 0x80;
		ERR_clear_error();
	}
}

static void parameters(EVP_PKEY *key)
{
	unsigned char raw[65], sig[SIZE];
	EVP_MD_CTX *ctx = EVP_MD_CTX_new();
	size_t len = sizeof(raw), short_len = SIZE - 1;
	EVP_PKEY *other;

	require(EVP_PKEY_get_size(key) == SIZE && EVP_PKEY_get_bits(key) == 256 &&
		EVP_PKEY_get_security_bits(key) == 128);
	require(EVP_PKEY_get_raw_private_key(key, raw, &len) && len == 64);
	require(!memcmp(raw, seed, 48));
	require(!EVP_PKEY_new_raw_private_key_ex(NULL, SET, OURS, raw, 63));
	require(!EVP_PKEY_new_raw_private_key_ex(NULL, SET, OURS, raw, 65));
	other = EVP_PKEY_new_raw_public_key_ex(NULL, SET, OURS, raw + 32, 32);
	require(other && verifies(other, sizeof(message)) && !verifies(other, 1));
	require(!sign(other, OURS, false, sig) && !encode(other, EVP_PKEY_KEYPAIR, NULL, sig));
	EVP_PKEY_free(other);

	require(!encode(key, EVP_PKEY_KEYPAIR, "no such cipher", sig));
	require(EVP_DigestSignInit_ex(ctx, NULL, NULL, NULL, OURS, key, NULL) > 0);
	require(EVP_DigestSign(ctx, sig, &short_len, message, 1) <= 0);
	EVP_MD_CTX_reset(ctx);
	require(EVP_DigestSignInit_ex(ctx, NULL, "SHA256", NULL, OURS, key, NULL) <= 0);
	EVP_MD_CTX_free(ctx);
}

#if OPENSSL_VERSION_PREREQ(3, 5)
static void beside_default(EVP_PKEY *ours)
{
	EVP_SIGNATURE *algorithm = EVP_SIGNATURE_fetch(NULL, SET, OURS);
	EVP_PKEY *theirs = generate("provider=default");
	EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_pkey(NULL, theirs, NULL);
	unsigned char sig[SIZE];
	size_t len = SIZE;

	require(EVP_PKEY_eq(ours, theirs) == 1 && EVP_PKEY_eq(theirs, ours) == 1);
	require(signs(ours, "provider=default", false) && signs(theirs, OURS, true));
	require(EVP_PKEY_sign_message_init(ctx, algorithm, deterministic) > 0 &&
		EVP_PKEY_sign(ctx, sig, &len, message, sizeof(message)) > 0 &&
		!memcmp(sig, expected, SIZE));
	require(EVP_PKEY_verify_message_init(ctx, algorithm, NULL) > 0 &&
		EVP_PKEY_verify(ctx, sig, len, message, sizeof(message)) == 1);
	EVP_PKEY_CTX_free(ctx);
	EVP_PKEY_free(theirs);
	EVP_SIGNATURE_free(algorithm);
}
#else
static void beside_default(EVP_PKEY *ours)
{
}
#endif

static bool whole_life(void)
{
	EVP_PKEY *made = generate(OURS), *read = NULL, *copy = NULL;
	unsigned char der[512];
	size_t len = made ? encode(made, EVP_PKEY_KEYPAIR, NULL, der) : 0;
	bool ok;

	read = len ? decode(der, len, OURS) : NULL;
	copy = read ? EVP_PKEY_dup(read) : NULL;
	ok = copy && signs(copy, OURS, true) && verifies(copy, sizeof(message));
	require(!copy || !verifies(copy, 1));
	EVP_PKEY_free(made);
	EVP_PKEY_free(read);
	EVP_PKEY_free(copy);
	ERR_clear_error();
	return ok;
}

int main(void)
{
	OSSL_PROVIDER *base = OSSL_PROVIDER_load(NULL, "default"), *ours;
	unsigned char der[512];
	EVP_PKEY *key, *opened;

	require(OSSL_PROVIDER_add_builtin(NULL, "sphincsplus", OSSL_provider_init));
	ours = OSSL_PROVIDER_load(NULL, "sphincsplus");
	key = generate(OURS);
	require(base && ours && key && sign(key, OURS, false, expected));
	opened = decode(der, encode(key, EVP_PKEY_KEYPAIR, "AES-256-CBC", der), PREFER);
	require(opened && signs(opened, OURS, true));

	parameters(key);
	beside_default(key);
	damage(key, EVP_PKEY_KEYPAIR);
	damage(key, EVP_PKEY_PUBLIC_KEY);
	sweep(OPENSSL_VERSION_STR, whole_life);
	EVP_PKEY_free(opened);
	EVP_PKEY_free(key);
	return !OSSL_PROVIDER_unload(ours) || !OSSL_PROVIDER_unload(base);
}
