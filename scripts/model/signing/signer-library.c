// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* libsphincsplus, through its public header and so with its tree cache. */
#include <err.h>
#include <sphincsplus.h>

#include "signer.h"

static const char *algorithm;
static struct spx_key *key;

static int check(int result)
{
	if (result < 0)
		errx(1, "%s: %s", algorithm, spx_strerror(result));
	return result;
}

void spx_signer_init(const char *set, char **options)
{
	algorithm = set;
}

void spx_signer_keygen(unsigned char seeds[SPX_SEEDS_ROOM])
{
	check(spx_key_from_seed(&key, algorithm, seeds, spx_algorithm_size(algorithm, SPX_SEED),
				NULL));
}

size_t spx_signer_sign(unsigned char sig[SPX_SIGNATURE_ROOM], const unsigned char *message)
{
	struct spx_options options = SPX_OPTIONS_INIT;

	options.flags = SPX_DETERMINISTIC;
	return check(spx_sign(key, &options, message, SPX_MESSAGE_SIZE, sig, SPX_SIGNATURE_ROOM));
}

bool spx_signer_verify(const unsigned char *sig, size_t len, const unsigned char *message)
{
	return !spx_verify(key, NULL, message, SPX_MESSAGE_SIZE, sig, len);
}
