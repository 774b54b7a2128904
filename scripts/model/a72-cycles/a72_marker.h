/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Region markers for a72-cycles. Both are harmless on real hardware. */
#ifndef A72_MARKER_H
#define A72_MARKER_H

/*
 * Start a region. Its totals are divided by `units` (blocks, hashes, calls).
 * This is getpid() with a magic first argument, which the tool watches for.
 */
static inline __attribute__((always_inline)) void a72_begin(const char *name, unsigned long units)
{
	register unsigned long x0 __asm__("x0") = 0xa72b;
	register const char *x1 __asm__("x1") = name;
	register unsigned long x2 __asm__("x2") = units;
	register unsigned long x8 __asm__("x8") = 172;

	__asm__ volatile("svc #0" : "+r"(x0) : "r"(x1), "r"(x2), "r"(x8) : "memory");
}

/* End the region and print its report. */
static inline __attribute__((always_inline)) void a72_end(void)
{
	__asm__ volatile("movz xzr, #0xa72e" ::: "memory");
}

#endif
