// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Keys, signing and verification. A signature is R, the index of a leaf in the lowest layer,
 * the HORST signature, and for each layer a WOTS+ signature and its path.
 */
#include <linux/build_bug.h>
#include <linux/errno.h>
#include <linux/overflow.h>
#include <linux/slab.h>
#include <linux/string.h>
#include <linux/unaligned.h>

#include "../family/hasher.h"
#include "worker.h"

#define HEAD_SIZE	(NODE + 8)
#define MASKS_SIZE	(MASKS * NODE)
#define MAX_ROOTS	(MAX_LAYERS + 1)
#define MAX_LEAVES	(MAX_LAYERS << MAX_HEIGHT)

/**
 * struct operation - the workspace of one call, which is its only allocation
 * @key: the key
 * @team: the threads that share the tiles
 * @size: how many there are
 * @first_layer: the lowest layer whose tree is built
 * @index: the signing leaf of the lowest layer
 * @sig: the signature, or NULL for key generation
 * @digest: the latest hash of the message
 * @revealed: the leaves of HORST that it selects
 * @messages: what each layer signs, which is the root below it; and last, the top root
 * @leaves: those of the layers' trees, end to end
 * @workers: one for each thread. The first also does the serial steps
 */
struct operation {
	const struct spx256_key *key;
	struct spx_workers *team;
	unsigned int size, first_layer;
	u64 index;
	u8 *sig;
	u8 digest[2 * NODE];
	u32 revealed[MAX_REVEALED];
	u8 messages[MAX_ROOTS][NODE];
	u8 leaves[MAX_LEAVES][NODE];
	struct spx256_worker workers[];
};

static_assert(sizeof(struct operation) + sizeof(struct spx256_worker) <= SPX_WORKSPACE_LIMIT);

static struct spx256_key *key_of(const struct spx_key *key)
{
	return container_of((struct spx_key *)key, struct spx256_key, base);
}

static size_t layer_at(const struct spx_params *p, unsigned int layer)
{
	return HEAD_SIZE + spx256_horst_size(p) + layer * (CHAINS + p->hp) * NODE;
}

static size_t signature_size(const struct spx_params *p)
{
	return layer_at(p, p->d);
}

static size_t key_size(const struct spx_params *p, enum spx_key_form form)
{
	return form == SPX_KEY_NEW ? 0 : MASKS_SIZE + (form == SPX_KEY_PUBLIC ? 1 : 2) * NODE;
}

static struct spx256_worker *open_worker(struct operation *op, unsigned int number)
{
	const struct spx_key *key = &op->key->base;
	struct spx256_worker *w = &op->workers[number];

	spx_nodes_open(&w->hasher, key->params->node_family, key->setup.backends,
		       key->setup.node_backend);
	return w;
}

/* @team is NULL for a task that works alone. */
static struct operation *begin(const struct spx_key *key, struct spx_workers *team)
{
	unsigned int size = team ? team->size : 1, i;
	struct operation *op = kvzalloc(struct_size(op, workers, size), GFP_KERNEL_ACCOUNT);

	if (!op)
		return NULL;
	op->key = key_of(key);
	op->team = team;
	op->size = size;
	for (i = 0; i < size; i++) {
		op->workers[i].key = op->key;
		op->workers[i].hasher.slice.workers = team;
	}
	return op;
}

static void end(struct operation *op)
{
	if (op)
		kvfree_sensitive(op, struct_size(op, workers, op->size));
}

static int run_tiles(struct operation *op, spx_tile_fn *fn, unsigned int tiles)
{
	unsigned int i;
	int err = 0;

	spx_workers_run(op->team, fn, op, tiles);
	for (i = 0; i < op->size && !err; i++)
		err = spx256_err(&op->workers[i]);
	return err;
}

/* The signing leaf of a layer. */
static u64 leaf_of(const struct operation *op, unsigned int layer)
{
	return op->index >> layer * op->key->base.params->hp;
}

static unsigned int count_leaves(const struct operation *op)
{
	const struct spx_params *p = op->key->base.params;

	return (p->d - op->first_layer) << p->hp;
}

/* The tiles of WOTS+ keys come first, and then the smaller ones of HORST. */
static void build_tile(void *job, unsigned int worker, unsigned int tile)
{
	struct operation *op = job;
	unsigned int height = op->key->base.params->hp, first = tile * TILE_LEAVES;
	unsigned int layer = op->first_layer + (first >> height);
	struct spx256_worker *w = open_worker(op, worker);
	u64 in_tree = BIT(height) - 1;

	if (first < count_leaves(op))
		spx256_wots_keys(w, op->leaves[first], layer,
				 (leaf_of(op, layer) & ~in_tree) | (first & in_tree));
	else
		spx256_horst_tile(w, op->sig + HEAD_SIZE, op->revealed, op->index,
				  tile - count_leaves(op) / TILE_LEAVES);
	spx_nodes_close(&w->hasher);
}

/* Builds the trees side by side, and leaves their roots in op->messages. */
static int build_trees(struct operation *op)
{
	const struct spx_params *p = op->key->base.params;
	unsigned int count = count_leaves(op), z, layer;
	struct spx256_worker *w;
	int err;

	err = run_tiles(op, build_tile, count / TILE_LEAVES + (op->sig ? TOPS : 0));
	if (err)
		return err;

	w = open_worker(op, 0);
	for (z = 0; z < p->hp && !spx256_err(w); z++, count /= 2) {
		for (layer = 0; op->sig && layer < p->d; layer++) {
			unsigned int own = (leaf_of(op, layer) & (BIT(p->hp) - 1)) | layer << p->hp;

			memcpy(op->sig + layer_at(p, layer) + (CHAINS + z) * NODE,
			       op->leaves[own >> z ^ 1], NODE);
		}
		spx256_join(w, op->leaves, op->leaves, LTREE_HEIGHT + z, count / 2);
	}
	if (op->sig)
		spx256_horst_root(w, op->messages[0], op->sig + HEAD_SIZE);
	err = spx_nodes_close(&w->hasher);
	if (err)
		return err;
	memcpy(op->messages + op->first_layer + 1, op->leaves, count * NODE);
	spx_declassify(op->messages, sizeof(op->messages));
	return 0;
}

static void sign_tile(void *job, unsigned int worker, unsigned int layer)
{
	struct operation *op = job;
	struct spx256_worker *w = open_worker(op, worker);

	spx256_wots_sign(w, op->sig + layer_at(op->key->base.params, layer), op->messages[layer],
			 layer, leaf_of(op, layer));
	spx_nodes_close(&w->hasher);
}

/* Sets op->digest to BLAKE-512 of the node @first, then perhaps the public key, then @m. */
static int hash_message(struct operation *op, const u8 *first, bool with_key,
			const struct spx_message *m)
{
	struct spx256_worker *w = open_worker(op, 0);
	struct spx_slice *slice = &w->hasher.slice;
	const u8 *data;
	u64 offset;
	size_t len;

	spx_blake_init(&w->blake, sizeof(op->digest));
	spx_blake_update(slice, &w->blake, first, NODE);
	if (with_key) {
		spx_blake_update(slice, &w->blake, (const u8 *)op->key->masks, MASKS_SIZE);
		spx_blake_update(slice, &w->blake, op->key->root, NODE);
	}
	for (offset = 0; (len = spx_message_read(slice, m, offset, &data)); offset += len)
		spx_blake_update(slice, &w->blake, data, len);
	spx_blake_final(slice, &w->blake, op->digest);
	return spx_nodes_close(&w->hasher);
}

/* Reads from the head of a signature, and the message, which leaves sign. */
static int select_leaves(struct operation *op, const u8 *sig, const struct spx_message *m)
{
	int err = hash_message(op, sig, true, m);

	op->index = get_unaligned_le64(sig + NODE);
	if (!err)
		spx256_horst_select(op->key->base.params, op->revealed, op->digest);
	return err;
}

static int check(struct operation *op, const u8 *sig)
{
	const struct spx_params *p = op->key->base.params;
	struct spx256_worker *w = open_worker(op, 0);
	bool good = spx256_horst_matches(w, sig + HEAD_SIZE, op->revealed);
	u8 *node = op->messages[0];
	unsigned int layer;

	if (good)
		spx256_horst_root(w, node, sig + HEAD_SIZE);
	for (layer = 0; layer < p->d && good; layer++) {
		const u8 *wots = sig + layer_at(p, layer);
		u32 leaf = leaf_of(op, layer);

		spx256_wots_key_from_sig(w, node, wots, node);
		spx256_climb(w, node, &leaf, wots + CHAINS * NODE, 0, LTREE_HEIGHT, p->hp, 1);
	}
	good = good && !memcmp(node, op->key->root, NODE);
	return spx_nodes_close(&w->hasher) ?: good ? 0 : -EKEYREJECTED;
}

static int verify(const struct spx_key *key, const struct spx_message *m, const u8 *sig,
		  size_t sig_len)
{
	const struct spx_params *p = key->params;
	struct operation *op;
	int err;

	/* The reference code ignores the unused bits of the index, which no signer sets. */
	if (sig_len != signature_size(p) || get_unaligned_le64(sig + NODE) >> p->d * p->hp)
		return -EKEYREJECTED;
	op = begin(key, NULL);
	err = op ? select_leaves(op, sig, m) ?: check(op, sig) : -ENOMEM;
	end(op);
	return err;
}

static int sign_in(struct operation *op, const struct spx_message *m, u8 *sig)
{
	const struct spx_params *p = op->key->base.params;
	int err = hash_message(op, op->key->sk2, false, m);

	if (err)
		return err;
	memcpy(sig, op->digest + 16, NODE);
	put_unaligned_le64(get_unaligned_le64(op->digest) & ((1ULL << p->d * p->hp) - 1),
			   sig + NODE);
	spx_declassify(sig, HEAD_SIZE);

	op->sig = sig;
	err = select_leaves(op, sig, m) ?: build_trees(op);
	if (!err && memcmp(op->messages[p->d], op->key->root, NODE))
		err = -EIO;
	err = err ?: run_tiles(op, sign_tile, p->d);
	if (!err)
		spx_declassify(sig, signature_size(p));
	return err;
}

/* With @m, signs it into @out. Otherwise, @out receives the root of the top tree. */
static int compute(const struct spx_key *key, const struct spx_message *m, u8 *out)
{
	const struct spx_params *p = key->params;
	struct spx_workers team;
	struct operation *op;
	int err = -ENOMEM;

	spx_workers_get(&team, spx_threads_for(key, m), m ? TOPS : BIT(p->hp) / TILE_LEAVES);
	op = begin(key, &team);
	if (op && m) {
		err = sign_in(op, m, out);
	} else if (op) {
		op->first_layer = p->d - 1;
		err = build_trees(op);
		memcpy(out, op->messages[p->d], NODE);
	}
	end(op);
	spx_workers_put(&team);
	return err;
}

/* As compute(), for @size bytes. With sign_twice, a second computation must agree. */
static int compute_surely(const struct spx_key *key, const struct spx_message *m, u8 *out,
			  size_t size)
{
	u8 *first;
	int err;

	if (!spx_signs_twice(key))
		return compute(key, m, out);
	first = kvmalloc(size, GFP_KERNEL_ACCOUNT);
	if (!first)
		return -ENOMEM;
	err = compute(key, m, first) ?: compute(key, m, out) ?: memcmp(first, out, size) ? -EIO : 0;
	kvfree_sensitive(first, size);
	return err;
}

/* The scheme is deterministic, and so has no use for @random. */
static int sign(const struct spx_key *key, const struct spx_message *m, const u8 *random, u8 *sig)
{
	size_t size = signature_size(key->params);
	int err = compute_surely(key, m, sig, size);

	if (!err && spx_verifies_after_sign(key))
		err = verify(key, m, sig, size);
	if (err)
		memzero_explicit(sig, size);
	return err == -EKEYREJECTED ? -EIO : err;
}

/* Only the tests have other shapes than the real one, which is the largest. */
static bool is_supported(const struct spx_params *p)
{
	return p->n == NODE && p->d && p->d <= MAX_LAYERS && p->hp <= MAX_HEIGHT &&
	       BIT(p->hp) >= TILE_LEAVES && p->a > TOP_HEIGHT && p->a <= MAX_HORST &&
	       p->k && p->k <= MAX_REVEALED;
}

/* A private key does not hold its root, so any bytes are one. */
static int load(struct spx_key *base, enum spx_key_form form, const u8 *raw)
{
	struct spx256_key *key = key_of(base);

	if (!is_supported(base->params))
		return -EINVAL;
	if (form == SPX_KEY_PUBLIC) {
		memcpy(key->masks, raw, MASKS_SIZE);
		memcpy(key->root, raw + MASKS_SIZE, NODE);
		return 0;
	}
	memcpy(key->sk1, raw, NODE);
	memcpy(key->masks, raw + NODE, MASKS_SIZE);
	memcpy(key->sk2, raw + NODE + MASKS_SIZE, NODE);
	spx_declassify(key->masks, MASKS_SIZE);
	spx_stack_wipe();
	return compute_surely(base, NULL, key->root, NODE);
}

static void store(const struct spx_key *base, enum spx_key_form form, u8 *raw)
{
	const struct spx256_key *key = key_of(base);

	if (form == SPX_KEY_PRIVATE) {
		memcpy(raw, key->sk1, NODE);
		raw += NODE;
	}
	memcpy(raw, key->masks, MASKS_SIZE);
	memcpy(raw + MASKS_SIZE, form == SPX_KEY_PRIVATE ? key->sk2 : key->root, NODE);
	spx_stack_wipe();
}

const struct spx_scheme spx_sphincs256_scheme = {
	.key_memory = sizeof(struct spx256_key),
	.key_size = key_size,
	.signature_size = signature_size,
	.load = load,
	.store = store,
	.sign = sign,
	.verify = verify,
};
