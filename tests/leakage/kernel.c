// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Prints what the masked assembly makes of the samples, if portable C agrees. */
#include <err.h>
#include <string.h>

#include "samples.h"

int main(void)
{
	unsigned int sample, i;

	for (sample = 0; sample < SPX_SAMPLES; sample++) {
		struct spx_masked_keccak state = {}, expected;
		u64 *words = (u64 *)&state;

		for (i = 0; i < SPX_STATE_WORDS; i++)
			words[i] = spx_sample_word(sample, i);
		expected = state;
		spx_keccak_f1600_masked_generic(&expected);
		spx_keccak_f1600_masked(&state);
		if (memcmp(&state, &expected, SPX_STATE_WORDS * sizeof(u64)))
			errx(1, "sample %u: the assembly and portable C differ", sample);
		for (i = 0; i < SPX_STATE_WORDS; i++)
			spx_print_word(sample, i, words[i]);
	}
	return 0;
}
