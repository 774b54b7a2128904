// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Clearing what hashing leaves in registers and on the stack. */
#include <linux/string.h>

#include "backends.h"

#define EACH(numbers, instruction)	".irp r, " numbers "\n" instruction "\n.endr"

#define LOW		"0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15"
#define HIGH		"16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31"
#define SCRATCH		"rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11"

/*
 * The C library copies through the widest registers that there are, so all are cleared
 * whichever backend ran. No caller expects a call to keep any of them.
 */
noinline void spx_simd_wipe(void)
{
	unsigned int features = spx_cpu_probe();

	if (features & SPX_CPU_AVX512)
		asm volatile(EACH(HIGH, "vpxord %xmm\\r, %xmm\\r, %xmm\\r"));
	if (features & SPX_CPU_AVX2)
		asm volatile("vzeroupper");
	asm volatile(EACH(LOW, "pxor %%xmm\\r, %%xmm\\r")
		     : : : "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8",
			   "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14", "xmm15");
}

/* Here even portable C has vector registers for scratch. They go first: a signal saves them. */
noinline void spx_stack_wipe(void)
{
	u8 frame[SPX_STACK_WIPE_SIZE];

	spx_simd_wipe();
	memzero_explicit(frame, sizeof(frame));
	asm volatile(EACH(SCRATCH, "xor %%\\r, %%\\r")
		     : : : "rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11", "cc");
}
