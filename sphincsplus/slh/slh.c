// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/err.h>
#include <linux/slab.h>
#include <linux/string.h>

#include "hypertree.h"
#include "slh.h"

/* Algorithm 18: sets PK.root or, with @check, compares it. */
int spx_slh_keygen(struct spx_slh_key *key, bool check)
{
	unsigned int n = key->seeds.n;
	struct spx_operation *op;
	struct spx_workers workers;
	u8 root[SPX_MAX_N];
	int err;

	op = spx_operation_begin(key, &workers, false);
	if (IS_ERR(op))
		return PTR_ERR(op);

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

/* Lines 5 to 10 of algorithm 19, and 8 to 13 of algorithm 20, in an open workspace. */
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

/* Algorithm 19. After an error, @sig holds no part of a signature. */
int spx_slh_sign(const struct spx_key *base, const struct spx_message *m,
		 const u8 *opt_rand, u8 *sig)
{
	const struct spx_slh_key *key = spx_slh_key(base);
	const struct spx_params *p = base->params;
	struct spx_operation *op;
	struct spx_digest digest;
	struct spx_workspace *w;
	struct spx_workers workers;
	u8 r[SPX_MAX_N];
	int err;

	op = spx_operation_begin(key, &workers, true);
	if (IS_ERR(op))
		return PTR_ERR(op);
	w = op->workspaces;

	spx_workspace_open(w, base->setup.backends);
	spx_family(w)->prf_msg(&w->hasher, r, opt_rand ?: key->seeds.pk_seed, m);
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
	if (!err && (base->setup.verify_after_sign || READ_ONCE(spx_settings.verify_after_sign))) {
		err = spx_slh_verify(base, m, sig, spx_slh_sig_size(p));
		if (err == -EKEYREJECTED)
			err = -EIO;
	}

	/* After an error, R may be a secret that was never hashed. */
	memzero_explicit(r, sizeof(r));
	memzero_explicit(&digest, sizeof(digest));
	if (err)
		memzero_explicit(sig, spx_slh_sig_size(p));
	return spx_operation_end(op, err);
}

/*
 * Algorithm 20. Its time is not constant, but it leaves no copy of a message or
 * a signature, which may be confidential (section 3.1).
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
