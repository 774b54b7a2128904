// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * usage: model-SIGNER SET SIGNATURES sign|verify [OPTION...]
 *
 * Marks key generation, signing and verification for the model, and stops after
 * the one named. SIGNATURES is the output of model-signatures: the signature
 * made here must equal its first, and all of them must verify.
 */
#include <err.h>
#include <stdio.h>
#include <string.h>

#include "scripts/model/cycles/marker.h"
#include "signer.h"

static unsigned char messages[SPX_MESSAGES][SPX_MESSAGE_SIZE];
static unsigned char expected[SPX_MESSAGES * SPX_SIGNATURE_ROOM];
static unsigned char sig[SPX_SIGNATURE_ROOM];

static size_t read_signatures(const char *path)
{
	FILE *file = fopen(path, "rb");
	size_t len;

	if (!file)
		err(2, "%s", path);
	len = fread(expected, 1, sizeof(expected), file);
	fclose(file);
	return len / SPX_MESSAGES;
}

int main(int argc, char **argv)
{
	unsigned char seeds[SPX_SEEDS_ROOM];
	size_t len, made, valid = 0;

	if (argc < 4 || (strcmp(argv[3], "sign") && strcmp(argv[3], "verify")))
		errx(2, "usage: %s SET SIGNATURES sign|verify [OPTION...]", argv[0]);
	len = read_signatures(argv[2]);
	spx_workload_seeds(seeds);
	for (size_t i = 0; i < SPX_MESSAGES; i++)
		spx_workload_message(messages[i], i);
	spx_signer_init(argv[1], argv + 4);

	region_begin("keygen", 1);
	spx_signer_keygen(seeds);
	region_end();

	region_begin("sign", 1);
	made = spx_signer_sign(sig, messages[0]);
	region_end();
	if (made != len || memcmp(sig, expected, len))
		errx(1, "%s: the signature differs from the first in %s", argv[1], argv[2]);
	if (!spx_signer_verify(sig, len, messages[0]) || spx_signer_verify(sig, len, messages[1]))
		errx(1, "%s: the signature does not verify for its message alone", argv[1]);
	if (!strcmp(argv[3], "sign"))
		return 0;

	region_begin("verify", SPX_MESSAGES);
	for (size_t i = 0; i < SPX_MESSAGES; i++)
		valid += spx_signer_verify(expected + i * len, len, messages[i]);
	region_end();
	if (valid != SPX_MESSAGES)
		errx(1, "%s: a signature in %s does not verify", argv[1], argv[2]);
	return 0;
}
