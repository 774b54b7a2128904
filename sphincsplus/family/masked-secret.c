// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* A key's seeds in shares, and the randomness that masking takes. */
#include <linux/string.h>
#include <linux/unaligned.h>

#include "masked.h"
#include "../arch/arm64/shares.h"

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

int spx_masked_import(struct spx_masked_secret *secret, const u8 *raw, unsigned int n)
{
	int err = share_out(&secret->seed, raw, n) ?: share_out(&secret->prf, raw + n, n);

	spx_stack_wipe();
	return err;
}

void spx_masked_export(const struct spx_masked_secret *secret, u8 *raw, unsigned int n)
{
	spx_shares_lock();
	spx_unmask(raw, secret->seed.share[0], secret->seed.share[1], n);
	spx_unmask(raw + n, secret->prf.share[0], secret->prf.share[1], n);
	spx_shares_unlock();
	spx_stack_wipe();
}

static void refresh_and_copy(struct spx_shares *to, struct spx_shares *from, const u64 *mask)
{
	unsigned int s;

	for (s = 0; s < 2; s++) {
		spx_share_xor(from->share[s], mask, WORDS);
		spx_share_copy(to->share[s], from->share[s], WORDS);
	}
}

/* Draws all of a worker's masks, and gives @secret new shares in passing. */
int spx_masking_init(struct spx_masking *m, enum spx_masking_level level,
		     struct spx_masked_secret *secret)
{
	struct spx_masked_keccak *k = &m->keccak;
	int err;

	memset(m, 0, sizeof(*m));
	m->level = level;
	err = spx_random((u8 *)k->share[1], sizeof(k->share[1])) ?:
	      spx_random((u8 *)&k->guard, sizeof(k->guard)) ?:
	      spx_random((u8 *)&m->value, sizeof(m->value));
	if (err)
		return err;

	spx_shares_lock();
	refresh_and_copy(&m->secret.seed, &secret->seed, m->value.share[0]);
	refresh_and_copy(&m->secret.prf, &secret->prf, m->value.share[1]);
	spx_shares_unlock();
	return 0;
}
