/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * ADRS and nodes as little-endian 64-bit words, which is how the SHAKE and Haraka
 * families hash them. The words of one lane are @lanes apart.
 */
#ifndef _SPX_FAMILY_WORDS_H
#define _SPX_FAMILY_WORDS_H

#include <linux/swab.h>
#include <linux/unaligned.h>

#include "hasher.h"

#define ADRS_WORDS	4

/* ADRS is big-endian (FIPS 205, 4.2), and its 12-byte tree address needs only 8. */
static __always_inline void put_adrs_words(u64 *word, unsigned int lanes,
					   const struct spx_adrs *adrs)
{
	word[0] = swab64((u64)adrs->layer << 32);
	word[lanes] = swab64(adrs->tree);
	word[2 * lanes] = swab64((u64)adrs->type << 32 | adrs->keypair);
	word[3 * lanes] = swab64((u64)adrs->chain << 32 | adrs->hash);
}

static __always_inline void get_value(u8 *out, const u64 *word, unsigned int lanes,
				      unsigned int n)
{
	for (; n; n -= 8, out += 8, word += lanes)
		put_unaligned_le64(*word, out);
}

#endif
