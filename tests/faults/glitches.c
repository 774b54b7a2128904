// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Wrong hashes in a signature, planted by plants.c. */
#include "faults.h"

static void plant(const char *words)
{
	set_parameter(PLANTED, "plant", words);
}

void test_glitches(void)
{
	load(PLANTED, "tune=0 plant=no-selftest");
	plant("glitch-chain");
	spx_expect(act_sign(NULL), SIG_SIZE, "by default, a glitched signature gets out");
	spx_expect(spx_verify(private_key, "", &empty, &sig), -EKEYREJECTED, "and is wrong");
	set_parameter(PLANTED, "verify_after_sign", "1");
	spx_expect(act_sign(NULL), -EIO, "verify_after_sign withholds it");

	plant("glitch-leaf");
	spx_expect(act_sign(NULL), SIG_SIZE, "it misses a glitch in a leaf that does not sign");
	spx_expect(verifies(NULL, SIG_SIZE) && !is_signature(NULL, SIG_SIZE), true,
		   "which gives a second valid signature");
	set_parameter(PLANTED, "sign_twice", "1");
	plant("glitch-leaf");
	spx_expect(act_sign(NULL), -EIO, "sign_twice withholds that");
	spx_expect(is_signature(NULL, act_sign(NULL)), true, "the key signs rightly afterwards");
	spx_unload(PLANTED);
}
