// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * usage: model-signatures SET >FILE
 *
 * Signs the workload's messages. It runs on the host, where that is quick.
 */
#include <err.h>
#include <stdio.h>

#include "core.h"

int main(int argc, char **argv)
{
	static const struct spx_setup setup = { .backends = &spx_generic_backends, .threads = 1 };
	static u8 sig[SPX_SIGNATURE_ROOM];
	u8 message[SPX_MESSAGE_SIZE];
	struct spx_key *key;

	if (argc != 2)
		errx(2, "usage: %s SET >FILE", argv[0]);
	key = spx_model_key(spx_model_params(argv[1]), &setup);
	for (size_t i = 0; i < SPX_MESSAGES; i++) {
		size_t len;

		spx_workload_message(message, i);
		len = spx_model_sign(key, message, sizeof(message), sig);
		spx_model_verify(key, message, sizeof(message), sig);
		if (fwrite(sig, len, 1, stdout) != 1 || fflush(stdout))
			err(2, "standard output");
	}
	spx_key_free(key);
	return 0;
}
