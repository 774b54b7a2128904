// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Prints what a masked routine makes of the samples, if portable C agrees. The scalar
 * routine must give the same shares as the C, and the NEON routine the same state.
 * Under scripts/model/cycles/run, it also reports the cycles of a call.
 *
 * usage: masked-kernel scalar|neon
 */
#include <err.h>
#include <string.h>

#include "samples.h"
#include "scripts/model/cycles/marker.h"

#define MODELLED_CALLS	8

static bool same_state(const struct spx_masked_keccak *a, const struct spx_masked_keccak *b)
{
	for (unsigned int i = 0; i < SPX_KECCAK_WORDS; i++)
		if ((a->share[0][i] ^ a->share[1][i]) != (b->share[0][i] ^ b->share[1][i]))
			return false;
	return true;
}

int main(int argc, char **argv)
{
	void (*permute)(struct spx_masked_keccak *state);
	struct spx_masked_keccak state = {};
	unsigned int sample, i;
	bool neon;

	if (argc != 2 || (strcmp(argv[1], "scalar") && strcmp(argv[1], "neon")))
		errx(2, "give scalar or neon");
	neon = !strcmp(argv[1], "neon");
	permute = neon ? spx_keccak_f1600_masked_neon : spx_keccak_f1600_masked;

	region_begin(argv[1], MODELLED_CALLS);
	for (i = 0; i < MODELLED_CALLS; i++)
		permute(&state);
	region_end();

	for (sample = 0; sample < SPX_SAMPLES; sample++) {
		struct spx_masked_keccak expected;
		u64 *words = (u64 *)&state;

		for (i = 0; i < SPX_STATE_WORDS; i++)
			words[i] = spx_sample_word(sample, i);
		expected = state;
		spx_keccak_f1600_masked_generic(&expected);
		permute(&state);
		if (neon ? !same_state(&state, &expected) :
			   memcmp(&state, &expected, SPX_STATE_WORDS * sizeof(u64)))
			errx(1, "sample %u: the assembly and portable C differ", sample);
		for (i = 0; i < SPX_STATE_WORDS; i++)
			spx_print_word(sample, i, words[i]);
	}
	return 0;
}
