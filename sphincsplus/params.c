// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/build_bug.h>
#include <linux/kernel.h>
#include <linux/string.h>

#include "family/nodes.h"
#include "params.h"

/* FIPS 205, table 2. SPHINCS+ has the same six shapes. */
#define SHAPE_128s	.n = 16, .d =  7, .hp = 9, .a = 12, .k = 14
#define SHAPE_128f	.n = 16, .d = 22, .hp = 3, .a =  6, .k = 33
#define SHAPE_192s	.n = 24, .d =  7, .hp = 9, .a = 14, .k = 17
#define SHAPE_192f	.n = 24, .d = 22, .hp = 3, .a =  8, .k = 33
#define SHAPE_256s	.n = 32, .d =  8, .hp = 8, .a = 14, .k = 22
#define SHAPE_256f	.n = 32, .d = 17, .hp = 4, .a =  9, .k = 35

#define FIPS205(hash, shape)							\
	.name = "slh-dsa-" #hash "-" #shape, .scheme = &spx_slh_scheme,		\
	.family = &spx_##hash, SHAPE_##shape

#define PLUS(head, shape, kind, family_)					\
	{ .name = head "-" #shape "-" kind, .scheme = &spx_slh_scheme, .family = &(family_), \
	  SHAPE_##shape, .fors_lsb_first = true, .bare_message = true }

#define PLUS_SETS(head, kind, family)						\
	PLUS(head, 128s, kind, family), PLUS(head, 128f, kind, family),		\
	PLUS(head, 192s, kind, family), PLUS(head, 192f, kind, family),		\
	PLUS(head, 256s, kind, family), PLUS(head, 256f, kind, family)

#define SPHINCS256(hash)							\
	{ .name = "sphincs256-" #hash, .scheme = &spx_sphincs256_scheme,	\
	  .node_family = &spx_nodes_##hash, .n = 32, .d = 12, .hp = 5, .a = 16, .k = 32, \
	  .bare_message = true }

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
	PLUS_SETS("sphincs31-sha2", "simple", spx_sha2),
	PLUS_SETS("sphincs31-sha2", "robust", spx_sha2_robust),
	PLUS_SETS("sphincs31-shake", "simple", spx_shake),
	PLUS_SETS("sphincs31-shake", "robust", spx_shake_robust),
	PLUS_SETS("sphincs31-haraka", "simple", spx_haraka),
	PLUS_SETS("sphincs31-haraka", "robust", spx_haraka_robust),
	PLUS_SETS("sphincs3-sha2", "simple", spx_sha2_round3),
	PLUS_SETS("sphincs3-sha2", "robust", spx_sha2_robust_round3),
	PLUS_SETS("sphincs3-shake", "simple", spx_shake_round3),
	PLUS_SETS("sphincs3-shake", "robust", spx_shake_robust_round3),
	PLUS_SETS("sphincs3-haraka", "simple", spx_haraka_round3),
	PLUS_SETS("sphincs3-haraka", "robust", spx_haraka_robust_round3),
	SPHINCS256(chacha12),
	SPHINCS256(haraka),
	SPHINCS256(simpira),
	SPHINCS256(keccak800),
	SPHINCS256(sha256),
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
