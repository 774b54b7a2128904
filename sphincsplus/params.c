// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/string.h>

#include "family/family.h"
#include "params.h"

const struct spx_params spx_sets[SPX_SETS] = {
	/* name                 family       n   d  h'  a   k  identifiers */
	{ "slh-dsa-sha2-128s",  &spx_sha2,  16,  7, 9, 12, 14, 20, 35, "sha256" },
	{ "slh-dsa-sha2-128f",  &spx_sha2,  16, 22, 3,  6, 33, 21, 36, "sha256" },
	{ "slh-dsa-sha2-192s",  &spx_sha2,  24,  7, 9, 14, 17, 22, 37, "sha512" },
	{ "slh-dsa-sha2-192f",  &spx_sha2,  24, 22, 3,  8, 33, 23, 38, "sha512" },
	{ "slh-dsa-sha2-256s",  &spx_sha2,  32,  8, 8, 14, 22, 24, 39, "sha512" },
	{ "slh-dsa-sha2-256f",  &spx_sha2,  32, 17, 4,  9, 35, 25, 40, "sha512" },
	{ "slh-dsa-shake-128s", &spx_shake, 16,  7, 9, 12, 14, 26, 41, "shake128" },
	{ "slh-dsa-shake-128f", &spx_shake, 16, 22, 3,  6, 33, 27, 42, "shake128" },
	{ "slh-dsa-shake-192s", &spx_shake, 24,  7, 9, 14, 17, 28, 43, "shake256" },
	{ "slh-dsa-shake-192f", &spx_shake, 24, 22, 3,  8, 33, 29, 44, "shake256" },
	{ "slh-dsa-shake-256s", &spx_shake, 32,  8, 8, 14, 22, 30, 45, "shake256" },
	{ "slh-dsa-shake-256f", &spx_shake, 32, 17, 4,  9, 35, 31, 46, "shake256" },
};

/* Version 3.1 has the same six shapes for each of its families. */
#define V31_SETS(hash, kind, family)							\
	{ "sphincs31-" hash "-128s-" kind, &(family), 16,  7, 9, 12, 14, .v31 = true },	\
	{ "sphincs31-" hash "-128f-" kind, &(family), 16, 22, 3,  6, 33, .v31 = true },	\
	{ "sphincs31-" hash "-192s-" kind, &(family), 24,  7, 9, 14, 17, .v31 = true },	\
	{ "sphincs31-" hash "-192f-" kind, &(family), 24, 22, 3,  8, 33, .v31 = true },	\
	{ "sphincs31-" hash "-256s-" kind, &(family), 32,  8, 8, 14, 22, .v31 = true },	\
	{ "sphincs31-" hash "-256f-" kind, &(family), 32, 17, 4,  9, 35, .v31 = true }

const struct spx_params spx_v31_sets[SPX_V31_SETS] = {
	V31_SETS("sha2", "simple", spx_sha2),
	V31_SETS("sha2", "robust", spx_sha2_robust),
	V31_SETS("shake", "simple", spx_shake),
	V31_SETS("shake", "robust", spx_shake_robust),
	V31_SETS("haraka", "simple", spx_haraka),
	V31_SETS("haraka", "robust", spx_haraka_robust),
};

const struct spx_params *spx_params_find(const char *name, size_t len)
{
	unsigned int i;

	for (i = 0; i < SPX_ALL_SETS; i++) {
		const struct spx_params *p = spx_params_at(i);

		if (strlen(p->name) == len && !memcmp(p->name, name, len))
			return p;
	}
	return NULL;
}
