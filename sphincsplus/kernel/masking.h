/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What the rest of the module calls of masking. */
#ifndef _SPX_MASKED_MODULE_H
#define _SPX_MASKED_MODULE_H

struct spx_key;

int spx_masking_selftest(void);
/* What ends the key's line in /proc/keys: nothing, or a space and a word. */
const char *spx_masking_word(const struct spx_key *key);

#endif
