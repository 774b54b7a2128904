// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * The Keccak sponge over one message (FIPS 202). It is also the reference for
 * hash/keccak.c, at load and in the tests, and so shares no code with that.
 */
#include <linux/string.h>
#include <linux/unaligned.h>

#include "stream.h"

void spx_sponge_init(struct spx_sponge *s, struct spx_slice *slice,
		     unsigned int rate)
{
	s->slice = slice;
	s->rate = rate;
	s->used = 0;
	memset(s->state, 0, sizeof(s->state));
}

static void permute(struct spx_sponge *s)
{
	const struct spx_backend *backend = s->slice->backends->of[SPX_KECCAK]->single;

	if (spx_slice_spend_lanes(s->slice, 1, SPX_COST_KECCAK))
		backend->keccak.permute(s->state, s->state);
	s->used = 0;
}

static void xor_byte(struct spx_sponge *s, unsigned int at, u8 byte)
{
	s->state[at / 8] ^= (u64)byte << (at % 8 * 8);
}

void spx_sponge_absorb(struct spx_sponge *s, const u8 *data, size_t len)
{
	while (len && !s->slice->err) {
		unsigned int take = len >= 8 && !(s->used % 8) ? 8 : 1;

		if (take == 8)
			s->state[s->used / 8] ^= get_unaligned_le64(data);
		else
			xor_byte(s, s->used, *data);
		data += take;
		len -= take;
		s->used += take;
		if (s->used == s->rate)
			permute(s);
	}
}

void spx_sponge_final(struct spx_sponge *s, u8 suffix, u8 *out, size_t len)
{
	xor_byte(s, s->used, suffix);
	xor_byte(s, s->rate - 1, 0x80);

	for (s->used = s->rate; len--; s->used++) {
		if (s->used == s->rate)
			permute(s);
		*out++ = s->state[s->used / 8] >> (s->used % 8 * 8);
	}
}

int spx_sponge_digest(const struct spx_backends *backends, unsigned int rate, u8 suffix,
		      const u8 *data, size_t len, u8 *out, size_t out_len)
{
	struct spx_slice slice = {};
	struct spx_sponge sponge;

	spx_slice_open(&slice, backends, BIT(SPX_KECCAK));
	spx_sponge_init(&sponge, &slice, rate);
	spx_sponge_absorb(&sponge, data, len);
	spx_sponge_final(&sponge, suffix, out, out_len);
	return spx_slice_close(&slice);
}
