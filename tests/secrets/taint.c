// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * usage: valgrind --error-exitcode=1 secrets-taint [SET]
 *
 * Tells Memcheck that the secrets are undefined, so that it reports each branch
 * or address that depends on one, however rare the value that would take it.
 * Valgrind runs the host's code, so this covers portable C and the host's backends.
 */
#include <err.h>
#include <linux/err.h>
#include <linux/string.h>
#include <stdio.h>
#include <valgrind/memcheck.h>

#include "sphincsplus/family/nodes.h"
#include "sphincsplus/key.h"
#include "sphincsplus/slh/workspace.h"

typeof(spx_random) __wrap_spx_random, __real_spx_random;

int __wrap_spx_random(u8 *out, size_t len)
{
	int err = __real_spx_random(out, len);

	VALGRIND_MAKE_MEM_UNDEFINED(out, len);
	return err;
}

void spx_declassify(void *value, size_t len)
{
	VALGRIND_MAKE_MEM_DEFINED(value, len);
}

static struct spx_key *load(const struct spx_params *p, enum spx_key_form form, const u8 *raw,
			    const struct spx_setup *setup)
{
	struct spx_key *key;

	VALGRIND_MAKE_MEM_UNDEFINED(raw, p->family ? 2 * p->n : spx_key_size(p, form));
	key = spx_key_create(p, form, raw, spx_key_size(p, form), setup);
	if (IS_ERR(key))
		errx(2, "%s: no key could be made", p->name);
	return key;
}

/* Two layers, of which the upper is cached, and a FORS tree taller than a tile. */
static void check(struct spx_params p, enum spx_masking_level masking,
		  const struct spx_backends *backends, const struct spx_node_backend *nodes)
{
	const struct spx_setup setup = {
		.backends = backends,
		.threads = 1,
		.cache_size = 1024,
		.masking = masking,
		.node_backend = nodes,
	};
	static u8 raw[SPX_MAX_ANY_KEY_SIZE], message[200], sig[8192];
	struct spx_key *key;

	p.d = 2;
	p.hp = p.family ? 2 : 3;
	p.a = SPX_TILE_HEIGHT + 1;
	p.k = 2;

	memset(raw, 1, sizeof(raw));
	key = load(&p, SPX_KEY_SEEDS, raw, &setup);
	spx_key_copy_private(key, raw, sizeof(raw));
	spx_key_free(key);

	key = load(&p, SPX_KEY_PRIVATE, raw, &setup);
	if (spx_sign(key, NULL, message, sizeof(message), sig, sizeof(sig)) < 0)
		errx(2, "%s: signing failed", p.name);
	VALGRIND_CHECK_MEM_IS_DEFINED(sig, spx_sig_size(&p));
	spx_key_free(key);
}

/* Moves each hash to its next backend that can run here. Returns false if none has one. */
static bool next_backends(struct spx_backends *set, const struct spx_backend *const *rows[])
{
	unsigned int features = spx_cpu_probe(), hash;
	bool moved = false;

#ifdef __x86_64__
	/* See sha-stand-ins.h. */
	features |= SPX_CPU_SHA;
#endif
	for (hash = 0; hash < SPX_HASHES; hash++) {
		rows[hash] = rows[hash] ?: spx_hashes[hash].backends;
		while (*rows[hash] && !spx_backend_usable(*rows[hash], features))
			rows[hash]++;
		if (*rows[hash]) {
			set->of[hash] = *rows[hash]++;
			moved = true;
		}
	}
	return moved;
}

int main(int argc, char **argv)
{
	unsigned int cases = 0, i, level;

	if (!RUNNING_ON_VALGRIND || argc > 2)
		errx(2, "usage: valgrind --error-exitcode=1 secrets-taint [SET]");
	for (i = 0; i < SPX_ALL_SETS; i++) {
		const struct spx_params *p = &spx_sets[i];
		const struct spx_backend *const *rows[SPX_HASHES] = {};
		const struct spx_node_backend *const *own;
		struct spx_backends backends;
		bool masks = p->n == 16 &&
			     spx_masked_family(p->family, SPX_MASK_SEEDS) != p->family;

		/* Once shrunk, an "s" set is the same as its "f" set. */
		if ((p->family && p->hp > 4) || (argc == 2 && strcmp(argv[1], p->name)))
			continue;
		own = p->family ? NULL : p->node_family->backends;
		for (; own && *own; own++)
			if (!((*own)->needs & ~spx_cpu_probe()) && ++cases)
				check(*p, SPX_MASK_NOTHING, NULL, *own);
		for (; !own && next_backends(&backends, rows); cases++)
			check(*p, SPX_MASK_NOTHING, &backends, NULL);
		for (level = SPX_MASK_SEEDS; masks && level <= SPX_MASK_CHAINS; level++, cases++)
			check(*p, level, &backends, NULL);
	}
	printf("%u cases\n", cases);
	return !cases;
}
