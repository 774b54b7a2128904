/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The hypertree (FIPS 205, section 7). */
#ifndef _SPX_HYPERTREE_H
#define _SPX_HYPERTREE_H

#include "operation.h"

int spx_ht_root(struct spx_operation *op, u8 *root);
int spx_ht_sign(struct spx_operation *op, u8 *sig, u64 idx_tree, u32 idx_leaf);
void spx_ht_root_from_sig(struct spx_workspace *w, u8 *node, const u8 *sig,
			  u64 idx_tree, u32 idx_leaf);

#endif
