/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Writing results, where "-" is standard output. A file is replaced whole or not at all. */
#ifndef _SPXCTL_OUTPUT_H
#define _SPXCTL_OUTPUT_H

#include "bytes.h"

enum spx_output_flags {
	SPX_OUTPUT_PRIVATE = 1,	/* mode 0600, and no file is replaced unless forced */
	SPX_OUTPUT_BINARY = 2,	/* not for a terminal */
	SPX_OUTPUT_FORCE = 4,
};

/* Before long work: ends the program if @path cannot be written, or must not be. */
void spx_output_check(const char *path, unsigned int flags);

/* Ends the program if @path is the file @input. */
void spx_output_spare(const char *path, const char *input);

/* Returns an enum spx_status, having complained. */
int spx_output_write(const char *path, unsigned int flags, struct spx_span data);

#endif
