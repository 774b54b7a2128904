// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * The tables of Martin Lehmann, "Optimizing SPHINCS+ on the Raspberry Pi 4". C.2
 * is four SHA-256 digests, one after the other in C or side by side in NEON lanes;
 * as there, the time includes padding, byte swaps and transposition. C.3 is the
 * twelve SHA-2 sets in the same two ways.
 */
#include <linux/kernel.h>
#include <linux/unaligned.h>
#include <stdio.h>
#include <string.h>

#include "hashes.h"
#include "lehmann-tables.h"
#include "parts.h"
#include "signers.h"
#include "sphincsplus/hash/stream.h"

#define MESSAGES	4
/* Between the starts of the messages, which therefore differ. */
#define STRIDE		2048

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

static const struct spx_backend *find_x4(void)
{
	const struct spx_backend *x4 = spx_backend_find(SPX_SHA256, "neon-x4");

	if (x4 && spx_backend_usable(x4, spx_cpu_features()))
		return x4;
	spx_note("No x4 rows for Lehmann's table: they need NEON.");
	return NULL;
}

void spx_plan_lehmann(struct spx_plan *plan, const struct spx_core *core)
{
	const struct spx_backend *x4 = find_x4();
	unsigned int i;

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

void spx_plan_lehmann_paper(struct spx_plan *plan, const struct spx_core *core)
{
	const struct spx_backend *x4 = find_x4();
	unsigned int i;
	char set[64];

	spx_plan_lehmann(plan, core);
	spx_note("Lehmann measured SPHINCS+ of June 2021 on a Pi 4, and these rows run v3.1.");

	for (i = 0; i < ARRAY_SIZE(table_c3) * SPX_OPERATION_KINDS; i++) {
		unsigned int line = i / SPX_OPERATION_KINDS, operation = i % SPX_OPERATION_KINDS;
		const char *size = table_c3[line].set, *name = spx_operation_names[operation];
		struct spx_row row = {
			.title = "Lehmann's Table C.3: SPHINCS+ with SHA-2",
			.core = core,
			.work = &spx_in_process,
			.operation = operation,
			.backend = &spx_sha256_generic,
			.published = table_c3[line].c[operation],
		};

		snprintf(set, sizeof(set), "sphincs31-sha2-%s", size);
		row.set = spx_params_find(set, strlen(set));
		spx_plan_add(plan, &row, "lehmann/%s/%s/c", size, name);
		snprintf(row.baseline, sizeof(row.baseline), "lehmann/%s/%s/c", size, name);
		row.backend = x4;
		row.published = table_c3[line].neon[operation];
		if (x4)
			spx_plan_add(plan, &row, "lehmann/%s/%s/x4", size, name);
	}
}
