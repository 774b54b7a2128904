// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Stefan Kölbl, "Putting Wings on SPHINCS": the slides of his talk at PQCrypto 2018. */
#include <string.h>

#include "paper.h"
#include "signers.h"
#include "works.h"

enum { SKYLAKE, RYZEN, A57 };

/* Millions of cycles. All three have the AES instructions, and Skylake none for SHA-256. */
static const struct spx_paper_line signing[] = {
	{ "chacha12/sign", { 43.49, 63.42, 193.51 } },
	{ "haraka/sign", { 20.78, 15.54, 47.10 } },
	{ "keccak800/sign", { 108.62, 189.98, 376.90 } },
	{ "sha256/sign", { 142.06, 53.33, 92.08 } },
	{ "simpira/sign", { 28.40, 20.43, 63.48 } },
	{}
};

/* The values in his two charts are not recorded here. */
static const struct spx_paper_line f[] = {
	{ "chacha12/f", .len = 32 },
	{ "haraka/f", .len = 32 },
	{ "keccak800/f", .len = 32 },
	{ "sha256/f", .len = 32 },
	{ "simpira/f", .len = 32 },
	{}
};

static const struct spx_paper_line h[] = {
	{ "chacha12/h", .len = 64 },
	{ "haraka/h", .len = 64 },
	{ "keccak800/h", .len = 64 },
	{ "sha256/h", .len = 64 },
	{ "simpira/h", .len = 64 },
	{}
};

static unsigned int nearest(const struct spx_core *core)
{
	if (!strstr(spx_machine.kernel, " x86_64"))
		return A57;
	return strstr(core->name, "AMD") ? RYZEN : SKYLAKE;
}

const struct spx_paper spx_koelbl = {
	.name = "koelbl",
	.machines = { [SKYLAKE] = "Skylake", [RYZEN] = "Ryzen", [A57] = "Cortex-A57" },
	.nearest = nearest,
	.paired = true,
	.note = "SPHINCS-256 is superseded, and for study only.",
	.tables = { {
		.title = "Kölbl's signing table: a SPHINCS-256 signature",
		.lines = signing,
		.work = &spx_in_process,
		.sets = "sphincs256-",
		.scale = 1e6,
	}, {
		.title = "Kölbl's chart of F: one hash of 32 bytes, with every lane busy",
		.lines = f,
		.work = &spx_nodes_work,
		.sets = "sphincs256-",
	}, {
		.title = "Kölbl's chart of H: one hash of 64 bytes, with every lane busy",
		.lines = h,
		.work = &spx_nodes_work,
		.sets = "sphincs256-",
	} },
};
