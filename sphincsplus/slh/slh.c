// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/err.h>
#include <linux/slab.h>
#include <linux/string.h>

#include "hypertree.h"
#include "slh.h"

/*
 * Sets PK.root (FIPS 205, Algorithm 18: slh_keygen_internal). With @check it compares
 * PK.root instead, which makes this the second computation of the top tree.
 */
int spx_slh_keygen(struct spx_slh_key *key, bool check)
{
	unsigned int n = key->seeds.n;
	struct spx_operation *op;
	struct spx_workers workers;
	u8 root[SPX_MAX_N];
	int err;

	op = spx_operation_begin(key, &workers, NULL);
	if (IS_ERR(op))
		return PTR_ERR(op);

	op->claims.pass = check ? SPX_SECOND_PASS : SPX_ONLY_PASS;
	err = spx_ht_root(op, root);
	if (!err && check && memcmp(root, key->seeds.pk_root, n))
		err = -EKEYREJECTED;
	if (!err)
		memcpy(key->seeds.pk_root, root, n);
	return spx_operation_end(op, err);
}

/* The low @bits, at most 64, of a big-endian number in as few bytes as hold them. */
static u64 to_int(const u8 *bytes, unsigned int bits)
{
	unsigned int i;
	u64 value = 0;

	for (i = 0; i < DIV_ROUND_UP(bits, 8); i++)
		value = value << 8 | bytes[i];
	return bits < 64 ? value & ((1ULL << bits) - 1) : value;
}

/*
 * Hashes the message, and reads from its digest which leaf signs (Algorithm 19, lines 5 to
 * 10). The workspace must be open.
 */
int spx_slh_digest(struct spx_workspace *w, struct spx_digest *digest, const u8 *r,
		   const struct spx_message *m)
{
	const struct spx_params *p = w->params;
	unsigned int tree_bits = (p->d - 1) * p->hp;
	unsigned int tree_at = DIV_ROUND_UP(p->k * p->a, 8);
	unsigned int leaf_at = tree_at + DIV_ROUND_UP(tree_bits, 8);

	spx_family(w)->h_msg(&w->hasher, digest->md, spx_digest_size(p), r, m);
	digest->idx_tree = to_int(digest->md + tree_at, tree_bits);
	digest->idx_leaf = to_int(digest->md + leaf_at, p->hp);
	return w->hasher.slice.err;
}

/* The checks that decide whether a signature is released, and its trees are cached. */
static int check_result(const struct spx_key *key, const struct spx_message *m,
			const u8 *sig, const u8 *first)
{
	size_t size = spx_slh_sig_size(key->params);
	int err;

	if (first && memcmp(sig, first, size))
		return -EIO;
	if (!spx_verifies_after_sign(key))
		return 0;
	err = spx_slh_verify(key, m, sig, size);
	return err == -EKEYREJECTED ? -EIO : err;
}

/* Computes a signature. A second pass is given the result of the @first. */
static int sign_pass(const struct spx_key *base, const struct spx_message *m,
		     const u8 *opt_rand, u8 *sig, enum spx_pass pass, const u8 *first)
{
	const struct spx_slh_key *key = spx_slh_key(base);
	const struct spx_params *p = base->params;
	static const u8 zeros[SPX_MAX_N];
	struct spx_operation *op;
	struct spx_digest digest;
	struct spx_workspace *w;
	struct spx_workers workers;
	u8 r[SPX_MAX_N];
	int err;

	op = spx_operation_begin(key, &workers, m);
	if (IS_ERR(op))
		return PTR_ERR(op);
	op->claims.pass = pass;
	w = op->workspaces;

	spx_workspace_open(w, base->setup.backends);
	if (!opt_rand)
		opt_rand = spx_family(w)->round3 ? zeros : key->seeds.pk_seed;
	spx_family(w)->prf_msg(&w->hasher, r, opt_rand, m);
	spx_declassify(r, p->n);
	err = spx_slh_digest(w, &digest, r, m);
	spx_workspace_close(w);

	if (!err) {
		memcpy(sig, r, p->n);
		spx_fors_select(p, &op->fors, digest.md, digest.idx_tree, digest.idx_leaf);
		op->fors.sig = sig + p->n;
		err = spx_ht_sign(op, op->fors.sig + spx_fors_sig_size(p),
				  digest.idx_tree, digest.idx_leaf);
	}
	if (!err && pass != SPX_FIRST_PASS)
		err = check_result(base, m, sig, first);

	/* After an error, R may be a secret that was never hashed. */
	memzero_explicit(r, sizeof(r));
	memzero_explicit(&digest, sizeof(digest));
	if (err)
		memzero_explicit(sig, spx_slh_sig_size(p));
	return spx_operation_end(op, err);
}

/*
 * Signs (Algorithm 19: slh_sign_internal). After an error, @sig holds no part of a
 * signature. With sign_twice, the passes share only their inputs and confirmed trees.
 */
int spx_slh_sign(const struct spx_key *key, const struct spx_message *m,
		 const u8 *opt_rand, u8 *sig)
{
	size_t size = spx_slh_sig_size(key->params);
	u8 *first;
	int err;

	if (!spx_signs_twice(key))
		return sign_pass(key, m, opt_rand, sig, SPX_ONLY_PASS, NULL);

	first = kvmalloc(size, GFP_KERNEL_ACCOUNT);
	if (!first)
		return -ENOMEM;
	err = sign_pass(key, m, opt_rand, first, SPX_FIRST_PASS, NULL) ?:
	      sign_pass(key, m, opt_rand, sig, SPX_SECOND_PASS, first);
	kvfree_sensitive(first, size);
	return err;
}

/*
 * Verifies (Algorithm 20: slh_verify_internal). Its time is not constant, but it
 * leaves no copy of a message or a signature, which may be confidential (section 3.1).
 */
int spx_slh_verify(const struct spx_key *base, const struct spx_message *m,
		   const u8 *sig, size_t sig_len)
{
	const struct spx_slh_key *key = spx_slh_key(base);
	const struct spx_params *p = base->params;
	struct spx_digest digest;
	u8 node[SPX_MAX_N] = {};
	struct spx_workspace *w;
	struct spx_fors fors;
	int err;

	if (sig_len != spx_slh_sig_size(p))
		return -EKEYREJECTED;

	w = kvmalloc(sizeof(*w), GFP_KERNEL_ACCOUNT);
	if (!w)
		return -ENOMEM;
	spx_workspace_init(w, key, NULL);

	spx_workspace_open(w, base->setup.backends);
	if (!spx_slh_digest(w, &digest, sig, m)) {
		sig += p->n;
		spx_fors_select(p, &fors, digest.md, digest.idx_tree, digest.idx_leaf);
		spx_fors_pk_from_sig(w, &fors, node, sig);
		spx_ht_root_from_sig(w, node, sig + spx_fors_sig_size(p),
				     digest.idx_tree, digest.idx_leaf);
	}
	err = spx_workspace_close(w);
	if (!err && memcmp(node, key->seeds.pk_root, p->n))
		err = -EKEYREJECTED;

	kvfree_sensitive(w, sizeof(*w));
	memzero_explicit(&digest, sizeof(digest));
	memzero_explicit(&fors, sizeof(fors));
	return err;
}
