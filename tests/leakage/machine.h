/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * An interpreter of the A64 instructions in the masked permutations. It makes many
 * calls in step, and so ends the program if a branch or an address differs between
 * them; also on any instruction that it does not know.
 */
#ifndef _SPX_MASKED_MACHINE_H
#define _SPX_MASKED_MACHINE_H

#include <linux/types.h>

#define SPX_CALLS	128
/* Addresses: the image is at 0, and the stack grows down from the end. */
#define SPX_STATE_AT	0x4000
#define SPX_MEMORY_END	0x4800

/* One general register, lane of a vector or word of memory, in each call. */
struct spx_word {
	u64 in[SPX_CALLS];
};

/**
 * struct spx_machine - the calls' state
 * @x: the general registers, with sp last
 * @v: the vector registers, each as two lanes
 * @memory: by address / 8
 * @pc: of the instruction that is running
 * @observe: called before each write to a register or to memory, of 1 or 2 words.
 *	May be NULL
 */
struct spx_machine {
	struct spx_word x[32];
	struct spx_word v[32][2];
	struct spx_word memory[SPX_MEMORY_END / 8];
	u64 pc;
	void (*observe)(u64 pc, bool to_memory, const struct spx_word *old,
			const struct spx_word *new, unsigned int words);
};

/* @path is flat code and constants, linked at 0, which is also the entry. */
void spx_machine_load(struct spx_machine *m, const char *path);
/* Calls it with SPX_STATE_AT, and checks that it leaves nothing of its own in a register. */
void spx_machine_call(struct spx_machine *m);

#endif
