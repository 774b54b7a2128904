// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Holds one Keccak kernel to the contract in backend.h, against portable C.
 *
 * usage: keccak-kernel KERNEL TRIALS
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sphincsplus/arch/arm64/routines.h"

#define WORDS		SPX_KECCAK_WORDS
#define MAX_FRAME	1024
#define PAINT		0x5a5a5a5a5a5a5a5aULL

#define KERNEL(id, lanes, in, out) { #id, spx_keccak_##id, lanes, in, out }

static const struct kernel {
	const char *name;
	spx_keccak_fn *run;
	unsigned int lanes, words_in, words_out;
} kernels[] = {
	KERNEL(f1600_scalar_x1, 1, WORDS, WORDS),
	KERNEL(short_scalar_x1, 1, 17, 4),
	KERNEL(f1600_lazy_x1, 1, WORDS, WORDS),
	KERNEL(f1600_lazy_a53_x1, 1, WORDS, WORDS),
	KERNEL(f1600_neon_x2, 2, WORDS, WORDS),
	KERNEL(f1600_scalar_neon_x4, 4, WORDS, WORDS),
	KERNEL(f1600_scalar_neon_x5, 5, WORDS, WORDS),
	KERNEL(f1600_sha3_x1, 1, WORDS, WORDS),
	KERNEL(f1600_sha3_x2, 2, WORDS, WORDS),
	KERNEL(f1600_sha3_a510_x2, 2, WORDS, WORDS),
	KERNEL(f1600_neon_sha3_x2, 2, WORDS, WORDS),
	KERNEL(f1600_scalar_neon_sha3_x3, 3, WORDS, WORDS),
	KERNEL(f1600_scalar_sha3_x4, 4, WORDS, WORDS),
	KERNEL(f1600_scalar_neon_sha3_x4, 4, WORDS, WORDS),
};

/* Applies an assembler line to each register that a kernel must preserve, as \n. */
#define KEPT_X(line) ".irp n, 18,19,20,21,22,23,24,25,26,27,28\n" line "\n.endr\n"
#define KEPT_D(line) ".irp n, 8,9,10,11,12,13,14,15\n" line "\n.endr\n"

/*
 * The probe calls a kernel with the stack painted, and each preserved register holding
 * its own number. Afterwards @stack is a copy of the 2 KiB below the stack pointer.
 * It returns whether the registers were preserved.
 */
typedef bool probe_fn(u64 *out, const u64 *in, spx_keccak_fn *kernel, u64 *stack, u64 paint);
probe_fn spx_probe;

asm(".pushsection .text\n"
	"spx_probe: sub sp, sp, #256\n"
	"stp x3, x30, [sp]\n"
	KEPT_X("str x\\n, [sp, #8 * \\n]; mov x\\n, #\\n")
	KEPT_D("str d\\n, [sp, #8 * \\n]; mov x5, #\\n; fmov d\\n, x5")
	"sub x5, sp, #2048\n"
	"1: str x4, [x5], #8; cmp sp, x5; b.ne 1b\n"
	"blr x2\n"
	"ldp x3, x30, [sp]\n"
	"sub x5, sp, #2048\n"
	"2: ldr x4, [x5], #8; str x4, [x3], #8; cmp sp, x5; b.ne 2b\n"
	KEPT_X("ccmp x\\n, #\\n, #0, eq; ldr x\\n, [sp, #8 * \\n]")
	KEPT_D("fmov x5, d\\n; ccmp x5, #\\n, #0, eq; ldr d\\n, [sp, #8 * \\n]")
	"cset w0, eq\n"
	"add sp, sp, #256\n"
	"ret\n"
	".popsection");

static void require(bool holds, const char *fault)
{
	if (!holds) {
		puts(fault);
		exit(1);
	}
}

static void permute_each_lane(const struct kernel *kernel, u64 *out, const u64 *in)
{
	unsigned int lane, i;

	for (lane = 0; lane < kernel->lanes; lane++) {
		u64 state[WORDS] = {};

		for (i = 0; i < kernel->words_in; i++)
			state[i] = in[i * kernel->lanes + lane];
		spx_keccak_generic.keccak.permute(state, state);
		for (i = 0; i < kernel->words_out; i++)
			out[i * kernel->lanes + lane] = state[i];
	}
}

/* The low bits of @number choose the two alignments, and whether to work in place. */
static void trial(const struct kernel *kernel, unsigned int number)
{
	enum { HALF = WORDS * SPX_MAX_LANES + 5 };
	u64 memory[2 * HALF], expected[2 * HALF], stack[2 * MAX_FRAME / 8];
	unsigned int in = 2 + (number & 1), i;
	unsigned int out = number & 4 ? in : HALF + 2 + (number >> 1 & 1);

	for (i = 0; i < 2 * HALF; i++)
		memory[i] = (u64)mrand48() << 32 ^ (u32)mrand48();
	memcpy(expected, memory, sizeof(memory));
	permute_each_lane(kernel, expected + out, memory + in);

	require(spx_probe(memory + out, memory + in, kernel->run, stack, PAINT),
		"it changed a register that it must preserve");
	require(!memcmp(memory, expected, sizeof(memory)),
		"its output is wrong, or it wrote outside it");
	for (i = 0; i <= MAX_FRAME / 8; i++)
		require(stack[i] == PAINT, "it used 1 KiB of stack or more");
	/* Saved registers are small numbers or addresses; the state is random. */
	for (; i < 2 * MAX_FRAME / 8; i++)
		require(stack[i] == PAINT || !(stack[i] >> 52), "it left state on the stack");
}

int main(int argc, char **argv)
{
	unsigned int i;
	int n;

	for (i = 0; argc == 3 && i < sizeof(kernels) / sizeof(*kernels); i++) {
		if (strcmp(argv[1], kernels[i].name) || atoi(argv[2]) < 1)
			continue;
		srand48(1);
		for (n = 0; n < atoi(argv[2]); n++)
			trial(&kernels[i], n);
		return 0;
	}
	fputs("usage: keccak-kernel KERNEL TRIALS, with KERNEL such as f1600_lazy_x1\n", stderr);
	return 2;
}
