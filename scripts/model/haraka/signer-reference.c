// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The SPHINCS+ reference code, version 3.1, which was built for the set in use. */
#include <api.h>
#include <err.h>
#include <randombytes.h>
#include <string.h>

#include "scripts/model/signing/signer.h"

static unsigned char private_key[CRYPTO_SECRETKEYBYTES], public_key[CRYPTO_PUBLICKEYBYTES];

/* It always draws opt_rand. PK.seed makes that the deterministic signature. */
void randombytes(unsigned char *out, unsigned long long len)
{
	memcpy(out, public_key, len);
}

void spx_signer_init(const char *set, char **options)
{
}

void spx_signer_keygen(unsigned char seeds[SPX_SEEDS_ROOM])
{
	if (crypto_sign_seed_keypair(public_key, private_key, seeds))
		errx(1, "the reference code could not generate a key");
}

size_t spx_signer_sign(unsigned char sig[SPX_SIGNATURE_ROOM], const unsigned char *message)
{
	size_t len = 0;

	crypto_sign_signature(sig, &len, message, SPX_MESSAGE_SIZE, private_key);
	return len;
}

bool spx_signer_verify(const unsigned char *sig, size_t len, const unsigned char *message)
{
	return !crypto_sign_verify(sig, len, message, SPX_MESSAGE_SIZE, public_key);
}
