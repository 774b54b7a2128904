/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The benchmark for real hardware: docs/measuring.md. */
#ifndef _SPX_BENCH_H
#define _SPX_BENCH_H

/*
 * Runs the benchmark, once in a process. argv[0] is the command's name in
 * messages. Returns the exit status: 0, or 2 after a usage error or a failed row.
 */
int spx_bench_main(int argc, char **argv);

#endif
