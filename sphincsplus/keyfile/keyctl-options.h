/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The value of keyctl's enc= option; docs/keyring.md lists its parts. */
#ifndef _SPX_KEYCTL_OPTIONS_H
#define _SPX_KEYCTL_OPTIONS_H

#include "../key.h"

/* @options points into @context. */
struct spx_keyctl_options {
	struct spx_options options;
	u8 context[SPX_MAX_CONTEXT_SIZE];
};

int spx_keyctl_options_parse(struct spx_keyctl_options *enc, const struct spx_params *p,
			     const u8 *public_key, const char *text);

#endif
