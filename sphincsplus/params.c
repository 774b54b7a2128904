// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/build_bug.h>
#include <linux/kernel.h>
#include <linux/string.h>

#include "params.h"

/* FIPS 205, table 2. Version 3.1 has the same six shapes. */
#define SHAPE_128s	.n = 16, .d =  7, .hp = 9, .a = 12, .k = 14
#define SHAPE_128f	.n = 16, .d = 22, .hp = 3, .a =  6, .k = 33
#define SHAPE_192s	.n = 24, .d =  7, .hp = 9, .a = 14, .k = 17
#define SHAPE_192f	.n = 24, .d = 22, .hp = 3, .a =  8, .k = 33
#define SHAPE_256s	.n = 32, .d =  8, .hp = 8, .a = 14, .k = 22
#define SHAPE_256f	.n = 32, .d = 17, .hp = 4, .a =  9, .k = 35

#define FIPS205(hash, shape)							\
	.name = "slh-dsa-" #hash "-" #shape, .scheme = &spx_slh_scheme,		\
	.family = &spx_##hash, SHAPE_##shape

#define V31(hash, shape, kind, family_)						\
	{ .name = "sphincs31-" hash "-" #shape "-" kind, .scheme = &spx_slh_scheme, \
	  .family = &(family_), SHAPE_##shape, .fors_lsb_first = true, .bare_message = true }

#define V31_SETS(hash, kind, family)						\
	V31(hash, 128s, kind, family), V31(hash, 128f, kind, family),		\
	V31(hash, 192s, kind, family), V31(hash, 192f, kind, family),		\
	V31(hash, 256s, kind, family), V31(hash, 256f, kind, family)

const struct spx_params spx_sets[] = {
	{ FIPS205(sha2, 128s), .oid = 20, .prehash_oid = 35, .prehash = "sha256" },
	{ FIPS205(sha2, 128f), .oid = 21, .prehash_oid = 36, .prehash = "sha256" },
	{ FIPS205(sha2, 192s), .oid = 22, .prehash_oid = 37, .prehash = "sha512" },
	{ FIPS205(sha2, 192f), .oid = 23, .prehash_oid = 38, .prehash = "sha512" },
	{ FIPS205(sha2, 256s), .oid = 24, .prehash_oid = 39, .prehash = "sha512" },
	{ FIPS205(sha2, 256f), .oid = 25, .prehash_oid = 40, .prehash = "sha512" },
	{ FIPS205(shake, 128s), .oid = 26, .prehash_oid = 41, .prehash = "shake128" },
	{ FIPS205(shake, 128f), .oid = 27, .prehash_oid = 42, .prehash = "shake128" },
	{ FIPS205(shake, 192s), .oid = 28, .prehash_oid = 43, .prehash = "shake256" },
	{ FIPS205(shake, 192f), .oid = 29, .prehash_oid = 44, .prehash = "shake256" },
	{ FIPS205(shake, 256s), .oid = 30, .prehash_oid = 45, .prehash = "shake256" },
	{ FIPS205(shake, 256f), .oid = 31, .prehash_oid = 46, .prehash = "shake256" },
	V31_SETS("sha2", "simple", spx_sha2),
	V31_SETS("sha2", "robust", spx_sha2_robust),
	V31_SETS("shake", "simple", spx_shake),
	V31_SETS("shake", "robust", spx_shake_robust),
	V31_SETS("haraka", "simple", spx_haraka),
	V31_SETS("haraka", "robust", spx_haraka_robust),
};

static_assert(ARRAY_SIZE(spx_sets) == SPX_ALL_SETS);

const struct spx_params *spx_params_find(const char *name, size_t len)
{
	const struct spx_params *p;

	for (p = spx_sets; p < spx_sets + SPX_ALL_SETS; p++)
		if (strlen(p->name) == len && !strncasecmp(p->name, name, len))
			return p;
	return NULL;
}
