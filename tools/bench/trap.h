/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Turns SIGILL into an error. */
#ifndef _SPX_BENCH_TRAP_H
#define _SPX_BENCH_TRAP_H

void spx_trap_install(void);
/* Returns what @fn does, or -EILSEQ if it meets an illegal instruction. May nest. */
int spx_trap_call(int (*fn)(void *arg), void *arg);

#endif
