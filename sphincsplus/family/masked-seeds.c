// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include "masked-seeds.h"

#define WORDS	(SPX_MAX_N / 8)

void spx_unmask(u8 *out, const u64 *first, const u64 *second, unsigned int n)
{
	for (; n; n -= 8, out += 8)
		put_unaligned_le64(*first++ ^ *second++, out);
}

static int share_out(struct spx_shares *to, const u8 *raw, unsigned int n)
{
	int err = spx_random((u8 *)to->share[1], n);
	unsigned int i;

	for (i = 0; i < n / 8 && !err; i++)
		to->share[0][i] = get_unaligned_le64(raw + 8 * i) ^ to->share[1][i];
	return err;
}

int spx_masked_import(struct spx_seeds *seeds, const u8 *raw)
{
	struct spx_masked_seeds *own = (void *)seeds->state;
	unsigned int n = seeds->n;

	return share_out(&own->sk_seed, raw, n) ?: share_out(&own->sk_prf, raw + n, n);
}

void spx_masked_export(const struct spx_seeds *seeds, u8 *raw)
{
	const struct spx_masked_seeds *own = (const void *)seeds->state;

	spx_shares_lock();
	spx_unmask(raw, own->sk_seed.share[0], own->sk_seed.share[1], seeds->n);
	spx_unmask(raw + seeds->n, own->sk_prf.share[0], own->sk_prf.share[1], seeds->n);
	spx_shares_unlock();
}

static void refresh_and_copy(struct spx_shares *to, struct spx_shares *from, const u64 *mask)
{
	unsigned int s;

	for (s = 0; s < 2; s++) {
		spx_share_xor(from->share[s], mask, WORDS);
		spx_share_copy(to->share[s], from->share[s], WORDS);
	}
}

/* Draws all of a hasher's masks. The key gets new shares at the same time. */
int spx_masked_prepare(struct spx_hasher *h)
{
	struct spx_masked_seeds *own = (void *)h->seeds->state;
	struct spx_shake_hasher *m = &h->shake;
	struct spx_masked_keccak *k = &m->keccak;
	int err;

	err = spx_random((u8 *)k->share[1], sizeof(k->share[1])) ?:
	      spx_random((u8 *)&k->guard, sizeof(k->guard)) ?:
	      spx_random((u8 *)&m->value, sizeof(m->value));
	if (err)
		return err;

	spx_shares_lock();
	refresh_and_copy(&m->sk_seed, &own->sk_seed, m->value.share[0]);
	refresh_and_copy(&m->sk_prf, &own->sk_prf, m->value.share[1]);
	spx_shares_unlock();
	return 0;
}
