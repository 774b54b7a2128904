/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The PMUv3 driver's definitions, wherever the kernel has them. */
#ifndef _SPX_COMPAT_PMU_H
#define _SPX_COMPAT_PMU_H

#include <linux/perf_event.h>

#ifdef SPX_HAVE_ARM_PMUV3_H
#include <linux/perf/arm_pmuv3.h>
/* In 6.6, that header does not bring the accessors. */
#include <asm/arm_pmuv3.h>
#endif

/* The hw.idx of the event on the cycle counter, which the driver once numbered first. */
#ifdef SPX_HAVE_PMU_CYCLE_IDX
#define SPX_CYCLE_EVENT_IDX	ARMV8_PMU_CYCLE_IDX
#else
#define SPX_CYCLE_EVENT_IDX	0
#endif

#endif
