// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * usage: model-sections SET
 *
 * Marks each NEON section of making a key, signing a long message and verifying
 * it. The linker diverts two calls here: a section follows a yield, and ends
 * with the wipe of the registers.
 */
#include <err.h>

#include "core.h"
#include "scripts/a72-cycles/a72_marker.h"

typeof(spx_yield) __wrap_spx_yield;
typeof(spx_neon_wipe) __wrap_spx_neon_wipe, __real_spx_neon_wipe;

int __wrap_spx_yield(const struct spx_team *team)
{
	a72_begin("section", 1);
	return 0;
}

void __wrap_spx_neon_wipe(void)
{
	__real_spx_neon_wipe();
	a72_end();
}

int main(int argc, char **argv)
{
	struct spx_setup setup = { .backends = spx_pi4_backends(), .threads = 1 };
	static u8 message[65535], sig[SPX_SIGNATURE_ROOM];
	struct spx_key *key;

	if (argc != 2)
		errx(2, "usage: %s SET", argv[0]);
	key = spx_model_key(spx_model_params(argv[1]), &setup);
	spx_model_sign(key, message, sizeof(message), sig);
	spx_model_verify(key, message, sizeof(message), sig);
	spx_key_free(key);
	return 0;
}
