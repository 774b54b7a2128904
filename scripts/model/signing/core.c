// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <err.h>
#include <linux/err.h>
#include <string.h>

#include "core.h"
#include "sphincsplus/family/nodes.h"

const struct spx_params *spx_model_params(const char *set)
{
	const struct spx_params *p = spx_params_find(set, strlen(set));

	if (!p)
		errx(2, "no parameter set %s: try slh-dsa-sha2-128f", set);
	return p;
}

struct spx_key *spx_model_key(const struct spx_params *p, const struct spx_setup *setup)
{
	const struct spx_node_backend *const *b = p->family ? NULL : p->node_family->backends;
	struct spx_setup on_board = *setup;
	u8 seeds[SPX_SEEDS_ROOM];
	struct spx_key *key;

	for (; b && !on_board.node_backend; b++)
		if (!((*b)->needs & ~spx_board_features()))
			on_board.node_backend = *b;
	spx_workload_seeds(seeds);
	key = spx_key_create(p, SPX_KEY_SEEDS, seeds, spx_key_size(p, SPX_KEY_SEEDS), &on_board);
	if (IS_ERR(key))
		errx(1, "%s: key generation failed: %s", p->name, strerror(-PTR_ERR(key)));
	return key;
}

size_t spx_model_sign(const struct spx_key *key, const u8 *message, size_t len,
		      u8 sig[SPX_SIGNATURE_ROOM])
{
	static const struct spx_options options = { .deterministic = true };
	int made = spx_sign(key, &options, message, len, sig, SPX_SIGNATURE_ROOM);

	if (made < 0)
		errx(1, "%s: signing failed: %s", key->params->name, strerror(-made));
	return made;
}

void spx_model_verify(const struct spx_key *key, const u8 *message, size_t len, const u8 *sig)
{
	if (spx_verify(key, NULL, message, len, sig, spx_signature_size(key)))
		errx(1, "%s: the signature does not verify", key->params->name);
}
