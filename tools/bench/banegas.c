// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Gustavo Banegas and Florian Caullery, "Multi-Armed SPHINCS+", 2023. The figures are
 * operations a second. On x86-64, its nearest instructions stand in for Arm's.
 */
#include <pthread.h>

#include "paper.h"
#include "signers.h"
#include "works.h"

enum { A55, A77 };

static void *do_nothing(void *unused)
{
	return NULL;
}

static int create_thread(const struct spx_row *row)
{
	pthread_t thread;

	return -(pthread_create(&thread, NULL, do_nothing, NULL) ?: pthread_join(thread, NULL));
}

static const struct spx_work thread_work = { .run = create_thread };

static const struct spx_paper_line table_2[] = {
	{ "hash/sha256", { 3955226, 9486676 }, "ce-x1 shani-x1" },
	{ "hash/sha256-x4", { 688912, 2145526 }, "neon-x4 avx2-x8", .hashes = 4 },
	{ "hash/haraka", { 2589348, 9047010 }, "ce-x1 aesni-x1", .hash = SPX_HARAKA },
	{}
};

static const struct spx_paper_line table_3[] = {
	{ "sha2-128f-simple/sign", { 19, 42 } },
	{ "haraka-128f-simple/sign", { 12, 35 } },
	{ "shake-128f-simple/sign", { 3, 8.6 } },
	{ "dilithium2-90s/sign", { 2548, 4624 }, .absent = "this project has no Dilithium" },
	{}
};

/* Their masked routine is in NEON. The scalar one, which the module uses, is put beside it too. */
static const struct spx_paper_line table_4[] = {
	{ "keccak/x2", { 377786, 1060445 }, "neon-x2 avx2-x4", .hashes = 2 },
	{ "keccak/masked-neon", { 117233, 391236 }, "masked-neon" },
	{ "keccak/masked-neon/new-masks", { 22099, 82911 }, "masked-neon", &spx_fresh_masks_work },
	{ "keccak/masked-scalar", { 117233, 391236 }, "masked-scalar" },
	{ "keccak/masked-scalar/new-masks", { 22099, 82911 }, "masked-scalar",
	  &spx_fresh_masks_work },
	{}
};

static const struct spx_paper_line table_5[] = {
	{ "thread/sha256", { 3955226, 9486676 }, "ce-x1 shani-x1", .threads = 1 },
	{ "thread/create", { 3803, 6730 }, .work = &thread_work, .threads = 1 },
	{}
};

/* The reference code, theirs on one thread, and theirs on seven cores. */
static const struct spx_paper_line section_5_4[] = {
	{ "sha2-128f-simple/sign/c", { 8 }, "generic", .threads = 1 },
	{ "sha2-128f-simple/sign/threads=1", { 40 }, .threads = 1 },
	{ "sha2-128f-simple/sign", { 114 }, .threads = SPX_MANY_THREADS },
	{}
};

static unsigned int nearest(const struct spx_core *core)
{
	return spx_core_is_in_order(core) ? A55 : A77;
}

const struct spx_paper spx_banegas = {
	.name = "banegas",
	.machines = { [A55] = "Cortex-A55", [A77] = "Cortex-A77" },
	.nearest = nearest,
	.paired = true,
	.per_second = true,
	.note = "An operation is taken to be one block, or four for x4 and two for x2.",
	.tables = { {
		.title = "Banegas and Caullery's Table 2: SHA-256 and Haraka",
		.lines = table_2,
		.work = &spx_block_work,
	}, {
		.title = "Banegas and Caullery's Table 3: signing, with this core's usual backends",
		.lines = table_3,
		.work = &spx_in_process,
		.sets = "sphincs31-",
	}, {
		.title = "Banegas and Caullery's Table 4: Keccak-f, plain and masked",
		.lines = table_4,
		.work = &spx_block_work,
		.hash = SPX_KECCAK,
	}, {
		.title = "Banegas and Caullery's Table 5: an empty thread beside a hash",
		.lines = table_5,
		.work = &spx_block_work,
	}, {
		.title = "Banegas and Caullery's thread scaling: all CPUs beside their seven",
		.lines = section_5_4,
		.work = &spx_in_process,
		.sets = "sphincs31-",
		.machine = "Snapdragon 865",
	} },
};
