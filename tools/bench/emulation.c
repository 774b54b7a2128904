// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Tells an emulator from a core by how it behaves. Names do not tell: QEMU can
 * pose as a Pi 4, and its "virt" board also runs on real cores, under KVM.
 */
#include "machine.h"
#include "meter.h"
#include "sphincsplus/hash/backend.h"

#ifdef __aarch64__
#define BEGIN		"fmov v0.4s, #1.5\n fmov v1.4s, #1.0\n mov x1, #256\n"
#define AGAIN		"subs x1, x1, #1\n b.ne 1b" : : : "x0", "x1", "v0", "v1", "cc"
#define ADD		"add x0, x0, x1"
#define ESTIMATE	"frsqrte v0.4s, v0.4s"
#define DIVIDE		"fdiv v0.4s, v0.4s, v1.4s"
#elif defined(__arm__) && __ARM_ARCH >= 7
#define BEGIN		".fpu neon\n vmov.f32 q0, #1.5\n vmov.f32 q1, #1.0\n mov r1, #256\n"
#define AGAIN		"subs r1, r1, #1\n bne 1b" : : : "r0", "r1", "d0", "d1", "d2", "d3", "cc"
#define ADD		"add r0, r0, r1"
#define ESTIMATE	"vrsqrte.f32 q0, q0"
#define DIVIDE		"vdiv.f32 s0, s0, s4"
#endif

#ifdef BEGIN
/* Lowers @best to the time of 16,384 instructions that each wait for the last. */
#define TIME_CHAIN(best, instruction) do {					\
	u64 *best_ = &(best), ns_ = spx_now();					\
										\
	__asm__ volatile(BEGIN "1: .rept 64\n" instruction "\n .endr\n" AGAIN);	\
	ns_ = spx_now() - ns_;							\
	if (ns_ < *best_)							\
		*best_ = ns_;							\
} while (0)

/*
 * On a core, an addition takes 1 cycle, the estimate 2 to 5 and the division 7
 * or more. An emulator either computes the estimate in software, or has a clock
 * that counts instructions, by which all three are equal.
 */
bool spx_is_emulated(void)
{
	u64 add = -1, estimate = -1, divide = -1;
	unsigned int run;

	if (!(spx_cpu_probe() & SPX_CPU_NEON))
		return false;
	for (run = 0; run < 7; run++) {
		TIME_CHAIN(add, ADD);
		TIME_CHAIN(estimate, ESTIMATE);
		TIME_CHAIN(divide, DIVIDE);
	}
	/* A clock that is too coarse shows nothing. */
	return add && (estimate > 20 * add || 2 * divide < 3 * add);
}
#else
bool spx_is_emulated(void)
{
	return false;
}
#endif
