// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/string.h>

#include "wots.h"

/* Writes the message and its checksum as digits in base w (FIPS 205, Algorithm 7). */
static void wots_digits(const struct spx_params *p, u8 *digits, const u8 *msg)
{
	unsigned int csum = 2 * p->n * (SPX_W - 1);
	unsigned int i;

	for (i = 0; i < p->n; i++) {
		*digits++ = msg[i] >> 4;
		*digits++ = msg[i] & 15;
		csum -= (msg[i] >> 4) + (msg[i] & 15);
	}
	digits[0] = csum >> 8;
	digits[1] = csum >> 4 & 15;
	digits[2] = csum & 15;
}

static struct spx_adrs wots_adrs(const struct spx_adrs *adrs, enum spx_adrs_type type,
				 u32 keypair, u32 chain, u32 hash)
{
	return (struct spx_adrs) {
		.layer = adrs->layer,
		.tree = adrs->tree,
		.type = type,
		.keypair = keypair,
		.chain = chain,
		.hash = hash,
	};
}

/*
 * Computes @count <= SPX_TILE_LEAVES public keys, from adrs->keypair on (Algorithm 6:
 * wots_pkGen). Their chains make one batch, because those of one key would leave lanes
 * empty. If @trace is not NULL and key pair @traced is among them, every value of its chains
 * is kept there.
 */
void spx_wots_pk_gen(struct spx_workspace *w, u8 *pks, const struct spx_adrs *adrs,
		     unsigned int count, u8 *trace, u32 traced)
{
	const struct spx_params *p = w->params;
	unsigned int len = spx_wots_len(p), key, i;
	struct spx_chains batch = {
		.adrs = w->adrs,
		.values = w->nodes,
		.count = count * len,
	};

	if (trace && traced - adrs->keypair < count) {
		batch.trace = trace;
		batch.trace_first = (traced - adrs->keypair) * len;
		batch.trace_count = len;
	}

	for (key = 0; key < count; key++)
		for (i = 0; i < len; i++)
			w->adrs[key * len + i] =
				wots_adrs(adrs, SPX_WOTS_PRF, adrs->keypair + key, i, 0);
	spx_family(w)->secrets->key_chains(&w->hasher, &batch);

	for (key = 0; key < count; key++)
		w->adrs[key] = wots_adrs(adrs, SPX_WOTS_PK, adrs->keypair + key, 0, 0);
	spx_thash(w, pks, w->nodes, len, count);
	spx_declassify(pks, count * p->n);
}

/*
 * Signs @msg, the public root of a tree (Algorithm 7: wots_sign). The chains were computed
 * with the public key, so this only picks values from their trace.
 */
void spx_wots_sign(const struct spx_workspace *w, u8 *sig, const u8 *msg, const u8 *trace)
{
	const struct spx_secret_ops *secrets = spx_family(w)->secrets;
	const struct spx_params *p = w->params;
	unsigned int stride = secrets->shares * p->n, i;
	u8 digits[SPX_MAX_LEN];

	wots_digits(p, digits, msg);
	for (i = 0; i < spx_wots_len(p); i++)
		secrets->reveal(sig + i * p->n, trace + (i * SPX_W + digits[i]) * stride, p->n);
	spx_declassify(sig, spx_wots_size(p));
}

/*
 * Computes the public key from a signature (Algorithm 8: wots_pkFromSig). The chains are
 * sorted by their first step, so that those which share the lanes are about equally long.
 * @pk may be @msg.
 */
void spx_wots_pk_from_sig(struct spx_workspace *w, u8 *pk, const u8 *sig,
			  const u8 *msg, const struct spx_adrs *adrs)
{
	const struct spx_params *p = w->params;
	unsigned int len = spx_wots_len(p), n = p->n, i;
	u8 digits[SPX_MAX_LEN], next_place[SPX_W + 1] = {};
	u8 *ends = w->nodes + len * n;
	struct spx_chains batch = {
		.adrs = w->adrs,
		.values = w->nodes,
		.count = len,
	};

	wots_digits(p, digits, msg);
	for (i = 0; i < len; i++)
		next_place[digits[i] + 1]++;
	for (i = 1; i < SPX_W; i++)
		next_place[i] += next_place[i - 1];
	for (i = 0; i < len; i++) {
		unsigned int place = next_place[digits[i]]++;

		w->adrs[place] = wots_adrs(adrs, SPX_WOTS_HASH, adrs->keypair, i, digits[i]);
		memcpy(w->nodes + place * n, sig + i * n, n);
	}

	spx_family(w)->chains(&w->hasher, &batch);

	for (i = 0; i < len; i++)
		memcpy(ends + w->adrs[i].chain * n, w->nodes + i * n, n);
	w->adrs[0] = wots_adrs(adrs, SPX_WOTS_PK, adrs->keypair, 0, 0);
	spx_thash(w, pk, ends, len, 1);
}
