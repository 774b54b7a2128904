// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * usage: timed-SIGNER SET [OPTION...]
 *
 * Times operations on this machine, one for each line of input, so that several signers
 * can take turns. Each answer is a line that starts with the nanoseconds of CPU time.
 *
 *	sign N		signs message N of the workload, and adds the signature in hex
 *	verify N	verifies the signature last made of it
 */
#include <err.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "signer.h"

static unsigned char sigs[SPX_MESSAGES][SPX_SIGNATURE_ROOM];

static long long now(void)
{
	struct timespec time;

	if (clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time))
		err(2, "the thread's clock");
	return time.tv_sec * 1000000000LL + time.tv_nsec;
}

int main(int argc, char **argv)
{
	unsigned char seeds[SPX_SEEDS_ROOM], message[SPX_MESSAGE_SIZE];
	size_t which, len = 0;
	char request[8];

	if (argc < 2)
		errx(2, "usage: %s SET [OPTION...]", argv[0]);
	spx_workload_seeds(seeds);
	spx_signer_init(argv[1], argv + 2);
	spx_signer_keygen(seeds);

	while (scanf("%7s %zu", request, &which) == 2) {
		bool signing = !strcmp(request, "sign");
		unsigned char *sig = sigs[which % SPX_MESSAGES];
		long long start;

		spx_workload_message(message, which % SPX_MESSAGES);
		start = now();
		if (signing)
			len = spx_signer_sign(sig, message);
		else if (!spx_signer_verify(sig, len, message))
			errx(1, "%s: signature %zu does not verify", argv[1], which);
		printf("%lld ", now() - start);
		for (size_t i = 0; signing && i < len; i++)
			printf("%02x", sig[i]);
		if (puts("") < 0 || fflush(stdout))
			err(2, "standard output");
	}
	return 0;
}
