// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * SHA-256 on the SHA instructions. Each pair of rounds must wait for the pair before, so
 * two hashes take turns. More would overflow the registers, so four lanes are two pairs.
 * A register holds four words of one hash.
 */
#include <immintrin.h>

#include "../sha2-rounds.h"
#include "backends.h"

#define LANES	4
#define INLINE	static WITH_SHA __always_inline

/* The working variables as the instructions want them, with a or c in the highest word. */
struct variables {
	__m128i abef, cdgh;
};

INLINE __m128i constants(unsigned int i)
{
	return _mm_setr_epi32(SHA2_CONSTANT(32, i), SHA2_CONSTANT(32, i + 1),
			      SHA2_CONSTANT(32, i + 2), SHA2_CONSTANT(32, i + 3));
}

/* Rounds 4i to 4i + 3, whose words of the schedule are @w. */
INLINE struct variables four_rounds(struct variables v, __m128i w, unsigned int i)
{
	__m128i input = _mm_add_epi32(w, constants(4 * i));

	v.cdgh = _mm_sha256rnds2_epu32(v.cdgh, v.abef, input);
	v.abef = _mm_sha256rnds2_epu32(v.abef, v.cdgh, _mm_shuffle_epi32(input, 0x0e));
	return v;
}

/*
 * Compresses each lane's block @w, which is overwritten, from @state into @v. If @begun is
 * not NULL, it has the variables after the first four rounds.
 */
INLINE void in_turns(struct variables *v, const struct variables *state, __m128i (*w)[4],
		     const struct variables *begun, unsigned int lanes)
{
	struct variables now[2];
	unsigned int lane, i;

#pragma GCC unroll 4
	for (lane = 0; lane < lanes; lane++)
		now[lane] = begun ? begun[lane] : four_rounds(state[lane], w[lane][0], 0);
#pragma GCC unroll 16
	for (i = 1; i < 16; i++) {
#pragma GCC unroll 4
		for (lane = 0; lane < lanes; lane++) {
			__m128i *q = w[lane], next = q[i % 4], last = q[(i + 3) % 4];

			if (i >= 4) {
				next = _mm_add_epi32(_mm_sha256msg1_epu32(next, q[(i + 1) % 4]),
						     _mm_alignr_epi8(last, q[(i + 2) % 4], 4));
				q[i % 4] = _mm_sha256msg2_epu32(next, last);
			}
			now[lane] = four_rounds(now[lane], q[i % 4], i);
		}
	}
#pragma GCC unroll 4
	for (lane = 0; lane < lanes; lane++) {
		v[lane].abef = _mm_add_epi32(state[lane].abef, now[lane].abef);
		v[lane].cdgh = _mm_add_epi32(state[lane].cdgh, now[lane].cdgh);
	}
}

INLINE void compress(struct variables *v, const struct variables *state, __m128i (*w)[4],
		     const struct variables *begun, unsigned int lanes)
{
	in_turns(v, state, w, begun, lanes == 1 ? 1 : 2);
	if (lanes > 2)
		in_turns(v + 2, state + 2, w + 2, begun ? begun + 2 : NULL, 2);
}

/* Four rows, each with a word of every lane, become four words for each lane, and the reverse. */
INLINE void transpose(__m128i r[4])
{
	__m128i a = _mm_unpacklo_epi32(r[0], r[1]), b = _mm_unpacklo_epi32(r[2], r[3]);
	__m128i c = _mm_unpackhi_epi32(r[0], r[1]), d = _mm_unpackhi_epi32(r[2], r[3]);

	r[0] = _mm_unpacklo_epi64(a, b);
	r[1] = _mm_unpackhi_epi64(a, b);
	r[2] = _mm_unpacklo_epi64(c, d);
	r[3] = _mm_unpackhi_epi64(c, d);
}

/* Gives each lane four of its @count words, as @order lists them. Those past the end are 0. */
INLINE void load(__m128i r[4], const u32 *words, const u8 order[4], unsigned int count,
		 unsigned int lanes)
{
	unsigned int i;

#pragma GCC unroll 4
	for (i = 0; i < 4; i++) {
		const void *row = words + order[i] * lanes;

		if (order[i] >= count)
			r[i] = _mm_setzero_si128();
		else
			r[i] = lanes == 1 ? _mm_loadu_si32(row) : _mm_loadu_si128(row);
	}
	transpose(r);
}

/* The reverse, which overwrites @r. */
INLINE void store(u32 *words, __m128i r[4], const u8 order[4], unsigned int count,
		  unsigned int lanes)
{
	unsigned int i;

	if (lanes > 1)
		transpose(r);
#pragma GCC unroll 4
	for (i = 0; i < 4; i++) {
		void *row = words + order[i] * lanes;

		if (order[i] < count && lanes > 1)
			_mm_storeu_si128(row, r[i]);
		else if (order[i] < count)
			_mm_storeu_si32(row, r[0]);
		r[0] = _mm_srli_si128(r[0], 4);
	}
}

static const u8 in_order[4] = { 0, 1, 2, 3 }, feba[4] = { 5, 4, 1, 0 }, hgdc[4] = { 7, 6, 3, 2 };

INLINE void load_state(struct variables *v, const u32 *words, unsigned int count,
		       unsigned int lanes)
{
	__m128i abef[4], cdgh[4];
	unsigned int lane;

	load(abef, words, feba, count, lanes);
	load(cdgh, words, hgdc, count, lanes);
#pragma GCC unroll 4
	for (lane = 0; lane < lanes; lane++)
		v[lane] = (struct variables){ abef[lane], cdgh[lane] };
}

INLINE void store_state(u32 *words, const struct variables *v, unsigned int count,
			unsigned int lanes)
{
	__m128i abef[4], cdgh[4];
	unsigned int lane;

#pragma GCC unroll 4
	for (lane = 0; lane < lanes; lane++) {
		abef[lane] = v[lane].abef;
		cdgh[lane] = v[lane].cdgh;
	}
	store(words, abef, feba, count, lanes);
	store(words, cdgh, hgdc, count, lanes);
}

INLINE void block(u32 *out, const u32 *state, const u32 *in, unsigned int lanes)
{
	struct variables v[LANES];
	__m128i w[LANES][4], r[4];
	unsigned int lane, i;

	load_state(v, state, 8, lanes);
#pragma GCC unroll 4
	for (i = 0; i < 4; i++) {
		load(r, in + 4 * i * lanes, in_order, 4, lanes);
#pragma GCC unroll 4
		for (lane = 0; lane < lanes; lane++)
			w[lane][i] = r[lane];
	}
	compress(v, v, w, NULL, lanes);
	store_state(out, v, 8, lanes);
}

INLINE __m128i reverse(__m128i x)
{
	return _mm_shuffle_epi32(x, 0x1b);
}

/*
 * Words 4 to 15 of a chain step's block, but for what is in @fixed. Read as one number,
 * the value and its padding move six bytes down.
 */
INLINE void place_value(__m128i w[4], struct variables value, __m128i fixed, unsigned int n)
{
	__m128i high = _mm_unpackhi_epi64(value.cdgh, value.abef);
	__m128i low = _mm_unpacklo_epi64(value.cdgh, value.abef);
	__m128i padding = _mm_set_epi32(1U << 31, 0, 0, 0);

	if (n == 16)
		low = padding;
	else if (n == 24)
		low = _mm_unpackhi_epi64(padding, low);
	w[1] = _mm_or_si128(reverse(_mm_srli_si128(high, 6)), fixed);
	w[2] = reverse(_mm_alignr_epi8(high, low, 6));
	w[3] = _mm_set_epi32(8 * (64 + 22 + n), 0, 0, 0);
	if (n == 32)
		w[3] = _mm_or_si128(w[3], reverse(_mm_alignr_epi8(low, padding, 6)));
}

/* The first four rounds see only @head, and so are the same in every step. */
INLINE void chain(u32 *value, const u32 *state, const u32 *head, u32 step, u32 count,
		  unsigned int n, unsigned int lanes)
{
	__m128i first[4], fifth[4], w[LANES][4], steps = _mm_setr_epi32(0, step << 16, 0, 0);
	struct variables seeded[LANES], begun[LANES], v[LANES];
	unsigned int words = n / 4, lane;

	load_state(seeded, state, 8, lanes);
	load_state(v, value, words, lanes);
	load(first, head, in_order, 4, lanes);
	load(fifth, head + 4 * lanes, in_order, 1, lanes);
#pragma GCC unroll 4
	for (lane = 0; lane < lanes; lane++)
		begun[lane] = four_rounds(seeded[lane], first[lane], 0);
	for (; count; count--) {
#pragma GCC unroll 4
		for (lane = 0; lane < lanes; lane++) {
			w[lane][0] = first[lane];
			place_value(w[lane], v[lane], _mm_or_si128(fifth[lane], steps), n);
		}
		compress(v, seeded, w, begun, lanes);
		value += words * lanes;
		store_state(value, v, words, lanes);
		steps = _mm_add_epi32(steps, _mm_setr_epi32(0, 1 << 16, 0, 0));
	}
}

static WITH_SHA void blocks(void *state, const u8 *data, size_t count)
{
	const __m128i swap = _mm_set_epi64x(0x0c0d0e0f08090a0b, 0x0405060700010203);
	struct variables v;
	unsigned int i;
	__m128i w[4];

	load_state(&v, state, 8, 1);
	for (; count; count--) {
#pragma GCC unroll 4
		for (i = 0; i < 4; i++, data += sizeof(*w))
			w[i] = _mm_shuffle_epi8(_mm_loadu_si128((const void *)data), swap);
		compress(&v, &v, &w, NULL, 1);
	}
	store_state(state, &v, 8, 1);
}

#define CHAIN(lanes, n)								\
static WITH_SHA void chain##n##_x##lanes(u32 *value, const u32 *state, const u32 *head, \
					 u32 step, u32 count)			\
{										\
	chain(value, state, head, step, count, n, lanes);			\
}

#define ROUTINES(lanes)								\
static WITH_SHA void block_x##lanes(u32 *out, const u32 *state, const u32 *in)	\
{										\
	block(out, state, in, lanes);						\
}										\
CHAIN(lanes, 16)								\
CHAIN(lanes, 24)								\
CHAIN(lanes, 32)

ROUTINES(1)
ROUTINES(4)

const struct spx_backend spx_sha256_shani_x1 = {
	.name = "shani-x1",
	SPX_ONE_LANE(spx_sha256_shani_x1, SPX_CPU_SHA, 1),
	.sha256 = { block_x1, blocks, { chain16_x1, chain24_x1, chain32_x1 } },
};

const struct spx_backend spx_sha256_shani_x4 = {
	.name = "shani-x4",
	SPX_LANES(LANES, spx_sha256_shani_x1, SPX_CPU_SHA, 1),
	.sha256 = { block_x4, NULL, { chain16_x4, chain24_x4, chain32_x4 } },
};
