/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Failed allocations and threads, in the code that is linked with --wrap. */
#ifndef _TESTS_LIBRARY_FAULTS_H
#define _TESTS_LIBRARY_FAULTS_H

#include <err.h>
#include <stdbool.h>

#define require(truth)	((truth) ? (void)0 : errx(1, "line %d: %s", __LINE__, #truth))

/* How many threads have been asked for. */
extern _Atomic unsigned int threads_started;

/*
 * Runs @step with its first allocation or thread failing, then its second, and so on, until it
 * makes no more. It returns whether it succeeded, which it then must. Prints the counts.
 */
void sweep(const char *name, bool (*step)(void));

#endif
