/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* A line of progress on standard error, at a terminal, once work has taken a while. */
#ifndef _SPXCTL_PROGRESS_H
#define _SPXCTL_PROGRESS_H

#include <linux/types.h>

/* @what must be our own text. @bytes is how many will be read, or 0 if unknown. */
void spx_progress_begin(const char *what, u64 bytes);
u64 spx_progress_add(u64 bytes);

/* Clears the line. Does nothing if no work has begun. */
void spx_progress_end(void);

#endif
