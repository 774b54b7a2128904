/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Opening this file of debugfs starts a burst of softirqs on the caller's CPU.
 * Reading it waits for their end, and gives a struct spx_burst.
 */
#ifndef _SPX_STRESS_BURST_H
#define _SPX_STRESS_BURST_H

#define SPX_BURST_FILE	"spx_softirq"

/**
 * struct spx_burst - what a burst did
 * @shash: digests from the synchronous drivers
 * @ahash: digests from the multi-buffer drivers
 * @library: digests from spx_sha256_many()
 * @wrong: how many of all these were wrong, or errors
 * @in_section: softirqs that interrupted a task's NEON section
 * @in_process: softirqs that found the opener's own values in the vector registers
 */
struct spx_burst {
	unsigned int shash, ahash, library, wrong, in_section, in_process;
};

#endif
