// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Finds a core's clock rate where its cycles cannot be counted. An addition of two
 * registers that waits for the one before it takes one cycle on every core.
 */
#include <linux/kernel.h>

#include "meter.h"

#if defined(__x86_64__)
#define ADD	"add %1, %0"
#elif defined(__aarch64__) || defined(__arm__)
#define ADD	"add %0, %0, %1"
#endif

#define LOOPS	1024
#define TRIES	20

double spx_estimate_ghz(void)
{
	double best = 0;
#ifdef ADD
	unsigned long sum = 0;
	unsigned int try, loop;
	u64 ns;

	/* The fastest try is the one that was disturbed least. */
	for (try = 0; try < TRIES; try++) {
		ns = spx_now();
		for (loop = 0; loop < LOOPS; loop++)
			__asm__ volatile(".rept 256\n" ADD "\n.endr"
					 : "+&r"(sum) : "r"((unsigned long)ns) : "cc");
		ns = spx_now() - ns;
		best = max(best, ns ? 256.0 * LOOPS / ns : 0);
	}
#endif
	return best;
}
