// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/unaligned.h>

#include "haraka.h"

static void permute(struct spx_haraka_sponge *s)
{
	if (!s->slice || spx_slice_spend(s->slice, s->backend->haraka.cost))
		s->backend->haraka.permute512(s->state, s->state, s->keys);
	s->at = 0;
}

void spx_haraka_absorb(struct spx_haraka_sponge *s, const u8 *data, size_t len)
{
	unsigned int take;

	for (; len && !(s->slice && s->slice->err); len -= take, data += take) {
		take = len >= 8 && !(s->at % 8) ? 8 : 1;
		s->state[s->at / 8] ^= take == 8 ? get_unaligned_le64(data) :
						   (u64)*data << s->at % 8 * 8;
		s->at += take;
		if (s->at == SPX_HARAKA_RATE)
			permute(s);
	}
}

/* Ends the message, and gives all the output that is wanted. */
void spx_haraka_squeeze(struct spx_haraka_sponge *s, u8 *out, size_t len)
{
	size_t i;

	spx_haraka_pad(s->state, s->at);
	for (i = 0; i < len; i++) {
		if (!(i % SPX_HARAKA_RATE))
			permute(s);
		out[i] = s->state[i % SPX_HARAKA_RATE / 8] >> i % 8 * 8;
	}
}
