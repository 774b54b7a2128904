// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Table C.2 of Martin Lehmann, "Optimizing SPHINCS+ on the Raspberry Pi 4": four
 * SHA-256 digests, one after the other in C or side by side in NEON lanes. As
 * there, the time includes padding, byte swaps and transposition.
 */
#include <linux/kernel.h>
#include <linux/unaligned.h>
#include <stdio.h>
#include <string.h>

#include "cpu.h"
#include "hashes.h"
#include "report.h"
#include "sphincsplus/stream.h"

#define MESSAGES	4
/* Between the starts of the messages, which therefore differ. */
#define STRIDE		2048

static const struct {
	unsigned int len, c, x4;
} table_c2[] = {
	{ 55, 5332, 3881 },
	{ 119, 8148, 6521 },
	{ 183, 11356, 9301 },
	{ 631, 34168, 28945 },
	{ 2039, 104920, 90284 },
};

static u8 digests[MESSAGES][SPX_BENCH_DIGEST_SIZE];

/* Each of the five lengths leaves 55 bytes for the last block, which the padding fills. */
static __always_inline void hash_lanes(const struct spx_row *row, unsigned int first,
				       unsigned int lanes)
{
	u32 state[8 * MESSAGES], block[16 * MESSAGES];
	unsigned int i, lane;
	size_t at;

	for (i = 0; i < 8 * lanes; i++)
		state[i] = spx_sha256_iv[i / lanes];
	for (at = 0; at < row->len; at += 64) {
		for (lane = 0; lane < lanes; lane++) {
			const u8 *data = spx_long_message + (first + lane) * STRIDE + at;

			for (i = 0; i < 16; i++)
				block[i * lanes + lane] = get_unaligned_be32(data + 4 * i);
			if (at + 64 < row->len)
				continue;
			block[13 * lanes + lane] = (block[13 * lanes + lane] & ~0xff) | 0x80;
			block[14 * lanes + lane] = 0;
			block[15 * lanes + lane] = 8 * row->len;
		}
		row->backend->sha256.block(state, state, block);
	}
	for (i = 0; i < 8 * lanes; i++)
		put_unaligned_be32(state[i], digests[first + i % lanes] + i / lanes * 4);
}

static int start(const struct spx_row *row)
{
	spx_long_message_start();
	memset(digests, 0, sizeof(digests));
	return 0;
}

static int run(const struct spx_row *row)
{
	unsigned int i;

	if (row->backend->lanes == MESSAGES)
		hash_lanes(row, 0, MESSAGES);
	else
		for (i = 0; i < MESSAGES; i++)
			hash_lanes(row, i, 1);
	return 0;
}

static bool check(const struct spx_row *row)
{
	unsigned int i;

	for (i = 0; i < MESSAGES; i++)
		if (!spx_digest_is_right(SPX_SHA256, spx_long_message + i * STRIDE, row->len,
					 digests[i]))
			return false;
	return true;
}

static const struct spx_work work = { .start = start, .run = run, .check = check };

void spx_plan_lehmann(struct spx_plan *plan, const struct spx_core *core)
{
	const struct spx_backend *x4 = spx_backend_find(SPX_SHA256, "neon-x4");
	unsigned int i;

	if (x4 && !spx_backend_usable(x4, spx_cpu_features()))
		x4 = NULL;
	if (!x4)
		spx_note("No x4 rows for Lehmann's table: they need NEON.");

	for (i = 0; i < ARRAY_SIZE(table_c2); i++) {
		struct spx_row row = {
			.title = "Lehmann's Table C.2: four SHA-256 messages of so many bytes",
			.core = core,
			.work = &work,
			.len = table_c2[i].len,
			.backend = &spx_sha256_generic,
			.published = table_c2[i].c,
		};

		spx_plan_add(plan, &row, "lehmann/%zu/c", row.len);
		snprintf(row.baseline, sizeof(row.baseline), "lehmann/%u/c", table_c2[i].len);
		row.backend = x4;
		row.published = table_c2[i].x4;
		if (x4)
			spx_plan_add(plan, &row, "lehmann/%zu/x4", row.len);
	}
}
