// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* slhdsa-c, of the Post-Quantum Code Package. */
#include <err.h>
#include <slh_dsa.h>
#include <strings.h>

#include "signer.h"

static const slh_param_t *const sets[] = {
	&slh_dsa_sha2_128s, &slh_dsa_sha2_128f, &slh_dsa_shake_128s, &slh_dsa_shake_128f,
	&slh_dsa_sha2_192s, &slh_dsa_sha2_192f, &slh_dsa_shake_192s, &slh_dsa_shake_192f,
	&slh_dsa_sha2_256s, &slh_dsa_sha2_256f, &slh_dsa_shake_256s, &slh_dsa_shake_256f,
	NULL
};

static const slh_param_t *params;
static unsigned char private_key[128], public_key[64];

void spx_signer_init(const char *set, char **options)
{
	for (size_t i = 0; sets[i]; i++)
		if (!strcasecmp(slh_alg_id(sets[i]), set))
			params = sets[i];
	if (!params)
		errx(2, "slhdsa-c has no parameter set %s", set);
}

void spx_signer_keygen(unsigned char seeds[SPX_SEEDS_ROOM])
{
	size_t n = slh_pk_sz(params) / 2;

	if (slh_keygen_internal(private_key, public_key, seeds, seeds + n, seeds + 2 * n, params))
		errx(1, "slhdsa-c could not generate a key");
}

size_t spx_signer_sign(unsigned char sig[SPX_SIGNATURE_ROOM], const unsigned char *message)
{
	return slh_sign(sig, message, SPX_MESSAGE_SIZE, NULL, 0, private_key, NULL, params);
}

bool spx_signer_verify(const unsigned char *sig, size_t len, const unsigned char *message)
{
	return slh_verify(message, SPX_MESSAGE_SIZE, sig, len, NULL, 0, public_key, params) == 1;
}
