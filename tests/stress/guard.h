/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
#ifndef _SPX_STRESS_GUARD_H
#define _SPX_STRESS_GUARD_H

#define SPX_VECTORS	32

/*
 * Loads the vector registers from @in, counts @spins down, makes the system call
 * whose number and arguments are in @call, and stores the registers in @out.
 */
long spx_call_holding(const long call[6], const void *in, void *out, long spins);

#endif
