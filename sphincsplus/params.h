/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The parameter sets (FIPS 205, table 2), and the sizes that follow from them. */
#ifndef _SPX_PARAMS_H
#define _SPX_PARAMS_H

#include <linux/types.h>

/* The length of a WOTS+ chain: lg_w is 4 in every set. */
#define SPX_W		16

#define SPX_MAX_N	32
#define SPX_MAX_LEN	(2 * SPX_MAX_N + 3)
#define SPX_MAX_D	22
#define SPX_MAX_K	35
#define SPX_MAX_M	49

#define SPX_SETS	12
#define SPX_V31_SETS	36
#define SPX_ALL_SETS	(SPX_SETS + SPX_V31_SETS)

struct spx_family;

/**
 * struct spx_params - a parameter set
 * @name: as in /proc/crypto
 * @family: its hash functions
 * @n: bytes in a node
 * @d: layers of the hypertree
 * @hp: h', the height of an XMSS tree
 * @a: the height of a FORS tree
 * @k: FORS trees
 * @oid: the last arc of its identifier, 2.16.840.1.101.3.4.3.oid (RFC 9909)
 * @prehash_oid: the same for its HashSLH-DSA identifier
 * @prehash: the hash that @prehash_oid names
 * @v31: SPHINCS+ v3.1, which has no identifiers, contexts or pre-hash mode
 */
struct spx_params {
	const char *name;
	const struct spx_family *family;
	unsigned int n, d, hp, a, k;
	u8 oid, prehash_oid;
	const char *prehash;
	bool v31;
};

extern const struct spx_params spx_sets[SPX_SETS];
extern const struct spx_params spx_v31_sets[SPX_V31_SETS];

/* The sets of FIPS 205 and then those of v3.1, for @i below SPX_ALL_SETS. */
static inline const struct spx_params *spx_params_at(unsigned int i)
{
	return i < SPX_SETS ? &spx_sets[i] : &spx_v31_sets[i - SPX_SETS];
}

/* @name needs no terminator. Returns NULL for an unknown one. */
const struct spx_params *spx_params_find(const char *name, size_t len);

/* len, the chains in a WOTS+ key: 2n for the message, 3 for its checksum. */
static inline unsigned int spx_wots_len(const struct spx_params *p)
{
	return 2 * p->n + 3;
}

static inline size_t spx_wots_size(const struct spx_params *p)
{
	return spx_wots_len(p) * p->n;
}

static inline size_t spx_xmss_sig_size(const struct spx_params *p)
{
	return spx_wots_size(p) + p->hp * p->n;
}

static inline size_t spx_fors_sig_size(const struct spx_params *p)
{
	return p->k * (1 + p->a) * p->n;
}

static inline size_t spx_sig_size(const struct spx_params *p)
{
	return p->n + spx_fors_sig_size(p) + p->d * spx_xmss_sig_size(p);
}

#endif
