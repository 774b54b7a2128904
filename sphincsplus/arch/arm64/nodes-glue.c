// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The backends that only SPHINCS-256 uses. */
#include "routines.h"

static const struct spx_node_backend chacha12_neon = {
	.name = "neon-x8", .lanes = 8, .needs = SPX_CPU_NEON, .cost = 3,
	.f = spx_chacha12_f_neon_x8, .h = spx_chacha12_h_neon_x8,
	.stream = spx_chacha12_stream_neon_x8,
};

static const struct spx_node_backend keccak800_neon = {
	.name = "neon-x4", .lanes = 4, .needs = SPX_CPU_NEON, .cost = 4,
	.f = spx_keccak800_f_neon_x4, .h = spx_keccak800_h_neon_x4,
};

static const struct spx_node_backend simpira_ce = {
	.name = "ce-x4", .lanes = 4, .needs = SPX_CPU_NEON | SPX_CPU_AES, .cost = 1,
	.f = spx_simpira_f_ce_x4, .h = spx_simpira_h_ce_x4,
};

static const struct spx_node_backend simpira_neon = {
	.name = "neon-x8", .lanes = 8, .needs = SPX_CPU_NEON, .cost = 12,
	.f = spx_simpira_f_neon_x8, .h = spx_simpira_h_neon_x8,
};

const struct spx_node_backend *const spx_chacha12_backends[] = {
	&chacha12_neon, &spx_chacha12_generic, NULL
};

const struct spx_node_backend *const spx_keccak800_backends[] = {
	&keccak800_neon, &spx_keccak800_generic, NULL
};

const struct spx_node_backend *const spx_simpira_backends[] = {
	&simpira_ce, &simpira_neon, &spx_simpira_generic, NULL
};
