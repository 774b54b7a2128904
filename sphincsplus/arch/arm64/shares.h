/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * All that C code does with a share of a value that stays secret. Left to itself,
 * a compiler would load one share over the other, and the register's transition
 * would show the value. These leave no share in any register.
 */
#ifndef _SPX_ARM64_SHARES_H
#define _SPX_ARM64_SHARES_H

#include <linux/compiler.h>
#include <linux/types.h>

struct spx_masked_keccak;

void spx_keccak_f1600_masked(struct spx_masked_keccak *state);
#define spx_share_permute	spx_keccak_f1600_masked

/* Gives other shares of the same result. It leaks, so only user space has it, for comparison. */
void spx_keccak_f1600_masked_neon(struct spx_masked_keccak *state);

/* @to is cleared first, since it may hold something under the same mask. */
static __always_inline void spx_share_copy(u64 *to, const u64 *from, unsigned int words)
{
	u64 word;

	for (; words; words--, to++, from++)
		asm volatile("str xzr, %1; ldr %0, %2; str %0, %1; mov %0, #0"
			     : "=&r" (word), "=Q" (*to) : "Q" (*from));
}

static __always_inline void spx_share_xor(u64 *to, const u64 *from, unsigned int words)
{
	u64 word, other;

	for (; words; words--, to++, from++)
		asm volatile("ldr %0, %2; ldr %1, %3; eor %0, %0, %1; str %0, %2\n"
			     "mov %0, #0; mov %1, #0"
			     : "=&r" (word), "=&r" (other), "+Q" (*to) : "Q" (*from));
}

#endif
