// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* What the families have in common: plain secrets, and reading the message. */
#include "hasher.h"

static int plain_import(struct spx_seeds *seeds, const u8 *raw)
{
	memcpy(seeds->sk_seed, raw, seeds->n);
	memcpy(seeds->sk_prf, raw + seeds->n, seeds->n);
	return 0;
}

static void plain_export(const struct spx_seeds *seeds, u8 *raw)
{
	memcpy(raw, seeds->sk_seed, seeds->n);
	memcpy(raw + seeds->n, seeds->sk_prf, seeds->n);
}

static void prf_then(struct spx_hasher *h, u8 *out, struct spx_adrs *adrs, unsigned int count,
		     enum spx_adrs_type next)
{
	h->seeds->family->prf(h, out, adrs, count);
	while (count--)
		adrs[count].type = next;
}

void spx_plain_key_chains(struct spx_hasher *h, const struct spx_chains *batch)
{
	prf_then(h, batch->values, batch->adrs, batch->count, SPX_WOTS_HASH);
	h->seeds->family->chains(h, batch);
}

void spx_plain_leaves(struct spx_hasher *h, u8 *out, struct spx_adrs *adrs, unsigned int count)
{
	prf_then(h, out, adrs, count, SPX_FORS_TREE);
	h->seeds->family->thash(h, out, adrs, out, 1, count);
}

void spx_plain_reveal(u8 *out, const u8 *value, unsigned int n)
{
	memcpy(out, value, n);
}

const struct spx_secret_ops spx_plain_secrets = {
	.shares = 1,
	.import = plain_import,
	.export = plain_export,
	.key_chains = spx_plain_key_chains,
	.leaves = spx_plain_leaves,
	.reveal = spx_plain_reveal,
};

size_t spx_message_read(struct spx_slice *slice, const struct spx_message *m, u64 offset,
			const u8 **data)
{
	ssize_t len;

	/* The reader may sleep, so the vector unit is given back first. */
	if (spx_slice_close(slice))
		return 0;
	len = m->reader->read(m->reader, offset, data);
	if (len >= 0)
		return len;
	slice->err = len;
	return 0;
}

void spx_message_absorb(struct spx_hasher *h, const struct spx_message *m, spx_absorb_fn *absorb)
{
	const u8 *data;
	size_t len;
	u64 offset;

	absorb(h, m->prefix, m->prefix_len);
	for (offset = 0; (len = spx_message_read(&h->slice, m, offset, &data)); offset += len)
		absorb(h, data, len);
}
