/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The remarks at the end of the report. */
#ifndef _SPX_BENCH_NOTES_H
#define _SPX_BENCH_NOTES_H

#include <linux/compiler.h>

extern char *spx_notes[32];
extern unsigned int spx_note_count;

/* Adds a remark, once however often it is made. */
__printf(1, 2) void spx_note(const char *format, ...);

#endif
