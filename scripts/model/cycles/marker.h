/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Region markers for scripts/model/cycles/run. Both are harmless on real hardware. */
#ifndef _SPX_MODEL_MARKER_H
#define _SPX_MODEL_MARKER_H

/*
 * Start a region. Its totals are divided by `units` (blocks, hashes, calls).
 * This is getpid() with a magic first argument, which the tool watches for.
 */
static inline __attribute__((always_inline)) void region_begin(const char *name,
							       unsigned long units)
{
#ifdef __aarch64__
	register unsigned long x0 __asm__("x0") = 0xa72b;
	register const char *x1 __asm__("x1") = name;
	register unsigned long x2 __asm__("x2") = units;
	register unsigned long x8 __asm__("x8") = 172;

	__asm__ volatile("svc #0" : "+r"(x0) : "r"(x1), "r"(x2), "r"(x8) : "memory");
#endif
}

/* End the region and print its report. */
static inline __attribute__((always_inline)) void region_end(void)
{
#ifdef __aarch64__
	__asm__ volatile("movz xzr, #0xa72e" ::: "memory");
#endif
}

#endif
