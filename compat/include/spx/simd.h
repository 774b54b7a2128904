/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* NEON sections, whether or not the kernel wants a buffer for the registers. */
#ifndef _SPX_SIMD_H
#define _SPX_SIMD_H

#include <asm/neon.h>
#include <asm/simd.h>
#include <crypto/internal/simd.h>
#include <linux/sched.h>
#include <linux/string.h>

struct spx_simd_state {
#ifdef SPX_HAVE_NEON_STATE
	struct user_fpsimd_state registers;
#endif
};

/* On 32-bit Arm, a section ends by enabling softirqs, and older kernels forget to ask for this. */
static inline bool spx_simd_usable(void)
{
	return crypto_simd_usable() && !(IS_ENABLED(CONFIG_ARM) && irqs_disabled());
}

static inline void spx_simd_begin(struct spx_simd_state *state)
{
#ifdef SPX_HAVE_NEON_STATE
	kernel_neon_begin(&state->registers);
#else
	kernel_neon_begin();
#endif
}

static inline void spx_simd_end(struct spx_simd_state *state)
{
#ifdef SPX_HAVE_NEON_STATE
	kernel_neon_end(&state->registers);
	/* A preemption leaves the section's registers there. */
	memzero_explicit(&state->registers, sizeof(state->registers));
#else
	kernel_neon_end();
#endif
#ifdef SPX_HAVE_TASK_NEON_STATE
	/* Here it leaves them in the task. The flag says that an outer section needs them. */
	if (!test_thread_flag(TIF_KERNEL_FPSTATE))
		memzero_explicit(&current->thread.kernel_fpsimd_state,
				 sizeof(current->thread.kernel_fpsimd_state));
#endif
}

#endif
